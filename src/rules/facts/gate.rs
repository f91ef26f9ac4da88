//! What rules know about a candidate job.

use super::facts;

facts! {
    /// The facts about a candidate job.
    pub struct Gate<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
