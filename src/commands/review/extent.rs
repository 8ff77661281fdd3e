//! Says what a local review is about. Against a base that is out of date it would silently cover
//! other people's commits, and its size gives that away.

use crate::{
    base::text::count,
    domain::{case::Case, diff::LineKind},
};

/// `base_name` is absent before the first commit.
pub fn describe(case: &Case, base_name: Option<&str>) -> String {
    let change = &case.snapshot.change;
    let base = match base_name {
        Some(name) => format!("{name} (merge base {})", change.base.short()),
        None => "an empty repository".to_owned(),
    };
    let files = &case.diff.files;
    if files.is_empty() {
        return format!(
            "There are no changes to review against {base}. Name another base with --base REF."
        );
    }

    let lines = |kind| {
        let lines = files.iter().flat_map(|file| file.lines());
        lines.filter(|line| line.kind == kind).count()
    };
    format!(
        "Reviewing {} (+{} -{}) against {base}.",
        count(files.len(), "file"),
        lines(LineKind::Added),
        lines(LineKind::Deleted),
    )
}
