# Words that place a request in time. Recurrence phrases are in schedule/.

words:
  time.now:
    description: The present, which is another day on every run.
    en: |
      today, todays, tonight, now, right now, currently, at the moment, so far, this morning, this afternoon
      this evening, this week, this weekend, this month, this quarter, this year, these days, nowadays, atm, real-time
      realtime, month to date, year to date, ytd, mtd, of the day, of the week, this weeks, this months
    zh: |
      今天 今日 今晚 今早 今晨 今夜 今儿 现在 目前 当前 此刻 眼下 实时 当天 当日 当周 当月 本周 这周 这星期 这个星期
      这礼拜 这周末 本月 这个月 本季度 今年 这两天 这几天 而家 这一周 这一个月

  time.past:
    description: A stretch of time that ends now.
    en: |
      yesterday, yesterdays, overnight, last night, last week, last weekend, last month, last quarter, last year, past day, past week, past month, past hour
      last hour, last day, recently, lately, ago, since yesterday, since last, in the last, in the past, over the last, over the past, the past
      last nights, last weeks, week over week, week on week, month over month, month on month, day over day
      year over year
    zh: 昨天 昨日 昨晚 昨夜 前一天 上周 上星期 上个星期 上礼拜 上月 上个月 上季度 去年 最近 近期 近日 近来 过去 隔夜 夜里 天前 周前 月前 年前 小时前 分钟前

  time.coming:
    description: A stretch of time that starts now.
    en: tomorrow, tomorrows, tmrw, upcoming, coming up, coming week, week ahead, day ahead, next week, next month, the weekend, soon, in the next, over the next
    zh: 明天 明日 明早 明晚 次日 下周 下星期 下个月 未来 接下来 即将 快要 明后天 今明两天
