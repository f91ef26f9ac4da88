# Text that a runtime sends in the user's name. Markers count at the start of a turn only,
# because people quote them. Most runtimes write them in English, whatever the person speaks.
stage: screen

rules:
  - id: machine.scheduled
    description: >
      A job's own prompt repeats more faithfully than any person does. Counting it would
      propose the job that already exists.
    when:
      prefix:
        - "[cron:"
        - "[Cron delivery:"
        - "[IMPORTANT: You are running as a scheduled"
        - "[SYSTEM: You are running as a scheduled"
        - "[OpenClaw cron wake]"
        - "A scheduled reminder has been triggered"
        - "<scheduled-task"
    then: {machine: scheduled}
    examples:
      match: ["[cron:5d0c Morning] What is the weather?", "[cron:5d0c 早报] 今天天气怎么样"]
      no_match: ["Why does my log say [cron:5d0c]?", "帮我写一个 cron 表达式"]

  - id: machine.heartbeat
    description: Runtimes wake the agent every few minutes, inside the person's own session.
    when:
      any:
        - prefix: ["[OpenClaw heartbeat poll]", "Read HEARTBEAT.md", "<heartbeat>"]
        - contains: "Runtime Pulse rules:"
    then: {machine: heartbeat}
    examples:
      match: ["[OpenClaw heartbeat poll]", "Read HEARTBEAT.md if it exists."]
      no_match: ["Add the backup check to HEARTBEAT.md", "检查一下服务的 heartbeat"]

  - id: machine.subagent
    description: One agent briefing another, or reporting back, says nothing of what the person asks for.
    when:
      prefix:
        - "[Subagent Context]"
        - "[Inter-session message]"
        - "[ASYNC DELEGATION"
        - "[Queued announce messages"
        - "<subagent_notification>"
        - "<task-notification>"
        - "<teammate-message"
    then: {machine: subagent}
    examples:
      match: ["[Subagent Context] Count the TODOs.", "<task-notification>done</task-notification>"]
      no_match: ["Ask a subagent to count the TODOs", "让子代理数一下 TODO"]

  - id: machine.summary
    description: A compaction summary retells earlier requests, which would then count twice.
    when:
      prefix:
        - "This session is being continued from"
        - "[CONTEXT COMPACTION"
        - "[CONTEXT SUMMARY]"
        - "[PRIOR CONTEXT"
        - "[Previous conversation summary"
        - "Another language model started to solve"
    then: {machine: summary}
    examples:
      match: ["[CONTEXT SUMMARY] Sam asked about builds."]
      no_match: ["Summarise this session", "总结一下这次对话"]

  - id: machine.notice
    description: The runtime tells the agent that something happened, or urges it on.
    when:
      prefix:
        - "[Request interrupted by user"
        - "Stop hook feedback:"
        - "Caveat: The messages below"
        - "[OpenClaw exec completion]"
        - "[OpenClaw session event]"
        - "An async command you ran"
        - "A new session was started via"
        - "Pre-compaction memory flush"
        - "[System]"
        - "[System:"
        - "[System Message]"
        - "[IMPORTANT: Background process"
        - "[Continuing toward"
        - "[Your active task list"
        - "[Session was just handed off"
        - "You've reached the maximum number of tool-calling"
        - "Continue working toward the active goal."
        - "Resume the active background goal"
        - "<turn_aborted>"
        - "<user_action>"
        - "<hook_prompt"
    then: {machine: injected}
    examples:
      match: ["[Request interrupted by user]", "Stop hook feedback:\nlint found 2 warnings"]
      no_match: ["[urgent] call the nursery", "[紧急] 给苗圃打电话", "What is Stop hook feedback: for?"]

  - id: machine.labelled
    description: Other gateways and bots head what they send with a label in brackets.
    when:
      prefix: ["[sched", "[automat", "[auto-", "[cron", "[timer", "[recurring", "[system", "[heartbeat", "[background", "[routine"]
      pattern: '^\[(?i:(?:scheduled|automated|automatic|auto-generated|cron|timer|recurring|system|heartbeat|background|routine)(?:[ -](?:run|task|job|wake-?up|check|check-in|poll|trigger(?:ed)?|fired|message|notice|event|prompt|reminder))*)(?: #?\d[^\]\n]*)? *[:\]]'
    then: {machine: injected}
    examples:
      match: ["[Scheduled task: stock] List what is low.", "[Automated message] The session has expired."]
      no_match: ["[system design] draw the data flow", "[cron job failing] why?"]

  - id: machine.scheduled-in-chinese
    description: Chinese gateways and bots head a job's prompt with a label in brackets.
    when:
      prefix: ["[", "【", "［"]
      pattern: '^[\[【［] *(?:(?:定[时時]|[计計][划劃]|排程|[周週]期性?|自[动動]化?)(?:任[务務]|作[业業])|(?:定[时時]|自[动動])(?:[触觸][发發]|[执執]行|提醒|推送)|心跳)(?: *#?\d+ *)?(?:已?[触觸][发發]|(?:[开開]始)?[执執]行|提醒|[检檢][查测測])?(?: *[:：][^\]】］\n]*)?[\]】］]'
    then: {machine: scheduled}
    examples:
      match: ["【定时任务触发】生成今日销售日报", "[定時任務: 早報] 今天天氣怎麼樣", "[心跳检查] 有待办事项吗"]
      no_match: ["帮我建一个定时任务", "【定时任务没跑】帮我查查原因", "日志里的【定时任务触发】是什么意思"]

  - id: machine.notice-in-chinese
    description: Chinese gateways and bots label their own notices, and those of other agents.
    when:
      prefix: ["[", "【", "［", "(", "（"]
      pattern: '^[\[【［(（] *(?:系[统統](?:消息|[讯訊]息|通知|提示|提醒|事件|指令|注入)?|自[动動](?:消息|[讯訊]息|回[复覆]|通知)|(?:[后後]台|子)(?:任[务務]|代理|智能[体體])(?:已?完成|通知|[结結]果))(?: *[:：]|[\]】］)）])'
    then: {machine: injected}
    examples:
      match: ["[系统消息] 会话已重置", "【系統通知】備份已完成", "[系统：用户已离线]"]
      no_match: ["【系统设计】帮我画一张架构图", "[紧急] 系统消息发不出去了", "系统通知怎么关掉"]

  - id: machine.instructions
    description: >
      Standing instructions and the environment are sent anew with each session. They read
      like preferences, and the agent has them already.
    when:
      prefix:
        - "# AGENTS.md instructions"
        - "<environment_context>"
        - "<user_instructions>"
        - "<skill>"
        - "<recommended_plugins>"
        - "<codex_internal_context"
        - "<goal_context>"
    then: {machine: injected}
    examples:
      match: ["# AGENTS.md instructions for /srv\nAlways use tabs."]
      no_match: ["<div> tags vanish from my output, why?", "更新 AGENTS.md"]

  - id: machine.agents-own-marker
    description: A person could start with these too, so each counts only in the log of the agent that writes it.
    when:
      any:
        - {prefix: "[IMPORTANT:", fact: agent = hermes, not: {contains: "alongside the skill invocation:"}}
        - {prefix: "Continue working on the task.", fact: agent = openclaw-net}
        - {prefix: ["<INSTRUCTIONS>", "<image", "</image>"], fact: agent = codex}
    then: {machine: injected}
    examples:
      match:
        - {text: "[IMPORTANT: The watch pattern matched.]", facts: {agent: hermes}}
      no_match: ["[IMPORTANT: today] renew the certificate", "<instructions>Be brief</instructions> Review this"]

  - id: machine.shell-escape
    description: The person ran a command themselves. Neither it nor its output asks the agent for anything.
    when:
      prefix: ["<bash-input>", "<bash-stdout>", "<bash-stderr>", "<local-command-", "<user_shell_command>"]
    then: {machine: command}
    examples:
      match: ["<bash-input>git status</bash-input>"]
      no_match: ["Run git status", "What does <bash-input> mean?"]

  - id: machine.slash-command
    description: >
      A command without arguments is a shortcut already, and a built-in one steers the
      runtime. A person's own command with arguments is a request, and is kept.
    when:
      prefix: "/"
      pattern: >-
        (?x) ^/(?: [A-Za-z][A-Za-z0-9_:.@-]* $ | (?:
          add-dir|agents|approvals|clear|compact|config|context|cost|effort|elevated|export|fast|help|hooks
          |login|mcp|memory|model|models|new|output-style|permissions|plugin|plugins|queue|reasoning|rename
          |reset|resume|rewind|sandbox|status|theme|think|thinking|title|usage|verbose ) \s )
    then: {machine: command}
    examples:
      match: ["/compact", "/model opus", "/compact 保留测试结果"]
      no_match: ["/release-notes v1.4 for customers", "/var/log is full, why?", "/model-check 这个文件"]
