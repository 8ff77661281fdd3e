//! Posts a run's review or reply, and finishes what an earlier run left undone.

use super::Job;
use crate::{
    answer::ReplyAnswer,
    case::Case,
    error::Result,
    evidence::Evidence,
    gate::Skip,
    github::{
        deliver::{Delivery, newly_posted},
        post::answer_to,
    },
    history::{Pull, Thread, learnings, ledger::Ledger},
    host::Level,
    prompt::reply::Conversation,
    publish::{
        Conclusion,
        plan::{self, Check, Chore},
        reply::{self, Learned},
    },
    record,
    run::Place,
    screen::{screen, tally},
};

impl Job<'_> {
    /// Posts what `evidence` leads to, unless getting it failed, and writes the record in any case.
    pub async fn publish(
        &mut self,
        case: &Case<'_>,
        mut evidence: Evidence,
        consulted: Result<()>,
        place: &Place,
    ) -> Result<()> {
        let host = &self.github.host;
        let published = match (consulted, &case.snapshot.pull) {
            (Ok(()), Some(_)) if case.snapshot.request.reply.is_some() => {
                self.reply(case, &evidence).await
            }
            (Ok(()), Some(pull)) => self.review(case, pull, &mut evidence).await,
            (failed, _) => failed,
        };
        let (usage, elapsed) = (
            evidence.usage(),
            host.now().saturating_sub(case.snapshot.request.started_at),
        );
        self.output("cost_usd", format!("{:.4}", usage.cost));
        if !evidence.runs.is_empty() {
            self.summary
                .usage(&usage, case.model(), elapsed as f64 / 1000.0, self.lang);
        }
        let path = format!("{}/record.json", place.scratch);
        match host
            .write(
                &path,
                record::shareable(record::write(
                    case.snapshot,
                    &evidence,
                    self.conclusion.as_ref(),
                )),
            )
            .await
        {
            Ok(_) => self.output("record", path),
            Err(error) => host.log(
                Level::Warning,
                &format!("The record was not written. {error}"),
            ),
        }
        published
    }

    async fn review(
        &mut self,
        case: &Case<'_>,
        known: &Pull,
        evidence: &mut Evidence,
    ) -> Result<()> {
        let (github, request) = (self.github, &case.snapshot.request);
        let screening = screen(case, evidence)?;
        let reread = match self.dry_run {
            true => Ok(()),
            false => github
                .reread(known)
                .await
                .map(|latest| evidence.latest = Some(latest)),
        };
        let pull = evidence.latest.as_ref().unwrap_or(known);
        let mut delivery = Delivery::new(github, case, evidence, &screening, pull)?;

        let ledger = Ledger::rebuild(pull, case.settings.persona());
        let is_doubled = newly_posted(known, pull, &request.key, case.settings.persona()).is_some();
        let is_overtaken = pull.head != known.head
            && ledger
                .last()
                .is_some_and(|last| last.meta.is_for(&pull.head));
        let mut posted = match reread {
            Ok(()) if self.dry_run => Ok(()),
            Ok(()) if is_doubled || is_overtaken => {
                self.skip(Skip::AlreadyDone, None).await;
                Ok(())
            }
            Ok(()) => delivery.run().await,
            failed => failed,
        };
        let url = delivery.review.as_ref().map(|id| pull.review_url(id));
        if let Some(url) = &url {
            github.host.log(Level::Info, &format!("Posted {url}"));
            self.output("review_url", url);
            self.checked = true;
            if let Some(check) = &delivery.conclusion.plan.check {
                posted = self
                    .check(check, &request.key, url, false)
                    .await
                    .and(posted);
            }
        }
        self.tell(
            delivery.conclusion,
            url.is_some() && posted.is_ok(),
            url.is_some() || self.dry_run,
        );
        posted
    }

    /// `is_posted` is true if all of it is on the pull request, and `counts` if its verdict stands.
    fn tell(&mut self, conclusion: Conclusion, is_posted: bool, counts: bool) {
        if counts {
            self.output("verdict", conclusion.verdict.name());
            let names = [
                "critical_count",
                "warning_count",
                "suggestion_count",
                "praise_count",
            ];
            for (name, (_, count)) in names.into_iter().zip(tally(&conclusion.findings)) {
                self.output(name, count.to_string());
            }
            self.summary.verdict(&conclusion, self.lang);
        }
        if self.dry_run {
            self.note_dry_run();
        }
        self.summary.fates(&conclusion.findings, self.lang);
        if !is_posted {
            self.summary.review(&conclusion.plan);
        }
        self.summary
            .without_threads(&conclusion.findings, self.lang);
        self.conclusion = Some(conclusion);
    }

    async fn reply(&mut self, case: &Case<'_>, evidence: &Evidence) -> Result<()> {
        let (github, key) = (self.github, &case.snapshot.request.key);
        let Conversation {
            pull,
            question,
            entry,
            thread,
        } = Conversation::of(case)?;
        let answer = evidence
            .runs
            .first()
            .cloned()
            .unwrap_or_default()
            .read(ReplyAnswer::read)?;
        self.summary.add(answer.body.sanitized());
        if self.dry_run {
            self.note_dry_run();
            return Ok(());
        }
        // Another run of this event may have answered while the model was at work.
        let pull = github.reread(pull).await?;
        if answer_to(&pull, key).is_some() {
            self.skip(Skip::AlreadyDone, None).await;
            return Ok(());
        }
        let learned = match answer.remember.as_ref().map(learnings::rule) {
            Some(rule)
                if case
                    .snapshot
                    .guidance
                    .learnings
                    .first()
                    .is_some_and(|file| learnings::contains(file, &rule)) =>
            {
                Some(Ok(Learned::Known))
            }
            Some(rule) => Some(github.learn(&rule, pull.number, key).await),
            None => None,
        };
        let reply = reply::compose(case, entry, &answer, learned);
        github
            .reply(&pull, &question.thread, &reply.body, key)
            .await?;
        self.finish_reply(&pull, reply.closes.and(Some(thread)))
            .await
    }

    /// `closed` is the thread whose finding the reply closed.
    pub async fn finish_reply(&self, pull: &Pull, closed: Option<&Thread>) -> Result<()> {
        let resolve = closed
            .filter(|thread| !thread.resolved)
            .map(|thread| Chore::Resolve {
                thread: thread.node.clone(),
            });
        let chores: Vec<_> = resolve
            .into_iter()
            .chain(plan::clear_notices(pull, &self.persona))
            .collect();
        self.github
            .do_chores(pull, &chores)
            .await
            .failure
            .map_or(Ok(()), Err)
    }

    /// Does what should have followed the newest review.
    pub async fn finish_review(&mut self, pull: &Pull, ledger: &Ledger<'_>) -> Result<()> {
        let Some(newest) = ledger.reviews.iter().rfind(|marked| !marked.meta.late) else {
            return Ok(());
        };
        let (meta, id) = (&newest.meta, newest.review.post.id.as_str());
        self.output("review_url", pull.review_url(id));
        let leftovers = self
            .github
            .do_chores(pull, &plan::chores(pull, ledger, meta, Some(id), self.lang))
            .await;
        if let Some(check) = Check::after(meta, self.lang) {
            self.check(&check, &meta.key, &pull.review_url(id), true)
                .await?;
        }
        leftovers.failure.map_or(Ok(()), Err)
    }

    pub async fn answer_command(&mut self, body: String) -> Result<()> {
        self.output("skip_reason", "no_model_needed");
        self.checked = true;
        self.summary.add(body.clone());
        match &self.admitted {
            Some((pull, request)) if !self.dry_run => {
                self.github.comment(pull, &body, &request.key).await
            }
            _ => Ok(()),
        }
    }
}
