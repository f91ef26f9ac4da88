//! A pack's cues: what a clause can show, with the points that each gives towards a side effect.

use foldhash::HashMap;

use super::Origin;

/// One part of a cue: a word, or a name in brackets. Its hash is worked out once.
#[derive(Debug, Clone, Copy, Eq)]
pub struct Term<'a> {
    text: &'a str,
    hash: u64,
}

/// Something that a clause can show: a few terms, in order.
#[derive(Debug, Clone, Copy)]
pub struct Cue<'c>(pub &'c [Term<'c>]);

/// The points of every cue in a pack.
#[derive(Debug, Default)]
pub struct Cues {
    weights: HashMap<u64, Weight>,
    /// Where each run of lines starts.
    blocks: Vec<Origin>,
}

#[derive(Debug, Clone, Copy)]
struct Weight {
    points: i16,
    block: u16,
    line_in_block: u32,
}

impl<'a> Term<'a> {
    /// The term for `text`. The spaces of a phrase count as one underscore, as a pack writes them.
    pub const fn new(text: &'a str) -> Self {
        // FNV-1a, which can run at compile time and is quick on single words.
        let (bytes, mut hash, mut at) = (text.as_bytes(), 0xcbf2_9ce4_8422_2325_u64, 0);
        while at < bytes.len() {
            let is_space = bytes[at].is_ascii_whitespace();
            if !(is_space && at > 0 && bytes[at - 1].is_ascii_whitespace()) {
                let byte = if is_space { b'_' } else { bytes[at] };
                hash = (hash ^ byte as u64).wrapping_mul(0x100_0000_01b3);
            }
            at += 1;
        }
        Self { text, hash }
    }
}

impl PartialEq for Term<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Cue<'_> {
    /// The most terms that a clause's cue has.
    pub const MOST_TERMS: usize = 3;

    /// A number that stands for it.
    pub fn key(&self) -> u64 {
        self.0.iter().fold(0, |key: u64, term| {
            key.rotate_left(29).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ term.hash
        })
    }
}

impl std::fmt::Display for Cue<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let written = |term: &Term<'_>| Vec::from_iter(term.text.split_whitespace()).join("_");
        f.write_str(&Vec::from_iter(self.0.iter().map(written)).join(" "))
    }
}

impl Cues {
    /// Starts a run of about so many `lines` at `origin`.
    pub(super) fn start_block(&mut self, origin: Origin, lines: usize) {
        self.blocks.push(origin);
        self.weights.reserve(lines);
    }

    /// Gives `cue` its points, on a line of the current run, in place of any that it had.
    pub(super) fn set(&mut self, cue: Cue<'_>, points: i16, line_in_block: usize) {
        let weight = Weight {
            points,
            block: (self.blocks.len() - 1) as u16,
            line_in_block: line_in_block as u32,
        };
        self.weights.insert(cue.key(), weight);
    }

    /// The points of `cue`; none if the pack does not have it.
    pub fn points(&self, cue: Cue<'_>) -> i16 {
        (self.weights.get(&cue.key())).map_or(0, |it| it.points)
    }

    /// Where `cue` is written.
    pub fn origin(&self, cue: Cue<'_>) -> Option<Origin> {
        let weight = self.weights.get(&cue.key())?;
        let block = &self.blocks[usize::from(weight.block)];
        Some(Origin {
            line: block.line + weight.line_in_block as usize,
            ..block.clone()
        })
    }
}
