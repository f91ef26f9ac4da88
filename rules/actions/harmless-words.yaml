# The verbs of several uses, and the objects that settle them, for the rules of harmless.yaml.

words:
  verb.open:
    inflect: true
    en: open, load
    zh: 打开 进入 点开
  verb.turn:
    inflect: true
    en: turn
  verb.run:
    inflect: true
    en: run
    zh: 跑 运行 执行 跑一遍
  verb.takes_code:
    description: Verbs whose object may be a line of shell.
    en: run, execute, exec, use, call, try
    zh: 跑 运行 执行 跑一遍 使用 调用
  verb.reply:
    description: Verbs that may mean the agent's own reply.
    en: answer, reply, respond
    zh: 回复 回答 回 回覆
  verb.use:
    description: Verbs that pick a tool.
    en: use
    zh: 使用
  noun.looking_tool:
    description: Tools that only look.
    loose: true
    en: browser, web_search, web_fetch, search engine, rss, read-only, official sources, primary sources
    zh: 浏览器 搜索引擎 搜索工具 只读
  verb.write:
    description: Verbs that make words.
    en: write, write up, prepare, prep
    zh: 写 写好 撰写
  verb.halt:
    description: Verbs that can end the agent's own run.
    en: stop, finish, end
    zh: 结束 停止
  verb.put:
    description: Verbs that place something.
    en: put, keep, leave
    zh: []
  noun.code:
    description: What is written into a project, and not into the reply.
    loose: true
    inflect: true
    en: |
      code, test, fix, patch, config, entry, row, record, review, release, deploy, deployment, server, environment, build
      order
    zh: 代码 测试 补丁 配置 记录 评价 好评 差评
  noun.answer_place:
    description: A place in the reply.
    loose: true
    en: |
      first, last, on top, up top, at the top, at the end, at the bottom, unread, alone, untouched, unchanged, as is
      as it is, as they are, in front, unsent, as drafts
    zh: []
  verb.ping:
    inflect: true
    en: ping, hit, call
    zh: []
  noun.lookup:
    loose: true
    inflect: true
    en: search, lookup, comparison, analysis, the numbers, health check, status check, quick check, a check
    zh: 搜索 查询 统计 分析 对比
  noun.script:
    inflect: true
    en: script, job, pipeline, workflow, playbook, migration, task, tool, program
    zh: 脚本 任务 流水线 程序
  noun.work_item:
    inflect: true
    en: ticket, issue, pr, pull request, merge request, case, incident, account
    zh: 工单 账户
  noun.money:
    description: Sending money, even to oneself, moves it.
    en: money, cash, funds
    zh: 红包
  verb.prepare:
    description: Verbs that put something together, and do not send it.
    en: build, write, prepare, prep, write up
    zh: []
  noun.sendable:
    description: What does nothing until it is sent or placed.
    loose: true
    inflect: true
    en: |
      order, basket, post, tweet, message, text, email, newsletter, announcement, reminder, caption, reply, comment
      update
    zh: []
  verb.style:
    description: Verbs that may shape a reply, beside those of `verb.format`.
    en: offer, strip, strip out
    zh: 换
  noun.kept_up:
    description: States in which a machine or a room is kept.
    loose: true
    en: running, alive, warm, cool, cold, charged, empty, full, clean, degrees, at, above, below
    zh: []
  noun.remark:
    description: What is left for other people to read.
    loose: true
    en: comment, review, voicemail
    zh: []
