//! Personas, from which stand-in reviewers are made. A persona is a folder with `persona.json`,
//! `review-style.md` and `lenses/*.md`.

use super::{
    choices::Rereview,
    forms::{Form, OneOf},
    inputs::Inputs,
    remote::Remote,
    value::{Value, read_json, unknown},
};
use crate::{
    base::{
        error::{Code, Error, Result},
        instructions, paths,
        text::normalized,
    },
    domain::{document::Document, ids::PersonaId},
};

const BUILT_IN: [&str; 2] = ["joaozinho", "henokinho"];
const MANIFEST_FILE: &str = "persona.json";
const STYLE_FILE: &str = "review-style.md";

/// What the inputs ask of a stand-in.
#[derive(Debug)]
pub struct PersonaSpec {
    pub source: PersonaSource,
    /// The login of the person whom it goes ahead of.
    person: String,
    lens: Option<String>,
    verdict_mode: VerdictMode,
}

/// Where a persona's folder is.
#[derive(Debug)]
pub enum PersonaSource {
    BuiltIn(&'static str),
    /// On the default branch.
    Local {
        folder: String,
    },
    Remote(Remote),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VerdictMode {
    Comment,
    /// Request changes while a serious finding stands.
    Block,
}

/// A persona, with its files read.
#[derive(Debug)]
pub struct StandIn {
    pub name: String,
    /// The login of the person whom it goes ahead of.
    pub person: String,
    pub rereview: Rereview,
    pub verdict_mode: VerdictMode,
    /// Its style and its lens, for the system prompt.
    pub instructions: String,
}

/// `persona.json`
#[derive(Default)]
struct PersonaJson {
    name: Option<String>,
    rereview: Option<Rereview>,
    /// Allows `verdict_mode: block`.
    can_block: bool,
}

impl PersonaSpec {
    /// `None` if the inputs ask for Pavo itself.
    pub fn from_inputs(inputs: &Inputs) -> Result<Option<Self>> {
        let Some(persona) = inputs.value("persona") else {
            refuse_stray_inputs(inputs)?;
            return Ok(None);
        };
        let Some(person) = inputs.login("stand_in_for").filter(|login| is_name(login)) else {
            return Err(persona.error("a stand-in needs `stand_in_for`: the login of one person."));
        };
        let verdict_mode = inputs
            .value("verdict_mode")
            .map(read_verdict_mode)
            .transpose()?;
        let spec = Self {
            source: read_source(persona)?,
            person: person.to_owned(),
            lens: inputs.value("lens_pack").map(read_lens).transpose()?,
            verdict_mode: verdict_mode.unwrap_or(VerdictMode::Comment),
        };
        // A built-in folder is at hand, so a mistake shows before any request is made.
        if matches!(spec.source, PersonaSource::BuiltIn(_)) {
            spec.load(&[])?;
        }
        Ok(Some(spec))
    }

    pub fn id(&self) -> PersonaId {
        PersonaId::new(match &self.source {
            PersonaSource::BuiltIn(name) => name,
            PersonaSource::Local { folder } => paths::name(folder),
            PersonaSource::Remote(remote) => paths::name(&remote.path),
        })
    }

    /// The files of the folder that this run needs.
    pub fn files(&self) -> Vec<String> {
        let mut files = vec![MANIFEST_FILE.to_owned(), STYLE_FILE.to_owned()];
        files.extend(self.lens_file());
        files
    }

    fn lens_file(&self) -> Option<String> {
        self.lens.as_ref().map(|lens| format!("lenses/{lens}.md"))
    }

    /// `files` holds a team's own folder, by the paths of [`Self::files`].
    pub(super) fn load(&self, files: &[Document]) -> Result<StandIn> {
        let manifest = self.read_file(MANIFEST_FILE, files)?;
        let mut instructions = vec![self.read_file(STYLE_FILE, files)?];
        if let Some(lens) = self.lens_file() {
            instructions.push(self.read_file(&lens, files)?);
        }

        let id = self.id();
        let manifest = read_json(&format!("{id}/{MANIFEST_FILE}"), &manifest, read_manifest)?;
        let name = manifest.name.unwrap_or_else(|| id.to_string());
        let Some(rereview) = manifest.rereview else {
            return Err(Code::Settings.error(format!(
                r#"{id}/{MANIFEST_FILE} must declare "rereview": "open", "shrinking" or "closed"."#
            )));
        };
        if self.verdict_mode == VerdictMode::Block && !manifest.can_block {
            return Err(Code::Settings.error(format!(
                "Input `verdict_mode`: {name} only ever comments. Remove `block`."
            )));
        }
        Ok(StandIn {
            name,
            person: self.person.clone(),
            rereview,
            verdict_mode: self.verdict_mode,
            instructions: instructions.join("\n\n"),
        })
    }

    fn read_file(&self, path: &str, files: &[Document]) -> Result<String> {
        let text = match &self.source {
            PersonaSource::BuiltIn(name) => instructions::find(&format!("{name}/{path}")),
            PersonaSource::Local { .. } | PersonaSource::Remote(_) => {
                let file = files.iter().find(|file| file.path == path);
                file.map(|file| file.text.as_str())
            }
        };
        text.map(normalized).ok_or_else(|| self.missing(path))
    }

    fn missing(&self, path: &str) -> Error {
        Code::Settings.error(match &self.source {
            // Of a built-in folder, only the lens can be missing.
            PersonaSource::BuiltIn(name) => {
                let lenses = instructions::names_in(&format!("{name}/lenses"));
                let lens = self.lens.as_deref().unwrap_or_default();
                format!("Input `lens_pack`: {}", unknown("lens pack", lens, &lenses))
            }
            PersonaSource::Local { folder } => format!(
                "Input `persona`: {folder}/{path} is not on the default branch. Add it there."
            ),
            PersonaSource::Remote(folder) => format!(
                "Input `persona`: {}/{path} is not in {} at {}, or the token cannot read that \
                 repository.",
                folder.path,
                folder.repository(),
                folder.revision
            ),
        })
    }
}

/// An input that would be ignored without `persona` most likely means that it was forgotten.
fn refuse_stray_inputs(inputs: &Inputs) -> Result<()> {
    // `comment` is the input's default, so it is there whether or not anyone gave it.
    let verdict_mode = inputs
        .value("verdict_mode")
        .filter(|&mode| read_verdict_mode(mode) != Ok(VerdictMode::Comment));
    let stray = inputs
        .value("stand_in_for")
        .or(inputs.value("lens_pack"))
        .or(verdict_mode);
    match stray {
        Some(input) => Err(input.error("this applies to a stand-in. Set `persona` too.")),
        None => Ok(()),
    }
}

fn is_name(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}

fn read_verdict_mode(value: Value) -> Result<VerdictMode> {
    value.choice(&[
        ("comment", VerdictMode::Comment),
        ("block", VerdictMode::Block),
    ])
}

fn read_lens(value: Value) -> Result<String> {
    let name = value.text()?;
    if !is_name(name) {
        return Err(value
            .error("expected the name of a file in the persona's `lenses/`, such as `react-ts`."));
    }
    Ok(name.to_lowercase())
}

/// Reads `./dir`, `owner/repo/dir@ref` or a built-in name.
fn read_source(value: Value) -> Result<PersonaSource> {
    let text = value.text()?;
    if text.starts_with('.') {
        let folder = paths::join("", text).ok_or_else(|| value.error(paths::outside(text)))?;
        return Ok(PersonaSource::Local { folder });
    }
    if text.contains('@') {
        let folder = Remote::parse(text).map_err(|problem| value.error(problem))?;
        return Ok(PersonaSource::Remote(folder));
    }

    // Joãozinho may be typed as his name is spelled.
    let name = text.to_lowercase().replace('ã', "a");
    match BUILT_IN.into_iter().find(|&known| known == name) {
        Some(known) => Ok(PersonaSource::BuiltIn(known)),
        None => Err(value.error(format_args!(
            "{} A team's own folder is `./dir` or `owner/repo/dir@ref`.",
            unknown("persona", text, &BUILT_IN)
        ))),
    }
}

fn read_manifest(root: Value) -> Result<PersonaJson> {
    let mut manifest = PersonaJson::default();
    for field in root.fields(&["name", "rereview", "can_block"])? {
        match field.name {
            "name" => manifest.name = Some(field.text()?.to_owned()),
            "rereview" => manifest.rereview = Some(OneOf(&Rereview::ALL).read(field)?),
            "can_block" => manifest.can_block = field.flag()?,
            other => unreachable!("`fields` let `{other}` through"),
        }
    }
    Ok(manifest)
}
