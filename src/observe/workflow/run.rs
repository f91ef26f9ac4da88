//! Reduces the calls that answered a request to the steps that worked, and the one that did not.

use foldhash::HashMap;
use smol_str::SmolStr;

use super::command;
use super::step::{Action, Effect, Role, Steps, shell_line};
use crate::observe::Ask;
use crate::text::Language;
use crate::transcript::{CallStatus, ToolCall};

/// A step's place in its [`Catalog`].
pub type StepId = usize;

/// One time that a step was taken.
#[derive(Debug, Clone)]
pub struct Use<'a> {
    pub step: StepId,
    pub call: &'a ToolCall,
    /// Which of a shell call's commands it was.
    pub command: Option<usize>,
}

/// The answer to one request.
#[derive(Debug)]
pub struct Run<'a> {
    pub ask: &'a Ask,
    /// What worked, in order, without bookkeeping.
    pub uses: Vec<Use<'a>>,
    /// The first step that failed and did not work later. The failures after it may be its doing.
    pub failure: Option<Use<'a>>,
}

/// The steps seen so far. The rules judge each tool and each command line once.
#[derive(Debug)]
pub struct Catalog<'p> {
    pub rules: Steps<'p>,
    pub actions: Vec<Action>,
    ids: HashMap<(SmolStr, Role), StepId>,
    /// Each tool's step, and whether it is a shell.
    tools: HashMap<SmolStr, (StepId, bool)>,
    lines: HashMap<String, Vec<StepId>>,
}

impl Run<'_> {
    /// Its steps, each once, by id.
    pub fn steps(&self) -> Vec<StepId> {
        let mut steps: Vec<_> = self.uses.iter().map(|it| it.step).collect();
        steps.sort_unstable();
        steps.dedup();
        steps
    }
}

impl<'p> Catalog<'p> {
    pub fn new(rules: Steps<'p>) -> Self {
        Self {
            rules,
            actions: Vec::new(),
            ids: HashMap::default(),
            tools: HashMap::default(),
            lines: HashMap::default(),
        }
    }

    pub fn run<'a>(&mut self, ask: &'a Ask) -> Run<'a> {
        let mut uses = Vec::new();
        // Each step that has failed since it last worked, and when that was.
        let mut failing = HashMap::default();
        for (position, call) in ask.calls.iter().enumerate() {
            let mut taken = self.uses(call);
            if call.result_status == CallStatus::Completed {
                taken.iter().for_each(|it| _ = failing.remove(&it.step));
                uses.append(&mut taken);
            } else if let Some(last) = taken.into_iter().rfind(|it| !self.only_looks(it.step)) {
                failing.entry(last.step).or_insert((position, last));
            }
        }
        let first = failing.into_values().min_by_key(|&(position, _)| position);
        Run {
            ask,
            uses,
            failure: first.map(|(_, failure)| failure),
        }
    }

    /// A search that finds nothing fails, and that spoils no workflow.
    fn only_looks(&self, step: StepId) -> bool {
        let action = &self.actions[step];
        action.role == Role::Files && action.effect == Effect::Reads
    }

    fn uses<'a>(&mut self, call: &'a ToolCall) -> Vec<Use<'a>> {
        let (tool, is_shell) = self.tool(&call.tool_name);
        let steps: Vec<_> = match is_shell.then(|| shell_line(call)).flatten() {
            Some(line) => self.line(line).into_iter().zip((0..).map(Some)).collect(),
            None => vec![(self.operation(call, tool).unwrap_or(tool), None)],
        };
        let steps =
            (steps.into_iter()).filter(|&(step, _)| self.actions[step].role != Role::Bookkeeping);
        steps
            .map(|(step, command)| Use {
                step,
                call,
                command,
            })
            .collect()
    }

    fn tool(&mut self, name: &str) -> (StepId, bool) {
        if let Some(&known) = self.tools.get(name) {
            return known;
        }
        let tool = (
            self.add(self.rules.tool(name, Language::En)),
            self.rules.is_shell(name),
        );
        self.tools.insert(name.into(), tool);
        tool
    }

    /// The step of a many-purpose tool, such as `browser` with the action `click`.
    fn operation(&mut self, call: &ToolCall, tool: StepId) -> Option<StepId> {
        #[derive(serde::Deserialize)]
        struct Chosen {
            #[serde(alias = "operation")]
            action: SmolStr,
        }
        if self.actions[tool].role != Role::Task {
            return None;
        }
        let Chosen { action } = serde_json::from_str(&call.arguments).ok()?;
        let is_word = action.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
        is_word.then(|| self.tool(&format!("{} {action}", call.tool_name)).0)
    }

    fn line(&mut self, line: String) -> Vec<StepId> {
        if let Some(known) = self.lines.get(&line) {
            return known.clone();
        }
        let steps: Vec<_> = (command::split(&line).iter())
            .map(|words| self.add(self.rules.pipeline(words, Language::En)))
            .collect();
        self.lines.insert(line, steps.clone());
        steps
    }

    fn add(&mut self, action: Action) -> StepId {
        *(self.ids.entry((action.name.clone(), action.role))).or_insert_with(|| {
            self.actions.push(action);
            self.actions.len() - 1
        })
    }
}
