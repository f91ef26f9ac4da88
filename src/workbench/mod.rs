//! The maintainers' workbench: check, test, replay and tune a pack without recompiling.
//!
//! A pack's *own* rules are those of its folder. For an overlay that leaves out the built-in
//! ones, which its maintainer cannot mend.

mod bench;
mod blame;
mod case;
mod check;
mod diff;
mod fit;
mod golden;
mod harness;
mod init;
mod junit;
mod list;
mod mutate;
mod save;
mod slips;
mod stats;
mod suite;
mod timeline;
mod tune;

pub(crate) use bench::Decided;
pub(crate) use check::{Flaw, check};
pub(crate) use diff::{Diff, Flip, Replay};
pub(crate) use fit::fit;
pub(crate) use golden::update;
pub use harness::Category;
pub(crate) use harness::regress;
pub(crate) use init::{FileKind, init, schema};
pub(crate) use junit::junit;
pub(crate) use list::{Cited, Listing, list, written};
pub(crate) use mutate::{Fate, Mutant, mutate};
pub(crate) use save::save;
#[cfg(feature = "server")]
pub(crate) use stats::Stats;
pub(crate) use stats::{Reception, Tally, stats};
pub(crate) use suite::{Report, Scope, Suite, TestResult};
pub(crate) use tune::Tuning;
pub use tune::{Conclusion, tune};
