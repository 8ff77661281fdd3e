//! How strong a model is asked, and how hard it thinks.

use super::{
    choices::Effort,
    definitions::{Rule, Settings},
};

/// The families of models, from the weakest. Each is also an alias, and part of its models' ids.
const FAMILIES: [&str; 3] = ["haiku", "sonnet", STRONGEST];
const STRONGEST: &str = "opus";

/// What some files are reviewed with.
#[derive(Clone, Debug)]
pub struct Strength {
    pub model: String,
    pub effort: Effort,
    /// Serious findings are verified.
    pub deep: bool,
}

impl Settings {
    /// The most that any of the rules for `paths` asks for. `deep` is whether the run itself is.
    pub fn strength_for(&self, paths: &[&str], deep: bool) -> Strength {
        let mut strength = Strength {
            model: self.model.clone(),
            effort: self.effort,
            deep,
        };
        let applies = |rule: &&Rule| {
            rule.asks_for_strength() && paths.iter().any(|path| rule.paths.matches(path))
        };
        for rule in self.rules.iter().filter(applies) {
            if let Some(model) = &rule.model
                && !is_step_down(&strength.model, model)
            {
                strength.model.clone_from(model);
            }
            strength.effort = strength.effort.max(rule.effort.unwrap_or(Effort::Low));
            strength.deep |= rule.deep;
        }

        // A provider's id for Opus is kept, since the alias may not exist there.
        let could_be_stronger = !strength.model.contains(STRONGEST) && !self.is_locked("model");
        if strength.deep && could_be_stronger {
            STRONGEST.clone_into(&mut strength.model);
        }
        strength
    }
}

impl Rule {
    pub(super) fn asks_for_strength(&self) -> bool {
        self.model.is_some() || self.effort.is_some() || self.deep
    }
}

/// Whether going from one model to another may weaken a review. Whoever names a model of no known
/// family is taken to mean it.
pub(super) fn is_step_down(from: &str, to: &str) -> bool {
    let rank = |model: &str| FAMILIES.iter().position(|family| model.contains(family));
    match (rank(from), rank(to)) {
        (Some(from), Some(to)) => to < from,
        (None, Some(to)) => FAMILIES[to] != STRONGEST,
        (_, None) => false,
    }
}
