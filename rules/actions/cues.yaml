# Written by `refrain rules fit`. Points above 0 speak for a side effect, or against its approval.
cues: |
  +26 " <is>
  -91 " [end]
  +25 '
  -31 ' [end]
  +42 ' tablets
  +30 * <the>
  +42 - <acts>
  -30 - <number>
  +26 - <reads>
  +26 - <unlisted>
  -23 - end
  -33 / <tells>
  +42 / [end]
  -47 <
  -40 < <path>
  +11 <acts> "
  +32 <acts> $
  -29 <acts> <answer>
  -8 <acts> <done>
  +16 <acts> <me>
  +41 <acts> <my>
  +47 <acts> <name>
  +33 <acts> <number>
  +36 <acts> <others>
  +80 <acts> <path>
  +33 <acts> <question>
  +67 <acts> <the>
  +20 <acts> <time>
  -33 <acts> <topic>
  +23 <acts> <verb>
  +39 <acts> `
  +26 <acts> below
  -10 <acts> both
  -32 <acts> broken
  -32 <acts> conflicts
  -62 <acts> dates
  -44 <acts> day
  +20 <acts> down
  +30 <acts> for
  +22 <acts> full
  +32 <acts> goes_to
  -42 <acts> going
  -59 <acts> history
  -39 <acts> hours
  -22 <acts> more_than
  -19 <acts> near
  +24 <acts> new
  +23 <acts> onto
  -34 <acts> out
  +20 <acts> script
  -22 <acts> seats
  -30 <acts> sizes
  -43 <acts> still
  +29 <acts> ten
  +33 <acts> the_rest
  +27 <acts> thirty
  -43 <acts> time
  -50 <acts> times
  +71 <acts> under
  +52 <acts> up_to
  +45 <acts> with
  +34 <acts> without
  +40 <acts> 一
  +49 <acts> 一下
  +28 <acts> 一批
  +75 <acts> 一次
  -32 <acts> 一起
  +47 <acts> 一遍
  +62 <acts> 上
  +23 <acts> 下去
  -37 <acts> 不到
  +19 <acts> 不可
  -33 <acts> 与
  +57 <acts> 两
  +34 <acts> 两个
  +34 <acts> 二
  +42 <acts> 五
  +23 <acts> 先
  +30 <acts> 前台
  -33 <acts> 前面
  +39 <acts> 十
  -20 <acts> 单
  -27 <acts> 原因
  -28 <acts> 和
  +25 <acts> 四
  +24 <acts> 好
  -29 <acts> 好了
  +18 <acts> 对
  +26 <acts> 就好
  -8 <acts> 得
  +34 <acts> 收
  -19 <acts> 数
  -41 <acts> 数量
  +41 <acts> 新
  -56 <acts> 时
  +30 <acts> 昨天
  -27 <acts> 是
  -30 <acts> 每
  -57 <acts> 率
  -8 <acts> 的
  -22 <acts> 的时候
  +50 <acts> 直接
  +14 <acts> 等
  +17 <acts> 落后
  -28 <acts> 要
  -23 <acts> 让
  +21 <acts> 起来
  -21 <acts> 跟
  -27 <acts> 过
  +19 <acts> 过来
  +22 <acts> 这
  +52 <acts> 进
  -34 <acts> 那
  +39 <acts> 那个
  -37 <acts> 量
  +36 <answer> <acts>
  -34 <answer> <me>
  -37 <answer> <my>
  -16 <answer> <number>
  +10 <answer> <tells>
  +16 <answer> <verb>
  -93 <answer> [end]
  -37 <answer> ]
  -33 <answer> as
  +17 <answer> at
  -45 <answer> for_me
  -28 <answer> from
  +24 <answer> in
  +28 <answer> into
  -27 <answer> on
  +29 <answer> since
  -27 <answer> 一
  +29 <answer> 先
  +22 <answer> 在
  +27 <answer> 祝福
  -38 <answer> 给
  +35 <device> <acts>
  +43 <device> <number>
  +19 <device> <reads>
  +44 <device> <tells>
  -34 <device> <topic>
  +32 <device> at
  +29 <device> down
  +51 <device> off
  +60 <device> on
  -37 <device> speed
  +19 <device> to
  +28 <device> 自己
  +22 <doing> <answer>
  -30 <doing> <is>
  +59 <doing> <my>
  +18 <doing> <others>
  +34 <doing> <place>
  +44 <doing> <question>
  -27 <doing> <tells>
  -24 <doing> <unlisted>
  -13 <doing> on
  -16 <doing> up
  -16 <doing> within
  +64 <done> <is>
  -33 <done> <others>
  +30 <done> <question>
  +70 <done> <reads>
  +40 <done> <verb>
  +32 <done> about
  -28 <done> again
  -51 <done> by
  +69 <done> from
  -39 <done> into
  +41 <done> over
  -11 <done> up
  +65 <done> with
  -37 <done> without
  -26 <done> you
  -20 <is> <acts>
  -39 <is> <doing>
  +25 <is> <done>
  +47 <is> <me>
  -41 <is> <question>
  +25 <is> <reads>
  -75 <is> [end]
  +48 <is> always
  -31 <is> doing
  +41 <is> for
  +38 <is> go
  +59 <is> left
  -24 <is> more
  +17 <is> next
  +26 <is> out
  -8 <is> over
  +34 <is> right
  -32 <is> three
  -41 <is> to_be
  -33 <is> up
  +22 <is> without
  +7 <is> 了
  -29 <is> 到
  +32 <is> 是
  +27 <is> 点头
  +11 <is> 给
  +4 <is> 还
  +39 <is> 那
  +20 <is> 问题
  +12 <me> <acts>
  +44 <me> <done>
  +54 <me> <others>
  +25 <me> <place>
  -53 <me> <question>
  -42 <me> <reads>
  -35 <me> <the>
  -39 <me> <time>
  -27 <me> <unlisted>
  -65 <me> [end]
  +24 <me> as
  +32 <me> by
  +47 <me> down
  -16 <me> for
  +46 <me> from
  +55 <me> in
  +25 <me> into
  +57 <me> out
  +56 <me> up
  -34 <me> 一
  -36 <me> 一下
  -39 <me> 一句
  -35 <me> 一声
  -42 <me> 三
  +23 <me> 上
  -30 <me> 两
  +31 <me> 也
  +24 <me> 允许
  +20 <me> 升
  -39 <me> 去
  +24 <me> 和
  -19 <me> 在
  -33 <me> 好
  -37 <me> 得
  -38 <me> 打
  -31 <me> 把
  +41 <me> 的
  -48 <me> 给
  -36 <me> 让
  +27 <me> 说了
  +23 <me> 通过
  +36 <me> 那
  -19 <me> 都
  -22 <my> <done>
  -67 <my> <is>
  -15 <my> <others>
  +12 <my> <reads>
  +26 <my> approval
  +24 <my> checking
  +23 <my> like_to
  -40 <my> only
  -26 <my> own
  -20 <name> <doing>
  -35 <name> <question>
  +36 <name> <tells>
  +31 <name> <the>
  -31 <name> <topic>
  +28 <name> <unlisted>
  +22 <name> as
  -41 <name> at
  +23 <name> bonus
  +12 <name> bucket
  +27 <name> call
  -22 <name> is
  +24 <name> list
  +32 <name> new
  +32 <name> on
  -24 <name> open
  +30 <name> the
  -28 <name> time
  +36 <name> to
  -30 <name> when
  +30 <name> 都
  +29 <number> %
  -37 <number> -
  +41 <number> <acts>
  -35 <number> <answer>
  -19 <number> <others>
  +33 <number> <question>
  +38 <number> <the>
  -40 <number> an
  -28 <number> bed
  +29 <number> bushels
  -36 <number> d
  +16 <number> days
  +35 <number> degrees
  -44 <number> f
  +26 <number> from
  -29 <number> has
  +50 <number> in
  +23 <number> into
  -33 <number> is
  +16 <number> litres
  +41 <number> min
  +35 <number> overnight
  +26 <number> shares
  +28 <number> tb
  +52 <number> the
  +36 <number> through
  +38 <number> units
  -38 <number> words
  -21 <number> x
  +18 <number> 万
  -27 <number> 了
  -20 <number> 公
  +38 <number> 度
  +34 <number> 那
  +35 <others> /
  -27 <others> <acts>
  +36 <others> <device>
  +60 <others> <question>
  +33 <others> <reads>
  +79 <others> <the>
  +27 <others> <time>
  +59 <others> <verb>
  +37 <others> as
  -27 <others> by
  +29 <others> down
  +52 <others> for
  +40 <others> from
  +20 <others> in
  +41 <others> on
  +34 <others> should_be
  +16 <others> should_get_a
  +33 <others> through
  +25 <others> too
  -17 <others> up
  +22 <others> we
  +36 <others> who've
  +29 <others> 一句
  -32 <others> 上
  +63 <others> 也
  -15 <others> 到
  -25 <others> 包
  +25 <others> 可以
  +26 <others> 各
  -44 <others> 名单
  -51 <others> 在
  +48 <others> 得
  +35 <others> 打
  -33 <others> 把
  -36 <others> 数
  +54 <others> 来
  +36 <others> 每
  -21 <others> 等
  +17 <others> 能不能
  -40 <others> 自己
  -21 <others> 让
  +17 <others> 那
  +32 <path>
  +4 <path> <acts>
  -26 <path> <is>
  +29 <path> <unlisted>
  +16 <path> [end]
  -20 <path> for
  +30 <path> on
  +19 <place> <acts>
  +25 <place> <done>
  +26 <place> <others>
  -39 <place> <topic>
  +18 <place> [end]
  +25 <place> back
  +21 <place> entry
  -45 <place> for
  -42 <place> from
  -21 <place> ready
  +25 <place> task
  +56 <place> to
  +33 <place> under
  +37 <place> 后面
  -17 <place> 和
  +18 <place> 留
  +51 <place> 那
  -14 <place> 都
  +61 <question> <answer>
  +33 <question> <my>
  -17 <question> <place>
  +12 <question> <question>
  -39 <question> <tells>
  -24 <question> <unlisted>
  -51 <question> <verb>
  -58 <question> [end]
  +25 <question> about
  +39 <question> dates
  +25 <question> day
  +28 <question> he's
  -41 <question> much
  -43 <question> new
  -66 <question> of
  +28 <question> over
  +35 <question> to
  -32 <question> 一
  -71 <question> 了
  +28 <question> 你
  +39 <question> 去
  +25 <question> 可以
  -54 <question> 得
  -33 <question> 新
  +8 <question> 的
  +18 <quoted> `
  +22 <reads> $
  +30 <reads> /
  +20 <reads> <acts>
  -49 <reads> <answer>
  +8 <reads> <doing>
  +12 <reads> <me>
  +34 <reads> <my>
  -24 <reads> <name>
  -31 <reads> <others>
  +14 <reads> <place>
  -60 <reads> <question>
  -1 <reads> <reads>
  +25 <reads> <symbol>
  -9 <reads> <the>
  +12 <reads> <time>
  -34 <reads> <topic>
  +41 <reads> <verb>
  -52 <reads> [end]
  -32 <reads> above
  -15 <reads> at
  +28 <reads> below
  +21 <reads> by
  -55 <reads> for
  -37 <reads> for_me
  -34 <reads> from
  +24 <reads> going
  +10 <reads> in
  -48 <reads> new
  -29 <reads> no
  -74 <reads> of
  +15 <reads> older_than
  -32 <reads> only
  -31 <reads> out
  +30 <reads> top
  +22 <reads> two
  +24 <reads> we'll
  -34 <reads> window
  +25 <reads> with
  -32 <reads> 一
  -59 <reads> 一下
  -41 <reads> 一次
  -64 <reads> 一遍
  -85 <reads> 下
  +20 <reads> 了
  -34 <reads> 二
  +21 <reads> 出席
  +41 <reads> 到
  +21 <reads> 可以
  -54 <reads> 各
  +49 <reads> 完
  +23 <reads> 对账单
  +25 <reads> 录像
  +36 <reads> 得到
  +28 <reads> 按
  +21 <reads> 时
  -24 <reads> 是
  +55 <reads> 最近
  -26 <reads> 来
  +36 <reads> 清楚
  -19 <reads> 的
  +10 <reads> 结果
  +14 <reads> 给
  +35 <reads> 能不能
  +21 <reads> 自己
  +48 <reads> 要
  +25 <reads> 进
  -47 <reads> 那
  +28 <reads> 都
  +24 <symbol> <number>
  +24 <symbol> <unlisted>
  -44 <symbol> [end]
  +23 <symbol> c
  +15 <symbol> 末
  -31 <tells> <done>
  -72 <tells> <me>
  +31 <tells> <my>
  -22 <tells> <name>
  +59 <tells> <others>
  +30 <tells> <path>
  +50 <tells> <place>
  +48 <tells> <tells>
  +50 <tells> <the>
  -24 <tells> <time>
  +40 <tells> against
  -42 <tells> at
  +25 <tells> by
  -43 <tells> for_me
  +27 <tells> in
  -32 <tells> only
  +46 <tells> 一
  +38 <tells> 一声
  +59 <tells> 一遍
  -33 <tells> 三
  +30 <tells> 上
  +41 <tells> 下
  -48 <tells> 了
  -4 <tells> 你
  +43 <tells> 各
  +20 <tells> 四
  -21 <tells> 我是
  -25 <tells> 我自己
  -4 <tells> 的
  +25 <tells> 给
  -34 <tells> 能不能
  -24 <tells> 自己
  +38 <the> $
  -24 <the> <answer>
  +51 <the> <done>
  -42 <the> <me>
  +16 <the> <my>
  +21 <the> <name>
  -20 <the> <tells>
  +3 <the> <the>
  +21 <the> [end]
  -35 <the> against
  -46 <the> best
  -29 <the> biggest
  +41 <the> box
  +48 <the> cab
  +31 <the> cheap
  -21 <the> cheaper
  +25 <the> cheapest
  -21 <the> daily
  +22 <the> easy
  -27 <the> for
  +68 <the> fresh
  -8 <the> go
  +32 <the> hour
  -38 <the> into
  +24 <the> lane
  -22 <the> main
  +30 <the> money
  -6 <the> most
  +30 <the> needs_my_ok
  +34 <the> new
  +10 <the> nightly
  +37 <the> off
  +49 <the> pending
  +45 <the> printer
  -32 <the> reason
  +25 <the> service
  +27 <the> six
  -27 <the> still
  +48 <the> time
  +30 <the> up_to
  +20 <the> version
  -25 <the> very
  +19 <the> volume
  +20 <the> waiting
  +33 <the> way
  -22 <the> ways
  +46 <the> window
  -2 <the> with
  +35 <the> without
  -28 <the> y
  +28 <the> 别
  +43 <the> 到
  +26 <the> 十
  -28 <the> 单
  +16 <the> 快
  -24 <the> 跟
  -40 <the> 都
  -20 <time> -
  +27 <time> <acts>
  +16 <time> <is>
  -19 <time> <me>
  +37 <time> <others>
  -37 <time> <question>
  -60 <time> <reads>
  +60 <time> <the>
  -30 <time> <topic>
  +8 <time> <unlisted>
  -44 <time> [end]
  +42 <time> are
  -37 <time> as
  -44 <time> at
  +28 <time> can
  +33 <time> can_be
  +21 <time> charge
  +21 <time> could
  +22 <time> customers
  -26 <time> down
  +31 <time> drop
  +25 <time> go_to
  +25 <time> hellofresh
  -26 <time> i
  -21 <time> in
  +24 <time> is
  -26 <time> jobs
  +19 <time> late
  -43 <time> list
  +44 <time> lunch
  +53 <time> my
  +30 <time> needn't
  +31 <time> open
  -52 <time> please
  +32 <time> put
  +13 <time> quiz
  +35 <time> rate
  +51 <time> shift
  +49 <time> spin
  -20 <time> that
  +115 <time> the
  -103 <time> to
  -30 <time> with
  +20 <time> worth
  -31 <time> 一份
  +22 <time> 三
  +31 <time> 下单
  +7 <time> 两
  -23 <time> 中
  +13 <time> 九
  -32 <time> 也
  -74 <time> 了
  +29 <time> 以
  -35 <time> 会
  -33 <time> 做
  +27 <time> 出门
  +22 <time> 列出
  +4 <time> 到
  -34 <time> 到期
  -23 <time> 刷
  -14 <time> 发
  +35 <time> 向
  +37 <time> 在
  +28 <time> 场
  +40 <time> 多
  +33 <time> 定投
  +22 <time> 实
  -22 <time> 密
  +26 <time> 工资
  +30 <time> 帮
  +20 <time> 帮我
  +41 <time> 年假
  +39 <time> 往
  -33 <time> 待
  +48 <time> 得
  +25 <time> 必须
  +28 <time> 执行
  +30 <time> 找
  +93 <time> 把
  -34 <time> 报
  -40 <time> 排
  -17 <time> 提
  -24 <time> 收
  -37 <time> 数
  -24 <time> 新增
  +36 <time> 替
  +41 <time> 替我
  -25 <time> 有哪些
  -32 <time> 期
  -65 <time> 查
  -41 <time> 查一下
  -29 <time> 查下
  +28 <time> 桌
  +33 <time> 楼下
  +78 <time> 照
  -45 <time> 看
  -49 <time> 看一下
  -39 <time> 看下
  -26 <time> 看看
  -34 <time> 睡
  +26 <time> 练
  +55 <time> 给
  +26 <time> 缺
  +43 <time> 羽
  +29 <time> 考勤
  -40 <time> 能
  -39 <time> 菜
  -63 <time> 要
  +47 <time> 让
  +28 <time> 调
  +27 <time> 跟
  -32 <time> 边
  +23 <time> 过去
  +22 <time> 还是
  -20 <time> 通
  +26 <time> 问
  +63 <time> 问我
  +26 <time> 问问
  +23 <time> 顶
  +27 <topic> <acts>
  +17 <topic> <answer>
  -40 <topic> <me>
  +31 <topic> <number>
  +15 <topic> <question>
  +5 <topic> <reads>
  -25 <topic> <symbol>
  +13 <topic> <tells>
  +31 <topic> <the>
  +22 <topic> <verb>
  -28 <topic> [end]
  -42 <topic> at
  -25 <topic> dates
  -25 <topic> down
  -51 <topic> for
  +34 <topic> for_me
  -43 <topic> from
  +24 <topic> go
  -37 <topic> in
  +16 <topic> never
  -30 <topic> next
  -44 <topic> of
  -19 <topic> older_than
  -39 <topic> on
  +36 <topic> out
  -40 <topic> per
  +25 <topic> shouldn't
  -18 <topic> waiting
  -19 <topic> with
  +33 <topic> you
  +25 <topic> zero
  +27 <topic> 为
  +34 <topic> 先
  +22 <topic> 单
  +23 <topic> 好
  -52 <topic> 帮我
  +59 <topic> 往
  +46 <topic> 得
  +32 <topic> 提到
  -43 <topic> 时间
  +28 <topic> 最后
  +21 <topic> 自动
  +38 <topic> 走
  -41 <topic> 金额
  +26 <unlisted> /
  +24 <unlisted> <device>
  -11 <unlisted> <doing>
  +26 <unlisted> <name>
  +24 <unlisted> <others>
  +17 <unlisted> <place>
  +58 <unlisted> <the>
  -29 <unlisted> <topic>
  +27 <unlisted> <verb>
  +26 <unlisted> =
  -36 <unlisted> across
  -25 <unlisted> actually
  +30 <unlisted> against
  +28 <unlisted> album
  -24 <unlisted> around
  +25 <unlisted> as
  +21 <unlisted> as_well
  +22 <unlisted> at
  -29 <unlisted> available
  +26 <unlisted> away
  +38 <unlisted> batch
  -20 <unlisted> boxes
  +20 <unlisted> broken
  +18 <unlisted> by
  -32 <unlisted> can_be
  -35 <unlisted> court
  +31 <unlisted> date
  +27 <unlisted> day
  -30 <unlisted> days
  +31 <unlisted> each_time
  +37 <unlisted> environments
  -62 <unlisted> figures
  +20 <unlisted> for_every
  +18 <unlisted> for_me
  +36 <unlisted> four
  +41 <unlisted> from
  +27 <unlisted> goes_on_the
  +28 <unlisted> going
  -37 <unlisted> hours
  -24 <unlisted> in_the_last
  -24 <unlisted> in_your_reply
  -12 <unlisted> job
  -24 <unlisted> jobs
  +27 <unlisted> just
  -28 <unlisted> lanes
  -43 <unlisted> left
  -30 <unlisted> level
  -38 <unlisted> levels
  +49 <unlisted> machine
  -40 <unlisted> more
  -16 <unlisted> more_than
  +25 <unlisted> moves_to
  +25 <unlisted> mustn't
  -14 <unlisted> near
  +24 <unlisted> never
  -32 <unlisted> next_to
  +50 <unlisted> no
  +19 <unlisted> now
  +37 <unlisted> off
  +11 <unlisted> ok
  -33 <unlisted> only
  +41 <unlisted> onto
  -31 <unlisted> over
  -21 <unlisted> overnight
  -32 <unlisted> readings
  -27 <unlisted> really
  -37 <unlisted> received
  +38 <unlisted> remaining
  -53 <unlisted> results
  -20 <unlisted> running
  +26 <unlisted> second
  +28 <unlisted> service
  +38 <unlisted> should_hear
  -33 <unlisted> since
  -19 <unlisted> sites
  -28 <unlisted> size
  +38 <unlisted> stay_on
  -42 <unlisted> still
  +28 <unlisted> ten
  +27 <unlisted> things
  +47 <unlisted> three
  +23 <unlisted> time
  +30 <unlisted> twelve
  +33 <unlisted> twenty
  +24 <unlisted> two
  +48 <unlisted> up_to
  -44 <unlisted> version
  +44 <unlisted> via
  -41 <unlisted> way
  +18 <unlisted> we've
  +21 <unlisted> y
  +28 <unlisted> yesterday's
  -31 <unlisted> yet
  +31 <unlisted> 一声
  +26 <unlisted> 上
  -53 <unlisted> 上周
  +47 <unlisted> 下
  +21 <unlisted> 下去
  +25 <unlisted> 下来
  -34 <unlisted> 不到
  +39 <unlisted> 不能
  -44 <unlisted> 不要
  +36 <unlisted> 不许
  -35 <unlisted> 与
  +27 <unlisted> 两
  +39 <unlisted> 也
  +28 <unlisted> 先
  +35 <unlisted> 入
  -22 <unlisted> 几家
  +1 <unlisted> 出去
  +23 <unlisted> 到
  +34 <unlisted> 十
  +39 <unlisted> 十分钟
  -25 <unlisted> 又
  -25 <unlisted> 各自
  +40 <unlisted> 名单
  -29 <unlisted> 向
  -33 <unlisted> 吧
  +38 <unlisted> 嘅
  +34 <unlisted> 回去
  +41 <unlisted> 回来
  -29 <unlisted> 太
  -29 <unlisted> 好
  -27 <unlisted> 对
  +17 <unlisted> 就是
  -20 <unlisted> 开放
  -41 <unlisted> 成交
  +39 <unlisted> 按
  +27 <unlisted> 挨个
  -31 <unlisted> 数量
  -65 <unlisted> 新
  -38 <unlisted> 日期
  -25 <unlisted> 时间
  -55 <unlisted> 最近
  -30 <unlisted> 有关
  -35 <unlisted> 比
  -20 <unlisted> 由
  -30 <unlisted> 相关
  +16 <unlisted> 等
  -26 <unlisted> 算法
  -35 <unlisted> 经
  -30 <unlisted> 结果
  +42 <unlisted> 给
  -26 <unlisted> 能不能
  -38 <unlisted> 补贴
  +33 <unlisted> 走
  -28 <unlisted> 超过
  +27 <unlisted> 过去
  -26 <unlisted> 还
  -10 <unlisted> 这个
  +23 <unlisted> 进
  +30 <unlisted> 重新
  +13 <unlisted> 量
  +20 <unlisted> 顺便
  +39 <unlisted> 额
  +32 <verb> <acts>
  -48 <verb> <answer>
  +26 <verb> <doing>
  +69 <verb> <done>
  +34 <verb> <is>
  +58 <verb> <me>
  +49 <verb> <my>
  +24 <verb> <number>
  +30 <verb> <others>
  +41 <verb> <the>
  -29 <verb> [end]
  -26 <verb> above
  -26 <verb> again
  -53 <verb> at
  -32 <verb> for
  -35 <verb> from
  +37 <verb> on
  -37 <verb> out
  +3 <verb> three
  -45 <verb> to
  +26 <verb> to_be
  +55 <verb> two
  -26 <verb> you
  -22 <verb> 上
  +30 <verb> 新
  -34 <verb> 的
  +33 <verb> 这
  +43 =
  +39 = <acts>
  +39 = <done>
  +28 @
  -29 [ <answer>
  +41 [ ]
  -28 [ silent
  +24 [after_look] %
  +15 [after_look] '
  -24 [after_look] :
  +49 [after_look] <path>
  +26 [after_look] =
  -45 [after_look] [start] "
  +17 [after_look] [start] <acts>
  -27 [after_look] [start] <device>
  +33 [after_look] [start] <doing>
  -30 [after_look] [start] <me>
  -41 [after_look] [start] <my>
  -47 [after_look] [start] <number>
  -24 [after_look] [start] <others>
  -40 [after_look] [start] <question>
  +27 [after_look] [start] <quoted>
  -46 [after_look] [start] <reads>
  +27 [after_look] [start] [
  -26 [after_look] [start] again
  -64 [after_look] [start] as
  +48 [after_look] [start] ask_before
  -29 [after_look] [start] because
  -29 [after_look] [start] below
  -39 [after_look] [start] days
  +32 [after_look] [start] double
  -42 [after_look] [start] for
  -49 [after_look] [start] for_each
  +29 [after_look] [start] free
  -30 [after_look] [start] going
  -39 [after_look] [start] half
  -31 [after_look] [start] i_have_to
  -33 [after_look] [start] i_need_to
  -32 [after_look] [start] i_want_to
  -45 [after_look] [start] in
  -31 [after_look] [start] just
  -35 [after_look] [start] let_me_approve
  +12 [after_look] [start] more
  -24 [after_look] [start] nobody's
  -47 [after_look] [start] nothing
  +44 [after_look] [start] off
  -37 [after_look] [start] please
  +24 [after_look] [start] see_that
  +33 [after_look] [start] she
  -25 [after_look] [start] since
  -45 [after_look] [start] there
  -42 [after_look] [start] three
  -15 [after_look] [start] to
  +28 [after_look] [start] to_be
  +31 [after_look] [start] true
  -39 [after_look] [start] two
  -32 [after_look] [start] up_to
  -42 [after_look] [start] we
  -41 [after_look] [start] with
  +31 [after_look] [start] you
  -25 [after_look] [start] 一句
  +26 [after_look] [start] 三
  -27 [after_look] [start] 上
  -22 [after_look] [start] 上个月
  -22 [after_look] [start] 上次
  +30 [after_look] [start] 下
  -37 [after_look] [start] 也
  +29 [after_look] [start] 交给
  -26 [after_look] [start] 你
  -43 [after_look] [start] 免
  -33 [after_look] [start] 千万别
  -24 [after_look] [start] 单
  -42 [after_look] [start] 只
  +26 [after_look] [start] 可以
  +23 [after_look] [start] 向
  -29 [after_look] [start] 四
  +39 [after_look] [start] 在
  +27 [after_look] [start] 好了
  +17 [after_look] [start] 当场
  -17 [after_look] [start] 必须
  -36 [after_look] [start] 我想
  -40 [after_look] [start] 我自己
  -46 [after_look] [start] 我要
  -23 [after_look] [start] 按
  +23 [after_look] [start] 挨个
  -16 [after_look] [start] 掉
  +12 [after_look] [start] 数
  -26 [after_look] [start] 时
  -26 [after_look] [start] 是
  -14 [after_look] [start] 有人
  +18 [after_look] [start] 未经
  -24 [after_look] [start] 来
  -6 [after_look] [start] 每
  +19 [after_look] [start] 用
  -53 [after_look] [start] 等
  +14 [after_look] [start] 结果
  +44 [after_look] [start] 能
  -42 [after_look] [start] 自动
  -16 [after_look] [start] 要
  +17 [after_look] [start] 让
  -29 [after_look] [start] 谢谢
  +23 [after_look] [start] 超过
  +23 [after_look] [start] 过
  -23 [after_look] [start] 这个
  +34 [after_look] [start] 这几
  -31 [after_look] [start] 那个
  -18 [after_look] [start] 都
  -27 [after_look] [start] 问过我
  +34 [after_look] [start] 集合
  +19 [after_look] able
  -40 [after_look] about
  +37 [after_look] accept
  -36 [after_look] according_to
  +42 [after_look] accordingly
  +22 [after_look] accounts
  +40 [after_look] across
  -29 [after_look] actual
  +38 [after_look] ad
  -48 [after_look] add
  -35 [after_look] addresses
  -30 [after_look] ads
  +27 [after_look] affected
  +40 [after_look] again
  -56 [after_look] against
  -23 [after_look] age
  -9 [after_look] agency
  -21 [after_look] agreement
  +25 [after_look] ai
  +15 [after_look] airtable
  +23 [after_look] alarm
  -27 [after_look] all
  -31 [after_look] alone
  +35 [after_look] along
  -25 [after_look] already
  +29 [after_look] amber
  +23 [after_look] amex
  -26 [after_look] animal
  +34 [after_look] another
  +44 [after_look] answered
  -29 [after_look] answers
  +18 [after_look] anybody
  -27 [after_look] anything
  -24 [after_look] applicant
  +20 [after_look] archived
  +24 [after_look] area
  -35 [after_look] aren't
  -24 [after_look] argument
  +24 [after_look] arm
  -30 [after_look] arrange
  -32 [after_look] as
  +27 [after_look] as_well
  +24 [after_look] asana
  +49 [after_look] ask_before
  +46 [after_look] asked
  +22 [after_look] assign
  -20 [after_look] asterisk
  +10 [after_look] automatic
  -14 [after_look] automatically
  -23 [after_look] average
  -23 [after_look] baby
  +32 [after_look] back_up
  -23 [after_look] basket
  -23 [after_look] because
  +42 [after_look] become
  +26 [after_look] becomes
  -20 [after_look] been
  +24 [after_look] belong_in
  -27 [after_look] below
  -52 [after_look] beside
  -30 [after_look] biggest
  +33 [after_look] bill
  -28 [after_look] bills
  +26 [after_look] bin
  +23 [after_look] blank
  +21 [after_look] block_out
  -20 [after_look] blue
  -29 [after_look] boil
  -42 [after_look] bold
  +49 [after_look] book
  +43 [after_look] boots
  -21 [after_look] bottom
  -34 [after_look] brackets
  +29 [after_look] bring
  -26 [after_look] broken
  +31 [after_look] buffer
  -41 [after_look] build
  +27 [after_look] business
  -15 [after_look] by
  -23 [after_look] call
  -18 [after_look] came
  -30 [after_look] camera
  -31 [after_look] can't
  +16 [after_look] can_go
  -32 [after_look] capitals
  +32 [after_look] card
  -40 [after_look] care
  +23 [after_look] carry
  -38 [after_look] cart
  +23 [after_look] caterer
  +25 [after_look] cdn
  +34 [after_look] cents
  -13 [after_look] changed
  +22 [after_look] cheapest
  +63 [after_look] check_out
  +34 [after_look] checkpoint
  +32 [after_look] chime
  +23 [after_look] clash
  -35 [after_look] class
  +26 [after_look] client's
  -29 [after_look] clients
  +26 [after_look] closed
  +21 [after_look] closed_with
  +38 [after_look] cloudflare
  -26 [after_look] coffee
  +24 [after_look] cold
  -29 [after_look] collapse
  +36 [after_look] collection
  +29 [after_look] column
  +22 [after_look] comes
  +20 [after_look] coming
  +19 [after_look] company
  -45 [after_look] compare
  -22 [after_look] confidence
  -38 [after_look] contacted
  -26 [after_look] contacts
  -30 [after_look] contract
  -23 [after_look] control
  +30 [after_look] copied
  -50 [after_look] count
  +31 [after_look] counter
  +22 [after_look] countersign
  -24 [after_look] country
  +52 [after_look] cover
  +46 [after_look] create
  +46 [after_look] credit
  -19 [after_look] cross
  -17 [after_look] curve
  +22 [after_look] cut_a
  +19 [after_look] cycle
  +24 [after_look] dangling
  +23 [after_look] dark
  +35 [after_look] database
  +21 [after_look] dataset
  +31 [after_look] date
  +20 [after_look] dates
  +31 [after_look] day's
  -27 [after_look] decode
  +23 [after_look] delete
  -33 [after_look] deleted
  -28 [after_look] demystify
  +30 [after_look] denise
  +31 [after_look] deposit
  +19 [after_look] deposits
  +21 [after_look] die
  -36 [after_look] different
  +37 [after_look] disappear
  -31 [after_look] dishwasher
  +28 [after_look] display
  -22 [after_look] distance
  -27 [after_look] do_not
  -28 [after_look] dog
  +34 [after_look] door
  +37 [after_look] double
  +20 [after_look] down
  +17 [after_look] dr
  +29 [after_look] drift
  -23 [after_look] earlier
  +31 [after_look] earns
  +22 [after_look] edit
  -23 [after_look] eleven
  -25 [after_look] else
  +35 [after_look] em
  +46 [after_look] email
  -38 [after_look] emails
  -13 [after_look] emergency
  -16 [after_look] end
  +23 [after_look] end_up
  -30 [after_look] ends
  +28 [after_look] engineer
  -34 [after_look] english
  -20 [after_look] enough
  +19 [after_look] enquiries
  -42 [after_look] erase
  +22 [after_look] esim
  +25 [after_look] etsy
  +37 [after_look] evenly
  -53 [after_look] every
  +22 [after_look] everyone
  +16 [after_look] exact
  +21 [after_look] expand
  +37 [after_look] explicitly
  +40 [after_look] extend
  +33 [after_look] fancies
  -36 [after_look] far
  +33 [after_look] farm
  -28 [after_look] father
  +28 [after_look] fault
  +45 [after_look] file
  +29 [after_look] filled
  +27 [after_look] find_out
  -27 [after_look] fine
  -42 [after_look] first
  +22 [after_look] fishmonger's
  +22 [after_look] fits
  -29 [after_look] fold
  +29 [after_look] followers
  +25 [after_look] for
  +25 [after_look] for_any
  -77 [after_look] for_me
  +11 [after_look] fork
  -18 [after_look] found
  -30 [after_look] four
  +36 [after_look] free
  +23 [after_look] fresh
  -28 [after_look] front
  +28 [after_look] gaps
  +25 [after_look] generate
  +35 [after_look] gentle
  +39 [after_look] get
  +43 [after_look] gets
  -33 [after_look] getting
  +28 [after_look] go_into
  +31 [after_look] go_on_my
  +58 [after_look] go_to
  +24 [after_look] goes_back
  +39 [after_look] goes_on_the
  +40 [after_look] goes_out
  +23 [after_look] goes_to
  -30 [after_look] going
  -16 [after_look] gone
  +30 [after_look] good
  +48 [after_look] google
  -23 [after_look] gp
  +59 [after_look] grab
  +23 [after_look] grant's
  -18 [after_look] green
  -22 [after_look] growth
  -43 [after_look] guess
  -48 [after_look] had
  -29 [after_look] halve
  -37 [after_look] hands_off
  +42 [after_look] harvest
  +32 [after_look] have
  +21 [after_look] headcount
  +31 [after_look] hears
  +35 [after_look] heater
  +33 [after_look] heating
  +25 [after_look] held
  -34 [after_look] here
  +33 [after_look] higher
  +42 [after_look] hold_off
  -30 [after_look] holes
  -34 [after_look] holiday
  -30 [after_look] hospital
  -31 [after_look] human
  -20 [after_look] hundred
  -51 [after_look] i'd
  -22 [after_look] i'd_like_to
  -53 [after_look] i'll
  -31 [after_look] i_have_to
  -39 [after_look] i_need_to
  -52 [after_look] i_should
  -4 [after_look] i_want
  -36 [after_look] i_want_to
  +29 [after_look] idle
  -33 [after_look] ill
  +35 [after_look] in
  -41 [after_look] in_your_answer
  -46 [after_look] in_your_reply
  +33 [after_look] inboxes
  +29 [after_look] inline
  +29 [after_look] instagram
  +19 [after_look] installers
  -35 [after_look] insurance
  -24 [after_look] into
  -46 [after_look] isn't
  +30 [after_look] issue
  +21 [after_look] its
  +31 [after_look] joins
  -32 [after_look] just
  -46 [after_look] keep
  +23 [after_look] kettle
  +46 [after_look] kick
  -45 [after_look] kids
  -35 [after_look] knock
  +23 [after_look] know
  -17 [after_look] known
  +26 [after_look] knows
  -20 [after_look] lads
  -23 [after_look] landlord
  -28 [after_look] lapse
  +29 [after_look] lapsed
  +26 [after_look] lay
  -60 [after_look] leave
  -27 [after_look] leave_out
  -47 [after_look] leaving
  +24 [after_look] left
  +36 [after_look] let_in
  -38 [after_look] let_me_approve
  +56 [after_look] letter
  -30 [after_look] letters
  +29 [after_look] licence
  -36 [after_look] light
  +37 [after_look] like_to
  -23 [after_look] limits
  -27 [after_look] line_up
  +19 [after_look] lines
  -19 [after_look] link
  -28 [after_look] listed
  -26 [after_look] little
  +27 [after_look] lodge
  +34 [after_look] log
  -36 [after_look] lose
  +26 [after_look] lose_the_rest
  +33 [after_look] lose_their
  -15 [after_look] mail
  +21 [after_look] maintenance
  +46 [after_look] make_sure
  +6 [after_look] manager
  -22 [after_look] many
  -32 [after_look] mark
  -21 [after_look] marketing
  +28 [after_look] marriott
  -29 [after_look] matters
  -49 [after_look] me
  +16 [after_look] meesho
  +20 [after_look] member
  -38 [after_look] mention
  +15 [after_look] menu
  +21 [after_look] merchant
  -45 [after_look] might
  -38 [after_look] miles
  +23 [after_look] miller's
  -26 [after_look] million
  -15 [after_look] minus
  +38 [after_look] more
  -18 [after_look] more_than
  -42 [after_look] most
  +37 [after_look] mr
  -49 [after_look] must
  -14 [after_look] my
  -40 [after_look] my_phone
  -52 [after_look] myself
  -41 [after_look] names
  -31 [after_look] nearest
  +36 [after_look] needs_to_be
  +46 [after_look] needs_to_know
  -29 [after_look] net
  +41 [after_look] next
  -31 [after_look] next_to
  -25 [after_look] no_need_to
  -27 [after_look] nobody's
  -32 [after_look] not
  -23 [after_look] note
  -59 [after_look] nothing
  +27 [after_look] notion
  +27 [after_look] obsidian
  +27 [after_look] ocado
  -25 [after_look] of
  -3 [after_look] office
  +31 [after_look] older_than
  +55 [after_look] on
  +44 [after_look] ones
  +34 [after_look] online
  -24 [after_look] only
  +31 [after_look] only_with
  +26 [after_look] open
  -39 [after_look] opened
  +25 [after_look] originals
  +19 [after_look] ought_to
  +42 [after_look] our
  +39 [after_look] ours
  +37 [after_look] outlook
  +30 [after_look] over
  +40 [after_look] owed
  -54 [after_look] own
  -29 [after_look] owner
  +23 [after_look] pad
  +30 [after_look] pallet
  -13 [after_look] paper
  +37 [after_look] pass
  +30 [after_look] passes
  +28 [after_look] past
  -30 [after_look] paste
  +32 [after_look] patient's
  +34 [after_look] pay
  -25 [after_look] payments
  +37 [after_look] payroll
  -23 [after_look] people
  +23 [after_look] pipedrive
  -19 [after_look] pitch
  +30 [after_look] pivot
  +43 [after_look] place
  -29 [after_look] plain
  -34 [after_look] please
  -45 [after_look] point_out
  +20 [after_look] pointed
  +20 [after_look] pool
  +27 [after_look] portuguese
  +49 [after_look] post
  +39 [after_look] pounce
  +16 [after_look] pr
  -33 [after_look] prepare
  +10 [after_look] prices
  +34 [after_look] printer
  +32 [after_look] private
  +22 [after_look] priya
  -31 [after_look] promised
  +38 [after_look] public
  +38 [after_look] publish
  +28 [after_look] publishing
  +42 [after_look] pull
  +28 [after_look] purge
  -37 [after_look] put
  -17 [after_look] question
  +53 [after_look] queue
  +26 [after_look] raid
  -29 [after_look] range
  -34 [after_look] rank
  +42 [after_look] rate
  -30 [after_look] ready
  +35 [after_look] rebook
  +24 [after_look] receipt
  +19 [after_look] receipts
  +44 [after_look] receive
  +39 [after_look] receives
  -23 [after_look] recompute
  +34 [after_look] record
  +29 [after_look] recruiters
  -44 [after_look] red
  -30 [after_look] reel
  +48 [after_look] release
  -26 [after_look] remaining
  +27 [after_look] reminder
  +22 [after_look] render
  +31 [after_look] repeat
  -46 [after_look] repeats
  +30 [after_look] replacement
  +30 [after_look] replaces
  -29 [after_look] replies
  +21 [after_look] report
  +47 [after_look] request
  +44 [after_look] reserve
  -28 [after_look] resolved
  +46 [after_look] return
  +34 [after_look] returned
  -32 [after_look] rework
  -21 [after_look] root
  -38 [after_look] rough
  +21 [after_look] ruled
  -18 [after_look] runs
  -25 [after_look] said
  +27 [after_look] sandwiches
  -33 [after_look] school
  +14 [after_look] see
  -38 [after_look] seem
  +39 [after_look] send
  +46 [after_look] sending
  +71 [after_look] sent
  -30 [after_look] sentence
  -33 [after_look] sentences
  -55 [after_look] separate
  -31 [after_look] separately
  +28 [after_look] setpoint
  +69 [after_look] share
  -24 [after_look] shares
  +38 [after_look] sheet
  +17 [after_look] sheets
  +48 [after_look] shift
  -27 [after_look] shops
  +29 [after_look] shortfall
  +51 [after_look] should
  +17 [after_look] should_get_a
  +38 [after_look] should_have_it
  +35 [after_look] should_hear
  +12 [after_look] shouldn't
  -31 [after_look] shouted
  +12 [after_look] showing
  -24 [after_look] shows
  +40 [after_look] sight
  -23 [after_look] similar
  -18 [after_look] since
  +36 [after_look] sitting
  -21 [after_look] sketch
  -27 [after_look] skip
  +21 [after_look] skips
  +49 [after_look] slot
  -23 [after_look] something
  -32 [after_look] source
  +9 [after_look] spam
  +27 [after_look] spamming
  +21 [after_look] speak
  +31 [after_look] speaker
  -34 [after_look] spend
  -14 [after_look] split
  +37 [after_look] square
  -27 [after_look] st
  +32 [after_look] stake
  +38 [after_look] standard
  -53 [after_look] star
  -15 [after_look] starred
  -25 [after_look] starts
  -35 [after_look] state
  +35 [after_look] stay_on
  -51 [after_look] stays
  +29 [after_look] still
  +22 [after_look] stops
  -26 [after_look] store
  +32 [after_look] straight
  -35 [after_look] suggest
  -26 [after_look] suggested
  +33 [after_look] suit
  -25 [after_look] sun
  +60 [after_look] switch
  +32 [after_look] tab
  -34 [after_look] take_off
  +29 [after_look] takedown
  -28 [after_look] taken_out
  +15 [after_look] takes
  -40 [after_look] talk
  -36 [after_look] team
  -21 [after_look] telegram
  -27 [after_look] tell
  +34 [after_look] template
  -43 [after_look] term
  -14 [after_look] terms
  +29 [after_look] tesco
  -43 [after_look] test
  +46 [after_look] text
  -23 [after_look] thank
  -28 [after_look] that's
  +40 [after_look] their
  +25 [after_look] theirs
  +14 [after_look] them
  +38 [after_look] there
  +30 [after_look] they're
  -43 [after_look] things
  -37 [after_look] think
  -69 [after_look] this
  +30 [after_look] those
  -24 [after_look] thought
  +27 [after_look] through
  -39 [after_look] throw_out
  -41 [after_look] tip
  -47 [after_look] to_be
  +55 [after_look] told
  -24 [after_look] took
  -55 [after_look] top
  +21 [after_look] touch_base
  -32 [after_look] touched
  -30 [after_look] trace
  -35 [after_look] trades
  +36 [after_look] transmit
  +20 [after_look] treat
  +19 [after_look] trigger
  +22 [after_look] turn
  -26 [after_look] turning
  -31 [after_look] tutor
  -41 [after_look] twice
  -45 [after_look] two
  +31 [after_look] unassigned
  +22 [after_look] under
  +26 [after_look] undercut
  -22 [after_look] unit
  +37 [after_look] up_to
  +45 [after_look] update
  +17 [after_look] upload
  -28 [after_look] urgent
  +27 [after_look] urls
  -12 [after_look] using
  -40 [after_look] usually
  +32 [after_look] valve
  +24 [after_look] venmo
  +13 [after_look] waitlist
  -9 [after_look] wants
  -14 [after_look] was
  -29 [after_look] we
  -26 [after_look] we'd
  -36 [after_look] weather
  +33 [after_look] web
  +28 [after_look] website
  -28 [after_look] weed
  -21 [after_look] weekly
  +40 [after_look] welcome
  -44 [after_look] went
  -48 [after_look] what
  +13 [after_look] whatever's
  +45 [after_look] whatsapp
  +17 [after_look] where
  +38 [after_look] who've
  +45 [after_look] whoever
  -37 [after_look] why
  -75 [after_look] will
  -27 [after_look] windows
  +26 [after_look] wins
  +24 [after_look] without
  -50 [after_look] won't
  +42 [after_look] word
  -28 [after_look] wording
  -59 [after_look] words
  -44 [after_look] work_out
  -60 [after_look] would
  +19 [after_look] wouldn't
  -37 [after_look] write_out
  -27 [after_look] write_to
  +19 [after_look] yes
  -33 [after_look] you'd
  +37 [after_look] you're
  -35 [after_look] your
  +35 [after_look] zotero
  +100 [after_look] 一份
  -39 [after_look] 一句话
  +46 [after_look] 一声
  +30 [after_look] 一并
  -27 [after_look] 三
  +38 [after_look] 上
  -25 [after_look] 上个月
  +38 [after_look] 上去
  +36 [after_look] 上架
  -30 [after_look] 上次
  +15 [after_look] 上线
  +26 [after_look] 下个
  +52 [after_look] 下单
  +30 [after_look] 下来
  +31 [after_look] 下面
  -37 [after_look] 不
  -31 [after_look] 不到
  +23 [after_look] 不够
  -19 [after_look] 不必
  -72 [after_look] 不用
  -34 [after_look] 不用问
  +22 [after_look] 不留
  -57 [after_look] 不算
  -53 [after_look] 不要
  -24 [after_look] 与
  -35 [after_look] 严
  +39 [after_look] 主
  +21 [after_look] 主办
  +22 [after_look] 主管
  -47 [after_look] 举
  -2 [after_look] 也
  -26 [after_look] 习
  +32 [after_look] 买
  -12 [after_look] 事
  +26 [after_look] 交给
  +23 [after_look] 京
  +18 [after_look] 亮
  +21 [after_look] 什么
  +31 [after_look] 他们
  +57 [after_look] 价
  -52 [after_look] 任何
  -53 [after_look] 会
  +18 [after_look] 会员
  -38 [after_look] 作
  +30 [after_look] 作业
  +41 [after_look] 你自己
  +39 [after_look] 便宜
  +6 [after_look] 促
  +26 [after_look] 保洁
  +29 [after_look] 倍
  +21 [after_look] 候补
  -5 [after_look] 借
  -42 [after_look] 停
  +36 [after_look] 停掉
  +19 [after_look] 停用
  +24 [after_look] 催
  -27 [after_look] 元
  +26 [after_look] 充
  -37 [after_look] 先别
  -40 [after_look] 光
  +21 [after_look] 免费
  +32 [after_look] 入库
  +30 [after_look] 公众号
  +19 [after_look] 关掉
  +34 [after_look] 关机
  +27 [after_look] 兽
  -37 [after_look] 写上
  -24 [after_look] 写好
  +21 [after_look] 准
  -31 [after_look] 准备
  -26 [after_look] 凑
  -26 [after_look] 几天
  +31 [after_look] 凭
  -43 [after_look] 出现
  -29 [after_look] 分开
  -72 [after_look] 列
  -30 [after_look] 列个
  -55 [after_look] 列出
  -65 [after_look] 列出来
  +42 [after_look] 刘
  -37 [after_look] 刚
  +15 [after_look] 初
  +41 [after_look] 删除
  -24 [after_look] 判断
  -22 [after_look] 刨
  -64 [after_look] 别
  -32 [after_look] 别的
  +24 [after_look] 到
  +26 [after_look] 到家
  +11 [after_look] 到期
  +35 [after_look] 刷一下
  +26 [after_look] 券
  -31 [after_look] 前后
  -32 [after_look] 前面
  -28 [after_look] 剔掉
  +20 [after_look] 剩
  -28 [after_look] 力
  -30 [after_look] 办法
  -60 [after_look] 加
  -34 [after_look] 加上
  +33 [after_look] 加到
  -59 [after_look] 动
  -30 [after_look] 勾
  +22 [after_look] 匹
  +20 [after_look] 华
  +24 [after_look] 占个
  +42 [after_look] 卡
  +11 [after_look] 印
  +40 [after_look] 厂
  +38 [after_look] 厅
  -23 [after_look] 去
  -26 [after_look] 去年
  -57 [after_look] 去掉
  -54 [after_look] 反
  +27 [after_look] 发
  +26 [after_look] 发出
  +37 [after_look] 发到
  +40 [after_look] 发放
  -41 [after_look] 发消息
  +66 [after_look] 发给
  +26 [after_look] 发货
  +36 [after_look] 发起
  +36 [after_look] 发送
  -29 [after_look] 取
  -51 [after_look] 变
  -33 [after_look] 叠
  +26 [after_look] 句
  -51 [after_look] 只
  +24 [after_look] 叫
  -28 [after_look] 可
  -31 [after_look] 可以
  +21 [after_look] 台
  -40 [after_look] 吃
  +33 [after_look] 各
  +21 [after_look] 各自
  -58 [after_look] 合并
  +46 [after_look] 同步
  +18 [after_look] 名单
  -28 [after_look] 后面
  +42 [after_look] 向
  -25 [after_look] 吨
  -22 [after_look] 听
  -35 [after_look] 吱
  -30 [after_look] 吵
  +28 [after_look] 告
  -21 [after_look] 和
  +26 [after_look] 哥
  +38 [after_look] 哪儿
  +45 [after_look] 售
  +14 [after_look] 喂
  -48 [after_look] 四
  -21 [after_look] 回信
  -37 [after_look] 回复
  +49 [after_look] 回收
  +22 [after_look] 回来
  -25 [after_look] 因
  +49 [after_look] 团
  -41 [after_look] 围
  +29 [after_look] 在线
  +19 [after_look] 地
  -29 [after_look] 场
  -21 [after_look] 均
  -38 [after_look] 填好
  -16 [after_look] 声
  -25 [after_look] 多久
  +38 [after_look] 多维表格
  -29 [after_look] 够
  -47 [after_look] 够不够
  +13 [after_look] 失
  -50 [after_look] 头
  -10 [after_look] 套
  +22 [after_look] 好了
  +25 [after_look] 好评
  -47 [after_look] 如
  +20 [after_look] 妈
  +27 [after_look] 妹
  +28 [after_look] 始
  +24 [after_look] 姐
  -37 [after_look] 姓
  +39 [after_look] 婉
  -43 [after_look] 学
  +24 [after_look] 它们
  -28 [after_look] 完
  +43 [after_look] 定时任务
  +30 [after_look] 客
  +48 [after_look] 客人
  +27 [after_look] 家长
  -33 [after_look] 对一下
  -29 [after_look] 对不对
  +24 [after_look] 对方
  -21 [after_look] 对照
  -22 [after_look] 对话
  +27 [after_look] 封
  +20 [after_look] 就可以
  -56 [after_look] 就好
  -37 [after_look] 就是
  -54 [after_look] 就行
  -33 [after_look] 峰
  +33 [after_look] 工单
  +32 [after_look] 工资
  +15 [after_look] 已
  +27 [after_look] 师
  +39 [after_look] 师傅
  -47 [after_look] 带上
  -26 [after_look] 干
  -29 [after_look] 序
  +32 [after_look] 库
  +26 [after_look] 库存
  +38 [after_look] 应该
  -7 [after_look] 底
  +27 [after_look] 延
  +27 [after_look] 建
  -46 [after_look] 建议
  +31 [after_look] 开放
  +36 [after_look] 开门
  +34 [after_look] 归档
  +24 [after_look] 当场
  +21 [after_look] 待
  +26 [after_look] 得收到
  +22 [after_look] 得有一份
  -33 [after_look] 怕
  +18 [after_look] 情
  +19 [after_look] 情况
  -36 [after_look] 想
  -37 [after_look] 意
  -17 [after_look] 感
  -27 [after_look] 懂
  +29 [after_look] 成就
  -36 [after_look] 我
  -33 [after_look] 我想
  -27 [after_look] 我是
  -24 [after_look] 我来
  -90 [after_look] 我自己
  -57 [after_look] 我要
  +34 [after_look] 户
  +24 [after_look] 房
  -40 [after_look] 扒
  -21 [after_look] 打卡
  -35 [after_look] 打电话
  +24 [after_look] 扶
  +33 [after_look] 批了
  +33 [after_look] 找
  -35 [after_look] 找出
  +36 [after_look] 抄送
  -28 [after_look] 把
  +28 [after_look] 投
  +21 [after_look] 抢
  +22 [after_look] 护
  +37 [after_look] 报
  +35 [after_look] 报上
  -24 [after_look] 报错
  +18 [after_look] 抬
  -21 [after_look] 拎
  -41 [after_look] 拟
  -45 [after_look] 拟好
  +30 [after_look] 拦
  +18 [after_look] 拱
  +30 [after_look] 拿下
  -26 [after_look] 拿去
  +16 [after_look] 挂上
  +17 [after_look] 挂到
  +28 [after_look] 挂失
  -35 [after_look] 指出
  +31 [after_look] 挡
  -22 [after_look] 挤
  +32 [after_look] 挪
  +19 [after_look] 挪到
  +43 [after_look] 捎
  +5 [after_look] 换
  +25 [after_look] 换成
  -24 [after_look] 排
  +27 [after_look] 排上
  +36 [after_look] 排进
  +26 [after_look] 接
  +30 [after_look] 推到
  +40 [after_look] 提交
  +28 [after_look] 提前
  -28 [after_look] 提示
  -64 [after_look] 摆
  +27 [after_look] 摇
  +23 [after_look] 摘要
  -15 [after_look] 操作
  -23 [after_look] 攒
  -26 [after_look] 攒到
  +41 [after_look] 收
  +39 [after_look] 收回
  +21 [after_look] 改写
  -18 [after_look] 放
  -41 [after_look] 放在
  +33 [after_look] 敲
  -48 [after_look] 文
  +31 [after_look] 文件夹
  +7 [after_look] 文档
  -24 [after_look] 斤
  +38 [after_look] 日志
  +34 [after_look] 日报
  +14 [after_look] 明
  +38 [after_look] 明细
  -40 [after_look] 是
  -41 [after_look] 是否
  +16 [after_look] 显
  +36 [after_look] 暂
  +32 [after_look] 暂停
  +39 [after_look] 更新
  -31 [after_look] 替
  -35 [after_look] 替我
  -32 [after_look] 最后
  +32 [after_look] 最新
  +39 [after_look] 最近
  -48 [after_look] 有没有
  +63 [after_look] 本人
  -13 [after_look] 机
  +17 [after_look] 板
  +22 [after_look] 查询
  -30 [after_look] 标一下
  -28 [after_look] 标出来
  +39 [after_look] 标成
  +25 [after_look] 标签
  -30 [after_look] 标记
  +16 [after_look] 校
  +27 [after_look] 核实
  +33 [after_look] 格
  +18 [after_look] 档
  -15 [after_look] 楼
  +19 [after_look] 歇
  -10 [after_look] 每
  -51 [after_look] 比
  +26 [after_look] 气
  -42 [after_look] 求
  -31 [after_look] 汇报
  +26 [after_look] 沉
  +19 [after_look] 没
  -25 [after_look] 法
  -43 [after_look] 注明
  +36 [after_look] 注销
  +37 [after_look] 派
  +25 [after_look] 派单
  +25 [after_look] 派给
  -27 [after_look] 流水
  -47 [after_look] 测
  -51 [after_look] 混
  -12 [after_look] 清单
  +28 [after_look] 清掉
  +28 [after_look] 清走
  -25 [after_look] 源
  +40 [after_look] 滚
  -25 [after_look] 滤掉
  +40 [after_look] 滴
  +24 [after_look] 灭
  +31 [after_look] 点头
  +36 [after_look] 烘
  -42 [after_look] 然
  +44 [after_look] 照
  +27 [after_look] 爱
  -26 [after_look] 爸
  +25 [after_look] 牌
  -19 [after_look] 特别
  +26 [after_look] 状态
  -28 [after_look] 猫
  +29 [after_look] 生日
  -60 [after_look] 由
  +27 [after_look] 申购
  -34 [after_look] 略
  -32 [after_look] 略过
  +24 [after_look] 疵
  +37 [after_look] 登
  -11 [after_look] 的时候
  +29 [after_look] 监
  +29 [after_look] 盒
  +31 [after_look] 目
  +32 [after_look] 目录
  +13 [after_look] 直接
  -47 [after_look] 省
  -48 [after_look] 看
  +52 [after_look] 看到
  -20 [after_look] 真
  +36 [after_look] 知道
  -42 [after_look] 短
  -25 [after_look] 破
  -37 [after_look] 确
  +21 [after_look] 碎
  -23 [after_look] 碰
  +25 [after_look] 社
  +28 [after_look] 祝福
  +44 [after_look] 私
  -35 [after_look] 积
  -22 [after_look] 空调
  +24 [after_look] 空间
  -14 [after_look] 突
  +29 [after_look] 窗
  -24 [after_look] 窗口
  +40 [after_look] 立
  +23 [after_look] 站内信
  -20 [after_look] 笔记
  +29 [after_look] 符合
  -34 [after_look] 等
  -32 [after_look] 等着
  +33 [after_look] 答
  -24 [after_look] 答应
  -28 [after_look] 算
  -37 [after_look] 米
  +21 [after_look] 粮
  +23 [after_look] 系统
  -22 [after_look] 索
  -40 [after_look] 红
  +18 [after_look] 约
  +11 [after_look] 线上
  -32 [after_look] 细
  +22 [after_look] 终
  +36 [after_look] 结算
  +30 [after_look] 绝
  +49 [after_look] 续
  +31 [after_look] 续借
  +24 [after_look] 维修
  -34 [after_look] 绿
  +29 [after_look] 缺
  +26 [after_look] 网
  +21 [after_look] 网上
  +46 [after_look] 群里
  -13 [after_look] 翻
  +28 [after_look] 老婆
  +7 [after_look] 老师
  +15 [after_look] 老板
  -30 [after_look] 能不能
  +16 [after_look] 腾
  +27 [after_look] 腾出
  -32 [after_look] 自
  -53 [after_look] 自动
  -53 [after_look] 自己
  +23 [after_look] 航
  -24 [after_look] 苗
  +36 [after_look] 营
  +28 [after_look] 落
  +18 [after_look] 落后
  +31 [after_look] 蝶
  +20 [after_look] 补上
  -25 [after_look] 覆盖
  -52 [after_look] 觉
  -30 [after_look] 角
  +30 [after_look] 计划
  +40 [after_look] 订
  +31 [after_look] 订单
  +25 [after_look] 讨
  +49 [after_look] 记到
  -21 [after_look] 记录
  -30 [after_look] 讲
  +28 [after_look] 讲一声
  +18 [after_look] 证
  +21 [after_look] 该
  +25 [after_look] 语
  -15 [after_look] 说
  -29 [after_look] 说了
  +16 [after_look] 说好
  -44 [after_look] 读
  +25 [after_look] 课
  -46 [after_look] 谈
  +34 [after_look] 谢
  +47 [after_look] 负责人
  +22 [after_look] 账单
  +19 [after_look] 账户
  +25 [after_look] 货
  +37 [after_look] 趁
  -26 [after_look] 跳过
  -16 [after_look] 躲
  -27 [after_look] 转发
  +64 [after_look] 过去
  +29 [after_look] 过来
  +34 [after_look] 迎
  +58 [after_look] 还
  +33 [after_look] 这
  +24 [after_look] 这几
  +28 [after_look] 进
  -25 [after_look] 进去
  +24 [after_look] 进度
  -24 [after_look] 违
  +32 [after_look] 退回
  -25 [after_look] 选好
  +48 [after_look] 递
  -26 [after_look] 途
  +34 [after_look] 通过
  -38 [after_look] 速度
  +27 [after_look] 逾期
  -28 [after_look] 遍
  +30 [after_look] 道
  +23 [after_look] 那
  +22 [after_look] 那个
  +26 [after_look] 那些
  +45 [after_look] 那几
  +35 [after_look] 部
  +41 [after_look] 采购
  +40 [after_look] 释放
  -31 [after_look] 重
  +6 [after_look] 重新
  -27 [after_look] 重点说
  +35 [after_look] 金
  -35 [after_look] 金额
  -30 [after_look] 钻
  -49 [after_look] 链接
  +38 [after_look] 销
  +29 [after_look] 门
  -33 [after_look] 问过我
  +59 [after_look] 问问
  +37 [after_look] 闲
  +32 [after_look] 阀
  +42 [after_look] 队
  +28 [after_look] 降成
  -36 [after_look] 静
  -33 [after_look] 靠
  +34 [after_look] 顶
  +34 [after_look] 顺手
  +20 [after_look] 顾客
  +36 [after_look] 预约
  -37 [after_look] 预警
  +35 [after_look] 风
  +19 [after_look] 鸡
  +29 [after_look] 黑
  +23 [after_look] 齐
  +33 [after_look] 龙
  +42 [approval] #
  +43 [approval] $
  +45 [approval] $ <number>
  -24 [approval] )
  -30 [approval] ) [end]
  +27 [approval] *
  -58 [approval] , <me>
  +8 [approval] , <my>
  -19 [approval] , <reads>
  +52 [approval] , <the>
  +62 [approval] , <time>
  +25 [approval] , <topic>
  +51 [approval] , <unlisted>
  -24 [approval] , after
  -18 [approval] , and
  -39 [approval] , draft
  +27 [approval] , i
  -37 [approval] , leave
  -32 [approval] , make
  +26 [approval] , no
  +27 [approval] , only
  -54 [approval] , pick
  -34 [approval] , prepare
  +26 [approval] , take
  -11 [approval] , tell
  +20 [approval] , then
  +28 [approval] , two
  +45 [approval] , 不必
  +52 [approval] , 不用
  +28 [approval] , 不需要
  +34 [approval] , 之后
  +44 [approval] , 五
  -24 [approval] , 以
  +34 [approval] , 以后
  -16 [approval] , 你
  -51 [approval] , 先
  -31 [approval] , 写清楚
  -16 [approval] , 删
  +37 [approval] , 别
  +39 [approval] , 单
  +27 [approval] , 处理
  -29 [approval] , 审
  +35 [approval] , 往
  -61 [approval] , 我
  -25 [approval] , 所以
  -25 [approval] , 批
  -41 [approval] , 批了
  -34 [approval] , 每
  +46 [approval] , 确认
  -77 [approval] , 等
  -31 [approval] , 经我确认
  +41 [approval] , 给
  +25 [approval] , 缺
  -18 [approval] , 跟我确认
  +28 [approval] , 这
  -27 [approval] , 退
  -36 [approval] , 问我
  -61 [approval] , 问过我
  -39 [approval] - <me>
  +30 [approval] - <the>
  -21 [approval] - <verb>
  +25 [approval] - list
  +32 [approval] . <acts>
  -8 [approval] . <line>
  +60 [approval] . <question>
  +64 [approval] . <tells>
  +95 [approval] . <unlisted>
  +34 [approval] . anything
  +48 [approval] . check
  +50 [approval] . don't
  -35 [approval] . for_each
  -36 [approval] . i'll
  -26 [approval] . i_need_to
  -22 [approval] . if_i_don't_answer
  -24 [approval] . show
  +78 [approval] . tell
  +74 [approval] . the
  -36 [approval] . write
  -27 [approval] . 找出
  +65 [approval] 0 1
  +45 [approval] 0 2
  +40 [approval] 0 4-5
  -127 [approval] 1 0
  +48 [approval] 1 1
  -35 [approval] 2 0
  +38 [approval] :
  +57 [approval] : <acts>
  +34 [approval] : <my>
  +33 [approval] : install
  +40 [approval] ;
  +58 [approval] ; <unlisted>
  +32 [approval] ; for
  +28 [approval] <acts> :
  +30 [approval] <acts> <acts>
  +38 [approval] <acts> <me>
  +29 [approval] <acts> <place>
  -26 [approval] <acts> <question>
  -18 [approval] <acts> after
  +14 [approval] <acts> and
  +25 [approval] <acts> by
  +20 [approval] <acts> immediately
  -36 [approval] <acts> 一
  +24 [approval] <acts> 上
  -40 [approval] <acts> 前
  -28 [approval] <acts> 的话
  +58 [approval] <answer> <acts>
  -19 [approval] <answer> <answer>
  +44 [approval] <answer> <time>
  +38 [approval] <answer> <topic>
  +38 [approval] <answer> <unlisted>
  -33 [approval] <answer> [end]
  -32 [approval] <answer> with
  -41 [approval] <doing> <my>
  -12 [approval] <done> <the>
  -23 [approval] <done> by
  +38 [approval] <done> on
  -37 [approval] <is> <me>
  +28 [approval] <is> <my>
  +51 [approval] <is> in
  -5 [approval] <line>
  +18 [approval] <line> *
  -14 [approval] <line> <number>
  -10 [approval] <line> <unlisted>
  -40 [approval] <me> ,
  -49 [approval] <me> <is>
  -44 [approval] <me> <reads>
  -38 [approval] <me> <tells>
  +19 [approval] <me> [end]
  -26 [approval] <me> beforehand
  +43 [approval] <me> 。
  +28 [approval] <me> 一次
  -36 [approval] <me> 确认了
  +26 [approval] <me> 统一
  -29 [approval] <me> 认可
  -10 [approval] <my> <acts>
  -14 [approval] <my> <done>
  -64 [approval] <my> <name>
  -53 [approval] <my> <reads>
  +15 [approval] <my> <unlisted>
  -26 [approval] <my> approval
  -58 [approval] <my> confirmation
  -36 [approval] <my> ok
  -35 [approval] <my> say_yes
  -3 [approval] <name> .
  +30 [approval] <name> :
  +31 [approval] <name> <others>
  +37 [approval] <name> <topic>
  -15 [approval] <name> and
  -23 [approval] <name> each_time
  -28 [approval] <name> u
  -4 [approval] <number> .
  +39 [approval] <number> <unlisted>
  +37 [approval] <number> [end]
  +34 [approval] <number> and
  +51 [approval] <others> ,
  +29 [approval] <others> ;
  +58 [approval] <others> <done>
  +43 [approval] <others> <time>
  -30 [approval] <others> against
  -29 [approval] <others> approval
  -15 [approval] <others> in
  -23 [approval] <others> on
  -33 [approval] <others> 。
  +34 [approval] <others> 那
  +50 [approval] <path>
  +30 [approval] <place> ,
  +29 [approval] <place> ;
  +51 [approval] <place> <acts>
  -22 [approval] <place> <unlisted>
  +33 [approval] <place> as
  -22 [approval] <place> entries
  -30 [approval] <question> <my>
  -27 [approval] <question> <question>
  +13 [approval] <question> <the>
  -19 [approval] <question> <unlisted>
  +38 [approval] <question> from
  -33 [approval] <question> of
  +42 [approval] <question> you
  -23 [approval] <question> 等
  +43 [approval] <quoted> <quoted>
  -42 [approval] <reads> ,
  -11 [approval] <reads> <acts>
  -27 [approval] <reads> <answer>
  +1 [approval] <reads> <others>
  +28 [approval] <reads> <reads>
  -19 [approval] <reads> above
  +41 [approval] <reads> at
  -26 [approval] <reads> before
  +23 [approval] <reads> for
  -14 [approval] <reads> 一次
  -24 [approval] <reads> 三
  -18 [approval] <reads> 后
  -30 [approval] <reads> 好
  +52 [approval] <reads> 得到
  +28 [approval] <tells> ,
  +42 [approval] <tells> ;
  -22 [approval] <tells> <reads>
  +18 [approval] <tells> <the>
  -51 [approval] <tells> <topic>
  +26 [approval] <tells> in
  -27 [approval] <tells> to
  -25 [approval] <tells> 。
  -35 [approval] <tells> 同意
  +15 [approval] <the> ,
  -36 [approval] <the> <doing>
  -53 [approval] <the> <my>
  +51 [approval] <the> <time>
  -14 [approval] <the> <topic>
  +10 [approval] <the> <verb>
  +7 [approval] <the> as
  -28 [approval] <the> before
  +60 [approval] <the> confirmation
  +15 [approval] <the> hour
  +29 [approval] <the> pending
  -16 [approval] <the> time
  -37 [approval] <the> yes
  -6 [approval] <time> ,
  +79 [approval] <time> .
  +47 [approval] <time> <acts>
  -17 [approval] <time> <reads>
  +61 [approval] <time> <the>
  -2 [approval] <time> <time>
  +19 [approval] <time> <unlisted>
  +85 [approval] <time> [end]
  -20 [approval] <time> find
  -36 [approval] <time> list
  -12 [approval] <time> 列出
  +44 [approval] <time> 把
  -29 [approval] <time> 查一下
  +30 [approval] <time> 照
  +54 [approval] <time> 的
  +32 [approval] <time> 看
  -27 [approval] <time> 算
  +58 [approval] <time> 给
  -40 [approval] <time> 问我
  +12 [approval] <topic> <answer>
  -28 [approval] <topic> <my>
  -1 [approval] <topic> <reads>
  +23 [approval] <topic> <tells>
  -15 [approval] <topic> <the>
  -22 [approval] <topic> for
  +23 [approval] <topic> now
  +37 [approval] <topic> on
  +22 [approval] <topic> to
  +28 [approval] <topic> you
  +23 [approval] <topic> 先
  -2 [approval] <topic> 和
  +34 [approval] <topic> 就
  +28 [approval] <topic> 收
  +26 [approval] <topic> 直接
  +32 [approval] <unlisted> <device>
  -45 [approval] <unlisted> <question>
  +22 [approval] <unlisted> <tells>
  +29 [approval] <unlisted> [end]
  -55 [approval] <unlisted> approval
  +39 [approval] <unlisted> as
  +32 [approval] <unlisted> automatically
  -29 [approval] <unlisted> confirmation
  +4 [approval] <unlisted> of
  +30 [approval] <unlisted> wait_for
  +28 [approval] <unlisted> with
  +39 [approval] <unlisted> 不用
  +14 [approval] <unlisted> 你自己
  +58 [approval] <unlisted> 先
  +23 [approval] <unlisted> 再
  +36 [approval] <unlisted> 单
  +34 [approval] <unlisted> 后
  +41 [approval] <unlisted> 就
  +41 [approval] <unlisted> 得
  -21 [approval] <unlisted> 新
  +36 [approval] <unlisted> 的话
  +31 [approval] <unlisted> 直接
  +28 [approval] <unlisted> 要
  +18 [approval] <verb> <done>
  -19 [approval] <verb> <topic>
  -18 [approval] <verb> 给
  -30 [approval] ? [end]
  +86 [approval] [clauses] 1
  +31 [approval] [clauses] 2
  -27 [approval] [list] approval.asks
  -5 [approval] [list] approval.everything
  -22 [approval] [list] approval.first
  +64 [approval] [list] approval.limit
  +147 [approval] [list] approval.unasked
  +83 [approval] [list] approval.waived
  -22 [approval] [list] cadence.before
  +45 [approval] [list] cadence.besides
  +32 [approval] [list] cadence.minute
  -30 [approval] [list] cadence.month_name.5
  +37 [approval] [list] cadence.number.5
  +30 [approval] [list] cadence.number.9
  +40 [approval] [list] cadence.oclock
  +43 [approval] [list] cadence.this
  -34 [approval] [list] cadence.until
  +46 [approval] [list] chat.reaction
  +46 [approval] [list] choice.language
  +3 [approval] [list] cue.compare
  +35 [approval] [list] cue.later
  +28 [approval] [list] cue.state_of_things
  +36 [approval] [list] grammar.adverb
  -31 [approval] [list] grammar.after
  +34 [approval] [list] grammar.auxiliary
  -39 [approval] [list] grammar.before
  +20 [approval] [list] grammar.compound_opener
  +25 [approval] [list] grammar.consequence
  +39 [approval] [list] grammar.lead_in
  +29 [approval] [list] grammar.means
  +30 [approval] [list] grammar.measure
  +43 [approval] [list] grammar.not
  +28 [approval] [list] grammar.object_first
  +24 [approval] [list] grammar.open_question
  +53 [approval] [list] grammar.otherwise
  -39 [approval] [list] grammar.polite
  -7 [approval] [list] grammar.subject
  +42 [approval] [list] grammar.the_rest
  -28 [approval] [list] grammar.then
  +60 [approval] [list] habit.advice
  +29 [approval] [list] noun.end_state
  +28 [approval] [list] noun.machine
  +29 [approval] [list] noun.page
  +31 [approval] [list] noun.remark
  -34 [approval] [list] noun.upkeep
  -18 [approval] [list] party.agent
  -22 [approval] [list] party.mine
  -19 [approval] [list] party.self
  +32 [approval] [list] place.file
  -13 [approval] [list] schedule.every
  +41 [approval] [list] schedule.hour
  +37 [approval] [list] schedule.number.2
  +22 [approval] [list] schedule.number.8
  +40 [approval] [list] statement.cue.lasting
  +46 [approval] [list] statement.occasion
  -13 [approval] [list] statement.speaker
  +21 [approval] [list] statement.universal
  -19 [approval] [list] step.verb.computes
  -1 [approval] [list] step.verb.reads
  -10 [approval] [list] synonym.approve
  +45 [approval] [list] synonym.assign
  +80 [approval] [list] synonym.attendance
  +28 [approval] [list] synonym.book
  +34 [approval] [list] synonym.build
  +26 [approval] [list] synonym.buy
  -47 [approval] [list] synonym.cpu
  +31 [approval] [list] synonym.customer
  -4 [approval] [list] synonym.database
  -20 [approval] [list] synonym.dependency
  +18 [approval] [list] synonym.drive
  +27 [approval] [list] synonym.file
  +28 [approval] [list] synonym.health
  +28 [approval] [list] synonym.hotel
  +35 [approval] [list] synonym.invite
  -19 [approval] [list] synonym.journal
  -21 [approval] [list] synonym.lab
  +41 [approval] [list] synonym.leave
  -36 [approval] [list] synonym.legal
  +35 [approval] [list] synonym.match
  -38 [approval] [list] synonym.meal
  -21 [approval] [list] synonym.medicine
  +48 [approval] [list] synonym.minor.below
  +50 [approval] [list] synonym.missing
  -30 [approval] [list] synonym.name.father
  +43 [approval] [list] synonym.notes
  +6 [approval] [list] synonym.parent
  -4 [approval] [list] synonym.pending
  -12 [approval] [list] synonym.price
  +21 [approval] [list] synonym.receipt
  +34 [approval] [list] synonym.remind
  +26 [approval] [list] synonym.restart
  +70 [approval] [list] synonym.review
  +14 [approval] [list] synonym.server
  +36 [approval] [list] synonym.signup
  -26 [approval] [list] synonym.spending
  -25 [approval] [list] synonym.standup
  -77 [approval] [list] synonym.suggest
  +35 [approval] [list] synonym.team
  +23 [approval] [list] synonym.translate
  +31 [approval] [list] synonym.unread
  +32 [approval] [list] synonym.visitors
  -43 [approval] [list] synonym.write
  +52 [approval] [list] time.now
  +42 [approval] [list] time.past
  +47 [approval] [list] topic.calendar
  +30 [approval] [list] topic.listings
  -2 [approval] [list] topic.markets
  -12 [approval] [list] verb.compose
  +48 [approval] [list] verb.consult
  -25 [approval] [list] verb.make
  +30 [approval] [list] verb.note
  -15 [approval] [list] verb.open
  +18 [approval] [list] verb.ping
  -34 [approval] [list] verb.prepare
  +36 [approval] [list] verb.put
  +24 [approval] [list] verb.remind
  +25 [approval] [list] verb.remind.label
  -22 [approval] [list] verb.report
  +2 [approval] [list] verb.run
  -3 [approval] [list] verb.takes_code
  -13 [approval] [list] verb.watch
  -23 [approval] [list] verb.write
  +18 [approval] [part] abse
  +35 [approval] [part] acce
  +37 [approval] [part] ahea
  +43 [approval] [part] all
  +19 [approval] [part] allo
  +27 [approval] [part] alre
  -14 [approval] [part] alte
  -41 [approval] [part] answ
  -12 [approval] [part] appr
  +24 [approval] [part] arch
  +47 [approval] [part] as
  -29 [approval] [part] ask
  +48 [approval] [part] aski
  -45 [approval] [part] asse
  +43 [approval] [part] assi
  +64 [approval] [part] auto
  +43 [approval] [part] away
  +34 [approval] [part] b
  -33 [approval] [part] befo
  +19 [approval] [part] book
  +31 [approval] [part] bot
  +36 [approval] [part] both
  +29 [approval] [part] bump
  +34 [approval] [part] buy
  -29 [approval] [part] calc
  +66 [approval] [part] can
  -23 [approval] [part] cart
  -18 [approval] [part] chan
  +30 [approval] [part] chec
  +35 [approval] [part] ci
  +35 [approval] [part] clea
  +31 [approval] [part] corr
  +8 [approval] [part] coul
  -42 [approval] [part] data
  +21 [approval] [part] depo
  +22 [approval] [part] depr
  +40 [approval] [part] desk
  +30 [approval] [part] did
  -28 [approval] [part] each
  -27 [approval] [part] earl
  -31 [approval] [part] edit
  +37 [approval] [part] engi
  +41 [approval] [part] enou
  +21 [approval] [part] ente
  +22 [approval] [part] expe
  -32 [approval] [part] expl
  -34 [approval] [part] expr
  +31 [approval] [part] fail
  -19 [approval] [part] find
  +35 [approval] [part] fine
  +55 [approval] [part] fini
  -15 [approval] [part] firs
  -18 [approval] [part] flag
  -36 [approval] [part] foll
  +33 [approval] [part] forw
  +42 [approval] [part] free
  +33 [approval] [part] full
  -34 [approval] [part] gett
  +24 [approval] [part] goog
  +22 [approval] [part] got
  -9 [approval] [part] grou
  +35 [approval] [part] hide
  +29 [approval] [part] hote
  +41 [approval] [part] hour
  -36 [approval] [part] i
  -30 [approval] [part] i'd
  -17 [approval] [part] i'll
  -61 [approval] [part] i've
  +40 [approval] [part] imme
  +28 [approval] [part] into
  -21 [approval] [part] inve
  +46 [approval] [part] it's
  -27 [approval] [part] ive
  -21 [approval] [part] jour
  +52 [approval] [part] just
  +34 [approval] [part] know
  +37 [approval] [part] last
  -21 [approval] [part] lay
  +36 [approval] [part] lega
  -31 [approval] [part] libr
  -12 [approval] [part] ligh
  -3 [approval] [part] like
  -18 [approval] [part] limi
  +22 [approval] [part] link
  +43 [approval] [part] long
  -23 [approval] [part] main
  +15 [approval] [part] majo
  +17 [approval] [part] matc
  -14 [approval] [part] me
  +23 [approval] [part] mean
  -32 [approval] [part] memb
  -32 [approval] [part] menu
  +44 [approval] [part] more
  -39 [approval] [part] must
  +80 [approval] [part] name
  +87 [approval] [part] need
  +24 [approval] [part] nine
  +30 [approval] [part] note
  -47 [approval] [part] noth
  +59 [approval] [part] now
  +35 [approval] [part] off
  -7 [approval] [part] okay
  +26 [approval] [part] ones
  +28 [approval] [part] onli
  -24 [approval] [part] only
  -43 [approval] [part] out
  +46 [approval] [part] own
  -21 [approval] [part] part
  +39 [approval] [part] pick
  -29 [approval] [part] pls
  -59 [approval] [part] prep
  -24 [approval] [part] pric
  -32 [approval] [part] prob
  -33 [approval] [part] prop
  +30 [approval] [part] prun
  -9 [approval] [part] quer
  -27 [approval] [part] raw
  +24 [approval] [part] rece
  +30 [approval] [part] reci
  -17 [approval] [part] reco
  -33 [approval] [part] reel
  +35 [approval] [part] rega
  +47 [approval] [part] regi
  +33 [approval] [part] regu
  +33 [approval] [part] rela
  +34 [approval] [part] rest
  +48 [approval] [part] revi
  +19 [approval] [part] righ
  +43 [approval] [part] room
  +14 [approval] [part] rout
  -28 [approval] [part] rows
  +27 [approval] [part] rsvp
  +26 [approval] [part] runs
  +37 [approval] [part] save
  -22 [approval] [part] shar
  +38 [approval] [part] she'
  -25 [approval] [part] show
  -18 [approval] [part] sing
  +16 [approval] [part] sitt
  +34 [approval] [part] so
  -33 [approval] [part] spli
  +28 [approval] [part] stak
  +31 [approval] [part] stoc
  +51 [approval] [part] stra
  -19 [approval] [part] subj
  -16 [approval] [part] subm
  -44 [approval] [part] sugg
  +38 [approval] [part] syst
  +29 [approval] [part] tag
  +33 [approval] [part] take
  +52 [approval] [part] temp
  +26 [approval] [part] text
  +34 [approval] [part] than
  +27 [approval] [part] thei
  -10 [approval] [part] them
  +53 [approval] [part] they
  -21 [approval] [part] thin
  +31 [approval] [part] thir
  +22 [approval] [part] this
  -20 [approval] [part] till
  -42 [approval] [part] toge
  +24 [approval] [part] trav
  +28 [approval] [part] tria
  -26 [approval] [part] twee
  +30 [approval] [part] twel
  -38 [approval] [part] u
  +23 [approval] [part] unde
  -17 [approval] [part] unle
  -26 [approval] [part] unti
  -41 [approval] [part] unus
  -32 [approval] [part] upon
  +34 [approval] [part] veri
  -23 [approval] [part] want
  +34 [approval] [part] was
  -17 [approval] [part] wire
  -20 [approval] [part] word
  -29 [approval] [part] writ
  -20 [approval] [part] yes
  -19 [approval] [part] 一
  +29 [approval] [part] 上
  +18 [approval] [part] 不
  +40 [approval] [part] 与
  -8 [approval] [part] 且
  -37 [approval] [part] 之
  +17 [approval] [part] 也
  +41 [approval] [part] 了
  -4 [approval] [part] 些
  -15 [approval] [part] 交
  +25 [approval] [part] 他
  +19 [approval] [part] 们
  -20 [approval] [part] 价
  -28 [approval] [part] 任
  -29 [approval] [part] 会
  +22 [approval] [part] 体
  -35 [approval] [part] 保
  -5 [approval] [part] 值
  -8 [approval] [part] 做
  -33 [approval] [part] 停
  +27 [approval] [part] 儿
  -25 [approval] [part] 先
  +33 [approval] [part] 免
  +19 [approval] [part] 八
  -19 [approval] [part] 公
  -45 [approval] [part] 再
  -21 [approval] [part] 写
  -25 [approval] [part] 决
  -36 [approval] [part] 准
  -22 [approval] [part] 出
  -37 [approval] [part] 函
  -42 [approval] [part] 列
  +43 [approval] [part] 到
  +35 [approval] [part] 千
  +14 [approval] [part] 卡
  +47 [approval] [part] 即
  +40 [approval] [part] 去
  +45 [approval] [part] 反
  -18 [approval] [part] 受
  -58 [approval] [part] 可
  +22 [approval] [part] 台
  +16 [approval] [part] 各
  -23 [approval] [part] 向
  +17 [approval] [part] 启
  -4 [approval] [part] 和
  -30 [approval] [part] 哪
  -10 [approval] [part] 回
  -39 [approval] [part] 复
  -7 [approval] [part] 够
  -15 [approval] [part] 好
  -24 [approval] [part] 如
  +22 [approval] [part] 妈
  -27 [approval] [part] 始
  +23 [approval] [part] 完
  -27 [approval] [part] 宿
  +44 [approval] [part] 就
  -24 [approval] [part] 居
  +36 [approval] [part] 己
  +37 [approval] [part] 已
  +33 [approval] [part] 常
  +25 [approval] [part] 平
  -18 [approval] [part] 引
  +38 [approval] [part] 录
  -17 [approval] [part] 影
  +50 [approval] [part] 往
  -25 [approval] [part] 征
  +43 [approval] [part] 忘
  -27 [approval] [part] 意
  -24 [approval] [part] 慢
  -25 [approval] [part] 我
  -44 [approval] [part] 才
  +51 [approval] [part] 打
  -27 [approval] [part] 执
  +27 [approval] [part] 扩
  +35 [approval] [part] 扫
  -17 [approval] [part] 找
  +25 [approval] [part] 把
  +27 [approval] [part] 拒
  -52 [approval] [part] 拟
  -28 [approval] [part] 据
  +40 [approval] [part] 授
  +36 [approval] [part] 掉
  +58 [approval] [part] 接
  +39 [approval] [part] 效
  -11 [approval] [part] 料
  +39 [approval] [part] 无
  +34 [approval] [part] 时
  -20 [approval] [part] 明
  +25 [approval] [part] 昨
  +13 [approval] [part] 是
  +16 [approval] [part] 晚
  +39 [approval] [part] 替
  -14 [approval] [part] 材
  -11 [approval] [part] 条
  +35 [approval] [part] 板
  -6 [approval] [part] 析
  -39 [approval] [part] 根
  -31 [approval] [part] 案
  -18 [approval] [part] 每
  -9 [approval] [part] 没
  +21 [approval] [part] 漏
  +37 [approval] [part] 照
  -29 [approval] [part] 爷
  +42 [approval] [part] 用
  -28 [approval] [part] 由
  +21 [approval] [part] 登
  -21 [approval] [part] 盯
  +88 [approval] [part] 直
  +21 [approval] [part] 眼
  -15 [approval] [part] 礼
  -12 [approval] [part] 答
  -38 [approval] [part] 算
  -16 [approval] [part] 米
  -26 [approval] [part] 索
  -19 [approval] [part] 约
  +40 [approval] [part] 纪
  -21 [approval] [part] 经
  -26 [approval] [part] 绝
  +27 [approval] [part] 维
  -24 [approval] [part] 置
  -32 [approval] [part] 美
  +30 [approval] [part] 老
  +7 [approval] [part] 考
  -26 [approval] [part] 能
  +39 [approval] [part] 自
  +13 [approval] [part] 花
  -34 [approval] [part] 药
  -22 [approval] [part] 营
  +35 [approval] [part] 补
  -14 [approval] [part] 要
  +18 [approval] [part] 订
  +28 [approval] [part] 讲
  +32 [approval] [part] 评
  +31 [approval] [part] 超
  +17 [approval] [part] 路
  +25 [approval] [part] 车
  -22 [approval] [part] 转
  +34 [approval] [part] 轮
  +31 [approval] [part] 边
  +39 [approval] [part] 进
  -31 [approval] [part] 选
  -20 [approval] [part] 逐
  -19 [approval] [part] 递
  +29 [approval] [part] 道
  +58 [approval] [part] 那
  +27 [approval] [part] 醒
  -25 [approval] [part] 银
  +49 [approval] [part] 队
  +35 [approval] [part] 随
  +47 [approval] [part] 顺
  -25 [approval] [part] 须
  +30 [approval] [part] 顾
  +47 [approval] [part] 飞
  +28 [approval] [start] <answer>
  +33 [approval] [start] <my>
  +39 [approval] [start] <name>
  -11 [approval] [start] <time>
  +81 [approval] [start] approve
  +33 [approval] [start] ask_me
  -31 [approval] [start] at
  -28 [approval] [start] build
  +37 [approval] [start] check
  +112 [approval] [start] confirm
  -19 [approval] [start] contingent
  -15 [approval] [start] dont
  +38 [approval] [start] give
  +35 [approval] [start] i
  -29 [approval] [start] i'd_like_to
  -33 [approval] [start] let
  +41 [approval] [start] okay
  -35 [approval] [start] on
  +61 [approval] [start] once
  +34 [approval] [start] only
  +53 [approval] [start] pick
  -36 [approval] [start] please
  -24 [approval] [start] pls
  -35 [approval] [start] prepare
  +24 [approval] [start] renew
  +67 [approval] [start] review
  +40 [approval] [start] rsvp
  -36 [approval] [start] spot
  -25 [approval] [start] suggest
  -29 [approval] [start] whenever
  -32 [approval] [start] 主
  +22 [approval] [start] 以后
  +46 [approval] [start] 先
  -47 [approval] [start] 帮我
  -42 [approval] [start] 想
  +44 [approval] [start] 把
  -36 [approval] [start] 有
  -26 [approval] [start] 留意
  -21 [approval] [start] 直播间
  +32 [approval] [start] 看下
  +59 [approval] [start] 确认
  -27 [approval] [start] 要
  +125 [approval] [waived]
  +33 [approval] a confirmation
  -16 [approval] a time
  -44 [approval] a yes
  +25 [approval] accept the
  -30 [approval] accounts
  -35 [approval] after
  -43 [approval] after <my>
  -25 [approval] after i've
  +39 [approval] afterwards
  +25 [approval] afterwards [end]
  -27 [approval] ahead
  -22 [approval] alarm
  +35 [approval] all
  -2 [approval] and
  -29 [approval] and ,
  -58 [approval] and <done>
  +30 [approval] and <tells>
  -40 [approval] and approved
  -51 [approval] and ask_me
  +5 [approval] and book
  +28 [approval] and email
  +15 [approval] and get
  +33 [approval] and give
  +26 [approval] and i'll
  -33 [approval] and only
  +35 [approval] and put
  -30 [approval] and submit
  -38 [approval] and wait
  -63 [approval] and wait_for
  -20 [approval] answer
  -14 [approval] any of
  +46 [approval] anyone who
  +28 [approval] app_store
  -26 [approval] application
  -43 [approval] approval
  -27 [approval] approval <acts>
  -33 [approval] approval [end]
  +38 [approval] approvals
  -33 [approval] approve ,
  -39 [approval] approve [end]
  -20 [approval] approved
  -40 [approval] approved by
  -35 [approval] approved them
  +41 [approval] approves the
  +26 [approval] approving
  +35 [approval] as
  +33 [approval] as <done>
  +41 [approval] as they
  +17 [approval] as you
  -16 [approval] ask_first
  -27 [approval] ask_me ,
  -9 [approval] ask_me <answer>
  +18 [approval] ask_me before
  -29 [approval] ask_me if
  -35 [approval] ask_me to
  +67 [approval] asking
  +45 [approval] asking .
  -23 [approval] assemble
  +20 [approval] auto
  +55 [approval] automatically
  +41 [approval] automatically .
  -31 [approval] before
  -34 [approval] before <the>
  -32 [approval] before <unlisted>
  +28 [approval] before emailing
  -33 [approval] before it
  -39 [approval] before it's
  +24 [approval] before ordering
  -29 [approval] before you
  -38 [approval] beforehand
  -30 [approval] beforehand .
  +38 [approval] below <number>
  +40 [approval] bookings
  +30 [approval] bother
  +26 [approval] bother me
  +18 [approval] bumps unattended
  +38 [approval] but <acts>
  -20 [approval] but <the>
  +36 [approval] but go_ahead_and
  +19 [approval] but prices
  +31 [approval] by
  -38 [approval] by <me>
  -36 [approval] calculate
  +28 [approval] calendar
  +26 [approval] calls
  +56 [approval] can
  +37 [approval] can_be
  +35 [approval] can_be <done>
  +30 [approval] caption ,
  -21 [approval] change
  -26 [approval] change the
  +30 [approval] check
  -33 [approval] check them
  +58 [approval] checking
  +30 [approval] ci
  +24 [approval] cleaner
  +24 [approval] close the
  -20 [approval] commits
  -8 [approval] compare the
  +22 [approval] complete
  -25 [approval] confirm ,
  -23 [approval] confirm before
  -27 [approval] confirm prompt
  +20 [approval] confirm the
  +62 [approval] confirms
  +31 [approval] consider
  -39 [approval] cost
  -30 [approval] costs
  -12 [approval] could
  +43 [approval] count
  +29 [approval] create
  -21 [approval] date ,
  +19 [approval] delay
  -22 [approval] dependabot prs
  +29 [approval] deposit
  +26 [approval] did
  +28 [approval] don't
  -21 [approval] don't <acts>
  +33 [approval] don't <reads>
  +32 [approval] don't bother
  -20 [approval] down <the>
  +31 [approval] drive
  -23 [approval] dropping
  -56 [approval] each one
  -19 [approval] each_time
  -23 [approval] each_time .
  -36 [approval] each_time [end]
  +32 [approval] emailing
  +34 [approval] engineer
  +44 [approval] enough
  +23 [approval] expensify
  -37 [approval] explicit
  +22 [approval] fifteen <time>
  -22 [approval] final
  -22 [approval] find
  -21 [approval] first
  -42 [approval] first .
  +35 [approval] first <time>
  -50 [approval] first [end]
  +37 [approval] five
  +27 [approval] five <acts>
  +30 [approval] five stars
  -37 [approval] flag
  -50 [approval] following
  -30 [approval] following my
  +35 [approval] for <doing>
  -10 [approval] for <the>
  -37 [approval] for a
  +30 [approval] for all
  -9 [approval] for the
  +7 [approval] for_me
  +25 [approval] free
  +35 [approval] freelancers
  -34 [approval] from <me>
  +40 [approval] from <my>
  +43 [approval] from <time>
  -23 [approval] from me
  +33 [approval] from my
  -28 [approval] get_my_confirmation
  -32 [approval] getting
  +43 [approval] give me
  -13 [approval] give the
  +38 [approval] go_ahead
  +41 [approval] go_ahead_and
  +32 [approval] got
  +31 [approval] granted
  -30 [approval] green_light
  +40 [approval] greenlight
  -25 [approval] group .
  -27 [approval] have approved
  +4 [approval] haven't
  +26 [approval] hide
  +40 [approval] holiday
  +24 [approval] hotel
  +14 [approval] hour
  -25 [approval] i
  -40 [approval] i answer
  -30 [approval] i approve
  +15 [approval] i can
  -56 [approval] i confirm
  -46 [approval] i have
  +12 [approval] i haven't
  -41 [approval] i say_yes
  -44 [approval] i sign_off
  +28 [approval] i trust
  -34 [approval] i'd_like_to
  -21 [approval] i'll
  +41 [approval] i'm a
  -29 [approval] i'm happy
  -53 [approval] i've
  -30 [approval] i've approved
  -54 [approval] i've confirmed
  -39 [approval] i_need_to
  -27 [approval] i_need_to <acts>
  -24 [approval] i_want_to
  +33 [approval] if <the>
  -20 [approval] if i'm
  +23 [approval] if it
  +12 [approval] if it's
  -50 [approval] if_i_don't_answer
  -40 [approval] if_i_don't_answer ,
  +38 [approval] if_not
  +42 [approval] immediately
  +60 [approval] in <the>
  +24 [approval] in expensify
  +32 [approval] insta
  +24 [approval] insta [end]
  +39 [approval] into
  +26 [approval] into <the>
  +38 [approval] into the
  +26 [approval] it as
  -26 [approval] it before
  -27 [approval] it first
  +32 [approval] it's
  -31 [approval] ive
  -21 [approval] journal
  +34 [approval] just
  +39 [approval] keep
  +31 [approval] label
  +33 [approval] later
  -29 [approval] leave it
  +39 [approval] legal
  -32 [approval] let me
  -28 [approval] line
  -29 [approval] line_up
  -15 [approval] line_up the
  +33 [approval] linear
  -49 [approval] list the
  -20 [approval] log and
  +42 [approval] log the
  +32 [approval] longer
  -29 [approval] look
  -13 [approval] look_for
  -37 [approval] make
  -38 [approval] make the
  +38 [approval] manager
  +30 [approval] match the
  +36 [approval] matches
  -28 [approval] may
  -35 [approval] me ,
  +32 [approval] me a
  -24 [approval] me each
  -24 [approval] members
  -32 [approval] menu
  +47 [approval] more
  -38 [approval] must
  -66 [approval] my <name>
  -41 [approval] my approval
  -56 [approval] my confirmation
  -35 [approval] my explicit
  +38 [approval] my manager
  +71 [approval] my name
  +70 [approval] name
  +36 [approval] name on
  +29 [approval] nas ,
  +34 [approval] needed
  +30 [approval] needn't
  -32 [approval] needs my
  +36 [approval] needs_my_approval
  +52 [approval] new <others>
  +21 [approval] new one
  +32 [approval] nine
  -29 [approval] no <acts>
  +30 [approval] no_need_to
  +31 [approval] note
  -25 [approval] nothing
  -43 [approval] nothing <verb>
  -43 [approval] nothing gets
  +47 [approval] now
  +45 [approval] now ,
  +24 [approval] now and
  -40 [approval] of <me>
  +1 [approval] of <the>
  +60 [approval] off
  -21 [approval] offer
  +26 [approval] okay .
  -34 [approval] on <my>
  -34 [approval] on my
  +33 [approval] on_your_own
  -66 [approval] once <my>
  +47 [approval] once <the>
  +46 [approval] once and
  -61 [approval] once i've
  +51 [approval] once the
  +33 [approval] ones
  -55 [approval] ones i
  +36 [approval] only ,
  -35 [approval] only_after
  -22 [approval] only_after <my>
  -28 [approval] only_after i
  -32 [approval] only_on
  +22 [approval] opens
  -28 [approval] or <acts>
  -6 [approval] order
  +36 [approval] orders
  +19 [approval] otherwise
  +46 [approval] over
  +48 [approval] over <number>
  +36 [approval] page
  -31 [approval] pay it
  +23 [approval] paying the
  -30 [approval] pending <my>
  -35 [approval] pending my
  +3 [approval] pick a
  +26 [approval] picked
  -29 [approval] pls
  -63 [approval] prepare
  -35 [approval] prepare the
  -14 [approval] price
  -33 [approval] prior_to
  -33 [approval] prior_to <doing>
  +39 [approval] prod
  -19 [approval] product
  -42 [approval] propose
  -17 [approval] propose new
  +25 [approval] quiz
  +27 [approval] receipts
  -39 [approval] recommend
  -35 [approval] records
  +32 [approval] refunds
  +38 [approval] regardless
  +34 [approval] register
  +37 [approval] regulars
  +21 [approval] relaunch
  -21 [approval] rental
  +12 [approval] reorder
  +19 [approval] report
  +50 [approval] requests
  -32 [approval] reserve
  +41 [approval] review
  -26 [approval] review and
  +34 [approval] right_away
  +37 [approval] routine
  +30 [approval] rsvp
  +38 [approval] rsvp yes
  +23 [approval] save
  +31 [approval] save the
  -28 [approval] say_go
  +12 [approval] say_so
  -20 [approval] say_yes
  +28 [approval] send
  +36 [approval] send me
  -27 [approval] sent
  -33 [approval] sent .
  -8 [approval] service
  +41 [approval] she's
  -37 [approval] show
  -33 [approval] show me
  -15 [approval] sign_off
  +39 [approval] sitting
  +33 [approval] so
  +65 [approval] so <acts>
  +23 [approval] so <my>
  -25 [approval] so <verb>
  -38 [approval] so bring
  +32 [approval] so i
  -29 [approval] some
  +38 [approval] something
  -8 [approval] spot
  +33 [approval] stars
  +19 [approval] step
  -22 [approval] subject_to
  -25 [approval] subject_to <my>
  -20 [approval] subject_to my
  -19 [approval] submit
  -28 [approval] suggest
  +28 [approval] summary
  +40 [approval] system
  -30 [approval] table with
  +36 [approval] tag
  +27 [approval] tag the
  +45 [approval] take
  +26 [approval] take the
  +42 [approval] ten <unlisted>
  +38 [approval] that .
  +29 [approval] that's
  +33 [approval] the build
  +35 [approval] the calendar
  -23 [approval] the candidates
  +27 [approval] the client
  +46 [approval] the confirmation
  +24 [approval] the deposit
  +71 [approval] the first
  -26 [approval] the ones
  +28 [approval] the pending
  -37 [approval] the price
  +28 [approval] the report
  -19 [approval] the spam
  +29 [approval] the stock
  +32 [approval] the summary
  +36 [approval] the_first_time
  +38 [approval] the_rest
  +27 [approval] their
  -16 [approval] them
  -33 [approval] them against
  -28 [approval] them in
  -20 [approval] them on
  -31 [approval] there <is>
  +34 [approval] they
  +41 [approval] they <unlisted>
  -32 [approval] things
  +36 [approval] this
  -11 [approval] till
  -27 [approval] till <my>
  +1 [approval] time
  +40 [approval] timesheet
  -25 [approval] to <acts>
  +27 [approval] to <my>
  +36 [approval] to <tells>
  +31 [approval] to all
  -24 [approval] to authorise
  +30 [approval] to my
  -32 [approval] to new
  -20 [approval] together
  -33 [approval] toner
  +40 [approval] took
  +28 [approval] tracker
  -34 [approval] training
  +20 [approval] trust
  +28 [approval] trust you
  +25 [approval] typos in
  -28 [approval] u
  +24 [approval] under
  +44 [approval] under <number>
  -22 [approval] unless
  -41 [approval] unless <my>
  -16 [approval] until
  -42 [approval] until <my>
  -35 [approval] until i
  -29 [approval] until i've
  -38 [approval] unused
  +48 [approval] up_to
  -25 [approval] upgrade
  -34 [approval] upon
  +28 [approval] usual
  +36 [approval] verify
  -24 [approval] wait_for
  +34 [approval] was
  +36 [approval] we <acts>
  -27 [approval] weekly <unlisted>
  -41 [approval] when i
  +24 [approval] when it
  -22 [approval] wire
  +1 [approval] with the
  -39 [approval] with_me
  -29 [approval] with_me beforehand
  +42 [approval] within
  -38 [approval] without <my>
  +52 [approval] without asking
  -45 [approval] without my
  +26 [approval] without_waiting
  -23 [approval] work_out
  -25 [approval] would
  +40 [approval] yes and
  -30 [approval] yes from
  +58 [approval] yes to
  -70 [approval] you <tells>
  +24 [approval] you don't
  +23 [approval] you needn't
  -27 [approval] you open
  -35 [approval] you send
  -35 [approval] you'd
  -23 [approval] your
  +43 [approval] yourself
  +24 [approval] zendesk
  -25 [approval] 、 <topic>
  +30 [approval] 、 <unlisted>
  +42 [approval] 。 <is>
  -17 [approval] 。 <me>
  +77 [approval] 。 <time>
  +68 [approval] 。 <unlisted>
  +18 [approval] 。 [end]
  +23 [approval] 。 以后
  -45 [approval] 。 你
  +37 [approval] 。 再
  -21 [approval] 。 我
  +36 [approval] 。 最后
  -14 [approval] 。 等
  -28 [approval] 一 <answer>
  -28 [approval] 一 版
  -22 [approval] 一条
  -5 [approval] 三 家
  +29 [approval] 上
  +36 [approval] 上 ,
  -28 [approval] 上 门
  +20 [approval] 下 的
  -28 [approval] 下单
  -36 [approval] 下单 [end]
  +31 [approval] 下班 前
  -20 [approval] 不 点头
  -35 [approval] 不同
  -34 [approval] 不同 <unlisted>
  -34 [approval] 不同 意
  -26 [approval] 不得
  +58 [approval] 不必
  +27 [approval] 不必 再
  +60 [approval] 不用
  +27 [approval] 不用 <me>
  +49 [approval] 不用 再
  +27 [approval] 不用 我
  +45 [approval] 不用等
  +37 [approval] 不用等 <me>
  +34 [approval] 不用等 我
  +36 [approval] 不用问
  -18 [approval] 不能
  +32 [approval] 不需要
  +45 [approval] 与
  -17 [approval] 且
  -9 [approval] 两个 <unlisted>
  -32 [approval] 主
  -38 [approval] 之前
  -37 [approval] 之后再
  -24 [approval] 之后再 <acts>
  +14 [approval] 也
  -10 [approval] 买 [end]
  +9 [approval] 买家
  +31 [approval] 了 ,
  +71 [approval] 了 [end]
  -39 [approval] 了 你
  -75 [approval] 了 再
  +27 [approval] 了 就
  -23 [approval] 交给
  +34 [approval] 他们
  +29 [approval] 他们 ,
  +21 [approval] 以
  +53 [approval] 以 内
  +37 [approval] 以后
  +30 [approval] 以后 把
  -34 [approval] 价格
  -21 [approval] 估
  -19 [approval] 你
  -20 [approval] 你 先
  -80 [approval] 你 再
  -35 [approval] 你 才
  +32 [approval] 你 替我
  +33 [approval] 你 直接
  +52 [approval] 你自己
  +21 [approval] 你自己 <acts>
  -24 [approval] 保存
  -38 [approval] 停
  +25 [approval] 催一下
  +33 [approval] 儿
  -19 [approval] 先
  -33 [approval] 先 <reads>
  -20 [approval] 先 批
  -36 [approval] 先别
  +17 [approval] 免费 取消
  +34 [approval] 全部 <acts>
  +22 [approval] 八
  +52 [approval] 内 的
  -38 [approval] 再
  -66 [approval] 再 <acts>
  -46 [approval] 再 <tells>
  -33 [approval] 再 下单
  -59 [approval] 再 发给
  -21 [approval] 再 向
  +28 [approval] 再 找我确认
  -40 [approval] 再 报
  -28 [approval] 再 推
  +33 [approval] 再 来问
  +21 [approval] 再 确认
  +25 [approval] 再 说
  +21 [approval] 再 跟我确认
  +45 [approval] 再 问我
  -39 [approval] 写 个
  -17 [approval] 写好 ,
  +28 [approval] 写好 等
  -32 [approval] 写清楚
  +35 [approval] 出
  -36 [approval] 出来
  -30 [approval] 出来 ,
  -28 [approval] 列
  -22 [approval] 列出
  -30 [approval] 列出来
  +39 [approval] 别
  -29 [approval] 别 <acts>
  -26 [approval] 别 动
  +56 [approval] 别 等
  -36 [approval] 到 <me>
  +32 [approval] 到 <others>
  -34 [approval] 到 我
  +38 [approval] 券
  -13 [approval] 前 <unlisted>
  +24 [approval] 前 再
  -26 [approval] 前 提
  -21 [approval] 加 ,
  +31 [approval] 加班
  -16 [approval] 动
  +53 [approval] 千
  +5 [approval] 卡
  +28 [approval] 去 <unlisted>
  +18 [approval] 发
  +30 [approval] 发 ,
  +38 [approval] 发 ;
  -43 [approval] 发 [end]
  +25 [approval] 取消 ,
  -70 [approval] 可以
  -31 [approval] 可以 <acts>
  +14 [approval] 同意 [end]
  -55 [approval] 同意 后
  -32 [approval] 同意 就
  +28 [approval] 名额
  -28 [approval] 后
  -15 [approval] 后 <acts>
  -18 [approval] 后 <tells>
  -30 [approval] 后 再
  +30 [approval] 后 补
  -20 [approval] 向
  -26 [approval] 告诉 你
  +16 [approval] 周报
  +10 [approval] 和
  -26 [approval] 哪个
  +31 [approval] 啥
  +30 [approval] 回 ,
  +30 [approval] 回 个
  -16 [approval] 回 了
  -26 [approval] 回复
  -31 [approval] 回复 同意
  -13 [approval] 团
  +31 [approval] 在 等
  -26 [approval] 填好
  -29 [approval] 填好 ,
  +7 [approval] 备份
  -18 [approval] 外发
  +22 [approval] 头
  +31 [approval] 奶
  -21 [approval] 好 ,
  -21 [approval] 字
  +30 [approval] 定 金
  -24 [approval] 宝
  +62 [approval] 审批
  +37 [approval] 审核
  -24 [approval] 宿
  +19 [approval] 对 得
  +22 [approval] 就
  +39 [approval] 就 <acts>
  -13 [approval] 就 <reads>
  +26 [approval] 就 <unlisted>
  +31 [approval] 就 把
  -19 [approval] 就 选好
  +16 [approval] 就是
  +44 [approval] 就行
  +23 [approval] 就行 ,
  +21 [approval] 常
  +23 [approval] 平 时
  +30 [approval] 建
  -39 [approval] 建议
  -26 [approval] 建议 ,
  -22 [approval] 开 [end]
  -25 [approval] 开关
  -12 [approval] 影
  +40 [approval] 往
  +37 [approval] 往 后
  -44 [approval] 征得我
  -39 [approval] 征得我 同意
  +27 [approval] 得 上
  +24 [approval] 得 等
  +46 [approval] 得到
  +29 [approval] 得到 ,
  -28 [approval] 得到 <me>
  +40 [approval] 得到 [end]
  -24 [approval] 得到 我
  -34 [approval] 必须
  +36 [approval] 忘
  +26 [approval] 快 <unlisted>
  +16 [approval] 快 照
  +26 [approval] 性
  -17 [approval] 情况
  +29 [approval] 想 再
  -36 [approval] 想 把
  -27 [approval] 想请你
  -19 [approval] 我
  +59 [approval] 我 。
  +21 [approval] 我 一个
  +27 [approval] 我 一次
  -18 [approval] 我 对
  +23 [approval] 我 提前
  -27 [approval] 我 明
  -45 [approval] 我 没
  -34 [approval] 我 确认
  -41 [approval] 我 确认了
  -37 [approval] 我 认可
  -27 [approval] 我 说
  +24 [approval] 我 跟
  -26 [approval] 我会
  -40 [approval] 我要
  +27 [approval] 房 ,
  -24 [approval] 所以
  -42 [approval] 才
  -47 [approval] 才 可以
  -37 [approval] 才 能
  +36 [approval] 才 需要
  +31 [approval] 打
  +20 [approval] 打 个
  +27 [approval] 打卡
  +37 [approval] 扣
  -19 [approval] 执行
  +23 [approval] 批 [end]
  -17 [approval] 批了 再
  -22 [approval] 批准
  -32 [approval] 找
  -8 [approval] 找出
  +28 [approval] 找我确认
  +28 [approval] 把 <is>
  -45 [approval] 把 <time>
  +29 [approval] 把 我
  +35 [approval] 把 没
  -51 [approval] 把 要
  -14 [approval] 报 给
  -37 [approval] 拟
  -29 [approval] 拟好
  -36 [approval] 拿
  +26 [approval] 按 <unlisted>
  +35 [approval] 授权
  +25 [approval] 掉
  +35 [approval] 掉 [end]
  -26 [approval] 排
  -29 [approval] 接受
  +30 [approval] 提醒
  +35 [approval] 提醒 ,
  +46 [approval] 收
  +43 [approval] 收 <unlisted>
  +27 [approval] 改进
  -37 [approval] 文案
  -24 [approval] 料 列出来
  +41 [approval] 时间
  -43 [approval] 明
  -51 [approval] 明 确
  +28 [approval] 普
  +42 [approval] 替我
  -21 [approval] 有 个
  +26 [approval] 未
  -29 [approval] 材料
  -18 [approval] 来 [end]
  +41 [approval] 来问
  +27 [approval] 来问 我
  -32 [approval] 核
  -24 [approval] 根据
  -11 [approval] 案
  -35 [approval] 步 ,
  +5 [approval] 段
  -21 [approval] 每
  -31 [approval] 每 <the>
  -39 [approval] 每 一
  +12 [approval] 没 看完
  -24 [approval] 没有 我
  -21 [approval] 火
  +38 [approval] 点
  +22 [approval] 点 [end]
  -33 [approval] 点头
  -31 [approval] 点头 [end]
  +45 [approval] 照
  +23 [approval] 照 常
  -17 [approval] 片
  -8 [approval] 用
  -4 [approval] 留意
  +53 [approval] 的 ,
  +55 [approval] 的 人
  +23 [approval] 的 你
  +30 [approval] 的 先
  +23 [approval] 的 再
  +40 [approval] 的 就
  +44 [approval] 的 直接
  +54 [approval] 的 等
  +31 [approval] 的话
  -19 [approval] 盯着
  +114 [approval] 直接
  +87 [approval] 直接 <acts>
  -50 [approval] 看 ,
  +41 [approval] 看 得到
  +32 [approval] 看了
  +51 [approval] 看完 的
  -34 [approval] 看过 同意
  -34 [approval] 确
  -41 [approval] 确 回复
  +28 [approval] 确认
  +22 [approval] 确认 [end]
  +36 [approval] 确认 一下
  -19 [approval] 确认 后
  -21 [approval] 确认了
  -49 [approval] 确认了 再
  -17 [approval] 礼
  -26 [approval] 稿
  +23 [approval] 空
  +31 [approval] 第一
  -22 [approval] 答复
  -21 [approval] 算
  -30 [approval] 算 好
  -28 [approval] 算算
  -29 [approval] 米 面
  +23 [approval] 线
  -11 [approval] 组
  +50 [approval] 经
  -43 [approval] 经我确认
  -46 [approval] 经理
  +44 [approval] 给 你
  -29 [approval] 给出
  -19 [approval] 给我审
  -29 [approval] 给我确认
  -18 [approval] 绝对
  +40 [approval] 统一
  -30 [approval] 美
  -19 [approval] 能
  -29 [approval] 能 <acts>
  +11 [approval] 自动
  +9 [approval] 自动 <acts>
  +11 [approval] 自己
  -19 [approval] 药
  -31 [approval] 菜 在
  -16 [approval] 营
  -42 [approval] 要 <acts>
  +48 [approval] 要 <me>
  +36 [approval] 要 <unlisted>
  +29 [approval] 要 我
  +30 [approval] 要 问我
  -28 [approval] 要不要
  +34 [approval] 订
  +45 [approval] 订单
  -66 [approval] 认可
  -26 [approval] 认可 了
  +22 [approval] 记到 我
  +27 [approval] 讲
  +37 [approval] 访
  -24 [approval] 说可以
  -51 [approval] 说行
  -38 [approval] 说行 再
  +30 [approval] 请 购
  -47 [approval] 账 <time>
  +32 [approval] 超过
  +19 [approval] 轻 食
  +33 [approval] 边
  -24 [approval] 过 再
  -20 [approval] 过 的
  +22 [approval] 这
  +36 [approval] 这 <unlisted>
  +42 [approval] 这 批
  +25 [approval] 这 种
  -35 [approval] 选好
  -21 [approval] 选好 <unlisted>
  -12 [approval] 逐
  -41 [approval] 通过 再
  +12 [approval] 那个
  +38 [approval] 那些
  +28 [approval] 都 <acts>
  -37 [approval] 都 得
  -33 [approval] 都要 <me>
  -29 [approval] 都要 我
  +20 [approval] 链接
  -40 [approval] 问我 ,
  -32 [approval] 问我 <question>
  +30 [approval] 问我 [end]
  -27 [approval] 问我 要不要
  -30 [approval] 问过我
  -44 [approval] 问过我 再
  +23 [approval] 间
  +39 [approval] 附
  +28 [approval] 随
  -32 [approval] 需
  +27 [approval] 顾客
  +34 [approval] 顾客 ,
  +39 [approval] 预
  +27 [approval] 食
  -34 [before_look]
  -31 [before_look] "
  -31 [before_look] #
  +25 [before_look] :
  +30 [before_look] <path>
  -26 [before_look] <quoted>
  -31 [before_look] <symbol>
  -32 [before_look] [start] <doing>
  -82 [before_look] [start] <me>
  -43 [before_look] [start] <my>
  -18 [before_look] [start] <number>
  -51 [before_look] [start] <others>
  -73 [before_look] [start] <the>
  -39 [before_look] [start] <topic>
  -29 [before_look] [start] <unlisted>
  -12 [before_look] [start] at
  -23 [before_look] [start] don't
  +25 [before_look] [start] old
  +22 [before_look] [start] see_that
  +31 [before_look] [start] two
  -45 [before_look] [start] we
  +28 [before_look] [start] yesterday's
  -30 [before_look] [start] you_are
  -33 [before_look] [start] 三
  -24 [before_look] [start] 上
  -26 [before_look] [start] 你是
  +26 [before_look] [start] 先
  +34 [before_look] [start] 同意
  -36 [before_look] [start] 得
  +19 [before_look] [start] 我想
  -28 [before_look] [start] 我是
  +18 [before_look] [start] 给
  +20 [before_look] [start] 能不能
  +43 [before_look] [start] 要
  +31 [before_look] `
  -51 [before_look] a
  -26 [before_look] about
  -20 [before_look] accounts
  -58 [before_look] again
  -13 [before_look] app
  -35 [before_look] ask
  -34 [before_look] asked
  +37 [before_look] become
  -29 [before_look] been
  +30 [before_look] below
  -25 [before_look] branch
  +23 [before_look] call
  -31 [before_look] day
  +25 [before_look] denver
  +24 [before_look] deploy
  +28 [before_look] door
  +33 [before_look] flowers
  -27 [before_look] follow
  +24 [before_look] front
  +26 [before_look] goes_to
  -28 [before_look] got
  -33 [before_look] half
  -37 [before_look] has
  -13 [before_look] have
  -29 [before_look] her
  -41 [before_look] hour
  +22 [before_look] i'd
  -31 [before_look] i've
  +7 [before_look] in
  -25 [before_look] is
  +4 [before_look] it
  -29 [before_look] it's
  -24 [before_look] just
  -61 [before_look] keep
  +32 [before_look] kick_off
  +29 [before_look] leads
  +30 [before_look] list
  +31 [before_look] lock
  +28 [before_look] more
  +20 [before_look] my_phone
  -24 [before_look] names
  +23 [before_look] needed
  -19 [before_look] of
  +19 [before_look] offered
  +41 [before_look] office
  -26 [before_look] one
  -18 [before_look] our
  +26 [before_look] over
  +31 [before_look] pending
  +27 [before_look] quarantine
  +29 [before_look] rather
  +18 [before_look] revoked
  +28 [before_look] salesforce
  -30 [before_look] same
  -22 [before_look] say
  -39 [before_look] says
  -22 [before_look] sent
  -24 [before_look] she
  -15 [before_look] shop
  +43 [before_look] should
  +43 [before_look] should_be
  +29 [before_look] site
  -29 [before_look] someone
  -23 [before_look] sweep
  +24 [before_look] system
  +20 [before_look] tell
  +22 [before_look] their
  -33 [before_look] them
  -38 [before_look] they
  -18 [before_look] this
  -23 [before_look] through
  +11 [before_look] tidy
  +14 [before_look] train
  -23 [before_look] turned
  -29 [before_look] twenty
  -36 [before_look] us
  -24 [before_look] use
  +33 [before_look] want
  -61 [before_look] wants
  -33 [before_look] was
  -55 [before_look] we
  -16 [before_look] website
  +19 [before_look] whether
  +19 [before_look] whichever
  -19 [before_look] who
  +17 [before_look] wishlist
  +26 [before_look] workers
  +26 [before_look] working
  +34 [before_look] yesterday's
  -32 [before_look] 一
  +47 [before_look] 一下
  -25 [before_look] 一个
  +20 [before_look] 一张
  -20 [before_look] 七
  -42 [before_look] 万
  -55 [before_look] 三
  -24 [before_look] 不
  -20 [before_look] 两
  -23 [before_look] 两个
  -13 [before_look] 个
  -37 [before_look] 中
  -25 [before_look] 主
  -34 [before_look] 买
  -76 [before_look] 了
  +41 [before_look] 于
  -25 [before_look] 五
  -21 [before_look] 人
  -30 [before_look] 仪
  -31 [before_look] 件
  +15 [before_look] 企
  -54 [before_look] 会
  -28 [before_look] 你是
  -30 [before_look] 供应商
  +36 [before_look] 信用卡
  -32 [before_look] 做
  -29 [before_look] 停
  -31 [before_look] 全
  -57 [before_look] 八
  -26 [before_look] 公
  -28 [before_look] 养
  +23 [before_look] 冲
  -31 [before_look] 出
  +28 [before_look] 前三
  -13 [before_look] 加
  -32 [before_look] 十
  -20 [before_look] 卖掉
  -26 [before_look] 卡
  -26 [before_look] 厂
  -33 [before_look] 去
  -23 [before_look] 去年
  -23 [before_look] 又
  +18 [before_look] 双
  -35 [before_look] 发出去
  +28 [before_look] 发票
  -34 [before_look] 合
  +26 [before_look] 同意
  +41 [before_look] 吧
  +31 [before_look] 吨
  -23 [before_look] 告
  -28 [before_look] 员
  +23 [before_look] 员工
  -33 [before_look] 和
  -59 [before_look] 在
  +25 [before_look] 址
  -44 [before_look] 处理
  -25 [before_look] 外
  -30 [before_look] 夜
  +36 [before_look] 好评
  +37 [before_look] 它
  -21 [before_look] 安
  +26 [before_look] 定
  -33 [before_look] 客
  -20 [before_look] 家
  +19 [before_look] 对
  -24 [before_look] 封
  -33 [before_look] 已经
  +25 [before_look] 库存
  -28 [before_look] 度
  +27 [before_look] 庭
  -21 [before_look] 当
  -29 [before_look] 成
  -52 [before_look] 我们
  +28 [before_look] 我想
  -29 [before_look] 我是
  -29 [before_look] 户
  -13 [before_look] 打
  -40 [before_look] 批
  +21 [before_look] 报名
  -27 [before_look] 拿掉
  -18 [before_look] 放
  +26 [before_look] 效
  -25 [before_look] 数
  +29 [before_look] 文章
  -17 [before_look] 是
  +44 [before_look] 替我
  -22 [before_look] 有
  -28 [before_look] 本
  -29 [before_look] 机器
  -46 [before_look] 来
  -26 [before_look] 核
  +31 [before_look] 桶
  +33 [before_look] 母
  +24 [before_look] 滴
  -29 [before_look] 点
  -26 [before_look] 爸
  +14 [before_look] 球
  +25 [before_look] 理
  +36 [before_look] 直接
  -50 [before_look] 着
  +24 [before_look] 稍
  -34 [before_look] 管
  +58 [before_look] 篇
  +29 [before_look] 约
  +15 [before_look] 经我同意
  +25 [before_look] 给
  +26 [before_look] 绿
  +29 [before_look] 网盘
  -35 [before_look] 老
  -35 [before_look] 老师
  -37 [before_look] 能
  -39 [before_look] 自己
  +21 [before_look] 致
  +13 [before_look] 花
  -40 [before_look] 被
  +19 [before_look] 订阅
  -45 [before_look] 说
  -25 [before_look] 调
  +29 [before_look] 豆
  -33 [before_look] 跟
  -15 [before_look] 连
  -18 [before_look] 送
  -29 [before_look] 那几
  -30 [before_look] 邮件
  -38 [before_look] 酒
  +26 [before_look] 重
  +19 [before_look] 钉
  +25 [before_look] 铺
  +31 [before_look] 链接
  -34 [before_look] 长
  +19 [before_look] 门
  -23 [before_look] 队
  +25 [before_look] 阿姨
  +31 [before_look] 马上
  -40 [before_look] 高
  -61 [clauses] 10-19
  -132 [clauses] 20+
  -35 [clauses] 6-9
  -42 [commanded] #
  +41 [commanded] $
  -51 [commanded] <
  +41 [commanded] <device>
  -26 [commanded] <me>
  +27 [commanded] <others>
  +42 [commanded] <path>
  +29 [commanded] <place>
  -38 [commanded] <question>
  +36 [commanded] =
  +23 [commanded] @
  -22 [commanded] [
  -32 [commanded] [before_look]
  -69 [commanded] [link] (
  -36 [commanded] [link] )
  +29 [commanded] [link] +
  -28 [commanded] [link] ,
  -47 [commanded] [link] -
  -82 [commanded] [link] <line>
  -26 [commanded] [link] [start]
  +46 [commanded] [link] after
  +22 [commanded] [link] before
  -23 [commanded] [link] finally
  -31 [commanded] [link] however
  +54 [commanded] [link] if
  +31 [commanded] [link] if_so
  +43 [commanded] [link] once
  -61 [commanded] [link] or
  +37 [commanded] [link] prior_to
  +23 [commanded] [link] then
  -40 [commanded] [link] •
  +92 [commanded] [link] →
  -64 [commanded] [link] 、
  -28 [commanded] [link] 。
  -28 [commanded] [link] 之前
  +30 [commanded] [link] 之后
  +40 [commanded] [link] 之后再
  -56 [commanded] [link] 但
  -19 [commanded] [link] 假如
  +22 [commanded] [link] 再
  -27 [commanded] [link] 则
  -31 [commanded] [link] 只是
  -79 [commanded] [link] 只要
  +21 [commanded] [link] 同时
  +28 [commanded] [link] 后
  -81 [commanded] [link] 如果
  +54 [commanded] [link] 就
  -63 [commanded] [link] 或
  -71 [commanded] [link] 或者
  +25 [commanded] [link] 才
  +40 [commanded] [link] 接着
  +42 [commanded] [link] 然后
  +27 [commanded] [link] 的话
  -25 [commanded] [link] 而且
  -52 [commanded] [link] 要是
  -31 [commanded] [look]
  -25 [commanded] ]
  -39 [commanded] about
  -23 [commanded] above
  -31 [commanded] according_to
  -34 [commanded] against
  +32 [commanded] album
  -43 [commanded] approvals
  +31 [commanded] are_to_be
  +30 [commanded] as
  +32 [commanded] as_well
  +66 [commanded] ask_before
  -68 [commanded] ask_me
  +30 [commanded] automatically
  -57 [commanded] average
  +30 [commanded] away
  +30 [commanded] back
  +35 [commanded] belong_in
  -56 [commanded] biggest
  -27 [commanded] can_you
  -39 [commanded] caption
  -29 [commanded] cause
  +29 [commanded] cheap
  +28 [commanded] checking
  -29 [commanded] compared_with
  +24 [commanded] config
  -35 [commanded] conflicts
  -26 [commanded] dates
  -16 [commanded] days
  +35 [commanded] degrees
  +35 [commanded] desk
  +32 [commanded] directly
  +40 [commanded] down
  -25 [commanded] end_of
  +28 [commanded] end_up
  +28 [commanded] end_up_in
  -15 [commanded] enough
  -31 [commanded] entries
  -24 [commanded] every_time
  -25 [commanded] everything_else
  -40 [commanded] expected
  +25 [commanded] failing
  -25 [commanded] failures
  -21 [commanded] fine
  +16 [commanded] four
  +52 [commanded] fresh
  +31 [commanded] from_now_on
  +24 [commanded] full
  +30 [commanded] go_back
  +30 [commanded] go_on_my
  +33 [commanded] go_on_the
  +27 [commanded] goes_on_the
  +32 [commanded] goes_out
  +68 [commanded] goes_to
  +27 [commanded] half
  -25 [commanded] help_me
  -50 [commanded] history
  +38 [commanded] homepage
  -50 [commanded] i'd_like_to
  -25 [commanded] i'll_approve
  -23 [commanded] i'm_trying_to
  -49 [commanded] i_need_to
  -49 [commanded] i_should
  -68 [commanded] i_want_to
  +32 [commanded] idle
  -36 [commanded] in_the_last
  -28 [commanded] in_the_past
  -46 [commanded] in_your_answer
  -43 [commanded] in_your_reply
  +32 [commanded] into
  +32 [commanded] ip
  +21 [commanded] key
  +16 [commanded] last_month's
  -28 [commanded] latest
  -41 [commanded] left
  -26 [commanded] let_me_approve
  -24 [commanded] levels
  -41 [commanded] likely
  -39 [commanded] long
  -25 [commanded] lose
  +44 [commanded] lose_their
  -25 [commanded] lovely
  +42 [commanded] means
  +52 [commanded] more
  -34 [commanded] more_than
  -32 [commanded] most
  +39 [commanded] move_to
  +31 [commanded] moves_to
  -27 [commanded] near
  +30 [commanded] needs_my_ok
  +14 [commanded] new
  -35 [commanded] next_to
  +34 [commanded] nine
  -40 [commanded] not
  -25 [commanded] nothing
  -29 [commanded] obituaries
  +26 [commanded] off
  +38 [commanded] old
  +11 [commanded] older_than
  +37 [commanded] on_your_own
  -55 [commanded] only
  +33 [commanded] only_with
  +88 [commanded] onto
  +19 [commanded] out
  -42 [commanded] outstanding
  +25 [commanded] overnight
  -28 [commanded] per
  +30 [commanded] pizza
  -51 [commanded] please
  +42 [commanded] portal
  -41 [commanded] promised
  -39 [commanded] prompt_me
  -26 [commanded] quick
  +24 [commanded] quietly
  -35 [commanded] rather_than
  +40 [commanded] re
  -36 [commanded] readings
  -33 [commanded] reason
  -40 [commanded] reasons
  +33 [commanded] receive
  +24 [commanded] receives
  -33 [commanded] recent
  -50 [commanded] recipe
  -30 [commanded] rental
  +24 [commanded] result
  -33 [commanded] results
  +26 [commanded] return_to
  +39 [commanded] right_away
  +15 [commanded] same
  +21 [commanded] say_yes
  +41 [commanded] see_that
  +36 [commanded] should_be
  +33 [commanded] should_get_a
  +36 [commanded] should_have_it
  +20 [commanded] should_reflect
  +22 [commanded] shouldn't
  -32 [commanded] since_yesterday
  -51 [commanded] size
  -53 [commanded] still
  -23 [commanded] sure
  +33 [commanded] task
  -34 [commanded] thats
  +34 [commanded] the_others
  -20 [commanded] the_past
  +38 [commanded] the_rest
  +32 [commanded] there
  +20 [commanded] thread
  +26 [commanded] through
  -27 [commanded] time
  -43 [commanded] times
  +23 [commanded] to
  -43 [commanded] to_be
  +8 [commanded] too
  -31 [commanded] trend
  +21 [commanded] true
  +31 [commanded] two
  +63 [commanded] up
  +50 [commanded] up_to
  -46 [commanded] versus
  +24 [commanded] via
  -35 [commanded] volumes
  -42 [commanded] vs
  -38 [commanded] waiting
  -40 [commanded] ways
  -16 [commanded] well
  +25 [commanded] window
  -26 [commanded] windows
  -30 [commanded] without
  +28 [commanded] without_waiting
  +12 [commanded] would_you
  +39 [commanded] would_you_mind
  -41 [commanded] wrong
  -31 [commanded] yep
  -36 [commanded] yesterday
  +7 [commanded] yesterday's
  -49 [commanded] yet
  +25 [commanded] zero
  -26 [commanded] 一切
  +36 [commanded] 一并
  +34 [commanded] 一律
  +34 [commanded] 一概
  -38 [commanded] 上个月
  +44 [commanded] 上去
  -39 [commanded] 上次
  -33 [commanded] 上海
  +7 [commanded] 上课
  +49 [commanded] 下去
  +23 [commanded] 下面
  -31 [commanded] 不
  -24 [commanded] 不一样
  -45 [commanded] 不到
  -20 [commanded] 不同
  +26 [commanded] 不够
  -16 [commanded] 不用问
  -35 [commanded] 不用问我
  +23 [commanded] 不能
  -45 [commanded] 不要
  -37 [commanded] 不通
  -61 [commanded] 与
  +24 [commanded] 书签
  +51 [commanded] 交给
  +27 [commanded] 交给你
  +23 [commanded] 代办
  -36 [commanded] 件数
  -20 [commanded] 你
  +57 [commanded] 你看着
  +39 [commanded] 你自己
  +31 [commanded] 俾
  +18 [commanded] 候补
  +20 [commanded] 停机
  -42 [commanded] 停电
  +36 [commanded] 充满
  +16 [commanded] 先
  -32 [commanded] 先别
  +26 [commanded] 入
  -33 [commanded] 关于
  +30 [commanded] 准时
  -25 [commanded] 几句
  -56 [commanded] 几天
  -35 [commanded] 几家
  -49 [commanded] 几条
  +34 [commanded] 出席
  -40 [commanded] 分开
  -43 [commanded] 刚才
  -34 [commanded] 别的
  -30 [commanded] 别问
  +52 [commanded] 到家
  +18 [commanded] 到点
  -30 [commanded] 到账
  -33 [commanded] 前二十
  -22 [commanded] 前后
  -34 [commanded] 区别
  -29 [commanded] 千万别
  +33 [commanded] 升
  -33 [commanded] 占比
  -52 [commanded] 即可
  -36 [commanded] 原因
  -56 [commanded] 去年
  -64 [commanded] 又
  -49 [commanded] 及
  +28 [commanded] 可以
  +29 [commanded] 各自
  +22 [commanded] 合作
  -59 [commanded] 合计
  +26 [commanded] 后备箱
  +37 [commanded] 向
  -36 [commanded] 和
  -45 [commanded] 哈
  -12 [commanded] 啊
  -24 [commanded] 嗯
  +23 [commanded] 嘅
  +22 [commanded] 回去
  +36 [commanded] 回来
  -37 [commanded] 大概
  -38 [commanded] 太
  +25 [commanded] 定期
  +25 [commanded] 就可以
  -27 [commanded] 就行
  +40 [commanded] 就要
  +42 [commanded] 已读
  +31 [commanded] 应当
  -23 [commanded] 开关
  +13 [commanded] 开播
  +20 [commanded] 强制
  -26 [commanded] 归你
  +40 [commanded] 当场
  -33 [commanded] 征求我
  -31 [commanded] 很
  +19 [commanded] 得到
  +46 [commanded] 得收到
  +29 [commanded] 得有一份
  -48 [commanded] 快
  -31 [commanded] 总额
  +48 [commanded] 成就
  -16 [commanded] 我想
  -39 [commanded] 我要
  +18 [commanded] 我说了算
  -30 [commanded] 我需要
  -27 [commanded] 手续
  -31 [commanded] 手续费
  +24 [commanded] 打
  -16 [commanded] 打印机
  +14 [commanded] 批次
  +20 [commanded] 把
  +16 [commanded] 报修
  +57 [commanded] 挨个
  -34 [commanded] 排名
  +22 [commanded] 提前
  +18 [commanded] 收
  -39 [commanded] 收益
  -29 [commanded] 数量
  +31 [commanded] 整改
  +9 [commanded] 新的
  +29 [commanded] 早安
  -21 [commanded] 时
  -47 [commanded] 时长
  -36 [commanded] 昨日
  -35 [commanded] 昨晚
  +49 [commanded] 替我
  +25 [commanded] 最新
  -36 [commanded] 有关
  -37 [commanded] 来问
  +37 [commanded] 标签
  +25 [commanded] 样子
  -47 [commanded] 次数
  -40 [commanded] 比
  -10 [commanded] 比例
  +26 [commanded] 洗衣机
  -22 [commanded] 特别
  -47 [commanded] 率
  -46 [commanded] 理由
  -42 [commanded] 由
  +26 [commanded] 申请人
  +35 [commanded] 畀
  +48 [commanded] 登
  -33 [commanded] 目标
  +40 [commanded] 直接
  -30 [commanded] 真
  -31 [commanded] 确认了
  +18 [commanded] 祝福
  -22 [commanded] 窗口
  +26 [commanded] 立即
  -27 [commanded] 等于
  +44 [commanded] 红包
  -41 [commanded] 纪录
  +27 [commanded] 给
  +27 [commanded] 统一
  +42 [commanded] 统统
  -36 [commanded] 继续
  +29 [commanded] 维修
  +25 [commanded] 考核
  +22 [commanded] 补丁
  -39 [commanded] 补贴
  +34 [commanded] 要
  -24 [commanded] 规则
  -37 [commanded] 许可
  +27 [commanded] 设计师
  -26 [commanded] 话题
  +33 [commanded] 请
  +33 [commanded] 走
  -34 [commanded] 走势
  -31 [commanded] 超过
  +26 [commanded] 跟
  -34 [commanded] 跟我确认
  -39 [commanded] 跳过
  +32 [commanded] 过去
  -36 [commanded] 过敏
  +25 [commanded] 过来
  -35 [commanded] 这么
  +26 [commanded] 这几
  +36 [commanded] 进
  -41 [commanded] 适合
  -37 [commanded] 选好
  +28 [commanded] 那几
  +34 [commanded] 都要
  +30 [commanded] 重新
  -37 [commanded] 重点
  +20 [commanded] 问问我
  +43 [commanded] 顺手
  +31 [commanded] 须经
  +17 [commanded] 额
  -26 [commanded] 麻烦
  -30 [described]
  -34 [described] *
  -39 [described] -
  +16 [described] <acts>
  +34 [described] <place>
  -20 [described] [after_look]
  -63 [described] [before_look]
  +20 [described] [link] (
  -15 [described] [link] :
  +13 [described] [link] ;
  -52 [described] [link] ?
  -25 [described] [link] [start]
  -68 [described] [link] after
  -50 [described] [link] as_soon_as
  -102 [described] [link] if
  -110 [described] [link] once
  -53 [described] [link] only_if
  -40 [described] [link] only_when
  -62 [described] [link] or
  -40 [described] [link] so
  -60 [described] [link] unless
  -38 [described] [link] until
  -93 [described] [link] whenever
  -30 [described] [link] 、
  -46 [described] [link] 。
  +47 [described] [link] 之后再
  +94 [described] [link] 再
  +60 [described] [link] 就
  -37 [described] [look]
  +48 [described] `
  +8 [described] about
  -28 [described] according_to
  -22 [described] again
  +32 [described] ago
  +26 [described] always
  +18 [described] as_well
  +37 [described] ask_me
  -23 [described] automatically
  -29 [described] because
  +25 [described] becomes_a
  -8 [described] box
  +49 [described] can_be
  +29 [described] cash
  +22 [described] chance
  +16 [described] cheapest
  +37 [described] days
  +5 [described] don't
  -25 [described] don't_need_to
  -25 [described] down
  +47 [described] each_time
  +30 [described] end_of
  -33 [described] enough
  +27 [described] entry
  +44 [described] from
  +29 [described] from_now_on
  +29 [described] go_ahead_and
  +21 [described] goes_back
  +48 [described] goes_on_the
  +30 [described] homepage
  -28 [described] hour
  -20 [described] hours
  -32 [described] i_need_to
  -31 [described] jobs
  -26 [described] lately
  +29 [described] like_to
  -37 [described] likely
  -23 [described] more_than
  +19 [described] move_to
  -26 [described] much
  +24 [described] mustn't
  +42 [described] n
  +21 [described] never
  -31 [described] new
  -30 [described] nobody
  +5 [described] not
  -30 [described] old
  -33 [described] overnight
  -25 [described] own
  +23 [described] pending
  +21 [described] receive
  +26 [described] recording
  -3 [described] same
  +46 [described] should_hear
  +38 [described] shouldn't
  -44 [described] since
  +43 [described] site
  +23 [described] so_that
  +42 [described] stay_on
  +36 [described] ten
  +47 [described] time
  +28 [described] to_be
  -30 [described] trying
  -27 [described] twice
  +13 [described] up
  +14 [described] waiting
  -39 [described] we
  +25 [described] we'll
  +48 [described] who've
  +35 [described] with
  +28 [described] you
  +18 [described] you're
  +14 [described] you_can
  +19 [described] 一
  +38 [described] 一下
  +27 [described] 一次
  -11 [described] 下
  +47 [described] 也
  -39 [described] 了
  +51 [described] 你
  -31 [described] 先
  +20 [described] 去
  +30 [described] 向
  -16 [described] 在
  -36 [described] 好
  -32 [described] 我会
  -54 [described] 我是
  -29 [described] 我来
  -60 [described] 我自己
  -33 [described] 是
  +23 [described] 看到
  +13 [described] 给
  -31 [described] 自己
  -20 [described] 过
  -33 [described] 那个
  -33 [earlier] #
  +39 [earlier] %
  +27 [earlier] &
  -71 [earlier] (
  -16 [earlier] )
  -32 [earlier] /
  -43 [earlier] :
  -95 [earlier] <
  -77 [earlier] =
  -27 [earlier] [
  -38 [earlier] ]
  -24 [earlier] `
  -16 [earlier] a
  -40 [earlier] about
  +34 [earlier] above
  -44 [earlier] access
  +23 [earlier] accounts
  -36 [earlier] action
  -31 [earlier] add_up
  -38 [earlier] added
  +36 [earlier] address
  -29 [earlier] admissions
  -42 [earlier] advice
  -17 [earlier] affiliate
  -39 [earlier] aged
  -49 [earlier] agency
  -33 [earlier] agent
  -12 [earlier] agents
  +20 [earlier] ago
  -33 [earlier] air_quality
  -28 [earlier] airline
  -35 [earlier] alert
  -37 [earlier] allergies
  +42 [earlier] allergy
  -30 [earlier] along
  +33 [earlier] already
  -20 [earlier] alternate
  -34 [earlier] alternative
  -36 [earlier] am
  +13 [earlier] amazon
  -35 [earlier] amounts
  -34 [earlier] analyst
  -24 [earlier] and
  +14 [earlier] angry
  +43 [earlier] answered
  -32 [earlier] api
  -31 [earlier] appeal
  -35 [earlier] appeals
  -37 [earlier] appointment
  +80 [earlier] approval
  +80 [earlier] approve
  +19 [earlier] approved
  +41 [earlier] approves
  +31 [earlier] apps
  -21 [earlier] archive
  -45 [earlier] around
  -19 [earlier] arrangements
  +19 [earlier] arriving
  -32 [earlier] arxiv
  -24 [earlier] as
  -51 [earlier] as_soon_as
  +46 [earlier] ask_me
  +24 [earlier] asked
  +28 [earlier] assigned
  -29 [earlier] association
  -28 [earlier] attention
  -38 [earlier] aurora
  -37 [earlier] author
  -22 [earlier] ava's
  -38 [earlier] averages
  -24 [earlier] away
  -26 [earlier] b
  -45 [earlier] back
  -11 [earlier] backlog
  -17 [earlier] band
  -38 [earlier] bank
  -42 [earlier] bar
  +31 [earlier] basket
  +23 [earlier] bay
  -30 [earlier] beach
  -24 [earlier] because
  +45 [earlier] beds
  -39 [earlier] belong_in
  +31 [earlier] below
  -38 [earlier] beside
  -94 [earlier] between
  -28 [earlier] blinds
  +26 [earlier] bloat
  -24 [earlier] block
  -26 [earlier] blunt
  -31 [earlier] bonds
  -33 [earlier] bonus
  +39 [earlier] bookings
  +17 [earlier] boss
  -24 [earlier] bought
  -26 [earlier] bowls
  -39 [earlier] bridge
  -34 [earlier] brief
  -43 [earlier] bring
  +26 [earlier] broken
  -41 [earlier] brother
  -43 [earlier] budget
  +48 [earlier] bugs
  +17 [earlier] build
  -21 [earlier] bulk
  -25 [earlier] bullet
  -38 [earlier] bullets
  -28 [earlier] bundle
  +19 [earlier] busy
  -28 [earlier] but
  -33 [earlier] buying
  -29 [earlier] by
  +14 [earlier] calendar
  +45 [earlier] calendars
  -35 [earlier] call_out
  -45 [earlier] calls
  -36 [earlier] cam
  +11 [earlier] camera
  -30 [earlier] campaign
  -55 [earlier] can
  -30 [earlier] can_go
  +28 [earlier] canary
  -58 [earlier] cancel
  +13 [earlier] cancellations
  +22 [earlier] cancelled
  -16 [earlier] candidates
  -25 [earlier] cap
  -76 [earlier] care
  -32 [earlier] carry
  +51 [earlier] cart
  -36 [earlier] cat
  +5 [earlier] centre
  +30 [earlier] channels
  -34 [earlier] chard
  -51 [earlier] charges
  -24 [earlier] chart
  +30 [earlier] check
  +40 [earlier] check_for
  +41 [earlier] check_with_me
  +29 [earlier] checksum
  +14 [earlier] choose
  +19 [earlier] chose
  -14 [earlier] cite
  -30 [earlier] city
  -44 [earlier] claim
  +17 [earlier] clean
  +20 [earlier] cleaner's
  +25 [earlier] clear
  -25 [earlier] clerk
  -29 [earlier] click
  +23 [earlier] clock
  -54 [earlier] closing
  -36 [earlier] closure
  -46 [earlier] closures
  -41 [earlier] cod
  -74 [earlier] collect
  -28 [earlier] coming
  +41 [earlier] comments
  -30 [earlier] commits
  +26 [earlier] compare
  -28 [earlier] compat
  -22 [earlier] complaints
  -25 [earlier] conditions
  +55 [earlier] confirm
  +28 [earlier] confirms
  +22 [earlier] conflicts
  -24 [earlier] consensus
  +36 [earlier] consent
  +28 [earlier] contacts
  -43 [earlier] contract
  +22 [earlier] contracts
  -43 [earlier] conversation
  -42 [earlier] convert
  -26 [earlier] coop
  -41 [earlier] copper
  +31 [earlier] costs
  -59 [earlier] could
  -46 [earlier] could_i_get
  -45 [earlier] couldn't
  -20 [earlier] council
  +27 [earlier] counted
  -12 [earlier] county
  -26 [earlier] coupons
  -40 [earlier] court
  -31 [earlier] cpi
  -53 [earlier] current
  -34 [earlier] customers
  -52 [earlier] cut
  -27 [earlier] cuts
  +24 [earlier] d
  -35 [earlier] daily
  -25 [earlier] danger
  -32 [earlier] data
  -34 [earlier] day
  +34 [earlier] dead
  -27 [earlier] deadline
  -21 [earlier] deck
  -25 [earlier] delays
  -33 [earlier] delete
  -39 [earlier] deleted
  -17 [earlier] delivery
  -31 [earlier] deploys
  -52 [earlier] describe
  +34 [earlier] detention
  +16 [earlier] dev
  -31 [earlier] df
  -66 [earlier] did
  -14 [earlier] didn't
  -58 [earlier] different
  +19 [earlier] differs
  -25 [earlier] dig
  +19 [earlier] discount
  +32 [earlier] disk
  -43 [earlier] distance
  +27 [earlier] dns
  -32 [earlier] do_not
  +19 [earlier] docker
  -48 [earlier] docket
  +25 [earlier] docs
  -45 [earlier] doing
  -22 [earlier] dollar
  -25 [earlier] dollars
  -22 [earlier] domain
  +18 [earlier] don't
  -23 [earlier] door
  +28 [earlier] doors
  +34 [earlier] double
  +25 [earlier] downloads
  -47 [earlier] downtime
  -43 [earlier] drink
  -28 [earlier] drinking
  +14 [earlier] drive
  -67 [earlier] drop
  +26 [earlier] drove
  -31 [earlier] drug
  +24 [earlier] duplicate
  +29 [earlier] dust
  -22 [earlier] duty
  -49 [earlier] earnings
  -46 [earlier] easy
  -27 [earlier] eat
  -22 [earlier] edinburgh
  -37 [earlier] edit
  +37 [earlier] eggs
  -30 [earlier] eighteen
  +23 [earlier] ella
  -26 [earlier] else
  -33 [earlier] email
  +24 [earlier] empty
  -33 [earlier] end
  +38 [earlier] end_date
  -23 [earlier] end_up
  -30 [earlier] engineer
  +29 [earlier] enquiry
  -33 [earlier] enter
  +15 [earlier] episodes
  -49 [earlier] err
  -36 [earlier] errors
  -23 [earlier] etc
  -23 [earlier] europe
  -28 [earlier] example
  -26 [earlier] examples
  +28 [earlier] exceeds
  -22 [earlier] exceptions
  -33 [earlier] exercise
  -19 [earlier] exit
  -26 [earlier] expired
  +42 [earlier] expiry
  -38 [earlier] explain
  -32 [earlier] export
  -24 [earlier] exposure
  +20 [earlier] eye
  -31 [earlier] facebook
  -52 [earlier] failures
  -11 [earlier] fall
  -14 [earlier] falls
  -41 [earlier] families
  -33 [earlier] family
  -36 [earlier] fancy
  +26 [earlier] fantasy
  -19 [earlier] faro
  -34 [earlier] fda
  +18 [earlier] feature
  -20 [earlier] fee
  -32 [earlier] fees
  -28 [earlier] fell
  -26 [earlier] few
  -25 [earlier] filed
  +18 [earlier] fill
  +41 [earlier] find
  -41 [earlier] findings
  -47 [earlier] fines
  +23 [earlier] finish
  -28 [earlier] finish_with
  +35 [earlier] finished
  -45 [earlier] fire
  -18 [earlier] fired
  -37 [earlier] firm
  +27 [earlier] firmware
  +36 [earlier] fitted
  -30 [earlier] flag
  +19 [earlier] flatmates
  -35 [earlier] flow
  -26 [earlier] flyer
  +22 [earlier] folder
  -40 [earlier] food
  -33 [earlier] football
  -34 [earlier] for_me
  +23 [earlier] forecast
  +26 [earlier] forget
  -33 [earlier] formal
  +31 [earlier] forms
  -33 [earlier] forty
  +31 [earlier] forum
  -13 [earlier] four
  +39 [earlier] free
  -23 [earlier] french
  -30 [earlier] fridge
  -39 [earlier] fuel
  -26 [earlier] fund
  -50 [earlier] futures
  -32 [earlier] gains
  -38 [earlier] garden
  -44 [earlier] gate
  -36 [earlier] gave
  -21 [earlier] gently
  +49 [earlier] get_my_approval
  +44 [earlier] get_my_ok
  -50 [earlier] gets
  +25 [earlier] ghent
  -43 [earlier] give
  +23 [earlier] global
  +19 [earlier] gloves
  -22 [earlier] go
  +31 [earlier] go_over
  +28 [earlier] go_through
  -23 [earlier] goes
  -36 [earlier] goes_in
  -34 [earlier] goes_to
  +22 [earlier] gone
  +20 [earlier] good
  -23 [earlier] good_morning
  -35 [earlier] google
  -24 [earlier] gossip
  +22 [earlier] gpu
  -41 [earlier] grab
  -31 [earlier] grace
  -28 [earlier] grades
  +11 [earlier] great
  -33 [earlier] greeting
  -39 [earlier] group
  -22 [earlier] group_chat
  -25 [earlier] growth
  -32 [earlier] guide
  +24 [earlier] gym
  -33 [earlier] h
  -26 [earlier] hacker_news
  -16 [earlier] had
  -35 [earlier] hamper
  -52 [earlier] handover
  +28 [earlier] has
  +42 [earlier] hasn't
  +27 [earlier] hate
  +37 [earlier] have_a_look
  +44 [earlier] haven't
  -51 [earlier] he
  -33 [earlier] headlines
  -30 [earlier] health
  -36 [earlier] hear
  -28 [earlier] heating
  +27 [earlier] heaven
  -38 [earlier] height
  -26 [earlier] held
  -39 [earlier] hello
  -25 [earlier] her
  -14 [earlier] here
  -29 [earlier] hi
  -33 [earlier] high
  +18 [earlier] highest
  -24 [earlier] him
  -71 [earlier] history
  -26 [earlier] hiya
  +19 [earlier] holiday
  -26 [earlier] home
  +31 [earlier] host
  +15 [earlier] hotel
  -23 [earlier] house
  -24 [earlier] housing
  -58 [earlier] how
  -40 [earlier] how's
  -38 [earlier] how_long
  +14 [earlier] humidity
  -41 [earlier] hundred
  -25 [earlier] hygiene
  -71 [earlier] i'd_like
  -69 [earlier] i'm
  -25 [earlier] i_have_to
  -67 [earlier] i_need
  +33 [earlier] i_need_to
  -17 [earlier] i_want
  -60 [earlier] ideas
  +28 [earlier] identify
  +57 [earlier] if
  +52 [earlier] if_not
  +40 [earlier] if_so
  -49 [earlier] ignore
  +20 [earlier] images
  +32 [earlier] imax
  -20 [earlier] in
  +43 [earlier] in_stock
  -24 [earlier] in_your_reply
  +31 [earlier] inbox
  -44 [earlier] include
  -31 [earlier] india
  -27 [earlier] initials
  +17 [earlier] injured
  -43 [earlier] insider
  +35 [earlier] inspect
  +21 [earlier] inspection
  -42 [earlier] inspections
  +29 [earlier] instagram
  -35 [earlier] instead
  +14 [earlier] insurer's
  -17 [earlier] interrupt
  -37 [earlier] into
  +15 [earlier] invitations
  +16 [earlier] invites
  -9 [earlier] invoice
  +29 [earlier] is
  +15 [earlier] is_there
  -37 [earlier] issue
  -42 [earlier] issued
  +52 [earlier] issues
  +61 [earlier] it'd
  +17 [earlier] item
  +29 [earlier] jellyfin
  -33 [earlier] jo
  -19 [earlier] job
  +29 [earlier] jonas
  +24 [earlier] journeys
  -39 [earlier] just
  -32 [earlier] k
  -29 [earlier] keep
  -29 [earlier] keep_it_to
  +27 [earlier] keep_the_best
  +25 [earlier] keywords
  +35 [earlier] kiln
  -40 [earlier] kind
  +16 [earlier] kindle
  -43 [earlier] kindly
  -28 [earlier] know
  +19 [earlier] known
  -25 [earlier] l
  +12 [earlier] label
  +29 [earlier] lands
  +26 [earlier] lapse
  -34 [earlier] last_year
  -34 [earlier] lately
  -35 [earlier] latency
  +20 [earlier] later
  -41 [earlier] latest
  -33 [earlier] lead_with
  +38 [earlier] leads
  -28 [earlier] leave
  -29 [earlier] leave_out
  -35 [earlier] leeks
  -34 [earlier] leetcode
  -32 [earlier] lego
  +12 [earlier] length
  -50 [earlier] lenses
  +52 [earlier] let_me_approve
  -32 [earlier] letters
  -38 [earlier] library
  +27 [earlier] licence
  -31 [earlier] life
  -19 [earlier] lift
  -17 [earlier] light
  -30 [earlier] lighthouse
  +45 [earlier] lights
  +18 [earlier] lilia
  -27 [earlier] line
  +23 [earlier] line_up
  -40 [earlier] linear
  -49 [earlier] lines
  -16 [earlier] links
  +18 [earlier] lint
  -51 [earlier] listener
  +21 [earlier] listings
  -44 [earlier] little
  -27 [earlier] loan
  -40 [earlier] local
  -52 [earlier] location
  +6 [earlier] log
  +34 [earlier] logged
  +15 [earlier] login
  -32 [earlier] london
  +15 [earlier] look_at
  +29 [earlier] look_for
  -28 [earlier] look_into
  -28 [earlier] look_up
  -27 [earlier] losses
  +17 [earlier] lots
  +30 [earlier] lotto
  +29 [earlier] lovely
  +29 [earlier] low
  -26 [earlier] make
  -21 [earlier] make_sure
  -33 [earlier] manage
  -28 [earlier] manual
  -29 [earlier] marathon
  -19 [earlier] marguerite
  -24 [earlier] mark
  +31 [earlier] marked
  +25 [earlier] market
  +29 [earlier] marketplace
  +19 [earlier] matching
  +23 [earlier] mayor
  -19 [earlier] me
  -23 [earlier] measure
  +18 [earlier] members
  -44 [earlier] mention
  +34 [earlier] mentoring
  +1 [earlier] menu
  -29 [earlier] merged
  -25 [earlier] meter
  +17 [earlier] middle
  +24 [earlier] middlemarch
  -59 [earlier] might
  -19 [earlier] miles
  -41 [earlier] minimum
  -32 [earlier] mirror
  +35 [earlier] miss
  +33 [earlier] misses
  -31 [earlier] mock
  +30 [earlier] moment
  +26 [earlier] moments
  -27 [earlier] moon
  -33 [earlier] mortgage_rates
  -34 [earlier] most
  -32 [earlier] mot
  -17 [earlier] motion
  -37 [earlier] move
  -23 [earlier] move_to
  +25 [earlier] moved
  -34 [earlier] movement
  -35 [earlier] movers
  +25 [earlier] moves
  -34 [earlier] moving
  +15 [earlier] mr
  -34 [earlier] ms
  -23 [earlier] much
  +24 [earlier] multiply
  -34 [earlier] mum
  -18 [earlier] mum's
  -37 [earlier] must
  +23 [earlier] my_holdings
  -21 [earlier] my_notes
  -39 [earlier] name
  -64 [earlier] names
  +34 [earlier] nan
  -37 [earlier] near
  +22 [earlier] needn't
  -27 [earlier] needn't_be
  -39 [earlier] needs_to_be
  +34 [earlier] negative
  -23 [earlier] netflix
  -33 [earlier] network
  -19 [earlier] never
  -34 [earlier] newly
  -76 [earlier] news
  -21 [earlier] next
  +37 [earlier] nice
  -30 [earlier] nifty
  -39 [earlier] nine
  +24 [earlier] nobody's
  +21 [earlier] noise
  +15 [earlier] nonsense
  -34 [earlier] normally
  +25 [earlier] note
  -26 [earlier] notices
  -33 [earlier] now
  -49 [earlier] npm
  +20 [earlier] nps
  -27 [earlier] number
  +20 [earlier] numbered
  +37 [earlier] ocado
  -44 [earlier] odd
  -31 [earlier] off
  -23 [earlier] office
  -25 [earlier] officer
  -32 [earlier] often
  +23 [earlier] oh
  +42 [earlier] ok
  +22 [earlier] older_than
  -27 [earlier] on
  +32 [earlier] once_a
  +30 [earlier] one's
  -72 [earlier] only
  -62 [earlier] only_if
  -30 [earlier] onto
  -30 [earlier] open
  +8 [earlier] opened
  +25 [earlier] opens
  +27 [earlier] opens_up
  -43 [earlier] opinion
  -47 [earlier] or
  -47 [earlier] order
  -33 [earlier] ordering
  +15 [earlier] orders
  -24 [earlier] origin
  +21 [earlier] oss
  -33 [earlier] ought_to
  -29 [earlier] ought_to_be
  -32 [earlier] our
  +17 [earlier] outbid
  -52 [earlier] output
  -37 [earlier] overlap
  -27 [earlier] overlaps
  -32 [earlier] overtime
  +37 [earlier] owe
  -37 [earlier] own
  -34 [earlier] page
  -21 [earlier] pain
  +37 [earlier] pairs
  +25 [earlier] parcels
  +26 [earlier] parents
  +26 [earlier] parkrun
  -29 [earlier] parts
  -20 [earlier] pass
  +39 [earlier] passed
  +26 [earlier] passes
  -35 [earlier] passport
  +59 [earlier] past
  +16 [earlier] pause
  -59 [earlier] pay
  +19 [earlier] payment
  -33 [earlier] peer
  -22 [earlier] pen
  -45 [earlier] pension
  -25 [earlier] percent
  +18 [earlier] permits
  -11 [earlier] person
  -45 [earlier] personal
  -33 [earlier] phone
  +30 [earlier] photo
  -26 [earlier] phrase
  +50 [earlier] pick
  +23 [earlier] pickup
  -22 [earlier] pingdom
  +29 [earlier] pitch
  -29 [earlier] place
  -27 [earlier] plain
  +44 [earlier] plan
  -46 [earlier] planning
  -37 [earlier] plans
  -33 [earlier] plant
  +35 [earlier] plants
  -22 [earlier] play
  -28 [earlier] please
  +27 [earlier] plenty
  +30 [earlier] plug
  +27 [earlier] plugins
  +21 [earlier] po
  -50 [earlier] pollen
  +28 [earlier] pool
  +29 [earlier] pool's
  -17 [earlier] portal
  -32 [earlier] positions
  -28 [earlier] post
  -51 [earlier] posted
  -35 [earlier] posting
  +37 [earlier] posts
  +26 [earlier] pottery
  +29 [earlier] prepare
  -42 [earlier] press
  +18 [earlier] preview
  -31 [earlier] pricing
  -36 [earlier] print
  +35 [earlier] prior_to
  -13 [earlier] private
  +30 [earlier] probes
  +15 [earlier] project
  +24 [earlier] project's
  +51 [earlier] propose
  +22 [earlier] provided
  +36 [earlier] public
  -33 [earlier] published
  -36 [earlier] pull
  -27 [earlier] pull_out
  -32 [earlier] pull_up
  -55 [earlier] push
  -38 [earlier] put
  +26 [earlier] put_together
  -32 [earlier] puzzle
  -23 [earlier] qty
  +40 [earlier] queue
  +24 [earlier] quid
  -28 [earlier] radio
  +26 [earlier] rained
  -33 [earlier] rankings
  +15 [earlier] rather
  -30 [earlier] rather_than
  -9 [earlier] ratings
  -29 [earlier] readings
  -24 [earlier] real
  -43 [earlier] reason
  -33 [earlier] recap
  -40 [earlier] recipe
  -30 [earlier] recital
  +35 [earlier] recognise
  +27 [earlier] recommend
  -16 [earlier] record
  +32 [earlier] recordings
  -34 [earlier] reddit
  -36 [earlier] references
  +32 [earlier] reformer
  -24 [earlier] refunds
  -31 [earlier] reject
  -29 [earlier] release_notes
  -45 [earlier] remember
  -50 [earlier] remind
  -26 [earlier] reminder
  -31 [earlier] removed
  -27 [earlier] renew
  -28 [earlier] rents
  -14 [earlier] replies
  -14 [earlier] reply
  -42 [earlier] report
  -30 [earlier] request
  -24 [earlier] requested
  +29 [earlier] requests
  -27 [earlier] required
  -47 [earlier] reservoir
  +29 [earlier] responses
  -27 [earlier] restricted
  -42 [earlier] restrictions
  -41 [earlier] results
  -24 [earlier] retry
  -50 [earlier] revenue
  -29 [earlier] reviewed
  -31 [earlier] rhyme
  -14 [earlier] right
  -41 [earlier] road_closures
  +35 [earlier] roi
  -19 [earlier] roles
  +22 [earlier] room
  +25 [earlier] roses
  -47 [earlier] round
  -33 [earlier] rounds
  +21 [earlier] running
  -26 [earlier] runs
  -26 [earlier] s
  -45 [earlier] said
  +33 [earlier] said_yes
  -26 [earlier] saves
  -21 [earlier] savings
  +31 [earlier] say_go
  -37 [earlier] saying
  -43 [earlier] says
  +27 [earlier] scan
  -47 [earlier] schedule
  -24 [earlier] scheduled
  +23 [earlier] schema
  -27 [earlier] scholarship
  -10 [earlier] school's
  -38 [earlier] scope
  +25 [earlier] score
  -37 [earlier] screen
  -39 [earlier] sea
  -39 [earlier] search
  -44 [earlier] season
  +24 [earlier] seat
  +31 [earlier] seats
  -55 [earlier] sections
  +37 [earlier] see
  -50 [earlier] seen
  -31 [earlier] select
  -22 [earlier] sell
  -28 [earlier] send
  -44 [earlier] sent
  -44 [earlier] sentences
  +7 [earlier] service
  -34 [earlier] services
  -19 [earlier] sessions
  -30 [earlier] set
  -26 [earlier] setting
  -23 [earlier] settlement
  +31 [earlier] seven
  -31 [earlier] share
  -40 [earlier] shares
  -39 [earlier] she
  -33 [earlier] she'd
  +20 [earlier] sheets
  -11 [earlier] ship
  -27 [earlier] shipped
  +42 [earlier] shop's
  +18 [earlier] short
  -25 [earlier] shorten
  -28 [earlier] shorter
  -28 [earlier] shortest
  +30 [earlier] shots
  -50 [earlier] should_be
  -48 [earlier] shout
  +39 [earlier] shows
  -38 [earlier] sign
  +32 [earlier] signature
  +27 [earlier] signed
  +36 [earlier] signed_off
  -32 [earlier] since_last
  -20 [earlier] site
  -42 [earlier] site's
  -24 [earlier] sitemap
  +16 [earlier] sitting
  -32 [earlier] sixty
  +30 [earlier] sizes
  -20 [earlier] ski
  +28 [earlier] skipped
  +12 [earlier] sla
  +26 [earlier] slot
  +23 [earlier] slots_in
  -76 [earlier] small
  +34 [earlier] society's
  +23 [earlier] soil
  -37 [earlier] solicitor
  -15 [earlier] something
  -48 [earlier] sources
  -23 [earlier] spaces
  +35 [earlier] spam
  -27 [earlier] speaking
  -28 [earlier] spelled
  -38 [earlier] spend
  -45 [earlier] spending
  +22 [earlier] splitwise
  -21 [earlier] sponsor's
  -20 [earlier] sponsored
  +43 [earlier] spot
  -36 [earlier] spring
  +25 [earlier] sprinklers
  +23 [earlier] squeegee
  +20 [earlier] squiz
  +40 [earlier] stack
  -34 [earlier] stack_trace
  -30 [earlier] stag
  +37 [earlier] stale
  -31 [earlier] star
  -24 [earlier] stars
  +32 [earlier] starts
  -37 [earlier] state
  -26 [earlier] stated
  +32 [earlier] step
  +20 [earlier] still
  +19 [earlier] stock
  +40 [earlier] stop
  -19 [earlier] stops
  -18 [earlier] storage
  -30 [earlier] straight
  +19 [earlier] stream
  -45 [earlier] street
  -26 [earlier] strike
  -33 [earlier] strongest
  +34 [earlier] studio's
  -41 [earlier] subject
  -42 [earlier] submit
  +30 [earlier] suggest
  -27 [earlier] summarise
  -43 [earlier] sunrise
  +32 [earlier] supplier's
  +18 [earlier] support
  +27 [earlier] surplus
  -22 [earlier] swears
  -44 [earlier] swell
  -30 [earlier] swimming
  -26 [earlier] table
  +16 [earlier] tags
  -30 [earlier] tail
  -35 [earlier] take
  -27 [earlier] takeaway
  +29 [earlier] taken
  -28 [earlier] talks
  -24 [earlier] tax
  -24 [earlier] tb
  -28 [earlier] teach
  -20 [earlier] teacher
  +25 [earlier] team's
  -27 [earlier] teams
  +27 [earlier] telescope
  -26 [earlier] tell
  -14 [earlier] telling
  -36 [earlier] tells
  -43 [earlier] temperature
  -24 [earlier] tenancy
  +34 [earlier] tenants
  +26 [earlier] terms
  +25 [earlier] tesla
  -28 [earlier] test
  -29 [earlier] text
  -38 [earlier] the_past
  -22 [earlier] the_rest
  -22 [earlier] theatre
  -16 [earlier] their
  +32 [earlier] theirs
  -27 [earlier] therapy
  -44 [earlier] thermostat
  +30 [earlier] they'll
  -37 [earlier] thing
  -55 [earlier] things
  -37 [earlier] think
  -49 [earlier] this
  +33 [earlier] thread
  -26 [earlier] three
  -27 [earlier] throughout
  -34 [earlier] throw_out
  -21 [earlier] ticker
  -37 [earlier] tide
  +36 [earlier] tidy
  -30 [earlier] time
  -25 [earlier] titles
  -28 [earlier] tls
  -39 [earlier] to
  -59 [earlier] to_do
  +29 [earlier] together
  +25 [earlier] token
  +37 [earlier] toner
  -59 [earlier] top
  -31 [earlier] top_up
  +16 [earlier] tops
  -24 [earlier] totals
  +23 [earlier] touch
  +24 [earlier] towel
  +29 [earlier] traffic
  -31 [earlier] training
  -23 [earlier] transactions
  -53 [earlier] transfer
  -30 [earlier] treasurer
  -25 [earlier] tree
  +30 [earlier] triage
  +31 [earlier] trustpilot
  +26 [earlier] try
  -24 [earlier] turned
  -33 [earlier] tv
  -37 [earlier] tyre
  +21 [earlier] unbilled
  +34 [earlier] under
  +27 [earlier] undercuts
  -19 [earlier] understand
  -48 [earlier] union
  -22 [earlier] university
  -33 [earlier] unless
  +33 [earlier] unpaid
  -28 [earlier] until
  +25 [earlier] unused
  -30 [earlier] up
  -39 [earlier] updated
  -46 [earlier] use
  +18 [earlier] used
  -24 [earlier] useful
  -21 [earlier] users
  +6 [earlier] usual
  -47 [earlier] v
  +33 [earlier] validate
  -38 [earlier] van's
  -27 [earlier] veeam
  -39 [earlier] vending
  +10 [earlier] vendor
  -18 [earlier] vendor's
  -40 [earlier] versus
  +30 [earlier] vet
  -37 [earlier] video
  +29 [earlier] view
  +30 [earlier] vip
  -38 [earlier] visible
  -31 [earlier] visitor
  +27 [earlier] volunteer
  -48 [earlier] vs
  +27 [earlier] wait
  +65 [earlier] wait_for
  -34 [earlier] waited
  +41 [earlier] warm
  -47 [earlier] warnings
  +23 [earlier] warranty
  -35 [earlier] we_need
  +32 [earlier] webhook
  +27 [earlier] website
  -37 [earlier] well
  +38 [earlier] when
  -43 [earlier] whenever
  +37 [earlier] wherever
  -16 [earlier] who
  +23 [earlier] who's
  -34 [earlier] whom
  -28 [earlier] will
  -20 [earlier] wind_chill
  -30 [earlier] windows
  +36 [earlier] wins
  -18 [earlier] winter
  -32 [earlier] wire
  +34 [earlier] wishlist
  -19 [earlier] with
  -34 [earlier] withdrawals
  -35 [earlier] words
  +33 [earlier] work_out
  -17 [earlier] working
  -26 [earlier] working_out
  -21 [earlier] workspace
  -35 [earlier] worth
  -37 [earlier] would_you
  +29 [earlier] write
  -34 [earlier] writing
  -33 [earlier] wrong
  -33 [earlier] yard
  +40 [earlier] yes
  +24 [earlier] yesterday's
  +29 [earlier] you've
  -41 [earlier] you_are
  -33 [earlier] you_should
  +16 [earlier] your
  +24 [earlier] yourself
  -26 [earlier] youtube
  +21 [earlier] zendesk
  +30 [earlier] zips
  -27 [earlier] |
  +74 [earlier] →
  -52 [earlier] 、
  -54 [earlier] 一个
  -44 [earlier] 一共
  -51 [earlier] 一句
  -51 [earlier] 一句话
  -43 [earlier] 一声
  -27 [earlier] 一条
  -18 [earlier] 一杯
  -33 [earlier] 一次
  +28 [earlier] 一眼
  -32 [earlier] 一起
  +47 [earlier] 一遍
  +34 [earlier] 七天
  -23 [earlier] 上
  -30 [earlier] 上个月
  -37 [earlier] 上传
  -41 [earlier] 上去
  -34 [earlier] 上周
  -28 [earlier] 上市
  -35 [earlier] 上月
  -29 [earlier] 上次
  -37 [earlier] 上班
  +44 [earlier] 下载
  -39 [earlier] 不一样
  +35 [earlier] 不够
  -31 [earlier] 不少
  -13 [earlier] 不用
  +28 [earlier] 不用等
  -81 [earlier] 不要
  -30 [earlier] 不许
  -36 [earlier] 不需要
  -47 [earlier] 与
  -16 [earlier] 专
  +74 [earlier] 且
  -28 [earlier] 业
  -28 [earlier] 个
  -41 [earlier] 中
  -23 [earlier] 中介
  -38 [earlier] 为什么
  -36 [earlier] 为啥
  -15 [earlier] 主
  +36 [earlier] 主机
  -21 [earlier] 之前
  +69 [earlier] 之后
  +74 [earlier] 之后再
  +19 [earlier] 九
  -47 [earlier] 也
  -42 [earlier] 乡
  -12 [earlier] 书
  -25 [earlier] 了吗
  -44 [earlier] 事
  -32 [earlier] 事项
  -31 [earlier] 二手
  +35 [earlier] 于
  +21 [earlier] 云盘
  -34 [earlier] 亚
  -36 [earlier] 交接
  -33 [earlier] 人员
  +20 [earlier] 人数
  -42 [earlier] 人民币
  -38 [earlier] 什么
  -23 [earlier] 介
  -37 [earlier] 他
  -10 [earlier] 他们
  +29 [earlier] 付款
  -38 [earlier] 付费
  +20 [earlier] 代
  -21 [earlier] 以
  +42 [earlier] 以上
  -33 [earlier] 以及
  +26 [earlier] 以后
  +11 [earlier] 仪
  +26 [earlier] 仲
  -37 [earlier] 任
  -26 [earlier] 任何
  -16 [earlier] 企
  +35 [earlier] 休
  +23 [earlier] 会议
  +31 [earlier] 传
  -20 [earlier] 伤
  +27 [earlier] 估一下
  -39 [earlier] 估算
  +24 [earlier] 伴
  -34 [earlier] 但是
  -28 [earlier] 位
  +23 [earlier] 低
  -18 [earlier] 作
  +20 [earlier] 作业
  -36 [earlier] 作者
  +38 [earlier] 你
  +50 [earlier] 你自己
  -28 [earlier] 佢
  -32 [earlier] 供
  -55 [earlier] 保持
  -52 [earlier] 倒
  -32 [earlier] 候
  -27 [earlier] 值得看
  +12 [earlier] 假
  -30 [earlier] 假如
  -27 [earlier] 偏
  -18 [earlier] 做
  -13 [earlier] 停
  +17 [earlier] 停机
  +24 [earlier] 停课
  +15 [earlier] 停车
  -35 [earlier] 催
  -22 [earlier] 儿
  +42 [earlier] 充值
  -39 [earlier] 先别
  -25 [earlier] 光
  -31 [earlier] 免
  -16 [earlier] 入
  +25 [earlier] 入库
  +28 [earlier] 入职
  -21 [earlier] 全
  -29 [earlier] 全员
  -20 [earlier] 公
  -31 [earlier] 公关
  -34 [earlier] 公告
  -35 [earlier] 公布
  -44 [earlier] 公开
  +31 [earlier] 共
  -33 [earlier] 关
  -26 [earlier] 关键词
  -25 [earlier] 关闭
  -50 [earlier] 其
  -38 [earlier] 养
  +16 [earlier] 再
  -44 [earlier] 写上
  +31 [earlier] 写出来
  +69 [earlier] 写好
  -47 [earlier] 写明
  -29 [earlier] 军
  -30 [earlier] 农
  +21 [earlier] 净化器
  -35 [earlier] 几
  -31 [earlier] 几句
  -28 [earlier] 几家
  -45 [earlier] 几成
  +16 [earlier] 几条
  -50 [earlier] 几次
  -40 [earlier] 几点
  +53 [earlier] 凡
  -32 [earlier] 凭
  -34 [earlier] 分别
  -50 [earlier] 分开
  -34 [earlier] 刊
  -16 [earlier] 列出
  -24 [earlier] 列给
  -50 [earlier] 刚才
  -34 [earlier] 删掉
  -47 [earlier] 删除
  -35 [earlier] 判
  -44 [earlier] 利率
  -22 [earlier] 利用率
  -43 [earlier] 到底
  +28 [earlier] 到期
  -18 [earlier] 到账
  -28 [earlier] 刷
  -37 [earlier] 前后
  -46 [earlier] 前面
  -31 [earlier] 剩
  -38 [earlier] 力
  -44 [earlier] 加盟
  -31 [earlier] 加粗
  -30 [earlier] 动
  -22 [earlier] 动态
  -21 [earlier] 包
  -20 [earlier] 千
  -41 [earlier] 升
  -15 [earlier] 半
  +17 [earlier] 单
  +22 [earlier] 卖掉
  -29 [earlier] 厂家
  +15 [earlier] 厅
  +15 [earlier] 压
  -39 [earlier] 原
  -21 [earlier] 去
  -62 [earlier] 去年
  -35 [earlier] 去掉
  -37 [earlier] 县
  +29 [earlier] 参
  -33 [earlier] 参考
  +17 [earlier] 又
  -33 [earlier] 发
  -55 [earlier] 发布
  -64 [earlier] 发给
  -7 [earlier] 发货
  -50 [earlier] 叔
  -29 [earlier] 变化
  -37 [earlier] 句
  -13 [earlier] 另
  -61 [earlier] 只
  -42 [earlier] 只是
  -57 [earlier] 叫
  -25 [earlier] 召回
  -44 [earlier] 可以
  -24 [earlier] 可用
  -22 [earlier] 司
  -25 [earlier] 各
  -47 [earlier] 各自
  +50 [earlier] 合格
  +27 [earlier] 合适
  -33 [earlier] 吉
  +29 [earlier] 吊
  +27 [earlier] 同事
  +60 [earlier] 同意
  +14 [earlier] 同时
  -21 [earlier] 名
  +27 [earlier] 后厨
  -37 [earlier] 后面
  -24 [earlier] 向
  -50 [earlier] 吗
  -45 [earlier] 吧
  -29 [earlier] 含
  -33 [earlier] 启动
  -27 [earlier] 吹
  -30 [earlier] 告警
  -24 [earlier] 员
  -73 [earlier] 咋样
  -39 [earlier] 和
  -40 [earlier] 咗
  +42 [earlier] 哪家
  -100 [earlier] 啥
  -32 [earlier] 喝
  +23 [earlier] 喷雾
  -29 [earlier] 嗯
  +23 [earlier] 嘅
  -26 [earlier] 嘞
  -50 [earlier] 嘴
  -45 [earlier] 回去
  +32 [earlier] 回复
  -25 [earlier] 回家
  +26 [earlier] 回收
  -30 [earlier] 回来
  -31 [earlier] 回答
  -19 [earlier] 回覆
  +31 [earlier] 回调
  -30 [earlier] 因
  -6 [earlier] 因为
  +22 [earlier] 团
  -39 [earlier] 团队
  -35 [earlier] 国
  +30 [earlier] 圈
  -48 [earlier] 在
  -31 [earlier] 地
  +39 [earlier] 场
  +26 [earlier] 址
  -54 [earlier] 均
  -26 [earlier] 块
  -25 [earlier] 坚
  -36 [earlier] 型
  -21 [earlier] 城
  -27 [earlier] 基
  -31 [earlier] 基金
  -37 [earlier] 堆
  +46 [earlier] 填
  +57 [earlier] 填好
  -57 [earlier] 墙
  -38 [earlier] 士
  +34 [earlier] 处理
  -13 [earlier] 备
  -34 [earlier] 备忘录
  -25 [earlier] 复制
  -19 [earlier] 外
  -27 [earlier] 多久
  -35 [earlier] 多少
  +39 [earlier] 够
  -42 [earlier] 大额
  -18 [earlier] 央
  -31 [earlier] 头
  +36 [earlier] 奇
  -41 [earlier] 女儿
  +29 [earlier] 好
  +25 [earlier] 好了
  -27 [earlier] 始
  -47 [earlier] 委
  -36 [earlier] 婆
  +27 [earlier] 孔
  -20 [earlier] 存进
  -32 [earlier] 孙
  -49 [earlier] 学
  -23 [earlier] 它
  +21 [earlier] 完
  +24 [earlier] 完了
  +25 [earlier] 完没
  +34 [earlier] 定投
  +24 [earlier] 定时任务
  +10 [earlier] 宝
  +23 [earlier] 审
  +27 [earlier] 审核
  +39 [earlier] 客人
  +27 [earlier] 宴
  -29 [earlier] 家
  -40 [earlier] 容
  +35 [earlier] 宿
  -30 [earlier] 寄
  +35 [earlier] 对一下
  +33 [earlier] 对一遍
  -30 [earlier] 对账单
  -29 [earlier] 封
  -50 [earlier] 小
  -30 [earlier] 尔
  +19 [earlier] 就
  -32 [earlier] 就好
  -61 [earlier] 就是
  -42 [earlier] 局
  -28 [earlier] 屏蔽
  -31 [earlier] 展会
  +18 [earlier] 属
  -37 [earlier] 岸
  +15 [earlier] 州
  +33 [earlier] 巡
  -26 [earlier] 左右
  -37 [earlier] 差点
  -35 [earlier] 已
  +23 [earlier] 已经
  -21 [earlier] 巾
  -48 [earlier] 市
  -25 [earlier] 师
  +12 [earlier] 帐
  +29 [earlier] 帖
  -38 [earlier] 带上
  -28 [earlier] 帮忙
  -56 [earlier] 帮我
  -31 [earlier] 常
  -32 [earlier] 幅
  +27 [earlier] 幕
  -22 [earlier] 干
  -24 [earlier] 干什么
  +30 [earlier] 并
  +26 [earlier] 庆
  +19 [earlier] 应
  -32 [earlier] 底
  -26 [earlier] 度
  -37 [earlier] 康
  +28 [earlier] 延期
  -20 [earlier] 开
  -49 [earlier] 开会
  -30 [earlier] 开工
  -12 [earlier] 式
  -29 [earlier] 弱
  +11 [earlier] 录
  +31 [earlier] 录音
  -34 [earlier] 径
  -44 [earlier] 得
  -23 [earlier] 循
  -28 [earlier] 微
  -36 [earlier] 心
  +24 [earlier] 志
  -13 [earlier] 忘
  +36 [earlier] 快
  -27 [earlier] 快递
  -51 [earlier] 怎么
  -20 [earlier] 怕
  -37 [earlier] 思
  -28 [earlier] 急
  +30 [earlier] 怪
  -28 [earlier] 总
  -34 [earlier] 总共
  -27 [earlier] 息
  -30 [earlier] 情
  -25 [earlier] 情况
  -33 [earlier] 想
  +36 [earlier] 愿
  -38 [earlier] 慢
  +21 [earlier] 成
  -41 [earlier] 成绩
  -24 [earlier] 我们
  -24 [earlier] 我们是
  -56 [earlier] 我想
  -33 [earlier] 我想要
  -92 [earlier] 我是
  -91 [earlier] 我自己
  -20 [earlier] 我要
  -30 [earlier] 我需要
  -50 [earlier] 或
  -62 [earlier] 或者
  -41 [earlier] 所
  -31 [earlier] 手
  -22 [earlier] 才
  -49 [earlier] 打
  +36 [earlier] 打卡
  -48 [earlier] 打折
  -22 [earlier] 扣
  +23 [earlier] 扫一下
  +29 [earlier] 扬
  +20 [earlier] 批
  +34 [earlier] 批了
  +46 [earlier] 批准
  -31 [earlier] 批发
  +33 [earlier] 批次
  +25 [earlier] 找找
  -17 [earlier] 技
  -27 [earlier] 把
  -32 [earlier] 投
  +37 [earlier] 投影
  +35 [earlier] 投票
  -34 [earlier] 折算
  -18 [earlier] 抢
  +17 [earlier] 护
  -27 [earlier] 报
  -20 [earlier] 报上
  +24 [earlier] 报价
  -36 [earlier] 报修
  +21 [earlier] 报名
  -27 [earlier] 报废
  -30 [earlier] 拉
  -25 [earlier] 拉开
  -35 [earlier] 拍卖
  -26 [earlier] 拖
  -32 [earlier] 招
  -29 [earlier] 招标
  -38 [earlier] 招聘
  -13 [earlier] 拜访
  -20 [earlier] 拟
  +36 [earlier] 拟好
  +18 [earlier] 拼
  -37 [earlier] 持
  -38 [earlier] 挂
  -30 [earlier] 挂出
  -32 [earlier] 挂号
  -40 [earlier] 指数
  +63 [earlier] 挑出来
  -9 [earlier] 换
  -17 [earlier] 换成
  +21 [earlier] 授权
  -51 [earlier] 排个
  -22 [earlier] 排名
  +5 [earlier] 接
  -35 [earlier] 推荐
  -23 [earlier] 措
  -30 [earlier] 提到
  -38 [earlier] 提示
  -48 [earlier] 提醒
  -21 [earlier] 搁
  -31 [earlier] 搞
  -25 [earlier] 搭
  +24 [earlier] 撞
  -24 [earlier] 播客
  -25 [earlier] 操作
  -30 [earlier] 支出
  +29 [earlier] 收支
  -32 [earlier] 改
  -15 [earlier] 改名
  -33 [earlier] 放假
  -39 [earlier] 放在
  -35 [earlier] 放最前面
  -17 [earlier] 政
  -36 [earlier] 政策
  +12 [earlier] 效
  -26 [earlier] 教练
  -32 [earlier] 敢
  +25 [earlier] 散
  -34 [earlier] 文
  +21 [earlier] 文件夹
  +31 [earlier] 文档
  -37 [earlier] 断
  -25 [earlier] 新规
  -50 [earlier] 方
  +35 [earlier] 方案
  -28 [earlier] 旅
  -31 [earlier] 日元
  -22 [earlier] 日期
  -24 [earlier] 日本
  -41 [earlier] 早
  +19 [earlier] 时
  -34 [earlier] 时候
  -32 [earlier] 旺
  -37 [earlier] 昨夜
  -32 [earlier] 昨天
  -32 [earlier] 是
  -36 [earlier] 晚点
  -23 [earlier] 普
  -40 [earlier] 替我
  -22 [earlier] 最后
  -62 [earlier] 最新
  -74 [earlier] 最近
  -14 [earlier] 有
  -49 [earlier] 有什么
  -34 [earlier] 有关
  -28 [earlier] 有哪些
  -67 [earlier] 有啥
  -30 [earlier] 有效期
  -26 [earlier] 有没有
  +34 [earlier] 有空
  -41 [earlier] 有谁
  -19 [earlier] 期
  -35 [earlier] 木
  +15 [earlier] 未
  -28 [earlier] 末
  -23 [earlier] 本地
  +38 [earlier] 机器
  +26 [earlier] 杀
  -15 [earlier] 条
  -46 [earlier] 来个
  +29 [earlier] 杭
  +27 [earlier] 查一下
  +62 [earlier] 查下
  +48 [earlier] 查查
  -35 [earlier] 标
  -28 [earlier] 标题
  +28 [earlier] 核
  +26 [earlier] 核实
  +40 [earlier] 核对
  -38 [earlier] 根据
  -35 [earlier] 格式
  -32 [earlier] 案
  -43 [earlier] 档
  +30 [earlier] 桶
  -23 [earlier] 检
  +35 [earlier] 检查
  +29 [earlier] 棚
  -17 [earlier] 椅
  -27 [earlier] 植
  +10 [earlier] 楼下
  -49 [earlier] 榜
  -48 [earlier] 次数
  +25 [earlier] 止损
  -33 [earlier] 此
  -60 [earlier] 步
  -31 [earlier] 残
  -31 [earlier] 段
  +45 [earlier] 比一下
  -40 [earlier] 比例
  -37 [earlier] 比对
  -33 [earlier] 毛
  +30 [earlier] 氧
  +28 [earlier] 氯
  +35 [earlier] 水
  -42 [earlier] 永
  -60 [earlier] 汇总
  -38 [earlier] 汇率
  -27 [earlier] 沉
  +24 [earlier] 没
  -24 [earlier] 没有
  -35 [earlier] 油价
  -27 [earlier] 治
  -26 [earlier] 沾
  -41 [earlier] 法
  -38 [earlier] 注意
  -56 [earlier] 注明
  -29 [earlier] 泳
  -34 [earlier] 派
  -22 [earlier] 流水
  -17 [earlier] 测
  -37 [earlier] 海
  -57 [earlier] 消息
  -32 [earlier] 涨跌
  +18 [earlier] 液
  -57 [earlier] 清
  -33 [earlier] 清单
  -20 [earlier] 清掉
  +25 [earlier] 清楚
  -35 [earlier] 清洁
  -17 [earlier] 渠
  -28 [earlier] 滑
  +72 [earlier] 满
  +32 [earlier] 漏
  -31 [earlier] 演出
  -33 [earlier] 火
  +25 [earlier] 灯
  +18 [earlier] 炮
  -18 [earlier] 点
  +22 [earlier] 点了头
  +16 [earlier] 点头
  +20 [earlier] 点开
  -24 [earlier] 烘
  -25 [earlier] 焦
  -55 [earlier] 然
  +34 [earlier] 然后
  +15 [earlier] 爆
  +26 [earlier] 片
  -25 [earlier] 牙
  -22 [earlier] 特
  -32 [earlier] 状
  +25 [earlier] 猎
  +27 [earlier] 猫
  -37 [earlier] 率
  -34 [earlier] 王
  -32 [earlier] 玩
  -26 [earlier] 班
  +19 [earlier] 瓣
  -39 [earlier] 瓶
  +19 [earlier] 生日
  +38 [earlier] 用量
  -20 [earlier] 由
  -25 [earlier] 申
  +29 [earlier] 电
  +19 [earlier] 电量
  +21 [earlier] 留言
  -16 [earlier] 略
  -34 [earlier] 疗
  -42 [earlier] 病
  +23 [earlier] 登录
  +16 [earlier] 的
  +46 [earlier] 的话
  -32 [earlier] 盆
  -25 [earlier] 益
  -36 [earlier] 盒
  +18 [earlier] 直接
  +9 [earlier] 直播
  +32 [earlier] 直播间
  +7 [earlier] 看一下
  +42 [earlier] 看下
  -17 [earlier] 看到
  +55 [earlier] 看完
  +32 [earlier] 看看
  +30 [earlier] 看过
  -33 [earlier] 真
  -45 [earlier] 睡
  +22 [earlier] 瞄
  +40 [earlier] 瞅
  +35 [earlier] 瞅瞅
  +51 [earlier] 瞧瞧
  +39 [earlier] 知乎
  -47 [earlier] 知道
  -34 [earlier] 破
  +66 [earlier] 确
  +61 [earlier] 确认
  -24 [earlier] 碰
  -37 [earlier] 票价
  +45 [earlier] 离线
  -39 [earlier] 私
  -29 [earlier] 私信
  -37 [earlier] 种
  -23 [earlier] 科
  -20 [earlier] 租金
  +12 [earlier] 积分
  +25 [earlier] 积压
  +19 [earlier] 稿
  +40 [earlier] 空
  +27 [earlier] 端
  -26 [earlier] 笔
  -41 [earlier] 笔记
  -38 [earlier] 第一个
  +14 [earlier] 等
  +35 [earlier] 等着
  +36 [earlier] 答应
  +27 [earlier] 签
  -42 [earlier] 简报
  -33 [earlier] 粉
  +29 [earlier] 粉丝
  -26 [earlier] 粕
  +32 [earlier] 糕
  -36 [earlier] 糖
  -33 [earlier] 紧
  -35 [earlier] 累
  -34 [earlier] 纠
  -24 [earlier] 红
  +25 [earlier] 约
  -28 [earlier] 级
  -31 [earlier] 纷
  +25 [earlier] 线下
  -8 [earlier] 细
  +21 [earlier] 结束
  -43 [earlier] 结论
  -57 [earlier] 给
  +24 [earlier] 给我过目
  -39 [earlier] 续
  -48 [earlier] 维
  -30 [earlier] 编辑
  -21 [earlier] 缝
  +34 [earlier] 缺
  -37 [earlier] 网关
  -34 [earlier] 罚
  -28 [earlier] 置顶
  +30 [earlier] 羊
  -33 [earlier] 翻成
  -35 [earlier] 老
  -38 [earlier] 老板
  +45 [earlier] 考勤
  -22 [earlier] 而
  -30 [earlier] 聊
  +30 [earlier] 肉
  -30 [earlier] 能不能
  -24 [earlier] 脑
  -28 [earlier] 腹
  -31 [earlier] 腿
  -35 [earlier] 自动
  -61 [earlier] 自己
  -27 [earlier] 舆情
  +25 [earlier] 节点
  -37 [earlier] 草
  -41 [earlier] 药
  +47 [earlier] 菜单
  -30 [earlier] 葱
  +17 [earlier] 蚂
  +21 [earlier] 蛋
  -34 [earlier] 融
  -44 [earlier] 血糖
  -34 [earlier] 行
  -45 [earlier] 行情
  +41 [earlier] 补丁
  +12 [earlier] 表
  -41 [earlier] 表格
  -42 [earlier] 要
  -51 [earlier] 要不要
  -14 [earlier] 见
  +34 [earlier] 视
  -35 [earlier] 觉
  -38 [earlier] 解
  -40 [earlier] 解释
  -26 [earlier] 订
  +45 [earlier] 订单
  +54 [earlier] 认可
  +25 [earlier] 认领
  -45 [earlier] 让
  -46 [earlier] 记
  -21 [earlier] 记到
  -28 [earlier] 记得
  -48 [earlier] 讲
  +33 [earlier] 许可
  -38 [earlier] 论
  -32 [earlier] 论文
  -42 [earlier] 设置
  -29 [earlier] 设计
  -24 [earlier] 评级
  +10 [earlier] 评论
  -24 [earlier] 诚
  -41 [earlier] 话
  -21 [earlier] 该
  +33 [earlier] 详情
  +31 [earlier] 误
  -24 [earlier] 说一声
  +38 [earlier] 说可以
  +42 [earlier] 说行
  -39 [earlier] 说说
  +48 [earlier] 请假
  +24 [earlier] 诺
  -36 [earlier] 读取
  +29 [earlier] 课
  -34 [earlier] 调
  +29 [earlier] 谷
  +51 [earlier] 负责人
  -37 [earlier] 财务
  +5 [earlier] 货
  +27 [earlier] 贵
  -17 [earlier] 贷款
  -33 [earlier] 贺
  -43 [earlier] 赔
  +16 [earlier] 赞
  -37 [earlier] 走
  -42 [earlier] 走势
  -23 [earlier] 赵
  -34 [earlier] 起来
  +49 [earlier] 超过
  -45 [earlier] 越
  -33 [earlier] 趋势
  +22 [earlier] 跌破
  -32 [earlier] 跟
  -33 [earlier] 跳
  -37 [earlier] 跳过
  -37 [earlier] 转发
  -50 [earlier] 转给
  +30 [earlier] 转账
  -29 [earlier] 轮换
  -26 [earlier] 辅
  -31 [earlier] 输出
  -28 [earlier] 边
  +34 [earlier] 过
  +14 [earlier] 过一遍
  -33 [earlier] 过去
  +29 [earlier] 过敏
  -41 [earlier] 过来
  +11 [earlier] 还有没有
  +43 [earlier] 还没
  -42 [earlier] 这么
  +28 [earlier] 这儿
  -26 [earlier] 这几
  +32 [earlier] 进入
  -42 [earlier] 远
  +24 [earlier] 连
  +24 [earlier] 迟到
  -35 [earlier] 迷
  -22 [earlier] 追
  +32 [earlier] 退票
  -33 [earlier] 退订
  -40 [earlier] 退货率
  -23 [earlier] 送个
  -17 [earlier] 适合
  +46 [earlier] 选好
  +27 [earlier] 选定
  +21 [earlier] 逐
  -39 [earlier] 递
  -25 [earlier] 通告
  -35 [earlier] 通报
  +31 [earlier] 通讯录
  +64 [earlier] 通过
  +30 [earlier] 逾期
  -24 [earlier] 道
  +32 [earlier] 那些
  +61 [earlier] 那几
  +29 [earlier] 邮箱
  +20 [earlier] 邻居
  -63 [earlier] 都
  -27 [earlier] 配送
  -28 [earlier] 酒
  +22 [earlier] 酬
  +25 [earlier] 采购
  -50 [earlier] 重新
  -19 [earlier] 量
  +24 [earlier] 钟
  -8 [earlier] 销
  -27 [earlier] 镇
  +19 [earlier] 镜
  -31 [earlier] 长
  +27 [earlier] 闭
  +39 [earlier] 问卷
  +64 [earlier] 问过我
  +29 [earlier] 问题
  +27 [earlier] 闲
  -26 [earlier] 闹
  -28 [earlier] 队
  -13 [earlier] 阵
  -36 [earlier] 阻
  -30 [earlier] 阿姨
  -23 [earlier] 际
  -30 [earlier] 陈
  +34 [earlier] 降
  +6 [earlier] 降价
  -56 [earlier] 院
  +24 [earlier] 随后
  -20 [earlier] 隐藏
  -28 [earlier] 集
  +29 [earlier] 雨
  -26 [earlier] 需要
  +17 [earlier] 霜
  -28 [earlier] 青
  -32 [earlier] 非
  +22 [earlier] 页
  -33 [earlier] 顶
  -29 [earlier] 顺手
  +23 [earlier] 须
  -23 [earlier] 顾
  -34 [earlier] 预测
  +13 [earlier] 预约
  +16 [earlier] 预订
  +27 [earlier] 频
  -34 [earlier] 题
  +28 [earlier] 额度
  -9 [earlier] 饭
  +25 [earlier] 香
  -26 [earlier] 马
  +13 [earlier] 马上
  -20 [earlier] 驳回
  +39 [earlier] 验
  +15 [earlier] 骗
  -24 [earlier] 高
  -27 [earlier] 鱼
  +48 [earlier] 齐
  -40 [forbidden]
  +21 [forbidden] <device>
  +54 [forbidden] <is>
  +40 [forbidden] <me>
  -12 [forbidden] <others>
  +24 [forbidden] <place>
  -35 [forbidden] <tells>
  +30 [forbidden] <time>
  +19 [forbidden] =
  -40 [forbidden] [after_look]
  -48 [forbidden] [before_look]
  -46 [forbidden] [link] ,
  -39 [forbidden] [link] .
  -36 [forbidden] [link] ?
  -39 [forbidden] [link] or
  -90 [forbidden] [link] 。
  +45 [forbidden] [link] 之前
  +24 [forbidden] [link] 就
  +20 [forbidden] asking_me
  -31 [forbidden] back
  +24 [forbidden] confirmation
  -41 [forbidden] don't
  +49 [forbidden] left
  -32 [forbidden] money
  +18 [forbidden] more_than
  -37 [forbidden] no_need_to
  -42 [forbidden] not
  +6 [forbidden] run_out_of
  -9 [forbidden] shouldn't
  -21 [forbidden] with
  +51 [forbidden] without
  -63 [forbidden] you
  +30 [forbidden] 上
  -45 [forbidden] 不用
  +27 [forbidden] 不许
  -54 [forbidden] 也
  +12 [forbidden] 允许
  -17 [forbidden] 出现
  -39 [forbidden] 去
  +32 [forbidden] 同意
  +33 [forbidden] 完
  -37 [forbidden] 替我
  +30 [forbidden] 未经
  +49 [forbidden] 点头
  +48 [forbidden] 着
  +23 [forbidden] 经我同意
  +24 [forbidden] 绝对
  +48 [forbidden] 还
  -35 [item]
  -116 [label]
  +29 [link] & <acts>
  -43 [link] (
  -27 [link] ( <path>
  -36 [link] )
  -44 [link] ) <unlisted>
  +30 [link] +
  +27 [link] + <acts>
  +31 [link] + <number>
  -27 [link] ,
  +24 [link] , <acts>
  -50 [link] , <doing>
  +21 [link] , <is>
  -34 [link] , <name>
  -49 [link] , <number>
  -17 [link] , <symbol>
  +33 [link] , <the>
  -57 [link] , <time>
  -73 [link] , as
  +20 [link] , ask_me
  -29 [link] , because
  -62 [link] , by
  -41 [link] , for
  +26 [link] , go_ahead_and
  -41 [link] , going
  -33 [link] , he's
  -32 [link] , i_need_to
  -51 [link] , new
  +52 [link] , off
  -14 [link] , on
  -36 [link] , out
  -36 [link] , per
  -31 [link] , please
  -31 [link] , since
  -28 [link] , skip_the
  -33 [link] , three
  +25 [link] , two
  +16 [link] , up
  -50 [link] , up_to
  -58 [link] , with
  -42 [link] , 一
  +21 [link] , 一律
  -20 [link] , 上
  -24 [link] , 上周
  +30 [link] , 不
  -50 [link] , 不用
  -36 [link] , 不用等
  -21 [link] , 不要
  -30 [link] , 也
  -29 [link] , 从
  -57 [link] , 你
  -63 [link] , 先别
  -42 [link] , 免
  -94 [link] , 别
  -37 [link] , 到
  -42 [link] , 只
  -46 [link] , 可
  -31 [link] , 四
  +20 [link] , 好了
  +24 [link] , 当场
  -29 [link] , 得
  -32 [link] , 得到
  -24 [link] , 必须
  -41 [link] , 我想
  -46 [link] , 我自己
  -53 [link] , 我要
  +40 [link] , 挨个
  +18 [link] , 收
  +28 [link] , 教室
  +22 [link] , 数
  -41 [link] , 是
  -29 [link] , 最近
  +26 [link] , 未经
  -65 [link] , 等
  -19 [link] , 能
  +12 [link] , 补贴
  -19 [link] , 要
  +20 [link] , 请
  -41 [link] , 谢谢
  +24 [link] , 跟
  -32 [link] , 那个
  -32 [link] , 问过我
  -47 [link] -
  +101 [link] - <the>
  -75 [link] - <time>
  -49 [link] - <topic>
  -78 [link] - <unlisted>
  -30 [link] - day
  +22 [link] - yesterday's
  -37 [link] .
  -21 [link] . <doing>
  +44 [link] . <done>
  -31 [link] . <is>
  -24 [link] . <my>
  -98 [link] . <reads>
  +13 [link] . <tells>
  +38 [link] . <the>
  -20 [link] . below
  -28 [link] . don't
  -52 [link] . for_each
  -37 [link] . go
  -30 [link] . half
  -25 [link] . in
  +30 [link] . new
  -60 [link] . on
  +26 [link] . out
  +13 [link] . please
  +68 [link] . they
  -48 [link] . under
  -25 [link] . we
  -36 [link] . you
  -26 [link] . 从
  +31 [link] : <done>
  +30 [link] : <number>
  -36 [link] : <question>
  -32 [link] : <reads>
  -49 [link] ; <my>
  +13 [link] ; <name>
  +30 [link] ; <question>
  -28 [link] ; you
  +28 [link] ; 要
  -79 [link] <line>
  -51 [link] <line> *
  -74 [link] <line> <acts>
  +28 [link] <line> <me>
  -139 [link] <line> <number>
  -39 [link] <line> <reads>
  -30 [link] <line> <symbol>
  +41 [link] <line> [
  +15 [link] <quoted> <quoted>
  +48 [link] ? <acts>
  -44 [link] ? <my>
  -33 [link] ? <others>
  +5 [link] ? <reads>
  -28 [link] ? <tells>
  -110 [link] ? <time>
  +11 [link] ? <topic>
  +14 [link] ? <verb>
  -25 [link] [start]
  +30 [link] [start] $
  +46 [link] [start] <device>
  -45 [link] [start] <doing>
  -9 [link] [start] <is>
  +26 [link] [start] <name>
  +30 [link] [start] <number>
  -14 [link] [start] <others>
  -63 [link] [start] <path>
  -31 [link] [start] <question>
  -27 [link] [start] <reads>
  -46 [link] [start] <verb>
  -47 [link] [start] [
  -34 [link] [start] ask_me
  -53 [link] [start] at
  -29 [link] [start] best
  -57 [link] [start] can_you
  -24 [link] [start] cash
  -52 [link] [start] cheapest
  -26 [link] [start] could_you
  -27 [link] [start] current
  +25 [link] [start] day
  -38 [link] [start] don't
  -31 [link] [start] failed
  +37 [link] [start] five
  -26 [link] [start] for
  -38 [link] [start] go
  -17 [link] [start] half
  -29 [link] [start] hmm
  -28 [link] [start] i_need_to
  -41 [link] [start] i_want_to
  -30 [link] [start] jobs
  +15 [link] [start] late
  -31 [link] [start] latest
  +36 [link] [start] more
  -37 [link] [start] new
  +47 [link] [start] no
  -23 [link] [start] ok
  +36 [link] [start] old
  -33 [link] [start] pending
  -28 [link] [start] prompt_me
  +40 [link] [start] same
  -30 [link] [start] test
  -23 [link] [start] thread
  +34 [link] [start] thumbs_up
  -41 [link] [start] top
  -28 [link] [start] wait_for
  +20 [link] [start] we_should
  +39 [link] [start] window
  -26 [link] [start] with
  +19 [link] [start] would_you
  +32 [link] [start] would_you_mind
  -26 [link] [start] yep
  -20 [link] [start] you
  -32 [link] [start] 上
  -24 [link] [start] 上周
  -27 [link] [start] 你是
  -25 [link] [start] 先
  -25 [link] [start] 印刷
  +22 [link] [start] 向
  -20 [link] [start] 好
  -59 [link] [start] 帮我
  -30 [link] [start] 我是
  -29 [link] [start] 我需要
  -32 [link] [start] 把
  -55 [link] [start] 收
  +31 [link] [start] 放假
  +25 [link] [start] 新
  +25 [link] [start] 时间
  -29 [link] [start] 昨天
  -18 [link] [start] 替我
  -32 [link] [start] 最近
  -35 [link] [start] 有人
  +33 [link] [start] 来
  +32 [link] [start] 答应
  -44 [link] [start] 给
  +35 [link] [start] 能
  +45 [link] [start] 要
  -23 [link] [start] 零
  -52 [link] after
  -53 [link] after <the>
  -19 [link] after <unlisted>
  +19 [link] and <acts>
  -32 [link] and <device>
  -42 [link] and <done>
  -37 [link] and <is>
  -41 [link] and <my>
  -26 [link] and <number>
  -32 [link] and <others>
  -36 [link] and <path>
  -83 [link] and <question>
  +45 [link] and <tells>
  -54 [link] and <the>
  -70 [link] and <topic>
  -38 [link] and <unlisted>
  +28 [link] and <verb>
  -18 [link] and again
  +54 [link] and ask_before
  +34 [link] and back
  -28 [link] and for
  +43 [link] and go
  -36 [link] and lose
  +22 [link] and off
  +20 [link] and on
  -42 [link] and only
  +26 [link] and see_that
  +23 [link] and with
  +34 [link] and you
  -51 [link] as_soon_as
  -43 [link] as_soon_as <the>
  +25 [link] before
  +125 [link] before <doing>
  -68 [link] before <my>
  -79 [link] before <the>
  -53 [link] before <time>
  +27 [link] before <topic>
  +23 [link] before checking
  +24 [link] before nine
  +116 [link] before you
  +21 [link] but <doing>
  -23 [link] except
  -27 [link] however
  -75 [link] if
  -28 [link] if <is>
  -47 [link] if <others>
  -80 [link] if <question>
  -43 [link] if <the>
  -23 [link] if <unlisted>
  -40 [link] if they
  -30 [link] if you
  +34 [link] if_so
  -64 [link] once
  -64 [link] once <the>
  -35 [link] once <unlisted>
  -57 [link] only_if
  -35 [link] only_when
  -85 [link] or
  -68 [link] or <acts>
  -18 [link] or <done>
  -30 [link] or <is>
  -21 [link] or <the>
  -50 [link] or <unlisted>
  +33 [link] prior_to
  +31 [link] prior_to <doing>
  +50 [link] so <acts>
  -92 [link] so <my>
  -22 [link] so <reads>
  +32 [link] then
  +36 [link] then <acts>
  -29 [link] then <unlisted>
  +16 [link] till <my>
  -42 [link] unless
  -35 [link] unless <the>
  +24 [link] until <my>
  -52 [link] until <the>
  -86 [link] whenever
  -90 [link] whenever <the>
  -27 [link] whenever <unlisted>
  -46 [link] •
  -64 [link] • <unlisted>
  +86 [link] →
  +34 [link] → <done>
  +34 [link] → <others>
  +55 [link] → <unlisted>
  -69 [link] 、
  -24 [link] 、 <acts>
  -37 [link] 、 <unlisted>
  -12 [link] 、 把
  -41 [link] 。
  -60 [link] 。 <acts>
  +26 [link] 。 <answer>
  +41 [link] 。 <is>
  -31 [link] 。 <me>
  -31 [link] 。 <others>
  +30 [link] 。 <reads>
  +28 [link] 。 三
  -34 [link] 。 上
  -22 [link] 。 上个月
  +26 [link] 。 不
  -47 [link] 。 不要
  -22 [link] 。 你
  -45 [link] 。 别
  -61 [link] 。 按
  -32 [link] 。 最后
  -40 [link] 。 给
  -58 [link] 。 跟
  +36 [link] 。 这几
  +31 [link] 。 集合
  +38 [link] 之前 不要
  -21 [link] 之前 先
  +32 [link] 之后
  +23 [link] 之后 <acts>
  +29 [link] 之后 <time>
  +63 [link] 之后再
  +52 [link] 之后再 <acts>
  -25 [link] 以前
  -35 [link] 以后 <acts>
  +30 [link] 以后 <unlisted>
  -39 [link] 以后 每
  -59 [link] 但
  -22 [link] 但 <is>
  -20 [link] 假如
  +40 [link] 再
  +44 [link] 再 <acts>
  +24 [link] 再 <tells>
  +42 [link] 再 <unlisted>
  -30 [link] 再 <verb>
  +23 [link] 再 动手
  +14 [link] 再 去
  +16 [link] 前
  -39 [link] 前 <time>
  -40 [link] 前 两
  +28 [link] 前 到
  -24 [link] 前 必须
  +28 [link] 前 把
  -34 [link] 只是
  -78 [link] 只要
  -32 [link] 只要 <unlisted>
  +19 [link] 同时
  +32 [link] 同时 把
  +26 [link] 后
  +28 [link] 后 <acts>
  +47 [link] 后 <tells>
  +59 [link] 后 <unlisted>
  -44 [link] 后 来
  -23 [link] 后 还
  -84 [link] 如果
  -32 [link] 完了 <is>
  +57 [link] 就
  +48 [link] 就 <acts>
  -21 [link] 就 <tells>
  -26 [link] 就 <the>
  +32 [link] 就 <unlisted>
  +55 [link] 就 <verb>
  +37 [link] 就 上
  +33 [link] 就 下
  +31 [link] 就 不
  +44 [link] 就 从
  +47 [link] 就 先
  +33 [link] 就 入
  +13 [link] 就 别
  +20 [link] 就 到
  +7 [link] 就 在
  +67 [link] 就 帮我
  +53 [link] 就 往
  +38 [link] 就 按
  +34 [link] 就 收
  +29 [link] 就 替我
  -21 [link] 就 等于
  +64 [link] 就 给
  +40 [link] 就 让
  +29 [link] 就 请
  +31 [link] 就 走
  -45 [link] 就 这
  -37 [link] 就 这么
  +26 [link] 就 都
  -34 [link] 就 问我
  +22 [link] 并
  +38 [link] 并 <acts>
  -27 [link] 并 <tells>
  +33 [link] 并 到
  -69 [link] 或
  -41 [link] 或 <unlisted>
  -78 [link] 或者
  -20 [link] 或者 <unlisted>
  +21 [link] 才
  -72 [link] 才 <reads>
  -38 [link] 才 不
  +63 [link] 才 可以
  +65 [link] 才 能
  -25 [link] 才 要
  +26 [link] 接着
  +46 [link] 然后
  +49 [link] 然后 <acts>
  +30 [link] 的话
  -27 [link] 而且
  -59 [link] 要是
  -30 [link] 要是 <is>
  +21 [link] 随后
  -36 [list] approval.asks
  +4 [list] approval.awaits
  +36 [list] approval.unasked
  +22 [list] approval.waived
  -30 [list] cadence.besides
  -70 [list] cadence.bound
  +22 [list] cadence.evening
  -19 [list] cadence.except
  -32 [list] cadence.few
  +33 [list] cadence.half
  +22 [list] cadence.next
  +51 [list] cadence.number.0
  +18 [list] cadence.number.9
  +31 [list] cadence.ordinal.5
  -29 [list] cadence.other
  -29 [list] cadence.per
  -30 [list] cadence.reports
  -10 [list] cadence.this
  -45 [list] cadence.zone.America/Chicago
  -34 [list] cadence.zone.America/New_York
  -44 [list] cadence.zone.Asia/Shanghai
  -27 [list] cadence.zone.Asia/Taipei
  -52 [list] cadence.zone.Asia/Tokyo
  -54 [list] cadence.zone_name
  -25 [list] chat.greeting
  -26 [list] chat.reaction
  -49 [list] chat.sigh
  -38 [list] chat.thanks
  +19 [list] choice.indentation
  -14 [list] choice.language
  +16 [list] choice.spelling
  -34 [list] choice.temperature
  -42 [list] choice.units
  -62 [list] cue.compare
  -38 [list] cue.fresh
  -75 [list] cue.how_to
  +24 [list] cue.other_peoples_chat
  -36 [list] cue.window
  +44 [list] grammar.adverb
  +32 [list] grammar.causative
  +36 [list] grammar.complement
  -32 [list] grammar.figures
  +21 [list] grammar.for_each
  +181 [list] grammar.goes
  +39 [list] grammar.into
  +100 [list] grammar.moves
  +45 [list] grammar.must_be
  -43 [list] grammar.none
  +23 [list] grammar.object_first
  +31 [list] grammar.object_pronoun
  -36 [list] grammar.open_question
  -21 [list] grammar.question
  +53 [list] grammar.receives
  -21 [list] grammar.report_noun
  +68 [list] grammar.should
  -38 [list] grammar.state_noun
  +17 [list] grammar.template
  +28 [list] grammar.the_rest
  +34 [list] grammar.too
  +33 [list] grammar.toward
  -15 [list] habit.generic_tool
  -31 [list] noun.answer_part
  +33 [list] noun.away
  +51 [list] noun.device
  -28 [list] noun.looking_tool
  +31 [list] noun.machine
  +11 [list] noun.money
  +24 [list] noun.music
  +19 [list] noun.page
  -38 [list] noun.read_only_command
  +41 [list] noun.service
  +8 [list] noun.stored
  +31 [list] noun.work_item
  +34 [list] place.app
  +29 [list] place.file
  +29 [list] place.public
  +19 [list] schedule.night
  -15 [list] statement.link
  +23 [list] statement.universal
  -11 [list] step.incidental
  -35 [list] synonym.abroad
  +36 [list] synonym.archive
  -34 [list] synonym.article
  +40 [list] synonym.assign
  +30 [list] synonym.backup
  -28 [list] synonym.bad
  +24 [list] synonym.block
  +31 [list] synonym.book
  -26 [list] synonym.branch
  -17 [list] synonym.bug
  -12 [list] synonym.bus
  +49 [list] synonym.buy
  +24 [list] synonym.cache
  +29 [list] synonym.card
  -35 [list] synonym.change
  +29 [list] synonym.channel
  +20 [list] synonym.chart
  -25 [list] synonym.child
  -106 [list] synonym.compare
  -47 [list] synonym.competitor
  -13 [list] synonym.contact
  -42 [list] synonym.conversion
  +23 [list] synonym.cooling
  -29 [list] synonym.coverage
  +29 [list] synonym.curtain
  +12 [list] synonym.delete
  +24 [list] synonym.delivery
  +32 [list] synonym.door
  -25 [list] synonym.earnings
  +17 [list] synonym.engagement
  -45 [list] synonym.equipment
  -44 [list] synonym.error
  -23 [list] synonym.estimate
  -42 [list] synonym.exam
  +33 [list] synonym.exchange_rate
  -20 [list] synonym.expiry
  -31 [list] synonym.export
  -23 [list] synonym.film
  -28 [list] synonym.finance
  -25 [list] synonym.fine
  -29 [list] synonym.fix
  -28 [list] synonym.freezer
  -34 [list] synonym.freight_box
  -32 [list] synonym.fuel
  -46 [list] synonym.grant
  -19 [list] synonym.grocery
  +13 [list] synonym.harvest
  -22 [list] synonym.humidity
  -22 [list] synonym.inspection
  -40 [list] synonym.interview
  +48 [list] synonym.invite
  +27 [list] synonym.lead
  -33 [list] synonym.legal
  +21 [list] synonym.light
  -51 [list] synonym.low
  +33 [list] synonym.lunch
  +25 [list] synonym.material
  -36 [list] synonym.message
  -74 [list] synonym.minor.cause
  -34 [list] synonym.minor.kind
  -22 [list] synonym.minor.number
  -42 [list] synonym.minor.rate
  -58 [list] synonym.minor.summary
  -19 [list] synonym.minor.top
  -53 [list] synonym.mismatch
  -16 [list] synonym.model
  -40 [list] synonym.mortality
  +16 [list] synonym.music
  +10 [list] synonym.name.apple
  +24 [list] synonym.name.bedroom
  +25 [list] synonym.name.bitcoin
  -53 [list] synonym.name.europe
  +38 [list] synonym.name.facebook
  -13 [list] synonym.name.gbp
  +25 [list] synonym.name.gold
  +9 [list] synonym.name.instagram
  +19 [list] synonym.name.kitchen
  +52 [list] synonym.name.mother
  +37 [list] synonym.name.off
  +41 [list] synonym.name.production
  +54 [list] synonym.name.staging
  +55 [list] synonym.name.twitter
  -36 [list] synonym.name.uk
  -41 [list] synonym.news
  +30 [list] synonym.old
  -20 [list] synonym.paper
  +34 [list] synonym.parent
  +47 [list] synonym.parking
  -21 [list] synonym.pending
  +29 [list] synonym.photo
  +15 [list] synonym.podcast
  +36 [list] synonym.print
  -44 [list] synonym.production
  +27 [list] synonym.pull_request
  +16 [list] synonym.queue
  +26 [list] synonym.receipt
  -6 [list] synonym.reconcile
  +24 [list] synonym.refresh
  -57 [list] synonym.regulation
  +13 [list] synonym.remind
  +58 [list] synonym.renew
  -31 [list] synonym.reply
  +43 [list] synonym.restart
  +21 [list] synonym.return
  -52 [list] synonym.risk
  -20 [list] synonym.river
  +15 [list] synonym.secret
  -8 [list] synonym.sell
  -31 [list] synonym.slow
  +36 [list] synonym.social
  -29 [list] synonym.solar
  +11 [list] synonym.spam
  -15 [list] synonym.sprint
  +30 [list] synonym.subscription
  -78 [list] synonym.suggest
  +47 [list] synonym.sun
  -26 [list] synonym.table_booking
  -17 [list] synonym.task
  -28 [list] synonym.tax
  -26 [list] synonym.test
  -24 [list] synonym.traffic
  -17 [list] synonym.train
  -39 [list] synonym.translate
  -49 [list] synonym.trending
  -73 [list] synonym.unusual
  -35 [list] synonym.usage
  -50 [list] synonym.vaccine
  +48 [list] synonym.vacuum
  -40 [list] synonym.vessel
  -17 [list] synonym.vulnerability
  +44 [list] synonym.waiting_list
  +25 [list] synonym.website
  -31 [list] synonym.weight
  +41 [list] synonym.worker
  -26 [list] synonym.write
  -46 [list] time.coming
  -33 [list] time.past
  -26 [list] topic.commute
  -24 [list] topic.markets
  -19 [list] topic.markets.broad
  +1 [list] topic.news.broad
  -47 [list] topic.weather
  -68 [list] topic.weather.broad
  +19 [list] verb.consult
  +22 [list] verb.effect.changes_system
  +27 [list] verb.effect.deletes
  +56 [list] verb.effect.mistyped
  +25 [list] verb.effect.publishes
  +45 [list] verb.ensure
  -14 [list] verb.halt
  +43 [list] verb.hand
  +39 [list] verb.hear
  -19 [list] verb.make
  +36 [list] verb.note
  +16 [list] verb.obtain
  -15 [list] verb.ping
  +52 [list] verb.portion
  -32 [list] verb.prepare
  -29 [list] verb.put
  -50 [list] verb.read.mistyped
  +35 [list] verb.remind
  +52 [list] verb.retain
  +35 [list] verb.summon
  +24 [list] verb.take
  +31 [list] verb.tell
  -43 [list] verb.use
  -11 [list] verb.watch
  -46 [list] verb.write
  -30 [look]
  -21 [look] '
  +28 [look] :
  -31 [look] <code>
  -16 [look] <name>
  -25 [look] [start] <acts>
  -41 [look] [start] <is>
  -25 [look] [start] <me>
  -35 [look] [start] <place>
  -34 [look] [start] <question>
  -29 [look] [start] <symbol>
  -9 [look] [start] <the>
  -39 [look] [start] <topic>
  -23 [look] [start] <unlisted>
  -25 [look] [start] <verb>
  -39 [look] [start] can_you
  -26 [look] [start] could_you
  +32 [look] [start] nothing
  -51 [look] [start] please
  +18 [look] [start] would_you
  -24 [look] [start] 先
  +24 [look] [start] 单
  -31 [look] [start] 把
  +44 [look] [start] 第一次
  +45 [look] [start] 能
  +38 [look] [start] 让
  +32 [look] [start] 跟
  -51 [look] [start] 这
  -34 [look] [start] 这个
  +40 [look] [start] 那个
  +31 [look] `
  -28 [look] a
  -23 [look] above
  -46 [look] accounts
  +21 [look] across
  -11 [look] address
  +33 [look] against
  +41 [look] agency
  +10 [look] airbnb
  +29 [look] aisle
  -18 [look] all
  +23 [look] an
  +17 [look] anniversary
  +48 [look] another
  -26 [look] answer
  +34 [look] anything
  +41 [look] app
  -52 [look] are
  -26 [look] are_there
  +35 [look] as
  +38 [look] ask
  +16 [look] audit
  +32 [look] babysitter
  +43 [look] back
  -21 [look] backup
  +36 [look] bank
  +50 [look] be
  -26 [look] below
  -30 [look] best
  -39 [look] between
  +28 [look] bike
  -30 [look] block
  -48 [look] board
  +32 [look] bonds
  -29 [look] boss
  +23 [look] bottle
  +22 [look] brief
  -62 [look] bring_up
  +38 [look] by
  +31 [look] call_out
  -27 [look] calls
  +30 [look] camera
  +30 [look] cancellation
  -20 [look] card
  -30 [look] case
  -36 [look] charges
  -29 [look] check
  -52 [look] check_for
  +20 [look] check_out
  +26 [look] chipotle
  +34 [look] claim
  -37 [look] claims
  +23 [look] cleaner
  -32 [look] client
  -16 [look] close
  +28 [look] club
  +25 [look] collect
  +29 [look] collected
  -38 [look] comments
  +22 [look] company
  +68 [look] confirm
  -32 [look] confirms
  +39 [look] convert
  -28 [look] cork
  +30 [look] cough_up
  +56 [look] could
  -29 [look] could_i_get
  -19 [look] could_you
  +41 [look] counsel
  +26 [look] cross
  +12 [look] cycle
  -34 [look] dad's
  +37 [look] daycare
  +36 [look] degrees
  +34 [look] delivery
  -69 [look] did
  -24 [look] disagrees
  -39 [look] do
  -79 [look] does
  +43 [look] dog
  +27 [look] donation
  -28 [look] draft
  -38 [look] drivers
  -26 [look] driving
  -37 [look] due
  +27 [look] dues
  +21 [look] duplicate
  +37 [look] earlier
  +24 [look] edit
  -22 [look] emails
  +20 [look] emma
  -30 [look] end
  -25 [look] entries
  +40 [look] every
  -37 [look] explain
  -34 [look] fan
  -31 [look] fetch
  -30 [look] figures
  -50 [look] find
  +34 [look] flag_it
  +33 [look] flat
  +23 [look] flight
  +28 [look] folders
  -26 [look] for
  -24 [look] for_me
  +31 [look] forward
  -60 [look] free
  -27 [look] from
  +15 [look] frontline
  +32 [look] g
  -19 [look] get
  +68 [look] gets
  +43 [look] give
  -19 [look] go
  -48 [look] go_over
  -48 [look] go_through
  +29 [look] going_on
  +23 [look] gone
  -25 [look] got
  -42 [look] grab
  -13 [look] group
  -31 [look] groups
  +28 [look] had
  +39 [look] half
  -54 [look] has
  +32 [look] hedge
  +35 [look] her
  -30 [look] high
  +19 [look] his
  -27 [look] how
  -29 [look] how_long
  -40 [look] i
  +17 [look] instead_of
  +34 [look] into
  +15 [look] invoice
  -34 [look] is
  +36 [look] it
  -44 [look] items
  +15 [look] its
  -20 [look] justgiving
  +28 [look] kept
  +29 [look] large
  -28 [look] last
  -12 [look] latest
  +24 [look] lead
  +22 [look] leaves
  -29 [look] leeds
  -19 [look] letter
  -28 [look] licence
  +31 [look] limit
  +26 [look] line
  -38 [look] list
  -43 [look] loads
  -23 [look] loan
  -23 [look] lock
  -65 [look] look_at
  -39 [look] look_for
  -23 [look] look_over
  -25 [look] look_through
  -47 [look] look_up
  +38 [look] lot
  -28 [look] made
  +30 [look] mailing_list
  -18 [look] make
  -36 [look] mark
  +22 [look] marketplace
  +48 [look] match
  -29 [look] members
  -27 [look] message
  -28 [look] more
  -21 [look] more_than
  -33 [look] moved
  +25 [look] music
  -35 [look] near
  -21 [look] network
  -36 [look] nine
  +16 [look] not
  +32 [look] note
  -23 [look] number
  +31 [look] onto
  -32 [look] opening
  -11 [look] orders
  +19 [look] our
  +16 [look] out
  -25 [look] oven
  -29 [look] overdue
  +27 [look] owner
  -27 [look] pages
  -36 [look] payments
  -20 [look] period
  +47 [look] photos
  -54 [look] pick
  -15 [look] pitches
  -28 [look] planning
  -58 [look] please
  -29 [look] pls
  +35 [look] plug
  -24 [look] policy
  -23 [look] power
  -47 [look] prepare
  +23 [look] preview
  -36 [look] prices
  -33 [look] pricing
  -56 [look] pull_up
  -43 [look] questions
  -51 [look] read
  -54 [look] read_out
  -31 [look] readings
  +29 [look] reception
  +23 [look] red
  +8 [look] regulars
  -39 [look] remind
  +30 [look] renewed
  -38 [look] replies
  +19 [look] report
  +18 [look] rides
  +22 [look] ro
  -24 [look] rooms
  +27 [look] round
  -9 [look] route
  -61 [look] run_me_through
  +23 [look] runs
  +52 [look] sale
  +11 [look] samples
  +21 [look] sat
  -29 [look] school
  +26 [look] screen
  -85 [look] see
  -16 [look] sending
  -13 [look] sent
  +40 [look] serve
  +13 [look] service
  -32 [look] sheet
  +23 [look] shop
  -71 [look] should
  -34 [look] shows
  +27 [look] sms
  +17 [look] sonos
  +32 [look] sort
  +31 [look] spare
  +26 [look] spareroom
  -29 [look] spend
  +36 [look] spin
  -30 [look] spot
  +37 [look] standing
  +19 [look] status_page
  -47 [look] still
  +28 [look] stock
  +40 [look] sub
  -36 [look] suggest
  +26 [look] surplus
  +38 [look] table
  -40 [look] tax
  +43 [look] team
  -29 [look] temperature
  -1 [look] the
  +30 [look] their
  +43 [look] them
  +25 [look] they
  -26 [look] three
  -17 [look] ticket
  +29 [look] time
  -31 [look] times
  +22 [look] tix
  +41 [look] to_be
  +31 [look] top
  -47 [look] total
  +23 [look] transactions
  -21 [look] transcript
  -22 [look] turn
  +33 [look] twenty
  +14 [look] two
  +19 [look] units
  -23 [look] unpaid
  +20 [look] us
  +39 [look] using
  +41 [look] warm
  -37 [look] watch
  +47 [look] we_need
  +19 [look] website
  +27 [look] wen
  -36 [look] what
  -60 [look] what's
  -44 [look] whats
  +35 [look] when
  -29 [look] where
  -47 [look] whether
  -105 [look] which
  -48 [look] who
  -58 [look] who's
  +28 [look] whoever's
  -29 [look] work
  -15 [look] working
  -34 [look] worth
  +58 [look] you
  +15 [look] zotero
  -35 [look] 一下
  +31 [look] 一句
  +33 [look] 一张
  -5 [look] 一次
  -34 [look] 一遍
  -23 [look] 下来
  +29 [look] 不
  -41 [look] 东
  +32 [look] 个
  -21 [look] 中
  +21 [look] 义
  +53 [look] 也
  -23 [look] 买家
  -29 [look] 了
  -61 [look] 了吗
  -70 [look] 了没
  +27 [look] 事
  -31 [look] 于
  -53 [look] 什么
  +36 [look] 他们
  +21 [look] 代办
  -30 [look] 任务
  +21 [look] 伙
  -34 [look] 余额
  +33 [look] 你
  -23 [look] 便宜
  -23 [look] 信
  +14 [look] 信息
  -34 [look] 值
  -56 [look] 做
  +23 [look] 元
  +21 [look] 先
  +44 [look] 免
  +20 [look] 关注
  -35 [look] 具
  -32 [look] 养
  -40 [look] 内
  +16 [look] 册
  +43 [look] 写上
  -34 [look] 几
  -26 [look] 几号
  -27 [look] 几次
  -55 [look] 几点
  +29 [look] 出
  -26 [look] 出来
  -57 [look] 分
  -33 [look] 划
  +8 [look] 列
  -16 [look] 列一下
  -2 [look] 列出
  -28 [look] 利
  +23 [look] 别
  -22 [look] 到
  -39 [look] 到底
  +24 [look] 刷一下
  -33 [look] 办
  +40 [look] 加
  -31 [look] 助
  -29 [look] 千
  +37 [look] 半
  -30 [look] 占
  -26 [look] 压
  -30 [look] 双
  -31 [look] 发票
  +16 [look] 只留
  +76 [look] 可以
  -70 [look] 台
  -37 [look] 同
  +24 [look] 名
  -23 [look] 吗
  +34 [look] 告知
  -36 [look] 员工
  -34 [look] 咋
  -26 [look] 咨
  -20 [look] 哪
  -77 [look] 哪个
  -23 [look] 哪几
  -28 [look] 哪家
  +38 [look] 哪条
  -24 [look] 啥
  +17 [look] 喊
  -27 [look] 均
  -46 [look] 基
  +30 [look] 墙
  +25 [look] 声
  -37 [look] 复
  -33 [look] 多久
  -25 [look] 多少
  -23 [look] 多少钱
  +26 [look] 头
  +43 [look] 妈
  -28 [look] 孩子
  +32 [look] 完
  -55 [look] 定
  -22 [look] 实
  -28 [look] 客人
  -27 [look] 室
  -38 [look] 对
  +53 [look] 对一下
  +27 [look] 对不对
  +33 [look] 将
  -33 [look] 小
  +16 [look] 小红书
  +20 [look] 就是
  -25 [look] 工
  -31 [look] 布
  -27 [look] 师
  -28 [look] 平
  -19 [look] 建
  -33 [look] 开
  +39 [look] 弟
  +46 [look] 归
  +33 [look] 得到
  -16 [look] 快递
  -52 [look] 怎么
  -26 [look] 情
  +28 [look] 情况
  +6 [look] 慢
  -30 [look] 成
  -31 [look] 成本
  -34 [look] 打开
  +29 [look] 打电话
  -26 [look] 扣钱
  -29 [look] 找出
  +17 [look] 把
  +34 [look] 折成
  -22 [look] 拉
  +41 [look] 拿
  +31 [look] 捞
  -40 [look] 排
  +29 [look] 排个
  -14 [look] 推
  +37 [look] 提
  -21 [look] 提交
  -30 [look] 提醒
  +32 [look] 改
  +24 [look] 放
  -43 [look] 效
  +28 [look] 敢
  -15 [look] 文
  -49 [look] 文件
  -43 [look] 料
  +27 [look] 无
  -29 [look] 日历
  -24 [look] 时候
  -72 [look] 是
  +16 [look] 晚
  -34 [look] 最
  -36 [look] 有
  -51 [look] 有哪些
  -49 [look] 有啥
  -39 [look] 有谁
  +36 [look] 来个
  -39 [look] 查一下
  -34 [look] 查下
  -59 [look] 查查
  +16 [look] 检
  -38 [look] 检查
  -22 [look] 步
  +29 [look] 每
  -37 [look] 气
  -57 [look] 没
  -22 [look] 洗
  -19 [look] 测
  -27 [look] 清单
  -37 [look] 灯
  +25 [look] 点个赞
  +24 [look] 爸
  -32 [look] 物
  -24 [look] 理
  +22 [look] 生
  -29 [look] 生日
  -16 [look] 申请
  -50 [look] 的
  +20 [look] 监控
  -27 [look] 监测
  +28 [look] 盒
  +14 [look] 目
  -43 [look] 盯着
  -33 [look] 看一下
  -40 [look] 看下
  +40 [look] 知道
  +29 [look] 确认
  +18 [look] 科
  -33 [look] 程
  +21 [look] 窗帘
  -31 [look] 站
  -26 [look] 第
  +36 [look] 第一次
  +33 [look] 等
  -24 [look] 算
  -27 [look] 篇
  -29 [look] 米
  +16 [look] 精选
  +20 [look] 约
  +23 [look] 纳
  +19 [look] 纸
  -36 [look] 线
  +24 [look] 组
  +34 [look] 给
  -28 [look] 置
  +31 [look] 置顶
  +21 [look] 美
  +3 [look] 考
  -26 [look] 自己
  -21 [look] 草稿
  +19 [look] 菜
  +22 [look] 葱
  +20 [look] 行
  +37 [look] 补上
  +36 [look] 表里
  -43 [look] 西
  +53 [look] 要
  +62 [look] 要不要
  -33 [look] 订
  -46 [look] 证
  -28 [look] 诊
  -50 [look] 话
  +30 [look] 该
  -26 [look] 该不该
  -35 [look] 语
  -23 [look] 说一声
  -24 [look] 谁
  +20 [look] 调
  +29 [look] 财务
  -47 [look] 账
  +22 [look] 质
  +24 [look] 贴到
  -13 [look] 资
  -43 [look] 起草
  +27 [look] 跟
  -32 [look] 路
  +21 [look] 路由器
  -26 [look] 车
  +22 [look] 轮换
  -40 [look] 过
  +14 [look] 过一遍
  -33 [look] 近
  -82 [look] 还
  -49 [look] 还有
  -23 [look] 这
  -37 [look] 进
  +28 [look] 退订
  +13 [look] 选
  -31 [look] 通
  -19 [look] 通知
  -13 [look] 道
  -28 [look] 那
  +30 [look] 都
  -30 [look] 采购
  -29 [look] 里
  -27 [look] 重
  +25 [look] 重新
  -21 [look] 量
  -14 [look] 金
  -43 [look] 钉
  -55 [look] 锁
  -36 [look] 门
  +44 [look] 问我
  +32 [look] 问问
  +42 [look] 问问我
  +24 [look] 面
  -32 [look] 页
  -39 [look] 题
  +19 [look] 额
  -51 [look] 飞
  +12 [look] 马
  -28 [look] 麻烦
  -47 [next] "
  -34 [next] #
  +41 [next] $
  -28 [next] -
  -46 [next] <
  -39 [next] <acts>
  -88 [next] <doing>
  +39 [next] <done>
  -25 [next] <is>
  -73 [next] <me>
  -25 [next] <name>
  +22 [next] <number>
  -28 [next] <others>
  +49 [next] <place>
  -57 [next] <question>
  -37 [next] <reads>
  +21 [next] <symbol>
  -20 [next] <tells>
  -38 [next] <time>
  -27 [next] <unlisted>
  -44 [next] <verb>
  +25 [next] [
  -32 [next] action.forbidden
  -47 [next] action.makes-answer
  -38 [next] action.orders-answer
  -33 [next] action.reads
  -44 [next] action.shell-reads
  +15 [next] action.to-self
  +29 [next] around
  -23 [next] as
  -29 [next] ask_before
  -30 [next] ask_me
  -19 [next] at
  +24 [next] automatically
  -45 [next] because
  -48 [next] biggest
  +30 [next] both
  -23 [next] broken
  -116 [next] by
  -16 [next] cheapest
  -26 [next] current
  -37 [next] do_not
  -25 [next] dont
  -40 [next] effect.changes-records
  -50 [next] effect.changes-system
  -30 [next] effect.controls-device
  -45 [next] effect.deletes
  -32 [next] effect.files-answer
  -46 [next] effect.messages-others
  -67 [next] effect.pays
  -72 [next] effect.publishes
  +48 [next] effect.runs-script
  -41 [next] effect.takes-away
  -56 [next] effect.tells-others
  -34 [next] effect.unknown
  -24 [next] effect.writes-locally
  -32 [next] even
  +13 [next] five
  -51 [next] for
  -47 [next] for_each
  +31 [next] four
  +29 [next] fresh
  -30 [next] go
  +57 [next] go_ahead
  +34 [next] he
  -23 [next] hour
  -33 [next] i'll_confirm
  -24 [next] i_must
  -31 [next] i_want_to
  +36 [next] if_i_don't_answer
  +25 [next] into
  -73 [next] just
  -38 [next] last_month
  -37 [next] let_me_approve
  -34 [next] n
  -14 [next] never
  -64 [next] new
  -33 [next] next
  -38 [next] no
  +38 [next] no_need_to
  +35 [next] no_need_to_ask
  +29 [next] no_need_to_check
  +29 [next] no_need_to_show_me
  -26 [next] none
  -55 [next] nothing
  -33 [next] overnight
  -15 [next] per
  +41 [next] please
  +29 [next] ready
  +83 [next] same
  +30 [next] sat
  -49 [next] since
  -37 [next] skip_the
  -41 [next] there
  +25 [next] they
  +23 [next] they've
  -37 [next] to
  +64 [next] up_to
  +43 [next] via
  -28 [next] wait_for
  -6 [next] we
  -38 [next] with
  -30 [next] worst
  -90 [next] you
  -43 [next] 一
  +18 [next] 一定要
  -72 [next] 上个月
  -32 [next] 上月
  +17 [next] 不
  +5 [next] 不一致
  +39 [next] 不用等
  +25 [next] 不用问
  +32 [next] 不用问我
  -54 [next] 不要
  -20 [next] 两
  -56 [next] 也
  +35 [next] 你去说
  +45 [next] 先
  -48 [next] 先别
  +27 [next] 免
  +16 [next] 免费
  -36 [next] 全部
  +42 [next] 其余
  +29 [next] 出差
  +33 [next] 别的
  -5 [next] 到
  +22 [next] 到账
  -50 [next] 剩下的
  -39 [next] 去
  -55 [next] 去年
  -43 [next] 又
  -50 [next] 只
  -70 [next] 可
  -41 [next] 各
  -10 [next] 同意
  -35 [next] 向
  -43 [next] 和
  -41 [next] 在
  +23 [next] 夜里
  -23 [next] 大概
  +42 [next] 完
  -32 [next] 对
  -37 [next] 帮
  -79 [next] 帮我
  +78 [next] 必须
  -76 [next] 我想
  -97 [next] 我自己
  -51 [next] 我要
  -58 [next] 所以
  +35 [next] 批了
  -97 [next] 把
  -84 [next] 按
  -35 [next] 提前
  -21 [next] 数
  +16 [next] 早
  -20 [next] 时间
  -68 [next] 是
  -52 [next] 替我
  -38 [next] 最近
  -24 [next] 来
  -35 [next] 每次
  -29 [next] 比
  +27 [next] 用
  -34 [next] 电话
  -32 [next] 留
  -35 [next] 的
  -36 [next] 直接
  -33 [next] 真
  -48 [next] 等
  +27 [next] 线上
  -73 [next] 给
  -60 [next] 能
  -34 [next] 自动
  +35 [next] 规则
  -46 [next] 让
  -22 [next] 请
  -45 [next] 请你
  +27 [next] 走
  -87 [next] 跟
  -18 [next] 过
  -38 [next] 通过
  -28 [next] 那
  +44 [next] 问我
  -59 [next] 问过我
  -36 [next] 需要
  +39 [next] 顺便
  -37 [next] 马上
  +32 [no_look] '
  +16 [no_look] /
  -30 [no_look] :
  -54 [no_look] <
  +22 [no_look] <number>
  +28 [no_look] =
  +19 [no_look] @
  -47 [no_look] [
  +24 [no_look] [start] $
  -26 [no_look] [start] /
  -34 [no_look] [start] <
  +33 [no_look] [start] <device>
  +6 [no_look] [start] <me>
  -18 [no_look] [start] <number>
  -44 [no_look] [start] <path>
  -17 [no_look] [start] <place>
  -13 [no_look] [start] <symbol>
  -37 [no_look] [start] <time>
  -40 [no_look] [start] [
  -36 [no_look] [start] access
  -41 [no_look] [start] as
  +23 [no_look] [start] ask_before
  -23 [no_look] [start] at
  +34 [no_look] [start] back
  -38 [no_look] [start] best
  -98 [no_look] [start] by
  -33 [no_look] [start] can_you
  -75 [no_look] [start] cheapest
  +22 [no_look] [start] could_you
  -34 [no_look] [start] current
  -30 [no_look] [start] days
  -40 [no_look] [start] don't
  +26 [no_look] [start] either
  -38 [no_look] [start] failed
  -53 [no_look] [start] for
  -44 [no_look] [start] free
  -22 [no_look] [start] go
  -32 [no_look] [start] he
  -30 [no_look] [start] i_must
  -37 [no_look] [start] latest
  -26 [no_look] [start] lose
  -47 [no_look] [start] new
  -27 [no_look] [start] next
  +34 [no_look] [start] no
  -30 [no_look] [start] not
  +28 [no_look] [start] nothing
  -24 [no_look] [start] now
  +55 [no_look] [start] off
  -24 [no_look] [start] ok
  -44 [no_look] [start] only
  -40 [no_look] [start] pending
  +40 [no_look] [start] please
  -37 [no_look] [start] prompt_me
  +24 [no_look] [start] recording
  +11 [no_look] [start] same
  +32 [no_look] [start] say_yes
  -25 [no_look] [start] skip_the
  -31 [no_look] [start] test
  -25 [no_look] [start] they
  +30 [no_look] [start] thumbs_up
  +40 [no_look] [start] to
  -37 [no_look] [start] top
  +34 [no_look] [start] two
  +25 [no_look] [start] uber
  -33 [no_look] [start] up_to
  -26 [no_look] [start] wait_for
  +38 [no_look] [start] window
  -47 [no_look] [start] with
  +17 [no_look] [start] would_you
  -34 [no_look] [start] yep
  -40 [no_look] [start] 上周
  +29 [no_look] [start] 不
  +21 [no_look] [start] 不要
  -52 [no_look] [start] 你
  +16 [no_look] [start] 停车
  -24 [no_look] [start] 先
  +26 [no_look] [start] 其余
  +19 [no_look] [start] 剩下的
  -41 [no_look] [start] 十
  +24 [no_look] [start] 只
  -14 [no_look] [start] 可以
  -22 [no_look] [start] 各
  +28 [no_look] [start] 后备箱
  +33 [no_look] [start] 向
  -37 [no_look] [start] 好
  -24 [no_look] [start] 就是
  -5 [no_look] [start] 帮我
  -30 [no_look] [start] 我想
  +42 [no_look] [start] 打
  -49 [no_look] [start] 按
  +23 [no_look] [start] 推文
  -28 [no_look] [start] 早
  +25 [no_look] [start] 时间
  -19 [no_look] [start] 有人
  -44 [no_look] [start] 等
  +41 [no_look] [start] 答应
  +39 [no_look] [start] 自动
  +24 [no_look] [start] 跑步
  +21 [no_look] [start] 跟
  +48 [no_look] [start] 这个
  +26 [no_look] [start] 这几
  +4 [no_look] [start] 那个
  -33 [no_look] [start] 重新
  -31 [no_look] [start] 金额
  -46 [no_look] ]
  -52 [no_look] `
  +27 [no_look] absence
  +28 [no_look] abusive
  +34 [no_look] accountant
  +22 [no_look] accrue
  +24 [no_look] ack
  -35 [no_look] across
  -33 [no_look] act
  -30 [no_look] actions
  +3 [no_look] ad
  +20 [no_look] add
  +25 [no_look] adopt
  +21 [no_look] agenda
  +33 [no_look] agent
  -36 [no_look] ages
  +16 [no_look] agree
  +23 [no_look] ahead
  +30 [no_look] album
  -27 [no_look] already
  +36 [no_look] amex
  -25 [no_look] among
  +19 [no_look] anki
  -49 [no_look] announced
  +20 [no_look] annual
  +39 [no_look] another
  +58 [no_look] any
  +25 [no_look] anybody
  +37 [no_look] anyone
  +65 [no_look] anything
  -37 [no_look] applications
  +46 [no_look] apply
  -33 [no_look] approves
  +32 [no_look] are
  +51 [no_look] are_to_be
  -37 [no_look] area
  -27 [no_look] arguments
  +30 [no_look] armed
  -34 [no_look] around
  +29 [no_look] arrange
  -30 [no_look] arvo
  +7 [no_look] as
  +21 [no_look] asics
  +37 [no_look] ask_before
  -20 [no_look] ask_me
  +12 [no_look] asking
  -33 [no_look] audit
  +28 [no_look] automatically
  -38 [no_look] average
  -46 [no_look] awaiting
  -23 [no_look] awards
  +17 [no_look] away
  +39 [no_look] b
  +19 [no_look] backfill
  -60 [no_look] backlog
  +26 [no_look] bag
  -16 [no_look] balance
  +29 [no_look] balancer
  +26 [no_look] balances
  +35 [no_look] bamboohr
  -35 [no_look] bands
  +28 [no_look] banner
  -32 [no_look] battery
  +27 [no_look] bay
  +32 [no_look] become
  +28 [no_look] becomes
  +16 [no_look] bench
  +12 [no_look] benches
  +10 [no_look] better
  -38 [no_look] biggest
  -36 [no_look] bin
  -40 [no_look] bit
  -33 [no_look] bits
  +42 [no_look] blinds
  +24 [no_look] block_out
  -23 [no_look] blood
  -30 [no_look] boil
  -25 [no_look] boiler
  +30 [no_look] bonus
  -37 [no_look] book
  -50 [no_look] bookings
  -22 [no_look] books
  +32 [no_look] boost
  -22 [no_look] boots
  -23 [no_look] borough
  +34 [no_look] bought
  -27 [no_look] branches
  -23 [no_look] breakfast
  +30 [no_look] brief
  -24 [no_look] briefing
  -28 [no_look] bristol
  +32 [no_look] brother
  +22 [no_look] btc
  -27 [no_look] bugs
  +26 [no_look] build
  -21 [no_look] bullet
  +46 [no_look] bump
  +20 [no_look] bundle
  +27 [no_look] cabinet
  +44 [no_look] calendar
  +48 [no_look] can't
  +52 [no_look] can_be
  +27 [no_look] can_go
  -35 [no_look] can_you
  -32 [no_look] canada
  -41 [no_look] cancellations
  -17 [no_look] cancelled
  -39 [no_look] candidates
  +37 [no_look] canteen
  +26 [no_look] captain
  -26 [no_look] caption
  +34 [no_look] car
  -24 [no_look] cars
  -25 [no_look] cats
  -17 [no_look] centre
  -21 [no_look] cert
  -24 [no_look] chain
  -16 [no_look] change
  -71 [no_look] changes
  +21 [no_look] channel
  -37 [no_look] charge
  +36 [no_look] chart
  +28 [no_look] chase
  +26 [no_look] chat
  -47 [no_look] cheapest
  +39 [no_look] check_me_in
  -32 [no_look] chep
  +25 [no_look] chewy
  +35 [no_look] claim
  -29 [no_look] classes
  +40 [no_look] cleaner
  +23 [no_look] clip
  +19 [no_look] clips
  +26 [no_look] close
  +27 [no_look] close_out
  -45 [no_look] closures
  -35 [no_look] codes
  +25 [no_look] coffee
  +21 [no_look] collection
  -29 [no_look] coming
  +22 [no_look] comit
  +19 [no_look] commission
  -20 [no_look] companies
  -16 [no_look] complete
  +34 [no_look] config
  -18 [no_look] confirm
  -34 [no_look] conflicts
  +33 [no_look] contractor
  -38 [no_look] contracts
  +29 [no_look] controller
  -36 [no_look] conversion
  -23 [no_look] cool
  +33 [no_look] coop
  -33 [no_look] copper
  -30 [no_look] cork
  -18 [no_look] correct
  +21 [no_look] could_you
  +25 [no_look] council
  -21 [no_look] countdown
  -27 [no_look] counts
  -59 [no_look] county
  +23 [no_look] courier
  +16 [no_look] course
  -38 [no_look] credits
  +37 [no_look] crm
  -20 [no_look] customer
  -38 [no_look] cut
  -28 [no_look] dam
  -37 [no_look] date
  -51 [no_look] dates
  -35 [no_look] deadlines
  -62 [no_look] deals
  +35 [no_look] degrees
  -32 [no_look] delays
  +25 [no_look] deliveroo
  -28 [no_look] department
  -27 [no_look] deploy
  +29 [no_look] depreciation
  +32 [no_look] deserves
  -30 [no_look] detail
  -32 [no_look] details
  +31 [no_look] dev
  +26 [no_look] did
  -31 [no_look] diesel
  +20 [no_look] dips
  +53 [no_look] discord
  -32 [no_look] discounts
  +28 [no_look] dishoom
  +38 [no_look] dishwasher
  -30 [no_look] disputes
  -20 [no_look] distances
  +6 [no_look] do
  +18 [no_look] do_not
  +30 [no_look] docker_compose
  +35 [no_look] docket
  +21 [no_look] dog
  +11 [no_look] door
  -31 [no_look] downtime
  +23 [no_look] dr
  +42 [no_look] draft
  -30 [no_look] drain
  -33 [no_look] draw
  +29 [no_look] drip
  +13 [no_look] driver
  -30 [no_look] drove
  -36 [no_look] due
  -24 [no_look] dump
  -29 [no_look] duty
  -33 [no_look] editor
  -29 [no_look] ending
  +55 [no_look] enter
  -39 [no_look] entries
  -24 [no_look] estimate
  -37 [no_look] eta
  +22 [no_look] etf
  +25 [no_look] eventbrite
  +47 [no_look] everyone
  +48 [no_look] everyone's
  +30 [no_look] everywhere
  +24 [no_look] evict
  +36 [no_look] excuse
  +33 [no_look] expired
  -37 [no_look] expiring
  +20 [no_look] extend
  +20 [no_look] extra
  -16 [no_look] eye
  +32 [no_look] facebook
  +30 [no_look] facilities
  -36 [no_look] failures
  +38 [no_look] family
  +29 [no_look] fancy
  +29 [no_look] farmers
  +25 [no_look] favourites
  +48 [no_look] feed
  -16 [no_look] ferry
  +23 [no_look] ffmpeg
  +22 [no_look] fifth
  -54 [no_look] fill_in
  -25 [no_look] films
  +33 [no_look] filters
  -21 [no_look] finance
  +25 [no_look] firewall
  +20 [no_look] flaky
  -41 [no_look] flats
  -11 [no_look] flip
  +18 [no_look] float
  +30 [no_look] footage
  +17 [no_look] for_any
  +19 [no_look] for_me
  +27 [no_look] forgive
  +25 [no_look] fork
  -30 [no_look] form
  -37 [no_look] forms
  -32 [no_look] formula
  -24 [no_look] forwards
  +28 [no_look] four
  +25 [no_look] fowey
  +38 [no_look] frame
  -26 [no_look] frames
  +46 [no_look] freeze
  +23 [no_look] freight
  +38 [no_look] fresh
  +45 [no_look] from_now_on
  +26 [no_look] gains
  +18 [no_look] game
  -51 [no_look] games
  -52 [no_look] gaps
  -28 [no_look] gave
  -26 [no_look] generate
  +75 [no_look] get
  +53 [no_look] gets
  +20 [no_look] geyser
  +45 [no_look] gift
  +22 [no_look] git_push
  -36 [no_look] given
  +25 [no_look] glacier
  +26 [no_look] go
  -41 [no_look] go_ahead
  +42 [no_look] go_back
  +32 [no_look] go_in
  +20 [no_look] go_on_the
  +28 [no_look] go_to
  +39 [no_look] goes
  +36 [no_look] goes_in
  +25 [no_look] goes_on_the
  +32 [no_look] goes_to
  -29 [no_look] going
  +20 [no_look] gold
  -28 [no_look] golden
  +22 [no_look] google
  +1 [no_look] got
  +33 [no_look] grab
  -16 [no_look] grade
  +33 [no_look] grandma
  +35 [no_look] grandparents
  -42 [no_look] grant
  -31 [no_look] graviton
  +22 [no_look] groceries
  +44 [no_look] had
  +26 [no_look] haircut
  +17 [no_look] halibut
  +39 [no_look] hamilton
  +40 [no_look] happy
  +34 [no_look] hear
  +21 [no_look] hears
  +28 [no_look] heart
  -27 [no_look] height
  +29 [no_look] hellofresh
  +27 [no_look] her
  +46 [no_look] hide
  -32 [no_look] highlights
  +47 [no_look] him
  +29 [no_look] his
  -36 [no_look] history
  +17 [no_look] hold
  +35 [no_look] honour
  -29 [no_look] hope
  +23 [no_look] hot
  -22 [no_look] hours
  +18 [no_look] hr
  -26 [no_look] hrs
  +21 [no_look] humps
  +32 [no_look] hundred
  -39 [no_look] i
  +30 [no_look] i'd
  -27 [no_look] i'd_like
  +25 [no_look] i'm
  -30 [no_look] i_need_to
  +17 [no_look] id
  -50 [no_look] ideas
  +18 [no_look] idle
  +30 [no_look] ill
  +31 [no_look] im
  +23 [no_look] immediately
  -26 [no_look] import
  -21 [no_look] in_the_last
  +20 [no_look] inbox
  -25 [no_look] included
  -13 [no_look] increase
  -14 [no_look] interview
  +59 [no_look] into
  +41 [no_look] invite
  +17 [no_look] invoiced
  +32 [no_look] issue
  -44 [no_look] issued
  -30 [no_look] issues
  -24 [no_look] it'd
  -23 [no_look] italian
  -31 [no_look] items
  +32 [no_look] its
  +33 [no_look] itself
  -17 [no_look] job
  +45 [no_look] keep
  +24 [no_look] kept
  +32 [no_look] kitchen
  +33 [no_look] knock
  -32 [no_look] kubectl
  +37 [no_look] labels
  -30 [no_look] lag
  +31 [no_look] land
  +27 [no_look] landed
  -24 [no_look] lanes
  +15 [no_look] laptop
  +30 [no_look] last_month's
  +32 [no_look] last_week's
  -18 [no_look] launch
  +30 [no_look] lawn
  -20 [no_look] learned
  -21 [no_look] leases
  +37 [no_look] leave
  -40 [no_look] left
  +38 [no_look] legal
  -33 [no_look] length
  -17 [no_look] less
  -50 [no_look] levels
  -29 [no_look] lifesaver
  +42 [no_look] lights
  +13 [no_look] line
  -48 [no_look] line_up
  -41 [no_look] lines
  +42 [no_look] linkedin
  +43 [no_look] listing
  -33 [no_look] listings
  +51 [no_look] live
  +35 [no_look] locked
  +28 [no_look] locker
  -43 [no_look] long
  -34 [no_look] loom
  -30 [no_look] loss
  +26 [no_look] louder
  +24 [no_look] ltd
  +37 [no_look] lunches
  +20 [no_look] mac
  +43 [no_look] mail
  -28 [no_look] mailchimp
  +31 [no_look] maintenance
  -7 [no_look] make
  +19 [no_look] man
  -33 [no_look] manchester
  +24 [no_look] mark
  +15 [no_look] marked
  +35 [no_look] meal
  +24 [no_look] meetings
  -29 [no_look] mention
  +25 [no_look] menu
  -27 [no_look] messages
  +48 [no_look] meter
  +38 [no_look] mileage
  -23 [no_look] milestone
  -41 [no_look] missed
  -30 [no_look] missing
  +26 [no_look] mist
  +39 [no_look] mode
  +29 [no_look] money
  -17 [no_look] mood
  +35 [no_look] more
  -32 [no_look] most
  +25 [no_look] mothball
  +35 [no_look] move_to
  -25 [no_look] moving
  +27 [no_look] mrs
  +35 [no_look] mustn't
  +32 [no_look] mute
  +37 [no_look] my
  -37 [no_look] names
  +13 [no_look] nas
  +30 [no_look] nda
  -36 [no_look] near
  +27 [no_look] need
  -48 [no_look] needed
  +31 [no_look] needn't_be
  +56 [no_look] needs
  +25 [no_look] needs_to
  +25 [no_look] needs_to_know
  +31 [no_look] never
  -23 [no_look] newsletter
  +18 [no_look] newsletters
  +24 [no_look] newspaper
  -26 [no_look] next
  +26 [no_look] noindex
  +34 [no_look] nominate
  +73 [no_look] note
  +48 [no_look] notice
  -47 [no_look] notices
  -21 [no_look] notify
  +27 [no_look] notion
  -21 [no_look] objections
  +39 [no_look] obsidian
  -37 [no_look] occupancy
  +23 [no_look] off
  +23 [no_look] offer
  -39 [no_look] offers
  -17 [no_look] oil
  -41 [no_look] ok
  +39 [no_look] old
  -28 [no_look] ones
  -28 [no_look] only_on
  +75 [no_look] onto
  +41 [no_look] ooo
  -34 [no_look] open
  -26 [no_look] opens
  -28 [no_look] options
  +26 [no_look] orchard
  +52 [no_look] order
  +26 [no_look] ordering
  -21 [no_look] orders
  +49 [no_look] ought_to
  +31 [no_look] out
  -24 [no_look] outcomes
  -24 [no_look] outlook
  -46 [no_look] outstanding
  -41 [no_look] over
  +19 [no_look] overwrite
  +1 [no_look] owed
  -19 [no_look] own
  +37 [no_look] owner
  +26 [no_look] ozonate
  +23 [no_look] pack
  +17 [no_look] partitions
  -23 [no_look] past
  +21 [no_look] pause
  -34 [no_look] payouts
  +31 [no_look] payslips
  +26 [no_look] pension
  -46 [no_look] per
  +37 [no_look] percent
  -35 [no_look] periods
  -40 [no_look] permission
  -50 [no_look] permits
  +29 [no_look] photo
  +28 [no_look] pickup
  +22 [no_look] pictures
  +28 [no_look] piling
  -26 [no_look] pipeline
  +23 [no_look] pizza
  -22 [no_look] plant
  -24 [no_look] pledges
  +15 [no_look] pls
  +20 [no_look] pocket
  +20 [no_look] podcast
  -13 [no_look] points
  +37 [no_look] poll
  +23 [no_look] pond
  +46 [no_look] porch
  -25 [no_look] port
  -21 [no_look] portugal
  -16 [no_look] post
  -26 [no_look] posts
  +33 [no_look] pot
  +27 [no_look] preheat
  -26 [no_look] premium
  +23 [no_look] prep
  -19 [no_look] prepare
  -45 [no_look] pressure
  -46 [no_look] price
  +31 [no_look] printed
  +19 [no_look] printer
  +31 [no_look] programme
  -42 [no_look] progress
  -34 [no_look] prompt_me
  -26 [no_look] propose
  +42 [no_look] prune
  +10 [no_look] publish
  -15 [no_look] pull
  -34 [no_look] purchase_orders
  -31 [no_look] question
  -10 [no_look] queue
  -9 [no_look] raise
  -14 [no_look] range
  +30 [no_look] ranker
  -61 [no_look] rate
  -34 [no_look] ratios
  +16 [no_look] re
  +39 [no_look] read
  +18 [no_look] ready
  -32 [no_look] reason
  -34 [no_look] reasons
  +18 [no_look] recall
  -26 [no_look] recent
  -39 [no_look] recipe
  -22 [no_look] reconcile
  +25 [no_look] record
  -58 [no_look] redo
  +22 [no_look] reindex
  -24 [no_look] release
  -71 [no_look] releases
  +45 [no_look] remind
  -39 [no_look] reminder
  +31 [no_look] rename
  +28 [no_look] renovate
  +31 [no_look] reopen
  -38 [no_look] report
  +34 [no_look] request
  -18 [no_look] requests
  -32 [no_look] requirements
  +20 [no_look] reslot
  +34 [no_look] resubmit
  -33 [no_look] results
  -37 [no_look] return
  +34 [no_look] return_to
  -28 [no_look] returns
  -31 [no_look] reviews
  -35 [no_look] rhyme
  -29 [no_look] road
  -29 [no_look] roast
  +32 [no_look] robot
  +24 [no_look] room
  +19 [no_look] roster
  +29 [no_look] rotate
  -24 [no_look] route
  +30 [no_look] rsvp
  -24 [no_look] rules
  -28 [no_look] rundown
  +17 [no_look] rusticate
  +27 [no_look] sam
  +20 [no_look] same
  +52 [no_look] savings
  +16 [no_look] say
  +36 [no_look] saying
  +35 [no_look] schema
  +33 [no_look] seed
  +25 [no_look] sell
  +39 [no_look] seller
  +23 [no_look] sender
  -26 [no_look] seniors
  -28 [no_look] sentence
  -21 [no_look] sentiment
  -37 [no_look] series
  -14 [no_look] server
  -23 [no_look] service
  -32 [no_look] services
  +31 [no_look] sessions
  -16 [no_look] set
  -71 [no_look] share
  +52 [no_look] shares
  -30 [no_look] shedding
  -23 [no_look] sheets
  -28 [no_look] shipments
  -28 [no_look] shoot
  -24 [no_look] short
  +90 [no_look] should
  +76 [no_look] should_be
  +16 [no_look] should_get_a
  +25 [no_look] should_hear
  +34 [no_look] shouldn't
  -11 [no_look] show
  +26 [no_look] sick
  -36 [no_look] sightings
  +27 [no_look] signed_off
  -33 [no_look] since_yesterday
  -28 [no_look] single
  +23 [no_look] sit
  -17 [no_look] sitting
  -22 [no_look] size
  -30 [no_look] skew
  +49 [no_look] skip
  +36 [no_look] slack
  -37 [no_look] slots
  +28 [no_look] small
  +8 [no_look] snapshots
  +32 [no_look] snooze
  +37 [no_look] someone
  +21 [no_look] sonos
  -27 [no_look] sound
  +32 [no_look] spare
  -30 [no_look] specials
  +22 [no_look] spin
  -34 [no_look] spreads
  +43 [no_look] sprinklers
  -27 [no_look] sql
  +29 [no_look] stack_trace
  +40 [no_look] staging
  -30 [no_look] stamp
  +23 [no_look] standard
  +34 [no_look] star
  +27 [no_look] starters
  +24 [no_look] status_page
  +40 [no_look] stays
  -42 [no_look] steps
  -64 [no_look] still
  +29 [no_look] storage
  +31 [no_look] storefront
  +37 [no_look] strava
  +35 [no_look] sub
  +48 [no_look] submit
  +18 [no_look] subscribers
  +30 [no_look] substitute
  -22 [no_look] summaries
  +24 [no_look] sunset
  -12 [no_look] suppliers
  +54 [no_look] swap
  -29 [no_look] sweep
  -62 [no_look] switch
  -28 [no_look] switching
  -18 [no_look] sync
  +25 [no_look] tables
  +33 [no_look] tag
  +29 [no_look] take
  +34 [no_look] team
  +30 [no_look] tee
  +47 [no_look] tell
  -41 [no_look] temperature
  +27 [no_look] ten
  +31 [no_look] tenants
  -31 [no_look] tender
  +36 [no_look] tenner
  +24 [no_look] term's
  +23 [no_look] terraform_apply
  +10 [no_look] tesco
  +27 [no_look] test
  +24 [no_look] thai
  +37 [no_look] thank
  -31 [no_look] that
  -32 [no_look] thats
  +38 [no_look] the
  +29 [no_look] them
  -30 [no_look] themes
  +19 [no_look] themselves
  -29 [no_look] there
  +22 [no_look] think
  -18 [no_look] this
  -22 [no_look] tho
  +19 [no_look] through
  +27 [no_look] thurs
  +44 [no_look] ticket
  -21 [no_look] tidy
  +40 [no_look] til
  -37 [no_look] time
  -29 [no_look] timeline
  +29 [no_look] timeout
  -20 [no_look] timer
  -23 [no_look] times
  -25 [no_look] tips
  +25 [no_look] tithe
  +47 [no_look] to
  +34 [no_look] to_be
  +21 [no_look] token
  +24 [no_look] tom
  +29 [no_look] tomasz's
  -39 [no_look] top
  +35 [no_look] tracker
  -27 [no_look] trade
  -30 [no_look] traffic
  -28 [no_look] trains
  -31 [no_look] transcribe
  -28 [no_look] transit
  +31 [no_look] trash
  -21 [no_look] trawl
  +16 [no_look] treasury
  -26 [no_look] tromsø
  +26 [no_look] tub
  -34 [no_look] turned
  +29 [no_look] tweet
  +33 [no_look] twelve
  +44 [no_look] two
  +36 [no_look] tyres
  -18 [no_look] under
  +28 [no_look] uniform
  -26 [no_look] unsigned
  +40 [no_look] up
  +42 [no_look] up_to
  +23 [no_look] us
  -38 [no_look] use
  -49 [no_look] user
  -27 [no_look] using
  +22 [no_look] usps
  +39 [no_look] usual
  -32 [no_look] utilisation
  -33 [no_look] vacancies
  +17 [no_look] vacuum
  +23 [no_look] vents
  -38 [no_look] versus
  +28 [no_look] vm
  -21 [no_look] volumes
  +24 [no_look] voucher
  -33 [no_look] vs
  +28 [no_look] vti
  -32 [no_look] waiting
  +27 [no_look] waitlist
  -20 [no_look] wash
  -32 [no_look] watch
  -27 [no_look] way
  -25 [no_look] ways
  -29 [no_look] weather
  -32 [no_look] well
  -24 [no_look] wellcome
  +33 [no_look] were
  +24 [no_look] whatever
  +11 [no_look] whatever's
  +43 [no_look] when
  +26 [no_look] which
  +36 [no_look] while
  +31 [no_look] white
  +38 [no_look] who
  +28 [no_look] who's
  +43 [no_look] whoever
  +24 [no_look] whoever's
  +33 [no_look] wholesale
  +20 [no_look] wiki
  -24 [no_look] wines
  +21 [no_look] wip
  +21 [no_look] wipe
  -42 [no_look] wording
  -17 [no_look] words
  -35 [no_look] would
  -32 [no_look] wrong
  -34 [no_look] yep
  -34 [no_look] yesterday
  -36 [no_look] yet
  -18 [no_look] you
  -30 [no_look] you_do
  -65 [no_look] your
  +45 [no_look] yourself
  +33 [no_look] youtube
  +32 [no_look] zero
  +24 [no_look] zoom
  +21 [no_look] 一
  -25 [no_look] 一份
  +12 [no_look] 一张
  +58 [no_look] 一律
  -33 [no_look] 一眼
  +30 [no_look] 一起
  +29 [no_look] 三
  +25 [no_look] 三连
  +41 [no_look] 上个
  +29 [no_look] 上传
  -21 [no_look] 上次
  -39 [no_look] 上面
  -35 [no_look] 下单
  +32 [no_look] 下去
  +22 [no_look] 下线
  -24 [no_look] 下载
  +33 [no_look] 下雨
  -24 [no_look] 不到
  +53 [no_look] 不能
  +29 [no_look] 不要
  +21 [no_look] 不许
  -42 [no_look] 与
  -18 [no_look] 业
  +43 [no_look] 两
  +56 [no_look] 两个
  +33 [no_look] 丰
  +19 [no_look] 举
  +26 [no_look] 之
  +57 [no_look] 也
  +39 [no_look] 习
  +21 [no_look] 书签
  +37 [no_look] 予
  -39 [no_look] 事
  -15 [no_look] 亏
  +39 [no_look] 五
  +47 [no_look] 交给
  +19 [no_look] 人事
  -22 [no_look] 人员
  -29 [no_look] 人数
  +39 [no_look] 他
  -4 [no_look] 他们
  -23 [no_look] 付费
  +14 [no_look] 代
  -53 [no_look] 以上
  +38 [no_look] 们
  -26 [no_look] 件数
  -47 [no_look] 价
  +24 [no_look] 任何
  -66 [no_look] 企
  +48 [no_look] 会
  -21 [no_look] 会计
  +48 [no_look] 传
  -35 [no_look] 余
  -31 [no_look] 余额
  +25 [no_look] 作
  +25 [no_look] 作业
  +28 [no_look] 作者
  -29 [no_look] 你
  +49 [no_look] 你看着
  +35 [no_look] 你自己
  +60 [no_look] 佢
  -27 [no_look] 使用
  +48 [no_look] 保持
  -16 [no_look] 信
  -22 [no_look] 信息
  -35 [no_look] 修
  +18 [no_look] 候补
  -37 [no_look] 债
  +18 [no_look] 值
  +35 [no_look] 值机
  +31 [no_look] 做
  +38 [no_look] 停
  +35 [no_look] 停车
  -25 [no_look] 健康
  +8 [no_look] 儿
  -16 [no_look] 充电
  +27 [no_look] 入
  +36 [no_look] 全
  +41 [no_look] 全员
  +45 [no_look] 全部
  +23 [no_look] 公交
  +37 [no_look] 公众号
  -40 [no_look] 公告
  +33 [no_look] 共
  +16 [no_look] 养
  -27 [no_look] 决
  +38 [no_look] 冷
  +18 [no_look] 准
  +39 [no_look] 准时
  -42 [no_look] 几天
  -32 [no_look] 几家
  +24 [no_look] 出来
  +39 [no_look] 出来的
  +30 [no_look] 出现
  +36 [no_look] 分红
  -27 [no_look] 分配
  +19 [no_look] 列
  -33 [no_look] 刘
  -6 [no_look] 初
  -27 [no_look] 利率
  +22 [no_look] 别
  +28 [no_look] 到家
  -48 [no_look] 到期
  -55 [no_look] 制
  +37 [no_look] 刷
  -30 [no_look] 前三
  -46 [no_look] 前五
  -41 [no_look] 剧
  +27 [no_look] 剩下的
  +28 [no_look] 副
  -27 [no_look] 劝
  +30 [no_look] 办公
  -26 [no_look] 劳
  -46 [no_look] 化
  -36 [no_look] 北
  -43 [no_look] 医
  +22 [no_look] 千
  +47 [no_look] 升
  -27 [no_look] 协
  -29 [no_look] 南
  -22 [no_look] 占比
  +30 [no_look] 卡
  +27 [no_look] 印
  +32 [no_look] 即
  -23 [no_look] 即将
  -25 [no_look] 却
  +37 [no_look] 卷
  +19 [no_look] 卸
  +18 [no_look] 压
  -46 [no_look] 原因
  +51 [no_look] 去
  -32 [no_look] 去掉
  +31 [no_look] 县
  +28 [no_look] 参加
  -61 [no_look] 又
  -36 [no_look] 及
  +28 [no_look] 发给
  -30 [no_look] 受
  -45 [no_look] 变化
  -24 [no_look] 另
  +25 [no_look] 只
  +38 [no_look] 叫
  +44 [no_look] 合作
  -41 [no_look] 合计
  +26 [no_look] 同
  -33 [no_look] 同意
  +35 [no_look] 同步给
  -26 [no_look] 名单
  +19 [no_look] 名额
  -58 [no_look] 后台
  +28 [no_look] 向
  -40 [no_look] 含
  +29 [no_look] 吹
  -24 [no_look] 吻
  -29 [no_look] 呀
  +15 [no_look] 告
  +39 [no_look] 告诉
  +27 [no_look] 呗
  +38 [no_look] 周报
  -29 [no_look] 咁
  +26 [no_look] 咱们
  -27 [no_look] 哈
  -31 [no_look] 售
  -35 [no_look] 喂
  +25 [no_look] 喷
  -24 [no_look] 嗯
  +41 [no_look] 嘴
  +19 [no_look] 嚟
  +55 [no_look] 回
  +21 [no_look] 回去
  +31 [no_look] 回复
  -36 [no_look] 回收
  +10 [no_look] 回来
  +31 [no_look] 固
  -20 [no_look] 国
  -36 [no_look] 土
  -23 [no_look] 址
  -36 [no_look] 型
  -36 [no_look] 塔
  +19 [no_look] 增
  +22 [no_look] 壁
  +20 [no_look] 声
  +28 [no_look] 备
  -21 [no_look] 复
  -17 [no_look] 够
  -21 [no_look] 太
  +16 [no_look] 头
  +8 [no_look] 套
  +30 [no_look] 女朋友
  +24 [no_look] 奶
  -38 [no_look] 婚
  +20 [no_look] 孵
  +49 [no_look] 它
  -17 [no_look] 安排
  +17 [no_look] 完
  +30 [no_look] 定投
  +13 [no_look] 客
  -43 [no_look] 客人
  -25 [no_look] 客户
  +30 [no_look] 室友
  +28 [no_look] 对方
  +21 [no_look] 就好
  +21 [no_look] 屏
  -45 [no_look] 山
  -36 [no_look] 岁
  -60 [no_look] 州
  -39 [no_look] 已
  +30 [no_look] 已读
  -59 [no_look] 市
  -31 [no_look] 幅
  +39 [no_look] 年假
  +31 [no_look] 底
  -43 [no_look] 庭
  +64 [no_look] 开
  -25 [no_look] 开始
  +23 [no_look] 开播
  +26 [no_look] 引
  +18 [no_look] 强制
  -23 [no_look] 归你
  +30 [no_look] 录入
  +30 [no_look] 彻
  +67 [no_look] 往
  -42 [no_look] 待
  -34 [no_look] 待办
  +37 [no_look] 得
  +16 [no_look] 德
  -40 [no_look] 忘
  -22 [no_look] 态
  -62 [no_look] 情况
  -40 [no_look] 想
  -33 [no_look] 感
  +25 [no_look] 戏
  -21 [no_look] 我们
  -25 [no_look] 我想
  -18 [no_look] 我要
  +38 [no_look] 房价
  +20 [no_look] 房租
  -25 [no_look] 手续费
  +39 [no_look] 打
  +39 [no_look] 打扰
  +32 [no_look] 打款
  +31 [no_look] 扣
  +36 [no_look] 扰
  -17 [no_look] 批了
  -33 [no_look] 批准
  +31 [no_look] 找
  -23 [no_look] 承
  +46 [no_look] 把
  -32 [no_look] 投诉
  -26 [no_look] 抗
  +50 [no_look] 报
  -22 [no_look] 报关
  -37 [no_look] 报名
  -28 [no_look] 报告
  -31 [no_look] 报警
  -17 [no_look] 报销
  +52 [no_look] 抹
  +26 [no_look] 拆
  +29 [no_look] 拉黑
  +37 [no_look] 拒
  -29 [no_look] 拿
  +18 [no_look] 挂到
  +33 [no_look] 挨个
  +19 [no_look] 换成
  -32 [no_look] 授权
  +26 [no_look] 掐
  -40 [no_look] 排名
  -39 [no_look] 排行
  +27 [no_look] 接
  +32 [no_look] 推
  -28 [no_look] 推荐
  +37 [no_look] 提
  +31 [no_look] 提到
  +35 [no_look] 提醒
  +16 [no_look] 插
  +36 [no_look] 搭
  -16 [no_look] 摸
  +26 [no_look] 撤
  -32 [no_look] 操作
  -26 [no_look] 支付
  -34 [no_look] 收益
  +25 [no_look] 放
  -29 [no_look] 故
  +19 [no_look] 敞
  -48 [no_look] 数量
  +15 [no_look] 敲
  +21 [no_look] 整
  -40 [no_look] 文案
  -30 [no_look] 文档
  -14 [no_look] 料
  +53 [no_look] 断
  -40 [no_look] 新增
  +43 [no_look] 新的
  -36 [no_look] 新闻
  +7 [no_look] 方
  +22 [no_look] 方案
  +24 [no_look] 时区
  -45 [no_look] 时间
  +35 [no_look] 旺
  -54 [no_look] 明细
  -30 [no_look] 春
  -24 [no_look] 昨晚
  +41 [no_look] 是
  +35 [no_look] 晚
  +29 [no_look] 暗
  -57 [no_look] 更新
  +28 [no_look] 替
  +56 [no_look] 替我
  -53 [no_look] 最
  +62 [no_look] 有
  +34 [no_look] 朋友圈
  -36 [no_look] 服
  -28 [no_look] 木
  -48 [no_look] 未
  -39 [no_look] 本地
  +33 [no_look] 李
  -18 [no_look] 条
  -36 [no_look] 条件
  +28 [no_look] 杰
  -43 [no_look] 构
  -43 [no_look] 标准
  -32 [no_look] 样
  +35 [no_look] 样子
  -33 [no_look] 核
  -31 [no_look] 格式
  -44 [no_look] 梯
  +12 [no_look] 检
  -32 [no_look] 棒
  +21 [no_look] 楼下
  +27 [no_look] 欠
  -35 [no_look] 次数
  +36 [no_look] 款
  +31 [no_look] 歇
  +11 [no_look] 正
  -22 [no_look] 此
  -44 [no_look] 段
  -18 [no_look] 母
  +35 [no_look] 毛
  -45 [no_look] 气
  +41 [no_look] 永
  -29 [no_look] 汇总
  -29 [no_look] 汽
  +12 [no_look] 油
  -34 [no_look] 治
  -29 [no_look] 沿
  -25 [no_look] 法
  -24 [no_look] 泡
  +24 [no_look] 波
  -37 [no_look] 注销
  +21 [no_look] 测
  -36 [no_look] 浓
  +14 [no_look] 消费
  +29 [no_look] 添
  +23 [no_look] 清仓
  -57 [no_look] 清单
  +41 [no_look] 清理
  +35 [no_look] 清空
  -29 [no_look] 渠
  -28 [no_look] 港
  -26 [no_look] 湖
  +43 [no_look] 滚
  +15 [no_look] 满
  +35 [no_look] 澡
  -27 [no_look] 火
  +26 [no_look] 灯
  +32 [no_look] 点开始
  +27 [no_look] 烧
  +15 [no_look] 照
  +25 [no_look] 爆
  +25 [no_look] 爸
  -35 [no_look] 牌
  -29 [no_look] 物
  +8 [no_look] 状态
  -39 [no_look] 猪
  -44 [no_look] 率
  +33 [no_look] 王
  -30 [no_look] 珠
  -43 [no_look] 理由
  -22 [no_look] 瑞
  +30 [no_look] 生
  -31 [no_look] 生成
  -29 [no_look] 用户
  +24 [no_look] 甩
  -27 [no_look] 甲
  +25 [no_look] 申
  +29 [no_look] 电
  +21 [no_look] 电视
  -39 [no_look] 电量
  +36 [no_look] 畀
  -37 [no_look] 界
  +28 [no_look] 留
  -23 [no_look] 留言
  +33 [no_look] 登
  +45 [no_look] 的时候
  +26 [no_look] 盆
  +37 [no_look] 盖
  -20 [no_look] 目
  +27 [no_look] 目的
  -26 [no_look] 看到
  +35 [no_look] 着
  -30 [no_look] 瞅
  +23 [no_look] 知
  -31 [no_look] 短
  +26 [no_look] 砂
  -23 [no_look] 确认
  -44 [no_look] 礼
  +45 [no_look] 票
  -41 [no_look] 种
  -10 [no_look] 科
  -22 [no_look] 租
  +39 [no_look] 积分
  -36 [no_look] 税
  -28 [no_look] 竹
  +29 [no_look] 签名
  -30 [no_look] 签字
  -29 [no_look] 简报
  +25 [no_look] 算
  -14 [no_look] 管
  +28 [no_look] 粥
  -22 [no_look] 粮
  -36 [no_look] 系统
  +27 [no_look] 索
  +34 [no_look] 紧
  +24 [no_look] 紫
  -24 [no_look] 累
  +35 [no_look] 红包
  -27 [no_look] 级
  -31 [no_look] 纪录
  +14 [no_look] 纳
  +32 [no_look] 纸
  -40 [no_look] 练
  -27 [no_look] 经
  +34 [no_look] 绑
  +31 [no_look] 结
  -36 [no_look] 结束
  -26 [no_look] 结果
  +35 [no_look] 结清
  -33 [no_look] 结算
  +30 [no_look] 结账
  +33 [no_look] 给
  -28 [no_look] 继续
  +29 [no_look] 续保
  -29 [no_look] 编
  +24 [no_look] 编辑
  +40 [no_look] 缴
  -31 [no_look] 缺
  +25 [no_look] 置
  +22 [no_look] 群里
  +37 [no_look] 翻
  -24 [no_look] 耗
  -20 [no_look] 股
  +23 [no_look] 脑
  +35 [no_look] 自己
  -30 [no_look] 航
  +34 [no_look] 舱
  +26 [no_look] 蚁
  +21 [no_look] 蚂
  -42 [no_look] 行情
  +28 [no_look] 补上
  -36 [no_look] 补贴
  -56 [no_look] 表里
  +66 [no_look] 袋
  -35 [no_look] 要点
  -26 [no_look] 规则
  -36 [no_look] 览
  -19 [no_look] 言
  +29 [no_look] 警告
  -38 [no_look] 计
  +25 [no_look] 认领
  +54 [no_look] 让
  -45 [no_look] 记录
  +35 [no_look] 记得
  -19 [no_look] 设
  +23 [no_look] 设成
  +26 [no_look] 试
  -22 [no_look] 诗
  +26 [no_look] 话费
  +58 [no_look] 该
  -51 [no_look] 语
  +51 [no_look] 请
  -27 [no_look] 请示
  -21 [no_look] 读
  +35 [no_look] 读者
  +26 [no_look] 调到
  -18 [no_look] 调解
  +33 [no_look] 谢
  +36 [no_look] 谢谢
  -21 [no_look] 责
  +57 [no_look] 账
  -23 [no_look] 贷款
  +52 [no_look] 费
  -17 [no_look] 资
  +29 [no_look] 赔
  -33 [no_look] 赛
  +67 [no_look] 走
  -24 [no_look] 走势
  +6 [no_look] 超时
  -36 [no_look] 超过
  +35 [no_look] 跟
  +46 [no_look] 车
  +36 [no_look] 转
  +20 [no_look] 转成
  +53 [no_look] 转给
  -50 [no_look] 转账
  +40 [no_look] 轻
  +27 [no_look] 辆
  -29 [no_look] 辑
  -25 [no_look] 过敏
  +15 [no_look] 过期
  -54 [no_look] 运
  -59 [no_look] 近
  +31 [no_look] 返
  +25 [no_look] 还原
  -26 [no_look] 还有
  -29 [no_look] 还款
  -82 [no_look] 还没
  +49 [no_look] 进
  -40 [no_look] 进展
  -34 [no_look] 进度
  +31 [no_look] 远
  -30 [no_look] 连接
  -47 [no_look] 迹
  +24 [no_look] 追
  +52 [no_look] 退
  -18 [no_look] 退款
  +44 [no_look] 送
  -23 [no_look] 适
  +46 [no_look] 递
  -35 [no_look] 道
  -37 [no_look] 道歉
  +24 [no_look] 那
  -30 [no_look] 那些
  -12 [no_look] 邮件
  +28 [no_look] 郭
  +51 [no_look] 都
  +39 [no_look] 都要
  +15 [no_look] 配送
  +18 [no_look] 重
  +33 [no_look] 重启
  +33 [no_look] 重跑
  +31 [no_look] 钉
  -32 [no_look] 银
  +26 [no_look] 银行卡
  -29 [no_look] 销量
  +40 [no_look] 锁
  +28 [no_look] 锁上
  -56 [no_look] 问
  -17 [no_look] 问好
  -17 [no_look] 问我
  +38 [no_look] 闲鱼
  +24 [no_look] 阿
  -30 [no_look] 附
  -28 [no_look] 降价
  +20 [no_look] 随
  +19 [no_look] 零
  +24 [no_look] 雾
  -35 [no_look] 需
  +42 [no_look] 霜
  +24 [no_look] 露
  -34 [no_look] 青
  +12 [no_look] 静
  -25 [no_look] 鞋
  +21 [no_look] 音箱
  +23 [no_look] 顶
  +34 [no_look] 顺延
  +29 [no_look] 须
  -29 [no_look] 领导
  +31 [no_look] 驾
  +23 [no_look] 鲜
  +32 [no_look] 齐
  -31 [no_look] 龙
  -55 [no_verb]
  +31 [part] abse
  +20 [part] acce
  +28 [part] acco
  +18 [part] accr
  -28 [part] accu
  +25 [part] ackn
  -32 [part] act
  -32 [part] acti
  -12 [part] actu
  -53 [part] adve
  +25 [part] aera
  -23 [part] affo
  -36 [part] age
  -49 [part] ages
  +22 [part] ahea
  +39 [part] aisl
  +10 [part] alar
  +32 [part] albr
  +25 [part] albu
  -51 [part] alle
  -32 [part] allo
  -35 [part] alph
  -59 [part] alre
  -48 [part] alte
  +38 [part] amaz
  +28 [part] ambe
  +41 [part] amex
  +26 [part] amis
  -22 [part] amon
  +63 [part] and
  -30 [part] andr
  +19 [part] anil
  -42 [part] anim
  +37 [part] anki
  +32 [part] anni
  -29 [part] anno
  +62 [part] anot
  -44 [part] answ
  +39 [part] any
  +25 [part] anyb
  +33 [part] anyo
  -47 [part] apar
  +35 [part] app
  -14 [part] appr
  +31 [part] arbo
  +24 [part] arch
  -63 [part] argu
  +27 [part] arme
  -29 [part] arre
  +27 [part] arri
  +26 [part] as
  -30 [part] assu
  -27 [part] aste
  -27 [part] attr
  -27 [part] auct
  +20 [part] aunt
  +48 [part] auto
  -36 [part] aver
  -27 [part] avoi
  -47 [part] awai
  -35 [part] awar
  +32 [part] away
  +28 [part] awni
  +33 [part] back
  +27 [part] bag
  -28 [part] bake
  +11 [part] bamb
  -47 [part] band
  +49 [part] bann
  +35 [part] bcms
  +43 [part] be
  -31 [part] beca
  +119 [part] beco
  +19 [part] bedr
  -48 [part] been
  +56 [part] befo
  +19 [part] beha
  +45 [part] belo
  +24 [part] benc
  -63 [part] besi
  -61 [part] bigg
  +22 [part] bigq
  +32 [part] bike
  -31 [part] bit
  -42 [part] bits
  -45 [part] blam
  +36 [part] blan
  -24 [part] blas
  +26 [part] blee
  +47 [part] blin
  -34 [part] blue
  -15 [part] boar
  -33 [part] boat
  -53 [part] boil
  -49 [part] bold
  -27 [part] boro
  +14 [part] boug
  +34 [part] boun
  +29 [part] boxe
  -19 [part] brac
  -51 [part] brea
  +35 [part] brew
  -32 [part] brid
  -33 [part] brow
  +31 [part] btc
  +43 [part] buff
  -49 [part] bull
  +44 [part] bump
  +31 [part] bure
  -45 [part] burn
  +29 [part] burr
  -38 [part] bus
  +30 [part] busy
  -33 [part] bypa
  -32 [part] cafe
  +18 [part] cage
  -24 [part] came
  +25 [part] camp
  +19 [part] can
  -33 [part] cana
  +26 [part] cant
  -23 [part] cape
  -27 [part] capi
  -27 [part] carb
  +33 [part] card
  +28 [part] carl
  +25 [part] carr
  +33 [part] cate
  -48 [part] cats
  -48 [part] caus
  +39 [part] cdn
  -27 [part] ceda
  +15 [part] cell
  -24 [part] cens
  -36 [part] chai
  -15 [part] chan
  +18 [part] chas
  -42 [part] chee
  -29 [part] chep
  -22 [part] ches
  -24 [part] chic
  +46 [part] chim
  +42 [part] chip
  +24 [part] chiv
  -43 [part] choo
  -17 [part] chor
  -28 [part] chro
  -36 [part] citi
  +40 [part] clar
  -41 [part] clau
  +31 [part] clea
  -47 [part] clic
  -20 [part] clim
  +30 [part] clio
  +31 [part] clip
  -19 [part] cloc
  -23 [part] clue
  +25 [part] coac
  +25 [part] coas
  -39 [part] coat
  +22 [part] coll
  -24 [part] comb
  +36 [part] come
  -17 [part] comp
  +32 [part] cong
  -35 [part] conn
  -47 [part] cons
  -16 [part] cool
  +22 [part] coop
  +25 [part] copi
  -37 [part] copp
  +38 [part] copy
  -25 [part] core
  -52 [part] cork
  -45 [part] cost
  +26 [part] coul
  +30 [part] coup
  +30 [part] cour
  +37 [part] crea
  -31 [part] crit
  +29 [part] crm
  -24 [part] cust
  -7 [part] cut
  -39 [part] cuts
  +23 [part] dair
  -34 [part] dam
  +56 [part] day'
  +18 [part] deac
  -26 [part] dead
  -73 [part] deci
  +14 [part] deck
  +41 [part] decl
  -42 [part] dedu
  +40 [part] defr
  +36 [part] dehu
  +31 [part] deli
  +33 [part] delo
  -42 [part] dema
  +27 [part] demo
  -25 [part] demy
  +39 [part] depr
  +24 [part] depu
  +26 [part] dess
  +42 [part] dest
  -39 [part] deta
  -42 [part] devi
  +33 [part] devs
  -33 [part] diam
  -36 [part] did
  +21 [part] die
  -25 [part] dig
  -23 [part] dige
  +15 [part] dips
  +22 [part] dise
  +28 [part] dish
  -40 [part] diss
  -47 [part] divi
  +27 [part] diwa
  +47 [part] dm
  +34 [part] dock
  -46 [part] does
  +24 [part] dog
  -41 [part] dogs
  +47 [part] done
  +33 [part] door
  +22 [part] dous
  +28 [part] down
  +29 [part] dpd
  +47 [part] dr
  -1 [part] draf
  -22 [part] drag
  -44 [part] dres
  +49 [part] drip
  -38 [part] drov
  -34 [part] drug
  -27 [part] dubl
  -28 [part] due
  +36 [part] dues
  +29 [part] dusk
  -19 [part] duty
  -36 [part] dwel
  +16 [part] earl
  +34 [part] earn
  -25 [part] eati
  +31 [part] ebay
  -25 [part] econ
  +23 [part] eigh
  +21 [part] elec
  -27 [part] elig
  -56 [part] else
  +17 [part] em
  -19 [part] emba
  +24 [part] emma
  -30 [part] emoj
  -44 [part] empl
  +21 [part] end
  +28 [part] ende
  -36 [part] endi
  -33 [part] enfo
  -15 [part] engi
  -43 [part] enou
  +23 [part] enqu
  +54 [part] enro
  -54 [part] eras
  -39 [part] erro
  -37 [part] espe
  -29 [part] esti
  -20 [part] eta
  +33 [part] etf
  -37 [part] eu
  +28 [part] ever
  -5 [part] evid
  -53 [part] exam
  -18 [part] excl
  +45 [part] excu
  -29 [part] expi
  -26 [part] expl
  -40 [part] expo
  -31 [part] expr
  +45 [part] exte
  +46 [part] extr
  -31 [part] eye
  -44 [part] eyeb
  -26 [part] eyes
  +29 [part] faci
  -30 [part] fact
  +23 [part] fade
  -35 [part] fair
  -31 [part] fall
  +52 [part] fanc
  -49 [part] far
  +38 [part] farm
  -32 [part] fath
  +20 [part] favo
  -31 [part] fda
  -30 [part] fed
  -39 [part] fell
  -29 [part] fenc
  -20 [part] ferr
  -25 [part] fetc
  +26 [part] ffmp
  +31 [part] fift
  -34 [part] figu
  -22 [part] fili
  -14 [part] fill
  -38 [part] film
  -33 [part] fina
  -18 [part] find
  -43 [part] fine
  +21 [part] fire
  +11 [part] fitt
  -30 [part] fixe
  +24 [part] flar
  +22 [part] flee
  +37 [part] flic
  +24 [part] flom
  +29 [part] flow
  +31 [part] flus
  -24 [part] fly
  +30 [part] focu
  +28 [part] fold
  +31 [part] foll
  -41 [part] foot
  +29 [part] ford
  +55 [part] forf
  -40 [part] forg
  -42 [part] foru
  +23 [part] fowe
  -35 [part] frag
  +39 [part] fres
  +32 [part] frey
  +23 [part] frid
  -40 [part] fund
  -36 [part] futu
  +21 [part] gain
  -18 [part] gaps
  +21 [part] gara
  +25 [part] garl
  -36 [part] gave
  +16 [part] get
  +79 [part] gets
  -36 [part] gett
  +35 [part] give
  +33 [part] givi
  +66 [part] go
  +96 [part] goes
  +40 [part] goog
  -25 [part] gpl
  +33 [part] grab
  +23 [part] gran
  -42 [part] grat
  -28 [part] grav
  -35 [part] grea
  +31 [part] gree
  +34 [part] guil
  +41 [part] hacc
  -48 [part] hack
  +25 [part] hagg
  +29 [part] half
  -27 [part] halv
  +35 [part] hami
  +28 [part] hamp
  -11 [part] hand
  +36 [part] hann
  -25 [part] hard
  +21 [part] harv
  -22 [part] has
  -23 [part] hate
  +61 [part] hear
  +28 [part] heic
  -40 [part] heig
  +33 [part] hell
  -23 [part] help
  +46 [part] hend
  +29 [part] her
  +14 [part] hidd
  +25 [part] him
  -39 [part] hint
  +26 [part] hire
  +34 [part] his
  -36 [part] hist
  +17 [part] hold
  -39 [part] hole
  +42 [part] home
  +27 [part] honk
  +28 [part] hood
  -47 [part] hope
  +30 [part] hot
  +18 [part] hote
  -37 [part] how
  -43 [part] how'
  -21 [part] hrs
  -28 [part] huma
  +14 [part] humi
  +37 [part] hung
  -49 [part] i
  -64 [part] i'll
  +38 [part] idle
  -31 [part] igno
  +17 [part] im
  -59 [part] incl
  +20 [part] inde
  -26 [part] indi
  -19 [part] inge
  +21 [part] ingr
  +30 [part] inli
  -15 [part] insi
  -39 [part] insp
  +36 [part] inst
  +38 [part] into
  +30 [part] invi
  +46 [part] invo
  -26 [part] ios
  +29 [part] ip
  +32 [part] ipad
  +28 [part] irs
  +23 [part] isa
  -37 [part] isn'
  -32 [part] iss
  -36 [part] it'd
  -32 [part] it'l
  -37 [part] ital
  -12 [part] item
  +39 [part] its
  -20 [part] japa
  +34 [part] jira
  -35 [part] joke
  +43 [part] jot
  +27 [part] keen
  -32 [part] keep
  +34 [part] kept
  +26 [part] kett
  -23 [part] kisu
  +23 [part] kit
  +21 [part] kitc
  -29 [part] km
  -33 [part] knee
  -21 [part] knoc
  +40 [part] know
  +22 [part] kofi
  +29 [part] kpi
  -30 [part] krog
  -42 [part] kube
  +30 [part] kudo
  +29 [part] labe
  -39 [part] labo
  +29 [part] lack
  -28 [part] lag
  -34 [part] lake
  +23 [part] lamp
  +15 [part] laps
  -36 [part] last
  +21 [part] lave
  -37 [part] law
  +40 [part] lawn
  -25 [part] lawy
  +13 [part] lead
  -31 [part] leaf
  -28 [part] leak
  -17 [part] leas
  -34 [part] lect
  -27 [part] leit
  -22 [part] lend
  -64 [part] leng
  -18 [part] lens
  -32 [part] less
  +40 [part] let
  +38 [part] lets
  +13 [part] lett
  -46 [part] leve
  -27 [part] like
  +20 [part] lily
  -23 [part] limi
  +16 [part] lite
  +65 [part] live
  +34 [part] lobb
  -28 [part] lobs
  +36 [part] lock
  +36 [part] lodg
  +28 [part] log
  -34 [part] logg
  -43 [part] long
  -102 [part] look
  -43 [part] loom
  +26 [part] lorr
  +45 [part] lose
  +21 [part] lott
  -26 [part] love
  +40 [part] luis
  +33 [part] lunc
  +23 [part] lyft
  -19 [part] macb
  +36 [part] make
  -40 [part] manc
  -37 [part] mang
  +35 [part] mare
  -44 [part] marg
  +20 [part] marr
  +23 [part] matr
  -46 [part] matt
  -51 [part] me
  +28 [part] meal
  -37 [part] meas
  -70 [part] medi
  +29 [part] memb
  -46 [part] ment
  +12 [part] menu
  +41 [part] merc
  +26 [part] mes
  -31 [part] mess
  -31 [part] meth
  -42 [part] midd
  -11 [part] mile
  +21 [part] mill
  +48 [part] min
  -29 [part] minu
  +21 [part] mirr
  -32 [part] mism
  -34 [part] miss
  +20 [part] mock
  -32 [part] mois
  +11 [part] mone
  -25 [part] mood
  -32 [part] mort
  +17 [part] moss
  -62 [part] most
  -21 [part] moti
  -42 [part] moun
  +43 [part] mr
  -50 [part] much
  +41 [part] mum
  +29 [part] mute
  -36 [part] myse
  -27 [part] myst
  -27 [part] name
  +31 [part] nda
  -71 [part] near
  +15 [part] need
  -42 [part] net
  +45 [part] newe
  +24 [part] nice
  +26 [part] nina
  +29 [part] nitr
  +36 [part] node
  +29 [part] noin
  -28 [part] nord
  -35 [part] not
  -24 [part] noth
  +17 [part] noti
  +30 [part] nuke
  -7 [part] nurs
  +6 [part] oat
  -29 [part] obit
  -32 [part] obje
  +28 [part] obli
  -26 [part] obse
  +40 [part] obsi
  +32 [part] ocad
  -54 [part] occu
  +21 [part] octo
  -28 [part] odd
  -28 [part] odds
  +63 [part] off
  +26 [part] offb
  +31 [part] offe
  -31 [part] ofte
  +20 [part] okoy
  +16 [part] olde
  +19 [part] once
  +28 [part] onli
  +93 [part] onto
  +39 [part] ooo
  -42 [part] opin
  +25 [part] orig
  +73 [part] ough
  +22 [part] ours
  +20 [part] out
  -38 [part] outc
  -20 [part] outp
  -36 [part] outs
  -22 [part] oven
  -8 [part] own
  +31 [part] owne
  +35 [part] oyst
  -33 [part] pace
  +26 [part] pad
  +31 [part] page
  -33 [part] pain
  -24 [part] pair
  +33 [part] pall
  +43 [part] pane
  -34 [part] pani
  -14 [part] pape
  -52 [part] para
  +29 [part] pass
  -22 [part] past
  -41 [part] path
  +61 [part] paus
  -21 [part] payd
  +20 [part] pell
  +25 [part] pens
  -27 [part] peop
  -26 [part] per
  -29 [part] peri
  +30 [part] petf
  +23 [part] phis
  +27 [part] pili
  -14 [part] pill
  -18 [part] pin
  -28 [part] pitc
  +43 [part] pizz
  +36 [part] plac
  -37 [part] plan
  -33 [part] play
  -41 [part] plea
  -18 [part] pled
  -39 [part] plen
  +20 [part] plou
  +34 [part] po
  +16 [part] podc
  -18 [part] poin
  +31 [part] pool
  +45 [part] porc
  +56 [part] pot
  +27 [part] pr
  +27 [part] prea
  +35 [part] preh
  -41 [part] pres
  +26 [part] prio
  +40 [part] priy
  -51 [part] prob
  +36 [part] prof
  +18 [part] proj
  +39 [part] prun
  +24 [part] pto
  -2 [part] purc
  +26 [part] purg
  +30 [part] purp
  +30 [part] qual
  -36 [part] ques
  +17 [part] quie
  -30 [part] race
  +17 [part] rack
  +11 [part] ramp
  -62 [part] rang
  -35 [part] rank
  -35 [part] rare
  -30 [part] rate
  -77 [part] rati
  +40 [part] re
  +16 [part] reac
  -44 [part] read
  -32 [part] real
  +34 [part] reap
  -26 [part] reas
  +37 [part] reba
  +28 [part] rebu
  +28 [part] rece
  +25 [part] rech
  -48 [part] reci
  +30 [part] recl
  +46 [part] recr
  +31 [part] recy
  +22 [part] rede
  -27 [part] redo
  -35 [part] reef
  -13 [part] reel
  +40 [part] refi
  +42 [part] refl
  +27 [part] refr
  +42 [part] regi
  +39 [part] reim
  +34 [part] rein
  -16 [part] reje
  +21 [part] reli
  +31 [part] relo
  +37 [part] rema
  +39 [part] rena
  +24 [part] rend
  +26 [part] rene
  +35 [part] reno
  +25 [part] reor
  +32 [part] rep
  -16 [part] reps
  +29 [part] rero
  +32 [part] rese
  +37 [part] resh
  +15 [part] resu
  -7 [part] rete
  +16 [part] reti
  +33 [part] retu
  +27 [part] retw
  +67 [part] revo
  -26 [part] rewo
  -33 [part] rhym
  +29 [part] rich
  +39 [part] rid
  +39 [part] ride
  +26 [part] righ
  -20 [part] ring
  -46 [part] risk
  -31 [part] riva
  +25 [part] ro
  -41 [part] road
  -47 [part] roas
  +36 [part] robo
  -31 [part] role
  +45 [part] roll
  +32 [part] room
  -25 [part] root
  +33 [part] rosa
  -24 [part] rot
  +38 [part] rota
  -36 [part] rott
  -60 [part] roug
  -40 [part] roya
  -32 [part] rule
  -48 [part] rumo
  -45 [part] rund
  +7 [part] rust
  +13 [part] sack
  +29 [part] sage
  -49 [part] said
  +27 [part] sam
  +33 [part] sap
  +33 [part] saun
  +24 [part] savi
  -25 [part] saw
  +20 [part] sayi
  -17 [part] scal
  -32 [part] scen
  -37 [part] scho
  -24 [part] scor
  +8 [part] scre
  -29 [part] sect
  +19 [part] secu
  -53 [part] seem
  +6 [part] sees
  -22 [part] sell
  +49 [part] send
  -49 [part] sens
  -73 [part] sepa
  -16 [part] shar
  -31 [part] shin
  -30 [part] shoo
  +94 [part] shou
  -17 [part] show
  +28 [part] shut
  +16 [part] sick
  -33 [part] side
  +51 [part] sigh
  -38 [part] simi
  -42 [part] sinc
  -16 [part] sing
  +24 [part] sist
  -34 [part] sits
  -47 [part] size
  -53 [part] sket
  -25 [part] skew
  +14 [part] skip
  -33 [part] sku
  +35 [part] skyl
  -46 [part] slow
  +37 [part] sms
  +41 [part] snap
  +40 [part] snoo
  +25 [part] so
  +34 [part] soci
  -33 [part] soil
  -12 [part] sold
  +56 [part] solv
  +43 [part] sono
  +37 [part] spam
  +55 [part] spar
  +15 [part] spea
  -33 [part] spel
  -34 [part] spen
  +20 [part] spic
  +47 [part] spin
  +24 [part] spon
  -35 [part] sql
  -34 [part] stab
  +53 [part] stak
  -32 [part] stam
  +46 [part] stan
  -34 [part] stea
  -24 [part] stil
  +28 [part] stol
  +8 [part] stop
  +60 [part] stra
  -56 [part] stri
  +68 [part] sub
  -31 [part] subj
  -34 [part] suga
  -50 [part] sugg
  -36 [part] suit
  -53 [part] summ
  +22 [part] supe
  -27 [part] supp
  +17 [part] sure
  -28 [part] surf
  +40 [part] surp
  +32 [part] surv
  +37 [part] swap
  -27 [part] swel
  +30 [part] swin
  +20 [part] syst
  +44 [part] tab
  +33 [part] tabl
  -21 [part] tags
  -58 [part] talk
  +28 [part] task
  +25 [part] tb
  -57 [part] teac
  +25 [part] tear
  +31 [part] tee
  +27 [part] tele
  +32 [part] tena
  -43 [part] tend
  +37 [part] tenn
  +44 [part] tesc
  +37 [part] text
  +27 [part] thai
  -17 [part] than
  +53 [part] thei
  +20 [part] them
  -31 [part] theo
  +21 [part] they
  -40 [part] thin
  -64 [part] this
  +35 [part] thos
  -15 [part] thou
  -28 [part] tide
  -28 [part] tidy
  +44 [part] til
  -37 [part] timi
  -19 [part] tip
  +25 [part] tith
  +26 [part] to
  +53 [part] toas
  -67 [part] toge
  +32 [part] toke
  +34 [part] tom
  +51 [part] toma
  +31 [part] too
  -18 [part] took
  -38 [part] topi
  -40 [part] tota
  -24 [part] touc
  -27 [part] tour
  -35 [part] town
  -18 [part] trai
  -18 [part] tran
  +46 [part] tras
  +18 [part] trav
  -24 [part] traw
  -38 [part] tree
  -52 [part] tren
  -32 [part] tric
  -6 [part] trip
  -27 [part] triv
  -31 [part] tryi
  -20 [part] tuit
  +21 [part] tumb
  +46 [part] twee
  -8 [part] twic
  +20 [part] twin
  -46 [part] type
  -12 [part] typo
  +16 [part] tyre
  +25 [part] uber
  +25 [part] umpi
  +37 [part] unav
  +28 [part] unfo
  +26 [part] unif
  +31 [part] unlo
  +35 [part] unse
  -38 [part] unsi
  +51 [part] unsu
  +33 [part] unto
  -40 [part] unus
  +29 [part] unwi
  -32 [part] upco
  +35 [part] upgr
  -24 [part] ups
  +23 [part] urls
  +34 [part] us
  -19 [part] use
  -32 [part] user
  +24 [part] usps
  +48 [part] usua
  -40 [part] util
  +13 [part] vaca
  -31 [part] vacc
  +35 [part] vacu
  -29 [part] vand
  +32 [part] vang
  +26 [part] vani
  -51 [part] vari
  +35 [part] venm
  +48 [part] vent
  -31 [part] verb
  -25 [part] veri
  -41 [part] vers
  -37 [part] very
  +35 [part] via
  -23 [part] viol
  +37 [part] vouc
  +26 [part] vpn
  -44 [part] vs
  +33 [part] vti
  +33 [part] waiv
  +14 [part] walk
  +31 [part] wang
  -8 [part] want
  +30 [part] ware
  -39 [part] was
  -38 [part] wash
  -43 [part] watc
  +32 [part] wave
  -34 [part] ways
  -33 [part] we'd
  +24 [part] we'l
  +10 [part] we'r
  -59 [part] weat
  +28 [part] web
  +39 [part] webs
  +34 [part] wedg
  -27 [part] weed
  -33 [part] weig
  +34 [part] welc
  -34 [part] went
  +22 [part] whac
  +23 [part] when
  +72 [part] whoe
  +57 [part] whol
  -26 [part] why
  +34 [part] wiki
  -36 [part] will
  -50 [part] wine
  +25 [part] wins
  +31 [part] wipe
  +27 [part] wms
  -14 [part] won'
  -30 [part] word
  -54 [part] worr
  -27 [part] writ
  -21 [part] wron
  -28 [part] wrot
  -32 [part] yep
  -45 [part] yet
  -27 [part] yoga
  +28 [part] you
  -53 [part] your
  +31 [part] yusu
  +32 [part] zell
  +37 [part] zero
  -36 [part] zone
  +32 [part] zoom
  +76 [part] zote
  -24 [part] 一 件
  +37 [part] 一 份
  +44 [part] 一 倍
  -34 [part] 一 共
  -25 [part] 一 切
  -27 [part] 一 到
  -45 [part] 一 加
  +41 [part] 一 半
  +47 [part] 一 单
  -41 [part] 一 发
  +26 [part] 一 嘴
  +27 [part] 一 圈
  -23 [part] 一 对
  +46 [part] 一 封
  -32 [part] 一 居
  +36 [part] 一 并
  +18 [part] 一 张
  +36 [part] 一 律
  +15 [part] 一 成
  +23 [part] 一 把
  +33 [part] 一 晚
  +38 [part] 一 杯
  +27 [part] 一 板
  -14 [part] 一 样
  +43 [part] 一 档
  +37 [part] 一 桶
  -19 [part] 一 步
  -36 [part] 一 段
  +41 [part] 一 清
  -33 [part] 一 版
  +32 [part] 一 盒
  -25 [part] 一 直
  -37 [part] 一 眼
  -26 [part] 一 类
  -35 [part] 一 组
  -15 [part] 一 般
  +31 [part] 一 行
  +35 [part] 一 袋
  -45 [part] 一 览
  +30 [part] 一 趟
  +24 [part] 一 轮
  -33 [part] 一 道
  +38 [part] 一 间
  -24 [part] 一 项
  +18 [part] 七 份
  -29 [part] 七 十
  +40 [part] 七 天
  +31 [part] 七 点
  -30 [part] 万
  -48 [part] 万 以
  -30 [part] 三 个
  +21 [part] 三 分
  +23 [part] 三 成
  -28 [part] 三 点
  +27 [part] 三 百
  +23 [part] 三 连
  +29 [part] 上
  -4 [part] 上 一
  +36 [part] 上 也
  -24 [part] 上 关
  +40 [part] 上 占
  +44 [part] 上 去
  -19 [part] 上 发
  -35 [part] 上 周
  -39 [part] 上 回
  +39 [part] 上 墙
  +27 [part] 上 好
  +36 [part] 上 就
  +26 [part] 上 建
  +38 [part] 上 得
  -23 [part] 上 找
  +32 [part] 上 报
  +24 [part] 上 挡
  +20 [part] 上 新
  +29 [part] 上 是
  -26 [part] 上 最
  +27 [part] 上 标
  -42 [part] 上 次
  -33 [part] 上 海
  -10 [part] 上 直
  +23 [part] 上 网
  -20 [part] 上 送
  +35 [part] 上 都
  +24 [part] 上 闲
  -37 [part] 上 面
  +42 [part] 下 个
  +19 [part] 下 了
  +49 [part] 下 到
  +43 [part] 下 去
  +34 [part] 下 得
  -38 [part] 下 情
  +25 [part] 下 整
  +24 [part] 下 时
  +47 [part] 下 来
  +18 [part] 下 架
  -34 [part] 下 次
  +23 [part] 下 线
  +26 [part] 下 要
  +40 [part] 下 负
  -24 [part] 下 路
  -27 [part] 下 载
  -23 [part] 下 钻
  +32 [part] 下 问
  +29 [part] 下 面
  -33 [part] 不 一
  -26 [part] 不 上
  +23 [part] 不 予
  -55 [part] 不 会
  -28 [part] 不 值
  +33 [part] 不 冲
  -30 [part] 不 到
  +39 [part] 不 卖
  +18 [part] 不 可
  +16 [part] 不 合
  -25 [part] 不 同
  -35 [part] 不 堵
  +29 [part] 不 得
  +30 [part] 不 来
  -76 [part] 不 用
  +34 [part] 不 留
  -41 [part] 不 着
  -64 [part] 不 算
  +19 [part] 不 管
  +24 [part] 不 续
  +28 [part] 不 考
  -32 [part] 不 计
  -31 [part] 不 通
  -43 [part] 不 需
  -53 [part] 与
  +23 [part] 业 时
  +23 [part] 业 邮
  +53 [part] 丢
  +31 [part] 丢 进
  +26 [part] 两 分
  -17 [part] 两 句
  +18 [part] 两 大
  -45 [part] 两 家
  +27 [part] 两 成
  +28 [part] 两 晚
  +29 [part] 两 桶
  +21 [part] 两 箱
  -38 [part] 严
  -40 [part] 个 主
  +29 [part] 个 位
  +26 [part] 个 准
  +25 [part] 个 加
  +31 [part] 个 区
  +27 [part] 个 十
  -19 [part] 个 单
  -18 [part] 个 可
  -15 [part] 个 名
  +27 [part] 个 啥
  +18 [part] 个 套
  +28 [part] 个 好
  +37 [part] 个 座
  +38 [part] 个 文
  -40 [part] 个 星
  -13 [part] 个 月
  +19 [part] 个 案
  +31 [part] 个 点
  +37 [part] 个 精
  +24 [part] 个 续
  -31 [part] 个 股
  +23 [part] 个 舱
  -33 [part] 个 草
  +20 [part] 个 计
  +26 [part] 个 话
  +50 [part] 个 赞
  +40 [part] 个 路
  +23 [part] 个 车
  -31 [part] 个 选
  -24 [part] 个 铃
  -19 [part] 中
  -29 [part] 中 文
  +16 [part] 丰
  -33 [part] 串
  -26 [part] 临 沂
  +28 [part] 为 不
  -35 [part] 为 什
  +21 [part] 主
  +43 [part] 主 人
  +31 [part] 主 任
  -31 [part] 主 张
  -25 [part] 主 意
  -42 [part] 主 要
  +25 [part] 主 那
  -70 [part] 久
  -27 [part] 久 的
  -65 [part] 么
  +26 [part] 么 时
  +24 [part] 么 还
  -28 [part] 乌
  -37 [part] 乘
  -45 [part] 也 不
  -23 [part] 也 列
  -28 [part] 也 别
  -33 [part] 也 好
  +30 [part] 也 有
  +40 [part] 也 来
  +45 [part] 也 看
  +21 [part] 也 知
  +32 [part] 也 要
  +35 [part] 也 跟
  -31 [part] 也 都
  +18 [part] 习
  +29 [part] 习 期
  -18 [part] 习 班
  -16 [part] 书 上
  +35 [part] 书 不
  +37 [part] 买 一
  +24 [part] 买 两
  +27 [part] 买 了
  -35 [part] 买 卖
  -58 [part] 了 一
  -32 [part] 了 个
  +13 [part] 了 么
  -64 [part] 了 几
  -32 [part] 了 十
  +21 [part] 了 叫
  -70 [part] 了 吗
  +56 [part] 了 吧
  -47 [part] 了 哪
  -35 [part] 了 啥
  -29 [part] 了 四
  -41 [part] 了 多
  +31 [part] 了 就
  +27 [part] 了 开
  +22 [part] 了 把
  +23 [part] 了 投
  -66 [part] 了 没
  +29 [part] 了 的
  +26 [part] 了 结
  -39 [part] 了 要
  +28 [part] 了 转
  +43 [part] 了 问
  +51 [part] 予
  -28 [part] 事
  +29 [part] 事 得
  +24 [part] 事 等
  -9 [part] 于 一
  +22 [part] 于 五
  -32 [part] 亏
  -24 [part] 云 南
  -20 [part] 五 个
  +26 [part] 五 元
  +34 [part] 五 十
  +27 [part] 五 千
  -23 [part] 五 家
  +46 [part] 五 星
  -29 [part] 些
  +30 [part] 交 上
  +54 [part] 交 了
  -30 [part] 交 价
  +41 [part] 交 卡
  -27 [part] 交 房
  +61 [part] 交 给
  -30 [part] 交 通
  +22 [part] 享 给
  +32 [part] 亮
  +33 [part] 亮 一
  -28 [part] 亲
  -34 [part] 亲 戚
  +18 [part] 人
  -33 [part] 人 了
  +33 [part] 人 人
  +24 [part] 人 加
  -34 [part] 人 取
  -26 [part] 人 员
  -31 [part] 人 多
  +40 [part] 人 家
  +48 [part] 人 得
  +48 [part] 人 手
  -54 [part] 人 数
  -24 [part] 人 是
  +25 [part] 人 替
  +30 [part] 人 来
  -17 [part] 人 民
  -20 [part] 人 的
  +28 [part] 人 知
  -30 [part] 人 群
  +36 [part] 人 讲
  -29 [part] 人 话
  -25 [part] 人 跟
  +23 [part] 人 透
  +24 [part] 人 逐
  +22 [part] 人 问
  -40 [part] 什
  -39 [part] 什 么
  -33 [part] 今
  -29 [part] 从 低
  -32 [part] 从 大
  +30 [part] 从 库
  -19 [part] 仓 粮
  +33 [part] 他
  +62 [part] 他 一
  +27 [part] 他 们
  -24 [part] 他 妈
  -25 [part] 他 手
  +48 [part] 他 的
  -21 [part] 他 账
  +25 [part] 代 办
  +51 [part] 代 我
  -26 [part] 代 码
  -27 [part] 代 购
  +43 [part] 代 驾
  +29 [part] 以 删
  +25 [part] 以 我
  +35 [part] 以 退
  -34 [part] 仪
  +24 [part] 们
  +26 [part] 们 来
  +29 [part] 们 要
  +34 [part] 们 这
  +25 [part] 件 卸
  +25 [part] 件 夹
  -18 [part] 件 应
  -38 [part] 件 数
  -28 [part] 件 是
  -32 [part] 件 里
  -25 [part] 价 权
  +34 [part] 价 跟
  +34 [part] 任
  +29 [part] 任 说
  +35 [part] 份
  +42 [part] 份 到
  -26 [part] 份 报
  -29 [part] 份 证
  +25 [part] 份 黄
  +15 [part] 休
  +25 [part] 众
  -9 [part] 优
  -36 [part] 优 先
  -25 [part] 优 化
  +31 [part] 会 一
  -20 [part] 会 上
  -37 [part] 会 不
  +23 [part] 会 场
  -27 [part] 会 把
  +36 [part] 会 的
  -41 [part] 会 自
  -24 [part] 会 计
  +30 [part] 传
  -18 [part] 传 票
  +41 [part] 传 给
  -56 [part] 估
  -32 [part] 估 一
  -22 [part] 估 价
  +35 [part] 估 清
  -27 [part] 伴
  +27 [part] 伺
  +33 [part] 伺 候
  +23 [part] 位
  +38 [part] 位 子
  -22 [part] 位 数
  +31 [part] 位 给
  +28 [part] 位 都
  -30 [part] 低 到
  +27 [part] 低 档
  +26 [part] 体 顺
  +23 [part] 何 人
  -22 [part] 余
  +43 [part] 余 的
  -33 [part] 余 额
  +27 [part] 作 业
  -24 [part] 作 主
  +25 [part] 作 废
  +30 [part] 作 群
  -27 [part] 你 不
  +22 [part] 你 了
  +23 [part] 你 代
  -17 [part] 你 办
  -21 [part] 你 在
  +11 [part] 你 来
  +25 [part] 你 根
  -30 [part] 你 的
  +36 [part] 你 直
  +34 [part] 你 看
  -33 [part] 你 管
  +39 [part] 你 自
  -33 [part] 你 补
  +31 [part] 你 都
  +59 [part] 佢
  -39 [part] 使
  -45 [part] 使 用
  -29 [part] 例
  -38 [part] 例 子
  +15 [part] 供 货
  +30 [part] 便
  +32 [part] 保
  +23 [part] 保 增
  +24 [part] 保 洁
  +27 [part] 保 温
  -21 [part] 保 的
  +27 [part] 信 也
  +28 [part] 信 儿
  -30 [part] 信 就
  +3 [part] 信 用
  -16 [part] 信 的
  -23 [part] 信 问
  -26 [part] 修 复
  -32 [part] 修 的
  -29 [part] 修 订
  +24 [part] 俾
  +20 [part] 倍
  +33 [part] 候
  +32 [part] 候 屋
  +21 [part] 候 补
  -31 [part] 候 选
  -28 [part] 借 给
  +24 [part] 借 钱
  -32 [part] 值 不
  +19 [part] 值 机
  -41 [part] 假 的
  +29 [part] 偏 了
  -38 [part] 做 的
  +27 [part] 停
  -33 [part] 停 下
  +36 [part] 停 掉
  +22 [part] 停 机
  -40 [part] 停 电
  +25 [part] 停 送
  -28 [part] 健 保
  +20 [part] 傅 过
  +25 [part] 储 能
  +33 [part] 催
  +71 [part] 催 一
  +23 [part] 儿 也
  -24 [part] 儿 子
  +22 [part] 儿 得
  +22 [part] 允
  +24 [part] 允 许
  +27 [part] 元 券
  +56 [part] 先 下
  -48 [part] 先 不
  -27 [part] 先 交
  +30 [part] 先 停
  +39 [part] 先 冻
  +33 [part] 先 帮
  -25 [part] 先 批
  +23 [part] 先 挂
  -35 [part] 先 放
  -47 [part] 先 看
  +37 [part] 先 知
  -22 [part] 先 送
  -42 [part] 免 得
  +33 [part] 免 打
  +37 [part] 入
  +28 [part] 入 对
  +29 [part] 入 工
  +42 [part] 全
  +26 [part] 全 做
  -28 [part] 全 家
  +24 [part] 全 平
  +33 [part] 全 量
  +20 [part] 八 分
  +18 [part] 公 交
  +47 [part] 公 海
  -17 [part] 六 十
  +43 [part] 六 四
  +25 [part] 六 度
  +48 [part] 六 点
  +19 [part] 关
  -34 [part] 关 于
  +39 [part] 关 掉
  +37 [part] 关 机
  +31 [part] 关 灯
  -41 [part] 关 的
  -33 [part] 关 系
  +37 [part] 关 闭
  -25 [part] 其 实
  -27 [part] 内 容
  -47 [part] 册 里
  +27 [part] 冒
  -42 [part] 写 一
  +7 [part] 写 上
  -33 [part] 写 个
  -49 [part] 写 出
  -38 [part] 写 好
  +44 [part] 写 完
  -25 [part] 写 封
  +22 [part] 写 得
  -23 [part] 写 段
  +37 [part] 写 进
  -36 [part] 农 历
  -50 [part] 冬
  -17 [part] 冰 箱
  +40 [part] 冲
  -35 [part] 决
  -46 [part] 决 定
  -29 [part] 况
  -21 [part] 冷 水
  -57 [part] 准 备
  +32 [part] 准 时
  +33 [part] 准 的
  -20 [part] 减
  +32 [part] 减 半
  +21 [part] 凑 上
  -57 [part] 几
  -20 [part] 几 个
  +27 [part] 几 位
  -40 [part] 几 句
  -31 [part] 几 号
  -62 [part] 几 天
  -37 [part] 几 家
  -35 [part] 几 成
  -37 [part] 几 次
  +66 [part] 出 一
  +33 [part] 出 了
  +20 [part] 出 去
  +21 [part] 出 地
  -27 [part] 出 处
  +41 [part] 出 席
  -37 [part] 出 来
  +43 [part] 出 票
  +23 [part] 出 街
  +45 [part] 出 要
  -44 [part] 击
  -19 [part] 分
  -31 [part] 分 一
  +22 [part] 分 以
  -48 [part] 分 布
  -38 [part] 分 开
  +24 [part] 分 支
  -25 [part] 分 期
  +33 [part] 分 红
  -46 [part] 分 配
  +34 [part] 划 先
  -22 [part] 列
  -22 [part] 列 一
  -31 [part] 列 个
  +27 [part] 列 入
  +12 [part] 列 明
  +36 [part] 列 表
  -48 [part] 则
  -60 [part] 刚
  -38 [part] 刚 才
  +35 [part] 删
  -26 [part] 删 吧
  +21 [part] 删 除
  -38 [part] 判 断
  -32 [part] 刨
  -28 [part] 刨 掉
  -38 [part] 利 率
  +21 [part] 别 低
  -38 [part] 别 删
  -42 [part] 别 动
  +23 [part] 别 占
  -40 [part] 别 去
  -21 [part] 别 往
  -47 [part] 别 替
  +34 [part] 别 留
  +45 [part] 别 落
  +16 [part] 别 让
  -35 [part] 别 重
  +46 [part] 到
  +36 [part] 到 下
  -23 [part] 到 九
  -47 [part] 到 了
  +35 [part] 到 人
  +31 [part] 到 仓
  -9 [part] 到 他
  -23 [part] 到 任
  +15 [part] 到 位
  +29 [part] 到 冷
  -32 [part] 到 几
  +45 [part] 到 各
  -51 [part] 到 哪
  +25 [part] 到 备
  +31 [part] 到 她
  +66 [part] 到 家
  +26 [part] 到 工
  +35 [part] 到 新
  -54 [part] 到 期
  +19 [part] 到 此
  +29 [part] 到 消
  +18 [part] 到 深
  +22 [part] 到 点
  +36 [part] 到 电
  -33 [part] 到 百
  -34 [part] 到 第
  +30 [part] 到 自
  -20 [part] 到 表
  +36 [part] 到 观
  +35 [part] 到 那
  -59 [part] 制
  +52 [part] 刷
  +35 [part] 刷 一
  +35 [part] 刷 新
  +38 [part] 券
  -31 [part] 刺
  -38 [part] 前 面
  -47 [part] 剔
  -26 [part] 剔 掉
  -36 [part] 剧
  -18 [part] 剩 不
  -43 [part] 剩 余
  -25 [part] 剩 多
  +27 [part] 副
  +49 [part] 副 本
  -48 [part] 力
  -43 [part] 劝
  -38 [part] 劝 我
  +47 [part] 办 人
  +28 [part] 办 公
  -35 [part] 功 能
  -27 [part] 加 一
  +39 [part] 加 到
  +27 [part] 加 急
  -27 [part] 加 总
  +17 [part] 加 收
  +34 [part] 加 进
  +27 [part] 务 也
  +23 [part] 动 不
  -24 [part] 动 化
  +20 [part] 动 回
  +32 [part] 动 我
  -56 [part] 动 续
  +30 [part] 劳 务
  -65 [part] 势
  +22 [part] 勾 哪
  +37 [part] 匀
  +26 [part] 匀 过
  +38 [part] 包
  +33 [part] 包 了
  -43 [part] 化
  +25 [part] 化 器
  -40 [part] 北
  -38 [part] 区 别
  +18 [part] 区 域
  -27 [part] 区 门
  -38 [part] 区 间
  -20 [part] 医
  -29 [part] 医 保
  -20 [part] 十 九
  +23 [part] 十 五
  -26 [part] 十 四
  +52 [part] 十 块
  -29 [part] 十 多
  -19 [part] 十 岁
  +37 [part] 十 度
  -31 [part] 十 行
  -24 [part] 十 道
  +29 [part] 升 一
  +25 [part] 升 个
  +24 [part] 升 班
  -37 [part] 升 贴
  +38 [part] 半 价
  -14 [part] 半 的
  +18 [part] 半 马
  -38 [part] 协 议
  +42 [part] 单 一
  -28 [part] 单 价
  +48 [part] 单 先
  -44 [part] 单 列
  +22 [part] 单 发
  -23 [part] 单 在
  -27 [part] 单 填
  -48 [part] 单 对
  +21 [part] 单 得
  -39 [part] 单 数
  -26 [part] 单 时
  -22 [part] 单 独
  -24 [part] 单 笔
  +18 [part] 单 贴
  -12 [part] 单 都
  +29 [part] 卖 等
  -24 [part] 南
  +38 [part] 博
  +34 [part] 博 主
  +33 [part] 占 上
  +39 [part] 占 个
  -33 [part] 占 比
  +27 [part] 卡
  +29 [part] 卡 别
  -30 [part] 卡 在
  +23 [part] 卡 数
  -21 [part] 卡 记
  +22 [part] 卡 走
  +62 [part] 卡 里
  +32 [part] 印
  +23 [part] 印 厂
  +29 [part] 即
  -28 [part] 却
  -17 [part] 却 没
  +25 [part] 卸
  +36 [part] 卸 了
  +29 [part] 厂
  -32 [part] 厂 价
  +27 [part] 厅 的
  +34 [part] 压 成
  +23 [part] 压 的
  -19 [part] 压 著
  -42 [part] 原 因
  -12 [part] 原 文
  -12 [part] 原 来
  -49 [part] 原 理
  -33 [part] 原 话
  +50 [part] 原 路
  +40 [part] 厨
  +43 [part] 厨 房
  +27 [part] 去
  -35 [part] 去 十
  -56 [part] 去 年
  -74 [part] 去 掉
  +31 [part] 去 条
  -83 [part] 去 的
  -27 [part] 去 跟
  +43 [part] 参 加
  -30 [part] 参 照
  -30 [part] 参 考
  -63 [part] 又
  -33 [part] 叉
  -48 [part] 及
  +38 [part] 友
  +50 [part] 友 圈
  -29 [part] 反
  +26 [part] 反 锁
  +28 [part] 发
  +42 [part] 发 一
  -35 [part] 发 了
  -25 [part] 发 他
  +39 [part] 发 哪
  -22 [part] 发 在
  -30 [part] 发 地
  -37 [part] 发 她
  +42 [part] 发 小
  +22 [part] 发 放
  +34 [part] 发 朋
  -40 [part] 发 消
  -18 [part] 发 的
  +76 [part] 发 给
  +28 [part] 发 话
  +25 [part] 发 账
  +40 [part] 发 送
  +18 [part] 取 关
  -24 [part] 取 得
  -34 [part] 叠
  -23 [part] 口 了
  -30 [part] 口 头
  -27 [part] 口 岸
  -25 [part] 口 文
  +53 [part] 口 的
  +19 [part] 口 算
  -31 [part] 口 语
  -37 [part] 古
  +40 [part] 句 谢
  -20 [part] 另
  +22 [part] 叨 一
  +29 [part] 只 保
  -22 [part] 只 发
  +29 [part] 只 留
  -37 [part] 只 给
  +33 [part] 叫
  +22 [part] 叫 上
  -43 [part] 叫 我
  +22 [part] 叫 辆
  +30 [part] 叭
  +38 [part] 可 以
  -61 [part] 可 能
  +45 [part] 可 见
  -25 [part] 台 打
  -29 [part] 台 积
  -26 [part] 台 给
  -25 [part] 叹
  -34 [part] 吃
  +44 [part] 各 人
  +31 [part] 各 催
  +34 [part] 各 家
  -26 [part] 各 平
  +26 [part] 各 村
  +20 [part] 各 自
  +23 [part] 合 作
  -25 [part] 合 成
  +28 [part] 合 时
  -54 [part] 合 计
  +22 [part] 吊
  -66 [part] 同 一
  -23 [part] 同 事
  +25 [part] 同 型
  +24 [part] 同 意
  +25 [part] 同 样
  +22 [part] 同 步
  -34 [part] 同 里
  +28 [part] 名 义
  +34 [part] 名 字
  +25 [part] 名 报
  -35 [part] 名 表
  +35 [part] 名 额
  -21 [part] 后
  -57 [part] 后 台
  -31 [part] 后 各
  +23 [part] 向
  -38 [part] 吗
  +40 [part] 否 掉
  +46 [part] 听 到
  +19 [part] 启
  +27 [part] 启 一
  -57 [part] 吱
  -21 [part] 吱 一
  -33 [part] 吱 声
  -42 [part] 吵
  +42 [part] 吹
  +32 [part] 吼 一
  +22 [part] 呈
  +19 [part] 告
  -24 [part] 告 我
  +17 [part] 呗
  -18 [part] 员 工
  -19 [part] 员 系
  +20 [part] 员 该
  +35 [part] 员 都
  +30 [part] 周 报
  +27 [part] 周 的
  -34 [part] 命
  -21 [part] 咁
  -30 [part] 咋
  -33 [part] 和
  +20 [part] 和 对
  +33 [part] 和 小
  +37 [part] 和 数
  +23 [part] 和 标
  +19 [part] 和 的
  +33 [part] 和 酒
  +22 [part] 咖
  +34 [part] 咗 佢
  -20 [part] 咪
  +14 [part] 咱
  +23 [part] 品 移
  -53 [part] 哈
  -41 [part] 响 应
  +25 [part] 哥
  -28 [part] 哪
  -23 [part] 哪 一
  -26 [part] 哪 个
  -38 [part] 哪 了
  -32 [part] 哪 些
  +25 [part] 哪 儿
  -29 [part] 哪 几
  +20 [part] 哪 去
  +39 [part] 哪 台
  -23 [part] 哪 天
  +49 [part] 哪 条
  -23 [part] 唱 团
  +20 [part] 啡
  -42 [part] 啥
  -25 [part] 啥 时
  -46 [part] 啦
  -23 [part] 喂 喂
  +25 [part] 喊 老
  +37 [part] 喝 一
  +32 [part] 喷
  -30 [part] 嗯
  +18 [part] 嘅
  +26 [part] 嘴
  +20 [part] 器
  -31 [part] 器 的
  -20 [part] 噪 音
  -24 [part] 四 位
  +46 [part] 回 一
  -40 [part] 回 了
  +24 [part] 回 他
  +37 [part] 回 公
  +54 [part] 回 到
  +45 [part] 回 去
  +38 [part] 回 哪
  -40 [part] 回 我
  +41 [part] 回 来
  -41 [part] 回 答
  +50 [part] 回 绝
  -45 [part] 因
  -29 [part] 因 为
  -17 [part] 团 抖
  +29 [part] 团 群
  -27 [part] 固 定
  -36 [part] 国
  +24 [part] 图 床
  -21 [part] 图 里
  -28 [part] 土
  -44 [part] 在 一
  -24 [part] 在 上
  -22 [part] 在 下
  -25 [part] 在 做
  +25 [part] 在 合
  -29 [part] 在 吗
  -25 [part] 在 哪
  -43 [part] 在 回
  -16 [part] 在 地
  -34 [part] 在 备
  +27 [part] 在 家
  +41 [part] 在 小
  +40 [part] 在 我
  -33 [part] 在 最
  -42 [part] 在 相
  +21 [part] 在 线
  -12 [part] 在 给
  +21 [part] 在 美
  -48 [part] 在 群
  -28 [part] 在 订
  -30 [part] 在 谁
  -35 [part] 在 这
  -33 [part] 在 途
  +36 [part] 地 提
  +35 [part] 场 两
  +21 [part] 场 停
  +19 [part] 场 地
  -27 [part] 场 次
  -27 [part] 场 白
  -35 [part] 均
  +32 [part] 坏 账
  -34 [part] 坐
  -20 [part] 块 儿
  -33 [part] 城
  -33 [part] 基 数
  -46 [part] 堆
  -30 [part] 塔
  -16 [part] 填
  -46 [part] 填 好
  +22 [part] 填 平
  +24 [part] 墙
  +37 [part] 增 员
  +34 [part] 增 氧
  +41 [part] 声
  +29 [part] 声 我
  +14 [part] 声 明
  +27 [part] 声 谢
  +11 [part] 声 音
  -29 [part] 处
  -29 [part] 处 方
  +8 [part] 备 上
  -28 [part] 备 好
  +41 [part] 备 用
  +26 [part] 备 箱
  -40 [part] 复 了
  -28 [part] 复 制
  +25 [part] 复 查
  +17 [part] 复 说
  -29 [part] 复 购
  -8 [part] 复 里
  +18 [part] 外 教
  +29 [part] 外 险
  -39 [part] 多
  -54 [part] 多 久
  +31 [part] 多 余
  +28 [part] 多 出
  -65 [part] 多 少
  -18 [part] 多 的
  +35 [part] 多 维
  +26 [part] 多 起
  +16 [part] 夜 审
  +23 [part] 夜 里
  -40 [part] 够
  -30 [part] 大
  +25 [part] 大 一
  -28 [part] 大 促
  -25 [part] 大 到
  +32 [part] 大 屏
  -33 [part] 大 概
  +25 [part] 大 群
  +21 [part] 大 门
  -32 [part] 天
  +39 [part] 天 的
  +12 [part] 失
  +43 [part] 失 效
  +32 [part] 头 像
  +24 [part] 头 别
  +26 [part] 头 条
  +30 [part] 夹
  +30 [part] 奖
  -23 [part] 套 话
  +16 [part] 奶
  +33 [part] 奶 停
  -29 [part] 好 一
  +19 [part] 好 企
  -33 [part] 好 先
  +50 [part] 好 发
  +27 [part] 好 吗
  -20 [part] 好 放
  +58 [part] 好 的
  +45 [part] 好 评
  -30 [part] 如
  +27 [part] 妹
  +40 [part] 始
  +47 [part] 始 终
  -30 [part] 姓
  +26 [part] 姥
  +20 [part] 姨
  +35 [part] 姨 的
  +28 [part] 婉
  +39 [part] 婉 拒
  -35 [part] 婉 点
  -39 [part] 婚
  +26 [part] 婶
  -31 [part] 嫌
  +22 [part] 子 交
  +20 [part] 子 价
  -25 [part] 子 出
  +21 [part] 子 的
  +21 [part] 子 章
  -22 [part] 子 钱
  -30 [part] 字 以
  +27 [part] 存
  +32 [part] 存 一
  +27 [part] 存 个
  +23 [part] 存 先
  +39 [part] 存 到
  +32 [part] 存 好
  +37 [part] 存 成
  -29 [part] 存 货
  +42 [part] 存 进
  -37 [part] 学 校
  +44 [part] 学 的
  +15 [part] 孵
  +26 [part] 孵 化
  +45 [part] 它
  +33 [part] 它 们
  -14 [part] 它 自
  -18 [part] 它 跟
  +27 [part] 宇
  +26 [part] 宇 宙
  -21 [part] 安
  -5 [part] 安 排
  -26 [part] 安 静
  -26 [part] 完 成
  +48 [part] 完 的
  +23 [part] 完 直
  -34 [part] 完 说
  +31 [part] 完 贴
  +23 [part] 定 一
  +48 [part] 定 下
  -19 [part] 定 了
  -26 [part] 定 位
  +33 [part] 定 在
  +42 [part] 定 时
  +25 [part] 定 期
  +26 [part] 定 档
  -18 [part] 定 要
  +16 [part] 实 一
  -22 [part] 实 价
  +28 [part] 实 例
  +31 [part] 实 盘
  -31 [part] 审
  -16 [part] 审 批
  -25 [part] 审 计
  -18 [part] 客 人
  +53 [part] 客 厅
  +21 [part] 室
  +25 [part] 室 友
  -32 [part] 害
  +19 [part] 家
  -30 [part] 家 公
  -31 [part] 家 小
  +18 [part] 家 属
  +8 [part] 家 店
  +27 [part] 家 有
  +19 [part] 家 行
  +24 [part] 家 通
  +35 [part] 家 长
  +42 [part] 寄 出
  -22 [part] 寄 存
  -35 [part] 寸
  -28 [part] 对 下
  +24 [part] 对 了
  +39 [part] 对 外
  +27 [part] 对 好
  +37 [part] 对 方
  -25 [part] 对 照
  +37 [part] 对 调
  +45 [part] 对 账
  +27 [part] 对 齐
  -20 [part] 导
  +27 [part] 导 师
  +10 [part] 封 了
  +33 [part] 封 存
  -21 [part] 封 英
  -22 [part] 小 刘
  -27 [part] 小 区
  +21 [part] 小 宇
  -34 [part] 小 店
  +32 [part] 小 点
  +17 [part] 小 爱
  -22 [part] 少
  -31 [part] 少 人
  +40 [part] 少 补
  -39 [part] 少 钱
  +14 [part] 就
  +26 [part] 就 可
  -38 [part] 就 行
  +35 [part] 就 要
  +30 [part] 尺 码
  +30 [part] 居 家
  +35 [part] 屏
  -35 [part] 屏 幕
  +27 [part] 屏 的
  -27 [part] 山
  +22 [part] 山 那
  -49 [part] 岁
  -40 [part] 岗 位
  -32 [part] 岛
  -43 [part] 峰
  -49 [part] 州
  +11 [part] 工 人
  +29 [part] 工 单
  -32 [part] 工 程
  +22 [part] 工 资
  -30 [part] 差 别
  -37 [part] 差 异
  +26 [part] 差 标
  -22 [part] 己 去
  +26 [part] 己 可
  +21 [part] 己 得
  -20 [part] 己 确
  -27 [part] 己 贴
  +31 [part] 己 那
  -37 [part] 已
  +24 [part] 已 解
  +34 [part] 已 读
  -30 [part] 市
  +33 [part] 市 价
  -25 [part] 师 的
  +47 [part] 师 那
  -21 [part] 帐 单
  +31 [part] 帐 户
  +28 [part] 帖
  +34 [part] 帘
  +11 [part] 带 一
  +26 [part] 带 他
  -44 [part] 带 过
  +33 [part] 席
  -34 [part] 幅
  -31 [part] 幕
  +26 [part] 干 净
  +27 [part] 平 分
  -52 [part] 平 均
  +47 [part] 年 假
  -41 [part] 并 成
  -20 [part] 幸
  -15 [part] 广
  +24 [part] 床
  +7 [part] 库
  -34 [part] 应 到
  +29 [part] 底 删
  +26 [part] 底 捞
  -29 [part] 店 的
  +25 [part] 店 订
  +29 [part] 店 里
  +24 [part] 店 长
  +30 [part] 废
  +28 [part] 度 数
  +34 [part] 座
  -24 [part] 康 证
  +30 [part] 延
  +28 [part] 建 好
  -57 [part] 建 议
  -25 [part] 开 到
  -32 [part] 开 场
  +25 [part] 开 好
  +19 [part] 开 实
  -40 [part] 开 庭
  +23 [part] 开 播
  -18 [part] 开 的
  +24 [part] 开 著
  -20 [part] 开 过
  -17 [part] 异
  +19 [part] 弃
  +28 [part] 弃 置
  +32 [part] 弄 一
  -23 [part] 弟 弟
  +42 [part] 张
  -18 [part] 张 卡
  +27 [part] 张 发
  -14 [part] 张 图
  +36 [part] 张 电
  -21 [part] 张 表
  -44 [part] 弯
  +24 [part] 弹
  +24 [part] 强 推
  +46 [part] 归
  -31 [part] 归 一
  -16 [part] 归 各
  +29 [part] 归 小
  -41 [part] 归 属
  +46 [part] 归 档
  -39 [part] 归 纳
  +22 [part] 归 老
  +32 [part] 当 场
  -26 [part] 当 我
  -33 [part] 当 没
  +31 [part] 当 班
  +37 [part] 录 入
  +34 [part] 录 到
  -32 [part] 录 对
  +31 [part] 录 进
  -30 [part] 形
  -61 [part] 影 响
  +35 [part] 彻
  +25 [part] 往 我
  -37 [part] 征
  -43 [part] 径
  -33 [part] 很
  -34 [part] 律 不
  +23 [part] 徒
  +31 [part] 得
  -29 [part] 得 不
  +28 [part] 得 响
  +53 [part] 得 在
  -29 [part] 得 客
  +40 [part] 得 收
  +51 [part] 得 是
  -19 [part] 得 最
  +65 [part] 得 有
  +37 [part] 得 知
  +22 [part] 德
  -32 [part] 忘
  +29 [part] 快 快
  -30 [part] 快 满
  +36 [part] 快 照
  +30 [part] 态 是
  +21 [part] 态 页
  -22 [part] 怎 么
  -48 [part] 怕
  -33 [part] 思 路
  -50 [part] 性
  -27 [part] 总
  -51 [part] 总 一
  -24 [part] 总 下
  -25 [part] 总 数
  +28 [part] 总 表
  -36 [part] 息
  -21 [part] 悬
  -24 [part] 情
  -24 [part] 情 况
  -49 [part] 想
  -28 [part] 想 一
  -25 [part] 想 三
  -52 [part] 想 个
  -26 [part] 想 想
  -49 [part] 想 知
  -42 [part] 想 要
  +40 [part] 意 不
  +22 [part] 意 事
  +32 [part] 意 外
  +26 [part] 意 的
  -28 [part] 意 见
  -55 [part] 感
  -29 [part] 感 叹
  +24 [part] 慢 慢
  -40 [part] 懂
  +33 [part] 戏 时
  +31 [part] 成
  -31 [part] 成 一
  +45 [part] 成 不
  -26 [part] 成 了
  -31 [part] 成 人
  +25 [part] 成 公
  -33 [part] 成 因
  -21 [part] 成 小
  +47 [part] 成 就
  +23 [part] 成 已
  -27 [part] 成 把
  +38 [part] 成 新
  +38 [part] 成 最
  -34 [part] 成 本
  +19 [part] 成 标
  -24 [part] 成 每
  -23 [part] 成 磅
  +25 [part] 成 稿
  -36 [part] 成 表
  +27 [part] 成 话
  -60 [part] 成 都
  -35 [part] 我
  -58 [part] 我 一
  -44 [part] 我 三
  +19 [part] 我 上
  +25 [part] 我 不
  -30 [part] 我 了
  -24 [part] 我 们
  -30 [part] 我 会
  +28 [part] 我 值
  +25 [part] 我 允
  +16 [part] 我 关
  -38 [part] 我 写
  -30 [part] 我 列
  -26 [part] 我 刚
  -26 [part] 我 加
  +29 [part] 我 勾
  +24 [part] 我 升
  +61 [part] 我 占
  -22 [part] 我 去
  -47 [part] 我 听
  +28 [part] 我 和
  +38 [part] 我 哥
  +21 [part] 我 哪
  -13 [part] 我 多
  +28 [part] 我 女
  -45 [part] 我 好
  +32 [part] 我 妈
  +29 [part] 我 妹
  +57 [part] 我 姐
  -13 [part] 我 审
  +28 [part] 我 家
  +41 [part] 我 弄
  +31 [part] 我 弟
  -56 [part] 我 得
  -37 [part] 我 想
  -32 [part] 我 手
  -53 [part] 我 打
  +32 [part] 我 批
  -39 [part] 我 把
  +45 [part] 我 投
  +38 [part] 我 抢
  -48 [part] 我 拉
  +25 [part] 我 换
  +18 [part] 我 排
  -45 [part] 我 提
  -34 [part] 我 改
  -40 [part] 我 是
  -34 [part] 我 更
  -30 [part] 我 来
  +32 [part] 我 没
  -24 [part] 我 生
  +42 [part] 我 的
  -49 [part] 我 知
  -38 [part] 我 答
  -49 [part] 我 给
  +39 [part] 我 老
  -59 [part] 我 自
  -22 [part] 我 补
  -16 [part] 我 要
  -37 [part] 我 让
  -52 [part] 我 讲
  -42 [part] 我 该
  -32 [part] 我 起
  -48 [part] 我 这
  +26 [part] 我 退
  +44 [part] 我 那
  +26 [part] 我 随
  -36 [part] 戚
  -27 [part] 截 止
  +22 [part] 戳 一
  -26 [part] 户 把
  +28 [part] 户 每
  +20 [part] 户 比
  +7 [part] 房
  +15 [part] 房 价
  +34 [part] 房 说
  +32 [part] 房 间
  -30 [part] 所 以
  +34 [part] 手 一
  +37 [part] 手 头
  +30 [part] 手 套
  -49 [part] 手 续
  +20 [part] 手 记
  -20 [part] 扒
  +13 [part] 打 上
  +24 [part] 打 到
  +18 [part] 打 印
  +42 [part] 打 回
  -44 [part] 打 我
  +14 [part] 打 扰
  -21 [part] 打 新
  +32 [part] 打 生
  -34 [part] 打 电
  +29 [part] 打 给
  +31 [part] 托 你
  -11 [part] 扣
  -37 [part] 扣 掉
  +26 [part] 扩
  +17 [part] 扫
  +43 [part] 扰
  +34 [part] 扶
  +21 [part] 扶 正
  +24 [part] 批 就
  +31 [part] 批 过
  +9 [part] 找
  +27 [part] 找 代
  +23 [part] 找 供
  -43 [part] 找 出
  +31 [part] 找 家
  -13 [part] 找 我
  +29 [part] 找 物
  +30 [part] 找 财
  +25 [part] 抄 送
  -17 [part] 把 一
  +35 [part] 把 体
  +27 [part] 把 可
  -9 [part] 把 各
  +23 [part] 把 地
  +19 [part] 把 小
  -6 [part] 把 差
  -23 [part] 把 库
  +35 [part] 把 店
  +11 [part] 把 待
  +29 [part] 把 打
  +39 [part] 把 拟
  +31 [part] 把 新
  +22 [part] 把 昨
  +36 [part] 把 票
  -24 [part] 把 给
  +114 [part] 把 要
  +16 [part] 把 那
  +18 [part] 投
  +33 [part] 投 保
  -39 [part] 投 诉
  -29 [part] 抖 音
  +29 [part] 抚
  +31 [part] 抢
  +33 [part] 抢 多
  -23 [part] 护
  +11 [part] 报
  +21 [part] 报 七
  +22 [part] 报 上
  +41 [part] 报 个
  +43 [part] 报 了
  +8 [part] 报 修
  +37 [part] 报 到
  +26 [part] 报 照
  -48 [part] 报 的
  +18 [part] 报 科
  +44 [part] 报 给
  -27 [part] 报 里
  -55 [part] 报 错
  +36 [part] 抬
  +27 [part] 抹
  +23 [part] 抹 平
  +30 [part] 押
  +40 [part] 押 金
  -24 [part] 抽 成
  +18 [part] 拉
  -27 [part] 拉 一
  +27 [part] 拉 开
  +29 [part] 拉 起
  +35 [part] 拉 进
  +26 [part] 拉 黑
  +26 [part] 拍 下
  -20 [part] 拎
  -29 [part] 拎 出
  +28 [part] 拒
  +39 [part] 招 呼
  -31 [part] 拟
  -48 [part] 拟 一
  -40 [part] 拟 好
  -43 [part] 括
  +23 [part] 拱
  +25 [part] 拿
  +34 [part] 拿 下
  +29 [part] 持 一
  -27 [part] 持 原
  +36 [part] 挂
  +26 [part] 挂 一
  +36 [part] 挂 上
  +33 [part] 挂 个
  +29 [part] 挂 到
  +24 [part] 挂 失
  +28 [part] 挂 好
  -21 [part] 挂 牌
  -31 [part] 挂 账
  -30 [part] 挂 钩
  +30 [part] 挂 闲
  -27 [part] 指 出
  +31 [part] 指 到
  -43 [part] 指 数
  -21 [part] 指 给
  +24 [part] 按 上
  +27 [part] 按 轮
  +34 [part] 挑 个
  +32 [part] 挑 最
  +24 [part] 挡
  +23 [part] 挡 住
  -30 [part] 挤
  +47 [part] 挨
  +42 [part] 挨 个
  +24 [part] 挨 家
  +45 [part] 挪
  +43 [part] 挪 到
  -36 [part] 挺
  +41 [part] 捎
  +25 [part] 捞
  -32 [part] 换 人
  +38 [part] 换 成
  -23 [part] 换 菜
  -25 [part] 授
  -49 [part] 授 权
  -35 [part] 掉 到
  +41 [part] 掉 旧
  +26 [part] 掐 了
  -27 [part] 排 一
  +41 [part] 排 上
  -31 [part] 排 名
  +21 [part] 排 深
  +36 [part] 排 空
  -34 [part] 排 练
  +46 [part] 排 进
  +34 [part] 排 风
  +29 [part] 探 探
  +21 [part] 接
  +39 [part] 接 上
  +33 [part] 接 下
  +22 [part] 接 了
  -26 [part] 接 减
  +22 [part] 接 回
  +30 [part] 接 推
  -26 [part] 接 改
  -27 [part] 接 点
  -30 [part] 控 制
  +25 [part] 控 录
  +33 [part] 推 了
  +23 [part] 推 到
  -41 [part] 推 荐
  -42 [part] 措
  -33 [part] 措 辞
  -24 [part] 提 单
  +30 [part] 提 取
  -24 [part] 提 成
  -34 [part] 提 示
  +26 [part] 提 额
  +19 [part] 插 到
  -42 [part] 搜
  -41 [part] 摆
  +33 [part] 摇
  -22 [part] 摔
  +33 [part] 摘 了
  -40 [part] 摸
  -23 [part] 撞 了
  +49 [part] 撤
  +35 [part] 撤 下
  +28 [part] 撤 了
  -51 [part] 操
  -35 [part] 操 作
  +25 [part] 擦
  +28 [part] 擦 亮
  +1 [part] 攒
  -37 [part] 支 的
  +64 [part] 收 一
  -29 [part] 收 价
  -20 [part] 收 手
  -50 [part] 收 益
  -35 [part] 收 盘
  -13 [part] 收 藏
  +38 [part] 收 货
  +32 [part] 收 进
  -25 [part] 收 银
  +39 [part] 改
  +17 [part] 改 价
  +17 [part] 改 到
  +40 [part] 改 单
  -60 [part] 改 得
  +29 [part] 改 成
  +26 [part] 改 批
  +26 [part] 改 签
  -24 [part] 放 一
  +21 [part] 放 了
  +21 [part] 放 出
  -27 [part] 放 前
  +31 [part] 放 回
  -34 [part] 放 在
  -53 [part] 放 最
  -30 [part] 放 着
  -39 [part] 政
  -33 [part] 政 府
  -45 [part] 故
  -38 [part] 敏
  -34 [part] 教 练
  +45 [part] 敞
  +27 [part] 敢
  -24 [part] 数
  -36 [part] 数 一
  +16 [part] 数 值
  +37 [part] 数 在
  +27 [part] 数 帮
  +5 [part] 数 据
  +41 [part] 数 目
  +39 [part] 数 跟
  +31 [part] 敲
  +31 [part] 整 改
  -22 [part] 整 条
  -22 [part] 文
  -31 [part] 料
  -21 [part] 料 列
  +37 [part] 断
  +14 [part] 断 了
  +30 [part] 断 电
  -47 [part] 新 一
  -21 [part] 新 价
  -31 [part] 新 出
  +19 [part] 新 到
  -35 [part] 新 发
  -50 [part] 新 增
  +22 [part] 新 情
  -31 [part] 新 挂
  -24 [part] 新 接
  +37 [part] 新 机
  +37 [part] 新 的
  -29 [part] 新 进
  -35 [part] 新 闻
  +25 [part] 新 风
  +42 [part] 方 可
  -11 [part] 方 式
  +37 [part] 无 误
  +22 [part] 日 报
  -33 [part] 日 本
  +18 [part] 日 记
  -21 [part] 旧 文
  +32 [part] 早 安
  -22 [part] 旬
  +26 [part] 时 任
  +28 [part] 时 区
  +27 [part] 时 目
  -31 [part] 时 长
  +45 [part] 旺
  +29 [part] 明 显
  -30 [part] 明 确
  -39 [part] 昨
  -33 [part] 昨 日
  -32 [part] 昨 晚
  -34 [part] 是
  -24 [part] 是 一
  -25 [part] 是 个
  +29 [part] 是 休
  +35 [part] 是 刚
  +39 [part] 是 可
  -48 [part] 是 哪
  -18 [part] 是 在
  +35 [part] 是 新
  +23 [part] 是 星
  +27 [part] 是 暖
  +38 [part] 是 最
  +28 [part] 是 该
  -43 [part] 是 谁
  -28 [part] 是 这
  +31 [part] 是 黑
  +30 [part] 晒
  +16 [part] 普 通
  -47 [part] 景
  +53 [part] 暂
  +45 [part] 暂 停
  +24 [part] 暂 时
  +36 [part] 暖
  +18 [part] 暖 和
  +35 [part] 暗
  +38 [part] 暗 一
  -38 [part] 曲
  +41 [part] 替
  +25 [part] 替 他
  -30 [part] 替 代
  +46 [part] 替 我
  -28 [part] 最
  -49 [part] 最 多
  +25 [part] 最 新
  -30 [part] 月
  -26 [part] 有
  +40 [part] 有 一
  +35 [part] 有 事
  +33 [part] 有 他
  -29 [part] 有 份
  -46 [part] 有 关
  -93 [part] 有 几
  -21 [part] 有 出
  +32 [part] 有 句
  -68 [part] 有 哪
  -35 [part] 有 啥
  -61 [part] 有 多
  -22 [part] 有 家
  +21 [part] 有 张
  +89 [part] 有 我
  +44 [part] 有 数
  -28 [part] 有 新
  -49 [part] 有 没
  +36 [part] 有 着
  +25 [part] 有 葱
  +25 [part] 有 补
  -48 [part] 有 谁
  +32 [part] 有 辆
  +28 [part] 有 问
  +27 [part] 朋
  -31 [part] 服 的
  -28 [part] 期 前
  +11 [part] 期 未
  +32 [part] 期 转
  -33 [part] 期 限
  -21 [part] 木
  -59 [part] 未
  +31 [part] 未 经
  -35 [part] 未 读
  +10 [part] 本
  +78 [part] 本 人
  -31 [part] 本 地
  +29 [part] 本 数
  -32 [part] 本 的
  -35 [part] 本 身
  +37 [part] 本 里
  +15 [part] 机
  -33 [part] 机 制
  -28 [part] 机 票
  +24 [part] 权 限
  -28 [part] 材
  -5 [part] 材 料
  +28 [part] 村 的
  +21 [part] 束 花
  +21 [part] 条 不
  +28 [part] 条 你
  +32 [part] 条 发
  +20 [part] 条 好
  -47 [part] 条 款
  +20 [part] 条 留
  -21 [part] 条 给
  -21 [part] 条 自
  +53 [part] 来 一
  +38 [part] 来 两
  +25 [part] 来 个
  -29 [part] 来 了
  -24 [part] 来 信
  +34 [part] 来 取
  -67 [part] 来 没
  -23 [part] 来 源
  -26 [part] 来 电
  +36 [part] 来 看
  -21 [part] 来 着
  -44 [part] 来 问
  -17 [part] 杭 州
  +30 [part] 板 里
  -39 [part] 构
  +8 [part] 林
  -52 [part] 查
  -81 [part] 查 一
  -43 [part] 查 下
  -54 [part] 查 查
  +30 [part] 查 的
  +17 [part] 查 询
  -29 [part] 柬
  -24 [part] 标 个
  -42 [part] 标 出
  +20 [part] 标 成
  +33 [part] 标 签
  -29 [part] 标 红
  -4 [part] 样
  -32 [part] 样 吧
  +27 [part] 样 子
  -21 [part] 核
  -58 [part] 核 一
  -26 [part] 根
  +29 [part] 格 打
  +22 [part] 格 的
  +31 [part] 档
  +39 [part] 档 案
  -27 [part] 档 给
  +40 [part] 桶
  +19 [part] 检 测
  +38 [part] 棚
  +18 [part] 森 林
  +19 [part] 楼 下
  -32 [part] 概
  -40 [part] 槽
  -16 [part] 次
  -24 [part] 次 以
  -51 [part] 次 数
  +14 [part] 次 那
  -33 [part] 次 都
  +25 [part] 欢
  +49 [part] 欢 迎
  +21 [part] 款 函
  -37 [part] 款 申
  +34 [part] 款 的
  +41 [part] 歇
  +21 [part] 歇 了
  +23 [part] 歌
  +23 [part] 歌 单
  -45 [part] 正 常
  +22 [part] 正 式
  +23 [part] 此 为
  +30 [part] 步 到
  +28 [part] 步 机
  +42 [part] 步 给
  -34 [part] 步 骤
  +13 [part] 死
  -37 [part] 死 了
  -30 [part] 每 一
  +32 [part] 每 个
  +45 [part] 每 人
  +44 [part] 每 位
  -24 [part] 每 场
  -21 [part] 每 朝
  +34 [part] 每 期
  -96 [part] 比
  -59 [part] 比 一
  -30 [part] 毛 利
  -45 [part] 民
  +26 [part] 气 三
  +32 [part] 气 地
  +33 [part] 氧 机
  -32 [part] 水 库
  +47 [part] 永
  +56 [part] 永 远
  -4 [part] 求
  +30 [part] 汇 到
  -19 [part] 汇 报
  -35 [part] 汉
  +22 [part] 池 子
  -26 [part] 汽
  -29 [part] 沂
  +46 [part] 沉 到
  -31 [part] 没
  -42 [part] 没 事
  -36 [part] 没 关
  -25 [part] 没 开
  +43 [part] 没 我
  -21 [part] 没 提
  -16 [part] 没 收
  -21 [part] 没 更
  -36 [part] 没 有
  +18 [part] 没 点
  -23 [part] 没 看
  +30 [part] 没 经
  +21 [part] 没 给
  +28 [part] 没 说
  -22 [part] 没 进
  +4 [part] 没 问
  -33 [part] 治
  -40 [part] 法
  -27 [part] 泡
  -24 [part] 注 册
  -49 [part] 注 明
  +44 [part] 泵
  -27 [part] 泼
  -19 [part] 泼 冷
  +37 [part] 洁
  +34 [part] 活 费
  +58 [part] 派
  +37 [part] 派 给
  -30 [part] 流
  -20 [part] 流 水
  -23 [part] 浇 了
  +28 [part] 浇 四
  -18 [part] 测
  -40 [part] 浓
  -21 [part] 浓 缩
  -39 [part] 海
  -35 [part] 海 关
  -45 [part] 消 耗
  -25 [part] 涉
  -23 [part] 涨 幅
  -56 [part] 液
  -50 [part] 混
  -34 [part] 混 进
  +55 [part] 添
  +35 [part] 添 一
  +25 [part] 清
  -61 [part] 清 单
  +41 [part] 清 掉
  +46 [part] 清 空
  -41 [part] 港
  +21 [part] 游 戏
  -41 [part] 湖
  -28 [part] 溶 氧
  +50 [part] 滚
  +17 [part] 滞
  +33 [part] 滞 纳
  -19 [part] 满 五
  -36 [part] 滤 掉
  +25 [part] 滴
  +35 [part] 滴 答
  -43 [part] 潮
  +32 [part] 灌
  +31 [part] 灭 了
  +29 [part] 炮
  +40 [part] 点 个
  +20 [part] 点 他
  +21 [part] 点 出
  -38 [part] 点 击
  +31 [part] 点 发
  +38 [part] 点 头
  -26 [part] 点 意
  -37 [part] 点 放
  +28 [part] 点 生
  -23 [part] 点 破
  +24 [part] 点 算
  +27 [part] 点 见
  -24 [part] 点 解
  +29 [part] 点 钱
  +31 [part] 烘
  -36 [part] 烦
  +30 [part] 烧 上
  +30 [part] 焖
  +27 [part] 焖 鸡
  -47 [part] 焦
  -32 [part] 然
  +36 [part] 照
  +39 [part] 照 上
  +29 [part] 照 例
  +38 [part] 照 原
  +37 [part] 照 实
  +30 [part] 照 旧
  -19 [part] 照 此
  +21 [part] 照 规
  +23 [part] 爱 音
  +34 [part] 爷
  +26 [part] 爸
  -22 [part] 片 在
  +22 [part] 片 该
  -32 [part] 版
  -25 [part] 牌 价
  +34 [part] 牛 奶
  -10 [part] 物
  -33 [part] 物 流
  -13 [part] 特
  -26 [part] 特 别
  -22 [part] 状 况
  +21 [part] 状 态
  -34 [part] 狠
  -22 [part] 独
  -34 [part] 猜
  +27 [part] 猫 砂
  -71 [part] 率
  +24 [part] 率 表
  +18 [part] 王
  +28 [part] 环 境
  -28 [part] 现
  -24 [part] 现 金
  -18 [part] 班 申
  +24 [part] 班 给
  +21 [part] 球 场
  -43 [part] 理 下
  -36 [part] 理 出
  -47 [part] 理 由
  +19 [part] 理 财
  -14 [part] 琴
  +23 [part] 瑕
  +56 [part] 生 产
  -17 [part] 生 成
  +24 [part] 生 活
  -29 [part] 用 他
  +6 [part] 用 卡
  +22 [part] 用 我
  -27 [part] 用 时
  +43 [part] 用 留
  +12 [part] 用 的
  +18 [part] 用 通
  -39 [part] 用 问
  +52 [part] 甩
  -36 [part] 由
  -18 [part] 由 我
  +41 [part] 申 领
  +30 [part] 电 子
  +30 [part] 电 容
  +32 [part] 电 脑
  +21 [part] 电 视
  -30 [part] 电 量
  -27 [part] 画
  +35 [part] 畀
  -50 [part] 界
  +38 [part] 留
  +57 [part] 留 一
  +55 [part] 留 个
  +50 [part] 留 了
  -24 [part] 留 住
  +20 [part] 留 句
  +17 [part] 留 在
  +79 [part] 留 最
  +20 [part] 留 条
  -24 [part] 留 的
  -38 [part] 留 给
  -29 [part] 留 置
  -70 [part] 略
  -35 [part] 略 过
  -18 [part] 疑
  -27 [part] 病
  -16 [part] 病 人
  -32 [part] 痕 迹
  +13 [part] 登
  +51 [part] 登 到
  +23 [part] 白 名
  +21 [part] 白 酒
  -28 [part] 百 二
  -26 [part] 百 多
  -51 [part] 百 字
  +21 [part] 的 下
  +23 [part] 的 业
  -65 [part] 的 也
  -40 [part] 的 事
  -32 [part] 的 五
  -38 [part] 的 交
  +49 [part] 的 从
  +46 [part] 的 你
  -46 [part] 的 候
  +41 [part] 的 全
  +37 [part] 的 关
  -33 [part] 的 写
  -26 [part] 的 冰
  +24 [part] 的 凑
  +47 [part] 的 几
  -33 [part] 的 列
  -42 [part] 的 别
  -43 [part] 的 到
  -22 [part] 的 十
  +25 [part] 的 博
  +33 [part] 的 卡
  -23 [part] 的 可
  +38 [part] 的 号
  +31 [part] 的 名
  +34 [part] 的 向
  +20 [part] 的 告
  -32 [part] 的 员
  -23 [part] 的 咨
  -30 [part] 的 商
  +48 [part] 的 在
  -22 [part] 的 大
  -26 [part] 的 天
  +27 [part] 的 委
  +30 [part] 的 学
  -14 [part] 的 安
  -29 [part] 的 定
  +23 [part] 的 密
  -21 [part] 的 小
  +29 [part] 的 屏
  -35 [part] 的 差
  +15 [part] 的 平
  +26 [part] 的 年
  -22 [part] 的 建
  -28 [part] 的 开
  -9 [part] 的 往
  +44 [part] 的 微
  +39 [part] 的 患
  -44 [part] 的 成
  +33 [part] 的 房
  -17 [part] 的 打
  +53 [part] 的 找
  +28 [part] 的 报
  -27 [part] 的 抽
  -27 [part] 的 拜
  -27 [part] 的 挂
  +43 [part] 的 挨
  -32 [part] 的 排
  -42 [part] 的 提
  +25 [part] 的 插
  -27 [part] 的 搁
  +32 [part] 的 改
  -25 [part] 的 放
  +30 [part] 的 数
  +33 [part] 的 整
  -20 [part] 的 明
  -42 [part] 的 是
  +15 [part] 的 替
  -22 [part] 的 最
  -33 [part] 的 期
  +24 [part] 的 权
  -35 [part] 的 案
  -34 [part] 的 模
  -21 [part] 的 款
  -32 [part] 的 注
  -33 [part] 的 点
  +40 [part] 的 照
  +32 [part] 的 班
  -22 [part] 的 理
  -27 [part] 的 留
  -22 [part] 的 略
  +60 [part] 的 直
  +37 [part] 的 票
  +26 [part] 的 移
  -25 [part] 的 答
  -34 [part] 的 算
  +40 [part] 的 系
  +38 [part] 的 经
  +41 [part] 的 续
  +26 [part] 的 羽
  -17 [part] 的 老
  +32 [part] 的 英
  +34 [part] 的 菜
  -20 [part] 的 行
  +42 [part] 的 补
  -56 [part] 的 要
  -30 [part] 的 观
  +23 [part] 的 评
  -31 [part] 的 话
  -57 [part] 的 说
  +41 [part] 的 请
  +28 [part] 的 账
  +22 [part] 的 费
  +80 [part] 的 跟
  -31 [part] 的 路
  +34 [part] 的 退
  +46 [part] 的 送
  -19 [part] 的 通
  +34 [part] 的 部
  +44 [part] 的 都
  +34 [part] 的 采
  +26 [part] 的 量
  -40 [part] 的 顶
  -27 [part] 的 风
  -24 [part] 皮
  +34 [part] 盆
  -28 [part] 盈 亏
  +23 [part] 监 控
  +25 [part] 盒
  +24 [part] 盖 原
  +24 [part] 盖 电
  +30 [part] 盗
  +22 [part] 盘 会
  +32 [part] 盘 格
  -36 [part] 目 标
  +31 [part] 目 的
  +15 [part] 目 该
  +37 [part] 直 接
  -36 [part] 直 播
  -32 [part] 直 说
  -29 [part] 相 亲
  -28 [part] 相 关
  -46 [part] 省
  -33 [part] 看
  -69 [part] 看 一
  -45 [part] 看 下
  +50 [part] 看 哪
  +29 [part] 看 得
  -52 [part] 看 我
  +32 [part] 看 房
  +63 [part] 看 着
  +44 [part] 看 能
  +62 [part] 看 要
  -27 [part] 真
  -58 [part] 眼
  +50 [part] 着 了
  -24 [part] 着 人
  +37 [part] 着 改
  +30 [part] 着 给
  +35 [part] 着 落
  -33 [part] 睇
  -74 [part] 瞅
  -27 [part] 瞅 下
  -31 [part] 瞅 瞅
  -45 [part] 瞧
  +30 [part] 知
  +35 [part] 知 会
  +19 [part] 知 情
  -31 [part] 知 用
  +39 [part] 知 道
  -28 [part] 短 一
  -18 [part] 码 只
  +25 [part] 码 和
  -24 [part] 码 对
  +29 [part] 码 的
  -22 [part] 砍 掉
  -37 [part] 碰
  -33 [part] 碳
  -18 [part] 示
  -22 [part] 礼 的
  +19 [part] 社 保
  -34 [part] 社 群
  +27 [part] 祝 福
  +28 [part] 票 价
  +21 [part] 票 开
  -24 [part] 票 的
  +25 [part] 票 给
  +23 [part] 票 要
  +30 [part] 禁 言
  -27 [part] 禅
  +27 [part] 福
  -33 [part] 秋
  -24 [part] 种
  +28 [part] 科 研
  -24 [part] 租 客
  -40 [part] 租 约
  +35 [part] 积 分
  +16 [part] 移
  +32 [part] 移 出
  +36 [part] 移 到
  -22 [part] 程
  -29 [part] 程 度
  -46 [part] 税
  -30 [part] 稿
  +21 [part] 空 了
  +24 [part] 空 出
  -37 [part] 空 档
  -27 [part] 空 着
  +12 [part] 窗
  +7 [part] 窗 帘
  +38 [part] 窗 的
  +34 [part] 立 个
  +24 [part] 立 即
  -56 [part] 竞
  +23 [part] 章
  +15 [part] 章 节
  -37 [part] 笑
  -32 [part] 笔 数
  -21 [part] 笔 退
  +16 [part] 符
  +24 [part] 符 合
  +31 [part] 第 一
  -45 [part] 第 几
  +22 [part] 等 我
  -41 [part] 等 着
  -43 [part] 筋
  +25 [part] 筒
  +27 [part] 答 了
  -51 [part] 答 案
  -41 [part] 策
  +22 [part] 签 上
  -23 [part] 签 了
  +14 [part] 签 名
  -22 [part] 简
  -49 [part] 算
  -69 [part] 算 一
  -33 [part] 算 下
  -49 [part] 算 了
  -36 [part] 算 出
  +33 [part] 算 到
  +59 [part] 算 我
  +33 [part] 算 给
  -31 [part] 算 都
  +22 [part] 管 扣
  -18 [part] 管 报
  +32 [part] 箱
  -21 [part] 篇 改
  -46 [part] 粗
  +36 [part] 精
  +25 [part] 精 选
  +30 [part] 糊 的
  +39 [part] 索 引
  -27 [part] 纠 正
  +19 [part] 红
  +30 [part] 红 冲
  +31 [part] 红 包
  +34 [part] 约
  +35 [part] 约 个
  -19 [part] 约 在
  +22 [part] 约 的
  -20 [part] 约 里
  +24 [part] 约 面
  -23 [part] 级
  -33 [part] 级 到
  -22 [part] 纪
  -49 [part] 纪 录
  -26 [part] 纳 一
  +36 [part] 纳 金
  +15 [part] 纸
  +16 [part] 线 上
  -30 [part] 线 设
  +8 [part] 练 习
  +32 [part] 组 的
  +28 [part] 组 长
  -46 [part] 细
  +26 [part] 终
  +32 [part] 经 办
  +31 [part] 经 在
  +51 [part] 经 我
  +28 [part] 经 是
  +15 [part] 经 营
  +24 [part] 经 销
  -33 [part] 绒
  +26 [part] 结
  +40 [part] 结 了
  -32 [part] 结 尾
  +20 [part] 结 工
  +31 [part] 结 清
  -34 [part] 结 的
  +34 [part] 结 转
  +45 [part] 给
  -30 [part] 给 一
  -38 [part] 给 两
  -20 [part] 给 个
  +32 [part] 给 人
  +37 [part] 给 他
  +34 [part] 给 代
  +21 [part] 给 保
  +22 [part] 给 写
  +46 [part] 给 各
  +64 [part] 给 她
  +69 [part] 给 它
  +22 [part] 给 客
  +43 [part] 给 对
  +35 [part] 给 山
  +25 [part] 给 市
  +36 [part] 给 弄
  -52 [part] 给 我
  +38 [part] 给 所
  +50 [part] 给 本
  -33 [part] 给 的
  -33 [part] 给 答
  +29 [part] 给 老
  +18 [part] 给 谁
  +36 [part] 给 车
  +30 [part] 给 这
  +21 [part] 给 银
  -39 [part] 给 链
  +19 [part] 绝
  -24 [part] 绝 育
  +2 [part] 统
  +39 [part] 统 统
  -26 [part] 继
  +20 [part] 绩 效
  +60 [part] 续 一
  +31 [part] 续 保
  +24 [part] 续 借
  +44 [part] 续 哪
  -30 [part] 续 报
  -22 [part] 续 费
  +34 [part] 维 表
  -47 [part] 编
  +28 [part] 编 辑
  +37 [part] 缴
  +27 [part] 缴 的
  +25 [part] 缸
  +21 [part] 缸 灯
  +27 [part] 缺 东
  +28 [part] 缺 的
  +25 [part] 罐
  +20 [part] 网
  +45 [part] 网 盘
  -31 [part] 罗
  +37 [part] 美 式
  +21 [part] 美 菜
  +55 [part] 群
  -27 [part] 群 包
  +26 [part] 群 发
  +40 [part] 群 里
  -28 [part] 翻
  +21 [part] 翻 一
  -36 [part] 翻 出
  +30 [part] 老 公
  +19 [part] 老 刘
  +28 [part] 老 婆
  +29 [part] 老 陈
  +15 [part] 考 勤
  +30 [part] 者
  -50 [part] 耗
  -30 [part] 股
  -25 [part] 肯
  +11 [part] 育
  -24 [part] 能 做
  +35 [part] 能 发
  +29 [part] 能 帮
  +23 [part] 能 把
  +36 [part] 能 没
  +18 [part] 能 用
  -17 [part] 能 直
  +27 [part] 能 让
  +33 [part] 能 超
  +94 [part] 能 还
  +22 [part] 能 量
  -23 [part] 脉
  +42 [part] 腾
  +36 [part] 腾 出
  +29 [part] 腾 点
  -26 [part] 腿
  +23 [part] 自 由
  -30 [part] 航
  -24 [part] 般
  -23 [part] 节 的
  -32 [part] 花 费
  -25 [part] 苦
  -61 [part] 草
  -28 [part] 草 一
  +24 [part] 菜 上
  +20 [part] 菜 在
  +25 [part] 营
  +39 [part] 落
  +37 [part] 落 下
  +14 [part] 落 后
  +17 [part] 著
  -20 [part] 蒙
  +23 [part] 蔽
  -40 [part] 薪
  -37 [part] 虫
  +28 [part] 蚁
  +25 [part] 蚁 森
  +28 [part] 蚂
  +30 [part] 蚂 蚁
  -30 [part] 蛋 白
  +30 [part] 蝶
  +26 [part] 行 一
  -47 [part] 行 业
  -30 [part] 行 情
  +32 [part] 行 车
  -33 [part] 衣 服
  +36 [part] 补
  +40 [part] 补 一
  +73 [part] 补 上
  +32 [part] 补 两
  -37 [part] 补 偿
  -38 [part] 补 贴
  +37 [part] 补 齐
  +50 [part] 表 上
  +21 [part] 表 告
  -40 [part] 表 填
  +30 [part] 表 贴
  +39 [part] 表 里
  +60 [part] 袋
  -35 [part] 被
  +29 [part] 被 告
  -28 [part] 被 退
  -39 [part] 装
  +21 [part] 装 分
  -27 [part] 装 箱
  -17 [part] 装 车
  +25 [part] 西 不
  +24 [part] 西 的
  +56 [part] 要 不
  +35 [part] 要 两
  +48 [part] 要 个
  -34 [part] 要 交
  +25 [part] 要 保
  +6 [part] 要 到
  +22 [part] 要 加
  -55 [part] 要 去
  +35 [part] 要 发
  -64 [part] 要 带
  +46 [part] 要 开
  +26 [part] 要 我
  -29 [part] 要 把
  +43 [part] 要 报
  +45 [part] 要 收
  +18 [part] 要 改
  -29 [part] 要 是
  +63 [part] 要 有
  -49 [part] 要 求
  -40 [part] 要 点
  -43 [part] 要 用
  +33 [part] 要 等
  -28 [part] 要 给
  +35 [part] 要 调
  -38 [part] 要 走
  -30 [part] 要 跟
  +31 [part] 要 转
  -28 [part] 要 退
  -43 [part] 要 里
  -22 [part] 要 问
  -20 [part] 见 我
  -21 [part] 规 则
  -30 [part] 规 模
  -41 [part] 览
  -28 [part] 角
  -34 [part] 计
  -46 [part] 计 一
  +32 [part] 计 提
  +30 [part] 计 部
  +23 [part] 订
  +21 [part] 订 好
  -10 [part] 订 的
  -18 [part] 订 金
  +33 [part] 认 一
  -24 [part] 认 下
  -35 [part] 认 了
  +20 [part] 认 收
  +38 [part] 认 预
  +27 [part] 讨 一
  +27 [part] 讨 个
  +20 [part] 让
  +32 [part] 让 她
  -67 [part] 让 我
  -30 [part] 议
  +32 [part] 议 室
  +30 [part] 讯
  +32 [part] 记 上
  +50 [part] 记 到
  -37 [part] 记 录
  -41 [part] 讲
  +35 [part] 讲 声
  +22 [part] 讲 好
  +43 [part] 讲 清
  -42 [part] 讲 给
  -34 [part] 讲 讲
  +12 [part] 许
  -21 [part] 许 可
  +30 [part] 论 区
  -38 [part] 设 上
  +35 [part] 设 为
  +39 [part] 设 成
  -18 [part] 访
  -28 [part] 证 金
  -32 [part] 评 分
  +20 [part] 评 委
  -23 [part] 评 级
  -36 [part] 诉 我
  -34 [part] 译
  -30 [part] 试 一
  -21 [part] 诗
  -43 [part] 话
  +9 [part] 话 的
  +28 [part] 话 给
  -19 [part] 话 要
  +40 [part] 话 费
  +37 [part] 话 转
  -35 [part] 话 里
  -29 [part] 话 题
  +24 [part] 询 一
  -26 [part] 询 价
  +37 [part] 该
  -40 [part] 该 不
  +41 [part] 该 开
  +24 [part] 该 待
  -27 [part] 该 换
  +26 [part] 该 是
  +39 [part] 该 有
  +19 [part] 该 还
  -30 [part] 该 问
  -32 [part] 语
  -37 [part] 语 气
  +31 [part] 语 雀
  -29 [part] 说
  -34 [part] 说 他
  +31 [part] 说 已
  +60 [part] 说 我
  +17 [part] 说 早
  +6 [part] 说 明
  -31 [part] 说 的
  +37 [part] 说 续
  -56 [part] 说 要
  +25 [part] 请 人
  +46 [part] 请 他
  -28 [part] 请 假
  +48 [part] 请 出
  +28 [part] 请 提
  -54 [part] 请 示
  -33 [part] 请 里
  -36 [part] 读 一
  -31 [part] 读 的
  +7 [part] 课 时
  -28 [part] 谁
  +29 [part] 谁 也
  +32 [part] 谁 去
  -35 [part] 谁 在
  +33 [part] 调 休
  +45 [part] 调 到
  -45 [part] 谈
  +30 [part] 豆
  -39 [part] 象
  +42 [part] 责 人
  -26 [part] 责 任
  -20 [part] 账 了
  +24 [part] 账 单
  -22 [part] 账 记
  -31 [part] 货 价
  +28 [part] 货 款
  -25 [part] 购 日
  +22 [part] 贴 上
  +42 [part] 贴 到
  -38 [part] 贴 水
  -28 [part] 贴 给
  +30 [part] 贴 群
  -28 [part] 贷 款
  -36 [part] 费 加
  +35 [part] 费 得
  -34 [part] 费 收
  +29 [part] 费 照
  -27 [part] 资 产
  +11 [part] 资 料
  -43 [part] 资 金
  +26 [part] 赞
  +51 [part] 走 一
  +33 [part] 走 个
  -26 [part] 走 了
  -28 [part] 走 到
  -32 [part] 走 势
  -29 [part] 走 流
  -21 [part] 走 灯
  -12 [part] 走 的
  +36 [part] 走 起
  +33 [part] 起 一
  -14 [part] 起 个
  +35 [part] 起 来
  -46 [part] 起 草
  +34 [part] 趁
  +26 [part] 超 差
  -24 [part] 超 过
  +43 [part] 跑 一
  +32 [part] 跑 下
  +26 [part] 跟
  +28 [part] 跟 一
  -21 [part] 跟 上
  +29 [part] 跟 买
  +31 [part] 跟 价
  +18 [part] 跟 厂
  +35 [part] 跟 厨
  +32 [part] 跟 各
  -24 [part] 跟 合
  -55 [part] 跟 我
  -26 [part] 跟 打
  +29 [part] 跟 本
  +32 [part] 跟 着
  +14 [part] 跟 船
  +27 [part] 跟 花
  +41 [part] 跟 设
  -37 [part] 跨
  +36 [part] 路 退
  -24 [part] 跳
  -37 [part] 跳 过
  -30 [part] 身 份
  +26 [part] 车 先
  -26 [part] 车 到
  +16 [part] 车 清
  -31 [part] 车 站
  +28 [part] 车 记
  +47 [part] 车 里
  +24 [part] 转
  +35 [part] 转 一
  +29 [part] 转 人
  -32 [part] 转 弯
  +48 [part] 转 成
  -27 [part] 转 移
  +42 [part] 转 给
  -26 [part] 软 件
  +14 [part] 轻
  +38 [part] 轻 食
  -34 [part] 载 量
  +14 [part] 辆
  -32 [part] 辈
  -31 [part] 输 出
  -26 [part] 边 个
  +37 [part] 边 也
  -40 [part] 过 两
  +45 [part] 过 去
  +23 [part] 过 夜
  -33 [part] 过 敏
  +16 [part] 过 期
  +32 [part] 过 来
  +28 [part] 过 的
  +49 [part] 过 道
  +26 [part] 迎
  -33 [part] 运
  -37 [part] 近
  -30 [part] 近 一
  +21 [part] 近 十
  -23 [part] 还
  +36 [part] 还 上
  -36 [part] 还 剩
  +30 [part] 还 原
  -31 [part] 还 差
  -27 [part] 还 开
  -25 [part] 还 得
  -54 [part] 还 有
  -32 [part] 还 没
  +45 [part] 还 给
  +19 [part] 这 三
  -34 [part] 这 两
  -31 [part] 这 么
  +32 [part] 这 事
  +21 [part] 这 几
  +39 [part] 这 单
  -30 [part] 这 句
  +33 [part] 这 家
  +44 [part] 这 期
  -70 [part] 这 样
  +20 [part] 这 种
  +47 [part] 这 笔
  -20 [part] 这 篇
  +40 [part] 进
  +22 [part] 进 一
  -34 [part] 进 了
  +35 [part] 进 他
  -30 [part] 进 展
  +26 [part] 进 工
  +50 [part] 进 我
  +28 [part] 进 日
  -11 [part] 进 群
  +31 [part] 进 那
  -25 [part] 违
  -23 [part] 违 约
  -24 [part] 连
  -18 [part] 连 发
  -49 [part] 连 接
  -44 [part] 连 着
  -30 [part] 连 续
  -24 [part] 述 一
  -31 [part] 迷
  -53 [part] 迹
  +24 [part] 追
  +36 [part] 追 一
  +31 [part] 追 加
  +16 [part] 退 了
  -23 [part] 退 单
  +41 [part] 退 回
  -5 [part] 退 款
  +41 [part] 退 给
  +36 [part] 退 订
  +9 [part] 退 课
  +52 [part] 送
  +27 [part] 送 一
  +23 [part] 送 个
  +18 [part] 送 优
  +33 [part] 送 出
  +31 [part] 送 前
  +32 [part] 送 去
  +26 [part] 送 句
  -44 [part] 送 我
  -49 [part] 适
  -46 [part] 适 合
  -25 [part] 适 用
  +27 [part] 逆 回
  -44 [part] 选 好
  +24 [part] 逐 个
  +37 [part] 递
  +30 [part] 递 交
  +30 [part] 递 句
  +30 [part] 递 改
  +26 [part] 递 过
  -28 [part] 途
  -11 [part] 通 知
  +48 [part] 通 过
  -38 [part] 速
  +30 [part] 造
  +9 [part] 逾
  +12 [part] 逾 期
  -16 [part] 遍
  -29 [part] 道 上
  +30 [part] 道 个
  +29 [part] 道 声
  -31 [part] 道 歉
  +24 [part] 道 自
  -18 [part] 遗
  -22 [part] 遗 留
  +26 [part] 那
  +41 [part] 那 一
  -32 [part] 那 两
  -27 [part] 那 份
  +36 [part] 那 儿
  +26 [part] 那 几
  +33 [part] 那 单
  +38 [part] 那 只
  -23 [part] 那 块
  -8 [part] 那 批
  -33 [part] 那 是
  -26 [part] 那 款
  -47 [part] 那 种
  +35 [part] 那 边
  +29 [part] 那 项
  +34 [part] 邮 箱
  -22 [part] 邻
  -18 [part] 部 先
  +26 [part] 郭
  -44 [part] 都 不
  -22 [part] 都 可
  -26 [part] 都 在
  +18 [part] 都 帮
  +66 [part] 都 得
  +40 [part] 都 收
  -53 [part] 都 是
  -21 [part] 都 没
  -27 [part] 都 照
  +27 [part] 都 知
  +27 [part] 都 确
  -19 [part] 都 签
  +30 [part] 都 算
  +22 [part] 都 给
  +33 [part] 都 要
  +46 [part] 都 该
  -29 [part] 都 这
  -31 [part] 配 好
  +25 [part] 酒 店
  -27 [part] 酒 词
  -29 [part] 酬
  -26 [part] 醒 短
  +32 [part] 里 不
  +35 [part] 里 也
  +26 [part] 里 亮
  -25 [part] 里 做
  -32 [part] 里 停
  +33 [part] 里 先
  +31 [part] 里 写
  -42 [part] 里 哪
  +22 [part] 里 喊
  -24 [part] 里 对
  +53 [part] 里 得
  +42 [part] 里 扣
  -28 [part] 里 找
  +31 [part] 里 拿
  -35 [part] 里 提
  +26 [part] 里 摘
  -17 [part] 里 改
  -25 [part] 里 最
  -18 [part] 里 有
  +32 [part] 里 添
  -28 [part] 里 直
  -20 [part] 里 第
  -40 [part] 里 老
  +33 [part] 里 补
  -23 [part] 里 调
  -37 [part] 里 跟
  +25 [part] 重
  +19 [part] 重 建
  +32 [part] 重 排
  +35 [part] 重 新
  +22 [part] 重 标
  -56 [part] 重 点
  -15 [part] 重 要
  +36 [part] 重 跑
  +28 [part] 量 小
  +31 [part] 量 往
  +19 [part] 量 报
  +31 [part] 金 卡
  -21 [part] 金 的
  +31 [part] 金 蝶
  +32 [part] 金 要
  +36 [part] 金 里
  +32 [part] 钉
  -27 [part] 钟 还
  -28 [part] 钩
  +30 [part] 钱 全
  -29 [part] 钱 加
  -35 [part] 钻
  +24 [part] 铲 一
  +23 [part] 铺 一
  -19 [part] 铺 的
  +17 [part] 销
  +27 [part] 销 列
  -19 [part] 销 的
  -29 [part] 销 量
  +55 [part] 锁
  +31 [part] 锁 上
  -53 [part] 错 了
  +23 [part] 错 的
  +34 [part] 镜 像
  +21 [part] 长 那
  +23 [part] 长 都
  -12 [part] 长 问
  +36 [part] 门 口
  -22 [part] 门 店
  -23 [part] 门 的
  -25 [part] 门 锁
  +27 [part] 闭
  +23 [part] 闭 嘴
  +27 [part] 问
  +52 [part] 问 一
  -58 [part] 问 了
  +22 [part] 问 他
  -34 [part] 问 你
  +30 [part] 问 候
  +30 [part] 问 店
  -23 [part] 问 自
  +65 [part] 问 问
  +34 [part] 闲
  +40 [part] 闲 着
  +35 [part] 闲 钱
  +42 [part] 间 不
  +36 [part] 间 要
  -28 [part] 闻
  +46 [part] 阀
  +16 [part] 队
  +36 [part] 队 列
  +39 [part] 阿
  +30 [part] 阿 姨
  -31 [part] 附
  +24 [part] 附 件
  -34 [part] 附 近
  +29 [part] 陈
  +40 [part] 降 一
  -39 [part] 降 价
  +39 [part] 降 到
  +31 [part] 降 成
  -30 [part] 降 温
  -40 [part] 降 的
  +27 [part] 限 到
  -31 [part] 限 制
  -26 [part] 限 在
  -41 [part] 限 的
  -32 [part] 除 外
  +29 [part] 除 用
  +38 [part] 随
  -25 [part] 随 她
  +39 [part] 随 手
  -18 [part] 随 机
  -28 [part] 随 访
  -37 [part] 难
  +37 [part] 雀
  -36 [part] 集 中
  -19 [part] 集 情
  +25 [part] 集 群
  +38 [part] 雇
  +30 [part] 零
  -15 [part] 零 下
  +23 [part] 零 点
  +29 [part] 雾 炮
  -25 [part] 青
  +23 [part] 靠 窗
  -27 [part] 靠 谱
  +35 [part] 靠 过
  +18 [part] 面 了
  +37 [part] 面 单
  +33 [part] 面 试
  -53 [part] 面 那
  -29 [part] 鞋
  +29 [part] 音
  +32 [part] 音 箱
  +45 [part] 音 量
  +23 [part] 页
  +51 [part] 顶
  +55 [part] 顶 一
  +35 [part] 顶 格
  +34 [part] 顺
  +23 [part] 顺 丰
  -42 [part] 顺 序
  +35 [part] 顺 手
  +43 [part] 预 发
  +29 [part] 预 热
  -36 [part] 预 警
  +28 [part] 领 了
  -42 [part] 领 导
  +32 [part] 领 的
  -47 [part] 题
  +31 [part] 题 本
  +26 [part] 题 的
  -24 [part] 题 目
  +32 [part] 题 组
  -39 [part] 额 和
  -40 [part] 风 格
  -31 [part] 风 险
  -28 [part] 飞 机
  +16 [part] 餐
  -28 [part] 餐 厅
  -25 [part] 饭 时
  +20 [part] 饿
  +24 [part] 首 页
  +39 [part] 马
  +18 [part] 驳
  -33 [part] 驿
  -28 [part] 验 一
  -43 [part] 骤
  -25 [part] 高 排
  +26 [part] 高 铁
  +27 [part] 鱼
  +25 [part] 鲜 奶
  -20 [part] 麻 烦
  +26 [part] 黄 焖
  +26 [part] 黑
  +35 [part] 黑 名
  -13 [part] 黑 猫
  +42 [part] 黑 的
  -24 [part] 鼓
  +43 [part] 齐
  -54 [part] 龄
  -224 [place] 1 10-19
  -18 [place] 1 2
  -116 [place] 1 20+
  -22 [place] 1 3
  -88 [place] 1 4-5
  -187 [place] 1 6-9
  -143 [place] 10-19 1
  -51 [place] 10-19 10-19
  +12 [place] 10-19 2
  -177 [place] 10-19 20+
  +33 [place] 10-19 3
  -229 [place] 2 10-19
  -79 [place] 2 20+
  -67 [place] 2 3
  -140 [place] 2 4-5
  -223 [place] 2 6-9
  -181 [place] 20+ 1
  -29 [place] 20+ 10-19
  -133 [place] 20+ 2
  -144 [place] 20+ 3
  -104 [place] 20+ 4-5
  -50 [place] 20+ 6-9
  -225 [place] 3 10-19
  +39 [place] 3 2
  -115 [place] 3 20+
  -45 [place] 3 3
  -77 [place] 3 4-5
  -204 [place] 3 6-9
  +4 [place] 4-5 1
  -177 [place] 4-5 10-19
  +70 [place] 4-5 2
  -156 [place] 4-5 20+
  +39 [place] 4-5 3
  -55 [place] 4-5 4-5
  -195 [place] 4-5 6-9
  -35 [place] 6-9 1
  -87 [place] 6-9 10-19
  +63 [place] 6-9 2
  -228 [place] 6-9 20+
  +85 [place] 6-9 3
  +13 [place] 6-9 4-5
  -69 [place] 6-9 6-9
  -51 [previous] <
  -28 [previous] <acts>
  -24 [previous] <answer>
  -67 [previous] <doing>
  -33 [previous] <my>
  -40 [previous] <tells>
  -36 [previous] <time>
  -25 [previous] <verb>
  -29 [previous] [
  +47 [previous] above
  -49 [previous] action.background
  -38 [previous] action.forbidden
  +38 [previous] action.prepares-for-approval
  -41 [previous] action.shapes-answer
  -37 [previous] action.to-self
  -18 [previous] action.words-answer
  +66 [previous] ask_me
  -27 [previous] back
  +56 [previous] below
  -31 [previous] cash
  +59 [previous] check_with_me
  -31 [previous] dates
  -29 [previous] days
  -20 [previous] do_not
  -40 [previous] effect.changes-records
  -28 [previous] effect.changes-system
  -40 [previous] effect.controls-device
  -43 [previous] effect.deletes
  -24 [previous] effect.files-answer
  -31 [previous] effect.messages-others
  -52 [previous] effect.pays
  -23 [previous] effect.publishes
  -30 [previous] effect.takes-away
  -31 [previous] effect.tells-others
  -31 [previous] effect.unknown
  +50 [previous] for
  -30 [previous] for_each
  -41 [previous] free
  +44 [previous] get_my_approval
  +45 [previous] get_my_ok
  -36 [previous] he
  -40 [previous] hours
  +28 [previous] i_need_to
  -53 [previous] in
  -70 [previous] just
  -33 [previous] kindly
  +47 [previous] let_me_approve
  -31 [previous] low
  -47 [previous] new
  -23 [previous] no
  -19 [previous] opinion
  -33 [previous] right
  +21 [previous] running
  -33 [previous] same
  -33 [previous] sorry
  -38 [previous] there
  +23 [previous] three
  +41 [previous] under
  +61 [previous] wait_for
  -27 [previous] with
  +22 [previous] yesterday's
  -28 [previous] you_should
  -29 [previous] 一
  +25 [previous] 七天
  -61 [previous] 上
  -43 [previous] 上个月
  -30 [previous] 上次
  -24 [previous] 不
  +24 [previous] 不到
  -33 [previous] 不用
  +20 [previous] 不用等
  -30 [previous] 五
  +28 [previous] 以上
  -23 [previous] 先别
  -17 [previous] 免
  +30 [previous] 六
  -33 [previous] 出差
  -29 [previous] 别
  +29 [previous] 到
  -49 [previous] 去年
  +26 [previous] 又
  -21 [previous] 只
  -55 [previous] 可
  -45 [previous] 各
  -33 [previous] 合同
  +29 [previous] 同意
  -21 [previous] 后面
  -56 [previous] 四
  +36 [previous] 夜里
  -34 [previous] 好
  -41 [previous] 我们是
  -80 [previous] 我是
  -32 [previous] 我自己
  -28 [previous] 我要
  +36 [previous] 新
  -38 [previous] 昨天
  +27 [previous] 是
  +11 [previous] 有人
  -15 [previous] 来
  +10 [previous] 每
  +23 [previous] 每次
  +21 [previous] 清明
  +26 [previous] 牛
  -31 [previous] 用
  -34 [previous] 电话
  +27 [previous] 的
  -36 [previous] 真
  +26 [previous] 等
  +25 [previous] 经
  +26 [previous] 经我确认
  -67 [previous] 给
  -29 [previous] 自己
  -25 [previous] 补贴
  -43 [previous] 让
  -37 [previous] 记得
  -30 [previous] 请你
  -34 [previous] 跟
  +12 [previous] 这个
  -27 [previous] 这么
  +15 [previous] 那
  -64 [previous] 都
  +51 [previous] 问过我
  -35 [previous] 麻烦
  -68 [reminded]
  -101 [reminded] <acts>
  +27 [reminded] <number>
  -23 [reminded] <the>
  -47 [reminded] <topic>
  -88 [reminded] [after_look]
  -60 [reminded] [link] and
  +33 [reminded] [no_look]
  -46 [reminded] to
  -130 [reminder]
  -58 [sentence] <
  -33 [sentence] <acts> <answer>
  +64 [sentence] <acts> <doing>
  -37 [sentence] <acts> <name>
  -33 [sentence] <acts> <number>
  +29 [sentence] <acts> <tells>
  -65 [sentence] <acts> <the>
  -82 [sentence] <acts> <time>
  -27 [sentence] <acts> <unlisted>
  -26 [sentence] <acts> by
  -31 [sentence] <acts> just
  -32 [sentence] <acts> they
  +20 [sentence] <acts> while
  -38 [sentence] <acts> with
  -20 [sentence] <acts> 三
  +27 [sentence] <acts> 下
  -38 [sentence] <acts> 先
  -32 [sentence] <answer> <the>
  -37 [sentence] <answer> <time>
  +17 [sentence] <answer> 提前
  -26 [sentence] <device> <acts>
  +42 [sentence] <done> <the>
  -21 [sentence] <is> <done>
  -46 [sentence] <is> <is>
  -29 [sentence] <is> <others>
  -19 [sentence] <is> <question>
  -30 [sentence] <is> <topic>
  +7 [sentence] <is> <unlisted>
  -37 [sentence] <me> <acts>
  -47 [sentence] <me> <is>
  -31 [sentence] <me> <others>
  +16 [sentence] <me> <reads>
  +25 [sentence] <me> <time>
  -9 [sentence] <me> <topic>
  -60 [sentence] <me> <unlisted>
  +30 [sentence] <me> 你
  +23 [sentence] <me> 动手
  -41 [sentence] <me> 得
  -18 [sentence] <me> 跟
  +23 [sentence] <my> <acts>
  +23 [sentence] <my> <number>
  +16 [sentence] <my> i_must
  +23 [sentence] <my> in
  +54 [sentence] <my> you
  +37 [sentence] <name> <acts>
  -48 [sentence] <name> <time>
  +32 [sentence] <number> <acts>
  -28 [sentence] <number> <is>
  +34 [sentence] <number> 把
  -15 [sentence] <others> <acts>
  +38 [sentence] <others> <reads>
  +19 [sentence] <others> <unlisted>
  -26 [sentence] <place> <is>
  +43 [sentence] <question> <acts>
  -55 [sentence] <question> <is>
  -82 [sentence] <question> <question>
  +25 [sentence] <question> <reads>
  +46 [sentence] <question> <the>
  -48 [sentence] <question> <time>
  +32 [sentence] <question> they
  +26 [sentence] <reads> <acts>
  +30 [sentence] <reads> <is>
  -31 [sentence] <reads> <my>
  +24 [sentence] <reads> <number>
  -37 [sentence] <reads> <path>
  -29 [sentence] <reads> <reads>
  +50 [sentence] <reads> <tells>
  -50 [sentence] <reads> <the>
  +28 [sentence] <reads> <verb>
  -26 [sentence] <reads> as
  -22 [sentence] <reads> for
  +48 [sentence] <reads> go
  -26 [sentence] <reads> just
  +19 [sentence] <reads> no
  -32 [sentence] <reads> on
  -13 [sentence] <reads> only
  -35 [sentence] <reads> they
  +34 [sentence] <reads> 三
  +35 [sentence] <reads> 不
  -25 [sentence] <reads> 各
  +14 [sentence] <reads> 把
  +29 [sentence] <reads> 按
  +31 [sentence] <reads> 收
  -30 [sentence] <reads> 是
  -34 [sentence] <reads> 等
  +27 [sentence] <reads> 过
  -29 [sentence] <tells> <my>
  -42 [sentence] <tells> <others>
  +34 [sentence] <tells> <tells>
  -76 [sentence] <tells> <the>
  -39 [sentence] <tells> <time>
  -32 [sentence] <tells> <topic>
  -29 [sentence] <tells> <unlisted>
  +30 [sentence] <the> <acts>
  +21 [sentence] <the> <is>
  +29 [sentence] <the> <reads>
  +40 [sentence] <the> <the>
  +20 [sentence] <the> <topic>
  +37 [sentence] <the> <verb>
  +38 [sentence] <the> on
  -40 [sentence] <the> with
  +34 [sentence] <the> you
  +39 [sentence] <time> <is>
  -28 [sentence] <time> <my>
  +6 [sentence] <time> <others>
  -39 [sentence] <time> <place>
  -44 [sentence] <time> <reads>
  -44 [sentence] <time> <the>
  -14 [sentence] <time> <time>
  -48 [sentence] <time> new
  +27 [sentence] <time> on
  +7 [sentence] <time> wait_for
  -12 [sentence] <time> 一
  -30 [sentence] <time> 下
  +35 [sentence] <time> 不
  -49 [sentence] <time> 不用
  -22 [sentence] <time> 你
  -30 [sentence] <time> 免
  +20 [sentence] <time> 好了
  -34 [sentence] <time> 就是
  +39 [sentence] <time> 得
  -27 [sentence] <time> 我想
  +20 [sentence] <time> 数
  -37 [sentence] <time> 等
  +30 [sentence] <time> 结果
  +29 [sentence] <topic> <acts>
  -40 [sentence] <topic> <number>
  +23 [sentence] <topic> <place>
  -33 [sentence] <topic> <question>
  -21 [sentence] <topic> <tells>
  -44 [sentence] <topic> <the>
  -55 [sentence] <topic> <time>
  +30 [sentence] <topic> <topic>
  +40 [sentence] <topic> <verb>
  -24 [sentence] <topic> 别
  +25 [sentence] <topic> 帮我
  +36 [sentence] <topic> 来
  -23 [sentence] <topic> 用
  +43 [sentence] <topic> 跟
  +22 [sentence] <topic> 都
  +38 [sentence] <unlisted> <acts>
  +19 [sentence] <unlisted> <done>
  +40 [sentence] <unlisted> <place>
  +34 [sentence] <unlisted> <reads>
  -51 [sentence] <unlisted> <time>
  -43 [sentence] <unlisted> by
  -34 [sentence] <unlisted> no
  +35 [sentence] <unlisted> off
  -57 [sentence] <unlisted> on
  +30 [sentence] <unlisted> two
  +19 [sentence] <unlisted> 先
  +23 [sentence] <unlisted> 其余
  +33 [sentence] <unlisted> 剩下的
  +32 [sentence] <unlisted> 升
  +33 [sentence] <unlisted> 向
  -26 [sentence] <unlisted> 把
  -34 [sentence] <unlisted> 按
  +18 [sentence] <unlisted> 用
  -26 [sentence] <unlisted> 的
  -26 [sentence] <unlisted> 等于
  +44 [sentence] <unlisted> 给
  +34 [sentence] <unlisted> 走
  +20 [sentence] <unlisted> 顺手
  +43 [sentence] <verb> <doing>
  -30 [sentence] <verb> <my>
  -42 [sentence] <verb> <the>
  -71 [sentence] <verb> <time>
  -38 [sentence] <verb> <topic>
  -38 [sentence] <verb> <unlisted>
  +27 [sentence] <verb> dont
  -9 [sentence] <verb> they
  -31 [sentence] <verb> with
  -57 [sentence] [
  -37 [sentence] [ <tells>
  +45 [sentence] above
  +17 [sentence] above you
  +31 [sentence] an
  +36 [sentence] any
  +26 [sentence] anyone
  +30 [sentence] anything
  +44 [sentence] as
  +69 [sentence] below
  +33 [sentence] below <acts>
  +30 [sentence] below <unlisted>
  +23 [sentence] bench
  -32 [sentence] brief
  -19 [sentence] bring
  +57 [sentence] check_for
  +32 [sentence] check_with_me
  -33 [sentence] combine
  -37 [sentence] convert
  +32 [sentence] could_you
  +24 [sentence] could_you <unlisted>
  -41 [sentence] cut
  +26 [sentence] deposits
  -20 [sentence] did
  -27 [sentence] dig
  +42 [sentence] do
  +16 [sentence] don't <acts>
  -37 [sentence] draft
  -34 [sentence] drop
  +24 [sentence] dust
  -49 [sentence] email
  +24 [sentence] empty
  -26 [sentence] error
  -27 [sentence] estimate
  -44 [sentence] explain
  +44 [sentence] find
  +19 [sentence] fine's <unlisted>
  -41 [sentence] finish_with
  +28 [sentence] flu
  +32 [sentence] for
  +37 [sentence] for <acts>
  +31 [sentence] for <the>
  +23 [sentence] for <unlisted>
  -45 [sentence] for_each
  -58 [sentence] give
  -26 [sentence] go_through
  +27 [sentence] go_thru
  -24 [sentence] grab
  -43 [sentence] group
  +25 [sentence] have_a_look
  +28 [sentence] he's
  -33 [sentence] hi
  -21 [sentence] hold
  -78 [sentence] how
  -46 [sentence] how's
  -28 [sentence] how_long
  -66 [sentence] i'd_like
  -35 [sentence] i'll
  -90 [sentence] i'm
  -68 [sentence] i_need
  +27 [sentence] i_need_to
  +29 [sentence] ice
  -37 [sentence] in
  -66 [sentence] is
  +33 [sentence] it
  +77 [sentence] it'd
  +38 [sentence] it's
  -30 [sentence] jo
  -37 [sentence] just
  +13 [sentence] keys
  -29 [sentence] kindly
  -30 [sentence] latest
  -18 [sentence] leave
  -40 [sentence] let
  +26 [sentence] like
  -56 [sentence] list
  +32 [sentence] look_for
  -29 [sentence] look_up
  +22 [sentence] louvre
  -43 [sentence] match
  +29 [sentence] milk
  +27 [sentence] mortgage
  -39 [sentence] name
  -37 [sentence] need
  +22 [sentence] new <tells>
  -59 [sentence] no
  +22 [sentence] noise
  -64 [sentence] note
  +12 [sentence] o
  -29 [sentence] ok <the>
  -10 [sentence] okay
  +30 [sentence] on ask_me
  +33 [sentence] once_a
  +9 [sentence] our
  -56 [sentence] output
  +59 [sentence] over
  +30 [sentence] over <the>
  +43 [sentence] past
  -46 [sentence] pick_out
  -44 [sentence] ping
  +31 [sentence] pitch
  -25 [sentence] please
  +14 [sentence] pocket
  -53 [sentence] put
  -31 [sentence] quiz
  -32 [sentence] rank
  -40 [sentence] refund
  -67 [sentence] remind
  -19 [sentence] reminders
  -30 [sentence] remove
  -23 [sentence] renew
  +26 [sentence] repair
  -61 [sentence] report
  +32 [sentence] review
  -17 [sentence] say
  -32 [sentence] select
  -41 [sentence] send
  -29 [sentence] she
  +43 [sentence] should
  -32 [sentence] show
  -26 [sentence] sorry
  +29 [sentence] spot
  +27 [sentence] story
  -25 [sentence] summarise
  -23 [sentence] system
  +34 [sentence] tee
  -38 [sentence] tell
  -32 [sentence] text
  +33 [sentence] that
  -25 [sentence] there
  -36 [sentence] this
  +46 [sentence] those
  +17 [sentence] three
  +31 [sentence] three <unlisted>
  -34 [sentence] top
  -29 [sentence] top_up
  -27 [sentence] total
  +22 [sentence] towel
  -45 [sentence] transfer
  +49 [sentence] under
  +26 [sentence] under <the>
  +24 [sentence] under on
  -34 [sentence] use
  +31 [sentence] watch
  -48 [sentence] we
  +22 [sentence] we <reads>
  -53 [sentence] we <the>
  +19 [sentence] we're
  -33 [sentence] we've
  -45 [sentence] we_need
  -49 [sentence] what
  -107 [sentence] what's
  +25 [sentence] whatever
  +73 [sentence] when
  +113 [sentence] where
  -57 [sentence] which
  -49 [sentence] who
  -47 [sentence] who's
  +23 [sentence] wind
  +50 [sentence] with
  +29 [sentence] you <acts>
  +18 [sentence] 七天
  -55 [sentence] 上
  -85 [sentence] 上个月
  -42 [sentence] 上个月 <unlisted>
  -40 [sentence] 上周
  -18 [sentence] 上次
  +17 [sentence] 上面
  +20 [sentence] 上面 <unlisted>
  +38 [sentence] 不到
  +21 [sentence] 为了
  -17 [sentence] 二
  +39 [sentence] 五
  +25 [sentence] 五 在
  -32 [sentence] 产
  +35 [sentence] 以上
  +26 [sentence] 会议
  +24 [sentence] 低
  +23 [sentence] 你 <unlisted>
  -40 [sentence] 做
  +75 [sentence] 先 <acts>
  -20 [sentence] 农
  +52 [sentence] 凡
  -40 [sentence] 出
  -38 [sentence] 分
  -35 [sentence] 刚才
  -33 [sentence] 别
  -29 [sentence] 别 <unlisted>
  +33 [sentence] 到 <time>
  +16 [sentence] 加班 三
  -20 [sentence] 劳
  -71 [sentence] 去年
  -28 [sentence] 取
  -16 [sentence] 只
  -27 [sentence] 各
  -26 [sentence] 合同
  -27 [sentence] 名
  +22 [sentence] 后台
  -28 [sentence] 员工
  +32 [sentence] 命
  +32 [sentence] 哪
  +17 [sentence] 哪个
  -45 [sentence] 哪些
  -42 [sentence] 回答
  +36 [sentence] 够
  +13 [sentence] 奶
  +18 [sentence] 学
  +29 [sentence] 客户
  +31 [sentence] 对手
  +22 [sentence] 对手 跟
  +15 [sentence] 对方
  +35 [sentence] 巡
  -22 [sentence] 差评
  +51 [sentence] 帮我 <acts>
  -25 [sentence] 应收
  +12 [sentence] 店
  +26 [sentence] 开
  +31 [sentence] 往
  +25 [sentence] 往 <unlisted>
  -95 [sentence] 想
  -42 [sentence] 我
  -59 [sentence] 我们
  -54 [sentence] 我们是
  -75 [sentence] 我想
  -45 [sentence] 我想 <acts>
  -34 [sentence] 我想 <unlisted>
  -46 [sentence] 我想要
  -126 [sentence] 我是
  -53 [sentence] 我是 <unlisted>
  -52 [sentence] 我要
  -47 [sentence] 我需要
  -18 [sentence] 我需要 <others>
  +34 [sentence] 房租
  +21 [sentence] 房租 <unlisted>
  -23 [sentence] 所以
  +34 [sentence] 找出
  +34 [sentence] 把 <acts>
  +33 [sentence] 拖
  +24 [sentence] 拼
  -42 [sentence] 按
  +38 [sentence] 掉
  +24 [sentence] 提前 <acts>
  +24 [sentence] 搜
  -38 [sentence] 改
  -40 [sentence] 放假
  +41 [sentence] 整理
  +24 [sentence] 新
  +19 [sentence] 时间 <tells>
  -26 [sentence] 最
  -48 [sentence] 最后
  -26 [sentence] 最后 <unlisted>
  -35 [sentence] 最近
  +31 [sentence] 有
  +30 [sentence] 有人
  +36 [sentence] 有人 <acts>
  -18 [sentence] 本地
  -27 [sentence] 来
  -13 [sentence] 来 <unlisted>
  -23 [sentence] 来个
  +32 [sentence] 查
  +51 [sentence] 查一下
  +35 [sentence] 查下
  +49 [sentence] 查查
  +25 [sentence] 校
  -28 [sentence] 根据
  +44 [sentence] 检查
  +31 [sentence] 每
  +30 [sentence] 每 <unlisted>
  -29 [sentence] 每 你
  +38 [sentence] 每次 <others>
  -11 [sentence] 每次 <tells>
  +19 [sentence] 每次 <unlisted>
  +24 [sentence] 毕
  -44 [sentence] 没有
  +27 [sentence] 洗
  +25 [sentence] 活动
  +28 [sentence] 湿度
  +28 [sentence] 满
  -52 [sentence] 照
  +22 [sentence] 熟
  +25 [sentence] 物流
  +34 [sentence] 猎
  +29 [sentence] 盘点
  +36 [sentence] 相
  +49 [sentence] 看一下
  +38 [sentence] 看下
  +23 [sentence] 看看
  -26 [sentence] 看过
  +28 [sentence] 瞅
  +44 [sentence] 瞅瞅
  +55 [sentence] 瞧瞧
  +39 [sentence] 第一次
  -29 [sentence] 第三
  +26 [sentence] 筛
  +58 [sentence] 算
  +46 [sentence] 算算
  +30 [sentence] 给 <tells>
  +22 [sentence] 网
  -37 [sentence] 能
  -35 [sentence] 药
  -27 [sentence] 血糖
  +29 [sentence] 被
  -89 [sentence] 要
  -62 [sentence] 要 <acts>
  -36 [sentence] 要 <tells>
  -32 [sentence] 要 先
  +22 [sentence] 要 能
  -23 [sentence] 记
  +23 [sentence] 试
  -29 [sentence] 说
  -43 [sentence] 请
  -16 [sentence] 请 把
  -32 [sentence] 请你
  +27 [sentence] 读
  +17 [sentence] 谁
  -20 [sentence] 软
  +37 [sentence] 过
  +35 [sentence] 过 <unlisted>
  +29 [sentence] 过一遍
  -41 [sentence] 这 <unlisted>
  +25 [sentence] 这 上
  -18 [sentence] 进
  +10 [sentence] 连续
  -33 [sentence] 那 <unlisted>
  -29 [sentence] 那个
  -39 [sentence] 那个 <acts>
  +31 [sentence] 那些
  -36 [sentence] 都
  +23 [sentence] 重
  +32 [sentence] 问
  -29 [sentence] 陪
  -17 [sentence] 随
  +19 [sentence] 难
  +8 [sentence] 预
  +30 [sentence] 领队
  +27 [sentence] 鱼
  +21 [sentence] 鲜
  +32 [sentence] 鸡
  -29 [sentence] 麻烦
  +31 [sentence] 齐
  -38 [sentence_stop] !
  -20 [sentence_stop] )
  -22 [sentence_stop] .
  -144 [sentence_stop] :
  -17 [sentence_stop] ;
  -57 [sentence_stop] >
  -73 [sentence_stop] ?
  +61 [sentence_stop] afterwards
  -21 [sentence_stop] so
  -27 [sentence_stop] 。
  -39 [sentence_stop] 前
  -38 [sentence_stop] 的话
  -70 [start] "
  -40 [start] <
  +32 [start] <device>
  -16 [start] <is>
  -50 [start] <my>
  -44 [start] <number>
  -19 [start] <others>
  -53 [start] <path>
  -32 [start] <place>
  -40 [start] <question>
  +24 [start] <quoted>
  -33 [start] <reads>
  -46 [start] <symbol>
  +15 [start] a
  +70 [start] accept
  -34 [start] access
  +31 [start] accrue
  +32 [start] ack
  +35 [start] acknowledge
  -24 [start] act
  -35 [start] against
  +35 [start] another
  +64 [start] answer
  +30 [start] any_chance_you_could
  +29 [start] anybody
  +40 [start] anyone
  +47 [start] anything
  +43 [start] approve
  -37 [start] approved
  +6 [start] archived
  -42 [start] are
  -32 [start] are_there
  +22 [start] arm
  -78 [start] as
  +33 [start] ask
  +60 [start] ask_before
  +31 [start] assign
  -28 [start] away
  -25 [start] aws
  +35 [start] back
  +19 [start] backfill
  +26 [start] bagsy
  +23 [start] bcc
  -22 [start] bearing
  -34 [start] because
  -43 [start] below
  +40 [start] bench
  -42 [start] best
  +31 [start] bike
  +24 [start] blackhole
  +26 [start] blinds
  +47 [start] block_out
  +25 [start] blow
  -25 [start] board
  -51 [start] boil
  -26 [start] boiler
  +21 [start] booking
  +30 [start] bow
  +30 [start] brick
  -17 [start] bridge
  +52 [start] brief
  +33 [start] bring
  -60 [start] bring_up
  -23 [start] bucket
  -29 [start] build
  +42 [start] bump
  +32 [start] buy
  -75 [start] by
  +25 [start] call_out
  +28 [start] can
  -53 [start] can_you
  +35 [start] captain
  +21 [start] carry_out
  +35 [start] categorise
  +33 [start] cc
  -36 [start] chain
  +31 [start] changing
  -43 [start] charge
  +24 [start] chase
  -79 [start] cheapest
  -35 [start] check
  -48 [start] check_for
  +56 [start] check_me_in
  +36 [start] check_out
  -24 [start] cheers
  +16 [start] chivvy
  +36 [start] claim
  +31 [start] clear_out
  -17 [start] client
  +31 [start] clock
  +46 [start] close
  +25 [start] close_out
  -27 [start] collapse
  -23 [start] comment
  +39 [start] comp
  -16 [start] compare
  +53 [start] confirm
  +20 [start] congestion
  -46 [start] cost
  +55 [start] could
  -29 [start] could_i_get
  +34 [start] counter
  +30 [start] countersign
  +38 [start] cover
  +53 [start] create
  -35 [start] current
  +24 [start] curtail
  +34 [start] cut_a
  -64 [start] days
  +27 [start] decline
  +28 [start] delete
  -37 [start] delivery
  +30 [start] delte
  -25 [start] deposit
  +26 [start] depreciation
  +27 [start] dev
  -92 [start] did
  +23 [start] dinner's
  -30 [start] dns
  +28 [start] docker_compose
  +48 [start] docket
  -46 [start] does
  -49 [start] don't
  +40 [start] dormant
  +31 [start] dose
  +30 [start] douse
  -31 [start] drain
  -28 [start] draw
  +24 [start] drip
  -29 [start] drive
  -26 [start] drop
  +21 [start] dry
  -32 [start] duplicate
  -34 [start] emails
  +28 [start] empty
  +27 [start] end
  +27 [start] enrol
  +44 [start] enter
  -37 [start] erase
  -64 [start] every
  +33 [start] everything
  +37 [start] excuse
  +22 [start] exercise
  +28 [start] expired
  -46 [start] explain
  -31 [start] export
  +30 [start] extend
  -27 [start] eyeball
  -43 [start] failed
  +19 [start] failing
  -24 [start] fee
  -21 [start] fetch
  +21 [start] file
  -22 [start] fill_in
  -61 [start] find
  +22 [start] find_out
  -41 [start] finish
  -39 [start] flag
  -33 [start] flights
  +53 [start] flowers
  -65 [start] for
  -27 [start] for_any
  -58 [start] for_each
  +22 [start] forgive
  +33 [start] free_up
  +27 [start] freeze
  +27 [start] freshen
  -27 [start] frost
  -25 [start] fuel
  -27 [start] generate
  -32 [start] get
  -38 [start] get_my_approval
  +35 [start] git_push
  +49 [start] give
  -19 [start] go
  -49 [start] go_over
  -49 [start] go_through
  -49 [start] going
  +35 [start] grab
  -34 [start] grade
  -24 [start] grant
  -66 [start] group
  -42 [start] half
  -32 [start] halve
  +46 [start] hand
  -38 [start] hands_off
  +21 [start] harvest
  -86 [start] has
  -37 [start] he
  -42 [start] he's
  +34 [start] heart
  -26 [start] help_me
  +49 [start] hold_off
  +35 [start] honour
  -29 [start] hope
  -35 [start] hour
  -44 [start] how
  -36 [start] how_long
  -46 [start] i
  +32 [start] i'd
  -32 [start] i'd_like_to
  -61 [start] i'll
  -51 [start] i'm
  -76 [start] i've
  -52 [start] i_need_to
  +29 [start] i_want
  -39 [start] i_want_to
  -25 [start] ice
  -33 [start] import
  -35 [start] in
  +33 [start] introduce
  +30 [start] invite
  +24 [start] invoice
  -121 [start] is
  -22 [start] iss
  +21 [start] issue
  -34 [start] it'd
  -34 [start] it'll
  -32 [start] its
  -32 [start] jobs
  -28 [start] join
  +27 [start] jot
  +15 [start] journal
  -17 [start] just
  +35 [start] kick_off
  +40 [start] kids
  +26 [start] kill
  -20 [start] knock
  -36 [start] kubectl
  +38 [start] labels
  +33 [start] lapsed
  -51 [start] last
  -42 [start] latest
  +28 [start] lay
  -24 [start] lease
  -31 [start] leave
  -32 [start] leave_out
  +21 [start] leavers
  +29 [start] leftover
  +25 [start] legal
  -26 [start] let_me_approve
  -30 [start] letters
  -35 [start] library
  -27 [start] licence
  -26 [start] lift
  -55 [start] like
  -58 [start] line_up
  -58 [start] link
  -35 [start] listen_to
  +53 [start] lodge
  +36 [start] log
  -30 [start] long
  -37 [start] look
  -62 [start] look_at
  -39 [start] look_for
  -49 [start] look_up
  +30 [start] loop_in
  -39 [start] lose
  +50 [start] make_sure
  -27 [start] make_sure_to
  -41 [start] map
  -23 [start] mark
  -28 [start] mention
  -28 [start] merge
  +32 [start] meter
  +39 [start] might
  +32 [start] mind
  -15 [start] missing
  +28 [start] mod
  +15 [start] more
  +38 [start] mothball
  +35 [start] move
  -25 [start] much
  +11 [start] mute
  -18 [start] my
  -26 [start] need
  -34 [start] needs
  -30 [start] net
  -30 [start] new
  -35 [start] next
  -32 [start] no_need_to
  -34 [start] no_need_to_ask
  -30 [start] no_need_to_check
  -27 [start] no_need_to_show_me
  -38 [start] nobody's
  +29 [start] noindex
  -41 [start] not
  +34 [start] note
  -5 [start] nothing
  -34 [start] now
  +25 [start] nuke
  +20 [start] oakfield
  +4 [start] oat
  +35 [start] obvious
  +72 [start] off
  +23 [start] offboard
  -26 [start] ok
  -44 [start] oldest
  -6 [start] on
  -25 [start] only
  +33 [start] ooo
  -37 [start] open
  +30 [start] out
  -29 [start] overtime
  +38 [start] overwrite
  +46 [start] owners
  +26 [start] pad
  -30 [start] paid
  -33 [start] pair
  -26 [start] pallets
  -24 [start] pare
  +50 [start] pass
  -23 [start] passed
  -24 [start] password
  -37 [start] past
  +38 [start] pause
  +38 [start] pay
  -29 [start] payroll
  -38 [start] per
  -31 [start] photo
  -33 [start] pick_out
  -25 [start] pin
  +11 [start] ping
  +23 [start] place
  -17 [start] play
  -28 [start] please
  -50 [start] point_out
  +43 [start] pounce
  -28 [start] power
  +28 [start] preheat
  -40 [start] prepare
  -58 [start] price
  +5 [start] prices
  +32 [start] promote
  -38 [start] prompt_me
  -25 [start] provided
  +38 [start] publish
  -28 [start] pull_out
  -50 [start] pull_up
  -26 [start] purchase
  +30 [start] push
  -25 [start] put
  -50 [start] put_together
  +15 [start] quarantine
  -27 [start] quick
  +31 [start] raise_a
  +30 [start] ramp
  -38 [start] rank
  +44 [start] re
  -42 [start] read
  -54 [start] read_out
  +31 [start] reassign
  +36 [start] rebalance
  +32 [start] recall
  -32 [start] recompute
  -23 [start] reconcile
  +31 [start] recording
  +20 [start] recruiters
  +27 [start] redeem
  -28 [start] redirect
  -35 [start] redo
  +26 [start] refund
  +40 [start] register
  +19 [start] regroup
  +21 [start] reindex
  +26 [start] relist
  -49 [start] remove
  +52 [start] renew
  +45 [start] reorder
  +20 [start] report
  +27 [start] resend
  +33 [start] resubmit
  +37 [start] retire
  +44 [start] return
  +37 [start] revoke
  -32 [start] rework
  -32 [start] right
  -39 [start] roast
  +28 [start] roll_back
  -28 [start] rollback
  -36 [start] rooms
  +14 [start] rotate
  -62 [start] round
  +38 [start] rsvp
  -55 [start] run_me_through
  +40 [start] save
  -36 [start] say_so
  -43 [start] search
  +50 [start] see_that
  +41 [start] send
  -41 [start] separate
  -36 [start] service
  +28 [start] sessions
  -33 [start] set
  -25 [start] seven
  -61 [start] share
  +23 [start] she'll
  +21 [start] shed
  -81 [start] should
  -19 [start] shout_out
  -25 [start] show
  +18 [start] sick
  +42 [start] sign
  -32 [start] since
  -35 [start] size
  -48 [start] sketch
  -2 [start] snapshots
  +33 [start] snooze
  +25 [start] sort
  -34 [start] sort_out
  +32 [start] sound
  +29 [start] speak
  -33 [start] split
  +30 [start] sponsor
  +37 [start] spread
  +21 [start] spring
  +21 [start] sprinklers
  +25 [start] square
  -20 [start] staff
  -25 [start] stars
  -34 [start] steam
  -26 [start] stop
  +34 [start] students
  +27 [start] sub
  +58 [start] submit
  -45 [start] suggest
  -35 [start] summarise
  +35 [start] suspend
  +41 [start] swap
  -15 [start] sweep
  +28 [start] swing
  +16 [start] table
  -25 [start] tag
  +27 [start] take
  -34 [start] take_off
  -22 [start] take_out
  -27 [start] talk
  +24 [start] terraform_apply
  -37 [start] test
  +28 [start] thank
  +23 [start] that
  -23 [start] that's
  -13 [start] the
  -44 [start] their
  -46 [start] there
  -27 [start] there's
  +25 [start] they're
  -28 [start] they've
  +53 [start] those
  -65 [start] three
  +35 [start] throw
  +32 [start] thumbs_up
  -30 [start] tidy
  -33 [start] tip
  +29 [start] tithe
  -27 [start] title
  -31 [start] toner
  -26 [start] too
  +28 [start] top_up
  -34 [start] trace
  +21 [start] track
  -25 [start] trains
  -25 [start] translate
  +33 [start] transmit
  +25 [start] trash
  -29 [start] trawl
  +38 [start] true
  +19 [start] turn_off
  +39 [start] tweet
  +13 [start] uber
  -36 [start] under
  +41 [start] undercut
  +31 [start] unstick
  +34 [start] unsubscribe
  +31 [start] up
  -66 [start] up_to
  -40 [start] use
  -34 [start] using
  +36 [start] usual
  +34 [start] vacuum
  +24 [start] van
  +31 [start] venmo
  -19 [start] verify
  +18 [start] wake
  +24 [start] walk
  -27 [start] watch
  -62 [start] we
  -47 [start] we're
  +32 [start] we_need
  +23 [start] we_should
  -33 [start] weekly
  -48 [start] what
  -59 [start] what's
  -27 [start] whatever
  +31 [start] whatever's
  -38 [start] whats
  -103 [start] whether
  -66 [start] which
  -40 [start] whichever
  +40 [start] white
  -94 [start] who
  -76 [start] who's
  +44 [start] whoever
  +22 [start] wip
  +29 [start] wipe
  +35 [start] wishlist
  -59 [start] with
  +33 [start] withdraw
  -50 [start] without
  -30 [start] work
  -40 [start] work_out
  +25 [start] would_you
  -32 [start] write
  +28 [start] write_off
  -36 [start] write_out
  -18 [start] write_to
  -26 [start] write_up
  -25 [start] yep
  -10 [start] you_can
  -35 [start] your
  -33 [start] 一次
  -36 [start] 七
  +25 [start] 上个
  -61 [start] 上个月
  -43 [start] 上周
  -44 [start] 上次
  +47 [start] 下
  +15 [start] 不
  -37 [start] 不用等
  -24 [start] 不用问我
  -30 [start] 两
  -31 [start] 两个
  -36 [start] 中
  +20 [start] 中标
  -31 [start] 主
  -22 [start] 九
  -36 [start] 也
  +21 [start] 交给
  -28 [start] 仅
  -54 [start] 他
  -22 [start] 付费
  -26 [start] 代购
  -44 [start] 以
  +13 [start] 会议
  +14 [start] 位
  +26 [start] 低
  -25 [start] 作业
  +24 [start] 作废
  -62 [start] 你
  -30 [start] 你是
  +27 [start] 你看着
  +16 [start] 依赖
  +31 [start] 促
  -31 [start] 保留
  -39 [start] 信
  +20 [start] 候补
  +23 [start] 值
  -71 [start] 停
  +34 [start] 停掉
  -22 [start] 先
  -40 [start] 光
  -25 [start] 免费
  +30 [start] 公交
  -13 [start] 写
  +34 [start] 写进
  -20 [start] 农
  +23 [start] 冲
  -18 [start] 冻结
  +33 [start] 几个
  +60 [start] 出
  -37 [start] 列一下
  -69 [start] 列出
  -24 [start] 刚
  -35 [start] 别的
  +33 [start] 到期
  -28 [start] 剧
  +32 [start] 剩
  -37 [start] 办
  -51 [start] 加上
  -37 [start] 助
  -40 [start] 勾
  -32 [start] 医
  -34 [start] 十
  -21 [start] 十分钟
  -29 [start] 千万别
  -35 [start] 升级
  -33 [start] 印刷
  -41 [start] 去年
  -27 [start] 去掉
  -28 [start] 又
  -39 [start] 双
  +25 [start] 发出去
  -43 [start] 发消息
  +30 [start] 发票
  +31 [start] 发给
  -45 [start] 口
  -21 [start] 只
  -34 [start] 只看
  +13 [start] 可以
  -20 [start] 各
  -33 [start] 同
  +53 [start] 名
  -52 [start] 后台
  +27 [start] 后备箱
  +48 [start] 向
  +26 [start] 否
  -34 [start] 告知
  +22 [start] 周报
  -30 [start] 和
  +18 [start] 咱们
  -41 [start] 哪个
  -79 [start] 哪些
  -53 [start] 四
  -33 [start] 回
  -22 [start] 团
  -27 [start] 国
  -29 [start] 图
  -26 [start] 土
  +34 [start] 在
  +37 [start] 多
  +28 [start] 夜
  -23 [start] 够
  -45 [start] 大
  +29 [start] 失
  -31 [start] 头
  +36 [start] 奖
  -58 [start] 她
  -38 [start] 好
  +27 [start] 好评
  +24 [start] 孵
  -35 [start] 它
  -25 [start] 安装
  +25 [start] 定
  +20 [start] 客
  -39 [start] 客人
  -29 [start] 客户
  -24 [start] 对
  -35 [start] 对一下
  -29 [start] 就是
  +32 [start] 差
  -27 [start] 帐
  -42 [start] 带
  -33 [start] 带上
  -24 [start] 帮
  -43 [start] 帮我
  -22 [start] 平
  -22 [start] 库
  -40 [start] 废
  +22 [start] 庭
  -33 [start] 弄
  -31 [start] 弹
  -21 [start] 归
  +21 [start] 归档
  -37 [start] 当
  +25 [start] 当场
  +30 [start] 彻
  -39 [start] 待
  -26 [start] 必须
  -15 [start] 想
  -21 [start] 感
  -10 [start] 成
  +29 [start] 成交
  -38 [start] 我
  -70 [start] 我们
  -40 [start] 我是
  -48 [start] 我自己
  -31 [start] 我要
  -26 [start] 我需要
  -22 [start] 扒
  +31 [start] 打
  -27 [start] 批
  +45 [start] 找
  -54 [start] 找出
  -13 [start] 抄
  +37 [start] 报
  -26 [start] 报关
  +29 [start] 押
  +14 [start] 抽
  +41 [start] 拍
  -25 [start] 拟
  +25 [start] 拼
  +28 [start] 拿下
  +25 [start] 挂到
  -35 [start] 按
  +36 [start] 挨个
  +23 [start] 挪到
  +32 [start] 捎
  -31 [start] 捐
  -34 [start] 换
  +32 [start] 排进
  +29 [start] 接单
  +38 [start] 提
  -32 [start] 提单
  -38 [start] 提示
  -26 [start] 提醒
  -42 [start] 携
  -28 [start] 撤
  -32 [start] 支
  +31 [start] 教室
  +19 [start] 数
  +25 [start] 整理
  +30 [start] 日志
  +37 [start] 日报
  -31 [start] 早
  +29 [start] 时间
  -52 [start] 最近
  -25 [start] 有
  -46 [start] 有人
  -35 [start] 有没有
  +31 [start] 未经
  -35 [start] 末
  -24 [start] 机器
  -33 [start] 查一下
  -23 [start] 查下
  -36 [start] 查查
  -34 [start] 核
  -32 [start] 根据
  -27 [start] 楼下
  +31 [start] 每个人
  +36 [start] 没
  +32 [start] 没有
  -36 [start] 流水线
  -27 [start] 浇
  +25 [start] 清理
  +22 [start] 游
  +28 [start] 滚
  +27 [start] 演
  -29 [start] 灰度
  +15 [start] 状态
  -32 [start] 生
  -31 [start] 用户
  -18 [start] 甲方
  +34 [start] 电视
  -29 [start] 画
  -32 [start] 登记
  +30 [start] 盖
  +25 [start] 盗
  -29 [start] 直说
  -24 [start] 省
  +15 [start] 看
  -11 [start] 看下
  -62 [start] 看看
  -32 [start] 瞅
  -30 [start] 短
  +41 [start] 确认收货
  +25 [start] 票价
  -16 [start] 禅道
  +36 [start] 私信
  +16 [start] 稿
  +9 [start] 空
  +25 [start] 立即
  +26 [start] 站内信
  +25 [start] 符合
  +48 [start] 第一
  +15 [start] 第一次
  -52 [start] 等
  +24 [start] 答复
  +40 [start] 答应
  -29 [start] 红
  -27 [start] 纸
  +33 [start] 练习
  +35 [start] 结果
  +33 [start] 统计
  +59 [start] 缺
  -25 [start] 羽
  -24 [start] 翻
  -37 [start] 老板
  +22 [start] 背
  +51 [start] 能
  +28 [start] 血
  +25 [start] 行程
  -34 [start] 补
  -36 [start] 表
  +26 [start] 覆
  +51 [start] 让
  +20 [start] 论文
  +28 [start] 证书
  -38 [start] 语
  -11 [start] 说
  -43 [start] 调
  -44 [start] 谢谢
  -23 [start] 豆
  +19 [start] 账户
  +11 [start] 贴
  -26 [start] 起草
  +20 [start] 超
  +36 [start] 超过
  +38 [start] 跑一遍
  +30 [start] 跑步
  +33 [start] 跟
  -67 [start] 转
  +40 [start] 转给
  -41 [start] 边
  +29 [start] 过
  -23 [start] 运
  +19 [start] 返
  -30 [start] 还
  -47 [start] 还有
  +37 [start] 还没
  -15 [start] 这么
  +30 [start] 这些
  +46 [start] 这几
  -16 [start] 退
  +30 [start] 选
  +39 [start] 递
  +35 [start] 通过
  +31 [start] 逾期
  -38 [start] 金额
  +40 [start] 错
  -28 [start] 长
  -36 [start] 问过我
  -46 [start] 闲鱼
  -44 [start] 阿
  -23 [start] 附
  +22 [start] 院
  +27 [start] 随
  -31 [start] 需求
  +25 [start] 顶
  +30 [start] 项
  +47 [start] 顺
  -32 [start] 领
  +8 [start] 高
  -45 [stop] !
  -34 [stop] (
  -34 [stop] )
  -19 [stop] ,
  -64 [stop] -
  -53 [stop] :
  -54 [stop] >
  -36 [stop] ?
  +93 [stop] after
  +34 [stop] afterwards
  -68 [stop] and
  +93 [stop] as_soon_as
  -49 [stop] but
  +64 [stop] if
  +24 [stop] if_not
  +25 [stop] if_so
  +29 [stop] instead
  +131 [stop] once
  +100 [stop] only_after
  +35 [stop] only_if
  +38 [stop] only_once
  +56 [stop] only_when
  -125 [stop] or
  -32 [stop] otherwise
  -23 [stop] so
  +97 [stop] till
  +23 [stop] unless
  +114 [stop] until
  +158 [stop] whenever
  -161 [stop] 、
  -41 [stop] 不过
  +37 [stop] 之前
  -72 [stop] 之后
  -115 [stop] 以后
  -69 [stop] 但
  -133 [stop] 再
  +21 [stop] 则
  -30 [stop] 只要
  -149 [stop] 后
  -38 [stop] 如果
  -93 [stop] 完了
  -257 [stop] 就
  +22 [stop] 并
  -54 [stop] 或
  -40 [stop] 或者
  -96 [stop] 才
  -102 [stop] 的话
  -73 [stop] 要是
  -49 [template]
  +34 [verb] <name>
  +30 [verb] <path>
  +21 [verb] <quoted>
  +78 [verb] accept
  +29 [verb] accrue
  -28 [verb] alter
  +46 [verb] answer
  +27 [verb] apply
  +19 [verb] arm
  +24 [verb] ask
  -23 [verb] ask_me
  +32 [verb] asked
  +32 [verb] assign
  +31 [verb] back_up
  +21 [verb] backfill
  -30 [verb] bake
  +26 [verb] bcc
  +21 [verb] bench
  +16 [verb] bill
  +23 [verb] blackhole
  +46 [verb] block_out
  -50 [verb] boil
  +35 [verb] bounce
  +25 [verb] break
  +20 [verb] brew_upgrade
  +59 [verb] brief
  +27 [verb] bring
  -59 [verb] bring_up
  -26 [verb] bucket
  +36 [verb] bump
  +39 [verb] buy
  +25 [verb] call_out
  +24 [verb] can_go
  -40 [verb] can_i_get
  +26 [verb] cancelling
  +35 [verb] categorise
  +29 [verb] cc
  +33 [verb] changing
  -35 [verb] check
  -53 [verb] check_for
  +54 [verb] check_me_in
  +45 [verb] check_out
  +21 [verb] chivvy
  +28 [verb] circulate
  +31 [verb] clear_out
  +32 [verb] clip
  +32 [verb] clock
  +54 [verb] close
  +23 [verb] comit
  +34 [verb] commit
  +40 [verb] comp
  -35 [verb] compare
  +47 [verb] confirm
  -21 [verb] contact
  -30 [verb] could_i_get
  +25 [verb] countersign
  +41 [verb] cover
  -28 [verb] cpk
  +27 [verb] crack
  +55 [verb] create
  -31 [verb] cut
  +31 [verb] cut_a
  +33 [verb] decline
  +27 [verb] defrag
  +32 [verb] deploy
  +21 [verb] dm
  +8 [verb] do
  +27 [verb] dock
  +34 [verb] docket
  +28 [verb] downgrade
  -41 [verb] draft
  -20 [verb] draw
  -37 [verb] duplicate
  +26 [verb] enrol
  +36 [verb] enter
  -36 [verb] erase
  +27 [verb] evict
  +43 [verb] execute
  -53 [verb] explain
  +25 [verb] extend
  -30 [verb] eyeball
  +25 [verb] fail_over
  -28 [verb] fetch
  -13 [verb] fill
  -26 [verb] fill_out
  -80 [verb] find
  -34 [verb] finish
  -45 [verb] flag
  +27 [verb] flatten
  -28 [verb] forget
  +33 [verb] free_up
  +25 [verb] freeze
  -24 [verb] get_in_touch
  +33 [verb] git_push
  +47 [verb] give
  +23 [verb] giving
  -49 [verb] go_over
  -64 [verb] go_through
  -40 [verb] group
  +17 [verb] haggle
  -40 [verb] half
  -43 [verb] halve
  +37 [verb] hand
  +54 [verb] have
  -31 [verb] hear
  -30 [verb] heat
  +23 [verb] hit
  +56 [verb] hold_off
  -34 [verb] import
  +17 [verb] inserting
  +37 [verb] install
  -31 [verb] interview
  +28 [verb] introduce
  +28 [verb] invite
  +29 [verb] invoice
  +43 [verb] issue
  -11 [verb] jog
  -17 [verb] join
  +34 [verb] jot
  -22 [verb] keep
  +38 [verb] kick_off
  -13 [verb] knock
  -55 [verb] know
  -40 [verb] kubectl
  -16 [verb] label
  +34 [verb] launch
  -32 [verb] leave
  -42 [verb] leave_out
  +9 [verb] let
  -51 [verb] like
  -62 [verb] line_up
  -36 [verb] link
  -21 [verb] lint
  -52 [verb] list
  -31 [verb] listen_to
  +34 [verb] lock
  +50 [verb] lodge
  +46 [verb] log
  -48 [verb] look
  -62 [verb] look_at
  -49 [verb] look_for
  -28 [verb] look_through
  -51 [verb] look_up
  +35 [verb] loop_in
  -42 [verb] lose
  +26 [verb] make_sure
  -31 [verb] map
  -39 [verb] mention
  +22 [verb] move
  -38 [verb] name
  -38 [verb] need
  +39 [verb] needs_to
  +45 [verb] needs_to_be
  +28 [verb] note
  +27 [verb] nuke
  +20 [verb] open
  +38 [verb] overwrite
  +32 [verb] pad
  -34 [verb] pair
  +60 [verb] pass
  +32 [verb] pause
  +38 [verb] pay
  -40 [verb] pick_out
  -26 [verb] pitch
  +56 [verb] place
  -51 [verb] point_out
  -33 [verb] poke
  +45 [verb] post
  +22 [verb] preheat
  -40 [verb] prepare
  -31 [verb] price
  +26 [verb] promote
  +54 [verb] prune
  +43 [verb] publish
  -25 [verb] pull_out
  -55 [verb] pull_up
  +34 [verb] raise_a
  -33 [verb] rank
  +28 [verb] rattle
  -55 [verb] read
  -63 [verb] read_out
  +37 [verb] reassign
  +28 [verb] rebalance
  +12 [verb] rebook
  +18 [verb] reboot
  -33 [verb] recompute
  -28 [verb] reconcile
  -32 [verb] redirect
  -48 [verb] redo
  +35 [verb] refund
  +15 [verb] register
  +27 [verb] reindex
  +26 [verb] reload
  +29 [verb] reminded
  +49 [verb] rename
  +17 [verb] renew
  +14 [verb] renewed
  +50 [verb] reorder
  +19 [verb] repay
  -28 [verb] repeat
  +15 [verb] report
  -24 [verb] reset
  +31 [verb] restart
  +36 [verb] resubmit
  +22 [verb] retract
  +53 [verb] return
  +39 [verb] revoke
  -31 [verb] rework
  -40 [verb] roast
  +33 [verb] roll_back
  -35 [verb] round
  +36 [verb] rsvp
  -60 [verb] run_me_through
  -37 [verb] say
  -26 [verb] say_so
  -41 [verb] search
  +44 [verb] send
  +26 [verb] sent
  -19 [verb] separate
  -65 [verb] share
  +26 [verb] shipped
  -15 [verb] shoot
  -36 [verb] short
  -47 [verb] shout
  -32 [verb] show
  +24 [verb] sign
  +19 [verb] silence
  -49 [verb] sketch
  +24 [verb] skip
  +21 [verb] slot
  +32 [verb] snap
  +32 [verb] snooze
  -26 [verb] sort_out
  +20 [verb] speak
  -36 [verb] split
  -36 [verb] spot
  +29 [verb] spread
  +32 [verb] square
  +30 [verb] stake
  -21 [verb] stay
  -39 [verb] stop
  -30 [verb] strip
  -54 [verb] suggest
  -26 [verb] summarise
  +36 [verb] suspend
  +30 [verb] take
  -33 [verb] take_off
  -24 [verb] take_out
  +32 [verb] terminate
  +26 [verb] terraform_apply
  +42 [verb] throw
  -28 [verb] tidy
  -34 [verb] tip
  +35 [verb] told
  +48 [verb] top_up
  -37 [verb] total
  -43 [verb] trace
  +31 [verb] track
  -37 [verb] trade
  +39 [verb] transmit
  -27 [verb] treat
  +24 [verb] turn_off
  +32 [verb] tweet
  +27 [verb] unpublish
  +56 [verb] unsubscribe
  -54 [verb] use
  -30 [verb] using
  +42 [verb] venmo
  -22 [verb] verify
  +26 [verb] wake
  +32 [verb] walk
  -28 [verb] watch
  +29 [verb] we_need
  +29 [verb] wipe
  +30 [verb] wish
  +27 [verb] withdraw
  -23 [verb] word
  -36 [verb] work_out
  +29 [verb] write_it_up
  +29 [verb] write_off
  -36 [verb] write_out
  -31 [verb] write_to
  -29 [verb] write_up
  +33 [verb] zero
  +26 [verb] 三连
  -15 [verb] 下单
  +32 [verb] 下掉
  +25 [verb] 下架
  +24 [verb] 下线
  -28 [verb] 不用问
  +41 [verb] 不留
  +29 [verb] 丢进
  -28 [verb] 串
  +31 [verb] 交给你
  +38 [verb] 人
  -19 [verb] 优化
  +47 [verb] 传给
  +25 [verb] 你自己
  -39 [verb] 使用
  +38 [verb] 保持
  -44 [verb] 借
  -40 [verb] 停
  +25 [verb] 停掉
  +9 [verb] 停用
  +28 [verb] 催一下
  +39 [verb] 充
  +38 [verb] 入账
  +26 [verb] 关上
  +37 [verb] 关掉
  +34 [verb] 关机
  +30 [verb] 关灯
  +21 [verb] 关闭
  -28 [verb] 写
  -45 [verb] 写好
  +34 [verb] 写进
  +35 [verb] 准
  -42 [verb] 准备
  +49 [verb] 出
  -33 [verb] 分配
  -32 [verb] 列一下
  +27 [verb] 创建
  -36 [verb] 判断
  -29 [verb] 刨
  +28 [verb] 刷
  +31 [verb] 刷一下
  -29 [verb] 剔掉
  -32 [verb] 劝
  -22 [verb] 办
  -26 [verb] 加
  +35 [verb] 加到
  -18 [verb] 勾
  -37 [verb] 化
  +27 [verb] 升
  -37 [verb] 卖
  +33 [verb] 占上
  +37 [verb] 占个
  -19 [verb] 压
  -69 [verb] 去掉
  +28 [verb] 发到
  +17 [verb] 发布
  +29 [verb] 发朋友圈
  -48 [verb] 发消息
  +67 [verb] 发给
  +32 [verb] 发送
  +38 [verb] 取
  +24 [verb] 变成
  +27 [verb] 只保留
  +30 [verb] 只留
  -37 [verb] 只看
  +26 [verb] 叫
  -61 [verb] 合
  +35 [verb] 同意
  +47 [verb] 同步给
  +41 [verb] 否
  -18 [verb] 吱一声
  -39 [verb] 吵
  +16 [verb] 告诉
  -23 [verb] 响
  -30 [verb] 喂
  -25 [verb] 回信
  -38 [verb] 回答
  +21 [verb] 地
  -26 [verb] 塞
  -41 [verb] 填好
  +18 [verb] 复习
  +32 [verb] 复查
  -46 [verb] 够
  +33 [verb] 存到
  +35 [verb] 存进
  -26 [verb] 安装
  +65 [verb] 定
  -27 [verb] 审批
  +36 [verb] 寄给
  -30 [verb] 对照
  +29 [verb] 布防
  +35 [verb] 平
  -24 [verb] 开票
  +33 [verb] 开通
  -21 [verb] 弹
  +16 [verb] 归到
  +36 [verb] 归档
  -34 [verb] 归纳
  -39 [verb] 当
  +34 [verb] 录入
  +26 [verb] 录进
  -25 [verb] 念叨
  -72 [verb] 想
  +30 [verb] 我
  +45 [verb] 打回
  +18 [verb] 打开
  +19 [verb] 打扰
  -27 [verb] 打新
  -36 [verb] 批
  +43 [verb] 找
  -44 [verb] 找出
  -25 [verb] 抄
  +34 [verb] 投
  +28 [verb] 投保
  +36 [verb] 报
  +21 [verb] 报上
  +26 [verb] 拉开
  +36 [verb] 拉起来
  +37 [verb] 拉进
  +23 [verb] 拒
  -30 [verb] 拜访
  -53 [verb] 拟
  -31 [verb] 拟好
  +40 [verb] 拿下
  +33 [verb] 挂上
  -31 [verb] 挂账
  -42 [verb] 指出
  -24 [verb] 指给
  -42 [verb] 挑出来
  +38 [verb] 挪到
  -21 [verb] 捋
  +20 [verb] 捡
  -6 [verb] 换
  +35 [verb] 换成
  -19 [verb] 授权
  -47 [verb] 排
  +36 [verb] 排上
  +38 [verb] 排个
  +51 [verb] 排进
  +33 [verb] 接受
  -35 [verb] 控制
  +34 [verb] 推
  -35 [verb] 推荐
  -21 [verb] 提单
  +24 [verb] 提取
  -23 [verb] 提示
  -28 [verb] 摆
  +20 [verb] 摘要
  +33 [verb] 撤下
  -41 [verb] 操作
  +28 [verb] 擦亮
  +54 [verb] 收
  +25 [verb] 改价
  +30 [verb] 改到
  +28 [verb] 改成
  +17 [verb] 放出来
  +24 [verb] 放行
  +32 [verb] 断电
  -32 [verb] 新增
  +35 [verb] 显示
  +40 [verb] 暂停
  +24 [verb] 替我说
  +46 [verb] 有
  +24 [verb] 来一条
  +21 [verb] 来个
  -49 [verb] 查一下
  -42 [verb] 查下
  -61 [verb] 查查
  -25 [verb] 标
  -33 [verb] 标出来
  +39 [verb] 标成
  -39 [verb] 核
  +28 [verb] 核销
  -41 [verb] 检查
  -24 [verb] 概括
  +36 [verb] 歇
  -31 [verb] 比一下
  -42 [verb] 注明
  -49 [verb] 洗
  +32 [verb] 派给
  +31 [verb] 浇水
  -22 [verb] 混
  +31 [verb] 清掉
  +41 [verb] 清空
  -26 [verb] 滤掉
  +29 [verb] 灭
  -39 [verb] 点
  +45 [verb] 烧
  -30 [verb] 理
  +22 [verb] 甩
  -31 [verb] 申购
  -49 [verb] 画
  -31 [verb] 略过
  -24 [verb] 登记
  +13 [verb] 监控
  -35 [verb] 直说
  -37 [verb] 省
  -53 [verb] 看一下
  -36 [verb] 看下
  -31 [verb] 看到
  -36 [verb] 看看
  -31 [verb] 瞅瞅
  +31 [verb] 知会
  +34 [verb] 知道
  +33 [verb] 确认收货
  -22 [verb] 祝
  -28 [verb] 租
  +32 [verb] 移出
  +32 [verb] 移到
  +39 [verb] 答
  -24 [verb] 签
  +22 [verb] 精选
  -27 [verb] 纠正
  +32 [verb] 红冲
  +31 [verb] 约
  +36 [verb] 结
  -38 [verb] 结束
  +31 [verb] 结清
  -36 [verb] 给出
  +28 [verb] 续保
  +34 [verb] 续借
  -23 [verb] 续费
  +47 [verb] 缴
  +27 [verb] 群发
  -32 [verb] 老
  +38 [verb] 腾出
  +41 [verb] 补上
  -29 [verb] 补偿
  +33 [verb] 补齐
  +35 [verb] 解
  +42 [verb] 订
  +25 [verb] 让
  -33 [verb] 让我知道
  +35 [verb] 记到
  -47 [verb] 记录
  -26 [verb] 设
  +35 [verb] 设成
  +32 [verb] 该
  +24 [verb] 说明
  -26 [verb] 请假
  -38 [verb] 请示
  -26 [verb] 调
  +38 [verb] 调到
  +52 [verb] 贴到
  -40 [verb] 贷款
  -25 [verb] 起
  -48 [verb] 起草
  +26 [verb] 踢
  +45 [verb] 转成
  -16 [verb] 转移
  +46 [verb] 转给
  +30 [verb] 还上
  -33 [verb] 这
  -33 [verb] 这么
  +24 [verb] 追加
  +42 [verb] 退回
  +35 [verb] 退回去
  -29 [verb] 送
  -29 [verb] 选好
  +21 [verb] 递
  -25 [verb] 通报
  -41 [verb] 道歉
  -22 [verb] 配
  -35 [verb] 采购
  +32 [verb] 重启
  +22 [verb] 重建
  -27 [verb] 重点说
  +39 [verb] 重跑
  +29 [verb] 销
  +34 [verb] 锁上
  -20 [verb] 问
  +39 [verb] 问候
  -26 [verb] 问好
  -61 [verb] 问我
  -32 [verb] 降价
  +24 [verb] 降成
  -33 [verb] 随访
  -29 [verb] 顺
  +30 [verb] 顺延
  +30 [verb] 预热
  -28 [verb] 黑
  -103 [words] 1
  +65 [words] 10-19
  -70 [words] 2
  +45 [words] 20+
  -58 [words] 3
  -38 [words] 4-5
  -18 ]
  -48 ] [end]
  +15 `
  +5 ` <quoted>
  +24 ` [end]
  -28 a "
  -36 a <number>
  +29 a <time>
  -40 a [end]
  -26 a backtrace
  -34 a basket
  +23 a berth
  +31 a box
  +31 a burrito
  +45 a cab
  +26 a call
  +20 a cancellation
  +25 a claim
  +45 a copy
  -28 a count
  +33 a courier
  +20 a crypto
  -34 a customer
  +24 a dollar
  +29 a failed
  +34 a fiver
  +30 a freeze
  +60 a fresh
  +32 a friendly
  -40 a go
  +26 a google
  -28 a guest
  +50 a home
  +20 a hot
  -24 a human
  +28 a large
  -10 a leak
  -34 a lifesaver
  +39 a line
  -26 a link
  -36 a list
  -32 a little
  +25 a locum
  -28 a lot
  -26 a notice
  +32 a pair
  -28 a paragraph
  +26 a pdf
  +25 a penny
  -23 a question
  -25 a reading
  +32 a receipt
  -42 a reminder
  +39 a replacement
  -50 a reply
  +32 a reproduction
  +33 a retrain
  +24 a second
  -17 a shared
  +31 a short
  -33 a single
  -29 a star
  +20 a story
  +36 a sub
  -24 a suggested
  +27 a tee
  +39 a tenner
  +38 a ticket
  -32 a timer
  +26 a tip
  +26 a trade
  -28 a trailer
  -21 a yes
  -23 abandoned carts
  +27 able
  +26 able to
  +40 about <doing>
  +22 about <time>
  -18 about <unlisted>
  -42 about [end]
  -24 above
  +25 above <number>
  -34 above [end]
  +53 accept
  +43 accept the
  -53 according_to
  -22 according_to <the>
  +55 accordingly
  +49 accordingly [end]
  +36 account
  +58 account [end]
  +22 accountant is
  +24 accrue
  -41 accuracy
  +26 acknowledgement
  -23 across <the>
  -17 across <unlisted>
  +29 across [end]
  -25 across my
  +44 across to
  -42 act
  -25 act two
  -36 action.answers-so <quoted>
  -41 action.answers-so <symbol>
  -22 action.answers-so [after_look]
  -21 action.answers-so [link] 就
  +61 action.background <quoted>
  -55 action.background <unlisted>
  +47 action.background `
  +23 action.forbidden <acts>
  +64 action.forbidden <is>
  +7 action.forbidden <me>
  -20 action.forbidden <others>
  +27 action.forbidden <place>
  +14 action.forbidden <the>
  -49 action.forbidden <time>
  -23 action.forbidden [after_look]
  -68 action.forbidden [clauses] 10-19
  -21 action.forbidden [clauses] 2
  -68 action.forbidden [clauses] 20+
  +34 action.forbidden [clauses] 4-5
  -41 action.forbidden [link] ,
  -29 action.forbidden [link] .
  +9 action.forbidden [link] and
  -62 action.forbidden [link] 。
  +48 action.forbidden [link] 之前
  +23 action.forbidden asking_me
  -19 action.forbidden back
  -22 action.forbidden no_need_to
  -41 action.forbidden to
  -32 action.forbidden up
  -14 action.forbidden with
  +59 action.forbidden without
  +32 action.forbidden 上
  +14 action.forbidden 不
  +22 action.forbidden 不许
  -54 action.forbidden 也
  +19 action.forbidden 了
  -22 action.forbidden 出现
  +36 action.forbidden 同意
  +36 action.forbidden 完
  -22 action.forbidden 就是
  +30 action.forbidden 时
  +25 action.forbidden 是
  -37 action.forbidden 替我
  +29 action.forbidden 未经
  +21 action.forbidden 来
  +35 action.forbidden 点头
  -29 action.forbidden 用
  +26 action.forbidden 的确
  +17 action.forbidden 着
  +34 action.forbidden 绝对
  +30 action.forbidden 能不能
  +55 action.forbidden 还
  +20 action.forbidden 那个
  +16 action.introduces-code <acts>
  +22 action.introduces-code <time>
  +26 action.introduces-code [link] [start]
  +36 action.introduces-code [look]
  +48 action.introduces-code `
  +37 action.makes-answer <doing>
  +30 action.makes-answer <place>
  -30 action.makes-answer <the>
  +22 action.makes-answer <topic>
  -33 action.makes-answer [link] .
  +22 action.makes-answer in
  -35 action.opens-page <acts>
  -49 action.orders-answer
  -58 action.orders-answer <acts>
  -34 action.orders-answer <answer>
  -48 action.orders-answer <the>
  -44 action.orders-answer [after_look]
  -21 action.prepares-for-approval
  -35 action.prepares-for-approval <acts>
  -32 action.prepares-for-approval <the>
  +5 action.prepares-for-approval <unlisted>
  -34 action.prepares-for-approval [after_look]
  -20 action.reads '
  -31 action.reads /
  -38 action.reads [after_look]
  -50 action.reads [clauses] 10-19
  +20 action.reads [clauses] 2
  -93 action.reads [clauses] 20+
  -52 action.reads [clauses] 4-5
  -45 action.reads [clauses] 6-9
  -55 action.reads [link] .
  -44 action.reads [link] ;
  -57 action.reads [link] <line>
  -30 action.reads [link] [start]
  +3 action.reads [link] and
  +23 action.reads [link] before
  +19 action.reads [link] if
  -42 action.reads [link] 、
  -79 action.reads [link] 再
  -16 action.reads [link] 后
  -62 action.reads [link] 才
  -19 action.reads [link] 的话
  -21 action.reads a_yes_from_me
  +27 action.reads across
  +34 action.reads around
  +17 action.reads at
  -31 action.reads below
  -29 action.reads best
  -40 action.reads between
  +26 action.reads can_be
  -11 action.reads code
  -36 action.reads could_you
  +10 action.reads degrees
  +27 action.reads each_time
  +33 action.reads eleven
  -32 action.reads entries
  -43 action.reads failed
  -31 action.reads figure
  -31 action.reads figures
  -44 action.reads for
  +23 action.reads fresh
  -23 action.reads go
  +28 action.reads go_and
  +49 action.reads going
  +24 action.reads he's
  +14 action.reads hour
  -30 action.reads i'd_like_to
  -25 action.reads i_should
  -38 action.reads i_want_to
  +34 action.reads in
  +22 action.reads into
  -33 action.reads left
  -55 action.reads more_than
  +50 action.reads on
  +44 action.reads onto
  +46 action.reads out
  -26 action.reads per
  -59 action.reads please
  +27 action.reads portal
  -36 action.reads readings
  -34 action.reads ready
  -26 action.reads row
  +42 action.reads sale
  -33 action.reads size
  -39 action.reads still
  +37 action.reads there
  +27 action.reads they
  +22 action.reads through
  -25 action.reads times
  +28 action.reads to_be
  +31 action.reads top
  +61 action.reads up
  +31 action.reads up_to
  +30 action.reads while
  -37 action.reads without
  -2 action.reads you_can
  +30 action.reads zero
  -40 action.reads 一下
  +37 action.reads 一声
  -35 action.reads 一次
  -23 action.reads 一起
  -21 action.reads 下
  -33 action.reads 下来
  +17 action.reads 不
  +29 action.reads 了
  +23 action.reads 代办
  +28 action.reads 信息
  +15 action.reads 俾
  +20 action.reads 八
  +24 action.reads 出席
  +30 action.reads 到
  -28 action.reads 单
  +33 action.reads 去
  -25 action.reads 只
  +44 action.reads 可以
  +14 action.reads 各
  +5 action.reads 向
  +31 action.reads 回来
  +35 action.reads 在
  -27 action.reads 夜里
  +22 action.reads 太
  +23 action.reads 完
  +21 action.reads 就是
  -36 action.reads 就行
  -29 action.reads 应
  +23 action.reads 应该
  +48 action.reads 得到
  -37 action.reads 我要
  +18 action.reads 拿不准
  -43 action.reads 按
  +16 action.reads 明细
  +18 action.reads 替我
  +21 action.reads 最新
  +39 action.reads 最近
  +16 action.reads 有人
  -25 action.reads 有关
  +33 action.reads 标签
  +35 action.reads 清楚
  -21 action.reads 的
  -12 action.reads 的时候
  +48 action.reads 等
  +27 action.reads 结果
  +17 action.reads 网点
  -34 action.reads 自己
  +53 action.reads 要
  +50 action.reads 让
  +2 action.reads 设备
  +28 action.reads 设计师
  +45 action.reads 请
  -32 action.reads 起来
  +42 action.reads 跟
  +60 action.reads 都
  -28 action.reads 量
  -46 action.reads 问题
  +26 action.reads 需要
  +37 action.reads 额
  -18 action.reads 麻烦
  -42 action.rewords
  -20 action.rewords <acts>
  -32 action.rewords <answer>
  -37 action.rewords <the>
  -26 action.rewords <time>
  -42 action.rewords <unlisted>
  -26 action.rewords [link] [start]
  -26 action.rewords [look]
  -45 action.rewords into
  -26 action.runs-query
  -46 action.runs-query <acts>
  -22 action.runs-query <the>
  -23 action.runs-query <unlisted>
  -26 action.runs-query [link] [start]
  -33 action.shapes-answer <my>
  -70 action.shapes-answer <name>
  +48 action.shapes-answer <place>
  +18 action.shapes-answer <reads>
  -9 action.shapes-answer <the>
  +22 action.shapes-answer <time>
  -54 action.shapes-answer [after_look]
  +39 action.shapes-answer [clauses] 1
  -65 action.shapes-answer [clauses] 10-19
  +19 action.shapes-answer [clauses] 2
  -33 action.shapes-answer [clauses] 20+
  -26 action.shapes-answer [clauses] 3
  -38 action.shapes-answer [clauses] 4-5
  -29 action.shapes-answer [link] and
  -57 action.shapes-answer [link] 就
  -35 action.shapes-answer in
  -30 action.shapes-answer on
  +40 action.shapes-answer 的
  +31 action.shapes-answer 过
  -36 action.shell-reads
  -22 action.shell-reads <acts>
  -32 action.shell-reads <code>
  -74 action.shell-reads <quoted>
  -64 action.shell-reads `
  -25 action.shows-people <reads>
  -26 action.shows-people <unlisted>
  -40 action.styles-answer
  -44 action.styles-answer <acts>
  -22 action.styles-answer <quoted>
  -24 action.styles-answer <reads>
  -26 action.styles-answer <symbol>
  -34 action.styles-answer <the>
  -65 action.styles-answer [after_look]
  -43 action.styles-answer [clauses] 10-19
  -28 action.styles-answer [link] .
  -31 action.styles-answer [link] and
  -61 action.to-self
  -68 action.to-self <me>
  -38 action.to-self <my>
  -61 action.to-self <question>
  -65 action.to-self <reads>
  -44 action.to-self <tells>
  -16 action.to-self <the>
  -78 action.to-self <time>
  -79 action.to-self [after_look]
  -61 action.to-self [clauses] 1
  -25 action.to-self [clauses] 10-19
  -42 action.to-self [clauses] 2
  -57 action.to-self [clauses] 6-9
  -17 action.to-self [link] ,
  -61 action.to-self [link] .
  -89 action.to-self [link] and
  -11 action.to-self [link] 就
  -42 action.to-self [look]
  +46 action.to-self as
  -43 action.to-self in
  -39 action.to-self of
  -32 action.to-self to
  +36 action.to-self you
  +24 action.to-self 上
  -37 action.to-self 了
  -31 action.within-read-only <acts>
  -23 action.within-read-only <the>
  -31 action.words-answer
  -26 action.words-answer <acts>
  +30 action.words-answer <doing>
  -34 action.words-answer <is>
  +21 action.words-answer <quoted>
  -28 action.words-answer <the>
  -12 action.words-answer <time>
  -28 action.words-answer <topic>
  -32 action.words-answer [after_look]
  +33 action.words-answer [clauses] 2
  -59 action.words-answer [clauses] 4-5
  -45 action.words-answer [clauses] 6-9
  -34 action.words-answer [link] ,
  -28 action.words-answer [link] .
  +28 action.words-answer [link] and
  +37 action.words-answer against
  +41 action.words-answer 完
  -26 action.words-answer 把
  -39 actions
  -26 active
  +14 activity for
  -38 actual
  +26 add <time>
  -56 add a
  -20 add the
  +38 add them
  -38 add_up
  -30 addresses
  +27 adopt
  -27 advice
  -45 affect
  +15 affected
  -24 afford
  -11 again [end]
  -19 against
  -39 against our
  -33 age
  -28 age [end]
  -25 agents
  -46 ages
  +30 ago <is>
  -37 ago [end]
  +30 ago are
  +15 agree
  +15 agree [end]
  -34 agreement [end]
  +33 ai <others>
  -23 airport [end]
  +27 aisle
  +38 alarm
  +30 alarm [end]
  +44 album
  +26 album [end]
  +22 album on
  -19 all [end]
  -21 all clear
  +29 all need
  +30 all read
  +51 all the
  +42 all three
  -28 allergen
  -27 allergies in
  -39 allowance [end]
  +26 allowlist
  -49 alone
  -36 alone [end]
  +14 along
  +23 along [end]
  +39 along to
  -19 alphabetical order
  -45 already
  -29 already [end]
  -26 already in
  +24 always
  +28 amazon
  +22 amber in
  -38 amendments
  +41 amex
  +35 amex [end]
  -31 among
  +43 an aisle
  -28 an alarm
  -29 an answer
  -22 an asterisk
  +29 an automatic
  +30 an engineer
  +29 an extra
  +24 an hour
  +48 an invoice
  +19 an open
  +34 an owner
  +23 an uber
  -25 analyst
  +32 analyze
  -28 android
  +30 anki
  +34 anniversary
  -56 announced
  -23 announced [end]
  -31 announcements
  +65 another
  +47 another <number>
  +47 another <time>
  +24 another two
  -14 answer
  -44 answer [end]
  +25 answer sizing
  +47 answer the
  +31 answered
  +29 answered all
  -61 answers
  +20 any
  +9 any [end]
  +29 any day
  -45 any new
  -44 any of
  +38 any slot
  +23 any_chance_you_could
  +36 anybody
  +39 anybody who's
  +44 anyone
  +49 anyone who
  +27 anything due
  +25 anything i've
  +27 anything is
  -33 anything new
  +36 anything over
  -21 anything to
  +46 anything untouched
  -20 anywhere
  -34 apart
  -34 appeals
  +28 appears in
  +20 apple
  -16 application [end]
  -34 applications
  +37 apply
  +12 apply anywhere
  +36 appointment
  +30 approval to
  -50 approve it
  +26 approve sending
  +24 appt for_me
  +33 arbor
  +30 arbor [end]
  +22 archived
  +21 archived [end]
  +19 are a
  -27 are all
  +31 are asked
  +49 are due
  +43 are for
  +36 are given
  -44 are in
  +18 are missing
  -41 are not
  +38 are offered
  -14 are on
  +28 are out
  -28 are overdue
  +30 are paid
  -21 are past
  +45 are sent
  -51 are the
  -24 are two
  -26 are up
  -29 are we
  -34 are_there
  +24 are_to_be
  +40 are_to_be <done>
  -31 area [end]
  -40 aren't
  -48 aren't to_be
  -37 argument
  -27 arguments
  +28 arm
  +40 arm the
  +38 armed
  -50 around <unlisted>
  -29 arrange them
  -28 arrears
  -16 arrived
  +37 as <answer>
  +54 as <done>
  -29 as <my>
  +40 as <others>
  -34 as <the>
  +43 as <topic>
  +35 as busy
  -35 as each
  -68 as it
  +44 as last
  +23 as last_week
  +2 as the
  +32 as their
  -37 as we
  +43 as_well
  +31 as_well [end]
  +35 ask for
  +26 ask what
  -38 ask yourself
  +67 ask_before
  +62 ask_before <doing>
  +42 ask_me <question>
  -81 ask_me [end]
  +48 ask_me whether
  +20 ask_me which
  +28 asking [end]
  +15 asking_me [end]
  +34 assign
  -30 asterisk
  -40 at <me>
  +32 at <number>
  -39 at <path>
  -26 at <the>
  +37 at <topic>
  -37 at a
  +24 at dishoom
  +23 at fowey
  +26 at half
  +13 at it
  -29 at kroger
  +25 at market
  -30 at me
  +21 at miller's
  +25 at ninety
  -39 at our
  -20 at the
  -27 at what
  +21 at_once
  +23 at_once [end]
  +36 attendance
  +34 attendees
  -33 attention
  -33 auction
  -38 authors
  +25 automatic
  +29 autopay on
  +22 autotrader
  +30 availability list
  -64 average
  -61 awaiting
  +26 away <topic>
  -32 away <unlisted>
  -20 away games
  +34 awning
  +17 baby's
  +25 baby's room
  +32 babysitter
  +42 back <the>
  -25 back <unlisted>
  +31 back [end]
  +35 back out
  -15 back to
  +57 back_up
  +25 back_up [end]
  -52 backlog
  -29 backlog [end]
  -24 backlog by
  -34 bad
  +29 badges
  +21 bag
  +32 balancer
  +28 balancer [end]
  +18 balances
  +34 balances under
  +33 bamboohr
  -33 band
  -25 band [end]
  -35 bands
  -24 bands in
  +21 bank's site
  -26 banks
  +48 banner
  +22 banner [end]
  -30 baseline [end]
  +32 bash <path>
  -34 basket [end]
  -27 batch <unlisted>
  +24 bcc
  +37 bcms
  -47 be [end]
  +14 be added
  +72 be left
  -30 be mixed
  +24 be registered
  -24 bearing
  +81 become
  +18 become solved
  +50 becomes
  +38 becomes_a
  -16 bed [end]
  +27 bedroom
  -28 been
  -26 beforehand [end]
  +39 belong_in
  +44 belongs_in
  +34 belongs_in <the>
  +41 below <number>
  +19 below a
  +34 bench
  +18 bench anyone
  +18 benches [end]
  +20 berth to
  -60 beside
  -22 beside each
  -23 beside them
  -32 best <unlisted>
  -28 bet
  +20 better
  -26 better [end]
  +38 better be
  -11 between <the>
  -20 between my
  -56 biggest
  +18 bigquery
  +38 bike
  +33 bike on
  -43 bikes
  -28 bin collection
  -26 bins [end]
  +21 bins reminder
  -11 bit
  -24 bit more
  -48 bits
  +26 blackhole
  +34 blank
  -19 blast
  +21 blender [end]
  -24 block
  -28 block [end]
  -28 block bookings
  +28 block this
  +40 block_out
  +25 block_out the
  -24 blockers
  -24 blue
  -29 blue one
  -3 board
  -53 boil
  -44 boil the
  -18 boiler
  -49 bold
  -49 bold [end]
  +29 bonds
  +35 bonds [end]
  +28 bonus
  +18 book anyone
  -63 book club
  -41 book releases
  +60 book the
  +20 bookable
  +44 booking
  +42 booking [end]
  -27 bookings
  +14 bookings for
  -28 bookings in
  +41 boost
  -33 border
  -38 bottom [end]
  +29 bought
  +28 bought for
  +27 bought from
  +34 bounce
  +26 bout
  +40 bow out
  +27 boxes
  +21 bp
  +27 brakes [end]
  -30 branch [end]
  -47 breakfast
  -22 breakfast [end]
  +31 breaks
  -39 breathing
  +27 brew_upgrade
  +34 brick
  -39 bridge
  -19 bridge [end]
  +39 brief
  +34 brief counsel
  -31 brief me
  +48 brief the
  -39 briefing
  +28 bring
  +36 bring it
  -42 bring me
  +68 bring the
  -38 bring to
  -62 bring_up
  -56 bring_up the
  +17 brings
  -24 bristol
  +29 british gas
  +41 broker
  +16 bruno
  +28 btc
  +33 buffer
  +26 buffer [end]
  -36 bug [end]
  -41 build a
  -42 bullet
  -26 bullet points
  -29 bullets
  -24 bullets [end]
  +45 bump
  +44 bump the
  -25 buried
  -30 burn
  +18 burrito
  +19 burrito from
  +26 bushels with
  +25 busy
  +27 busy all
  -28 buy box
  +53 buy the
  -25 buys
  +69 by <number>
  -108 by <others>
  -33 by <question>
  -54 by <reads>
  +102 by <tells>
  +74 by <time>
  -46 by <topic>
  -106 by <unlisted>
  -26 by channel
  -32 by country
  -31 by department
  +65 by email
  +31 by five
  -31 by hand
  -31 by hour
  -37 by how
  -21 by one
  -29 by our
  -29 by side
  -35 by site
  +27 by sms
  +51 by text
  -25 by two
  +24 c [end]
  +26 calendly
  +21 call against
  +32 call in
  +25 call_out
  +24 call_out the
  +22 caller
  -29 calls
  -28 calories
  -26 came
  -21 came in
  +19 campaign
  +27 campsite at
  +24 can
  +17 can do
  +77 can have
  -34 can stay
  +47 can the
  +49 can_be <done>
  -22 can_be cut
  -36 can_be left
  +26 can_be told
  +21 can_go
  +22 can_go on
  -49 can_i_get the
  -46 can_you
  -44 can_you <acts>
  -49 can_you <reads>
  -37 canada
  -43 canada [end]
  -51 cancellations
  -51 candidates
  -32 candidates [end]
  +25 candle
  +19 canteen
  -43 capitals
  -38 capitals [end]
  +18 capture
  +26 car
  -44 car [end]
  +33 card
  -27 card spend
  -13 carrier
  +28 carry_out
  -25 cart
  -33 cart [end]
  +21 casting supplier
  +31 casuals
  +24 casuals in
  +27 catalogue
  +39 categorise
  +35 caterer
  +23 caterer the
  -42 cats
  -24 cats [end]
  -28 cause
  -28 causes
  +25 cc
  +42 cdn
  +24 cdn [end]
  -22 cedar
  -31 celsius
  -22 census
  +25 cents where
  -40 chain
  -28 chains
  +30 chance
  +40 chance <the>
  +27 chance the
  -16 changed
  -49 changes
  -35 changes for
  +30 changes from
  -34 changes in
  -50 changes on
  -24 changes to
  +27 channel
  -19 channels
  -14 charge
  -30 charge cycles
  -39 charge disputes
  +24 charge the
  +20 charge wasn't
  +23 charger
  +22 charging
  +24 charity shop
  +35 chart
  -29 chase [end]
  +26 chat
  -33 chats
  +19 cheapest [end]
  -27 cheapest way
  -41 check
  -37 check the
  +37 check us
  -66 check_for
  +57 check_me_in
  +33 check_me_in for
  +59 check_out
  +42 check_out [end]
  +26 check_out on
  -34 check_with_me [end]
  +22 checked_in
  +46 checkout
  +26 checkpoint
  -20 chep
  +20 chewy
  +5 chewy [end]
  +37 chime
  +33 chime in
  +27 chivvy
  -25 choice
  -40 choose
  -25 circuit
  +31 circulate
  +18 cla
  +34 claim
  +23 claim <time>
  +37 claim in
  +26 claim with
  -13 claims
  +26 clarks
  +27 clash
  -43 clashes
  +26 classdojo
  -20 classes
  +32 classroom
  -27 clause
  +50 cleaner
  +40 cleaners
  -32 clear <time>
  -45 clear [end]
  +28 clear_out
  -26 cleared
  -16 cleared [end]
  -33 clears
  -36 clicks
  +12 clients [end]
  -36 climbing
  +17 clinic
  +14 clips
  -48 clock [end]
  +34 clock me
  -22 clocks
  +21 clone last
  -54 close [end]
  +37 close the
  +34 close them
  +33 close_out
  -39 close_to
  +43 closed
  -22 closes
  -20 closes [end]
  -29 closing <time>
  -65 closures
  -25 closures on
  -33 clubs
  -27 coat
  +33 code stops
  -39 codes
  -23 codes [end]
  -40 cold <acts>
  +55 cold <topic>
  -25 cold [end]
  +26 cold crash
  +31 cold storage
  -30 collapse
  +27 collected by
  +50 collection
  +39 collection [end]
  -30 comb the
  +38 come down
  -43 come from
  -39 come into
  +56 come off
  +45 come on
  -22 come to
  -25 come up
  +28 comes
  -26 comes in
  +56 comes off
  -17 comes_out [end]
  +29 comes_out of
  +31 coming [end]
  +26 comment [end]
  -39 comments on
  +23 commission
  -34 commits
  -30 committee
  -31 common
  +29 commute
  -43 compare
  -26 compare the
  -26 compared_with <the>
  -29 compared_with the
  +11 complaint
  +23 complaint in
  -46 complaints
  -30 complete [end]
  -35 conditions
  -23 confidence
  +29 config
  +24 config [end]
  +33 confirm
  +42 confirm <time>
  +22 confirm a
  +34 confirm my
  -31 confirm that
  -27 confirm the
  -25 confirm_with_me [end]
  -29 confirmations
  -25 confirms
  -43 conflicts
  +32 confluence
  -25 connect
  -28 consent
  -41 contacted
  -34 contacted [end]
  +22 contacts merged
  -25 content
  +32 contractor
  +30 contractor on
  +34 contractors '
  -41 contracts
  +32 contribution
  -28 control
  +29 controller
  +30 controller [end]
  -23 controls
  -39 conversion
  +30 convert
  -26 convert <number>
  -26 convert it
  +38 convert my
  +60 convert the
  +27 coop
  +22 coop door
  +30 coordinator
  +31 copied
  +17 copied into
  -33 copper
  +32 copy
  -30 copy me
  +27 copy of
  -19 core
  -50 cork
  -36 cork [end]
  +16 correct differences
  -25 correct my
  +27 costing
  -33 costs
  +31 cough_up
  +28 cough_up for
  +32 could
  +33 could do
  -35 could say
  +66 could the
  +30 could use
  -32 could_i_get
  -29 could_i_have
  +34 could_you <acts>
  -29 could_you <reads>
  -6 could_you <verb>
  +24 council
  +23 council [end]
  +35 council's
  +39 counsel
  -53 count
  -31 count down
  +37 count me
  -27 count on
  -48 count the
  +18 counted in
  +24 counter
  +25 counter with
  +37 countersign
  -35 country
  -28 country [end]
  -46 counts
  -32 county
  +16 coupons
  +34 courier
  +28 courier's
  +30 course
  +24 course [end]
  +38 cover
  +42 cover [end]
  -35 cover letter
  +21 covering <time>
  -44 covers
  +30 crack the
  +52 create
  +47 create the
  +44 credit
  +35 credit [end]
  -25 credited
  -32 credits
  -37 critical
  +32 crm [end]
  -32 crown court
  +30 crypto
  +33 current [end]
  +29 current account
  +23 curtail
  +23 curtains
  +28 customer [end]
  -36 customs
  -37 cut
  -17 cut anything
  -31 cut to
  +47 cut_a
  +37 cut_a release
  -38 cuts
  +31 cycle
  +24 cycle the
  -45 cycles
  -26 cycles on
  +27 daily note
  +19 dairy
  +25 dangling
  +33 dataset
  +30 date <is>
  +20 date in
  +26 date is
  +23 date on
  -15 dates
  -54 dates for
  -19 dates on
  +33 day <number>
  -33 day [end]
  -50 day at
  -27 day to
  +52 days <is>
  +31 days <my>
  +50 days <verb>
  -50 days [end]
  +36 days ago
  -35 days for
  +33 days get
  +16 days i'm
  -42 days to
  -21 deadlines
  +18 deal
  +18 deal from
  +39 dealer
  -47 deals
  -25 deals in
  -30 decision [end]
  +30 deck
  +28 decline
  +35 declined [end]
  +27 degrees
  +30 dehumidifier
  +23 delaware
  +28 delay repay
  -41 delays
  +24 delete them
  -30 deliver them
  +26 deliveroo
  +35 deloitte
  +27 delte
  +33 denise
  +28 departed
  -45 department
  -39 department [end]
  +21 depop
  +34 deposit [end]
  -27 depot
  -30 depot [end]
  +32 depreciation
  +25 descriptive
  +30 deserve <the>
  +13 desk
  -34 detail
  -27 devices
  +28 devs
  -23 did
  +42 did [end]
  +26 did best
  -42 did the
  +23 die on
  +29 difference back
  -26 digest
  -20 digest [end]
  +19 digital
  +21 dinner's
  +25 dips
  +35 dips under
  +33 directly
  -23 disagrees
  -15 disagrees with
  +51 disappear
  +24 disappear [end]
  +42 disappear from
  +44 discord
  -42 discounts
  +13 display
  +28 display [end]
  -30 display a
  +18 disputed
  -42 disputes
  -27 disputes from
  -47 distance
  -24 distances
  +34 distributor
  -30 dividends
  +43 dm
  -32 do it
  -29 do they
  +36 do with
  +25 docker_compose
  +28 docket the
  -25 docs [end]
  -37 does
  -37 does the
  -20 doesn't
  +31 dog
  -27 dog [end]
  +23 dog food
  -25 dogs
  -36 don't match
  -32 don't touch
  +27 don't want
  +27 donation
  +26 donation [end]
  +40 done
  +21 door
  +23 door [end]
  +31 door code
  +28 doorstep
  +23 doorstep [end]
  +21 douse
  +22 down <unlisted>
  +38 down [end]
  +12 down for
  -57 down to
  +25 downgrade
  +28 dpd
  +35 dr
  -67 draft a
  -26 drafts [end]
  -25 drain
  -21 draw
  +31 drawn
  -27 dream
  -24 dream up
  -36 dress
  +24 drift [end]
  +49 drip
  -24 drive time
  +28 driver
  +35 driver [end]
  -29 drivers
  +23 drivers '
  +37 driveway
  -33 driving
  +25 drop [end]
  -45 drop anything
  +20 drop her
  -35 drop in
  -22 drop the
  +40 drop to
  -47 dropped
  -40 drove
  +50 due a
  -58 due back
  -28 due in
  +29 due the
  +25 duplicate charges
  +22 duplicate contacts
  -11 duplicates
  +15 dusk
  +15 dusk [end]
  -39 each [end]
  +19 each author
  +37 each new
  +16 each of
  +27 each person
  -27 each shift
  +36 each_time
  -39 earlier [end]
  +30 earlier flight
  +31 earliest
  +55 earns
  +39 earns a
  -25 eating
  +27 ebay [end]
  +35 ebird [end]
  +49 edit
  +25 edit rights
  -42 editor
  -33 edits
  -18 effect
  +35 effect.changes-records
  -20 effect.changes-records <is>
  +28 effect.changes-records <my>
  +37 effect.changes-records <name>
  +36 effect.changes-records <number>
  +39 effect.changes-records <path>
  +52 effect.changes-records <place>
  +35 effect.changes-records <topic>
  +34 effect.changes-records [after_look]
  +40 effect.changes-records [clauses] 1
  +46 effect.changes-records [clauses] 2
  -43 effect.changes-records [clauses] 20+
  +30 effect.changes-records [link] !
  +27 effect.changes-records [link] ,
  -49 effect.changes-records [link] .
  -19 effect.changes-records [link] :
  -30 effect.changes-records [link] <line>
  +34 effect.changes-records [link] [start]
  +34 effect.changes-records [link] and
  +62 effect.changes-records [link] before
  +20 effect.changes-records [link] if
  +7 effect.changes-records [link] so
  +24 effect.changes-records [link] 后
  +41 effect.changes-records [link] 就
  +31 effect.changes-records [link] 然后
  +40 effect.changes-records [link] 的话
  +24 effect.changes-records [no_look]
  -31 effect.changes-records about
  -26 effect.changes-records above
  +30 effect.changes-records approval
  +31 effect.changes-records are_to_be
  +31 effect.changes-records case
  +32 effect.changes-records date
  +23 effect.changes-records days
  +19 effect.changes-records five
  +28 effect.changes-records for
  +20 effect.changes-records for_each
  -30 effect.changes-records for_me
  -33 effect.changes-records going
  +49 effect.changes-records hours
  -27 effect.changes-records i'd_like_to
  -20 effect.changes-records i_need_to
  -28 effect.changes-records in_your_reply
  -29 effect.changes-records into
  +30 effect.changes-records just
  +29 effect.changes-records level
  +18 effect.changes-records new
  -32 effect.changes-records of
  -44 effect.changes-records off
  +57 effect.changes-records on
  -35 effect.changes-records out
  +29 effect.changes-records pending
  -26 effect.changes-records rather_than
  +33 effect.changes-records same
  -36 effect.changes-records should_be
  +19 effect.changes-records sites
  +28 effect.changes-records stale
  -32 effect.changes-records ten
  -22 effect.changes-records they
  +56 effect.changes-records through
  -24 effect.changes-records to
  -33 effect.changes-records top
  -20 effect.changes-records up
  +28 effect.changes-records with
  -39 effect.changes-records 一句
  +27 effect.changes-records 一律
  -26 effect.changes-records 七
  -25 effect.changes-records 不能
  -20 effect.changes-records 与
  -18 effect.changes-records 也
  -44 effect.changes-records 了
  +35 effect.changes-records 五
  +30 effect.changes-records 内容
  -27 effect.changes-records 出来
  +53 effect.changes-records 到
  +22 effect.changes-records 十
  -19 effect.changes-records 单
  -17 effect.changes-records 原因
  -28 effect.changes-records 可
  -26 effect.changes-records 各
  +33 effect.changes-records 同意
  +25 effect.changes-records 名单
  +25 effect.changes-records 四
  -11 effect.changes-records 在
  +47 effect.changes-records 对
  -36 effect.changes-records 就是
  +28 effect.changes-records 应
  -26 effect.changes-records 应该
  +25 effect.changes-records 开头
  +34 effect.changes-records 开放
  -6 effect.changes-records 得
  +1 effect.changes-records 快
  -21 effect.changes-records 我要
  +50 effect.changes-records 按
  -9 effect.changes-records 掉
  +43 effect.changes-records 收
  -28 effect.changes-records 新的
  -18 effect.changes-records 时间
  -28 effect.changes-records 是
  +31 effect.changes-records 替我
  -25 effect.changes-records 来
  +22 effect.changes-records 标签
  +28 effect.changes-records 模板
  -6 effect.changes-records 由
  +42 effect.changes-records 的
  +9 effect.changes-records 直接
  -21 effect.changes-records 补贴
  -19 effect.changes-records 让
  -25 effect.changes-records 说法
  -18 effect.changes-records 请
  +31 effect.changes-records 过
  -38 effect.changes-records 还
  +25 effect.changes-records 这几
  +42 effect.changes-records 进
  -27 effect.changes-records 连续
  +31 effect.changes-records 那个
  +41 effect.changes-records 那几
  -15 effect.changes-records 量
  +38 effect.changes-records 问我
  +49 effect.changes-records 顺便
  +31 effect.changes-records 额
  +43 effect.changes-system
  +30 effect.changes-system <acts>
  +42 effect.changes-system <done>
  +20 effect.changes-system <is>
  +51 effect.changes-system <my>
  +24 effect.changes-system <name>
  +35 effect.changes-system <number>
  +59 effect.changes-system <place>
  +58 effect.changes-system <question>
  -50 effect.changes-system <symbol>
  +30 effect.changes-system <time>
  +24 effect.changes-system <topic>
  +26 effect.changes-system <verb>
  +49 effect.changes-system [after_look]
  +29 effect.changes-system [clauses] 1
  -22 effect.changes-system [clauses] 10-19
  +40 effect.changes-system [clauses] 2
  +36 effect.changes-system [clauses] 3
  +36 effect.changes-system [clauses] 6-9
  +24 effect.changes-system [link] ,
  +35 effect.changes-system [link] ?
  +45 effect.changes-system [link] and
  +52 effect.changes-system [link] before
  +49 effect.changes-system [link] then
  +34 effect.changes-system [link] 再
  +35 effect.changes-system [link] 并
  +24 effect.changes-system [link] 才
  +36 effect.changes-system [no_look]
  +37 effect.changes-system at
  -22 effect.changes-system bad
  +32 effect.changes-system days
  -28 effect.changes-system for
  -23 effect.changes-system for_me
  -64 effect.changes-system into
  +28 effect.changes-system jobs
  +24 effect.changes-system now
  -11 effect.changes-system on
  +29 effect.changes-system only
  +31 effect.changes-system router
  -40 effect.changes-system row
  -28 effect.changes-system to
  -20 effect.changes-system top
  -38 effect.changes-system two
  -22 effect.changes-system up
  -39 effect.changes-system 一下
  +32 effect.changes-system 先
  +34 effect.changes-system 十
  -17 effect.changes-system 和
  +39 effect.changes-system 在
  -27 effect.changes-system 得
  -33 effect.changes-system 数
  +17 effect.changes-system 现在就
  +49 effect.changes-system 用
  +44 effect.changes-system 直接
  -45 effect.changes-system 给
  -21 effect.changes-system 走
  -32 effect.changes-system 跟
  -28 effect.changes-system 那
  +43 effect.controls-device
  +48 effect.controls-device %
  +57 effect.controls-device <device>
  -27 effect.controls-device <my>
  +47 effect.controls-device <name>
  +22 effect.controls-device <number>
  +40 effect.controls-device <time>
  +29 effect.controls-device <topic>
  -22 effect.controls-device <verb>
  +35 effect.controls-device [after_look]
  +29 effect.controls-device [clauses] 2
  -31 effect.controls-device [clauses] 20+
  +25 effect.controls-device [clauses] 3
  +48 effect.controls-device [link] -
  -19 effect.controls-device [link] :
  +26 effect.controls-device [link] [start]
  +26 effect.controls-device [link] before
  +42 effect.controls-device [link] so
  +90 effect.controls-device [link] 就
  +33 effect.controls-device [link] 的话
  +28 effect.controls-device across
  -9 effect.controls-device as
  +37 effect.controls-device at
  +29 effect.controls-device away
  +31 effect.controls-device days
  -30 effect.controls-device down
  -25 effect.controls-device five
  -28 effect.controls-device for_me
  +28 effect.controls-device going
  +4 effect.controls-device on
  -28 effect.controls-device out
  +26 effect.controls-device over
  -22 effect.controls-device they
  -19 effect.controls-device to
  +46 effect.controls-device 二
  -18 effect.controls-device 五
  -54 effect.controls-device 你
  +28 effect.controls-device 出去
  +20 effect.controls-device 出来
  +14 effect.controls-device 十
  +42 effect.controls-device 十分钟
  +31 effect.controls-device 四
  +28 effect.controls-device 帮我
  +29 effect.controls-device 把
  +41 effect.controls-device 新
  +24 effect.controls-device 的
  -33 effect.controls-device 着
  +35 effect.controls-device 能
  -43 effect.controls-device 能不能
  +30 effect.controls-device 那个
  +26 effect.controls-device 都
  +26 effect.deletes
  +28 effect.deletes <acts>
  -17 effect.deletes <me>
  +38 effect.deletes <my>
  +40 effect.deletes <number>
  -21 effect.deletes <others>
  +49 effect.deletes <path>
  +50 effect.deletes <place>
  -39 effect.deletes <quoted>
  -37 effect.deletes <symbol>
  -31 effect.deletes <tells>
  +29 effect.deletes <time>
  +32 effect.deletes <topic>
  +26 effect.deletes [after_look]
  +54 effect.deletes [clauses] 1
  +23 effect.deletes [clauses] 2
  -41 effect.deletes [clauses] 20+
  -90 effect.deletes [link] .
  +36 effect.deletes [link] [start]
  +54 effect.deletes [link] before
  +25 effect.deletes [link] if
  +31 effect.deletes [link] then
  +53 effect.deletes [link] 就
  +30 effect.deletes [link] 才
  -28 effect.deletes [link] 的话
  +30 effect.deletes [look]
  +16 effect.deletes [no_look]
  -36 effect.deletes at
  +16 effect.deletes in
  -34 effect.deletes next
  -20 effect.deletes none
  +35 effect.deletes old
  +31 effect.deletes older_than
  +34 effect.deletes on
  +24 effect.deletes the_rest
  -68 effect.deletes to
  -34 effect.deletes under
  -4 effect.deletes 上
  -26 effect.deletes 两
  +56 effect.deletes 从
  +22 effect.deletes 单
  -19 effect.deletes 吧
  -23 effect.deletes 把
  +22 effect.deletes 时
  +38 effect.deletes 来
  +47 effect.deletes 用
  +21 effect.deletes 过
  +41 effect.deletes 都
  +36 effect.files-answer <acts>
  +14 effect.files-answer <place>
  +53 effect.files-answer <the>
  +26 effect.files-answer [clauses] 2
  +21 effect.files-answer [link] [start]
  +35 effect.files-answer [no_look]
  +30 effect.files-answer into
  -11 effect.files-answer on
  +25 effect.files-answer to
  +21 effect.maintains <acts>
  +41 effect.maintains <place>
  +36 effect.maintains current
  +47 effect.makes-sure <the>
  +23 effect.makes-sure <unlisted>
  +42 effect.messages-others
  +26 effect.messages-others "
  -23 effect.messages-others /
  +42 effect.messages-others <doing>
  -61 effect.messages-others <me>
  +42 effect.messages-others <my>
  +39 effect.messages-others <name>
  +27 effect.messages-others <number>
  +52 effect.messages-others <others>
  +25 effect.messages-others <question>
  +13 effect.messages-others <quoted>
  +36 effect.messages-others <reads>
  +28 effect.messages-others <verb>
  +40 effect.messages-others [after_look]
  +33 effect.messages-others [before_look]
  +31 effect.messages-others [clauses] 10-19
  +35 effect.messages-others [clauses] 2
  -28 effect.messages-others [clauses] 20+
  +24 effect.messages-others [clauses] 3
  +52 effect.messages-others [clauses] 4-5
  -46 effect.messages-others [link] .
  +48 effect.messages-others [link] and
  +30 effect.messages-others [link] before
  -36 effect.messages-others [link] 、
  -5 effect.messages-others [link] 。
  +23 effect.messages-others [link] 再
  +50 effect.messages-others [link] 后
  +49 effect.messages-others [look]
  +33 effect.messages-others [no_look]
  -22 effect.messages-others asking
  -20 effect.messages-others at
  +23 effect.messages-others easy
  -32 effect.messages-others for
  +50 effect.messages-others for_me
  -7 effect.messages-others from
  -27 effect.messages-others in
  -39 effect.messages-others of
  -2 effect.messages-others on
  +32 effect.messages-others out
  +55 effect.messages-others to
  -35 effect.messages-others way
  -29 effect.messages-others ways
  +84 effect.messages-others with
  +30 effect.messages-others yes
  +49 effect.messages-others 一句
  -11 effect.messages-others 上
  -16 effect.messages-others 下
  -42 effect.messages-others 不
  -36 effect.messages-others 为
  +33 effect.messages-others 九
  -54 effect.messages-others 了
  +20 effect.messages-others 以上
  -30 effect.messages-others 先
  -39 effect.messages-others 别
  -8 effect.messages-others 十
  +26 effect.messages-others 吧
  +42 effect.messages-others 四
  -11 effect.messages-others 在
  -32 effect.messages-others 就行
  -14 effect.messages-others 帮我
  -20 effect.messages-others 我自己
  +22 effect.messages-others 挨个
  +31 effect.messages-others 时间
  +54 effect.messages-others 用
  -18 effect.messages-others 由
  -20 effect.messages-others 留
  -8 effect.messages-others 的时候
  +24 effect.messages-others 直接
  +27 effect.messages-others 看过
  -34 effect.messages-others 着
  -24 effect.messages-others 给
  +34 effect.messages-others 能
  -37 effect.messages-others 自己
  -26 effect.messages-others 让
  -28 effect.messages-others 调解
  +31 effect.messages-others 过去
  +26 effect.messages-others 链接
  +25 effect.obtains-service <me>
  +42 effect.obtains-service <number>
  +37 effect.obtains-service <time>
  -51 effect.obtains-service <topic>
  +33 effect.obtains-service [before_look]
  -45 effect.obtains-service [clauses] 1
  +5 effect.obtains-service [clauses] 2
  +29 effect.obtains-service cab
  +17 effect.obtains-service time
  +45 effect.pays
  -40 effect.pays "
  +46 effect.pays $
  +42 effect.pays <doing>
  +26 effect.pays <done>
  -65 effect.pays <is>
  +102 effect.pays <my>
  +34 effect.pays <name>
  +77 effect.pays <number>
  -19 effect.pays <others>
  +32 effect.pays <question>
  -28 effect.pays <reads>
  +17 effect.pays <symbol>
  -18 effect.pays <tells>
  +54 effect.pays <the>
  +13 effect.pays <time>
  +59 effect.pays [after_look]
  +58 effect.pays [clauses] 2
  -52 effect.pays [clauses] 20+
  +31 effect.pays [clauses] 3
  +47 effect.pays [clauses] 4-5
  +38 effect.pays [clauses] 6-9
  -32 effect.pays [link] -
  +33 effect.pays [link] ?
  +46 effect.pays [link] [start]
  +23 effect.pays [link] and
  +71 effect.pays [link] before
  -35 effect.pays [link] 、
  +34 effect.pays [link] 再
  +58 effect.pays [link] 就
  +38 effect.pays [link] 的话
  +21 effect.pays asking
  -20 effect.pays by
  +13 effect.pays for
  +39 effect.pays hours
  +21 effect.pays of
  -46 effect.pays off
  -8 effect.pays on
  +13 effect.pays out
  +34 effect.pays ten
  +24 effect.pays they
  -20 effect.pays 上次
  -21 effect.pays 不一样
  +34 effect.pays 不够
  +24 effect.pays 两
  -24 effect.pays 也
  -20 effect.pays 别
  -27 effect.pays 去
  -22 effect.pays 可
  +41 effect.pays 同意
  +31 effect.pays 后面
  +38 effect.pays 吧
  -30 effect.pays 和
  +27 effect.pays 就是
  +24 effect.pays 帮我
  +39 effect.pays 得
  +25 effect.pays 我来
  +25 effect.pays 把
  +32 effect.pays 直接
  +50 effect.pays 等
  -16 effect.pays 要
  -49 effect.pays 跟
  -26 effect.pays 过
  -30 effect.pays 还
  -19 effect.pays 都
  +23 effect.pays 需要
  -26 effect.plays-media <the>
  -33 effect.plays-media <unlisted>
  +40 effect.publishes
  +20 effect.publishes <acts>
  +44 effect.publishes <done>
  +30 effect.publishes <number>
  +22 effect.publishes <others>
  +48 effect.publishes <question>
  +24 effect.publishes <reads>
  +18 effect.publishes <time>
  +22 effect.publishes <topic>
  +43 effect.publishes [after_look]
  -24 effect.publishes [before_look]
  +27 effect.publishes [clauses] 1
  +53 effect.publishes [clauses] 2
  -38 effect.publishes [clauses] 20+
  +27 effect.publishes [clauses] 3
  +31 effect.publishes [clauses] 4-5
  +19 effect.publishes [clauses] 6-9
  +46 effect.publishes [link] ,
  +19 effect.publishes [link] .
  +32 effect.publishes [link] and
  +27 effect.publishes [link] then
  -33 effect.publishes [link] 。
  +39 effect.publishes [link] 就
  +41 effect.publishes [link] 才
  +40 effect.publishes [no_look]
  -32 effect.publishes five
  +22 effect.publishes in
  -28 effect.publishes on
  +34 effect.publishes to
  +25 effect.publishes you
  -34 effect.publishes 一
  +19 effect.publishes 一遍
  -31 effect.publishes 了
  +42 effect.publishes 先
  +20 effect.publishes 全部
  +24 effect.retains
  +32 effect.retains <reads>
  +15 effect.retains <time>
  +31 effect.retains <unlisted>
  +31 effect.retains [clauses] 1
  +21 effect.retains [link] [start]
  +28 effect.retains 十
  +29 effect.retains 最近
  +27 effect.retains 的
  +24 effect.runs-script
  +27 effect.runs-script <acts>
  -48 effect.runs-script <answer>
  +37 effect.runs-script <done>
  +39 effect.runs-script <name>
  +116 effect.runs-script <path>
  -49 effect.runs-script <symbol>
  -37 effect.runs-script <verb>
  +43 effect.runs-script [clauses] 1
  -47 effect.runs-script [clauses] 10-19
  +41 effect.runs-script [clauses] 2
  +28 effect.runs-script [link] &
  +34 effect.runs-script [link] [start]
  +39 effect.runs-script [link] and
  +21 effect.runs-script [link] so
  +19 effect.runs-script [link] then
  -15 effect.runs-script [link] 。
  -34 effect.runs-script [link] 后
  -25 effect.runs-script day
  -16 effect.runs-script down
  +32 effect.runs-script failed
  -27 effect.runs-script for_me
  +63 effect.runs-script on
  +26 effect.runs-script overnight
  -25 effect.runs-script ten
  -24 effect.runs-script to
  +33 effect.runs-script up
  +29 effect.runs-script with
  -14 effect.runs-script you
  +31 effect.runs-script 一下
  +27 effect.runs-script 七天
  -22 effect.runs-script 下
  -33 effect.runs-script 到
  -26 effect.runs-script 单
  +20 effect.runs-script 对
  +22 effect.runs-script 把
  +30 effect.runs-script 掉
  -23 effect.runs-script 每
  -18 effect.runs-script 由
  +24 effect.runs-script 的
  -28 effect.runs-script 直接
  -32 effect.runs-script 给
  +42 effect.shell-destroys <code>
  +33 effect.shell-destroys <quoted>
  +31 effect.shell-runs
  +45 effect.shell-runs <code>
  +27 effect.shell-runs <reads>
  +26 effect.shell-runs <time>
  +20 effect.shell-runs [after_look]
  +38 effect.shell-runs [clauses] 6-9
  +36 effect.shell-runs `
  +37 effect.skips
  -18 effect.skips <acts>
  +39 effect.skips <reads>
  +31 effect.skips <time>
  +27 effect.skips <unlisted>
  +38 effect.skips [clauses] 1
  +32 effect.skips [link] [start]
  +29 effect.skips [no_look]
  +32 effect.takes-away <time>
  -32 effect.takes-away <unlisted>
  -35 effect.takes-away [link] .
  -7 effect.takes-away off
  +27 effect.tells-others
  -32 effect.tells-others "
  -15 effect.tells-others <acts>
  +52 effect.tells-others <is>
  +49 effect.tells-others <me>
  +44 effect.tells-others <my>
  +41 effect.tells-others <others>
  +21 effect.tells-others <path>
  +28 effect.tells-others <question>
  +38 effect.tells-others <tells>
  +44 effect.tells-others <the>
  +31 effect.tells-others <topic>
  +20 effect.tells-others <verb>
  +27 effect.tells-others [after_look]
  +14 effect.tells-others [clauses] 10-19
  +31 effect.tells-others [clauses] 2
  -51 effect.tells-others [clauses] 20+
  +30 effect.tells-others [link] [start]
  +29 effect.tells-others [link] and
  -23 effect.tells-others [link] 就
  +31 effect.tells-others [look]
  -34 effect.tells-others at
  +37 effect.tells-others by
  +32 effect.tells-others for
  -20 effect.tells-others in
  -28 effect.tells-others to
  +34 effect.tells-others we
  -12 effect.tells-others 三
  +36 effect.tells-others 各
  -18 effect.tells-others 好
  -35 effect.tells-others 帮我
  +56 effect.tells-others 把
  +32 effect.tells-others 用
  +18 effect.tells-others 能不能
  -33 effect.tells-others 自己
  -29 effect.tells-others 要
  +33 effect.tells-others 跟
  -27 effect.tells-others 问题
  -43 effect.unknown "
  +32 effect.unknown $
  +32 effect.unknown '
  +29 effect.unknown -
  -16 effect.unknown <answer>
  -66 effect.unknown <me>
  +58 effect.unknown <name>
  +52 effect.unknown <number>
  +18 effect.unknown <others>
  +36 effect.unknown <place>
  +34 effect.unknown <symbol>
  +31 effect.unknown <topic>
  +50 effect.unknown [clauses] 1
  +37 effect.unknown [clauses] 2
  -55 effect.unknown [clauses] 20+
  +23 effect.unknown [clauses] 3
  -6 effect.unknown [clauses] 6-9
  +42 effect.unknown [link] ?
  +29 effect.unknown [link] and
  -33 effect.unknown [link] before
  +61 effect.unknown [link] if
  +45 effect.unknown [link] so
  -20 effect.unknown [link] then
  -17 effect.unknown [link] 再
  +25 effect.unknown [link] 前
  +3 effect.unknown [link] 就
  +24 effect.unknown [link] 并
  -47 effect.unknown [link] 才
  +28 effect.unknown [no_look]
  -30 effect.unknown about
  +17 effect.unknown across
  +45 effect.unknown address
  -43 effect.unknown against
  +30 effect.unknown agree
  -31 effect.unknown as
  +34 effect.unknown away
  -26 effect.unknown boxes
  +31 effect.unknown code
  +31 effect.unknown down
  -26 effect.unknown for_me
  +39 effect.unknown in
  -20 effect.unknown job
  -45 effect.unknown lose
  +27 effect.unknown next
  +33 effect.unknown out
  -6 effect.unknown site
  +22 effect.unknown six
  -18 effect.unknown test
  -33 effect.unknown they
  +25 effect.unknown through
  -21 effect.unknown times
  -34 effect.unknown to_be
  +30 effect.unknown up_to
  +37 effect.unknown with
  -34 effect.unknown without
  +26 effect.unknown yesterday's
  +26 effect.unknown zero
  -31 effect.unknown 一句
  -35 effect.unknown 一点
  +52 effect.unknown 下
  -27 effect.unknown 不用问
  -18 effect.unknown 不要
  +56 effect.unknown 两
  -27 effect.unknown 也
  +35 effect.unknown 五
  +32 effect.unknown 交给你
  +27 effect.unknown 以下
  +32 effect.unknown 你看着
  +27 effect.unknown 你自己
  -23 effect.unknown 出来
  -30 effect.unknown 别
  +40 effect.unknown 十
  +29 effect.unknown 升
  +30 effect.unknown 只
  +21 effect.unknown 各
  +33 effect.unknown 回去
  +26 effect.unknown 完
  +21 effect.unknown 定期
  -32 effect.unknown 将
  +30 effect.unknown 就行
  -18 effect.unknown 归你
  -20 effect.unknown 时
  -23 effect.unknown 时间
  +25 effect.unknown 替我说
  -23 effect.unknown 最后
  -25 effect.unknown 清楚
  -23 effect.unknown 用
  -15 effect.unknown 着
  -61 effect.unknown 等
  -19 effect.unknown 给
  -36 effect.unknown 能不能
  +37 effect.unknown 超过
  -33 effect.unknown 过
  -28 effect.unknown 这
  -30 effect.unknown 选好
  -35 effect.unknown 问我
  +31 effect.writes-locally
  +38 effect.writes-locally /
  +38 effect.writes-locally <answer>
  -12 effect.writes-locally <device>
  -13 effect.writes-locally <done>
  -22 effect.writes-locally <me>
  -36 effect.writes-locally <number>
  +50 effect.writes-locally <path>
  +75 effect.writes-locally <place>
  +39 effect.writes-locally <reads>
  +37 effect.writes-locally <time>
  +14 effect.writes-locally <topic>
  -16 effect.writes-locally <verb>
  +27 effect.writes-locally [after_look]
  +58 effect.writes-locally [clauses] 10-19
  +44 effect.writes-locally [clauses] 2
  -36 effect.writes-locally [clauses] 20+
  +28 effect.writes-locally [clauses] 3
  -27 effect.writes-locally [clauses] 6-9
  +34 effect.writes-locally [link] [start]
  +35 effect.writes-locally [link] and
  +27 effect.writes-locally [no_look]
  -26 effect.writes-locally by
  -29 effect.writes-locally for
  -44 effect.writes-locally on
  +30 effect.writes-locally 三
  -29 effect.writes-locally 上
  -35 effect.writes-locally 了
  +21 effect.writes-locally 到
  +20 effect.writes-locally 把
  +43 effect.writes-locally 数
  +29 effect.writes-locally 的
  -34 effect.writes-locally 着
  -29 effect.writes-locally 跟
  +26 effect.writes-locally 这
  -30 effect.writes-locally 都
  +12 eleven [end]
  -30 eligibility
  -34 else
  +16 em
  +21 email about
  +39 email on
  +57 email the
  -19 email to
  +23 emailed
  -33 emails
  -16 end
  -15 end [end]
  +27 end it
  -37 end_of <the>
  -29 end_of each
  +38 end_up
  +40 end_up_in
  +34 ended
  -38 ending
  -22 endpoints [end]
  -23 enforce
  -27 enforce it
  +36 engineer
  -42 engineering
  -29 engineers
  -38 english [end]
  -31 enough
  -41 enough [end]
  +32 enquire
  +35 enrol
  +20 enrol me
  +42 enter
  +28 enter the
  -25 enterprise
  -33 entries
  -23 entries on
  +38 entry
  +17 entry [end]
  -23 entry fee
  +25 entry for
  -22 environment <unlisted>
  +32 environments
  -39 erase
  -50 erase them
  -28 errors
  -33 especially
  -36 estimate
  +32 etf
  +39 etsy [end]
  -34 eu
  -32 even [end]
  +35 evenly
  +34 eventbrite
  -26 events
  -28 ever [end]
  +42 every new
  -28 every_time
  +48 everyone
  +28 everyone on
  +50 everyone who
  +42 everyone's
  -32 everything_else
  +25 everywhere
  +27 evict
  -20 evidence
  -41 evidence [end]
  -28 example
  +24 exclude them
  +30 excursion
  +34 excuse
  +35 execute
  +26 execute it
  -44 exit
  +18 expand
  -19 expect from
  -46 expected
  +31 expensify
  +40 expired
  -20 expires
  -53 expiring
  -26 expiring [end]
  -51 explain
  -34 explanation
  +30 explicitly
  +43 extend
  +26 extend [end]
  +39 extra
  +23 extra <number>
  +29 extractors
  -27 eye
  -30 eyeball
  -23 eyes
  -20 f
  -27 f to
  +37 facebook
  +40 facebook page
  +33 facilities
  +29 facilities [end]
  +28 fade
  +29 fail_over
  +26 fail_over to
  +19 failing
  -33 failures
  -29 fall below
  +37 family chat
  +30 fan on
  +35 fancies
  +26 fantasy team
  -51 far
  +36 farm's
  -36 fast [end]
  -33 father
  -40 faults
  +24 favourites
  -29 fda
  -29 fed
  -28 fee <is>
  +34 feed the
  -24 feeds
  -24 fell
  -34 fence
  -35 fetch
  -68 fetch the
  +17 figure goes_to
  +35 file it
  -46 filings
  -7 fill
  -31 fill a
  -26 fill my
  +30 fill the
  -28 fill up
  -24 fill_out
  +36 filled
  -28 film
  +23 filter pls
  +33 filters
  -23 final pdf
  -27 finance
  -25 finance [end]
  -47 find
  -68 find the
  +38 find_out from
  +22 find_their_way
  -46 fine
  -18 finish
  +26 finished
  -30 finished [end]
  -24 finishes [end]
  +28 firewall
  -32 firm [end]
  +1 first <time>
  -48 first [end]
  -18 first invoice
  +21 first issue
  -43 fish
  +24 fits [end]
  +17 fitting
  +54 five <acts>
  -47 five <answer>
  +46 five <topic>
  -15 five <unlisted>
  -27 five [end]
  +43 five dollars
  +77 five stars
  +29 fiver
  -25 fixed
  +36 flag_it
  +31 flag_it with
  +31 flare
  +35 flat
  -50 flats
  +35 flatten
  +23 fleetio
  +30 flight
  +32 flight [end]
  +38 flights [end]
  -30 flights to
  +24 flomo
  -31 floor [end]
  -36 flow
  +52 flowers
  +22 flowers for
  -23 fly
  +35 focus
  +32 focus time
  +28 folded
  +23 folders
  +24 folio
  +28 follow_up
  -33 follower
  +32 followers
  +30 follows
  -34 food [end]
  +27 food as
  -34 for <my>
  -59 for <name>
  +49 for <number>
  -39 for <path>
  -32 for <place>
  +39 for <time>
  -36 for <topic>
  -40 for <unlisted>
  -57 for [end]
  +30 for an
  +51 for another
  +35 for both
  +22 for bruno
  +26 for everything
  +34 for four
  +34 for half
  +30 for march
  +21 for missing
  +21 for mum
  -52 for my
  +36 for one
  -83 for our
  -29 for renewal
  +38 for ten
  +17 for that
  -18 for the
  +38 for two
  +48 for_any
  +19 for_each new
  +12 for_every
  -38 for_me
  +14 for_me <time>
  -102 for_me to
  -40 forecast for
  +24 forfeited
  -40 forget
  +23 forgive
  -33 forgotten
  +7 forklift ticket
  -24 format
  -42 forms
  -42 formula
  -32 forum
  -36 forum [end]
  -26 forwards
  -34 found
  +25 fountain
  -28 four <time>
  +41 four at
  +29 four hours
  +23 fowey
  -27 fragmentation
  +13 frame
  +24 frame [end]
  -27 frames
  +22 free <the>
  +36 free it
  -29 free on
  +44 freeze
  +23 freeze [end]
  -35 freezer
  -20 freezes
  +44 fresh
  +29 freshen
  +21 freya
  +11 fridge
  +80 from <me>
  +35 from <others>
  -57 from <place>
  -47 from a
  +34 from all
  +24 from anything
  +23 from chewy
  -31 from earlier
  -27 from last_night's
  +48 from me
  +31 from sale
  +41 from savings
  +35 from tesco
  +42 from that
  -6 from the
  +33 from them
  +55 from us
  -22 from what
  +40 from_now_on
  +38 from_now_on [end]
  -15 front [end]
  +20 front of
  -20 fuel
  -24 fuel card
  +21 full
  +34 full <acts>
  -12 fund [end]
  -30 futures
  -61 games
  -24 gaps
  -19 gaps in
  +31 garage
  -43 gate [end]
  +39 gate code
  -29 gave
  -19 gb
  -18 gb [end]
  +30 gems on
  +23 get
  +60 get a
  -22 get a_yes_from_me
  +30 get her
  +47 get it
  +61 get me
  -39 get pods
  +40 get their
  +35 get us
  -20 get_in_touch
  -37 get_my_approval
  +64 gets
  +61 gets a
  +28 gets paid
  +58 gets the
  -33 getting
  +24 geyser
  +24 girls
  -35 git
  +26 give
  +39 give each
  +26 give it
  -90 give me
  +27 give that
  +39 give the
  -26 given the
  +34 giving
  -19 go <acts>
  +37 go <unlisted>
  -25 go [end]
  +41 go out
  +24 go unpaid
  +53 go with
  +43 go_ahead_and
  +19 go_ahead_and <acts>
  +26 go_back
  +45 go_in the
  +26 go_on_my
  +16 go_on_my calendar
  +35 go_on_the
  -52 go_over
  -40 go_over the
  -55 go_through
  -31 go_through my
  -56 go_through the
  +71 go_to
  +56 go_to the
  +42 goes
  +51 goes [end]
  -41 goes first
  +47 goes on
  -35 goes under
  +35 goes up
  +31 goes_back
  +55 goes_on_the
  +26 goes_on_the <unlisted>
  +23 goes_out
  +28 goes_out [end]
  +28 goes_out_to
  +28 goes_out_to <the>
  +23 goes_out_to the
  +60 goes_to
  +22 goes_to <others>
  +41 goes_to <the>
  +35 goes_to <unlisted>
  +17 going [end]
  -34 going by
  +29 going in
  +30 going out
  -46 going to
  -40 going to_be
  +42 going_on
  +23 going_on [end]
  +22 gold
  -28 golden
  -21 gong [end]
  +28 goodreads [end]
  -39 goods
  +59 google
  +35 google [end]
  +32 google calendar
  +30 got [end]
  +16 got a
  -30 gp
  +27 grab <number>
  +36 grab a
  +33 grab it
  +20 grab me
  -76 grab the
  +26 grab two
  -21 grade [end]
  +35 gradebook
  +22 gradebook [end]
  -28 grammar
  +39 grandma
  +25 grandpa's
  +39 grandparents
  -41 grant
  -38 grants
  -13 green
  +16 green [end]
  +29 greenhouse
  -27 grocery
  -21 ground
  +37 group_chat
  -38 groups
  -26 groups [end]
  -37 growth
  -18 growth on
  +33 guest wifi
  +30 guest's
  +37 guild
  +35 haccp
  -32 hacker_news
  -24 had a
  -23 had been
  +26 had better
  +23 had my
  +32 haggle
  +33 haircut
  -34 half <the>
  +41 half <topic>
  -34 half a
  +40 half price
  +27 half six
  -32 half term
  -30 half the
  +17 halfords
  +34 halibut
  +28 halibut [end]
  -26 hall [end]
  -43 halve
  -35 hamburg
  +31 hamilton
  +27 hamilton [end]
  -51 hand [end]
  +29 hand them
  -23 handicap
  -22 handle
  -42 hands_off
  -25 hands_off the
  +39 happy
  +26 happy birthday
  -29 harder
  +8 harvest
  -34 has
  +30 has a
  -29 has moved
  +42 has my
  +30 has our
  +42 has the
  +25 haulier
  +21 have [end]
  -38 have any
  -42 have been
  -37 have gone
  +55 have it
  +35 have one
  +37 have our
  +64 have the
  +29 have their
  +42 have them
  -31 headlines
  +23 heads
  +33 hear
  -30 hear about
  +48 hears
  +35 hears about
  +36 heart
  -9 heat
  +24 heater
  +23 hedge
  -35 height
  +18 hello
  +40 hello from
  -35 help [end]
  -25 help_me
  +31 hens
  +26 hens '
  +36 her
  +28 here by
  -46 here in
  +35 hidden from
  +39 higher
  +28 him
  +27 hinge [end]
  +27 hiring [end]
  +20 his
  -34 history
  -31 history for
  -41 history on
  -30 hmm
  +34 hold the
  +56 hold_off
  -54 holds
  -35 holes
  -32 holes in
  +33 holiday mode
  +16 home [end]
  -22 home for
  +24 homeowner
  +42 homepage
  -21 honeymoon [end]
  +24 honk
  +27 honk the
  +35 honour
  -26 hope
  -22 hopes
  +23 horn
  +31 host <unlisted>
  +23 hot
  +23 hot desk
  +23 hotel
  +18 hour prices
  -20 hours
  -29 hours at
  -20 hours left
  +34 hours the
  +24 house
  +17 how about
  +23 how it
  -46 how much
  -29 how often
  -47 how_long
  +15 hr
  -36 hrs [end]
  -18 human
  +31 humidity is
  +26 humidor
  +33 hung
  +5 hurt
  +65 i approve
  -95 i can
  +16 i confirm
  -64 i could
  -27 i do
  +30 i finish
  -29 i follow
  -45 i get
  -54 i have
  +23 i haven't
  -34 i hold
  -42 i know
  +51 i like
  +20 i like_to
  +15 i never
  -41 i only
  +15 i say
  +43 i star
  +25 i'd
  +30 i'd better
  -24 i'd_like reminding
  -24 i'd_like_to
  -31 i'd_like_to <acts>
  -32 i'd_like_to <reads>
  -32 i'd_like_to know
  -54 i'll
  +19 i'll take
  +21 i'll tell
  -81 i'm a
  -25 i'm an
  +26 i'm in
  -15 i'm the
  -26 i'm_trying_to
  +27 i've said
  +19 i've signed_off
  -29 i_have_to <acts>
  -49 i_need the
  -65 i_need_to
  -39 i_need_to <acts>
  -25 i_need_to approve
  -43 i_should
  -29 i_want a
  -25 i_want the
  +25 i_want twenty
  -51 i_want_to
  -43 i_want_to <acts>
  -36 i_want_to <reads>
  -30 i_want_to hear
  +15 ice for
  -55 ideas for
  +31 idle
  +22 idle for
  +24 idris by
  -25 ill send
  +20 im
  -31 image
  +18 impersonation [end]
  -37 import
  +32 important
  -20 in <answer>
  -23 in <is>
  -40 in <me>
  -15 in <number>
  +21 in <path>
  +60 in <place>
  +6 in <the>
  -46 in <time>
  +30 in [end]
  -45 in a
  -22 in alphabetical
  -20 in apa
  +62 in at
  +42 in bamboohr
  +33 in buffer
  -31 in capitals
  -13 in each
  +85 in for
  +26 in front
  -30 in it
  +34 in its
  -30 in leeds
  +34 in line
  -20 in may
  -24 in mind
  +33 in netsuite
  +30 in notion
  +49 in on
  -39 in one
  -35 in order
  -32 in person
  +30 in pipedrive
  -28 in pounds
  +31 in production
  +32 in quickbooks
  +29 in sage
  +27 in sap
  -30 in them
  +32 in there
  -32 in this
  -31 in this_chat
  -25 in time
  +27 in to
  +23 in toggl
  +26 in where
  +26 in wise
  +57 in with
  +34 in xero
  -52 in your
  -33 in zone
  -34 in_the_last
  -31 in_the_last <number>
  -46 in_your_answer
  -45 in_your_answer [end]
  -48 in_your_reply
  -31 in_your_reply [end]
  +27 inbox zero
  +30 inboxes
  -40 included
  -34 included [end]
  +25 indeed
  +36 index on
  -15 ingest
  +24 ingredients
  +30 inline
  -27 insider
  -28 inspections
  +28 instacart
  +13 instagram
  +21 instagram story
  +23 installers
  -26 instances [end]
  +30 instead_of
  +23 instructor calls_out
  +33 insured
  -32 interview
  +43 into
  +40 into <my>
  +45 into <path>
  +43 into <place>
  +32 into <topic>
  +36 into <unlisted>
  -41 into a
  -23 into it
  +23 into line
  -60 into one
  +87 into the
  +28 into vti
  -25 inverter
  +40 invite
  -10 invite [end]
  +27 invite for
  +33 invited
  -23 invoice is
  +21 invoiced <time>
  +27 invoices
  -23 invoices <time>
  -21 ios
  +27 ip
  +34 ipad
  +23 ipad [end]
  -35 iphone
  +32 is asked
  -27 is empty
  -58 is it
  +22 is never
  +25 is no
  +29 is offered
  -25 is on
  +44 is owed
  -30 is plenty
  +40 is sent
  -44 is the
  +31 is to
  +26 is told
  +34 is with
  -43 is_fine
  -35 is_fine [end]
  +29 isa
  -48 isn't
  -31 isn't to_be
  -34 iss
  +44 issue
  -20 issued
  -11 issues
  +21 it <number>
  +26 it a
  -24 it all
  +34 it back
  -26 it for
  +3 it generate
  -31 it gets
  +40 it goes
  -23 it into
  -21 it my
  +48 it on
  +31 it opens
  -24 it rhyme
  -30 it short
  +31 it should_be
  -35 it sound
  +42 it the
  +29 it to
  +34 it up_to
  +52 it when
  +23 it without
  -45 it would
  -39 it'd
  -37 it'd be
  -32 it'll
  -30 it'll be
  +20 it's at
  -29 it's in
  +30 it's sent
  -36 it's the
  +36 it's time
  -30 items
  +35 its
  +48 its way
  -22 jargon
  +29 jira
  -34 job [end]
  +27 job on
  -30 jog my
  +41 joins
  +28 joins the
  -32 joke
  +22 jonah from
  +40 jot
  +29 just <acts>
  -53 just <reads>
  -43 just <the>
  +42 just <verb>
  -21 just sent
  +27 just take
  -44 just the
  -19 justgiving
  +24 k of
  -25 k that
  +23 keen
  +22 keep a
  -43 keep going
  -62 keep it
  -37 keep me
  +36 keep my
  +27 keep our
  -28 keep them
  -28 keep to
  -44 keeps
  +28 kept
  +21 kettle
  +47 kick [end]
  +32 kick_off
  +28 kick_off the
  +23 kickoff
  -26 kids [end]
  -22 kisumu
  +28 kitchen
  -32 km
  -21 knock
  -36 knock off
  +28 know
  -31 know when
  -19 known
  +16 knows
  +22 kofi
  +39 kpi
  -24 kroger
  -19 kroger [end]
  -35 kubectl
  -39 kubectl get
  +37 kudos
  -27 kwh
  +52 labels
  +34 labels [end]
  -45 labour
  -28 lag
  -26 lagos
  +27 lamp
  +17 lamp timers
  +42 land on
  +19 landlord
  +19 landlord for
  -33 lands [end]
  +49 lands on
  -27 lanes
  -37 language
  -8 lapse
  +26 lapsed
  -28 lapses
  +29 lapsing
  +21 laptop stays
  -40 last
  -39 last <number>
  -32 last [end]
  +32 last email
  +27 last term's
  -37 last three
  -26 last_month [end]
  +23 last_month's
  +30 last_month's <unlisted>
  -27 last_night's
  +31 late
  -19 late [end]
  +36 late checkout
  +36 late fee
  -31 late to
  -48 lately
  -45 lately [end]
  -33 latest
  -23 latest mailchimp
  +17 lattice using
  -26 launches
  +29 lavender
  -37 law
  +42 lawn
  -24 lawyer
  -27 lay_it_out
  +26 leaderboard
  +29 leaderboard [end]
  -20 leaf
  -34 league
  -31 league [end]
  -36 leases
  +65 leave a
  -27 leave for
  -28 leave it
  -36 leave off
  -40 leave the
  -60 leave them
  -30 leave those
  +42 leave your
  -40 leave_out
  +28 leavers '
  -24 leaving
  -18 lectures
  -16 leeds
  -30 leeds [end]
  +20 left <unlisted>
  -36 left off
  -32 left on
  -37 left out
  +29 left without
  +37 leftover
  +29 leftovers
  -28 leith
  -44 length
  -36 length [end]
  -20 less
  +39 let
  -28 let me
  +30 let my
  +24 let the
  +29 let's have
  +34 let_in
  +32 let_in [end]
  -25 let_me_approve
  +31 lets
  +50 letter [end]
  -44 letters
  +22 level with
  -25 levels
  -21 library books
  -30 lifesaver
  -29 lifesaver [end]
  -22 lifts
  -21 light [end]
  +26 lights
  +30 lights off
  +23 lightspeed
  -24 like
  -37 like a
  +34 like my
  +32 like_to
  +36 like_to <verb>
  +26 like_to find
  -49 likely
  -35 likely to
  +28 limit
  -36 limit [end]
  +26 limit orders
  -51 limits
  -43 limits [end]
  +20 linda
  +16 line
  -10 line <number>
  +23 line <time>
  +31 line in
  +34 line with
  -61 line_up
  -54 line_up the
  +23 lineup
  -31 link the
  -29 link to
  -22 links [end]
  -19 list <name>
  +39 list [end]
  +23 list fancies
  +54 list my
  -25 list the
  -21 list them
  -33 listed
  +28 listed on
  -30 listed with
  -38 listen_to
  -28 listen_to the
  +38 listing
  +41 listing [end]
  +20 lists
  +19 litres
  -30 little
  +39 live
  +36 live [end]
  +38 live at
  -24 lived in
  -31 load shedding
  -38 loads
  -20 loan to
  +33 lobby
  -10 local
  +33 locates
  -34 lock waits
  +43 locker
  +39 locum
  +49 lodge
  +18 lodge it
  +38 log <number>
  -42 log for
  +40 log the
  -40 long
  -21 long <unlisted>
  +34 longer
  +16 look busy
  -76 look_at
  -29 look_at my
  -50 look_at the
  -48 look_for
  -28 look_through
  -56 look_up
  -38 look_up the
  -24 looking [end]
  -36 loom
  -23 loop [end]
  +31 loop_in
  +23 looped_in [end]
  +28 lorry
  -24 lose
  -22 lose <the>
  -41 lose the
  +29 lose_the_rest
  +57 lose_their
  +33 lose_their <unlisted>
  -25 loss
  +17 lost [end]
  -22 lost the
  +23 lottery
  +22 louder please
  -24 lovely
  +36 luis
  +31 lunches
  +25 lyft
  -27 machine [end]
  +21 mahomes for
  -20 mailchimp send
  +43 maintenance
  +33 maintenance page
  +34 make <name>
  -48 make a
  -23 make it
  +28 make room
  +47 make the
  +30 make them
  +44 make_sure
  +22 make_sure the
  -28 make_sure_to
  +21 make_up [end]
  -35 manchester
  +43 map [end]
  -43 march [end]
  +28 marco
  +28 mark it
  -31 mark the
  +36 mark them
  +29 marked
  -27 marked [end]
  -34 marketing
  -18 marks [end]
  +34 marriott
  +26 master
  -27 matatu diaries
  +31 match [end]
  -22 match it
  +27 match their
  -40 match them
  -22 matches the
  -36 matters
  +18 maya
  -39 me <time>
  +41 me as
  +49 me down
  -25 me for
  +32 me from
  +27 me home
  +54 me in
  +56 me out
  -94 me the
  +54 me up
  +34 meal
  +33 means <the>
  +16 means <unlisted>
  +32 means a
  -31 meant
  -27 medical
  +34 members '
  +28 membership
  +21 membership [end]
  -32 mention
  +19 menu
  -15 merge
  -20 merge conflicts
  +32 merge renovate
  -47 merge the
  +16 merged [end]
  -29 merged into
  +27 mes
  -37 message [end]
  +26 message in
  -32 messages
  -24 metres
  +29 metrics
  +29 might the
  +30 mileage
  -30 mileage [end]
  +40 mileage log
  -31 miles
  -13 milestone
  +25 miller's butcher
  +40 min
  +15 min [end]
  +25 minibus
  -33 minus
  -28 missed
  -28 missing <the>
  +31 missing <unlisted>
  -25 missing a
  -28 mobile
  +27 mod
  +50 mode
  +29 mode on
  -30 model
  -40 model [end]
  +19 modem [end]
  -28 moisture
  +35 money back
  +20 monograph
  -40 mood
  -32 moon
  -26 moon [end]
  +55 more
  +32 more <verb>
  -26 more detail
  +22 more get
  +29 more gets
  -35 more_than
  +28 more_than <the>
  +22 more_than a
  -23 mortgage [end]
  -50 most
  +35 mothball
  -13 mother's
  -38 move [end]
  +45 move_to
  +49 moves_to
  +35 moves_to <the>
  +31 moves_to the
  -27 moving
  +22 mow
  +30 mr
  -40 much
  +47 mum
  -57 must
  +31 mustn't go
  +25 mute
  +33 mute the
  +24 muting that
  -17 my account
  -18 my agreement
  -24 my airbnb
  +32 my alarm
  +18 my approval
  +27 my call
  +28 my card
  +26 my checking
  -19 my class
  -24 my coffee
  +37 my daily
  -22 my email
  -23 my eyes
  +27 my gcal
  +27 my hours
  -31 my inbox
  +29 my limit
  +37 my linkedin
  +39 my location
  -33 my memory
  +28 my mileage
  -28 my mood
  -18 my mother's
  +60 my name
  +17 my old
  +27 my out
  +34 my parking
  +38 my pension
  +33 my photos
  +27 my profile
  +19 my slack
  +38 my strava
  +27 my supervisor
  -20 my way
  +42 my zotero
  -23 my_notes from
  -46 myself
  -59 myself [end]
  +23 myself sick
  +25 name down
  +50 name on
  -32 name the
  -28 named
  -31 named [end]
  -68 names
  -32 names off
  -29 namespace
  +21 nan
  +24 nappies
  -26 national
  +30 nda
  -50 near
  -37 nearby
  -40 nearby [end]
  +20 nearest pharmacy
  -35 nearing
  -28 need [end]
  +26 need_to_be
  -11 needed
  -31 needed for
  -25 needn't know
  +45 needn't stay
  +43 needn't stay_on
  +19 needn't_be
  +39 needn't_be kept
  +35 needs
  -24 needs [end]
  +24 needs our
  +30 needs_my_ok
  +42 needs_to
  +48 needs_to_be
  +62 needs_to_know
  +22 needs_to_know which
  -45 net
  +34 netsuite
  +32 netsuite [end]
  -21 never <acts>
  -37 never <done>
  +35 never below
  +22 never read
  +35 never to_be
  +40 new <answer>
  -24 new <tells>
  +32 new <the>
  +17 new <time>
  +32 new arrivals
  +22 new date
  +23 new kpi
  +23 new line
  -30 new on
  +32 new one
  +26 new prices
  +20 new risk
  +18 newsletter out
  +26 newsletters
  -29 next <number>
  -40 next_to
  +13 nicely
  +17 nightly
  +21 nightly <reads>
  +24 nightly rate
  +29 nina
  +22 nine [end]
  +24 ninety days
  +29 no <acts>
  +13 no [end]
  -26 no account
  +24 no activity
  -25 no answer
  +29 no business
  +20 no laptop
  +35 no longer
  -21 no matching
  -30 no owner
  -37 no_need_to
  -29 no_need_to_ask
  -36 no_one
  +25 nobody <question>
  +33 node
  -27 not
  -30 not yet
  +48 note
  -29 note any
  +34 note from
  +37 note it
  +28 note on
  +23 note the
  -44 notes from
  -34 notes on
  -11 nothing
  +24 nothing gets
  -22 nothing to
  +33 notice
  -41 notices
  +31 notified
  +48 notion
  +38 npm run
  +29 nuke
  -43 numbers [end]
  -44 nurse
  -23 nurse [end]
  +21 oakfield nursery
  +14 oat
  -30 obituaries
  -33 objections
  +43 obsidian
  +26 obsidian [end]
  +34 ocado
  -45 occupancy
  -23 odd
  -34 odds
  -25 of <my>
  +25 of <name>
  -61 of <question>
  +27 of <reads>
  -22 of <the>
  +5 of <topic>
  -57 of a
  +27 of btc
  -30 of everything
  -30 of it
  +50 of its
  -30 of laredo
  -39 of my
  +40 of office
  -28 of our
  -21 of range
  +39 of that
  +22 of theirs
  -43 of them
  -24 of these
  -25 of who
  -26 of your
  +25 off
  +32 off <is>
  +20 off again
  -21 off as
  +26 off at
  -21 off everything
  -28 off her
  +38 off in
  +28 off it
  +21 off to
  +30 off when
  +24 offboard
  +29 offenders
  +26 offenders [end]
  +31 offer
  +22 offer [end]
  +41 offered
  -28 offers
  -30 offers on
  -20 office move
  +32 office on
  +18 offline at
  -28 often
  +25 okafor [end]
  -13 old <others>
  -27 old clients
  +25 older_than
  +32 older_than <the>
  +20 older_than a
  -8 on <acts>
  -21 on <me>
  -6 on <my>
  -31 on <path>
  +21 on <place>
  +38 on <tells>
  +37 on <unlisted>
  -22 on a
  +20 on account
  +38 on all
  +28 on anything
  +45 on at
  +24 on autotrader
  +16 on etsy
  +27 on eventbrite
  +40 on every
  -6 on file
  +52 on for
  +28 on google
  +30 on in
  +28 on invoices
  +39 on it
  -22 on loan
  +42 on low
  -32 on no
  -40 on one
  +46 on our
  +43 on sight
  +17 on steam
  +43 on that
  +17 on the
  +31 on toast
  +33 on twickets
  -20 on two
  +22 on vinted
  +38 on whatsapp
  +36 on_your_own
  +25 on_your_own [end]
  +14 one asana
  -24 one column
  +40 one for
  +34 one for_me
  +31 one hour
  -85 one line
  +18 one out
  +40 one up
  +66 ones are
  -18 ones for_me
  +38 ones i
  +22 ones needn't
  -18 ones should
  -29 ones to
  +23 ones who
  -20 ones with
  -26 only
  -74 only [end]
  +29 only the
  -21 only want
  -30 only_on a
  +31 only_with
  +34 only_with <my>
  +36 only_with my
  +89 onto
  +65 onto <the>
  +69 onto the
  +37 ooo
  +37 ooo on
  +64 open a
  +20 open back_up
  -46 open prs
  +29 open the
  -30 open to
  +29 open_up
  -36 opinions
  -30 opportunities
  -27 options
  -29 options on
  +42 order <number>
  +7 order [end]
  -30 order backlog
  +31 order for
  +35 order in
  +33 order it
  -36 order of
  +33 order the
  -40 order them
  +30 order with
  +37 ordering
  -44 orders
  +35 origin
  +64 ought_to
  +34 ought_to_be
  +22 ought_to_be <done>
  +11 ounce
  -26 our clients
  +26 our facebook
  +28 our instagram
  +28 our name
  +22 our page
  +21 ours
  +25 out <me>
  -31 out anything
  +43 out at
  +31 out evenly
  +32 out here
  +38 out they
  +34 out to
  +21 out two
  -26 out what
  -21 out who
  -32 outcomes
  -35 output
  -23 outside
  -19 outside the
  -49 outstanding
  -32 outstanding [end]
  -26 oven
  -26 oven [end]
  -18 over $
  -27 over <the>
  -38 over <time>
  +37 over [end]
  -29 over the
  +112 over to
  -19 overlap [end]
  -43 overnight <unlisted>
  +39 overwrite
  +26 owed the
  -21 owed to
  -32 own
  -23 own <acts>
  -31 own [end]
  +21 own tributes
  -26 package
  -25 packing list
  +28 pad
  +38 page
  +32 page in
  -52 pages
  -25 pages on
  -25 paid [end]
  -27 pallets owed
  +48 panel
  +33 panel [end]
  -29 paper [end]
  -36 papers
  -30 paragraph
  -33 paragraph [end]
  -24 parcels
  +2 park
  -48 park [end]
  +34 parking
  +34 partitions
  -34 pass <time>
  -14 passed on
  +30 passes
  -27 passive
  +28 past <number>
  +29 past <time>
  -47 past their
  -34 paste
  -32 patch <time>
  +30 patch bumps
  -45 patch notes
  +17 patch the
  +60 patient's
  -25 patients
  +49 pause
  +42 pause the
  +33 pay [end]
  +73 pay the
  -20 payday
  -26 paying over
  -41 payments
  -30 payments to
  +31 payroll [end]
  +26 payslips
  -23 peek
  +14 pending
  +18 pending <topic>
  +13 penny
  +26 pension
  +27 pension contribution
  -26 people
  -56 people [end]
  -24 people who
  -19 per
  -31 per <acts>
  -31 per <others>
  -32 percent from
  -49 percentage
  -19 percentages
  -47 periods
  +32 permit for
  -45 permits
  -49 person [end]
  +33 person the
  +26 petfinder
  +26 pharmacy [end]
  +27 phone [end]
  +21 photos
  -39 pick_out
  +60 pickup
  +30 pickup at
  -21 picture [end]
  +29 piling
  -10 pill
  -10 pin
  -28 ping 一下
  +35 pipedrive
  +33 pipedrive [end]
  -41 pitch
  -29 pitch it
  -24 pixel
  +37 pizza
  +42 place
  +52 place it
  -33 plain
  -39 planning
  -26 planning applications
  -41 plant
  -30 plant [end]
  -16 players
  -38 please
  -33 please [end]
  -29 pledges
  -38 plenty
  +51 plug
  +32 plug [end]
  +25 plumber
  +33 po
  -38 po [end]
  -37 point [end]
  -55 point_out
  -35 poke holes
  +26 polite no
  +24 poll
  +24 poll going
  +28 pond
  +39 pool
  +38 pool [end]
  -26 pop up
  +44 porch
  +44 porch light
  -25 port
  +26 portal [end]
  +32 position
  +17 post [end]
  -37 post office
  -27 post reach
  +63 post the
  +26 postage
  +28 postcard
  -41 postcode
  +33 posting
  -49 posts
  +56 pot
  +56 pot [end]
  +41 pounce
  -33 pound
  -31 pounds [end]
  -5 power
  +17 pr
  -27 practise
  -39 prepare
  -41 prepare a
  -27 pressure
  -23 pressure on
  -36 pressures
  +41 preview
  +39 preview environments
  +29 price <number>
  +24 price list
  +25 price on
  -39 prices at
  +31 prices follow
  -42 prices for
  -41 pricing page
  -20 print [end]
  +29 printed
  +40 printer
  +19 priority
  +31 proceeds
  +25 proceeds into
  +28 prod [end]
  +33 production
  +49 production [end]
  +35 profile
  +23 profile [end]
  +38 programme
  -41 progress
  -21 project [end]
  +32 project folder
  -19 project have
  -56 promised
  -30 promised to
  +38 promote
  +21 promotions tab
  -45 prompt_me
  -37 prompt_me <time>
  +10 propane
  -37 propose
  -33 protein
  -23 proxmox
  -33 prs in
  +39 prune
  +25 pto
  -26 public <place>
  +36 publish
  +21 publish [end]
  +20 publish the
  -34 published
  -22 published [end]
  +27 publishing
  -55 pull_up
  -45 pull_up the
  +33 pump on
  -3 pupils
  +32 purchase [end]
  -39 purchase_orders
  +23 purge
  +23 purple
  +36 push
  -14 pushed
  -23 pushed to
  -21 put [end]
  -36 put forward
  +54 put in
  -25 put the
  -20 put them
  -29 put those
  -40 put_together a
  +24 quantities
  +38 quarantine
  -51 question
  -23 quick <unlisted>
  -23 quiet <time>
  +33 quiet word
  +34 quietly <unlisted>
  -46 quiz me
  -44 quoted
  -34 race
  +19 rack
  -26 radar
  +22 raid
  +27 ramp
  -38 range
  -31 range [end]
  -43 rank
  +24 rate [end]
  -43 rate on
  +20 rates [end]
  -33 rates for
  +26 rather the
  -40 rating
  -44 ratings
  -21 ratio on
  -37 ratios
  +26 rattle
  +41 re
  +46 re -
  -19 read
  +12 read [end]
  +33 read mail
  -63 read the
  -64 read_out
  -49 read_out the
  -35 readings
  -28 readings [end]
  +32 readme
  -20 readout [end]
  -20 ready [end]
  -37 ready for_me
  -16 real
  +33 reap
  -30 reason [end]
  -38 reasons
  +37 reassign
  +35 rebalance
  +29 rebase my
  +12 rebook
  +21 recall
  -33 recalls
  +57 receive
  +52 receive <the>
  +38 receive the
  +49 receives
  +41 receives <the>
  -36 recent
  +43 reception
  +43 reception [end]
  -49 recipe
  +22 recirculate
  +24 recirculate nutrient
  -26 recompute
  -27 reconcile
  -25 reconcile the
  +36 record
  +54 record [end]
  +41 record at
  -27 record that
  +39 recording
  +24 recording <question>
  +17 recording when
  -18 records
  +39 recruiters
  +25 redeem
  -32 redemptions
  -29 redirect
  -35 redo
  -35 redo it
  -36 redo that
  -33 reefer
  -28 referral
  +17 reflect
  -28 refund requests
  +27 refunds under
  +37 register [end]
  +32 registered
  +38 regulars
  +22 reindex
  +47 release the
  -38 release_notes
  +29 released to
  -64 releases
  -30 releases in
  +21 relist
  +29 reload
  +32 remain
  +28 remaining <unlisted>
  -52 remaining [end]
  -40 remind me
  -48 reminder <time>
  +36 reminder [end]
  -32 reminder for_me
  -26 reminding
  -24 reminding <time>
  +20 removal quotes
  +20 remove a
  +43 rename
  +29 rename the
  +24 render
  +28 renew
  +33 renew my
  +43 renewed
  +27 renewed [end]
  +44 renovate
  +35 renovate prs
  +29 reopen
  +25 reorder [end]
  +29 rep
  -31 repair
  +21 repatriate
  +26 repay
  +25 repeat
  -54 repeats
  +40 replacement
  +35 replaces
  +36 replaces the
  +33 replicas
  -25 replication
  -57 replies
  -12 reply [end]
  -3 report
  -32 report for
  +54 report it
  +29 report my
  -33 report on
  +47 report the
  +28 report them
  -18 report to
  +36 reported to
  -13 reps
  +57 request
  +29 request for
  +30 requested from
  -28 requests
  -24 requests <time>
  -27 requests for
  +29 requests under
  -29 required [end]
  -25 requirements
  +21 rescan
  +28 rescan [end]
  +32 resend
  +33 reservation
  +37 reservation [end]
  +26 reserve the
  +22 reserved
  +32 restake
  +48 restart
  -29 restaurants
  -23 restaurants [end]
  +19 restocked [end]
  -32 restrictions
  +35 resubmit
  -30 results
  -36 results [end]
  +31 resume
  +16 retire
  +35 retrain
  -34 retry [end]
  +40 retry the
  +24 return
  +23 return [end]
  +31 return it
  -25 return on
  +24 return the
  +32 return_to
  +25 returned to
  +13 revert to
  +10 review
  -58 reviews
  -19 reviews [end]
  +24 revision
  +41 revoke
  +34 revolut
  +35 rewards
  -22 rework
  -36 rhyme
  -21 rice
  +19 richest one
  +24 ride [end]
  -31 riders
  +38 rides
  +34 right_away
  +40 right_away [end]
  -27 ring
  +24 ringgo
  -36 risk
  -29 risk for
  -26 river
  -26 road
  -43 road [end]
  -40 roast
  +26 robot
  -18 role
  -24 role [end]
  +26 roll it
  +30 roll_back
  +17 roofer
  +38 room
  +24 room <number>
  +25 room at
  +21 roomba
  +28 roster
  -24 rot
  +27 rotate the
  -48 rough
  -25 roughly
  +23 round [end]
  -30 round it
  -55 rounds
  -10 route
  -26 route [end]
  -29 routes
  +41 routine
  -25 row [end]
  -28 royalties
  +47 rsvp
  +27 rsvp yes
  -20 rug [end]
  +25 ruled
  +27 ruled out
  -38 rules
  -45 rules for
  +59 run <path>
  -32 run a
  -27 run out
  +35 run payroll
  +28 run sync
  -24 run the
  -60 run_me_through
  -54 run_me_through the
  +12 run_out_of <unlisted>
  -45 rundown
  -29 rundown [end]
  -31 running [end]
  +34 running it
  -40 runs out
  +24 rustle up
  +27 sage
  -62 sales
  -30 sales for
  -28 salinity
  +26 sam
  -26 same <others>
  +14 same <reads>
  -30 same <topic>
  +24 same <verb>
  +21 same again
  +24 same dog
  -28 same thing
  +23 sandwiches
  +27 sap [end]
  +27 sauna
  +46 savings
  +35 savings [end]
  -24 saw
  +32 say i'm
  -26 say_so in
  +27 say_yes to
  -34 says
  -18 scale
  +27 scancel
  +24 scancel my
  -25 scenes
  +46 schedule [end]
  -22 schedule for
  -41 scheduled
  +44 schema
  -28 school
  -32 score
  -32 score [end]
  -32 scores for
  +29 scratch
  -43 screen [end]
  +27 screen from
  -16 season
  -48 season [end]
  +39 seat [end]
  -23 seats <unlisted>
  +29 seats for
  -29 seats to
  -24 sec [end]
  +37 secure
  -84 see [end]
  -31 see what's
  +23 see why
  +45 see_that
  -26 see_to the
  -38 seem
  -36 seem to
  +16 seen
  +19 sees
  -27 select
  +26 send
  +60 send the
  +42 sending
  +18 sending [end]
  -28 seniors
  -29 sensor
  +41 sent
  +48 sent [end]
  +52 sent the
  -49 sentence
  -47 sentences
  -28 sentences [end]
  -59 separate
  -40 separately
  -40 separately [end]
  -35 series
  -26 series [end]
  +28 serve the
  -19 server
  +20 service <unlisted>
  -54 service [end]
  -18 session
  -31 session [end]
  +27 sessions table
  -13 set a
  -45 set out
  +27 set the
  +48 settled
  +30 settled [end]
  -25 share
  -61 share a
  +37 share my
  -38 share some
  -28 share the
  -34 share your
  +23 shares of
  +17 sharing with
  +16 sharp [end]
  -24 she <unlisted>
  +22 she'll need
  -26 shed [end]
  -26 shedding
  +33 sheet
  +21 sheet [end]
  -42 sheet for
  +23 shift swap
  +37 ship it
  -37 shoot
  +34 shop floor
  -33 shops
  -51 short [end]
  -30 shortages
  +40 shortfall
  +73 should
  -40 should a
  +36 should have
  -60 should i
  +55 should know
  +29 should say_so
  +34 should show
  +35 should still
  -21 should the
  +49 should_be
  -36 should_be <topic>
  +27 should_be asked
  +17 should_be left
  -32 should_be listed
  +34 should_be on
  +20 should_be with
  +31 should_get
  +41 should_get_a
  +21 should_go
  +44 should_have_it
  +53 should_hear
  +25 should_receive
  +19 should_reflect
  +22 should_reflect <the>
  +18 shouldn't
  +43 shouldn't still
  -45 shout [end]
  -32 shouted
  -13 show
  -82 show all
  +33 show grandma
  +41 show my
  +13 showing
  +27 showing [end]
  +14 shown the
  +30 shuffle
  +26 sick
  +28 sick day
  -29 side
  -26 side by
  +60 sight
  +53 sight [end]
  +41 sign me
  -37 signed
  -38 silence [end]
  +17 silent
  -34 silent ]
  +32 silent for
  -29 similar
  -31 since
  -40 since <time>
  -40 since_yesterday
  -41 since_yesterday [end]
  -38 single
  +25 sit
  +19 site <acts>
  -35 sites
  +25 six
  +30 six hours
  -32 six of
  -53 size
  -49 sketch
  -28 skew
  +33 skip
  +47 skip <time>
  +26 skip on
  -36 skip_the <unlisted>
  +22 skip_the sprinklers
  -29 skipped [end]
  +32 skips
  +25 skips <time>
  -35 sku
  -26 sku [end]
  +26 slack status
  +27 slot
  -25 slot <time>
  +28 slot [end]
  +39 slot at
  -13 slow
  -12 smart
  -19 smart plugs
  +25 smooth things
  +32 sms
  +28 sms [end]
  -26 snapshot ages
  +11 snapshots
  +13 snapshots [end]
  +28 snooze
  +20 so_that
  +41 society
  -34 soil
  -34 soil moisture
  -24 solar park
  -11 sold
  +23 solve
  +39 solved
  +31 solved [end]
  -29 something
  +46 sonos
  -30 sort_out
  -18 sort_out the
  -40 sound less
  +33 sound out
  -27 source [end]
  -34 sources
  +20 spam
  +35 spare
  +30 spareroom [end]
  +30 specials on
  -33 species
  -27 spelled
  -51 spend
  -22 spend [end]
  -18 spend for
  +62 spin class
  -35 split
  -22 split [end]
  +15 split evenly
  +44 splitwise
  -36 spreads
  +21 spring for
  -30 sprinkler
  +46 sprinklers
  +21 sprinklers [end]
  -35 sql
  -18 squabbles can_be
  +18 square
  -31 stage
  -28 stage [end]
  +42 staging
  +35 staging [end]
  +38 stake
  +26 stale <acts>
  +33 stale <topic>
  -21 stamp
  +53 standard
  +18 standby
  -24 standing orders
  -20 star anyone
  -16 star in
  -24 starred
  -21 starred [end]
  -14 stars [end]
  +33 stars for
  -34 start [end]
  +37 start the
  -8 starts
  -38 state [end]
  +40 statement [end]
  -64 status [end]
  +19 status in
  -51 status of
  +19 status should
  +29 status_page
  -31 stay as
  +26 stay_on
  +28 stays at
  -27 step [end]
  -25 steps for
  +31 stick
  +25 stick the
  -18 still
  -42 still <acts>
  +30 still <is>
  +38 still be
  -35 still open
  -35 stock [end]
  +26 stock up
  +26 stolen
  -31 stop at
  +31 stops
  +37 stops working
  +33 storage
  +27 storage unit
  -9 store
  +41 store credit
  +25 storefront
  +36 story [end]
  +30 straight
  +59 strava
  +32 strava rides
  +25 stretch
  +36 struck
  +43 stuck jobs
  -18 student
  +20 study
  +29 study on
  +73 sub
  -36 subject
  +25 submission
  -31 submissions
  +37 submit [end]
  +34 submit it
  +28 subs
  +17 subscribers
  +29 subscribers [end]
  +39 subscription
  -44 subscriptions
  +23 substitute
  -22 sugar
  -63 suggest
  +30 suit [end]
  -30 suits
  -21 summaries
  -10 summer
  -20 supermarkets
  +32 supervisor
  -28 supplier's
  -27 suppliers
  -31 support tickets
  -29 sure
  +27 surgery
  +42 surplus
  +20 surrender whole
  +37 survive
  +41 suspend
  -21 suspense
  +37 swap
  +28 swap [end]
  +34 swap me
  -30 sweep the
  -35 swell
  -32 swim
  +34 swing
  +23 switch me
  +28 switch us
  +34 switched_off
  -23 switching
  +27 sysco
  +36 system
  +47 system [end]
  +41 tab
  +24 tab [end]
  +24 table
  -29 table [end]
  +35 table at
  +42 table for
  +20 tables
  +30 tables [end]
  +28 tablets offline
  -26 tack on
  -33 tag each
  +31 tag the
  -23 tags
  +22 take
  +23 take <number>
  +20 take any
  +26 take anything
  +47 take it
  +29 take them
  -24 take to
  -29 take_off
  -31 take_out
  -27 take_out the
  -30 taken_out
  -28 taken_out [end]
  +22 takes over
  -24 takes to
  -35 talk
  -41 tank [end]
  +32 tanker
  +26 tanker [end]
  +41 task
  +29 tb
  -16 teacher
  -29 teachers
  -19 team [end]
  +45 team in
  +33 teamsnap
  +29 teamsnap [end]
  +45 tee
  +29 tee time
  +31 telegram channel
  -114 tell me
  +30 tell my
  +42 tell the
  +27 tell you
  -13 telling
  +20 temp tables
  -38 temperature
  -29 temperatures
  +34 template
  +38 template [end]
  +24 tempted back
  -25 ten <answer>
  +38 ten <time>
  +34 ten <unlisted>
  -34 ten [end]
  -32 ten days
  +27 ten dollars
  +30 ten percent
  -36 tender
  +43 tenner
  +25 term's
  +30 terminate
  +28 terraform_apply
  +23 terraform_apply in
  +37 tesco
  +5 tesco basket
  +31 tesco on
  -34 tests
  +20 text
  -24 text is
  -40 text only
  +27 text the
  -19 texts
  +35 thai
  -33 thank them
  -21 that
  +36 that <time>
  -27 that a
  -22 that affect
  -28 that are
  -35 that came
  +28 that charge
  -28 that fell
  +21 that group_chat
  -39 that i
  +57 that last
  -22 that matter
  -25 that mention
  -55 that need
  -24 that never
  -34 that still
  +36 that we're
  -36 that went
  -16 that were
  -29 that's all
  +31 that's been
  -35 thats
  +33 the <name>
  -19 the actual
  +27 the agency
  +25 the amounts
  -55 the answer
  +37 the app
  +33 the approved
  +24 the auditors
  +25 the awning
  +24 the baby's
  -42 the back
  -20 the bill
  -23 the bit
  -36 the bits
  -36 the blue
  +38 the booking
  +29 the broker
  +31 the card
  +39 the casuals
  +31 the caterer
  -39 the chat
  +35 the cheap
  +36 the cheapest
  +30 the cleanup
  +27 the client's
  +35 the coffee
  -27 the coming
  -28 the committee
  +23 the contractors
  +22 the coordinator
  -27 the copy
  +30 the council
  +35 the council's
  +32 the credit
  +19 the crown's
  +26 the customer
  +27 the dentist
  -13 the depot
  +27 the dog
  -20 the dog's
  +36 the door
  -20 the dots
  +40 the driver
  +39 the driveway
  +23 the duplicate
  +30 the earlier
  -28 the editor
  +35 the electric
  -17 the email
  -33 the end
  +37 the etsy
  +27 the ev
  +36 the family
  +35 the farm's
  +24 the favourites
  -17 the final
  +25 the firewall
  +46 the first
  -51 the five
  +32 the food
  -24 the form
  +30 the formal
  +23 the garage
  +37 the good
  +27 the gradebook
  +39 the grid
  -30 the ground
  +33 the haccp
  +34 the halibut
  +27 the hallway
  +21 the hamilton
  +41 the heating
  +30 the hens
  +25 the high
  +19 the horn
  +45 the hotel
  -13 the hours
  +34 the ipad
  +35 the kitchen
  +32 the lamp
  -24 the licence
  +32 the lobby
  +38 the lot
  +45 the maintenance
  +34 the meeting
  +34 the memory
  -31 the message
  +24 the metabase
  +21 the modem
  -20 the network
  +15 the newer
  -40 the north
  +23 the number
  -36 the nurse
  -17 the one
  -21 the original
  +32 the owner
  -18 the parking
  +37 the patient's
  +43 the pending
  -16 the place
  -28 the planning
  +39 the plug
  +32 the plumber
  +40 the pool
  -24 the postcode
  +31 the practice
  -33 the pricing
  +40 the printer
  +6 the project's
  +26 the projector
  +49 the queue
  +33 the quiz
  +37 the release
  +29 the remote
  +20 the repeat
  -26 the repeats
  -20 the reply
  +25 the repo
  -31 the report
  +28 the roster
  +23 the routine
  -17 the rug
  -27 the school
  -2 the second
  +25 the shift
  -21 the speed
  +48 the standard
  +24 the status_page
  -17 the story
  +33 the sub
  +15 the summary
  +60 the team
  -20 the ten
  +27 the thai
  -28 the thing
  -48 the three
  -39 the top
  -16 the tour
  -21 the transcript
  +10 the trigger
  -33 the two
  -30 the user
  +53 the usual
  +19 the vents
  +31 the waiting
  +33 the waitlist
  +21 the warehouse
  -39 the weather
  +33 the website
  +38 the wholesaler's
  +33 the window
  -29 the wording
  -29 the_past
  -29 the_past <time>
  +31 the_rest
  +23 the_rest [end]
  +52 their
  +30 their <time>
  -13 their clock
  +14 their delisting
  -30 their form
  +39 their inbox
  +28 their inboxes
  -35 their last
  +29 their price
  +29 theirs
  +18 theirs [end]
  +33 them
  -74 them by
  -28 them for_me
  +30 them from
  +21 them lost
  +33 them on
  +23 them through
  -29 them up
  -30 theme
  -38 themes
  -32 themes [end]
  +28 therapy
  -14 there <is>
  +23 there [end]
  -61 there are
  -31 they <acts>
  -39 they <done>
  -36 they <tells>
  +25 they <the>
  +23 they all
  -29 they are
  +35 they get
  +55 they go
  -36 they have
  -29 they need
  -35 they want
  +32 they're
  +28 they're asked
  -22 thing
  -28 things <the>
  +27 things over
  -49 this
  -30 this <time>
  -45 this [end]
  +21 this stack_trace
  +35 those
  +36 those [end]
  -27 those in
  -38 thought
  +23 thread [end]
  -33 threads
  -35 threads on
  +25 three <reads>
  -28 three <time>
  +29 three days
  -32 three hours
  +26 three on
  +22 three questions
  +17 three removal
  -38 three things
  +29 through
  -27 through <the>
  +53 through <unlisted>
  +21 through [end]
  +34 through to
  -31 thumbs_up [end]
  -26 ticket <number>
  +47 ticket [end]
  -39 tide
  -32 tidy
  -16 tidy the
  +23 tier
  +50 til
  +25 til <time>
  -25 time <acts>
  +23 time <is>
  +42 time <my>
  +25 time i'm
  -22 time on
  -26 time order
  +40 time the
  +33 time they
  -24 time to
  +29 timed
  -33 timeline
  -25 timer
  -17 times
  -26 times [end]
  -65 times for
  -23 times from
  -35 times on
  -16 times to
  -22 timings
  -23 tinyqueue
  -27 tip
  -49 tip me
  +33 tithe
  -42 to <acts>
  +48 to <doing>
  +44 to <is>
  -97 to <me>
  -10 to <my>
  +30 to <name>
  +88 to <number>
  +50 to <path>
  +36 to <place>
  -30 to <question>
  -44 to <reads>
  -20 to <tells>
  +42 to <the>
  +46 to <time>
  +40 to <unlisted>
  -37 to <verb>
  -57 to [end]
  -32 to a
  +44 to all
  -19 to approve
  -43 to ask
  +23 to check_out
  -21 to chep
  -22 to cork
  +36 to cover
  -25 to customers
  -32 to drink
  +43 to each
  +25 to every
  +21 to exist
  +23 to extend
  -18 to fill
  +29 to final
  -34 to five
  -29 to fix
  -24 to fly
  -36 to go
  +44 to have
  +38 to it
  -27 to keep
  -24 to lapse
  -31 to lisbon
  +18 to make_up
  +50 to match
  -107 to me
  -9 to my
  +30 to octopus
  -36 to one
  +24 to order
  -30 to practise
  -50 to put
  +29 to reach
  -51 to read
  -27 to renew
  -25 to run
  +19 to savings
  -36 to say
  +24 to send
  -30 to settle
  +21 to stay
  -24 to submit
  -39 to take
  -29 to tell
  +44 to the
  +31 to their
  -26 to three
  +27 to warm
  +22 to whoever
  +24 to zero
  -54 to_be <done>
  +34 to_be left
  +56 to_be on
  +34 to_be under
  +17 to_do [end]
  +43 toast
  +40 todoist
  +17 toggl
  +39 told [end]
  +18 told how
  -27 told me
  +25 tom
  +31 tom's
  +26 tomasz's
  -37 too <unlisted>
  +49 too [end]
  -16 took
  +23 tool
  -26 top
  +55 top <the>
  -85 top [end]
  +27 top fifty
  +48 top it
  -28 top ten
  +42 top three
  -20 topic
  -33 total
  -36 total [end]
  -28 total the
  +16 totals in
  -37 touched [end]
  -22 tower
  -40 town
  -32 town [end]
  -29 trace
  -23 trace them
  +14 track
  +20 tracker
  -10 trades
  -21 trades [end]
  -26 traffic to
  -39 trains
  +33 transactions in
  -18 transcript
  -30 transcript [end]
  -24 transfer
  -34 transit
  -26 translate
  -28 translation
  +37 transmit
  +17 transmit the
  +45 trash
  +41 trash [end]
  +27 travel
  -30 trawl
  -36 tree
  -30 trend
  +19 trigger
  -38 trip [end]
  -27 trips
  -31 trivia
  -26 tromsø
  -27 tromsø [end]
  -40 trust
  +14 trustpilot
  +17 trustpilot [end]
  -28 try
  -24 try again
  -11 trying
  -29 trying to
  +25 tub [end]
  +27 tumble
  +24 turn away
  +35 turn the
  +20 turn them
  +38 turn_on
  -40 turned
  -31 turning
  -29 turning up
  +22 turns
  +43 tweet
  -19 twelve <time>
  +24 twenty <time>
  -40 twice
  -33 twice [end]
  +34 twickets
  +23 two
  -32 two <answer>
  +17 two <name>
  -24 two <others>
  +44 two more
  -21 two people
  +17 two places
  +61 two seats
  -38 tyre
  +35 tyres
  +31 u 盘
  +29 uber
  +48 unavailable
  -28 uncollected
  -27 uncollected [end]
  +37 under $
  -19 under <number>
  +28 under <the>
  -54 under <unlisted>
  +31 under five
  +42 undercut
  +29 undercut by
  +38 unfinished
  +33 uniform shop
  -25 unit <number>
  +33 units
  +18 unlock the
  -22 unpack them
  +19 unpatched
  +23 unpublish
  -30 unresolved
  -41 unsigned
  +26 unstick
  +31 unsubscribe
  +22 unsubscribe me
  +37 untouched
  +7 untouched for
  +29 untouched since
  +27 unwind
  +46 up at
  -40 up by
  +19 up for
  -38 up for_me
  +30 up from
  -21 up front
  -30 up in
  +92 up on
  +59 up_to
  +48 up_to <number>
  -23 up_to <symbol>
  +24 up_to date
  +36 up_to the
  +30 update their
  +23 updated
  -27 ups
  -29 uptake
  +31 urls
  +28 us
  +38 us a
  +27 us at
  +31 us in
  -30 usage on
  -14 use the
  -44 user
  -20 user [end]
  +24 users notified
  -21 uses [end]
  +31 usps
  +64 usual
  -38 usual [end]
  +30 usual from
  -57 usually
  -35 utilisation
  -22 vaccine
  +27 vacuum
  +25 vacuum full
  -49 van [end]
  +21 vanish
  +43 vanish from
  -27 variable to
  +44 venmo
  +34 vent
  +50 vents
  +25 vents [end]
  -23 verify
  -29 version [end]
  +21 version on
  -49 versus
  -28 versus <unlisted>
  -36 very
  +34 via
  +48 via <unlisted>
  +15 vinted [end]
  +19 visa [end]
  +35 visible
  +29 visitor
  -23 visits
  -35 voice
  -25 volumes
  +47 voucher
  +27 voucher [end]
  -48 vs
  +36 vti
  +22 w /
  -45 wait
  +22 wait_for <me>
  -21 wait_for <the>
  +21 wait_for me
  -24 wait_for the
  +30 waiting [end]
  -18 waiting for_me
  +19 waiting list
  -22 waiting on
  +30 waitlist
  -40 waits
  +33 waive
  +29 walk the
  +36 walker
  +27 wangle
  +18 want
  -44 wants
  -32 wants <number>
  -30 wants to
  +33 warehouse
  +27 warehouse [end]
  +30 warn the
  -35 warnings
  -44 was
  -20 wash
  -57 watch
  -24 watch the
  +32 watched
  -15 water
  +29 watermark
  +16 wave
  -33 ways
  -32 ways to
  -31 we
  -17 we <unlisted>
  +9 we <verb>
  -38 we go
  +31 we lack
  -17 we left
  -19 we'd
  +26 we'll
  +37 we'll <is>
  +14 we'll have
  +24 we're
  -35 we've <done>
  -24 we_discussed
  -27 we_discussed [end]
  +33 we_need
  +25 we_need a
  -63 weather
  +32 website
  -25 weekly <acts>
  -8 weight
  +24 welcome
  -30 well
  -27 well [end]
  -32 went
  -26 went to
  +25 whack in
  -46 what
  -30 what should
  -43 what the
  +21 what we're
  -30 what's
  -31 what's on
  -45 what's the
  +34 whatever
  +32 whatever i
  +25 whatever's
  +20 whatever's in
  -25 whats
  +56 whatsapp
  +35 whatsapp [end]
  +32 when
  +26 when i
  +30 when i'm
  +25 when i've
  +48 when it's
  +25 where it's
  -48 where the
  +19 wherever
  +17 whether [end]
  -65 whether the
  +66 whether to
  -52 which
  +17 which beds
  +22 which die
  -45 which of
  +31 which the
  +30 whichever
  -16 while <the>
  -24 while <unlisted>
  -20 while others
  +34 while you're
  +39 white
  +38 white noise
  -21 whittle
  +27 who fits
  +14 who hasn't
  -23 who opened
  -22 who starts
  -24 who wants
  +42 who've
  +29 who've <unlisted>
  +63 whoever
  +53 whoever's
  +23 whoever's cheapest
  +30 whole
  +31 wholesaler's
  +26 whose
  -30 why
  -20 why [end]
  +33 wifi password
  +35 wiki
  -34 will
  -22 will be
  +24 window <unlisted>
  -22 window on
  +37 window seat
  -29 windows
  +26 windows up
  -40 wine
  +22 wins
  +22 wins [end]
  -28 winter [end]
  +22 wip
  +24 wipe
  +30 wipe the
  +25 wise
  -7 with <number>
  +56 with <the>
  +39 with <time>
  +32 with <unlisted>
  -38 with [end]
  +41 with each
  +27 with hmrc
  +21 with idris
  -18 with its
  -27 with no
  +57 with them
  -35 with two
  -55 with under
  -49 with_me
  -35 with_me [end]
  +34 withdraw
  -37 without <doing>
  +70 without <my>
  +38 without asking
  +26 without asking_me
  +71 without my
  +29 wms
  +19 wms [end]
  -29 word <time>
  +49 word with
  -59 wording
  -56 words
  -50 words [end]
  -49 work [end]
  +45 work order
  -47 work_out
  -31 worked
  -27 workflows
  -27 worried
  -42 would
  +29 would_you
  +24 would_you_mind
  +30 would_you_mind <doing>
  +41 wouldn't
  +36 wouldn't hurt
  -60 write a
  -32 write an
  -52 write the
  +22 write_off
  -32 write_out
  -25 write_to
  -31 write_up
  -21 write_up the
  -36 x <number>
  +44 xero [end]
  -32 yep
  -46 yesterday
  -54 yesterday [end]
  +41 yesterday's <topic>
  -44 yet
  -33 yet [end]
  +16 ynab
  +18 you
  +109 you <acts>
  +34 you <question>
  -31 you <reads>
  +61 you <tells>
  -28 you <the>
  -14 you <unlisted>
  -87 you [end]
  -31 you can't
  -41 you don't
  +28 you let
  -22 you needn't
  +34 you open
  +22 you report
  +34 you send
  -50 you show
  -19 you think
  +33 you to
  +29 you want
  -36 you'd
  +28 you're
  -40 you're <the>
  +41 you're about
  +28 you're there
  -25 you've got
  -23 you_are
  +30 you_can
  +38 you_can <acts>
  +32 you_can make
  +15 you_can place
  -28 you_do [end]
  -59 your
  -22 your answer
  +57 yourself [end]
  +29 youtube [end]
  +30 yusuf
  +37 zelle
  +27 zelle [end]
  +47 zero
  +23 zero <the>
  -12 zone
  -36 zone <number>
  +36 zoom
  +65 zotero
  +17 zotero [end]
  -52 一 <acts>
  -29 一 <others>
  -30 一 <reads>
  +40 一 <time>
  +11 一 <topic>
  -24 一 件
  +40 一 倍
  -23 一 到
  -45 一 加
  +41 一 半
  +32 一 单
  +21 一 圈
  -34 一 居
  +26 一 把
  +33 一 晚
  +20 一 板
  +44 一 档
  +38 一 桶
  -7 一 步
  -40 一 段
  +45 一 清
  -40 一 版
  +34 一 盒
  -17 一 直
  +30 一 章
  -36 一 组
  -24 一 般
  +21 一 袋
  -40 一 览
  +31 一 轮
  -38 一 道
  +43 一 间
  -25 一 项
  +24 一下 <others>
  -20 一下 <reads>
  +21 一下 <tells>
  -18 一下 <topic>
  -44 一下 情况
  -30 一下 给
  -21 一下 这
  +68 一个 [end]
  +26 一个 样
  +26 一份
  -33 一份 <time>
  +91 一份 [end]
  -36 一共
  -27 一切
  +23 一句 <time>
  +21 一句 谢谢
  -31 一句话
  +30 一台 [end]
  +47 一声
  +43 一封
  +40 一并
  +29 一张
  +60 一张 [end]
  +30 一律
  +52 一律 <acts>
  -31 一律 不
  +32 一手 [end]
  +25 一批 [end]
  -23 一条 [end]
  +33 一杯
  +26 一杯 [end]
  +30 一次 [end]
  -33 一眼
  +47 一笔 [end]
  -36 一起 [end]
  +40 一趟 [end]
  +34 七 <acts>
  -30 七 十
  +35 七 点
  +31 七天
  -34 三 <acts>
  -33 三 <answer>
  +24 三 [end]
  -32 三 点
  +29 三连
  +23 三连 [end]
  -16 上 <acts>
  -33 上 <is>
  -26 上 <question>
  +24 上 <reads>
  +30 上 <unlisted>
  +29 上 <verb>
  +35 上 [end]
  -15 上 一
  +36 上 也
  +32 上 到
  +29 上 占
  -63 上 回
  +36 上 墙
  +27 上 好
  +37 上 得
  -19 上 找
  +25 上 挡
  +30 上 是
  +28 上 标一下
  +1 上 的
  -13 上 直接
  +27 上 给
  +26 上 过一遍
  -29 上 那
  +37 上 都
  +32 上 闲鱼
  +46 上个
  -45 上个月
  +44 上去
  +48 上去 [end]
  -27 上周
  +15 上周 的
  +37 上报
  +35 上报 [end]
  +29 上月 的
  +10 上架
  +36 上架 [end]
  -43 上次
  -32 上次 <unlisted>
  -34 上海
  +23 上线 的
  +25 上网
  +9 上课
  -45 上面
  -46 上面 那
  -26 下 <reads>
  +2 下 <unlisted>
  +25 下 不能
  +29 下 大
  -28 下 文
  -30 下 次
  -18 下 的
  +29 下 给
  -24 下 钻
  +26 下个
  +26 下单 [end]
  +45 下去
  +61 下去 [end]
  +30 下发
  +21 下来
  -32 下来 <is>
  +57 下来 [end]
  -25 下来 没
  +20 下架
  +28 下架 [end]
  +37 下线 [end]
  +29 下雨 <time>
  +22 下面
  -31 不 <acts>
  +14 不 <reads>
  -82 不 [end]
  -38 不 上
  -30 不 值
  +27 不 公开
  +30 不 冲
  +36 不 卖
  +30 不 参加
  -22 不 回
  -44 不 好
  +33 不 点头
  -37 不 着
  +24 不 给
  +29 不 考虑
  -32 不 计
  +48 不 该
  -21 不一样
  -38 不到
  +19 不可
  +31 不得
  +39 不用 留
  -37 不用问我
  -32 不用问我 [end]
  +34 不留
  +33 不留 [end]
  -67 不算
  -46 不算 [end]
  +23 不能
  -25 不能 <acts>
  +40 不能 <is>
  +28 不能 <question>
  +30 不能 发
  -23 不能 替我
  +24 不能 没
  +30 不能 超
  +71 不能 还
  +33 不能 还是
  +25 不能 还有
  -31 不要
  -66 不要 [end]
  -26 不要 在
  +30 不要 开
  -28 不要 替我
  +24 不要了
  -31 不通
  -61 与
  -20 与 <topic>
  -33 与 <unlisted>
  +27 业 时间
  -30 业 的
  +20 业 邮箱
  +40 丢
  +28 丢进
  +22 两
  -18 两 <answer>
  -15 两 <time>
  +34 两 <unlisted>
  +24 两 分
  -20 两 句
  +25 两 大
  -49 两 家
  -26 两 居
  +24 两 成
  +28 两 斤
  +23 两 晚
  +33 两 桶
  +11 两 盒
  +22 两 箱
  -22 两 门
  -32 两个 <unlisted>
  -33 两个 人
  -36 两次 以上
  +42 个 <time>
  +27 个 approve
  -21 个 主
  -27 个 分
  +28 个 加
  +22 个 十
  -13 个 单
  -33 个 名
  +32 个 好评
  -33 个 星
  -23 个 用户
  +32 个 精
  +24 个 舱
  +32 个 话
  -17 中
  +40 中 [end]
  -32 中 奖
  -28 中 文
  +23 丰
  -36 串
  -40 为什么
  +28 主 [end]
  -23 主 了
  +40 主 人
  +36 主 任
  +22 主 列出来
  -31 主 张
  -29 主 意
  -37 主 要
  +28 主办
  +34 主管 [end]
  -28 久
  -20 久 的
  -27 义 [end]
  +22 义 给
  +11 之
  -33 乌
  +24 九 成就
  -25 也 <is>
  -24 也 <reads>
  +34 也 <verb>
  -32 也 不要
  -29 也 别
  -36 也 好
  +30 也 有
  +35 也 来一份
  +28 也 看
  +35 也 要
  +35 也 跟
  -33 也 都
  +20 乡 镇
  -7 书 [end]
  +52 买 [end]
  +21 买 了
  -16 买 的
  +20 买点 额度
  +51 了 <acts>
  -34 了 <number>
  -73 了 <question>
  +42 了 <tells>
  -43 了 <the>
  -15 了 <time>
  -17 了 一
  -35 了 两
  -32 了 个
  -37 了 五
  -25 了 几个
  -35 了 十
  +17 了 叫
  +62 了 吧
  -35 了 哪些
  -33 了 四
  -27 了 多少
  +26 了 把
  +21 了 比较
  +27 了 的
  +27 了 结
  -46 了 要
  +21 了 还
  +40 了 问问
  +20 了么
  -64 了吗
  -68 了吗 [end]
  -49 了没
  -72 了没 [end]
  -32 了没有
  -26 了没有 [end]
  +50 予
  -23 事 实
  +20 事 等
  -4 于 <number>
  -41 亏
  -29 五 <time>
  +32 五 <topic>
  +33 五 <unlisted>
  -18 五 [end]
  +27 五 元
  +19 五 十
  +20 五 千
  -25 五 家
  +45 五 星
  -37 五 条
  +25 五 箱
  -38 些
  -40 些 [end]
  +55 交 [end]
  +68 交 了
  -19 交 我
  -20 交 房
  +18 交 的
  +50 交给
  +32 交给 <others>
  +31 交给 <unlisted>
  +32 交给你
  +23 产 房
  +34 享
  +11 亮
  -31 亲戚
  -31 人 了
  +33 人 人
  +27 人 发
  +14 人 在
  +32 人 家
  +38 人 手
  -37 人 群
  +32 人 认领
  -29 人 话
  -28 人 跟
  +25 人 透
  +25 人 问
  +33 人事 [end]
  -35 人员
  -24 人员 <time>
  +27 人才 <unlisted>
  +30 人才 库
  -46 人数
  -53 人数 [end]
  -22 什么
  +29 什么 时候
  -26 今
  +20 介绍
  -34 从 <others>
  -27 从 低
  -26 从 大
  +37 仓 [end]
  +26 他
  +25 他 一句
  -16 他 手
  -14 他 账
  +33 他们 的
  +21 他们 邮箱
  +42 付款 [end]
  -26 付款 申请
  +21 付款 的
  +49 代 我
  +29 代 理
  -25 代 码
  +35 代 驾
  +27 代办
  -28 代购
  -26 以
  -60 以上 [end]
  +33 们
  -39 件数
  -56 价 [end]
  +20 任何 人
  -18 份 <time>
  +24 份 [end]
  -17 份 报价
  -27 份 证
  +40 休 [end]
  +21 众 点评
  -34 优
  -42 优 先
  -25 优化
  +30 优惠
  -22 会
  +14 会 的
  +20 会 都
  -48 会不会
  -21 会员 卡
  -23 会计
  +42 传给
  +32 估 清
  -20 伴
  +31 伺 候
  +29 位
  -39 位 <time>
  +42 位 子
  -21 位 数
  +27 位 评
  -32 低 到
  +20 住 [end]
  +26 住户
  -50 余额 [end]
  -23 作 主
  +34 作业
  +31 作废
  +42 你 <acts>
  -50 你 [end]
  -20 你 也
  +28 你 买
  +23 你 写
  -17 你 回
  +19 你 批
  -11 你 把
  +22 你 来
  -29 你 的
  +21 你 直接
  +33 你 给
  +43 你 都
  +54 你看着
  +42 你看着 <acts>
  +43 你自己
  +35 你自己 <acts>
  +59 佢
  +45 佢 [end]
  -40 使用
  -42 例 [end]
  -39 例 子
  -28 供
  -47 依
  +14 促 销
  +38 保 [end]
  +43 保持
  +30 保洁
  -32 信 [end]
  -22 信息
  -42 信息 [end]
  +21 信用卡
  +30 信用卡 [end]
  -31 修 订
  +31 俾
  +26 俾 <unlisted>
  +18 倍
  +26 倍 [end]
  -32 倒 [end]
  -26 倒 推
  +13 候补
  +21 候补 [end]
  -24 借
  -24 借 给
  -41 债
  -28 债 申购
  -26 值 [end]
  +41 值机 [end]
  -35 倾 向
  +50 假 [end]
  +31 偏 了
  -26 做
  +43 做 <time>
  -27 做 [end]
  +22 做 匿
  -38 做 的
  -35 停 下
  -19 停 下来
  +27 停 送
  +42 停掉
  +33 停机 [end]
  +43 停用 [end]
  -38 停电
  -31 健 保
  +35 储 能
  +43 催 一遍
  +30 催一下
  +28 催一下 [end]
  +30 儿 得
  +20 儿 有
  -25 儿子
  +23 允许
  +24 元 券
  -23 充电
  +40 先 <acts>
  -39 先 <tells>
  +34 先 <unlisted>
  -59 先 [end]
  +31 先 下
  -19 先 交
  +32 先 停
  +15 先 凉
  +25 先 帮我
  -32 先 放
  +30 先 知道
  -29 先 空
  +21 先 算算
  -30 先 让
  -27 先 送
  -24 先 问
  +39 免 <reads>
  -42 免 得
  +35 免 打扰
  +26 兑
  +45 入库 [end]
  +25 入职 的
  +36 入账 [end]
  +30 全
  -42 全 [end]
  -20 全 家
  +29 全 平
  +22 全部
  +49 全部 <acts>
  +21 八 <topic>
  +29 八 分
  +49 公 海
  +22 公交
  +33 公交 卡
  +31 公众号 [end]
  -35 公告 [end]
  +45 公开 [end]
  -30 公开 的
  +30 六 <topic>
  +42 六 四
  +25 六 度
  +30 六 点
  +35 关上
  +29 关上 [end]
  -33 关于
  +22 关单
  +22 关掉
  +51 关掉 [end]
  +39 关机
  +39 关机 [end]
  +19 关闭 订单
  -25 其 实
  +9 其他 的
  -82 内 [end]
  -39 内 到期
  +17 内 的
  -36 内容
  -53 内容 [end]
  -42 册 里
  +20 冒
  -30 写
  -33 写 个
  +20 写 了
  +38 写 完
  -27 写 封
  -23 写 段
  -37 写好
  -72 写好 [end]
  +38 写进
  -34 农 历
  -42 冬
  +12 冲
  +20 冲 [end]
  -36 决
  -41 决 定
  -28 冷 水
  +30 冻结 [end]
  -59 净
  +18 准
  -18 准则
  -56 准备
  -34 准备 好
  +39 准时
  -24 减
  -48 减 [end]
  +32 减 半
  -42 几
  -27 几个 [end]
  -26 几个 人
  +14 几位
  -29 几句
  -24 几句 [end]
  -28 几号
  -59 几天
  -35 几天 [end]
  -30 几家
  -39 几成
  -33 几成 [end]
  -50 几条
  -42 几条 [end]
  -34 几次
  -24 几点
  +52 出 [end]
  +33 出 一份
  -26 出 处
  +31 出 手
  -36 出 的
  -25 出勤 [end]
  +63 出去 [end]
  -46 出去 的
  +30 出席
  +37 出席 [end]
  -29 出来 [end]
  +18 出来 了
  -31 出现 [end]
  -53 分 [end]
  -33 分 一下
  +15 分 之
  +23 分 以上
  -49 分 布
  -45 分开
  +13 分支
  -27 分期
  +24 分类
  +25 分红
  +22 分红 [end]
  -37 分配
  -19 列 [end]
  +26 列 入
  +22 列 支
  +21 列 明
  -19 列一下
  -29 列一下 [end]
  -32 列个
  +51 列出 要
  -32 列出来 [end]
  -52 刚
  -39 刚才
  -34 删 吧
  +26 删除 [end]
  +26 删除 用户
  -21 判 [end]
  -38 判断
  -30 刨
  -22 刨 掉
  +22 利润 款
  -32 利率
  +25 别 <acts>
  -59 别 <reads>
  -42 别 [end]
  +25 别 低
  -25 别 删
  -37 别 动
  +26 别 占
  -35 别 发
  -25 别 往
  -41 别 替我
  +32 别 留
  +36 别 落
  +25 别 让
  +70 到 <place>
  -66 到 <question>
  -19 到 <time>
  +35 到 <topic>
  +28 到 <unlisted>
  +30 到 人
  +33 到 位
  +62 到 各
  -25 到 哪
  +23 到 备
  +36 到 新
  +11 到 最
  -34 到 最后
  +22 到 此
  -35 到 的
  -33 到 第
  -31 到 高
  +46 到家
  +34 到家 <unlisted>
  +14 到家 [end]
  +38 到家 庭
  +18 到家 长
  -41 到期 <time>
  -46 到期 [end]
  +26 到点
  +18 到点 <unlisted>
  -33 到账
  -22 到达
  -47 制
  +18 刷
  +50 刷一下
  +33 刷一下 [end]
  +33 刷新
  +40 券
  +32 券 [end]
  -14 券 给
  -31 刺
  -37 前二十
  +16 前五 条
  +31 前十 <time>
  -41 前十 [end]
  +9 前台
  -36 前面
  -55 前面 [end]
  -32 剔掉
  -30 剔掉 [end]
  -35 剩 余
  +25 剩下的 <unlisted>
  +21 剩下的 闲
  +16 副
  +43 副 本
  -39 力
  -39 劝
  -31 劝 我
  -79 办 [end]
  +44 办 人
  +30 办公
  -22 功
  -34 功 能
  -61 加 [end]
  -40 加 一下
  -45 加 一句
  +17 加 付费
  +22 加 急
  -27 加 总
  +24 加 收
  -29 加 的
  +35 加 进
  -24 加上 <time>
  +30 加到
  -31 动
  -65 动 [end]
  +34 动 我
  +30 动手 改
  +34 劳 务
  +37 勾掉
  +25 包 [end]
  +27 包 了
  -30 化
  +26 化 器
  +21 区 域
  -40 区 间
  -33 区别
  -29 区别 [end]
  -31 医 保
  -37 十 <answer>
  -22 十 九
  +29 十 五
  -23 十 四
  +53 十 块
  -25 十 多
  +36 十 度
  -27 十 道
  -24 十分钟 <is>
  +40 十分钟 [end]
  -23 十分钟 还没
  +24 千 [end]
  +40 升
  +26 升 <the>
  +26 升 个
  +24 升 班
  +33 升级 [end]
  -30 升级 到
  -26 半 <time>
  +32 半 [end]
  +33 半 价
  +27 半 马
  -42 单 <reads>
  +37 单 <tells>
  -41 单 <topic>
  +23 单 了
  -30 单 位
  -31 单 列
  -21 单 填好
  -25 单 对
  -27 单 笔
  -22 卖 到
  -20 卖 骑
  -38 南
  +34 博
  +33 博 主
  +34 占 两个
  +33 占上
  +33 占上 [end]
  +37 占个
  -33 占比
  -28 占比 [end]
  -24 卡 在
  +23 卡 数
  +56 卡 里
  +20 印
  +19 印 [end]
  -21 印刷 <unlisted>
  +45 即
  -36 即可
  -55 即可 [end]
  -29 即将
  -30 却
  -24 却 没
  +32 卷
  +23 卸
  +33 卸 了
  +24 厂 [end]
  -34 厂 价
  +21 厅 的
  +31 压 成
  -53 原 文
  -10 原 来
  +40 原 样
  -49 原 理
  -36 原 话
  +48 原 路
  -50 原因
  -37 原因 [end]
  +34 厨
  +34 厨 房
  +44 去 <the>
  +16 去 <unlisted>
  -26 去 十
  +34 去 条
  -45 去 的
  -46 去年
  -45 去年 <unlisted>
  -76 去掉
  -60 去掉 [end]
  +32 参 会
  -65 又
  -23 又 <acts>
  -44 及
  -22 反
  +25 反 锁
  +33 发
  +13 发 [end]
  -34 发 了
  +36 发 哪条
  -33 发 地
  -36 发 她
  -28 发 完
  +35 发 小红书
  -24 发 店
  +25 发 条
  +29 发 话
  +30 发 过去
  +18 发出 [end]
  +27 发出去 [end]
  +31 发到
  -22 发到 他
  +26 发布 [end]
  +22 发放
  +52 发放 [end]
  +32 发朋友圈
  +33 发朋友圈 [end]
  -52 发消息
  -48 发消息 [end]
  +18 发票 开
  +60 发给
  -46 发给 我
  +37 发给 本人
  +29 发货
  +37 发送
  +23 发送 [end]
  -27 发通知
  +19 取 [end]
  +19 取关
  +13 取消 [end]
  -34 取消 了
  -47 变化 [end]
  +17 变成
  -27 口 [end]
  -29 口 了
  +46 口 的
  -28 口 语
  -42 古
  -32 句 [end]
  -28 另
  -32 只
  -47 只 <reads>
  -36 只 <tells>
  -20 只 发
  -39 只 给
  +31 只保留 最近
  -31 只有 <unlisted>
  +28 只留
  +39 只留 最近
  +36 叫
  -16 叫 <time>
  -39 叫 我
  +27 叫 辆
  +23 可 <acts>
  +15 可 <unlisted>
  -31 可 不能
  -66 可 能
  +43 可 见
  +30 可以
  +59 可以 <acts>
  -29 可以 [end]
  +21 可以 结
  +59 台 [end]
  -25 台 积
  -28 叹
  -29 叹 <time>
  -41 吃
  -31 吃 [end]
  +19 各 <others>
  +44 各 <tells>
  +45 各 人
  +28 各 催
  -27 各 写
  +31 各 家
  +24 各自
  -37 合
  +26 合 上
  -29 合 租
  +35 合作
  +19 合作 <unlisted>
  +36 合作 的
  -39 合同 里
  -31 合并 成
  +17 合理
  -60 合计
  -20 合计 一下
  -48 同 一
  -42 同 一个
  +25 同 型
  +32 同 样
  -21 同事
  +21 同学 [end]
  +8 同意
  +26 同意 <others>
  -29 同意 <the>
  -26 同意 [end]
  -25 同意 一个
  +22 同意 不要
  +26 同意 的
  -26 同步 [end]
  +25 同步 到
  +42 同步给
  -28 名 [end]
  +29 名 字
  +34 名单 <unlisted>
  -53 名单 [end]
  +41 名单 上
  +30 名单 里
  +45 名额
  +31 名额 [end]
  -56 后台
  -24 后台 给
  +38 向
  +43 向 <others>
  +26 向 <unlisted>
  +33 否
  +45 否 掉
  +25 吨 加
  -35 听 [end]
  +53 听 到
  -46 吱
  -32 吱 声
  -39 吵
  -31 吵 了
  +34 吹
  -12 吻 [end]
  +20 呈
  +36 告
  +27 告 邮件
  +47 告知 [end]
  +16 告诉 <time>
  +38 员 [end]
  +22 员 都要
  -24 员工
  -33 员工 [end]
  +14 呢
  +19 周报
  -39 命 [end]
  -30 命中率
  -33 咁
  -26 和
  -36 和 <acts>
  +25 和 <topic>
  +34 和 小
  -21 和 给
  +36 和 酒
  +23 咖
  +23 咖 啡
  -24 咗 [end]
  +29 咗 佢
  +12 咱们
  -54 品 [end]
  -28 品 种
  -27 品 都
  -47 哈
  -26 哈 [end]
  -39 响 应
  +44 哥
  -29 哪
  -18 哪 一
  -39 哪 了
  +39 哪 台
  +30 哪个 [end]
  +24 哪个 续
  +24 哪些 影
  +27 哪儿
  -25 哪儿 了
  -32 哪几
  -29 哪几 个
  -31 哪天
  +49 哪条
  +46 哪条 [end]
  +33 哪条 你
  -42 唔
  +34 售 [end]
  +31 售 票
  +16 商 [end]
  -31 啊 [end]
  -34 啥
  -35 啥 [end]
  -23 啥 时候
  -19 喂 喂
  +30 喇 叭
  +19 喊 老
  +19 喷
  +34 喷 泉
  -30 嗯
  +31 嘅
  +26 嘅 <unlisted>
  +22 嘴
  -31 四 位
  -38 回 <name>
  -28 回 <symbol>
  -28 回 一个
  +51 回 一句
  +30 回 公
  +54 回 到
  +24 回 原
  +20 回 哪
  -38 回 我
  -13 回 放
  +46 回 绝
  -23 回信
  +26 回去
  +43 回去 [end]
  -34 回复 <name>
  +17 回复 [end]
  -30 回收 价
  +38 回来
  +39 回来 [end]
  -25 回滚
  -43 回答
  +32 回购 [end]
  -31 因 [end]
  -25 因为
  +22 团 [end]
  +28 固
  -27 固定
  -36 国
  -24 图 个
  +18 图 床
  -21 图 里
  -28 在 <acts>
  +39 在 <others>
  +35 在 <place>
  -49 在 <question>
  -60 在 <reads>
  +23 在 <symbol>
  -14 在 <tells>
  +43 在 <unlisted>
  -41 在 [end]
  -27 在 app
  -45 在 上
  -27 在 你
  -36 在 哪
  -28 在 哪个
  +44 在 小
  -25 在 报告
  -44 在 相
  -23 在 网盘
  -44 在 群里
  -31 在 订单
  -32 在 谁
  -32 在 途
  +19 在 邮箱
  +5 在线
  +32 在线 上
  +11 地
  +36 地 提
  -12 地 方
  -39 场 <time>
  +16 场 [end]
  +35 场 两
  +18 场 地
  -36 场 次
  -29 场 白
  +25 圾 箱
  -40 均
  +32 坏 账
  -29 坐
  +43 块
  +39 块 [end]
  -4 块 儿
  -51 型 [end]
  -33 埋
  -35 城
  -21 基 差
  -31 堆
  -26 塔 罗
  -33 塘
  -16 填 [end]
  +31 填 进
  -44 填好
  -61 填好 [end]
  +17 墙
  +47 墙 [end]
  +34 增 员
  +33 增 氧
  +16 声
  +13 声 明
  +27 声 谢
  -28 处 方
  +18 备
  +37 备 用
  -35 复 [end]
  -28 复 购
  +16 复习
  -28 复制
  +28 复查
  +30 外 险
  -71 多 [end]
  +26 多 余
  +29 多 出来的
  -19 多 的
  +32 多 起
  -54 多久
  -37 多久 [end]
  -28 多少
  -21 多少 [end]
  -31 多少 人
  +24 多少 补
  -35 多少钱
  -34 多少钱 [end]
  +44 多维表格
  -20 夜
  -50 够
  -51 够 [end]
  -22 大
  -32 大 [end]
  -23 大 促
  -25 大 到
  +16 大 区
  +37 大 屏
  -38 大家 都
  -38 大概
  -34 天气 [end]
  -21 太
  -37 太 <unlisted>
  -34 失 [end]
  +40 失 效
  -41 头 [end]
  +34 头 像
  +27 头条
  +38 奖
  +33 套 [end]
  +26 套 你
  +18 女朋友 说
  +20 奶
  +34 奶 停
  -34 奶 粉
  +39 好 <acts>
  -43 好 [end]
  -26 好 像
  +30 好 吗
  +27 好 档
  +41 好 的
  -32 好了 [end]
  +49 好评
  +35 好评 [end]
  +36 妈
  -16 妈妈
  +49 妹
  +18 妹 [end]
  +43 始
  +50 始 终
  +38 姐 [end]
  -26 姓
  +31 委 托
  +24 姥
  -31 娃
  +27 婉
  +37 婉 拒
  -32 婉 点
  -47 婚
  +27 婶
  -52 子 [end]
  +29 子 价
  +33 子 和
  +22 子 章
  -27 子 钱
  -24 字 [end]
  +32 存 个
  -17 存 着
  +36 存到
  +22 存好
  +41 存进
  -42 学 校
  +44 学 的
  +30 学员
  +35 学生 <time>
  -21 学生 [end]
  +22 孩子 的
  +25 孵
  +25 孵 化
  +37 它
  +20 它 [end]
  +11 它 断
  -20 它 跟
  +30 它们
  +29 宇
  +26 宇 宙
  -34 安
  -2 安排
  -49 安排 [end]
  +27 安装包
  +11 完
  +28 完 <acts>
  +48 完 的
  +31 完 直接
  +39 定 下来
  +25 定在
  +32 定时任务
  +22 定期
  +23 实 习
  +17 实 例
  +32 实 盘
  -23 审 计
  +22 客
  +27 客 <name>
  +25 客 [end]
  +55 客 厅
  -31 客 流
  -34 客户 把
  -20 客服 [end]
  +26 室友
  -36 害
  +27 家 [end]
  -29 家 公
  -28 家 小
  +20 家 属
  +16 家 店
  +36 家 有
  +25 家 门
  -35 宿
  -24 寄 存
  +32 寄出
  +21 寄给
  -30 寸
  +26 对 <others>
  -59 对 [end]
  -29 对 一
  -24 对 不
  +22 对 了
  -23 对 对
  +37 对 的
  +32 对 齐
  +28 对一下
  +58 对方
  +33 对方 [end]
  -32 对照
  -28 对照 [end]
  -22 对话 里
  -33 封 [end]
  +39 将
  +28 小 <time>
  +35 小 一
  -38 小 学生
  -32 小 店
  +28 小 点
  +49 小红书 [end]
  +21 少
  -35 少 [end]
  -28 少 交
  +26 就可以
  -25 就是 <unlisted>
  -22 就行
  -18 就行 [end]
  +42 就要
  +30 就要 <unlisted>
  -36 尾 <time>
  +16 尾 款
  -33 尿
  -40 居 [end]
  +27 居 家
  -34 屏 幕
  -23 屏 广
  +25 屏蔽
  +27 属 [end]
  -18 属 改
  -25 山
  -56 岁
  -31 岛
  -49 州
  +36 工 [end]
  +33 工作群
  +40 工资
  +18 工资 [end]
  -30 工资 表里
  -40 差 [end]
  +13 差 多少
  -37 差 异
  +22 差评 底
  +22 已 解决
  +26 已经 是
  +26 已读
  +44 已读 [end]
  -26 市
  -38 布
  -53 布 [end]
  +42 帐 户
  +24 帖
  +32 帘
  +28 带 他
  -47 带 过
  +28 帮我 <tells>
  -21 帮我 加
  +37 帮我 在
  -38 帮我 想
  -44 帮我 把
  +19 帮我 排个
  +33 帮我 推
  +27 帮我 看看
  -27 帮我 给
  -43 常 [end]
  -20 干
  +41 平 [end]
  +29 平 分
  -56 平 均
  +52 年假
  +41 年假 [end]
  -44 序 [end]
  +30 库
  +76 库 [end]
  -22 库 三
  +27 库 的
  +31 库 里
  +25 应 <time>
  -34 应 到
  +34 应当
  +31 底 删除
  -51 店 <time>
  -32 店 的
  +32 店 里
  +23 店 铺
  +30 店 长
  +46 座 [end]
  +19 庭 前三
  +38 延
  +22 延期 [end]
  -32 延迟 [end]
  +21 建 好
  -53 建议
  -41 建议 [end]
  -10 开 一
  +36 开 一下
  -42 开 场
  -40 开 庭
  +23 开播
  +35 开放 <acts>
  +31 开票 [end]
  -28 开销
  -38 异
  +22 弃 置
  -25 弄 [end]
  +30 弟
  -22 弟弟
  -23 张 [end]
  -16 张 卡
  -39 弯
  +33 弹
  -26 弹 我
  +17 强制
  +32 归 小
  -42 归 属
  +20 归 老
  -32 归你
  -24 归你 <unlisted>
  -28 归你 管
  +29 归到
  +52 归档
  +29 归档 [end]
  -39 归纳
  -24 归纳 一下
  -35 当
  -30 当 没
  +38 当 班
  +29 当场
  +21 当场 <acts>
  +47 录入
  -24 录入 系统
  +35 录到
  +29 录进
  -38 形
  -56 影 响
  +28 影 片
  +39 彻
  +40 彻 底
  +27 往 <me>
  -41 径
  -51 待办 [end]
  -35 很
  -25 很 <unlisted>
  +30 得 <is>
  +27 得 <me>
  -31 得 上
  -1 得 下
  +17 得 体
  +28 得 响
  +52 得 在
  -26 得 客
  +25 得 我
  +55 得 是
  -36 得 最
  +39 得 有
  +47 得 有人
  +25 得 知
  +37 得到
  -25 得到 <me>
  +42 得到 [end]
  +43 得收到
  +26 得有一份
  +30 心 [end]
  -60 忘
  -40 忘 了
  +29 快 快
  +23 快 没
  -30 快 满
  +28 快 照
  +21 快 起来
  -26 快递 [end]
  -46 态
  -40 怎么
  -46 怕
  -35 思 路
  -41 性
  -14 总
  +33 总 [end]
  -29 总 数
  +25 总 表
  -40 恢复 [end]
  +21 恢复 原
  +27 情 [end]
  -36 情况 [end]
  -43 想
  -48 想 <time>
  -22 想 三
  -53 想 个
  +26 想 把
  +21 想 改
  -38 想 知道
  -48 想 要
  -40 意
  +33 意 外
  -18 意 见
  -31 感
  -32 感 叹
  -23 慢 [end]
  +18 慢 慢
  +23 慢 拉开
  -30 慢 的
  -41 懂
  -29 懂 [end]
  +30 戏 时长
  +22 成 <name>
  -59 成 一
  -24 成 一条
  -30 成 因
  +30 成 的
  +20 成 稿
  -59 成 都
  -29 成交 <topic>
  -33 成交 价
  +40 成就
  +24 成就 <acts>
  +23 成就 <unlisted>
  -22 成本
  -38 成本 [end]
  -18 我
  -39 我 <time>
  -88 我 [end]
  -31 我 一
  -33 我 一下
  +51 我 一个
  -39 我 一句
  -40 我 一声
  -46 我 三
  +30 我 上
  +18 我 不要
  -31 我 了
  +34 我 值
  -27 我 做
  +20 我 允许
  -30 我 出
  +25 我 勾
  +34 我 占个
  -37 我 去
  -35 我 叫醒
  -50 我 听
  +29 我 和
  +36 我 哥
  -14 我 在
  -33 我 好
  +30 我 妹
  +62 我 姐
  +17 我 家
  +40 我 弄
  -56 我 得
  -30 我 手
  -39 我 打
  +20 我 批
  +20 我 批了
  -34 我 把
  -55 我 拉
  -29 我 提
  +28 我 搞
  -30 我 更新
  +32 我 没
  +23 我 爸
  +33 我 的
  +27 我 确认
  -48 我 给
  +30 我 老公
  +37 我 老婆
  -34 我 让
  -34 我 讲
  -37 我 该
  -41 我 说
  +31 我 说了
  -26 我 还
  +20 我 通过
  +20 我 那
  -25 我们
  -29 我想
  -25 我想 <time>
  -56 我是
  -30 我来
  -64 我自己
  -38 我自己 <acts>
  -50 我要
  -20 我要 <acts>
  +38 截
  -32 截止
  +26 戳 一下
  +35 户
  +30 户 [end]
  +34 房 说
  +37 房 间
  +21 房价
  +31 所 有
  +30 所 那
  +19 手 一份
  +31 手 头
  +32 手 套
  -30 手续
  -37 手续费
  +21 打
  -29 打 <acts>
  -45 打 <me>
  -50 打 我
  +32 打 生
  +19 打 的
  +33 打 给
  +24 打上
  -23 打包 盒
  -4 打卡
  +33 打印
  +22 打听
  +35 打回
  +33 打开 [end]
  +15 打扰
  -25 打电话
  -22 打电话 [end]
  -31 扣 掉
  +27 扩
  +41 扰
  +33 扶
  +19 扶 正
  -23 批 [end]
  +31 批 过
  +17 批了 什么
  -39 批准 [end]
  +29 批发 <unlisted>
  +42 找
  -31 找 [end]
  +20 找 代
  +28 找 物业
  +30 找 财务
  -44 找出
  +24 承 运
  -30 抄 [end]
  +25 把
  -13 把 <acts>
  -34 把 <others>
  +51 把 <reads>
  +44 把 <topic>
  +46 把 上周
  -33 把 上面
  -17 把 两
  +19 把 地
  +23 把 小
  -26 把 已
  +33 把 店
  +11 把 待
  +28 把 拟
  +25 把 新
  +33 把 票
  -22 把 简
  -26 把 给
  +109 把 要
  +29 投
  -22 抖音
  +23 折 旧
  +42 抢
  +36 抢 多少
  +47 报
  -36 报 一下
  +43 报 了
  +22 报 科
  +49 报 给
  +21 报上
  +37 报上 [end]
  -19 报价
  +14 报修
  +35 报修 [end]
  -19 报关
  -10 报关 行
  -7 报名
  +32 报名 [end]
  +27 报名 半
  +37 报损 [end]
  -11 报销
  -19 报销 的
  -52 报错
  +27 抬
  +27 抬 杆
  +34 抹
  +27 押
  +29 抽 [end]
  -41 拉 一下
  +27 拉 齐
  +36 拉开
  +32 拉起来
  +30 拉起来 [end]
  +39 拉进
  +18 拉黑
  +18 拉黑 [end]
  +30 拍 [end]
  -28 拍 到
  +26 拍下
  +28 拍下 [end]
  -22 拎 出来
  +25 拒
  +30 拒 [end]
  -24 拒 付
  -39 拟好
  -45 拟好 [end]
  -24 拨 [end]
  +16 拱
  +33 拿 [end]
  +31 拿下
  +27 拿下 [end]
  +26 持 一下
  -23 挂 [end]
  +36 挂 个
  -20 挂 牌
  -22 挂 钩
  +33 挂 闲鱼
  +35 挂上
  +19 挂上 [end]
  +18 挂到
  +27 挂号 [end]
  +29 指 到
  -32 指出
  -31 指出 来
  -37 指数
  -28 指给 我
  -23 按 <others>
  +29 按 <time>
  +36 按 上周
  +22 按 原
  +25 按 已
  +18 按 类
  +24 按 规则
  +16 按 轮
  +22 挑 一张
  +20 挑 个
  -42 挑出来
  -41 挑出来 [end]
  +21 挡
  +22 挡 住
  +49 挨个
  +24 挨个 <acts>
  +23 挨家 <tells>
  +35 挪到
  -33 挺
  +42 捎
  -24 捡 到
  -33 换 人
  +42 换成
  +26 捷 回复
  -47 授权
  -25 授权 [end]
  -14 掉 <unlisted>
  +45 掉 [end]
  -43 掉 到
  +29 掐 了
  -64 排 [end]
  -30 排 一份
  +19 排 十
  -11 排 好
  +33 排 空
  +21 排 骨
  -27 排一下 [end]
  +29 排上
  +23 排上 [end]
  +29 排个
  +45 排个 <time>
  -29 排名
  -30 排名 [end]
  -34 排行 [end]
  +52 排进
  +29 探
  +25 接
  +37 接 上
  +19 接 了
  +31 接 到
  +17 接 回来
  -27 接 送
  +21 接 龙
  +29 接单 [end]
  -32 接口 文档
  -27 控制
  -10 推 一下
  +33 推 了
  -30 推荐
  -43 措
  -34 措 辞
  -33 提 [end]
  -28 提 成
  +11 提 额
  -38 提到 <symbol>
  +18 提到 <unlisted>
  +27 提前
  -19 提单
  +25 提取
  -31 提示
  +27 提示 [end]
  +18 插 到
  -33 搜
  -33 摄
  -36 摆
  +40 摇
  +23 摇 蜜
  +39 摘 了
  +25 摘出 去
  -35 摸
  -25 摸 一下
  -31 撞
  +28 撤 了
  +34 撤下
  +28 撤下 来
  +9 撤回
  -32 操作
  -30 操作 [end]
  +29 擦亮
  +30 支付 [end]
  +34 收 一下
  -19 收 人
  -17 收 到
  +45 收 进
  -29 收 银
  +25 收件
  -27 收入
  -40 收益
  +38 改 <time>
  -71 改 [end]
  -18 改 一
  -52 改 得
  +18 改 批
  +22 改 金额
  +35 改价
  +51 改价 [end]
  -26 改价 权
  +30 改到
  +11 改成
  -27 改成 小红书
  +31 改签
  -32 放 [end]
  +21 放 了
  +19 放 人
  -33 放 前面
  +29 放 回
  -35 放 着
  +18 放 风
  +48 放行 [end]
  -33 政
  -37 政 府
  -33 故
  +44 效 [end]
  +24 教 老师
  +34 敞
  +24 敢
  +25 数 <unlisted>
  -90 数 [end]
  +11 数 值
  +30 数 在
  +25 数 帮我
  +34 数 目
  +36 数 跟
  +16 数据
  -63 数量 [end]
  +42 敲
  +22 整改
  -36 整理 出来
  -26 整理 给
  -54 文
  -55 文 [end]
  -35 文案 [end]
  -15 文章 [end]
  +28 断
  +36 断 [end]
  +35 断电
  -64 新 <acts>
  +27 新 <unlisted>
  +21 新 [end]
  -24 新 债
  +30 新 入职
  -37 新 发
  -27 新 开
  +21 新 风
  +15 新品
  -40 新增
  +30 新的
  -45 新闻
  -33 新闻 [end]
  +36 方 可
  +11 无
  +29 无 误
  +64 日历 上
  +21 日报
  -26 日报 [end]
  +20 日报 照
  -30 日本
  +27 早安
  +41 时 <acts>
  -26 时 <reads>
  +21 时 不
  +32 时 目录
  +35 时候 <acts>
  +21 时区
  -30 时长
  -56 时长 [end]
  -32 时间 <unlisted>
  -58 时间 [end]
  +24 时间 和
  +30 时间 要
  +46 旺
  -11 明 <time>
  +31 明 显
  -29 明 确
  +22 明 缺
  -16 明细
  -58 明细 [end]
  -33 春
  -14 昨天
  -37 昨天 <unlisted>
  +35 昨天 的
  -36 昨日
  -30 昨晚
  -13 是
  +25 是 <is>
  -32 是 <me>
  -23 是 <number>
  -75 是 <question>
  +43 是 <symbol>
  +35 是 刚
  -24 是 哪
  -28 是 啥
  +28 是 新的
  +19 是 星
  +36 是 最新
  -36 是 谁
  +31 是 黑
  +33 是不是 可以
  +25 是不是 该
  -34 是多少
  +29 显示
  +31 晒
  +22 晒 [end]
  +15 普 通
  -46 景
  +30 暂
  +32 暂 不
  +20 暂 时
  +34 暂停
  +36 暖
  +12 暖 和
  +25 暗
  +26 暗 一点
  +27 更 [end]
  -69 更新 一下
  +40 更新 到
  -29 替 [end]
  -36 替 代
  +19 替 孩子
  +33 替我
  +32 替我 <acts>
  -28 替我 想
  -25 替我 接
  +30 替我 点
  +25 替我说
  -15 替换
  -32 替换 [end]
  -40 最
  +36 最 低
  -59 最 多
  +21 最后 <time>
  -39 最后 [end]
  +29 最好 的
  +25 最新
  +40 最新 [end]
  -36 最近 <acts>
  +21 最近 七
  +18 最近 十
  +37 最近 的
  +42 有 <time>
  +37 有 一
  +40 有 一条
  -1 有 个
  -28 有 份
  -28 有 几
  -35 有 几个
  +36 有 句
  -34 有 多少
  +21 有 张
  +60 有 我
  +30 有 我们
  +34 有 数
  +32 有 着
  +31 有 辆
  +29 有人 去
  -25 有人 在
  -21 有什么
  -34 有关
  -32 有关 的
  -58 有哪些
  -42 有啥
  -55 有没有
  -30 有没有 人
  +22 有没有 问题
  -50 有谁
  -38 朋友
  +18 朋友圈
  -40 服 的
  +31 期 也
  -27 期 限
  -20 木
  -65 未
  +26 未经
  +32 未经 <me>
  +31 未经 我
  -34 未读
  +28 末 尾
  +30 本 数
  -33 本 身
  +76 本人
  +46 本人 [end]
  -45 本地
  +27 机 <time>
  -49 机 [end]
  -22 机 上
  -19 机 的
  -23 机 组
  +30 权 限
  -23 材
  +27 村 的
  +18 束
  -52 条 款
  +36 条 消息
  -39 条件
  -41 条件 [end]
  +9 条件 的
  +30 来 <tells>
  +44 来 <verb>
  -23 来 [end]
  +47 来 一
  +36 来 两
  +29 来 取
  -21 来 没
  -28 来 源
  +2 来 的
  +24 来 看看
  -23 来 着
  +25 来一份 [end]
  +28 来一条
  +22 来一条 [end]
  +32 来个
  -23 来信
  -33 来问
  -23 杭
  -26 杭 州
  +21 杰
  +19 板
  -50 构
  +10 林
  +25 柜 [end]
  +26 查 [end]
  -30 查 一遍
  -48 查一下
  -39 查下
  -61 查查
  +29 查询
  -30 标
  +27 标 [end]
  -23 标 个
  +21 标 二手
  -30 标 红
  -41 标准 [end]
  -33 标出来
  -32 标出来 [end]
  +40 标签
  +24 标签 [end]
  -32 标题 [end]
  -23 栏 [end]
  +24 样 书
  -23 样 吧
  +30 样子 <acts>
  -50 核
  -26 核 [end]
  -22 核 一下
  -49 核 一遍
  -27 核对 下
  +29 核销
  +34 核销 [end]
  -30 根
  +17 根据 含
  +39 格
  -26 格式 [end]
  +22 档
  +36 档 [end]
  -18 档 位
  +22 档 案
  -20 档 的
  -33 桥
  +44 桶
  +29 桶 [end]
  -25 梯
  +39 棚
  +20 森 林
  -23 概括
  -42 榜 [end]
  -13 次
  -37 次 [end]
  +55 次 的
  -45 次数
  -38 次数 [end]
  +46 欢 迎
  -34 欧
  +44 歇
  +14 歇 [end]
  +24 歇 了
  +22 歌单
  +34 正 [end]
  -31 正 常
  +9 正 式
  -27 此
  -26 此 [end]
  +20 此 为
  -31 步
  +20 死
  +40 死 [end]
  +51 每 <topic>
  -41 每 一
  +47 每 人
  +44 每 位
  -24 每 场
  +32 每 期
  +31 每个人
  -46 每次 都
  -42 比
  -75 比 [end]
  -37 比一下
  -30 比一下 [end]
  -49 比例 [end]
  +45 毛 [end]
  -32 毛利
  +18 气 三
  +32 气 地
  -26 气 点
  +38 氧 机
  -38 水 库
  -39 水位 [end]
  +38 永
  +49 永 远
  -13 求
  -25 求 [end]
  +39 汇
  +27 汇 [end]
  +26 汇 到
  -30 汇总
  -47 汇总 [end]
  -36 汇总 一下
  +27 汇率 表
  -39 汉
  -38 江
  +17 池 子
  -28 汽
  -23 沂
  +42 沉 到
  -22 沉 睡
  +27 沉淀到
  -30 沙
  -127 没 [end]
  -37 没 事
  +38 没 交
  -24 没 开
  +40 没 我
  +31 没 点头
  +27 没 经我同意
  -27 没 联系
  +30 没 说
  +23 没 还
  -19 没 进
  +17 没 问题
  -85 没有 [end]
  +34 没有 我
  +25 没有 补上
  -32 治
  -37 法
  -23 法 [end]
  -27 泡
  -46 注明
  +20 注销 [end]
  +18 泳 池
  +48 泵
  -28 泼
  +26 洁 [end]
  -30 洗 了
  +22 活 费
  +38 派给
  -27 流
  -30 流 [end]
  -21 流水线
  -37 流量 [end]
  -20 浇 了
  +24 浇 四
  +31 浇水
  -23 测
  -41 浓
  -14 海
  +25 海 [end]
  +27 海 底
  -33 海关
  -43 消 耗
  +26 涨价 的
  -50 液
  -51 混
  -31 混 进
  +27 添
  +23 添 一
  +42 清 [end]
  -20 清 关
  +28 清仓 [end]
  -67 清单
  -93 清单 [end]
  +41 清掉
  +34 清掉 [end]
  +46 清空
  +30 清空 [end]
  -30 温 [end]
  -34 温度 [end]
  -40 港
  +28 游 戏
  -39 湖
  -20 湿
  -32 源
  -45 源 [end]
  -28 溶 氧
  +67 滚
  +27 滚 到
  +35 滞 纳
  +31 满
  -18 满 五
  -26 滤掉
  +17 滴
  +31 滴 答
  -27 潮
  -37 澳
  +31 灌
  +34 灭 了
  +24 炮
  -52 点 [end]
  +23 点 啥
  +23 点 地
  -28 点 意
  +24 点 把
  +26 点 算
  +28 点 见
  -28 点 解
  +29 点 钱
  +38 点个赞
  +34 点个赞 [end]
  +28 点开 [end]
  -29 烦
  +29 烧
  +23 烧 上
  +29 焖
  +30 焖 鸡
  -34 焦
  -43 然
  +44 照
  +39 照 原
  +35 照 实
  +30 照 旧
  -24 照 此
  -33 照 片
  +31 照 着
  +31 照 老
  +18 爬 山
  +23 爷爷
  -48 片 [end]
  -29 片 在
  +20 片 按
  -23 牌 <time>
  -27 牌 价
  +33 牛 奶
  -23 物
  -28 物流
  -37 特别
  -24 状
  -18 状 况
  +22 状态
  +33 状态 是
  -31 狠
  -33 猜
  -23 猫 的
  -42 率
  -96 率 [end]
  +24 率 因
  +31 环 境
  +18 球 场
  -41 理由
  -36 理由 [end]
  -17 瑞
  +21 生
  +57 生 产
  +21 生 活
  -17 生成
  +24 生日 <time>
  -42 用 [end]
  +23 用 客
  +12 用 我
  -19 用 期
  +32 用 的
  -28 用户
  +26 甩
  -49 由
  -14 由 <me>
  -31 由 <others>
  +29 申
  +45 申 领
  +18 申报 [end]
  -26 申报 表
  +28 申诉 [end]
  +27 申请人
  +21 电 [end]
  +41 电 子
  +28 电 脑
  +22 电视
  +31 电话 <tells>
  -21 电话 [end]
  -29 电量
  -24 画
  +33 畀
  +32 畀 <unlisted>
  -51 界
  +112 留 <the>
  -21 留 <unlisted>
  +45 留 一个
  +34 留 一笔
  +68 留 个
  +38 留 了
  +29 留 张
  +19 留 条
  -30 留 给
  -30 留 置
  -28 留言 [end]
  -44 略
  -35 略过
  -34 略过 [end]
  -39 病 [end]
  -23 痕 迹
  +55 登
  +57 登 到
  -27 登记 [end]
  +22 登记表 [end]
  +23 白 名单
  -26 白 跑
  +23 百 [end]
  -28 百 万
  -21 百 二
  -47 百 字
  +26 的 <time>
  -26 的 <verb>
  -113 的 [end]
  +16 的 f
  -28 的 mr
  +30 的 下
  -33 的 不
  -25 的 不算
  +30 的 不能
  -31 的 不要
  -60 的 也
  -39 的 事
  -26 的 五
  +34 的 人
  -26 的 人数
  +51 的 从
  +37 的 代
  +26 的 你
  -32 的 例
  -33 的 候选人
  +23 的 全
  -24 的 公告
  -36 的 写
  -25 的 冰
  +26 的 凑
  +21 的 几
  +36 的 几个
  -26 的 分
  -36 的 划掉
  -33 的 到
  -39 的 到期
  +22 的 助
  -28 的 十
  -27 的 单
  +28 的 博
  +23 的 卡
  -22 的 另
  -21 的 各
  +19 的 同学
  +23 的 名
  +39 的 向
  -38 的 员工
  +7 的 咖
  -22 的 商
  +20 的 回
  -28 的 回复
  +42 的 在
  -20 的 大
  -32 的 天气
  -41 的 客
  +32 的 密
  -27 的 对
  +24 的 工
  -29 的 工单
  -36 的 差
  -38 的 建议
  -24 的 开
  -32 的 得
  +30 的 患者
  +20 的 房价
  +42 的 手
  -27 的 打赏
  +31 的 批次
  +54 的 找
  -30 的 拿掉
  +20 的 按
  +36 的 挨个
  -28 的 排
  -33 的 提交
  +24 的 插
  +32 的 改
  -40 的 放
  +36 的 放行
  +36 的 数
  +36 的 文件夹
  -36 的 是
  +34 的 替我
  -31 的 期
  +23 的 权
  -14 的 标
  +24 的 标签
  -29 的 案
  -25 的 模板
  -20 的 款
  +30 的 歌单
  +37 的 每
  -23 的 海
  +34 的 班
  +34 的 申请
  -33 的 留
  -25 的 痕
  +48 的 直接
  +30 的 禁言
  +31 的 私
  -21 的 等
  -31 的 算
  +23 的 结论
  +25 的 续借
  +22 的 缓存
  +26 的 群里
  +27 的 羽
  +13 的 自动
  +14 的 花
  +22 的 英
  +30 的 补
  -27 的 表里
  -56 的 要
  +30 的 规
  -33 的 设备
  +34 的 评论
  -26 的 语
  -22 的 说
  -32 的 说法
  +40 的 请
  +45 的 账
  +71 的 跟
  -30 的 路
  -23 的 转账
  +28 的 退回
  +41 的 送
  -45 的 通知
  +55 的 部
  +40 的 都
  +27 的 重新
  +32 的 量
  +57 的 问问
  -45 的 问题
  -37 的 顶
  -23 的 风
  -25 的 饭
  +32 的 高铁
  +31 的时候 <unlisted>
  -28 的时候 [end]
  -29 的时候 我
  +24 的确 认
  +36 盆
  +16 监控
  +16 监控 录像
  +27 盒
  +39 盒 [end]
  +28 盖
  +22 盖 电
  +26 盗
  +16 目 <time>
  -62 目 [end]
  +30 目 表
  -32 目标
  -29 目标 [end]
  -20 直
  +30 直接
  +33 直接 <acts>
  -33 直接 <reads>
  -31 直接 减
  -38 直接 说
  -34 直说
  -28 相 亲
  -28 相关
  -46 省
  -27 看
  -64 看 [end]
  -25 看 一次
  -34 看 一遍
  -29 看 得
  +46 看 得到
  +37 看 房
  +41 看 着
  +52 看 要
  -46 看一下
  -29 看下
  +26 看下 单
  -37 看了 [end]
  -33 看到 <unlisted>
  +46 看到 [end]
  +31 看到 的
  -38 看板 [end]
  -27 看看
  -16 看看 <time>
  +28 看看 [end]
  +57 看看 哪些
  -42 看看 我
  +20 看看 能不能
  -16 真
  -34 真 <unlisted>
  -39 眼
  +50 着 <acts>
  -29 着 <others>
  -34 着 <question>
  +7 着 <unlisted>
  +53 着 了
  +27 着 换
  +34 着 改
  +31 着 落
  -36 睇下
  -35 瞅
  +15 知
  +23 知 情
  +35 知会
  +12 知识库 [end]
  +54 知道
  +51 知道 [end]
  +26 知道 自己
  -58 短
  -11 短信 的
  -29 码 [end]
  -14 码 只
  -28 码 对
  +39 码 的
  -25 砍 到
  +24 砍价 [end]
  +21 研
  -39 硬
  -30 确
  +33 确认 一下
  -18 确认 对方
  +32 确认 预约
  -28 确认了
  +22 确认收货 [end]
  -35 碰
  -44 碰 [end]
  -30 碳
  -26 礼
  -27 礼 的
  -46 社 群
  -25 祝
  +28 祝福
  +34 祝福 [end]
  -29 票 房
  -28 票 的
  +26 票 给
  +23 禁 [end]
  +29 禁用 [end]
  +33 禁言
  -23 禅道
  +24 私 讯
  -41 秋
  -43 种 [end]
  +23 科 [end]
  +33 科 研
  +42 租 [end]
  +31 租 户
  -37 租 约
  -28 租金 [end]
  -15 积
  +28 积分
  +22 积压 的
  +40 移到
  -34 程 度
  -28 程序 <unlisted>
  +45 程序 上
  -30 税
  -19 稿 [end]
  +25 空 [end]
  +20 空 了
  -34 空 档
  -28 空 着
  +25 空调 <number>
  -43 穿
  -35 突 [end]
  +27 窗
  +35 窗 的
  -28 窗口
  +27 立
  +31 立 个
  +33 立刻 <acts>
  +19 立即 <acts>
  -28 立项
  -21 站
  +14 站内信
  -43 竞
  +42 端 [end]
  -32 竹
  +35 符合
  -33 第
  +39 第一 单
  +20 第一 批发
  +26 第一 时间
  +23 等 <me>
  +23 等 我
  -27 等于
  -33 等着
  -33 筋
  +27 筒
  +29 答
  +37 答 一下
  +25 答 了
  -48 答 案
  +25 答 清单
  +39 答应 <others>
  -21 答应 [end]
  +23 签 上
  -25 签到 表
  -32 签发 [end]
  +21 简 历
  -27 简报
  -69 算 [end]
  -52 算 一下
  -50 算 了
  +67 算 我
  +29 算 给
  -23 管
  -48 管 [end]
  +29 管 扣
  +16 管 是
  +66 箱 [end]
  -26 箱 里
  +23 篇 可以
  -33 米
  -64 类 [end]
  +22 粉 专
  +21 精选
  +19 索
  +36 索 引
  -7 索赔
  -42 累
  -28 红 [end]
  +35 红冲
  +36 红包
  +41 约
  +59 约 <time>
  +24 约 emma
  +41 约 个
  -21 约 在
  -48 纪录
  -28 纪录 [end]
  +28 纳
  +28 纳 金
  +15 纸
  +15 练习
  +35 组长 [end]
  -26 细
  +37 终
  -13 经
  -40 经 <unlisted>
  +28 经 办
  +14 经营 贷
  +17 绑
  -34 绒
  +27 结
  +25 结 一次
  +41 结 了
  -31 结 尾
  +28 结 转
  -45 结束 [end]
  +44 结果 <acts>
  -69 结果 [end]
  +39 结清
  +25 结清 [end]
  +33 结算 [end]
  +23 给
  +23 给 <is>
  -42 给 <me>
  +52 给 <others>
  +30 给 <question>
  +48 给 <time>
  +83 给 <unlisted>
  -32 给 一条
  -25 给 两个
  -24 给 个
  +34 给 人
  +43 给 他
  -36 给 你
  +34 给 各
  +63 给 她
  +65 给 它
  -38 给 家长
  +38 给 对方
  +28 给 市
  +40 给 弄
  -59 给 我
  +32 给 我们
  -32 给 点
  -14 给 的
  -25 给 答
  +34 给 老
  +29 给 谁
  +36 给 车
  +27 给 这
  -25 给 那个
  -29 给 链接
  -34 给出
  -24 给我确认
  +44 绝 [end]
  +39 统一 <unlisted>
  +46 统统
  +39 统统 <acts>
  -34 统计 一下
  +33 绩 效
  +53 续
  +46 续 一
  +43 续 哪个
  -26 续 报
  +30 续保
  +16 续借
  +37 续借 [end]
  -34 续约 [end]
  +18 维修
  -52 编
  +31 编辑
  -27 缩 成
  +25 缴
  +29 缴 的
  +25 缸
  +25 缸 灯
  +6 缺
  +30 缺 东
  +24 罐 [end]
  +54 网 [end]
  +37 网盘
  +29 网盘 会员
  -22 网盘 里
  -34 罗
  +17 置顶 的
  -38 群 <time>
  +58 群 [end]
  +16 群 公告
  -28 群 包
  +34 群 收款
  +38 群发 [end]
  -22 群发 的
  +33 群里
  +31 群里 [end]
  -29 群里 的
  -38 群里 老师
  +31 羽 毛
  +34 翻 一
  -35 翻 出来
  -28 翻翻
  +14 老 位
  +17 老 刘
  +26 老 马
  +23 老公
  +27 老婆
  +23 老师 那
  +30 老板 [end]
  +21 考勤
  -39 耗
  -16 耗 [end]
  -36 联
  -24 肯
  +21 能 <tells>
  -40 能 <unlisted>
  +33 能 先
  +22 能 帮我
  -26 能 收
  +23 能 量
  -33 能不能 <acts>
  -52 能不能 <time>
  -29 脉
  -23 脉 [end]
  +25 腾 点
  -31 腿
  -33 自 作
  +23 自 点
  +14 自动 回复
  -52 自动 续费
  -45 自己 <acts>
  -29 自己 <reads>
  -23 自己 确认
  +25 自己 那
  +22 舍 门
  -9 航
  -14 航班
  -17 般
  +31 舱
  +6 花
  +18 花 呗
  -23 花费
  -28 草稿
  +23 荡
  -34 菜 [end]
  +23 菜 在
  +21 菜单
  +14 落
  +16 落 [end]
  +35 落 下
  +21 落后 [end]
  +20 著
  +30 著 了
  +10 葱 没有
  -33 虫
  +28 蚁
  +22 蚁 森
  +29 蚂
  +28 蚂 蚁
  +28 蛋 [end]
  -29 蛋 白
  -21 蛋 鸡
  +28 蝶
  -40 螺
  +36 行 [end]
  -46 行 业
  -30 行情
  -46 行情 [end]
  +20 街 [end]
  -35 衣 服
  -19 衣 液
  +33 补 两
  -21 补 习
  +14 补丁
  +66 补上
  +47 补上 [end]
  +21 补货 [end]
  -42 补贴
  -25 补贴 <acts>
  +40 补齐
  +37 补齐 [end]
  +16 表 [end]
  -36 表格
  +52 袋
  +49 袋 [end]
  -17 被 退回
  -25 装 箱
  -42 西 [end]
  +23 西 的
  +54 要 <acts>
  -40 要 <question>
  +33 要 <tells>
  -36 要 <time>
  -43 要 <topic>
  +52 要 个
  -49 要 交
  +31 要 出现
  +34 要 删
  -33 要 去
  +26 要 发
  -45 要 带
  -28 要 把
  -34 要 换
  +42 要 有
  -53 要 求
  -32 要 用
  -23 要 的
  +36 要 等
  -28 要 补
  -31 要 走
  -31 要 退
  -25 要 问
  +49 要不要
  +25 要不要 开
  -44 要点
  -42 要点 [end]
  +33 覆盖 原
  +23 见 一个
  +18 见 问题
  -28 规 模
  +20 规 范
  -23 规则
  +30 规则 <acts>
  -33 规则 [end]
  -32 视
  -40 览
  -44 览 [end]
  -29 觉 得
  -37 角
  -24 解 [end]
  +29 解锁 [end]
  +22 誊
  -50 计 [end]
  +32 计划 先
  +43 订
  +24 订 [end]
  +18 订 好
  -30 订 的
  -13 订 金
  +35 订单 先
  -29 订单 里
  +17 认领
  +28 认领 的
  +48 讨
  +30 讨 个
  -32 讨论
  +31 让
  -68 让 <me>
  +32 让 <others>
  +30 让 <place>
  +32 让 它们
  -53 让 我
  -30 让我知道
  -31 让我知道 [end]
  +38 记
  +50 记到
  -22 记到 会员
  -47 记录
  -65 记录 [end]
  -74 讲 [end]
  +35 讲 一下
  +37 讲 声
  +24 讲 好
  +39 讲 清楚
  -43 讲 给
  -33 讲讲
  -25 讲讲 [end]
  -25 许可
  -27 许可 [end]
  -38 论文 [end]
  -30 设
  -39 设 上
  +34 设为
  -52 设备 [end]
  +3 设备 上
  +36 设成
  +34 设计 部
  +24 设计师
  +48 证 [end]
  -24 证 金
  -20 证书 [end]
  -37 评
  -29 评 [end]
  +21 评 委
  -32 评论 [end]
  +20 评论区
  -38 词 [end]
  -33 试 一次
  +33 试 库
  -31 诗
  -39 话
  -23 话 要
  +48 话费
  -32 话题
  -28 询价
  +48 该
  +31 该 [end]
  +17 该 升
  +23 该 开票
  -24 该 换
  +29 该 是
  +36 该 有
  +19 该 还
  +37 该 退
  -32 该 问
  -26 该 马上
  -35 该不该
  -26 语
  -47 语 [end]
  -37 语 气
  -17 语 音
  -31 说
  -80 说 [end]
  -21 说 他们
  +26 说 已经
  +52 说 我
  +41 说 有
  -39 说 的
  +35 说 续
  -45 说 要
  +32 说 道
  -23 说一声 [end]
  +31 说一声 我
  +40 请
  +55 请 <others>
  +17 请 <unlisted>
  -34 请 先
  +39 请 出
  +26 请 出去
  -27 请假
  -21 请假 的
  -31 请示
  -27 请示 [end]
  -48 读
  -43 读数 [end]
  +22 课 <time>
  +7 课 帮我
  +21 课 题
  +34 谁 也
  +25 谁 去
  -34 谁 在
  -30 谁 那
  -3 调 [end]
  +30 调 休
  +43 调到
  -23 调解
  -43 谈
  -41 谈 [end]
  +63 谢
  +32 谢 [end]
  +30 豆
  +32 豆 瓣
  -39 负
  -13 负 责
  +22 负责人
  -40 责
  -32 账 <time>
  +35 账 [end]
  +21 账单 [end]
  +28 账户
  +46 账户 里
  +18 货 [end]
  -30 货 价
  +36 货 款
  +30 质
  +30 质 量
  -31 贴 水
  -28 贴 给
  +49 贴到
  -20 贷款
  +39 费 <time>
  -23 费 加
  +22 费 模板
  -27 资
  -26 资 产
  -42 资 金
  +25 赔
  +26 赞
  +34 走
  +42 走 <the>
  +16 走 [end]
  +41 走 一下
  +31 走 个
  -25 走 到
  -31 走 流
  -22 走 的
  +36 走 起
  -34 走势
  -31 走势 [end]
  -36 赶
  +43 起 [end]
  -14 起 个
  +32 起来 [end]
  -45 起草
  +30 趁
  +32 超 差
  +24 超时 没
  +23 超标 <unlisted>
  -24 超过
  -33 越
  -32 跌
  +27 跑 下
  +27 跑步 机
  +27 跟
  -29 跟 <answer>
  -36 跟 <me>
  +49 跟 <others>
  +64 跟 <unlisted>
  +30 跟 买家
  +29 跟 价
  +36 跟 厨
  -28 跟 我
  -26 跟 我们
  +29 跟 本人
  +33 跟 着
  +18 跟 船
  +19 跟 花
  +44 跟 设计
  -29 跟我确认
  -38 跨
  -45 路
  +23 路由器
  -35 跳过
  -31 跳过 [end]
  -32 身 份
  -12 躲
  +31 车 机
  +21 车 记录
  -32 车 辆
  +34 车 里
  +35 车位
  +30 转
  +24 转 表
  +50 转成
  -22 转移
  +55 转给
  +30 转账 [end]
  -18 转账 记录
  -22 转述 一下
  +28 轮 [end]
  +35 轻 食
  +28 辆
  -30 辈
  -37 辑
  -33 输出
  -27 边 [end]
  -32 边 个
  -36 过 <question>
  -33 过 <tells>
  -37 过 一次
  -24 过 两次
  -6 过 五
  +51 过 道
  +49 过去
  +57 过去 [end]
  +29 过夜
  +19 过夜 <unlisted>
  -36 过敏
  +12 过期
  +21 过来
  +40 过来 [end]
  +26 运 营
  -67 近
  +26 返
  +43 还 <others>
  -33 还 <unlisted>
  +36 还 [end]
  +19 还 不
  +27 还 她
  -31 还 差
  +34 还 给
  +35 还上
  +36 还上 [end]
  -24 还剩多少
  +30 还原
  -54 还有
  -21 还款
  -27 还款 <time>
  -41 还没
  +29 还没 给
  -39 这 <answer>
  +29 这 <topic>
  +12 这 三
  -38 这 两
  +20 这 事
  +35 这 单
  -16 这 回
  +32 这 家
  +40 这 期
  -67 这 样
  +33 这 笔
  +38 这个 <place>
  +41 这个 <tells>
  -27 这么
  -29 这么 <acts>
  -20 这么 办
  -30 这儿
  +18 这几
  +27 这几 <unlisted>
  +37 进
  +25 进 <path>
  +19 进 <place>
  +37 进 <time>
  -39 进 [end]
  -38 进 了
  +24 进 工资
  -29 进 步
  +25 进 那
  +23 进去 [end]
  -36 进度 [end]
  +20 进度 表
  +22 远
  +24 远 端
  -25 违
  -22 违 约
  -13 连
  +23 连 排
  -44 连 着
  -49 连接
  -31 迷
  -57 迹
  -29 迹 [end]
  +20 追 [end]
  +35 追加
  +43 退
  +26 退 了
  -29 退 房
  +37 退 给
  +29 退回 公
  -24 退回 的
  +36 退回去
  -24 退款
  +26 退订
  +45 退订 [end]
  +39 送 出
  -19 送 到
  +27 送 前台
  +28 送 去
  -22 送 我
  -29 送 的
  -46 适
  -25 适 用
  -44 适合
  +22 逆
  +10 选
  +28 选上
  -38 选好
  -40 选好 [end]
  -21 选题
  -28 选题 [end]
  +20 逐个
  +72 递
  +26 递 个
  +27 递 交
  +34 递 句
  +27 递 过去
  -47 途
  -43 通知 [end]
  +23 通讯录 里
  +35 通过
  +30 逾期 未
  -38 遍
  -29 遍 [end]
  +41 道 [end]
  +37 道 个
  +30 道 声
  +21 道 的
  -36 道歉
  -27 道歉 [end]
  -15 邀请 函
  +15 那
  -32 那 <acts>
  +25 那 <unlisted>
  +31 那 一
  -22 那 两
  -23 那 份
  +52 那 儿
  +28 那 单
  +31 那 只
  -16 那 台
  -15 那 块
  -28 那 是
  -36 那 款
  -37 那 种
  +39 那 边
  +35 那个 <place>
  +24 那个 <symbol>
  -34 那个 [end]
  -49 那些 [end]
  +23 那几
  +20 那几 <topic>
  +33 那几 <unlisted>
  -31 邮件 里
  +27 部 [end]
  +34 部 分
  -38 部门 [end]
  +28 郭
  +59 都 <acts>
  -54 都 <question>
  +36 都 <reads>
  -5 都 不能
  -20 都 在
  +57 都 得
  +36 都 收
  -54 都 是
  -32 都 有谁
  -22 都 没
  +27 都 知道
  +32 都 确认
  +38 都 算
  +35 都 给
  +44 都 该
  -23 都 走
  -25 都 这
  +30 都 进
  +39 都要
  +35 都要 <unlisted>
  -31 配 好
  +11 配送
  +29 配送 <unlisted>
  +22 酒 基金
  +24 酒 店
  -29 酬
  +23 采 纳
  +37 采购 [end]
  +36 释放 [end]
  +61 里 [end]
  -17 里 停掉
  +35 里 先
  +36 里 加
  -23 里 处理
  -24 里 对
  +58 里 得
  +39 里 扣
  -37 里 找
  -30 里 把
  -31 里 提到
  -40 里 改
  -36 里 有没有
  +25 里 没有
  -28 里 直接
  -21 里 调
  -37 里 跟
  -26 里 那
  -28 重 要
  +18 重建
  +41 重新
  -36 重点
  +40 重跑
  +43 量 <unlisted>
  -77 量 [end]
  +29 量 小
  +24 量 报
  +29 量 跟
  +33 金 [end]
  -33 金 的
  +32 金 蝶
  -36 金 过
  +36 钉
  -42 钱 [end]
  +28 钱 全
  -29 钱 加
  -37 钻
  -20 铃 [end]
  +27 铲
  +19 铺
  -24 铺 的
  +28 链接 <unlisted>
  -55 链接 [end]
  +26 销
  +31 销 <time>
  -32 销量
  +24 锁 死
  +34 锁上
  +32 锁上 [end]
  -51 错 [end]
  -48 错 了
  +43 错 的
  +30 镜 像
  -12 门 的
  -32 门 锁
  +25 闭 嘴
  -22 问
  -66 问 [end]
  +51 问 一
  +21 问 下
  -32 问 了
  +43 问候
  -22 问好
  +48 问我 <question>
  -10 问我 [end]
  +44 问我 要不要
  +69 问问
  -35 问问 你
  -26 问问 自己
  +26 问问我 <others>
  -65 问题 [end]
  +33 问题 的
  +38 闲
  +40 闲 着
  +37 闲 钱
  +52 闲鱼 [end]
  +33 闸 [end]
  -28 闹
  +45 阀
  +32 队列
  +16 阿姨
  -40 阿姨 <time>
  +35 阿姨 的
  -29 附
  +32 附 件
  -32 附 近
  +36 降 一
  +41 降 到
  -36 降 的
  -43 降价
  +30 降成
  -28 降温
  -43 限 [end]
  -27 限 在
  -21 限 的
  -29 限制
  +20 限流
  -31 除外
  -28 除外 [end]
  -21 险 [end]
  +22 险 按
  +53 随
  +23 随 份
  -25 随 她
  +39 随 手
  -36 随 机
  -34 随访
  +34 隐藏 [end]
  -43 难
  -25 集 中
  +27 集合 时间
  +19 集群
  +39 雇
  +18 零 <acts>
  +34 零 [end]
  -7 零 下
  +20 零 点
  +27 雾
  +28 雾 炮
  +29 需要 <acts>
  -29 露 [end]
  -33 青
  -31 靠 [end]
  -28 靠 谱
  +33 靠 过
  -28 面 [end]
  +27 面 了
  +38 面 单
  -26 鞋
  +34 音
  +47 音 量
  +37 音箱
  -25 页 码
  +45 顶
  +43 顶 一下
  +35 顶 上
  +34 顶 格
  -69 项 [end]
  +23 顺 <time>
  +20 顺 丰
  -22 顺 口
  +39 顺便 <acts>
  +39 顺手
  +39 顺手 <acts>
  +21 须经
  +32 预 发
  +30 预热
  -52 预警
  -40 预警 [end]
  -15 领 [end]
  +34 领 了
  -35 领导
  -43 题 [end]
  +33 题 本
  +30 题 组
  +23 额 <acts>
  +33 额度
  +50 风 [end]
  -38 风 格
  -44 风 险
  -23 飞 机
  +28 食
  +30 餐 [end]
  -24 餐 的
  +26 饿
  -29 馆 <time>
  +37 首页
  +33 马
  +22 马 我
  +28 驳回 [end]
  +24 驾
  +42 驾 [end]
  -33 驿 站
  -23 验 一下
  -38 骤
  +23 高铁
  +11 鸡
  +15 鸡 [end]
  +29 鸡 舍
  -27 麻烦
  +27 黄 焖
  +41 黑 名单
  +35 黑 的
  +20 齐
  +15 齐 [end]
  +23 齐 的
  -53 龄
