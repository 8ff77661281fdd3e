//! Reports a change that leaves `pavo.json` unreadable.
//!
//! Settings come from the default branch, so the review of such a change goes well, and every run
//! after its merge fails. This takes no model: Pavo opens the finding, and closes it.

use super::{anchor, closing::Closings};
use crate::{
    base::{
        error::Error,
        lang::{Lang, say},
        text::markdown::{blocks, code_block},
    },
    domain::{
        answer::Claim,
        case::Case,
        finding::Finding,
        ledger::{Entry, Ledger, State},
        settings::{SETTINGS_FILE, Settings},
        severity::Severity,
    },
};

/// Returns the finding to post, unless the settings are sound or it has been posted.
pub fn report(case: &Case, ledger: &Ledger, closings: &mut Closings) -> Option<Finding> {
    let finding = proposed_error(case).map(|error| finding_of(case, &error));
    let is_on_the_same_code = |entry: &Entry| {
        let code = finding.as_ref().map(|it| it.code.concat());
        code.is_some_and(|code| code.trim() == entry.code.raw().trim())
    };

    let mut is_posted = false;
    let earlier = ledger.posted().filter(|entry| is_own(entry));
    for entry in earlier.filter(|entry| entry.state != State::Fixed) {
        // Whatever the model says of it, the file decides.
        closings.fixed.retain(|id| *id != entry.id);
        closings.unproven.retain(|id| *id != entry.id);
        if is_on_the_same_code(entry) {
            is_posted = true;
        } else if entry.is_unfixed_item() {
            closings.fixed.push(entry.id.clone());
        }
    }
    finding.filter(|_| !is_posted)
}

/// A stand-in leaves this to Pavo, whose settings they are.
fn proposed_error(case: &Case) -> Option<Error> {
    let snapshot = case.snapshot;
    let proposed = snapshot.change.proposed_settings.as_deref();
    let proposed = proposed.filter(|_| case.reviewer.decides())?;
    // What it extends is the author's to choose, and so is never fetched.
    Settings::without_shared(&snapshot.inputs, Some(proposed)).err()
}

fn finding_of(case: &Case, error: &Error) -> Finding {
    let body = blocks([
        opening(case.lang),
        code_block("text", &error.message),
        say!(
            case.lang,
            "Once this is merged, every run fails until the file is repaired.",
            "このままマージすると、ファイルを直すまですべての実行が失敗します。"
        ),
    ]);
    let line = line_of(error).unwrap_or_default();
    let claim = Claim::own(SETTINGS_FILE, line, Severity::Critical, body.into());
    let mut findings = [Finding::new(claim, None)];
    anchor::check(case, &mut findings);
    let [finding] = findings;
    finding
}

/// An error of a settings file starts with `PATH:LINE:`.
fn line_of(error: &Error) -> Option<u32> {
    let place = error.message.strip_prefix(SETTINGS_FILE)?;
    place.split(':').nth(1)?.parse().ok()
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
    entry.path == SETTINGS_FILE && [Lang::En, Lang::Ja].into_iter().any(opens_it)
}
