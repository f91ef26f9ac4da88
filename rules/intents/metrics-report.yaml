stage: intent

rules:
  - id: intent.metrics-report
    description: Figures, and how they compare.
    priority: 25
    when: { words: topic.metrics }
    then:
      intent: metrics_report
      target: tracked_figures
      result: figures_with_change
      schedule: "0 9 * * *"
      looks: back
      title: { en: Metrics, zh: 数据 }
      sections: figures, notableChanges
      output:
        en: >-
          Output two sections: Figures, each with its value for the previous period; and Notable
          changes. Do not estimate a figure that you cannot find.
        zh: 分两部分输出：“数据”，每项附上一周期的数值；“明显变化”。查不到的数字不要估计。
    examples:
      match: ["signups and churn for yesterday", "昨天的日活和留存"]
      no_match: ["top stories", "今日头条"]
