//! `/pavo` commands as people type them.

use crate::support::internals::{Command, read_command};

const REVIEW: Command = Command::Review { focus: None };

fn accept(ids: &[&str]) -> Command {
    let ids = ids.iter().map(|&id| id.to_owned()).collect();
    Command::Accept { ids }
}

#[test]
fn the_bare_command_asks_for_a_review() {
    assert_eq!(read_command("/pavo"), Some(REVIEW));
}

#[test]
fn only_the_first_line_with_text_names_the_command() {
    assert_eq!(read_command("\u{feff}\r\n /Pavo \r\nhelp me"), Some(REVIEW));
}

#[test]
fn what_follows_review_is_its_focus() {
    let command = read_command("/pavo\tREVIEW: the locks");

    let focus = Some("the locks".to_owned());
    assert_eq!(command, Some(Command::Review { focus }));
}

#[test]
fn deep_asks_for_a_deep_review() {
    let command = read_command("/pavo deep");

    assert_eq!(command, Some(Command::DeepReview { focus: None }));
}

#[test]
fn accept_takes_ids_and_links_to_threads() {
    let link = "https://github.com/a/b/pull/7#discussion_r5000000001";

    let command = read_command(&format!("/pavo accept {link} f01ab because"));

    assert_eq!(command, Some(accept(&["5000000001", "f01ab"])));
}

#[test]
fn accept_stops_at_the_first_word_that_is_no_id() {
    let too_short_for_an_id = "https://github.com/a/b/pull/7#discussion_r500";

    let command = read_command(&format!(
        "/pavo accept `F01AB`, {too_short_for_an_id} since 2024"
    ));

    assert_eq!(command, Some(accept(&["f01ab"])));
}

#[test]
fn an_unknown_command_gets_help_that_names_it() {
    let command = read_command("/pavo frobnicate");

    let unknown = Some("frobnicate".to_owned());
    assert_eq!(command, Some(Command::Help { unknown }));
}

#[test]
fn a_longer_word_or_a_quotation_is_no_command() {
    assert_eq!(read_command("/pavonine"), None);
    assert_eq!(read_command("> /pavo"), None);
}
