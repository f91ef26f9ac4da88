# Sentences of any shape that speak of how things are in general. The form `general` is the weakest:
# `claim.particular` turns it down at any sign of one occasion.
stage: statement

words:
  statement.cue.norm:
    description: Names a rule or a custom.
    loose: true
    en: |
      policy, convention, rule of thumb, house style, house rule, a habit of, how we work, how we do, how i like
      how i work, as standard, unless i say, from today, team rule, company rule, unless i ask, the norm
    zh: 规定 约定 规矩 惯例 规范 原则 习惯 体质 下回起 下次起 多少遍了 多少次了
  statement.cue.lifelong:
    description: Says that something has held for years, or holds without exception.
    loose: true
    en: |
      years, decades, born, grew up, all my life, for a living, by trade, by training, as a, pen name, throughout
      in this project, in this repo, in this codebase, in our system, in our codebase, across the codebase
      on everything, for everything, most of what i, most of my, with me, for me, on this team, in this team
      around here, generally, wherever it
    zh: |
      多年 年了 来年 从不 从来不 一直是 一向 向来 定居 退休 出身 土生土长 跟我说话 和我说话 对我来说 本项目 只做 只用
      只考虑 全是 都按 都放 都走 都记 都标 都写 都叫 我只要
  statement.cue.class:
    description: Opens a sentence about a whole class of things.
    en: all, every, any, each
    zh: []
  statement.occasion:
    description: Shows that a sentence is about what is at hand.
    loose: true
    en: |
      just, now, still, yet, already, ago, yesterday, today, tonight, tomorrow, earlier, again, these, those, this one, that one, this draft, was, were, did, didn't
      went, had, used to, lol, haha, thanks, maybe, wondered, wondering, apparently, seems, looks, looking, pass, passing, done, fine, good, ok
    zh: |
      刚 刚才 刚刚 昨天 今天 明天 今晚 这次 这回 这个 那个 这些 那些 这份 这张 这段 那张 已经 正在 还没 好像 可能 哈哈
      谢谢 一下 帮我 他 她 要是 假如 是不是 写个 写一 发个

rules:
  - id: statement.general
    description: A custom, a span of years or a word that takes in every case shows that a clause is not about one occasion.
    priority: -10
    when:
      fact: has_cue
      any:
        - words: statement.cue.norm
          matches: '(team|company|our|house|the) (policy|convention|style|rule)( here)?$|^rule of thumb|habit of |how (we|i) |^unless i (say|ask)|the norm$|^from today|(是|按).{0,6}(规定|约定|规矩|惯例|习惯)$|体质$|^下[回次]起|多少[遍次]了$'
          not: { fact: commands, not: { matches: 'habit of' } }
        - words: statement.cue.lifelong
          matches: |-
            (?x)
              ^(i|i've|ive|we|we've)\s.*\s(for|over)\s\S+\s(years|decades)|^born\s|^(i\s)?grew\sup\s|all\smy\slife|for\sa\sliving|by\s(trade|training)$|pen\sname
            | ^as\san?\s.*\si\s(need|want|like|prefer|can't|cannot|don't)\s
            | (throughout|in|across)\s(this|our|the)\s(project|repo|codebase|system)|(on|in)\sthis\steam|\saround\shere$|with\sme\sgenerally|\swherever\sit\s|\s(on|for)\severything$|most\sof\s(what\si|my)\s
            | ^(keep|be|use|stay|stick)\s.*\swith\sme$|^\S+(\s\S+)?\sfor\sme$
            | \p{Han}
          not: { fact: commands, matches: '^[a-z]+ (the|a|an|it|this|that|for|me|all|every|any)(?-u:\b)|for me$|\p{Han}.*(一下|年了吗)' }
        - starts_with: statement.cue.class
          matches: '^(all|every|each) (\S+ ){1,4}(is|are|go|goes|gets?|needs?|must|should|ha(s|ve) to|uses?) '
          not: { matches: '^all (the|of|my|three|two|four) ' }
    then: { form: general }
    examples:
      match: [{ text: "that's the convention here", facts: { has_cue: true } }, { text: "我们店只做批发", facts: { has_cue: true } }]
      no_match: [{ text: "check the refund policy", facts: { has_cue: true, commands: true } }, { text: "all the tests pass", facts: { has_cue: true } }]
