//! What people do on the pull request's page, and to the settings.

use serde_json::json;

use super::{Life, jobs::Duty};
use crate::{
    lives::{
        code::{IGNORED_FOLDER, Severity},
        reviewer::defect_in,
        words::{Way, Word},
    },
    world::{AUTHOR, BOT, CheckRun, MAINTAINER, READER, SKIP_LABEL, Thread},
};

/// How the id of what only a person can judge starts.
const MATTER_PREFIX: &str = "f0";
const MATTER_DIGITS: usize = 14;

impl Life {
    pub(super) fn settle(&mut self) {
        let Some(thread) = self.pick_thread(|it| it.resolved_by.is_none()) else {
            return;
        };
        let id = thread.id();
        let command = ["accept", "dismiss"].get(self.dice.below(4));
        if let Some(command) = command {
            let by = self.pick_login([AUTHOR, MAINTAINER]);
            self.oracle.words.add(word_on(&thread, by, Way::Command));
            self.comment(by, &format!("/pavo {command} {id}"));
            self.run_at_once(Duty::Other);
        } else {
            // Another workflow can have Pavo's own login, and could then undo a reopening unseen.
            let is_reopened = self.unanswered_reopenings.contains(&id);
            let bot = if is_reopened {
                BOT
            } else {
                self.world.github.pavo
            };
            let by = self.pick_login([AUTHOR, AUTHOR, MAINTAINER, BOT, bot]);
            self.oracle.words.add(word_on(&thread, by, Way::Resolve));
            self.world.resolve(by, id);
            self.story
                .push(format!("The {by} resolves {}", name_of(&thread)));
        }
    }

    pub(super) fn reply(&mut self) {
        let Some(thread) = self.pick_thread(|_| true) else {
            return;
        };
        let by = self.pick_login([AUTHOR, MAINTAINER]);
        self.world.reply(by, thread.id(), "This is no problem now.");
        self.story
            .push(format!("The {by} replies in {}", name_of(&thread)));
        self.run(Duty::Reply(word_on(&thread, by, Way::Argument)));
    }

    pub(super) fn ask_for_a_fix(&mut self) {
        let one = self.pick_thread(|it| it.resolved_by.is_none());
        let one = one.filter(|_| self.dice.percent(30));
        let id = one.map(|it| it.id().to_string()).unwrap_or_default();
        let by = self.pick_login([AUTHOR, MAINTAINER]);
        self.comment(by, &format!("/pavo fix {id}"));
        self.run(Duty::Other);
    }

    pub(super) fn reopen_a_thread(&mut self) {
        if let Some(thread) = self.pick_thread(|it| it.resolved_by.is_some()) {
            self.world.unresolve(MAINTAINER, thread.id());
            self.unanswered_reopenings.push(thread.id());
            self.has_had_a_reopening = true;
            self.oracle
                .note_reopening(&word_on(&thread, MAINTAINER, Way::Resolve));
            self.upset(format!("The maintainer reopens {}", name_of(&thread)));
        }
    }

    /// Nothing could know of an objection that is deleted before a review has answered it.
    pub(super) fn delete_a_thread(&mut self) {
        let spared = self.unanswered_reopenings.clone();
        if let Some(thread) = self.pick_thread(|it| !spared.contains(&it.id())) {
            self.world.delete_thread(thread.id());
            self.story
                .push(format!("Someone deletes {}", name_of(&thread)));
        }
    }

    /// Once its thread is deleted, a reopening is known only from a review that can be believed.
    pub(super) fn edit_a_review(&mut self) {
        if self.has_had_a_reopening {
            return;
        }
        let reviews = self.world.github.reviews.iter_mut();
        if let Some(review) = self
            .dice
            .pick(reviews.filter(|it| !it.post.body.is_empty()))
        {
            let post = &mut review.post;
            post.edit(AUTHOR, &format!("Noted.\n\n{}", post.body));
            self.story
                .push(format!("The author edits review {}", post.id));
        }
    }

    /// Now and then, it is the check of an earlier head.
    pub(super) fn accept_what_a_check_names(&mut self) {
        let checks = self.world.github.checks.iter().rev();
        let naming =
            checks.filter(|it| self.heads.contains(&it.commit) && !matters_in(it).is_empty());
        if let Some(check) = self.dice.pick(naming.take(2)).cloned() {
            let by = self.pick_login([AUTHOR, MAINTAINER]);
            self.accept_matters(&check, by);
        }
    }

    /// Returns whether the check names any.
    pub(super) fn accept_matters(&mut self, check: &CheckRun, by: &'static str) -> bool {
        let ids = matters_in(check).join(" ");
        if ids.is_empty() {
            return false;
        }
        self.oracle
            .note_acceptance(&self.code_of(&check.commit), by);
        self.comment(by, &format!("/pavo accept {ids}"));
        self.run_at_once(Duty::Other);
        true
    }

    pub(super) fn toggle_the_label(&mut self) {
        let by = self.pick_login([MAINTAINER, MAINTAINER, AUTHOR, AUTHOR, READER, BOT]);
        if self.oracle.words.skipped_by.take().is_some() {
            self.world.unlabel(by, SKIP_LABEL);
            self.upset(format!("The {by} takes the label off"));
        } else {
            self.world.label(by, SKIP_LABEL);
            self.oracle.words.skipped_by = Some(by);
            self.story.push(format!("The {by} sets the label"));
        }
        self.run(self.duty_of_an_event());
    }

    pub(super) fn toggle_the_draft(&mut self) {
        if self.world.github.is_draft {
            self.world.mark_ready();
            self.story.push("The author marks it as ready".to_owned());
            self.run(self.duty_of_an_event());
        } else {
            self.world.github.is_draft = true;
            self.story.push("The author makes it a draft".to_owned());
        }
    }

    /// A job keeps the settings with which it started, so none may be at work.
    pub(super) fn change_a_setting(&mut self) {
        self.finish_all_running_jobs();
        if self.dice.percent(60) {
            self.settings.ignores_the_folder ^= true;
        } else {
            self.settings.author_may_accept ^= true;
        }
        self.save_settings();
        self.note_what_is_ignored();
    }

    pub(super) fn save_settings(&mut self) {
        let settings = self.settings;
        let json = json!({
            "ignore": Vec::from_iter(settings.ignores_the_folder.then_some(IGNORED_FOLDER)),
            "author_may_accept": if settings.author_may_accept { "critical" } else { "nothing" },
        });
        self.world
            .commit_to_main(&[(".github/pavo.json", &json.to_string())]);
        self.oracle.words.author_counts = settings.author_may_accept && !self.world.github.is_fork;
        self.upset(format!("{settings:?}"));
    }

    /// The queue's check is judged as if it were the head's.
    pub(super) fn enqueue(&mut self) {
        let commit = self.world.enqueue();
        self.story.push("It is queued".to_owned());
        self.run_at_once(Duty::Other);
        let check = self.world.github.check_on(&commit).map(|it| it.conclusion);
        self.story.push(format!("  The queue gets {check:?}"));
        self.judge(check, false);
    }

    pub(super) fn command(&mut self, command: &str) {
        self.comment(MAINTAINER, command);
        self.run(Duty::Standing);
    }

    pub(super) fn comment(&mut self, by: &'static str, body: &str) {
        self.world.comment(by, body);
        self.story.push(format!("The {by} comments {body}"));
    }

    fn pick_thread(&mut self, is_wanted: impl Fn(&&Thread) -> bool) -> Option<Thread> {
        let threads = self.world.github.threads.iter();
        self.dice.pick(threads.filter(is_wanted)).cloned()
    }

    fn pick_login<const N: usize>(&mut self, logins: [&'static str; N]) -> &'static str {
        logins[self.dice.below(N)]
    }
}

fn word_on(thread: &Thread, by: &'static str, way: Way) -> Word {
    let comment = &thread.posts[0].body;
    let severity = if comment.starts_with('🔴') {
        Severity::Critical
    } else {
        Severity::Warning
    };
    Word {
        thread: thread.id(),
        defect: defect_in(comment).expect("every finding has its tag"),
        severity,
        by,
        way,
    }
}

fn name_of(thread: &Thread) -> String {
    let Word {
        defect, severity, ..
    } = word_on(thread, AUTHOR, Way::Command);
    format!("{} (defect {defect}, {severity:?})", thread.id())
}

/// The ids in a check's remedy that are not those of findings.
fn matters_in(check: &CheckRun) -> Vec<&str> {
    let remedy = check.summary.lines().next().unwrap_or_default();
    let words = remedy.split([' ', '`']);
    words
        .filter(|word| word.starts_with(MATTER_PREFIX) && word.len() == MATTER_DIGITS)
        .collect()
}
