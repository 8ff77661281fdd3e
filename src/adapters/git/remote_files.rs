//! Keeps a branch from spending the user's token on files of its own choice.
//!
//! The settings of a working tree may be a stranger's. If they could name any file of another
//! repository, they could have whatever the token can read sent to the model.

use super::repo::Repo;
use crate::{
    base::{
        error::{Code, Result},
        limits,
        text::markdown::codes,
    },
    domain::{
        ids::CommitId,
        settings::{Inputs, SETTINGS_FILE, Settings},
    },
};

/// Fails if `own`, the text of the branch's `pavo.json`, names a file of another repository that
/// neither `base` nor the user does. What such a file names in turn is trusted with it.
pub async fn check(repo: Repo<'_>, own: &str, base: &CommitId, inputs: &Inputs) -> Result<()> {
    let no_inputs = Inputs::default();
    let of_branch = Settings::without_shared(&no_inputs, Some(own))?;
    let mut untrusted = of_branch.remote_files();
    if untrusted.is_empty() {
        return Ok(());
    }

    let of_user = Settings::without_shared(inputs, None)?;
    let at_base = repo.text(base, SETTINGS_FILE).await?;
    // A broken file vouches for nothing, and must not stop the review of its repair.
    let of_base = Settings::without_shared(&no_inputs, at_base.as_deref()).unwrap_or_default();
    let trusted = [of_user.remote_files(), of_base.remote_files()].concat();
    untrusted.retain(|name| !trusted.contains(name));
    if untrusted.is_empty() {
        return Ok(());
    }
    Err(Code::Settings.error(format!(
        "{SETTINGS_FILE} names {}, which the base's does not. A branch may be anyone's, so it \
         cannot choose what is read with your token. If you trust this, name it yourself: a shared \
         file with --extends, a viewpoint with --instructions.",
        codes(&untrusted, limits::LOGGED_PATHS)
    )))
}
