//! `pavo metrics`: what became of Pavo's threads, and whether its confidence means anything.

mod render;
pub mod stats;

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use self::stats::{Report, Sample};
use crate::{
    answer::Severity,
    error::{Code, Result},
    github::{GitHub, Site, message_of, nodes::post},
    history::{
        Actor,
        ledger::finding_of,
        marker::{Closing, Kind, Meta, ReplyMarker},
    },
    host::Host,
    json::{Loose, encode},
    report::{Format, pretty},
};

/// Pull requests in one query, which GitHub ends after ten seconds.
const BATCH: usize = 25;

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "MetricsCommand")]
pub struct Metrics {
    site: Site,
    bot: String,
    /// How many of the most recently updated pull requests are read.
    limit: usize,
    format: Format,
}

/// What one pull request adds.
#[derive(Debug, Default)]
pub struct Observed {
    pub samples: Vec<Sample>,
    pub passes: usize,
    /// Of the reviews that recorded one.
    pub costs: Vec<f64>,
    /// It has more reviews or threads than were read.
    pub is_cut: bool,
}

impl Metrics {
    pub async fn run(self, host: &Host) -> Result<String> {
        let github = GitHub::new(host, self.site)?;
        let bot = Actor {
            bot: true,
            ..Actor::from_login(self.bot.trim().trim_start_matches('@'))
        };
        let (mut variables, mut pulls) = (github.variables(), Vec::new());
        while pulls.len() < self.limit {
            variables["count"] = (self.limit - pulls.len()).min(BATCH).into();
            let page = github
                .query(include_str!("pulls.graphql"), &variables)
                .await;
            let page = page.map_err(|failure| {
                failure.explain("read the pull requests", "Pull requests: read")
            })?;
            let list = &page["data"]["repository"]["pullRequests"];
            if !list["nodes"].is_array() || page["errors"].is_array() {
                return Err(Code::Access.error(format!(
                    "Could not read the pull requests of {}: {}",
                    github.site.repository,
                    message_of(&page)
                )));
            }
            pulls.extend(list["nodes"].items().map(|pull| observe(pull, &bot)));
            if !list["pageInfo"]["hasNextPage"].is_true() {
                break;
            }
            variables["after"] = list["pageInfo"]["endCursor"].clone();
        }
        let report = Report::of(&pulls);
        Ok(match self.format {
            Format::Json => pretty(encode(&report)),
            _ => render::markdown(&report, &github.site.repository, &bot.to_string()),
        })
    }
}

fn observe(pull: &Value, bot: &Actor) -> Observed {
    let reviews = pull["reviews"]["nodes"].items().map(post);
    let metas: Vec<_> = reviews
        .filter_map(|review| Some((review.marker::<Meta>(bot)?, review.id)))
        .collect();
    let passes = || {
        metas
            .iter()
            .map(|(meta, _)| meta)
            .filter(|meta| meta.kind == Kind::Pass)
    };
    let sample = |thread: &Value| {
        let node = &thread["root"]["nodes"][0];
        let root = post(node);
        let finding = finding_of(&root, bot).filter(|_| !root.is_tampered())?;
        let review = metas
            .iter()
            .find(|(_, id)| node["pullRequestReview"]["fullDatabaseId"].id().as_ref() == Some(id));
        let reactions = |content: &str| {
            let group = node["reactionGroups"]
                .items()
                .find(|group| group["content"] == content);
            group
                .and_then(|group| group["reactors"]["totalCount"].whole())
                .unwrap_or(0)
        };
        let closing = thread["latest"]["nodes"]
            .items()
            .find_map(|reply| post(reply).marker::<ReplyMarker>(bot)?.closes);
        let (resolved, up, down) = (
            thread["isResolved"].is_true(),
            reactions("THUMBS_UP"),
            reactions("THUMBS_DOWN"),
        );
        let fixed = closing == Some(Closing::Fixed)
            || metas.iter().any(|(meta, _)| meta.fixed.contains(&root.id));
        let useful = match () {
            () if finding.severity == Severity::Praise => None,
            () if closing == Some(Closing::Withdrawn) || down > up => Some(false),
            () if fixed || resolved || up > down => Some(true),
            // On an open pull request, nobody may have looked yet.
            () => (pull["state"] != "OPEN").then_some(false),
        };
        let model = Some(finding.model)
            .filter(|model| !model.is_empty())
            .or_else(|| review.map(|(meta, _)| meta.model.clone()));
        Some(Sample {
            severity: finding.severity,
            confidence: finding.confidence,
            category: finding.category,
            model,
            resolved,
            up,
            down,
            useful,
        })
    };
    Observed {
        samples: pull["threads"]["nodes"]
            .items()
            .filter_map(sample)
            .collect(),
        passes: passes()
            .map(|meta| &meta.sha[..7])
            .collect::<HashSet<_>>()
            .len(),
        costs: passes()
            .filter(|meta| meta.cost > 0.0)
            .map(|meta| meta.cost)
            .collect(),
        is_cut: ["reviews", "threads"]
            .iter()
            .any(|list| pull[list]["totalCount"].whole() > Some(100)),
    }
}
