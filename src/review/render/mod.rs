//! All of Pavo's own wording on a pull request, in English and Japanese.

pub mod answer;
pub mod body;
pub mod brief;
pub mod comment;
mod earlier;
mod files;
pub mod fix;
pub mod hold;
mod next_step;
pub mod notice;
pub mod page;
pub mod remedy;
pub mod reply;
mod settled;
pub mod status;
pub mod words;
