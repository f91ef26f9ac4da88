# Turns a request into a job's prompt. The request's own words stay; these rules add what a
# run with nobody watching needs. Each message explains its change in the preview.
stage: refine

rules:
  - id: refine.vague-review
    description: >
      "Assess our conversation" names no subject and no output, so the review's own task takes its place.
    when:
      fact: intent = daily_conversation_review
      only_words: [cue.vague_review, cue.this_conversation, cue.compare, topic.conversation, grammar.*, time.*, schedule.*, chat.*, party.self]
    then:
      task:
        en: Review my conversations from {window}.
        zh: 回顾我{window}的对话。
      name: { en: Conversation review, zh: 对话回顾 }
    message:
      en: The request for an overall view became a review with named sections, since it gave nothing to compare with or to report.
      zh: 笼统的评估改成了分项回顾，因为原请求没有给出比较对象和输出内容。
    examples:
      match: ["Compare the current conversation and give an overall assessment", "比较当前对话并给出总体评估。"]
      no_match: ["go over our conversation and pull out the decisions", "从当前对话里找出我答应过的事"]

  - id: refine.current-conversation
    description: A scheduled run has no current conversation, but it does have recent ones.
    when: { fact: session }
    then:
      replace:
        en: my conversations from {window}
        zh: 我{window}的对话
      supplies: scope
    message:
      en: “{session}” became conversations from “{window}”, because “current” has no stable meaning on a schedule.
      zh: “{session}”改为“{window}”的对话，因为定时运行时“当前”没有固定的含义。
    examples:
      match: ["summarize this chat", "总结当前对话"]
      no_match: ["summarize yesterday's chats", "总结昨天的对话"]

  - id: refine.project
    description: In a coding agent, "the tests" are those of the folder that it was working in.
    when: { fact: project }
    then:
      context:
        en: "The project folder is `{project}`."
        zh: "项目目录是 `{project}`。"
    message:
      en: Added the project folder in which it was asked.
      zh: 补充了提问时所在的项目目录。
    examples:
      match: [{ text: any new issues, facts: { project: /srv/api } }]
      no_match: ["any new issues", "有没有新工单"]

  - id: refine.window-back
    description: Each run should cover the time since the one before, so that nothing is missed or told twice.
    when: { fact: looks = back, not: { any: [{ fact: has_window }, { fact: session }] } }
    then:
      line:
        en: Cover {window}.
        zh: 范围是{window}。
      supplies: scope
    message:
      en: Added the window “{window}” to match the schedule.
      zh: 按运行频率补充了时间范围“{window}”。
    examples:
      match: ["semiconductor news", "财经要闻"]
      no_match: ["yesterday's semiconductor news", "昨天的财经要闻"]

  - id: refine.window-ahead
    description: A briefing should reach as far as the next one.
    when: { fact: looks = ahead, not: { fact: has_window } }
    then:
      line:
        en: Cover {window}.
        zh: 范围是{window}。
      supplies: scope
    message:
      en: Added the window “{window}” to match the schedule.
      zh: 按运行频率补充了时间范围“{window}”。
    examples:
      match: ["what's on my calendar", "看看我的日程"]
      no_match: ["what's on my calendar tomorrow", "明天的日程"]

  - id: refine.output
    description: Named sections make runs comparable. A format that the person gave is left alone.
    when: { any: [{ not: { fact: has_format } }, { fact: looks = nowhere }] }
    then: { line: "{output}", supplies: format }
    message:
      en: Said what to output, so that every run has the same shape.
      zh: 补充了输出格式，使每次运行的结果保持一致。
    examples:
      match: ["semiconductor news", "财经要闻"]
      no_match: ["semiconductor news, one line each", "用表格列出财经要闻"]

  - id: refine.stay-silent
    description: A monitor that says "nothing to report" every time is soon muted.
    when:
      any: [{ fact: is_monitor }, { fact: runs_per_month > refine.chatty_runs }]
      not: { any: [{ fact: has_empty_case }, { fact: looks = nowhere }] }
    then:
      when_empty:
        en: If there is nothing to report, reply with exactly NO_REPLY.
        zh: 如果没有需要汇报的内容，只回复 NO_REPLY。
      supplies: silence
    message:
      en: It stays silent when there is nothing to report.
      zh: 没有需要汇报的内容时保持静默。
    examples:
      match: ["check the site and tell me if it is down", "内存超过75%就告诉我"]
      no_match: ["gold price", "今天的金价"]

  - id: refine.say-nothing-new
    description: Told nothing about an empty result, an agent pads it.
    when: { not: { any: [{ fact: has_empty_case }, { fact: looks = nowhere }, { fact: intent = weather_commute }, { fact: intent = market_prices }] } }
    then:
      when_empty:
        en: If there is nothing to report, say so in one line.
        zh: 如果没有需要汇报的内容，用一句话说明即可。
    message:
      en: It says so in one line when there is nothing to report.
      zh: 没有需要汇报的内容时用一句话说明。
    examples:
      match: ["semiconductor news", "财经要闻"]
      no_match: ["semiconductor news, and if there's nothing just say so", "每天提醒我喝水"]

  - id: refine.wait-for-approval
    description: The approval that the person asked for must hold on every run.
    when: { fact: confirmed }
    then:
      guard:
        en: Show me what you would change and wait for my approval first. Without it, change nothing.
        zh: 先把打算做的改动给我看，等我确认后再执行；未经我确认，不要做任何改动。
    message:
      en: It waits for the stated approval before changing anything.
      zh: 做任何改动前都先等待确认。
    examples:
      match: ["archive old tickets after I approve the list", "列出旧文件，经我确认后再删除"]
      no_match: ["list old tickets", "列出旧文件"]

  - id: refine.only-what-is-allowed
    description: An overlay has allowed one side effect, and no other.
    when: { fact: allowed }
    then:
      guard:
        en: Change only what this task names. Apart from that, stay read-only.
        zh: 只做本任务写明的改动，其余保持只读。
    message:
      en: It may do the allowed action, and nothing else.
      zh: 只允许执行已获准的操作。
    examples:
      match: [{ text: save the totals, facts: { allowed: save the totals } }]
      no_match: ["list old tickets", "列出旧文件"]

  - id: refine.read-only
    description: The last line of defence, should the request have been misread.
    when: { not: { fact: unconfirmed } }
    then:
      guard:
        en: "Stay read-only: do not change anything or contact anyone else."
        zh: 保持只读：不要修改任何内容，也不要联系其他人。
    message:
      en: It is told to stay read-only.
      zh: 要求保持只读。
    examples:
      match: ["list old tickets", "列出旧文件"]
      no_match: ["close old tickets", "删除旧文件"]

settings:
  # A job that runs more often than this in a month speaks only when it has something to say.
  refine.chatty_runs: 130
  # If the longest gap between runs is over this many times the usual one, a prompt looks back
  # to the last run and not over a fixed time.
  refine.uneven_ratio: 1.15

words:
  cue.vague_review:
    description: Words for a review that say nothing of its content.
    loose: true
    inflect: true
    en: give, overall, general, assessment, assess, evaluation, evaluate, review, go over, look over, look back, look at, reflect, opinion, thoughts, verdict, recent
    zh: 给出 做 进行 总体 整体 综合 评估 评价 回顾 复盘 看看 分析

messages:
  window.back.minutes: { en: "the past {count} minutes", zh: "过去 {count} 分钟" }
  window.back.hour: { en: the past hour, zh: 过去 1 小时 }
  window.back.hours: { en: "the past {count} hours", zh: "过去 {count} 小时" }
  window.back.days: { en: "the past {count} days", zh: "过去 {count} 天" }
  window.back.month: { en: the past month, zh: 过去一个月 }
  window.back.uneven: { en: the time since the previous run, zh: 上次运行以来 }
  window.ahead.minutes: { en: "the next {count} minutes", zh: "未来 {count} 分钟" }
  window.ahead.hour: { en: the next hour, zh: 未来 1 小时 }
  window.ahead.hours: { en: "the next {count} hours", zh: "未来 {count} 小时" }
  window.ahead.days: { en: "the next {count} days", zh: "未来 {count} 天" }
  window.ahead.month: { en: the next month, zh: 未来一个月 }
  window.ahead.uneven: { en: the time until the next run, zh: 从现在到下一次为止 }
  change.schedule:
    en: “{words}” moved from the prompt into the schedule, so that a run does not schedule another.
    zh: “{words}”从提示词移到了运行计划里，以免每次运行又创建新任务。
  name.titled: { en: "{title}: {subject}", zh: "{title}：{subject}" }
  sentence.end: { en: ".", zh: 。 }
  sentence.question: { en: "?", zh: ？ }
  why.rhythm: { en: "It was {evidence}.", zh: "{evidence}。" }
  why.supposed: { en: Judged as if it had been asked on several days., zh: 按多日重复提出的情形判断。 }
  why.repeated: { en: "Asked on {days} different days.", zh: "在 {days} 个不同的日子提出过。" }
  why.existing: { en: Judged as it stands., zh: 按现有内容判断。 }
