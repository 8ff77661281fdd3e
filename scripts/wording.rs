//! Measures how often the comparison of wordings is right: `cargo run --example wording < FILE`.
//!
//! The file is a JSON list of pull requests, each `{ "issues": [[wordings of one issue], …] }`.

use pavo::internals::{
    text::Untrusted,
    wording::{SAME_THRESHOLD, Wording},
};
use serde::Deserialize;

/// The share of distinct pairs that a cross-validated threshold may merge.
const MERGE_RATE: f32 = 0.016;

#[derive(Deserialize)]
struct Pull {
    issues: Vec<Vec<Untrusted>>,
}

/// Two findings of one pull request.
struct Pair {
    /// The pull request's index in the file.
    pull: usize,
    relation: Relation,
    similarity: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    /// Two wordings of one issue.
    Repeat,
    Distinct,
}

fn main() -> serde_json::Result<()> {
    let pulls: Vec<Pull> = serde_json::from_reader(std::io::stdin())?;
    let pairs: Vec<Pair> = pulls
        .iter()
        .enumerate()
        .flat_map(|(index, pull)| pairs_of(index, pull))
        .collect();

    let shipped = vec![SAME_THRESHOLD; pulls.len()];
    report("As shipped", &pairs, &shipped);

    let cross_validated: Vec<f32> = (0..pulls.len())
        .map(|held_out| fit_threshold(&pairs, held_out))
        .collect();
    report("Cross-validated", &pairs, &cross_validated);
    Ok(())
}

fn pairs_of(index: usize, pull: &Pull) -> Vec<Pair> {
    let mut findings = Vec::new();
    for (issue, texts) in pull.issues.iter().enumerate() {
        for text in texts {
            findings.push((issue, Wording::of(text)));
        }
    }

    let no_code = Wording::default();
    let mut pairs = Vec::new();
    for (position, (issue, wording)) in findings.iter().enumerate() {
        for (earlier_issue, earlier_wording) in &findings[..position] {
            let relation = if issue == earlier_issue {
                Relation::Repeat
            } else {
                Relation::Distinct
            };
            pairs.push(Pair {
                pull: index,
                relation,
                similarity: wording.similarity(earlier_wording, &no_code),
            });
        }
    }
    pairs
}

/// The lowest threshold that keeps to `MERGE_RATE` on every pull request but the one held out.
fn fit_threshold(pairs: &[Pair], held_out: usize) -> f32 {
    let mut highest_first: Vec<f32> = pairs
        .iter()
        .filter(|pair| pair.pull != held_out && pair.relation == Relation::Distinct)
        .map(|pair| pair.similarity)
        .collect();
    highest_first.sort_by(|a, b| b.total_cmp(a));
    let may_merge = (highest_first.len() as f32 * MERGE_RATE) as usize;
    highest_first[may_merge].next_up()
}

/// `thresholds` has one for each pull request.
fn report(name: &str, pairs: &[Pair], thresholds: &[f32]) {
    let caught = share_judged_same(pairs, Relation::Repeat, thresholds);
    let merged = share_judged_same(pairs, Relation::Distinct, thresholds);
    println!("{name}: catches {caught} of repeats and merges {merged} of distinct pairs");
}

fn share_judged_same(pairs: &[Pair], relation: Relation, thresholds: &[f32]) -> String {
    let related = pairs.iter().filter(|pair| pair.relation == relation);
    let all = related.clone().count();
    let same = related
        .filter(|pair| pair.similarity >= thresholds[pair.pull])
        .count();
    let percent = 100.0 * same as f32 / all as f32;
    format!("{percent:.1}% ({same} of {all})")
}
