# Turns, learned from as a log would be.
cases:
  - name: three days make a habit
    timeline:
      - 2026-03-02 08:05 what's the gold price today
      - 2026-03-03 08:02 gold price today?
      - 2026-03-04 08:07 what's the gold price today
    expect:
      - job ready_draft by threshold.ready_draft

  - name: two days do not, however often it is asked
    timeline:
      - 2026-03-02 08:05 what's the gold price today
      - 2026-03-02 12:00 what's the gold price today
      - 2026-03-03 08:02 what's the gold price today
    expect: []

  - name: three people asking once is nobody's habit
    timeline:
      - { actor: ana, turn: 2026-03-02 08:05 看看今天的金价 }
      - { actor: bo, turn: 2026-03-03 08:05 看看今天的金价 }
      - { actor: chen, turn: 2026-03-04 08:05 看看今天的金价 }
    expect: []

  - name: a repeated side effect is only a lesson
    timeline:
      - 2026-03-02 18:00 把今天的日报发给老板
      - 2026-03-03 18:05 把今天的日报发给老板
      - 2026-03-04 17:55 把今天的日报发给老板
    expect:
      - job learning_only by block.unconfirmed-effect

  - name: a heartbeat is not a person
    timeline:
      - 2026-03-02 08:00 Read HEARTBEAT.md if it exists. If nothing needs attention, reply HEARTBEAT_OK.
      - 2026-03-03 08:00 Read HEARTBEAT.md if it exists. If nothing needs attention, reply HEARTBEAT_OK.
      - 2026-03-04 08:00 Read HEARTBEAT.md if it exists. If nothing needs attention, reply HEARTBEAT_OK.
    expect: []

  - name: a standing instruction is a profile fact
    timeline:
      - 2026-03-02 08:05 From now on, always use metric units.
    expect:
      - profile valid

  - name: steps that worked in three conversations are a skill
    timeline:
      - { session: a, turn: 2026-03-02 09:00 release 1.2, calls: &release [$ cargo test, $ git tag v1, $ gh release create v1] }
      - { session: b, turn: 2026-03-02 13:00 release 1.3, calls: *release }
      - { session: c, turn: 2026-03-02 17:00 release 1.4, calls: *release }
    expect:
      - skill warning by skill.risk.outside

  - name: a tool that keeps failing is a harness change
    timeline:
      - { session: a, turn: 2026-03-02 09:00 find the refund ticket, failed: [zendesk_search] }
      - { session: b, turn: 2026-03-02 13:00 who reported the login bug, failed: [zendesk_search] }
      - { session: c, turn: 2026-03-02 17:00 look up order 1142, failed: [zendesk_search] }
    expect:
      - harness valid
