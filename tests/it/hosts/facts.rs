use std::fs;

use refrain::host::{Host, State, Undone};

use super::{Machine, fact, refusal};

/// Puts `content` where `host` keeps the profile.
fn with_profile(host: Host, content: &str) -> (Machine, std::path::PathBuf) {
    let machine = Machine::new();
    let path = machine.plan(host, "lp_0", &fact("x", None)).unwrap().path;
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    (machine, path)
}

fn random_profile(host: Host, random: &mut fastrand::Rng) -> String {
    const LINES: [&str; 7] = [
        "# Sam",
        "",
        "- Likes tea",
        "  indented  ",
        "住在上海",
        "§",
        "<!-- note -->",
    ];
    let text = if matches!(host, Host::Home | Host::OpenClawNet) {
        let facts = ["", r#"{"key":"k","value":"caf\u00e9","confidence":0.50}"#];
        let facts = random.choice(facts).unwrap();
        format!("{{\"actorId\":\"telegram:1001\",\n\"facts\":[{facts}],\"tone\":\"dry\"}}")
    } else {
        let lines = (0..random.usize(..6)).map(|_| random.choice(LINES).unwrap());
        lines.collect::<Vec<_>>().join("\n")
    };
    let text = format!(
        "{}{text}{}",
        random.choice(["", "\u{feff}"]).unwrap(),
        random.choice(["", "\n", "\n\n"]).unwrap()
    );
    text.replace('\n', random.choice(["\n", "\r\n"]).unwrap())
}

#[test]
fn rolling_back_in_any_order_leaves_the_persons_text_byte_for_byte() {
    let mut random = fastrand::Rng::with_seed(11);
    for round in 0..240 {
        let host = Host::ALL[round % Host::ALL.len()];
        let original = random_profile(host, &mut random);
        let (machine, path) = with_profile(host, &original);
        let values = [
            "Use metric units",
            "用中文回答",
            "Say \"hi\", then: {x} \\ y",
        ];
        let mut receipts = values.map(|value| machine.approve(host, "lp_1", &fact(value, None)));
        random.shuffle(&mut receipts);
        for (index, receipt) in receipts.iter().enumerate() {
            for kept in &receipts[index..] {
                assert_eq!(machine.state(kept), State::AsSaved, "{host}: {original:?}");
            }
            assert_eq!(machine.hosts.undo(receipt).unwrap(), Undone::Removed);
        }
        assert_eq!(fs::read_to_string(path).ok(), Some(original), "{host}");
    }
}

#[test]
fn each_host_gets_the_fact_in_its_own_form() {
    let forms = [
        (Host::Hermes, "Likes tea\n§\nUse metric units\n"),
        (Host::ClaudeCode, "Likes tea\n- Use metric units\n"),
        (Host::Codex, "Likes tea\n- Use metric units\n"),
        (
            Host::OpenClaw,
            "Likes tea\n<!-- observed: 2026-09-01 | status: active -->\n- Use metric units\n",
        ),
    ];
    for (host, expected) in forms {
        let (machine, _) = with_profile(host, "Likes tea\n");
        let receipt = machine.approve(host, "lp_1", &fact("Use metric\n units ", None));
        assert_eq!(machine.text(&receipt), expected);
    }
    for original in ["", "{}", r#"{"tone":"dry"}"#] {
        let (machine, _) = with_profile(Host::OpenClawNet, original);
        let receipt = machine.approve(Host::OpenClawNet, "lp_1", &fact("Use metric units", None));
        assert_eq!(
            machine.json(&receipt)["facts"][0]["value"],
            "Use metric units"
        );
    }
}

#[test]
fn a_profile_that_refrain_made_goes_with_its_last_fact() {
    for host in Host::ALL {
        let machine = Machine::new();
        let receipt = machine.approve(host, "lp_1", &fact("Use metric units", None));
        machine.hosts.undo(&receipt).unwrap();
        assert!(!machine.hosts.path(&receipt).exists(), "{host}");
    }
}

#[test]
fn rolling_back_a_replacement_restores_the_earlier_fact() {
    for host in Host::ALL {
        let machine = Machine::new();
        let earlier = machine.approve(host, "lp_1", &fact("Use miles", None));
        machine.approve(host, "lp_2", &fact("Be brief", None));
        let before = machine.text(&earlier);

        let later = machine.approve(host, "lp_3", &fact("Use km", Some("Use miles")));
        assert!(later.supersedes(&earlier) && !earlier.supersedes(&later));
        assert!(!machine.text(&later).contains("miles"));
        let edited = machine
            .update(&later, &fact("Use kilometres", None))
            .unwrap();
        assert!(!machine.text(&edited).contains("Use km"));

        let undone = machine.hosts.undo(&edited).unwrap();
        assert_eq!(undone, Undone::Restored("Use miles".into()));
        assert_eq!(machine.text(&earlier), before);
    }
}

#[test]
fn what_the_person_wrote_or_reworded_is_not_taken_out() {
    let (machine, _) = with_profile(Host::ClaudeCode, "* Be brief\n");
    let same = machine.approve(Host::ClaudeCode, "lp_1", &fact("Be brief", None));
    let reworded = machine.approve(Host::ClaudeCode, "lp_2", &fact("Use km", None));
    machine.edit(&reworded, "Use km", "Use km, except at sea");
    for receipt in [&same, &reworded] {
        assert_eq!(machine.hosts.undo(receipt).unwrap(), Undone::Nothing);
    }
    assert_eq!(machine.text(&same), "* Be brief\n- Use km, except at sea\n");
}

#[test]
fn a_profile_stays_within_the_hosts_limit_in_characters() {
    let (machine, _) = with_profile(Host::Hermes, &"茶".repeat(1375 - 3 - 8));
    assert!(refusal(machine.plan(Host::Hermes, "lp_1", &fact("Be brief.", None))).contains("1375"));
    machine.approve(Host::Hermes, "lp_1", &fact("Be brief", None));

    let settings = machine
        .hosts
        .config()
        .folder(Host::Hermes)
        .join("config.yaml");
    fs::write(settings, "model: x\nmemory: { user_char_limit: 2200 }").unwrap();
    machine.approve(Host::Hermes, "lp_2", &fact("Use km", None));

    let (machine, _) = with_profile(Host::OpenClaw, &"x".repeat(3990));
    assert!(refusal(machine.plan(Host::OpenClaw, "lp_1", &fact("Use km", None))).contains("4000"));
}

#[cfg(unix)]
#[test]
fn a_linked_profile_stays_linked_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let machine = Machine::new();
    let real = machine.scratch.write("dotfiles/CLAUDE.md", "# Me\n");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    fs::create_dir(machine.scratch.path(".claude")).unwrap();
    symlink(&real, machine.scratch.path(".claude/CLAUDE.md")).unwrap();

    machine.approve(Host::ClaudeCode, "lp_1", &fact("Be brief", None));
    assert_eq!(fs::read_to_string(&real).unwrap(), "# Me\n- Be brief\n");
    assert_eq!(
        fs::metadata(real).unwrap().permissions().mode() & 0o777,
        0o640
    );
}
