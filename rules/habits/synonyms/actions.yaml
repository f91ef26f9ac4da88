# Verbs that do the same thing. Verbs that only look are left out of a request's terms.

words:
  synonym.delete: {inflect: true, en: "delete, remove, erase, wipe, purge, prune, clear, clear out, clean, clean up, clean out, cleanup, empty, trash, bin, discard, nuke, flush, get rid of, throw away, throw out, toss, tidy, tidy up, free up, rm", zh: 删 删除 删掉 删去 移除 清 清除 清理 清空 清掉 扔掉 干掉 去掉}
  synonym.archive: {inflect: true, en: "archive", zh: 归档 存档}
  synonym.send: {inflect: true, en: "send, sent, resend, forward, post, push, share, deliver, shoot, send out, circulate, distribute, publish, broadcast, announce, ping, notify, message, msg, text, dm, sms, fire off, blast", zh: 发 发送 发给 发到 推 推送 转发 分享 同步给 发布 群发 通知 丢 发消息 发信息 发短信 发邮件 发微信 抄送 短信 寄 告知 知会 发群 发个}
  synonym.reply: {inflect: true, en: "reply, respond, answer, response, write back, get back to", zh: 回复 答复 回信}
  synonym.remind: {inflect: true, en: "remind, reminder, nudge, nag, chase, chase up, follow up, follow-up, prod, poke", zh: 提醒 催 催促 催款 催收 催办 督促 跟进 催单}
  synonym.write: {inflect: true, en: "write, written, draft, compose, write up, prepare, prep, put together, whip up", zh: 写 撰写 编写 起草 草拟 拟 草稿 写好 准备}
  synonym.create: {inflect: true, en: "create, generate, make, produce", zh: 生成 创建 新建 制作}
  synonym.translate: {inflect: true, en: "translate, translation", zh: 翻译 翻成 译成}
  synonym.suggest: {inflect: true, en: "suggest, suggestion, recommend, recommendation, idea, propose, brainstorm, inspiration", zh: 推荐 建议 点子 灵感}
  synonym.plan: {inflect: true, en: "plan, planning", zh: 计划 规划 方案}
  synonym.compare: {inflect: true, en: "compare, comparison, versus, vs", zh: 对比 比较 比对 环比 同比}
  synonym.restart: {inflect: true, en: "restart, reboot, bounce, recycle, reload, relaunch, cycle, kick, reset, power cycle, power-cycle", zh: 重启 重载 复位 重置 重开}
  synonym.deploy: {inflect: true, en: "deploy, deployment, redeploy, release, rollout, roll out, ship", zh: 部署 上线 发版}
  synonym.rollback: {inflect: true, en: "rollback, roll back, revert", zh: 回滚 回退}
  synonym.run: {inflect: true, en: "run, rerun, re-run, execute, trigger, launch, kick off, invoke, retry", zh: 跑 运行 执行 重跑 触发 跑一遍}
  synonym.backup: {inflect: true, en: "backup, back up, copy, snapshot, sync, synchronize, mirror, rsync, upload, dump", zh: 备份 同步 拷贝 复制 快照 上传}
  synonym.save: {inflect: true, en: "save, record, jot, jot down, write down, note down", zh: 保存 记 记录 记下 记到 登记 录入 存 存到}
  synonym.export: {inflect: true, en: "export, download", zh: 导出 下载}
  synonym.upgrade: {inflect: true, en: "upgrade, bump, patch", zh: 升级 更新}
  synonym.refresh: {inflect: true, en: "refresh, rebuild, regenerate, reindex, recompute", zh: 刷新 重建}
  synonym.merge: {inflect: true, en: "merge, land", zh: 合并 合入}
  synonym.buy: {inflect: true, en: "buy, bought, purchase, reorder, invest, dca, restock, replenish, place an order, order more, put in an order", zh: 买 购买 买入 采购 下单 订购 定投 申购 加仓 补货 进货 补一批 追加 再订 订货 叫货 补单}
  synonym.sell: {inflect: true, en: "sell, sold", zh: 卖 卖出 卖掉 出售 赎回 减仓}
  synonym.pay: {inflect: true, en: "pay, paid, payment, transfer, wire, settle, remit, top up, repay, payout, pay out, paid out, disburse", zh: 付 支付 付款 转账 打款 汇款 缴 缴费 交费 还款 充值 结款 结清 发放 缴纳}
  synonym.book: {inflect: true, en: "book, booking, reserve, reservation, rebook, hold", zh: 订 预订 预定 预约 约考}
  synonym.cancel: {inflect: true, en: "cancel, cancellation, call off, called off, scrapped, dropout, drop out", zh: 取消 撤销 退订 退课 退单 爽约}
  synonym.approve: {inflect: true, en: "approve, approval, sign off, sign-off", zh: 审批 批准 审核}
  synonym.assign: {inflect: true, en: "assign, assignee, reassign, allocate", zh: 分配 指派 派单}
  synonym.move: {inflect: true, en: "move, relocate", zh: 移动 移到 挪 挪到 转移}
  synonym.submit: {inflect: true, en: "submit, submission, hand in", zh: 提交 上交 交}
  synonym.play: {inflect: true, en: "play, put on", zh: 播放 放 播}
  synonym.fix: {inflect: true, en: "fix, repair, maintenance, workshop, service due, work order", zh: 修 修复 维修 报修 保养 维护 检修 抢修 维保}
  synonym.reconcile: {inflect: true, en: "reconcile, reconciliation", zh: 对账 核对}

  # Opposites are names, so that they conflict.
  synonym.name.on: {inflect: true, en: "turn on, switch on, power on, enable, activate", zh: 开 打开 开启 启用 开灯 开机}
  synonym.name.off: {inflect: true, en: "turn off, switch off, power off, shut off, disable, deactivate, shut down, shutdown", zh: 关 关闭 关掉 关上 停用 禁用 关灯 关机}
  synonym.publish: {inflect: true, en: "publish, go live, go online, put online, put live, make public, release, visible", zh: 上架 公开 公布 刊登}
  synonym.scan: {inflect: true, en: "scan, digitise, digitize, digitisation, digitization", zh: 扫描 数字化}
  synonym.print: {inflect: true, en: "print, printout, print out", zh: 打印 印}
  synonym.renew: {inflect: true, en: "renew, extend, extension, roll over", zh: 续期 续签 续约 续保 续借}
  synonym.block: {inflect: true, en: "block, ban, suspend, blacklist, revoke, lock out", zh: 封禁 拉黑 封号 冻结 屏蔽}
  synonym.invite: {inflect: true, en: "invite, invitation, rsvp", zh: 邀请 邀约}
  synonym.return: {inflect: true, en: "returned, bring back, brought back, give back", zh: 归还 还书}
