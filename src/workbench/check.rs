//! What is wrong with a pack, short of running it.

use foldhash::HashSet;
use serde::Serialize;

use crate::rules::written::{TextOr, Wording};
use crate::rules::{Mistake, Origin, Outcome, Pack, PackFile, Rule, Source, Tweaks};
use crate::terms::terms;
use crate::text::ListId;

/// The families of word lists that refrain reads itself, without a rule to name them.
const READ_BY_REFRAIN: [&str; 19] = [
    "approval.",
    "cadence.",
    "chat.",
    "choice.",
    "cue.general_truth",
    "cue.one_off_work",
    "grammar.",
    "habit.",
    "noun.",
    "party.",
    "place.",
    "schedule.",
    "skill.bland",
    "statement.",
    "step.",
    "synonym.",
    "time.",
    "topic.",
    "verb.",
];

terms! {
    /// A sort of thing that is wrong with a pack.
    Flaw {
        /// The pack does not load.
        Error = "error",
        /// A rule can never fire.
        NeverFires = "never_fires",
        /// Nothing reads a word list.
        UnusedWords = "unused_words",
        /// A name, a word, a number or a missing condition looks like a slip of the pen.
        LikelySlip = "likely_slip",
        /// A rule has no example that it must fire on.
        NoExamples = "no_examples",
        /// A rule blocks, and does not say what would help.
        NoRemedy = "no_remedy",
        /// A message or a rule's words are in one language only.
        MissingLanguage = "missing_language",
    }
}

/// One thing that is wrong with a pack.
#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    /// Its sort.
    pub flaw: Flaw,
    /// Its place, and what to try.
    #[serde(flatten)]
    pub mistake: Mistake,
}

/// Everything that keeps a pack from loading, or else every flaw in its own files.
pub fn check(source: &Source) -> Vec<Finding> {
    let pack = match source.compile(&Tweaks::default()) {
        Ok(pack) => pack,
        Err(error) => {
            let flaw = Flaw::Error;
            let finding = |mistake| Finding { flaw, mistake };
            return error.mistakes.into_iter().map(finding).collect();
        }
    };
    let mut checker = Checker {
        pack: &pack,
        findings: Vec::new(),
    };
    checker.reach();
    checker.word_lists();
    pack.rules().for_each(|rule| checker.rule(rule));
    source.own_files().for_each(|file| checker.wordings(file));
    for (mistake, hint) in super::slips::find(source) {
        checker.add(Flaw::LikelySlip, mistake, &hint);
    }
    let mut findings = checker.findings;
    findings.sort_by_cached_key(|it| (it.mistake.file.clone(), it.mistake.line));
    findings
}

impl Finding {
    /// The finding as a compiler would show it.
    pub fn render(&self) -> String {
        use annotate_snippets::Level;
        self.mistake.render(match self.flaw {
            Flaw::Error => Level::ERROR,
            flaw => Level::WARNING.with_name(Some(format!("warning[{flaw}]"))),
        })
    }
}

struct Checker<'p> {
    pack: &'p Pack,
    findings: Vec<Finding>,
}

impl Checker<'_> {
    fn add(&mut self, flaw: Flaw, mut mistake: Mistake, hint: &str) {
        mistake.hint(hint);
        self.findings.push(Finding { flaw, mistake });
    }

    fn flag_rule(&mut self, flaw: Flaw, rule: &Rule, problem: &str, hint: &str) {
        let message = format!("rule `{}` {problem}", rule.id);
        self.flag(flaw, &rule.origin, &rule.id, message, hint);
    }

    fn flag(&mut self, flaw: Flaw, at: &Origin, culprit: &str, message: String, hint: &str) {
        if let Some(file) = self.pack.source().own_file(at) {
            self.add(flaw, file.finding(at.line, culprit, message), hint);
        }
    }

    /// An overlay can also shut a built-in rule out, so those are reported too.
    fn reach(&mut self) {
        for (rule, reason) in self.pack.unreachable_rules() {
            let Origin {
                file,
                line,
                overlay,
            } = &rule.origin;
            if let Some(file) = self.pack.source().file(file, *overlay) {
                let message = format!("rule `{}` can never fire: {reason}", rule.id);
                let hint = "mend its `when`, give it a higher `priority`, or `disable` it";
                self.add(
                    Flaw::NeverFires,
                    file.finding(*line, &rule.id, message),
                    hint,
                );
            }
        }
    }

    fn word_lists(&mut self) {
        let rules = self.pack.rules().chain(self.pack.disabled_rules());
        let named: HashSet<ListId> = rules.flat_map(Rule::lists).collect();
        for list in self.pack.word_lists() {
            let name = self.pack.lexicon().name(list.id);
            if !named.contains(&list.id) && !READ_BY_REFRAIN.iter().any(|it| name.starts_with(it)) {
                let message = format!("word list `{name}` is not used");
                let hint = format!("name it in a rule, as in `when: {{ words: {name} }}`");
                self.flag(Flaw::UnusedWords, &list.origin, name, message, &hint);
            }
        }
    }

    fn rule(&mut self, rule: &Rule) {
        if !rule.examples.iter().any(|example| example.fires) {
            let hint = "add `examples: { match: [...], no_match: [...] }`";
            self.flag_rule(Flaw::NoExamples, rule, "has no `match` example", hint);
        }
        if rule.outcome == Some(Outcome::Block) && !rule.has_remedy() {
            let hint = "add a `remedy`: `explain` shows it as what would change the outcome";
            self.flag_rule(Flaw::NoRemedy, rule, "blocks, and has no `remedy`", hint);
        }
        if rule.blocks() && rule.is_unconditional() {
            let problem = "has no condition, and so blocks everything";
            self.flag_rule(
                Flaw::LikelySlip,
                rule,
                problem,
                "say under `when` what it is for",
            );
        }
        let lexicon = self.pack.lexicon();
        let named: Vec<_> = rule
            .lists()
            .into_iter()
            .map(|it| lexicon.name(it))
            .collect();
        let files = self.pack.source().files();
        let lists = files.flat_map(|file| file.written.words.iter().flat_map(|it| &it.0));
        let (english, chinese) = (lists.filter(|(name, _)| named.contains(&name.as_str())))
            .fold((false, false), |(en, zh), (_, list)| {
                (en || list.en.is_some(), zh || list.zh.is_some())
            });
        if english != chinese {
            let missing = if english { "zh" } else { "en" };
            let problem = format!("names only word lists that have no `{missing}` words");
            let hint = format!("add some, or `{missing}: []` if that language needs none");
            self.flag_rule(Flaw::MissingLanguage, rule, &problem, &hint);
        }
    }

    fn wordings(&mut self, file: &PackFile) {
        let rules = file.written.rules.iter().flatten();
        let sentences = rules
            .clone()
            .flat_map(|it| it.message.iter().chain(&it.remedy));
        let labels = rules.filter_map(|rule| match &rule.then.as_ref()?.value {
            TextOr::Long(then) => Some(then.rest.iter().map(|it| &it.1)),
            TextOr::Text(_) => None,
        });
        let messages = file.written.messages.iter().flat_map(|it| &it.0);
        // A label or a named message in plain text may be a name or a mark, the same in both.
        let others = labels.flatten().chain(messages.map(|it| &it.1));
        let others = others.filter(|it| matches!(it.value, TextOr::Long(_)));
        for wording in sentences.chain(others) {
            if let Some(missing) = missing_language(wording) {
                let message = format!("this text has no `{missing}` version");
                let mistake = file.finding(wording.place.line, "", message);
                let hint = "give both `en` and `zh`, or run with `--allow missing_language`";
                self.add(Flaw::MissingLanguage, mistake, hint);
            }
        }
    }
}

fn missing_language(wording: &Wording) -> Option<&'static str> {
    match &wording.value {
        TextOr::Text(text) if text.contains(crate::text::is_han) => Some("en"),
        TextOr::Text(_) => Some("zh"),
        TextOr::Long(texts) if texts.en.is_none() => Some("en"),
        TextOr::Long(texts) => texts.zh.is_none().then_some("zh"),
    }
}
