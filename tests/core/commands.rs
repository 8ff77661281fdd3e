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
    assert_eq!(read_command("\t/pavo."), Some(REVIEW));
}

#[test]
fn a_word_on_the_next_line_is_no_subcommand() {
    assert_eq!(read_command("\u{feff}\r\n /Pavo \r\nhelp me"), Some(REVIEW));
}

#[test]
fn politeness_changes_nothing() {
    let comments = [
        "/pavo please review",
        "/pavo, Please, review this!",
        "/pavo review again please",
        "/pavo please",
        "/pavo pls review!",
    ];
    for comment in comments {
        assert_eq!(read_command(comment), Some(REVIEW), "{comment}");
    }
    let command = read_command("/pavo please accept f01ab");
    assert_eq!(command, Some(accept(&["f01ab"])));
}

#[test]
fn a_command_may_stand_on_a_later_line() {
    let openings = [
        "Fixed both.\n",
        "Fixed both.\r\n\r\n  ",
        "- One\n- Two\n",
        "> /pavo fix\n\n",
        "```\n/pavo fix\n```\n",
        "I kept the `<code>` tag.\n",
        "As you wrote: the From: header is set by the relay.\n\n",
        "```\nFrom: a@example.com\n```\n",
        "<img src=\"https://example.com/a.png\" />\n",
        "On Monday, Pavo wrote:\n\n> Not approved.\n\n",
    ];
    for opening in openings {
        let command = read_command(&format!("{opening}/pavo status\nThanks"));
        assert_eq!(command, Some(Command::Status), "{opening}");
    }
}

#[test]
fn one_that_is_only_quoted_shown_or_mentioned_is_none() {
    let comments = [
        "Try this:\n> /pavo fix",
        "> Try this:\n/pavo fix",
        "Try this:\n```sh\n/pavo fix\n```",
        "Try this:\n~~~\n/pavo fix",
        "Try this:\n\n    /pavo fix",
        "    /pavo fix\n\nNever type that.",
        "Try this:\n`/pavo fix`",
        "Try `this:\n/pavo fix`",
        "Try this: /pavo fix",
        "Try one:\n- /pavo fix",
        "Command | Effect\n--|--\n/pavo fix | Commits",
        "Hm.\n<!--\n/pavo fix\n-->",
        "<pre>\n\n/pavo fix\n\n</pre>",
        "<blockquote>\n\n/pavo fix\n\n</blockquote>",
        "No.\n\nFrom: A maintainer\nSubject: Re: Discount\n\n> Why?\n\n/pavo fix",
    ];
    for comment in comments {
        assert_eq!(read_command(comment), None, "{comment}");
    }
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
fn ids_are_listed_as_in_a_sentence() {
    let lists = [
        "f01ab and f02cd",
        "ID `f01ab` & ID: f02cd",
        "f01ab、f02cd",
        "f01abとf02cdは 2027 年に直します",
    ];
    for list in lists {
        let command = read_command(&format!("/pavo accept {list}"));
        assert_eq!(command, Some(accept(&["f01ab", "f02cd"])), "{list}");
    }
}

#[test]
fn a_question_settles_nothing_unless_it_names_a_finding() {
    for question in ["accept or dismiss, which is it?", "dismiss?", "fix or not?"] {
        let command = read_command(&format!("/pavo {question}"));
        assert_eq!(command, Some(Command::Ask(question.to_owned())));
    }

    let command = read_command("/pavo accept f01ab who would pass null?");
    assert_eq!(command, Some(accept(&["f01ab"])));
}

#[test]
fn fix_takes_ids_and_then_guidance() {
    let commands = [
        ("/pavo fix", &[][..], ""),
        ("/pavo FIX `F01AB`, f02cd\r\n", &["f01ab", "f02cd"], ""),
        ("/pavo fix f01ab with a guard", &["f01ab"], "with a guard"),
        ("/pavo fix them all, please!", &[], ""),
        ("/pavo fix it with a guard", &[], "it with a guard"),
        (
            "/pavo fix\nUse:\n  guard()\n> Quoted.",
            &[],
            "Use:\n  guard()",
        ),
        (
            "> Why?\n\nUse a guard.\n/pavo please fix",
            &[],
            "Use a guard.",
        ),
        ("Thank you!\n/pavo fix f01ab", &["f01ab"], ""),
        // It must be refused as unknown, and not have everything fixed.
        ("/pavo fix f01a", &["f01a"], ""),
    ];
    for (comment, ids, guidance) in commands {
        let fix = Command::Fix {
            ids: ids.iter().map(|&id| id.to_owned()).collect(),
            guidance: guidance.to_owned(),
        };
        assert_eq!(read_command(comment), Some(fix), "{comment}");
    }
}

#[test]
fn a_comma_or_a_colon_may_follow_the_name() {
    let question = Some(Command::Ask("why?".to_owned()));

    assert_eq!(read_command("/pavo, why?"), question);
    assert_eq!(read_command("/pavo: status"), Some(Command::Status));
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

#[test]
fn dismiss_takes_ids_as_accept_does() {
    let command = read_command("/pavo Dismiss f01ab, f02cd it is a fraction");

    let ids = vec!["f01ab".to_owned(), "f02cd".to_owned()];
    assert_eq!(command, Some(Command::Dismiss { ids }));
}

#[test]
fn a_question_needs_no_subcommand() {
    let questions = [
        "why is this locked",
        "What's this for",
        "this looks racy, no?",
        "this looks racy.\nIs it?",
        "help me see why this locks?",
        "なぜロックが必要ですか",
        "必要？",
    ];
    for question in questions {
        let command = read_command(&format!("/pavo {question}"));
        assert_eq!(command, Some(Command::Ask(question.to_owned())));
    }
}

#[test]
fn a_subcommand_stays_one_in_a_question() {
    let focus = Some("the locks?".to_owned());
    let command = read_command("/pavo review the locks?");
    assert_eq!(command, Some(Command::Review { focus }));

    assert_eq!(read_command("/pavo status?"), Some(Command::Status));
    assert_eq!(read_command("/pavo\nCan you look again?"), Some(REVIEW));
}

#[test]
fn ask_and_remember_take_all_that_follows() {
    let text = "One.\r\nTwo.".to_owned();

    let ask = read_command(&format!("/pavo ask {text}"));
    let remember = read_command(&format!("/pavo remember:\n{text}"));

    assert_eq!(ask, Some(Command::Ask(text.clone())));
    assert_eq!(remember, Some(Command::Remember(text)));
}
