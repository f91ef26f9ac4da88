//! The request's own words as a job's task: without its schedule, greetings and thanks.

use std::ops::Range;

use smallvec::SmallVec;

use super::analysis::Analysis;
use crate::text::{Kind, Parse, Role, is_han};

/// Which of a request's tokens the task keeps.
pub(super) struct Kept(SmallVec<[bool; 64]>);

impl Kept {
    pub fn of(analysis: &Analysis<'_>) -> Self {
        let parse = &analysis.reading.parse;
        let mut kept = Self(smallvec::smallvec![true; parse.text.tokens().len()]);
        for phrase in &analysis.stated.phrases {
            kept.0[phrase.clone()].fill(false);
        }
        for clause in &parse.clauses {
            kept.drop_if_hollow(parse, clause.tokens.clone());
        }
        if let Some(first) = kept.first_word(parse) {
            kept.drop_courtesy(parse, first);
        }
        if kept.first_word(parse).is_none() {
            kept.0.fill(true);
        } else if kept.0.contains(&false) {
            kept.drop_loose_links(parse);
        }
        kept
    }

    pub fn has(&self, token: usize) -> bool {
        self.0.get(token).is_some_and(|&kept| kept)
    }

    fn first_word(&self, parse: &Parse<'_>) -> Option<usize> {
        (0..self.0.len()).find(|&it| self.has(it) && !is_link(parse, it))
    }

    /// Drops a clause that was only a greeting, or only there to give the schedule: "I want this daily".
    fn drop_if_hollow(&mut self, parse: &Parse<'_>, clause: Range<usize>) {
        let was_cut = self.0[clause.clone()].contains(&false);
        let hollow = match was_cut {
            true => {
                Role::COURTESY | Role::FRAMES_SCHEDULE | Role::FILLER | Role::LEAD_IN | Role::CAUSES
            }
            false => Role::COURTESY,
        };
        if clause
            .clone()
            .all(|it| !self.has(it) || parse.is(it, hollow))
        {
            self.0[clause].fill(false);
        }
    }

    /// "Could you please check" becomes "Check".
    fn drop_courtesy(&mut self, parse: &Parse<'_>, first: usize) {
        let is_courtesy = |it| !self.has(it) || parse.is(it, Role::COURTESY | Role::POLITE);
        let head = (first..self.0.len()).find(|&it| !is_courtesy(it));
        if let Some(head) = head.filter(|&it| parse.is(it, Role::VERB | Role::WH | Role::FILLER)) {
            self.0[first..head].fill(false);
        }
    }

    /// Drops the commas, brackets and "and"s that have lost what they joined.
    fn drop_loose_links(&mut self, parse: &Parse<'_>) {
        let mut last: Option<usize> = None;
        for token in 0..self.0.len() {
            if !self.has(token) {
                continue;
            }
            let follows_cut = last.map_or(token, |last| token - last - 1) > 0;
            if follows_cut && is_link(parse, token) {
                match last.filter(|&it| is_link(parse, it)) {
                    None if last.is_some() => {}
                    Some(open) if parse.word(open) == "(" => {
                        let is_empty = parse.word(token) == ")";
                        (self.0[open], self.0[token]) = (!is_empty, false);
                        last = (0..token).rfind(|&it| self.has(it));
                        continue;
                    }
                    Some(pause) if !ends_sentence(parse, pause) && parse.word(pause) != ")" => {
                        self.0[pause] = false;
                    }
                    _ if parse.word(token) == "(" => {}
                    _ => {
                        self.0[token] = false;
                        continue;
                    }
                }
            }
            last = Some(token);
        }
        while let Some(end) = self.0.iter().rposition(|&kept| kept)
            && end + 1 < self.0.len()
            && is_link(parse, end)
            && !ends_sentence(parse, end)
            && parse.word(end) != ")"
        {
            self.0[end] = false;
        }
    }

    /// Writes the kept words among `tokens`, with the spacing that they were typed with.
    pub fn write(&self, parse: &Parse<'_>, tokens: Range<usize>, out: &mut String) {
        let (text, start) = (parse.text, out.len());
        let mut rest = tokens;
        while let Some(first) = rest.clone().find(|&it| self.has(it)) {
            let end = (first..rest.end).find(|&it| !self.has(it));
            let run = text.quote_of(first..end.unwrap_or(rest.end));
            let is_spaced = |c: char| !is_han(c) && c.is_alphanumeric();
            let is_attached = is_link(parse, first)
                && parse.kind(first) == Kind::Mark
                && parse.word(first) != "(";
            let before = out[start..].chars().next_back();
            if !is_attached
                && before.is_some_and(|c| c.is_ascii_graphic() && c != '(' || is_spaced(c))
            {
                out.push(' ');
            }
            out.push_str(run);
            rest.start = end.unwrap_or(rest.end);
        }
        // A name keeps its case: "acme/web", "iPhone".
        let word = out[start..].split(' ').next().unwrap_or_default();
        let word = word.trim_end_matches([',', ':']);
        if word
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'\'')
            && let Some(initial) = out.get_mut(start..start + 1)
        {
            initial.make_ascii_uppercase();
        }
    }
}

fn is_link(parse: &Parse<'_>, token: usize) -> bool {
    parse.is(token, Role::STOP | Role::PAUSE | Role::AND) || parse.word(token) == "\n"
}

fn ends_sentence(parse: &Parse<'_>, token: usize) -> bool {
    parse.is(token, Role::STOP) || parse.word(token) == "\n"
}
