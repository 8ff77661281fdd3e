//! What the module has released stays: every type, every field and every value of an enum.
//!
//! `tests/fixtures/released-names.txt` lists them. Lines may be added to it, and never removed.

use std::collections::BTreeSet;

use serde_json::Value;

const RELEASED_NAMES: &str = include_str!("../fixtures/released-names.txt");

#[test]
fn every_released_type_field_and_value_is_still_declared() {
    let declared = declared_names();

    let lost: Vec<_> = RELEASED_NAMES
        .lines()
        .filter(|name| !declared.contains(*name))
        .collect();

    assert!(lost.is_empty(), "Programs may rely on these: {lost:#?}");
}

/// Whatever reaches `main` is released, so a name is listed by the change that declares it.
#[test]
fn every_declared_name_is_listed_as_released() {
    let mut unlisted = declared_names();
    for name in RELEASED_NAMES.lines() {
        unlisted.remove(name);
    }

    let lines: String = unlisted.iter().map(|name| format!("{name}\n")).collect();
    assert!(
        unlisted.is_empty(),
        "Add to tests/fixtures/released-names.txt:\n{lines}"
    );
}

fn declared_names() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (name, schema) in pavo::schemas()["module"].as_object().unwrap() {
        collect_names(name, schema, &mut names);
    }
    names
}

/// Adds `Type`, `Type.field` and `Type = "value"` for all that `schema` declares.
fn collect_names(name: &str, schema: &Value, names: &mut BTreeSet<String>) {
    names.insert(name.to_owned());
    for (field, schema) in schema["properties"].as_object().into_iter().flatten() {
        collect_names(&format!("{name}.{field}"), schema, names);
    }
    for value in items(&schema["enum"]).chain(schema.get("const")) {
        names.insert(format!("{name} = {value}"));
    }
    for variant in items(&schema["oneOf"]) {
        collect_names(name, variant, names);
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
