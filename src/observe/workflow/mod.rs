//! Finds tool sequences that keep succeeding.
