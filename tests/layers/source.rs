//! Reads which module of the crate uses which, and which types each defines.

use std::{collections::BTreeSet, fmt};

use include_dir::{Dir, File, include_dir};
use syn::{Item, UseTree, visit::Visit};

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// A path from the crate's root, such as `["domain", "case"]`.
type Module = Vec<String>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: Module,
    pub to: Module,
}

impl Import {
    /// The two modules of one folder that this import joins. `None` between a module and one that
    /// it contains, since those are parts of one whole.
    pub fn between_siblings(&self) -> Option<(String, String)> {
        let mut names = self.from.iter().zip(&self.to);
        let fork = names.position(|(from, to)| from != to)?;
        Some((self.from[..=fork].join("::"), self.to[..=fork].join("::")))
    }
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} uses {}", self.from.join("::"), self.to.join("::"))
    }
}

/// Those of every file but `lib.rs`, which stands above all layers.
pub fn imports() -> Vec<Import> {
    let mut files = rust_files(&SOURCE);
    files.retain(|file| !file.path().ends_with("lib.rs"));
    let modules: BTreeSet<_> = files.iter().map(|file| module_of(file)).collect();

    let mut imports = BTreeSet::new();
    for file in files {
        let mut finder = PathFinder {
            module: module_of(file),
            paths: Vec::new(),
        };
        finder.visit_file(&parse(file));
        for path in finder.paths {
            imports.insert(Import {
                from: module_of(file),
                to: innermost_module(&path, &modules),
            });
        }
    }
    imports.into_iter().collect()
}

/// The name of each struct, enum and type alias at the top of a file, with its module.
pub fn types() -> Vec<(String, Module)> {
    let mut types = Vec::new();
    for file in rust_files(&SOURCE) {
        for item in parse(file).items {
            let name = match item {
                Item::Struct(item) => item.ident,
                Item::Enum(item) => item.ident,
                Item::Type(item) => item.ident,
                _ => continue,
            };
            types.push((name.to_string(), module_of(file)));
        }
    }
    types
}

fn parse(file: &File) -> syn::File {
    syn::parse_file(file.contents_utf8().unwrap()).unwrap()
}

fn rust_files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    let is_rust = |file: &&File| {
        file.path()
            .extension()
            .is_some_and(|extension| extension == "rs")
    };
    let own = folder.files().filter(is_rust);
    own.chain(folder.dirs().flat_map(rust_files)).collect()
}

fn module_of(file: &File) -> Module {
    let path = file.path().with_extension("");
    let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| name != "mod").collect()
}

/// The file in which the item at `path` is declared or exported.
fn innermost_module(path: &[String], modules: &BTreeSet<Module>) -> Module {
    let mut prefixes = (1..=path.len()).rev().map(|length| &path[..length]);
    let module = prefixes.find(|prefix| modules.contains(*prefix));
    module
        .unwrap_or_else(|| panic!("Name `{}` through its layer.", path.join("::")))
        .to_vec()
}

/// Collects the paths that start with `crate` or `super`, in `use` items and in code.
struct PathFinder {
    /// The module that is being read.
    module: Module,
    paths: Vec<Vec<String>>,
}

impl PathFinder {
    fn add(&mut self, path: &[String]) {
        let parents = path.iter().take_while(|name| *name == "super").count();
        if path[0] == "crate" {
            self.paths.push(path[1..].to_vec());
        } else if parents > 0 {
            let ancestor = &self.module[..self.module.len() - parents];
            self.paths.push([ancestor, &path[parents..]].concat());
        }
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let joined = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&joined(&path.ident), &path.tree),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_tree(prefix, tree);
                }
            }
            UseTree::Name(name) => self.add(&joined(&name.ident)),
            UseTree::Rename(rename) => self.add(&joined(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
        }
    }
}

impl Visit<'_> for PathFinder {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string())
            .collect();
        self.add(&names);
        syn::visit::visit_path(self, path);
    }

    /// `pub(super)` names a module without using it.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// Inside `mod name { … }`, `super` is the file itself.
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        syn::visit::visit_item_mod(self, item);
        self.module.pop();
    }
}
