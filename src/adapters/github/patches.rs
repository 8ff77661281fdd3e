//! Finds the comments for which GitHub refused a review. It does not say which, but its own
//! patches may show it: they can differ from git's, and a very large file has none.
//! <https://github.com/QwenLM/qwen-code/pull/6711>

use std::collections::{HashMap, HashSet};

use super::client::GitHub;
use crate::{
    base::{json::Loose, limits::github as limits},
    domain::{diff::File, pull::Pull},
    review::plan::PlannedComment,
};

/// GitHub's patches of some of the files of a pull request.
#[derive(Default)]
struct Patches {
    by_path: HashMap<String, String>,
    /// The list was read to its end, so a file that is not here is not in the change.
    is_complete: bool,
}

impl GitHub {
    /// Those of `comments` that lie outside GitHub's patches of the current head.
    pub(super) async fn misplaced<'c>(
        &self,
        pull: &Pull,
        comments: &'c [PlannedComment],
    ) -> Vec<&'c PlannedComment> {
        let paths = comments
            .iter()
            .map(|comment| comment.path.as_str())
            .collect();
        let patches = self.patches(pull, &paths).await;
        comments
            .iter()
            .filter(|comment| patches.rule_out(comment))
            .collect()
    }

    /// This is only a hint, so a page that fails ends the search and not the run.
    async fn patches(&self, pull: &Pull, paths: &HashSet<&str>) -> Patches {
        let mut patches = Patches::default();
        for page in 1..=limits::FILE_PAGES {
            let path = format!(
                "pulls/{}/files?per_page={}&page={page}",
                pull.number,
                limits::PAGE_ITEMS
            );
            let Ok(files) = self.get(&path).await else {
                break;
            };
            for file in files.items() {
                let name = file["filename"].text();
                if paths.contains(name) {
                    let patch = || file["patch"].text().to_owned();
                    patches.by_path.entry(name.to_owned()).or_insert_with(patch);
                }
            }
            patches.is_complete = files.items().count() < limits::PAGE_ITEMS;
            if patches.is_complete || patches.by_path.len() == paths.len() {
                break;
            }
        }
        patches
    }
}

impl Patches {
    /// Whether these show that GitHub has no place for the comment.
    fn rule_out(&self, comment: &PlannedComment) -> bool {
        let Some(patch) = self.by_path.get(&comment.path) else {
            return self.is_complete;
        };
        match (comment.anchor, File::from_hunks(patch)) {
            (Some(anchor), Ok(file)) => !anchor.is_in(&file),
            _ => false,
        }
    }
}
