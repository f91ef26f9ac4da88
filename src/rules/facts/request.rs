//! What rules know about a request as typed.

use super::facts;

facts! {
    /// The facts about a request.
    pub struct Request<'a> {
        /// Its language: `en` or `zh`.
        language: &'a str,
        /// Why no person typed it, if a `screen` rule says so.
        machine: &'a str,
        /// How many words, names and numbers it has.
        length: usize,
        /// How many words and names.
        words: usize,
        /// How many of those are in a word list.
        known_words: usize,
        /// How many actions it commands.
        actions: usize,
        /// Whether any of them has a side effect.
        has_effect: bool,
        /// Whether any of them is by a verb that a list holds.
        has_known_verb: bool,
        /// Whether it forbids any.
        has_ban: bool,
        /// The word that opens its first question.
        question: &'a str,
        /// The word that makes it a statement, if it neither commands nor asks anything.
        statement: &'a str,
        /// Its first URL, path or identifier.
        named: &'a str,
        /// A word such as "this" that points at something which the request never names.
        pointer: &'a str,
        /// The words that say it should be repeated.
        recurrence: &'a str,
        /// The words that tie it to one moment, such as "on 4 March".
        one_date: &'a str,
        /// A coming day that moves with the calendar, such as "tomorrow".
        rolling_day: &'a str,
        /// The verb that asks for a reminder of the person's own doings.
        reminder: &'a str,
        /// A verb that asks for the person to be told something.
        tells_me: &'a str,
        /// Whether the logs show it being asked on a pattern of days.
        has_rhythm: bool,
        /// Whether it seems static, while most other wordings of its habit have a changing answer.
        others_change: bool,
    }
    labels {
        /// Whether it is worth repeating, or why not.
        nature: once ["changing", "static", "context", "one_date", "statement", "no_task"],
        /// It says which stretch of time to cover.
        window: once ["true", "false"],
        /// It says what the reply should look like.
        format: once ["true", "false"],
        /// It says what to do when there is nothing to report.
        empty_case: once ["true", "false"],
        /// It wants to hear only when something has happened.
        monitor: once ["true", "false"],
        /// The words that name the current conversation.
        session: once [],
        /// Something that it leaves open.
        ambiguity: each [],
    }
}

facts! {
    /// The facts that choose a request's intent. Of a long request, word tests see only the sentence that asks.
    pub struct Intent<'a> {
        /// Its language: `en` or `zh`.
        language: &'a str,
        /// The verb that asks for a reminder of the person's own doings.
        reminder: &'a str,
        /// Whether it wants to hear only when something has happened.
        is_monitor: bool,
        /// The words of a side effect that the person approves first.
        confirmed: &'a str,
    }
    labels {
        /// The intent's name.
        intent: once [],
        /// What it looks at.
        target: once [],
        /// What it should produce.
        result: once [],
        /// The cron to guess when neither the request nor the logs give a schedule.
        schedule: once [],
        /// That schedule follows from the intent, and is no guess.
        schedule_is_implied: once ["true", "false"],
        /// Which way in time each run looks.
        looks: once ["back", "now", "ahead", "nowhere"],
        /// The start of the job's name.
        title: once [],
        /// The names of its output sections, separated by commas.
        sections: once [],
        /// The sentence that asks for those sections.
        output: once [],
    }
}
