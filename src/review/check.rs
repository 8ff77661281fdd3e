//! The check run that branch protection can require.
//!
//! GitHub lets `neutral` pass as surely as `success`. So a head gets either only if every changed
//! file is seen, exempt or accepted and no critical finding is open, or on a person's word.
//! <https://docs.github.com/github/administering-a-repository/troubleshooting-required-status-checks>

use super::{
    draft::Draft,
    gate::Skip,
    render::{hold, remedy},
    standing::{Hold, Proof, Standing},
};
use crate::{
    base::{
        lang::{Lang, say},
        text::markdown::blocks,
    },
    domain::{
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
    /// A critical finding is open, or may be, so that the skip label does not help.
    pub is_firm: bool,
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
    pub fn of(draft: &Draft, standing: Standing, holds: &[Hold]) -> Self {
        let case = draft.case;
        let lang = case.lang;
        let (conclusion, mut title) = conclusion_of(draft, standing);
        let mut remedy = String::new();
        if !conclusion.passes() {
            remedy = blocks([
                remedy::for_the_check(draft, standing),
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
            title,
            remedy,
        }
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
            is_firm: false,
        }
    }
}

fn conclusion_of(draft: &Draft, standing: Standing) -> (CheckConclusion, String) {
    use CheckConclusion::{Failure, Neutral, Success};

    let lang = draft.case.lang;
    match (standing.worst, standing.proof) {
        (Some(Severity::Critical), _) => (
            Failure,
            say!(lang, "A critical finding is open", "重大な指摘が未解決です"),
        ),
        (_, Proof::Unfinished) => (
            Failure,
            say!(
                lang,
                "The review is not finished",
                "レビューが完了していません"
            ),
        ),
        // Without commands, nobody could clear it.
        (_, Proof::NeedsPerson) if draft.case.reviewer.takes_commands => (
            Failure,
            say!(
                lang,
                "A person has to judge part of the change",
                "変更の一部は人の確認が必要です"
            ),
        ),
        (Some(Severity::Warning), _) => {
            (Neutral, say!(lang, "A warning is open", "警告が未解決です"))
        }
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
