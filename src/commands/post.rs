//! Posts a review, unless all that it would say has been said.

use crate::{
    adapters::{
        git::{CommitRange, Renames, Repo, merge_base},
        github::{Delivered, Dismissals, GitHub, deliver},
    },
    base::error::Result,
    domain::{
        case::Case,
        evidence::{Evidence, MovedChange},
        pull::Pull,
        request::Request,
    },
    host::Host,
    review::{
        conclusion::{Assessment, Conclusion},
        draft::Setbacks,
        gate::Skip,
        standing::Verdict,
    },
};

pub struct PostedReview {
    /// What was, or would have been, posted.
    pub conclusion: Conclusion,
    pub status: PostStatus,
    /// When the pull request was last read, in milliseconds since 1970.
    pub read_at: u64,
    /// It can be a failure although the review has landed, for something that follows it.
    pub result: Result<()>,
}

/// Whether a review is on the pull request.
pub enum PostStatus {
    Posted {
        url: String,
    },
    DryRun,
    /// It would have added nothing to the review at this address. Its chores are done.
    Silent {
        last_url: String,
    },
    /// Another run posted for this event, or for a newer head, while the model was at work, and
    /// this one has nothing serious to add.
    AlreadyDone,
    Failed,
}

/// `known` is the snapshot's pull request. How it is now is added to `evidence`. `announce` is
/// called just before a review is posted.
///
/// Fails outright only if there is no review to post.
pub async fn post_review(
    github: &GitHub,
    repo: Repo<'_>,
    case: &Case<'_>,
    known: &Pull,
    evidence: &mut Evidence,
    announce: impl AsyncFnOnce(&Conclusion),
) -> Result<PostedReview> {
    let mut reread = Ok(());
    if !case.settings.dry_run {
        reread = catch_up(github, repo, case, known, evidence).await;
    }
    let read_at = github.host.now();
    let assessment = Assessment::new(case, evidence)?;
    let planned = assessment.conclude(&Setbacks::default());
    let not_posted = |conclusion, status, result| PostedReview {
        conclusion,
        status,
        read_at,
        result,
    };

    if case.settings.dry_run {
        return Ok(not_posted(planned, PostStatus::DryRun, Ok(())));
    }
    let Some(latest) = &evidence.latest else {
        return Ok(not_posted(planned, PostStatus::Failed, reread));
    };
    if has_nothing_to_add(&assessment, &planned) {
        log_skip(&github.host, Skip::AlreadyDone);
        return Ok(not_posted(planned, PostStatus::AlreadyDone, Ok(())));
    }

    if let Some(last_verdict) = assessment.latest.ledger.last_verdict()
        && planned.plan.is_silent
    {
        let last_url = last_verdict.url.as_ref().unwrap_or(&latest.url).clone();
        let host = &github.host;
        host.info("The verdict is as it was, so no review is posted.");
        let chores = &planned.plan.chores;
        let dismissals = Dismissals::after(planned.verdict == Verdict::Approve);
        let chores = github.do_chores(latest, chores, dismissals).await;
        return Ok(not_posted(
            planned,
            PostStatus::Silent { last_url },
            chores.result,
        ));
    }

    announce(&planned).await;
    let Delivered {
        conclusion,
        review,
        result,
    } = deliver(github, latest, &assessment, planned).await;
    let status = match review {
        Some(id) => {
            let url = latest.review_url(&id);
            github.host.info(&format!("Posted {url}"));
            PostStatus::Posted { url }
        }
        None => PostStatus::Failed,
    };
    Ok(PostedReview {
        conclusion,
        status,
        read_at,
        result,
    })
}

/// Reads the pull request again and, if either branch has moved, what its change is now.
async fn catch_up(
    github: &GitHub,
    repo: Repo<'_>,
    case: &Case<'_>,
    known: &Pull,
    evidence: &mut Evidence,
) -> Result<()> {
    let latest = github.reread(known).await?;
    let has_new_head = latest.head != known.head;
    // A new head that has no review yet withholds approval whatever its change is.
    let is_worth_asking = if has_new_head {
        case.ledger_of(&latest).is_current_for(&latest.head)
    } else {
        latest.base_tip != known.base_tip
    };

    if is_worth_asking {
        let span = CommitRange {
            base: merge_base(github, repo.folders, &latest.base_tip, &latest.head).await?,
            head: latest.head.clone(),
        };
        let mut patch = None;
        if has_new_head && evidence.has_answers() {
            // Without it, every finding is taken to be still true.
            patch = fetch_patch(github, repo, &span).await.ok();
        }
        evidence.moved_to = Some(MovedChange {
            base: span.base,
            patch,
        });
    }
    evidence.latest = Some(latest);
    Ok(())
}

async fn fetch_patch(github: &GitHub, repo: Repo<'_>, span: &CommitRange) -> Result<String> {
    let commits = [span.base.clone(), span.head.clone()];
    repo.fetch(&github.site.git_url(), &commits, &[]).await?;
    repo.diff(span, Renames::Detect).await
}

fn has_nothing_to_add(assessment: &Assessment, conclusion: &Conclusion) -> bool {
    let Assessment { case, latest, .. } = assessment;
    let is_answered = match case.request() {
        // Whichever run has overtaken it has just said where the pull request stands.
        Request::Status { .. } => latest.is_late,
        Request::Review { .. } | Request::Accept(_) | Request::Reply(_) | Request::Fix(_) => {
            latest.is_outdated() || latest.is_answered_twice(case)
        }
    };
    is_answered && !conclusion.meta.is_news()
}

pub fn log_skip(host: &Host, skip: Skip) {
    host.notice(&format!("Pavo skipped this event: {}", skip.reason()));
}
