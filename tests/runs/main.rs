//! Whole runs of the action, from a workflow's event to what people see on the pull request.
//!
//! They need no Node, git, network or clock, because `world` plays all of those.

mod conversation;
mod dismissals;
mod exemptions;
mod exits;
mod fixes;
mod guidance;
mod lives;
mod looks;
mod model_failures;
mod parts;
mod phases;
mod probes;
mod quiet_posts;
mod races;
mod refusals;
mod retries;
mod reviewing;
mod secrets;
mod senders;
mod shop;
mod skips;
mod standing;
mod summary;
mod sweep;
mod upgrading;
mod words;
mod world;
