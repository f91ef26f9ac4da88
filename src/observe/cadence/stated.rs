//! What a request says about when it should run.

use std::ops::Range;

use smallvec::SmallVec;

use crate::schedule::{Cron, Days, Times, Zone};

/// How firmly a request fixes one half of a schedule.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Said<T> {
    /// Not at all.
    #[default]
    Nothing,
    /// Only in kind ("weekly", "every morning"). The value is a default of that kind.
    Roughly(T),
    /// In words with two readings ("at five"). The value is the likelier.
    Probably(T),
    /// In so many words.
    Exactly(T),
}

impl<T> Said<T> {
    /// The value, however firm.
    pub fn value(self) -> Option<T> {
        match self {
            Self::Nothing => None,
            Self::Roughly(value) | Self::Probably(value) | Self::Exactly(value) => Some(value),
        }
    }
}

/// What a request says about when it should run. Ranges are of its tokens.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stated {
    /// On which days.
    pub days: Said<Days>,
    /// At which times.
    pub times: Said<Times>,
    /// The days that a word such as the "weekly" of "weekly report" suggests. It is no schedule,
    /// and stays in the request, but it makes a better guess than a default.
    pub implied_days: Option<Days>,
    /// The zone that it names.
    pub zone: Option<Zone>,
    /// The phrases that say so, in order, with their "at" and "on". Without them the request
    /// is still a sentence, though a comma or an empty pair of brackets may be left over.
    pub phrases: SmallVec<[Range<usize>; 2]>,
    /// Words that five-field cron cannot say: "every other week". `days` and `times` are then
    /// only the nearest that it can.
    pub inexact: Option<Range<usize>>,
    /// Words that tie the request to one moment: "tomorrow at 3", "on 4 March". Never set for
    /// a request that recurs.
    pub one_off: Option<Range<usize>>,
    /// A coming day that moves with the calendar: "tomorrow", "on Friday". It ties a reminder
    /// to one date, but not a query. Never set for a request that recurs.
    pub rolling_day: Option<Range<usize>>,
}

impl Stated {
    /// Whether the request says that it should be repeated.
    pub fn recurs(&self) -> bool {
        self.days != Said::Nothing
    }

    /// The schedule, if the request gives all of it and cron can say it.
    pub fn cron(&self) -> Option<Cron> {
        match (self.days, self.times, &self.inexact) {
            (Said::Exactly(days), Said::Exactly(times), None) => Some(Cron { times, days }),
            _ => None,
        }
    }
}
