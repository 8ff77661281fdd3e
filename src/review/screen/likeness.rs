//! Whether two findings that sit close together say the same.

use std::cell::OnceCell;

use super::wording::{SAME_THRESHOLD, Wording};
use crate::{
    base::text::Untrusted,
    domain::{finding::Finding, ledger::Entry, severity::Category},
};

/// How alike two findings must be worded to count as one.
#[derive(Clone, Copy)]
pub enum Bar {
    /// They are on the same code.
    Usual,
    /// Something speaks against their being one.
    Higher,
}

impl Bar {
    fn similarity(self) -> f32 {
        match self {
            Self::Usual => SAME_THRESHOLD,
            Self::Higher => SAME_THRESHOLD * 1.5,
        }
    }
}

/// What a finding says. Its terms are worked out only once it is compared, which most never are.
pub struct Statement {
    text: Untrusted,
    category: Option<Category>,
    /// The code that it sits on.
    code: String,
    text_terms: OnceCell<Wording>,
    code_terms: OnceCell<Wording>,
}

impl Statement {
    pub fn of_finding(finding: &Finding) -> Self {
        Self::new(
            &finding.claim.body,
            finding.claim.category,
            finding.code.join(" "),
        )
    }

    /// An earlier finding is only ever compared against, so its code is not needed.
    pub fn of_entry(entry: &Entry) -> Self {
        Self::new(&entry.text, entry.category, String::new())
    }

    fn new(text: &Untrusted, category: Option<Category>, code: String) -> Self {
        Self {
            text: text.clone(),
            category,
            code,
            text_terms: OnceCell::new(),
            code_terms: OnceCell::new(),
        }
    }

    pub fn repeats(&self, other: &Self, bar: Bar) -> bool {
        if self.text == other.text {
            return true;
        }
        let categories = self.category.zip(other.category);
        let categories_differ = categories.is_some_and(|(ours, theirs)| ours != theirs);
        let bar = if categories_differ { Bar::Higher } else { bar };

        let code = self
            .code_terms
            .get_or_init(|| Wording::of_plain(&self.code));
        self.terms().similarity(other.terms(), code) >= bar.similarity()
    }

    fn terms(&self) -> &Wording {
        self.text_terms.get_or_init(|| Wording::of(&self.text))
    }
}
