//! The small change that most scenarios are about, and what the model can say of it.

use serde_json::{Value, json};

use crate::world::{Call, Files, World};

pub const CART: &str = r#"export function total(items, coupon) {
  let sum = 0;
  for (const item of items) {
    sum += item.price * item.count;
  }
  const discount = sum * coupon.percent;
  console.log("coupon", coupon.code);
  return sum - discount;
}
"#;

pub const ADD_CART: Files = &[("cart.js", CART)];

pub const SETTINGS: &str = ".github/pavo.json";

/// The lines of `CART` that the findings of the same names are on.
pub const NAMING: usize = 2;
pub const PERCENT: usize = 6;
pub const LOGGING: usize = 7;

/// The names of the requests that tests most often strike or count.
pub const READ: &str = "query Context";
pub const POST_REVIEW: &str = "POST pulls/7/reviews";
pub const POST_COMMENT: &str = "POST issues/7/comments";
pub const POST_IN_THREAD: &str = "POST pulls/7/comments";

/// A pull request that adds the cart, which Pavo has not run on yet.
pub fn opened() -> World {
    let mut world = World::new();
    world.open(ADD_CART);
    world
}

/// The same after a first review, in which each of these findings got its thread.
pub fn reviewed(findings: &[Value]) -> World {
    let mut world = opened();
    world.model.will_answer(review(findings));
    world.run();
    assert_eq!(world.take_changes().len(), 1 + findings.len());
    world
}

/// A repository that requires the check, and has these files.
pub fn gated(files: Files) -> World {
    let mut world = World::new();
    world.set_input("check_run", "true");
    world.commit_to_main(files);
    world
}

/// Like [`reviewed`], in such a repository.
pub fn gated_and_reviewed(findings: &[Value]) -> World {
    let mut world = gated(&[]);
    world.open(ADD_CART);
    world.run_with(review(findings));
    world
}

/// Without the defect that `percent` finds.
pub fn fixed_cart() -> String {
    CART.replace("coupon.percent", "(coupon.percent / 100)")
}

/// The answer to a review. It approves, so that any hold is Pavo's own doing.
pub fn review(findings: &[Value]) -> Value {
    json!({ "summary": "Adds a discount.", "verdict": "approve", "comments": findings })
}

/// The same, which also says that this thread's finding is fixed.
pub fn review_with_fix(thread: u64, findings: &[Value]) -> Value {
    let mut answer = review(findings);
    answer["resolved_comment_ids"] = json!([thread.to_string()]);
    answer
}

/// An answer with these fields added.
pub fn with(mut answer: Value, fields: Value) -> Value {
    for (name, value) in fields.as_object().expect("they are an object") {
        answer[name] = value.clone();
    }
    answer
}

/// The answer to a request to fix.
pub fn fixes(fixes: &[Value]) -> Value {
    json!({ "fixes": fixes })
}

/// A fix of this thread's finding by one edit.
pub fn fix(thread: u64, path: &str, old: &str, new: &str) -> Value {
    let edit = json!({ "path": path, "old": old, "new": new });
    json!({ "id": thread.to_string(), "edits": [edit], "note": "That mends it." })
}

/// It leads to [`fixed_cart`].
pub fn fix_of_percent(thread: u64) -> Value {
    fix(
        thread,
        "cart.js",
        "coupon.percent",
        "(coupon.percent / 100)",
    )
}

/// A model that writes that fix, and finds the thread's finding fixed once it is there.
pub fn mends_percent(thread: u64, call: &Call) -> Value {
    if call.files["cart.js"] == fixed_cart() {
        review_with_fix(thread, &[])
    } else {
        fixes(&[fix_of_percent(thread)])
    }
}

/// The answer to a verification: a ruling on each serious finding, in order.
pub fn verification(rulings: &[&str]) -> Value {
    let verdicts = rulings.iter().enumerate();
    let verdicts = verdicts
        .map(|(index, ruling)| json!({ "index": index, "verdict": ruling, "note": "I checked." }));
    json!({ "verdicts": Vec::from_iter(verdicts) })
}

/// A reply that leaves its finding open.
pub fn explanation() -> Value {
    json!({ "body": "Because percent is 10, not 0.1.", "resolve_thread": false })
}

/// A reply that finds its finding fixed.
pub fn confirmation() -> Value {
    json!({ "body": "That fixes it.", "resolve_thread": true })
}

/// A reply that takes its finding back, and asks to remember this rule.
pub fn withdrawal(rule: &str) -> Value {
    json!({ "body": "You are right.", "resolve_thread": false, "withdraw": true, "remember": rule })
}

/// A finding of a bug, with enough confidence to be posted.
pub fn finding(path: &str, line: usize, severity: &str, body: &str) -> Value {
    json!({
        "path": path,
        "line": line,
        "severity": severity,
        "category": "bug",
        "confidence": 90,
        "body": body,
    })
}

pub fn percent() -> Value {
    let body = "The percentage is never divided by 100, so a 10% coupon makes the total negative.";
    finding("cart.js", PERCENT, "critical", body)
}

pub fn logging() -> Value {
    let body = "Every coupon code is written to the log, where support staff can redeem it.";
    finding("cart.js", LOGGING, "warning", body)
}

/// The only one of the three that does not withhold approval.
pub fn naming() -> Value {
    let body = "`subtotal` would say that this is the amount before the discount.";
    finding("cart.js", NAMING, "suggestion", body)
}
