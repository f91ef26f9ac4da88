//! Screens and redacts turns, and finds habits, workflows and preferences in them.

pub(crate) mod action;
mod ask;
pub mod cadence;
pub(crate) mod habit;
pub(crate) mod preference;
pub mod screen;
pub(crate) mod workflow;

pub use ask::Ask;
