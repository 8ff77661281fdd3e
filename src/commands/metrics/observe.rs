//! What one pull request shows of how Pavo's findings were received.

use std::collections::HashSet;

use crate::{
    adapters::github::{RatedThread, RecentPull},
    domain::{
        history::marker::{Closing, FindingMarker, Marker, ReplyMarker},
        ids::{CommentId, FindingId},
        ledger::{Kind, Meta},
        pull::Actor,
        severity::{Category, Severity},
    },
};

#[derive(Debug)]
pub struct Observed {
    pub samples: Vec<Sample>,
    pub passes: usize,
    /// Of the reviews that recorded one.
    pub costs: Vec<f64>,
    /// It has more reviews or threads than were read.
    pub is_cut: bool,
}

/// One thread.
#[derive(Debug)]
pub struct Sample {
    pub severity: Severity,
    pub confidence: Option<u32>,
    pub category: Option<Category>,
    pub model: Option<String>,
    pub resolved: bool,
    pub thumbs_up: u64,
    pub thumbs_down: u64,
    /// Whether it was worth posting, once that is known.
    pub useful: Option<bool>,
}

/// The bot's part in one pull request.
struct History<'a> {
    pull: &'a RecentPull,
    bot: &'a Actor,
    reviews: Vec<(&'a CommentId, Meta)>,
}

pub fn observe(pull: &RecentPull, bot: &Actor) -> Observed {
    let reviews = pull
        .reviews
        .iter()
        .filter_map(|post| Some((&post.id, Meta::believed(post, bot)?)));
    let history = History {
        pull,
        bot,
        reviews: reviews.collect(),
    };

    let passes: Vec<_> = history
        .metas()
        .filter(|meta| meta.kind == Kind::Pass)
        .collect();
    let heads: HashSet<_> = passes.iter().map(|meta| meta.head.short()).collect();
    Observed {
        samples: pull
            .threads
            .iter()
            .filter_map(|thread| history.sample(thread))
            .collect(),
        passes: heads.len(),
        costs: passes
            .iter()
            .map(|meta| meta.cost)
            .filter(|&cost| cost > 0.0)
            .collect(),
        is_cut: pull.is_cut,
    }
}

impl History<'_> {
    fn metas(&self) -> impl Iterator<Item = &Meta> {
        self.reviews.iter().map(|(_, meta)| meta)
    }

    /// `None` unless it is the bot's thread, as the bot wrote it.
    fn sample(&self, thread: &RatedThread) -> Option<Sample> {
        if thread.root.is_tampered() {
            return None;
        }
        let finding = FindingMarker::of_thread(&thread.root, self.bot)?;
        // Praise asks for nothing, so nothing that follows it says whether it was useful.
        let useful = self
            .was_useful(thread)
            .filter(|_| finding.severity != Severity::Praise);
        Some(Sample {
            severity: finding.severity,
            confidence: finding.confidence,
            category: finding.category,
            model: self.model_of(thread, finding.model),
            resolved: thread.resolved,
            thumbs_up: thread.thumbs_up,
            thumbs_down: thread.thumbs_down,
            useful,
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
            .find(|(id, _)| thread.review.as_ref() == Some(id))?;
        Some(meta.model.clone())
    }

    fn was_useful(&self, thread: &RatedThread) -> Option<bool> {
        let closing = thread
            .latest
            .iter()
            .find_map(|post| ReplyMarker::believed(post, self.bot)?.closes);
        let id = FindingId::from(&thread.root.id);
        let was_fixed =
            closing == Some(Closing::Fixed) || self.metas().any(|meta| meta.fixed.contains(&id));
        let was_wrong = closing == Some(Closing::Withdrawn)
            || self.metas().any(|meta| meta.dismissed.contains(&id));

        if was_wrong || thread.thumbs_down > thread.thumbs_up {
            Some(false)
        } else if was_fixed || thread.resolved || thread.thumbs_up > thread.thumbs_down {
            Some(true)
        } else if self.pull.is_open {
            // Nobody may have looked yet.
            None
        } else {
            Some(false)
        }
    }
}
