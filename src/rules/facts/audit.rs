//! What rules know about an existing job. Word tests see its prompt.
//!
//! The stage runs once on the job, with no `finding`, where a rule that warns adds a finding
//! to the gate's. It then runs once on each finding, to give it a severity.

use super::facts;

facts! {
    /// The facts about an existing job, and one finding on it.
    pub struct Audit<'a> {
        /// The id of the rule whose finding is being ranked. Empty while findings are gathered.
        finding: &'a str,
        /// That rule's outcome: `warn`, `review`, `block` or `suppress`.
        outcome: &'a str,
        /// The class of its gravest side effect, such as `deletes`. Unapproved ones come first.
        effect: &'a str,
        /// The host whose format the job is in. Empty for a plain list.
        host: &'a str,
        /// Whether the job is switched on.
        enabled: bool,
        /// What starts it: `clock`, `interval` or `once`.
        trigger: &'a str,
        /// How often it runs in an average month; 0 if that is not known.
        runs_per_month: f64,
        /// Whether its times mean something else in another zone.
        depends_on_zone: bool,
        /// Its time zone, as written.
        zone: &'a str,
        /// Whether that names a time zone.
        zone_is_known: bool,
        /// Where its result goes.
        channel: &'a str,
        /// The script or command that it runs besides its prompt, or in place of one.
        program: &'a str,
        /// Whether it has a prompt.
        has_prompt: bool,
        /// The text's language: `en` or `zh`.
        language: &'a str,
    }
    labels {
        /// How serious the finding is. `none` leaves it out of the report.
        severity: once ["none", "info", "low", "medium", "high", "critical"],
    }
}
