# When the times at which a person asked count as a rhythm, and how the preview says so.

settings:
  # Two days can be chance. Without a steady time, the days alone have to be more convincing.
  rhythm.min_days: 3
  rhythm.min_days_untimed: 5

  # An ask this near the usual time is on time, and this share of asks must be.
  rhythm.tolerance_minutes: 60
  rhythm.min_on_time: 0.6
  # A habit has several times a day only if a typical ask is this near one of them.
  # Asks that are spread evenly over the day are 30 minutes off.
  rhythm.spread_minutes: 18
  # The latest asks set the time, so that it follows a habit that has drifted.
  rhythm.recent_asks: 15
  # "Every morning" takes its time from a rhythm that is this near `schedule.hour.morning`.
  rhythm.day_part_minutes: 210

  # Of the days asked on, this share must fit the pattern; of the pattern's days, this share
  # must have an ask.
  rhythm.min_on_pattern: 0.75
  rhythm.min_attendance: 0.5
  # The chance of an ask on a day outside the pattern.
  rhythm.stray_chance: 0.03
  # A set such as Monday and Thursday must explain the asks this many times better than every
  # day, weekdays, weekends or a single day do.
  rhythm.unusual_days_odds: 40
  # A monthly ask may be this many days early or late, as when the date falls on a weekend.
  rhythm.month_day_slack: 2

messages:
  rhythm.daily: { en: "asked on {kept} of {due} days", zh: "{due} 天里有 {kept} 天问过" }
  rhythm.weekdays: { en: "asked on {kept} of {due} weekdays", zh: "{due} 个工作日里有 {kept} 天问过" }
  rhythm.weekly: { en: "asked on {kept} of {due} {days}", zh: "{due} 个{days}里有 {kept} 天问过" }
  rhythm.monthly:
    en: "asked on or near day {days} in {kept} of {due} months"
    zh: "{due} 个月里有 {kept} 个月在 {days} 日前后问过"
  rhythm.scattered: { en: "asked on {count} days that follow no pattern", zh: "有 {count} 天问过，日期没有规律" }
  rhythm.one_day: { en: "asked on one day only", zh: "只有一天问过" }
  rhythm.around: { en: "{asked}, around {times}", zh: "{asked}，时间在 {times} 左右" }
  rhythm.any_time: { en: "{asked}, at no set time", zh: "{asked}，时间不固定" }
  rhythm.weekday_names:
    en: Mondays, Tuesdays, Wednesdays, Thursdays, Fridays, Saturdays, Sundays
    zh: 周一, 周二, 周三, 周四, 周五, 周六, 周日
