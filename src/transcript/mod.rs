//! Reads any agent's log as turns.
//!
//! `find` lists the files under some paths, and [`Log::read`] streams one of them, in
//! whatever format its content shows. Logs are independent, so they can be read in
//! parallel. Nothing here judges text: a [`Turn`] goes through the screen before it is used.
//!
//! ```
//! use refrain::transcript::{Item, read_stream};
//!
//! let log = r#"{"role": "user", "content": "Which builds failed overnight?"}"#;
//! let mut prompts = Vec::new();
//! read_stream("example", log.as_bytes(), &mut |item| {
//!     if let Item::Turn(turn) = item {
//!         prompts.push(turn.text);
//!     }
//! })?;
//! assert_eq!(prompts, ["Which builds failed overnight?"]);
//! # Ok::<(), refrain::transcript::Problem>(())
//! ```

mod call;
mod collector;
mod cursor;
mod database;
mod event;
mod find;
mod format;
mod formats;
mod json;
pub mod limits;
mod log;
mod problem;
mod records;
mod stamp;
mod stream;
mod turn;

pub use cursor::Cursor;
pub use event::RuntimeEvent;
pub use find::{find, places_within};
pub use format::Format;
pub use log::{Log, read_stream};
pub use problem::Problem;
pub use stamp::Stamp;
pub use turn::{CallStatus, Flag, Key, LOCAL_ACTOR, ToolCall, Turn};

/// One thing found in a log.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    /// A prompt and its calls. It replaces any turn read earlier with the same key and no more calls.
    Turn(Turn),
    /// A runtime event.
    Event(RuntimeEvent),
    /// Something that was skipped. The rest of the log is still read.
    Problem(Problem),
}
