# An overlay on refrain's built-in rules. Every YAML file in this folder is part of it,
# and tests/ holds its golden cases.
extends: builtin

# Built-in rules to switch off. `refrain rules list` has their ids.
disable: []

# Weights and thresholds to change, such as `threshold.ready_draft: 90`.
settings: {}
