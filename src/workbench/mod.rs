//! Checks, tests, replays and tunes packs.
