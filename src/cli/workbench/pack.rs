//! `rules init`, `list`, `facts` and `schema`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use super::{Context, Exit};
use crate::cli::term::{self, ACCENT, BOLD, CAUTION, DIM, cell, paint};
use crate::rules::Stage;
use crate::workbench::{self, Cited, Listing};
use crate::{Error, Result};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  refrain rules list --stage gate
  refrain rules list threshold
  refrain rules list block.one-date    The rule as written, to copy into an overlay")]
pub struct ListArgs {
    /// Only the rules, settings and word lists whose name holds this text
    text: Option<String>,
    /// Only the rules of this stage
    #[arg(long)]
    stage: Option<Stage>,
}

pub fn init(folder: &Path, full: bool, context: &mut Context) -> Result<Exit> {
    let files = workbench::init(folder, full)?;
    if context.json {
        context.print_json(&json!({ "files": files }))?;
        return Ok(Exit::Done);
    }
    let (count, shown) = (term::count(files.len(), "file"), folder.display());
    writeln!(context.out, "Wrote {count} to {shown}.")?;
    for file in files.iter().filter(|_| !full) {
        writeln!(context.out, "  {}", file.display())?;
    }
    context.rules = Some(folder.to_owned());
    let next = paint(ACCENT, context.command("rules test"));
    writeln!(context.out, "\nNext: {next}")?;
    Ok(Exit::Done)
}

pub fn list(args: &ListArgs, context: &mut Context) -> Result<Exit> {
    let pack = context.pack()?;
    let mut listing = workbench::list(&pack);
    let text = args.text.as_deref().unwrap_or_default().to_lowercase();
    let holds = |name: &str| name.to_lowercase().contains(&text);
    (listing.rules).retain(|it| holds(&it.id) && args.stage.is_none_or(|stage| stage == it.stage));
    (listing.settings).retain(|it| holds(&it.name) && args.stage.is_none());
    (listing.words).retain(|it| holds(&it.name) && args.stage.is_none());
    if context.json {
        context.print_json(&listing)?;
        return Ok(Exit::Done);
    }
    if listing.rules.len() + listing.settings.len() + listing.words.len() == 0 {
        return Err(Error::NotFound(
            "no rule, setting or word list matches".into(),
        ));
    }
    // There are hundreds of each. Unasked, only an overlay's are of interest.
    listing
        .settings
        .retain(|it| args.text.is_some() || it.at.overlay);
    listing
        .words
        .retain(|it| args.text.is_some() || it.at.overlay);
    print_listing(&mut context.out, &listing)?;
    for (source, yaml) in workbench::written(&pack, &text) {
        let source = paint(DIM, format!("# {}", term::clean(&source)));
        writeln!(context.out, "\n{source}\n{}", term::clean(&yaml))?;
    }
    Ok(Exit::Done)
}

fn print_listing(out: &mut impl Write, listing: &Listing) -> io::Result<()> {
    let mut heading = "";
    let mut row = |group, name: &str, what: &str, at: &Cited, note: &str| {
        if std::mem::replace(&mut heading, group) != group {
            writeln!(out, "{}", paint(BOLD, group))?;
        }
        let layer = if at.overlay { "overlay " } else { "" };
        let source = paint(DIM, format!("{layer}{}", term::clean(&at.source)));
        let name = paint(ACCENT, format!("{:32}", term::clean(name)));
        writeln!(
            out,
            "  {name} {} {source}{}",
            cell(what, 30),
            paint(CAUTION, note)
        )
    };
    for rule in &listing.rules {
        let group = if rule.disabled {
            "disabled in pack.yaml"
        } else {
            rule.stage.name()
        };
        let note = rule
            .replaces
            .as_ref()
            .map(|it| format!("  replaces built-in {it}"));
        row(
            group,
            &rule.id,
            &rule.effect,
            &rule.at,
            &note.unwrap_or_default(),
        )?;
    }
    for it in &listing.settings {
        row("settings", &it.name, &it.value.to_string(), &it.at, "")?;
    }
    for it in &listing.words {
        let size = format!("{} English, {} Chinese", it.english, it.chinese);
        row("word lists", &it.name, &size, &it.at, "")?;
    }
    Ok(())
}

pub fn facts(stage: Stage, context: &mut Context) -> Result<Exit> {
    let catalog = stage.catalog();
    let facts = catalog
        .facts
        .iter()
        .map(|it| (it.name, it.blank.kind().to_owned(), it.doc));
    let labels = catalog.labels.iter().map(|it| {
        let values = Some(it.choices.join(", ")).filter(|values| !values.is_empty());
        (it.name, values.unwrap_or("text".to_owned()), it.doc)
    });
    let (facts, labels): (Vec<_>, Vec<_>) = (facts.collect(), labels.collect());
    if context.json {
        let [facts, labels] = [facts, labels].map(|rows| {
            let row =
                |(name, values, doc)| json!({ "name": name, "type": values, "description": doc });
            rows.into_iter().map(row).collect::<Vec<_>>()
        });
        context.print_json(&json!({ "stage": stage, "facts": facts, "labels": labels }))?;
        return Ok(Exit::Done);
    }
    for (heading, rows) in [
        ("Facts, for `when` and {slots}", facts),
        ("Labels, for `then`", labels),
    ] {
        for (index, (name, values, doc)) in rows.iter().enumerate() {
            if index == 0 {
                writeln!(context.out, "{}", paint(BOLD, heading))?;
            }
            let lines = term::wrap(&format!("({values}) {doc}"), term::width() - 27);
            let text = lines.join(&format!("\n{:27}", ""));
            writeln!(context.out, "  {} {text}", paint(ACCENT, cell(name, 24)))?;
        }
    }
    Ok(Exit::Done)
}
