//! A change to Pavo's own guidance is tried before it is merged, and can always be repaired.

use pavo::Code;

use crate::{
    shop::*,
    world::{Conclusion::*, assert_says},
};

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
