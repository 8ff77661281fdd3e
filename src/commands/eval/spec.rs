//! A `case.json`: a change, and the defects that it is known to have.

use crate::{
    base::{
        error::{Code, Result},
        paths,
    },
    domain::{
        diff::Side,
        known::Defect,
        settings::{Value, read_json},
    },
};

const SPEC_KEYS: [&str; 7] = [
    "repository",
    "base",
    "head",
    "fix",
    "title",
    "description",
    "defects",
];
const DEFECT_KEYS: [&str; 5] = ["path", "line", "start_line", "side", "note"];

#[derive(Default)]
pub struct Spec {
    /// With it, `base` and `head` are revisions of this repository. Without, they are folders, and
    /// the head's files are laid over the base's.
    pub repository: Option<String>,
    pub base: Option<String>,
    pub head: Option<String>,
    /// The revision that repaired the defects, for the judge.
    pub fix: Option<String>,
    pub title: Option<String>,
    pub description: String,
    /// Empty for a clean change.
    pub defects: Vec<Defect>,
}

impl Spec {
    /// `file` is the path that errors name.
    pub fn read(file: &str, text: &str) -> Result<Self> {
        // A forgotten list must not pass for a clean change, where every finding is a false alarm.
        read_json(file, text, Self::from_object)?.ok_or_else(|| {
            Code::Settings.error(format!(
                r#"{file} has no `defects`. For a clean change, write "defects": []."#
            ))
        })
    }

    /// `None` if the object has no `defects`.
    fn from_object(object: Value) -> Result<Option<Self>> {
        let mut spec = Self::default();
        let mut defects = None;
        for field in object.fields(&SPEC_KEYS)? {
            match field.name {
                "repository" => spec.repository = Some(field.text()?.to_owned()),
                "base" => spec.base = Some(field.text()?.to_owned()),
                "head" => spec.head = Some(field.text()?.to_owned()),
                "fix" => spec.fix = Some(field.text()?.to_owned()),
                "title" => spec.title = Some(field.text()?.to_owned()),
                "description" => spec.description = field.text()?.to_owned(),
                "defects" => defects = Some(read_defects(field)?),
                key => unreachable!("`{key}` is in SPEC_KEYS but has no reader"),
            }
        }
        Ok(defects.map(|defects| Self { defects, ..spec }))
    }
}

fn read_defects(list: Value) -> Result<Vec<Defect>> {
    list.items().into_iter().map(read_defect).collect()
}

fn read_defect(object: Value) -> Result<Defect> {
    let mut path = None;
    let mut line = None;
    let mut start_line = None;
    let mut side = Side::default();
    let mut note = String::new();
    for field in object.fields(&DEFECT_KEYS)? {
        match field.name {
            "path" => path = paths::join("", field.text()?),
            "line" => line = Some(field.whole(1, u32::MAX)?),
            "start_line" => start_line = Some(field.whole(1, u32::MAX)?),
            "side" => side = field.choice(&[("LEFT", Side::Left), ("RIGHT", Side::Right)])?,
            "note" => note = field.text()?.to_owned(),
            key => unreachable!("`{key}` is in DEFECT_KEYS but has no reader"),
        }
    }
    let (Some(path), Some(line)) = (path, line) else {
        let problem = "each defect needs a `path` inside the repository, and a `line`.";
        return Err(object.error(problem));
    };
    Ok(Defect {
        path,
        line,
        start_line,
        side,
        note,
    })
}
