//! `pavo fix` and `pavo review --fix`: write the checked suggestions of the open findings into the
//! working tree.

mod pull_request;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    findings::open_entries,
    local::{Here, NOT_REVIEWED, last_review_here},
    output::next,
    site,
};
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, StartingPoint},
        github::{GitHub, Site},
        ledger_file::LedgerFile,
    },
    base::{
        error::{Code, Result},
        text::{count, printable, secrets::is_as_read},
    },
    domain::{
        ids::FindingId,
        local::{FileFixes, LastReview, LocalLedger, Suggestion},
    },
    host::{Host, Outcome},
    review::screen::suggestion::rewrite,
};

const NO_SUGGESTION: &str =
    "There is no suggestion to apply. `pavo findings` lists what is open.\n";

#[derive(Deserialize, JsonSchema)]
pub struct FixCommand {
    place: StartingPoint,
    scratch: String,
    /// Empty for all.
    ids: Vec<String>,
    /// Its `repository` is empty unless one was named.
    site: Site,
    /// The pull request whose findings are meant, in place of the local ones.
    pr: Option<u32>,
    /// The login of the App that reviews there.
    bot: Option<String>,
}

impl FixCommand {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        if let Some(number) = self.pr {
            return self.on_pull_request(&local, number).await;
        }
        let file = LedgerFile::of(&local);
        let mut locked = file.lock().await?;
        let ledger = &mut locked.ledger;
        let ids = self.wanted_ids(&local, ledger).await?;

        let is_wanted = |suggestion: &Suggestion| ids.iter().any(|id| suggestion.is_for(id));
        let applied = apply(host, local.root(), &mut ledger.fixes, is_wanted).await;
        let outcome = outcome(&applied, last_review_here(&local, ledger));
        if !applied.files.is_empty()
            && let Err(error) = locked.save().await
        {
            host.warn(&format!("These fixes are not remembered. {error}"));
        }
        Ok(outcome)
    }

    async fn on_pull_request(&self, local: &Local<'_>, number: u32) -> Result<Outcome> {
        let host = local.host;
        let site = site::find(host, &self.site, &self.place, &self.scratch).await?;
        let github = GitHub::for_a_person(host, site);
        let mut pull = github.read(number).await?.pull;
        let open = open_entries(&github, &mut pull, self.bot.as_deref()).await?;
        let suggestions = pull_request::choose(open, &self.named_ids(), number)?;
        pull_request::apply(local, suggestions, &pull).await
    }

    fn named_ids(&self) -> Vec<FindingId> {
        let words = self.ids.iter().flat_map(|list| list.split([',', ' ']));
        let named = words.map(FindingId::typed).filter(|id| !id.is_empty());
        named.unique().collect()
    }

    async fn wanted_ids(&self, local: &Local<'_>, ledger: &LocalLedger) -> Result<Vec<FindingId>> {
        let here = Here::of(local, ledger).await?;
        if !here.is_reviewed {
            return Err(Code::Usage.error(NOT_REVIEWED));
        }
        if self.ids.is_empty() {
            return Ok(here.ids().cloned().collect());
        }
        let named = self.named_ids();
        for id in &named {
            if ledger.finding(id).is_none_or(|it| it.is_dismissed()) {
                return Err(here.lacks(id, &[]));
            }
            if !has_suggestion(local.host, local.root(), &ledger.fixes, id).await {
                return Err(Code::Usage.error(format!(
                    "There is no suggestion for {id}, so nothing was done. `pavo findings` shows \
                     what to change."
                )));
            }
        }
        Ok(named)
    }
}

fn outcome(applied: &Applied, last: Option<&LastReview>) -> Outcome {
    let next = next::after_fixing(last);
    if applied.files.is_empty() && applied.left_alone > 0 {
        let error = Code::Usage.error(format!("No suggestion was applied. {}", next.trim_end()));
        return Outcome {
            error: Some(error),
            ..Outcome::default()
        };
    }
    if applied.files.is_empty() {
        return NO_SUGGESTION.to_owned().into();
    }
    printable(&format!("{}\n{next}", applied.files.join("\n"))).into()
}

#[derive(Default)]
pub struct Applied {
    /// A sentence for each file that was written.
    pub files: Vec<String>,
    /// How many files were not, each with a warning.
    pub left_alone: usize,
}

/// For `pavo review --fix`. The review has been paid for, so nothing here keeps it from being
/// printed. Returns whether a file was written.
pub async fn apply_all(host: &Host, root: &str, fixes: &mut [FileFixes]) -> bool {
    let applied = apply(host, root, fixes, |_| true).await;
    for sentence in &applied.files {
        host.info(sentence);
    }
    !applied.files.is_empty()
}

/// Notes in `fixes` which suggestions it has applied. A file that is as no review saw it, but for
/// those, is left alone.
pub async fn apply(
    host: &Host,
    root: &str,
    fixes: &mut [FileFixes],
    is_wanted: impl Fn(&Suggestion) -> bool,
) -> Applied {
    let mut applied = Applied::default();
    let by_path = fixes.iter_mut().into_group_map_by(|file| file.path.clone());
    for (path, mut texts) in by_path.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)) {
        if !texts.iter().flat_map(|it| &it.suggestions).any(&is_wanted) {
            continue;
        }
        match apply_to_file(host, &format!("{root}/{path}"), &mut texts, &is_wanted).await {
            Ok(Tally { tried: 0, .. }) => {}
            Ok(Tally { tried, done }) => applied.files.push(format!(
                "Applied {done} of {} to {path}.",
                count(tried, "suggestion")
            )),
            Err(error) => {
                host.warn(&format!("{path} is left alone. {error}"));
                applied.left_alone += 1;
            }
        }
    }
    applied
}

/// Whether there is one for its file as that is now or, if no review saw it so, for any text of it.
pub async fn has_suggestion(host: &Host, root: &str, fixes: &[FileFixes], id: &FindingId) -> bool {
    let Some(FileFixes { path, .. }) = fixes.iter().rfind(|file| file.has_one_for(id)) else {
        return false;
    };
    let text = host.read_if_exists(&format!("{root}/{path}")).await;
    let text = text.ok().flatten().unwrap_or_default();
    let mut newest_first = fixes.iter().rev().filter(|file| file.path == *path);
    let recognised = newest_first.find_map(|file| as_found(file, &text));
    recognised.is_none_or(|file| file.has_one_for(id))
}

#[derive(Default)]
struct Tally {
    tried: usize,
    /// The others overlap one that was applied before them.
    done: usize,
}

async fn apply_to_file(
    host: &Host,
    path: &str,
    texts: &mut [&mut FileFixes],
    is_wanted: impl Fn(&Suggestion) -> bool,
) -> Result<Tally> {
    let mut text = host.read_if_exists(path).await?.unwrap_or_default();
    let mut newest_first = texts.iter_mut().rev();
    let recognised = newest_first.find_map(|kept| Some((as_found(kept, &text)?, kept)));
    let Some((mut file, kept)) = recognised else {
        return Err(
            Code::Host.error("It differs from what was reviewed, or is not plain UTF-8 text.")
        );
    };

    let mut tally = Tally::default();
    for at in 0..file.suggestions.len() {
        let suggestion = &file.suggestions[at];
        if suggestion.is_applied || !is_wanted(suggestion) {
            continue;
        }
        tally.tried += 1;
        if let Some(place) = file.place_of(suggestion.anchor) {
            let (fixed, done) = rewrite(&text, &[(place, &suggestion.replacement)]);
            text = fixed;
            tally.done += done;
            file.suggestions[at].is_applied = done > 0;
        }
    }
    if tally.done > 0 {
        host.write(path, text).await?;
    }
    **kept = file;
    Ok(tally)
}

/// `fixes`, with those applied that `text` has. `None` if it differs from their source in any other
/// way.
fn as_found(fixes: &FileFixes, text: &str) -> Option<FileFixes> {
    if !is_as_read(text) {
        return None;
    }
    // Line by line, since git may store a file with other line ends than it has on disk.
    let is_text = |expected: &str| expected.lines().eq(text.lines());
    let source = fixes.source.as_str();

    let mut found = fixes.clone();
    if is_text(source) {
        // The user may have taken earlier fixes back.
        for suggestion in &mut found.suggestions {
            suggestion.is_applied = false;
        }
        return Some(found);
    }
    let applied = fixes.applied().map(|it| (it.anchor, &*it.replacement));
    let (expected, _) = rewrite(source, &applied.collect::<Vec<_>>());
    is_text(&expected).then_some(found)
}
