//! Lands a review exactly once. Each refusal becomes a setback, and the review is concluded again with it.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    Failure, GitHub, TRIES,
    post::{WRITE, has_thread},
};
use crate::{
    case::Case,
    diff::File,
    error::Result,
    evidence::Evidence,
    history::{Gap, Pull, ReviewState, marker::Meta},
    host::Level,
    json::{Loose, encode},
    publish::{Conclusion, Setbacks, conclude, plan::Comment},
    screen::Screening,
};

/// GitHub asks for a second between writes.
const SPACING_MS: u64 = 1000;

pub struct Delivery<'a> {
    github: &'a GitHub,
    case: &'a Case<'a>,
    evidence: &'a Evidence,
    screening: &'a Screening,
    pull: &'a Pull,
    setbacks: Setbacks,
    /// The keys of the comments that have landed.
    landed: HashSet<String>,
    /// What is, or would have been, posted.
    pub conclusion: Conclusion,
    /// The review's id, once it has landed.
    pub review: Option<String>,
}

impl<'a> Delivery<'a> {
    /// `pull` is the reading that `evidence` holds as its latest.
    pub fn new(
        github: &'a GitHub,
        case: &'a Case,
        evidence: &'a Evidence,
        screening: &'a Screening,
        pull: &'a Pull,
    ) -> Result<Self> {
        let setbacks = Setbacks::default();
        let conclusion = conclude(case, evidence, screening, &setbacks)?;
        Ok(Self {
            github,
            case,
            evidence,
            screening,
            pull,
            setbacks,
            landed: HashSet::new(),
            conclusion,
            review: None,
        })
    }

    /// Posts the review and its comments, then does what follows them.
    pub async fn run(&mut self) -> Result<()> {
        let (id, posted) = self.post_review().await?;
        self.review = Some(id.clone());
        // A review can be stored without some of its comments.
        if self
            .conclusion
            .plan
            .review
            .comments
            .iter()
            .any(|comment| !self.landed.contains(&comment.key))
        {
            self.setbacks.singly = true;
            self.reconsider()?;
        }
        let completed = self.post_single_comments().await;

        let leftovers = self
            .github
            .do_chores(self.pull, &self.conclusion.plan.chores)
            .await;
        if leftovers.cannot_resolve {
            self.setbacks.cannot_resolve = true;
            self.reconsider()?;
        }
        let body = &self.conclusion.plan.review.body;
        if posted != *body {
            self.github
                .replace(
                    "PUT",
                    &format!("pulls/{}/reviews/{id}", self.pull.number),
                    body,
                )
                .await?;
        }
        completed.and(leftovers.failure.map_or(Ok(()), Err))
    }

    /// Must follow every change to the setbacks.
    fn reconsider(&mut self) -> Result<()> {
        self.conclusion = conclude(self.case, self.evidence, self.screening, &self.setbacks)?;
        Ok(())
    }

    /// The review's id, and the body with which it was stored.
    async fn post_review(&mut self) -> Result<(String, String)> {
        let (path, mut tries) = (format!("pulls/{}/reviews", self.pull.number), 0);
        loop {
            self.post_single_comments().await?;
            let mut review = self.conclusion.plan.review.clone();
            review
                .comments
                .retain(|comment| !self.landed.contains(&comment.key));
            let failure = match self.github.send("POST", &path, Some(encode(&review))).await {
                Ok(stored) => {
                    self.landed
                        .extend(review.comments.into_iter().map(|comment| comment.key));
                    return Ok((stored["id"].id().unwrap_or_default(), review.body));
                }
                Err(failure @ (Failure::Unclear(_) | Failure::Refused { status: 422, .. })) => {
                    failure
                }
                Err(failure) => return Err(failure.explain("post the review", WRITE)),
            };
            if let Failure::Unclear(cause) = &failure {
                tries += 1;
                self.github.pause(tries + 1, cause).await;
            }
            // Even after a 422, the review may be there.
            let now = self.github.look(self.pull, Gap::Reviews).await?;
            let now = if now.gaps.contains(&Gap::Threads) {
                self.github.look(self.pull, Gap::Threads).await?
            } else {
                now
            };
            self.landed.extend(
                review
                    .comments
                    .iter()
                    .filter(|comment| has_thread(&now, comment))
                    .map(|c| c.key.clone()),
            );
            if let Some(id) = newly_posted(
                self.pull,
                &now,
                &self.case.snapshot.request.key,
                self.case.settings.persona(),
            ) {
                return Ok((id, review.body));
            }
            if failure.says(&["pending review"]) {
                tries += 1;
                self.github.delete_pending(&now).await?;
            } else if failure.status().is_some() && !self.give_way(&failure, &review.comments).await
            {
                tries = TRIES;
            }
            if tries >= TRIES {
                return Err(failure.explain("post the review", WRITE));
            }
            self.reconsider()?;
        }
    }

    /// Notes the setback that a 422 stands for. Returns false if there is none left to note.
    async fn give_way(&mut self, failure: &Failure, comments: &[Comment]) -> bool {
        if let Failure::Refused { message, .. } = failure {
            self.github.host.log(
                Level::Info,
                &format!("GitHub refused the review: {message}"),
            );
        }
        let setback = match () {
            () if failure.says(&["not permitted to approve", "your own"]) => {
                &mut self.setbacks.may_not_judge
            }
            () if failure.says(&["not part of the pull request"]) => &mut self.setbacks.commit_gone,
            () if comments.is_empty() => return false,
            () => {
                // GitHub does not say which comment it refused, but its own patches may show it.
                let misplaced = self.misplaced(comments).await;
                if !misplaced.is_empty() {
                    misplaced.into_iter().for_each(|finding| {
                        *self.setbacks.refused.entry(finding).or_default() += 1
                    });
                    return true;
                }
                &mut self.setbacks.singly
            }
        };
        !std::mem::replace(setback, true)
    }

    /// The findings whose comments are outside GitHub's own patches.
    async fn misplaced(&self, comments: &[Comment]) -> Vec<usize> {
        // The list follows the current head, and ends at 3,000 files.
        let (mut files, mut is_whole): (Vec<Value>, _) = (Vec::new(), false);
        let pages = if self.pull.head == self.case.snapshot.change.head {
            30
        } else {
            0
        };
        for page in 1..=pages {
            let Ok(listed) = self
                .github
                .get(&format!(
                    "pulls/{}/files?per_page=100&page={page}",
                    self.pull.number
                ))
                .await
            else {
                break;
            };
            files.extend(
                listed
                    .items()
                    .filter(|file| comments.iter().any(|c| file["filename"] == c.path))
                    .cloned(),
            );
            is_whole = listed.items().count() < 100;
            if is_whole
                || comments
                    .iter()
                    .all(|c| files.iter().any(|file| file["filename"] == c.path))
            {
                break;
            }
        }
        let is_outside = |comment: &&Comment| {
            let Some(file) = files.iter().find(|file| file["filename"] == comment.path) else {
                return is_whole;
            };
            let anchor = self.conclusion.findings[comment.finding].anchor;
            File::from_hunks(file["patch"].text())
                .is_ok_and(|file| anchor.is_some_and(|anchor| !anchor.is_in(&file)))
        };
        comments
            .iter()
            .filter(is_outside)
            .map(|comment| comment.finding)
            .collect()
    }

    async fn post_single_comments(&mut self) -> Result<()> {
        while let Some(comment) = self
            .conclusion
            .plan
            .comments
            .iter()
            .find(|c| !self.landed.contains(&c.key))
            .cloned()
        {
            match self
                .github
                .open_thread(self.pull, &self.case.snapshot.change.head, &comment)
                .await
            {
                Ok(()) => drop(self.landed.insert(comment.key)),
                Err(failure) if failure.status() == Some(422) => {
                    *self.setbacks.refused.entry(comment.finding).or_default() += 1;
                    self.reconsider()?;
                }
                Err(failure) => return Err(failure.explain("post a comment", WRITE)),
            }
            self.github.host.sleep(SPACING_MS).await;
        }
        Ok(())
    }
}

/// The id of a review for the event with this key that `now` has and `before` did not.
pub fn newly_posted(before: &Pull, now: &Pull, key: &str, persona: &str) -> Option<String> {
    let known: HashSet<_> = before
        .reviews
        .iter()
        .map(|review| &review.post.id)
        .collect();
    let new = now
        .reviews
        .iter()
        .filter(|review| review.state != ReviewState::Pending && !known.contains(&review.post.id));
    let answers = |meta: Meta| meta.key == key && meta.persona == persona;
    new.map(|review| &review.post)
        .find(|post| post.marker(&now.reviewer).is_some_and(answers))
        .map(|post| post.id.clone())
}
