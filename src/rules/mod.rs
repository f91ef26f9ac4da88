//! Loads and compiles packs, and evaluates their rules.

/// The mistakes in a pack.
#[derive(Debug, thiserror::Error)]
#[error("the pack has mistakes")]
pub struct PackError;

mod stage;
mod trace;

pub use stage::Stage;
pub use trace::{Dimension, Outcome, Points, PointsKind, TraceEntry};
