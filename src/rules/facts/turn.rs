//! What rules know about a logged turn.

use super::facts;

facts! {
    /// The facts about a turn that its log does not mark as a machine's.
    pub struct Screen<'a> {
        /// The log's format.
        format: &'a str,
    }
    labels {
        /// Why the turn is machine text.
        machine: once [],
        /// Cuts out what the rule's `pattern` matches.
        strip: each ["true"],
    }
}

facts! {
    /// The facts about a text that is about to be stored or shown.
    pub struct Redact<'a> {
        /// The log's format.
        format: &'a str,
    }
    labels {
        /// The kind of secret that the rule's `pattern` matches.
        redact: each [],
    }
}
