# What lasts although it is said in passing: a habit of the team, a trait, a correction of the agent's ways.
stage: statement

words:
  statement.cue.aside:
    description: Any word that a rule of this file needs.
    loose: true
    en: |
      is my, are my, here, been, retired, year, you keep, you always, you're always, if you, if you're, off limits
      usual, calls me, call me, mean, means, requires, for everything, everywhere, convention, conventions, go by
      a habit, the habit, what we call, what i call
    zh: |
      别老 别总 不要老 不要总 老是 总是 都要 都得 都是 都用 都这么 都这样 向来 一向 历来 固定 照此 别再 不要再 指的
      就是让 就是要 本人 家里养了 家里有 过敏

rules:
  - id: statement.introduces-someone
    description: The relation may come second, and a condition may be a relative's.
    when:
      any: [{ fact: has_cue }, { fact: opens_with_speaker }]
      matches: |-
        (?x)
          ^[a-z]+(\s[a-z]+)?\sis\s(my|our)\s(\S+\s)?(wife|husband|partner|son|daughter|manager|boss|supervisor|advis[eo]r|assistant|accountant|doctor|landlord|co-?founder|editor|lawyer|dog|cat)$
        | ^my\s(wife|husband|partner|son|daughter|kid|child|mum|mom|mother|dad|father)\s(\S+\s)?(has|is)\s(an?\s)?(\S+\s)?(c(o)?eliac|diabet|asthma|autis|allerg|dementia|epilep|deaf|blind|dyslexi|vegan|vegetarian)
        | ^(every(one|body)|people|most\speople|(my\s)?friends)\scalls?\sme\s\S+$
        | ^(大家|别人|朋友们?|同事们?)都(叫|喊|称呼)我.{1,6}$
        | ^我(爱人|老婆|老公|先生|太太|妻子|丈夫|爸爸?|妈妈?|儿子|女儿)(是.{1,6}[员师生警人]$|有.{0,4}(病|压|过敏))
      not: { matches: '^(what|who|where|this|that|it|he|she|how|which|when|why) ' }
    then: { form: fact }
    examples:
      match: [{ text: "Ines is my accountant", facts: { has_cue: true } }, { text: "我先生是消防员", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "who is my manager", facts: { has_cue: true } }, { text: "我先生是不是回来了", facts: { opens_with_speaker: true } }]

  - id: statement.clipped-self
    description: People leave out “I am” when they introduce themselves.
    when:
      fact: [has_cue, follows_task = false]
      matches: |-
        (?x)
          ^(\S+\s){1,3}(user|dev|developer|engineer|student|teacher|nurse|beginner|newbie|speaker|owner|parent|mum|mom|dad|vegan|vegetarian|diabetic|c(o)?eliac)\shere$
        | ^(first|second|third|fourth|final|[1-6](st|nd|rd|th)).year\s(\S+\s)?(phd|student|undergrad|resident|apprentice)
        | ^retired\s[a-z]+(\s[a-z]+)?$
        | ^(i've\s|ive\s)?been\s(an?\s\S+(\s\S+)?|vegetarian|vegan|sober|teetotal|diabetic|freelanc[a-z]+|living\sin\s\S+)\s(for\s\S+\syears|since\s)
        | ^对.{1,6}过敏$|^本人.{2,6}[师员生]$
        | ^本人(今年|目前|现在)?([大研高初][一二三四]|是|.{0,4}(过敏|不耐)|从事|在.{2,8}(工作|上班)|[0-9]+岁|[男女]$)
    then: { form: fact }
    examples:
      match: [{ text: "emacs user here", facts: { has_cue: true } }, { text: "本人研二", facts: { has_cue: true } }]
      no_match: [{ text: "been waiting for two hours", facts: { has_cue: true } }, { text: "本人签字可以吗", facts: { has_cue: true } }]

  - id: statement.trait
    description: How someone learns, counts or lives, as a matter of years and not of today.
    when:
      any: [{ fact: has_cue }, { fact: opens_with_speaker }]
      not: { matches: '什么|怎么|哪|多少' }
      matches: |-
        (?x)
          ^i\s(learn|think|read|work|understand\s\S+)\s(best|better|faster)\s
        | ^i('m|m|\sam|\sget)\spaid\s(in|monthly|weekly|fortnightly|on\sthe)|^i\s(measure|budget|think|invoice|bill|cook|weigh|trade)\s(\S+\s)?in\s
        | ^i('m|m|\sam)\s(hard\sof\shearing|deaf|blind|partially\ssighted|dyslexic|autistic|colou?r.?blind|left.handed|a\s(visual|slow)\s\S+|(not\s(great|good)|bad|terrible|useless)\s(with|at)\s)
        | ^[a-z]+days\s(is|are)\s(my|our)\s
        | ^i(\shave|'ve\sgot|\shold)\s(an?\s)(phd|doctorate|master's|masters|degree|background)\s
        | ^(i|we)\s(run|own)\s(an?|my\sown)\s(\S+\s){0,2}\S*(shop|store|studio|salon|bar|pub|gym|school|hotel|b&b|garage|stall|truck)(?-u:\b)
        | ^我们?(店|厂|公司)?每(周|月).{1,3}(休息|闭店|公休)$
        | ^我(常年|长年|人?常驻|长期|从小[^区]|天生|向来|一向|这人|没学过|没有.{0,4}基础|不懂(技术|编程|英[文语]|代码)|看不懂英[文语]|.{0,4}(做过手术|受过伤|有旧伤|老花|眼睛?花|近视|耳背|听力不好|视力不好))
    then: { form: preference }
    examples:
      match: [{ text: "i learn best from diagrams", facts: { opens_with_speaker: true } }, { text: "我常年在海上", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i think it is broken", facts: { opens_with_speaker: true } }, { text: "我从小区出发怎么走", facts: { opens_with_speaker: true } }]

  - id: statement.team-habit
    description: What a team calls things, or does in every case.
    when:
      any: [{ fact: has_cue }, { fact: opens_with_speaker }]
      not: { any: [{ words: statement.trouble }, { matches: '^(what|why|how|which|where|do|does|is|are|should|can) |什么|怎么|哪|多少|是不是|要不要' }] }
      matches: |-
        (?x)
          ^(we|(the|my|our)\steam)\s(always\s|never\s|only\s|don't\s|do\snot\s)?(says?|calls?|spells?|writes?|names?|quotes?|prices?|measures?|versions?|refers?\sto)\s
        | ^we('re|\sare)\s(stuck\son|pinned\sto|locked\s(in)?to|\S+-only|\S+-first)
        | \sis\swhat\s(we|i)\s(call|mean\sby)\s
        | ^(all\s|most\sof\s)?our\s(users|customers|clients|readers|students|audience)\s(are|is)\s(all\s|mostly\s|mainly\s|on\s|in\s|over\s|under\s|aged\s|non-)
        | ^our\s\S+\s(are|is)\s(always|all|never|\S+-only)
        | \s(is|are)\s(strictly\s)?off\slimits
        | ^(this|our)\s(repo|codebase|project|team)\s(has\s(always\s)?been|is\s(all|strictly))\s
        | ^(\S+\s){1,3}(live|lives|go|goes|are|is|stay|stays)\s.*\s(in\s(this|our)\s(repo|codebase|project)|everywhere|by\sconvention)$
        | ^(我们|咱们).{0,14}(向来|一向|历来|一直是|一直用|固定|统一|一律|基本都?是|都是|都用|都按|定的是|约定)
        | (一直|向来)(都)?(是)?(这么|这样)(要求|规定|做)的?$
        | ^(组里|团队|公司|店里|科室|这边|(咱|我们)这[儿边里])的?(规矩|惯例|约定|习惯)是
    then: { form: fact }
    examples:
      match: [{ text: "we call them partners", facts: { opens_with_speaker: true } }, { text: "我们的合同历来一式三份", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "we called them yesterday", facts: { opens_with_speaker: true } }, { text: "我们的合同一律怎么签", facts: { opens_with_speaker: true } }]

  - id: statement.in-such-cases
    description: An instruction for a case that will come up again, or against something that the agent keeps doing.
    when:
      fact: [has_cue, follows_report = false]
      not: { any: [{ words: statement.trouble }, { matches: '^(what|why|how|is|does) |什么|怎么|为啥|[吗呢]$' }] }
      matches: |-
        (?x)
          ^if\syou('re|\sare)?\s(ever\s|(don't|do\snot)\sknow\s(some|any)thing|(not\ssure|unsure|guessing)($|\s(about|of)\s(some|any)thing|\sjust\s|\ssay\s))
        | ^(can\syou\s)?make\s(it\s)?a\shabit\s(of|to)\s
        | ^(get\sin(to)?\sthe\shabit\sof)\s
        | ^you\s(keep\s[a-z]+ing|always\s(give|use|add|put|write|forget|start|end))\s
        | ^(whenever|(each|every|any)\s?time)\syou\s(finish|start|touch|run|open|propose|delete|refactor|name|rename|install|look|find|need)\s
        | ^(correct|stop|tell|give|show|stick\swith|use)\s.*\s(whenever|any\s?time)\s(i\s|\S+\scomes\sup)
        | \sany\s?time\syou('re|\sare)\s
        | ^(别|不要)(老|总)是?(叫|喊|给|用|加|说|问|写|跟|推荐)
        | (的时候|时)(都要|都得|一律|记得都)(标|注|写|加|带|用|附|给|列)
        | ^(但凡|凡是)
        | ^我(发|贴|说|问).{1,14}(就是让你|就是要你|指的就?是)
        | 名字别再
    then: { form: rule }
    examples:
      match: [{ text: "you keep rounding the totals", facts: { has_cue: true } }, { text: "别总给我加免责声明", facts: { has_cue: true } }]
      no_match: [{ text: "if you are done send it", facts: { has_cue: true } }, { text: "别老是卡住", facts: { has_cue: true } }]

  - id: statement.as-usual
    description: A closing remark that the words before it are how things are always done.
    when:
      fact: has_cue
      matches: |-
        (?x)
          ^(that's|thats|that\sis|it's)\s(my|our)\s(usual|standard|norm|house\sstyle|convention)($|\s[a-z-]+$)
        | ^(that's|thats|that\sis)\swhat\s(i\smean\s(when|by)|.*\s(requires|wants|uses)\sfor\severything)
        | ^(平时|一直|每次|以后)都(这么|这样).{0,3}$|^我所有.{1,6}都是这|也照此(办理|执行)$
    then: { form: marker }
    examples:
      match: [{ text: "that's our house style", facts: { has_cue: true } }, { text: "每次都这么写", facts: { has_cue: true } }]
      no_match: [{ text: "that's my point", facts: { has_cue: true } }, { text: "每次都这么慢吞吞地加载", facts: { has_cue: true } }]
