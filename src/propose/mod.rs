//! The proposal model and one pipeline per kind. Nothing here does I/O or reads a clock.

mod assessment;
pub mod automation;
pub mod harness;
pub mod model;
pub mod profile;
pub mod skill;
pub(crate) mod sources;
pub mod timing;

pub use assessment::Assessment;
