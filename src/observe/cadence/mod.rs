//! Reads what a request says about when it should run.

mod stated;

pub use stated::{Said, Stated};

use crate::rules::Pack;
use crate::schedule::Cron;
use crate::text::Text;

/// Reads recurrence phrases with the words of one pack.
#[derive(Debug)]
pub struct Cadences {}

impl Cadences {
    /// Finds the pack's `schedule.*` lists.
    pub fn new(_pack: &Pack) -> Self {
        Self {}
    }

    /// What `text` says about when it should run.
    pub fn read(&self, text: &Text<'_>) -> Stated {
        let mut stated = Stated::default();
        if let Ok(Cron { times, days }) = text.folded().parse() {
            (stated.days, stated.times) = (Said::Exactly(days), Said::Exactly(times));
            stated.phrases.push(0..text.tokens().len());
        }
        stated
    }
}
