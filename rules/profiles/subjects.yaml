# What a lasting statement is about. The first rule to give a `key` wins; failing that, the first `topic`.
# If a key's rule has a `pattern` with a group, the group is the value. Otherwise the sentence is.
# A statement that no rule places has the topic `preference`.
stage: claim

rules:
  - id: subject.frame
    description: “From now on” and “remember that” ask for a fact to be kept, and are no part of it.
    when:
      pattern: |-
        (?xi)
          ^(?:(?:from\s(?:now|here|today|this\spoint)\son(?:\sout)?|(?:going|moving)\sforwards?|henceforth|in\s(?:the\s)?future|for\sfuture\sreference
              |remember(?:\sthat|\sto)?|(?:keep|bear)\sin\smind(?:\sthat)?|note\sthat|note\sfor\sthe\sfuture|standing\s(?:rule|instruction|preference)|don['’]t\sforget(?:\sthat)?|please)[\s,:]+)+
        | ^(?:(?:从今以后|从今往后|从现在起|从现在开始|以[后後]|今[后後]|往[后後]|[记記]住|记一下|记好了?|[请請])[了哈啊]?[，,：:\s]*)+
        | (?:\s*[,，—–]|\s-)\s*(?:so\s|please\s)?(?:remember(?:\s(?:that|this|it))?|(?:keep|bear)\s(?:that|this|it)\s(?:in\smind|on\sfile)|note\sthat(?:\sdown)?
              |你?(?:[记記]住|记着|记好|记一下|记下)[了哈啊哦吧]*)$
        | ,?\s(?:from\s(?:now|here)\son(?:\sout)?|going\sforward)$
    then: { trim: true }
    examples:
      match: ["From now on, use metric units", "我不吃辣，记住哈"]
      no_match: ["always use metric units", "三点以后不要安排会议"]

  - id: subject.name
    description: What to call the person.
    when:
      not:
        matches: '(never|not|don''t|stop) call|(别|不要)再?叫我'
      pattern: |-
        (?x)
          (?i:(?:call\sme|address\sme\sas|refer\sto\sme\sas|go\sby|^(?:my|the)\s(?:first\s|full\s|preferred\s|nick)?name(?:['’]s|\sis))\s)[\x22“]?([^,;\x22”]+?)[\x22”]?(?:\s*[,;(—–]|\s-\s|\s(?:and|but|so|from|please|now|instead|not|by|with|last|this|in|these|if|going)\b|$)
        | (?:[叫喊呼]我|^我叫|^我的?名字[叫是])\s?[“「]?([^，,”」]{1,12}?)[”」]?\s?(?:就|吧|好了|即可|[，,]|$)
    then: { key: name }
    examples:
      match: ["call me Sam", "叫我阿敏就行"]
      no_match: ["my wife's name is Ines", "never call me sir"]

  - id: subject.location
    description: Where the person lives.
    when:
      not:
        matches: '^we\S* (\S+ )?moved to'
      pattern: |-
        (?x)
          (?i:^(?:remember,?\s(?:that\s)?)?(?:i|we)\S*\s(?:\S+\s){0,2}(?:live\sin|based\sin|living\sin|located\sin|relocated\sto))\s([^,;]+?(?:,\s\p{Lu}\w+)?)(?:\s*[,;(—–]|\s-\s|\s(?:and|but|so|from|please|now|instead|not|by|with|last|this|in|these|if|going)\b|$)
        | ^(?i:i|we)\S*\s(?:\S+\s){0,2}moved\sto\s(\p{Lu}[^,;]+?)(?:\s*[,;(—–]|\s-\s|\s(?:and|but|so|from|please|now|instead|not|by|with|last|this|in|these|if|going)\b|$)
        | 我[们們]?家?(?:现在|現在|目前|已经|刚)?(?:住在|常住|常驻|定居在?|搬到|搬去|家在)([^，,了]{2,12})
    then: { key: location }
    examples:
      match: ["I live in Pittsburgh, so assume that", "我搬到深圳了"]
      no_match: ["my sister lives in Rome"]

  - id: subject.manager
    description: Whom the person reports to.
    when:
      pattern: |-
        (?x)
          (?i:my\s(?:new\s)?(?:manager|boss|supervisor|advis[eo]r)(?:['’]s\sname)?\sis\s(?:called\s|now\s)?)(\p{Lu}[^,;]+?)(?:\s*[,;(—–]|\s-\s|\s(?:and|but|so|from|please|now|instead|not|by|with|last|this|in|these|if|going)\b|$)
        | 我的?(?:老板|老闆|领导|上司|主管|导师)[叫是]([^，,]{2,8})
    then: { key: manager }
    examples:
      match: ["my manager is Carla Ruiz", "我老板叫王磊"]
      no_match: ["my manager likes charts"]

  - id: subject.allergy
    description: A person can have several.
    when:
      matches: 'allerg|intoleran|过敏|不耐受'
    then: { topic: allergy }
    examples:
      match: ["I'm allergic to shellfish", "我对花生过敏"]
      no_match: ["I hate shellfish"]

  - id: subject.timezone
    description: The zone in which times are meant.
    when:
      matches: 'my time ?zone|i(''m| am) (in|on) .*(time|utc|gmt|[ecmp][sd]t|cet)|times? in .*(time|utc|gmt|[ecmp][sd]t|cet)|时区|北京时间'
    then: { key: timezone }
    examples:
      match: ["my timezone is CET", "以后都按北京时间"]
      no_match: ["I never have time"]

  - id: subject.pronouns
    description: How to speak of the person.
    when:
      matches: 'my pronouns'
    then: { key: pronouns }
    examples:
      match: ["my pronouns are they/them"]
      no_match: ["avoid pronouns"]

  - id: subject.birthday
    description: The person's own.
    when:
      matches: 'my birthday|我的?生日'
    then: { key: birthday }
    examples:
      match: ["my birthday is 14 March"]
      no_match: ["my son's birthday is in May"]

  - id: subject.spelling
    description: Which English to write.
    when:
      words: choice.spelling
      matches: 'spelling|english|拼写'
    then: { key: spelling }
    examples:
      match: ["I use British spelling"]
      no_match: ["answer in English"]

  - id: subject.comment-language
    description: The language of code comments is not that of answers.
    when:
      words: choice.language
      matches: 'comments|注释'
    then: { key: comment_language }
    examples:
      match: ["代码注释一律用英文"]
      no_match: ["以后都用中文回答"]

  - id: subject.language
    description: The language of answers.
    when:
      words: choice.language
      not:
        matches: 'email|client|customer|邮件|客户'
      matches: '(answer|repl|respon|speak to|talk to|write to)[a-z]* .*in |^\S+( now on,?)? (use|in) \S+$|回答|回复|交流|跟我说|和我说|对话'
    then: { key: language }
    examples:
      match: ["from now on answer in German", "以后都用中文回答"]
      no_match: ["I teach English"]

  - id: subject.units
    description: The system of measurement.
    when:
      words: choice.units
      not:
        matches: '(the|a|star|key) metric( |$)(is|we|for|$)'
      matches: 'metric|imperial|units|distance|weight|measure|use|in (km|kg|grams|miles|kilo)|制|单位'
    then: { key: units }
    examples:
      match: ["always use metric units"]
      no_match: ["I run 5 km"]

  - id: subject.temperature
    description: The scale of temperature.
    when:
      words: choice.temperature
    then: { key: temperature }
    examples:
      match: ["default to Celsius"]
      no_match: ["I like warm weather"]

  - id: subject.currency
    description: The unit of money.
    when:
      words: choice.currency
      matches: 'price|amount|cost|currency|money|figures|convert|quote|金额|报价|单位|价格|计价|换算'
    then: { key: currency }
    examples:
      match: ["give me prices in euros", "以后金额都用万元做单位"]
      no_match: ["never spend over 50 dollars"]

  - id: subject.date-format
    description: How to write a date.
    when:
      matches: 'yyyy|dd/mm|mm/dd|iso.?8601|date format|日期.*(格式|写成)'
    then: { key: date_format }
    examples:
      match: ["always write dates as YYYY-MM-DD"]
      no_match: ["never book dates in May"]

  - id: subject.time-format
    description: How to write a time.
    when:
      matches: '(12|24).?(hour|h) (time|clock|format)|(12|24) ?小时制'
    then: { key: time_format }
    examples:
      match: ["use the 24-hour clock"]
      no_match: ["always allow 24 hours"]

  - id: subject.package-manager
    description: The package manager.
    when:
      words: choice.package_manager
      not:
        matches: '(npm|pnpm|yarn|uv|poetry|bun) (run|test|publish|audit)'
    then: { key: package_manager }
    examples:
      match: ["we use pnpm here, never npm"]
      no_match: ["we use Postgres"]

  - id: subject.editor
    description: The editor.
    when:
      words: choice.editor
    then: { key: editor }
    examples:
      match: ["I use neovim"]
      no_match: ["my editor wants a draft"]

  - id: subject.system
    description: The operating system.
    when:
      words: choice.system
      matches: '^(i|my)\S* .*(on|use|using|running|runs|is a|to)|^我'
    then: { key: system }
    examples:
      match: ["I'm on an M3 Mac with zsh"]
      no_match: ["always close the windows"]

  - id: subject.indentation
    description: How to indent.
    when:
      words: choice.indentation
      matches: 'indent|tabs.*spaces|spaces.*tabs|use tabs|缩进'
    then: { key: indentation }
    examples:
      match: ["use tabs, not spaces"]
      no_match: ["I like open spaces"]

  - id: subject.emoji
    description: Whether to use emoji.
    when:
      matches: 'emoji|表情'
    then: { key: emoji }
    examples:
      match: ["stop using emojis", "别再加表情了"]
      no_match: ["stop apologising"]

  - id: subject.answer-format
    description: The layout of answers.
    when:
      words: choice.answer_format
      matches: 'answer|repl|respon|prefer|hate|like|回答|回复'
    then: { key: answer_format }
    examples:
      match: ["keep your answers to bullet points"]
      no_match: ["never drop tables"]

  - id: subject.answer-length
    description: The length of answers.
    when:
      words: choice.answer_length
      matches: 'answer|repl|respon|explanation|be (brief|concise|terse)|keep (it|things)|回答|回复'
    then: { key: answer_length }
    examples:
      match: ["keep your replies short", "以后回答简短一点"]
      no_match: ["I prefer short flights"]

  - id: subject.tone
    description: How to sound.
    when:
      words: choice.tone
      matches: 'tone|be |语气|口吻'
    then: { key: tone }
    examples:
      match: ["always be blunt with me"]
      no_match: ["I hate formal dinners"]

  - id: subject.diet
    description: What the person eats and drinks.
    when:
      matches: '(?-u:\b)(vegetarian|vegan|pescatarian|halal|kosher|keto|gluten|dairy|diet|eat|drink)(?-u:\b)|吃|喝|素食|忌口'
    then: { topic: diet }
    examples:
      match: ["I don't eat pork", "我不吃辣"]
      no_match: ["I drive a Skoda"]

  - id: subject.health
    description: Conditions that advice must allow for.
    when:
      matches: 'diabet|asthma|adhd|dyslex|autis|arthritis|pregnan|blind|deaf|blood pressure|wheelchair|migraine|c(o)?eliac|病|血压|血糖|痛风|哮喘|怀孕|色[盲弱]'
    then: { topic: health }
    examples:
      match: ["I have type 1 diabetes", "我有糖尿病"]
      no_match: ["I have two kids"]

  - id: subject.contact
    description: Ways to reach the person.
    when:
      matches: 'my (\S+ )?(address|e-?mail|phone number|postcode|zip code) is|我的?(邮箱|手机号|地址)是'
    then: { topic: contact }
    examples:
      match: ["my email is jo@example.com"]
      no_match: ["always sign my email"]

  - id: subject.household
    description: Family and pets.
    when:
      matches: '(my|have|got) (\S+ ){0,2}(wife|husband|partner|sons?|daughters?|kids?|children|mother|mum|mom|father|dad|dogs?|cats?)(?-u:\b)|老婆|老公|儿子|女儿|孩子|猫|狗'
    then: { topic: household }
    examples:
      match: ["my dog is called Biscuit", "我有两个孩子"]
      no_match: ["I teach maths"]

  - id: subject.employer
    description: Where the person works.
    when:
      matches: '^i (now )?work (at|for) |^我(现在|目前)?在.{2,12}(工作|上班|任职)'
    then: { key: employer }
    examples:
      match: ["I work at Halden", "我在银行工作"]
      no_match: ["I work nights"]

  - id: subject.about
    description: The person's trade and background. They can be a nurse and a beginner at once.
    when:
      matches: '^i(''m|m| am) (a|an|the|new|retired|from) |^i (work|teach|study|run|own|manage|speak|drive) |^我(是|从事|负责)'
    then: { topic: about }
    examples:
      match: ["I'm a nurse", "我是初中语文老师"]
      no_match: ["I prefer tea"]

  - id: subject.project
    description: How a team or its code works.
    when:
      matches: '^(we|our)(?-u:\b)|(this|our|my) (repo|project|codebase|team|company)|我们|咱们|项目|仓库|公司|团队'
    then: { topic: project }
    examples:
      match: ["our default branch is trunk", "我们公司用飞书"]
      no_match: ["I prefer tea"]
