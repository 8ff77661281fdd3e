//! All of Pavo's own wording on a pull request, in English and Japanese.

pub mod answer;
pub mod body;
pub mod comment;
mod earlier;
mod footer;
pub mod hold;
pub mod notice;
pub mod read_back;
pub mod remedy;
pub mod reply;
mod status;
pub mod words;
