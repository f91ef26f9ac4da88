//! Packs of YAML and Rhai: loading, compiling and evaluating them.
//!
//! A pack is read as plain data (`written`), compiled once into something that can
//! only run ([`Pack`]), and evaluated a stage at a time against facts.

mod compile;
mod condition;
mod cues;
pub(crate) mod facts;
mod index;
mod literals;
mod mistake;
mod pack;
mod reach;
mod rule;
mod ruling;
mod script;
mod source;
mod stage;
mod stored;
mod template;
mod trace;
pub(crate) mod written;
mod yaml;

pub(crate) use compile::{Tweaks, phrases};
pub(crate) use condition::Focus;
pub(crate) use cues::{Cue, Cues, Term};
pub(crate) use mistake::nearest;
pub use mistake::{Mistake, PackError};
pub use pack::Pack;
pub(crate) use pack::{Setting, WordList};
pub(crate) use rule::{Example, Origin, Rule};
pub(crate) use ruling::Ruling;
#[doc(hidden)]
pub use source::Source;
pub(crate) use source::{Layer, PackFile};
pub(crate) use source::{MANIFEST, TESTS};
pub use stage::Stage;
pub use trace::{Dimension, Outcome, Points, PointsKind, TraceEntry};
