//! Groups one person's asks into habits, and compares texts by what they are about.
//!
//! Each distinct text is read once into [`Terms`]. Texts with the same terms start as one
//! group, and groups are joined while their words, times and tools say that they are one
//! request. `docs/habits.md` describes the score.

mod clarity;
mod group;
mod grouping;
mod index;
mod merge;
mod moments;
mod phrasing;
mod profile;
mod rivals;
mod settings;
mod spelling;
mod terms;
mod usage;
mod vocabulary;

pub use group::Group;
pub use grouping::{Grouper, Grouping};
pub use terms::{Class, Term, Terms};
pub use vocabulary::Vocabulary;
