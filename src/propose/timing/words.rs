//! Puts a schedule or a rhythm into words, from the pack's `schedule.*` and `rhythm.*` messages.

use std::fmt::Display;

use smol_str::{SmolStr, ToSmolStr};

use crate::rules::Pack;
use crate::schedule::{Attendance, Cron, Days, Rhythm, Set, Times};
use crate::text::Language;

/// More times than this read better as an interval.
const MOST_TIMES_LISTED: u32 = 3;
/// More than this are not listed even when they are uneven.
const MOST_UNEVEN_TIMES: u32 = 8;

pub(super) struct Words<'p> {
    pub pack: &'p Pack,
    pub language: Language,
}

impl Words<'_> {
    pub fn schedule(&self, Cron { times, days }: Cron) -> SmolStr {
        let on = self.days(days);
        let step = times.step().filter(|_| times.count() > MOST_TIMES_LISTED);
        let often = match step {
            Some(step) => self.interval(times, step),
            None if times.count() <= MOST_UNEVEN_TIMES => {
                return self.say(
                    "schedule.at",
                    &[("days", &on), ("times", &self.list(times.iter()))],
                );
            }
            None => self.uneven(times),
        };
        if days == Days::ALL {
            return often;
        }
        self.say("schedule.often_on", &[("often", &often), ("days", &on)])
    }

    pub fn evidence(&self, rhythm: &Rhythm) -> SmolStr {
        let asked = match rhythm.days {
            Some(attendance) => self.attendance(attendance),
            None if rhythm.days_asked == 1 => return self.say("rhythm.one_day", &[]),
            None => self.say("rhythm.scattered", &[("count", &rhythm.days_asked)]),
        };
        if !rhythm.is_punctual {
            return self.say("rhythm.any_time", &[("asked", &asked)]);
        }
        self.say(
            "rhythm.around",
            &[
                ("asked", &asked),
                ("times", &self.list(rhythm.times.iter())),
            ],
        )
    }

    fn attendance(&self, Attendance { days, kept, due }: Attendance) -> SmolStr {
        let (message, which) = match days.month_days().first() {
            Some(day) => ("rhythm.monthly", day.to_smolstr()),
            None if days == Days::ALL => ("rhythm.daily", SmolStr::default()),
            None if days == Days::WORKING => ("rhythm.weekdays", SmolStr::default()),
            None => {
                let names = monday_first(days.weekdays()).iter();
                (
                    "rhythm.weekly",
                    self.list(names.map(|day| self.name("rhythm.weekday_names", day))),
                )
            }
        };
        self.say(message, &[("kept", &kept), ("due", &due), ("days", &which)])
    }

    fn interval(&self, times: Times, step: u32) -> SmolStr {
        let often = match step {
            1 => self.say("schedule.every_minute", &[]),
            60 => self.say("schedule.every_hour", &[]),
            _ if step.is_multiple_of(60) => {
                self.say("schedule.every_hours", &[("count", &(step / 60))])
            }
            _ => self.say("schedule.every_minutes", &[("count", &step)]),
        };
        let (first, last) = (times.first(), times.last());
        let message = match (times.overnight() == step, first.since_midnight()) {
            (true, 0) => return often,
            (true, _) => "schedule.starting",
            (false, _) => "schedule.between",
        };
        self.say(
            message,
            &[("often", &often), ("first", &first), ("last", &last)],
        )
    }

    fn uneven(&self, times: Times) -> SmolStr {
        let (minutes, hours) = (self.numbers(times.minutes()), self.numbers(times.hours()));
        let message = if times.hours().len() == 24 {
            "schedule.minutes"
        } else {
            "schedule.minutes_of_hours"
        };
        self.say(message, &[("minutes", &minutes), ("hours", &hours)])
    }

    fn days(&self, days: Days) -> SmolStr {
        let months = self.runs(days.months(), |month| {
            self.name("schedule.month_names", month)
        });
        let by_date = (!days.month_days().is_empty()).then(|| {
            let message = if days.is_all_year() {
                "schedule.monthly"
            } else {
                "schedule.dates"
            };
            self.say(
                message,
                &[
                    ("days", &self.numbers(days.month_days())),
                    ("months", &months),
                ],
            )
        });
        let by_week = (!days.weekdays().is_empty()).then(|| {
            let weekly = self.weekdays(days.weekdays());
            if days.is_all_year() {
                return weekly;
            }
            self.say(
                "schedule.in_months",
                &[("days", &weekly), ("months", &months)],
            )
        });
        self.list(by_date.into_iter().chain(by_week))
    }

    fn weekdays(&self, weekdays: Set) -> SmolStr {
        if weekdays == Days::ALL.weekdays() {
            return self.say("schedule.daily", &[]);
        }
        if weekdays == Days::WORKING.weekdays() {
            return self.say("schedule.weekdays", &[]);
        }
        let names = self.runs(monday_first(weekdays), |day| {
            self.name("schedule.weekday_names", day)
        });
        self.say("schedule.weekly", &[("days", &names)])
    }

    fn numbers(&self, set: Set) -> SmolStr {
        self.runs(set, |number| number.to_smolstr())
    }

    fn runs(&self, set: Set, name: impl Fn(u32) -> SmolStr) -> SmolStr {
        self.list(set.runs().map(|(first, last)| {
            if first == last {
                return name(first);
            }
            self.say(
                "schedule.range",
                &[("first", &name(first)), ("last", &name(last))],
            )
        }))
    }

    fn list(&self, items: impl Iterator<Item = impl Display>) -> SmolStr {
        let mut items = items.peekable();
        let mut list = items
            .next()
            .map(|item| item.to_smolstr())
            .unwrap_or_default();
        while let Some(item) = items.next() {
            let message = if items.peek().is_some() {
                "schedule.list"
            } else {
                "schedule.list_end"
            };
            list = self.say(message, &[("list", &list), ("item", &item)]);
        }
        list
    }

    /// The name at `position`, counted from 1, in a message that is a list of names.
    fn name(&self, message: &str, position: u32) -> SmolStr {
        let names = self.say(message, &[]);
        let name = names.split(',').nth(position as usize - 1);
        name.map_or_else(|| position.to_smolstr(), |name| name.trim().into())
    }

    fn say(&self, message: &str, slots: &[(&str, &dyn Display)]) -> SmolStr {
        self.pack.message(message, self.language, slots)
    }
}

/// The same days with Sunday as 7.
fn monday_first(weekdays: Set) -> Set {
    weekdays
        .iter()
        .map(|day| if day == 0 { 7 } else { day })
        .collect()
}
