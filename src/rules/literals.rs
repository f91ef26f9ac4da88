//! All the `prefix` and `contains` texts of one stage, searched for in one pass.

use std::ops::Range;
use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use smallvec::SmallVec;

/// The texts of one `prefix` or `contains` test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Group(u32);

/// The first match of each group that has one.
pub(super) type Found = SmallVec<[(Group, Range<usize>); 4]>;

#[derive(Debug, Default)]
pub(super) struct Literals {
    texts: Vec<String>,
    /// Each text's group, and whether it counts only at the start.
    groups: Vec<(Group, bool)>,
    automaton: OnceLock<Option<AhoCorasick>>,
}

impl Literals {
    pub fn add<'t>(&mut self, texts: impl Iterator<Item = &'t str>, at_start: bool) -> Group {
        let group = Group(self.texts.len() as u32);
        self.texts.extend(texts.map(str::to_owned));
        self.groups.resize(self.texts.len(), (group, at_start));
        group
    }

    pub fn search<'t>(&self, text: impl FnOnce() -> &'t str) -> Found {
        let mut found = Found::new();
        if self.texts.is_empty() {
            return found;
        }
        // A DFA is the quickest, and fails to build only for a huge pack.
        let automaton = self.automaton.get_or_init(|| {
            let mut builder = AhoCorasick::builder();
            builder.ascii_case_insensitive(true).prefilter(false);
            (builder.kind(Some(AhoCorasickKind::DFA)).build(&self.texts))
                .or_else(|_| builder.kind(None).build(&self.texts))
                .ok()
        });
        let text = text();
        let start = text.len() - text.trim_start().len();
        for hit in automaton
            .iter()
            .flat_map(|it| it.find_overlapping_iter(text))
        {
            let (group, at_start) = self.groups[hit.pattern()];
            if (!at_start || hit.start() == start) && found.iter().all(|seen| seen.0 != group) {
                found.push((group, hit.range()));
            }
        }
        found
    }
}
