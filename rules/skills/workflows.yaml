# Which shared steps deserve a skill. Only requests in which every step worked in the end count.
stage: workflow

settings:
  # A step, an order or an option is part of a workflow if this share of its runs have it.
  workflow.usual: 0.7
  # A run may take this many other steps for each of the workflow's, rounded up. Reads and edits are free.
  workflow.extra_steps: 0.5
  # Below this share of the requests that use its rarest step, steps have only met by chance.
  workflow.least_cohesion: 0.25
  # From this share of failures on, a tool is broken, and its successes teach nothing.
  workflow.most_failures: 0.5
  # Editing and checking in this share of all requests is simply how the agent works.
  workflow.everyday: 0.25

rules:
  - id: workflow.too-few-sessions
    description: Repeats within a conversation are one piece of work.
    when: { fact: sessions < skill.least_sessions }
    then: block
    remedy: { en: "Wait until it has worked in more conversations.", zh: "等它在更多对话中成功后再说。" }
    examples: { match: [{ facts: { sessions: 2 } }], no_match: [{ facts: { sessions: 3 } }] }

  - id: workflow.too-plain
    description: An agent needs no skill to read and then edit, to search and then read, or to open a file and call one tool.
    when:
      script: tasks + checks < 2.0 && steps < 3.0
    then: block
    remedy: { en: "None is needed. The agent does this unaided.", zh: "无需处理，智能体自己就会做。" }
    examples:
      match: [{ facts: { steps: 2 } }, { facts: { steps: 2, tasks: 1 } }]
      no_match: [{ facts: { steps: 2, tasks: 1, checks: 1 } }, { facts: { steps: 3, tasks: 1 } }]

  - id: workflow.everyday
    description: Reading, editing and running one check is worth writing down only where it is not what every request gets.
    when: { fact: [tasks = 0, checks < 2, prevalence >= workflow.everyday] }
    then: block
    remedy: { en: "Name the check in the project's own instructions instead.", zh: "把这项检查写进项目自己的说明里。" }
    examples:
      match: [{ facts: { checks: 1, prevalence: 0.25 } }]
      no_match: [{ facts: { checks: 1, prevalence: 0.24 } }, { facts: { checks: 3, prevalence: 0.6 } }]

  - id: workflow.coincidence
    description: In a long log, any two common commands meet now and then.
    when: { fact: cohesion < workflow.least_cohesion }
    then: block
    remedy: { en: "Wait until these steps go together more often than not.", zh: "等这些步骤经常一起出现后再说。" }
    examples: { match: [{ facts: { cohesion: 0.24 } }], no_match: [{ facts: { cohesion: 0.25 } }] }

  - id: workflow.unreliable
    description: Steps that mostly fail should be repaired, not recommended.
    when: { fact: failure_share >= workflow.most_failures }
    then: block
    remedy: { en: "Repair the tool that fails.", zh: "先修好出错的工具。" }
    examples: { match: [{ facts: { failure_share: 0.5 } }], no_match: [{ facts: { failure_share: 0.49 } }] }

  - id: workflow.variant
    description: One step more or less does not make a second skill.
    when: { fact: is_variant }
    then: block
    remedy: { en: "Add the step to the commoner workflow's skill.", zh: "把这一步加进更常用的那个技能。" }
    examples: { match: [{ facts: { is_variant: true } }], no_match: [{ facts: { is_variant: false } }] }

  - id: workflow.recurs
    description: Records the evidence for a workflow.
    when: { fact: sessions >= skill.least_sessions }
    then: note
    message: { en: "The same {steps} steps succeeded in {sessions} conversations.", zh: "同样的 {steps} 个步骤在 {sessions} 次对话中成功。" }
    examples: { match: [{ facts: { sessions: 3 } }], no_match: [{ facts: { sessions: 1 } }] }
