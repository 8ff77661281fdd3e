//! `pavo init`: writes the workflow and the settings for a repository, and says what is left to do.
//! With a flag, it writes a hook or a skill for the local review instead.

mod hook;

use schemars::JsonSchema;
use serde::Deserialize;

use super::generated;
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, StartingPoint},
    },
    base::{error::Result, paths, text::printable},
    domain::{
        ids::CommitId,
        settings::{Inputs, SETTINGS_FILE, Settings, viewpoints},
    },
    host::{Host, effect},
};

const WORKFLOW_FILE: &str = ".github/workflows/pavo.yml";
const WORKFLOW: &str = include_str!("caller.yml");
const SKILL_FILE: &str = ".claude/skills/pavo/SKILL.md";
const SKILL: &str = include_str!("skill.md");
const SCHEMA_URL: &str = "https://raw.githubusercontent.com/k35o/pavo/main/schemas/pavo.json";
/// GitHub's form for a new App, filled in with the permissions that Pavo needs.
const APP_FORM: &str = "settings/apps/new?url=https%3A%2F%2Fgithub.com%2Fk35o%2Fpavo\
                        &public=false&webhook_active=false\
                        &pull_requests=write&contents=write&issues=read&checks=write";

#[derive(Deserialize, JsonSchema)]
pub struct InitCommand {
    place: StartingPoint,
    scratch: String,
    /// The commit that this Pavo was built from, if that is known.
    commit: Option<CommitId>,
    /// The file of this command line.
    program: String,
    hook: bool,
    agent: bool,
}

impl InitCommand {
    pub async fn run(self, host: &Host) -> Result<String> {
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        if !self.hook && !self.agent {
            return Ok(printable(&self.set_up_action(&local).await?));
        }

        let mut report = String::new();
        if self.hook {
            report += &hook::install(&local, &self.program).await?;
        }
        if self.agent {
            report += &create(&local, SKILL_FILE, SKILL.to_owned()).await?;
            report += "\nIn Claude Code, type /pavo. Commit the file to share it.\n";
        }
        Ok(printable(&report))
    }

    async fn set_up_action(&self, local: &Local<'_>) -> Result<String> {
        let tree = local.whole_worktree().await?;
        let files = local.repo().list_files(&tree).await?;
        let files: Vec<_> = files.iter().map(String::as_str).collect();
        let viewpoints = detect_viewpoints(local, &tree, &files).await?;

        let existing = local.repo().text(&tree, SETTINGS_FILE).await?;
        let settings = Settings::without_shared(&Inputs::default(), existing.as_deref());

        let report = [
            format!("Viewpoints for this repository: {}", viewpoints.join(", ")),
            create(local, WORKFLOW_FILE, self.workflow()).await?,
            create(local, SETTINGS_FILE, settings_file()).await?,
            generated::advice(local.repo(), &tree, &settings.unwrap_or_default(), &files).await?,
            next_steps(local.slug().await?.as_deref()),
        ];
        Ok(report.join("\n"))
    }

    fn workflow(&self) -> String {
        match self.commit.as_ref().filter(|it| it.is_well_formed()) {
            // Renovate follows the branch that the comment names.
            Some(commit) => WORKFLOW.replace("@main", &format!("@{commit} # main")),
            None => WORKFLOW.to_owned(),
        }
    }
}

async fn detect_viewpoints(
    local: &Local<'_>,
    tree: &CommitId,
    files: &[&str],
) -> Result<Vec<&'static str>> {
    // Neither Pavo's own workflow nor a dependency tells what the repository is written in.
    let files: Vec<_> = files
        .iter()
        .copied()
        .filter(|&path| path != WORKFLOW_FILE && !path.contains("node_modules/"))
        .collect();

    let manifests = files
        .iter()
        .filter(|path| paths::name(path) == "package.json");
    let manifests = manifests.map(|&path| path.to_owned()).collect();
    Ok(viewpoints::detect(
        &files,
        &local.repo().documents(tree, manifests).await?,
    ))
}

/// `auto` follows the repository as it grows, which a list of today's viewpoints would not.
fn settings_file() -> String {
    format!("{{\n  \"$schema\": \"{SCHEMA_URL}\",\n  \"instructions\": \"auto\"\n}}\n")
}

/// Writes a file unless it exists, and says which it was.
async fn create(local: &Local<'_>, path: &str, text: String) -> Result<String> {
    let create = effect::Create {
        path: format!("{}/{path}", local.root()),
        text,
        executable: false,
    };
    let was_created = local.host.ask(create).await?;
    Ok(if was_created {
        format!("Wrote {path}")
    } else {
        format!("Kept {path}, which exists")
    })
}

fn next_steps(slug: Option<&str>) -> String {
    let owner = slug
        .and_then(|slug| slug.split('/').next())
        .unwrap_or("ORGANIZATION");
    format!(
        "\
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
    )
}
