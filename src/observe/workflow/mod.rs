//! Finds the sequences of tool calls that keep working for one person.

mod command;
mod step;

pub use step::{Action, Effect, Role, Steps, name_words};
