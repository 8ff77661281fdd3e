//! A model that knows one kind of defect: a line `bug(N);` in a file without a line `guard(N);`.
//!
//! It reports each that a diff adds and suggests `fine(N);`. It calls an earlier finding fixed if
//! its checkout no longer has that defect.

use std::{
    collections::{BTreeSet, VecDeque},
    fs,
    path::Path,
};

use pavo::effect::{self, ModelExit};
use regex::Regex;
use serde_json::{Value, json};

use super::{files_below, git_in};

/// What each call costs, in US dollars.
const COST: f64 = 1.0;

#[derive(Default)]
pub struct Model {
    /// The numbers of the defects that it does not notice.
    pub misses: BTreeSet<u32>,
    /// It calls no finding fixed.
    pub is_silent: bool,
    /// Answers to give first, in place of its own.
    pub script: VecDeque<Value>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub prompt: String,
    /// All that it was given or could have read, git's objects included.
    pub within_reach: String,
    /// The numbers of the defects that it reported.
    pub reported: Vec<u32>,
    /// What it was allowed to spend.
    pub budget: Option<f64>,
}

impl Model {
    pub(super) fn take(&mut self, effect: effect::Model, scratch: &Path) -> (ModelExit, Call) {
        let checkout = Path::new(&effect.dir);
        let budget = effect
            .args
            .iter()
            .find_map(|arg| arg.strip_prefix("--max-budget-usd="));
        let mut call = Call {
            within_reach: within_reach(scratch, checkout) + &effect.prompt,
            prompt: effect.prompt,
            reported: Vec::new(),
            budget: budget.and_then(|dollars| dollars.parse().ok()),
        };
        let answer = self.script.pop_front();
        let answer = answer.unwrap_or_else(|| self.answer(&mut call, checkout));
        let result = json!({
            "type": "result",
            "is_error": false,
            "structured_output": answer,
            "total_cost_usd": COST,
        });
        let exit = ModelExit {
            events: vec![result],
            stderr: String::new(),
            timed_out: false,
        };
        (exit, call)
    }

    fn answer(&self, call: &mut Call, checkout: &Path) -> Value {
        let has_defect = |path: &str, number: &str| {
            let text = fs::read_to_string(checkout.join(path)).unwrap_or_default();
            text.contains(&format!("bug({number});"))
                && !text.contains(&format!("guard({number});"))
        };

        let added_bug = pattern(r"^\*?R(\d+) \+(bug\((\d+)\);)");
        let mut comments = Vec::new();
        for (path, diff) in sections(&call.prompt) {
            for found in added_bug.captures_iter(diff) {
                let (_, [line, quote, name]) = found.extract();
                let number = name.parse().expect("it is a number");
                if has_defect(path, name) && !self.misses.contains(&number) {
                    call.reported.push(number);
                    comments.push(json!({
                        "path": path,
                        "line": line.parse::<u32>().expect("it is a number"),
                        "quote": quote,
                        "severity": "critical",
                        "confidence": 90,
                        "body": format!("`{name}` is a bug."),
                        "suggestion": format!("fine({name});"),
                    }));
                }
            }
        }

        let earlier =
            r#"^## id `(\w+)` \(\w+\): open.*\n+`+text\n"(.*)" line.*\n(?:On: .*\n)?`(\d+)`"#;
        let earlier = pattern(earlier);
        let earlier = earlier.captures_iter(&call.prompt).map(|it| it.extract().1);
        let fixed = earlier.filter(|[_, path, name]| !self.is_silent && !has_defect(path, name));
        json!({
            "summary": "Changes.",
            "verdict": "approve",
            "comments": comments,
            "resolved_comment_ids": fixed.map(|[id, ..]| id).collect::<Vec<_>>(),
        })
    }
}

impl Call {
    /// The paths whose diff it was shown.
    pub fn files(&self) -> Vec<&str> {
        sections(&self.prompt).map(|(path, _)| path).collect()
    }

    /// The added lines that are marked as new.
    pub fn new_lines(&self) -> Vec<&str> {
        let lines = self.prompt.lines().filter(|line| line.starts_with("*R"));
        lines
            .filter_map(|line| Some(line.split_once(" +")?.1))
            .collect()
    }
}

/// Each file of a prompt's diff, with its path.
fn sections(prompt: &str) -> impl Iterator<Item = (&str, &str)> {
    let (_, diff) = prompt.split_once("# Diff").unwrap_or_default();
    let sections = diff.split("\n=== \"").skip(1);
    sections.filter_map(|section| section.split_once('"'))
}

fn pattern(text: &str) -> Regex {
    // The crate is built without the tables that `\d` and `\w` need.
    let ascii = text.replace(r"\d", "[0-9]").replace(r"\w", "[a-z0-9]");
    Regex::new(&format!("(?m){ascii}")).expect("the pattern is valid")
}

fn within_reach(scratch: &Path, checkout: &Path) -> String {
    let mut bytes = Vec::new();
    for path in files_below(scratch) {
        bytes.extend(fs::read(&path).unwrap_or_default());
        // An object of Pavo's own is compressed, and has its id for a path.
        if let Ok(id) = path.strip_prefix(checkout.join(".git/objects")) {
            let id = id.display().to_string().replace('/', "");
            let object = git_in(checkout).args(["cat-file", "-p", &id]).output();
            bytes.extend(object.expect("git starts").stdout);
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
