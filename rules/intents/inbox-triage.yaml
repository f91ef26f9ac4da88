stage: intent

rules:
  - id: intent.inbox-triage
    description: Sorting new mail by what it asks of the reader.
    priority: 30
    when: { words: topic.mail, not: { words: cue.mail_as_means } }
    then:
      intent: inbox_triage
      target: incoming_mail
      result: prioritised_mail_list
      schedule: "0 8 * * 1-5"
      looks: back
      title: { en: Inbox triage, zh: 收件箱 }
      sections: needsReply, worthKnowing
      output:
        en: >-
          Output two sections, Needs a reply and Worth knowing, most urgent first. Give one line for each
          message: the sender, the point and any deadline.
        zh: 分“需要回复”和“值得了解”两部分输出，紧急的在前。每封一行：发件人、要点、截止时间。
    examples:
      match: ["anything important in my inbox", "看看未读邮件"]
      no_match: ["any new PRs", "看看天气"]

words:
  cue.mail_as_means:
    description: Mail that carries the answer, or that is counted, and not read.
    loose: true
    inflect: true
    en: email me, e-mail me, mail me, by email, via email, as an email, open rate, click rate, bounce rate
    zh: 发邮件给我 邮件发我 邮件发给我 邮件通知我 打开率 退信率
