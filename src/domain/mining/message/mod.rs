//! What a commit's message says: its title, what [`kind`] of change it is, and which other change
//! it names as a [`cause`].

pub mod cause;
pub mod kind;
mod pattern;
pub mod title;
