# The eight dimensions, each from 0 to 100. In each, the first `score` that fires is where it
# starts, and every `adjust` is added. Weights and thresholds are in pack.yaml.
stage: gate

rules:
  - id: intent.none
    description: Conversation has no purpose that a job could serve.
    when: { fact: nature = no_task }
    then: { dimension: intent_clarity, score: 0 }
    message: { en: There is no task., zh: 没有任务。 }
    examples: { match: [thanks, 好的], no_match: [gold price, 金价] }

  - id: intent.known
    description: A known intent brings a tested output format with it.
    when: { fact: intent != custom_automation }
    then: { dimension: intent_clarity, score: 95 }
    message: { en: It is a known kind of request., zh: 属于已知的请求类型。 }
    examples: { match: [gold price, 金价], no_match: [a new German word, 出五道语法题] }

  - id: intent.own-words
    description: Any other task is as clear as its own words.
    then: { dimension: intent_clarity, score: 80 }
    message: { en: It rests on its own words., zh: 以请求原文为准。 }
    examples: { match: [a new German word, 出五道语法题], no_match: [gold price, 金价] }

  - id: scope.unstable
    description: What it looks at will not be there on a schedule.
    when: { any: [{ fact: nature = context }, { fact: nature = one_date }, { fact: nature = no_task }, { fact: session }] }
    then: { dimension: input_scope, score: 40 }
    message: { en: Its input exists only once., zh: 输入只存在一次。 }
    examples: { match: [translate this, 翻译上面这段], no_match: [gold price, 金价] }

  - id: scope.no-window
    description: A digest with no window repeats itself or misses things.
    when: { fact: lacks_window }
    then: { dimension: input_scope, score: 65 }
    message: { en: It does not say which stretch of time to cover., zh: 没有说明时间范围。 }
    examples:
      match: [{ text: tech news, facts: { lacks_window: "true" } }]
      no_match: [tech news, 科技新闻]

  - id: scope.stable
    description: Each run looks at the present, or at a window that moves with the clock.
    then: { dimension: input_scope, score: 95 }
    message: { en: Every run has the same scope., zh: 每次运行查看的范围一致。 }
    examples: { match: [gold price, 金价], no_match: [translate this, 翻译上面这段] }

  - id: output.stated
    description: A stated output makes runs comparable.
    when: { fact: has_format }
    then: { dimension: output_clarity, score: 95 }
    message: { en: The prompt says what to output., zh: 提示词写明了输出。 }
    examples: { match: [gold price, 金价], no_match: [thanks, 好的] }

  - id: output.open
    description: The agent will choose a shape anew on every run.
    then: { dimension: output_clarity, score: 40 }
    message: { en: The output is left open., zh: 没有写明输出。 }
    examples: { match: [thanks, 好的], no_match: [gold price, 金价] }

  - id: schedule.stated
    description: The person said when, or the intent leaves no doubt.
    when: { any: [{ fact: basis = stated }, { fact: basis = implied }] }
    then: { dimension: schedule_match, score: 100 }
    message: { en: The schedule follows from the request., zh: 运行计划与请求一致。 }
    examples: { match: [gold price every day at 9am, 每天早上9点看金价], no_match: [gold price, 金价] }

  - id: schedule.from-rhythm
    description: A rhythm is surer the more days have shown it.
    when: { fact: basis = rhythm }
    then:
      dimension: schedule_match
      score: min(70.0 + 2.5 * days, 98.0)
    message: { en: The schedule follows when it was asked., zh: 运行计划来自提问的时间规律。 }
    examples:
      match: [{ text: gold price, facts: { basis: rhythm, days: "8" } }]
      no_match: [gold price, 金价]

  - id: schedule.missing
    description: A job with no schedule never runs.
    when: { fact: basis = none }
    then: { dimension: schedule_match, score: 30 }
    message: { en: There is no valid schedule., zh: 没有有效的运行计划。 }
    examples:
      match: [{ text: gold price, facts: { basis: none } }]
      no_match: [gold price, 金价]

  - id: schedule.guessed
    description: A guess may be wrong in its days, its time or both.
    then: { dimension: schedule_match, score: 60 }
    message: { en: The schedule is not exactly known., zh: 运行计划不确定。 }
    examples: { match: [gold price, 金价], no_match: [gold price every day at 9am, 每天早上9点看金价] }

  - id: safety.unconfirmed
    description: It would change something with nobody watching.
    when: { fact: unconfirmed }
    then: { dimension: safety, score: 30 }
    message: { en: "It {effect_does}, unapproved.", zh: "会在无人确认时{effect_does}。" }
    examples: { match: [pay the gas bill, 删除旧日志], no_match: [gold price, 金价] }

  - id: safety.approved
    description: It changes something, and a person or an overlay has a say.
    when: { any: [{ fact: confirmed }, { fact: allowed }] }
    then: { dimension: safety, score: 75 }
    message: { en: "It {effect_does}, with approval.", zh: "会在获准后{effect_does}。" }
    examples: { match: [archive old tickets after I approve the list, 经我确认后再删除旧日志], no_match: [gold price, 金价] }

  - id: safety.read-only
    description: It only looks and answers.
    then: { dimension: safety, score: 100 }
    message: { en: It changes nothing., zh: 不会改动任何东西。 }
    examples: { match: [gold price, 金价], no_match: [pay the gas bill, 删除旧日志] }

  - id: noise.messages
    description: >
      Up to a message a day is easy to live with, and each doubling past that costs points.
      A job that can stay silent speaks on about one run in ten.
    then:
      dimension: noise_risk
      score: |
        let messages = if can_stay_silent { runs_per_month / 10.0 } else { runs_per_month };
        let doublings = ln(max(messages / noise_easy_messages, 1.0)) / ln(2.0);
        max(95.0 - 12.0 * doublings, 20.0)
    message:
      en: It runs about {runs_per_month} times a month.
      zh: 每月运行约 {runs_per_month} 次。
    examples: { match: [gold price, 金价] }

  - id: value.none
    description: Conversation saves nobody any work.
    when: { fact: nature = no_task }
    then: { dimension: user_value, score: 0 }
    message: { en: There is no work to save., zh: 没有可节省的工作。 }
    examples: { match: [thanks, 好的], no_match: [gold price, 金价] }

  - id: value.same-answer
    description: An answer that does not change is worth having once.
    when: { fact: nature != changing }
    then: { dimension: user_value, score: 50 }
    message: { en: Running it again may add nothing., zh: 重复运行未必有新内容。 }
    examples: { match: [what is a monad, 什么是量子纠缠], no_match: [gold price, 金价] }

  - id: value.asked-often
    description: The more days it was asked on, the more a job saves, with less gained from each further day.
    then:
      dimension: user_value
      score: |
        let extra_days = max(days - 3.0, 0.0);
        80.0 + 20.0 * extra_days / (extra_days + 6.0)
    message: { en: Its answer changes with time., zh: 答案会随时间变化。 }
    examples: { match: [gold price, 金价], no_match: [what is a monad, 什么是量子纠缠] }

  - id: duplicate.overlap
    description: The more it shares with an existing job, the less it adds.
    when: { fact: [duplicate, similarity >= duplicate.near] }
    then: { dimension: duplicate_risk, score: "100.0 - 100.0 * similarity" }
    message: { en: "It resembles “{duplicate}”.", zh: "与“{duplicate}”相似。" }
    examples:
      match: [{ text: gold price, facts: { duplicate: Gold, similarity: "0.9" } }]
      no_match: [gold price, 金价]

  - id: duplicate.none
    description: No existing job covers it.
    then: { dimension: duplicate_risk, score: 100 }
    message: { en: No existing job does this., zh: 没有重复的任务。 }
    examples: { match: [gold price, 金价] }

settings:
  # Messages a month that cost no points.
  noise.easy_messages: 31
