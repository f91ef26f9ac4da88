//! What rules know about a candidate profile fact.

use super::facts;

facts! {
    /// The facts about a candidate profile fact.
    pub struct Profile<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
