//! `pavo backtest`: no review sees its fix, and no answer is paid for and lost.

use crate::machine::{Machine, Trouble, code};

const FIXED_LINE: &str = "const tax = price * 0.21;";

/// A commit puts `culprit` in the place of `before`, and the next one makes that `fixed`.
fn with_history(before: &str, culprit: &str, fixed: &str) -> Machine {
    let file = |line: &str| format!("{}{line}\n{}", code("above", 4), code("below", 4));
    let machine = Machine::with_main(&[("tax.js", &file(before))]);
    machine.commit_as("Add the tax", &[("tax.js", &file(culprit))]);
    machine.commit_as("Fix the tax", &[("tax.js", &file(fixed))]);
    machine
}

fn with_one_bug() -> Machine {
    with_history(
        "const tax = price * 0;",
        "const tax = price * 21;",
        FIXED_LINE,
    )
}

#[test]
fn a_fix_that_only_adds_to_what_a_change_wrote_is_traced_to_it() {
    for (before, culprit, fixed) in [
        (
            "const tax = price * 0;",
            "const tax = price * 21;",
            FIXED_LINE,
        ),
        ("return price;", "const tax = price * 21;", FIXED_LINE),
        (
            "return price;",
            "const tax = price * 21;",
            "const tax = price * 21 / 100;",
        ),
    ] {
        let mut machine = with_history(before, culprit, fixed);
        machine
            .pavo("backtest --list")
            .passes()
            .saying("Add the tax");
    }
}

#[test]
fn a_convention_that_imports_the_fixed_code_under_a_later_name_gives_nothing_away() {
    for later_name in ["vat.js", "docs/vat.md"] {
        let mut machine = with_one_bug();
        let fixed = machine.read("tax.js");
        let rules = format!("Follow @{later_name}\n");
        machine.commit(&[(later_name, &fixed), ("CLAUDE.md", &rules)]);
        machine.trouble = Some(Trouble::InterruptedAfterCalls(1));

        let run = machine.pavo("backtest");

        assert!(run.calls[0].within_reach.contains(rules.trim()));
        assert!(!run.calls[0].within_reach.contains(FIXED_LINE));
    }
}

#[test]
fn nothing_is_paid_for_that_could_not_be_kept() {
    let mut machine = with_one_bug();
    machine.trouble = Some(Trouble::DiskFull);

    machine
        .pavo("backtest")
        .exits_with(2)
        .for_free()
        .saying("nothing was paid for");
}

#[test]
fn an_interrupted_backtest_keeps_the_parts_that_had_ended() {
    let mut machine = Machine::with_main(&[(".github/pavo.json", r#"{"max_parallel":1}"#)]);
    let large = |name: &str| code(&name.repeat(150), 400);
    machine.commit_as(
        "Add the shop",
        &[
            ("a.js", &large("a")),
            ("b.js", &large("b")),
            ("c.js", &large("c")),
        ],
    );
    machine.git("revert --no-edit HEAD");
    machine.trouble = Some(Trouble::InterruptedAfterCalls(2));
    machine.pavo("backtest").exits_with(130);

    machine.trouble = Some(Trouble::InterruptedAfterCalls(1));
    machine.pavo("backtest").showing(&["c.js"]);
}

#[test]
fn since_takes_a_day_a_moment_or_an_age_and_nothing_else() {
    let mut machine = with_one_bug();
    for since in [
        "2020-02-29",
        "2020-01-01T09:30+09:00",
        "2020-01-01t00:00:00.5Z",
        "900.Years.ago",
    ] {
        let run = machine.pavo(&format!("backtest --list --since {since}"));
        run.passes().saying("Add the tax");
    }
    for since in [
        "2021-02-29",
        "2020-01-01T25:00Z",
        "2020-01-01T09:30",
        "3.moons",
        "d",
        "-1d",
    ] {
        let run = machine.pavo(&format!("backtest --list --since {since}"));
        run.exits_with(2).saying("Expected a day such as");
    }
    let run = machine.pavo("backtest --list --since 2027-01-01T00:00-00:01");
    run.exits_with(2).saying("in the future");
}
