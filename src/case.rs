//! A snapshot, understood: its settings, its diff, its ledger and what this pass has to cover.

use crate::{
    config::{Rule, Settings, persona::Casting, viewpoints},
    diff::{Diff, Line, delta::Delta},
    error::Result,
    history::{
        ledger::{Entry, Ledger, State},
        marker::Meta,
    },
    publish::words::Lang,
    scope::Scope,
    snapshot::Snapshot,
    text::squeeze,
};

pub struct Case<'a> {
    pub snapshot: &'a Snapshot,
    pub settings: Settings,
    pub diff: Diff<'a>,
    pub ledger: Ledger<'a>,
    /// What the author changed since the last pass. `None` on a first pass, or if the old head is gone.
    pub delta: Option<Delta>,
    /// Fixed findings whose code has come back. The ledger has them as open.
    pub revived: Vec<String>,
    pub scope: Scope,
    pub lang: Lang,
}

impl<'a> Case<'a> {
    pub fn open(snapshot: &'a Snapshot) -> Result<Self> {
        let Snapshot {
            change,
            inputs,
            guidance,
            ..
        } = snapshot;
        let mut settings = Settings::resolve(inputs, guidance.settings.as_deref())?;
        if let Some(casting) = Casting::from_inputs(inputs)? {
            settings = settings.for_stand_in(casting.cast(&guidance.persona)?);
        }
        let diff = Diff::parse(&change.patch)?;
        let mut ledger = snapshot
            .pull
            .as_ref()
            .map(|pull| Ledger::rebuild(pull, settings.persona()))
            .unwrap_or_default();

        let last = ledger.last().map(|marked| &marked.meta);
        let unmoved =
            last.is_some_and(|last| last.is_for(&change.head) && last.is_from(&change.base));
        let earlier = change
            .earlier_patch
            .as_deref()
            .filter(|_| last.is_some())
            .map(Diff::parse)
            .transpose()?;
        let delta = earlier
            .as_ref()
            .map(|earlier| Delta::between(earlier, &diff))
            .or_else(|| unmoved.then(Delta::default));
        let revived = earlier
            .as_ref()
            .map(|earlier| revive(&mut ledger, &settings, earlier, &diff, &change.head))
            .unwrap_or_default();
        let since = delta
            .as_ref()
            .map(|delta| (earlier.as_ref().unwrap_or(&diff), delta));
        let scope = Scope::new(snapshot, &settings, &diff, &ledger, since);
        let lang = Lang::choose(&settings.language, change);
        Ok(Self {
            snapshot,
            settings,
            diff,
            ledger,
            delta,
            revived,
            scope,
            lang,
        })
    }

    pub fn last(&self) -> Option<&Meta> {
        self.ledger.last().map(|marked| &marked.meta)
    }

    pub fn pass(&self) -> usize {
        self.ledger.pass(&self.snapshot.change.head)
    }

    pub fn model(&self) -> &str {
        // A provider's id for Opus is kept, since the alias may not exist there.
        let model = self.settings.model.as_str();
        if self.snapshot.request.deep && !model.contains("opus") {
            "opus"
        } else {
            model
        }
    }

    /// The rules whose paths the change touches.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        let touched = |rule: &&Rule| {
            self.diff
                .files
                .iter()
                .flat_map(|file| file.paths())
                .any(|path| rule.paths.matches(path))
        };
        self.settings.rules.iter().filter(touched)
    }

    /// The viewpoints in force, in the order in which they are loaded. A stand-in has its lenses instead.
    pub fn viewpoints(&self) -> Vec<String> {
        let by_rule = self
            .rules()
            .filter(|_| self.settings.stand_in.is_none())
            .flat_map(|rule| &rule.instructions);
        let changed: Vec<_> = self
            .scope
            .reviewable
            .iter()
            .map(|&at| self.diff.files[at].path.as_str())
            .collect();
        viewpoints::expand(
            self.settings.instructions.iter().chain(by_rule),
            &changed,
            &self.snapshot.guidance.manifests,
        )
    }

    /// The path that an earlier finding's file has now.
    pub fn follow<'p>(&'p self, path: &'p str) -> &'p str {
        let moved = self.delta.as_ref().and_then(|delta| delta.moved.get(path));
        moved
            .or_else(|| self.diff.file(path).map(|file| &file.path))
            .map_or(path, String::as_str)
    }

    /// The lines of the diff that hold the code on which an earlier finding was put.
    pub fn lines_under(&self, entry: &Entry) -> impl Iterator<Item = &Line<'a>> + use<'_, 'a> {
        lines_under(&self.diff, self.follow(&entry.path), entry)
    }

    /// Whether the author changed an earlier finding's file since the last pass.
    pub fn touches(&self, entry: &Entry) -> bool {
        // The fix for a finding outside the diff may well be inside it.
        let off_diff =
            entry.thread.is_none_or(|thread| thread.line.is_none()) && entry.code.is_blank();
        self.delta
            .as_ref()
            .is_some_and(|delta| delta.touches(&entry.path) || (off_diff && !delta.is_empty()))
    }

    /// Whether anything happened that could have fixed an earlier finding. Without that, no claim closes it.
    pub fn may_be_fixed(&self, entry: &Entry) -> bool {
        let code_is_gone = || {
            self.delta.is_none()
                && !entry.code.is_blank()
                && self.lines_under(entry).next().is_none()
        };
        entry.touched
            || self.touches(entry)
            || entry.thread.is_some_and(|thread| thread.outdated)
            || code_is_gone()
    }
}

fn lines_under<'d, 'a>(
    diff: &'d Diff<'a>,
    path: &str,
    entry: &Entry,
) -> impl Iterator<Item = &'d Line<'a>> + use<'d, 'a> {
    let (code, side) = (squeeze(entry.code.raw()), entry.side);
    let same = move |line: &Line| {
        !code.is_empty()
            && line
                .text
                .chars()
                .filter(|c| !c.is_whitespace())
                .eq(code.chars())
    };
    let lines = diff.file(path).into_iter().flat_map(|file| file.lines());
    lines.filter(move |line| line.number(side).is_some() && same(line))
}

/// Opens the fixed findings whose code is back, as after a revert, or a reset to an earlier head. The model
/// may still find them fixed. Returns their ids.
fn revive(
    ledger: &mut Ledger,
    settings: &Settings,
    then: &Diff,
    now: &Diff,
    head: &str,
) -> Vec<String> {
    let is_reset =
        ledger.has_reviewed(head) && ledger.last().is_some_and(|last| !last.meta.is_for(head));
    let mut revived = Vec::new();
    for entry in ledger
        .entries
        .iter_mut()
        .filter(|entry| entry.state == State::Fixed && entry.severity.is_serious())
    {
        let may_return = settings.admits_anywhere(entry.severity);
        let holds = |diff| lines_under(diff, &entry.path, entry).next().is_some();
        if may_return && entry.has_telling_code() && holds(now) && (is_reset || !holds(then)) {
            (entry.state, entry.touched) = (State::Open, true);
            revived.push(entry.id.clone());
        }
    }
    revived
}
