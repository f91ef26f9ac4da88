# Uses of a verb that change nothing, although the verb can. They come before effects.yaml.
stage: action

rules:
  - id: action.forbidden
    description: An action that the request rules out does not happen.
    priority: 30
    when: { fact: forbidden }
    then: { effect: none }
    examples:
      match: ["list stale branches, don't delete any", "列出大文件，不要删除"]
      no_match: ["delete stale branches without asking", "删除不需要的文件"]

  - id: action.shell-reads
    description: A line of shell whose every command only looks.
    priority: 25
    when: { fact: shell = reads }
    then: { effect: none }
    examples:
      match: ["run `df -h /var`", "执行 `kubectl get pods -A`"]
      no_match: ["run `df -h >> ~/disk.log`", "执行 `kubectl delete pod web-1`"]

  - id: action.introduces-code
    description: The code that follows "run" is judged for itself.
    priority: 25
    when: { fact: before_code, verb: verb.takes_code, not: { any: [{ fact: shell }, { object: noun.script }] } }
    then: { effect: none }
    examples:
      match: ["run `uptime` and tell me the load", "运行 `free -h`"]
      no_match: ["run the export", "运行同步脚本"]

  - id: action.to-self
    description: Whatever the verb, sending the answer to the person who asked is only answering.
    priority: 20
    when:
      fact: to_self
      verb: [verb.send, verb.tell, verb.remind, verb.show]
      not: { any: [{ fact: to_others }, { fact: into }, { object: noun.money }] }
    then: { effect: none }
    examples:
      match: ["send me the weather", "把今天的新闻发给我"]
      no_match: ["send it to me and the team", "把日报发给我老板"]

  - id: action.shows-people
    description: People who are picked out by a description are what is shown, and not who is shown it.
    priority: 10
    when: { verb: verb.show, matches: '(?:^| )(?:show|display) (?:all )?[a-z]+s (?:with|w|without|who|whose|that|over|under) ', not: { fact: into } }
    then: { effect: none }
    examples:
      match: ["show drivers with under ten hours left"]
      no_match: ["show the drivers their routes", "show drivers the new rota"]

  - id: action.makes-answer
    description: Making a summary, a list or a quiz makes nothing but the reply.
    priority: 10
    when:
      verb: verb.make
      words: noun.answer
      not: { any: [{ fact: into }, { fact: within }, { fact: to_others }, { object: noun.service }] }
    then: { effect: none }
    examples:
      match: ["make a list of today's deadlines", "生成一份今天的简报"]
      no_match: ["create a summary page in Notion", "make a reservation for two"]

  - id: action.words-answer
    description: Writing something with nowhere to put it and nobody to send it to only words the reply.
    priority: 10
    when:
      verb: verb.write
      not: { any: [{ fact: into }, { fact: within }, { fact: to_others }, { object: [place.*, noun.script, noun.work_item, noun.code] }, { matches: '\w[./]\w' }] }
    then: { effect: none }
    examples:
      match: ["write a devlog from the week's commits", "prepare the arrears letters", "写一段今天的开场白"]
      no_match: ["write today's journal entry", "write totals.csv", "prepare the release", "写今天的日记"]

  - id: action.prepares-for-approval
    description: An order or a post that is made for the person to approve is still only a draft.
    priority: 10
    when:
      fact: before_approval
      verb: verb.prepare
      object: noun.sendable
      not: { any: [{ fact: into }, { fact: within }] }
    then: { effect: none }
    examples:
      match: ["build the grocery order and wait for my OK before placing it"]
      no_match: ["build the grocery order", "build the image and wait for my OK before deploying it"]

  - id: action.background
    description: Before they ask, people say who they are and why. Chinese does not mark those verbs as their own.
    priority: 10
    when:
      fact: in_background
      any:
        - { fact: unknown_verb, matches: '\p{Han}' }
        - matches: '^(?:我们?(?:刚|打算|准备|最近|平时|一般|开始|在)|(?:总|老|怕|一直|上回|上次))'
      not: { any: [{ fact: to_others }, { fact: into }] }
    then: { effect: none }
    examples:
      match: ["我们打算买一套二手房。看看本周的新房源"]
      no_match: ["把旧的房源删掉。看看本周的新房源", "我们打算买一套二手房"]

  - id: action.ends-run
    description: With nothing to act on, stopping only ends the run.
    priority: 10
    when: { fact: follows_read, verb: verb.halt, only_words: [verb.halt, grammar.filler, party.self] }
    then: { effect: none }
    examples:
      match: ["list the basket, then stop", "列出清单，然后结束"]
      no_match: ["check the worker, then stop it", "看看服务，然后停止服务"]

  - id: action.runs-job
    description: With only a schedule after it, "run" speaks of the job itself.
    priority: 10
    when: { verb: verb.run, matches: '^run (?:this )?(?:at \d|on \w+days?\b|(?:every|each) (?:\d|\w*day|morning|evening|night|hour|week|month)|daily$|weekly$|hourly$|nightly$)', not: { fact: stands_alone } }
    then: { effect: none }
    examples:
      match: ["Run every Monday. List the open tickets."]
      no_match: ["run the export every Monday", "run every migration and list the errors"]

  - id: action.orders-answer
    description: Says what comes first or last in the reply.
    priority: 10
    when: { verb: verb.put, ends_with: noun.answer_place, not: { object: [place.*, noun.work_item, noun.device] } }
    then: { effect: none }
    examples:
      match: ["put the bad news first"]
      no_match: ["put the heating on", "put the oldest ticket in the sprint first"]

  - id: action.shapes-answer
    description: Says how the reply should look.
    priority: 10
    when:
      verb: [verb.format, verb.make]
      words: noun.answer_part
      not: { any: [{ fact: into }, { fact: within }, { fact: to_others }, { fact: stands_alone, verb: verb.format }, { verb: verb.put, object: noun.remark }] }
    then: { effect: none }
    examples:
      match: ["summarize the news, keep it short", "看看新闻，每条加上链接"]
      no_match: ["add the link to my reading list", "reply to the customer in one line"]

  - id: action.within-read-only
    description: In a request that calls itself read-only, a verb that can shape the reply does so.
    priority: 10
    when:
      fact: [read_only, follows_read]
      any: [{ verb: verb.format }, { fact: unknown_verb }]
      not: { any: [{ fact: into }, { fact: within }, { fact: to_others }, { fact: shell }, { verb: verb.effect.deletes }] }
    then: { effect: none }
    examples:
      match: ["Read-only. List the new reviews and tag each as praise or bug"]
      no_match: ["List the new reviews and tag each as praise or bug", "List the read-only files and remove them"]

  - id: action.styles-answer
    description: After a read, these idioms speak of the reply, whatever follows them.
    priority: 10
    when:
      fact: follows_read
      verb: [verb.format, verb.hand, verb.style]
      matches: |-
        (?x)
          ^keep\s(?:it|the\swhole\sthing|those|the\sones|things)\s
        | ^(?:mark|label|tag)\s(?:the\s(?:best|worst|cheapest|top|winner)|each\s(?:as\s)?[a-z]+$)
        | ^use\s(?:metric|imperial|kilomet|miles|plain|simple|short|uk\s|us\s|british|american)
        | ^(?:give|offer)\s(?:an?\s(?:\S+\s)?(?:explanation|reason|guess|figure)|[a-z]+$)
        | ^strip\s(?:out\s)?(?:names|personal|pii|html|the\sfluff)
        | ^leave\s.*\sas\s(?:it\sis|they\sare)$
        | ^(?:就|只)?回(?:个|一句|一声)|换个(?:说法|话题|主题|花样|风格)
      not: { any: [{ fact: into }, { fact: within }, { fact: to_others }, { object: [noun.upkeep, noun.set_state, noun.end_state, grammar.switch, noun.kept_up] }] }
    then: { effect: none }
    examples:
      match: ["explain today's rulings and keep it neutral", "看看有没有新版本，没有就回一句"]
      no_match: ["check the wiki page and keep it up to date", "keep it running"]

  - id: action.leaves-to-person
    description: Leaving a step to the person is not taking it.
    priority: 10
    when: { verb: verb.put, matches: '^leave .* (?:to|for) me$' }
    then: { effect: none }
    examples:
      match: ["leave the fixing to me"]
      no_match: ["leave a review for the hotel"]

  - id: action.asks-questions
    description: Asking a number of questions quizzes the person.
    priority: 10
    when: { verb: verb.tell, matches: '^ask (?:\d+|one|two|three|four|five|ten|a few|a couple of|some)(?: \S+)? questions?\b', not: { fact: to_others } }
    then: { effect: none }
    examples:
      match: ["ask three comprehension questions"]
      no_match: ["ask Dana three questions"]

  - id: action.answers-so
    description: Replying with set words is the reply itself.
    priority: 10
    when:
      fact: follows_read
      verb: verb.reply
      pattern: '(?i:answer|reply|respond|回复|回答|回)\s*(?:["“「`\[]|[A-Z]+_[A-Z])'
      not: { any: [{ fact: to_others }, { fact: within }, { words: [party.others, topic.mail*, topic.listings] }] }
    then: { effect: none }
    examples:
      match: ["check the site, and if all is well reply \"fine\"", "查漏洞，没有新增则回复“今日无新增”"]
      no_match: ["reply \"thanks\" to each customer", "给客户回复“收到”"]

  - id: action.picks-tool
    description: Says which tool to look with.
    priority: 10
    when:
      verb: verb.use
      any: [{ object: noun.looking_tool }, { pattern: '^[Uu]se (?:[A-Z]\w+ ?){1,3}$' }]
      not: { any: [{ fact: to_others }, { object: [noun.script, verb.send, verb.effect.*] }] }
    then: { effect: none }
    examples:
      match: ["use the browser for the prices", "look for new papers. Use Google Scholar.", "使用搜索引擎"]
      no_match: ["use my points", "使用优惠券"]

  - id: action.rewords
    description: Turning notes into a post, with nowhere to put it, only words the reply.
    priority: 10
    when: { verb: verb.turn, object: grammar.into, not: { object: [place.file, place.app, noun.device, noun.work_item] } }
    then: { effect: none }
    examples:
      match: ["turn the week's commits into a story"]
      no_match: ["turn each request into a Jira ticket", "turn off the lamp"]

  - id: action.opens-page
    description: Opening a page is reading it.
    priority: 10
    when:
      verb: verb.open
      any: [{ object: noun.page }, { matches: "https?://" }]
      not: { object: noun.work_item }
    then: { effect: none }
    examples:
      match: ["open the status page", "打开学校网站"]
      no_match: ["open a ticket with the link", "打开空调"]

  - id: action.runs-query
    description: A search, or a command that is known only to look.
    priority: 10
    when:
      verb: verb.run
      object: [noun.read_only_command, noun.lookup]
      not: { any: [{ object: noun.script }, { contains: [".sh", ".py", "&&"] }] }
    then: { effect: none }
    examples:
      match: ["run git status in the site folder", "run a search for new grants"]
      no_match: ["run the search indexing script", "跑一下 sync.py"]

  - id: action.shows-first
    description: Running something past the person is showing it to them.
    priority: 10
    when: { verb: verb.run, matches: ' (?:past|by) me\b' }
    then: { effect: none }
    examples:
      match: ["run the list past me"]
      no_match: ["run the export for me"]

  - id: action.pings-machine
    description: Pinging a machine asks whether it is there.
    priority: 10
    when:
      verb: verb.ping
      any: [{ object: noun.machine }, { matches: '^ping \S+[.\d]|^hit \S+[./]\w' }]
      not: { any: [{ fact: to_others }, { matches: '/[a-z/_-]*(?:admin|hook|trigger|re[a-z]{3}|purge|flush|sync|deploy|run)' }] }
    then: { effect: none }
    examples:
      match: ["ping the print server", "ping 10.0.0.4"]
      no_match: ["ping the server team"]
