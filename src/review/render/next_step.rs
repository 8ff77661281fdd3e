//! The one thing that would change the verdict, for the top of the page. It is shorter than a
//! review's remedies, and speaks to whoever reviews next as well.

use itertools::{Itertools, chain};

use super::{
    remedy::{adoption, for_a_hold, for_a_matter, who_can_settle},
    words,
};
use crate::{
    base::{
        lang::say,
        limits::post as limits,
        text::markdown::{code, codes},
    },
    domain::{
        case::Case,
        ids::FindingId,
        ledger::{Entry, ThreadLeft},
    },
    review::{draft::Draft, standing::Hold},
};

/// `None` if there is nothing to do about any of them.
pub fn for_the_first_of(draft: &Draft, holds: &[&Hold]) -> Option<String> {
    let step = |hold: &&Hold| match (hold, draft.open_matters().next()) {
        (Hold::Findings { .. }, _) if draft.case.reviewer.takes_commands => {
            Some(chain!([for_findings(draft.case)], who_can_settle(draft)).join(" "))
        }
        (_, Some(matter)) if hold.takes_a_person() => Some(for_a_matter(draft, matter)),
        (Hold::Waived { ids, .. }, _) => Some(for_a_second_person(draft, ids, holds.len() == 1)),
        (Hold::OwnCommit, _) => Some(adoption(draft.case.lang)),
        _ => for_a_hold(draft, hold),
    };
    holds.iter().find_map(step)
}

fn for_findings(case: &Case) -> String {
    let lang = case.lang;
    let fix = if case.settings.fix {
        say!(
            lang,
            "Push a fix or comment `/pavo fix`",
            "修正を push するか `/pavo fix` とコメントする"
        )
    } else {
        say!(lang, "Push a fix", "修正を push する")
    };
    say!(
        lang,
        "{fix}, or close each with `/pavo accept ID` (tolerable) or `/pavo dismiss ID` (wrong).",
        "{fix}か、`/pavo accept ID` (許容) または `/pavo dismiss ID` (誤り) で閉じてください。"
    )
}

/// Their word is enough for Pavo only if the waiver `is_all` that keeps it from approving.
fn for_a_second_person(draft: &Draft, ids: &[FindingId], is_all: bool) -> String {
    let lang = draft.case.lang;
    let entry = draft.ledger.waived().next();
    let headline = entry.map(|it| words::linked_headline(it, limits::OPEN_GIST_CHARS));
    let subject = match (headline, ids.len() - 1) {
        (Some(headline), 0) => headline,
        (Some(headline), n) => say!(lang, "{headline} and {n} more", "{headline} と他 {n} 件"),
        (None, _) => codes(ids, limits::ACCEPTED_IDS),
    };
    let ids = ids.iter().take(limits::ACCEPTED_IDS).join(" ");
    let command = code(&format!("/pavo accept {ids}"));
    let agreement = if is_all {
        say!(
            lang,
            "approve or comment {command}",
            "承認するか {command} とコメント"
        )
    } else {
        say!(lang, "approve", "承認")
    };
    let objection = entry.is_some_and(|it| has_resolved_thread(draft, it)).then(|| {
        say!(
            lang,
            "If not, unresolve its thread and comment `/pavo status`.",
            "同意しない場合は、スレッドを unresolve して `/pavo status` とコメントしてください。"
        )
    });
    let question = say!(
        lang,
        "If you review this, decide on {subject}, and {agreement} if it may be merged as it is.",
        "レビュアーは {subject} を確認し、このままマージしてよければ{agreement}してください。"
    );
    chain!([question], objection).join(" ")
}

/// Once this review is posted. Pavo's token may not be able to resolve one.
fn has_resolved_thread(draft: &Draft, entry: &Entry) -> bool {
    let mut closed_now = draft.meta.closed_threads.iter();
    match closed_now.find(|thread| thread.id == entry.id) {
        Some(thread) => thread.left != ThreadLeft::Open,
        None => entry.thread.is_some_and(|thread| thread.resolved),
    }
}
