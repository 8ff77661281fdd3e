//! Whether a job names Pavo by a commit, which nobody can move.

use super::workflow::{PavoJob, Used};
use crate::{base::text::shell_word, commands::checkup::Checked, domain::ids::CommitId};

/// A line for each step that uses Pavo. `own_commit` is that of this command line, if it is known.
pub fn check(job: &PavoJob, own_commit: Option<&CommitId>) -> Vec<Checked> {
    let check_one = |Used {
                         owner, revision, ..
                     }| {
        let problem = match CommitId::parse(revision) {
            Some(commit) if commit.is_whole() => {
                return Checked::Fine(format!("{owner}/pavo is pinned to {commit}."));
            }
            None if !matches!(revision, "" | "<sha>") => {
                "so whatever is pushed there runs with your secrets"
            }
            Some(_) | None => "which GitHub cannot find",
        };
        let example = match own_commit {
            Some(commit) => format!("this Pavo's:\n{commit}"),
            None => {
                let url = format!("https://github.com/{owner}/pavo");
                format!(
                    "the one that this prints:\ngit ls-remote {} main",
                    shell_word(&url)
                )
            }
        };
        Checked::Wrong(format!(
            "In {job}, Pavo is used as `@{revision}`, {problem}. After the `@`, write the whole id \
             of a commit of Pavo, such as {example}"
        ))
    };
    job.uses().map(check_one).collect()
}
