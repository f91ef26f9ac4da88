//! Moves a schedule into another time zone, for a host whose jobs cannot have their own.

use chrono::{DateTime, TimeDelta, Utc};

use crate::propose::automation::AutomationDraft;
use crate::schedule::{Cron, Days, MINUTES_A_DAY, TimeOfDay, Times, Zone};
use crate::{Error, Result};

/// The draft's schedule as the clocks of `theirs` show it at `now`, and a note if that differs.
pub fn schedule_in(
    draft: &AutomationDraft,
    theirs: &Zone,
    now: DateTime<Utc>,
) -> Result<(String, Option<String>)> {
    let written = draft.schedule.as_str();
    let invalid = |cause: &dyn std::error::Error| Error::Invalid(cause.to_string());
    let cron: Cron = written.parse().map_err(|cause| invalid(&cause))?;
    let ours = Zone::named(&draft.zone_name()).map_err(|cause| invalid(&cause))?;
    let lead_at = |at| {
        let offset = |zone: &Zone| zone.at(at).offset().local_minus_utc() / 60;
        offset(theirs) - offset(&ours)
    };
    let lead = lead_at(now);
    let is_steady = (1..=52).all(|week| lead_at(now + TimeDelta::weeks(week)) == lead);
    let moved = shift(cron, lead).ok_or_else(|| {
        Error::Refused(format!(
            "this host runs all jobs in {theirs}, where no one schedule says `{written}` in \
             {ours}. Give the times in its zone: --set timezone={theirs} --set schedule=..."
        ))
    })?;
    let mut note = format!(
        "This host runs all jobs in {theirs}, so `{written}` in {ours} is written as `{moved}`."
    );
    if !is_steady {
        note += " The two zones change their clocks differently: for part of the year the job \
                 will be an hour off.";
    }
    Ok((
        moved.to_string(),
        (moved != cron || !is_steady).then_some(note),
    ))
}

/// `cron` with every run `minutes` later on the clock, if one expression can say that.
fn shift(cron: Cron, minutes: i32) -> Option<Cron> {
    let times: Vec<_> = cron.times.iter().map(|time| time.plus(minutes)).collect();
    let carry =
        |time: TimeOfDay| (time.since_midnight() as i32 + minutes).div_euclid(MINUTES_A_DAY as i32);
    let (first, last) = (carry(cron.times.first()), carry(cron.times.last()));
    let days = match cron.days {
        Days::ALL => Days::ALL,
        _ if first != last => return None,
        days if first == 0 => days,
        days => shift_days(days, first)?,
    };
    let times = Times::exactly(&times)?;
    Some(Cron { times, days })
}

fn shift_days(days: Days, by: i32) -> Option<Days> {
    /// The days that every month has.
    const SURE_DAYS: std::ops::RangeInclusive<i32> = 1..=28;
    let month_day = |day: u32| {
        let (from, to) = (day as i32, day as i32 + by);
        (SURE_DAYS.contains(&from) && SURE_DAYS.contains(&to)).then_some(to as u32)
    };
    if !days.weekdays().is_empty() && !days.is_all_year() {
        return None;
    }
    let weekdays = (days.weekdays().iter()).map(|day| (day as i32 + by).rem_euclid(7) as u32);
    let month_days = days.month_days().iter().map(month_day);
    Days::new(
        month_days.collect::<Option<_>>()?,
        weekdays.collect(),
        days.months(),
    )
}
