//! Reads what a request says about when it should run.
//!
//! Tokens become terms (`vocabulary`), terms become phrases of time (`phrase`), the words around
//! each phrase say whether it is the schedule (`choose`), and that is worked out as days and
//! times (`resolve`). What cron cannot say is reported with its words, never quietly rounded.

mod calendar;
mod choose;
mod clock;
mod hours;
mod literal;
mod phrase;
mod repeat;
mod resolve;
mod scan;
mod sense;
mod stated;
mod vocabulary;
mod zone;

pub use stated::{Said, Stated};

use crate::rules::Pack;
use crate::text::Text;
use choose::Chooser;
use resolve::Defaults;
use scan::Scan;
use vocabulary::Vocabulary;

/// Reads recurrence phrases with the words of one pack.
#[derive(Debug)]
pub struct Cadences {
    vocabulary: Vocabulary,
    defaults: Defaults,
}

impl Cadences {
    /// Finds the pack's `schedule.*` and `cadence.*` lists.
    pub fn new(pack: &Pack) -> Self {
        Self {
            vocabulary: Vocabulary::new(pack.lexicon()),
            defaults: Defaults::new(pack),
        }
    }

    /// What `text`, read with the same pack, says about when it should run.
    pub fn read(&self, text: &Text<'_>) -> Stated {
        let may_hold_cron = literal::may_hold_cron(text);
        if !may_hold_cron && !self.vocabulary.may_tell_time(text) {
            return Stated::default();
        }
        let terms = self.vocabulary.terms(text);
        let mut scan = Scan::new(text, &self.vocabulary, &terms);
        if may_hold_cron && let Some(stated) = literal::read(&mut scan) {
            return stated;
        }
        Chooser {
            terms: &terms,
            defaults: &self.defaults,
        }
        .choose(&scan.phrases())
    }
}
