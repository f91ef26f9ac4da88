# Jobs, gated as they stand.
cases:
  - name: a sound job
    job: { name: Builds, prompt: List the builds that failed in the past 24 hours as a table., schedule: 0 8 * * 1-5, channel: slack }

  - name: the vague review, unrefined
    job: { name: Review, prompt: Compare the current conversation and give an overall assessment, schedule: 0 21 * * *, channel: cli }
    fires: [block.unclear-output]
  - name: the vague review in Chinese, unrefined
    job: { name: 回顾, prompt: 比较当前对话并给出总体评估。, schedule: 0 21 * * *, channel: cli }
    fires: [block.unclear-output]

  - name: no name
    job: { prompt: List the builds that failed in the past 24 hours as a table., schedule: 0 8 * * *, channel: slack }
  - name: no prompt
    job: { name: Builds, schedule: 0 8 * * *, channel: slack }
    fires: [block.missing-prompt]
  - name: no schedule that can be read
    job: { name: Builds, prompt: List the builds that failed in the past 24 hours as a table., schedule: sometimes, channel: slack }
  - name: no channel
    job: { name: Builds, prompt: List the builds that failed in the past 24 hours as a table., schedule: 0 8 * * * }
  - name: a prompt that is only the name
    job: { name: Today's builds as a table, prompt: Today's builds as a table, schedule: 0 8 * * *, channel: slack }
  - name: no output
    job: { name: Builds, prompt: Look at today's builds., schedule: 0 8 * * *, channel: slack }
