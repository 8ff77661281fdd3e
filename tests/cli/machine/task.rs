//! The part of `js/cli/`: from what is typed to a task.

use std::{collections::HashMap, path::Path};

use serde_json::{Value, json};

use super::Machine;

const FLAGS_WITH_A_VALUE: [&str; 6] = ["base", "commit", "fail-on", "format", "model", "since"];

pub fn parse(line: &str, machine: &Machine, scratch: &Path) -> Value {
    let mut words = line.split_whitespace();
    let command = words.next().expect("it names a command");
    let mut flags = HashMap::new();
    let mut arguments = Vec::new();
    while let Some(word) = words.next() {
        match word.strip_prefix("--") {
            Some(flag) if FLAGS_WITH_A_VALUE.contains(&flag) => {
                flags.insert(flag, words.next().expect("it has a value"));
            }
            Some(flag) => drop(flags.insert(flag, "")),
            None => arguments.push(word),
        }
    }
    let has = |flag| flags.contains_key(flag);

    let scope = match flags.get("commit") {
        Some(revision) => json!({ "kind": "commit", "revision": revision }),
        None if has("staged") => json!({ "kind": "staged" }),
        None if has("committed") => json!({ "kind": "committed" }),
        None if has("pushed") => json!({ "kind": "pushed", "lines": machine.stdin }),
        None => json!({ "kind": "workingTree" }),
    };
    let path = |typed: &&str| json!({ "typed": typed, "absolute": machine.cwd.join(typed) });
    let paths: Vec<_> = arguments.iter().map(path).collect();
    let usual_format = if command == "backtest" {
        "markdown"
    } else {
        "text"
    };

    // Each command takes the fields that it knows.
    json!({ command: {
        "place": { "cwd": machine.cwd },
        "scratch": scratch,
        "build": machine.build,
        "site": { "repository": "", "apiUrl": "", "graphqlUrl": "", "serverUrl": "" },
        "inputs": { "model": flags.get("model").unwrap_or(&"") },
        "format": flags.get("format").unwrap_or(&usual_format),
        "color": false,
        "scope": scope,
        "paths": paths,
        "fixes": paths,
        "base": flags.get("base"),
        "failOn": flags.get("fail-on"),
        "deep": has("deep"),
        "fresh": has("fresh"),
        "fix": has("fix"),
        "post": false,
        "printPrompt": has("print-prompt"),
        "answers": [],
        "ids": arguments,
        "words": arguments,
        "program": "/opt/pavo/cli.cjs",
        "hook": has("hook"),
        "agent": false,
        "list": has("list"),
        "limit": 10,
        "since": flags.get("since"),
        "judgeModel": "sonnet",
    }})
}
