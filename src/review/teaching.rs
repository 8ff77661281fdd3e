//! What a person has taught Pavo: a rule that they asked it to remember, or their reason for
//! dismissing a finding.

use itertools::Itertools;

use super::screen::wording::Wording;
use crate::{
    base::text::{Untrusted, markdown::unquoted_lines},
    domain::{
        case::Case,
        conversation::Conversation,
        learnings::{self, Dismissal},
        ledger::State,
        pull::Post,
        request::Acceptance,
    },
};

/// What people say when they mean a rule to last. In other languages, they have to state it.
const REQUESTS: [&str; 14] = [
    "remember",
    "memori",
    "learn",
    "in mind",
    "from now on",
    "in future",
    "the future",
    "future review",
    "going forward",
    "next time",
    "覚え",
    "記憶",
    "今後",
    "次から",
];

/// A rule is in someone's own words if they used this much of its wording.
const OWN_WORDS: f32 = 0.5;

/// Whether the person to whom Pavo replies has asked for the rule to be remembered.
///
/// A rule instructs every later review. The model proposes it, but has also read what outsiders
/// wrote, so its word is not enough.
pub fn was_asked_for(rule: &Untrusted, conversation: &Conversation) -> bool {
    let Conversation {
        pull,
        question,
        thread,
        entry,
    } = conversation;
    let own_lines: Vec<_> = unquoted_lines(question.body.raw()).collect();

    let message = own_lines.join(" ").to_lowercase();
    let asks_to_remember = REQUESTS.iter().any(|words| message.contains(words));
    let wordings: Vec<_> = own_lines.into_iter().map(Wording::of_plain).collect();
    let states_the_rule = Wording::of(rule).share_in(&wordings) >= OWN_WORDS;

    let is_trusted = |reply: &Post| {
        let is_by_a_writer = reply.author.as_ref().is_some_and(|it| pull.can_write(it));
        is_by_a_writer || reply.is_by(&pull.reviewer)
    };
    // Outside its own threads, Pavo is shown what anyone has written.
    let own_thread = thread.filter(|_| entry.is_some());
    if own_thread.is_some_and(|thread| thread.replies.iter().all(is_trusted)) {
        asks_to_remember || states_the_rule
    } else {
        // "Remember that" could then be taken to mean a stranger's words.
        asks_to_remember && states_the_rule
    }
}

/// One for each file in which this run's command dismisses a finding, if it gives a reason. The
/// finding may have been dismissed before, since people think of their reason afterwards.
pub fn dismissals(case: &Case) -> Vec<Dismissal> {
    let has_a_reason = |it: &&Acceptance| it.dismisses && !it.reason.is_blank();
    let Some(Acceptance {
        ids, by, reason, ..
    }) = case.request().acceptance().filter(has_a_reason)
    else {
        return Vec::new();
    };
    let entries = case.ledger.entries_named(ids);
    let (waived, dismissed): (Vec<_>, Vec<_>) = entries
        .filter(|entry| entry.state != State::Fixed)
        .partition(|entry| case.ledger.limit().is_waiver_by(entry.severity, by));
    // The author's word earns no approval here, so it must not talk the model round elsewhere.
    let waived: Vec<_> = waived.into_iter().map(|it| case.current_path(it)).collect();

    let paths = dismissed.into_iter().map(|it| case.current_path(it));
    paths
        .filter(|path| !waived.contains(path))
        .unique()
        .map(|path| Dismissal {
            path: path.to_owned(),
            reason: learnings::rule(reason),
        })
        .collect()
}
