//! What rules know about a candidate skill.

use super::facts;

facts! {
    /// The facts about a candidate skill. Its text is the whole `SKILL.md`.
    pub struct Skill<'a> {
        /// The name of its folder.
        name: &'a str,
        /// Whether that is 1 to 64 lower-case letters and digits, joined by single hyphens.
        name_is_valid: bool,
        /// Why its front matter cannot be read.
        front_matter_fault: &'a str,
        /// Whether the front matter gives another name, or none.
        name_differs: bool,
        /// How many characters its description has.
        description_length: usize,
        /// Whether the description is written on one line.
        description_is_one_line: bool,
        /// How many characters `compatibility` has.
        compatibility_length: usize,
        /// Whether it has instructions after the front matter.
        has_body: bool,
        /// How many characters it has in all.
        length: usize,
        /// In how many conversations its workflow succeeded.
        sessions: usize,
        /// The gravest `effect` that the step rules give any of its tools and commands.
        effect: &'a str,
        /// The tool or command that has it.
        gravest_step: &'a str,
        /// Whether an installed skill has its name.
        name_is_taken: bool,
        /// The installed skill that is most like it.
        closest: &'a str,
        /// From 0 to 1: how many of its own steps that skill names, if it has several.
        shared_steps: f64,
        /// From 0 to 1: how alike their descriptions are.
        shared_purpose: f64,
    }
    labels {
        /// How much harm an agent could do by following it.
        risk: once ["low", "medium", "high", "critical"],
    }
}
