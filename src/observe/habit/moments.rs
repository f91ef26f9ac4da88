//! When a group's requests were made, as evidence that two groups are one habit.
//!
//! Wordings of one habit take turns: they come at the same time of day, on different days.

use chrono::{Datelike, NaiveDateTime, Timelike};
use smallvec::SmallVec;

/// A group is judged by its latest moments, so that comparing two has a fixed cost.
const MOST_MOMENTS: usize = 24;
const MINUTES_A_DAY: u16 = 24 * 60;
/// The number of coincidences at which they are half believed.
const HALF_CONVINCED: f32 = 2.0;
/// How many coincidences it counts for to meet on the same day of the week or month as well.
const SAME_DAY_OF_CYCLE: usize = 3;
/// With this many moments, a day of the week that is never used is one that is avoided.
const SHOWS_WEEKDAYS: usize = 5;

/// A time on the person's clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    day: i32,
    minute: u16,
    day_of_month: u8,
}

/// The latest moments of a group, in order.
#[derive(Debug, Clone, Default)]
pub(super) struct Moments {
    latest: SmallVec<[Moment; 2]>,
    /// From 0 to 1: how surely they keep to one time of day.
    pub punctuality: f32,
}

/// How the moments of two groups bear on their being one. Each is from 0 to 1.
#[derive(Debug, Default)]
pub(super) struct Agreement {
    pub take_turns: f32,
    /// One keeps to a time of day, and the other comes at other times.
    pub apart: f32,
    /// Both are asked for on the same days, so neither stands in for the other.
    pub side_by_side: f32,
}

impl From<NaiveDateTime> for Moment {
    fn from(local: NaiveDateTime) -> Self {
        Self {
            day: local.num_days_from_ce(),
            minute: (local.hour() * 60 + local.minute()) as u16,
            day_of_month: local.day() as u8,
        }
    }
}

impl Moment {
    fn is_near(self, other: Self, window: f32) -> bool {
        let apart = self.minute.abs_diff(other.minute);
        f32::from(apart.min(MINUTES_A_DAY - apart)) <= window
    }

    fn shares_weekday(self, other: Self) -> bool {
        (self.day - other.day) % 7 == 0
    }
}

impl Moments {
    /// `window` is how many minutes apart two times of day may be and still be the same.
    pub fn new(moments: impl Iterator<Item = Moment>, window: f32) -> Self {
        let mut latest: SmallVec<[Moment; 2]> = moments.collect();
        latest.sort_unstable();
        // A request that is tried again at once is one moment.
        latest.dedup_by(|a, b| a.day == b.day && a.is_near(*b, window));
        if latest.len() > MOST_MOMENTS {
            latest = latest[latest.len() - MOST_MOMENTS..].into();
        }
        let near = |a: &Moment| latest.iter().filter(|b| a.is_near(**b, window)).count() - 1;
        let count = latest.len() as f32;
        let near_pairs = latest.iter().map(near).sum::<usize>() as f32;
        Self {
            punctuality: near_pairs / (count * (count + 1.0)).max(1.0),
            latest,
        }
    }

    pub fn joined(&self, other: &Self, window: f32) -> Self {
        Self::new(self.latest.iter().chain(&other.latest).copied(), window)
    }

    /// The minute of the day that the most moments are near.
    pub fn usual_minute(&self, window: f32) -> Option<u16> {
        let near = |a: &Moment| {
            self.latest
                .iter()
                .filter(|b| a.is_near(**b, window))
                .count()
        };
        let most = self.latest.iter().map(near).max()?;
        let usual = self.latest.iter().filter(|it| near(it) == most);
        let mut minutes: Vec<u16> = usual.map(|it| it.minute).collect();
        minutes.sort_unstable();
        Some(minutes[minutes.len() / 2])
    }

    pub fn agreement(&self, other: &Self, window: f32) -> Agreement {
        let (few, many) = if self.latest.len() <= other.latest.len() {
            (self, other)
        } else {
            (other, self)
        };
        if few.latest.is_empty() {
            return Agreement::default();
        }
        let (mut near, mut in_turn, mut coincidences, mut shared_days) = (0, 0, 0, 0);
        for &moment in &few.latest {
            let others = || many.latest.iter().copied();
            let near_ones = || others().filter(|it| it.is_near(moment, window));
            let in_cycle =
                |it: &Moment| it.shares_weekday(moment) || it.day_of_month == moment.day_of_month;
            let (count, count_in_cycle) =
                (near_ones().count(), near_ones().filter(in_cycle).count());
            near += count;
            if others().any(|it| it.day == moment.day) {
                shared_days += 1;
            } else if count_in_cycle > 0 || !many.keeps_to_weekdays() {
                in_turn += count;
                coincidences += count + count_in_cycle * (SAME_DAY_OF_CYCLE - 1);
            }
        }
        let count = few.latest.len() as f32;
        let pairs = count * many.latest.len() as f32;
        let belief = |count: f32| count / (count + HALF_CONVINCED);
        Agreement {
            take_turns: in_turn as f32 / pairs * belief(coincidences as f32),
            apart: (many.punctuality.max(few.punctuality) - near as f32 / pairs).max(0.0),
            side_by_side: shared_days as f32 / count * belief(count - 1.0),
        }
    }

    /// Whether it has had the chance to use more days of the week than it does.
    fn keeps_to_weekdays(&self) -> bool {
        let weekdays = (self.latest.iter()).fold(0u8, |days, it| days | 1 << it.day.rem_euclid(7));
        self.latest.len() >= SHOWS_WEEKDAYS.max(2 * weekdays.count_ones() as usize)
    }
}
