//! `pavo init`: writes the workflow and the settings for a repository, and says what is left to do.
//! With a flag, it writes a hook or a skill for the local review instead.

mod hook;
mod steps;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{check::WORKFLOW_FILE, generated};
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

const WITH_ONE_SECRET: &str = include_str!("one-secret.yml");
const WITH_AN_APP: &str = include_str!("caller.yml");
const SKILL_FILE: &str = ".claude/skills/pavo/SKILL.md";
const SKILL: &str = include_str!("skill.md");
const SCHEMA_URL: &str = "https://raw.githubusercontent.com/k35o/pavo/main/schemas/pavo.json";
const KEPT_WORKFLOW: &str =
    "The steps below are for a new workflow. To get one, delete yours and run this again.";
const UNPINNED: &str = "This copy of Pavo does not know its commit, so the workflow is not pinned, and follows \
                        `@main`. In place of `main`, write the commit that this prints:\n     \
                        git ls-remote https://github.com/k35o/pavo main";

#[derive(Deserialize, JsonSchema)]
pub struct InitCommand {
    place: StartingPoint,
    scratch: String,
    /// The commit that this Pavo was built from, if that is known.
    commit: Option<CommitId>,
    /// The file of this command line.
    program: String,
    #[serde(default)]
    app: bool,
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
            report += &create(&local, SKILL_FILE, SKILL.to_owned())
                .await?
                .describe(SKILL_FILE);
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

        let (workflow, unpinned) = self.workflow();
        let wrote_workflow = create(local, WORKFLOW_FILE, workflow).await?;
        let mut report = vec![
            format!("Viewpoints for this repository: {}", viewpoints.join(", ")),
            wrote_workflow.describe(WORKFLOW_FILE),
            create(local, SETTINGS_FILE, settings_file())
                .await?
                .describe(SETTINGS_FILE),
        ];
        match wrote_workflow {
            Created::Now => report.extend(unpinned.map(str::to_owned)),
            Created::Before => report.push(KEPT_WORKFLOW.to_owned()),
        }
        report.push(
            generated::advice(local.repo(), &tree, &settings.unwrap_or_default(), &files).await?,
        );
        let slug = local.slug().await?;
        report.push(steps::describe(self.app, slug.as_deref(), &self.program));
        Ok(report.join("\n"))
    }

    /// With a warning if it could not be pinned.
    fn workflow(&self) -> (String, Option<&'static str>) {
        let workflow = if self.app {
            WITH_AN_APP
        } else {
            WITH_ONE_SECRET
        };
        match self.commit.as_ref().filter(|it| it.is_well_formed()) {
            // Renovate follows the branch that the comment names.
            Some(commit) => (
                workflow.replace("@main", &format!("@{commit} # main")),
                None,
            ),
            None => (workflow.to_owned(), Some(UNPINNED)),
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

#[derive(Clone, Copy)]
enum Created {
    Now,
    Before,
}

impl Created {
    fn describe(self, path: &str) -> String {
        match self {
            Self::Now => format!("Wrote {path}"),
            Self::Before => format!("Kept {path}, which exists"),
        }
    }
}

/// Writes a file unless it exists.
async fn create(local: &Local<'_>, path: &str, text: String) -> Result<Created> {
    let create = effect::Create {
        path: format!("{}/{path}", local.root()),
        text,
        executable: false,
    };
    let is_new = local.host.ask(create).await?;
    Ok(if is_new {
        Created::Now
    } else {
        Created::Before
    })
}
