//! The proposal model and one pipeline per kind. Nothing here does I/O or reads a clock.

mod assessment;
pub mod automation;
pub(crate) mod find;
pub mod harness;
pub mod model;
pub mod profile;
pub mod skill;
mod sources;
pub mod timing;

pub use assessment::Assessment;
