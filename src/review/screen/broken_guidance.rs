//! Reports a change that leaves `pavo.json`, or other guidance, unreadable.
//!
//! Guidance comes from the default branch, so the review of such a change goes well, and every run
//! after its merge fails. This takes no model: Pavo opens the finding, and closes it.

use super::{anchor, closing::Closings};
use crate::{
    base::{
        lang::{Lang, say},
        text::markdown::{blocks, code_block},
    },
    domain::{
        answer::Claim,
        case::Case,
        finding::Finding,
        ledger::{Entry, Ledger, State},
        settings::Settings,
        severity::Severity,
        snapshot::BrokenGuidance,
    },
};

/// Returns the finding to post, unless the guidance is sound or it has been posted.
pub fn report(case: &Case, ledger: &Ledger, closings: &mut Closings) -> Option<Finding> {
    let finding = what_is_broken(case).map(|broken| finding_of(case, &broken));
    let is_on_the_same_code = |entry: &Entry| {
        let in_its_file = finding.as_ref().filter(|it| it.claim.path == entry.path);
        in_its_file.is_some_and(|it| it.code.concat().trim() == entry.code.raw().trim())
    };

    let mut is_posted = false;
    let earlier = ledger.posted().filter(|entry| is_own(entry));
    for entry in earlier.filter(|entry| entry.state != State::Fixed) {
        // Whatever the model says of it, the file decides.
        closings.fixed.retain(|id| *id != entry.id);
        closings.unproven.retain(|id| *id != entry.id);
        if is_on_the_same_code(entry) {
            is_posted = true;
        } else if ledger.awaits_a_fix(entry) {
            closings.fixed.push(entry.id.clone());
        }
    }
    finding.filter(|_| !is_posted)
}

/// A stand-in leaves this to Pavo, whose guidance it is.
fn what_is_broken(case: &Case) -> Option<BrokenGuidance> {
    let snapshot = case.snapshot;
    // What it extends is the author's to choose, and so is never fetched.
    let of_settings = snapshot
        .change
        .proposed_settings
        .as_deref()
        .and_then(|text| {
            let error = Settings::without_shared(&snapshot.inputs, Some(text)).err()?;
            Some(BrokenGuidance::of_settings(error))
        });
    let broken = of_settings.or_else(|| snapshot.change.broken_guidance.clone());
    broken.filter(|_| case.reviewer.decides())
}

fn finding_of(case: &Case, broken: &BrokenGuidance) -> Finding {
    let body = blocks([
        opening(case.lang),
        code_block("text", &broken.message),
        say!(
            case.lang,
            "Once this is merged, every run fails until the file is repaired.",
            "このままマージすると、ファイルを直すまですべての実行が失敗します。"
        ),
    ]);
    let claim = Claim::own(&broken.path, broken.line, Severity::Critical, body.into());
    let mut findings = [Finding::new(claim, None)];
    anchor::check(case, &mut findings);
    let [finding] = findings;
    finding
}

/// Later passes know the finding by these words, so they cannot change.
fn opening(lang: Lang) -> String {
    say!(
        lang,
        "Pavo cannot read these settings.",
        "Pavo はこの設定を読み込めません。"
    )
}

fn is_own(entry: &Entry) -> bool {
    let opens_it = |lang| entry.text.raw().starts_with(&opening(lang));
    [Lang::En, Lang::Ja].into_iter().any(opens_it)
}
