//! `pavo init --hook`: a pre-push hook that reviews the commits being pushed.

use crate::{
    adapters::git::Local,
    base::{error::Result, paths, text::shell},
    host::effect,
};

const ARGUMENTS: &str = "review --pushed --fail-on warning";

/// Says what it has done. `program` is the file of this command line.
pub async fn install(local: &Local<'_>, program: &str) -> Result<String> {
    let host = local.repo.host;
    let root = local.root.clone();
    let folder = host.ask(effect::FindHooks { root }).await?;
    let path = format!("{folder}/pre-push");
    let name = paths::inside(&local.root, &path).unwrap_or_else(|| path.clone());
    let by_hand = format!(
        "To review each push, have your pre-push hook run this, with git's lines on its standard \
         input:\n  pavo {ARGUMENTS}\n"
    );

    let is_own = |parent: &&String| paths::is_within(&folder, parent);
    if ![&local.root, &local.common_dir].iter().any(is_own) {
        return Ok(format!(
            "Wrote no hook: git looks for hooks in {folder}, which other repositories may use.\n\
             {by_hand}"
        ));
    }
    let create = effect::Create {
        path: path.clone(),
        text: script(program),
        executable: true,
    };
    if host.ask(create).await? {
        return Ok(format!(
            "Wrote {name}\nA 🔴 or a 🟡 now stops `git push`. To push all the same, add \
             --no-verify.\n"
        ));
    }

    let existing = host.read_if_exists(&path).await?.unwrap_or_default();
    Ok(if existing.contains("review --pushed") {
        format!("Kept {name}, which runs Pavo already\n")
    } else {
        format!("Kept {name}, which exists\n{by_hand}")
    })
}

fn script(program: &str) -> String {
    let program = shell::word(program);
    format!(
        "\
#!/bin/sh
# Pavo reviews the commits that are being pushed. `git push --no-verify` skips this.
if command -v pavo >/dev/null; then
  exec pavo {ARGUMENTS}
fi
# The copy that wrote this hook.
exec node {program} {ARGUMENTS}
"
    )
}
