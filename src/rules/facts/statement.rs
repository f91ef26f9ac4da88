//! What rules know about one sentence.

use super::facts;

facts! {
    /// The facts about one sentence.
    pub struct Statement<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
