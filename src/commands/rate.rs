//! The figures of a report: a measured share with how far off it may be, and a total.

use std::fmt;

use serde::Serialize;

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// A percentage with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub percent: f64,
    pub low: f64,
    pub high: f64,
    /// The size of the sample.
    pub n: usize,
}

impl Rate {
    /// The rate of `hits` among `n` trials, or `None` if there were none.
    pub fn of(hits: usize, n: usize) -> Option<Self> {
        if n == 0 {
            return None;
        }
        let trials = n as f64;
        let share = hits as f64 / trials;

        let centre = share + Z * Z / (2.0 * trials);
        let variance = share * (1.0 - share) / trials + Z * Z / (4.0 * trials * trials);
        let spread = Z * variance.sqrt();
        let scale = 1.0 + Z * Z / trials;
        Some(Self {
            percent: as_percent(share),
            low: as_percent((centre - spread) / scale),
            high: as_percent((centre + spread) / scale),
            n,
        })
    }

    /// The rate of the trials that are true.
    pub fn among(trials: impl Iterator<Item = bool>) -> Option<Self> {
        let trials: Vec<_> = trials.collect();
        Self::of(
            trials.iter().filter(|&&is_hit| is_hit).count(),
            trials.len(),
        )
    }

    /// A rate for a table, in which a dash stands for one that was not measured.
    pub fn cell(rate: Option<Self>) -> String {
        match rate {
            Some(rate) => rate.to_string(),
            None => "–".to_owned(),
        }
    }
}

/// The `sum` of no numbers is -0.0, which would be printed with its sign.
pub fn total(costs: impl Iterator<Item = f64>) -> f64 {
    costs.fold(0.0, |sum, cost| sum + cost)
}

/// From 0 to 100, with one decimal.
fn as_percent(share: f64) -> f64 {
    let tenths = (share * 1000.0).round().clamp(0.0, 1000.0);
    // A bound that falls just below zero rounds to -0.0, which would be printed with its sign.
    tenths.abs() / 10.0
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:.0}% ({:.0}–{:.0}, n={})",
            self.percent, self.low, self.high, self.n
        )
    }
}
