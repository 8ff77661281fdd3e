//! Rules that were written for other tools apply where those tools apply them, and none is lost to
//! a link without a word.

use std::{fs, os::unix::fs::symlink};

use crate::machine::{Machine, Run};

const CHANGED: [&str; 2] = ["src/deep/a.ts", "app/[id]/page.js"];

/// Of those with one of these patterns in this key, the rules that apply to [`CHANGED`].
fn applying<'a>(place: &str, key: &str, patterns: &[&'a str]) -> Vec<&'a str> {
    let mut machine = Machine::new();
    for (number, pattern) in patterns.iter().enumerate() {
        let path = place.replace("NAME", &number.to_string());
        let text = format!("---\n{key}: '{pattern}'\n---\nRULE FOR {pattern}.\n");
        machine.write(&[(&path, &text)]);
    }
    let prompt = prompt(&mut machine).stdout;
    let is_shown = |pattern: &&str| prompt.contains(&format!("RULE FOR {pattern}."));
    patterns.iter().copied().filter(is_shown).collect()
}

/// For a change that comes after all that is in the working tree.
fn prompt(machine: &mut Machine) -> Run {
    machine.git("add --all");
    machine.git("commit --message Rules");
    machine.commit(&CHANGED.map(|path| (path, "run();\n")));
    machine.pavo("review --commit HEAD --print-prompt").passes()
}

fn with_links(files: &[(&str, &str)], links: &[(&str, &str)]) -> Machine {
    let machine = Machine::new();
    machine.write(files);
    for (path, target) in links {
        let link = machine.cwd.join(path);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(target, link).unwrap();
    }
    machine
}

fn add_submodule(machine: &Machine, path: &str) {
    fs::create_dir_all(machine.cwd.join(path)).unwrap();
    let commit = "1".repeat(40);
    machine.git(&format!(
        "update-index --add --cacheinfo 160000,{commit},{path}"
    ));
}

#[test]
fn claudes_paths_match_as_in_gitignore() {
    let matching = [
        "*.ts",
        "a.ts",
        "deep",
        "deep/",
        "deep/**",
        "d*",
        "src/*",
        "/src",
        "**",
        "*.TS",
        "src/**/[ab].ts",
        "{a.ts,x/y}",
        r"app/\[id\]/**",
        "app/[id]/**",
        "./src/**",
    ];
    let others = [
        "deep/*",
        "deep/a.ts",
        "/a.ts",
        "/deep/**",
        "a.ts/",
        "[bc].ts",
        "*.ts,!a.ts",
    ];

    let all = [&matching[..], &others].concat();
    assert_eq!(applying(".claude/rules/NAME.md", "paths", &all), matching);
}

#[test]
fn copilots_apply_to_matches_as_in_vs_code() {
    let matching = [
        "*",
        "**",
        "*.ts",
        "*.TS",
        "deep/*.ts",
        "deep/**",
        "[ab].ts",
        "*.py, *.js",
    ];
    let others = ["*.py", "src/*", "/deep/**", "eep/*.ts"];

    let all = [&matching[..], &others].concat();
    let place = ".github/instructions/NAME.instructions.md";
    assert_eq!(applying(place, "applyTo", &all), matching);
}

#[test]
fn rules_are_read_through_a_link_to_their_folder_or_to_one_above_or_inside_it() {
    for (file, link) in [
        ("ai/money.md", (".claude/rules", "../ai")),
        ("ai/rules/money.md", (".claude", "ai")),
        ("ai/deep/money.md", (".claude/rules/shared", "../../ai")),
        ("ai/rules/money.mdc", ("src/.cursor", "../ai")),
        (
            "ai/money.instructions.md",
            (".github/instructions", "../ai"),
        ),
    ] {
        let rule = "---\nalwaysApply: true\napplyTo: '**'\n---\nPRICES ARE CENTS\n";
        let mut machine = with_links(&[(file, rule)], &[link]);

        let run = prompt(&mut machine).saying("PRICES ARE CENTS");

        assert!(!run.stderr.contains("not read"), "{}", run.stderr);
    }
}

#[test]
fn links_are_followed_through_each_other_but_not_in_a_circle() {
    let links = [
        (".claude/rules", "../ai"),
        ("ai/again", "../ai"),
        ("ai/more", "../docs"),
    ];
    let mut machine = with_links(&[("docs/money.md", "PRICES ARE CENTS\n")], &links);

    let run = prompt(&mut machine).saying("PRICES ARE CENTS");

    assert!(!run.said().contains("rules/again"), "{}", run.said());
}

#[test]
fn guidance_that_a_link_or_a_submodule_puts_out_of_reach_is_named() {
    let links = [
        ("AGENTS.md", "vendor/AGENTS.md"),
        ("src/AGENTS.md", "gone.md"),
        ("REVIEW.md", "REVIEW.md"),
        (".github/pavo.md", "../vendor/pavo.md"),
        (".claude/rules", "../vendor"),
        ("src/.claude", "../../elsewhere"),
        ("style.json", "vendor/style.json"),
        ("web/AGENTS.md", "gone.md"),
    ];
    let mut machine = with_links(&[("CLAUDE.md", "See @style.json\n")], &links);
    add_submodule(&machine, "vendor");
    add_submodule(&machine, ".cursor/rules");

    let run = prompt(&mut machine)
        .saying("\nAGENTS.md is not read: it is a link to nothing")
        .saying("src/AGENTS.md is not read")
        .saying("REVIEW.md is not read")
        .saying(".github/pavo.md is not read")
        .saying(".claude/rules is not read")
        .saying("src/.claude is not read: it is a link to outside")
        .saying(".cursor/rules is not read: it is a submodule")
        .saying("CLAUDE.md imports style.json, which is not read");

    assert!(!run.stderr.contains("web/"), "{}", run.stderr);
}
