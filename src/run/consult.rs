//! Gets the model's answers for a case. What a workflow step has already answered is not asked again.

use futures_util::future::try_join;

use super::{
    Place,
    repo::{Blob, Repo},
};
use crate::{
    answer::ReviewAnswer,
    case::Case,
    claude::Claude,
    error::{Code, Result},
    evidence::{Evidence, Run, Verification},
    host::{Effect, Host, Level},
    order::distinct,
    prompt::{self, Preparation},
    screen::{anchor::find_file, screen},
};

/// Puts the head's files, and the whole diff, where the model can read them.
pub async fn furnish(host: &Host, case: &Case<'_>, place: &Place) -> Result<()> {
    let checkout = host.ask(Effect::Checkout {
        dir: place.checkout.clone(),
        commit: case.snapshot.change.head.clone(),
    });
    try_join(
        checkout,
        host.write(&place.reference(), prompt::reference(case)),
    )
    .await
    .map(drop)
}

/// The prompts for Claude Code in a furnished place.
pub fn prompts(case: &Case, place: &Place) -> Result<Preparation> {
    match case.snapshot.request.reply {
        Some(_) => Ok(Preparation {
            prompts: vec![prompt::reply::prepare(case)?],
            ..Preparation::default()
        }),
        None => prompt::prepare(case, Some(&place.reference())),
    }
}

pub fn report_cuts(host: &Host, preparation: &Preparation) {
    preparation
        .abridged
        .iter()
        .for_each(|note| host.log(Level::Warning, note));
}

/// Pairs each part with its run, and records what `max_parts` cut as a run that failed.
pub fn pair(case: &Case, preparation: Preparation, runs: Vec<Run>) -> Vec<Run> {
    let message = format!(
        "The change has more parts than `max_parts` ({}).",
        case.settings.max_parts
    );
    let cut = (!preparation.cut.is_empty()).then(|| Run {
        files: preparation.cut,
        ..Run::of(Err(Code::Limit.error(message)))
    });
    preparation
        .prompts
        .into_iter()
        .zip(runs)
        .map(|(prompt, run)| Run {
            files: prompt.files,
            ..run
        })
        .chain(cut)
        .collect()
}

/// Fills in what `evidence` lacks: the answers, the files with suggestions, and the verification.
pub async fn consult(
    host: &Host,
    case: &Case<'_>,
    place: &Place,
    evidence: &mut Evidence,
) -> Result<()> {
    let is_reply = case.snapshot.request.reply.is_some();
    if !case.scope.needs_model && !is_reply {
        return Ok(());
    }
    let is_answered = !evidence.runs.is_empty();
    if !is_answered {
        let preparation = prompts(case, place)?;
        report_cuts(host, &preparation);
        let (claude, ()) = try_join(
            Claude::new(host, case, place, 0.0),
            furnish(host, case, place),
        )
        .await?;
        let runs = claude
            .run(
                &preparation.prompts,
                if is_reply { "Reply" } else { "Review" },
            )
            .await?;
        evidence.runs = pair(case, preparation, runs);
    }
    if is_reply {
        return Ok(());
    }
    read_sources(host, case, place, evidence).await?;
    if evidence.verification.is_none()
        && case.snapshot.request.deep
        && let Some((prompt, findings)) = prompt::verify::prepare(case, &screen(case, evidence)?)
    {
        let verified = async {
            if is_answered {
                furnish(host, case, place).await?;
            }
            Claude::new(host, case, place, evidence.usage().cost)
                .await?
                .run(&[prompt], "Verification")
                .await
        };
        let run = verified
            .await
            .map_or_else(|error| Run::of(Err(error)), |mut runs| runs.remove(0));
        evidence.verification = Some(Verification { findings, run });
    }
    Ok(())
}

async fn read_sources(
    host: &Host,
    case: &Case<'_>,
    place: &Place,
    evidence: &mut Evidence,
) -> Result<()> {
    let claims = evidence
        .runs
        .iter()
        .flat_map(|run| run.read(ReviewAnswer::read))
        .flat_map(|answer| answer.comments);
    let files = claims
        .filter(|claim| claim.suggestion.is_some())
        .filter_map(|claim| find_file(&case.diff, &claim.path));
    // A link's text in the diff is its target, not the file that it leads to.
    let paths = distinct(
        files
            .filter(|file| !file.binary && !file.is_link())
            .map(|file| file.path.clone()),
    );
    let blobs = Repo {
        host,
        dir: &place.checkout,
    }
    .blobs(&case.snapshot.change.head, &paths)
    .await?;
    let text = |(path, blob)| {
        if let Blob::File { text, .. } = blob {
            Some((path, text))
        } else {
            None
        }
    };
    evidence
        .sources
        .extend(paths.into_iter().zip(blobs).filter_map(text));
    Ok(())
}
