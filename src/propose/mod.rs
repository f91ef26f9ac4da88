//! The proposal model and one pipeline per kind. Nothing here does I/O or reads a clock.

mod assessment;
pub mod automation;
pub(crate) mod find;
pub mod harness;
pub mod model;
pub mod profile;
pub mod skill;
mod sources;
#[doc(hidden)]
pub mod timing;

pub(crate) use assessment::Assessment;
