//! One life: a pull request is opened, things happen to it in a seeded order, and it is mended.

mod jobs;
mod people;
mod pushes;

use std::{cell::RefCell, collections::BTreeMap, fmt, mem, rc::Rc};

use serde_json::Value;

use self::jobs::{Duty, Running};
use super::{
    author::Author,
    code::{Code, IGNORED_FOLDER, Line},
    dice::Dice,
    fixer::{Fixer, Fixing},
    oracle::{Oracle, Promise, Scene, Verdict, check_way_on},
    reviewer::{Reviewer, Sitting},
};
use crate::world::{AUTHOR, BOT, Call, Conclusion, MAINTAINER, Tree, World};

const STEPS: usize = 16;
/// How often people may have to do what the check says, where all is mended but is hard to review.
const REMEDIES: usize = 6;

pub struct Life {
    world: World,
    may_approve: bool,
    /// The change is too large for one run.
    has_parts: bool,
    settings: Settings,
    dice: Dice,
    author: Author,
    oracle: Oracle,
    model: Rc<RefCell<Model>>,
    /// Every head that the pull request has had.
    heads: Vec<String>,
    /// The jobs that wait for a runner or for the model.
    running: Vec<Running>,
    /// Counts what can take the ground from under a check or an approval, such as a push.
    upsets: usize,
    /// How many of those there had been when the newest job started that has made its first writes.
    answered_upsets: usize,
    /// The threads that were opened again, and of which no review has known yet.
    unanswered_reopenings: Vec<u64>,
    has_had_a_reopening: bool,
    story: Vec<String>,
    broken: Option<Promise>,
}

/// What `pavo.json` says.
#[derive(Clone, Copy, Debug)]
struct Settings {
    ignores_the_folder: bool,
    author_may_accept: bool,
}

/// What the world's model needs in order to answer.
struct Model {
    reviewer: Reviewer,
    fixer: Fixer,
    /// The truth about the files of every commit.
    codes: BTreeMap<Rc<Tree>, Code>,
    /// That of the job which is being stepped.
    sitting: Sitting,
}

/// A life that broke a promise.
pub struct Broken {
    pub seed: u64,
    pub promise: Promise,
    pub story: Vec<String>,
}

impl Model {
    fn answer(&mut self, call: &Call) -> Value {
        let Some(fixing) = &mut self.sitting.fixing else {
            let code = &self.codes[&call.files];
            if !call.prompt.contains("# Findings to fix") {
                return self.reviewer.answer(call, code, &mut self.sitting);
            }
            self.sitting.fixing = Some(Fixing {
                head: code.clone(),
                reviewed: Rc::clone(&call.files),
            });
            return self.fixer.answer(&call.prompt, code);
        };
        let code = self.fixer.code_of(&call.files, &fixing.head);
        // Only the last review of the fixes can become that of a commit.
        if mem::replace(&mut fixing.reviewed, Rc::clone(&call.files)) != call.files {
            self.sitting = Sitting {
                fixing: self.sitting.fixing.take(),
                ..Sitting::default()
            };
        }
        self.reviewer.answer(call, &code, &mut self.sitting)
    }
}

impl Life {
    pub fn live(seed: u64) -> Result<(), Broken> {
        let mut life = Self::new(seed);
        life.play();
        life.world.take_changes();
        match life.broken {
            Some(promise) => Err(Broken {
                seed,
                promise,
                story: mem::take(&mut life.story),
            }),
            None => Ok(()),
        }
    }

    fn new(seed: u64) -> Self {
        let model = Rc::new(RefCell::new(Model {
            reviewer: Reviewer {
                dice: Dice::new(seed * 3),
                is_at_its_best: false,
            },
            fixer: Fixer::new(seed),
            codes: BTreeMap::new(),
            sitting: Sitting::default(),
        }));
        let mut dice = Dice::new(seed * 3 + 1);
        let mut world = World::new();
        world.github.is_fork = dice.percent(10);
        world.github.is_draft = dice.percent(15);
        world.set_input("check_run", "true");
        world.set_input("max_parts", "2");
        // Without approvals to renew, more pushes are silent.
        let may_approve = dice.percent(70);
        world.set_input("approve", &may_approve.to_string());
        if dice.percent(25) {
            world.set_input("allow_bots", BOT);
        }

        let shared = Rc::clone(&model);
        world
            .model
            .improvise(move |call| shared.borrow_mut().answer(call));
        Self {
            world,
            may_approve,
            has_parts: dice.percent(8),
            settings: Settings {
                ignores_the_folder: dice.percent(70),
                author_may_accept: dice.percent(75),
            },
            dice,
            author: Author::new(seed * 3 + 2),
            oracle: Oracle::default(),
            model,
            heads: Vec::new(),
            running: Vec::new(),
            upsets: 0,
            answered_upsets: 0,
            unanswered_reopenings: Vec::new(),
            has_had_a_reopening: false,
            story: Vec::new(),
            broken: None,
        }
    }

    fn play(&mut self) {
        self.open();
        for _ in 0..STEPS {
            self.step();
            if self.broken.is_some() {
                return;
            }
        }
        self.end();
    }

    fn step(&mut self) {
        match self.dice.below(54) {
            0..=9 => self.push(),
            10 => self.push_as_bot(),
            11 => self.rebase(AUTHOR),
            12 => self.rebase(BOT),
            13..=14 => self.reset(),
            15 => self.revert(),
            16 => self.retarget(),
            17..=20 => self.settle(),
            21..=23 => self.reply(),
            24..=26 => self.reopen_a_thread(),
            27 => self.delete_a_thread(),
            28..=30 => self.accept_what_a_check_names(),
            31..=33 => self.toggle_the_label(),
            34..=35 => self.toggle_the_draft(),
            36 => self.change_a_setting(),
            37..=38 => self.enqueue(),
            39..=40 => self.command("/pavo"),
            41 => self.command("/pavo deep"),
            42..=43 => self.command("/pavo status"),
            44 => self.edit_a_review(),
            45..=49 => self.ask_for_a_fix(),
            _ => self.finish_a_running_job(),
        }
    }

    /// Whether what the pull request shows may be from before an upset.
    fn awaits_first_writes(&self) -> bool {
        self.answered_upsets < self.upsets
    }

    fn check(&mut self) {
        self.note(self.oracle.check_threads(&self.world));
        if !self.awaits_first_writes() {
            let github = &self.world.github;
            self.judge(github.check(), github.is_approved());
        }
    }

    fn judge(&mut self, check: Option<Conclusion>, is_approved: bool) {
        let github = &self.world.github;
        self.note(self.oracle.check_standing(&Scene {
            check,
            is_approved,
            is_fork: github.is_fork,
            is_pavos_own: self.is_pavos_own(),
            head: &self.reviewable(self.head()),
            base: &self.code_of(github.merge_base()),
        }));
    }

    /// Whether Pavo has committed, and no person since.
    fn is_pavos_own(&self) -> bool {
        let github = &self.world.github;
        let mut history = github.git.history(&github.head().id);
        let newest = history.find(|commit| commit.by != BOT);
        newest.is_some_and(|commit| commit.by == github.pavo)
    }

    fn note(&mut self, verdict: Verdict) {
        if let (Err((promise, evidence)), None) = (verdict, self.broken) {
            self.story
                .push(format!("{promise:?} is broken: {evidence}"));
            self.broken = Some(promise);
        }
    }

    /// With all fixed, the check succeeds, in the queue too, and Pavo approves if it may.
    fn end(&mut self) {
        self.finish_all_running_jobs();
        self.note(check_way_on(&self.world));
        self.model.borrow_mut().reviewer.is_at_its_best = true;
        self.world.github.labels.clear();
        self.oracle.words.skipped_by = None;
        self.world.github.is_draft = false;

        let mut code = self.head();
        self.author.mend_everything(&mut code);
        let has_binary = code.lines().any(Line::is_binary);
        self.world.push_tree(AUTHOR, code.tree());
        self.note_head(code, "The author mends everything".to_owned());
        self.run_at_once(self.duty_of_an_event());

        let is_fork = self.world.github.is_fork;
        if is_fork || has_binary || self.has_parts {
            for _ in 0..REMEDIES {
                self.follow_the_check();
            }
        }
        let queued = self.world.enqueue();
        self.run_at_once(Duty::Other);

        let github = &self.world.github;
        let is_approved = github.approved_commits() == [&github.head().id];
        let checks = [&github.head().id, &queued].map(|it| github.check_on(it));
        let succeeds = checks.map(|check| check.map(|it| it.conclusion));
        if is_approved != (self.may_approve && !is_fork)
            || succeeds != [Some(Conclusion::Success); 2]
        {
            let review = self.world.review().post.body.clone();
            self.note(Err((Promise::Ends, format!("{succeeds:?}\n{review}"))));
        }
    }

    fn follow_the_check(&mut self) {
        let github = &self.world.github;
        let check = github.check_on(&github.head().id).cloned();
        if check.as_ref().is_some_and(|it| it.conclusion.passes()) {
            return;
        }
        if !check.is_some_and(|check| self.accept_matters(&check, MAINTAINER)) {
            self.comment(MAINTAINER, "/pavo");
            self.run_at_once(Duty::Standing);
        }
    }

    /// Without what the team ignores.
    fn reviewable(&self, code: Code) -> Code {
        if self.settings.ignores_the_folder {
            code.without_folder(IGNORED_FOLDER)
        } else {
            code
        }
    }

    fn head(&self) -> Code {
        self.code_of(&self.world.github.head().id)
    }

    fn code_of(&self, commit: &str) -> Code {
        let files = &self.world.github.git.get(commit).tree;
        self.model.borrow().codes[files].clone()
    }
}

impl fmt::Display for Broken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Life {}:", self.seed)?;
        let mut lines = self.story.iter().enumerate();
        lines.try_for_each(|(number, line)| writeln!(f, "{number:3} {line}"))
    }
}
