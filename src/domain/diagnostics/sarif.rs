//! Reads the results of a SARIF 2.1.0 log that lie on changed lines.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{
    Checkout, Diagnostic,
    origin::{PathOrigin, is_absolute},
    short,
};
use crate::{
    base::{
        json::{self, Loose},
        limits, paths,
    },
    domain::diff::{Diff, File, LineKind, Side},
};

/// What a log says of a change.
#[derive(Default)]
pub struct OnChange {
    pub diagnostics: Vec<Diagnostic>,
    /// The tool's paths that lead to no one file, though their results would fit a changed one.
    pub unplaced: BTreeSet<String>,
}

/// As much of the format as Pavo needs. The rest of a log is passed over, and never held.
#[derive(Deserialize)]
pub struct Log {
    runs: Vec<SarifRun>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SarifRun {
    tool: Tool,
    original_uri_base_ids: HashMap<String, ArtifactLocation>,
    artifacts: Vec<Artifact>,
    /// Null if the tool did not get as far as analysing.
    results: Option<Vec<SarifResult>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tool {
    driver: ToolComponent,
    /// Its plug-ins, which have rules of their own.
    #[serde(deserialize_with = "null_as_default")]
    extensions: Vec<ToolComponent>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ToolComponent {
    name: String,
    #[serde(deserialize_with = "null_as_default")]
    rules: Vec<SarifRule>,
    global_message_strings: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SarifRule {
    id: String,
    default_configuration: Configuration,
    message_strings: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Configuration {
    level: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Artifact {
    location: ArtifactLocation,
}

/// SARIF calls it a result.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SarifResult {
    rule_id: Option<String>,
    /// Into the driver's rules. -1 means none.
    rule_index: Option<i64>,
    /// Another way to name the rule, by its `id`.
    rule: Value,
    kind: Option<String>,
    level: Option<String>,
    baseline_state: Option<String>,
    suppressions: Option<Vec<Suppression>>,
    message: Message,
    locations: Vec<Location>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Suppression {
    status: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    text: Option<String>,
    /// In place of a text: that of a template, which the rule or the tool has.
    id: Option<String>,
    #[serde(deserialize_with = "null_as_default")]
    arguments: Vec<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Location {
    physical_location: PhysicalLocation,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PhysicalLocation {
    artifact_location: ArtifactLocation,
    region: Region,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ArtifactLocation {
    uri: Option<String>,
    uri_base_id: Option<String>,
    /// Into the run's artifacts. -1 means none.
    index: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Region {
    start_line: Option<u32>,
    end_line: Option<u32>,
}

impl Log {
    /// The error says where the text stops being SARIF, and quotes none of it: a pattern may have
    /// matched any file.
    pub fn parse(text: &str) -> Result<Self, String> {
        json::parse(text).map_err(|error| {
            let line = error.line();
            let column = error.column();
            format!("it is not SARIF 2.1.0 in UTF-8 (line {line}, column {column})")
        })
    }

    /// `log` is the absolute path of its file.
    pub fn on_change(&self, diff: &Diff, log: &str, checkout: &Checkout) -> OnChange {
        let by_name = diff
            .files
            .iter()
            .into_group_map_by(|it| paths::name(&it.path));
        let mut found = OnChange::default();
        for run in &self.runs {
            let results = run.results.iter().flatten();
            let placed: Vec<_> = results.filter_map(|it| run.place(it)).collect();
            let artifacts = run.artifacts.iter().map(|it| run.path_at(&it.location));
            let of_results = placed.iter().map(|it| it.path.clone());
            let origin = PathOrigin::of(of_results.chain(artifacts.flatten()), log, checkout);

            for placed in placed.iter().filter(|it| it.result.is_problem()) {
                let namesakes = by_name.get(paths::name(&placed.path)).into_iter().flatten();
                let fitting = namesakes.filter(|file| placed.has_added_line_in(file));
                let fitting: Vec<_> = fitting.map(|file| file.path.as_str()).collect();
                let meant = origin.file_at(&placed.path);
                if let Some(file) = meant.filter(|file| fitting.contains(file)) {
                    found.diagnostics.push(run.diagnostic(placed, file));
                } else if fitting.iter().any(|it| origin.may_mean(&placed.path, it)) {
                    found.unplaced.insert(placed.path.clone());
                }
            }
        }
        found
    }
}

/// A result, and the lines that it is about.
struct PlacedResult<'a> {
    result: &'a SarifResult,
    /// As the tool has it.
    path: String,
    first: u32,
    last: u32,
}

impl PlacedResult<'_> {
    /// Either end may lie outside the hunks, as for a result about a whole function.
    fn has_added_line_in(&self, file: &File) -> bool {
        let spans = file.hunks.iter().filter_map(|hunk| hunk.span(Side::Right));
        spans
            .map(|(first, last)| (first.max(self.first), last.min(self.last)))
            .filter(|(first, last)| first <= last)
            .flat_map(|(first, last)| file.range_on(Side::Right, first, last))
            .any(|line| line.kind == LineKind::Added)
    }
}

impl SarifResult {
    fn rule_id(&self) -> Option<&str> {
        self.rule_id.as_deref().or(self.rule["id"].as_str())
    }

    fn is_problem(&self) -> bool {
        let has_passed = matches!(self.kind.as_deref(), Some("pass" | "notApplicable"));
        let is_gone = self.baseline_state.as_deref() == Some("absent");
        let mut suppressions = self.suppressions.iter().flatten();
        let is_suppressed =
            suppressions.any(|it| matches!(it.status.as_deref(), None | Some("accepted")));
        !has_passed && !is_gone && !is_suppressed
    }
}

impl SarifRun {
    fn place<'a>(&self, result: &'a SarifResult) -> Option<PlacedResult<'a>> {
        let location = &result.locations.first()?.physical_location;
        let region = &location.region;
        let (first, last) = match region.start_line {
            Some(first) => (first, region.end_line.unwrap_or(first).max(first)),
            // It is taken to be about the whole file.
            None => (1, u32::MAX),
        };
        Some(PlacedResult {
            result,
            path: self.path_at(&location.artifact_location)?,
            first,
            last,
        })
    }

    fn path_at(&self, location: &ArtifactLocation) -> Option<String> {
        let location = match location.uri {
            Some(_) => location,
            None => &at_index(&self.artifacts, location.index)?.location,
        };
        let path = path_of(location.uri.as_ref()?);
        let base = location.uri_base_id.as_ref();
        let base = base.and_then(|id| self.original_uri_base_ids.get(id)?.uri.as_ref());
        Some(match base {
            Some(base) if !is_absolute(&path) => format!("{}/{path}", path_of(base)),
            Some(_) | None => path,
        })
    }

    fn diagnostic(&self, placed: &PlacedResult, path: &str) -> Diagnostic {
        let result = placed.result;
        let (component, rule) = self.tool.rule_of(result);
        let id = result.rule_id().or(rule.map(|rule| &*rule.id));
        // A result need not repeat the level of its rule.
        let usual_level = rule.and_then(|rule| rule.default_configuration.level.as_deref());
        let tool = &self.tool.driver.name;
        Diagnostic {
            path: path.to_owned(),
            line: placed.first,
            level: short(result.level.as_deref().or(usual_level).unwrap_or("warning")),
            source: short(&format!("{tool} {}", id.unwrap_or_default())),
            message: short(&result.message.words(component, rule)),
        }
    }
}

impl Tool {
    /// The rule of a result, if the log describes it, and the part of the tool that has it.
    fn rule_of(&self, result: &SarifResult) -> (&ToolComponent, Option<&SarifRule>) {
        let driver = &self.driver;
        let mut components = [driver].into_iter().chain(&self.extensions);
        let named = components.find_map(|component| {
            let id = result.rule_id()?;
            let rule = component.rules.iter().find(|rule| rule.id == id)?;
            Some((component, Some(rule)))
        });
        named.unwrap_or((driver, at_index(&driver.rules, result.rule_index)))
    }
}

impl Message {
    fn words(&self, component: &ToolComponent, rule: Option<&SarifRule>) -> String {
        let as_text = |it: &Value| it.as_str().map_or_else(|| it.to_string(), str::to_owned);
        let arguments: Vec<_> = self.arguments.iter().map(as_text).collect();
        match &self.text {
            // Few tools double the braces of the code that they quote, as the standard would have.
            Some(text) if arguments.is_empty() => return text.clone(),
            Some(text) => return filled(text, &arguments),
            None => {}
        }

        let id = self.id.as_deref().unwrap_or_default();
        let of_rule = rule.map(|rule| &rule.message_strings);
        let mut tables = of_rule
            .into_iter()
            .chain([&component.global_message_strings]);
        match tables.find_map(|table| table.get(id)) {
            Some(template) => filled(template["text"].text(), &arguments),
            None => format!("{id} {}", arguments.join(", ")),
        }
    }
}

/// In a template, `{0}` is the first argument, and a brace is written twice.
fn filled(template: &str, arguments: &[String]) -> String {
    // A long argument that is named again and again must not fill the memory.
    let most_bytes = (limits::diagnostics::TEXT_CHARS + 1) * char::MAX.len_utf8();
    let mut text = String::new();
    let mut rest = template;
    while let Some(brace) = rest.find(['{', '}']).filter(|_| text.len() < most_bytes) {
        text.push_str(&rest[..brace]);
        let (sign, after) = rest[brace..].split_at(1);
        let (piece, after) = argument_in(&rest[brace..], arguments)
            .unwrap_or((sign, after.strip_prefix(sign).unwrap_or(after)));
        text.push_str(piece);
        rest = after;
    }
    text + rest
}

/// The argument with whose placeholder `text` starts, and all that follows it.
fn argument_in<'a>(text: &'a str, arguments: &'a [String]) -> Option<(&'a str, &'a str)> {
    let (index, after) = text.strip_prefix('{')?.split_once('}')?;
    Some((arguments.get(index.parse::<usize>().ok()?)?, after))
}

fn at_index<T>(items: &[T], index: Option<i64>) -> Option<&T> {
    items.get(usize::try_from(index?).ok()?)
}

/// Some tools write null for an empty list.
fn null_as_default<'de, D, T>(value: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Default + Deserialize<'de>,
{
    Ok(Option::deserialize(value)?.unwrap_or_default())
}

fn path_of(uri: &str) -> String {
    let path = uri.strip_prefix("file:").unwrap_or(uri);
    percent_decode_str(path)
        .decode_utf8_lossy()
        .replace('\\', "/")
}
