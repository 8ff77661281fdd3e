//! Whether two findings that sit close together say the same.

use std::{cell::OnceCell, collections::HashSet};

use super::wording::{SAME_THRESHOLD, Wording};
use crate::{
    base::text::Untrusted,
    domain::{finding::Finding, ledger::Entry, severity::Category},
};

/// How alike two findings must be worded to count as one.
#[derive(Clone, Copy)]
pub enum Threshold {
    /// They are on the same code.
    Usual,
    /// Something speaks against their being one.
    Higher,
}

impl Threshold {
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

    pub fn repeats(&self, other: &Self, threshold: Threshold) -> bool {
        if self.text == other.text {
            return true;
        }
        let categories = self.category.zip(other.category);
        let categories_differ = categories.is_some_and(|(ours, theirs)| ours != theirs);
        let threshold = if categories_differ {
            Threshold::Higher
        } else {
            threshold
        };

        let code = self
            .code_terms
            .get_or_init(|| Wording::of_plain(&self.code));
        self.terms().similarity(other.terms(), code) >= threshold.similarity()
    }

    fn terms(&self) -> &Wording {
        self.text_terms.get_or_init(|| Wording::of(&self.text))
    }
}

/// The names in a piece of code that a finding is about.
pub struct CodeNames<'a>(HashSet<&'a str>);

impl<'a> CodeNames<'a> {
    /// Those that the finding puts in code spans.
    pub fn of_finding(finding: &'a Finding, code: &[String]) -> Self {
        Self::in_spans(&finding.claim.body, code)
    }

    pub fn of_entry(entry: &'a Entry, code: &[String]) -> Self {
        // Of a folded finding, a marker keeps the words without their Markdown.
        if entry.has_thread() || entry.quiet.is_some() {
            Self::in_spans(&entry.text, code)
        } else {
            Self::among(names(entry.text.raw()), code)
        }
    }

    fn in_spans(text: &'a Untrusted, code: &[String]) -> Self {
        let spans = text.raw().split('`').skip(1).step_by(2);
        Self::among(spans.flat_map(names), code)
    }

    fn among(words: impl Iterator<Item = &'a str>, code: &[String]) -> Self {
        let in_code: HashSet<_> = code.iter().flat_map(|line| names(line)).collect();
        Self(words.filter(|word| in_code.contains(word)).collect())
    }

    /// Whether each names something that the other does not, as when one finding is about `from`
    /// and another about `amount`. Their other words may be all the same.
    pub fn differs_from(&self, other: &Self) -> bool {
        !self.0.is_subset(&other.0) && !other.0.is_subset(&self.0)
    }
}

/// Whether two findings on the same lines are about different names there.
pub fn have_different_subjects(one: &Finding, other: &Finding) -> bool {
    CodeNames::of_finding(one, &one.code).differs_from(&CodeNames::of_finding(other, &one.code))
}

fn names(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|name| !name.is_empty())
}
