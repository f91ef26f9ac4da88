//! Makes a request into a candidate job, keeping its words and adding what a job needs.

use chrono::TimeDelta;
use smol_str::SmolStr;

use super::analysis::{Analysis, words_of};
use super::name;
use super::task::Kept;
use crate::propose::timing::Plan;
use crate::rules::{Pack, Ruling, Stage, TraceEntry, facts};
use crate::schedule::Period;
use crate::text::{Language, Role, fold};

/// The most bytes of a name. Only a URL or a path can make a subject this long.
const LONGEST_NAME: usize = 72;

/// The labels whose sentences follow the task, in order.
const LINES: [&str; 3] = ["line", "when_empty", "guard"];

/// A candidate's wording, and what the gate may count on in it.
#[derive(Default)]
pub(super) struct Refined {
    pub name: SmolStr,
    pub prompt: SmolStr,
    /// Each change, with its reason.
    pub changes: Vec<SmolStr>,
    pub supplies_scope: bool,
    pub supplies_format: bool,
    pub supplies_silence: bool,
}

fn consult<'p>(
    pack: &'p Pack,
    analysis: &Analysis<'_>,
    plan: &Plan,
    project: &str,
    trace: &mut Vec<TraceEntry>,
) -> Ruling<'p> {
    let Analysis {
        text,
        request,
        intent,
        effects,
        ..
    } = analysis;
    let language = text.language();
    let (looks, session) = (intent.text("looks"), request.text("session"));
    let needs_window = matches!(looks, "back" | "ahead") || !session.is_empty();
    let window = needs_window.then(|| window(pack, plan, looks == "ahead", language));
    let facts = facts::refine::Refine {
        language: language.code(),
        intent: intent.text("intent"),
        looks,
        window: window.as_deref().unwrap_or_default(),
        output: intent.text("output"),
        runs_per_month: plan.runs_per_month,
        session,
        project,
        has_window: request.is_set("window"),
        has_format: request.is_set("format"),
        has_empty_case: request.is_set("empty_case"),
        is_monitor: request.is_set("monitor"),
        unconfirmed: words_of(&effects.unconfirmed),
        confirmed: words_of(&effects.confirmed),
        allowed: words_of(&effects.allowed),
    };
    pack.evaluate(*text, &facts, trace)
}

/// A prompt that a person wrote, with the lines that it lacks, and the rules that gave those.
pub(super) fn supply(
    pack: &Pack,
    analysis: &Analysis<'_>,
    plan: &Plan,
    project: &str,
) -> (String, Vec<TraceEntry>) {
    let (typed, mut trace) = (analysis.text.original(), Vec::new());
    let ruling = consult(pack, analysis, plan, project, &mut trace);
    let given = ["context"]
        .iter()
        .chain(&LINES)
        .flat_map(|it| ruling.each(it));
    let (lines, rules): (Vec<_>, Vec<_>) = given
        .filter(|(line, _)| !typed.contains(line.as_str()))
        .map(|(line, rule)| (line.as_str(), &rule.id))
        .unzip();
    trace.retain(|entry| rules.contains(&&entry.rule));
    let prompt = format!("{typed}\n\n{}", lines.join("\n"));
    (prompt.trim_end().to_owned(), trace)
}

pub(super) fn refine(
    pack: &Pack,
    analysis: &Analysis<'_>,
    plan: &Plan,
    project: &str,
    trace: &mut Vec<TraceEntry>,
) -> Refined {
    let (text, parse) = (analysis.text, &analysis.reading.parse);
    let (language, session) = (text.language(), analysis.request.text("session"));
    let ruling = consult(pack, analysis, plan, project, trace);

    let kept = Kept::of(analysis);
    let mut prompt = String::with_capacity(text.original().len() + 512);
    match ruling.label("task") {
        Some(task) => prompt.push_str(task),
        None => kept.write(parse, 0..text.tokens().len(), &mut prompt),
    }
    if let Some(replacement) = ruling.label("replace")
        && let Some(at) = prompt
            .to_ascii_lowercase()
            .find(&session.to_ascii_lowercase())
    {
        prompt.replace_range(at..at + session.len(), replacement);
    }
    end_sentence(pack, analysis, &kept, &mut prompt);
    for (sentence, _) in ruling.each("context") {
        prompt.extend(["\n", sentence]);
    }
    prompt.push('\n');
    for (line, _) in LINES.iter().flat_map(|it| ruling.each(it)) {
        prompt.extend(["\n", line]);
    }

    let mut changes = Vec::with_capacity(5);
    if !analysis.stated.phrases.is_empty() {
        let phrases = analysis
            .stated
            .phrases
            .iter()
            .map(|it| text.quote_of(it.clone()));
        let words = phrases.collect::<Vec<_>>().join(" \u{2026} ");
        changes.push(pack.message("change.schedule", language, &[("words", &words)]));
    }
    let entries = trace.iter().filter(|entry| entry.stage == Stage::Refine);
    changes.extend(entries.filter_map(|entry| entry.message.clone()));

    let supplies = |what: &str| ruling.each("supplies").any(|(given, _)| given == what);
    Refined {
        name: (ruling.label("name").cloned()).unwrap_or_else(|| name(pack, analysis, &kept)),
        prompt: prompt.trim_end().into(),
        changes,
        supplies_scope: supplies("scope"),
        supplies_format: supplies("format"),
        supplies_silence: supplies("silence"),
    }
}

/// Ends the task with a full stop, or with a question mark if it asks.
fn end_sentence(pack: &Pack, analysis: &Analysis<'_>, kept: &Kept, prompt: &mut String) {
    let (parse, language) = (&analysis.reading.parse, analysis.text.language());
    let asks = analysis.reading.question.is_some() && analysis.reading.actions.is_empty();
    let lost_courtesy = !kept.has(0) && parse.any(0..analysis.text.tokens().len(), Role::POLITE);
    if lost_courtesy && analysis.reading.question.is_none() {
        prompt.truncate(prompt.trim_end_matches(['?', '\u{ff1f}']).len());
    }
    // A mark after a URL or a path would become part of it.
    let last_word = prompt
        .rsplit(char::is_whitespace)
        .next()
        .unwrap_or_default();
    if prompt.ends_with(|c: char| c.is_alphanumeric() || c == '%') && !last_word.contains('/') {
        let end = if asks {
            "sentence.question"
        } else {
            "sentence.end"
        };
        prompt.push_str(&pack.message(end, language, &[]));
    }
}

fn name(pack: &Pack, analysis: &Analysis<'_>, kept: &Kept) -> SmolStr {
    let parse = &analysis.reading.parse;
    let mut subject = String::with_capacity(LONGEST_NAME);
    kept.write(
        parse,
        name::subject(
            parse,
            kept,
            analysis.gist.clone(),
            analysis.reading.reminder,
        ),
        &mut subject,
    );
    // A subject may start or end inside a quotation.
    subject.retain(|c| !matches!(c, '"' | '\u{201c}' | '\u{201d}' | '\u{300a}'..='\u{300f}'));
    let subject = &subject[..subject.floor_char_boundary(LONGEST_NAME)];
    match analysis.intent.text("title") {
        "" => subject.into(),
        title if fold(title).contains(&fold(subject)) => title.into(),
        title => {
            let slots = [("title", &title as _), ("subject", &subject as _)];
            pack.message("name.titled", analysis.text.language(), &slots)
        }
    }
}

/// The time between two runs, in words.
fn window(pack: &Pack, plan: &Plan, is_ahead: bool, language: Language) -> SmolStr {
    let gap = plan.longest_gap;
    let usual_gap = TimeDelta::days(31).num_minutes() as f64 / plan.runs_per_month;
    // Monday's run has a weekend to cover, and Tuesday's has not.
    let is_uneven = gap.num_minutes() as f64 > usual_gap * pack.setting("refine.uneven_ratio");
    let (names, count) = match plan.period {
        _ if is_uneven => (["window.back.uneven", "window.ahead.uneven"], 0),
        Period::Monthly if gap.num_days() <= 31 => (["window.back.month", "window.ahead.month"], 0),
        _ if gap.num_days() > 1 => (["window.back.days", "window.ahead.days"], gap.num_days()),
        _ if gap == TimeDelta::hours(1) => (["window.back.hour", "window.ahead.hour"], 0),
        _ if gap.num_minutes() % 60 == 0 => {
            (["window.back.hours", "window.ahead.hours"], gap.num_hours())
        }
        _ => (
            ["window.back.minutes", "window.ahead.minutes"],
            gap.num_minutes(),
        ),
    };
    pack.message(names[usize::from(is_ahead)], language, &[("count", &count)])
}
