//! The proposal, in its wire format.
