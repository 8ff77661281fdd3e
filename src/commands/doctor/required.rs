//! Whether the check that a merge waits for can ever appear.

use super::{
    occasion::{PUSH, QUEUE, Subscription},
    on_github::RepositoryFacts,
    workflow::{PavoJob, is_expression},
};
use crate::{
    adapters::github::{GitHub, MergeRules, RequiredCheck},
    base::error::Result,
    commands::checkup::Checked,
    domain::settings::Settings,
    review::check::Check,
};

/// The App behind a workflow's own token, on github.com. Each other server has an id of its own.
const ACTIONS_APP: u64 = 15368;

/// `jobs` come with their settings.
pub async fn check(
    github: &GitHub,
    jobs: &[(&PavoJob<'_>, Settings)],
    rules: &Result<MergeRules>,
    facts: RepositoryFacts<'_>,
) -> Checked {
    let rules = match rules {
        Ok(rules) => rules,
        Err(error) => return Checked::Not(error.message.clone()),
    };
    let Some(required) = rules.checks.iter().find(|it| it.name == Check::NAME) else {
        let mistaken = rules.checks.iter().find_map(|it| mistaken_name(it, jobs));
        let unrequired = "No rule of the default branch requires Pavo's check.";
        return mistaken.map_or_else(|| Checked::Fine(unrequired.to_owned()), Checked::Wrong);
    };
    let never = |why: String| Checked::Wrong(format!("A merge can wait for ever, since {why}"));

    let mut on_pushes = jobs.iter().filter(|(job, _)| !job.is_stand_in());
    let Some((job, settings)) =
        on_pushes.find(|(job, _)| job.is_called() || PUSH.subscription_of(job).is_some())
    else {
        return never(
            "no push starts Pavo. Add the trigger, or stop requiring the check.".to_owned(),
        );
    };
    let is_computed = |name: &&str| job.input(name).is_some_and(|it| is_expression(&it));
    if let Some(name) = ["check_run", "dry_run"].into_iter().find(is_computed) {
        return Checked::Not(format!("Only a run can tell the `{name}` of {job}."));
    }

    let is_enterprise_server = github.site.api_url.ends_with("/api/v3");
    let obstacle = obstacle_in_settings(job, settings)
        .or_else(|| filter_on_paths(job))
        .or_else(|| other_source(job, required).filter(|_| !is_enterprise_server));
    if let Some(obstacle) = obstacle {
        return never(obstacle);
    }
    if rules.has_queue && !job.is_called() && !hears_the_queue(github, jobs, facts).await {
        return never(format!(
            "the merge queue does not start Pavo. Add `merge_group` under `on` in {}, and let it \
             through the job's `if`.",
            job.path
        ));
    }
    if job.posts_as_actions() {
        return Checked::Not(format!(
            "It is required, and {job} adds it with the workflow's own token. GitHub may file such \
             a check under another workflow, and wait for it for ever. An App avoids that."
        ));
    }
    Checked::Fine(format!("It is required, and {job} adds it."))
}

/// For a required check that was meant to be Pavo's.
fn mistaken_name(required: &RequiredCheck, jobs: &[(&PavoJob<'_>, Settings)]) -> Option<String> {
    let name = &required.name;
    // A job that calls a workflow has checks named `CALLER / JOB`. A pull request shows every
    // job's as `WORKFLOW / JOB`, which people copy.
    let first_name = name.split(" / ").next().unwrap_or_default();
    let mut own_jobs = jobs.iter().filter(|(job, _)| !job.is_stand_in());
    let is_named_so = |job: &PavoJob| job.get("name").as_str().unwrap_or(job.id) == first_name;
    let problem = match own_jobs.find(|(job, _)| is_named_so(job)) {
        Some((job, _)) => format!("is {job}, and passes whatever Pavo finds"),
        None if first_name.eq_ignore_ascii_case(Check::NAME) => "Pavo never adds".to_owned(),
        None => return None,
    };
    Some(format!(
        "The default branch requires `{name}`, which {problem}. Turn `check_run` on, and require \
         `{}` in its place.",
        Check::NAME
    ))
}

fn obstacle_in_settings(job: &PavoJob, settings: &Settings) -> Option<String> {
    let is_an_input = job.inputs().is_on("check_run").unwrap_or(false);
    if settings.dry_run {
        Some("a dry run adds no check. Turn `dry_run` off.".to_owned())
    } else if !settings.check_run && is_an_input {
        Some("a file of settings turns `check_run` off. Remove it there.".to_owned())
    } else if !is_an_input {
        let when = if settings.check_run {
            " under PAVO_DISABLED"
        } else {
            ""
        };
        Some(format!(
            "{job} adds no check{when}. Under its `with`, write:\ncheck_run: true"
        ))
    } else {
        None
    }
}

fn filter_on_paths(job: &PavoJob) -> Option<String> {
    let Subscription { event, filters, .. } = PUSH.subscription_of(job)?;
    let filter = ["paths", "paths-ignore"]
        .into_iter()
        .find(|it| !filters[it].is_null())?;
    Some(format!(
        "some pull requests do not start {}. Remove `{filter}` from its `{event}`, and list such \
         files in the setting `ignore`.",
        job.path
    ))
}

fn other_source(job: &PavoJob, required: &RequiredCheck) -> Option<String> {
    let (wanted, actual) = match (required.source? == ACTIONS_APP, job.posts_as_actions()) {
        (true, false) => ("GitHub Actions", "an App"),
        (false, true) => ("an App", "GitHub Actions"),
        (true, true) | (false, false) => return None,
    };
    Some(format!(
        "the check is required from {wanted}, and {job} adds it as {actual}. Change its source in \
         the branch's rules."
    ))
}

async fn hears_the_queue(
    github: &GitHub,
    jobs: &[(&PavoJob<'_>, Settings)],
    facts: RepositoryFacts<'_>,
) -> bool {
    for (job, _) in jobs {
        if QUEUE.may_reach(&github.host, job, facts).await {
            return true;
        }
    }
    false
}
