//! Finds whom an action is for, and where it puts its result.

use std::ops::Range;

use super::Action;
use crate::text::{Form, Kind, Parse, Role};

/// How many tokens after a preposition its noun may come.
const REACH: usize = 5;

/// The tokens that name each party, where there is one.
#[derive(Default)]
pub(super) struct Parties {
    pub to_self: Option<Range<usize>>,
    pub to_others: Option<Range<usize>>,
    pub to_something: Option<Range<usize>>,
    pub into: Option<Range<usize>>,
    pub within: Option<Range<usize>>,
}

pub(super) fn of(parse: &Parse<'_>, action: &Action) -> Parties {
    let clause = &parse.clauses[action.clause];
    let mut parties = Parties::default();
    let after_verb = action.verb + 1..clause.tokens.end;
    // Past a word such as "who", prepositions belong to another verb.
    let end = match clause.is_chinese {
        true => clause.tokens.end,
        false => (after_verb.clone())
            .find(|&it| {
                parse.is(it, Role::WH | Role::RELATIVE | Role::SUBJECT)
                    && !parse.is(it, Role::OPENS_OBJECT)
            })
            .unwrap_or(clause.tokens.end),
    };

    // In "remind me to call Mum", Mum belongs to the second verb.
    let is_for_self = parse.is(after_verb.start, Role::SELF) && !clause.is_chinese;
    let opens_infinitive = |&it: &usize| {
        parse.is(it, Role::TOWARD) && !parse.is(it + 1, Role::OTHERS | Role::STORE | Role::MODIFIER)
    };
    let end = (after_verb.start..end)
        .find(opens_infinitive)
        .filter(|_| is_for_self)
        .unwrap_or(end);
    // In Chinese it follows "me" directly.
    let is_reminder = clause.is_chinese
        && parse.is(action.verb, Role::REMINDS)
        && parse.is(after_verb.start, Role::SELF)
        && !is_owner(parse, after_verb.start);
    let end = if is_reminder {
        end.min(after_verb.start + 1)
    } else {
        end
    };

    let object = after_verb.clone().find(|&it| !parse.is(it, Role::PARTICLE));
    if let Some(object) = object.filter(|&it| it < end && !parse.is(it, Role::PREPOSITION)) {
        parties.hearer(parse, object..end, true);
    }
    // In Chinese, and in the passive, the hearer may come before the verb.
    let is_passive = parse.form(action.verb) == Form::Ed;
    if is_passive && let Some(other) = parse.find(clause.tokens.start..action.verb, Role::OTHERS) {
        parties.to_others = Some(other..other + 1);
    }
    let start = if clause.is_chinese {
        clause.tokens.start
    } else {
        after_verb.start
    };
    let mut is_in_object = false;
    for token in (start..end).filter(|&it| it != action.verb) {
        let noun = token + 1..end.min(token + 1 + REACH);
        let role = parse.role(token);
        let place = || place(parse, noun.clone()).map(|last| token..last + 1);
        // A preposition inside the object says nothing about this verb: "list mail sent to Ann".
        let is_attributive = if clause.is_chinese {
            parse
                .find(token..end, Role::RELATIVE)
                .is_some_and(|particle| {
                    let owns =
                        parse.any(particle..end.min(particle + 3), Role::OTHERS | Role::STORE);
                    !owns && (token > action.verb + 1 || particle < action.verb)
                })
        } else {
            token > after_verb.start && matches!(parse.form(token - 1), Form::Ed | Form::Ing)
        };
        if role.is(Role::TOWARD | Role::INTO) && !is_attributive {
            if role.is(Role::TOWARD) && !noun.is_empty() {
                // In Chinese a description of the hearer comes before the hearer.
                let particle = parse.find(token..end.min(action.verb), Role::RELATIVE);
                let described =
                    particle.filter(|&it| clause.is_chinese && parse.is(it + 1, Role::OTHERS));
                parties.hearer(
                    parse,
                    described.map_or(noun.clone(), |it| it + 1..end),
                    false,
                );
            }
            let is_put = role.is(Role::INTO) && token > action.verb;
            let slot = if is_put {
                &mut parties.into
            } else {
                &mut parties.within
            };
            *slot = slot.take().or_else(place);
        } else if role.is(Role::WITHIN) && !is_in_object && !is_attributive {
            parties.within = parties.within.take().or_else(place);
        } else if role.is(Role::SELF)
            && !clause.is_chinese
            && !parse.is(token.wrapping_sub(1), Role::PREPOSITION)
        {
            parties.to_self.get_or_insert(token..token + 1);
        }
        is_in_object |= role.is(Role::PREPOSITION)
            && !role.is(Role::WITHIN | Role::TOWARD | Role::INTO | Role::PARTICLE);
    }
    if let Some(me) = &parties.to_self {
        let other = second_hearer(parse, action.clause, me.end == clause.tokens.end);
        parties.to_others = parties.to_others.or(other.map(|it| it..it + 1));
    }
    parties
}

/// "me and the team", or "tell me if it leaks, and the landlord too".
fn second_hearer(parse: &Parse<'_>, clause: usize, ends_in_me: bool) -> Option<usize> {
    let later = parse.continuations(clause);
    later.take(REACH).enumerate().find_map(|(distance, next)| {
        let Range { start, end } = next.tokens;
        let follows_me = distance == 0 && ends_in_me && !parse.is(start, Role::VERB);
        let is_added =
            parse.is(end - 1, Role::TOO) && !parse.any(start..end, Role::READS | Role::WH);
        let name = Some(start).filter(|&it| follows_me && !parse.is(it, Role::KNOWN));
        (next.link.is(Role::AND) && (follows_me || is_added))
            .then(|| person(parse, start..end.min(start + REACH + 1)).or(name))?
    })
}

impl Parties {
    /// Notes who is named at the start of `tokens`, which are a verb's or a preposition's object.
    fn hearer(&mut self, parse: &Parse<'_>, tokens: Range<usize>, is_direct: bool) {
        let first = tokens.start;
        let stop = (first + 1..tokens.end).find(|&it| {
            parse.is(it, Role::PREPOSITION | Role::OPENS_OBJECT | Role::VERB)
                && !parse.is(it, Role::OTHERS)
        });
        let noun = first..stop.unwrap_or(tokens.end).min(first + REACH);
        if parse.is(first, Role::SELF) && !is_owner(parse, first) {
            self.to_self.get_or_insert(first..first + 1);
            let is_joined = parse.is(first + 1, Role::TOWARD | Role::PREPOSITION)
                && parse.kind(first) == Kind::Han;
            let second = first + 2..tokens.end.min(first + 2 + REACH);
            // What ends the clause after "me and" is someone, listed or not.
            let is_someone = parse.is(first + 1, Role::JOINS_NOUNS)
                && parse.is(first - 1, Role::TOWARD | Role::ADDRESSES)
                && !second.is_empty()
                && parse.kind(second.end) == Kind::Mark
                && !parse.any(
                    second.clone(),
                    Role::VERB | Role::TOPIC | Role::PAST_TIME | Role::RELATIVE | Role::WH,
                );
            let other = person(parse, second.start..tokens.end.min(first + 4));
            if is_joined && let Some(other) = other.or(Some(second.start).filter(|_| is_someone)) {
                self.to_others = Some(other..other + 1);
            }
        } else if let Some(other) = person(parse, noun.clone()) {
            self.to_others.get_or_insert(first..other + 1);
        } else if !parse.is(first, Role::FILLER | Role::LEAD_IN | Role::WH)
            && !is_time(parse, first)
            && !matches!(parse.kind(first), Kind::Mark | Kind::Number)
            && (is_direct || !parse.is(first, Role::VERB))
            && (!is_direct || self.to_self.is_none())
        {
            // After "me", a second object is what is given, not a second hearer.
            if is_direct || self.to_self.is_none() {
                self.to_something.get_or_insert(noun);
            }
        }
    }
}

/// "each morning" is a time, and "each of them" is not.
fn is_time(parse: &Parse<'_>, token: usize) -> bool {
    parse.is(token, Role::TIME)
        && (!parse.is(token, Role::OPENS_OBJECT)
            || parse.is(token + 1, Role::TIME) && !parse.is(token + 1, Role::MODIFIER)
            || parse.kind(token + 1) == Kind::Number)
}

/// In Chinese "me" and "my" are one word: "my boss" is not the person who asks.
fn is_owner(parse: &Parse<'_>, token: usize) -> bool {
    let noun = token + 1 + usize::from(parse.is(token + 1, Role::RELATIVE));
    let owns_thing = noun > token + 1 && parse.kind(noun) != Kind::Mark;
    let owns_person = parse.is(noun, Role::OTHERS) && !parse.is(noun + 1, Role::RELATIVE);
    parse.kind(token) == Kind::Han && (owns_thing || owns_person)
}

/// The first of `tokens` that names other people. An owner does not count: "the team's PRs".
pub(super) fn person(parse: &Parse<'_>, mut tokens: Range<usize>) -> Option<usize> {
    tokens.find(|&token| {
        let is_owner = parse.form(token) == Form::Possessive
            || parse.is(token + 1, Role::REPORT_NOUN | Role::TOPIC)
                && parse.kind(token) != Kind::Han;
        let word = parse.word(token);
        let is_address =
            parse.kind(token) == Kind::Name && (word.starts_with('#') || word.contains('@'));
        is_address || parse.is(token, Role::OTHERS) && !is_owner
    })
}

/// The last token of the file, app or channel that `tokens` start with.
fn place(parse: &Parse<'_>, tokens: Range<usize>) -> Option<usize> {
    let mut noun =
        tokens.take_while(|&it| !parse.is(it, Role::PREPOSITION) || parse.is(it, Role::STORE));
    noun.find(|&token| parse.is(token, Role::STORE) || is_path(parse, token))
}

/// Whether a token names a file or a channel.
pub(super) fn is_path(parse: &Parse<'_>, token: usize) -> bool {
    let word = parse.word(token);
    parse.kind(token) == Kind::Name && word.contains(['/', '.', '#']) && !word.contains("://")
}

/// Whether `tokens` send something to other people or put it somewhere: "to the client".
pub(super) fn has_addressee(parse: &Parse<'_>, tokens: Range<usize>) -> bool {
    tokens.clone().any(|token| {
        let noun = token + 1..tokens.end.min(token + 1 + REACH);
        parse.is(token, Role::TOWARD | Role::INTO)
            && (person(parse, noun.clone()).or_else(|| place(parse, noun))).is_some()
            || parse.is(token, Role::WITHIN) && parse.word(token + 1).starts_with('#')
    })
}
