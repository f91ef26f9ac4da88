//! What rules know about an existing job.

use super::facts;

facts! {
    /// The facts about an existing job.
    pub struct Audit<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
