//! The check run that branch protection can require.

use crate::{
    base::lang::{Lang, say},
    domain::{
        ids::CommitId,
        ledger::{Meta, Standing},
    },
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

impl Check {
    /// The check that goes with a review, unless a newer run has the say.
    pub fn after(meta: &Meta, lang: Lang) -> Option<Self> {
        if meta.late {
            return None;
        }
        let conclusion = match meta.standing {
            Standing::Critical => CheckConclusion::Failure,
            Standing::Warning | Standing::Partial => CheckConclusion::Neutral,
            Standing::Clear => CheckConclusion::Success,
        };
        let title = match meta.standing {
            Standing::Critical => {
                say!(lang, "A critical finding is open", "重大な指摘が未解決です")
            }
            Standing::Warning => say!(lang, "A warning is open", "警告が未解決です"),
            Standing::Partial => say!(
                lang,
                "Not all of the change was reviewed",
                "変更の一部は確認できていません"
            ),
            Standing::Clear => say!(
                lang,
                "Nothing serious is open",
                "未解決の重要な指摘はありません"
            ),
        };
        Some(Self {
            head: meta.head.clone(),
            conclusion,
            title,
        })
    }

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
