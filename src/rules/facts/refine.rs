//! What rules know about a request that is being refined.

use super::facts;

facts! {
    /// The facts about a request that is being refined.
    pub struct Refine<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
