//! Turns a text that has been read into its terms, by the lists that hold each token.

use std::sync::LazyLock;

use regex::Regex;

use super::terms::{Class, Term, Terms, hash, word_id};
use crate::rules::Pack;
use crate::text::{Kind, Lexicon, ListId, Text, Token};

/// A request says what it is about long before this many terms.
const MOST_TERMS: usize = 64;

/// A number with this many digits is an order, a ticket or a stock code, and no year.
const DIGITS_OF_A_NAME: usize = 5;

/// A date in a file's name changes daily, while the request stays the same.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("20[0-9]{2}[-_./]?[01][0-9][-_./]?[0-3][0-9]").expect("it is valid")
});

/// What a list makes of its words. Of several lists, the one that comes last here decides.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Sense {
    #[default]
    Unlisted,
    /// Left out if it is a phrase, such as "how do I".
    Cue,
    /// Left out, unless it is one Chinese character, which may be part of a name.
    Grammar,
    /// Left out, and a number beside it is a time.
    Time,
    /// Makes the number beside it a name.
    Label,
    /// Minor, unless it is a noun too.
    Vague,
    /// Keeps its own id, though it is in a list of the grammar.
    Noun,
    Minor,
    /// Left out.
    Filler,
    /// Left out, and a number before it is a quantity.
    Unit,
    /// A number in words.
    Numeral,
    Name,
    Synonym(Class),
}

/// The starts of list names. A list has the sense of the last that fits it.
const SENSES: &[(Sense, &[&str])] = &[
    (Sense::Grammar, &["grammar.", "chat.", "approval."]),
    (Sense::Grammar, &["party.self", "party.mine"]),
    (Sense::Grammar, &["verb.read", "verb.show", "verb.tell"]),
    (Sense::Time, &["time.", "schedule.", "cadence."]),
    (Sense::Unlisted, &["cadence.zone"]),
    (Sense::Cue, &["cue."]),
    (
        Sense::Unlisted,
        &["grammar.past", "grammar.compound_opener"],
    ),
    (Sense::Unlisted, &["grammar.also_noun", "grammar.takes_"]),
    (Sense::Unlisted, &["grammar.report_noun"]),
    (
        Sense::Noun,
        &["grammar.noun", "grammar.mostly_noun", "topic."],
    ),
    (
        Sense::Vague,
        &["grammar.modifier", "verb.compose", "verb.watch"],
    ),
    (Sense::Minor, &["habit.minor"]),
    (Sense::Filler, &["habit.filler"]),
    (Sense::Unit, &["habit.unit", "cadence.counter"]),
    (Sense::Numeral, &["schedule.number.", "cadence.number."]),
    (Sense::Label, &["habit.label"]),
    (Sense::Name, &["habit.name"]),
    (Sense::Synonym(Class::Concept), &["synonym."]),
    (Sense::Synonym(Class::Minor), &["synonym.minor."]),
    (Sense::Synonym(Class::Period), &["synonym.period."]),
    (Sense::Synonym(Class::Name), &["synonym.name."]),
];

/// A list's sense, and the id of its words if they are synonyms.
#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    sense: Sense,
    id: u32,
}

/// A pack's synonyms, names and fillers.
#[derive(Debug)]
pub struct Vocabulary<'p> {
    lexicon: &'p Lexicon,
    entries: Vec<Entry>,
    /// Verbs whose particle may follow their object, and those particles.
    split_verbs: Option<(ListId, ListId)>,
    /// By class.
    weights: [f32; 6],
}

impl<'p> Vocabulary<'p> {
    /// The vocabulary of `pack`. Make it once and share it.
    pub fn new(pack: &'p Pack) -> Self {
        let lexicon = pack.lexicon();
        let mut entries = vec![Entry::default(); lexicon.list_count()];
        for &(sense, prefixes) in SENSES {
            for (list, rest) in prefixes.iter().flat_map(|it| lexicon.lists_under(it)) {
                // A numeral's list is named for its digits, and has their id.
                let name = if sense == Sense::Numeral {
                    rest
                } else {
                    lexicon.name(list)
                };
                let id = hash(name.bytes());
                entries[list.index()] = Entry { sense, id };
            }
        }
        let weights = [
            "habit.term.minor",
            "habit.term.period",
            "habit.term.character",
            "habit.term.concept",
            "habit.term.word",
            "habit.term.name",
        ];
        Self {
            lexicon,
            entries,
            split_verbs: lexicon
                .list("habit.split_verb")
                .zip(lexicon.list("grammar.particle")),
            weights: weights.map(|name| pack.setting(name) as f32),
        }
    }

    /// The terms of `text`, which the same pack's lexicon has read.
    pub fn terms(&self, text: &Text<'_>) -> Terms {
        let mut terms = Terms::default();
        for (index, token) in text.tokens().iter().enumerate() {
            if token.kind == Kind::Mark {
                continue;
            }
            let span = text.span(token);
            let (Ok(start), true) = (u16::try_from(span.start), terms.0.len() < MOST_TERMS) else {
                break;
            };
            let length = u8::try_from(span.len()).unwrap_or(0);
            let first = terms.0.len();
            self.read_token(text, index, &mut |id, class| {
                terms.0.push(Term {
                    id,
                    class,
                    weight: self.weight(class),
                    start,
                    length,
                });
            });
            if token.lists().len() > 1 {
                share_weight(&mut terms.0[first..]);
            }
        }
        terms.settle();
        terms
    }

    /// Reads `text` and gives its terms.
    pub fn terms_of(&self, text: &str) -> Terms {
        self.terms(&self.lexicon.read(text))
    }

    pub(super) fn weight(&self, class: Class) -> f32 {
        self.weights[class as usize]
    }

    fn sense(&self, token: &Token) -> Sense {
        let senses = token
            .lists()
            .iter()
            .map(|it| self.entries[it.index()].sense);
        senses.max().unwrap_or_default()
    }

    fn read_token(&self, text: &Text<'_>, index: usize, emit: &mut dyn FnMut(u32, Class)) {
        let token = &text.tokens()[index];
        let word = text.word(token);
        let is_character = token.kind == Kind::Han && word.chars().nth(1).is_none();
        if self.emit_split_verb(text, index, emit) {
            return;
        }
        if let Some(id) = self.numbered_name(text, index) {
            return emit(id, Class::Name);
        }
        match self.sense(token) {
            Sense::Synonym(_) => _ = self.emit_synonyms(token.lists().iter().copied(), emit),
            Sense::Name => emit(word_id(word), Class::Name),
            Sense::Minor | Sense::Vague => emit(word_id(word), Class::Minor),
            Sense::Grammar | Sense::Time | Sense::Filler if is_initial(text, index) => {
                emit(word_id(word), Class::Name);
            }
            Sense::Filler | Sense::Unit | Sense::Numeral => {}
            Sense::Label if is_character => {}
            Sense::Time if is_character && follows_number(text, index) => {}
            _ if is_character => emit(word_id(word), Class::Character),
            _ if self.emit_inner_synonyms(text, index, emit) => {}
            Sense::Grammar | Sense::Time => {}
            Sense::Cue if is_phrase(text, token) => {}
            Sense::Unlisted | Sense::Cue | Sense::Label | Sense::Noun => match token.kind {
                Kind::Number | Kind::Mark => {}
                Kind::Name => self.read_compound(word, emit),
                Kind::Word if is_written_as_name(text, index) => emit(word_id(word), Class::Name),
                Kind::Word => emit(word_id(word), Class::Word),
                // By character, since the same word may be cut differently in another sentence.
                Kind::Han => (word.split_inclusive(|_| true))
                    .for_each(|it| emit(word_id(it), Class::Character)),
            },
        }
    }

    /// Returns whether any of `lists` holds synonyms.
    fn emit_synonyms(
        &self,
        lists: impl Iterator<Item = ListId>,
        emit: &mut dyn FnMut(u32, Class),
    ) -> bool {
        let mut found = false;
        for entry in lists.map(|list| self.entries[list.index()]) {
            if let Sense::Synonym(class) = entry.sense {
                emit(entry.id, class);
                found = true;
            }
        }
        found
    }

    /// Another list's phrase, such as "error rate", stands for the synonyms inside it.
    fn emit_inner_synonyms(
        &self,
        text: &Text<'_>,
        index: usize,
        emit: &mut dyn FnMut(u32, Class),
    ) -> bool {
        let inside = text.occurrences().filter(|&(at, _)| at == index);
        is_phrase(text, &text.tokens()[index])
            && self.emit_synonyms(inside.map(|(_, list)| list), emit)
    }

    /// "Turn the heating off" means "turn off".
    fn emit_split_verb(
        &self,
        text: &Text<'_>,
        index: usize,
        emit: &mut dyn FnMut(u32, Class),
    ) -> bool {
        let verb = &text.tokens()[index];
        let Some((_, particles)) = self.split_verbs.filter(|it| verb.is_in(it.0)) else {
            return false;
        };
        let mut clause = text.tokens()[index..]
            .iter()
            .take_while(|it| it.kind != Kind::Mark);
        let Some(particle) = clause.find(|token| token.is_in(particles)) else {
            return false;
        };
        let phrase = format!("{} {}", text.word(verb), text.word(particle));
        match self.lexicon.read(&phrase).tokens() {
            [whole] => self.emit_synonyms(whole.lists().iter().copied(), emit),
            _ => false,
        }
    }

    /// `order-service` is a name, but `end-of-day` is only its words.
    fn read_compound(&self, word: &str, emit: &mut dyn FnMut(u32, Class)) {
        let word = word.strip_suffix("'s").unwrap_or(word);
        if !word
            .bytes()
            .all(|it| it.is_ascii_alphabetic() || it == b'-')
        {
            // Most names have no year, and so need no pattern to be compiled.
            let undated = match word.contains("20") {
                true => DATE.replace_all(word, ""),
                false => word.into(),
            };
            let name = undated.trim_start_matches("./").bytes();
            return emit(hash(name.filter(|&it| it != b'-')), Class::Name);
        }
        let spaced = word.replace('-', " ");
        let parts = self.lexicon.read(&spaced);
        let is_plain_word = |token| {
            use Sense::{Filler, Grammar, Synonym, Time, Unit};
            matches!(
                self.sense(token),
                Filler | Grammar | Time | Unit | Synonym(Class::Period)
            ) && parts.word(token).len() > 1
        };
        let is_name = parts.tokens().len() > 1 && !parts.tokens().iter().any(is_plain_word);
        if is_name {
            emit(word_id(word), Class::Name);
        }
        for index in 0..parts.tokens().len() {
            self.read_token(&parts, index, &mut |id, class| {
                emit(id, if is_name { Class::Minor } else { class });
            });
        }
    }

    /// Most numbers are amounts or dates, which vary within a habit. "Line 2" and "5xx" do not.
    fn numbered_name(&self, text: &Text<'_>, index: usize) -> Option<u32> {
        let tokens = text.tokens();
        let (token, word) = (&tokens[index], text.word(&tokens[index]));
        let id = match token.kind {
            Kind::Number => hash(word.bytes()),
            _ => self.entry(token, Sense::Numeral)?.id,
        };
        let (before, after) = (
            index.checked_sub(1).map(|it| &tokens[it]),
            tokens.get(index + 1),
        );
        let is_label = |token| self.entry(token, Sense::Label).is_some();
        let is_measure = |token| {
            matches!(
                self.sense(token),
                Sense::Time | Sense::Unit | Sense::Synonym(Class::Period)
            )
        };
        let is_name = if after.is_some_and(is_label) {
            // The day of a Chinese date has a label too, but a month and its number come first.
            !(before.is_some_and(is_measure) && follows_number(text, index - 1))
        } else if after
            .is_some_and(|it| it.kind == Kind::Word && text.span(it).start == text.span(token).end)
        {
            // "8d" is eight days, and "8D" is not.
            after.is_some_and(|it| {
                !is_measure(it) || matches!(text.quote(it).as_bytes(), [b'A'..=b'G'])
            })
        } else {
            let is_code = word.len() >= DIGITS_OF_A_NAME
                && word.bytes().all(|it| it.is_ascii_digit())
                && !word.ends_with("000");
            let is_numbered = before.is_some_and(|it| text.word(it) == "#");
            !after.is_some_and(is_measure)
                && (is_code
                    || is_numbered
                    || before.is_some_and(|it| it.kind != Kind::Han && is_label(it)))
        };
        is_name.then_some(id)
    }

    fn entry(&self, token: &Token, sense: Sense) -> Option<Entry> {
        let mut entries = token.lists().iter().map(|it| self.entries[it.index()]);
        entries.find(|entry| entry.sense == sense)
    }
}

/// A word in several synonym lists is still one word.
fn share_weight(terms: &mut [Term]) {
    let is_concept = |term: &Term| term.class == Class::Concept;
    let share = (terms.iter().filter(|it| is_concept(it)).count() as f32).sqrt();
    terms
        .iter_mut()
        .filter(|it| is_concept(it))
        .for_each(|term| term.weight /= share);
}

fn is_phrase(text: &Text<'_>, token: &Token) -> bool {
    token.kind == Kind::Han || text.word(token).contains(' ')
}

fn follows_number(text: &Text<'_>, index: usize) -> bool {
    index > 0 && text.tokens()[index - 1].kind == Kind::Number
}

/// Whether a word has a capital that its place in the sentence does not explain.
fn is_written_as_name(text: &Text<'_>, index: usize) -> bool {
    let typed = text.quote(&text.tokens()[index]);
    let opens_sentence = index.checked_sub(1).is_none_or(|before| {
        let before = &text.tokens()[before];
        before.kind == Kind::Mark && !matches!(text.word(before), "," | "(" | "\u{3001}")
    });
    let mut letters = typed.chars().skip(usize::from(opens_sentence));
    letters.any(char::is_uppercase) && !is_shouted(text)
}

/// Whether a small word is a capital letter that names something: "warehouse A".
fn is_initial(text: &Text<'_>, index: usize) -> bool {
    let typed = text.quote(&text.tokens()[index]);
    matches!(typed.as_bytes(), [b'A'..=b'H'])
        && !follows_number(text, index)
        && is_written_as_name(text, index)
}

fn is_shouted(text: &Text<'_>) -> bool {
    (text.original().chars()).all(|c| c.is_ascii() && !c.is_ascii_lowercase())
}
