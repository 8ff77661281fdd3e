//! The names of the module's JSON that any released manual has shown stay.
//!
//! `tests/fixtures/released-names.txt` lists them, each under the type that declares it. A type's
//! own name is promised only if it has a line to itself.

use std::collections::BTreeSet;

use serde_json::Value;

const RELEASED_NAMES: &str = include_str!("../fixtures/released-names.txt");

#[test]
fn every_name_that_a_manual_has_shown_is_still_declared() {
    let declared = declared_names();

    let lost: Vec<_> = RELEASED_NAMES
        .lines()
        .filter(|name| !declared.contains(*name))
        .collect();

    assert!(lost.is_empty(), "Programs may rely on these: {lost:#?}");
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
