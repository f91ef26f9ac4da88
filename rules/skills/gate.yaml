# Whether a skill may be installed: the Agent Skills specification, duplicates, and risk.
stage: skill

settings:
  # No amount of evidence makes a skill, a profile fact or a harness change certain.
  confidence.most: 0.95
  # Each conversation in which a workflow succeeded removes this share of the doubt.
  confidence.skill: 0.3
  # A workflow must succeed in this many conversations.
  skill.least_sessions: 3
  # In characters. An agent loads the whole text each time it uses the skill.
  skill.longest: 20000
  # An installed skill does the same job if it names this share of the steps…
  skill.duplicate_steps: 0.8
  # …or if the descriptions are this alike.
  skill.duplicate_purpose: 0.7
  # From here on, either likeness is worth a look.
  skill.similar: 0.5

rules:
  - id: skill.invalid-name
    description: The name is a folder's, and loaders skip a skill whose name breaks the specification.
    when: { not: { fact: name_is_valid } }
    then: block
    message: { en: "“{name}” is not a valid skill name.", zh: "“{name}”不是有效的技能名。" }
    remedy: { en: "Use up to 64 lower-case letters and digits, joined by single hyphens.", zh: 请用不超过 64 个小写字母和数字，以单个连字符连接。 }
    examples: { match: [{ facts: { name_is_valid: false } }], no_match: [{ facts: { name_is_valid: true } }] }

  - id: skill.invalid-front-matter
    description: Loaders skip a skill whose front matter they cannot read.
    when: { fact: front_matter_fault }
    then: block
    message: { en: "The front matter is invalid: {front_matter_fault}.", zh: "文件头无效：{front_matter_fault}。" }
    remedy: { en: "Start with YAML that gives `name` and `description`, between two lines of `---`.", zh: 请以两行 `---` 之间的 YAML 开头，并写明 `name` 和 `description`。 }
    examples: { match: [{ facts: { front_matter_fault: unknown field } }], no_match: [{ facts: { name: release } }] }

  - id: skill.name-differs
    description: The specification wants the folder and the front matter to agree.
    when: { fact: name_differs, not: { fact: front_matter_fault } }
    then: block
    message: { en: "The front matter does not give the name “{name}”.", zh: "文件头里的名称不是“{name}”。" }
    remedy: { en: Use the same name in both places., zh: 请在两处使用同一个名称。 }
    examples: { match: [{ facts: { name_differs: true } }], no_match: [{ facts: { name_differs: false } }] }

  - id: skill.invalid-description
    description: An agent chooses a skill by its description alone. The limits are the specification's.
    when:
      any: [{ fact: description_length = 0 }, { fact: description_length > 1024 }, { fact: compatibility_length > 500 }]
      not: { fact: front_matter_fault }
    then: block
    message: { en: "`description` must have 1 to 1,024 characters, and `compatibility` at most 500.", zh: "`description` 须为 1 到 1024 个字符，`compatibility` 不超过 500 个。" }
    remedy: { en: Say in a sentence or two what the skill does and when to use it., zh: 请用一两句话说明技能做什么、何时使用。 }
    examples:
      match: [{ facts: { description_length: 0 } }, { facts: { description_length: 1025 } }]
      no_match: [{ facts: { description_length: 1024 } }]

  - id: skill.no-instructions
    description: An agent cannot follow an empty skill, and pays for a huge one on each use.
    when: { any: [{ not: { fact: has_body } }, { fact: length > skill.longest }] }
    then: block
    message: { en: "The skill must have instructions, and at most {skill.longest} characters.", zh: "技能必须有操作说明，且不超过 {skill.longest} 个字符。" }
    remedy: { en: "Write its steps, briefly, below the front matter.", zh: 请在文件头下方简要写出步骤。 }
    examples: { match: [{ facts: { has_body: false } }, { facts: { has_body: true, length: 20001 } }], no_match: [{ facts: { has_body: true, length: 20000 } }] }

  - id: skill.duplicate
    description: Near-copies under different names crowd out each other, so content is compared.
    when: { any: [{ fact: shared_steps >= skill.duplicate_steps }, { fact: shared_purpose >= skill.duplicate_purpose }] }
    then: suppress
    message: { en: "The installed skill “{closest}” does this already.", zh: "已安装的技能“{closest}”已经能做这件事。" }
    remedy: { en: "Reject the draft and improve “{closest}”, or remove that first.", zh: "请拒绝草稿并改进“{closest}”，或先移除它。" }
    examples:
      match: [{ facts: { shared_steps: 0.8 } }, { facts: { shared_purpose: 0.7 } }]
      no_match: [{ facts: { shared_steps: 0.79, shared_purpose: 0.69 } }]

  - id: skill.name-taken
    description: refrain never writes over a skill that it does not own.
    when: { fact: name_is_taken }
    then: block
    message: { en: "A skill called “{name}” is installed.", zh: "已经安装了名为“{name}”的技能。" }
    remedy: { en: Give the draft another name., zh: 请给草稿换个名称。 }
    examples: { match: [{ facts: { name_is_taken: true } }], no_match: [{ facts: { name_is_taken: false } }] }

  - id: skill.similar
    description: Extending a skill is often better than adding its neighbour.
    when:
      fact: [shared_steps < skill.duplicate_steps, shared_purpose < skill.duplicate_purpose]
      any: [{ fact: shared_steps > skill.similar }, { fact: shared_purpose > skill.similar }]
    then: warn
    message: { en: "It overlaps with the installed skill “{closest}”.", zh: "它与已安装的技能“{closest}”有重叠。" }
    examples: { match: [{ facts: { shared_steps: 0.67 } }], no_match: [{ facts: { shared_steps: 1 } }, { facts: { shared_steps: 0.3 } }] }

  - id: skill.description-spans-lines
    description: OpenClaw.NET reads front matter line by line.
    when: { not: { fact: description_is_one_line } }
    then: warn
    message: { en: Some agents read only the first line of a description., zh: 有些智能体只读取描述的第一行。 }
    examples: { match: [{ facts: { description_is_one_line: false } }], no_match: [{ facts: { description_is_one_line: true } }] }

  - id: skill.masked-secret
    description: A masked value cannot be run as it stands.
    when: { contains: "[redacted" }
    then: warn
    message: { en: A step had a secret in it. Say where the agent should get it., zh: 某个步骤含有机密信息，请说明智能体应从哪里获取。 }
    examples: { match: ["curl -H 'Authorization: [REDACTED]'"], no_match: [curl -H "$AUTH"] }

  - id: skill.little-evidence
    description: What worked once or twice may have been luck.
    when: { fact: sessions < skill.least_sessions }
    then: warn
    message: { en: "It was seen to work in fewer than {skill.least_sessions} conversations.", zh: "它成功过的对话少于 {skill.least_sessions} 个。" }
    examples: { match: [{ facts: { sessions: 1 } }], no_match: [{ facts: { sessions: 3 } }] }

  - id: skill.risk.irreversible
    description: What is deleted or paid cannot be taken back.
    when: { fact: effect = destroys }
    then: { outcome: warn, risk: high }
    message: { en: "`{gravest_step}` does something that cannot be taken back.", zh: "`{gravest_step}` 的操作无法撤销。" }
    examples: { match: [{ facts: { effect: destroys } }], no_match: [{ facts: { effect: writes } }] }

  - id: skill.risk.outside
    description: Other people and systems see what these steps do.
    when: { any: [{ fact: effect = sends }, { fact: effect = changes }] }
    then: { outcome: warn, risk: high }
    message: { en: "`{gravest_step}` reaches other people or systems.", zh: "`{gravest_step}` 会影响其他人或系统。" }
    examples: { match: [{ facts: { effect: sends } }], no_match: [{ facts: { effect: runs } }] }

  - id: skill.risk.read-only
    description: Looking and computing harm nothing.
    when: { fact: effect = reads }
    then: { risk: low }
    examples: { match: [{ facts: { effect: reads } }], no_match: [{ facts: { effect: writes } }] }

  - id: skill.risk.local
    description: The rest write files, or run something whose effect is not known.
    then: { risk: medium }
    examples: { match: [{ facts: { effect: runs } }] }
