//! Mixed requests in both languages, made from the labelled cases in `eval/`.

use refrain::propose::automation::{Job, Judge};
use serde_json::Value;

use crate::Result;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/eval/requests.jsonl");
const SYLLABLES: [&str; 10] = [
    "ba", "co", "di", "fen", "gor", "hal", "ju", "ka", "lom", "mi",
];

/// The cases, round and round. After the first round each ends in a made-up word of its own.
pub fn distinct(count: usize) -> Result<Vec<String>> {
    let mut cases = Vec::new();
    for line in std::fs::read_to_string(CASES)?.lines() {
        let case: Value = serde_json::from_str(line)?;
        cases.push(
            case["text"]
                .as_str()
                .ok_or("a case has no text")?
                .to_owned(),
        );
    }
    let request = |number: usize| match (&cases[number % cases.len()], number / cases.len()) {
        (case, 0) => case.clone(),
        (case, round) => format!("{case} {}", made_up_word(round)),
    };
    Ok((0..count).map(request).collect())
}

/// Jobs drafted from `requests`, so that most of those have a near duplicate to be compared with.
pub fn jobs(judge: &Judge<'_>, requests: &[String], count: usize) -> Vec<Job> {
    let verdicts = requests.iter().map(|it| judge.suggest(&it.as_str().into()));
    let drafts = verdicts.filter_map(|verdict| verdict.automation_draft);
    drafts.map(|draft| Job::from(&draft)).take(count).collect()
}

fn made_up_word(number: usize) -> String {
    let syllable = |digit: u8| SYLLABLES[usize::from(digit - b'0')];
    format!("{number:03}").bytes().map(syllable).collect()
}
