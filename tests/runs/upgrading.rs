//! Pull requests carry on whose markers were written before those held any evidence of an exit.

use serde_json::Value;

use crate::{
    shop::*,
    world::{AUTHOR, Conclusion::*, MAINTAINER, World, assert_says},
};

/// The fields that version 1 of each marker has gained since it was first released.
const LATER_FIELDS: [(&str, &[&str]); 3] = [
    (
        "meta",
        &["copies", "closed_threads", "accepted", "ignored_paths"],
    ),
    ("finding", &["blob"]),
    ("reply", &["at", "left", "fix"]),
];

fn take_out_later_fields(world: &mut World) {
    let github = &mut world.github;
    let reviews = github.reviews.iter_mut().map(|review| &mut review.post);
    let comments = github.threads.iter_mut().flat_map(|it| &mut it.posts);
    for post in reviews.chain(comments) {
        for (kind, fields) in LATER_FIELDS {
            let opening = format!("<!-- pavo:{kind} ");
            let Some((text, marker)) = post.body.rsplit_once(&opening) else {
                continue;
            };
            let mut marker: Value = serde_json::from_str(marker.trim_end_matches("-->")).unwrap();
            let stored = marker.as_object_mut().unwrap();
            stored.retain(|name, _| !fields.contains(&name.as_str()));
            post.body = format!("{text}{opening}{marker} -->");
        }
    }
}

#[test]
fn the_exit_of_a_pass_holds_until_its_thread_is_opened_again() {
    let exits: [fn(&mut World, u64); 2] = [
        |world, thread| {
            world.reply(MAINTAINER, thread, "/pavo accept");
            world.run_without_the_model();
        },
        |world, thread| {
            world.push(&[("cart.js", &fixed_cart())]);
            world.run_with(review_with_fix(thread, &[]));
        },
    ];
    for exit in exits {
        let mut world = gated_and_reviewed(&[percent()]);
        let thread = world.thread_on(PERCENT);
        exit(&mut world, thread);
        take_out_later_fields(&mut world);
        assert_eq!(world.check_in_the_queue(), Some(Success));

        world.unresolve(MAINTAINER, thread);
        assert_eq!(world.check_in_the_queue(), Some(Failure));
    }
}

/// Such a reply does not say whether its token could resolve the thread.
#[test]
fn a_withdrawal_lapses_only_once_its_thread_is_known_to_have_been_resolved() {
    let mut world = gated_and_reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    world.reply(AUTHOR, thread, "It is a fraction. Remember that.");
    world.run_with(withdrawal("A percent is a fraction."));
    take_out_later_fields(&mut world);

    world.unresolve(MAINTAINER, thread);
    assert_eq!(world.check_in_the_queue(), Some(Success));

    world.comment(AUTHOR, "/pavo status");
    world.run_without_the_model();
    world.unresolve(MAINTAINER, thread);
    assert_eq!(world.check_in_the_queue(), Some(Failure));
}

#[test]
fn a_deleted_thread_without_a_copy_has_the_change_reviewed_again() {
    let mut world = gated_and_reviewed(&[percent()]);
    world.push(&[("other.js", "other();\n")]);
    world.run_with(review(&[]));
    take_out_later_fields(&mut world);

    world.delete_thread(world.thread_on(PERCENT));
    assert_eq!(world.check_in_the_queue(), Some(Failure));

    world.comment(AUTHOR, "/pavo");
    world.run_with(review(&[percent()]));
    world.expect_check(Failure, "A critical finding is open");
}

#[test]
fn a_file_that_was_ignored_then_is_owed_now() {
    let mut world = gated(&[]);
    world.set_input("ignore_paths", "build/**");
    world.open(&[("cart.js", CART), ("build/solve.go", "solve()\n")]);
    world.run_with(review(&[]));
    take_out_later_fields(&mut world);
    assert_eq!(world.check_in_the_queue(), Some(Success));

    world.set_input("ignore_paths", "");
    assert_eq!(world.check_in_the_queue(), Some(Failure));

    world.comment(AUTHOR, "/pavo");
    world.run_with(review(&[]));
    assert_says(&world.model.last_call().prompt, "+solve()");
    assert_eq!(world.github.check(), Some(Success));
}
