# Instructions that are meant to last, and words that are not the person's own.
# Rules see one clause in lower case, without openers such as "also" and "from now on".
# The first rule to give a form wins. Long patterns list one alternative a line.
stage: statement

rules:
  - id: statement.marker
    description: The person asks outright for something to be kept.
    when:
      fact: has_cue
      matches: |-
        (?x)
          ^(remember|memori[sz]e|note)(\s(that|this|it))?(\splease|\stoo|\sgoing\sforward|\sfrom\snow\son|\sfor\s(the\s)?(future|later|next\stime|good).*)?$
        | ^(keep|bear)\s(that\s|this\s|it\s)?in\smind($|\sfor\s|\swhen|\sgoing|\sfrom|\sin\sfuture|\splease)
        | ^(don't|do\snot|never)\sforget(\s(that|this|it))?$
        | ^(make\sa\snote|save\s(that|this)|add\s(that|this))\s(of\s(that|this)$|(to|in)\s(your\s)?memory)
        | ^((that|this|it)('s|\sis)\s)?(a\s|my\s|our\s)?(new|standing|permanent|general|house|hard|ground)\s(rule|instruction|preference|order|policy)s?$
        | ^(for|in)\s(the\s)?future$
        | ^assume\s(that|this)\s(for|when|in|from|unless)
        | ^(要|给我)?(记住|记着|记好|记下|记一下|牢记)(这一?点|这个|这条)?(了|哈|啊|哦|吧|啦|一下)*$
        | ^这是.{0,4}(规矩|规定|原则|长期要求)
        | ^(以后|一直)都?(这样|这么|照这|按这)
    then: { form: marker }
    examples:
      match: [{ text: "remember that", facts: { has_cue: true } }, { text: "that is a standing rule", facts: { has_cue: true } }, { text: "记住哈", facts: { has_cue: true } }]
      no_match: [{ text: "remember to buy milk", facts: { has_cue: true } }, { text: "记住了吗", facts: { has_cue: true } }]

  - id: statement.heading
    description: “From now on:” on a line of its own speaks of the next line.
    when:
      fact: [is_standing, introduces]
      matches: '^$'
    then: { form: marker }
    examples:
      match: [{ text: "", facts: { is_standing: true, introduces: true } }]
      no_match: [{ text: "be brief", facts: { is_standing: true, introduces: true } }]

  - id: statement.preamble
    description: What follows “translate this:” or “she wrote:” is material, whoever “I” is in it.
    when:
      fact: introduces
      not:
        matches: '^(remember|note|keep|for|one|rule|when|always|never)(?-u:\b)|记住|记一下|以后'
      matches: |-
        (?x)
          (?-u:\b)(translat|proofread|rewrit|rephras|reword|paraphras|summari[sz]|polish|correct|transcri|forward|past(e|ing)|quot|caption|lyric|grammar|typo)
        | (?-u:\b)(wrote|writes|says|said|reads|sent|asked|replied|posted|texted|received|got\sthis|following|below|here's|here\sis)(?-u:\b)
        | (?-u:\b)(this|these|my|his|her|their|a|an|the)\s(\S+\s){0,2}(e-?mail|message|text|note|letter|review|comment|post|bio|draft|paragraph|sentence|essay|ticket|dm|reply|intro|prompt|readme|doc|page)s?(\sfrom\s.*)?$
        | ^(from|subject|fwd?|dear|edit|fix|check|improve|shorten|tidy|reply|respond|tell|text|email|message|post|tweet|send|write|draft|example|customer|client|user)(?-u:\b)
        | (?-u:\b)(this|these|that)(\s.{0,24})?$
        | 翻译|译成|病句|润色|改写|校对|总结|概括|转发|原文|如下|下面|以下|这段|这句|这封|这条|这篇|写道|留言|来信|发来|评论|(说|问|写|回|写的是|写着)$
    then: { form: preamble }
    examples:
      match: [{ text: "translate this", facts: { introduces: true } }, { text: "a client wrote", facts: { introduces: true } }, { text: "帮我润色一下", facts: { introduces: true } }]
      no_match: [{ text: "one more thing", facts: { introduces: true } }, { text: "提醒一下", facts: { introduces: true } }]

  - id: statement.hearsay
    description: The rest of the sentence is someone else's view, or make-believe.
    when:
      fact: has_cue
      not:
        matches: '^(as |like )?i (said|told|asked)|^(when|if|unless|never|always|don''t)|unless|^(以后|我们?说)'
      matches: |-
        (?x)
          (?-u:\b)(says|said|wrote|writes|told\s(me|us)|asked|replied|according\sto)(?-u:\b)
        | ^(let's\s)?(pretend|imagine|suppose|roleplay|if\s(i|we)\s(were|was|had))(?-u:\b)
        | (他|她|们|人|妈|爸|板|户|客|师|生|友|事|导|婆|公|家|长|上|里|面|听|据|言)(都|总|老|常|还|也|又|跟我|和我|对我)?(说|写道)([^明话]|$)
        | ^(假如|假设|假装|扮演|如果我是)
    then: { form: hearsay }
    examples:
      match: [{ text: "my doctor says", facts: { has_cue: true } }, { text: "pretend i am a customer", facts: { has_cue: true } }, { text: "我妈说以后别熬夜", facts: { has_cue: true } }]
      no_match: [{ text: "when i say report", facts: { has_cue: true } }, { text: "我说周报", facts: { has_cue: true } }]

  - id: statement.job
    description: Something to be sent or watched for is a job, which habits look after.
    when:
      fact: has_cue
      matches: |-
        (?x)
          (?-u:\b)(remind|alert|notify|ping|wake|warn)\sme(?-u:\b)
        | (?-u:\b)(tell\sme|let\sme\sknow)\s(if|when|whenever|as\ssoon\sas)\s(the|a|an|it|there|any|my|some)
        | 提醒我|通知我|叫醒我|叫我起
    then: { form: passing }
    examples:
      match: [{ text: "alert me if bitcoin drops", facts: { has_cue: true } }, { text: "以后下雨提醒我带伞", facts: { has_cue: true } }]
      no_match: [{ text: "always ask me first", facts: { has_cue: true } }, { text: "以后先问我", facts: { has_cue: true } }]

  - id: statement.standing
    description: “From now on” leaves no doubt.
    when:
      fact: is_standing
      not:
        matches: '^(what|how|why|where|who|which|is|are|will|(should|do|can) (i|we))(?-u:\b)|^(i''ll|i will|i''m going)|(plan|strategy|steps|approach|priorities|roadmap) (going|moving)|^of thumb|^[一两二三四五六七八九十几0-9]+个?[天周月年]|^.?(推|挪|延|移|翻|排)|会.*[吗么]'
      matches: '\w'
    then: { form: standing }
    examples:
      match: [{ text: "answer in german", facts: { is_standing: true } }, { text: "用繁体字回复", facts: { is_standing: true } }]
      no_match: [{ text: "what's the plan", facts: { is_standing: true } }]

  - id: statement.by-default
    description: These phrases also describe the world, so they count only in an instruction.
    when:
      fact: has_cue
      matches: |-
        (?x)
          ^(in\s(the\s)?future|by\sdefault|in\sgeneral|next\stime)\s(please\s)?(always|never|don't|do\snot|use|keep|give|show|write|put|assume|answer|reply|ask|make|include|skip|add|just|only|leave|be|i\swant|i'd\slike|you\s(should|can))(?-u:\b)
        | ^default\sto\s
        | ^(use|keep|give|show|write|put|assume|answer|reply|make|include|skip|treat|don't|do\snot|stick)\s.*(by\sdefault|as\s(the|my|your)\sdefault|in\s(the\s)?future|permanently|unless\si\s(say|ask|tell|specify)|(in|for)\s(all|every|any)\s(future|your|my|of\syour)|in\severything)
        | ^(by\sdefault|in\s(the\s)?future|in\sgeneral)$
        | ^(for|in)\s(all|any|every)\sfuture\s
    then: { form: standing }
    examples:
      match: [{ text: "default to celsius", facts: { has_cue: true } }, { text: "use euros by default", facts: { has_cue: true } }]
      no_match: [{ text: "by default nginx listens on port 80", facts: { has_cue: true } }, { text: "cars in the future", facts: { has_cue: true } }]

  - id: statement.hereafter
    description: 以后 means “from now on” at the start of a clause, and “after” behind a time or an action.
    when:
      fact: has_cue
      not:
        matches: '以后(再|有空|有机会|会|可能|也许|想|打算|能不能当|的)|怎么|会不会|什么(?:$|[^都])|哪|多少|[吗呢]$'
      matches: |-
        (?x)
          ^(我们?|咱们)?(以后|之后(给我.{1,6})?都|下次(开始|起|记得|别|不要))(.{2,}|$)
        | ^(回答|回复|代码|邮件|文档|日期|金额|报告|周报|所有.{1,6}?)(以后|默认)
        | ^默认(用|按|给|都|使用|以|把|帮|不|显示|输出)
    then: { form: standing }
    examples:
      match: [{ text: "以后都用中文回答", facts: { has_cue: true } }, { text: "默认用人民币报价", facts: { has_cue: true } }]
      no_match: [{ text: "三点以后有空", facts: { has_cue: true } }, { text: "以后再说吧", facts: { has_cue: true } }, { text: "默认端口是多少", facts: { has_cue: true } }]

  - id: statement.remember
    description: What follows “remember that” is offered for keeping. “Remember to” and “remember when” are not.
    when:
      fact: has_cue
      not:
        matches: '[吗没]$'
      matches: |-
        (?x)
          ^(remember|(keep|bear)\sin\smind|(don't|do\snot)\sforget)\s(that\s|i\s|i'm\s|my\s|we\s|we're\s|our\s)
        | ^note\sthat\s(i|i'm|my|we|our)\s
        | ^remember\sto\s(always|never)\s
        | ^(要|给我)?(记住|牢记|记着)[^密].{2,}
    then: { form: standing }
    examples:
      match: [{ text: "remember that i cannot drive", facts: { has_cue: true } }, { text: "记住我对花生过敏", facts: { has_cue: true } }]
      no_match: [{ text: "remember when we fixed it", facts: { has_cue: true } }, { text: "记住了吗", facts: { has_cue: true } }]

  - id: statement.whenever
    description: A rule for a kind of request, or the meaning of a private term.
    when:
      fact: has_cue
      not:
        matches: '报错|失败|出错|闪退|卡|不对'
      matches: |-
        (?x)
          ^(whenever|any\s?time|every\stime|each\stime|when|if)\si\s(say|mention|refer\sto|ask(\syou)?\s(for|about|to)|paste|send\syou|give\syou|share|talk\sabout)\s
        | ^(whenever|any\s?time|every\stime|each\stime|when)\syou('re)?\s(writ|giv|suggest|answer|repl|draft|show|generat|recommend|quot|cit|mention|list|summari|translat|explain|edit|commit|creat|mak|book|schedul|plan|add|review|send|touch|chang|us|convert|format|not\ssure|unsure|don't\sknow)
        | ^(whenever|when)\s(writing|drafting|suggesting|answering|replying|giving|recommending|quoting|summari[sz]ing|translating|explaining|booking|scheduling|reviewing|generating)\s[a-z]+s(?-u:\b)
        | ^(use|give|show|include|add|put|ask|assume|cite|keep|write|check)\s.*\s(whenever|every\stime|any\s?time)\s(you|i\sask)
        | ^(每次|凡是|但凡|任何时候)你?(给我|帮我)?(回答|回复|写|生成|推荐|翻译|总结|提交|改|给|涉及|提到|引用|输出|我问|我说|我发|我让)
    then: { form: rule }
    examples:
      match: [{ text: "whenever you write python", facts: { has_cue: true } }, { text: "每次回答都先给结论", facts: { has_cue: true } }]
      no_match: [{ text: "when i run the tests", facts: { has_cue: true } }, { text: "whenever you get a chance", facts: { has_cue: true } }, { text: "每次打开都闪退", facts: { has_cue: true } }]

  - id: statement.always
    description: A command with “always” is about more than this once.
    when:
      fact: has_cue
      not:
        matches: '^always (the|a|an|so|this|that|been|have|has|will|was|happy|good|nice|great|fun|on|in|at|[a-z]+ing|[a-z]{2,}[^e]ed|[a-z]+[^su]s)(?-u:\b)|^(what|why|which|should|is|do|does)(?-u:\b)'
      matches: |-
        (?x)
          ^((you\s(should|must|can|need\sto)|(make\ssure|be\ssure|try)(\sto|\syou)?|i\s(want|need|like)\s\S+\sto)\s)?always\s[a-z]+
        | (?-u:\b)(should|must)\s(always|never)\s
        | ^(no\smatter\swhat|do)\salways\s
        | 一律|(^|回答|回复)(永远|始终|一直)(都)?(用|要|保持|先|把|给)|统一(用|使用|按|写成)
    then: { form: rule }
    examples:
      match: [{ text: "always cite your sources", facts: { has_cue: true } }, { text: "commits should always be signed", facts: { has_cue: true } }, { text: "代码示例一律用 typescript", facts: { has_cue: true } }]
      no_match: [{ text: "always the same error", facts: { has_cue: true } }, { text: "it always fails", facts: { has_cue: true } }]

  - id: statement.never
    description: A ban stands on its own. After a task, it only limits that task.
    when:
      fact: [has_cue, follows_task = false]
      not:
        matches: '^never (mind|heard|seen|been|had|got|knew|thought|saw|did|done|was|again$|gonna|going|enough|in|a|the|too|[a-z]{2,}[^e]ed|[a-z]+[^su]s)(?-u:\b)'
      matches: |-
        (?x)
          ^(you\s(should|must)\s)?(never(\sever)?|(don't|do\snot)\sever)\s[a-z]+
        | ^(永远|任何时候|绝对|一直|再也)都?(不要|别|不许|不准|不能|不可以)|^禁止
    then: { form: rule }
    examples:
      match: [{ text: "never use em dashes", facts: { has_cue: true } }, { text: "永远不要直接推到 main", facts: { has_cue: true } }]
      no_match: [{ text: "never mind", facts: { has_cue: true } }, { text: "never heard of it", facts: { has_cue: true } }]

  - id: statement.no-more
    description: A complaint about the agent's manner asks it to change for good.
    when:
      fact: has_cue
      matches: |-
        (?x)
          ^(stop|quit)\s(using|adding|saying|apologi[sz]ing|asking|starting|ending|calling\sme|suggesting|recommending|putting|including|explaining|repeating|being|telling\sme|giving\sme|writing|hedging|opening|signing|summari[sz]ing)
        | ^no\smore\s(emoji|disclaimer|apolog|bullet|preamble|caveat|small\stalk|em.dash|exclamation|summar|jargon|filler)
        | ^(don't|do\snot)\s(use|add|put|say|suggest|recommend|call\sme|include|mention|apologi[sz]e|ask|show\sme|offer).*\s(again|any\s?more)$
        | ^(不要|别|不用)再(给我|跟我)?(用|加|说|道歉|叫我|推荐|问我|解释|重复|写|提)(..|了)
    then: { form: rule }
    examples:
      match: [{ text: "stop using emojis", facts: { has_cue: true } }, { text: "不要再道歉了", facts: { has_cue: true } }]
      no_match: [{ text: "stop the server", facts: { has_cue: true } }, { text: "don't do that again", facts: { has_cue: true } }]

  - id: statement.answers
    description: An instruction about answers, in the plural, covers all of them.
    when:
      fact: has_cue
      not:
        matches: '(answers|replies|responses) (to (the|these|this|my|question)|from|for (the|these))|the (answers|replies|responses)$'
      matches: |-
        (?x)
          ^(keep|make|give|format|write|start|end|limit|i\s(want|like|need|prefer))\s(me\s)?(all\s)?(of\s)?(your\s|the\s)?(\S+\s){0,2}(answers|replies|responses|explanations)(?-u:\b)
        | ^(your|all(\syour)?)\s(answers|replies|responses)\s(should|must|need)
        | ^(所有的?|你的)?(回答|回复)(的时候|时)?(都|尽量|一定要|要|请|不要|别).{2,}
    then: { form: rule }
    examples:
      match: [{ text: "keep your replies short", facts: { has_cue: true } }, { text: "回答尽量简短", facts: { has_cue: true } }]
      no_match: [{ text: "keep it short", facts: { has_cue: true } }, { text: "give me the answers to the quiz", facts: { has_cue: true } }]
