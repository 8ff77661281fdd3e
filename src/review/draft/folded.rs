//! Remembers the findings that have no thread, or may lose it. They exist for later passes only as
//! far as the review's marker lists them. The overview gets what room they leave.

use super::{Draft, Names};
use crate::{
    base::{
        json::is_default,
        limits::marker as limits,
        text::{
            Untrusted, clip,
            secrets::{holds_secret, redact_shapes},
            units,
        },
    },
    domain::{
        case::Case,
        finding::{Finding, by_priority},
        history::marker::Marker,
        ids::FindingId,
        ledger::{Folded, Meta, QuietRepeat, ThreadCopy},
        overview::{Brief, Overview},
        settings::Reviewer,
        severity::Severity,
    },
};

/// About how much of a folded finding is not its text: its keys, path, code and title.
const OVERHEAD_UNITS: usize = 340;

/// Lists them in the marker for as long as it has room.
pub fn remember(draft: &mut Draft, names: &mut Names) {
    let mut room = limits::UNITS.saturating_sub(units(&draft.meta.render()));
    remember_folded(draft, &mut room);
    remember_quiet_repeats(draft, names, &mut room);
    copy_serious_threads(draft, &mut room);
    remember_overview(draft, &mut room);
    remember_ranges(draft, &mut room);
}

/// The most serious come first. One that is not remembered loses its id, which nothing could find.
fn remember_folded(draft: &mut Draft, room: &mut usize) {
    let mut findings = by_priority(&mut draft.screening.findings);
    findings.retain(|finding| !finding.is_inline());
    let mut named: Vec<_> = findings
        .into_iter()
        .filter_map(|finding| Some((finding.id.take()?, finding)))
        .collect();
    let serious = named.iter().filter(|(_, finding)| finding.stands()).count();
    named.truncate(serious + limits::MINOR_FINDINGS);
    let serious_gist_chars = gist_chars(*room / serious.max(1));

    for (id, finding) in named {
        let chars = if finding.stands() {
            serious_gist_chars
        } else {
            limits::MINOR_GIST_CHARS
        };
        let folded = Folded {
            severity: stored_severity(finding, &draft.case.reviewer),
            ..stored(draft.case, finding, id, finding.claim.body.gist(chars))
        };
        let listed = Meta {
            folded: vec![folded.clone()],
            ..Meta::default()
        };
        if !take_room(room, &listed) {
            // A later pass could not know of it, so none may approve without a full review.
            draft.meta.doubts.untracked |= folded.severity.is_serious();
            break;
        }
        finding.id = Some(folded.id.clone());
        draft.meta.folded.push(folded);
    }
}

fn remember_quiet_repeats(draft: &mut Draft, names: &mut Names, room: &mut usize) {
    for finding in &draft.screening.findings {
        let Some(original) = &finding.kept_behind else {
            continue;
        };
        let text = text_to_post_later(finding, limits::QUIET_TEXT_CHARS);
        let id = names.unused(finding, &draft.ledger);
        let listed = Meta {
            repeats: vec![QuietRepeat {
                finding: stored(draft.case, finding, id, text),
                confidence: finding.claim.confidence,
                of: original.clone(),
            }],
            ..Meta::default()
        };
        if take_room(room, &listed) {
            draft.meta.repeats.extend(listed.repeats);
        } else {
            draft.meta.doubts.untracked |= !original.same_line;
        }
    }
}

/// Anyone with write permission can delete a comment. Without a copy, that costs another review.
fn copy_serious_threads(draft: &mut Draft, room: &mut usize) {
    if !draft.case.reviewer.takes_commands {
        return;
    }
    let copy = |finding: &Finding| {
        let text = text_to_post_later(finding, limits::COPY_TEXT_CHARS);
        Some(ThreadCopy {
            key: draft.thread_key(finding),
            finding: stored(draft.case, finding, finding.id.clone()?, text),
            confidence: finding.claim.confidence,
        })
    };
    let fits = |copy: &ThreadCopy| {
        let listed = Meta {
            copies: vec![copy.clone()],
            ..Meta::default()
        };
        take_room(room, &listed)
    };
    let inline = draft.inline_findings().into_iter().map(|(_, it)| it);
    let serious = inline.filter(|finding| finding.stands());
    draft.meta.copies = serious.filter_map(copy).filter(fits).collect();
}

/// Without room for its brief it keeps its summary, and without room for that the earlier one
/// stands.
fn remember_overview(draft: &mut Draft, room: &mut usize) {
    // A stand-in keeps no summary comment, and so describes the change anew in each review.
    if !draft.meta.gives_coverage() || draft.case.reviewer.stand_in.is_some() {
        return;
    }
    let whole = draft.screening.overview.as_if_posted();
    if is_default(&whole) || draft.ledger.overview() == Some(&whole) {
        return;
    }
    let without_brief = Overview {
        brief: Brief::default(),
        ..whole.clone()
    };
    let fits = |overview: &Overview| {
        let listed = Meta {
            overview: Some(overview.clone()),
            ..Meta::default()
        };
        take_room(room, &listed)
    };
    draft.meta.overview = [whole, without_brief].into_iter().find(fits);
}

/// A finding is known by its last line, so the others must not take the room of another finding.
fn remember_ranges(draft: &mut Draft, room: &mut usize) {
    let findings = &draft.screening.findings;
    let copies = draft.meta.copies.iter_mut().map(|copy| &mut copy.finding);
    for stored in draft.meta.folded.iter_mut().chain(copies) {
        let finding = findings
            .iter()
            .find(|it| it.id.as_ref() == Some(&stored.id));
        let Some(code @ [above @ .., last]) = finding.map(|it| &it.code[..]) else {
            continue;
        };
        let code = code.join("\n");
        if above.is_empty() || code.len() > limits::RANGE_BYTES || holds_secret(&code) {
            continue;
        }
        let whole = Folded {
            code: last.into(),
            code_above: above.iter().map(Untrusted::from).collect(),
            ..stored.clone()
        };
        let listed = Meta {
            folded: vec![whole.clone()],
            ..Meta::default()
        };
        if take_room(room, &listed) {
            *stored = whole;
        }
    }
}

/// Unlike a gist, it keeps its Markdown: it is what a thread of the finding would read back as.
fn text_to_post_later(finding: &Finding, chars: usize) -> String {
    clip(finding.claim.body.as_if_posted().raw(), chars).into_owned()
}

fn stored(case: &Case, finding: &Finding, id: FindingId, text: String) -> Folded {
    let path = redact_shapes(&finding.claim.path);
    Folded {
        id,
        severity: finding.claim.severity,
        path: clip(&path, limits::FINDING_PATH_CHARS).into_owned(),
        line: finding.line(),
        code: stored_code(finding).unwrap_or_default().into(),
        code_above: Vec::new(),
        title: finding.claim.plain_title(),
        text: text.into(),
        blob: case.blob_of(&finding.claim.path).to_owned(),
    }
}

/// How many of its opening words a serious finding keeps, given its share of the marker.
fn gist_chars(share: usize) -> usize {
    let (least, most) = limits::SERIOUS_GIST_CHARS.into_inner();
    share.saturating_sub(OVERHEAD_UNITS).clamp(least, most)
}

/// Without commands, nobody could settle a finding that has no thread, so it must block nothing.
fn stored_severity(finding: &Finding, reviewer: &Reviewer) -> Severity {
    if reviewer.takes_commands {
        finding.claim.severity
    } else {
        finding.claim.severity.min(Severity::Suggestion)
    }
}

/// The last anchored line, by which a later pass finds the place again.
fn stored_code(finding: &Finding) -> Option<&str> {
    let code = finding.code.last()?.trim();
    (code.len() <= limits::FINDING_CODE_BYTES && !holds_secret(code)).then_some(code)
}

/// Takes as much as a marker grows by what `listed` lists, with all of its escapes. Returns whether
/// there was enough.
fn take_room(room: &mut usize, listed: &Meta) -> bool {
    let size = units(&listed.render()) - units(&Meta::default().render());
    let has_enough = size <= *room;
    if has_enough {
        *room -= size;
    }
    has_enough
}
