//! A reply in a thread, and what it does to the finding.

use super::words::{Lang, say};
use crate::{
    answer::ReplyAnswer,
    case::Case,
    error::Result,
    history::{
        learnings::{BRANCH, PATH},
        ledger::{Entry, State},
        marker::{Closing, Marker, ReplyMarker},
    },
    text::markdown::{blocks, code},
};

pub struct Reply {
    pub body: String,
    pub closes: Option<Closing>,
}

/// What became of a rule that the person asked to have remembered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Learned {
    Saved,
    Known,
}

pub fn compose(
    case: &Case,
    entry: &Entry,
    answer: &ReplyAnswer,
    learned: Option<Result<Learned>>,
) -> Reply {
    let lang = case.lang;
    let closes = match answer.withdraw {
        Some(true) => Some(Closing::Withdrawn),
        _ => (answer.resolve_thread && case.may_be_fixed(entry)).then_some(Closing::Fixed),
    };
    let outcome = match closes {
        _ if entry.state != State::Open => None,
        None if answer.resolve_thread => Some(say!(
            lang,
            "The finding stays open, because its file has not changed since it was made. To settle it, resolve this thread.",
            "指摘の後にファイルが変更されていないため、この指摘は未解決のままです。解決済みにするには、このスレッドを resolve してください。"
        )),
        Some(_) if entry.severity.is_serious() => Some(say!(
            lang,
            "This finding is closed. The verdict follows with the next push or `/pavo`.",
            "この指摘は解決済みです。判定は次の push または `/pavo` で更新されます。"
        )),
        _ => None,
    };
    let marker = ReplyMarker {
        key: case.snapshot.request.key.clone(),
        closes,
    }
    .render();
    let notes = outcome
        .into_iter()
        .chain(learned.map(|learned| learning(learned, lang)));
    Reply {
        body: blocks([answer.body.sanitized(), blocks(notes), marker]),
        closes,
    }
}

fn learning(learned: Result<Learned>, lang: Lang) -> String {
    match learned {
        Ok(Learned::Saved) => say!(
            lang,
            "Saved to `{PATH}` on the branch `{BRANCH}`.",
            "`{BRANCH}` ブランチの `{PATH}` に保存しました。"
        ),
        Ok(Learned::Known) => {
            say!(
                lang,
                "This is already among the learnings.",
                "この内容はすでに learnings にあります。"
            )
        }
        Err(error) => {
            let cause = code(&error.message);
            say!(
                lang,
                "The learning was not saved: {cause}",
                "learnings に保存できませんでした: {cause}"
            )
        }
    }
}
