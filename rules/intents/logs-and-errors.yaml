stage: intent

rules:
  - id: intent.logs-and-errors
    description: What has been going wrong.
    priority: 42
    when: { words: topic.logs, not: { words: cue.alert } }
    then:
      intent: log_error_digest
      target: logs_and_errors
      result: grouped_errors
      schedule: "0 9 * * *"
      looks: back
      title: { en: Errors, zh: 日志与错误 }
      sections: findings, suggestedChecks
      output:
        en: >-
          Output two sections: Findings, grouped by cause with a count and one example each, worst
          first; and Suggested checks.
        zh: 分两部分输出：“发现”，按原因分组，每组给出次数和一个示例，严重的在前；“排查建议”。
    examples:
      match: ["summarize new Sentry errors", "扫一遍服务日志"]
      no_match: ["gold price", "今天的金价"]
