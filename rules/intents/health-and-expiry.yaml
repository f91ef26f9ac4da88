stage: intent

rules:
  - id: intent.health-and-expiry
    description: Whether things are up, have room, and are not about to expire.
    priority: 35
    when: { words: topic.health, not: { words: topic.news } }
    then:
      intent: health_monitor
      target: service_health
      result: status_with_problems
      schedule: "0 8 * * *"
      looks: now
      title: { en: Health, zh: 巡检 }
      sections: status, problems
      output:
        en: >-
          Output two sections: Status, with the measured values; and Problems, each with how urgent it
          is and what to do.
        zh: 分两部分输出：“状态”，给出实测数值；“问题”，每项注明紧急程度和处理建议。
    examples:
      match: ["disk usage on db-02", "证书还有多久到期"]
      no_match: ["health policy news", "健康资讯"]
