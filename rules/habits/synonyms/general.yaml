# Words of any field. A `synonym.minor.*` term counts for little, and `synonym.period.*` terms conflict.

words:
  # The stretch of time that a request is about.
  synonym.period.today: {inflect: true, en: "today, todays, tonight, this morning, this afternoon, this evening, of the day", zh: 今天 今日 今晚 今早 今儿 当天 当日 本日}
  synonym.period.tomorrow: {inflect: true, en: "tomorrow, tomorrows, tmrw, tmr", zh: 明天 明日 明早 明晚 明儿 次日}
  synonym.period.yesterday: {inflect: true, en: "yesterday, yesterdays, yday, last night, overnight", zh: 昨天 昨日 昨儿 昨晚 昨夜 前一天 隔夜}
  synonym.period.week: {inflect: true, en: "week, weekly, wk, weekend", zh: 本周 这周 上周 下周 一周 当周 每周 周末 星期 礼拜 周报 七天 两周 这星期 这礼拜 上星期 这周末}
  synonym.period.month: {inflect: true, en: "month, monthly, mtd", zh: 本月 这个月 上月 上个月 下个月 当月 每月 月度 月报 月底 下月 月份}
  synonym.period.quarter: {inflect: true, en: "quarter, quarterly, qtd", zh: 季度 季报}
  synonym.period.year: {inflect: true, en: "year, yearly, annual, ytd", zh: 今年 去年 明年 年度 全年}

  # Words that rewording adds and drops freely.
  synonym.minor.new: {inflect: true, en: "new, newest, newly, latest, recent, recently, lately, fresh, current, currently, upcoming, forthcoming, coming up, soon, these days, at the moment, right now", zh: 新 最新 新的 最近 近期 近日 近来 新增 新出 目前 当前 现在 这几天 这两天 这阵子 这段时间 眼下 刚 即将 快要 最近的}
  synonym.minor.status: {inflect: true, en: "status, state, progress, situation, result, outcome, condition, conditions, update, updates, reading, readings", zh: 状态 情况 状况 进度 进展 结果 现状 怎么样 咋样}
  synonym.minor.summary: {inflect: true, en: "summary, summarize, summarise, recap, digest, overview, rundown, roundup, round-up, round up, brief, briefing, tldr, gist, highlight, condense, sum up, compile, wrap-up, catch up", zh: 总结 汇总 归纳 概括 摘要 梳理 整理 简报 小结 概览 要点 提炼 盘点 汇报 统计}
  synonym.minor.top: {inflect: true, en: "top, best, main, major, key, biggest, most, highest, important, leading, popular", zh: 重要 主要 重点 最多 最高 热门}
  synonym.minor.number: {inflect: true, en: "number, numbers, figure, count, total, amount, tally, many, data, stats, statistics, metric, volume, average, avg", zh: 数据 数量 数字 总数 总共 一共 合计 多少 指标 金额 数 量 平均}
  synonym.minor.rate: {inflect: true, en: "rate, ratio, percentage, percent, level", zh: 率 比例 百分比 占比}
  synonym.minor.below: {inflect: true, en: "below, under, less, fewer, lower", zh: 低于 少于 小于 不到 以下}
  synonym.minor.above: {inflect: true, en: "above, over, exceed, beyond, greater", zh: 超过 高于 大于 多于 以上 超出}
  synonym.minor.kind: {inflect: true, en: "category, categorize, categorise, type, kind, theme, topic, breakdown, break down", zh: 分类 类别 类型 各类 归类 主题 名单 清单 列表}
  synonym.minor.cause: {inflect: true, en: "cause, reason", zh: 原因}
  synonym.minor.success: {inflect: true, en: "success, successful, successfully, succeed, pass, passed, green", zh: 成功 通过 正常 绿}
  synonym.minor.app: {inflect: true, en: "app, application, service, system, platform, tool", zh: 应用 服务 系统 平台 后台}
  synonym.minor.work: {inflect: true, en: "work, office, company", zh: 工作 公司 单位}

  # States.
  synonym.failure: {inflect: true, en: "fail, failed, failing, failure, broken, broke, break, crash, red, unsuccessful, broken down, broken-down, breakdown, out of service, out of order, not working, stopped working, not running, not reporting, offline, outage, faulty, fault, malfunction, tripped, declined, bounced", zh: 失败 挂 挂了 挂掉 崩 崩溃 没过 出错 故障 坏 坏了 停机 趴窝 失灵}
  synonym.error: {inflect: true, en: "error, exception, 5xx, fault, anomaly, abnormal, traceback, stack trace, sentry", zh: 错误 报错 异常 出错}
  synonym.problem: {inflect: true, en: "problem, issue, trouble, blocker, pain", zh: 问题 毛病 故障}
  synonym.old: {inflect: true, en: "old, older, oldest, stale, outdated, obsolete, idle, inactive, unused, dormant, abandoned, untouched, dead", zh: 旧 老旧 陈旧 过时 闲置 废弃 长期}
  synonym.overdue: {inflect: true, en: "overdue, unpaid, outstanding, late, arrears, owe, owing, delinquent, receivable, debtor, unsettled, past due, haven't paid, hasn't paid, not paid, debt", zh: 逾期 欠款 拖欠 未付 欠费 应收 回款 尾款 欠 超期 拖着 拖欠 欠着 没交 没缴 未缴 欠缴 没付 没结 未结 欠账 未回款 货款 没还}
  synonym.pending: {inflect: true, en: "pending, waiting, await, awaiting, unresolved, unanswered, stuck, queued", zh: 待办 待处理 待审 未处理 未完成 没处理 积压 卡住}
  synonym.due: {inflect: true, en: "due, deadline", zh: 截止 期限 ddl}
  synonym.expiry: {inflect: true, en: "expire, expiry, expiration, lapse, renewal, validity, use-by, out of date, best before, sell-by, shelf life, run out", zh: 到期 过期 有效期 失效 临期 保质期 效期 快到期 快过期 期满 届满}
  synonym.urgent: {inflect: true, en: "urgent, critical, severe, priority, serious, pressing", zh: 紧急 严重 高危 要紧 加急 优先}
  synonym.low: {inflect: true, en: "low, lowest, shortage, scarce, short on, minimum, running low, running out, run out, nearly out, almost out, understocked, short of, reorder point", zh: 不足 不够 缺货 断货 告急 短缺 偏低 见底 快没 快用完 快完 不多了 紧缺 快断}
  synonym.bad: {inflect: true, en: "bad, negative, poor, worst, unhappy, angry", zh: 差 负面 低分 差评 一星 二星 不满 吐槽}
  synonym.slow: {inflect: true, en: "slow, slowest, sluggish, latency, lag, laggy, p95, p99, response time", zh: 慢 延迟 耗时 卡顿 响应时间 慢查询}
  synonym.large: {inflect: true, en: "large, largest, big, huge, heavy, heaviest", zh: 大文件 最大}
  synonym.cheap: {inflect: true, en: "cheap, cheaper, cheapest, bargain, deal, discount, on sale, promo, promotion, coupon", zh: 便宜 优惠 折扣 打折 特价 促销 降价 优惠券}
  synonym.available: {inflect: true, en: "available, availability, vacant, free, slot, spare capacity, openings, unbooked, unfilled, gap", zh: 空闲 空位 名额 号源 余票 有空 空档 空余 余量 空房 空着 余位}
  synonym.remaining: {inflect: true, en: "remaining, remain, left, leftover", zh: 剩 剩余 还剩 剩下}
  synonym.night: {inflect: true, en: "night, nightly, overnight, last night", zh: 夜间 夜里 昨晚 昨夜 凌晨 半夜 隔夜}
  synonym.duplicate: {inflect: true, en: "duplicate, dupe, dedupe, deduplicate", zh: 重复 去重}
  synonym.change: {inflect: true, en: "change, diff, difference, delta, modification", zh: 变化 变动 变更 改动}
  synonym.ranking: {inflect: true, en: "ranking, leaderboard, standings, league table, rank", zh: 排名 排行 排行榜 榜单 积分榜}
  synonym.usage: {inflect: true, en: "usage, use, utilization, utilisation, consumption, consume, quota", zh: 用量 使用量 使用率 占用 利用率 消耗 配额 用了}
  synonym.missing: {inflect: true, en: "missing, absent, absence, absentee, no-show, no show, noshow, turn up, show up, dna, skipped", zh: 缺少 缺失 缺勤 缺席 没交 漏 没来 未到 没到 旷课 缺课 缺卡}
  synonym.report: {inflect: true, en: "report, writeup, write-up", zh: 报告 报表 日报 周报 月报}
  synonym.refusal: {inflect: true, en: "reject, rejection, refuse, deny, denied, denial, decline, turned down, knocked back, bounced back", zh: 拒绝 被拒 拒付 驳回 退回 打回}
  synonym.waste: {inflect: true, en: "waste, wastage, spoilage, spoiled, shrinkage, write-off, written off, thrown out, thrown away, binned, breakage", zh: 损耗 报损 浪费 报废 折损 损失 扔掉}
  synonym.damage: {inflect: true, en: "damage, crack, leak, dent, corrosion", zh: 损坏 破损 漏水 渗漏 裂缝}
  synonym.fake: {inflect: true, en: "fake, counterfeit, falsified, forged, substandard, knockoff, pirated, fraud, fraudulent, scam", zh: 假冒 假货 伪造 仿冒 盗版 诈骗 侵权}
  synonym.abroad: {inflect: true, en: "abroad, overseas, foreign, international, export, cross-border", zh: 海外 国外 境外 出口 外贸 跨境}
  synonym.waiting_list: {inflect: true, en: "waiting list, waitlist, wait list, wait time, waiting time, queue, queuing", zh: 排队 候补 等位 候诊}
  synonym.unusual: {inflect: true, en: "unusual, odd, suspicious, strange, weird, outlier, spike, out of range, irregular", zh: 可疑 反常 超标 不正常 离谱}
  synonym.mismatch: {inflect: true, en: "mismatch, discrepancy, variance, inconsistent, inconsistency, unmatched", zh: 差异 对不上 不一致 不符 差额}
  synonym.unfinished: {inflect: true, en: "unfinished, incomplete, unsigned, unsubmitted, not done, not finished, undone", zh: 没完成 没做完 没签 未签 未交 没写完}
  synonym.risk: {inflect: true, en: "risk, at risk, danger, dangerous, threat", zh: 风险 危险}
  synonym.hours: {inflect: true, en: "opening hours, opening times, business hours, trading hours", zh: 营业时间 开放时间}
  synonym.bestseller: {inflect: true, en: "bestseller, best seller, best-seller, best-selling, best selling, top seller, top-selling, selling best, sold best", zh: 畅销 热销 爆款 卖得好 卖得最好 好卖}
  synonym.slow_seller: {inflect: true, en: "slow-moving, slow moving, slow mover, dead stock, not selling, unsold, overstock", zh: 滞销 卖不动 压货 呆滞}
