use std::fs;

use refrain::host::{Host, State, Undone};
use refrain::schedule::{Cron, Zone};
use serde_json::json;

use super::{Machine, at, fixture, job, job_with, owner, refusal};

const FILE_HOSTS: [Host; 3] = [Host::Home, Host::OpenClawNet, Host::Hermes];
const HERMES_JOBS: &str = ".hermes/cron/jobs.json";

#[test]
fn a_job_is_saved_disabled_and_taken_out_again() {
    for host in FILE_HOSTS {
        let machine = Machine::new();
        let plan = machine.plan(host, "lp_1", &job()).unwrap();
        assert!(plan.before.is_none() && !plan.path.exists());
        let receipt = machine.apply(plan);
        assert_eq!(machine.state(&receipt), State::AsSaved);
        assert!(machine.hosts.how_to_enable(&receipt).is_some());

        let listed = machine.hosts.existing_jobs().items;
        let listed: Vec<_> = listed.iter().map(|it| (it.host, it.enabled)).collect();
        assert_eq!(listed, [(Some(host), false)]);

        assert_eq!(machine.hosts.undo(&receipt).unwrap(), Undone::Removed);
        assert_eq!(machine.hosts.undo(&receipt).unwrap(), Undone::Nothing);
        assert!(!machine.hosts.path(&receipt).exists());
    }
}

#[test]
fn each_host_gets_the_job_in_its_own_terms() {
    let machine = Machine::new();
    let item = job_with(|draft| draft.delivery_channel_id = "telegram:1001".into());

    let saved = machine.json(&machine.approve(Host::Hermes, "lp_1", &item));
    let saved = &saved["jobs"][0];
    assert!(
        saved["prompt"]
            .as_str()
            .unwrap()
            .ends_with("exactly [SILENT].")
    );
    assert_eq!(
        json!([saved["state"], saved["next_run_at"], saved["deliver"]]),
        json!(["paused", null, "telegram:1001"])
    );

    let receipt = machine.approve(Host::OpenClawNet, "lp_2", &item);
    let path = machine.hosts.path(&receipt);
    assert!(path.ends_with("memory/automations/c3VnZ2VzdGVkOmFlOTY.json"));
    let saved = machine.json(&receipt);
    assert!(!saved["prompt"].as_str().unwrap().contains("NO_REPLY"));
    assert_eq!(
        json!([
            saved["isDraft"],
            saved["timezone"],
            saved["deliveryChannelId"]
        ]),
        json!([true, "Europe/Lisbon", "telegram"])
    );
}

#[test]
fn an_enabled_job_is_never_changed_or_stopped() {
    for host in FILE_HOSTS {
        let machine = Machine::new();
        let planned = machine.plan(host, "lp_1", &job()).unwrap().receipt;
        let receipt = machine.hosts.apply(&planned).unwrap();
        let renamed = job_with(|draft| draft.name = "Gold".into());
        let pack = refrain::rules::Pack::builtin().unwrap();
        let update = machine
            .hosts
            .plan_update(&pack, &receipt, owner("lp_1"), &renamed);
        machine.edit(&receipt, "\"enabled\": false", "\"enabled\": true");
        let running = machine.text(&receipt);

        assert_eq!(machine.state(&receipt), State::Enabled);
        machine.hosts.apply(&planned).unwrap();
        refusal(machine.hosts.apply(&update.unwrap().receipt));
        refusal(machine.plan(host, "lp_1", &job()));
        refusal(machine.update(&receipt, &renamed));
        assert!(refusal(machine.hosts.undo(&receipt)).contains("Switch it off first"));
        assert_eq!(machine.text(&receipt), running);
    }
}

#[test]
fn an_edited_job_is_reported_and_archived() {
    for host in FILE_HOSTS {
        let machine = Machine::new();
        let receipt = machine.approve(host, "lp_1", &job());
        machine.edit(&receipt, "the gold", "the silver");
        let found = machine.hosts.inspect(&receipt).unwrap();
        assert_eq!(
            (found.state, found.changed),
            (State::Edited, vec!["prompt"])
        );
        assert!(found.job.unwrap().prompt.contains("silver"));

        refusal(machine.update(&receipt, &job()));
        let Undone::Archived(kept) = machine.hosts.undo(&receipt).unwrap() else {
            panic!("{host} lost the edit");
        };
        assert!(fs::read_to_string(kept).unwrap().contains("silver"));
        assert_eq!(machine.state(&receipt), State::Absent);
    }
}

#[test]
fn a_hosts_own_bookkeeping_is_no_edit_but_a_chosen_model_is() {
    let machine = Machine::new();
    let receipt = machine.approve(Host::Hermes, "lp_1", &job());
    machine.edit(
        &receipt,
        "\"last_status\": null",
        "\"last_status\": \"ok\", \"model\": null",
    );
    assert_eq!(machine.state(&receipt), State::AsSaved);
    machine.edit(&receipt, "\"model\": null", "\"model\": \"small\"");
    assert_eq!(
        machine.hosts.inspect(&receipt).unwrap().changed,
        ["settings"]
    );
}

#[test]
fn an_update_replaces_the_job() {
    for host in FILE_HOSTS {
        let machine = Machine::new();
        let first = machine.approve(host, "lp_1", &job());
        let later = job_with(|draft| draft.schedule = "30 7 * * *".into());
        let second = machine.update(&first, &later).unwrap();
        assert_eq!(machine.state(&second), State::AsSaved);
        let listed = machine.hosts.existing_jobs().items;
        assert_eq!(listed.len(), 1);
        assert_eq!(listed[0].job.schedule, "30 7 * * *");
    }
}

#[test]
fn the_other_jobs_of_hermes_stay_byte_for_byte() {
    let usual = fixture("hermes.json");
    let windows = format!("\u{feff}{}", usual.replace('\n', "\r\n"));
    let bare = r#"[{"id":"a","prompt":"caf\u00e9","n":1.50}]"#;
    for original in [&usual, &windows, bare, r#"{"jobs":[],"x":1}"#] {
        let machine = Machine::new();
        machine.scratch.write(HERMES_JOBS, original);
        let before = machine.hosts.existing_jobs().items.len();
        let receipts = ["lp_1", "lp_2"].map(|id| machine.approve(Host::Hermes, id, &job()));
        assert_eq!(machine.hosts.existing_jobs().items.len(), before + 2);
        for receipt in &receipts {
            machine.hosts.undo(receipt).unwrap();
        }
        assert_eq!(machine.text(&receipts[0]), original);
    }
}

#[test]
fn jobs_added_at_once_are_all_kept() {
    let machine = Machine::new();
    let plan = |number| machine.plan(Host::Hermes, &format!("lp_{number}"), &job());
    let plans: Vec<_> = (0..8).map(|number| plan(number).unwrap()).collect();
    std::thread::scope(|threads| {
        for plan in &plans {
            threads.spawn(|| machine.hosts.apply(&plan.receipt).unwrap());
        }
    });
    assert_eq!(machine.hosts.existing_jobs().items.len(), 8);
}

#[test]
fn a_broken_jobs_file_is_named_and_left_alone() {
    let machine = Machine::new();
    let planned = machine.plan(Host::Hermes, "lp_1", &job()).unwrap().receipt;
    let broken = "{\n\"jobs\": [\n{\"id\": }\n]}";
    machine.scratch.write(HERMES_JOBS, broken);
    let error = machine.hosts.apply(&planned).unwrap_err().to_string();
    assert!(error.contains("jobs.json:3: "), "{error}");
    assert_eq!(machine.text(&planned), broken);
}

#[test]
fn hermes_runs_a_job_at_the_same_moments_in_its_own_zone() {
    const ZONES: [&str; 5] = [
        "UTC",
        "Asia/Shanghai",
        "Asia/Kolkata",
        "Pacific/Honolulu",
        "Asia/Tokyo",
    ];
    const DAYS: [&str; 6] = ["* * *", "* * 1-5", "* * 0", "15 * *", "1 * *", "10 3 *"];
    let (mut random, mut moved) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..150 {
        let [ours, theirs] = [(); 2].map(|()| random.choice(ZONES).unwrap());
        let hours = format!("{},{}", random.u8(..24), random.u8(..24));
        let days = random.choice(DAYS).unwrap();
        let schedule = format!("{} {hours} {days}", random.u8(..60));
        let machine = Machine::with(&format!("hosts: {{ hermes: {{ zone: {theirs} }} }}"));
        let item = job_with(|draft| {
            (draft.schedule, draft.timezone) = (schedule.as_str().into(), Some(ours.into()));
        });
        let Ok(plan) = machine.plan(Host::Hermes, "lp_1", &item) else {
            assert_ne!(days, "* * *", "a daily job can always be moved");
            continue;
        };
        let saved: serde_json::Value = serde_json::from_str(&plan.after).unwrap();
        let runs = |schedule: &str, zone| -> Vec<_> {
            let (cron, zone) = (
                schedule.parse::<Cron>().unwrap(),
                Zone::named(zone).unwrap(),
            );
            cron.runs_after(at(), &zone).take(30).collect()
        };
        let written = saved["jobs"][0]["schedule"]["expr"].as_str().unwrap();
        assert_eq!(runs(written, theirs), runs(&schedule, ours), "{schedule}");
        moved += usize::from(!plan.notes.is_empty());
    }
    assert!(moved > 50, "only {moved} schedules were moved");
}

#[test]
fn zones_that_drift_apart_are_pointed_out() {
    let machine = Machine::with("hosts: { hermes: { zone: UTC } }");
    let plan = machine.plan(Host::Hermes, "lp_1", &job()).unwrap();
    assert!(plan.after.contains("0 8 * * 1-5"));
    assert!(plan.notes[0].contains("an hour off"));
}

#[test]
fn an_id_cannot_leave_its_folder() {
    let machine = Machine::new();
    for id in ["../../escape", "/etc/x", &"长".repeat(300)] {
        let receipt = machine.approve(Host::Home, "lp_1", &job_with(|draft| draft.id = id.into()));
        let folder = machine.scratch.path("home/automations");
        assert_eq!(machine.hosts.path(&receipt).parent(), Some(&*folder));
    }
}

#[test]
fn hosts_that_would_never_see_the_job_refuse_it() {
    let machine = Machine::new();
    assert!(refusal(machine.plan(Host::Codex, "lp_1", &job())).contains("no jobs"));
    machine
        .scratch
        .write(".openclaw/config/memory/openclaw.db", "");
    assert!(refusal(machine.plan(Host::OpenClawNet, "lp_1", &job())).contains("admin API"));
}

#[test]
fn a_field_that_refrain_does_not_know_is_an_edit_too() {
    for host in FILE_HOSTS {
        let machine = Machine::new();
        let receipt = machine.approve(host, "lp_1", &job());
        machine.edit(&receipt, "\"name\":", "\"subject\": \"mine\", \"name\":");
        refusal(machine.update(&receipt, &job()));
        let Undone::Archived(kept) = machine.hosts.undo(&receipt).unwrap() else {
            panic!("{host} lost the edit");
        };
        assert!(fs::read_to_string(kept).unwrap().contains("mine"));
    }
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_permissions_and_a_replaced_one_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let machine = Machine::new();
    let usual = machine.scratch.write("usual", "").metadata().unwrap();
    let path = machine
        .hosts
        .path(&machine.approve(Host::Hermes, "lp_1", &job()));
    assert_eq!(path.metadata().unwrap().mode(), usual.mode());
    // Only root can give a file away.
    if chown(&path, Some(4711), Some(4711)).is_ok() {
        machine.approve(Host::Hermes, "lp_2", &job());
        assert_eq!(path.metadata().unwrap().uid(), 4711);
    }
}
