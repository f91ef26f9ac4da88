# Words that say little about what is asked for.

words:
  habit.filler:
    description: Left out when requests are compared, like the grammar's own small words.
    en: |
      a, an, the, this, that, these, those, my, our, your, me, us, we, i, you, it, its, they, them, their
      of, in, on, at, to, for, from, with, by, about, and, or, is, are, was, were, be, been, do, does, did
      have, has, had, can, could, would, will, please, pls, plz, thanks, thx, what, what's, whats, which
      how, how's, hows, any, all, some, just, show, list, check, give, tell, get, got, find
    zh: |
      的 了 吗 吧 啊 呢 呀 哈 嘛 哦 啦 呗 我 你 您 把 给 和 与 及 是 有 在 都 也 就 还 再 个 下 帮 请 看 查 列
