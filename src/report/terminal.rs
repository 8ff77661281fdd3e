//! Findings as a compiler would print them.

use crate::{
    evidence::Usage,
    order::OrderBy,
    publish::{Conclusion, hold, words::Lang},
    screen::{self, Fate, Finding},
    text::{Untrusted, clip, count, printable},
};

/// ANSI styles, or none.
#[derive(Clone, Copy)]
struct Paint(bool);

const BOLD: &str = "1";
const DIM: &str = "2";
const RED: &str = "31";
const GREEN: &str = "32";

impl Paint {
    /// All text passes through here, so none of it can steer the terminal.
    fn with(self, style: &str, text: &str) -> String {
        let text = printable(text);
        if self.0 && !style.is_empty() {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text
        }
    }
}

pub fn render(summary: &Untrusted, conclusion: &Conclusion, usage: &Usage, color: bool) -> String {
    let paint = Paint(color);
    let mut shown: Vec<_> = conclusion
        .findings
        .iter()
        .filter(|finding| !finding.is_dropped())
        .collect();
    shown.order_by(|finding| {
        (
            std::cmp::Reverse(finding.claim.severity),
            finding.claim.path.clone(),
            finding.line(),
        )
    });

    let counted = screen::tally(&conclusion.findings)
        .into_iter()
        .filter(|(_, n)| *n > 0);
    let mut tally: Vec<_> = counted
        .map(|(severity, n)| format!("{n} {}", severity.name()))
        .collect();
    if tally.is_empty() {
        tally.push("No findings".to_owned());
    }
    let dropped = conclusion.findings.len() - shown.len();
    tally.extend((dropped > 0).then(|| {
        format!(
            "{} dropped (--format json says why)",
            count(dropped, "finding")
        )
    }));
    tally.extend((usage.cost > 0.0).then(|| format!("${:.2} at list prices", usage.cost)));
    let holds: Vec<_> = conclusion
        .holds
        .iter()
        .filter(|hold| hold.is_about_the_change())
        .collect();
    let verdict = match holds.is_empty() {
        true => paint.with(GREEN, "Nothing stands in the way of approval."),
        false => paint.with(
            BOLD,
            &format!("Not ready: {}", hold::reasons(holds, Lang::En)),
        ),
    };

    let summary = (!summary.is_blank()).then(|| paint.with("", summary.raw().trim()));
    let parts = summary
        .into_iter()
        .chain(shown.iter().map(|finding| diagnostic(finding, paint)));
    parts.map(|part| part + "\n\n").collect::<String>()
        + &format!("{}\n{verdict}\n", tally.join(", "))
}

fn diagnostic(finding: &Finding, paint: Paint) -> String {
    let claim = &finding.claim;
    let style = ["1;32", "1;34", "1;33", "1;31"][claim.severity as usize];
    let category = claim
        .category
        .map(|category| format!("[{}]", category.name()))
        .unwrap_or_default();
    let note = if let Fate::Folded(reason) = finding.fate {
        format!(" ({})", Lang::En.reason(reason))
    } else {
        String::new()
    };
    let (first, last) = finding.lines();
    let place = paint.with(BOLD, &format!("{}:{first}:", claim.path.replace('\n', " ")));
    let mut lines = vec![format!(
        "{place} {}{note}",
        paint.with(style, &format!("{}{category}", claim.severity.name()))
    )];

    let width = last.to_string().len() + 2;
    let numbered = finding.code.iter().zip(first..).take(12);
    lines.extend(numbered.map(|(code, number)| {
        paint.with(DIM, &format!("{number:>width$} | ")) + &paint.with("", &clip(code, 300))
    }));
    let prose = [Some(&claim.body), finding.ruling_note.as_ref()]
        .into_iter()
        .flatten()
        .flat_map(|text| text.raw().trim().lines());
    lines.extend(prose.map(|line| paint.with("", format!("  {line}").trim_end())));
    if let Some(suggestion) = &claim.suggestion {
        lines.extend(
            finding
                .code
                .iter()
                .map(|code| paint.with(RED, &format!("  - {code}"))),
        );
        lines.extend(
            suggestion
                .raw()
                .lines()
                .map(|code| paint.with(GREEN, &format!("  + {code}"))),
        );
    }
    lines.join("\n")
}
