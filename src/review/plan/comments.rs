//! The comments that open the threads of a review.

use crate::{
    base::text::markdown::blocks,
    domain::{
        case::Case,
        finding::{Anchor, Finding},
        history::marker::{FindingMarker, Marker},
        ids::ThreadKey,
    },
    review::{draft::Draft, render::comment},
};

#[derive(Clone, Debug)]
pub struct PlannedComment {
    pub path: String,
    /// Without one, it is about the whole file.
    pub anchor: Option<Anchor>,
    pub body: String,
    /// The index of its finding.
    pub finding: usize,
    /// The key in its marker.
    pub key: ThreadKey,
}

/// One for each inline finding, the most serious first.
pub fn of(draft: &Draft) -> Vec<PlannedComment> {
    let case = draft.case;
    let comment = |(at, finding): (usize, &Finding)| {
        let model = finding.model.as_ref().unwrap_or(&case.strength.model);
        let marker = FindingMarker {
            severity: finding.claim.severity,
            confidence: Some(finding.claim.confidence),
            category: finding.claim.category,
            model: model.clone(),
            persona: case.reviewer.id.clone(),
            key: draft.thread_key(finding),
            id: finding.id.clone().unwrap_or_default(),
            title: finding.claim.plain_title(),
            blob: case.blob_of(&finding.claim.path).to_owned(),
        };
        PlannedComment {
            path: path_of_thread(case, finding).to_owned(),
            anchor: finding.anchor,
            body: blocks([comment::inline(finding, case.lang), marker.render()]),
            finding: at,
            key: marker.key,
        }
    };
    draft.inline_findings().into_iter().map(comment).collect()
}

/// A thread about a file outside the diff has to hang on one inside it.
fn path_of_thread<'a>(case: &'a Case, finding: &'a Finding) -> &'a str {
    let own_file = case.diff.file(&finding.claim.path);
    let file = own_file.or_else(|| case.files(&case.scope.files.reviewable).next());
    file.map_or(&finding.claim.path, |file| &file.path)
}
