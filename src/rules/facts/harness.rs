//! What rules know about a repeated failure, and about a candidate harness change.

use super::facts;

facts! {
    /// The facts about failures of one sort. Its text is their subject, then their commonest summary.
    pub struct Failure<'a> {
        /// `event` for the runtime's warnings and errors; `failed` or `blocked` for tool calls.
        source: &'a str,
        /// What failed: an event's component and action, a tool, or a shell command.
        subject: &'a str,
        /// What the events or the failed calls said most often.
        summary: &'a str,
        /// For a tool call, the `role` that the step rules give it.
        role: &'a str,
        /// Whether it is a shell command.
        is_command: bool,
        /// How many times it failed.
        count: usize,
        /// In how many conversations.
        sessions: usize,
        /// For a tool call, how many requests tried it.
        attempts: usize,
        /// For a tool call, the share of those in which it never worked.
        failure_share: f64,
    }
    labels {
        /// The part of the harness to change. Without one, nothing is proposed.
        component: once [],
        /// One line for a list.
        title: once [],
        /// A sentence about what goes wrong.
        failure_mode: each [],
        /// What to do about it.
        change: once [],
        /// What should be better afterwards.
        improvement: once [],
        /// What the change must not break.
        invariant: once [],
        /// A check that would show the change to be wrong.
        test: each [],
        /// The categories of regression tests to run afterwards, separated by spaces.
        regression: once [],
        /// How to take the change back.
        rollback: once [],
    }
}

facts! {
    /// The facts about a candidate harness change. Its text is the proposed change.
    pub struct Harness<'a> {
        /// The part of the harness, in lower case with `_` between words.
        component: &'a str,
        /// What goes wrong.
        failure_mode: &'a str,
        /// What to do about it.
        change: &'a str,
        /// How to take it back.
        rollback_plan: &'a str,
        /// Whether it asks to be applied by anything but a person.
        auto_applies: bool,
        /// How many invariants it names.
        invariants: usize,
        /// How many falsification tests.
        tests: usize,
        /// How many regression categories.
        regression_categories: usize,
        /// Those categories, in lower case and separated by spaces.
        categories: &'a str,
        /// The risk that its author gave it, if any.
        declared_risk: &'a str,
        /// The risk that the rules gave it. It is empty while they decide, and they then run again.
        risk: &'a str,
    }
    labels {
        /// How much harm a wrong change could do.
        risk: once ["low", "medium", "high", "critical"],
    }
}
