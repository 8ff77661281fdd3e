//! Reads a pull request with all of its history. What GitHub leaves out becomes a gap, never an
//! empty list.

use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{message_of, permission},
    nodes::{self, query_with_fragments},
};
use crate::{
    base::{
        error::{Code, Result},
        json::Loose,
        limits::github as limits,
    },
    domain::{
        ids::CommitId,
        pull::{Actor, Gap, Pull, Thread},
        snapshot::{Change, Issue},
    },
};

const PULL_QUERY: &str = query_with_fragments!("context.graphql");
const THREAD_QUERY: &str = query_with_fragments!("thread.graphql");

/// Right after a push, the API can still name the head before it. These are the waits before each
/// further reading.
/// <https://github.com/quern-dev/quern/pull/88>
const WAITS_FOR_NEW_HEAD_MS: [u64; 2] = [1000, 3000];

/// All that one reading of a pull request tells.
pub struct PullReading {
    pub pull: Pull,
    /// Without the commits' ids and the patch, which git supplies.
    pub change: Change,
    /// The newest commit of the default branch. Absent if the token cannot read the repository's
    /// contents.
    pub default_tip: Option<CommitId>,
    /// That of the learnings branch, if there is one.
    pub learnings_tip: Option<CommitId>,
    /// `pavo.json`, for what must be decided before git is asked.
    pub settings: Option<String>,
    /// Lists of which only a part is read, as sentences for the log.
    pub abridged: Vec<String>,
}

/// The lists of a pull request that come in pages, from the newest page to the oldest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PagedList {
    Reviews,
    Threads,
    Comments,
}

impl PagedList {
    const ALL: [Self; 3] = [Self::Reviews, Self::Threads, Self::Comments];

    /// Its field in the query, and the variable that includes it.
    fn name(self) -> &'static str {
        match self {
            Self::Reviews => "reviews",
            Self::Threads => "threads",
            Self::Comments => "comments",
        }
    }

    fn gap(self) -> Gap {
        match self {
            Self::Reviews => Gap::Reviews,
            Self::Threads => Gap::Threads,
            Self::Comments => Gap::Comments,
        }
    }
}

impl GitHub {
    /// `head_before` is the one that the event's push has replaced, if it was one.
    pub async fn read_after_push(
        &self,
        number: u32,
        head_before: Option<&CommitId>,
    ) -> Result<PullReading> {
        for wait_ms in WAITS_FOR_NEW_HEAD_MS {
            let reading = self.read(number).await?;
            if head_before != Some(&reading.pull.head) {
                return Ok(reading);
            }
            self.host.sleep(wait_ms).await;
        }
        self.read(number).await
    }

    pub async fn read(&self, number: u32) -> Result<PullReading> {
        let mut variables = self.in_repository(json!({
            "number": number,
            "pageSize": limits::PAGE_ITEMS,
            "first": true,
            "reviews": true,
            "threads": true,
            "comments": true,
            "labelCount": limits::LABELS,
            "issueCount": limits::LINKED_ISSUES,
            "commitCount": limits::NEWEST_COMMITS,
            "replyCount": limits::NEWEST_REPLIES,
        }));
        let mut response = self.page(number, &mut variables).await?;
        let mut reading = first_reading(number, &response, &self.site.repository);
        let pull = &mut reading.pull;
        variables["first"] = false.into();

        let mut unfinished = PagedList::ALL.to_vec();
        for pages in 1.. {
            pull.gaps.extend(response["errors"].items().map(gap_of));
            let node = &response["data"]["repository"]["pullRequest"];
            for &list in &unfinished {
                add_page(pull, list, &node[list.name()]);
            }
            let page_info = |list: PagedList| &node[list.name()]["pageInfo"];
            unfinished.retain(|&list| page_info(list)["hasPreviousPage"].is_true());
            if unfinished.is_empty() || pages == limits::PAGES {
                break;
            }

            for list in PagedList::ALL {
                variables[list.name()] = unfinished.contains(&list).into();
                variables[format!("{}Before", list.name())] =
                    page_info(list)["startCursor"].clone();
            }
            response = self.page(number, &mut variables).await?;
        }
        pull.gaps.extend(unfinished.into_iter().map(PagedList::gap));

        pull.reviews.reverse();
        pull.threads.reverse();
        pull.comments.reverse();
        Ok(reading)
    }

    /// A response that holds at least the pull request and the token's owner.
    async fn page(&self, number: u32, variables: &mut Value) -> Result<Value> {
        let doing = format!("read pull request #{number}");
        let response = self.query_page(PULL_QUERY, variables).await;
        let response =
            response.map_err(|failure| failure.explain(&doing, permission::READ_PULLS))?;

        let repository = &response["data"]["repository"];
        let problem = if repository.is_null() {
            format!(
                "The token cannot see {}. Install the App on that repository.",
                self.site.repository
            )
        } else if CommitId::parse(repository["pullRequest"]["headRefOid"].text()).is_none() {
            "It does not exist, or the token lacks `Pull requests: read and write`.".to_owned()
        } else if response["data"]["viewer"]["login"].text().is_empty() {
            "GitHub did not say whose the token is.".to_owned()
        } else {
            return Ok(response);
        };
        let said = message_of(&response);
        Err(Code::Access.error(format!("Could not {doing}. {problem} GitHub said: {said}")))
    }

    /// Reads all the replies of a thread that has more than the newest.
    pub async fn read_all_replies(&self, thread: &mut Thread) -> Result<()> {
        let mut variables = json!({ "id": thread.node });
        let mut replies = Vec::new();
        for _ in 0..limits::PAGES {
            let response = self.query(THREAD_QUERY, &variables).await;
            let response = response
                .map_err(|failure| failure.explain("read the thread", permission::READ_PULLS))?;
            let comments = &response["data"]["node"]["comments"];
            if !comments["nodes"].is_array() {
                let said = message_of(&response);
                return Err(Code::Github.error(format!("Could not read the thread: {said}")));
            }

            replies.extend(nodes::replies(comments, &thread.root));
            thread.more_replies = comments["pageInfo"]["hasNextPage"].is_true();
            if !thread.more_replies {
                break;
            }
            variables["after"] = comments["pageInfo"]["endCursor"].clone();
        }
        thread.replies = replies;
        Ok(())
    }
}

/// All that the first response tells, but for the lists that come in pages.
fn first_reading(number: u32, response: &Value, repository_name: &str) -> PullReading {
    let repository = &response["data"]["repository"];
    let node = &repository["pullRequest"];
    let viewer = Actor::from_login(response["data"]["viewer"]["login"].text());
    PullReading {
        pull: pull(number, node, viewer),
        change: change(node, repository_name),
        default_tip: CommitId::parse(repository["defaultBranchRef"]["target"]["oid"].text()),
        learnings_tip: nodes::commit_id(&repository["learnings"]["target"]),
        settings: repository["settings"]["text"].as_str().map(str::to_owned),
        abridged: ["issues", "commits"]
            .into_iter()
            .filter_map(|list| abridged(node, list))
            .collect(),
    }
}

fn pull(number: u32, node: &Value, reviewer: Actor) -> Pull {
    let unread = [
        ("issues", Gap::Issues),
        ("labels", Gap::Other),
        ("commits", Gap::Other),
    ]
    .into_iter()
    .filter(|(list, _)| !node[list]["nodes"].is_array());
    let labels = node["labels"]["nodes"].items();
    let commits = node["commits"]["nodes"].items();
    let first = &node["commits"]["nodes"][0]["commit"];
    let origins = commits.map(|it| nodes::commit_origin(&it["commit"], first));
    Pull {
        number,
        url: node["url"].text().to_owned(),
        author: nodes::actor(&node["author"]),
        head: CommitId::new(node["headRefOid"].text()),
        base_tip: CommitId::parse(node["baseRefOid"].text()).unwrap_or_default(),
        // Where GitHub does not say, these two assume what lets Pavo do less.
        fork: node["isCrossRepository"] != false,
        closed: node["state"] != "OPEN",
        draft: node["isDraft"].is_true(),
        labels: labels
            .map(|label| label["name"].text().to_owned())
            .collect(),
        reviewer,
        since_first_fix: origins.skip_while(|it| it.fix.is_none()).collect(),
        gaps: unread.map(|(_, gap)| gap).collect(),
        ..Pull::default()
    }
}

fn change(node: &Value, repository_name: &str) -> Change {
    // An issue of another, private repository must not be quoted in this one.
    let may_quote = |issue: &&Value| {
        let home = &issue["repository"];
        !home["isPrivate"].is_true()
            || home["nameWithOwner"]
                .text()
                .eq_ignore_ascii_case(repository_name)
    };
    let issues = node["issues"]["nodes"]
        .items()
        .filter(may_quote)
        .map(|issue| Issue {
            title: issue["title"].text().into(),
            body: issue["body"].text().into(),
        });
    let commits = node["commits"]["nodes"].items();
    Change {
        title: node["title"].text().into(),
        description: node["body"].text().into(),
        issues: issues.collect(),
        commits: commits
            .map(|commit| commit["commit"]["message"].text().into())
            .collect(),
        ..Change::default()
    }
}

fn abridged(node: &Value, list: &str) -> Option<String> {
    let read = node[list]["nodes"].items().count();
    let all = node[list]["totalCount"].whole()?;
    (all > read as u64)
        .then(|| format!("The model is told of {read} of the pull request's {all} {list}."))
}

/// Which part of the pull request a GraphQL error left out.
fn gap_of(error: &Value) -> Gap {
    // The path starts with `repository` and `pullRequest`.
    match error["path"][2].text() {
        "issues" => Gap::Issues,
        field => {
            let list = PagedList::ALL.into_iter().find(|list| list.name() == field);
            list.map_or(Gap::Other, PagedList::gap)
        }
    }
}

/// Adds a page's items, newest first, and a gap unless they were all there.
fn add_page(pull: &mut Pull, list: PagedList, page: &Value) {
    let items = page["nodes"].as_array();
    let mut is_whole = items.is_some_and(|items| items.iter().all(Value::is_object));
    for node in page["nodes"].items().rev() {
        match list {
            PagedList::Reviews => pull.reviews.push(nodes::review(node)),
            PagedList::Comments => pull.comments.push(nodes::post(node)),
            PagedList::Threads => match nodes::thread(node) {
                Some(_) if nodes::is_pending(nodes::root_of(node)) => {}
                Some(thread) => pull.threads.push(thread),
                None => is_whole = false,
            },
        }
    }
    if !is_whole {
        pull.gaps.push(list.gap());
    }
}
