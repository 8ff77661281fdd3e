//! Posts a review, unless another run has got there first.

use crate::{
    adapters::github::{Delivered, GitHub, deliver},
    base::error::Result,
    domain::{case::Case, evidence::Evidence, history, pull::Pull},
    host::Host,
    review::{
        conclusion::{Assessment, Conclusion},
        draft::Setbacks,
        gate::Skip,
        screen::screen,
    },
};

pub struct PostedReview {
    /// What was, or would have been, posted.
    pub conclusion: Conclusion,
    pub landing: Landing,
    /// It can be a failure although the review has landed, for something that follows it.
    pub result: Result<()>,
}

/// Whether a review is on the pull request.
pub enum Landing {
    Landed {
        url: String,
    },
    DryRun,
    /// Another run posted for this event, or for a newer head, while the model was at work.
    AlreadyDone,
    Failed,
}

/// `known` is the snapshot's pull request. The latest reading of it is added to `evidence`.
///
/// Fails outright only if there is no review to post.
pub async fn post_review(
    github: &GitHub,
    case: &Case<'_>,
    known: &Pull,
    evidence: &mut Evidence,
) -> Result<PostedReview> {
    let screening = screen(case, evidence)?;
    let mut reread = Ok(());
    if !case.settings.dry_run {
        reread = github
            .reread(known)
            .await
            .map(|latest| evidence.latest = Some(latest));
    }
    let assessment = Assessment::new(case, evidence, screening)?;
    let not_posted = |landing, result| PostedReview {
        conclusion: assessment.conclude(&Setbacks::default()),
        landing,
        result,
    };

    if case.settings.dry_run {
        return Ok(not_posted(Landing::DryRun, Ok(())));
    }
    let Some(latest) = &evidence.latest else {
        return Ok(not_posted(Landing::Failed, reread));
    };
    if is_already_done(known, latest, &assessment) {
        log_skip(&github.host, Skip::AlreadyDone);
        return Ok(not_posted(Landing::AlreadyDone, Ok(())));
    }

    let Delivered {
        conclusion,
        review,
        result,
    } = deliver(github, latest, &assessment).await;
    let landing = match review {
        Some(id) => {
            let url = latest.review_url(&id);
            github.host.info(&format!("Posted {url}"));
            Landing::Landed { url }
        }
        None => Landing::Failed,
    };
    Ok(PostedReview {
        conclusion,
        landing,
        result,
    })
}

fn is_already_done(known: &Pull, latest: &Pull, assessment: &Assessment) -> bool {
    let case = assessment.case();
    let same_event = history::new_review(known, latest, &case.snapshot.run.key, &case.reviewer.id);
    let newer_head_is_reviewed =
        latest.head != known.head && assessment.ledger().is_current_for(&latest.head);
    same_event.is_some() || newer_head_is_reviewed
}

pub fn log_skip(host: &Host, skip: Skip) {
    host.notice(&format!("Pavo skipped this event: {}", skip.reason()));
}
