//! Times, in the spellings that logs and people use.

use std::fmt;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, SecondsFormat, Utc};

/// Dates that can be read only one way. `01/02/2026` is not among them.
const DATES: [&str; 7] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y%m%d",
    "%d %B %Y",
    "%d-%B-%Y",
    "%B %d, %Y",
];
const TIMES: [&str; 5] = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S%.f", "%H:%M", "%H%M%S"];

/// When a turn was sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stamp {
    /// An instant. A non-zero offset gives the person's local time.
    Exact(DateTime<FixedOffset>),
    /// A reading of the clock with no offset, which only a time zone can place.
    Local(NaiveDateTime),
}

impl Stamp {
    /// Reads RFC 3339 and its looser relatives, RFC 2822, or a Unix time.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Ok(instant) = DateTime::parse_from_rfc3339(text) {
            return Some(Self::Exact(instant));
        }
        (text.parse().ok().and_then(Self::from_unix))
            .or_else(|| Self::parse_loosely(text))
            .or_else(|| DateTime::parse_from_rfc2822(text).ok().map(Self::Exact))
    }

    /// A Unix time between 1973 and 2286, in seconds or their thousandths, millionths or billionths.
    fn from_unix(number: f64) -> Option<Self> {
        let mut micros = [1e6, 1e3, 1.0, 1e-3].into_iter().map(|unit| number * unit);
        let micros = micros.find(|micros| (1e14..1e16).contains(micros))?;
        let instant = DateTime::from_timestamp_micros(micros.round() as i64)?;
        Some(Self::Exact(instant.fixed_offset()))
    }

    fn parse_loosely(text: &str) -> Option<Self> {
        let date = |layout| NaiveDate::parse_and_remainder(text, layout).ok();
        let is_whole = |(date, _): &(NaiveDate, &str)| chrono::Datelike::year(date) >= 1970;
        let (date, rest) = DATES.into_iter().filter_map(date).find(is_whole)?;
        let rest = rest.trim_start_matches([' ', ',', 'T', 't', '_']);
        if rest.is_empty() {
            return Some(Self::Local(date.into()));
        }
        let time = |layout| NaiveTime::parse_and_remainder(rest, layout).ok();
        let (time, zone) = TIMES.into_iter().find_map(time)?;
        let (local, zone) = (date.and_time(time), zone.trim());
        if zone.is_empty() {
            return Some(Self::Local(local));
        }
        let instant = local.and_local_timezone(offset(zone)?).single()?;
        Some(Self::Exact(instant))
    }

    /// The instant, with a local time taken as UTC.
    pub(super) fn as_utc(self) -> DateTime<Utc> {
        match self {
            Self::Exact(instant) => instant.to_utc(),
            Self::Local(local) => local.and_utc(),
        }
    }

    /// Microseconds since 1970: enough to order and identify the turns of one log.
    pub(super) fn micros(self) -> i64 {
        self.as_utc().timestamp_micros()
    }
}

/// `Z`, `UTC`, `+08`, `+0800`, `GMT+8` or `+05:30`.
fn offset(zone: &str) -> Option<FixedOffset> {
    let zone = zone.to_ascii_uppercase();
    let zone = zone.trim_start_matches("UTC").trim_start_matches("GMT");
    let zone = zone.trim_end_matches("UTC").trim();
    match zone.parse::<i8>() {
        _ if matches!(zone, "" | "Z") => FixedOffset::east_opt(0),
        Ok(hours) if zone.len() <= 3 && zone.starts_with(['+', '-']) => {
            FixedOffset::east_opt(i32::from(hours) * 3600)
        }
        _ => zone.parse().ok(),
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(instant) => instant.to_rfc3339_opts(SecondsFormat::AutoSi, true).fmt(f),
            Self::Local(local) => write!(f, "{local:?}"),
        }
    }
}
