//! A `case.json`: a change, and the defects that it is known to have.

use crate::{
    config::{Value, read_json},
    diff::Side,
    error::{Code, Result},
};

#[derive(Default)]
pub struct Spec {
    /// With it, `base` and `head` are revisions of this repository. Without, they are folders, and the head's
    /// files are laid over the base's.
    pub repository: Option<String>,
    pub base: Option<String>,
    pub head: Option<String>,
    pub title: Option<String>,
    pub description: String,
    /// None for a clean change.
    pub defects: Vec<Defect>,
}

#[derive(Default)]
pub struct Defect {
    pub path: String,
    /// Its last line.
    pub line: u32,
    pub start_line: Option<u32>,
    pub side: Side,
    /// What is wrong, for people.
    pub note: String,
}

impl Spec {
    pub fn read(file: &str, text: &str) -> Result<Self> {
        let (mut spec, mut defects) = (Self::default(), None);
        read_json(file, text, |root| {
            for field in root.fields(&[
                "repository",
                "base",
                "head",
                "title",
                "description",
                "defects",
            ])? {
                let text = || field.text().map(str::to_owned);
                match field.name {
                    "repository" => spec.repository = Some(text()?),
                    "base" => spec.base = Some(text()?),
                    "head" => spec.head = Some(text()?),
                    "title" => spec.title = Some(text()?),
                    "description" => spec.description = text()?,
                    _ => {
                        defects = Some(
                            field
                                .items()
                                .into_iter()
                                .map(defect)
                                .collect::<Result<_>>()?,
                        )
                    }
                }
            }
            Ok(())
        })?;
        let missing = || {
            Code::Settings.error(format!(
                r#"{file} has no `defects`. For a clean change, write "defects": []."#
            ))
        };
        Ok(Self {
            defects: defects.ok_or_else(missing)?,
            ..spec
        })
    }
}

fn defect(value: Value) -> Result<Defect> {
    let mut defect = Defect::default();
    for field in value.fields(&["path", "line", "start_line", "side", "note"])? {
        match field.name {
            "path" => defect.path = crate::paths::join("", field.text()?).unwrap_or_default(),
            "line" => defect.line = field.whole(1, u32::MAX)?,
            "start_line" => defect.start_line = Some(field.whole(1, u32::MAX)?),
            "side" => {
                defect.side = field.choice(&[("LEFT", Side::Left), ("RIGHT", Side::Right)])?
            }
            _ => defect.note = field.text()?.to_owned(),
        }
    }
    if defect.path.is_empty() || defect.line == 0 {
        return Err(value.error("each defect needs a `path` inside the repository, and a `line`."));
    }
    Ok(defect)
}
