//! How much a log may hold. What exceeds a limit is named and skipped, or cut.

/// Bytes in one line, array element or database value. Inline images make lines long.
pub const RECORD: usize = 64 << 20;

/// Bytes of text in one file or stream, after decompression.
pub const LOG: u64 = 16 << 30;

/// How many times its own size a compressed log may grow to. Real ones stay under a hundred.
pub const EXPANSION: u64 = 1000;

/// Bytes that any compressed log may grow to, however small it is.
pub const FREE_EXPANSION: u64 = 16 << 20;

/// Elements read of one array within a record.
pub const ELEMENTS: usize = 1_000_000;

/// Bytes kept of an id, a folder's path or a tool's name.
pub const NAME: usize = 4096;

/// Bytes in a database that arrives as a stream, and so is copied to a temporary file.
pub const STREAMED_DATABASE: u64 = 2 << 30;

/// Broken lines in a row, after which the rest of a log is given up.
pub const BROKEN_IN_A_ROW: usize = 1000;

/// Calls kept for one turn.
pub const CALLS: usize = 2000;

/// Bytes kept of one call's arguments.
pub const ARGUMENTS: usize = 2048;

/// Bytes of arguments that are still shortened value by value. Parsed JSON is many times its size.
pub const PARSED_ARGUMENTS: usize = 4 << 20;

/// Bytes kept of each value, when the arguments are longer than [`ARGUMENTS`].
pub const ARGUMENT_VALUE: usize = 400;

/// Bytes kept of a failed call's output.
pub const FAILURE_MESSAGE: usize = 240;

/// Problems told of one log. The rest are only counted.
pub const PROBLEMS: usize = 20;
