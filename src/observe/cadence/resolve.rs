//! Works out the days and times that a phrase means, and notices what cron cannot say.

use smallvec::SmallVec;

use super::Said;
use super::calendar::around;
use super::clock::Clock;
use super::phrase::Phrase;
use super::repeat::{Repeat, Unit};
use super::sense::*;
use crate::rules::Pack;
use crate::schedule::{Days, Set, TimeOfDay, Times};

const HOURS: Set = Set::span(0, 23);
const MONTHS: Set = Set::span(1, 12);
const HALF_A_DAY: i32 = 12 * 60;

/// What the pack takes a vague phrase to mean.
#[derive(Debug)]
pub(super) struct Defaults {
    day_parts: [(Sense, u32); 7],
    day_part_hours: u32,
    office_hours: (u32, u32),
    first_bare_hour: u32,
    weekday: u32,
}

/// One half of a schedule, and whether cron can say it.
pub(super) struct Resolved<T> {
    pub said: Said<T>,
    pub is_exact: bool,
}

impl<T> Resolved<T> {
    fn new(value: Option<T>, firmness: fn(T) -> Said<T>, is_exact: bool) -> Self {
        let is_exact = is_exact && value.is_some();
        Self {
            said: value.map_or(Said::Nothing, firmness),
            is_exact,
        }
    }
}

impl Defaults {
    pub fn new(pack: &Pack) -> Self {
        let hour = |name: &str| pack.setting(&format!("schedule.hour.{name}")) as u32 % 24;
        Self {
            day_parts: [
                (DAWN, hour("dawn")),
                (MORNING, hour("morning")),
                (NOON, 12),
                (AFTERNOON, hour("afternoon")),
                (EVENING, hour("evening")),
                (NIGHT, hour("night")),
                (MIDNIGHT, 0),
            ],
            day_part_hours: pack.setting("schedule.day_part_hours") as u32 % 12,
            office_hours: (hour("office_opens"), hour("office_closes")),
            first_bare_hour: hour("first_bare"),
            weekday: pack.setting("schedule.weekly_day") as u32 % 7,
        }
    }

    pub fn days(&self, phrase: &Phrase) -> Resolved<Days> {
        let repeat = phrase.repeat.unwrap_or(Repeat::each(Unit::Day));
        let (unit, every) = match (repeat.unit, repeat.every) {
            (Unit::Day, days) if days.is_multiple_of(7) => (Unit::Week, days / 7),
            (Unit::Quarter, quarters) => (Unit::Month, quarters.saturating_mul(3)),
            (Unit::Year, years) => (Unit::Month, years.saturating_mul(12)),
            // "every May" is once in that month, where "every morning in May" is daily.
            _ if phrase.repeat.is_none()
                && phrase.step.is_none()
                && !phrase.months.is_empty()
                && phrase.weekdays.is_empty()
                && !phrase.words.is(DAY_PART) =>
            {
                (Unit::Month, 1)
            }
            other => other,
        };
        let (mut weekdays, mut month_days, mut months) =
            (phrase.weekdays, phrase.month_days, phrase.months);
        let mut firmness: fn(Days) -> Said<Days> = Said::Exactly;
        let mut is_exact = every == 1;
        match unit {
            Unit::Month => {
                is_exact =
                    12_u32.is_multiple_of(every) && (weekdays.is_empty() || !months.is_empty());
                let is_yearly = repeat.unit != Unit::Month && every >= 12 && repeat.times > 1;
                let every = if is_yearly {
                    (12 / repeat.times).max(1)
                } else {
                    every.min(12)
                };
                if months.is_empty() {
                    let first = if phrase.ends_period && repeat.unit != Unit::Month {
                        every
                    } else {
                        1
                    };
                    months = (first..=12).step_by(every as usize).collect();
                    // Quarters start in January; "every two months" could start in February.
                    if every > 1 && repeat.unit != Unit::Quarter {
                        firmness = Said::Probably;
                    }
                }
                if month_days.is_empty() && (weekdays.is_empty() || !is_exact) {
                    (month_days, firmness) = (
                        spread(if is_yearly { 1 } else { repeat.times }, 1, 28),
                        Said::Roughly,
                    );
                }
            }
            _ if phrase.has_days() => {}
            Unit::Week if every == 1 && repeat.times == 1 => {
                (weekdays, firmness) = (Set::of(self.weekday), Said::Roughly)
            }
            Unit::Week if every == 1 && repeat.times < 7 => {
                let days = if repeat.times > 5 {
                    spread(repeat.times, 1, 7)
                } else {
                    spread(repeat.times, 1, 6)
                };
                (weekdays, firmness) = (days, Said::Roughly);
            }
            _ if every == 1 => weekdays = Days::ALL.weekdays(),
            _ => {
                let days = if unit == Unit::Week {
                    every.saturating_mul(7)
                } else {
                    every
                };
                month_days = (1..=31_u32.saturating_sub(days / 2).clamp(1, 28 + 2 / days))
                    .step_by(days as usize)
                    .collect();
            }
        }
        // Cron would take a date and a weekday as either, where people mean both.
        if !month_days.is_empty() {
            is_exact &= (weekdays | phrase.skipped_weekdays).is_empty();
            weekdays = Set::EMPTY;
        }
        let months = if months.is_empty() { MONTHS } else { months };
        let weekdays = weekdays.without(phrase.skipped_weekdays);
        Resolved::new(
            Days::new(month_days, weekdays, months.without(phrase.skipped_months)),
            firmness,
            is_exact,
        )
    }

    pub fn times(&self, phrase: &Phrase) -> Resolved<Times> {
        let runs_hourly = !phrase.minutes_past.is_empty() && phrase.clocks.is_empty();
        if let Some(step) = phrase.step.or(runs_hourly.then_some(60)) {
            return self.stepped(phrase, step);
        }
        let a_day = phrase
            .repeat
            .filter(|it| it.unit == Unit::Day)
            .map_or(1, |it| it.times);
        let window = phrase
            .window
            .map(|(first, last)| self.on_the_clock(&[first, last]).0);
        let (mut times, is_sure) = self.on_the_clock(&phrase.clocks);
        let is_sure = is_sure && !phrase.is_loose && a_day as usize <= times.len();
        if !times.is_empty() && phrase.day_parts == Sense::NONE {
            // "Mondays at 9 and Fridays at 5" is two schedules.
            let is_one_schedule = phrase.turns < 3 || times.iter().all(|time| *time == times[0]);
            let exact = Times::exactly(&times).filter(|_| is_one_schedule);
            let firmness = if is_sure {
                Said::Exactly
            } else {
                Said::Probably
            };
            return Resolved::new(
                exact.or_else(|| Times::nearest(&times)),
                firmness,
                exact.is_some(),
            );
        }
        times.extend(
            self.hours_of(phrase.day_parts)
                .map(|hour| TimeOfDay::new(hour, 0)),
        );
        if times.len() < a_day as usize && (a_day > 1 || window.is_some()) {
            let (opens, closes) = window.map_or(self.office_hours, |it| {
                (it[0].hour(), it[it.len() - 1].hour())
            });
            let length = (closes + 24 - opens) % 24;
            let gaps = a_day.clamp(2, 24) - 1;
            let hours = (0..a_day.min(24)).map(|nth| {
                if gaps > length {
                    nth * 24 / (gaps + 1)
                } else {
                    opens + nth * length / gaps
                }
            });
            times = hours.map(|hour| TimeOfDay::new(hour, 0)).collect();
        }
        Resolved {
            said: Times::nearest(&times).map_or(Said::Nothing, Said::Roughly),
            is_exact: a_day <= 24,
        }
    }

    /// Every `step` minutes, all day or within the phrase's window.
    fn stepped(&self, phrase: &Phrase, step: u32) -> Resolved<Times> {
        let named = self.named_window(phrase);
        let window = phrase
            .window
            .or(named)
            .map(|(first, last)| self.on_the_clock(&[first, last]).0);
        let window = window.map(|it| (it[0], it[it.len() - 1]));
        let anchor = self.on_the_clock(&phrase.clocks).0.first().copied();
        let first = window.map(|it| it.0).or(anchor).unwrap_or_default();

        let (minutes, hours, is_exact);
        if step < 60 {
            let even = (1..=60)
                .filter(|it| 60 % it == 0)
                .min_by_key(|it: &u32| it.abs_diff(step))
                .unwrap_or(60);
            minutes = (first.minute() % even..60).step_by(even as usize).collect();
            hours = window.map_or(HOURS, |(first, last)| {
                around(first.hour(), last.plus(-1).hour(), HOURS)
            });
            let fills_hours = |(first, last): (TimeOfDay, TimeOfDay)| {
                first.minute() < even && last.plus(-1).minute() >= 59 - even
            };
            is_exact = even == step && window.is_none_or(fills_hours);
        } else {
            let every = (step + 30) / 60;
            minutes = Some(phrase.minutes_past)
                .filter(|it| !it.is_empty())
                .unwrap_or(Set::of(first.minute()));
            let earliest = TimeOfDay::new(first.hour(), minutes.first().unwrap_or(0));
            let length = window.map_or(23, |(_, last)| {
                last.plus(-(earliest.since_midnight() as i32)).hour()
            });
            hours = (0..=length)
                .step_by(every as usize)
                .map(|hour| (first.hour() + hour) % 24)
                .collect();
            is_exact =
                step.is_multiple_of(60) && (window.is_some() || 24_u32.is_multiple_of(every));
        }
        // "Every hour from nine" does not say until when.
        let is_open = anchor.is_some() && window.is_none() && step <= 60;
        let is_sure = !phrase.is_loose && !is_open && (phrase.window.is_some() || named.is_none());
        Resolved::new(
            Times::new(minutes, hours),
            if is_sure {
                Said::Exactly
            } else {
                Said::Probably
            },
            is_exact,
        )
    }

    /// The hours of "during business hours" or "in the morning".
    fn named_window(&self, phrase: &Phrase) -> Option<(Clock, Clock)> {
        let (opens, closes) = if phrase.words.is(OFFICE_HOURS) {
            self.office_hours
        } else {
            let mut hours = self.hours_of(phrase.day_parts);
            let first = hours.next()?;
            (
                first + 24 - self.day_part_hours,
                hours.last().unwrap_or(first) + self.day_part_hours,
            )
        };
        Some((Clock::hour(opens % 24), Clock::hour(closes % 24)))
    }

    /// Whether `clock` is in one of these parts of the day, generously measured.
    pub fn is_within(&self, clock: Clock, parts: Sense) -> bool {
        let time = TimeOfDay::new(hour_in(clock.hour, clock.half), 0);
        let reach = self.day_part_hours * 2 * 60;
        self.hours_of(parts)
            .any(|hour| time.minus(TimeOfDay::new(hour, 0)).unsigned_abs() <= reach)
    }

    fn hours_of(&self, parts: Sense) -> impl Iterator<Item = u32> {
        self.day_parts
            .iter()
            .filter(move |(part, _)| parts.is(*part))
            .map(|it| it.1)
    }

    /// The times that `clocks` mean, and whether each is sure to be in the right half of the day.
    fn on_the_clock(&self, clocks: &[Clock]) -> (SmallVec<[TimeOfDay; 4]>, bool) {
        let (mut times, mut is_sure) = (SmallVec::<[TimeOfDay; 4]>::new(), true);
        for (index, clock) in clocks.iter().enumerate() {
            let at = |hour| TimeOfDay::new(hour, 0).plus(clock.minute);
            if clock.half != Sense::NONE && !clock.inherits_half {
                let halves = [AM, PM]
                    .into_iter()
                    .chain(self.day_parts.iter().map(|it| it.0));
                times.extend(
                    halves
                        .filter(|&half| clock.half.is(half))
                        .map(|half| at(hour_in(clock.hour, half))),
                );
                continue;
            }
            let mut time = at(hour_in(clock.hour, clock.half));
            if !clock.is_literal && (1..12).contains(&time.hour()) {
                let later = time.plus(HALF_A_DAY);
                let next = clocks[index + 1..]
                    .iter()
                    .find(|it| it.half != Sense::NONE && !it.inherits_half);
                let is_later = match (times.last(), next) {
                    // Lists and windows run forwards: "9 and 5", "6 and 8pm".
                    (Some(&previous), _) => time <= previous && later > previous,
                    (None, Some(next)) => later < TimeOfDay::new(hour_in(next.hour, next.half), 0),
                    (None, None) => {
                        let is_small = time.hour() < self.first_bare_hour;
                        is_sure &= !is_small || clocks.iter().any(|it| it.hour > 12);
                        is_small && !is_sure
                    }
                };
                time = if is_later { later } else { time };
            }
            times.push(time);
        }
        (times, is_sure)
    }
}

/// An hour of a twelve-hour clock in one `half` or part of the day.
fn hour_in(hour: u32, half: Sense) -> u32 {
    match hour {
        0 | 13.. => hour,
        _ if half.is(AM | DAWN) => hour % 12,
        _ if half.is(PM | AFTERNOON) => hour % 12 + 12,
        ..=3 if half.is(NOON) => hour + 12,
        // "Two at night" is after midnight, and twelve is midnight itself.
        5.. if half.is(EVENING | NIGHT | MIDNIGHT) => (hour + 12) % 24,
        4 if half.is(EVENING) => 16,
        _ => hour,
    }
}

/// `count` numbers spread evenly over the `length` that start at `first`.
fn spread(count: u32, first: u32, length: u32) -> Set {
    let count = count.min(length);
    (0..count).map(|nth| first + nth * length / count).collect()
}
