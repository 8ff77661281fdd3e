//! Measures the wording measure's error rates: `cargo run --example wording < FILE`.
//!
//! The file is a JSON list of pull requests, each `{ "issues": [[wordings of one issue], …] }`.

use pavo::{
    screen::wording::{SAME, Wording},
    text::Untrusted,
};

/// The share of distinct pairs that a cross-validated threshold may merge.
const MERGE_RATE: f32 = 0.016;

#[derive(serde::Deserialize)]
struct Pull {
    issues: Vec<Vec<Untrusted>>,
}

struct Pair {
    pull: usize,
    is_repeat: bool,
    similarity: f32,
}

fn main() -> serde_json::Result<()> {
    let pulls: Vec<Pull> = serde_json::from_reader(std::io::stdin())?;
    let mut pairs = Vec::new();
    for (pull, Pull { issues }) in pulls.iter().enumerate() {
        let texts = issues
            .iter()
            .enumerate()
            .flat_map(|(issue, texts)| texts.iter().map(move |text| (issue, Wording::of(text))));
        let texts: Vec<_> = texts.collect();
        for (at, (issue, a)) in texts.iter().enumerate() {
            let pair = |(other, b): &(usize, Wording)| Pair {
                pull,
                is_repeat: issue == other,
                similarity: a.similarity(b, &Wording::default()),
            };
            pairs.extend(texts[..at].iter().map(pair));
        }
    }
    let threshold_without = |pull| {
        let mut distinct: Vec<_> = pairs
            .iter()
            .filter(|pair| pair.pull != pull && !pair.is_repeat)
            .map(|pair| pair.similarity)
            .collect();
        distinct.sort_by(|a, b| b.total_cmp(a));
        distinct[(distinct.len() as f32 * MERGE_RATE) as usize].next_up()
    };
    report("As shipped", &pairs, &vec![SAME; pulls.len()]);
    report(
        "Cross-validated",
        &pairs,
        &(0..pulls.len()).map(threshold_without).collect::<Vec<_>>(),
    );
    Ok(())
}

/// `thresholds` has one for each pull request.
fn report(name: &str, pairs: &[Pair], thresholds: &[f32]) {
    let [caught, merged] = [true, false].map(|is_repeat| {
        let pairs = || pairs.iter().filter(|pair| pair.is_repeat == is_repeat);
        let (same, all) = (
            pairs()
                .filter(|pair| pair.similarity >= thresholds[pair.pull])
                .count(),
            pairs().count(),
        );
        format!("{:.1}% ({same} of {all})", 100.0 * same as f32 / all as f32)
    });
    println!("{name}: catches {caught} of repeats and merges {merged} of distinct pairs");
}
