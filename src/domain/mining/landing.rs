//! With which change each commit of a history landed.
//!
//! A reviewer sees a pull request whole. So a commit that came in with a merged branch lands with
//! that merge, and any other, such as a squashed pull request, lands by itself.

/// A commit's place in the history, in which the newest is first.
pub type Index = usize;

pub struct Node {
    /// One that is older than the history that was read is `None`.
    pub parents: Vec<Option<Index>>,
    /// It is a merge such as that of `git pull`: both of its sides are the branch that it is on.
    pub catches_up: bool,
}

/// For each commit, the one with which it landed.
///
/// A branch into which other branches were merged, such as `develop` or a release branch, is no
/// pull request. What is on it has landed already.
pub fn landings(commits: &[Node]) -> Vec<Index> {
    let merges = merges(commits);
    let mut holds_other_branches = vec![false; commits.len()];
    for &merge in merges.iter().flatten() {
        if let Some(outer_merge) = merges[merge] {
            holds_other_branches[outer_merge] = true;
        }
    }
    let landing = |(index, merge): (Index, Option<Index>)| {
        let of_a_pull_request = merge.filter(|&merge| !holds_other_branches[merge]);
        of_a_pull_request.unwrap_or(index)
    };
    merges.into_iter().enumerate().map(landing).collect()
}

/// For each commit, the merge that first brought it in. `None` for those on the main line.
fn merges(commits: &[Node]) -> Vec<Option<Index>> {
    let mut merges = vec![None; commits.len()];
    let mut is_reached = vec![false; commits.len()];
    // The tip of each branch with its merge. The oldest is pushed last, and so is taken first.
    let mut branches = vec![(0, None)];
    while let Some((tip, merge)) = branches.pop() {
        let mut next = Some(tip);
        while let Some(index) = next.filter(|&index| is_reached.get(index) == Some(&false)) {
            is_reached[index] = true;
            merges[index] = merge;

            let commit = &commits[index];
            let brought_by = if commit.catches_up {
                merge
            } else {
                Some(index)
            };
            let mut parents = commit.parents.iter().copied();
            next = parents.next().flatten();
            branches.extend(parents.flatten().map(|tip| (tip, brought_by)));
        }
    }
    merges
}
