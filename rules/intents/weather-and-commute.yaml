stage: intent

rules:
  - id: intent.weather-and-commute
    description: Conditions outside, and what to do about them.
    priority: 60
    when:
      words: [topic.weather, topic.commute]
      not: { words: [topic.health, topic.metrics, topic.markets] }
    then:
      intent: weather_commute
      target: local_conditions
      result: conditions_and_advice
      schedule: "0 7 * * *"
      looks: now
      title: { en: Conditions, zh: 实况 }
      sections: conditions, advice
      output:
        en: >-
          Output two short sections: Conditions, with the figures and their units; and Advice, on
          anything that I should do differently because of them.
        zh: 分两个简短的部分输出：“实况”，注明数值和单位；“建议”，说明我需要因此注意什么。
    examples:
      match: ["do i need an umbrella in Glasgow", "国道一号塞不塞"]
      no_match: ["GPU temperature on node 7", "显存和温度"]
