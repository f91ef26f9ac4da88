# A schedule in words.

messages:
  schedule.at: { en: "{days} at {times}", zh: "{days} {times}" }
  schedule.often_on: { en: "{often}, {days}", zh: "{days}，{often}" }

  schedule.daily: { en: every day, zh: 每天 }
  schedule.weekdays: { en: every weekday, zh: 每个工作日 }
  schedule.weekly: { en: "every {days}", zh: "每{days}" }
  schedule.monthly: { en: "on day {days} of every month", zh: "每月 {days} 日" }
  schedule.dates: { en: "on day {days} of {months}", zh: "每年{months}的 {days} 日" }
  schedule.in_months: { en: "{days} in {months}", zh: "{months}的{days}" }

  schedule.every_minute: { en: every minute, zh: 每分钟 }
  schedule.every_minutes: { en: "every {count} minutes", zh: "每 {count} 分钟" }
  schedule.every_hour: { en: every hour, zh: 每小时 }
  schedule.every_hours: { en: "every {count} hours", zh: "每 {count} 小时" }
  schedule.starting: { en: "{often}, starting at {first}", zh: "从 {first} 起{often}" }
  schedule.between: { en: "{often} from {first} to {last}", zh: "{first} 至 {last} {often}" }
  schedule.minutes: { en: "every hour at minute {minutes}", zh: "每小时的第 {minutes} 分" }
  schedule.minutes_of_hours:
    en: "at minute {minutes} of hour {hours}"
    zh: "{hours} 点的第 {minutes} 分"

  schedule.range: { en: "{first} to {last}", zh: "{first}至{last}" }
  schedule.list: { en: "{list}, {item}", zh: "{list}、{item}" }
  schedule.list_end: { en: "{list} and {item}", zh: "{list}、{item}" }
  schedule.weekday_names:
    en: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
    zh: 周一, 周二, 周三, 周四, 周五, 周六, 周日
  schedule.month_names:
    en: January, February, March, April, May, June, July, August, September, October, November, December
    zh: 一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月
