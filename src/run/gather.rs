//! Takes the snapshot of a pull request.

use futures_util::future::{try_join, try_join3};

use super::{
    guidance::{self, Sources},
    repo::Repo,
};
use crate::{
    config::{
        Inputs,
        persona::{Casting, Source},
    },
    diff::Diff,
    error::{Code, Result},
    github::{GitHub, read::Context},
    history::{ledger::Ledger, marker::is_sha},
    host::Level,
    snapshot::{Change, Guidance, Request, Snapshot},
};

/// `merge_base` is given if it was asked for along with the context.
pub async fn snapshot(
    github: &GitHub,
    dir: &str,
    context: Context,
    inputs: &Inputs,
    request: Request,
    merge_base: Option<String>,
) -> Result<Snapshot> {
    if !is_sha(&context.default_tip) || !is_sha(&context.base_tip) {
        return Err(Code::Access
            .error("Could not read the default branch. The token needs `Contents: read`."));
    }
    context
        .abridged
        .iter()
        .for_each(|note| github.host.log(Level::Warning, note));
    let casting = Casting::from_inputs(inputs)?;
    let persona = async {
        match casting.as_ref().map(|casting| (casting, &casting.source)) {
            Some((
                casting,
                Source::Remote {
                    owner,
                    name,
                    folder,
                    revision,
                },
            )) => {
                github
                    .files(
                        owner,
                        name,
                        &format!("{revision}:{folder}"),
                        casting.files(),
                    )
                    .await
            }
            _ => Ok(Vec::new()),
        }
    };
    let id = casting.as_ref().map(Casting::id).unwrap_or_default();
    let from_git = from_git(
        github,
        Repo {
            host: &github.host,
            dir,
        },
        &context,
        inputs,
        &id,
        merge_base,
    );
    let ((change, mut guidance), writers, persona) =
        try_join3(from_git, github.resolvers(&context.pull), persona).await?;
    guidance.persona.extend(persona);

    let mut pull = context.pull;
    pull.writers.extend(writers);
    let asked = request.reply.as_ref().and_then(|question| {
        pull.threads
            .iter_mut()
            .find(|thread| thread.root.id == question.thread)
    });
    if let Some(thread) = asked.filter(|thread| thread.more_replies) {
        github.complete(thread).await?;
    }
    Ok(Snapshot {
        change,
        inputs: inputs.clone(),
        guidance,
        request,
        pull: Some(pull),
    })
}

async fn from_git(
    github: &GitHub,
    repo: Repo<'_>,
    context: &Context,
    inputs: &Inputs,
    persona: &str,
    merge_base: Option<String>,
) -> Result<(Change, Guidance)> {
    let head = &context.pull.head;
    let ledger = Ledger::rebuild(&context.pull, persona);
    let last = ledger
        .last()
        .map(|marked| &marked.meta)
        .filter(|last| last.sha.len() == head.len());
    let base = async {
        if let Some(base) = merge_base {
            Ok(base)
        } else {
            github.merge_base(&context.base_tip, head).await
        }
    };
    let earlier = async {
        Ok(match last {
            Some(last) if is_sha(&last.base) => Some((last.base.clone(), last.sha.clone())),
            // The TypeScript Pavo did not record its merge base.
            Some(last) if last.sha != *head => github
                .merge_base(&context.base_tip, &last.sha)
                .await
                .ok()
                .map(|base| (base, last.sha.clone())),
            _ => None,
        })
    };
    let (base, earlier) = try_join(base, earlier).await?;
    let earlier = earlier.filter(|(then_base, then_head)| (then_base, then_head) != (&base, head));

    let needed = [head, &base, &context.default_tip]
        .into_iter()
        .chain(&context.learnings_tip)
        .cloned()
        .collect();
    let wanted = earlier
        .iter()
        .flat_map(|(base, head)| [base.clone(), head.clone()])
        .collect();
    let url = format!("{}/{}.git", github.site.server_url, github.site.repository);
    let has_earlier = repo.fetch(&url, needed, wanted).await?;
    if !has_earlier {
        repo.host.log(
            Level::Info,
            "The head of the last pass is gone, so the change is reviewed in full.",
        );
    }

    let now = async {
        let patch = repo.diff(&base, head).await?;
        let diff = Diff::parse(&patch)?;
        let changed: Vec<_> = diff.files.iter().flat_map(|file| file.paths()).collect();
        let change = (!context.pull.fork).then_some((base.as_str(), head.as_str()));
        let sources = Sources {
            trusted: &context.default_tip,
            change,
            learnings: context.learnings_tip.as_deref(),
        };
        let guidance = guidance::load(repo, sources, inputs, &changed).await?;
        Ok((patch, guidance))
    };
    let then = async {
        let Some((base, head)) = earlier.filter(|_| has_earlier) else {
            return Ok(None);
        };
        // An earlier diff over the limit must not block the smaller one that replaced it.
        repo.diff(&base, &head).await.map(Some).or_else(|error| {
            if error.code == Code::Limit {
                Ok(None)
            } else {
                Err(error)
            }
        })
    };
    let ((patch, guidance), earlier_patch) = try_join(now, then).await?;
    Ok((
        Change {
            base,
            head: head.clone(),
            patch,
            earlier_patch,
            ..context.change.clone()
        },
        guidance,
    ))
}
