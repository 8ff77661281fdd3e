//! A suggestion is an edit of what the model quoted: it yields the file that was meant, or is
//! removed.

use pavo::internals::{Anchor, diff::Side, suggestion::rewrite};
use proptest::{prelude::*, sample::select};
use serde_json::json;

use crate::support::{
    answer::{Answer, claim},
    api::review_patch,
    conclusion::{Fate, Flaw},
    patch::new_file,
    random::seeded,
};

const RATE: &str = "    rate = round(percent / 10, 2)";
const FIXED_RATE: &str = "    rate = round(percent / 100, 2)";

/// What becomes of a suggestion for `line`, which is the second of a function.
#[track_caller]
fn checked(line: &str, quote: &str, suggestion: &str) -> Result<String, Flaw> {
    let patch = new_file("a.py", &["def tax(percent):", line, "    return rate"]);
    let fields = json!({ "path": "a.py", "line": 2, "quote": quote, "suggestion": suggestion });

    let finding = review_patch(&patch, &Answer::with([claim(fields)])).only_finding();

    assert_eq!(finding.fate, Fate::Inline);
    let flaw = finding.suggestion_flaw;
    finding.suggestion.ok_or_else(|| flaw.unwrap())
}

#[track_caller]
fn assert_fixes_the_rate(quote: &str, suggestion: &str) {
    assert_eq!(checked(RATE, quote, suggestion).as_deref(), Ok(FIXED_RATE));
}

#[test]
fn a_suggestion_for_part_of_a_line_keeps_the_rest() {
    assert_fixes_the_rate("percent / 10", "percent / 100");
    assert_fixes_the_rate("10", "100");
}

#[test]
fn a_whole_line_may_be_suggested_for_a_quote_of_its_part() {
    assert_fixes_the_rate("percent / 10", FIXED_RATE);
    assert_fixes_the_rate("percent / 10", FIXED_RATE.trim());
}

#[test]
fn indentation_that_quote_and_suggestion_both_lack_is_restored() {
    assert_fixes_the_rate(RATE.trim(), FIXED_RATE.trim());

    let guarded = "if percent:\n    rate = percent / 100";
    assert_eq!(
        checked(RATE, RATE.trim(), guarded),
        Err(Flaw::Unclear),
        "Its second line may be at the file's depth, or at its own."
    );
    assert_eq!(
        checked(RATE, RATE.trim(), "check(percent)\nrate = percent / 100").as_deref(),
        Ok("    check(percent)\n    rate = percent / 100")
    );
}

#[test]
fn a_fence_around_the_suggestion_is_taken_off() {
    for fence in ["```", "~~~", "````"] {
        assert_fixes_the_rate(RATE, &format!("{fence}python\n{FIXED_RATE}\n{fence}\n"));
    }
}

#[test]
fn what_is_not_plainly_code_for_these_lines_is_removed() {
    let as_a_diff = format!("-{RATE}\n+{FIXED_RATE}");
    let with_a_gap = format!("{FIXED_RATE}\n    # ... rest of the function");
    let with_prose = format!("Use this:\n```\n{FIXED_RATE}\n```");
    let numbered = format!("R2 +{FIXED_RATE}");
    let with_tabs = FIXED_RATE.replace("    ", "\t");
    for suggestion in [as_a_diff, with_a_gap, with_prose, numbered, with_tabs] {
        let outcome = checked(RATE, RATE, &suggestion);
        assert_eq!(outcome, Err(Flaw::Unclear), "{suggestion}");
    }
}

#[test]
fn a_part_that_could_be_meant_in_two_ways_is_removed() {
    let twice = "    rate = percent / 10 + percent / 10";
    let either_place = checked(twice, "percent / 10", "percent / 100");
    assert_eq!(either_place, Err(Flaw::Unclear));

    let more_than_the_quote = checked(RATE, "percent / 10", "round(percent / 100, 2)");
    assert_eq!(more_than_the_quote, Err(Flaw::Unclear));
}

#[test]
fn a_line_that_the_model_did_not_see_whole_is_not_replaced() {
    let cut = format!("{RATE}  # {}", "x".repeat(26_000));
    let undecodable = format!("{RATE}  # \u{fffd}5");
    for line in [cut, undecodable] {
        let outcome = checked(&line, "percent / 10", "percent / 100");
        assert_eq!(outcome, Err(Flaw::NotShown));
    }
}

#[test]
fn a_suggestion_adds_no_invisible_character() {
    for hidden in ["\u{202e}", "\u{2028}", "\u{e0041}", "\u{1b}", "⟨U+202E⟩"] {
        let suggestion = format!("{FIXED_RATE}  # {hidden}a");
        assert_eq!(checked(RATE, RATE, &suggestion), Err(Flaw::Invisible));
    }
}

#[test]
fn a_suggestion_may_remove_an_invisible_character_that_it_quotes() {
    let line = format!("{FIXED_RATE}\u{202e}");
    let quote = format!("{FIXED_RATE}⟨U+202E⟩");
    assert_eq!(
        checked(&line, &quote, FIXED_RATE).as_deref(),
        Ok(FIXED_RATE)
    );
}

/// A file with one wrong number in it, and what stands around that.
#[derive(Clone, Debug)]
struct Source {
    bom: &'static str,
    lines_above: usize,
    indentation: &'static str,
    before: &'static str,
    after: &'static str,
    newline: &'static str,
    is_last_line: bool,
}

impl Source {
    fn line(&self, number: &str) -> String {
        let Self { before, after, .. } = self;
        format!("{}{before}percent / {number}{after}", self.indentation)
    }

    fn text(&self, number: &str) -> String {
        let Self { bom, newline, .. } = self;
        let above = format!("above(){newline}").repeat(self.lines_above);
        let below = if self.is_last_line {
            String::new()
        } else {
            format!("{newline}below(){newline}")
        };
        format!("{bom}{above}{}{below}", self.line(number))
    }

    /// The line as a model may write it.
    fn written(&self, extent: Extent, number: &str) -> String {
        match extent {
            Extent::Line => self.line(number),
            Extent::Trimmed => self.line(number).trim().to_owned(),
            Extent::Expression => format!("percent / {number}"),
            Extent::Number => number.to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Extent {
    Line,
    Trimmed,
    Expression,
    Number,
}

/// The pairs of a quote and a suggestion that never leave a doubt.
const PLAIN: [(Extent, Extent); 4] = [
    (Extent::Line, Extent::Line),
    (Extent::Trimmed, Extent::Trimmed),
    (Extent::Expression, Extent::Expression),
    (Extent::Expression, Extent::Line),
];

prop_compose! {
    fn source()(
        bom in select(&["", "\u{feff}"][..]),
        lines_above in 0..3_usize,
        indentation in select(&["", "  ", "    ", "\t\t"][..]),
        before in select(&["", "rate = ", "return round(", "税率 = (", "a = 10 + "][..]),
        after in select(&["", ";", ", 2)", ")  # 10 €", " * percent"][..]),
        newline in select(&["\n", "\r\n"][..]),
        is_last_line: bool,
    ) -> Source {
        Source { bom, lines_above, indentation, before, after, newline, is_last_line }
    }
}

/// How much of the line is quoted, and how much is suggested: the same, or the whole line.
fn extents() -> impl Strategy<Value = (Extent, Extent)> {
    use Extent::*;
    select(&[Line, Trimmed, Expression, Number][..])
        .prop_flat_map(|quoted| (Just(quoted), select(vec![quoted, Line, Trimmed])))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_suggestion_that_is_kept_changes_the_number_and_no_other_byte(
        source in source(),
        (quoted, suggested) in extents(),
        (opening, closing) in select(&[("", ""), ("", "\r\n"), ("```python\n", "\n```")][..]),
    ) {
        let text = source.text("10");
        let patch = new_file("a.py", &text.split_terminator('\n').collect::<Vec<_>>());
        let answer = Answer::with([claim(json!({
            "path": "a.py",
            "line": source.lines_above + 1,
            "quote": source.written(quoted, "10"),
            "suggestion": format!("{opening}{}{closing}", source.written(suggested, "100")),
        }))]);

        let finding = review_patch(&patch, &answer).only_finding();

        let anchor = Anchor { side: Side::Right, start_line: None, line: finding.line() };
        match &finding.suggestion {
            Some(suggestion) => {
                let (rewritten, _) = rewrite(&text, &[(anchor, suggestion)]);
                prop_assert_eq!(rewritten, source.text("100"));
            }
            // Removing every suggestion would be safe too, so the plain ones have to be kept.
            None => prop_assert!(!PLAIN.contains(&(quoted, suggested))),
        }
    }
}
