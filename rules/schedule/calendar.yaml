# Words for days. recurrence.yaml explains how these lists are read.

settings:
  # The day of a "weekly" request that names none and has no rhythm. Monday is 1.
  schedule.weekly_day: 1

words:
  # The days of the week. Monday is 1. 每周一 and the like are listed whole, or 一下 would take their 一.
  schedule.weekday.1: { en: "monday, mondays", zh: "周一 星期一 礼拜一 每周一 下周一 这周一 本周一 上周一" }
  schedule.weekday.2: { en: "tuesday, tuesdays", zh: "周二 星期二 礼拜二" }
  schedule.weekday.3: { en: "wednesday, wednesdays", zh: "周三 星期三 礼拜三" }
  schedule.weekday.4: { en: "thursday, thursdays", zh: "周四 星期四 礼拜四" }
  schedule.weekday.5: { en: "friday, fridays", zh: "周五 星期五 礼拜五" }
  schedule.weekday.6: { en: "saturday, saturdays", zh: "周六 星期六 礼拜六" }
  schedule.weekday.7: { en: "sunday, sundays", zh: "周日 星期日 礼拜日 周天 星期天 礼拜天" }
  cadence.weekday.1: { en: "mon, mons" }
  cadence.weekday.2: { en: "tue, tues" }
  cadence.weekday.3: { en: "wed, weds" }
  cadence.weekday.4: { en: "thu, thur, thurs" }
  cadence.weekday.5: { en: "fri" }
  cadence.weekday.6: { en: "sat" }
  cadence.weekday.7: { en: "sun" }

  # Sets of days.
  schedule.workday:
    description: Monday to Friday. Public holidays are not known.
    en: |
      weekday, weekdays, week day, week days, workday, workdays, work day, work days
      working day, working days, business day, business days, school day, school days
      trading day, trading days, weeknight, weeknights, m-f
    zh: 工作日 上班日 平日 交易日 上学日 周中 工作天
  schedule.weekend:
    description: Saturday and Sunday.
    en: weekend, weekends
    zh: 周末 双休日 每周末 下周末 这周末 本周末 上周末
  schedule.plural:
    description: A day, or a part of one, that recurs by being plural.
    en: |
      mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, weekdays, week days
      workdays, work days, working days, business days, school days, trading days, weeknights
      weekends, mornings, afternoons, evenings, nights
  cadence.seventh_day:
    description: Sunday, after the word for a week or another day.
    zh: 日 天
  cadence.holiday:
    description: Days that cron cannot know.
    en: holiday, holidays, public holidays, bank holidays
    zh: 节假日 法定节假日 假日 假期 节日

  # The months.
  schedule.month_name.1: { en: "january" }
  schedule.month_name.2: { en: "february" }
  schedule.month_name.4: { en: "april" }
  schedule.month_name.6: { en: "june" }
  schedule.month_name.7: { en: "july" }
  schedule.month_name.8: { en: "august" }
  schedule.month_name.9: { en: "september" }
  schedule.month_name.10: { en: "october" }
  schedule.month_name.11: { en: "november" }
  schedule.month_name.12: { en: "december" }
  cadence.month_name.1: { en: "jan" }
  cadence.month_name.2: { en: "feb" }
  cadence.month_name.3: { en: "march, mar" }
  cadence.month_name.4: { en: "apr" }
  cadence.month_name.5: { en: "may" }
  cadence.month_name.6: { en: "jun" }
  cadence.month_name.7: { en: "jul" }
  cadence.month_name.8: { en: "aug" }
  cadence.month_name.9: { en: "sep, sept" }
  cadence.month_name.10: { en: "oct" }
  cadence.month_name.11: { en: "nov" }
  cadence.month_name.12: { en: "dec" }

  # Days of the month.
  schedule.date_mark:
    description: Makes the number before it a day of the month.
    zh: 号 日
  cadence.opening:
    description: The first day of a period.
    en: start, beginning, begin
    zh: 初 月初 每月初
  cadence.closing:
    description: The last day of a period.
    en: end
    zh: 底 末 月底 月末 每月底 每月末
  cadence.last:
    description: The last of a month, or the one gone by.
    en: last, final, previous
    zh: 最后 上个 上周 上周一 上周末 上星期

  # Words that point at one day.
  schedule.rolling_day:
    description: A day that moves with the calendar.
    en: today, tomorrow, tonight, tmrw, tmr, day after tomorrow
    zh: 今天 今日 明天 明日 后天 大后天 今晚 今夜 明晚 今早 明早
  cadence.next:
    description: Before a weekday, fixes a date.
    en: next
    zh: 下个 下周 下周一 下周末 下星期 下礼拜 接下来 未来
  cadence.this:
    description: Before a weekday, names the coming one.
    en: this, coming
    zh: 这 这个 本 这周 本周 这周一 本周一 这周末 本周末
  cadence.later:
    description: After a length of time, makes it a delay.
    en: later, from now
    zh: 后 之后 以后
  cadence.one_time:
    description: Says outright that a request is not to be repeated.
    en: |
      just this once, only this once, this time only, one time only, just for today
      only for today, today only
    zh: 就这一次 仅此一次 只此一次 就今天

  # Compounds that start with one of these are several words, not one name: mon-fri, auto-reply.
  grammar.compound_opener:
    description: Opens a compound that is not a name.
    en: |
      monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays
      wednesdays, thursdays, fridays, saturdays, sundays, mon, tue, tues, wed, thu, thur, thurs
      fri, sat, sun, january, february, march, april, may, june, july, august, september
      october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
      twenty, thirty, forty, fifty, half, once, twice, noon, midnight, month, utc, gmt, auto, re
      force, bulk, batch, hard, soft, cross, mass, double
