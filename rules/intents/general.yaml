stage: intent

rules:
  - id: intent.general
    description: Any other request keeps its own words and gains a plain shape.
    priority: -100
    then:
      intent: custom_automation
      target: requested_subject
      result: short_answer
      schedule: "0 9 * * *"
      looks: now
      title: { en: "", zh: "" }
      sections: answer, details
      output:
        en: >-
          Lead with the answer, then add only the details that matter. If you cannot get the
          information, say so and do not guess.
        zh: 先给出结论，再补充必要的细节。拿不到信息就直说，不要猜测。
    examples:
      match: ["a new German word", "给我出五道语法题"]
      no_match: ["gold price", "今天的金价"]
