//! Reads the files of guidance whose paths are known before any is read.

use std::collections::BTreeSet;

use super::{
    conventions,
    repo::{Repo, TreeEntry},
    room::CONTEXT_FILE,
};
use crate::{
    base::{error::Result, paths},
    domain::{document::Document, ids::CommitId, learnings, settings::SETTINGS_FILE},
};

const OWN_FILES: [&str; 3] = [SETTINGS_FILE, CONTEXT_FILE, learnings::PATH];

#[derive(Default)]
pub struct StandardFiles {
    pub settings: Option<String>,
    pub context: Option<String>,
    pub learnings: Option<String>,
    pub manifests: Vec<Document>,
    pub conventions: Vec<TreeEntry>,
    /// Those of Pavo's own files that are links to outside the repository.
    pub outside: Vec<String>,
}

impl StandardFiles {
    pub async fn read(repo: Repo<'_>, commit: &CommitId, changed: &[&str]) -> Result<Self> {
        let above_changes = changed.iter().flat_map(|path| paths::folders(path));
        let folders: BTreeSet<_> = above_changes.chain([""]).collect();
        let in_each_folder = |name| {
            folders
                .iter()
                .filter_map(move |folder| paths::join(folder, name))
        };

        let mut convention_paths = conventions::AT_THE_ROOT.map(str::to_owned).to_vec();
        convention_paths.extend(conventions::IN_FOLDERS.into_iter().flat_map(in_each_folder));
        let convention_count = convention_paths.len();

        // All in one list, because each reading starts a process.
        let mut all_paths = convention_paths;
        all_paths.extend(OWN_FILES.map(str::to_owned));
        all_paths.extend(in_each_folder("package.json"));
        let mut entries = repo.read(commit, all_paths).await?;
        let others = entries.split_off(convention_count);

        let mut found = Self {
            conventions: entries,
            ..Self::default()
        };
        for entry in others {
            found.file(entry);
        }
        Ok(found)
    }

    /// A link to the outside is an error in Pavo's own files. In others it is none of its business.
    fn file(&mut self, entry: TreeEntry) {
        let path = entry.path.clone();
        let own_file = match path.as_str() {
            SETTINGS_FILE => &mut self.settings,
            CONTEXT_FILE => &mut self.context,
            learnings::PATH => &mut self.learnings,
            _ => return self.manifests.extend(entry.into_file()),
        };
        match entry.into_document() {
            Ok(file) => *own_file = file.map(|file| file.text),
            Err(_) => self.outside.push(path),
        }
    }
}

/// Where these files are, from the folder to which they apply.
pub fn places() -> impl Iterator<Item = &'static str> {
    let conventions = conventions::AT_THE_ROOT.into_iter();
    conventions.chain(conventions::IN_FOLDERS).chain(OWN_FILES)
}

/// Whether a file at this path is guidance, whatever the settings say.
pub fn is_always_guidance(path: &str) -> bool {
    let is_convention = conventions::AT_THE_ROOT.contains(&path)
        || conventions::IN_FOLDERS.contains(&paths::name(path));
    is_convention || OWN_FILES.contains(&path)
}
