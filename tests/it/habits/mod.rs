//! Tests of habits.
