//! Drafts and gates harness changes.
