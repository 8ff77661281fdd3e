//! Folds the layers of settings: the defaults, the inputs, the shared files, and `pavo.json`. The
//! command line has flags in place of inputs, and those come last.
//!
//! A file can lock keys. Its lock binds the files after it, their rules, and the inputs too, since
//! those are written in the repository's own workflow.

use std::collections::BTreeMap;

use super::{
    definitions::{KeyList, Rule, Settings},
    forms::Form,
    inputs::Inputs,
    keys::{Key, Keyed},
    layers::{Layers, SettingsFile},
    value::Value,
};
use crate::base::{
    error::{Code, Result},
    json::encode,
    limits,
    text::markdown::codes,
};

/// The settings, and how they came about.
#[derive(Default)]
pub struct Resolved {
    pub settings: Settings,
    /// For each key, the names of the layers that gave it a value, in their order.
    pub origins: BTreeMap<String, Vec<String>>,
    /// For each locked key, the name of the first file that locks it.
    pub locks: Locks,
    /// One for each attempt to change a locked key.
    pub warnings: Vec<String>,
}

type Locks = BTreeMap<String, String>;

impl Settings {
    pub fn resolve(layers: Layers) -> Result<Self> {
        Ok(Resolved::of(layers)?.settings)
    }

    /// As far as they can be known without the shared files. `own` is the text of `pavo.json`.
    pub fn without_shared(inputs: &Inputs, own: Option<&str>) -> Result<Self> {
        let order = Layers::new(inputs, &[], own).order()?;
        Ok(Resolved::fold(inputs, &order.files)?.settings)
    }
}

impl Resolved {
    pub fn of(layers: Layers) -> Result<Self> {
        let order = layers.order()?;
        if let Some(missing) = order.missing.first() {
            return Err(Code::Usage.error(format!(
                "The settings extend {missing}. Pass its text among the shared files, under that name."
            )));
        }
        Self::fold(layers.inputs, &order.files)
    }

    fn fold(inputs: &Inputs, files: &[SettingsFile]) -> Result<Self> {
        let mut resolved = Self::default();
        let all_locks = locks_of(files)?;
        let (bound, free): (Vec<_>, Vec<_>) =
            given_inputs(inputs).partition(|(key, _)| is_bound_input(key, &all_locks));
        let (flags, inputs_of_workflow) = if inputs.are_flags() {
            (free, Vec::new())
        } else {
            (Vec::new(), free)
        };
        for (key, value) in inputs_of_workflow {
            resolved.set(key, value, "inputs")?;
        }
        let check_run_by_input = resolved.settings.check_run;

        for &file in files {
            resolved.fold_file(file)?;
        }
        for (key, value) in flags {
            resolved.set(key, value, "flags")?;
            resolved.take_out_of_rules(key);
        }
        for (key, value) in bound {
            // The runner passes an input's default whether or not anyone wrote it.
            // https://github.com/actions/runner/blob/v2.336.0/src/Runner.Worker/ActionRunner.cs#L206
            if inputs.are_flags() || would_change(&Settings::default(), key, value)? {
                resolved.refuse(key, value)?;
            }
        }

        // The repository's check is Pavo's own. A stand-in's App may not be allowed to add one.
        if inputs.names_a_persona() {
            resolved.settings.check_run = check_run_by_input;
        }
        Ok(resolved)
    }

    fn fold_file(&mut self, file: SettingsFile) -> Result<()> {
        let earlier_rules = self.settings.rules.len();
        file.for_each_setting(|value| {
            let key = Settings::key(value.name);
            if self.locks.contains_key(key.name) {
                self.refuse(key, value)
            } else {
                self.set(key, value, file.name)
            }
        })?;
        self.bind_rules_from(earlier_rules, file.name);

        for key in &self.settings.locked {
            let locker = self.locks.entry(key.clone());
            locker.or_insert_with(|| file.name.to_owned());
        }
        Ok(())
    }

    fn set(&mut self, key: &Key<Settings>, value: Value, layer: &str) -> Result<()> {
        (key.apply)(&mut self.settings, value)?;
        let origins = self.origins.entry(key.name.to_owned()).or_default();
        origins.push(layer.to_owned());
        Ok(())
    }

    /// A rule's model or effort would take the place of the flag's. Its viewpoints only add.
    fn take_out_of_rules(&mut self, key: &Key<Settings>) {
        if matches!(key.name, "model" | "effort") {
            let reset = Rule::key(key.name).reset;
            self.settings.rules.iter_mut().for_each(reset);
        }
    }

    /// Leaves out a value for a locked key. It must be valid all the same, for the day when the
    /// lock goes.
    fn refuse(&mut self, key: &Key<Settings>, value: Value) -> Result<()> {
        if would_change(&self.settings, key, value)? {
            let locker = &self.locks[key.name];
            let warning = value.error(format_args!(
                "this has no effect, because {locker} has locked the key. Remove it."
            ));
            self.warnings.push(warning.message);
        }
        Ok(())
    }

    /// Takes the locked keys out of the rules from this index on, which are those of `file`.
    fn bind_rules_from(&mut self, first: usize, file: &str) {
        let unset = encode(&Rule::default());
        for rule in &mut self.settings.rules[first..] {
            for key in Rule::KEYS {
                if let Some(locker) = self.locks.get(key.name)
                    && encode(rule)[key.name] != unset[key.name]
                {
                    (key.reset)(rule);
                    self.warnings.push(format!(
                        "{file}: `{}` has no effect in the rule for {}, because {locker} has locked \
                         the key. Remove it.",
                        key.name,
                        codes(rule.paths.patterns(), limits::LOGGED_PATHS)
                    ));
                }
            }
        }
    }
}

/// The keys that any of the files locks.
fn locks_of(files: &[SettingsFile]) -> Result<Vec<String>> {
    let mut locked = Vec::new();
    for file in files {
        file.for_each_setting(|value| {
            if value.name == "locked" {
                locked.extend(KeyList.read(value)?);
            }
            Ok(())
        })?;
    }
    Ok(locked)
}

/// A workflow that asks for a dry run must be able to rely on it.
fn is_bound_input(key: &Key<Settings>, locked: &[String]) -> bool {
    key.name != "dry_run" && locked.iter().any(|name| name == key.name)
}

fn would_change(settings: &Settings, key: &Key<Settings>, value: Value) -> Result<bool> {
    let mut changed = settings.clone();
    (key.apply)(&mut changed, value)?;
    Ok(encode(&changed)[key.name] != encode(settings)[key.name])
}

fn given_inputs(inputs: &Inputs) -> impl Iterator<Item = (&'static Key<Settings>, Value<'_>)> {
    let keys = Settings::KEYS.iter();
    keys.filter_map(|key| Some((key, inputs.value(input_for(key.name)?)?)))
}

/// The name of the input that sets a key.
fn input_for(key: &'static str) -> Option<&'static str> {
    match key {
        // The TypeScript Pavo named it so.
        "ignore" => Some("ignore_paths"),
        // An input is a text, which cannot hold objects, and only a file can lock.
        "rules" | "locked" => None,
        same => Some(same),
    }
}
