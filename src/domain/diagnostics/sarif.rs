//! Reads the results of a SARIF 2.1.0 log that lie on changed lines.

use std::collections::HashMap;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Deserializer};

use super::{Diagnostic, short};
use crate::{
    base::{json, paths},
    domain::diff::{Diff, File, LineKind, Side},
};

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
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ToolComponent {
    name: String,
    #[serde(rename = "rules", deserialize_with = "levels_of_rules")]
    levels: HashMap<String, String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SarifRule {
    id: String,
    default_configuration: Configuration,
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
    text: String,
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

    /// `workspace` is the folder in which the tool most likely found the repository.
    pub fn on_changed_lines(&self, diff: &Diff, workspace: &str) -> Vec<Diagnostic> {
        let mut found = Vec::new();
        for run in &self.runs {
            let problems = run.results.iter().flatten().filter(|it| it.is_problem());
            found.extend(problems.filter_map(|it| run.on_changed_line(it, diff, workspace)));
        }
        found
    }
}

impl SarifResult {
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
    fn on_changed_line(
        &self,
        finding: &SarifResult,
        diff: &Diff,
        workspace: &str,
    ) -> Option<Diagnostic> {
        let location = &finding.locations.first()?.physical_location;
        let file = self.file_at(&location.artifact_location, diff, workspace)?;
        let first = location.region.start_line?;
        let last = location.region.end_line.unwrap_or(first).max(first);
        let mut lines = file.range_on(Side::Right, first, last);
        lines.find(|line| line.kind == LineKind::Added)?;

        let rule = finding.rule_id.as_deref().unwrap_or_default();
        let driver = &self.tool.driver;
        let level = finding.level.as_ref().or(driver.levels.get(rule));
        Some(Diagnostic {
            path: file.path.clone(),
            line: first,
            level: short(level.map_or("warning", String::as_str)),
            source: short(&format!("{} {rule}", driver.name)),
            message: short(&finding.message.text),
        })
    }

    fn file_at<'d>(
        &self,
        location: &ArtifactLocation,
        diff: &'d Diff,
        workspace: &str,
    ) -> Option<&'d File<'d>> {
        let location = match location.uri {
            Some(_) => location,
            None => {
                &self
                    .artifacts
                    .get(usize::try_from(location.index?).ok()?)?
                    .location
            }
        };
        let path = path_of(location.uri.as_ref()?);
        let base = location.uri_base_id.as_ref();
        let base = base.and_then(|id| self.original_uri_base_ids.get(id)?.uri.as_ref());
        match base {
            Some(base) if !is_absolute(&path) => {
                changed_file(&format!("{}/{path}", path_of(base)), diff, workspace)
            }
            Some(_) | None => changed_file(&path, diff, workspace),
        }
    }
}

/// By the rules' ids. A result need not repeat the level of its rule.
fn levels_of_rules<'de, D>(rules: D) -> Result<HashMap<String, String>, D::Error>
where
    D: Deserializer<'de>,
{
    let rules = Option::<Vec<SarifRule>>::deserialize(rules)?.unwrap_or_default();
    let level = |rule: SarifRule| Some((rule.id, rule.default_configuration.level?));
    Ok(rules.into_iter().filter_map(level).collect())
}

fn path_of(uri: &str) -> String {
    let path = uri.strip_prefix("file:").unwrap_or(uri);
    percent_decode_str(path)
        .decode_utf8_lossy()
        .replace('\\', "/")
}

/// Also `C:/…`.
fn is_absolute(path: &str) -> bool {
    path.starts_with('/') || path.get(1..3) == Some(":/")
}

fn changed_file<'d>(path: &str, diff: &'d Diff, workspace: &str) -> Option<&'d File<'d>> {
    let tidy = |path: &str| paths::join("", path.trim_start_matches(['/', '\\']));
    let tidied = tidy(path)?;
    if !is_absolute(path) {
        return diff.file(&tidied);
    }
    let in_workspace = tidy(workspace).and_then(|root| tidied.strip_prefix(&format!("{root}/")));
    if let Some(relative) = in_workspace {
        return diff.file(relative);
    }
    // The tool ran in a container or on another machine, so only the path's end can tell.
    let mut endings = paths::folders(&tidied).map(|folder| &tidied[folder.len()..]);
    endings.find_map(|ending| diff.file(ending.trim_start_matches('/')))
}
