//! What the model has been shown, file by file, and so what a review has still to pay for.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    push_within,
    work::{Subject, Work},
};
use crate::{
    base::{error::Result, limits::local as limits, text::digest},
    domain::{
        diff::{
            Diff, File, Status,
            delta::{Delta, FileDelta},
        },
        ids::CommitId,
        ledger::{Doubts, Kind, Meta, PathSet},
        privacy,
        receipts::{Receipt, WhyOwed},
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StoredReceipts {
    /// The most recently used is last.
    files: Vec<SeenFile>,
    rounds: Vec<Rounds>,
}

/// One file's diff, of which the model was shown all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeenFile {
    /// A digest of those under which it was reviewed. Under others, it counts for nothing.
    settings: String,
    /// The one that had it last.
    pub branch: String,
    pub path: String,
    pub blob: String,
    /// git has no copy of uncommitted work, and so could not give it again.
    patch: String,
    /// The model could not judge it, so it waits for the user's word.
    is_unjudged: bool,
}

/// The runs of one command on one base. A file that leaves the change between two of them is taken
/// back, while another scope may well have fewer files.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Rounds {
    key: String,
    branch: String,
    /// Those that the model has reviewed.
    trees: Vec<CommitId>,
    /// The keys of the last one's files.
    files: Vec<String>,
}

/// What earlier reviews have left of one, in the terms of a pull request's passes.
#[derive(Default)]
pub struct Progress {
    /// Empty for a first review.
    pub passes: Vec<Meta>,
    /// The files of the last round.
    pub earlier_patch: String,
    /// What no receipt covers.
    pub delta: Delta,
}

/// The receipts that hold under some settings, as far as they are of one change's paths.
struct Seen<'a> {
    by_path: HashMap<&'a str, Vec<(&'a SeenFile, File<'a>)>>,
}

impl StoredReceipts {
    pub fn files(&self) -> &[SeenFile] {
        &self.files
    }

    pub fn progress(&self, work: &Work, settings: &str) -> Result<Progress> {
        let subject = work.subject;
        let key = Rounds::key(subject, settings);
        let rounds = self.rounds.iter().find(|rounds| rounds.key == key);
        let last_files: HashSet<_> = rounds.iter().flat_map(|it| &it.files).collect();
        let last_files = self
            .files
            .iter()
            .filter(|it| last_files.contains(&it.key()));
        let last_files = last_files.filter(|it| it.may_be_quoted());
        let earlier_patch: String = last_files.map(|file| file.patch.as_str()).collect();

        let earlier = Diff::parse(&earlier_patch)?;
        let mut delta = Delta::between(&earlier, &work.reviewed);
        let trees = rounds.map_or(&[][..], |rounds| &rounds.trees);
        let is_new_tree = !trees.contains(&subject.tree);
        // A new file that is no source may just have become untracked again.
        let may_be_private =
            |file: &File| file.status == Status::Added && !privacy::is_source(&file.path);
        delta
            .reverted
            .retain(|path| is_new_tree && !earlier.file(path).is_some_and(may_be_private));

        let former_paths: HashMap<_, _> =
            delta.moved.iter().map(|(then, now)| (now, then)).collect();
        let seen = self.seen(work, settings, delta.moved.keys())?;
        let mut unjudged = Vec::new();
        let mut changes = HashMap::new();
        for file in &work.reviewed.files {
            let whole = work.wider_file(&file.path);
            if let Some(receipt) = seen.covering(file).or_else(|| seen.covering(whole?)) {
                unjudged.extend(receipt.is_unjudged.then_some(file.path.as_str()));
                continue;
            }
            let former_path = former_paths.get(&file.path).map(|path| path.as_str());
            let change = seen.since_nearest(file, whole, former_path, &subject.branch);
            let change = change.unwrap_or_else(|| FileDelta::of_entered(file));
            changes.insert(file.path.clone(), change);
        }

        let is_all_new = changes.len() == work.reviewed.files.len()
            && changes.values().all(|change| change.is_new_file);
        if is_all_new && rounds.is_none() {
            return Ok(Progress::default());
        }
        Ok(Progress {
            passes: passes(trees, &unjudged),
            delta: Delta {
                files: changes,
                ..delta
            },
            earlier_patch,
        })
    }

    fn seen<'a, 'p>(
        &'a self,
        work: &Work,
        settings: &str,
        former_paths: impl Iterator<Item = &'p String>,
    ) -> Result<Seen<'a>> {
        let former_paths: HashSet<_> = former_paths.collect();
        let mut by_path: HashMap<_, Vec<_>> = HashMap::new();
        for receipt in self.files.iter().rev() {
            let path = &receipt.path;
            let is_wanted = work.file(path).is_some() || former_paths.contains(path);
            if receipt.settings == settings && is_wanted {
                let file = Diff::parse(&receipt.patch)?.files.pop();
                let of_path = by_path.entry(path.as_str()).or_default();
                of_path.extend(file.map(|file| (receipt, file)));
            }
        }
        Ok(Seen { by_path })
    }

    /// `receipts` are those of the reviewed files after a pass.
    pub(super) fn add(&mut self, work: &Work, settings: &str, receipts: &[Receipt]) -> Result<()> {
        let receipt_of = |file: &File, patch: &str, is_unjudged| SeenFile {
            settings: settings.to_owned(),
            branch: work.subject.branch.clone(),
            path: file.path.clone(),
            blob: file.head_blob().to_owned(),
            patch: patch[file.span.clone()].to_owned(),
            is_unjudged,
        };
        let mut shown = Vec::new();
        let mut doubted = HashSet::new();
        for (file, receipt) in work.reviewed.files.iter().zip(receipts) {
            match receipt.cause() {
                _ if *receipt == Receipt::Exempt => {}
                // With these it was shown, and showing it again would not help.
                cause @ (None
                | Some(WhyOwed::LongLines | WhyOwed::Undecodable | WhyOwed::Unjudged)) => {
                    let is_unjudged = cause == Some(WhyOwed::Unjudged);
                    shown.push(receipt_of(file, work.reviewed_patch, is_unjudged));
                }
                Some(WhyOwed::Doubted) => {
                    doubted.insert((file.path.as_str(), file.head_blob()));
                }
                Some(_) => {}
            }
        }
        // No earlier answer clears a doubt about the very same file.
        self.files
            .retain(|it| !doubted.contains(&(&it.path, &it.blob)));
        self.add_round(work.subject, settings, &shown);
        let mut in_use = shown.len();
        self.renew(shown);

        // Steps that add up to all of the branch's change are kept as that, which outlasts a
        // rebase.
        if !work.subject.is_whole() {
            let seen = self.seen(work, settings, [].into_iter())?;
            let whole = work.whole().files.iter().filter_map(|file| {
                let is_unjudged = seen.covering(file)?.is_unjudged;
                Some(receipt_of(file, work.whole_patch, is_unjudged))
            });
            let whole: Vec<_> = whole.collect();
            in_use += whole.len();
            self.renew(whole);
        }
        self.drop_oldest(in_use);
        Ok(())
    }

    fn add_round(&mut self, subject: &Subject, settings: &str, files: &[SeenFile]) {
        let key = Rounds::key(subject, settings);
        let earlier = self.rounds.extract_if(.., |it| it.key == key).next();
        let mut trees = earlier.map(|rounds| rounds.trees).unwrap_or_default();
        trees.retain(|tree| *tree != subject.tree);
        push_within(&mut trees, subject.tree.clone(), limits::ROUNDS);
        let rounds = Rounds {
            key,
            branch: subject.branch.clone(),
            trees,
            files: files.iter().map(SeenFile::key).collect(),
        };
        push_within(&mut self.rounds, rounds, limits::ROUNDS);
    }

    fn renew(&mut self, files: Vec<SeenFile>) {
        let keys: HashSet<_> = files.iter().map(SeenFile::key).collect();
        self.files.retain(|file| !keys.contains(&file.key()));
        self.files.extend(files);
    }

    /// The newest `in_use` stay, however large they are.
    fn drop_oldest(&mut self, in_use: usize) {
        let mut bytes = 0;
        let mut versions: HashMap<_, usize> = HashMap::new();
        let mut newest_first = std::mem::take(&mut self.files).into_iter().rev();
        self.files.extend(newest_first.by_ref().take(in_use));
        for file in newest_first {
            let count = versions.entry((file.branch.clone(), file.path.clone()));
            let count = count.and_modify(|count| *count += 1).or_insert(1);
            if *count < limits::VERSIONS && bytes + file.patch.len() <= limits::RECEIPT_BYTES {
                bytes += file.patch.len();
                self.files.push(file);
            }
        }
        self.files.reverse();
    }

    pub(super) fn has_reviewed(&self, work: &Work) -> bool {
        let is_in_work = |seen: &SeenFile| {
            let file = work.file(&seen.path);
            file.is_some_and(|file| file.head_blob() == seen.blob)
        };
        let mut branches = self.rounds.iter().map(|rounds| &rounds.branch);
        branches.contains(&work.subject.branch) || self.files.iter().any(is_in_work)
    }

    pub(super) fn prune(
        &mut self,
        branches: &HashSet<String>,
        is_held: impl Fn(&SeenFile) -> bool,
    ) {
        self.rounds.retain(|it| branches.contains(&it.branch));
        self.files
            .retain(|file| branches.contains(&file.branch) || is_held(file));
    }
}

impl SeenFile {
    /// The user may have named or staged it once, and mean it to stay on the machine from now on.
    fn may_be_quoted(&self) -> bool {
        !privacy::is_file_of_secrets(&self.path, &self.patch)
    }

    fn key(&self) -> String {
        digest(&[&self.settings, &self.patch], 16)
    }
}

impl Rounds {
    fn key(subject: &Subject, settings: &str) -> String {
        let source = format!("{:?}", subject.source);
        let paths = subject.paths.join("\0");
        let parts = [
            &subject.branch,
            &source,
            subject.base.as_str(),
            &paths,
            settings,
        ];
        digest(&parts, 16)
    }
}

impl<'a> Seen<'a> {
    /// The newest first.
    fn of(&self, path: &str) -> &[(&'a SeenFile, File<'a>)] {
        self.by_path.get(path).map_or(&[], Vec::as_slice)
    }

    /// A receipt for the same edits, on any base, or the last of several that lead to them.
    fn covering(&self, file: &File) -> Option<&'a SeenFile> {
        let seen = self.of(&file.path);
        let mut same = seen.iter();
        let same = same.find(|(_, then)| FileDelta::between(then, file).is_none());
        same.map(|(receipt, _)| *receipt)
            .or_else(|| self.last_step_to(file))
    }

    /// As when each commit of a branch was reviewed by itself.
    fn last_step_to(&self, file: &File) -> Option<&'a SeenFile> {
        let (start, end) = ends_of(file)?;
        let seen = self.of(&file.path).iter();
        let judged = seen.filter(|(receipt, _)| !receipt.is_unjudged);
        let mut steps: Vec<_> = judged
            .filter_map(|(receipt, then)| Some((ends_of(then)?, *receipt)))
            .collect();
        let mut reached = vec![start];
        while let Some(at) = steps
            .iter()
            .position(|((from, _), _)| reached.contains(from))
        {
            let ((_, to), receipt) = steps.swap_remove(at);
            if to == end {
                return Some(receipt);
            }
            reached.push(to);
        }
        None
    }

    /// What is new in `file` since the version that is most like it, unless none is of the same
    /// work. `whole` is the same file in the branch's diff, of which a receipt may be too.
    fn since_nearest(
        &self,
        file: &File,
        whole: Option<&File>,
        former_path: Option<&str>,
        branch: &str,
    ) -> Option<FileDelta> {
        let paths = file.paths().chain(former_path).unique();
        let judged = paths.flat_map(|path| self.of(path));
        let judged = judged.filter(|(receipt, _)| !receipt.is_unjudged && receipt.may_be_quoted());
        let pairs = judged.cartesian_product([file].into_iter().chain(whole));
        let compared = pairs.filter_map(|((receipt, then), now)| {
            let change = FileDelta::between(then, now)?;
            let is_next_round = receipt.branch == branch && then.base_blob() == now.base_blob();
            let keeps_most = change.dropped.len() * 2 < then.edits().count();
            (is_next_round || keeps_most).then_some((then, change))
        });
        let size = |change: &FileDelta| change.new_lines.len() + change.dropped.len();
        let (then, mut nearest) = compared.min_by_key(|(_, change)| size(change))?;
        // The two diffs have other bases, and so number their deleted lines differently.
        nearest.new_lines = FileDelta::between(then, file)?.new_lines;
        Some(nearest)
    }
}

/// A file's blob and its mode.
type BlobAndMode<'a> = (&'a str, &'a str);

/// What a diff makes of a file, and from what. `None` if its ids do not say it all.
fn ends_of<'a>(file: &File<'a>) -> Option<(BlobAndMode<'a>, BlobAndMode<'a>)> {
    let mode_before = match file.status {
        Status::Added => "",
        Status::Modified => file.old_mode.unwrap_or(file.mode),
        Status::Deleted | Status::Renamed => return None,
    };
    let ends = (
        (file.base_blob(), mode_before),
        (file.head_blob(), file.mode),
    );
    (!file.head_blob().is_empty()).then_some(ends)
}

/// One for each round, by which passes are numbered, and a last that carries the doubts.
fn passes(trees: &[CommitId], unjudged: &[&str]) -> Vec<Meta> {
    let pass = |kind, head: &CommitId| Meta {
        version: Meta::VERSION,
        kind,
        head: head.clone(),
        ..Meta::default()
    };
    let last = Meta {
        doubts: Doubts {
            unjudged: !unjudged.is_empty(),
            ..Doubts::default()
        },
        doubted: PathSet::of(unjudged),
        ..pass(Kind::Restate, &CommitId::default())
    };
    let rounds = trees.iter().map(|tree| pass(Kind::Pass, tree));
    rounds.chain([last]).collect()
}
