//! Follows the lines of a long request, to tell its steps from its labels, lists and templates.

use super::Action;
use crate::text::{Kind, Parse, Role};

/// The most tokens of a label such as "Alert thresholds:".
const LONGEST_LABEL: usize = 5;

/// What a clause is, by where it stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Place {
    /// Running text, or a step.
    #[default]
    Prose,
    /// A title, a heading, or the few words before a line's colon.
    Label,
    /// One of the things that the line above asked to have looked at.
    Item,
    /// Part of a sample of the reply.
    Template,
}

/// The line being read.
#[derive(Default)]
pub(super) struct Layout {
    start: usize,
    is_bullet: bool,
    is_heading: bool,
    /// What the last line that led up to a list made of the lines under it.
    list: Place,
}

impl Layout {
    /// The place of the clause at `index`. Call it for each clause in turn.
    pub fn place(&mut self, parse: &Parse<'_>, index: usize, actions: &[Action]) -> Place {
        if !parse.has_lines() {
            return Place::Prose;
        }
        let tokens = parse.clauses[index].tokens.clone();
        let link = index
            .checked_sub(1)
            .map_or(0, |it| parse.clauses[it].tokens.end)..tokens.start;
        let mut breaks = link.filter(|&it| parse.word(it) == "\n");
        if let Some(end) = breaks.next() {
            let blank_line = breaks.next_back();
            self.end_line(parse, end, actions);
            self.start = blank_line.unwrap_or(end) + 1;
            self.is_bullet = matches!(parse.kind(self.start), Kind::Mark | Kind::Number);
            if !self.is_bullet && (blank_line.is_some() || self.list == Place::Item) {
                self.list = Place::Prose;
            }
        }
        self.is_heading = parse.word(self.start) == "#";
        let opens_line = (self.start..tokens.start)
            .all(|it| matches!(parse.kind(it), Kind::Mark | Kind::Number));
        let is_title = index == 0 && (tokens.end..tokens.end + 2).all(|it| parse.word(it) == "\n");
        let is_short = tokens.len() <= LONGEST_LABEL;
        if self.is_heading
            || is_short && (is_title || opens_line && parse.is(tokens.end, Role::COLON))
        {
            Place::Label
        } else {
            self.list
        }
    }

    /// Whether only a bullet or a number comes before `token` on its line.
    pub fn opens_line(&self, parse: &Parse<'_>, token: usize) -> bool {
        (self.start..token).all(|it| matches!(parse.kind(it), Kind::Mark | Kind::Number))
    }

    fn end_line(&mut self, parse: &Parse<'_>, end: usize, actions: &[Action]) {
        let leads_up =
            self.is_heading || parse.is(end.wrapping_sub(1), Role::COLON) && !self.is_bullet;
        if !leads_up {
            return;
        }
        let verb = actions
            .last()
            .map(|it| it.verb)
            .filter(|&it| it >= self.start);
        self.list = if parse.any(end.saturating_sub(3).max(self.start)..end, Role::TEMPLATE) {
            Place::Template
        } else if verb.is_some_and(|it| parse.is(it, Role::READS) || parse.is(it + 1, Role::SELF)) {
            Place::Item
        } else {
            Place::Prose
        };
    }
}
