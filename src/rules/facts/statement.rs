//! What rules know about what a person states.

use super::facts;

facts! {
    /// The facts about one clause, less its opening words such as "also" and "from now on".
    pub struct Statement {
        /// Whether it opens with the speaker: "I", "my", "we".
        opens_with_speaker: bool,
        /// Whether it opens with a verb, or with a word such as "never".
        commands: bool,
        /// Whether it holds a word of `statement.cue*` or `statement.standing`.
        has_cue: bool,
        /// Whether its sentence has said, up to here, that it stands: "from now on".
        is_standing: bool,
        /// Whether a colon or a line break follows it, and then more text.
        introduces: bool,
        /// Whether an earlier clause of the turn gave the agent something to do.
        follows_task: bool,
        /// Whether it opens with a word of `statement.other`, or holds one of `statement.trouble`.
        is_report: bool,
        /// Whether an earlier clause of the turn was such a report.
        follows_report: bool,
    }
    labels {
        /// What it is. After `preamble` the turn is someone else's text, and after `hearsay` the
        /// sentence is. A `marker` makes its sentence lasting, or the one beside it if it stands
        /// alone. Any other form but `passing` is lasting unless a claim rule objects.
        form: once ["preamble", "hearsay", "passing", "general", "marker", "standing", "rule", "preference", "fact"],
    }
}

facts! {
    /// The facts about a sentence that has the form of a lasting statement.
    pub struct Claim<'a> {
        /// The strongest `form` of its clauses.
        form: &'a str,
        /// Whether it ends with a question mark.
        is_question: bool,
        /// How many characters the whole turn has.
        turn_length: usize,
        /// Whether the turn names a schedule, such as "every Monday".
        turn_recurs: bool,
    }
    labels {
        /// A subject on which a person has one stance at a time, so a later one replaces it.
        key: once [],
        /// A subject on which a person can have many facts. Each gets its own words in its key.
        topic: once [],
        /// Whatever the rule's `pattern` matches is left out of the value.
        trim: once ["true"],
    }
}
