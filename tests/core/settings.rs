//! Settings as people write them, and the errors that they get.

use pavo::{
    config::{KEYS, Settings, generated::Generated},
    gate::command::Command,
    snapshot::Document,
};
use serde_json::Value;

use crate::support::inputs;

fn from_file(text: &str) -> pavo::Result<Settings> {
    Settings::resolve(&inputs(&[]), Some(text))
}

#[test]
fn errors_say_where_what_and_how_to_fix() {
    let files = [
        r#"{ "aprove": true }"#,
        r#"{ "approve": "yes" }"#,
        r#"{ "approve": true, "Approve": false }"#,
        "{\n  \"instructions\": [\"default\", \"typscript\"]\n}",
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
        "{\0\"\0",
        "[]",
    ];
    insta::assert_snapshot!(
        files
            .map(|file| format!(
                "{}\n=> {}\n",
                file.replace('\0', "␀"),
                from_file(file).unwrap_err()
            ))
            .join("\n")
    );
}

#[test]
fn every_spelling_gives_the_same_settings() {
    let plain = r#"{ "instructions": ["default", "react"], "ignore": ["*.{a,b}", "c"], "approve": false, "max_parts": 3 }"#;
    let spellings = [
        "\u{feff}{\r\n\t\"instructions\": \" Default ,REACT, \",\r\n\"ignore\": \"*.{a,b}\\nc\", \"approve\": \"False\", \"max_parts\": \"3\"}\r\n",
        r#"{ /* why */ "Instructions": "default、react", "ignore": "*.{a,b}, c", "approve": false, "max_parts": 3.0, "model": null, }"#,
    ];
    let read = |text| serde_json::to_value(from_file(text).unwrap()).unwrap();
    for spelling in spellings {
        assert_eq!(read(spelling), read(plain));
    }
    assert_eq!(read(" \n"), read("{}"));
}

#[test]
fn ignore_globs_follow_the_contract() {
    let given = inputs(&[(
        "ignore_paths",
        "*.gen.ts, vendor/, app/[id]/**, docs/*.md, /root.txt, 資料/*.txt",
    )]);
    let settings = Settings::resolve(
        &given,
        Some(r#"{ "ignore": ["!dist/keep.js", "!special.gen.ts"] }"#),
    )
    .unwrap();
    let ignored = [
        "a/b/c.gen.ts",
        "vendor/a/b.js",
        "app/[id]/page.tsx",
        "docs/a.md",
        "root.txt",
        "資料/メモ.txt",
        "x/yarn.lock",
        "dist/a.js",
        "__snapshots__/a",
    ];
    let reviewed = [
        "app/i/page.tsx",
        "docs/sub/a.md",
        "x/root.txt",
        "dist/keep.js",
        "a/special.gen.ts",
        "src/dist/a.js",
        "vendor.js",
        "a.locker",
    ];
    assert_eq!(ignored.map(|path| settings.ignore.matches(path)), [true; 9]);
    assert_eq!(
        reviewed.map(|path| settings.ignore.matches(path)),
        [false; 8]
    );
}

#[test]
fn linguist_generated_is_read_as_git_reads_it() {
    let file = |path: &str, text: &str| Document {
        path: path.to_owned(),
        text: text.to_owned(),
    };
    let generated = Generated::new(&[
        file(
            "api/.gitattributes",
            "hand.pb.go -linguist-generated\n/client.ts linguist-generated=true\n",
        ),
        file(
            ".gitattributes",
            "# *.js linguist-generated\r\n*.pb.go text linguist-generated\r\n\"a b/*\" linguist-generated\r\n",
        ),
    ]);
    let paths = [
        "x/y.pb.go",
        "api/client.ts",
        "a b/c",
        "api/hand.pb.go",
        "api/v2/client.ts",
        "a.js",
    ];
    assert_eq!(
        paths.map(|path| generated.contains(path)),
        [true, true, true, false, false, false]
    );
}

#[test]
fn the_schema_has_exactly_the_keys_that_are_read() {
    let schema: Value = serde_json::from_str(include_str!("../../schemas/pavo.json")).unwrap();
    let mut keys = KEYS.to_vec();
    keys.sort_unstable();
    assert_eq!(
        schema["properties"]
            .as_object()
            .unwrap()
            .keys()
            .collect::<Vec<_>>(),
        keys
    );
    for key in KEYS {
        assert!(
            from_file(&format!(r#"{{ "{key}": {{}} }}"#))
                .unwrap_err()
                .message
                .contains(key)
        );
    }
}

#[test]
fn commands_are_read_in_any_case_and_spacing() {
    let review = |deep, focus: Option<&str>| {
        Some(Command::Review {
            deep,
            focus: focus.map(Into::into),
        })
    };
    let accept = |ids: &[&str]| {
        Some(Command::Accept {
            ids: ids.iter().map(|&id| id.to_owned()).collect(),
        })
    };
    let cases = [
        ("/pavo", review(false, None)),
        ("\u{feff}\r\n /Pavo \r\nhelp me", review(false, None)),
        ("/pavo\tREVIEW: the locks", review(false, Some("the locks"))),
        ("/pavo deep", review(true, None)),
        (
            "/pavo accept `F01AB`, https://github.com/a/b/pull/7#discussion_r500 since 2024",
            accept(&["f01ab"]),
        ),
        (
            "/pavo accept https://github.com/a/b/pull/7#discussion_r5000000001 f01ab because",
            accept(&["5000000001", "f01ab"]),
        ),
        (
            "/pavo frobnicate",
            Some(Command::Help {
                unknown: Some("frobnicate".to_owned()),
            }),
        ),
        ("/pavonine", None),
        ("> /pavo", None),
    ];
    for (comment, expected) in cases {
        assert_eq!(Command::parse(comment), expected, "{comment:?}");
    }
}
