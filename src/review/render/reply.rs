//! The model's reply, and what it does to the finding of its thread.

use super::words;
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
        conversation::Conversation,
        evidence::Evidence,
        history::marker::{Closing, Marker, ReplyMarker},
        learnings::{self, BRANCH, PATH},
        ledger::{Entry, FixEvidence, State},
    },
    review::screen::suggestion,
};

pub struct Reply {
    text: String,
    /// It does not yet say how the thread is left.
    pub marker: ReplyMarker,
}

impl Reply {
    pub fn body(&self) -> String {
        blocks([&self.text, &self.marker.render()])
    }
}

/// What became of a rule that was to be remembered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Learned {
    Saved,
    AlreadyKnown,
    /// The model proposed it, and the person did not.
    NotAskedFor,
}

/// What a reply comes to for the finding of its thread.
#[derive(Clone, Copy)]
enum FindingOutcome {
    Unchanged,
    Closed(Closing),
    /// The model calls it fixed, but its file has not changed.
    Unproven,
    /// The model withdraws it on the word of an author who may not close it.
    NeedsSecondPerson,
    /// The model calls it fixed on the word of such an author, and only other lines have changed.
    NeedsReview,
}

/// `learned` is given if the answer asked to remember a rule.
pub fn compose(
    case: &Case,
    conversation: &Conversation,
    answer: &ReplyAnswer,
    evidence: &Evidence,
    learned: Option<Result<Learned>>,
) -> Reply {
    let person = &conversation.question.author;
    let mut marker = ReplyMarker {
        cost: evidence.usage().stored_cost(),
        ..ReplyMarker::answering(&case.snapshot.run.key)
    };
    let mut paragraphs = vec![answer.body.sanitized()];
    if let Some((thread, code)) = conversation.thread.zip(answer.suggestion.as_ref()) {
        let checked = suggestion::for_a_reply(case, &evidence.sources, thread, code);
        paragraphs.extend(checked.map(|lines| code_block("suggestion", &lines)));
    }
    if let Some(entry) = conversation.entry {
        let outcome = outcome(case, entry, person, answer);
        if let FindingOutcome::Closed(closing) = outcome {
            marker.closes = Some(closing);
            marker.to = Some(person.clone());
            marker.started_at = case.snapshot.run.started_at;
            if closing == Closing::Fixed {
                marker.fix = evidence_of_fix(case, entry);
            }
        }
        paragraphs.extend(consequence(case, entry, outcome));
    }
    if let Some((learned, rule)) = learned.zip(answer.remember.as_ref()) {
        paragraphs.push(learning(learned, rule, case.lang));
    }
    Reply {
        text: blocks(paragraphs),
        marker,
    }
}

fn evidence_of_fix(case: &Case, entry: &Entry) -> FixEvidence {
    let is_unreviewed = case.delta.is_none() || case.touches(entry);
    FixEvidence {
        before: case.blobs_before_fix(entry),
        unreviewed: is_unreviewed
            .then(|| entry.digest_of_files(&case.diff, case.current_path(entry))),
    }
}

/// Words alone can show that a finding was wrong, but not that it is fixed.
fn outcome(case: &Case, entry: &Entry, person: &str, answer: &ReplyAnswer) -> FindingOutcome {
    let may_close = case.ledger.limit().lets_close(entry.severity, person);
    let has_new_lines = entry.thread.is_some_and(|thread| thread.outdated);
    if answer.withdraw == Some(true) {
        return if may_close {
            FindingOutcome::Closed(Closing::Withdrawn)
        } else {
            FindingOutcome::NeedsSecondPerson
        };
    }

    if !answer.resolve_thread {
        FindingOutcome::Unchanged
    } else if !case.may_be_fixed(entry) {
        FindingOutcome::Unproven
    } else if may_close || has_new_lines {
        FindingOutcome::Closed(Closing::Fixed)
    } else {
        FindingOutcome::NeedsReview
    }
}

/// What follows for the finding, where the model's own words may leave the reader expecting more.
fn consequence(case: &Case, entry: &Entry, outcome: FindingOutcome) -> Option<String> {
    if entry.state != State::Open {
        return None;
    }
    let lang = case.lang;
    let second_person = words::second_person(lang);
    match outcome {
        FindingOutcome::Unchanged => None,
        FindingOutcome::Closed(_) => entry
            .severity
            .is_serious()
            .then(|| say!(lang, "This finding is closed.", "この指摘は解決済みです。")),
        FindingOutcome::Unproven if case.ledger.limit().protects(entry.severity) => Some(say!(
            lang,
            "The finding stays open, because its file has not changed since it was made. It can be \
             accepted by {second_person}, with the reply `/pavo accept`.",
            "指摘の後にファイルが変更されていないため、この指摘は未解決のままです。\
             {second_person}が `/pavo accept` と返信すると解決済みになります。"
        )),
        FindingOutcome::Unproven => Some(say!(
            lang,
            "The finding stays open, because its file has not changed since it was made. To close \
             it, reply `/pavo accept`.",
            "指摘の後にファイルが変更されていないため、この指摘は未解決のままです。\
             解決済みにするには、`/pavo accept` と返信してください。"
        )),
        FindingOutcome::NeedsReview => Some(say!(
            lang,
            "The finding stays open, because its lines have not changed and `author_may_accept` \
             does not let the author's word close it. Comment `/pavo` to have the fix reviewed, or \
             ask {second_person} to accept it.",
            "指摘の行が変更されておらず、`author_may_accept` により作者の説明だけでは解決済みにできないため、\
             この指摘は未解決のままです。`/pavo` とコメントして修正をレビューさせるか、\
             {second_person}に解決を依頼してください。"
        )),
        FindingOutcome::NeedsSecondPerson => Some(say!(
            lang,
            "The finding stays open, because `author_may_accept` does not let the author's word \
             close it. It can be dismissed by {second_person}, with the reply `/pavo dismiss`.",
            "`author_may_accept` により作者の説明だけでは取り下げられないため、この指摘は未解決のままです。\
             {second_person}が `/pavo dismiss` と返信すると解決済みになります。"
        )),
    }
}

/// Says what became of a rule.
pub fn learning(learned: Result<Learned>, rule: &Untrusted, lang: Lang) -> String {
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
            "No learning was stored. To add one, comment `/pavo remember` and the rule.",
            "learnings には保存していません。追加するには、`/pavo remember` に続けてルールをコメントしてください。"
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
