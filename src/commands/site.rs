//! The repository on GitHub that a command is about.

use crate::{
    adapters::{
        folders::Folders,
        git::{Local, StartingPoint},
        github::Site,
    },
    base::error::{Code, Result},
    host::Host,
};

/// The one that `given` names or, failing that, the remote of the one around `place`.
pub async fn find(host: &Host, given: &Site, place: &StartingPoint, scratch: &str) -> Result<Site> {
    let mut site = given.clone();
    if site.repository.is_empty() {
        // Apart from the checkout, which must hold only what is fetched from GitHub.
        let folders = Folders::within(&format!("{scratch}/local"));
        let slug = Local::open(host, &folders, place).await?.slug().await?;
        site.repository = slug.ok_or_else(|| {
            Code::Usage
                .error("This repository has no remote on GitHub. Name one with --repo OWNER/NAME.")
        })?;
    }
    site.check()?;
    Ok(site)
}
