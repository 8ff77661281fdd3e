//! Seeded lives of a clone: edits, commits, rebases, branches, tags, settings, upgrades, Ctrl-C and
//! a full disk, with reviews in every scope between them.
//!
//! The model never notices a bug twice, so only the ledger can make a second review fail. What is
//! expected comes from git, and from what the model has been shown and has said. A bug that has
//! reached the default branch, was held by no branch or was found on a full disk may count or not.
//!
//! `LOCAL_LIVES=1000` runs more of them, and `FIRST_LIFE=N` starts at another seed.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    thread,
};

use itertools::Itertools;

use serde_json::Value;

use crate::{
    dice::Dice,
    machine::{Machine, Run, Trouble, code, files_below, token},
};

const LIVES_IN_CI: u64 = 8;
const STEPS: usize = 60;
const FILES: [&str; 3] = ["a.js", "b.js", "c.js"];
const SECRETS: [&str; 4] = [".env", "kubeconfig", "dump.sql", "try.js"];

/// The working tree, the index and a commit, as `git diff` and `git show` take them.
#[derive(Clone, Copy)]
enum Tree {
    Working,
    Index,
    Head,
}

struct Scope {
    args: &'static str,
    base: String,
    tree: Tree,
    paths: &'static [&'static str],
}

struct Life {
    machine: Machine,
    dice: Dice,
    serial: u32,
    /// The flag with which reviews are run.
    model: &'static str,
    /// The bugs that the ledger must know,
    known: BTreeSet<u32>,
    /// and those that it is free to know or not: they have landed, were held nowhere, or were
    /// reported to a run that could save nothing.
    unsure: BTreeSet<u32>,
    dismissed: BTreeSet<u32>,
    /// Each file's diff that has been paid for, with the settings of that time.
    paid: BTreeSet<String>,
    has_lost_a_branch: bool,
    story: Vec<String>,
}

#[test]
fn no_life_loses_leaks_forgets_or_pays_twice() {
    let variable = |name| {
        env::var(name)
            .ok()
            .map(|it| it.parse().expect("it is a number"))
    };
    let first = variable("FIRST_LIFE").unwrap_or(0);
    for seed in first..first + variable("LOCAL_LIVES").unwrap_or(LIVES_IN_CI) {
        let mut life = Life::new(seed);
        for _ in 0..STEPS {
            life.step();
        }
    }
}

impl Drop for Life {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("{}", self.story.join("\n"));
        }
    }
}

impl Life {
    fn new(seed: u64) -> Self {
        let (long, short) = (code("a", 40), code("b", 12));
        let files = [
            ("a.js", &*long),
            ("b.js", &short),
            ("c.js", ""),
            (".env", "A=1\n"),
        ];
        let machine = Machine::with_main(&files);
        machine.commit(&[("c.js", "start();\n")]);
        Self {
            machine,
            dice: Dice::new(seed),
            serial: 0,
            model: "sonnet",
            known: BTreeSet::new(),
            unsure: BTreeSet::new(),
            dismissed: BTreeSet::new(),
            paid: BTreeSet::new(),
            has_lost_a_branch: false,
            story: vec![format!("Life {seed}:")],
        }
    }

    fn step(&mut self) {
        match self.dice.below(36) {
            0..4 => self.insert("bug", 1),
            4..7 => self.insert("code", 8),
            7 => self.remove_lines("bug("),
            8 => self.guard_a_bug(),
            9 => self.remove_lines("guard("),
            10 => self.plant_a_secret(),
            11 => self.git_with_a_file("add"),
            12..15 => self.commit(),
            15 => self.undo(),
            16 => self.move_the_base(),
            17 => self.rebase(),
            18 | 19 => self.change_branches(),
            20 => self.change_settings(),
            21 => self.git(&format!("tag v{}", self.story.len())),
            22 => self.fix(),
            23 => self.dismiss(),
            24..27 => self.push(),
            _ => self.review(),
        }
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        self.dice.pick(items).expect("there are some")
    }

    // What the user does.

    /// git refuses some of what a life tries, as it does with people.
    fn git(&mut self, line: &str) {
        let refused = self.machine.try_git(line).map_or(" (refused)", |_| "");
        self.story.push(format!("git {line}{refused}"));
    }

    fn git_with_a_file(&mut self, line: &str) {
        let path = self.pick(FILES);
        self.git(&format!("{line} {path}"));
    }

    fn insert(&mut self, name: &str, most: usize) {
        let path = self.pick(FILES);
        let lines = (0..=self.dice.below(most)).map(|_| {
            self.serial += 1;
            format!("{name}({});\n", self.serial)
        });
        let lines = lines.collect();
        self.insert_into(path, lines);
    }

    fn insert_into(&mut self, path: &str, added: String) {
        let text = self.machine.read(path);
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        let at = self.dice.below(lines.len() + 1);
        lines.insert(at, &added);
        self.machine.write(&[(path, &lines.concat())]);
        self.story.push(format!("{added:?} at {path}:{at}"));
    }

    fn remove_lines(&mut self, start: &str) {
        let path = self.pick(FILES);
        let text = self.machine.read(path);
        let kept = text
            .split_inclusive('\n')
            .filter(|it| !it.starts_with(start));
        self.machine.write(&[(path, &kept.collect::<String>())]);
        self.story.push(format!("remove {start} from {path}"));
    }

    fn guard_a_bug(&mut self) {
        let path = self.pick(FILES);
        if let Some(bug) = self.dice.pick(bugs_in(&self.machine.read(path))) {
            self.insert_into(path, format!("guard({bug});\n"));
        }
    }

    fn plant_a_secret(&mut self) {
        let path = self.pick(SECRETS);
        let token = token();
        let secret = if path == "try.js" { &token } else { "CANARY" };
        self.machine.write(&[(path, secret)]);
        self.story.push(format!("a secret in {path}"));
    }

    fn commit(&mut self) {
        let what = self.pick(["", " a.js b.js c.js", " --amend a.js b.js c.js"]);
        let is_on_main = self
            .machine
            .try_git("merge-base --is-ancestor HEAD origin/main");
        if is_on_main.is_err() || !what.contains("--amend") {
            self.git(&format!("commit --allow-empty --message More{what}"));
        }
    }

    fn undo(&mut self) {
        let source = self.pick(["HEAD", "HEAD~1", "origin/main"]);
        self.git_with_a_file(&format!("restore --source {source}"));
    }

    fn move_the_base(&mut self) {
        if self.dice.percent(25) {
            return self.git("push origin HEAD:main");
        }
        let path = self.pick(FILES);
        self.machine.git("fetch");
        let text = self.machine.git(&format!("show origin/main:{path}"));
        let added = format!("theirs({});\n{text}", self.story.len());
        self.machine
            .advance_main(&[(path, &(added.trim_end().to_owned() + "\n"))]);
        self.story.push(format!("a colleague edits {path}"));
    }

    fn rebase(&mut self) {
        self.git("commit --message More a.js b.js c.js");
        self.git("restore .env");
        self.git("rebase origin/main");
        let _ = self.machine.try_git("rebase --abort");
    }

    fn change_branches(&mut self) {
        let new = format!("branch{}", self.story.len());
        let branches = self
            .machine
            .git("branch --format=%(refname:short) --list work branch*");
        let other = self.pick(branches.lines());
        let line = self.pick([
            format!("switch --create {new}"),
            format!("switch --create {new} origin/main"),
            format!("switch {other}"),
            format!("branch --move {other} {new}"),
            format!("branch -D {other}"),
        ]);
        if line.starts_with("branch") {
            self.has_lost_a_branch = true;
            // Of what that branch had, only its files as they are now keep their receipts.
            self.paid.clear();
        }
        self.git(&line);
    }

    fn change_settings(&mut self) {
        if self.dice.percent(50) {
            self.model = self.pick(["sonnet", "opus"]);
        } else {
            self.machine.build += "+";
        }
        self.story.push(format!("now {}", self.settings()));
    }

    fn settings(&self) -> String {
        format!("{} {}", self.model, self.machine.build)
    }

    // What Pavo does.

    fn fix(&mut self) {
        let without_bugs =
            |life: &Self| FILES.map(|it| life.machine.read(it).replace("bug(", "fine("));
        let before = without_bugs(self);
        self.machine.trouble = self.trouble();
        self.story
            .push(format!("pavo fix {:?}", self.machine.trouble));
        self.machine.pavo("fix");
        assert_eq!(
            without_bugs(self),
            before,
            "A fix has changed something else."
        );
    }

    fn dismiss(&mut self) {
        let Some(finding) = self.dice.pick(self.machine.open_findings()) else {
            return;
        };
        let body = finding["body"].as_str().expect("it is text");
        let bug = body
            .split('`')
            .nth(1)
            .and_then(|number| number.parse().ok());
        let bug = bug.expect("it names its bug");
        self.story.push(format!("pavo dismiss bug {bug}"));
        let id = finding["id"].as_str().expect("it is text");
        self.machine.pavo(&format!("dismiss {id}")).passes();
        self.dismissed.insert(bug);
    }

    fn review(&mut self) {
        let start = self.machine.git("merge-base origin/main HEAD");
        let scope = |args, base: &str, tree, paths| Scope {
            args,
            base: base.to_owned(),
            tree,
            paths,
        };
        let scope = self.pick([
            scope("", &start, Tree::Working, &FILES),
            scope("", &start, Tree::Working, &FILES),
            scope("a.js", &start, Tree::Working, &FILES[..1]),
            scope("--staged", "HEAD", Tree::Index, &FILES),
            scope("--committed", &start, Tree::Head, &FILES),
            scope("--commit HEAD", "HEAD~1", Tree::Head, &FILES),
        ]);
        if self
            .machine
            .try_git(&format!("rev-parse {}", scope.base))
            .is_ok()
        {
            self.judge(&scope, "");
        }
    }

    fn push(&mut self) {
        let branch = self.machine.git("symbolic-ref HEAD");
        let unpushed = self.machine.git("rev-list HEAD --not --remotes");
        let Some(oldest) = unpushed.lines().last() else {
            return;
        };
        let scope = Scope {
            args: "--pushed",
            base: format!("{oldest}~1"),
            tree: Tree::Head,
            paths: &FILES,
        };
        let tags = self.machine.git("tag --merged HEAD --format=%(refname)");
        let line = |name| {
            format!(
                "{name} {} {name} 0\n",
                self.machine.git(&format!("rev-parse {name}"))
            )
        };
        let lines: String = tags.lines().chain([&*branch]).map(line).collect();
        if self.judge(&scope, &lines).status == 0 {
            self.git(&format!("push --force origin {branch}"));
        }
    }

    fn trouble(&mut self) -> Option<Trouble> {
        match self.dice.below(10) {
            0 => Some(Trouble::DiskFull),
            1 | 2 => Some(Trouble::InterruptedAfter(self.dice.below(70))),
            _ => None,
        }
    }

    // What must hold.

    /// Runs a review, again if it is interrupted, and holds it to every promise.
    fn judge(&mut self, scope: &Scope, stdin: &str) -> Run {
        self.note_what_may_be_pruned();
        self.machine.model.misses = &self.known | &self.unsure;
        let trouble = self.trouble();
        let mut run = self.run(scope, stdin, trouble);
        if run.status == 130 {
            let mut resumed = self.run(scope, stdin, None);
            resumed.calls.append(&mut run.calls);
            run = resumed;
        }
        let prompts = run.calls.iter().map(|call| &call.prompt);
        let mut looks = prompts.map(|prompt| prompt.split_once("# Further look").map(|it| it.1));
        assert!(looks.all_unique(), "One look was paid for twice.");
        self.check_nothing_is_paid_twice(scope, &run);

        let reported = run.calls.iter().flat_map(|call| call.reported.clone());
        let reported: BTreeSet<_> = reported.collect();
        self.check_verdict(scope, &run, &reported);
        if matches!(trouble, Some(Trouble::DiskFull)) {
            self.unsure.extend(reported);
            return run;
        }
        self.known.extend(reported);
        let diffs = scope
            .paths
            .iter()
            .map(|it| self.diff(&scope.base, scope.tree, it));
        self.paid.extend(diffs.collect::<Vec<_>>());

        let again = self.run(scope, stdin, None).for_free();
        assert_eq!((again.status, &again.stdout), (run.status, &run.stdout));
        run
    }

    fn run(&mut self, scope: &Scope, stdin: &str, trouble: Option<Trouble>) -> Run {
        self.story
            .push(format!("pavo review {} {trouble:?}", scope.args));
        let before = self.users_files();
        self.machine.trouble = trouble;
        self.machine.stdin = stdin.to_owned();
        let args = format!("--format json --model {} {}", self.model, scope.args);
        let run = self.machine.review(&args);

        assert!(
            self.users_files() == before,
            "A review has changed a file of the user's."
        );
        let has_leaked = run
            .calls
            .iter()
            .any(|it| it.within_reach.contains("CANARY"));
        assert!(!has_leaked, "A secret was within the model's reach.");
        run
    }

    fn check_verdict(&self, scope: &Scope, run: &Run, reported: &BTreeSet<u32>) {
        let said = run.said();
        assert!(run.status < 2, "{said}");
        let bugs = scope
            .paths
            .iter()
            .flat_map(|path| bugs_in(&self.text(scope.tree, path)));
        let bugs = &bugs.collect::<BTreeSet<_>>() - &self.dismissed;
        let is_known = |bug| reported.contains(bug) || self.known.contains(bug);
        if bugs.iter().any(is_known) {
            assert_eq!(run.status, 1, "One of {bugs:?} is known.\n{said}");
        }
        // Only the model can close a finding, and it is not asked about an empty change.
        let is_empty = said.contains("There are no changes to review");
        if !bugs
            .iter()
            .any(|bug| is_known(bug) || self.unsure.contains(bug))
            && !is_empty
        {
            assert_eq!(run.status, 0, "None of {bugs:?} is known.\n{said}");
        }

        let report: Value = serde_json::from_str(&run.stdout).expect("it is JSON");
        for finding in report["findings"].as_array().expect("it is a list") {
            if let Some(line) = finding["anchor"]["line"].as_u64() {
                let text = self.text(scope.tree, finding["path"].as_str().expect("it is text"));
                let there = text.lines().nth(line as usize - 1);
                assert_eq!(
                    there,
                    finding["code"][0].as_str(),
                    "A finding is not on its code."
                );
            }
        }
    }

    /// Neither the same edits, nor a part of a branch whose whole was reviewed as it is now.
    fn check_nothing_is_paid_twice(&self, scope: &Scope, run: &Run) {
        for path in run.calls.iter().flat_map(|call| call.files()) {
            let start = self
                .machine
                .git(&format!("merge-base origin/main {}", scope.base));
            for base in [&scope.base, &start] {
                let diff = self.diff(base, scope.tree, path);
                let is_paid = diff.contains('\n') && self.paid.contains(&diff);
                assert!(
                    !is_paid,
                    "{path} was paid for twice:\n{}",
                    run.calls[0].prompt
                );
            }
        }
    }

    /// A bug that has reached `main` is in nobody's change, and one that nothing holds is gone.
    fn note_what_may_be_pruned(&mut self) {
        let search = |places: &str| {
            let found = self.machine.try_git(&format!("grep -h ^bug( {places}"));
            bugs_in(&found.unwrap_or_default())
        };
        let branches = self
            .machine
            .git("branch --format=%(refname)")
            .replace('\n', " ");
        let held = &search(&branches) | &search("--");
        let landed = search("origin/main");
        let is_unsure =
            |bug: &u32| landed.contains(bug) || (self.has_lost_a_branch && !held.contains(bug));
        self.unsure.extend(self.known.extract_if(.., is_unsure));
    }

    fn text(&self, tree: Tree, path: &str) -> String {
        match tree {
            Tree::Working => self.machine.read(path),
            Tree::Index => self.machine.git(&format!("show :{path}")),
            Tree::Head => self.machine.git(&format!("show HEAD:{path}")),
        }
    }

    /// A file's edits with the line on each side, and the settings. It has no line numbers.
    fn diff(&self, base: &str, tree: Tree, path: &str) -> String {
        let ends = match tree {
            Tree::Working => base.to_owned(),
            Tree::Index => format!("--cached {base}"),
            Tree::Head => format!("{base} HEAD"),
        };
        let patch = self
            .machine
            .git(&format!("diff --unified=1 {ends} -- {path}"));
        let lines = patch
            .lines()
            .filter(|line| line.starts_with([' ', '+', '-']));
        lines.fold(self.settings(), |all, line| all + "\n" + line)
    }

    /// The bytes and the mode of every file of the clone, git's own included.
    fn users_files(&self) -> BTreeMap<PathBuf, (Vec<u8>, u32)> {
        let own = self.machine.cwd.join(".git/pavo");
        let files = files_below(&self.machine.cwd).into_iter();
        let contents = |path: PathBuf| {
            let mode = fs::metadata(&path).expect("it exists").permissions().mode();
            (path.clone(), (fs::read(path).expect("it exists"), mode))
        };
        files
            .filter(|path| !path.starts_with(&own))
            .map(contents)
            .collect()
    }
}

/// The numbers of the lines `bug(N);` that have no `guard(N);`.
fn bugs_in(text: &str) -> BTreeSet<u32> {
    let numbers = |name: &str| -> BTreeSet<u32> {
        let number = |line: &str| line.strip_prefix(name)?.strip_suffix(");")?.parse().ok();
        text.lines().filter_map(number).collect()
    };
    &numbers("bug(") - &numbers("guard(")
}
