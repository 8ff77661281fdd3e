//! Whole lives of a pull request, generated from seeds and held against an oracle.
//!
//! An [`author`] edits the code, and people push, label, reply and settle. A fallible [`reviewer`]
//! answers the prompts, and a fallible [`fixer`] writes edits. The [`oracle`] knows every defect,
//! every line that was shown and everyone's [`words`], and nothing of how Pavo works. It is asked
//! after every write to GitHub.
//!
//! Runs overlap only while one waits for a runner or the model, and the settings change only while
//! none runs. Nobody erases the trace of a reopened thread. No file has two defective lines with
//! the same text, because git cannot always tell which of them an edit has left.
//!
//! `LIVES=10000` runs more of them, and `FIRST_LIFE=N` starts at another seed.

mod author;
mod code;
mod dice;
mod fixer;
mod life;
mod oracle;
mod reviewer;
mod words;

use std::env;

use itertools::Itertools;

use self::life::Life;

const LIVES_IN_CI: u64 = 100;

#[test]
fn no_life_breaks_a_promise() {
    let first = variable("FIRST_LIFE").unwrap_or(0);
    let lives = variable("LIVES").unwrap_or(LIVES_IN_CI);

    let seeds = first..first + lives;
    let broken: Vec<_> = seeds.filter_map(|seed| Life::live(seed).err()).collect();

    let counts = broken.iter().counts_by(|it| it.promise);
    let by_length = broken.iter().sorted_by_key(|it| it.story.len());
    let shortest = by_length.unique_by(|it| it.promise).join("\n");
    assert!(
        broken.is_empty(),
        "Of {lives} lives, {} broke: {counts:?}.\n\n{shortest}",
        broken.len()
    );
}

fn variable(name: &str) -> Option<u64> {
    #[expect(clippy::disallowed_methods, reason = "a test may read its environment")]
    let value = env::var(name).ok()?;
    Some(value.parse().expect("it is a number"))
}
