//! `pavo review --pushed`: what a push sends is reviewed once, and nothing passes untold.

use crate::machine::Machine;

#[test]
fn without_gits_lines_it_reviews_head_and_says_so() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "bug(1);\n")]);

    machine
        .review("--pushed")
        .fails()
        .saying("HEAD is taken for what is pushed");
}

#[test]
fn lines_that_are_not_gits_stop_the_push() {
    let mut machine = Machine::new();
    for (lines, cause) in [
        ("origin work", "takes the lines that git gives"),
        (
            "refs/heads/work 1234567 refs/heads/work 0000000",
            "1234567 is not a commit",
        ),
    ] {
        machine.stdin = lines.to_owned();
        machine.review("--pushed").exits_with(2).saying(cause);
    }
}

#[test]
fn a_branch_with_five_tags_is_one_review_whose_finding_can_be_dismissed() {
    let mut machine = Machine::new();
    let tags = ["v1", "v2", "v3", "v4", "v5"];
    for tag in tags {
        machine.commit(&[("cart.js", &format!("bug(1);\n{tag}();\n"))]);
        machine.git(&format!("tag --annotate --message Release {tag}"));
    }
    let refs = [&tags[..], &["work"]].concat();

    assert_eq!(machine.push(&refs).fails().calls.len(), 1);

    let id = machine.only_id();
    machine.pavo(&format!("dismiss {id}")).passes();
    machine.push(&refs).passes().for_free();
}

#[test]
fn a_tag_on_no_pushed_branch_is_reviewed() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "bug(1);\n")]);
    machine.git("tag v1");
    machine.git("reset --hard origin/main");
    machine.commit(&[("till.js", "till();\n")]);

    machine
        .push(&["work", "v1"])
        .fails()
        .showing(&["cart.js", "till.js"]);
}

#[test]
fn a_stack_of_branches_is_paid_for_once() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "cart();\n")]);
    machine.git("switch --create zenith");
    machine.commit(&[("till.js", "till();\n")]);

    assert_eq!(machine.push(&["work", "zenith"]).passes().calls.len(), 1);
}

#[test]
fn the_branches_of_one_push_share_its_budget() {
    let mut machine = Machine::with_main(&[(".github/pavo.json", r#"{"max_cost_usd":2}"#)]);
    let branches = ["one", "two", "three"];
    for branch in branches {
        machine.git(&format!("switch --create {branch} origin/main"));
        machine.commit(&[(&format!("{branch}.js"), "work();\n")]);
    }

    let run = machine.push(&branches).exits_with(2).saying("max_cost_usd");

    let budgets: Vec<_> = run.calls.iter().map(|call| call.budget).collect();
    assert_eq!(budgets, [Some(2.0), Some(1.0)]);
    machine.push(&branches).passes().showing(&["three.js"]);
}

#[test]
fn a_merge_of_another_pushed_branch_brings_none_of_its_files() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "cart();\n"), ("till.js", "till();\n")]);
    machine.push(&["work"]).passes();
    machine.as_colleague(|colleague| {
        colleague.commit(&[("stock.js", "bug(1);\n")]);
        colleague.git("push origin HEAD:refs/heads/develop");
    });
    machine.git("pull --no-rebase --no-edit origin develop");
    machine.commit(&[("tax.js", "tax();\n")]);

    machine.push(&["work"]).passes().showing(&["tax.js"]);
}

#[test]
fn a_first_push_from_a_worktree_of_a_bare_clone_is_of_its_branch() {
    let mut machine = Machine::new();
    machine.git("clone --bare ../origin ../bare");
    machine.git("-C ../bare worktree add -b work ../linked");
    machine.enter("linked");
    machine.commit(&[("cart.js", "cart();\n")]);

    machine.push(&["work"]).passes().showing(&["cart.js"]);
}

#[test]
fn a_finding_that_got_past_the_hook_still_stops_its_push_to_the_default_branch() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "bug(1);\n")]);
    machine.push(&["work"]).fails();
    machine.git("push origin work");
    machine.git("switch main");
    machine.git("merge work");

    machine
        .push(&["main"])
        .fails()
        .for_free()
        .saying("cart.js:1: critical");
}
