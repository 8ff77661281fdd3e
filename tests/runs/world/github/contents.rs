//! Branches and their files, by which Pavo saves a learning and commits a fix.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Change, GitHub, MAIN, Request, refusal::Refusal, request::text};
use crate::world::git::{Commit, Tree, blob_id};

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
        let mut tree = self.tip_of(branch)?.files();
        // The writer must name the blob that it replaces, and none for a new file.
        let current_blob = tree.get(path).map(|file| blob_id(file));
        if body["sha"].as_str() != current_blob.as_deref() {
            return Err(Refusal::Invalid("The file does not match \"sha\""));
        }

        tree.insert(path.to_owned(), decoded(&body["content"]));
        self.commit_as_pavo(branch, text(&body["message"]), tree);
        Ok(())
    }

    pub(super) fn get_branch(&self, branch: &str) -> Result<Value, Refusal> {
        self.tip_of(branch)?;
        Ok(json!({ "protected": self.restrictions.protects_every_branch }))
    }

    /// `createCommitOnBranch`. Returns the commit's id.
    pub(super) fn create_commit(&mut self, input: &Value) -> Result<&str, Refusal> {
        if self.restrictions.may_not_write_contents {
            return Err(Refusal::Forbidden);
        }
        let branch = text(&input["branch"]["branchName"]);
        let tip = self.tip_of(branch)?;
        if input["expectedHeadOid"] != tip.id {
            return Err(Refusal::Invalid(
                "Expected branch to point to another commit",
            ));
        }

        let mut tree = tip.files();
        let additions = input["fileChanges"]["additions"].as_array();
        for file in additions.expect("it is a list") {
            tree.insert(text(&file["path"]).to_owned(), decoded(&file["contents"]));
        }
        let [headline, body] = ["headline", "body"].map(|part| text(&input["message"][part]));
        self.commit_as_pavo(branch, &format!("{headline}\n\n{body}"), tree);
        Ok(&self.tip_of(branch)?.id)
    }

    fn commit_as_pavo(&mut self, branch: &str, message: &str, tree: Tree) {
        self.git.commit(self.pavo, branch, message, tree);
        self.note(self.pavo, Change::Commit);
    }

    fn tip_of(&self, reference: &str) -> Result<&Commit, Refusal> {
        self.git.tip(branch_of(reference)).ok_or(Refusal::NotFound)
    }
}

fn branch_of(reference: &str) -> &str {
    reference.trim_start_matches("refs/heads/")
}

fn decoded(base64: &Value) -> String {
    let bytes = BASE64_STANDARD.decode(text(base64));
    String::from_utf8(bytes.expect("the content is Base64")).expect("the file is text")
}
