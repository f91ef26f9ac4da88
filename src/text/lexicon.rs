//! All word lists as one automaton, which reads a text in one pass.
//!
//! The automaton steps by word or Chinese character, not by byte, so a list can
//! never match part of an English word: "postgres" holds no "post".

use foldhash::HashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::Language;
use super::atom::{self, Atom};
use super::fold::{Folded, fold};
use super::inflect::{Form, plain_form};
use super::token::{Hit, Kind, Text, Token};

/// The most word lists that a pack may have.
pub const MAX_LISTS: usize = 1024;

/// Words that open a compound without making it a name: `mon-fri`, `auto-reply`.
const COMPOUND_OPENERS: &str = "grammar.compound_opener";

/// The starts of the names of the lists by which a request is cut into tokens.
const REQUEST_GRAMMAR: [&str; 11] = [
    "verb.",
    "grammar.",
    "noun.",
    "topic.",
    "party.",
    "place.",
    "approval.",
    "chat.",
    "time.",
    "schedule.",
    "cadence.",
];

/// A word list of one [`Lexicon`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ListId(u16);

impl ListId {
    /// A number below [`Lexicon::list_count`], for tables with a row per list.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

type StateId = u32;

/// The words read so far. A single word's state is also its label on later steps.
#[derive(Debug, Default)]
struct State {
    /// The lists whose phrase ends here, and whether each takes English endings.
    lists: SmallVec<[(ListId, bool); 4]>,
    continues: bool,
}

/// The word lists of a pack.
#[derive(Debug, Default)]
pub struct Lexicon {
    names: Vec<SmolStr>,
    ids: HashMap<SmolStr, ListId>,
    words: HashMap<SmolStr, StateId>,
    steps: HashMap<(StateId, StateId), StateId>,
    states: Vec<State>,
    compound_openers: Option<ListId>,
    /// For each list, in which readings its phrases become single tokens.
    joins: Vec<Joins>,
}

/// A phrase that is one token hides its words from the grammar.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Joins {
    Never,
    OutsideRequests,
    Always,
}

/// An atom, looked up as written and without its ending.
struct Piece {
    atom: Atom,
    exact: Option<StateId>,
    plain: Option<(StateId, Form)>,
}

impl Lexicon {
    /// The list called `name`, created if need be. `None` past [`MAX_LISTS`].
    pub(crate) fn declare(&mut self, name: &str) -> Option<ListId> {
        if let Some(list) = self.list(name) {
            return Some(list);
        }
        let list = (self.names.len() < MAX_LISTS).then_some(ListId(self.names.len() as u16))?;
        self.names.push(name.into());
        self.ids.insert(name.into(), list);
        let is_grammar = REQUEST_GRAMMAR.iter().any(|it| name.starts_with(it));
        self.joins.push(if is_grammar {
            Joins::Always
        } else {
            Joins::OutsideRequests
        });
        if name == COMPOUND_OPENERS {
            self.compound_openers = Some(list);
        }
        Some(list)
    }

    /// Has the phrases of `list` found without joining their words into one token, so that
    /// "ship it" can be a nudge and still hold a verb.
    pub(crate) fn loosen(&mut self, list: ListId) {
        self.joins[list.index()] = Joins::Never;
    }

    /// Adds a word or phrase to `list`.
    pub(crate) fn add(&mut self, list: ListId, phrase: &str, inflects: bool) {
        let phrase = fold(phrase);
        let mut last: Option<StateId> = None;
        let step = |atom: Atom| {
            let states = &mut self.states;
            let mut new_state = || {
                states.push(State::default());
                states.len() as StateId - 1
            };
            let word = phrase[atom.start..atom.end].into();
            let word = *self.words.entry(word).or_insert_with(&mut new_state);
            let Some(from) = last.replace(word) else {
                return;
            };
            last = Some(*self.steps.entry((from, word)).or_insert_with(new_state));
            self.states[from as usize].continues = true;
        };
        atom::split(&phrase, |_| false, step);
        if let Some(last) = last {
            let lists = &mut self.states[last as usize].lists;
            match lists.iter_mut().find(|(known, _)| *known == list) {
                Some((_, known_inflects)) => *known_inflects |= inflects,
                None => lists.push((list, inflects)),
            }
        }
    }

    /// The list called `name`.
    pub fn list(&self, name: &str) -> Option<ListId> {
        self.ids.get(name).copied()
    }

    /// A list's name.
    pub fn name(&self, list: ListId) -> &str {
        &self.names[list.index()]
    }

    /// How many lists there are.
    pub fn list_count(&self) -> usize {
        self.names.len()
    }

    /// The lists whose names start with `prefix`, each with the rest of its name.
    pub fn lists_under(&self, prefix: &str) -> impl Iterator<Item = (ListId, &str)> {
        (0..)
            .zip(&self.names)
            .filter_map(move |(id, name)| Some((ListId(id), name.strip_prefix(prefix)?)))
    }

    /// Reads `original` into tokens, taking the longest listed phrase at each place.
    pub fn read<'t>(&self, original: &'t str) -> Text<'t> {
        self.read_joining(original, Joins::OutsideRequests)
    }

    /// Reads a request for its actions and its schedule. Only the grammar's own phrases become
    /// single tokens, so that a new synonym, such as "pay rise", cannot hide a verb.
    pub fn read_request<'t>(&self, original: &'t str) -> Text<'t> {
        self.read_joining(original, Joins::Always)
    }

    fn read_joining<'t>(&self, original: &'t str, least: Joins) -> Text<'t> {
        let mut text = Text::unread(original, Language::of(original));
        text.folded = Folded::of(original);
        let pieces = self.look_up(&text.folded.text);
        text.tokens.reserve(pieces.len());
        text.hits.reserve(pieces.len() * 2);

        let mut rest = &pieces[..];
        while !rest.is_empty() {
            let length = self.read_token(rest, least, &mut text);
            rest = &rest[length..];
        }
        for hit in &text.hits {
            text.present[hit.list.index() / 64] |= 1 << (hit.list.index() % 64);
        }
        mark_quoted(&mut text);
        text
    }

    fn look_up(&self, folded: &str) -> Vec<Piece> {
        let inflects = |&state: &StateId| self.state(state).lists.iter().any(|list| list.1);
        let mut pieces = Vec::with_capacity(folded.len() / 3 + 1);
        let push = |atom: Atom| {
            let word = &folded[atom.start..atom.end];
            let exact = self.words.get(word).copied();
            // "feed" is listed itself, so it is not the past of "fee".
            let is_own_word = !word.ends_with('s') && exact.as_ref().is_some_and(inflects);
            let plain = (atom.kind == Kind::Word && !is_own_word)
                .then(|| plain_form(word, |plain| self.words.get(plain).copied()))
                .flatten();
            pieces.push(Piece { atom, exact, plain });
        };
        atom::split(folded, |compound| self.comes_apart(compound), push);
        pieces
    }

    fn comes_apart(&self, compound: &str) -> bool {
        let lists = |word| self.words.get(word).map(|&state| &self.state(state).lists);
        let is_listed = |word| lists(word).is_some_and(|lists| !lists.is_empty());
        let opens = |word| {
            lists(word).is_some_and(|lists| {
                (lists.iter()).any(|&(list, _)| Some(list) == self.compound_openers)
            })
        };
        !is_listed(compound)
            && (compound.split(['-', '/']).next().is_some_and(opens)
                || compound.split(['/', '.']).all(is_listed) && !is_host_name(compound))
    }

    /// Adds the token at the start of `pieces`, and returns how many it took.
    fn read_token(&self, pieces: &[Piece], least: Joins, text: &mut Text<'_>) -> usize {
        let range = |pieces: &[Piece], length: usize| {
            pieces[0].atom.start as u32..pieces[length - 1].atom.end as u32
        };
        let index = text.tokens.len() as u32;
        let first_hit = text.hits.len();
        let (mut length, mut form, mut lists) = (1, Form::Plain, SmallVec::new());
        self.phrases(pieces, |phrase_length, list, phrase_form| {
            let joins = self.joins[list.index()] >= least;
            if phrase_length > length && joins {
                (length, form) = (phrase_length, Form::Plain);
                lists.clear();
            }
            if phrase_length == length && (joins || length == 1) {
                lists.push(list);
                if phrase_form != Form::Plain {
                    form = phrase_form;
                }
            }
            let folded = range(pieces, phrase_length);
            text.hits.push(Hit {
                list,
                token: index,
                folded,
            });
        });
        if length > 1 {
            for inner in (1..length).map(|skip| &pieces[skip..length]) {
                self.phrases(inner, |phrase_length, list, _| {
                    let folded = range(inner, phrase_length);
                    text.hits.push(Hit {
                        list,
                        token: index,
                        folded,
                    });
                });
            }
            // One character of a Chinese word is not a word: "bank" holds no "fine".
            let folded = &text.folded.text;
            let is_lone_han = |hit: &mut Hit| {
                let word = &folded[hit.folded.start as usize..hit.folded.end as usize];
                word.len() == 3 && word.starts_with(super::is_han)
            };
            text.hits
                .extract_if(first_hit.., is_lone_han)
                .for_each(drop);
        }
        text.tokens.push(Token {
            kind: pieces[0].atom.kind,
            form,
            quoted: false,
            folded: range(pieces, length),
            lists,
        });
        length
    }

    /// Reports each listed phrase that `pieces` starts with: its length, list and form.
    fn phrases(&self, pieces: &[Piece], mut found: impl FnMut(usize, ListId, Form)) {
        let exact = pieces[0].exact.map(|state| (state, Form::Plain));
        for (mut state, mut form) in exact.into_iter().chain(pieces[0].plain) {
            for length in 1.. {
                let State { lists, continues } = self.state(state);
                for &(list, inflects) in lists {
                    if inflects || matches!(form, Form::Plain | Form::Possessive) {
                        found(length, list, form);
                    }
                }
                let Some(next) = pieces.get(length).filter(|_| *continues) else {
                    break;
                };
                let step = |word| self.steps.get(&(state, word)).copied();
                if let Some(to) = next.exact.and_then(step) {
                    state = to;
                } else if let Some((word, ending)) = next.plain
                    && let Some(to) = step(word)
                {
                    (state, form) = (to, if form == Form::Plain { ending } else { form });
                } else {
                    break;
                }
            }
        }
    }

    fn state(&self, id: StateId) -> &State {
        &self.states[id as usize]
    }
}

/// Tells `status.io` from two sentences with no space between them.
fn is_host_name(compound: &str) -> bool {
    let ending = compound.rsplit_once('.');
    ending.is_some_and(|(_, ending)| ending.len() <= 3)
}

/// Marks the tokens between a pair of quotation marks. An unclosed mark quotes nothing.
fn mark_quoted(text: &mut Text<'_>) {
    const PAIRS: [(&str, &str); 6] = [
        ("\"", "\""),
        ("`", "`"),
        ("\u{201c}", "\u{201d}"),
        ("\u{300a}", "\u{300b}"),
        ("\u{300c}", "\u{300d}"),
        ("\u{300e}", "\u{300f}"),
    ];
    let mut open: Option<(usize, &str)> = None;
    for index in 0..text.tokens.len() {
        if text.tokens[index].kind != Kind::Mark {
            continue;
        }
        let mark = text.word(&text.tokens[index]);
        match open {
            Some((from, closer)) if mark == closer => {
                (text.tokens[from + 1..index].iter_mut()).for_each(|token| token.quoted = true);
                open = None;
            }
            Some(_) => {}
            None => open = (PAIRS.iter().find(|pair| pair.0 == mark)).map(|pair| (index, pair.1)),
        }
    }
}
