# Words for times of day. recurrence.yaml explains how these lists are read.

settings:
  # The hour of "every morning" and the like, when the person's rhythm does not give one.
  schedule.hour.dawn: 3
  schedule.hour.morning: 8
  schedule.hour.afternoon: 15
  schedule.hour.evening: 19
  schedule.hour.night: 22
  # "Every hour in the morning" runs for this many hours on each side of that hour.
  schedule.day_part_hours: 2

  # "Business hours", and the span over which "three times a day" is spread.
  schedule.hour.office_opens: 9
  schedule.hour.office_closes: 17

  # "At 7" is in the morning. A smaller hour than this is taken for the afternoon, as a guess.
  schedule.hour.first_bare: 6

words:
  schedule.dawn:
    description: The hours after midnight.
    zh: 凌晨
  schedule.morning:
    description: Before noon.
    en: morning, mornings
    zh: 早上 早晨 上午 清晨 清早 一早 一大早 早间 每早 今早 明早 早晚 早中晚
  cadence.morning: { zh: "早" }
  schedule.noon:
    description: Around noon.
    en: noon, midday, lunchtime, lunch time
    zh: 中午 正午 午间 早中晚
  schedule.afternoon:
    description: After noon.
    en: afternoon, afternoons
    zh: 下午 午后
  schedule.evening:
    description: After work.
    en: evening, evenings
    zh: 晚上 傍晚 晚间 早晚 早中晚
  cadence.evening: { zh: "晚" }
  schedule.night:
    description: Late, and on past midnight.
    en: night, nights, nightly, tonight, weeknight, weeknights
    zh: 夜里 夜间 夜晚 深夜 半夜 每晚 每夜 今晚 今夜 明晚
  schedule.midnight:
    description: Around midnight.
    en: midnight
    zh: 午夜
  schedule.sharp:
    description: A part of the day that is also an exact time.
    en: noon, midday, midnight
    zh: 正午 午夜
  cadence.am:
    description: Before noon, after a time.
    en: am, a.m, a
  cadence.pm:
    description: After noon, after a time.
    en: pm, p.m, p
  schedule.oclock:
    description: Makes the number before it an hour.
    en: o'clock, oclock
    zh: 点钟
  cadence.oclock: { zh: "点 时 一点 半点" }
  cadence.quarter_hour:
    description: Fifteen minutes.
    en: quarter
    zh: 刻 刻钟
  cadence.past:
    description: Minutes after an hour.
    en: past
    zh: 过
  cadence.short_of:
    description: Minutes before an hour.
    en: to, till
    zh: 差
  schedule.on_the_hour:
    description: At minute 0.
    en: on the hour, top of the hour, top of every hour, top of each hour
    zh: 整点
  schedule.office_hours:
    description: The working day, beside an interval.
    en: business hours, office hours, working hours, work hours, daytime
    zh: 工作时间 上班时间 工作时段 白天
