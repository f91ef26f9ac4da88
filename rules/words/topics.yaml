# What requests are about. Every list here names things whose state changes, so that asking
# again tomorrow can give another answer.
#
# A `.broad` list has the words of its topic that have too many senses to choose an intent.

words:
  topic.conversation:
    inflect: true
    en: conversation, chat, convo, discussion, we talked about, we discussed, we've discussed, we covered, our session, chat history
    zh: 对话 聊天 会话 聊的 聊过 聊了 谈话 讨论 聊天记录

  topic.mail:
    inflect: true
    en: inbox, mailbox, email, e-mail, mail, gmail, unread, voicemail, dm, direct message, missed call, who called
    zh: 邮件 电子邮件 邮箱 收件箱 收件匣 信箱 来信 未读 未读消息 站内信 垃圾邮件 未接来电

  topic.mail.broad:
    inflect: true
    en: newsletter, notification, mention, spam, junk, outlook
    zh: 群消息

  topic.calendar:
    inflect: true
    en: |
      calendar, agenda, meeting, appointment, todo, to-do, to do list, todo list, to-do list, task list, double booked
      double-booked, timetable, one-on-one, my schedule, our schedule, today's schedule, tomorrow's schedule, my day
      my week, my reminders
    zh: 日历 日程 行程 行事历 安排 会议 开会 例会 约会 待办 课表 课程表 有什么事 有啥事 哪些会 档期 多忙 忙不忙 有空

  topic.calendar.broad:
    inflect: true
    en: |
      schedule, event, reminder, deadline, due, overdue, shift, rota, roster, birthday, anniversary, conference
      interview, availability, busy
    zh: 预约 事项 截止 逾期 排班 值班表 生日 纪念日 闹钟

  topic.news:
    inflect: true
    en: |
      news, headline, top story, top stories, stories, article, blog post, press release, announcement, paper, preprint
      arxiv, pubmed, publication, trending, hacker news, hn, reddit, subreddit, product hunt, rss, podcast, episode
      release note, changelog, cve, advisory, vulnerability, recall, bulletin, ruling, legislation, regulation, rumor
      rumour, front page, bestseller, going on, happening, briefing, morning brief, daily brief, filing, patent
    zh: |
      新闻 资讯 头条 要闻 快讯 热搜 热榜 热点 热门 动态 动静 动向 消息 报道 公告 通告 政策 新规 法规 论文 文献 预印本
      研报 早报 晚报 时事 舆情 漏洞 召回 榜单 更新日志 发布会 新品 大事 新鲜事 进展 播客 时政

  topic.news.broad:
    inflect: true
    en: trial, feed, coverage, development
    zh: []

  topic.weather:
    inflect: true
    en: |
      weather, forecast, rain, rainy, rainfall, snow, storm, thunderstorm, hurricane, typhoon, tornado, wind, windy
      sunny, cloudy, fog, frost, hail, humidity, temperature, temp, heatwave, umbrella, raincoat, jacket, sunscreen, uv
      pollen, air quality, aqi, smog, tide, swell, surf, sunrise, sunset, aurora, flood, wildfire, earthquake, avalanche
    zh: |
      天气 气温 温度 预报 下雨 有雨 降雨 降水 下雪 降雪 暴雨 雷雨 台风 大风 风力 风浪 雾霾 霜冻 湿度 降温 升温 高温 寒潮
      伞 雨伞 带伞 雨衣 外套 防晒 太阳镜 紫外线 花粉 空气质量 潮汐 日出 日落 地震 洪水 穿什么 穿衣 冷不冷 热不热 晴

  topic.weather.broad:
    inflect: true
    en: outside, conditions, coat
    zh: 外面 穿

  topic.commute:
    inflect: true
    en: |
      traffic, commute, congestion, roadworks, road closure, departure, train, bus, subway, metro, tram, ferry, motorway
      highway, flight status, wreck, security line, flight
    zh: |
      路况 交通 通勤 堵车 拥堵 堵不堵 塞车 塞不塞 限行 限号 延误 晚点 地铁 公交 捷运 航班 班次 余票 火车 高铁 动车
      下一班 末班车

  topic.commute.broad:
    inflect: true
    en: delay, disruption, tube, accident, wait time, queue time, parking
    zh: 车位

  topic.markets:
    inflect: true
    en: |
      price, stock, share price, ticker, futures, etf, treasury, portfolio, watchlist, earnings, dividend, ipo
      premarket, exchange rate, interest rate, mortgage rate, spot rate, going rate, forex, fx, crypto, bitcoin, btc
      ethereum, eth, solana, gold, silver, crude, brent, nasdaq, dow, s&p, ftse, dax, nikkei, vix, inflation, fare
      airfare, on sale, trading at, usd, eur, gbp, jpy, cny, cad, aud, chf, inr, dollar, euro, yen, yuan, peso, rupee
      ruble, franc, sterling, currency, stock market, the markets, market open, market close, bond yield, my holdings
    zh: |
      价格 价钱 报价 股价 股票 股市 个股 大盘 行情 期货 基金 净值 债券 国债 收益率 持仓 自选股 财报 分红 新股 汇率 利率
      外汇 币价 比特币 以太坊 加密货币 金价 黄金 白银 油价 原油 房价 票价 菜价 涨跌 涨幅 跌幅 涨停 跌停 跌破 开盘 收盘
      开盘价 收盘价 市值 成交量 成交额 北向资金 龙虎榜 买卖超 沪深 上证 恒生 纳斯达克 美股 港股 台股 降价 优惠 折扣 打折
      有货 人民币 美元 美金 欧元 日元 日币 英镑 港币 台币 韩元 卢比 卢布 多少钱

  topic.markets.broad:
    inflect: true
    en: market, index, deal, holding, in stock, yield, bond, discount
    zh: 指数

  topic.code_review:
    inflect: true
    en: |
      pr, pull request, mr, merge request, issue, bug, ticket, code review, sprint, backlog, dependabot, blocker
      stale branch, open branch, merged branch, unmerged branch
    zh: 合并请求 工单 缺陷 代码评审 代码审查 迭代 禅道

  topic.code_review.broad:
    inflect: true
    en: commit, github, gitlab, jira, repo, repository, dependency, milestone, branch
    zh: 提交记录 分支 仓库 需求 依赖

  topic.ci:
    inflect: true
    en: |
      ci, ci/cd, build, deploy, deployment, workflow run, github actions, jenkins, circleci, buildkite, argocd
      nightly build, test run, test suite, flaky, dag, airflow, etl, cron job, ci pipeline, data pipeline, pipeline run
      pipeline status, failed pipeline
    zh: 构建 流水线 部署 发版 持续集成 测试结果 测试用例 定时任务 跑批

  topic.ci.broad:
    inflect: true
    en: pipeline, rollout
    zh: []

  topic.logs:
    inflect: true
    en: |
      log, syslog, error, exception, crash, warning, stack trace, sentry, splunk, kibana, 5xx, 4xx, timeout, slow query
      oom, failed login, incident, alert, alarm, anomaly, pagerduty, logins
    zh: 日志 报错 错误 异常 崩溃 告警 警告 超时 慢查询 故障 事故

  topic.metrics:
    inflect: true
    en: |
      metric, kpi, analytics, stats, statistics, dashboard, sales, revenue, mrr, arr, churn, retention, conversion
      signup, sign-up, dau, mau, active user, visitor, pageview, page view, impression, engagement, follower, subscriber
      ctr, roas, roi, funnel, nps, order count, refund rate, spend, spending, billing, cost, budget, expense, profit
      margin, cash flow, burn rate, inventory, throughput, latency, p95, p99, usage, utilization, utilisation, lead
      occupancy, attendance, npm downloads
    zh: |
      指标 数据 销售额 销量 业绩 营收 营业额 收入 利润 毛利 成本 开销 支出 花费 消费 预算 账单 费用 现金流 流水 日活 月活 留存 转化 转化率 新增用户 注册量 下载量 访问量 流量 阅读量 播放量
      点击率 粉丝数 订单量 下单量 订单数 退款率 退货率 客单价 库存 环比 同比 延迟 用量 使用率 考勤 出勤 入住率 产量 良率

  topic.health:
    inflect: true
    en: |
      health, healthy, uptime, downtime, outage, server, endpoint, cluster, node, pod, container, disk, disk space, storage
      memory, ram, cpu, gpu, load, inode, queue, lag, replication, backup, certificate, cert, ssl, tls, domain, expire
      expiry, expiration, renewal, quota, battery, sensor, reachable, offline, online, nas, vpn, thermostat
    zh: |
      健康 服务器 伺服器 主机 机器 节点 集群 容器 接口 磁盘 硬盘 内存 显存 负载 空间 容量 队列 积压 备份 证书 域名 到期 过期 有效期 配额 额度 电量 传感器 宕机 可用性 在线 离线 巡检 存活 连接数

  topic.accounts:
    description: A person's own money, things and lists.
    inflect: true
    en: |
      balance, bank, account, transaction, bill, invoice, payment, paycheck, payday, owe, spent, purchased, credit score
      credit card, credit limit, reward, points, subscription, order status, package, parcel, shipment, delivery
      tracking, refund, pto, vacation day, vacation time, days off, shopping list, grocery list, mileage, fuel, tyre
      steps, sleep, heart rate, workout, streak, grades, homework, assignment, application, reservation, booking, tires
      tire pressure, purchases, purchase order
    zh: |
      余额 账户 银行卡 信用卡 积分 交易记录 发票 工资 欠款 应收 回款 快递 包裹 物流 订单 年假 假期 清单 列表 油量 胎压 电费 水费 话费 用电 发电 步数 睡眠 心率 体重 血压 血糖 成绩 作业 进度

  topic.listings:
    description: What the world keeps putting up, and results that keep coming in.
    inflect: true
    en: |
      listing, opening, vacancy, job posting, job ad, tender, grant, funding call, auction, slot, showtime, gig, concert
      exhibition, sighting, lineup, line-up, fixture, standings, league table, score, injury, odds, lottery, poll, reviews
      rating, comments, feedback, complaint, posts, tweets, social media, menu, water level, river level, reservoir
      travel alert, travel advisory, status, progress, activity, updates, changes, listed, for sale, ebay, craigslist
      marketplace, safe to travel, travel warning
    zh: |
      招聘 职位 岗位 房源 招标 中标 拍卖 名额 号源 排片 上映 演出 演唱会 展览 活动 讲座 赛程 赛果 比分 战绩 积分榜 比赛
      开奖 评价 差评 好评 评论 留言 反馈 投诉 帖子 微博 朋友圈 社交媒体 水位 蓄水率 状态 情况 变化 变动 更新 上新 二手
      闲鱼 展会
