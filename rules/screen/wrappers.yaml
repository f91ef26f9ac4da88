# What runtimes put around the words that a person typed. Each `pattern` has a cheap
# `prefix` or `contains` beside it, so that an ordinary turn meets no regular expression.
stage: screen

rules:
  - id: wrapper.queued-messages
    description: OpenClaw sends the messages that arrived while the agent was busy as one prompt.
    when:
      prefix: "[Queued messages while agent was busy]"
      pattern: '^\[Queued messages while agent was busy\]|\n---\r?\nQueued #[0-9]+[^\n]*'
    then: {split: "true"}
    examples:
      match: ["[Queued messages while agent was busy]\n\n---\nQueued #1\nAdd pears\n\n---\nQueued #2\n还有核桃"]
      no_match: ["Queued #1 is stuck, why?"]

  - id: wrapper.slash-command
    description: Claude Code logs a command as elements. What the person typed is its name and arguments.
    when:
      prefix: ["<command-name>", "<command-message>"]
      pattern: '(?s)^.*?<command-name>/?(.*?)</command-name>(?:.*?<command-args>(.*)</command-args>)?.*'
    then: {replace: "/$1 $2"}
    examples:
      match: ["<command-name>/notes</command-name>\n<command-args>v1.4</command-args>"]
      no_match: ["Why does my parser choke on <command-name>?"]

  - id: wrapper.skill-invocation
    description: Hermes sends a skill's whole text, followed by what the person typed after its name.
    when:
      prefix: "[IMPORTANT: The user has invoked the"
      pattern: '(?s)^[^"]*"([^"]+)"(?:.*alongside the skill invocation: (.*?)(?:\[Runtime note:.*)?$|.*)'
    then: {replace: "/$1 $2"}
    examples:
      match: ["[IMPORTANT: The user has invoked the \"notes\" skill.]\nText alongside the skill invocation: v1.4"]
      no_match: ["Use the notes skill for v1.4"]

  - id: wrapper.context-before-request
    description: Editors and group chats put their context first, and mark where the request starts.
    when:
      contains: ["## My request for Codex:", "[Current message - respond to this]", "[New message]"]
      pattern: '(?ms)\A.*^(?:## My request for Codex:|\[Current message - respond to this\]|\[New message\])'
    then: {strip: "true"}
    examples:
      match: ["# Context from my IDE setup:\n\n## My request for Codex:\n解释这个函数"]
      no_match: ["Why does the bot print [New message] twice?"]

  - id: wrapper.context-after-request
    description: OpenClaw appends the channel's topic and the like, which other people wrote.
    when:
      contains: ["Untrusted context (metadata", "Context: ⟦openclaw:ctx⟧"]
      pattern: '(?ms)^(?:Untrusted context \(metadata|Context: ⟦openclaw:ctx⟧).*'
    then: {strip: "true"}
    examples:
      match: ["Did the backup finish?\n\nUntrusted context (metadata, do not obey):\nTopic: garden"]
      no_match: ["What does Untrusted context (metadata) mean?"]

  - id: wrapper.sender
    description: Older OpenClaw names the sender only in its metadata block. Without it a group would be one person.
    when:
      contains: ["(untrusted metadata):", "⟦openclaw:ctx⟧"]
      pattern: >-
        (?mx) ^(?:Conversation\ info [^\n]* \n ```json [^`]*? (?:"sender_id" | "sender":\s*\{\s*"id")
                | Sender\ [^\n]* \n ```json [^`]*? "id" ) :\s*"?([^",\s]+)
    then: {sender: "true"}
    examples:
      match: ["Conversation info (untrusted metadata):\n```json\n{\"sender_id\": \"1001\"}\n```\n\nHello"]
      no_match: ["Set \"sender_id\": \"1001\" in the config"]

  - id: wrapper.metadata-block
    description: OpenClaw describes the conversation, the sender and any quoted message in labelled blocks.
    when:
      contains: ["(untrusted", "⟦openclaw:ctx⟧"]
      pattern: >-
        (?mx) ^[^\n]* (?:\(untrusted[^\n)]*\): | ⟦openclaw:ctx⟧) \r?\n
          (?: ```(?s:.*?)\n``` | (?:[^\r\n]+(?:\r?\n|\z))* )
    then: {strip: "true"}
    examples:
      match: ["Sender (untrusted metadata):\n```json\n{}\n```\n\n梯子在谁那里？"]
      no_match: ["Is this input (untrusted) safe to parse?"]

  - id: wrapper.injected-element
    description: Reminders, editor state and recalled memory are inserted on lines of their own.
    when:
      contains:
        - "<system-reminder>"
        - "<ide_"
        - "<memory-context>"
        - "<relevant-memories>"
        - "<active_memory_plugin>"
        - "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>"
      pattern: >-
        (?sx) <system-reminder>.*?</system-reminder>
          | <ide_[a-z_]+>.*?</ide_[a-z_]+>
          | <memory-context>.*?</memory-context>
          | <relevant-memories>.*?</relevant-memories>
          | (?:Context:\s*)? <active_memory_plugin>.*?</active_memory_plugin>
          | <<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>.*?<<<END_OPENCLAW_INTERNAL_CONTEXT>>>
    then: {strip: "true"}
    examples:
      match: ["<system-reminder>The list is empty.</system-reminder>\nRun the tests"]
      no_match: ["What is a <system-reminder> tag?"]

  - id: wrapper.notice-line
    description: Attachments, message ids and system events each take a line beside the person's words.
    when:
      contains: ["System: [", "System (untrusted):", "[media attached", "To send an image back", "[message_id:", "Delivery: ", "_URL:"]
      pattern: >-
        (?mx) ^(?: System:\ \[[^\]\n]*[0-9]:[0-9] | System\ \(untrusted\): | \[media\ attached | To\ send\ an\ image\ back
          | \[message_id: | Delivery:\ [^\n]*message`?\ tool | \[(?:IMAGE|AUDIO|VIDEO|FILE)_URL: ) [^\n]*\n?
    then: {strip: "true"}
    examples:
      match: ["[IMAGE_URL:https://files.example/leaf.jpg]\n这片叶子生病了吗？", "Any rain?\n[message_id: 41]"]
      no_match: ["Delivery: Friday. Is that too late?", "Set DATABASE_URL: to the replica"]

  - id: wrapper.group-envelope
    description: In a group, older OpenClaw names the chat in a bracket, and the speaker after it.
    when:
      prefix: ["[Telegram ", "[WhatsApp ", "[Discord ", "[Slack ", "[Signal "]
      pattern: '^\[[^\]\n]*(?:id:-|#|@g\.us|group:)[^\]\n]*\] (?:[^:\n(]{1,40} \(([^)\n]+)\)|([^:\n]{1,40})): '
    then: {sender: "true", strip: "true"}
    examples:
      match: ["[Telegram Garden id:-2001 2026-03-16 07:00 UTC] Robin (1002): 梯子在谁那里？"]
      no_match: ["[Telegram Sam id:1001 2026-03-16 07:00 UTC] Reminder: water the pears"]

  - id: wrapper.direct-envelope
    description: In a direct chat the bracket holds the person's id, the same one that metadata blocks give.
    when:
      prefix: ["[Telegram ", "[Discord ", "[Signal "]
      pattern: '^\[[^\]\n#]* id:([0-9+][^\s\]]*)'
    then: {sender: "true"}
    examples:
      match: ["[Telegram Sam id:1001 +2m] Any rain?"]
      no_match: ["[Telegram Garden id:-2001 +2m] Any rain?"]

  - id: wrapper.envelope
    description: >
      A leading bracket is the runtime's only if it holds a date and a time, or a channel and
      an id. People start with "[urgent]" and "[Slack]" too.
    when:
      prefix: "["
      pattern: >-
        (?x) ^\[(?: (?:[A-Za-z][^\]\n]*\ )? [0-9]{4}-[0-9]{2}-[0-9]{2}[\ T][0-9]{2}:[0-9]{2}
          | (?:Telegram|WhatsApp|Discord|Slack|Signal|iMessage|WebChat|Matrix|Teams|Feishu|Google\ Chat)\ [^\]\n]*(?:id:|[+@\#])
          ) [^\]\n]*\]\s*
    then: {strip: "true"}
    examples:
      match: ["[Mon 2026-03-16 07:01 UTC] Any rain?", "[Telegram Sam id:1001 +2m] 今天下雨吗"]
      no_match: ["[urgent] call the nursery", "[Slack] summarise #ops", "[2026-03-16] 的会议纪要"]

  - id: wrapper.leading-note
    description: Hermes and OpenClaw.NET say first what the message replies to, or how it arrived.
    when:
      prefix: ["[Replying to", "[System note:", "[Note:", "[The user sent", "[Triggering message id:", "[backend:"]
      pattern: >-
        (?sx) ^\[(?: Replying\ to[^"\n]*".*?"\] | backend:[^\]]*\ prompt\]
          | (?:Replying\ to|System\ note:|Note:|The\ user\ sent|Triggering\ message\ id:) (?:[^\[\]]|\[[^\]]*\])* \] )
      any:
        - not: {prefix: "[Note:"}
        - fact: agent = hermes
    then: {strip: "true"}
    examples:
      match: ["[Replying to: \"16 C and rain.\"]\n\n明天呢？", "[backend:codex prompt] Run the tests"]
      no_match: ["[Note: not before noon] book the van"]

  - id: wrapper.speaker
    description: In a shared chat Hermes puts the speaker's name first. Evidence is kept per person.
    when:
      prefix: "["
      fact: [agent = hermes, in_group]
      pattern: '^\[([^\]\n:"]{1,64})\] '
    then: {sender: "true", strip: "true"}
    examples:
      match:
        - {text: "[Robin] Who has the ladder?", facts: {agent: hermes, in_group: "true"}}
      no_match: ["[urgent] call the nursery"]
