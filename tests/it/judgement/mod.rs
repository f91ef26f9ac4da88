//! Tests of judgement.
