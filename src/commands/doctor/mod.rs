//! `pavo doctor`: finds the mistakes of a set-up before a run does, and runs no model.
//!
//! It reads the workflows and the settings of the working tree, and asks GitHub for the rest. What
//! it cannot know, it reports as not checked, and never as fine.

mod access;
mod events;
mod occasion;
mod on_github;
mod pin;
mod required;
mod secrets;
mod tools;
mod workflow;

use futures_util::future::join;
use schemars::JsonSchema;
use serde::Deserialize;

pub use self::access::ALLOW_APPROVALS;
use self::{
    events::Listeners,
    occasion::BY_HAND,
    on_github::{OnGitHub, RepositoryFacts},
    workflow::{PavoJob, UsedKind, Workflows},
};
use super::{
    check::check_viewpoints_exist,
    checkup::{Checked, Checkup, unknown_inputs},
};
use crate::{
    adapters::{
        folders::Folders,
        git::{
            Local, StartingPoint,
            guidance::{self, Sources},
        },
        github::{GitHub, Site},
    },
    base::{
        error::{Code, Error, Result},
        paths,
        text::{printable, shell_word},
    },
    domain::{
        ids::CommitId,
        settings::{Inputs, PersonaSpec, SETTINGS_FILE, Settings},
    },
    host::{Host, Outcome},
};

/// What a reusable workflow takes beside the action's inputs.
const INPUTS_OF_WORKFLOWS_ONLY: [&str; 5] = [
    "app_id",
    "diagnostics_artifact",
    "runner",
    "shared_repositories",
    "upload_record",
];

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DoctorCommand {
    place: StartingPoint,
    scratch: String,
    /// Its `repository` is empty unless one was named.
    site: Site,
    /// The commit that this Pavo was built from, if that is known.
    commit: Option<CommitId>,
    /// The Claude Code executable, if one was named.
    claude: Option<String>,
    has_token: bool,
}

impl DoctorCommand {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let claude_code = tools::check_claude_code(host, self.claude.as_deref());
        let (git, claude_code) = join(tools::check_git(host), claude_code).await;
        let has_git = matches!(git, Checked::Fine(_));

        let mut checkup = Checkup::default();
        checkup.add("git", [git]);
        checkup.add("Claude Code", [claude_code]);
        if has_git {
            Box::pin(self.examine_repository(host, &mut checkup)).await?;
        } else {
            let reason = "It cannot be read without git.".to_owned();
            checkup.add("The repository", [Checked::Not(reason)]);
        }
        Ok(Outcome {
            text: printable(&checkup.as_text()),
            rejected: !checkup.faults().is_empty(),
            ..Outcome::default()
        })
    }

    async fn examine_repository(&self, host: &Host, checkup: &mut Checkup) -> Result<()> {
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        let github = GitHub::new(host, self.site_of(&local).await?);
        let asked = OnGitHub::ask(&github, self.has_token);
        let (tree, remote) = join(local.whole_worktree(), asked).await;
        let tree = tree?;
        checkup.add("GitHub", [remote.describe_access(&github)]);

        let workflows = Workflows::read(local.repo(), &tree).await?;
        let jobs = workflows.jobs();
        checkup.add("Workflow", workflows.describe());

        let mut configured = Vec::new();
        let mut has_all_settings = true;
        for job in &jobs {
            let (settings, checked) = load_settings(&local, &tree, &github, &job.inputs()).await;
            if !matches!(checked, Checked::Fine(_)) {
                has_all_settings = false;
            }
            checkup.add("Inputs", check_input_names(job));
            checkup.add("Settings", [checked]);
            configured.push((job, settings));
        }
        if jobs.is_empty() {
            let (_, checked) = load_settings(&local, &tree, &github, &Inputs::default()).await;
            checkup.add("Settings", [checked]);
            return Ok(());
        }

        let facts = remote.facts(&github);
        for listeners in Listeners::of(&jobs, facts) {
            checkup.add("Triggers", listeners.check_triggers());
            checkup.add("Condition", [listeners.check_conditions(host).await]);
        }
        let if_settings_are_known = |checked| match checked {
            Checked::Fine(_) if !has_all_settings => {
                Checked::Not("It depends on the settings, which were not all read.".to_owned())
            }
            checked => checked,
        };
        for (job, settings) in &configured {
            let permissions = access::check_permissions(job, settings, &remote.policy);
            let approval = access::check_approval(job, settings, &remote.policy);
            checkup.add("Pin", pin::check(job, self.commit.as_ref()));
            checkup.add("Permissions", [if_settings_are_known(permissions)]);
            checkup.add("Approvals", approval.map(if_settings_are_known));
            checkup.add("Secrets", secrets::check(job, &remote.secrets, facts));
        }
        let required = required::check(&github, &configured, &remote.rules, facts);
        checkup.add("Required check", [required.await]);
        checkup.add(
            "Credentials",
            [point_to_self_test(host, &jobs, facts).await],
        );
        Ok(())
    }

    /// Its `repository` is empty if neither the user nor a remote names one.
    async fn site_of(&self, local: &Local<'_>) -> Result<Site> {
        let mut site = self.site.clone();
        if site.repository.is_empty() {
            site.repository = local.slug().await?.unwrap_or_default();
        }
        if !site.repository.is_empty() {
            site.check()?;
        }
        Ok(site)
    }
}

/// Settings that cannot be read give way to as much as is known, so that the other checks go on.
async fn load_settings(
    local: &Local<'_>,
    tree: &CommitId,
    github: &GitHub,
    inputs: &Inputs,
) -> (Settings, Checked) {
    let loaded = async {
        PersonaSpec::from_inputs(inputs)?;
        let loaded = guidance::load(local.repo(), Sources::only(tree, github), inputs, &[], &[]);
        let loaded = Box::pin(loaded).await?;
        check_viewpoints_exist(&loaded, SETTINGS_FILE)?;
        Ok::<_, Error>(loaded.resolved.settings)
    };
    let error = match loaded.await {
        Ok(settings) => return (settings, Checked::Fine("They are valid.".to_owned())),
        Err(error) => error,
    };

    let own = local.repo().text(tree, SETTINGS_FILE).await;
    let known = Settings::without_shared(inputs, own.unwrap_or_default().as_deref())
        .or_else(|_| Settings::without_shared(inputs, None));
    let checked = match error.code {
        Code::Settings | Code::Limit => Checked::Wrong(error.message),
        _ => Checked::Not(format!("A shared file was not read. {error}")),
    };
    (known.unwrap_or_default(), checked)
}

fn check_input_names(job: &PavoJob) -> Vec<Checked> {
    let mut inputs = job.written_inputs();
    if job.target.kind != UsedKind::Action {
        inputs.retain(|name, _| !INPUTS_OF_WORKFLOWS_ONLY.contains(&name.as_str()));
    }
    unknown_inputs(inputs.keys().map(String::as_str))
}

/// GitHub shows no secret's value to anyone but a run.
async fn point_to_self_test(
    host: &Host,
    jobs: &[PavoJob<'_>],
    facts: RepositoryFacts<'_>,
) -> Checked {
    let reason = "Only the self-test can tell whether one has expired.";
    for job in jobs {
        if BY_HAND.may_reach(host, job, facts).await {
            let file = shell_word(paths::name(job.path));
            return Checked::Not(format!("{reason} Start it with:\ngh workflow run {file}"));
        }
    }
    Checked::Not(format!(
        "{reason} To start it by hand, add `workflow_dispatch` under `on`, and let it through \
         every `if`."
    ))
}
