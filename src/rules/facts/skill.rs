//! What rules know about a candidate skill.

use super::facts;

facts! {
    /// The facts about a candidate skill.
    pub struct Skill<'a> {
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {}
}
