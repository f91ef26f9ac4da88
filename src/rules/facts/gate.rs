//! What rules know about a candidate job. Word tests see the request, without what refinement added.

use super::facts;

facts! {
    /// The facts about a candidate job.
    pub struct Gate<'a> {
        /// Its language: `en` or `zh`.
        language: &'a str,
        /// Whether refrain made it from a request, rather than a person writing or editing it.
        is_suggestion: bool,
        /// On how many days it was asked.
        days: usize,
        /// Its intent.
        intent: &'a str,
        /// `changing`, `static`, `context`, `one_date` or `no_task`.
        nature: &'a str,
        /// The words that showed its nature.
        cue: &'a str,
        /// The words that still name the current conversation.
        session: &'a str,
        /// Whether the text was too long to read to its end.
        is_cut: bool,
        /// Whether a secret was taken out of its prompt.
        has_masked_secret: bool,
        /// Whether it has a name.
        has_name: bool,
        /// Whether it has a prompt.
        has_prompt: bool,
        /// Whether it has a delivery channel.
        has_channel: bool,
        /// Whether its name and prompt are the same.
        name_is_prompt: bool,
        /// Whether it looks back in time without saying how far.
        lacks_window: bool,
        /// Whether its prompt says what to output.
        has_format: bool,
        /// Whether it may send nothing when there is nothing to report.
        can_stay_silent: bool,
        /// Where its schedule comes from: `stated`, `rhythm`, `implied`, `approximated`,
        /// `partly_guessed` or `guessed`; `none` if it has no valid one.
        basis: &'a str,
        /// The schedule in words.
        schedule_words: &'a str,
        /// The words that cron cannot say.
        inexact: &'a str,
        /// The words in its prompt that say how often to run.
        cadence_in_prompt: &'a str,
        /// How often it runs in an average month.
        runs_per_month: f64,
        /// The words of its gravest side effect that nobody approves.
        unconfirmed: &'a str,
        /// The words of its gravest side effect that the person approves first.
        confirmed: &'a str,
        /// The words of its gravest side effect that an `effect` rule allows.
        allowed: &'a str,
        /// The class of the first of those three that there is, such as `deletes`.
        effect: &'a str,
        /// That class in words.
        effect_does: &'a str,
        /// The words of an unknown verb in another wording, where most wordings only look.
        unread: &'a str,
        /// The name of the existing job that is most like it.
        duplicate: &'a str,
        /// How alike they are, from 0 to 1.
        similarity: f64,
    }
    labels {}
}
