//! Time zones. This is the only module that uses jiff; the rest of the crate speaks chrono.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDateTime, Offset as _, Timelike, Utc};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use smol_str::{SmolStr, format_smolstr};

/// One zone for each common pattern of offsets. Of those that can look alike, the one with
/// more people comes first.
#[rustfmt::skip]
const COMMON: [&str; 36] = [
    "Asia/Shanghai", "Asia/Kolkata", "America/New_York", "Europe/Berlin", "Europe/London",
    "America/Los_Angeles", "America/Chicago", "America/Denver", "Asia/Tokyo", "America/Sao_Paulo",
    "Asia/Bangkok", "Europe/Istanbul", "Europe/Athens", "Asia/Dubai", "Asia/Karachi", "Asia/Dhaka",
    "Australia/Sydney", "Australia/Brisbane", "Australia/Adelaide", "Australia/Darwin",
    "Pacific/Auckland", "Africa/Lagos", "Africa/Johannesburg", "America/Bogota",
    "America/Mexico_City", "America/Phoenix", "America/Halifax", "America/Santiago",
    "America/Caracas", "America/St_Johns", "America/Anchorage", "Pacific/Honolulu", "Asia/Tehran",
    "Asia/Kabul", "Asia/Kathmandu", "Asia/Yangon",
];

/// A time zone, under the name that a scheduler knows it by. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Zone {
    name: SmolStr,
    rules: TimeZone,
}

/// A name that is no time zone.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a known time zone: use a name such as Europe/Berlin, Asia/Shanghai or UTC")]
pub struct UnknownZone(String);

impl Zone {
    /// Coordinated Universal Time.
    pub const UTC: Self = Self {
        name: SmolStr::new_inline("UTC"),
        rules: TimeZone::UTC,
    };

    /// The zone with this IANA name, in any case.
    pub fn named(name: &str) -> Result<Self, UnknownZone> {
        let zone = TimeZone::get(name.trim())
            .ok()
            .and_then(Self::with_its_name);
        zone.ok_or_else(|| UnknownZone(name.to_owned()))
    }

    /// The zone that is named after `city`: "Berlin", "New York".
    pub fn of_city(city: &str) -> Option<Self> {
        const AREAS: [&str; 7] = [
            "Europe",
            "Asia",
            "America",
            "Australia",
            "Africa",
            "Pacific",
            "Atlantic",
        ];
        let city = city.replace(' ', "_");
        AREAS
            .iter()
            .find_map(|area| Self::named(&format!("{area}/{city}")).ok())
    }

    /// This machine's zone. One that has no name is taken by its present offset.
    pub fn system() -> Self {
        let rules = TimeZone::system();
        let offset = rules.to_offset(Timestamp::now()).seconds();
        (Self::with_its_name(rules).or_else(|| Self::fixed(offset))).unwrap_or(Self::UTC)
    }

    /// A zone that is always `seconds` ahead of UTC, if one with a name exists.
    pub fn fixed(seconds: i32) -> Option<Self> {
        if seconds == 0 {
            return Some(Self::UTC);
        }
        if seconds % 3600 == 0 {
            // The sign in these names is the reverse of the usual one.
            return Self::named(&format_smolstr!("Etc/GMT{:+}", -seconds / 3600)).ok();
        }
        const JANUARY_AND_JULY: [i64; 2] = [1_767_225_600, 1_782_864_000];
        Self::common().find(|zone| {
            JANUARY_AND_JULY
                .iter()
                .all(|&at| zone.offset(at) == seconds)
        })
    }

    /// The zone of the person who wrote at these times, where `self` is the configured one.
    ///
    /// An offset of zero may only mean that the log is kept in UTC, so it proves nothing alone.
    /// If no zone has all the offsets, the person has moved, and the newest one counts.
    pub fn of_person(&self, stamps: &[DateTime<FixedOffset>]) -> Self {
        let offset = |at: &DateTime<FixedOffset>| at.offset().local_minus_utc();
        let local: Vec<_> = stamps
            .iter()
            .copied()
            .filter(|at| offset(at) != 0)
            .collect();
        let Some(&newest) = local.iter().max() else {
            return self.clone();
        };
        let fits = |zone: &Self, stamps: &[DateTime<FixedOffset>]| {
            stamps
                .iter()
                .all(|at| zone.offset(at.timestamp()) == offset(at))
        };
        if fits(self, &local) {
            return self.clone();
        }
        let candidates = || {
            let known = std::iter::once(self.clone()).chain(Self::common());
            known.chain(std::iter::once_with(|| Self::fixed(offset(&newest))).flatten())
        };
        [stamps, &local, &[newest]]
            .into_iter()
            .find_map(|stamps| candidates().find(|zone| fits(zone, stamps)))
            .unwrap_or_else(|| self.clone())
    }

    /// Its IANA name.
    pub fn name(&self) -> &SmolStr {
        &self.name
    }

    /// An instant, with this zone's offset at the time.
    pub fn at(&self, instant: DateTime<Utc>) -> DateTime<FixedOffset> {
        let offset = FixedOffset::east_opt(self.offset(instant.timestamp()));
        instant.with_timezone(&offset.unwrap_or(Utc.fix()))
    }

    /// What the person's clock showed: by the timestamp's own offset, or by this zone if that is zero.
    pub fn local_time(&self, stamp: DateTime<FixedOffset>) -> NaiveDateTime {
        match stamp.offset().local_minus_utc() {
            0 => self.at(stamp.to_utc()).naive_local(),
            _ => stamp.naive_local(),
        }
    }

    /// When the clock shows `local`. `None` past the year 9999.
    pub(crate) fn instant(&self, local: NaiveDateTime) -> Option<DateTime<FixedOffset>> {
        let date = jiff::civil::Date::new(
            local.year().try_into().ok()?,
            local.month() as i8,
            local.day() as i8,
        );
        let civil = date.ok()?.at(
            local.hour() as i8,
            local.minute() as i8,
            local.second() as i8,
            0,
        );
        let second = self.rules.to_timestamp(civil).ok()?.as_second();
        Some(self.at(DateTime::from_timestamp(second, 0)?))
    }

    fn offset(&self, unix_second: i64) -> i32 {
        let at = Timestamp::from_second(unix_second);
        at.map_or(Offset::UTC, |at| self.rules.to_offset(at))
            .seconds()
    }

    fn with_its_name(rules: TimeZone) -> Option<Self> {
        Some(Self {
            name: rules.iana_name()?.into(),
            rules,
        })
    }

    fn common() -> impl Iterator<Item = Self> {
        COMMON.into_iter().filter_map(|name| Self::named(name).ok())
    }
}

impl PartialEq for Zone {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Zone {}

impl FromStr for Zone {
    type Err = UnknownZone;

    fn from_str(name: &str) -> Result<Self, UnknownZone> {
        Self::named(name)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
