# Talk that holds no task.

words:
  chat.greeting:
    description: Hellos and goodbyes.
    en: |
      hi, hii, hello, hey, heya, hiya, yo, howdy, greetings, sup, hi there, hey there, hello there, good morning
      good afternoon, good evening, good night, goodnight, gm, gn, dear, bye, goodbye, bye bye, see you, see ya, cya
      talk soon, talk later, take care, have a good one, happy friday, happy monday, happy weekend
    zh: 你好 您好 嗨 哈喽 哈啰 嘿 喂 早 早啊 早安 早上好 上午好 中午好 下午好 晚上好 晚安 午安 再见 再会 拜拜 回见 明天见 在吗 在么

  chat.thanks:
    description: Thanks.
    en: |
      thanks, thank you, thx, ty, tysm, cheers, ta, many thanks, thanks a lot, thanks so much, thank you so much, thank you very much
      thanks in advance, much appreciated, appreciate it, i appreciate it, appreciated
    zh: |
      谢谢 谢谢你 谢谢您 谢谢啦 多谢 谢了 谢啦 非常感谢 感谢你 太感谢了 辛苦 辛苦了 辛苦啦 麻烦了 麻烦你了 拜托了 有劳 唔该
      唔该晒 多谢晒

  chat.reply:
    description: Agreement, refusal and nudges, which steer a conversation and mean nothing outside it.
    loose: true
    en: |
      yes, yeah, yep, yup, ya, y, n, k, kk, ok, okay, sure, alright, all right, right, correct, exactly, indeed, absolutely
      definitely, certainly, of course, affirmative, agreed, true, false, fine, got it, gotcha, understood, noted, roger
      i see, makes sense, sounds good, looks good, lgtm, no, nope, nah, not really, not now, not yet, no thanks, negative
      wrong, incorrect, never mind, nevermind, nvm, forget it, whatever, maybe, idk, continue, go on, go ahead, carry on
      keep going, proceed, resume, next, more, again, try again, retry, redo, one more time, do it, do that, go for it
      ship it, stop, wait, hold on, hang on, one sec, cancel, undo, go back, skip, done, finished, that's all, that's it
      that works, test, testing, ping, try once more, once more, have another go, righto, one more try
      where you left off, gimme a minute, give me a minute, one moment, one minute, just a sec, anyone home, why not
      off to bed
    zh: |
      好 好的 好吧 好啊 好嘞 好滴 行 行吧 可以 没问题 嗯 恩 哦 噢 喔 对 对的 没错 是 是的 确实 当然 收到 明白 明白了 知道了 懂了 了解 同意 就这样 这样
      不 不是 不对 不行 不用 不用了 不要 不了 错了 算了 没事 没事了 没关系 随便 继续 接着 接着说 往下 下一步 下一个 然后呢 再试 再试一次 再试试 重试 重来 再来 再来一次
      开始 停 停下 等等 等一下 稍等 取消 撤销 跳过 完成 好了 搞定 测试 等下 不是不是 就这么办 就这么定 先这样
      先不弄了 发错了 再来一遍

  chat.reaction:
    description: Praise, laughter, apology and moods.
    loose: true
    en: |
      great, good, nice, cool, awesome, perfect, excellent, amazing, brilliant, lovely, wonderful, sweet, neat, wow
      whoa, yay, good job, great job, nice work, well done, love it, you rock, you're the best, helpful, lol, lmao, haha
      hahaha, hehe, ha, hm, hmm, hmmm, huh, oh, ah, uh, um, ugh, meh, oops, omg, wtf, damn, sorry, my bad, no worries
      no problem, interesting, weird, tired, bored, sleepy, sounds good to me
    zh: |
      不错 很好 太好了 真好 棒 真棒 太棒了 厉害 牛 完美 漂亮 赞 给力 优秀 哈 哈哈 呵呵 嘿嘿 嘻嘻 笑死 哇 哎 唉 呃 额 啊 呀 晕 无语 天哪 抱歉 对不起 不好意思 有意思 好累 累死了 好困 无聊 加油

  chat.small_talk:
    description: Talk about the agent itself, or about nothing.
    loose: true
    en: |
      how are you, how are you doing, how r u, how's it going, hows it going, how's your day, how have you been
      what's up, whats up, are you there, you there, still there, anyone there, who are you, what are you, your name
      are you a bot, are you real, are you human, nice to meet you, nice to see you, good to see you, nice talking
      talk to you, talking to you, speaking to you, chatting with you, i'm back, brb, how is everything
      how's everything, how are things, how is life, how's life, how is your day, how is it going, how do you feel
      how old are you, a human, a robot, a computer, a real person, an ai, good day, your day, u there, talk tomorrow
      see you tomorrow, speak tomorrow, wrong chat, wrong window, oops
    zh: |
      你是谁 你叫什么 你好吗 你还在吗 还在吗 在不在 最近怎样 最近怎么样 吃了吗 多指教 请多指教 很高兴认识你 我回来了
      你在干嘛 过得怎么样 过得如何 过得好吗 机器人 过得好不好 没动静 咋不说话 怎么不说话 撤回了一条消息 拍了拍 算了
      没事了 先这样 不弄了 不对

  chat.padding:
    description: Words that add nothing to a reply such as "ok then, that is fine".
    loose: true
    en: |
      please, pls, then, so, and, but, well, just, very, really, much, too, now, today, that, that's, thats, this, it
      it's, is, was, all, for, the, a, you, i, i'm, me, my, your, help, one, there, not, mate, buddy, man, dude
      friend, morning, evening, night, later, tomorrow, bot, ai, assistant, right now
    zh: 了 吧 啦 呢 嘛 的 那 那就 就 也 很 真 太 都 先 请 你 我 今天 一下 这个 那个 吗 啊 哦 哟 咯 喽 再 啥

  chat.sigh:
    description: Ends a remark that asks for nothing.
    loose: true
    en: lol, haha, ugh
    zh: 啊 呀 哦 喔 死了 哈哈
