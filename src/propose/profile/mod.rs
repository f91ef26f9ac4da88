//! Drafts and gates profile facts.
