//! One life: a pull request is opened, things happen to it in a seeded order, and it is mended.

mod jobs;
mod people;

use std::{cell::RefCell, collections::BTreeMap, fmt, mem, rc::Rc};

use self::jobs::Running;
use super::{
    author::Author,
    code::Code,
    dice::Dice,
    oracle::{Oracle, Promise, Scene, Verdict},
    reviewer::{Reviewer, Sitting},
};
use crate::world::{AUTHOR, BOT, Conclusion, World};

const STEPS: usize = 12;

pub struct Life {
    world: World,
    may_approve: bool,
    author_may_settle: bool,
    dice: Dice,
    author: Author,
    oracle: Oracle,
    model: Rc<RefCell<Model>>,
    /// Every head that the pull request has had.
    heads: Vec<String>,
    /// The jobs whose model is still at work.
    running: Vec<Running>,
    /// Counts the pushes and the retargetings.
    changes: usize,
    /// The newest of those whose job has ended.
    answered_change: usize,
    story: Vec<String>,
}

/// What the world's model needs in order to answer.
struct Model {
    reviewer: Reviewer,
    /// The code of every commit.
    commits: BTreeMap<String, Code>,
    /// That of the job which is being stepped.
    sitting: Sitting,
}

/// A life that broke a promise.
pub struct Broken {
    pub seed: u64,
    pub promise: Promise,
    pub story: Vec<String>,
}

impl Life {
    pub fn live(seed: u64) -> Result<(), Broken> {
        let mut life = Self::new(seed);
        let verdict = life.play();
        life.world.take_changes();
        verdict.map_err(|(promise, evidence)| {
            life.story
                .push(format!("{promise:?} is broken: {evidence}"));
            Broken {
                seed,
                promise,
                story: mem::take(&mut life.story),
            }
        })
    }

    fn new(seed: u64) -> Self {
        let model = Rc::new(RefCell::new(Model {
            reviewer: Reviewer {
                dice: Dice::new(seed * 3),
                is_at_its_best: false,
            },
            commits: BTreeMap::new(),
            sitting: Sitting::default(),
        }));
        let mut world = World::new();
        world.set_input("check_run", "true");
        // Without approvals to renew, more pushes are silent.
        let may_approve = !seed.is_multiple_of(3);
        world.set_input("approve", &may_approve.to_string());
        let author_may_settle = !seed.is_multiple_of(4);
        if !author_may_settle {
            world.set_input("author_may_accept", "nothing");
        }
        let shared = Rc::clone(&model);
        world.model.improvise(move |call| {
            let model = &mut *shared.borrow_mut();
            let code = &model.commits[&call.commit];
            model
                .reviewer
                .answer(&call.prompt, code, &mut model.sitting)
        });
        Self {
            world,
            may_approve,
            author_may_settle,
            dice: Dice::new(seed * 3 + 1),
            author: Author::new(seed * 3 + 2),
            oracle: Oracle::default(),
            model,
            heads: Vec::new(),
            running: Vec::new(),
            changes: 0,
            answered_change: 0,
            story: Vec::new(),
        }
    }

    fn play(&mut self) -> Verdict {
        self.open();
        self.check()?;
        for _ in 0..STEPS {
            self.step();
            self.check()?;
        }
        while !self.running.is_empty() {
            self.finish_a_running_job();
            self.check()?;
        }
        self.end()
    }

    fn step(&mut self) {
        match self.dice.below(26) {
            0..=8 => self.push(),
            9 => self.push_as_bot(),
            10 => self.rebase(AUTHOR),
            11 => self.rebase(BOT),
            12..=13 => self.reset(),
            14 => self.retarget(),
            15..=17 => self.settle(),
            18 => self.command("/pavo"),
            19..=20 => self.command("/pavo deep"),
            21..=22 => self.command("/pavo status"),
            _ => self.finish_a_running_job(),
        }
    }

    fn check(&self) -> Verdict {
        self.oracle.check_threads(&self.world)?;
        // After a reset or a retargeting, what the head shows is from before, until its run ends.
        if self.answered_change < self.changes {
            return Ok(());
        }
        self.oracle.check_standing(&Scene {
            world: &self.world,
            head: &self.head(),
            base: &self.code_of(self.world.github.merge_base()),
        })
    }

    /// With all fixed, the push succeeds, and is approved if Pavo may.
    fn end(&mut self) -> Verdict {
        self.model.borrow_mut().reviewer.is_at_its_best = true;
        let mut code = self.head();
        self.author.mend_everything(&mut code);
        self.world.push_tree(AUTHOR, code.tree());
        self.note_head(code, "The author mends everything".to_owned());
        let job = self.start(self.changes);
        self.finish(job);
        self.check()?;

        let github = &self.world.github;
        let is_approved = github.approved_commits() == [&github.head().id];
        if is_approved == self.may_approve && github.check() == Some(Conclusion::Success) {
            return Ok(());
        }
        Err((Promise::Ends, self.world.review().post.body.clone()))
    }
}

impl fmt::Display for Broken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Life {}:", self.seed)?;
        let mut lines = self.story.iter().enumerate();
        lines.try_for_each(|(number, line)| writeln!(f, "{number:3} {line}"))
    }
}
