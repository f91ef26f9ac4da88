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
  verb.hand:
    description: Verbs that hand over an answer, or a thing.
    en: give, serve, return
    zh: []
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
  verb.portion:
    description: Asks for one of something.
    en: []
    zh: 来一份 来份 来个 来一条 来一篇
