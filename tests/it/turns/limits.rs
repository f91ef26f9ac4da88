//! Logs past the limits: what is over them is cut or given up, and the rest is read.

use refrain::transcript::limits;

use super::*;

const TURN: &str = "{\"role\": \"user\", \"content\": \"one\"}\n";

#[test]
fn a_line_past_the_limit_is_skipped_and_deep_nesting_is_harmless() {
    let nested = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    let call = format!(r#"[{{"toolName":"deep","arguments":{nested}}}]"#);
    let line = format!(r#"{{"role":"user","content":"one","extra":{nested},"toolCalls":{call}}}"#);
    let (turns, problems) = read(
        [&line, &"x".repeat(limits::RECORD + 1), &line]
            .map(|it| &**it)
            .join("\n"),
    );
    assert_eq!(
        turns.iter().map(tools).collect::<Vec<_>>(),
        [["deep"], ["deep"]]
    );
    assert_eq!(
        problems[0].to_string(),
        "log:2: longer than the limit of 64 MiB"
    );
}

#[test]
fn a_log_that_turns_into_noise_is_given_up() {
    let (turns, problems) = read(TURN.repeat(3) + "noise\n".repeat(5000).as_str());
    assert_eq!(
        (turns.len(), problems.len()),
        (3, limits::BROKEN_IN_A_ROW + 1)
    );
    assert!(
        problems
            .last()
            .unwrap()
            .cause
            .starts_with("gave up at line 1004")
    );
}

#[test]
fn a_log_that_unpacks_out_of_all_proportion_is_given_up() {
    let padding = " ".repeat(2 * limits::FREE_EXPANSION as usize);
    let packed = zstd::encode_all([TURN, &padding, TURN].concat().as_bytes(), 1).unwrap();
    let (turns, problems) = read(packed);
    assert_eq!(turns.len(), 1);
    assert!(problems[0].cause.contains("1000 times"), "{problems:?}");
}

#[test]
fn a_log_that_turns_blank_is_given_up() {
    let blank = format!("{}\n", " ".repeat(limits::RECORD / 2));
    let (turns, problems) = read([TURN, &blank, &blank, TURN].concat());
    assert_eq!(turns.len(), 1);
    assert!(problems[0].cause.contains("blank lines"), "{problems:?}");
}

#[test]
fn long_names_arrays_and_arguments_are_cut() {
    let name = "\u{e9}".repeat(limits::NAME);
    let numbers = |count| format!("[{}1]", "1,".repeat(count));
    let (content, arguments) = (numbers(limits::ELEMENTS), numbers(limits::PARSED_ARGUMENTS));
    let calls = format!(r#"[{{"toolName":"{name}","arguments":{arguments}}}]"#);
    let turn = &turns(format!(
        r#"{{"role":"user","actorId":"{name}","content":{content},"toolCalls":{calls}}}"#
    ))[0];
    assert_eq!(turn.text.lines().count(), limits::ELEMENTS);
    assert_eq!(turn.actor_id.len(), limits::NAME);
    assert_eq!(turn.calls[0].tool_name.len(), limits::NAME);
    assert!(turn.calls[0].arguments.len() <= limits::ARGUMENTS);
}

#[test]
fn a_batch_of_queued_messages_is_cut() {
    let queued = (1..2000).map(|number| format!("\n---\nQueued #{number}\nhello\n"));
    let batch = format!(
        "[Queued messages while agent was busy]\n{}",
        String::from_iter(queued)
    );
    let log = jsonl(&[json!({"role": "user", "content": batch})]);
    assert_eq!(screened(turns(log)).len(), 1000);
}
