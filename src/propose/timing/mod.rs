//! Chooses a job's schedule, and spells it out for the operator.
//!
//! What the request says wins. The person's rhythm fills in what it leaves open, and whatever
//! is still open after that is a guess, which the plan admits.

mod words;

use std::sync::{Arc, PoisonError, RwLock};

use chrono::{DateTime, FixedOffset, SecondsFormat, TimeDelta, Utc};
use foldhash::HashMap;
use smol_str::SmolStr;

use super::automation::{Job, Timing};
use crate::observe::cadence::{Said, Stated};
use crate::rules::Pack;
use crate::schedule::{Cron, Days, Period, Rhythm, Thresholds, Times, Zone};
use crate::text::Language;
use words::Words;

const RUNS_SHOWN: usize = 3;

/// Where a schedule comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Basis {
    /// The request gives both days and time.
    Stated,
    /// When the person asked gives all that the request does not.
    Rhythm,
    /// The request asks for what cron cannot say, and this is the nearest.
    Approximated,
    /// The days or the time is a guess.
    PartlyGuessed,
    /// Both are.
    Guessed,
}

impl Basis {
    /// Its name in rules.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stated => "stated",
            Self::Rhythm => "rhythm",
            Self::Approximated => "approximated",
            Self::PartlyGuessed => "partly_guessed",
            Self::Guessed => "guessed",
        }
    }
}

/// When a job would run.
#[derive(Debug, Clone, PartialEq)]
pub struct Plan {
    /// The schedule, in `zone`.
    pub cron: Cron,
    /// The zone that the request names, or else the person's, or else the configured one.
    pub zone: Zone,
    /// Where the schedule comes from.
    pub basis: Basis,
    /// Roughly how often it runs.
    pub period: Period,
    /// The longest time between two runs.
    pub longest_gap: TimeDelta,
    /// How often it runs in an average month.
    pub runs_per_month: f64,
}

impl Plan {
    /// The plan for a schedule that is already chosen.
    pub fn new(cron: Cron, zone: Zone, basis: Basis) -> Self {
        Self {
            cron,
            zone,
            basis,
            period: cron.period(),
            longest_gap: cron.longest_gap(),
            runs_per_month: cron.runs_per_month(),
        }
    }
}

/// Where the days, or the time, came from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Request,
    Rhythm,
    /// A default that fits what the request says.
    Hint,
    Guess,
}

/// Plans and describes schedules as of one moment. Threads can share it.
#[derive(Debug)]
pub struct Planner<'p> {
    pack: &'p Pack,
    zone: Zone,
    now: DateTime<Utc>,
    thresholds: Thresholds,
    day_part_minutes: i32,
    described: RwLock<HashMap<(Cron, SmolStr, Language), Arc<Timing>>>,
}

impl Timing {
    /// When `job` would run after `now`. `None` if its schedule is no cron expression.
    pub fn of(pack: &Pack, job: &Job, now: DateTime<Utc>, language: Language) -> Option<Arc<Self>> {
        // An imported draft may have no zone, which in the wire format means UTC.
        let zone = Zone::named(&job.timezone).unwrap_or(Zone::UTC);
        let cron = job.schedule.parse().ok()?;
        Some(Planner::new(pack, zone.clone(), now).describe(cron, &zone, language))
    }
}

impl<'p> Planner<'p> {
    /// `zone` is the configured one.
    pub fn new(pack: &'p Pack, zone: Zone, now: DateTime<Utc>) -> Self {
        let thresholds = Thresholds {
            min_days: pack.setting("rhythm.min_days") as usize,
            min_days_untimed: pack.setting("rhythm.min_days_untimed") as usize,
            tolerance_minutes: pack.setting("rhythm.tolerance_minutes").abs() as i32,
            spread_minutes: pack.setting("rhythm.spread_minutes") as i32,
            min_on_time: pack.setting("rhythm.min_on_time"),
            min_on_pattern: pack.setting("rhythm.min_on_pattern"),
            min_attendance: pack.setting("rhythm.min_attendance"),
            stray_chance: pack.setting("rhythm.stray_chance"),
            unusual_days_odds: pack.setting("rhythm.unusual_days_odds"),
            month_day_slack: pack.setting("rhythm.month_day_slack") as u32,
            recent_asks: pack.setting("rhythm.recent_asks") as usize,
        };
        Self {
            pack,
            zone,
            now,
            thresholds,
            day_part_minutes: pack.setting("rhythm.day_part_minutes") as i32,
            described: RwLock::default(),
        }
    }

    /// The configured zone.
    pub fn zone(&self) -> &Zone {
        &self.zone
    }

    /// The rhythm in the times of a habit's asks, by the pack's thresholds. `None` without any.
    pub fn rhythm(&self, stamps: &[DateTime<FixedOffset>]) -> Option<Rhythm> {
        self.rhythm_in(&self.zone, stamps)
    }

    /// The same for a person whose zone is known from all their turns ([`Zone::of_person`]), so
    /// that their habits share it.
    pub fn rhythm_in(&self, zone: &Zone, stamps: &[DateTime<FixedOffset>]) -> Option<Rhythm> {
        Rhythm::of(stamps, zone, &self.thresholds)
    }

    /// Chooses a schedule. `fallback` gives what neither the request nor the rhythm does.
    pub fn plan(&self, stated: &Stated, rhythm: Option<&Rhythm>, fallback: Cron) -> Plan {
        let (days, days_from) = choose_days(
            stated.days,
            rhythm,
            stated.implied_days.unwrap_or(fallback.days),
        );
        let (times, times_from) = self.choose_times(stated, rhythm, fallback.times);
        let basis = match (days_from, times_from) {
            _ if stated.inexact.is_some() => Basis::Approximated,
            (Source::Request, Source::Request) => Basis::Stated,
            (Source::Request | Source::Rhythm, Source::Request | Source::Rhythm) => Basis::Rhythm,
            (Source::Guess, Source::Guess) => Basis::Guessed,
            _ => Basis::PartlyGuessed,
        };
        // Times that come from the person's own clock are in their own zone.
        let named = stated
            .zone
            .as_ref()
            .filter(|_| times_from != Source::Rhythm);
        let zone = named.or(rhythm.map(|it| &it.zone)).unwrap_or(&self.zone);
        Plan::new(Cron { times, days }, zone.clone(), basis)
    }

    fn choose_times(
        &self,
        stated: &Stated,
        rhythm: Option<&Rhythm>,
        fallback: Times,
    ) -> (Times, Source) {
        let kept = rhythm.filter(|it| it.is_punctual).map(|it| it.times);
        let is_like = |usual: Times, hint: Times| {
            let is_near = usual.first().minus(hint.first()).abs() <= self.day_part_minutes;
            usual.count() == hint.count() && (is_near || hint.count() > 1)
        };
        match (stated.times, kept) {
            (Said::Exactly(times), _) => (times, Source::Request),
            (Said::Roughly(hint), Some(usual)) if is_like(usual, hint) => (usual, Source::Rhythm),
            (Said::Roughly(times) | Said::Probably(times), _) => (times, Source::Hint),
            (Said::Nothing, Some(usual)) => (usual, Source::Rhythm),
            (Said::Nothing, None) => {
                // A monitor's fallback runs all day, which "every Monday" does not ask for.
                let wants_one = stated.recurs() || rhythm.is_some_and(|it| it.days.is_some());
                let times = match rhythm {
                    _ if fallback.count() > 1 && !wants_one => fallback,
                    Some(rhythm) => rhythm.times,
                    None if fallback.count() > 1 => self.default_time(),
                    None => fallback,
                };
                (times, Source::Guess)
            }
        }
    }

    fn default_time(&self) -> Times {
        let hour = self.pack.setting("schedule.hour.morning") as u32;
        Times::at(crate::schedule::TimeOfDay::new(hour, 0))
    }

    /// A schedule in words, with its next three runs. Each is worked out once.
    pub fn describe(&self, cron: Cron, zone: &Zone, language: Language) -> Arc<Timing> {
        let key = (cron, zone.name().clone(), language);
        if let Some(timing) = self
            .described
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&key)
        {
            return Arc::clone(timing);
        }
        let runs = cron.runs_after(self.now, zone).take(RUNS_SHOWN);
        let timing = Arc::new(Timing {
            words: self.words(language).schedule(cron),
            timezone: zone.name().clone(),
            next_runs: runs
                .map(|run| run.to_rfc3339_opts(SecondsFormat::Secs, false).into())
                .collect(),
            runs_per_month: (cron.runs_per_month() * 10.0).round().max(1.0) / 10.0,
        });
        let mut described = self
            .described
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        Arc::clone(described.entry(key).or_insert(timing))
    }

    /// What the timestamps show: "asked on 19 of 22 weekdays, around 08:40".
    pub fn evidence(&self, rhythm: &Rhythm, language: Language) -> SmolStr {
        self.words(language).evidence(rhythm)
    }

    fn words(&self, language: Language) -> Words<'p> {
        Words {
            pack: self.pack,
            language,
        }
    }
}

fn choose_days(said: Said<Days>, rhythm: Option<&Rhythm>, fallback: Days) -> (Days, Source) {
    let kept = rhythm.and_then(|it| it.days).map(|it| it.days);
    let shape = |days: Days| {
        (
            days.weekdays().len(),
            days.month_days().len(),
            days.months(),
        )
    };
    match (said, kept) {
        (Said::Exactly(days), _) => (days, Source::Request),
        (Said::Roughly(hint), Some(usual)) if shape(usual) == shape(hint) => {
            (usual, Source::Rhythm)
        }
        (Said::Roughly(days) | Said::Probably(days), _) => (days, Source::Hint),
        (Said::Nothing, Some(usual)) => (usual, Source::Rhythm),
        (Said::Nothing, None) => (fallback, Source::Guess),
    }
}
