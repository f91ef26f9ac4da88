//! Reads the schedule that a request states.
