//! A change to Pavo's own guidance is tried before it is merged, and can always be repaired.

use pavo::Code;

use crate::{
    shop::*,
    world::{Change, Conclusion::*, MAINTAINER, assert_says},
};

const LEARNINGS: &str = ".github/pavo-learnings.md";
/// Without its byte order mark, and so valid UTF-8 too.
const IN_UTF_16: &str = "-\0 \0C\0e\0n\0t\0s\0\n\0";

const NAMES_A_VIEWPOINT: &str = "{\n  \"instructions\": [\"./docs/money.md\"]\n}\n";

#[test]
fn a_viewpoint_that_is_missing_is_reported_at_its_line_until_it_is_added() {
    let mut world = gated(&[]);
    world.open(&[(SETTINGS, NAMES_A_VIEWPOINT)]);
    world.run_with(review(&[]));

    let thread = &world.github.threads[0];
    assert_eq!((&*thread.path, thread.line), (SETTINGS, 2));
    assert_says(&thread.posts[0].body, "docs/money.md");
    assert_eq!(world.github.check(), Some(Failure));

    world.push(&[("docs/money.md", "Prices are in cents.\n")]);
    world.run_with(review(&[]));
    assert_eq!(world.github.check(), Some(Success));
}

#[test]
fn so_is_the_deletion_of_one_that_is_in_force() {
    let mut world = gated(&[(SETTINGS, NAMES_A_VIEWPOINT), ("docs/money.md", "Cents.\n")]);
    world.open(ADD_CART);

    world.push_removal("docs/money.md");
    world.run_with(review(&[]));

    world.expect_check(Failure, "A critical finding is open");
}

#[test]
fn either_repair_of_a_missing_viewpoint_is_reviewed_and_passes() {
    for repair in [(SETTINGS, "{}\n"), ("docs/money.md", "Cents.\n")] {
        let mut world = gated(&[(SETTINGS, NAMES_A_VIEWPOINT)]);
        world.open(ADD_CART);
        world.run_and_fail(Code::Settings);

        world.push(&[repair]);
        world.run_with(review(&[]));

        world.expect_check(Neutral, "left to people");
    }
}

#[test]
fn a_change_that_can_loosen_later_reviews_is_left_to_a_person_to_approve() {
    let changes = [
        (".gitattributes", "src/** linguist-generated\n"),
        ("src/.gitattributes", "* linguist-generated=true\n"),
        (SETTINGS, r#"{ "ignore": ["src/"] }"#),
    ];
    for change in changes {
        let mut world = gated(&[]);
        world.open(&[change]);

        world.run_with(review(&[]));

        assert!(!world.github.is_approved(), "{change:?}");
        assert_eq!(world.github.check(), Some(Success));
        world.expect_review_to_say("A person has to approve");
    }
}

#[test]
fn attributes_that_exempt_nothing_need_no_person() {
    let mut world = gated(&[]);
    world.open(&[(".gitattributes", "*.sh text eol=lf\n")]);

    world.run_with(review(&[]));

    assert!(world.github.is_approved());
}

#[test]
fn learnings_in_utf_16_are_named_and_their_repair_is_reviewed() {
    let mut world = gated(&[(LEARNINGS, IN_UTF_16)]);
    world.open(ADD_CART);
    let run = world.run_and_fail(Code::Settings);
    assert_says(&run.outcome.text, "pavo-learnings.md holds NUL bytes");

    world.push(&[(LEARNINGS, "- Cents\n")]);
    world.run_with(review(&[]));

    // git shows no diff of such a file, so a person has to read it.
    world.do_as_the_check_says(MAINTAINER);
    world.expect_check(Neutral, "left to people");
}

#[test]
fn those_on_the_learnings_branch_are_named_with_it() {
    let mut world = opened();
    world.commit_to_learnings(&[(LEARNINGS, IN_UTF_16)]);

    let run = world.run_and_fail(Code::Settings);

    world.expect(&[Change::Comment]);
    assert_says(&run.outcome.text, "on the branch pavo/learnings holds NUL");
}

#[test]
fn a_change_that_saves_the_learnings_as_utf_16_is_told_so() {
    let mut world = gated(&[]);
    world.open(&[(LEARNINGS, IN_UTF_16)]);

    world.run_without_the_model();

    world.expect_check(Failure, "A critical finding is open");
}

#[test]
fn a_new_learning_neither_goes_into_such_a_file_nor_copies_it_to_a_new_branch() {
    for has_branch in [false, true] {
        let mut world = opened();
        world.commit_to_main(&[(LEARNINGS, IN_UTF_16)]);
        if has_branch {
            world.commit_to_learnings(&[]);
        }

        world.comment(MAINTAINER, "/pavo remember Prices are in cents.");
        world.run();

        world.expect(&[Change::Reaction, Change::Comment]);
        assert_says(&world.github.comments[1].body, "Save it as UTF-8");
        assert_eq!(world.github.git.tip("pavo/learnings").is_some(), has_branch);
    }
}
