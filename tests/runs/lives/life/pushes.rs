//! What people and bots do to the branches. Each event then gets its job.

use std::rc::Rc;

use super::{Life, jobs::Duty};
use crate::{
    lives::{
        author::is_own,
        code::{Code, IGNORED_FOLDER},
    },
    world::{AUTHOR, BOT, MAIN},
};

/// The default branch has only the settings, so that they are never part of the change.
const DEVELOP: &str = "develop";
/// The branch on which the pull request is stacked at first.
const PARENT: &str = "parent";

impl Life {
    pub(super) fn open(&mut self) {
        let mut code = Code::default();
        for path in ["src/old.js", "dist/vendor.js"] {
            code.files
                .insert(path.to_owned(), self.author.sound_lines(10));
        }
        self.branch_off(MAIN, DEVELOP, &code);
        code.files
            .insert("parent.js".to_owned(), self.author.sound_lines(3));
        self.branch_off(DEVELOP, PARENT, &code);
        self.world.github.target = PARENT;
        self.save_settings();

        let mut edits = vec![
            self.author.add_file(&mut code),
            self.author.add_defect(&mut code).unwrap_or_default(),
        ];
        if self.has_parts {
            edits.extend([(); 3].map(|()| self.author.add_large_file(&mut code)));
        }
        self.world.open_tree(code.tree());
        let github = &self.world.github;
        let kind = format!("fork: {}, draft: {}", github.is_fork, github.is_draft);
        let event = format!("The author opens it ({kind}) and {}", edits.join(", "));
        self.note_head(code, event);
        self.run(self.duty_of_an_event());
    }

    pub(super) fn push(&mut self) {
        let mut code = self.head();
        let count = 1 + self.dice.below(2);
        let edits: Vec<_> = (0..count).map(|_| self.author.edit(&mut code)).collect();
        self.world.push_tree(AUTHOR, code.tree());
        self.note_head(code, format!("The author {}", edits.join(", ")));
        self.run(self.duty_of_an_event());
    }

    pub(super) fn push_as_bot(&mut self) {
        let mut code = self.head();
        let edit = self.author.edit(&mut code);
        self.world.push_tree(BOT, code.tree());
        self.note_head(code, format!("A bot {edit}"));
        self.run(self.duty_of_an_event());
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
        self.run(self.duty_of_an_event());
    }

    pub(super) fn reset(&mut self) {
        let Some((number, commit)) = self.pick_an_earlier_head() else {
            return;
        };
        let left = self.head();
        self.world.reset_to(&commit);
        self.go_back(
            &left,
            &commit,
            format!("The author resets to head {number}"),
        );
    }

    /// Like a reset, but with a new commit.
    pub(super) fn revert(&mut self) {
        let Some((number, commit)) = self.pick_an_earlier_head() else {
            return;
        };
        let left = self.head();
        self.world.push_tree(AUTHOR, self.code_of(&commit).tree());
        self.go_back(
            &left,
            &commit,
            format!("The author reverts to head {number}"),
        );
    }

    fn pick_an_earlier_head(&mut self) -> Option<(usize, String)> {
        let head = &self.world.github.head().id;
        let heads = self.heads.iter().cloned().enumerate();
        self.dice.pick(heads.filter(|(_, it)| it != head))
    }

    /// The code has gone from `left` to that of `commit`.
    fn go_back(&mut self, left: &Code, commit: &str, event: String) {
        let marker = format!("\"sha\":\"{commit}\"");
        let mut reviews = self.world.github.reviews.iter();
        let was_reviewed = reviews.any(|review| review.post.body.contains(&marker));

        self.note_head(self.code_of(commit), event);
        let head = self.reviewable(self.head());
        self.oracle.note_reset(left, &head, was_reviewed);
        self.run(self.duty_of_an_event());
    }

    pub(super) fn retarget(&mut self) {
        let target = if self.world.github.target == DEVELOP {
            PARENT
        } else {
            DEVELOP
        };
        self.world.retarget(target);
        self.upset(format!("The author retargets it to {target}"));
        self.run(self.duty_of_an_event());
    }

    /// The job of a fork's own event cannot write.
    pub(super) fn duty_of_an_event(&self) -> Duty {
        if self.world.github.is_fork {
            Duty::Other
        } else {
            Duty::Standing
        }
    }

    pub(super) fn note_head(&mut self, code: Code, event: String) {
        let id = self.world.github.head().id.clone();
        self.upset(format!("Head {}: {event}", self.heads.len()));
        self.oracle.note_push(&code);
        self.heads.push(id);
        self.note_code(code);
        self.note_what_is_ignored();
    }

    pub(super) fn note_what_is_ignored(&mut self) {
        if self.settings.ignores_the_folder {
            self.oracle.note_ignored(&self.head(), IGNORED_FOLDER);
        }
    }

    pub(super) fn upset(&mut self, event: String) {
        self.upsets += 1;
        self.story.push(event);
    }

    fn branch_off(&mut self, from: &str, branch: &str, code: &Code) {
        let git = &mut self.world.github.git;
        let start = git.tip(from).expect("the branch exists").id.clone();
        git.point(branch, &start);
        self.commit_to(branch, code);
    }

    fn commit_to(&mut self, branch: &str, code: &Code) {
        let git = &mut self.world.github.git;
        git.commit(AUTHOR, branch, "Other work", code.tree());
        self.note_code(code.clone());
    }

    fn note_code(&self, code: Code) {
        let files = Rc::new(code.tree());
        self.model.borrow_mut().codes.insert(files, code);
    }
}
