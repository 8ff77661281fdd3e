//! What is left to do once `pavo init` has written its files.

use itertools::Itertools;

use crate::{
    base::paths,
    commands::{check::WORKFLOW_FILE, doctor::ALLOW_APPROVALS},
    domain::settings::SETTINGS_FILE,
};

const BY_NPX: &str = "npx --allow-git=all github:k35o/pavo";
/// GitHub's form for a new App, filled in with the permissions that Pavo needs.
const APP_FORM: &str = "settings/apps/new?url=https%3A%2F%2Fgithub.com%2Fk35o%2Fpavo\
                        &public=false&webhook_active=false\
                        &pull_requests=write&contents=write&issues=read&checks=write";

/// Each command stands on a line of its own, and can be pasted in any folder of the repository.
/// `program` is the file of this command line.
pub fn describe(has_app: bool, slug: Option<&str>, program: &str) -> String {
    let owner = slug.and_then(|slug| slug.split('/').next());
    let owner = owner.unwrap_or("ORGANIZATION");
    let with_an_app = [
        format!(
            "Create a GitHub App, and install it here. This link fills in its permissions:\n\
             https://github.com/{APP_FORM}\n\
             https://github.com/organizations/{owner}/{APP_FORM} (for an organisation)"
        ),
        "Store its client ID and a private key of it, saved as key.pem. Then delete that file:\n\
         gh secret set PAVO_APP_CLIENT_ID\n\
         gh secret set PAVO_APP_PRIVATE_KEY <key.pem"
            .to_owned(),
    ];
    let without = [format!("Let Pavo approve:\n{ALLOW_APPROVALS}")];
    let first_steps = if has_app { &with_an_app[..] } else { &without };

    // npx leaves nothing on PATH.
    let pavo = if program.contains("/_npx/") {
        BY_NPX
    } else {
        "pavo"
    };
    let files = format!(":/{WORKFLOW_FILE} :/{SETTINGS_FILE}");
    let last_steps = [
        "Get a token for the model, and paste it when gh asks:\n\
         claude setup-token\n\
         gh secret set CLAUDE_CODE_OAUTH_TOKEN"
            .to_owned(),
        format!("Check the set-up:\nGH_TOKEN=$(gh auth token) {pavo} doctor"),
        format!(
            "Push both files to the default branch, or merge them into it:\n\
             git add {files}\n\
             git commit -m 'Have Pavo review pull requests' {files}\n\
             git push"
        ),
        format!(
            "Have Pavo try its token and the model, for the price of one small call:\n\
             gh workflow run {}",
            paths::name(WORKFLOW_FILE)
        ),
    ];

    let steps = first_steps.iter().chain(&last_steps).zip(1..);
    let mut steps =
        steps.map(|(step, number)| format!("{number}. {}", step.replace('\n', "\n     ")));
    format!(
        "Next, with GitHub's command line (https://cli.github.com):\n{}\n",
        steps.join("\n")
    )
}
