# Instructions that last because of how far they reach: always, in every answer, unless told otherwise.
# They have no fixed shape, so each rule asks for a word of reach and for no sign of a mere report.
stage: statement

words:
  statement.cue.lasting:
    description: Says that something holds beyond this request.
    loose: true
    en: |
      always, ever, permanent, permanently, for good, for keeps, indefinitely, at all times, in all cases, across the board
      every time, each time, every single time, no exceptions, without exception, full stop, in general, general thing, in future, in the future
      long term, long-term, ongoing, as standard, by default, my default, your default, from here, or later, and later, every day after
      not just now, not only now, not just today, not only today, not just this, not only this, not just for, not only for, not a one-off, not a one off
      that a rule, it a rule, this a rule, it's a rule, that's a rule, one rule, house rule, standing, keep it that way, keep doing that, keep doing it
      unless i say, unless i ask, unless i tell, unless i specify, unless told, unless stated, until i say, until i tell, as long as we work
      as the norm, as a matter of course, that won't change, always will, now and always
    zh: 长期 永久 永远 一直 始终 每次 每回 次次 回回 任何时候 什么时候都 以后 下次 默认 惯例 规矩 不只是这 不止这 不光是这 不是只这 不仅是这

  statement.glue:
    description: May stand beside a word of `statement.cue.lasting` in a remark that says nothing else.
    loose: true
    en: |
      i, i'd, me, my, you, your, we, us, that, that's, thats, this, it, it's, is, a, the, as, for, to, of, so, like, please, thanks, otherwise, just, only, not
      mean, meant, want, make, keep, consider, treat, do, use, get, stick, with, set, go, goes, applies, holds, stays, right, way, on, out, too, same
      now, today, once, time, one, chat, thing, rule, default, preference, instruction, request, change, setting, habit, note, together, really, new
    zh: |
      这 个 条 点 一 次 样 么 如此 都 也 要 得 是 就 的 有效 适用 生效 保持 照 按 来 办 做 当 成 作为 算 定 设 为 咱们 我们 我 你 行 不 哈 啊 哦 吧 了 要求 习惯 记着 记住 记得 一样
      这一次 这次 这条 这个 这样 这么 都要 都得 都是

  statement.cue.extent:
    description: Extends what was just said to all cases.
    loose: true
    en: |
      goes for all, goes for every, goes for any, goes for everything, goes for anything, applies to all, applies to every, applies to any
      applies to everything, applies to anything, applies everywhere, holds for all, holds for every, same for all, same for every
    zh: []

  statement.cue.keep:
    description: Hands something over to be kept.
    loose: true
    en: |
      that on file, this on file, that on record, that in mind, this in mind, it in mind, note that down, note it down
      note this down, to memory, to my profile, for your records, for your notes, worth knowing, worth remembering
      you know for next time, you know for future, remember that for, remember that when, remember that whenever
      remember it for, remember this for, factor that in, that into account
    zh: 记在心里 记牢 记一笔 别忘了这

  statement.cue.your_work:
    description: What the agent will do, as in “any chart you make”.
    loose: true
    en: |
      you write, you draft, you produce, you give, you send, you show, you make, you generate, you suggest, you recommend, you quote, you cite
      you create, you prepare, you output, you build, you plan, you book, you translate, you mention, you list, you hand, you put, you draw, you design
      you propose, you provide, you report, you return, you calculate, you work out, you schedule, you edit, you format, you summarise, you summarize
      you come up with, you do for, you pick for, you ever, you state, you explain, you answer, you reply, we talk, we discuss, i send, i paste, i mention, i ask for, i ask you

  statement.universal:
    description: Takes in every case.
    loose: true
    en: any, every, all, each, anything, everything, whatever, whenever, wherever, anytime

  statement.cue.everywhere:
    description: Opens a phrase such as “in every answer”.
    loose: true
    en: |
      in all, in any, in every, in anything, in everything, on all, on any, on every, on anything, on everything, for all, for any, for every, for anything
      every recipe, all recipes, all your, all my, all our, all future, any future, anything going, everything going, anything that goes
    zh: 所有 任何 一切 凡是 只要是 不管 无论 不论 固定 必须 特别说明 特殊说明 除非 从下次 从这次 一概 都要 都得 都别

  statement.errand:
    description: Opens a request that goes through existing things, or ends one of them.
    en: |
      check, find, search, look, scan, list, count, review, read, go through, fix, correct, update, replace, undo, redo, revert, ignore, forget, thanks, thank
      delete, remove, erase, wipe, block, ban, cancel, close, disable, unsubscribe, mute, kill, move, play, get rid of, turn, switch, run, summarise, summarize
    zh: []

  statement.other:
    description: Opens a clause that tells or asks about something else, and so gives no instruction.
    en: |
      the, a, an, he, he's, she, she's, they, they're, it, there, there's, his, her, their, its, this, these, those, someone, nobody, everyone, people
      what, what's, whats, why, how, which, who, where, is, are, was, were, does, did, has, have, should, will, best, worst
    zh: 他 她 它 他们 她们 为什么 为啥 怎么

  statement.trouble:
    description: What goes wrong every time is a complaint.
    inflect: true
    en: |
      fail, crash, break, broke, broken, hang, freeze, jam, stall, leak, die, happen, hurt, trip, disconnect, glitch, stuck, late
      times out, won't start, doesn't, keeps, drops, stops, cuts out, gets, goes wrong, comes out, takes, runs out, sticks, slips, lags, beeps, smells
    zh: 报错 失败 出错 闪退 卡住 卡顿 卡纸 超时 不对 迟到 故障 坏了 连不上 打不开 不了 重新

rules:
  - id: statement.closing-remark
    description: “…, always” and “That's my default for good” say that the words before them are to last.
    when:
      fact: [has_cue, follows_report = false]
      words: statement.cue.lasting
      only_words: [statement.cue.lasting, statement.glue]
    then: { form: marker }
    examples:
      match: [{ text: "that's my default for good", facts: { has_cue: true } }, { text: "这条一直有效", facts: { has_cue: true } }]
      no_match: [{ text: "every time", facts: { has_cue: true, follows_report: true } }, { text: "长期持有", facts: { has_cue: true } }]

  - id: statement.points-back
    description: “Use that from here on” means nothing without the sentence before it.
    when:
      fact: is_standing
      words: statement.standing
      only_words: [statement.standing, statement.glue]
    then: { form: marker }
    priority: 1
    examples:
      match: [{ text: "use that from here on", facts: { is_standing: true } }]
      no_match: [{ text: "use tabs from here on", facts: { is_standing: true } }]

  - id: statement.kept
    description: Other ways to ask for something to be kept, or to hold everywhere.
    when:
      fact: has_cue
      words: [statement.cue.keep, statement.cue.extent]
      not: { matches: '^(does|do|is|what|how|which|any)(?-u:\b)' }
    then: { form: marker }
    examples:
      match: [{ text: "keep that on file", facts: { has_cue: true } }, { text: "that goes for every listing", facts: { has_cue: true } }]
      no_match: [{ text: "that goes for ten dollars", facts: { has_cue: true } }, { text: "is it worth knowing", facts: { has_cue: true } }]

  - id: statement.ends-lasting
    description: An instruction may end with its reach, as in “show amounts in lakhs always”.
    when:
      fact: [has_cue, is_report = false, follows_report = false]
      all:
        - any: [{ ends_with: statement.cue.lasting }, { words: statement.cue.lasting, matches: ' (unless|until|as long as) ' }]
        - any:
            - fact: commands
            - matches: '^(you can|i want (you|the)) | (in|as|for) .* (always|unless)'
            # The end of a pair: "in lakhs and crores always".
            - { fact: follows_task, matches: '^(\S+ ){1,2}always$' }
      not:
        any:
          - starts_with: statement.errand
          - matches: '\p{Han}|^do (i|you|we) |(from here|full stop|standing|ongoing|long.term|permanent|est .*ever)$'
    then: { form: rule }
    examples:
      match: [{ text: "round to dollars unless i ask for cents", facts: { has_cue: true, commands: true } }, { text: "amounts in lakhs always", facts: { has_cue: true } }]
      no_match: [{ text: "delete that file permanently", facts: { has_cue: true, commands: true } }, { text: "python sorts ascending by default", facts: { has_cue: true } }]

  - id: statement.all-your-work
    description: What is said of everything that the agent will write is about more than this once.
    when:
      fact: has_cue
      all: [{ words: statement.cue.your_work }, { words: statement.universal }]
      not:
        any:
          - starts_with: statement.errand
          - words: statement.trouble
          - matches: '^(what|why|how|which|is|are|was|were|does|did|can i)(?-u:\b)|^(whenever|(every|each|any) ?time) i (send|paste)|(can|could|would|will) you '
          - { matches: '^any ', not: { matches: ' (should|must|needs?|ha(s|ve) to|gets?|is to) ' } }
    then: { form: rule }
    examples:
      match: [{ text: "grams in every recipe you give me", facts: { has_cue: true } }, { text: "any code you write must be typed", facts: { has_cue: true } }]
      no_match: [{ text: "check everything you wrote", facts: { has_cue: true } }, { text: "any ideas would you suggest", facts: { has_cue: true } }]

  - id: statement.every-answer
    description: So is what is said of every answer, recipe or email. “All the slides” are those at hand.
    when:
      fact: [has_cue, is_report = false]
      words: statement.cue.everywhere
      not: { starts_with: statement.errand }
      matches: |-
        (?x)
          (?-u:\b)(in|on|for)\s(all|any|every)\s(of\s)?(future\s|(\S+\s)?(answer|repl|response|explanation|example|snippet|summar|draft|recipe|conversation|chat|email|letter|report|code|chart|quote)[a-z]*(\sfor\sme)?$)
        | (?-u:\b)(in|on|for)\s(any|every)thing\s(for\sme|official|written|formal|i\s|(that\s)?go(es|ing)\s)|(?-u:\b)in\s(any|every)thing$
        | ^(any|every)thing\s(going|that\sgoes)\s.*\s(needs|should|must|has\sto)\s
        | ^(scale|write|keep|make|format|give\sme|i\s(want|need|like)|i'd\slike)\s(every\srecipe|all\s(your|future|recipes))
        | ^all\s(your|my|our|future)\s(\S+\s){1,2}(should|must|needs?\sto|have\sto)\s
    then: { form: rule }
    examples:
      match: [{ text: "tabs in any code for me", facts: { has_cue: true } }, { text: "sign as mel on all customer emails", facts: { has_cue: true } }]
      no_match: [{ text: "put a logo on all the slides", facts: { has_cue: true } }, { text: "fix the typos in all my drafts", facts: { has_cue: true } }]

  - id: statement.reach-then-verb
    description: In Chinese the subject comes first, then the reach, then what to do. 以后 behind a subject needs 都 or a ban.
    when:
      fact: [has_cue, is_report = false, follows_report = false]
      not: { matches: '^把|默认用的|(完.{0,4}|[了点天岁钟班到])以后|一下|^[^,]*[他她]' }
      matches: |-
        (?x)
          (永远|始终|默认|固定|统一|任何时候|每次|每回|以后.{0,4}(都|全)|(所有|任何|一切|凡是|不管|无论|不论).{1,14}都|(给我|^[写做出]的).{1,10}都|一概)(都|只|一定|请)*
          (别|不要|不许|不准|不用|必须|要(用|写|带|加|有|标|附|先|按|给|注)|用|使用|按|写|带|加上|标|附|注明|保留|列|显示|给我|先|控制|换算|称呼)
        | .以后(就|请)?(别|不要|不用|不许|一律|统一|只用|记得)
        | ^(每回|每次|每当)你?(给|出|列|做|算|画|报|提|讲|答)|^只要是(给我|你|我的|涉及)|^从(下|这)次(开始|起)
        | ^(除非我|我?(没有?|不)(特别|另外|专门)(说|指定|交代))|^(如无|若无)特[别殊]
    then: { form: rule }
    examples:
      match: [{ text: "写给家长的东西永远别用亲开头", facts: { has_cue: true } }, { text: "所有通知都要用敬语", facts: { has_cue: true } }]
      no_match: [{ text: "把所有文件都加上日期", facts: { has_cue: true } }, { text: "吃完饭以后别睡觉", facts: { has_cue: true } }]
