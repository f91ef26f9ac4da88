//! Turns logs into proposals.
