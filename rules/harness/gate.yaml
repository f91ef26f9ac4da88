# Whether a harness change can be reviewed, and how risky it is. The first rule to give a risk wins.
stage: harness

settings:
  # Each event or conversation behind a change removes this share of the doubt.
  confidence.harness: 0.3

messages:
  harness.title: { en: "{component}: {change}", zh: "{component}：{change}" }
  harness.by-hand: { en: An operator filed it., zh: 由操作员提交。 }

rules:
  - id: harness.missing-component
    description: Risk and regression tests both follow from the component.
    when: { not: { fact: component } }
    then: block
    message: { en: The change names no component., zh: 这项变更没有指明组件。 }
    remedy: { en: "Set `component`, such as tools, memory, retrieval or prompt.", zh: 请填写 `component`，如 tools、memory、retrieval 或 prompt。 }
    examples: { match: [{ facts: { change: Retry once } }], no_match: [{ facts: { component: tools } }] }

  - id: harness.missing-change
    description: There is nothing to approve.
    when: { not: { fact: change } }
    then: block
    message: { en: The proposal does not say what to change., zh: 提案没有说明要改什么。 }
    remedy: { en: Set `proposedChange`., zh: 请填写 `proposedChange`。 }
    examples: { match: [{ facts: { component: tools } }], no_match: [{ facts: { change: Retry once } }] }

  - id: harness.auto-apply
    description: A harness change is only ever made by a person.
    when: { fact: auto_applies }
    then: block
    message: { en: The change asks to be applied automatically., zh: 这项变更要求自动应用。 }
    remedy: { en: "Set `applyMode` to manual_only, and leave `isAutoApplicable` out.", zh: 请把 `applyMode` 设为 manual_only，并去掉 `isAutoApplicable`。 }
    examples: { match: [{ facts: { auto_applies: true } }], no_match: [{ facts: { auto_applies: false } }] }

  - id: harness.risk.critical
    description: A mistake in security can expose everything else.
    when: { any: [{ fact: component = security }, { fact: declared_risk = critical }] }
    then: { risk: critical }
    examples: { match: [{ facts: { component: security } }], no_match: [{ facts: { component: tools } }] }

  - id: harness.risk.declared-high
    description: An author may know of a danger that the component does not show.
    when: { fact: declared_risk = high }
    then: { risk: high }
    examples: { match: [{ facts: { declared_risk: high } }], no_match: [{ facts: { declared_risk: low } }] }

  - id: harness.risk.medium
    description: These change what the agent knows and says, but not what it may do.
    when:
      any:
        - fact: component = memory
        - fact: component = retrieval
        - fact: component = verification
        - fact: component = routing
        - fact: component = prompt
        - fact: component = model_profile
        - fact: component = context_budget
        - fact: component = channel
        - fact: component = rules
        - fact: [component = pulse, declared_risk = medium]
    then: { risk: medium }
    examples: { match: [{ facts: { component: retrieval } }], no_match: [{ facts: { component: sandbox } }] }

  - id: harness.risk.low
    description: The pulse only reports.
    when: { fact: component = pulse }
    then: { risk: low }
    examples: { match: [{ facts: { component: pulse } }], no_match: [{ facts: { component: memory } }] }

  - id: harness.risk.high
    description: Approvals, tools, the sandbox and governance decide what the agent may do. So might an unknown component.
    then: { risk: high }
    examples: { match: [{ facts: { component: sandbox } }] }

  - id: harness.no-failure-mode
    description: Without the problem, nobody can tell whether the change solved it.
    when: { not: { fact: failure_mode } }
    then: warn
    message: { en: It does not say what goes wrong today., zh: 没有说明目前出了什么问题。 }
    examples: { match: [{ facts: { change: Retry once } }], no_match: [{ facts: { failure_mode: Calls time out } }] }

  - id: harness.no-rollback-plan
    description: refrain cannot undo a change that was made by hand.
    when: { not: { fact: rollback_plan } }
    then: warn
    message: { en: It has no rollback plan., zh: 没有回滚方案。 }
    examples: { match: [{ facts: { change: Retry once } }], no_match: [{ facts: { rollback_plan: Restore the file } }] }

  - id: harness.no-falsification-test
    description: A change that no test could fault is an opinion.
    when: { fact: tests = 0 }
    then: warn
    message: { en: It has no test that could show it to be wrong., zh: 没有能证伪这项变更的测试。 }
    examples: { match: [{ facts: { tests: 0 } }], no_match: [{ facts: { tests: 1 } }] }

  - id: harness.no-regression-categories
    description: A risky change should say which tests to run afterwards.
    when: { fact: regression_categories = 0, any: [{ fact: risk = high }, { fact: risk = critical }] }
    then: warn
    message: { en: "Its risk is {risk}, yet it names no regression categories.", zh: "风险为 {risk}，却没有指定回归测试类别。" }
    examples:
      match: [{ facts: { risk: high } }]
      no_match: [{ facts: { risk: medium } }, { facts: { risk: high, regression_categories: 1 } }]

  - id: harness.unknown-category
    description: >
      A change to refrain's own rules is tested with `refrain harness test`, which has four
      categories. For any other component the categories are those of the host's own suite.
    when:
      fact: [component = rules, categories]
      script: |
        let known = ["harness", "memory", "security", "rules", ""];
        categories.split(" ").some(|category| !known.contains(category))
    then: block
    message:
      en: "`refrain harness test` does not have all of these categories: {categories}."
      zh: "`refrain harness test` 没有其中的某些类别：{categories}。"
    remedy: { en: "Choose from harness, memory, security and rules.", zh: 请从 harness、memory、security 和 rules 中选择。 }
    examples:
      match: [{ facts: { component: rules, categories: rules providers } }]
      no_match:
        - { facts: { component: rules, categories: harness memory security rules } }
        - { facts: { component: model_profile, categories: providers } }
