//! What rules know about a candidate profile fact.

use super::facts;

facts! {
    /// The facts about a candidate profile fact. Its text is the value.
    pub struct Profile<'a> {
        /// What it is about, such as `units` or `allergy.shellfish`.
        key: &'a str,
        /// The key up to its first dot.
        topic: &'a str,
        /// What it says.
        value: &'a str,
        /// How many characters that is.
        length: usize,
        /// How many lines.
        lines: usize,
        /// The other value that the profile, or an earlier statement, has for this key.
        replaces: &'a str,
        /// Whether the profile says the same already.
        is_known: bool,
    }
    labels {
        /// How much harm a wrong fact could do.
        risk: once ["low", "medium", "high", "critical"],
    }
}
