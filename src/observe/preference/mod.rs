//! Finds lasting preferences and facts.
