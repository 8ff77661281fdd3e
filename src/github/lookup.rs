//! Single facts: a permission, a merge base, a file.

use futures_util::future::join_all;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use super::GitHub;
use crate::{
    error::{Code, Error, Result},
    history::marker::is_sha,
    json::Loose,
    limits,
    snapshot::Document,
};

impl GitHub {
    /// `author_association` does not tell: a member may only read, and a contributor may write.
    pub async fn can_write(&self, login: &str) -> Result<bool> {
        let login = utf8_percent_encode(login, NON_ALPHANUMERIC)
            .to_string()
            .replace("%2D", "-");
        match self.get(&format!("collaborators/{login}/permission")).await {
            Ok(answer) => Ok(matches!(answer["permission"].text(), "admin" | "write")),
            Err(failure) if failure.status() == Some(404) => Ok(false),
            Err(failure) => {
                Err(failure.explain(&format!("read the permission of {login}"), "Metadata: read"))
            }
        }
    }

    pub async fn merge_base(&self, base: &str, head: &str) -> Result<String> {
        // Only the first page lists the files, which can be megabytes and are not needed.
        let compared = self
            .get(&format!("compare/{base}...{head}?per_page=1&page=2"))
            .await;
        let compared =
            compared.map_err(|failure| failure.explain("find the merge base", "Contents: read"))?;
        let sha = compared["merge_base_commit"]["sha"]
            .as_str()
            .filter(|sha| is_sha(sha));
        sha.map(str::to_owned)
            .ok_or_else(|| Code::Github.error("GitHub named no merge base. Run the job again."))
    }

    /// Those of `paths` that exist in a folder of any repository.
    pub async fn files(
        &self,
        owner: &str,
        name: &str,
        prefix: &str,
        paths: Vec<String>,
    ) -> Result<Vec<Document>> {
        const QUERY: &str = "query File($owner: String!, $name: String!, $path: String!) { \
            repository(owner: $owner, name: $name) { object(expression: $path) { ... on Blob { text isTruncated } } } }";
        let read = async |path: String| -> Result<_, Error> {
            let response = self
                .query(
                    QUERY,
                    &json!({ "owner": owner, "name": name, "path": format!("{prefix}/{path}") }),
                )
                .await;
            let response = response.map_err(|failure| {
                failure.explain(&format!("read {owner}/{name}"), "Contents: read")
            })?;
            let blob = &response["data"]["repository"]["object"];
            let size = if blob["isTruncated"].is_true() {
                usize::MAX
            } else {
                blob["text"].text().len()
            };
            limits::within(&path, size, limits::GUIDANCE_BYTES, "Shorten it.")?;
            Ok(blob["text"].as_str().map(|text| Document {
                path,
                text: text.to_owned(),
            }))
        };
        join_all(paths.into_iter().map(read))
            .await
            .into_iter()
            .filter_map(Result::transpose)
            .collect()
    }
}
