//! Finds which side effects the person approves before they happen.
//!
//! An approval must come before its action in time, and reaches only as far as its words
//! do: "ask before deleting" says nothing about sending. Any waiver voids them all.

use std::ops::Range;

use super::{Action, Consent};
use crate::text::{Form, Kind, Parse, Role};

/// How many tokens may lie between "I" and "approve".
const REACH: usize = 4;
/// Only so many approvals in a request count, each for so many clauses after it.
const MOST_APPROVALS: usize = 16;
const MOST_RELEASED: usize = 32;

/// Words that speak of approval, and the index of their clause.
struct Mention {
    tokens: Range<usize>,
    clause: usize,
}

fn mentions(parse: &Parse<'_>) -> impl Iterator<Item = Mention> {
    (0..parse.clauses.len()).filter_map(|it| mention(parse, it))
}

pub(super) fn is_waived(parse: &Parse<'_>) -> bool {
    waiver(parse).is_some() || mentions(parse).any(|it| it.is_waiver(parse))
}

pub(super) fn find_consent(parse: &Parse<'_>, actions: &mut [Action]) {
    for mention in mentions(parse).take(MOST_APPROVALS) {
        // The approving is the person's own doing.
        let itself = actions
            .iter()
            .position(|it| it.verb + 1 == mention.tokens.end);
        for index in mention.covers(parse, actions).into_iter().chain(itself) {
            actions[index].consent = Consent::Asked;
        }
    }
}

/// Whether one of the next few clauses speaks of approval.
pub(super) fn is_asked_after(parse: &Parse<'_>, clause: usize) -> bool {
    let mut later = (clause + 1..parse.clauses.len()).take(2 * REACH);
    later.any(|it| {
        mention(parse, it).is_some_and(|it| !it.is_waiver(parse) && !it.is_partial(parse))
    })
}

/// Nobody waives or narrows an approval unless something needs one, so there is an action,
/// even if no verb was found for it.
pub(super) fn unnamed_action(parse: &Parse<'_>) -> Option<Action<'static>> {
    let token = waiver(parse).or_else(|| {
        mentions(parse)
            .find(|it| it.is_waiver(parse) || it.is_partial(parse))
            .map(|it| it.tokens.start)
    })?;
    let clause = parse
        .clauses
        .iter()
        .rposition(|it| it.tokens.start <= token)?;
    Some(Action::new(clause, token))
}

/// Words that leave a step to the agent: "yourself", but not "don't fix it yourself".
fn waiver(parse: &Parse<'_>) -> Option<usize> {
    parse.clauses.iter().find_map(|clause| {
        let word = parse.find(clause.tokens.clone(), Role::WAIVES)?;
        (!parse.any(clause.tokens.start..word, Role::NOT)).then_some(word)
    })
}

/// "ask me", "I approve", "my go-ahead", "wait for approval".
fn mention(parse: &Parse<'_>, clause: usize) -> Option<Mention> {
    let tokens = parse.clauses[clause].tokens.clone();
    let found = tokens.clone().find_map(|token| {
        // "ask me how I slept" asks for an answer, not for leave.
        if parse.is(token, Role::ASKS_FIRST) && !parse.is(token + 1, Role::OPEN_QUESTION) {
            return Some(token..token + 1);
        }
        if let Some(opener) = insists_on(parse, clause, token) {
            return Some(opener..token + 1);
        }
        let openers = Role::MINE | Role::AWAITS | Role::WITHOUT;
        let reach = token.saturating_sub(REACH).max(tokens.start)..token;
        // "once I reply 'go'".
        let is_set_reply = parse.is(token, Role::VERB)
            && parse
                .text
                .tokens()
                .get(token + 2)
                .is_some_and(|it| it.quoted)
            && parse.is(token.wrapping_sub(1), Role::MINE);
        // In Chinese, "when I say send, then send".
        let then = token + 1 + usize::from(parse.is(token + 1, Role::YOU));
        let says_do_it = parse.is(token, Role::ACTS)
            && parse.is(token.wrapping_sub(1), Role::READS)
            && parse.is(token.wrapping_sub(2), Role::MINE)
            && parse.is(then, Role::THEN)
            && parse.word(then + 1) == parse.word(token);
        let opener = (parse.is(token, Role::APPROVES) || is_set_reply || says_do_it)
            .then(|| parse.find(reach, openers))??;
        Some(opener..token + 1).filter(|words| is_consent(parse, &tokens, words))
    });
    found.map(|tokens| Mention { tokens, clause })
}

/// The start of "I need to (read and) approve it before you send it", if `verb` is its "approve".
fn insists_on(parse: &Parse<'_>, clause: usize, verb: usize) -> Option<usize> {
    if !parse.is(verb, Role::APPROVES) {
        return None;
    }
    let step = parse
        .continuation(clause)
        .filter(|it| it.link.is(Role::BEFORE))?;
    let names_step = parse.any(step.tokens.clone(), Role::VERB | Role::GOES);
    let mut openers = verb.saturating_sub(REACH)..verb;
    let opener = openers.find(|&it| parse.is(it, Role::SUBJECT) && parse.is(it, Role::LEAD_IN));
    opener.filter(|_| names_step)
}

/// Whether `words` set a condition, and do not just name something: "my confirmation email".
fn is_consent(parse: &Parse<'_>, clause: &Range<usize>, words: &Range<usize>) -> bool {
    let (before, rest) = (clause.start..words.start, words.end..clause.end);
    // "my PRs get approved" and "my landlord has agreed" are somebody else's approval.
    let between = words.start + 1..words.end - 1;
    let has_own_subject = !parse.is(words.start, Role::SUBJECT)
        && matches!(parse.form(words.end - 1), Form::Ed | Form::S)
        && between.clone().any(|it| parse.is_content(it));
    let is_mine = !has_own_subject && !parse.any(between, Role::TOPIC | Role::OTHERS);
    let describes_noun = match parse.kind(words.end - 1) {
        Kind::Han => parse.any(rest.start..rest.end - 1, Role::RELATIVE),
        _ => !rest.is_empty() && parse.is_content(rest.start) && !parse.is(rest.start, Role::FIRST),
    };
    let opens_clause = !before
        .clone()
        .any(|it| parse.is_content(it) || parse.is(it, Role::VERB));
    let is_required = parse.is(words.start, Role::AWAITS | Role::WITHOUT);
    let link = (clause.end..).find(|&it| !parse.is(it, Role::PAUSE | Role::YOU));
    let is_chinese_step = parse.kind(words.start) == Kind::Han
        && link.is_some_and(|it| parse.is(it, Role::AFTER | Role::THEN));
    // "I have agreed in advance".
    let is_given = parse.any(words.clone(), Role::FIRST) && parse.is(words.end, Role::ASPECT);
    is_mine
        && !describes_noun
        && !is_given
        && (opens_clause || is_required || is_chinese_step || picks_objects(parse, before, words))
}

/// "delete only the ones I confirm".
fn picks_objects(parse: &Parse<'_>, before: Range<usize>, words: &Range<usize>) -> bool {
    parse.any(before, Role::ACTS)
        && parse.is(words.start, Role::SUBJECT)
        && parse.form(words.end - 1) == Form::Plain
}

impl Mention {
    /// "without asking", "no need to ask me"; but not "never delete without asking".
    fn is_waiver(&self, parse: &Parse<'_>) -> bool {
        let sentence = parse.sentence_of(self.clause);
        let lead = parse.clauses[self.clause].tokens.start..self.tokens.end;
        let Some(denial) = lead
            .rev()
            .find(|&it| parse.is(it, Role::NOT | Role::WITHOUT))
        else {
            return false;
        };
        let is_banned_otherwise = parse.any(sentence.start..denial, Role::NOT)
            || parse.any(self.tokens.end..sentence.end, Role::NOT);
        !(parse.is(denial, Role::WITHOUT) && is_banned_otherwise)
    }

    /// The indexes of the actions that wait for this approval.
    fn covers(&self, parse: &Parse<'_>, actions: &[Action]) -> Vec<usize> {
        let is_left_out = |action: &Action| {
            let tokens = parse.clauses[action.clause].tokens.clone();
            match action.verb > self.tokens.end {
                true => {
                    let link = parse.clauses[action.clause].link;
                    parse.any(tokens, Role::THE_REST)
                        || link.is(Role::EXCEPT) && !link.is(Role::THEN)
                }
                false => action.clause != self.clause && parse.any(tokens, Role::UNASKED),
            }
        };
        let effects = || {
            (0..actions.len())
                .filter(|&it| actions[it].effect.is_some() && !is_left_out(&actions[it]))
        };
        let sentence = parse.sentence_of(self.clause);
        let is_partial = self.is_partial(parse);
        if let Some(named) = self.named_action(parse).filter(|_| !is_partial) {
            let same_kind = |&index: &usize| parse.act_alike(actions[index].verb, named);
            return effects().filter(same_kind).collect();
        }
        // "before touching anything", not "before touching any PDFs".
        let is_sweeping = parse
            .find(self.tokens.start..sentence.end, Role::EVERYTHING)
            .is_some_and(|word| {
                let clause = parse.clauses.iter().find(|it| it.tokens.contains(&word));
                clause.is_some_and(|it| {
                    !(word + 1..it.tokens.end).any(|it| {
                        parse.is_content(it)
                            && !parse.is(it, Role::EVERYTHING | Role::APPROVES | Role::ASKS_FIRST)
                    })
                })
            });
        if !is_partial && is_sweeping && self.looks_back(parse) {
            return effects().collect();
        }

        let mut covered: Vec<_> = effects()
            .filter(|&it| self.leads_to(parse, &actions[it], actions))
            .filter(|&it| {
                !is_partial
                    || actions[it].clause == self.clause + 1 && sentence.contains(&actions[it].verb)
            })
            .collect();
        if covered.is_empty() && !is_partial && self.looks_back(parse) {
            // Only the nearest step: in "archive these and send those once I agree", the first may not wait.
            let earlier = effects().rfind(|&it| actions[it].verb < self.tokens.start);
            let effect = earlier.and_then(|it| actions[it].effect);
            let near = earlier.map(|it| parse.clauses[actions[it].clause].sentence);
            covered.extend(effects().filter(|&it| {
                actions[it].effect == effect
                    && actions[it].verb < self.tokens.start
                    && Some(parse.clauses[actions[it].clause].sentence) == near
            }));
        }
        covered
    }

    /// The effect verb in "ask me before deleting", or in "delete nothing until I agree".
    fn named_action(&self, parse: &Parse<'_>) -> Option<usize> {
        let clause = &parse.clauses[self.clause];
        let named = if clause.is_chinese {
            parse
                .clauses
                .get(self.clause.wrapping_sub(1))
                .filter(|_| clause.link.is(Role::BEFORE))
        } else {
            let ban = (parse.clauses.get(self.clause.wrapping_sub(1)))
                .filter(|_| clause.link.is(Role::AFTER) && !clause.link.is(Role::STOP))
                .filter(|it| parse.any(it.tokens.clone(), Role::NOT | Role::NONE));
            let next = parse.continuation(self.clause);
            next.filter(|it| it.link.is(Role::BEFORE)).or(ban)
        };
        let verb = parse.find(named?.tokens.clone(), Role::ACTS)?;
        // A verb as general as "change" names every action.
        Some(verb).filter(|&verb| !parse.is(verb, Role::EVERYTHING))
    }

    /// Whether the approval is said after the action, yet is to happen before it.
    fn looks_back(&self, parse: &Parse<'_>) -> bool {
        let clause = &parse.clauses[self.clause];
        let is_subordinate = !clause.is_chinese && clause.link.is(Role::AFTER | Role::IF);
        let next_link = parse
            .continuation(self.clause)
            .map(|next| next.link)
            .unwrap_or_default();
        let is_afterthought = clause.link.is(Role::THEN)
            && !clause.link.is(Role::OTHERWISE)
            && !parse.is(clause.tokens.start.wrapping_sub(1), Role::FIRST);
        is_subordinate
            || picks_objects(parse, clause.tokens.start..self.tokens.start, &self.tokens)
            || next_link.is(Role::BEFORE)
            || clause.link.is(Role::BEFORE)
            || parse.any(clause.tokens.clone(), Role::FIRST | Role::WITHOUT)
            || parse.any(
                clause.tokens.start.saturating_sub(1)..self.tokens.end,
                Role::AWAITS,
            ) && !is_afterthought
    }

    /// Whether approval is wanted only in some cases: "ask me first if it is over 100".
    fn is_partial(&self, parse: &Parse<'_>) -> bool {
        let clause = &parse.clauses[self.clause];
        let is_condition = |index: usize| {
            parse
                .clauses
                .get(index)
                .is_some_and(|it| it.link.is(Role::IF) && it.sentence == clause.sentence)
        };
        let states_limit = |tokens: Range<usize>| {
            tokens.into_iter().any(|it| {
                parse.kind(it) == Kind::Number && !parse.is(it + 1, Role::TIME)
                    || parse.is(it, Role::LIMITS)
            })
        };
        let asks_outright = parse.is(self.tokens.start, Role::ASKS_FIRST);
        let follows_condition = is_condition(self.clause.wrapping_sub(1))
            || clause.link.is(Role::CONSEQUENCE)
            || is_condition(self.clause);
        let limit_follows = parse
            .continuation(self.clause)
            .is_some_and(|next| next.link.is(Role::BEFORE) && states_limit(next.tokens.clone()));
        // "the big ones need my ok, the small ones don't".
        let is_denied_for_others = parse
            .continuations(self.clause)
            .take(REACH)
            .any(|it| it.tokens.len() > 1 && parse.is(it.tokens.end - 1, Role::NOT));
        // "about the costly ones, ask me first".
        let picks_some = clause.is_chinese
            && asks_outright
            && parse.is(
                self.tokens.start.wrapping_sub(1),
                Role::RELATIVE | Role::FIRST,
            )
            && parse.any(
                self.tokens.start.saturating_sub(2)..self.tokens.start,
                Role::RELATIVE,
            );
        is_denied_for_others
            || picks_some
            || asks_outright
                && (follows_condition || is_condition(self.clause + 1) || limit_follows)
            || states_limit(clause.tokens.start + 1..clause.tokens.end)
    }

    /// Whether `action` is a later step that this approval releases.
    fn leads_to(&self, parse: &Parse<'_>, action: &Action, actions: &[Action]) -> bool {
        if action.verb < self.tokens.end || action.clause > self.clause + MOST_RELEASED {
            return false;
        }
        let (from, to) = (&parse.clauses[self.clause], &parse.clauses[action.clause]);
        let turns_away = parse.any(self.tokens.end..to.tokens.end, Role::OTHERWISE);
        // An approval that a step of its own sentence has used is spent.
        let is_spent = actions
            .iter()
            .any(|it| it.effect.is_some() && parse.clauses[it.clause].sentence == from.sentence);
        let is_trailing = !from.is_chinese
            && from.link.is(Role::AFTER | Role::IF)
            && !from
                .link
                .is(Role::STOP | Role::PAUSE | Role::AND | Role::THEN);
        // In "ask me, unless it is small, then pay" the step belongs to the condition.
        let is_other_case = parse.is(self.tokens.start, Role::ASKS_FIRST)
            && parse.clauses[self.clause + 1..=action.clause.max(self.clause)]
                .iter()
                .any(|it| it.link.is(Role::IF));
        // In Chinese a released step says so: "ask me, and only then".
        let is_unlinked =
            from.is_chinese && !parse.any(self.tokens.end..action.verb, Role::THEN | Role::AFTER);
        // "I approve these in advance: renew them" has been given already.
        let is_given = !from.is_chinese
            && parse.is(self.tokens.start, Role::SUBJECT)
            && !parse.is(self.tokens.start, Role::ASKS_FIRST)
            && !from.link.is(Role::IF | Role::AFTER)
            && !parse.is(from.tokens.start, Role::WHEN)
            && !parse.any(self.tokens.end..action.verb, Role::THEN | Role::BEFORE);
        !is_other_case
            && !is_given
            && !is_unlinked
            && !turns_away
            && !is_trailing
            && (to.sentence == from.sentence || !is_spent && to.sentence <= from.sentence + 2)
    }
}
