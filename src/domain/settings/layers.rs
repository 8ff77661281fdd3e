//! The files that settings come from, and their order.

use serde_json::{Value as Json, json};

use super::{
    definitions::Settings,
    forms::{Form, RemoteList},
    inputs::Inputs,
    keys::Keyed,
    remote::Remote,
    value::{Value, read_json},
};
use crate::{
    base::{
        error::{Code, Result},
        limits,
    },
    domain::document::Document,
};

pub const SETTINGS_FILE: &str = ".github/pavo.json";

/// The one key of a file that is no setting.
const SCHEMA_KEY: &str = "$schema";

/// All that settings are folded from.
#[derive(Clone, Copy)]
pub struct Layers<'a> {
    pub inputs: &'a Inputs,
    /// The shared files that are at hand, by their names, in any order.
    pub shared: &'a [Document],
    /// The repository's own file.
    pub own: Option<SettingsFile<'a>>,
}

#[derive(Clone, Copy)]
pub struct SettingsFile<'a> {
    /// What messages call it.
    pub name: &'a str,
    pub text: &'a str,
}

/// The files of some layers, with each after those that it extends.
#[derive(Default)]
pub struct OrderedFiles<'a> {
    pub(super) files: Vec<SettingsFile<'a>>,
    /// The shared files that are named and not at hand.
    pub missing: Vec<Remote>,
}

impl<'a> Layers<'a> {
    /// `own` is the text of `pavo.json`, if there is one.
    pub fn new(inputs: &'a Inputs, shared: &'a [Document], own: Option<&'a str>) -> Self {
        Self {
            inputs,
            shared,
            own: own.map(SettingsFile::own),
        }
    }

    pub fn order(self) -> Result<OrderedFiles<'a>> {
        let mut order = OrderedFiles::default();
        if let Some(extends) = self.inputs.value("extends") {
            self.add_extended(extends, &[], &mut order)?;
        }
        if let Some(own) = self.own {
            self.add(own, &[], &mut order)?;
        }
        Ok(order)
    }

    /// `chain` holds the names of the files that led to this one.
    fn add(
        self,
        file: SettingsFile<'a>,
        chain: &[&str],
        order: &mut OrderedFiles<'a>,
    ) -> Result<()> {
        let chain = [chain, &[file.name]].concat();
        file.for_each_setting(|setting| match setting.name {
            "extends" => self.add_extended(setting, &chain, order),
            _ => Ok(()),
        })?;
        order.files.push(file);
        Ok(())
    }

    fn add_extended(
        self,
        extends: Value,
        chain: &[&str],
        order: &mut OrderedFiles<'a>,
    ) -> Result<()> {
        for name in RemoteList.read(extends)? {
            if chain.contains(&name.as_str()) {
                return Err(extends.error(format_args!(
                    "these files extend each other in a cycle: {} → {name}. Remove one of the links.",
                    chain.join(" → ")
                )));
            }
            let remote = Remote::parse(&name).map_err(|problem| extends.error(problem))?;
            // A file that two others extend counts once, at its first place.
            if order.files.iter().any(|file| file.name == name) || order.missing.contains(&remote) {
                continue;
            }
            match self.shared.iter().find(|file| file.path == name) {
                Some(file) => self.add(file.into(), chain, order)?,
                None => order.missing.push(remote),
            }
            if self.shared.len() + order.missing.len() > limits::SHARED_FILES {
                return Err(Code::Limit.error(format!(
                    "`extends` leads to more than {} files. Merge some of them.",
                    limits::SHARED_FILES
                )));
            }
        }
        Ok(())
    }
}

impl<'a> From<&'a Document> for SettingsFile<'a> {
    fn from(file: &'a Document) -> Self {
        Self {
            name: &file.path,
            text: &file.text,
        }
    }
}

impl<'a> SettingsFile<'a> {
    /// The repository's `pavo.json`.
    pub fn own(text: &'a str) -> Self {
        Self {
            name: SETTINGS_FILE,
            text,
        }
    }

    pub(super) fn for_each_setting(self, mut take: impl FnMut(Value) -> Result<()>) -> Result<()> {
        let keys = [vec![SCHEMA_KEY], Settings::key_names()].concat();
        read_json(self.name, self.text, |root| {
            for field in root.fields(&keys)? {
                if field.name == SCHEMA_KEY {
                    field.text()?;
                } else {
                    take(field)?;
                }
            }
            Ok(())
        })
    }
}

/// The JSON Schema of `pavo.json`.
pub fn file_schema() -> Json {
    let mut schema = Settings::object_schema(
        "Pavo's settings for one repository, or for those that extend this file. They are read \
         from the default branch and override the action's inputs.",
    );
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "pavo.json".into();
    schema["properties"][SCHEMA_KEY] =
        json!({ "type": "string", "description": "Where editors find this schema." });
    schema
}
