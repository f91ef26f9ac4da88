# A support team's overlay on the built-in rules. Try it:
#
#   refrain rules test examples/overlay
#   refrain rules diff --rules examples/overlay examples/overlay
extends: builtin

settings:
  # Every run is paid for, so anything more frequent than four times a day gets a look.
  gate.costly_runs: 125
