# The verbs of several uses, and the objects that settle them, for the rules of effects.yaml.

words:
  verb.report:
    description: Verbs of answering that can also take a hearer.
    inflect: true
    en: report, brief, say, mention, recommend, suggest, propose, advise
    zh: 汇报 报告 报 说 推荐
  verb.canvass:
    description: Verbs of looking that, with people as their object, mean asking them.
    inflect: true
    en: poll, survey, quiz, interview
  verb.rival:
    description: Verbs of comparing that can also mean competing.
    en: match, beat
    zh: []
  noun.asking_price:
    loose: true
    inflect: true
    en: price, offer, bid, rate, discount, quote
    zh: []
  noun.upkeep:
    description: States that take work to keep up.
    loose: true
    en: up to date, up-to-date, updated, current, in sync, synced, topped up, stocked, tidy, backed up, patched, filled
    zh: []
  verb.summon:
    description: Verbs that can also order a ride or a delivery.
    en: call, send
    zh: 叫 喊
  verb.note:
    description: Verbs of answering that write when they are given a place.
    inflect: true
    en: note
  verb.rearrange:
    inflect: true
    en: sort, group, categorize, categorise, classify, consolidate
    zh: 整理 分类 归类
  verb.take:
    inflect: true
    en: take, bring
  verb.ensure:
    description: Verbs that check, or else bring about.
    en: make sure, ensure
    zh: 确保
  noun.set_state:
    description: States that somebody has to bring about.
    loose: true
    en: locked, paid, armed, cleared, emptied, deleted, archived, sent, booked, closed, turned, switched
  noun.end_state:
    description: A state that something is brought into.
    loose: true
    en: |
      up on, live on, out to, over to, off to, across to, back to, at zero, to zero, down to, on the phone, going
      started, running again, back up and, turned on, turned off, switched on, switched off, sorted out, fixed, done
      cleared, in at, it live, them live, it published, them published, it out, them out, someone out, somebody out
    zh: []
  noun.informed:
    description: What is true of someone who has been sent something.
    loose: true
    en: hears, hear, knows, know, gets, get, receives, has, have, sees, see, aware, informed, told
    zh: 知道 收到 知晓
  verb.collect:
    description: Verbs that gather facts, or money.
    inflect: true
    en: collect, gather, round up
    zh: []
  noun.dues:
    description: What is owed.
    loose: true
    inflect: true
    en: |
      rent, fee, dues, subs, payment, deposit, debt, arrears, donation, money, shortfall, difference, overdraft
      the bill
    zh: []
  verb.hand:
    description: Verbs that hand over an answer, or a thing.
    en: give, serve, return
    zh: []
  verb.learn:
    description: Verbs of coming to know.
    en: []
    zh: 知道 了解 看到
  verb.hear:
    inflect: true
    en: hear
  noun.away:
    loose: true
    en: "off, down, out of, offline, away"
    zh: []
  noun.music:
    inflect: true
    en: playlist, music, song, album, radio
  noun.enquiry:
    description: Shows that a service is only asked about.
    inflect: true
    en: |
      price, fare, cost, rate, status, availability, history, detail, info, information, news, alert, reminder, stats
      count, total, agenda, schedule, listing, list, result, report, summary, log, number, figure, timetable
    zh: 价格 状态 进度 信息 记录
  verb.consult:
    description: Verbs of checking that, done with other people, mean asking them.
    inflect: true
    en: confirm, reconfirm, verify
    zh: 确认 核对 核实 打听 了解
  verb.file_under:
    description: Verbs of sorting that, done in an app, change its records.
    inflect: true
    en: categorize, categorise, classify, match, flag, rate, grade
    zh: 分类 归类 打分 标注
  verb.retain:
    en: keep only, only keep, keep the best, keep the top, keep just
    zh: 只留 只保留 仅保留
  verb.omit:
    en: skip, exclude, leave out, hold back
    zh: []
  noun.stored:
    description: What takes up room until it is deleted.
    loose: true
    inflect: true
    en: backup, snapshot, recording, footage, copies, version, image, artifact
    zh: 录像 录音 视频 备份 快照 镜像 副本 版本
  noun.always:
    description: Shows that a state is to be kept up, and not only looked at.
    loose: true
    en: never, always, stays, stay, remains
    zh: 始终 一直 永远
  noun.booked:
    description: Records that carry their category with them.
    loose: true
    inflect: true
    en: transaction, expense, receipt, charge
    zh: []
  verb.portion:
    description: Asks for one of something.
    en: []
    zh: 来一份 来份 来个 来一条 来一篇
  verb.go_through:
    en: run through
    zh: 过一遍 过一下
  verb.carry:
    description: Verbs that fetch an answer only when their object is one.
    en: bring, take
    zh: []
  verb.wish:
    description: Wants an answer, or a state of things.
    en: i want, i need, i'd like, i would like, we want, we need
    zh: []
  verb.cover:
    en: cover, make up
    zh: []
  verb.issue:
    description: Brings out an answer, or a notice for others.
    en: []
    zh: 出
  noun.notice:
    loose: true
    en: []
    zh: 公告 通知 通告 声明 账单 发票 单 预告
  verb.put_up:
    description: Verbs of answering that, done on a site, offer something there.
    en: list
    zh: []
  verb.convert:
    description: Converts a figure, or the person's own money.
    en: convert
    zh: []
  noun.booking:
    description: What is accepted by being confirmed.
    loose: true
    inflect: true
    en: reservation, booking, appointment, order, invitation, invite, attendance, request
    zh: []
