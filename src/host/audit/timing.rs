//! When an existing job runs, from a schedule in any of the forms that hosts and people use.

use smol_str::SmolStr;

use crate::host::{ListedJob, Trigger};
use crate::observe::cadence::Cadences;
use crate::rules::Pack;
use crate::schedule::{Cron, Days, TimeOfDay, Times};

const MINUTES_A_MONTH: f64 = 365.25 * 24.0 * 60.0 / 12.0;

pub struct Timing {
    pub trigger: Trigger,
    /// The schedule, or the nearest that five-field cron can say.
    pub cron: Option<Cron>,
    /// The zone that the job or its schedule names.
    pub zone: SmolStr,
    pub runs_per_month: Option<f64>,
}

pub fn read(pack: &Pack, cadences: &Cadences, listed: &ListedJob) -> Timing {
    let written = listed.job.schedule.as_str();
    let mut zone = listed.job.timezone.clone();
    let mut in_words = || {
        let stated = cadences.read(&pack.lexicon().read_request(written));
        if let Some(named) = stated.zone.as_ref().filter(|_| zone.is_empty()) {
            zone = named.name().clone();
        }
        let times = stated.times.value();
        Some(Cron {
            days: stated.days.value()?,
            times: times.unwrap_or(Times::at(TimeOfDay::new(0, 0))),
        })
    };
    let cron = match written.parse() {
        Ok(cron) => Some(cron),
        Err(_) if written.contains(['*', '?']) => extended_cron(written),
        Err(_) => in_words(),
    };
    let runs_per_month = match listed.trigger {
        Trigger::Every(minutes) => Some(MINUTES_A_MONTH / minutes),
        _ => cron.map(|cron| cron.runs_per_month()),
    };
    Timing {
        trigger: listed.trigger,
        cron,
        zone,
        runs_per_month: runs_per_month.map(|runs| (runs * 100.0).round() / 100.0),
    }
}

impl Timing {
    pub fn depends_on_zone(&self) -> bool {
        let is_round_the_clock = |cron: Cron| {
            let hours = cron.times.hours();
            let gap = cron.longest_gap().num_hours();
            cron.days == Days::ALL && hours.len() >= 4 && i64::from(hours.len()) * gap <= 24
        };
        self.trigger == Trigger::Clock && self.cron.is_some_and(|cron| !is_round_the_clock(cron))
    }
}

/// What hosts accept beyond five plain fields: seconds in front, the last day of the month
/// (`L`) and one weekday of it (`5#2`, `5L`). The result runs as often, if not on the same day.
fn extended_cron(written: &str) -> Option<Cron> {
    let fields: Vec<_> = written.split_whitespace().collect();
    let ([minute, hour, day, month, weekday] | [_, minute, hour, day, month, weekday]) = fields[..]
    else {
        return None;
    };
    let is_monthly =
        day.eq_ignore_ascii_case("L") || weekday.contains('#') || weekday.ends_with('L');
    let (day, weekday) = if is_monthly {
        ("28", "*")
    } else {
        (day, weekday)
    };
    [minute, hour, day, month, weekday].join(" ").parse().ok()
}
