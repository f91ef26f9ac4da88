# Objects that settle what a verb of several uses does.

words:
  noun.answer:
    description: What an agent can make without changing anything, since it is the reply itself.
    inflect: true
    en: |
      summary, recap, digest, brief, briefing, report, overview, rundown, roundup, round-up, breakdown, review, analysis
      assessment, comparison, list, checklist, shortlist, table, chart, graph, outline, agenda, plan, forecast, estimate
      draft, update, standup, stand-up, retrospective, sentence, line, paragraph, blurb, headline, poem, haiku, story, joke
      riddle, quiz, question, exercise, drill, puzzle, flashcard, prompt, lesson, idea, suggestion, recommendation, tip
      menu, workout, itinerary, affirmation, check, scan, search, lookup, count, tally, audit, research, sweep, pass
      snapshot, ranking, leaderboard, timeline, take, write-up, writeup, talking point, tldr, tl;dr, math, numbers, query
      look, chaser, reply, replies, response, wording, copy
    zh: |
      总结 摘要 小结 简报 早报 晚报 日报 周报 月报 快报 报告 报表 综述 概览 汇总 纪要 复盘 分析 对比 评估 盘点 统计 列表
      表格 图表 榜单 排行 大纲 提纲 要点 计划 方案 草稿 初稿 文案 文章 句子 一句话 段落 标题 诗 故事 笑话 题 题目 练习
      测验 例句 短文 建议 菜单 食谱 攻略 检查 巡检 调研 点评 解读 回顾 预测 排序 参考 结论

  noun.answer_part:
    description: Parts and qualities of a reply.
    loose: true
    inflect: true
    en: |
      short, shorter, brief, concise, terse, tight, simple, plain, friendly, casual, formal, tone, readable, skimmable
      scannable, bullet, bullet point, word, character, char, sentence, line, paragraph, heading, header, section, table
      column, emoji, markdown, format, url, source, citation, total, percentage, summary, digest, english, chinese, celsius
      fahrenheit, metric, template, layout, severity, priority, urgency, importance, relevance, descending, ascending, fluff
      jargon, preamble, commentary, exactly, quiet, silent, verdict, web search, no_reply, heartbeat_ok, the answer
      your answer, the output, the report, your reply, the reply, the response, links, a link, the link, search for, detail
      example, context, top five, top three, top ten, german, french, spanish, japanese, korean, italian, portuguese
      the answers, the solution, spoiler
    zh: |
      简短 简洁 简明 语气 口吻 字 字以内 条以内 句 句话 行 段 标题 小标题 表格 列表 要点 格式 形式 表情 链接 来源 出处
      原文 开头 结尾 末尾 最前面 最上面 前面 总计 合计 百分比 摘要 中文 英文 模板 优先级 重要性 紧急 小数 点评 拼音
      例句 音标 释义 废话 安静 沉默 无异常 正常 细节 结论 示例

  noun.service:
    description: What has to be booked, bought or granted.
    loose: true
    inflect: true
    en: |
      uber, lyft, taxi, cab, a ride, a car, rental, a table, a reservation, a booking, an appointment, a meeting, a room
      a hotel, a flight, a seat, tickets to, tickets for, a refund, a loan, a new card, a replacement, pizza, takeout
      takeaway, a coffee, groceries, delivered, access, permission, admin rights, airline ticket, plane ticket
      train ticket, bus ticket, round trip, one way, one-way, a ticket to, a ticket for, dollars to, bucks to, money to
      cash to, tee time, a court, shares, a place on, a place in, court, pitch, lane, desk, campsite, two tickets, seats
      the tickets, a pair, one of each, me a ticket, us a ticket, me tickets, another box, another pack, another bag
      another case, more, slot, a spot, spot in, parking spot, a class
    zh: 出租车 专车 外卖 快递 咖啡 奶茶 权限 机票 车票 火车票 高铁票 船票 门票 电影票 包间 专家号

  noun.page:
    description: What can be opened just to be read.
    inflect: true
    en: page, site, website, homepage, link, url, dashboard, feed, browser, inbox, portal, http, https, www
    zh: 网页 网站 页面 首页 链接 网址 看板 仪表盘 浏览器 收件箱

  noun.read_only_command:
    description: Commands that are known to change nothing.
    loose: true
    en: git status, git log, git diff, df, du, uptime, whoami, kubectl get, kubectl top, docker ps, systemctl status, npm outdated, nvidia-smi, speed test, speedtest

  noun.machine:
    description: What answers a ping.
    inflect: true
    en: server, host, endpoint, router, gateway, site, website, url, api, ip, printer, nas, service, domain, box, machine, node

  noun.device:
    description: What is switched or set by just naming its state, as in "lights off".
    inflect: true
    en: |
      light, lamp, heating, heater, thermostat, ac, aircon, air conditioning, fan, tv, oven, boiler, sprinkler, blind
      curtain, plug, speaker, wifi, purifier, humidifier, dehumidifier, radiator, irrigation
    zh: 灯 灯光 空调 暖气 地暖 风扇 电视 热水器 加湿器 净化器 窗帘 插座 音箱
