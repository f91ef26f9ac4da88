//! What `suggest` prints: the job that a request would become, or why it would not.

use std::io::{self, Write};

use super::why::{hanging, headline, remedies};
use crate::cli::term::{self, ACCENT, BOLD, DIM, paint};
use crate::propose::automation::Verdict;

pub(super) fn print(out: &mut dyn Write, verdict: &Verdict) -> io::Result<()> {
    let preview = &verdict.automation_suggestion_preview;
    headline(out, verdict)?;
    if let Some(draft) = &verdict.automation_draft {
        writeln!(
            out,
            "\n{}  {}",
            paint(BOLD, term::fit(&draft.name, 80)),
            paint(DIM, "(disabled)")
        )?;
        if let Some(timing) = &preview.timing {
            let runs = timing
                .next_runs
                .iter()
                .map(|run| run.get(..16).unwrap_or(run).replace('T', " "));
            let (words, zone) = (&timing.words, &timing.timezone);
            hanging(
                out,
                "  Runs    ",
                &format!("{words} ({}, {zone})", draft.schedule),
            )?;
            hanging(out, "  Next    ", &runs.collect::<Vec<_>>().join(", "))?;
        }
        hanging(out, "  Prompt  ", &draft.prompt)?;
        writeln!(out, "\n{}", paint(BOLD, "What changed"))?;
        for change in &preview.changes {
            hanging(out, "  - ", change)?;
        }
    }
    remedies(out, &verdict.trace, None)?;
    writeln!(
        out,
        "\nFor the scores and every rule: {}",
        paint(ACCENT, "refrain explain TEXT")
    )
}
