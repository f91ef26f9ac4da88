//! Finds the lasting statements in one turn.
//!
//! Most turns have no cue word, and cost a few bit tests. In the rest, the statement rules
//! look at each clause that has one. Only what they pick out meets the claim rules.

use std::ops::Range;

use smol_str::{SmolStr, format_smolstr};

use super::clause::{Clause, Marked, Part, Parts, Sentence, Splitter};
use super::subject::{NO_TOPIC, Subjects};
use crate::observe::cadence::Cadences;
use crate::rules::{Focus, Pack, TraceEntry, facts};
use crate::terms::terms;
use crate::text::{ListSet, Text};

/// Something lasting that a person said.
#[derive(Debug, Clone, PartialEq)]
pub struct Statement {
    /// What it is about: `units`, `allergy.shellfish`.
    pub key: SmolStr,
    /// A name or a place where the rules can pick one out, and otherwise the person's words.
    pub value: SmolStr,
    /// Equal for two statements with one key that agree, however they are worded.
    pub stance: SmolStr,
    /// The sentence as it was typed.
    pub words: SmolStr,
    /// The rules that found it.
    pub trace: Vec<TraceEntry>,
    /// Whether the value is such a name, and so says little without its key.
    pub is_named: bool,
}

terms! {
    /// What a clause is. Of those that state something, the later are the more explicit.
    Form {
        Preamble = "preamble",
        Hearsay = "hearsay",
        Passing = "passing",
        General = "general",
        Preference = "preference",
        Rule = "rule",
        Fact = "fact",
        Standing = "standing",
        Marker = "marker",
    }
}

/// Words that have the form of a statement.
#[derive(Debug)]
struct Candidate {
    form: Form,
    /// The sentence, and any that belong with it.
    tokens: Range<usize>,
    /// The clause that gave it its form, which most likely names its subject.
    core: Range<usize>,
    is_question: bool,
    /// Whether all its clauses are markers, so that it speaks of another sentence.
    is_bare: bool,
    trace: Vec<TraceEntry>,
}

/// What the clauses so far have shown about a turn.
#[derive(Debug, Default)]
struct Progress {
    has_task: bool,
    has_report: bool,
    is_pasted: bool,
}

/// A pack's statement and claim rules. Make it once and share it.
#[derive(Debug)]
pub struct Listener<'p> {
    pack: &'p Pack,
    cues: ListSet,
    splitter: Splitter,
    subjects: Subjects<'p>,
    cadences: Cadences,
}

impl<'p> Listener<'p> {
    /// The rules of `pack`.
    pub fn new(pack: &'p Pack) -> Self {
        let cues = ["statement.speaker", "statement.cue", "statement.standing"];
        Self {
            pack,
            cues: (cues.iter())
                .flat_map(|it| pack.lexicon().lists_under(it))
                .map(|(list, _)| list)
                .collect(),
            splitter: Splitter::new(pack),
            subjects: Subjects::new(pack),
            cadences: Cadences::new(pack),
        }
    }

    /// The lasting statements in `text`. Rules that turned a sentence down go to `refusals`.
    pub fn read(&self, text: &Text<'_>, refusals: &mut Vec<TraceEntry>) -> Vec<Statement> {
        if !self.cues.meets(text.lists()) {
            return Vec::new();
        }
        let mut statements: Vec<Statement> = Vec::new();
        let marked = self.splitter.mark(text);
        for mut candidate in self.candidates(&marked, refusals) {
            match self.claim(&marked, &mut candidate) {
                Some(next) => match statements.last_mut() {
                    Some(last) if next.continues(last) => last.extend(next),
                    _ => statements.push(next),
                },
                None => refusals.extend(candidate.trace),
            }
        }
        statements
    }

    fn candidates(&self, marked: &Marked<'_>, refusals: &mut Vec<TraceEntry>) -> Vec<Candidate> {
        let sentences = marked.sentences();
        let mut progress = Progress::default();
        let mut found: Vec<Candidate> = Vec::new();
        for (index, sentence) in sentences.iter().enumerate() {
            if progress.is_pasted {
                break;
            }
            let Some(mut candidate) =
                self.candidate(marked.text, sentence, &mut progress, refusals)
            else {
                continue;
            };
            if candidate.is_bare {
                // "Remember this:" speaks of the next sentence, "Remember that." of the last.
                let looks_ahead = sentence.clauses[0].introduces || index == 0;
                let meant = if looks_ahead { index + 1 } else { index - 1 };
                let Some(meant) = sentences.get(meant) else {
                    continue;
                };
                (candidate.tokens, candidate.core) = (meant.tokens.clone(), meant.tokens.clone());
                candidate.is_question = meant.is_question;
            }
            match found
                .last_mut()
                .filter(|it| it.tokens.end == candidate.tokens.end)
            {
                Some(same) => {
                    same.form = same.form.max(candidate.form);
                    same.trace.extend(candidate.trace);
                }
                None => found.push(candidate),
            }
        }
        found
    }

    fn candidate(
        &self,
        text: &Text<'_>,
        sentence: &Sentence,
        progress: &mut Progress,
        refusals: &mut Vec<TraceEntry>,
    ) -> Option<Candidate> {
        let mut found: Option<Candidate> = None;
        // A closing ", from now on" speaks of what came before it.
        let last = sentence.clauses.last().filter(|it| it.tokens.is_empty());
        let mut is_standing = last.is_some_and(|it| it.all.has(Part::Standing));
        let mut is_bare = true;
        for clause in &sentence.clauses {
            is_standing |= clause.all.has(Part::Standing);
            let mut trace = Vec::new();
            let form = self.form(text, clause, is_standing, progress, &mut trace);
            progress.has_task |= form.is_none() && clause.first.has(Part::Verb);
            progress.has_report |= form.is_none() && clause.is_report();
            is_bare &= form == Some(Form::Marker);
            let Some(form) = form else { continue };
            if form <= Form::Passing {
                refusals.extend(trace);
                progress.is_pasted = form == Form::Preamble;
                match form {
                    Form::Passing => continue,
                    _ => break,
                }
            }
            let candidate = found.get_or_insert_with(|| Candidate {
                form,
                tokens: sentence.tokens.clone(),
                core: if form == Form::Marker {
                    sentence.tokens.clone()
                } else {
                    clause.tokens.clone()
                },
                is_question: sentence.is_question,
                is_bare: false,
                trace: Vec::new(),
            });
            candidate.form = candidate.form.max(form);
            candidate.trace.extend(trace);
        }
        found.map(|it| Candidate { is_bare, ..it })
    }

    fn form(
        &self,
        text: &Text<'_>,
        clause: &Clause,
        is_standing: bool,
        progress: &Progress,
        trace: &mut Vec<TraceEntry>,
    ) -> Option<Form> {
        let facts = facts::statement::Statement {
            opens_with_speaker: clause.first.has(Part::Speaker),
            commands: clause.first.has(Part::Verb) || clause.first.has(Part::Directive),
            has_cue: clause.all.has(Part::Cue) || clause.all.has(Part::Standing),
            is_standing,
            introduces: clause.introduces,
            is_report: clause.is_report(),
            follows_task: progress.has_task,
            follows_report: progress.has_report,
        };
        if !(facts.opens_with_speaker || facts.has_cue || is_standing || facts.introduces) {
            return None;
        }
        let ruling =
            (self.pack).evaluate(Focus::within(text, clause.tokens.clone()), &facts, trace);
        ruling.choice("form")
    }

    fn claim(&self, marked: &Marked<'_>, candidate: &mut Candidate) -> Option<Statement> {
        let text = marked.text;
        let facts = facts::statement::Claim {
            form: candidate.form.name(),
            is_question: candidate.is_question,
            turn_length: text.original().chars().count(),
            turn_recurs: self.cadences.read(text).recurs(),
        };
        let whole = Focus::within(text, candidate.tokens.clone());
        let ruling = self.pack.evaluate(whole, &facts, &mut candidate.trace);
        if ruling.is_blocked() {
            return None;
        }
        let words = without_openers(marked, candidate.tokens.clone());
        let subject = self
            .subjects
            .of(text, &ruling, candidate.core.clone(), words.clone());
        Some(Statement {
            key: subject.key,
            value: subject.value,
            stance: subject.stance,
            is_named: subject.is_named,
            words: text.quote_of(words).into(),
            trace: std::mem::take(&mut candidate.trace),
        })
    }
}

/// `tokens` without the "oh, and btw" before them.
fn without_openers(marked: &Marked<'_>, mut tokens: Range<usize>) -> Range<usize> {
    let is_opener = |parts: &Parts| parts.has(Part::Opener) || parts.has(Part::Link);
    tokens.start += tokens
        .clone()
        .map(|it| marked.parts(it))
        .take_while(is_opener)
        .count();
    tokens
}

impl Statement {
    /// Whether it only adds to the statement before it: "I'm vegan. Never suggest honey."
    fn continues(&self, last: &Self) -> bool {
        self.key == last.key || self.key.starts_with(NO_TOPIC) && !last.is_named
    }

    /// Adds the sentence that came next.
    fn extend(&mut self, next: Self) {
        if !self.is_named {
            self.value = format_smolstr!("{}; {}", self.value, next.value);
        }
        self.words = format_smolstr!("{}; {}", self.words, next.words);
        self.trace.extend(next.trace);
    }
}
