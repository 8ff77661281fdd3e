//! Branches and files through the REST API, by which Pavo saves a learning.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Change, GitHub, MAIN, Request, refusal::Refusal, request::text};
use crate::world::git::{Commit, blob_id};

impl GitHub {
    pub(super) fn list_commits(&self, request: &Request) -> Result<Value, Refusal> {
        let tip = self.tip_of(request.parameter("sha").unwrap_or(MAIN))?;
        let newest = self.git.history(&tip.id).take(request.page_size());
        Ok(newest
            .map(|commit| json!({ "sha": commit.id, "commit": { "message": commit.message } }))
            .collect())
    }

    pub(super) fn create_branch(&mut self, body: &Value) -> Result<(), Refusal> {
        let branch = branch_of(text(&body["ref"]));
        if self.git.tip(branch).is_some() {
            return Err(Refusal::Invalid("Reference already exists"));
        }
        self.git.point(branch, text(&body["sha"]));
        Ok(())
    }

    pub(super) fn get_file(&self, path: &str, request: &Request) -> Result<Value, Refusal> {
        let revision = request.parameter("ref").unwrap_or(MAIN);
        let commit = if self.git.has(revision) {
            revision
        } else {
            &self.tip_of(revision)?.id
        };
        let file = self.git.file(commit, path).ok_or(Refusal::NotFound)?;
        let content = BASE64_STANDARD.encode(file);
        Ok(json!({ "sha": blob_id(file), "size": file.len(), "content": content }))
    }

    pub(super) fn put_file(&mut self, path: &str, body: &Value) -> Result<(), Refusal> {
        let branch = text(&body["branch"]);
        let mut tree = self.tip_of(branch)?.tree.clone();
        // The writer must name the blob that it replaces, and none for a new file.
        let current_blob = tree.get(path).map(|file| blob_id(file));
        if body["sha"].as_str() != current_blob.as_deref() {
            return Err(Refusal::Invalid("The file does not match \"sha\""));
        }

        let bytes = BASE64_STANDARD.decode(text(&body["content"]));
        let file = String::from_utf8(bytes.expect("the content is Base64"));
        tree.insert(path.to_owned(), file.expect("the file is text"));
        self.git.commit(branch, text(&body["message"]), tree);
        self.note(self.pavo, Change::Commit);
        Ok(())
    }

    fn tip_of(&self, reference: &str) -> Result<&Commit, Refusal> {
        self.git.tip(branch_of(reference)).ok_or(Refusal::NotFound)
    }
}

fn branch_of(reference: &str) -> &str {
    reference.trim_start_matches("refs/heads/")
}
