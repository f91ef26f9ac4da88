//! What rules know about one tool call.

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
