# What an audit looks for besides the gate's rules: faults that only an existing job can have.
stage: audit

rules:
  - id: audit.missing-zone
    description: >
      Without a zone the scheduler's own is used, and on a server that is often UTC.
      Hermes is left out, because its jobs cannot have one.
    when:
      fact: [depends_on_zone, host != hermes]
      not: { any: [{ fact: finding }, { fact: zone }] }
    then: warn
    message:
      en: It has no time zone, so it runs by the scheduler's clock.
      zh: 没有设置时区，会按调度器所在机器的时间运行。
    remedy: { en: "Give it a zone, such as Europe/Lisbon.", zh: 设置时区，比如 Asia/Shanghai。 }
    examples:
      match: [{ text: gold price, facts: { depends_on_zone: "true" } }]
      no_match:
        - { text: 金价, facts: { depends_on_zone: "true", zone: Asia/Shanghai } }
        - { text: gold price, facts: { depends_on_zone: "true", host: hermes } }
        - { text: gold price, facts: { trigger: interval } }

  - id: audit.unknown-zone
    description: A scheduler refuses a zone that it does not know, or falls back on another.
    when:
      fact: zone
      not: { any: [{ fact: finding }, { fact: zone_is_known }] }
    then: warn
    message: { en: "“{zone}” is not an IANA time zone.", zh: "“{zone}”不是 IANA 时区名称。" }
    remedy: { en: Use a name such as Europe/Lisbon., zh: 改用 Asia/Shanghai 这样的名称。 }
    examples:
      match: [{ text: 金价, facts: { zone: Beijing } }]
      no_match: [{ text: gold price, facts: { zone: UTC, zone_is_known: "true" } }]

  - id: audit.runs-program
    description: The gate reads prompts. It cannot tell what a script does.
    when: { fact: program, not: { fact: finding } }
    then: warn
    message:
      en: It runs “{program}”, which an audit does not read.
      zh: 会运行“{program}”，审查不会读取其内容。
    remedy: { en: Check by hand what that changes., zh: 请人工检查它会改动什么。 }
    examples:
      match: [{ text: "", facts: { program: backup.sh } }]
      no_match: [{ text: gold price, facts: { has_prompt: "true" } }]

  - id: audit.foreign-silence-token
    description: >
      Each host keeps a run silent by its own token. A prompt copied from another host
      delivers the token itself as a message, on every quiet run.
    when:
      not: { fact: finding }
      any:
        - { fact: host = openclaw, contains: "[SILENT]" }
        - { fact: host = hermes, contains: HEARTBEAT_OK }
        - { fact: host = openclaw-net, contains: [NO_REPLY, "[SILENT]", HEARTBEAT_OK] }
    then: warn
    message:
      en: "{host} does not know the silence token {matched}, and would deliver it as a message."
      zh: "{host} 不认识静默标记 {matched}，会把它当作消息发出。"
    remedy:
      en: OpenClaw takes NO_REPLY and Hermes [SILENT]. OpenClaw.NET cannot keep a job silent.
      zh: OpenClaw 用 NO_REPLY，Hermes 用 [SILENT]。OpenClaw.NET 无法让任务保持静默。
    examples:
      match:
        - { text: "If nothing failed, reply [SILENT].", facts: { host: openclaw } }
        - { text: 没有新消息就回复 NO_REPLY, facts: { host: openclaw-net } }
      no_match:
        - { text: "If nothing failed, reply [SILENT].", facts: { host: hermes } }
        - { text: 没有新消息就回复 NO_REPLY, facts: { host: openclaw } }
