//! What rules know about one tool call, and about a sequence of them.

use super::facts;

facts! {
    /// The facts about one tool call. Its text is a command, or the words of a tool's name.
    pub struct Step {
        /// Whether the text is a shell command, with its program's folder left out.
        is_command: bool,
    }
    labels {
        /// Its part in a workflow. `bookkeeping` is left out. `files` are the reads and edits of
        /// any task, and `web` its searches. `check` fails in the ordinary course of work.
        role: once ["bookkeeping", "files", "web", "check", "task"],
        /// What it does, from the mildest to the gravest.
        effect: once ["reads", "writes", "runs", "changes", "sends", "destroys"],
        /// How many of a command's first words name it: 3 for `gh pr create`.
        words: once ["1", "2", "3"],
        /// What it is for, as an instruction.
        purpose: once [],
        /// A word for it in a skill's name.
        keyword: once [],
    }
}

facts! {
    /// The facts about steps that several of one person's requests share. It has no text.
    pub struct Workflow {
        /// How many different steps there are.
        steps: usize,
        /// How many of them have the role `task`.
        tasks: usize,
        /// How many have the role `check`.
        checks: usize,
        /// In how many conversations they succeeded in this order.
        sessions: usize,
        /// Of the successful requests with its rarest step, the share that went this way.
        cohesion: f64,
        /// Of all the requests that used a tool, the share that went this way.
        prevalence: f64,
        /// For its least reliable task, the share of requests in which that never worked.
        failure_share: f64,
        /// Whether a commoner workflow is the same but for one step.
        is_variant: bool,
    }
    labels {}
}
