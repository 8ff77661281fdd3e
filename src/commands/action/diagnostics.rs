//! Collects what other tools have said of the head: SARIF files, and failed checks.
//!
//! These never decide a verdict, so one that cannot be read costs a warning and not the review.

use futures_util::future::join;
use itertools::Itertools;

use super::job::Job;
use crate::{
    adapters::git::Repo,
    base::{
        error::Result,
        limits::{LOGGED_PATHS, diagnostics as limits},
        paths,
        text::markdown::{code, codes},
    },
    domain::{
        diagnostics::{Checkout, FailedCheck, sarif::Log},
        diff::Diff,
        ids::CommitId,
        request::Request,
        settings::{Globs, list},
        snapshot::Change,
    },
    host::{Host, effect::FileOnDisk},
};

const WILDCARDS: [char; 3] = ['*', '?', '{'];

#[derive(Default)]
pub struct Reports {
    /// Each with the path of its file.
    logs: Vec<(String, Log)>,
    failed_checks: Vec<FailedCheck>,
}

impl Reports {
    /// Nothing, unless the prompt for `request` would show them.
    pub async fn read(job: &Job<'_>, request: &Request, head: &CommitId) -> Self {
        let is_shown = match request {
            Request::Review { .. } => true,
            Request::Reply(question) => !question.is_in_a_thread(),
            Request::Accept(_) | Request::Status { .. } | Request::Fix(_) => false,
        };
        if !is_shown {
            return Self::default();
        }
        let (logs, failed_checks) = join(read_logs(job), job.github.failed_checks(head)).await;
        Self {
            logs,
            failed_checks,
        }
    }

    pub async fn add_to(self, change: &mut Change, job: &Job<'_>, repo: Repo<'_>) -> Result<()> {
        change.failed_checks = self.failed_checks;
        if self.logs.is_empty() {
            return Ok(());
        }
        let diff = Diff::parse(&change.patch)?;
        let files = repo.list_files(&change.head).await?;
        let checkout = Checkout {
            files: files.iter().map(String::as_str).collect(),
            workspace: &job.action.workspace,
        };
        for (path, log) in &self.logs {
            let found = log.on_change(&diff, path, &checkout);
            change.diagnostics.extend(found.diagnostics);
            if !found.unplaced.is_empty() {
                job.host().warn(&format!(
                    "Input `diagnostics`: the results of {} for {} are not used, because Pavo \
                     cannot tell whether a changed file of that name is meant. Have the tool write \
                     paths from the repository's root.",
                    code(path),
                    codes(&Vec::from_iter(found.unplaced), LOGGED_PATHS)
                ));
            }
        }

        let count = change.diagnostics.len();
        if count > limits::RESULTS {
            change
                .diagnostics
                .sort_by_key(|result| result.level.raw() != "error");
            change.diagnostics.truncate(limits::RESULTS);
            job.host().warn(&format!(
                "The model is told of {} of the {count} diagnostics on changed lines, errors first.",
                limits::RESULTS
            ));
        }
        Ok(())
    }
}

async fn read_logs(job: &Job<'_>) -> Vec<(String, Log)> {
    let host = job.host();
    let entries = list::split(job.action.inputs.get("diagnostics").unwrap_or_default());
    let mut files = Vec::new();
    for entry in entries.into_iter().filter(|entry| !entry.is_empty()) {
        match find(host, &job.action.workspace, entry).await {
            Ok(found) if found.is_empty() => warn(host, entry, "no such file exists"),
            Ok(found) => files.extend(found),
            Err(error) => warn(host, entry, &error.message),
        }
    }

    let mut room = limits::BYTES;
    let mut logs = Vec::new();
    for (count, path) in files.iter().unique().enumerate() {
        if count == limits::FILES {
            warn(
                host,
                path,
                &format!("only the first {count} files are read"),
            );
            break;
        }
        match read_log(host, path, &mut room).await {
            Ok(log) => logs.push((path.clone(), log)),
            Err(problem) => warn(host, path, &problem),
        }
    }
    logs
}

/// `entry` is a file, a folder with SARIF files in it, or a path with wildcards.
async fn find(host: &Host, workspace: &str, entry: &str) -> Result<Vec<String>> {
    let entry = entry.replace('\\', "/");
    let Some(wildcard) = entry.find(WILDCARDS) else {
        let found = host.find_files(workspace, &entry).await?;
        let is_wanted = |file: &FileOnDisk| file.below.is_empty() || is_sarif(&file.below);
        return Ok(found
            .into_iter()
            .filter(is_wanted)
            .map(|file| file.path)
            .collect());
    };

    let (folder, pattern) = entry.split_at(entry[..wildcard].rfind('/').map_or(0, |at| at + 1));
    let mut globs = Globs::default();
    globs.add(vec![format!("/{pattern}")])?;
    let found = host.find_files(workspace, folder).await?.into_iter();
    Ok(found
        .filter(|file| globs.matches(&file.below))
        .map(|file| file.path)
        .collect())
}

/// Tools name their logs `x.sarif`, `x.sarif.json` or just `x.json`.
fn is_sarif(path: &str) -> bool {
    matches!(paths::extension(path).as_str(), "sarif" | "json")
}

/// `room` is how many bytes may still be read.
async fn read_log(host: &Host, path: &str, room: &mut usize) -> Result<Log, String> {
    let read = host.read_at_most(path, *room).await;
    let Some(text) = read.map_err(|error| error.message)? else {
        let megabytes = limits::MEGABYTES;
        return Err(format!("the files are over {megabytes} MB together"));
    };
    *room = room.saturating_sub(text.len());
    Log::parse(&text)
}

fn warn(host: &Host, name: &str, problem: &str) {
    let name = code(name);
    host.warn(&format!(
        "Input `diagnostics`: {name} is not used, because {problem}."
    ));
}
