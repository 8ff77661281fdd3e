//! `pavo init --hook`: a pre-push hook that reviews the commits being pushed.

use crate::{
    adapters::git::Local,
    base::{error::Result, paths, text},
    host::effect,
};

const ARGUMENTS: &str = "review --pushed --fail-on warning";

/// Says what it has done. `program` is the file of this command line.
pub async fn install(local: &Local<'_>, program: &str) -> Result<String> {
    let host = local.host;
    let hooks = local.hooks_folder().await?;
    // husky rewrites all of `.husky/_`, and has `sh` run the script of the same name above that:
    // https://github.com/typicode/husky/blob/v9.1.7/index.js
    let of_husky = hooks.strip_suffix("/_");
    let folder = of_husky.unwrap_or(&hooks);
    let path = format!("{folder}/pre-push");
    let name = paths::inside(local.root(), &path).unwrap_or_else(|| path.clone());
    let by_hand = format!(
        "To review each push, have your pre-push hook run this, with git's lines on its standard \
         input (in lefthook, `use_stdin: true`):\n  pavo {ARGUMENTS}\n"
    );

    let is_own = |parent: &&str| paths::is_within(folder, parent);
    if ![local.root(), &local.common_dir].iter().any(is_own) {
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
    let mut commands = existing.lines().filter(|it| !it.trim().starts_with('#'));
    let runs_pavo = commands.any(|line| line.contains("review --pushed"));
    let is_executable = host.stat(&path).await?.is_some_and(|it| it.is_executable);
    let is_skipped = !is_executable && of_husky.is_none();

    let kept = if is_skipped {
        let word = text::shell_word(&name);
        format!("Kept {name}, which git skips: it is not executable. Run `chmod +x {word}`.\n")
    } else if runs_pavo {
        format!("Kept {name}, which runs Pavo already\n")
    } else {
        format!("Kept {name}, which exists\n")
    };
    Ok(if runs_pavo { kept } else { kept + &by_hand })
}

fn script(program: &str) -> String {
    let program = text::shell_word(program);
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
