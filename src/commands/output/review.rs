//! A review in each format.

use super::{Format, diagnostic::Painter, pretty, reviewed::Reviewed, sarif, terminal};
use crate::{
    base::text::{markdown::blocks, printable_markdown},
    contract,
    domain::{history::marker, local::PrintedReview, overview::Overview, severity::Severity},
    review::render::comment,
};

impl Reviewed<'_> {
    pub fn print(&self, format: Format, color: bool) -> String {
        match format {
            // The log has said that there is nothing to review.
            Format::Text if self.case.diff.files.is_empty() && self.earlier.is_empty() => {
                String::new()
            }
            Format::Text => terminal::render(self, Painter::new(color)),
            Format::Markdown => self.markdown(),
            Format::Sarif => pretty(&sarif::log(&self.case.diff, &self.conclusion.findings)),
            Format::Json => pretty(&self.json()),
        }
    }

    /// All that is needed to print it again without its case.
    pub fn report(&self) -> PrintedReview {
        PrintedReview {
            text: self.print(Format::Text, false),
            colored_text: self.print(Format::Text, true),
            markdown: self.print(Format::Markdown, false),
            json: self.print(Format::Json, false),
            sarif: self.print(Format::Sarif, false),
            fails_up_to: Severity::ALL.into_iter().find(|&it| self.fails_on(it)),
        }
    }

    fn json(&self) -> contract::ReviewReport {
        let Overview { summary, brief, .. } = self.overview();
        contract::ReviewReport {
            conclusion: (&self.conclusion).into(),
            summary,
            brief,
            usage: self.evidence.usage(),
            earlier: self.earlier.clone(),
            unproven: self.conclusion.unproven.clone(),
            fixed: self.fixed().map(|it| it.short_id.clone()).collect(),
            open_on_pull_request: self.on_pull_request.iter().map(Into::into).collect(),
        }
    }

    /// The review as it would be posted, without its markers, and then what was open before it.
    fn markdown(&self) -> String {
        let without_marker = |block: String| marker::strip(&block.into()).raw().to_owned();
        let posted = self.conclusion.plan.as_markdown().into_iter();

        let findings = self.conclusion.findings.iter();
        let earlier = findings.filter(|finding| self.is_earlier(finding));
        let earlier = earlier.chain(self.on_pull_request.iter().map(|it| &it.finding));
        let earlier = earlier.map(|finding| comment::folded(finding, self.case.lang));
        printable_markdown(&blocks(posted.map(without_marker).chain(earlier))) + "\n"
    }
}

pub fn reprint(report: &PrintedReview, format: Format, color: bool) -> &str {
    match format {
        Format::Text if color => &report.colored_text,
        Format::Text => &report.text,
        Format::Markdown => &report.markdown,
        Format::Json => &report.json,
        Format::Sarif => &report.sarif,
    }
}
