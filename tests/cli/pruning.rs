//! The ledger drops what no branch or working tree holds any longer, and nothing else.

use crate::machine::Machine;

/// The branch `work` has a finding, and `other` is checked out.
fn beside_a_finding() -> Machine {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "cart();\nbug(1);\n")]);
    machine.review("").fails();
    machine.model.misses.insert(1);
    machine.git("switch --create other origin/main");
    machine
}

fn ledger_after_other_work(machine: &mut Machine) -> String {
    machine.commit(&[("till.js", "till();\n")]);
    machine.review("").passes();
    machine.read(".git/pavo/ledger.json")
}

#[test]
fn a_deleted_branch_leaves_nothing_of_its_code() {
    let mut machine = beside_a_finding();
    machine.git("branch -D work");

    assert!(!ledger_after_other_work(&mut machine).contains("cart"));
}

#[test]
fn nor_does_one_that_was_merged() {
    let mut machine = beside_a_finding();
    machine.git("push origin work:main");
    machine.git("merge origin/main");
    machine.git("branch -D work");

    assert!(!ledger_after_other_work(&mut machine).contains("cart"));
}

#[test]
fn a_renamed_branch_keeps_its_findings_and_receipts() {
    let mut machine = beside_a_finding();
    machine.git("branch --move work renamed");
    ledger_after_other_work(&mut machine);

    machine.push(&["renamed"]).fails().for_free();
}

#[test]
fn a_finding_stays_while_an_edited_copy_of_its_file_is_committed_or_in_another_worktree() {
    for is_committed in [true, false] {
        let mut machine = beside_a_finding();
        machine.git("worktree add -b copy ../linked origin/main");
        machine.enter("linked");
        let copy = [("cart.js", "cart();\nbasket();\nbug(1);\n")];
        machine.write(&copy);
        if is_committed {
            machine.commit(&copy);
            machine.git("switch --detach origin/main");
        }
        machine.enter("shop");
        machine.git("branch -D work");
        ledger_after_other_work(&mut machine);

        machine.enter("linked");
        machine.git("switch copy");
        machine.review("").fails();
    }
}

#[test]
fn a_finding_in_stashed_work_stays_though_its_branch_is_gone() {
    let mut machine = Machine::new();
    machine.write(&[("cart.js", "bug(1);\n")]);
    machine.review("").fails();
    machine.git("stash --include-untracked");
    machine.git("switch --create other");
    machine.git("branch -D work");
    ledger_after_other_work(&mut machine);

    machine.git("stash pop");

    machine.review("").fails().for_free();
}
