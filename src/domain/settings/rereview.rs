//! The re-review policies, by which a review comes to an end.

use schemars::JsonSchema;
use serde::Serialize;

/// What a later pass may raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rereview {
    /// Any pass may raise something new.
    Open,
    /// Two new findings on pass 2, on changed lines; none after that.
    Shrinking,
    /// Pass 1 closes the list, but for bugs and security holes in lines added later.
    Closed,
}

impl Rereview {
    pub const ALL: [Self; 3] = [Self::Open, Self::Shrinking, Self::Closed];
}
