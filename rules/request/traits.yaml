# What a request already says that a job needs, and what it leaves open.
stage: request

rules:
  - id: states.window
    description: It says which stretch of time to cover.
    when: { words: [time.*, cue.window] }
    then: { window: "true" }
    examples:
      match: ["errors in the last 24 hours", "昨天的销售额"]
      no_match: ["errors in checkout", "销售额"]

  - id: states.format
    description: It says what the reply should look like.
    when: { any: [{ words: cue.format }, { fact: reminder }] }
    then: { format: "true" }
    examples:
      match: ["top stories, one line each", "用表格列出销量"]
      no_match: ["give an overall assessment", "给出总体评估"]

  - id: states.empty-case
    description: It says what to do when there is nothing to report.
    when: { words: cue.empty_case }
    then: { empty_case: "true" }
    examples:
      match: ["any recalls? if there's nothing just say so", "看看告警，没事别吵我"]
      no_match: ["any recalls?", "看看告警"]

  - id: states.alert
    description: It wants to hear only when something has happened, so it is a monitor.
    when:
      any:
        - words: verb.watch
        # The "only when" of an approval is about acting, and not about telling.
        - { words: cue.alert, not: { fact: has_effect } }
        - { fact: tells_me, words: [grammar.condition, grammar.consequence, cue.threshold] }
    then: { monitor: "true" }
    examples:
      match: ["check the site and tell me if it is down", "超过75%就告诉我"]
      no_match: ["tell me the weather", "告诉我今天的天气"]

  - id: ambiguity.current-scope
    description: On a schedule there is no current conversation.
    when: { words: cue.this_conversation }
    then: { session: "{matched}", ambiguity: current_scope }
    message:
      en: “{matched}” has no stable meaning on a schedule.
      zh: “{matched}”在定时运行时没有固定的含义。
    examples:
      match: ["summarize this chat", "总结当前对话"]
      no_match: ["summarize yesterday's chats", "当前的汇率"]

  - id: ambiguity.no-baseline
    description: A comparison needs two sides.
    when: { words: cue.compare, not: { words: [cue.baseline, time.past] } }
    then: { ambiguity: comparison_baseline }
    message:
      en: “{matched}” does not say what to compare with.
      zh: “{matched}”没有说明和什么比较。
    examples:
      match: ["compare the current conversation", "比较当前对话"]
      no_match: ["compare sales with last week", "跟上周对比销量"]

  - id: ambiguity.no-output
    description: Without a stated output, each run answers in another shape.
    when: { not: { any: [{ words: cue.format }, { fact: reminder }] } }
    then: { ambiguity: output_format }
    message:
      en: No output is specified.
      zh: 没有指定输出内容和格式。
    examples:
      match: ["give an overall assessment", "给出总体评估"]
      no_match: ["top stories, one line each", "用表格列出销量"]

words:
  cue.window:
    loose: true
    en: last 24 hours, past 24 hours, previous day, previous week, previous month, since, older than, within, next 24 hours
    zh: 以来 以内 之内 小时内 天内 前一日

  cue.format:
    description: Names the shape, the size or the parts of a reply.
    loose: true
    inflect: true
    en: |
      bullet, bullet point, table, one line, one-line, one-liner, single line, two lines, three lines, five lines
      lines at most, lines max, one sentence, two sentences, three sentences, one-sentence, two-sentence, one paragraph
      words or less, words or fewer, words max, json, csv, markdown, format, template, layout, section, heading, column
      numbered, as a list, grouped by, group by, sorted by, sort by, ranked by, worst first, newest first, oldest first
      with links, just the number, only the number, yes or no, reply with, answer with, respond with, output, report only
      lead with, start with, keep it short, keep it brief, list, in one short line
    zh: |
      表格 要点 一行 一句话 两句话 三句话 两三句 字以内 条以内 格式 模板 这个样子 小标题 分点 分条 逐条 分组 排序
      带上链接 附链接 附上链接 只要数字 只输出 输出 只回复 列出 列给 列一下 简短 先给出结论

  cue.empty_case:
    loose: true
    en: |
      if nothing, if there's nothing, if there is nothing, when there is nothing, when there's nothing, if there are none, if none, if there are no, if there is no, if all is well
      if everything is, if all good, say nothing, stay quiet, stay silent, keep quiet, no_reply, heartbeat_ok, [silent], nothing to report, nothing new
    zh: 没事别 没事就 没有就 没有的话 如果没有 若没有 若无 没问题就 正常就 一切正常 不用发 不用说 不用吭声 保持沉默 保持安静 别吵 别打扰 不要打扰 查不到就

  cue.alert:
    loose: true
    en: |
      only if, only when, only speak up, alert me, warn me, notify me, shout if, flag if, speak up if, as soon as, me if
      me know if, me when, me know when, the moment it, the moment the, the moment a, the moment there, the moment they
      the moment one, the moment any, the moment anything
    zh: 才告诉 再告诉 才通知 再通知 才提醒 再提醒 再说 才说 就提醒 就告诉 就通知 就说 就叫 就喊 就告诉我

  cue.threshold:
    loose: true
    inflect: true
    en: exceed, goes above, goes over, goes below, goes under, drops below, dips below, falls below, rises above, crosses
    zh: 超过 低于 高于 不足 少于 大于 小于 跌破 突破 涨到 跌到

  cue.this_conversation:
    loose: true
    inflect: true
    en: |
      the current conversation, our current conversation, current conversation, this conversation, our conversation, the conversation, the current chat, current chat, this chat, our chat
      the current session, this session, our session, this discussion, our discussion
    zh: 当前对话 当前的对话 当前会话 当前聊天 这次对话 本次对话 这段对话 这个对话 本轮对话 这轮对话 本次会话 这次聊天 我们的对话 我们的聊天

  cue.compare:
    loose: true
    inflect: true
    en: compare, comparison, contrast
    zh: 比较 对比 比对

  cue.baseline:
    loose: true
    en: with, to, against, versus, vs, between, across, than, prices, rates
    zh: 和 与 跟 同比 环比 各 之间 几家 不同
