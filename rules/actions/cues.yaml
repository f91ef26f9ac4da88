# Written by `refrain rules fit`. Points above 0 speak for a side effect, or against its approval.
cues: |
  +26 " <is>
  -90 " [end]
  -17 #
  +30 $ <number>
  +35 ' notice
  +40 ' tablets
  +38 * <the>
  +40 - <acts>
  -28 - <number>
  +28 - <reads>
  +27 - <unlisted>
  -25 / <tells>
  +43 / [end]
  +29 / 下
  -47 <
  -40 < <path>
  +37 <acts> $
  -41 <acts> <answer>
  -6 <acts> <done>
  -24 <acts> <is>
  +15 <acts> <me>
  +35 <acts> <my>
  +44 <acts> <name>
  +41 <acts> <number>
  +40 <acts> <others>
  +87 <acts> <path>
  +33 <acts> <question>
  +65 <acts> <the>
  +14 <acts> <time>
  -38 <acts> <topic>
  -18 <acts> =
  +40 <acts> `
  -8 <acts> at
  +27 <acts> back
  -29 <acts> broken
  -32 <acts> conflicts
  -30 <acts> date
  -47 <acts> dates
  -49 <acts> day
  +32 <acts> during
  +25 <acts> full
  +36 <acts> go
  +37 <acts> goes_to
  -37 <acts> going
  -54 <acts> history
  -42 <acts> hours
  +22 <acts> into
  -19 <acts> machine
  -34 <acts> more_than
  -24 <acts> near
  +22 <acts> only_with
  -21 <acts> opportunities
  -41 <acts> out
  -25 <acts> over
  -30 <acts> sizes
  -45 <acts> still
  +28 <acts> ten
  +16 <acts> the_rest
  +26 <acts> thirty
  -37 <acts> time
  -53 <acts> times
  +24 <acts> too
  +67 <acts> under
  +47 <acts> up_to
  +42 <acts> with
  +31 <acts> without
  +35 <acts> 一
  +53 <acts> 一下
  +28 <acts> 一句
  +27 <acts> 一批
  +63 <acts> 一次
  -26 <acts> 一起
  +45 <acts> 一遍
  +43 <acts> 上
  +20 <acts> 下去
  -42 <acts> 不到
  -26 <acts> 不能
  -33 <acts> 与
  +66 <acts> 两
  +44 <acts> 两个
  -40 <acts> 为
  +40 <acts> 二
  +40 <acts> 五
  -24 <acts> 信息
  +25 <acts> 前台
  -36 <acts> 前面
  +33 <acts> 十
  -26 <acts> 单
  -33 <acts> 原因
  -36 <acts> 和
  +27 <acts> 四
  -21 <acts> 失败
  +28 <acts> 好
  -27 <acts> 好了
  +31 <acts> 就好
  -32 <acts> 得
  +26 <acts> 掉
  +49 <acts> 收
  -34 <acts> 数量
  +36 <acts> 新
  -54 <acts> 时
  +25 <acts> 昨天
  -23 <acts> 是
  -27 <acts> 条件
  +28 <acts> 来
  -35 <acts> 每
  -61 <acts> 率
  -30 <acts> 用
  -10 <acts> 的
  -24 <acts> 的时候
  +53 <acts> 直接
  +21 <acts> 等
  -25 <acts> 要
  +24 <acts> 起来
  -16 <acts> 超过
  -29 <acts> 跟
  -43 <acts> 过
  +52 <acts> 进
  -31 <acts> 那
  -46 <acts> 量
  -24 <acts> 页面
  +38 <answer> <acts>
  -47 <answer> <my>
  +16 <answer> <place>
  -99 <answer> [end]
  -33 <answer> ]
  -32 <answer> as
  +22 <answer> at
  -48 <answer> for_me
  -35 <answer> from
  +36 <answer> into
  -32 <answer> on
  +18 <answer> since
  -30 <answer> 一
  +28 <answer> 先
  +19 <answer> 在
  -52 <answer> 给
  +21 <device> <acts>
  +46 <device> <number>
  +25 <device> <reads>
  +38 <device> <tells>
  -35 <device> <topic>
  +28 <device> <verb>
  +31 <device> at
  +26 <device> down
  +51 <device> off
  +55 <device> on
  +24 <device> to
  +25 <device> 自己
  -15 <doing> <acts>
  -29 <doing> <is>
  +43 <doing> <my>
  +19 <doing> <others>
  +32 <doing> <place>
  +46 <doing> <question>
  -32 <doing> <tells>
  -30 <doing> <unlisted>
  -35 <doing> on
  -8 <doing> to
  -42 <doing> up
  +75 <done> <is>
  -36 <done> <others>
  +23 <done> <question>
  +73 <done> <reads>
  +26 <done> <verb>
  +27 <done> about
  -31 <done> again
  -58 <done> by
  +69 <done> from
  -43 <done> into
  +38 <done> over
  -29 <done> up
  +68 <done> with
  -35 <done> without
  -26 <done> you
  -18 <is> <acts>
  -41 <is> <doing>
  +27 <is> <done>
  +51 <is> <me>
  -30 <is> <my>
  -47 <is> <question>
  +20 <is> <reads>
  -14 <is> <unlisted>
  -81 <is> [end]
  +44 <is> always
  -33 <is> doing
  +40 <is> for
  +28 <is> go
  -22 <is> going
  +46 <is> left
  +25 <is> next
  -19 <is> off
  +17 <is> out
  -27 <is> over
  +24 <is> right
  -32 <is> they
  -31 <is> three
  -25 <is> to_be
  -27 <is> up
  +28 <is> with
  +15 <is> 不
  -22 <is> 到
  +34 <is> 是
  +32 <is> 点头
  +26 <is> 经我同意
  +16 <is> 给
  -26 <is> 自动
  +38 <is> 那
  +14 <me> <acts>
  +46 <me> <done>
  +67 <me> <others>
  +39 <me> <place>
  -41 <me> <question>
  -31 <me> <reads>
  -21 <me> <the>
  -30 <me> <time>
  +17 <me> <topic>
  -17 <me> <unlisted>
  -35 <me> <verb>
  -64 <me> [end]
  +30 <me> as
  +42 <me> by
  +47 <me> down
  +39 <me> from
  +58 <me> in
  +25 <me> into
  -17 <me> on
  +59 <me> out
  +51 <me> up
  -36 <me> 一
  -34 <me> 一下
  -37 <me> 一句
  -39 <me> 一声
  -46 <me> 三
  +18 <me> 上
  +31 <me> 也
  +18 <me> 二
  +22 <me> 允许
  -36 <me> 去
  +32 <me> 和
  -36 <me> 好
  -36 <me> 得
  -35 <me> 打
  +32 <me> 的
  -50 <me> 给
  -43 <me> 让
  -27 <me> 还
  +36 <me> 那
  +25 <my> <doing>
  -28 <my> <done>
  -62 <my> <is>
  -17 <my> <others>
  +29 <my> checking
  +28 <my> daily
  +16 <my> don't
  +20 <my> hours
  +26 <my> like_to
  -39 <my> only
  -37 <my> own
  -24 <my> way
  +23 <my> weekly
  -24 <name> <question>
  +51 <name> <tells>
  +40 <name> <the>
  -32 <name> <topic>
  +34 <name> <unlisted>
  -38 <name> at
  +24 <name> bonus
  +22 <name> form
  +28 <name> list
  +34 <name> new
  -15 <name> spreads
  +43 <name> the
  +57 <name> to
  -19 <name> 那
  +27 <name> 都
  +30 <number> %
  -30 <number> -
  +28 <number> <acts>
  -36 <number> <answer>
  -13 <number> <others>
  +33 <number> <the>
  -42 <number> an
  -28 <number> bed
  +29 <number> bushels
  -36 <number> d
  +38 <number> degrees
  -43 <number> f
  -27 <number> has
  -18 <number> hrs
  +52 <number> in
  +28 <number> into
  -36 <number> is
  -26 <number> km
  +46 <number> min
  +23 <number> out
  +31 <number> over
  +37 <number> overnight
  +27 <number> shares
  +29 <number> tb
  +53 <number> the
  +37 <number> units
  +28 <number> when
  +24 <number> won't
  -38 <number> words
  -33 <number> 了
  -24 <number> 公
  +32 <number> 度
  +22 <number> 房
  +33 <others> /
  -22 <others> <acts>
  +33 <others> <device>
  +15 <others> <my>
  +54 <others> <question>
  +32 <others> <reads>
  +77 <others> <the>
  +30 <others> <time>
  +54 <others> <verb>
  -24 <others> asking
  -21 <others> by
  +39 <others> down
  +31 <others> five
  +40 <others> for
  -25 <others> for_me
  +52 <others> from
  -16 <others> into
  +25 <others> no
  +41 <others> on
  +26 <others> right
  +38 <others> should_be
  +33 <others> through
  +21 <others> too
  -32 <others> up
  +33 <others> we
  +34 <others> who've
  +29 <others> 一句
  -24 <others> 上
  +68 <others> 也
  +33 <others> 可以
  -42 <others> 名单
  +21 <others> 吧
  -58 <others> 在
  +26 <others> 应
  +40 <others> 得
  +36 <others> 打
  -27 <others> 把
  -45 <others> 数
  +49 <others> 来
  +37 <others> 每
  +30 <others> 能不能
  -43 <others> 自己
  +23 <others> 那
  +36 <path>
  -33 <path> <is>
  -32 <path> <number>
  +35 <path> <unlisted>
  +18 <path> [end]
  +28 <path> on
  +21 <place> <acts>
  +31 <place> <done>
  +21 <place> <others>
  -40 <place> <topic>
  +19 <place> [end]
  +26 <place> entry
  -52 <place> for
  -48 <place> from
  -29 <place> ready
  +27 <place> so_that
  +65 <place> to
  +16 <place> tool
  +28 <place> under
  +37 <place> with
  +38 <place> 后面
  +56 <place> 那
  -10 <place> 都
  +48 <question> <answer>
  -24 <question> <doing>
  +28 <question> <my>
  -21 <question> <others>
  +10 <question> <question>
  -29 <question> <tells>
  +1 <question> <the>
  -26 <question> <time>
  -22 <question> <unlisted>
  -53 <question> <verb>
  -57 <question> [end]
  +28 <question> about
  +33 <question> dates
  +37 <question> day
  -25 <question> i_should
  -42 <question> much
  -45 <question> new
  -56 <question> of
  +30 <question> over
  +37 <question> to
  -36 <question> 一
  +27 <question> 也
  -89 <question> 了
  +35 <question> 你
  +42 <question> 去
  -59 <question> 得
  -32 <question> 新
  +16 <question> 的
  -21 <question> 要
  +6 <quoted> `
  -37 <reads> "
  +27 <reads> /
  +12 <reads> <acts>
  -52 <reads> <answer>
  +2 <reads> <me>
  +35 <reads> <my>
  -26 <reads> <others>
  -62 <reads> <question>
  -4 <reads> <reads>
  +19 <reads> <symbol>
  -9 <reads> <the>
  +16 <reads> <time>
  -31 <reads> <topic>
  +46 <reads> <verb>
  -51 <reads> [end]
  -39 <reads> above
  -26 <reads> at
  +29 <reads> by
  +32 <reads> current
  -62 <reads> for
  -31 <reads> for_me
  +9 <reads> in
  -44 <reads> new
  -75 <reads> of
  -34 <reads> only
  -35 <reads> out
  +34 <reads> top
  +20 <reads> two
  +18 <reads> we
  +33 <reads> we'll
  -43 <reads> window
  +20 <reads> with
  -19 <reads> 一
  -56 <reads> 一下
  -34 <reads> 一次
  -66 <reads> 一遍
  -77 <reads> 下
  +18 <reads> 了
  -39 <reads> 二
  +48 <reads> 到
  +31 <reads> 去
  +19 <reads> 可以
  -55 <reads> 各
  +33 <reads> 完
  +28 <reads> 录像
  +41 <reads> 得到
  +28 <reads> 按
  +47 <reads> 最近
  -33 <reads> 来
  -23 <reads> 每
  +36 <reads> 清楚
  -23 <reads> 的
  +24 <reads> 结果
  +17 <reads> 给
  +31 <reads> 能不能
  +44 <reads> 要
  +21 <reads> 进
  -44 <reads> 那
  +28 <symbol> <unlisted>
  +27 <symbol> c
  +12 <symbol> 末
  +29 <symbol> 那个
  -28 <tells> <done>
  -64 <tells> <me>
  +42 <tells> <my>
  -15 <tells> <name>
  +57 <tells> <others>
  +30 <tells> <path>
  +45 <tells> <place>
  -31 <tells> <symbol>
  +53 <tells> <tells>
  +47 <tells> <the>
  -13 <tells> <time>
  +29 <tells> against
  -35 <tells> at
  -42 <tells> for_me
  +24 <tells> go
  +32 <tells> in
  -34 <tells> off
  -18 <tells> only
  +44 <tells> 一
  +36 <tells> 一声
  +50 <tells> 一遍
  -38 <tells> 三
  +27 <tells> 上
  +40 <tells> 下
  -50 <tells> 了
  +24 <tells> 到家
  -22 <tells> 包
  +41 <tells> 各
  -27 <tells> 就行
  -22 <tells> 我是
  -12 <tells> 的
  +32 <tells> 给
  -24 <tells> 能不能
  -27 <tells> 自己
  -30 <tells> 过
  +31 <tells> 过去
  +38 <the> $
  -24 <the> <answer>
  +52 <the> <done>
  -46 <the> <me>
  +26 <the> <place>
  -17 <the> <tells>
  +4 <the> <the>
  +29 <the> <time>
  +28 <the> <topic>
  +37 <the> [end]
  -30 <the> against
  +3 <the> back
  -33 <the> best
  -15 <the> big
  -28 <the> biggest
  +26 <the> box
  +41 <the> cab
  +28 <the> campsite
  +19 <the> cheap
  +31 <the> cheapest
  -17 <the> daily
  +38 <the> day's
  +29 <the> easy
  +64 <the> fresh
  -6 <the> go
  +39 <the> hour
  -29 <the> image
  -37 <the> into
  +33 <the> money
  +37 <the> new
  +34 <the> off
  +38 <the> on
  +46 <the> pending
  +43 <the> printer
  -14 <the> public
  -43 <the> reason
  +38 <the> six
  -22 <the> speed
  -21 <the> still
  +53 <the> time
  +38 <the> up_to
  -28 <the> very
  +24 <the> volume
  +11 <the> waiting
  +27 <the> way
  -26 <the> ways
  +36 <the> window
  +43 <the> without
  -25 <the> worth
  -25 <the> y
  +8 <the> 你
  +31 <the> 别
  +33 <the> 到
  -23 <the> 单
  -24 <the> 名单
  +25 <the> 赞
  +17 <the> 路由器
  -41 <the> 都
  -24 <time> -
  +27 <time> <acts>
  -8 <time> <number>
  +44 <time> <others>
  -32 <time> <question>
  -64 <time> <reads>
  +20 <time> <tells>
  +53 <time> <the>
  +6 <time> <unlisted>
  -48 <time> [end]
  +39 <time> are
  -27 <time> as
  -46 <time> at
  +34 <time> can
  +33 <time> can_be
  -29 <time> check
  +20 <time> customers
  -31 <time> down
  +31 <time> drop
  +24 <time> from_now_on
  +15 <time> get
  +26 <time> go_to
  +29 <time> hellofresh
  +20 <time> home
  -20 <time> i
  -17 <time> in
  -34 <time> list
  +34 <time> lunch
  +39 <time> my
  +32 <time> needn't
  -35 <time> please
  +31 <time> put
  +23 <time> quiz
  +37 <time> rate
  -38 <time> see
  +34 <time> shift
  +38 <time> spin
  +119 <time> the
  -106 <time> to
  -39 <time> with
  +17 <time> worth
  -31 <time> 一份
  +33 <time> 三
  -28 <time> 上线
  -28 <time> 中
  -34 <time> 也
  -77 <time> 了
  -38 <time> 亮
  +18 <time> 以
  -17 <time> 休
  -33 <time> 会
  -30 <time> 做
  +25 <time> 列一下
  +26 <time> 列出
  -43 <time> 到期
  -31 <time> 刷
  +27 <time> 向
  +29 <time> 在
  +35 <time> 多
  +30 <time> 定投
  -31 <time> 对
  +22 <time> 工资
  +24 <time> 帮
  +21 <time> 帮我
  +28 <time> 年假
  +17 <time> 开播
  +41 <time> 往
  -31 <time> 待
  +58 <time> 得
  +23 <time> 必须
  +34 <time> 执行
  +26 <time> 找
  +101 <time> 把
  -21 <time> 换
  -40 <time> 排
  -24 <time> 提
  -26 <time> 收
  -44 <time> 数
  -30 <time> 新增
  +25 <time> 暑
  +34 <time> 替
  +38 <time> 替我
  -29 <time> 有哪些
  -61 <time> 查
  -44 <time> 查一下
  -28 <time> 查下
  +26 <time> 桌
  +32 <time> 楼下
  +11 <time> 没
  +81 <time> 照
  -38 <time> 看
  -48 <time> 看一下
  -35 <time> 看下
  -39 <time> 看看
  -40 <time> 空
  -26 <time> 级
  +53 <time> 给
  +36 <time> 羽
  +22 <time> 考勤
  -44 <time> 能
  -35 <time> 菜
  -63 <time> 要
  +42 <time> 让
  +30 <time> 跟
  -30 <time> 边
  +26 <time> 过去
  +19 <time> 过夜
  +20 <time> 还是
  -18 <time> 还没
  +12 <time> 那
  +15 <time> 问
  +54 <time> 问我
  +24 <time> 问问
  +26 <time> 顶
  -7 <time> 龄
  +24 <topic> <acts>
  +18 <topic> <answer>
  -43 <topic> <me>
  +21 <topic> <my>
  +24 <topic> <number>
  -1 <topic> <reads>
  +27 <topic> <tells>
  +33 <topic> <the>
  +26 <topic> <verb>
  -27 <topic> [end]
  +34 <topic> as
  -44 <topic> at
  -19 <topic> back
  -31 <topic> dates
  -54 <topic> for
  +30 <topic> for_me
  -40 <topic> from
  +35 <topic> go
  +18 <topic> go_back
  -27 <topic> go_in
  -32 <topic> in
  -23 <topic> is_to_be
  +19 <topic> never
  -49 <topic> of
  -25 <topic> older_than
  -36 <topic> on
  +25 <topic> out
  -31 <topic> per
  +24 <topic> shouldn't
  -27 <topic> times
  -13 <topic> waiting
  -18 <topic> with
  +36 <topic> you
  +21 <topic> you_can
  +28 <topic> 为
  +14 <topic> 五
  +38 <topic> 先
  -32 <topic> 前一天
  -24 <topic> 去
  +28 <topic> 好
  -47 <topic> 帮我
  +48 <topic> 往
  +52 <topic> 得
  +30 <topic> 提到
  -41 <topic> 时间
  -30 <topic> 明细
  +31 <topic> 自动
  +43 <topic> 走
  -29 <topic> 金额
  +39 <unlisted> '
  +27 <unlisted> /
  +28 <unlisted> <device>
  -19 <unlisted> <doing>
  +26 <unlisted> <name>
  +24 <unlisted> <others>
  +23 <unlisted> <place>
  -22 <unlisted> <question>
  +62 <unlisted> <the>
  -23 <unlisted> <topic>
  +31 <unlisted> <verb>
  +26 <unlisted> =
  -19 <unlisted> about
  -35 <unlisted> across
  +26 <unlisted> against
  +32 <unlisted> album
  -39 <unlisted> around
  +35 <unlisted> as
  +23 <unlisted> as_well
  +22 <unlisted> at
  -22 <unlisted> available
  +39 <unlisted> batch
  +20 <unlisted> by
  -30 <unlisted> can_be
  +25 <unlisted> date
  +33 <unlisted> day
  -25 <unlisted> days
  +27 <unlisted> desk
  +36 <unlisted> environments
  -56 <unlisted> figures
  +22 <unlisted> for_every
  +39 <unlisted> four
  +48 <unlisted> from
  +26 <unlisted> goes_on_the
  +24 <unlisted> going
  -29 <unlisted> in_the_last
  -22 <unlisted> in_your_answer
  -24 <unlisted> in_your_reply
  +29 <unlisted> into
  +31 <unlisted> just
  -33 <unlisted> lanes
  -40 <unlisted> left
  -33 <unlisted> levels
  +32 <unlisted> machine
  -33 <unlisted> more
  +22 <unlisted> moves_to
  +27 <unlisted> never
  -29 <unlisted> next_to
  +65 <unlisted> no
  +24 <unlisted> now
  +43 <unlisted> off
  -35 <unlisted> only
  +40 <unlisted> onto
  -36 <unlisted> over
  -29 <unlisted> readings
  -31 <unlisted> really
  -33 <unlisted> received
  +33 <unlisted> remaining
  -59 <unlisted> results
  -32 <unlisted> row
  -27 <unlisted> running
  +29 <unlisted> service
  +33 <unlisted> should_hear
  -30 <unlisted> since
  -37 <unlisted> size
  -30 <unlisted> sizes
  +31 <unlisted> stay_on
  -42 <unlisted> still
  +29 <unlisted> ten
  +30 <unlisted> things
  +46 <unlisted> three
  +24 <unlisted> time
  +20 <unlisted> twelve
  +33 <unlisted> twenty
  +30 <unlisted> up_to
  -37 <unlisted> version
  +41 <unlisted> via
  -49 <unlisted> way
  +22 <unlisted> we've
  -13 <unlisted> without
  +23 <unlisted> y
  +21 <unlisted> yes
  -33 <unlisted> yet
  +34 <unlisted> 一声
  +11 <unlisted> 三
  -55 <unlisted> 上周
  +27 <unlisted> 下来
  -29 <unlisted> 不到
  +40 <unlisted> 不能
  -40 <unlisted> 不要
  +33 <unlisted> 不许
  -37 <unlisted> 与
  +37 <unlisted> 两
  +41 <unlisted> 也
  +43 <unlisted> 先
  +27 <unlisted> 入
  -27 <unlisted> 几天
  -21 <unlisted> 几家
  -26 <unlisted> 几条
  +1 <unlisted> 出去
  +33 <unlisted> 到
  +16 <unlisted> 到家
  +22 <unlisted> 包
  +38 <unlisted> 十
  +26 <unlisted> 十分钟
  +15 <unlisted> 升
  +23 <unlisted> 单
  -29 <unlisted> 又
  -20 <unlisted> 只
  -26 <unlisted> 各自
  +36 <unlisted> 名单
  -35 <unlisted> 向
  -27 <unlisted> 吧
  +26 <unlisted> 嘅
  +36 <unlisted> 回去
  +40 <unlisted> 回来
  +18 <unlisted> 回购
  -33 <unlisted> 太
  -18 <unlisted> 对
  -30 <unlisted> 应
  +26 <unlisted> 必须
  -44 <unlisted> 成交
  +48 <unlisted> 按
  +22 <unlisted> 挨个
  -25 <unlisted> 排名
  +13 <unlisted> 提前
  -38 <unlisted> 数量
  -66 <unlisted> 新
  -37 <unlisted> 日期
  -20 <unlisted> 时间
  -59 <unlisted> 最近
  -32 <unlisted> 有关
  +23 <unlisted> 目的
  -28 <unlisted> 相关
  +17 <unlisted> 着
  +28 <unlisted> 等
  -35 <unlisted> 经
  +28 <unlisted> 经营
  -30 <unlisted> 结果
  +42 <unlisted> 给
  -23 <unlisted> 自动
  -34 <unlisted> 补贴
  +26 <unlisted> 走
  -29 <unlisted> 超过
  +24 <unlisted> 过去
  -31 <unlisted> 还
  +16 <unlisted> 进
  -29 <unlisted> 连续
  +28 <unlisted> 重新
  -9 <unlisted> 链接
  -30 <unlisted> 问我
  +19 <unlisted> 顺便
  +37 <unlisted> 额
  +41 <verb> <acts>
  -45 <verb> <answer>
  +62 <verb> <done>
  +39 <verb> <is>
  +41 <verb> <me>
  +43 <verb> <my>
  +41 <verb> <number>
  +34 <verb> <others>
  +34 <verb> <the>
  -30 <verb> [end]
  -26 <verb> again
  -50 <verb> at
  -26 <verb> for
  -34 <verb> from
  +33 <verb> on
  -49 <verb> out
  -41 <verb> to
  +35 <verb> to_be
  +48 <verb> two
  -24 <verb> you
  +25 <verb> 新
  -32 <verb> 的
  +30 <verb> 这
  +43 =
  +41 = <acts>
  +42 = <done>
  +43 @
  -37 [ <answer>
  +48 [ ]
  -37 [ silent
  +29 [after_look] %
  -26 [after_look] :
  +49 [after_look] <path>
  +31 [after_look] =
  -45 [after_look] [start] "
  +19 [after_look] [start] <acts>
  -30 [after_look] [start] <device>
  +24 [after_look] [start] <doing>
  -34 [after_look] [start] <me>
  -40 [after_look] [start] <my>
  -41 [after_look] [start] <number>
  -30 [after_look] [start] <others>
  -41 [after_look] [start] <question>
  -54 [after_look] [start] <reads>
  +38 [after_look] [start] [
  -22 [after_look] [start] again
  -58 [after_look] [start] as
  +48 [after_look] [start] ask_before
  -30 [after_look] [start] because
  -27 [after_look] [start] check_with_me
  -40 [after_look] [start] days
  -48 [after_look] [start] for
  -49 [after_look] [start] for_each
  +31 [after_look] [start] free
  -32 [after_look] [start] get_my_approval
  -31 [after_look] [start] going
  -41 [after_look] [start] half
  -30 [after_look] [start] i_have_to
  -29 [after_look] [start] i_need_to
  -35 [after_look] [start] i_want_to
  -20 [after_look] [start] in
  -33 [after_look] [start] let_me_approve
  +23 [after_look] [start] more
  -26 [after_look] [start] never
  -27 [after_look] [start] no
  -20 [after_look] [start] nobody's
  -51 [after_look] [start] nothing
  +33 [after_look] [start] off
  -16 [after_look] [start] on
  -30 [after_look] [start] please
  +25 [after_look] [start] see_that
  +21 [after_look] [start] she
  -40 [after_look] [start] there
  -36 [after_look] [start] three
  +25 [after_look] [start] to_be
  -36 [after_look] [start] two
  -35 [after_look] [start] up_to
  -34 [after_look] [start] we
  -47 [after_look] [start] with
  -31 [after_look] [start] without
  +27 [after_look] [start] you
  +21 [after_look] [start] 三
  -39 [after_look] [start] 上
  -20 [after_look] [start] 上个月
  +20 [after_look] [start] 下
  -32 [after_look] [start] 不用
  -41 [after_look] [start] 也
  +30 [after_look] [start] 交给
  -40 [after_look] [start] 你
  -8 [after_look] [start] 先
  -24 [after_look] [start] 先别
  +10 [after_look] [start] 八
  -29 [after_look] [start] 别的
  -27 [after_look] [start] 千万别
  -39 [after_look] [start] 只
  +15 [after_look] [start] 可以
  +21 [after_look] [start] 向
  +38 [after_look] [start] 在
  +24 [after_look] [start] 好了
  -15 [after_look] [start] 必须
  -40 [after_look] [start] 我想
  -41 [after_look] [start] 我自己
  -44 [after_look] [start] 我要
  -17 [after_look] [start] 按
  +17 [after_look] [start] 挨个
  -33 [after_look] [start] 最后
  -27 [after_look] [start] 最近
  -28 [after_look] [start] 有人
  +24 [after_look] [start] 用
  +27 [after_look] [start] 立即
  -49 [after_look] [start] 等
  +43 [after_look] [start] 能
  -42 [after_look] [start] 自动
  -17 [after_look] [start] 要
  +7 [after_look] [start] 让
  -34 [after_look] [start] 谢谢
  +27 [after_look] [start] 超过
  +24 [after_look] [start] 过
  -16 [after_look] [start] 这个
  +38 [after_look] [start] 这几
  -29 [after_look] [start] 那个
  -18 [after_look] [start] 都
  -28 [after_look] [start] 问过我
  +30 [after_look] [start] 集合
  +32 [after_look] ]
  +19 [after_look] able
  -30 [after_look] about
  +41 [after_look] accept
  -25 [after_look] according_to
  +49 [after_look] accordingly
  +16 [after_look] accounts
  +46 [after_look] across
  -26 [after_look] actual
  +36 [after_look] ad
  -59 [after_look] add
  -36 [after_look] addresses
  -35 [after_look] ads
  +27 [after_look] affected
  +36 [after_look] again
  -63 [after_look] against
  -15 [after_look] agency
  +30 [after_look] alarm
  +24 [after_look] album
  -29 [after_look] alone
  +33 [after_look] along
  -36 [after_look] already
  +29 [after_look] amber
  +30 [after_look] amex
  +22 [after_look] another
  +44 [after_look] answered
  -33 [after_look] answers
  -16 [after_look] anything
  +21 [after_look] area
  -27 [after_look] aren't
  -26 [after_look] argument
  +28 [after_look] arm
  +28 [after_look] arrivals
  -25 [after_look] as
  +27 [after_look] as_well
  +29 [after_look] asana
  +49 [after_look] ask_before
  +51 [after_look] asked
  +21 [after_look] assign
  +12 [after_look] automatic
  -23 [after_look] average
  +29 [after_look] awning
  -6 [after_look] b
  -27 [after_look] baby
  +33 [after_look] back_up
  -9 [after_look] bank
  -24 [after_look] baseline
  -21 [after_look] basket
  -24 [after_look] because
  +52 [after_look] become
  +33 [after_look] becomes
  +27 [after_look] becomes_a
  -24 [after_look] been
  +30 [after_look] belongs_in
  -27 [after_look] below
  +11 [after_look] bench
  -51 [after_look] beside
  -28 [after_look] bet
  +37 [after_look] bill
  -31 [after_look] bills
  +33 [after_look] blank
  +27 [after_look] block_out
  -27 [after_look] blue
  -30 [after_look] boil
  -42 [after_look] bold
  -21 [after_look] bone
  +50 [after_look] book
  +19 [after_look] booking
  +35 [after_look] boots
  -11 [after_look] bottom
  -38 [after_look] brackets
  +31 [after_look] bring
  +24 [after_look] broker
  -35 [after_look] build
  +20 [after_look] building
  -31 [after_look] bullet
  -13 [after_look] by
  -26 [after_look] call
  -27 [after_look] came
  -31 [after_look] camera
  -49 [after_look] can't
  +9 [after_look] can_go
  +43 [after_look] card
  -32 [after_look] care
  -35 [after_look] cart
  +27 [after_look] caterer
  -27 [after_look] causes
  +25 [after_look] cdn
  +23 [after_look] cents
  -23 [after_look] changed
  +27 [after_look] charge
  +26 [after_look] cheapest
  +60 [after_look] check_out
  -30 [after_look] check_with_me
  +22 [after_look] chime
  +25 [after_look] clash
  -13 [after_look] class
  +16 [after_look] classdojo
  -32 [after_look] clients
  +22 [after_look] closed
  +35 [after_look] cloudflare
  -31 [after_look] coffee
  +20 [after_look] cold
  -33 [after_look] collapse
  +43 [after_look] collection
  +32 [after_look] comes
  +23 [after_look] coming
  -47 [after_look] compare
  +25 [after_look] complete
  +24 [after_look] confluence
  -17 [after_look] connect
  -21 [after_look] consent
  -40 [after_look] contacted
  -17 [after_look] contacts
  -25 [after_look] contract
  +22 [after_look] copied
  -31 [after_look] count
  +34 [after_look] counter
  -21 [after_look] country
  +14 [after_look] county
  +43 [after_look] cover
  +50 [after_look] create
  +26 [after_look] credit
  +18 [after_look] customer
  +28 [after_look] cut_a
  +22 [after_look] dark
  +40 [after_look] database
  +23 [after_look] dataset
  +26 [after_look] date
  +33 [after_look] day's
  +27 [after_look] deal
  +17 [after_look] decline
  +28 [after_look] declined
  +26 [after_look] delete
  +28 [after_look] delivered
  +24 [after_look] delivers
  +29 [after_look] denise
  +25 [after_look] deposit
  +20 [after_look] deposits
  -16 [after_look] dev
  +16 [after_look] devs
  +30 [after_look] dial
  +30 [after_look] die
  -35 [after_look] different
  +25 [after_look] digital
  +31 [after_look] disappear
  +34 [after_look] display
  -17 [after_look] doesn't
  +36 [after_look] door
  +29 [after_look] drift
  +28 [after_look] drip
  -15 [after_look] driving
  -21 [after_look] earlier
  +23 [after_look] earned
  +32 [after_look] earns
  +26 [after_look] edit
  -30 [after_look] else
  +31 [after_look] em
  -39 [after_look] emails
  -20 [after_look] emergency
  -29 [after_look] end
  -32 [after_look] ends
  +26 [after_look] engineer
  -49 [after_look] english
  -47 [after_look] erase
  +41 [after_look] evenly
  -41 [after_look] every
  +25 [after_look] everyone
  -21 [after_look] everything
  +24 [after_look] expand
  +38 [after_look] explicitly
  +36 [after_look] extend
  -23 [after_look] eyes
  -19 [after_look] face
  +15 [after_look] failing
  +33 [after_look] fancies
  -37 [after_look] far
  +30 [after_look] farm
  -29 [after_look] father
  +55 [after_look] file
  -2 [after_look] find
  +31 [after_look] find_out
  -18 [after_look] fine
  -50 [after_look] first
  -20 [after_look] fish
  +24 [after_look] fits
  -35 [after_look] fold
  +33 [after_look] folder
  +34 [after_look] followers
  +30 [after_look] for
  +18 [after_look] for_any
  -35 [after_look] for_each
  -65 [after_look] for_me
  +38 [after_look] free
  +18 [after_look] fresh
  +34 [after_look] gaps
  +24 [after_look] generate
  +43 [after_look] gentle
  +37 [after_look] get
  +36 [after_look] gets
  -30 [after_look] getting
  +12 [after_look] go_back
  +59 [after_look] go_to
  +39 [after_look] goes_on_the
  +33 [after_look] goes_out
  +31 [after_look] goes_to
  -24 [after_look] going
  -25 [after_look] gone
  +45 [after_look] good
  +36 [after_look] google
  -48 [after_look] got
  -26 [after_look] gpl
  +55 [after_look] grab
  +32 [after_look] grant's
  -26 [after_look] green
  -20 [after_look] growth
  -35 [after_look] guess
  -41 [after_look] had
  -34 [after_look] halve
  +20 [after_look] hamper
  -37 [after_look] hands_off
  +36 [after_look] harvest
  +29 [after_look] have
  +21 [after_look] headcount
  +36 [after_look] heater
  +26 [after_look] heating
  -34 [after_look] here
  +35 [after_look] higher
  +44 [after_look] hold_off
  -31 [after_look] holes
  -33 [after_look] holiday
  +25 [after_look] homepage
  -36 [after_look] hospital
  -47 [after_look] i'd
  -24 [after_look] i'd_like_to
  -49 [after_look] i'll
  -32 [after_look] i_have_to
  -25 [after_look] i_need
  -36 [after_look] i_need_to
  -54 [after_look] i_should
  -24 [after_look] i_want
  -30 [after_look] i_want_to
  +30 [after_look] idle
  -33 [after_look] ill
  +35 [after_look] in
  -32 [after_look] in_your_answer
  -43 [after_look] in_your_reply
  +24 [after_look] inboxes
  +26 [after_look] inline
  +26 [after_look] instagram
  +24 [after_look] installers
  -33 [after_look] insurance
  -18 [after_look] into
  +24 [after_look] ipad
  +11 [after_look] is
  -49 [after_look] isn't
  -24 [after_look] isolate
  +34 [after_look] issue
  +14 [after_look] its
  -20 [after_look] itself
  +29 [after_look] job
  +31 [after_look] joins
  +30 [after_look] jump
  -32 [after_look] just
  -41 [after_look] keep
  -18 [after_look] keeps
  +24 [after_look] key
  +49 [after_look] kick
  -47 [after_look] kids
  -50 [after_look] knock
  +28 [after_look] know
  -29 [after_look] labelled
  -25 [after_look] lads
  -19 [after_look] landlord
  +21 [after_look] lapsed
  +28 [after_look] lay
  -50 [after_look] leave
  -29 [after_look] leave_out
  -16 [after_look] leaves
  -54 [after_look] leaving
  +20 [after_look] left
  -25 [after_look] lenses
  +31 [after_look] let_in
  -35 [after_look] let_me_approve
  +54 [after_look] letter
  +18 [after_look] lift
  -37 [after_look] light
  -21 [after_look] lights
  +44 [after_look] like_to
  -30 [after_look] line_up
  +12 [after_look] lines
  -15 [after_look] link
  -32 [after_look] listed
  -28 [after_look] little
  +13 [after_look] load
  +26 [after_look] lodge
  +34 [after_look] log
  +24 [after_look] longer
  +24 [after_look] loop_in
  -40 [after_look] lose
  +22 [after_look] lose_the_rest
  +32 [after_look] lose_their
  -20 [after_look] mail
  +27 [after_look] maintenance
  +48 [after_look] make_sure
  +3 [after_look] manager
  -24 [after_look] mark
  -38 [after_look] marketing
  +32 [after_look] marriott
  -31 [after_look] matters
  -40 [after_look] me
  +22 [after_look] member
  -39 [after_look] mention
  -17 [after_look] message
  -43 [after_look] might
  -42 [after_look] miles
  -22 [after_look] million
  +34 [after_look] more
  -19 [after_look] more_than
  -49 [after_look] most
  +34 [after_look] mr
  -40 [after_look] must
  -37 [after_look] my_phone
  -48 [after_look] myself
  -27 [after_look] named
  -43 [after_look] names
  -45 [after_look] nearest
  +26 [after_look] needs_my_ok
  +40 [after_look] needs_to_be
  +44 [after_look] needs_to_know
  -33 [after_look] net
  +21 [after_look] netsuite
  -18 [after_look] never
  +47 [after_look] next
  -37 [after_look] next_to
  +27 [after_look] nicely
  +30 [after_look] nine
  -24 [after_look] no_need_to
  -25 [after_look] nobody's
  -39 [after_look] not
  -23 [after_look] note
  +2 [after_look] notes
  -48 [after_look] nothing
  +32 [after_look] notion
  +28 [after_look] obsidian
  -31 [after_look] of
  +25 [after_look] older_than
  +55 [after_look] on
  +41 [after_look] online
  -18 [after_look] only
  +39 [after_look] only_with
  +9 [after_look] open
  -40 [after_look] opened
  +38 [after_look] ought_to
  +34 [after_look] our
  +47 [after_look] ours
  +30 [after_look] outlook
  +27 [after_look] over
  -21 [after_look] overlap
  +41 [after_look] owed
  -61 [after_look] own
  -30 [after_look] owner
  +27 [after_look] page
  -24 [after_look] pagerduty
  +19 [after_look] panel
  -24 [after_look] pare
  +32 [after_look] pass
  +24 [after_look] passes
  +12 [after_look] past
  -29 [after_look] paste
  +31 [after_look] patient's
  +45 [after_look] pay
  -22 [after_look] payments
  +22 [after_look] payroll
  -26 [after_look] pennies
  -30 [after_look] people
  -28 [after_look] photo
  +31 [after_look] pickup
  +22 [after_look] pipedrive
  -32 [after_look] pitch
  +30 [after_look] pivot
  +46 [after_look] place
  -39 [after_look] plain
  +11 [after_look] players
  -33 [after_look] please
  +25 [after_look] pod
  -41 [after_look] point_out
  +19 [after_look] pool
  +25 [after_look] pop
  +26 [after_look] portuguese
  -16 [after_look] postcode
  +26 [after_look] posting
  -31 [after_look] posts
  +16 [after_look] pot
  +44 [after_look] pounce
  -29 [after_look] pound
  +22 [after_look] pr
  -22 [after_look] predictions
  -34 [after_look] prepare
  +20 [after_look] price
  +17 [after_look] prices
  -19 [after_look] pride
  +34 [after_look] printer
  +28 [after_look] private
  +18 [after_look] procurement
  +24 [after_look] profile
  +31 [after_look] public
  +32 [after_look] publish
  +30 [after_look] publishing
  +59 [after_look] pull
  +34 [after_look] purge
  -28 [after_look] question
  +55 [after_look] queue
  +22 [after_look] raid
  -29 [after_look] rank
  +41 [after_look] rate
  -29 [after_look] rather_than
  -27 [after_look] ready
  +36 [after_look] rebook
  +24 [after_look] receipts
  +32 [after_look] receive
  +34 [after_look] receives
  +24 [after_look] recruiters
  -49 [after_look] red
  -32 [after_look] reel
  +24 [after_look] register
  -23 [after_look] regulator
  +49 [after_look] release
  +25 [after_look] released
  -29 [after_look] remaining
  +34 [after_look] reminder
  +36 [after_look] render
  +22 [after_look] renew
  +23 [after_look] repeat
  -45 [after_look] repeats
  +35 [after_look] replacement
  +28 [after_look] replaces
  -28 [after_look] replies
  +32 [after_look] report
  +38 [after_look] request
  +32 [after_look] reserve
  +26 [after_look] reserved
  +20 [after_look] restake
  +54 [after_look] return
  +38 [after_look] returned
  +12 [after_look] review
  -30 [after_look] rework
  -20 [after_look] ring
  -28 [after_look] roles
  -30 [after_look] rough
  -14 [after_look] runs
  -24 [after_look] said
  +19 [after_look] sandwiches
  -42 [after_look] school
  +11 [after_look] seats
  +23 [after_look] secure
  +27 [after_look] see
  +23 [after_look] see_that
  -40 [after_look] seem
  +30 [after_look] send
  +50 [after_look] sending
  +66 [after_look] sent
  -34 [after_look] sentence
  -40 [after_look] sentences
  -63 [after_look] separate
  -27 [after_look] separately
  +65 [after_look] share
  -23 [after_look] shares
  -38 [after_look] she's
  +32 [after_look] sheet
  +40 [after_look] sheets
  +34 [after_look] shift
  -16 [after_look] shifts
  -21 [after_look] shops
  +4 [after_look] short
  +28 [after_look] shortfall
  +54 [after_look] should
  +37 [after_look] should_get_a
  +39 [after_look] should_have_it
  +37 [after_look] should_hear
  +30 [after_look] should_receive
  +21 [after_look] shouldn't
  -24 [after_look] shouted
  -18 [after_look] shown
  +42 [after_look] sight
  -32 [after_look] since
  +45 [after_look] sitting
  -33 [after_look] size
  +34 [after_look] skips
  +43 [after_look] slot
  +29 [after_look] society
  -30 [after_look] somebody
  -33 [after_look] something
  +15 [after_look] sound
  -28 [after_look] source
  +15 [after_look] speak
  +35 [after_look] speaker
  -23 [after_look] spend
  +31 [after_look] square
  -19 [after_look] st
  +32 [after_look] stake
  +44 [after_look] standard
  -41 [after_look] star
  -26 [after_look] starred
  -28 [after_look] starts
  -28 [after_look] state
  +40 [after_look] stay_on
  -46 [after_look] stays
  +25 [after_look] still
  -28 [after_look] store
  +32 [after_look] straight
  +26 [after_look] subscribers
  -40 [after_look] suggest
  -27 [after_look] suggested
  +23 [after_look] suit
  +13 [after_look] surgery
  +28 [after_look] suspend
  +58 [after_look] switch
  +34 [after_look] tab
  -27 [after_look] take_off
  -23 [after_look] taken_out
  -37 [after_look] talk
  +27 [after_look] task
  -26 [after_look] team
  -15 [after_look] telegram
  -27 [after_look] tell
  -17 [after_look] telling
  +28 [after_look] template
  -41 [after_look] term
  -14 [after_look] terms
  +34 [after_look] tesco
  -32 [after_look] test
  +68 [after_look] text
  -29 [after_look] thank
  -26 [after_look] that's
  +19 [after_look] the_rest
  +34 [after_look] their
  +27 [after_look] there
  +35 [after_look] they're
  -27 [after_look] things
  -41 [after_look] think
  -63 [after_look] this
  -21 [after_look] this_chat
  +37 [after_look] those
  -27 [after_look] thought
  +25 [after_look] through
  -35 [after_look] throw_out
  +19 [after_look] tick
  -27 [after_look] tiers
  -37 [after_look] tip
  -45 [after_look] to_be
  -21 [after_look] to_do
  +41 [after_look] told
  +23 [after_look] too
  -28 [after_look] took
  -46 [after_look] top
  -18 [after_look] touch
  -34 [after_look] touched
  -38 [after_look] trace
  +21 [after_look] trailer
  +37 [after_look] transmit
  +2 [after_look] treat
  -28 [after_look] turning
  -27 [after_look] tutor
  -33 [after_look] twice
  -42 [after_look] two
  +22 [after_look] unassigned
  +29 [after_look] undercut
  +50 [after_look] up_to
  +59 [after_look] update
  +29 [after_look] urls
  -21 [after_look] using
  -43 [after_look] usually
  +35 [after_look] valve
  +32 [after_look] venmo
  +14 [after_look] visitor
  -15 [after_look] wants
  -36 [after_look] was
  +26 [after_look] way
  -29 [after_look] we
  -28 [after_look] we'd
  -23 [after_look] weather
  +31 [after_look] web
  +17 [after_look] website
  -22 [after_look] weekly
  +33 [after_look] welcome
  -43 [after_look] went
  -48 [after_look] what
  +18 [after_look] whatever's
  +54 [after_look] whatsapp
  +18 [after_look] where
  +21 [after_look] whichever
  +38 [after_look] who've
  +33 [after_look] whoever
  -45 [after_look] why
  -59 [after_look] will
  +24 [after_look] without
  -42 [after_look] won't
  +26 [after_look] wondering
  +36 [after_look] word
  -23 [after_look] wording
  -60 [after_look] words
  -44 [after_look] work_out
  +35 [after_look] working
  -53 [after_look] would
  +25 [after_look] wouldn't
  -33 [after_look] write_out
  -18 [after_look] write_to
  -32 [after_look] yard
  -34 [after_look] you'd
  +29 [after_look] you're
  +26 [after_look] you_can
  -44 [after_look] your
  -22 [after_look] zip
  +42 [after_look] zotero
  +94 [after_look] 一份
  -52 [after_look] 一句话
  +46 [after_look] 一声
  +32 [after_look] 一并
  -14 [after_look] 一起
  +9 [after_look] 一遍
  -20 [after_look] 七
  -34 [after_look] 三
  +48 [after_look] 上
  -26 [after_look] 上个月
  +42 [after_look] 上去
  +37 [after_look] 上架
  +41 [after_look] 下
  +29 [after_look] 下个
  +44 [after_look] 下单
  +22 [after_look] 下去
  +28 [after_look] 下来
  +13 [after_look] 下架
  +28 [after_look] 下面
  -24 [after_look] 不
  -32 [after_look] 不到
  +28 [after_look] 不够
  -55 [after_look] 不用
  -34 [after_look] 不用问
  +29 [after_look] 不留
  -51 [after_look] 不算
  -51 [after_look] 不要
  +39 [after_look] 不要了
  -28 [after_look] 与
  -23 [after_look] 两个
  -32 [after_look] 严
  +47 [after_look] 主
  +25 [after_look] 主管
  -43 [after_look] 举
  -28 [after_look] 义
  -9 [after_look] 也
  +27 [after_look] 买
  +30 [after_look] 买家
  -20 [after_look] 事
  -21 [after_look] 些
  +33 [after_look] 交给
  +21 [after_look] 什么
  +26 [after_look] 他们
  -26 [after_look] 代
  +62 [after_look] 价
  -43 [after_look] 任何
  +15 [after_look] 优惠
  -63 [after_look] 会
  -40 [after_look] 作
  +39 [after_look] 作业
  +33 [after_look] 你自己
  -29 [after_look] 例
  +28 [after_look] 便宜
  +22 [after_look] 倍
  -19 [after_look] 倒
  -25 [after_look] 借
  -20 [after_look] 假
  -33 [after_look] 停
  +39 [after_look] 停掉
  +18 [after_look] 停用
  +25 [after_look] 储
  -27 [after_look] 像
  -34 [after_look] 元
  -38 [after_look] 先别
  -45 [after_look] 光
  +14 [after_look] 免费
  +25 [after_look] 入库
  -28 [after_look] 全员
  +39 [after_look] 关机
  +32 [after_look] 关闭
  -24 [after_look] 其他
  -37 [after_look] 具
  +33 [after_look] 兽
  -27 [after_look] 写
  -22 [after_look] 写上
  -37 [after_look] 写好
  +12 [after_look] 写进
  +13 [after_look] 准
  -32 [after_look] 准备
  -30 [after_look] 凑
  -28 [after_look] 几成
  -40 [after_look] 出现
  -32 [after_look] 分开
  +31 [after_look] 分支
  -70 [after_look] 列
  -37 [after_look] 列个
  -59 [after_look] 列出
  -62 [after_look] 列出来
  +38 [after_look] 刘
  -35 [after_look] 刚
  +19 [after_look] 删
  +44 [after_look] 删除
  -24 [after_look] 判断
  -24 [after_look] 刨
  -61 [after_look] 别
  -29 [after_look] 别的
  +21 [after_look] 到家
  +10 [after_look] 到点
  +31 [after_look] 刷一下
  +29 [after_look] 刷新
  +29 [after_look] 券
  -28 [after_look] 前后
  -40 [after_look] 前面
  -29 [after_look] 剔掉
  -29 [after_look] 力
  -28 [after_look] 办法
  -63 [after_look] 加
  -43 [after_look] 加上
  -62 [after_look] 动
  +24 [after_look] 匀
  +21 [after_look] 匹
  +25 [after_look] 占个
  +38 [after_look] 卡
  +22 [after_look] 卫
  +39 [after_look] 厂
  +37 [after_look] 厅
  +16 [after_look] 原
  -23 [after_look] 去
  -23 [after_look] 去年
  -52 [after_look] 去掉
  -20 [after_look] 友
  -51 [after_look] 反
  +38 [after_look] 发
  +23 [after_look] 发出
  +27 [after_look] 发出去
  +24 [after_look] 发到
  +35 [after_look] 发放
  +18 [after_look] 发朋友圈
  -43 [after_look] 发消息
  +60 [after_look] 发给
  +32 [after_look] 发起
  +38 [after_look] 发送
  -35 [after_look] 取
  -41 [after_look] 变
  +10 [after_look] 句
  -53 [after_look] 只
  +17 [after_look] 只留
  +32 [after_look] 叫
  +23 [after_look] 叭
  -5 [after_look] 可
  -28 [after_look] 可以
  +28 [after_look] 台
  -43 [after_look] 吃
  +34 [after_look] 各
  +23 [after_look] 各自
  -54 [after_look] 合并
  +14 [after_look] 同意
  +37 [after_look] 同步
  +11 [after_look] 名单
  +47 [after_look] 向
  +24 [after_look] 否
  -32 [after_look] 吱
  -31 [after_look] 吵
  +21 [after_look] 告
  +33 [after_look] 员
  -30 [after_look] 和
  +28 [after_look] 哥
  -1 [after_look] 哪些
  +30 [after_look] 哪儿
  +17 [after_look] 哪条
  +41 [after_look] 售
  -36 [after_look] 四
  -24 [after_look] 回信
  -31 [after_look] 回复
  +39 [after_look] 回收
  +24 [after_look] 回来
  +48 [after_look] 团
  -36 [after_look] 围
  +32 [after_look] 在线
  +31 [after_look] 地
  -25 [after_look] 场
  -41 [after_look] 填好
  +24 [after_look] 增
  +38 [after_look] 多维表格
  -31 [after_look] 够
  -42 [after_look] 够不够
  -32 [after_look] 太
  -47 [after_look] 头
  +26 [after_look] 奖
  +29 [after_look] 好了
  +30 [after_look] 好评
  -40 [after_look] 如
  +25 [after_look] 妈
  +31 [after_look] 妹
  +37 [after_look] 始
  -29 [after_look] 姓
  +34 [after_look] 婉
  -43 [after_look] 字
  -39 [after_look] 学
  +31 [after_look] 它们
  +35 [after_look] 定时任务
  +33 [after_look] 客
  +40 [after_look] 客人
  +11 [after_look] 客户
  +41 [after_look] 家长
  -38 [after_look] 对一下
  -32 [after_look] 对不对
  +29 [after_look] 对方
  -22 [after_look] 对照
  -24 [after_look] 对话
  +22 [after_look] 少
  -52 [after_look] 就好
  -34 [after_look] 就是
  -41 [after_look] 就行
  -14 [after_look] 岁
  -32 [after_look] 峰
  +35 [after_look] 工单
  +39 [after_look] 工资
  +16 [after_look] 已
  +28 [after_look] 师
  +34 [after_look] 师傅
  -47 [after_look] 带上
  -16 [after_look] 干
  +34 [after_look] 库
  +36 [after_look] 库存
  +26 [after_look] 应该
  +22 [after_look] 店
  +31 [after_look] 建
  -62 [after_look] 建议
  +30 [after_look] 开放
  +28 [after_look] 开门
  +39 [after_look] 归档
  -15 [after_look] 当
  +28 [after_look] 当场
  +31 [after_look] 待
  +32 [after_look] 得收到
  +27 [after_look] 得有一份
  +22 [after_look] 必
  -29 [after_look] 怕
  +23 [after_look] 情
  +32 [after_look] 情况
  -42 [after_look] 想
  -35 [after_look] 意
  -31 [after_look] 懂
  -35 [after_look] 我
  -38 [after_look] 我想
  -37 [after_look] 我是
  -29 [after_look] 我来
  -88 [after_look] 我自己
  -56 [after_look] 我要
  +27 [after_look] 户
  +22 [after_look] 房
  -38 [after_look] 扒
  -28 [after_look] 打卡
  -36 [after_look] 打电话
  +25 [after_look] 扶
  +23 [after_look] 批了
  +22 [after_look] 批准
  +36 [after_look] 找
  -31 [after_look] 找出
  -21 [after_look] 把
  +27 [after_look] 投
  +33 [after_look] 投保
  +13 [after_look] 折
  +50 [after_look] 报
  +32 [after_look] 报上
  -30 [after_look] 报错
  +19 [after_look] 拉起来
  -30 [after_look] 拎
  -43 [after_look] 拟
  -42 [after_look] 拟好
  +23 [after_look] 拦
  +19 [after_look] 拱
  +30 [after_look] 拿下
  -34 [after_look] 拿去
  +19 [after_look] 挂上
  +32 [after_look] 挡
  -23 [after_look] 挤
  +18 [after_look] 挨个
  +35 [after_look] 挪
  +23 [after_look] 挪到
  +37 [after_look] 捎
  +30 [after_look] 换成
  -21 [after_look] 据
  -31 [after_look] 排
  +29 [after_look] 排上
  +36 [after_look] 排进
  +31 [after_look] 接
  +25 [after_look] 控
  +33 [after_look] 推到
  -14 [after_look] 推荐
  -11 [after_look] 提
  +41 [after_look] 提交
  -27 [after_look] 提示
  -64 [after_look] 摆
  +22 [after_look] 摇
  -22 [after_look] 撤
  -26 [after_look] 攒到
  +61 [after_look] 收
  +35 [after_look] 收回
  -17 [after_look] 收藏
  -23 [after_look] 放
  -24 [after_look] 放在
  +23 [after_look] 放行
  +20 [after_look] 数
  +6 [after_look] 数量
  +32 [after_look] 敲
  -10 [after_look] 整
  -44 [after_look] 文
  +39 [after_look] 文件夹
  -25 [after_look] 斤
  +15 [after_look] 日历
  +32 [after_look] 日志
  +33 [after_look] 日报
  +14 [after_look] 明
  +44 [after_look] 明细
  +21 [after_look] 昨天
  -57 [after_look] 是
  -43 [after_look] 是否
  +34 [after_look] 暂
  +38 [after_look] 暂停
  +22 [after_look] 暖
  +38 [after_look] 更新
  -44 [after_look] 替我
  -45 [after_look] 最后
  +22 [after_look] 最新
  +39 [after_look] 最近
  -43 [after_look] 有没有
  +71 [after_look] 本人
  +32 [after_look] 林
  -32 [after_look] 果
  -20 [after_look] 架
  -31 [after_look] 标出来
  +35 [after_look] 标成
  +24 [after_look] 标签
  +33 [after_look] 格
  +25 [after_look] 档
  -18 [after_look] 楼
  +20 [after_look] 欢
  +27 [after_look] 歇
  -7 [after_look] 每
  -52 [after_look] 比
  +18 [after_look] 气
  -49 [after_look] 求
  -39 [after_look] 汇报
  +31 [after_look] 沉
  +14 [after_look] 没
  -40 [after_look] 法
  -45 [after_look] 注明
  +29 [after_look] 注销
  -28 [after_look] 泼
  +29 [after_look] 派
  -53 [after_look] 测
  -52 [after_look] 混
  +30 [after_look] 清掉
  -30 [after_look] 源
  +34 [after_look] 滚
  -29 [after_look] 滤掉
  +27 [after_look] 滴
  +26 [after_look] 灭
  +39 [after_look] 点头
  +26 [after_look] 烘
  -35 [after_look] 然
  +42 [after_look] 照
  +22 [after_look] 牌
  -26 [after_look] 特别
  +28 [after_look] 状态
  -24 [after_look] 猫
  -32 [after_look] 球
  +19 [after_look] 理
  +30 [after_look] 生日
  -67 [after_look] 由
  -36 [after_look] 申诉
  +29 [after_look] 申购
  -33 [after_look] 略
  -28 [after_look] 略过
  -30 [after_look] 病
  +40 [after_look] 登
  +19 [after_look] 的
  +21 [after_look] 监
  +31 [after_look] 盒
  +30 [after_look] 目
  -42 [after_look] 省
  -40 [after_look] 看
  +48 [after_look] 看到
  -27 [after_look] 看完
  -22 [after_look] 真
  -37 [after_look] 睡
  +18 [after_look] 知会
  +32 [after_look] 知道
  -39 [after_look] 短
  -39 [after_look] 确
  +16 [after_look] 碎
  -36 [after_look] 碰
  +25 [after_look] 礼
  +26 [after_look] 社
  +34 [after_look] 祝福
  +49 [after_look] 私
  -29 [after_look] 积
  +24 [after_look] 移交
  -29 [after_look] 空调
  -25 [after_look] 窗口
  +46 [after_look] 立
  +28 [after_look] 站内信
  -31 [after_look] 笔记
  +18 [after_look] 符合
  -26 [after_look] 等
  +39 [after_look] 答
  -20 [after_look] 算
  -31 [after_look] 米
  +14 [after_look] 粮
  +19 [after_look] 系统
  -42 [after_look] 红
  +23 [after_look] 约
  +7 [after_look] 线上
  -25 [after_look] 细
  +34 [after_look] 终
  +38 [after_look] 结算
  -26 [after_look] 给出
  +19 [after_look] 绝
  +42 [after_look] 续
  +32 [after_look] 续借
  +30 [after_look] 维修
  -40 [after_look] 绿
  +18 [after_look] 缺
  +31 [after_look] 网盘
  +22 [after_look] 群
  +36 [after_look] 群里
  +27 [after_look] 老婆
  +29 [after_look] 老板
  +20 [after_look] 联络
  +17 [after_look] 腾
  -23 [after_look] 自
  -44 [after_look] 自动
  -43 [after_look] 自己
  +31 [after_look] 航
  +30 [after_look] 营
  +40 [after_look] 落
  +26 [after_look] 蝶
  +18 [after_look] 补
  +19 [after_look] 补上
  +21 [after_look] 补齐
  +37 [after_look] 表里
  -10 [after_look] 要
  -24 [after_look] 覆盖
  -50 [after_look] 觉
  -31 [after_look] 角
  +20 [after_look] 计划
  +38 [after_look] 订
  +34 [after_look] 订单
  +51 [after_look] 记到
  -25 [after_look] 记录
  -40 [after_look] 讲
  +25 [after_look] 讲一声
  +28 [after_look] 证
  +18 [after_look] 语
  -21 [after_look] 说
  -26 [after_look] 说话
  -46 [after_look] 读
  +23 [after_look] 调到
  -43 [after_look] 谈
  +37 [after_look] 谢
  +29 [after_look] 负责人
  +39 [after_look] 账单
  +11 [after_look] 货
  +14 [after_look] 质
  +20 [after_look] 贴到
  -10 [after_look] 走
  +31 [after_look] 趁
  +17 [after_look] 趟
  -35 [after_look] 跳过
  +10 [after_look] 转
  -30 [after_look] 转发
  +19 [after_look] 转成
  +78 [after_look] 过去
  +39 [after_look] 过来
  +23 [after_look] 迎
  +21 [after_look] 返
  +53 [after_look] 还
  +25 [after_look] 这
  +34 [after_look] 这几
  +29 [after_look] 进
  +24 [after_look] 进度
  -26 [after_look] 违
  +36 [after_look] 退回
  -36 [after_look] 选好
  +44 [after_look] 递
  -29 [after_look] 途
  +22 [after_look] 通
  +20 [after_look] 通过
  -43 [after_look] 速度
  +30 [after_look] 逾期
  -25 [after_look] 遍
  +29 [after_look] 道
  -26 [after_look] 邀请
  +25 [after_look] 那
  +41 [after_look] 那些
  +44 [after_look] 那几
  +36 [after_look] 部
  +41 [after_look] 采购
  +33 [after_look] 释放
  -26 [after_look] 重
  +22 [after_look] 重新
  +28 [after_look] 金
  -36 [after_look] 金额
  -24 [after_look] 钻
  +13 [after_look] 银
  -33 [after_look] 链接
  +35 [after_look] 销
  +21 [after_look] 错
  +27 [after_look] 门
  -37 [after_look] 问过我
  +53 [after_look] 问问
  +37 [after_look] 闲
  +29 [after_look] 阀
  +42 [after_look] 队
  +22 [after_look] 降成
  -28 [after_look] 难
  +26 [after_look] 集群
  -42 [after_look] 静
  +30 [after_look] 韩
  +28 [after_look] 顶
  +40 [after_look] 顺手
  +26 [after_look] 预约
  -35 [after_look] 预警
  +16 [after_look] 飞
  +22 [after_look] 马
  +16 [after_look] 黑
  +29 [after_look] 齐
  +39 [after_look] 龙
  +45 [approval] #
  +23 [approval] # #
  +41 [approval] $
  +32 [approval] $ <number>
  -42 [approval] )
  -60 [approval] , <me>
  +17 [approval] , <my>
  -23 [approval] , <place>
  -18 [approval] , <reads>
  +55 [approval] , <the>
  +64 [approval] , <time>
  +21 [approval] , <topic>
  +48 [approval] , <unlisted>
  -23 [approval] , after
  -26 [approval] , and
  -44 [approval] , draft
  -27 [approval] , get
  +21 [approval] , i
  -32 [approval] , leave
  +28 [approval] , only
  -48 [approval] , pick
  -25 [approval] , prepare
  +26 [approval] , release
  +27 [approval] , take
  +30 [approval] , two
  +1 [approval] , write
  +50 [approval] , 不必
  +45 [approval] , 不用
  +31 [approval] , 不需要
  +34 [approval] , 之后
  +26 [approval] , 五
  +35 [approval] , 以后
  -28 [approval] , 你
  -51 [approval] , 先
  +35 [approval] , 关
  -21 [approval] , 删
  +40 [approval] , 别
  +38 [approval] , 单
  -27 [approval] , 同意
  +19 [approval] , 处理
  +33 [approval] , 往
  -36 [approval] , 得到
  -58 [approval] , 我
  -29 [approval] , 批
  -34 [approval] , 批了
  +32 [approval] , 日报
  -45 [approval] , 每
  +46 [approval] , 确认
  -77 [approval] , 等
  +22 [approval] , 给
  +39 [approval] , 这
  -28 [approval] , 退
  -40 [approval] , 问我
  -59 [approval] , 问过我
  -35 [approval] - <me>
  -20 [approval] - <verb>
  +23 [approval] - list
  -32 [approval] - 我
  +10 [approval] . <line>
  +64 [approval] . <question>
  +56 [approval] . <tells>
  +53 [approval] . <time>
  +89 [approval] . <unlisted>
  -5 [approval] . <verb>
  +39 [approval] . anything
  +52 [approval] . check
  -32 [approval] . for_each
  -32 [approval] . i'll
  -33 [approval] . i_need_to
  -27 [approval] . if_i_don't_answer
  +22 [approval] . merge
  -30 [approval] . show
  -34 [approval] . some
  +70 [approval] . tell
  +73 [approval] . the
  -33 [approval] . write
  +66 [approval] 0 1
  +46 [approval] 0 2
  +19 [approval] 0 3
  +49 [approval] 0 4-5
  -129 [approval] 1 0
  +44 [approval] 1 1
  -25 [approval] 2 0
  +37 [approval] :
  +56 [approval] : <acts>
  +24 [approval] : <my>
  +20 [approval] : <unlisted>
  +46 [approval] ;
  +54 [approval] ; <unlisted>
  +25 [approval] <acts> :
  +26 [approval] <acts> <acts>
  +36 [approval] <acts> <me>
  +28 [approval] <acts> <place>
  -28 [approval] <acts> <question>
  -28 [approval] <acts> after
  +17 [approval] <acts> immediately
  +35 [approval] <acts> without
  -37 [approval] <acts> 一
  +28 [approval] <acts> 上
  -41 [approval] <acts> 前
  -15 [approval] <acts> 单
  -27 [approval] <acts> 的话
  -21 [approval] <answer> ,
  +53 [approval] <answer> <acts>
  -25 [approval] <answer> <answer>
  +44 [approval] <answer> <time>
  +29 [approval] <answer> <topic>
  +29 [approval] <answer> <unlisted>
  -30 [approval] <answer> [end]
  -32 [approval] <answer> with
  -50 [approval] <doing> <my>
  +1 [approval] <doing> <others>
  -10 [approval] <doing> <the>
  +14 [approval] <done> and
  +33 [approval] <done> only_after
  +17 [approval] <is> ,
  -45 [approval] <is> <me>
  +30 [approval] <is> <my>
  +12 [approval] <is> <the>
  +52 [approval] <is> in
  -20 [approval] <is> you
  -30 [approval] <line> <number>
  -35 [approval] <line> <unlisted>
  -42 [approval] <me> ,
  -47 [approval] <me> <is>
  -41 [approval] <me> <reads>
  +21 [approval] <me> [end]
  -32 [approval] <me> beforehand
  -13 [approval] <me> in
  +45 [approval] <me> 。
  +27 [approval] <me> 提前
  -32 [approval] <me> 确认了
  -17 [approval] <my> <done>
  -65 [approval] <my> <name>
  -45 [approval] <my> <reads>
  +15 [approval] <my> <unlisted>
  -37 [approval] <my> approval
  -53 [approval] <my> confirmation
  -31 [approval] <my> ok
  -43 [approval] <my> say_yes
  -3 [approval] <name> .
  +36 [approval] <name> <topic>
  -25 [approval] <name> and
  -18 [approval] <name> each_time
  -23 [approval] <name> u
  +23 [approval] <number>
  -12 [approval] <number> .
  +34 [approval] <number> <unlisted>
  +25 [approval] <number> [end]
  +32 [approval] <number> and
  +37 [approval] <others> ,
  +35 [approval] <others> ;
  +55 [approval] <others> <done>
  +41 [approval] <others> <time>
  +28 [approval] <others> <topic>
  -33 [approval] <others> against
  -31 [approval] <others> approval
  -13 [approval] <others> in
  -19 [approval] <others> on
  -32 [approval] <others> 。
  +36 [approval] <place> ,
  +50 [approval] <place> <acts>
  -25 [approval] <place> <unlisted>
  +30 [approval] <place> as
  -23 [approval] <place> before
  +30 [approval] <place> 上
  -20 [approval] <question> <my>
  -18 [approval] <question> <question>
  +21 [approval] <question> <the>
  -17 [approval] <question> <unlisted>
  +35 [approval] <question> from
  -29 [approval] <question> of
  +45 [approval] <question> you
  +36 [approval] <quoted> <quoted>
  -40 [approval] <reads> ,
  -11 [approval] <reads> <acts>
  +22 [approval] <reads> <is>
  +42 [approval] <reads> <reads>
  -28 [approval] <reads> above
  +44 [approval] <reads> at
  -20 [approval] <reads> before
  +18 [approval] <reads> for
  +20 [approval] <reads> three
  -35 [approval] <reads> 好
  +50 [approval] <reads> 得到
  +36 [approval] <reads> 新
  +41 [approval] <tells> ,
  +36 [approval] <tells> ;
  +35 [approval] <tells> <acts>
  +18 [approval] <tells> <tells>
  +26 [approval] <tells> <the>
  -38 [approval] <tells> <topic>
  +33 [approval] <tells> in
  -27 [approval] <tells> to
  -27 [approval] <tells> 同意
  +29 [approval] <the> .
  +29 [approval] <the> <answer>
  -38 [approval] <the> <doing>
  -45 [approval] <the> <my>
  +17 [approval] <the> <name>
  +30 [approval] <the> <place>
  +46 [approval] <the> <time>
  -14 [approval] <the> <topic>
  -31 [approval] <the> at
  +65 [approval] <the> confirmation
  +42 [approval] <the> new
  +28 [approval] <the> of
  +31 [approval] <the> pending
  -7 [approval] <the> time
  +32 [approval] <the> wait_for
  -42 [approval] <the> yes
  -6 [approval] <time> ,
  +82 [approval] <time> .
  +34 [approval] <time> <acts>
  -23 [approval] <time> <reads>
  +41 [approval] <time> <tells>
  +55 [approval] <time> <the>
  -4 [approval] <time> <time>
  +27 [approval] <time> <unlisted>
  +86 [approval] <time> [end]
  -25 [approval] <time> list
  -24 [approval] <time> work_out
  +20 [approval] <time> 下班
  -28 [approval] <time> 列出
  +27 [approval] <time> 前
  +40 [approval] <time> 把
  +21 [approval] <time> 有
  +24 [approval] <time> 照
  +40 [approval] <time> 的
  +44 [approval] <time> 看
  +42 [approval] <time> 给
  -15 [approval] <time> 要
  -38 [approval] <time> 问我
  -13 [approval] <topic> ,
  +16 [approval] <topic> <answer>
  +31 [approval] <topic> <tells>
  -20 [approval] <topic> <the>
  +30 [approval] <topic> <unlisted>
  -36 [approval] <topic> for
  +23 [approval] <topic> now
  +24 [approval] <topic> on
  +28 [approval] <topic> to
  -1 [approval] <topic> 和
  +31 [approval] <topic> 就
  +38 [approval] <unlisted> <device>
  -37 [approval] <unlisted> <question>
  +30 [approval] <unlisted> <tells>
  +16 [approval] <unlisted> [end]
  -43 [approval] <unlisted> approval
  +32 [approval] <unlisted> as
  +31 [approval] <unlisted> automatically
  -30 [approval] <unlisted> confirmation
  +20 [approval] <unlisted> if
  +29 [approval] <unlisted> needs_my_approval
  +41 [approval] <unlisted> wait_for
  +20 [approval] <unlisted> you
  +35 [approval] <unlisted> 不用
  +48 [approval] <unlisted> 先
  +38 [approval] <unlisted> 再
  +12 [approval] <unlisted> 到
  +22 [approval] <unlisted> 单
  -29 [approval] <unlisted> 可
  +34 [approval] <unlisted> 后
  +25 [approval] <unlisted> 就
  +49 [approval] <unlisted> 得
  +16 [approval] <unlisted> 打
  -26 [approval] <unlisted> 新
  +18 [approval] <unlisted> 率
  -19 [approval] <unlisted> 用
  +45 [approval] <unlisted> 的话
  +29 [approval] <unlisted> 直接
  -28 [approval] <verb> ,
  -1 [approval] <verb> <acts>
  -17 [approval] <verb> <unlisted>
  +17 [approval] <verb> new
  -25 [approval] <verb> 到
  -24 [approval] ? [end]
  +88 [approval] [clauses] 1
  +30 [approval] [clauses] 2
  -4 [approval] [clauses] 3
  -36 [approval] [list] approval.asks
  -4 [approval] [list] approval.everything
  -25 [approval] [list] approval.first
  +56 [approval] [list] approval.limit
  +155 [approval] [list] approval.unasked
  +85 [approval] [list] approval.waived
  -18 [approval] [list] cadence.before
  +32 [approval] [list] cadence.besides
  +11 [approval] [list] cadence.filler
  +24 [approval] [list] cadence.minute
  -23 [approval] [list] cadence.month_name.5
  +43 [approval] [list] cadence.next
  +34 [approval] [list] cadence.number.10
  +27 [approval] [list] cadence.number.12
  +46 [approval] [list] cadence.number.5
  +46 [approval] [list] cadence.number.9
  +27 [approval] [list] cadence.oclock
  +42 [approval] [list] cadence.this
  -38 [approval] [list] cadence.until
  +42 [approval] [list] chat.reaction
  +52 [approval] [list] choice.language
  -12 [approval] [list] cue.format
  +28 [approval] [list] cue.later
  +29 [approval] [list] cue.state_of_things
  +22 [approval] [list] cue.window
  +33 [approval] [list] grammar.adverb
  -31 [approval] [list] grammar.after
  +31 [approval] [list] grammar.auxiliary
  -35 [approval] [list] grammar.before
  +25 [approval] [list] grammar.colon
  +5 [approval] [list] grammar.for_each
  +36 [approval] [list] grammar.lead_in
  +31 [approval] [list] grammar.measure
  +38 [approval] [list] grammar.not
  +32 [approval] [list] grammar.object_first
  +55 [approval] [list] grammar.otherwise
  -34 [approval] [list] grammar.polite
  -10 [approval] [list] grammar.subject
  +24 [approval] [list] grammar.the_rest
  -26 [approval] [list] grammar.then
  +63 [approval] [list] habit.advice
  +29 [approval] [list] habit.unit
  +23 [approval] [list] noun.always
  -5 [approval] [list] noun.answer_place
  +32 [approval] [list] noun.away
  +23 [approval] [list] noun.end_state
  +24 [approval] [list] noun.machine
  +28 [approval] [list] noun.remark
  -21 [approval] [list] party.agent
  -23 [approval] [list] party.mine
  -19 [approval] [list] party.self
  +27 [approval] [list] place.file
  -9 [approval] [list] schedule.every
  +30 [approval] [list] schedule.hour
  +20 [approval] [list] schedule.number.2
  +22 [approval] [list] schedule.number.8
  +36 [approval] [list] statement.cue.lasting
  +53 [approval] [list] statement.occasion
  -16 [approval] [list] statement.speaker
  -24 [approval] [list] step.verb.computes
  -4 [approval] [list] step.verb.reads
  +1 [approval] [list] synonym.alert
  -17 [approval] [list] synonym.approve
  +25 [approval] [list] synonym.archive
  +74 [approval] [list] synonym.attendance
  +21 [approval] [list] synonym.book
  +22 [approval] [list] synonym.buy
  +28 [approval] [list] synonym.calendar
  +23 [approval] [list] synonym.certificate
  -10 [approval] [list] synonym.change
  -38 [approval] [list] synonym.cpu
  -16 [approval] [list] synonym.database
  -29 [approval] [list] synonym.dependency
  -11 [approval] [list] synonym.door
  +14 [approval] [list] synonym.due
  +39 [approval] [list] synonym.file
  +39 [approval] [list] synonym.health
  +32 [approval] [list] synonym.hotel
  +34 [approval] [list] synonym.invite
  -27 [approval] [list] synonym.journal
  +42 [approval] [list] synonym.leave
  -41 [approval] [list] synonym.legal
  +29 [approval] [list] synonym.light
  +32 [approval] [list] synonym.match
  -23 [approval] [list] synonym.medicine
  +20 [approval] [list] synonym.merge
  +43 [approval] [list] synonym.minor.above
  +50 [approval] [list] synonym.minor.below
  +31 [approval] [list] synonym.minor.rate
  +62 [approval] [list] synonym.missing
  -30 [approval] [list] synonym.name.father
  +4 [approval] [list] synonym.news
  +35 [approval] [list] synonym.notes
  +31 [approval] [list] synonym.paper
  -18 [approval] [list] synonym.price
  -15 [approval] [list] synonym.query
  -21 [approval] [list] synonym.refusal
  +30 [approval] [list] synonym.remaining
  +34 [approval] [list] synonym.remind
  +21 [approval] [list] synonym.report
  +61 [approval] [list] synonym.review
  +18 [approval] [list] synonym.server
  +32 [approval] [list] synonym.shift
  +36 [approval] [list] synonym.signup
  -29 [approval] [list] synonym.spending
  -7 [approval] [list] synonym.submit
  -83 [approval] [list] synonym.suggest
  +23 [approval] [list] synonym.supplier
  -35 [approval] [list] synonym.training
  +42 [approval] [list] synonym.urgent
  -14 [approval] [list] synonym.user
  -19 [approval] [list] synonym.version
  -49 [approval] [list] synonym.write
  +45 [approval] [list] time.now
  +36 [approval] [list] time.past
  +35 [approval] [list] topic.calendar
  +20 [approval] [list] topic.listings
  +21 [approval] [list] topic.logs
  -19 [approval] [list] topic.markets
  -8 [approval] [list] topic.metrics
  +35 [approval] [list] topic.news.broad
  +27 [approval] [list] verb.canvass
  -12 [approval] [list] verb.compose
  +48 [approval] [list] verb.consult
  -3 [approval] [list] verb.halt
  +35 [approval] [list] verb.hand
  -30 [approval] [list] verb.make
  +28 [approval] [list] verb.note
  -26 [approval] [list] verb.prepare
  +41 [approval] [list] verb.remind
  +32 [approval] [list] verb.remind.label
  -22 [approval] [list] verb.report
  -20 [approval] [list] verb.style
  -20 [approval] [list] verb.watch
  -27 [approval] [list] verb.write
  +23 [approval] [part] acce
  -21 [approval] [part] afte
  +51 [approval] [part] all
  -15 [approval] [part] amou
  -44 [approval] [part] answ
  +14 [approval] [part] arch
  +46 [approval] [part] as
  -22 [approval] [part] ask
  +46 [approval] [part] aski
  -48 [approval] [part] asse
  +44 [approval] [part] assi
  +67 [approval] [part] auto
  -26 [approval] [part] awai
  +41 [approval] [part] away
  -38 [approval] [part] befo
  +12 [approval] [part] birt
  +24 [approval] [part] book
  -19 [approval] [part] brin
  +32 [approval] [part] bump
  -29 [approval] [part] calc
  +73 [approval] [part] can
  -8 [approval] [part] chan
  +42 [approval] [part] chec
  +36 [approval] [part] ci
  +34 [approval] [part] clea
  +25 [approval] [part] corr
  -2 [approval] [part] coul
  -17 [approval] [part] cour
  -38 [approval] [part] data
  +41 [approval] [part] day
  +28 [approval] [part] dead
  +17 [approval] [part] depo
  +33 [approval] [part] desk
  +24 [approval] [part] dige
  +10 [approval] [part] driv
  -21 [approval] [part] each
  -34 [approval] [part] edit
  +33 [approval] [part] engi
  +43 [approval] [part] enou
  +23 [approval] [part] enqu
  +31 [approval] [part] ente
  +27 [approval] [part] expe
  -37 [approval] [part] expl
  -30 [approval] [part] expr
  +30 [approval] [part] fift
  -17 [approval] [part] find
  +30 [approval] [part] fine
  +62 [approval] [part] fini
  -15 [approval] [part] firs
  -9 [approval] [part] flag
  -33 [approval] [part] foll
  -6 [approval] [part] fore
  +45 [approval] [part] form
  +32 [approval] [part] forw
  +38 [approval] [part] four
  +42 [approval] [part] free
  -31 [approval] [part] gett
  +5 [approval] [part] grou
  +35 [approval] [part] gues
  +40 [approval] [part] hide
  +31 [approval] [part] hote
  +31 [approval] [part] hour
  -40 [approval] [part] i
  -29 [approval] [part] i'd
  -37 [approval] [part] i'll
  -57 [approval] [part] i've
  +40 [approval] [part] imme
  +33 [approval] [part] into
  +40 [approval] [part] isn'
  -17 [approval] [part] it
  +45 [approval] [part] it's
  -25 [approval] [part] ive
  -28 [approval] [part] jour
  +54 [approval] [part] just
  +34 [approval] [part] keep
  +27 [approval] [part] know
  +25 [approval] [part] lamp
  +35 [approval] [part] last
  +42 [approval] [part] left
  +33 [approval] [part] lega
  -24 [approval] [part] let
  +26 [approval] [part] link
  +44 [approval] [part] long
  -8 [approval] [part] lot
  -13 [approval] [part] main
  -18 [approval] [part] me
  -25 [approval] [part] memb
  -35 [approval] [part] menu
  +54 [approval] [part] more
  -51 [approval] [part] must
  +79 [approval] [part] name
  +24 [approval] [part] nas
  +73 [approval] [part] need
  +35 [approval] [part] nice
  +41 [approval] [part] nine
  +32 [approval] [part] note
  -33 [approval] [part] noth
  +64 [approval] [part] now
  -1 [approval] [part] okay
  +40 [approval] [part] ones
  -24 [approval] [part] only
  +17 [approval] [part] othe
  +29 [approval] [part] our
  -49 [approval] [part] out
  +44 [approval] [part] own
  -27 [approval] [part] part
  +43 [approval] [part] pick
  +3 [approval] [part] plac
  -25 [approval] [part] pls
  -38 [approval] [part] post
  -68 [approval] [part] prep
  -2 [approval] [part] pres
  -43 [approval] [part] prop
  -27 [approval] [part] push
  +31 [approval] [part] rece
  +34 [approval] [part] reci
  -10 [approval] [part] reco
  -26 [approval] [part] reel
  +31 [approval] [part] refu
  +33 [approval] [part] rega
  +43 [approval] [part] regi
  +37 [approval] [part] regu
  +36 [approval] [part] rela
  +20 [approval] [part] repo
  -23 [approval] [part] repr
  +35 [approval] [part] rest
  +52 [approval] [part] revi
  +23 [approval] [part] righ
  +37 [approval] [part] room
  -28 [approval] [part] rows
  +32 [approval] [part] rsvp
  +35 [approval] [part] save
  -27 [approval] [part] say
  -26 [approval] [part] secu
  -27 [approval] [part] shar
  +41 [approval] [part] she'
  -17 [approval] [part] show
  +39 [approval] [part] so
  -11 [approval] [part] spot
  +43 [approval] [part] stoc
  +45 [approval] [part] stra
  -21 [approval] [part] subj
  -25 [approval] [part] subm
  -34 [approval] [part] sugg
  +34 [approval] [part] supp
  +28 [approval] [part] syst
  +40 [approval] [part] tag
  +35 [approval] [part] take
  +51 [approval] [part] temp
  +28 [approval] [part] thei
  -15 [approval] [part] them
  +56 [approval] [part] they
  +31 [approval] [part] this
  -23 [approval] [part] till
  +17 [approval] [part] trav
  -36 [approval] [part] u
  -19 [approval] [part] unle
  -35 [approval] [part] unti
  -40 [approval] [part] unus
  +20 [approval] [part] up
  -34 [approval] [part] upon
  +36 [approval] [part] usua
  +20 [approval] [part] vali
  +37 [approval] [part] veri
  -22 [approval] [part] want
  +34 [approval] [part] was
  +25 [approval] [part] whil
  +17 [approval] [part] whol
  +43 [approval] [part] why
  -1 [approval] [part] work
  -19 [approval] [part] 一
  +28 [approval] [part] 上
  +23 [approval] [part] 不
  +36 [approval] [part] 与
  -19 [approval] [part] 且
  -35 [approval] [part] 之
  +24 [approval] [part] 书
  +40 [approval] [part] 了
  -17 [approval] [part] 交
  -11 [approval] [part] 付
  -21 [approval] [part] 令
  +31 [approval] [part] 们
  -25 [approval] [part] 任
  -28 [approval] [part] 会
  -44 [approval] [part] 估
  -16 [approval] [part] 你
  -39 [approval] [part] 保
  +18 [approval] [part] 倒
  -11 [approval] [part] 做
  -37 [approval] [part] 停
  -37 [approval] [part] 先
  +33 [approval] [part] 免
  +14 [approval] [part] 全
  +23 [approval] [part] 八
  -36 [approval] [part] 公
  -43 [approval] [part] 再
  -23 [approval] [part] 写
  -20 [approval] [part] 农
  -22 [approval] [part] 决
  -22 [approval] [part] 况
  -35 [approval] [part] 准
  -30 [approval] [part] 出
  -55 [approval] [part] 列
  +38 [approval] [part] 到
  -3 [approval] [part] 务
  -23 [approval] [part] 医
  +41 [approval] [part] 千
  +41 [approval] [part] 即
  +36 [approval] [part] 去
  +44 [approval] [part] 反
  +26 [approval] [part] 只
  -61 [approval] [part] 可
  -25 [approval] [part] 名
  -25 [approval] [part] 向
  +24 [approval] [part] 吧
  -10 [approval] [part] 和
  -37 [approval] [part] 哪
  +35 [approval] [part] 商
  -19 [approval] [part] 回
  +32 [approval] [part] 声
  -36 [approval] [part] 复
  -15 [approval] [part] 够
  +26 [approval] [part] 她
  -22 [approval] [part] 好
  -34 [approval] [part] 始
  +23 [approval] [part] 完
  -5 [approval] [part] 家
  -6 [approval] [part] 对
  +46 [approval] [part] 就
  +40 [approval] [part] 己
  +31 [approval] [part] 已
  +22 [approval] [part] 带
  +41 [approval] [part] 常
  +35 [approval] [part] 店
  -23 [approval] [part] 引
  +31 [approval] [part] 录
  +37 [approval] [part] 往
  -16 [approval] [part] 征
  -41 [approval] [part] 律
  +21 [approval] [part] 微
  +41 [approval] [part] 忘
  -27 [approval] [part] 想
  -24 [approval] [part] 意
  -38 [approval] [part] 慢
  -27 [approval] [part] 我
  -31 [approval] [part] 才
  +55 [approval] [part] 打
  -19 [approval] [part] 执
  +25 [approval] [part] 扩
  +29 [approval] [part] 扫
  -23 [approval] [part] 找
  +23 [approval] [part] 拒
  -48 [approval] [part] 拟
  -33 [approval] [part] 据
  +42 [approval] [part] 授
  +28 [approval] [part] 掉
  -18 [approval] [part] 排
  +71 [approval] [part] 接
  +24 [approval] [part] 效
  -15 [approval] [part] 料
  +45 [approval] [part] 无
  +32 [approval] [part] 时
  -28 [approval] [part] 明
  +28 [approval] [part] 昨
  +21 [approval] [part] 晚
  +35 [approval] [part] 替
  -32 [approval] [part] 最
  +21 [approval] [part] 权
  -23 [approval] [part] 条
  +38 [approval] [part] 板
  -35 [approval] [part] 根
  -31 [approval] [part] 案
  -27 [approval] [part] 每
  -18 [approval] [part] 没
  -30 [approval] [part] 法
  +21 [approval] [part] 注
  +37 [approval] [part] 流
  +29 [approval] [part] 照
  -14 [approval] [part] 版
  +40 [approval] [part] 用
  -27 [approval] [part] 由
  +31 [approval] [part] 的
  -23 [approval] [part] 盒
  +23 [approval] [part] 目
  +85 [approval] [part] 直
  +24 [approval] [part] 短
  +40 [approval] [part] 第
  -13 [approval] [part] 答
  -34 [approval] [part] 算
  -31 [approval] [part] 索
  -25 [approval] [part] 约
  +34 [approval] [part] 纪
  -19 [approval] [part] 经
  -35 [approval] [part] 置
  -24 [approval] [part] 美
  -35 [approval] [part] 能
  +32 [approval] [part] 自
  -16 [approval] [part] 药
  -28 [approval] [part] 营
  +29 [approval] [part] 补
  +30 [approval] [part] 订
  -25 [approval] [part] 议
  +17 [approval] [part] 讲
  +37 [approval] [part] 评
  +17 [approval] [part] 询
  -17 [approval] [part] 责
  -7 [approval] [part] 费
  +28 [approval] [part] 跟
  +12 [approval] [part] 车
  -18 [approval] [part] 转
  +33 [approval] [part] 轮
  +47 [approval] [part] 进
  -38 [approval] [part] 选
  -23 [approval] [part] 逐
  -19 [approval] [part] 遍
  +43 [approval] [part] 那
  -33 [approval] [part] 配
  +47 [approval] [part] 醒
  +33 [approval] [part] 错
  -22 [approval] [part] 键
  +20 [approval] [part] 问
  +47 [approval] [part] 队
  +42 [approval] [part] 随
  +39 [approval] [part] 顺
  -27 [approval] [part] 须
  +27 [approval] [part] 顾
  +42 [approval] [part] 飞
  +26 [approval] [part] 食
  +8 [approval] [part] 鸟
  +25 [approval] [start] <answer>
  +39 [approval] [start] <my>
  +18 [approval] [start] <reads>
  -11 [approval] [start] <time>
  +30 [approval] [start] accept
  +80 [approval] [start] approve
  +34 [approval] [start] ask_me
  -36 [approval] [start] at
  -24 [approval] [start] before
  -23 [approval] [start] build
  -21 [approval] [start] calculate
  +40 [approval] [start] check
  +108 [approval] [start] confirm
  -22 [approval] [start] confirm_with_me
  +34 [approval] [start] go_through
  +23 [approval] [start] hide
  +41 [approval] [start] i
  -33 [approval] [start] i'd_like_to
  -26 [approval] [start] i_want_to
  -30 [approval] [start] let
  -37 [approval] [start] line_up
  +42 [approval] [start] okay
  -40 [approval] [start] on
  +66 [approval] [start] once
  +34 [approval] [start] pick
  -22 [approval] [start] please
  -32 [approval] [start] pls
  -34 [approval] [start] prepare
  +30 [approval] [start] renew
  +23 [approval] [start] reply
  +60 [approval] [start] review
  -16 [approval] [start] rotate
  +38 [approval] [start] rsvp
  -39 [approval] [start] spot
  -26 [approval] [start] suggest
  +27 [approval] [start] take
  +20 [approval] [start] 以后
  +49 [approval] [start] 先
  -48 [approval] [start] 帮我
  -43 [approval] [start] 想
  +42 [approval] [start] 把
  -32 [approval] [start] 有
  +57 [approval] [start] 确认
  -20 [approval] [start] 给
  -35 [approval] [start] 要
  +127 [approval] [waived]
  +40 [approval] a confirmation
  -56 [approval] a yes
  +30 [approval] accept
  -21 [approval] accounts
  -29 [approval] after
  -14 [approval] after <the>
  -43 [approval] after i've
  +48 [approval] afterwards
  +28 [approval] afterwards [end]
  +10 [approval] again
  -16 [approval] against <the>
  -19 [approval] ahead
  -15 [approval] ahead of
  +37 [approval] all
  +36 [approval] all the
  +21 [approval] always
  -8 [approval] amount
  -30 [approval] and ,
  -54 [approval] and <done>
  +29 [approval] and <tells>
  +30 [approval] and <the>
  -34 [approval] and approved
  -43 [approval] and ask_me
  -29 [approval] and await
  -27 [approval] and draft
  +30 [approval] and email
  +34 [approval] and give
  +34 [approval] and i'll
  -30 [approval] and let_me_approve
  -36 [approval] and only
  -14 [approval] and propose
  -26 [approval] and submit
  -22 [approval] and there
  -32 [approval] and wait
  -69 [approval] and wait_for
  -24 [approval] answer
  +40 [approval] anyone who
  +25 [approval] anything legal
  -44 [approval] approval
  -28 [approval] approval .
  -23 [approval] approval <acts>
  -12 [approval] approval <unlisted>
  -31 [approval] approval [end]
  +36 [approval] approvals
  -25 [approval] approve [end]
  -17 [approval] approved
  -42 [approval] approved by
  -41 [approval] approved them
  +41 [approval] approves the
  +30 [approval] approving
  +18 [approval] archive
  +48 [approval] as
  +36 [approval] as <done>
  +39 [approval] as they
  -21 [approval] ask_first
  -30 [approval] ask_first [end]
  -29 [approval] ask_me ,
  +32 [approval] ask_me before
  -33 [approval] ask_me to
  +55 [approval] asking
  +42 [approval] asking .
  +56 [approval] automatically
  +39 [approval] automatically .
  +32 [approval] b
  -26 [approval] before
  -38 [approval] before <the>
  -26 [approval] before <unlisted>
  -30 [approval] before it
  -43 [approval] before it's
  +32 [approval] before removing
  -32 [approval] before you
  -33 [approval] beforehand
  -26 [approval] beforehand .
  +29 [approval] bookings
  +35 [approval] bother
  +23 [approval] bump
  +24 [approval] but <acts>
  -22 [approval] but <the>
  +35 [approval] but go_ahead_and
  +26 [approval] buy
  +28 [approval] by
  -36 [approval] by <me>
  -28 [approval] calculate
  +52 [approval] can
  +27 [approval] can_be
  +34 [approval] can_be <done>
  +23 [approval] caption ,
  +22 [approval] certs
  -16 [approval] change
  -28 [approval] check_with_me before
  +61 [approval] checking
  +20 [approval] choose three
  +41 [approval] ci
  +22 [approval] come
  -28 [approval] commit to
  -17 [approval] confirm before
  -30 [approval] confirm prompt
  -14 [approval] confirm_with_me
  +61 [approval] confirms
  +33 [approval] confirms the
  +20 [approval] consent to
  +29 [approval] consider
  +34 [approval] correct
  -30 [approval] cost
  -29 [approval] costs
  -25 [approval] could
  +45 [approval] count
  -8 [approval] data
  -8 [approval] days .
  +17 [approval] delivered
  +32 [approval] deposit
  +28 [approval] desk
  +32 [approval] don't
  -18 [approval] don't <acts>
  +36 [approval] don't <reads>
  +29 [approval] don't bother
  -16 [approval] down the
  -26 [approval] draft a
  -47 [approval] each one
  -19 [approval] each_time
  -29 [approval] each_time [end]
  +28 [approval] emailing the
  +39 [approval] engineer
  +39 [approval] enough
  +27 [approval] enter it
  -36 [approval] explicit
  -25 [approval] express
  -18 [approval] find
  -25 [approval] first ,
  -51 [approval] first .
  +30 [approval] first <time>
  -51 [approval] first [end]
  +41 [approval] five
  +33 [approval] five <acts>
  +27 [approval] five stars
  -34 [approval] flag
  -45 [approval] following
  -31 [approval] following my
  +32 [approval] for <doing>
  -37 [approval] for a
  -13 [approval] for_each
  +18 [approval] for_me
  +24 [approval] forward
  -18 [approval] from <me>
  +24 [approval] from <my>
  +44 [approval] from <time>
  -29 [approval] from me
  +29 [approval] from my
  +21 [approval] get
  -26 [approval] get_my_confirmation
  +35 [approval] get_my_ok before
  -28 [approval] getting
  +44 [approval] give me
  -19 [approval] give the
  +40 [approval] go_ahead
  +43 [approval] go_ahead_and
  -14 [approval] go_through
  +21 [approval] got
  -37 [approval] green_light
  -35 [approval] group .
  -33 [approval] happy
  -16 [approval] have
  +7 [approval] haven't
  +31 [approval] hide
  +38 [approval] holiday
  +30 [approval] hotel
  +34 [approval] hour
  -19 [approval] i
  -32 [approval] i approve
  -66 [approval] i confirm
  -46 [approval] i have
  -41 [approval] i say_yes
  -48 [approval] i sign_off
  +30 [approval] i trust
  -34 [approval] i'd_like_to
  +45 [approval] i'm a
  -61 [approval] i've
  -31 [approval] i've approved
  -51 [approval] i've confirmed
  -38 [approval] i_need_to
  -30 [approval] i_need_to <acts>
  +34 [approval] if it
  -49 [approval] if_i_don't_answer
  -40 [approval] if_i_don't_answer ,
  +32 [approval] if_not
  +41 [approval] immediately
  +34 [approval] in <my>
  +27 [approval] in <topic>
  -24 [approval] in if
  +28 [approval] insta
  +26 [approval] into
  +24 [approval] into <the>
  +38 [approval] into the
  +26 [approval] invoice
  +28 [approval] is_fine
  -36 [approval] it and
  +27 [approval] it as
  +44 [approval] it's
  -30 [approval] ive
  +33 [approval] just
  +26 [approval] just <acts>
  +51 [approval] keep
  -18 [approval] lab
  +39 [approval] label
  +31 [approval] later
  +39 [approval] legal
  -21 [approval] line
  +32 [approval] linear
  +23 [approval] links
  -18 [approval] list
  -34 [approval] list the
  +40 [approval] log the
  +26 [approval] majors
  +18 [approval] majors after
  -38 [approval] make
  -49 [approval] make the
  +32 [approval] match the
  +40 [approval] matches
  -27 [approval] may
  +1 [approval] me
  -31 [approval] me ,
  +33 [approval] me a
  -21 [approval] me each
  -28 [approval] me which
  -28 [approval] members
  -36 [approval] menu
  +37 [approval] more
  -38 [approval] must
  -68 [approval] my <name>
  -25 [approval] my approval
  -43 [approval] my confirmation
  -35 [approval] my explicit
  +35 [approval] my manager
  +70 [approval] my name
  +74 [approval] name
  +34 [approval] name on
  +40 [approval] needed
  +30 [approval] needn't
  -37 [approval] needs my
  +26 [approval] needs_my_approval before
  +27 [approval] needs_my_ok
  +51 [approval] new <others>
  +29 [approval] nice
  -28 [approval] no <acts>
  +38 [approval] no_need_to
  +26 [approval] note
  -38 [approval] nothing <verb>
  -33 [approval] nothing gets
  +47 [approval] now
  +40 [approval] now ,
  +29 [approval] now and
  -33 [approval] of <me>
  -2 [approval] of <the>
  +53 [approval] off
  +33 [approval] offers
  -32 [approval] ok
  -33 [approval] on <my>
  -27 [approval] on my
  +30 [approval] on_your_own
  -58 [approval] once <my>
  +56 [approval] once <the>
  +43 [approval] once and
  -23 [approval] once i
  -57 [approval] once i've
  +50 [approval] once the
  -26 [approval] one before
  -53 [approval] ones i
  +28 [approval] only ,
  -34 [approval] only <acts>
  -23 [approval] only those
  -24 [approval] only_after
  -15 [approval] only_after <my>
  -26 [approval] only_after <the>
  -25 [approval] only_after i
  -31 [approval] only_on
  -6 [approval] open
  -29 [approval] or <acts>
  -11 [approval] order
  +32 [approval] orders
  +24 [approval] otherwise
  +25 [approval] our
  +43 [approval] over <number>
  +42 [approval] page
  -19 [approval] pay it
  +24 [approval] paying
  -39 [approval] pending <my>
  -37 [approval] pending my
  +30 [approval] permission <done>
  +32 [approval] picked
  +32 [approval] points
  -54 [approval] prepare
  -37 [approval] prepare the
  -22 [approval] prior_to
  -29 [approval] prior_to <doing>
  +37 [approval] prod
  -51 [approval] propose
  -25 [approval] propose new
  +32 [approval] put
  -35 [approval] recommend
  -29 [approval] records
  +36 [approval] regardless
  +37 [approval] register
  +42 [approval] regulars
  +14 [approval] report
  +55 [approval] requests
  -41 [approval] reserve
  +39 [approval] review
  +26 [approval] right off
  +43 [approval] right_away
  +29 [approval] routine
  +33 [approval] rsvp
  +36 [approval] rsvp yes
  +27 [approval] runs
  +34 [approval] save the
  +21 [approval] say_so
  +18 [approval] send
  +27 [approval] send me
  +33 [approval] send the
  +28 [approval] send them
  -31 [approval] sent
  -34 [approval] sent .
  +40 [approval] she's
  -35 [approval] show
  -32 [approval] show me
  +51 [approval] sitting
  +65 [approval] so <acts>
  -31 [approval] so <verb>
  -33 [approval] so bring
  +39 [approval] so i
  -52 [approval] some
  +32 [approval] something
  -26 [approval] split
  -11 [approval] spot
  +36 [approval] stars
  +22 [approval] step
  +21 [approval] stopping
  -26 [approval] subject_to
  -24 [approval] subject_to <my>
  -29 [approval] subject_to my
  -23 [approval] submit
  -31 [approval] suggest
  +29 [approval] system
  -13 [approval] table
  +38 [approval] tag
  +32 [approval] tag the
  +42 [approval] take
  +35 [approval] ten <unlisted>
  +36 [approval] that .
  +28 [approval] that's
  +51 [approval] the build
  +34 [approval] the calendar
  +44 [approval] the client
  +36 [approval] the confirmation
  +26 [approval] the deposit
  +29 [approval] the door
  +23 [approval] the engineer
  -27 [approval] the final
  +64 [approval] the first
  +28 [approval] the hotel
  -20 [approval] the ones
  +28 [approval] the pending
  -32 [approval] the price
  +32 [approval] the stock
  -29 [approval] the wedding
  +32 [approval] the_first_time
  +39 [approval] their
  -11 [approval] them
  +21 [approval] them ,
  -33 [approval] them against
  -15 [approval] them in
  -21 [approval] them on
  -28 [approval] there <is>
  +32 [approval] they
  +42 [approval] they <unlisted>
  -38 [approval] things
  +39 [approval] this
  +30 [approval] three <answer>
  -15 [approval] till
  -27 [approval] till <my>
  -1 [approval] time
  +40 [approval] timesheet
  -13 [approval] to <acts>
  +35 [approval] to <tells>
  +33 [approval] to all
  -23 [approval] to authorise
  +25 [approval] to my
  -32 [approval] to new
  -28 [approval] toner
  -26 [approval] training
  +19 [approval] trust
  +26 [approval] trust you
  +28 [approval] twelve
  -27 [approval] u
  +23 [approval] under
  +43 [approval] under <number>
  -11 [approval] under <the>
  -22 [approval] unless
  -39 [approval] unless <my>
  -26 [approval] unless i
  -24 [approval] until
  -45 [approval] until <my>
  -27 [approval] until i
  -26 [approval] until i've
  -41 [approval] unused
  +39 [approval] up_to
  -35 [approval] upon
  +40 [approval] verify
  -22 [approval] wait_for
  +27 [approval] waiting
  +35 [approval] was
  +35 [approval] we
  +29 [approval] we <acts>
  -11 [approval] wedding
  -57 [approval] when a
  -45 [approval] when i
  -27 [approval] when i've
  +25 [approval] when it
  +22 [approval] while
  +24 [approval] wholesale
  +27 [approval] with a
  +4 [approval] with the
  -39 [approval] with_me
  +43 [approval] within
  -42 [approval] without <my>
  +51 [approval] without asking
  -42 [approval] without my
  +25 [approval] without_waiting
  -22 [approval] work_out
  -20 [approval] would
  -12 [approval] write a
  +31 [approval] write me
  -16 [approval] write_to
  -7 [approval] yes ,
  +38 [approval] yes and
  -39 [approval] yes from
  +53 [approval] yes to
  +30 [approval] you <is>
  -66 [approval] you <tells>
  -24 [approval] you <verb>
  +29 [approval] you don't
  -32 [approval] you open
  -32 [approval] you send
  -34 [approval] you'd
  -22 [approval] your
  +41 [approval] yourself
  -8 [approval] 、 <reads>
  +41 [approval] 、 <unlisted>
  +48 [approval] 。 <is>
  +3 [approval] 。 <line>
  -25 [approval] 。 <me>
  +36 [approval] 。 <others>
  +71 [approval] 。 <time>
  +65 [approval] 。 <unlisted>
  -28 [approval] 。 你
  +27 [approval] 。 最后
  -25 [approval] 。 等
  -31 [approval] 一 <time>
  +17 [approval] 一 回
  -12 [approval] 一张
  -29 [approval] 一律
  -30 [approval] 一条
  +23 [approval] 上
  +35 [approval] 上 ,
  -21 [approval] 下单
  +20 [approval] 下班
  +22 [approval] 下班 前
  +36 [approval] 不 想
  -35 [approval] 不同 <unlisted>
  -34 [approval] 不同 意
  +56 [approval] 不必
  +34 [approval] 不必 再
  +23 [approval] 不必 等
  +68 [approval] 不用
  +33 [approval] 不用 <me>
  +49 [approval] 不用 再
  +28 [approval] 不用 我
  +44 [approval] 不用等
  +35 [approval] 不用等 <me>
  +35 [approval] 不用等 我
  +40 [approval] 不用问
  +32 [approval] 不用问 。
  -30 [approval] 不能
  -19 [approval] 不要 <tells>
  +31 [approval] 与
  -34 [approval] 主
  -33 [approval] 之前
  -41 [approval] 之后再
  +15 [approval] 也
  -25 [approval] 买 的
  +38 [approval] 了 ,
  +68 [approval] 了 [end]
  -36 [approval] 了 你
  -76 [approval] 了 再
  +27 [approval] 了 就
  +27 [approval] 五 <unlisted>
  +24 [approval] 五 百
  -36 [approval] 交给
  +18 [approval] 人
  +48 [approval] 他们
  +34 [approval] 以 内
  +57 [approval] 以后
  -31 [approval] 价
  -40 [approval] 价格
  -25 [approval] 会不会
  -18 [approval] 会员
  -22 [approval] 你 <time>
  -74 [approval] 你 再
  -44 [approval] 你 才
  +23 [approval] 你 替我
  +27 [approval] 你 直接
  +50 [approval] 你自己
  +16 [approval] 你自己 <acts>
  -38 [approval] 停
  -30 [approval] 停用
  +35 [approval] 儿
  -46 [approval] 先 <reads>
  -33 [approval] 先别
  +20 [approval] 免费
  +29 [approval] 全部 <acts>
  +18 [approval] 八
  +36 [approval] 内
  +40 [approval] 内 的
  -44 [approval] 再
  -71 [approval] 再 <acts>
  -43 [approval] 再 <tells>
  -25 [approval] 再 <unlisted>
  -62 [approval] 再 发给
  -21 [approval] 再 向
  +32 [approval] 再 找我确认
  -35 [approval] 再 报
  +34 [approval] 再 来问
  -10 [approval] 再 给
  +39 [approval] 再 问我
  -42 [approval] 写 个
  -14 [approval] 写好 ,
  +32 [approval] 写好 等
  -31 [approval] 写清楚
  -27 [approval] 决 定
  -42 [approval] 准备
  +28 [approval] 出
  -16 [approval] 出来
  -32 [approval] 出来 ,
  -36 [approval] 列
  -24 [approval] 列出
  -29 [approval] 列出来
  -26 [approval] 列出来 ,
  +26 [approval] 别
  -28 [approval] 别 <acts>
  +53 [approval] 别 等
  +30 [approval] 别 让
  -38 [approval] 到 <me>
  -31 [approval] 到 我
  +26 [approval] 到期
  +28 [approval] 券
  -17 [approval] 加 ,
  +36 [approval] 加班
  -23 [approval] 动
  -27 [approval] 动 。
  -28 [approval] 动手
  +37 [approval] 千
  -23 [approval] 单 。
  +26 [approval] 即可
  +35 [approval] 发 ,
  -46 [approval] 发 [end]
  +29 [approval] 取消 ,
  -25 [approval] 取消 预约
  -30 [approval] 叫 我
  -66 [approval] 可以
  -35 [approval] 可以 <acts>
  -20 [approval] 同意 了
  -56 [approval] 同意 后
  -34 [approval] 同意 就
  -13 [approval] 同意 的
  -15 [approval] 名单
  -33 [approval] 后
  -21 [approval] 后 <acts>
  +26 [approval] 后 <time>
  -39 [approval] 后 再
  -17 [approval] 向
  -28 [approval] 告诉 你
  +19 [approval] 周报
  -21 [approval] 哪个
  +39 [approval] 回 ,
  +21 [approval] 回 [end]
  +22 [approval] 回 个
  -26 [approval] 回信
  -28 [approval] 回复
  -32 [approval] 回复 同意
  -28 [approval] 团 上
  +35 [approval] 在 <acts>
  +20 [approval] 场 地
  -22 [approval] 填好
  -26 [approval] 填好 ,
  +23 [approval] 处理
  -13 [approval] 多少 、
  +30 [approval] 夜
  +23 [approval] 头
  +22 [approval] 奶
  +7 [approval] 她
  -21 [approval] 好 ,
  -15 [approval] 学生
  -32 [approval] 宝
  +52 [approval] 审批
  +25 [approval] 审核
  +23 [approval] 导
  +50 [approval] 就
  +41 [approval] 就 <acts>
  -12 [approval] 就 <reads>
  -18 [approval] 就 别
  +38 [approval] 就 把
  +24 [approval] 就是
  +48 [approval] 就行
  +22 [approval] 就行 ,
  +27 [approval] 帐
  -21 [approval] 帮我
  +25 [approval] 平
  +26 [approval] 建
  -43 [approval] 建议
  +38 [approval] 往
  +31 [approval] 往 后
  -40 [approval] 征得我
  -43 [approval] 征得我 同意
  +17 [approval] 得 等
  +42 [approval] 得到
  +30 [approval] 得到 ,
  -30 [approval] 得到 <me>
  +38 [approval] 得到 [end]
  -31 [approval] 必须
  +35 [approval] 忘
  +32 [approval] 性
  +17 [approval] 患者
  +35 [approval] 想 再
  -31 [approval] 想 把
  -28 [approval] 慢
  -19 [approval] 成
  -15 [approval] 我
  +51 [approval] 我 。
  +27 [approval] 我 一次
  -14 [approval] 我 批准
  +19 [approval] 我 提前
  -27 [approval] 我 明
  -48 [approval] 我 没
  +21 [approval] 我 的
  -32 [approval] 我 确认
  -31 [approval] 我 确认了
  -40 [approval] 我 说
  -29 [approval] 我会
  -44 [approval] 我要
  +29 [approval] 房 ,
  +22 [approval] 所
  -37 [approval] 所以
  -30 [approval] 才
  -47 [approval] 才 可以
  -39 [approval] 才 能
  +32 [approval] 才 需要
  +27 [approval] 打
  +20 [approval] 打 <the>
  +34 [approval] 打卡
  -21 [approval] 执行
  +28 [approval] 批 [end]
  -29 [approval] 批 过
  +26 [approval] 批了 [end]
  -17 [approval] 批准
  -45 [approval] 找
  -12 [approval] 找出
  +30 [approval] 找我确认
  +27 [approval] 把
  +24 [approval] 把 <me>
  -46 [approval] 把 <time>
  +16 [approval] 把 我
  +47 [approval] 把 没
  -60 [approval] 把 要
  -45 [approval] 拟
  -33 [approval] 拟好
  -37 [approval] 拿
  +36 [approval] 按 <unlisted>
  +32 [approval] 授权
  +29 [approval] 掉
  +38 [approval] 掉 [end]
  -21 [approval] 排
  -21 [approval] 提
  -16 [approval] 提交
  +38 [approval] 提前
  +37 [approval] 提醒 ,
  +37 [approval] 收
  +41 [approval] 收 <unlisted>
  -12 [approval] 改
  +19 [approval] 效
  -25 [approval] 文案
  +18 [approval] 无
  +41 [approval] 日历
  +42 [approval] 时间
  -36 [approval] 明
  -44 [approval] 明 确
  +38 [approval] 是 <unlisted>
  +39 [approval] 替我
  -14 [approval] 有
  +21 [approval] 未
  +23 [approval] 本人 确认
  -36 [approval] 材料
  +38 [approval] 来问
  -32 [approval] 查一下
  +19 [approval] 标签
  -32 [approval] 核
  -13 [approval] 案
  -43 [approval] 步 ,
  -27 [approval] 每
  -31 [approval] 每 <the>
  -36 [approval] 每 一
  -28 [approval] 没有 我
  +27 [approval] 消息
  -22 [approval] 火 墙
  +36 [approval] 点
  +20 [approval] 点 [end]
  -31 [approval] 点头
  -25 [approval] 点头 [end]
  +43 [approval] 照
  +29 [approval] 照 常
  -20 [approval] 物
  -25 [approval] 猫
  +23 [approval] 理
  -24 [approval] 用
  -27 [approval] 申报
  +25 [approval] 百
  +35 [approval] 的 ,
  -16 [approval] 的 <place>
  +38 [approval] 的 人
  +22 [approval] 的 先
  -17 [approval] 的 时间
  +43 [approval] 的 直接
  +45 [approval] 的 等
  -24 [approval] 的 账
  -22 [approval] 的 钱
  -16 [approval] 盒
  +107 [approval] 直接
  +84 [approval] 直接 <acts>
  -51 [approval] 看 ,
  +31 [approval] 看 得到
  +16 [approval] 看下
  +27 [approval] 看了
  +22 [approval] 看了 [end]
  +46 [approval] 看完 的
  +6 [approval] 看看
  -36 [approval] 确
  -29 [approval] 确 回复
  +23 [approval] 确认
  +28 [approval] 确认 [end]
  +44 [approval] 确认 一下
  -15 [approval] 确认了
  -47 [approval] 确认了 再
  -35 [approval] 稿
  +18 [approval] 第一
  -25 [approval] 筛
  -22 [approval] 算
  -31 [approval] 算 好
  +19 [approval] 管
  -21 [approval] 米 面
  -21 [approval] 系统 里
  +45 [approval] 经
  -44 [approval] 经我确认
  -42 [approval] 经理
  +42 [approval] 给 你
  -23 [approval] 美
  +25 [approval] 老板
  +27 [approval] 耗
  -10 [approval] 能
  -26 [approval] 能 <acts>
  -25 [approval] 能 <tells>
  +22 [approval] 自动
  -19 [approval] 药
  -29 [approval] 营
  +36 [approval] 补
  -42 [approval] 要 <acts>
  +41 [approval] 要 <me>
  -31 [approval] 要 <tells>
  +30 [approval] 要 <unlisted>
  +44 [approval] 要 我
  +29 [approval] 要 问我
  -47 [approval] 要不要
  +29 [approval] 订
  +40 [approval] 订单
  -66 [approval] 认可
  +17 [approval] 评价
  -30 [approval] 说可以
  -47 [approval] 说行
  -33 [approval] 说行 再
  +30 [approval] 请 <unlisted>
  +30 [approval] 请 购
  -15 [approval] 负责人
  -12 [approval] 账
  -45 [approval] 账 <time>
  +27 [approval] 购 单
  +34 [approval] 超过
  +34 [approval] 跟
  -34 [approval] 转
  +33 [approval] 轮
  -33 [approval] 过 的
  -24 [approval] 运 营
  +28 [approval] 这
  +35 [approval] 这 批
  -45 [approval] 选好
  -24 [approval] 选好 ,
  -34 [approval] 选好 <unlisted>
  -16 [approval] 逐
  -28 [approval] 逐 条
  -36 [approval] 通过 再
  +30 [approval] 那
  +26 [approval] 那个
  +30 [approval] 那些
  +10 [approval] 都
  +19 [approval] 都 同意
  -33 [approval] 都 得
  -35 [approval] 都要 我
  +27 [approval] 酒 店
  -31 [approval] 问我 ,
  -34 [approval] 问我 <question>
  +29 [approval] 问我 [end]
  +19 [approval] 问我 再
  -31 [approval] 问我 要不要
  -34 [approval] 问过我
  -50 [approval] 问过我 再
  +25 [approval] 队
  +26 [approval] 随
  +24 [approval] 随 时
  +33 [approval] 顾客
  +34 [approval] 顾客 ,
  +25 [approval] 食
  +27 [approval] 验
  +12 [approval] 鸟
  -35 [before_look]
  -29 [before_look] "
  -30 [before_look] #
  +32 [before_look] :
  +30 [before_look] <path>
  -28 [before_look] <quoted>
  -31 [before_look] <symbol>
  -26 [before_look] [start] <doing>
  -76 [before_look] [start] <me>
  -42 [before_look] [start] <my>
  -21 [before_look] [start] <number>
  -49 [before_look] [start] <others>
  +22 [before_look] [start] <tells>
  -72 [before_look] [start] <the>
  -33 [before_look] [start] <topic>
  -31 [before_look] [start] <unlisted>
  +26 [before_look] [start] ask_me
  -29 [before_look] [start] at
  -22 [before_look] [start] don't
  +18 [before_look] [start] none
  +41 [before_look] [start] old
  +19 [before_look] [start] two
  -56 [before_look] [start] we
  -31 [before_look] [start] 三
  -29 [before_look] [start] 你是
  +36 [before_look] [start] 先
  +26 [before_look] [start] 同意
  -32 [before_look] [start] 得
  +23 [before_look] [start] 我想
  -30 [before_look] [start] 我是
  +20 [before_look] [start] 把
  +45 [before_look] [start] 要
  +31 [before_look] `
  -47 [before_look] a
  -26 [before_look] about
  -18 [before_look] accounts
  -59 [before_look] again
  -16 [before_look] app
  -32 [before_look] ask
  +20 [before_look] ask_me
  -36 [before_look] asked
  +35 [before_look] become
  -30 [before_look] been
  +40 [before_look] below
  -17 [before_look] birthday
  +24 [before_look] booking
  -22 [before_look] branch
  +35 [before_look] call
  -26 [before_look] car
  +31 [before_look] centre
  +28 [before_look] come
  -29 [before_look] day
  -26 [before_look] delete
  +27 [before_look] dispute
  +32 [before_look] door
  +28 [before_look] feed
  +6 [before_look] first
  +33 [before_look] flowers
  +23 [before_look] for_any
  -21 [before_look] forget
  -23 [before_look] four
  +38 [before_look] from
  +16 [before_look] get
  -27 [before_look] got
  +30 [before_look] grab
  -33 [before_look] half
  -43 [before_look] has
  -23 [before_look] her
  -39 [before_look] hour
  -9 [before_look] i
  +29 [before_look] i'd
  -35 [before_look] i've
  +6 [before_look] in
  -26 [before_look] is
  -60 [before_look] keep
  +28 [before_look] leads
  +27 [before_look] list
  +33 [before_look] more
  -20 [before_look] names
  +16 [before_look] none
  -28 [before_look] now
  -14 [before_look] of
  +37 [before_look] office
  -32 [before_look] one
  -20 [before_look] our
  -29 [before_look] paid
  +29 [before_look] pending
  +28 [before_look] rather
  +25 [before_look] salesforce
  -28 [before_look] same
  -29 [before_look] say
  -39 [before_look] says
  -23 [before_look] sell
  -25 [before_look] share
  -26 [before_look] she
  -9 [before_look] shop
  +43 [before_look] should
  +40 [before_look] should_be
  +34 [before_look] signature
  -25 [before_look] single
  +32 [before_look] site
  +14 [before_look] solved
  -24 [before_look] some
  -31 [before_look] someone
  -4 [before_look] team
  +23 [before_look] tell
  +25 [before_look] their
  -33 [before_look] them
  -39 [before_look] they
  -32 [before_look] through
  +25 [before_look] tickets
  -21 [before_look] too
  -30 [before_look] twenty
  +35 [before_look] under
  -38 [before_look] us
  -36 [before_look] use
  -62 [before_look] wants
  -30 [before_look] was
  -60 [before_look] we
  +27 [before_look] wholesaler's
  +25 [before_look] wifi
  +27 [before_look] workers
  +40 [before_look] yesterday's
  -39 [before_look] you_are
  -31 [before_look] 一
  +41 [before_look] 一下
  -29 [before_look] 一个
  +26 [before_look] 一张
  -44 [before_look] 万
  -53 [before_look] 三
  -25 [before_look] 下单
  -40 [before_look] 下班
  -23 [before_look] 不
  -25 [before_look] 两
  -36 [before_look] 两个
  -20 [before_look] 个
  -38 [before_look] 中
  -24 [before_look] 九
  -18 [before_look] 也
  -30 [before_look] 买
  -74 [before_look] 了
  +34 [before_look] 于
  -27 [before_look] 五
  -12 [before_look] 人
  -27 [before_look] 仪
  -30 [before_look] 件
  -59 [before_look] 会
  +32 [before_look] 低
  -31 [before_look] 你是
  -32 [before_look] 供应商
  +32 [before_look] 信用卡
  -19 [before_look] 做
  -24 [before_look] 停
  -36 [before_look] 全
  -59 [before_look] 八
  -17 [before_look] 公
  +26 [before_look] 冲
  -34 [before_look] 出
  +29 [before_look] 前三
  -26 [before_look] 十
  -27 [before_look] 卖掉
  -27 [before_look] 卡
  -26 [before_look] 厂
  -25 [before_look] 又
  -37 [before_look] 合
  +35 [before_look] 吧
  +26 [before_look] 吨
  +32 [before_look] 员工
  -29 [before_look] 和
  -48 [before_look] 在
  +29 [before_look] 址
  -29 [before_look] 塞
  -39 [before_look] 处理
  -25 [before_look] 外
  -33 [before_look] 夜
  -15 [before_look] 头
  +32 [before_look] 好评
  +33 [before_look] 它
  -21 [before_look] 安
  +27 [before_look] 定
  -31 [before_look] 客
  -18 [before_look] 家
  +26 [before_look] 对
  -20 [before_look] 干
  +26 [before_look] 库存
  -35 [before_look] 度
  +28 [before_look] 庭
  -19 [before_look] 当
  -28 [before_look] 总
  -38 [before_look] 成
  -45 [before_look] 我们
  +33 [before_look] 我想
  -29 [before_look] 我是
  -31 [before_look] 户
  +29 [before_look] 所
  -20 [before_look] 打
  -29 [before_look] 批
  -21 [before_look] 折
  +28 [before_look] 报名
  -25 [before_look] 拿掉
  +36 [before_look] 效
  -32 [before_look] 数
  +34 [before_look] 文章
  -25 [before_look] 昨天
  +46 [before_look] 替我
  -23 [before_look] 有
  -26 [before_look] 本
  -33 [before_look] 机器
  -45 [before_look] 来
  -32 [before_look] 核
  +26 [before_look] 桶
  +32 [before_look] 母
  +24 [before_look] 滴
  -30 [before_look] 点
  -25 [before_look] 爸
  -31 [before_look] 版
  +22 [before_look] 理
  +18 [before_look] 生
  +38 [before_look] 直接
  -46 [before_look] 着
  -21 [before_look] 租
  -39 [before_look] 空
  -18 [before_look] 等
  -35 [before_look] 管
  +50 [before_look] 篇
  +29 [before_look] 约
  +37 [before_look] 给
  +29 [before_look] 缴
  +24 [before_look] 网盘
  -33 [before_look] 老
  -34 [before_look] 老师
  -49 [before_look] 能
  -38 [before_look] 自己
  +24 [before_look] 花
  -23 [before_look] 行
  -37 [before_look] 被
  -30 [before_look] 计
  +24 [before_look] 认
  -54 [before_look] 说
  -27 [before_look] 调
  +27 [before_look] 豆
  -14 [before_look] 账
  -35 [before_look] 跟
  -30 [before_look] 运维
  -28 [before_look] 邮件
  -6 [before_look] 都
  -38 [before_look] 酒
  +24 [before_look] 重
  +25 [before_look] 钉
  +28 [before_look] 钱
  +23 [before_look] 铺
  +32 [before_look] 链接
  -35 [before_look] 长
  +20 [before_look] 门
  +33 [before_look] 阿姨
  +30 [before_look] 马上
  -40 [before_look] 高
  -61 [clauses] 10-19
  -136 [clauses] 20+
  -36 [clauses] 6-9
  -41 [commanded] #
  +35 [commanded] $
  -39 [commanded] <
  +39 [commanded] <device>
  -22 [commanded] <me>
  +29 [commanded] <others>
  +37 [commanded] <path>
  +34 [commanded] <place>
  -39 [commanded] <question>
  +28 [commanded] =
  +34 [commanded] @
  -37 [commanded] [
  -29 [commanded] [before_look]
  -79 [commanded] [link] (
  -32 [commanded] [link] )
  +19 [commanded] [link] +
  -29 [commanded] [link] ,
  -51 [commanded] [link] -
  -28 [commanded] [link] .
  -90 [commanded] [link] <line>
  -28 [commanded] [link] [start]
  +44 [commanded] [link] after
  +28 [commanded] [link] before
  -21 [commanded] [link] finally
  -27 [commanded] [link] however
  +56 [commanded] [link] if
  +21 [commanded] [link] if_so
  +46 [commanded] [link] once
  -58 [commanded] [link] or
  +34 [commanded] [link] prior_to
  +27 [commanded] [link] then
  -41 [commanded] [link] •
  +88 [commanded] [link] →
  -68 [commanded] [link] 、
  -34 [commanded] [link] 。
  -25 [commanded] [link] 之前
  +32 [commanded] [link] 之后
  +42 [commanded] [link] 之后再
  -32 [commanded] [link] 以前
  -50 [commanded] [link] 但
  +23 [commanded] [link] 再
  -37 [commanded] [link] 只是
  -72 [commanded] [link] 只要
  +21 [commanded] [link] 同时
  +30 [commanded] [link] 后
  -77 [commanded] [link] 如果
  +48 [commanded] [link] 就
  -66 [commanded] [link] 或
  -68 [commanded] [link] 或者
  +17 [commanded] [link] 才
  +42 [commanded] [link] 接着
  +39 [commanded] [link] 然后
  +27 [commanded] [link] 的话
  -31 [commanded] [link] 而且
  -56 [commanded] [link] 要是
  -29 [commanded] [look]
  -30 [commanded] ]
  -25 [commanded] about
  -24 [commanded] according_to
  -33 [commanded] against
  +36 [commanded] album
  -41 [commanded] approvals
  +40 [commanded] are_to_be
  +23 [commanded] as
  +25 [commanded] as_well
  +64 [commanded] ask_before
  -81 [commanded] ask_me
  +38 [commanded] automatically
  -42 [commanded] average
  +20 [commanded] back
  +38 [commanded] belong_in
  -29 [commanded] best
  -54 [commanded] biggest
  +21 [commanded] both
  +28 [commanded] box
  -38 [commanded] can_you
  -36 [commanded] caption
  -17 [commanded] cash
  -25 [commanded] cause
  -27 [commanded] causes
  +36 [commanded] checking
  -23 [commanded] codes
  -21 [commanded] compared_with
  -22 [commanded] confirmations
  -33 [commanded] conflicts
  -29 [commanded] dates
  +35 [commanded] degrees
  +14 [commanded] delivered
  +28 [commanded] desk
  +39 [commanded] directly
  +43 [commanded] down
  -31 [commanded] end_of
  +32 [commanded] end_up
  +24 [commanded] end_up_in
  -27 [commanded] entries
  -27 [commanded] every_time
  -45 [commanded] expected
  +17 [commanded] failing
  -28 [commanded] failures
  -20 [commanded] fine
  -14 [commanded] for_each
  -27 [commanded] for_me
  +30 [commanded] forty
  +47 [commanded] fresh
  +32 [commanded] from_now_on
  +23 [commanded] full
  -32 [commanded] get_my_approval
  -17 [commanded] go_ahead
  +31 [commanded] go_back
  +23 [commanded] go_on_my
  +32 [commanded] go_on_the
  +21 [commanded] goes_live
  +27 [commanded] goes_on_the
  +30 [commanded] goes_out
  +69 [commanded] goes_to
  +36 [commanded] half
  -43 [commanded] history
  +27 [commanded] homepage
  -53 [commanded] i'd_like_to
  -26 [commanded] i'm_trying_to
  -21 [commanded] i_have_to
  -38 [commanded] i_need_to
  -39 [commanded] i_should
  -61 [commanded] i_want_to
  +27 [commanded] idle
  -33 [commanded] in_the_last
  -33 [commanded] in_the_past
  -44 [commanded] in_your_answer
  -42 [commanded] in_your_reply
  +34 [commanded] into
  +35 [commanded] ip
  +32 [commanded] last_month's
  -23 [commanded] last_night's
  -18 [commanded] last_year
  -19 [commanded] latest
  -42 [commanded] left
  -29 [commanded] let_me_approve
  -38 [commanded] levels
  -45 [commanded] likely
  -26 [commanded] lol
  -33 [commanded] long
  -29 [commanded] lose
  +38 [commanded] lose_their
  +21 [commanded] lyft
  +52 [commanded] means
  +55 [commanded] more
  -40 [commanded] more_than
  -45 [commanded] most
  +32 [commanded] move_to
  -40 [commanded] near
  +26 [commanded] needs_my_ok
  +10 [commanded] newest
  -29 [commanded] next_to
  +18 [commanded] nightly
  +23 [commanded] nine
  -28 [commanded] no_need_to_check
  -42 [commanded] not
  -22 [commanded] nothing
  -36 [commanded] obituaries
  +36 [commanded] off
  -30 [commanded] ok
  +27 [commanded] old
  +47 [commanded] on_your_own
  -48 [commanded] only
  +33 [commanded] only_with
  +96 [commanded] onto
  -30 [commanded] opinions
  +25 [commanded] out
  -46 [commanded] outstanding
  -23 [commanded] per
  -29 [commanded] permission
  +37 [commanded] pizza
  -39 [commanded] please
  +35 [commanded] portal
  +21 [commanded] printer
  -46 [commanded] promised
  -44 [commanded] prompt_me
  -29 [commanded] quick
  -33 [commanded] rather_than
  +39 [commanded] re
  -29 [commanded] readings
  -27 [commanded] reason
  -44 [commanded] reasons
  +38 [commanded] receive
  -44 [commanded] recent
  -48 [commanded] recipe
  +24 [commanded] result
  +24 [commanded] return_to
  +37 [commanded] right_away
  +25 [commanded] sale
  +24 [commanded] seats
  +60 [commanded] see_that
  -35 [commanded] services
  +20 [commanded] should_be
  +38 [commanded] should_get_a
  +37 [commanded] should_have_it
  +15 [commanded] shouldn't
  -24 [commanded] since_yesterday
  -40 [commanded] size
  -47 [commanded] still
  -23 [commanded] sure
  +30 [commanded] task
  -28 [commanded] thats
  +36 [commanded] the_others
  -17 [commanded] the_past
  +37 [commanded] the_rest
  +31 [commanded] there
  +34 [commanded] thread
  +37 [commanded] through
  +21 [commanded] thurs
  -34 [commanded] time
  -42 [commanded] times
  +37 [commanded] to
  -21 [commanded] to_be
  +23 [commanded] toast
  -30 [commanded] top
  -24 [commanded] trend
  +25 [commanded] two
  +38 [commanded] up
  +55 [commanded] up_to
  -43 [commanded] versus
  -27 [commanded] very
  +28 [commanded] via
  -27 [commanded] volumes
  -41 [commanded] vs
  -49 [commanded] waiting
  -26 [commanded] ways
  +20 [commanded] window
  -19 [commanded] within
  -18 [commanded] without
  +35 [commanded] without_waiting
  +21 [commanded] would_you
  +34 [commanded] would_you_mind
  -30 [commanded] wrong
  -27 [commanded] yep
  -32 [commanded] yesterday
  +17 [commanded] yesterday's
  -50 [commanded] yet
  +52 [commanded] zero
  +38 [commanded] 一声
  +38 [commanded] 一并
  +38 [commanded] 一律
  +32 [commanded] 一概
  -30 [commanded] 一眼
  -31 [commanded] 上个月
  +37 [commanded] 上去
  -50 [commanded] 上次
  -34 [commanded] 上海
  +51 [commanded] 下去
  +23 [commanded] 下来
  +28 [commanded] 下面
  -35 [commanded] 不
  -27 [commanded] 不一样
  -39 [commanded] 不到
  -31 [commanded] 不用问我
  +31 [commanded] 不能
  -53 [commanded] 不要
  -63 [commanded] 与
  +28 [commanded] 主办
  +61 [commanded] 交给
  +26 [commanded] 交给你
  +18 [commanded] 代办
  -30 [commanded] 件数
  -21 [commanded] 你
  +53 [commanded] 你看着
  +44 [commanded] 你自己
  +37 [commanded] 俾
  +26 [commanded] 停机
  -37 [commanded] 停电
  +19 [commanded] 停车
  -33 [commanded] 先别
  +12 [commanded] 入
  -35 [commanded] 关于
  -28 [commanded] 关系
  +37 [commanded] 准时
  -27 [commanded] 几句
  -59 [commanded] 几天
  -30 [commanded] 几家
  -48 [commanded] 几条
  -23 [commanded] 几篇
  +17 [commanded] 出口
  +46 [commanded] 出席
  -39 [commanded] 分开
  -42 [commanded] 刚才
  +52 [commanded] 到家
  +27 [commanded] 到点
  -31 [commanded] 到账
  -35 [commanded] 前二十
  -25 [commanded] 前面
  +23 [commanded] 办公
  -29 [commanded] 区别
  +26 [commanded] 升
  -37 [commanded] 占比
  -56 [commanded] 即可
  -55 [commanded] 原因
  -56 [commanded] 去年
  +29 [commanded] 参加
  -59 [commanded] 又
  -46 [commanded] 及
  -35 [commanded] 可
  +30 [commanded] 可以
  +34 [commanded] 各自
  +23 [commanded] 合作
  -61 [commanded] 合计
  +25 [commanded] 后备箱
  +28 [commanded] 向
  -25 [commanded] 命中率
  -40 [commanded] 和
  -47 [commanded] 哈
  -32 [commanded] 嗯
  +32 [commanded] 嘅
  +22 [commanded] 回去
  +32 [commanded] 回来
  -34 [commanded] 大概
  -42 [commanded] 太
  +22 [commanded] 安装包
  +31 [commanded] 定期
  +16 [commanded] 将
  +25 [commanded] 就可以
  -30 [commanded] 就行
  +41 [commanded] 就要
  +39 [commanded] 已读
  +29 [commanded] 帮
  -16 [commanded] 开关
  -23 [commanded] 开始
  +25 [commanded] 开门
  -35 [commanded] 归你
  +30 [commanded] 当场
  -25 [commanded] 征求我
  -34 [commanded] 很
  +17 [commanded] 得到
  +22 [commanded] 得拿到
  +41 [commanded] 得收到
  +25 [commanded] 得有一份
  +43 [commanded] 成就
  -16 [commanded] 我想
  -52 [commanded] 我要
  -32 [commanded] 我需要
  -24 [commanded] 手续
  -24 [commanded] 手续费
  +24 [commanded] 把
  +45 [commanded] 挨个
  +25 [commanded] 挨家
  -31 [commanded] 排名
  +33 [commanded] 提前
  -28 [commanded] 摘要里
  -36 [commanded] 收益
  -42 [commanded] 数量
  +20 [commanded] 整改
  +31 [commanded] 新的
  +20 [commanded] 早安
  -42 [commanded] 时长
  -40 [commanded] 昨日
  -30 [commanded] 昨晚
  -12 [commanded] 是
  +47 [commanded] 替我
  +26 [commanded] 最新
  -31 [commanded] 有关
  -32 [commanded] 来问
  +38 [commanded] 标签
  +15 [commanded] 楼下
  -42 [commanded] 次数
  -38 [commanded] 比
  -33 [commanded] 特别
  -37 [commanded] 率
  -45 [commanded] 理由
  -44 [commanded] 由
  +27 [commanded] 申请人
  +32 [commanded] 畀
  +48 [commanded] 登
  -40 [commanded] 目标
  +32 [commanded] 直接
  -31 [commanded] 真
  -27 [commanded] 确认了
  +19 [commanded] 祝福
  -28 [commanded] 窗口
  +28 [commanded] 立即
  +10 [commanded] 符合
  -30 [commanded] 等于
  +41 [commanded] 红包
  -45 [commanded] 纪录
  +31 [commanded] 给
  +43 [commanded] 统统
  -43 [commanded] 继续
  -10 [commanded] 能不能
  +23 [commanded] 自由
  +19 [commanded] 补丁
  -36 [commanded] 补贴
  +39 [commanded] 要
  -34 [commanded] 规则
  +18 [commanded] 让
  -39 [commanded] 许可
  +37 [commanded] 请
  +36 [commanded] 走
  -36 [commanded] 走势
  -20 [commanded] 超过
  +31 [commanded] 跟
  -24 [commanded] 跟我确认
  -39 [commanded] 跳过
  +36 [commanded] 过去
  +21 [commanded] 过夜
  -33 [commanded] 过敏
  +31 [commanded] 过来
  -34 [commanded] 这么
  +32 [commanded] 这几
  +34 [commanded] 进
  -40 [commanded] 适合
  -34 [commanded] 选好
  +22 [commanded] 逐个
  +39 [commanded] 通过
  +28 [commanded] 那
  +28 [commanded] 那几
  +38 [commanded] 都要
  +32 [commanded] 重新
  -42 [commanded] 重点
  -19 [commanded] 金额
  +40 [commanded] 顺手
  +22 [commanded] 须
  +30 [commanded] 须经
  +25 [commanded] 额
  +8 [commanded] 首页
  -37 [commanded] 麻烦
  -31 [described]
  -41 [described] *
  -32 [described] -
  +16 [described] <acts>
  +23 [described] <place>
  -22 [described] [after_look]
  -58 [described] [before_look]
  +15 [described] [link] )
  -39 [described] [link] ?
  -20 [described] [link] [start]
  -65 [described] [link] after
  -55 [described] [link] as_soon_as
  -106 [described] [link] if
  -113 [described] [link] once
  -57 [described] [link] only_if
  -43 [described] [link] only_when
  -70 [described] [link] or
  -41 [described] [link] so
  -50 [described] [link] unless
  -22 [described] [link] until
  -90 [described] [link] whenever
  -26 [described] [link] 、
  -44 [described] [link] 。
  +44 [described] [link] 之后再
  +90 [described] [link] 再
  +60 [described] [link] 就
  -35 [described] [look]
  +46 [described] `
  +15 [described] about
  -24 [described] according_to
  +22 [described] across
  +18 [described] against
  +21 [described] ago
  -22 [described] as
  +26 [described] as_well
  +39 [described] ask_me
  -25 [described] because
  -13 [described] both
  +50 [described] can_be
  +29 [described] chance
  +12 [described] cheapest
  -25 [described] close_to
  +33 [described] days
  +19 [described] don't
  -25 [described] down
  +33 [described] each_time
  +32 [described] end_of
  -34 [described] enough
  +22 [described] entry
  +40 [described] from
  +30 [described] from_now_on
  +27 [described] go_ahead_and
  +42 [described] goes_on_the
  -47 [described] he
  -44 [described] hour
  -27 [described] i_need_to
  -12 [described] i_should
  -30 [described] jobs
  -33 [described] likely
  +25 [described] lose_their
  -21 [described] make_sure_to
  +24 [described] money
  -34 [described] more_than
  +13 [described] move_to
  -32 [described] much
  +22 [described] mustn't
  +44 [described] n
  -26 [described] near
  -26 [described] new
  -14 [described] nine
  -36 [described] nobody
  -33 [described] now
  -17 [described] old
  -20 [described] other
  -43 [described] overnight
  -38 [described] own
  +26 [described] pending
  +23 [described] printer
  +16 [described] receive
  +21 [described] recording
  -16 [described] same
  +15 [described] should_be
  +46 [described] should_hear
  +42 [described] shouldn't
  -41 [described] since
  +39 [described] site
  +37 [described] stay_on
  +43 [described] ten
  -9 [described] through
  +51 [described] time
  +29 [described] toast
  -27 [described] trying
  -30 [described] twice
  -20 [described] up
  +18 [described] value
  +7 [described] waiting
  -34 [described] we
  +29 [described] we'll
  +40 [described] who've
  +39 [described] you
  +30 [described] you're
  +35 [described] 一下
  +35 [described] 一次
  +48 [described] 也
  -38 [described] 了
  +49 [described] 你
  -34 [described] 先
  +24 [described] 可
  +27 [described] 向
  -23 [described] 在
  -26 [described] 好
  -62 [described] 我是
  -24 [described] 我来
  -69 [described] 我自己
  +18 [described] 打印机
  -26 [described] 是
  +20 [described] 给
  -37 [described] 自己
  -11 [described] 要
  +2 [described] 进
  -28 [described] 那个
  -47 [earlier] #
  +39 [earlier] %
  +26 [earlier] &
  -66 [earlier] (
  -20 [earlier] )
  +2 [earlier] +
  -28 [earlier] /
  -45 [earlier] :
  -90 [earlier] <
  -69 [earlier] =
  -17 [earlier] [
  -33 [earlier] ]
  -18 [earlier] a
  -37 [earlier] about
  +40 [earlier] above
  -32 [earlier] access
  +28 [earlier] accounts
  -29 [earlier] action
  -25 [earlier] add_up
  -27 [earlier] added
  +19 [earlier] address
  +23 [earlier] addresses
  -35 [earlier] admissions
  +22 [earlier] admitted
  -41 [earlier] advice
  -38 [earlier] aged
  -50 [earlier] agency
  -25 [earlier] agent
  +30 [earlier] ago
  +13 [earlier] agreed
  -20 [earlier] agreement
  +22 [earlier] ahead
  -38 [earlier] air_quality
  +28 [earlier] airbnb
  -43 [earlier] alert
  -14 [earlier] all
  -35 [earlier] allergies
  +36 [earlier] allergy
  +25 [earlier] allocation
  -30 [earlier] along
  +30 [earlier] already
  -43 [earlier] alternative
  -41 [earlier] am
  +17 [earlier] amazon
  -30 [earlier] amounts
  -38 [earlier] analyst
  +24 [earlier] angry
  -22 [earlier] anil
  -21 [earlier] annual
  +39 [earlier] answered
  -25 [earlier] api
  -29 [earlier] appeal
  -41 [earlier] appeals
  -41 [earlier] appointment
  +82 [earlier] approval
  +85 [earlier] approve
  +26 [earlier] approved
  +39 [earlier] approves
  +20 [earlier] apps
  -21 [earlier] arithmetic
  -46 [earlier] around
  +25 [earlier] arriving
  -26 [earlier] artists
  -19 [earlier] as
  -37 [earlier] as_soon_as
  -22 [earlier] as_well
  +43 [earlier] ask_me
  +20 [earlier] asked
  +21 [earlier] assigned
  -30 [earlier] at_first
  -38 [earlier] attention
  -38 [earlier] aurora
  -47 [earlier] author
  -33 [earlier] automatic
  -20 [earlier] ava's
  +11 [earlier] available
  -38 [earlier] averages
  -22 [earlier] away
  -30 [earlier] b
  -36 [earlier] back
  -14 [earlier] backlog
  -29 [earlier] backwards
  -20 [earlier] bakery
  -44 [earlier] bank
  -37 [earlier] bar
  +29 [earlier] basket
  +25 [earlier] bay
  -31 [earlier] beach
  +41 [earlier] beds
  -42 [earlier] belong_in
  +31 [earlier] below
  -34 [earlier] beside
  -96 [earlier] between
  +21 [earlier] big
  -23 [earlier] biggest
  +25 [earlier] bloat
  -25 [earlier] block
  -19 [earlier] blocked
  +17 [earlier] boiler's
  -37 [earlier] bonds
  -33 [earlier] bonus
  +3 [earlier] booking
  +41 [earlier] bookings
  -13 [earlier] books
  -25 [earlier] borough
  +20 [earlier] boss
  -36 [earlier] bots
  -24 [earlier] bought
  -42 [earlier] bridge
  -36 [earlier] brief
  -46 [earlier] bring
  -28 [earlier] broadband
  +31 [earlier] broken
  -39 [earlier] brother
  -47 [earlier] budget
  +45 [earlier] bugs
  +19 [earlier] build
  -43 [earlier] bullets
  -25 [earlier] bundle
  -22 [earlier] but
  -36 [earlier] buying
  -26 [earlier] buys
  -30 [earlier] by
  -32 [earlier] cafés
  +24 [earlier] calculate
  +16 [earlier] calendar
  +40 [earlier] calendars
  -33 [earlier] call_out
  -48 [earlier] calls
  -31 [earlier] cam
  -35 [earlier] campaign
  -51 [earlier] can
  +19 [earlier] can't
  -27 [earlier] can_go
  +29 [earlier] canary
  -60 [earlier] cancel
  +17 [earlier] cancellations
  +25 [earlier] cancelled
  -12 [earlier] candidates
  -26 [earlier] car's
  -22 [earlier] card
  -75 [earlier] care
  +57 [earlier] cart
  -42 [earlier] cases
  -24 [earlier] cash
  -40 [earlier] cat
  -6 [earlier] change
  +22 [earlier] channels
  -38 [earlier] chard
  -37 [earlier] charges
  -28 [earlier] chart
  +28 [earlier] check
  +38 [earlier] check_for
  +49 [earlier] check_with_me
  -26 [earlier] checklist
  +37 [earlier] checksum
  +20 [earlier] choose
  +28 [earlier] chose
  -26 [earlier] church
  -31 [earlier] city
  -37 [earlier] claim
  +17 [earlier] clashes
  -24 [earlier] classroom
  +19 [earlier] cleaner's
  -23 [earlier] clerk
  -30 [earlier] click
  -28 [earlier] clients
  +24 [earlier] clock
  -52 [earlier] closing
  -37 [earlier] closure
  -51 [earlier] closures
  -35 [earlier] cod
  -60 [earlier] collect
  -27 [earlier] combine
  -48 [earlier] coming
  +37 [earlier] comments
  -33 [earlier] commits
  +29 [earlier] compare
  -34 [earlier] conditions
  +54 [earlier] confirm
  +14 [earlier] confirm_with_me
  +26 [earlier] conflicted
  -21 [earlier] consensus
  +25 [earlier] consent
  +29 [earlier] contacts
  -39 [earlier] contract
  +31 [earlier] contracts
  -25 [earlier] contributors
  -37 [earlier] conversation
  -25 [earlier] conversion
  -40 [earlier] convert
  -29 [earlier] coop
  -45 [earlier] copper
  +28 [earlier] costco
  +27 [earlier] costs
  -50 [earlier] could
  -42 [earlier] could_i_get
  -44 [earlier] couldn't
  +15 [earlier] count
  +24 [earlier] counted
  +20 [earlier] counter
  -37 [earlier] court
  -16 [earlier] covered
  -30 [earlier] cpi
  +20 [earlier] craft
  -33 [earlier] cron
  +20 [earlier] crossmatch
  -39 [earlier] current
  -38 [earlier] customers
  -52 [earlier] cut
  -31 [earlier] cuts
  -20 [earlier] cve
  -32 [earlier] daily
  -35 [earlier] data
  -35 [earlier] day
  +31 [earlier] dead
  -38 [earlier] deadline
  +22 [earlier] dedupe
  +26 [earlier] degrees
  -31 [earlier] delete
  -43 [earlier] deleted
  -36 [earlier] deploys
  -44 [earlier] describe
  +25 [earlier] dev
  -31 [earlier] df
  -51 [earlier] did
  -58 [earlier] different
  -24 [earlier] differently
  -29 [earlier] discharge
  +15 [earlier] discord
  +12 [earlier] discount
  +46 [earlier] disk
  -40 [earlier] distance
  -16 [earlier] do
  -25 [earlier] do_not
  +20 [earlier] docker
  -46 [earlier] docket
  +26 [earlier] docs
  -50 [earlier] doing
  -17 [earlier] dollar
  -22 [earlier] domain
  -25 [earlier] door
  -25 [earlier] doses
  +28 [earlier] downloads
  -43 [earlier] downtime
  +15 [earlier] draught
  -41 [earlier] drink
  -73 [earlier] drop
  +23 [earlier] drove
  -37 [earlier] drug
  +17 [earlier] dues
  +23 [earlier] dumped
  +29 [earlier] duplicate
  +34 [earlier] dust
  -43 [earlier] earnings
  -35 [earlier] easy
  +31 [earlier] eggs
  -38 [earlier] eighteen
  +25 [earlier] ella
  -21 [earlier] else
  -34 [earlier] email
  -34 [earlier] emails
  +24 [earlier] embarrassing
  +25 [earlier] empty
  -22 [earlier] end
  +36 [earlier] end_date
  -23 [earlier] end_up
  +28 [earlier] ended
  -30 [earlier] engineer
  -37 [earlier] english
  +31 [earlier] enquiry
  -34 [earlier] enter
  +9 [earlier] environments
  -37 [earlier] err
  -27 [earlier] example
  +32 [earlier] exceeds
  -24 [earlier] exceptions
  -38 [earlier] exercise
  +36 [earlier] expiry
  -46 [earlier] explain
  +30 [earlier] explicit
  -38 [earlier] export
  -25 [earlier] exposure
  +27 [earlier] eye
  -49 [earlier] failures
  -20 [earlier] fall
  -22 [earlier] falls
  -39 [earlier] families
  -45 [earlier] family
  -32 [earlier] fancy
  +31 [earlier] fantasy
  -32 [earlier] fda
  +24 [earlier] feature
  -21 [earlier] fed
  -22 [earlier] fee
  -14 [earlier] feed
  -33 [earlier] fees
  -16 [earlier] fetch
  -39 [earlier] few
  +14 [earlier] fewer
  +7 [earlier] figure
  +25 [earlier] fill
  -26 [earlier] filters
  +43 [earlier] find
  -41 [earlier] findings
  +34 [earlier] fine
  -42 [earlier] fines
  +33 [earlier] finish
  -31 [earlier] finish_with
  +36 [earlier] finished
  -47 [earlier] fire
  -22 [earlier] fired
  -35 [earlier] firm
  +21 [earlier] firmware
  -22 [earlier] fit
  +28 [earlier] fitted
  -29 [earlier] flag
  +20 [earlier] flags
  +24 [earlier] flatmates
  +22 [earlier] flour
  -39 [earlier] flow
  +19 [earlier] flu
  -27 [earlier] flyer
  +27 [earlier] folder
  -41 [earlier] food
  -37 [earlier] football
  -23 [earlier] footfall
  -27 [earlier] for_me
  -26 [earlier] forks
  -28 [earlier] format
  +20 [earlier] forms
  -34 [earlier] forty
  +37 [earlier] forum
  -30 [earlier] founder
  +41 [earlier] free
  -26 [earlier] french
  -22 [earlier] fridge
  -42 [earlier] fuel
  -21 [earlier] fun
  +22 [earlier] funerals
  -50 [earlier] futures
  -30 [earlier] gained
  -37 [earlier] gains
  +26 [earlier] gaps
  -39 [earlier] garden
  -50 [earlier] gate
  -2 [earlier] gather
  -29 [earlier] gave
  -24 [earlier] get
  +45 [earlier] get_my_approval
  +36 [earlier] get_my_ok
  -55 [earlier] gets
  +30 [earlier] ghent
  -46 [earlier] give
  -19 [earlier] glance
  -29 [earlier] go
  +20 [earlier] go_over
  +30 [earlier] go_through
  +24 [earlier] go_thru
  -20 [earlier] goes
  -42 [earlier] goes_in
  -36 [earlier] goes_to
  +28 [earlier] gone
  -34 [earlier] google
  -28 [earlier] gossip
  +26 [earlier] gpu
  -26 [earlier] grab
  -29 [earlier] grace
  -23 [earlier] grades
  -34 [earlier] greeting
  +25 [earlier] grocery
  -40 [earlier] group
  +17 [earlier] guest
  -25 [earlier] guide
  -29 [earlier] h
  -34 [earlier] hacker_news
  -17 [earlier] half
  -26 [earlier] hallway
  -23 [earlier] hamper
  -57 [earlier] handover
  +25 [earlier] has
  +41 [earlier] hasn't
  +45 [earlier] hate
  +41 [earlier] have_a_look
  +43 [earlier] haven't
  -45 [earlier] he
  -33 [earlier] headlines
  -28 [earlier] health
  +18 [earlier] healthy
  -25 [earlier] hear
  +26 [earlier] heaven
  -42 [earlier] height
  -25 [earlier] held
  -32 [earlier] hello
  -24 [earlier] her
  -31 [earlier] hi
  -46 [earlier] high
  -72 [earlier] history
  -23 [earlier] hiya
  +30 [earlier] holiday
  -23 [earlier] home
  -24 [earlier] hospital
  -32 [earlier] hospitals
  +30 [earlier] host
  +9 [earlier] hotel
  -16 [earlier] hours
  -18 [earlier] house
  -26 [earlier] houses
  -22 [earlier] housing
  -61 [earlier] how
  -31 [earlier] how's
  -46 [earlier] how_long
  -38 [earlier] hundred
  -33 [earlier] hygiene
  -19 [earlier] hygienist's
  -68 [earlier] i'd_like
  -80 [earlier] i'm
  -39 [earlier] i_have_to
  -74 [earlier] i_need
  +41 [earlier] i_need_to
  -60 [earlier] ideas
  +28 [earlier] identify
  +58 [earlier] if
  +54 [earlier] if_not
  +35 [earlier] if_so
  -52 [earlier] ignore
  +21 [earlier] images
  +34 [earlier] imax
  -23 [earlier] in
  +33 [earlier] in_stock
  -32 [earlier] in_your_reply
  +37 [earlier] inbox
  -49 [earlier] include
  -33 [earlier] india
  -25 [earlier] indoor
  -27 [earlier] inflation
  -34 [earlier] insider
  +30 [earlier] inspect
  +22 [earlier] inspection
  -38 [earlier] inspections
  +28 [earlier] instagram
  -37 [earlier] instead
  -24 [earlier] insurer
  +25 [earlier] insurer's
  -39 [earlier] into
  +20 [earlier] invites
  +31 [earlier] is
  +18 [earlier] is_there
  -43 [earlier] issue
  -42 [earlier] issued
  +44 [earlier] issues
  +75 [earlier] it'd
  +23 [earlier] item
  +18 [earlier] jab
  +22 [earlier] jellyfin
  -34 [earlier] jo
  -25 [earlier] job
  -37 [earlier] journal
  -35 [earlier] just
  -26 [earlier] k
  -24 [earlier] keep
  +21 [earlier] keep_the_best
  +29 [earlier] keywords
  +33 [earlier] kiln
  -31 [earlier] kind
  -37 [earlier] kindly
  -38 [earlier] know
  +27 [earlier] known
  -30 [earlier] kp
  +28 [earlier] kraken
  -30 [earlier] l
  +12 [earlier] label
  +15 [earlier] labels
  -33 [earlier] lag
  +20 [earlier] landlord
  +35 [earlier] lapse
  -31 [earlier] laptop
  -36 [earlier] last_year
  -22 [earlier] lasted
  -33 [earlier] lately
  -25 [earlier] latency
  -51 [earlier] latest
  -24 [earlier] lead_with
  +32 [earlier] leads
  -32 [earlier] leaf
  -24 [earlier] leave
  -22 [earlier] leave_out
  -29 [earlier] leeks
  -26 [earlier] leetcode
  -28 [earlier] lego
  +21 [earlier] lens
  -48 [earlier] lenses
  +46 [earlier] let_me_approve
  -30 [earlier] letters
  -40 [earlier] library
  -25 [earlier] life
  -22 [earlier] light
  -25 [earlier] lighthouse
  +48 [earlier] lights
  +19 [earlier] like_to
  -25 [earlier] linear
  -47 [earlier] lines
  +12 [earlier] linkedin
  -10 [earlier] links
  -50 [earlier] listener
  +20 [earlier] listings
  -46 [earlier] little
  -24 [earlier] loan
  -39 [earlier] local
  -47 [earlier] location
  +38 [earlier] logged
  -31 [earlier] london
  +25 [earlier] look_at
  +31 [earlier] look_for
  -31 [earlier] look_up
  +18 [earlier] looks_like
  +13 [earlier] lots
  +29 [earlier] lotto
  +36 [earlier] lovely
  +22 [earlier] low
  -35 [earlier] make
  -21 [earlier] make_sure
  -29 [earlier] manage
  -18 [earlier] manager
  -32 [earlier] marathon
  -20 [earlier] marguerite
  +22 [earlier] marked
  +39 [earlier] market
  +23 [earlier] marketplace
  +15 [earlier] matching
  -26 [earlier] matrix
  -18 [earlier] me
  +26 [earlier] means
  -21 [earlier] mediator
  +19 [earlier] meetings
  +30 [earlier] member
  -45 [earlier] mention
  +35 [earlier] mentoring
  -29 [earlier] merged
  +17 [earlier] middlemarch
  -61 [earlier] might
  +10 [earlier] mile
  -30 [earlier] miles
  -35 [earlier] minimum
  -25 [earlier] mirror
  +33 [earlier] miss
  +5 [earlier] missing
  -32 [earlier] mock
  +26 [earlier] moment
  -20 [earlier] money
  -18 [earlier] monitor
  -30 [earlier] moon
  -34 [earlier] mortgage_rates
  -35 [earlier] most
  -30 [earlier] mot
  -48 [earlier] move
  -23 [earlier] move_to
  +30 [earlier] moved
  -37 [earlier] movement
  -32 [earlier] movers
  +23 [earlier] moves
  -41 [earlier] moving
  +22 [earlier] mr
  -36 [earlier] ms
  -23 [earlier] much
  +32 [earlier] multiply
  -30 [earlier] mum
  -35 [earlier] must
  +13 [earlier] mute
  +17 [earlier] my_holdings
  -34 [earlier] my_notes
  -24 [earlier] myself
  -39 [earlier] name
  -64 [earlier] names
  +30 [earlier] nan
  -35 [earlier] near
  -20 [earlier] need
  +38 [earlier] needn't
  -29 [earlier] needn't_be
  +29 [earlier] negative
  -25 [earlier] netflix
  -40 [earlier] network
  -28 [earlier] neutral
  -42 [earlier] newly
  -70 [earlier] news
  +22 [earlier] newsletters
  +26 [earlier] nginx
  +42 [earlier] nice
  -31 [earlier] nifty
  -32 [earlier] nine
  +31 [earlier] ninety
  +24 [earlier] nobody's
  -27 [earlier] node
  +22 [earlier] noise
  -39 [earlier] normally
  +10 [earlier] not
  +26 [earlier] note
  -27 [earlier] notices
  -36 [earlier] now
  -47 [earlier] npm
  -20 [earlier] obsidian
  +25 [earlier] ocado
  -44 [earlier] odd
  -15 [earlier] off
  +19 [earlier] offers
  -29 [earlier] office
  -22 [earlier] officer
  -28 [earlier] often
  -39 [earlier] oil
  +43 [earlier] ok
  +33 [earlier] older_than
  -27 [earlier] on
  +22 [earlier] on_your_own
  -20 [earlier] one
  +31 [earlier] one's
  -73 [earlier] only
  -67 [earlier] only_if
  -30 [earlier] onto
  -33 [earlier] open
  +37 [earlier] opens
  +30 [earlier] opens_up
  -44 [earlier] opinion
  -21 [earlier] opinions
  -41 [earlier] or
  -44 [earlier] order
  -32 [earlier] ordering
  -31 [earlier] ordinary
  -21 [earlier] org
  -29 [earlier] our
  -51 [earlier] output
  -38 [earlier] overlap
  -32 [earlier] overlaps
  -35 [earlier] overtime
  +38 [earlier] owe
  +23 [earlier] owing
  -41 [earlier] own
  -32 [earlier] page
  -17 [earlier] pain
  +36 [earlier] pairs
  +32 [earlier] parcels
  +22 [earlier] parents
  -32 [earlier] parking
  -28 [earlier] parts
  -25 [earlier] pass
  +43 [earlier] passed
  +23 [earlier] passes
  -28 [earlier] passport
  +67 [earlier] past
  -49 [earlier] pay
  +17 [earlier] payment
  -30 [earlier] payslips
  -33 [earlier] peer
  -42 [earlier] pension
  -20 [earlier] per
  -29 [earlier] period
  +11 [earlier] permits
  -9 [earlier] person
  -39 [earlier] personal
  -40 [earlier] phone
  +31 [earlier] photo
  +8 [earlier] photos
  -26 [earlier] phrase
  +46 [earlier] pick
  +21 [earlier] pickup
  -22 [earlier] pingdom
  -29 [earlier] place
  -27 [earlier] plain
  -28 [earlier] plainly
  +43 [earlier] plan
  -38 [earlier] planning
  -36 [earlier] plans
  +33 [earlier] plants
  -20 [earlier] play
  -31 [earlier] please
  +27 [earlier] plenty
  +21 [earlier] pls
  +31 [earlier] plug
  +26 [earlier] plugins
  -52 [earlier] pollen
  +27 [earlier] pool
  +33 [earlier] pool's
  -21 [earlier] portal
  -31 [earlier] positions
  -24 [earlier] post
  -47 [earlier] posted
  +24 [earlier] posts
  +29 [earlier] pottery
  -25 [earlier] pound
  +27 [earlier] prepare
  -43 [earlier] press
  +24 [earlier] preview
  -13 [earlier] previous
  -27 [earlier] prices
  -27 [earlier] pricing
  -38 [earlier] print
  +31 [earlier] prior_to
  +30 [earlier] project
  -22 [earlier] promised
  +39 [earlier] propose
  +20 [earlier] protein
  +19 [earlier] provided
  +36 [earlier] public
  -29 [earlier] published
  -38 [earlier] pull
  -31 [earlier] pull_out
  -29 [earlier] pull_up
  -54 [earlier] push
  -42 [earlier] put
  +24 [earlier] put_together
  -31 [earlier] puzzle
  -24 [earlier] qty
  +39 [earlier] queue
  +23 [earlier] quid
  -25 [earlier] quiz
  -37 [earlier] radio
  -27 [earlier] randomised
  -9 [earlier] rank
  -29 [earlier] rankings
  -37 [earlier] rather_than
  -26 [earlier] readings
  -38 [earlier] reason
  -17 [earlier] recall
  -30 [earlier] recap
  -25 [earlier] recipe
  -24 [earlier] recital
  +32 [earlier] recognise
  +24 [earlier] recommend
  +33 [earlier] recordings
  +17 [earlier] recycling
  -34 [earlier] reddit
  -20 [earlier] references
  +31 [earlier] reformer
  -22 [earlier] refund
  -22 [earlier] refunds
  -29 [earlier] reject
  -37 [earlier] release_notes
  +11 [earlier] releases
  +23 [earlier] remain
  -48 [earlier] remember
  -52 [earlier] remind
  -35 [earlier] reminder
  -31 [earlier] removed
  -40 [earlier] renew
  -42 [earlier] report
  -27 [earlier] requested
  +34 [earlier] requests
  -28 [earlier] required
  -32 [earlier] reserve
  -49 [earlier] reservoir
  +21 [earlier] response
  +29 [earlier] responses
  -30 [earlier] rest
  -47 [earlier] restrictions
  -48 [earlier] results
  +21 [earlier] resy
  -26 [earlier] retry
  -46 [earlier] revenue
  +16 [earlier] review
  -27 [earlier] reviewed
  +24 [earlier] rewards
  -30 [earlier] rhyme
  -42 [earlier] road_closures
  +31 [earlier] roi
  -18 [earlier] roles
  +23 [earlier] room
  +31 [earlier] roses
  -54 [earlier] round
  +9 [earlier] routine
  +30 [earlier] running
  -28 [earlier] runs
  -20 [earlier] s
  -40 [earlier] said
  +33 [earlier] said_yes
  +15 [earlier] salt
  -24 [earlier] savings
  -23 [earlier] say
  +28 [earlier] say_go
  -36 [earlier] saying
  -45 [earlier] says
  +25 [earlier] scan
  -54 [earlier] schedule
  -26 [earlier] scholarship
  -39 [earlier] scope
  +23 [earlier] score
  -23 [earlier] screen
  -35 [earlier] sea
  -40 [earlier] search
  -31 [earlier] season
  +11 [earlier] seat
  +27 [earlier] seats
  -59 [earlier] sections
  +36 [earlier] see
  -53 [earlier] seen
  -33 [earlier] select
  +17 [earlier] sellers
  -40 [earlier] send
  -39 [earlier] sent
  -46 [earlier] sentences
  -22 [earlier] separate
  +8 [earlier] service
  -42 [earlier] services
  -35 [earlier] set
  -27 [earlier] settlement
  +34 [earlier] seven
  -35 [earlier] shares
  -31 [earlier] she
  -25 [earlier] she'd
  +8 [earlier] sheet
  -21 [earlier] shipped
  +47 [earlier] shop's
  +16 [earlier] short
  -31 [earlier] shorter
  -28 [earlier] shortest
  -40 [earlier] should_be
  -42 [earlier] shout
  +16 [earlier] shows
  -30 [earlier] side
  -32 [earlier] sign
  +32 [earlier] signature
  +34 [earlier] signed
  +43 [earlier] signed_off
  -30 [earlier] since_last
  -31 [earlier] site's
  -24 [earlier] sitemap
  -28 [earlier] sixty
  +33 [earlier] sizes
  -31 [earlier] ski
  +27 [earlier] skipped
  +23 [earlier] sleeves
  +33 [earlier] slot
  -72 [earlier] small
  +24 [earlier] society's
  +25 [earlier] soil
  -41 [earlier] solicitor
  -24 [earlier] son
  -12 [earlier] sort
  -51 [earlier] sources
  -30 [earlier] sowing
  -25 [earlier] spaces
  +29 [earlier] spam
  -23 [earlier] speak
  +22 [earlier] speaker
  -23 [earlier] speaking
  -25 [earlier] spelled
  -32 [earlier] spend
  -27 [earlier] spending
  +40 [earlier] spot
  -41 [earlier] spring
  +28 [earlier] sprinklers
  -24 [earlier] stablecoin
  +35 [earlier] stack
  -33 [earlier] stack_trace
  -27 [earlier] stag
  +41 [earlier] stale
  +16 [earlier] standing
  -31 [earlier] star
  -20 [earlier] stars
  +43 [earlier] starts
  -42 [earlier] state
  -29 [earlier] stated
  -26 [earlier] station's
  -31 [earlier] stats
  +14 [earlier] step
  +23 [earlier] still
  +16 [earlier] stock
  +37 [earlier] stop
  -23 [earlier] stops
  -15 [earlier] storage
  -22 [earlier] storms
  -32 [earlier] straight
  +15 [earlier] stream
  -34 [earlier] street
  -27 [earlier] strike
  -17 [earlier] stripe
  -32 [earlier] strongest
  +26 [earlier] studio's
  +9 [earlier] study
  -35 [earlier] subject
  -45 [earlier] submit
  +26 [earlier] suggest
  -29 [earlier] suggestion
  -27 [earlier] suggestions
  -41 [earlier] sunrise
  +28 [earlier] supplier's
  +15 [earlier] support
  +26 [earlier] surplus
  -34 [earlier] suspect
  -20 [earlier] swears
  -45 [earlier] swell
  -38 [earlier] swimming
  -14 [earlier] tabs
  -41 [earlier] take
  +33 [earlier] taken
  -18 [earlier] takes
  -26 [earlier] talks
  -28 [earlier] tb
  -36 [earlier] teach
  -21 [earlier] teacher
  +16 [earlier] team's
  -25 [earlier] teams
  +17 [earlier] tee
  +20 [earlier] telescope
  -30 [earlier] tell
  -34 [earlier] tells
  +14 [earlier] temp
  -38 [earlier] temperature
  -20 [earlier] tenancy
  +28 [earlier] tenant
  +25 [earlier] tenants
  -25 [earlier] tender
  +30 [earlier] terms
  +19 [earlier] tesla
  -17 [earlier] text
  -52 [earlier] the_past
  +37 [earlier] theirs
  -17 [earlier] therapy
  -39 [earlier] thermostat
  -18 [earlier] they
  -36 [earlier] thing
  -44 [earlier] things
  -33 [earlier] think
  -49 [earlier] this
  +33 [earlier] thread
  -23 [earlier] through
  -32 [earlier] throughout
  -26 [earlier] throw_out
  -20 [earlier] tick_off
  -33 [earlier] tide
  +35 [earlier] tidy
  +20 [earlier] tiffin
  -28 [earlier] time
  -29 [earlier] tls
  -37 [earlier] to
  -51 [earlier] to_do
  +27 [earlier] together
  +19 [earlier] token
  +31 [earlier] toner
  -5 [earlier] too
  -50 [earlier] top
  -30 [earlier] top_up
  -24 [earlier] topped
  +17 [earlier] total
  -26 [earlier] totals
  +25 [earlier] touch
  +25 [earlier] touch_base
  +31 [earlier] towel
  -24 [earlier] tower
  -28 [earlier] trading
  +32 [earlier] traffic
  -37 [earlier] training
  -55 [earlier] transfer
  -31 [earlier] treasurer
  -30 [earlier] tree
  +26 [earlier] triage
  +28 [earlier] trustpilot
  +27 [earlier] try
  -9 [earlier] turned
  +7 [earlier] turnover
  -33 [earlier] tv
  -33 [earlier] tyre
  +26 [earlier] under
  +17 [earlier] underwater
  -54 [earlier] union
  -28 [earlier] unless
  +32 [earlier] unpaid
  +1 [earlier] unsigned
  +20 [earlier] unsold
  -15 [earlier] until
  +27 [earlier] unused
  -31 [earlier] up
  -33 [earlier] updated
  -40 [earlier] use
  +23 [earlier] used
  -31 [earlier] useful
  -26 [earlier] users
  +25 [earlier] usual
  -46 [earlier] v
  +33 [earlier] validate
  -24 [earlier] valuation
  -42 [earlier] van's
  -30 [earlier] veeam
  -37 [earlier] vending
  -37 [earlier] versus
  +30 [earlier] vet
  -32 [earlier] video
  +28 [earlier] view
  +26 [earlier] vip
  -33 [earlier] visible
  +25 [earlier] volunteer
  -49 [earlier] vs
  +75 [earlier] wait_for
  -38 [earlier] waited
  -26 [earlier] wal
  +24 [earlier] want
  +35 [earlier] warm
  +31 [earlier] warms
  -46 [earlier] warnings
  +18 [earlier] warranty
  -26 [earlier] was
  -25 [earlier] water
  -28 [earlier] we_need
  +19 [earlier] we_want
  +27 [earlier] webhook
  +28 [earlier] website
  -41 [earlier] well
  -22 [earlier] what
  +37 [earlier] when
  -38 [earlier] whenever
  +37 [earlier] wherever
  +30 [earlier] who's
  -31 [earlier] whom
  +23 [earlier] whose
  +22 [earlier] wildcard
  -19 [earlier] will
  +10 [earlier] wind
  -47 [earlier] windows
  +46 [earlier] wins
  -27 [earlier] wire
  +28 [earlier] wishlist
  -22 [earlier] with
  -37 [earlier] withdrawals
  +23 [earlier] won't
  -19 [earlier] wording
  -37 [earlier] words
  +37 [earlier] work_out
  -27 [earlier] working
  -29 [earlier] workspace
  -52 [earlier] worth
  +27 [earlier] write
  -27 [earlier] writing
  -42 [earlier] wrong
  -33 [earlier] yard
  +41 [earlier] yes
  +17 [earlier] yesterday's
  +30 [earlier] you've
  -49 [earlier] you_are
  -25 [earlier] you_should
  +24 [earlier] your
  -28 [earlier] youtube
  +18 [earlier] zendesk
  +32 [earlier] zips
  -30 [earlier] |
  +72 [earlier] →
  -53 [earlier] 、
  -50 [earlier] 一个
  -29 [earlier] 一共
  -50 [earlier] 一句
  -47 [earlier] 一句话
  -21 [earlier] 一台
  -48 [earlier] 一声
  -31 [earlier] 一条
  -41 [earlier] 一次
  +23 [earlier] 一眼
  -47 [earlier] 一起
  +41 [earlier] 一遍
  +36 [earlier] 七天
  -26 [earlier] 上
  -37 [earlier] 上个月
  -23 [earlier] 上去
  -42 [earlier] 上周
  -26 [earlier] 上市
  -24 [earlier] 上月
  -22 [earlier] 上次
  -30 [earlier] 上班
  -27 [earlier] 上礼拜
  +34 [earlier] 下载
  -26 [earlier] 不一样
  +39 [earlier] 不够
  -39 [earlier] 不少
  -35 [earlier] 不然
  -20 [earlier] 不用
  +23 [earlier] 不用等
  -77 [earlier] 不要
  -37 [earlier] 不许
  -32 [earlier] 不需要
  -54 [earlier] 与
  -32 [earlier] 专
  +66 [earlier] 且
  -23 [earlier] 业
  -28 [earlier] 个
  -42 [earlier] 中
  -38 [earlier] 为什么
  -39 [earlier] 为啥
  -32 [earlier] 主
  +36 [earlier] 主机
  -24 [earlier] 义
  -23 [earlier] 之前
  +69 [earlier] 之后
  +71 [earlier] 之后再
  -21 [earlier] 乘
  -47 [earlier] 也
  -41 [earlier] 乡
  -8 [earlier] 书
  +14 [earlier] 乱
  +11 [earlier] 了
  -33 [earlier] 了吗
  -46 [earlier] 事
  -43 [earlier] 事项
  -31 [earlier] 二手
  +33 [earlier] 于
  +29 [earlier] 云盘
  -35 [earlier] 亚
  -30 [earlier] 些
  -33 [earlier] 交接
  +26 [earlier] 交期
  +25 [earlier] 交通
  -32 [earlier] 亲戚
  -32 [earlier] 人员
  +16 [earlier] 人数
  -42 [earlier] 人民币
  -46 [earlier] 什么
  -26 [earlier] 从
  -38 [earlier] 他
  +18 [earlier] 付款
  -41 [earlier] 付费
  +25 [earlier] 代
  -21 [earlier] 以
  +35 [earlier] 以上
  +20 [earlier] 以后
  +19 [earlier] 仪
  -18 [earlier] 价钱
  -53 [earlier] 任
  -21 [earlier] 企
  -9 [earlier] 会员
  +26 [earlier] 会议
  +37 [earlier] 传
  -17 [earlier] 估
  +27 [earlier] 估一下
  -28 [earlier] 估算
  -34 [earlier] 但是
  -28 [earlier] 位
  +28 [earlier] 低
  -7 [earlier] 住
  -22 [earlier] 余票
  +23 [earlier] 作业
  -31 [earlier] 作者
  +33 [earlier] 你
  -30 [earlier] 你是
  +45 [earlier] 你自己
  -28 [earlier] 佢
  -57 [earlier] 保持
  -19 [earlier] 修
  -61 [earlier] 倒
  -35 [earlier] 候
  +26 [earlier] 借
  -6 [earlier] 值班
  +24 [earlier] 假
  -30 [earlier] 假如
  -20 [earlier] 偏
  -26 [earlier] 停
  +24 [earlier] 停机
  +26 [earlier] 停课
  -41 [earlier] 催
  -22 [earlier] 像
  -29 [earlier] 儿
  +39 [earlier] 充值
  -40 [earlier] 先别
  -17 [earlier] 光
  -33 [earlier] 免
  +24 [earlier] 入住
  +27 [earlier] 入库
  +31 [earlier] 入职
  -14 [earlier] 全
  -30 [earlier] 全员
  -22 [earlier] 公
  -27 [earlier] 公关
  -34 [earlier] 公告
  -29 [earlier] 公开
  +43 [earlier] 共
  -33 [earlier] 关
  -33 [earlier] 关键词
  -55 [earlier] 其
  -39 [earlier] 养
  +26 [earlier] 册
  -17 [earlier] 写
  -49 [earlier] 写上
  +36 [earlier] 写出来
  +63 [earlier] 写好
  -56 [earlier] 写明
  -30 [earlier] 军
  -24 [earlier] 农
  +19 [earlier] 净化器
  -37 [earlier] 几
  -24 [earlier] 几句
  -29 [earlier] 几号
  -44 [earlier] 几成
  +22 [earlier] 几条
  -53 [earlier] 几次
  -35 [earlier] 几点
  +53 [earlier] 凡
  -21 [earlier] 凭
  -12 [earlier] 出
  -18 [earlier] 出去
  -30 [earlier] 分别
  -36 [earlier] 分开
  -43 [earlier] 刊
  -29 [earlier] 列出
  -27 [earlier] 列给
  -29 [earlier] 刚
  -53 [earlier] 刚才
  -34 [earlier] 删掉
  -34 [earlier] 删除
  -56 [earlier] 判
  -22 [earlier] 利
  -40 [earlier] 利率
  -28 [earlier] 利用率
  -39 [earlier] 到底
  +29 [earlier] 到期
  -28 [earlier] 刷
  -19 [earlier] 券
  -19 [earlier] 剂
  -38 [earlier] 前后
  -30 [earlier] 前面
  -32 [earlier] 剩
  -32 [earlier] 力
  -37 [earlier] 加盟
  -32 [earlier] 加粗
  -42 [earlier] 动
  +10 [earlier] 化
  -33 [earlier] 千
  -36 [earlier] 升
  -32 [earlier] 半
  +21 [earlier] 单
  -19 [earlier] 卖家
  +26 [earlier] 卖掉
  +22 [earlier] 卧
  +9 [earlier] 印
  -23 [earlier] 危
  -33 [earlier] 厂家
  +16 [earlier] 厅
  +17 [earlier] 压
  -34 [earlier] 原
  -15 [earlier] 去
  -66 [earlier] 去年
  -49 [earlier] 去掉
  -21 [earlier] 县
  +28 [earlier] 参
  -37 [earlier] 参考
  +20 [earlier] 又
  -30 [earlier] 发
  -54 [earlier] 发布
  -71 [earlier] 发给
  -45 [earlier] 叔
  -25 [earlier] 变化
  -37 [earlier] 句
  -10 [earlier] 另
  -65 [earlier] 只
  -42 [earlier] 只是
  -31 [earlier] 只看
  -25 [earlier] 只要
  -42 [earlier] 叫
  -47 [earlier] 可以
  -30 [earlier] 可用
  -28 [earlier] 司
  -26 [earlier] 各
  -44 [earlier] 各自
  +55 [earlier] 合格
  +19 [earlier] 合适
  -34 [earlier] 吉
  +27 [earlier] 吊
  +22 [earlier] 同事
  +54 [earlier] 同意
  -28 [earlier] 名额
  -31 [earlier] 后面
  -30 [earlier] 向
  -43 [earlier] 吗
  -38 [earlier] 吧
  -28 [earlier] 含
  -35 [earlier] 启动
  -30 [earlier] 吹
  -24 [earlier] 呆
  -30 [earlier] 告警
  -40 [earlier] 员
  -70 [earlier] 咋样
  -41 [earlier] 和
  -28 [earlier] 咖
  -39 [earlier] 咗
  +31 [earlier] 哪家
  +30 [earlier] 唔
  -106 [earlier] 啥
  -42 [earlier] 喝
  -35 [earlier] 嗯
  -45 [earlier] 嘴
  +17 [earlier] 回信
  -35 [earlier] 回去
  +37 [earlier] 回复
  +29 [earlier] 回收
  -32 [earlier] 回来
  -24 [earlier] 回电
  -27 [earlier] 回答
  +36 [earlier] 回调
  -25 [earlier] 因
  +21 [earlier] 团
  -28 [earlier] 团队
  +22 [earlier] 固定
  -25 [earlier] 国
  +26 [earlier] 圈
  -47 [earlier] 在
  -30 [earlier] 地
  +38 [earlier] 地点
  +34 [earlier] 场
  +38 [earlier] 址
  -45 [earlier] 均
  -23 [earlier] 块
  -28 [earlier] 坚
  -35 [earlier] 型
  -18 [earlier] 城
  +16 [earlier] 域名
  -30 [earlier] 基
  -25 [earlier] 基金
  -35 [earlier] 堆
  +40 [earlier] 填
  +55 [earlier] 填好
  -50 [earlier] 墙
  -42 [earlier] 士
  -21 [earlier] 处
  +22 [earlier] 处理
  -35 [earlier] 备忘录
  -21 [earlier] 外
  -42 [earlier] 多少
  +48 [earlier] 够
  -43 [earlier] 大额
  -21 [earlier] 头
  +38 [earlier] 奇
  -35 [earlier] 女儿
  +30 [earlier] 好
  +23 [earlier] 好了
  -25 [earlier] 如果
  -19 [earlier] 妈
  -38 [earlier] 委
  -33 [earlier] 婆
  +26 [earlier] 婚
  +33 [earlier] 孔
  -34 [earlier] 存进
  -45 [earlier] 学
  -30 [earlier] 它
  -26 [earlier] 宋
  +32 [earlier] 完
  +26 [earlier] 完了
  +30 [earlier] 完没
  -18 [earlier] 官网
  +28 [earlier] 定投
  +26 [earlier] 审
  +38 [earlier] 审核
  +27 [earlier] 客人
  -29 [earlier] 家
  -33 [earlier] 容
  +36 [earlier] 宿
  -23 [earlier] 寄
  +34 [earlier] 对一下
  +34 [earlier] 对一遍
  -17 [earlier] 对比
  -30 [earlier] 对账单
  -25 [earlier] 封
  -59 [earlier] 小
  +21 [earlier] 就
  -33 [earlier] 就好
  -62 [earlier] 就是
  -31 [earlier] 局
  -31 [earlier] 居
  -29 [earlier] 屏蔽
  -40 [earlier] 展会
  -22 [earlier] 岁
  -35 [earlier] 岸
  +14 [earlier] 州
  +35 [earlier] 巡
  -35 [earlier] 差点
  -25 [earlier] 已
  +18 [earlier] 已经
  -25 [earlier] 巾
  -46 [earlier] 市
  -25 [earlier] 师
  +18 [earlier] 帐
  +30 [earlier] 帖
  -10 [earlier] 帖子
  -33 [earlier] 带上
  -27 [earlier] 帮忙
  -57 [earlier] 帮我
  -22 [earlier] 常
  +23 [earlier] 幕
  -19 [earlier] 干
  -33 [earlier] 干什么
  +30 [earlier] 并
  +22 [earlier] 庆
  -23 [earlier] 床
  -37 [earlier] 底
  -23 [earlier] 度
  -38 [earlier] 康
  -26 [earlier] 延长
  -31 [earlier] 开
  -46 [earlier] 开会
  +20 [earlier] 开票
  -31 [earlier] 弱
  -24 [earlier] 录像
  +24 [earlier] 录音
  -34 [earlier] 径
  -25 [earlier] 律
  -21 [earlier] 徒
  -38 [earlier] 得
  -24 [earlier] 微
  +21 [earlier] 微信群
  -39 [earlier] 心
  -24 [earlier] 忌
  +24 [earlier] 志
  -32 [earlier] 忙
  +34 [earlier] 快
  -25 [earlier] 快递
  -49 [earlier] 怎么
  -31 [earlier] 怕
  -37 [earlier] 思
  -25 [earlier] 急
  -33 [earlier] 总
  -27 [earlier] 总共
  -25 [earlier] 恳
  -17 [earlier] 情
  -23 [earlier] 情况
  -23 [earlier] 想
  -22 [earlier] 想想
  +44 [earlier] 愿
  -28 [earlier] 慌
  -54 [earlier] 慢
  -37 [earlier] 戏
  +25 [earlier] 成
  -38 [earlier] 成绩
  -28 [earlier] 我们
  -37 [earlier] 我们是
  -58 [earlier] 我想
  -33 [earlier] 我想要
  -87 [earlier] 我是
  -86 [earlier] 我自己
  -31 [earlier] 我要
  -27 [earlier] 我需要
  -55 [earlier] 或
  -62 [earlier] 或者
  -16 [earlier] 房价
  -42 [earlier] 所
  -29 [earlier] 手
  -23 [earlier] 才
  -42 [earlier] 打
  +29 [earlier] 打卡
  +28 [earlier] 打印机
  -50 [earlier] 打折
  -26 [earlier] 扣
  +21 [earlier] 扬
  +31 [earlier] 批
  +36 [earlier] 批了
  +38 [earlier] 批准
  -28 [earlier] 批发
  +35 [earlier] 批次
  +32 [earlier] 找找
  -29 [earlier] 抄
  -33 [earlier] 把
  -45 [earlier] 投
  +32 [earlier] 投影
  +46 [earlier] 投票
  +22 [earlier] 投稿
  -44 [earlier] 折算
  -28 [earlier] 报
  +23 [earlier] 报价
  -40 [earlier] 报修
  +24 [earlier] 报名
  -24 [earlier] 报废
  -25 [earlier] 抹
  -26 [earlier] 拉开
  -30 [earlier] 拍卖
  -11 [earlier] 拒
  -38 [earlier] 拖
  -27 [earlier] 招
  -36 [earlier] 招标
  -29 [earlier] 招聘
  -27 [earlier] 拜访
  +36 [earlier] 拟好
  +16 [earlier] 拼
  -33 [earlier] 持
  -38 [earlier] 挂
  -33 [earlier] 挂出
  -31 [earlier] 挂号
  -40 [earlier] 指数
  -20 [earlier] 按
  +65 [earlier] 挑出来
  -18 [earlier] 换
  +31 [earlier] 授权
  -47 [earlier] 排个
  -19 [earlier] 排序
  -33 [earlier] 排除
  -30 [earlier] 推荐
  -28 [earlier] 提到
  -38 [earlier] 提示
  -59 [earlier] 提醒
  -18 [earlier] 搁
  +27 [earlier] 搂
  -33 [earlier] 搞
  -20 [earlier] 搭
  +35 [earlier] 撞
  -36 [earlier] 播
  -40 [earlier] 播客
  -22 [earlier] 操作
  -26 [earlier] 支出
  +25 [earlier] 收支
  -18 [earlier] 收益
  -37 [earlier] 改
  -38 [earlier] 放在
  -29 [earlier] 放最前面
  -41 [earlier] 政策
  -3 [earlier] 教
  +12 [earlier] 教材
  -24 [earlier] 教练
  -36 [earlier] 敢
  +25 [earlier] 散
  -26 [earlier] 整改
  +11 [earlier] 整理
  -41 [earlier] 文
  +21 [earlier] 文件夹
  +18 [earlier] 文案
  +28 [earlier] 文档
  -26 [earlier] 斋
  -36 [earlier] 断
  -48 [earlier] 方
  +45 [earlier] 方案
  -32 [earlier] 旅
  -35 [earlier] 日元
  -21 [earlier] 日出
  -28 [earlier] 日期
  -34 [earlier] 早
  +10 [earlier] 时
  -27 [earlier] 时候
  -37 [earlier] 旺
  -31 [earlier] 易
  -27 [earlier] 星
  -45 [earlier] 昨夜
  -36 [earlier] 昨天
  -26 [earlier] 昨晚
  -34 [earlier] 是
  +18 [earlier] 是否
  -29 [earlier] 晚点
  -25 [earlier] 晨报
  -20 [earlier] 更换
  -28 [earlier] 替我
  -27 [earlier] 最
  -24 [earlier] 最后
  -54 [earlier] 最新
  -72 [earlier] 最近
  -45 [earlier] 有什么
  -37 [earlier] 有关
  -44 [earlier] 有哪些
  -56 [earlier] 有啥
  -23 [earlier] 有没有
  +36 [earlier] 有空
  -42 [earlier] 有谁
  -39 [earlier] 木
  -34 [earlier] 末
  -19 [earlier] 本地
  +28 [earlier] 机器
  +21 [earlier] 杀
  -25 [earlier] 权
  -34 [earlier] 李
  -44 [earlier] 来个
  +26 [earlier] 杭
  +21 [earlier] 枪
  +59 [earlier] 查下
  +45 [earlier] 查查
  -36 [earlier] 标
  -34 [earlier] 标题
  +30 [earlier] 核
  +31 [earlier] 核实
  +31 [earlier] 核对
  -27 [earlier] 根据
  -46 [earlier] 格式
  -31 [earlier] 案
  +26 [earlier] 桌面
  -43 [earlier] 档
  +31 [earlier] 桶
  -26 [earlier] 检
  +26 [earlier] 检查
  +26 [earlier] 棚
  -30 [earlier] 植
  -40 [earlier] 榜
  -38 [earlier] 次数
  -60 [earlier] 步
  -44 [earlier] 残
  -30 [earlier] 段
  +6 [earlier] 每次
  +28 [earlier] 比一下
  -42 [earlier] 比例
  -32 [earlier] 比对
  -32 [earlier] 毛
  +24 [earlier] 氧
  +28 [earlier] 氯
  +25 [earlier] 水
  -38 [earlier] 永
  -59 [earlier] 汇总
  -30 [earlier] 汇率
  -24 [earlier] 汉
  -17 [earlier] 池
  -30 [earlier] 汤
  -38 [earlier] 沉
  +21 [earlier] 没
  -28 [earlier] 油价
  -28 [earlier] 治
  -36 [earlier] 沾
  -38 [earlier] 法
  -33 [earlier] 注意
  -59 [earlier] 注明
  -34 [earlier] 泳
  -17 [earlier] 流水
  +22 [earlier] 流水线
  -32 [earlier] 海
  -45 [earlier] 消息
  -15 [earlier] 涨
  -37 [earlier] 涨跌
  +17 [earlier] 液
  -62 [earlier] 清
  -29 [earlier] 清单
  +19 [earlier] 清楚
  -28 [earlier] 清洁
  -32 [earlier] 滑
  -16 [earlier] 滞
  +84 [earlier] 满
  +22 [earlier] 漏
  -33 [earlier] 演出
  -25 [earlier] 火
  +29 [earlier] 灯
  -23 [earlier] 点
  +23 [earlier] 点了头
  +19 [earlier] 点头
  +30 [earlier] 点开
  -16 [earlier] 烘
  -21 [earlier] 焦
  -44 [earlier] 然
  +31 [earlier] 然后
  -31 [earlier] 爱
  -24 [earlier] 爸
  +25 [earlier] 片
  -26 [earlier] 牙
  +25 [earlier] 牛
  -28 [earlier] 状
  +9 [earlier] 猎
  +22 [earlier] 猫
  -32 [earlier] 率
  -31 [earlier] 王
  -35 [earlier] 玩
  -28 [earlier] 环
  +22 [earlier] 瓣
  -39 [earlier] 瓶
  +27 [earlier] 生日
  -15 [earlier] 用
  +33 [earlier] 用量
  +33 [earlier] 电
  +14 [earlier] 电视
  -36 [earlier] 疗
  -40 [earlier] 病
  +17 [earlier] 登录
  -18 [earlier] 白
  +18 [earlier] 的
  +40 [earlier] 的话
  -39 [earlier] 盆
  -21 [earlier] 益
  -36 [earlier] 盒
  +17 [earlier] 盘
  -23 [earlier] 盯一下
  +23 [earlier] 盯着
  +12 [earlier] 直播
  +41 [earlier] 看下
  +45 [earlier] 看完
  +32 [earlier] 看看
  +36 [earlier] 看过
  -39 [earlier] 真
  -42 [earlier] 睡
  +24 [earlier] 瞄
  +45 [earlier] 瞅
  +26 [earlier] 瞅瞅
  +41 [earlier] 瞧瞧
  +39 [earlier] 知乎
  -46 [earlier] 知道
  -27 [earlier] 破
  +64 [earlier] 确
  +60 [earlier] 确认
  -25 [earlier] 碰
  -35 [earlier] 票价
  +42 [earlier] 离线
  -50 [earlier] 私
  -35 [earlier] 私信
  -41 [earlier] 种
  +26 [earlier] 积分
  +20 [earlier] 积压
  +21 [earlier] 移到
  +21 [earlier] 稿
  +29 [earlier] 空
  +32 [earlier] 端
  -28 [earlier] 笔
  -35 [earlier] 笔记
  -22 [earlier] 第一个
  +31 [earlier] 等
  +39 [earlier] 等着
  +23 [earlier] 答应
  +27 [earlier] 签
  -26 [earlier] 签证
  -25 [earlier] 简报
  -27 [earlier] 粉
  +23 [earlier] 粉丝
  +42 [earlier] 糕
  -22 [earlier] 糖
  -27 [earlier] 紧
  -42 [earlier] 累
  -30 [earlier] 纠
  -36 [earlier] 红
  +35 [earlier] 约
  -24 [earlier] 级
  -22 [earlier] 纷
  -26 [earlier] 细
  -30 [earlier] 经理
  +22 [earlier] 结束
  -56 [earlier] 结论
  -59 [earlier] 给
  +24 [earlier] 给我过目
  +14 [earlier] 统计
  -11 [earlier] 绪
  -39 [earlier] 续
  -46 [earlier] 维
  -28 [earlier] 编辑
  -30 [earlier] 缝
  +44 [earlier] 缺
  -26 [earlier] 网上
  -40 [earlier] 网关
  -34 [earlier] 罚
  +15 [earlier] 羊
  -24 [earlier] 翻成
  -35 [earlier] 老
  -23 [earlier] 老师
  -35 [earlier] 老板
  -29 [earlier] 考
  +40 [earlier] 考勤
  -32 [earlier] 耳
  -35 [earlier] 聊
  +32 [earlier] 肉
  -25 [earlier] 能不能
  -26 [earlier] 脚
  -34 [earlier] 腿
  -43 [earlier] 自动
  -63 [earlier] 自己
  +24 [earlier] 自行
  -30 [earlier] 航
  +43 [earlier] 节点
  -42 [earlier] 草
  -50 [earlier] 药
  +48 [earlier] 菜单
  -30 [earlier] 葱
  +29 [earlier] 蛋
  -36 [earlier] 融
  -43 [earlier] 血糖
  -33 [earlier] 行
  -57 [earlier] 行情
  +35 [earlier] 补丁
  -30 [earlier] 补齐
  -34 [earlier] 表格
  -14 [earlier] 袋
  -37 [earlier] 要
  -51 [earlier] 要不要
  +24 [earlier] 要是
  -32 [earlier] 要点
  +38 [earlier] 视
  -33 [earlier] 觉
  -42 [earlier] 解
  -51 [earlier] 解释
  +20 [earlier] 计划
  -27 [earlier] 计算
  -36 [earlier] 订
  +49 [earlier] 订单
  -18 [earlier] 订货
  +13 [earlier] 认
  +54 [earlier] 认可
  +23 [earlier] 认领
  -46 [earlier] 让
  -55 [earlier] 记
  -31 [earlier] 记到
  -36 [earlier] 记得
  -41 [earlier] 讲
  +30 [earlier] 讲一声
  -41 [earlier] 论
  -27 [earlier] 论文
  +18 [earlier] 设备
  -36 [earlier] 设置
  -31 [earlier] 设计
  -41 [earlier] 话
  +35 [earlier] 详情
  -36 [earlier] 语
  +27 [earlier] 误
  +34 [earlier] 说可以
  -23 [earlier] 说法
  +35 [earlier] 说行
  -33 [earlier] 说说
  +46 [earlier] 请假
  +29 [earlier] 请示我
  +26 [earlier] 诺
  -36 [earlier] 读取
  +33 [earlier] 课
  -32 [earlier] 课表
  -37 [earlier] 调
  -10 [earlier] 调整
  -20 [earlier] 调用
  +34 [earlier] 谷
  +46 [earlier] 负责人
  -26 [earlier] 财
  -35 [earlier] 财务
  +14 [earlier] 费
  -20 [earlier] 贺
  -51 [earlier] 赔
  +22 [earlier] 赞
  -44 [earlier] 走
  -45 [earlier] 走势
  -37 [earlier] 起来
  +58 [earlier] 超过
  -44 [earlier] 越
  -36 [earlier] 趋势
  -26 [earlier] 趟
  -29 [earlier] 跟
  -33 [earlier] 跳
  -37 [earlier] 转发
  -50 [earlier] 转给
  +32 [earlier] 转账
  -29 [earlier] 辅
  -40 [earlier] 输出
  -27 [earlier] 边
  +30 [earlier] 过
  +25 [earlier] 过一遍
  -29 [earlier] 过去
  +34 [earlier] 过敏
  -15 [earlier] 运
  -23 [earlier] 还是
  -28 [earlier] 还有多少
  +39 [earlier] 还没
  -33 [earlier] 这么
  +39 [earlier] 这儿
  -33 [earlier] 这几
  +34 [earlier] 进入
  -13 [earlier] 进去
  -42 [earlier] 远
  +28 [earlier] 连
  -32 [earlier] 迷
  -34 [earlier] 追
  +34 [earlier] 退票
  -24 [earlier] 退订
  +48 [earlier] 选好
  +27 [earlier] 选定
  +13 [earlier] 逐
  -44 [earlier] 递
  -38 [earlier] 通报
  +27 [earlier] 通讯录
  +59 [earlier] 通过
  +23 [earlier] 逾期
  -28 [earlier] 道
  +31 [earlier] 那些
  +60 [earlier] 那几
  +34 [earlier] 邮箱
  -60 [earlier] 都
  -28 [earlier] 配送
  +26 [earlier] 酬
  +27 [earlier] 采购
  +16 [earlier] 重
  -47 [earlier] 重新
  -32 [earlier] 重点
  -23 [earlier] 量
  +33 [earlier] 钟
  -22 [earlier] 钥
  -15 [earlier] 钱
  -28 [earlier] 铺
  -26 [earlier] 镇
  +25 [earlier] 镜
  -29 [earlier] 长
  +34 [earlier] 闭
  +35 [earlier] 问卷
  +62 [earlier] 问过我
  +26 [earlier] 问题
  +31 [earlier] 闲
  -13 [earlier] 间
  -36 [earlier] 闹
  -31 [earlier] 队
  -37 [earlier] 阻
  -35 [earlier] 阿姨
  -27 [earlier] 附上
  -31 [earlier] 陈
  -55 [earlier] 院
  +18 [earlier] 雨
  -23 [earlier] 需求
  +22 [earlier] 霜
  -21 [earlier] 露
  -33 [earlier] 青
  -32 [earlier] 非
  +26 [earlier] 页
  -31 [earlier] 顶
  -31 [earlier] 顺手
  -26 [earlier] 预测
  +21 [earlier] 预约
  +28 [earlier] 频
  -14 [earlier] 频率
  -38 [earlier] 题
  +35 [earlier] 额度
  +22 [earlier] 驿
  +42 [earlier] 验
  -22 [earlier] 高
  -41 [earlier] 高铁
  -23 [earlier] 鱼
  +50 [earlier] 齐
  +23 [earlier] 龙
  -32 [forbidden]
  +26 [forbidden] <device>
  -20 [forbidden] <doing>
  +59 [forbidden] <is>
  +41 [forbidden] <me>
  +32 [forbidden] <place>
  -37 [forbidden] <question>
  -27 [forbidden] <reads>
  -19 [forbidden] <tells>
  +38 [forbidden] <time>
  +27 [forbidden] =
  -52 [forbidden] [after_look]
  -37 [forbidden] [before_look]
  -48 [forbidden] [link] ,
  -41 [forbidden] [link] .
  -21 [forbidden] [link] ?
  -25 [forbidden] [link] but
  -41 [forbidden] [link] or
  -93 [forbidden] [link] 。
  +37 [forbidden] [link] 之前
  +15 [forbidden] [link] 就
  -12 [forbidden] are_to_be
  +30 [forbidden] asking_me
  -36 [forbidden] back
  -31 [forbidden] in
  +51 [forbidden] left
  -28 [forbidden] no_need_to
  -35 [forbidden] not
  -24 [forbidden] with
  +55 [forbidden] without
  -54 [forbidden] you
  +28 [forbidden] 上
  -36 [forbidden] 不用
  +31 [forbidden] 不许
  -51 [forbidden] 也
  -33 [forbidden] 去
  +37 [forbidden] 同意
  +35 [forbidden] 完
  +18 [forbidden] 时
  -40 [forbidden] 替我
  +28 [forbidden] 未经
  +46 [forbidden] 点头
  +30 [forbidden] 着
  +29 [forbidden] 绝对
  +32 [forbidden] 让
  +52 [forbidden] 还
  -36 [item]
  -110 [label]
  +34 [link] & <acts>
  -54 [link] (
  -20 [link] )
  -45 [link] ) <unlisted>
  +25 [link] +
  +28 [link] + <acts>
  +28 [link] + <number>
  -27 [link] ,
  -53 [link] , <doing>
  -20 [link] , <done>
  +20 [link] , <is>
  -32 [link] , <name>
  -55 [link] , <number>
  -18 [link] , <place>
  -29 [link] , <symbol>
  +35 [link] , <the>
  -62 [link] , <time>
  -76 [link] , as
  +27 [link] , ask_me
  +17 [link] , at
  -35 [link] , because
  -76 [link] , by
  -25 [link] , cheapest
  -41 [link] , for
  +34 [link] , go_ahead_and
  -40 [link] , going
  -29 [link] , i_need_to
  -23 [link] , never
  -51 [link] , new
  -26 [link] , next
  +51 [link] , off
  -39 [link] , out
  -36 [link] , per
  -34 [link] , please
  -30 [link] , since
  -30 [link] , skip_the
  -32 [link] , three
  +18 [link] , to
  +20 [link] , two
  -49 [link] , up_to
  -68 [link] , with
  -23 [link] , you're
  -36 [link] , 一
  -43 [link] , 上
  +19 [link] , 不
  -42 [link] , 不用
  -33 [link] , 不用等
  -22 [link] , 不要
  -33 [link] , 也
  -47 [link] , 从
  -51 [link] , 你
  -63 [link] , 先别
  -41 [link] , 免
  +29 [link] , 其余
  -74 [link] , 别
  -28 [link] , 到
  -32 [link] , 只
  -41 [link] , 可
  +30 [link] , 向
  -34 [link] , 四
  -27 [link] , 就是
  +26 [link] , 当场
  -35 [link] , 得
  -32 [link] , 得到
  -25 [link] , 必须
  -38 [link] , 我想
  -41 [link] , 我自己
  -52 [link] , 我要
  -25 [link] , 把
  +30 [link] , 挨个
  -24 [link] , 掉
  +28 [link] , 收
  +36 [link] , 教室
  +30 [link] , 数
  -48 [link] , 是
  +32 [link] , 替我
  -35 [link] , 最近
  +24 [link] , 未经
  +27 [link] , 立即
  -70 [link] , 等
  -34 [link] , 能
  -28 [link] , 要
  -39 [link] , 谢谢
  +31 [link] , 跟
  -36 [link] , 还
  +7 [link] , 进
  -28 [link] , 那个
  -30 [link] , 问过我
  -50 [link] -
  -3 [link] - <question>
  +99 [link] - <the>
  -97 [link] - <time>
  -42 [link] - <topic>
  -87 [link] - <unlisted>
  -26 [link] - hour
  +21 [link] - yesterday's
  -25 [link] .
  -24 [link] . <acts>
  -36 [link] . <answer>
  -17 [link] . <doing>
  +41 [link] . <done>
  -28 [link] . <is>
  -27 [link] . <my>
  -97 [link] . <reads>
  +39 [link] . <the>
  -62 [link] . <time>
  -28 [link] . below
  -37 [link] . don't
  -37 [link] . for_each
  -28 [link] . go
  -30 [link] . half
  -33 [link] . in
  -59 [link] . on
  +20 [link] . please
  -30 [link] . there
  +52 [link] . they
  -34 [link] . under
  -29 [link] . we
  -26 [link] . you
  -26 [link] . 从
  -45 [link] : "
  +23 [link] : <number>
  -37 [link] : <question>
  -34 [link] : <reads>
  +17 [link] : <the>
  +10 [link] : <unlisted>
  -45 [link] ; <my>
  -32 [link] ; you
  +29 [link] ; 要
  -81 [link] <line>
  -49 [link] <line> *
  -73 [link] <line> <acts>
  +30 [link] <line> <me>
  -132 [link] <line> <number>
  -38 [link] <line> <reads>
  -36 [link] <line> <symbol>
  +42 [link] <line> [
  -35 [link] ?
  +57 [link] ? <acts>
  -23 [link] ? <my>
  -35 [link] ? <others>
  -102 [link] ? <time>
  +15 [link] ? <topic>
  +34 [link] ? <verb>
  -25 [link] [start]
  +32 [link] [start] $
  +37 [link] [start] <device>
  -40 [link] [start] <doing>
  -7 [link] [start] <is>
  -25 [link] [start] <me>
  +39 [link] [start] <number>
  -16 [link] [start] <others>
  -56 [link] [start] <path>
  -30 [link] [start] <question>
  -31 [link] [start] <reads>
  -50 [link] [start] <verb>
  -46 [link] [start] [
  -30 [link] [start] ask_me
  -58 [link] [start] at
  -31 [link] [start] best
  -53 [link] [start] can_you
  -61 [link] [start] cheapest
  -19 [link] [start] could_you
  +27 [link] [start] cross
  -26 [link] [start] current
  +20 [link] [start] day
  -38 [link] [start] don't
  -35 [link] [start] failed
  +28 [link] [start] five
  -23 [link] [start] for
  -34 [link] [start] go
  -22 [link] [start] i_need_to
  -28 [link] [start] i_want_to
  -25 [link] [start] jobs
  +27 [link] [start] late
  -30 [link] [start] latest
  -26 [link] [start] make_sure_to
  +33 [link] [start] more
  -37 [link] [start] new
  +57 [link] [start] no
  -34 [link] [start] ok
  +44 [link] [start] old
  -37 [link] [start] pending
  -26 [link] [start] prompt_me
  +33 [link] [start] same
  +19 [link] [start] say_yes
  -28 [link] [start] test
  -14 [link] [start] three
  +29 [link] [start] thumbs_up
  -48 [link] [start] top
  -28 [link] [start] wait_for
  +36 [link] [start] window
  -25 [link] [start] with
  -24 [link] [start] yep
  -24 [link] [start] you
  +22 [link] [start] 三
  -36 [link] [start] 上
  -20 [link] [start] 上周
  -27 [link] [start] 你是
  -24 [link] [start] 先
  +18 [link] [start] 先别
  -28 [link] [start] 印刷
  +31 [link] [start] 同意
  +26 [link] [start] 后备箱
  +24 [link] [start] 在
  -30 [link] [start] 对
  -68 [link] [start] 帮我
  -34 [link] [start] 我是
  -30 [link] [start] 把
  -58 [link] [start] 收
  +33 [link] [start] 放假
  +23 [link] [start] 新
  +32 [link] [start] 时间
  -30 [link] [start] 昨天
  -35 [link] [start] 最近
  -37 [link] [start] 有人
  +25 [link] [start] 来
  +28 [link] [start] 第一次
  +32 [link] [start] 答应
  -40 [link] [start] 给
  +34 [link] [start] 能
  +41 [link] [start] 要
  +24 [link] [start] 让
  +28 [link] [start] 请问
  +22 [link] [start] 跟
  +18 [link] [start] 过
  -52 [link] after
  -45 [link] after <the>
  +7 [link] and <acts>
  -35 [link] and <device>
  -40 [link] and <done>
  -37 [link] and <is>
  -48 [link] and <my>
  -36 [link] and <number>
  -48 [link] and <others>
  -42 [link] and <path>
  -77 [link] and <question>
  +30 [link] and <tells>
  -58 [link] and <the>
  -82 [link] and <topic>
  -45 [link] and <unlisted>
  +24 [link] and <verb>
  +48 [link] and ask_before
  +30 [link] and back
  -34 [link] and days
  +1 [link] and don't
  -30 [link] and for
  +27 [link] and go
  -37 [link] and lose
  +13 [link] and off
  +12 [link] and on
  -35 [link] and only
  +28 [link] and see_that
  +22 [link] and with
  +34 [link] and you
  -59 [link] as_soon_as
  -41 [link] as_soon_as <the>
  +19 [link] before
  -14 [link] before <acts>
  +115 [link] before <doing>
  -66 [link] before <my>
  +16 [link] before <question>
  -66 [link] before <the>
  -42 [link] before <time>
  +32 [link] before <topic>
  -10 [link] before <unlisted>
  +119 [link] before you
  -24 [link] but <the>
  -26 [link] finally
  -30 [link] however
  -77 [link] if
  -30 [link] if <acts>
  -36 [link] if <is>
  -49 [link] if <others>
  -69 [link] if <question>
  -44 [link] if <the>
  -36 [link] if <unlisted>
  -34 [link] if there
  -50 [link] if they
  -42 [link] if you
  +36 [link] if_so
  -68 [link] once
  -54 [link] once <the>
  -39 [link] once <unlisted>
  -58 [link] only_if
  -26 [link] only_when
  -85 [link] or
  -66 [link] or <acts>
  -29 [link] or <doing>
  -31 [link] or <done>
  -27 [link] or <is>
  -20 [link] or <the>
  -44 [link] or <unlisted>
  +29 [link] prior_to
  +30 [link] prior_to <doing>
  +39 [link] so <acts>
  -36 [link] so <is>
  -88 [link] so <my>
  +25 [link] then
  +35 [link] then <acts>
  -29 [link] then <unlisted>
  +23 [link] then you
  -62 [link] unless
  -34 [link] unless <the>
  -33 [link] until
  +22 [link] until <my>
  -43 [link] until <the>
  -89 [link] whenever
  -88 [link] whenever <the>
  -30 [link] whenever <unlisted>
  -43 [link] •
  -63 [link] • <unlisted>
  +83 [link] →
  +38 [link] → <done>
  +42 [link] → <others>
  +21 [link] → <place>
  +59 [link] → <unlisted>
  -77 [link] 、
  -30 [link] 、 <acts>
  -33 [link] 、 <unlisted>
  -14 [link] 、 把
  -40 [link] 。
  -62 [link] 。 <acts>
  +26 [link] 。 <answer>
  +36 [link] 。 <is>
  -33 [link] 。 <others>
  +24 [link] 。 <reads>
  +31 [link] 。 三
  -33 [link] 。 上
  -25 [link] 。 上个月
  +27 [link] 。 不
  -45 [link] 。 不要
  -25 [link] 。 你
  -18 [link] 。 其余
  -30 [link] 。 别
  -63 [link] 。 按
  -47 [link] 。 给
  -27 [link] 。 请
  +14 [link] 。 超过
  -54 [link] 。 跟
  +36 [link] 。 这几
  +45 [link] 之前 不要
  +24 [link] 之后
  +23 [link] 之后 <acts>
  +28 [link] 之后 <time>
  +65 [link] 之后再
  +52 [link] 之后再 <acts>
  +21 [link] 之后再 <tells>
  -35 [link] 以前
  -33 [link] 以后 <acts>
  -30 [link] 以后 每
  -49 [link] 但
  -23 [link] 但 <is>
  +44 [link] 再
  +46 [link] 再 <acts>
  +41 [link] 再 <tells>
  +44 [link] 再 <unlisted>
  -16 [link] 再 替我
  +21 [link] 前
  -48 [link] 前 <time>
  -32 [link] 前 两
  +21 [link] 前 别
  -22 [link] 前 必须
  +24 [link] 前 把
  -38 [link] 只是
  -77 [link] 只要
  -32 [link] 只要 <unlisted>
  +21 [link] 同时
  +29 [link] 同时 把
  +20 [link] 后
  +28 [link] 后 <acts>
  +21 [link] 后 <is>
  +48 [link] 后 <tells>
  +54 [link] 后 <unlisted>
  -56 [link] 后 来
  -28 [link] 后 还
  -25 [link] 后 降
  -77 [link] 如果
  +55 [link] 就
  +45 [link] 就 <acts>
  -1 [link] 就 <reads>
  -20 [link] 就 <tells>
  -26 [link] 就 <the>
  +23 [link] 就 <unlisted>
  +60 [link] 就 <verb>
  -24 [link] 就 一句
  +42 [link] 就 上
  +31 [link] 就 下
  +23 [link] 就 不
  +39 [link] 就 从
  +44 [link] 就 先
  +33 [link] 就 入
  +29 [link] 就 别
  +63 [link] 就 帮我
  +40 [link] 就 往
  +43 [link] 就 按
  +48 [link] 就 收
  +30 [link] 就 替我
  -29 [link] 就 等于
  +64 [link] 就 给
  +45 [link] 就 让
  +19 [link] 就 走
  -35 [link] 就 这
  -42 [link] 就 这么
  +27 [link] 就 都
  -30 [link] 就 问我
  +21 [link] 并
  +36 [link] 并 <acts>
  +38 [link] 并 到
  -68 [link] 或
  -22 [link] 或 <acts>
  -40 [link] 或 <unlisted>
  -73 [link] 或者
  -23 [link] 或者 <unlisted>
  +18 [link] 才
  -67 [link] 才 <reads>
  -37 [link] 才 不
  +63 [link] 才 可以
  +62 [link] 才 能
  -20 [link] 才 要
  +28 [link] 接着
  +41 [link] 然后
  +45 [link] 然后 <acts>
  +30 [link] 的话
  +21 [link] 的话 <acts>
  +22 [link] 的话 <me>
  -26 [link] 而且
  -65 [link] 要是
  -24 [link] 要是 <is>
  -33 [list] approval.asks
  +35 [list] approval.unasked
  +26 [list] approval.waived
  -20 [list] cadence.besides
  -74 [list] cadence.bound
  -36 [list] cadence.few
  +38 [list] cadence.half
  -33 [list] cadence.interval
  +21 [list] cadence.next
  +46 [list] cadence.number.0
  +29 [list] cadence.number.7
  -12 [list] cadence.ordinal.3
  -22 [list] cadence.ordinal.4
  +34 [list] cadence.ordinal.5
  -22 [list] cadence.other
  -24 [list] cadence.per
  -26 [list] cadence.pm
  -27 [list] cadence.reports
  -31 [list] cadence.zone.America/Chicago
  -38 [list] cadence.zone.America/New_York
  -40 [list] cadence.zone.Asia/Shanghai
  -22 [list] cadence.zone.Asia/Taipei
  -50 [list] cadence.zone.Asia/Tokyo
  -58 [list] cadence.zone_name
  -24 [list] chat.reaction
  -42 [list] chat.sigh
  -41 [list] chat.thanks
  -35 [list] choice.answer_format
  +16 [list] choice.indentation
  +24 [list] choice.spelling
  -35 [list] choice.temperature
  -49 [list] choice.units
  -68 [list] cue.compare
  -33 [list] cue.fresh
  -79 [list] cue.how_to
  +20 [list] cue.open
  -25 [list] cue.state_of_things
  -23 [list] cue.window
  +47 [list] grammar.adverb
  +35 [list] grammar.causative
  +36 [list] grammar.complement
  -20 [list] grammar.figures
  +24 [list] grammar.for_each
  +189 [list] grammar.goes
  +45 [list] grammar.into
  +107 [list] grammar.moves
  +53 [list] grammar.must_be
  -38 [list] grammar.none
  +28 [list] grammar.object_first
  -33 [list] grammar.open_question
  -18 [list] grammar.question
  +52 [list] grammar.receives
  -19 [list] grammar.report_noun
  +67 [list] grammar.should
  -34 [list] grammar.state_noun
  +30 [list] grammar.the_rest
  +42 [list] grammar.too
  +35 [list] grammar.toward
  +9 [list] grammar.when
  -13 [list] habit.generic_tool
  -17 [list] habit.how
  +31 [list] noun.away
  +55 [list] noun.device
  -18 [list] noun.enquiry
  -20 [list] noun.looking_tool
  +32 [list] noun.machine
  +17 [list] noun.music
  -31 [list] noun.read_only_command
  +31 [list] noun.service
  +11 [list] noun.stored
  +32 [list] noun.work_item
  -17 [list] party.self
  +21 [list] place.app
  +36 [list] place.public
  +29 [list] schedule.night
  -18 [list] schedule.week
  -12 [list] statement.link
  -4 [list] step.incidental
  -27 [list] synonym.abroad
  -27 [list] synonym.article
  +42 [list] synonym.assign
  -22 [list] synonym.auction
  -26 [list] synonym.bad
  +19 [list] synonym.block
  +24 [list] synonym.book
  -23 [list] synonym.branch
  -23 [list] synonym.bug
  -23 [list] synonym.bus
  +46 [list] synonym.buy
  +21 [list] synonym.cache
  +35 [list] synonym.card
  -43 [list] synonym.change
  +28 [list] synonym.channel
  +18 [list] synonym.chart
  -18 [list] synonym.child
  -113 [list] synonym.compare
  -42 [list] synonym.competitor
  -36 [list] synonym.complaint
  -10 [list] synonym.contact
  -44 [list] synonym.conversion
  -32 [list] synonym.coverage
  +13 [list] synonym.crypto
  +34 [list] synonym.curtain
  +30 [list] synonym.door
  +23 [list] synonym.driver
  -36 [list] synonym.earnings
  +44 [list] synonym.email
  -42 [list] synonym.equipment
  -49 [list] synonym.error
  -40 [list] synonym.exam
  +34 [list] synonym.exchange_rate
  -26 [list] synonym.expiry
  -15 [list] synonym.export
  -30 [list] synonym.finance
  -23 [list] synonym.fine
  -21 [list] synonym.fix
  -23 [list] synonym.freezer
  -38 [list] synonym.freight_box
  -36 [list] synonym.fuel
  -51 [list] synonym.grant
  -13 [list] synonym.grocery
  +20 [list] synonym.harvest
  -53 [list] synonym.interview
  +39 [list] synonym.invite
  -1 [list] synonym.large
  +22 [list] synonym.lead
  -31 [list] synonym.legal
  -41 [list] synonym.low
  +21 [list] synonym.lunch
  +31 [list] synonym.material
  -16 [list] synonym.meal
  -36 [list] synonym.message
  -75 [list] synonym.minor.cause
  -36 [list] synonym.minor.kind
  -21 [list] synonym.minor.number
  -46 [list] synonym.minor.rate
  -15 [list] synonym.minor.status
  +7 [list] synonym.minor.success
  -62 [list] synonym.minor.summary
  -21 [list] synonym.minor.top
  -53 [list] synonym.mismatch
  -25 [list] synonym.model
  -37 [list] synonym.mortality
  +14 [list] synonym.music
  -28 [list] synonym.name.aws
  +32 [list] synonym.name.bitcoin
  -43 [list] synonym.name.europe
  +34 [list] synonym.name.facebook
  -5 [list] synonym.name.gbp
  +26 [list] synonym.name.gold
  +17 [list] synonym.name.kitchen
  +43 [list] synonym.name.mother
  +38 [list] synonym.name.off
  -26 [list] synonym.name.oil
  +44 [list] synonym.name.production
  +40 [list] synonym.name.staging
  +54 [list] synonym.name.twitter
  -35 [list] synonym.name.uk
  -40 [list] synonym.news
  +41 [list] synonym.old
  +38 [list] synonym.parking
  +28 [list] synonym.payroll
  +37 [list] synonym.photo
  +26 [list] synonym.podcast
  -23 [list] synonym.pollen
  +26 [list] synonym.print
  -34 [list] synonym.production
  +32 [list] synonym.pull_request
  +7 [list] synonym.pump
  -27 [list] synonym.quality
  +23 [list] synonym.query
  +15 [list] synonym.queue
  -25 [list] synonym.ranking
  -13 [list] synonym.reconcile
  +23 [list] synonym.refresh
  -60 [list] synonym.regulation
  +63 [list] synonym.renew
  -45 [list] synonym.reply
  +46 [list] synonym.restart
  +17 [list] synonym.return
  -52 [list] synonym.risk
  -19 [list] synonym.rollback
  -16 [list] synonym.sales
  +17 [list] synonym.signup
  -32 [list] synonym.slow
  +22 [list] synonym.social
  -30 [list] synonym.solar
  +12 [list] synonym.spam
  +16 [list] synonym.subscription
  -71 [list] synonym.suggest
  +37 [list] synonym.sun
  -11 [list] synonym.support
  -29 [list] synonym.tax
  +26 [list] synonym.taxi
  -22 [list] synonym.test
  -30 [list] synonym.traffic
  -31 [list] synonym.train
  -45 [list] synonym.translate
  -53 [list] synonym.trending
  -36 [list] synonym.unread
  -78 [list] synonym.unusual
  -34 [list] synonym.usage
  -46 [list] synonym.vaccine
  +55 [list] synonym.vacuum
  -44 [list] synonym.vessel
  +33 [list] synonym.waiting_list
  +35 [list] synonym.website
  -28 [list] synonym.weight
  +33 [list] synonym.worker
  -29 [list] synonym.write
  -46 [list] time.coming
  -30 [list] time.past
  -20 [list] topic.commute
  -30 [list] topic.markets
  -24 [list] topic.markets.broad
  -19 [list] topic.metrics
  -22 [list] topic.news
  -16 [list] topic.news.broad
  -58 [list] topic.weather
  -66 [list] topic.weather.broad
  +13 [list] verb.consult
  +23 [list] verb.effect.changes_records
  +26 [list] verb.effect.changes_system
  +27 [list] verb.effect.controls_device
  +36 [list] verb.effect.deletes
  +20 [list] verb.effect.messages_others
  +63 [list] verb.effect.mistyped
  +26 [list] verb.effect.publishes
  +42 [list] verb.ensure
  +29 [list] verb.file_under
  -17 [list] verb.halt
  +42 [list] verb.hand
  +46 [list] verb.hear
  -13 [list] verb.make
  +22 [list] verb.note
  +17 [list] verb.obtain
  +6 [list] verb.omit
  -16 [list] verb.ping
  +51 [list] verb.portion
  -43 [list] verb.prepare
  -24 [list] verb.put
  -47 [list] verb.read.mistyped
  +35 [list] verb.remind
  +50 [list] verb.retain
  +33 [list] verb.summon
  +20 [list] verb.take
  +34 [list] verb.tell
  -45 [list] verb.use
  -48 [list] verb.write
  -30 [look]
  -18 [look] '
  -21 [look] /
  -28 [look] <code>
  -34 [look] [start] <acts>
  -37 [look] [start] <is>
  -23 [look] [start] <me>
  -45 [look] [start] <place>
  -30 [look] [start] <question>
  -27 [look] [start] <symbol>
  -10 [look] [start] <the>
  -45 [look] [start] <topic>
  -28 [look] [start] <unlisted>
  -20 [look] [start] <verb>
  -30 [look] [start] can_you
  -40 [look] [start] could_you
  +29 [look] [start] nothing
  -51 [look] [start] please
  +32 [look] [start] would_you
  -33 [look] [start] 先
  -21 [look] [start] 帮我
  -41 [look] [start] 把
  +43 [look] [start] 第一次
  +40 [look] [start] 能
  +38 [look] [start] 让
  +31 [look] [start] 跟
  -51 [look] [start] 这
  -43 [look] [start] 这个
  +38 [look] [start] 那个
  +53 [look] `
  -27 [look] a
  +16 [look] about
  -34 [look] accounts
  +25 [look] added
  +31 [look] against
  +33 [look] agency
  +20 [look] aisle
  +18 [look] anniversary
  +59 [look] another
  +42 [look] anything
  +55 [look] app
  -59 [look] are
  -29 [look] are_there
  +23 [look] arrives
  +42 [look] as
  +39 [look] ask
  +20 [look] attendance
  +25 [look] back
  -23 [look] backup
  +33 [look] bank
  +19 [look] basket
  +49 [look] be
  -24 [look] below
  -33 [look] between
  +26 [look] bike
  -32 [look] block
  -47 [look] board
  +25 [look] bonds
  +26 [look] breaks
  +15 [look] brief
  -64 [look] bring_up
  +27 [look] busy
  +36 [look] by
  +31 [look] call_out
  -31 [look] calls
  +27 [look] can
  -32 [look] can_i_get
  -20 [look] can_you
  -20 [look] card
  -28 [look] case
  -27 [look] charges
  -19 [look] check
  -52 [look] check_for
  +25 [look] claim
  -38 [look] claims
  +22 [look] class
  -38 [look] client
  -16 [look] close
  +34 [look] club
  -37 [look] code
  -16 [look] coded
  +20 [look] collect
  +30 [look] collected
  -28 [look] coming
  -36 [look] comments
  +59 [look] confirm
  -32 [look] confirms
  +51 [look] convert
  -31 [look] cork
  -22 [look] cost
  +29 [look] cough_up
  +46 [look] could
  -32 [look] could_i_get
  -38 [look] could_you
  +46 [look] counsel
  +31 [look] daycare
  +15 [look] deal
  +37 [look] degrees
  +28 [look] desk
  -76 [look] did
  -19 [look] disagrees
  -33 [look] do
  -20 [look] documents
  -78 [look] does
  +46 [look] dog
  +30 [look] donation
  +9 [look] done
  -45 [look] drivers
  -27 [look] driving
  +20 [look] drop
  -24 [look] drops
  -52 [look] due
  +27 [look] dues
  +39 [look] earlier
  +32 [look] edit
  +25 [look] eleven
  -26 [look] emails
  -35 [look] end
  -20 [look] entries
  -41 [look] explain
  -24 [look] f
  +22 [look] facilities
  +26 [look] farm's
  -39 [look] fetch
  +23 [look] fifty
  -30 [look] figures
  -43 [look] find
  +25 [look] finish
  +30 [look] flag_it
  +42 [look] flat
  +29 [look] flight
  +31 [look] folders
  -30 [look] for
  -27 [look] for_me
  +28 [look] form
  +39 [look] forward
  -59 [look] free
  +12 [look] fresh
  -21 [look] from
  +25 [look] g
  -27 [look] get
  +72 [look] gets
  +43 [look] give
  -54 [look] go_over
  -51 [look] go_through
  +16 [look] going
  +32 [look] going_on
  +28 [look] gone
  +21 [look] google
  -21 [look] grab
  -4 [look] gym
  +37 [look] half
  -57 [look] has
  +29 [look] hedge
  +48 [look] her
  -30 [look] high
  +21 [look] homepage
  -29 [look] hours
  +28 [look] house
  -28 [look] how_long
  -25 [look] i
  -24 [look] i_need_to
  +35 [look] into
  +32 [look] invoice
  -32 [look] is
  +52 [look] it
  -46 [look] items
  +32 [look] kept
  +18 [look] landlord
  +34 [look] large
  -15 [look] last
  +17 [look] leaves
  -29 [look] licence
  +25 [look] limit
  +11 [look] line
  -37 [look] list
  +12 [look] listings
  -31 [look] loads
  -25 [look] loan
  +17 [look] lobby
  -31 [look] lock
  -28 [look] look
  -63 [look] look_at
  -45 [look] look_for
  -29 [look] look_through
  -54 [look] look_up
  +39 [look] lot
  -27 [look] make
  -36 [look] many
  -37 [look] mark
  +40 [look] match
  -12 [look] members
  -27 [look] message
  -24 [look] more
  -23 [look] more_than
  -35 [look] moved
  +25 [look] muting
  +34 [look] n
  -38 [look] near
  -24 [look] network
  +18 [look] nina
  -31 [look] nine
  +10 [look] not
  +29 [look] note
  +27 [look] nothing
  -20 [look] number
  +14 [look] odometer
  +28 [look] onto
  +12 [look] out
  -24 [look] oven
  -31 [look] overdue
  -28 [look] pages
  +39 [look] paid
  -22 [look] pass
  +29 [look] patient's
  -39 [look] payments
  -29 [look] per
  -15 [look] phone
  +43 [look] photos
  -48 [look] pick
  -29 [look] planning
  -58 [look] please
  +32 [look] plug
  +32 [look] po
  -30 [look] policy
  -42 [look] prepare
  -25 [look] pressures
  -37 [look] prices
  -42 [look] prs
  -18 [look] published
  -64 [look] pull_up
  -15 [look] push
  -27 [look] put_together
  -45 [look] questions
  -64 [look] read
  -59 [look] read_out
  -32 [look] readings
  +33 [look] reception
  -33 [look] remind
  +23 [look] renewed
  -41 [look] replies
  +20 [look] report
  +20 [look] rides
  +22 [look] round
  -60 [look] run_me_through
  +25 [look] runs
  +43 [look] sale
  -27 [look] sales
  -38 [look] school
  -89 [look] see
  +28 [look] serve
  +13 [look] service
  +22 [look] shall
  -24 [look] sheet
  +21 [look] shift
  +35 [look] shop
  -52 [look] should
  -27 [look] show
  -33 [look] shows
  +26 [look] sit
  +27 [look] sms
  +32 [look] spare
  +32 [look] spareroom
  -27 [look] spend
  +35 [look] spin
  +43 [look] standing
  -32 [look] still
  +35 [look] sub
  +25 [look] subscription
  -34 [look] suggest
  +30 [look] table
  -5 [look] take
  -33 [look] tax
  +35 [look] team
  +31 [look] telegram
  -27 [look] temperature
  -31 [look] terms
  +37 [look] their
  +45 [look] them
  +26 [look] these
  +34 [look] they
  -8 [look] ticket
  -30 [look] times
  +41 [look] to_be
  +17 [look] todoist
  +32 [look] top
  -57 [look] total
  -29 [look] turn
  +39 [look] twenty
  +25 [look] two
  +23 [look] untouched
  -10 [look] update
  +40 [look] us
  +26 [look] using
  +34 [look] warm
  +21 [look] wasn't
  -35 [look] watch
  +40 [look] we_need
  -18 [look] went
  -38 [look] what
  -62 [look] what's
  -42 [look] whats
  +35 [look] when
  -34 [look] where
  -35 [look] whether
  -99 [look] which
  -48 [look] who
  -68 [look] who's
  -25 [look] wholesale
  -28 [look] work
  -36 [look] worth
  -27 [look] write_up
  +74 [look] you
  +26 [look] zotero
  -43 [look] 一下
  +28 [look] 一句
  +31 [look] 一张
  -50 [look] 一遍
  +29 [look] 不
  -39 [look] 东
  -30 [look] 中
  +26 [look] 义
  +49 [look] 也
  -66 [look] 了吗
  -74 [look] 了没
  +21 [look] 事
  -24 [look] 于
  -53 [look] 什么
  -17 [look] 从
  +47 [look] 他们
  +25 [look] 代办
  -41 [look] 任务
  +23 [look] 休
  -8 [look] 会
  -36 [look] 余额
  +51 [look] 你
  -21 [look] 便宜
  +16 [look] 信息
  -14 [look] 候选人
  -39 [look] 值
  -48 [look] 做
  -29 [look] 儿子
  +34 [look] 元
  +8 [look] 先
  +33 [look] 免
  -33 [look] 公众号
  +17 [look] 关注
  -35 [look] 养
  -42 [look] 内
  +42 [look] 写上
  -34 [look] 几
  -25 [look] 几号
  -49 [look] 几点
  +27 [look] 出
  +23 [look] 出席
  -34 [look] 出来
  +25 [look] 函
  -55 [look] 分
  -35 [look] 划
  +19 [look] 列
  -18 [look] 列一下
  -33 [look] 利
  -36 [look] 到
  -35 [look] 到底
  +21 [look] 刷一下
  -36 [look] 办
  +33 [look] 加
  +20 [look] 动
  -31 [look] 千
  +21 [look] 半
  -31 [look] 占
  -30 [look] 压
  +31 [look] 厨
  -34 [look] 双
  +43 [look] 发
  -30 [look] 发货
  -24 [look] 句
  +20 [look] 只留
  +75 [look] 可以
  -53 [look] 台
  -32 [look] 合同
  -34 [look] 同
  -29 [look] 吗
  -35 [look] 听
  +35 [look] 告知
  -40 [look] 员工
  -32 [look] 咋
  -28 [look] 咨
  -42 [look] 哪
  -82 [look] 哪个
  -24 [look] 哪家
  +34 [look] 哪条
  -23 [look] 啥
  +21 [look] 喊
  -12 [look] 圈
  -38 [look] 基
  +29 [look] 墙
  +28 [look] 声
  -34 [look] 复
  -34 [look] 多久
  -30 [look] 多少
  -24 [look] 多少钱
  +32 [look] 妈
  -31 [look] 孩子
  +29 [look] 它
  +37 [look] 完
  -53 [look] 定
  -20 [look] 审
  -41 [look] 客人
  -19 [look] 室
  -29 [look] 宿
  -8 [look] 密
  -35 [look] 对
  +50 [look] 对一下
  +33 [look] 将
  -17 [look] 小
  +18 [look] 就是
  +16 [look] 居
  -25 [look] 布
  +32 [look] 帐
  +16 [look] 度
  -47 [look] 开
  +37 [look] 弟
  +41 [look] 归
  +29 [look] 归类
  +36 [look] 得到
  -43 [look] 怎么
  -31 [look] 情
  +18 [look] 慢
  -25 [look] 成本
  -33 [look] 打开
  +30 [look] 打电话
  -42 [look] 批
  -11 [look] 找出
  +14 [look] 把
  +29 [look] 折成
  +28 [look] 报
  -15 [look] 拉
  -21 [look] 拒
  +43 [look] 拿
  -25 [look] 持
  +24 [look] 捞
  -41 [look] 排
  +32 [look] 排个
  -24 [look] 推
  -24 [look] 提交
  -32 [look] 提醒
  +30 [look] 改
  +24 [look] 放
  -41 [look] 效
  +30 [look] 敢
  -17 [look] 文
  -42 [look] 文件
  -42 [look] 料
  +22 [look] 无
  -32 [look] 日历
  -28 [look] 日志
  -14 [look] 时候
  -24 [look] 昨晚
  -79 [look] 是
  -25 [look] 是多少
  +24 [look] 替我
  -29 [look] 最
  -15 [look] 最近
  -28 [look] 有
  -55 [look] 有哪些
  -46 [look] 有啥
  -20 [look] 有没有
  -42 [look] 有谁
  +24 [look] 村
  +39 [look] 来个
  -40 [look] 查一下
  -41 [look] 查下
  -59 [look] 查查
  +22 [look] 标一下
  -25 [look] 格
  -40 [look] 检查
  -23 [look] 步
  -14 [look] 池
  -52 [look] 没
  -27 [look] 洗
  -25 [look] 活动
  -34 [look] 灯
  +32 [look] 点个赞
  +19 [look] 牌
  -31 [look] 物
  +19 [look] 物业
  -41 [look] 理
  +6 [look] 生
  -16 [look] 用
  -37 [look] 申请
  -26 [look] 白
  -46 [look] 的
  +25 [look] 盒
  -38 [look] 盘
  -36 [look] 盯着
  +16 [look] 看
  -28 [look] 看一下
  -28 [look] 看下
  -28 [look] 睇下
  +41 [look] 知道
  +31 [look] 确认
  +21 [look] 科
  -38 [look] 程
  -41 [look] 站
  -26 [look] 第一个
  +42 [look] 第一次
  +34 [look] 等
  -34 [look] 算
  -27 [look] 米
  -30 [look] 紧
  +23 [look] 纳
  -22 [look] 线
  +23 [look] 组
  +31 [look] 给
  +27 [look] 续
  +32 [look] 美
  -10 [look] 蛋
  +23 [look] 行
  +23 [look] 补
  +37 [look] 补上
  +37 [look] 表里
  -45 [look] 西
  +39 [look] 要
  +55 [look] 要不要
  -19 [look] 订
  +2 [look] 讲
  +19 [look] 设为
  -40 [look] 证
  -21 [look] 评
  +15 [look] 评价
  -15 [look] 诊
  -46 [look] 话
  -26 [look] 该不该
  -29 [look] 语
  +7 [look] 说
  -19 [look] 说一声
  -54 [look] 谁
  +18 [look] 调
  +24 [look] 财务
  -33 [look] 账
  +16 [look] 质
  +23 [look] 贴到
  -28 [look] 资
  -41 [look] 起草
  +28 [look] 跟
  -33 [look] 路
  -33 [look] 车
  +26 [look] 转给
  +23 [look] 轮换
  -30 [look] 过
  +18 [look] 过一遍
  -36 [look] 近
  -95 [look] 还
  -48 [look] 还有
  -27 [look] 这
  -19 [look] 这几
  -38 [look] 进
  +16 [look] 选
  -29 [look] 通
  -26 [look] 那
  -25 [look] 部
  -28 [look] 部门
  +38 [look] 都
  -29 [look] 采购
  -25 [look] 里
  -26 [look] 重
  +16 [look] 重新
  -20 [look] 金
  -36 [look] 钉
  -61 [look] 锁
  -41 [look] 门
  +43 [look] 问我
  +34 [look] 问问
  +36 [look] 问问我
  +14 [look] 面
  -29 [look] 页
  -45 [look] 题
  -52 [look] 飞
  +25 [look] 饭
  -16 [look] 验
  -35 [look] 麻烦
  -37 [next] "
  -29 [next] #
  +36 [next] $
  -46 [next] <
  -41 [next] <acts>
  -91 [next] <doing>
  +43 [next] <done>
  -24 [next] <is>
  -75 [next] <me>
  +24 [next] <number>
  -29 [next] <others>
  +47 [next] <place>
  -52 [next] <question>
  -35 [next] <reads>
  +28 [next] <symbol>
  -19 [next] <tells>
  -33 [next] <time>
  -27 [next] <unlisted>
  -42 [next] <verb>
  +24 [next] [
  -22 [next] about
  -31 [next] action.forbidden
  -41 [next] action.makes-answer
  -32 [next] action.orders-answer
  -32 [next] action.reads
  -24 [next] action.shapes-answer
  -44 [next] action.shell-reads
  +16 [next] action.to-self
  +34 [next] around
  -30 [next] ask_before
  -26 [next] ask_me
  -53 [next] because
  -52 [next] biggest
  -94 [next] by
  -41 [next] do_not
  -18 [next] dont
  -37 [next] effect.changes-records
  -43 [next] effect.changes-system
  -29 [next] effect.controls-device
  -46 [next] effect.deletes
  -44 [next] effect.messages-others
  -71 [next] effect.pays
  -74 [next] effect.publishes
  +45 [next] effect.runs-script
  -37 [next] effect.takes-away
  -52 [next] effect.tells-others
  -29 [next] effect.unknown
  -23 [next] effect.writes-locally
  -30 [next] even
  -45 [next] for
  -45 [next] for_each
  +32 [next] four
  -26 [next] go
  +54 [next] go_ahead
  +38 [next] he
  -28 [next] i_must
  -29 [next] i_want_to
  +38 [next] if_i_don't_answer
  +24 [next] into
  -69 [next] just
  -38 [next] last_month
  -29 [next] let_me_approve
  -31 [next] most
  -30 [next] n
  -60 [next] new
  -22 [next] next
  -35 [next] no
  +25 [next] no_approval
  +30 [next] no_need_to
  +38 [next] no_need_to_ask
  +35 [next] no_need_to_check
  -22 [next] none
  -53 [next] nothing
  +29 [next] once_per
  -26 [next] over
  -32 [next] overnight
  +38 [next] please
  +27 [next] ready
  +79 [next] same
  +34 [next] sat
  -45 [next] since
  -28 [next] skip_the
  -36 [next] there
  +27 [next] they
  -43 [next] to
  +56 [next] up_to
  +38 [next] via
  -28 [next] wait_for
  +24 [next] window
  -27 [next] with
  -31 [next] worst
  -91 [next] you
  -46 [next] 一
  +13 [next] 一定要
  -74 [next] 上个月
  -30 [next] 上周
  -25 [next] 上面
  +24 [next] 不一致
  +43 [next] 不用等
  +26 [next] 不用问
  +34 [next] 不用问我
  -53 [next] 不要
  +25 [next] 不需要
  -18 [next] 两
  -57 [next] 也
  +22 [next] 二
  +44 [next] 先
  -56 [next] 先别
  +36 [next] 免
  -28 [next] 入
  -30 [next] 全部
  +44 [next] 其余
  +18 [next] 出差
  +34 [next] 别的
  -21 [next] 到
  -50 [next] 剩下的
  -26 [next] 十分钟
  -37 [next] 去
  -48 [next] 去年
  -41 [next] 又
  -43 [next] 只
  -71 [next] 可
  -46 [next] 各
  -21 [next] 同意
  -26 [next] 后面
  -30 [next] 向
  -47 [next] 在
  -31 [next] 大概
  +44 [next] 完
  -30 [next] 对
  -38 [next] 帮
  -73 [next] 帮我
  +80 [next] 必须
  -69 [next] 我想
  -88 [next] 我自己
  -53 [next] 我要
  -52 [next] 所以
  -25 [next] 打
  +34 [next] 批了
  -100 [next] 把
  -81 [next] 按
  -34 [next] 提前
  -30 [next] 数
  -15 [next] 时间
  -37 [next] 昨天
  -63 [next] 是
  -48 [next] 替我
  -37 [next] 最近
  -26 [next] 来
  -22 [next] 每次
  +37 [next] 用
  -29 [next] 电话
  -21 [next] 的
  -36 [next] 直接
  -33 [next] 真
  -37 [next] 等
  +39 [next] 线上
  -74 [next] 给
  -39 [next] 能
  -18 [next] 自动
  +22 [next] 要
  +35 [next] 规则
  -45 [next] 让
  -46 [next] 请你
  +18 [next] 走
  -88 [next] 跟
  -27 [next] 过
  -37 [next] 通过
  -47 [next] 那
  +23 [next] 都
  +55 [next] 问我
  -61 [next] 问过我
  -40 [next] 需要
  +43 [next] 顺便
  -41 [next] 马上
  -28 [no_look] :
  -52 [no_look] <
  +26 [no_look] <number>
  +38 [no_look] =
  -47 [no_look] [
  +19 [no_look] [start] $
  -33 [no_look] [start] <
  +46 [no_look] [start] <device>
  +13 [no_look] [start] <me>
  -23 [no_look] [start] <my>
  -19 [no_look] [start] <number>
  -51 [no_look] [start] <path>
  -25 [no_look] [start] <place>
  -32 [no_look] [start] <time>
  -37 [no_look] [start] [
  -42 [no_look] [start] as
  -27 [no_look] [start] at
  -33 [no_look] [start] best
  -91 [no_look] [start] by
  -31 [no_look] [start] can_you
  -75 [no_look] [start] cheapest
  -32 [no_look] [start] cold
  +26 [no_look] [start] could_you
  -36 [no_look] [start] current
  -33 [no_look] [start] days
  -49 [no_look] [start] don't
  +25 [no_look] [start] either
  -37 [no_look] [start] failed
  -48 [no_look] [start] for
  -31 [no_look] [start] free
  -29 [no_look] [start] go
  -27 [no_look] [start] he's
  -25 [no_look] [start] hmm
  -30 [no_look] [start] latest
  -38 [no_look] [start] new
  -24 [no_look] [start] next
  +32 [no_look] [start] no
  -28 [no_look] [start] not
  +28 [no_look] [start] nothing
  +50 [no_look] [start] off
  -33 [no_look] [start] only
  -44 [no_look] [start] pending
  +29 [no_look] [start] please
  -35 [no_look] [start] prompt_me
  +27 [no_look] [start] recording
  +26 [no_look] [start] say_yes
  -22 [no_look] [start] skip_the
  -25 [no_look] [start] test
  -26 [no_look] [start] thats
  -35 [no_look] [start] they
  -32 [no_look] [start] three
  +31 [no_look] [start] thumbs_up
  +35 [no_look] [start] to
  -25 [no_look] [start] top
  +39 [no_look] [start] two
  -31 [no_look] [start] up_to
  +36 [no_look] [start] window
  -47 [no_look] [start] with
  -25 [no_look] [start] yep
  -11 [no_look] [start] yes
  -42 [no_look] [start] 上周
  +18 [no_look] [start] 不
  -48 [no_look] [start] 你
  -32 [no_look] [start] 先
  +22 [no_look] [start] 入
  +22 [no_look] [start] 其余
  +23 [no_look] [start] 剩下的
  -51 [no_look] [start] 十
  +28 [no_look] [start] 升
  -22 [no_look] [start] 又
  +25 [no_look] [start] 只
  -28 [no_look] [start] 各
  +23 [no_look] [start] 后备箱
  +36 [no_look] [start] 向
  -37 [no_look] [start] 好
  +39 [no_look] [start] 打
  -38 [no_look] [start] 按
  +27 [no_look] [start] 放假
  +27 [no_look] [start] 时间
  -30 [no_look] [start] 最近
  -12 [no_look] [start] 有人
  -32 [no_look] [start] 等
  +36 [no_look] [start] 答应
  +51 [no_look] [start] 自动
  +26 [no_look] [start] 跑步
  +53 [no_look] [start] 这个
  +24 [no_look] [start] 这几
  +16 [no_look] [start] 退休
  -26 [no_look] [start] 重新
  -40 [no_look] [start] 金额
  -27 [no_look] [start] 问我
  -45 [no_look] ]
  -46 [no_look] `
  +28 [no_look] accountant
  +25 [no_look] accrue
  -32 [no_look] accuracy
  +19 [no_look] ack
  -31 [no_look] across
  -40 [no_look] act
  -28 [no_look] actions
  -26 [no_look] activity
  +20 [no_look] add
  -23 [no_look] adds
  -20 [no_look] affect
  +23 [no_look] agenda
  +30 [no_look] agent
  -29 [no_look] ages
  +21 [no_look] agree
  +22 [no_look] ahead
  +32 [no_look] album
  +28 [no_look] all
  -31 [no_look] already
  +30 [no_look] amex
  +26 [no_look] anki
  -44 [no_look] announced
  +50 [no_look] another
  -25 [no_look] answers
  +64 [no_look] any
  +31 [no_look] anybody
  +35 [no_look] anyone
  +70 [no_look] anything
  +27 [no_look] appears
  -46 [no_look] applications
  +44 [no_look] apply
  -18 [no_look] approvals
  +24 [no_look] appt
  +36 [no_look] are
  +51 [no_look] are_to_be
  -26 [no_look] arguments
  -35 [no_look] around
  +39 [no_look] arrange
  +14 [no_look] as
  +20 [no_look] asics
  +46 [no_look] ask_before
  -32 [no_look] audit
  +21 [no_look] autoclave
  +29 [no_look] automatically
  -35 [no_look] average
  -44 [no_look] awaiting
  -27 [no_look] awards
  +24 [no_look] away
  +39 [no_look] b
  +22 [no_look] backfill
  -61 [no_look] backlog
  +32 [no_look] bag
  +28 [no_look] balancer
  +31 [no_look] balances
  +34 [no_look] bamboohr
  -31 [no_look] bands
  +25 [no_look] banner
  +36 [no_look] bay
  +28 [no_look] bea
  +36 [no_look] become
  +28 [no_look] becomes
  +20 [no_look] benches
  +31 [no_look] bid
  -31 [no_look] biggest
  +27 [no_look] bigquery
  -34 [no_look] bin
  -32 [no_look] bit
  -35 [no_look] bits
  -22 [no_look] blast
  +39 [no_look] blinds
  -23 [no_look] block
  +28 [no_look] block_out
  -24 [no_look] blood
  -30 [no_look] boil
  -23 [no_look] boiler
  +28 [no_look] bonus
  -39 [no_look] book
  -51 [no_look] bookings
  -29 [no_look] books
  +40 [no_look] boost
  +30 [no_look] both
  +29 [no_look] bought
  -29 [no_look] bread
  +24 [no_look] brew_upgrade
  +28 [no_look] brief
  -11 [no_look] bring
  +14 [no_look] broken
  +23 [no_look] broker
  +39 [no_look] brother
  +22 [no_look] btc
  +32 [no_look] bug
  -20 [no_look] bugs
  -29 [no_look] bullet
  +44 [no_look] bump
  +17 [no_look] calendar
  -18 [no_look] calls
  -20 [no_look] calories
  +41 [no_look] can't
  +51 [no_look] can_be
  -37 [no_look] can_you
  -35 [no_look] canada
  -50 [no_look] cancellations
  -37 [no_look] candidates
  +24 [no_look] canteen
  +25 [no_look] captain
  -34 [no_look] caption
  +47 [no_look] car
  +27 [no_look] carla
  -28 [no_look] cars
  -29 [no_look] cats
  -26 [no_look] chain
  -22 [no_look] change
  -76 [no_look] changes
  +19 [no_look] channel
  -41 [no_look] charge
  -12 [no_look] charges
  +26 [no_look] chart
  +28 [no_look] chat
  -31 [no_look] cheapest
  -18 [no_look] check
  +44 [no_look] check_me_in
  -34 [no_look] chep
  +20 [no_look] chewy
  +19 [no_look] child
  +46 [no_look] claim
  -29 [no_look] clashes
  +39 [no_look] cleaner
  +20 [no_look] cleaners
  +33 [no_look] clip
  +33 [no_look] close
  -41 [no_look] closures
  +32 [no_look] cluster
  +29 [no_look] coffee
  +21 [no_look] collection
  -35 [no_look] coming
  -27 [no_look] complaints
  -27 [no_look] complete
  +35 [no_look] config
  -24 [no_look] confirm
  -30 [no_look] conflicts
  +17 [no_look] confluence
  +17 [no_look] contacts
  -22 [no_look] container
  -35 [no_look] contracts
  +24 [no_look] contribution
  -33 [no_look] conversion
  -25 [no_look] cool
  +28 [no_look] coop
  -28 [no_look] copper
  -36 [no_look] cork
  +28 [no_look] could_you
  +18 [no_look] council
  -14 [no_look] counts
  -53 [no_look] county
  +24 [no_look] courier
  -25 [no_look] credited
  -35 [no_look] credits
  +24 [no_look] crm
  -33 [no_look] cut
  +32 [no_look] dad's
  +17 [no_look] daily
  -42 [no_look] date
  -45 [no_look] dates
  -47 [no_look] deadlines
  +23 [no_look] dealer
  -55 [no_look] deals
  +20 [no_look] deck
  +24 [no_look] degrees
  +30 [no_look] delaware
  +26 [no_look] deliveroo
  +23 [no_look] delte
  -26 [no_look] department
  +20 [no_look] dependabot
  -34 [no_look] deploy
  +27 [no_look] depreciation
  +25 [no_look] deserve
  -34 [no_look] details
  +37 [no_look] dev
  -26 [no_look] devices
  -21 [no_look] dice
  +32 [no_look] did
  -30 [no_look] diesel
  +26 [no_look] dinner's
  +26 [no_look] dips
  +39 [no_look] discord
  -38 [no_look] discounts
  +28 [no_look] dishoom
  +42 [no_look] dishwasher
  -37 [no_look] disputes
  -30 [no_look] distances
  +18 [no_look] distributor
  +26 [no_look] diwali
  +14 [no_look] do_not
  +18 [no_look] docker_compose
  +35 [no_look] docket
  +20 [no_look] dog
  -32 [no_look] dogs
  +27 [no_look] done
  -26 [no_look] downtime
  +39 [no_look] draft
  -20 [no_look] drain
  -31 [no_look] draw
  +29 [no_look] drip
  +32 [no_look] driveway
  -27 [no_look] dropped
  -33 [no_look] drove
  -45 [no_look] due
  -25 [no_look] dump
  +24 [no_look] dusk
  -19 [no_look] duty
  -22 [no_look] earnings
  -34 [no_look] editor
  -32 [no_look] ending
  +51 [no_look] enter
  -44 [no_look] entries
  +28 [no_look] entry
  +25 [no_look] ep
  +12 [no_look] episodes
  -45 [no_look] eta
  +30 [no_look] etf
  +22 [no_look] eventbrite
  +44 [no_look] everyone
  +47 [no_look] everyone's
  +37 [no_look] everywhere
  +28 [no_look] evict
  +40 [no_look] excuse
  +38 [no_look] expired
  -46 [no_look] expiring
  +26 [no_look] extra
  -21 [no_look] eyeball
  +31 [no_look] facebook
  +24 [no_look] facilities
  -33 [no_look] failures
  +27 [no_look] family
  +25 [no_look] farmers
  +26 [no_look] favourites
  -23 [no_look] fed
  +56 [no_look] feed
  +31 [no_look] fifth
  +23 [no_look] fight
  -22 [no_look] fill
  -38 [no_look] fill_in
  -24 [no_look] films
  +32 [no_look] filters
  -21 [no_look] finance
  +30 [no_look] firewall
  +17 [no_look] fiver
  +30 [no_look] flare
  +33 [no_look] flat
  -43 [no_look] flats
  +23 [no_look] float
  -24 [no_look] floor
  +15 [no_look] focus
  +29 [no_look] for_me
  +26 [no_look] forgive
  +31 [no_look] fork
  -29 [no_look] form
  -32 [no_look] forms
  -30 [no_look] formula
  +36 [no_look] forty
  -22 [no_look] forwards
  +40 [no_look] four
  +26 [no_look] fowey
  -25 [no_look] fragmentation
  +33 [no_look] frame
  +58 [no_look] freeze
  +27 [no_look] fresh
  +38 [no_look] from_now_on
  -28 [no_look] futures
  +26 [no_look] gains
  +27 [no_look] game
  -54 [no_look] games
  -43 [no_look] gaps
  -36 [no_look] gave
  -25 [no_look] generate
  +73 [no_look] get
  +66 [no_look] gets
  +20 [no_look] geyser
  +41 [no_look] gift
  -35 [no_look] given
  +22 [no_look] glacier
  -28 [no_look] go_ahead
  +40 [no_look] go_back
  +36 [no_look] go_in
  +43 [no_look] go_to
  +37 [no_look] goes
  +43 [no_look] goes_in
  +27 [no_look] goes_on_the
  +31 [no_look] goes_to
  -35 [no_look] going
  +23 [no_look] google
  +39 [no_look] grab
  +40 [no_look] grandma
  +27 [no_look] grandparents
  -37 [no_look] grant
  +27 [no_look] group
  +25 [no_look] guest
  +52 [no_look] had
  +22 [no_look] haircut
  +27 [no_look] half
  +36 [no_look] hamilton
  +43 [no_look] happy
  +35 [no_look] head
  +43 [no_look] hear
  +25 [no_look] heart
  -28 [no_look] height
  +26 [no_look] hellofresh
  -26 [no_look] help
  +21 [no_look] hepa
  +32 [no_look] her
  +40 [no_look] hide
  -12 [no_look] highlights
  +42 [no_look] him
  +39 [no_look] his
  -43 [no_look] history
  -24 [no_look] hmm
  +22 [no_look] hold
  +16 [no_look] holders
  +42 [no_look] honour
  -32 [no_look] hope
  +26 [no_look] hot
  -43 [no_look] hours
  -23 [no_look] hrs
  +35 [no_look] hundred
  +27 [no_look] i'd
  +33 [no_look] i'm
  -33 [no_look] i_need_to
  -52 [no_look] ideas
  +20 [no_look] idle
  +31 [no_look] ill
  +37 [no_look] im
  -33 [no_look] import
  -24 [no_look] in_stock
  -22 [no_look] in_the_last
  -27 [no_look] in_the_past
  +36 [no_look] inbox
  -32 [no_look] included
  -20 [no_look] interview
  +57 [no_look] into
  +37 [no_look] invite
  -22 [no_look] invites
  +29 [no_look] isa
  +32 [no_look] issue
  -44 [no_look] issued
  -34 [no_look] issues
  -38 [no_look] it'd
  +32 [no_look] it's
  -25 [no_look] items
  +28 [no_look] its
  +29 [no_look] itself
  -25 [no_look] job
  +39 [no_look] keep
  +31 [no_look] kitchen
  +32 [no_look] knock
  -23 [no_look] kroger
  -28 [no_look] kubectl
  +39 [no_look] labels
  -30 [no_look] lag
  +24 [no_look] landed
  +32 [no_look] lapsed
  -18 [no_look] lapses
  +22 [no_look] laptop
  +26 [no_look] last_week's
  -21 [no_look] latest
  +21 [no_look] lavender
  +28 [no_look] lawn
  -25 [no_look] lead
  +46 [no_look] leave
  -45 [no_look] left
  +31 [no_look] leftover
  -34 [no_look] length
  -47 [no_look] levels
  -33 [no_look] lifesaver
  -26 [no_look] lift
  +34 [no_look] lights
  -31 [no_look] limits
  +2 [no_look] line
  -31 [no_look] line_up
  -51 [no_look] lines
  +45 [no_look] linkedin
  +35 [no_look] listing
  -29 [no_look] listings
  +50 [no_look] live
  +23 [no_look] livelier
  +36 [no_look] locked
  +30 [no_look] locker
  -41 [no_look] long
  -29 [no_look] loom
  +30 [no_look] lose_their
  -30 [no_look] loss
  +18 [no_look] louder
  -27 [no_look] low
  +19 [no_look] ltd
  +24 [no_look] lunch
  +31 [no_look] lunches
  +20 [no_look] m
  +26 [no_look] mail
  -30 [no_look] mailchimp
  +19 [no_look] mailers
  -37 [no_look] manchester
  +29 [no_look] marco
  +10 [no_look] mark
  +34 [no_look] meal
  +22 [no_look] meetings
  -33 [no_look] mention
  +12 [no_look] menu
  -17 [no_look] merge
  -30 [no_look] messages
  +39 [no_look] meter
  +22 [no_look] microchip
  +36 [no_look] mileage
  -36 [no_look] missed
  -36 [no_look] missing
  +30 [no_look] mod
  +38 [no_look] mode
  +44 [no_look] money
  -29 [no_look] mood
  +32 [no_look] more
  -31 [no_look] most
  +32 [no_look] mothball
  +33 [no_look] move_to
  -17 [no_look] moving
  +27 [no_look] mri
  +43 [no_look] mustn't
  +41 [no_look] mute
  +46 [no_look] my
  -36 [no_look] names
  +24 [no_look] nap
  +32 [no_look] nda
  -34 [no_look] near
  +18 [no_look] need
  -42 [no_look] needed
  +37 [no_look] needn't_be
  +51 [no_look] needs
  +22 [no_look] needs_to
  +30 [no_look] never
  +21 [no_look] newest
  -22 [no_look] newsletter
  +16 [no_look] newsletters
  -10 [no_look] next
  -20 [no_look] no_need_to_show_me
  +25 [no_look] noindex
  +30 [no_look] nominate
  -33 [no_look] not
  +69 [no_look] note
  -19 [no_look] notes
  +48 [no_look] notice
  -42 [no_look] notices
  +24 [no_look] notified
  +34 [no_look] notion
  +12 [no_look] now
  +36 [no_look] number
  -33 [no_look] nurse
  -26 [no_look] objections
  +42 [no_look] obsidian
  -36 [no_look] occupancy
  +28 [no_look] off
  +25 [no_look] offboard
  +17 [no_look] offer
  -45 [no_look] offers
  -44 [no_look] ok
  +42 [no_look] old
  -28 [no_look] ones
  -29 [no_look] only_on
  +69 [no_look] onto
  +43 [no_look] ooo
  -52 [no_look] open
  -14 [no_look] opens
  -31 [no_look] options
  +55 [no_look] order
  +32 [no_look] ordering
  -21 [no_look] orders
  -26 [no_look] organiser
  +21 [no_look] origin
  +54 [no_look] ought_to
  +30 [no_look] out
  -30 [no_look] outcomes
  -40 [no_look] outstanding
  -24 [no_look] over
  +20 [no_look] overwrite
  -31 [no_look] own
  +33 [no_look] owner
  +22 [no_look] pack
  +16 [no_look] parcel
  +24 [no_look] pause
  -27 [no_look] payouts
  +34 [no_look] pension
  -34 [no_look] per
  +36 [no_look] percent
  -32 [no_look] periods
  -46 [no_look] permits
  +23 [no_look] pharmacy
  +26 [no_look] photo
  +37 [no_look] pickup
  +32 [no_look] piling
  -30 [no_look] pipeline
  +32 [no_look] pizza
  -24 [no_look] pledges
  +16 [no_look] pls
  -17 [no_look] pod
  +36 [no_look] podcast
  -16 [no_look] pods
  +34 [no_look] poll
  +30 [no_look] pond
  +47 [no_look] porch
  -25 [no_look] port
  -20 [no_look] post
  +18 [no_look] postcard
  -34 [no_look] posts
  +40 [no_look] pot
  +14 [no_look] pr
  +28 [no_look] preheat
  -26 [no_look] premium
  -36 [no_look] pressure
  -30 [no_look] price
  +29 [no_look] printed
  +25 [no_look] printer
  +10 [no_look] prior
  +27 [no_look] priority
  +33 [no_look] prod
  +34 [no_look] programme
  -33 [no_look] progress
  -30 [no_look] promised
  -33 [no_look] prompt_me
  -32 [no_look] propose
  +41 [no_look] prune
  +21 [no_look] pump
  -36 [no_look] purchase_orders
  +39 [no_look] push
  +6 [no_look] rack
  +15 [no_look] radio
  -28 [no_look] raglan
  +22 [no_look] ranker
  -54 [no_look] rate
  -32 [no_look] ratios
  +36 [no_look] reaches
  +31 [no_look] read
  +16 [no_look] ready
  -20 [no_look] real
  -29 [no_look] reason
  -35 [no_look] reasons
  +26 [no_look] rebase
  +38 [no_look] recall
  +26 [no_look] reception
  -29 [no_look] recipe
  -33 [no_look] reconcile
  +24 [no_look] recording
  +23 [no_look] redeem
  +20 [no_look] redeliver
  -24 [no_look] redirect
  -46 [no_look] redo
  +22 [no_look] regen
  +26 [no_look] registered
  +24 [no_look] reindex
  +28 [no_look] reject
  -21 [no_look] release
  -33 [no_look] released
  -66 [no_look] releases
  +42 [no_look] remind
  +22 [no_look] rename
  +23 [no_look] renovate
  +29 [no_look] rent
  -29 [no_look] rental
  +30 [no_look] reopen
  -36 [no_look] report
  +28 [no_look] request
  -28 [no_look] requests
  -28 [no_look] requirements
  +23 [no_look] resend
  +33 [no_look] resubmit
  -41 [no_look] results
  -32 [no_look] return
  +35 [no_look] return_to
  -34 [no_look] returns
  -44 [no_look] reviews
  +26 [no_look] revoke
  -31 [no_look] rhyme
  -13 [no_look] road
  -22 [no_look] role
  +19 [no_look] roles
  +32 [no_look] rolls
  +32 [no_look] room
  -25 [no_look] rooms
  +34 [no_look] rsvp
  -27 [no_look] rules
  -26 [no_look] runtime
  -16 [no_look] s
  +35 [no_look] save
  -14 [no_look] saved
  +48 [no_look] savings
  +22 [no_look] say
  +35 [no_look] saying
  +36 [no_look] scans
  +30 [no_look] schema
  -28 [no_look] scope
  +29 [no_look] seasonal
  -23 [no_look] sector
  +23 [no_look] seed
  +22 [no_look] sell
  +31 [no_look] seller
  -28 [no_look] seniors
  +26 [no_look] serial
  -33 [no_look] series
  -24 [no_look] server
  -29 [no_look] service
  -25 [no_look] services
  +20 [no_look] sessions
  -23 [no_look] set
  +31 [no_look] seven
  -70 [no_look] share
  +48 [no_look] shares
  -25 [no_look] sheets
  -16 [no_look] shift
  -27 [no_look] shoot
  -34 [no_look] short
  -25 [no_look] shortages
  +92 [no_look] should
  +71 [no_look] should_be
  +23 [no_look] should_hear
  +26 [no_look] shouldn't
  -16 [no_look] show
  +21 [no_look] sick
  +23 [no_look] sight
  -36 [no_look] sightings
  -26 [no_look] signed
  +22 [no_look] signed_off
  -21 [no_look] since
  -28 [no_look] since_yesterday
  -39 [no_look] single
  +33 [no_look] sit
  -18 [no_look] sitting
  -25 [no_look] size
  +50 [no_look] skip
  -21 [no_look] skip_the
  +50 [no_look] slack
  -40 [no_look] slots
  +15 [no_look] snapshots
  +24 [no_look] snipe
  +32 [no_look] snooze
  +27 [no_look] someone
  +27 [no_look] sonos
  -27 [no_look] sound
  +30 [no_look] spare
  -26 [no_look] specials
  +23 [no_look] spin
  +25 [no_look] sponsor
  -26 [no_look] spreads
  -23 [no_look] sprinkler
  +40 [no_look] sprinklers
  -25 [no_look] sql
  -18 [no_look] square
  +25 [no_look] staff
  +32 [no_look] staging
  -22 [no_look] stamp
  +30 [no_look] star
  +29 [no_look] starters
  -27 [no_look] status
  +49 [no_look] stays
  -38 [no_look] steps
  -64 [no_look] still
  -21 [no_look] stock
  -21 [no_look] store
  +30 [no_look] storefront
  -18 [no_look] story
  +43 [no_look] strava
  -14 [no_look] students
  +40 [no_look] sub
  +46 [no_look] submit
  +17 [no_look] subrogate
  +24 [no_look] subscribers
  +26 [no_look] substitute
  -23 [no_look] summaries
  +25 [no_look] sunrise
  +22 [no_look] surgery
  +47 [no_look] swap
  -25 [no_look] swell
  -57 [no_look] switch
  -24 [no_look] switching
  -21 [no_look] sync
  +33 [no_look] tables
  +43 [no_look] tag
  +15 [no_look] take
  +24 [no_look] task
  +23 [no_look] team
  +30 [no_look] tee
  +46 [no_look] tell
  -43 [no_look] temperature
  +35 [no_look] tenants
  -28 [no_look] tender
  +41 [no_look] tenner
  +26 [no_look] term's
  +33 [no_look] terraform_apply
  +28 [no_look] test
  +5 [no_look] text
  +26 [no_look] thai
  +31 [no_look] thank
  -30 [no_look] that
  -29 [no_look] thats
  +37 [no_look] the
  +42 [no_look] them
  -28 [no_look] themes
  -21 [no_look] there
  +25 [no_look] think
  -24 [no_look] this
  +21 [no_look] through
  +40 [no_look] ticket
  -26 [no_look] tidy
  +40 [no_look] til
  -32 [no_look] timeline
  -19 [no_look] times
  -23 [no_look] tips
  +53 [no_look] to
  +26 [no_look] to_be
  +24 [no_look] token
  +24 [no_look] tom
  +31 [no_look] tomasz's
  -32 [no_look] top
  +40 [no_look] tracker
  -20 [no_look] trade
  -29 [no_look] traffic
  -27 [no_look] trains
  -29 [no_look] transcribe
  -37 [no_look] transfer
  -29 [no_look] transit
  +29 [no_look] trash
  -23 [no_look] trawl
  -28 [no_look] try
  +8 [no_look] turn
  -25 [no_look] turned
  +34 [no_look] tweet
  +31 [no_look] twelve
  +47 [no_look] two
  +34 [no_look] tyres
  -27 [no_look] under
  +22 [no_look] uniform
  +28 [no_look] unpublish
  -36 [no_look] unsigned
  +24 [no_look] unstick
  +28 [no_look] up
  +34 [no_look] up_to
  +21 [no_look] upgrade
  +38 [no_look] us
  -32 [no_look] use
  -43 [no_look] user
  -31 [no_look] using
  +48 [no_look] usual
  -25 [no_look] utilisation
  -37 [no_look] vacancies
  -21 [no_look] variable
  +21 [no_look] vents
  -38 [no_look] versus
  +30 [no_look] vm
  -26 [no_look] volumes
  +20 [no_look] voucher
  -34 [no_look] vs
  +27 [no_look] vti
  -32 [no_look] waiting
  +28 [no_look] waitlist
  +23 [no_look] waive
  +23 [no_look] warehouse
  -22 [no_look] wash
  -17 [no_look] watch
  -18 [no_look] ways
  -33 [no_look] we've
  -30 [no_look] weather
  -26 [no_look] weights
  -31 [no_look] well
  +35 [no_look] whatever
  +43 [no_look] when
  +15 [no_look] which
  +33 [no_look] while
  +34 [no_look] white
  +39 [no_look] who
  +26 [no_look] who's
  +37 [no_look] whoever
  +25 [no_look] whoever's
  +20 [no_look] wholesale
  +25 [no_look] whose
  +19 [no_look] wiki
  -22 [no_look] wines
  +15 [no_look] wip
  +23 [no_look] wipe
  -35 [no_look] wording
  -33 [no_look] would
  +26 [no_look] write_off
  -32 [no_look] wrong
  -27 [no_look] yep
  -37 [no_look] yet
  -15 [no_look] you
  -35 [no_look] you_do
  -65 [no_look] your
  +40 [no_look] yourself
  +32 [no_look] youtube
  +38 [no_look] zoom
  +27 [no_look] 一
  -27 [no_look] 一份
  +63 [no_look] 一律
  +26 [no_look] 一概
  +35 [no_look] 一次
  -32 [no_look] 一眼
  +31 [no_look] 一起
  +13 [no_look] 七
  +29 [no_look] 三
  +24 [no_look] 三连
  +43 [no_look] 上个
  +32 [no_look] 上传
  -22 [no_look] 上次
  -37 [no_look] 上面
  -23 [no_look] 下单
  +34 [no_look] 下去
  +26 [no_look] 下线
  +33 [no_look] 下雨
  +14 [no_look] 不
  -27 [no_look] 不到
  +58 [no_look] 不能
  +31 [no_look] 不要
  +29 [no_look] 不许
  -38 [no_look] 与
  -43 [no_look] 东
  +24 [no_look] 丢
  +46 [no_look] 两
  +44 [no_look] 两个
  +28 [no_look] 丰
  +26 [no_look] 举
  +19 [no_look] 之
  +61 [no_look] 也
  +26 [no_look] 习
  +32 [no_look] 书
  +26 [no_look] 书签
  +36 [no_look] 予
  -40 [no_look] 事
  +29 [no_look] 二
  +36 [no_look] 五
  +33 [no_look] 交给
  +31 [no_look] 人
  +34 [no_look] 人事
  -25 [no_look] 人数
  +40 [no_look] 他
  -18 [no_look] 他们
  -15 [no_look] 付费
  -20 [no_look] 代购
  -61 [no_look] 以上
  +42 [no_look] 们
  -30 [no_look] 件数
  -53 [no_look] 价
  -71 [no_look] 企
  +44 [no_look] 会
  +44 [no_look] 传
  -28 [no_look] 余
  -22 [no_look] 余额
  +27 [no_look] 作
  +26 [no_look] 作者
  -28 [no_look] 你
  +45 [no_look] 你看着
  +37 [no_look] 你自己
  +55 [no_look] 佢
  -29 [no_look] 使用
  +16 [no_look] 保
  +56 [no_look] 保持
  -29 [no_look] 修
  +30 [no_look] 候补
  +9 [no_look] 值
  +34 [no_look] 值机
  +27 [no_look] 假
  +56 [no_look] 停
  +36 [no_look] 停机
  +22 [no_look] 停车
  +17 [no_look] 儿
  +29 [no_look] 入
  +29 [no_look] 全
  +36 [no_look] 全员
  +41 [no_look] 全部
  +28 [no_look] 公交
  -30 [no_look] 公告
  +34 [no_look] 共
  +31 [no_look] 关
  +15 [no_look] 其他
  +21 [no_look] 其余
  +22 [no_look] 写进
  -30 [no_look] 决
  +36 [no_look] 冷
  -27 [no_look] 净
  +6 [no_look] 准
  +34 [no_look] 准时
  -32 [no_look] 几天
  -35 [no_look] 几家
  +27 [no_look] 出席
  +31 [no_look] 出来的
  +22 [no_look] 出现
  +33 [no_look] 分红
  -32 [no_look] 分配
  +24 [no_look] 列
  -30 [no_look] 刘
  -22 [no_look] 刚才
  +15 [no_look] 利
  -26 [no_look] 利率
  +27 [no_look] 别
  +30 [no_look] 到家
  -46 [no_look] 到期
  -59 [no_look] 制
  +42 [no_look] 刷
  -33 [no_look] 前三
  -36 [no_look] 前五
  +18 [no_look] 前台
  -52 [no_look] 剧
  +23 [no_look] 剩下的
  +23 [no_look] 副
  +23 [no_look] 办公
  +20 [no_look] 加上
  +16 [no_look] 加到
  -39 [no_look] 化
  -35 [no_look] 北
  -41 [no_look] 医
  +21 [no_look] 千
  +34 [no_look] 升
  -23 [no_look] 协
  -22 [no_look] 占比
  +31 [no_look] 印
  +33 [no_look] 即
  -26 [no_look] 却
  +41 [no_look] 卷
  -45 [no_look] 原因
  +51 [no_look] 去
  -34 [no_look] 去掉
  +28 [no_look] 县
  +29 [no_look] 参加
  -56 [no_look] 又
  -26 [no_look] 及
  -21 [no_look] 发函
  +32 [no_look] 发给
  +9 [no_look] 发货
  +17 [no_look] 变
  -37 [no_look] 变化
  -30 [no_look] 古
  +23 [no_look] 只
  +25 [no_look] 只读
  +39 [no_look] 叫
  -4 [no_look] 可以
  -26 [no_look] 合
  +39 [no_look] 合作
  -45 [no_look] 合计
  +23 [no_look] 同
  -19 [no_look] 同意
  +31 [no_look] 同步给
  -29 [no_look] 名单
  +23 [no_look] 名额
  -51 [no_look] 后台
  +31 [no_look] 后备箱
  +32 [no_look] 后面
  +29 [no_look] 向
  -32 [no_look] 含
  +29 [no_look] 吹
  -30 [no_look] 呀
  +39 [no_look] 告诉
  +33 [no_look] 呗
  +36 [no_look] 周报
  -20 [no_look] 命中率
  -28 [no_look] 咁
  +31 [no_look] 咱们
  -25 [no_look] 哈
  -34 [no_look] 售
  -50 [no_look] 喂
  +29 [no_look] 喷
  -28 [no_look] 嗯
  +38 [no_look] 嘴
  +58 [no_look] 回
  +30 [no_look] 回复
  -36 [no_look] 回收
  +18 [no_look] 回来
  +29 [no_look] 固
  -32 [no_look] 国
  -27 [no_look] 土
  +31 [no_look] 在
  -15 [no_look] 址
  +25 [no_look] 块
  -38 [no_look] 型
  -35 [no_look] 塔
  -21 [no_look] 填
  -19 [no_look] 填好
  +17 [no_look] 壁
  +29 [no_look] 声
  +24 [no_look] 备
  +26 [no_look] 多
  +22 [no_look] 夜里
  -24 [no_look] 够
  +20 [no_look] 套
  +33 [no_look] 奶
  +10 [no_look] 她
  +19 [no_look] 姐
  -44 [no_look] 娃
  -23 [no_look] 婚
  +43 [no_look] 它
  -28 [no_look] 宅
  -32 [no_look] 安排
  +26 [no_look] 完
  +23 [no_look] 实
  -43 [no_look] 客人
  -35 [no_look] 客户
  +33 [no_look] 室友
  -19 [no_look] 寸
  +25 [no_look] 导师
  +19 [no_look] 就好
  -26 [no_look] 屋
  +24 [no_look] 屏
  -38 [no_look] 山
  -26 [no_look] 岁
  +23 [no_look] 岗
  -57 [no_look] 州
  +8 [no_look] 工
  -29 [no_look] 已
  -28 [no_look] 已经
  -61 [no_look] 市
  -24 [no_look] 帐
  -34 [no_look] 幅
  +36 [no_look] 年假
  +19 [no_look] 底
  +14 [no_look] 废
  -39 [no_look] 庭
  +52 [no_look] 开
  +31 [no_look] 开播
  -39 [no_look] 弊
  +20 [no_look] 张
  +27 [no_look] 强制
  -29 [no_look] 形
  +31 [no_look] 彻
  +42 [no_look] 往
  -38 [no_look] 待
  -33 [no_look] 待办
  +38 [no_look] 得
  +26 [no_look] 德
  -35 [no_look] 忘
  -63 [no_look] 情况
  -39 [no_look] 想
  +21 [no_look] 戏
  -13 [no_look] 我们
  -35 [no_look] 我想
  +39 [no_look] 房价
  -23 [no_look] 手续费
  +46 [no_look] 打
  +34 [no_look] 打回
  +37 [no_look] 打扰
  -24 [no_look] 打新
  +29 [no_look] 打款
  +44 [no_look] 扣
  -26 [no_look] 扣分
  +14 [no_look] 扫
  +28 [no_look] 扰
  -36 [no_look] 批准
  -25 [no_look] 承
  +47 [no_look] 把
  +20 [no_look] 投
  -27 [no_look] 护
  +57 [no_look] 报
  -41 [no_look] 报名
  -32 [no_look] 报告
  -30 [no_look] 报警
  -13 [no_look] 报销
  +45 [no_look] 抹
  +32 [no_look] 押
  +21 [no_look] 拆
  +15 [no_look] 拉开
  +38 [no_look] 拒
  +11 [no_look] 拨
  -39 [no_look] 拿
  +25 [no_look] 挂到
  -27 [no_look] 指数
  +35 [no_look] 挨个
  +22 [no_look] 换成
  -30 [no_look] 授权
  +23 [no_look] 掐
  -41 [no_look] 排名
  -39 [no_look] 排行
  +23 [no_look] 接
  -18 [no_look] 控制
  +39 [no_look] 推
  -30 [no_look] 推荐
  -19 [no_look] 措
  +34 [no_look] 提
  +34 [no_look] 提到
  +26 [no_look] 提醒
  +15 [no_look] 插
  +36 [no_look] 搭
  -23 [no_look] 摸
  +38 [no_look] 撤
  -33 [no_look] 操作
  -26 [no_look] 支付
  -27 [no_look] 收益
  +5 [no_look] 改成
  +23 [no_look] 放
  -29 [no_look] 政
  -39 [no_look] 故
  -47 [no_look] 数量
  +34 [no_look] 整
  -35 [no_look] 文案
  -34 [no_look] 文档
  +50 [no_look] 断
  -41 [no_look] 新增
  +36 [no_look] 新的
  -35 [no_look] 新闻
  +10 [no_look] 方
  +18 [no_look] 方案
  -11 [no_look] 旬
  +27 [no_look] 时区
  -27 [no_look] 时长
  -43 [no_look] 时间
  +40 [no_look] 旺
  -60 [no_look] 明细
  -34 [no_look] 春
  -29 [no_look] 昨晚
  +48 [no_look] 是
  +24 [no_look] 晚
  +18 [no_look] 暖
  +35 [no_look] 暗
  +21 [no_look] 更
  -53 [no_look] 更新
  +43 [no_look] 替我
  -52 [no_look] 最
  +24 [no_look] 最后
  +69 [no_look] 有
  +37 [no_look] 朋友圈
  -30 [no_look] 服
  -53 [no_look] 未
  +30 [no_look] 本人
  -45 [no_look] 本地
  +39 [no_look] 李
  -15 [no_look] 条
  -45 [no_look] 条件
  -38 [no_look] 构
  -34 [no_look] 样
  +29 [no_look] 样子
  -27 [no_look] 核
  -31 [no_look] 格式
  -37 [no_look] 梯
  -40 [no_look] 棒
  -29 [no_look] 次数
  +43 [no_look] 款
  +30 [no_look] 歇
  -30 [no_look] 此
  -60 [no_look] 段
  +15 [no_look] 毛
  -42 [no_look] 气
  +40 [no_look] 永
  +29 [no_look] 汇
  -34 [no_look] 汇总
  -28 [no_look] 治
  -29 [no_look] 沿
  -13 [no_look] 法
  -36 [no_look] 泡
  -42 [no_look] 注销
  +28 [no_look] 泵
  +27 [no_look] 活
  -21 [no_look] 流
  -34 [no_look] 浓
  +16 [no_look] 消费
  -41 [no_look] 液
  -54 [no_look] 清单
  +32 [no_look] 清理
  +29 [no_look] 清空
  -36 [no_look] 渠
  -20 [no_look] 温
  -21 [no_look] 港
  -26 [no_look] 湖
  +54 [no_look] 滚
  +36 [no_look] 点开始
  +21 [no_look] 烧
  +20 [no_look] 爆
  +33 [no_look] 爸
  -32 [no_look] 版
  -35 [no_look] 牌
  -23 [no_look] 物
  +21 [no_look] 状态
  -46 [no_look] 猪
  -49 [no_look] 率
  +28 [no_look] 王
  -38 [no_look] 理由
  +16 [no_look] 生
  -34 [no_look] 生成
  -28 [no_look] 生日
  -21 [no_look] 用户
  +24 [no_look] 甩
  -34 [no_look] 甲
  +30 [no_look] 申
  +30 [no_look] 电
  -29 [no_look] 电量
  +33 [no_look] 畀
  -45 [no_look] 界
  +25 [no_look] 留
  -20 [no_look] 留言
  +34 [no_look] 登
  -22 [no_look] 登记
  +48 [no_look] 的时候
  +28 [no_look] 的确
  +40 [no_look] 盖
  +31 [no_look] 目的
  -29 [no_look] 看到
  +25 [no_look] 着
  -26 [no_look] 瞅
  +18 [no_look] 知
  -30 [no_look] 短
  +22 [no_look] 砂
  -19 [no_look] 研发
  -21 [no_look] 硬
  -16 [no_look] 确认
  -25 [no_look] 礼
  +22 [no_look] 票
  -17 [no_look] 禅道
  -30 [no_look] 种
  -27 [no_look] 租
  +35 [no_look] 积分
  -41 [no_look] 税
  -27 [no_look] 竹
  +25 [no_look] 笔
  -21 [no_look] 第一次
  +32 [no_look] 签名
  -30 [no_look] 签字
  -34 [no_look] 简报
  +30 [no_look] 算
  -30 [no_look] 管
  -37 [no_look] 类
  -36 [no_look] 粮
  -35 [no_look] 系统
  +47 [no_look] 索
  +34 [no_look] 紧
  +34 [no_look] 紫
  +24 [no_look] 红包
  -31 [no_look] 级
  -31 [no_look] 纪录
  +19 [no_look] 纳
  -44 [no_look] 练
  -26 [no_look] 组
  -27 [no_look] 经
  +38 [no_look] 绑
  +21 [no_look] 结
  -32 [no_look] 结束
  -26 [no_look] 结果
  +38 [no_look] 结清
  -28 [no_look] 结算
  +30 [no_look] 给
  +18 [no_look] 续保
  -28 [no_look] 编
  +30 [no_look] 编辑
  +34 [no_look] 缴
  -21 [no_look] 缴费
  +19 [no_look] 缸
  -35 [no_look] 缺
  +18 [no_look] 罐
  +34 [no_look] 置
  +36 [no_look] 置顶
  +8 [no_look] 群里
  +30 [no_look] 翻
  +11 [no_look] 考勤
  -37 [no_look] 耗
  -29 [no_look] 股
  +21 [no_look] 脑
  +39 [no_look] 自己
  -33 [no_look] 航
  +25 [no_look] 舱
  -15 [no_look] 英
  -35 [no_look] 薪
  +32 [no_look] 蚁
  +32 [no_look] 蚂
  -46 [no_look] 行情
  +30 [no_look] 补上
  -37 [no_look] 补贴
  -41 [no_look] 表里
  +62 [no_look] 袋
  -44 [no_look] 要点
  -35 [no_look] 规则
  -38 [no_look] 览
  -33 [no_look] 计
  -16 [no_look] 订单
  -27 [no_look] 订阅
  +38 [no_look] 让
  -42 [no_look] 记录
  +26 [no_look] 记得
  +24 [no_look] 设成
  -16 [no_look] 话
  +29 [no_look] 话费
  -30 [no_look] 话题
  +58 [no_look] 该
  -35 [no_look] 语
  -14 [no_look] 说
  +25 [no_look] 说了
  +57 [no_look] 请
  -32 [no_look] 请示
  -20 [no_look] 读
  +26 [no_look] 调到
  +31 [no_look] 谢
  +31 [no_look] 谢谢
  +41 [no_look] 账
  -26 [no_look] 贷款
  +44 [no_look] 费
  +31 [no_look] 赔
  -35 [no_look] 赛
  +65 [no_look] 走
  +30 [no_look] 赶紧
  -40 [no_look] 超过
  +36 [no_look] 跟
  +34 [no_look] 车
  +31 [no_look] 转
  +20 [no_look] 转成
  +56 [no_look] 转给
  -38 [no_look] 转账
  +33 [no_look] 轻
  +20 [no_look] 载
  +33 [no_look] 辆
  -33 [no_look] 辑
  -31 [no_look] 过去
  +20 [no_look] 过夜
  -30 [no_look] 过敏
  +15 [no_look] 过期
  -49 [no_look] 运
  -61 [no_look] 近
  +38 [no_look] 返
  +28 [no_look] 还原
  -31 [no_look] 还款
  -81 [no_look] 还没
  -25 [no_look] 这么
  +66 [no_look] 进
  +28 [no_look] 进去
  -45 [no_look] 进展
  -38 [no_look] 进度
  +22 [no_look] 远
  -33 [no_look] 连接
  -43 [no_look] 迹
  +22 [no_look] 追
  +50 [no_look] 退
  +34 [no_look] 送
  -22 [no_look] 选好
  +44 [no_look] 递
  -32 [no_look] 道歉
  +28 [no_look] 那
  -24 [no_look] 那些
  +29 [no_look] 郭
  +45 [no_look] 都
  +29 [no_look] 都要
  -27 [no_look] 释放
  +24 [no_look] 钉
  -41 [no_look] 银
  -33 [no_look] 销量
  +35 [no_look] 锁
  +23 [no_look] 锁上
  -55 [no_look] 问
  -30 [no_look] 问好
  -10 [no_look] 问我
  +12 [no_look] 闲
  +29 [no_look] 闲鱼
  +30 [no_look] 闸
  -33 [no_look] 附
  +21 [no_look] 降
  -26 [no_look] 降价
  +25 [no_look] 随
  +19 [no_look] 零
  -34 [no_look] 需
  +46 [no_look] 霜
  -37 [no_look] 青
  +24 [no_look] 静
  -25 [no_look] 鞋
  -30 [no_look] 项
  +34 [no_look] 顺延
  +24 [no_look] 须
  +21 [no_look] 预热
  -29 [no_look] 领导
  +29 [no_look] 额度
  +34 [no_look] 驾
  +18 [no_look] 鲜
  +35 [no_look] 齐
  -30 [no_look] 龙
  -56 [no_verb]
  +28 [part] abse
  +20 [part] acce
  +24 [part] accr
  -37 [part] accu
  -31 [part] acti
  -11 [part] actu
  -27 [part] adds
  -47 [part] adve
  -39 [part] affe
  -23 [part] affo
  -40 [part] age
  -50 [part] ages
  +37 [part] aisl
  +32 [part] albr
  +25 [part] albu
  -56 [part] alle
  -46 [part] allo
  -34 [part] alph
  -53 [part] alre
  -47 [part] alte
  +31 [part] amaz
  +33 [part] ambe
  +41 [part] amex
  +32 [part] amis
  +69 [part] and
  -27 [part] andr
  -41 [part] anim
  +30 [part] anki
  +23 [part] anni
  -27 [part] anno
  +69 [part] anot
  -56 [part] answ
  +61 [part] any
  +22 [part] anyb
  +29 [part] anyo
  -41 [part] apar
  -15 [part] appr
  +20 [part] appt
  +29 [part] arbo
  +44 [part] arch
  +20 [part] are
  -28 [part] aren
  -61 [part] argu
  +37 [part] arme
  -28 [part] arre
  +24 [part] as
  -29 [part] assu
  -33 [part] aste
  -25 [part] attr
  -21 [part] auct
  +30 [part] aunt
  +54 [part] auto
  -40 [part] aver
  -22 [part] avoi
  -63 [part] awai
  -35 [part] awar
  +38 [part] away
  +26 [part] awni
  -34 [part] aws
  +26 [part] back
  +37 [part] bag
  -50 [part] band
  +47 [part] bann
  +28 [part] bcc
  +22 [part] bcms
  +49 [part] be
  -26 [part] beca
  +121 [part] beco
  +31 [part] bedr
  -36 [part] been
  +49 [part] befo
  +30 [part] beha
  +53 [part] belo
  +33 [part] benc
  -61 [part] besi
  +19 [part] bett
  -62 [part] bigg
  +19 [part] bigq
  +32 [part] bike
  -44 [part] bits
  -47 [part] blam
  +48 [part] blan
  +23 [part] blee
  +32 [part] blin
  -34 [part] blue
  -17 [part] boar
  -50 [part] boil
  -54 [part] bold
  -20 [part] boss
  +33 [part] boug
  +24 [part] boun
  +28 [part] boxe
  -41 [part] brea
  -25 [part] bree
  +35 [part] brew
  -32 [part] brid
  -25 [part] brow
  +23 [part] btc
  +37 [part] buff
  -45 [part] bull
  +37 [part] bump
  +35 [part] bure
  -38 [part] burn
  +29 [part] burr
  -24 [part] bus
  +32 [part] busy
  -16 [part] buys
  -23 [part] bypa
  +19 [part] c
  +24 [part] cale
  -16 [part] came
  +23 [part] camp
  +21 [part] camr
  +21 [part] can
  -32 [part] cana
  +8 [part] cant
  -24 [part] cape
  -29 [part] capi
  +26 [part] capt
  -27 [part] carb
  +32 [part] card
  +28 [part] carl
  +24 [part] carr
  -25 [part] cars
  +44 [part] cate
  -48 [part] cats
  -46 [part] caus
  +27 [part] cc
  +41 [part] cdn
  -29 [part] cels
  -29 [part] chai
  -22 [part] chan
  +13 [part] chat
  -48 [part] chee
  -27 [part] chep
  +45 [part] chim
  +44 [part] chip
  +25 [part] chiv
  -1 [part] chlo
  -40 [part] choo
  -18 [part] chor
  -37 [part] citi
  +37 [part] clar
  -38 [part] clau
  +36 [part] clea
  -47 [part] clic
  +27 [part] clio
  +41 [part] clip
  -35 [part] cloc
  -24 [part] clue
  -40 [part] coat
  +16 [part] coll
  -42 [part] comb
  +33 [part] come
  -9 [part] comp
  +31 [part] cong
  -24 [part] conn
  -48 [part] cons
  +25 [part] coop
  +22 [part] copi
  -32 [part] copp
  +60 [part] copy
  -33 [part] core
  -44 [part] cork
  -35 [part] cost
  +28 [part] coug
  +25 [part] coul
  +25 [part] coup
  +32 [part] cour
  +27 [part] cove
  +26 [part] crac
  +37 [part] crea
  +27 [part] crm
  +26 [part] cue
  +15 [part] curt
  -12 [part] cust
  -19 [part] cut
  -35 [part] cuts
  +24 [part] dair
  +23 [part] dayc
  -34 [part] dead
  -74 [part] deci
  +33 [part] decl
  -30 [part] deco
  -41 [part] dedu
  +37 [part] defr
  +22 [part] degr
  +32 [part] dehu
  +40 [part] deli
  +30 [part] delo
  -35 [part] dema
  +39 [part] demo
  +37 [part] depr
  +22 [part] dese
  +25 [part] dess
  +43 [part] dest
  -37 [part] deta
  -49 [part] devi
  +22 [part] devs
  +13 [part] dial
  -32 [part] did
  +26 [part] die
  -9 [part] diff
  -23 [part] dig
  -32 [part] dime
  +25 [part] dish
  -37 [part] diss
  -43 [part] divi
  +42 [part] dm
  +31 [part] dmca
  +27 [part] dock
  -41 [part] does
  +30 [part] dog
  -37 [part] don'
  +36 [part] done
  +31 [part] door
  +33 [part] dous
  +24 [part] down
  +25 [part] dpd
  +37 [part] dr
  -23 [part] drag
  -9 [part] draw
  -39 [part] dres
  -25 [part] dril
  +51 [part] drip
  -40 [part] drov
  -38 [part] drug
  +34 [part] dues
  +18 [part] dusk
  -19 [part] duty
  -34 [part] dwel
  +37 [part] earn
  -19 [part] east
  +16 [part] ebir
  -30 [part] edit
  +31 [part] eigh
  -28 [part] elig
  -57 [part] else
  +18 [part] em
  +26 [part] emma
  -44 [part] empl
  +14 [part] end
  -41 [part] endi
  +23 [part] endo
  +23 [part] ends
  -37 [part] enfo
  +29 [part] enga
  -10 [part] engi
  -36 [part] enou
  +28 [part] enqu
  +48 [part] enro
  -48 [part] eras
  +26 [part] erp
  -19 [part] err
  -46 [part] erro
  -30 [part] espe
  -29 [part] esti
  +26 [part] etf
  -30 [part] eu
  -24 [part] evid
  -60 [part] exam
  +36 [part] excu
  +29 [part] expe
  -28 [part] expi
  -26 [part] expl
  -23 [part] expo
  -35 [part] expr
  +43 [part] exte
  +48 [part] extr
  -31 [part] eye
  -35 [part] eyeb
  -28 [part] eyes
  -30 [part] f
  +24 [part] faci
  -30 [part] fact
  +25 [part] fade
  -27 [part] fair
  +46 [part] fanc
  -46 [part] far
  +41 [part] farm
  -26 [part] farr
  -20 [part] fat
  -42 [part] fath
  -33 [part] fda
  -27 [part] fed
  -37 [part] fell
  -33 [part] fenc
  -24 [part] ferr
  -17 [part] fetc
  +23 [part] ffmp
  -19 [part] figu
  -15 [part] fill
  -43 [part] film
  -27 [part] fina
  -25 [part] find
  -43 [part] fine
  -32 [part] fixe
  +8 [part] flag
  +29 [part] flar
  +26 [part] flee
  +27 [part] flom
  +30 [part] flow
  +45 [part] flus
  +36 [part] focu
  +37 [part] fold
  +38 [part] foll
  -30 [part] foot
  +32 [part] ford
  +48 [part] forf
  -41 [part] forg
  -14 [part] form
  -38 [part] foru
  -33 [part] frag
  +51 [part] fres
  +27 [part] frey
  +22 [part] frid
  +12 [part] full
  -17 [part] fund
  -34 [part] futu
  +27 [part] gain
  -21 [part] gaps
  +33 [part] gara
  -24 [part] gave
  +22 [part] get
  +81 [part] gets
  -25 [part] gett
  +38 [part] give
  -28 [part] glos
  +75 [part] go
  +102 [part] goes
  +51 [part] goog
  -29 [part] gpl
  +29 [part] grac
  +22 [part] gran
  -44 [part] grat
  -23 [part] grav
  -23 [part] guid
  +22 [part] guil
  +32 [part] gumt
  -31 [part] h
  +36 [part] hacc
  -40 [part] hack
  +14 [part] had
  +25 [part] hagg
  -30 [part] halv
  -38 [part] hamb
  +29 [part] hami
  +26 [part] hamp
  -12 [part] hand
  +29 [part] hann
  +21 [part] harv
  -15 [part] has
  +28 [part] havi
  +63 [part] hear
  +20 [part] hedg
  +32 [part] heic
  -40 [part] heig
  +27 [part] hell
  -20 [part] help
  +52 [part] hend
  +30 [part] hens
  +19 [part] hepa
  +42 [part] her
  +40 [part] him
  -24 [part] hims
  -52 [part] hint
  +38 [part] hire
  +30 [part] his
  -33 [part] hist
  -29 [part] hmm
  -39 [part] hole
  +36 [part] home
  +4 [part] hono
  +31 [part] hood
  -51 [part] hope
  +33 [part] hot
  +22 [part] hote
  -47 [part] how
  -47 [part] how'
  -24 [part] hrs
  -44 [part] huma
  +18 [part] humi
  +33 [part] hung
  -53 [part] i
  -56 [part] i'll
  +40 [part] idle
  -36 [part] igno
  +22 [part] im
  -66 [part] incl
  +25 [part] inco
  -24 [part] inge
  +31 [part] inli
  -27 [part] insi
  -53 [part] insp
  +32 [part] inst
  +40 [part] into
  +25 [part] invi
  +17 [part] ip
  +37 [part] ipad
  +28 [part] iron
  -39 [part] isn'
  -30 [part] isol
  -35 [part] iss
  -40 [part] it'd
  -42 [part] it'l
  -43 [part] ital
  -22 [part] item
  +41 [part] its
  -33 [part] jarg
  +30 [part] jira
  -36 [part] joke
  +46 [part] jot
  -41 [part] keep
  +22 [part] kenj
  +35 [part] kept
  -29 [part] keyb
  +19 [part] kitc
  +25 [part] kitt
  -30 [part] km
  -31 [part] knee
  -16 [part] knoc
  +43 [part] know
  +26 [part] kpi
  -42 [part] kube
  -22 [part] kwh
  +30 [part] labe
  -46 [part] labo
  +25 [part] lack
  -25 [part] lag
  -33 [part] lake
  +30 [part] lamp
  -21 [part] lang
  -31 [part] lare
  -34 [part] last
  -24 [part] lati
  +22 [part] lave
  -29 [part] law
  +34 [part] lawn
  -23 [part] lawy
  +32 [part] lead
  -30 [part] leaf
  -14 [part] leak
  -22 [part] leas
  -28 [part] leav
  -28 [part] lect
  -22 [part] legi
  -24 [part] leit
  -29 [part] lend
  -62 [part] leng
  -30 [part] less
  +41 [part] let
  +34 [part] lets
  -49 [part] leve
  -27 [part] like
  -18 [part] limi
  -15 [part] link
  +65 [part] live
  +28 [part] lobb
  -23 [part] lobs
  +38 [part] lock
  +25 [part] locu
  +41 [part] lodg
  -28 [part] logg
  -36 [part] long
  -90 [part] look
  -40 [part] loom
  +31 [part] lorr
  +30 [part] lose
  +34 [part] lot
  +24 [part] lott
  +22 [part] ltd
  +37 [part] luis
  +23 [part] lunc
  +19 [part] maho
  +36 [part] make
  -42 [part] manc
  -34 [part] mang
  -28 [part] many
  -26 [part] marg
  -25 [part] mask
  +18 [part] mast
  +6 [part] math
  +24 [part] matr
  -36 [part] matt
  +33 [part] maya
  -45 [part] me
  +28 [part] meal
  -33 [part] meas
  -68 [part] medi
  +24 [part] memb
  -47 [part] ment
  +23 [part] menu
  +37 [part] merc
  +32 [part] mes
  -23 [part] mess
  -36 [part] meth
  +31 [part] micr
  -38 [part] midd
  +39 [part] milk
  +27 [part] mill
  +49 [part] min
  -30 [part] minu
  -34 [part] mism
  -25 [part] miss
  +24 [part] mod
  -35 [part] mois
  +17 [part] moor
  -34 [part] mort
  -60 [part] most
  -31 [part] moti
  -38 [part] moun
  +17 [part] move
  +30 [part] mr
  -45 [part] much
  +40 [part] mum
  -33 [part] muse
  -12 [part] must
  +43 [part] mute
  -44 [part] myse
  -36 [part] myst
  -33 [part] nair
  -19 [part] name
  +18 [part] nap
  +19 [part] nda
  -70 [part] near
  +17 [part] need
  +16 [part] neg
  -40 [part] net
  +23 [part] nets
  -11 [part] netw
  +45 [part] newe
  -37 [part] newl
  +25 [part] nice
  -25 [part] nick
  +25 [part] nina
  +25 [part] nitr
  -18 [part] no
  -36 [part] nobo
  +33 [part] node
  +32 [part] noin
  -45 [part] not
  +22 [part] note
  -32 [part] noth
  +15 [part] noti
  +29 [part] nuke
  -14 [part] nurs
  +14 [part] nutr
  +22 [part] oat
  -29 [part] obit
  +33 [part] obli
  +39 [part] obsi
  +30 [part] ocad
  -49 [part] occu
  -26 [part] odd
  -36 [part] odds
  +20 [part] odom
  +52 [part] off
  +41 [part] offe
  -22 [part] ofte
  -9 [part] oil
  +24 [part] onli
  -19 [part] only
  +90 [part] onto
  +38 [part] ooo
  -39 [part] opin
  +22 [part] orig
  +79 [part] ough
  +26 [part] ours
  -36 [part] outc
  +12 [part] outl
  -26 [part] outp
  -37 [part] outs
  -47 [part] oven
  +23 [part] owne
  +31 [part] oyst
  -34 [part] pace
  +34 [part] page
  +28 [part] pall
  +48 [part] pane
  -21 [part] pani
  -59 [part] para
  +21 [part] pass
  -25 [part] past
  -38 [part] path
  +51 [part] paus
  -21 [part] payd
  +21 [part] pell
  +15 [part] pend
  +25 [part] pens
  -33 [part] peop
  -34 [part] per
  -30 [part] peri
  -33 [part] pet
  +29 [part] petf
  +22 [part] phis
  +20 [part] pili
  -20 [part] pill
  +18 [part] pipe
  -23 [part] pira
  -20 [part] pixe
  +37 [part] pizz
  +25 [part] plac
  -44 [part] plan
  -41 [part] play
  -34 [part] plea
  -20 [part] pled
  -38 [part] plen
  +40 [part] po
  -14 [part] poin
  +34 [part] pool
  +40 [part] porc
  +50 [part] pot
  +16 [part] pr
  +34 [part] preh
  -30 [part] pres
  +33 [part] priy
  -44 [part] prob
  +46 [part] prof
  -17 [part] pros
  +23 [part] prun
  -27 [part] punc
  +23 [part] purp
  -19 [part] put
  +12 [part] qual
  -37 [part] ques
  -30 [part] race
  +21 [part] rack
  -49 [part] rang
  -47 [part] rank
  -33 [part] rare
  -46 [part] rate
  -70 [part] rati
  +41 [part] re
  -41 [part] read
  -34 [part] real
  +40 [part] reap
  -29 [part] reas
  +38 [part] reba
  +18 [part] rebo
  +36 [part] rece
  +22 [part] rech
  -30 [part] reci
  +29 [part] recl
  +34 [part] recr
  +25 [part] rede
  -32 [part] redo
  +20 [part] reds
  -36 [part] reef
  +38 [part] refi
  +46 [part] refl
  +29 [part] refr
  +22 [part] regi
  +23 [part] rego
  +43 [part] reim
  +37 [part] rein
  -25 [part] reje
  +32 [part] reli
  +30 [part] relo
  +32 [part] rema
  +39 [part] rena
  +25 [part] rene
  +40 [part] reno
  +23 [part] reor
  +29 [part] rep
  -25 [part] reps
  +27 [part] rero
  +42 [part] rese
  +33 [part] resh
  +14 [part] rest
  +19 [part] resu
  +24 [part] retr
  +36 [part] retu
  +60 [part] revo
  -31 [part] rewo
  -35 [part] rhym
  +34 [part] rich
  +40 [part] rid
  +30 [part] ride
  +25 [part] righ
  -54 [part] risk
  -27 [part] riva
  -22 [part] rive
  -25 [part] rn
  -38 [part] road
  -41 [part] roas
  +49 [part] robo
  -33 [part] role
  +38 [part] roll
  +31 [part] room
  -24 [part] root
  +38 [part] rosa
  -24 [part] rot
  +24 [part] rota
  -28 [part] rott
  -69 [part] roug
  -35 [part] roya
  -18 [part] rule
  -43 [part] rumo
  -25 [part] rund
  +16 [part] sack
  +32 [part] sage
  -50 [part] said
  -24 [part] salm
  +28 [part] sam
  +38 [part] saun
  +34 [part] savi
  -32 [part] saw
  -25 [part] scal
  -34 [part] scen
  -36 [part] scho
  -39 [part] scor
  +16 [part] scra
  -50 [part] sect
  +26 [part] secu
  -48 [part] seem
  +41 [part] send
  -41 [part] sens
  -73 [part] sepa
  +18 [part] shak
  -7 [part] shar
  +20 [part] shee
  -29 [part] shoo
  +94 [part] shou
  -20 [part] show
  -26 [part] shri
  +33 [part] shut
  +17 [part] sick
  -29 [part] side
  +49 [part] sigh
  -18 [part] sign
  -34 [part] simi
  -56 [part] sinc
  -13 [part] sing
  +31 [part] sink
  -40 [part] size
  -51 [part] sket
  -29 [part] skew
  -29 [part] sku
  +33 [part] skyl
  +10 [part] slot
  -47 [part] slow
  +36 [part] sms
  +55 [part] snap
  +41 [part] snoo
  +35 [part] so
  +32 [part] soci
  -34 [part] soil
  -34 [part] sola
  -23 [part] sold
  +47 [part] solv
  +30 [part] sono
  -36 [part] sour
  +31 [part] spam
  +50 [part] spar
  +17 [part] spea
  -38 [part] spel
  -37 [part] spen
  +33 [part] spin
  -19 [part] spli
  -31 [part] spor
  -39 [part] sql
  -34 [part] stab
  +42 [part] stak
  -34 [part] stam
  +46 [part] stan
  -39 [part] stea
  -29 [part] stee
  -30 [part] stil
  +32 [part] stol
  +62 [part] stra
  -46 [part] stri
  +74 [part] sub
  -20 [part] subc
  +32 [part] subm
  -20 [part] subt
  -33 [part] suga
  -58 [part] sugg
  -34 [part] suit
  -51 [part] summ
  +30 [part] supe
  -26 [part] supp
  +18 [part] sure
  -31 [part] surf
  +47 [part] surp
  +30 [part] surv
  +46 [part] swap
  -23 [part] swel
  +50 [part] tab
  +32 [part] tabl
  -24 [part] tags
  -40 [part] talk
  +19 [part] task
  -29 [part] taxi
  +33 [part] tb
  -53 [part] teac
  +27 [part] tee
  +27 [part] tele
  -44 [part] tend
  +46 [part] tenn
  +46 [part] tesc
  +24 [part] thai
  +57 [part] thei
  +33 [part] them
  -23 [part] theo
  +21 [part] they
  -37 [part] thin
  -61 [part] this
  +45 [part] thos
  -26 [part] thou
  -26 [part] tidy
  -12 [part] tikt
  +47 [part] til
  -37 [part] timi
  -19 [part] tip
  -6 [part] tips
  +24 [part] tith
  +49 [part] toas
  -52 [part] toge
  +31 [part] toke
  +34 [part] told
  +34 [part] tom
  +22 [part] tom'
  +44 [part] toma
  -17 [part] took
  -19 [part] topi
  -37 [part] tota
  -20 [part] tour
  -38 [part] town
  -11 [part] tran
  -28 [part] trap
  +42 [part] tras
  -33 [part] traw
  -29 [part] tree
  -50 [part] tren
  -34 [part] tric
  -11 [part] trip
  -43 [part] tryi
  +44 [part] twee
  +11 [part] two
  -51 [part] type
  -19 [part] typo
  +13 [part] tyre
  -38 [part] uk
  +18 [part] ulin
  +28 [part] umpi
  +21 [part] unas
  +44 [part] unav
  +8 [part] unfl
  +30 [part] unfo
  +20 [part] unif
  +29 [part] unse
  -44 [part] unsi
  +29 [part] unst
  +44 [part] unsu
  +41 [part] unto
  -32 [part] unus
  +29 [part] unwi
  +22 [part] up
  -37 [part] upco
  -33 [part] ups
  +30 [part] urls
  +23 [part] us
  -7 [part] use
  -36 [part] user
  +34 [part] usps
  +45 [part] usua
  -37 [part] util
  -29 [part] v
  -32 [part] vacc
  +32 [part] vacu
  -28 [part] vand
  +30 [part] vang
  +22 [part] vani
  -39 [part] vari
  +33 [part] venm
  +44 [part] vent
  -35 [part] verb
  -31 [part] veri
  -46 [part] vers
  -33 [part] very
  +22 [part] via
  -30 [part] viol
  +28 [part] vouc
  -51 [part] vs
  +33 [part] vti
  +31 [part] waiv
  +32 [part] wang
  -8 [part] want
  +25 [part] ware
  -38 [part] was
  -31 [part] wash
  -46 [part] watc
  +44 [part] wave
  -35 [part] ways
  -36 [part] we'd
  +36 [part] we'l
  +18 [part] we'r
  -60 [part] weat
  +35 [part] webs
  +30 [part] wedg
  -35 [part] weed
  -27 [part] weig
  +18 [part] welc
  +28 [part] wen
  -36 [part] went
  +19 [part] when
  +80 [part] whoe
  +59 [part] whol
  -31 [part] why
  +37 [part] wiki
  -39 [part] will
  -57 [part] wine
  +6 [part] wins
  +19 [part] wip
  +33 [part] wipe
  +32 [part] wms
  -24 [part] won'
  -46 [part] word
  -54 [part] worr
  -27 [part] writ
  -19 [part] wron
  -35 [part] yep
  -13 [part] yest
  -45 [part] yet
  +13 [part] ynab
  -20 [part] york
  +32 [part] you
  -62 [part] your
  +33 [part] yusu
  +41 [part] zell
  +46 [part] zero
  -29 [part] zone
  +34 [part] zoom
  +62 [part] zote
  -31 [part] 一 件
  +37 [part] 一 份
  +40 [part] 一 倍
  -34 [part] 一 共
  -28 [part] 一 切
  -27 [part] 一 到
  -47 [part] 一 加
  +44 [part] 一 半
  +40 [part] 一 单
  -34 [part] 一 发
  +21 [part] 一 圈
  -16 [part] 一 天
  +40 [part] 一 封
  +36 [part] 一 并
  +26 [part] 一 张
  +23 [part] 一 律
  +34 [part] 一 把
  -17 [part] 一 放
  +35 [part] 一 晚
  +39 [part] 一 杯
  +29 [part] 一 板
  -18 [part] 一 样
  +46 [part] 一 档
  +31 [part] 一 桶
  +21 [part] 一 概
  -33 [part] 一 段
  +24 [part] 一 波
  +41 [part] 一 清
  -43 [part] 一 版
  +36 [part] 一 盒
  -25 [part] 一 直
  -36 [part] 一 眼
  +17 [part] 一 章
  -44 [part] 一 组
  -31 [part] 一 般
  +18 [part] 一 行
  +35 [part] 一 袋
  -47 [part] 一 览
  +24 [part] 一 轮
  -41 [part] 一 道
  +35 [part] 一 间
  -26 [part] 一 项
  +24 [part] 七 份
  +35 [part] 七 天
  +26 [part] 七 点
  -29 [part] 万
  -46 [part] 万 以
  -22 [part] 三 个
  -30 [part] 三 点
  +27 [part] 三 连
  +35 [part] 上
  +41 [part] 上 也
  +23 [part] 上 传
  -23 [part] 上 出
  +24 [part] 上 占
  -16 [part] 上 卡
  +43 [part] 上 去
  -20 [part] 上 发
  -51 [part] 上 回
  +38 [part] 上 墙
  +22 [part] 上 好
  +33 [part] 上 就
  +37 [part] 上 得
  +24 [part] 上 我
  +23 [part] 上 打
  -32 [part] 上 找
  +32 [part] 上 报
  +24 [part] 上 挡
  -36 [part] 上 次
  +26 [part] 上 浮
  -41 [part] 上 海
  +26 [part] 上 网
  +18 [part] 上 车
  +30 [part] 上 都
  +16 [part] 上 门
  -57 [part] 上 面
  +19 [part] 上 高
  +25 [part] 下 不
  +32 [part] 下 个
  +32 [part] 下 了
  +43 [part] 下 到
  +36 [part] 下 去
  +25 [part] 下 好
  +22 [part] 下 得
  -41 [part] 下 情
  +23 [part] 下 整
  -23 [part] 下 文
  +19 [part] 下 时
  +27 [part] 下 来
  +20 [part] 下 架
  +30 [part] 下 线
  +26 [part] 下 要
  +30 [part] 下 负
  -38 [part] 下 载
  -22 [part] 下 钻
  +27 [part] 下 面
  -20 [part] 不
  -29 [part] 不 上
  +18 [part] 不 予
  -53 [part] 不 会
  -30 [part] 不 值
  +22 [part] 不 公
  +21 [part] 不 冲
  -40 [part] 不 到
  +25 [part] 不 卖
  +18 [part] 不 可
  -34 [part] 不 同
  -59 [part] 不 用
  +43 [part] 不 留
  -40 [part] 不 着
  -65 [part] 不 算
  -32 [part] 不 计
  -24 [part] 不 走
  -25 [part] 不 错
  -38 [part] 不 需
  -44 [part] 与
  -18 [part] 且
  +24 [part] 业 时
  +25 [part] 业 邮
  +48 [part] 丢
  +35 [part] 丢 进
  +19 [part] 两 分
  -28 [part] 两 句
  -20 [part] 两 回
  +26 [part] 两 大
  -42 [part] 两 家
  -20 [part] 两 居
  +28 [part] 两 成
  +25 [part] 两 晚
  +29 [part] 两 桶
  +17 [part] 两 瓶
  +23 [part] 两 盒
  -28 [part] 严
  -28 [part] 个 主
  -29 [part] 个 二
  +33 [part] 个 位
  +35 [part] 个 准
  +22 [part] 个 加
  +23 [part] 个 包
  +29 [part] 个 十
  -25 [part] 个 单
  -30 [part] 个 名
  -18 [part] 个 地
  -29 [part] 个 大
  +30 [part] 个 好
  +28 [part] 个 对
  +32 [part] 个 座
  +12 [part] 个 数
  +32 [part] 个 文
  -37 [part] 个 星
  -29 [part] 个 替
  -31 [part] 个 月
  +19 [part] 个 点
  -18 [part] 个 目
  +42 [part] 个 精
  +32 [part] 个 续
  -33 [part] 个 股
  +23 [part] 个 舱
  -34 [part] 个 草
  +22 [part] 个 计
  +29 [part] 个 话
  +47 [part] 个 赞
  +39 [part] 个 路
  +26 [part] 个 车
  -26 [part] 个 选
  -19 [part] 中
  -30 [part] 中 奖
  -30 [part] 中 文
  -29 [part] 中 率
  +27 [part] 丰
  -30 [part] 串
  +24 [part] 临 时
  -35 [part] 为 什
  -37 [part] 为 止
  +48 [part] 主 人
  +40 [part] 主 任
  +18 [part] 主 列
  -32 [part] 主 张
  -34 [part] 主 意
  -41 [part] 主 要
  -71 [part] 久
  -54 [part] 么
  +28 [part] 么 回
  -33 [part] 乘
  -44 [part] 也 不
  -28 [part] 也 好
  +32 [part] 也 有
  +46 [part] 也 来
  +42 [part] 也 看
  +24 [part] 也 知
  +43 [part] 也 要
  +34 [part] 也 跟
  -27 [part] 也 都
  -23 [part] 习 班
  +36 [part] 书 不
  -23 [part] 书 到
  -18 [part] 书 口
  +28 [part] 买 一
  +27 [part] 买 两
  +33 [part] 买 了
  -35 [part] 买 卖
  -15 [part] 买 的
  -63 [part] 了 一
  -34 [part] 了 个
  -28 [part] 了 五
  -70 [part] 了 几
  -33 [part] 了 十
  +22 [part] 了 叫
  -73 [part] 了 吗
  +58 [part] 了 吧
  -46 [part] 了 哪
  -39 [part] 了 啥
  -37 [part] 了 四
  -49 [part] 了 多
  +28 [part] 了 就
  +22 [part] 了 把
  +29 [part] 了 投
  -67 [part] 了 没
  +23 [part] 了 的
  +28 [part] 了 结
  -44 [part] 了 要
  +41 [part] 了 问
  +47 [part] 予
  -19 [part] 事
  -22 [part] 二 家
  -37 [part] 亏
  -20 [part] 五 个
  +30 [part] 五 元
  +33 [part] 五 十
  +46 [part] 五 星
  +22 [part] 五 箱
  -34 [part] 些
  +53 [part] 交 了
  -36 [part] 交 价
  +40 [part] 交 卡
  -30 [part] 交 房
  +59 [part] 交 给
  +41 [part] 亮
  +30 [part] 亮 一
  -33 [part] 亲
  -35 [part] 亲 戚
  -36 [part] 人 了
  +30 [part] 人 人
  -18 [part] 人 出
  -34 [part] 人 取
  -30 [part] 人 员
  -30 [part] 人 多
  +54 [part] 人 家
  +44 [part] 人 得
  +45 [part] 人 手
  -47 [part] 人 数
  -24 [part] 人 是
  +33 [part] 人 来
  +26 [part] 人 知
  -32 [part] 人 群
  +40 [part] 人 讲
  -33 [part] 人 话
  -31 [part] 人 跟
  -32 [part] 人 退
  +24 [part] 人 逐
  +20 [part] 人 问
  -37 [part] 什
  -44 [part] 什 么
  -35 [part] 今
  +27 [part] 介
  -28 [part] 从 低
  -26 [part] 从 大
  +29 [part] 他
  +57 [part] 他 一
  +20 [part] 他 们
  +22 [part] 他 便
  -10 [part] 他 手
  +38 [part] 他 的
  -24 [part] 他 账
  +24 [part] 代 办
  +54 [part] 代 我
  +24 [part] 代 理
  -25 [part] 代 购
  +37 [part] 代 驾
  +29 [part] 以 删
  +28 [part] 以 帮
  +26 [part] 以 我
  +31 [part] 以 退
  +20 [part] 们 的
  +31 [part] 们 要
  +30 [part] 们 这
  +24 [part] 件 卸
  -34 [part] 件 数
  -23 [part] 件 是
  -27 [part] 件 里
  -28 [part] 价 了
  -28 [part] 价 函
  +27 [part] 价 跟
  +23 [part] 任
  +35 [part] 任 务
  +33 [part] 任 说
  +36 [part] 份
  +38 [part] 份 到
  -22 [part] 份 报
  +18 [part] 份 粮
  -30 [part] 份 证
  +26 [part] 份 黄
  -13 [part] 优
  -36 [part] 优 先
  -31 [part] 优 化
  +23 [part] 优 惠
  +35 [part] 会 一
  -26 [part] 会 上
  -33 [part] 会 不
  -23 [part] 会 发
  +28 [part] 会 场
  -26 [part] 会 把
  +36 [part] 会 的
  -40 [part] 会 自
  -27 [part] 会 计
  +40 [part] 传
  -20 [part] 传 他
  -23 [part] 传 票
  +43 [part] 传 给
  -20 [part] 伤
  -55 [part] 估
  -35 [part] 估 一
  -24 [part] 估 价
  +34 [part] 估 清
  +15 [part] 伺
  +33 [part] 伺 候
  +20 [part] 位
  +52 [part] 位 子
  +23 [part] 位 客
  -28 [part] 位 移
  +32 [part] 位 给
  +41 [part] 位 都
  +26 [part] 住 户
  +24 [part] 体 顺
  +31 [part] 何 人
  -27 [part] 余
  +34 [part] 余 的
  +42 [part] 作 业
  -22 [part] 作 主
  +29 [part] 作 废
  +30 [part] 作 群
  -32 [part] 你 不
  +22 [part] 你 改
  +11 [part] 你 来
  -31 [part] 你 的
  +26 [part] 你 直
  +33 [part] 你 看
  -31 [part] 你 管
  +47 [part] 你 自
  -30 [part] 你 补
  +34 [part] 你 都
  +63 [part] 佢
  -36 [part] 使
  -40 [part] 使 用
  -27 [part] 例
  -43 [part] 例 子
  +29 [part] 便
  +21 [part] 保
  +29 [part] 保 增
  +36 [part] 保 洁
  +30 [part] 信 也
  -28 [part] 信 就
  +8 [part] 信 用
  -24 [part] 信 问
  +17 [part] 俩
  -40 [part] 修 复
  -30 [part] 修 的
  -25 [part] 修 订
  +11 [part] 倍
  -20 [part] 倒 推
  +33 [part] 候 屋
  +34 [part] 候 补
  -25 [part] 候 选
  -22 [part] 借 给
  +19 [part] 借 钱
  -28 [part] 债
  -30 [part] 值 不
  -27 [part] 倾 向
  -33 [part] 假 的
  -18 [part] 做
  -40 [part] 做 的
  -32 [part] 停 下
  -23 [part] 停 工
  +43 [part] 停 掉
  -31 [part] 停 电
  +27 [part] 停 送
  -26 [part] 健 保
  -18 [part] 偿
  +21 [part] 傅 过
  +27 [part] 储 能
  +52 [part] 催
  +69 [part] 催 一
  +34 [part] 儿 也
  -26 [part] 儿 子
  +27 [part] 儿 得
  +24 [part] 允
  +31 [part] 允 许
  +20 [part] 充 满
  +54 [part] 先 下
  -44 [part] 先 不
  -22 [part] 先 交
  +31 [part] 先 停
  +34 [part] 先 冻
  +27 [part] 先 凉
  +24 [part] 先 帮
  -37 [part] 先 放
  -36 [part] 先 看
  +37 [part] 先 知
  -30 [part] 先 空
  +30 [part] 先 经
  -35 [part] 免 得
  +42 [part] 免 打
  +24 [part] 入
  +25 [part] 入 对
  +27 [part] 入 账
  +41 [part] 全
  +23 [part] 全 做
  -21 [part] 全 家
  +26 [part] 全 平
  +26 [part] 全 部
  +25 [part] 全 量
  +22 [part] 八 分
  +47 [part] 公 海
  -27 [part] 六 十
  +35 [part] 六 四
  +37 [part] 六 点
  -32 [part] 关 于
  +35 [part] 关 掉
  +41 [part] 关 机
  -42 [part] 关 的
  -28 [part] 其 实
  -32 [part] 具 体
  +24 [part] 内 直
  -47 [part] 册 里
  +27 [part] 冒
  -18 [part] 写
  -34 [part] 写 一
  -24 [part] 写 个
  -44 [part] 写 出
  -47 [part] 写 好
  +50 [part] 写 完
  -34 [part] 写 段
  +40 [part] 写 进
  -36 [part] 农 历
  -43 [part] 冬
  +21 [part] 冲
  -37 [part] 决
  -40 [part] 决 定
  -34 [part] 况
  +29 [part] 冻 结
  -53 [part] 准 备
  +25 [part] 准 时
  +40 [part] 准 的
  -18 [part] 减
  +27 [part] 减 半
  -56 [part] 几
  +32 [part] 几 位
  -46 [part] 几 句
  -28 [part] 几 号
  -57 [part] 几 天
  -40 [part] 几 家
  -38 [part] 几 成
  -34 [part] 几 次
  -24 [part] 凡
  +58 [part] 出 一
  +20 [part] 出 地
  -36 [part] 出 处
  +37 [part] 出 席
  +31 [part] 出 手
  -28 [part] 出 来
  -12 [part] 出 现
  +32 [part] 出 票
  +50 [part] 出 要
  -43 [part] 击
  -34 [part] 分 一
  -33 [part] 分 两
  +23 [part] 分 以
  -49 [part] 分 布
  -41 [part] 分 开
  +29 [part] 分 支
  +26 [part] 分 数
  -23 [part] 分 期
  +28 [part] 分 红
  -39 [part] 分 配
  -25 [part] 刊
  +27 [part] 划 先
  -39 [part] 列 一
  +24 [part] 列 入
  -46 [part] 列 出
  -17 [part] 列 着
  +30 [part] 列 表
  -58 [part] 则
  -64 [part] 刚
  +25 [part] 刚 刷
  -38 [part] 刚 才
  +30 [part] 删
  -36 [part] 删 吧
  +23 [part] 删 库
  -37 [part] 判 断
  -26 [part] 刨
  -28 [part] 刨 掉
  -37 [part] 利 率
  -34 [part] 别 删
  -36 [part] 别 动
  +26 [part] 别 占
  -38 [part] 别 去
  -17 [part] 别 家
  +18 [part] 别 开
  -31 [part] 别 往
  -45 [part] 别 替
  +26 [part] 别 留
  +41 [part] 别 落
  +15 [part] 别 让
  -29 [part] 别 超
  -35 [part] 别 问
  +48 [part] 到
  +15 [part] 到 一
  +35 [part] 到 下
  +15 [part] 到 主
  -20 [part] 到 九
  -34 [part] 到 了
  +34 [part] 到 人
  +32 [part] 到 仓
  +34 [part] 到 公
  -33 [part] 到 几
  +55 [part] 到 各
  -31 [part] 到 哪
  +28 [part] 到 备
  +24 [part] 到 她
  +58 [part] 到 家
  +23 [part] 到 工
  +25 [part] 到 帮
  +37 [part] 到 新
  -39 [part] 到 期
  +21 [part] 到 此
  +32 [part] 到 消
  +22 [part] 到 点
  +34 [part] 到 电
  -33 [part] 到 第
  +27 [part] 到 自
  +44 [part] 到 观
  -30 [part] 到 高
  -62 [part] 制
  +45 [part] 刷
  +37 [part] 刷 一
  +33 [part] 刷 新
  +31 [part] 券
  +28 [part] 券 要
  -33 [part] 刺
  -16 [part] 前 二
  -25 [part] 前 六
  +4 [part] 前 台
  -42 [part] 前 面
  -41 [part] 剔
  -27 [part] 剔 掉
  -19 [part] 剩 不
  -35 [part] 剩 余
  -32 [part] 剩 多
  +30 [part] 副
  +48 [part] 副 本
  -44 [part] 力
  -45 [part] 劝
  -37 [part] 劝 我
  +39 [part] 办 人
  +28 [part] 办 公
  +41 [part] 功 率
  -35 [part] 功 能
  -37 [part] 加 一
  +29 [part] 加 到
  +27 [part] 加 进
  -26 [part] 务 的
  -25 [part] 动
  +24 [part] 动 不
  +18 [part] 动 回
  +19 [part] 动 态
  +33 [part] 动 我
  -49 [part] 动 续
  +29 [part] 劳 务
  -65 [part] 势
  +25 [part] 勾 哪
  +29 [part] 勾 掉
  +33 [part] 匀
  +40 [part] 包
  +31 [part] 包 了
  -26 [part] 包 盒
  -43 [part] 化
  +23 [part] 化 器
  +25 [part] 化 的
  -35 [part] 北
  -32 [part] 区 别
  -23 [part] 区 门
  -39 [part] 区 间
  -35 [part] 医 保
  +25 [part] 十 五
  -30 [part] 十 四
  +58 [part] 十 块
  -16 [part] 十 岁
  +35 [part] 十 度
  -26 [part] 十 张
  -30 [part] 十 行
  -33 [part] 十 道
  +25 [part] 千 块
  +23 [part] 升
  +29 [part] 升 一
  +22 [part] 升 个
  -8 [part] 升 级
  -39 [part] 升 贴
  +39 [part] 半 价
  -28 [part] 协 议
  +38 [part] 单 一
  -33 [part] 单 价
  +46 [part] 单 先
  +17 [part] 单 免
  -42 [part] 单 列
  -15 [part] 单 到
  -27 [part] 单 在
  -21 [part] 单 填
  -49 [part] 单 对
  +24 [part] 单 得
  +21 [part] 单 打
  -42 [part] 单 数
  -22 [part] 单 时
  -31 [part] 单 独
  -28 [part] 单 笔
  +27 [part] 单 贴
  -11 [part] 单 都
  -30 [part] 卖 的
  +32 [part] 卖 等
  -28 [part] 南
  +31 [part] 博
  +35 [part] 博 主
  +27 [part] 占 上
  +41 [part] 占 个
  -39 [part] 占 比
  +29 [part] 卡
  +24 [part] 卡 别
  -23 [part] 卡 在
  +27 [part] 卡 数
  +26 [part] 卡 时
  +62 [part] 卡 里
  +20 [part] 印
  +22 [part] 印 出
  +19 [part] 印 厂
  +31 [part] 即
  -26 [part] 即 可
  -31 [part] 却
  +23 [part] 卸
  +31 [part] 卸 了
  +27 [part] 厂
  -39 [part] 厂 价
  +21 [part] 历 上
  -20 [part] 历 有
  +29 [part] 压 成
  +25 [part] 压 的
  -29 [part] 压 计
  -20 [part] 厘
  -46 [part] 原 因
  -20 [part] 原 来
  -53 [part] 原 理
  -29 [part] 原 话
  +47 [part] 原 路
  +42 [part] 厨
  +35 [part] 厨 房
  +26 [part] 去
  -37 [part] 去 十
  -55 [part] 去 年
  -75 [part] 去 掉
  +27 [part] 去 搭
  +35 [part] 去 条
  -77 [part] 去 的
  -36 [part] 去 跟
  +30 [part] 参 加
  -28 [part] 参 照
  -41 [part] 参 考
  -69 [part] 又
  -33 [part] 叉
  -42 [part] 及
  +33 [part] 友
  +38 [part] 友 圈
  -26 [part] 友 的
  -32 [part] 反
  +29 [part] 反 锁
  +30 [part] 发
  +43 [part] 发 一
  -29 [part] 发 了
  -24 [part] 发 他
  -24 [part] 发 件
  +39 [part] 发 到
  +40 [part] 发 哪
  -15 [part] 发 在
  -29 [part] 发 地
  -41 [part] 发 她
  -21 [part] 发 完
  +40 [part] 发 小
  -26 [part] 发 店
  +37 [part] 发 朋
  +26 [part] 发 条
  -22 [part] 发 来
  -42 [part] 发 消
  +70 [part] 发 给
  +24 [part] 发 节
  -22 [part] 发 薪
  +40 [part] 发 话
  +37 [part] 发 送
  -22 [part] 发 通
  -26 [part] 发 错
  -24 [part] 变 化
  -28 [part] 口 文
  +47 [part] 口 的
  -30 [part] 口 语
  -32 [part] 古
  +21 [part] 句 用
  +25 [part] 句 祝
  +37 [part] 句 谢
  -22 [part] 另
  +37 [part] 只 留
  -42 [part] 只 给
  +31 [part] 叫
  -45 [part] 叫 我
  +22 [part] 叫 辆
  +20 [part] 叭
  +23 [part] 叮
  +33 [part] 可 以
  -65 [part] 可 能
  +49 [part] 可 见
  -16 [part] 台
  -23 [part] 台 南
  -29 [part] 台 给
  -24 [part] 台 里
  +26 [part] 司 机
  -34 [part] 叹
  -37 [part] 吃
  +30 [part] 各 人
  +26 [part] 各 催
  -21 [part] 各 写
  +33 [part] 各 家
  +20 [part] 各 自
  +28 [part] 合 作
  -31 [part] 合 并
  -21 [part] 合 成
  -55 [part] 合 计
  +26 [part] 吊
  -62 [part] 同 一
  -31 [part] 同 事
  +24 [part] 同 型
  +20 [part] 同 意
  +22 [part] 同 样
  +25 [part] 同 步
  -33 [part] 同 里
  +27 [part] 名 义
  +24 [part] 名 字
  +31 [part] 名 报
  -30 [part] 名 表
  +38 [part] 名 额
  -33 [part] 后
  -50 [part] 后 台
  -32 [part] 后 各
  +26 [part] 后 备
  +20 [part] 向
  -32 [part] 吗
  +40 [part] 否 掉
  +31 [part] 否 请
  -25 [part] 含
  +44 [part] 听 到
  -54 [part] 吱
  -32 [part] 吱 声
  -48 [part] 吵
  -23 [part] 吸
  +37 [part] 吹
  +29 [part] 呈
  +23 [part] 告
  -22 [part] 告 我
  +13 [part] 告 知
  +8 [part] 告 邮
  -28 [part] 员 会
  -26 [part] 员 工
  -17 [part] 员 的
  +38 [part] 员 都
  +28 [part] 周 报
  +17 [part] 周 的
  -31 [part] 命
  -29 [part] 咁
  -23 [part] 咋
  -26 [part] 和
  +13 [part] 和 五
  +33 [part] 和 小
  +32 [part] 和 数
  +17 [part] 和 标
  +32 [part] 和 酒
  +21 [part] 咖
  +36 [part] 咗 佢
  -21 [part] 咪
  -45 [part] 哈
  -40 [part] 响 应
  +23 [part] 哥
  -27 [part] 哪
  -18 [part] 哪 一
  -28 [part] 哪 个
  -39 [part] 哪 了
  -29 [part] 哪 些
  +40 [part] 哪 儿
  -50 [part] 哪 几
  +38 [part] 哪 台
  -34 [part] 哪 天
  +51 [part] 哪 条
  -23 [part] 啤 酒
  -48 [part] 啥
  -20 [part] 啥 时
  -45 [part] 啦
  -16 [part] 喂
  +23 [part] 喇 叭
  +3 [part] 喜
  +38 [part] 喝 一
  +29 [part] 喷 泉
  -31 [part] 嗯
  +31 [part] 嘅
  +36 [part] 嘴
  +19 [part] 器
  -27 [part] 噪
  +48 [part] 回 一
  -40 [part] 回 了
  +44 [part] 回 公
  +46 [part] 回 到
  +39 [part] 回 去
  +42 [part] 回 哪
  -39 [part] 回 我
  -15 [part] 回 收
  +36 [part] 回 来
  -20 [part] 回 滚
  -42 [part] 回 答
  +44 [part] 回 绝
  -18 [part] 回 要
  -43 [part] 因
  -21 [part] 国
  +24 [part] 图 上
  -24 [part] 图 个
  -26 [part] 图 里
  -33 [part] 土
  -46 [part] 在 一
  +25 [part] 在 合
  -19 [part] 在 哪
  -42 [part] 在 回
  -24 [part] 在 地
  -25 [part] 在 备
  +23 [part] 在 她
  +23 [part] 在 家
  +33 [part] 在 小
  +39 [part] 在 我
  +23 [part] 在 护
  -35 [part] 在 最
  -20 [part] 在 清
  -44 [part] 在 相
  -20 [part] 在 第
  -9 [part] 在 给
  +31 [part] 在 美
  -50 [part] 在 群
  +27 [part] 在 考
  -32 [part] 在 订
  -35 [part] 在 谁
  -32 [part] 在 这
  -33 [part] 在 途
  +34 [part] 地 提
  +28 [part] 场 两
  +27 [part] 场 停
  -28 [part] 场 次
  -25 [part] 场 白
  -40 [part] 均
  +31 [part] 坏 账
  -41 [part] 坐
  +30 [part] 块
  -25 [part] 块 儿
  -24 [part] 坛
  -41 [part] 城
  +14 [part] 域
  -34 [part] 堆
  -34 [part] 堵
  -17 [part] 塔
  -22 [part] 填
  -54 [part] 填 好
  +24 [part] 墙
  +37 [part] 增 员
  +36 [part] 增 氧
  +39 [part] 声
  +29 [part] 声 我
  +18 [part] 声 明
  +22 [part] 声 谢
  -27 [part] 处
  -28 [part] 处 方
  +28 [part] 备 上
  -41 [part] 备 好
  +37 [part] 备 用
  -39 [part] 复 了
  -26 [part] 复 制
  +34 [part] 复 查
  -34 [part] 复 购
  +29 [part] 外 教
  +31 [part] 外 险
  -43 [part] 多
  -59 [part] 多 久
  +28 [part] 多 余
  +28 [part] 多 出
  -54 [part] 多 少
  +27 [part] 多 收
  -31 [part] 多 的
  +33 [part] 多 维
  +31 [part] 多 起
  -34 [part] 够
  -35 [part] 大
  +32 [part] 大 一
  -31 [part] 大 促
  -28 [part] 大 到
  +32 [part] 大 屏
  -35 [part] 大 忙
  -34 [part] 大 概
  +33 [part] 大 群
  -32 [part] 天
  +40 [part] 天 的
  +18 [part] 失
  +32 [part] 失 效
  +31 [part] 头 像
  +21 [part] 头 够
  +28 [part] 头 条
  +25 [part] 夹
  +19 [part] 奖
  -25 [part] 套 新
  +19 [part] 套 餐
  +23 [part] 奶
  +36 [part] 奶 停
  -31 [part] 奶 粉
  -28 [part] 好 一
  -26 [part] 好 像
  +48 [part] 好 发
  +27 [part] 好 吗
  -30 [part] 好 放
  +23 [part] 好 档
  +36 [part] 好 的
  +39 [part] 好 评
  +8 [part] 妹
  +39 [part] 始
  +50 [part] 始 终
  +15 [part] 姐
  +21 [part] 姐 看
  -27 [part] 姓
  -21 [part] 姓 名
  +15 [part] 委 托
  +29 [part] 姥
  +35 [part] 姨 的
  +7 [part] 婆
  +34 [part] 婉
  +39 [part] 婉 拒
  -33 [part] 婉 点
  -44 [part] 婚
  -28 [part] 婚 礼
  +30 [part] 婶
  -25 [part] 子 出
  +28 [part] 子 的
  +28 [part] 子 章
  +27 [part] 子 转
  -21 [part] 子 钱
  -29 [part] 孔
  -21 [part] 字 不
  -32 [part] 字 以
  +36 [part] 存
  +33 [part] 存 一
  +32 [part] 存 个
  +39 [part] 存 到
  +33 [part] 存 成
  +12 [part] 存 查
  -17 [part] 存 着
  -34 [part] 存 货
  +40 [part] 存 进
  +29 [part] 学 习
  -29 [part] 学 校
  +46 [part] 学 的
  +23 [part] 孵
  +38 [part] 它
  +30 [part] 它 们
  -30 [part] 宅
  -13 [part] 安 排
  -40 [part] 完 成
  +61 [part] 完 的
  +27 [part] 完 直
  +21 [part] 完 贴
  +45 [part] 定 下
  -32 [part] 定 了
  +23 [part] 定 在
  +32 [part] 定 时
  +30 [part] 定 期
  +19 [part] 宜
  +26 [part] 实 一
  -23 [part] 实 价
  +26 [part] 实 例
  -35 [part] 审
  -27 [part] 审 一
  -20 [part] 审 批
  +54 [part] 客 厅
  -31 [part] 客 流
  +33 [part] 室 友
  +31 [part] 家 下
  +23 [part] 家 办
  -28 [part] 家 小
  +31 [part] 家 有
  -29 [part] 家 那
  +45 [part] 家 长
  -27 [part] 容 量
  +24 [part] 宽 带
  -25 [part] 寄 存
  -41 [part] 寸
  -30 [part] 对 下
  +27 [part] 对 了
  +29 [part] 对 外
  +20 [part] 对 好
  -27 [part] 对 对
  -16 [part] 对 得
  +51 [part] 对 方
  -26 [part] 对 照
  +39 [part] 对 调
  +41 [part] 对 账
  +29 [part] 对 齐
  -31 [part] 导
  +11 [part] 封 了
  -15 [part] 小 区
  +28 [part] 小 宇
  -31 [part] 小 店
  +24 [part] 小 点
  -18 [part] 少
  -27 [part] 少 人
  +38 [part] 少 补
  -40 [part] 少 钱
  +19 [part] 就
  +30 [part] 就 可
  +18 [part] 就 此
  -26 [part] 就 行
  +36 [part] 就 要
  +34 [part] 尺 码
  +35 [part] 居 家
  +32 [part] 屏
  +15 [part] 屏 上
  -29 [part] 屏 幕
  -16 [part] 屏 广
  +21 [part] 屏 的
  +29 [part] 屏 蔽
  -27 [part] 山
  -45 [part] 岁
  -29 [part] 岗 位
  -25 [part] 岛
  -42 [part] 峰
  -57 [part] 州
  +29 [part] 工 单
  +23 [part] 工 资
  -28 [part] 差 别
  -36 [part] 差 异
  +30 [part] 差 标
  +34 [part] 己 可
  +28 [part] 己 得
  +30 [part] 己 那
  -39 [part] 已 经
  +27 [part] 已 读
  -33 [part] 市
  +29 [part] 市 价
  -30 [part] 师 发
  -26 [part] 师 的
  +17 [part] 师 说
  +44 [part] 师 那
  +27 [part] 帐 户
  +30 [part] 帖
  +32 [part] 帘
  +27 [part] 带 他
  +27 [part] 带 教
  -46 [part] 带 过
  +43 [part] 席
  -32 [part] 幕
  +24 [part] 干 净
  +26 [part] 平 分
  -61 [part] 平 均
  +57 [part] 年 假
  -46 [part] 并 成
  -17 [part] 幸
  -9 [part] 广
  -24 [part] 广 州
  +26 [part] 床
  +36 [part] 序 上
  +23 [part] 应 她
  +31 [part] 应 当
  +28 [part] 底 删
  +25 [part] 底 捞
  -31 [part] 店 的
  +29 [part] 店 订
  +40 [part] 店 里
  +30 [part] 废
  +25 [part] 度 得
  -27 [part] 度 排
  +14 [part] 庭 前
  +31 [part] 延
  +27 [part] 建 好
  -51 [part] 建 议
  -21 [part] 开 关
  -22 [part] 开 到
  -36 [part] 开 场
  -46 [part] 开 庭
  +24 [part] 开 播
  -16 [part] 开 的
  -26 [part] 开 过
  -28 [part] 开 销
  +14 [part] 开 门
  +27 [part] 弄 一
  +31 [part] 引
  +23 [part] 引 重
  -22 [part] 弟 弟
  +40 [part] 张
  +24 [part] 张 电
  -18 [part] 张 表
  -39 [part] 弯
  +28 [part] 弹
  -25 [part] 弹 我
  +28 [part] 强 制
  +29 [part] 强 推
  +32 [part] 归
  -42 [part] 归 一
  -31 [part] 归 你
  +27 [part] 归 到
  +22 [part] 归 哪
  -29 [part] 归 属
  +48 [part] 归 档
  -28 [part] 归 纳
  +35 [part] 当 场
  +15 [part] 当 晚
  -32 [part] 当 没
  +38 [part] 当 班
  -17 [part] 当 这
  +26 [part] 录 像
  +39 [part] 录 入
  +39 [part] 录 到
  -26 [part] 录 对
  +36 [part] 录 进
  -28 [part] 形
  -46 [part] 影 响
  +26 [part] 影 片
  +36 [part] 彻
  +33 [part] 彻 底
  +26 [part] 往 我
  -28 [part] 征
  -46 [part] 径
  -35 [part] 很
  -33 [part] 律 不
  +35 [part] 得
  -31 [part] 得 上
  +19 [part] 得 到
  +29 [part] 得 响
  +48 [part] 得 在
  -27 [part] 得 客
  +48 [part] 得 收
  +51 [part] 得 是
  -21 [part] 得 最
  +65 [part] 得 有
  +40 [part] 得 知
  -24 [part] 得 跟
  +6 [part] 德
  -32 [part] 忌
  -38 [part] 忘
  -40 [part] 快
  +17 [part] 快 快
  +21 [part] 快 捷
  +21 [part] 快 撤
  +25 [part] 快 没
  -32 [part] 快 满
  +33 [part] 快 照
  +23 [part] 快 起
  -37 [part] 念
  +32 [part] 态 是
  +19 [part] 态 点
  -37 [part] 怎 么
  -47 [part] 怕
  -39 [part] 思 路
  -48 [part] 性
  -16 [part] 总
  -49 [part] 总 一
  -36 [part] 总 数
  +37 [part] 总 表
  -27 [part] 总 额
  -26 [part] 息
  +21 [part] 息 太
  -22 [part] 情
  -21 [part] 情 况
  +24 [part] 惠
  -54 [part] 想
  -29 [part] 想 一
  -31 [part] 想 三
  -51 [part] 想 个
  -57 [part] 想 知
  -42 [part] 想 要
  +42 [part] 意 不
  +31 [part] 意 外
  -37 [part] 意 思
  +32 [part] 意 的
  -19 [part] 意 见
  -47 [part] 感
  -34 [part] 感 叹
  +26 [part] 慢 慢
  -28 [part] 慢 的
  -46 [part] 懂
  +33 [part] 戏 时
  +31 [part] 成
  -31 [part] 成 一
  +43 [part] 成 不
  -27 [part] 成 人
  +19 [part] 成 冰
  -28 [part] 成 因
  -25 [part] 成 小
  +47 [part] 成 就
  +26 [part] 成 已
  +18 [part] 成 待
  -23 [part] 成 把
  +29 [part] 成 新
  +36 [part] 成 最
  -21 [part] 成 本
  +13 [part] 成 的
  -13 [part] 成 磅
  -35 [part] 成 表
  -66 [part] 成 都
  -25 [part] 我
  -52 [part] 我 一
  -42 [part] 我 三
  +29 [part] 我 上
  -15 [part] 我 们
  +22 [part] 我 值
  +28 [part] 我 允
  +30 [part] 我 关
  -41 [part] 我 列
  -32 [part] 我 加
  +25 [part] 我 勾
  +28 [part] 我 升
  +53 [part] 我 占
  -28 [part] 我 叫
  +14 [part] 我 同
  -40 [part] 我 听
  +20 [part] 我 和
  +35 [part] 我 哥
  +25 [part] 我 女
  -43 [part] 我 好
  +32 [part] 我 妈
  +31 [part] 我 妹
  +55 [part] 我 姐
  -12 [part] 我 审
  +32 [part] 我 家
  +46 [part] 我 弄
  +28 [part] 我 弟
  -55 [part] 我 得
  -50 [part] 我 想
  -36 [part] 我 手
  -46 [part] 我 打
  +30 [part] 我 批
  -35 [part] 我 把
  +42 [part] 我 投
  +32 [part] 我 抢
  -43 [part] 我 拉
  +24 [part] 我 按
  +20 [part] 我 换
  -52 [part] 我 提
  +17 [part] 我 搞
  -21 [part] 我 改
  +6 [part] 我 日
  -59 [part] 我 是
  +21 [part] 我 晚
  -30 [part] 我 更
  -24 [part] 我 来
  +37 [part] 我 没
  +7 [part] 我 点
  -26 [part] 我 生
  +49 [part] 我 的
  -51 [part] 我 知
  -40 [part] 我 答
  -58 [part] 我 给
  +42 [part] 我 老
  -78 [part] 我 自
  -10 [part] 我 补
  -11 [part] 我 要
  -36 [part] 我 让
  -52 [part] 我 讲
  -44 [part] 我 该
  -45 [part] 我 这
  +30 [part] 我 退
  +37 [part] 我 那
  +22 [part] 我 钉
  +22 [part] 我 随
  -32 [part] 我 需
  -25 [part] 我 验
  -36 [part] 戚
  +36 [part] 戳 一
  +33 [part] 户 每
  +25 [part] 房 价
  +43 [part] 房 间
  +31 [part] 所 那
  +33 [part] 手 一
  +32 [part] 手 头
  +24 [part] 手 改
  -41 [part] 手 续
  +29 [part] 才 库
  -25 [part] 扒
  +35 [part] 打 回
  -46 [part] 打 我
  +22 [part] 打 生
  -18 [part] 打 电
  +25 [part] 打 给
  +21 [part] 扔
  +13 [part] 托
  -15 [part] 扣
  +22 [part] 扣 件
  -23 [part] 扣 分
  -40 [part] 扣 掉
  +27 [part] 扣 续
  +38 [part] 扩
  +7 [part] 扫
  +24 [part] 扫 荡
  +50 [part] 扰
  +38 [part] 扶
  +31 [part] 扶 正
  +25 [part] 批 就
  +27 [part] 批 过
  -27 [part] 批 通
  -28 [part] 找 一
  +30 [part] 找 代
  +19 [part] 找 供
  -32 [part] 找 出
  -22 [part] 找 我
  +27 [part] 找 物
  +34 [part] 找 财
  +16 [part] 承 运
  +26 [part] 抄 送
  +16 [part] 把
  -9 [part] 把 两
  +35 [part] 把 体
  +27 [part] 把 可
  +28 [part] 把 地
  +21 [part] 把 定
  -29 [part] 把 库
  +36 [part] 把 店
  +15 [part] 把 待
  +32 [part] 把 打
  +33 [part] 把 拟
  +31 [part] 把 新
  -30 [part] 把 旧
  +32 [part] 把 昨
  -21 [part] 把 研
  +38 [part] 把 票
  -21 [part] 把 结
  +109 [part] 把 要
  +20 [part] 把 那
  +32 [part] 投 保
  +19 [part] 投 电
  -26 [part] 投 诉
  -33 [part] 抖 音
  +28 [part] 抢
  +33 [part] 抢 多
  -17 [part] 护
  +10 [part] 报
  -28 [part] 报 一
  +22 [part] 报 七
  +25 [part] 报 上
  +33 [part] 报 个
  +43 [part] 报 了
  +22 [part] 报 照
  -37 [part] 报 的
  +47 [part] 报 给
  -56 [part] 报 错
  +35 [part] 抬
  +39 [part] 抹
  +45 [part] 押 金
  -22 [part] 抽 一
  +34 [part] 拉
  +35 [part] 拉 开
  +26 [part] 拉 起
  +37 [part] 拉 进
  -21 [part] 拍 到
  -26 [part] 拍 的
  -17 [part] 拎
  -19 [part] 拎 出
  -24 [part] 拒 付
  -27 [part] 拟
  -60 [part] 拟 一
  -43 [part] 拟 好
  +22 [part] 拟 驳
  -40 [part] 括
  +17 [part] 拱
  +19 [part] 拿
  +35 [part] 拿 下
  +33 [part] 挂
  +30 [part] 挂 一
  +36 [part] 挂 上
  +27 [part] 挂 个
  -23 [part] 挂 牌
  -30 [part] 挂 钩
  +33 [part] 挂 闲
  +28 [part] 指 到
  -37 [part] 指 数
  -27 [part] 指 给
  +33 [part] 按 上
  +31 [part] 按 已
  +22 [part] 按 轮
  +31 [part] 挡
  -27 [part] 挤
  +43 [part] 挨
  +39 [part] 挨 个
  +31 [part] 挪
  +36 [part] 挪 到
  -28 [part] 挺
  +35 [part] 捎
  +22 [part] 捎 一
  -15 [part] 换 乘
  -30 [part] 换 人
  +43 [part] 换 成
  -30 [part] 授
  -43 [part] 授 权
  -27 [part] 掉 到
  +41 [part] 掉 旧
  +22 [part] 掉 那
  +26 [part] 掐 了
  -34 [part] 排 一
  +40 [part] 排 上
  -26 [part] 排 名
  +36 [part] 排 空
  +16 [part] 排 给
  +47 [part] 排 进
  +26 [part] 排 风
  +21 [part] 探 他
  +29 [part] 探 探
  +22 [part] 接
  +32 [part] 接 上
  +39 [part] 接 下
  -33 [part] 接 减
  -28 [part] 接 办
  +26 [part] 接 批
  +24 [part] 接 推
  -13 [part] 接 改
  -30 [part] 接 点
  -32 [part] 接 送
  -27 [part] 控 制
  +20 [part] 控 录
  +24 [part] 推 了
  +19 [part] 推 到
  -36 [part] 推 荐
  -17 [part] 推 销
  -33 [part] 措
  -26 [part] 措 辞
  +18 [part] 提 前
  -25 [part] 提 单
  +28 [part] 提 取
  +29 [part] 提 额
  +11 [part] 插
  +18 [part] 插 到
  -34 [part] 搜
  -24 [part] 摆
  +37 [part] 摇
  +40 [part] 摘 了
  -37 [part] 摸
  -27 [part] 撞
  +48 [part] 撤
  +35 [part] 撤 下
  -37 [part] 操
  -36 [part] 操 作
  +29 [part] 擦
  +26 [part] 擦 亮
  -34 [part] 支 的
  +69 [part] 收 一
  -17 [part] 收 人
  -25 [part] 收 价
  -20 [part] 收 入
  -11 [part] 收 手
  -40 [part] 收 益
  -35 [part] 收 盘
  -27 [part] 收 藏
  +41 [part] 收 货
  +35 [part] 收 进
  +24 [part] 收 通
  -29 [part] 收 银
  +32 [part] 改
  +16 [part] 改 价
  +44 [part] 改 单
  -61 [part] 改 得
  +40 [part] 改 成
  +22 [part] 改 派
  -25 [part] 放 一
  +28 [part] 放 出
  -38 [part] 放 前
  +29 [part] 放 回
  -34 [part] 放 在
  -52 [part] 放 最
  +20 [part] 放 登
  -33 [part] 放 着
  -42 [part] 政
  -41 [part] 政 府
  -58 [part] 故
  -20 [part] 效 时
  -46 [part] 敏
  -33 [part] 教 练
  +38 [part] 敞
  -26 [part] 数
  -39 [part] 数 一
  -30 [part] 数 压
  +40 [part] 数 在
  +28 [part] 数 帮
  +38 [part] 数 目
  +37 [part] 敲
  +26 [part] 整 改
  -17 [part] 文
  -27 [part] 料
  +41 [part] 断
  +35 [part] 断 电
  +20 [part] 断 网
  -50 [part] 新 一
  -22 [part] 新 债
  -30 [part] 新 出
  +16 [part] 新 到
  -19 [part] 新 加
  -28 [part] 新 发
  -51 [part] 新 增
  -36 [part] 新 挂
  +34 [part] 新 机
  +34 [part] 新 的
  -34 [part] 新 进
  -41 [part] 新 闻
  +32 [part] 新 风
  +35 [part] 方 可
  +19 [part] 无 效
  +34 [part] 无 误
  +16 [part] 日 报
  +20 [part] 旧
  +25 [part] 早 安
  +27 [part] 时 任
  +25 [part] 时 区
  -36 [part] 时 长
  +44 [part] 旺
  +34 [part] 明 显
  -27 [part] 明 确
  -14 [part] 明 细
  -13 [part] 春
  -49 [part] 昨
  -37 [part] 昨 日
  -33 [part] 昨 晚
  -32 [part] 是
  -20 [part] 是 一
  -25 [part] 是 个
  +30 [part] 是 刚
  +45 [part] 是 可
  -19 [part] 是 哪
  -27 [part] 是 多
  +33 [part] 是 新
  +36 [part] 是 最
  +28 [part] 是 该
  -51 [part] 是 谁
  -22 [part] 是 都
  +31 [part] 是 黑
  +18 [part] 显 不
  +23 [part] 显 示
  +32 [part] 晒
  -28 [part] 晨
  -43 [part] 景
  +53 [part] 暂
  +49 [part] 暂 停
  +36 [part] 暖
  +26 [part] 暖 和
  +42 [part] 暗
  +33 [part] 暗 一
  +38 [part] 替
  -37 [part] 替 代
  +42 [part] 替 我
  -25 [part] 最
  +25 [part] 最 低
  -53 [part] 最 多
  +14 [part] 最 新
  -23 [part] 月
  +25 [part] 月 的
  -17 [part] 有
  +46 [part] 有 一
  -13 [part] 有 个
  +31 [part] 有 事
  +28 [part] 有 他
  -31 [part] 有 份
  -40 [part] 有 关
  -95 [part] 有 几
  -27 [part] 有 出
  +30 [part] 有 句
  -77 [part] 有 哪
  -39 [part] 有 啥
  -56 [part] 有 多
  -30 [part] 有 家
  +26 [part] 有 张
  +90 [part] 有 我
  -29 [part] 有 效
  +35 [part] 有 数
  -31 [part] 有 新
  +25 [part] 有 最
  -38 [part] 有 没
  +31 [part] 有 着
  +24 [part] 有 补
  -56 [part] 有 谁
  +33 [part] 有 辆
  +23 [part] 有 问
  +15 [part] 朋 友
  -28 [part] 期 前
  -34 [part] 期 有
  +38 [part] 期 转
  -51 [part] 期 限
  -24 [part] 木
  -51 [part] 未
  +29 [part] 未 经
  -37 [part] 未 读
  +81 [part] 本 人
  +22 [part] 本 价
  -19 [part] 本 摊
  +26 [part] 本 数
  -28 [part] 本 杀
  -31 [part] 本 的
  +37 [part] 本 里
  +11 [part] 机
  -18 [part] 机 上
  +19 [part] 机 别
  -29 [part] 机 制
  +3 [part] 机 房
  -41 [part] 机 票
  -26 [part] 机 组
  +30 [part] 权 限
  -40 [part] 材
  +15 [part] 束 花
  +26 [part] 条 你
  +22 [part] 条 发
  +17 [part] 条 好
  -44 [part] 条 款
  +46 [part] 来 一
  +44 [part] 来 两
  +33 [part] 来 个
  -28 [part] 来 信
  +30 [part] 来 取
  -64 [part] 来 没
  -23 [part] 来 源
  -30 [part] 来 电
  +35 [part] 来 看
  -25 [part] 来 着
  -41 [part] 来 问
  +33 [part] 板 里
  -42 [part] 构
  -17 [part] 果 里
  -27 [part] 某
  -36 [part] 查
  -77 [part] 查 一
  -47 [part] 查 下
  -62 [part] 查 查
  +25 [part] 查 询
  -18 [part] 标 上
  -29 [part] 标 个
  -47 [part] 标 出
  +30 [part] 标 签
  -28 [part] 标 红
  -28 [part] 样 吧
  +18 [part] 样 子
  -20 [part] 核
  -64 [part] 核 一
  +18 [part] 格 打
  +25 [part] 格 的
  +30 [part] 档
  +32 [part] 档 案
  -23 [part] 档 给
  +40 [part] 桶
  -25 [part] 梯
  +36 [part] 棚
  +26 [part] 森 林
  -29 [part] 概
  -44 [part] 槽
  +36 [part] 欠 费
  -25 [part] 次
  -45 [part] 次 数
  +19 [part] 次 调
  -34 [part] 次 都
  +10 [part] 欢
  +38 [part] 欢 迎
  -26 [part] 款 一
  -37 [part] 款 申
  +42 [part] 歇
  +28 [part] 歇 了
  +18 [part] 歌
  +26 [part] 歌 单
  -52 [part] 正 常
  +27 [part] 正 式
  +24 [part] 此 为
  +37 [part] 步 给
  -28 [part] 步 骤
  -35 [part] 死 了
  +38 [part] 每 个
  +54 [part] 每 人
  +45 [part] 每 位
  -19 [part] 每 朝
  +29 [part] 每 期
  -101 [part] 比
  -64 [part] 比 一
  +29 [part] 比 他
  -14 [part] 比 例
  -24 [part] 比 比
  -32 [part] 毛 利
  +17 [part] 毛 球
  -41 [part] 民
  +21 [part] 气 三
  +31 [part] 气 地
  +35 [part] 氧 机
  -35 [part] 水 库
  +45 [part] 永
  +53 [part] 永 远
  -5 [part] 求
  -31 [part] 求 我
  -9 [part] 汇 总
  -41 [part] 汉
  -34 [part] 江
  -25 [part] 汽
  -27 [part] 沂 到
  +18 [part] 沉
  +42 [part] 沉 到
  -34 [part] 没
  -21 [part] 没 下
  -42 [part] 没 事
  -30 [part] 没 关
  -28 [part] 没 到
  -31 [part] 没 开
  +43 [part] 没 我
  -34 [part] 没 有
  -22 [part] 没 答
  +23 [part] 没 经
  +20 [part] 没 给
  -24 [part] 没 联
  +22 [part] 没 说
  +19 [part] 没 问
  -38 [part] 治
  -51 [part] 法
  -35 [part] 泡
  -49 [part] 注 明
  +44 [part] 泵
  +44 [part] 洁
  +37 [part] 活 费
  +42 [part] 派
  +37 [part] 派 给
  -34 [part] 流
  -31 [part] 流 水
  +23 [part] 流 浪
  +12 [part] 浇
  -30 [part] 浇 了
  +23 [part] 浇 四
  -8 [part] 测
  -43 [part] 浓
  -42 [part] 海
  -5 [part] 消
  -41 [part] 消 耗
  -28 [part] 涉
  -21 [part] 涨 租
  -47 [part] 液
  -44 [part] 混
  -29 [part] 混 进
  +54 [part] 添
  +33 [part] 添 一
  -62 [part] 清 单
  +41 [part] 清 掉
  +33 [part] 清 理
  +51 [part] 清 空
  -42 [part] 港
  +26 [part] 游 戏
  -32 [part] 游 资
  -41 [part] 湖
  -24 [part] 源
  +54 [part] 滚
  +24 [part] 滚 到
  +32 [part] 滞 纳
  +22 [part] 满
  +29 [part] 满 一
  -36 [part] 滤 掉
  +29 [part] 滴
  +26 [part] 滴 答
  -45 [part] 潮
  -34 [part] 澳
  +35 [part] 灌
  -23 [part] 火
  +30 [part] 灭 了
  +24 [part] 炉
  +27 [part] 炮
  +39 [part] 点 个
  +23 [part] 点 他
  -27 [part] 点 位
  +20 [part] 点 出
  +32 [part] 点 发
  +26 [part] 点 头
  -26 [part] 点 意
  -42 [part] 点 放
  +30 [part] 点 生
  -22 [part] 点 破
  +27 [part] 点 见
  -32 [part] 点 解
  -22 [part] 点 计
  +18 [part] 点 钱
  +29 [part] 烘
  -30 [part] 烦
  +29 [part] 烧 上
  +26 [part] 焖
  +25 [part] 焖 鸡
  -49 [part] 焦
  -31 [part] 然
  +43 [part] 照
  +45 [part] 照 上
  +30 [part] 照 原
  +36 [part] 照 实
  +14 [part] 照 旧
  -34 [part] 照 此
  +30 [part] 照 老
  +24 [part] 照 规
  +24 [part] 爱 音
  +36 [part] 爷
  -33 [part] 片 在
  +38 [part] 牛 奶
  -16 [part] 物
  -27 [part] 物 流
  -29 [part] 特 别
  +10 [part] 犯
  +19 [part] 状 态
  -35 [part] 狠
  -32 [part] 猜
  -24 [part] 猫 的
  +26 [part] 猫 砂
  -76 [part] 率
  +33 [part] 率 表
  +33 [part] 环 境
  -37 [part] 现
  +28 [part] 现 成
  -32 [part] 现 状
  -33 [part] 现 金
  +22 [part] 班 给
  -39 [part] 理 下
  -37 [part] 理 出
  -43 [part] 理 由
  +24 [part] 理 过
  +29 [part] 瓣
  +53 [part] 生 产
  +29 [part] 生 活
  -31 [part] 用 他
  +20 [part] 用 企
  -26 [part] 用 公
  +12 [part] 用 卡
  +19 [part] 用 客
  -26 [part] 用 户
  -24 [part] 用 时
  -28 [part] 用 率
  +42 [part] 用 留
  +19 [part] 用 的
  -41 [part] 用 问
  +40 [part] 甩
  -40 [part] 由
  +35 [part] 申 领
  +30 [part] 电 子
  +20 [part] 电 容
  -25 [part] 电 站
  +19 [part] 电 脑
  -31 [part] 电 量
  -36 [part] 画
  -28 [part] 画 像
  +36 [part] 畀
  -46 [part] 界
  +26 [part] 留
  +55 [part] 留 一
  -24 [part] 留 下
  +55 [part] 留 个
  +49 [part] 留 了
  +31 [part] 留 张
  -22 [part] 留 意
  +68 [part] 留 最
  -17 [part] 留 的
  -33 [part] 留 给
  -30 [part] 留 置
  -70 [part] 略
  -38 [part] 略 过
  -21 [part] 病 人
  -27 [part] 痕 迹
  +51 [part] 登 到
  +23 [part] 白 名
  -23 [part] 白 跑
  +20 [part] 白 酒
  -26 [part] 百 万
  -20 [part] 百 二
  -25 [part] 百 多
  -50 [part] 百 字
  +22 [part] 的 一
  -24 [part] 的 不
  +26 [part] 的 业
  -76 [part] 的 也
  -45 [part] 的 事
  -34 [part] 的 五
  -42 [part] 的 交
  +52 [part] 的 从
  +31 [part] 的 代
  +28 [part] 的 价
  +30 [part] 的 你
  -5 [part] 的 保
  -30 [part] 的 候
  +44 [part] 的 全
  +31 [part] 的 关
  -35 [part] 的 写
  -34 [part] 的 冰
  +26 [part] 的 凑
  +41 [part] 的 几
  -32 [part] 的 分
  -40 [part] 的 列
  -41 [part] 的 到
  +24 [part] 的 办
  +17 [part] 的 助
  -26 [part] 的 十
  -24 [part] 的 单
  +28 [part] 的 博
  +35 [part] 的 卡
  +17 [part] 的 口
  +25 [part] 的 只
  +30 [part] 的 号
  -24 [part] 的 各
  +36 [part] 的 名
  +36 [part] 的 向
  -34 [part] 的 员
  -29 [part] 的 和
  -33 [part] 的 商
  +40 [part] 的 在
  +25 [part] 的 处
  -18 [part] 的 备
  +24 [part] 的 复
  -29 [part] 的 大
  -26 [part] 的 天
  +28 [part] 的 学
  -37 [part] 的 安
  -26 [part] 的 定
  +37 [part] 的 密
  -16 [part] 的 小
  +24 [part] 的 屏
  -37 [part] 的 差
  +21 [part] 的 年
  +26 [part] 的 座
  -25 [part] 的 建
  -38 [part] 的 开
  -31 [part] 的 影
  +45 [part] 的 微
  -26 [part] 的 成
  +32 [part] 的 房
  +30 [part] 的 手
  -30 [part] 的 打
  +51 [part] 的 找
  +17 [part] 的 报
  -29 [part] 的 拜
  -25 [part] 的 挂
  +39 [part] 的 挨
  -44 [part] 的 排
  -52 [part] 的 提
  -28 [part] 的 搁
  +31 [part] 的 改
  -38 [part] 的 放
  +28 [part] 的 数
  +26 [part] 的 整
  -20 [part] 的 明
  -38 [part] 的 是
  -27 [part] 的 期
  +23 [part] 的 权
  -37 [part] 的 案
  -40 [part] 的 模
  -21 [part] 的 款
  -36 [part] 的 注
  +27 [part] 的 流
  +17 [part] 的 灰
  -44 [part] 的 点
  +39 [part] 的 照
  +20 [part] 的 状
  -41 [part] 的 理
  -27 [part] 的 略
  -22 [part] 的 痕
  +51 [part] 的 直
  +33 [part] 的 票
  +33 [part] 的 禁
  +22 [part] 的 移
  +21 [part] 的 立
  -37 [part] 的 算
  +37 [part] 的 系
  +30 [part] 的 经
  +39 [part] 的 续
  +25 [part] 的 编
  +21 [part] 的 网
  +30 [part] 的 羽
  +17 [part] 的 联
  +26 [part] 的 英
  +39 [part] 的 菜
  -32 [part] 的 行
  +36 [part] 的 补
  -53 [part] 的 要
  -19 [part] 的 观
  -33 [part] 的 订
  +22 [part] 的 评
  -31 [part] 的 话
  -30 [part] 的 语
  -60 [part] 的 说
  +30 [part] 的 请
  +35 [part] 的 账
  +76 [part] 的 跟
  -35 [part] 的 路
  +31 [part] 的 过
  +41 [part] 的 退
  +41 [part] 的 送
  -27 [part] 的 通
  +30 [part] 的 部
  +45 [part] 的 都
  -33 [part] 的 顶
  -15 [part] 的 预
  -31 [part] 的 风
  +21 [part] 的 高
  +32 [part] 盆
  -25 [part] 盈 亏
  +27 [part] 监 控
  -17 [part] 监 管
  +32 [part] 盒
  +30 [part] 盒 饭
  +27 [part] 盖 原
  +25 [part] 盖 电
  +35 [part] 盗
  +23 [part] 盘 上
  +27 [part] 盘 格
  -25 [part] 盘 里
  -32 [part] 目 标
  -15 [part] 目 生
  +22 [part] 目 的
  +23 [part] 目 群
  +21 [part] 目 表
  +35 [part] 直 接
  -35 [part] 直 播
  -32 [part] 直 说
  -25 [part] 相
  -27 [part] 相 亲
  -23 [part] 相 关
  -41 [part] 省
  -26 [part] 省 了
  -32 [part] 看
  -75 [part] 看 一
  -41 [part] 看 下
  +52 [part] 看 哪
  +33 [part] 看 得
  -48 [part] 看 我
  +37 [part] 看 房
  +68 [part] 看 着
  +50 [part] 看 能
  +56 [part] 看 要
  -55 [part] 眼
  +20 [part] 着 买
  +56 [part] 着 了
  +26 [part] 着 换
  +26 [part] 着 改
  +31 [part] 着 落
  -27 [part] 睇
  -29 [part] 睇 下
  -65 [part] 瞅
  -43 [part] 瞧
  -25 [part] 瞧 瞧
  +30 [part] 知
  +35 [part] 知 会
  +33 [part] 知 情
  -29 [part] 知 用
  +43 [part] 知 道
  +51 [part] 短 信
  +27 [part] 码 和
  -27 [part] 码 对
  -26 [part] 砍 到
  +21 [part] 研 处
  -4 [part] 硬
  -30 [part] 碰
  -27 [part] 碳
  -23 [part] 礼
  -29 [part] 礼 的
  -44 [part] 社 群
  +27 [part] 祝 福
  -27 [part] 祝 酒
  +27 [part] 票 开
  -22 [part] 票 房
  -35 [part] 票 的
  +26 [part] 票 给
  +10 [part] 禁
  -14 [part] 禁 卡
  -21 [part] 禅
  +36 [part] 福
  -35 [part] 秋
  -25 [part] 种
  +28 [part] 科 研
  +29 [part] 租 户
  -40 [part] 租 约
  +26 [part] 积 分
  -41 [part] 称
  +20 [part] 移
  +26 [part] 移 交
  +31 [part] 移 出
  +34 [part] 移 到
  -33 [part] 程 度
  -39 [part] 税
  +29 [part] 空 了
  +33 [part] 空 出
  -18 [part] 空 档
  -29 [part] 空 气
  -24 [part] 空 着
  -21 [part] 空 跑
  -26 [part] 空 闲
  +11 [part] 突 的
  +21 [part] 窗
  -30 [part] 窗 口
  +35 [part] 窗 的
  +34 [part] 立 个
  -20 [part] 立 项
  +25 [part] 立 马
  -58 [part] 竞
  +25 [part] 章
  +23 [part] 章 该
  -23 [part] 竹
  -34 [part] 笑
  +33 [part] 笔
  -18 [part] 笔 排
  -30 [part] 笔 数
  -17 [part] 笔 笔
  -24 [part] 笔 要
  +19 [part] 符
  +33 [part] 符 合
  -26 [part] 第 三
  -41 [part] 第 几
  -26 [part] 等
  -31 [part] 等 于
  +35 [part] 等 我
  -27 [part] 等 着
  +26 [part] 筒
  +34 [part] 答 一
  +31 [part] 答 了
  +28 [part] 答 他
  -47 [part] 答 案
  +24 [part] 答 清
  -28 [part] 策
  -17 [part] 签 收
  +15 [part] 简 历
  -54 [part] 算
  -63 [part] 算 一
  -47 [part] 算 了
  -35 [part] 算 出
  +34 [part] 算 到
  +70 [part] 算 我
  +26 [part] 算 给
  -33 [part] 算 都
  -24 [part] 管 的
  +34 [part] 箱
  -13 [part] 箱 里
  -21 [part] 篇 改
  -35 [part] 米
  +23 [part] 粉 专
  -40 [part] 粗
  +36 [part] 精
  +29 [part] 精 选
  +18 [part] 糊
  +20 [part] 糊 的
  +37 [part] 索 引
  +13 [part] 紫
  -26 [part] 累
  -24 [part] 纠
  -28 [part] 纠 正
  +22 [part] 红
  +28 [part] 红 冲
  +35 [part] 红 包
  +34 [part] 约
  +41 [part] 约 个
  +21 [part] 约 的
  -18 [part] 约 课
  +31 [part] 约 面
  -31 [part] 级
  -34 [part] 级 到
  -25 [part] 纪
  -47 [part] 纪 录
  +4 [part] 纳
  -20 [part] 纳 一
  +36 [part] 纳 金
  +27 [part] 纸
  +21 [part] 线 上
  +20 [part] 线 和
  +29 [part] 组
  +22 [part] 组 的
  +37 [part] 组 里
  -35 [part] 细
  +27 [part] 终
  +18 [part] 终 一
  +32 [part] 经 办
  +44 [part] 经 我
  +16 [part] 经 拿
  +33 [part] 经 是
  +34 [part] 经 销
  -30 [part] 绒
  +25 [part] 结
  +44 [part] 结 了
  -32 [part] 结 尾
  +28 [part] 结 工
  +35 [part] 结 清
  -33 [part] 结 的
  +27 [part] 结 转
  +39 [part] 给
  -42 [part] 给 一
  -32 [part] 给 两
  -28 [part] 给 个
  +32 [part] 给 人
  +37 [part] 给 他
  +32 [part] 给 代
  +26 [part] 给 候
  -25 [part] 给 出
  +49 [part] 给 各
  +7 [part] 给 大
  +59 [part] 给 她
  +71 [part] 给 它
  +50 [part] 给 对
  +35 [part] 给 山
  +23 [part] 给 市
  +25 [part] 给 弄
  +19 [part] 给 律
  -56 [part] 给 我
  +32 [part] 给 所
  +49 [part] 给 本
  +29 [part] 给 测
  -34 [part] 给 点
  -24 [part] 给 留
  -33 [part] 给 答
  +31 [part] 给 网
  +29 [part] 给 老
  +23 [part] 给 花
  +9 [part] 给 谁
  +29 [part] 给 车
  +28 [part] 给 这
  +24 [part] 给 银
  -29 [part] 给 链
  +21 [part] 绝
  -22 [part] 绝 育
  +43 [part] 统 统
  -32 [part] 绪
  +54 [part] 续 一
  -20 [part] 续 了
  +29 [part] 续 保
  +26 [part] 续 借
  +35 [part] 续 哪
  -25 [part] 续 报
  -27 [part] 续 费
  +26 [part] 维
  +40 [part] 维 表
  -45 [part] 编
  -31 [part] 编 号
  +27 [part] 编 辑
  +25 [part] 缩 回
  +40 [part] 缴
  +26 [part] 缴 的
  +25 [part] 缴 管
  +26 [part] 缺 东
  +20 [part] 缺 的
  +26 [part] 网
  +34 [part] 网 盘
  +20 [part] 网 课
  -34 [part] 罗
  +26 [part] 罚 单
  +27 [part] 置 下
  +32 [part] 美 式
  +55 [part] 群
  -22 [part] 群 包
  +38 [part] 群 收
  +42 [part] 群 里
  +26 [part] 羽 毛
  +19 [part] 翻 一
  -34 [part] 翻 出
  -28 [part] 翻 翻
  +26 [part] 老 公
  +18 [part] 老 刘
  +31 [part] 老 婆
  +30 [part] 老 陈
  +22 [part] 老 马
  +24 [part] 考 勤
  +19 [part] 考 虑
  +26 [part] 者
  -49 [part] 耗
  -24 [part] 股
  -20 [part] 胃
  -32 [part] 能 上
  -19 [part] 能 做
  +42 [part] 能 发
  -17 [part] 能 吃
  -30 [part] 能 回
  +30 [part] 能 在
  +34 [part] 能 帮
  +31 [part] 能 把
  -17 [part] 能 改
  -20 [part] 能 替
  +32 [part] 能 没
  +32 [part] 能 让
  +28 [part] 能 超
  +81 [part] 能 还
  +21 [part] 能 量
  -28 [part] 脉
  +51 [part] 腾
  +28 [part] 腾 出
  +33 [part] 腾 点
  -25 [part] 腿
  -22 [part] 自 作
  -38 [part] 航
  +18 [part] 航 食
  +25 [part] 舱
  -27 [part] 花 费
  -21 [part] 苦
  -67 [part] 草
  -28 [part] 草 一
  -29 [part] 荐 一
  +37 [part] 落
  +36 [part] 落 下
  +22 [part] 落 空
  +16 [part] 著
  +35 [part] 著 了
  -37 [part] 虫
  +30 [part] 蚁
  +25 [part] 蚁 森
  +33 [part] 蚂
  +25 [part] 蚂 蚁
  +29 [part] 蝶
  -35 [part] 螺
  +30 [part] 行 一
  -58 [part] 行 业
  -31 [part] 行 情
  +29 [part] 行 车
  +28 [part] 衣
  -33 [part] 衣 服
  +29 [part] 补
  +33 [part] 补 一
  +68 [part] 补 上
  +32 [part] 补 两
  -31 [part] 补 偿
  -42 [part] 补 贴
  +30 [part] 补 齐
  +33 [part] 表 上
  -23 [part] 表 单
  +29 [part] 表 告
  -34 [part] 表 填
  -28 [part] 表 现
  +63 [part] 袋
  -27 [part] 被
  +35 [part] 被 告
  +23 [part] 被 误
  -27 [part] 被 退
  -38 [part] 装
  +21 [part] 装 包
  +26 [part] 西 不
  +69 [part] 要 不
  +41 [part] 要 两
  +53 [part] 要 个
  -19 [part] 要 交
  -43 [part] 要 去
  +38 [part] 要 发
  -11 [part] 要 在
  -53 [part] 要 带
  +54 [part] 要 开
  -26 [part] 要 扣
  -28 [part] 要 把
  +43 [part] 要 报
  +48 [part] 要 收
  -28 [part] 要 放
  -27 [part] 要 是
  +66 [part] 要 有
  -60 [part] 要 求
  -42 [part] 要 点
  -47 [part] 要 用
  -23 [part] 要 看
  +32 [part] 要 等
  +42 [part] 要 调
  -32 [part] 要 走
  -33 [part] 要 跟
  +37 [part] 要 转
  +17 [part] 要 这
  -35 [part] 要 退
  -35 [part] 要 里
  -25 [part] 要 问
  +22 [part] 见 问
  -23 [part] 规 模
  +15 [part] 规 范
  -41 [part] 览
  -22 [part] 角
  +18 [part] 解 析
  -20 [part] 触
  +23 [part] 誊
  -30 [part] 计
  -56 [part] 计 一
  +31 [part] 计 提
  +31 [part] 计 部
  +24 [part] 订
  +23 [part] 订 好
  -20 [part] 订 金
  +31 [part] 认 一
  -36 [part] 认 了
  +43 [part] 认 预
  +18 [part] 讨
  +28 [part] 讨 一
  +30 [part] 讨 个
  -34 [part] 讨 论
  +21 [part] 让
  +20 [part] 让 出
  +21 [part] 让 她
  -78 [part] 让 我
  -30 [part] 议
  +20 [part] 议 约
  +28 [part] 讯 通
  +36 [part] 记 上
  +37 [part] 记 到
  -47 [part] 记 录
  -36 [part] 讲
  +24 [part] 讲 一
  +30 [part] 讲 声
  +45 [part] 讲 清
  -40 [part] 讲 给
  -29 [part] 讲 讲
  +35 [part] 论 区
  -29 [part] 论 坛
  -36 [part] 设 上
  +34 [part] 设 为
  +39 [part] 设 成
  +20 [part] 设 计
  -22 [part] 访
  -23 [part] 证 金
  -40 [part] 评 分
  -38 [part] 评 审
  -31 [part] 评 级
  -33 [part] 诉 我
  -46 [part] 译
  -34 [part] 试 一
  -21 [part] 试 听
  +30 [part] 试 库
  -44 [part] 话
  -22 [part] 话 写
  +29 [part] 话 给
  -25 [part] 话 要
  +33 [part] 话 费
  +36 [part] 话 转
  -31 [part] 话 里
  -37 [part] 话 题
  -25 [part] 询 价
  +38 [part] 该
  -40 [part] 该 不
  +22 [part] 该 升
  +26 [part] 该 开
  -17 [part] 该 把
  -36 [part] 该 换
  +21 [part] 该 是
  +43 [part] 该 有
  -28 [part] 该 洗
  +22 [part] 该 能
  +22 [part] 该 被
  -32 [part] 该 问
  -30 [part] 语
  -36 [part] 语 气
  +25 [part] 语 雀
  -21 [part] 语 音
  -27 [part] 说
  -31 [part] 说 他
  +26 [part] 说 已
  +61 [part] 说 我
  +35 [part] 说 有
  -15 [part] 说 的
  +33 [part] 说 续
  -57 [part] 说 要
  +23 [part] 说 道
  -24 [part] 请 一
  +30 [part] 请 人
  +44 [part] 请 他
  -43 [part] 请 假
  +54 [part] 请 出
  +25 [part] 请 提
  -58 [part] 请 示
  -31 [part] 请 里
  +21 [part] 请 问
  -36 [part] 读 一
  -36 [part] 读 的
  +25 [part] 课 帮
  +13 [part] 课 时
  +20 [part] 课 题
  +30 [part] 谁 也
  +33 [part] 谁 去
  -37 [part] 谁 在
  +29 [part] 调 休
  +42 [part] 调 到
  -38 [part] 谈
  +27 [part] 豆
  -38 [part] 象
  +37 [part] 责 人
  -32 [part] 账 了
  -24 [part] 账 记
  -38 [part] 货 价
  +24 [part] 货 商
  +15 [part] 货 对
  +30 [part] 货 时
  +36 [part] 货 款
  +13 [part] 质 量
  +15 [part] 购 金
  +24 [part] 贴 上
  +46 [part] 贴 到
  -34 [part] 贴 水
  -33 [part] 贴 给
  +31 [part] 贴 群
  -27 [part] 贷 款
  -13 [part] 费 低
  +29 [part] 费 别
  -42 [part] 费 加
  +36 [part] 费 得
  -28 [part] 费 收
  -28 [part] 费 明
  +26 [part] 费 照
  +21 [part] 费 者
  -24 [part] 资 产
  +20 [part] 资 料
  -48 [part] 资 金
  +13 [part] 赋
  +20 [part] 赞
  -30 [part] 赤
  +54 [part] 走 一
  +31 [part] 走 个
  -29 [part] 走 到
  -34 [part] 走 势
  -24 [part] 走 流
  +5 [part] 走 的
  +32 [part] 走 起
  -18 [part] 起 个
  +29 [part] 起 来
  -40 [part] 起 草
  +28 [part] 趁
  -21 [part] 超 定
  +31 [part] 超 差
  -30 [part] 超 过
  -34 [part] 越
  -30 [part] 趋
  -33 [part] 趋 势
  -39 [part] 跌
  +15 [part] 跑
  +40 [part] 跑 一
  +34 [part] 跑 下
  +23 [part] 跟
  +24 [part] 跟 一
  -24 [part] 跟 上
  +27 [part] 跟 中
  +32 [part] 跟 买
  +35 [part] 跟 价
  +23 [part] 跟 厂
  +36 [part] 跟 厨
  +18 [part] 跟 各
  -22 [part] 跟 家
  -61 [part] 跟 我
  -28 [part] 跟 打
  +31 [part] 跟 本
  +36 [part] 跟 着
  +41 [part] 跟 设
  -36 [part] 跨
  +32 [part] 路 退
  -18 [part] 跳
  -40 [part] 跳 过
  +37 [part] 踢
  -34 [part] 身 份
  +11 [part] 车
  +21 [part] 车 先
  +28 [part] 车 机
  +20 [part] 车 等
  +22 [part] 车 记
  +39 [part] 车 里
  +20 [part] 转
  +16 [part] 转 人
  -20 [part] 转 发
  -36 [part] 转 弯
  +49 [part] 转 成
  -31 [part] 转 移
  +39 [part] 转 给
  +20 [part] 轻
  +38 [part] 轻 食
  -36 [part] 载 量
  +18 [part] 辆
  -33 [part] 输 出
  -32 [part] 边 个
  +38 [part] 边 也
  +21 [part] 边 都
  -30 [part] 过 两
  +43 [part] 过 去
  +30 [part] 过 夜
  -36 [part] 过 敏
  +25 [part] 过 期
  +33 [part] 过 来
  +24 [part] 过 的
  +47 [part] 过 道
  +14 [part] 迎
  -41 [part] 运
  -36 [part] 近
  -32 [part] 近 一
  +2 [part] 返
  +29 [part] 还 上
  -31 [part] 还 剩
  +28 [part] 还 原
  +19 [part] 还 她
  -32 [part] 还 差
  -29 [part] 还 开
  -29 [part] 还 得
  -62 [part] 还 有
  -23 [part] 还 款
  -43 [part] 还 没
  +11 [part] 还 的
  +31 [part] 还 给
  +18 [part] 这 三
  -35 [part] 这 两
  -34 [part] 这 么
  +29 [part] 这 事
  +40 [part] 这 单
  +38 [part] 这 家
  +38 [part] 这 期
  -73 [part] 这 样
  +42 [part] 这 笔
  -19 [part] 这 篇
  -30 [part] 这 里
  +42 [part] 进
  -35 [part] 进 了
  +29 [part] 进 他
  -31 [part] 进 价
  -27 [part] 进 出
  -39 [part] 进 展
  +28 [part] 进 工
  +46 [part] 进 我
  +34 [part] 进 日
  +28 [part] 进 那
  +32 [part] 远
  -18 [part] 违
  -37 [part] 连
  -44 [part] 连 接
  -51 [part] 连 着
  -30 [part] 连 续
  -20 [part] 述 一
  -30 [part] 迷
  -57 [part] 迹
  +25 [part] 追
  +40 [part] 追 一
  +32 [part] 追 加
  +23 [part] 退 了
  +28 [part] 退 出
  +32 [part] 退 回
  -26 [part] 退 房
  -9 [part] 退 款
  +39 [part] 退 给
  +27 [part] 退 订
  +37 [part] 送
  +26 [part] 送 一
  -23 [part] 送 了
  +31 [part] 送 出
  +23 [part] 送 前
  +25 [part] 送 去
  -39 [part] 送 我
  -47 [part] 适
  -50 [part] 适 合
  +20 [part] 逆 回
  -37 [part] 选 好
  +16 [part] 逐
  +42 [part] 递
  +27 [part] 递 个
  +29 [part] 递 交
  +31 [part] 递 句
  +28 [part] 递 过
  -40 [part] 途
  +27 [part] 通 个
  +29 [part] 通 过
  +20 [part] 通 通
  +30 [part] 造
  +11 [part] 逾
  -31 [part] 道 上
  +36 [part] 道 个
  +25 [part] 道 声
  -35 [part] 道 歉
  +28 [part] 道 自
  -35 [part] 遗
  -18 [part] 遗 留
  +23 [part] 遮 阳
  +37 [part] 那 一
  -32 [part] 那 两
  -26 [part] 那 份
  +47 [part] 那 儿
  +22 [part] 那 几
  +29 [part] 那 单
  +24 [part] 那 只
  -31 [part] 那 块
  +25 [part] 那 头
  -27 [part] 那 是
  -25 [part] 那 样
  -25 [part] 那 款
  -48 [part] 那 种
  +43 [part] 那 边
  +21 [part] 那 项
  +15 [part] 部 分
  +25 [part] 郭
  -48 [part] 都 不
  -24 [part] 都 可
  +36 [part] 都 回
  -17 [part] 都 在
  +63 [part] 都 得
  +40 [part] 都 收
  -52 [part] 都 是
  -26 [part] 都 没
  +26 [part] 都 知
  +32 [part] 都 确
  -18 [part] 都 签
  +34 [part] 都 算
  +33 [part] 都 给
  +41 [part] 都 要
  +48 [part] 都 该
  -30 [part] 都 走
  -32 [part] 都 这
  +34 [part] 都 进
  -38 [part] 配 好
  +23 [part] 酒 店
  -22 [part] 酒 词
  +23 [part] 醒 一
  -25 [part] 醒 目
  +30 [part] 里 不
  -23 [part] 里 做
  +33 [part] 里 先
  +29 [part] 里 写
  -20 [part] 里 到
  -44 [part] 里 哪
  -31 [part] 里 对
  +34 [part] 里 开
  +56 [part] 里 得
  +46 [part] 里 扣
  -30 [part] 里 找
  -26 [part] 里 把
  +39 [part] 里 拿
  -42 [part] 里 提
  -19 [part] 里 改
  -9 [part] 里 有
  +29 [part] 里 留
  -38 [part] 里 直
  -42 [part] 里 老
  +32 [part] 里 补
  -26 [part] 里 调
  -36 [part] 里 跟
  -19 [part] 里 还
  -9 [part] 里 那
  +32 [part] 重
  +19 [part] 重 建
  +32 [part] 重 排
  +28 [part] 重 新
  -51 [part] 重 点
  -21 [part] 重 要
  +38 [part] 重 跑
  +27 [part] 量 小
  +24 [part] 金 卡
  -26 [part] 金 流
  -24 [part] 金 的
  +29 [part] 金 蝶
  +36 [part] 金 要
  -31 [part] 金 过
  +34 [part] 金 里
  +32 [part] 钉
  +28 [part] 钟
  -30 [part] 钟 还
  -28 [part] 钢
  -29 [part] 钩
  +24 [part] 钱 全
  -27 [part] 钱 加
  +24 [part] 钱 结
  -39 [part] 钻
  +31 [part] 铲
  +22 [part] 铲 一
  +26 [part] 铺
  +28 [part] 铺 一
  -18 [part] 铺 的
  +16 [part] 销
  -12 [part] 销 的
  +22 [part] 销 那
  -33 [part] 销 量
  +42 [part] 锁
  +29 [part] 锁 上
  +25 [part] 锁 死
  -52 [part] 错 了
  +29 [part] 错 的
  +29 [part] 镜 像
  +25 [part] 长 都
  +18 [part] 门 口
  -16 [part] 门 店
  -22 [part] 门 的
  +25 [part] 门 看
  -28 [part] 门 锁
  +28 [part] 闭
  +23 [part] 闭 嘴
  +27 [part] 问
  +52 [part] 问 一
  -59 [part] 问 了
  +32 [part] 问 他
  -25 [part] 问 你
  +36 [part] 问 候
  +23 [part] 问 多
  -24 [part] 问 自
  +78 [part] 问 问
  +31 [part] 闲
  +34 [part] 闲 着
  +29 [part] 闲 钱
  +15 [part] 闲 鱼
  +43 [part] 间 不
  +30 [part] 间 和
  +32 [part] 间 要
  -24 [part] 闻
  +38 [part] 阀
  +12 [part] 队
  +32 [part] 队 列
  +47 [part] 阿
  -33 [part] 附
  +27 [part] 附 件
  -34 [part] 附 近
  +30 [part] 陈
  +37 [part] 降 一
  -35 [part] 降 价
  +39 [part] 降 到
  +22 [part] 降 成
  -28 [part] 降 温
  -31 [part] 降 的
  -27 [part] 限 制
  -49 [part] 限 的
  +14 [part] 院 内
  -32 [part] 除 外
  +17 [part] 险 公
  +39 [part] 随
  +24 [part] 随 你
  -29 [part] 随 她
  +43 [part] 随 手
  -28 [part] 随 机
  -30 [part] 随 访
  -45 [part] 难
  -17 [part] 难 度
  +38 [part] 雀
  -26 [part] 集 中
  +20 [part] 集 群
  +36 [part] 雇
  +29 [part] 零
  -22 [part] 零 下
  +26 [part] 零 点
  +36 [part] 雾
  +28 [part] 雾 炮
  -30 [part] 霉
  +29 [part] 露 出
  -37 [part] 青
  -12 [part] 靠
  +21 [part] 靠 窗
  +24 [part] 靠 过
  +19 [part] 面 了
  +17 [part] 面 写
  +37 [part] 面 单
  +20 [part] 面 试
  -55 [part] 面 那
  -24 [part] 鞋
  +36 [part] 音
  +33 [part] 音 箱
  +52 [part] 音 量
  +30 [part] 页
  +54 [part] 顶
  +49 [part] 顶 一
  +33 [part] 顶 格
  +17 [part] 顺
  +27 [part] 顺 丰
  -30 [part] 顺 序
  +44 [part] 顺 手
  +27 [part] 须
  +39 [part] 预 发
  +31 [part] 预 热
  -54 [part] 预 警
  +32 [part] 领 了
  -41 [part] 领 导
  +19 [part] 领 的
  -45 [part] 题
  +28 [part] 题 本
  +32 [part] 题 的
  +30 [part] 题 组
  -33 [part] 额 和
  +24 [part] 额 度
  +36 [part] 风 机
  -37 [part] 风 格
  -34 [part] 风 险
  -27 [part] 飞 机
  +29 [part] 食
  -26 [part] 餐 厅
  +17 [part] 餐 问
  +21 [part] 餐 食
  +11 [part] 首 页
  +32 [part] 马
  -21 [part] 驿
  -26 [part] 驿 站
  -30 [part] 验 一
  -30 [part] 骤
  -22 [part] 高 排
  +27 [part] 鱼 缸
  +32 [part] 鲜 奶
  -24 [part] 麻 烦
  +24 [part] 黄 焖
  +36 [part] 黑
  +39 [part] 黑 名
  +48 [part] 黑 的
  +14 [part] 默 认
  +37 [part] 齐
  +20 [part] 齐 的
  -54 [part] 龄
  -223 [place] 1 10-19
  -18 [place] 1 2
  -113 [place] 1 20+
  -20 [place] 1 3
  -92 [place] 1 4-5
  -184 [place] 1 6-9
  -148 [place] 10-19 1
  -50 [place] 10-19 10-19
  +7 [place] 10-19 2
  -185 [place] 10-19 20+
  +31 [place] 10-19 3
  -227 [place] 2 10-19
  -82 [place] 2 20+
  -67 [place] 2 3
  -142 [place] 2 4-5
  -218 [place] 2 6-9
  -178 [place] 20+ 1
  -32 [place] 20+ 10-19
  -136 [place] 20+ 2
  -150 [place] 20+ 3
  -118 [place] 20+ 4-5
  -58 [place] 20+ 6-9
  -222 [place] 3 10-19
  +35 [place] 3 2
  -105 [place] 3 20+
  -49 [place] 3 3
  -76 [place] 3 4-5
  -207 [place] 3 6-9
  -191 [place] 4-5 10-19
  +72 [place] 4-5 2
  -166 [place] 4-5 20+
  +41 [place] 4-5 3
  -55 [place] 4-5 4-5
  -195 [place] 4-5 6-9
  -39 [place] 6-9 1
  -97 [place] 6-9 10-19
  +65 [place] 6-9 2
  -239 [place] 6-9 20+
  +86 [place] 6-9 3
  +12 [place] 6-9 4-5
  -75 [place] 6-9 6-9
  -54 [previous] <
  -28 [previous] <acts>
  -28 [previous] <answer>
  +6 [previous] <device>
  -66 [previous] <doing>
  -22 [previous] <done>
  +11 [previous] <me>
  -28 [previous] <my>
  -35 [previous] <name>
  -32 [previous] <path>
  -36 [previous] <tells>
  -38 [previous] <time>
  -23 [previous] <verb>
  -38 [previous] [
  +50 [previous] above
  -54 [previous] action.background
  -32 [previous] action.forbidden
  +26 [previous] action.prepares-for-approval
  -31 [previous] action.shapes-answer
  -45 [previous] action.shell-reads
  -35 [previous] action.to-self
  -18 [previous] action.words-answer
  +62 [previous] ask_me
  -14 [previous] at
  -34 [previous] back
  +50 [previous] below
  +56 [previous] check_with_me
  -25 [previous] daily
  -33 [previous] do_not
  -39 [previous] effect.changes-records
  -23 [previous] effect.changes-system
  -44 [previous] effect.controls-device
  -52 [previous] effect.deletes
  -26 [previous] effect.files-answer
  -30 [previous] effect.messages-others
  -55 [previous] effect.pays
  -36 [previous] effect.takes-away
  -43 [previous] effect.tells-others
  -30 [previous] effect.unknown
  -29 [previous] five
  +46 [previous] for
  -28 [previous] for_each
  -34 [previous] free
  +44 [previous] get_my_approval
  +42 [previous] get_my_ok
  -32 [previous] go
  -46 [previous] he
  -42 [previous] hours
  -58 [previous] in
  -74 [previous] just
  -23 [previous] kindly
  -30 [previous] latest
  +48 [previous] let_me_approve
  -23 [previous] never
  -49 [previous] new
  -26 [previous] no
  +24 [previous] nobody's
  -15 [previous] please
  -36 [previous] right
  -26 [previous] same
  -35 [previous] sorry
  +25 [previous] step
  -34 [previous] there
  +12 [previous] three
  +52 [previous] under
  +56 [previous] wait_for
  -26 [previous] with
  +16 [previous] without
  -32 [previous] you_should
  -33 [previous] 一
  -57 [previous] 上
  -43 [previous] 上个月
  -26 [previous] 上周
  -37 [previous] 上次
  -23 [previous] 不
  +27 [previous] 不到
  -31 [previous] 不用
  +23 [previous] 不用等
  -18 [previous] 不需要
  +18 [previous] 主播
  -23 [previous] 也
  -35 [previous] 五
  +32 [previous] 以上
  -29 [previous] 你是
  -23 [previous] 先别
  +34 [previous] 六
  -39 [previous] 出差
  -42 [previous] 别
  +31 [previous] 到
  -54 [previous] 去年
  +31 [previous] 又
  +18 [previous] 只有
  -48 [previous] 可
  -42 [previous] 各
  +29 [previous] 同意
  -59 [previous] 四
  +39 [previous] 夜里
  -43 [previous] 好
  -40 [previous] 我们是
  -34 [previous] 我想
  -75 [previous] 我是
  -32 [previous] 我自己
  -17 [previous] 我要
  -25 [previous] 我需要
  -23 [previous] 按
  +27 [previous] 掉
  +28 [previous] 新
  -40 [previous] 昨天
  +18 [previous] 是
  -18 [previous] 最后
  +13 [previous] 每
  +26 [previous] 每次
  -28 [previous] 用
  -38 [previous] 电话
  +38 [previous] 的
  -38 [previous] 真
  +20 [previous] 等
  +29 [previous] 经
  +31 [previous] 经我确认
  -68 [previous] 给
  -28 [previous] 自己
  -42 [previous] 让
  -38 [previous] 记得
  -30 [previous] 请你
  -29 [previous] 跟
  +28 [previous] 过
  -30 [previous] 这么
  -59 [previous] 都
  +55 [previous] 问过我
  -27 [previous] 需要
  -40 [previous] 麻烦
  -61 [reminded]
  -110 [reminded] <acts>
  +32 [reminded] <number>
  -22 [reminded] <the>
  -40 [reminded] <topic>
  -96 [reminded] [after_look]
  -57 [reminded] [link] and
  -22 [reminded] [look]
  +32 [reminded] [no_look]
  -45 [reminded] to
  -126 [reminder]
  -58 [sentence] <
  -17 [sentence] <acts> <answer>
  +64 [sentence] <acts> <doing>
  -26 [sentence] <acts> <done>
  -37 [sentence] <acts> <name>
  -21 [sentence] <acts> <number>
  +31 [sentence] <acts> <tells>
  -67 [sentence] <acts> <the>
  -86 [sentence] <acts> <time>
  -23 [sentence] <acts> <unlisted>
  -26 [sentence] <acts> just
  -31 [sentence] <acts> they
  -20 [sentence] <acts> with
  +35 [sentence] <acts> 下
  -45 [sentence] <acts> 先
  -26 [sentence] <acts> 这
  -37 [sentence] <answer> <the>
  -34 [sentence] <answer> <time>
  -19 [sentence] <device> <acts>
  +37 [sentence] <done> <the>
  -44 [sentence] <is> <is>
  -33 [sentence] <is> <my>
  -33 [sentence] <is> <others>
  -30 [sentence] <is> <question>
  -30 [sentence] <is> <topic>
  +10 [sentence] <is> <unlisted>
  +24 [sentence] <is> 能
  -23 [sentence] <me> <acts>
  -42 [sentence] <me> <is>
  -32 [sentence] <me> <others>
  +19 [sentence] <me> <reads>
  +25 [sentence] <me> <time>
  -77 [sentence] <me> <unlisted>
  +23 [sentence] <me> 你
  +21 [sentence] <me> 动手
  -35 [sentence] <me> 得
  +32 [sentence] <my> <acts>
  +51 [sentence] <my> you
  +42 [sentence] <name> <acts>
  -39 [sentence] <name> <time>
  -34 [sentence] <name> <unlisted>
  +36 [sentence] <number> <acts>
  +25 [sentence] <number> to
  +40 [sentence] <number> 把
  -12 [sentence] <others> <acts>
  +29 [sentence] <others> <reads>
  +16 [sentence] <others> <time>
  +26 [sentence] <others> 跟
  -25 [sentence] <place> <is>
  +45 [sentence] <question> <acts>
  -56 [sentence] <question> <is>
  -84 [sentence] <question> <question>
  +35 [sentence] <question> <reads>
  +42 [sentence] <question> <the>
  +27 [sentence] <question> <verb>
  -17 [sentence] <question> according_to
  +23 [sentence] <reads> <acts>
  +17 [sentence] <reads> <is>
  -26 [sentence] <reads> <my>
  +22 [sentence] <reads> <number>
  -39 [sentence] <reads> <path>
  +47 [sentence] <reads> <tells>
  -55 [sentence] <reads> <the>
  +35 [sentence] <reads> <verb>
  -23 [sentence] <reads> as
  -29 [sentence] <reads> by
  +14 [sentence] <reads> five
  -24 [sentence] <reads> for
  +42 [sentence] <reads> go
  +10 [sentence] <reads> no
  -28 [sentence] <reads> only
  +27 [sentence] <reads> step
  -37 [sentence] <reads> they
  +39 [sentence] <reads> 三
  +36 [sentence] <reads> 下
  +14 [sentence] <reads> 不
  -29 [sentence] <reads> 不要
  -22 [sentence] <reads> 各
  +17 [sentence] <reads> 按
  +41 [sentence] <reads> 收
  -31 [sentence] <reads> 等
  +29 [sentence] <reads> 过
  -30 [sentence] <symbol>
  -34 [sentence] <tells> <my>
  -40 [sentence] <tells> <others>
  -18 [sentence] <tells> <question>
  +29 [sentence] <tells> <tells>
  -73 [sentence] <tells> <the>
  -49 [sentence] <tells> <time>
  -24 [sentence] <tells> <unlisted>
  +40 [sentence] <the> <acts>
  +20 [sentence] <the> <is>
  +11 [sentence] <the> <name>
  +16 [sentence] <the> <others>
  +31 [sentence] <the> <reads>
  +42 [sentence] <the> <the>
  +25 [sentence] <the> <topic>
  +40 [sentence] <the> <verb>
  +36 [sentence] <the> on
  -37 [sentence] <the> with
  +32 [sentence] <the> you
  +27 [sentence] <time> <is>
  -20 [sentence] <time> <me>
  -31 [sentence] <time> <my>
  -34 [sentence] <time> <name>
  -50 [sentence] <time> <place>
  -40 [sentence] <time> <reads>
  -45 [sentence] <time> <the>
  +16 [sentence] <time> don't
  -48 [sentence] <time> new
  +24 [sentence] <time> on
  +10 [sentence] <time> wait_for
  -30 [sentence] <time> 上月
  -28 [sentence] <time> 下
  +22 [sentence] <time> 不
  -41 [sentence] <time> 不用
  -32 [sentence] <time> 你
  -27 [sentence] <time> 免
  -5 [sentence] <time> 在
  -32 [sentence] <time> 就是
  +40 [sentence] <time> 得
  +10 [sentence] <time> 得到
  +27 [sentence] <time> 教室
  -39 [sentence] <time> 等
  +31 [sentence] <time> 结果
  +22 [sentence] <time> 问我
  +31 [sentence] <topic> <acts>
  -40 [sentence] <topic> <number>
  -31 [sentence] <topic> <question>
  -18 [sentence] <topic> <tells>
  -43 [sentence] <topic> <the>
  -58 [sentence] <topic> <time>
  +26 [sentence] <topic> <topic>
  +38 [sentence] <topic> <verb>
  -35 [sentence] <topic> 别
  +30 [sentence] <topic> 帮我
  +32 [sentence] <topic> 把
  +33 [sentence] <topic> 来
  +29 [sentence] <topic> 跟
  +39 [sentence] <unlisted> <acts>
  +10 [sentence] <unlisted> <done>
  -8 [sentence] <unlisted> <me>
  +32 [sentence] <unlisted> <place>
  -20 [sentence] <unlisted> <question>
  +30 [sentence] <unlisted> <reads>
  -48 [sentence] <unlisted> <time>
  +16 [sentence] <unlisted> <verb>
  -56 [sentence] <unlisted> by
  -24 [sentence] <unlisted> next
  -34 [sentence] <unlisted> no
  +41 [sentence] <unlisted> off
  -56 [sentence] <unlisted> on
  +9 [sentence] <unlisted> they
  +26 [sentence] <unlisted> to
  +33 [sentence] <unlisted> two
  +33 [sentence] <unlisted> 先
  +21 [sentence] <unlisted> 入
  +19 [sentence] <unlisted> 其余
  +21 [sentence] <unlisted> 剩下的
  +26 [sentence] <unlisted> 升
  +32 [sentence] <unlisted> 向
  +26 [sentence] <unlisted> 往
  -24 [sentence] <unlisted> 把
  -16 [sentence] <unlisted> 按
  +13 [sentence] <unlisted> 用
  -32 [sentence] <unlisted> 的
  +51 [sentence] <unlisted> 给
  +21 [sentence] <unlisted> 绝对
  +32 [sentence] <unlisted> 请
  +32 [sentence] <unlisted> 走
  +33 [sentence] <verb> <doing>
  -33 [sentence] <verb> <my>
  -46 [sentence] <verb> <the>
  -71 [sentence] <verb> <time>
  -43 [sentence] <verb> <topic>
  -39 [sentence] <verb> <unlisted>
  +20 [sentence] <verb> <verb>
  -17 [sentence] <verb> just
  -27 [sentence] <verb> with
  -54 [sentence] [
  -48 [sentence] [ <tells>
  +49 [sentence] above
  +40 [sentence] an
  +29 [sentence] any
  +29 [sentence] anything
  +41 [sentence] as
  -28 [sentence] at <path>
  +72 [sentence] below
  +31 [sentence] below <acts>
  +27 [sentence] below <unlisted>
  +28 [sentence] bench
  -36 [sentence] brief
  -19 [sentence] bring
  +46 [sentence] check_for
  +32 [sentence] check_with_me
  -31 [sentence] collect
  -29 [sentence] combine
  +22 [sentence] consider
  +22 [sentence] contractor
  -30 [sentence] convert
  +29 [sentence] could_you
  +28 [sentence] could_you <unlisted>
  -19 [sentence] csv
  -37 [sentence] cut
  -22 [sentence] ddns
  +26 [sentence] deposits
  +30 [sentence] do
  +32 [sentence] don't just
  +21 [sentence] don't you
  -47 [sentence] draft
  -36 [sentence] drop
  +24 [sentence] dust
  -45 [sentence] email
  +30 [sentence] empty
  -26 [sentence] estimate
  -27 [sentence] every
  -39 [sentence] explain
  -15 [sentence] fetch
  +40 [sentence] find
  +10 [sentence] find_out
  -38 [sentence] finish_with
  +33 [sentence] finished
  +20 [sentence] flu
  +30 [sentence] for
  +28 [sentence] for <acts>
  +35 [sentence] for <the>
  +6 [sentence] for <unlisted>
  -47 [sentence] for_each
  -21 [sentence] for_each <question>
  +34 [sentence] from_now_on
  -68 [sentence] give
  -28 [sentence] go_through
  +31 [sentence] go_thru
  -44 [sentence] group
  +27 [sentence] guests
  +25 [sentence] have_a_look
  +32 [sentence] he's
  +27 [sentence] hearing
  -28 [sentence] hi
  -29 [sentence] hi <acts>
  -14 [sentence] hold
  -81 [sentence] how
  -46 [sentence] how's
  -74 [sentence] i'd_like
  -23 [sentence] i'll
  -84 [sentence] i'm
  -61 [sentence] i_need
  +29 [sentence] ice
  -44 [sentence] in
  +22 [sentence] inspect
  -68 [sentence] is
  +25 [sentence] it
  +73 [sentence] it'd
  +30 [sentence] it's
  -40 [sentence] just
  -34 [sentence] keep
  -28 [sentence] kindly
  -40 [sentence] let
  +22 [sentence] like
  -59 [sentence] list
  -27 [sentence] look_at
  +37 [sentence] look_for
  -29 [sentence] look_up
  -37 [sentence] match
  +21 [sentence] message
  +31 [sentence] milk
  +21 [sentence] more_than
  +30 [sentence] mortgage
  -41 [sentence] name
  -39 [sentence] need
  +19 [sentence] nest
  -51 [sentence] no
  +26 [sentence] noise
  -58 [sentence] note
  +34 [sentence] on ask_me
  -53 [sentence] output
  +62 [sentence] over
  +35 [sentence] over <the>
  +33 [sentence] past
  +28 [sentence] patch
  -47 [sentence] pick_out
  -29 [sentence] ping
  -32 [sentence] please
  -26 [sentence] print
  -27 [sentence] proofread
  -45 [sentence] put
  -30 [sentence] rank
  -36 [sentence] refund
  -65 [sentence] remind
  -36 [sentence] remove
  -57 [sentence] report
  +27 [sentence] review
  -35 [sentence] same
  -22 [sentence] say
  -36 [sentence] select
  -48 [sentence] send
  -42 [sentence] she
  +38 [sentence] should
  -28 [sentence] show
  +29 [sentence] spot
  +21 [sentence] ssh
  +22 [sentence] stocktake
  +30 [sentence] story
  -28 [sentence] system
  -20 [sentence] take
  +25 [sentence] target
  +34 [sentence] tee
  -35 [sentence] tell
  -41 [sentence] text
  +23 [sentence] that
  -34 [sentence] there
  -38 [sentence] this
  +34 [sentence] those
  +24 [sentence] three
  +21 [sentence] three <unlisted>
  -42 [sentence] top
  -31 [sentence] total
  +29 [sentence] towel
  -43 [sentence] transfer
  +53 [sentence] under
  -30 [sentence] under <acts>
  -36 [sentence] use
  +37 [sentence] watch
  -50 [sentence] we
  -53 [sentence] we <the>
  -30 [sentence] we've
  -42 [sentence] we_need
  -47 [sentence] what
  -106 [sentence] what's
  +29 [sentence] whatever
  +74 [sentence] when
  +108 [sentence] where
  -55 [sentence] which
  +18 [sentence] whichever
  -61 [sentence] who
  -49 [sentence] who's
  +17 [sentence] wind
  +43 [sentence] with
  -13 [sentence] work_out
  +15 [sentence] would_you
  +11 [sentence] wouldn't
  -59 [sentence] 上
  -85 [sentence] 上个月
  -42 [sentence] 上个月 <unlisted>
  -35 [sentence] 上周
  -28 [sentence] 上次
  +40 [sentence] 不到
  +28 [sentence] 两
  +17 [sentence] 主
  +18 [sentence] 主播
  +25 [sentence] 九
  -23 [sentence] 书
  -30 [sentence] 二手
  +37 [sentence] 五
  -33 [sentence] 产
  -7 [sentence] 人
  +31 [sentence] 以上
  -24 [sentence] 企
  +27 [sentence] 你 <unlisted>
  -16 [sentence] 你 把
  +30 [sentence] 偏
  -47 [sentence] 做
  +77 [sentence] 先 <acts>
  +22 [sentence] 兵
  -25 [sentence] 农
  +23 [sentence] 几点
  +52 [sentence] 凡
  -38 [sentence] 出
  -45 [sentence] 分
  -29 [sentence] 别
  -28 [sentence] 别 <unlisted>
  +34 [sentence] 到 <time>
  +25 [sentence] 剧
  +24 [sentence] 午
  -68 [sentence] 去年
  -27 [sentence] 去年 <unlisted>
  +23 [sentence] 只有
  -12 [sentence] 可
  +25 [sentence] 台风
  -27 [sentence] 各
  -28 [sentence] 名
  -30 [sentence] 员工
  +34 [sentence] 哪
  +13 [sentence] 哪个
  -47 [sentence] 哪些
  -44 [sentence] 回答
  +35 [sentence] 够
  +28 [sentence] 头
  +23 [sentence] 学
  +27 [sentence] 客户
  +30 [sentence] 对手
  +22 [sentence] 对方
  -28 [sentence] 对照
  +35 [sentence] 巡
  -23 [sentence] 差评
  +40 [sentence] 帮我 <acts>
  +21 [sentence] 常
  +20 [sentence] 库存
  +32 [sentence] 往
  +22 [sentence] 往 <unlisted>
  -22 [sentence] 心
  -82 [sentence] 想
  -42 [sentence] 我
  -58 [sentence] 我们
  -54 [sentence] 我们是
  -58 [sentence] 我想
  -45 [sentence] 我想 <acts>
  -32 [sentence] 我想 <unlisted>
  -43 [sentence] 我想要
  -123 [sentence] 我是
  -23 [sentence] 我是 <acts>
  -50 [sentence] 我是 <unlisted>
  -51 [sentence] 我要
  -56 [sentence] 我需要
  +28 [sentence] 房租
  +27 [sentence] 房租 <unlisted>
  -22 [sentence] 所以
  +28 [sentence] 找出
  -23 [sentence] 把
  +43 [sentence] 把 <acts>
  -21 [sentence] 把 <place>
  +28 [sentence] 拖
  -29 [sentence] 拟
  +24 [sentence] 拼
  -32 [sentence] 按
  -19 [sentence] 按 <time>
  -23 [sentence] 排
  +29 [sentence] 提前 <acts>
  -39 [sentence] 改
  -39 [sentence] 放假
  +30 [sentence] 整理
  +23 [sentence] 新
  -26 [sentence] 替我
  -25 [sentence] 最
  -57 [sentence] 最后
  -42 [sentence] 最近
  +19 [sentence] 有
  +32 [sentence] 有人
  +42 [sentence] 有人 <acts>
  -29 [sentence] 有没有
  -15 [sentence] 机
  -33 [sentence] 来
  +29 [sentence] 查
  +53 [sentence] 查一下
  +30 [sentence] 查下
  +48 [sentence] 查查
  +27 [sentence] 校
  -29 [sentence] 根据
  +41 [sentence] 检查
  +34 [sentence] 每
  +35 [sentence] 每 <unlisted>
  -29 [sentence] 每 你
  +35 [sentence] 每次 <others>
  +28 [sentence] 毕
  +11 [sentence] 没
  -45 [sentence] 没有
  -30 [sentence] 泳
  +30 [sentence] 洗
  +28 [sentence] 满
  -46 [sentence] 照
  -11 [sentence] 燃
  +30 [sentence] 爬
  +38 [sentence] 猎
  +28 [sentence] 球
  +17 [sentence] 用
  +26 [sentence] 留意
  +23 [sentence] 盯着
  +37 [sentence] 相
  +51 [sentence] 看一下
  +42 [sentence] 看下
  +28 [sentence] 看看
  +27 [sentence] 瞅
  +41 [sentence] 瞅瞅
  +37 [sentence] 瞧瞧
  +35 [sentence] 第一次
  -33 [sentence] 第三
  +29 [sentence] 筛
  +64 [sentence] 算
  +31 [sentence] 算算
  -27 [sentence] 约
  +27 [sentence] 给 <tells>
  +25 [sentence] 网
  -40 [sentence] 能
  +23 [sentence] 航班
  -23 [sentence] 节假日
  +18 [sentence] 花
  -36 [sentence] 药
  +22 [sentence] 衣
  +30 [sentence] 被
  -81 [sentence] 要
  -69 [sentence] 要 <acts>
  -30 [sentence] 要 <tells>
  -25 [sentence] 要 先
  +23 [sentence] 视
  -21 [sentence] 记
  -30 [sentence] 诊
  +36 [sentence] 试
  +18 [sentence] 详情 <acts>
  -33 [sentence] 说
  -36 [sentence] 请
  -25 [sentence] 请你
  -29 [sentence] 请你 把
  +24 [sentence] 读
  +12 [sentence] 谁
  -23 [sentence] 跟 直接
  +27 [sentence] 过
  +35 [sentence] 过 <unlisted>
  -24 [sentence] 还是
  +20 [sentence] 还没
  +31 [sentence] 这个
  +23 [sentence] 这些
  +21 [sentence] 连续
  -28 [sentence] 那 <unlisted>
  -35 [sentence] 那个
  -34 [sentence] 那个 <acts>
  +29 [sentence] 那些
  -5 [sentence] 那几
  -39 [sentence] 都
  -33 [sentence] 都 <acts>
  +36 [sentence] 配
  +33 [sentence] 问
  -24 [sentence] 随
  +19 [sentence] 难
  +14 [sentence] 项
  +26 [sentence] 预
  +31 [sentence] 领队
  +19 [sentence] 鲜
  +26 [sentence] 鸡
  -25 [sentence] 麻烦
  +18 [sentence] 齐
  -44 [sentence_stop] !
  -21 [sentence_stop] .
  -146 [sentence_stop] :
  -19 [sentence_stop] ;
  -62 [sentence_stop] >
  -67 [sentence_stop] ?
  +64 [sentence_stop] afterwards
  -30 [sentence_stop] 。
  -36 [sentence_stop] 前
  -14 [sentence_stop] 后
  -35 [sentence_stop] 的话
  -63 [start] "
  -28 [start] /
  -39 [start] <
  +26 [start] <device>
  -19 [start] <is>
  -34 [start] <me>
  -51 [start] <my>
  -41 [start] <number>
  -17 [start] <others>
  -51 [start] <path>
  -46 [start] <question>
  -33 [start] <reads>
  -49 [start] <symbol>
  +6 [start] a
  +72 [start] accept
  -28 [start] access
  +21 [start] accrue
  +31 [start] ack
  +40 [start] acknowledge
  -26 [start] add_up
  -31 [start] against
  -29 [start] age
  -37 [start] all
  -22 [start] amendments
  +19 [start] another
  +62 [start] answer
  +23 [start] any_chance_you_could
  +26 [start] anybody
  +42 [start] anyone
  +56 [start] anything
  +46 [start] approve
  -39 [start] approved
  -28 [start] are
  -29 [start] are_there
  -87 [start] as
  +50 [start] ask
  +64 [start] ask_before
  +29 [start] assign
  -33 [start] average
  +16 [start] average_down
  -30 [start] away
  +23 [start] back
  +20 [start] backfill
  +25 [start] backwash
  +28 [start] bcc
  -35 [start] because
  +39 [start] bench
  -38 [start] best
  +30 [start] bike
  +44 [start] block_out
  -44 [start] boil
  -25 [start] boiler
  +13 [start] booking
  +24 [start] bounced
  +35 [start] bow
  +36 [start] brick
  +43 [start] brief
  +34 [start] bring
  -63 [start] bring_up
  -18 [start] build
  +37 [start] bump
  +30 [start] buy
  -16 [start] buzz
  -101 [start] by
  +18 [start] call_out
  -21 [start] can_i_get
  -44 [start] can_you
  +35 [start] captain
  +34 [start] carry_out
  -24 [start] cash_in
  +34 [start] categorise
  +30 [start] cc
  -36 [start] chain
  -15 [start] change
  +27 [start] changing
  -31 [start] charge
  -85 [start] cheapest
  -46 [start] check
  -47 [start] check_for
  +58 [start] check_me_in
  +32 [start] check_out
  +17 [start] checking
  +19 [start] chivvy
  +14 [start] claim
  -31 [start] claims
  +32 [start] clear_out
  +21 [start] clip
  +30 [start] clock
  +31 [start] clone
  +33 [start] close
  -27 [start] cloud
  -31 [start] collapse
  -20 [start] comb
  +37 [start] comp
  -18 [start] compare
  +44 [start] confirm
  +30 [start] convert
  -37 [start] cost
  +59 [start] could
  -26 [start] could_i_get
  +38 [start] counter
  +21 [start] countersign
  +35 [start] cover
  +51 [start] create
  -33 [start] current
  +25 [start] curtail
  -17 [start] cut
  +38 [start] cut_a
  +23 [start] dangling
  -66 [start] days
  +40 [start] decline
  +19 [start] delete
  -38 [start] delivery
  +25 [start] delte
  +34 [start] depreciation
  +25 [start] desk
  +33 [start] dev
  -88 [start] did
  +24 [start] disable
  -33 [start] dns
  +27 [start] docker_compose
  +43 [start] docket
  -45 [start] does
  +33 [start] dormant
  +23 [start] dose
  +40 [start] double
  +32 [start] douse
  +20 [start] downgrade
  -40 [start] draw
  -25 [start] drive
  -29 [start] drop
  +12 [start] dry
  -27 [start] duplicate
  +16 [start] earliest
  +34 [start] email
  -43 [start] emails
  +37 [start] empty
  +26 [start] end
  +30 [start] enrol
  +33 [start] enter
  -32 [start] erase
  -27 [start] every
  +40 [start] everyone
  +29 [start] everyone's
  +25 [start] evict
  +32 [start] excuse
  +28 [start] exercise
  +32 [start] expired
  -49 [start] explain
  -33 [start] export
  +32 [start] extend
  -44 [start] failed
  +14 [start] failing
  -32 [start] fee
  -26 [start] fetch
  +18 [start] file
  -22 [start] fill_in
  +23 [start] final
  -82 [start] find
  +23 [start] find_out
  -49 [start] finish
  -39 [start] first
  +6 [start] five
  -25 [start] flag
  -30 [start] flights
  +45 [start] flowers
  -67 [start] for
  -41 [start] for_any
  -51 [start] for_each
  -27 [start] forget
  +31 [start] forgive
  +27 [start] free_up
  -27 [start] frost
  -30 [start] generate
  -37 [start] get
  -34 [start] get_my_approval
  -23 [start] getting
  +18 [start] geyser
  +27 [start] git_push
  +36 [start] give
  +26 [start] giving
  -23 [start] go
  -50 [start] go_over
  -48 [start] go_through
  -47 [start] going
  -35 [start] grade
  -30 [start] grant
  -67 [start] group
  -33 [start] half
  -45 [start] halve
  +43 [start] hand
  -43 [start] hands_off
  +19 [start] happy
  +23 [start] harvest
  -88 [start] has
  -47 [start] he's
  +35 [start] heart
  -30 [start] help_me
  +11 [start] hide
  -27 [start] hmm
  +52 [start] hold_off
  +35 [start] honour
  -32 [start] hope
  -33 [start] hour
  -52 [start] how
  -39 [start] how_long
  -40 [start] i
  +38 [start] i'd
  -19 [start] i'd_like_to
  -59 [start] i'll
  -41 [start] i'm
  -26 [start] i'm_trying_to
  -72 [start] i've
  -16 [start] i_have_to
  -43 [start] i_need_to
  +33 [start] i_want
  -35 [start] i_want_to
  -33 [start] import
  -30 [start] in
  +29 [start] introduce
  +33 [start] invite
  +43 [start] invoice
  -120 [start] is
  +31 [start] issue
  +7 [start] it
  -36 [start] it'd
  -32 [start] it'll
  -31 [start] its
  -30 [start] join
  +22 [start] journal
  -30 [start] just
  +23 [start] key
  +37 [start] kick_off
  +35 [start] kids
  -30 [start] kubectl
  +32 [start] labels
  +34 [start] lapsed
  -64 [start] last
  -45 [start] latest
  -24 [start] lease
  -24 [start] leases
  -25 [start] leave
  -31 [start] leave_out
  +24 [start] leftover
  +30 [start] let
  -31 [start] let_me_approve
  +17 [start] letter
  -25 [start] library
  -29 [start] licence
  -59 [start] like
  -71 [start] line_up
  -54 [start] link
  -29 [start] listen_to
  +51 [start] lodge
  +45 [start] log
  -28 [start] long
  -35 [start] look
  -55 [start] look_at
  -41 [start] look_for
  -58 [start] look_up
  +32 [start] loop_in
  -42 [start] lose
  +23 [start] lose_the_rest
  +22 [start] majors
  +42 [start] make_sure
  -20 [start] make_sure_to
  -40 [start] map
  -17 [start] mark
  -29 [start] merge
  +22 [start] message
  +34 [start] meter
  +34 [start] might
  +26 [start] mod
  +18 [start] more
  +33 [start] mothball
  +36 [start] move
  +24 [start] mulch
  -22 [start] my
  -30 [start] need
  -41 [start] needs
  -21 [start] net
  -25 [start] never
  -23 [start] new
  -36 [start] next
  -33 [start] no_need_to
  -37 [start] no_need_to_ask
  -42 [start] nobody's
  +28 [start] noindex
  -40 [start] not
  +35 [start] note
  -40 [start] now
  +32 [start] nuke
  -11 [start] oa
  +27 [start] obvious
  +78 [start] off
  -42 [start] oldest
  -4 [start] on
  -27 [start] only
  +37 [start] ooo
  -48 [start] open
  -28 [start] orders
  +33 [start] out
  -32 [start] overtime
  +36 [start] overwrite
  +43 [start] owners
  +31 [start] pad
  -32 [start] pair
  -26 [start] pare
  +43 [start] pass
  -30 [start] passed
  -23 [start] password
  -21 [start] past
  -31 [start] patch
  +33 [start] pause
  +47 [start] pay
  -32 [start] payroll
  -36 [start] per
  -26 [start] photo
  -22 [start] photos
  -34 [start] pick_out
  +26 [start] place
  -25 [start] please
  -30 [start] podcast
  -47 [start] point_out
  -27 [start] poke
  +22 [start] pony
  +43 [start] pounce
  -33 [start] power
  +29 [start] preheat
  -44 [start] prepare
  -53 [start] price
  +18 [start] prices
  +26 [start] promote
  -39 [start] prompt_me
  -27 [start] provided
  +34 [start] publish
  -58 [start] pull_up
  -30 [start] purchase
  +37 [start] push
  -21 [start] put
  -33 [start] put_together
  +16 [start] quarantine
  -21 [start] quick
  +38 [start] raise_a
  +31 [start] ramp
  -36 [start] rank
  +29 [start] rattle
  +45 [start] re
  -66 [start] read
  -56 [start] read_out
  +36 [start] reassign
  +32 [start] rebalance
  +28 [start] rebase
  +37 [start] reboot
  +37 [start] recall
  -31 [start] recompute
  +31 [start] recording
  +20 [start] recruiters
  +29 [start] redeploy
  -31 [start] redirect
  -42 [start] redo
  +29 [start] refund
  +33 [start] register
  -34 [start] remove
  +52 [start] renew
  +51 [start] reorder
  +20 [start] report
  +17 [start] reported
  +14 [start] restarted
  +34 [start] resubmit
  +31 [start] retire
  +37 [start] return
  +31 [start] revoke
  -28 [start] rework
  -33 [start] right
  -42 [start] roast
  +31 [start] roll_back
  -33 [start] rooms
  -55 [start] round
  +31 [start] rsvp
  -65 [start] run_me_through
  +23 [start] same
  -35 [start] say_so
  +12 [start] say_yes
  -42 [start] search
  +41 [start] see_that
  +50 [start] send
  -39 [start] separate
  +21 [start] sessions
  -28 [start] set
  -31 [start] seven
  +19 [start] shall
  -68 [start] share
  -76 [start] should
  -28 [start] show
  -16 [start] shut
  +25 [start] sick
  +45 [start] sign
  -31 [start] since
  -33 [start] size
  -50 [start] sketch
  +32 [start] snooze
  -23 [start] sort_out
  +32 [start] sound
  -32 [start] split
  +25 [start] sponsor
  +43 [start] spread
  +13 [start] spring
  -26 [start] stars
  -28 [start] steam
  +23 [start] step
  -32 [start] still
  -33 [start] stop
  -28 [start] strip
  -23 [start] stripe
  +42 [start] students
  +32 [start] sub
  +43 [start] submit
  -49 [start] suggest
  -25 [start] summarise
  +34 [start] suspend
  +30 [start] swap
  -19 [start] sweep
  +14 [start] table
  -31 [start] tables
  -15 [start] tag
  +23 [start] take
  -40 [start] take_off
  -35 [start] take_out
  +14 [start] tell
  +30 [start] terraform_apply
  -41 [start] test
  +26 [start] that
  -17 [start] the
  -48 [start] their
  -51 [start] there
  -20 [start] there's
  -28 [start] they've
  -25 [start] things
  +59 [start] those
  -55 [start] three
  +32 [start] throw
  -22 [start] throw_out
  +31 [start] thumbs_up
  -23 [start] tidy
  -22 [start] tip
  +30 [start] tithe
  -20 [start] too
  -25 [start] total
  -35 [start] trace
  +21 [start] track
  -25 [start] trade
  -31 [start] traffic
  +18 [start] trailer
  -48 [start] transfer
  -25 [start] translate
  +36 [start] transmit
  -31 [start] trawl
  +25 [start] triage
  +43 [start] true
  +38 [start] tweet
  +8 [start] two
  -27 [start] under
  +44 [start] undercut
  +35 [start] unlock
  +22 [start] unstick
  +20 [start] unsubscribe
  +26 [start] up
  -51 [start] up_to
  -25 [start] ups
  -44 [start] use
  +23 [start] users
  -37 [start] using
  +33 [start] usual
  +27 [start] vacuum
  +28 [start] van
  +40 [start] venmo
  -23 [start] verify
  +34 [start] wake
  -32 [start] watch
  +24 [start] watermark
  -56 [start] we
  +17 [start] we'll
  -32 [start] we're
  -43 [start] we've
  +24 [start] we_need
  -36 [start] weekly
  -48 [start] what
  -59 [start] what's
  -24 [start] whatever
  +36 [start] whatever's
  -34 [start] whats
  -90 [start] whether
  -65 [start] which
  +43 [start] white
  -101 [start] who
  -74 [start] who's
  +41 [start] whoever
  +28 [start] whoever's
  +32 [start] window
  +24 [start] wip
  +31 [start] wipe
  +29 [start] wishlist
  -62 [start] with
  +31 [start] withdraw
  -45 [start] without
  -18 [start] work
  -44 [start] work_out
  +24 [start] would_you_mind
  -23 [start] write
  +28 [start] write_off
  -37 [start] write_out
  -26 [start] write_up
  -29 [start] yep
  +14 [start] you
  -10 [start] you've
  -31 [start] your
  -28 [start] 一句
  -26 [start] 一次
  -31 [start] 七
  +22 [start] 上个
  -63 [start] 上个月
  -52 [start] 上周
  -39 [start] 上次
  -32 [start] 上游
  +34 [start] 下
  +22 [start] 下雨
  +35 [start] 不
  +16 [start] 不够
  -36 [start] 不用等
  -36 [start] 两
  -35 [start] 两个
  -27 [start] 中
  -33 [start] 也
  -20 [start] 买家
  +24 [start] 交给
  -52 [start] 他
  -20 [start] 付费
  -17 [start] 代购
  -52 [start] 以
  -24 [start] 企
  +32 [start] 低
  -57 [start] 你
  -30 [start] 你是
  +24 [start] 你看着
  +18 [start] 依赖
  +37 [start] 促
  -30 [start] 保留
  -33 [start] 信
  +33 [start] 候补
  +21 [start] 做
  -62 [start] 停
  +39 [start] 停掉
  -15 [start] 先
  -29 [start] 光
  -31 [start] 免
  -24 [start] 免费
  +20 [start] 八
  +36 [start] 公交
  +32 [start] 写进
  +29 [start] 几个
  +54 [start] 出
  -31 [start] 列一下
  -67 [start] 列出
  -19 [start] 刚
  -33 [start] 别
  -36 [start] 别的
  +54 [start] 到期
  -28 [start] 剧
  +29 [start] 剩
  +6 [start] 剩下的
  -46 [start] 办
  -53 [start] 加上
  +17 [start] 动手
  -40 [start] 助
  -31 [start] 勾
  -33 [start] 医
  -32 [start] 十
  -35 [start] 十分钟
  -36 [start] 千万别
  -44 [start] 升级
  -32 [start] 印刷
  -48 [start] 去年
  -32 [start] 去掉
  -34 [start] 双
  -8 [start] 反
  +26 [start] 发出去
  +19 [start] 发布
  -47 [start] 发消息
  +38 [start] 发票
  +35 [start] 发给
  +27 [start] 发送
  -45 [start] 口
  -27 [start] 古
  -17 [start] 只
  -30 [start] 只有
  -31 [start] 只看
  -17 [start] 可
  +14 [start] 可以
  -12 [start] 各
  -43 [start] 同
  +50 [start] 名
  -62 [start] 后台
  +28 [start] 后备箱
  +36 [start] 向
  -26 [start] 吱
  -32 [start] 告知
  -25 [start] 告警
  -2 [start] 告诉
  +14 [start] 周报
  -34 [start] 和
  +25 [start] 咱们
  -42 [start] 哪个
  -80 [start] 哪些
  -22 [start] 喂
  -54 [start] 四
  -43 [start] 回
  -24 [start] 国
  -29 [start] 土
  +32 [start] 在
  +21 [start] 地
  +37 [start] 多
  +29 [start] 夜
  -25 [start] 够
  -48 [start] 大
  +37 [start] 失
  -32 [start] 头
  +38 [start] 奖
  -49 [start] 她
  -45 [start] 好
  +22 [start] 好评
  +24 [start] 孵
  -34 [start] 它
  -25 [start] 安装
  +34 [start] 定
  -23 [start] 审
  +26 [start] 客
  -41 [start] 客人
  -32 [start] 客户
  -8 [start] 家
  -29 [start] 宽
  -12 [start] 寄
  -25 [start] 对
  -36 [start] 对一下
  -24 [start] 封
  -31 [start] 小红书
  -31 [start] 就是
  +31 [start] 差
  -38 [start] 帐
  -50 [start] 带
  -34 [start] 帮我
  -32 [start] 平
  -28 [start] 废
  +19 [start] 开始
  -21 [start] 开票
  -35 [start] 弄
  -17 [start] 归
  -19 [start] 当
  +26 [start] 当场
  +26 [start] 彻
  -28 [start] 必须
  +9 [start] 总结
  -28 [start] 感
  +30 [start] 成交
  -45 [start] 我们
  -16 [start] 我想
  -42 [start] 我是
  -48 [start] 我自己
  -24 [start] 我要
  -27 [start] 我需要
  +30 [start] 打
  +21 [start] 扶
  -26 [start] 批
  +24 [start] 批准
  +54 [start] 找
  -56 [start] 找出
  +28 [start] 报
  -34 [start] 报关
  +29 [start] 押
  +15 [start] 抽
  +45 [start] 拍
  +22 [start] 拼
  +28 [start] 拿下
  -32 [start] 挂
  +34 [start] 挂到
  -32 [start] 按
  +25 [start] 挨个
  +27 [start] 捎
  -18 [start] 捐
  -40 [start] 换
  +26 [start] 排进
  +14 [start] 探
  +32 [start] 提
  -24 [start] 提单
  -48 [start] 提示
  -37 [start] 携
  -27 [start] 撤
  -32 [start] 支
  +4 [start] 改价
  +20 [start] 改动
  -15 [start] 改成
  +33 [start] 教室
  +14 [start] 散
  +25 [start] 整理
  +30 [start] 日志
  +42 [start] 日报
  -43 [start] 早
  +30 [start] 时间
  -20 [start] 春
  +36 [start] 更新
  -63 [start] 最近
  -36 [start] 有
  -42 [start] 有人
  -38 [start] 有没有
  +18 [start] 朋友圈
  +24 [start] 未经
  -36 [start] 末
  -17 [start] 机器
  -38 [start] 查查
  -28 [start] 核
  -35 [start] 根据
  +34 [start] 每个人
  +8 [start] 毕
  +17 [start] 汇总成
  +41 [start] 没
  -35 [start] 流水线
  -32 [start] 浇
  +27 [start] 清理
  +30 [start] 清空
  +20 [start] 游
  +33 [start] 滚
  +27 [start] 满
  -30 [start] 灰度
  +34 [start] 烘
  +24 [start] 状态
  -31 [start] 用户
  +40 [start] 电视
  -39 [start] 画
  +22 [start] 疑
  -36 [start] 登记
  +34 [start] 盖
  -24 [start] 直说
  -29 [start] 省
  +18 [start] 看
  -85 [start] 看看
  -27 [start] 瞅
  +13 [start] 知道
  -35 [start] 短
  +44 [start] 确认收货
  +41 [start] 私信
  -27 [start] 科
  +4 [start] 空
  +31 [start] 站内信
  +37 [start] 第一
  +29 [start] 第一次
  -63 [start] 等
  -23 [start] 等于
  +23 [start] 答复
  +33 [start] 答应
  -21 [start] 粮
  +25 [start] 糊
  -31 [start] 红
  +34 [start] 练习
  +36 [start] 结果
  +26 [start] 统计
  -27 [start] 续
  +59 [start] 缺
  +35 [start] 网盘
  -28 [start] 翻
  -20 [start] 老师
  -33 [start] 老板
  +54 [start] 能
  +21 [start] 蚂
  +29 [start] 血
  -22 [start] 补
  +17 [start] 补齐
  -39 [start] 表
  -25 [start] 规
  +23 [start] 解
  +29 [start] 解锁
  +36 [start] 让
  -37 [start] 语
  +26 [start] 请问
  -42 [start] 调
  -41 [start] 谢谢
  -20 [start] 财务
  +28 [start] 账户
  -32 [start] 起草
  +22 [start] 趁
  +19 [start] 超
  +34 [start] 超过
  +26 [start] 跑一遍
  +28 [start] 跑步
  +28 [start] 跟
  +12 [start] 车
  -73 [start] 转
  +20 [start] 转成
  +47 [start] 转给
  -31 [start] 边
  +23 [start] 过
  -50 [start] 还
  -48 [start] 还有
  +29 [start] 还没
  +35 [start] 这些
  +50 [start] 这几
  -18 [start] 进
  +19 [start] 连
  +43 [start] 选
  +39 [start] 递
  +30 [start] 通过
  +29 [start] 逾期
  +22 [start] 那几
  -27 [start] 配
  +24 [start] 酸
  -14 [start] 重新
  +35 [start] 错
  -37 [start] 长
  -37 [start] 问过我
  -38 [start] 闲鱼
  -47 [start] 阿
  -22 [start] 限
  +23 [start] 院
  +20 [start] 随
  +27 [start] 集合
  -26 [start] 需求
  +30 [start] 顶
  +37 [start] 项
  +44 [start] 顺
  -17 [start] 领
  -43 [stop] !
  -45 [stop] (
  -29 [stop] )
  -20 [stop] ,
  -65 [stop] -
  -54 [stop] :
  +20 [stop] <quoted>
  -59 [stop] >
  -43 [stop] ?
  +85 [stop] after
  +33 [stop] afterwards
  -71 [stop] and
  +97 [stop] as_soon_as
  -50 [stop] but
  +69 [stop] if
  +27 [stop] instead
  +142 [stop] once
  +97 [stop] only_after
  +32 [stop] only_if
  +40 [stop] only_once
  +59 [stop] only_when
  -118 [stop] or
  -36 [stop] otherwise
  -17 [stop] so
  +91 [stop] till
  +23 [stop] unless
  +105 [stop] until
  +160 [stop] whenever
  -157 [stop] 、
  -32 [stop] 不过
  +36 [stop] 之前
  -75 [stop] 之后
  -115 [stop] 以后
  -66 [stop] 但
  -131 [stop] 再
  -30 [stop] 只要
  -156 [stop] 后
  -30 [stop] 如果
  -88 [stop] 完了
  -246 [stop] 就
  -57 [stop] 或
  -44 [stop] 或者
  -103 [stop] 才
  -101 [stop] 的话
  -84 [stop] 要是
  -48 [template]
  +39 [verb] <name>
  +29 [verb] <path>
  +25 [verb] <quoted>
  +68 [verb] accept
  +28 [verb] accrue
  -23 [verb] act
  -29 [verb] add_up
  +47 [verb] answer
  +22 [verb] apply
  +25 [verb] ask
  +28 [verb] asked
  +35 [verb] assign
  +39 [verb] back_up
  +23 [verb] backfill
  -35 [verb] bake
  +30 [verb] bcc
  +39 [verb] block_out
  -56 [verb] boil
  +41 [verb] bounce
  +46 [verb] brief
  +43 [verb] bring
  -64 [verb] bring_up
  -24 [verb] bucket
  -26 [verb] build
  +36 [verb] bump
  +27 [verb] buy
  +30 [verb] call_out
  +13 [verb] can_go
  -36 [verb] can_i_have
  +29 [verb] carry_out
  -22 [verb] carve
  +34 [verb] categorise
  +23 [verb] cc
  +23 [verb] changing
  -43 [verb] check
  -56 [verb] check_for
  +59 [verb] check_me_in
  +47 [verb] check_out
  +29 [verb] chivvy
  +37 [verb] circulate
  +33 [verb] clear_out
  +30 [verb] clip
  +34 [verb] clock
  +62 [verb] close
  -20 [verb] comb
  +24 [verb] comit
  -17 [verb] comment
  +24 [verb] commit
  +43 [verb] comp
  -29 [verb] compare
  +50 [verb] confirm
  -35 [verb] contact
  -24 [verb] cost
  -29 [verb] could_i_get
  -28 [verb] could_i_have
  +32 [verb] countersign
  +34 [verb] cover
  +50 [verb] create
  +24 [verb] credit
  -27 [verb] crunch
  -36 [verb] cut
  +35 [verb] cut_a
  +21 [verb] decline
  +31 [verb] delte
  -24 [verb] demystify
  +25 [verb] deploy
  +30 [verb] dock
  +24 [verb] docker_compose
  +33 [verb] docket
  +24 [verb] downgrade
  -48 [verb] draft
  -29 [verb] drive
  -26 [verb] dropped
  -32 [verb] duplicate
  +25 [verb] enrol
  +30 [verb] enroll
  +37 [verb] enter
  -38 [verb] erase
  -30 [verb] estimate
  +30 [verb] evict
  +28 [verb] execute
  -54 [verb] explain
  -26 [verb] export
  -21 [verb] eyeball
  +24 [verb] fail_over
  -40 [verb] fetch
  +36 [verb] file
  -28 [verb] fill_out
  -75 [verb] find
  +16 [verb] find_out
  -45 [verb] finish
  -59 [verb] flag
  +30 [verb] flatten
  -33 [verb] forget
  +27 [verb] free_up
  +30 [verb] freeze
  -26 [verb] get_in_touch
  +30 [verb] git_push
  +48 [verb] give
  -52 [verb] go_over
  -61 [verb] go_through
  -35 [verb] grade
  -51 [verb] group
  -41 [verb] half
  -48 [verb] halve
  +29 [verb] hand
  +57 [verb] have
  -35 [verb] hear
  -31 [verb] heat
  +63 [verb] hold_off
  -35 [verb] import
  +37 [verb] install
  -28 [verb] interview
  +26 [verb] introduce
  +28 [verb] invite
  +35 [verb] invoice
  +51 [verb] issue
  -33 [verb] keep
  +35 [verb] kick_off
  -49 [verb] know
  -23 [verb] kubectl
  -22 [verb] label
  +26 [verb] launch
  -34 [verb] leave
  -37 [verb] leave_out
  -62 [verb] like
  -60 [verb] line_up
  -37 [verb] link
  -44 [verb] list
  -30 [verb] listen_to
  +28 [verb] lock
  +50 [verb] lodge
  +41 [verb] log
  -36 [verb] look
  -69 [verb] look_at
  -52 [verb] look_for
  -29 [verb] look_through
  -61 [verb] look_up
  +36 [verb] loop_in
  -36 [verb] lose
  +21 [verb] lose_the_rest
  +29 [verb] make_sure
  -28 [verb] map
  -42 [verb] mention
  +19 [verb] message
  +16 [verb] move
  -38 [verb] name
  -33 [verb] need
  +36 [verb] needs_to
  +44 [verb] needs_to_be
  +18 [verb] nominate
  +38 [verb] note
  +32 [verb] nuke
  +28 [verb] offboard
  +28 [verb] open
  +37 [verb] overwrite
  +34 [verb] pad
  +18 [verb] paid
  -25 [verb] pair
  +52 [verb] pass
  -29 [verb] patch
  +33 [verb] pause
  +43 [verb] pay
  +24 [verb] paying
  -39 [verb] pick_out
  -25 [verb] pitch
  +59 [verb] place
  -48 [verb] point_out
  -30 [verb] poke
  +45 [verb] post
  -34 [verb] prepare
  -36 [verb] price
  +27 [verb] process
  +30 [verb] promote
  +50 [verb] prune
  +44 [verb] publish
  -62 [verb] pull_up
  -11 [verb] put
  -34 [verb] put_together
  +32 [verb] raise_a
  -27 [verb] rank
  +29 [verb] rattle
  -62 [verb] read
  -57 [verb] read_out
  +29 [verb] reap
  +33 [verb] reassign
  +35 [verb] rebalance
  +14 [verb] rebook
  -28 [verb] recompute
  -27 [verb] reconcile
  -12 [verb] record
  +27 [verb] redeem
  +28 [verb] redeploy
  -23 [verb] redirect
  -40 [verb] redo
  +36 [verb] refund
  +27 [verb] reindex
  +31 [verb] reload
  +33 [verb] reminded
  -23 [verb] reminding
  +42 [verb] rename
  +26 [verb] renew
  +46 [verb] reorder
  +17 [verb] report
  +33 [verb] resubmit
  +18 [verb] retire
  +47 [verb] return
  +38 [verb] revoke
  -29 [verb] rework
  -42 [verb] roast
  +33 [verb] roll_back
  +25 [verb] roll_over
  -37 [verb] round
  +35 [verb] rsvp
  -63 [verb] run_me_through
  -40 [verb] say
  -36 [verb] say_so
  +25 [verb] scancel
  -32 [verb] search
  +45 [verb] send
  +22 [verb] sending
  +29 [verb] serve
  -7 [verb] set
  +28 [verb] settle
  -65 [verb] share
  +25 [verb] shipped
  -32 [verb] short
  -19 [verb] show
  +42 [verb] sign
  -44 [verb] sketch
  +22 [verb] skip
  -23 [verb] slice
  +24 [verb] slot
  +35 [verb] snooze
  -30 [verb] sort_out
  +17 [verb] sort_them_out
  +25 [verb] speak
  -27 [verb] split
  -43 [verb] spot
  +36 [verb] square
  +27 [verb] stake
  +37 [verb] stand
  -42 [verb] stop
  -54 [verb] suggest
  -24 [verb] summarise
  +42 [verb] suspend
  -21 [verb] sweep
  +17 [verb] switch
  +34 [verb] take
  -34 [verb] take_off
  -31 [verb] take_out
  -19 [verb] talk
  +10 [verb] tell
  +29 [verb] terminate
  +32 [verb] terraform_apply
  +43 [verb] throw
  -33 [verb] tidy
  -34 [verb] tip
  +31 [verb] told
  +44 [verb] top_up
  -45 [verb] total
  +16 [verb] touch_base
  -46 [verb] trace
  +27 [verb] track
  -28 [verb] trade
  -28 [verb] translate
  +38 [verb] transmit
  -30 [verb] treat
  +31 [verb] tweet
  +52 [verb] unsubscribe
  -52 [verb] use
  -37 [verb] using
  +35 [verb] venmo
  -26 [verb] verify
  +25 [verb] vote
  -31 [verb] wash
  -30 [verb] watch
  +29 [verb] we_need
  +29 [verb] wind
  +37 [verb] wipe
  +25 [verb] wish
  +32 [verb] withdraw
  -35 [verb] work_out
  -21 [verb] write
  +24 [verb] write_it_up
  +25 [verb] write_off
  -32 [verb] write_out
  -29 [verb] write_up
  +32 [verb] zero
  -26 [verb] 一句
  +30 [verb] 三连
  -18 [verb] 下单
  +22 [verb] 下架
  +36 [verb] 下线
  -21 [verb] 不用问
  +39 [verb] 不留
  +32 [verb] 丢进
  -25 [verb] 串
  +28 [verb] 交给你
  +38 [verb] 人
  -19 [verb] 代购
  +41 [verb] 传给
  +31 [verb] 你自己
  -38 [verb] 使用
  +39 [verb] 保持
  -45 [verb] 借
  -40 [verb] 停
  +30 [verb] 停掉
  +12 [verb] 停用
  +23 [verb] 催一下
  +37 [verb] 充
  -26 [verb] 充电
  +37 [verb] 入账
  +29 [verb] 关上
  +46 [verb] 关掉
  +37 [verb] 关机
  +29 [verb] 关闭
  -39 [verb] 写
  +12 [verb] 写上
  -51 [verb] 写好
  +30 [verb] 写进
  +33 [verb] 准
  -31 [verb] 准备
  +48 [verb] 出
  +31 [verb] 出票
  -37 [verb] 分配
  -25 [verb] 列
  -41 [verb] 列一下
  -34 [verb] 判断
  -29 [verb] 刨
  +20 [verb] 刷
  +45 [verb] 刷一下
  -31 [verb] 剔掉
  +31 [verb] 剩
  -42 [verb] 劝
  -20 [verb] 办
  -25 [verb] 加
  +35 [verb] 加到
  -23 [verb] 加热
  -18 [verb] 动
  -12 [verb] 勾
  -26 [verb] 化
  +27 [verb] 升
  -23 [verb] 半
  -40 [verb] 卖
  +34 [verb] 占上
  +36 [verb] 占个
  -75 [verb] 去掉
  +37 [verb] 发到
  +24 [verb] 发布
  +27 [verb] 发朋友圈
  -45 [verb] 发消息
  +78 [verb] 发给
  +27 [verb] 发送
  +42 [verb] 取
  +16 [verb] 变成
  +34 [verb] 只留
  -33 [verb] 只看
  +30 [verb] 叫
  -52 [verb] 合
  +34 [verb] 同意
  +42 [verb] 同步给
  +41 [verb] 否
  -37 [verb] 吵
  -28 [verb] 响
  -30 [verb] 喂
  -25 [verb] 回信
  -40 [verb] 回答
  -14 [verb] 塞
  -48 [verb] 填好
  -37 [verb] 够
  +35 [verb] 存到
  +36 [verb] 存进
  -24 [verb] 安装
  +64 [verb] 定
  -24 [verb] 审批
  +39 [verb] 寄给
  -31 [verb] 对照
  +39 [verb] 平
  +29 [verb] 开通
  +17 [verb] 归到
  +33 [verb] 归档
  -29 [verb] 归纳
  -40 [verb] 当
  +41 [verb] 录入
  +26 [verb] 录进
  -66 [verb] 想
  +37 [verb] 打印
  +36 [verb] 打回
  -19 [verb] 打电话
  -20 [verb] 扣
  -34 [verb] 批
  -18 [verb] 批准
  +45 [verb] 找
  -44 [verb] 找出
  -18 [verb] 抄
  +31 [verb] 投
  +34 [verb] 报
  +27 [verb] 报上
  -34 [verb] 报销
  +26 [verb] 拉开
  +25 [verb] 拉起来
  +29 [verb] 拉进
  +21 [verb] 拒
  -26 [verb] 拜访
  -54 [verb] 拟
  -29 [verb] 拟好
  +38 [verb] 拿下
  +34 [verb] 挂上
  +18 [verb] 挂到
  -34 [verb] 挂账
  -22 [verb] 指给
  -41 [verb] 挑出来
  +48 [verb] 挪到
  -23 [verb] 换
  +38 [verb] 换成
  -32 [verb] 授权
  -53 [verb] 排
  -20 [verb] 排一下
  +30 [verb] 排上
  +33 [verb] 排个
  +42 [verb] 排进
  +27 [verb] 接受
  -24 [verb] 控制
  +34 [verb] 推
  +33 [verb] 提取
  -29 [verb] 提示
  -35 [verb] 摆
  +21 [verb] 摘要
  -20 [verb] 摸
  +31 [verb] 撤下
  -36 [verb] 操作
  +30 [verb] 擦亮
  -19 [verb] 攒
  +54 [verb] 收
  -26 [verb] 改
  +28 [verb] 改价
  +38 [verb] 改到
  +23 [verb] 改成
  -21 [verb] 放在
  +24 [verb] 放行
  +25 [verb] 断电
  -36 [verb] 新增
  +34 [verb] 显示
  +41 [verb] 暂停
  +25 [verb] 替我说
  +50 [verb] 有
  +27 [verb] 来一条
  +30 [verb] 来个
  -51 [verb] 查一下
  -42 [verb] 查下
  -63 [verb] 查查
  -34 [verb] 标
  -33 [verb] 标出来
  +41 [verb] 标成
  -41 [verb] 核
  +36 [verb] 核销
  -39 [verb] 检查
  +40 [verb] 歇
  -31 [verb] 比一下
  -18 [verb] 比比
  +24 [verb] 沉淀到
  -43 [verb] 注明
  -55 [verb] 洗
  +37 [verb] 派给
  +24 [verb] 浇水
  -32 [verb] 混
  -1 [verb] 清
  +30 [verb] 清仓
  +41 [verb] 清掉
  +48 [verb] 清空
  -22 [verb] 滤掉
  +23 [verb] 灌
  +36 [verb] 灭
  -46 [verb] 点
  +35 [verb] 烧
  -24 [verb] 理
  +28 [verb] 甩
  -34 [verb] 申购
  -52 [verb] 画
  -40 [verb] 略过
  -35 [verb] 直说
  -22 [verb] 省
  -52 [verb] 看一下
  -36 [verb] 看下
  -23 [verb] 看到
  -41 [verb] 看看
  -31 [verb] 瞅瞅
  +31 [verb] 知会
  +36 [verb] 知道
  +25 [verb] 确认收货
  -26 [verb] 祝
  -26 [verb] 租
  +33 [verb] 移到
  -21 [verb] 等
  +40 [verb] 答
  -32 [verb] 筛
  -32 [verb] 签
  +26 [verb] 精选
  -24 [verb] 纠正
  +29 [verb] 红冲
  +41 [verb] 结
  -44 [verb] 结束
  +32 [verb] 结清
  -16 [verb] 结算
  -34 [verb] 给出
  +22 [verb] 续保
  +38 [verb] 续借
  -30 [verb] 续约
  -22 [verb] 续费
  -18 [verb] 编
  +38 [verb] 缴
  -10 [verb] 缴费
  +22 [verb] 群发
  -24 [verb] 翻
  -28 [verb] 老
  +31 [verb] 腾出
  +29 [verb] 艾特
  -17 [verb] 补
  +45 [verb] 补上
  +34 [verb] 补齐
  +35 [verb] 解
  +42 [verb] 订
  +22 [verb] 让
  -33 [verb] 让我知道
  +38 [verb] 记到
  -46 [verb] 记录
  -18 [verb] 讲
  -31 [verb] 讲讲
  -33 [verb] 设
  +33 [verb] 设成
  -20 [verb] 询价
  +34 [verb] 该
  +13 [verb] 说明
  -39 [verb] 请假
  -40 [verb] 请示
  -20 [verb] 调
  +38 [verb] 调到
  +50 [verb] 贴到
  -30 [verb] 贷款
  -22 [verb] 起
  -37 [verb] 起草
  +44 [verb] 转成
  -20 [verb] 转移
  +37 [verb] 转给
  +33 [verb] 还上
  -28 [verb] 这
  -36 [verb] 这么
  -22 [verb] 连接
  +34 [verb] 追加
  +48 [verb] 退回
  +29 [verb] 退回去
  -27 [verb] 送
  -31 [verb] 选好
  +22 [verb] 递
  -33 [verb] 道歉
  -27 [verb] 配
  -37 [verb] 采购
  +49 [verb] 重启
  +17 [verb] 重建
  +34 [verb] 重跑
  +29 [verb] 销
  +31 [verb] 锁上
  -20 [verb] 问
  +44 [verb] 问候
  -30 [verb] 问好
  -46 [verb] 问我
  -34 [verb] 降价
  +32 [verb] 降成
  -34 [verb] 随访
  -28 [verb] 顺
  +27 [verb] 顺延
  +25 [verb] 预热
  -103 [words] 1
  +64 [words] 10-19
  -69 [words] 2
  +63 [words] 20+
  -57 [words] 3
  -39 [words] 4-5
  -22 ]
  -49 ] [end]
  +15 `
  +22 ` [end]
  -34 a "
  -41 a <number>
  +15 a <time>
  -42 a [end]
  -23 a backtrace
  -41 a basket
  +27 a box
  +29 a burrito
  +47 a cab
  +27 a call
  +23 a cancellation
  +26 a cent
  +26 a claim
  -27 a client
  +56 a copy
  -22 a count
  +33 a courier
  -32 a customer
  +26 a failed
  +24 a fifth
  +37 a fiver
  +37 a freeze
  +64 a fresh
  -44 a go
  -22 a green
  +44 a home
  +21 a jira
  +30 a large
  -18 a lawyer
  -24 a lifesaver
  +43 a line
  -27 a link
  -32 a little
  -39 a lot
  -25 a name
  +37 a pair
  +24 a pallet
  +29 a penny
  -21 a procurement
  +34 a receipt
  -33 a reminder
  +36 a replacement
  -63 a reply
  +25 a retrain
  -21 a rough
  +18 a second
  -29 a shared
  +24 a short
  -40 a single
  -39 a small
  -33 a star
  +32 a sub
  +25 a tee
  +25 a tenner
  +25 a third
  +29 a ticket
  -32 a timer
  +32 a trade
  -25 a trailer
  -20 a yes
  -26 abandoned
  +27 able
  +22 able to
  -15 about
  +44 about <doing>
  +22 about <time>
  -28 about <unlisted>
  -38 about [end]
  +25 about every
  -25 about to
  +20 about we
  -31 above
  -26 above $
  +31 above <number>
  -46 above [end]
  +24 absence
  +27 abusive
  +48 accept
  +47 accept the
  -23 accepted
  -47 according_to
  -21 according_to <the>
  +52 accordingly
  +52 accordingly [end]
  +38 account
  +65 account [end]
  +23 accountant
  +32 accrue
  -41 accuracy
  +31 acknowledgement
  +28 across [end]
  -24 across my
  +47 across to
  -42 act
  -47 action.answers-so <quoted>
  -48 action.answers-so <symbol>
  +68 action.background <quoted>
  -61 action.background <unlisted>
  +43 action.background `
  +22 action.forbidden <acts>
  +63 action.forbidden <is>
  +32 action.forbidden <me>
  -14 action.forbidden <others>
  +32 action.forbidden <place>
  -29 action.forbidden <tells>
  +16 action.forbidden <the>
  -43 action.forbidden <time>
  -20 action.forbidden [after_look]
  -66 action.forbidden [clauses] 10-19
  -34 action.forbidden [clauses] 2
  -76 action.forbidden [clauses] 20+
  +34 action.forbidden [clauses] 4-5
  -22 action.forbidden [link] ,
  -32 action.forbidden [link] .
  +5 action.forbidden [link] and
  -30 action.forbidden [link] or
  -73 action.forbidden [link] 。
  +47 action.forbidden [link] 之前
  +22 action.forbidden [link] 就
  -25 action.forbidden back
  -38 action.forbidden don't
  -13 action.forbidden dont
  -32 action.forbidden to
  -35 action.forbidden up
  -13 action.forbidden with
  +65 action.forbidden without
  +37 action.forbidden 上
  -30 action.forbidden 不必
  +12 action.forbidden 不许
  -52 action.forbidden 也
  +15 action.forbidden 了
  +35 action.forbidden 同意
  +33 action.forbidden 完
  +23 action.forbidden 时
  +19 action.forbidden 是
  -33 action.forbidden 替我
  +24 action.forbidden 未经
  +34 action.forbidden 点头
  -30 action.forbidden 用
  +29 action.forbidden 的确
  +22 action.forbidden 着
  +37 action.forbidden 绝对
  +26 action.forbidden 能不能
  +58 action.forbidden 还
  +30 action.forbidden 那个
  +31 action.introduces-code
  +30 action.introduces-code <acts>
  +40 action.introduces-code [look]
  +43 action.introduces-code `
  -29 action.makes-answer <answer>
  +28 action.makes-answer <doing>
  +31 action.makes-answer <is>
  +29 action.makes-answer <place>
  -36 action.makes-answer <the>
  +24 action.makes-answer <topic>
  -26 action.makes-answer [link] .
  +35 action.makes-answer in
  +22 action.makes-answer on
  -34 action.opens-page <acts>
  -51 action.orders-answer
  -54 action.orders-answer <acts>
  -30 action.orders-answer <answer>
  -51 action.orders-answer <the>
  -40 action.orders-answer [after_look]
  -21 action.orders-answer [link] .
  -27 action.orders-answer [link] and
  -33 action.prepares-for-approval <acts>
  -26 action.prepares-for-approval <the>
  -27 action.prepares-for-approval [after_look]
  -12 action.reads '
  -33 action.reads /
  -8 action.reads <device>
  +8 action.reads <me>
  -36 action.reads [after_look]
  -49 action.reads [clauses] 10-19
  +19 action.reads [clauses] 2
  -89 action.reads [clauses] 20+
  -51 action.reads [clauses] 4-5
  -44 action.reads [clauses] 6-9
  -52 action.reads [link] .
  -46 action.reads [link] ;
  -50 action.reads [link] <line>
  +7 action.reads [link] ?
  -27 action.reads [link] [start]
  -9 action.reads [link] and
  +25 action.reads [link] before
  +13 action.reads [link] if
  -46 action.reads [link] 、
  -76 action.reads [link] 再
  -68 action.reads [link] 才
  -28 action.reads `
  +32 action.reads across
  -26 action.reads address
  +37 action.reads around
  +25 action.reads back
  -26 action.reads below
  -18 action.reads best
  -34 action.reads between
  +10 action.reads by
  +19 action.reads can_be
  -11 action.reads can_you
  +28 action.reads checking
  -25 action.reads consent
  -30 action.reads could_you
  +22 action.reads cross
  +29 action.reads each_time
  +34 action.reads eleven
  -24 action.reads entries
  -43 action.reads failed
  +30 action.reads fifty
  -26 action.reads figure
  -27 action.reads figures
  -35 action.reads for
  +26 action.reads fresh
  -17 action.reads from
  -24 action.reads go
  +29 action.reads go_and
  +36 action.reads going
  +33 action.reads he's
  -46 action.reads i'd_like_to
  -34 action.reads i_want_to
  +38 action.reads in
  +27 action.reads into
  -16 action.reads latest
  -34 action.reads left
  -49 action.reads more_than
  -23 action.reads near
  +48 action.reads on
  +44 action.reads onto
  +41 action.reads out
  -56 action.reads please
  +23 action.reads portal
  -34 action.reads readings
  -37 action.reads ready
  +15 action.reads right
  -29 action.reads row
  +42 action.reads sale
  +27 action.reads should_be
  -41 action.reads still
  +42 action.reads there
  +23 action.reads they
  +22 action.reads through
  -32 action.reads times
  +35 action.reads to_be
  +28 action.reads top
  +1 action.reads two
  +46 action.reads up
  +27 action.reads up_to
  +22 action.reads while
  -28 action.reads without
  -25 action.reads worth
  -39 action.reads 一下
  -47 action.reads 一次
  -21 action.reads 一起
  -27 action.reads 下
  -27 action.reads 下来
  +20 action.reads 不
  +22 action.reads 了
  -15 action.reads 你
  +27 action.reads 信息
  +20 action.reads 俾
  +12 action.reads 八
  +19 action.reads 出席
  -33 action.reads 出来
  +40 action.reads 到
  +21 action.reads 包
  -38 action.reads 单
  -25 action.reads 只
  +36 action.reads 可以
  +12 action.reads 各
  +33 action.reads 回来
  +40 action.reads 在
  -26 action.reads 夜里
  +34 action.reads 太
  +24 action.reads 完
  +26 action.reads 就是
  -31 action.reads 就行
  -44 action.reads 帮我
  -38 action.reads 应
  +22 action.reads 应该
  +33 action.reads 得到
  -36 action.reads 我要
  -47 action.reads 按
  +26 action.reads 掉
  -26 action.reads 提到
  +17 action.reads 是
  +24 action.reads 替我
  +31 action.reads 最近
  +34 action.reads 标签
  +27 action.reads 清楚
  -26 action.reads 的
  -31 action.reads 的时候
  -20 action.reads 直接
  +50 action.reads 等
  +38 action.reads 结果
  -32 action.reads 自己
  +61 action.reads 要
  +35 action.reads 让
  +25 action.reads 设计师
  +42 action.reads 请
  +38 action.reads 跟
  +29 action.reads 那个
  +53 action.reads 都
  -28 action.reads 量
  -49 action.reads 问题
  +16 action.reads 需要
  +40 action.reads 额
  -30 action.rewords
  -22 action.rewords <acts>
  -40 action.rewords <answer>
  -45 action.rewords <the>
  -54 action.rewords <unlisted>
  -26 action.rewords [link] [start]
  -35 action.rewords [look]
  -45 action.rewords into
  -32 action.runs-query
  -43 action.runs-query <acts>
  -19 action.runs-query <the>
  -26 action.runs-query <unlisted>
  -26 action.runs-query [link] [start]
  -33 action.shapes-answer
  +21 action.shapes-answer <done>
  -37 action.shapes-answer <my>
  -67 action.shapes-answer <name>
  +39 action.shapes-answer <place>
  +19 action.shapes-answer <reads>
  +23 action.shapes-answer <topic>
  -44 action.shapes-answer [after_look]
  +36 action.shapes-answer [clauses] 1
  -60 action.shapes-answer [clauses] 10-19
  -23 action.shapes-answer [clauses] 3
  -35 action.shapes-answer [clauses] 4-5
  +23 action.shapes-answer [link] [start]
  -41 action.shapes-answer [link] and
  -61 action.shapes-answer [link] 就
  -35 action.shapes-answer in
  +35 action.shapes-answer 的
  -36 action.shell-reads
  -18 action.shell-reads <acts>
  -32 action.shell-reads <code>
  -73 action.shell-reads <quoted>
  -62 action.shell-reads `
  -31 action.shows-people <reads>
  -50 action.styles-answer
  -36 action.styles-answer <acts>
  -32 action.styles-answer <reads>
  -35 action.styles-answer <symbol>
  -45 action.styles-answer <the>
  -18 action.styles-answer <unlisted>
  -44 action.styles-answer [after_look]
  -37 action.styles-answer [clauses] 10-19
  -34 action.styles-answer [link] .
  -33 action.styles-answer [link] and
  -24 action.styles-answer [link] 就
  -62 action.to-self
  -53 action.to-self <me>
  -35 action.to-self <my>
  -64 action.to-self <question>
  -74 action.to-self <reads>
  -53 action.to-self <tells>
  -15 action.to-self <the>
  -83 action.to-self <time>
  -76 action.to-self [after_look]
  -52 action.to-self [clauses] 1
  -23 action.to-self [clauses] 10-19
  -39 action.to-self [clauses] 2
  -57 action.to-self [clauses] 6-9
  -20 action.to-self [link] ,
  -62 action.to-self [link] .
  -25 action.to-self [link] [start]
  -96 action.to-self [link] and
  -34 action.to-self [look]
  +50 action.to-self as
  -36 action.to-self in
  -38 action.to-self of
  +42 action.to-self you
  +18 action.to-self you're
  +24 action.to-self 上
  -37 action.to-self 了
  +19 action.to-self 给
  -38 action.within-read-only <acts>
  -20 action.words-answer
  -20 action.words-answer <acts>
  -29 action.words-answer <answer>
  +24 action.words-answer <doing>
  -24 action.words-answer <me>
  -24 action.words-answer <others>
  +21 action.words-answer <quoted>
  -22 action.words-answer <the>
  -26 action.words-answer <time>
  -25 action.words-answer <topic>
  -36 action.words-answer [after_look]
  +36 action.words-answer [clauses] 2
  -62 action.words-answer [clauses] 4-5
  -55 action.words-answer [clauses] 6-9
  -24 action.words-answer [link] ,
  +24 action.words-answer [link] and
  +30 action.words-answer against
  +38 action.words-answer 完
  +32 action.words-answer 得
  -14 action.words-answer 的
  +20 action.words-answer 直接
  -42 actions
  -35 actual
  +24 ad budget
  +25 add <time>
  -67 add a
  -36 add the
  +45 add them
  -39 add_up
  -34 addresses
  -22 adds for
  -39 affect
  +24 affected
  -24 afford
  -18 against <the>
  +23 against geico
  -30 against our
  -39 age
  +21 agency for
  -47 ages
  +29 ago <is>
  -32 ago [end]
  +31 ago are
  +14 agree [end]
  -34 agreement [end]
  +34 ai <others>
  +20 ai 会员
  +16 airalo
  +33 aisha
  +30 aisle
  +37 alarm
  +32 alarm [end]
  +41 album
  +27 album [end]
  +28 album on
  +21 alive
  -22 all clear
  -26 all in
  +26 all need
  -15 all over
  +19 all read
  +42 all the
  +42 all three
  -32 allergen
  -36 allowance [end]
  -47 alone
  -34 alone [end]
  +19 along
  +30 along [end]
  +37 along to
  -22 alongside
  -38 already
  -26 already [end]
  +29 amazon
  +24 amber
  +22 amber in
  -34 amendments
  +28 amex
  +19 amex [end]
  -39 among
  -20 amount
  -28 an <number>
  +30 an ad
  +37 an aisle
  -28 an alarm
  -31 an answer
  +31 an apology
  -28 an app
  -28 an asterisk
  +33 an automatic
  +32 an engineer
  +26 an extra
  +33 an hour
  +45 an invoice
  +12 an open
  +28 an uber
  -34 analyst
  +24 analyze
  +22 analyze 一遍
  -29 android
  -31 animal
  +28 anki
  +18 anniversary
  -63 announced
  +67 another
  +47 another <number>
  +46 another <time>
  +33 another two
  -49 answer [end]
  -25 answer from
  +38 answer the
  +30 answered
  -59 answers
  +17 any [end]
  -26 any crm
  +36 any day
  +25 any drift
  +29 any excursion
  -29 any new
  -34 any of
  +31 any slot
  +27 any time
  +23 any_chance_you_could
  +43 anybody
  +35 anybody who's
  +37 anyone
  +22 anyone still
  +60 anyone who
  +14 anything about
  +25 anything due
  +24 anything i've
  -30 anything new
  +33 anything over
  +54 anything untouched
  -39 apart
  -36 appeals
  -27 appeared
  +28 apple
  -17 application [end]
  -35 applications
  +38 apply
  +38 appointment
  -15 appointments
  +23 appointments for
  -18 approval on
  +34 approval to
  +25 approve [end]
  -56 approve it
  -24 approves
  +22 appt for_me
  +10 aquarium
  +32 arbor
  +28 arbor [end]
  -26 are all
  +15 are an
  +45 are due
  +33 are for
  -38 are in
  -38 are not
  +33 are offered
  -20 are on
  +24 are out
  -31 are overdue
  +40 are paid
  -28 are past
  -17 are pushed
  +43 are sent
  +30 are simply
  -49 are the
  +24 are told
  -19 are two
  -32 are up
  -32 are we
  -37 are_there
  +27 are_to_be
  +27 are_to_be <done>
  -37 area [end]
  -31 aren't
  -51 aren't to_be
  -30 argument
  -28 argument [end]
  -17 arguments
  +45 arm the
  +35 armed
  -13 around <the>
  -48 around <unlisted>
  -34 arrange them
  -25 arrears
  +32 arrivals
  +34 as <answer>
  -19 as <doing>
  +43 as <done>
  -26 as <my>
  +24 as <name>
  +41 as <others>
  -35 as <the>
  +33 as <topic>
  +33 as busy
  -32 as each
  -23 as far
  -51 as it
  +44 as last
  +26 as last_week
  +7 as needed
  -10 as the
  +29 as their
  -34 as we
  +38 as_well
  +35 as_well [end]
  +17 asics
  +12 asics [end]
  +29 ask for
  -29 ask yourself
  +72 ask_before
  +59 ask_before <doing>
  -21 ask_me <my>
  +42 ask_me <question>
  -82 ask_me [end]
  +48 ask_me whether
  -20 asked in
  +27 asking [end]
  -14 asking for
  +22 asking_me [end]
  +33 assign
  -23 assistant
  -29 asterisk
  -26 asterisk [end]
  -39 at <me>
  +34 at <number>
  -33 at <path>
  -15 at <the>
  +28 at <time>
  +43 at <topic>
  -29 at a
  -13 at about
  +18 at bethpage
  +25 at dishoom
  +20 at fowey
  +20 at it
  -30 at kroger
  +21 at new
  +26 at ninety
  -37 at our
  -27 at the
  -29 at what
  +33 at_once
  +34 attendance
  +25 attendees
  -42 attention
  +24 author sees
  -27 authorise it
  -46 authors
  +29 automatic
  +22 autotrader
  +31 autotrader [end]
  +28 availability list
  -46 average
  -58 awaiting
  -32 awards
  +32 away <topic>
  -12 away <unlisted>
  +30 awning
  +22 b 版
  +30 baby's room
  +40 babysitter
  +50 back <the>
  +23 back [end]
  +30 back out
  +46 back_up
  +22 back_up [end]
  +24 backfill
  -56 backlog
  -24 backlog [end]
  -33 backlog by
  +25 backwash
  +33 badges
  +35 bag
  +32 bail on
  +44 balancer
  +16 balancer [end]
  +37 balances under
  +36 bamboohr
  -32 band
  -23 band [end]
  -39 bands
  -22 bands in
  -24 banks
  -25 banks [end]
  +53 banner
  +30 bash <path>
  -35 basket [end]
  +25 basket on
  +32 batch
  -31 batch <unlisted>
  +17 bathroom
  +23 bcc
  -39 be [end]
  +70 be left
  -30 be mixed
  +33 be registered
  +24 be without
  -28 bearing
  +78 become
  +23 become time
  +52 becomes
  +39 becomes_a
  -16 bed [end]
  -41 been
  -24 beforehand [end]
  +18 behalf
  +29 behalf [end]
  +46 belong_in
  +44 belongs_in
  +22 bench
  +16 berth
  -57 beside
  -25 beside each
  -26 best <unlisted>
  -22 bet
  -31 better [end]
  +29 better be
  +22 between <number>
  -23 bibliography [end]
  +26 bid on
  -59 biggest
  +39 bike
  +36 bike on
  -34 bikes
  -33 bin collection
  -26 bins [end]
  -28 bio
  -24 bit
  -20 bit about
  -27 bit gets
  -40 bits
  +39 blank
  -15 blast
  +13 blinds
  -23 block
  +27 block this
  +45 block_out
  +23 block_out the
  +29 blow down
  -30 blue
  -31 blue one
  -9 board
  -54 boil
  -46 boil the
  -25 boiler
  -51 bold
  -49 bold [end]
  +35 bonds [end]
  -28 bone
  +29 bonus
  +25 book anyone
  -58 book club
  -33 book releases
  +55 book the
  +39 booking
  +41 booking [end]
  -36 bookings
  -27 books due
  +33 boost
  -30 border
  -21 bottle in
  -38 bottom [end]
  +21 bought
  +34 bought for
  +21 bounce
  +26 bounced
  +27 bounced direct
  +19 bout
  +23 bout muting
  +35 bow
  +27 boxes
  +26 bpay
  +22 brakes [end]
  -22 branch [end]
  -16 break
  -50 breakfast
  -29 breakfast [end]
  -38 breathing
  +28 brew_upgrade
  +37 brick
  -44 bridge
  -19 bridge [end]
  +27 brief
  -29 brief [end]
  +25 brief counsel
  -33 brief me
  +47 brief the
  -38 briefing
  +27 bring
  +43 bring it
  -43 bring me
  +61 bring the
  -32 bring to
  -67 bring_up
  -58 bring_up the
  +28 brings
  -32 bristol
  +26 british gas
  +29 brochure [end]
  +41 broker
  +27 btc
  +31 buffer
  -34 bug [end]
  -33 build a
  +30 building
  -43 bullet
  -22 bullet points
  -29 bullets
  -24 bullets [end]
  +49 bump
  +40 bump the
  -28 burn
  +32 burrito
  +25 burrito from
  +26 busy
  -33 buy box
  +52 buy the
  -14 buzz
  +82 by <number>
  -102 by <others>
  -40 by <question>
  -44 by <reads>
  +96 by <tells>
  +72 by <time>
  -49 by <topic>
  -105 by <unlisted>
  -29 by country
  -32 by department
  +62 by email
  +26 by five
  -28 by hand
  -37 by hour
  -33 by how
  -22 by one
  -34 by our
  -27 by region
  -33 by side
  +31 by sms
  +73 by text
  +18 c
  +30 c [end]
  +21 cage [end]
  +26 calendar
  +33 call in
  +29 call_out
  +29 call_out the
  -23 called
  -24 calls
  -30 calls from
  +14 calls_out
  -25 came
  +27 camping
  +23 campsite at
  +27 can
  +9 can come
  +83 can have
  -22 can i
  -32 can stay
  +54 can the
  +18 can_be
  +35 can_be <done>
  -40 can_be left
  +19 can_be marked
  +28 can_be told
  +23 can_go
  +30 can_go on
  -50 can_i_get the
  -49 can_you
  -50 can_you <acts>
  -54 can_you <reads>
  -25 can_you show
  -38 canada
  -45 canada [end]
  +23 cancellation
  -51 cancellations
  -42 candidates
  -32 candidates [end]
  +26 candle
  +14 canteen
  -48 capitals
  -44 capitals [end]
  +32 captain
  +23 captain haaland
  -34 caption
  +27 capture the
  -28 car [end]
  -15 car park
  +23 card
  -34 card spend
  +30 carry_out
  -31 cart
  -32 cart [end]
  +32 casuals
  +33 categorise
  +37 caterer
  +23 caterer the
  -43 cats
  -22 cats [end]
  -25 cause
  -24 causes
  +31 cc
  +44 cdn
  -29 celsius
  -29 census
  +20 cents
  -43 chain
  +37 chance
  +33 chance <the>
  +31 chance the
  -24 changed
  -56 changes
  -34 changes for
  +27 changes from
  -37 changes in
  -45 changes on
  +36 channel
  -22 channels
  -31 charge cycles
  -39 charge disputes
  +28 charge the
  +23 charity shop
  +32 chart
  +20 chart [end]
  -24 chase [end]
  +26 chasing
  +24 chat
  -32 chats
  +24 cheapest [end]
  +23 cheapest hour
  -24 cheapest way
  -48 check
  -45 check the
  +36 check us
  -66 check_for
  +57 check_me_in
  +39 check_me_in for
  +65 check_out
  +47 check_out [end]
  +30 check_out on
  +24 check_with_me <unlisted>
  -38 check_with_me [end]
  +28 checked_in
  +47 checkout
  -34 chep
  -26 chicago
  +43 chime
  +39 chime in
  +29 chivvy
  -27 choice
  +26 choir
  -37 choose
  -23 chrome
  +43 claim
  +23 claim <time>
  +33 claim in
  +26 claim with
  -15 claims
  +23 clarks
  -39 clashes
  +27 classroom
  -30 clause
  +48 cleaner
  +28 cleaners
  +27 cleanup
  -26 clear <time>
  -47 clear [end]
  +34 clear_out
  -14 cleared
  -24 cleared [end]
  -26 clears
  -39 clicks
  -16 client [end]
  -38 climbing
  -44 clock [end]
  +30 clock me
  -52 close [end]
  +40 close the
  +36 close them
  +37 close_out
  -34 close_to
  +29 closed
  +28 closed_with
  -24 closes
  -23 closes [end]
  -30 closing <time>
  -65 closures
  -28 closures on
  -21 cloud
  -30 clubs
  +18 cluster
  +19 code
  +28 code stops
  -27 codes
  +20 coffee beans
  -36 cold <acts>
  +52 cold <topic>
  -29 cold [end]
  +30 cold crash
  +29 cold storage
  +9 collected
  +37 collected by
  +47 collection
  +39 collection [end]
  +20 coltrane
  +18 column
  -22 comb
  -20 comb the
  +41 come down
  -42 come from
  +9 come in
  -37 come into
  +60 come off
  +38 come on
  -21 come to
  -33 come up
  +34 comes
  +43 comes off
  +31 comes_out of
  -22 coming <time>
  +33 coming [end]
  -20 coming back
  -38 comments on
  -38 commits
  -39 committee
  -28 common
  -44 compare
  -27 compare the
  -26 compared_with
  -24 compared_with <the>
  -25 compared_with the
  +28 complaint
  -40 complaints
  -35 complete [end]
  -33 conditions
  -22 confidence
  +30 config
  +26 config [end]
  +37 confirm
  +39 confirm <time>
  +30 confirm attendance
  +29 confirm my
  -31 confirm that
  -32 confirm the
  -25 confirmations
  -26 confirms
  -45 conflicts
  +33 confluence
  -17 connect
  -26 consent
  +19 consumer [end]
  -47 contacted
  -30 contacted [end]
  +34 contractor
  -40 contracts
  +36 contribution
  +30 controller
  +32 controller [end]
  -18 controls
  -38 conversion
  -24 convert <number>
  -28 convert it
  +34 convert my
  +58 convert the
  -29 cool
  +31 coop
  +41 copied
  -35 copper
  +29 copy
  -24 copy me
  +27 copy of
  -24 core
  -43 cork
  -37 cork [end]
  -22 cost
  +29 cough_up
  +27 cough_up for
  +37 could
  +44 could do
  -29 could say
  +55 could the
  +34 could use
  -33 could_i_get
  +27 could_you <acts>
  +28 council
  +35 council [end]
  +40 council's
  +39 counsel
  +25 counsel on
  -68 count
  -22 count down
  +44 count me
  -52 count the
  +23 counted in
  +23 counter
  +26 counter with
  +34 countersign
  -38 country
  -31 country [end]
  -42 counts
  -37 county
  +14 couple
  +17 coupons
  +43 courier
  +31 course
  -29 court <unlisted>
  +47 cover
  +41 cover [end]
  +25 cover it
  -36 cover letter
  -33 coverage
  -43 covers
  -26 cpk on
  +32 crack the
  +52 create
  +38 create the
  +43 credit
  +44 credit [end]
  -25 credited
  -28 credits
  -26 crime [end]
  -40 critical
  +16 crm
  +21 crm [end]
  -17 crowdin
  -41 crown court
  +23 crypto
  +32 cue
  -25 current <unlisted>
  +36 current [end]
  +23 current head
  +32 curtains
  +20 customer chased
  +25 customers hear
  -37 customs
  -40 cut
  -17 cut anything
  -31 cut to
  +44 cut_a
  +39 cut_a release
  -39 cuts
  +24 cycle
  +20 cycle [end]
  -36 cycles
  +32 daily note
  +18 dairy
  +20 dark
  +38 dataset
  +27 date <is>
  +25 date is
  +27 date on
  -21 dates
  -58 dates for
  +18 day <acts>
  +33 day <number>
  -27 day [end]
  -42 day at
  -24 day to
  +38 day's
  +27 day's <reads>
  +49 days <is>
  +43 days <verb>
  -55 days [end]
  +34 days ago
  +13 days are
  -37 days for
  +34 days get
  +14 days i'm
  -23 days in
  +22 days quietly
  -43 days to
  +25 deal
  +31 dealer
  -38 deals
  +20 deck
  +18 decline
  +37 declined [end]
  +36 degrees
  +29 delaware
  +22 delaware [end]
  +27 delay repay
  -45 delays
  +27 delete the
  +29 delete them
  -34 deliver them
  +32 deliveroo
  +33 delivery [end]
  +31 deloitte
  +26 denise
  +23 dentist appointment
  +33 departed
  -41 department
  -33 department [end]
  +29 depop
  -31 depot
  -28 depot [end]
  +36 depreciation
  +31 deserve
  +19 deserve <the>
  +7 design
  +26 desk
  -30 desk <topic>
  -32 detail
  -27 devices
  +25 devs
  -28 diameter [end]
  -27 diaries
  -26 did
  +30 did [end]
  +13 did best
  -44 did the
  +23 die on
  -27 diff
  +28 difference
  +25 difference back
  -32 different
  -30 digest
  +25 digital
  +30 dim
  -26 dimensions
  -38 dinner
  +39 dips under
  +35 directly
  +48 disappear
  +25 disappear [end]
  +39 disappear from
  +42 discord
  -45 discounts
  +25 dishoom
  +11 dishwasher
  +19 display
  +28 display [end]
  -39 disputes
  -25 disputes from
  -52 distance
  -26 distances
  +28 distributor
  +21 distributor payments
  +23 diwali
  +40 dm
  -33 do it
  +26 do the
  -31 do they
  +48 do with
  +24 docker
  +26 docker_compose
  +22 docker_compose up
  +33 docket the
  -18 docs [end]
  -35 does
  -40 does the
  -21 doesn't
  +28 dog
  +27 dog food
  -28 dogs
  -20 don't bother
  -37 don't match
  -39 don't touch
  +35 don't want
  +34 donation
  +21 donation [end]
  +27 done
  +32 door
  +25 door code
  +30 doorstep
  +25 doorstep [end]
  +24 dormant
  +46 down [end]
  -25 down by
  +25 down for
  -46 down to
  +35 dpd
  +37 dr
  -73 draft a
  -32 drafts [end]
  -32 draw
  +33 drawn
  -30 dream
  -37 dress
  +27 drift [end]
  +50 drip
  -23 drive time
  +25 driver
  +33 driver [end]
  -38 drivers
  +22 drivers '
  +36 driveway
  -20 driving
  -46 drop anything
  +25 drop her
  -41 drop in
  +33 drop it
  -27 drop the
  +37 drop to
  +38 dropbox
  -42 dropped
  -19 drops
  -32 drove
  -25 dublin
  +46 due a
  -62 due back
  -23 due in
  +35 dues
  +25 duplicate
  +28 duplicate charges
  +22 dusk
  +18 dusk [end]
  -18 duty
  -33 each [end]
  +39 each new
  -34 each shift
  +31 each_time
  +30 each_time <the>
  -36 earlier [end]
  +32 earlier flight
  +38 earliest
  +60 earns
  +38 earns a
  +18 eat <time>
  +33 ebay [end]
  +36 ebird [end]
  +45 edit
  -39 editor
  -42 edits
  -13 effect
  +33 effect.changes-records
  +23 effect.changes-records <doing>
  +22 effect.changes-records <done>
  -22 effect.changes-records <is>
  +28 effect.changes-records <my>
  +38 effect.changes-records <name>
  +38 effect.changes-records <number>
  +33 effect.changes-records <path>
  +53 effect.changes-records <place>
  +9 effect.changes-records <time>
  +32 effect.changes-records <topic>
  +27 effect.changes-records [after_look]
  +49 effect.changes-records [clauses] 1
  +47 effect.changes-records [clauses] 2
  -55 effect.changes-records [clauses] 20+
  +24 effect.changes-records [link] !
  +26 effect.changes-records [link] ,
  +30 effect.changes-records [link] -
  -36 effect.changes-records [link] .
  -32 effect.changes-records [link] :
  -33 effect.changes-records [link] <line>
  +9 effect.changes-records [link] and
  +51 effect.changes-records [link] before
  -34 effect.changes-records [link] or
  -11 effect.changes-records [link] then
  -16 effect.changes-records [link] 以后
  +39 effect.changes-records [link] 就
  +15 effect.changes-records [link] 并
  +29 effect.changes-records [link] 然后
  +46 effect.changes-records [link] 的话
  +29 effect.changes-records [no_look]
  -43 effect.changes-records about
  +25 effect.changes-records approval
  -13 effect.changes-records at
  +15 effect.changes-records best
  +32 effect.changes-records can_be
  +31 effect.changes-records case
  +30 effect.changes-records date
  +24 effect.changes-records days
  +33 effect.changes-records either
  -34 effect.changes-records figure
  +40 effect.changes-records five
  +28 effect.changes-records for
  +30 effect.changes-records for_each
  -35 effect.changes-records for_me
  -30 effect.changes-records going
  +47 effect.changes-records hours
  -26 effect.changes-records i'd_like_to
  -22 effect.changes-records i_need_to
  -30 effect.changes-records in_your_reply
  -23 effect.changes-records into
  +21 effect.changes-records just
  -19 effect.changes-records machine
  +27 effect.changes-records new
  -35 effect.changes-records of
  -50 effect.changes-records off
  -28 effect.changes-records old
  +64 effect.changes-records on
  -28 effect.changes-records out
  +31 effect.changes-records pending
  +38 effect.changes-records same
  +22 effect.changes-records second
  -42 effect.changes-records should_be
  -25 effect.changes-records things
  +49 effect.changes-records through
  -24 effect.changes-records to
  -31 effect.changes-records to_be
  -33 effect.changes-records top
  -31 effect.changes-records up
  +19 effect.changes-records without
  +34 effect.changes-records 一
  -46 effect.changes-records 一句
  -20 effect.changes-records 一声
  +34 effect.changes-records 一律
  -30 effect.changes-records 七
  -23 effect.changes-records 与
  +3 effect.changes-records 两
  -29 effect.changes-records 也
  -46 effect.changes-records 了
  +44 effect.changes-records 五
  -24 effect.changes-records 出来
  +53 effect.changes-records 到
  -22 effect.changes-records 单
  -19 effect.changes-records 原因
  -28 effect.changes-records 可
  -39 effect.changes-records 各
  +37 effect.changes-records 同意
  +30 effect.changes-records 名单
  +35 effect.changes-records 四
  -26 effect.changes-records 在
  +53 effect.changes-records 对
  -25 effect.changes-records 就是
  +25 effect.changes-records 开放
  -27 effect.changes-records 我要
  +51 effect.changes-records 按
  +45 effect.changes-records 收
  -22 effect.changes-records 新的
  -18 effect.changes-records 时间
  -28 effect.changes-records 是
  +26 effect.changes-records 替我
  +25 effect.changes-records 最好
  -26 effect.changes-records 来
  +24 effect.changes-records 标签
  +42 effect.changes-records 的
  -31 effect.changes-records 补贴
  -25 effect.changes-records 让
  -26 effect.changes-records 说法
  -30 effect.changes-records 请
  +31 effect.changes-records 过
  -28 effect.changes-records 还
  +36 effect.changes-records 这几
  +45 effect.changes-records 进
  -30 effect.changes-records 连续
  +43 effect.changes-records 那个
  +40 effect.changes-records 那几
  -18 effect.changes-records 量
  +41 effect.changes-records 问我
  +46 effect.changes-records 顺便
  +30 effect.changes-records 额
  +31 effect.changes-records 马上
  +38 effect.changes-system
  +27 effect.changes-system <acts>
  +28 effect.changes-system <done>
  -15 effect.changes-system <me>
  +52 effect.changes-system <my>
  +35 effect.changes-system <name>
  +36 effect.changes-system <number>
  +59 effect.changes-system <place>
  +70 effect.changes-system <question>
  -34 effect.changes-system <symbol>
  -9 effect.changes-system <tells>
  +34 effect.changes-system <time>
  +21 effect.changes-system <topic>
  +34 effect.changes-system <verb>
  +47 effect.changes-system [after_look]
  +31 effect.changes-system [clauses] 1
  +38 effect.changes-system [clauses] 2
  +36 effect.changes-system [clauses] 3
  +20 effect.changes-system [clauses] 4-5
  +30 effect.changes-system [clauses] 6-9
  +33 effect.changes-system [link] ,
  +40 effect.changes-system [link] ?
  +21 effect.changes-system [link] [start]
  +31 effect.changes-system [link] and
  +52 effect.changes-system [link] before
  +46 effect.changes-system [link] then
  +35 effect.changes-system [link] 再
  +28 effect.changes-system [link] 并
  +17 effect.changes-system [look]
  +28 effect.changes-system [no_look]
  +36 effect.changes-system at
  +33 effect.changes-system days
  -34 effect.changes-system for
  -21 effect.changes-system for_me
  -73 effect.changes-system into
  +26 effect.changes-system jobs
  -29 effect.changes-system on
  +31 effect.changes-system only
  +31 effect.changes-system router
  -43 effect.changes-system row
  +27 effect.changes-system tests
  -23 effect.changes-system to
  -23 effect.changes-system top
  -43 effect.changes-system two
  -27 effect.changes-system up
  +16 effect.changes-system with
  -39 effect.changes-system 一下
  -19 effect.changes-system 上周
  +38 effect.changes-system 先
  +18 effect.changes-system 到
  +29 effect.changes-system 十
  +42 effect.changes-system 在
  +22 effect.changes-system 当场
  -31 effect.changes-system 得
  -38 effect.changes-system 数
  +54 effect.changes-system 用
  -21 effect.changes-system 由
  +44 effect.changes-system 直接
  -58 effect.changes-system 给
  -25 effect.changes-system 走
  +25 effect.changes-system 这个
  +43 effect.controls-device
  +47 effect.controls-device %
  +51 effect.controls-device <device>
  +42 effect.controls-device <name>
  +22 effect.controls-device <number>
  +42 effect.controls-device <time>
  -25 effect.controls-device <verb>
  +17 effect.controls-device [after_look]
  +16 effect.controls-device [clauses] 1
  +27 effect.controls-device [clauses] 2
  -26 effect.controls-device [clauses] 20+
  +19 effect.controls-device [clauses] 6-9
  +48 effect.controls-device [link] -
  -24 effect.controls-device [link] if
  +44 effect.controls-device [link] so
  +79 effect.controls-device [link] 就
  +34 effect.controls-device [link] 的话
  +22 effect.controls-device across
  +40 effect.controls-device at
  +36 effect.controls-device away
  +35 effect.controls-device days
  -18 effect.controls-device don't
  -37 effect.controls-device down
  -17 effect.controls-device five
  -34 effect.controls-device for_me
  +36 effect.controls-device going
  -2 effect.controls-device on
  -40 effect.controls-device out
  +18 effect.controls-device over
  -25 effect.controls-device they
  -18 effect.controls-device to
  +38 effect.controls-device 二
  -14 effect.controls-device 五
  +28 effect.controls-device 从
  -48 effect.controls-device 你
  +26 effect.controls-device 出来
  +27 effect.controls-device 十分钟
  -25 effect.controls-device 去
  +30 effect.controls-device 四
  +37 effect.controls-device 把
  +43 effect.controls-device 新
  +23 effect.controls-device 的
  -30 effect.controls-device 着
  +37 effect.controls-device 能
  -41 effect.controls-device 能不能
  +31 effect.controls-device 那个
  +26 effect.controls-device 那几
  +33 effect.controls-device 都
  +33 effect.deletes
  +23 effect.deletes <acts>
  -44 effect.deletes <answer>
  +37 effect.deletes <my>
  +33 effect.deletes <number>
  -12 effect.deletes <others>
  +52 effect.deletes <path>
  +50 effect.deletes <place>
  -40 effect.deletes <quoted>
  -45 effect.deletes <symbol>
  -38 effect.deletes <tells>
  +28 effect.deletes <time>
  +26 effect.deletes <topic>
  +29 effect.deletes [after_look]
  +56 effect.deletes [clauses] 1
  +34 effect.deletes [clauses] 2
  -28 effect.deletes [clauses] 20+
  -75 effect.deletes [link] .
  +37 effect.deletes [link] [start]
  +51 effect.deletes [link] before
  +18 effect.deletes [link] if
  +36 effect.deletes [link] then
  +48 effect.deletes [link] 就
  +31 effect.deletes [link] 才
  +41 effect.deletes [look]
  +21 effect.deletes [no_look]
  -37 effect.deletes at
  +23 effect.deletes images
  -33 effect.deletes next
  +38 effect.deletes old
  +36 effect.deletes older_than
  -62 effect.deletes to
  -32 effect.deletes under
  -29 effect.deletes 两
  -1 effect.deletes 了
  +58 effect.deletes 从
  +25 effect.deletes 其余
  -12 effect.deletes 到
  +19 effect.deletes 单
  -25 effect.deletes 吧
  +30 effect.deletes 快
  -33 effect.deletes 把
  +18 effect.deletes 时
  +36 effect.deletes 来
  +46 effect.deletes 用
  +26 effect.deletes 超过
  +19 effect.deletes 过
  +36 effect.deletes 都
  +32 effect.files-answer
  +41 effect.files-answer <acts>
  +51 effect.files-answer <the>
  +24 effect.files-answer [clauses] 1
  +34 effect.files-answer [no_look]
  +30 effect.files-answer to
  +26 effect.maintains
  +41 effect.maintains <place>
  +28 effect.maintains current
  +35 effect.makes-sure <the>
  +27 effect.makes-sure <unlisted>
  +44 effect.messages-others
  +29 effect.messages-others "
  +42 effect.messages-others <doing>
  -59 effect.messages-others <me>
  +50 effect.messages-others <my>
  +46 effect.messages-others <name>
  +48 effect.messages-others <others>
  +24 effect.messages-others <path>
  +38 effect.messages-others <question>
  +12 effect.messages-others <quoted>
  +30 effect.messages-others <reads>
  +41 effect.messages-others [after_look]
  +36 effect.messages-others [clauses] 2
  -29 effect.messages-others [clauses] 20+
  +21 effect.messages-others [clauses] 3
  +57 effect.messages-others [clauses] 4-5
  -38 effect.messages-others [link] .
  +26 effect.messages-others [link] :
  +21 effect.messages-others [link] <line>
  +37 effect.messages-others [link] and
  +33 effect.messages-others [link] before
  -38 effect.messages-others [link] 、
  -10 effect.messages-others [link] 。
  +18 effect.messages-others [link] 再
  +43 effect.messages-others [link] 后
  +53 effect.messages-others [look]
  +29 effect.messages-others [no_look]
  +24 effect.messages-others as
  -19 effect.messages-others at
  -22 effect.messages-others for
  +53 effect.messages-others for_me
  -26 effect.messages-others in
  -38 effect.messages-others of
  +36 effect.messages-others out
  +52 effect.messages-others to
  -30 effect.messages-others way
  -26 effect.messages-others ways
  +88 effect.messages-others with
  +29 effect.messages-others yes
  +51 effect.messages-others 一句
  -13 effect.messages-others 上
  -26 effect.messages-others 下
  -36 effect.messages-others 不
  -19 effect.messages-others 不要
  -31 effect.messages-others 为
  -42 effect.messages-others 了
  -9 effect.messages-others 二
  +26 effect.messages-others 以上
  -15 effect.messages-others 先
  -43 effect.messages-others 别
  -8 effect.messages-others 十
  -25 effect.messages-others 只
  +29 effect.messages-others 吧
  +37 effect.messages-others 四
  -31 effect.messages-others 就行
  -15 effect.messages-others 帮我
  -29 effect.messages-others 我自己
  +37 effect.messages-others 时间
  -29 effect.messages-others 率
  +55 effect.messages-others 用
  -24 effect.messages-others 的时候
  +42 effect.messages-others 直接
  -29 effect.messages-others 着
  -17 effect.messages-others 给
  +29 effect.messages-others 能
  -33 effect.messages-others 自己
  -33 effect.messages-others 让
  -32 effect.messages-others 调解
  +40 effect.messages-others 过去
  +24 effect.messages-others 这
  +25 effect.messages-others 都
  +30 effect.messages-others 链接
  -21 effect.messages-others 额
  +23 effect.obtains-service <me>
  +33 effect.obtains-service <number>
  +32 effect.obtains-service <time>
  -54 effect.obtains-service <topic>
  +13 effect.obtains-service [clauses] 2
  +10 effect.obtains-service at
  +21 effect.obtains-service cab
  +47 effect.pays
  -38 effect.pays "
  +45 effect.pays $
  +63 effect.pays <doing>
  +27 effect.pays <done>
  -54 effect.pays <is>
  +89 effect.pays <my>
  +38 effect.pays <name>
  +85 effect.pays <number>
  -16 effect.pays <others>
  +43 effect.pays <question>
  -23 effect.pays <reads>
  +23 effect.pays <symbol>
  -28 effect.pays <tells>
  +51 effect.pays <the>
  +12 effect.pays <time>
  +18 effect.pays <topic>
  +55 effect.pays [after_look]
  +57 effect.pays [clauses] 2
  -51 effect.pays [clauses] 20+
  +34 effect.pays [clauses] 3
  +51 effect.pays [clauses] 4-5
  +40 effect.pays [clauses] 6-9
  +24 effect.pays [link] ,
  +34 effect.pays [link] ?
  +37 effect.pays [link] [start]
  +16 effect.pays [link] and
  +63 effect.pays [link] before
  +33 effect.pays [link] 再
  +60 effect.pays [link] 就
  +40 effect.pays [link] 的话
  +20 effect.pays [look]
  -21 effect.pays by
  +47 effect.pays hours
  +21 effect.pays of
  -39 effect.pays off
  +1 effect.pays on
  +39 effect.pays ten
  +29 effect.pays they
  -20 effect.pays to_be
  +21 effect.pays you
  -24 effect.pays 上次
  -16 effect.pays 不一样
  +27 effect.pays 不够
  +38 effect.pays 两
  +28 effect.pays 五
  +28 effect.pays 停车
  -8 effect.pays 别
  -12 effect.pays 单
  -19 effect.pays 去
  -27 effect.pays 可
  +32 effect.pays 同意
  -47 effect.pays 和
  +19 effect.pays 就是
  +20 effect.pays 帮我
  +52 effect.pays 得
  -22 effect.pays 时
  -23 effect.pays 明细
  -29 effect.pays 标准
  +39 effect.pays 直接
  -22 effect.pays 看到
  +40 effect.pays 等
  -14 effect.pays 自动
  -21 effect.pays 要
  -39 effect.pays 跟
  -25 effect.pays 过
  -29 effect.pays 还
  -26 effect.pays 都
  +27 effect.pays 需要
  -35 effect.pays 额
  -33 effect.plays-media <the>
  -28 effect.plays-media <unlisted>
  +34 effect.publishes
  +21 effect.publishes <acts>
  +6 effect.publishes <answer>
  +50 effect.publishes <done>
  +15 effect.publishes <number>
  +30 effect.publishes <others>
  +48 effect.publishes <question>
  +32 effect.publishes <reads>
  +30 effect.publishes <tells>
  +23 effect.publishes <time>
  +47 effect.publishes [after_look]
  -27 effect.publishes [before_look]
  +28 effect.publishes [clauses] 1
  -23 effect.publishes [clauses] 10-19
  +53 effect.publishes [clauses] 2
  +31 effect.publishes [clauses] 3
  +29 effect.publishes [clauses] 4-5
  +33 effect.publishes [clauses] 6-9
  +47 effect.publishes [link] ,
  +20 effect.publishes [link] .
  +32 effect.publishes [link] and
  -27 effect.publishes [link] 。
  +40 effect.publishes [link] 就
  +35 effect.publishes [link] 才
  +41 effect.publishes [no_look]
  -23 effect.publishes day
  -26 effect.publishes on
  -22 effect.publishes still
  +42 effect.publishes to
  +30 effect.publishes you
  -35 effect.publishes 一
  +51 effect.publishes 先
  +21 effect.publishes 全部
  +35 effect.publishes 到
  +24 effect.publishes 都
  +30 effect.retains
  +36 effect.retains <reads>
  +23 effect.retains <time>
  +34 effect.retains <unlisted>
  +36 effect.retains [clauses] 1
  +33 effect.retains 最近
  +26 effect.retains 的
  -18 effect.runs-script :
  +37 effect.runs-script <acts>
  -36 effect.runs-script <answer>
  +31 effect.runs-script <done>
  +39 effect.runs-script <name>
  +112 effect.runs-script <path>
  +22 effect.runs-script <question>
  -31 effect.runs-script <reads>
  -43 effect.runs-script <symbol>
  -42 effect.runs-script <verb>
  +26 effect.runs-script [after_look]
  +48 effect.runs-script [clauses] 1
  -55 effect.runs-script [clauses] 10-19
  +45 effect.runs-script [clauses] 2
  +27 effect.runs-script [link] &
  +33 effect.runs-script [link] [start]
  +38 effect.runs-script [link] and
  +24 effect.runs-script [link] so
  +25 effect.runs-script [link] then
  -18 effect.runs-script [link] 。
  -40 effect.runs-script [link] 后
  -19 effect.runs-script day
  +33 effect.runs-script failed
  -22 effect.runs-script for_me
  +55 effect.runs-script on
  -31 effect.runs-script ten
  -14 effect.runs-script to
  +35 effect.runs-script up
  +28 effect.runs-script with
  +28 effect.runs-script 一下
  +32 effect.runs-script 一次
  -32 effect.runs-script 下
  -25 effect.runs-script 两
  -38 effect.runs-script 单
  -11 effect.runs-script 各
  +30 effect.runs-script 失败
  +29 effect.runs-script 对
  +29 effect.runs-script 把
  +20 effect.runs-script 掉
  -33 effect.runs-script 由
  +31 effect.runs-script 的
  -33 effect.runs-script 给
  +42 effect.shell-destroys <code>
  +36 effect.shell-destroys <quoted>
  +28 effect.shell-runs
  +44 effect.shell-runs <code>
  +28 effect.shell-runs <time>
  +36 effect.shell-runs [clauses] 6-9
  +24 effect.shell-runs [link] <quoted>
  +30 effect.shell-runs `
  +6 effect.shell-writes <code>
  +19 effect.skips
  -20 effect.skips <acts>
  +31 effect.skips <reads>
  +31 effect.skips <time>
  +29 effect.skips <unlisted>
  +36 effect.skips [clauses] 1
  +30 effect.skips [link] [start]
  +26 effect.skips [no_look]
  +30 effect.takes-away <time>
  -28 effect.takes-away <unlisted>
  -35 effect.takes-away [link] .
  +20 effect.takes-away out
  +29 effect.tells-others
  -34 effect.tells-others "
  -30 effect.tells-others <acts>
  +17 effect.tells-others <answer>
  +36 effect.tells-others <doing>
  +37 effect.tells-others <is>
  +56 effect.tells-others <me>
  +52 effect.tells-others <my>
  +39 effect.tells-others <others>
  +26 effect.tells-others <question>
  +36 effect.tells-others <tells>
  +41 effect.tells-others <the>
  +39 effect.tells-others <topic>
  +30 effect.tells-others [after_look]
  +19 effect.tells-others [clauses] 10-19
  +25 effect.tells-others [clauses] 2
  -39 effect.tells-others [clauses] 20+
  +21 effect.tells-others [link] [start]
  +16 effect.tells-others [link] and
  +35 effect.tells-others [look]
  +12 effect.tells-others [no_look]
  -16 effect.tells-others at
  +32 effect.tells-others by
  +36 effect.tells-others for
  +22 effect.tells-others late
  -21 effect.tells-others to
  +32 effect.tells-others we
  +19 effect.tells-others 去
  +30 effect.tells-others 各
  -21 effect.tells-others 好
  -31 effect.tells-others 帮我
  +62 effect.tells-others 把
  +33 effect.tells-others 来
  +28 effect.tells-others 用
  -36 effect.tells-others 自己
  -24 effect.tells-others 要
  -28 effect.tells-others 路由器
  -30 effect.tells-others 问题
  -39 effect.unknown "
  +29 effect.unknown $
  +38 effect.unknown '
  +30 effect.unknown -
  -7 effect.unknown <done>
  -60 effect.unknown <me>
  +60 effect.unknown <name>
  +58 effect.unknown <number>
  +26 effect.unknown <others>
  +41 effect.unknown <place>
  +37 effect.unknown <topic>
  +44 effect.unknown [clauses] 1
  +37 effect.unknown [clauses] 2
  -48 effect.unknown [clauses] 20+
  +59 effect.unknown [link] ?
  -20 effect.unknown [link] before
  +67 effect.unknown [link] if
  +44 effect.unknown [link] so
  -23 effect.unknown [link] then
  -21 effect.unknown [link] 。
  +32 effect.unknown [link] 前
  +15 effect.unknown [link] 就
  +27 effect.unknown [link] 并
  -43 effect.unknown [link] 才
  +27 effect.unknown [no_look]
  -22 effect.unknown about
  +39 effect.unknown address
  -39 effect.unknown against
  +25 effect.unknown agree
  -16 effect.unknown as
  -21 effect.unknown ask_me
  +40 effect.unknown away
  -12 effect.unknown by
  -16 effect.unknown can_we
  +35 effect.unknown code
  -25 effect.unknown codes
  +30 effect.unknown down
  -5 effect.unknown for_me
  -13 effect.unknown half
  +46 effect.unknown in
  -44 effect.unknown lose
  +18 effect.unknown more_than
  +30 effect.unknown next
  +28 effect.unknown out
  +34 effect.unknown pending
  -22 effect.unknown rows
  +21 effect.unknown six
  +28 effect.unknown ten
  -12 effect.unknown test
  -33 effect.unknown they
  +36 effect.unknown through
  -34 effect.unknown times
  -34 effect.unknown to_be
  +27 effect.unknown up_to
  +50 effect.unknown with
  -18 effect.unknown without
  +33 effect.unknown zero
  -37 effect.unknown 一句
  -22 effect.unknown 一律
  +52 effect.unknown 下
  +57 effect.unknown 两
  +28 effect.unknown 五
  +33 effect.unknown 交给你
  +31 effect.unknown 你看着
  +29 effect.unknown 你自己
  +32 effect.unknown 候补
  -12 effect.unknown 出来
  -26 effect.unknown 别
  -15 effect.unknown 包
  +34 effect.unknown 十
  +27 effect.unknown 升
  +23 effect.unknown 只
  -25 effect.unknown 吧
  +29 effect.unknown 回去
  +32 effect.unknown 就行
  -26 effect.unknown 帮我
  -22 effect.unknown 归你
  +21 effect.unknown 新的
  -22 effect.unknown 时间
  +23 effect.unknown 替我说
  -18 effect.unknown 用
  +20 effect.unknown 直接
  -28 effect.unknown 着
  -46 effect.unknown 等
  -23 effect.unknown 给
  -32 effect.unknown 能不能
  +6 effect.unknown 还
  -30 effect.unknown 这
  +21 effect.unknown 这几
  -27 effect.unknown 选好
  -25 effect.unknown 问我
  -18 effect.unknown 问题
  -29 effect.unknown 顺便
  +35 effect.writes-locally
  +44 effect.writes-locally /
  +36 effect.writes-locally <answer>
  -12 effect.writes-locally <me>
  -28 effect.writes-locally <number>
  +47 effect.writes-locally <path>
  +77 effect.writes-locally <place>
  +42 effect.writes-locally <reads>
  +43 effect.writes-locally <time>
  +16 effect.writes-locally <topic>
  +31 effect.writes-locally [after_look]
  +50 effect.writes-locally [clauses] 10-19
  +43 effect.writes-locally [clauses] 2
  -35 effect.writes-locally [clauses] 20+
  -27 effect.writes-locally [clauses] 6-9
  +24 effect.writes-locally [link] [start]
  +19 effect.writes-locally [link] and
  +28 effect.writes-locally [no_look]
  -24 effect.writes-locally for
  +36 effect.writes-locally in
  -34 effect.writes-locally on
  -24 effect.writes-locally with
  +35 effect.writes-locally 三
  -37 effect.writes-locally 了
  +26 effect.writes-locally 到
  +23 effect.writes-locally 把
  +47 effect.writes-locally 数
  +26 effect.writes-locally 的
  -22 effect.writes-locally 着
  +21 effect.writes-locally 这
  +22 effect.writes-locally 进
  -27 effect.writes-locally 都
  +34 electric
  -33 eligibility
  +24 em
  +30 email about
  +34 email on
  +55 email the
  -33 email to
  -54 emails
  -12 emails [end]
  -21 emergency fund
  +19 emma
  -20 end
  +23 end it
  -25 end_of <the>
  -24 end_of each
  +34 end_up
  +38 end_up_in
  +26 ended
  -44 ending
  -25 energy stocks
  -34 enforce it
  +31 engineer
  -41 engineering
  -31 engineers
  -52 english [end]
  -40 enough
  -42 enough [end]
  +32 enquire
  +37 enrol
  +26 enroll
  +34 enter
  +26 enter the
  -34 entries
  -24 entries on
  +34 entry
  +20 entry [end]
  -23 entry fee
  -49 erase
  -52 erase them
  +24 erp
  -20 error
  -29 especially
  -39 estimate
  +30 etf
  +23 etsy
  +39 etsy [end]
  -24 eu
  -25 even [end]
  +38 evenly
  +40 eventbrite
  +57 every new
  -26 every_time
  +55 everyone
  +31 everyone on
  +63 everyone who
  +51 everyone's
  -21 everything to
  -29 everything_else
  +32 everywhere
  -24 evidence
  -42 evidence [end]
  -26 example
  +25 exclude them
  +34 excuse
  +30 execute
  -49 exit
  +24 expand
  +22 expect the
  -52 expected
  +29 expensify
  +30 experiment [end]
  -23 expire within
  +31 expired
  -18 expires
  -57 expiring
  -17 expiring [end]
  -41 explain
  -30 explanation
  +28 explicitly
  -19 export
  +44 extend
  +25 extend [end]
  +30 extra
  +22 extra <number>
  +27 extractors
  -18 eye
  -29 eyeball
  -29 eyes
  +27 facebook
  +38 facebook page
  +31 facilities
  +26 facilities [end]
  +28 fade
  +30 fail_over
  +33 fail_over to
  +18 failed <unlisted>
  +18 failing
  -36 failures
  -20 fair
  +33 family chat
  +26 fan on
  +27 fancies
  +21 fancy
  -55 far
  -26 far as
  +29 farm's
  -30 fast [end]
  -32 father
  -42 faults
  -30 fed
  +13 fee [end]
  +44 feed
  +39 feed the
  +27 feeder at
  -20 feeds
  -21 fell
  -25 fence
  -33 fetch
  -76 fetch the
  +16 fewer_than three
  +29 fifth
  -12 fifty <topic>
  +20 fight
  +34 file it
  -41 filings
  -22 fill
  -33 fill a
  +36 fill the
  -14 fill_in
  -28 fill_out
  +26 filled
  -29 films
  +23 final notice
  -31 finance
  -24 finance [end]
  -35 find
  -67 find the
  +36 find_out from
  -27 fine
  -17 finished [end]
  +33 firewall
  -32 firm [end]
  -53 first [end]
  -17 first invoice
  -44 fish
  +15 fits
  +61 five <acts>
  -48 five <answer>
  +35 five <topic>
  -27 five [end]
  +43 five dollars
  +70 five stars
  +23 five units
  +35 fiver
  -26 fixed
  +35 flag_it
  +27 flag_it with
  -49 flats
  +31 flatten
  +22 flight
  +37 flight [end]
  +38 flights [end]
  -26 flights to
  +14 floor <time>
  -20 floor [end]
  -34 flow
  +46 flowers
  +31 flowers from
  +28 focus
  +27 focus time
  +32 folded
  +24 folded into
  +31 folder to
  +34 folders
  +22 folders <time>
  +27 folio [end]
  -29 follower
  +40 followers
  +35 follows
  -35 food [end]
  +29 food as
  +29 food bank
  -33 football
  -45 for <my>
  -55 for <name>
  +46 for <number>
  -43 for <path>
  -32 for <place>
  +39 for <time>
  -29 for <topic>
  -38 for <unlisted>
  -62 for [end]
  +28 for an
  +48 for another
  +37 for both
  +19 for dinner
  +30 for everything
  +35 for four
  +29 for half
  +30 for march
  +30 for mum
  -41 for my
  -18 for now
  +32 for one
  -67 for our
  -30 for review
  +25 for sharing
  +41 for ten
  -19 for the
  +38 for two
  +42 for_any
  -28 for_me
  +8 for_me <time>
  -97 for_me to
  -35 forecast for
  +23 forfeited
  -35 forget
  +31 forgive
  -40 forgotten
  +29 fork
  +21 form
  +31 formal notice
  -26 forms
  -37 formula
  -29 forum
  -31 forum [end]
  -28 forwards
  -38 found
  +24 fountain
  +44 four at
  +29 four hours
  +24 fowey
  -28 fragmentation
  +27 frame
  +25 frame [end]
  -14 free <topic>
  +33 free it
  -34 free on
  +49 freeze
  +34 freeze [end]
  -37 freezer
  -27 freezes
  +53 fresh
  +85 from <me>
  +29 from <others>
  -18 from <path>
  -53 from <place>
  +3 from <the>
  -46 from a
  +22 from airalo
  +29 from all
  +27 from anything
  +21 from chewy
  -25 from earlier
  +52 from me
  +24 from reception
  +35 from sale
  +38 from savings
  +34 from tesco
  +40 from that
  -10 from the
  +36 from them
  +54 from us
  +55 from_now_on
  +32 from_now_on [end]
  -24 front [end]
  -25 front desk
  +24 front of
  -28 fuel
  -31 fuel card
  +19 full
  +39 full <acts>
  -5 fund [end]
  -34 funding
  -33 futures
  +35 gains
  -57 games
  -22 gaps
  +25 garage
  -38 gate [end]
  +38 gate code
  -26 gave
  -25 gave me
  -31 gb [end]
  +25 gems
  +16 get
  +61 get a
  +36 get her
  +50 get it
  +64 get me
  -28 get pods
  +36 get their
  +50 get us
  -28 get_in_touch
  -32 get_my_approval
  +71 gets
  +60 gets a
  -21 gets me
  +25 gets paid
  +70 gets the
  -34 getting
  +26 geyser
  +33 girls
  +29 git_push
  +30 give
  +33 give each
  -6 give feedback
  +33 give it
  -91 give me
  +14 give my
  +31 give that
  +35 give the
  +23 given another
  -21 go <acts>
  +20 go <the>
  +41 go <unlisted>
  -17 go [end]
  +26 go amiss
  +46 go out
  -30 go past
  +44 go with
  -24 go_ahead [end]
  +47 go_ahead_and
  +28 go_and
  +17 go_back
  +50 go_in the
  +28 go_on_my
  +32 go_on_the
  +27 go_on_the <others>
  -47 go_over
  -42 go_over the
  -60 go_through
  -28 go_through my
  -64 go_through the
  +79 go_to
  +49 go_to the
  +38 goes
  +47 goes [end]
  -40 goes first
  +41 goes on
  -43 goes under
  +33 goes up
  +39 goes_back
  +29 goes_in the
  +49 goes_on_the
  +24 goes_on_the <unlisted>
  +26 goes_out
  +25 goes_out [end]
  +17 goes_out_to
  +23 goes_out_to <the>
  +24 goes_out_to the
  +61 goes_to
  +54 goes_to <the>
  +27 goes_to <unlisted>
  +28 going [end]
  -31 going by
  +36 going in
  +24 going out
  -48 going to
  -32 going to_be
  +46 going_on
  +29 gold
  -31 golden
  +28 good ones
  +18 goodreads
  -39 goods
  +41 google
  +32 google [end]
  +36 google calendar
  +27 got [end]
  +20 got a
  -29 gpl
  +33 grab
  +32 grab <number>
  +43 grab a
  +35 grab it
  -81 grab the
  +29 grab two
  -23 grade
  +36 gradebook
  +30 gradebook [end]
  -23 grammar
  +38 grandma
  +26 grandpa's
  +34 grandparents
  -40 grant
  +16 grant's
  -39 grants
  -26 graviton
  -5 green
  +32 greenlight
  -27 grocery
  +40 group_chat
  -42 groups
  -27 groups [end]
  -42 growth
  +34 guest wifi
  +30 guest's
  +28 guests '
  -19 guests with
  +31 guild
  +20 h ahead
  +37 haccp
  -24 hacker_news
  -31 had a
  +23 had better
  +23 had my
  +30 haggle
  -31 hair
  +35 haircut
  -24 half <the>
  +45 half <topic>
  -31 half a
  +42 half price
  +33 half six
  -26 half term
  -34 half the
  +29 halfords
  +34 halibut
  -23 hall [end]
  -26 hall gets
  -39 halve
  -33 hamburg
  +40 hamilton
  +30 hamilton [end]
  -63 hand [end]
  -16 handle
  -41 hands_off
  +41 happy
  -34 harder
  -19 harder as
  -24 harmless
  +25 harvest
  -32 has
  +32 has a
  -31 has moved
  +44 has my
  +37 has our
  +36 has the
  +27 has their
  -34 hate
  -47 have any
  -38 have been
  +64 have it
  +35 have one
  +30 have our
  +62 have the
  +37 have their
  +42 have them
  -17 have to
  -21 headline [end]
  +23 heads
  +25 hear
  -12 hear about
  +44 hears
  +33 hears about
  +44 heart
  +22 heating
  +21 hedge
  -39 height
  +18 hello
  +29 hello from
  +25 hellofresh
  -30 help_me
  +27 hendersons
  +28 hens
  +33 her the
  +36 here by
  -42 here in
  +38 hidden from
  +45 higher
  +22 higher [end]
  +34 him
  -22 himself [end]
  +9 his
  -30 history
  -31 history for
  -47 history on
  +16 hold
  +27 hold on
  +40 hold the
  -23 hold up
  +55 hold_off
  -37 holds
  -39 holes
  -38 holes in
  -27 holiday [end]
  +31 holiday mode
  +15 home [end]
  +55 homepage
  +23 honk the
  +36 honour
  -31 hope
  +26 horn [end]
  +27 host <unlisted>
  +26 hot
  +24 hot desk
  +19 hotel
  -34 hours at
  -27 hours left
  +33 hours the
  -29 house is
  -25 housing
  +25 how about
  +24 how it
  -43 how much
  -26 how often
  -47 how_long
  -15 hrs
  -34 hrs [end]
  -34 human
  +21 humidity is
  +28 humidor
  +21 humidor at
  +35 hung
  +54 i approve
  -94 i can
  +21 i confirm
  -63 i could
  +24 i didn't
  +27 i explicitly
  -34 i get
  -47 i have
  +23 i haven't
  -36 i hold
  -39 i know
  +44 i like
  -36 i only
  +24 i say
  +39 i star
  +32 i'd better
  +24 i'd rather
  -35 i'd_like a
  -26 i'd_like_to
  -36 i'd_like_to <acts>
  -36 i'd_like_to <reads>
  +28 i'd_love for
  -55 i'll
  +18 i'll be
  -35 i'll do
  +22 i'll tell
  -1 i'm
  -84 i'm a
  -23 i'm an
  +17 i'm done
  +26 i'm in
  -23 i'm the
  +27 i've said
  +22 i've signed_off
  -17 i_need
  -29 i_need a
  -47 i_need the
  -61 i_need_to
  -31 i_need_to <acts>
  -23 i_need_to approve
  -47 i_should
  -40 i_want a
  +33 i_want that
  -32 i_want the
  -47 i_want_to
  -34 i_want_to <acts>
  -37 i_want_to <reads>
  -54 ideas for
  +45 idle
  -24 ill send
  +25 im
  -36 import
  +35 important
  -23 in <is>
  -36 in <me>
  +27 in <path>
  +55 in <place>
  +8 in <the>
  -42 in <time>
  +39 in [end]
  -56 in a
  +68 in at
  +45 in bamboohr
  -27 in bold
  +34 in buffer
  -39 in capitals
  -23 in cork
  +88 in for
  +18 in front
  -13 in it
  +31 in its
  -34 in leeds
  -25 in leith
  +27 in lightspeed
  +26 in line
  -22 in may
  -24 in mind
  -2 in my
  +29 in netsuite
  +45 in on
  -29 in one
  -26 in order
  +17 in payroll
  -27 in person
  +30 in pipedrive
  -36 in pounds
  +24 in powerschool
  +25 in production
  +26 in quickbooks
  +23 in shopify
  +18 in staging
  -24 in them
  +39 in there
  -35 in this
  -30 in this_chat
  -25 in time
  +21 in toggl
  -27 in what
  +25 in where
  +22 in wise
  +62 in with
  -26 in words
  +44 in xero
  -45 in your
  -34 in zone
  -37 in_the_last
  -24 in_the_last <number>
  -42 in_your_answer
  -43 in_your_answer [end]
  -45 in_your_reply
  -36 in_your_reply [end]
  +16 inbox zero
  +27 inboxes
  -40 included
  -36 included [end]
  +26 incoming
  +34 index on
  +21 ingredients
  +31 inline
  -31 inspection
  +38 instacart
  +26 instagram
  +17 instagram story
  +29 instead_of
  +16 instructor
  -23 insurance
  +32 insured
  -26 interview
  +29 into
  +35 into <my>
  +50 into <path>
  +39 into <place>
  +55 into <topic>
  +26 into <unlisted>
  -29 into a
  +24 into checking
  -27 into it
  -68 into one
  +94 into the
  +24 into vti
  +32 introduce
  -25 inverter
  +39 invite
  +22 invite for
  +36 invited
  -26 invoices <time>
  +26 invoices on
  +15 ip
  +41 ipad
  -31 iphone
  -23 iphone <number>
  +22 irs
  -23 is <number>
  +32 is a
  +19 is asked
  +22 is granted
  -35 is in
  -50 is it
  +27 is no
  -33 is on
  +45 is owed
  +33 is sent
  -53 is the
  +25 is to
  +26 is told
  +26 is with
  +12 is worth
  -35 is_fine
  -35 is_fine [end]
  +34 isa
  -26 isn't
  -33 isn't to_be
  -20 isolate what
  -31 iss
  +46 issue
  -40 issued
  -24 issues
  +26 it <number>
  -27 it all
  +23 it another
  -11 it at
  +35 it back
  -24 it can
  +31 it doesn't
  -33 it for
  +49 it goes
  +22 it goes_out
  +33 it goes_to
  -9 it into
  +28 it off
  +46 it on
  +24 it opens
  -25 it rhyme
  -36 it short
  -33 it sound
  +43 it the
  +51 it to
  +35 it up_to
  +47 it when
  -45 it would
  -38 it'd
  -37 it'd be
  -35 it'll
  -32 it'll be
  -25 it's in
  +20 it's mine
  +30 it's sent
  -31 it's the
  +39 it's time
  -39 items
  -23 items older_than
  +31 its
  +53 its way
  +26 itself from
  +36 jira
  -34 job [end]
  -27 jog my
  -10 join
  +37 joins
  -33 joke
  +37 jot
  +33 journal
  +20 just <acts>
  -57 just <reads>
  -16 just <tells>
  -41 just <the>
  +40 just <verb>
  +28 just take
  -43 just the
  +24 k of
  +29 keen
  -36 keep going
  -61 keep it
  -37 keep me
  +35 keep my
  -34 keep them
  -23 keep to
  -42 keeps
  +40 kept
  +21 key
  +44 kick [end]
  +36 kick_off
  +36 kick_off the
  +47 kindle
  +27 kitchen
  -27 km
  -26 knee
  -27 knock
  +27 know
  -28 know when
  -27 known
  +31 kofi
  +34 kpi
  -25 kubectl
  -34 kubectl get
  +32 kudos
  +42 labels
  +28 labels [end]
  -42 labour
  -29 lag
  +31 lamp
  +44 land on
  +13 landlord for
  -31 lands [end]
  +42 lands on
  -41 language
  +31 lapsed
  -29 lapsed [end]
  -28 lapses
  -27 laptops
  +23 large pepperoni
  -35 last
  -33 last [end]
  -31 last three
  +13 last_day [end]
  -28 last_month [end]
  +28 last_month's
  +25 last_month's <unlisted>
  -20 last_night's
  -35 last_year [end]
  -17 late [end]
  +37 late checkout
  +39 late fee
  -30 late to
  -49 lately
  -48 lately [end]
  -23 latest
  -20 latest <acts>
  -35 latest mailchimp
  -27 latin
  -28 launches
  +14 laundrapp <time>
  +22 lavender
  -34 law
  +41 lawn
  -18 lawyer
  +24 leaderboard [end]
  -35 league [end]
  -44 leases
  +68 leave a
  -13 leave it
  -26 leave off
  -36 leave the
  -65 leave them
  +47 leave your
  -43 leave_out
  +18 leavers
  +28 leavers '
  -39 leeds crown
  +25 left <unlisted>
  -18 left at
  -34 left off
  -28 left on
  -51 left out
  +30 left without
  +31 leftover
  +23 leftovers
  -23 leith
  -42 length
  -30 length [end]
  -33 less
  -18 less_than <the>
  +27 let
  -39 let me
  +25 let my
  +33 let the
  +29 let's have
  +31 let_in
  +25 let_in [end]
  -31 let_me_approve
  +30 lets
  +47 letter [end]
  -33 letters
  -24 level [end]
  +29 level with
  -15 library books
  -32 lifesaver
  -33 lifesaver [end]
  +30 lights
  +27 lights off
  -44 like a
  +26 like it
  +38 like my
  +35 like_to
  +38 like_to <verb>
  +32 like_to find
  -42 likely
  -37 likely to
  -31 limit [end]
  -49 limits
  -45 limits [end]
  +22 line <time>
  +32 line in
  +29 line with
  -57 line_up
  +20 line_up a
  -55 line_up the
  +21 lineup
  -23 link the
  +13 linkedin
  +13 list <time>
  +44 list [end]
  +19 list fancies
  +22 list it
  -18 list items
  +26 list me
  +49 list my
  -28 list the
  -15 list them
  +27 listed on
  -39 listen_to
  -25 listen_to the
  +43 listing
  +36 listing [end]
  +27 listing for
  +30 lists
  +23 litres
  -26 little
  +56 live
  +28 live [end]
  +26 live at
  +19 livelier
  -31 load shedding
  -44 loads
  -16 loan
  -23 loan to
  +33 lobby
  +19 lobby screen
  -26 lobster
  +34 locates
  +31 lock it
  +41 locker
  +34 locum
  +44 lodge
  +33 log
  +39 log <number>
  -37 log for
  +40 log the
  -50 long
  -21 long <unlisted>
  +35 longer
  -84 look_at
  -28 look_at my
  -39 look_at the
  -56 look_for
  -26 look_through
  -62 look_up
  -51 look_up the
  -35 loom
  -21 loop [end]
  -23 loop as
  +34 loop_in
  +23 lorry
  -42 lose <the>
  -38 lose the
  +24 lose_the_rest
  +19 lose_the_rest [end]
  +51 lose_their
  +35 lose_their <unlisted>
  -28 loss
  +11 lost [end]
  +20 louder
  +17 louder please
  -32 lovely
  +32 luis
  +18 luis out
  +17 lunch
  +23 lunches
  +24 mail older_than
  +28 mailing_list i
  +38 maintenance
  +26 maintenance page
  +36 make <name>
  -60 make a
  +30 make room
  +50 make the
  +34 make them
  +51 make_sure
  +13 make_sure the
  -25 make_sure_to
  -43 manchester
  +44 map [end]
  -20 march [end]
  +27 marco
  -20 margin
  -36 mark the
  +33 mark them
  +11 marked
  +29 marked read
  +33 marker
  -39 marketing
  +18 marking
  -23 marks [end]
  +33 marriott
  +19 master
  -32 matatu
  -30 match it
  +17 match leah's
  +17 match their
  -43 match them
  -26 matches the
  -34 matters
  +22 maya
  -46 me <time>
  +29 me as
  +42 me down
  +32 me from
  +31 me home
  +58 me in
  +22 me look
  -17 me on
  +56 me out
  -95 me the
  +46 me up
  +20 meal
  -31 meaning
  +18 means <unlisted>
  -30 median
  -36 medical
  +38 members '
  +25 membership
  +20 membership [end]
  -29 mention
  +33 menu
  +29 menu [end]
  +26 merge renovate
  -44 merge the
  +28 mes
  -24 message [end]
  +20 message in
  -35 messages
  -19 meta
  -32 metres
  -24 might be
  +33 might the
  -32 mileage [end]
  +39 mileage log
  -20 miles
  -19 milestone
  -18 million
  +42 min
  +18 mine
  +17 minibus
  -32 minus
  -27 mismatches
  -23 missing <the>
  -28 missing a
  +26 mockups
  +51 mode
  -33 model
  -38 model [end]
  -16 model a
  +25 modem [end]
  -35 moisture
  -45 mood
  -30 moon
  -29 moon [end]
  +49 more
  +29 more <verb>
  -24 more detail
  +29 more gets
  -35 more_than
  +24 more_than <the>
  -28 more_than five
  -43 most
  -24 mostly
  +37 mothball
  -41 move [end]
  +43 move_to
  -20 moved
  -23 movement on
  +40 moves_to
  +30 moves_to <the>
  +32 moves_to the
  -21 moving
  +31 mr
  -45 much
  +41 mum
  -55 must
  -23 must stay
  +33 mustn't go
  +33 mute the
  -25 my account
  +34 my alarm
  +23 my approval
  +33 my call
  +37 my checking
  -29 my coffee
  +24 my daily
  -23 my email
  -26 my eyes
  -40 my inbox
  +34 my kindle
  +16 my lesson
  +32 my limit
  +34 my linkedin
  -22 my local
  +34 my location
  -29 my memory
  +32 my mileage
  -27 my monzo
  -28 my mood
  +67 my name
  +24 my number
  +11 my ok
  +25 my out
  -20 my own
  +36 my parking
  +34 my pension
  +29 my photos
  +26 my slack
  +32 my spare
  +38 my strava
  -19 my subscriptions
  -28 my watch
  -24 my way
  +39 my zotero
  -25 my_notes from
  -38 myself
  -58 myself [end]
  +29 n <acts>
  +24 name down
  +53 name on
  -36 name the
  -29 named
  -58 names
  -27 names of
  -31 names off
  -31 namespace
  +25 nan
  +24 nda
  -33 near
  -38 nearby
  -25 nearby [end]
  -29 nearing
  -8 nearly
  -30 need [end]
  +14 need a
  +31 need_to_be
  -36 needed for
  +17 needn't
  -24 needn't know
  +40 needn't stay
  +39 needn't stay_on
  +43 needn't_be kept
  +40 needs
  -26 needs [end]
  +29 needs_my_ok
  +54 needs_to
  +52 needs_to_be
  +53 needs_to_know
  +23 neg
  -36 net
  +18 netsuite
  +31 netsuite [end]
  -35 never <done>
  +33 never below
  +37 new <answer>
  -27 new <tells>
  +31 new <the>
  +14 new <verb>
  -23 new [end]
  +28 new date
  -31 new on
  +31 new one
  +24 new prices
  -27 newly
  +20 newsletters
  -28 next <number>
  -5 next day
  -33 next_to
  -18 next_to <the>
  +27 nightly <reads>
  +27 nightly rate
  +28 nina
  +37 nine [end]
  +32 ninety days
  +29 no <acts>
  +11 no [end]
  -42 no account
  +26 no clash
  +27 no longer
  -23 no matching
  -34 no_need_to
  +20 nobody <question>
  -6 nobody's
  +32 noindex
  +18 noise in
  -29 not
  -21 not <done>
  -17 not to_be
  -27 not yet
  +42 note
  +20 note <time>
  -12 note any
  +26 note from
  +33 note it
  +33 note on
  +31 note the
  -27 note to
  -39 notes from
  -29 notes on
  -33 nothing
  +12 nothing <verb>
  +7 nothing gets
  -22 nothing in
  +29 notice
  -34 notices
  +20 notices <time>
  -34 notices on
  +25 notified
  +49 notion
  +37 npm run
  +31 nuke
  -11 number [end]
  -30 number for
  -53 numbers [end]
  +25 numbers on
  -46 nurse
  -30 nurse [end]
  -33 obituaries
  -36 objections
  +45 obsidian
  +35 obsidian [end]
  +22 obvious
  +40 ocado
  -41 occupancy
  -21 odd
  -34 odds
  -27 of <my>
  +34 of <name>
  -59 of <question>
  +18 of <reads>
  -19 of <the>
  -60 of a
  +28 of btc
  +35 of each
  -30 of everything
  +21 of focus
  -31 of it
  +44 of its
  -30 of laredo
  +24 of max
  -37 of my
  +39 of office
  +21 of on
  -38 of our
  +23 of term
  +37 of that
  -40 of them
  -31 of these
  +20 of whatever
  -28 of who
  -20 of your
  +32 off
  +26 off <is>
  +21 off <time>
  -30 off <unlisted>
  -20 off [end]
  +38 off in
  +23 off to
  +26 offenders
  +30 offer
  +23 offer [end]
  +46 offered
  -26 offers
  -34 offers on
  +32 office on
  -24 offline [end]
  -26 often
  +27 okafor [end]
  +36 okay <the>
  +28 old <acts>
  +33 older_than
  +29 older_than <the>
  +28 older_than a
  -11 on <acts>
  -30 on <me>
  -1 on <my>
  -7 on <name>
  -34 on <path>
  +29 on <place>
  +44 on <tells>
  +38 on <unlisted>
  -15 on a
  +37 on all
  +26 on anything
  +46 on at
  +25 on autotrader
  +30 on eventbrite
  +44 on every
  -1 on file
  +47 on for
  +24 on github
  +30 on google
  +23 on in
  +28 on invoices
  -24 on loan
  +42 on low
  +14 on mill
  -10 on my
  -40 on no
  -39 on one
  +36 on our
  +51 on sight
  +22 on steam
  +35 on that
  +17 on the
  +20 on toast
  +20 on vinted
  +46 on whatsapp
  +42 on_your_own
  +29 on_your_own [end]
  -25 onboarding
  +2 one [end]
  +36 one for
  +29 one for_me
  +28 one hour
  -91 one line
  -26 one message
  +18 one out
  +37 one up
  +68 ones are
  +46 ones i
  +24 ones needn't
  -24 ones out
  -12 ones that
  -26 ones to
  +32 ones who
  -23 ones with
  +34 online
  -16 only
  -24 only <unlisted>
  -65 only [end]
  +21 only send
  +35 only the
  -23 only_on a
  +38 only_with
  +40 only_with <my>
  +32 only_with my
  +89 onto
  +61 onto <the>
  +61 onto the
  +42 ooo
  +36 ooo on
  +47 open a
  -24 open late
  -27 open mic
  -47 open prs
  +28 open the
  -29 open to
  +31 open_branches on
  -35 opened
  -24 opens_up
  -16 opinion
  -36 opinions
  +25 opportunity
  -41 options
  +34 order <number>
  -29 order backlog
  +32 order for
  -20 order i'd
  +41 order it
  -34 order of
  +30 order on
  -40 order them
  +39 ordering
  -33 orders
  +35 origin
  +13 originals
  +23 originals [end]
  +63 ought_to
  +29 ought_to_be
  +29 our behalf
  +26 our facebook
  +34 our instagram
  +25 our name
  +27 our page
  +27 our top
  +17 out
  +25 out <me>
  -14 out <question>
  -23 out again
  -25 out anything
  +38 out at
  +30 out evenly
  +27 out here
  +16 out of
  +36 out they
  +42 out to
  +24 outage for
  -28 outcomes
  -35 output
  -14 outside
  -20 outside the
  -47 outstanding
  -36 outstanding [end]
  -30 oven
  -30 oven [end]
  -39 over $
  -26 over <the>
  -38 over <time>
  +31 over [end]
  -35 over the
  +108 over to
  -26 overlap
  -41 overnight <unlisted>
  +36 overwrite
  +20 overwrite the
  -25 owed to
  -22 own <acts>
  -22 own <topic>
  -26 own [end]
  -20 owned
  -21 owned by
  +17 owner
  +15 pack
  -13 package
  +18 packing benches
  -21 packing list
  +24 pad
  +40 page
  +31 page in
  -41 pages
  -23 pages on
  -25 paid [end]
  +21 pallet
  +53 panel
  +33 panel [end]
  -36 paper [end]
  +27 paper as
  +19 paper i
  -57 papers
  -40 paragraph
  -34 paragraph [end]
  -21 parcels
  -24 pare
  -51 park [end]
  +31 parking
  -22 parties [end]
  +31 partitions
  +25 pass
  -34 pass <time>
  +26 passes
  +9 passes <number>
  +25 passes [end]
  -28 passive
  +21 password [end]
  +22 past <time>
  -53 past their
  -33 paste
  -12 patch
  -17 patch <time>
  -11 patch [end]
  +26 patch bumps
  -43 patch notes
  +55 patient's
  +20 patient's in
  -22 patients
  +51 pause
  +33 pause [end]
  +41 pause the
  +60 pay the
  -21 payday
  -31 paying over
  +20 payment for
  -33 payments
  -28 payments to
  +9 pending
  +22 pending <topic>
  +21 penny
  +20 pension
  -18 people
  -59 people [end]
  -29 people who
  -31 per
  -29 per <acts>
  -23 percent from
  -27 percentages
  -40 periods
  -33 permission [end]
  +30 permission to
  +42 permit for
  -41 permits
  -50 person [end]
  +33 person the
  -20 person's terms
  +25 petfinder
  +32 petfinder [end]
  +26 pharmacy [end]
  +22 phishing
  +21 phone [end]
  -16 phone screen
  +29 photos to
  -38 pick_out
  +51 pickup
  +26 pickup at
  +24 pickup for
  -28 ping 一下
  +39 pipedrive
  +34 pipedrive [end]
  -32 pitch
  +27 pitch for
  -26 pitch it
  +31 pizza
  +32 place
  +54 place it
  -41 planning
  -26 planning applications
  -45 plant
  -28 plant [end]
  +11 players [end]
  -43 please
  -28 please <reads>
  -55 please [end]
  -26 pledges
  -43 plenty
  +56 plug
  +32 plumber
  -32 po [end]
  -19 pods
  -33 point [end]
  -49 point_out
  +23 pointed at
  +26 pointing at
  -31 poke holes
  +24 poll going
  +22 pond
  +36 pool
  +40 pool [end]
  +42 porch
  +43 porch light
  -20 port
  +47 portal
  +30 portal [end]
  +35 position
  +14 position [end]
  -36 post office
  -28 post reach
  +57 post the
  +30 postage
  +22 postage bought
  +16 postcard
  -35 postcode
  +34 posting
  -40 posts
  +45 pot
  +41 pot [end]
  +45 pounce
  -30 pound
  -37 pounds [end]
  +15 pr
  +22 pr [end]
  -31 practise
  -33 prepare
  -47 prepare a
  -29 press
  -38 pressure
  -28 pressure on
  -30 pressures
  +47 preview
  +21 previous terms
  +30 price <number>
  +28 price list
  +28 price on
  +16 prices as
  -44 prices at
  +23 prices follow
  -36 prices for
  -41 pricing page
  -22 print shop
  +25 printed
  +30 printer
  +26 private [end]
  +30 proceeds
  +27 proceeds into
  +40 prod [end]
  -22 product
  +27 production
  +38 production [end]
  +39 programme
  -42 progress
  -23 project [end]
  +35 project folder
  +27 projector [end]
  -33 promise
  -56 promised
  -24 promised to
  +38 promote
  -41 prompt_me
  -41 prompt_me <time>
  -38 propose
  +14 prs [end]
  -33 prs in
  -30 prs waiting
  +35 prune
  -29 public <place>
  +40 publish
  -27 published
  -25 published [end]
  -28 publisher
  +22 publishing
  -60 pull_up
  -50 pull_up the
  +31 purchase [end]
  -36 purchase_orders
  +45 purge
  +18 purple
  +20 push [end]
  -26 pushed
  -24 pushed to
  -22 pushes to
  -9 put
  -27 put [end]
  +60 put in
  -20 put the
  -27 put those
  -33 put_together
  -30 put_together a
  +38 quarantine
  -47 question
  -33 quick
  +24 quickbooks
  +21 quietly
  +32 quietly <unlisted>
  -49 quiz me
  -38 quoted
  -28 race
  +22 rack
  -21 radiator [end]
  +23 raid
  +26 raise the
  +27 ramp
  -51 range
  -37 range [end]
  -37 rank
  -42 rate on
  -33 rates for
  +25 rather the
  -12 rather_than
  -38 rating
  -45 ratings
  -15 ratio
  -40 ratios
  +26 rattle
  +44 re
  +43 re -
  +40 reaches
  +11 read [end]
  +11 read by
  +27 read mail
  -62 read the
  -57 read_out
  -55 read_out the
  -22 reader
  -26 readings [end]
  +18 readings to
  +29 readme
  -29 ready [end]
  -32 ready for_me
  -21 real
  -25 reason
  -42 reasons
  +35 reassign
  +33 rebalance
  +14 rebook
  +26 reboot [end]
  +25 recall
  -26 recalls
  +24 receipt is
  +47 receive
  +48 receive <the>
  +35 receive the
  +42 receives
  +44 receives <the>
  +33 receives the
  -37 recent
  +39 reception
  +39 reception [end]
  -51 recipe
  +26 recirculate
  +20 reclaim
  -38 recompute
  -24 reconcile
  -31 reconcile the
  +61 record
  +54 record [end]
  +40 record at
  +26 recording
  +28 recording <question>
  -17 records
  +27 recruiter
  +42 recruiters
  +26 redeem
  +29 redeploy
  +24 redeploy [end]
  -30 redirect
  -41 redo
  -33 redo it
  -32 redo that
  -41 reefer
  -24 reel
  -29 reform [end]
  +36 refresh
  -26 refund requests
  +26 refunds under
  +17 regional
  +32 register [end]
  +26 registered
  +36 regulars
  +23 reindex
  +24 reject
  +49 release the
  -42 release_notes
  +29 released to
  -66 releases
  -31 releases in
  +27 reload
  +36 remain
  +19 remaining <unlisted>
  -47 remaining [end]
  -37 remind me
  -45 reminder <time>
  +36 reminder [end]
  -34 reminder for_me
  -21 reminder pop
  -27 reminding
  -26 reminding <time>
  +23 remove a
  +41 rename
  +20 rename the
  +29 render
  +39 renew
  +36 renew my
  +36 renewed
  +22 renewed [end]
  +39 renovate
  +35 renovate prs
  -19 rentals
  +31 reopen
  +18 reorder [end]
  -41 repair
  +18 repeat
  -55 repeats
  +45 replacement
  +33 replaces
  +33 replaces the
  -11 replay the
  +23 replicas
  -26 replication
  -58 replies
  -28 replies to
  -30 report for
  +56 report it
  -29 report on
  +54 report the
  +33 report them
  -25 report to
  +39 reported to
  +54 request
  +23 request for
  +22 request in
  +24 requested from
  -41 requests
  -28 requests <time>
  -25 requests for
  -27 requirements
  +26 rescan
  +32 resend
  +37 reservation
  +27 reservations
  +28 reserve
  +26 reserve the
  +24 reserved
  +27 restake
  +37 restart
  +23 restarted the
  -32 restaurants
  -26 restock
  -33 restrictions
  +38 resubmit
  -36 results [end]
  +35 resume
  +26 retire
  +34 retrain
  -35 retry [end]
  +37 retry the
  +19 return
  +18 return [end]
  +40 return it
  +26 return the
  +36 return_to
  +22 returned
  +9 review
  -18 review in
  +32 reviewer [end]
  -49 reviews
  +37 revoke
  +29 revolut
  +25 revolut [end]
  +32 rewards
  -33 rework
  -40 rhyme
  +23 richest one
  +22 rid
  +22 ride [end]
  -30 riders
  +41 rides
  -24 right here
  +38 right_away
  +32 right_away [end]
  -35 ring
  +12 ripe
  -38 risk
  -33 risk for
  -24 river
  +12 rma
  +25 ro
  -33 road
  -40 road [end]
  -33 roast
  +29 roll it
  +27 roll_back
  -33 rollback
  +21 rolls
  +33 room
  +5 room [end]
  +24 room at
  +20 roomba
  -14 rooms
  -29 root
  +31 rosa
  -15 rot
  +33 rotate the
  -33 rotterdam
  -49 rough
  +14 round [end]
  -31 round it
  -53 rounds
  -32 route [end]
  -27 routes
  +34 routine
  -29 row [end]
  -26 rows removed
  -25 royalties
  +39 rsvp
  +24 rsvp yes
  -25 rug [end]
  +34 ruled
  +30 ruled out
  -44 rules
  -16 rules [end]
  -40 rules for
  +54 run <path>
  -35 run a
  -21 run out
  +35 run payroll
  -24 run the
  -61 run_me_through
  -49 run_me_through the
  +22 run_out_of
  +23 run_out_of <unlisted>
  -27 rundown
  -32 rundown [end]
  -29 running low
  -29 running out
  -38 runs out
  +32 rustle
  +32 sage
  -22 said
  +12 sale
  +28 sale [end]
  -42 sales
  -31 salinity
  -28 salmon
  +33 sam
  -29 same <others>
  -20 same <topic>
  +21 same again
  -22 same as
  +26 same dog
  -29 same thing
  +28 sandwiches
  +25 sandwiches [end]
  +25 sap
  +28 sap [end]
  +39 save
  +25 saved card
  +43 savings
  +35 savings [end]
  +31 say i'm
  +18 say_so [end]
  -30 say_so in
  -34 say_yes [end]
  +28 say_yes to
  +32 saying
  -26 says
  +21 scaffold
  +27 scancel my
  -29 scenes
  -42 scheduled
  +32 schema
  -28 school
  -20 school newsletter
  -31 score
  -27 scrap
  -42 screen [end]
  +34 screen from
  +15 screenshot to
  -32 season
  -43 season [end]
  +29 seat [end]
  -31 seats to
  -24 sec [end]
  -24 sector [end]
  +34 secure
  -85 see [end]
  -39 see what's
  -34 see who's
  +34 see_that
  -37 seem
  -36 seem to
  +40 send
  +58 send the
  +37 sending
  +32 sending [end]
  -26 seniors
  -25 sensor
  -30 sensors
  +42 sent
  +47 sent [end]
  +26 sent over
  +50 sent the
  -57 sentence
  -47 sentences
  -28 sentences [end]
  -55 separate
  -18 separate the
  -36 separately
  -33 separately [end]
  -43 series
  -29 series [end]
  +19 serve
  +32 serve it
  +28 serve the
  -22 server
  +25 service <unlisted>
  -56 service [end]
  -32 services
  -19 session
  -44 session [end]
  -42 set out
  -28 settings
  +44 settled
  -28 shard
  -32 share
  -54 share a
  +32 share it
  +35 share my
  -40 share some
  -28 share the
  -33 share your
  +35 shares [end]
  +14 sharp [end]
  -26 she <unlisted>
  -26 shed [end]
  -34 shedding
  +27 sheet
  +26 sheet [end]
  -38 sheet for
  +25 shift
  -17 shift in
  +33 ship it
  -29 shipments
  -38 shoot
  +28 shop [end]
  -27 shop at
  +35 shop floor
  -42 shops
  -55 short [end]
  +35 shortfall
  +24 shortfall [end]
  +68 should
  -42 should a
  +21 should find
  +38 should have
  -56 should i
  +51 should know
  +24 should say_so
  +28 should still
  -25 should the
  +48 should_be
  -29 should_be <topic>
  +33 should_be on
  +23 should_get
  +53 should_get_a
  +47 should_have_it
  +54 should_hear
  +24 should_hear <is>
  +19 should_hear i'm
  +31 should_reflect
  +27 should_reflect <the>
  +30 shouldn't
  +40 shouldn't still
  -31 shout
  -53 shout [end]
  -15 shout_out
  -24 shout_out the
  -23 shouted
  -25 shouted at
  -12 show
  -80 show all
  +27 show grandma
  +37 show my
  +17 showed the
  +25 showing
  +31 showing [end]
  +17 sick
  +24 sick day
  -20 side
  -26 side by
  +54 sight
  +59 sight [end]
  +27 sighting
  +35 sign me
  -14 signal
  -36 signed
  -26 signed_up
  -48 silence [end]
  -38 silent ]
  +34 silent for
  -27 similar
  +22 simply <done>
  -27 since
  -36 since <time>
  -37 since_yesterday
  -37 since_yesterday [end]
  -32 single
  -29 single [end]
  +26 sister
  +31 sit
  +22 site <acts>
  -20 site [end]
  -39 sites
  -27 sits
  +29 six hours
  -31 six of
  -52 size
  -48 sketch
  -31 skew
  +35 skip
  +38 skip <time>
  +24 skip on
  -37 skip_the <unlisted>
  -32 skipped [end]
  +37 skips
  +26 skips <time>
  -33 sku
  -28 sku [end]
  +32 slack status
  +24 slb
  +18 slot
  +35 slot at
  +21 slots [end]
  -30 slow
  +29 smooth things
  +31 sms
  +24 sms [end]
  -23 snapshot ages
  +25 snapshot the
  +17 snapshots
  +19 snapshots [end]
  +31 snipe
  +33 snooze
  +31 so_that
  +20 so_that's where
  +34 society
  -34 soil
  -34 soil moisture
  -26 solar park
  -14 sold
  +24 solve
  +31 solved
  +32 solved [end]
  +20 some coltrane
  -19 some ways
  -32 something
  -18 something from
  +44 sonos
  -22 sort_out
  -24 sort_out the
  -40 sound less
  -41 sources
  +20 space on
  +10 spam
  -22 spam <time>
  +25 spamming
  +35 spare
  +21 speak for
  +17 speaker
  +28 specials on
  -28 species
  -25 speed
  -23 speed <acts>
  -25 spelled
  -40 spend
  +25 spend the
  +27 spin
  +56 spin class
  -27 split
  -29 splits
  +40 splitwise
  +28 splitwise [end]
  +33 sponsor
  -33 spreads
  -23 spring [end]
  +29 spring for
  -32 sprinkler
  +51 sprinklers
  +28 sprinklers [end]
  +21 sprint [end]
  +17 sprint in
  -32 sql
  +23 ssh into
  +29 stack_trace [end]
  -22 stage
  -28 stage [end]
  +45 staging
  +37 staging [end]
  +45 stake
  +34 stale <topic>
  -14 stamp
  +44 standard
  +20 standby
  +23 standby [end]
  -31 standing orders
  +14 stansted
  -36 starred
  +41 stars for
  -29 start [end]
  +35 start the
  -17 stash entries
  -39 state [end]
  +41 statement [end]
  -56 status [end]
  -46 status of
  +24 status should
  +29 status_page
  -14 stay [end]
  -34 stay as
  +38 stay_on
  +21 stays at
  -27 steps for
  +36 stick
  +27 stick the
  -33 still
  -43 still <acts>
  +33 still <is>
  +33 still be
  -33 still open
  -36 stock [end]
  +26 stock up
  -27 stocks
  +30 stolen
  -24 stop at
  +35 stops
  +40 stops working
  +30 storage
  +28 storage [end]
  -4 store
  +37 store credit
  +35 storefront [end]
  +42 story [end]
  +38 straight
  +56 strava
  +30 strava rides
  +22 stretch
  +34 stuck jobs
  -14 student
  -34 studies
  +67 sub
  -38 subject
  +24 submission
  -31 submissions
  +37 submit [end]
  -21 submit by
  +29 submit it
  +26 subscribers
  +30 subscribers [end]
  +29 subscription
  -39 subscriptions
  +21 substitute <unlisted>
  -66 suggest
  +20 suggestion
  +27 suit [end]
  -28 suits
  -34 summarise
  +22 sunrise [end]
  +17 sunset
  +26 supervisor
  -23 supplier's
  -22 suppliers
  -24 support tickets
  +31 surgery
  +38 surplus
  +42 survive
  +39 suspend
  -26 suspense
  +40 swap
  +16 swap [end]
  +33 swap me
  -31 sweep the
  -27 swell
  +43 swing
  +23 switch me
  +28 switch us
  +29 switched_off
  +29 system
  +64 system [end]
  +30 system prune
  +48 tab
  +24 tab [end]
  -21 table [end]
  +38 table at
  +48 table for
  +26 tables
  +28 tables [end]
  +19 tablets
  +29 tablets offline
  -26 tack on
  -37 tag each
  +26 take
  +28 take <number>
  +21 take any
  +25 take anything
  +52 take it
  +31 take them
  -19 take to
  -27 take_off
  -28 take_out
  -31 take_out the
  +19 takedown
  -29 taken_out
  -30 taken_out [end]
  +31 takes over
  -20 takes to
  -30 talk
  -47 tank [end]
  +27 tanker
  +33 tanker [end]
  -32 tankers
  +37 task
  +29 tb
  -23 teacher [end]
  -31 teachers
  -19 team [end]
  +39 team in
  +29 teamsnap
  +46 tee
  +30 tee time
  -24 telegram topic
  -119 tell me
  +24 tell my
  +45 tell the
  +24 tell them
  +23 tell you
  -35 telling
  +25 temp tables
  -39 temperature
  -26 temperatures
  +33 template
  +38 template [end]
  +43 ten <time>
  +32 ten <unlisted>
  -28 ten [end]
  -22 ten days
  +24 ten dollars
  +36 ten percent
  +25 tenants
  -35 tender
  +41 tenner
  +27 term's
  +27 terminate
  +25 terms [end]
  +29 terraform_apply
  +45 tesco
  +19 testflight
  -24 tests
  -30 text only
  +36 text the
  -9 texts
  +29 tfl
  +31 thai
  -29 thank them
  -26 that
  +38 that <time>
  -35 that a
  -25 that affect
  -33 that are
  -40 that came
  +23 that day's
  -21 that expire
  -49 that i
  -29 that isn't
  +56 that last
  +19 that lunch
  -59 that need
  -25 that send
  +20 that stretch
  -17 that suit
  -32 that turned
  +38 that we're
  -35 that went
  -33 that's all
  +25 that's been
  -29 thats
  -19 thats <the>
  +19 the "
  +43 the <name>
  +20 the [end]
  -21 the actual
  +29 the agency
  +29 the amounts
  +23 the announcement
  -56 the answer
  +40 the app
  +25 the approved
  +26 the aquarium
  +24 the awning
  +24 the baby's
  -45 the back
  -29 the backlog
  -19 the best
  -30 the bill
  -28 the bit
  -26 the bits
  -33 the blue
  -29 the board
  +33 the booking
  +32 the broker
  -15 the budget
  +28 the build
  +19 the camry
  +28 the card
  +35 the casuals
  +28 the caterer
  -23 the chase
  -47 the chat
  +38 the cheap
  +38 the cheapest
  +28 the choir
  +32 the cleanup
  +20 the client's
  -22 the clock
  +27 the coffee
  -25 the coming
  -32 the committee
  +28 the contractors
  +34 the coordinator
  -21 the copy
  +32 the council
  +38 the council's
  +33 the credit
  +30 the customer
  +26 the design
  +29 the difference
  +19 the dog
  +34 the door
  +26 the doorstep
  +35 the driver
  +37 the driveway
  +26 the duplicate
  +28 the earlier
  -26 the editor
  +26 the electric
  -24 the email
  -33 the end
  +30 the etsy
  +25 the ev
  +45 the family
  -14 the farm
  +27 the farm's
  +26 the favourites
  -15 the final
  +61 the first
  +23 the fishmonger's
  -46 the five
  +14 the flaky
  +25 the food
  -25 the form
  +34 the formal
  +18 the garage
  +27 the gate
  +34 the good
  +28 the gradebook
  +38 the grid
  -19 the gym
  +40 the haccp
  +31 the halibut
  +44 the heating
  +21 the horn
  +43 the hotel
  +25 the intake
  +34 the ipad
  +26 the kitchen
  +34 the lamp
  -23 the last
  +23 the lobby
  -26 the main
  +50 the maintenance
  +26 the memory
  +15 the money
  -19 the name
  -20 the network
  -39 the north
  +25 the number
  -30 the nurse
  +24 the nursery
  +32 the oldest
  -20 the one
  +28 the owner
  -17 the parking
  +46 the patient's
  +41 the pending
  -6 the pixel
  -29 the planning
  +38 the plug
  +32 the plumber
  +38 the pool
  -22 the postcode
  +29 the practice
  -37 the pricing
  +35 the printer
  +26 the projector
  +28 the purchase
  +42 the queue
  +33 the quiz
  -14 the receipts
  +27 the regional
  +20 the remote
  +22 the repeat
  -28 the repeats
  -28 the report
  +32 the routine
  -21 the school
  +27 the shift
  +27 the six
  -27 the slot
  +31 the small
  +6 the spanish
  -18 the speed
  +14 the sprint
  +50 the standard
  +25 the status_page
  -32 the story
  +33 the sub
  +62 the team
  -24 the ten
  -36 the thing
  -40 the three
  -27 the top
  -22 the transcript
  -43 the two
  +26 the uniform
  -39 the user
  +68 the usual
  -27 the very
  +29 the village
  +32 the waiting
  +39 the waitlist
  +27 the ward
  +11 the warehouse
  -20 the way
  -36 the weather
  +21 the website
  +27 the wholesaler's
  +31 the window
  -22 the wording
  +35 the_day_before <the>
  -20 the_past
  -32 the_past <time>
  +3 the_rest
  +31 the_rest [end]
  +43 their
  +32 their <time>
  -29 their form
  +27 their inboxes
  -31 their last
  +28 their price
  +18 their share
  +40 theirs
  +26 theirs [end]
  +48 them
  +26 them as
  -70 them by
  -36 them for_me
  +34 them on
  -40 them up
  -32 theme
  -43 themes
  -32 themes [end]
  -32 theory
  +23 therapy
  +24 there
  -20 there <is>
  +17 there [end]
  -59 there are
  -31 they <acts>
  -40 they <done>
  -37 they <tells>
  +35 they <the>
  -23 they are
  +33 they get
  +57 they go
  -40 they have
  -22 they need
  +21 they needn't
  +34 they're
  +28 they're asked
  -30 things
  -33 things <the>
  +28 things over
  -59 this
  -36 this <time>
  -40 this [end]
  -31 this_chat
  +49 those
  +37 those [end]
  -27 those in
  -32 thought
  +27 thread [end]
  -31 threads
  -28 threads on
  +22 three <reads>
  -26 three <time>
  -34 three <unlisted>
  -32 three hours
  +29 three on
  -38 three things
  +18 through
  -31 through <the>
  +58 through <unlisted>
  +30 through [end]
  -25 through a
  +2 through the
  +31 through to
  +28 ticket [end]
  -16 ticket times
  -22 tickets that
  -36 tide
  -36 tidy
  -29 tiers in
  -21 tiktok
  +53 til
  +33 til <time>
  -30 time <acts>
  +41 time <my>
  +34 time <the>
  -25 time it
  -31 time on
  +37 time the
  +30 time they
  -25 time to
  +36 timed
  -29 timeline
  +33 timeout
  -23 timer
  +21 timers a
  -24 times
  -34 times [end]
  +26 times by
  -64 times for
  -33 times on
  +27 times with
  +18 timesheet
  -35 tip
  -47 tip me
  -2 tips
  +40 tithe
  -40 to <acts>
  +51 to <doing>
  +53 to <is>
  -92 to <me>
  +34 to <name>
  +99 to <number>
  +57 to <path>
  +40 to <place>
  -39 to <reads>
  -10 to <tells>
  +47 to <the>
  +54 to <time>
  +49 to <unlisted>
  -30 to <verb>
  -58 to [end]
  -36 to a
  +51 to all
  -30 to approve
  -33 to ask
  +21 to british
  +30 to check_out
  +31 to cover
  -27 to display
  -32 to drink
  +53 to each
  -29 to eat
  +24 to ebird
  +41 to every
  +31 to exist
  +19 to extend
  -10 to fill
  +26 to final
  -33 to five
  -32 to fix
  -33 to fly
  -38 to go
  +45 to have
  +34 to her
  +40 to it
  -31 to keep
  -34 to lapse
  -27 to lisbon
  +51 to match
  -109 to me
  +26 to mum
  -5 to my
  +30 to octopus
  -38 to one
  +29 to order
  +30 to prod
  -47 to put
  -53 to read
  -22 to run
  -37 to say
  +26 to send
  -23 to settle
  +23 to stay
  +32 to stop
  -41 to take
  -31 to tell
  +43 to the
  +31 to their
  +23 to warm
  +37 to whoever
  -48 to_be <done>
  +44 to_be left
  +60 to_be on
  +29 toast
  +28 toast <the>
  +34 todoist
  -29 together
  +32 told [end]
  -32 told me
  +17 told to
  -9 told you
  +34 tom
  +29 tomasz's
  +31 too
  -30 too <unlisted>
  +38 too [end]
  -27 took
  +23 tool you
  -15 top
  +57 top <the>
  -90 top [end]
  +30 top fifty
  +51 top it
  -31 top ten
  +42 top three
  -57 total
  -39 total [end]
  -21 total for
  -37 touched [end]
  +24 towels
  -42 town
  -36 town [end]
  -32 trace
  -27 trace them
  +24 tracker
  -24 traffic to
  +20 trainingpeaks [end]
  -39 trains
  +25 transactions in
  -22 transcript
  -37 transcript [end]
  -26 transit
  -31 translate
  -28 translation
  +38 transmit
  +26 transmit the
  +41 trash
  +40 trash [end]
  +20 travel
  -30 trawl
  +23 treat [end]
  -33 tree
  -30 trend
  -33 trip [end]
  -33 trivia
  -33 tromsø
  -38 trust
  +23 trustees
  +25 trustees the
  +20 trustpilot
  -29 trying to
  +23 tunnel
  +27 turn the
  +35 turn them
  +26 turn_off
  +35 turn_on
  -51 turned
  -33 turned into
  -37 turning
  -31 turning up
  +20 turns
  -29 tutor [end]
  +48 tweet
  -43 twice
  -41 twice [end]
  +30 twickets
  +18 two
  -35 two <answer>
  -27 two <others>
  +22 two days
  -21 two degrees
  +40 two more
  -31 two people
  +54 two seats
  -37 tyre
  +34 tyres
  +32 u 盘
  +46 unavailable
  +29 unavailable on
  -37 uncollected
  +20 undamaged
  +22 under <the>
  -58 under <unlisted>
  +31 under five
  +46 under the
  +45 undercut
  +32 undercut by
  +31 unfinished
  +8 unflavoured
  +23 uniform
  +30 uniform shop
  -24 unit <number>
  +40 units
  +29 unpublish
  -30 unresolved
  -44 unsigned
  +31 unstick
  +34 unsubscribe
  +28 unsubscribe me
  +41 untouched
  +14 untouched for
  +26 untouched since
  -30 unused
  -23 unused for
  +30 unwind
  +34 up <the>
  -17 up <unlisted>
  +16 up a
  +41 up at
  -38 up by
  -42 up for_me
  +33 up from
  -16 up in
  +98 up on
  +62 up_to
  +44 up_to <number>
  +23 up_to <unlisted>
  +20 up_to date
  +26 up_to the
  +32 urls
  +18 us
  +44 us a
  +19 us all
  +22 us at
  +40 us in
  -35 usage on
  -27 use
  -17 use the
  -2 used to
  -41 user
  -26 user [end]
  +31 usps
  +57 usual
  -44 usual [end]
  +29 usual from
  +21 usual place
  -58 usually
  -43 utilisation
  -20 vaccine
  +42 vacuum
  +26 vacuum full
  -55 van [end]
  +32 vanguard
  +28 vanish
  +32 vanish from
  -11 vault [end]
  +15 vehicles with
  -16 vendor
  +35 venmo
  +35 vent
  +48 vents
  +22 vents [end]
  -33 verify
  -23 verse
  -44 version [end]
  -46 versus
  -23 versus <unlisted>
  -34 very
  +32 via
  +44 via <unlisted>
  -25 views
  +25 vinted
  +26 vip tag
  +17 visa [end]
  +35 visitor
  +26 visitor who
  -28 voice
  -26 voids
  -23 volumes
  +42 voucher
  +28 voucher [end]
  -49 vs
  +34 vti
  -41 wait
  +24 wait_for <me>
  -24 wait_for <the>
  +13 wait_for me
  -23 wait_for the
  +19 waiting <reads>
  +28 waiting [end]
  -27 waiting on
  +34 waitlist
  -37 waits
  +31 waive
  +18 wake
  +39 walk the
  +35 walker
  +28 wangle
  -43 wants
  -33 wants <number>
  -33 wants to
  +17 warehouse
  +17 warehouse [end]
  +25 warn the
  -38 warnings
  -42 was
  -27 wash
  -51 watch
  -28 watch the
  +27 watched
  +30 water the
  +26 watermark
  +29 way <acts>
  -18 way back
  -25 ways
  -36 ways to
  -24 we
  -23 we <acts>
  -28 we <unlisted>
  -33 we go
  -20 we left
  -32 we'd
  +25 we'll
  +44 we'll <is>
  +19 we'll have
  +14 we're
  -27 we've <done>
  -26 we_discussed
  -30 we_discussed [end]
  +29 we_need
  +23 we_need a
  -68 weather
  +25 web
  +27 website
  -22 weekly <acts>
  -29 weights
  +19 weir
  +30 welcome
  -34 well
  -22 well [end]
  -28 went
  -28 went to
  -44 what
  -31 what should
  -34 what the
  -15 what they
  +14 what we
  +13 what we're
  -26 what's
  +23 what's going_on
  -30 what's on
  -56 what's the
  +44 whatever
  +36 whatever i
  +35 whatever is
  +38 whatever's
  +17 whatever's in
  -27 whats
  +53 whatsapp
  +42 whatsapp [end]
  +31 when
  +15 when i
  +39 when i'm
  +38 when i've
  +51 when it's
  -19 when you
  -45 where the
  +23 where they
  -30 whether
  -25 whether any
  -61 whether the
  +67 whether to
  -54 which
  +25 which beds
  -44 which of
  +27 which the
  +31 whichever
  +8 while
  -29 while <the>
  -18 while others
  +20 while we're
  +26 while you're
  +41 white
  +32 white noise
  -28 who gets
  -22 who opened
  +26 who's ruled
  +34 who've
  +28 who've <unlisted>
  +49 whoever
  +45 whoever's
  +27 wholesaler's
  +29 whose
  -32 why
  -28 why [end]
  +36 wifi password
  +33 wiki
  -47 will
  -22 will be
  -17 will it
  +11 window
  +30 window <unlisted>
  +32 window seat
  -47 windows
  +24 windows up
  -42 wine
  +14 wins
  +24 wins [end]
  -35 winter [end]
  +19 wip
  +27 wipe
  +28 wipe the
  +26 wise [end]
  +22 wishlist on
  -24 with <acts>
  -21 with <number>
  +52 with <others>
  -14 with <question>
  +52 with <the>
  +37 with <time>
  +30 with <unlisted>
  -40 with [end]
  +41 with an
  +46 with each
  -18 with no
  +19 with that
  +44 with the
  +49 with them
  -31 with two
  -43 with under
  -39 with_me
  -33 with_me [end]
  +31 withdraw
  -30 within <number>
  -53 without <doing>
  +64 without <my>
  -12 without a
  +46 without asking
  +30 without asking_me
  +64 without my
  +31 without_waiting
  +33 wms
  +31 wms [end]
  +13 word
  -30 word <time>
  +47 word with
  -54 wording
  -72 words
  -50 words [end]
  -10 work
  -38 work [end]
  +45 work order
  -48 work_out
  -30 worked
  +18 workers
  -24 workflows
  -33 would
  +23 would_you
  +26 would_you_mind
  +25 would_you_mind <doing>
  +48 wouldn't
  +16 wouldn't go
  +35 wouldn't hurt
  -49 write a
  +24 write calls
  -35 write the
  +29 write_it_up
  +26 write_off
  -30 write_out
  -29 write_to
  -19 write_to the
  -33 write_up
  -21 write_up the
  -19 wrong
  -23 wrote
  -36 x <number>
  +51 xero [end]
  +25 y [end]
  -32 yep
  -38 yesterday
  -56 yesterday [end]
  +36 yesterday's <topic>
  -40 yet
  -49 yet [end]
  +98 you <acts>
  +31 you <question>
  -33 you <reads>
  +67 you <tells>
  -82 you [end]
  +20 you answer
  -30 you can't
  -44 you don't
  -23 you finish
  +38 you open
  +23 you report
  +32 you send
  -47 you show
  +47 you to
  -33 you'd
  +26 you're
  -41 you're <the>
  +33 you're about
  +30 you_can <acts>
  +23 you_can make
  -67 your
  -15 your message
  +14 yourself
  +51 yourself [end]
  +35 youtube [end]
  +26 yusuf
  +37 zelle
  +48 zero
  +26 zero <the>
  -34 zone <number>
  -29 zones
  +30 zoom
  +66 zotero
  -52 一 <acts>
  -27 一 <reads>
  +30 一 <time>
  +14 一 <topic>
  -23 一 件
  -17 一 位
  +50 一 倍
  -45 一 加
  +29 一 单
  +33 一 嘴
  +28 一 圈
  -27 一 宿
  -24 一 对
  -25 一 居
  +20 一 把
  +38 一 晚
  +24 一 板
  +41 一 档
  +33 一 桶
  -16 一 步
  -44 一 段
  +21 一 波
  +51 一 清
  -47 一 版
  +29 一 盒
  +22 一 章
  -34 一 类
  +26 一 级
  -43 一 组
  -18 一 般
  +22 一 行
  +32 一 袋
  -43 一 览
  +25 一 轮
  -42 一 道
  +30 一 间
  -28 一 项
  +17 一下 <others>
  +20 一下 <path>
  -23 一下 <topic>
  -37 一下 情况
  -24 一下 给
  +31 一下 负责人
  +48 一个 [end]
  +28 一份
  -42 一份 <time>
  +87 一份 [end]
  -33 一共
  -16 一句 [end]
  +22 一句 进度
  +34 一声
  +40 一封
  +42 一并
  +33 一张
  +56 一张 [end]
  +35 一律
  +47 一律 <acts>
  -22 一律 不
  +26 一手 [end]
  +37 一批 [end]
  -29 一条 [end]
  +36 一杯
  +23 一次 [end]
  -23 一眼
  +37 一笔 [end]
  +22 一笔 你
  -26 一起 <reads>
  -40 一起 [end]
  +41 一趟 [end]
  +33 七 <acts>
  -30 七 <unlisted>
  -29 七 十
  +26 七 点
  -40 三 <acts>
  -9 三 <the>
  +30 三 [end]
  -23 三 个
  -21 三 点
  +7 三 百
  -24 上 <acts>
  -36 上 <is>
  -22 上 <question>
  +31 上 <reads>
  +37 上 <unlisted>
  +31 上 <verb>
  +39 上 [end]
  -27 上 一
  +25 上 一句
  -10 上 下
  +44 上 也
  +31 上 占
  -21 上 卡
  -64 上 回
  +39 上 墙
  +36 上 得
  +28 上 打
  -15 上 找
  +24 上 挡
  +28 上 是
  +27 上 标一下
  -27 上 瑜
  -2 上 的
  -23 上 直接
  +14 上 要
  +25 上 过一遍
  -30 上 那
  +38 上 都
  +27 上 闲鱼
  +41 上个
  -36 上个月
  -27 上个月 <unlisted>
  +44 上去
  +51 上去 [end]
  -44 上周
  -28 上周 <unlisted>
  +23 上周 的
  +27 上报
  +35 上报 [end]
  -36 上月 <unlisted>
  +31 上架 [end]
  -47 上次
  -31 上次 <unlisted>
  -37 上海
  +23 上线 的
  +24 上网
  -33 上面
  -47 上面 那
  -27 下 <reads>
  +3 下 <unlisted>
  +32 下 不能
  +26 下 了
  +28 下 到
  +26 下 整改
  -24 下 文
  +28 下 给
  -25 下 钻
  +30 下个
  +48 下去
  +60 下去 [end]
  +30 下发
  -40 下来 <is>
  +70 下来 [end]
  -29 下来 没
  +35 下架 [end]
  +37 下线 [end]
  +34 下雨 <time>
  +32 下面
  +20 下面 <unlisted>
  -24 不 <acts>
  -83 不 [end]
  -22 不 上
  +27 不 予
  -24 不 值
  -30 不 全
  +30 不 公开
  +25 不 冲
  +31 不 卖
  +29 不 参加
  -39 不 好
  +35 不 来
  +37 不 点头
  -33 不 着
  +14 不 管
  +25 不 续
  +25 不 考虑
  -28 不 计
  +49 不 该
  -32 不 错
  -24 不一样
  -32 不到
  +26 不可
  +7 不够
  -26 不用
  +20 不用 <unlisted>
  -34 不用 [end]
  +38 不用 留
  -27 不用问我
  -32 不用问我 [end]
  +40 不留
  -67 不算
  -47 不算 [end]
  +23 不能
  -40 不能 <acts>
  +39 不能 <is>
  +25 不能 <question>
  +30 不能 发
  +32 不能 超
  +65 不能 还
  +23 不能 还是
  -30 不要
  +17 不要 <tells>
  -63 不要 [end]
  -20 不要 在
  +31 不要 开
  -23 不要 替我
  +27 不许 <acts>
  -58 与
  -22 与 <topic>
  -34 与 <unlisted>
  +18 专 [end]
  -23 且
  +22 业 外
  +24 业 时间
  -28 业 的
  -36 丝
  +31 丢
  +22 丢 单
  +32 丢进
  -27 两 <answer>
  +29 两 <topic>
  +42 两 <unlisted>
  +25 两 分
  -32 两 句
  -40 两 家
  -27 两 居
  +33 两 成
  +25 两 晚
  +31 两 桶
  +12 两个 <time>
  -37 两个 <unlisted>
  -34 两个 人
  -24 两次 以上
  +37 个 <time>
  -26 个 主
  -6 个 人
  +22 个 位
  +20 个 加
  -42 个 名
  +37 个 好评
  -21 个 感
  +27 个 时间
  -32 个 星
  +13 个 歉
  +8 个 点
  +38 个 精
  +38 个 话
  +21 个 过
  -21 中
  +42 中 [end]
  -30 中 奖
  -33 中 文
  +34 丰
  -38 串
  -30 临 沂
  -33 为什么
  +15 主
  +27 主 [end]
  +42 主 人
  +35 主 任
  +26 主 列出来
  -31 主 张
  -36 主 意
  -42 主 要
  +26 主办
  +34 主管 [end]
  -33 久
  -33 久 的
  -28 义 [end]
  -27 乌
  -12 乘
  -29 也 <is>
  -31 也 <reads>
  +33 也 <verb>
  -31 也 不要
  -39 也 别
  -36 也 好
  +28 也 有
  +36 也 来一份
  +21 也 看
  +40 也 要
  +37 也 跟
  -25 也 都
  +18 习 期
  -18 习 班
  -38 书 [end]
  +17 书 面
  +53 买 [end]
  +29 买 两
  -15 买 的
  +45 了 <acts>
  -30 了 <number>
  -85 了 <question>
  +47 了 <tells>
  -58 了 <the>
  -26 了 <time>
  -22 了 一
  -27 了 个
  -36 了 五
  -30 了 十
  +26 了 叫
  +46 了 吧
  -44 了 哪些
  -42 了 四
  -53 了 多少
  +27 了 把
  +27 了 投
  +26 了 结
  -47 了 要
  +22 了 让
  +26 了 还
  +39 了 问问
  +30 了么
  -73 了吗
  -74 了吗 [end]
  -32 了没
  -77 了没 [end]
  -33 了没有
  -30 了没有 [end]
  +51 予
  +26 事 等
  +9 二 <time>
  -28 二 [end]
  -47 亏
  -22 五 <time>
  +29 五 <unlisted>
  -16 五 [end]
  -12 五 个
  +34 五 元
  +20 五 千
  +51 五 星
  -35 五 条
  +28 五 毛
  +29 五 箱
  -49 些
  -37 些 [end]
  +57 交 [end]
  -20 交 两
  +62 交 了
  -23 交 我
  -16 交 房
  +25 交 的
  -25 交 稿
  +50 交给
  +37 交给 <others>
  +26 交给 <unlisted>
  +32 交给你
  +27 交给你 了
  -29 交通
  +33 亮
  -36 亲戚
  +19 人 不能
  -34 人 了
  +34 人 人
  -24 人 多
  +44 人 家
  +29 人 手
  -43 人 群
  +22 人 认领
  -33 人 话
  +29 人 透
  +29 人 问
  +37 人事 [end]
  -21 人员 <time>
  +31 人才 <unlisted>
  -40 人数
  -48 人数 [end]
  -18 什么
  +29 什么 时候
  -29 今
  -36 从 <others>
  -30 从 低
  -31 从 大
  +41 仓 [end]
  +24 他
  +27 他 一句
  -11 他 手
  +32 他 的
  +33 他们
  +33 他们 的
  -4 付 [end]
  +43 付款 [end]
  -34 付款 申请
  +48 代 我
  +30 代 理
  -19 代 码
  +38 代 驾
  +25 代办
  +26 代办 [end]
  -26 代购
  -39 以上
  -26 以上 <unlisted>
  -48 以上 [end]
  -32 仪
  +33 们
  +27 件 按
  -31 件 里
  -31 件数
  -29 件数 [end]
  -55 价 [end]
  +18 份 [end]
  +41 休 [end]
  +30 众
  -39 优
  -39 优 先
  +19 优惠
  -23 会
  +26 会 场
  -49 会不会
  -14 会员 卡
  -30 会计
  +50 传给
  +40 估 清
  -27 伴
  +9 伺
  +28 伺 候
  +24 位
  -36 位 <time>
  +42 位 子
  +12 位 评
  -30 低 到
  +26 余 的
  -22 余额
  -54 余额 [end]
  -28 作 主
  -4 作业 [end]
  -26 作废 了
  +42 你 <acts>
  -53 你 [end]
  -18 你 也
  +31 你 买
  +20 你 写
  -11 你 办
  +24 你 加
  -10 你 把
  +20 你 来
  -29 你 的
  +23 你 直接
  +45 你 给
  +33 你 都
  +57 你看着
  +48 你看着 <acts>
  +42 你自己
  +30 你自己 <acts>
  +58 佢
  +39 佢 [end]
  -36 使用
  -36 例 [end]
  -35 例 子
  -26 供
  -43 依
  +30 便宜 五
  +34 保 [end]
  +26 保 温
  -22 保 的
  +50 保持
  +42 保洁
  -29 信 [end]
  -50 信息 [end]
  +33 信用卡 [end]
  -30 修
  +28 修 [end]
  -21 修 订
  +33 俾
  +31 俾 <unlisted>
  +13 倍
  +20 倍 [end]
  -18 倒 推
  +27 候补
  -31 借
  -25 借 给
  +28 借 钱
  -41 债
  -27 值 [end]
  +36 值机 [end]
  -18 值机 页面
  +46 假 [end]
  -4 做
  +36 做 <time>
  -24 做 [end]
  +23 做 增
  -43 做 的
  -37 停 下
  +25 停 送
  +35 停掉
  +22 停掉 定时任务
  +31 停机 [end]
  +42 停用 [end]
  -36 停电
  -30 健 保
  -24 健康 证
  +22 储 能
  +40 催 一遍
  +23 催一下
  +24 儿 也
  +31 儿 得
  -26 儿子
  +25 允许
  +34 元 券
  +26 充
  +29 充值 [end]
  +28 充满
  -28 充电
  +46 先 <acts>
  -27 先 <tells>
  +44 先 <unlisted>
  -52 先 [end]
  +34 先 下
  -21 先 交
  +34 先 停
  +25 先 凉
  -26 先 发
  +22 先 封
  +34 先 帮我
  -15 先 批
  -33 先 放
  +31 先 知道
  -30 先 空
  -40 先 让
  -24 先 送
  -22 先 问
  +39 免 <reads>
  -38 免 得
  +42 免 打扰
  +27 兑
  +19 入
  +47 入库 [end]
  +23 入职 的
  +35 入账 [end]
  +33 全
  +25 全 <time>
  -41 全 [end]
  +23 全 做
  -30 全 家
  +33 全 平
  -24 全 靠
  +19 全部
  +38 全部 <acts>
  +28 八 度
  +51 公 海
  +39 公交 卡
  +38 公众号 [end]
  -17 公告 [end]
  +43 公开 [end]
  +41 六 <topic>
  +35 六 四
  +30 六 度
  +15 六 点
  +26 关上
  +28 关上 [end]
  -33 关于
  +24 关掉
  +52 关掉 [end]
  +38 关机
  +44 关机 [end]
  -21 关注 [end]
  +27 关灯
  +28 关闭
  -28 其 实
  +19 其他 的
  -88 内 [end]
  -55 内容 [end]
  +19 册
  +32 册 [end]
  -46 册 里
  +25 冒
  -25 写
  -21 写 个
  +46 写 完
  -40 写好
  -79 写好 [end]
  +32 写进
  -34 农 历
  -44 冬
  +26 冲
  +30 冲 [end]
  -31 决
  -38 决 定
  -52 净
  +12 准
  -42 准备
  -32 准备 好
  +30 准时
  +23 凉 快
  -27 减
  -47 减 [end]
  +28 减 半
  -35 几
  -32 几个 [end]
  -28 几个 人
  +17 几个 按
  -28 几句
  -31 几号
  -56 几天
  -31 几天 [end]
  -35 几家
  -41 几成
  -29 几成 [end]
  -46 几条
  -44 几条 [end]
  -33 几次
  -24 几点
  -25 几篇
  +11 出
  +50 出 [end]
  +34 出 一份
  +38 出 了
  -34 出 处
  +26 出 手
  -38 出 的
  -26 出勤 [end]
  +73 出去 [end]
  -47 出去 的
  +11 出差
  +43 出席
  +42 出席 [end]
  -25 出来 [end]
  +20 出现 在
  +27 出票 [end]
  -24 出门 上
  -20 函 [end]
  -63 分 [end]
  -31 分 一下
  +13 分 之
  +19 分 以上
  -52 分 布
  -42 分开
  -27 分期
  +29 分红
  -47 分配
  -25 切 [end]
  -25 划 算
  -9 划掉 [end]
  -25 列
  -14 列 [end]
  +28 列 入
  -22 列 着
  -31 列一下
  -26 列一下 [end]
  -40 列个
  -28 列出 <time>
  +51 列出 要
  +20 列表
  -52 刚
  -40 刚才
  -38 删 吧
  +26 删 档
  +20 删 生
  +26 删掉 重
  +17 删除
  +29 删除 [end]
  +30 删除 用户
  +20 判 废
  -36 判断
  -25 刨
  -27 刨 掉
  -39 利率
  +20 别 <acts>
  -62 别 <reads>
  -31 别 动
  +21 别 占
  -32 别 发
  -16 别 家
  -23 别 往
  +14 别 断
  -43 别 替我
  +33 别 留
  -33 别 给
  +27 别 落
  +22 别 闲
  +79 到 <place>
  -64 到 <question>
  +33 到 <the>
  -28 到 <time>
  +30 到 <unlisted>
  +34 到 一封
  -20 到 三
  +22 到 下个
  -19 到 了
  -22 到 五
  +32 到 人
  +44 到 位
  +59 到 各
  -33 到 哪
  +20 到 备
  +27 到 她
  +35 到 新
  -33 到 最后
  +25 到 此
  -27 到 的
  -33 到 第
  -27 到 高
  +47 到家
  +35 到家 <unlisted>
  +23 到家 [end]
  +34 到家 庭
  +18 到家 长
  -31 到期
  -43 到期 <time>
  -49 到期 [end]
  +25 到点
  +25 到点 <unlisted>
  -29 到达
  -44 制
  +23 刷
  -27 刷 一次
  +49 刷一下
  +25 刷一下 [end]
  +20 刷一下 cdn
  +14 刷卡 [end]
  +29 刷新
  +25 刷新 [end]
  +36 券
  +42 券 [end]
  -30 刺
  -35 前二十
  -21 前五
  +34 前十 <time>
  -38 前十 [end]
  +13 前台
  -48 前面 [end]
  -28 剔掉
  -31 剔掉 [end]
  -31 剧
  -35 剩 余
  +31 剩下的 <unlisted>
  +27 剩下的 闲
  +27 副
  +37 副 本
  -36 力
  -45 劝
  -36 劝 我
  -68 办 [end]
  +41 办 人
  +24 办公
  -11 功
  -35 功 能
  -66 加 [end]
  -41 加 一下
  -56 加 一句
  +24 加 人
  +20 加 价
  +21 加 急
  -30 加 总
  -26 加 的
  +30 加 进
  -20 加上
  -27 加上 <time>
  +23 加到
  -67 动 [end]
  +33 动 我
  +29 动态
  +33 动手 <acts>
  +22 动手 改
  +37 勾掉
  +21 勿 扰
  +17 匀
  +14 包 [end]
  +22 包 了
  -41 化
  +27 化 器
  +27 区 域
  -23 区 门
  -39 区 间
  -35 区别
  -32 区别 [end]
  -36 医
  -36 十 <answer>
  -11 十 <the>
  +28 十 五
  -35 十 四
  +47 十 块
  +34 十 度
  -26 十 张
  -25 十 行
  -30 十 道
  -28 十分钟 <is>
  +33 十分钟 [end]
  -30 十分钟 还没
  +25 千 [end]
  +46 升
  +25 升 <the>
  +23 升 个
  +17 升 班
  -34 升 贴
  +27 升级 [end]
  -29 升级 到
  -18 午
  +19 半
  -26 半 <time>
  +35 半 [end]
  +28 半 价
  -32 协 议
  -46 单 <reads>
  +29 单 <tells>
  -39 单 <topic>
  +29 单 [end]
  -33 单 列
  -23 单 填好
  -25 单 笔
  +27 卖 等
  -14 卖出 去
  -43 南
  +37 博
  +36 博 主
  +31 占 两个
  +30 占上
  +28 占上 [end]
  +36 占个
  -32 占比
  -32 占比 [end]
  +25 卡 [end]
  -28 卡 在
  +28 卡 数
  +23 卡 走
  +64 卡 里
  +27 印
  +22 印 厂
  +46 即
  -11 即可
  -54 即可 [end]
  -30 即将
  -31 却
  -26 却 没
  +29 卷
  +29 卸
  +33 卸 了
  +34 厂 [end]
  -34 厂 价
  +17 厅
  -29 厅 [end]
  +35 压 成
  -24 压 著
  -38 原 文
  +32 原 样
  -49 原 理
  -34 原 话
  +47 原 路
  -46 原因
  -36 原因 [end]
  +47 厨
  +37 厨 房
  +47 去 <the>
  +19 去 [end]
  -28 去 了
  -19 去 十
  +18 去 哪
  +30 去 条
  -38 去 的
  -8 去 跟
  -56 去年
  -44 去年 <unlisted>
  -77 去掉
  -61 去掉 [end]
  +39 参 会
  -26 参 照
  +31 参加
  -65 又
  -48 及
  -22 反
  +27 发
  -23 发 了
  +46 发 哪条
  -27 发 地
  -37 发 她
  +32 发 小红书
  -20 发 薪
  +37 发 话
  +24 发 账单
  +31 发 过去
  -26 发 错
  +32 发出 [end]
  -25 发到 他
  +26 发放
  +46 发放 [end]
  +31 发朋友圈
  +33 发朋友圈 [end]
  -51 发消息
  -46 发消息 [end]
  -20 发消息 给
  +70 发给
  -19 发给 对方
  -55 发给 我
  +37 发给 本人
  +28 发货 时间
  +21 发货 的
  +31 发送
  +31 发送 [end]
  -20 发通知
  +26 取 [end]
  -28 取消 了
  -29 变 了
  -32 变化
  -40 变化 [end]
  +24 变成
  -21 变更
  -28 口 了
  +53 口 的
  -29 口 语
  -34 古
  -24 另
  -27 另 一个
  -33 只
  -48 只 <reads>
  -31 只 <tells>
  -34 只 给
  -26 只有 <unlisted>
  +36 只留
  +41 只留 最近
  +33 叫
  -22 叫 <time>
  +21 叫 两
  -47 叫 我
  +26 叫 辆
  +22 叭
  +28 叮
  +36 可 <acts>
  +23 可 <unlisted>
  -25 可 不能
  -63 可 能
  +43 可 见
  +34 可以
  +58 可以 <acts>
  -40 可以 [end]
  +68 台 [end]
  -19 台 里
  -21 司 下单
  +28 司 报
  +31 司机
  -26 叹
  -32 叹 <time>
  -32 吃
  -32 吃 [end]
  +43 各 <tells>
  -29 各 <topic>
  +35 各 人
  +29 各 催
  -19 各 写
  +34 各 家
  +26 各 村
  +17 各自
  -34 合
  +16 合 服
  +38 合作
  +33 合作 的
  -37 合同 里
  -41 合并 成
  +26 合理
  -57 合计
  -50 同 一
  -46 同 一个
  +27 同 型
  +26 同 样
  -23 同事
  +28 同意 <others>
  -31 同意 <the>
  -15 同意 [end]
  -32 同意 一个
  +28 同意 不要
  +25 同意 的
  -28 同步 [end]
  +38 同步给
  -18 名 [end]
  +36 名 字
  +31 名单 <unlisted>
  -50 名单 [end]
  +40 名单 上
  +33 名单 里
  +43 名额
  +29 名额 [end]
  -58 后台
  -26 后台 给
  +27 后备箱
  +35 向
  +43 向 <others>
  +26 向 <unlisted>
  -21 吗 [end]
  +34 否
  +41 否 掉
  +25 吧 [end]
  -18 含
  -45 听 [end]
  +48 听 到
  -23 听说
  -47 吱
  -26 吱 声
  -22 吱一声
  -37 吵
  -26 吵 了
  -31 吸
  +33 吹
  -22 吻 [end]
  +26 呈
  +29 告
  +24 告知
  +38 告知 [end]
  -26 告诉 我
  +36 员 [end]
  -35 员工 [end]
  +23 员工 的
  +16 周报
  -40 命 [end]
  -31 咁
  -31 和
  -41 和 <acts>
  +23 和 <topic>
  +29 和 gitlab
  +21 和 合
  +32 和 小
  +20 和 数
  -31 和 给
  +35 和 酒
  +33 咖
  -25 咗 [end]
  +35 咗 佢
  -45 品 [end]
  -27 品 都
  -52 哈
  -28 哈 [end]
  +41 哥
  +28 哥 [end]
  -25 哪
  -15 哪 一
  -39 哪 了
  +39 哪 台
  +23 哪个 [end]
  +14 哪些 学员
  +26 哪些 邮件
  +36 哪儿
  -34 哪儿 了
  -34 哪几
  -30 哪几 个
  -30 哪天
  +47 哪条
  +35 哪条 [end]
  +27 哪条 你
  +33 售 [end]
  +19 商 [end]
  -33 啊 [end]
  +23 啡
  +22 啡 机
  -30 啥
  -25 啥 [end]
  -17 啥 时候
  +20 喇 叭
  +27 喊
  -29 嗯
  +24 嘅
  +32 嘅 <unlisted>
  +26 嘴 [end]
  -22 噪 音
  -25 四 <topic>
  -46 回 <name>
  +59 回 一句
  +36 回 个
  +30 回 公
  +45 回 到
  +30 回 原
  -33 回 我
  +40 回 绝
  -24 回信
  +35 回去
  +43 回去 [end]
  -28 回复 <name>
  +29 回复 [end]
  -24 回复 里
  -36 回收 价
  -14 回收 约
  +33 回来
  +40 回来 [end]
  -11 回滚
  -43 回答
  +23 回购 [end]
  -30 因 [end]
  +30 团 群里
  +36 固
  -47 国
  -30 图 个
  +19 图 床
  -29 土
  -42 在 <acts>
  +43 在 <others>
  -41 在 <question>
  -59 在 <reads>
  +26 在 <symbol>
  -16 在 <the>
  +40 在 <unlisted>
  -48 在 [end]
  -28 在 app
  -24 在 一起
  -44 在 上
  -26 在 你
  -20 在 做
  +20 在 册
  -35 在 哪
  -31 在 哪个
  -28 在 备忘录
  +40 在 小
  -24 在 开头
  +28 在 我
  -41 在 相
  -13 在 给
  +15 在 网
  +37 在 美
  -43 在 群里
  -32 在 订单
  -31 在 谁
  -32 在 途
  +14 在线
  +33 在线 上
  +27 地 提
  -41 场 <time>
  +36 场 两
  +35 场 地
  -31 场 次
  -30 场 白
  -48 均
  +15 均 应
  +30 坏 账
  -39 坐
  +24 块
  +44 块 [end]
  -27 块 儿
  -42 型 [end]
  +15 垫
  -32 埋
  -39 城
  +30 域名
  -34 基
  -19 基 数
  -36 堆
  -32 塘
  +21 填 进
  -46 填好
  -54 填好 [end]
  +18 墙
  +37 墙 [end]
  +24 增
  +34 增 值
  +44 增 员
  +34 增 氧
  +29 声
  -35 声 [end]
  +13 声 明
  +22 声 谢
  -33 处 方
  +19 处理 需
  +14 备
  +30 备 一下
  +41 备 用
  -37 复 [end]
  -38 复 购
  -29 复制
  +32 复查
  +31 外 人
  +15 外 审
  +26 外 教
  +29 外 险
  -64 多 [end]
  +20 多 余
  +19 多 出来的
  +44 多 收
  -10 多 的
  +29 多 起
  -53 多久
  -42 多久 [end]
  -27 多少
  -18 多少 [end]
  -26 多少 人
  -36 多少钱
  -29 多少钱 [end]
  +38 多维表格
  +19 多维表格 的
  -21 夜
  -49 够
  -47 够 [end]
  -31 大 [end]
  -25 大 到
  +31 大 屏
  -41 大家 都
  -34 大概
  -30 天气 [end]
  -33 太
  -35 太 <unlisted>
  -37 失 [end]
  +41 失 效
  -26 失败 [end]
  -37 头 [end]
  +27 头 像
  +19 头 够不够
  +29 头条
  +44 奖
  +41 套 [end]
  +11 套 餐
  +40 奶 停
  -23 奶 粉
  +35 好 <acts>
  +12 好 <question>
  -56 好 [end]
  -29 好 像
  +30 好 吗
  +45 好 的
  -31 好了 [end]
  +38 好评
  +37 好评 [end]
  -34 如
  +38 妈
  +20 妈 血压
  -24 妈妈
  +45 妹
  +20 妹 [end]
  +44 始
  +48 始 终
  +30 姐 [end]
  -19 姓 名
  -9 委 婉
  +30 姥
  +48 婉 拒
  -35 婉 点
  -33 婚
  -20 婚 礼
  +26 婶
  -41 子 [end]
  +21 子 和
  +24 子 章
  -23 子 钱
  -23 字 [end]
  +15 字 段
  +24 存 个
  +27 存 成
  -31 存 货
  +37 存到
  +28 存好
  +37 存进
  -30 学
  -28 学 校
  +43 学 的
  +30 学生 <time>
  -33 学生 [end]
  +26 孩子 的
  +26 孵
  +27 孵 化
  +39 它
  +29 它 [end]
  +52 它们
  +26 宇 宙
  -39 安
  -22 安 全
  -25 安排
  -57 安排 [end]
  +25 安装包
  +31 完 <acts>
  -18 完 [end]
  -24 完 毕
  +40 完 的
  +20 完 直接
  +23 官 <time>
  +24 宙
  -22 定 [end]
  +33 定 下来
  +18 定 金
  +31 定在
  +26 定时任务
  +26 定期
  +26 实 习
  +25 实 例
  +31 实 盘
  -12 审批
  -28 审批 通过
  +20 客
  +28 客 <name>
  +29 客 [end]
  +48 客 厅
  -27 客 流
  -25 客户 把
  +34 室友
  -49 害
  +40 家 [end]
  -20 家 公
  +22 家 办公
  -23 家 小
  +32 家 有
  +22 家 行
  +24 家长 那
  -20 容 易
  -27 容量
  -20 寄 存
  +52 寄出
  +27 寄出 [end]
  +23 寄给
  +21 寄给 客户
  +26 对 <others>
  -58 对 [end]
  -20 对 一
  -24 对 一次
  -36 对 不
  +28 对 个
  +25 对 了
  +33 对 的
  +26 对 账
  +32 对 齐
  +21 对一下
  -32 对不对 得
  +53 对方
  +34 对方 [end]
  -41 对比 [end]
  -28 对照
  -32 对照 [end]
  -21 导 [end]
  +13 导师
  -26 封 [end]
  +7 封 了
  +30 小 <time>
  -20 小 区
  -34 小 学生
  +25 小 宇
  -25 小 店
  +23 小 林
  +26 小 点
  +30 小红书 [end]
  +20 少
  -38 少 [end]
  +33 就可以
  -51 就好 [end]
  -23 就是 <unlisted>
  -28 就行
  -24 就行 [end]
  +35 就要
  +15 就要 <unlisted>
  +26 尺 码
  -37 尾 <time>
  +26 尾 款
  -36 尿
  -37 居 [end]
  +37 居 家
  -22 届
  +14 屏 上
  -30 屏 幕
  -25 屏 广
  -30 山
  -45 岁
  -33 岗位
  -30 岛
  -27 岸
  -42 峰
  -52 州
  -24 巡
  +33 工 [end]
  -26 工 作
  +28 工作群
  +34 工资
  +19 工资 卡
  +24 工资 表
  -38 差 [end]
  -31 差 别
  -36 差 异
  -18 已
  +18 已 付款
  +18 已经 在
  +33 已经 是
  -26 已经 签
  +28 已读
  +32 已读 [end]
  -30 市
  -44 布
  -44 布 [end]
  +28 布防
  -24 帐 单
  +29 帐 户
  +16 帖
  +18 帖子
  +33 帘
  +20 带 一
  +33 带 他
  -52 带 过
  +27 帮我 <tells>
  -21 帮我 加
  +34 帮我 在
  -35 帮我 想
  -41 帮我 把
  +33 帮我 推
  +19 帮我 看看
  -30 帮我 给
  -39 常 [end]
  -30 幕
  -24 干
  +19 干净 [end]
  +40 平 [end]
  +23 平 分
  -55 平 均
  +52 年假
  +41 年假 [end]
  -25 幸
  +18 广 告
  -27 广 州
  -32 序
  -45 序 [end]
  +38 库
  +76 库 [end]
  +20 库 的
  +33 库 里
  +5 库存
  -31 应 到
  +29 应当
  +24 底
  +30 底 删除
  -55 店 <time>
  -26 店 的
  +22 店 铺
  +41 店 长
  +29 座
  +49 座 [end]
  +22 庭 前三
  +32 延
  +21 延期 [end]
  -29 延迟 [end]
  +26 建 好
  -40 建议
  -46 建议 [end]
  +16 建议 在
  +39 开 一下
  -16 开 了
  -30 开 到
  +25 开 加热
  -35 开 场
  -37 开 庭
  +27 开 著
  -19 开 锁
  -18 开关
  +21 开头 <acts>
  +31 开放 <acts>
  +23 开票 [end]
  +24 开通
  -42 异
  +29 弃 置
  -35 弄 [end]
  -33 弊
  +28 弟
  -27 张 [end]
  -40 弯
  +15 弹
  -23 弹 我
  +20 归
  +30 归 小
  -28 归 属
  -28 归你 <unlisted>
  -31 归你 管
  +33 归到
  +38 归档
  +37 归档 [end]
  -34 归纳
  -18 归纳 一下
  -36 当
  -29 当 没
  +31 当 班
  -22 当 这个
  +29 当场
  +15 当场 停掉
  +38 录入
  -18 录入 系统
  +35 录到
  +32 录进
  -33 形
  -49 影 响
  +23 影 片
  +29 彻
  +31 彻 底
  +27 往
  +26 往 <me>
  -24 征求我
  -48 径
  -24 待
  +25 待 发放
  -42 待办 [end]
  -36 很
  -26 很 <unlisted>
  -6 律
  +18 律师 讲
  +25 得 <is>
  -13 得 <unlisted>
  -23 得 上
  -9 得 停
  +31 得 响
  +49 得 在
  -29 得 客
  +29 得 我
  +59 得 是
  -36 得 最
  +35 得 有
  +54 得 有人
  +33 得 知
  +17 得到
  +29 得到 [end]
  -30 得到 我
  +39 得收到
  +28 得有一份
  +25 得有一份 [end]
  +16 德国
  -62 忘
  -32 忘 了
  +14 快 <is>
  -29 快 充
  +24 快 捷
  +29 快 没
  -27 快 满
  +36 快 照
  +23 快 起来
  -21 快递 [end]
  -41 态
  -34 怎么
  -43 怕
  -40 思 路
  -47 性
  -12 总
  -22 总 数
  -20 总监
  -27 总额
  -42 恢复 [end]
  +20 恢复 原
  +26 恢复 成
  +36 情 [end]
  -25 情况
  -49 想
  -51 想 <time>
  -29 想 三
  -50 想 个
  +27 想 取关
  +18 想 在线
  +24 想 把
  -34 想 知道
  -39 想 要
  -35 意
  +28 意 外
  -15 意 见
  -35 感
  -29 感 叹
  +24 慢 慢
  -29 慢 的
  -48 懂
  -27 懂 [end]
  +15 戏
  +28 戏 时长
  +26 成 <name>
  -62 成 一
  +20 成 一个
  -23 成 分
  -31 成 因
  +14 成 稿
  -63 成 都
  -29 成交 <topic>
  +41 成就
  +24 成就 <unlisted>
  -25 成本
  -22 成本 摊
  -33 成绩 [end]
  -29 我
  -46 我 <time>
  -85 我 [end]
  -34 我 一
  -41 我 一下
  +46 我 一个
  -40 我 一份
  -30 我 一句
  -43 我 一声
  -41 我 三
  +19 我 上
  +26 我 从
  +17 我 值
  -25 我 做
  +16 我 关注
  -33 我 出
  +24 我 勾
  +26 我 升
  +24 我 占
  +28 我 占个
  -35 我 去
  -34 我 叫醒
  -45 我 听
  +24 我 和
  +34 我 哥
  -15 我 在
  -38 我 好
  +33 我 妹
  +63 我 姐
  +30 我 家
  +17 我 小红书
  +37 我 弄
  +32 我 弟
  -54 我 得
  -25 我 手
  -39 我 打
  +19 我 批了
  -37 我 把
  -46 我 拉
  -36 我 提
  +26 我 搞
  -32 我 更新
  +29 我 没
  +24 我 爸
  +28 我 的
  -30 我 看
  +25 我 确认
  -47 我 给
  +27 我 老公
  +36 我 老婆
  -41 我 让
  -35 我 讲
  -24 我 说
  +30 我 说了
  +24 我 那
  -14 我们
  -34 我会
  -29 我想 <time>
  -59 我是
  -22 我来
  -57 我自己
  -39 我自己 <acts>
  -42 我要
  -24 我要 <acts>
  +25 我说了算
  -34 我需要
  +31 截
  +27 截 图
  -44 截止
  +27 戳 一下
  +36 户
  +27 户 [end]
  +46 房 间
  +27 房价
  +27 所 有
  +32 手 头
  +33 手 套
  -32 手续
  -20 手续 [end]
  -26 手续费
  -22 扒
  +34 打
  -25 打 <acts>
  -42 打 <me>
  -45 打 我
  +24 打 生
  +25 打 给
  +32 打印
  +23 打听
  +33 打回
  +44 打开 [end]
  +17 打扰
  -19 打电话
  -35 打电话 [end]
  +18 扣 件
  -40 扣 掉
  -30 扣款
  +20 扣钱 的
  +33 扩
  +20 扩容 [end]
  +23 扫
  +16 扫 [end]
  +16 扫 荡
  +37 扰
  +35 扶
  -32 批 [end]
  +23 批 就行
  +28 批 过
  -26 批了 没
  -41 批准 [end]
  -12 批发 <topic>
  +26 批发 <unlisted>
  +55 找
  -31 找 [end]
  +22 找 代
  +29 找 物业
  +33 找 财务
  -38 找出
  -25 找找
  +21 承 办
  -31 抄 [end]
  +28 抄送
  -16 把 <acts>
  -15 把 <is>
  -31 把 <others>
  +46 把 <reads>
  -21 把 <time>
  +53 把 <topic>
  +23 把 [end]
  +44 把 上周
  -38 把 上面
  +15 把 个
  -23 把 各
  +22 把 小
  -19 把 已
  +36 把 店
  +36 把 拟
  +23 把 新
  +21 把 游
  +98 把 要
  +22 投
  +19 投 <time>
  -39 投诉
  -30 抖音
  +23 折 旧
  +32 抢
  +31 抢 多少
  +42 报
  -32 报 一下
  +27 报 个
  +40 报 了
  -27 报 的
  +39 报 给
  +33 报上 [end]
  +22 报修
  +39 报修 [end]
  -20 报关
  -11 报名
  +32 报名 [end]
  +21 报名 半
  -23 报告
  -25 报告 里
  +29 报损
  +37 报损 [end]
  -8 报销
  -28 报销 的
  -59 报错
  +46 抬
  +24 抬 杆
  +20 抹
  +35 押
  +36 抽 [end]
  -24 抽 成
  -14 拉
  -42 拉 一下
  -9 拉 个
  +31 拉开
  +27 拉起来
  +25 拉起来 [end]
  +34 拉进
  +20 拉黑 [end]
  +33 拍下
  +34 拍下 [end]
  -25 拎
  +24 拒
  +32 拒 [end]
  +12 招 行
  +26 拜托 你
  -51 拟好
  -40 拟好 [end]
  -30 拨 [end]
  +20 拱
  +31 拿 [end]
  +39 拿下
  +28 拿下 [end]
  -26 拿掉
  +31 挂 个
  -25 挂 牌
  -28 挂 钩
  +32 挂 闲鱼
  +35 挂上
  +25 挂上 [end]
  +29 挂到
  +21 挂号 [end]
  +32 指 到
  -24 指 期货
  -44 指出
  -36 指数
  -26 指数 [end]
  -36 指给 我
  -18 按 <acts>
  -31 按 <others>
  +20 按 <time>
  +27 按 上周
  +33 按 已
  +20 按 轮
  -33 挑 [end]
  +26 挑 个
  -38 挑出来
  -40 挑出来 [end]
  +25 挡
  +21 挡 住
  +26 挨个
  +22 挨个 <acts>
  +32 挨个 <tells>
  +37 挪到
  -31 挺
  +50 捎
  +23 捞
  +19 损 益
  -30 换 人
  +27 换 点
  +36 换成
  +34 换成 新
  -26 换成 磅
  -39 授权
  -21 授权 [end]
  +41 掉 [end]
  -34 掉 到
  +24 掐 了
  -63 排 [end]
  +21 排 一个
  -26 排 一份
  +29 排 空
  -30 排 练
  +23 排 给
  +26 排上
  +33 排个
  +38 排个 <time>
  -23 排名
  -33 排名 [end]
  -34 排行 [end]
  +48 排进
  +21 探
  +16 探 他
  +20 探 探
  +29 接
  +45 接 上
  +21 接单 [end]
  -34 接口 文档
  -31 控制
  +12 推 [end]
  +23 推 了
  -21 推荐
  -39 措
  -23 措 辞
  -28 提 [end]
  -32 提到 <symbol>
  +16 提前 <acts>
  -27 提单
  +20 提取
  -33 提示
  -2 插
  -31 搜
  -36 摆
  +35 摇
  -17 摔
  +34 摘 了
  +11 摘要
  -23 摘要里
  -32 摸
  -25 撞
  +27 撤 了
  +33 撤下
  +29 撤下 来
  -36 操作
  -23 操作 [end]
  +30 擦亮
  -8 收 <unlisted>
  +31 收 一下
  -1 收 到
  +34 收 进
  -30 收 银
  -19 收入
  -38 收益
  -29 收盘
  -23 收藏
  +38 改 <time>
  -57 改 [end]
  -53 改 得
  +22 改 金额
  +27 改价
  +58 改价 [end]
  +31 改到
  +20 改成
  -24 改成 小红书
  +25 改签
  -39 放 [end]
  +30 放 了
  -38 放 前面
  +27 放 回
  -42 放 着
  -15 放在
  +42 放行 [end]
  -38 政 府
  +51 效 [end]
  +29 教 老师
  -33 教练
  +34 敞
  +26 敞 着
  +26 敢
  +27 散 了
  +23 数 <acts>
  +21 数 <unlisted>
  -86 数 [end]
  +21 数 值
  +24 数 在
  +22 数 帮我
  +36 数 目
  +32 数 跟
  -59 数量 [end]
  +35 敲
  +31 敲 定
  -25 整 租
  +28 整改
  +30 整改 单
  -59 文
  -58 文 [end]
  -18 文件 都
  +34 文件夹 [end]
  -30 文案 [end]
  -15 文章 [end]
  -17 料
  +42 断
  +35 断 [end]
  +18 断 了
  +26 断电
  -80 新 <acts>
  -32 新 <reads>
  +28 新 <unlisted>
  +26 新 [end]
  +30 新 入职
  -15 新 出
  -33 新 发
  +23 新 机器
  -22 新 来
  -19 新 进
  +34 新 风
  -49 新增
  -36 新闻
  -29 新闻 [end]
  +35 方 可
  +15 无
  +24 无 误
  +34 日历 上
  -12 日历 里
  +24 日报
  +22 日报 照
  -28 日本
  -25 早 <acts>
  +33 早安
  +17 早安 [end]
  -13 旬
  +36 时 <acts>
  -24 时 <others>
  +28 时 <place>
  -32 时 <reads>
  +23 时 加
  +17 时 暂停
  +29 时 目录
  +33 时候 <acts>
  +10 时候 搬
  +24 时区
  -32 时长
  -44 时长 [end]
  -32 时间 <reads>
  -26 时间 <unlisted>
  -62 时间 [end]
  +18 时间 和
  +31 时间 要
  +45 旺
  +31 明 显
  -30 明 确
  -72 明细 [end]
  -17 春
  -36 昨天 <unlisted>
  +23 昨天 的
  -22 昨天 那
  -32 昨日
  -40 昨晚
  -16 是
  +26 是 <is>
  -29 是 <me>
  -78 是 <question>
  +39 是 <symbol>
  +36 是 刚
  -26 是 哪
  +40 是 最新
  -47 是 谁
  +33 是 黑
  +26 是不是 可以
  +20 是不是 该
  -18 是否
  -26 是多少
  +18 显 不
  +32 晒
  +18 晚
  -38 景
  -22 景 [end]
  +22 暂
  +34 暂 不
  +46 暂停
  +39 暖
  +26 暗
  +28 更 [end]
  -62 更新 一下
  +33 更新 到
  -38 替 [end]
  -33 替 代
  +31 替我
  +30 替我 <acts>
  -14 替我 <unlisted>
  -31 替我 想
  +33 替我 点
  +26 替我说
  -45 最
  -54 最 多
  +16 最后 <acts>
  -36 最后 [end]
  +27 最新
  +33 最新 [end]
  +19 最新 的
  -32 最近 <acts>
  -23 最近 <unlisted>
  +15 最近 十
  +31 最近 的
  +49 有 <time>
  +40 有 一
  +34 有 一条
  +24 有 他
  -30 有 份
  -25 有 几
  -35 有 几个
  +31 有 句
  -28 有 多少
  +61 有 我
  +28 有 我们
  +39 有 数
  +27 有 着
  +30 有 辆
  -8 有人 <reads>
  +32 有人 去
  -33 有关
  -27 有关 的
  -62 有哪些
  -36 有啥
  -61 有没有
  -46 有谁
  -23 朋友
  +23 朋友圈
  -12 服
  -34 服 的
  +25 期 也
  -30 期 有
  -49 期 限
  -24 木
  -72 未
  +26 未经
  +35 未经 <me>
  +29 未经 我
  -34 未读
  +15 末 尾
  +22 本 数
  -28 本 杀
  -29 本 身
  +99 本人
  +61 本人 [end]
  -30 本地
  +39 机 <time>
  -41 机 [end]
  +28 机 挂
  -29 材
  +27 村 的
  +28 束 花
  +26 条 好评
  -56 条 款
  +40 条 消息
  -34 条件
  -43 条件 [end]
  +21 条件 的
  -24 来 <is>
  +47 来 <verb>
  +47 来 一
  +42 来 两
  +30 来 取
  -23 来 没
  -22 来 源
  +32 来 看看
  -24 来 着
  +14 来一份 [end]
  +36 来一条
  +26 来一条 [end]
  -26 来信
  -34 来问
  +31 杰
  +20 板
  -57 构
  +24 果 是
  -20 架
  -24 某
  +32 查 [end]
  -36 查 一遍
  -48 查一下
  -35 查下
  -64 查查
  +25 查询
  -25 柬
  -25 标
  +27 标 [end]
  -27 标 上
  -30 标 红
  -42 标准 [end]
  -34 标出来
  -34 标出来 [end]
  +34 标成
  +45 标签
  +21 标签 [end]
  -30 标记
  -32 标题 [end]
  -30 栏 [end]
  -25 样 吧
  +20 样子
  +25 样子 <acts>
  -42 核
  -23 核 [end]
  -29 核 一下
  -46 核 一遍
  -30 核对 下
  +37 核销 [end]
  -39 根
  +29 格
  +31 格 打
  +16 档
  +24 档 [end]
  +31 档 案
  -33 桥
  +45 桶
  +32 桶 [end]
  -24 梯
  +27 棚
  +27 森 林
  +29 楼下 得
  -26 概
  -27 概括
  -49 榜 [end]
  -44 次 [end]
  +48 次 的
  -44 次数
  -37 次数 [end]
  +21 欢
  +37 欢 迎
  -34 欧
  +39 歇
  +15 歉 [end]
  +24 歌单
  +39 正 [end]
  +10 正 式
  -36 此
  -38 此 [end]
  +24 此 为
  -31 步
  -32 步 骤
  +24 死
  +42 死 [end]
  +55 每 <topic>
  +42 每 人
  +36 每 位
  +28 每 期
  +34 每个人
  -44 每次 都
  -43 比
  +24 比 <others>
  -75 比 [end]
  -33 比一下
  -47 比例 [end]
  -23 比比
  +12 毛
  +34 毛 [end]
  -27 毛 病
  -31 毛利
  -27 民
  +23 气 三
  +35 气 地
  -27 气 点
  +23 氧 机
  -36 水 库
  -42 水位 [end]
  +45 永
  +51 永 远
  -30 求 [end]
  +29 汇
  +22 汇 [end]
  -33 汇总
  -41 汇总 [end]
  -42 汇总 一下
  +24 汇率 表
  -39 汉
  -33 江
  -27 汽
  +43 沉 到
  -128 没 [end]
  -42 没 事
  +42 没 交
  -31 没 开
  +50 没 我
  +19 没 点头
  +25 没 经我同意
  -25 没 联系
  +24 没 说
  +15 没 还
  +11 没 问题
  -74 没有 [end]
  +40 没有 我
  -37 治
  -48 法
  -39 法 [end]
  -47 注明
  +25 注销 [end]
  +43 泵
  -20 洗 了
  +30 洗衣机 的
  +30 活 费
  +42 派给
  -34 流
  -35 流 [end]
  -39 流量 [end]
  -22 浇 了
  +23 浇水
  +27 浇水 [end]
  -21 测
  -39 浓
  +21 海 底
  -45 消 耗
  -24 涨 租
  +17 涨价 的
  -35 涨幅
  -47 液
  -48 混
  -25 混 进
  +37 添
  +24 添 一
  +33 清
  +40 清 [end]
  -22 清 算
  +26 清仓 [end]
  -52 清单
  -92 清单 [end]
  +41 清掉
  +39 清掉 [end]
  +50 清空
  +30 清空 [end]
  -35 温度 [end]
  -43 港
  +28 游 戏
  -46 湖
  -34 源
  -37 源 [end]
  -36 溶 氧
  +65 滚
  +35 滞 纳
  -26 滤掉
  -25 滤掉 [end]
  +17 滴
  +29 滴 答
  -35 潮
  -31 澳
  +35 灌
  -15 火
  -20 火车
  +36 灭 了
  +24 炉
  +25 炮
  -57 点 [end]
  -26 点 半
  +23 点 地
  -28 点 意
  +26 点 把
  -26 点 破
  +33 点 见
  -30 点 解
  +33 点个赞
  +35 点个赞 [end]
  +22 点出
  -31 点击
  +28 点头 别
  +30 点开 [end]
  -31 烟
  +12 烧
  +23 烧 上
  +30 焖
  +28 焖 鸡
  -27 焦
  -45 然
  +36 照
  +32 照 上
  +31 照 例
  +37 照 原
  +39 照 实
  +23 照 旧
  -37 照 此
  -23 照 片
  +24 照 老
  +23 照 规
  -56 片 [end]
  -32 片 在
  -24 牌 <time>
  -25 牌 价
  +35 牛 奶
  -18 物
  -23 物流
  -32 特别
  -42 状
  -26 状 况
  +23 状态
  +28 状态 是
  -32 狠
  -34 猜
  -26 猫 的
  -42 率
  +24 率 <unlisted>
  -102 率 [end]
  +22 率 因
  +35 王
  +24 玩 家
  -39 理由
  -34 理由 [end]
  +21 瑕
  +24 生
  +50 生 产
  +33 生 活
  +20 生日 <time>
  -29 用 [end]
  -20 用 他
  +25 用 企
  +25 用 官
  +25 用 客
  -6 用 期
  +33 用 的
  +23 甩
  +20 甩给
  -48 由
  -33 由 <others>
  +29 申
  +38 申 领
  +16 申报 [end]
  -31 申报 表
  -17 申请 [end]
  +26 申请人
  +15 电 [end]
  +33 电 子
  +24 电 容
  +31 电 脑
  +25 电视
  +29 电话 <tells>
  -33 电话 [end]
  -30 电量
  -24 画
  +38 畀
  +25 畀 <unlisted>
  -48 界
  +20 留
  +4 留 [end]
  +46 留 一个
  +34 留 一笔
  -18 留 下
  +63 留 个
  +29 留 了
  -25 留 住
  +23 留 句
  -22 留 的
  -38 留 给
  -24 留意
  -18 留言 [end]
  -41 略
  -36 略过
  -40 略过 [end]
  +22 疵
  -35 病 [end]
  +21 病人 逐个
  -26 痕 迹
  +56 登
  +54 登 到
  -18 登记
  -23 登记 [end]
  +23 登记表 [end]
  +21 白 名单
  -19 白 跑
  +25 白 酒
  +28 百 [end]
  -23 百 万
  -27 百 多
  -48 百 字
  +15 的 <acts>
  +16 的 <place>
  +17 的 <time>
  -45 的 <verb>
  -113 的 [end]
  +22 的 line
  -33 的 mr
  +33 的 下
  -23 的 不
  -22 的 不算
  -74 的 也
  -36 的 事
  -36 的 五
  -24 的 人数
  +42 的 从
  +33 的 你
  -37 的 例
  -24 的 候选人
  -17 的 公告
  +43 的 共
  -38 的 写
  +29 的 凑
  +37 的 几个
  -28 的 分
  -20 的 别
  -33 的 到
  -33 的 到期
  -25 的 十
  +33 的 博
  +37 的 卡
  -20 的 去掉
  +27 的 口
  -27 的 各
  +30 的 同学
  +39 的 向
  -43 的 员工
  -31 的 和
  -28 的 回复
  +44 的 在
  -23 的 大
  -28 的 天气
  +28 的 学生
  -39 的 客
  +30 的 密
  -24 的 对
  -15 的 小
  -26 的 就行
  +30 的 工
  -23 的 工单
  -38 的 差
  +25 的 年假
  -23 的 底
  +27 的 座
  -36 的 建议
  -37 的 开
  -22 的 影
  -29 的 得
  -25 的 成
  +38 的 手
  -21 的 打卡
  +32 的 批次
  +57 的 找
  -25 的 抽
  -35 的 拿掉
  +31 的 挨个
  -27 的 排
  -39 的 提交
  +25 的 插
  -28 的 搁
  +21 的 改
  -52 的 放
  +26 的 放行
  +31 的 数
  -35 的 文件
  +27 的 文件夹
  -39 的 是
  +32 的 替我
  -32 的 期
  +24 的 权
  -39 的 案
  -23 的 模板
  -23 的 款
  +31 的 流量
  -26 的 海
  -22 的 点
  +22 的 状态
  +35 的 班
  -19 的 理由
  -37 的 留
  +59 的 直接
  -24 的 祝
  +26 的 票
  +32 的 禁言
  +26 的 立
  -35 的 算
  +34 的 系统
  +22 的 约
  +18 的 经我确认
  +20 的 续借
  +25 的 羽
  +23 的 能
  +25 的 花
  +20 的 英
  +22 的 补
  -30 的 表里
  -49 的 要
  -26 的 观
  +20 的 规
  +21 的 计划
  +33 的 评论
  -34 的 说法
  +29 的 请
  -23 的 课表
  +43 的 账
  +22 的 资
  +68 的 跟
  -32 的 路
  -28 的 进
  +29 的 退回
  +36 的 送
  -39 的 通知
  +47 的 部
  +41 的 都
  -20 的 重
  +24 的 重新
  +30 的 销
  +51 的 问问
  -41 的 问题
  -36 的 顶
  -19 的 预订
  +31 的 高铁
  +38 的时候
  -26 的时候 <me>
  +33 的时候 <unlisted>
  -26 的时候 [end]
  +29 的时候 屋
  -29 的时候 我
  +33 盆
  +25 监 理
  +27 监控 录像
  +26 盒
  +24 盒 [end]
  +33 盖
  +22 盖 电
  +31 盗
  +30 盘亏 的
  +18 目 <time>
  -43 目 [end]
  -21 目 生
  +23 目 表
  -33 目标
  -19 直
  +44 直接
  +18 直接 <acts>
  -29 直接 <reads>
  -25 直接 减
  +32 直接 给
  -32 直说
  -30 相 亲
  -19 相关
  -45 省
  -15 省 得
  +28 省 里
  -17 看
  -62 看 [end]
  +49 看 得到
  +36 看 房
  +38 看 着
  +48 看 要
  -41 看一下
  -24 看一下 [end]
  -44 看下
  -29 看了 [end]
  +20 看到
  -23 看到 <acts>
  -24 看到 <unlisted>
  +41 看到 [end]
  +24 看到 的
  -25 看板 [end]
  -16 看板 上
  -43 看看 <time>
  +33 看看 [end]
  +66 看看 哪些
  -38 看看 我
  -31 真
  -31 真 <unlisted>
  -39 眼
  +43 着 <acts>
  -28 着 <question>
  +47 着 了
  +29 着 改
  +30 着 落
  -32 睇下
  -32 瞅
  -30 瞅瞅
  +28 知
  +35 知 情
  +22 知 我
  +40 知会
  +64 知道
  +27 知道 <time>
  +62 知道 [end]
  -60 短
  +19 短信 列
  +22 码 和
  -21 码 对
  +33 码 的
  -20 砍
  -27 砍 到
  -23 砍掉
  +17 研
  -27 破 [end]
  -32 硬
  -35 确
  +34 确认 一下
  -26 确认 对方
  +31 确认 预约
  -31 确认了
  +32 确认收货
  -29 碰
  -37 碰 [end]
  -31 碳
  -27 礼
  -31 礼 的
  -49 社 群
  -22 祝
  -25 祝 酒
  +21 祝福
  +33 祝福 [end]
  +23 票
  -22 票 房
  -33 票 的
  +26 票 给
  +31 票价
  +30 禁 [end]
  -26 禅道
  -24 秋
  -44 种 [end]
  +23 科 [end]
  +26 科 研
  -4 租
  +47 租 [end]
  -36 租 约
  -20 租金 [end]
  -12 积
  -25 积 电
  +27 积分
  +24 积压 的
  +28 移交
  +25 移出
  +37 移到
  -27 程
  -28 程 度
  -26 程序 <unlisted>
  +35 程序 上
  -38 税
  +5 空 [end]
  +16 空 了
  -25 空 档
  -36 空 着
  +17 空调 <number>
  -37 穿
  -25 穿 [end]
  +18 穿衣 建议
  -32 突 [end]
  +14 突 的
  +33 窗
  +30 窗 的
  -30 窗口
  +22 窗帘 叫醒
  +16 立
  +24 立 马
  +25 立即
  +28 立即 <acts>
  -44 竞
  +42 端 [end]
  -23 竹
  +23 符合
  -34 第
  +32 第一 单
  +25 第一 时间
  -26 第三
  +30 等 <me>
  +31 等 我
  -42 筋
  +21 答
  +33 答 一下
  +20 答 了
  +26 答 他
  -37 答 案
  +20 答 清单
  +37 答应 <others>
  +23 答应 她
  -26 签 了
  -21 签到 表
  -27 签字
  +22 简 历
  -21 简报
  -76 算 [end]
  -42 算 一下
  -48 算 了
  +23 算 到
  +67 算 我
  +28 算 给
  -42 管 [end]
  +17 管 是
  +54 箱 [end]
  -32 箱 里
  +28 篇 可以
  +21 篇 开头
  -55 类 [end]
  +25 粉 专
  +27 精选
  +22 糊 的
  -24 系统 <time>
  +24 索 引
  -30 索赔
  +20 紫
  -27 累
  -28 纠正
  -27 红 [end]
  +30 红冲
  +30 红包
  +37 约
  +66 约 <time>
  +31 约 个
  -16 级
  -43 纪录
  -34 纪录 [end]
  +37 纳
  +41 纳 金
  +25 纸
  -34 线
  +25 练习
  +23 组 的
  +32 组长
  +30 组长 [end]
  -24 细
  +32 终
  -35 经 <unlisted>
  +31 经 办
  -17 经我同意 [end]
  -19 经理
  -37 绒
  +34 结
  +29 结 一次
  +38 结 了
  -30 结 尾
  -23 结 的
  +24 结 转
  +29 结单
  -45 结束 [end]
  +49 结果 <acts>
  -71 结果 [end]
  -19 结果 里
  +41 结清
  +29 结算 [end]
  +23 给
  +27 给 <is>
  -50 给 <me>
  +46 给 <others>
  +18 给 <question>
  +47 给 <time>
  +74 给 <unlisted>
  -28 给 一条
  -37 给 个
  +28 给 人
  +50 给 他
  -35 给 你
  +33 给 各
  -22 给 女儿
  +64 给 她
  +59 给 它
  -29 给 客服
  -30 给 家长
  +45 给 对方
  +26 给 市
  +35 给 弄
  -47 给 我
  +19 给 所
  +24 给 本人
  -32 给 点
  -29 给 答
  +37 给 老
  +27 给 花
  +16 给 谁
  +29 给 车
  +26 给 这
  -20 给 那个
  -31 给 链接
  -32 给出
  +42 绝 [end]
  +28 统一
  +39 统一 <unlisted>
  +38 统统
  +46 统统 <acts>
  -38 统计 一下
  -27 统计 下
  -22 绪
  +57 续
  -17 续 [end]
  +50 续 一
  +47 续 哪个
  +29 续保
  +21 续借
  +34 续借 [end]
  +24 维修
  -49 编
  -25 编号
  -22 缩 成
  +32 缴
  +23 缴 的
  +29 缺 东
  +21 缺 啥
  +17 缺 的
  +31 罐 [end]
  +51 网 [end]
  +43 网盘
  +26 网盘 会员
  -29 罗
  +31 美 式
  +27 美 菜
  -35 群 <time>
  +63 群 [end]
  +12 群 公告
  -30 群 包
  +36 群 收款
  +39 群发 [end]
  +34 群里
  +41 群里 [end]
  -39 群里 老师
  +23 群里 说
  +28 羽 毛
  -19 羽 绒
  +28 翻 一
  -32 翻 出来
  -33 翻翻
  -23 老 供应商
  +21 老 刘
  -22 老 把
  +33 老 陈
  +27 老公
  +25 老婆
  -14 老师
  -33 老师 的
  +23 老师 那
  +33 老板 [end]
  +27 考勤
  +22 考勤 表
  +23 考虑 [end]
  -41 耗
  -30 耗 [end]
  -35 联
  -27 背 景
  -31 能 <unlisted>
  +32 能 先
  +14 能 用
  +27 能 量
  -14 能不能
  -27 能不能 <acts>
  -47 能不能 <time>
  -27 脉
  -24 脉 [end]
  +34 腾 点
  +30 腾出
  -33 腿
  -23 自 作
  +20 自 点
  -19 自动 <acts>
  -20 自动 化
  +20 自动 回复
  -47 自动 续费
  +19 自动 警告
  -51 自己 <acts>
  -42 自己 <reads>
  -25 自己 确认
  +32 自己 那
  +26 自由
  +22 航 食
  -24 般
  +24 舱
  -19 节 的
  -25 花费
  -40 草稿
  -41 菜 [end]
  +26 菜 在
  +17 营
  +22 落
  +37 落 下
  +25 落后 [end]
  +21 著
  +30 著 了
  +22 葱 没有
  -36 虑
  -32 虫
  +28 蚁 森
  +30 蚂
  +29 蚂 蚁
  +35 蛋 [end]
  +26 蝶
  -36 螺
  +10 血
  +12 行 [end]
  -55 行 业
  +22 行 车
  -22 行情
  -47 行情 [end]
  -34 衣 服
  +18 补 三
  +31 补 两
  -23 补 习
  +23 补丁
  +61 补上
  +43 补上 [end]
  +23 补货 [end]
  -38 补贴
  +32 补齐
  +30 补齐 [end]
  -12 表 单
  -22 表 填好
  -29 表 现
  -28 表格
  +64 袋
  +54 袋 [end]
  -22 被
  +24 被 告知
  -24 被 退回
  -32 装 箱
  -34 装修
  -49 西 [end]
  +26 西 的
  +54 要 <acts>
  +22 要 <me>
  -30 要 <others>
  -28 要 <question>
  +35 要 <tells>
  -39 要 <time>
  -35 要 <topic>
  -9 要 一份
  +58 要 个
  -48 要 交
  +27 要 出现
  +30 要 删
  +28 要 到
  +23 要 回来
  -43 要 带
  -27 要 把
  -40 要 换
  +27 要 收
  +25 要 改
  +37 要 有
  -56 要 求
  -25 要 用
  +37 要 等
  -34 要 补
  -26 要 走
  -28 要 退
  -29 要 问
  +54 要不要
  +27 要不要 开
  -46 要点
  -45 要点 [end]
  +28 覆盖 原
  +22 见 问题
  -25 规 模
  +30 规则 <acts>
  -37 规则 [end]
  -29 览
  -49 览 [end]
  -31 角
  +20 誊
  -49 计 [end]
  +20 计 提
  +25 计划
  +27 计划 先
  +41 订
  +40 订 [end]
  +27 订 好
  -37 订 的
  +20 订位 [end]
  +33 订单 先
  -32 订单 里
  -20 订阅
  -26 认 [end]
  +29 认领 的
  +36 讨
  +32 讨 个
  -27 讨论
  +21 让
  -52 让 <me>
  +24 让 <others>
  +37 让 <place>
  +18 让 <the>
  +27 让 <unlisted>
  +26 让 她
  +32 让 它们
  -60 让 我
  -36 让我知道
  -28 让我知道 [end]
  +33 记
  +49 记到
  -42 记录
  -51 记录 [end]
  -79 讲 [end]
  +37 讲 一下
  +32 讲 声
  +28 讲 好
  +39 讲 清楚
  -37 讲 给
  -43 讲讲
  -29 讲讲 [end]
  -21 许可
  -27 许可 [end]
  -38 论文 [end]
  -36 设
  -39 设 上
  +29 设为
  +28 设为 不
  -41 设备 [end]
  +26 设成
  +34 设计 部
  +23 设计师
  +25 访 客
  +49 证 [end]
  -26 证 金
  -22 证书 [end]
  -37 评 分
  -32 评 审
  -25 评论 [end]
  -30 词 [end]
  -26 试 一次
  +28 试 库
  -45 话
  +22 话 的
  -25 话 要
  -21 话 讲
  +37 话费
  +27 话费 [end]
  -25 询价
  +48 该
  +37 该 [end]
  -30 该 换
  +30 该 是
  +29 该 有
  +22 该 设为
  +26 该 退
  -34 该 问
  -41 该不该
  -33 语
  -47 语 [end]
  -35 语 气
  +26 语雀
  -25 误 报
  -33 说
  -91 说 [end]
  +27 说 不
  +27 说 已经
  +51 说 我
  +39 说 有
  -31 说 的
  +35 说 续
  -44 说 要
  +26 说 道
  -12 说一声 [end]
  +23 说一声 我
  +20 说好 [end]
  +36 请
  +45 请 <others>
  +20 请 <unlisted>
  +25 请 他
  -27 请 先
  +38 请 出
  -20 请 柬
  -40 请假
  -38 请示
  -31 请示 [end]
  -31 读
  -39 读数 [end]
  +24 课 帮我
  +26 谁 也
  +28 谁 去
  -34 谁 在
  +27 调 休
  +40 调到
  -39 谈
  -43 谈 [end]
  +50 谢
  +35 谢 [end]
  +31 豆
  -50 负
  +33 负责人
  +15 财
  -44 责
  -28 账 <time>
  +35 账 [end]
  +22 账户
  +51 账户 里
  +23 货 [end]
  +28 货 款
  +27 质
  +28 质 量
  +34 购汇
  -28 贴 水
  -30 贴 给
  +42 贴到
  -28 贷款
  +36 费 <time>
  +21 费 先
  -26 费 加
  +22 费 照
  -28 资
  -25 资 产
  -46 资 金
  +26 赔
  -26 赤
  +33 走
  +40 走 <the>
  +29 走 [end]
  +25 走 一
  +31 走 一下
  +32 走 个
  +25 走 人
  -31 走 到
  -9 走 的
  +37 走 起
  -34 走势
  -28 走势 [end]
  -31 赶
  +42 起 [end]
  -16 起 个
  +44 起来 [end]
  -41 起草
  +35 趁
  +33 超 差
  +22 超标 <unlisted>
  -22 超过
  -17 超过 一
  -21 跑 到
  +22 跑步 机
  +31 跟
  -28 跟 <me>
  +44 跟 <others>
  +56 跟 <unlisted>
  +34 跟 买家
  +33 跟 价
  +36 跟 厨
  +25 跟 各
  -42 跟 我
  -27 跟 打卡
  +37 跟 本人
  +34 跟 着
  +30 跟 设计
  -26 跟我确认
  -34 跨
  -44 路
  -41 跳过
  -31 跳过 [end]
  -17 身
  -30 身 份
  +28 车 主
  -29 车 型
  +25 车 机
  -33 车 辆
  +37 车 里
  +33 转
  -13 转 [end]
  -32 转 弯
  +50 转成
  -27 转移
  +47 转给
  -22 转账
  +33 转账 [end]
  -14 转账 记录
  -20 转述
  -21 转述 一下
  +28 轮 [end]
  +15 轮换
  +14 轻
  +29 轻 食
  +17 辆
  +23 辆 车
  -31 辑
  -29 输出
  -34 边 [end]
  -31 边 个
  -40 过 <question>
  -31 过 一次
  +20 过 的
  +45 过 道
  +43 过去
  +69 过去 [end]
  -36 过敏
  +5 过期
  +44 过来 [end]
  +26 迎
  +24 运 营
  -64 近
  -27 近 一个
  +37 返
  +36 还 <others>
  -32 还 <unlisted>
  +31 还 [end]
  +22 还 她
  -31 还 差
  -24 还 开
  +33 还 给
  +32 还上
  +33 还上 [end]
  +31 还原
  -59 还有
  -20 还款
  -26 还款 <time>
  -38 还没
  +30 还没 给
  -46 这 <answer>
  -24 这 <time>
  +29 这 <topic>
  +20 这 三
  -34 这 两
  +32 这 事
  +42 这 单
  -37 这 句
  -21 这 回
  +41 这 家
  +37 这 期
  -73 这 样
  +28 这 种
  +31 这 笔
  -30 这 篇
  +49 这个 <place>
  +35 这个 <tells>
  +19 这个 定时任务
  +25 这个 数
  -26 这么
  -30 这么 <acts>
  -20 这么 办
  +28 这几 <unlisted>
  +28 进
  +27 进 <path>
  +32 进 <time>
  -36 进 [end]
  -35 进 了
  +25 进 他们
  -28 进 步
  +24 进 那
  +13 进去 [end]
  -38 进度 [end]
  +20 远
  -14 违
  -28 违 约
  -47 连 着
  -43 连接
  -22 连续
  -36 迷
  -52 迹
  -30 迹 [end]
  +28 追加
  +31 退
  +26 退 了
  -19 退 房
  +39 退 给
  +28 退出
  -23 退款
  -21 退款 先
  -13 退款 申请
  +29 退订
  +41 退订 [end]
  +13 送
  +40 送 出
  -23 送 到
  +18 送 前台
  +25 送 句
  -41 送 的
  +24 送个
  -52 适
  -47 适合
  +16 逆
  +19 逆 回购
  +24 选 <number>
  -40 选好
  -44 选好 [end]
  +60 递
  +20 递 [end]
  +27 递 句
  +26 递 过去
  -41 途
  -23 通报 [end]
  -48 通知 [end]
  +34 通过
  +28 逾期 未
  -39 遍
  -38 遍 [end]
  +38 道 [end]
  +33 道 个
  +28 道 声
  +23 道 的
  -37 道歉
  -29 道歉 [end]
  -24 遗 留
  +17 遮 阳
  -21 邀请 里
  -39 那 <acts>
  +13 那 <time>
  +23 那 <unlisted>
  +28 那 一
  -28 那 两
  -27 那 份
  +41 那 儿
  +33 那 单
  -18 那 双
  +31 那 只
  -26 那 块
  +12 那 头
  -28 那 款
  -47 那 种
  +32 那 边
  +22 那 项
  +39 那个 <place>
  +25 那个 <symbol>
  -32 那个 [end]
  +28 那个 套
  -53 那些 [end]
  +26 那几
  +30 那几 <topic>
  +20 那几 <unlisted>
  -25 邮
  +22 邮件 列表
  -23 邮件 里
  +33 邮箱
  +25 部 [end]
  +21 部 分
  -38 部门 [end]
  +27 郭
  +53 都 <acts>
  -17 都 <is>
  -50 都 <question>
  +26 都 <reads>
  +34 都 <tells>
  -24 都 <topic>
  -20 都 可以
  -28 都 在
  +48 都 得
  +36 都 收
  -54 都 是
  -24 都 有谁
  -28 都 没
  -23 都 照
  +31 都 确认
  +25 都 算
  +31 都 给
  -31 都 记
  +45 都 该
  +24 都要
  +36 都要 <unlisted>
  -33 配 好
  +25 配 齐
  +35 配送 <unlisted>
  +38 酒 店
  -23 酒 词
  +45 采购 [end]
  +27 释放 [end]
  +56 里 [end]
  -26 里 一
  -23 里 做
  +31 里 先
  +25 里 写明
  +42 里 加
  +52 里 得
  +37 里 扣
  -37 里 找
  -30 里 把
  -29 里 提到
  -38 里 改
  -33 里 有没有
  +35 里 没有
  -37 里 直接
  -24 里 调
  -38 里 跟
  -16 里 那
  +34 重 排
  -23 重 要
  +31 重启 [end]
  +24 重建
  +21 重新
  -31 重点
  -28 重点说
  +37 重跑
  +49 量 <unlisted>
  -60 量 [end]
  +25 量 小
  +25 量 报
  +33 量 跟
  +18 金 [end]
  +20 金 到
  +27 金 卡
  -28 金 的
  +34 金 蝶
  -34 金 过
  -20 金额
  -26 针
  +30 钉
  -37 钱 [end]
  +19 钱 全
  -24 钱 加
  -35 钻
  +26 铲
  -20 铺 的
  +31 链接 <unlisted>
  -36 链接 [end]
  +25 销
  +37 销 <time>
  -35 销量
  +22 锁
  +28 锁 死
  +31 锁上
  +32 锁上 [end]
  -50 错 [end]
  -48 错 了
  +34 错 的
  +36 镜 像
  +28 长 [end]
  +20 门 口
  -20 门 回收
  -28 门 店
  -20 门 的
  +32 门 看看
  -26 门 锁
  +22 闭 嘴
  -17 问
  -69 问 [end]
  +44 问 一
  +33 问 一下
  +26 问 一声
  -29 问 了
  +49 问候
  +40 问我 <question>
  -11 问我 [end]
  +21 问我 哪些
  +41 问我 要不要
  +73 问问
  -25 问问 你
  -22 问问 自己
  +24 问问我 合
  -59 问题 [end]
  +29 问题 的
  +36 闲
  +39 闲 着
  +27 闲 钱
  +15 闲鱼
  +45 闲鱼 [end]
  -24 间 <time>
  +32 闸 [end]
  -29 闹
  +17 闹钟
  +39 阀
  +31 队列
  -29 阿姨 <time>
  +34 阿姨 的
  -30 附
  +34 附 件
  -26 附 近
  +34 降 一
  +39 降 到
  -26 降 的
  -34 降价
  +30 降成
  -26 降温
  -38 限 [end]
  +25 限 到
  -30 限 在
  +14 院 内
  -36 除外
  -29 除外 [end]
  -28 险 [end]
  +43 随
  +22 随 份
  -27 随 她
  +36 随 手
  -44 随 机
  -22 随访
  +32 隐藏 [end]
  -42 难
  -33 集 中
  +32 集合 时间
  +21 集群
  +24 集群 [end]
  +30 雇
  +35 零 [end]
  -9 零 下
  +26 零 点
  +27 雾
  +27 雾 炮
  +30 需求 [end]
  +33 需要 <acts>
  -31 露 [end]
  +24 露 出来
  +15 露 报价
  -29 青
  -19 靠 [end]
  +26 靠 窗
  -22 靠 谱
  +31 靠 过
  -28 面 [end]
  +36 面 单
  -26 鞋
  +51 音 量
  +28 音箱
  +54 顶
  +42 顶 一下
  +48 顶 上
  +34 顶 格
  -14 项
  -62 项 [end]
  +26 顺 丰
  -35 顺 序
  +42 顺便 <acts>
  +28 顺手
  +27 顺手 <acts>
  +22 须经
  +34 预 发
  +17 预热
  -45 预警
  -36 预警 [end]
  +31 领 了
  -45 领导
  -23 领导 的
  +26 频道
  -44 题 [end]
  +30 题 本
  +27 额 <acts>
  +50 风 [end]
  -26 风 格
  -28 风 险
  -28 飞 机
  +13 食
  +36 餐 [end]
  -17 餐 厅
  +19 饭 <number>
  +33 饿 了么
  -34 馆 <time>
  +25 首页
  +22 首页 [end]
  +24 马
  +44 驾 [end]
  -23 驿
  -24 驿 站
  -27 验 一下
  -36 骤
  -29 骤 [end]
  -29 高 [end]
  -23 高 排
  +18 鱼 缸
  +17 鸡 [end]
  -33 麻烦
  +25 黄 焖
  +25 黄 车
  +37 黑 名单
  +35 黑 的
  +25 齐
  -53 龄
