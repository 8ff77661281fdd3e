//! The check run that branch protection can require.
//!
//! GitHub lets `neutral` pass as surely as `success`. So a head gets either only if every changed
//! file is seen, exempt or accepted and no critical finding is open, or on a person's word.
//! <https://docs.github.com/github/administering-a-repository/troubleshooting-required-status-checks>

use itertools::{Itertools, chain};

use super::{
    draft::{Draft, OpenItem},
    gate::Skip,
    render::{hold, remedy, words},
    standing::{Hold, Proof, Standing},
};
use crate::{
    base::{
        lang::{Lang, say},
        limits::{page as limits, post},
        text::{
            Untrusted, clip,
            markdown::{blocks, codes, plain},
            secrets::redact_shapes,
        },
    },
    domain::{
        finding::Anchor,
        ids::CommitId,
        ledger::Ledger,
        pull::{Gap, Pull},
        severity::Severity,
    },
};

#[derive(Clone, Debug)]
pub struct Check {
    pub head: CommitId,
    pub conclusion: CheckConclusion,
    pub title: String,
    /// For one that does not pass: a sentence on what clears it, and what a person has to judge.
    pub remedy: String,
    /// Where the change stands as a whole. Empty if that could not be worked out.
    pub page: String,
    /// The open serious findings.
    pub annotations: Vec<Annotation>,
    /// A critical finding is open, or may be, so that the skip label does not help.
    pub is_firm: bool,
}

/// A finding, marked in the code of the check's commit. All of it is plain text.
#[derive(Clone, Debug)]
pub struct Annotation {
    pub path: String,
    /// Absent if the commit does not have its lines.
    pub lines: Option<Anchor>,
    pub severity: Severity,
    pub title: String,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckConclusion {
    Success,
    Neutral,
    Failure,
    Cancelled,
}

impl CheckConclusion {
    /// As GitHub spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Neutral => "neutral",
            Self::Failure => "failure",
            Self::Cancelled => "cancelled",
        }
    }

    pub fn passes(self) -> bool {
        matches!(self, Self::Success | Self::Neutral)
    }
}

impl Check {
    /// Under which branch protection requires it. A stand-in's has its id in brackets after this.
    pub const NAME: &str = "Pavo";

    /// The check for the commit that was reviewed. `holds` are the draft's.
    pub fn of(draft: &Draft, standing: Standing, holds: &[Hold], page: String) -> Self {
        let case = draft.case;
        let lang = case.lang;
        let mut serious = draft.open_items();
        serious.retain(|item| item.severity.is_serious());
        let (conclusion, mut title) = conclusion_of(draft, standing, holds, &serious);
        let mut remedy = String::new();
        if !conclusion.passes() {
            remedy = blocks([
                remedy::for_the_check(draft, standing, &serious),
                what_to_judge(holds, lang),
            ]);
        } else if let Some(Hold::Waived { by, .. }) =
            holds.iter().find(|it| matches!(it, Hold::Waived { .. }))
        {
            title = say!(
                lang,
                "Passed on the word of {by}, the author",
                "作者 {by} の判断により通過しました"
            );
        }

        let pull = draft.latest.pull;
        let may_hide_one = pull.is_some_and(|pull| may_hide_a_finding(pull, &draft.ledger));
        Self {
            head: case.head().clone(),
            is_firm: standing.has_finding_of(Severity::Critical)
                || (may_hide_one && !conclusion.passes()),
            conclusion,
            title: clip(&title, limits::TITLE_CHARS).into_owned(),
            remedy,
            page,
            annotations: serious
                .iter()
                .take(limits::ANNOTATIONS)
                .map(|item| annotation(item, lang))
                .collect(),
        }
    }

    /// The same for another commit, in which the findings may be on other lines.
    pub fn moved_to(mut self, commit: &CommitId) -> Self {
        if self.head != *commit {
            self.head = commit.clone();
            self.annotations.clear();
        }
        self
    }

    /// With the page and the annotations of another check on the same commit.
    pub fn with_contents_of(self, other: &Self) -> Self {
        Self {
            page: other.page.clone(),
            annotations: other.annotations.clone(),
            ..self
        }
    }

    /// What it shows below its title, as Markdown.
    pub fn text(&self) -> String {
        blocks([&self.remedy, &self.page])
    }

    /// For the kill switch.
    pub fn disabled(head: CommitId, lang: Lang) -> Self {
        let title = say!(
            lang,
            "Skipped: Pavo is turned off",
            "Pavo が無効のためスキップしました"
        );
        Self::new(head, CheckConclusion::Neutral, title)
    }

    /// For a run that does not come to a verdict on this commit.
    pub fn cancelled(head: CommitId, lang: Lang) -> Self {
        let title = say!(lang, "The review was cancelled", "レビューは中止されました");
        Self {
            remedy: remedy::for_another_run(lang),
            ..Self::new(head, CheckConclusion::Cancelled, title)
        }
    }

    /// For a run that failed. `ledger` is that of `pull`.
    pub fn failed(pull: &Pull, ledger: &Ledger, lang: Lang) -> Self {
        let title = say!(lang, "The review failed", "レビューに失敗しました");
        let mut open = ledger.open_severities();
        Self {
            remedy: remedy::for_a_failure(lang),
            is_firm: open.any(|it| it == Severity::Critical) || may_hide_a_finding(pull, ledger),
            ..Self::new(pull.head.clone(), CheckConclusion::Failure, title)
        }
    }

    /// In place of the check of a head that has unseen code because its event was skipped.
    pub fn unreviewed(head: CommitId, skip: Skip, lang: Lang) -> Self {
        let title = say!(lang, "Not reviewed", "未レビューです");
        Self {
            remedy: remedy::for_a_skip(skip, lang),
            ..Self::new(head, CheckConclusion::Failure, title)
        }
    }

    /// The check once the person with this login has set the skip label.
    pub fn skipped_by(head: CommitId, login: &str, lang: Lang) -> Self {
        let title = say!(
            lang,
            "Skipped: {login} set the skip label",
            "{login} がスキップ用のラベルを付けました"
        );
        Self::new(head, CheckConclusion::Neutral, title)
    }

    fn new(head: CommitId, conclusion: CheckConclusion, title: String) -> Self {
        Self {
            head,
            conclusion,
            title,
            remedy: String::new(),
            page: String::new(),
            annotations: Vec::new(),
            is_firm: false,
        }
    }
}

/// With a title that names what blocks. `serious` are the open findings, the worst first.
fn conclusion_of(
    draft: &Draft,
    standing: Standing,
    holds: &[Hold],
    serious: &[OpenItem],
) -> (CheckConclusion, String) {
    use CheckConclusion::{Failure, Neutral, Success};

    let lang = draft.case.lang;
    let worst = name_the_worst(serious);
    match (standing.worst, standing.proof) {
        (Some(Severity::Critical), _) => (
            Failure,
            say!(
                lang,
                "A critical finding is open: {worst}",
                "重大な指摘が未解決です: {worst}"
            ),
        ),
        (_, Proof::Unfinished) => {
            let owed = holds.iter().filter(|hold| hold.takes_another_run());
            let why = owed.map(|it| hold::reason(it, lang)).join("; ");
            let title = say!(
                lang,
                "The review is not finished: {why}",
                "レビューが完了していません: {why}"
            );
            (Failure, title)
        }
        // Without commands, nobody could clear it.
        (_, Proof::NeedsPerson) if draft.case.reviewer.takes_commands => {
            let paths: Vec<_> = draft.open_matters().flat_map(|it| &it.paths).collect();
            let paths = plain(&codes(&paths, post::HOLD_PATHS));
            let title = say!(
                lang,
                "A person has to judge part of the change: {paths}",
                "変更の一部は人の確認が必要です: {paths}"
            );
            (Failure, title)
        }
        (Some(Severity::Warning), _) => (
            Neutral,
            say!(
                lang,
                "A warning is open: {worst}",
                "警告が未解決です: {worst}"
            ),
        ),
        (_, Proof::NeedsPerson | Proof::Outdated | Proof::Qualified) => (
            Neutral,
            say!(
                lang,
                "Nothing blocks, but the approval is left to people",
                "マージを妨げるものはありませんが、承認は人に委ねます"
            ),
        ),
        (_, Proof::Complete) => (
            Success,
            say!(
                lang,
                "Nothing serious is open",
                "未解決の重要な指摘はありません"
            ),
        ),
    }
}

/// The first by its headline, and how many others are as serious.
fn name_the_worst(worst_first: &[OpenItem]) -> String {
    let Some((first, others)) = worst_first.split_first() else {
        return String::new();
    };
    let as_serious = others.iter().filter(|it| it.severity == first.severity);
    match as_serious.count() {
        0 => first.headline.clone(),
        more => format!("{} (+{more})", first.headline),
    }
}

fn annotation(item: &OpenItem, lang: Lang) -> Annotation {
    // A finding opens with its conclusion, and its thread has the rest.
    let opening = item.text.raw().trim().split("\n\n").next();
    let gist = Untrusted::from(opening.unwrap_or_default()).gist(limits::ANNOTATION_CHARS);
    let lines = item.lines_at_head();
    let caveat = lines.is_none().then(|| {
        say!(
            lang,
            "(This marks the file: the finding is on no line of this commit.)",
            "(指摘の対象行がこのコミットにないため、ファイルに付けています。)"
        )
    });
    // GitHub requires a message, and a finding can open with code.
    let severity = words::severity(item.severity, lang);
    let id = item.id.map(|id| format!("ID {id}"));
    Annotation {
        path: redact_shapes(item.path).into_owned(),
        lines,
        severity: item.severity,
        title: chain!([item.headline.clone()], id).join(" · "),
        message: chain!([format!("{severity}: {gist}")], caveat).join(" "),
    }
}

/// A skipped push has no review, so only its check can say that.
fn what_to_judge(holds: &[Hold], lang: Lang) -> String {
    let for_a_person: Vec<_> = holds.iter().filter(|it| it.takes_a_person()).collect();
    if for_a_person.is_empty() {
        return String::new();
    }
    let reasons = hold::reasons(for_a_person, lang);
    say!(
        lang,
        "That takes a person because {reasons}",
        "人の確認が必要な理由: {reasons}"
    )
}

/// Whether an open finding may be among what was not read, or is not believed.
fn may_hide_a_finding(pull: &Pull, ledger: &Ledger) -> bool {
    pull.gaps.iter().copied().any(Gap::may_hide_a_finding) || ledger.may_have_lost_a_finding()
}
