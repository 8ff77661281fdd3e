//! What one pull request shows of how Pavo's findings were received, and of what they cost.

use std::collections::HashSet;

use itertools::Itertools;

use crate::{
    adapters::github::{DatedPost, RatedThread, RecentPull},
    domain::{
        history::{
            self,
            marker::{Closing, FindingMarker, Marker, ReplyMarker},
        },
        ids::FindingId,
        ledger::{Kind, Meta},
        pull::Actor,
        severity::{Category, Severity},
    },
};

/// All of it is of the period.
#[derive(Debug)]
pub struct Observed {
    /// Those that have reviewed it as Pavo, at any time and whether or not they count.
    pub apps: Vec<Actor>,
    pub samples: Vec<ObservedThread>,
    /// Of every serious finding, with a thread or without.
    pub serious_exits: Vec<Exit>,
    pub passes: usize,
    /// Of the reviews that recorded one,
    pub review_costs: Vec<f64>,
    /// and of the replies and the answers to questions that did.
    pub reply_costs: Vec<f64>,
    /// It has more posts than were read.
    pub is_cut: bool,
}

/// One thread.
#[derive(Debug)]
pub struct ObservedThread {
    /// `owner/name`
    pub repository: String,
    pub severity: Severity,
    pub confidence: Option<u32>,
    pub category: Option<Category>,
    pub model: Option<String>,
    pub resolved: bool,
    pub thumbs_up: u64,
    pub thumbs_down: u64,
    /// Absent for praise, which asks for nothing.
    pub exit: Option<Exit>,
}

/// The bot's part in one pull request.
struct BotActivity<'a> {
    repository: &'a str,
    pull: &'a RecentPull,
    /// A team that moves to an App of its own has had two.
    bots: &'a [Actor],
    reviews: Vec<(&'a DatedPost, Meta)>,
}

/// If a bot is `named`, only that counts.
pub fn observe(repository: &str, pull: &RecentPull, named: Option<&Actor>) -> Observed {
    let apps = history::reviewing_apps(pull.reviews.iter().map(|review| &review.post));
    let bots = &named.map_or_else(|| apps.clone(), |bot| vec![bot.clone()]);
    let reviews = pull.reviews.iter();
    let reviews = reviews.filter_map(|review| Some((review, marker_of(review, bots)?)));
    let history = BotActivity {
        repository,
        pull,
        bots,
        reviews: reviews.collect(),
    };

    let threads = pull.threads.iter().filter(|it| it.root.is_in_period);
    let samples: Vec<_> = threads.filter_map(|it| history.sample(it)).collect();
    let serious = samples.iter().filter(|it| it.severity.is_serious());
    let serious_exits = serious.filter_map(|it| it.exit);
    let heads: HashSet<_> = history.passes().map(|meta| meta.head.short()).collect();
    let is_recorded = |cost: &f64| *cost > 0.0;
    Observed {
        apps,
        serious_exits: serious_exits.chain(history.exits_of_folded()).collect(),
        samples,
        passes: heads.len(),
        review_costs: history
            .passes()
            .map(|it| it.cost)
            .filter(is_recorded)
            .collect(),
        reply_costs: history
            .replies()
            .map(|it| it.cost)
            .filter(is_recorded)
            .collect(),
        is_cut: pull.is_cut,
    }
}

fn marker_of<M: Marker>(dated: &DatedPost, bots: &[Actor]) -> Option<M> {
    bots.iter().find_map(|bot| M::believed(&dated.post, bot))
}

impl ObservedThread {
    /// Whether it was worth posting, once that is known.
    pub fn was_useful(&self) -> Option<bool> {
        let votes = self.thumbs_up as i64 - self.thumbs_down as i64;
        self.exit?.was_useful(votes)
    }

    pub fn led_to_a_fix(&self) -> Option<bool> {
        self.exit?.is_a_fix()
    }
}

impl BotActivity<'_> {
    fn metas(&self) -> impl Iterator<Item = &Meta> {
        self.reviews.iter().map(|(_, meta)| meta)
    }

    /// The reviews of the period for which the model ran.
    fn passes(&self) -> impl Iterator<Item = &Meta> {
        let recent = self.reviews.iter().filter(|(it, _)| it.is_in_period);
        let metas = recent.map(|(_, meta)| meta);
        metas.filter(|meta| meta.kind == Kind::Pass)
    }

    /// Those of the period, in any thread and in the conversation.
    fn replies(&self) -> impl Iterator<Item = ReplyMarker> {
        let in_threads = self.pull.threads.iter().flat_map(|thread| &thread.latest);
        let posts = in_threads.chain(&self.pull.comments);
        let recent = posts.filter(|it| it.is_in_period);
        recent.filter_map(|it| marker_of(it, self.bots))
    }

    /// Of the serious findings that stand in a review's body.
    fn exits_of_folded(&self) -> impl Iterator<Item = Exit> {
        let folded = self.passes().flat_map(|meta| &meta.folded);
        let serious = folded.filter(|finding| finding.severity.is_serious());
        let ids = serious.map(|finding| &finding.id).unique();
        ids.map(|id| Exit::in_passes(id, self.metas()).unwrap_or(self.exit_while_open()))
    }

    /// `None` unless it is the bot's thread, as the bot wrote it.
    fn sample(&self, thread: &RatedThread) -> Option<ObservedThread> {
        let root = &thread.root.post;
        if root.is_tampered() {
            return None;
        }
        let mut bots = self.bots.iter();
        let finding = bots.find_map(|bot| FindingMarker::of_thread(root, bot))?;
        let asks_for_something = finding.severity != Severity::Praise;
        Some(ObservedThread {
            repository: self.repository.to_owned(),
            exit: asks_for_something.then(|| self.exit_of(thread, &finding)),
            severity: finding.severity,
            confidence: finding.confidence,
            category: finding.category,
            model: self.model_of(thread, finding.model),
            resolved: thread.resolved,
            thumbs_up: thread.thumbs_up,
            thumbs_down: thread.thumbs_down,
        })
    }

    /// The TypeScript Pavo named the model only in the review.
    fn model_of(&self, thread: &RatedThread, stated: String) -> Option<String> {
        if !stated.is_empty() {
            return Some(stated);
        }
        let (_, meta) = self
            .reviews
            .iter()
            .find(|(review, _)| thread.review.as_ref() == Some(&review.post.id))?;
        Some(meta.model.clone())
    }

    fn exit_of(&self, thread: &RatedThread, finding: &FindingMarker) -> Exit {
        let id = FindingId::from(&thread.root.post.id);
        let mut replies = thread.latest.iter();
        let closing = replies.find_map(|it| marker_of::<ReplyMarker>(it, self.bots)?.closes);
        let has_come_back = self.metas().any(|meta| meta.reopened.contains(&id));

        match (closing, Exit::in_passes(&id, self.metas())) {
            (Some(Closing::Withdrawn), _) | (_, Some(Exit::Rejected)) => Exit::Rejected,
            (Some(Closing::Fixed), _) if !has_come_back => Exit::Fixed,
            (_, Some(exit)) => exit,
            (_, None) if thread.resolved => self.exit_by_resolving(thread, finding),
            (_, None) => self.exit_while_open(),
        }
    }

    /// Where nothing but that shows what became of a finding.
    fn exit_by_resolving(&self, thread: &RatedThread, finding: &FindingMarker) -> Exit {
        let is_from_typescript = finding.key.is_empty();
        let resolver = thread.resolver.as_ref();
        let is_by_pavo = resolver.is_none_or(|it| self.bots.contains(it));
        match (is_from_typescript, is_by_pavo) {
            // It had no other way to say so.
            (true, true) => Exit::Fixed,
            (true, false) => Exit::Resolved,
            // A pass would have recorded a fix, even after the thread was resolved.
            (false, _) => Exit::Accepted,
        }
    }

    fn exit_while_open(&self) -> Exit {
        if self.pull.is_open {
            Exit::Waiting
        } else {
            Exit::LeftOpen
        }
    }
}

/// How a finding ended, and what that says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Pavo found it fixed in the code.
    Fixed,
    /// A person accepted it, resolved its thread or gave a reason, and left the code as it was.
    Accepted,
    /// A person dismissed it, or Pavo withdrew it.
    Rejected,
    /// It was still open when its pull request was closed.
    LeftOpen,
    /// A person resolved a thread of the TypeScript Pavo, which did not look for a fix then.
    Resolved,
    /// Nobody may have looked yet.
    Waiting,
}

impl Exit {
    /// The last word of the passes, which are in their order. `None` if they leave it open.
    fn in_passes<'a>(id: &FindingId, passes: impl Iterator<Item = &'a Meta>) -> Option<Self> {
        passes.fold(None, |so_far, meta| {
            let is_settled = meta.settled.iter().any(|(settled, _)| settled == id);
            if meta.dismissed.contains(id) {
                Some(Self::Rejected)
            } else if is_settled || meta.answered.contains(id) {
                Some(Self::Accepted)
            } else if meta.fixed.contains(id) {
                Some(Self::Fixed)
            } else {
                so_far.filter(|_| !meta.reopened.contains(id))
            }
        })
    }

    /// `None` if that is not known.
    pub fn is_a_fix(self) -> Option<bool> {
        match self {
            Self::Fixed => Some(true),
            Self::Accepted | Self::Rejected | Self::LeftOpen => Some(false),
            Self::Resolved | Self::Waiting => None,
        }
    }

    /// `votes` is how many more 👍 than 👎 it has. `None` if that is not known.
    pub fn was_useful(self, votes: i64) -> Option<bool> {
        match self {
            Self::Rejected => Some(false),
            Self::Fixed | Self::Resolved => Some(votes >= 0),
            Self::Accepted | Self::LeftOpen => Some(votes > 0),
            Self::Waiting => (votes != 0).then_some(votes > 0),
        }
    }
}
