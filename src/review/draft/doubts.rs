//! A doubt stands until a run has looked again at its files, so a pass takes over those of others.

use crate::{
    domain::{
        case::Case,
        latest::Latest,
        ledger::{Kind, Meta},
        scope::Coverage,
    },
    review::screen::Screening,
};

pub fn add_those_of_other_passes(case: &Case, latest: &Latest, screening: &mut Screening) {
    // No later pass builds on a late one, so it has nothing to hand on.
    if latest.is_late || case.scope.files.reviewable.is_empty() {
        return;
    }
    if !case.scope.needs_model && case.last_pass().is_some() {
        for meta in case.ledger.doubting_passes() {
            screening.doubts.add(&meta.doubts);
        }
        let files = case.scope.files_with(Coverage::Doubted);
        let paths = files.map(|at| case.diff.files[at].path.clone());
        screening.doubted.extend(paths);
    }

    // This run did not know of these, and so did not set out to clear them.
    let may_hide_a_finding =
        |meta: &&Meta| meta.kind == Kind::Pass && meta.doubts.may_hide_a_finding();
    for meta in latest.other_passes.iter().filter(may_hide_a_finding) {
        screening.doubts.add(&meta.doubts);
        let doubted = meta.doubted_files();
        let is_doubted = doubted.matcher();
        let paths = case.paths(&case.scope.files.reviewable).into_iter();
        let paths = paths.filter(|path| is_doubted(path) || !meta.is_for(case.head()));
        screening.doubted.extend(paths.map(str::to_owned));
    }
}
