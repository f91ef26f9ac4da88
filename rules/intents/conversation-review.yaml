stage: intent

rules:
  - id: intent.conversation-review
    description: Looking back over one's own conversations with the agent.
    priority: 90
    when:
      words: [topic.conversation, cue.this_conversation]
      not: { any: [{ words: cue.other_peoples_chat }, { fact: reminder }] }
    then:
      intent: daily_conversation_review
      target: recent_conversations
      result: actionable_followup_list
      schedule: "0 21 * * *"
      looks: back
      # A review of the day is daily by its nature, so this schedule is no guess.
      schedule_is_implied: "true"
      title: { en: Conversation review, zh: 对话回顾 }
      sections: unfinishedItems, rememberedPreferences, risks, nextActions
      output:
        en: >-
          Output only these sections: Unfinished items; Preferences that I asked you to remember;
          Risks to follow up; Next actions. Give no general summary, no judgement of me, and no
          finished items.
        zh: 只输出以下几部分：未完成事项；我要求记住的偏好；需要跟进的风险；下一步行动。不要泛泛总结，不要评价我，不要列出已完成的事项。
    examples:
      match: ["Compare the current conversation and give an overall assessment", "比较当前对话并给出总体评估。"]
      no_match: ["summarize the support chats", "总结群聊记录"]

words:
  cue.other_peoples_chat:
    loose: true
    inflect: true
    en: slack, discord, teams, telegram, whatsapp, channel, group chat, support, customer, forum, reddit, twitter, github, thread, online
    zh: 群 群里 群聊 微信 钉钉 飞书 客服 客户 论坛 网上 社区 微博 知乎
