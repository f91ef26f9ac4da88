# The built-in pack. Every YAML file in this folder is part of it; tests/ holds its golden cases.
#
# To change it, put `extends: builtin` in the pack.yaml of a folder of your own and run refrain
# with `--rules FOLDER`. `refrain rules init FOLDER` starts one.

settings:
  # A candidate's score is the weighted mean of its eight dimensions.
  weight.intent_clarity: 15
  weight.input_scope: 15
  weight.output_clarity: 10
  weight.schedule_match: 10
  weight.safety: 20
  weight.noise_risk: 10
  weight.user_value: 15
  weight.duplicate_risk: 5

  # The least score for each decision. Below them all, a request is suppressed.
  threshold.ready_draft: 85
  threshold.needs_review_draft: 70
  threshold.learning_only: 50

  # The score of a dimension that no rule scores.
  score.unscored: 50
