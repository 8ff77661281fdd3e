//! `pavo fix --pr`: the suggestions come from a pull request's threads. Each goes where its lines
//! of the head are now, whatever else has been edited.

use std::collections::BTreeMap;

use crate::{
    adapters::git::Local,
    base::{
        error::{Code, Result},
        paths,
        text::{count, printable, secrets::is_as_read},
    },
    commands::findings::OpenEntry,
    domain::{
        ids::{CommitId, FindingId},
        posted_suggestion::PostedSuggestion,
        pull::Pull,
    },
    host::Outcome,
    review::screen::suggestion::rewrite,
};

/// For each path, its suggestions with the ids of their findings.
type ByPath = BTreeMap<String, Vec<(FindingId, PostedSuggestion)>>;

/// Those of the findings with the `named` ids or, without any, of all.
pub fn choose(mut open: Vec<OpenEntry>, named: &[FindingId], number: u32) -> Result<ByPath> {
    for id in named {
        let problem = match open.iter().find(|it| it.entry.is_called(id)) {
            None => format!("{id} is no open finding of #{number}"),
            Some(it) if it.suggestion.is_none() => format!("{id} has no suggestion for the head"),
            Some(_) => continue,
        };
        return Err(Code::Usage.error(format!(
            "{problem}, so nothing was done. `pavo findings --pr {number}` shows what is open."
        )));
    }
    open.retain(|it| named.is_empty() || named.iter().any(|id| it.entry.is_called(id)));

    let mut by_path = ByPath::new();
    for OpenEntry { entry, suggestion } in open {
        if let Some(suggestion) = suggestion {
            let of_file = by_path.entry(suggestion.path.clone()).or_default();
            of_file.push((entry.short_id, suggestion));
        }
    }
    Ok(by_path)
}

pub async fn apply(local: &Local<'_>, suggestions: ByPath, pull: &Pull) -> Result<Outcome> {
    let Pull { number, head, .. } = pull;
    if suggestions.is_empty() {
        let listing = format!("`pavo findings --pr {number}` lists what is open");
        return Ok(format!("There is no suggestion to apply. {listing}.\n").into());
    }
    if !local.head_contains(head).await? {
        return Err(Code::Usage.error(format!(
            "What is checked out lacks {}, the head of #{number}. Check its branch out, and pull.",
            head.short()
        )));
    }
    let mut sentences = String::new();
    for (path, of_file) in suggestions {
        let tried = count(of_file.len(), "suggestion");
        match apply_to_file(local, head, &path, of_file).await {
            Ok(0) => {}
            Ok(done) => sentences += &format!("Applied {done} of {tried} to {path}.\n"),
            Err(error) => local.host.warn(&format!("{path} is left alone. {error}")),
        }
    }
    if sentences.is_empty() {
        return Err(Code::Usage.error("No suggestion was applied, for the reasons above."));
    }
    Ok(printable(&format!(
        "{sentences}Run your tests, and then commit and push.\n"
    ))
    .into())
}

/// Returns how many it has applied, and warns of each other one.
async fn apply_to_file(
    local: &Local<'_>,
    head: &CommitId,
    path: &str,
    suggestions: Vec<(FindingId, PostedSuggestion)>,
) -> Result<usize> {
    let inside = paths::join("", path).ok_or_else(|| Code::Usage.error(paths::outside(path)))?;
    let file = format!("{}/{inside}", local.root());
    let host = local.host;
    let text = host.read_if_exists(&file).await?;
    let Some(mut text) = text.filter(|text| is_as_read(text)) else {
        return Err(Code::Host.error("It is missing, or is not plain UTF-8 text."));
    };
    let at_the_head = local.repo().text(head, path).await?.unwrap_or_default();

    let mut done = 0;
    for (id, suggestion) in suggestions {
        match suggestion.place_in(&text, &at_the_head) {
            Some(place) => {
                (text, _) = rewrite(&text, &[(place, &suggestion.replacement)]);
                done += 1;
            }
            None => host.warn(&format!(
                "The suggestion of {id} is left out: it is applied already, or a push, an edit or \
                 another suggestion has changed its lines in {path}."
            )),
        }
    }
    if done > 0 {
        host.write(&file, text).await?;
    }
    Ok(done)
}
