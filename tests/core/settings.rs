//! Settings as people write them, and the errors that they get.

use insta::assert_snapshot;

use crate::support::api::settings;

fn error_for(file: &str) -> String {
    settings(file).unwrap_err().to_string()
}

#[test]
fn errors_say_where_what_and_how_to_fix() {
    let files = [
        r#"{ "aprove": true }"#,
        r#"{ "approve": "yes" }"#,
        r#"{ "approve": true, "Approve": false }"#,
        "{\n  \"instructions\": [\"default\", \"typscript\"]\n}",
        r#"{ "instructions": "security" }"#,
        r#"{ "min_severity": "warn" }"#,
        r#"{ "min_confidence": 0.8 }"#,
        r#"{ "max_cost_usd": "2,50" }"#,
        r#"{ "ignore": "src/{a,b" }"#,
        r#"{ "ignore": ["src\\gen"] }"#,
        r#"{ "model": "--dangerously-skip-permissions" }"#,
        r#"{ "language": ["en"] }"#,
        r#"{ "rules": [{ "path": "src/" }] }"#,
        r#"{ "rules": [{ "approve": false }] }"#,
        "{ “approve”: true }",
        // The start of a file that was saved as UTF-16.
        "{\0\"\0",
        "[]",
    ];

    let files_with_errors = files.map(|file| {
        // With a NUL in it, git would take the snapshot for a binary file.
        let visible = file.replace('\0', "␀");
        format!("{visible}\n=> {}\n", error_for(file))
    });

    assert_snapshot!(files_with_errors.join("\n"));
}

const PLAINLY_SPELLED: &str = r#"{
    "instructions": ["default", "react"],
    "ignore": ["*.{a,b}", "c"],
    "approve": false,
    "max_parts": 3
}"#;

#[track_caller]
fn assert_same_settings(file: &str, other_file: &str) {
    assert_eq!(settings(file).unwrap(), settings(other_file).unwrap());
}

#[test]
fn a_file_saved_on_windows_with_every_value_as_a_string_means_the_same() {
    let file = concat!(
        "\u{feff}{\r\n",
        "\t\"instructions\": \" Default ,REACT, \",\r\n",
        r#""ignore": "*.{a,b}\nc", "approve": "False", "max_parts": "3"}"#,
        "\r\n",
    );
    assert_same_settings(file, PLAINLY_SPELLED);
}

#[test]
fn a_file_with_comments_loose_spelling_and_nulls_means_the_same() {
    let file = r#"{
        /* why */
        "Instructions": "default、react",
        "ignore": "*.{a,b}, c",
        "approve": false,
        "max_parts": 3.0,
        "model": null,
    }"#;
    assert_same_settings(file, PLAINLY_SPELLED);
}

#[test]
fn a_blank_file_sets_nothing() {
    assert_same_settings(" \n", "{}");
}

/// The keys that Pavo reads, as it lists them when it meets another.
fn valid_keys() -> Vec<String> {
    let error = error_for(r#"{ "no_such_key": true }"#);
    let (_, list) = error.split_once("Valid: ").unwrap();
    let keys = list.trim_end_matches('.').split(", ");
    keys.map(str::to_owned).collect()
}

#[test]
fn the_schema_has_exactly_the_keys_that_are_read() {
    let schema = &pavo::schemas()["files"]["pavo"];
    let properties = schema["properties"].as_object().unwrap();
    let mut in_the_schema: Vec<String> = properties.keys().cloned().collect();
    let mut read = valid_keys();

    in_the_schema.sort();
    read.sort();
    assert_eq!(in_the_schema, read);
}

#[test]
fn every_key_refuses_a_value_of_the_wrong_type_by_name() {
    for key in valid_keys() {
        // No key takes an object.
        let error = error_for(&format!(r#"{{ "{key}": {{}} }}"#));
        assert!(error.contains(&key), "{key}: {error}");
    }
}
