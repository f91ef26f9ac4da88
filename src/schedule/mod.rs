//! Cron schedules, time zones, and the rhythm in a person's timestamps.
//!
//! Nothing here reads a clock or knows a word of any language. Only [`Zone`] asks the system,
//! for its zone and the zone database.

mod cron;
mod days;
mod field;
mod rhythm;
mod times;
mod zone;

pub use cron::{Cron, CronError, Period};
pub use days::Days;
pub use field::Set;
pub use rhythm::{Attendance, Rhythm, Thresholds};
pub use times::{MINUTES_A_DAY, TimeOfDay, Times};
pub use zone::{UnknownZone, Zone};
