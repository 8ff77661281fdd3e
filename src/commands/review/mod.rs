//! `pavo review`: reviews the working tree, or a pull request, from the command line.

mod extent;
mod fix;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    consult::{consult, pipeline_for},
    gather::{self, Gathered, Known},
    output::{self, Format},
    post::post_review,
};
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, Repo, guidance},
        github::{GitHub, Site},
    },
    base::error::{Code, Result},
    domain::{
        answer,
        case::Case,
        evidence::{Evidence, ModelRun},
        history,
        ids::EventKey,
        pull::Actor,
        request::Run,
        settings::{Inputs, PersonaSpec},
        severity::Severity,
    },
    host::{Host, Outcome},
    review::{conclusion::decide, pipeline::Pipeline},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ReviewCommand")]
pub struct Review {
    cwd: String,
    scratch: String,
    base: Option<String>,
    /// Its `repository` is empty unless one was named.
    site: Site,
    pr: Option<u32>,
    post: bool,
    inputs: Inputs,
    deep: bool,
    fix: bool,
    fail_on: Option<Severity>,
    format: Format,
    color: bool,
    print_prompt: bool,
    /// Files that hold answers, one for each part.
    answers: Vec<String>,
}

/// Where the change is.
enum Origin {
    WorkingTree {
        root: String,
        /// The branch with which it is compared. Absent before the first commit.
        base_name: Option<String>,
    },
    PullRequest(GitHub),
}

impl Review {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let folders = Folders::within(&self.scratch);
        let (Gathered { snapshot, settings }, origin) = match self.pr {
            Some(number) => self.gather_pull_request(host, &folders, number).await?,
            None => self.gather_working_tree(host, &folders).await?,
        };
        let case = Case::with_settings(&snapshot, settings)?;
        if let Origin::WorkingTree { base_name, .. } = &origin {
            host.info(&extent::describe(&case, base_name.as_deref()));
        }
        if self.print_prompt {
            // Whoever answers these has no checkout to look things up in.
            let pipeline = Pipeline::new(&case, Evidence::default(), None)?;
            return Ok(output::prompts(&pipeline, self.format).into());
        }

        let mut pipeline = pipeline_for(&case, Evidence::default(), &folders)?;
        self.file_given_answers(host, &origin, &mut pipeline)
            .await?;
        consult(host, &folders, &mut pipeline).await?;
        let mut evidence = pipeline.into_evidence();

        let (conclusion, posted) = match (&origin, &snapshot.pull) {
            (Origin::PullRequest(github), Some(pull)) if self.post => {
                let repo = Repo::in_checkout(host, &folders);
                let posted = post_review(github, repo, &case, pull, &mut evidence).await?;
                (posted.conclusion, posted.result)
            }
            _ => (decide(&case, &evidence)?, Ok(())),
        };
        if self.fix
            && let Origin::WorkingTree { root, .. } = &origin
        {
            fix::apply(host, root, &conclusion.findings, &evidence.sources).await;
        }
        Ok(Outcome {
            text: output::review(&case, &evidence, &conclusion, self.format, self.color),
            rejected: self
                .fail_on
                .is_some_and(|least| conclusion.standing.fails_on(least)),
            error: posted.err(),
            ..Outcome::default()
        })
    }

    fn new_run(&self, host: &Host) -> Run {
        Run {
            deep: self.deep,
            // A pull request is read, and posted on, with the user's own token.
            advisory: self.pr.is_some(),
            // Each command is an event of its own.
            key: EventKey::of(&[&self.scratch, &host.now().to_string()]),
            started_at: host.now(),
            ..Run::default()
        }
    }

    async fn gather_working_tree(
        &self,
        host: &Host,
        folders: &Folders,
    ) -> Result<(Gathered, Origin)> {
        let run = self.new_run(host);
        let local = Local::open(host, folders, &self.cwd).await?;
        let (mut change, base_name) = local.locate(self.base.clone(), "HEAD").await?;
        change.head = local.worktree(Some(&change.base)).await?;
        let github = GitHub::new(host, self.site.clone());
        let mut gathered =
            gather::working_tree(local.repo, &github, change, &self.inputs, run).await?;
        if self.fail_on.is_some() {
            self.keep_threshold_of_base(local.repo, &github, &mut gathered)
                .await?;
        }
        let root = local.root;
        Ok((gathered, Origin::WorkingTree { root, base_name }))
    }

    /// A change must not pass by having its findings dropped.
    async fn keep_threshold_of_base(
        &self,
        repo: Repo<'_>,
        github: &GitHub,
        gathered: &mut Gathered,
    ) -> Result<()> {
        let base = &gathered.snapshot.change.base;
        let at_base = guidance::settings_at(repo, github, base, &self.inputs).await?;
        if gathered.settings.min_confidence > at_base.min_confidence {
            gathered.settings.min_confidence = at_base.min_confidence;
            repo.host.warn(&format!(
                "This change raises `min_confidence`. With --fail-on, the base's {} applies.",
                at_base.min_confidence
            ));
        }
        Ok(())
    }

    async fn gather_pull_request(
        &self,
        host: &Host,
        folders: &Folders,
        number: u32,
    ) -> Result<(Gathered, Origin)> {
        let run = self.new_run(host);
        let github = GitHub::new(host, self.site(host).await?);
        let mut reading = github.read(number).await?;
        if !self.post {
            // Nothing is posted, so nothing that was posted makes a finding a repeat.
            reading.pull.reviewer = Actor::default();
        }
        let persona = PersonaSpec::from_inputs(&self.inputs)?.map(|spec| spec.id());
        let ledger = history::read_ledger(&reading.pull, &persona.unwrap_or_default(), None);

        let known = Known {
            reading,
            ledger: &ledger,
            merge_base: None,
        };
        let repo = Repo::in_checkout(host, folders);
        let gathered = gather::pull_request(&github, repo, known, &self.inputs, run).await?;
        Ok((gathered, Origin::PullRequest(github)))
    }

    /// The repository that was named or, failing that, the one that the user is in.
    async fn site(&self, host: &Host) -> Result<Site> {
        let mut site = self.site.clone();
        if site.repository.is_empty() {
            // Apart from the checkout, which must hold only what is fetched from GitHub.
            let folders = Folders::within(&format!("{}/local", self.scratch));
            site.repository = Local::open(host, &folders, &self.cwd)
                .await?
                .slug
                .ok_or_else(|| {
                    Code::Usage.error(
                        "This repository has no remote on GitHub. Name one with --repo OWNER/NAME.",
                    )
                })?;
        }
        site.check()?;
        Ok(site)
    }

    /// Files the answers of `--answer`, so that the model is not asked for them.
    async fn file_given_answers(
        &self,
        host: &Host,
        origin: &Origin,
        pipeline: &mut Pipeline<'_>,
    ) -> Result<()> {
        // With nothing to review there was no prompt, so a piped answer is empty.
        if self.answers.is_empty() || !pipeline.case().scope.needs_model {
            return Ok(());
        }
        let mut runs = Vec::new();
        for file in &self.answers {
            let answer = answer::from_text(&host.read(file).await?);
            let mut answer =
                answer.map_err(|error| error.code.error(format!("{file}: {error}")))?;
            if let Origin::WorkingTree { root, .. } = origin {
                answer = answer::with_relative_paths(answer, root);
            }
            runs.push(ModelRun::of(Ok(answer)));
        }
        pipeline.file_in_order(runs)
    }
}
