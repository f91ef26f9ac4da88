//! Drafts and gates skills.
