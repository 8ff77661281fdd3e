//! The outside world, as Rust sees it: a host that carries out effects.
//!
//! A run is an `async fn` that awaits effects, and a [`Session`] steps it. So paging, retrying and
//! recovering read as straight code, and still touch no clock, file or socket.

pub mod effect;
mod handle;
mod mailbox;
mod session;

pub use self::{
    handle::Host,
    mailbox::Order,
    session::{Outcome, Session, Step},
};
