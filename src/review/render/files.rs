//! The list of the files that the model has not reviewed.

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits::post as limits,
        text::{
            markdown::{code, codes, fit},
            units,
        },
    },
    domain::{receipts::Receipt, scope::FileKind},
    review::draft::Draft,
};

/// A line for each reason. Empty if every file was reviewed.
pub fn lines(draft: &Draft) -> Vec<String> {
    let case = draft.case;
    let lang = case.lang;
    let causes = draft.receipts.causes().into_iter();
    let owed = causes.map(|cause| {
        let paths = draft.receipts.paths_owed_for(cause);
        file_list(words::cause(cause, lang), &paths)
    });
    let accepted = draft.receipts.matters().iter().map(|matter| {
        let person = code(matter.accepted_by.as_ref()?);
        let id = code(matter.id.as_str());
        let label = say!(
            lang,
            "Accepted by {person} as {id}",
            "{person} が {id} として確認済み"
        );
        let paths: Vec<_> = matter.paths.iter().map(String::as_str).collect();
        file_list(label, &paths)
    });
    let exempt = [
        (FileKind::Media, say!(lang, "Media", "メディア")),
        (FileKind::Ignored, say!(lang, "Ignored", "除外")),
    ];
    let exempt = exempt.map(|(kind, label)| {
        let mut files = case.scope.files.of_kind(kind);
        files.retain(|&at| draft.receipts.of(at) == Receipt::Exempt);
        file_list(label, &case.paths(&files))
    });

    owed.chain(accepted).chain(exempt).flatten().collect()
}

pub fn heading(lang: Lang) -> String {
    say!(lang, "Files not reviewed", "レビューしていないファイル")
}

fn file_list(label: String, paths: &[&str]) -> Option<String> {
    if paths.is_empty() {
        return None;
    }
    let names = paths.iter().map(|path| code(path)).collect();
    let (fitting, _) = fit(names, limits::FILE_LIST_UNITS, units);
    Some(format!("{label}: {}", codes(paths, fitting.len())))
}
