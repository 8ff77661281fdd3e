//! A model often includes the lines around its range in a replacement. Committed like that, they
//! would be in the file twice.

use std::iter;

use super::{Flaw, Surroundings};

/// The replacement without the lines at its start and its end that only repeat their neighbours.
pub(super) fn without_repeats<'a>(
    replacement: &'a [&'a str],
    site: &Surroundings,
) -> Result<&'a [&'a str], Flaw> {
    let start = Edge {
        replacement: replacement.to_vec(),
        replaced: site.replaced.clone(),
        neighbours: reversed(&site.above),
    };
    let replacement = &replacement[start.repeated_lines()?..];

    let end = Edge {
        replacement: reversed(replacement),
        replaced: reversed(&site.replaced),
        neighbours: site.below.clone(),
    };
    Ok(&replacement[..replacement.len() - end.repeated_lines()?])
}

fn reversed<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    lines.iter().rev().copied().collect()
}

/// The start or the end of the replaced range. Each list begins with the line nearest to the edge,
/// so that both edges are checked in the same way.
struct Edge<'a> {
    replacement: Vec<&'a str>,
    replaced: Vec<&'a str>,
    /// The lines outside the range.
    neighbours: Vec<&'a str>,
}

#[derive(Clone, Copy)]
enum Indentation {
    Same,
    Any,
}

impl Indentation {
    fn lines_match(self, a: &str, b: &str) -> bool {
        match self {
            Self::Same => a.trim_end() == b.trim_end(),
            Self::Any => a.trim() == b.trim(),
        }
    }
}

impl Edge<'_> {
    /// How many lines of the replacement only repeat the neighbours at this edge.
    fn repeated_lines(&self) -> Result<usize, Flaw> {
        let most = self.replacement.len().min(self.neighbours.len());
        for count in (1..=most).rev() {
            // A blank line beside another may be meant.
            if self.repeats(count, Indentation::Same) && self.holds(count, |c| !c.is_whitespace()) {
                return Ok(count);
            }
        }
        for count in 1..=most {
            // With other indentation, a brace is a new brace, but a statement is ambiguous.
            if self.repeats(count, Indentation::Any) && self.holds(count, char::is_alphanumeric) {
                return Err(Flaw::DoublesNeighbour);
            }
        }
        Ok(0)
    }

    /// Whether the replacement's outermost `count` lines are a new copy of the nearest neighbours.
    fn repeats(&self, count: usize, indentation: Indentation) -> bool {
        let outermost = &self.replacement[..count];
        let lines_match = |(a, b): (&&str, &&str)| indentation.lines_match(a, b);

        // The two lists run away from the edge in opposite directions.
        let copies_neighbours =
            iter::zip(outermost.iter().rev(), &self.neighbours).all(lines_match);
        // If the replaced lines end in the same way, the file has the repetition already.
        let was_there_before =
            self.replaced.len() >= count && iter::zip(outermost, &self.replaced).all(lines_match);
        copies_neighbours && !was_there_before
    }

    /// Whether the replacement's outermost `count` lines hold such a character.
    fn holds(&self, count: usize, is_wanted: fn(char) -> bool) -> bool {
        self.replacement[..count]
            .iter()
            .any(|line| line.contains(is_wanted))
    }
}
