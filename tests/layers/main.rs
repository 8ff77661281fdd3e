//! The folders of `src/` are layers, and no two modules depend on each other.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use self::source::{Import, imports, types};

/// From the lowest up. Each may use only itself and those before it.
const LAYERS: [&str; 8] = [
    "base", "domain", "review", "contract", "host", "adapters", "commands", "boundary",
];

#[test]
fn a_layer_uses_only_the_layers_below_it() {
    let upward: Vec<_> = imports()
        .into_iter()
        .filter(|import| height(&import.to) > height(&import.from))
        .map(|import| import.to_string())
        .collect();

    assert!(upward.is_empty(), "Move what is shared down: {upward:#?}");
}

#[test]
fn no_modules_of_one_folder_depend_on_each_other_in_a_cycle() {
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (from, to) in imports().iter().filter_map(Import::between_siblings) {
        uses.entry(from).or_default().insert(to);
    }

    // A module that uses nothing that is left is in no cycle. Taking those away leaves the rest.
    while let Some(leaf) = first_leaf(&uses) {
        uses.remove(&leaf);
    }

    assert!(uses.is_empty(), "These lead into a cycle: {uses:#?}");
}

/// So that something other than a pull request can fill it.
#[test]
fn the_ledger_knows_nothing_of_pull_requests_or_markers() {
    let forbidden: Vec<_> = imports()
        .into_iter()
        .filter(|import| is_within(&import.from, "domain::ledger"))
        .filter(|import| {
            is_within(&import.to, "domain::pull") || is_within(&import.to, "domain::history")
        })
        .map(|import| import.to_string())
        .collect();

    assert!(forbidden.is_empty(), "{forbidden:#?}");
}

/// `contract/` and `boundary/` hold the public copies of types, which mean what their originals do.
#[test]
fn no_two_types_have_the_same_name() {
    let is_a_copy =
        |module: &[String]| is_within(module, "contract") || is_within(module, "boundary");
    let mut modules_by_name: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, module) in types().into_iter().filter(|(_, it)| !is_a_copy(it)) {
        modules_by_name
            .entry(name)
            .or_default()
            .push(module.join("::"));
    }
    assert_eq!(modules_by_name["Pipeline"], ["review::pipeline"]);

    modules_by_name.retain(|_, modules| modules.len() > 1);
    assert!(
        modules_by_name.is_empty(),
        "Say how they differ: {modules_by_name:#?}"
    );
}

/// The tests above would pass on no imports at all.
#[test]
fn imports_are_found_however_they_are_written() {
    let found: Vec<_> = imports().iter().map(Import::to_string).collect();

    for import in [
        // In a tree that starts with `crate`.
        "review::pipeline uses domain::case",
        // Relative to `super`.
        "review::pipeline uses review::screen",
    ] {
        assert!(found.iter().any(|other| other == import), "{import}");
    }
}

fn height(module: &[String]) -> usize {
    let layer = &module[0];
    LAYERS
        .iter()
        .position(|known| known == layer)
        .unwrap_or_else(|| panic!("src/{layer} is not one of the layers"))
}

fn first_leaf(uses: &BTreeMap<String, BTreeSet<String>>) -> Option<String> {
    let is_leaf = |used: &BTreeSet<String>| used.iter().all(|other| !uses.contains_key(other));
    let (leaf, _) = uses.iter().find(|(_, used)| is_leaf(used))?;
    Some(leaf.clone())
}

fn is_within(module: &[String], ancestor: &str) -> bool {
    let ancestor: Vec<_> = ancestor.split("::").map(str::to_owned).collect();
    module.starts_with(&ancestor)
}
