# The words by which statements are found and cut up. A turn with no word of `statement.speaker`,
# `statement.standing` or a `statement.cue*` list is never shown to a rule, so a new rule needs a cue.

words:
  statement.speaker:
    description: Opens a clause about the person or their team. A Chinese word of another list that starts with one must be here too.
    en: i, i'm, im, i've, ive, i'd, my, we, we're, we've, our
    zh: 我 我们 我的 咱们 咱 我自己 我希望 我是 我们是 我会 我来 我要 我想 我想要 我需要 我还要 本人

  statement.standing:
    description: Says outright that an instruction is to last.
    loose: true
    en: |
      from now on, from here on, from here on out, from today on, from now onwards, from today onwards, starting now, from this point on, going forward, going forwards, moving forward, henceforth
      hereafter, for future reference, until further notice, as a rule, as a general rule
    zh: 今后 从今以后 从今往后 从现在起 从现在开始 从今天起 从今天开始 往后

  statement.cue:
    description: Any other word that a statement rule needs, or that opens someone else's words.
    loose: true
    en: |
      always, never, ever, anymore, again, future, default, defaults, general, generally, permanently, remember, mind, note, standing, rule, policy
      convention, preference, assume, whenever, anytime, when, if, every time, each time, any time, next time, stop, quit, more, answers, replies, responses
      explanations, call, address, refer, name's, repo, repository, project, codebase, team, company, language, forget, memory, unless
      says, said, wrote, writes, told, asked, replied, pretend, imagine, suppose, roleplay, according
    zh: |
      以后 之后 下次 默认 一律 统一 永远 一直 始终 每次 凡是 但凡 任何时候 长期 记住 记着 记好 记下 记一下 牢记 别忘了
      规矩 规定 约定 惯例 偏好 再 叫 喊 称呼 回答 回复 项目 仓库 团队 公司 说 写道 留言 假如 假设 假装 扮演 如果 千万别
      千万不要 绝不 绝对 禁止 都 再也

  statement.opener:
    description: Passed over at the start of a clause.
    loose: true
    en: |
      please, pls, plz, kindly, ok, okay, oh, well, yes, yeah, also, just, actually, honestly, personally, btw, by the way, fyi, for the record
      for context, heads up, ps, anyway, now, hmm, can you, could you, would you, i want you to, i need you to, i'd like you to, i would like you to
    zh: |
      请 请你 麻烦 麻烦你 对了 另外 还有 顺便 其实 那 那么 你 您 哦 嗯 好的 帮我 顺便说一句 顺便说下 说一下 补充一下
      不对

  statement.link:
    description: Ends a clause.
    en: [",", ":", "-", "—", "–", "(", ")", "and, but, so, because, since, though"]
    zh: 但是 不过 所以 因为 而且

  statement.stop:
    description: Ends a sentence. So does a line break.
    en: [".", "!", "?", ";", "•"]
    zh: ["。"]

  statement.directive:
    description: Opens an instruction, as the verbs of `verb.*` do.
    en: |
      always, never, don't, dont, do not, no, only, use, keep, be, stick, assume, skip, avoid, stop, prefer, default, treat, include, leave, put, give
      write, answer, reply, respond, format, spell, round, cite, ask, address, refer, speak, talk, sign, lead, go, make, show

  statement.denial:
    description: Turns down the choice that follows it in its clause.
    en: not, no, never, don't, dont, do not, can't, cannot, stop, avoid, hate, dislike, instead, over, than, from, without
    zh: 不 不要 别 不用 不再 不能 没 没有 讨厌 禁止 而不是 从

  statement.small:
    description: Has no place in a key, like speakers, openers, links and denials.
    en: |
      a, an, the, this, that, that's, these, those, it, it's, its, me, you, your, us, them, am, is, are, was, be, been, have, has, got, do, does, can, will
      should, must, to, of, in, on, at, for, with, by, as, about, or, any, all, every, anything, everything, here, very, really, too, usually, using, uses
      like, love, eat, drink, allergic, allergy, called, named, name, time, sure, always, ever, use, keep, prefer, remember, mind, note, assume, when, whenever
      if, going, forward, future, reference, default, again, anymore, longer, more, quit, give, put, make, stick, generally, say, mean, stand, fan, being, way
    zh: 的 了 是 有 在 对 都 也 就 很 太 比较 更 最 要 用 吃 喝 喜欢 习惯 一般 通常 过敏 给 把 个 这个 一个 一名 吧 啊 哈 哦 呀 现在 能 可以 尽量 一点 时候 的时候 以后 今后 记住 一律 永远 每次 再 默认 统一 这 这样 如此 时 里 长期 一直 有效 记一下 往后 从今往后 从今以后 必须 所有

  # A later statement agrees with an earlier one on the same key if it names the same choice.
  choice.language:
    description: Languages that an agent may answer in.
    en: english, chinese, mandarin, cantonese, spanish, french, german, italian, portuguese, dutch, japanese, korean, russian, arabic, hindi, polish, turkish, swedish
    zh: 中文 汉语 英文 英语 日文 日语 韩文 韩语 法语 德语 西班牙语 粤语 繁体 简体
  choice.units:
    description: Systems of measurement.
    en: metric, imperial, kilometres, kilometers, km, miles, kg, kilos, kilograms, lbs, grams, ounces, cups
    zh: 公制 英制 公里 英里 公斤
  choice.temperature:
    description: Scales of temperature.
    en: celsius, centigrade, fahrenheit
    zh: 摄氏 摄氏度 华氏 华氏度
  choice.spelling:
    description: Varieties of English.
    en: british, american, uk, us, canadian, australian
    zh: 英式 美式
  choice.currency:
    description: Currencies.
    en: usd, eur, gbp, cny, rmb, jpy, cad, aud, chf, inr, dollars, euros, sterling, yen, yuan, rupees, francs
    zh: 人民币 美元 欧元 英镑 日元 港币 万元 亿元
  choice.package_manager:
    description: Package managers.
    en: npm, pnpm, yarn, bun, pip, uv, poetry, conda, pipenv
    zh: []
  choice.editor:
    description: Editors.
    en: vim, neovim, nvim, emacs, helix, vscode, vs code, intellij, pycharm, zed, sublime, xcode
    zh: []
  choice.system:
    description: Operating systems, and machines that imply one.
    en: mac, macos, macbook, windows, linux, ubuntu, debian, fedora, nixos, wsl, chromebook
    zh: []
  choice.indentation:
    description: Ways to indent.
    en: tabs, tab, spaces
    zh: 空格 制表符
  choice.answer_length:
    description: How much to say.
    en: short, shorter, brief, concise, terse, succinct, long, longer, detailed, thorough, verbose
    zh: 简短 简洁 精简 详细 啰嗦
  choice.answer_format:
    description: How to lay an answer out.
    en: bullet, bullets, prose, paragraphs, tables, markdown, plain text
    zh: 要点 分点 表格 纯文本 段落
  choice.tone:
    description: How to sound.
    en: formal, informal, casual, blunt, friendly, professional
    zh: 正式 随意 口语化 敬语
