//! Groups one person's asks into habits, and compares texts by what they are about.

mod group;
mod terms;
mod vocabulary;

pub use group::{Group, Grouper, Grouping, Wording};
pub use terms::{Class, Term, Terms};
pub use vocabulary::Vocabulary;
