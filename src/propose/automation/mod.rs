//! Judges whether a request should become a scheduled job.
//!
//! A request is analysed once (`analysis`), made into a candidate (`refine`), and scored and
//! blocked (`gate`). [`Judge`] runs the three, and gives a [`Verdict`] with the trace of them all.

mod analysis;
mod candidate;
mod conclude;
mod duplicates;
mod gate;
mod gist;
mod judge;
mod name;
mod refine;
mod request;
mod task;
mod verdict;
mod wordings;

#[doc(inline)]
pub use crate::observe::action::Effect;
pub(crate) use gate::{ceiling, weighted_score};
pub use judge::Judge;
pub use request::{Request, Setting};
pub use verdict::{
    Always, AutomationDraft, AutomationIntent, AutomationQuality, Decision, DimensionScore, Job,
    Preview, SideEffect, Timing, Verdict,
};
