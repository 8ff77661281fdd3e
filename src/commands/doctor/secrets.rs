//! Whether a job is given the secrets that it needs, under names that exist.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    on_github::RepositoryFacts,
    workflow::{PavoJob, UsedKind, is_expression, texts},
};
use crate::{
    base::{error::Result, json::Loose},
    commands::checkup::Checked,
    domain::settings::nearest,
};

/// Something that a job cannot do without, and the keys under which it can be given, the usual one
/// first.
struct Need {
    what: &'static str,
    keys: &'static [&'static str],
}

const CREDENTIAL: &str = "the model's credential";
const CLIENT_ID: &str = "the App's client ID";
const PRIVATE_KEY: &str = "the App's private key";

/// The action's input,
const OF_ACTION: Need = Need {
    what: CREDENTIAL,
    keys: &["claude_code_oauth_token", "anthropic_api_key"],
};
/// the secrets that `review.yml` declares,
const OF_REVIEW_WORKFLOW: [Need; 3] = [
    Need {
        what: CREDENTIAL,
        keys: &["CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_API_KEY"],
    },
    Need {
        what: CLIENT_ID,
        keys: &["PAVO_APP_CLIENT_ID", "K35O_BOT_CLIENT_ID"],
    },
    Need {
        what: PRIVATE_KEY,
        keys: &["PAVO_APP_PRIVATE_KEY", "K35O_BOT_PRIVATE_KEY"],
    },
];
/// and those that a stand-in's workflow does.
const OF_STAND_IN_WORKFLOW: [Need; 2] = [
    Need {
        what: CREDENTIAL,
        keys: &["claude_code_oauth_token"],
    },
    Need {
        what: PRIVATE_KEY,
        keys: &["app_private_key"],
    },
];

/// With one of these variables, the model is reached without a secret that Pavo knows of.
const OTHER_PROVIDERS: [&str; 4] = [
    "anthropic_auth_token",
    "claude_code_use_bedrock",
    "claude_code_use_vertex",
    "claude_code_use_foundry",
];

/// The names of secrets of which one has to exist.
type Alternatives = Vec<String>;

/// `stored` are the names of the secrets that exist.
pub fn check(job: &PavoJob, stored: &Result<Vec<String>>, facts: RepositoryFacts) -> Vec<Checked> {
    let owner = facts.name.and_then(|name| name.split('/').next());
    let named = match job.target.kind {
        UsedKind::Action => named_by_steps(job),
        UsedKind::ReviewWorkflow => passed_to_workflow(job, &OF_REVIEW_WORKFLOW, owner),
        UsedKind::StandInWorkflow { .. } => passed_to_workflow(job, &OF_STAND_IN_WORKFLOW, owner),
    };
    let (mut wanted, faults): (Vec<Alternatives>, Vec<String>) =
        named.into_iter().partition_result();
    wanted.retain(|names| !names.is_empty());

    let mut lines: Vec<_> = faults.into_iter().map(Checked::Wrong).collect();
    if !wanted.is_empty() {
        lines.extend(check_stored(job, &wanted, stored));
    } else if lines.is_empty() {
        lines.push(Checked::Not(format!(
            "Pavo is given no secret by its name in {job}."
        )));
    }
    lines
}

fn named_by_steps(job: &PavoJob) -> Vec<Result<Alternatives, String>> {
    let mut given = BTreeMap::new();
    for &key in OF_ACTION.keys {
        let value = job.input(key).or_else(|| job.variable(key));
        given.extend(value.map(|value| (key.to_owned(), value)));
    }
    let has_another_way = OTHER_PROVIDERS.iter().any(|it| job.variable(it).is_some())
        || (given.is_empty() && job.input("phase").is_some());
    let credential = (!has_another_way).then(|| alternatives(job, &OF_ACTION, &given, "with"));

    let tokens = ["github_token", "shared_token"]
        .into_iter()
        .filter_map(|it| job.input(it));
    let minting = job
        .steps()
        .filter(|step| step["uses"].text().contains("app-token@"));
    let for_minting = minting.flat_map(|step| texts(&step["with"]).into_values());
    let others = tokens
        .chain(job.variables_of_step().into_values())
        .chain(for_minting)
        .map(|value| Ok(secrets_in(&value)));
    credential.into_iter().chain(others).collect()
}

fn passed_to_workflow(
    job: &PavoJob,
    needs: &[Need],
    owner: Option<&str>,
) -> Vec<Result<Alternatives, String>> {
    if job.get("secrets") == "inherit" {
        // https://docs.github.com/actions/how-tos/reuse-automations/reuse-workflows
        if owner.is_some_and(|owner| !owner.eq_ignore_ascii_case(job.target.owner)) {
            let lines = needs.iter().map(|need| line_for(need.keys[0])).join("\n");
            return vec![Err(format!(
                "`secrets: inherit` passes nothing to another organisation's workflow. Under \
                 `secrets` in {job}, write instead:\n{lines}"
            ))];
        }
        let in_upper_case = |need: &Need| need.keys.iter().map(|it| it.to_uppercase()).collect();
        return needs.iter().map(in_upper_case).map(Ok).collect();
    }

    let given = texts(job.get("secrets"));
    let declared = needs.iter().flat_map(|need| need.keys);
    let is_declared = |key: &str| declared.clone().any(|it| it.eq_ignore_ascii_case(key));
    let undeclared = given.keys().filter(|key| !is_declared(key)).map(|key| {
        Err(format!(
            "GitHub does not start {job}, since it passes `{}`, which Pavo's workflow does not \
             declare. Remove or rename it.",
            key.to_uppercase()
        ))
    });
    let needed = needs
        .iter()
        .map(|need| alternatives(job, need, &given, "secrets"));
    undeclared.chain(needed).collect()
}

/// Fails with the words for a mistake. `section` is the key under which the job has `given`.
fn alternatives(
    job: &PavoJob,
    need: &Need,
    given: &BTreeMap<String, String>,
    section: &str,
) -> Result<Alternatives, String> {
    let values = need.keys.iter().map(|key| given.get(&key.to_lowercase()));
    let values: Vec<_> = values.flatten().collect();
    let what = need.what;
    // An ID is no secret, and may be written out.
    let is_misspelled =
        |it: &&String| !is_expression(it) && (what != CLIENT_ID || it.contains("secrets."));
    let problem = if values.is_empty() {
        format!("Nothing gives {what} to {job}")
    } else if values.iter().any(is_misspelled) {
        format!("In {job}, {what} is plain text. If that text is the real one, revoke it")
    } else {
        return Ok(values.into_iter().flat_map(|it| secrets_in(it)).collect());
    };
    Err(format!(
        "{problem}. Under `{section}`, write:\n{}",
        line_for(need.keys[0])
    ))
}

fn line_for(key: &str) -> String {
    format!("{key}: ${{{{ secrets.{} }}}}", key.to_uppercase())
}

/// In upper case, as GitHub stores them. None if the job's own token, which always exists, will do.
fn secrets_in(expression: &str) -> Alternatives {
    let expression = expression.to_uppercase();
    let is_in_a_name = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
    let names = expression.split("SECRETS.").skip(1);
    let mut names: Alternatives = names
        .map(|it| it.chars().take_while(is_in_a_name).collect())
        .collect();
    if names.iter().any(|name| name == "GITHUB_TOKEN") || expression.contains("GITHUB.TOKEN") {
        names.clear();
    }
    names
}

fn check_stored(
    job: &PavoJob,
    wanted: &[Alternatives],
    stored: &Result<Vec<String>>,
) -> Vec<Checked> {
    let stored: Vec<_> = match stored {
        _ if job.is_called() || !job.get("environment").is_null() => {
            let reason = format!("Those of {job} may come from its caller or its environment.");
            return vec![Checked::Not(reason)];
        }
        Err(error) => return vec![Checked::Not(error.message.clone())],
        Ok(stored) => stored.iter().map(String::as_str).collect(),
    };
    let existing = |names: &Alternatives| {
        names
            .iter()
            .find(|it| stored.contains(&it.as_str()))
            .cloned()
    };
    let (found, missing): (Vec<_>, Vec<_>) = wanted
        .iter()
        .map(|names| existing(names).ok_or(&names[0]))
        .partition_result();
    if missing.is_empty() {
        return vec![Checked::Fine(format!(
            "The repository has {}.",
            found.join(", ")
        ))];
    }

    let mut unused = stored.clone();
    unused.retain(|name| !found.iter().any(|it| it == name));
    let faults = missing.into_iter().map(|name| {
        let hint = nearest(name, &unused).map(|other| format!(" It has {other}."));
        Checked::Wrong(format!(
            "The repository has no secret {name}, which {job} reads.{} Correct the name, or store \
             it:\ngh secret set {name}",
            hint.unwrap_or_default()
        ))
    });
    faults.collect()
}
