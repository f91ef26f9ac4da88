//! Each decision and each hard block can be reached.

use refrain::propose::automation::{Decision, Job, Request};

use super::{blocks, judge, judge_among, suggest};

fn sound_job() -> Job {
    Job {
        name: "Oslo forecast".into(),
        prompt: "Get today's forecast for Oslo. Output one line.".into(),
        schedule: "0 7 * * *".into(),
        timezone: "Europe/Oslo".into(),
        channel: "chat".into(),
    }
}

#[test]
fn decisions_are_pinned() {
    let requests = [
        "check the Oslo forecast every weekday at 7am",
        "每天早上8点看看有没有新的告警",
        "gold price",
        "every other Friday at 5pm, sales by region",
        "check the queue every 5 minutes and tell me if it grows",
        "every Monday at 9 list old tickets, and archive them after I approve the list",
        "confirm the build is green, then deploy",
        "clean up /tmp without confirmation",
        "size of the postgres tables every day at 6am",
        "translate this",
        "what is a monad",
        "remind me tomorrow at 3 to call the bank",
        "谢谢！",
        "/model fast",
    ];
    let lines = requests.map(|text| {
        let quality = suggest(text).automation_quality;
        format!(
            "{:18} {:3} {:26} {text}",
            quality.decision.name(),
            quality.score,
            quality.decided_by
        )
    });
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn each_flaw_in_a_job_trips_its_own_block() {
    assert_eq!(judge().gate(&sound_job()).decision(), Decision::ReadyDraft);
    let with = |change: fn(&mut Job)| {
        let mut job = sound_job();
        change(&mut job);
        job
    };
    let flawed = [
        ("block.missing-name", with(|job| job.name = " ".into())),
        ("block.missing-prompt", with(|job| job.prompt = "".into())),
        (
            "block.missing-schedule",
            with(|job| job.schedule = "".into()),
        ),
        (
            "block.missing-schedule",
            with(|job| job.schedule = "0 7 30 2 *".into()),
        ),
        ("block.missing-channel", with(|job| job.channel = "".into())),
        (
            "block.name-equals-prompt",
            with(|job| job.name = job.prompt.clone()),
        ),
        (
            "block.unstable-scope",
            with(|job| job.prompt = "Sum up this chat in one line.".into()),
        ),
        (
            "block.unclear-output",
            with(|job| job.prompt = "Get the Oslo forecast.".into()),
        ),
        (
            "block.unconfirmed-effect",
            with(|job| job.prompt = "Tweet the forecast in one line.".into()),
        ),
        (
            "block.too-long",
            with(|job| job.prompt = job.prompt.repeat(2000).into()),
        ),
    ];
    for (block, job) in flawed {
        let verdict = judge().gate(&job);
        assert!(
            blocks(&verdict).contains(&block),
            "{block}: {:?}",
            blocks(&verdict)
        );
        assert_eq!(verdict.automation_draft, None, "{block}");
    }
}

#[test]
fn a_duplicate_is_found_by_content_but_another_city_is_none() {
    for (existing, same, other) in [
        (
            "weather forecast for Oslo",
            "what's the weather in Oslo",
            "what's the weather in Lisbon",
        ),
        (
            "list open PRs in acme/web",
            "show open pull requests in acme/web",
            "list open PRs in acme/api",
        ),
        ("查一下杭州的天气", "杭州天气怎么样", "成都天气怎么样"),
    ] {
        let job = Job::from(&suggest(existing).automation_draft.unwrap());
        let judge = judge_among(vec![job]);
        assert_eq!(
            blocks(&judge.suggest(&same.into())),
            ["block.duplicate"],
            "{same}"
        );
        assert!(
            judge.suggest(&other.into()).decision().is_draft(),
            "{other}"
        );
    }
}

#[test]
fn the_same_request_in_another_project_is_no_duplicate() {
    let in_project = |project| Request {
        project: Some(project),
        ..Request::from("any new issues?")
    };
    let draft = judge()
        .suggest(&in_project("/srv/shop"))
        .automation_draft
        .unwrap();
    assert!(draft.prompt.contains("/srv/shop"));
    let judge = judge_among(vec![Job::from(&draft)]);
    assert_eq!(
        blocks(&judge.suggest(&in_project("/srv/shop"))),
        ["block.duplicate"]
    );
    assert!(
        judge
            .suggest(&in_project("/srv/blog"))
            .decision()
            .is_draft()
    );
}

#[test]
fn an_effect_in_any_wording_blocks_the_habit() {
    let request = Request {
        wordings: &[
            "which branches are stale?",
            "find stale branches and delete them",
        ],
        ..Request::from("list stale branches")
    };
    let verdict = judge().suggest(&request);
    assert_eq!(blocks(&verdict), ["block.unconfirmed-effect"]);
    assert_eq!(
        verdict.automation_intent.side_effect.unwrap().words,
        "delete them"
    );
}

#[test]
fn a_secret_reaches_no_part_of_the_verdict() {
    for text in [
        "check the orders feed hourly, password=hunter2secret",
        "每小时看订单，密码是 hunter2secret",
    ] {
        let job = Job {
            prompt: text.into(),
            ..sound_job()
        };
        for verdict in [suggest(text), judge().gate(&job)] {
            assert!(
                !serde_json::to_string(&verdict).unwrap().contains("hunter2"),
                "{text}"
            );
        }
    }
}
