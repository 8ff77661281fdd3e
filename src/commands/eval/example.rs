//! The folder of one case, and the change that it describes.

use crate::{
    adapters::{
        folders::Folders,
        git::{Against, ChangeEnds, CommitRange, Local, Repo, StartingPoint},
    },
    base::{
        error::{Code, Result},
        paths,
    },
    commands::gather,
    domain::{
        diff::Side,
        known::{Defect, KnownDefects},
        settings::{Value, read_json},
        snapshot::Change,
    },
    host::Host,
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

pub struct Example<'a> {
    folder: &'a str,
    spec: Spec,
}

impl<'a> Example<'a> {
    pub async fn read(host: &Host, folder: &'a str) -> Result<Self> {
        let file = format!("{folder}/case.json");
        let spec = Spec::read(&file, &host.read(&file).await?)?;
        Ok(Self { folder, spec })
    }

    pub fn name(&self) -> &str {
        paths::name(self.folder)
    }

    /// The repository that it names, if it names one.
    pub async fn open<'l>(
        &self,
        host: &'l Host,
        folders: &'l Folders,
    ) -> Result<Option<Local<'l>>> {
        let Some(repository) = &self.spec.repository else {
            return Ok(None);
        };
        let place = StartingPoint::of_folder(self.resolve(repository));
        Local::open(host, folders, &place).await.map(Some)
    }

    /// Makes the change readable in `repo`.
    pub async fn change(&self, repo: Repo<'_>, local: Option<&Local<'_>>) -> Result<Change> {
        let mut change = match local {
            Some(local) => self.in_repository(local).await?,
            None => self.in_folders(repo).await?,
        };
        if let Some(title) = &self.spec.title {
            change.title = title.as_str().into();
        }
        change.description = self.spec.description.as_str().into();
        Ok(change)
    }

    /// What the judge is told.
    pub async fn known(&self, local: Option<&Local<'_>>) -> Result<KnownDefects> {
        let fix = match (&self.spec.fix, local) {
            (Some(fix), Some(local)) => {
                let ChangeEnds { base, head, .. } = local.locate(&Against::Parent, fix).await?;
                Some(gather::fix(local, &CommitRange { base, head }).await?)
            }
            (Some(_), None) => {
                return Err(Code::Settings.error("`fix` is a revision, and needs a `repository`."));
            }
            (None, _) => None,
        };
        Ok(KnownDefects {
            defects: self.spec.defects.clone(),
            fix,
        })
    }

    async fn in_repository(&self, local: &Local<'_>) -> Result<Change> {
        let (Some(base), Some(head)) = (&self.spec.base, &self.spec.head) else {
            return Err(Code::Settings
                .error("With `repository`, a case needs the revisions `base` and `head`."));
        };
        let located = local.locate(&Against::Revision(base.clone()), head).await?;
        local.change(&located.base, &located.head, head).await
    }

    async fn in_folders(&self, repo: Repo<'_>) -> Result<Change> {
        let base = self.resolve(self.spec.base.as_deref().unwrap_or("base"));
        let head = self.resolve(self.spec.head.as_deref().unwrap_or("head"));
        Ok(Change {
            base: repo.store_folders(&[&base]).await?,
            head: repo.store_folders(&[&base, &head]).await?,
            ..Change::default()
        })
    }

    /// A path in `case.json` is relative to that file.
    fn resolve(&self, path: &str) -> String {
        if paths::is_absolute(path) {
            path.to_owned()
        } else {
            format!("{}/{path}", self.folder)
        }
    }
}

/// A `case.json`: a change, and the defects that it is known to have.
#[derive(Default)]
struct Spec {
    /// With it, `base` and `head` are revisions of this repository. Without, they are folders, and
    /// the head's files are laid over the base's.
    repository: Option<String>,
    base: Option<String>,
    head: Option<String>,
    /// The revision that repaired the defects, for the judge.
    fix: Option<String>,
    title: Option<String>,
    description: String,
    /// Empty for a clean change.
    defects: Vec<Defect>,
}

impl Spec {
    /// `file` is the path that errors name.
    fn read(file: &str, text: &str) -> Result<Self> {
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
