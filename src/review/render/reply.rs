//! A reply in a thread, and what it does to the finding.

use crate::{
    base::{
        error::Result,
        lang::{Lang, say},
        text::{
            Untrusted,
            markdown::{blocks, code, code_block},
        },
    },
    domain::{
        answer::ReplyAnswer,
        case::Case,
        history::marker::{Closing, Marker, ReplyMarker},
        learnings::{self, BRANCH, PATH},
        ledger::{Entry, State},
    },
};

pub struct Reply {
    pub body: String,
    pub closes: Option<Closing>,
}

/// What became of a rule that the model proposed to remember.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Learned {
    Saved,
    AlreadyKnown,
    /// The model proposed it, and the person did not.
    NotAskedFor,
}

/// `entry` is the thread's finding. `learned` is given if the answer asked to remember a rule.
pub fn compose(
    case: &Case,
    entry: &Entry,
    answer: &ReplyAnswer,
    learned: Option<Result<Learned>>,
) -> Reply {
    let closes = closing(case, entry, answer);
    let marker = ReplyMarker {
        key: case.snapshot.run.key.clone(),
        closes,
    };
    let paragraphs = [
        Some(answer.body.sanitized()),
        consequence(entry, answer, closes, case.lang),
        learned
            .zip(answer.remember.as_ref())
            .map(|(learned, rule)| learning(learned, rule, case.lang)),
        Some(marker.render()),
    ];
    Reply {
        body: blocks(paragraphs.into_iter().flatten()),
        closes,
    }
}

/// Words alone can show that a finding was wrong, but not that it is fixed.
fn closing(case: &Case, entry: &Entry, answer: &ReplyAnswer) -> Option<Closing> {
    if answer.withdraw == Some(true) {
        Some(Closing::Withdrawn)
    } else if answer.resolve_thread && case.may_be_fixed(entry) {
        Some(Closing::Fixed)
    } else {
        None
    }
}

/// What follows for the finding, where the model's own words may leave the reader expecting more.
fn consequence(
    entry: &Entry,
    answer: &ReplyAnswer,
    closes: Option<Closing>,
    lang: Lang,
) -> Option<String> {
    if entry.state != State::Open {
        return None;
    }
    match closes {
        None if answer.resolve_thread => Some(say!(
            lang,
            "The finding stays open, because its file has not changed since it was made. To settle \
             it, resolve this thread.",
            "指摘の後にファイルが変更されていないため、この指摘は未解決のままです。\
             解決済みにするには、このスレッドを resolve してください。"
        )),
        Some(_) if entry.severity.is_serious() => Some(say!(
            lang,
            "This finding is closed. The verdict follows with the next push or `/pavo`.",
            "この指摘は解決済みです。判定は次の push または `/pavo` で更新されます。"
        )),
        None | Some(_) => None,
    }
}

fn learning(learned: Result<Learned>, rule: &Untrusted, lang: Lang) -> String {
    match learned {
        Ok(Learned::Saved) => blocks([
            say!(
                lang,
                "Saved to `{PATH}` on the branch `{BRANCH}`:",
                "`{BRANCH}` ブランチの `{PATH}` に保存しました:"
            ),
            code_block("text", &learnings::rule(rule)),
        ]),
        Ok(Learned::NotAskedFor) => say!(
            lang,
            "No learning was stored. To add one, reply \"Remember:\" and the rule in your own words.",
            "learnings には保存していません。追加するには、「覚えて:」に続けてルールをご自身の言葉で返信してください。"
        ),
        Ok(Learned::AlreadyKnown) => say!(
            lang,
            "This is already among the learnings.",
            "この内容はすでに learnings にあります。"
        ),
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
