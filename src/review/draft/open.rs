//! The findings that are open once a review is posted, earlier and new ones alike.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Draft;
use crate::{
    base::{limits::post as limits, text::Untrusted},
    domain::{
        case::Case,
        diff::Side,
        finding::{Anchor, Finding},
        ids::FindingId,
        ledger::Entry,
        severity::Severity,
    },
};

pub struct OpenItem<'d> {
    pub severity: Severity,
    /// Plain text.
    pub headline: String,
    pub text: &'d Untrusted,
    pub path: &'d str,
    /// Where it is now, if that is known.
    pub lines: Option<Anchor>,
    /// Absent if no command could name it.
    pub id: Option<&'d FindingId>,
    /// Where people can read it. A new finding has no address yet.
    pub url: Option<&'d str>,
}

impl Draft<'_> {
    /// The most serious first, and then by place.
    pub fn open_items(&self) -> Vec<OpenItem<'_>> {
        let earlier = self.ledger.standing();
        let earlier = earlier.map(|entry| OpenItem::of_entry(self.case, entry));
        let is_item = |it: &&Finding| it.stands() || (it.is_inline() && !it.is_praise());
        let new = self.new_open_findings().filter(is_item);
        let items = earlier.chain(new.map(OpenItem::of_finding));
        items
            .sorted_by_key(|it| (Reverse(it.severity), it.path, it.lines.map(|it| it.line)))
            .collect()
    }

    /// The severity of each finding that stands after this review.
    pub fn open_severities(&self) -> impl Iterator<Item = Severity> {
        let new = self.new_open_findings().map(|it| it.claim.severity);
        self.ledger.open_severities().chain(new)
    }

    /// A finding may block only if people have a way to settle it.
    fn new_open_findings(&self) -> impl Iterator<Item = &Finding> {
        let takes_commands = self.case.reviewer.takes_commands;
        let findings = self.findings().iter();
        findings.filter(move |it| it.counts() && (it.is_inline() || takes_commands))
    }
}

impl<'d> OpenItem<'d> {
    fn of_finding(finding: &'d Finding) -> Self {
        let claim = &finding.claim;
        let (first, last) = finding.lines();
        Self {
            severity: claim.severity,
            headline: claim.headline(limits::OPEN_GIST_CHARS),
            text: &claim.body,
            path: &claim.path,
            lines: (last > 0).then(|| Anchor::new(finding.side(), first, last)),
            id: finding.id.as_ref(),
            url: None,
        }
    }

    fn of_entry(case: &'d Case, entry: &'d Entry) -> Self {
        Self {
            severity: entry.severity,
            headline: entry.headline(limits::OPEN_GIST_CHARS),
            text: &entry.text,
            path: case.current_path(entry),
            lines: lines_now(case, entry),
            id: case.reviewer.takes_commands.then_some(&entry.short_id),
            url: entry.url.as_deref(),
        }
    }

    /// Its lines, unless they are deleted ones or are not known.
    pub fn lines_at_head(&self) -> Option<Anchor> {
        self.lines.filter(|lines| lines.side == Side::Right)
    }
}

/// GitHub moves a thread with its line. Any other finding is looked for by its code.
fn lines_now(case: &Case, entry: &Entry) -> Option<Anchor> {
    let stated = entry.line.filter(|&line| line > 0)?;
    let is_followed = entry.thread.is_some_and(|it| !it.outdated) && !entry.moved;
    let is_same_file = case.blob_of(case.current_path(entry)) == entry.blob;
    let last = if is_followed || (entry.is_off_diff() && is_same_file) {
        stated
    } else {
        let with_its_code = case.lines_under(entry).iter().copied();
        with_its_code.min_by_key(|line| line.abs_diff(stated))?
    };
    let first = entry.first_line_before(last).max(1);
    Some(Anchor::new(entry.side, first, last))
}
