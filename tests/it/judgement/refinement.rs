//! Refinement keeps the request, and adds what a job needs.

use refrain::propose::automation::{Decision, Job};

use super::{judge, suggest};

#[test]
fn a_vague_conversation_review_becomes_a_daily_draft() {
    for (text, window) in [
        (
            "Compare the current conversation and give an overall assessment",
            "the past 24 hours",
        ),
        ("比较当前对话并给出总体评估。", "过去 24 小时"),
    ] {
        let verdict = suggest(text);
        let (intent, preview) = (
            &verdict.automation_intent,
            &verdict.automation_suggestion_preview,
        );
        assert_eq!(verdict.decision(), Decision::ReadyDraft);
        assert_eq!(intent.intent, "daily_conversation_review");
        assert_eq!(intent.cadence_hint, "daily");
        assert_eq!(
            intent.ambiguities,
            ["current_scope", "comparison_baseline", "output_format"]
        );
        assert_eq!(preview.original_prompt, text);
        assert!(preview.refined_prompt.contains(window));
        assert!(preview.changes.iter().any(|change| change.contains(window)));
        let sections = [
            "unfinishedItems",
            "rememberedPreferences",
            "risks",
            "nextActions",
        ];
        assert_eq!(preview.expected_output_sections, sections);

        let unrefined = Job {
            prompt: text.into(),
            ..preview.job()
        };
        assert_eq!(judge().gate(&unrefined).decision(), Decision::LearningOnly);
    }
}

#[test]
fn a_story_before_the_request_gives_neither_its_name_nor_its_schedule() {
    for (text, subject, schedule) in [
        (
            "I keep a small bakery and I am up every day at 4am, so I never read the news or my \
             mail. Last month that cost me dearly, and my sister has not let me forget it since. \
             So could you every day at 9pm list the flour prices at the three mills nearby.",
            "Flour prices",
            "0 21 * * *",
        ),
        (
            "我在小区门口开了一家面包店，每天凌晨四点起床，从来没有时间看新闻和邮件，上个月因此吃了大亏，\
             我姐姐到现在还在念叨。想请你每天晚上10点看一下附近三家面粉厂的报价。",
            "面粉厂的报价",
            "0 22 * * *",
        ),
    ] {
        let job = suggest(text).automation_suggestion_preview.job();
        assert!(job.name.contains(subject), "{}", job.name);
        assert_eq!(job.schedule, schedule);
    }
}

#[test]
fn a_name_keeps_its_negation_and_is_never_empty() {
    for (text, subject) in [
        ("找出三个月没动销的五金件", "没动销"),
        ("每天九点，把待我审批的采购申请列给我", "采购申请"),
    ] {
        let name = suggest(text).automation_suggestion_preview.job().name;
        assert!(name.contains(subject), "{name}");
    }
}

#[test]
fn drafts_are_pinned() {
    let requests = [
        "Compare the current conversation and give an overall assessment",
        "比较当前对话并给出总体评估。",
        "Hi! Could you please go through my inbox every weekday at 8am? Thanks",
        "what's on my calendar, mondays 7:30am",
        "每天早上7点半把财经要闻发给我",
        "do i need an umbrella in Glasgow today",
        "BTC and ETH in EUR twice a day, 8am and 8pm",
        "pay-core 仓库还有哪些 MR 等着我 review",
        "is CI green on main for acme/web (hourly)",
        "每10分钟扫一遍 order-service 的日志，有新的 ERROR 就告诉我",
        "On the 1st of the month at 9am, break down AWS spend by service",
        "hourly: disk usage on db-02, only speak up above 85%",
        "Remind me to call Mum on Sundays at 8pm",
        "every Friday at 4pm list stale branches and ask me before deleting any",
        "每天中午12点给我出5道日语语法题",
    ];
    let drafts = requests.map(|text| {
        let draft = suggest(text).automation_draft.expect(text);
        format!(
            "> {text}\n{} | {}\n{}\n",
            draft.name, draft.schedule, draft.prompt
        )
    });
    insta::assert_snapshot!(drafts.join("\n"));
}
