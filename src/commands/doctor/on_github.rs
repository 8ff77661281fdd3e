//! What GitHub says of the repository, as far as the user's token may ask.

use futures_util::future::join3;

use crate::{
    adapters::github::{ActionsPolicy, GitHub, MergeRules, SiteOverview},
    base::error::{Code, Result},
    commands::checkup::Checked,
};

/// Each takes another permission. Its error is the reason why something is not checked.
pub struct OnGitHub {
    overview: Result<SiteOverview>,
    pub policy: Result<ActionsPolicy>,
    pub secrets: Result<Vec<String>>,
    pub rules: Result<MergeRules>,
}

/// Each is absent if it is not known.
#[derive(Clone, Copy)]
pub struct RepositoryFacts<'a> {
    /// `owner/name`
    pub name: Option<&'a str>,
    pub default_branch: Option<&'a str>,
}

impl OnGitHub {
    pub async fn ask(github: &GitHub, has_token: bool) -> Self {
        let overview = if !has_token {
            let how = "GH_TOKEN=$(gh auth token) pavo doctor";
            Err(Code::Usage.error(format!("There is no token. Give one with:\n{how}")))
        } else if github.site.repository.is_empty() {
            Err(Code::Usage.error("No remote is on GitHub. Name one with --repo OWNER/NAME."))
        } else {
            github.overview().await
        };

        let (policy, secrets, rules) = match &overview {
            Ok(overview) => {
                let rules = github.merge_rules(&overview.default_branch);
                join3(github.actions_policy(), github.secret_names(), rules).await
            }
            Err(_) => (not_asked(), not_asked(), not_asked()),
        };
        Self {
            overview,
            policy,
            secrets,
            rules,
        }
    }

    pub fn facts<'a>(&'a self, github: &'a GitHub) -> RepositoryFacts<'a> {
        let overview = self.overview.as_ref().ok();
        RepositoryFacts {
            name: Some(github.site.repository.as_str()).filter(|it| !it.is_empty()),
            default_branch: overview.map(|it| it.default_branch.as_str()),
        }
    }

    pub fn describe_access(&self, github: &GitHub) -> Checked {
        match &self.overview {
            Ok(SiteOverview { viewer, .. }) => {
                Checked::Fine(format!("{viewer} can read {}.", github.site.repository))
            }
            Err(error) if error.code == Code::Access => Checked::Wrong(format!(
                "{error} Here, that is the token in GITHUB_TOKEN or GH_TOKEN. To get another:\n\
                 gh auth login"
            )),
            Err(error) => Checked::Not(error.message.clone()),
        }
    }
}

fn not_asked<T>() -> Result<T> {
    Err(Code::Usage.error("Only GitHub can tell."))
}
