# How requests are grouped into habits. docs/habits.md explains the score.

settings:
  # A request is a habit once it has been made on this many days.
  habit.min_days: 3

  # What each class of term counts for when two texts are compared.
  habit.term.name: 1.3
  habit.term.word: 1
  habit.term.concept: 1
  habit.term.character: 0.45
  habit.term.period: 0.3
  habit.term.minor: 0.2
