//! What people see.

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::support::Run;

#[test]
fn the_diff_that_is_shown_is_what_approval_writes() {
    let pack = Pack::builtin().unwrap();
    for (proposal, folder) in savers() {
        let scratch = Scratch::new();
        let queue = open(&scratch);
        let (proposal, _) = queue.file(proposal, "test").unwrap();
        let change = queue
            .review(&pack, "test")
            .preview(&proposal, None)
            .unwrap()
            .unwrap();
        let shown = scratch.run(&["show", &proposal.id]).ok();
        assert!(
            shown.contains("Creates") && shown.contains("refrain approve"),
            "{shown}"
        );
        assert!(saved(&scratch, folder).is_empty());

        scratch.json(&["approve", &proposal.id]);
        let added: Vec<_> = change
            .diff
            .lines()
            .filter_map(|it| it.strip_prefix('+'))
            .collect();
        let written = fs::read_to_string(&change.path).unwrap();
        assert_eq!(added, written.lines().collect::<Vec<_>>());
    }
}

#[test]
fn the_list_is_aligned_and_no_control_character_is_printed() {
    let scratch = Scratch::new();
    let hostile = Proposal {
        title: "◆ clear\u{1b}[2J\u{7}\nthe screen".into(),
        actor_id: "微信:小王".into(),
        ..job("cli:ada", "Check the \u{1b}[2J\u{7} weather in Oslo")
    };
    let id = file(&scratch, hostile);
    let title = format!("◆ {}", "很长的标题".repeat(30)).into();
    file(
        &scratch,
        Proposal {
            title,
            ..harness("tools")
        },
    );
    let run = |args: &[&str]| Run::of(scratch.command(args).env("CLICOLOR_FORCE", "1")).ok();
    for said in [run(&["list"]), run(&["show", &id]), run(&["reject", &id])] {
        assert!(
            !said.contains("\u{1b}[2J") && !said.contains('\u{7}'),
            "{said:?}"
        );
    }
    let list = scratch.run(&["list", "--all"]).ok();
    let starts: Vec<_> = list
        .lines()
        .filter_map(|it| Some(it.split_once('◆')?.0.width()))
        .collect();
    assert_eq!(starts, [starts[0]; 2]);
    assert!(list.lines().all(|line| line.width() <= 100), "{list}");
}

#[test]
fn the_next_command_keeps_the_home_that_was_typed() {
    let scratch = Scratch::new();
    let said = scratch.run(&["list", "--home", "my home"]).ok();
    assert!(said.contains("refrain learn --home 'my home'"), "{said}");
}

#[test]
fn review_walks_the_queue_with_a_key_for_each_action() {
    let scratch = Scratch::new();
    let ids = [0.9, 0.8, 0.7, 0.6].map(|confidence| {
        file(
            &scratch,
            Proposal {
                confidence,
                ..harness(&format!("part {confidence}"))
            },
        )
    });
    let keys = fs::File::open(scratch.write("keys", "s\n?\nA\nr\nnot now\nq\n")).unwrap();
    let said = Run::of(scratch.command(&["review"]).stdin(keys)).ok();
    assert!(
        said.contains("4 of 4") && said.ends_with("1 approved, 1 rejected, 2 still waiting.\n"),
        "{said}"
    );
    let after = ids.map(|id| scratch.json(&["show", &id]));
    assert_eq!(
        after.each_ref().map(|it| &it["status"]),
        ["pending", "approved", "rejected", "pending"]
    );
    assert_eq!(after[2]["reviewNotes"], "not now");
}
