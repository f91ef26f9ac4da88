# How requests are grouped into habits. docs/habits.md explains the score.

settings:
  # A request is a habit once it has been made on this many days.
  habit.min_days: 3

  # Two groups are joined when the overlap of their terms, plus bonuses, less penalties, is this much.
  habit.threshold: 0.4
  # Among many wordings, more pairs are alike by chance. So for a person who has more than the
  # usual number, the threshold grows by this much for each tenfold.
  habit.usual_wordings: 300
  habit.threshold_growth: 0.18
  # With less overlap than this, no other evidence joins them.
  habit.min_overlap: 0.15

  # What each class of term counts for in the overlap.
  habit.term.name: 1.3
  habit.term.word: 1
  habit.term.concept: 0.9
  habit.term.character: 0.55
  habit.term.period: 0.5
  habit.term.minor: 0.3
  # How fast a term loses weight as more of the person's texts use it. At 0, all count alike.
  habit.rarity: 0.05
  # A term that this share of a group has is part of what the group is about.
  habit.core_share: 0.6
  # An unlisted word is a typo of one a slip away that the person uses this many times as often.
  habit.typo_ratio: 2

  # Times of day further apart than this are different times.
  habit.time.window_minutes: 45
  # Before anything is known of a request, the chance that it keeps to a time of day.
  habit.time.punctual_share: 0.35
  # How often a punctual habit is asked for at another time, or twice in a day.
  habit.time.off_beat_share: 0.1
  # Where more wordings than this share an hour and a half of the day, meeting there proves less.
  habit.time.usual_crowd: 20
  # Evidence from times is a natural logarithm of odds, kept within these bounds.
  habit.time.most_for: 8
  habit.time.most_against: 4

  # For each unit of evidence that they come at the same time of day, on different days.
  habit.bonus.same_time: 0.1
  # Both speak of a month, and come on the same day of different months at the same time of day.
  habit.bonus.same_date: 0.4
  # The same tools answer them.
  habit.bonus.same_tools: 0.15

  # Each is about something that the other never mentions. If both are names, they are never joined.
  habit.penalty.swapped_term: 0.45
  # One has a name that the other lacks.
  habit.penalty.missing_name: 0.1
  # They share a name and nothing else, as do two questions about one town.
  habit.penalty.only_name: 0.15
  # One is about today and the other about tomorrow.
  habit.penalty.other_period: 0.4
  # One only looks and the other changes something.
  habit.penalty.looks_or_acts: 0.5
  # Each is a habit by itself, and one does something to just what the other looks at. Not even
  # a shared time of day makes "list them" and "delete them" one request.
  habit.penalty.adds_deed: 1
  # Both change something, in different ways.
  habit.penalty.other_effect: 0.1
  # Only one asks how or why.
  habit.penalty.advice: 0.3
  # Both do. Such questions share a subject far more often than they are repeated.
  habit.penalty.both_advice: 0.15
  # One is a single ask, and the other a large group that is always put in the same words.
  habit.penalty.stray: 0.22
  # For each unit of evidence that they keep different times, or come on the same days.
  habit.penalty.other_time: 0.09
  # Both have words of `topic.*` lists, and of none in common.
  habit.penalty.other_topic: 0.1

  # The clearest wording has the most overlap with its group, after these are added and taken away.
  # For being used often, for being spelt like the others, and for being a command or a question:
  habit.clearest.use: 0.1
  habit.clearest.typical: 0.5
  habit.clearest.sentence: 0.2
  # For a typo, and for each greeting, thanks, polite opening or number:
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
  habit.why.time: {en: Asked at about the same time of day., zh: 每次提问的时间相近。}
  habit.why.tools: {en: "Answered by the same tools: {items}.", zh: "由相同的工具完成：{items}。"}
  habit.why.project: {en: "Asked in the same project: {items}.", zh: "都在同一个项目中提出：{items}。"}
  habit.why.comma: {en: ", ", zh: 、}
