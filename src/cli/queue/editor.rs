//! `refrain edit`, with `--set` or in the person's editor.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::process::Command;

use super::sheet::Sheet;
use super::{Changes, Target, act, operator, show};
use crate::cli::{Context, Exit, term};
use crate::propose::model::Proposal;
use crate::queue::{Edits, Field, Queue, Review, Reviewed, Trial};
use crate::{Error, Result, files};

const LIMIT_MIB: u64 = 1;

pub fn run(
    target: &Target,
    changes: Changes,
    dry_run: bool,
    context: &mut Context,
) -> Result<Exit> {
    let (queue, pack, by) = (
        Queue::open_existing(context.home()?)?,
        context.pack()?,
        operator(),
    );
    let (review, proposal) = (queue.review(&pack, &by), queue.get(&target.id)?);
    let review = review.expecting(target.revision);
    let given = (!changes.set.is_empty()).then(|| changes.set.into_iter().collect());
    if dry_run {
        let attempt = |edits: &Edits| review.try_edit(&proposal, edits);
        let trial = given.map_or_else(|| in_editor(&proposal, attempt), |it| attempt(&it))?;
        return print_trial(context, &trial);
    }
    let reviewed = match given {
        Some(edits) => review.edit(&proposal.id, &edits),
        None => edit(review, &proposal),
    };
    act::conclude(context, &reviewed?)
}

/// Edits a proposal in the person's editor.
pub fn edit(review: Review<'_>, proposal: &Proposal) -> Result<Reviewed> {
    // An empty edit is refused for the same reasons of status, before anything is typed.
    review.edit(&proposal.id, &Edits::default())?;
    in_editor(proposal, |edits| review.edit(&proposal.id, edits))
}

fn print_trial(context: &mut Context, trial: &Trial) -> Result<Exit> {
    if context.json {
        context.print_json(&trial.proposal)?;
    } else {
        show::heading(&mut context.out, &trial.proposal)?;
        let sheet = &mut Sheet::new(&mut context.out);
        show::repair(sheet, &trial.proposal)?;
        show::findings(sheet, &trial.proposal)?;
        let outcome = match (&trial.refusal, trial.changed_fields.join(", ")) {
            (Some(_), _) => "be refused".to_owned(),
            (None, fields) if fields.is_empty() => "change nothing".to_owned(),
            (None, fields) => format!("change {fields}"),
        };
        writeln!(
            context.out,
            "\nThis edit would {outcome}. Nothing was stored."
        )?;
    }
    Ok(if trial.refusal.is_some() {
        Exit::Found
    } else {
        Exit::Done
    })
}

/// Gives `attempt` the fields that the person changes. If it fails, what they typed is kept.
fn in_editor<T>(proposal: &Proposal, attempt: impl Fn(&Edits) -> Result<T>) -> Result<T> {
    let (editor, fields) = (editor()?, Field::all(proposal));
    let mut builder = tempfile::Builder::new();
    let file = builder.prefix("refrain-").suffix(".yaml").tempfile();
    let mut path = file
        .map_err(Error::at(std::env::temp_dir()))?
        .into_temp_path();
    files::write_private(&path, form(proposal, &fields))?;
    launch(&editor, &path)?;
    let result = read_form(&path, &fields).and_then(|edits| attempt(&edits));
    if result.is_err() {
        path.disable_cleanup(true);
        term::note(format_args!("What you typed is kept in {}", path.display()));
    }
    result
}

fn editor() -> Result<String> {
    let mut variables = ["VISUAL", "EDITOR"].into_iter();
    let chosen = variables.find_map(|it| std::env::var(it).ok().filter(|it| !it.trim().is_empty()));
    let usual = if cfg!(windows) { "notepad" } else { "vi" };
    let usual = std::io::stdin().is_terminal().then(|| usual.to_owned());
    chosen.or(usual).ok_or_else(|| {
        Error::Invalid("say what to change with --set FIELD=VALUE, or set $EDITOR".into())
    })
}

fn launch(editor: &str, file: &Path) -> Result<()> {
    let words = shlex::split(editor).unwrap_or_default();
    let (program, options) = (words.split_first())
        .ok_or_else(|| Error::Invalid(format!("cannot read `{editor}` as an editor's command")))?;
    let status = Command::new(program).args(options).arg(file).status();
    match status.map_err(Error::at(program))? {
        status if status.success() => Ok(()),
        status => Err(Error::Refused(format!(
            "{program} ended with {status}, so nothing was changed"
        ))),
    }
}

fn form(proposal: &Proposal, fields: &[Field]) -> String {
    let pair = |field: &Field| (field.name.into(), field.value.as_str().into());
    let fields: serde_yaml::Mapping = fields.iter().map(pair).collect();
    format!(
        "# {}\n# Change what you like, then save and close. A list has an item on each line.\n\n{}",
        term::fit(&proposal.title, 96),
        serde_yaml::to_string(&fields).unwrap_or_default(),
    )
}

/// Only what differs from the form as it was given out, which may be out of date by now.
fn read_form(path: &Path, given: &[Field]) -> Result<Edits> {
    type Form = Option<std::collections::BTreeMap<String, Option<String>>>;
    let form: Form = files::parse_yaml(path, &files::read_text(path, LIMIT_MIB)?)?;
    let fields =
        (form.into_iter().flatten()).map(|(name, value)| (name, value.unwrap_or_default()));
    let is_new = |(name, value): &(String, String)| {
        !given.iter().any(|it| it.name == name && it.value == *value)
    };
    Ok(fields.filter(is_new).collect())
}
