# Words that say how often.
#
# A list's name gives its meaning. `schedule.*` lists hold words of time, which are passed over
# in the search for a clause's verb. `cadence.*` lists have the same meanings, for words that
# are about time only beside another such word: "may", "start", 点.
#
# A word in several lists means all of them in turn: "biweekly" is every, 2 and week; 每晚 is
# every and night. So a word that any other list would swallow (一点, 两个) is listed here whole.

words:
  schedule.every:
    description: Makes what follows recur.
    en: |
      every, each, everyday, hourly, half-hourly, daily, nightly, weekly, biweekly, bi-weekly
      fortnightly, monthly, bimonthly, bi-monthly, quarterly, yearly, annually
    zh: |
      每 每个 每逢 逢 每隔 每过 每天 每日 天天 每周 每周一 每周末 每月 每月初 每月底 每月末 每年 每晚 每夜 每早 每小时
      隔天 隔日 隔周 隔
  schedule.adverb:
    description: Says how often, unless it describes a noun, as in "weekly report".
    en: |
      hourly, half-hourly, daily, nightly, weekly, biweekly, bi-weekly, fortnightly, monthly
      bimonthly, bi-monthly, quarterly, yearly, annually
  cadence.other:
    description: Every second one.
    en: other, alternate, biweekly, bi-weekly, fortnightly, fortnight, bimonthly, bi-monthly
    zh: 隔天 隔日 隔周
  cadence.few:
    description: A number that is left open.
    en: few, couple, several
    zh: 几
  cadence.times:
    description: Counts runs.
    en: times, x, once, twice, thrice
    zh: 次 遍 回 一次 两次 一遍
  cadence.per:
    description: Between a count and its period.
    en: per
  cadence.interval:
    description: Makes a length of time an interval.
    en: interval, intervals
    zh: 间隔 每隔 隔
  cadence.half:
    description: Half of a unit, or thirty minutes.
    en: half, half-hourly
    zh: 半 半小时 半天 半年 半点

  # Units.
  schedule.second: { en: "seconds, secs", zh: "秒 秒钟" }
  cadence.second: { en: "second, sec, s" }
  schedule.minute: { en: "minute, minutes, mins", zh: "分钟" }
  cadence.minute: { en: "min, m", zh: "分 十分 十分钟" }
  schedule.hour: { en: "hour, hours, hr, hrs, hourly, half-hourly", zh: "小时 钟头 每小时 半小时" }
  cadence.hour: { en: "h" }
  schedule.day: { en: "day, days, daily, everyday", zh: "天 日 每天 每日 天天 隔天 隔日 一天 半天" }
  cadence.day: { en: "d" }
  schedule.week: { en: "week, weeks, wk, wks, weekly, biweekly, bi-weekly, fortnight, fortnightly", zh: "周 星期 礼拜 每周 隔周 一周 下周 这周 本周 上周 下星期 上星期 下礼拜" }
  schedule.month: { en: "month, months, monthly, bimonthly, bi-monthly", zh: "月 个月 每月 月份 月初 月底 月末 每月初 每月底 每月末" }
  schedule.quarter: { en: "quarter, quarters, quarterly", zh: "季度 季" }
  schedule.year: { en: "year, years, yearly, annually", zh: "年 每年 半年" }
