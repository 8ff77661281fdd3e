//! What the model is asked.
//!
//! Trusted text goes in the system prompt, and outside text goes in the message, fenced. Claude
//! Code lets the API cache the system prompt, so that is the same for all parts of a change.

mod context;
mod fix;
mod history;
mod judge;
mod parts;
mod pass;
mod reply;
mod review;
mod system;
mod verify;

pub use self::{
    fix::fix,
    judge::judge,
    reply::reply,
    review::{further_look, reference, review, self_test},
    verify::verify,
};
use crate::base::text::invisible::reveal;

#[derive(Clone, Debug)]
pub struct Prompt {
    pub system: String,
    pub message: String,
    /// The JSON Schema of the answer, as text.
    pub schema: &'static str,
}

impl Prompt {
    /// With a mark for each invisible character, whichever text it came in.
    pub fn revealed(self) -> Self {
        Self {
            system: reveal(&self.system).into_owned(),
            message: reveal(&self.message).into_owned(),
            ..self
        }
    }
}
