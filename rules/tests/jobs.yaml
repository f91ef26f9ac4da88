# Jobs, gated as they stand.
cases:
  - name: a sound job
    job: { name: Builds, prompt: List the builds that failed in the past 24 hours as a table., schedule: 0 8 * * 1-5, channel: slack }
    expect: ready_draft by threshold.ready_draft

  - name: the vague review, unrefined
    job: { name: Review, prompt: Compare the current conversation and give an overall assessment, schedule: 0 21 * * *, channel: cli }
    fires: [block.unclear-output]
    expect: learning_only by block.unstable-scope
  - name: the vague review in Chinese, unrefined
    job: { name: 回顾, prompt: 比较当前对话并给出总体评估。, schedule: 0 21 * * *, channel: cli }
    fires: [block.unclear-output]
    expect: learning_only by block.unstable-scope

  - name: no name
    job: { prompt: List the builds that failed in the past 24 hours as a table., schedule: 0 8 * * *, channel: slack }
    expect: learning_only by block.missing-name
  - name: no prompt
    job: { name: Builds, schedule: 0 8 * * *, channel: slack }
    fires: [block.missing-prompt]
    expect: suppressed by suppress.no-words
  - name: no schedule that can be read
    job: { name: Builds, prompt: List the builds that failed in the past 24 hours as a table., schedule: sometimes, channel: slack }
    expect: learning_only by block.missing-schedule
  - name: no channel
    job: { name: Builds, prompt: List the builds that failed in the past 24 hours as a table., schedule: 0 8 * * * }
    expect: learning_only by block.missing-channel
  - name: a prompt that is only the name
    job: { name: Today's builds as a table, prompt: Today's builds as a table, schedule: 0 8 * * *, channel: slack }
    expect: learning_only by block.name-equals-prompt
  - name: no output
    job: { name: Builds, prompt: Look at today's builds., schedule: 0 8 * * *, channel: slack }
    expect: learning_only by block.unclear-output

  # Scores on either side of each threshold.
  - name: just ready
    job: { name: News, prompt: Summarize the tech news as a table., schedule: 0 * * * *, channel: slack }
    expect: ready_draft by threshold.ready_draft
  - name: just short of ready
    job: { name: Monads, prompt: Explain what a monad is as a table., schedule: 0 * * * *, channel: slack }
    expect: needs_review_draft by threshold.needs_review_draft
  - name: just a draft
    job: &poor { name: Logs, prompt: "How do I read the nginx error logs? Save the answer to notes.md after I approve. Output a table.", schedule: "* * * * *", channel: slack }
    expect: needs_review_draft by review.confirmed-effect
  - name: just short of a draft
    job: *poor
    existing: [{ name: Notes, prompt: "How do I read the nginx error logs? Save the answer to notes.md." }]
    expect: learning_only by threshold.learning_only
  - name: just a lesson
    job: { name: Clean, prompt: Delete this file., schedule: 0 * * * *, channel: slack }
    existing: &cleaning [{ name: Cleaning, prompt: Delete this file. }]
    expect: learning_only by block.unconfirmed-effect
  - name: just short of a lesson
    job: { name: Clean, prompt: Delete this file., schedule: "* * * * *", channel: slack }
    existing: *cleaning
    expect: suppressed by threshold.learning_only
