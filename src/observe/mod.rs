//! Screens and redacts turns, and finds habits, workflows and preferences in them.

pub mod action;
mod ask;
pub mod cadence;
pub mod habit;
pub mod preference;
pub mod screen;
pub mod workflow;

pub use ask::Ask;
