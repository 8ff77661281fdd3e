//! Running Claude Code: locked down, side by side, and within the run's time and money.

mod attempts;
mod budget;
pub mod events;
mod handover;
mod lockdown;
mod runner;

pub use self::{
    budget::Budget,
    handover::Handover,
    runner::{Claude, no_credential},
};
