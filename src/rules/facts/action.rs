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
