//! Normalises text, matches word lists and splits requests into clauses.
//!
//! [`Lexicon::read`] goes over a text once and gives a [`Text`]: tokens that know
//! their word lists and their place in the original. Everything later reads that.

mod atom;
mod clause;
mod fold;
mod grammar;
mod inflect;
mod lexicon;
mod list;
mod reading;
mod token;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use clause::{Clause, Parse};
pub use fold::{fold, is_han};
pub use grammar::{Grammar, Role};
pub use inflect::Form;
pub use lexicon::Lexicon;
pub(crate) use list::ones;
pub use list::{ListId, ListSet, MAX_LISTS};
pub use token::{Kind, Span, Text, Token};

/// A language that refrain reads and writes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English, and any text that is not mainly Chinese.
    #[default]
    En,
    /// Chinese, Simplified or Traditional.
    Zh,
}

impl Language {
    /// `en` or `zh`.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    /// The main language of `text`. A Chinese word has about two characters.
    pub fn of(text: &str) -> Self {
        if text.is_ascii() {
            return Self::En;
        }
        let han = text.chars().filter(|&c| is_han(c)).count();
        let words = text
            .split(|c: char| c.is_whitespace() || !c.is_ascii())
            .filter(|word| word.bytes().any(|byte| byte.is_ascii_alphabetic()))
            .count();
        if han > 0 && han * 3 >= words * 2 {
            Self::Zh
        } else {
            Self::En
        }
    }
}
