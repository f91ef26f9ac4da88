//! The lifecycle of proposals, and their store.
