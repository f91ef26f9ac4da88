stage: intent

rules:
  - id: intent.self-reminder
    description: The person wants to be reminded of something that they will do themselves.
    priority: 100
    when: { fact: reminder }
    then:
      intent: self_reminder
      target: the_requester
      result: reminder
      schedule: "0 9 * * *"
      looks: nowhere
      title: { en: Reminder, zh: 提醒 }
      sections: reminder
      output:
        en: >-
          This run is the reminder itself: say it now, in one short line, and do not schedule another.
        zh: 本次运行就是提醒本身：用一句简短的话直接说出来，不要另外创建提醒。
    examples:
      match: ["remind me to stretch", "每隔两小时提醒我喝水"]
      no_match: ["what are my reminders", "证书不足30天就提醒我"]
