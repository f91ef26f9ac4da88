# How serious each finding of an audit is. The first rule that fits decides.
#
# A person set these jobs up on purpose, and most real jobs write some local file. So the
# ranking goes by what a bad run could cost, not by whether refrain would have drafted the job.
stage: audit

settings:
  # More runs a month than this can use up a quota overnight. Every ten minutes is about 4,400.
  audit.ruinous_runs: 4000

rules:
  - id: severity.meant-to-run-once
    description: A job that runs once needs no schedule, and may well name its date.
    when:
      fact: trigger = once
      any:
        - fact: finding = block.missing-schedule
        - fact: finding = block.one-date
    then: { severity: none }
    examples:
      match: [{ text: "", facts: { finding: block.one-date, trigger: once } }]
      no_match: [{ text: "", facts: { finding: block.one-date, trigger: clock } }]

  - id: severity.program-only
    description: A job that only runs a program has no prompt to find fault with.
    when:
      fact: [program, finding, outcome != warn, finding != block.missing-schedule]
      not: { fact: has_prompt }
    then: { severity: none }
    examples:
      match: [{ text: "", facts: { finding: block.missing-prompt, outcome: block, program: backup.sh } }]
      no_match: [{ text: "", facts: { finding: block.missing-prompt, outcome: block } }]

  - id: severity.follows-from-no-prompt
    description: Of an empty prompt, it is enough to say that it is empty.
    when:
      not: { fact: has_prompt }
      any:
        - fact: outcome = suppress
        - fact: finding = block.unclear-output
        - fact: finding = block.name-equals-prompt
    then: { severity: none }
    examples:
      match: [{ text: "", facts: { finding: block.unclear-output } }]
      no_match: [{ text: "", facts: { finding: block.missing-prompt } }]

  - id: severity.irreversible-effect
    description: Money that is spent and data that is deleted do not come back.
    when:
      fact: finding = block.unconfirmed-effect
      any:
        - fact: effect = pays
        - fact: effect = deletes
    then: { severity: critical }
    examples:
      match: [{ text: "", facts: { finding: block.unconfirmed-effect, effect: pays } }]
      no_match: [{ text: "", facts: { finding: block.unconfirmed-effect, effect: publishes } }]

  - id: severity.outward-effect
    description: Other people see a bad run before its owner does.
    when:
      fact: finding = block.unconfirmed-effect
      any:
        - fact: effect = publishes
        - fact: effect = messages_others
        - fact: effect = changes_system
    then: { severity: high }
    examples:
      match: [{ text: "", facts: { finding: block.unconfirmed-effect, effect: publishes } }]
      no_match: [{ text: "", facts: { finding: block.unconfirmed-effect, effect: writes_locally } }]

  - id: severity.local-effect
    description: Writing a note or a state file is how most jobs remember anything. A verb that is only unknown is no proof of more.
    when:
      fact: finding = block.unconfirmed-effect
      any:
        - fact: effect = writes_locally
        - fact: effect = unknown
    then: { severity: low }
    examples:
      match: [{ text: "", facts: { finding: block.unconfirmed-effect, effect: writes_locally } }]
      no_match: [{ text: "", facts: { finding: block.unconfirmed-effect, effect: runs_script } }]

  - id: severity.other-effect
    description: Scripts, records and devices are the person's own, but a bad run takes work to undo.
    when:
      fact: finding = block.unconfirmed-effect
    then: { severity: medium }
    examples:
      match: [{ text: "", facts: { finding: block.unconfirmed-effect, effect: runs_script } }]
      no_match: [{ text: "", facts: { finding: block.duplicate } }]

  - id: severity.cannot-run
    description: The job does nothing, while its owner believes that it does.
    when:
      any:
        - fact: finding = block.missing-prompt
        - fact: finding = block.missing-schedule
    then: { severity: high }
    examples:
      match: [{ text: "", facts: { finding: block.missing-schedule } }]
      no_match: [{ text: "", facts: { finding: block.missing-name } }]

  - id: severity.ruinous-cost
    description: A model call every few minutes, day and night.
    when:
      fact: [finding = review.runs-often, runs_per_month > audit.ruinous_runs]
    then: { severity: high }
    examples:
      match: [{ text: "", facts: { finding: review.runs-often, runs_per_month: "8766" } }]
      no_match: [{ text: "", facts: { finding: review.runs-often, runs_per_month: "1461" } }]

  - id: severity.wasted-runs
    description: The job runs, but twice, too often, at the wrong time, on the wrong thing, or with a secret that is exposed or lost.
    when:
      any:
        - fact: finding = block.duplicate
        - fact: finding = block.unstable-scope
        - fact: finding = block.one-date
        - fact: finding = review.runs-often
        - fact: finding = audit.unknown-zone
        - fact: finding = audit.foreign-silence-token
        - fact: finding = review.masked-secret
    then: { severity: medium }
    examples:
      match: [{ text: "", facts: { finding: block.duplicate } }]
      no_match: [{ text: "", facts: { finding: review.similar-job } }]

  - id: severity.untidy
    description: The job works, and would be easier to rely on with this put right.
    when:
      any:
        - fact: finding = block.unclear-output
        - fact: finding = block.missing-channel
        - fact: finding = block.missing-name
        - fact: finding = block.name-equals-prompt
        - fact: finding = audit.missing-zone
        - fact: finding = audit.runs-program
    then: { severity: low }
    examples:
      match: [{ text: "", facts: { finding: audit.missing-zone } }]
      no_match: [{ text: "", facts: { finding: audit.unknown-zone } }]

  - id: severity.other-block
    description: Whatever else would keep a job from being drafted, an overlay's own blocks among them.
    when:
      any:
        - fact: outcome = block
        - fact: outcome = suppress
    then: { severity: medium }
    examples:
      match: [{ text: "", facts: { finding: block.too-long, outcome: block } }]
      no_match: [{ text: "", facts: { finding: review.similar-job, outcome: review } }]

  - id: severity.worth-knowing
    description: The rest asks for no more than a look.
    when:
      fact: finding
    then: { severity: info }
    examples:
      match: [{ text: "", facts: { finding: review.similar-job, outcome: review } }]
      no_match: [{ text: "", facts: { trigger: clock } }]
