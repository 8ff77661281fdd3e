//! Colour for a terminal.

use crate::{base::text::printable, domain::severity::Severity};

#[derive(Clone, Copy)]
pub enum Painter {
    Ansi,
    Plain,
}

impl Painter {
    pub fn new(color: bool) -> Self {
        if color { Self::Ansi } else { Self::Plain }
    }

    /// Outside text passes through here or through `printable`, so it cannot steer the terminal.
    pub fn paint(self, style: Style, text: &str) -> String {
        let text = printable(text);
        match self {
            Self::Ansi => format!("\x1b[{}m{text}\x1b[0m", style.ansi_code()),
            Self::Plain => text,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Style {
    Bold,
    Dim,
    Red,
    Green,
    /// Bold, in the colour of the severity's emoji. Praise is green.
    Label(Severity),
}

impl Style {
    fn ansi_code(self) -> &'static str {
        match self {
            Self::Bold => "1",
            Self::Dim => "2",
            Self::Red => "31",
            Self::Green => "32",
            Self::Label(Severity::Critical) => "1;31",
            Self::Label(Severity::Warning) => "1;33",
            Self::Label(Severity::Suggestion) => "1;34",
            Self::Label(Severity::Praise) => "1;32",
        }
    }
}
