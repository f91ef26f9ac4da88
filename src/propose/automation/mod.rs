//! Judges whether a request should become a scheduled job.
