stage: intent

rules:
  - id: intent.pull-requests-and-issues
    description: Work that is open, waiting or stuck.
    priority: 40
    when: { words: topic.code_review }
    then:
      intent: code_review_queue
      target: pull_requests_and_issues
      result: prioritised_work_list
      schedule: "0 9 * * 1-5"
      looks: now
      title: { en: Work queue, zh: 待处理事项 }
      sections: items, needsAttention
      output:
        en: >-
          Output two sections: Items, with one line each for title, owner, age and link; and Needs
          attention, for any that are blocked or waiting on me.
        zh: 分两部分输出：“条目”，每项一行，含标题、负责人、已开时长和链接；“需要关注”，列出被卡住的和等我处理的。
    examples:
      match: ["which PRs are waiting on me", "还有哪些 MR 没合"]
      no_match: ["is CI green", "构建结果"]
