# Reasons for a person to look before enabling a draft. `review` keeps it from being called ready.
stage: gate

rules:
  - id: review.confirmed-effect
    description: An approval in a prompt holds only as long as the agent keeps to it.
    when: { fact: confirmed }
    then: review
    message:
      en: “{confirmed}” {effect_does} once you approve. Check that your agent can ask you during a scheduled run.
      zh: “{confirmed}”会在你确认后{effect_does}。请确认智能体在定时运行时能向你询问。
    remedy: { en: Leave that step out., zh: 去掉这一步。 }
    examples:
      match: ["archive old tickets after I approve the list", "列出旧文件，经我确认后再删除"]
      no_match: ["list old tickets", "列出旧文件"]

  - id: review.allowed-effect
    description: An overlay allows the effect, but a person should still see it.
    when: { fact: allowed }
    then: review
    message:
      en: “{allowed}” {effect_does}, which the rules allow without approval.
      zh: “{allowed}”会{effect_does}，规则允许它不经确认执行。
    remedy: { en: Leave that step out., zh: 去掉这一步。 }
    examples:
      match: [{ text: save the totals, facts: { allowed: save the totals } }]
      no_match: ["list old tickets", "列出旧文件"]

  - id: review.unread-wording
    description: The job is made from a wording that only looks, but the person may have meant more by another.
    when: { fact: unread }
    then: review
    message:
      en: Another wording, “{unread}”, was not understood. The job leaves it out, and only looks.
      zh: 另一种说法“{unread}”未能读懂。任务不包含它，只做查看。
    remedy: { en: "Check that the prompt covers what was meant.", zh: 请确认提示词涵盖了原意。 }
    examples:
      match: [{ text: list old tickets, facts: { unread: frobnicate old tickets } }]
      no_match: ["list old tickets", "列出旧文件"]

  - id: review.guessed-schedule
    description: Nobody said when it should run, and the logs do not show it.
    when: { fact: nature = changing, any: [{ fact: basis = guessed }, { fact: basis = partly_guessed }] }
    then: review
    message:
      en: The schedule, {schedule_words}, is a guess.
      zh: 运行计划（{schedule_words}）是推测的。
    remedy:
      en: Give both days and time, as in “every weekday at 9am”.
      zh: 写明日期和时间，比如“每个工作日早上9点”。
    examples:
      match: ["gold price", "每天看看金价"]
      no_match: ["gold price every day at 9am", "每天早上9点看看金价"]

  - id: review.inexact-schedule
    description: Five-field cron cannot say everything that people can.
    when: { fact: inexact }
    then: review
    message:
      en: Cron cannot say “{inexact}”. As drafted it runs {schedule_words}.
      zh: cron 无法表达“{inexact}”。草稿的运行计划是：{schedule_words}。
    remedy: { en: Choose a schedule that cron can say., zh: 改用 cron 能表达的运行计划。 }
    examples:
      match: ["gold price every other Tuesday at 9am", "每两周的周二早上9点看看金价"]
      no_match: ["gold price every Tuesday at 9am", "每周二早上9点看看金价"]

  - id: review.runs-often
    description: Every run costs a model call, and a few minutes apart they use up a quota overnight.
    when: { fact: runs_per_month > gate.costly_runs }
    then: review
    message:
      en: It runs about {runs_per_month} times a month, and each run costs a model call.
      zh: 每月运行约 {runs_per_month} 次，每次都会调用模型。
    remedy: { en: Run it less often., zh: 降低运行频率。 }
    examples:
      match: ["check the queue every 5 minutes", "每10分钟看一次日志", { facts: { runs_per_month: 801 } }]
      no_match: ["check the queue every hour", "每小时看一次日志", { facts: { runs_per_month: 800 } }]

  - id: review.similar-job
    description: Close to an existing job, but not the same.
    when: { fact: [duplicate, similarity >= duplicate.near, similarity < duplicate.same] }
    then: review
    message:
      en: It overlaps with the job “{duplicate}”.
      zh: 与已有任务“{duplicate}”有重叠。
    remedy: { en: Consider one job for both., zh: 可以考虑合并为一个任务。 }
    examples:
      match: [{ text: gold price, facts: { duplicate: Gold and oil, similarity: "0.5" } }]
      no_match: [{ text: 金价, facts: { duplicate: 金价, similarity: "1" } }, { facts: { duplicate: Oil, similarity: "0.49" } }]

  - id: review.masked-secret
    description: The secret was taken out, so the job cannot use it.
    when: { fact: has_masked_secret }
    then: review
    message:
      en: A secret in the prompt was masked.
      zh: 提示词里的密钥已被遮盖。
    remedy: { en: "Keep the secret in the agent's own settings, and name it in the prompt.", zh: 把密钥放进智能体自己的配置里，提示词里只写名称。 }
    examples:
      match: ["check the orders feed every hour with password=hunter2secret"]
      no_match: ["check the orders feed every hour", "每小时看一次订单"]

  - id: warn.cadence-in-prompt
    description: Told "every day" in its prompt, an agent may schedule one more job on each run.
    when: { fact: cadence_in_prompt }
    then: warn
    message:
      en: The prompt says “{cadence_in_prompt}”, so a run may schedule another job.
      zh: 提示词里有“{cadence_in_prompt}”，运行时可能再创建一个任务。
    remedy: { en: Keep the cadence in the schedule only., zh: 频率只写在运行计划里。 }
    examples:
      match: [{ text: gold price every day, facts: { cadence_in_prompt: every day } }]
      no_match: ["gold price every day", "每天看看金价"]

settings:
  # A doubtful side effect blocks a habit, unless at most this share of its wordings have one.
  # At 0, one is always enough to block.
  wordings.unread_share: 0.34
  # More runs a month than this need a look. Hourly is about 730.
  gate.costly_runs: 800
