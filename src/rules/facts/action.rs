//! What rules know about one action.

use super::facts;

facts! {
    /// The facts about one action.
    pub struct Action<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
