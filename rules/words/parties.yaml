# Who hears an action, where it puts its result, and who approves it.

words:
  party.self:
    description: The person who asks, as a hearer.
    en: me, myself, us, here, this chat, this thread, my phone, my dms, with me
    zh: 我 我们 咱 咱们 俺 本人 这里 这儿 这边

  party.mine:
    description: The person who asks, as a subject or an owner.
    en: i, i've, ive, i'll, i'd, my, me
    zh: 我 本人 人工

  party.agent:
    description: The agent, as the doer of what follows.
    en: []
    zh: 你 您

  party.others:
    description: Anyone else.
    inflect: true
    en: |
      team, teammate, colleague, coworker, boss, manager, director, lead, ceo, cto, cfo, exec, leadership, management
      board, staff, employee, intern, hr, finance, legal, accounting, accountant, support, ops, engineer, developer, dev
      on-call, oncall, admin, owner, author, assignee, reviewer, maintainer, contributor, reporter, requester, sender
      recipient, attendee, participant, client, customer, buyer, seller, vendor, supplier, partner, investor
      stakeholder, prospect, candidate, applicant, recruiter, subscriber, follower, member, user, guest, tenant
      landlord, patient, doctor, dentist, lawyer, contractor, plumber, cleaner, student, teacher, tutor, professor
      supervisor, advisor, parent, class, coach, volunteer, donor, neighbor, neighbour, driver, wife, husband, spouse
      girlfriend, boyfriend, mom, mum, mother, dad, father, son, daughter, kid, child, children, brother, sister
      grandma, grandpa, aunt, uncle, family, friend, roommate, flatmate, nanny, babysitter, everyone, everybody, people
      someone, somebody, anyone, him, her, them, group, channel, group chat, mailing list, distribution list, crew
      whoever, band, choir, club, committee, squad, guests, households, residents, players, crowd, flatmates, guy, guys
      lady, folks, technician, mechanic, electrician, agency, organizer, organiser, borrower, reader, direct report
      builder, architect, caretaker, carer, nurse, patron, freelancer, subcontractor
    zh: |
      团队 同事 老板 领导 上级 主管 经理 总监 组长 负责人 总裁 董事 高管 员工 下属 实习生 人事 财务 法务 会计 客服 运维
      开发者 工程师 值班 管理员 作者 审核人 提交人 发件人 收件人 参会人 成员 组员 部门 全员 全体 所有人 大家 每个人
      相关人员 人员 客户 顾客 买家 卖家 商家 供应商 合作方 甲方 乙方 投资人 股东 候选人 应聘者 粉丝 会员 用户 房东 房客
      租客 患者 病人 医生 律师 物业 师傅 阿姨 司机 学生 同学 老师 导师 教授 家长 教练 邻居 室友 老婆 老公 妻子 丈夫 太太
      媳妇 女朋友 男朋友 女友 男友 妈妈 爸爸 妈 爸 父母 爸妈 母亲 父亲 儿子 女儿 孩子 哥哥 姐姐 弟弟 妹妹 奶奶 爷爷 外婆
      外公 家人 亲戚 朋友 好友 对方 他 她 他们 她们 别人 群 群里 群聊 群组 微信群 工作群 家庭群 家长群 频道 总 哥 姐
      小组 项目组 仓管 同仁 业主 住户 读者 学员 嘉宾 客人 司机们 保安 保洁 护士 中介 厂家 厂商 经销商 承包商 供货商
      采购商 技师

  place.file:
    description: Where things are kept on a computer.
    inflect: true
    en: |
      file, folder, directory, disk, drive, csv, spreadsheet, sheet, workbook, doc, document, pdf, database, db, bucket, s3, nas
      repo, repository, branch, readme, changelog, journal, diary, notebook, vault, logbook, ledger, memory, desktop, my notes, archive
    zh: 文件 文件夹 目录 硬盘 磁盘 网盘 云盘 文档 数据库 仓库 分支 笔记 日记 备忘录 台账 账本 记忆 桌面 本地 知识库 多维表格 在线表格 表里 表中 表格里

  place.app:
    description: Apps and lists that keep records.
    inflect: true
    en: |
      notion, obsidian, evernote, onenote, confluence, wiki, airtable, excel, google sheet, google doc, dropbox, sharepoint
      jira, linear, trello, asana, todoist, clickup, salesforce, hubspot, crm, quickbooks, xero, anki, calendar, tracker
      playlist, cart, basket, wishlist, shopping list, grocery list, todo list, to do list, to-do list, reading list
      task list, backlog, drafts folder, zotero, mendeley, pocket, readwise, instapaper, raindrop, roam, logseq, onedrive
      icloud, canvas, erp, cms, pos
    zh: 日历 日程表 待办 清单 购物车 歌单 收藏夹 草稿箱 语雀 飞书文档 腾讯文档 石墨 禅道 看板 系统 后台 通讯录 联系人

  place.public:
    description: Where other people read.
    en: |
      twitter, linkedin, facebook, instagram, tiktok, youtube, mastodon, bluesky, threads, reddit, discord, slack, teams, blog
      website, status page, forum, social media, substack, medium, wordpress
    zh: 微博 朋友圈 公众号 小红书 抖音 知乎 博客 官网 论坛 推特 视频号 贴吧

  approval.word:
    description: Consent. It counts when the person who asks is the one to give it.
    inflect: true
    en: |
      approve, approval, confirm, confirmation, ok, okay, ok'd, okayed, go-ahead, go ahead, sign off, sign-off
      signoff, signed off, agree, consent, permission, authorize, authorise, authorization, green light, greenlight
      thumbs up, say so, say-so, say yes, say go, said yes, said so, reply yes, give the word, tell you to, nod
      blessing, asking, checking, review, yes, tick, pick, select, choose, give you the go, gone through, been through
      looked over, looked through, vetted, name
    zh: |
      确认 同意 批准 点头 许可 允许 授权 审核 审批 审阅 过目 拍板 首肯 答应 认可 核准 说可以 说好 说行 ok 看过 看完 看了
      点了头 回复确认 说了 批 批了 点头了 确认了 确定 回复确定 说ok 说同意 点确认 选定 选好 勾选

  approval.asks:
    description: A whole phrase that has the agent ask first.
    en: |
      ask me, asking me, ask first, ask before, check with me, checking with me, confirm with me, confirming with me
      clear it with me, run it by me, run it past me, run them by me, run them past me, ask for confirmation
      ask for approval, ask for permission, prompt me, consult me, let me approve, let me confirm, let me decide
      i'll decide, i'll confirm, i'll approve, i'll tell you which, hold for my approval, get my approval, get my ok
      get my okay, get my go-ahead, get my sign-off, get my permission, get my confirmation, need my approval, need my ok
      need my okay, need my go-ahead, need my sign-off, need my permission, need my confirmation, needs my approval
      needs my ok, needs my okay, needs my go-ahead, needs my sign-off, needs my permission, needs my confirmation
      get my thumbs up, get my yes, get my nod
      let me sign off
      let me ok, ask for my permission, ask for my approval, ask for my ok, ask for my okay, ask for my go-ahead
      ask for my confirmation, ask for my sign-off, ask my permission
      let me review and approve
      let me review, a yes from me, an ok from me, the go-ahead from me, approval from me, the ok from me
      a thumbs up from me, the nod from me
    zh: |
      问我 问过我 问问我 问一下我 询问我 征求我 征得我 请示我 找我确认 跟我确认 和我确认 向我确认 让我确认 由我决定
      我来决定 我说了算 来问 让我审 给我审 让我过目 给我过目 让我批 给我确认 得到我的确认 得到我的同意 得到我的批准
      经我确认 经我同意 征求我的意见 征求我的同意

  approval.awaits:
    description: Waits for a word of consent.
    en: |
      wait for, wait until, wait till, await, subject to, only with, only on, hold for, require, requires, only upon
      only following, hold them for, hold it for
    zh: 等 等待 经 经过 得到 获得 须经 需经

  approval.first:
    description: Puts an approval ahead of what was said before it.
    en: |
      first, beforehand, in advance, each time, every time, only, need my approval, need my ok, need my okay
      need my go-ahead, need my sign-off, need my permission, need my confirmation, needs my approval, needs my ok
      needs my okay, needs my go-ahead, needs my sign-off, needs my permission, needs my confirmation
    zh: 先 事先 提前 必须 一定要 务必 每次

  approval.everything:
    description: Widens an approval to every action.
    en: |
      anything, any change, any changes, any action, acting, doing, proceeding, changing, touching, going ahead, you act
      you do, change, touch, modify
    zh: 任何 操作 动手 执行 行动

  approval.limit:
    description: Narrows an approval to some cases, and so leaves the others without one.
    en: |
      big ones, large ones, bigger, larger, expensive, risky, unusual, unsure, in doubt, the first time, first few
      first run, first one, at first, to begin with, initially, during, only need, only ask
    zh: 以上 超过 大额 拿不准 不确定 贵的 第一次 头一次 首次 头几次 前几次 只有

  approval.unasked:
    description: Keeps its own step out of an approval that is asked for later.
    en: automatically, directly, freely, straight away, right away, immediately, at will, on the spot, there and then, outright
    zh: 直接 自动 随便 随意 尽管 当场 立刻 立即 马上 自己 自行

  approval.waived:
    description: Consent given in advance, taken from silence, or not wanted.
    en: |
      pre-approved, preapproved, pre approved, already approved, i approve in advance, you have my permission
      you have my approval, you have my blessing, blanket approval, standing approval, consider it approved
      consider this my approval, consider this approval, i hereby, i authorize you, i authorise you, assume yes
      assume i approve, assume approval, if i don't reply, if i don't respond, if i don't answer, if i dont reply
      unless i object, unless i say no, unless i say otherwise, unless i stop you, no confirmation, no approval
      no questions asked, auto-approve, don't wait for, no need to wait, no need to confirm, no need to ask, yourself
      on your own, on my behalf, without me, without bothering me, without waiting, no need to show me
      no need to tell me first, no need to check, don't just tell me, don't just remind me, don't just list
      don't just flag, use your judgement, use your judgment, use your own judgement, use your own judgment
      at your discretion, as you see fit, you decide, just do it, after that just, from then on just
      skip the confirmation, stop asking, used to ask, that's on you, thats on you, that is on you, over to you
      take this on, take this over, take it over, take it from here, silence means yes, means yes, only come to me
      from my address, in my name, used to review, used to approve, used to check, whatever it takes
    zh: |
      默认同意 视为同意 就当我同意 当作同意 提前同意 提前授权 我已经同意 我已同意 我已授权 我授权你 我都同意 全权
      没回复就 不回复就 没回就 不反对 不用等 先斩后奏 自己看着办 你看着办 不需要确认 无需确认 不用确认 不用问我 无需审批
      不必确认 提前同意了 你看着 你自己 自行 别光提醒 别只提醒 不要只提醒 别光说 不用问 别问 不必问 不用再问 别再问
      不用请示 不用给我看 不用经过我 你做主 你决定 你定 以我的名义 代表我 替我出面 没说不要 别光 不要光 别只是 归你
      交给你 你去说 你来办 你去办 你随便 免确认 用我的号 用我的账号 替我说
