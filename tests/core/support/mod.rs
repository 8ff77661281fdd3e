//! The world around Pavo: an author's patches, a model's answers and a GitHub that remembers.
//!
//! The types here spell out the JSON of the npm module instead of borrowing the crate's own, so a
//! change to that JSON fails the tests and a change behind it does not.

pub mod answer;
pub mod api;
pub mod conclusion;
pub mod github;
pub mod internals;
pub mod patch;
pub mod pull_request;
pub mod random;
pub mod snapshot;

use pavo::{
    case::Case,
    config::Inputs,
    evidence::{Evidence, Run},
    history::{Actor, Post, Pull, Review, ReviewState, Thread},
    prompt,
    publish::{Conclusion, Setbacks, Verdict, conclude, plan::Chore},
    run::pair,
    screen::screen,
    snapshot::{Change, Snapshot},
    text::digest,
};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// Seeded and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn a property test into a longer search.
pub fn seeded(cases: u32) -> Config {
    proptest::test_runner::contextualize_config(Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })
}

pub fn modified(path: &str, hunks: &str) -> String {
    format!(
        "diff --git a/{path} b/{path}\nindex 1111111..2222222 100644\n--- a/{path}\n+++ b/{path}\n{hunks}"
    )
}

pub fn added(path: &str, lines: &[impl AsRef<str>]) -> String {
    let body: String = lines
        .iter()
        .map(|line| format!("+{}\n", line.as_ref()))
        .collect();
    let (count, blob) = (lines.len(), digest(&[&body], 7));
    format!(
        "diff --git a/{path} b/{path}\nnew file mode 100644\nindex 0000000..{blob}\n--- /dev/null\n+++ b/{path}\n@@ -0,0 +1,{count} @@\n{body}"
    )
}

/// `line1();` and so on.
pub fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|n| format!("line{n}();")).collect()
}

pub fn inputs(pairs: &[(&str, &str)]) -> Inputs {
    Inputs(
        pairs
            .iter()
            .map(|&(name, value)| (name.to_owned(), value.to_owned()))
            .collect(),
    )
}

pub fn snapshot(patch: &str) -> Snapshot {
    let (base, head) = ("b".repeat(40), digest(&[patch], 10).repeat(4));
    Snapshot {
        change: Change {
            title: "Add a discount".into(),
            base,
            head,
            patch: patch.to_owned(),
            ..Change::default()
        },
        ..Snapshot::default()
    }
}

/// A warning on line 1 of `a.js`, but for `fields`.
pub fn claim(fields: Value) -> Value {
    let mut claim = json!({ "path": "a.js", "line": 1, "severity": "warning", "confidence": 90, "body": "It breaks." });
    claim
        .as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    claim
}

pub fn answer(comments: impl IntoIterator<Item = Value>) -> Value {
    json!({ "summary": "Adds a discount.", "verdict": "approve", "comments": comments.into_iter().collect::<Value>() })
}

/// Concludes as if every part had given `answer`.
pub fn decide(snapshot: &Snapshot, answer: &Value) -> Conclusion {
    let case = Case::open(snapshot).unwrap();
    let preparation = prompt::prepare(&case, None).unwrap();
    let runs = vec![Run::of(Ok(answer.clone())); preparation.prompts.len()];
    let evidence = Evidence {
        runs: pair(&case, preparation, runs),
        ..Evidence::default()
    };
    conclude(
        &case,
        &evidence,
        &screen(&case, &evidence).unwrap(),
        &Setbacks::default(),
    )
    .unwrap()
}

/// A pull request that stores what is posted on it.
pub struct Conversation {
    pub pull: Pull,
    pub inputs: Inputs,
    patch: Option<String>,
    ids: u64,
}

impl Conversation {
    pub fn new(given: &[(&str, &str)]) -> Self {
        let (author, reviewer) = (
            Some(Actor::from_login("author")),
            Actor::from_login("heron[bot]"),
        );
        let pull = Pull {
            number: 7,
            url: "https://github.com/acme/shop/pull/7".to_owned(),
            author,
            reviewer,
            ..Pull::default()
        };
        Self {
            pull,
            inputs: inputs(given),
            patch: None,
            ids: 5_000_000_000,
        }
    }

    pub fn post(&mut self, author: &str, body: &str) -> Post {
        self.ids += 1;
        Post {
            id: self.ids.to_string(),
            node: format!("N{}", self.ids),
            author: Some(Actor::from_login(author)),
            editor: None,
            body: body.into(),
        }
    }

    pub fn snapshot(&mut self, patch: &str) -> Snapshot {
        let mut snapshot = snapshot(patch);
        self.pull.head.clone_from(&snapshot.change.head);
        snapshot.change.earlier_patch = self.patch.clone().filter(|earlier| earlier != patch);
        snapshot.request.key = self.ids.to_string();
        Snapshot {
            inputs: self.inputs.clone(),
            pull: Some(self.pull.clone()),
            ..snapshot
        }
    }

    /// Reviews the change as `patch` now has it, and posts the result.
    pub fn review(&mut self, patch: &str, answer: &Value) -> Conclusion {
        let conclusion = decide(&self.snapshot(patch), answer);
        let plan = &conclusion.plan;
        for comment in plan.comments.iter().chain(&plan.review.comments) {
            let code = conclusion.findings[comment.finding]
                .code
                .last()
                .cloned()
                .unwrap_or_default();
            let root = self.post("heron[bot]", &comment.body);
            let (path, line, hunk) = (
                comment.path.clone(),
                comment.line,
                format!("@@\n+{code}").into(),
            );
            self.pull.threads.push(Thread {
                node: format!("T{}", root.id),
                path,
                line,
                hunk,
                root,
                ..Thread::default()
            });
        }
        for thread in &mut self.pull.threads {
            if plan.chores.contains(&Chore::Resolve {
                thread: thread.node.clone(),
            }) {
                (thread.resolved, thread.resolver) = (true, Some(self.pull.reviewer.clone()));
            }
        }
        let state = if conclusion.verdict == Verdict::Approve {
            ReviewState::Approved
        } else {
            ReviewState::Commented
        };
        let post = self.post("heron[bot]", &plan.review.body);
        self.pull.reviews.push(Review {
            post,
            state,
            commit: plan.review.commit_id.clone(),
        });
        self.patch = Some(patch.to_owned());
        conclusion
    }
}
