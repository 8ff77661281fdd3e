//! Every setting, defined once.
//!
//! From one entry here follow the field, its default, its key in `pavo.json`, its reading from an
//! input of the same name, its errors, its place in `schemas/pavo.json` and in the module's
//! `Settings`, and its row in `pavo check`.
//!
//! A key that is added has `skip_serializing_if` for its schema alone. That makes it optional in the
//! module's types, so a program that builds one of them still compiles.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{
    choices::{AuthorMayAccept, Effort, Rereview},
    forms::{
        Amount, Flag, Form, GlobList, LanguageName, ModelName, OneOf, RemoteList, Text,
        ViewpointList, WholeNumber, list_schema,
    },
    globs::Globs,
    keys::{Key, Keyed, append, define_keys, replace, unite},
    remote::Remote,
    value::{Value, unknown},
    viewpoints,
};
use crate::{
    base::error::Result,
    domain::{lockfile, severity::Severity},
};

/// Beside the lockfiles. A file that is only named like these is still reviewed.
const IGNORED_BY_DEFAULT: [&str; 3] = ["**/__snapshots__/**", "*.snap", "*.map"];

define_keys! {
    /// The settings in force for one run.
    #[derive(Clone, Debug, Serialize, JsonSchema)]
    pub struct Settings {
        /// Shared files of settings, each as `OWNER/REPO/PATH@REF`. They come before this file.
        #[schemars(skip_serializing_if = "is_default")]
        extends: Vec<String> { form: RemoteList, default: Vec::new(), fold: unite }
        /// Keys that no file which extends this one can change.
        #[schemars(skip_serializing_if = "is_default")]
        locked: Vec<String> { form: KeyList, default: Vec::new(), fold: unite }
        /// Viewpoints: built-in names, `auto`, `./path` for a file of the repository, or
        /// `OWNER/REPO/PATH@REF` for one of another.
        instructions: Vec<String> {
            form: ViewpointList,
            default: vec!["default".to_owned()],
            fold: replace_unless_empty,
        }
        /// Globs of files that are not reviewed, added to the defaults. A leading `!` takes a
        /// pattern back.
        ignore: Globs { form: GlobList, default: ignored_by_default(), fold: Globs::add }
        /// `auto`, or the name or tag of the language to write in.
        language: String { form: LanguageName, default: "auto".to_owned(), fold: replace }
        /// Whether Pavo may approve.
        approve: bool { form: Flag, default: true, fold: replace }
        /// The most serious finding that the pull request's author may close alone.
        #[schemars(skip_serializing_if = "is_default")]
        author_may_accept: AuthorMayAccept {
            form: OneOf(&AuthorMayAccept::ALL),
            default: AuthorMayAccept::Critical,
            fold: replace,
        }
        /// Whether `/pavo fix` may be used.
        #[schemars(skip_serializing_if = "is_default")]
        fix: bool { form: Flag, default: true, fold: replace }
        /// Whether Pavo keeps a summary comment on each pull request.
        #[schemars(skip_serializing_if = "is_default")]
        summary: bool { form: Flag, default: true, fold: replace }
        /// Findings below this severity are folded into the review's body.
        min_severity: Severity {
            form: OneOf(&Severity::ALL),
            default: Severity::Suggestion,
            fold: replace,
        }
        /// Findings below this confidence are dropped.
        min_confidence: u32 { form: WholeNumber { least: 0, most: 100 }, default: 80, fold: replace }
        /// A Claude Code model alias or id.
        model: String { form: ModelName, default: "sonnet".to_owned(), fold: replace }
        /// How hard the model thinks.
        #[schemars(skip_serializing_if = "is_default")]
        effort: Effort { form: OneOf(&Effort::ALL), default: Effort::Medium, fold: replace }
        /// Whether drafts are reviewed.
        review_drafts: bool { form: Flag, default: false, fold: replace }
        /// What a later pass may raise.
        rereview: Rereview { form: OneOf(&Rereview::ALL), default: Rereview::Open, fold: replace }
        /// Settings that apply only where a change touches certain paths.
        rules: Vec<Rule> { form: RuleList, default: Vec::new(), fold: append }
        /// How many parts of a large change are reviewed at once.
        max_parallel: u32 { form: WholeNumber { least: 1, most: 16 }, default: 4, fold: replace }
        /// How many parts one run reviews at most.
        max_parts: u32 { form: WholeNumber { least: 1, most: 200 }, default: 24, fold: replace }
        /// How often one run looks at a part that has many serious findings.
        #[schemars(skip_serializing_if = "is_default")]
        max_looks: u32 { form: WholeNumber { least: 1, most: 10 }, default: 3, fold: replace }
        /// What one run may spend, in US dollars at list prices.
        max_cost_usd: Option<f64> { form: Amount, default: None, fold: replace }
        /// Post nothing, and put the review in the step summary.
        dry_run: bool { form: Flag, default: false, fold: on_if_any }
        /// Add a check for branch protection.
        check_run: bool { form: Flag, default: false, fold: replace }
    }
}

define_keys! {
    /// Settings for the files that `paths` matches.
    #[derive(Clone, Debug, Serialize, JsonSchema)]
    pub struct Rule {
        /// Globs, written as for `ignore`.
        #[schemars(with = "written::ListForm")]
        paths: Globs { form: GlobList, default: Globs::default(), fold: Globs::add }
        /// Viewpoints to add.
        #[schemars(with = "Option<written::ListForm>")]
        instructions: Vec<String> { form: ViewpointList, default: Vec::new(), fold: replace }
        /// What the reviewer should know about these files.
        prompt: Option<String> { form: Text, default: None, fold: replace }
        /// Replaces `min_severity` in these files.
        min_severity: Option<Severity> { form: OneOf(&Severity::ALL), default: None, fold: replace }
        /// `false` keeps Pavo from approving a pull request that touches these files.
        #[schemars(with = "Option<written::FlagForm>")]
        approve: Option<bool> { form: Flag, default: None, fold: replace }
        /// A stronger model for these files.
        #[schemars(skip_serializing_if = "is_default")]
        model: Option<String> { form: ModelName, default: None, fold: replace }
        /// A higher `effort` for these files.
        #[schemars(skip_serializing_if = "is_default")]
        effort: Option<Effort> { form: OneOf(&Effort::ALL), default: None, fold: replace }
        /// `true` gives these files a deep review.
        #[schemars(skip_serializing_if = "is_default")]
        deep: bool { form: Flag, default: false, fold: replace }
    }
}

/// The module's `Rule` type also fits a rule as people write it, so that a program can build one.
#[expect(dead_code, reason = "only the schemas of these types are used")]
mod written {
    #[derive(schemars::JsonSchema)]
    #[schemars(untagged, inline)]
    pub enum ListForm {
        Array(Vec<String>),
        CommaSeparated(String),
    }

    #[derive(schemars::JsonSchema)]
    #[schemars(untagged, inline)]
    pub enum FlagForm {
        Boolean(bool),
        Text(String),
    }
}

impl Settings {
    /// Whether the re-review policy leaves findings of this severity unlimited. An approval given
    /// over a known critical finding would not be earned.
    pub fn admits_anywhere(&self, severity: Severity) -> bool {
        self.rereview == Rereview::Open || self.must_be_fixed(severity)
    }

    /// Whether no policy, and no reason of the author's, excuses a finding of this severity.
    pub fn must_be_fixed(&self, severity: Severity) -> bool {
        self.approve && severity == Severity::Critical
    }

    pub fn is_locked(&self, key: &str) -> bool {
        self.locked.iter().any(|locked| locked == key)
    }

    /// The rules that apply to the file at `path`.
    pub fn rules_for(&self, path: &str) -> impl DoubleEndedIterator<Item = &Rule> {
        self.rules
            .iter()
            .filter(move |rule| rule.paths.matches(path))
    }

    /// The lowest severity that goes inline in this file. Of several rules, the last wins.
    pub fn min_severity_at(&self, path: &str) -> Severity {
        let by_rule = self
            .rules_for(path)
            .rev()
            .find_map(|rule| rule.min_severity);
        by_rule.unwrap_or(self.min_severity)
    }

    /// Every viewpoint that is named, whether or not its rule applies.
    pub fn named_viewpoints(&self) -> impl Iterator<Item = &String> {
        let by_rule = self.rules.iter().flat_map(|rule| &rule.instructions);
        self.instructions.iter().chain(by_rule)
    }

    /// The paths of those that are files of the repository, each once.
    pub fn own_viewpoints(&self) -> Vec<String> {
        let paths = self
            .named_viewpoints()
            .filter_map(|it| viewpoints::own_path(it));
        paths.sorted().dedup().map(str::to_owned).collect()
    }

    /// Those of them that are in other repositories, each once.
    pub fn remote_viewpoints(&self) -> Vec<Remote> {
        let names = self.named_viewpoints().unique();
        names.filter_map(|name| viewpoints::remote(name)).collect()
    }

    /// The names of the shared files and of the viewpoints of other repositories, each once.
    pub fn remote_files(&self) -> Vec<String> {
        let viewpoints = self.remote_viewpoints();
        let viewpoints = viewpoints.iter().map(Remote::to_string);
        let names = self.extends.iter().cloned().chain(viewpoints);
        names.unique().collect()
    }
}

impl Rule {
    pub fn forbids_approval(&self) -> bool {
        self.approve == Some(false)
    }
}

/// The form of `locked`.
pub(super) struct KeyList;

impl Form for KeyList {
    type Output = Vec<String>;

    fn read(&self, value: Value) -> Result<Vec<String>> {
        // These two say which files there are and what each may do, and so come before any lock.
        let mut lockable = Settings::key_names();
        lockable.retain(|&key| key != "extends" && key != "locked");
        value.list(|given| {
            let key = lockable.iter().find(|key| key.eq_ignore_ascii_case(given));
            key.map(ToString::to_string)
                .ok_or_else(|| unknown("key", given, &lockable))
        })
    }

    fn schema(&self) -> Json {
        list_schema()
    }
}

/// The form of `rules`.
struct RuleList;

impl Form for RuleList {
    type Output = Vec<Rule>;

    fn read(&self, value: Value) -> Result<Vec<Rule>> {
        value.items().into_iter().map(read_rule).collect()
    }

    fn schema(&self) -> Json {
        let mut rule = Rule::object_schema("Settings for the files that `paths` matches.");
        rule["required"] = json!(["paths"]);
        json!({ "type": "array", "items": rule })
    }
}

fn read_rule(value: Value) -> Result<Rule> {
    let mut rule = Rule::default();
    for field in value.fields(&Rule::key_names())? {
        (Rule::key(field.name).apply)(&mut rule, field)?;
    }
    if rule.paths.patterns().is_empty() {
        return Err(value.error(r#"each rule needs `paths`, such as "paths": ["src/billing/**"]."#));
    }
    Ok(rule)
}

fn ignored_by_default() -> Globs {
    let patterns = lockfile::PATTERNS.into_iter().chain(IGNORED_BY_DEFAULT);
    Globs::built_in(patterns.map(str::to_owned).collect())
}

/// A review needs some viewpoint, so an empty list counts as not given.
fn replace_unless_empty(current: &mut Vec<String>, given: Vec<String>) -> Result<()> {
    if !given.is_empty() {
        *current = given;
    }
    Ok(())
}

/// Whoever asks for a dry run must get one, so no layer can turn it off again.
fn on_if_any(current: &mut bool, given: bool) -> Result<()> {
    *current |= given;
    Ok(())
}
