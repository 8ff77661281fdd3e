//! Which viewpoints a prompt loads, and in what order.

use serde_json::{Map, Value};

use crate::support::{
    api::prompts, internals::instruction_files, patch::one_line, snapshot::Snapshot,
};

struct Requirement {
    viewpoint: &'static str,
    needs: &'static str,
}

/// Stated here and not read from the index, so that a change to the index is noticed.
const REQUIREMENTS: &[Requirement] = &[
    Requirement {
        viewpoint: "react",
        needs: "frontend",
    },
    Requirement {
        viewpoint: "nextjs",
        needs: "react",
    },
    Requirement {
        viewpoint: "nextjs",
        needs: "frontend",
    },
    Requirement {
        viewpoint: "node",
        needs: "typescript",
    },
];

fn all_viewpoints() -> Vec<String> {
    let index = include_str!("../../instructions/index.json");
    let index: Map<String, Value> = serde_json::from_str(index).unwrap();
    index.keys().cloned().collect()
}

/// Every way to choose one or more of `names`.
fn combinations(names: &[String]) -> Vec<Vec<&str>> {
    let mut combinations = vec![Vec::new()];
    for name in names {
        for mut combination in combinations.clone() {
            combination.push(name.as_str());
            combinations.push(combination);
        }
    }
    combinations.retain(|combination| !combination.is_empty());
    combinations
}

/// The first line of `instructions/{name}.md`, by which it is recognised in a prompt.
fn heading_of(name: &str) -> &'static str {
    let path = format!("{name}.md");
    let file = instruction_files()
        .into_iter()
        .find(|file| file.path == path)
        .unwrap();
    file.text.lines().next().unwrap()
}

/// The headings of a system prompt, in order.
struct Headings(Vec<String>);

impl Headings {
    fn with_viewpoints(chosen: &[&str]) -> Self {
        let mut snapshot = Snapshot::of_patch(&one_line());
        snapshot.set_input("instructions", &chosen.join(","));
        let prompt = prompts(&snapshot).remove(0);
        let headings = prompt.system.lines().filter(|line| line.starts_with("# "));
        Self(headings.map(str::to_owned).collect())
    }

    fn count(&self, name: &str) -> usize {
        let heading = heading_of(name);
        self.0.iter().filter(|line| *line == heading).count()
    }

    fn position(&self, name: &str) -> Option<usize> {
        let heading = heading_of(name);
        self.0.iter().position(|line| line == heading)
    }
}

fn is_needed_by_any(name: &str, chosen: &[&str]) -> bool {
    REQUIREMENTS
        .iter()
        .any(|requirement| requirement.needs == name && chosen.contains(&requirement.viewpoint))
}

#[test]
fn every_combination_of_viewpoints_loads_each_once_after_what_it_needs() {
    let viewpoints = all_viewpoints();
    for chosen in combinations(&viewpoints) {
        let loaded = Headings::with_viewpoints(&chosen);

        assert_eq!(loaded.position("system"), Some(0), "{chosen:?}");
        assert_eq!(loaded.position("formatting"), Some(1), "{chosen:?}");

        for name in &viewpoints {
            let is_wanted = chosen.contains(&name.as_str()) || is_needed_by_any(name, &chosen);
            let expected = if is_wanted { 1 } else { 0 };
            assert_eq!(loaded.count(name), expected, "{name} in {chosen:?}");
        }

        for Requirement { viewpoint, needs } in REQUIREMENTS {
            let Some(position) = loaded.position(viewpoint) else {
                continue;
            };
            let comes_first = loaded
                .position(needs)
                .is_some_and(|needed| needed < position);
            assert!(comes_first, "{needs} before {viewpoint} in {chosen:?}");
        }
    }
}
