//! All of Pavo's own wording on a pull request, in English and Japanese.

pub mod answer;
pub mod body;
pub mod comment;
mod earlier;
pub mod fix;
pub mod hold;
pub mod notice;
pub mod remedy;
pub mod reply;
pub mod status;
pub mod words;
