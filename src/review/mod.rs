//! Deciding a review. All of it is pure, and reads in this order:
//!
//! 1. [`gate`] decides whether an event leads to a run.
//! 2. [`pipeline`] says which calls the model still owes. [`prompt`] writes them.
//! 3. [`screen`] gives each finding its fate.
//! 4. [`conclusion`] makes a [`draft`], finds its [`standing`], has [`render`] word it, and ends
//!    with a [`check`] and a [`plan`] of what to post.
//!
//! Afterwards, a [`judge`] can measure the review against defects that are known. On request, a
//! [`fix`] is made for its findings, and goes through all of the above before it is committed.

pub mod check;
pub mod conclusion;
pub mod draft;
pub mod fix;
pub mod gate;
pub mod judge;
pub mod pipeline;
pub mod plan;
pub mod prompt;
pub mod render;
pub mod screen;
pub mod standing;
pub mod teaching;
