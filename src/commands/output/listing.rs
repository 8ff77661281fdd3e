//! The open findings in each format.

use super::{
    Format,
    diagnostic::{Painter, in_full, reading_order, tally},
    pretty,
};
use crate::{
    base::{
        lang::Lang,
        text::{markdown::blocks, printable_markdown},
    },
    contract::{Listing, OpenFinding},
    domain::finding::Finding,
    review::render::comment,
};

const NOTHING_OPEN: &str = "Nothing is open.\n";

pub struct ListedFinding {
    pub finding: Finding,
    /// Where it is on a pull request.
    pub url: Option<String>,
}

impl From<&ListedFinding> for OpenFinding {
    fn from(listed: &ListedFinding) -> Self {
        Self::new(&listed.finding, listed.url.clone())
    }
}

pub fn listing(mut open: Vec<ListedFinding>, format: Format, color: bool) -> String {
    open.sort_by(|a, b| reading_order(&a.finding).cmp(&reading_order(&b.finding)));
    match format {
        Format::Json | Format::Sarif => pretty(&Listing {
            findings: open.iter().map(Into::into).collect(),
        }),
        Format::Text | Format::Markdown if open.is_empty() => NOTHING_OPEN.to_owned(),
        Format::Text => text(open, Painter::new(color)),
        Format::Markdown => markdown(&open),
    }
}

fn text(open: Vec<ListedFinding>, painter: Painter) -> String {
    let whole = |listed: &ListedFinding| in_full(&listed.finding, listed.url.as_deref(), painter);
    let paragraphs = blocks(open.iter().map(whole));
    let findings: Vec<_> = open.into_iter().map(|listed| listed.finding).collect();
    format!("{paragraphs}\n\nOpen: {}.\n", tally(&findings))
}

fn markdown(open: &[ListedFinding]) -> String {
    let whole = |listed: &ListedFinding| {
        let link = listed.url.as_ref().map(|url| format!("<{url}>"));
        let text = comment::folded(&listed.finding, Lang::En);
        blocks([text, link.unwrap_or_default()])
    };
    printable_markdown(&blocks(open.iter().map(whole))) + "\n"
}
