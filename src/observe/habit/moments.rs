//! When a group's requests were made, as evidence that two groups are one habit.
//!
//! Wordings of one habit take turns: they come at the same time of day, each on days that the
//! others leave free. Evidence is the logarithm of how much likelier the moments of the smaller
//! group are if they follow the larger one's rhythm than if they fall at random.

use chrono::{Datelike, NaiveDateTime, Timelike};
use smallvec::SmallVec;

use super::settings::Settings;

/// A group is judged by its latest moments, so that comparing two has a fixed cost.
const MOST_MOMENTS: usize = 24;
const MINUTES_A_DAY: u16 = 24 * 60;
const WAKING_MINUTES: f32 = 14.0 * 60.0;
const DAYS_A_MONTH: f32 = 30.0;
const SLOT_MINUTES: u16 = 30;
const SLOTS: usize = (MINUTES_A_DAY / SLOT_MINUTES) as usize;

/// A time on the person's clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    day: i32,
    minute: u16,
    day_of_month: u8,
}

/// How many different things a person has asked for in each half hour of the day.
#[derive(Debug)]
pub(super) struct Crowds([u32; SLOTS]);

/// The latest moments of a group, in order.
#[derive(Debug, Clone, Default)]
pub(super) struct Moments {
    latest: SmallVec<[Moment; 2]>,
    /// From 0 to 1: how surely they keep to one time of day.
    pub punctuality: f32,
    /// How many other requests share that time. Among many, meeting there means little.
    crowd: f32,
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
    /// From 1 at the same time of day, down to 0 at `window` minutes apart.
    fn nearness(self, other: Self, window: f32) -> f32 {
        let apart = self.minute.abs_diff(other.minute);
        (1.0 - f32::from(apart.min(MINUTES_A_DAY - apart)) / window.max(1.0)).max(0.0)
    }

    fn weekday(self) -> u8 {
        1 << self.day.rem_euclid(7)
    }

    fn slot(self) -> usize {
        usize::from(self.minute / SLOT_MINUTES)
    }
}

impl Crowds {
    /// Takes one moment of each wording.
    pub fn new(moments: impl Iterator<Item = Moment>) -> Self {
        let mut counts = [0; SLOTS];
        moments.for_each(|moment| counts[moment.slot()] += 1);
        Self(counts)
    }

    /// The number in the hour and a half around `moment`.
    fn around(&self, moment: Moment) -> f32 {
        let slots = [SLOTS - 1, 0, 1].map(|step| self.0[(moment.slot() + step) % SLOTS]);
        slots.iter().sum::<u32>() as f32
    }
}

impl Moments {
    pub fn new(
        moments: impl Iterator<Item = Moment>,
        crowds: &Crowds,
        settings: &Settings,
    ) -> Self {
        let mut moments = Self::of(moments.collect(), settings);
        let crowd: f32 = moments.latest.iter().map(|&it| crowds.around(it)).sum();
        moments.crowd = crowd / moments.count().max(1.0);
        moments
    }

    fn of(mut latest: SmallVec<[Moment; 2]>, settings: &Settings) -> Self {
        let is_near = |a: Moment, b: Moment| a.nearness(b, settings.time_window) > 0.0;
        latest.sort_unstable();
        // A request that is tried again at once is one moment.
        latest.dedup_by(|a, b| a.day == b.day && is_near(*a, *b));
        if latest.len() > MOST_MOMENTS {
            latest = latest[latest.len() - MOST_MOMENTS..].into();
        }
        let pairs = (0..latest.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let near_pairs = pairs
            .clone()
            .filter(|&(a, b)| is_near(latest[a], latest[b]));
        let punctuality =
            (near_pairs.count() as f32 + settings.punctual_share) / (pairs.count() as f32 + 1.0);
        Self {
            latest,
            punctuality: punctuality.min(1.0 - settings.off_beat_share),
            crowd: 0.0,
        }
    }

    pub fn joined(&self, other: &Self, settings: &Settings) -> Self {
        let crowd = self.crowd * self.count() + other.crowd * other.count();
        Self {
            crowd: crowd / (self.count() + other.count()).max(1.0),
            ..Self::of(
                self.latest.iter().chain(&other.latest).copied().collect(),
                settings,
            )
        }
    }

    /// The minute of the day that it keeps to, if it has come back at the same time.
    pub fn usual_minute(&self, settings: &Settings) -> Option<u16> {
        let pull = |moment: &&Moment| {
            let near = self
                .latest
                .iter()
                .map(|it| it.nearness(**moment, settings.time_window));
            (near.sum::<f32>() * settings.time_window) as u32
        };
        let latest = Some(&self.latest).filter(|_| self.keeps_time(settings))?;
        latest.iter().max_by_key(pull).map(|moment| moment.minute)
    }

    pub fn keeps_time(&self, settings: &Settings) -> bool {
        self.latest.len() > 1 && self.punctuality >= settings.core_share
    }

    /// The day of the month that all share, and the minute of the first.
    pub fn monthly_slot(&self) -> Option<(u8, u16)> {
        let first = self.latest.first()?;
        (self.latest.iter())
            .all(|it| it.day_of_month == first.day_of_month)
            .then_some((first.day_of_month, first.minute))
    }

    /// Whether the two come on one day of the month at one time of day, and never in the same month.
    pub fn alternates_monthly(&self, other: &Self, settings: &Settings) -> bool {
        let alternate = |a: &Moment, b: &Moment| {
            a.day_of_month == b.day_of_month
                && a.day != b.day
                && a.nearness(*b, settings.time_window) > 0.0
        };
        self.count() * other.count() > 0.0
            && (self.latest.iter()).all(|a| other.latest.iter().all(|b| alternate(a, b)))
    }

    /// Positive if the two take turns; negative if they keep different times, or come together.
    pub fn evidence(&self, other: &Self, settings: &Settings) -> f32 {
        let (few, many) = if self.latest.len() <= other.latest.len() {
            (self, other)
        } else {
            (other, self)
        };
        if few.latest.is_empty() {
            return 0.0;
        }
        let (mut by_time, mut by_day, mut side_by_side) = (0.0, 0.0, 0.0);
        for &moment in &few.latest {
            let on_beat = many.punctuality * many.time_odds(moment, settings);
            let odds = on_beat + 1.0 - many.punctuality;
            by_time += odds.ln();
            // The day counts only as far as the time of day says that the rhythm is being kept.
            if many.latest.iter().any(|it| it.day == moment.day) {
                side_by_side += on_beat / odds * settings.off_beat_share.ln();
            } else {
                by_day += on_beat / odds * many.day_odds(moment, settings).ln();
            }
        }
        // Two habits may share a time of day, so more moments there prove little more.
        let by_time = by_time / few.count() * few.count().min(settings.min_days).sqrt();
        let by_crowd = (many.crowd / settings.usual_crowd).max(1.0).ln() * few.count().sqrt();
        // Other weekdays or a crowded hour can cancel the evidence, but they are none against.
        let evidence = (by_time + by_day - by_crowd).max(by_time.min(0.0)) + side_by_side;
        evidence.min(settings.most_for).max(-settings.most_against)
    }

    fn count(&self) -> f32 {
        self.latest.len() as f32
    }

    fn time_odds(&self, moment: Moment, settings: &Settings) -> f32 {
        let near = self
            .latest
            .iter()
            .map(|it| it.nearness(moment, settings.time_window));
        near.sum::<f32>() / self.count() * WAKING_MINUTES / settings.time_window.max(1.0)
    }

    /// How much likelier the day of `moment` is as the next of these than by chance.
    fn day_odds(&self, moment: Moment, settings: &Settings) -> f32 {
        let (days, count) = (&self.latest, self.count());

        if days.iter().all(|it| it.day_of_month == moment.day_of_month) {
            return DAYS_A_MONTH * count / (count + 2.0);
        }
        // Each moment on a weekday that was used already makes it likelier that no others are.
        let weekdays = days.iter().fold(0, |weekdays, it| weekdays | it.weekday());
        let share_of_week = weekdays.count_ones() as f32 / 7.0;
        let by_chance = share_of_week.powi(days.len() as i32 - weekdays.count_ones() as i32);
        let keeps_weekdays = 1.0 / (1.0 + by_chance / settings.punctual_share);
        let is_usual = f32::from(weekdays & moment.weekday() != 0);
        let by_weekday = 1.0 - keeps_weekdays + keeps_weekdays * is_usual / share_of_week;

        let span = days[0].day..days[days.len() - 1].day;
        let taken = (count - 1.0) / (span.len() as f32 * share_of_week + count);
        let by_gap = 1.0 / (1.0 - taken * f32::from(span.contains(&moment.day)));
        (by_weekday * by_gap).max(settings.off_beat_share)
    }
}
