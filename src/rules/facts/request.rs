//! What rules know about a request as typed.

use super::facts;

facts! {
    /// The facts about a request.
    pub struct Request<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}

facts! {
    /// The facts about a request.
    pub struct Intent<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
