stage: intent

rules:
  - id: intent.calendar-briefing
    description: What is coming up, and what to prepare.
    priority: 20
    when: { words: topic.calendar }
    then:
      intent: calendar_briefing
      target: upcoming_events
      result: ordered_agenda
      schedule: "30 7 * * *"
      looks: ahead
      title: { en: Calendar briefing, zh: 日程 }
      sections: agenda, needsAttention
      output:
        en: >-
          Output two sections: Agenda, in time order with one line for each item; and Needs attention,
          for clashes and anything to prepare.
        zh: 分两部分输出：“日程”，按时间顺序每项一行；“需要注意”，列出冲突和要提前准备的事。
    examples:
      match: ["what's on my calendar tomorrow", "今天有哪些会议"]
      no_match: ["gold price", "今天的金价"]
