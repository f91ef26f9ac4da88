# Mail, calendars, documents, people and customers.

words:
  synonym.email: {inflect: true, en: "email, e-mail, mail, inbox, mailbox, gmail, outlook, unread", zh: 邮件 电子邮件 邮箱 收件箱 收件匣 来信 信箱 发邮件}
  synonym.unread: {inflect: true, en: "unread, unopened, missed", zh: 未读 没读 没看 未读消息}
  synonym.spam: {inflect: true, en: "spam, junk, newsletter", zh: 垃圾邮件 广告邮件}
  synonym.message: {inflect: true, en: "messages, chat, dms, mention, notification, thread, conversation", zh: 消息 聊天 私信 群消息 未读消息 聊天记录 对话}
  synonym.channel: {inflect: true, en: "channel, group chat", zh: 群 群里 群聊 频道 微信群 工作群}
  synonym.calendar: {inflect: true, en: "calendar, cal, agenda, schedule, meeting, appointment, diary, timetable, itinerary, lineup, line-up, appt, mtg", zh: 日历 日程 行程 安排 会议 开会 行事历 日程表 课表 课程表 哪些会 什么会 几个会}
  synonym.event: {inflect: true, en: "event, gig, concert, exhibition, festival, programme, activities, what's on", zh: 活动 演出 展览 演唱会 讲座}
  synonym.task: {inflect: true, en: "task, todo, to-do, to do list, todo list, to-do list, task list, checklist, chore, todoist, backlog, action item", zh: 任务 待办 事项 待办事项 清单}
  synonym.standup: {inflect: true, en: "standup, stand-up, scrum", zh: 站会 晨会 早会 例会}
  synonym.notes: {inflect: true, en: "note, notes, minutes, memo, transcript", zh: 笔记 纪要 备忘 备忘录}
  synonym.journal: {inflect: true, en: "journal, gratitude, reflection", zh: 日记 复盘}
  synonym.document: {inflect: true, en: "document, doc, paperwork, pdf", zh: 文档 资料 材料}
  synonym.file: {inflect: true, en: "file, folder, directory, dir", zh: 文件 文件夹 目录}
  synonym.drive: {inflect: true, en: "drive, dropbox, onedrive, icloud, nas, s3, bucket, cloud", zh: 网盘 云盘 云端}
  synonym.sheet: {inflect: true, en: "spreadsheet, sheet, excel, csv, workbook, xlsx", zh: 表格 表 台账}
  synonym.slides: {inflect: true, en: "slide, deck, presentation, powerpoint, ppt", zh: 幻灯片 课件}
  synonym.chart: {inflect: true, en: "chart, graph, plot, dashboard, grafana", zh: 图表 看板 仪表盘}
  synonym.photo: {inflect: true, en: "photo, picture, pic, image, screenshot", zh: 照片 图片 相册 截图}
  synonym.contract: {inflect: true, en: "contract, agreement, lease, nda", zh: 合同 协议 合约 租约}
  synonym.team: {inflect: true, en: "team, teammate, crew, staff, colleague, coworker, employee, everyone, everybody, squad", zh: 团队 同事 员工 组员 全员 大家 小组 部门}
  synonym.boss: {inflect: true, en: "boss, manager, leadership, management, exec, executive, director, supervisor", zh: 老板 领导 经理 主管 上级 管理层}
  synonym.customer: {inflect: true, en: "customer, client, buyer, shopper, guest, patron, borrower, consignee", zh: 客户 顾客 买家 客人 住客 客源 收货人}
  synonym.user: {inflect: true, en: "user, member, subscriber, dau, mau, player, tester, playtester", zh: 用户 会员 日活 月活 玩家}
  synonym.supplier: {inflect: true, en: "supplier, vendor, wholesaler, distributor, dealer, reseller, contractor, subcontractor", zh: 供应商 厂家 供货商 经销商 代理商 分销商 承包商}
  synonym.competitor: {inflect: true, en: "competitor, competition, rival", zh: 竞品 竞争对手 对手 同行 友商}
  synonym.candidate: {inflect: true, en: "candidate, applicant, cv, resume, résumé", zh: 候选人 简历 应聘者 求职者}
  synonym.interview: {inflect: true, en: "interview", zh: 面试}
  synonym.vacancy: {inflect: true, en: "vacancy, opening, job posting, job ad, role, position, hiring, recruiting", zh: 招聘 职位 岗位}
  synonym.shift: {inflect: true, en: "shift, rota, roster, on-call, oncall, on call, duty, pagerduty", zh: 排班 值班 值班表 轮班 当班}
  synonym.attendance: {inflect: true, en: "attendance, timesheet, timecard, clock in, clock out, overtime", zh: 考勤 出勤 打卡 工时 签到 加班 迟到}
  synonym.leave: {inflect: true, en: "pto, vacation, holiday, ooo, days off", zh: 请假 休假 年假 假期}
  synonym.birthday: {inflect: true, en: "birthday, anniversary", zh: 生日 纪念日}
  synonym.ticket: {inflect: true, en: "ticket, zendesk, freshdesk, intercom, helpdesk, servicenow", zh: 工单}
  synonym.support: {inflect: true, en: "support, zendesk, freshdesk, intercom, helpdesk", zh: 客服 售后}
  synonym.complaint: {inflect: true, en: "complaint, complain, gripe, grievance", zh: 投诉 抱怨 吐槽 客诉 意见 不满}
  synonym.review: {inflect: true, en: "review, reviews, reviewer, rating, feedback, comment, comments, testimonial, star, reaction, survey, rated, critic, people saying, write-ups", zh: 评价 评论 差评 好评 反馈 留言 评分 口碑 点评 评审 问卷}
  synonym.lead: {inflect: true, en: "lead, prospect, opportunity, enquiry, inquiry, crm", zh: 线索 商机 询盘 意向}
  synonym.signup: {inflect: true, en: "signup, sign-up, sign up, registration, register, enrollment, enrolment", zh: 注册 注册量 报名 新增用户 拉新}
  synonym.churn: {inflect: true, en: "churn, retention, unsubscribe", zh: 流失 留存}
  synonym.conversion: {inflect: true, en: "conversion, funnel", zh: 转化 转化率 漏斗}
  synonym.visitors: {inflect: true, en: "visitor, visit, pageview, page view, analytics, uv, pv", zh: 访问量 流量 访客 客流 浏览量}
  synonym.ads: {inflect: true, en: "ad, advert, advertising, campaign, roas, ctr, cpc, ppc, adwords, marketing, promote", zh: 广告 投放 推广 推广费 宣传 营销}
  synonym.engagement: {inflect: true, en: "engagement, impression, follower, likes, views, reach", zh: 粉丝 粉丝数 阅读量 播放量 点赞数 点赞量 互动 涨粉}
  synonym.seo: {inflect: true, en: "seo, keyword, serp", zh: 关键词}
  synonym.article: {inflect: true, en: "article, blog, blog post, posts, essay", zh: 文章 博客 帖子 推文 文案}
  synonym.legal: {inflect: true, en: "court, docket, filing, hearing, ruling, lawsuit, litigation, judgment, trial date, tribunal", zh: 法院 判决 开庭 案件 诉讼 裁判 庭审 出庭 案子 判例 案例 裁定}
  synonym.regulation: {inflect: true, en: "regulation, regulatory, legislation, law, policy, compliance, rule, guidance, regulator, directive, statute, ordinance, bylaw, requirement", zh: 法规 政策 新规 规定 监管 合规 法律 司法解释 条例 法条 规章 标准 规范 新政 要求}
  synonym.tender: {inflect: true, en: "tender, rfp, bid, procurement", zh: 招标 中标 标讯 投标}
  synonym.grant: {inflect: true, en: "grant, funding, funding call, scholarship, fellowship", zh: 资助 奖学金 课题}
