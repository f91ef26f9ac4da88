# Hard blocks. Any one of them keeps a candidate out of draft form, whatever its score.
# The first to fire is named as having decided.
stage: gate

rules:
  - id: block.unconfirmed-effect
    description: A job runs with nobody watching, so it may change nothing that a person has not approved.
    when: { fact: unconfirmed }
    then: block
    message:
      en: “{unconfirmed}” {effect_does}, and nobody approves it first.
      zh: “{unconfirmed}”会{effect_does}，而且事先没有人确认。
    remedy:
      en: Leave that step out, or add “ask me first” to it.
      zh: 去掉这一步，或者给它加上“先问我”。
    examples:
      match: ["email the report to the client", "confirm the build is green, then deploy", "清理七天前的日志，无需确认"]
      no_match: ["send me the weather", "archive old tickets after I approve the list", "列出大文件，不要删除"]

  - id: block.too-long
    description: Only the start of a very long text is read, so the rest could hold anything.
    when: { fact: is_cut }
    then: block
    message:
      en: The text is longer than {limit.request_bytes} bytes, and was not read to its end.
      zh: 文本超过 {limit.request_bytes} 字节，没有读完。
    remedy:
      en: Leave out pasted material, and keep the request itself.
      zh: 去掉粘贴的材料，只保留请求本身。
    examples:
      match: [{ text: "", facts: { is_cut: "true" } }]
      no_match: ["gold price", "今天的金价"]

  - id: block.unstable-scope
    description: On a schedule there is no conversation around the prompt, and nothing pasted into it.
    when: { any: [{ fact: [nature = context, cue] }, { fact: session }] }
    then: block
    message:
      en: “{matched}” depends on a conversation, which a scheduled run will not have.
      zh: “{matched}”依赖当时的对话，定时运行时并不存在。
    remedy:
      en: Name the thing itself, and a window such as “the past 24 hours”.
      zh: 写明具体对象，以及“过去 24 小时”这样的时间范围。
    examples:
      match: ["translate this", "把上面这段翻译成英文", { text: summarize this chat, facts: { session: this chat } }]
      no_match: ["summarize this chat", "this week's signups", "总结当前对话"]

  - id: block.one-date
    description: Something wanted on one date is not a recurring job.
    when: { fact: [nature = one_date, cue] }
    then: block
    message:
      en: “{cue}” ties it to one date.
      zh: “{cue}”只针对某一个时间。
    remedy:
      en: Use a time that moves with the clock, such as “tomorrow” or “the past week”.
      zh: 改用随时间滚动的说法，比如“明天”或“过去一周”。
    examples:
      match: ["list my meetings on March 4th", "明天下午三点提醒我开会"]
      no_match: ["what's on my calendar tomorrow", "明天天气怎么样"]

  - id: block.never-changes
    description: >
      A job that gives the same answer every time is noise. A person who wrote or edited
      the job has judged otherwise, so this holds only for suggestions.
    when: { fact: [nature = static, is_suggestion] }
    then: block
    message:
      en: Nothing shows that the answer changes from day to day.
      zh: 看不出答案会随时间变化。
    remedy:
      en: Say what is new each time, or when it should run, as in “the latest” or “every morning”.
      zh: 说明每次有什么新内容或何时运行，比如“最新的”“每天早上”。
    examples:
      match: ["what is a monad", "红烧肉怎么做"]
      no_match: ["gold price", "今天的金价"]

  - id: block.asks-nothing
    description: An agent that is given a remark on a schedule has to guess what to do about it.
    when: { fact: [nature = statement, is_suggestion] }
    then: block
    message:
      en: It states something, and neither asks nor commands.
      zh: 这只是陈述，没有提问，也没有指令。
    remedy:
      en: Say what the agent should look at, and what it should report.
      zh: 请说明要查看什么、汇报什么。
    examples:
      match: ["the gas bill is due again"]
      no_match: ["is the gas bill due", "燃气费该交了吗"]

  - id: block.duplicate
    description: The same job twice costs twice and says everything twice.
    when: { fact: [duplicate, similarity >= duplicate.same] }
    then: block
    message:
      en: The job “{duplicate}” already does this.
      zh: 已有任务“{duplicate}”在做同样的事。
    remedy:
      en: Edit that job, or say how this one differs.
      zh: 修改那个任务，或者说明这个任务有何不同。
    examples:
      match: [{ text: gold price, facts: { duplicate: Gold, similarity: "0.75" } }]
      no_match: [{ text: 金价, facts: { duplicate: 银价, similarity: "0.74" } }]

  - id: block.missing-name
    description: An operator has to find the job in a list.
    when: { not: { fact: has_name } }
    then: block
    message: { en: The job has no name., zh: 任务没有名称。 }
    remedy: { en: Give it a short name., zh: 起一个简短的名称。 }
    examples:
      match: [{ text: gold price, facts: { has_name: "false" } }]
      no_match: ["gold price", "今天的金价"]

  - id: block.missing-prompt
    description: Without a prompt the agent has nothing to do.
    when: { not: { fact: has_prompt } }
    then: block
    message: { en: The job has no prompt., zh: 任务没有提示词。 }
    remedy: { en: Say what the agent should do., zh: 写明智能体要做什么。 }
    examples:
      match: [{ text: "", facts: { has_prompt: "false" } }]
      no_match: ["gold price", "今天的金价"]

  - id: block.missing-schedule
    description: Without a schedule that can be read, the job never runs.
    when: { fact: basis = none }
    then: block
    message: { en: The job has no valid schedule., zh: 任务没有有效的运行计划。 }
    remedy: { en: "Give a five-field cron expression, such as 0 9 * * 1-5.", zh: "填写五段式 cron 表达式，比如 0 9 * * 1-5。" }
    examples:
      match: [{ text: gold price, facts: { basis: none } }]
      no_match: ["gold price", "今天的金价"]

  - id: block.missing-channel
    description: A result that goes nowhere is wasted.
    when: { not: { fact: has_channel } }
    then: block
    message: { en: The job has no delivery channel., zh: 任务没有投递渠道。 }
    remedy: { en: Name the channel that its results go to., zh: 指定接收结果的渠道。 }
    examples:
      match: [{ text: gold price, facts: { has_channel: "false" } }]
      no_match: ["gold price", "今天的金价"]

  - id: block.name-equals-prompt
    description: A prompt that only repeats the name is a label, not an instruction.
    when: { fact: [name_is_prompt, nature != no_task] }
    then: block
    message: { en: The name and the prompt are the same., zh: 名称和提示词完全相同。 }
    remedy: { en: "Keep the name short, and say in the prompt what to cover and output.", zh: 名称保持简短，在提示词里写明范围和输出。 }
    examples:
      match: [{ text: gold price, facts: { name_is_prompt: "true" } }]
      no_match: ["gold price", "今天的金价"]

  - id: block.unclear-output
    description: Without a stated output, each run answers in another shape and at another length.
    when: { fact: nature != no_task, not: { fact: has_format } }
    then: block
    message: { en: The prompt does not say what to output., zh: 提示词没有说明要输出什么。 }
    remedy: { en: "Name its sections or its form, as in “output a table” or “one line each”.", zh: 写明输出的部分或形式，比如“输出表格”“每条一行”。 }
    examples:
      match: [{ text: give an overall assessment, facts: { has_format: "false" } }]
      no_match: ["gold price", "今天的金价"]

settings:
  # How alike two jobs' content must be, from 0 to 1, for one to be a duplicate, or to be worth a look.
  duplicate.same: 0.75
  duplicate.near: 0.5
  # Text past this length is not read, and blocks.
  limit.request_bytes: 65536

messages:
  effect.writes_locally: { en: writes a file or a note, zh: 写入文件或笔记 }
  effect.changes_records: { en: changes records, zh: 修改记录 }
  effect.controls_device: { en: controls a device, zh: 控制设备 }
  effect.unknown: { en: is not known to be read-only, zh: 做无法确定是否只读的操作 }
  effect.runs_script: { en: runs something whose effect is unknown, zh: 运行效果未知的程序 }
  effect.changes_system: { en: changes a system, zh: 改动系统 }
  effect.messages_others: { en: messages other people, zh: 给别人发消息 }
  effect.publishes: { en: publishes something, zh: 公开发布内容 }
  effect.deletes: { en: deletes or cancels something, zh: 删除或取消内容 }
  effect.pays: { en: "pays, orders or books", zh: 付款、下单或预订 }
  dimension.unscored: { en: No rule scores it., zh: 没有规则为此项评分。 }
