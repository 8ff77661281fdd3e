//! Which changes to a lockfile are left to a person.

use serde_json::Value;

use crate::support::{
    answer::Answer,
    api::review_patch,
    patch::{modified_file, new_file, one_line},
};

/// The hosts that a review names, of a change to `a.js` and this one.
fn new_hosts(patch: &str) -> Vec<String> {
    named_in_holds("hosts", patch)
}

fn named_in_holds(field: &str, patch: &str) -> Vec<String> {
    let conclusion = review_patch(&(one_line() + patch), &Answer::no_findings());
    let names = conclusion
        .holds
        .iter()
        .flat_map(|hold| hold[field].as_array());
    names
        .flatten()
        .flat_map(Value::as_str)
        .map(str::to_owned)
        .collect()
}

/// A lockfile that downloads from `known.test` gains these lines.
fn adding(path: &str, lines: &str) -> String {
    let added: String = lines.lines().map(|line| format!("+{line}\n")).collect();
    let count = 1 + lines.lines().count();
    let hunk = format!("@@ -1 +1,{count} @@\n url = \"https://known.test/a\"\n{added}");
    modified_file(path, &hunk)
}

#[test]
fn a_new_host_is_found_however_its_ecosystem_writes_it() {
    let downloads = [
        (
            "package-lock.json",
            r#""resolved": "https://new.test/a.tgz","#,
        ),
        (
            "package-lock.json",
            r#""resolved": "git+ssh://git@NEW.test:22/a.git#1","#,
        ),
        (
            "package-lock.json",
            r#""resolved": "https:\/\/new.test\/a.tgz","#,
        ),
        (
            "package-lock.json",
            r#""homepage": "a", "resolved": "https://new.test/a""#,
        ),
        (
            "web/yarn.lock",
            r#"  resolved "https://known.test@new.test/a.tgz#1""#,
        ),
        (
            "pnpm-lock.yaml",
            "resolution: {tarball: https://new.test/a.tgz}",
        ),
        (
            "yarn.lock",
            r#"  resolved "https://known.test%2F@new.test/a.tgz""#,
        ),
        (
            "yarn.lock",
            r#"  resolution: "a@npm:1.0.0::__archiveUrl=https%3A%2F%2Fnew.test%2Fa.tgz""#,
        ),
        (
            "package-lock.json",
            "\"funding\": [\n  ], \"resolved\":\n  \"https://new.test/a.tgz\"",
        ),
        ("Cargo.lock", r#"source = "git+https://new.test/a#1""#),
        (
            "uv.lock",
            r#"sdist = { url = "https://new.test/a.tar.gz", size = 1 }"#,
        ),
        ("Gemfile.lock", "  remote: git@new.test:a/b.git"),
        (
            "composer.lock",
            "\"dist\": {\n\"type\": \"zip\",\n\"url\": \"https://new.test/a\",",
        ),
    ];
    for (path, lines) in downloads {
        assert_eq!(new_hosts(&adding(path, lines)), ["new.test"], "{lines}");
    }
}

#[test]
fn addresses_that_nothing_is_downloaded_from_are_no_new_hosts() {
    let harmless = [
        (
            "package-lock.json",
            r#""resolved": "https://known.test/b.tgz","#,
        ),
        (
            "package-lock.json",
            r#""deprecated": "See \"https://new.test/\" instead.","#,
        ),
        (
            "package-lock.json",
            "\"funding\": {\n\"type\": \"a\",\n\"url\": \"https://new.test\"",
        ),
        (
            "composer.lock",
            "{\n\"url\": \"https://new.test/a\",\n\"type\": \"custom\"",
        ),
        (
            "package-lock.json",
            "\"funding\": [\n  \"https://new.test/a\",\n  \"https://new.test/b\"\n]",
        ),
        (
            "pnpm-lock.yaml",
            "deprecated: |-\n  No longer kept.\n\n    See https://new.test",
        ),
        ("composer.lock", r#""homepage": "https://new.test","#),
        ("pnpm-lock.yaml", "    deprecated: See https://new.test"),
        (
            "poetry.lock",
            r#"description = "Bindings for https://new.test""#,
        ),
        ("dist/bundle.js", r#"fetch("https://new.test");"#),
    ];
    for (path, lines) in harmless {
        assert_eq!(new_hosts(&adding(path, lines)), [""; 0], "{lines}");
    }
}

#[test]
fn every_host_of_a_new_lockfile_is_new() {
    let patch = new_file("Gemfile.lock", &["  remote: https://new.test/"]);

    assert_eq!(new_hosts(&patch), ["new.test"]);
}

/// The downloads that a review names, of a change with these lines, each after its sign.
fn swaps(path: &str, lines: &[&str]) -> Vec<String> {
    let count = |other_side| {
        lines
            .iter()
            .filter(|it| !it.starts_with(other_side))
            .count()
    };
    let hunk = format!(
        "@@ -9,{} +9,{} @@\n{}\n",
        count('+'),
        count('-'),
        lines.join("\n")
    );
    named_in_holds("downloads", &modified_file(path, &hunk))
}

#[test]
fn an_entry_that_downloads_another_package_from_the_same_host_is_named() {
    let npm = [
        r#"     "node_modules/pad": {"#,
        r#"-      "resolved": "https://known.test/pad/-/pad-1.0.0.tgz","#,
        r#"+      "resolved": "https://known.test/other/-/other-9.0.0.tgz","#,
    ];
    let made_an_alias = [npm[0], r#"+      "name": "other","#, npm[1], npm[2]];
    let pnpm = [
        "   pad@1.0.0:",
        "-    resolution: {tarball: https://known.test/pad/-/pad-1.0.0.tgz}",
        "+    resolution: {tarball: https://known.test/other/-/other-9.0.0.tgz}",
    ];

    assert_eq!(swaps("package-lock.json", &npm), ["other-9.0.0.tgz"]);
    assert_eq!(swaps("package-lock.json", &npm[1..]), ["other-9.0.0.tgz"]);
    assert_eq!(
        swaps("package-lock.json", &made_an_alias),
        ["other-9.0.0.tgz"]
    );
    assert_eq!(swaps("pnpm-lock.yaml", &pnpm), ["other-9.0.0.tgz"]);
}

#[test]
fn so_is_one_whose_origin_changes() {
    let crates_io = r#"source = "registry+https://github.com/rust-lang/crates.io-index""#;
    let fork = r#"source = "git+https://github.com/acme/pad#1111""#;
    let npm = r#""resolved": "https://known.test/pad/-/pad-1.0.0.tgz","#;
    let swap =
        |before: &str, after: &str| swaps("a.lock", &[&format!("-{before}"), &format!("+{after}")]);

    assert_eq!(swap(fork, &fork.replace("acme", "other")), ["other/pad"]);
    assert_eq!(swap(crates_io, fork), ["acme/pad"]);
    assert_eq!(swap(npm, r#""resolved": "github:a/pad#1","#), ["a/pad"]);
    assert_eq!(swap(npm, r#""resolved": "file:a.png","#), ["file:a.png"]);
    assert_eq!(swap("version: 1.0.0", "version: other@1.0.0"), ["other"]);

    assert_eq!(swap(fork, &fork.replace("1111", "2222")), [""; 0]);
    assert_eq!(swap(fork, crates_io), [""; 0]);
    assert_eq!(swap("version: 1.0.0", "version: 2.0.0(a@1.0.0)"), [""; 0]);
}

#[test]
fn so_is_a_resolution_of_yarn_to_another_package() {
    let entry = |resolution| {
        let lines = [r#"+"pad@npm:^1.0.0":"#, "+  version: 1.0.0", resolution];
        swaps("yarn.lock", &lines)
    };

    assert_eq!(entry(r#"+  resolution: "other@npm:1.0.0""#), ["other"]);
    assert_eq!(entry(r#"+  resolution: "pad@npm:1.0.0""#), [""; 0]);
}

#[test]
fn an_update_a_new_entry_and_a_new_alias_need_no_person() {
    let lines = [
        r#"     "node_modules/@acme/pad": {"#,
        r#"-      "resolved": "https://known.test/@acme/pad/-/pad-1.0.0.tgz","#,
        r#"+      "resolved": "https://known.test/@acme/pad/-/pad-2.0.0.tgz","#,
        r#"     },"#,
        r#"+    "node_modules/a/node_modules/trim": {"#,
        r#"+      "resolved": "https://known.test/trim/-/trim-1.0.0.tgz""#,
        r#"+    },"#,
        r#"+    "node_modules/wrap-cjs": {"#,
        r#"+      "name": "wrap","#,
        r#"+      "resolved": "https://known.test/wrap/-/wrap-7.0.0.tgz""#,
        r#"+    },"#,
    ];

    assert_eq!(swaps("package-lock.json", &lines), [""; 0]);
}
