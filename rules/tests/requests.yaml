# Requests, judged as if they had been repeated. `refrain rules test rules --update` writes `expect`.
cases:
  # Ready as they stand.
  - request: Compare the current conversation and give an overall assessment
    fires: [refine.vague-review]
  - request: 比较当前对话并给出总体评估。
    fires: [refine.vague-review]
  - request: Check the weather forecast for Oslo every day at 7am
  - request: 每个工作日早上9点汇总一下未读邮件
  - request: list the stale branches every Monday at 10am, and don't delete any
    fires: [action.forbidden]
  - name: a rhythm in the logs stands in for a stated schedule
    request: which builds failed overnight?
    days: 5
    asked: [2026-02-23T08:02:00+01:00, 2026-02-24T08:05:00+01:00, 2026-02-25T07:58:00+01:00, 2026-02-26T08:01:00+01:00, 2026-02-27T08:04:00+01:00]
    zone: Europe/Oslo
    silent: [review.guessed-schedule]

  # Drafts with something to check.
  - request: what's the gold price
  - request: 看看今天的金价
  - request: every Friday at 5pm archive the closed tickets after I approve the list
  - request: 每周五下午5点列出旧文件，经我确认后再删除
  - request: check the gold price every other Tuesday at 9am
  - request: check the queue depth every 5 minutes
  - request: check the orders feed every hour with password=hunter2secret

  # Real tasks that must not run unattended.
  - request: email the sales report to the client every Monday at 9am
  - request: confirm the build is green, then deploy it without confirmation
  - request: 每天晚上清理七天前的日志，无需确认
  - name: a side effect in any wording counts
    request: list the old branches every Monday at 9am
    wordings: [list the old branches and delete them]
  - request: translate this into French
  - request: 把上面这段翻译成英文
  - request: list my meetings on March 4th
  - request: 明天下午三点提醒我开会
  - request: what is a monad
  - request: 红烧肉怎么做
  - request: check the gold price every day at 9am
    existing: [{ name: Gold, prompt: Check the gold price. }]

  # No task at all.
  - request: thanks!
  - request: 好的
  - request: "KeyError: 'total'"
