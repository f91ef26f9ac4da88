stage: intent

rules:
  - id: intent.news-digest
    description: New stories, papers or releases on a subject.
    priority: 10
    when: { words: topic.news }
    then:
      intent: news_digest
      target: new_publications
      result: ranked_digest
      schedule: "0 8 * * *"
      looks: back
      title: { en: News digest, zh: 资讯 }
      sections: topItems, sources
      output:
        en: >-
          Output two sections: Top items, the most important first, each with a sentence on why it
          matters; and Sources, with a link for each. Unless I gave a number, stop at five.
        zh: 分两部分输出：“要点”，重要的在前，每条用一句话说明为什么值得看；“来源”，每条附链接。没有指定数量时最多五条。
    examples:
      match: ["top semiconductor stories", "大模型有什么新论文"]
      no_match: ["disk usage on db-02", "磁盘还剩多少"]
