//! The times of day at which a schedule fires: cron's first two fields.

use std::fmt;

use chrono::Timelike;

use super::field::{Field, Set};

/// The length of a day on the clock.
pub const MINUTES_A_DAY: u32 = 24 * 60;

/// A time on the clock, to the minute. It prints as `08:40`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TimeOfDay(u16);

impl TimeOfDay {
    /// That many hours and minutes after midnight, going round the clock if need be.
    pub fn new(hour: u32, minute: u32) -> Self {
        Self(((hour % 24 * 60 + minute % MINUTES_A_DAY) % MINUTES_A_DAY) as u16)
    }

    pub(super) fn of(time: impl Timelike) -> Self {
        Self::new(time.hour(), time.minute())
    }

    /// 0 to 23.
    pub fn hour(self) -> u32 {
        self.since_midnight() / 60
    }

    /// 0 to 59.
    pub fn minute(self) -> u32 {
        self.since_midnight() % 60
    }

    /// In minutes.
    pub fn since_midnight(self) -> u32 {
        self.0.into()
    }

    /// That many minutes later, or earlier.
    pub fn plus(self, minutes: i32) -> Self {
        Self((i32::from(self.0) + minutes).rem_euclid(MINUTES_A_DAY as i32) as u16)
    }

    /// The minutes from `other` to this, the short way round the clock.
    pub fn minus(self, other: Self) -> i32 {
        const HALF: i32 = MINUTES_A_DAY as i32 / 2;
        i32::from(self.plus(HALF - i32::from(other.0)).0) - HALF
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour(), self.minute())
    }
}

/// Each of some minutes in each of some hours. Never empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Times {
    minutes: Set,
    hours: Set,
}

impl Times {
    /// `None` if either set has nothing that is on the clock.
    pub fn new(minutes: Set, hours: Set) -> Option<Self> {
        let (minutes, hours) = (
            minutes.and(Field::MINUTE.all()),
            hours.and(Field::HOUR.all()),
        );
        (!minutes.is_empty() && !hours.is_empty()).then_some(Self { minutes, hours })
    }

    /// Once a day.
    pub fn at(time: TimeOfDay) -> Self {
        Self {
            minutes: Set::of(time.minute()),
            hours: Set::of(time.hour()),
        }
    }

    /// Just these times, if one cron expression can say them: 08:00 and 17:30 need two.
    pub fn exactly(times: &[TimeOfDay]) -> Option<Self> {
        let minutes = times.iter().map(|time| time.minute()).collect();
        let all = Self::new(minutes, times.iter().map(|time| time.hour()).collect())?;
        all.iter().all(|time| times.contains(&time)).then_some(all)
    }

    /// These times, moved as little as possible to one minute of the hour.
    pub fn nearest(times: &[TimeOfDay]) -> Option<Self> {
        let shift = |time: &TimeOfDay, minute: u32| {
            (minute as i32 - time.minute() as i32 + 30).rem_euclid(60) - 30
        };
        let cost = |&minute: &u32| {
            times
                .iter()
                .map(|time| shift(time, minute).abs())
                .sum::<i32>()
        };
        let minute = times.iter().map(|time| time.minute()).min_by_key(cost)?;
        let hours = times
            .iter()
            .map(|time| time.plus(shift(time, minute)).hour());
        Self::new(Set::of(minute), hours.collect())
    }

    /// The minutes of the hour.
    pub fn minutes(self) -> Set {
        self.minutes
    }

    /// The hours of the day.
    pub fn hours(self) -> Set {
        self.hours
    }

    /// How many times a day.
    pub fn count(self) -> u32 {
        self.minutes.len() * self.hours.len()
    }

    /// Each time, from midnight on.
    pub fn iter(self) -> impl Iterator<Item = TimeOfDay> + Clone {
        (self.hours.iter()).flat_map(move |hour| {
            self.minutes
                .iter()
                .map(move |minute| TimeOfDay::new(hour, minute))
        })
    }

    /// The day's first time.
    pub fn first(self) -> TimeOfDay {
        TimeOfDay::new(
            self.hours.first().unwrap_or(0),
            self.minutes.first().unwrap_or(0),
        )
    }

    /// The day's last time.
    pub fn last(self) -> TimeOfDay {
        TimeOfDay::new(
            self.hours.last().unwrap_or(0),
            self.minutes.last().unwrap_or(0),
        )
    }

    /// The minutes between one time and the next within a day, if that is always the same.
    pub fn step(self) -> Option<u32> {
        let step = self.gaps().next()?;
        self.gaps().all(|gap| gap == step).then_some(step)
    }

    /// The minutes from the day's last time to the next day's first.
    pub fn overnight(self) -> u32 {
        MINUTES_A_DAY + self.first().since_midnight() - self.last().since_midnight()
    }

    /// The gaps that occur within a day, in minutes.
    pub(super) fn gaps(self) -> impl Iterator<Item = u32> {
        let across_hours = self
            .hours
            .gaps()
            .map(move |hours| self.minutes.gap_around(hours * 60));
        self.minutes.gaps().chain(across_hours)
    }
}
