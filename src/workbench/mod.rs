//! The maintainers' workbench: check, test, replay and tune a pack without recompiling.
//!
//! A pack's *own* rules are those of its folder. For an overlay that leaves out the built-in
//! ones, which its maintainer cannot mend.

mod bench;
mod blame;
mod case;
mod check;
mod diff;
mod golden;
mod harness;
mod init;
mod junit;
mod list;
mod mutate;
mod save;
mod stats;
mod suite;
mod timeline;
mod tune;

pub use bench::Decided;
pub use blame::Cause;
pub use check::{Finding, Flaw, check};
pub use diff::{Diff, Flip, Replay};
pub use golden::update;
pub use harness::{Category, regress};
pub use init::{FileKind, init, schema};
pub use junit::junit;
pub use list::{Cited, ListedRule, ListedSetting, ListedWords, Listing, list, written};
pub use mutate::{Fate, Mutant, mutate};
pub use save::{Saved, save};
pub use stats::{Reception, Stats, Tally, stats};
pub use suite::{Coverage, Report, Scope, Suite, TestResult};
pub use tune::{Adjustment, Agreement, Conclusion, Tuning, tune};
