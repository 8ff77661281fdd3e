//! The last review: enough to print it again, and to say what to type next. An unchanged tree then
//! needs neither the diff nor the settings.

use serde::{Deserialize, Serialize};

use super::work::Subject;
use crate::domain::{ids::FindingId, overview::Overview, severity::Severity};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LastReview {
    pub subject: Subject,
    /// A digest of its settings,
    pub settings: String,
    /// and one of all that those came from beside the subject. Absent if that is not enough to know
    /// them, as with shared files.
    pub request: Option<String>,
    /// What the user types for the next pass,
    pub command: String,
    /// and the `--base` in that.
    pub base: Option<String>,
    pub open: Vec<BlockingFinding>,
    /// What it left to a person.
    pub matters: Vec<FindingId>,
    /// It left something owed that another run could review.
    pub is_unfinished: bool,
    /// For the next pass over the same work to bring up to date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub overview: Option<Overview>,
    /// Absent once the ledger has changed.
    pub report: Option<PrintedReview>,
}

/// A finding that a review left open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BlockingFinding {
    pub id: FindingId,
    pub severity: Severity,
    pub has_suggestion: bool,
}

/// What a review printed, in every format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PrintedReview {
    pub text: String,
    pub colored_text: String,
    pub markdown: String,
    pub json: String,
    pub sarif: String,
    /// The highest `--fail-on` that it meets.
    pub fails_up_to: Option<Severity>,
}

impl LastReview {
    /// Its report, if another pass over the same change could add nothing to that.
    pub fn final_report(&self, subject: &Subject) -> Option<&PrintedReview> {
        let is_final = !self.is_unfinished && self.subject.is_same_change(subject);
        self.report.as_ref().filter(|_| is_final)
    }
}
