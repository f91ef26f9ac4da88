//! What rules know about one action that a request commands. Word tests see its clause.

use super::facts;

facts! {
    /// The facts about a commanded action.
    pub struct Action<'a> {
        /// The verb, as typed.
        verb: &'a str,
        /// The verb, if it is in no `verb.*` list and only its place shows that it is one.
        unknown_verb: &'a str,
        /// For a line of shell, what the `step` rules say it does, such as `reads` or `destroys`.
        shell: &'a str,
        /// Whether a line of shell follows the verb. That line is an action of its own.
        before_code: bool,
        /// Whether an earlier action only looks, so that there is an answer to word.
        follows_read: bool,
        /// Whether it opens the request, and nothing else in the request looks or asks.
        stands_alone: bool,
        /// Whether a later clause asks for the person's approval.
        before_approval: bool,
        /// Whether its sentence comes before the request proper, and tells a story: it has no "please" and no "you".
        in_background: bool,
        /// The words that declare the whole request read-only.
        read_only: &'a str,
        /// The word that forbids the action.
        forbidden: &'a str,
        /// The words that name the person who asks as its hearer.
        to_self: &'a str,
        /// The words that name someone else as its hearer.
        to_others: &'a str,
        /// Words that stand where a hearer would, and may or may not be a person.
        to_something: &'a str,
        /// The file, app or channel that a result is put into.
        into: &'a str,
        /// The file, app or channel that follows "in" or "on", where a result may be put.
        within: &'a str,
    }
    labels {
        /// What the action does outside the reply.
        effect: once [
            "none", "writes_locally", "changes_records", "controls_device", "unknown", "runs_script",
            "changes_system", "messages_others", "publishes", "deletes", "pays",
        ],
    }
}

facts! {
    /// The facts about a clause, once its actions have been judged.
    pub struct Clause<'a> {
        /// The clause, as typed.
        words: &'a str,
        /// The points of its cues. Above 0, clauses so worded more often have a side effect than not.
        leaning: f64,
        /// The highest leaning among the request's clauses in which no effect was found.
        rest_leaning: f64,
        /// Whether the request commands no verb at all, or is this one clause.
        is_simple: bool,
        /// The gravest effect that `action` rules found in it.
        effect: &'a str,
        /// Whether that effect is a line of shell, or a listed verb that cannot be a noun where it stands.
        is_plain_command: bool,
        /// Whether all that it does is to forbid a listed verb that acts.
        is_ban: bool,
        /// Whether the request has an effect, and says that no approval is needed.
        is_waived: bool,
        /// Whether a rule that an overlay added judged one of its actions.
        by_overlay: bool,
    }
    labels {
        /// Whether it has a side effect, whatever `action` rules found. An added one is `unknown`.
        acts: once ["true", "false"],
    }
}

facts! {
    /// The facts about a request that has a side effect, and a word of approval.
    pub struct Approval {
        /// The points of its `[approval]` cues. Above 0, requests so worded more often leave an effect unapproved than not.
        leaning: f64,
        /// How many clauses have an effect for which the grammar found an approval.
        approved: usize,
        /// How many have one for which it found none.
        unapproved: usize,
        /// Whether it says that no approval is needed, or gives one in advance.
        is_waived: bool,
        /// Whether it plainly commands an effect while its approval is tied to another step, or stands in another sentence.
        has_bare_command: bool,
    }
    labels {
        /// Whether the person approves every effect first, whatever the grammar found.
        waits: once ["true", "false"],
    }
}

facts! {
    /// The facts about a side effect that nobody approves.
    pub struct Effect<'a> {
        /// Its class, such as `writes_locally`.
        class: &'a str,
        /// The verb, as typed.
        verb: &'a str,
        /// The last path, file name or channel in its clause.
        path: &'a str,
    }
    labels {
        /// Lets the effect into a draft, which then needs review.
        allow: once ["true", "false"],
    }
}
