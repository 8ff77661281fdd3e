//! The lowest layer: errors, limits, dates, paths and text. It knows nothing of reviews.

pub mod date;
pub mod error;
pub mod instructions;
pub mod json;
pub mod lang;
pub mod limits;
pub mod paths;
pub mod text;
