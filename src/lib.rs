//! refrain reads AI agents' logs, notices what a person keeps asking for, and
//! turns that into proposals for an operator to review.

pub mod cli;
mod error;
mod files;
pub mod host;
pub mod observe;
pub mod propose;
pub mod queue;
pub mod rules;
pub mod schedule;
#[cfg(feature = "server")]
pub mod server;
mod terms;
pub mod text;
pub mod transcript;
pub mod workbench;

pub use error::{Error, Result};
