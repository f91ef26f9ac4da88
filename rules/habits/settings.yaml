# How requests are grouped into habits. docs/habits.md explains the score.

settings:
  # A request is a habit once it has been made on this many days.
  habit.min_days: 3

  # Two groups are joined when the overlap of their terms, plus bonuses, less penalties, is this much.
  habit.threshold: 0.5
  # With less overlap than this, no other evidence joins them.
  habit.min_overlap: 0.15

  # What each class of term counts for in the overlap.
  habit.term.name: 1.3
  habit.term.word: 1
  habit.term.concept: 1
  habit.term.character: 0.55
  habit.term.period: 0.4
  habit.term.minor: 0.3
  # How fast a term loses weight as more of the person's texts use it. At 0, all count alike.
  habit.rarity: 0.05
  # A term that this share of a group has is part of what the group is about.
  habit.core_share: 0.6
  # An unlisted word is a typo of one a slip away that the person uses this many times as often.
  habit.typo_ratio: 2
  # Times of day this close are the same time.
  habit.time_window_minutes: 40

  # They come at the same time of day, on different days.
  habit.bonus.same_time: 0.4
  # The same tools answer them.
  habit.bonus.same_tools: 0.15

  # Each is about something that the other never mentions. If both are names, they are never joined.
  habit.penalty.swapped_term: 0.4
  # One has a name that the other lacks.
  habit.penalty.missing_name: 0.1
  # One is about today and the other about tomorrow.
  habit.penalty.other_period: 0.4
  # One only looks and the other changes something.
  habit.penalty.looks_or_acts: 0.6
  # Both change something, in different ways.
  habit.penalty.other_effect: 0.1
  # Only one asks how or why.
  habit.penalty.advice: 0.25
  # One keeps to a time of day, and the other does not share it.
  habit.penalty.other_time: 0.25
  # They are asked for on the same days.
  habit.penalty.same_days: 0.15

  # The clearest wording has the most overlap with its group, after these are added and taken away.
  habit.clearest.use: 0.15
  habit.clearest.sentence: 0.15
  habit.clearest.typo: 0.3
  habit.clearest.aside: 0.05

messages:
  habit.short.one_day: {en: "seen on 1 day; {needed} are needed", zh: "只在 1 天出现过，需要 {needed} 天"}
  habit.short.days: {en: "seen on {seen} days; {needed} are needed", zh: "在 {seen} 天出现过，需要 {needed} 天"}
  habit.short.one_conversation:
    en: seen in 1 conversation; {needed} are needed
    zh: 只在 1 次对话中出现过，需要 {needed} 次
  habit.short.conversations:
    en: seen in {seen} conversations; {needed} are needed
    zh: 在 {seen} 次对话中出现过，需要 {needed} 次
  habit.why.same_text: {en: The same words each time., zh: 每次的说法都相同。}
  habit.why.words: {en: "Most wordings mention: {items}.", zh: "多数说法都提到：{items}。"}
  habit.why.synonyms: {en: "Read as the same: {items}.", zh: "视为同一个词：{items}。"}
  habit.why.time: {en: "Asked at the same time of day, around {items}.", zh: "提问的时间相近，都在 {items} 左右。"}
  habit.why.tools: {en: "Answered by the same tools: {items}.", zh: "由相同的工具完成：{items}。"}
  habit.why.project: {en: "Asked in the same project: {items}.", zh: "都在同一个项目中提出：{items}。"}
  habit.why.comma: {en: ", ", zh: 、}
