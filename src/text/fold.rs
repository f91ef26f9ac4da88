//! Folds away what does not change meaning: case, width, and Traditional characters.

use std::sync::LazyLock;

use foldhash::HashMap;
use hanconv::RawDictionary;
use unicode_normalization::UnicodeNormalization;

// By character rather than by phrase, so that positions survive.
static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    RawDictionary::TSCharacters
        .iter()
        .filter_map(|(from, to)| Some((from.chars().next()?, to.chars().next()?)))
        .collect()
});

/// Whether `c` is a Chinese character.
pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{2fa1f}' | '\u{3007}')
}

/// `text` in NFKC, lower case and Simplified Chinese, as word lists see it.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    text.chars().for_each(|c| push_folded(c, &mut folded));
    folded
}

/// Folded text that can point back into its original.
#[derive(Debug, Clone, Default)]
pub(super) struct Folded {
    pub text: String,
    /// The original offset of each folded byte, and of the end. Empty when they are the same.
    origins: Vec<u32>,
}

impl Folded {
    pub fn of(original: &str) -> Self {
        if original.is_ascii() {
            return Self {
                text: original.to_ascii_lowercase(),
                origins: Vec::new(),
            };
        }
        let mut text = String::with_capacity(original.len());
        let mut origins = Vec::with_capacity(original.len() + 1);
        for (offset, c) in original.char_indices() {
            push_folded(c, &mut text);
            origins.resize(text.len(), offset as u32);
        }
        origins.push(original.len() as u32);
        Self { text, origins }
    }

    /// Where a folded offset lies in the original.
    pub fn origin(&self, offset: usize) -> usize {
        self.origins.get(offset).map_or(offset, |&at| at as usize)
    }
}

fn push_folded(c: char, out: &mut String) {
    match c {
        _ if c.is_ascii() => out.push(c.to_ascii_lowercase()),
        _ if is_han(c) => out.push(*SIMPLIFIED.get(&c).unwrap_or(&c)),
        // Chinese punctuation is common, and a search of Unicode's tables is slow.
        '\u{3001}' | '\u{3002}' => out.push(c),
        '\u{ff01}'..='\u{ff5e}' => {
            out.push(char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase())
        }
        '\u{2018}' | '\u{2019}' => out.push('\''),
        // Invisible characters would hide a word from its list.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {}
        // Circled numbers mark list items; as digits they would join the next word.
        '\u{2460}'..='\u{2473}' => out.push('\u{2022}'),
        _ => out.extend(c.nfkc().flat_map(char::to_lowercase)),
    }
}
