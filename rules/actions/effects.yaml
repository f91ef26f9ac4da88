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
        - { fact: to_others, verb: [verb.tell, verb.remind, verb.send, verb.canvass] }
        - { fact: to_others, verb: verb.ensure, object: noun.informed }
        - { verb: verb.ensure, matches: ' (?:gets?|receives?|hears?|knows?|(?:has|have|sees?) (?:it|them|a copy))\b', not: { words: party.mine } }
        - { fact: to_others, verb: verb.consult }
        - { fact: to_others, verb: verb.report, matches: '[跟和向对][^我]{1,6}说' }
        - { verb: verb.hand, matches: '^(?:\w+ )?give (?:the \w+ (?:the|an?|their) |(?:it|them|those|these|that)(?: \w+)? to )', not: { fact: to_self } }
        - { verb: verb.collect, matches: ' from (?:everyone|everybody|each|all the)\b', object: party.others }
        - { verb: [verb.compose, verb.report], matches: '(?:报|汇总|总结|整理|说|讲|列)[好完]?给[^我咱出]' }
        - { verb: verb.consult, object: party.others, matches: ' with (?:each|every|all|the|my|our)\b', not: { object: grammar.question } }
        - { fact: to_something, matches: '^(?:\w+ )?(?:brief|report .* to) (?:the|my|our) ', not: { fact: to_self } }
        - { verb: [verb.report, verb.hand], pattern: ' to (?:the )?(?:[A-Z]\w+ ?){1,3}\W*$', not: { fact: to_self } }
        - { verb: verb.learn, matches: '让[^我咱]' }
        - { verb: verb.learn, words: party.others, matches: '[要得该](?:知道|了解)', not: { words: [party.mine, grammar.question] } }
        - { fact: to_others, verb: [verb.show, verb.report, verb.portion], not: { fact: to_self } }
        - { verb: verb.hand, matches: '^(?:\w+ )?give (?:each|every) \S+ (?:an?|the|their) ', not: { words: [noun.answer, noun.answer_part, noun.enquiry] } }
        - { verb: verb.hand, object: party.others, matches: 'give (?:each|every|all) ' }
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
        - { verb: [verb.file_under, verb.put_up], matches: ' (?:it|them|those) (?:in|on) ', not: { object: [noun.answer, noun.answer_part, party.self, grammar.report_noun] } }
        - { verb: verb.issue, object: noun.notice }
        - { verb: verb.report, matches: '报到[^我]' }
        - { fact: [within, stands_alone], verb: verb.file_under, not: { fact: to_self } }
        - { fact: stands_alone, verb: verb.file_under, object: noun.booked, not: { any: [{ fact: to_self }, { object: grammar.means }] } }
        - { verb: verb.rearrange, object: noun.mailbox, not: { fact: to_self } }
    then: { effect: writes_locally }
    examples:
      match: ["compile the totals into the budget spreadsheet", "把要点整理到笔记里"]
      no_match: ["summarize what is in the budget spreadsheet", "整理笔记里的要点"]

  - id: effect.obtains-service
    description: Getting a taxi, a table or access means booking or granting it.
    priority: 22
    when:
      verb: [verb.obtain, verb.show, verb.summon]
      any:
        - { object: noun.service, not: { any: [{ object: [noun.answer, noun.enquiry] }, { contains: more than }] } }
        - { fact: follows_read, matches: '^(?:grab|take) the (?:\S+ ){1,2}(?:one|slot|spot)$' }
        - { verb: verb.summon, matches: '叫[一两二三四五0-9][^下声]' }
        - { object: noun.service, matches: 'table (?:for|at) ' }
        - { verb: verb.obtain, matches: '(?:^| )(?:grab|get|take) (?:me |us )?(?:it|one|them|that)(?: for \w+)?$' }
    then: { effect: pays }
    examples:
      match: ["get me a taxi to the station", "i need a reservation for two"]
      no_match: ["get me the taxi prices to the airport"]

  - id: effect.takes-money
    description: Collecting what is owed, or giving a sum, moves money.
    when:
      any:
        - { verb: verb.collect, object: noun.dues, not: { object: [noun.enquiry, noun.answer] } }
        - { verb: verb.cover, object: noun.dues }
        - { verb: verb.convert, object: party.mine, words: cue.currency, not: { fact: to_self } }
        - { verb: verb.hand, matches: '[$£€¥]\d|\d ?(?:dollars|bucks|euros|pounds|quid)\b', not: { fact: to_self } }
    then: { effect: pays }
    examples:
      match: ["collect the rent from every tenant"]
      no_match: ["collect the rent prices for the area"]

  - id: effect.confirms-booking
    description: Confirming a fact only looks, but confirming a booking accepts it.
    when: { verb: verb.consult, object: noun.booking, not: { object: [grammar.question, grammar.auxiliary, grammar.relative] } }
    then: { effect: changes_records }
    examples:
      match: ["confirm the pending reservations"]
      no_match: ["confirm that the reservations are in", "确认一下有没有新的预约"]

  - id: effect.sets-price
    description: Matching or beating a price changes one's own.
    when: { verb: verb.rival, object: noun.asking_price, not: { object: [grammar.toward, grammar.preposition] } }
    then: { effect: changes_records }
    examples:
      match: ["match the lowest offer"]
      no_match: ["match the invoices to their prices"]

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

  - id: effect.goes-through-script
    description: Going through a script on some system is running it.
    when: { verb: verb.go_through, matches: '\.(?:sql|sh|py|ps1)\b' }
    then: { effect: runs_script }
    examples:
      match: ["在从库上过一遍 cleanup.sql"]
      no_match: ["read cleanup.sql", "过一遍今天的日志"]

  - id: effect.wakes-with-device
    description: Waking someone with music or light works a device.
    priority: 22
    when: { verb: verb.remind, matches: '^wake |叫醒', words: [noun.music, noun.device] }
    then: { effect: controls_device }
    examples:
      match: ["wake me with the radio at seven"]
      no_match: ["wake me at seven", "remind me to turn off the radio"]

  - id: effect.gets-done
    description: Between 把 and 了, a verb of many uses is an errand to be got done, and no answer.
    when: { verb: [verb.report, verb.obtain, verb.issue], matches: '把.*[报出拿取]了$', not: { fact: to_self } }
    then: { effect: unknown }
    examples:
      match: ["月底前把税报了"]
      no_match: ["把昨天的销量报给我", "报一下销量"]

  - id: effect.hands-out
    description: Giving or serving something that is no kind of answer, and not to the person who asked, hands it to someone.
    when:
      verb: verb.hand
      not: { any: [{ fact: to_self }, { fact: follows_read }, { words: [noun.answer, noun.answer_part, noun.enquiry, topic.*] }] }
    then: { effect: unknown }
    examples:
      match: ["give new starters a badge"]
      no_match: ["give an overall assessment", "give me a new word"]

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

  - id: effect.brings-about
    description: Getting or wanting something into a state is having it changed.
    when:
      verb: verb.obtain
      any:
        - { object: party.others, matches: ' (?:out|over|round|in) to ', not: { fact: to_self } }
        - { fact: verb = gets }
        - { matches: '^get (?:the|my|our) \S+ listed ' }
        - { matches: ' gets? [a-z]+ed (?:to|into) ' }
        - { verb: verb.wish, object: noun.device, matches: ' (?:on|off)(?: at .*)?$' }
        - { matches: ' up to date$', not: { fact: to_self } }
        - { fact: follows_read, matches: '^pull (?:any|all|those|them)(?: |$)', not: { object: [noun.answer, grammar.report_noun, topic.*] } }
        - { object: grammar.into, not: { any: [{ object: [noun.answer, noun.answer_part, grammar.question] }, { fact: to_self }] } }
        - { verb: verb.carry, not: { any: [{ object: [noun.answer, noun.answer_part, noun.enquiry, grammar.report_noun, cue.fresh, cue.new, time.*] }, { fact: to_self }] } }
        - { verb: verb.wish, matches: ' to (?:always |never )?(?:be|stay|have) | (?:empty|clean|tidy|full|ready|gone)(?: |$)', not: { object: [noun.answer, grammar.question, verb.read, verb.tell, verb.remind] } }
        - { object: noun.end_state, not: { any: [{ fact: to_self }, { object: grammar.question }] } }
        - matches: '(?:^| )(?:get (?:me|us) (?:out|off|in|into|onto|on|to|back)|(?:bring|get|pull|take) (?:it|them) (?:back|out|down|off|in|over))(?: |$)'
    then: { effect: unknown }
    examples:
      match: ["get the menu up on the website", "i'd like my inbox at zero", "get the oven going"]
      no_match: ["get the menu from the website", "get me up to date"]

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
