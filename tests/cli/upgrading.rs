//! Ledger files, as they were released, are read whole.

use serde_json::{Value, json};

use crate::machine::{Machine, files_below};

const VERSION_1: &str = include_str!("../fixtures/ledger-v1.json");
const VERSION_2: &str = include_str!("../fixtures/ledger-v2.json");
/// The name is part of that format.
const FILE_OF_WORK: &str = ".git/pavo/work-3db6d253.json";

const BUGGY: &str = "sum * coupon.percent";
const FIXED: &str = "sum * (coupon.percent / 100)";

/// The change that both files are of. `f0701` is open there, and `f04b6` dismissed.
fn with_cart() -> Machine {
    let file: Value = serde_json::from_str(VERSION_1).expect("it is JSON");
    let cart = file["series"][0]["fixes"]["cart.js"]["source"].as_str();
    let machine = Machine::new();
    machine.commit(&[("cart.js", cart.expect("it is text"))]);
    machine
}

fn with_old_file(path: &str, edit: impl FnOnce(&mut Value)) -> Machine {
    let mut file: Value = serde_json::from_str(VERSION_1).expect("it is JSON");
    edit(&mut file);
    let machine = with_cart();
    machine.write(&[(path, &file.to_string())]);
    machine
}

#[test]
fn its_finding_still_blocks_and_its_dismissal_still_holds() {
    let mut machine = with_old_file(FILE_OF_WORK, |_| {});
    let listed = machine.open_findings();
    assert_eq!(listed[0]["fix_prompt"], "Divide by 100.");
    assert_eq!(machine.only_id(), "f0701");

    let run = machine
        .push(&["work"])
        .fails()
        .saying("1 critical, 1 dismissed");

    assert!(run.calls[0].prompt.contains("`f04b6` (warning): dismissed"));
    let kept = files_below(&machine.cwd.join(".git/pavo"));
    assert_eq!(kept, [machine.cwd.join(".git/pavo/ledger.json")]);
    assert_eq!(machine.open_findings(), listed);
}

#[test]
fn its_suggestion_is_applied_and_only_the_model_closes_the_finding() {
    let mut machine = with_old_file(FILE_OF_WORK, |_| {});

    machine.pavo("fix f0701").passes();

    assert!(machine.read("cart.js").contains(FIXED));
    machine
        .review("")
        .fails()
        .saying("its code has been replaced");
}

#[test]
fn a_finding_that_was_fixed_stays_so_until_its_code_comes_back() {
    let mut machine = with_old_file(FILE_OF_WORK, |file| {
        let series = &mut file["series"][0];
        let patch = series["patch"].as_str().expect("it is text");
        series["patch"] = patch.replace(BUGGY, FIXED).into();
        series["passes"][1]["fixed"] = json!(["f0701"]);
        series["findings"][0]["is_outdated"] = true.into();
    });
    machine.write(&[("cart.js", &machine.read("cart.js").replace(BUGGY, FIXED))]);
    machine.review("").passes();

    machine.review("--committed").fails().saying("f0701");
}

#[test]
fn a_dismissal_that_outlived_its_series_holds() {
    let mut machine = with_old_file(FILE_OF_WORK, |file| file["series"] = json!([]));

    machine.review("").passes().saying("1 dismissed");
}

#[test]
fn the_file_of_a_detached_head_or_of_a_branch_that_was_renamed_is_read_too() {
    for path in [".git/pavo/HEAD.json", ".git/pavo/gone-0123abcd.json"] {
        with_old_file(path, |_| {})
            .review("")
            .fails()
            .saying("f0701");
    }
}

#[test]
fn two_findings_that_had_one_id_on_two_branches_are_both_kept() {
    let mut machine = with_old_file(FILE_OF_WORK, |_| {});
    let other = VERSION_1.replace("The percentage is never divided", "It rounds");
    machine.write(&[(".git/pavo/other-0123abcd.json", &other)]);

    machine.review("").fails().saying("2 critical, 1 dismissed");
}

#[test]
fn version_2_keeps_its_finding_its_dismissal_its_suggestion_and_what_was_accepted() {
    let mut machine = with_cart();
    machine.commit(&[("tool.bin", "\0\u{1}")]);
    machine.write(&[(".git/pavo/ledger.json", VERSION_2)]);

    machine
        .review("")
        .fails()
        .saying("1 critical, 1 dismissed")
        .saying("Not ready: 🔴 1 open.\n");
    machine.write(&[(".git/pavo/ledger.json", VERSION_2)]);
    machine.pavo("fix").passes();

    assert!(machine.read("cart.js").contains(FIXED));
}
