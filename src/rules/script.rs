//! Rhai in a sandbox: no files, network or clock, and bounded in steps and size.

use std::cell::RefCell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::HashMap;
use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{AST, Dynamic, Engine, EvalAltResult, Scope};
use smallvec::SmallVec;

use super::facts::{Catalog, Value};

const MAX_OPERATIONS: u64 = 20_000;
const MAX_SOURCE_BYTES: usize = 16 << 10;
const REMEMBERED_RESULTS: usize = 8192;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    // The standard and core packages are left out: their `sleep` outlasts any limit.
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicStringPackage::new().register_into_engine(&mut engine);
    MoreStringPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicMathPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    BasicMapPackage::new().register_into_engine(&mut engine);
    engine
        .disable_symbol("eval")
        .set_strict_variables(true)
        .set_fail_on_invalid_map_property(true)
        .set_max_operations(MAX_OPERATIONS)
        .set_max_string_size(256 << 10)
        .set_max_array_size(4096)
        .set_max_map_size(1024)
        .set_max_call_levels(16)
        .set_max_expr_depths(64, 32);
    engine
});

/// A compiled script. It is a pure function of the facts that it names.
#[derive(Debug, Clone)]
pub(super) struct Script {
    id: u64,
    ast: AST,
    /// The facts that it names, with their positions in the catalog.
    inputs: Vec<(&'static str, usize)>,
    /// The settings that it names.
    constants: Scope<'static>,
}

/// Why a script was refused, and on which of its lines, from 1.
pub(super) struct ScriptError {
    pub line: usize,
    pub cause: String,
}

/// What a script can give.
#[derive(Clone, Copy)]
enum Answer {
    Flag(bool),
    Number(f64),
}

impl Script {
    /// Compiles `source`. `setting` gives the value of a name that is not a fact.
    pub fn compile(
        source: &str,
        catalog: &Catalog,
        mut setting: impl FnMut(&str) -> Option<f64>,
    ) -> Result<Self, ScriptError> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        if source.len() > MAX_SOURCE_BYTES {
            let cause = format!("it is longer than {MAX_SOURCE_BYTES} bytes");
            return Err(ScriptError { line: 1, cause });
        }
        let (mut scope, mut constants, mut inputs) = (Scope::new(), Scope::new(), Vec::new());
        for name in source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
            if name.is_empty() || scope.contains(name) {
                continue;
            }
            if let Some(index) = catalog.fact(name) {
                inputs.push((catalog.facts[index].name, index));
                scope.push_dynamic(name, dynamic(catalog.facts[index].blank));
            } else if let Some(value) = setting(name) {
                scope.push_constant(name, value);
                constants.push_constant(name, value);
            }
        }
        let ast = ENGINE.compile_with_scope(&scope, source);
        let ast = ast.map_err(|error| ScriptError {
            line: error.position().line().unwrap_or(1),
            cause: error.err_type().to_string(),
        })?;
        // Rhai looks functions up only when it calls them, so a trial run finds most slips.
        if let Err(error) = ENGINE.eval_ast_with_scope::<Dynamic>(&mut scope, &ast)
            && let EvalAltResult::ErrorFunctionNotFound(function, position) = *error
        {
            let (line, cause) = (
                position.line().unwrap_or(1),
                format!("there is no function {function}"),
            );
            return Err(ScriptError { line, cause });
        }
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Ok(Self {
            id,
            ast,
            inputs,
            constants,
        })
    }

    pub fn flag(&self, facts: &[Value<'_>]) -> Result<bool, String> {
        match self.answer(facts)? {
            Answer::Flag(flag) => Ok(flag),
            Answer::Number(number) => Err(format!("it gave {number}, not true or false")),
        }
    }

    pub fn number(&self, facts: &[Value<'_>]) -> Result<f64, String> {
        match self.answer(facts)? {
            Answer::Number(number) if number.is_finite() => Ok(number),
            _ => Err("it did not give a finite number".to_owned()),
        }
    }

    /// Most requests share their counts and flags with an earlier one, so answers are remembered.
    fn answer(&self, facts: &[Value<'_>]) -> Result<Answer, String> {
        type Key = SmallVec<[u64; 8]>;
        thread_local!(static ANSWERS: RefCell<HashMap<Key, Answer>> = RefCell::default());

        let mut key: Key = smallvec::smallvec![self.id];
        for &(_, index) in &self.inputs {
            key.push(match facts[index] {
                Value::Flag(flag) => flag.into(),
                Value::Number(number) => number.to_bits(),
                Value::Text(_) => return self.run(facts),
            });
        }
        ANSWERS.with_borrow_mut(|answers| {
            if let Some(&answer) = answers.get(&key) {
                return Ok(answer);
            }
            if answers.len() >= REMEMBERED_RESULTS {
                answers.clear();
            }
            Ok(*answers.entry(key).or_insert(self.run(facts)?))
        })
    }

    fn run(&self, facts: &[Value<'_>]) -> Result<Answer, String> {
        let mut scope = self.constants.clone();
        for &(name, index) in &self.inputs {
            scope.push_dynamic(name, dynamic(facts[index]));
        }
        let result = ENGINE.eval_ast_with_scope::<Dynamic>(&mut scope, &self.ast);
        let result = result.map_err(|error| error.to_string())?;
        (result.as_bool().map(Answer::Flag))
            .or_else(|_| result.as_float().map(Answer::Number))
            .or_else(|_| result.as_int().map(|whole| Answer::Number(whole as f64)))
            .map_err(|kind| format!("it gave a value of type {kind}"))
    }
}

fn dynamic(value: Value<'_>) -> Dynamic {
    match value {
        Value::Flag(flag) => flag.into(),
        Value::Number(number) => number.into(),
        Value::Text(text) => text.into(),
    }
}
