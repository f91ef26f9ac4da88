//! What rules know about a request that is being made into a job.

use super::facts;

facts! {
    /// The facts about a request and its schedule.
    pub struct Refine<'a> {
        /// Its language: `en` or `zh`.
        language: &'a str,
        /// Its intent.
        intent: &'a str,
        /// Which way in time the intent looks: `back`, `now`, `ahead` or `nowhere`.
        looks: &'a str,
        /// The stretch of time between two runs, in words.
        window: &'a str,
        /// The intent's sentence about the output.
        output: &'a str,
        /// How often it would run in an average month.
        runs_per_month: f64,
        /// The words that name the current conversation.
        session: &'a str,
        /// The folder that a coding agent was working in.
        project: &'a str,
        /// Whether it says which stretch of time to cover.
        has_window: bool,
        /// Whether it says what the reply should look like.
        has_format: bool,
        /// Whether it says what to do when there is nothing to report.
        has_empty_case: bool,
        /// Whether it wants to hear only when something has happened.
        is_monitor: bool,
        /// The words of a side effect that nobody approves.
        unconfirmed: &'a str,
        /// The words of a side effect that the person approves first.
        confirmed: &'a str,
        /// The words of a side effect that an `effect` rule allows.
        allowed: &'a str,
    }
    labels {
        /// Takes the place of the request's own words.
        task: once [],
        /// The job's name.
        name: once [],
        /// Takes the place of the words in `session`.
        replace: once [],
        /// A sentence that goes with the task.
        context: each [],
        /// An instruction to add.
        line: each [],
        /// What to do when there is nothing to report.
        when_empty: once [],
        /// What the agent may not do. It comes last.
        guard: once [],
        /// What the gate may now count on.
        supplies: each ["scope", "format", "silence"],
    }
}
