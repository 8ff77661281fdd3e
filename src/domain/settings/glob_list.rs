//! Globs in order, of which the last that matches decides, as in `.gitignore` and `.gitattributes`.

use globset::{Glob, GlobBuilder, GlobSet};

/// Parses a glob in which `*` stops at a slash and a backslash escapes.
pub(super) fn parse(glob: &str) -> Result<Glob, globset::Error> {
    GlobBuilder::new(glob)
        .literal_separator(true)
        .backslash_escape(true)
        .build()
}

#[derive(Clone, Debug, Default)]
pub(super) struct OrderedGlobs {
    /// In the order of the list. There is more than one only if the list is too large for one set.
    chunks: Vec<Chunk>,
}

#[derive(Clone, Debug)]
struct Chunk {
    /// The index in the whole list of the set's first glob.
    offset: usize,
    set: GlobSet,
}

impl OrderedGlobs {
    pub(super) fn new(globs: &[Glob]) -> Self {
        let mut list = Self::default();
        list.compile(globs, 0);
        list
    }

    /// globset refuses a set whose automaton would be too large. That should not cost every glob
    /// its effect, so such a set is halved until its parts compile. A glob that is too large even
    /// on its own matches nothing.
    fn compile(&mut self, globs: &[Glob], offset: usize) {
        if let Ok(set) = GlobSet::new(globs) {
            self.chunks.push(Chunk { offset, set });
        } else if globs.len() > 1 {
            let (front, back) = globs.split_at(globs.len() / 2);
            self.compile(front, offset);
            self.compile(back, offset + front.len());
        }
    }

    /// The indexes of the globs that match `path`.
    pub(super) fn matches(&self, path: &str) -> impl Iterator<Item = usize> {
        self.chunks.iter().flat_map(move |chunk| {
            let matches = chunk.set.matches(path).into_iter();
            matches.map(|index| chunk.offset + index)
        })
    }

    pub(super) fn last_match(&self, path: &str) -> Option<usize> {
        self.matches(path).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glob_too_large_to_compile_leaves_the_others_in_force() {
        let huge = "*x".repeat(100_000);
        let globs = [&huge, "*.js", "a.*"].map(|glob| parse(glob).unwrap());

        let list = OrderedGlobs::new(&globs);
        assert_eq!(list.chunks[0].offset, 1, "the huge glob is left out");
        assert_eq!(list.last_match("b.js"), Some(1));
        assert_eq!(list.last_match("a.js"), Some(2));
        assert_eq!(list.last_match("b.rs"), None);
    }
}
