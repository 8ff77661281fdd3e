//! Only the team, or a file's content, keeps it from the model.

use crate::{
    shop::*,
    world::{Conclusion::*, World, assert_says},
};

fn prompt_for(path: &str, text: &str) -> String {
    let mut world = World::new();
    world.open(&[("cart.js", CART), (path, text)]);
    world.run_with(review(&[]));
    world.model.last_call().prompt.clone()
}

#[test]
fn code_is_reviewed_whatever_its_folder_or_its_ending_suggests() {
    let paths = [
        "build/solve.go",
        "dist/a.js",
        "out/a.js",
        "a.min.js",
        "libshop.map",
        "__snapshots__/run.js",
        "__snapshots__/run",
    ];
    for path in paths {
        assert_says(&prompt_for(path, "refundAll();\n"), "refundAll");
    }
}

#[test]
fn so_is_a_lockfile_whose_entries_share_a_line() {
    let entry = r#"{"resolved":"https://registry.test/pad/-/pad-1.0.0.tgz"}"#;
    let minified = format!("[{entry},{}]\n", entry.replace("pad", "other"));

    assert_says(&prompt_for("package-lock.json", &minified), "other-1.0.0");
}

#[test]
fn a_source_map_and_a_snapshot_are_exempt() {
    let map = r#"{"version":3,"names":["refundAll"],"mappings":"AAAA"}"#;
    for (path, text) in [("a.js.map", map), ("__snapshots__/a.txt", "refundAll")] {
        assert!(!prompt_for(path, text).contains("refundAll"), "{path}");
    }
}

#[test]
fn build_output_that_cannot_be_read_is_left_to_a_person_with_the_line_that_settles_it() {
    let mut world = gated(&[]);
    world.open(&[("cart.js", CART), ("dist/app.js", &"a();".repeat(5000))]);
    world.run_with(review(&[]));
    world.expect_check(Failure, "`dist/app.js`");
    world.expect_review_to_say(r#""ignore": ["dist/**"]"#);

    world.commit_to_main(&[(SETTINGS, r#"{ "ignore": ["dist/**"] }"#)]);

    assert_eq!(world.check_in_the_queue(), Some(Success));
}

#[test]
fn an_approval_holds_in_the_queue_when_one_more_folder_is_ignored() {
    let mut world = gated(&[]);
    world.open(&[
        ("cart.js", CART),
        ("yarn.lock", "pad\n"),
        ("docs/a.md", "A\n"),
    ]);
    world.run_with(review(&[]));

    world.commit_to_main(&[(SETTINGS, r#"{ "ignore": ["docs/"] }"#)]);

    assert_eq!(world.check_in_the_queue(), Some(Success));
}

#[test]
fn it_does_not_when_one_is_no_longer_ignored() {
    let mut world = gated(&[(SETTINGS, r#"{ "ignore": ["docs/"] }"#)]);
    world.open(&[("cart.js", CART), ("docs/a.md", "A\n")]);
    world.run_with(review(&[]));

    world.commit_to_main(&[(SETTINGS, "{}")]);

    assert_eq!(world.check_in_the_queue(), Some(Failure));
}

#[test]
fn the_code_of_a_deleted_file_is_shown_below_its_licence() {
    let guard = format!("{}requireLogin();\n", "// Licence\n".repeat(15));
    let mut world = gated(&[("guard.js", &guard)]);
    world.open(ADD_CART);

    world.push_removal("guard.js");
    world.run_with(review(&[]));

    assert_says(&world.model.last_call().prompt, "requireLogin");
}

#[test]
fn code_that_a_push_takes_back_is_shown() {
    let mut reviewed = gated(&[("app.js", "serve();\n")]);
    reviewed.open(&[
        ("cart.js", &format!("requireCart();\n{CART}")),
        ("app.js", "requireLogin();\nserve();\n"),
        ("guard.js", "requireAdmin();\n"),
    ]);
    reviewed.run_with(review(&[]));

    type Push = fn(&mut World);
    let pushes: [(&str, Push); 3] = [
        ("requireCart", |world| world.push(ADD_CART)),
        ("requireLogin", |world| {
            world.push(&[("app.js", "serve();\n")])
        }),
        ("requireAdmin", |world| world.push_removal("guard.js")),
    ];
    for (taken_back, push) in pushes {
        let mut world = reviewed.clone();
        push(&mut world);
        assert_eq!(
            world.clone().check_in_the_queue(),
            Some(Failure),
            "{taken_back}"
        );

        world.run_with(review(&[]));
        assert_says(&world.model.last_call().prompt, taken_back);
    }
}
