stage: intent

rules:
  - id: intent.proposed-changes
    description: Whatever its subject, a task that waits for approval has to show what it would do. Its subject gives the other labels.
    priority: 80
    when: { fact: confirmed }
    then:
      result: changes_to_approve
      sections: findings, proposedChanges
      output:
        en: >-
          Output two sections: Findings, in brief; and Proposed changes, numbered so that I can pick, each
          with its full wording or amount.
        zh: 分两部分输出：“情况”，简要说明；“待确认的操作”，逐条编号以便我挑选，写明完整内容或金额。
    examples:
      match: ["archive old tickets after I approve the list", "列出旧文件，经我确认后再删除"]
      no_match: ["list old tickets", "删除旧文件"]
