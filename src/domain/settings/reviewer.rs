//! Who reviews, and with what powers.
//!
//! All that sets a stand-in apart from Pavo is decided here. The rest of the code asks what the
//! reviewer may do, and not who it is.

use super::{
    definitions::Settings,
    inputs::Inputs,
    persona::{PersonaSpec, StandIn, VerdictMode},
};
use crate::{
    base::error::Result,
    domain::{document::Document, ids::PersonaId},
};

#[derive(Debug)]
pub struct Reviewer {
    /// Tells its history from that of other reviewers with the same login.
    pub id: PersonaId,
    pub authority: Authority,
    /// Whether `/pavo` commands reach it. If not, people can settle a finding only in its thread,
    /// so a finding without a thread must block nothing.
    pub takes_commands: bool,
    /// The name and the manner in which it speaks, unless they are Pavo's own.
    pub stand_in: Option<StandIn>,
}

/// What a reviewer's verdict can do to a pull request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    /// It approves, where the settings allow that.
    Approves,
    /// It only comments, and a person decides.
    Advises,
    /// A person decides, but it requests changes while a serious finding stands.
    Blocks,
}

impl Reviewer {
    /// `persona_files` holds a team's own persona, if the inputs name one.
    pub fn resolve(inputs: &Inputs, persona_files: &[Document]) -> Result<Self> {
        let Some(spec) = PersonaSpec::from_inputs(inputs)? else {
            return Ok(Self {
                id: PersonaId::default(),
                authority: Authority::Approves,
                takes_commands: true,
                stand_in: None,
            });
        };
        let stand_in = spec.load(persona_files)?;
        Ok(Self {
            id: spec.id(),
            authority: match stand_in.verdict_mode {
                VerdictMode::Comment => Authority::Advises,
                VerdictMode::Block => Authority::Blocks,
            },
            takes_commands: false,
            stand_in: Some(stand_in),
        })
    }

    /// Whether approval is this reviewer's business at all.
    pub fn decides(&self) -> bool {
        self.authority == Authority::Approves
    }

    /// Puts a stand-in's own policy over whatever the repository says.
    pub fn overrule(&self, mut settings: Settings) -> Settings {
        if let Some(stand_in) = &self.stand_in {
            settings.approve = false;
            settings.review_drafts = false;
            settings.summary = false;
            settings.rereview = stand_in.rereview;
            // It has its lens in place of viewpoints.
            settings.instructions.clear();
            for rule in &mut settings.rules {
                rule.instructions.clear();
            }
        }
        settings
    }
}
