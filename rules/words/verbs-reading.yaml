# Verbs that change nothing outside the reply, and verbs that change nothing in some uses.
# A commanded verb that is in no list at all counts as a side effect.

words:
  verb.read:
    description: Looks, searches or thinks.
    inflect: true
    en: |
      check, recheck, check on, check out, check for, look, look at, look for, look up, look into, look over
      look through, look back, see, view, read, reread, skim, scan, browse, visit, go through, go over, go to
      run through, run down, run me through, talk me through, hit me with, refresh my memory, tot up, rattle off
      put a number on, walk through, comb through, sift through, dig, dig up, dig into, dig through, peek, glance
      have a look, take a look, take stock, take a peek, search, google, seek, hunt, scout, find out, locate, discover
      identify, detect, spot, notice, research, investigate, explore, inspect, examine, review, audit, survey, study
      query, grep, tail, poll, probe, sample, scrape, crawl, parse, retrieve, gather, collect, round up, pull up
      bring up, call up, verify, confirm, validate, double-check, cross-check, cross-reference, sanity-check, make sure
      ensure, determine, figure out, work out, know, learn, hear, understand, think, consider, reflect, decide, judge
      assess, evaluate, diagnose, analyze, analyse, compare, contrast, diff, correlate, match, weigh, measure, count
      tally, total, sum, sum up, add up, calculate, compute, estimate, forecast, predict, project, guess, wait, stay
      stay quiet, stay silent, keep quiet, keep silent, do nothing, assume, imagine, pretend, act as, focus, concentrate
      prefer, care, bother, worry, hesitate, trace, profile, triage, curl, refer to, catch, catch up, vet, screen, cover
      wonder, curious, interested in, recall what, recall which, recall everything, never mind, hold them for
      hold it for, hold off, hold on to, ceck, moniter, hold them, hold it, hold those, go thru, look thru, need to know
      want to know, wanna know, like to know, need to see, want to see
    zh: |
      看 看看 看下 查 查查 查下 查看 查询 查找 查阅 查一查 看一看 检查 核查 排查 巡检 巡查 复查 抽查 自查 检测 检索 搜
      搜索 搜搜 搜集 收集 采集 找 找找 找出 找到 寻找 浏览 访问 阅读 读 读取 翻翻 翻看 翻一翻 瞧瞧 瞅瞅 瞄 扫描 扫一眼
      过一遍 过一下 获取 抓取 爬取 调出 调取 拉取 了解 知道 打听 调研 研究 调查 探索 审查 审视 核对 核实 核验 验证 校验
      确认 确保 判断 识别 发现 诊断 分析 解析 比较 对比 比对 对照 衡量 评估 评价 测算 计算 算 算算 估算 估计 预估 预测
      统计 清点 盘点 数数 回顾 复盘 反思 思考 考虑 想想 侧重 聚焦 参考 保持沉默 保持安静 吭声 打扰 吵 体检 上网 看一下
      查一下 看一眼 保持只读 涵盖 刷一下 刷刷 逛逛 预览 睇 睇下 探测 回看 主要看 只看 重点看 理一理 捋一捋 扫一遍 扫一下
      扫下 瞄一下 瞅一下 翻一下 翻一遍 盘一下 盘一遍 理一遍 捋一遍 对一下 对一遍 数一下 测一下

  verb.read.mistyped:
    description: Common verbs of looking and answering, as hurried fingers type them.
    typos: true
    en: check, search, summarize, summarise, compare, monitor, analyze, analyse
    zh: []

  verb.watch:
    description: Looks again and again, and speaks up when something happens.
    inflect: true
    en: |
      watch, watch for, watch out for, monitor, track, keep track of, keep an eye on, keep an eye out, keep tabs on, keep watch
      look out for, be on the lookout, listen for, stay on top of, observe, keep checking, keep me posted, keep me updated, keep me informed
    zh: 监控 监测 监视 盯 盯着 盯紧 盯一下 留意 注意 跟踪 追踪 观察 守着 蹲 关注一下 关注下 持续关注

  verb.compose:
    description: Words or arranges the answer.
    inflect: true
    en: |
      summarize, summarise, sum up, recap, condense, distill, distil, digest, outline, describe, explain, clarify
      define, elaborate, interpret, break down, list, enumerate, itemize, name, mention, state, say, speak, speak up
      shout, holler, yell, cite, quote, include, exclude, omit, skip, ignore, leave out, disregard, highlight, flag
      point out, call out, note, surface, emphasize, bold, sort, rank, group, prioritize, prioritise, categorize
      categorise, classify, cluster, bucket, filter, narrow, shortlist, select, choose, pick, pick out, single out
      extract, pull out, compile, aggregate, combine, consolidate, collate, assemble, pull together, put together
      tabulate, chart, graph, plot, visualize, map, format, structure, draft, compose, word, phrase, reword, rephrase
      rewrite, paraphrase, proofread, polish, shorten, simplify, expand, translate, convert, spell, pronounce, recommend
      suggest, propose, advise, brainstorm, come up with, think of, plan, quiz, test me, drill, teach, coach, motivate
      inspire, surprise, challenge, grade, rate, score, critique, solve, report, report back, brief, fill me in
      lead with, start with, begin with, end with, finish with, reply with, respond with, answer with, update me
      catch me up, bring me up to speed, bring me up to date, lay it out, lay them out, sum it up, break it down
      break them down, write it up, spell it out, invent, make up, fabricate, pad, speculate, editorialize, editorialise
      hedge your, retell, vary, hold back, hand it back, prep me, stop after, write for, keep only, keep the best
      keep the top, suspect, flag it, say so, stick to, clue me in, summerize, summerise, lsit, split by, break out by
      close with, open with, keep it to, keep it under, keep it within, cap it at, cap at, ask that, ask this, boil down
      boil it down, boil them down, only keep, keep just, mock up, point it out, point them out, point that out
      work through the following, answer here, reply here, respond here, treat it as, treat them as, treat anything
      treat any, paste them here, paste it here
    zh: |
      总结 汇总 归纳 概括 概述 摘要 摘录 提炼 提取 梳理 整理 罗列 列 列出 列举 列一下 列个 描述 解释 说明 解读 讲 讲讲
      讲解 介绍 点评 注明 标注 标出 标明 指出 附上 带上 包括 包含 忽略 排除 略过 突出 排序 排列 分组 分类 归类 筛选 筛
      过滤 挑 挑出 挑选 选 选出 精选 拆开 拆分 拆解 起草 草拟 拟 拟好 润色 改写 校对 精简 缩写 扩写 翻译 换算 推荐 建议
      规划 策划 构思 出题 出 考考 考 抽考 教 教教 鼓励 打分 批改 定义 输出 给出 注意事项 汇报 报告 播报 报 说 说说 聊聊
      回答 直说 写明 写清 写清楚 写出来 写上 只保留 保持原样 排在 放在最后 放在最前 放在开头 放在末尾 打码 整理成 汇总成
      让我知道 让我看看 让我了解 比一下 比比 比一比 捋 捋一捋 想好 温习 复习 加粗 折成 折算 控制在 写在最后 写在这
      写在这里 写在这儿 放最上面 放最前面 放最后 教我 挑出来 列出来 列给 摘给 摘出 排个名 排一下 排个序 排一排 归拢
      归到一块 归到一起 翻成 译成 理一下 理理 理一理 顺一下 归一下类 点出来 点出 标出来 只留 仅保留 估 估一下 估估 速览
      抽我 标一下 排个 过滤掉 筛掉 做下面 做以下 完成下面 完成以下 合成一条 给结论 排在前面 重点说 单独说 带点 顺带说
      归个类 分个类

  verb.show:
    description: Hands the answer over. Handing it to someone else is a message.
    inflect: true
    en: |
      give, gimme, given, show, shown, display, present, provide, output, read out, read aloud, recite, lay out, walk
      return, serve, shwo, giv, hit me with
    zh: 显示 展示 呈现 提供 朗读 念 念给 贴在 贴出

  verb.remind:
    description: What follows is the person's own doing.
    inflect: true
    en: remind, nag, nudge, prod, bug, pester, wake, poke
    zh: 提醒 催 催促 督促 叫 叫醒 喊 提示 念叨

  verb.remind.label:
    description: Before a colon, heads a reminder.
    en: reminder, friendly reminder, daily reminder, weekly reminder
    zh: 提醒 温馨提示 每日提醒

  verb.tell:
    description: Speaks to the person who asks, unless it names someone else.
    inflect: true
    en: tell, told, let, notify, inform, alert, warn, ping, buzz, ask, tip off, give a heads up, tel
    zh: 告诉 告知 通知 知会 报警 告警 预警 问 问问 询问 说一声 讲一声 吱一声

  verb.send:
    description: Sends to someone else, unless it names the person who asks.
    inflect: true
    en: |
      send, sent, resend, email, e-mail, mail, text, sms, message, msg, dm, slack, whatsapp, telegram, forward, deliver
      share, shoot, call, phone, ring, page, push, post, drop, fax, relay, pass along, pass on, brought
    zh: |
      发 发送 发给 发到 发来 发过来 推 推送 传 传给 寄 寄出 寄给 转发 转给 分享 私信 短信 发消息 发信息 发短信 发邮件 发微信 打电话 同步给 反馈 回复
      回覆 答覆 私聊

  verb.make:
    description: Makes something, which may be only the answer.
    inflect: true
    en: make, made, create, generate, produce, build, built, prepare, prep, write, written, write up, do, done, perform, conduct, draw, design, craft, whip up
    zh: 做 制作 生成 写 写好 撰写 编写 编 准备 弄 搞 画 绘制 设计 形成 进行 产出 整一

  verb.format:
    description: Shapes the answer when its object is a part of the answer, and otherwise changes something.
    inflect: true
    en: |
      keep, add, append, attach, use, put, mark, label, tag, limit, cap, trim, cut, drop, leave, order, arrange
      organize, organise, split, turn, link, number, dedupe, deduplicate, remove, end, start, stop, finish, follow
      repeat, reply, respond, answer, print, needs to, needs to be, should go, hold, hide, withhold
    zh: |
      加 加上 添加 补充 保留 保持 使用 放 放在 标 标记 限制 控制 去掉 去重 换成 改成 转成 变成 做成 合并 回复 回
      回覆

  verb.obtain:
    description: Fetches an answer, unless its object is something that has to be booked or bought.
    inflect: true
    en: |
      get, fetch, grab, pull, find, bring, take, i need, i want, i'd like, i would like, we need, we want, need, want
      i'm going to need, i'll need, i would love, i'd love, can i have, can i get, could i get, could i have, may i have
      i'd be grateful for, i would be grateful for, i'd appreciate, i would appreciate
    zh: 拿 取 拉 来个 来份 来一份 来一篇 来一条 来一句 来一段 来一道
