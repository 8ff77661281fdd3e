//! The order in which shared files are folded, and what a lock binds.

use insta::assert_snapshot;
use proptest::{collection::vec, option, prelude::*};
use serde_json::{Value, json};

use crate::support::{api::settings_with_shared, random::seeded};

const DEFAULT_MAX_PARTS: u32 = 24;

fn name(file: &str) -> String {
    format!("acme/policy/{file}.json@main")
}

/// `shared` holds each file under the short form of its name.
fn resolve(inputs: &Value, shared: &[(&str, Value)], own: &Value) -> pavo::Result<Value> {
    let shared = shared.iter();
    let shared = shared.map(|(file, keys)| json!({ "path": name(file), "text": keys.to_string() }));
    settings_with_shared(inputs, &shared.collect(), &own.to_string())
}

#[test]
fn a_file_comes_after_those_that_it_extends_and_counts_once() {
    let shared = [
        ("base", json!({ "ignore": "base" })),
        ("left", json!({ "extends": name("base"), "ignore": "left" })),
        (
            "right",
            json!({ "extends": name("base"), "ignore": "right" }),
        ),
    ];
    let inputs = json!({ "extends": name("left"), "ignore_paths": "input" });
    let own = json!({ "extends": "ACME/Policy/./right.json@main", "ignore": "own" });

    let settings = resolve(&inputs, &shared, &own).unwrap();

    let globs = settings["ignore"].as_array().unwrap();
    let added = &globs[globs.len() - 5..];
    assert_eq!(added, ["input", "base", "left", "right", "own"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Each layer may give the key a value, and may lock it.
    #[test]
    fn the_first_lock_of_a_key_decides_it_whatever_comes_later(
        input in option::of(1..100_u32),
        layers in vec((option::of(1..100_u32), any::<bool>()), 1..5),
    ) {
        let keys = |&(value, locks): &(Option<u32>, bool)| {
            json!({ "max_parts": value, "locked": locks.then_some("max_parts") })
        };
        let files = ["a", "b", "c", "d"].into_iter();
        let shared: Vec<_> = files.zip(layers.iter().map(keys)).collect();
        let extends: Vec<_> = shared.iter().map(|(file, _)| name(file)).collect();
        let inputs = json!({ "max_parts": input.map_or(String::new(), |it| it.to_string()) });
        let own = json!({ "extends": extends, "max_parts": 100 });

        let settings = resolve(&inputs, &shared, &own).unwrap();

        let expected = match layers.iter().position(|(_, locks)| *locks) {
            Some(lock) => layers[..=lock].iter().rev().find_map(|(value, _)| *value),
            None => Some(100),
        };
        prop_assert_eq!(&settings["max_parts"], expected.unwrap_or(DEFAULT_MAX_PARTS));
    }
}

#[test]
fn a_lock_cannot_make_a_dry_run_post() {
    let shared = [("a", json!({ "dry_run": false, "locked": "dry_run" }))];
    let inputs = json!({ "extends": name("a"), "dry_run": "true" });

    let settings = resolve(&inputs, &shared, &json!({})).unwrap();

    assert_eq!(settings["dry_run"], true);
}

#[test]
fn errors_say_where_what_and_how_to_fix() {
    let shared = [("loop", json!({ "extends": name("loop") }))];
    let files = [
        json!({ "extends": "acme/policy@main" }),
        json!({ "extends": "acme/policy/pavo.json" }),
        json!({ "extends": "acme/policy/../pavo.json@main" }),
        json!({ "extends": name("loop") }),
        json!({ "extends": name("absent") }),
        json!({ "locked": "aprove" }),
        json!({ "author_may_accept": "none" }),
        json!({ "rules": [{ "paths": "a", "effort": "hihg" }] }),
    ];

    let errors = files.map(|file| {
        let error = resolve(&json!({}), &shared, &file).unwrap_err();
        format!("{file}\n=> {error}\n")
    });

    assert_snapshot!(errors.join("\n"));
}
