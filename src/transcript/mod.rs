//! Reads any agent's log as turns.

mod turn;

pub use turn::{CallStatus, ToolCall};
