//! All the `prefix` and `contains` texts of one stage, searched for together.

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
    group_count: u32,
    /// By their first byte in lower case, and then the shortest first.
    prefixes: Vec<(u8, String, Group)>,
    contained: Vec<(String, Group)>,
    automaton: OnceLock<Option<AhoCorasick>>,
}

impl Group {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Literals {
    pub fn add<'t>(&mut self, texts: impl Iterator<Item = &'t str>, at_start: bool) -> Group {
        let group = Group(self.group_count);
        self.group_count += 1;
        if at_start {
            (self.prefixes).extend(texts.map(|text| (initial(text), text.to_owned(), group)));
            (self.prefixes).sort_by_key(|(initial, text, _)| (*initial, text.len()));
        } else {
            (self.contained).extend(texts.map(|text| (text.to_owned(), group)));
        }
        group
    }

    pub fn search<'t>(&self, text: impl FnOnce() -> &'t str) -> Found {
        let mut found = Found::new();
        if self.group_count == 0 {
            return found;
        }
        let mut keep_first = |group, span| {
            if found.iter().all(|seen| seen.0 != group) {
                found.push((group, span));
            }
        };
        let text = text();
        let start = text.len() - text.trim_start().len();
        for (_, prefix, group) in self.prefixes_with(initial(&text[start..])) {
            let span = start..start + prefix.len();
            if (text.get(span.clone())).is_some_and(|it| it.eq_ignore_ascii_case(prefix)) {
                keep_first(*group, span);
            }
        }
        if let Some(automaton) = self.automaton() {
            for hit in automaton.find_overlapping_iter(text) {
                keep_first(self.contained[hit.pattern().as_usize()].1, hit.range());
            }
        }
        found
    }

    fn prefixes_with(&self, initial: u8) -> impl Iterator<Item = &(u8, String, Group)> {
        let first = self.prefixes.partition_point(|it| it.0 < initial);
        (self.prefixes[first..].iter()).take_while(move |it| it.0 == initial)
    }

    fn automaton(&self) -> Option<&AhoCorasick> {
        // A DFA is the quickest, and fails to build only for a huge pack.
        let build = || {
            let texts = Some(&self.contained).filter(|it| !it.is_empty())?;
            let texts = || texts.iter().map(|(text, _)| text);
            let mut builder = AhoCorasick::builder();
            builder.ascii_case_insensitive(true).prefilter(false);
            (builder.kind(Some(AhoCorasickKind::DFA)).build(texts()))
                .or_else(|_| builder.kind(None).build(texts()))
                .ok()
        };
        self.automaton.get_or_init(build).as_ref()
    }
}

fn initial(text: &str) -> u8 {
    text.bytes().next().unwrap_or(0).to_ascii_lowercase()
}
