//! Cron, time zones, and rhythm from timestamps.
