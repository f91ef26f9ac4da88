//! Races, interruptions and stores that must be left alone.
//!
//! A process is cut off at an exact step by a trigger that the test puts in its store.

use std::process::Stdio;

use rusqlite::Connection;

use super::*;

fn store(scratch: &Scratch) -> Connection {
    Connection::open(scratch.path("home/refrain.db")).unwrap()
}

fn race(scratch: &Scratch, commands: [&[&str]; 8]) -> Vec<i32> {
    let start = |args| {
        let mut command = scratch.command(args);
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let ends = commands.map(start).map(|mut child| child.wait().unwrap());
    ends.iter().map(|end| end.code().unwrap()).collect()
}

#[test]
fn eight_approvals_at_once_have_one_effect_and_one_event() {
    for (proposal, folder) in savers() {
        let scratch = Scratch::new();
        let id = file(&scratch, proposal);
        assert_eq!(race(&scratch, [&["approve", &id]; 8]), [0; 8]);
        assert_eq!(saved(&scratch, folder).len(), 1);
        assert_eq!(feedback(&scratch.json(&["show", &id])).len(), 1);
        assert_eq!(race(&scratch, [&["rollback", &id]; 8]), [0; 8]);
        assert!(saved(&scratch, folder).is_empty());
        assert_eq!(history(&scratch, &id), ["filed", "approved", "rolled_back"]);
    }
}

#[test]
fn approval_and_rejection_at_once_have_one_winner() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let (yes, no): (&[&str], &[&str]) = (&["approve", &id], &["reject", &id]);
    let codes = race(&scratch, [yes, no, yes, no, yes, no, yes, no]);
    let is_approved = scratch.json(&["show", &id])["status"] == "approved";
    assert_eq!(codes, if is_approved { [0, 1] } else { [1, 0] }.repeat(4));
    assert_eq!(
        saved(&scratch, "automations").len(),
        usize::from(is_approved)
    );
}

#[test]
fn eight_processes_can_make_one_store_at_once() {
    let scratch = Scratch::new();
    scratch.write(
        "change.yaml",
        "component: memory\nproposedChange: Keep less\n",
    );
    assert_eq!(race(&scratch, [&["propose", "change.yaml"]; 8]), [0; 8]);
    assert_eq!(scratch.json(&["list"])["total"], 1);
}

/// Runs a command that dies, without committing, when it comes to `step`.
fn cut_off(scratch: &Scratch, step: &str, args: &[&str]) {
    let trap =
        format!("CREATE TRIGGER trap BEFORE {step} BEGIN SELECT RAISE(ROLLBACK, 'cut'); END");
    store(scratch).execute_batch(&trap).unwrap();
    assert!(scratch.run(args).stderr.contains("cut"));
    store(scratch).execute_batch("DROP TRIGGER trap").unwrap();
}

fn copy(from: &Path, to: &Path) {
    let _ = fs::remove_dir_all(to);
    for entry in walkdir::WalkDir::new(from).into_iter().flatten() {
        let twin = to.join(entry.path().strip_prefix(from).unwrap());
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(twin).unwrap(),
            false => drop(fs::copy(entry.path(), twin).unwrap()),
        }
    }
}

#[test]
fn store_and_files_agree_after_an_interruption_at_any_step() {
    // The step, whether the file's part had been done, and whether the review then counts.
    let steps = [
        ("INSERT ON journal", false, false),
        ("INSERT ON documents", false, true),
        ("INSERT ON documents", true, true),
        ("INSERT ON history", true, true),
        ("DELETE ON journal", true, true),
    ];
    for (proposal, folder) in savers() {
        for (step, is_written, counts) in steps {
            let scratch = Scratch::new();
            let id = file(&scratch, proposal.clone());
            let (live, snapshot) = (scratch.path("home").join(folder), scratch.path("snapshot"));
            for (command, before, after) in [
                ("approve", "pending", "approved"),
                ("rollback", "approved", "rolled_back"),
            ] {
                copy(&live, &snapshot);
                cut_off(&scratch, step, &[command, &id]);
                if !is_written {
                    copy(&snapshot, &live);
                }
                let status = scratch.json(&["show", &id])["status"].take();
                assert_eq!(
                    status,
                    if counts { after } else { before },
                    "{command} at {step}"
                );
                assert_eq!(
                    saved(&scratch, folder).len(),
                    usize::from(status == "approved")
                );
                assert_eq!(scratch.json(&[command, &id])["status"], after);
            }
            assert_eq!(history(&scratch, &id), ["filed", "approved", "rolled_back"]);
        }
    }
}

#[test]
fn a_process_killed_between_file_and_store_is_finished_by_the_next() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let endless = "CREATE TRIGGER trap BEFORE DELETE ON journal BEGIN
        SELECT (WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT count(*) FROM n);
    END";
    store(&scratch).execute_batch(endless).unwrap();
    let mut child = scratch.command(&["approve", &id]).spawn().unwrap();
    while saved(&scratch, "automations").is_empty() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    store(&scratch).execute_batch("DROP TRIGGER trap").unwrap();
    assert_eq!(
        scratch.json(&["list", "--all"])["items"][0]["status"],
        "approved"
    );
    assert_eq!(history(&scratch, &id), ["filed", "approved"]);
}

#[test]
fn a_review_that_cannot_be_finished_after_an_interruption_says_so_in_history() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    cut_off(&scratch, "INSERT ON documents", &["approve", &id]);
    fs::write(&saved(&scratch, "automations")[0], "{").unwrap();
    assert!(scratch.run(&["show", &id]).ok().contains("not approved"));
    assert_eq!(history(&scratch, &id), ["filed", "failed"]);
}

/// Permissions do not stop root, so the folder's place is taken by a link that leads nowhere.
#[cfg(unix)]
#[test]
fn an_unwritable_target_is_named_and_the_proposal_stays_pending() {
    for (proposal, folder) in savers() {
        let scratch = Scratch::new();
        let id = file(&scratch, proposal);
        let target = scratch.path("home").join(folder);
        std::os::unix::fs::symlink("missing/disk", &target).unwrap();
        let run = scratch.run(&["approve", &id]);
        assert!(
            run.code != 0 && run.stderr.contains(folder),
            "{}",
            run.stderr
        );
        assert_eq!(history(&scratch, &id), ["filed"]);
        assert!(!race(&scratch, [&["approve", &id]; 8]).contains(&0));
        fs::remove_file(target).unwrap();
        assert_eq!(scratch.json(&["show", &id])["status"], "pending");
        assert_eq!(scratch.json(&["approve", &id])["status"], "approved");
    }
}

#[test]
fn a_newer_or_broken_store_is_refused_untouched() {
    let scratch = Scratch::new();
    let id = file(&scratch, harness("tools"));
    store(&scratch)
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let path = scratch.path("home/refrain.db");
    let before = fs::read(&path).unwrap();
    for args in [&["list"][..], &["approve", &id], &["export", "out"]] {
        assert!(refused(&scratch, args).contains("newer refrain"));
    }
    assert_eq!(fs::read(&path).unwrap(), before);

    fs::write(&path, "these are somebody's notes").unwrap();
    let run = scratch.run(&["list"]);
    assert!(
        run.code == 2 && run.stderr.contains("refrain.db"),
        "{}",
        run.stderr
    );
    assert_eq!(fs::read(&path).unwrap(), b"these are somebody's notes");
}

#[test]
fn reading_a_missing_home_creates_nothing() {
    let scratch = Scratch::new();
    assert!(scratch.run(&["list"]).ok().contains("refrain learn"));
    scratch.run(&["export", "out"]).ok();
    scratch.run(&["suggest", READY]).ok();
    refused(&scratch, &["show", "3f2a"]);
    refused(&scratch, &["approve", "3f2a"]);
    assert!(!scratch.path("home").exists());
}

#[cfg(unix)]
#[test]
fn the_store_is_for_its_owner_only() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    let queue = Queue::open(scratch.path("home")).unwrap();
    queue.file(harness("tools"), "test").unwrap();
    for path in saved(&scratch, "")
        .into_iter()
        .chain([scratch.path("home")])
    {
        assert_eq!(
            path.metadata().unwrap().permissions().mode() & 0o077,
            0,
            "{path:?}"
        );
    }
}

#[test]
fn history_goes_only_with_its_proposal() {
    let scratch = Scratch::new();
    let (id, db) = (file(&scratch, harness("tools")), store(&scratch));
    assert!(db.execute("UPDATE history SET who = 'nobody'", []).is_err());
    assert!(db.execute("DELETE FROM history", []).is_err());
    let queue = open(&scratch);
    let batch = queue.batch("test").unwrap();
    batch.erase(&id).unwrap();
    batch.commit().unwrap();
    assert_eq!(
        db.query_row("SELECT count(*) FROM history", [], |row| row.get(0)),
        Ok(0)
    );
    assert_eq!(scratch.json(&["list", "--all"])["total"], 0);
}
