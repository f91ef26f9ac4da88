# The small words in and around a phrase of time. recurrence.yaml explains how these lists are read.

words:
  cadence.at:
    description: Leads to a time.
    en: "at, @, around, about"
    zh: 在 于
  cadence.on:
    description: Leads to a day.
    en: "on"
  cadence.in:
    description: Leads to a month, a part of the day or a delay.
    en: in, during
  cadence.of:
    description: Joins a day to its month. After a phrase, makes it describe a noun.
    en: of
    zh: 的
  cadence.the:
    description: The definite article.
    en: the
  cadence.and:
    description: Joins the items of a list.
    en: "and, or, &, plus"
    zh: 和 与 及 以及 跟 或 还有
  cadence.to:
    description: Joins the ends of a range.
    en: to, through, thru, till, til
    zh: 到 至
  cadence.from:
    description: Opens a range.
    en: from
    zh: 从 自
  cadence.between:
    description: Opens a window; in Chinese, closes one.
    en: between
    zh: 之间 期间
  cadence.for:
    description: Leads to how long a schedule lasts.
    en: for
    zh: 持续 连续 为期 共 一共 总共
  cadence.filler:
    description: Adds nothing between the parts of a phrase.
    en: only, single, exactly, roughly, approximately, early, late, again, but, so
    zh: 都 各 仅 仅限 大约 大概 固定 定时 准时
  cadence.trailer:
    description: Adds nothing after a phrase, and goes with it.
    en: sharp, ish, or so, only, on the dot
    zh: 左右 整 准时 都 都要 定时 的时候
  cadence.except:
    description: Leads to days that are left out.
    en: except, excluding, but, not, skip, skipping, apart from, other than
    zh: 除 除了 除去 不含 不包括 跳过
  cadence.besides:
    description: Follows days that are left out.
    zh: 除外 以外 之外 外 不用 不要 不算
  cadence.until:
    description: Leads to the end of a schedule or of a window.
    en: until, till, til, ending
    zh: 直到 截至 截止到
  cadence.starting:
    description: Leads to the start of a schedule; in Chinese, follows it.
    en: starting, beginning
    zh: 开始 起
  cadence.before:
    description: Makes a time a deadline.
    en: before, by
    zh: 前 之前 以前
  cadence.after:
    description: Makes a time the start of a window.
    en: after
    zh: 后 之后 以后
  cadence.bound:
    description: Makes the phrase beside it a point of comparison, not a schedule.
    en: since, than, versus, vs, against
    zh: 以来 关于
  cadence.determiner:
    description: Makes the "daily" after it describe a noun.
    en: |
      a, an, the, my, our, your, his, her, their, its, this, that, these, those, any, all, some
    zh: 个 一个 份 一份 的
  cadence.follower:
    description: Cannot be the noun after "daily".
    en: |
      if, when, whether, with, without, unless, because, as, then, i, me, we, you, it, what
      which, who, how, can, could, would, thanks, via, using
  cadence.lead_in:
    description: What comes after it is as good as at the start of its clause.
    en: please, pls, then, also, could you, can you, would you
    zh: 请 麻烦 帮我 请你 记得 以后 然后 想请你 想让你 想麻烦你 我想请你 我想让你 麻烦你 希望你 烦请
  cadence.cron:
    description: Announces a cron expression.
    en: cron, crontab, cron schedule, cron expression
  cadence.reports:
    description: Says that the schedule beside it is that of something else.
    en: runs, happens, fires, arrives, resets, updates, refreshes, restarts, closes, opens, comes out
    zh: 会 会自动 都会
  cadence.question:
    description: Opens a question, in which "on Sundays" is the subject and not the schedule.
    en: is, are, do, does, did, was, were, what, which, who, when, where, why, how
