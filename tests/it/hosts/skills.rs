use std::fs;

use refrain::host::{Host, State, Undone};

use super::{Machine, SKILL, refusal, skill};

#[test]
fn a_skill_goes_where_each_host_looks_and_comes_out_whole() {
    let folders = [
        (Host::Home, "home/skills"),
        (Host::OpenClaw, ".openclaw/skills"),
        (Host::OpenClawNet, ".openclaw/skills"),
        (Host::ClaudeCode, ".claude/skills"),
        (Host::Codex, ".agents/skills"),
        #[cfg(unix)]
        (Host::Hermes, ".hermes/skills"),
    ];
    for (host, folder) in folders {
        let machine = Machine::new();
        let folder = machine.scratch.path(folder);
        let receipt = machine.approve(host, "lp_1", &skill("build-digest"));
        let saved = fs::read_to_string(folder.join("build-digest/SKILL.md"));
        assert_eq!(saved.unwrap(), SKILL);

        let [found] = &machine.hosts.existing_skills().items[..] else {
            panic!("{host} does not have one skill");
        };
        assert_eq!(found.proposal.as_deref(), Some("lp_1"));
        assert_eq!(found.content, super::SKILL);

        assert_eq!(machine.hosts.undo(&receipt).unwrap(), Undone::Removed);
        assert_eq!(machine.hosts.undo(&receipt).unwrap(), Undone::Nothing);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
    }
}

#[test]
fn a_skill_that_is_someone_elses_is_left_alone() {
    let machine = Machine::new();
    let planned = machine
        .plan(Host::Home, "lp_1", &skill("mine"))
        .unwrap()
        .receipt;
    let theirs = machine.scratch.write("home/skills/mine/SKILL.md", "my own");
    assert!(refusal(machine.hosts.apply(&planned)).contains("not installed by refrain"));
    assert_eq!(machine.hosts.undo(&planned).unwrap(), Undone::Nothing);
    assert_eq!(fs::read_to_string(theirs).unwrap(), "my own");

    machine.approve(Host::Home, "lp_1", &skill("taken"));
    assert!(refusal(machine.plan(Host::Home, "lp_2", &skill("taken"))).contains("lp_1"));
}

#[test]
fn an_edited_skill_is_archived_with_all_its_files() {
    let machine = Machine::new();
    let mut archives = Vec::new();
    for file in ["SKILL.md", "scripts/run.sh"] {
        let receipt = machine.approve(Host::ClaudeCode, "lp_1", &skill("digest"));
        machine
            .scratch
            .write(&format!(".claude/skills/digest/{file}"), "by hand");
        assert_eq!(machine.state(&receipt), State::Edited);
        refusal(machine.update(&receipt, &skill("digest")));
        match machine.hosts.undo(&receipt).unwrap() {
            Undone::Archived(kept) => archives.push(kept.join(file)),
            other => panic!("{other:?}"),
        }
        assert!(machine.hosts.existing_skills().items.is_empty());
    }
    for file in archives {
        assert_eq!(fs::read_to_string(file).unwrap(), "by hand");
    }
}

#[test]
fn a_renamed_skill_leaves_no_copy() {
    let machine = Machine::new();
    let first = machine.approve(Host::Home, "lp_1", &skill("old-name"));
    machine.update(&first, &skill("new-name")).unwrap();
    let found = machine.hosts.existing_skills().items;
    assert_eq!(
        found.iter().map(|it| &it.name).collect::<Vec<_>>(),
        ["new-name"]
    );
}

#[test]
fn a_name_cannot_leave_its_folder() {
    let machine = Machine::new();
    for name in [
        "",
        "..",
        "../x",
        "/x",
        "a/b",
        "a\\b",
        "A",
        "a--b",
        "-a",
        &"a".repeat(65),
    ] {
        refusal(machine.plan(Host::Home, "lp_1", &skill(name)));
    }
}

#[test]
fn a_receipt_follows_its_home_folder() {
    let (old, new) = (Machine::new(), Machine::new());
    let receipt = old.approve(Host::Home, "lp_1", &skill("digest"));
    fs::rename(
        old.scratch.path("home/skills"),
        new.scratch.path("home/skills"),
    )
    .unwrap();
    assert_eq!(new.hosts.undo(&receipt).unwrap(), Undone::Removed);
}
