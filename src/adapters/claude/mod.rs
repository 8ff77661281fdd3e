//! Running Claude Code: locked down, side by side, and within the run's time and money.

mod allowance;
mod attempts;
pub mod events;
mod handover;
mod lockdown;
mod runner;

pub use self::{
    allowance::{Allowance, no_credential},
    handover::Handover,
    runner::Claude,
};
