//! One life: a pull request is opened, things happen to it in a seeded order, and it is mended.

use std::{cell::RefCell, collections::BTreeMap, fmt, mem, rc::Rc};

use super::{
    author::Author,
    code::Code,
    dice::Dice,
    oracle::{Oracle, Promise, Scene, Verdict},
    reviewer::{Reviewer, Sitting, defect_in},
};
use crate::{
    shop::POST_REVIEW,
    world::{AUTHOR, BOT, Conclusion, Fault, Job, MAIN, MAINTAINER, World},
};

const STEPS: usize = 12;
/// The branch on which the pull request is stacked at first.
const PARENT: &str = "parent";

pub struct Life {
    world: World,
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

struct Running {
    job: Job,
    sitting: Sitting,
    /// The line of the story that started it.
    cause: usize,
    /// The push or the retargeting that started it, or 0.
    change: usize,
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
        match self.dice.below(24) {
            0..=8 => self.push(),
            9 => self.push_as_bot(),
            10 => self.rebase(AUTHOR),
            11 => self.rebase(BOT),
            12..=13 => self.reset(),
            14 => self.retarget(),
            15..=17 => self.settle(),
            18 => self.command("/pavo"),
            19..=20 => self.command("/pavo deep"),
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

    /// With all fixed, the push is approved.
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
        if is_approved && github.check() == Some(Conclusion::Success) {
            return Ok(());
        }
        Err((Promise::Ends, self.world.review().post.body.clone()))
    }
}

/// What people do.
impl Life {
    fn open(&mut self) {
        let mut code = Code::default();
        for path in ["src/old.js", "dist/vendor.js"] {
            code.files
                .insert(path.to_owned(), self.author.sound_lines(10));
        }
        self.commit_to(MAIN, &code);
        code.files
            .insert("parent.js".to_owned(), self.author.sound_lines(3));
        self.commit_to(PARENT, &code);
        self.world.github.target = PARENT;

        let edits = [
            self.author.add_file(&mut code),
            self.author.add_defect(&mut code).unwrap_or_default(),
        ];
        self.world.open_tree(code.tree());
        self.note_head(
            code,
            format!("The author opens it and {}", edits.join(", ")),
        );
        self.run(self.changes);
    }

    fn push(&mut self) {
        let mut code = self.head();
        let count = 1 + self.dice.below(2);
        let edits: Vec<_> = (0..count).map(|_| self.author.edit(&mut code)).collect();
        self.world.push_tree(AUTHOR, code.tree());
        self.note_head(code, format!("The author {}", edits.join(", ")));
        self.run(self.changes);
    }

    fn push_as_bot(&mut self) {
        let mut code = self.head();
        let edit = self.author.add_line(&mut code);
        self.world.push_tree(BOT, code.tree());
        self.note_head(code, format!("A bot {edit}"));
        self.run(self.changes);
    }

    /// The base gains a file, and the branch is put on top of that.
    fn rebase(&mut self, by: &'static str) {
        let mut base = self.code_of(&self.world.github.base().id);
        let path = format!("other/{}.js", self.story.len());
        base.files.insert(path, self.author.sound_lines(2));
        self.commit_to(self.world.github.target, &base);

        let mut code = self.head();
        let others = base
            .files
            .into_iter()
            .filter(|(path, _)| !path.starts_with(['s', 'd']));
        code.files.extend(others);
        self.world.force_push_tree(by, code.tree());
        self.note_head(code, format!("{by} rebases"));
        self.run(self.changes);
    }

    fn reset(&mut self) {
        let head = self.world.github.head().id.clone();
        let others = self.heads.iter().enumerate().filter(|(_, it)| **it != head);
        let Some((number, commit)) = self.dice.pick(others) else {
            return;
        };
        let commit = commit.clone();
        let marker = format!("\"sha\":\"{commit}\"");
        let mut reviews = self.world.github.reviews.iter();
        let was_reviewed = reviews.any(|review| review.post.body.contains(&marker));
        let left = self.head();

        self.world.reset_to(&commit);
        let event = format!("The author resets to head {number}");
        self.note_head(self.code_of(&commit), event);
        self.oracle.note_reset(&left, &self.head(), was_reviewed);
        self.run(self.changes);
    }

    fn retarget(&mut self) {
        let target = if self.world.github.target == MAIN {
            PARENT
        } else {
            MAIN
        };
        self.world.retarget(target);
        self.changes += 1;
        self.story
            .push(format!("The author retargets it to {target}"));
        self.run(self.changes);
    }

    fn settle(&mut self) {
        let open = self
            .world
            .github
            .threads
            .iter()
            .filter(|it| it.resolved_by.is_none());
        let Some(thread) = self.dice.pick(open).cloned() else {
            return;
        };
        let comment = &thread.posts[0];
        self.oracle.note_settling(&comment.body);
        if self.dice.percent(50) {
            self.world.resolve(MAINTAINER, comment.id);
            self.story
                .push(format!("A maintainer resolves {}", comment.id));
        } else {
            self.command(&format!("/pavo accept {}", comment.id));
        }
    }

    fn command(&mut self, command: &str) {
        self.world.comment(MAINTAINER, command);
        self.story.push(format!("A maintainer comments {command}"));
        self.run(0);
    }

    fn commit_to(&mut self, branch: &str, code: &Code) {
        let git = &mut self.world.github.git;
        if git.tip(branch).is_none() {
            let main = git.tip(MAIN).expect("it is the first branch").id.clone();
            git.point(branch, &main);
        }
        git.commit(branch, "Other work", code.tree());
        let id = git.tip(branch).expect("it has a commit").id.clone();
        self.model.borrow_mut().commits.insert(id, code.clone());
    }

    fn note_head(&mut self, code: Code, event: String) {
        let id = self.world.github.head().id.clone();
        self.story
            .push(format!("Head {}: {event}", self.heads.len()));
        self.changes += 1;
        self.oracle.note_push(&code);
        self.heads.push(id.clone());
        self.model.borrow_mut().commits.insert(id, code);
    }

    fn head(&self) -> Code {
        self.code_of(&self.world.github.head().id)
    }

    fn code_of(&self, commit: &str) -> Code {
        self.model.borrow().commits[commit].clone()
    }
}

/// What becomes of the job for the latest event. `change` is as in [`Running`].
impl Life {
    fn run(&mut self, change: usize) {
        let luck = self.dice.below(100);
        if luck < 5 {
            self.world.model.will_fail(401);
        }
        let job = self.start(change);
        self.world.model.forget_script();

        match luck {
            5..10 => {
                let refusal = Fault::Refusal(403, "Resource not accessible by integration");
                self.world.fail(POST_REVIEW, refusal).until_healed();
                self.finish(job);
                self.world.heal();
            }
            10..13 if !job.job.has_ended() => self.story.push("  Its job is cancelled".to_owned()),
            13..35 if !job.job.has_ended() => {
                self.story.push("  Its job takes long".to_owned());
                self.running.push(job);
            }
            _ => self.finish(job),
        }
    }

    fn start(&mut self, change: usize) -> Running {
        let job = self.world.run_until(|trace| trace.model_calls > 0);
        Running {
            job,
            sitting: mem::take(&mut self.model.borrow_mut().sitting),
            cause: self.story.len() - 1,
            change,
        }
    }

    fn finish_a_running_job(&mut self) {
        if let Some(at) = self.dice.pick(0..self.running.len()) {
            let job = self.running.remove(at);
            self.finish(job);
        }
    }

    fn finish(&mut self, running: Running) {
        self.model.borrow_mut().sitting = running.sitting;
        let threads_before = self.world.github.threads.len();
        let run = self.world.step_to_the_end(running.job);
        let sitting = mem::take(&mut self.model.borrow_mut().sitting);

        let reported: Vec<_> = sitting.reports.iter().map(|it| it.defect).collect();
        let threads = &self.world.github.threads[threads_before..];
        let threads: Vec<_> = threads
            .iter()
            .map(|it| (it.id(), defect_in(&it.posts[0].body)))
            .collect();
        self.story.push(format!(
            "  The job of line {} ends ({:?}). Reported: {reported:?}, undecided: {:?}. Threads: {threads:?}. {:?}",
            running.cause,
            run.outcome.error.as_ref().map(|error| error.code),
            sitting.undecided,
            self.world.take_changes(),
        ));
        self.answered_change = self.answered_change.max(running.change);
        if run.outcome.error.is_none() {
            self.oracle.note_job(sitting, &self.head());
            if running.change == self.changes {
                self.oracle.note_answered_push();
            }
        }
    }
}

impl fmt::Display for Broken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Life {}:", self.seed)?;
        let mut lines = self.story.iter().enumerate();
        lines.try_for_each(|(number, line)| writeln!(f, "{number:3} {line}"))
    }
}
