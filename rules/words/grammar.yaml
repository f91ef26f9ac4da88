# The small words that show whether a verb is a command, and whose.

words:
  grammar.polite:
    description: Says that a command follows, and nothing more. A job's prompt leaves it out.
    en: |
      please, pls, plz, kindly, can you, could you, would you, will you, can u, could u, would you be so kind as to
      would you kindly, could you kindly
    zh: 请 请你 请帮我 麻烦 麻烦你 麻烦您 帮我 帮忙 劳驾 拜托 想请你 想让你 想麻烦你 我想请你 我想让你 希望你 烦请

  grammar.frames_schedule:
    description: All that is left of a clause such as "run this every day" once its schedule is taken out.
    en: want, need, do, run, look, check, repeat, send, this, that, it, me, so, school days, for, on, at, would be great, works, is fine, ideally, preferably, say
    zh: 都 都要 要 的 跑 执行 看 查 来 做 发 给 我 时间 是 定在 改成 左右

  grammar.lead_in:
    description: Says that a command follows.
    en: |
      can we, could we, would you mind, do you mind, are you able to, is it possible to, is it possible for you to
      i want you to, i need you to, i'd like you to, i would like you to, need you to, want you to, i want to, i wanna
      i need to, i'd like to, i would like to, i wish to, i have to, i gotta, i must, we need to, we want to, we should
      you should, you must, you need to, you can, you may, you will, go ahead and, feel free to, be sure to, make sure to
      make sure you, remember to, don't forget to, do not forget to, don't hesitate to, try to, try and, help me, help me to
      i need help, i need help with, i need assistance, i need some assistance, i would like assistance, i'd like help
      let's, lets, it's time to, your job is to, your task is to, automatically, auto, proceed to, go and
      it would be great if you could, i was wondering if you could, i'd love it if you could, i'm going to need to
      i'm going to need you to, i'll need you to, i am asking you to, i'm asking you to, i'm looking to, i'm trying to
      i am trying to, help me with, assistance with, looking for assistance, looking for help, it is important that
      it's important that, i'd love to, i'd love you to, do me a favor and, do me a favour and, be a dear and, you're to
      you are to, your job is, you have to, you're free to, you are free to, you're allowed to, it's fine to, it is fine to
      it's ok to, it is ok to, it's okay to, fine to, you're welcome to, you have permission to, i got to, i've got to
      i have got to, gotta, i should, i'm going to have to, i am looking to, i'm ready to, i am ready to
      i'm looking for assistance, i'm looking for help, i'm hoping to, i was hoping to, i was hoping you could
      i'd prefer to, we have to, we must, i really need to, i really want to, i just want to, i just need to, i also need to
      i'd also like to, how about you, why don't you, mind, would you be able to, any chance you could, any chance you can
      i should like to, would like to, i'd be grateful if you could, i'd appreciate it if you could
    zh: |
      帮 替我 为我 记得 别忘了 不要忘了 务必 一定要 顺便 顺手 顺带
      自动 直接 一律 你能 你可以 能不能 能否 可不可以 可否 我想 我要 我想要 我需要 我希望 赶紧 马上 立即 立刻 尽快 及时 统统 通通

  grammar.filler:
    description: Passed over on the way to a clause's verb.
    en: |
      just, simply, only, now, well, ok, okay, oh, um, hmm, btw, first, firstly, second, secondly, third, next, always
      also, again, still, really, actually, maybe, perhaps, quickly, quick, briefly, carefully, quietly, silently
      immediately, promptly, directly, gently, politely, regularly, periodically, routinely, ever, go, re, force, bulk
      batch, mass, cross, double, step, task, todo, siri, alexa, assistant, right away, as usual, as always, at least
      if possible, if you can, if needed, if necessary, for me, from now on, going forward, either, both, even
      every so often, every now and then
    zh: |
      请问 先 首先 其次 最后 还 也 都 又 只 仅 只需 只用 一下 下 一遍 一次 一声 一眼 一番 就好 就行 就可以 就是 即可
      好了 吧 啊 呀 啦 哦 嘛 哈 你 您 去 来 要 需要 得 可以 能 好好 仔细 简单 简要 大概 快速 稍微 定时 定期 按时 准时
      继续 重新 分别 逐一 逐个 挨个 依次 全部 全都 统一 一起 一并 批量 强制 手动 再次 现在就 左右 所以 因此

  grammar.not:
    description: Forbids or denies.
    en: |
      not, don't, dont, do not, never, no, no need to, you don't need to, don't need to, must not, mustn't, should not
      shouldn't, you must not, you should not, avoid, refrain from, under no circumstances, rather than, instead of, nothing
    zh: 不 不要 别 不用 不必 无需 无须 不需要 不得 不许 不准 不能 不可 禁止 严禁 切勿 勿 请勿 千万别 千万不要 绝不 甭 先别 免

  grammar.none:
    description: As a verb's object, forbids the verb.
    en: nothing, nobody, no one, none, no

  grammar.without:
    description: Leaves something out. Before a word of approval, it waives the approval.
    en: without, w/o, skip the, skipping
    zh: 未经 不经 没经过 跳过

  grammar.question:
    description: Asks, directly or in reported speech.
    en: |
      what, whats, which, who, whos, whom, whose, when, where, wheres, why, how, hows, whether, any, anything, anyone
      anybody, whereabouts, howcome, is there, are there, wich, wat, wht, whch
    zh: |
      吗 呢 么 什么 啥 哪 哪些 哪个 哪里 哪儿 哪家 哪天 多少 多久 多大 多长 多高 多远 几 几点 谁 怎么 怎样 怎么样 咋
      咋样 如何 为什么 为何 为啥 是否 是不是 有没有 有无 有没 了没 了没有 要不要 会不会 在不在 对不对 好不好 行不行 够不够
      需不需要 用不用 是多少 干嘛 干什么 有什么 有啥 有哪些 几度 怎么办 什么是 有谁 了吗 了么 指什么 还是 多强 多快 多贵
      多热 多冷 多低 多好 多差 还有没有 还有多少 还剩多少 掉没掉 涨没涨 到没到 来没来 哪几 哪条 哪件 哪只 完没 好没 有冇
      有咩 咩 几多 系咪 该不该 几成 几号 几个 几次 几位 多不多

  grammar.auxiliary:
    description: An auxiliary or a form of "be"; in Chinese, a word that makes the next verb a description.
    en: |
      is, are, was, were, am, be, been, being, has, have, had, isn't, isnt, aren't, arent, wasn't, weren't, hasn't, hasnt
      haven't, havent, hadn't, there's, theres, it's, that's, gets, got, i'm, im, we're, they're, is fine
      doesn't need to be, don't need to be, does not need to be, needn't be
    zh: 已 已经 被 未 待 正在 所 刚 刚刚 曾 曾经 尚未 还没 还没有 没 没有 即将 将要 等着 等待 将会 唔

  grammar.modal:
    description: An auxiliary that a plain verb follows.
    en: |
      do, does, did, can, could, will, would, shall, should, may, might, must, doesn't, doesnt, didn't, didnt, can't
      cant, cannot, couldn't, won't, wont, wouldn't, ought to

  grammar.the_rest:
    description: What is left over once some things have been named.
    en: everything else, anything else, the rest, the others, all others, the remainder
    zh: 其余 其他 其它 剩下的 剩余的

  grammar.must_be:
    description: Makes the participle after it a command.
    en: |
      should be, must be, needs to be, need to be, has to be, have to be, ought to be, is to be, are to be, can be
      can just be, can all be, should all be, should get, needs, to be, need, should have been, must have been
      ought to have been, will need to be, wants, want, needs to, need to go

  grammar.causative:
    description: Has something done.
    en: |
      have, get, i want, i need, i'd like, i would like, we need, we want, keep, make sure, ensure, see that, start
      can, could
    zh: 一下 掉 让

  grammar.relative:
    description: Opens a clause that describes a noun; in Chinese, closes one.
    en: that, whichever, whatever, whoever, because, since, so that, while, that've, that're, who've, which've
    zh: 的 嘅

  grammar.subject:
    description: Someone other than the agent is the doer.
    en: |
      i, i'm, im, i've, ive, i'd, i'll, we, we're, we've, we'll, he, she, they, they're, they've, someone, somebody, nobody
      i need to, i want to, i have to, i must, we need to, we should, we want to, i need, i want, we need, you're, youre
      you are, i should, i got to, i've got to, i have got to, we have to, we must, i really need to, i just need to
      i also need to, i'd like to, i would like to
    zh: 谁 有谁 有人 别人 对方 我自己 我来 我会 你是 我还要 我是 我们是

  grammar.determiner:
    description: Opens a noun phrase.
    en: |
      the, a, an, my, our, your, his, her, their, its, this, that, these, those, all, any, each, every, some, another
      whatever, whichever, whoever

  grammar.pronoun:
    description: Stands for a verb's object.
    en: it, them, em, him, her, everything, anything, everyone, everybody, anyone, something, one, ones, yourself
    zh: 它 它们 个 一个 一份 一条 一封 一张 一篇 一杯 一辆 一台 一笔 一趟 一手 这些 那些 份 些

  grammar.modifier:
    description: Makes the next word a noun or a description.
    en: |
      new, newest, latest, last, recent, top, best, worst, biggest, most, many, much, more, few, no, of, per, failed
      failing, pending, overdue, unread, upcoming, current, total, average, daily, weekly, monthly, nightly, hourly, next
      previous, old, stale, big, major, minor, main, key, urgent, important, public, free, good, bad, same, other, own, full
      short, long, open, empty, two, three
    zh: 已 未 待 被 可 新 最新 新的 上次 最近一次 本次 每次

  grammar.particle:
    description: Completes a verb.
    en: up, down, off, out, away, back, over, on
    zh: 掉 好 完 上 走 起来 出去 出来 过去 过来 上去 下来 下去 进去 回去 一下 一遍 一次 一声 下

  grammar.measure:
    description: Verbs that after a number are measure words, as in "七点" (seven o'clock).
    zh: 点 封 批 回 转 包

  grammar.counts:
    description: What comes before a measure word.
    zh: 零 一 二 两 三 四 五 六 七 八 九 十 几 每 各 这 那

  grammar.complement:
    description: A result or a direction, which follows only a verb.
    zh: 掉 起来 出去 进去 下来 上去 回去 一遍 干净

  grammar.adverb:
    description: An adverb, which shows that a verb is coming.
    zh: |
      都 全都 全部 先 去 一律 逐个 逐一 挨个 依次 统一 批量 直接 继续 自动 替我 帮我 重新 手动 马上 立即 赶紧 原地 顺手
      顺便 一并 一概 各自 挨家

  grammar.goes:
    description: Says where something is to end up, and so commands that it be put there.
    en: |
      go into, goes into, go in, goes in, go onto, goes onto, go on the, goes on the, go on my, goes on my, belong in
      belongs in, belong on, belongs on, end up in, ends up in, go straight to, goes straight to, go out to, goes out to
      needs to go, need to go, should go, must go, has to go, have to go, deserve, deserves, can get, can just get
      with a copy to, a copy to, with copies to, copy to, copying in, goes to, becomes a, becomes an, become a
      should get a, must get a, should become, get a copy, gets a copy, should get a copy, receive a copy, hear from us
      hear from me, hears from us, hears from me, goes live, go live, goes out, end up, loses their, lose their
      find their way, finds its way, new row in, a row in, should have that, should have it, should hear, the same to
      should come on, should go on, should be running, has to be running, must be running, needs a copy, need a copy
      wants a copy, need to end up in, needs to end up in, should end up in, should reflect, same to, is to receive
      are to receive
    zh: 就能收到 都能收到 得收到 要收到 得有一份 要有一份 也有一份 得拿到 要拿到 也要一份

  grammar.receives:
    description: After its subject, says that the subject is to be given something.
    en: get, gets, receive, receives
    zh: []

  grammar.takes_preposition:
    description: Nouns that are verbs at the head of a clause even when a preposition follows.
    en: vote, bid, bet, pay, sign, register, apply, reply, comment, chat, chip in, opt, trade, share, sync, call, text, dispute, rsvp
    zh: []

  grammar.noun_ending:
    description: Characters that end nouns, and hardly ever a verb.
    en: []
    zh: |
      价 榜 表 图 值 级 期 况 绩 讯 闻 度 费 位 病 剧 赛 词 诗 题 货源 人数 温 势 股 币 指 险 线 单词 成语 材料 知识 冷知识
      盘

  grammar.read_only:
    description: Declares that the whole request changes nothing.
    en: read-only, readonly, strictly read only, stay read only, report only, no side effects
    zh: 只读 保持只读 只看不动 只查不改 只汇报

  grammar.template:
    description: Heads a sample of the reply, whose words command nothing.
    inflect: true
    en: format, template, example, sample, layout, structure, shape, like this, like so
    zh: 格式 模板 示例 样例 范例 结构 样子

  grammar.aspect:
    description: Marks a finished or lasting action.
    zh: 了 过 着

  grammar.object_first:
    description: Brings the object before its verb.
    zh: 把 将 让

  grammar.preposition:
    description: Any other preposition.
    en: |
      for, of, from, with, by, at, about, as, via, per, over, under, above, below, between, across, against, during
      through, near, around, than, versus, vs, like, regarding, including, according to, due to, compared to
      compared with, next to, close to, related to, up to, within, based on, for each, for every, for any, older than
      newer than, more than, less than, longer than, larger than, bigger than, smaller than, fewer than, cheaper than
      slower than
    zh: 和 与 及 以及 从 按 按照 根据 关于 对于 由 为 通过 用 比 除了

  grammar.toward:
    description: Marks a hearer, a place or an infinitive.
    en: to
    zh: 给 向 跟 往 对 俾 畀

  grammar.into:
    description: Marks where a result is put.
    en: into, onto
    zh: 到 进 入 至

  grammar.within:
    description: Marks where something is, or is put.
    en: in, on, inside
    zh: 在

  grammar.takes_infinitive:
    description: A word whose infinitive describes and does not command.
    en: |
      how, what, when, where, whether, which, ready, able, unable, about, due, going, likely, supposed, expected, scheduled, set
      need, needs, needed, have, has, had, fail, fails, failed, failing, time, way, ways, best, safe, cheap, cheaper, cheapest
      worth, enough, left, yet, waiting, forgot, promised, agreed, plan, plans, planned, tried, trying, reason, chance, deadline
      cost, costs, take, takes, me, how long, easy, hard, good, place, places, things, days, attempts, candidates, ideas, tips
      window, windows, slot, slots, moment, hour, hours, day

  grammar.past:
    description: Past forms that no ending gives away.
    en: |
      sent, paid, bought, sold, made, written, built, done, taken, thrown, told, given, shown, frozen, withdrawn, torn
      brought, taken off, taken down, taken out, thrown out, thrown away, torn down, swept

  grammar.also_noun:
    description: Verbs that are often nouns. With no object after it, one of these may only name a topic.
    en: |
      text, message, call, reply, post, tweet, share, comment, book, order, transfer, refund, charge, trade, bid, deploy
      release, restart, reboot, merge, commit, push, update, upgrade, install, backup, archive, upload, download, export
      import, sync, run, build, fix, patch, change, edit, move, copy, block, ban, lock, alert, ping, report, review
      list, check, search, scan, watch, monitor, track, count, draft, forecast, estimate, plan, rank, open, close, start
      stop, play, pause, clear, clean, empty, reset, rollback, launch, invite, request, answer, purchase, deposit, vote
      follow, like, tag, label, flag, mark, switch, turn, set, scale, drop, dump, sign, return, use, end, show, brief
      quiz, test, audit, look, wash, cut, increase, decrease, raise, lower, boost, cancel, refresh, reorder, rebuild
      retry, swap, save, assign, trigger, forward, pay, buy, sell, bet, wager, hire, claim, purge, broadcast, dispatch
      bounce, kill, halt, drain, freeze, bump, restore, revert, failover, downgrade, repair, tune, lint, kick, replay
      toggle, shuffle, boil, sweep, top up, recharge, refill, restock, follow up, rsvp, strip, trim, flush, void
      correct, fill, join, login, register, paste, touch, snooze, redeploy, rerun, reload, upvote, retweet, repost, prep
      load, shut, discount, dispute, decline, scratch, finish, split, begin, offline, send, expire, roll
    zh: |
      发布 部署 更新 升级 提交 合并 备份 同步 下载 上传 导出 导入 修改 修复 变更 改动 调整 回复 评论 转发 点赞 分享
      推送 通知 提醒 邀请 报名 申请 审批 支付 付款 转账 退款 退货 充值 交易 买入 卖出 购买 采购 下单 预订 预约 订阅
      续费 报销 重启 回滚 扩容 构建 运行 执行 安装 配置 设置 登录 注册 签到 打卡 收藏 关注 标记 记录 播放 发货 投递
      上线 下线 上架 下架 开启 关闭 暂停 启动 停止 处理 安排 反馈 联系 投票 留言 私信 发送 清理 迁移 维护 更改 删除
      取消 添加 新增 创建 生成 分配 触发 调用 发表 投放 发放 缴费 还款 保存 存储 归档 刷新 重试 打印 授权 审核 提现
      捐款 加仓 减仓 定投 补货 改签 开 关 发 买 卖 改 加 打 点 存 转 跑 调 放 记 交 回 推 换 停 投 充 报 说 写
      做 订 续 补 送 传 填 升 降 装 清 锁 批 收 租 退 登 设 拉 抢 领 建 叫 投诉 举报 请假 联络 跟进 回访 上报
      入库 出库 涨价 降价 结算 收款 扣款 申购 赎回 兑换 置顶 直播 推广 投稿 封禁 禁言 优化 重构 发版 回退 恢复 切换
      连接 隔离 冻结 限流 编译 打包 操作 完成 充电 登记 编辑 延期 增加 减少 缓存 复制 压缩 加密 覆盖 回收 释放 签收
      转入 转出 汇款 值机 限制 输出 检测 检查 分析 统计 评估 预测 总结 汇总 显示 建议 推荐 调研 巡检 监控 预警 告警
      报告 质押 认购 赔偿 借款 贷款 转存 分期 回函 答谢 灰度 公示 更正 调价 通报 实现 祝贺
      排期 报损 报废 派单 挂号 报关 配货 开票 回覆

  grammar.mostly_noun:
    description: Verbs that are usually nouns. One of these needs an object to count as a command.
    en: |
      email, mail, file, log, record, store, schedule, water, heat, cool, ship, issue, note, address, contact, slack, dm
      bill, invoice, place, process, handle, format, snapshot, clone, tap, click, arm, vacuum, feed, brew, print, star, pin
      mute, grant, quote, complete, wish, chase, graph, chart, map, outline, sample, survey, study, research, sum, total
      measure, profile, trace, query, filter, spot, whatsapp, telegram, sms, fax, venmo, paypal, reserve, dim, zip, pair
      promote, trash, bin, cleanup, blast, welcome, resume, setup, shutdown, bash, npm, pip, yarn, python3, ssh, stash
      bookmark, duplicate, tar, checkout, debit, react, link, craft, number, project, screen, match, state, word, bug
      surface, cluster, bucket, drill, coach, challenge, grade, display, output, exec, livestream, delegate, pledge, tender
      wager, expense, pop, stamp, praise, spray, slash, scrap, dupe, swipe, comp, ape, override, redirect, shard, showcase
      compact, secure, throw, drag, compliment, counteroffer, upsell, autopay, requisition, recruit, change
    zh: 记录 通知 评论 留言 私信 反馈 安排 配置 设置 交易 订阅 收藏 申请 预约 更新 改动 变更 存储 邮件 短信 提醒 回复 审批 构建 维护 支付 电话 报销

  grammar.rarely_verb:
    description: Nouns that are verbs only before an article, a hearer or an amount. "Press mentions" commands nothing.
    en: |
      page, power, park, ticket, ring, tip, fund, rent, wire, credit, short, stake, host, rate, score, program, group, name
      branch, fork, light, alarm, stream, cast, offer, service, cycle, mirror, dial, clock, price, signal, exchange, stock
      level, balance, land, warm, spend, drive, lease, hedge, blog, pitch, fire, route, shift, leave, press, silence, award
      discount, cache, design, bank, finance, loan, auction, bridge, mint, sponsor, vendor, seed, flash, instrument, fence
      boot, bag, gift, dispute, appeal, protest, loop, dose, pump, dock, shuttle, weed, discharge, lift, ferry, pipe
      console, hotfix, shed, petition, lobby, roast, microwave, jail, institute, shutter, stick, arbitrage, chargeback, levy
      premiere, bargain, bolt, plug, checkpoint, clip, manifest, document, phone
    zh: []

  grammar.mostly_verb:
    description: Verbs that are nouns only before a word of state, as in "export status". "Export report" commands.
    en: |
      clear, clean, empty, set, turn, switch, export, import, upload, download, sync, post, share, save, cancel, update
      reset, archive, move, copy, forward, assign, pay, buy, sell, book, fill, refresh, purge, flush, trim, close, start
      stop, play, pause, lock, mark, tag, label, edit, change, fix, patch, run, rerun, retry, kill, drop, tweet, reload
      reorder

  grammar.state_noun:
    description: Nouns that say how something stands.
    inflect: true
    en: |
      status, count, rate, volume, failure, frequency, progress, activity, signal, date, time, performance, engagement
      trend, speed, duration, availability, idea, recommendation, reason, value, cause
    zh: 状态 情况 次数 数量 时长 频率 进度 趋势 排名 人数 耗时 率 量 数 额

  grammar.ones:
    description: Stands for a noun after a description, as in "the red ones".
    en: one, ones
    zh: []

  grammar.object_pronoun:
    description: Pronouns that follow a verb, and hardly ever a noun.
    en: it, them, em, both, those, these, him
    zh: []

  grammar.should:
    description: Says what is to happen, though it names nobody who is to do it.
    en: should, must, ought to, shall, should be, must be, should get, must get, should receive, must receive
    zh: 应 应该 应当 须 必须

  grammar.briefly:
    description: Follows only a verb, and makes a command of it.
    en: []
    zh: 一下 一遍 一声 一番 一句

  grammar.moves:
    description: In a request that neither looks nor asks, says what is to become of its subject.
    en: go to, go back, goes back, return to, returns to, move to, moves to, lose, loses, land in, lands in, stay on, stays on
    zh: []

  grammar.open_question:
    description: Opens a question that no yes or no can answer.
    en: how, why, about
    zh: []

  grammar.figures:
    description: Makes figures of the verbs that are listed before it, as in "open and unsubscribe rates".
    inflect: true
    en: rate, count, stat, number, total
    zh: 数据 金额 件数 笔数 单数 统计

  grammar.joins_nouns:
    description: Joins two nouns, and no clauses.
    en: []
    zh: 和 跟 与 及 以及

  grammar.too:
    description: Ends a clause that adds someone to the one before, as in "and the landlord too".
    en: too, as well
    zh: []

  grammar.switch:
    description: The states of a switch.
    en: "on, off"
    zh: []

  grammar.means:
    description: Says how something is to be done, as in "by reposting it".
    en: by
    zh: []

  grammar.for_each:
    description: Shows that something is made for each of several things.
    en: for each, for every, for any

  grammar.report_noun:
    description: Nouns that make the word before them a noun too, as in "deploy status".
    inflect: true
    en: |
      status, count, rate, history, log, report, summary, digest, stat, statistic, number, total, volume, time, date, note, queue
      failure, error, result, frequency, size, cost, fee, price, level, usage, metric, trend, activity, list, schedule, calendar
      window, pipeline, job, request, update, alert, deadline, reminder, forecast, news, progress, health, record, detail, idea
      limit, value, duration, speed, overview, breakdown, recap, roundup, backlog, tracker, tracking, outage, quality, temperature
      recommendation, suggestion, estimate, conflict, availability, performance, engagement, ranking, chart, figure, balance, check
      audit
    zh: |
      状态 情况 记录 历史 日志 结果 进度 次数 数量 数 量 率 额 金额 时间 日期 时长 频率 报告 报表 统计 数据 列表 清单
      明细 详情 信息 消息 动态 公告 计划 任务 请求 失败 成功 异常 错误 趋势 排名 排行 人数 用户 内容 通知 提醒 费用
      成本 速度 耗时 建议 信号 文件 说明 名单 总额 单 队列 流水 窗口 有没有 是否 了没 了吗 前十 前三 前五 前二十 政策
      规则 条件 原因 办法 笔数 单数 方案
