//! What people and bots do to the pull request. Each event then gets its job.

use super::Life;
use crate::{
    lives::{author::is_own, code::Code},
    world::{AUTHOR, BOT, MAIN, MAINTAINER},
};

/// The branch on which the pull request is stacked at first.
const PARENT: &str = "parent";

impl Life {
    pub(super) fn open(&mut self) {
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

    pub(super) fn push(&mut self) {
        let mut code = self.head();
        let count = 1 + self.dice.below(2);
        let edits: Vec<_> = (0..count).map(|_| self.author.edit(&mut code)).collect();
        self.world.push_tree(AUTHOR, code.tree());
        self.note_head(code, format!("The author {}", edits.join(", ")));
        self.run(self.changes);
    }

    pub(super) fn push_as_bot(&mut self) {
        let mut code = self.head();
        let edit = self.author.add_line(&mut code);
        self.world.push_tree(BOT, code.tree());
        self.note_head(code, format!("A bot {edit}"));
        self.run(self.changes);
    }

    /// The base gains a file, and the branch is put on top of that.
    pub(super) fn rebase(&mut self, by: &'static str) {
        let mut base = self.code_of(&self.world.github.base().id);
        let path = format!("other/{}.js", self.story.len());
        base.files.insert(path, self.author.sound_lines(2));
        self.commit_to(self.world.github.target, &base);

        let mut code = self.head();
        let others = base.files.into_iter().filter(|(path, _)| !is_own(path));
        code.files.extend(others);
        self.world.force_push_tree(by, code.tree());
        self.note_head(code, format!("{by} rebases"));
        self.run(self.changes);
    }

    pub(super) fn reset(&mut self) {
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

    pub(super) fn retarget(&mut self) {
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

    pub(super) fn settle(&mut self) {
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
        let by = self.dice.pick([AUTHOR, MAINTAINER]).expect("there are two");
        if by != AUTHOR || self.author_may_settle {
            self.oracle.note_settling(&comment.body);
        }
        match self.dice.below(4) {
            0 => self.command_by(by, &format!("/pavo accept {}", comment.id)),
            1 => self.command_by(by, &format!("/pavo dismiss {}", comment.id)),
            _ => {
                self.world.resolve(by, comment.id);
                self.story.push(format!("The {by} resolves {}", comment.id));
            }
        }
    }

    pub(super) fn command(&mut self, command: &str) {
        self.command_by(MAINTAINER, command);
    }

    fn command_by(&mut self, by: &'static str, command: &str) {
        self.world.comment(by, command);
        self.story.push(format!("The {by} comments {command}"));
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

    pub(super) fn note_head(&mut self, code: Code, event: String) {
        let id = self.world.github.head().id.clone();
        self.story
            .push(format!("Head {}: {event}", self.heads.len()));
        self.changes += 1;
        self.oracle.note_push(&code);
        self.heads.push(id.clone());
        self.model.borrow_mut().commits.insert(id, code);
    }

    pub(super) fn head(&self) -> Code {
        self.code_of(&self.world.github.head().id)
    }

    pub(super) fn code_of(&self, commit: &str) -> Code {
        self.model.borrow().commits[commit].clone()
    }
}
