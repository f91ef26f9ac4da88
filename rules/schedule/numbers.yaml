# Numbers in words. recurrence.yaml explains how these lists are read.

words:
  schedule.number.0: { zh: "零 〇" }
  schedule.number.1: { zh: "一" }
  schedule.number.2: { zh: "二 两" }
  schedule.number.3: { zh: "三" }
  schedule.number.4: { zh: "四" }
  schedule.number.5: { zh: "五" }
  schedule.number.6: { zh: "六" }
  schedule.number.7: { zh: "七" }
  schedule.number.8: { zh: "八" }
  schedule.number.9: { zh: "九" }
  schedule.number.10: { zh: "十" }

  # English numbers, and the words that start with a number.
  cadence.number.0: { en: "zero" }
  cadence.number.1: { en: "one, once", zh: "一点 一个 一天 一周 一次 一遍" }
  cadence.number.2: { en: "two, twice", zh: "两个 两次" }
  cadence.number.3: { en: "three, thrice" }
  cadence.number.4: { en: "four" }
  cadence.number.5: { en: "five" }
  cadence.number.6: { en: "six" }
  cadence.number.7: { en: "seven" }
  cadence.number.8: { en: "eight" }
  cadence.number.9: { en: "nine" }
  cadence.number.10: { en: "ten", zh: "十分 十分钟" }
  cadence.number.11: { en: "eleven" }
  cadence.number.12: { en: "twelve" }
  cadence.number.13: { en: "thirteen" }
  cadence.number.14: { en: "fourteen" }
  cadence.number.15: { en: "fifteen" }
  cadence.number.16: { en: "sixteen" }
  cadence.number.17: { en: "seventeen" }
  cadence.number.18: { en: "eighteen" }
  cadence.number.19: { en: "nineteen" }
  cadence.number.20: { en: "twenty" }
  cadence.number.30: { en: "thirty" }
  cadence.number.40: { en: "forty" }
  cadence.number.50: { en: "fifty" }
  cadence.number.60: { en: "sixty" }
  cadence.number.90: { en: "ninety" }

  # Ordinals.
  cadence.ordinal.1: { en: "first", zh: "第一 第一个 首个" }
  cadence.ordinal.2: { en: "second", zh: "第二 第二个" }
  cadence.ordinal.3: { en: "third", zh: "第三" }
  cadence.ordinal.4: { en: "fourth" }
  cadence.ordinal.5: { en: "fifth" }
  cadence.ordinal.6: { en: "sixth" }
  cadence.ordinal.7: { en: "seventh" }
  cadence.ordinal.8: { en: "eighth" }
  cadence.ordinal.9: { en: "ninth" }
  cadence.ordinal.10: { en: "tenth" }
  cadence.ordinal.11: { en: "eleventh" }
  cadence.ordinal.12: { en: "twelfth" }
  cadence.ordinal.13: { en: "thirteenth" }
  cadence.ordinal.14: { en: "fourteenth" }
  cadence.ordinal.15: { en: "fifteenth" }
  cadence.ordinal.16: { en: "sixteenth" }
  cadence.ordinal.17: { en: "seventeenth" }
  cadence.ordinal.18: { en: "eighteenth" }
  cadence.ordinal.19: { en: "nineteenth" }
  cadence.ordinal.20: { en: "twentieth" }
  cadence.ordinal.30: { en: "thirtieth" }

  # What stands beside a number.
  cadence.ordinal_suffix:
    description: Makes the digits before it an ordinal.
    en: st, nd, rd, th
  cadence.ordinal_prefix:
    description: Makes the number after it an ordinal.
    zh: 第
  cadence.article:
    description: One, before a unit.
    en: a, an
  cadence.counter:
    description: A measure word. The number before it counts things, and is no day or time.
    zh: |
      个 一个 两个 条 篇 道 份 张 首 件 只 本 位 名 页 题 句 项 款 家 元 块
