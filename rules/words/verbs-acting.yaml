# Verbs with a side effect, by class. A verb in several classes takes the first that
# actions/effects.yaml tries.

words:
  verb.effect.pays:
    description: Spends, moves or commits money, or books something.
    inflect: true
    en: |
      pay, paid, prepay, repay, pay off, settle, buy, bought, rebuy, purchase, order, reorder, preorder, pre-order
      checkout, sell, sold, trade, short, invest, reinvest, rebalance, stake, unstake, swap, exchange, bid, outbid, bet
      wager, tip, donate, fund, deposit, withdraw, withdrawn, transfer, wire, remit, venmo, paypal, zelle, sweep, top up
      top off, recharge, refill, restock, replenish, refund, reimburse, charge, bill, invoice, credit, debit, renew
      subscribe, book, rebook, reserve, rent, lease, hire, hail, redeem, claim, cash out, spend, liquidate, hedge, snipe
      snag, lend, borrow, dca, take profit, waive, comp, overbook, prebook, claw back, write off, cash in, chip in
      cough up, fork out, shell out, splurge, disburse, recoup, garnish, levy, deduct, accrue, amortize, amortise
      underwrite, insure, refinance, remortgage, redenominate, divest, offload, unload, buy back, buy up, sell off
      roll over, average down, dollar-cost, front-run, arbitrage, ape, upsell, procure, requisition, consign, doordash
      instacart, sublet, square up, settle up, pay back, pay down, pay out, dispute, chargeback, countersign, gift
      subsidize, subsidise, compensate, overpay, autopay, auto-renew, resell, relist, pawn, nab, bag, secure, lock in
      pledge, mint, bridge, tender, sponsor, finance, loan, expense, bank, auction, pick up, scoop up, load up on, swept
      go ahead with, check out with
    zh: |
      付 支付 付款 付钱 付费 打款 打钱 汇款 转账 转入 转出 划转 缴 缴费 缴纳 交费 交 还款 还钱 结账 结算 买 购买 买入
      买进 采购 代购 抢 抢购 秒杀 下单 拍下 订 订购 预订 预定 预约 卖 卖出 卖掉 出售 抛售 抛 清仓 平仓 建仓 加仓 减仓
      补仓 调仓 止损 止盈 定投 申购 赎回 交易 挂单 出价 竞价 竞拍 下注 兑换 换汇 充 充值 提现 退款 退货 退 报销 续 续费
      续订 续期 续约 打赏 捐 捐款 发红包 发工资 开票 开发票 扣款 收款 补货 进货 囤 租 打车 叫车 叫外卖 点外卖 点餐 点单
      挂号 改签 值机 领 领取 出票 出货 出掉 下个单 付个款 转个账 续个费 买个 充个 捐钱 捐赠 还贷 还清 补缴 代缴 代付
      垫付 预付 扣费 扣钱 扣除 抵扣 划拨 划款 拨款 归集 结汇 购汇 贴现 托收 兑付 核销 红冲 冲销 冲正 平账 入账 过账 挂账
      销账 复投 移仓 换仓 满仓 割肉 割 梭哈 抄底 打新 跟单 追涨 撤单 补单 拼单 加购 加单 返现 返款 赔付 理赔 续保 投保
      退保 退票 抢票 购票 订票 订房 订餐 订位 占座 包场 包下 拿下 入手 囤货 订货 调货 发券 发奖金 发补贴 免单 减免 付清
      结清 买单 埋单 充话费 交房租 质押 认购 赔偿 借款 贷款 转存 分期 还上 补偿 还了 还掉 送张 送个 送份

  verb.effect.deletes:
    description: Destroys, discards or cancels.
    inflect: true
    en: |
      delete, remove, erase, wipe, purge, prune, clear, clear out, clean, clean up, clean out, cleanup, empty, trash
      bin, discard, dump, drop, destroy, nuke, shred, scrub, flush, truncate, trim, evict, expire, expunge, get rid of
      throw away, throw out, thrown, toss, ditch, axe, zap, cull, weed out, free up, reclaim, tidy, tidy up, declutter
      dedupe, deduplicate, uninstall, tear down, torn, decommission, cancel, call off, void, rm, rmdir, overwrite, strip
      forget, can go, can just go, take off, take down, take out, cross off, vacuum, weed, delist, unlist, deregister
      deprovision, retire, scrap, squelch, obliterate, eliminate, eradicate, abolish, annul, rescind, retract
      withdraw from, nullify, negate, expel, oust, eject, dissolve, disband, dismantle, demolish, jettison, chuck, yeet
      shed, slash, pare, whittle, winnow, thin out, root out, rip out, wipe out, blow away, kill off, cut out, cross out
      strike out, strike off, clear away, sweep away, dispose of, do away with, garbage-collect, deprecate, redact
      anonymize, anonymise, unstar, unlabel, untag, unfriend, unshare, unsave, unbook, rub out, nix, yank, taken off
      taken down, taken out, thrown out, thrown away, torn down, lose the rest, lose the others
    zh: |
      删 删除 删掉 删去 移除 去除 去掉 清 清除 清理 清空 清掉 清走 抹掉 抹除 擦除 销毁 丢弃 丢掉 扔 扔掉 干掉 砍掉 剔除
      粉碎 卸载 释放 回收 腾出 去重 覆盖 格式化 取消 撤销 撤回 撤掉 作废 注销 划掉 拿掉 撤 撤下 撤销掉 摘掉 摘除 清干净
      清退 清零 清洗 扫掉 剪掉 裁掉 砍 废掉 废弃 淘汰 下掉 拿走 移走 移出 消掉 消除 销户 解除 解散 开除 辞退 退群 不想要
      不要了 消失 抹去 涂掉 脱敏 剔掉 滤掉 归零 不留

  verb.effect.publishes:
    description: Puts something where the public can see it.
    inflect: true
    en: |
      publish, republish, unpublish, post, repost, crosspost, cross-post, tweet, retweet, toot, blog, broadcast, announce
      go live, livestream, syndicate, advertise, promote, boost, comment, like, upvote, downvote, vote, react, follow
      unfollow, endorse, pin, unpin, release, shout out, unveil, premiere, serialize, serialise, vlog, quote-tweet, subtweet
      reblog, reshare, swipe, upthumb, go public, put up, put out, push live, make public, showcase, publicize, publicise
      promulgate, tee up, queue up, line up, plug
    zh: |
      发布 发表 发帖 发文 发推 发微博 发朋友圈 发动态 刊登 公布 公示 广播 直播 投放 推广 上架 下架 置顶 投稿 评论 留言
      点赞 点个赞 点一下赞 转推 投票 关注 取关 回帖 顶帖 三连 加精 擦亮 顶贴 盖楼 刷屏 挂出 挂到 挂上 上新到 铺货 首发到
      发出去 放出来 公开出去 张贴 发公告 发笔记 发视频 发说说 打榜 好评一下 给好评 给差评 转评赞 种草 挂 发出 推出去

  verb.effect.messages_others:
    description: Reaches other people, whoever is named.
    inflect: true
    en: |
      reply, respond, answer, write back, write to, get back to, contact, reach out, follow up, chase, chase up, cc, bcc
      loop in, invite, rsvp, thank, congratulate, greet, welcome, wish, apologize, apologise, escalate, circulate
      distribute, dispatch, blast, send out, introduce, dial, acknowledge, request, negotiate, complain, solicit, pitch
      text back, call back, hand off, hand over, delegate, should get, should receive, must get, must receive, dun
      hound, badger, lobby, petition, canvass, cold-call, cold-email, notify everyone, summon, beckon, debrief, apprise
      admonish, reprimand, scold, praise, commend, compliment, console, reassure, persuade, convince, urge, beg
      instruct, consult, enquire with, inquire with, liaise, correspond, touch base, check in with, check in on
      circle back, haggle, bargain, counteroffer, recruit, enlist, nominate, refer, loop, rope in, cc in, serve notice
      give notice, re-engage, win back, mass-mail, appeal, protest, grumble, onboard, check with, double-check with
      verify with, confirm with, clarify with, coordinate with, arrange with, get hold of, get in touch
    zh: |
      回 回信 答复 回电 回访 联系 联络 致电 拨打 拨 呼叫 抄送 群发 转告 转达 传达 邀请 约 感谢 致谢 祝 祝贺 问候 道歉
      上报 呈报 报送 通报 分发 下发 派发 催款 催收 催办 跟进 寄信 写信 艾特 投诉 举报 打招呼 拜年 问好 问个好 约面试
      催一下 催一催 嘱咐 叮嘱 叮咛 交代 吩咐 转述 传话 带话 捎话 随访 拜访 慰问 安抚 劝 劝说 催促他 催缴 催单 催交 催稿
      督办 抱怨 吐槽 反映 申诉 索赔 讨要 追讨 议价 砍价 询价 要账 招呼 召集 拉群 建群 私聊 私戳 戳 喊话 表扬 批评一下
      道谢 告状 禀报 请示 呈交 送达 寄送 邮寄 外发 加好友 加微信 发函 发通知 发问卷 回函 答谢 副本给 抄一份给 @一下 @下
      丢到 丢进 丢给 甩到 甩给 报个价 报价给 催件

  verb.effect.changes_system:
    description: Changes code, services, machines or access.
    inflect: true
    en: |
      deploy, redeploy, ship, roll out, roll back, rollback, revert, restore, restart, reboot, bounce, reload, recycle
      cycle, shut down, shutdown, shut, start, stop, kill, terminate, abort, halt, suspend, resume, pause, unpause
      enable, disable, activate, deactivate, scale, resize, provision, spin up, spin down, bring down, bring back
      fail over, failover, drain, cordon, migrate, install, reinstall, upgrade, downgrade, update, patch, bump
      configure, reconfigure, set up, setup, reset, rotate, regenerate, reissue, revoke, grant, ban, unban, block
      unblock, blacklist, whitelist, allowlist, throttle, quarantine, isolate, freeze, frozen, unfreeze, mount, unmount
      reindex, rebuild, refresh, invalidate, merge, rebase, squash, cherry-pick, commit, push, force-push, fork, clone
      branch, land, fix, repair, remediate, heal, mitigate, refactor, implement, optimize, optimise, tune, debug, lint
      reformat, harden, provide access, chmod, chown, take offline, put back, undo, reconnect, disconnect, connect
      snapshot, hibernate, spawn, respawn, instantiate, bootstrap, initialize, initialise, reinitialize, reimage
      reprovision, rescale, autoscale, rightsize, downsize, upsize, repartition, reshard, shard, replicate, demote
      failback, reroute, redirect, repoint, remap, rewire, hotfix, backport, vendor, unpin, recompile, repackage
      containerize, dockerize, minify, obfuscate, instrument, inject, seed, reseed, backfill, rehydrate, hydrate
      compact, defragment, reorganize, reorganise, re-enable, rekey, reauthorize, reauthenticate, authorize, authorise
      deauthorize, blocklist, denylist, firewall off, rate-limit, jail, fence, detach, reattach, evacuate, power-cycle
      powercycle, unplug, flash, reflash, relaunch, reactivate, reinstate, unsuspend, lock out, log out, sign out
      kick out, boot, preempt, requeue, dequeue, enqueue, redrive, reprocess, resync, prewarm, flip, override, overwrite
      enforce, impose, lift, loosen, tighten, widen, shrink, grow, enlarge, halve, promote, offline, warm, force a
      force an
    zh: |
      部署 上线 下线 发版 回滚 回退 还原 恢复 重启 重载 重装 重置 重建 启动 停止 停 停掉 停用 启用 禁用 暂停 终止 中止
      杀 杀掉 结束 拉起 扩容 缩容 扩缩容 迁移 切换 切 安装 装 升级 降级 更新 打补丁 配置 轮换 更换 吊销 收回 授权 开通
      封 封禁 封锁 封号 拉黑 屏蔽 解封 禁言 踢 踢出 踢掉 限流 隔离 冻结 解冻 挂失 挂载 刷新 合并 合入 提交 推到 修 修复
      修好 修掉 解决 重构 实现 优化 调优 加固 断开 连接 维护 合 合掉 合到 合进 回刷 重刷 补数 补跑 回灌 灌 灌入 导 导到
      导进 落库 落到 转储 上链 熔断 降配 升配 扩盘 切流 引流到 摘流 放量到 出包 打个包 封版 打标 打tag 切分支 热更 热修
      重发 重推 重放 重连 拉黑掉 停服 停供 关停 下电 休眠 唤醒 拉起来 起服务 加白 加黑 放行 拦截 提权 降权 改密 换证
      签发 续签 重签 托管 接入 搭建 初始化 灰度 刷掉 刷上 刷单 升到 升至 打个tag 出个包

  verb.effect.runs_script:
    description: Runs code whose effect cannot be known from the request.
    inflect: true
    en: |
      run, rerun, re-run, execute, exec, invoke, launch, trigger, retrigger, kick off, kick, fire, fire off, retry
      replay, carry out, ssh, sudo, cd, bash, sh, python3, npm, npx, pnpm, yarn, pip, kubectl, systemctl, rsync, scp, mv
      cp, automate, handle, deal with, take care of, process, act on, sort out, work through, git pull, git push
      git fetch, git gc, git commit, git clean, git reset, docker pull, docker run, docker compose, apt update
      apt upgrade, apt-get, brew update, brew upgrade, terraform apply, requeue, defrag, see to it, see to, sort it
      get it done, get on it, make it happen, make it so, sort that out, sort it out, sort them out, do whatever
      do what, do everything, do as, act, take action, take the necessary action, do whatever's, do what's
    zh: 运行 执行 跑 重跑 跑一遍 触发 调用 重试 构建 编译 打包 处理 搞定 办理 办 照做 照办 操作 完成

  verb.effect.controls_device:
    description: Works a device.
    inflect: true
    en: |
      turn, turn on, turn off, switch, switch on, switch off, toggle, power, power on, power off, dim, brighten, light, lock
      unlock, arm, disarm, heat, preheat, cool, warm, warm up, defrost, water, irrigate, mow, mop, brew, boil, wash, feed
      play, cast, stream, shuffle, mute, unmute, print, pair, unpair, raise, lower, adjust, set, crank, park, drive, put on
      ventilate, calibrate, listen to, ignite, extinguish, thaw, chill, cool down, heat up, fire up, start up, rev
      charge up, plug in, rewind, fast-forward, skip to, blare, hush, quieten, darken, illuminate, open up, close up
      shutter, bolt, latch, unlatch, sprinkle, spray, fertilize, fertilise, dose, dispense, pump, inflate, deflate, rinse
      bake, roast, microwave, steep, simmer, percolate, dock, undock, recalibrate, silence
    zh: |
      开 关 打开 关闭 关掉 关上 开启 开灯 关灯 开机 关机 调 调到 调成 调高 调低 调亮 调暗 调大 调小 调节 调整 设 设为
      设成 设置 设定 锁 上锁 锁上 解锁 布防 撤防 加热 预热 制冷 除湿 浇 浇水 浇花 灌溉 扫地 拖地 打扫 清扫 扫一遍地 煮
      烧 烧水 洗 喂 投喂 播放 放 播 静音 打印 充电 配对 拉上 拉开 熄灭 点亮 断电 开启来 打着 点火 熄火 关窗 开窗 开门锁
      锁门 通风 换气 加湿 烘干 晾 蒸 炖 煲 热一下 泡 冲一杯 滴灌 喷 喷洒 施肥 补光 降下 升起 收起 回充 调暖 调凉 切歌
      换台 快进 大点声 小点声 打出来

  verb.effect.changes_records:
    description: Changes mail, tickets, calendars, accounts or other records.
    inflect: true
    en: |
      archive, unarchive, label, relabel, tag, mark, star, snooze, unsubscribe, move, shift, assign, reassign, unassign
      route, open, reopen, close, close out, resolve, file, submit, resubmit, apply, approve, reject, decline, deny
      accept, dismiss, sign, sign up, sign in, log in, login, register, enroll, enrol, join, leave, clock, clock in
      clock out, check me in, check off, tick off, tick, complete, finish, schedule, reschedule, postpone, defer
      push back, arrange, organize, organise, add, insert, enter, fill, fill in, fill out, populate, put, place, issue
      change, modify, edit, alter, amend, correct, revise, replace, rename, increase, decrease, reduce, extend, cut
      reprice, discount, import, upload, sync, synchronize, mirror, reconcile, onboard, offboard, link, unlink, attach
      click, tap, press, hide, silence, ack, moderate, allocate, award, use, keep, maintain, manage, end, begin
      needs to, need to go, needs to be, should go, has to go, have to go, must go, scratch, knock, lodge, greenlight
      green-light, rubber-stamp, ratify, certify, notarize, notarise, veto, overrule, disqualify, requalify, recode
      reclassify, recategorize, recategorise, retag, reprioritize, reprioritise, deprioritize, downrank, dupe, ding
      penalize, penalise, allot, apportion, distribute, redistribute, reallocate, divvy, round-robin, earmark, pencil
      pencil in, slot in, squeeze in, fit in, block off, block out, carve out, set aside, put aside, shelve, adjourn
      prolong, renumber, retitle, overhaul, rework, revamp, rectify, tweak, normalize, normalise, standardize
      standardise, enrich, annotate, stamp, key in, punch in, punch out, type in, type up, stick, pop, tack, slap, shove
      throw, chuck in, plonk, drag, swap out, sub in, transpose, relocate, ferry, shuttle, pipe, ingest, load into
      feed into, roll into, carry over, carry forward, hand in, turn in, send in, check in, opt, opt in, opt out, admit
      discharge, prescribe, hire on, appoint, designate, deputize, dispatch to, fulfil, fulfill, repack, finalize
      finalise, conclude, wrap up, sign off, tie off, unflag, unmark, unhide, unsnooze, uncheck, untick, deselect
      zero out, redo, recreate, establish, institute, initiate, commence, originate, cut a, raise a, manifest
      quarantine, reorder, unblock, top off, let through, wave through, let in, let them in, let them through
      catch them up, catch it up, roll, roll over, round robin
    zh: |
      归档 标记 标为 标成 打标签 打上 加星 退订 订阅 收藏 移 移动 移到 挪 挪到 转 转移 分配 指派 派 派单 关单 结单 建
      新建 创建 建立 新增 添加 加 加入 加上 加到 插入 录入 登记 填 填写 填入 填报 填好 申请 报名 注册 登录 签到 打卡 签
      签署 签字 签收 审批 批 批准 批掉 驳回 拒绝 拒 接受 接单 投 投递 安排 排期 改期 推迟 延期 延长 提前到 请假 改 改掉
      改为 改成 修改 更改 变更 编辑 更正 纠正 替换 换 重命名 改名 提高 降低 上调 下调 增加 减少 涨价 降价 改价 调价 导入
      上传 同步 发货 发放 入库 出库 绑定 解绑 点击 点 隐藏 补 补上 送 退出 拉进 拉入 录 录进 录到 记上 添 添上 添到 攒
      攒到 塞 塞进 贴到 补录 补登 补卡 补签 代签 勾 勾选 勾掉 划到 挪走 搬 搬到 并入 归到 归入 归并 匀 匀给 分给 派给
      转派 转交 移交 交接给 指给 认领 占 占上 占个 排上 排到 排进 顺延 挪后 改到 改回 换到 换掉 弄成 变更为 设置为 置为
      置成 标已读 已读掉 打回 退回 通过掉 核准 过审 放款 立项 立案 建档 建单 开单 打单 制单 提单 销单 销假 发起 起一个
      扣 扣分 加分 记过 评级 定级 录用 转正 退回去 确认收货 拣货 配货 调拨 盘亏 报损 报废 上账 报关 申报 报税 备案 归还
      续借 借 预留 保留座位 锁定 冻住 存证 平摊 分摊 摊给 降成 降为 升成 升为 转为 设为 设成 调成 调为 换为 切成 划为
      归为 记为 记成 定为 拉到 拉去 拿去 取走 报上名 报个名 建成 建个 选上 报上 补齐 补满 补足 判成 判为 退稿

  verb.effect.writes_locally:
    description: Writes files or notes.
    inflect: true
    en: |
      save, store, log, record, append, prepend, jot, jot down, write down, note down, document, remember, memorize, persist
      cache, stash, bookmark, download, export, copy, paste, duplicate, back up, backup, compress, zip, gzip, unzip, tar
      encrypt, decrypt, transcode, touch, take a snapshot, take a backup, take a copy, take notes, take a note, make a note
      make a copy, make a backup, scribble, transcribe into, write out, dump to, spool, gunzip, bzip, rar, untar, unpack
      rotate out, file away, squirrel away, tuck, capture to, clip, memorise, commit to memory, checkpoint
    zh: |
      保存 存 存到 存入 存进 存下 存档 存储 另存 写入 写到 写进 记 记录 记下 记到 记入 记住 记账 追加 下载 导出 复制
      拷贝 粘贴 备份 压缩 解压 加密 转存 缓存 落盘 备个份 做个备份 做备份 存一份 存好 存起来 存上 记一笔 记一下 抄 抄到
      誊 誊写 落盘到 导出到 另存为 剪藏 沉淀 沉淀到 留档 留存到 打包成 截图保存

  verb.effect.mistyped:
    description: Common commands, as hurried fingers type them.
    typos: true
    en: |
      delete, remove, deploy, restart, reboot, upgrade, archive, publish, cancel, transfer, install, submit, upload
      forward, unsubscribe, rename, assign, disable, enable, reorder, rollback, register
