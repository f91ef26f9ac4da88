//! What rules know about a candidate harness change.

use super::facts;

facts! {
    /// The facts about a candidate harness change.
    pub struct Harness<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
