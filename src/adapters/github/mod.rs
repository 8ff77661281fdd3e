//! Talking to GitHub: reading a pull request, and landing each write exactly once.
//!
//! [`GitHub`] is the client. Each other file here adds the methods for one kind of request.

mod check;
mod chores;
mod client;
mod commit;
mod deliver;
mod failed_checks;
mod failure;
mod learn;
mod lookup;
mod nodes;
mod owned;
mod patches;
mod post;
mod probe;
mod read;
mod recent;
mod remote;
mod setup;

pub use self::{
    check::{CheckRun, ListedCheck, OpenCheck},
    chores::Dismissals,
    client::{GitHub, Site},
    commit::NewCommit,
    deliver::{Delivered, deliver},
    owned::OwnedRepository,
    probe::Permission,
    read::PullReading,
    recent::{DatedPost, Period, RatedThread, RecentPull},
    setup::{ActionsPolicy, MergeRules, RequiredCheck, SiteOverview},
};
