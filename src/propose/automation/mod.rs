//! Judges whether a request should become a scheduled job.

mod verdict;

pub use verdict::{
    Always, AutomationDraft, AutomationIntent, AutomationQuality, Decision, DimensionScore, Job,
    Preview, Timing, Verdict,
};
