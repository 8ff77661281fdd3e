//! The check run that branch protection can require.

use super::{Proof, Standing};
use crate::{
    base::lang::{Lang, say},
    domain::{ids::CommitId, severity::Severity},
};

#[derive(Clone, Debug)]
pub struct Check {
    pub head: CommitId,
    pub conclusion: CheckConclusion,
    pub title: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckConclusion {
    Success,
    /// Branch protection lets this pass too.
    Neutral,
    Failure,
}

impl CheckConclusion {
    /// As GitHub spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Neutral => "neutral",
            Self::Failure => "failure",
        }
    }
}

impl Standing {
    /// GitHub lets a neutral check pass. So the check fails only for what a push or another run can
    /// clear, and nothing blocks a merge for good.
    pub fn check(self, head: &CommitId, lang: Lang) -> Check {
        use CheckConclusion::{Failure, Neutral, Success};

        let (conclusion, title) = match (self.worst, self.proof) {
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
            (Some(Severity::Warning), _) => {
                (Neutral, say!(lang, "A warning is open", "警告が未解決です"))
            }
            (_, Proof::Absent) => return Check::skipped(head.clone(), lang),
            (_, Proof::NeedsPerson | Proof::Qualified) => (
                Neutral,
                say!(
                    lang,
                    "Not all of the change was reviewed",
                    "変更の一部は確認できていません"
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
        };
        Check {
            head: head.clone(),
            conclusion,
            title,
        }
    }
}

impl Check {
    /// Under which branch protection requires it. A stand-in's has its id in brackets after this.
    pub const NAME: &str = "Pavo";

    pub fn skipped(head: CommitId, lang: Lang) -> Self {
        Self {
            head,
            conclusion: CheckConclusion::Neutral,
            title: say!(lang, "Skipped", "スキップしました"),
        }
    }

    pub fn failed(head: CommitId, lang: Lang) -> Self {
        Self {
            head,
            conclusion: CheckConclusion::Failure,
            title: say!(lang, "The review failed", "レビューに失敗しました"),
        }
    }
}
