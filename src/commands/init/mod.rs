//! `pavo init`: writes the workflow and the settings for a repository, and says what is left to do.
//! With a flag, it writes a hook or a skill for the local review instead.

mod hook;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{doctor::ALLOW_APPROVALS, generated};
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
const WITH_ONE_SECRET: &str = include_str!("one-secret.yml");
const WITH_AN_APP: &str = include_str!("caller.yml");
const SKILL_FILE: &str = ".claude/skills/pavo/SKILL.md";
const SKILL: &str = include_str!("skill.md");
const SCHEMA_URL: &str = "https://raw.githubusercontent.com/k35o/pavo/main/schemas/pavo.json";
const BY_NPX: &str = "npx --allow-git=all github:k35o/pavo";
const UNPINNED: &str = "This copy of Pavo does not know its commit, so the workflow is not pinned, and follows \
                        `@main`. In place of `main`, write the commit that this prints:\n     \
                        git ls-remote https://github.com/k35o/pavo main";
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
        if wrote_workflow == Created::Now {
            report.extend(unpinned.map(str::to_owned));
        }
        report.push(
            generated::advice(local.repo(), &tree, &settings.unwrap_or_default(), &files).await?,
        );
        report.push(self.next_steps(local.slug().await?.as_deref()));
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

    /// Each command stands on a line of its own, and can be pasted in any folder of the repository.
    fn next_steps(&self, slug: Option<&str>) -> String {
        let owner = slug.and_then(|slug| slug.split('/').next());
        let owner = owner.unwrap_or("ORGANIZATION");
        let with_an_app = [
            format!(
                "Create a GitHub App, and install it here. This link fills in its permissions:\n\
                 https://github.com/{APP_FORM}\n\
                 https://github.com/organizations/{owner}/{APP_FORM} (for an organisation)"
            ),
            "Store its client ID, and a private key of it that you have saved as key.pem:\n\
             gh secret set PAVO_APP_CLIENT_ID\n\
             gh secret set PAVO_APP_PRIVATE_KEY <key.pem"
                .to_owned(),
        ];
        let without = [format!("Let Pavo approve:\n{ALLOW_APPROVALS}")];
        let first_steps = if self.app { &with_an_app[..] } else { &without };

        // npx leaves nothing on PATH.
        let pavo = if self.program.contains("/_npx/") {
            BY_NPX
        } else {
            "pavo"
        };
        let files = format!(":/{WORKFLOW_FILE} :/{SETTINGS_FILE}");
        let last_steps = [
            "Get a token for the model, and paste it when gh asks:\n\
             claude setup-token\n\
             gh secret set CLAUDE_CODE_OAUTH_TOKEN"
                .to_owned(),
            format!("Check the set-up:\nGH_TOKEN=$(gh auth token) {pavo} doctor"),
            format!(
                "Push both files to the default branch, or merge them into it:\n\
                 git add {files}\n\
                 git commit -m 'Have Pavo review pull requests' {files}\n\
                 git push"
            ),
            format!(
                "Have Pavo try its token and the model, for the price of one small call:\n\
                 gh workflow run {}",
                paths::name(WORKFLOW_FILE)
            ),
        ];

        let steps = first_steps.iter().chain(&last_steps).zip(1..);
        let mut steps =
            steps.map(|(step, number)| format!("{number}. {}", step.replace('\n', "\n     ")));
        format!(
            "Next, with GitHub's command line (https://cli.github.com):\n{}\n",
            steps.join("\n")
        )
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

#[derive(Clone, Copy, PartialEq, Eq)]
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
