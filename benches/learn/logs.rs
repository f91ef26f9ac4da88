//! Generates logs. The same days always give the same bytes.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use chrono::{DateTime, TimeDelta};
use fastrand::Rng;
use serde_json::{Value, json};

/// 2026-01-05, in seconds.
const FIRST_DAY: i64 = 1_767_571_200;
/// How many turns a person has on a usual day. One who has more has more habits.
const USUAL_DAY: usize = 8;

const CHATTER: [&str; 8] = [
    "thanks",
    "ok",
    "continue",
    "yes please",
    "try again",
    "好的",
    "继续",
    "谢谢",
];
/// Each habit in two wordings.
const HABITS: [[&str; 2]; 8] = [
    [
        "What's the weather in {} today?",
        "weather in {} today please",
    ],
    [
        "List the open PRs in {} waiting for review",
        "any open PRs in {} waiting for review?",
    ],
    ["Check the current price of {}", "what's the {} price now"],
    [
        "Summarize yesterday's errors in {}",
        "summary of yesterday's {} errors",
    ],
    [
        "Email the daily report to {}",
        "send {} the daily report by email",
    ],
    ["查一下{}昨天的销售额", "{}昨天销售额多少"],
    ["看看{}有没有新闻", "帮我看看{}有没有新闻"],
    ["检查{}的备份是否成功", "{}的备份成功了吗"],
];
const ONE_OFFS: [&str; 10] = [
    "Explain how the {n} in {} affects the {n}",
    "Write a short note to {} about the {n} and the {n}",
    "Why does the {n} of {} break when I change the {n}?",
    "Find a cheaper {n} for {}",
    "Rename the {n} in {} so that it matches the {n}",
    "What is the difference between a {n} and a {n} for {}?",
    "Translate the {n} from {} into Spanish",
    "帮我把{}的{z}改成{z}",
    "{}的{z}和{z}有什么区别",
    "给{}写一段关于{z}的说明",
];
const NOUNS: &str = "invoice cache parser recipe contract budget router schema lease poster engine \
    ticket roster garden ledger filter banner warranty tariff syllabus pipeline cabinet itinerary sensor \
    template voucher backlog mortgage printer playlist gateway receipt manual harness shipment portfolio";
const CHINESE_NOUNS: &str =
    "合同 发票 缓存 菜谱 预算 海报 排班 账本 模板 行程 保单 课表 报价 标题 图表 接口";
const SYLLABLES: &str = "ba co di fen gor hal ju ka lom mi nor pel qua ros sel tan ul vek wis zo";

fn pick<'a>(random: &mut Rng, words: &'a str) -> &'a str {
    let number = random.usize(..words.split(' ').count());
    words.split(' ').nth(number).unwrap_or_default()
}

/// One of 160,000 made-up names.
fn name(random: &mut Rng) -> String {
    let name: String = (0..4).map(|_| pick(random, SYLLABLES)).collect();
    name[..1].to_uppercase() + &name[1..]
}

pub fn habit(random: &mut Rng, wording: usize) -> String {
    HABITS[random.usize(..HABITS.len())][wording].replace("{}", &name(random))
}

fn one_off(random: &mut Rng) -> String {
    let mut text = ONE_OFFS[random.usize(..ONE_OFFS.len())].replace("{}", &name(random));
    for (slot, words) in [("{n}", NOUNS), ("{z}", CHINESE_NOUNS)].repeat(2) {
        text = text.replacen(slot, pick(random, words), 1);
    }
    text
}

fn time(day: usize, seconds: usize) -> String {
    let start = DateTime::from_timestamp(FIRST_DAY, 0).unwrap_or_default();
    (start + TimeDelta::days(day as i64) + TimeDelta::seconds(seconds as i64)).to_rfc3339()
}

fn append(path: &Path) -> io::Result<BufWriter<File>> {
    Ok(BufWriter::new(
        File::options().create(true).append(true).open(path)?,
    ))
}

/// One file of typed turns alone: three in eight are habits, one is chatter, and half are
/// requests that hardly ever come again.
pub fn chat(folder: &Path, days: Range<usize>, daily: usize, people: usize) -> io::Result<()> {
    let mut out = append(&folder.join("turns.jsonl"))?;
    for day in days {
        let mut random = Rng::with_seed(day as u64);
        for number in 0..daily {
            let (person, slot) = (number % people, number / people);
            let mut own = Rng::with_seed(Rng::with_seed(number as u64).u64(..));
            let (text, seconds) = match slot % USUAL_DAY {
                0..3 => (
                    habit(&mut own, random.usize(..2)),
                    own.usize(25_000..80_000) + random.usize(..900),
                ),
                3 => (
                    CHATTER[random.usize(..CHATTER.len())].to_owned(),
                    random.usize(25_000..80_000),
                ),
                _ => (one_off(&mut random), random.usize(25_000..80_000)),
            };
            let turn = json!({
                "sessionId": format!("s{day}-{person}-{}", slot / USUAL_DAY),
                "turnId": format!("t{day}-{number}"),
                "actorId": format!("u{person}"),
                "role": "user",
                "content": text,
                "timestamp": time(day, seconds),
            });
            writeln!(out, "{turn}")?;
        }
    }
    out.flush()
}

/// Claude Code transcripts, 8 MB a day: five sessions of ten prompts, with a dozen calls each.
pub fn coding(folder: &Path, days: Range<usize>) -> io::Result<()> {
    for (day, session) in days.flat_map(|day| (0..5).map(move |session| (day, session))) {
        let mut random = Rng::with_seed((day * 5 + session) as u64);
        let id = format!("{day:08x}-0000-4000-8000-{session:012x}");
        let (mut out, mut number) = (append(&folder.join(format!("{id}.jsonl")))?, 0);
        let mut record = |kind: &str, content: Value, result: Value| {
            number += 1;
            let record = json!({
                "isSidechain": false,
                "type": kind,
                "uuid": format!("{day:08x}-{session:04x}-4000-8000-{number:012x}"),
                "timestamp": time(day, 30_000 + session * 7200 + number * 20),
                "cwd": format!("/home/sam/project-{session}"),
                "sessionId": id,
                "message": { "role": kind, "content": content },
                "toolUseResult": result,
            });
            writeln!(out, "{record}")
        };
        for prompt in 0..10 {
            let text = match prompt {
                0 => habit(&mut Rng::with_seed(session as u64), random.usize(..2)),
                9 => "Run the checks, then open a PR".to_owned(),
                _ => one_off(&mut random),
            };
            record("user", text.into(), Value::Null)?;
            for step in 0..12 {
                let (tool, input) = call(&mut random, (prompt == 9).then_some(step));
                let (id, output) = (format!("toolu_{prompt}_{step}"), output(&mut random));
                let call = json!([{ "type": "tool_use", "id": id, "name": tool, "input": input }]);
                record("assistant", call, Value::Null)?;
                let failed = random.u8(..40) == 0;
                let result = json!([{ "type": "tool_result", "tool_use_id": id, "content": output, "is_error": failed }]);
                record(
                    "user",
                    result,
                    json!({ "stdout": output, "interrupted": false }),
                )?;
            }
        }
        out.flush()?;
    }
    Ok(())
}

/// A call in ordinary work, or a step of the one workflow.
fn call(random: &mut Rng, workflow_step: Option<usize>) -> (&'static str, Value) {
    const WORKFLOW: [&str; 3] = [
        "cargo test",
        "git push -u origin HEAD",
        "gh pr create --fill",
    ];
    let (noun, name) = (pick(random, NOUNS), name(random));
    let path = format!("/home/sam/project/src/{noun}/{name}.rs");
    match (workflow_step, random.u8(..5)) {
        (Some(step @ 9..), _) => ("Bash", json!({ "command": WORKFLOW[step - 9] })),
        (Some(_), _) | (_, 0 | 1) => ("Read", json!({ "file_path": path })),
        (_, 2) => {
            let (old, new) = (code(random, 3), code(random, 4));
            (
                "Edit",
                json!({ "file_path": path, "old_string": old, "new_string": new }),
            )
        }
        (_, 3) => ("Grep", json!({ "pattern": name, "path": "src" })),
        _ => (
            "Bash",
            json!({ "command": format!("cargo test {noun} 2>&1 | tail -{}", random.u8(5..60)) }),
        ),
    }
}

fn code(random: &mut Rng, lines: usize) -> String {
    let line = |_| {
        format!(
            "    let {} = {}::open(\"{}\", {})?;\n",
            pick(random, NOUNS),
            name(random),
            pick(random, NOUNS),
            random.u16(..)
        )
    };
    (0..lines).map(line).collect()
}

fn output(random: &mut Rng) -> String {
    let lines = random.usize(2..220);
    code(random, lines)
}
