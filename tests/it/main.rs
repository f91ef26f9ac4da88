//! Tests through the library and the binary. They share one executable, which links once.

mod support;

#[cfg(feature = "server")]
mod console;
mod engine;
mod habits;
mod hosts;
mod judgement;
mod learn;
mod review;
mod schedule;
mod skills;
mod turns;
mod workbench;
