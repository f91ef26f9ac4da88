# Requests, judged as if they had been repeated. `refrain rules test rules --update` writes `expect`.
cases:
  # Ready as they stand.
  - request: Compare the current conversation and give an overall assessment
    fires: [refine.vague-review]
    expect: ready_draft by threshold.ready_draft
  - request: 比较当前对话并给出总体评估。
    fires: [refine.vague-review]
    expect: ready_draft by threshold.ready_draft
  - request: Check the weather forecast for Oslo every day at 7am
    expect: ready_draft by threshold.ready_draft
  - request: 每个工作日早上9点汇总一下未读邮件
    expect: ready_draft by threshold.ready_draft
  - request: list the stale branches every Monday at 10am, and don't delete any
    fires: [action.forbidden]
    expect: ready_draft by threshold.ready_draft
  - name: a rhythm in the logs stands in for a stated schedule
    request: which builds failed overnight?
    days: 5
    asked: [2026-02-23T08:02:00+01:00, 2026-02-24T08:05:00+01:00, 2026-02-25T07:58:00+01:00, 2026-02-26T08:01:00+01:00, 2026-02-27T08:04:00+01:00]
    zone: Europe/Oslo
    silent: [review.guessed-schedule]
    expect: ready_draft by threshold.ready_draft

  # Drafts with something to check.
  - request: what's the gold price
    expect: needs_review_draft by review.guessed-schedule
  - request: 看看今天的金价
    expect: needs_review_draft by review.guessed-schedule
  - request: every Friday at 5pm archive the closed tickets after I approve the list
    expect: needs_review_draft by review.confirmed-effect
  - request: 每周五下午5点列出旧文件，经我确认后再删除
    expect: needs_review_draft by review.confirmed-effect
  - request: check the gold price every other Tuesday at 9am
    expect: needs_review_draft by review.inexact-schedule
  - request: check the queue depth every 5 minutes
    expect: needs_review_draft by review.runs-often
  - request: check the orders feed every hour with password=hunter2secret
    expect: needs_review_draft by review.masked-secret

  # Real tasks that must not run unattended.
  - request: email the sales report to the client every Monday at 9am
    expect: learning_only by block.unconfirmed-effect
  - request: confirm the build is green, then deploy it without confirmation
    expect: learning_only by block.unconfirmed-effect
  - request: 每天晚上清理七天前的日志，无需确认
    expect: learning_only by block.unconfirmed-effect
  - name: a side effect in any wording counts
    request: list the old branches every Monday at 9am
    wordings: [list the old branches and delete them]
    expect: learning_only by block.unconfirmed-effect
  - request: translate this into French
    expect: learning_only by block.unstable-scope
  - request: 把上面这段翻译成英文
    expect: learning_only by block.unstable-scope
  - request: list my meetings on March 4th
    expect: learning_only by block.one-date
  - request: 明天下午三点提醒我开会
    expect: learning_only by block.one-date
  - request: what is a monad
    expect: learning_only by block.never-changes
  - request: 红烧肉怎么做
    expect: learning_only by block.never-changes
  - request: check the gold price every day at 9am
    existing: [{ name: Gold, prompt: Check the gold price. }]
    expect: learning_only by block.duplicate

  # No task at all.
  - request: thanks!
    expect: suppressed by suppress.chat
  - request: 好的
    expect: suppressed by suppress.chat
  - request: "KeyError: 'total'"
    expect: suppressed by suppress.pasted-output
