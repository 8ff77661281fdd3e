//! `pavo init`

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Local, Place};
use crate::{
    config::{SETTINGS_FILE, viewpoints},
    error::Result,
    host::{Effect, Host},
    json::Loose,
    paths,
    text::printable,
};

const WORKFLOW_FILE: &str = ".github/workflows/pavo.yml";
const SCHEMA_URL: &str = "https://raw.githubusercontent.com/k35o/pavo/main/schemas/pavo.json";
const APP_FORM: &str = "settings/apps/new?url=https%3A%2F%2Fgithub.com%2Fk35o%2Fpavo&public=false&webhook_active=false\
                        &pull_requests=write&contents=write&issues=read&checks=write";

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "InitCommand")]
pub struct Init {
    cwd: String,
    scratch: String,
}

impl Init {
    pub async fn run(self, host: &Host) -> Result<String> {
        let place = Place::within(&self.scratch);
        let local = Local::open(host, &place, &self.cwd).await?;
        let tree = local.worktree().await?;
        let mut files = local.files(&tree).await?;
        files.retain(|path| path != WORKFLOW_FILE && !path.contains("node_modules/"));
        let manifests = files
            .iter()
            .filter(|path| paths::name(path) == "package.json")
            .cloned()
            .collect();
        let manifests = local.repo.documents(&tree, manifests).await?;
        let stack = viewpoints::detect(
            &files.iter().map(String::as_str).collect::<Vec<_>>(),
            &manifests,
        );

        let names = stack
            .iter()
            .map(|name| format!("\"{name}\""))
            .collect::<Vec<_>>()
            .join(", ");
        let settings =
            format!("{{\n  \"$schema\": \"{SCHEMA_URL}\",\n  \"instructions\": [{names}]\n}}\n");
        let mut out = format!("Viewpoints for this repository: {}\n", stack.join(", "));
        for (path, text) in [
            (WORKFLOW_FILE, include_str!("caller.yml").to_owned()),
            (SETTINGS_FILE, settings),
        ] {
            let created = host
                .ask(Effect::Create {
                    path: format!("{}/{path}", local.root),
                    text,
                })
                .await?;
            out += &if created.is_true() {
                format!("Wrote {path}\n")
            } else {
                format!("Kept {path}, which exists\n")
            };
        }
        let owner = local
            .slug
            .as_deref()
            .and_then(|slug| slug.split('/').next())
            .unwrap_or("ORGANIZATION");
        Ok(printable(&format!(
            "{out}
Next:
1. Create a GitHub App and install it on this repository. This link sets its permissions:
     https://github.com/{APP_FORM}
   For an organization:
     https://github.com/organizations/{owner}/{APP_FORM}
2. Add these Actions secrets:
     PAVO_APP_CLIENT_ID       the App's client ID
     PAVO_APP_PRIVATE_KEY     a private key of the App, the whole PEM file
     CLAUDE_CODE_OAUTH_TOKEN  the output of `claude setup-token`
3. Merge both files into the default branch.
"
        )))
    }
}
