//! What nobody has added to git goes to the model only if it is evidently source, or is named.

use crate::machine::{Machine, Run, token};

#[track_caller]
fn assert_no_leak(run: &Run) {
    assert!(!run.calls.is_empty());
    assert!(
        run.calls
            .iter()
            .all(|call| !call.within_reach.contains("CANARY"))
    );
}

#[test]
fn an_untracked_file_that_is_not_evidently_source_stays_and_all_are_named_in_one_line() {
    let private = [
        ".env.js",
        "Kubeconfig",
        "config/database.yml",
        "customers.csv",
        "dump.sql",
        "notes.md",
        "secrets.sh",
        "terraform.tfstate.1767000000.backup",
        "token.json",
        "wp-config.php",
    ];
    let mut machine = Machine::new();
    machine.write(&private.map(|path| (path, "CANARY\n")));
    machine.write(&[("cart.js", "cart();\n")]);

    let run = machine.review("").passes().showing(&["cart.js"]);

    assert_no_leak(&run);
    run.saying(&format!("Left out `{}`: ", private.join("`, `")));
}

#[test]
fn source_goes_whatever_its_language() {
    let source = [
        ".github/workflows/ci.yml",
        "Dockerfile",
        "db/migrations/1.sql",
        "docs/guide.md",
        "package.json",
        "src/Main.JAVA",
        "src/secrets.js",
        "割引.py",
    ];
    let mut machine = Machine::new();
    machine.write(&source.map(|path| (path, "{}\n")));

    machine.review("").passes().showing(&source);
}

#[test]
fn source_stays_if_it_holds_a_secret_anywhere_or_is_too_large_to_be_written_by_hand() {
    let mut machine = Machine::new();
    let late = format!("{}const token = '{}';\n", "// …\n".repeat(5000), token());
    let large = "CANARY\n".repeat(200_000);
    machine.write(&[
        ("cart.js", "cart();\n"),
        ("large.js", &large),
        ("try.js", &late),
    ]);

    let run = machine.review("").passes();

    assert_no_leak(&run);
    run.saying("Left out `large.js`, `try.js`");
}

#[test]
fn unstaged_edits_to_a_file_of_secrets_stay() {
    let tracked = [".env", "deploy/prod.tfvars", "notes.txt"];
    let mut machine = Machine::with_main(&tracked.map(|path| (path, "A=1\n")));
    machine.write(&[
        (".env", "PASSWORD=CANARY\n"),
        ("deploy/prod.tfvars", "CANARY\n"),
    ]);
    machine.write(&[("notes.txt", &token()), ("cart.js", "cart();\n")]);

    let run = machine.review("").passes().showing(&["cart.js"]);

    assert_no_leak(&run);
    run.saying("Left out `.env`, `deploy/prod.tfvars`, `notes.txt`");
}

#[test]
fn what_is_staged_in_such_a_file_goes_without_the_later_edits() {
    let mut machine = Machine::with_main(&[(".env", "A=1\n")]);
    machine.write(&[(".env", "A=2\n")]);
    machine.git("add .env");
    machine.write(&[(".env", "A=2\nPASSWORD=CANARY\n")]);

    assert_no_leak(&machine.review("").passes().showing(&[".env"]));
}

#[test]
fn edits_to_code_to_other_data_and_to_a_template_go() {
    let tracked = [".env.example", "cart.js", "rates.csv"];
    let mut machine = Machine::with_main(&tracked.map(|path| (path, "1\n")));
    machine.write(&[
        (".env.example", "2\n"),
        ("cart.js", &token()),
        ("rates.csv", "2\n"),
    ]);

    machine.review("").passes().showing(&tracked);
}

#[test]
fn a_file_that_is_named_goes_and_its_findings_are_listed() {
    let mut machine = Machine::new();
    machine.write(&[
        ("data/seed.sql", "bug(1);\n"),
        ("data/dump.sql", "CANARY\n"),
    ]);
    machine.review("data").exits_with(2);

    assert_no_leak(&machine.review("data/seed.sql").fails());
    assert_eq!(machine.open_findings().len(), 1);
}

#[test]
fn a_secret_stays_in_a_large_tracked_file_and_in_one_that_is_only_meant_to_be_added() {
    let mut machine = Machine::with_main(&[("notes.txt", "One\n")]);
    let notes = "More\n".repeat(300_000) + &token();
    machine.write(&[
        ("notes.txt", &notes),
        ("dump.sql", "CANARY\n"),
        ("cart.js", "cart();\n"),
    ]);
    machine.git("add --intent-to-add .");

    assert_no_leak(&machine.review("").passes().showing(&["cart.js"]));
}

#[test]
fn what_was_sent_once_is_not_quoted_again_after_it_has_been_left_out() {
    let mut machine = Machine::with_main(&[(".env", "A=1\n")]);
    machine.write(&[(".env", "A=2\nB=CANARY\n"), ("dump.sql", "CANARY\n")]);
    machine.git("add .env dump.sql");
    machine.review("").passes();

    machine.git("rm --cached dump.sql");
    machine.write(&[(".env", "A=2\n")]);
    machine.git("add .env");

    assert_no_leak(&machine.review("").passes());
}
