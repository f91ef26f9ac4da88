//! Lists the cues that each clause shows. The pack says what they are worth.
//!
//! Weighing a request and fitting the points both list them here, so the two cannot disagree.

use std::ops::Range;

use super::layout::Place;
use super::scan::Scope;
use super::{Action, Consent, Reading};
use crate::rules::{Cue, Term};
use crate::text::{Form, Kind, Parse, Role, is_han};

/// How many tokens before a clause count as its setting.
const EARLIER: usize = 12;
/// How many letters of an English word stand for its relatives.
const STEM: usize = 4;

/// A term that is known when refrain is built.
macro_rules! named {
    ($name:literal) => {
        const { Term::new($name) }
    };
}

const START: Term<'_> = Term::new("[start]");
const END: Term<'_> = Term::new("[end]");

/// What a word counts as besides itself: the first of these roles that it has. The other small
/// words count as themselves.
const CLASSES: [(Role, Term<'_>); 14] = [
    (Role::SELF, Term::new("<me>")),
    (Role::MINE, Term::new("<my>")),
    (Role::OTHERS, Term::new("<others>")),
    (Role::READS, Term::new("<reads>")),
    (Role::ADDRESSES, Term::new("<tells>")),
    (Role::ACTS, Term::new("<acts>")),
    (Role::VERB, Term::new("<verb>")),
    (Role::STORE, Term::new("<place>")),
    (Role::ANSWER, Term::new("<answer>")),
    (Role::DEVICE, Term::new("<device>")),
    (Role::WH, Term::new("<question>")),
    (Role::OPENS_OBJECT, Term::new("<the>")),
    (Role::AUX, Term::new("<is>")),
    (Role::TOPIC, Term::new("<topic>")),
];

/// A request's tokens as terms.
pub struct Wording<'r> {
    lists: &'r [Term<'r>],
    words: Vec<Word<'r>>,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    term: Term<'a>,
    class: Term<'a>,
    /// Whether it is a word of the request, and not a quotation, a name, a number or a schedule.
    is_own: bool,
}

impl<'r> Wording<'r> {
    pub(super) fn of(parse: &Parse<'r>, lists: &'r [Term<'r>]) -> Self {
        let tokens = 0..parse.text.tokens().len();
        Self {
            lists,
            words: tokens.map(|it| Word::of(parse, it)).collect(),
        }
    }

    /// Shows each cue of the clause at `index`, as often as it occurs.
    pub fn clause_cues(&self, reading: &Reading<'_>, index: usize, mut show: impl FnMut(Cue<'_>)) {
        let tokens = reading.parse.clauses[index].tokens.clone();
        let show = &mut |terms: &[Term<'_>]| show(Cue(terms));
        self.phrases(tokens.clone(), show);
        self.kin(&reading.parse, tokens, show);
        self.setting(reading, index, show);
        self.findings(reading, index, show);
    }

    /// Shows each cue to whether the request's effects wait for an approval.
    pub fn approval_cues(&self, reading: &Reading<'_>, mut show: impl FnMut(Cue<'_>)) {
        const APPROVAL: Term<'_> = Term::new("[approval]");
        let show = &mut |terms: &[Term<'_>]| match *terms {
            [only] => show(Cue(&[APPROVAL, only])),
            [first, second] => show(Cue(&[APPROVAL, first, second])),
            _ => {}
        };
        let (parse, end) = (&reading.parse, self.words.len());
        self.phrases(0..end, show);
        self.kin(parse, 0..end, show);
        let count = |consent| size(reading.clauses_with(consent));
        show(&[count(Consent::Asked), count(Consent::Missing)]);
        show(&[named!("[clauses]"), size(parse.clauses.len())]);
        show(&[if reading.is_waived() {
            named!("[waived]")
        } else {
            named!("[not_waived]")
        }]);
    }

    /// Its words, and each pair of them, as words and as classes.
    fn phrases(&self, tokens: Range<usize>, show: &mut impl FnMut(&[Term<'_>])) {
        let mut last = Word::standing_for(START);
        for &word in self.words[tokens].iter().chain([&Word::standing_for(END)]) {
            show(&[word.term]);
            show(&[last.term, word.term]);
            if (last.class, word.class) != (last.term, word.term) {
                show(&[last.class, word.class]);
            }
            last = word;
        }
    }

    /// What a rare word shares with common ones: lists, characters, words of a phrase, or a stem.
    fn kin(&self, parse: &Parse<'_>, tokens: Range<usize>, show: &mut impl FnMut(&[Term<'_>])) {
        let mut last_character = None;
        for index in tokens {
            let (token, text) = (&parse.text.tokens()[index], parse.word(index));
            let is_own = self.words[index].is_own;
            for &list in token.lists().iter().filter(|_| is_own) {
                show(&[named!("[list]"), self.lists[list.index()]]);
            }
            let mut previous = last_character.take();
            match token.kind {
                Kind::Han if is_own => {
                    for character in text.matches(is_han).map(Term::new) {
                        show(&[named!("[part]"), character]);
                        if let Some(previous) = previous.replace(character) {
                            show(&[named!("[part]"), previous, character]);
                        }
                    }
                    last_character = previous;
                }
                Kind::Word if is_own => {
                    for word in text.split_whitespace() {
                        let stem = &word[..word.ceil_char_boundary(STEM)];
                        show(&[named!("[part]"), Term::new(stem)]);
                    }
                }
                _ => {}
            }
        }
    }

    /// Where it stands in its sentence and its request.
    fn setting(&self, reading: &Reading<'_>, index: usize, show: &mut impl FnMut(&[Term<'_>])) {
        let (parse, words) = (&reading.parse, &self.words);
        let (clauses, sentence) = (&parse.clauses, parse.sentence_of(index));
        let Range { start, end } = clauses[index].tokens;
        let mark_at = |token: usize| words.get(token).map_or(END, |it| it.term);
        show(&[named!("[link]"), self.link(start)]);
        show(&[named!("[link]"), self.link(start), words[start].class]);
        show(&[named!("[stop]"), mark_at(end)]);
        show(&[named!("[sentence_stop]"), mark_at(sentence.end)]);
        if sentence.start < start {
            let opener = words[sentence.start];
            show(&[named!("[sentence]"), opener.term]);
            show(&[named!("[sentence]"), opener.class, words[start].class]);
        }
        for word in &words[start.saturating_sub(EARLIER)..start] {
            show(&[named!("[earlier]"), word.term]);
        }
        for (side, other) in [
            (named!("[previous]"), index.wrapping_sub(1)),
            (named!("[next]"), index + 1),
        ] {
            if let Some(clause) = clauses.get(other) {
                show(&[side, words[clause.tokens.start].class]);
                (reading.actions_in(other).iter()).for_each(|it| show(&[side, rule_of(it)]));
            }
        }
        let (from_start, from_end) = (size(index + 1), size(clauses.len() - index));
        show(&[named!("[place]"), from_start, from_end]);
        show(&[named!("[clauses]"), size(clauses.len())]);
        show(&[named!("[words]"), size(end - start)]);
    }

    /// What the grammar and the `action` rules made of it.
    fn findings(&self, reading: &Reading<'_>, index: usize, show: &mut impl FnMut(&[Term<'_>])) {
        let clauses = &reading.parse.clauses;
        let Range { start, end } = clauses[index].tokens;
        let words = &self.words[start..end];
        let look = match reading.first_look {
            None => named!("[no_look]"),
            Some(token) if token < start => named!("[after_look]"),
            Some(token) if token < end => named!("[look]"),
            Some(_) => named!("[before_look]"),
        };
        show(&[look]);
        show(&[look, START, words[0].class]);
        words.iter().for_each(|word| show(&[look, word.term]));
        if reading.reminder.is_some() {
            show(&[named!("[reminder]")]);
        }

        let (scope, place) = reading.standings[index];
        let scope = match scope {
            Scope::Command => named!("[commanded]"),
            Scope::Forbidden(_) => named!("[forbidden]"),
            Scope::ReminderDue | Scope::Reminder => named!("[reminded]"),
            Scope::Described => named!("[described]"),
        };
        show(&[scope]);
        show(&[scope, look]);
        show(&[scope, named!("[link]"), self.link(start)]);
        words.iter().for_each(|word| show(&[scope, word.class]));
        show(&[match place {
            Place::Prose => named!("[prose]"),
            Place::Item => named!("[item]"),
            Place::Label => named!("[label]"),
            Place::Template => named!("[template]"),
        }]);

        let actions = reading.actions_in(index);
        if actions.is_empty() {
            show(&[named!("[no_verb]")]);
        }
        for action in actions {
            let rule = rule_of(action);
            show(&[named!("[verb]"), self.words[action.verb].term]);
            show(&[rule]);
            show(&[rule, look]);
            show(&[rule, named!("[link]"), self.link(start)]);
            show(&[rule, named!("[clauses]"), size(clauses.len())]);
            words.iter().for_each(|word| show(&[rule, word.class]));
        }
    }

    /// The word or mark before the clause that starts at `token`.
    fn link(&self, token: usize) -> Term<'r> {
        (self.words.get(token.wrapping_sub(1))).map_or(START, |it| it.term)
    }
}

impl<'a> Word<'a> {
    fn of(parse: &Parse<'a>, index: usize) -> Self {
        let token = &parse.text.tokens()[index];
        let text = parse.text.word(token);
        let stand_in = match token.kind {
            _ if token.quoted => Some("<quoted>"),
            _ if parse.is(index, Role::CODE) => Some("<code>"),
            _ if parse.role(index) == Role::TIME | Role::KNOWN => Some("<time>"),
            Kind::Number => Some("<number>"),
            Kind::Name if text.contains(['.', '/', '#', '@']) => Some("<path>"),
            Kind::Name => Some("<name>"),
            Kind::Mark if text == "\n" => Some("<line>"),
            Kind::Mark
                if token.lists().is_empty()
                    && !text.starts_with(|c: char| c.is_ascii_graphic()) =>
            {
                Some("<symbol>")
            }
            Kind::Mark | Kind::Word | Kind::Han => None,
        };
        if let Some(name) = stand_in {
            return Self::standing_for(Term::new(name));
        }
        let term = Term::new(text);
        let is_word = token.kind != Kind::Mark;
        let class = match parse.form(index) {
            Form::Ed => named!("<done>"),
            Form::Ing => named!("<doing>"),
            _ if is_word && !parse.is(index, Role::KNOWN) => named!("<unlisted>"),
            _ => (CLASSES.iter().find(|it| parse.is(index, it.0))).map_or(term, |it| it.1),
        };
        Self {
            term,
            class,
            is_own: true,
        }
    }

    fn standing_for(term: Term<'a>) -> Self {
        Self {
            term,
            class: term,
            is_own: false,
        }
    }
}

/// The id of the rule that judged an action.
fn rule_of<'p>(action: &Action<'p>) -> Term<'p> {
    (action.rule).map_or(named!("[no_rule]"), |rule| Term::new(&rule.id))
}

/// A count, roughly.
fn size(count: usize) -> Term<'static> {
    Term::new(match count {
        0 => "0",
        1 => "1",
        2 => "2",
        3 => "3",
        4..=5 => "4-5",
        6..=9 => "6-9",
        10..=19 => "10-19",
        _ => "20+",
    })
}
