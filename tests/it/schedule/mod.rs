//! Cron, zones, rhythms, recurrence phrases and plans, through the library.

mod cron;
mod phrases;
mod plans;
mod rhythms;
mod zones;

use chrono::{DateTime, FixedOffset, Utc};
use refrain::schedule::{Cron, Zone};

fn cron(text: &str) -> Cron {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn zone(name: &str) -> Zone {
    Zone::named(name).unwrap()
}

fn stamp(text: &str) -> DateTime<FixedOffset> {
    text.parse().unwrap()
}

fn instant(text: &str) -> DateTime<Utc> {
    stamp(text).to_utc()
}
