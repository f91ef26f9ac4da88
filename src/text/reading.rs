//! Runs a [`Lexicon`] over a text: looks each piece up once, then cuts the pieces into tokens.

use smallvec::SmallVec;

use super::atom::{self, Atom};
use super::fold::Folded;
use super::inflect::plain_form;
use super::lexicon::{Joins, State, StateId};
use super::token::Hit;
use super::{Form, Kind, Language, Lexicon, ListId, Text, Token};

/// An atom, looked up as written and without its ending.
#[derive(Debug, Clone, Copy)]
pub(super) struct Piece {
    atom: Atom,
    exact: Option<StateId>,
    plain: Option<(StateId, Form)>,
}

impl Lexicon {
    /// Reads `original` into tokens, taking the longest listed phrase at each place.
    pub fn read<'t>(&self, original: &'t str) -> Text<'t> {
        self.read_joining(original, Joins::OutsideRequests)
    }

    /// Reads a request for its actions and its schedule. Only the grammar's own phrases become
    /// single tokens, so that a new synonym, such as "pay rise", cannot hide a verb.
    pub fn read_request<'t>(&self, original: &'t str) -> Text<'t> {
        self.read_joining(original, Joins::Always)
    }

    /// What [`Self::read`] gives for a text that has been read already, with half the work.
    pub fn reread<'t>(&self, text: &Text<'t>) -> Text<'t> {
        let mut again = Text::unread(text.original, text.language);
        again.folded = text.folded.clone();
        self.cut(&text.pieces, Joins::OutsideRequests, &mut again);
        again.pieces = text.pieces.clone();
        again
    }

    fn read_joining<'t>(&self, original: &'t str, least: Joins) -> Text<'t> {
        let mut text = Text::unread(original, Language::of(original));
        text.folded = Folded::of(original);
        let pieces = self.look_up(&text.folded.text);
        self.cut(&pieces, least, &mut text);
        text.pieces = pieces;
        text
    }

    fn cut(&self, mut pieces: &[Piece], least: Joins, text: &mut Text<'_>) {
        text.tokens.reserve(pieces.len());
        text.hits.reserve(pieces.len() * 4);
        while !pieces.is_empty() {
            let length = self.read_token(pieces, least, text);
            pieces = &pieces[length..];
        }
        text.present = text.hits.iter().map(|hit| hit.list).collect();
        mark_quoted(text);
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
            // One character of a Chinese word is not a word: "bank" holds no "fine".
            let is_lone_han =
                |pieces: &[Piece], bytes| pieces[0].atom.kind == Kind::Han && bytes == 3;
            (text.hits)
                .extract_if(first_hit.., |hit| is_lone_han(pieces, hit.folded.len()))
                .for_each(drop);
            for inner in (1..length).map(|skip| &pieces[skip..length]) {
                self.phrases(inner, |phrase_length, list, _| {
                    let folded = range(inner, phrase_length);
                    if !is_lone_han(inner, folded.len()) {
                        text.hits.push(Hit {
                            list,
                            token: index,
                            folded,
                        });
                    }
                });
            }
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
