//! For any answers and any sequence of pushes, the policies and the rules of approval hold.

use std::collections::HashSet;

use pavo::{
    answer::{Category, Severity},
    history::{Gap, ledger::Ledger},
    publish::Verdict,
    screen::{Fate, Reason},
};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{Conversation, added, answer, claim, decide, inputs, numbered, seeded};

const LINES: usize = 12;
const BODIES: [&str; 4] = [
    "The socket leaks.",
    "Dates lose their zone.",
    "Retries never stop.",
    "Money is a float.",
];

#[derive(Clone, Debug)]
struct Turn {
    /// The lines that the author rewrites before this review.
    edits: Vec<usize>,
    /// Line, severity, category and body.
    claims: Vec<(usize, usize, &'static str, usize)>,
    /// Which of the findings so far the model calls fixed, and which answered.
    closes: (u8, u8),
    replies: bool,
    opinion: &'static str,
}

fn turn() -> impl Strategy<Value = Turn> {
    let claim = (
        1..LINES + 3,
        0..4_usize,
        prop::sample::select(vec!["bug", "security", "design"]),
        0..BODIES.len(),
    );
    let opinion = prop::sample::select(vec!["approve", "approve", "approve", "comment"]);
    (
        prop::collection::vec(1..=LINES, 0..4),
        prop::collection::vec(claim, 0..6),
        any::<(u8, u8)>(),
        any::<bool>(),
        opinion,
    )
        .prop_map(|(edits, claims, closes, replies, opinion)| Turn {
            edits,
            claims,
            closes,
            replies,
            opinion,
        })
}

fn open_items(conversation: &Conversation, persona: &str) -> Vec<(String, Severity)> {
    let ledger = Ledger::rebuild(&conversation.pull, persona);
    ledger
        .entries
        .iter()
        .filter(|entry| entry.is_open_item())
        .map(|entry| (entry.id.clone(), entry.severity))
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_policies_hold(
        (policy, persona, approve) in prop::sample::select(vec![
            ("open", "", true), ("shrinking", "", true), ("closed", "", true), ("closed", "", false),
            ("shrinking", "joaozinho", false), ("closed", "henokinho", false),
        ]),
        turns in prop::collection::vec(turn(), 1..6),
    ) {
        let mut conversation = match persona {
            "" => Conversation::new(&[("rereview", policy), ("approve", &approve.to_string())]),
            _ => Conversation::new(&[("persona", persona), ("stand_in_for", "maintainer")]),
        };
        let (mut lines, mut pass, mut closed) = (numbered(LINES), 0, HashSet::new());
        // The turn in which each item was raised, and the last in which the author changed the file.
        let mut raised_in = std::collections::HashMap::new();
        let mut last_edit = 0;
        for (at, turn) in turns.iter().enumerate() {
            turn.edits.iter().for_each(|&line| lines[line - 1] = format!("edit{at}_{line}();"));
            pass += usize::from(at == 0 || !turn.edits.is_empty());
            last_edit = if turn.edits.is_empty() { last_edit } else { at };
            if turn.replies {
                let reply = conversation.post("author", "By design.");
                conversation.pull.threads.iter_mut().for_each(|thread| thread.replies.push(reply.clone()));
            }
            let before = open_items(&conversation, persona);
            let picked = |mask: u8| before.iter().enumerate().filter(|(n, _)| mask >> (n % 8) & 1 == 1).map(|(_, (id, _))| id).collect::<Vec<_>>();
            let mut reply = answer(turn.claims.iter().map(|&(line, severity, category, body)| {
                claim(json!({ "line": line, "severity": Severity::ALL[severity].name(), "category": category, "body": BODIES[body] }))
            }));
            (reply["verdict"], reply["resolved_comment_ids"], reply["answered_comment_ids"]) = (turn.opinion.into(), json!(picked(turn.closes.0)), json!(picked(turn.closes.1)));

            let conclusion = conversation.review(&added("a.js", &lines), &reply);
            let after = open_items(&conversation, persona);
            prop_assert_eq!(conclusion.findings.len(), turn.claims.len());

            let posted: Vec<_> = conclusion.findings.iter().filter(|finding| !finding.is_dropped()).collect();
            if at > 0 && policy != "open" {
                let limited: Vec<_> = posted.iter().filter(|finding| !(approve && finding.claim.severity == Severity::Critical)).collect();
                for finding in &limited {
                    prop_assert!(turn.edits.contains(&(finding.line() as usize)) && finding.fate != Fate::Folded(Reason::Escalated));
                    let is_exception = finding.exception && matches!(finding.claim.category, Some(Category::Bug | Category::Security));
                    prop_assert!(policy != "closed" || is_exception);
                }
                let allowed = if pass == 2 { 2 } else { 0 };
                prop_assert!(policy != "shrinking" || limited.len() <= allowed);
            }
            prop_assert!(after.iter().filter(|item| !before.contains(item)).count() <= posted.len());
            prop_assert!(after.iter().all(|(id, _)| !closed.contains(id)), "A closed item was reopened.");
            for (id, severity) in before.iter().filter(|item| !after.contains(item)) {
                let was_answered = conversation.pull.threads.iter().any(|thread| thread.root.id == *id && !thread.replies.is_empty());
                prop_assert!(last_edit > raised_in[id] || (was_answered && !(approve && *severity == Severity::Critical)));
                closed.insert(id.clone());
            }
            for (id, _) in &after {
                raised_in.entry(id.clone()).or_insert(at);
            }

            let judged = turn.opinion == "approve" || turn.claims.iter().any(|claim| claim.1 < 2);
            let is_earned = approve && judged && after.iter().all(|(_, severity)| !severity.is_serious());
            prop_assert_eq!(conclusion.verdict == Verdict::Approve, is_earned);
        }
    }

    #[test]
    fn any_one_obstacle_withholds_approval(obstacles in prop::collection::btree_set(0..9_usize, 0..3)) {
        let has = |obstacle| obstacles.contains(&obstacle);
        let binary = "diff --git a/a.bin b/a.bin\nindex 1..2 100644\nBinary files a/a.bin and b/a.bin differ\n";
        let large = added("x/x.js", &numbered(3000)) + &added("y/y.js", &numbered(3000));
        let patch = [added("a.js", &["x"]).as_str(), if has(0) { binary } else { "" }, if has(1) { &large } else { "" }].concat();
        let mut snapshot = Conversation::new(&[]).snapshot(&patch);
        snapshot.inputs = inputs(&[("max_parts", "1"), ("approve", &(!has(2)).to_string())]);
        snapshot.guidance.settings = has(3).then(|| r#"{ "rules": [{ "paths": "*.js", "approve": false }] }"#.to_owned());
        snapshot.request.advisory = has(4);
        let pull = snapshot.pull.as_mut().unwrap();
        (pull.fork, pull.gaps) = (has(5), has(6).then_some(Gap::Comments).into_iter().collect());
        if has(7) {
            pull.head = "f".repeat(40);
        }
        let verdict = decide(&snapshot, &answer(has(8).then(|| json!({ "severity": "blocker" })))).verdict;
        prop_assert_eq!(verdict == Verdict::Approve, obstacles.is_empty());
    }
}

#[test]
fn a_file_that_no_pass_covered_is_still_on_its_first() {
    let mut conversation = Conversation::new(&[
        ("persona", "henokinho"),
        ("stand_in_for", "maintainer"),
        ("max_parts", "1"),
    ]);
    let patch = added("a/a.js", &numbered(3000)) + &added("b/b.js", &numbered(3000));
    conversation.review(&patch, &answer([]));
    let second = conversation.review(
        &patch,
        &answer(["a/a.js", "b/b.js"].map(|path| claim(json!({ "path": path })))),
    );
    assert_eq!(
        second
            .findings
            .iter()
            .map(|finding| finding.fate)
            .collect::<Vec<_>>(),
        [Fate::Dropped(Reason::Policy), Fate::Inline]
    );
}
