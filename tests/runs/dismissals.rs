//! A writer's reason for a dismissal reaches later reviews of its file, as data.

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, Fault, MAINTAINER, Run, State::*, World, assert_says},
};

const LEARNINGS: &str = ".github/pavo-learnings.md";
const REASON: &str = "Coupon codes are public, so logging them is fine.";
const SAVED: &str = "The reason is saved with the learnings";

fn dismiss(world: &mut World, by: &'static str, line: usize, reason: &str) -> Run {
    let thread = world.thread_on(line);
    world.comment(by, &format!("/pavo dismiss {thread} {reason}"));
    world.run()
}

fn entry(path: &str, reason: &str) -> String {
    format!("- 2026-01-01 (#7, dismissed in \"{path}\"): {reason}\n")
}

#[test]
fn the_path_and_the_reason_are_saved_without_a_word_of_the_model() {
    let mut world = reviewed(&[logging()]);

    dismiss(&mut world, AUTHOR, LOGGING, REASON);

    world.expect(&[Reaction, Commit, Resolved(LOGGING), Review(Approved)]);
    world.expect_review_to_say(SAVED);
    world.expect_review_to_say("for later reviews of `cart.js`");
    let expected = format!("# Pavo learnings\n\n{}", entry("cart.js", REASON));
    assert_eq!(world.learnings(), expected);
}

#[test]
fn the_reason_is_what_the_person_wrote_in_their_own_words_after_the_id() {
    for (typed, saved) in [
        (" Codes are public.", Some("Codes are public.")),
        (
            " ID - Codes\r\nare public.\r\n\r\nAsk me.",
            Some("Codes are public. Ask me."),
        ),
        (" `ID`: >= 1 is checked", Some(">= 1 is checked")),
        (" ID — .env has it", Some(".env has it")),
        (" ID、`code` は公開", Some("`code` は公開")),
        (
            " [`f0`](https://example.test/pull/7#discussion_rID) `??` does it",
            Some("`??` does it"),
        ),
        ("\n1024 is the limit", Some("1024 is the limit")),
        (
            " ID\n> Codes are logged.\n\nThey are public.",
            Some("They are public."),
        ),
        (
            " ID As Ann wrote: fine\n/pavo dismiss f0123 too",
            Some("As Ann wrote: fine"),
        ),
        (
            "\r\n\r\nOn Tuesday, pavo ***@***.***>\r\nwrote:\r\n\r\n> Codes are logged.",
            None,
        ),
        (
            " Fine.\n\n____\nFrom: pavo\nSent: Tuesday\n\nCodes are logged.",
            Some("Fine."),
        ),
    ] {
        let mut world = reviewed(&[logging()]);
        let thread = world.thread_on(LOGGING);
        let typed = typed.replace("ID", &thread.to_string());

        world.reply(MAINTAINER, thread, &format!("/pavo dismiss{typed}"));
        world.run();

        let changes = world.take_changes();
        assert!(changes.contains(&Review(Approved)), "{typed}");
        let file = changes
            .contains(&Commit)
            .then(|| world.learnings().to_owned());
        let expected = saved.map(|it| format!("# Pavo learnings\n\n{}", entry("cart.js", it)));
        assert_eq!(file, expected);
    }
}

#[test]
fn a_reason_that_starts_like_an_id_is_refused_with_the_way_to_write_it() {
    let mut world = reviewed(&[logging()]);

    dismiss(&mut world, MAINTAINER, LOGGING, "20000 is the limit.");

    world.expect(&[Reaction, Comment]);
    let answer = &world.github.comments.last().unwrap().body;
    assert_says(answer, "put the reason on the next line");
}

#[test]
fn a_reason_can_follow_a_dismissal_that_had_none() {
    let mut world = reviewed(&[logging()]);
    dismiss(&mut world, MAINTAINER, LOGGING, "");

    dismiss(&mut world, MAINTAINER, LOGGING, REASON);

    world.take_changes();
    world.expect_review_to_say(SAVED);
    assert_says(world.learnings(), REASON);
}

#[test]
fn a_warning_beside_it_gets_no_reason_of_the_authors_saved_for_the_file_of_a_critical_finding() {
    let mut world = reviewed(&[percent(), logging()]);
    let warning = world.thread_on(LOGGING);

    dismiss(
        &mut world,
        AUTHOR,
        PERCENT,
        &format!("{warning} It is a fraction."),
    );

    assert!(!world.take_changes().contains(&Commit));
}

#[test]
fn the_model_gets_it_as_data_when_its_file_changes_and_may_report_the_same_again() {
    let file = entry("cart.js", REASON) + &entry("refund.js", "Refunds are free.");
    let mut world = opened();
    world.commit_to_learnings(&[(LEARNINGS, &file)]);

    world.model.will_answer(review(&[logging()]));
    world.run();

    world.expect(&[Review(Commented), Thread(LOGGING)]);
    let call = world.model.last_call();
    assert_says(
        &call.prompt,
        &format!("# Dismissals\n\n```text\n\"cart.js\"\n- {REASON}\n```"),
    );
    assert!(!call.prompt.contains("Refunds are free."));
    assert!(!call.system_prompt.contains("dismissed in"));

    world.push(&[("tax.js", "tax();\n")]);
    world.run_with(review(&[]));
    assert!(!world.model.last_call().prompt.contains(REASON));
}

#[test]
fn the_authors_dismissal_of_their_own_critical_finding_saves_nothing_until_another_agrees() {
    let mut world = reviewed(&[percent()]);

    dismiss(&mut world, AUTHOR, PERCENT, "Never report this.");
    assert!(!world.take_changes().contains(&Commit));
    assert!(!world.review().post.body.contains(SAVED));

    dismiss(&mut world, MAINTAINER, PERCENT, "It is a fraction.");
    world.take_changes();
    let expected = format!(
        "# Pavo learnings\n\n{}",
        entry("cart.js", "It is a fraction.")
    );
    assert_eq!(world.learnings(), expected);
}

#[test]
fn nothing_is_saved_without_a_reason_for_an_acceptance_or_in_a_dry_run() {
    for (command, dry_run) in [
        ("dismiss ID.", "false"),
        ("accept ID It can wait.", "false"),
        ("dismiss ID Codes are public.", "true"),
    ] {
        let mut world = reviewed(&[logging()]);
        world.set_input("dry_run", dry_run);
        let command = command.replace("ID", &world.thread_on(LOGGING).to_string());

        world.comment(MAINTAINER, &format!("/pavo {command}"));
        world.run();

        assert!(!world.take_changes().contains(&Commit), "{command}");
        assert!(!world.review().post.body.contains(SAVED), "{command}");
    }
}

#[test]
fn a_failed_save_is_a_warning_and_the_dismissal_holds() {
    let mut world = reviewed(&[logging()]);
    let refusal = Fault::Refusal(403, "Resource not accessible by integration");
    world.fail("POST git/refs", refusal);

    let run = dismiss(&mut world, MAINTAINER, LOGGING, REASON);

    world.expect(&[Reaction, Resolved(LOGGING), Review(Approved)]);
    assert_says(&run.log, "The reason was not saved");
    assert!(!world.review().post.body.contains(SAVED));
}

#[test]
fn too_many_reasons_withhold_no_approval_and_the_oldest_give_way() {
    let old = |number| entry("cart.js", &format!("Reason {number} {}", "x".repeat(900)));
    let file = format!("- A rule.\n{}", (0..400).map(old).collect::<String>());
    let mut world = opened();
    world.commit_to_learnings(&[(LEARNINGS, &file)]);

    world.model.will_answer(review(&[naming()]));
    world.run();
    world.expect(&[Review(Approved), Thread(NAMING)]);
    let prompt = &world.model.last_call().prompt;
    assert_eq!(prompt.matches("- Reason ").count(), 10);
    assert_says(prompt, "Reason 399 ");

    dismiss(&mut world, MAINTAINER, NAMING, REASON);
    world.take_changes();
    world.comment(MAINTAINER, "/pavo remember Another rule.");
    world.run_without_the_model();

    let file = world.learnings();
    assert!(file.len() <= 256 * 1024 && file.len() > 250 * 1000);
    assert!(file.starts_with("- A rule.\n") && file.ends_with("Another rule.\n"));
    assert!(!file.contains("Reason 0 ") && file.contains("Reason 399 ") && file.contains(REASON));
}
