//! The body of a review, within GitHub's limit. Counts and lists are Pavo's; only the account of the
//! change and the findings are the model's.
//!
//! It says what is new. Where the change stands as a whole is on its [page](super::page), and comes
//! here only if no summary comment shows that.

use std::{cmp::Reverse, mem};

use itertools::Itertools;

use super::{
    brief, comment, earlier, files,
    status::{self, Length},
    words,
};
use crate::{
    base::{
        lang::say,
        limits::post as limits,
        text::{
            Untrusted,
            markdown::{blocks, bullets, code, codes, details, escape, fit},
            units,
        },
    },
    domain::{
        finding::Fate,
        history::marker::Marker,
        learnings::BRANCH,
        ledger::{Kind, State},
        own_commit,
        request::Acceptance,
    },
    review::{
        draft::Draft,
        standing::{Hold, Verdict},
    },
};

/// Room for the headings of folds, and for saying what was left out.
const RESERVED_UNITS: usize = 600;

pub fn render(draft: &Draft, verdict: Verdict, holds: &[Hold]) -> String {
    let length = Length::of(draft);
    // These are never cut.
    let mut introduction = introduction(draft);
    let mut status = status::render(draft, verdict, holds, length);
    if length == Length::OneLine && !introduction.is_empty() {
        status = format!("{} {status}", mem::take(&mut introduction));
    }
    let opening = blocks([&draft.evidence.preface, &introduction]);
    let marker = draft.meta.render();
    let taken = units(&opening) + units(&status) + units(&marker) + RESERVED_UNITS;

    // Each of these gets what those before it have left.
    let mut room = BodyRoom(limits::BODY_UNITS.saturating_sub(taken));
    let account = account(draft, length, &mut room);
    let earlier = earlier_findings(draft, length, &mut room);
    let files = files_not_reviewed(draft, length, &mut room);
    let observations = observations(draft, &mut room);
    let brief = brief(draft, &mut room);

    blocks([
        opening,
        account,
        brief,
        status,
        earlier,
        observations,
        files,
        marker,
    ])
}

/// What is left of the body, in UTF-16 units.
struct BodyRoom(usize);

impl BodyRoom {
    /// Keeps whole items while they fit here and in `most`. Returns them, and the number left out.
    fn take(&mut self, items: Vec<String>, most: usize) -> (Vec<String>, usize) {
        let (kept, left_out) = fit(items, self.0.min(most), units);
        let with_blank_line = |item: &String| units(item) + 2;
        self.0 -= kept.iter().map(with_blank_line).sum::<usize>();
        (kept, left_out)
    }
}

/// Who speaks and why, unless it is Pavo with an ordinary review.
fn introduction(draft: &Draft) -> String {
    let case = draft.case;
    let lang = case.lang;
    if let Some(stand_in) = &case.reviewer.stand_in {
        let name = escape(&stand_in.name);
        let person = code(&stand_in.person);
        return say!(
            lang,
            "**{name}**, going ahead of {person}, whose review still counts.",
            "{person} のレビューに先立ち、**{name}** が確認しました。"
        );
    }
    if let Some(acceptance) = case.request().acceptance() {
        let sentences = [settlement(acceptance, draft), saved_reason(draft)];
        return sentences.iter().filter(|it| !it.is_empty()).join(" ");
    }
    if draft.meta.kind == Kind::Accept {
        let head = code(case.head().short());
        return say!(
            lang,
            "This is where {head} stands now. No code was reviewed anew.",
            "{head} の現在の状況です。コードの再レビューは行っていません。"
        );
    }
    // A push that needs no model can still bring a file that only a person can judge.
    let is_restated = draft.meta.kind == Kind::Restate
        && !case.scope.files.reviewable.is_empty()
        && draft.open_matters().next().is_none();
    let pull = case.snapshot.pull.as_ref();
    if is_restated && pull.is_some_and(|it| own_commit::is_just_adopted(it, &draft.ledger)) {
        return say!(
            lang,
            "A person has pushed on top of Pavo's commit, and has changed nothing to review.",
            "Pavo のコミットに続けて人が push しました。レビュー対象に変更はありません。"
        );
    }
    if is_restated {
        let head = code(case.head().short());
        return say!(
            lang,
            "Nothing to review has changed since the last pass, so its verdict is restated for \
             {head}.",
            "前回からレビュー対象に変更がないため、判定を {head} に引き継ぎます。"
        );
    }
    String::new()
}

fn settlement(acceptance: &Acceptance, draft: &Draft) -> String {
    let lang = draft.case.lang;
    let named = draft.ledger.entries_named(&acceptance.ids);
    let closed = named.filter(|entry| entry.state != State::Open);
    let words = draft.meta.accepted.iter().map(|word| &word.id);
    let ids: Vec<_> = closed.map(|entry| &entry.short_id).chain(words).collect();
    if ids.is_empty() {
        return String::new();
    }
    let ids = codes(&ids, limits::ACCEPTED_IDS);
    let person = code(&acceptance.by);
    if acceptance.dismisses {
        say!(
            lang,
            "{person} dismissed {ids} as wrong.",
            "{person} が {ids} を誤った指摘として却下しました。"
        )
    } else {
        say!(
            lang,
            "{person} accepted {ids}.",
            "{person} が {ids} を受け入れました。"
        )
    }
}

fn saved_reason(draft: &Draft) -> String {
    let paths = &draft.evidence.reason_saved_for;
    if paths.is_empty() {
        return String::new();
    }
    let paths = codes(paths, limits::HOLD_PATHS);
    say!(
        draft.case.lang,
        "The reason is saved with the learnings on the branch `{BRANCH}`, for later reviews of \
         {paths}.",
        "理由は、今後の {paths} のレビューのために `{BRANCH}` ブランチの learnings に保存しました。"
    )
}

/// What the model says of the change, as far as readers have not had that.
fn account(draft: &Draft, length: Length, room: &mut BodyRoom) -> String {
    let Draft {
        case, screening, ..
    } = draft;
    let earlier = draft.ledger.overview().map(|it| &it.summary);
    let has_new_summary = earlier != Some(&screening.overview.summary.as_if_posted());
    // Locally there is no earlier review to look at.
    let needs_summary = case.is_local() || (has_new_summary && !case.has_summary_comment());
    // The report of a fix has said what is new.
    let has_news = earlier.is_some() && draft.evidence.preface.is_empty();
    let news = news(draft).filter(|_| has_news);
    let summaries = screening.summaries.iter().map(Untrusted::sanitized);

    let texts: Vec<_> = if screening.doubts.unjudged {
        // They say why the model could not judge.
        summaries.collect()
    } else if needs_summary {
        summaries.chain(news).collect()
    } else if case.request().focus().is_some() {
        // Someone waits to hear what the model made of that.
        news.into_iter().chain(summaries).take(1).collect()
    } else {
        Vec::from_iter(news.filter(|_| length == Length::Full))
    };
    blocks(room.take(texts, limits::SUMMARIES_UNITS).0)
}

/// Without its label, it would be read as the description of the whole change.
fn news(draft: &Draft) -> Option<String> {
    let case = draft.case;
    let news = draft.screening.news.as_ref()?.inline(limits::NEWS_CHARS);
    if case.ledger.has_reviewed(case.head()) {
        return Some(news);
    }
    Some(say!(
        case.lang,
        "**Since the last review:** {news}",
        "**前回のレビュー以降:** {news}"
    ))
}

/// Only where it is new, and no summary comment has it. A team that has turned that comment off has
/// asked for no more than a walkthrough.
fn brief(draft: &Draft, room: &mut BodyRoom) -> String {
    let case = draft.case;
    let brief = &draft.screening.overview.brief;
    if case.has_summary_comment() || !draft.evidence.has_answers() {
        return String::new();
    }
    let mut sections = vec![brief.walkthrough.sanitized()];
    if case.settings.summary {
        sections.extend(brief::sections(brief, draft.latest.pull, case.lang));
    }
    sections.retain(|section| !draft.has_said(section));
    blocks(room.take(sections, limits::BODY_UNITS).0)
}

fn earlier_findings(draft: &Draft, length: Length, room: &mut BodyRoom) -> String {
    let lang = draft.case.lang;
    let lines = if draft.case.has_summary_comment() || length == Length::OneLine {
        earlier::changes(draft)
    } else {
        earlier::all(draft)
    };
    let (lines, left_out) = room.take(lines, limits::EARLIER_FINDINGS_UNITS);
    let left_out = words::left_out(left_out, lang);
    if lines.is_empty() {
        return left_out;
    }
    let heading = say!(lang, "**Earlier findings**", "**これまでの指摘**");
    blocks([heading, bullets(lines), left_out])
}

/// The findings that have no thread. Those that count come first, in case there is too little room.
fn observations(draft: &Draft, room: &mut BodyRoom) -> String {
    let lang = draft.case.lang;
    let findings = draft.findings().iter();
    let mut folded: Vec<_> = findings
        .filter(|finding| matches!(finding.fate, Fate::Folded(_)))
        .collect();
    if folded.is_empty() {
        return String::new();
    }
    folded.sort_by_key(|finding| Reverse((finding.counts(), finding.claim.severity)));

    let texts = folded.iter().map(|finding| comment::folded(finding, lang));
    let (kept, left_out) = room.take(texts.collect(), limits::BODY_UNITS);
    let n = folded.len();
    details(
        &say!(lang, "Other observations ({n})", "その他の観察 ({n})"),
        &blocks([blocks(kept), words::left_out(left_out, lang)]),
    )
}

fn files_not_reviewed(draft: &Draft, length: Length, room: &mut BodyRoom) -> String {
    let (lines, _) = room.take(files::lines(draft), limits::FILE_LISTS_UNITS);
    let list = bullets(lines);
    let is_news = draft.meta.kind != Kind::Accept && !draft.has_said(&list);
    if list.is_empty() || (length == Length::OneLine && !is_news) {
        return String::new();
    }
    details(&files::heading(draft.case.lang), &list)
}
