//! The body of a review, within GitHub's limit. Counts and lists are Pavo's; only the summary and
//! the findings are the model's.

use std::cmp::Reverse;

use super::{comment, earlier, status, words};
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
        receipts::Receipt,
        request::Acceptance,
        scope::FileKind,
    },
    review::{
        draft::Draft,
        standing::{Hold, Verdict},
    },
};

/// Room for the headings of folds, and for saying what was left out.
const RESERVED_UNITS: usize = 600;

pub fn render(draft: &Draft, verdict: Verdict, holds: &[Hold]) -> String {
    // These are never cut.
    let introduction = blocks([&draft.evidence.preface, &introduction(draft)]);
    let status = status::render(draft, verdict, holds);
    let marker = draft.meta.render();
    let taken = units(&introduction) + units(&status) + units(&marker) + RESERVED_UNITS;

    // Each of these gets what those before it have left.
    let mut room = BodyRoom(limits::BODY_UNITS.saturating_sub(taken));
    let summaries = summaries(draft, &mut room);
    let earlier = earlier_findings(draft, &mut room);
    let files = files_not_reviewed(draft, &mut room);
    let observations = observations(draft, &mut room);

    blocks([
        introduction,
        summaries,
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
        return blocks([settlement(acceptance, draft), saved_reason(draft)]);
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

fn summaries(draft: &Draft, room: &mut BodyRoom) -> String {
    let summaries = draft.screening.summaries.iter().map(Untrusted::sanitized);
    let (kept, _) = room.take(summaries.collect(), limits::SUMMARIES_UNITS);
    blocks(kept)
}

fn earlier_findings(draft: &Draft, room: &mut BodyRoom) -> String {
    let lang = draft.case.lang;
    let (lines, left_out) = room.take(earlier::lines(draft), limits::EARLIER_FINDINGS_UNITS);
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

fn files_not_reviewed(draft: &Draft, room: &mut BodyRoom) -> String {
    let case = draft.case;
    let lang = case.lang;
    let causes = draft.receipts.causes().into_iter();
    let owed = causes.map(|cause| {
        let paths = draft.receipts.paths_owed_for(cause);
        file_list(words::cause(cause, lang), &paths)
    });
    let accepted = draft.receipts.matters().iter().map(|matter| {
        let person = code(matter.accepted_by.as_ref()?);
        let id = code(matter.id.as_str());
        let label = say!(
            lang,
            "Accepted by {person} as {id}",
            "{person} が {id} として確認済み"
        );
        let paths: Vec<_> = matter.paths.iter().map(String::as_str).collect();
        file_list(label, &paths)
    });
    let exempt = [
        (FileKind::Media, say!(lang, "Media", "メディア")),
        (FileKind::Ignored, say!(lang, "Ignored", "除外")),
    ];
    let exempt = exempt.map(|(kind, label)| {
        let mut files = case.scope.files.of_kind(kind);
        files.retain(|&at| draft.receipts.of(at) == Receipt::Exempt);
        file_list(label, &case.paths(&files))
    });

    let (lists, _) = room.take(
        owed.chain(accepted).chain(exempt).flatten().collect(),
        limits::FILE_LISTS_UNITS,
    );
    if lists.is_empty() {
        return String::new();
    }
    details(
        &say!(lang, "Files not reviewed", "レビューしていないファイル"),
        &bullets(lists),
    )
}

fn file_list(label: String, paths: &[&str]) -> Option<String> {
    if paths.is_empty() {
        return None;
    }
    let names = paths.iter().map(|path| code(path)).collect();
    let (fitting, _) = fit(names, limits::FILE_LIST_UNITS, units);
    Some(format!("{label}: {}", codes(paths, fitting.len())))
}
