//! The middle of a review's body: the verdict with its reasons, the counts, and how to go on.

use itertools::{Itertools, chain};

use super::{hold, remedy};
use crate::{
    base::{
        lang::{Lang, say},
        limits,
        text::{
            count,
            markdown::{blocks, code, codes},
        },
    },
    domain::{
        case::Case,
        finding::{Finding, tally},
        history,
        ledger::Kind,
        pull::Pull,
        receipts::Receipt,
        settings::Rereview,
        severity::Severity,
    },
    review::{
        draft::Draft,
        screen::MissedLook,
        standing::{Hold, Verdict},
    },
};

/// How much a review has to say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// It has looked at no new code and found nothing, as after most commands.
    OneLine,
    Full,
}

impl Length {
    pub fn of(draft: &Draft) -> Self {
        let case = draft.case;
        let is_of_new_code =
            draft.meta.kind == Kind::Pass && !case.ledger.has_reviewed(case.head());
        let has_findings = draft.findings().iter().any(|it| !it.is_dropped());
        // Only a stand-in's review says who speaks, and locally there is no earlier one to look at.
        let must_stand_alone = case.is_local() || case.reviewer.stand_in.is_some();
        if is_of_new_code || has_findings || must_stand_alone {
            Self::Full
        } else {
            Self::OneLine
        }
    }
}

pub fn render(draft: &Draft, verdict: Verdict, holds: &[Hold], length: Length) -> String {
    let holds = worth_saying(draft, holds);
    let verdict = verdict_line(draft, verdict, &holds);
    let link = draft
        .latest
        .pull
        .and_then(|pull| link_to_summary(draft.case, pull));
    let mut details = counts(draft).into_iter().chain(link);
    let opening = match length {
        Length::OneLine => [verdict].into_iter().chain(details).join(" "),
        Length::Full => blocks([verdict, details.join(" ")]),
    };

    let paragraphs = [
        Some(opening),
        footer(draft, &holds, length),
        closed_list_note(draft),
        unverified_note(draft),
        Some(failed_parts(draft)),
        Some(missed_looks(&draft.screening.missed_looks, draft.case.lang)),
        conventions_note(draft),
        cannot_resolve_note(draft),
    ];
    blocks(paragraphs.into_iter().flatten())
}

/// A reviewer that never approves need not say why it does not.
pub(super) fn worth_saying<'h>(draft: &Draft, holds: &'h [Hold]) -> Vec<&'h Hold> {
    let decides = draft.case.reviewer.decides();
    let holds = holds.iter();
    holds
        .filter(|it| decides || it.is_about_the_change())
        .collect()
}

/// On a long pull request, that comment is far above the newest post.
pub(super) fn link_to_summary(case: &Case, pull: &Pull) -> Option<String> {
    let comment = history::summary_comment(pull);
    let url = pull.comment_url(&comment.filter(|_| case.has_summary_comment())?.id);
    Some(say!(case.lang, "[Summary]({url})", "[サマリー]({url})"))
}

pub(super) fn verdict_line(draft: &Draft, verdict: Verdict, holds: &[&Hold]) -> String {
    let lang = draft.case.lang;
    let reasons = hold::reasons(holds.iter().copied(), lang);
    let is_about_the_change = holds.iter().any(|hold| hold.is_about_the_change());
    let is_waived = holds.iter().any(|it| matches!(it, Hold::Waived { .. }));
    match verdict {
        Verdict::Approve => say!(lang, "**Approved.**", "**承認しました。**"),
        Verdict::RequestChanges => say!(
            lang,
            "**Changes requested:** {reasons}",
            "**修正を依頼します:** {reasons}"
        ),
        Verdict::Comment if holds.is_empty() => say!(
            lang,
            "**Nothing serious is open.**",
            "**未解決の重要な指摘はありません。**"
        ),
        // "Nothing blocks" would hide that a critical finding is about to be merged.
        Verdict::Comment if !is_about_the_change && is_waived => say!(
            lang,
            "**Needs a second person:** {reasons}",
            "**作者以外の確認が必要です:** {reasons}"
        ),
        Verdict::Comment if !is_about_the_change => say!(
            lang,
            "**Nothing blocks.** The approval is left to people: {reasons}",
            "**マージを妨げる指摘はありません。** 承認は人に委ねます: {reasons}"
        ),
        Verdict::Comment if draft.case.reviewer.decides() => say!(
            lang,
            "**Not approved:** {reasons}",
            "**承認していません:** {reasons}"
        ),
        Verdict::Comment => say!(
            lang,
            "**Needs attention:** {reasons}",
            "**確認が必要です:** {reasons}"
        ),
    }
}

/// What the model found and covered, if it ran.
fn counts(draft: &Draft) -> Option<String> {
    if draft.meta.kind != Kind::Pass {
        return None;
    }
    let lang = draft.case.lang;
    let mut found = tally(draft.findings())
        .into_iter()
        .filter(|&(_, n)| n > 0)
        .map(|(severity, n)| format!("{} {n}", severity.emoji()))
        .join(" · ");
    if found.is_empty() {
        found = say!(lang, "no new findings", "新しい指摘なし");
    } else if draft.ledger.standing().next().is_some() {
        // The verdict has just counted the earlier ones too.
        found = say!(lang, "{found} new", "新規 {found}");
    }

    let pass = draft.case.pass_number();
    let all = draft.case.scope.files.reviewable.len();
    let covered = draft.receipts.with(Receipt::Seen).count();
    let files = count(all, "file");
    Some(say!(
        lang,
        "Pass {pass}: {found}. Covered {covered} of {files}.",
        "{pass} 回目: {found}。{all} ファイル中 {covered} 件を確認済み。"
    ))
}

/// Under the `closed` policy, the first pass says that the list is closed, and the last that it is
/// done with.
fn closed_list_note(draft: &Draft) -> Option<String> {
    let case = draft.case;
    if case.settings.rereview != Rereview::Closed || case.scope.files.reviewable.is_empty() {
        return None;
    }
    let is_item = |finding: &&Finding| {
        let can_be_settled = finding.stands() && finding.id.is_some();
        can_be_settled || (finding.is_inline() && !finding.is_praise())
    };
    let n = draft.findings().iter().filter(is_item).count();

    if case.last_pass().is_none() {
        let items = count(n, "item");
        return Some(say!(
            case.lang,
            "The list has {items} and is now closed for the files covered. Later passes only check \
             it, and any bug or security hole in lines added since.",
            "指摘は全 {n} 件で、確認済みファイルのリストはこれで確定です。\
             以降はこのリストと、追加された行のバグ・脆弱性だけを確認します。"
        ));
    }
    let nothing_is_open = n == 0 && draft.ledger.open_items().next().is_none();
    let is_done = nothing_is_open && !draft.meta.unfinished;
    is_done.then(|| {
        say!(
            case.lang,
            "Every item on the list is fixed or answered. Nothing more from me.",
            "リストの全項目が修正または回答済みです。レビューは以上です。"
        )
    })
}

fn unverified_note(draft: &Draft) -> Option<String> {
    draft.screening.unverified.then(|| {
        say!(
            draft.case.lang,
            "Verification failed, so these findings are unverified.",
            "検証に失敗したため、これらの指摘は未検証です。"
        )
    })
}

fn failed_parts(draft: &Draft) -> String {
    let failures = draft.screening.failures.iter().take(limits::post::FAILURES);
    blocks(failures.map(|failure| {
        let cause = code(&failure.message);
        say!(
            draft.case.lang,
            "A part was not reviewed: {cause}",
            "レビューできなかった部分があります: {cause}"
        )
    }))
}

/// Empty if every further look that was called for has answered.
pub fn missed_looks(looks: &[MissedLook], lang: Lang) -> String {
    let paragraph = |look: &MissedLook| match look {
        MissedLook::Skipped(cause) => {
            let cause = code(&cause.message);
            say!(
                lang,
                "With this many findings there may be more, but a further look was skipped: {cause}",
                "指摘が多いため他にも問題がある可能性がありますが、追加の確認は省略しました: {cause}"
            )
        }
        MissedLook::Failed {
            cause,
            is_owed: true,
        } => {
            let cause = code(&cause.message);
            say!(
                lang,
                "With this many findings there may be more, but a further look failed, so its files \
                 count as not reviewed: {cause}",
                "指摘が多いため他にも問題がある可能性がありますが、追加の確認に失敗したため、\
                 対象のファイルは未レビューとして扱います: {cause}"
            )
        }
        MissedLook::Failed {
            cause,
            is_owed: false,
        } => {
            let cause = code(&cause.message);
            say!(
                lang,
                "With this many findings there may be more, but a further look failed: {cause}",
                "指摘が多いため他にも問題がある可能性がありますが、追加の確認に失敗しました: {cause}"
            )
        }
    };
    blocks(looks.iter().take(limits::post::FAILURES).map(paragraph))
}

fn conventions_note(draft: &Draft) -> Option<String> {
    let left_out = &draft.case.snapshot.guidance.left_out;
    (draft.meta.kind == Kind::Pass && !left_out.is_empty()).then(|| {
        let paths = codes(left_out, limits::post::HOLD_PATHS);
        say!(
            draft.case.lang,
            "There was no room for all the conventions, so the least specific were left out: \
             {paths}.",
            "規約ファイルが上限を超えたため、適用範囲の広いものから省略しました: {paths}。"
        )
    })
}

fn cannot_resolve_note(draft: &Draft) -> Option<String> {
    draft.meta.cannot_resolve.then(|| {
        say!(
            draft.case.lang,
            "Fixed findings are recorded as fixed, but their threads stay open: resolving needs \
             `Contents: write`.",
            "修正済みの指摘は記録しましたが、\
             スレッドの resolve には `Contents: write` が必要なため開いたままです。"
        )
    })
}

/// What the reader of a review can do next: first talk, and then clear each hold.
fn footer(draft: &Draft, holds: &[&Hold], length: Length) -> Option<String> {
    // Without a pull request, there is nobody to take a reply or a command.
    draft.latest.pull?;
    let is_new = |advice: &String| !draft.has_said(advice);
    let advice_for = |holds: Vec<&&Hold>| {
        let advice = holds
            .into_iter()
            .filter_map(|it| remedy::for_a_hold(draft, it));
        advice.unique().collect_vec()
    };
    let (findings, others) = holds
        .iter()
        .partition(|it| matches!(it, Hold::Findings { .. }));
    let for_findings = advice_for(findings).into_iter().filter(is_new);
    let mut for_others = advice_for(others);
    let matters = draft.open_matters();
    let mut for_matters = matters
        .map(|it| remedy::for_a_matter(draft, it))
        .collect_vec();

    // Without a summary comment, only the newest review says how to go on.
    let stands_alone = length == Length::Full && !draft.case.has_summary_comment();
    // Nobody has tested this commit of Pavo's either.
    let is_of_a_fix = !draft.evidence.preface.is_empty();
    // Half of the way to an approval would pass for all of it, so it is all or nothing.
    if !stands_alone && !is_of_a_fix && !chain!(&for_others, &for_matters).any(is_new) {
        for_others.clear();
        for_matters.clear();
    }
    let sentences = chain!(invitation(draft), for_findings, for_others).join(" ");
    Some(blocks(chain!(for_matters, [sentences])))
}

fn invitation(draft: &Draft) -> Option<String> {
    let case = draft.case;
    let lang = case.lang;
    let in_a_thread = say!(
        lang,
        "Reply in a finding's thread to ask or to disagree, and Pavo answers.",
        "質問や反論は指摘のスレッドに返信してください。Pavo が回答します。"
    );
    let by_command = say!(
        lang,
        "Reply with a comment that starts with `/pavo ask`, and Pavo answers.",
        "質問や反論は `/pavo ask` に続けてコメントしてください。Pavo が回答します。"
    );
    let is_explained = draft.has_said(&in_a_thread) || draft.has_said(&by_command);
    if !case.reviewer.takes_commands || is_explained {
        return None;
    }
    let mut new_threads = draft.inline_findings().into_iter();
    let has_a_thread = new_threads.any(|(_, finding)| !finding.is_praise())
        || draft.ledger.open_items().any(|entry| entry.has_thread());
    // A reply on a fork's pull request starts a run without secrets.
    if has_a_thread && !case.snapshot.is_from_fork() {
        return Some(in_a_thread);
    }
    let has_a_serious_finding = draft.open_severities().any(Severity::is_serious);
    has_a_serious_finding.then_some(by_command)
}
