//! Reads any agent's log as turns.

mod event;
mod format;
#[allow(dead_code)]
mod stamp;
mod turn;

pub use event::RuntimeEvent;
pub use format::Format;
pub use stamp::Stamp;
pub use turn::{CallStatus, Flag, Key, LOCAL_ACTOR, ToolCall, Turn};
