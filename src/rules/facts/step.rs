//! What rules know about one tool call.

use super::facts;

facts! {
    /// The facts about one tool call.
    pub struct Step<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
