//! Which tool calls become a skill, and what its text says.

use serde_json::{Value, json};

use crate::learn::{answered, daily, items, learn, only, turn};
use crate::support::Scratch;

const REQUEST: &str = "Run the checks, then open a pull request";

fn skills(scratch: &Scratch) -> Vec<Value> {
    items(scratch, &["list", "--kind", "skill"])
}

fn skills_of(turns: &[Value]) -> Vec<Value> {
    let scratch = Scratch::new();
    learn(&scratch, turns);
    skills(&scratch)
}

/// A conversation for each branch, in which it is tested and pushed.
fn pull_requests() -> Vec<Value> {
    let one = |(day, branch)| {
        let push = format!("git push -u origin {branch}");
        let commands = ["cargo test --locked", &push, "gh pr create --fill"];
        answered(vec![turn("ana", day, REQUEST)], &commands, "completed")
    };
    let branches = ["frost", "pears", "weights", "labels"];
    (0..).zip(branches).flat_map(one).collect()
}

/// Four conversations, in each of which `calls` gives the tools and their arguments.
fn with_tools(request: &str, calls: impl Fn(usize) -> Vec<(&'static str, Value)>) -> Vec<Value> {
    let call = |(tool, arguments)| json!({"toolName": tool, "arguments": arguments, "resultStatus": "completed"});
    let mut turns = daily("ana", 0..=3, request);
    for (number, turn) in turns.iter_mut().enumerate() {
        turn["toolCalls"] = calls(number).into_iter().map(call).collect();
    }
    turns
}

#[track_caller]
fn assert_says_in_order(skill: &Value, parts: &[&str]) {
    let text = skill["draftContent"].as_str().unwrap();
    parts.iter().fold(text, |rest, part| {
        let split = rest.split_once(part);
        split.unwrap_or_else(|| panic!("no {part} in {text}")).1
    });
}

#[test]
fn commands_keep_their_order_and_options_and_what_varied_is_a_placeholder() {
    let skill = only(skills_of(&pull_requests()));
    assert_eq!(skill["skillName"], "run-checks-open-pull-request");
    assert_eq!(skill["riskLevel"], "high");
    let parts = [
        REQUEST,
        "`cargo test --locked`",
        "`git push -u origin <name>`",
        "Ask first",
        "`gh pr create --fill`",
    ];
    assert_says_in_order(&skill, &parts);
}

#[test]
fn a_version_that_varies_is_a_placeholder_and_no_part_of_the_title() {
    let release = |day| {
        let version = format!("1.{day}.0");
        let (bump, publish) = (
            format!("npm version {version}"),
            format!("gh release create v{version}"),
        );
        let request = turn("ana", day, &format!("cut release {version}"));
        answered(vec![request], &["npm test", &bump, &publish], "completed")
    };
    let skill = only(skills_of(&Vec::from_iter((0..4).flat_map(release))));
    assert_eq!(skill["title"], "Cut release");
    assert_says_in_order(
        &skill,
        &["`npm version <version>`", "`gh release create v<version>`"],
    );
}

#[test]
fn a_tool_keeps_the_arguments_that_stayed_the_same_and_looking_is_low_risk() {
    let calls = |number: usize| {
        vec![
            ("zendesk_search", json!({"queue": "billing"})),
            ("zendesk_get_ticket", json!({"id": 100 + number})),
            ("render_sms", json!({})),
        ]
    };
    let skill = only(skills_of(&with_tools("Sum up the billing tickets", calls)));
    assert_eq!(skill["riskLevel"], "low");
    assert_says_in_order(&skill, &[r#"{"queue": "billing"}"#, r#"{"id": <id>}"#]);
}

#[test]
fn reading_and_then_editing_is_no_skill() {
    let calls = |number| {
        let file = json!({"file_path": format!("src/{number}.rs")});
        Vec::from(["Grep", "Read", "Edit"].map(|tool| (tool, file.clone())))
    };
    assert!(skills_of(&with_tools("Fix the typo", calls)).is_empty());
}

#[test]
fn shell_calls_with_different_commands_are_different_steps() {
    let days = [
        ["cargo test", "git push", "gh pr create"],
        ["npm ci", "npm run build", "netlify deploy"],
        ["terraform init", "terraform plan", "terraform apply"],
        ["docker build .", "docker push app", "helm upgrade app"],
    ];
    let one = |(day, commands): (_, [&str; 3])| {
        answered(vec![turn("ana", day, "Ship it")], &commands, "completed")
    };
    assert!(skills_of(&Vec::from_iter((0..).zip(days).flat_map(one))).is_empty());
}

#[test]
fn only_conversations_in_which_every_step_worked_count() {
    let mut turns = pull_requests();
    turns[0]["toolCalls"][2]["resultStatus"] = "failed".into();
    assert_eq!(only(skills_of(&turns))["repeatedCount"], 3);
    turns[1]["toolCalls"][2]["resultStatus"] = "failed".into();
    assert!(skills_of(&turns).is_empty());
}

#[test]
fn repeats_within_one_conversation_are_no_skill() {
    let mut turns = pull_requests();
    (turns.iter_mut()).for_each(|it| it["sessionId"] = "one".into());
    assert!(skills_of(&turns).is_empty());
}

#[test]
fn an_installed_skill_is_a_duplicate_by_its_content_and_not_by_its_name() {
    let beside = |name: &str, description: &str, body: &str| {
        let scratch = Scratch::new();
        let text = format!("---\nname: {name}\ndescription: {description}\n---\n{body}\n");
        scratch.write(&format!(".claude/skills/{name}/SKILL.md"), text);
        learn(&scratch, &pull_requests());
        skills(&scratch)
    };
    let steps = "Run `cargo test`, `git push` and `gh pr create`.";
    assert!(beside("handover", "Hand work over.", steps).is_empty());

    let name = "run-checks-open-pull-request";
    let skill = only(beside(name, "Water the ferns.", "Use the small can."));
    assert_ne!(skill["skillName"], name);
}
