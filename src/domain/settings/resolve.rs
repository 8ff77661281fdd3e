//! Folds the layers of settings: the defaults, then the inputs, then `pavo.json`.

use serde_json::{Value as Json, json};

use super::{
    definitions::Settings,
    inputs::Inputs,
    keys::Keyed,
    value::{Value, read_json},
};
use crate::base::error::Result;

pub const SETTINGS_FILE: &str = ".github/pavo.json";

/// The one key of the file that is no setting.
const SCHEMA_KEY: &str = "$schema";

impl Settings {
    /// `file` is the text of `pavo.json`, if there is one.
    pub fn resolve(inputs: &Inputs, file: Option<&str>) -> Result<Self> {
        let mut settings = Self::default();
        settings.fold_inputs(inputs)?;

        let check_run_by_input = settings.check_run;
        if let Some(text) = file {
            read_json(SETTINGS_FILE, text, |root| settings.fold_file(root))?;
        }
        // The repository's check is Pavo's own. A stand-in's App may not be allowed to add one.
        if inputs.names_a_persona() {
            settings.check_run = check_run_by_input;
        }
        Ok(settings)
    }

    fn fold_inputs(&mut self, inputs: &Inputs) -> Result<()> {
        for key in Self::KEYS {
            if let Some(value) = input_for(key.name).and_then(|name| inputs.value(name)) {
                (key.apply)(self, value)?;
            }
        }
        Ok(())
    }

    fn fold_file(&mut self, root: Value) -> Result<()> {
        let keys = [vec![SCHEMA_KEY], Self::key_names()].concat();
        for field in root.fields(&keys)? {
            if field.name == SCHEMA_KEY {
                field.text()?;
            } else {
                self.apply(field)?;
            }
        }
        Ok(())
    }
}

/// The name of the input that sets a key.
fn input_for(key: &'static str) -> Option<&'static str> {
    match key {
        // The TypeScript Pavo named it so.
        "ignore" => Some("ignore_paths"),
        // An input is a text, and cannot hold objects.
        "rules" => None,
        same => Some(same),
    }
}

/// The JSON Schema of `pavo.json`.
pub fn file_schema() -> Json {
    let mut schema = Settings::object_schema(
        "Pavo's settings for one repository. They are read from the default branch and override \
         the action's inputs.",
    );
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "pavo.json".into();
    schema["properties"][SCHEMA_KEY] =
        json!({ "type": "string", "description": "Where editors find this schema." });
    schema
}
