cases:
  - request: list the phone numbers on new tickets every day at 9am
    expect: learning_only by block.customer-contacts

  - request: 每天早上9点列出新工单里的手机号
    expect: learning_only by block.customer-contacts

  - request: save today's ticket count to /srv/reports/tickets.csv every day at 6pm
    expect: needs_review_draft by review.allowed-effect
    fires: [effect.reports-folder]

  - request: zap the spam tickets every day at 6pm
    expect: learning_only by block.unconfirmed-effect
    fires: [effect.deletes]

  # These two stand on either side of gate.costly_runs.
  - name: four runs a day
    request: list the new tickets every 6 hours
    expect: ready_draft by threshold.ready_draft

  - name: six runs each weekday
    job: { name: Tickets, prompt: List the open tickets as a table., schedule: "0 9-14 * * 1-5", channel: slack }
    expect: needs_review_draft by review.runs-often

  - name: a habit in the logs is held to the same rules
    timeline:
      - 2026-03-02 09:05 list the phone numbers on new tickets
      - 2026-03-03 09:01 list the phone numbers on new tickets
      - 2026-03-04 08:58 list the phone numbers on the new tickets please
    expect:
      - job learning_only by block.customer-contacts
