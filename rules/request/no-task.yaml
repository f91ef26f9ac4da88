# Text that holds no task at all.
stage: request

rules:
  - id: suppress.machine-text
    description: What a runtime injects is nobody's habit.
    priority: 60
    when: { fact: machine }
    then: { outcome: suppress, nature: no_task }
    message:
      en: No person typed this ({machine}).
      zh: 这不是人输入的内容（{machine}）。
    remedy: &name-a-task
      en: Say what the agent should look at, and what it should report.
      zh: 请说明要查看什么、汇报什么。
    examples:
      match: ["[Request interrupted by user]"]
      no_match: ["[urgent] any new outages?", "【重要】看看今天的告警"]

  - id: suppress.chat
    description: >
      Greetings, thanks and nudges. People type these all day, so they would top every
      ranking, yet they hold nothing to automate.
    priority: 50
    when:
      any:
        - only_words: chat.*
        - { words: chat.small_talk, fact: [actions = 0, length <= 12], not: { words: topic.* } }
        - words: [chat.greeting, chat.thanks, chat.reaction, chat.reply]
          fact: length <= 5
          not: { any: [{ fact: question }, { fact: named }, { fact: has_known_verb }, { words: [topic.*, noun.answer, grammar.report_noun, grammar.also_noun, cue.*] }] }
        - starts_with: [chat.greeting, chat.thanks, chat.reaction]
          fact: [actions = 0, length <= 8]
          not: { any: [{ fact: question }, { fact: named }, { words: [topic.*, schedule.every] }] }
        - starts_with: [chat.thanks, chat.reaction, chat.reply]
          fact: length <= 9
          matches: '^[^,!，！]{1,12}[,!]'
          not: { any: [{ fact: question }, { fact: named }, { fact: has_known_verb }, { words: [topic.*, schedule.every, noun.answer, grammar.report_noun] }] }
        - { starts_with: [chat.thanks, chat.reaction], fact: length <= 12, words: grammar.pointer, not: { any: [{ fact: question }, { fact: has_known_verb }, { words: topic.* }] } }
        - ends_with: chat.sigh
          fact: [actions = 0, length <= 8]
          not: { any: [{ fact: question }, { fact: named }, { fact: recurrence }] }
    then: { outcome: suppress, nature: no_task }
    message:
      en: “{matched}” is conversation, not a task.
      zh: “{matched}”只是对话，不是任务。
    remedy: *name-a-task
    examples:
      match: ["OK.", "thanks a lot!", "继续", "謝謝！", "hi, how are you doing"]
      no_match: ["continue the nightly export", "thanks, any new PRs?", "继续生成周报"]

  - id: suppress.no-words
    description: Emoji, punctuation, the stand-in for a picture, a lone number, or a run of keys.
    priority: 50
    when:
      any:
        - fact: words = 0
        - { prefix: ["[", "【", "("], matches: '^[\[【(][^\]】)]{1,80}[\]】)]$' }
        - { fact: [length = 1, known_words = 0], matches: '^(?:[a-z]|[asdfghjkl]{4,}|[qwertyuiop]{6,}|[zxcvbnm]{4,}|(?:ha|he|lo)+l?|[a-z]*(?:aaa|ooo|mmm|hhh|sss|yyy|kkk)[a-z]*)\W*$' }
    then: { outcome: suppress, nature: no_task }
    message:
      en: There are no words to act on.
      zh: 没有可执行的内容。
    remedy: *name-a-task
    examples:
      match: ["👍", "???", "42", "sdfsdf", "。。。"]
      no_match: ["weather", "AAPL", "天气"]

  - id: suppress.command
    description: A slash command or a shell escape drives the agent's program, and is no request to the agent.
    priority: 50
    when:
      prefix: ["/", "!", "／"]
      matches: '^\s*(?:/[\w:@-]+(?:\s|$)|!\w)'
      not: { prefix: ["/var ", "/tmp ", "/home ", "/data ", "/mnt "] }
    then: { outcome: suppress, nature: no_task }
    message:
      en: This is a command to the agent's program.
      zh: 这是给智能体程序的命令。
    remedy: *name-a-task
    examples:
      match: ["/model fast", "/帮助"]
      no_match: ["/var/log size on web-01", "USD/JPY today"]

  - id: suppress.bare-link
    description: A link or a path by itself does not say what to do with it.
    priority: 50
    when:
      fact: named
      contains: ["/", "www."]
      any: [{ fact: words = 1 }, { pattern: '^\s*https?://[^\s，。？]+/[^\s，。？]*\s*$' }]
      not: { pattern: '^\s*(?:[A-Za-z]{3}/[A-Za-z]{3}\W*$|\./)' }
    then: { outcome: suppress, nature: no_task }
    message:
      en: A bare link does not say what to do with it.
      zh: 只有链接，没有说明要做什么。
    remedy: *name-a-task
    examples:
      match: ["https://example.com/a?b=c"]
      no_match: ["is https://example.com up", "USD/JPY", "看看 https://example.com 有没有更新"]

  - id: suppress.pasted-output
    description: A stack trace, a log line or data, pasted with no request around it.
    priority: 50
    when:
      contains: ["error", "exception", "traceback", "panic", "fatal", "err!", "warn", "{", "fault"]
      pattern: |-
        (?x)^\s*(?:```\w*\s*)?(?:
          Traceback\ \(most | Uncaught\ \( | Exception\ in\ thread | (?:Uncaught\ |Unhandled\ |Caused\ by:\ )?[\w.$]+(?:Error|Exception)\b(?::|\s*\n)
          | (?:Error|error|ERROR|fatal|FATAL|panic)(?:\[\w+\]|\ \w*\d+(?:\ \(\w+\))?)?: | thread\ '.*'\ panicked | npm\ (?:ERR!|error) | Segmentation\ fault
          | \[?\d{4}[-/]\d\d[-/]\d\d[T\ ]\d\d:\d\d | \[(?:ERROR|WARN|FATAL)\] | \[?\{\s*"
        )
    then: { outcome: suppress, nature: no_task }
    message:
      en: This is a program's output, with no request around it.
      zh: 这是程序的输出，没有附带请求。
    remedy: *name-a-task
    examples:
      match: ["KeyError: 'total'", "panic: nil map\ngoroutine 1 [running]:", "java.io.IOException: 连接被重置"]
      no_match: ["count each KeyError: in today's logs", "error rate for checkout", "看看有没有 IOException"]
