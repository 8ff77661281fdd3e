//! Whether each event that Pavo answers reaches it: through a workflow's `on`, and then through
//! the `if` of its job and of its step.

use itertools::Itertools;

use super::{
    occasion::{FOR_A_STAND_IN, FOR_PAVO, Occasion, Passage, Subscription},
    on_github::RepositoryFacts,
    workflow::{PavoJob, list},
};
use crate::{commands::checkup::Checked, domain::settings::Globs, host::Host};

/// The jobs that share the work of one reviewer, and what they have to hear of between them.
pub struct Listeners<'a> {
    jobs: Vec<&'a PavoJob<'a>>,
    occasions: &'static [Occasion],
    facts: RepositoryFacts<'a>,
}

impl<'a> Listeners<'a> {
    /// Pavo's jobs together, since a team may have one for pushes and one for comments. Then each
    /// stand-in.
    pub fn of(jobs: &'a [PavoJob<'a>], facts: RepositoryFacts<'a>) -> Vec<Self> {
        let (stand_ins, own): (Vec<_>, Vec<_>) = jobs.iter().partition(|job| job.is_stand_in());
        let stand_ins = stand_ins
            .into_iter()
            .map(|job| (vec![job], &[FOR_A_STAND_IN][..]));
        let groups = [(own, &FOR_PAVO[..])].into_iter().chain(stand_ins);
        let groups = groups.filter(|(jobs, _)| !jobs.is_empty());
        let listeners = groups.map(|(jobs, occasions)| Self {
            jobs,
            occasions,
            facts,
        });
        listeners.collect()
    }

    pub fn check_triggers(&self) -> Vec<Checked> {
        // To a trigger, a bot's push is one like any other.
        let occasions = || self.occasions.iter().filter(|it| !it.is_by_a_bot);
        let is_unheard = |occasion: &&Occasion| self.subscriptions_to(**occasion).is_empty();
        let unheard: Vec<_> = occasions().filter(is_unheard).collect();

        let path = self.main_workflow();
        if unheard.is_empty() {
            let fine = || Checked::Fine(format!("Every event that Pavo needs starts {path}."));
            return vec![self.check_branches().unwrap_or_else(fine)];
        }
        if let Some(called) = self.jobs.iter().find(|job| job.is_called()) {
            let reason = format!("They are those of the workflow that calls {}.", called.path);
            return vec![Checked::Not(reason)];
        }

        let by_event = unheard.into_iter().chunk_by(|occasion| occasion.event);
        let faults = by_event.into_iter().map(|(event, missing)| {
            let of_event = occasions().filter(|it| it.event == event);
            Checked::Wrong(format!(
                "Nothing starts Pavo on {}. Under `on` in {path}, `{event}` has to read:\n\
                 {event}: {{ types: [{}] }}",
                either(missing.map(|it| it.what)),
                of_event.map(|it| it.action).join(", ")
            ))
        });
        faults.collect()
    }

    fn subscriptions_to(&self, occasion: Occasion) -> Vec<Subscription<'a>> {
        let jobs = self.jobs.iter();
        jobs.filter_map(|job| occasion.subscription_of(job))
            .collect()
    }

    /// The one that hears of the most, and so is the one to mend.
    fn main_workflow(&self) -> &str {
        let heard_by = |job| {
            self.occasions
                .iter()
                .filter_map(|it| it.subscription_of(job))
                .count()
        };
        let job = self.jobs.iter().max_by_key(|job| heard_by(job));
        job.map_or("", |job| job.path)
    }

    /// A fault, as where `branches` names `master` and the default branch is `main`.
    fn check_branches(&self) -> Option<Checked> {
        let branch = self.facts.default_branch?;
        let subscriptions = self.subscriptions_to(*self.occasions.first()?);
        let Subscription { job, event, .. } = subscriptions.first()?;
        let is_left_out = subscriptions.iter().all(|it| leaves_out(it, branch));
        is_left_out.then(|| {
            Checked::Wrong(format!(
                "No pull request into `{branch}` starts {}. Remove the filter on branches from its \
                 `{event}`.",
                job.path
            ))
        })
    }

    pub async fn check_conditions(&self, host: &Host) -> Checked {
        let mut skipped = Vec::new();
        let mut undecided = None;
        for &occasion in self.occasions {
            let mut passages = Vec::new();
            for subscription in self.subscriptions_to(occasion) {
                let passage = occasion.passage(host, subscription, self.facts).await;
                passages.push((passage, subscription.job));
            }
            // One job that starts is enough.
            match passages.into_iter().min_by(|a, b| a.0.cmp(&b.0)) {
                Some((Passage::Skipped, job)) => skipped.push((occasion.what, job)),
                Some((Passage::DependsOn(name), job)) => undecided = Some((name, job)),
                Some((Passage::Started, _)) | None => {}
            }
        }

        if let Some((_, job)) = skipped.first() {
            Checked::Wrong(format!(
                "An `if` in {job} skips {}. Remove it, or take that of the workflow in Pavo's README.",
                either(skipped.iter().map(|(what, _)| *what))
            ))
        } else if let Some((name, job)) = undecided {
            Checked::Not(format!(
                "Whether Pavo runs in {job} depends on `{name}`, which only a run can tell."
            ))
        } else {
            Checked::Fine("No `if` skips an event that Pavo needs.".to_owned())
        }
    }
}

/// Whether its filters surely keep out the pull requests into `branch`.
fn leaves_out(subscription: &Subscription, branch: &str) -> bool {
    let is_matched_by = |filter: &str| {
        let patterns = list(&subscription.filters[filter]);
        // In GitHub's patterns, these mean what they do in a regular expression.
        if patterns.is_empty() || patterns.concat().contains(['?', '+', '[']) {
            return None;
        }
        let mut globs = Globs::default();
        globs
            .add(patterns.into_iter().map(str::to_owned).collect())
            .ok()?;
        Some(globs.matches(branch))
    };
    is_matched_by("branches") == Some(false) || is_matched_by("branches-ignore") == Some(true)
}

/// "a, b or c"
fn either<'t>(items: impl Iterator<Item = &'t str>) -> String {
    match items.collect::<Vec<_>>().as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        items => items.concat(),
    }
}
