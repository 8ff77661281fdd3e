//! Whole runs of the command line, in real repositories and with real git.
//!
//! They need no Node or network: `machine` carries out the effects, and plays the model.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "these tests are the host"
)]

mod backtest;
#[path = "../runs/lives/dice.rs"]
mod dice;
mod findings;
mod lives;
mod machine;
mod privacy;
mod pruning;
mod pushing;
mod receipts;
mod rule_files;
mod setup;
mod upgrading;
