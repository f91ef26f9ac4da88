//! refrain reads AI agents' logs, notices what a person keeps asking for, and
//! turns that into proposals for an operator to review.
//!
//! A [`Pack`] holds the rules. A [`Judge`] decides on one request and needs no store. A [`Queue`]
//! learns from logs, lists the [`Proposal`]s, and takes an operator's reviews.
//!
//! ```
//! use refrain::{Decision, Judge, Pack, Setting};
//!
//! let pack = Pack::builtin()?;
//! let judge = Judge::new(&pack, Setting::here_and_now());
//! let verdict = judge.suggest(&"every Friday, delete the stale branches".into());
//! assert_eq!(verdict.decision(), Decision::LearningOnly);
//! # Ok::<(), refrain::Error>(())
//! ```

#![warn(missing_docs)]

pub mod host;
pub mod propose;
pub mod queue;
pub mod rules;
#[cfg(feature = "server")]
pub mod server;

// Public for the program, the tests and the benchmarks only. They may change in any release.
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod observe;
#[doc(hidden)]
pub mod schedule;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod transcript;
#[doc(hidden)]
pub mod workbench;

mod error;
mod files;
mod terms;

pub use error::{Error, Result};
pub use host::Host;
pub use propose::automation::{Decision, Judge, Request, Setting, Verdict};
pub use propose::model::Proposal;
pub use queue::learn::Source;
pub use queue::{Edits, Query, Queue};
pub use rules::Pack;
#[doc(inline)]
pub use {schedule::Zone, text::Language};
