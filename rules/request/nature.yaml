# Would the request mean the same, and be worth answering, on another day?
# The first rule that fires sets its nature. Only a `changing` request can become a draft.
stage: request

rules:
  - id: nature.leans-on-context
    description: It points at something pasted or said before, which a scheduled run will not have.
    when:
      any:
        # A long request can point at its own parts.
        - { words: cue.earlier, any: [{ fact: length <= 80 }, { fact: pointer }], not: { words: cue.this_conversation } }
        - starts_with: cue.goes_on
        - { contains: i sent, matches: '\bthe \w+ i sent\W*$' }
        - { starts_with: cue.one_off_work, matches: '^[^:\n]{2,24}:\s*\S' }
        - { words: grammar.pointer, contains: ":", matches: '(?:this|these|这[段句个些])[^:\n]{0,30}: *["“「]' }
        - { fact: pointer, not: { words: topic.conversation } }
    then: { nature: context }
    examples:
      match: ["translate this", "fix the bug above", "make it shorter", "把上面这段翻译成英文"]
      no_match: ["check the site and tell me if it is down", "this week's signups", "这周的天气"]

  - id: nature.one-date
    description: It is tied to one date, or says that it is wanted once.
    when:
      any:
        - { words: cue.once, not: { contains: 明后天 } }
        - { contains: ["19", "20"], matches: '(?:^|[^\d.$#/-])20[012]\d\s?年|\b(?:in|for|of|our|my|q[1-4]|[a-z]+(?:uary|ber)|march|april|may|june|july|august|spring|summer|autumn|fall|winter) (?:19\d|20[012])\d\b', not: { any: [{ fact: recurrence }, { words: [cue.fresh, cue.window] }] } }
        - { contains: "20", matches: '[a-z/][-_./]?20[0-9]{2}[-_./]?[01][0-9][-_./]?[0-3][0-9]\.[a-z]' }
        - { fact: one_date, not: { fact: recurrence } }
        - fact: reminder
          any: [{ fact: rolling_day }, { words: cue.later }]
          not: { any: [{ fact: recurrence }, { words: cue.repeatedly }] }
    then: { nature: one_date }
    examples:
      match: ["list my meetings on March 4th", "the errors in app-2026-12-10.log", "remind me tomorrow at 3 to call", "明天下午三点提醒我开会"]
      no_match: ["what's on my calendar tomorrow", "明天天气怎么样"]

  - id: nature.only-states
    description: A remark asks for nothing, or hints at a change that it does not spell out.
    when: { fact: statement, not: { contains: ["?"] } }
    then: { nature: statement }
    examples:
      match: ["the gas bill is due again", "we are out of bread"]
      no_match: ["bills that are due this week", "is the gas bill due", "本周到期的账单"]

  - id: nature.asks-how
    description: Asks how something is done or what it means, even if that something is a schedule.
    when:
      words: cue.how_to
      not: { any: [{ words: cue.fresh }, { fact: [recurrence, actions >= 1] }, { fact: length > 60 }] }
    then: { nature: static }
    examples:
      match: ["how do I check disk usage", "how do i write a cron line for every monday", "本益比是怎么算的"]
      no_match: ["how did the markets close", "每天教我一个成语怎么用"]

  - id: nature.asks-how-to-repeat
    description: Asks how a formula works, or how to set up a schedule. The schedule is then the subject.
    when:
      contains: [怎, 如何, what does]
      matches: '^[^每]*(?:怎么|怎样|如何)[^样，。？,]{0,16}(?:每|[用写做弄]\W*$)|^what does .* do\W*$'
      not: { words: cue.fresh }
    then: { nature: static }
    examples:
      match: ["what does git rebase --onto do", "手机上怎么定每周的闹钟", "透视表怎么跨文件用"]
      no_match: ["what does my calendar look like", "每天教我一个成语怎么用", "天气怎么样，每天告诉我"]

  - id: nature.asks-how-it-works
    description: A bare "how" with no word of time asks for a method.
    when:
      contains: [怎么, 怎麼, how do]
      matches: '^[^每]*怎么[^样了回走这那还没不又]|^how (?:does|do) '
      not: { any: [{ words: [time.*, cue.fresh, party.mine] }, { contains: [look, stand, compare] }, { fact: recurrence }, { fact: length > 30 }] }
    then: { nature: static }
    examples:
      match: ["how does a load balancer pick a server", "怎么给日志按天切分"]
      no_match: ["how does the traffic look", "今天怎么穿"]

  - id: nature.occasion
    description: A piece that is written for one occasion, whenever that may be.
    when: { words: cue.occasion, not: { any: [{ fact: recurrence }, { words: [cue.fresh, topic.news] }, { fact: has_effect }] } }
    then: { nature: static }
    examples:
      match: ["a wedding speech for this weekend", "这周末婚礼的发言稿"]
      no_match: ["news of the governor's speech", "每天给我一段祝福语"]

  - id: nature.recurs
    description: The person asked for it to be repeated.
    when:
      any:
        - { fact: recurrence, not: { words: cue.general_truth, not: { fact: [actions >= 1, length > 20] } } }
        - words: [cue.repeatedly, cue.alert, verb.watch]
    then: { nature: changing }
    examples:
      match: ["a new word every morning", "keep an eye on the tender page", "每天给我一句英语"]
      no_match: ["is coffee every day bad for you", "每天喝咖啡对身体有害吗"]

  - id: nature.asked-in-rhythm
    description: People do not ask on a rhythm for an answer that stays the same.
    when: { fact: has_rhythm }
    then: { nature: changing }
    examples:
      match: [{ text: the usual figures, facts: { has_rhythm: "true" } }]
      no_match: ["the usual figures", "老样子"]

  - id: nature.others-change
    description: One wording may lack the sign of change that most wordings of its habit have.
    when: { fact: others_change }
    then: { nature: changing }
    examples:
      match: [{ text: the Cedar Tower jobs, facts: { others_change: "true" } }]
      no_match: ["the Cedar Tower jobs", "该保养的模具"]

  - id: nature.knowledge
    description: Asks for a fact, a conversion or a piece of writing, which will be the same tomorrow.
    when:
      words: [cue.knowledge, cue.general_truth, cue.one_off_work]
      not: { any: [{ words: [cue.fresh, time.now, time.past, cue.currency, approval.asks] }, { fact: has_effect }, { fact: has_ban, words: approval.word }, { fact: actions >= 3, words: topic.* }] }
    then: { nature: static }
    examples:
      match: ["explain how stock options vest", "convert 350F to celsius", "什么是市盈率"]
      no_match: ["explain today's market moves", "convert 100 usd to eur", "解释一下今天的行情"]

  - id: nature.changing-subject
    description: It is about something that changes, or about a time that moves with the clock.
    when:
      any:
        - words: [topic.*, cue.fresh]
        - fact: reminder
        - fact: has_effect
        - { fact: rolling_day, not: { words: [schedule.minute, schedule.hour] } }
        - { starts_with: cue.has_happened, fact: question }
        - starts_with: cue.new
        - words: cue.state_of_things
        # A span of time, a price limit or a ban on acting goes with live records.
        - fact: [has_ban, actions >= 2]
        - matches: '\d\+? ?(?:days|weeks|months|hrs|hours)\b|(?:last|past) \d+ ?[hd]\b|(?:under|below|over|above) [$£€]?\d|[$£€]\d|(?:天|周|月|年|小时)(?:以上|以内|内|没)'
          contains: [last, past, day, week, month, hr, hour, under, below, over, above, "$", "£", "€", 天, 周, 月, 年, 小时]
        - { words: [time.now, time.past], fact: length >= 6, not: { words: [chat.*, grammar.subject] } }
        - { fact: question, ends_with: cue.open }
        - { starts_with: cue.which, words: cue.how_it_stands }
        - { words: [time.*, cue.state, place.*], any: [{ fact: question }, { contains: "?" }, { fact: actions >= 1 }, { fact: named }, { words: grammar.report_noun }] }
    then: { nature: changing }
    examples:
      match: ["gold price", "what did the panels produce today", "北京空气质量"]
      no_match: ["capital of Peru", "列出唐宋八大家"]

  - id: nature.no-sign-of-change
    description: Nothing shows that the answer changes, so repeating it would only make noise.
    priority: -10
    then: { nature: static }
    examples:
      match: ["moons of Neptune", "列出唐宋八大家"]
      no_match: ["gold price", "今天的金价"]

words:
  cue.earlier:
    description: Points back into the conversation, or at something pasted.
    loose: true
    en: |
      the above, text above, code above, bug above, error above, list above, from above, see above, shown above
      as above, attached, the attachment, pasted, i just sent, i just shared, i sent you, i gave you, i showed you
      i uploaded, you just, you said, you mentioned, you suggested, you wrote, you gave, you made, you listed
      you recommended, you described, you proposed, did you mean, do you mean, you meant, your last, your previous
      your earlier, your suggestion, previous answer, previous message, last answer, last reply, from earlier
      from before, as before, like before, same as last time, like last time, as discussed, as we discussed
      the same thing, same again, same for, same but, do the same, the first one, the second one, the third one
      the other one, that one, this one, first point, second point, third point, last point, first option, second option
      third option, option a, option b, option c, the former, the latter, aforementioned, screenshot, this image
      this photo, this picture, this file, this code, this function, this error, this text, this paragraph, this snippet
      this pdf, this doc, this document, this article, this email, this link, where we left off, where were we
      what about, how about, the following text, the following code, you found, her reply, his reply, their reply
      her message, his message, her email, his email, paragraph below, text below, those minutes, the earlier
      wrong with my, wrong with this, my last draft, my last message
    zh: |
      上面 上述 上文 前面那 前面说 前面的 刚才 刚刚那 刚刚说 刚刚的 刚发 刚贴 之前说 之前那 之前提到 你说的 你写的
      你给的 你提到 你推荐的 你列的 你刚 我发的 我贴的 我发你的 附件 截图 图里 图中 这句 这篇 这张 这份 这封 这道 这行
      这题 那段 那句 那篇 那份 那封 第一个方案 第二个 第三个 第二点 第三点 第二种 第二条 上一条 上一个 上一版 上一步
      另一个 同上 老样子 同样的 换一个 换一种 下面这 这段话 这段代码 这段文字 这段英文 这段中文 这段内容 这段日志
      这段报错 这段

  cue.goes_on:
    description: Opens a follow-up to something that was said before.
    loose: true
    en: |
      what if, and if, and what, and the, and for, but what, so what about, same with, now do, instead, also the, and in
      and with, and on
    zh: 那如果 那要是 那么 那换 那改 那再 还有呢 换成 改成 再换 再改 还有别的 还有其他 还有吗 还有么

  cue.once:
    description: Says that it is wanted one time.
    loose: true
    en: |
      just this once, just once, one-off, one off, one time only, only today, just for today, just today, this time only
      day after tomorrow, just for tonight, just tonight, only tonight, tonight only, today only, this week only
      just this week, just this time, this once, only for tonight, only for today, only for tomorrow, tomorrow only
      only tomorrow, just tomorrow, just for tomorrow, only this week, this weekend only, only this once
      just the once, just for this week
    zh: |
      就这一次 仅此一次 只此一次 就今天 仅限今天 只要今天 后天 大后天 就今晚 就这次 只这一次 仅这次 就这周 就明天
      只有明天 仅明天 仅今天 只要今晚

  cue.later:
    description: Puts a reminder at one moment.
    loose: true
    en: later, tonight, today, this afternoon, this evening, in a bit, in an hour, in half an hour
    zh: 等会 等会儿 待会 待会儿 一会儿 稍后 晚点 今晚 今天 腊月 正月 农历 除夕 中秋 下周 下个月 下星期

  cue.repeatedly:
    description: Asks for repetition without saying how often.
    loose: true
    en: regularly, periodically, routinely, from time to time, every so often, every now and then, keep reminding, keep telling, keep sending, keep looking, ongoing, recurring, continuously, whenever
    zh: 定期 定时 经常 时不时 持续 不定期 随时 每当 每逢 固定给我 固定发 固定提醒

  cue.fresh:
    description: Asks for what is new.
    loose: true
    en: |
      latest, newest, newly, recent, any new, anything new, what's new, whats new, are new, is new, new on, new in
      new from, any more, up to date, up-to-date, so far, right now, at the moment, catch me up, update me, fill me in
      what did i miss, did i miss, any word, any update, any updates, any change, changed, still open, still pending
      current, up to speed, upcoming
    zh: 最新 最近 近期 新出 新发 新上 新开 新增 新来 新的 有新 啥新 什么新 哪些新 更新了 实时 目前 还剩 剩余 到哪了 出了没 出来没 出了吗

  cue.has_happened:
    description: Opens a question about what has happened.
    en: has, have, did
    zh: []

  cue.occasion:
    description: Pieces that are written once.
    loose: true
    inflect: true
    en: eulogy, obituary, wedding speech, best man speech, wedding toast, vows, cover letter, resignation letter, apology, farewell message, birthday message, personal statement
    zh: 祝酒词 致辞 悼词 贺词 祝福语 发言稿 演讲稿 求职信 辞职信 道歉信 感谢信 请假条 检讨 自我介绍

  cue.new:
    en: new, fresh, top, trending, any
    zh: 新

  cue.state_of_things:
    description: Asks what has happened, or what there is at present.
    loose: true
    en: |
      has anyone, has anybody, has anything, have any, did anyone, did anything, has there been, have there been, hasn't
      hasnt, haven't, havent, havnt, being reported, going for, look for, search for, scan for, check for, fresh
      in season, outbreak, outbreaks, we'd need, we need to, running low, running out, hours left, hrs left, days left
      left on, left in, cheapest, secondhand, second-hand, trailing, received, the wait, wait at, results, level, levels
      reading, readings, average, leading, tour dates, how full, how busy, how crowded, how close, how far behind
      brief me, been said, being said, been going on, are any, is anyone, is anybody, is anything, out of compliance
      out of date, behind on, unusual, still waiting, still open, notices, notice for, sale, update for, opportunities
      past their
    zh: |
      有没有人 有没有新 有没有放 还有没有 有没有空 有没有货 出没出 到没到 来没来 快用完 快没了 最便宜 欠费 有合适的
      有的话 几成 哪些在 特价 在打折 在促销 正在 到哪一步 新挂 停水 停电 等我审 等我批 等我回 等我处理

  cue.open:
    description: Ends a question about whether something can be used at present.
    loose: true
    en: open, closed, up, down, running, busy, working, back
    zh: 开着 开着吗 开门吗 通了吗

  cue.which:
    description: Asks for some of a set.
    loose: true
    en: which, wich, who, how many
    zh: 哪些 哪几 哪个 哪家 谁

  cue.how_it_stands:
    description: Says that the set is picked by how things stand, and not by what they are.
    loose: true
    en: has, have, are not, aren't, are still, broken, delayed, late, missing, expired, blocked, idle, empty, full, low, nobody
    zh: 快 还 没 已经 了

  cue.state:
    description: Asks how things stand.
    loose: true
    en: |
      yet, still, left, remaining, pending, waiting, outstanding, available, running, down, stuck, failing, failed
      new, my, our, do i have, have i, did i, did we, are we, am i, how is, how's, hows, how are, how did, how was
      how were, how far along, have been, is there, are there, is it a good, good day, good time
    zh: 还有 还在 还没 了没 了吗 正常 挂了 失败 我的 我有 我们的 附近 新 发生 当地 待 可以

  cue.how_to:
    description: Asks for a method or a meaning.
    loose: true
    en: |
      how to, how do i, how can i, how would i, how should i, how could i, how do you, how can you, how would you
      how does one, how do we, how might i, best way to, steps to, steps for, instructions for, instructions on
      directions for, tutorial, recipe, what does it mean, meaning of, definition of, difference between
      differences between, stand for, syntax, what steps, spelled, spelt, easy way to, a way to, quick way to
      fastest way to, right way to, proper way to, how do you say, meant by
    zh: |
      怎么做 怎么写 怎么用 怎么算 怎么说 怎么读 怎么念 怎么弄 怎么办 怎么查 怎么看懂 怎么设置 怎么配置 怎么安装 怎么实现
      怎么才能 怎么学 怎么选 怎么煮 怎么拼 怎样才能 怎样做 该怎么 应该怎么 要怎么 如何做 如何写 如何使用 如何设置 如何配置
      如何安装 如何实现 如何计算 如何查看 如何才能 该如何 做法 教程 步骤 什么意思 啥意思 的意思 的含义 的定义 区别 原理
      指什么 代替 有什么不同 有何不同 差别 差在哪 有咩分别 怎么形成 怎么来的 怎么产生 如何形成

  cue.knowledge:
    description: Asks what something is, or why.
    loose: true
    en: |
      what is a, what is an, what's a, what's an, whats a, whats an, what are the benefits, what causes, who was
      who wrote, who invented, who discovered, who founded, who painted, when was, where was, why does, why do
      explain, define, definition, meaning, mean, means, history of, origin of, capital of, plot of, synonym, antonym
      spell, spelling, pronounce, pros and cons, example of, examples of, introduction to, basics of, overview of how
      convert, conversion of, square root, divided by, multiplied by, calories in, calories are in, substitute
      teach me, eli5, how does a, how does an, work exactly, what do i do if, what should i do if, what timezone
      which timezone, what time zone, which time zone, timezone is, time zone is, the timezone, the time zone
      timezone for, time zone for, timezone of, time zone of, timezone does
    zh: |
      什么是 啥是 何为 是什么东西 什么叫 是谁 解释 定义 科普 介绍一下 讲解 讲讲 概念 由来 起源 的历史 首都 典故 近义词 反义词 优缺点 利弊 举例 举个例子 入门 换算 等于 公式 热量 为什么会 距离

  cue.general_truth:
    description: Asks what holds in general, though it may mention a habit or a changing thing.
    loose: true
    en: |
      generally, in general, typically, in theory, is it bad, is it ok to, is it okay to, is it healthy, is it normal
      is it true, bad for, good for you, should a, should an, should one, should you, does a person, do people
      rule of thumb, why do, why does, why are, why is, is it safe to take, is it safe to eat, is it safe to drink
      is it harmful, is it dangerous to, typical
    zh: |
      一般来说 通常 一般 理论上 有害 有好处 好处 坏处 对身体 有用吗 有效吗 科学吗 健康吗 是真的吗 为什么 为啥 比较合适
      比较好 合适吗 才合适 应该 每天该 一天该

  cue.one_off_work:
    description: Asks for one piece of work, which is done once it is done.
    loose: true
    en: |
      translate, proofread, rewrite, rephrase, reword, paraphrase, brainstorm, solve, poem, haiku, essay, cover letter
      speech, toast, slogan, function, regex, sql query, script that, script to, unit test, algorithm, template for
      name for, names for, itinerary, write a, write an, write me, draft a, draft an, plan a, shorten, eulogy
      formula for, a formula, excel formula
    zh: |
      翻译 润色 改写 扩写 校对 起名 取名 起个名 写一首 写首 写一篇 写篇 写一个 写个 写一封 写封 写一段 写段 作文 演讲稿
      自我介绍 求职信 函数 正则 算法 攻略 改简历 写简历 份简历

  cue.currency:
    description: Converting between these is not arithmetic, since the rate moves.
    loose: true
    inflect: true
    en: usd, eur, gbp, jpy, cny, cad, aud, chf, inr, dollar, euro, yen, yuan, peso, rupee, ruble, franc, sterling, btc, bitcoin, exchange rate
    zh: 人民币 美元 美金 欧元 日元 英镑 港币 台币 韩元 卢比 卢布 汇率

  grammar.pointer:
    description: Points at something. It leans on the conversation when the request has named nothing before it.
    en: this, that, these, those, it, them, above
    zh: 这个 那个 这些 那些 它 它们 这俩
