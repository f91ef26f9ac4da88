# Jobs for trying `refrain audit examples/jobs.yaml`. All are invented.
jobs:
  - name: Build digest
    schedule: 0 9 * * 1-5
    timezone: Europe/Lisbon
    channel: slack
    prompt: >
      List the CI builds of the orchard repository that failed in the past 24 hours.
      Output one line each, with the failing step. If none failed, reply exactly NO_REPLY.

  - name: Tidy downloads
    schedule: 0 3 * * 0
    timezone: Europe/Lisbon
    channel: telegram
    prompt: Delete the files in ~/Downloads that are older than 30 days. Output a table of their names.

  - name: Gold watch
    schedule: every 5m
    channel: telegram
    prompt: Check the gold price. Output one line if it is above 2,900 dollars.

  - name: 周报
    schedule: 0 17 * * 5
    channel: feishu
    prompt: 汇总过去一周合并的 PR，输出表格，然后发邮件给客户。

  - name: Journal
    schedule: 30 22 * * *
    timezone: Europe/Lisbon
    channel: telegram
    prompt: Summarize today's calendar in three bullet points and append them to ~/notes/journal.md.

  - name: Failed builds
    enabled: false
    schedule: 30 8 * * 1-5
    timezone: Europe/Lisbon
    channel: slack
    prompt: >
      List the failed CI builds of the orchard repository from the past 24 hours.
      Output one line each, with the failing step. If none failed, reply exactly NO_REPLY.
