//! Keeps what a person typed, without wrappers or secrets.
