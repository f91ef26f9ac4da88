# Words that say little about a request's subject, and words that say how it is asked.
# The grammar's own small words, words of time and verbs that only look are left out already.

words:
  habit.filler:
    description: Left out when requests are compared. A Chinese character that is not here may be part of a name.
    en: |
      get, got, fetch, grab, pull, find, bring, take, come, came, go, going, went, doing, done, look, looking, like, there, here, thing, things
      stuff, item, items, info, information, detail, details, bit, lot, kinda, sort, way, yet, already, around, usual, mine, ours, u, ur, wanna
      gonna, gotta, gimme, lemme, asap, real, pretty, quite, such, what's, how's, how'd, what'd, where's, who's, let, say, said, end, ahead, else, per
      of, no, much, many, few, more, other, same, own, put, thru, rn, btw, ppl, guys, anybody, anyone, whichever, whether, kindly, whatever, last, next, past
    zh: |
      的 了 吗 吧 啊 呢 呀 哈 嘛 哦 啦 呗 么 我 你 您 他 她 它 把 给 和 跟 与 及 是 有 没 不 在 都 也 就 还 再 又 个 些 这 那 哪 啥 谁 几 下 上 里 中 帮 请 看 查 找 搜 列
      说 讲 来 去 到 往 从 按 对 让 被 得 地 着 过 要 想 能 会 好 先 一 份 条 次 遍 点 儿 各 每 该 做 弄 搞 出 拉 报 算 早 为 用 等 呐 咯 喽 样 咋 将 已 后 前
      东西 内容 信息 那个 这个 那边 这边 一些 所有 相关 方面 里面 上面 看一下 查一下 看一眼 告诉 有什么 有啥 有哪些

  habit.minor:
    description: Vague words. They count for little, and two requests never conflict over them.
    inflect: true
    en: open, quick, full, whole, active, live, local, day, daily, time, activity, check, count, need, needs, window, range, anything, project
    zh: 项目 时间 具体 详细 整体 大概 已知 那次 下班 上班

  habit.unit:
    description: Makes the number before it an amount, which may vary within a habit.
    en: h, hr, hrs, hour, hours, min, mins, minute, sec, seconds, d, days, weeks, months, k, m, kb, mb, gb, tb, kg, km, ms, st, nd, rd, th, x, am, pm, ish, w, g, l, ml, lb, lbs, mi, bucks
    zh: 件 元 块 万 千 百 篇 道 张 笔 台 位 名 斤 度 小时 分钟 秒

  habit.label:
    description: Makes the number beside it a name, as in "line 2" and "3号".
    en: line, room, floor, building, unit, bay, zone, ward, block, gate, platform, route, bus, grade, tier
    zh: 号 班 年级 栋 楼 层 路 区 组 车间 厂 分厂 分店 店 仓 病区 机组

  habit.name:
    description: Names that are often typed without a capital. Two requests with different names are never one habit.
    en: |
      slack, discord, telegram, whatsapp, linkedin, tiktok, reddit, shopify, etsy, ebay, amazon, stripe, paypal, azure, ios, android, windows, linux, macos
      python, rust, java, golang, typescript, redis, kafka, solana, dogecoin, cad, aud, chf, sandbox, qa, uat, garage, bathroom, nursery, upstairs, downstairs
      north, south, east, west, paris, berlin, madrid, rome, lisbon, dublin, amsterdam, chicago, boston, seattle, austin, toronto, vancouver, sydney, melbourne
      mumbai, delhi, bangalore, dubai, seoul, korean, italian, portuguese, son, daughter
    zh: |
      天津 重庆 成都 南京 武汉 西安 苏州 长沙 郑州 青岛 济南 合肥 福州 厦门 昆明 大连 沈阳 宁波 无锡 东莞 佛山 珠海 哈尔滨 长春 太原 贵阳 南昌 南宁 海口 三亚 台中 高雄 澳门
      华东 华南 华北 华中 西南 西北 东北 日本 韩国 天猫 淘宝 京东 拼多多 抖音 快手 美团 饿了么 携程 小红书 微博 知乎 亚马逊 闲鱼 企业微信 阿里云 腾讯云 安卓 美股 港股 茅台
      测试环境 开发环境 语文 数学 物理 化学 儿子 女儿 书房 阳台

  habit.split_verb:
    description: Verbs whose particle may come after their object, as in "turn the heating off".
    en: turn, switch, power, shut, back, roll, clean, top

  habit.advice:
    description: Asks for an explanation, which is a question about a subject and not the errand that shares its words.
    en: why, difference, pros, template, example, recommended, usually, really, should, tips, founded, invented, named after, its name, famous, history, originally, how far, how old, come from
    zh: 为什么 为啥 为何 意思 区别 原理 怎么办 教程 模板 一般 通常 应该 能不能 哪个好 什么是 哪年 哪一年 成立 发明 由来 历史 哪个省 适合

  habit.how:
    description: Asks for advice when a verb comes next.
    zh: 怎么 如何 怎样 咋

  habit.generic_tool:
    description: Tools that serve every purpose, so that sharing them does not make two requests alike.
    en: |
      read, read_file, write, write_file, edit, edit_file, multiedit, apply_patch, patch, grep, glob, ls, list_dir, search_files, exec, exec_command, bash, shell
      terminal, process, execute_code, web_search, websearch, web_fetch, webfetch, web_extract, fetch, search, browser, task, agent, todowrite, todo, update_plan
      memory, memory_search, memory_get, message, skill
