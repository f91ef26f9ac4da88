//! Finds a cron expression that is written out in a request.

use std::ops::Range;

use super::scan::{Scan, sense_at};
use super::sense::*;
use super::vocabulary::Term;
use super::{Said, Stated};
use crate::schedule::Cron;
use crate::text::{Kind, Text};

/// In bytes. Looking no further keeps the search linear.
const LONGEST: usize = 120;

/// A quick test that nearly every text fails.
pub(super) fn may_hold_cron(text: &Text<'_>) -> bool {
    memchr::memchr2(b'*', b'@', text.folded().as_bytes()).is_some()
}

/// The schedule of a written expression, with the zone that follows it.
pub(super) fn read(scan: &mut Scan<'_>) -> Option<Stated> {
    let (cron, mut tokens) = find(scan.text, scan.terms)?;
    scan.at = scan
        .terms
        .partition_point(|term| (term.token as usize) < tokens.end);
    let is_bracketed = scan.skip(OPEN);
    scan.skip(IN);
    if scan.zone_name(true).is_some() && scan.phrase.zone.is_some() {
        scan.skip(if is_bracketed { CLOSE } else { Sense::NONE });
        tokens.end = scan.terms[scan.at - 1].token as usize + 1;
    }
    Some(Stated {
        days: Said::Exactly(cron.days),
        times: Said::Exactly(cron.times),
        zone: scan.phrase.zone.take(),
        phrases: [tokens].into_iter().collect(),
        ..Stated::default()
    })
}

/// The expression and its tokens, with its quotation marks and the word that announces it.
fn find(text: &Text<'_>, terms: &[Term]) -> Option<(Cron, Range<usize>)> {
    (0..text.tokens().len()).find_map(|first| {
        let (cron, mut tokens) = starting_at(text, first)?;
        if text.tokens()[first].quoted {
            let is_quoted = |index: usize| text.tokens().get(index).is_none_or(|it| it.quoted);
            if is_quoted(first - 1) || is_quoted(tokens.end) {
                return None;
            }
            tokens = first - 1..tokens.end + 1;
        }
        let term_of = |token: usize| terms.partition_point(|term| (term.token as usize) < token);
        let before = &terms[..term_of(tokens.start)];
        let announces = |term: &&Term| term.sense.is(CRON | AT | ON | THE | COLON);
        let lead = before
            .iter()
            .rev()
            .take_while(announces)
            .filter(|it| !it.sense.is(COLON))
            .last();
        // "What does 0 9 * * 1 mean?" is about the expression, not on its schedule.
        let is_set_apart = sense_at(terms, before.len().wrapping_sub(1)).is(BREAK | DIGITS)
            || sense_at(terms, term_of(tokens.end)).is(BREAK);
        let start = lead.map_or(tokens.start, |term| term.token as usize);
        (lead.is_some() || is_set_apart).then_some((cron, start..tokens.end))
    })
}

fn starting_at(text: &Text<'_>, first: usize) -> Option<(Cron, Range<usize>)> {
    let token = &text.tokens()[first];
    let word = text.word(token);
    if word.starts_with('@') {
        return Some((word.parse().ok()?, first..first + 1));
    }
    let is_cron = |c: char| c.is_ascii_alphanumeric() || "*,-/?".contains(c);
    let start = text.folded_range(first..first + 1).start;
    let (before, rest) = text.folded().split_at(start);
    if (token.kind != Kind::Number && word != "*") || before.ends_with(|c| is_cron(c) && c != ',') {
        return None;
    }
    let length = rest
        .bytes()
        .take(LONGEST)
        .take_while(|&it| it == b' ' || is_cron(it.into()))
        .count();
    let mut fields = rest[..length].split_inclusive(' ');
    let length: usize = fields.by_ref().take(5).map(str::len).sum();
    let written = rest[..length].trim_end_matches([' ', ',']);
    let cron: Cron = written.parse().ok().filter(|_| written.contains('*'))?;
    // A sixth field makes the first one seconds; "2 * 3 * 4" is arithmetic.
    let has_sixth = fields
        .next()
        .is_some_and(|field| field.starts_with(['*', '?']));
    let is_product = !cron.days.weekdays().is_empty() && !cron.days.month_days().is_empty();
    let is_inside =
        |&index: &usize| text.folded_range(index..index + 1).end <= start + written.len();
    let last = (first..text.tokens().len()).take_while(is_inside).last()?;
    (!has_sixth && !is_product).then_some((cron, first..last + 1))
}
