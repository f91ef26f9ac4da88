//! Puts a schedule into words.
