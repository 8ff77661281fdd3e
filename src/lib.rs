//! Pavo decides what a pull-request review says, and whether it approves.
//!
//! A model reads the change and returns JSON. Everything after that is decided here, by code that
//! touches no clock, file or socket. `docs/architecture.md` has the tour.
//!
//! The modules below are layers. Each uses only those above it in this list, which
//! `tests/layers/` checks.

// Errors, limits, paths and text.
mod base;

// The change, the settings, the history and the findings.
mod domain;

// Deciding a review: the gate, the prompts, screening, the verdict and the plan.
mod review;

// The JSON that others rely on.
mod contract;

// Effects, and the session that steps a run.
mod host;

// git, GitHub and Claude Code.
mod adapters;

// The action, and each command of the command line.
mod commands;

// The ways in from JavaScript.
mod boundary;

pub use self::{
    base::error::{Code, Error, Result},
    boundary::{api, schemas, start},
    host::{Order, Outcome, Session, Step, effect},
};

/// What the project's own tests, fuzzer and scripts reach for. It is no API.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        base::{lang::Lang, text},
        contract::{Preparation, Snapshot},
        domain::{
            answer::Edit,
            case::Case,
            diff,
            evidence::Evidence,
            finding::{Anchor, Reason},
            fix, history, ids, learnings, ledger, pull,
        },
        review::{
            fix::EditedTree,
            gate::Command,
            pipeline::Pipeline,
            render::notice,
            screen::{suggestion, wording},
        },
    };
}
