//! Reads a pull request with all of its history. What GitHub leaves out becomes a gap, never an empty list.

use futures_util::future::join_all;

use serde_json::{Value, json};

use super::{
    GitHub, message_of,
    nodes::{actor, post, replies, review, thread},
};
use crate::{
    error::{Code, Result},
    history::{Actor, Gap, Pull, Thread, ledger::finding_of, marker::is_sha},
    json::Loose,
    limits,
    order::distinct,
    snapshot::{Change, Issue},
};

const LISTS: [(&str, Gap); 3] = [
    ("reviews", Gap::Reviews),
    ("threads", Gap::Threads),
    ("comments", Gap::Comments),
];

pub struct Context {
    pub pull: Pull,
    /// Without the commits' ids and the patch, which git supplies.
    pub change: Change,
    pub base_tip: String,
    /// Empty if the token cannot read the repository's contents.
    pub default_tip: String,
    pub learnings_tip: Option<String>,
    /// `pavo.json`, for what must be decided before git is asked.
    pub settings: Option<String>,
    /// Lists of which only a part is read, as sentences for the log.
    pub abridged: Vec<String>,
}

impl GitHub {
    pub async fn read(&self, number: u32) -> Result<Context> {
        let mut variables = self.variables();
        variables["number"] = number.into();
        for flag in ["first", "reviews", "threads", "comments"] {
            variables[flag] = true.into();
        }
        let first = self.page(number, &variables).await?;
        let mut context = self.context(number, &first);
        let (pull, mut page) = (&mut context.pull, first);
        for pages in 1.. {
            pull.gaps.extend(page["errors"].items().map(gap_of));
            for (name, gap) in LISTS {
                if !variables[name].is_true() {
                    continue;
                }
                let list = &page["data"]["repository"]["pullRequest"][name];
                let more = list["pageInfo"]["hasPreviousPage"].is_true();
                if !add_older(pull, gap, list) || (more && pages == limits::PAGES) {
                    pull.gaps.push(gap);
                }
                variables[name] = (more && pages < limits::PAGES).into();
                variables[format!("{name}Before")] = list["pageInfo"]["startCursor"].clone();
            }
            if !LISTS.iter().any(|(name, _)| variables[name].is_true()) {
                break;
            }
            variables["first"] = false.into();
            page = self.page(number, &variables).await?;
        }
        pull.reviews.reverse();
        pull.threads.reverse();
        pull.comments.reverse();
        Ok(context)
    }

    async fn page(&self, number: u32, variables: &Value) -> Result<Value> {
        let doing = format!("read pull request #{number}");
        let response = self.query(include_str!("context.graphql"), variables).await;
        let response =
            response.map_err(|failure| failure.explain(&doing, "Pull requests: read"))?;
        let (repository, said) = (&response["data"]["repository"], message_of(&response));
        let fix = match (
            repository.is_null(),
            repository["pullRequest"]["headRefOid"]
                .as_str()
                .is_some_and(is_sha),
        ) {
            (true, _) => {
                format!(
                    "The token cannot see {}. Install the App on that repository.",
                    self.site.repository
                )
            }
            (_, false) => {
                "It does not exist, or the token lacks `Pull requests: read and write`.".to_owned()
            }
            _ if response["data"]["viewer"]["login"].text().is_empty() => {
                "GitHub did not say whose the token is.".to_owned()
            }
            _ => return Ok(response),
        };
        Err(Code::Access.error(format!("Could not {doing}. {fix} GitHub said: {said}")))
    }

    fn context(&self, number: u32, response: &Value) -> Context {
        let repository = &response["data"]["repository"];
        let node = &repository["pullRequest"];
        let text = |value: &Value| value.text().to_owned();
        // An issue of another, private repository must not be quoted in this one.
        let may_quote = |issue: &&Value| {
            let home = &issue["repository"];
            !home["isPrivate"].is_true()
                || home["nameWithOwner"]
                    .text()
                    .eq_ignore_ascii_case(&self.site.repository)
        };
        let issues = node["issues"]["nodes"].items().filter(may_quote);
        let lists = [
            ("issues", Gap::Issues),
            ("labels", Gap::Other),
            ("commits", Gap::Other),
        ];
        let pull = Pull {
            number,
            url: text(&node["url"]),
            author: actor(&node["author"]),
            head: text(&node["headRefOid"]),
            fork: node["isCrossRepository"] != false,
            draft: node["isDraft"].is_true(),
            closed: node["state"] != "OPEN",
            labels: node["labels"]["nodes"]
                .items()
                .map(|label| text(&label["name"]))
                .collect(),
            reviewer: Actor::from_login(response["data"]["viewer"]["login"].text()),
            gaps: lists
                .into_iter()
                .filter(|(name, _)| !node[name]["nodes"].is_array())
                .map(|(_, gap)| gap)
                .collect(),
            ..Pull::default()
        };
        let change = Change {
            title: node["title"].text().into(),
            description: node["body"].text().into(),
            issues: issues
                .map(|issue| Issue {
                    title: issue["title"].text().into(),
                    body: issue["body"].text().into(),
                })
                .collect(),
            commits: node["commits"]["nodes"]
                .items()
                .map(|node| node["commit"]["message"].text().into())
                .collect(),
            ..Change::default()
        };
        let abridged = |list: &str| {
            let (read, all) = (
                node[list]["nodes"].items().count(),
                node[list]["totalCount"].whole()?,
            );
            (all > read as u64)
                .then(|| format!("The model is told of {read} of the pull request's {all} {list}."))
        };
        Context {
            pull,
            change,
            base_tip: text(&node["baseRefOid"]),
            default_tip: text(&repository["defaultBranchRef"]["target"]["oid"]),
            learnings_tip: repository["learnings"]["target"]["oid"]
                .as_str()
                .map(str::to_owned),
            settings: repository["settings"]["text"].as_str().map(str::to_owned),
            abridged: ["issues", "commits"]
                .into_iter()
                .filter_map(abridged)
                .collect(),
        }
    }

    /// The pull request as it is now, with the permission of anyone new who has resolved a thread.
    pub async fn reread(&self, known: &Pull) -> Result<Pull> {
        let mut pull = Pull {
            writers: known.writers.clone(),
            ..self.read(known.number).await?.pull
        };
        pull.writers.extend(self.resolvers(&pull).await?);
        Ok(pull)
    }

    /// Whether each person who resolved one of Pavo's threads may write, for those not yet asked about.
    pub async fn resolvers(&self, pull: &Pull) -> Result<Vec<(String, bool)>> {
        let own = pull
            .threads
            .iter()
            .filter(|thread| thread.resolved && finding_of(&thread.root, &pull.reviewer).is_some());
        let people = own
            .filter_map(|thread| thread.resolver.as_ref())
            .filter(|who| !who.bot && !pull.writers.contains_key(&who.login));
        let logins = distinct(people.map(|who| &who.login));
        let ask = async |login: &String| Ok((login.clone(), self.can_write(login).await?));
        join_all(logins.into_iter().map(ask))
            .await
            .into_iter()
            .collect()
    }

    /// Reads all the replies of a thread that has more than the newest.
    pub async fn complete(&self, thread: &mut Thread) -> Result<()> {
        let (mut variables, mut posts) = (json!({ "id": thread.node }), Vec::new());
        for _ in 0..limits::PAGES {
            let page = self.query(include_str!("thread.graphql"), &variables).await;
            let page =
                page.map_err(|failure| failure.explain("read the thread", "Pull requests: read"))?;
            let comments = &page["data"]["node"]["comments"];
            if !comments["nodes"].is_array() {
                return Err(
                    Code::Github.error(format!("Could not read the thread: {}", message_of(&page)))
                );
            }
            posts.extend(replies(comments, &thread.root));
            thread.more_replies = comments["pageInfo"]["hasNextPage"].is_true();
            if !thread.more_replies {
                break;
            }
            variables["after"] = comments["pageInfo"]["endCursor"].clone();
        }
        thread.replies = posts;
        Ok(())
    }
}

fn gap_of(error: &Value) -> Gap {
    match error["path"][2].text() {
        "issues" => Gap::Issues,
        list => LISTS
            .into_iter()
            .find(|(name, _)| *name == list)
            .map_or(Gap::Other, |(_, gap)| gap),
    }
}

/// Adds a page's items, newest first. Returns whether they were all there.
fn add_older(pull: &mut Pull, list: Gap, page: &Value) -> bool {
    let nodes = page["nodes"].items().rev();
    let mut whole = page["nodes"]
        .as_array()
        .is_some_and(|nodes| nodes.iter().all(Value::is_object));
    for node in nodes {
        match list {
            Gap::Reviews => pull.reviews.push(review(node)),
            Gap::Comments => pull.comments.push(post(node)),
            _ if node["root"]["nodes"][0]["fullDatabaseId"].is_null()
                || !node["latest"]["nodes"].is_array() =>
            {
                whole = false
            }
            // Only its author sees a thread of a review that was never submitted.
            _ if node["root"]["nodes"][0]["state"] == "PENDING" => {}
            _ => pull.threads.push(thread(node)),
        }
    }
    whole
}
