//! Loads what a repository tells its reviewer.

use std::collections::HashSet;

use pulldown_cmark::{Event, Tag, TagEnd, TextMergeStream};

use super::repo::{Blob, Repo};
use crate::{
    config::{
        Inputs, SETTINGS_FILE, Settings,
        persona::{Casting, Source},
        viewpoints::own_path,
    },
    error::{Code, Result},
    history::learnings,
    host::Level,
    limits,
    order::distinct,
    paths,
    snapshot::{Document, Guidance},
    text::markdown::parser,
};

const CONTEXT_FILE: &str = ".github/pavo.md";
/// As deep as Claude Code follows imports.
const IMPORT_DEPTH: usize = 5;

/// The commits from which guidance is read.
pub struct Sources<'a> {
    /// The default branch.
    pub trusted: &'a str,
    /// The merge base and the head, if `./` viewpoints are the head's own.
    pub change: Option<(&'a str, &'a str)>,
    pub learnings: Option<&'a str>,
}

/// `changed` holds the paths that the change touches.
pub async fn load(
    repo: Repo<'_>,
    sources: Sources<'_>,
    inputs: &Inputs,
    changed: &[&str],
) -> Result<Guidance> {
    let folders = distinct(
        changed
            .iter()
            .flat_map(|path| paths::folders(path))
            .chain([""]),
    );
    let in_folders = |name: &'static str| {
        folders
            .iter()
            .filter_map(move |folder| paths::join(folder, name))
    };
    let mut conventions = ["CLAUDE.md", "AGENTS.md", ".github/CLAUDE.md", "REVIEW.md"]
        .map(str::to_owned)
        .to_vec();
    conventions.extend(in_folders("CLAUDE.md").chain(in_folders("AGENTS.md")));
    let own = [SETTINGS_FILE, CONTEXT_FILE, learnings::PATH].map(str::to_owned);
    let names: Vec<_> = conventions
        .iter()
        .cloned()
        .chain(own)
        .chain(in_folders(".gitattributes"))
        .chain(in_folders("package.json"))
        .collect();

    let learned = async {
        if let Some(tip) = sources.learnings {
            repo.documents(tip, vec![learnings::PATH.to_owned()]).await
        } else {
            Ok(Vec::new())
        }
    };
    let (mut blobs, learned) =
        futures_util::future::try_join(repo.blobs(sources.trusted, &names), learned).await?;
    let mut guidance = Guidance::default();
    for (path, blob) in names[conventions.len()..]
        .iter()
        .zip(blobs.split_off(conventions.len()))
    {
        let is_incidental = !path.starts_with(".github/pavo");
        let Some(file) = blob
            .into_document(path.clone())
            .or_else(|error| if is_incidental { Ok(None) } else { Err(error) })?
        else {
            continue;
        };
        match path.as_str() {
            SETTINGS_FILE => guidance.settings = Some(file.text),
            CONTEXT_FILE => guidance.context = Some(file.text),
            learnings::PATH => guidance.learnings.push(file.text),
            _ if paths::name(path) == "package.json" => guidance.manifests.push(file),
            _ => guidance.attributes.push(file),
        }
    }
    guidance
        .learnings
        .extend(learned.into_iter().map(|file| file.text));
    let settings = Settings::resolve(inputs, guidance.settings.as_deref())?;
    guidance.conventions = with_imports(repo, sources.trusted, conventions, blobs).await?;
    load_viewpoints(repo, &sources, &settings, &mut guidance).await?;

    if let Some(casting) = Casting::from_inputs(inputs)?
        && let Source::Local { folder } = &casting.source
    {
        let files = repo
            .documents(
                sources.trusted,
                casting
                    .files()
                    .iter()
                    .map(|file| format!("{folder}/{file}"))
                    .collect(),
            )
            .await?;
        guidance.persona = files
            .into_iter()
            .map(|file| Document {
                path: file.path[folder.len() + 1..].to_owned(),
                ..file
            })
            .collect();
    }
    check_size(&guidance, inputs)?;
    Ok(guidance)
}

async fn load_viewpoints(
    repo: Repo<'_>,
    sources: &Sources<'_>,
    settings: &Settings,
    guidance: &mut Guidance,
) -> Result<()> {
    let names = settings
        .instructions
        .iter()
        .chain(settings.rules.iter().flat_map(|rule| &rule.instructions));
    let own = distinct(names.filter_map(|name| own_path(name)).map(str::to_owned));
    let Some((base, head)) = sources.change else {
        guidance.viewpoints = repo.documents(sources.trusted, own).await?;
        return Ok(());
    };
    let (before, after) =
        futures_util::future::try_join(repo.blobs(base, &own), repo.blobs(head, &own)).await?;
    let mut absent = Vec::new();
    for ((path, before), after) in own.into_iter().zip(before).zip(after) {
        if before.id() != after.id() {
            guidance.edited_viewpoints.push(path.clone());
        }
        match after.into_document(path.clone())? {
            Some(file) => guidance.viewpoints.push(file),
            None => absent.push(path),
        }
    }
    // A branch that is older than a viewpoint, or deletes it, is reviewed under the default branch's.
    guidance
        .viewpoints
        .extend(repo.documents(sources.trusted, absent).await?);
    Ok(())
}

/// The files that exist, and those that they import, each once.
async fn with_imports(
    repo: Repo<'_>,
    commit: &str,
    mut names: Vec<String>,
    mut blobs: Vec<Blob>,
) -> Result<Vec<Document>> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for depth in 0..=IMPORT_DEPTH {
        let known = files.len();
        for (path, blob) in names.into_iter().zip(blobs) {
            match blob {
                Blob::File { id, text } if !text.trim().is_empty() && seen.insert(id.clone()) => {
                    files.push(Document { path, text })
                }
                Blob::Outside => repo.host.log(
                    Level::Warning,
                    &format!("{path} is a link to outside the repository, and is not read."),
                ),
                _ => {}
            }
        }
        if depth == IMPORT_DEPTH || files.len() > limits::GUIDANCE_FILES {
            break;
        }
        names = files[known..].iter().flat_map(imports).collect();
        blobs = repo.blobs(commit, &names).await?;
    }
    Ok(files)
}

/// The paths of the `@file` imports outside code that stay inside the repository.
fn imports(file: &Document) -> Vec<String> {
    let (mut found, mut in_code) = (Vec::new(), false);
    for event in TextMergeStream::new(parser(crate::text::without_bom(&file.text))) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Text(text) if !in_code => {
                let names = text
                    .split_whitespace()
                    .filter_map(|word| word.trim_start_matches('(').strip_prefix('@'));
                let names =
                    names.map(|name| name.trim_end_matches(['.', ',', ';', ':', ')', '。', '、']));
                found.extend(names.filter_map(|name| paths::join(paths::folder(&file.path), name)));
            }
            _ => {}
        }
    }
    found
}

fn check_size(guidance: &Guidance, inputs: &Inputs) -> Result<()> {
    let files = || {
        guidance
            .conventions
            .iter()
            .chain(&guidance.viewpoints)
            .chain(&guidance.persona)
            .map(|file| (file.path.as_str(), file.text.as_str()))
    };
    let all = || {
        files()
            .chain(guidance.context.as_deref().map(|text| (CONTEXT_FILE, text)))
            .chain(
                inputs
                    .get("extra_prompt")
                    .map(|text| ("extra_prompt", text)),
            )
    };
    if let Some((path, _)) = all().find(|(path, text)| path.ends_with(".md") && text.contains('\0'))
    {
        return Err(Code::Settings.error(format!(
            "{path} holds NUL bytes, as UTF-16 does. Save it as UTF-8."
        )));
    }
    if all().count() > limits::GUIDANCE_FILES {
        return Err(Code::Limit.error(format!(
            "The conventions are more than {} files. Import fewer.",
            limits::GUIDANCE_FILES
        )));
    }
    let largest = all()
        .max_by_key(|(_, text)| text.len())
        .map_or("", |(path, _)| path);
    let size = all().map(|(_, text)| text.len()).sum();
    limits::within(
        "The guidance for the reviewer",
        size,
        limits::GUIDANCE_BYTES,
        &format!("Shorten it; the largest file is {largest}."),
    )
}
