//! What the reader of a review can do next: first talk, and then clear each hold.

use itertools::Itertools;

use super::{
    remedy::{for_a_matter, remedy},
    words,
};
use crate::{
    base::{lang::say, text::markdown::blocks},
    domain::severity::Severity,
    review::{draft::Draft, standing::Hold},
};

pub fn render(draft: &Draft, holds: &[&Hold]) -> Option<String> {
    // Without a pull request, there is nobody to take a reply or a command.
    draft.latest.pull?;
    let case = draft.case;
    let mut sentences = Vec::from_iter(invitation(draft));
    for hold in holds {
        sentences.extend(remedy(hold, &case.reviewer, case.lang));
        if let Hold::Findings { .. } = hold {
            sentences.extend(who_can_settle(draft));
        }
    }
    let matters = draft.open_matters().map(|it| for_a_matter(draft, it));
    Some(blocks(
        matters.chain([sentences.into_iter().unique().join(" ")]),
    ))
}

fn invitation(draft: &Draft) -> Option<String> {
    let case = draft.case;
    if !case.reviewer.takes_commands {
        return None;
    }
    let mut new_threads = draft.inline_findings().into_iter();
    let has_a_thread = new_threads.any(|(_, finding)| !finding.is_praise())
        || draft.ledger.open_items().any(|entry| entry.has_thread());
    // A reply on a fork's pull request starts a run without secrets.
    if has_a_thread && !case.snapshot.is_from_fork() {
        return Some(say!(
            case.lang,
            "Reply in a finding's thread to ask or to disagree, and Pavo answers.",
            "質問や反論は指摘のスレッドに返信してください。Pavo が回答します。"
        ));
    }
    draft.open_severities().any(Severity::is_serious).then(|| {
        say!(
            case.lang,
            "Reply with a comment that starts with `/pavo ask`, and Pavo answers.",
            "質問や反論は `/pavo ask` に続けてコメントしてください。Pavo が回答します。"
        )
    })
}

fn who_can_settle(draft: &Draft) -> Option<String> {
    let lang = draft.case.lang;
    let limit = draft.ledger.limit();
    let open = draft.open_severities();
    let protected = open.filter(|&severity| limit.protects(severity));
    let mut emojis = protected.sorted().rev().dedup().map(Severity::emoji);
    let emojis = emojis.join(&say!(lang, " or ", " と "));
    let person = words::second_person(lang);
    (!emojis.is_empty()).then(|| {
        say!(
            lang,
            "Unless it is fixed, a {emojis} can be settled only by {person}.",
            "{emojis} を修正せずに解決済みにできるのは、{person}だけです。"
        )
    })
}
