//! Writes bugs as cases for `pavo eval`.

use serde_json::json;

use crate::{
    base::{error::Result, paths, text::count},
    commands::output::pretty,
    domain::{known::Defect, mining::Bug},
    host::{Host, effect},
};

/// `folder` and `root`, the repository's, are absolute.
pub async fn as_cases(host: &Host, folder: &str, root: &str, bugs: &[Bug]) -> Result<()> {
    let mut written = 0;
    for bug in bugs {
        let case_folder = format!("{folder}/{}", bug.name());
        let defect = Defect::from(bug);
        let case = json!({
            "repository": way_to(root, &case_folder),
            "base": bug.culprit.base,
            "head": bug.culprit.head,
            "fix": bug.fix.head,
            "title": bug.culprit.title,
            "defects": [{
                "path": defect.path,
                "line": defect.line,
                "side": defect.side,
                "note": defect.note,
            }],
        });
        // Someone may have corrected one that is there.
        let create = effect::Create {
            path: format!("{case_folder}/case.json"),
            text: pretty(&case),
            executable: false,
        };
        written += usize::from(host.ask(create).await?);
    }

    let kept = match bugs.len() - written {
        0 => String::new(),
        kept => format!(", and kept the {kept} that it had"),
    };
    host.info(&format!(
        "Wrote {} to {folder}{kept}.",
        count(written, "case")
    ));
    Ok(())
}

/// A case inside the repository names it by a relative path, so that it works in every clone.
fn way_to(root: &str, case_folder: &str) -> String {
    match paths::inside(root, case_folder) {
        Some(inside) => vec![".."; inside.split('/').count()].join("/"),
        None => root.to_owned(),
    }
}
