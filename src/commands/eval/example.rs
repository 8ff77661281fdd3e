//! The folder of one case, and the change that it describes.

use super::spec::Spec;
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
    domain::{known::KnownDefects, snapshot::Change},
    host::Host,
};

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
