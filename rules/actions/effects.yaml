# What each commanded action does outside the reply. The first rule that fires decides.
stage: action

rules:
  - id: effect.shell-writes
    description: A line of shell that writes a local file.
    when: { fact: shell = writes }
    then: { effect: writes_locally }
    examples:
      match: ["run `speedtest --csv >> ~/net.csv`", "执行 `df -h | tee disk.txt`"]
      no_match: ["run `df -h 2> /dev/null`", "执行 `df -h`"]

  - id: effect.shell-destroys
    description: A line of shell that removes something for good.
    when: { fact: shell = destroys }
    then: { effect: deletes }
    examples:
      match: ["past 90%, `docker image prune -af`", "执行 `rm -rf /tmp/cache`"]
      no_match: ["run `docker ps -a`", "执行 `ls -l /tmp/cache`"]

  - id: effect.shell-runs
    description: Any other line of shell may do anything.
    when: { fact: shell }
    then: { effect: runs_script }
    examples:
      match: ["run `make nightly`", "执行 `settle --daily`"]
      no_match: ["look for `eval start` in the log", "执行 `uptime`"]

  - id: effect.tells-others
    description: Telling, showing or reminding is a message when the hearer is someone else.
    when:
      any:
        - { fact: to_others, verb: [verb.tell, verb.remind, verb.send, verb.canvass, verb.consult] }
        - { fact: to_others, verb: [verb.show, verb.report, verb.portion], not: { fact: to_self } }
        - { fact: to_something, verb: [verb.tell, verb.remind], not: { fact: to_self } }
        - { verb: verb.remind, words: party.others, not: { fact: to_self } }
    then: { effect: messages_others }
    examples:
      match: ["let the team know what shipped", "tell Dana where I am", "提醒我爸吃药"]
      no_match: ["tell me what the team shipped", "提醒我给爸爸打电话"]

  - id: effect.files-answer
    description: An answer that is put into a file or an app is a write.
    when:
      any:
        - { fact: into, verb: [verb.compose, verb.show, verb.make, verb.obtain] }
        - { fact: within, verb: [verb.make, verb.note] }
        - { fact: [within, stands_alone], verb: verb.file_under, not: { fact: to_self } }
    then: { effect: writes_locally }
    examples:
      match: ["compile the totals into the budget spreadsheet", "把要点整理到笔记里"]
      no_match: ["summarize what is in the budget spreadsheet", "整理笔记里的要点"]

  - id: effect.obtains-service
    description: Getting a taxi, a table or access means booking or granting it.
    priority: 22
    when:
      verb: [verb.obtain, verb.summon]
      object: noun.service
      not: { any: [{ object: [noun.answer, noun.enquiry] }, { contains: more than }] }
    then: { effect: pays }
    examples:
      match: ["get me a taxi to the station", "i need a reservation for two"]
      no_match: ["get me the taxi prices to the airport"]

  - id: effect.maintains
    description: Keeping something current or tidy means changing it whenever it is not.
    priority: 15
    when: { verb: verb.put, object: noun.upkeep, not: { fact: to_self } }
    then: { effect: changes_records }
    examples:
      match: ["keep the price table up to date"]
      no_match: ["keep me up to date on prices"]

  - id: effect.retains
    description: Keeping only some of what is stored deletes the rest.
    priority: 15
    when:
      verb: verb.retain
      any: [{ fact: stands_alone }, { words: noun.stored }, { contains: 一份 }]
    then: { effect: deletes }
    examples:
      match: ["keep only the last five backups", "录像只留最近一个月的"]
      no_match: ["read the reviews and keep only the angry ones", "看看新论文，只保留综述"]

  - id: effect.skips
    description: With no answer to leave it out of, skipping something calls it off.
    priority: 15
    when: { fact: stands_alone, verb: verb.omit }
    then: { effect: changes_records }
    examples:
      match: ["skip next week's delivery"]
      no_match: ["summarize my inbox, skip the newsletters", "skip the ads and list the headlines"]

  - id: effect.takes-away
    description: Taking something off or down removes it.
    when: { verb: verb.take, object: noun.away }
    then: { effect: deletes }
    examples:
      match: ["take the dentist off my calendar", "take the staging site down"]
      no_match: ["take the figures from the dashboard"]

  - id: effect.plays-media
    description: Wanting to hear music is asking for it to be played.
    when: { verb: [verb.hear, verb.obtain], object: noun.music, not: { object: [grammar.report_noun, topic.news] } }
    then: { effect: controls_device }
    examples:
      match: ["i want to hear my running playlist"]
      no_match: ["i want to hear the music news"]

  - id: effect.makes-sure
    description: Making sure that a list or a device is in some state means putting it so.
    when: { verb: verb.ensure, object: [place.app, noun.device, noun.set_state, noun.always] }
    then: { effect: changes_records }
    examples:
      match: ["make sure milk is on my shopping list", "确保空调是关着的"]
      no_match: ["make sure the site is up", "确保数字准确"]

  - id: action.reads
    description: Looking, thinking and answering change nothing.
    when: { verb: [verb.read*, verb.watch, verb.compose, verb.show, verb.obtain, verb.tell, verb.remind*] }
    then: { effect: none }
    examples:
      match: ["check the disk on db-02", "看看今天的天气"]
      no_match: ["wipe the disk on db-02", "关掉空调"]

  - id: effect.pays
    description: Spends or commits money.
    when: { verb: verb.effect.pays }
    then: { effect: pays }
    examples:
      match: ["pay the gas bill", "帮我续费域名"]
      no_match: ["how much did I pay for gas", "统计昨天的支付金额"]

  - id: effect.deletes
    description: Destroys or cancels.
    when: { verb: verb.effect.deletes }
    then: { effect: deletes }
    examples:
      match: ["purge the old backups", "把旧的备份删了"]
      no_match: ["which files were deleted", "列出已删除的文件"]

  - id: effect.publishes
    description: Posts where the public can read.
    when: { verb: verb.effect.publishes }
    then: { effect: publishes }
    examples:
      match: ["tweet the top headline", "发布这篇文章"]
      no_match: ["top posts on r/rust", "央行发布了什么政策"]

  - id: effect.changes-system
    description: Changes code, services, machines or access.
    when: { verb: verb.effect.changes_system }
    then: { effect: changes_system }
    examples:
      match: ["restart nginx", "测试通过后部署到线上"]
      no_match: ["restart counts for the gateway pods", "查看部署状态"]

  - id: effect.messages-others
    description: Sends something, and not to the person who asked.
    when: { verb: [verb.effect.messages_others, verb.send] }
    then: { effect: messages_others }
    examples:
      match: ["send the invoice", "回复所有未读邮件"]
      no_match: ["draft replies to my unread mail", "把日报发给我"]

  - id: effect.runs-script
    description: Runs code, or does unnamed work, whose effect the request does not show.
    when:
      any:
        - verb: verb.effect.runs_script
        - { fact: unknown_verb, contains: [".sh", ".py", ".rb", ".ps1", ".bat", "./"] }
    then: { effect: runs_script }
    examples:
      match: ["run the nightly export", "./rotate.sh", "跑一下同步脚本"]
      no_match: ["did the nightly export run", "脚本运行了多久"]

  - id: effect.controls-device
    description: Works a device.
    when: { verb: verb.effect.controls_device }
    then: { effect: controls_device }
    examples:
      match: ["turn off the porch light", "把空调关掉"]
      no_match: ["is the porch light on", "空调关了吗"]

  - id: effect.changes-records
    description: Changes mail, tickets, calendars or other records.
    when: { verb: verb.effect.changes_records }
    then: { effect: changes_records }
    examples:
      match: ["archive the newsletters", "把这些邮件归档"]
      no_match: ["list archived newsletters", "哪些邮件归档了"]

  - id: effect.writes-locally
    description: Writes a file or a note.
    when: { verb: verb.effect.writes_locally }
    then: { effect: writes_locally }
    examples:
      match: ["save the totals", "保存今天的数据"]
      no_match: ["how much did I save", "看看保存的数据"]

  - id: effect.unknown
    description: A commanded action that no rule knows to be read-only counts as a side effect.
    priority: -10
    when: { fact: verb }
    then: { effect: unknown }
    examples:
      match: ["frobnicate the widgets", "make a reservation"]
      no_match: ["widget sales this week", "check the widgets"]
