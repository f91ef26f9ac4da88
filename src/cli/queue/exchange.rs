//! `refrain import`, `export` and `propose`: proposals from files and to them.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::sheet::{Sheet, next_steps};
use super::{operator, show};
use crate::cli::term::{self, GOOD, paint};
use crate::cli::{Context, Exit};
use crate::queue::{Exported, Filed, Imported, Queue, Shipment};
use crate::{Error, Result, files};

const LIMIT_MIB: u64 = 1;

pub fn import(path: &Path, context: &mut Context) -> Result<Exit> {
    let shipment = Shipment::read(path)?;
    let imported = Queue::open(context.home()?)?.import(&shipment, &operator())?;
    let problems = &shipment.problems;
    problems.iter().for_each(term::error);
    if context.json {
        let mut summary = json!(imported);
        summary["leftOut"] = problems.iter().map(Error::to_string).collect();
        context.print_json(&summary)?;
    } else {
        print_imported(context, &imported, problems.len())?;
    }
    Ok(
        match problems.iter().all(|it| matches!(it, Error::Refused(_))) {
            _ if problems.is_empty() => Exit::Done,
            true => Exit::Found,
            false => Exit::BadInput,
        },
    )
}

fn print_imported(context: &mut Context, imported: &Imported, left_out: usize) -> Result<()> {
    write!(
        context.out,
        "Imported {}",
        term::count(imported.added, "new proposal")
    )?;
    for (number, what) in [
        (imported.updated, "updated"),
        (imported.unchanged, "here already"),
        (
            imported.kept.len(),
            "not taken, as the copy here is newer or has been reviewed",
        ),
        (
            imported.forgotten,
            "not taken, as their actor or session has been forgotten",
        ),
        (left_out, "left out"),
    ] {
        if number > 0 {
            write!(context.out, "; {number} {what}")?;
        }
    }
    writeln!(context.out, ".")?;
    next_steps(context, &[("list --all".into(), "see them")])
}

pub fn export(path: &Path, context: &mut Context) -> Result<Exit> {
    let Exported {
        folder,
        written,
        removed,
        others,
    } = Queue::open_existing(context.home()?)?.export(path)?;
    let folder = folder.display().to_string();
    if context.json {
        context.print_json(
            &json!({ "exported": written, "folder": folder, "removed": removed, "others": others }),
        )?;
    } else {
        let (written, folder) = (term::count(written, "proposal"), term::clean(&folder));
        writeln!(context.out, "Exported {written} to {folder}.")?;
        for (files, done, why) in [
            (removed, "Deleted", "of proposals that are gone"),
            (others, "Left", "that something else wrote or changed"),
        ] {
            if files > 0 {
                writeln!(context.out, "{done} {} {why}.", term::count(files, "file"))?;
            }
        }
    }
    Ok(Exit::Done)
}

pub fn propose(file: &Path, context: &mut Context) -> Result<Exit> {
    let text = files::read_text(file, LIMIT_MIB)?;
    let document = match !files::is_yaml(file) && text.trim_start().starts_with('{') {
        true => files::parse_json(file, &text)?,
        false => files::parse_yaml(file, &text)?,
    };
    let (queue, pack, by) = (Queue::open(context.home()?)?, context.pack()?, operator());
    let (proposal, filed) =
        queue
            .review(&pack, &by)
            .propose(document)
            .map_err(|cause| match cause {
                Error::Invalid(cause) => Error::Invalid(format!("{}: {cause}", file.display())),
                other => other,
            })?;
    if context.json {
        context.print_json(&proposal)?;
        return Ok(Exit::Done);
    }
    let done = match filed {
        Filed::New => "Filed",
        Filed::Updated => "Updated",
        Filed::Unchanged => "Filed already:",
        Filed::Reviewed => "Reviewed already:",
    };
    write!(context.out, "{} ", paint(GOOD, done))?;
    show::heading(&mut context.out, &proposal)?;
    show::findings(&mut Sheet::new(&mut context.out), &proposal)?;
    next_steps(context, &show::steps(&proposal, None))?;
    Ok(Exit::Done)
}
