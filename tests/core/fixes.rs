//! The edits of `/pavo fix` change what they name, and no other byte.

use proptest::{prelude::*, sample::select};

use crate::support::{internals::edit_file, random::seeded};

fn as_read(text: &str) -> String {
    text.replace("\r\n", "\n")
}

#[test]
fn the_old_text_must_be_there_exactly_once() {
    let refusal = |old| edit_file(Some("a aaa b\n"), &[(old, "x")]).unwrap_err();

    assert_eq!(refusal("c"), "NotFound");
    assert_eq!(refusal("A"), "NotFound");
    assert_eq!(refusal("aa"), "Ambiguous", "Its two places overlap.");
    assert_eq!(refusal(""), "Exists");
}

#[test]
fn an_empty_old_text_creates_a_file_that_later_edits_can_change() {
    let edits = [("", "one\ntwo\n"), ("two", "three")];

    assert_eq!(edit_file(None, &edits).unwrap(), "one\nthree\n");
    assert_eq!(edit_file(None, &edits[1..]).unwrap_err(), "NotFound");
}

#[test]
fn new_lines_end_as_their_neighbours_do() {
    let edited = |text| edit_file(Some(text), &[("b", "b\nc")]).unwrap();

    assert_eq!(edited("\u{feff}a\r\nb\r\n"), "\u{feff}a\r\nb\r\nc\r\n");
    assert_eq!(edited("a\r\nb"), "a\r\nb\r\nc");
    assert_eq!(edited("a\r\nb\n"), "a\r\nb\nc\n");
}

#[test]
fn new_code_is_held_to_the_rules_for_suggestions() {
    let token = format!("ghp_{}", "a1B2".repeat(9));
    let refused = [
        ("rate", "Flawed(NoChange)"),
        ("rate \u{202e}", "Flawed(Invisible)"),
        ("rate\n// ... rest of the function", "Flawed(Unclear)"),
        (&token, "Flawed(Secret)"),
        (&"rate\n".repeat(1001), "TooLarge"),
    ];
    for (new, why) in refused {
        let refusal = edit_file(Some("rate\n"), &[("rate", new)]).unwrap_err();
        assert_eq!(refusal, why, "{new:.40}");
    }
}

/// Pieces of a file that holds no `<` or `>`. None ends in a carriage return, which the next could
/// make half of a line end.
fn pieces() -> impl Strategy<Value = String> {
    let piece = select(&["a", "a", "é", "税", " ", "\t", "\n", "\n", "\r\n", "\r\n"][..]);
    prop::collection::vec(piece, 0..6).prop_map(|chosen| chosen.concat())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_edit_changes_a_byte_that_it_did_not_name(
        bom in select(&["", "\u{feff}"][..]),
        far_above in pieces(),
        lone_return in select(&["", "\ra\n"][..]),
        [above, old, new, below, far_below] in prop::array::uniform(pieces()),
        writes_line_ends_as_stored: bool,
    ) {
        // The model copies `above` and `below` only to find the place.
        let start = format!("{bom}{lone_return}{far_above}{above}");
        let end = format!("{below}{far_below}");
        let written = |middle: &str| match format!("{above}{middle}{below}") {
            text if writes_line_ends_as_stored => text,
            text => as_read(&text),
        };
        let (old, new) = (format!("<{old}>"), format!("({new})"));

        let file = format!("{start}{old}{end}");
        let edited = edit_file(Some(&file), &[(&written(&old), &written(&new))]).unwrap();

        let middle = edited.strip_prefix(&start).and_then(|it| it.strip_suffix(&end));
        prop_assert_eq!(middle.map(as_read), Some(as_read(&new)), "{:?}", edited);
        prop_assert!(file.contains("\r\n") || !edited.contains("\r\n"), "{:?}", edited);
    }
}
