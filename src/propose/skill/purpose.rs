//! Says what a workflow is for: in the person's terms where their requests agree, and
//! otherwise by its steps.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::document::LONGEST_NAME;
use crate::observe::habit::{Class, Term, Terms, Vocabulary};
use crate::observe::workflow::{Step, Steps, Workflow, name_words};
use crate::text::fold;

/// How many requests a skill quotes.
const MOST_EXAMPLES: usize = 3;

/// A request of more characters than this is quoted only in part, and never as the purpose.
const LONGEST_EXAMPLE: usize = 100;

/// The most words in a name.
const MOST_NAME_WORDS: usize = 5;

/// The lists of verbs that a long name can do without.
const PASSING_VERBS: [&str; 2] = ["step.verb.computes", "step.verb.writes"];

/// What the requests behind a workflow have in common.
#[derive(Debug, Default)]
pub struct Purpose {
    /// The request that best stands for the others, if they are about one thing.
    pub request: Option<String>,
    /// Typical requests besides that one.
    pub examples: Vec<String>,
    /// Its words that most of the others share.
    keywords: Vec<String>,
}

/// One wording of the requests.
struct Request {
    text: String,
    terms: Terms,
    times: usize,
}

impl Purpose {
    /// `typical` is the share of requests that must have a term, and of a request's terms
    /// that must be such.
    pub fn of(vocabulary: &Vocabulary<'_>, workflow: &Workflow<'_>, typical: f64) -> Self {
        let mut requests = requests(vocabulary, workflow);
        let mut counts: HashMap<u32, usize> = HashMap::default();
        for request in &requests {
            (request.terms.all().iter())
                .for_each(|it| *counts.entry(it.id).or_default() += request.times);
        }
        let share = |id| counts[&id] as f64 / workflow.asks.len() as f64;
        // Common terms speak for a wording, and rare ones against it.
        let typicality = |it: &Request| {
            it.terms
                .content()
                .map(|it| share(it.id) - typical / 2.0)
                .sum::<f64>()
        };
        requests.sort_by_cached_key(|it| {
            (
                it.terms.is_empty(),
                (typicality(it) * -1000.0) as i64,
                std::cmp::Reverse(it.times),
            )
        });

        let mut purpose = Self::default();
        if let Some(best) = requests.first().filter(|it| !it.text.ends_with('\u{2026}')) {
            let mut shared: Vec<_> = best
                .terms
                .content()
                .filter(|it| share(it.id) >= typical)
                .collect();
            if !shared.is_empty()
                && shared.len() as f64 >= best.terms.content().count() as f64 * typical
            {
                // Vague words do not show a shared purpose, but a name reads better with them.
                let is_usual = |it: &&Term| it.class == Class::Minor && share(it.id) >= typical;
                shared.extend(best.terms.all().iter().filter(is_usual));
                shared.retain(|it| it.class != Class::Character);
                shared.sort_by_key(|it| it.span().start);
                purpose.keywords = shared
                    .iter()
                    .flat_map(|it| name_words(&best.text[it.span()]))
                    .collect();
                let best = requests.remove(0);
                // An example that only repeats the purpose helps no agent to choose.
                let purpose_text = fold(&best.text);
                requests.retain(|it| fold(&it.text) != purpose_text);
                purpose.request = Some(without_particulars(&best.text, workflow));
            }
        }
        purpose.examples = requests
            .into_iter()
            .take(MOST_EXAMPLES)
            .map(|it| it.text)
            .collect();
        purpose
    }

    /// A valid name, in ASCII for every loader's sake. Empty if nothing has an ASCII name.
    pub fn name(&self, rules: Steps<'_>, steps: &[Step]) -> String {
        let (telling, plain): (Vec<_>, Vec<_>) =
            steps.iter().partition(|it| it.action.role.is_telling());
        let of_steps = |steps: &[&Step]| -> Vec<_> {
            steps.iter().flat_map(|it| keywords(rules, it)).collect()
        };
        let (own, telling) = (self.keywords.clone(), shortened(rules, of_steps(&telling)));
        let choices = [
            own.clone(),
            [own, telling.clone()].concat(),
            [of_steps(&plain), telling].concat(),
        ];
        let mut words = Vec::new();
        for choice in choices {
            words = fitted(choice);
            if words.len() > 1 {
                break;
            }
        }
        words.join("-")
    }
}

fn requests(vocabulary: &Vocabulary<'_>, workflow: &Workflow<'_>) -> Vec<Request> {
    let mut wordings: BTreeMap<String, usize> = BTreeMap::new();
    for ask in &workflow.asks {
        *wordings.entry(quotable(&ask.text)).or_default() += 1;
    }
    let request = |(text, times): (String, _)| Request {
        terms: vocabulary.terms_of(&text),
        text,
        times,
    };
    wordings
        .into_iter()
        .filter(|(text, _)| !text.is_empty())
        .map(request)
        .collect()
}

/// `request` without the numbers that differ from one time to the next, such as a version.
fn without_particulars(request: &str, workflow: &Workflow<'_>) -> String {
    let is_particular = |word: &str| {
        let asks = workflow.asks.iter().filter(|ask| ask.text.contains(word));
        word.is_ascii()
            && word.contains(|c: char| c.is_ascii_digit())
            && asks.count() * 2 <= workflow.asks.len()
    };
    let words: Vec<_> = request.split(' ').filter(|it| !is_particular(it)).collect();
    words.join(" ")
}

/// The start of a request on one line, with nothing that Markdown would take for code.
fn quotable(text: &str) -> String {
    let line = text.trim().lines().next().unwrap_or_default();
    let mut characters = line.chars().filter(|&c| c != '`' && !c.is_control());
    let start: String = characters.by_ref().take(LONGEST_EXAMPLE).collect();
    match characters.next() {
        Some(_) => start + "\u{2026}",
        None => start
            .trim_end_matches(['.', '!', ' ', '\u{3002}', '\u{ff01}'])
            .to_owned(),
    }
}

fn keywords(rules: Steps<'_>, step: &Step) -> Vec<String> {
    let mut words = name_words(step.action.keyword.as_ref().unwrap_or(&step.action.name));
    let is_bland = |word: &str| {
        ["skill.bland", "step.verb.reads"]
            .iter()
            .any(|list| rules.is_listed(word, list))
    };
    words.retain(|word| !is_bland(word));
    words
}

/// If there are too many `words`, the things among them and the last, which says how it ends.
fn shortened(rules: Steps<'_>, mut words: Vec<String>) -> Vec<String> {
    if BTreeSet::from_iter(&words).len() > MOST_NAME_WORDS {
        let last = words.pop();
        words.retain(|word| !PASSING_VERBS.iter().any(|list| rules.is_listed(word, list)));
        words.extend(last);
    }
    words
}

/// The ASCII words, each once. If they are too many, the first and the last say the most.
fn fitted(words: Vec<String>) -> Vec<String> {
    // Room is left for a suffix that tells two skills apart.
    let longest_word = LONGEST_NAME / (MOST_NAME_WORDS + 1);
    let mut kept: Vec<String> = Vec::new();
    for word in words
        .into_iter()
        .filter(|it| it.is_ascii() && (2..=2 * longest_word).contains(&it.len()))
    {
        if !kept.contains(&word) {
            kept.push(word);
        }
    }
    while kept.len() > MOST_NAME_WORDS || kept.join("-").len() > LONGEST_NAME - longest_word {
        kept.remove(1);
    }
    kept
}
