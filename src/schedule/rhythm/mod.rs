//! Finds when a person keeps asking for something: on which days, and at what time.
//!
//! The time comes first. Each ask then counts for the day whose usual time it is nearest to,
//! so that 23:55 and 00:05 are the same habit on the same night.

mod calendar;
mod clock;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, TimeDelta};

use super::{Days, TimeOfDay, Times, Zone};

/// What counts as a rhythm. The pack's `rhythm.*` settings explain each.
#[derive(Debug, Clone, PartialEq)]
pub struct Thresholds {
    /// The fewest days that can show a rhythm.
    pub min_days: usize,
    /// The same, when the time of day varies.
    pub min_days_untimed: usize,
    /// How many minutes from the usual time an ask may be.
    pub tolerance_minutes: i32,
    /// How many minutes from each of several daily times a typical ask may be.
    pub spread_minutes: i32,
    /// The least share of asks that are at a usual time.
    pub min_on_time: f64,
    /// The least share of the days asked on that fit the pattern.
    pub min_on_pattern: f64,
    /// The least share of the pattern's days that have an ask.
    pub min_attendance: f64,
    /// The chance of an ask on a day outside the pattern.
    pub stray_chance: f64,
    /// How many times likelier an unusual set of weekdays must be than a usual one.
    pub unusual_days_odds: f64,
    /// How many days early or late a monthly ask may be.
    pub month_day_slack: u32,
    /// How many of the latest asks set the time.
    pub recent_asks: usize,
}

/// The pattern in the times at which a request was made, as far as there is one.
#[derive(Debug, Clone, PartialEq)]
pub struct Rhythm {
    /// The person's zone, which the days and times are in.
    pub zone: Zone,
    /// The days that they keep to, if they keep to any.
    pub days: Option<Attendance>,
    /// Their usual times. Unless `is_punctual`, this is only the likeliest hour.
    pub times: Times,
    /// Whether they keep to `times`.
    pub is_punctual: bool,
    /// On how many different days they asked.
    pub days_asked: usize,
}

/// A pattern of days, and how well it was kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attendance {
    /// The pattern.
    pub days: Days,
    /// How many of its days had an ask.
    pub kept: usize,
    /// How many of its days there were, from the first ask to the last.
    pub due: usize,
}

impl Rhythm {
    /// Reads timestamps, in any order. `zone` is the configured one. `None` if there are none.
    pub fn of(stamps: &[DateTime<FixedOffset>], zone: &Zone, limits: &Thresholds) -> Option<Self> {
        let zone = zone.of_person(stamps);
        let mut asks: Vec<_> = stamps.iter().map(|&stamp| zone.local_time(stamp)).collect();
        asks.sort_unstable();
        let usual = clock::usual_times(&asks, limits)?;
        let times = Times::nearest(&usual.times)?;

        let distance = |ask: &NaiveDateTime| {
            let distances = usual
                .times
                .iter()
                .map(|&time| TimeOfDay::of(*ask).minus(time));
            distances.min_by_key(|minutes| minutes.abs()).unwrap_or(0)
        };
        let is_on_time = |ask: &&NaiveDateTime| distance(ask).abs() <= limits.tolerance_minutes;
        let date = |ask: &NaiveDateTime| {
            let late = if usual.is_kept && is_on_time(&ask) {
                distance(ask)
            } else {
                0
            };
            (ask.checked_sub_signed(TimeDelta::minutes(late.into()))
                .unwrap_or(*ask))
            .date()
        };
        let dates = distinct(asks.iter().map(date));
        let days = if usual.is_kept {
            // An ask at an odd hour is often on an odd day too.
            let timely = distinct(asks.iter().filter(is_on_time).map(date));
            let find = |dates| calendar::pattern(dates, limits.min_days, limits);
            find(&timely).or_else(|| find(&dates))
        } else {
            calendar::pattern(&dates, limits.min_days_untimed, limits)
        };
        Some(Self {
            zone,
            days: days.map(|days| calendar::attendance(days, &dates, limits)),
            times,
            is_punctual: usual.is_kept,
            days_asked: dates.len(),
        })
    }

    /// Whether both the days and the time are kept to.
    pub fn is_regular(&self) -> bool {
        self.is_punctual && self.days.is_some()
    }
}

fn distinct(dates: impl Iterator<Item = NaiveDate>) -> Vec<NaiveDate> {
    let mut dates: Vec<_> = dates.collect();
    dates.sort_unstable();
    dates.dedup();
    dates
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}
