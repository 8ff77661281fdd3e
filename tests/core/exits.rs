//! What becomes of a serious finding that seems to repeat another, once that one is closed.

use serde_json::{Value, json};

use crate::support::{
    answer::{Answer, claim},
    api::prompts,
    conclusion::{Fate, Reason, Verdict},
    github::FIRST_ID,
    patch::{new_file, numbered_lines},
    pull_request::PullRequest,
};

const REPEAT: Fate = Fate::Dropped(Reason::Repeat);
const TRANSFER: &str = "transfer(from, amount);";

/// `a.js`, with these lines in place of its numbered ones.
fn file(changes: &[(usize, &str)]) -> String {
    let mut lines = numbered_lines(20);
    for (line, code) in changes {
        lines[line - 1] = (*code).to_owned();
    }
    new_file("a.js", &lines)
}

fn unchecked(name: &str, line: u32) -> Value {
    let body = format!("`{name}` comes from the request and is never validated before its use.");
    claim(json!({ "line": line, "body": body }))
}

/// Lines 5 and 7 have the same mistake. The first review reports line 5, and the second line 7.
fn with_a_quiet_repeat() -> PullRequest {
    let mut pull = PullRequest::open(&file(&[(5, TRANSFER), (7, "refund(from, amount);")]));
    pull.review(&Answer::with([unchecked("from", 5)]));
    let second = pull.review(&Answer::with([unchecked("from", 7)]));
    assert_eq!(second.fates(), [REPEAT]);
    pull.push(&file(&[(5, "fixed();"), (7, "refund(from, amount);")]));
    pull
}

#[test]
fn a_quiet_repeat_that_outlives_its_original_gets_a_thread() {
    let mut pull = with_a_quiet_repeat();

    let raised = pull.review(&Answer::no_findings().calls_fixed(&[FIRST_ID]));
    assert_eq!(raised.verdict, Verdict::Comment);
    assert_eq!(raised.only_finding().line(), 7);

    let later = pull.review(&Answer::no_findings());
    assert_eq!(later.fates(), []);
    assert_eq!(pull.github.threads.len(), 2);
}

#[test]
fn it_gets_only_one_if_the_model_reports_it_again() {
    let mut pull = with_a_quiet_repeat();

    let answer = Answer::with([unchecked("from", 7)]).calls_fixed(&[FIRST_ID]);

    assert_eq!(pull.review(&answer).fates(), [Fate::Inline]);
}

#[test]
fn the_model_is_shown_it_and_can_find_both_fixed() {
    let mut pull = with_a_quiet_repeat();
    let prompt = prompts(&pull.snapshot()).remove(0).message;
    let ids = prompt.split("## id `").skip(1);
    let ids: Vec<_> = ids.filter_map(|rest| rest.split('`').next()).collect();
    assert!(prompt.contains(&format!("perhaps the same problem as `{FIRST_ID}`")));

    let conclusion = pull.review(&Answer::no_findings().calls_fixed(&ids));

    assert_eq!(conclusion.verdict, Verdict::Approve);
}

#[test]
fn a_repeat_on_the_rewritten_line_closes_with_its_original() {
    let mut pull = PullRequest::open(&file(&[(5, TRANSFER)]));
    pull.review(&Answer::with([unchecked("from", 5)]));
    pull.push(&file(&[(5, "transfer(from, amount, now);")]));
    assert_eq!(
        pull.review(&Answer::with([unchecked("from", 5)])).fates(),
        [REPEAT]
    );

    pull.push(&file(&[(5, "fixed();")]));
    let conclusion = pull.review(&Answer::no_findings().calls_fixed(&[FIRST_ID]));

    assert_eq!(conclusion.verdict, Verdict::Approve);
}

#[test]
fn an_answered_finding_excuses_its_own_repeat_but_not_another_name_on_its_line() {
    let mut pull = PullRequest::open(&file(&[(5, TRANSFER)]));
    pull.review(&Answer::with([unchecked("from", 5)]));
    pull.reply("The gateway validates it.");
    pull.review(&Answer::no_findings().calls_answered(&[FIRST_ID]));

    let again = pull.review(&Answer::with([
        unchecked("from", 5),
        unchecked("amount", 5),
    ]));

    assert_eq!(again.fates(), [REPEAT, Fate::Inline]);
}
