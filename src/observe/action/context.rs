//! What the rest of a request says about one of its actions.

use super::Action;
use crate::text::{Parse, Role};

/// Goes along with the actions, from the first to the last.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub follows_read: bool,
    pub stands_alone: bool,
    /// The token that declares the whole request read-only.
    pub read_only: Option<usize>,
    /// The first token that looks or asks.
    request_starts: Option<usize>,
}

impl Context {
    /// That of the first action.
    pub fn of(parse: &Parse<'_>, actions: &[Action], question: Option<usize>) -> Self {
        let verbs = actions.iter().map(|it| it.verb);
        let looks = verbs.filter(|&it| parse.is(it, Role::READS | Role::REMINDS));
        Self {
            follows_read: false,
            stands_alone: question.is_none() && opens_alone(parse, actions),
            read_only: parse.find(0..parse.text.tokens().len(), Role::READ_ONLY),
            request_starts: looks.chain(question).min(),
        }
    }

    /// Moves on from an action whose effect is known.
    pub fn pass(&mut self, action: &Action) {
        self.follows_read |= action.effect.is_none() && !action.is_forbidden();
        self.stands_alone = false;
    }

    /// Whether an action's sentence ends before the request proper, and addresses nobody.
    pub fn is_background(&self, parse: &Parse<'_>, action: &Action) -> bool {
        let sentence = parse.sentence_of(action.clause);
        let addresses = Role::POLITE | Role::YOU | Role::FRONTS_OBJECT | Role::ADVERB | Role::THEN;
        (self.request_starts).is_some_and(|it| sentence.end < it && !parse.is(it - 1, Role::THEN))
            && !parse.any(sentence, addresses)
    }
}

/// Whether the first action has no subject matter before it, and no looking or answering after it.
fn opens_alone(parse: &Parse<'_>, actions: &[Action]) -> bool {
    actions.split_first().is_some_and(|(first, later)| {
        let answers = |it: &Action| parse.is(it.verb, Role::READS | Role::ADDRESSES);
        !(0..parse.clauses[first.clause].tokens.start).any(|it| parse.is_content(it))
            && !later.iter().any(answers)
    })
}
