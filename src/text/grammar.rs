//! The parts that words can play in a request. Which words play them is up to the pack.

use std::ops::BitOr;

use super::{Kind, Lexicon, ListId, Text};

/// A set of parts. A word has those of all the lists that hold it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Role(u128);

macro_rules! roles {
    ($($(#[doc = $doc:literal])+ $role:ident = $($list:literal)|+,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($role),* }

        impl Role {
            $($(#[doc = $doc])+ pub const $role: Self = Self(1 << Bit::$role as u32);)*
        }

        /// Each role with the starts of the names of its lists.
        const LISTS: &[(Role, &[&str])] = &[$((Role::$role, &[$($list),+])),*];
    };
}

roles! {
    /// Any verb that the pack knows.
    VERB = "verb.",
    /// A verb that only looks, thinks or answers.
    READS = "verb.read" | "verb.watch" | "verb.compose" | "verb.show",
    /// A verb after which come the person's own doings.
    REMINDS = "verb.remind",
    /// A verb that takes a hearer.
    ADDRESSES = "verb.tell" | "verb.remind" | "verb.send",
    /// A verb that can change something, in some uses at least.
    ACTS = "verb.effect." | "verb.send" | "verb.make",
    /// "have it sent", "I want it deleted".
    CAUSES = "grammar.causative",
    /// "should be", before a participle.
    MUST_BE = "grammar.must_be",
    /// A verb whose object may be a line of shell.
    RUNS = "verb.takes_code",
    /// Says where something is to end up: "goes into", "belongs in".
    GOES = "grammar.goes",
    /// A noun or verb that is the verb before a preposition: "vote for", "bid on".
    TAKES_PREPOSITION = "grammar.takes_preposition",
    /// Declares a whole request read-only.
    READ_ONLY = "grammar.read_only",
    /// A past form that no ending gives away.
    PAST = "grammar.past",
    /// A verb that is often a noun.
    ALSO_NOUN = "grammar.also_noun" | "grammar.mostly_noun" | "grammar.rarely_verb",
    /// A verb that is usually a noun.
    MOSTLY_NOUN = "grammar.mostly_noun" | "grammar.rarely_verb",
    /// A noun that can be made a verb, but takes an article or a hearer when it is.
    RARELY_VERB = "grammar.rarely_verb",
    /// A verb that is a noun only before a word of `STATE`.
    MOSTLY_VERB = "grammar.mostly_verb",
    /// A noun that says how something stands: "export status".
    STATE = "grammar.state_noun",
    /// A noun that makes the word before it a noun too: "deploy status".
    REPORT_NOUN = "grammar.report_noun",
    /// Something that requests are about.
    TOPIC = "topic." | "grammar.noun",
    /// Says that a command follows: "please", "can you".
    LEAD_IN = "grammar.lead_in" | "grammar.polite",
    /// Passed over on the way to a clause's verb.
    FILLER = "grammar.filler" | "chat.greeting" | "chat.thanks",
    /// A word of time, also passed over.
    TIME = "schedule." | "time.",
    /// After a number, makes it a time or a date.
    CLOCK = "cadence.am" | "cadence.pm" | "cadence.ordinal_suffix" | "cadence.oclock",
    /// A time gone by.
    PAST_TIME = "time.past",
    /// Forbids or denies.
    NOT = "grammar.not",
    /// As a verb's object, forbids it: "nothing".
    NONE = "grammar.none",
    /// "except".
    EXCEPT = "grammar.except",
    /// Before a colon, heads a reminder.
    REMINDER_LABEL = "verb.remind.label",
    /// "without".
    WITHOUT = "grammar.without",
    /// Opens a question, direct or reported.
    WH = "grammar.question",
    /// An auxiliary, or a form of "be".
    AUX = "grammar.auxiliary" | "grammar.modal",
    /// An auxiliary that a plain verb follows: "did", "will".
    MODAL = "grammar.modal",
    /// "everything else": what an approval leaves out.
    THE_REST = "grammar.the_rest",
    /// Opens a clause that describes a noun; in Chinese, closes one.
    RELATIVE = "grammar.relative",
    /// Someone other than the agent is the doer.
    SUBJECT = "grammar.subject",
    /// Makes the next word a noun or a description.
    MODIFIER = "grammar.modifier" | "grammar.determiner",
    /// Opens a verb's object: "the", "my", "it".
    OPENS_OBJECT = "grammar.determiner" | "grammar.pronoun",
    /// Stands for a noun after a description: "the red ones".
    ONES = "grammar.ones",
    /// Joins two nouns, and no clauses.
    JOINS_NOUNS = "grammar.joins_nouns",
    /// A verb that fetches.
    OBTAINS = "verb.obtain",
    /// Makes figures of the verbs listed before it.
    FIGURES = "grammar.figures",
    /// Opens a question that no yes or no can answer.
    OPEN_QUESTION = "grammar.open_question",
    /// Follows only a verb, and makes a command of it.
    BRIEFLY = "grammar.briefly",
    /// A pronoun that follows a verb, and hardly ever a noun.
    OBJECT_PRONOUN = "grammar.object_pronoun",
    /// Ends a clause that adds someone to the one before.
    TOO = "grammar.too",
    /// Says how something is to be done: "by".
    MEANS = "grammar.means",
    /// "for each".
    EACH = "grammar.for_each",
    /// Completes a verb: "off", "up".
    PARTICLE = "grammar.particle",
    /// A Chinese verb that after a number is a measure word.
    MEASURE = "grammar.measure",
    /// A number, or "each", in Chinese.
    COUNTS = "grammar.counts",
    /// Follows only a verb, in Chinese.
    COMPLEMENT = "grammar.complement",
    /// Comes only before a verb, in Chinese.
    ADVERB = "grammar.adverb",
    /// Marks a finished action in Chinese.
    ASPECT = "grammar.aspect",
    /// Brings the object before the verb in Chinese.
    FRONTS_OBJECT = "grammar.object_first",
    /// Any preposition.
    PREPOSITION = "grammar.preposition" | "grammar.toward" | "grammar.into" | "grammar.within",
    /// "to": marks a hearer, a place or an infinitive.
    TOWARD = "grammar.toward",
    /// "into": marks where a result is put.
    INTO = "grammar.into",
    /// "in", "on": marks where something is, or is put.
    WITHIN = "grammar.within",
    /// A word whose infinitive is no command: "ready to", "failed to".
    TAKES_INFINITIVE = "grammar.takes_infinitive",
    /// Ends a sentence.
    STOP = "grammar.stop",
    /// A comma or the like.
    PAUSE = "grammar.pause" | "grammar.except" | "grammar.colon",
    /// Introduces a list or an explanation.
    COLON = "grammar.colon",
    /// "and".
    AND = "grammar.and",
    /// "or".
    OR = "grammar.or",
    /// Moves on to the next step.
    THEN = "grammar.then" | "grammar.consequence" | "grammar.otherwise",
    /// Makes the clause before it a condition, in Chinese.
    CONSEQUENCE = "grammar.consequence",
    /// Turns to the cases that a condition left out.
    OTHERWISE = "grammar.otherwise",
    /// Opens a condition.
    IF = "grammar.condition",
    /// Opens, or in Chinese ends, a clause that says when.
    WHEN = "grammar.when",
    /// "after", "once", "until".
    AFTER = "grammar.after",
    /// "before".
    BEFORE = "grammar.before",
    /// The person who asks.
    SELF = "party.self",
    /// The person who asks, as a subject or owner.
    MINE = "party.mine",
    /// The agent.
    YOU = "party.agent",
    /// Someone else.
    OTHERS = "party.others",
    /// A place where things are kept.
    STORE = "place.",
    /// Something that is switched or set.
    DEVICE = "noun.device",
    /// A word of consent.
    APPROVES = "approval.word",
    /// A whole phrase that asks the person first.
    ASKS_FIRST = "approval.asks",
    /// "wait for", before a word of consent.
    AWAITS = "approval.awaits",
    /// Puts an approval ahead of what was said before it: "first".
    FIRST = "approval.first",
    /// Widens an approval to every action: "anything".
    EVERYTHING = "approval.everything",
    /// Narrows an approval to the larger cases.
    LIMITS = "approval.limit",
    /// Consent given in advance, or taken from silence.
    WAIVES = "approval.waived",
    /// Keeps its own step out of an approval that is asked for later.
    UNASKED = "approval.unasked",
    /// "this", "it".
    POINTS = "grammar.pointer",
    /// Heads a sample of the reply: "Format:".
    TEMPLATE = "grammar.template",
    /// Something that a reply can be: "summary".
    ANSWER = "noun.answer",
    /// Part of a line of shell. No list gives it.
    CODE = "grammar.code",
    /// A greeting or thanks.
    COURTESY = "chat.greeting" | "chat.thanks",
    /// A lead-in that is only politeness.
    POLITE = "grammar.polite",
    /// Says nothing once the schedule is taken from its clause: "run this".
    FRAMES_SCHEDULE = "grammar.frames_schedule",
    /// In any list at all.
    KNOWN = "verb." | "grammar." | "topic." | "time." | "schedule." | "cadence.number." | "party." | "place." | "chat." | "noun." | "cue." | "approval.",
}

impl Role {
    /// Whether it has any of these parts.
    pub fn is(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }

    /// `self | other`, for constants.
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOr for Role {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}

/// The roles of a lexicon's lists.
#[derive(Debug)]
pub struct Grammar(Vec<Role>);

impl Grammar {
    /// Finds each role's lists by name.
    pub fn new(lexicon: &Lexicon) -> Self {
        let mut roles = vec![Role::default(); lexicon.list_count()];
        for &(role, prefixes) in LISTS {
            for (list, _) in prefixes
                .iter()
                .flat_map(|prefix| lexicon.lists_under(prefix))
            {
                roles[list.index()].0 |= role.0;
            }
        }
        Self(roles)
    }

    /// The roles that a list gives its words.
    pub fn role_of(&self, list: ListId) -> Role {
        self.0[list.index()]
    }

    /// The roles of each token. Quoted words play no part in the request around them.
    pub fn roles(&self, text: &Text<'_>) -> Vec<Role> {
        let roles = text.tokens().iter().map(|token| {
            let lists = if token.quoted { &[] } else { token.lists() };
            (lists.iter()).fold(Role::default(), |roles, list| roles | self.0[list.index()])
        });
        let mut roles: Vec<_> = roles.collect();
        // "how long" asks, although it is one token.
        for (token, list) in text.occurrences() {
            if self.role_of(list).is(Role::WH) && !text.tokens()[token].quoted {
                roles[token].0 |= Role::WH.0;
            }
        }
        // "open-not-open" asks whether it is.
        for (index, three) in text
            .tokens()
            .windows(3)
            .enumerate()
            .filter(|(_, it)| it[1].kind == Kind::Han)
        {
            if roles[index + 1].is(Role::NOT | Role::AUX)
                && text.word(&three[2]).starts_with(text.word(&three[0]))
            {
                roles[index..index + 3].fill(Role::WH | Role::KNOWN);
            }
        }
        // The "am" of "9am" is no verb.
        for (pair, role) in text.tokens().windows(2).zip(roles.iter_mut().skip(1)) {
            if pair[0].kind == Kind::Number && role.is(Role::CLOCK) {
                *role = Role::TIME | Role::KNOWN;
            }
        }
        roles
    }
}
