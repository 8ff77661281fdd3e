//! What became of Pavo's threads, by group, and the `min_confidence` that those figures support.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;

use super::observe::{Exit, Observed, ObservedThread};
use crate::commands::rate::{Rate, total};

/// Outcomes that a band of confidence needs before anything is concluded from it.
pub(super) const ENOUGH_OUTCOMES: usize = 20;
/// A band is given up if it is shown to be useful less often than this.
const WORTH_POSTING_PERCENT: f64 = 50.0;

/// The figures of one group of threads.
#[derive(Debug, Serialize)]
pub struct GroupRow {
    pub name: String,
    pub threads: usize,
    pub resolved: Option<Rate>,
    pub fixed: Option<Rate>,
    pub useful: Option<Rate>,
    pub thumbs_up: u64,
    pub thumbs_down: u64,
    /// The mean stated confidence of the threads whose outcome is known.
    pub confidence: Option<f64>,
}

/// How the 🔴 and 🟡 findings ended, with a thread or without.
#[derive(Debug, Serialize)]
pub struct Serious {
    /// Among the next four.
    pub led_to_a_fix: Option<Rate>,
    pub fixed: usize,
    pub accepted: usize,
    /// Dismissed or withdrawn.
    pub rejected: usize,
    pub left_open: usize,
    /// Still open, or resolved without a record of why.
    pub unknown: usize,
}

#[derive(Debug, Serialize)]
pub struct MetricsReport {
    pub repositories: Vec<String>,
    /// The day from which posts are counted.
    pub since: Option<String>,
    pub serious: Serious,
    pub pull_requests: usize,
    pub reviewed: usize,
    /// Those of which only the newest posts were read.
    pub cut: usize,
    pub passes: usize,
    pub most_passes: usize,
    /// The next two together.
    pub cost_usd: f64,
    pub review_cost_usd: f64,
    /// Of replies, and of answers to questions.
    pub reply_cost_usd: f64,
    /// How many of each recorded their cost.
    pub costed_reviews: usize,
    pub costed_replies: usize,
    pub overall: GroupRow,
    pub by_repository: Vec<GroupRow>,
    pub by_severity: Vec<GroupRow>,
    pub by_confidence: Vec<GroupRow>,
    pub by_category: Vec<GroupRow>,
    pub by_model: Vec<GroupRow>,
    /// `None` if the data is too thin.
    pub min_confidence: Option<u32>,
}

impl MetricsReport {
    pub fn of(pulls: &[Observed], repositories: Vec<String>, since: Option<String>) -> Self {
        let samples: Vec<&ObservedThread> = pulls.iter().flat_map(|pull| &pull.samples).collect();
        let exits: Vec<Exit> = pulls
            .iter()
            .flat_map(|pull| pull.serious_exits.clone())
            .collect();
        let review_costs = || pulls.iter().flat_map(|pull| pull.review_costs.clone());
        let reply_costs = || pulls.iter().flat_map(|pull| pull.reply_costs.clone());

        let places = Groups::of(&samples, |sample| Some(sample.repository.clone()));
        let severities = Groups::of(&samples, |sample| Some(Reverse(sample.severity)));
        let bands = Groups::of(&samples, |sample| sample.confidence.map(Band::containing));
        let categories = Groups::of(&samples, |sample| sample.category);
        let models = Groups::of(&samples, |sample| sample.model.clone());
        Self {
            repositories,
            since,
            serious: Serious::of(&exits),
            pull_requests: pulls.len(),
            reviewed: pulls.iter().filter(|pull| pull.passes > 0).count(),
            cut: pulls.iter().filter(|pull| pull.is_cut).count(),
            passes: pulls.iter().map(|pull| pull.passes).sum(),
            most_passes: pulls.iter().map(|pull| pull.passes).max().unwrap_or(0),
            cost_usd: total(review_costs().chain(reply_costs())),
            review_cost_usd: total(review_costs()),
            reply_cost_usd: total(reply_costs()),
            costed_reviews: review_costs().count(),
            costed_replies: reply_costs().count(),
            overall: GroupRow::of("all".to_owned(), &samples),
            by_repository: places.rows(String::clone),
            by_severity: severities.rows(|Reverse(severity)| severity.name().to_owned()),
            by_confidence: bands.rows(|band| band.name()),
            by_category: categories.rows(|category| category.name().to_owned()),
            by_model: models.rows(String::clone),
            min_confidence: recommend_min_confidence(&bands),
        }
    }
}

impl Serious {
    fn of(exits: &[Exit]) -> Self {
        let count = |wanted| exits.iter().filter(|&&exit| exit == wanted).count();
        Self {
            led_to_a_fix: Rate::among(exits.iter().filter_map(|exit| exit.is_a_fix())),
            fixed: count(Exit::Fixed),
            accepted: count(Exit::Accepted),
            rejected: count(Exit::Rejected),
            left_open: count(Exit::LeftOpen),
            unknown: count(Exit::Resolved) + count(Exit::Waiting),
        }
    }
}

impl GroupRow {
    fn of(name: String, samples: &[&ObservedThread]) -> Self {
        Self {
            name,
            threads: samples.len(),
            resolved: Rate::among(samples.iter().map(|sample| sample.resolved)),
            fixed: Rate::among(samples.iter().filter_map(|sample| sample.led_to_a_fix())),
            useful: useful_rate(samples),
            thumbs_up: samples.iter().map(|sample| sample.thumbs_up).sum(),
            thumbs_down: samples.iter().map(|sample| sample.thumbs_down).sum(),
            confidence: mean_confidence(samples),
        }
    }
}

/// Among the threads whose outcome is known.
fn useful_rate(samples: &[&ObservedThread]) -> Option<Rate> {
    Rate::among(samples.iter().filter_map(|sample| sample.was_useful()))
}

/// Among the threads whose outcome is known, so that it can be compared with [`useful_rate`].
fn mean_confidence(samples: &[&ObservedThread]) -> Option<f64> {
    let stated: Vec<f64> = samples
        .iter()
        .filter(|sample| sample.was_useful().is_some())
        .filter_map(|sample| sample.confidence)
        .map(f64::from)
        .collect();
    if stated.is_empty() {
        return None;
    }
    Some(stated.iter().sum::<f64>() / stated.len() as f64)
}

/// Threads sorted into groups by one of their properties.
struct Groups<'a, Key> {
    by_key: BTreeMap<Key, Vec<&'a ObservedThread>>,
    /// Those whose marker does not state the property.
    not_stated: Vec<&'a ObservedThread>,
}

impl<'a, Key: Ord> Groups<'a, Key> {
    fn of(samples: &[&'a ObservedThread], key_of: impl Fn(&ObservedThread) -> Option<Key>) -> Self {
        let mut by_key: BTreeMap<Key, Vec<&ObservedThread>> = BTreeMap::new();
        let mut not_stated = Vec::new();
        for &sample in samples {
            match key_of(sample) {
                Some(key) => by_key.entry(key).or_default().push(sample),
                None => not_stated.push(sample),
            }
        }
        Self { by_key, not_stated }
    }

    fn rows(&self, name_of: impl Fn(&Key) -> String) -> Vec<GroupRow> {
        let mut rows = Vec::new();
        for (key, samples) in &self.by_key {
            rows.push(GroupRow::of(name_of(key), samples));
        }
        if !self.not_stated.is_empty() {
            rows.push(GroupRow::of("not stated".to_owned(), &self.not_stated));
        }
        rows
    }
}

/// A range of stated confidence, such as 80–84.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Band {
    low: u32,
}

impl Band {
    const WIDTH: u32 = 5;
    const FULL_CONFIDENCE: u32 = 100;
    /// It includes full confidence, which would otherwise be a band of its own.
    const HIGHEST: Self = Self {
        low: Self::FULL_CONFIDENCE - Self::WIDTH,
    };

    fn containing(confidence: u32) -> Self {
        let low = confidence - confidence % Self::WIDTH;
        Self { low }.min(Self::HIGHEST)
    }

    fn name(self) -> String {
        let high = if self == Self::HIGHEST {
            Self::FULL_CONFIDENCE
        } else {
            self.low + Self::WIDTH - 1
        };
        format!("{}–{high}", self.low)
    }
}

/// Gives up bands from the lowest, for as long as each has enough outcomes to show that it is not
/// worth posting. The recommendation is the confidence just above the last that was given up.
fn recommend_min_confidence(bands: &Groups<Band>) -> Option<u32> {
    let mut above_given_up = None;
    for (band, samples) in &bands.by_key {
        let Some(useful) = useful_rate(samples) else {
            continue;
        };
        if useful.n < ENOUGH_OUTCOMES {
            break;
        }
        let may_be_worth_posting = useful.high >= WORTH_POSTING_PERCENT;
        if may_be_worth_posting {
            return Some(above_given_up.unwrap_or(band.low));
        }
        above_given_up = Some(band.low + Band::WIDTH);
    }
    above_given_up
}
