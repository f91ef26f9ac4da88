//! A cursor over terms that can try a reading and take it back, and the numbers that it reads.

use super::phrase::Phrase;
use super::sense::*;
use super::vocabulary::{Term, Vocabulary};
use crate::text::Text;

/// No list in a schedule is longer, and stopping here keeps a page of figures cheap.
pub(super) const LONGEST_LIST: usize = 31;

pub(super) struct Scan<'a> {
    pub text: &'a Text<'a>,
    pub vocabulary: &'a Vocabulary,
    pub terms: &'a [Term],
    pub at: usize,
    /// The words between the last part of the phrase and the cursor.
    pub link: Sense,
    /// What has been read so far. A part writes to it only once it is sure.
    pub phrase: Phrase,
}

/// The meanings at `index`. Outside the text there is a break.
pub(super) fn sense_at(terms: &[Term], index: usize) -> Sense {
    terms.get(index).map_or(BREAK, |term| term.sense)
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a Text<'a>, vocabulary: &'a Vocabulary, terms: &'a [Term]) -> Self {
        Self {
            text,
            vocabulary,
            terms,
            at: 0,
            link: Sense::NONE,
            phrase: Phrase::default(),
        }
    }

    pub fn ahead(&self, by: usize) -> Sense {
        sense_at(self.terms, self.at + by)
    }

    pub fn behind(&self) -> Sense {
        sense_at(self.terms, self.at.wrapping_sub(1))
    }

    pub fn sees(&self, any_of: Sense) -> bool {
        self.ahead(0).is(any_of)
    }

    pub fn take(&mut self, any_of: Sense) -> Option<Term> {
        let term = *self
            .terms
            .get(self.at)
            .filter(|term| term.sense.is(any_of))?;
        self.at += 1;
        Some(term)
    }

    pub fn skip(&mut self, any_of: Sense) -> bool {
        self.take(any_of).is_some()
    }

    /// Like [`Self::take`], for a term with no space before it.
    pub fn take_joined(&mut self, any_of: Sense) -> Option<Term> {
        self.sees(JOINED).then(|| self.take(any_of))?
    }

    /// Runs `read`, and goes back to where it began if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// Whether `read` would find something here.
    pub fn foresees<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        let start = self.at;
        let found = read(self).is_some();
        self.at = start;
        found
    }

    pub fn word(&self, term: Term) -> &'a str {
        self.text.word(&self.text.tokens()[term.token as usize])
    }

    /// A whole number, in digits or in the words of either language.
    pub fn number(&mut self) -> Option<u32> {
        let first = self.take(NUMBER)?;
        let mut value = first.value;
        if first.sense.is(DIGITS) {
            return Some(value);
        }
        if first.sense.is(HAN)
            && value < 10
            && let Some(next) = self.spelled(if value == 0 { 1..10 } else { 10..20 })
        {
            value = if value == 0 {
                next
            } else {
                value * 10 + next - 10
            };
        }
        if value.is_multiple_of(10) && (value > 10 || (value == 10 && first.sense.is(HAN))) {
            let ones = |scan: &mut Self| {
                scan.take_joined(DASH);
                scan.spelled(1..10)
            };
            value += self.attempt(ones).unwrap_or(0);
        }
        Some(value)
    }

    fn spelled(&mut self, within: std::ops::Range<u32>) -> Option<u32> {
        self.attempt(|scan| {
            let term = scan.take(NUMBER).filter(|term| !term.sense.is(DIGITS))?;
            within.contains(&term.value).then_some(term.value)
        })
    }

    /// "3rd", "third", "twenty-first", or the Chinese prefix and a number.
    pub fn ordinal(&mut self) -> Option<u32> {
        self.attempt(|scan| {
            if let Some(term) = scan.take(ORDINAL) {
                return Some(term.value);
            }
            let is_prefixed = scan.skip(NTH);
            let number = scan.number()?;
            if is_prefixed || scan.take_joined(SUFFIX).is_some() {
                return Some(number);
            }
            scan.take_joined(DASH);
            let ones = scan.take(ORDINAL).filter(|_| matches!(number, 20 | 30))?;
            Some(number + ones.value)
        })
    }

    /// What stands between the items of a list: a comma, "and", or both.
    pub fn separator(&mut self) -> bool {
        self.skip(COMMA | SLASH | PLUS) | self.skip(AND)
    }
}
