//! Rates with their intervals, and the threshold that they support.

use serde::Serialize;

use super::Observed;
use crate::answer::{Category, Severity};

use crate::order::OrderBy;

const BAND: u32 = 5;
/// Outcomes that a band needs before anything is concluded from it.
pub const ENOUGH: usize = 20;

/// One thread.
#[derive(Debug)]
pub struct Sample {
    pub severity: Severity,
    pub confidence: Option<u32>,
    pub category: Option<Category>,
    pub model: Option<String>,
    pub resolved: bool,
    pub up: u64,
    pub down: u64,
    /// Whether it was worth posting, once that is known.
    pub useful: Option<bool>,
}

/// A percentage with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub percent: f64,
    pub low: f64,
    pub high: f64,
    pub n: usize,
}

impl Rate {
    pub fn of(hits: usize, n: usize) -> Option<Self> {
        const Z: f64 = 1.96;
        let (p, trials) = (hits as f64 / n as f64, n as f64);
        let centre = p + Z * Z / (2.0 * trials);
        let spread = Z * (p * (1.0 - p) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
        let percent = |share: f64| (share * 1000.0).round().clamp(0.0, 1000.0).abs() / 10.0;
        let bound = |edge: f64| percent(edge / (1.0 + Z * Z / trials));
        (n > 0).then(|| Self {
            percent: percent(p),
            low: bound(centre - spread),
            high: bound(centre + spread),
            n,
        })
    }
}

impl std::fmt::Display for Rate {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "{:.0}% ({:.0}–{:.0}, n={})",
            self.percent, self.low, self.high, self.n
        )
    }
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub name: String,
    pub threads: usize,
    pub resolved: Option<Rate>,
    pub useful: Option<Rate>,
    pub thumbs_up: u64,
    pub thumbs_down: u64,
    /// The mean stated confidence of the threads whose outcome is known.
    pub confidence: Option<f64>,
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub pull_requests: usize,
    pub reviewed: usize,
    /// Those of which only the newest 100 reviews or threads were read.
    pub cut: usize,
    pub passes: usize,
    pub most_passes: usize,
    pub cost_usd: f64,
    /// The reviews that `cost_usd` covers.
    pub costed_reviews: usize,
    pub overall: Row,
    pub by_severity: Vec<Row>,
    pub by_confidence: Vec<Row>,
    pub by_category: Vec<Row>,
    pub by_model: Vec<Row>,
    /// `None` if the data is too thin.
    pub min_confidence: Option<u32>,
}

impl Row {
    fn of(name: String, samples: &[&Sample]) -> Self {
        let known: Vec<_> = samples
            .iter()
            .filter(|sample| sample.useful.is_some())
            .collect();
        let stated: Vec<_> = known
            .iter()
            .filter_map(|sample| sample.confidence)
            .map(f64::from)
            .collect();
        Self {
            name,
            threads: samples.len(),
            resolved: Rate::of(
                samples.iter().filter(|sample| sample.resolved).count(),
                samples.len(),
            ),
            useful: Rate::of(
                known
                    .iter()
                    .filter(|sample| sample.useful == Some(true))
                    .count(),
                known.len(),
            ),
            thumbs_up: samples.iter().map(|sample| sample.up).sum(),
            thumbs_down: samples.iter().map(|sample| sample.down).sum(),
            confidence: (!stated.is_empty())
                .then(|| stated.iter().sum::<f64>() / stated.len() as f64),
        }
    }
}

impl Report {
    pub fn of(pulls: &[Observed]) -> Self {
        let samples: Vec<_> = pulls.iter().flat_map(|pull| &pull.samples).collect();
        // A key is a rank and a name. What a marker does not state comes last.
        let group = |key: fn(&Sample) -> Option<(u32, String)>| {
            let key = |sample: &Sample| key(sample).unwrap_or((u32::MAX, "not stated".to_owned()));
            let mut sorted = samples.clone();
            sorted.order_by(|sample| key(sample));
            let groups = sorted.chunk_by(|a, b| key(a) == key(b));
            groups
                .map(|group| (key(group[0]).0, Row::of(key(group[0]).1, group)))
                .collect::<Vec<_>>()
        };
        let rows = |groups: Vec<(u32, Row)>| groups.into_iter().map(|(_, row)| row).collect();
        let bands = group(|sample| {
            let low = sample.confidence?.min(99) / BAND * BAND;
            Some((
                low,
                format!(
                    "{low}–{}",
                    if low + BAND == 100 {
                        100
                    } else {
                        low + BAND - 1
                    }
                ),
            ))
        });
        let costs = || pulls.iter().flat_map(|pull| &pull.costs);
        Self {
            pull_requests: pulls.len(),
            reviewed: pulls.iter().filter(|pull| pull.passes > 0).count(),
            cut: pulls.iter().filter(|pull| pull.is_cut).count(),
            passes: pulls.iter().map(|pull| pull.passes).sum(),
            most_passes: pulls.iter().map(|pull| pull.passes).max().unwrap_or(0),
            cost_usd: costs().fold(0.0, |sum, cost| sum + cost),
            costed_reviews: costs().count(),
            overall: Row::of("all".to_owned(), &samples),
            by_severity: rows(group(|sample| {
                Some((
                    3 - sample.severity as u32,
                    sample.severity.name().to_owned(),
                ))
            })),
            by_category: rows(group(|sample| {
                sample
                    .category
                    .map(|category| (category as u32, category.name().to_owned()))
            })),
            by_model: rows(group(|sample| Some((0, sample.model.clone()?)))),
            min_confidence: recommend(&bands),
            by_confidence: rows(bands),
        }
    }
}

/// The lowest band that is not shown to be useful less than half of the time. Every band below it must have
/// enough outcomes to be given up.
fn recommend(bands: &[(u32, Row)]) -> Option<u32> {
    let mut threshold = None;
    for (low, rate) in bands
        .iter()
        .filter(|(low, _)| *low < 100)
        .filter_map(|(low, row)| Some((*low, row.useful?)))
    {
        match rate {
            Rate { n: ..ENOUGH, .. } => break,
            Rate { high: 50.0.., .. } => return Some(threshold.unwrap_or(low)),
            _ => threshold = Some(low + BAND),
        }
    }
    threshold
}
