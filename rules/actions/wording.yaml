# A second reading of each clause, by its wording. Its leaning is the sum of its cues in cues.yaml.
# Where an overlay's own rule has judged the verb, that stands.
stage: clause

settings:
  # A clause that leans this far, or further, has a side effect. At 0 the odds are even; this is
  # lower, because an unsafe draft costs more than a missed one.
  leaning.acts: -200
  # The same for a question, a noun phrase or a lone clause. It is higher, because these show few
  # cues either way, and mostly only look.
  leaning.simple_acts: -110
  # A doubtful verb is no command if its clause leans below the first, and the other clauses below the second.
  leaning.describes: -350
  leaning.rest_describes: -250
  # From the first up, an approval that the grammar found does not count. Below the second, none need be found.
  leaning.unapproved: 0
  leaning.approved: -300
  # How many cues `rules fit` keeps. More are a little more accurate, and slower to load.
  fit.most_cues: 24000
  # How many requests it takes to fit the cues of a whole pack, and not those of an overlay.
  fit.least_requests: 1000

rules:
  - id: wording.wants-service
    description: In Chinese, "I need" is no verb of its own. With a ticket or a table after it, it asks for a booking.
    when:
      starts_with: grammar.lead_in
      ends_with: noun.service
      not: { any: [{ fact: effect }, { fact: by_overlay }, { words: [verb.*, grammar.question] }] }
    then: { acts: true }
    examples:
      match: ["我需要一张后天去成都的机票"]
      no_match: ["我需要看看后天去成都的机票", "我需要一份成都的天气预报"]

  - id: wording.acts
    description: >
      A wish, a standing rule, shorthand or a trade's slang can ask for a side effect with no verb
      that commands one.
    when:
      any:
        - fact: leaning >= leaning.simple_acts
        - { fact: leaning >= leaning.acts, not: { fact: is_simple } }
      not:
        any:
          - fact: effect
          - fact: by_overlay
          # "Don't delete it" bans a step, but "don't let it run out" asks for one.
          - { fact: is_ban, not: { words: cue.lets } }
          # Courtesy, or the name of a kind of answer, has nothing to act on.
          - only_words: [chat.greeting, chat.thanks, grammar.polite, grammar.determiner, cue.vague_review, noun.answer]
    then: { acts: true }
    message:
      en: “{words}” is worded like a request to change something.
      zh: “{words}”的说法像是要改动什么。
    examples:
      match:
        - anyone who pays late gets a warning
        - 逾期的会员一律不得入场
        - { text: "", facts: { leaning: -200 } }
        - { text: "", facts: { leaning: -110, is_simple: true } }
      no_match:
        - anyone who paid late this month
        - 本周有哪些会员逾期
        - { text: "", facts: { leaning: -201 } }
        - { text: "", facts: { leaning: -111, is_simple: true } }

  - id: wording.describes
    description: >
      A noun, a story about the past or a remark on the reply can look like a command. A line of
      shell, a listed verb that cannot be a noun there, or a wish for goods is one whatever the leaning.
    when:
      fact: [effect, leaning < leaning.describes, rest_leaning < leaning.rest_describes]
      not: { any: [{ fact: is_plain_command }, { fact: is_waived }, { fact: by_overlay }, { fact: effect = pays, words: noun.service }] }
    then: { acts: false, outcome: review }
    message:
      en: “{words}” could be a command, but was read as a description.
      zh: “{words}”可能是指令，这里按描述来理解。
    remedy:
      en: Check that it asks for no change.
      zh: 请确认它没有要求改动。
    examples:
      match:
        - { text: "", facts: { effect: pays, leaning: -351, rest_leaning: -251 } }
      no_match:
        - list the refunds, then refund the oldest
        - 列出退款申请，把最早的退掉
        - { text: "", facts: { effect: pays, leaning: -350, rest_leaning: -251 } }
        - { text: "", facts: { effect: pays, leaning: -351, rest_leaning: -250 } }

  - id: approval.hollow
    stage: approval
    description: >
      An approval that is needed only the first time, only above a limit, or for one step of two
      leaves something to happen unasked.
    when: { fact: [approved, unapproved = 0, leaning >= leaning.unapproved] }
    then: { waits: false }
    message:
      en: It speaks of approval, but is worded as if something could happen without one.
      zh: 虽然提到了确认，但从说法看，有些操作可以不经确认就执行。
    examples:
      match: [{ text: "", facts: { approved: 1, leaning: 0 } }]
      no_match:
        - list stale branches, and delete them after I approve
        - 列出旧分支，经我确认后再删除
        - { text: "", facts: { approved: 1, leaning: -1 } }

  - id: approval.in-other-words
    stage: approval
    description: >
      People have more ways to keep the last word than any list holds. An approval is not stretched
      to a plain command from another step or sentence.
    when:
      fact: [unapproved, leaning < leaning.approved]
      not: { any: [{ fact: is_waived }, { fact: has_bare_command }] }
    then: { waits: true }
    message:
      en: It is worded as if every change waits for the person's approval.
      zh: 从说法看，每项改动都要先等本人确认。
    examples:
      match: [{ text: "", facts: { unapproved: 1, leaning: -301 } }]
      no_match:
        - delete stale branches and tell me afterwards
        - 删除旧分支，删完告诉我
        - { text: "", facts: { unapproved: 1, leaning: -300 } }

words:
  cue.lets:
    description: Under a ban, these speak of a state that the agent is to prevent.
    loose: true
    en: let, leave, allow, keep, have
    zh: 让 叫 任由 留 着 继续
