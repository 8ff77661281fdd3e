//! `pavo fix --pr`: the suggestions come from a pull request's threads, and no local review knows
//! the files. So each goes where its lines still are, whatever else has been edited.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    base::{
        error::{Code, Result},
        paths,
        text::{count, printable, secrets::is_as_read},
    },
    commands::findings::OpenEntry,
    domain::{ids::FindingId, posted_suggestion::PostedSuggestion},
    host::{Host, Outcome},
    review::screen::suggestion::rewrite,
};

/// For each path, its suggestions with the ids of their findings.
type ByPath = BTreeMap<String, Vec<(FindingId, PostedSuggestion)>>;

/// Those of the findings with the `named` ids or, without any, of all.
pub fn choose(mut open: Vec<OpenEntry>, named: &[FindingId], number: u32) -> Result<ByPath> {
    let is_called = |it: &OpenEntry, id: &FindingId| it.entry.id == *id || it.entry.short_id == *id;
    for id in named {
        let problem = match open.iter().find(|it| is_called(it, id)) {
            None => format!("{id} is no open finding of #{number}"),
            Some(it) if it.suggestion.is_none() => format!("{id} has no suggestion for the head"),
            Some(_) => continue,
        };
        return Err(Code::Usage.error(format!(
            "{problem}, so nothing was done. `pavo findings --pr {number}` shows what is open."
        )));
    }
    open.retain(|it| named.is_empty() || named.iter().any(|id| is_called(it, id)));

    let mut by_path = ByPath::new();
    for OpenEntry { entry, suggestion } in open {
        if let Some(suggestion) = suggestion {
            let of_file = by_path.entry(suggestion.path.clone()).or_default();
            of_file.push((entry.short_id, suggestion));
        }
    }
    Ok(by_path)
}

pub async fn apply(host: &Host, root: &str, suggestions: ByPath, number: u32) -> Result<Outcome> {
    if suggestions.is_empty() {
        let listing = format!("`pavo findings --pr {number}` lists what is open");
        return Ok(format!("There is no suggestion to apply. {listing}.\n").into());
    }
    let mut sentences = String::new();
    for (path, of_file) in suggestions {
        let tried = count(of_file.len(), "suggestion");
        match apply_to_file(host, root, &path, of_file).await {
            Ok(0) => {}
            Ok(done) => sentences += &format!("Applied {done} of {tried} to {path}.\n"),
            Err(error) => host.warn(&format!("{path} is left alone. {error}")),
        }
    }
    if sentences.is_empty() {
        return Err(Code::Usage.error(format!(
            "No suggestion was applied. See that the branch of #{number} is checked out and pulled."
        )));
    }
    Ok(printable(&format!(
        "{sentences}Run your tests, and then commit and push.\n"
    ))
    .into())
}

/// Returns how many it has applied, and warns of each other one.
async fn apply_to_file(
    host: &Host,
    root: &str,
    path: &str,
    mut suggestions: Vec<(FindingId, PostedSuggestion)>,
) -> Result<usize> {
    let inside = paths::join("", path).ok_or_else(|| Code::Usage.error(paths::outside(path)))?;
    let file = format!("{root}/{inside}");
    let text = host.read_if_exists(&file).await?;
    let Some(mut text) = text.filter(|text| is_as_read(text)) else {
        return Err(Code::Host.error("It is missing, or is not plain UTF-8 text."));
    };

    // From the bottom up, so that none changes the lines by which another is found.
    suggestions.sort_by_key(|(_, suggestion)| Reverse(suggestion.anchor.line));
    let mut done = 0;
    for (id, suggestion) in suggestions {
        match suggestion.place_in(&text) {
            Some(place) => {
                (text, _) = rewrite(&text, &[(place, &suggestion.replacement)]);
                done += 1;
            }
            None => host.warn(&format!(
                "The suggestion of {id} is left out: it is applied already, or its lines in \
                 {path} have changed."
            )),
        }
    }
    if done > 0 {
        host.write(&file, text).await?;
    }
    Ok(done)
}
