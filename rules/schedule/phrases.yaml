# Phrases of other lists that hold words of a schedule.
#
# A text is cut into the longest phrases that any list has, so "last day" is one token once some
# list holds it. Each is listed here under the meanings of its words, which keeps "the last day of
# the month" readable. These extend the lists of the same names.

words:
  cadence.number.1: { en: "once a, once per, once every, once daily, once weekly" }
  cadence.number.7: { zh: 七天 }
  cadence.times: { en: "once a, once per, once every, once daily, once weekly" }
  cadence.per: { en: "once a, once per" }
  cadence.every: { en: "once every, once daily, once weekly" }
  cadence.day: { en: "once daily, last day, day before, day after", zh: 七天 }
  cadence.week: { en: "once weekly, next week, last week" }
  cadence.month: { en: next month }
  cadence.weekend: { en: "the weekend, this weekend" }
  cadence.next: { en: "next week, next month" }
  cadence.this: { en: this weekend }
  cadence.last: { en: "last day, last week" }
  cadence.closing: { en: end of }
  cadence.of: { en: end of }
  cadence.before: { en: day before }
  cadence.after: { en: day after }
  cadence.on: { en: only on }
  cadence.filler: { en: from now on }
  cadence.rolling_day: { en: "this morning, this afternoon, this evening" }
  cadence.oclock: { zh: 点开始 }
