//! The folder of one case, and the change that it describes.

use super::spec::Spec;
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, Repo, Span},
    },
    base::{
        error::{Code, Result},
        paths,
    },
    commands::gather,
    domain::{known::Known, snapshot::Change},
    host::{
        Host,
        effect::{Against, Located},
    },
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

    /// Makes the change readable in the checkout's repository.
    pub async fn change(&self, host: &Host, folders: &Folders) -> Result<Change> {
        let mut change = match &self.spec.repository {
            Some(repository) => self.in_repository(host, folders, repository).await?,
            None => self.in_folders(Repo::in_checkout(host, folders)).await?,
        };
        if let Some(title) = &self.spec.title {
            change.title = title.as_str().into();
        }
        change.description = self.spec.description.as_str().into();
        Ok(change)
    }

    /// What the judge is told.
    pub async fn known(&self, host: &Host, folders: &Folders) -> Result<Known> {
        let fix = match (&self.spec.fix, &self.spec.repository) {
            (Some(fix), Some(repository)) => {
                let local = Local::open(host, folders, &self.resolve(repository)).await?;
                let Located { base, head, .. } = local.locate(Against::Parent, fix).await?;
                Some(gather::fix(&local, &Span { base, head }).await?)
            }
            (Some(_), None) => {
                return Err(Code::Settings.error("`fix` is a revision, and needs a `repository`."));
            }
            (None, _) => None,
        };
        Ok(Known {
            defects: self.spec.defects.clone(),
            fix,
        })
    }

    async fn in_repository(
        &self,
        host: &Host,
        folders: &Folders,
        repository: &str,
    ) -> Result<Change> {
        let (Some(base), Some(head)) = (&self.spec.base, &self.spec.head) else {
            return Err(Code::Settings
                .error("With `repository`, a case needs the revisions `base` and `head`."));
        };
        let local = Local::open(host, folders, &self.resolve(repository)).await?;
        let against = Against::Revision { name: base.clone() };
        let located = local.locate(against, head).await?;
        local.change(&located.base, &located.head, head).await
    }

    async fn in_folders(&self, repo: Repo<'_>) -> Result<Change> {
        let base = self.resolve(self.spec.base.as_deref().unwrap_or("base"));
        let head = self.resolve(self.spec.head.as_deref().unwrap_or("head"));
        Ok(Change {
            base: repo.store_folders(vec![base.clone()]).await?,
            head: repo.store_folders(vec![base, head]).await?,
            ..Change::default()
        })
    }

    /// A path in `case.json` is relative to that file.
    fn resolve(&self, path: &str) -> String {
        let is_absolute = path.starts_with('/') || path.contains(':');
        if is_absolute {
            path.to_owned()
        } else {
            format!("{}/{path}", self.folder)
        }
    }
}
