# What people say about themselves, their tastes and their work.
# Rules see one clause in lower case, without openers such as "also" and "from now on".
# The first rule to give a form wins. Long patterns list one alternative a line.
stage: statement

rules:
  - id: statement.call-me
    description: “Call me” gives a name, unless a time or a cab follows.
    when:
      fact: has_cue
      not:
        matches: |-
          (?x)
            call\sme\s(a|an|at|in|on|if|when|once|after|before|back|later|now|tomorrow|tonight|around|about|as|asap|by|crazy|old|paranoid|maybe|first|right|to|with|every|next|this|sometime|up|out|[0-9]+)(?-u:\b)
          | 我(一下|一声|起|去|来|吃|开会|干|做|怎|什么|出|过|上|下|把|写|交)
      matches: |-
        (?x)
          ^(you\s(can|may|should)\s)?(just\s)?(call\sme|address\sme\sas|refer\sto\sme\sas)\s\S+(\s\S+){0,3}$
        | ^(the\s)?name's\s\S+
        | ^(你|您|可以|就|直接|还是|都)*(叫|喊|称呼)我.{1,12}$
    then: { form: fact }
    examples:
      match: [{ text: "call me sam", facts: { has_cue: true } }, { text: "叫我阿敏就行", facts: { has_cue: true } }]
      no_match: [{ text: "call me a cab", facts: { has_cue: true } }, { text: "call me at 6", facts: { has_cue: true } }, { text: "叫我起床", facts: { has_cue: true } }]

  - id: statement.identity
    description: A name, an age, a birthday or a way to be reached.
    when:
      fact: opens_with_speaker
      not:
        matches: ' (is|are) (not|wrong|down|broken|full|missing|tomorrow|today|coming|a mess|too|so|[a-z]+ing)(?-u:\b)|什么|多少|哪|几|啥|外卖'
      matches: |-
        (?x)
          ^my\s(first\s|last\s|full\s|preferred\s|nick)?name('s|\sis)\s
        | ^i\sgo\sby\s|^i('m|m|\sam)\s(called\s\S+|[0-9]{2}(\syears\sold)?)$|^i\swas\sborn\s(in|on)\s
        | ^my\s(\S+\s)?(pronouns|time\s?zone|birthday|anniversary|address|e-?mail|phone\snumber|zip\scode|postcode|hometown|home\s(town|airport|city|station)|language|tongue|(shoe|dress|shirt)\ssize|blood\stype|username|handle|job\stitle|role|major|field|hours|commute|shell|editor|ide|os|stack|usual\s\S+)(\saddress)?\s(is|are)\s
        | ^我(的?(名字|全名|昵称|英文名)(叫|是)|姓.|叫[^了个的你他她过车].{0,7}$|今年.{2,3}岁|属.$)
        | ^我的?(生日|时区|母语|邮箱|手机号|地址|老家|专业|职位|血型|鞋码|工作时间|上班时间)(是|在)
    then: { form: fact }
    examples:
      match: [{ text: "my name is priyanka", facts: { opens_with_speaker: true } }, { text: "my timezone is cet", facts: { opens_with_speaker: true } }, { text: "我叫李明", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "my flight is at 7", facts: { opens_with_speaker: true } }, { text: "我叫了外卖", facts: { opens_with_speaker: true } }]

  - id: statement.home
    description: Where someone lives or comes from, unlike where they are today.
    when:
      fact: opens_with_speaker
      not:
        matches: '酒店|宾馆|哪|^i''m on time'
      matches: |-
        (?x)
          ^(i|we)\s(really\s|also\s|just\s|much\s|still\s|generally\s|usually\s|always\s|strongly\s|personally\s|actually\s|absolutely\s|mostly\s|mainly\s|now\s|only\s|do\s)*(currently\s)?live\s(in|near|on|at|outside|just|with|alone)(?-u:\b)
        | ^(i|we)('m|m|\sam|'re|\sare)\s(now\s)?(based|located|living)\s(in|near|out\sof)\s|^i('m|m|\sam)\s(originally\s)?from\s
        | ^(i|we)('ve|\shave)?\s(just\s|recently\s)?(moved|relocated)\sto\s
        | ^i('m|m|\sam)\s(in|on)\s(the\s)?(\S+\s){0,2}(time(\s?zone)?|utc\S*|gmt\S*|[ecmp][sd]t|cet|ist|jst|aest)(?-u:\b)
        | ^我们?(家|一家)?(现在|目前|一直|平时|已经|刚)?(住在?|常住|常驻|定居|搬到|搬去|来自)[^的了院].
        | ^我家在..|^我是.{2,4}人$
    then: { form: fact }
    examples:
      match: [{ text: "i live in pittsburgh", facts: { opens_with_speaker: true } }, { text: "我住在杭州", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i'm in denver", facts: { opens_with_speaker: true } }, { text: "i live for the weekend", facts: { opens_with_speaker: true } }, { text: "我在上海出差", facts: { opens_with_speaker: true } }]

  - id: statement.occupation
    description: A job, a trade or a level of skill shapes every answer.
    when:
      fact: opens_with_speaker
      not:
        matches: '(a|an) (bit|little|lot|few|tad|loser|disaster|moment|number|quarter|minute|hour|day)(?-u:\b)|是不是|我是(说|想|问|要|在)|哪|什么'
      matches: |-
        (?x)
          ^i('m|m|\sam)\s(also\s|now\s|actually\s|currently\s)?(a|an|the)\s(\S+\s){0,3}([a-z]{2,}(er|or|ist|ian|ant|ent|ect|yst)|nurse|chef|dev|sre|pm|ceo|cto|cfo|coach|pilot|vet|mechanic|lead|head|intern|postdoc|undergrad|candidate|novice|newbie|mum|mom|dad|midwife|paramedic|attorney|realtor|rep|executive|engineer|owner|person|vegan)($|\s(at|in|for|of|with|who|by|on|from|working|doing|studying)(?-u:\b))
        | ^i\s(really\s|also\s|just\s|much\s|still\s|generally\s|usually\s|always\s|strongly\s|personally\s|actually\s|absolutely\s|mostly\s|mainly\s|now\s|only\s|do\s)*work\s(at|as|for|in|from\shome|remotely|nights|weekends|shifts|part.time|full.time|(mon|tue|wed)[a-z]*|[0-9])
        | ^i\s(teach|study|coach|speci[a-z]+\sin|practi[sc]e|freelance)\s|^(i|we)\s(run|own|manage|lead)\s(a|an|two|three|my\sown|our\sown|the)\s(\S+\s){0,3}(team|business|company|shop|store|bakery|cafe|restaurant|agency|studio|clinic|practice|farm|startup|lab|department|charity|school|blog|podcast|newsletter)
        | ^i('m|m|\sam)\s(retired|self.employed|(still\s|pretty\s|fairly\s|completely\s)?new\sto\s|not\s(a\s|very\s)?(technical|programmer|developer|coder|native)|doing\s(a|my)\s(phd|master)|studying\s(for\s)?[a-z]+$|learning\s[a-z]+$|training\sfor\s(a|an|my|the)\s)
        | ^我们?(现在|目前)?(是(做|搞|学|干|教|开).+的$|从事|在.{2,12}(工作|上班|任职|读研|读博|上学|教书|当.{2,}|做.{2,6})$|负责..|开了一?[家个].*(店|馆|厂|公司))
        | ^我(现在|目前)?是.{0,12}(师|员|生|经理|总监|主管|负责人|老板|店主|医生|护士|会计|运营|销售|编辑|记者|教授|教练|顾问|助理|主任|开发|前端|后端|运维|新手|小白|初学者|宝妈|职业者|博士|硕士|hr|博主|财务|行政)$
    then: { form: fact }
    examples:
      match: [{ text: "i'm a paediatric nurse", facts: { opens_with_speaker: true } }, { text: "i work at halden", facts: { opens_with_speaker: true } }, { text: "我是一名产品经理", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i'm a bit lost", facts: { opens_with_speaker: true } }, { text: "i run the script", facts: { opens_with_speaker: true } }, { text: "我是说上一个文件", facts: { opens_with_speaker: true } }]

  - id: statement.body
    description: Diet and health rule things out for good.
    when:
      fact: opens_with_speaker
      not:
        matches: '(eat|drink|drive) (it|that|this|enough)|不[吃喝]了'
      matches: |-
        (?x)
          ^(i|we|my\s\S+)('m|m|\sam|'re|\sare|'s|\sis)\s(a\s|now\s|also\s|no\slonger\s|not\s|strictly\s|severely\s|very\s|mildly\s|mostly\s|fully\s)*((lacto-?|ovo-?)?vegetarian|vegan|pescatarian|allergic|(lactose|gluten).intolerant|(gluten|dairy).free|c(o)?eliac|diabetic|pregnant|dyslexic|autistic|asthmatic|(red.green\s)?colou?r.?blind|blind|deaf|hard\sof\shearing|left.handed|teetotal|sober|muslim|jewish|hindu|kosher|halal|on\s(a\s)?(keto|low.\S+|\S+\sdiet)|in\sa\swheelchair)
        | ^(i|my\s\S+)(\shave|\shas|'ve\sgot)\s(a\s|an\s)?(\S+\s){0,2}(allerg|intoleran|diabetes|asthma|adhd|dyslexia|arthritis|gout|ibs|migraines|blood\spressure|cholesterol|bad\s(knee|back|hip)|low\svision|disease)
        | ^(i|we|my\s\S+)\s(don't|dont|do\snot|doesn't|can't|cannot|never|no\slonger)\s(eat|drink|smoke|drive|cook|fly)(?-u:\b)
        | ^(i|we)\s(only\s|now\s)?(eat|keep)\s(only\s)?(halal|kosher|vegan|vegetarian|meat|fish|gluten|low)|^i('ve|\shave)?\s(gone|went|became|turned)\s(vegan|vegetarian)
        | ^我.{0,4}(对.{1,10}过敏|过敏$|不耐受|吃素|素食|是色[盲弱]|色[盲弱]|左撇子|是回[族民]|怀孕|戒[烟酒糖]|晕[车船]|恐高)
        | ^我(们家|们|家|老婆|老公|儿子|女儿|孩子)?(平时|一直|从来|从|现在|也|都|一般)*(不吃|不喝|不能吃|不能喝|吃不了|喝不了|不抽|不开车|不会开车|忌口?|能吃|可以吃|只吃|只喝)
        | ^我.{0,2}(有|患有|得了).{0,4}(糖尿病|高血压|高血脂|痛风|哮喘|鼻炎|胃病|心脏病|颈椎病|腰伤)|^我(血糖|血压|尿酸)(偏|比较|有点)?[高低]
    then: { form: fact }
    examples:
      match: [{ text: "i'm lactose intolerant", facts: { opens_with_speaker: true } }, { text: "i don't eat pork", facts: { opens_with_speaker: true } }, { text: "我不吃香菜", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i'm tired", facts: { opens_with_speaker: true } }, { text: "我不想吃饭", facts: { opens_with_speaker: true } }]

  - id: statement.household
    description: Family, pets, a car or a language are part of a life.
    when:
      any: [{ fact: opens_with_speaker }, { fact: has_cue }]
      matches: |-
        (?x)
          ^(i|we)(\shave|'ve\sgot|\shave\sgot|\sown)\s(a|an|one|two|three|four|five|[0-9])\s(\S+\s){0,3}(kids?|child|children|sons?|daughters?|twins|toddlers?|baby|newborn|teenagers?|dogs?|cats?|pupp(y|ies)|rabbits?|horses?|year.old)($|\s(called|named|aged|who|at\shome|under)(?-u:\b))
        | ^i\s(drive|ride)\s(a|an)\s|^i\s(don't\s|do\snot\s|only\s|also\s)?speak\s|^i('m|m|\sam)\s(married|single|divorced)
        | ^(i|we)\s(don't|do\snot)\s(have|own)\s(a|an)\s(car|oven|microwave|tv|garden|dishwasher|driver|driving|licen[sc]e|gpu)
        | ^(我们?家?里?|家里)(有|养了)[一两二三四0-9]?[个只条对].{0,6}(孩子|小孩|娃|儿子|女儿|宝宝|双胞胎|猫|狗)
        | ^我家?的?(儿子|女儿|孩子|娃|宝宝)(今年|现在)?(.{1,3}岁|[上读在].{1,4}(年级|小学|初中|高中|幼儿园|大学)|[上读]?[初高大][一二三四])|^我(开的是|没有车|没车)
    then: { form: fact }
    examples:
      match: [{ text: "i have two kids", facts: { opens_with_speaker: true } }, { text: "我有两个孩子", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i have two options", facts: { opens_with_speaker: true } }, { text: "我有个问题", facts: { opens_with_speaker: true } }]

  - id: statement.relation
    description: Someone close is named. After “my boss is”, only a capital letter tells a name from a mood.
    when:
      fact: opens_with_speaker
      pattern: |-
        (?x)
          ^(?i:(my|our)\s(\S+\s)?(wife|husband|partner|spouse|girlfriend|boyfriend|fianc[eé]e?|son|daughter|kid|baby|mother|mum|mom|father|dad|sister|brother|dog|cat|manager|boss|supervisor|advis[eo]r|assistant|accountant|doctor|gp|dentist|landlord|co-?founder|team\slead|editor|client|company|team|bank|gym))(('s|’s)\s(name|birthday)\sis\s|\sis\s(called|named)\s|\sis\s\p{Lu}\p{Ll}+($|[^'’a-z]))
        | ^我們?们?家?的?(老婆|老公|妻子|丈夫|太太|先生|對象|对象|兒子|儿子|女兒|女儿|孩子|媽媽?|妈妈?|爸爸?|老闆|老板|領導|领导|上司|主管|經理|经理|導師|导师|助理|貓|猫|狗|公司|店)(叫[^我你他她]|姓|的?名字|的?生日是|是(\S{2,3}$|.{1,3}(教授|老师|总)$))
    then: { form: fact }
    examples:
      match: [{ text: "my manager is Carla Ruiz", facts: { opens_with_speaker: true } }, { text: "我老板叫王磊", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "my boss is angry", facts: { opens_with_speaker: true } }, { text: "我老板叫我加班", facts: { opens_with_speaker: true } }]

  - id: statement.second-language
    description: The person is in the second half of this sentence.
    when:
      fact: has_cue
      matches: '^[a-z]+ (is|isn''t|is not) my (first|second|third|native) language'
    then: { form: fact }
    examples:
      match: [{ text: "english is my second language", facts: { has_cue: true } }]
      no_match: [{ text: "rust is a systems language", facts: { has_cue: true } }]

  - id: statement.likes
    description: A taste for a kind of thing, not for the thing just shown.
    when:
      fact: opens_with_speaker
      not:
        matches: |-
          (?x)
            (prefer|like|love|enjoy|hate|dislike|stand|for|of)\s(it($|\s(better|more|a\slot|so|now|with|like|this|that))|(that|this|these|those|the|them|you|your|yours|his|her|him|how|what|where|both|either|neither|all|option|version|number|plan|draft|[0-9]+|[a-d]$|to\s(ask|say|bother|admit|think|see|know))(?-u:\b))
          | (one|ones|better|best)$
          | 这|那|第.|你的|你$|它|他|她|上面|前面|后面|刚才|前者|后者|方案|版本|哪|什么
      matches: |-
        (?x)
          ^(i|we)\s(really\s|also\s|just\s|much\s|still\s|generally\s|usually\s|always\s|strongly\s|personally\s|actually\s|absolutely\s|mostly\s|mainly\s|now\s|only\s|do\s)*(prefer|like|love|enjoy|hate|dislike|detest|can't\sstand|cannot\sstand|(don't|dont|do\snot)\s(really\s)?(like|enjoy|care\sfor))\s\S
        | ^i('m|m|\sam)\s(not\s)?(a\s|much\sof\sa\s)(big\s|huge\s)?(\S+\s)?fan(?-u:\b)|^i('d|\swould)\s(always|generally|usually)\s(rather|prefer)\s|^i('d|\swould)\s(rather|prefer(\sit)?(\sif|\sthat)?)\syou\s
        | ^my\s(\S+\s)?(favou?rite|preferred|go-to|default)\s(\S+\s){1,3}(is|are)\s|^my\spreference\sis\s
        | ^我(个人|一直|平时|还是|其实|比较|更|最|很|特别|非常|不太|不|超|就|挺|只)*(喜欢|偏好|偏爱|讨厌|反感|受不了|爱吃|爱喝|爱看|爱听|倾向于).
        | ^我希望你(以后|每次|都|回答|说话)
    then: { form: preference }
    examples:
      match: [{ text: "i prefer window seats", facts: { opens_with_speaker: true } }, { text: "我喜欢简洁的回答", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i prefer the second one", facts: { opens_with_speaker: true } }, { text: "i like it", facts: { opens_with_speaker: true } }, { text: "我喜欢这个", facts: { opens_with_speaker: true } }]

  - id: statement.routine
    description: What someone usually does is a habit of theirs. What keeps happening to them is a complaint.
    when:
      fact: opens_with_speaker
      not:
        matches: 'run (into|out)|怎么|什么|哪|多少|习惯了'
      matches: |-
        (?x)
          ^(i|we)\s(always|never|usually|normally|typically|generally|mostly|only\sever|tend\sto)\s(take|use|work|write|read|book|fly|travel|go|cycle|walk|run|drive|commute|wake|get\sup|start|finish|leave|cook|eat|shop|buy|pay|order|sit|train|sleep|deploy|release|ship|squash|rebase|merge|commit|push|test|review|schedule|meet|bill|invoice|sign|want|need|stay|do|code|put|keep|prefix|name|round|quote)(?-u:\b)
        | ^i\s(don't|do\snot)\s(work|take\s(meetings|calls)|do\s(meetings|calls|mornings))\s|^i\s(wake\sup|get\sup|go\sto\sbed|start\swork|finish\swork)\s(at|around)\s|^i\s(commute|cycle|walk|take\sthe\s\S+)\s(by|to\swork)
        | ^我们?(个人)?(一般|通常|平时|习惯|从来不|从不|向来|一向|基本上?)(都|是|会)?.{2,}
        | ^我(每天|工作日|周末)(早上|晚上|都|一般)*(.{1,4}点.{0,3}(起床|睡|上班|下班|出门)|[坐骑开].{1,3}上下?班|不)
        | ^我说的?.{1,14}(指的是|就是指|是指|的时候)
    then: { form: preference }
    examples:
      match: [{ text: "i never take meetings before 10", facts: { opens_with_speaker: true } }, { text: "我一般七点起床", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i always forget how to exit vim", facts: { opens_with_speaker: true } }, { text: "我总是记不住", facts: { opens_with_speaker: true } }]

  - id: statement.equipment
    description: The machine and tools that commands must suit.
    when:
      fact: opens_with_speaker
      not:
        matches: 'use (the|this|that|it|these|those|them|your|too|to)(?-u:\b)|to (the|a|this|that|another)(?-u:\b)|a mess|是不是|报错|失败|不了|的时候'
      matches: |-
        (?x)
          ^i\s(really\s|also\s|just\s|much\s|still\s|generally\s|usually\s|always\s|strongly\s|personally\s|actually\s|absolutely\s|mostly\s|mainly\s|now\s|only\s|do\s)*(don't\s|do\snot\s|no\slonger\s)?(use|code\sin|program\sin|write\sin)\s\S
        | ^(i|we)('m|m|\sam|'re|\sare)\s(now\s|still\s|all\s)?(on|using|running)\s(a\s|an\s)?(\S+\s){0,2}(mac|macos|macbook|windows|linux|ubuntu|debian|fedora|arch|nixos|wsl|android|iphone|ios|zsh|fish|aws|gcp|azure|(python|node|java|postgres|react|rails|django)\s[0-9])
        | ^(i|we)('ve|\shave)?\s(just\s|recently\s|now\s)?(switched|migrated|moved)(\sover)?\s(from\s\S+\s)?to\s
        | ^my\s(\S+\s)?(laptop|machine|computer|phone|car|camera|server|setup)\s(is\s(a|an)\s|runs\s)
        | ^我(现在|平时|一直|主要|只)?(用的?是?|使用|改用|换成了?)\s?([a-z]|苹果|安卓|华为|小米)|^我的?(电脑|手机|系统|笔记本|车|编辑器)(用的)?是
    then: { form: preference }
    examples:
      match: [{ text: "i use neovim", facts: { opens_with_speaker: true } }, { text: "i'm on windows 11", facts: { opens_with_speaker: true } }, { text: "我用的是 windows", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "i use the command you gave me", facts: { opens_with_speaker: true } }, { text: "i'm on the train", facts: { opens_with_speaker: true } }]

  - id: statement.team
    description: How a team or a project does things.
    when:
      fact: opens_with_speaker
      not:
        matches: 'uses? (too|so|a lot|way|more|less|up|it|that|this|about|[0-9])|(is|are|runs?) (not|down|slow|broken|red|full|out|over|behind|too|so|very|really|a mess|gone|locked|empty|up|at [0-9]+%|[a-z]+ing($| [a-z]))(?-u:\b)|是不是|什么|哪|多少|怎么|用不了'
      matches: |-
        (?x)
          ^(we|(my|our)\s(team|company|org|lab|office|shop|school|project|repo|codebase|\S*end|app|api|ci))\s(really\s|also\s|just\s|much\s|still\s|generally\s|usually\s|always\s|strongly\s|personally\s|actually\s|absolutely\s|mostly\s|mainly\s|now\s|only\s|do\s)*(all\s|don't\s|do\snot\s|doesn't\s|no\slonger\s)?(uses?|follows?|hosts?|targets?|supports?|indents?|squash|bills?|sells?|standardi[sz]ed?|(runs?|deploys?|ships?|releases?|builds?|works?|reports?|operates?)\s(on|to|in|with|from|via|through|every|(one|two|three).week)|(writes?|keeps?|tracks?|stores?|names?)\s(all|our|every)\S*|is\s(written|built|hosted|based))\s
        | ^(our|my\steam's|my\scompany's)\s(\S+\s){0,2}(year|quarters?|sprints?|stand-?ups?|branch|stack|convention|policy|style(\sguide)?|currency|time\s?zone|hours|office|warehouse|region|sla|brand\s\S+|voice|audience|language|framework|database|cluster|db|repo|domain)\s(is|are|starts?|ends?|runs?|begins?|lasts?|lives?)\s
        | ^we('re|\sare)\s(a|an)\s(\S+\s){0,4}(company|startup|team|shop|agency|charity|non-?profit|school|clinic|business|firm|family)
        | ^(我们|咱们|我)的?(这边|这里|团队|公司|项目|组|部门|学校|单位|店|厂|实验室).{0,8}(用的?是?|使用|采用|规定|约定|要求|主营|主要做|是做|部署在|跑在|改用)[^了户].
        | ^(我们|咱们).{0,6}(财年|主分支|默认分支|技术栈|后端|前端|数据库|迭代|发版|例会|周会|站会|工作时间|营业时间|生产环境|测试环境)(都|一般|固定)?(是|从|在|用|每|叫)|^(我们|咱们)(都|只|不|现在)?(用的?是?|改用)\s?[a-z]
    then: { form: fact }
    examples:
      match: [{ text: "we use postgres 16", facts: { opens_with_speaker: true } }, { text: "our fiscal year starts in april", facts: { opens_with_speaker: true } }, { text: "我们公司用飞书", facts: { opens_with_speaker: true } }]
      no_match: [{ text: "our server is down", facts: { opens_with_speaker: true } }, { text: "we use too much memory", facts: { opens_with_speaker: true } }, { text: "我们的服务挂了", facts: { opens_with_speaker: true } }]

  - id: statement.project
    description: A convention of the code at hand.
    when:
      fact: has_cue
      not:
        matches: '什么|哪|多少|^in (this|our) \S+$'
      matches: |-
        (?x)
          ^(this|the|our)\s(repo|repository|project|codebase|team|company)\s(only\s|always\s|never\s)?(uses|follows|targets|requires|is\swritten\sin|is\sbuilt\s(on|with))\s
        | ^in\s(this|our)\s(repo|repository|project|codebase|team|company)($|\s(we|all|every|always|never|use)(?-u:\b))
        | ^(这个|本)(项目|仓库)里?的?.{0,6}(都|只|统一)?(用的?是?|使用|采用)[^了户].|^(公司|团队)(规定|约定|要求)
    then: { form: fact }
    examples:
      match: [{ text: "this repo uses yarn workspaces", facts: { has_cue: true } }, { text: "这个仓库用 pnpm", facts: { has_cue: true } }]
      no_match: [{ text: "this repo is a mess", facts: { has_cue: true } }, { text: "这个项目用了多久", facts: { has_cue: true } }]
