//! Earned approval: this head, all of it seen, nothing serious open.
//!
//! Whatever withholds approval is a [`Hold`]. The verdict and the check follow from the holds.

mod hold;
mod obstacles;
mod verdict;

pub use self::{hold::Hold, obstacles::holds, verdict::Verdict};
