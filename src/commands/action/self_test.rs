//! The self-test, for a workflow that is started by hand or by a schedule: tries the job's real
//! token and credential, and posts nothing.

use futures_util::future::join_all;

use super::job::Job;
use crate::{
    adapters::{
        claude::{Budget, no_credential},
        folders::Folders,
        git::{Repo, guidance::Sources},
        github::{Permission, SiteOverview},
    },
    base::error::{Code, Error, Result},
    commands::{
        checkup::{Checked, Checkup, has_enough, needed_permissions, unknown_inputs},
        driver::{AnswerSource, Driver, Purpose},
        gather::{self, Gathered},
    },
    domain::{
        case::Case,
        evidence::{CallId, ModelRun, Shown},
        request::Run,
        settings::Settings,
        snapshot::Change,
    },
    review::{pipeline::ModelCall, prompt},
};

pub async fn run(job: &mut Job<'_>, folders: &Folders) -> Result<()> {
    let mut checkup = Checkup::default();
    if let Err((subject, error)) = examine(job, &mut checkup, folders).await {
        checkup.add(subject, [Checked::Wrong(error.message)]);
        let reason = "It depends on the line above.".to_owned();
        checkup.add("The rest", [Checked::Not(reason)]);
    }
    job.report.self_test(&checkup);

    match checkup.faults().join("\n") {
        faults if faults.is_empty() => Ok(()),
        faults => Err(Code::Settings.error(faults)),
    }
}

/// Fails with what keeps it from going on, and the subject of that.
async fn examine(
    job: &mut Job<'_>,
    checkup: &mut Checkup,
    folders: &Folders,
) -> Result<(), (&'static str, Error)> {
    let about = |subject| move |error| (subject, error);
    let names = job.action.inputs.given().map(|(name, _)| name);
    checkup.add("Inputs", unknown_inputs(names));
    job.action.check_inputs().map_err(about("Inputs"))?;

    let overview = read_overview(job).await.map_err(about("Token"))?;
    let viewer = &overview.viewer;
    checkup.add("Token", [Checked::Fine(format!("It is {viewer}'s."))]);

    let gathered = gather_guidance(job, &overview, folders).await;
    let Gathered { snapshot, settings } = gathered.map_err(about("Settings"))?;
    let case = Case::with_settings(&snapshot, settings).map_err(about("Settings"))?;
    let branch = &overview.default_branch;
    let valid = format!("Those of the inputs and of `{branch}` are valid.");
    checkup.add("Settings", [Checked::Fine(valid)]);

    checkup.add("Permissions", try_permissions(job, &case.settings).await);
    checkup.add("Model", [try_model(job, &case, folders).await]);
    let not_here = "Only `pavo doctor` checks those.";
    checkup.add(
        "Triggers and approvals",
        [Checked::Not(not_here.to_owned())],
    );
    Ok(())
}

async fn read_overview(job: &Job<'_>) -> Result<SiteOverview> {
    let overview = job.github.overview().await?;
    job.gate().check_identity(&overview.viewer)?;
    Ok(overview)
}

/// The snapshot of an empty change to the default branch.
async fn gather_guidance(
    job: &Job<'_>,
    overview: &SiteOverview,
    folders: &Folders,
) -> Result<Gathered> {
    let tip = &overview.default_tip;
    let repo = Repo::in_checkout(job.host(), folders);
    let url = job.action.site.git_url();
    repo.fetch(&url, std::slice::from_ref(tip), &[]).await?;

    let change = Change {
        base: tip.clone(),
        head: tip.clone(),
        ..Change::default()
    };
    let sources = Sources::only(tip, job.github);
    let run = job.start(Run::default());
    let gathered = gather::local_change(repo, change, sources, &job.action.inputs, run);
    Box::pin(gathered).await
}

async fn try_permissions(job: &Job<'_>, settings: &Settings) -> Vec<Checked> {
    if settings.dry_run {
        return vec![Checked::Not("A dry run tries no write.".to_owned())];
    }
    let find_fault =
        async |permission: Permission| match job.github.has_permission(permission).await {
            Ok(true) => None,
            Ok(false) => Some(Checked::Wrong(permission.error().message)),
            Err(error) => Some(Checked::Not(error.message)),
        };
    let faults = join_all(needed_permissions(settings).into_iter().map(find_fault)).await;
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    if !faults.is_empty() {
        return faults;
    }
    vec![
        match job.github.has_permission(Permission::WriteContents).await {
            Ok(may_write) => has_enough(may_write),
            Err(error) => Checked::Not(error.message),
        },
    ]
}

async fn try_model(job: &mut Job<'_>, case: &Case<'_>, folders: &Folders) -> Checked {
    let answered = async {
        let call = ModelCall {
            id: CallId::review(0),
            strength: case.strength.clone(),
            prompt: prompt::self_test(case)?.revealed(),
            shown: Shown::default(),
        };
        let run = ask(job, case, call.clone(), folders).await?;
        job.report.cost(&run.usage);
        call.check(&run)?;
        Ok::<_, Error>(run.usage)
    };
    match answered.await {
        Ok(usage) => Checked::Fine(format!(
            "{} answered, restricted as in a review, for ${:.4} at list prices.",
            usage.models.first().unwrap_or(&case.strength.model),
            usage.cost
        )),
        Err(error) => Checked::Wrong(error.message),
    }
}

async fn ask(
    job: &Job<'_>,
    case: &Case<'_>,
    call: ModelCall,
    folders: &Folders,
) -> Result<ModelRun> {
    if !job.action.has_credential {
        return Err(no_credential());
    }
    let purpose = Purpose::Trial { name: "the set-up" };
    let driver = Driver::new(Repo::in_checkout(job.host(), folders), case, purpose);
    let budget = Budget::of_review(case);
    let run = driver.ask(call, &ModelCall::check, AnswerSource::Claude(None), &budget);
    Ok(Box::pin(run).await?.unwrap_or_else(ModelRun::unanswered))
}
