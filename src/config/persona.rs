//! Stand-in reviewers. A persona is a folder: `persona.json`, `review-style.md` and `lenses/*.md`.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Inputs, Rereview, instructions, layer,
    value::{Value, read_json, unknown},
};
use crate::{
    error::{Code, Result},
    paths,
    snapshot::Document,
    text::normalized,
};

const BUILT_IN: [&str; 2] = ["joaozinho", "henokinho"];

/// What the inputs ask of a stand-in.
#[derive(Debug)]
pub struct Casting {
    pub source: Source,
    /// The person whom it goes ahead of.
    pub person: String,
    lens: Option<String>,
    blocks: bool,
}

/// Where a persona's folder is.
#[derive(Debug)]
pub enum Source {
    BuiltIn(&'static str),
    /// On the default branch.
    Local {
        folder: String,
    },
    Remote {
        owner: String,
        name: String,
        folder: String,
        revision: String,
    },
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct StandIn {
    /// Tells its history from that of other reviewers with the same login.
    pub id: String,
    pub name: String,
    pub person: String,
    pub rereview: Rereview,
    /// It requests changes while a serious finding stands.
    pub blocks: bool,
    #[serde(skip)]
    pub instructions: String,
}

impl Casting {
    pub fn from_inputs(inputs: &Inputs) -> Result<Option<Self>> {
        let Some(persona) = inputs.value("persona") else {
            let stray = ["stand_in_for", "lens_pack"]
                .into_iter()
                .find_map(|name| inputs.value(name));
            let stray = stray.or(inputs
                .value("verdict_mode")
                .filter(|mode| blocks(*mode) != Ok(false)));
            return stray.map_or(Ok(None), |value| {
                Err(value.error("this applies to a stand-in. Set `persona` too."))
            });
        };
        let person = inputs.login("stand_in_for").filter(|login| is_name(login));
        let person = person.ok_or_else(|| {
            persona.error("a stand-in needs `stand_in_for`: the login of one person.")
        })?;
        let lens = inputs.value("lens_pack").map(|value| match value.text()? {
            name if is_name(name) => Ok(name.to_lowercase()),
            _ => Err(value.error(
                "expected the name of a file in the persona's `lenses/`, such as `react-ts`.",
            )),
        });
        let blocks = inputs.value("verdict_mode").map_or(Ok(false), blocks)?;
        let casting = Self {
            source: source(persona)?,
            person,
            lens: lens.transpose()?,
            blocks,
        };
        if matches!(casting.source, Source::BuiltIn(_)) {
            casting.cast(&[])?;
        }
        Ok(Some(casting))
    }

    /// The files of the folder that this run needs.
    pub fn files(&self) -> Vec<String> {
        let lens = self.lens.iter().map(|lens| format!("lenses/{lens}.md"));
        ["persona.json", "review-style.md"]
            .map(str::to_owned)
            .into_iter()
            .chain(lens)
            .collect()
    }

    pub fn id(&self) -> String {
        match &self.source {
            Source::BuiltIn(name) => (*name).to_owned(),
            Source::Local { folder } | Source::Remote { folder, .. } => {
                paths::name(folder).to_owned()
            }
        }
    }

    /// `files` holds a team's own folder, by the paths of [`Self::files`].
    pub fn cast(&self, files: &[Document]) -> Result<StandIn> {
        let id = self.id();
        let read = |path: &String| {
            let text = match &self.source {
                Source::BuiltIn(name) => instructions::find(&format!("{name}/{path}")),
                _ => files
                    .iter()
                    .find(|file| file.path == *path)
                    .map(|file| file.text.as_str()),
            };
            text.map(normalized)
                .ok_or_else(|| Code::Settings.error(self.missing(path)))
        };
        let texts = self.files().iter().map(read).collect::<Result<Vec<_>>>()?;
        let (mut name, mut rereview, mut can_block) = (id.clone(), None, false);
        read_json(&format!("{id}/persona.json"), &texts[0], |root| {
            for field in root.fields(&["name", "rereview", "can_block"])? {
                match field.name {
                    "name" => name = field.text()?.to_owned(),
                    "rereview" => rereview = Some(layer::rereview(field)?),
                    _ => can_block = field.flag()?,
                }
            }
            Ok(())
        })?;
        let no_policy = format!(
            r#"{id}/persona.json must declare "rereview": "open", "shrinking" or "closed"."#
        );
        let rereview = rereview.ok_or_else(|| Code::Settings.error(no_policy))?;
        if self.blocks && !can_block {
            let message =
                format!("Input `verdict_mode`: {name} only ever comments. Remove `block`.");
            return Err(Code::Settings.error(message));
        }
        let instructions = texts[1..].join("\n\n");
        Ok(StandIn {
            id,
            name,
            person: self.person.clone(),
            rereview,
            blocks: self.blocks,
            instructions,
        })
    }

    fn missing(&self, path: &str) -> String {
        match &self.source {
            Source::BuiltIn(name) => {
                let lens = |path: &&'static str| {
                    path.strip_prefix(name)?
                        .strip_prefix("/lenses/")?
                        .strip_suffix(".md")
                };
                let lenses: Vec<_> = instructions::FILES
                    .iter()
                    .filter_map(|(path, _)| lens(path))
                    .collect();
                format!(
                    "Input `lens_pack`: {}",
                    unknown(
                        "lens pack",
                        self.lens.as_deref().unwrap_or_default(),
                        &lenses
                    )
                )
            }
            Source::Local { folder } => {
                format!(
                    "Input `persona`: {folder}/{path} is not on the default branch. Add it there."
                )
            }
            Source::Remote {
                owner,
                name,
                folder,
                revision,
            } => format!(
                "Input `persona`: {folder}/{path} is not in {owner}/{name} at {revision}, or the token cannot read that repository."
            ),
        }
    }
}

fn is_name(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}

fn blocks(mode: Value) -> Result<bool> {
    mode.choice(&[("comment", false), ("block", true)])
}

fn source(value: Value) -> Result<Source> {
    let text = value.text()?;
    let inside =
        |folder| paths::join("", folder).ok_or_else(|| value.error(paths::outside(folder)));
    if text.starts_with('.') {
        return Ok(Source::Local {
            folder: inside(text)?,
        });
    }
    if let Some((location, revision)) = text.split_once('@')
        && let [owner, name, folder] = location.splitn(3, '/').collect::<Vec<_>>()[..]
    {
        let (owner, name, revision) = (owner.to_owned(), name.to_owned(), revision.to_owned());
        return Ok(Source::Remote {
            owner,
            name,
            folder: inside(folder)?,
            revision,
        });
    }
    let name = text.to_lowercase().replace('ã', "a");
    let hint = "A team's own folder is `./dir` or `owner/repo/dir@ref`.";
    let built_in = BUILT_IN.into_iter().find(|&known| known == name);
    built_in.map(Source::BuiltIn).ok_or_else(|| {
        value.error(format_args!(
            "{} {hint}",
            unknown("persona", text, &BUILT_IN)
        ))
    })
}
