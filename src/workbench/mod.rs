//! The maintainers' workbench: check, test, replay and tune a pack without recompiling.
//!
//! A pack's *own* rules are those of its folder. For an overlay that leaves out the built-in
//! ones, which its maintainer cannot mend.

mod bench;
mod case;
mod check;
mod golden;
mod junit;
mod mutate;
mod suite;

pub use bench::Decided;
pub use check::{Finding, Flaw, check};
pub use golden::update;
pub use junit::junit;
pub use mutate::{Fate, Mutant, mutate};
pub use suite::{Coverage, Report, Scope, Suite, TestResult};
