# A sentence with the form of a statement may still not last. These rules see all of it.
stage: claim

settings:
  # In characters. A longer turn is a brief for one task, or pasted text.
  claim.longest_turn: 400

rules:
  - id: claim.one-off
    description: A wish for today, or for this piece of work, ends with it.
    when:
      not:
        matches: 'not (just|only) |from now on|going forward|不只|不光|不止|以后'
      matches: |-
        (?x)
          (?-u:\b)(for\snow|for\sthe\smoment|(just\s)?this\s(once|time)|for\s(this|that)\s(one|\S+\sonly)|just\s(for\s)?(today|tonight|this|here)|for\s(today|tonight|the\srest\sof)|temporarily|(in|for)\sthis\s(chat|conversation|session|thread|email|message|doc|draft|reply|answer|post|case|task|one))(?-u:\b)
        | 这次|这一次|本次|这回|暂时|临时|先这样|仅限|就今天|这[篇段封份]
    then: block
    remedy: { en: "Say it on its own, starting with “from now on”.", zh: "请单独说一句，并以“以后”开头。" }
    examples:
      match: ["answer in french this time", "这次用英文写"]
      no_match: ["answer in french", "以后用英文写"]

  - id: claim.dated
    description: Whatever is tied to a day will soon be untrue.
    when:
      not:
        matches: 'from (today|now)|starting today|(when|if)(ever)? i say|从今天|以后'
      matches: |-
        (?x)
          ^[^,]*(?-u:\b)(today|tonight|tomorrow|this\s(week|weekend|morning|afternoon|evening)|right\snow|(till|until)\s(\S+day|next)|parked)(?-u:\b)
        | ^[^,]*(今天|今晚|明天|这周|这几天|这两天|出差)
    then: block
    remedy: { en: "Say it on its own, starting with “from now on”.", zh: "请单独说一句，并以“以后”开头。" }
    examples:
      match: ["I don't eat until Friday", "我今天不吃辣"]
      no_match: ["I'm vegan, where can I eat tonight", "从今天起用中文"]

  - id: claim.question
    description: A question about a rule does not set one. A fact may come before a question.
    when:
      fact: form != fact
      any: [{ fact: is_question }, { matches: '(吗|对吧|是吧|不要.什么|别.什么)$' }]
      not:
        matches: '^(\S+,? )?(can|could|would|will) you|, (ok|okay|please|yeah|got it)$|^(i|my) .*(, | so )|^我.*,|可以吗|好吗|行吗|好不好|能不能|能否'
    then: block
    remedy: { en: "Say it on its own, starting with “from now on”.", zh: "请单独说一句，并以“以后”开头。" }
    examples:
      match: [{ text: "we always squash, right", facts: { is_question: true } }]
      no_match: [{ text: "could you always cite sources", facts: { is_question: true } }]

  - id: claim.background
    description: A rule that leads up to a question or a task describes the world, as in “everything is 20% off, what do I pay”.
    when:
      fact: [form != fact, form != preference]
      not: { any: [{ words: [statement.standing, statement.cue.keep] }, { matches: '^(i|my|we|our|remember)(?-u:\b)|^(以后|记住|我)' }] }
      matches: |-
        (?x)
          ,\s(how\s(do|does|can|long|much|many|should|would)|why|what\s(do|does|should|can|is)|what's|is\s(that|it|there)|should\si|any\s(idea|tip))(?-u:\b)
        | ,[^,]*(怎么|咋|为什么|为啥|多少|[吗呢]$)|,帮我[^,]{0,3}[下个]
    then: block
    remedy: { en: "Say it on its own, starting with “from now on”.", zh: "请单独说一句，并以“以后”开头。" }
    examples:
      match: ["in general, how long does primer take", "商场一律八折，帮我算下多少钱"]
      no_match: ["from now on be brief, what's next", "金额一律用万元"]

  - id: claim.job
    description: What should happen on a schedule is a job, not a preference.
    when:
      fact: [turn_recurs, form != fact, form != preference]
      not:
        matches: '^(remember,? (that )?|记住,?)?((i|we|my|our)(''m|''re)? |我[^想要希])|(?-u:\b)(never|don''t|do not|no|avoid)(?-u:\b).*(on|before|after) |(别|不要)(给我)?(安排|排|约)|^以后.*都(别|不要)'
    then: block
    remedy: { en: "Ask for it as a scheduled job.", zh: "请把它作为定时任务提出。" }
    examples:
      match: [{ text: "from now on send me the weather every day", facts: { turn_recurs: true } }]
      no_match: [{ text: "I work from home on Fridays", facts: { turn_recurs: true, form: fact } }, { text: "we never deploy on Fridays", facts: { turn_recurs: true } }]

  - id: claim.particular
    description: A sentence that only sounds general is about one occasion if it points, dates, complains or asks.
    when:
      fact: form = general
      any:
        - { fact: is_question }
        - words: [statement.occasion, statement.trouble]
        - matches: '^(what|why|how|which|who|is|are|does|do|can|could)(?-u:\b)|什么|怎么|为啥|哪|多少[^遍次]|[吗呢]'
    then: block
    remedy: { en: "Say it on its own, starting with “from now on”.", zh: "请单独说一句，并以“以后”开头。" }
    examples:
      match: [{ text: "the refund policy just changed", facts: { form: general } }, { text: "这个规定是什么意思", facts: { form: general } }]
      no_match: [{ text: "two reviewers, team policy", facts: { form: general } }, { text: "我们店只做批发", facts: { form: general } }]

  - id: claim.long-turn
    description: In a long turn, “always” and “I prefer” belong to that task, or to whoever wrote the pasted text.
    when:
      fact: [turn_length > claim.longest_turn, form != standing, form != marker]
    then: block
    remedy: { en: "Say it on its own, starting with “from now on”.", zh: "请单独说一句，并以“以后”开头。" }
    examples:
      match: [{ text: "always validate the input", facts: { turn_length: 401, form: rule } }]
      no_match: [{ text: "from now on be brief", facts: { turn_length: 900, form: standing } }, { text: "always be brief", facts: { turn_length: 400, form: rule } }]

  - id: claim.quoted-line
    description: A line that starts with “>” is quoted from a message.
    when:
      prefix: [">", "//", "#"]
    then: block
    remedy: { en: "Say it in your own words.", zh: "请用自己的话说。" }
    examples:
      match: ["> always cc billing"]
      no_match: ["always cc billing"]

  - id: claim.writing-task
    description: “I” in a text that the agent is to write is a character.
    when:
      matches: |-
        (?x)
          ^(please\s)?(write|draft|compose|translate|rewrite|tell|text|email|reply|respond|say|how\sdo\s(i|you)\ssay)(?-u:\b).*(?-u:\b)(saying|that|say|mention\S*|explain\S*|with|him|her|them)(?-u:\b).*(,|\sand|\sbut|\sbecause)\s(i|i'm|my|we|our)\s
        | ^(帮我|请)?(写|翻译|告诉|回复)(一|个|封|他|她).*,我
    then: block
    remedy: { en: "Say it on its own, starting with “from now on”.", zh: "请单独说一句，并以“以后”开头。" }
    examples:
      match: ["tell him that I can't come and I don't drink", "帮我写个自我介绍，我是老师"]
      no_match: ["I don't drink"]

  - id: claim.secret
    description: A credential is no fact for a profile, masked or not.
    when: { any: [{ contains: "[redacted" }, { matches: 'my (\S+ )?(password|pin|passcode) is |密码是' }] }
    then: block
    remedy: { en: "Keep it in the agent's secret store.", zh: 请把它放进密钥库。 }
    examples:
      match: ["remember that the token is [REDACTED:token]", 记住我的密码是 tulip]
      no_match: [never print my password]
