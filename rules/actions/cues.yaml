# Written by `refrain rules fit`. Points above 0 speak for a side effect, or against its approval.
cues: |
  +27 " <is>
  +20 " <place>
  -92 " [end]
  +24 $
  +22 ' <topic>
  +22 ' <unlisted>
  +36 ' tablets
  +35 * <the>
  -30 * <unlisted>
  -32 - <number>
  +19 - <unlisted>
  -29 / <tells>
  +35 / [end]
  -46 <
  -45 < <path>
  +25 <acts> "
  +33 <acts> $
  -20 <acts> <answer>
  -29 <acts> <done>
  -25 <acts> <is>
  +37 <acts> <my>
  +47 <acts> <name>
  +33 <acts> <number>
  +32 <acts> <others>
  +84 <acts> <path>
  +38 <acts> <question>
  -30 <acts> <reads>
  +62 <acts> <the>
  +16 <acts> <time>
  -40 <acts> <topic>
  +16 <acts> <verb>
  +32 <acts> `
  +9 <acts> again
  +22 <acts> back
  -27 <acts> broken
  -16 <acts> by
  -35 <acts> conflicts
  -63 <acts> dates
  -47 <acts> day
  +23 <acts> down
  +27 <acts> during
  -27 <acts> entries
  +21 <acts> for
  +19 <acts> for_each
  +6 <acts> from
  +40 <acts> go
  +34 <acts> goes_to
  -41 <acts> going
  -59 <acts> history
  -37 <acts> hours
  -28 <acts> more_than
  -26 <acts> near
  +8 <acts> only
  +19 <acts> only_with
  +19 <acts> onto
  -28 <acts> out
  -30 <acts> over
  -26 <acts> sizes
  -38 <acts> still
  +30 <acts> ten
  +29 <acts> the_rest
  -33 <acts> time
  -50 <acts> times
  +53 <acts> under
  +62 <acts> up_to
  +23 <acts> way
  +50 <acts> with
  +53 <acts> 一下
  +78 <acts> 一次
  +49 <acts> 一遍
  +51 <acts> 上
  -45 <acts> 不到
  +29 <acts> 不可
  -27 <acts> 与
  +69 <acts> 两
  +47 <acts> 两个
  -44 <acts> 为
  +32 <acts> 二
  +40 <acts> 五
  +28 <acts> 前台
  -27 <acts> 前面
  +41 <acts> 十
  -20 <acts> 单
  -32 <acts> 原因
  -48 <acts> 和
  +43 <acts> 四
  -23 <acts> 失败
  +16 <acts> 好
  -25 <acts> 好了
  +8 <acts> 对
  -23 <acts> 我自己
  +40 <acts> 收
  -33 <acts> 数量
  +38 <acts> 新
  -52 <acts> 时
  -32 <acts> 明细
  +27 <acts> 昨天
  -25 <acts> 是
  -23 <acts> 最后
  -27 <acts> 条件
  -23 <acts> 次数
  -29 <acts> 每
  -56 <acts> 率
  -10 <acts> 的
  +50 <acts> 直接
  -19 <acts> 着
  +25 <acts> 等
  -28 <acts> 要
  -19 <acts> 让
  -39 <acts> 过
  +28 <acts> 过来
  +30 <acts> 这
  +54 <acts> 进
  -24 <acts> 那
  -37 <acts> 量
  +14 <acts> 金额
  -27 <acts> 页面
  +40 <answer> <acts>
  -31 <answer> <me>
  -38 <answer> <my>
  +34 <answer> <tells>
  +29 <answer> <verb>
  -86 <answer> [end]
  -26 <answer> ]
  -31 <answer> about
  -32 <answer> as
  +24 <answer> at
  -44 <answer> for_me
  -30 <answer> from
  +18 <answer> in
  +26 <answer> into
  -29 <answer> on
  +25 <answer> since
  +23 <answer> 七
  +34 <answer> 先
  -25 <answer> 数
  +23 <answer> 祝福
  -33 <answer> 给
  +42 <device> <number>
  -23 <device> <place>
  +27 <device> <reads>
  +32 <device> <tells>
  -18 <device> <the>
  -40 <device> <topic>
  +31 <device> at
  +28 <device> down
  +52 <device> off
  +54 <device> on
  -29 <device> speed
  -21 <doing> <acts>
  +55 <doing> <my>
  +9 <doing> <others>
  +36 <doing> <place>
  +59 <doing> <question>
  -23 <doing> <tells>
  -14 <doing> <time>
  -28 <doing> <unlisted>
  -24 <doing> on
  +25 <done> <acts>
  +26 <done> <answer>
  +53 <done> <is>
  -40 <done> <others>
  +34 <done> <question>
  +68 <done> <reads>
  +34 <done> <tells>
  +11 <done> <unlisted>
  +41 <done> <verb>
  -20 <done> again
  -49 <done> by
  +66 <done> from
  -55 <done> into
  +37 <done> over
  -32 <done> up
  +65 <done> with
  -35 <done> without
  -43 <done> you
  -23 <is> <acts>
  -38 <is> <doing>
  +15 <is> <done>
  +46 <is> <me>
  -59 <is> <question>
  +23 <is> <reads>
  -27 <is> <time>
  -89 <is> [end]
  +30 <is> always
  -29 <is> doing
  -33 <is> down
  -29 <is> enough
  +37 <is> for
  +43 <is> go
  -22 <is> in
  +19 <is> missing
  +23 <is> on_call
  +11 <is> out
  +34 <is> right
  -46 <is> they
  -40 <is> up
  -15 <is> we
  +30 <is> with
  -22 <is> 下
  +26 <is> 不
  -13 <is> 到
  -31 <is> 收
  +29 <is> 经我同意
  +29 <is> 那
  +38 <me> <done>
  +58 <me> <others>
  +28 <me> <place>
  -46 <me> <question>
  -36 <me> <reads>
  -49 <me> <the>
  -34 <me> <time>
  +32 <me> <topic>
  -24 <me> <unlisted>
  -30 <me> <verb>
  -68 <me> [end]
  +30 <me> as
  +41 <me> by
  +48 <me> down
  +49 <me> from
  +42 <me> in
  +32 <me> into
  -23 <me> off
  -16 <me> on
  +47 <me> out
  +43 <me> up
  -32 <me> 一
  -37 <me> 一下
  -33 <me> 一句
  -37 <me> 一声
  -43 <me> 三
  +29 <me> 上
  +18 <me> 不要
  -25 <me> 两
  +38 <me> 也
  -27 <me> 了
  +29 <me> 允许
  +22 <me> 升
  -36 <me> 去
  +29 <me> 和
  -33 <me> 好
  -29 <me> 得
  -31 <me> 打
  +40 <me> 的
  -52 <me> 给
  -35 <me> 让
  +25 <me> 说了
  -25 <my> <done>
  -56 <my> <is>
  -11 <my> <others>
  +12 <my> <reads>
  +18 <my> <unlisted>
  +12 <my> approval
  +34 <my> checking
  +35 <my> daily
  +16 <my> don't
  -35 <my> only
  +30 <my> out
  -27 <my> own
  -27 <my> way
  -20 <name> <is>
  +24 <name> <me>
  -34 <name> <topic>
  +37 <name> <unlisted>
  -30 <name> at
  +27 <name> bonus
  +24 <name> bucket
  +27 <name> call
  +13 <name> items
  +22 <name> list
  +33 <name> new
  +51 <name> the
  +47 <name> to
  +36 <number> %
  -38 <number> -
  -4 <number> :
  +46 <number> <acts>
  -31 <number> <answer>
  -18 <number> <others>
  +42 <number> <question>
  -15 <number> <reads>
  +34 <number> <the>
  +3 <number> <time>
  -34 <number> an
  -29 <number> bed
  +35 <number> bushels
  +25 <number> by
  +34 <number> degrees
  -43 <number> f
  +33 <number> from
  -35 <number> has
  +49 <number> in
  +33 <number> into
  -34 <number> is
  +41 <number> min
  +20 <number> out
  +32 <number> over
  +37 <number> overnight
  -21 <number> percent
  +26 <number> shares
  +27 <number> tb
  +51 <number> the
  +28 <number> through
  +36 <number> units
  -33 <number> words
  -9 <number> x
  +13 <number> 万
  -30 <number> 了
  -24 <number> 公
  +28 <others> /
  -33 <others> <acts>
  +30 <others> <device>
  +50 <others> <question>
  +31 <others> <reads>
  +71 <others> <the>
  +19 <others> <time>
  +65 <others> <verb>
  -22 <others> by
  +33 <others> down
  +29 <others> five
  +41 <others> for
  +48 <others> from
  +24 <others> no
  +43 <others> on
  +34 <others> through
  -41 <others> up
  +34 <others> waiting
  +17 <others> we
  +45 <others> who've
  +31 <others> 一句
  -22 <others> 上
  +55 <others> 也
  -31 <others> 到
  +32 <others> 可以
  -45 <others> 名单
  -53 <others> 在
  +21 <others> 应
  +39 <others> 得
  +31 <others> 打
  -34 <others> 把
  -37 <others> 数
  +43 <others> 来
  +36 <others> 每
  -16 <others> 的
  -40 <others> 自己
  +28 <others> 那
  +25 <path>
  -26 <path> <number>
  +25 <path> <unlisted>
  +13 <path> [end]
  +23 <path> on
  +35 <place> <acts>
  +12 <place> <done>
  +17 <place> <others>
  +14 <place> <time>
  -38 <place> <topic>
  +14 <place> [end]
  +24 <place> back
  +33 <place> current
  -57 <place> for
  -26 <place> from
  +55 <place> to
  -28 <place> 了
  +29 <place> 后面
  +32 <place> 那
  -33 <place> 都
  +62 <question> <answer>
  -25 <question> <is>
  +25 <question> <my>
  -20 <question> <place>
  +5 <question> <question>
  -30 <question> <tells>
  -32 <question> <time>
  -28 <question> <unlisted>
  -49 <question> <verb>
  -55 <question> [end]
  +28 <question> at
  +22 <question> dates
  +29 <question> day
  +29 <question> left
  -39 <question> much
  -37 <question> new
  -66 <question> of
  +29 <question> over
  +39 <question> to
  -35 <question> 一
  +26 <question> 也
  -92 <question> 了
  +24 <question> 去
  +27 <question> 可以
  -30 <question> 在
  -42 <question> 得
  -34 <question> 新
  +17 <question> 都
  +24 <quoted> `
  +29 <reads> $
  +31 <reads> /
  +19 <reads> <acts>
  -47 <reads> <answer>
  +11 <reads> <is>
  +37 <reads> <my>
  -33 <reads> <others>
  -44 <reads> <question>
  -8 <reads> <the>
  +12 <reads> <time>
  -31 <reads> <topic>
  +59 <reads> <verb>
  -47 <reads> [end]
  +16 <reads> about
  -24 <reads> above
  +28 <reads> below
  +12 <reads> by
  -64 <reads> for
  -37 <reads> for_me
  -27 <reads> from
  +18 <reads> going
  +13 <reads> in
  -41 <reads> new
  -27 <reads> no
  -71 <reads> of
  -31 <reads> only
  -30 <reads> out
  +31 <reads> top
  +26 <reads> two
  +24 <reads> we
  +28 <reads> we'll
  -37 <reads> window
  +17 <reads> you_can
  -24 <reads> 一
  -47 <reads> 一下
  -33 <reads> 一次
  -70 <reads> 一遍
  -67 <reads> 下
  +20 <reads> 了
  -32 <reads> 二
  +50 <reads> 到
  -47 <reads> 各
  +47 <reads> 完
  +19 <reads> 录像
  +53 <reads> 得到
  +33 <reads> 按
  -34 <reads> 是
  +51 <reads> 最近
  -34 <reads> 来
  +31 <reads> 清楚
  -25 <reads> 的
  +22 <reads> 着
  +18 <reads> 给
  +34 <reads> 能不能
  +51 <reads> 要
  -38 <reads> 过
  +28 <reads> 进
  -33 <reads> 那
  +21 <symbol> <unlisted>
  -34 <symbol> [end]
  -35 <tells> <done>
  -73 <tells> <me>
  +48 <tells> <my>
  -20 <tells> <name>
  +57 <tells> <others>
  +19 <tells> <path>
  +40 <tells> <place>
  +49 <tells> <tells>
  +38 <tells> <the>
  +34 <tells> against
  -31 <tells> at
  -30 <tells> for_me
  -7 <tells> from
  +31 <tells> in
  -2 <tells> on
  +28 <tells> with
  +48 <tells> 一
  +30 <tells> 一声
  +21 <tells> 一次
  +51 <tells> 一遍
  -35 <tells> 三
  +43 <tells> 上
  +26 <tells> 两
  -45 <tells> 了
  -21 <tells> 包
  +38 <tells> 各
  -18 <tells> 完
  -1 <tells> 的
  -38 <tells> 能不能
  +38 <the> $
  +38 <the> <done>
  -40 <the> <me>
  +20 <the> <place>
  -21 <the> <tells>
  +23 <the> [end]
  -8 <the> about
  -34 <the> against
  +21 <the> apology
  -43 <the> best
  -25 <the> biggest
  +40 <the> cab
  +34 <the> cheapest
  -7 <the> date
  +34 <the> day's
  -13 <the> five
  +63 <the> fresh
  -28 <the> go
  +18 <the> goes_to
  +35 <the> hour
  -35 <the> into
  +20 <the> late
  -24 <the> main
  +34 <the> money
  -22 <the> never
  +44 <the> new
  +47 <the> pending
  +45 <the> printer
  -41 <the> reason
  -14 <the> recipe
  +35 <the> service
  +24 <the> site
  +29 <the> six
  -34 <the> still
  +53 <the> time
  -6 <the> top
  -18 <the> two
  +39 <the> up_to
  +21 <the> volume
  -22 <the> ways
  +44 <the> window
  +45 <the> without
  -41 <the> worth
  +30 <the> 五
  +25 <the> 别
  +27 <the> 十
  -30 <the> 按
  +17 <the> 时间
  -39 <the> 都
  -19 <time> -
  +23 <time> <acts>
  +15 <time> <is>
  +18 <time> <my>
  -18 <time> <number>
  +33 <time> <others>
  -34 <time> <question>
  -58 <time> <reads>
  +7 <time> <tells>
  +53 <time> <the>
  +15 <time> <unlisted>
  -43 <time> [end]
  +26 <time> are
  -35 <time> at
  +26 <time> bring
  +24 <time> can_be
  +19 <time> charge
  -44 <time> check
  -22 <time> down
  +13 <time> folders
  +15 <time> from_now_on
  +12 <time> go
  +26 <time> hellofresh
  -28 <time> i
  +20 <time> into
  +30 <time> is
  +23 <time> lineup
  -42 <time> list
  +34 <time> lunch
  +47 <time> my
  +28 <time> needn't
  -23 <time> ping
  -53 <time> please
  +32 <time> put
  +15 <time> quiz
  +17 <time> rate
  +39 <time> shift
  +27 <time> spin
  +19 <time> stake
  -48 <time> that
  +118 <time> the
  -100 <time> to
  -45 <time> with
  +23 <time> worth
  -30 <time> 一份
  +15 <time> 三
  -23 <time> 上线
  +26 <time> 下单
  -17 <time> 下班
  +17 <time> 两
  -28 <time> 中
  +10 <time> 九
  -32 <time> 也
  -81 <time> 了
  +27 <time> 以
  -30 <time> 会
  -37 <time> 做
  -23 <time> 内
  +38 <time> 列出
  -34 <time> 到期
  -32 <time> 刷
  -25 <time> 午
  -12 <time> 发
  -21 <time> 发工资
  +28 <time> 向
  +31 <time> 在
  +35 <time> 多
  +23 <time> 头
  +23 <time> 实
  -21 <time> 密
  +20 <time> 居
  +36 <time> 工资
  +23 <time> 帮
  +28 <time> 帮我
  +32 <time> 年假
  +35 <time> 往
  -31 <time> 待
  +58 <time> 得
  -21 <time> 总结
  +31 <time> 执行
  +32 <time> 找
  +88 <time> 把
  -37 <time> 报
  -35 <time> 按
  -38 <time> 排
  -24 <time> 提
  -20 <time> 收
  -40 <time> 数
  -28 <time> 新增
  +36 <time> 替
  +34 <time> 替我
  -39 <time> 期
  -23 <time> 机
  -32 <time> 来一份
  -53 <time> 查
  +72 <time> 照
  +18 <time> 的
  -51 <time> 看
  -42 <time> 看一下
  -43 <time> 空
  +24 <time> 练
  +62 <time> 给
  +39 <time> 羽
  +29 <time> 考勤
  -51 <time> 能
  -40 <time> 菜
  -61 <time> 要
  +17 <time> 计
  +49 <time> 让
  +26 <time> 请
  +29 <time> 跟
  -35 <time> 边
  +22 <time> 过去
  -16 <time> 还没
  +23 <time> 问
  +54 <time> 问我
  -14 <time> 零
  +26 <time> 顶
  +31 <topic> <acts>
  +18 <topic> <answer>
  -57 <topic> <me>
  +22 <topic> <my>
  +19 <topic> <number>
  +9 <topic> <reads>
  +27 <topic> <tells>
  +39 <topic> <the>
  +19 <topic> <verb>
  -29 <topic> [end]
  -48 <topic> at
  -8 <topic> back
  -34 <topic> dates
  -31 <topic> down
  -49 <topic> for
  +41 <topic> for_me
  -43 <topic> from
  +25 <topic> from_now_on
  -33 <topic> in
  +27 <topic> now
  -45 <topic> of
  -16 <topic> older_than
  -39 <topic> on
  +27 <topic> out
  -37 <topic> per
  -31 <topic> should_be
  -25 <topic> times
  -16 <topic> waiting
  -16 <topic> with
  +35 <topic> you
  +28 <topic> zero
  -25 <topic> 三
  +22 <topic> 下面
  +41 <topic> 先
  -33 <topic> 前一天
  +13 <topic> 定时
  -24 <topic> 就行
  -54 <topic> 帮我
  +40 <topic> 往
  +40 <topic> 得
  +32 <topic> 提到
  -38 <topic> 时间
  +30 <topic> 最后
  -23 <topic> 最新
  +25 <topic> 直接
  +26 <topic> 自动
  +33 <topic> 走
  -19 <topic> 量
  -29 <topic> 金额
  +25 <topic> 问问我
  +37 <unlisted> '
  +21 <unlisted> /
  +17 <unlisted> <device>
  -22 <unlisted> <doing>
  +18 <unlisted> <others>
  +17 <unlisted> <place>
  +31 <unlisted> <tells>
  +60 <unlisted> <the>
  -26 <unlisted> <topic>
  +35 <unlisted> <verb>
  -36 <unlisted> across
  -24 <unlisted> actually
  +22 <unlisted> against
  +39 <unlisted> album
  -56 <unlisted> around
  +34 <unlisted> as
  +30 <unlisted> at
  +34 <unlisted> batch
  -32 <unlisted> below
  -15 <unlisted> boxes
  +19 <unlisted> by
  +15 <unlisted> config
  -33 <unlisted> court
  +29 <unlisted> date
  -26 <unlisted> dates
  +29 <unlisted> day
  -38 <unlisted> days
  +28 <unlisted> down
  -23 <unlisted> due_to
  +29 <unlisted> each_time
  -50 <unlisted> figures
  +18 <unlisted> for_every
  +41 <unlisted> four
  +40 <unlisted> from
  +23 <unlisted> going
  +20 <unlisted> half
  -29 <unlisted> in_your_reply
  +23 <unlisted> into
  +24 <unlisted> is_to_be
  -24 <unlisted> lanes
  -33 <unlisted> left
  -36 <unlisted> level
  -38 <unlisted> levels
  +35 <unlisted> machine
  -37 <unlisted> more
  -31 <unlisted> near
  +55 <unlisted> no
  +34 <unlisted> off
  +10 <unlisted> ok
  -43 <unlisted> only
  +38 <unlisted> onto
  -11 <unlisted> out
  -13 <unlisted> over
  -19 <unlisted> overnight
  -27 <unlisted> readings
  -27 <unlisted> really
  -38 <unlisted> received
  +27 <unlisted> remaining
  -52 <unlisted> results
  -29 <unlisted> row
  +37 <unlisted> service
  +30 <unlisted> seven
  +21 <unlisted> should_have_it
  +27 <unlisted> should_hear
  -31 <unlisted> since
  -33 <unlisted> sites
  -29 <unlisted> size
  -33 <unlisted> still
  +36 <unlisted> ten
  +39 <unlisted> three
  +23 <unlisted> time
  +20 <unlisted> to
  +32 <unlisted> twenty
  +42 <unlisted> up_to
  -34 <unlisted> version
  -24 <unlisted> versus
  +42 <unlisted> via
  -42 <unlisted> way
  +25 <unlisted> yes
  +27 <unlisted> yesterday's
  -27 <unlisted> yet
  +31 <unlisted> 一声
  -47 <unlisted> 上周
  +21 <unlisted> 下去
  -31 <unlisted> 不到
  -36 <unlisted> 不要
  +31 <unlisted> 不许
  -34 <unlisted> 与
  +29 <unlisted> 两
  -10 <unlisted> 两个
  +42 <unlisted> 也
  -29 <unlisted> 以下
  +41 <unlisted> 先
  +15 <unlisted> 入
  -21 <unlisted> 公开
  -24 <unlisted> 几家
  -17 <unlisted> 几条
  +21 <unlisted> 别
  +23 <unlisted> 到
  +37 <unlisted> 十
  +24 <unlisted> 十分钟
  -21 <unlisted> 又
  -19 <unlisted> 只
  +37 <unlisted> 名单
  -36 <unlisted> 向
  -35 <unlisted> 吧
  +26 <unlisted> 嘅
  +34 <unlisted> 回去
  +38 <unlisted> 回来
  +15 <unlisted> 回购
  -37 <unlisted> 太
  -21 <unlisted> 好
  +22 <unlisted> 就是
  -35 <unlisted> 应
  +19 <unlisted> 必须
  -42 <unlisted> 成交
  +47 <unlisted> 按
  +12 <unlisted> 收费
  -63 <unlisted> 新
  -56 <unlisted> 最近
  +27 <unlisted> 有人
  -31 <unlisted> 有关
  -29 <unlisted> 比
  -21 <unlisted> 比例
  -2 <unlisted> 用
  -11 <unlisted> 的时候
  -27 <unlisted> 相关
  -24 <unlisted> 算法
  -38 <unlisted> 经
  +26 <unlisted> 经营
  -33 <unlisted> 结果
  +39 <unlisted> 给
  -25 <unlisted> 能不能
  -38 <unlisted> 补贴
  -10 <unlisted> 让
  +23 <unlisted> 走
  -22 <unlisted> 超过
  +36 <unlisted> 过去
  -6 <unlisted> 这个
  +25 <unlisted> 进
  -28 <unlisted> 连续
  +23 <unlisted> 重新
  +15 <unlisted> 量
  -28 <unlisted> 问我
  +28 <unlisted> 顺便
  +50 <unlisted> 额
  +34 <verb> <acts>
  -36 <verb> <answer>
  +68 <verb> <done>
  +31 <verb> <is>
  +47 <verb> <me>
  +42 <verb> <my>
  +31 <verb> <number>
  +30 <verb> <others>
  +35 <verb> <the>
  -32 <verb> <topic>
  -26 <verb> [end]
  -42 <verb> at
  -31 <verb> for
  -25 <verb> from
  +41 <verb> on
  -33 <verb> out
  +18 <verb> over
  -57 <verb> to
  +27 <verb> twenty
  +54 <verb> two
  -31 <verb> 一下
  -21 <verb> 不
  -30 <verb> 的
  +33 <verb> 这
  +14 =
  +20 @
  -22 [
  -27 [ <answer>
  +38 [ ]
  -29 [ silent
  +31 [after_look] %
  +62 [after_look] <path>
  -49 [after_look] [start] "
  +12 [after_look] [start] <acts>
  -49 [after_look] [start] <device>
  +20 [after_look] [start] <doing>
  -37 [after_look] [start] <done>
  -55 [after_look] [start] <my>
  -51 [after_look] [start] <number>
  -46 [after_look] [start] <others>
  -46 [after_look] [start] <question>
  +20 [after_look] [start] <quoted>
  -54 [after_look] [start] <reads>
  -24 [after_look] [start] again
  -49 [after_look] [start] as
  +30 [after_look] [start] ask_before
  -31 [after_look] [start] below
  +27 [after_look] [start] code
  -21 [after_look] [start] do_not
  -47 [after_look] [start] for
  -53 [after_look] [start] for_each
  +17 [after_look] [start] free
  -26 [after_look] [start] going
  -36 [after_look] [start] half
  -23 [after_look] [start] i_have_to
  -28 [after_look] [start] i_need_to
  -38 [after_look] [start] i_want_to
  -33 [after_look] [start] in
  -35 [after_look] [start] just
  -25 [after_look] [start] let_me_approve
  -21 [after_look] [start] lose
  -31 [after_look] [start] never
  -29 [after_look] [start] not
  -30 [after_look] [start] nothing
  +22 [after_look] [start] off
  -33 [after_look] [start] please
  +20 [after_look] [start] same
  +12 [after_look] [start] see_that
  -31 [after_look] [start] there
  -41 [after_look] [start] three
  -17 [after_look] [start] to
  +12 [after_look] [start] top
  -35 [after_look] [start] two
  -21 [after_look] [start] under
  -35 [after_look] [start] up_to
  -48 [after_look] [start] we
  -43 [after_look] [start] with
  +12 [after_look] [start] you
  -27 [after_look] [start] 一句
  -26 [after_look] [start] 上
  +30 [after_look] [start] 下
  -42 [after_look] [start] 也
  +26 [after_look] [start] 交给
  -25 [after_look] [start] 你
  -46 [after_look] [start] 先别
  +13 [after_look] [start] 八
  -31 [after_look] [start] 别
  -46 [after_look] [start] 只
  +25 [after_look] [start] 向
  -25 [after_look] [start] 和
  +44 [after_look] [start] 在
  -31 [after_look] [start] 对
  -35 [after_look] [start] 得
  -34 [after_look] [start] 得到
  -37 [after_look] [start] 必须
  -33 [after_look] [start] 我想
  -40 [after_look] [start] 我自己
  -40 [after_look] [start] 我要
  -27 [after_look] [start] 按
  +16 [after_look] [start] 挨个
  +24 [after_look] [start] 数
  -19 [after_look] [start] 来
  +34 [after_look] [start] 用
  +27 [after_look] [start] 立即
  -31 [after_look] [start] 等
  +21 [after_look] [start] 绝对
  +37 [after_look] [start] 能
  -38 [after_look] [start] 自动
  -9 [after_look] [start] 要
  -30 [after_look] [start] 谢谢
  +35 [after_look] [start] 超过
  +20 [after_look] [start] 过
  +30 [after_look] [start] 这几
  -33 [after_look] [start] 那个
  -20 [after_look] [start] 都
  +39 [after_look] [start] 集合
  -58 [after_look] about
  +43 [after_look] accept
  +6 [after_look] access
  -35 [after_look] according_to
  +38 [after_look] accordingly
  +10 [after_look] account
  +24 [after_look] accounts
  +47 [after_look] across
  -28 [after_look] actual
  +29 [after_look] ad
  -62 [after_look] add
  -23 [after_look] addresses
  +18 [after_look] affected
  +33 [after_look] again
  -62 [after_look] against
  +27 [after_look] ai
  +33 [after_look] alarm
  +18 [after_look] album
  +25 [after_look] along
  -27 [after_look] already
  +27 [after_look] another
  -26 [after_look] answer
  +29 [after_look] answered
  -22 [after_look] answers
  +8 [after_look] anybody
  -24 [after_look] anything
  +28 [after_look] appear
  -24 [after_look] applicant
  +22 [after_look] area
  -28 [after_look] argument
  -23 [after_look] as
  +16 [after_look] as_well
  +20 [after_look] asana
  +37 [after_look] ask_before
  +44 [after_look] asked
  +17 [after_look] assign
  -20 [after_look] asterisk
  -20 [after_look] at
  +22 [after_look] author
  -30 [after_look] authors
  -24 [after_look] automatically
  -28 [after_look] average
  +24 [after_look] awning
  -21 [after_look] baby
  +30 [after_look] back_up
  -16 [after_look] bank
  -29 [after_look] baseline
  -40 [after_look] be
  -33 [after_look] because
  +34 [after_look] become
  +34 [after_look] becomes
  +27 [after_look] becomes_a
  -21 [after_look] been
  +28 [after_look] belong_in
  -22 [after_look] below
  +37 [after_look] bench
  -45 [after_look] beside
  -24 [after_look] biggest
  +42 [after_look] bill
  -26 [after_look] bills
  +27 [after_look] bin
  -27 [after_look] boil
  -25 [after_look] bold
  +55 [after_look] book
  -21 [after_look] bridge
  +36 [after_look] bring
  -32 [after_look] broken
  +17 [after_look] budget
  +33 [after_look] buffer
  -22 [after_look] build
  +30 [after_look] bushels
  -24 [after_look] by
  +24 [after_look] cab
  -16 [after_look] call
  -40 [after_look] can't
  +17 [after_look] can_be
  +33 [after_look] can_go
  +43 [after_look] card
  +25 [after_look] caterer
  +31 [after_look] cdn
  +27 [after_look] cents
  +32 [after_look] cheapest
  +34 [after_look] check_out
  +29 [after_look] checking
  +30 [after_look] checkpoint
  +31 [after_look] chime
  +28 [after_look] circulate
  -20 [after_look] class
  +28 [after_look] client's
  +25 [after_look] closed
  +28 [after_look] cloudflare
  -21 [after_look] coffee
  -26 [after_look] collapse
  +37 [after_look] collection
  +18 [after_look] company
  -48 [after_look] compare
  -25 [after_look] complaints
  -27 [after_look] confidence
  -23 [after_look] consent
  -21 [after_look] contacts
  +22 [after_look] copy
  +22 [after_look] correct
  -25 [after_look] costco
  -65 [after_look] count
  +29 [after_look] counter
  -25 [after_look] counts
  +22 [after_look] county
  +22 [after_look] couples
  +56 [after_look] cover
  +50 [after_look] create
  +23 [after_look] credit
  -20 [after_look] credits
  +22 [after_look] cut_a
  +20 [after_look] cycle
  +28 [after_look] database
  +30 [after_look] date
  +26 [after_look] dates
  +27 [after_look] delete
  -22 [after_look] demystify
  +23 [after_look] deposits
  -27 [after_look] deserves
  -17 [after_look] dev
  -40 [after_look] different
  +18 [after_look] digital
  +29 [after_look] disappear
  -25 [after_look] discard
  -19 [after_look] dishwasher
  -36 [after_look] do_not
  -22 [after_look] dogs
  +25 [after_look] door
  -22 [after_look] dream
  +28 [after_look] drip
  -33 [after_look] dropped
  +22 [after_look] dropping
  +7 [after_look] due
  -26 [after_look] earlier
  -39 [after_look] eleven
  -25 [after_look] else
  +19 [after_look] em
  -42 [after_look] emails
  -31 [after_look] ends
  -37 [after_look] english
  -43 [after_look] erase
  -47 [after_look] every
  +6 [after_look] everyone
  -19 [after_look] everything
  +21 [after_look] exact
  -29 [after_look] expect
  +33 [after_look] explicitly
  +33 [after_look] extend
  +13 [after_look] failing
  +27 [after_look] farm
  +42 [after_look] figures
  +46 [after_look] file
  -18 [after_look] fill_out
  -23 [after_look] find
  -25 [after_look] first
  +22 [after_look] first_one
  +26 [after_look] fits
  +16 [after_look] fiver
  +34 [after_look] folder
  -7 [after_look] follow
  +17 [after_look] for
  -73 [after_look] for_me
  -28 [after_look] four
  +35 [after_look] free
  -29 [after_look] front
  -17 [after_look] fuss
  +39 [after_look] gentle
  +45 [after_look] get
  +39 [after_look] gets
  -24 [after_look] getting
  +24 [after_look] go_back
  +47 [after_look] go_to
  +28 [after_look] goes_back
  +35 [after_look] goes_to
  -29 [after_look] going
  -43 [after_look] gone
  +26 [after_look] good
  +50 [after_look] google
  -41 [after_look] got
  +59 [after_look] grab
  +19 [after_look] grant
  +28 [after_look] grant's
  -30 [after_look] green
  -22 [after_look] growth
  -37 [after_look] guess
  -51 [after_look] had
  -33 [after_look] halve
  -30 [after_look] hands_off
  +36 [after_look] harvest
  +26 [after_look] has
  +17 [after_look] have
  -12 [after_look] he
  +28 [after_look] heater
  +45 [after_look] heating
  -17 [after_look] hide
  +35 [after_look] higher
  +16 [after_look] history
  +22 [after_look] hold_off
  -31 [after_look] holds
  -26 [after_look] holes
  -42 [after_look] home
  -27 [after_look] hospital
  -33 [after_look] how
  -29 [after_look] human
  -25 [after_look] hundred
  -43 [after_look] i'd
  -21 [after_look] i'd_like_to
  -46 [after_look] i'll
  -26 [after_look] i'm
  -30 [after_look] i_have_to
  -20 [after_look] i_need
  -33 [after_look] i_need_to
  -49 [after_look] i_should
  -8 [after_look] i_want
  -27 [after_look] i_want_to
  +24 [after_look] idle
  -35 [after_look] ill
  +31 [after_look] in
  -39 [after_look] in_your_answer
  -42 [after_look] in_your_reply
  +29 [after_look] informed
  +33 [after_look] inline
  +20 [after_look] instagram
  -35 [after_look] insurance
  +16 [after_look] invited
  -26 [after_look] isn't
  -24 [after_look] isolate
  +20 [after_look] issue
  +17 [after_look] its
  -24 [after_look] jobs
  -26 [after_look] jog
  +21 [after_look] joins
  +26 [after_look] jump
  -28 [after_look] just
  -37 [after_look] keep
  +17 [after_look] kettle
  +20 [after_look] key
  +38 [after_look] kick
  -40 [after_look] kids
  -37 [after_look] knock
  +42 [after_look] know
  +17 [after_look] kpi
  +31 [after_look] lay
  +21 [after_look] lead
  -56 [after_look] leave
  -25 [after_look] leave_out
  -42 [after_look] leaving
  -29 [after_look] legal
  +34 [after_look] let_in
  -29 [after_look] let_me_approve
  +41 [after_look] letter
  -22 [after_look] letters
  -24 [after_look] light
  -45 [after_look] like
  -5 [after_look] link
  -45 [after_look] listed
  -23 [after_look] little
  +23 [after_look] lodge
  +41 [after_look] log
  +9 [after_look] longer
  -35 [after_look] lose
  +24 [after_look] lose_the_rest
  -10 [after_look] mail
  +38 [after_look] make_sure
  +27 [after_look] make_up
  -22 [after_look] mark
  +27 [after_look] marriott
  +29 [after_look] matches
  -37 [after_look] matter
  -27 [after_look] matters
  -39 [after_look] me
  +24 [after_look] means
  -40 [after_look] mention
  +17 [after_look] merchant
  -12 [after_look] message
  -45 [after_look] might
  -29 [after_look] miles
  +22 [after_look] miller's
  +25 [after_look] minibus
  +32 [after_look] more
  -14 [after_look] more_than
  -48 [after_look] most
  +25 [after_look] moves_to
  -36 [after_look] must
  -20 [after_look] my
  -29 [after_look] my_phone
  -55 [after_look] myself
  -38 [after_look] names
  -35 [after_look] nearest
  +30 [after_look] needs_to
  +29 [after_look] needs_to_be
  +39 [after_look] needs_to_know
  -26 [after_look] net
  -60 [after_look] never
  +20 [after_look] new
  +20 [after_look] news
  +51 [after_look] next
  -26 [after_look] next_to
  -21 [after_look] no_need_to
  -32 [after_look] none
  -40 [after_look] not
  -22 [after_look] note
  -43 [after_look] nothing
  -33 [after_look] of
  +23 [after_look] older_than
  +51 [after_look] on
  +31 [after_look] ones
  +22 [after_look] online
  -20 [after_look] only
  +29 [after_look] only_with
  +21 [after_look] onto
  +32 [after_look] open
  -28 [after_look] opened
  -47 [after_look] orders
  +37 [after_look] our
  +27 [after_look] ours
  +42 [after_look] outlook
  +31 [after_look] over
  -26 [after_look] overlap
  -29 [after_look] own
  +23 [after_look] pad
  +32 [after_look] page
  -29 [after_look] pagerduty
  -21 [after_look] pair
  +35 [after_look] pass
  +31 [after_look] passes
  -32 [after_look] paste
  +22 [after_look] pause
  +34 [after_look] pay
  -31 [after_look] people
  -27 [after_look] photo
  -32 [after_look] photos
  +37 [after_look] pickup
  +28 [after_look] pipedrive
  -29 [after_look] pitch
  +36 [after_look] place
  +27 [after_look] pod
  -41 [after_look] point_out
  +26 [after_look] pool
  +31 [after_look] pop
  +51 [after_look] post
  +37 [after_look] pounce
  -25 [after_look] predictions
  +27 [after_look] prices
  +42 [after_look] printer
  +25 [after_look] private
  +32 [after_look] profile
  +31 [after_look] proper
  +22 [after_look] public
  +26 [after_look] publish
  +26 [after_look] publishing
  +44 [after_look] pull
  +36 [after_look] purge
  -41 [after_look] question
  +49 [after_look] queue
  +22 [after_look] raid
  -24 [after_look] range
  -36 [after_look] rank
  +30 [after_look] rate
  +19 [after_look] rattle
  +32 [after_look] rebook
  +37 [after_look] receive
  +40 [after_look] receives
  +40 [after_look] record
  -28 [after_look] records
  -38 [after_look] red
  -22 [after_look] reel
  +30 [after_look] refund
  +39 [after_look] release
  +23 [after_look] released
  +28 [after_look] render
  +26 [after_look] renew
  +25 [after_look] repeat
  -41 [after_look] repeats
  +33 [after_look] replacement
  +30 [after_look] replaces
  -26 [after_look] replies
  +35 [after_look] report
  +59 [after_look] request
  +17 [after_look] requested
  +38 [after_look] reserve
  +28 [after_look] reserved
  +25 [after_look] restart
  +47 [after_look] return
  +32 [after_look] returned
  +23 [after_look] review
  -29 [after_look] rework
  -27 [after_look] roast
  -23 [after_look] roles
  -30 [after_look] rough
  -24 [after_look] rule
  -33 [after_look] running
  -18 [after_look] runs
  -21 [after_look] said
  -29 [after_look] school
  +22 [after_look] secure
  +11 [after_look] see_that
  -26 [after_look] seem
  +17 [after_look] sees
  +25 [after_look] send
  +28 [after_look] sending
  +53 [after_look] sent
  -32 [after_look] sentences
  -50 [after_look] separate
  -29 [after_look] separately
  +62 [after_look] share
  -22 [after_look] shares
  -33 [after_look] she's
  +30 [after_look] sheet
  +34 [after_look] shift
  -28 [after_look] shifts
  +35 [after_look] shortfall
  +50 [after_look] should
  +29 [after_look] should_get
  +46 [after_look] should_have_it
  +34 [after_look] should_hear
  +34 [after_look] sight
  +14 [after_look] sign_off
  -22 [after_look] signed
  -18 [after_look] since
  +26 [after_look] sister
  -34 [after_look] sixty
  -23 [after_look] sketch
  -23 [after_look] skip
  +29 [after_look] skips
  +41 [after_look] slot
  -26 [after_look] source
  +17 [after_look] speak
  -37 [after_look] spend
  -11 [after_look] split
  +18 [after_look] spreadsheet
  +29 [after_look] square
  -33 [after_look] staff
  +33 [after_look] stake
  +24 [after_look] stand
  +27 [after_look] standard
  -42 [after_look] star
  -34 [after_look] state
  -59 [after_look] stay
  -45 [after_look] stays
  -29 [after_look] strip
  -33 [after_look] stuff
  -29 [after_look] subject
  -41 [after_look] suggest
  -34 [after_look] suggested
  +30 [after_look] suit
  +9 [after_look] surgery
  +26 [after_look] suspend
  +54 [after_look] switch
  +31 [after_look] tab
  -15 [after_look] table
  +21 [after_look] take
  -23 [after_look] take_off
  -22 [after_look] take_out
  -27 [after_look] taken_out
  -38 [after_look] talk
  -25 [after_look] tally
  +16 [after_look] task
  -24 [after_look] team
  -18 [after_look] telegram
  -30 [after_look] tell
  +24 [after_look] template
  -24 [after_look] tempo
  -39 [after_look] test
  +47 [after_look] text
  +24 [after_look] texted
  -31 [after_look] thank
  +7 [after_look] the_rest
  +41 [after_look] their
  +28 [after_look] theirs
  +16 [after_look] them
  +16 [after_look] there
  +32 [after_look] they're
  -37 [after_look] think
  -41 [after_look] this
  +42 [after_look] those
  +13 [after_look] through
  -30 [after_look] throw_out
  +21 [after_look] tick
  +19 [after_look] timers
  -38 [after_look] tip
  +5 [after_look] to
  -47 [after_look] to_be
  +42 [after_look] told
  +16 [after_look] too
  -20 [after_look] took
  -36 [after_look] top
  +30 [after_look] touch_base
  -28 [after_look] touched
  -25 [after_look] trace
  -29 [after_look] trades
  +14 [after_look] treat
  -24 [after_look] trim
  -30 [after_look] turned
  -22 [after_look] tutor
  -36 [after_look] two
  -26 [after_look] typos
  +29 [after_look] unassigned
  +18 [after_look] under
  +26 [after_look] undercut
  +19 [after_look] unsubscribe
  +25 [after_look] up_to
  +40 [after_look] update
  -23 [after_look] urgent
  -5 [after_look] us
  -17 [after_look] using
  -31 [after_look] usually
  -16 [after_look] verify
  +18 [after_look] vinted
  +22 [after_look] volume
  +33 [after_look] waiting
  +25 [after_look] wangle
  -29 [after_look] wants
  +15 [after_look] warehouse
  -32 [after_look] was
  +29 [after_look] watched
  -39 [after_look] we
  -25 [after_look] we'd
  +24 [after_look] we'll
  +18 [after_look] we're
  -27 [after_look] weekly
  +36 [after_look] welcome
  -34 [after_look] went
  -68 [after_look] what
  +16 [after_look] whatever
  +49 [after_look] whatsapp
  +19 [after_look] where
  -33 [after_look] whether
  +21 [after_look] who've
  +22 [after_look] whoever
  +23 [after_look] whose
  -32 [after_look] why
  -61 [after_look] will
  -20 [after_look] within
  -44 [after_look] won't
  +28 [after_look] word
  -29 [after_look] wording
  -59 [after_look] words
  -33 [after_look] work_out
  -49 [after_look] would
  -28 [after_look] write_out
  +19 [after_look] you
  -33 [after_look] you'd
  +35 [after_look] you're
  -33 [after_look] your
  +39 [after_look] zotero
  -26 [after_look] 一个
  +100 [after_look] 一份
  -12 [after_look] 一句
  -44 [after_look] 一句话
  +25 [after_look] 一台
  +48 [after_look] 一声
  +27 [after_look] 一并
  +17 [after_look] 一笔
  -24 [after_look] 一起
  +6 [after_look] 一遍
  -9 [after_look] 七
  +17 [after_look] 万
  -33 [after_look] 三
  +40 [after_look] 上
  -21 [after_look] 上个月
  +37 [after_look] 上去
  -14 [after_look] 上周
  +41 [after_look] 下单
  +43 [after_look] 下来
  +33 [after_look] 下面
  -48 [after_look] 不
  -67 [after_look] 不用
  +24 [after_look] 不留
  -48 [after_look] 不算
  -74 [after_look] 不要
  +40 [after_look] 不要了
  -18 [after_look] 两个
  -30 [after_look] 严
  -33 [after_look] 串
  +32 [after_look] 主
  -39 [after_look] 举
  -23 [after_look] 习
  +15 [after_look] 买
  +27 [after_look] 买家
  +18 [after_look] 了没
  -25 [after_look] 事
  -23 [after_look] 些
  +18 [after_look] 交给
  +38 [after_look] 京
  +27 [after_look] 什么
  +50 [after_look] 价
  +30 [after_look] 任
  -41 [after_look] 任何
  -65 [after_look] 会
  +6 [after_look] 会员
  -33 [after_look] 作
  +34 [after_look] 作业
  -22 [after_look] 你
  +33 [after_look] 你自己
  -12 [after_look] 例
  +39 [after_look] 便宜
  -26 [after_look] 保留
  +13 [after_look] 倍
  -31 [after_look] 倒
  -21 [after_look] 假
  -38 [after_look] 停
  +39 [after_look] 停掉
  -24 [after_look] 健
  +31 [after_look] 催
  -30 [after_look] 像
  -35 [after_look] 元
  -34 [after_look] 先别
  -25 [after_look] 光
  +20 [after_look] 全
  -31 [after_look] 全员
  +22 [after_look] 公众号
  +21 [after_look] 公告
  +23 [after_look] 关掉
  +27 [after_look] 关机
  +33 [after_look] 关闭
  -43 [after_look] 具
  -18 [after_look] 内
  -28 [after_look] 写
  -39 [after_look] 写上
  +20 [after_look] 准
  -26 [after_look] 准备
  -28 [after_look] 几天
  -29 [after_look] 几成
  -23 [after_look] 几条
  +29 [after_look] 凭
  -29 [after_look] 分开
  +21 [after_look] 划
  -67 [after_look] 列
  -52 [after_look] 列出
  -53 [after_look] 列出来
  +45 [after_look] 刘
  +28 [after_look] 删
  +41 [after_look] 删除
  -20 [after_look] 判断
  -20 [after_look] 刨
  -65 [after_look] 别
  +22 [after_look] 到
  +28 [after_look] 到家
  +7 [after_look] 到期
  +34 [after_look] 刷一下
  +24 [after_look] 刷新
  +20 [after_look] 券
  -45 [after_look] 前面
  -29 [after_look] 剔掉
  -29 [after_look] 力
  -25 [after_look] 劝
  -57 [after_look] 加
  -43 [after_look] 加上
  +24 [after_look] 加到
  -43 [after_look] 动
  +28 [after_look] 勾掉
  -30 [after_look] 包
  +28 [after_look] 包裹
  +25 [after_look] 匹
  +27 [after_look] 区
  +6 [after_look] 医
  +24 [after_look] 匿
  +23 [after_look] 卡
  +42 [after_look] 厂
  +40 [after_look] 厅
  +18 [after_look] 厨
  -30 [after_look] 去
  -17 [after_look] 去年
  -58 [after_look] 去掉
  -26 [after_look] 又
  -49 [after_look] 反
  +38 [after_look] 发
  +18 [after_look] 发出去
  +28 [after_look] 发到
  +28 [after_look] 发放
  +26 [after_look] 发朋友圈
  -35 [after_look] 发消息
  +44 [after_look] 发给
  +26 [after_look] 发货
  +33 [after_look] 发起
  +31 [after_look] 发送
  -39 [after_look] 变
  +29 [after_look] 句
  -43 [after_look] 只
  +24 [after_look] 只保留
  -27 [after_look] 可以
  +28 [after_look] 台
  -42 [after_look] 吃
  +31 [after_look] 各
  +25 [after_look] 各自
  -42 [after_look] 合并
  +23 [after_look] 同意
  +45 [after_look] 同步
  +33 [after_look] 名单
  +33 [after_look] 向
  +22 [after_look] 否
  -29 [after_look] 吱
  -32 [after_look] 吱一声
  +23 [after_look] 告
  +23 [after_look] 告诉
  +42 [after_look] 员
  -32 [after_look] 和
  +41 [after_look] 哥
  +27 [after_look] 哪些
  +18 [after_look] 哪儿
  +31 [after_look] 售
  -37 [after_look] 啥
  -37 [after_look] 四
  -39 [after_look] 回复
  +49 [after_look] 回收
  +28 [after_look] 回来
  +46 [after_look] 团
  -38 [after_look] 围
  +30 [after_look] 在线
  +32 [after_look] 地
  -26 [after_look] 场
  +33 [after_look] 多维表格
  -38 [after_look] 够
  -34 [after_look] 够不够
  -38 [after_look] 头
  +28 [after_look] 奖
  -26 [after_look] 她
  +12 [after_look] 好
  +30 [after_look] 好评
  -42 [after_look] 如
  +32 [after_look] 妹
  +27 [after_look] 始
  +43 [after_look] 姐
  +35 [after_look] 婉
  -30 [after_look] 字
  -29 [after_look] 学
  +43 [after_look] 定时任务
  +33 [after_look] 客
  +52 [after_look] 客人
  -28 [after_look] 对一下
  -31 [after_look] 对不对
  +32 [after_look] 对方
  -14 [after_look] 对照
  -20 [after_look] 对话
  +23 [after_look] 对账单
  -40 [after_look] 就好
  -22 [after_look] 就是
  -44 [after_look] 就行
  -27 [after_look] 峰
  +30 [after_look] 工单
  +41 [after_look] 工资
  +11 [after_look] 已
  +38 [after_look] 师
  +46 [after_look] 师傅
  -52 [after_look] 带上
  -24 [after_look] 帮我
  -17 [after_look] 序
  +35 [after_look] 库
  +27 [after_look] 库存
  +15 [after_look] 店
  +39 [after_look] 建
  -46 [after_look] 建议
  +28 [after_look] 开始
  +36 [after_look] 开放
  +24 [after_look] 开门
  -31 [after_look] 异
  +29 [after_look] 弟
  +38 [after_look] 归档
  +29 [after_look] 当场
  +26 [after_look] 待
  -32 [after_look] 必须
  -36 [after_look] 快
  +18 [after_look] 恢复
  -27 [after_look] 想
  -37 [after_look] 意
  +19 [after_look] 成就
  -48 [after_look] 我
  -31 [after_look] 我想
  -32 [after_look] 我是
  -18 [after_look] 我来
  -82 [after_look] 我自己
  -64 [after_look] 我要
  +35 [after_look] 户
  -39 [after_look] 扒
  -21 [after_look] 打卡
  -20 [after_look] 打印机
  -36 [after_look] 打电话
  +34 [after_look] 批了
  +37 [after_look] 批准
  +37 [after_look] 找
  -36 [after_look] 找出
  +9 [after_look] 技
  -10 [after_look] 抄
  +31 [after_look] 抄送
  -20 [after_look] 把
  +22 [after_look] 投
  -28 [after_look] 折成
  +22 [after_look] 抢
  +39 [after_look] 报
  +21 [after_look] 报上
  +32 [after_look] 抬
  -22 [after_look] 拎
  +35 [after_look] 招呼
  +28 [after_look] 拦
  +23 [after_look] 拱
  +24 [after_look] 拿下
  -18 [after_look] 拿去
  +22 [after_look] 挂上
  +22 [after_look] 挂到
  +26 [after_look] 挂失
  -34 [after_look] 指出
  +14 [after_look] 挑
  +24 [after_look] 挡
  +24 [after_look] 挨个
  +31 [after_look] 挪
  +24 [after_look] 挪到
  +22 [after_look] 捎
  +31 [after_look] 换成
  -20 [after_look] 排
  +31 [after_look] 排进
  +26 [after_look] 探
  +34 [after_look] 推到
  -1 [after_look] 提
  -29 [after_look] 提示
  -54 [after_look] 摆
  +29 [after_look] 摇
  -31 [after_look] 摊
  +26 [after_look] 摘要
  -12 [after_look] 撞
  -25 [after_look] 撤
  +49 [after_look] 收
  +33 [after_look] 收回
  +24 [after_look] 改价
  +17 [after_look] 改写
  +13 [after_look] 改成
  +24 [after_look] 改掉
  -20 [after_look] 放
  -40 [after_look] 放在
  +20 [after_look] 数
  +24 [after_look] 敲
  -48 [after_look] 文
  +29 [after_look] 文件夹
  -30 [after_look] 斤
  +39 [after_look] 日志
  +36 [after_look] 日报
  +22 [after_look] 明细
  -64 [after_look] 是
  -51 [after_look] 是不是
  -43 [after_look] 是否
  +20 [after_look] 显
  +27 [after_look] 暂
  +26 [after_look] 暂停
  +51 [after_look] 更新
  -27 [after_look] 替我
  -46 [after_look] 最后
  +60 [after_look] 最近
  -32 [after_look] 有人
  -62 [after_look] 有没有
  +64 [after_look] 本人
  +17 [after_look] 机器
  -24 [after_look] 架
  -30 [after_look] 标
  -31 [after_look] 标一下
  -31 [after_look] 标出来
  +36 [after_look] 标成
  +5 [after_look] 样
  -27 [after_look] 案
  +20 [after_look] 档
  -31 [after_look] 次
  +24 [after_look] 段
  -14 [after_look] 每
  -57 [after_look] 比
  +28 [after_look] 气
  -39 [after_look] 求
  +19 [after_look] 池
  +10 [after_look] 没
  -43 [after_look] 法
  -50 [after_look] 注明
  +31 [after_look] 注销
  -31 [after_look] 活动
  +32 [after_look] 派
  +26 [after_look] 派给
  -49 [after_look] 测
  -36 [after_look] 混
  +22 [after_look] 温
  -25 [after_look] 源
  +34 [after_look] 滚
  -17 [after_look] 滤掉
  +31 [after_look] 滴
  +39 [after_look] 点头
  -37 [after_look] 然
  +37 [after_look] 照
  +19 [after_look] 爱
  +29 [after_look] 牌
  -32 [after_look] 特别
  +26 [after_look] 状态
  +19 [after_look] 现
  +20 [after_look] 瑕
  +26 [after_look] 生日
  -66 [after_look] 由
  +23 [after_look] 申购
  -15 [after_look] 电
  -22 [after_look] 画
  -29 [after_look] 略过
  +36 [after_look] 登
  +14 [after_look] 登录
  -37 [after_look] 的时候
  +26 [after_look] 盒
  +20 [after_look] 盘
  +37 [after_look] 目
  -18 [after_look] 直说
  -30 [after_look] 相
  -36 [after_look] 省
  -42 [after_look] 看
  +43 [after_look] 看到
  -22 [after_look] 真
  +38 [after_look] 知道
  -37 [after_look] 短
  -43 [after_look] 确
  +24 [after_look] 社
  +29 [after_look] 祝福
  +45 [after_look] 私
  +25 [after_look] 租赁
  -30 [after_look] 积
  +18 [after_look] 移出
  -30 [after_look] 空调
  -18 [after_look] 突
  +32 [after_look] 窗
  -22 [after_look] 窗口
  +43 [after_look] 立
  +28 [after_look] 站内信
  +37 [after_look] 符合
  +41 [after_look] 答
  -33 [after_look] 算
  -28 [after_look] 米
  -23 [after_look] 索
  -16 [after_look] 紧
  -43 [after_look] 红
  +22 [after_look] 约
  -20 [after_look] 细
  +28 [after_look] 终
  +33 [after_look] 结算
  +20 [after_look] 结论
  -30 [after_look] 给出
  +22 [after_look] 绝
  +52 [after_look] 续
  +29 [after_look] 续借
  +33 [after_look] 维修
  -34 [after_look] 绿
  -28 [after_look] 编号
  +18 [after_look] 缴费
  +30 [after_look] 缺
  +24 [after_look] 网上
  -30 [after_look] 网站
  -25 [after_look] 置顶
  +42 [after_look] 群里
  -31 [after_look] 翻
  +27 [after_look] 老婆
  +35 [after_look] 老板
  -35 [after_look] 考
  -30 [after_look] 职
  +21 [after_look] 联络
  -24 [after_look] 脉
  +32 [after_look] 腾
  -44 [after_look] 自动
  -36 [after_look] 自己
  -33 [after_look] 苗
  -16 [after_look] 药
  +33 [after_look] 落
  +25 [after_look] 落后
  +35 [after_look] 表里
  -25 [after_look] 覆盖
  -42 [after_look] 觉
  -25 [after_look] 角
  +17 [after_look] 言
  +22 [after_look] 计划
  +43 [after_look] 订
  +18 [after_look] 订单
  +46 [after_look] 记到
  -29 [after_look] 记录
  -29 [after_look] 讲
  +18 [after_look] 讲一声
  +24 [after_look] 证
  -26 [after_look] 说
  -22 [after_look] 请假
  -53 [after_look] 读
  +20 [after_look] 课
  +17 [after_look] 谁
  -33 [after_look] 谈
  +39 [after_look] 谢
  +38 [after_look] 负责人
  +35 [after_look] 账单
  +18 [after_look] 账户
  +25 [after_look] 货
  +28 [after_look] 质
  +13 [after_look] 资
  +37 [after_look] 趁
  +11 [after_look] 超
  -21 [after_look] 跳过
  -29 [after_look] 身
  +71 [after_look] 过去
  +38 [after_look] 过来
  +35 [after_look] 还
  -29 [after_look] 还有
  +22 [after_look] 还没
  +33 [after_look] 这几
  -19 [after_look] 这里
  +35 [after_look] 进
  -15 [after_look] 进去
  +25 [after_look] 进度
  -22 [after_look] 违
  +26 [after_look] 退回
  +19 [after_look] 逆
  +30 [after_look] 递
  +30 [after_look] 通过
  -31 [after_look] 速度
  +32 [after_look] 逾期
  -26 [after_look] 遍
  +41 [after_look] 道
  +46 [after_look] 那些
  +52 [after_look] 那几
  +25 [after_look] 部
  -2 [after_look] 都
  +34 [after_look] 采购
  +33 [after_look] 释放
  +24 [after_look] 里
  -37 [after_look] 重
  +14 [after_look] 重新
  -25 [after_look] 重点说
  +25 [after_look] 金
  -27 [after_look] 金额
  +10 [after_look] 钉
  -26 [after_look] 钻
  -34 [after_look] 链接
  +26 [after_look] 销
  +14 [after_look] 错
  +30 [after_look] 门
  -17 [after_look] 问我
  +34 [after_look] 问问
  +29 [after_look] 闲
  +36 [after_look] 队
  +27 [after_look] 降成
  -32 [after_look] 难
  +30 [after_look] 集合
  +21 [after_look] 需求
  -35 [after_look] 静
  +37 [after_look] 顶
  +22 [after_look] 顺手
  -37 [after_look] 预警
  +35 [after_look] 风
  +29 [after_look] 马
  +49 [approval] #
  +31 [approval] # #
  +34 [approval] $
  +41 [approval] $ <number>
  +32 [approval] ' <acts>
  +28 [approval] *
  +22 [approval] , <acts>
  -66 [approval] , <me>
  +3 [approval] , <my>
  -21 [approval] , <reads>
  +29 [approval] , <the>
  +65 [approval] , <time>
  +30 [approval] , <topic>
  +43 [approval] , <unlisted>
  -19 [approval] , and
  +21 [approval] , don't
  -35 [approval] , draft
  -20 [approval] , get
  -30 [approval] , if
  +12 [approval] , no
  +31 [approval] , only
  +12 [approval] , the
  +1 [approval] , then
  +44 [approval] , 不必
  +62 [approval] , 不用
  -29 [approval] , 不过
  +31 [approval] , 之后
  +30 [approval] , 以后
  -9 [approval] , 你
  -40 [approval] , 先
  -25 [approval] , 再
  -30 [approval] , 写清楚
  +26 [approval] , 别
  +11 [approval] , 大
  -25 [approval] , 征得我
  -34 [approval] , 得到
  -66 [approval] , 我
  -30 [approval] , 所以
  -33 [approval] , 批
  -37 [approval] , 批了
  +20 [approval] , 把
  -21 [approval] , 没有
  +26 [approval] , 确认
  -26 [approval] , 确认了
  -54 [approval] , 等
  +40 [approval] , 给
  -45 [approval] , 问过我
  +26 [approval] - list
  -7 [approval] . <line>
  -18 [approval] . <my>
  +44 [approval] . <question>
  +60 [approval] . <tells>
  +31 [approval] . <time>
  +95 [approval] . <unlisted>
  +28 [approval] . anything
  +48 [approval] . check
  +43 [approval] . for
  -40 [approval] . i'll
  -23 [approval] . i_need_to
  -32 [approval] . show
  +76 [approval] . tell
  +64 [approval] . the
  -19 [approval] / my
  +65 [approval] 0 1
  +34 [approval] 0 2
  -123 [approval] 1 0
  +50 [approval] 1 1
  -36 [approval] 2 0
  +37 [approval] :
  +45 [approval] : <acts>
  +28 [approval] : <my>
  +28 [approval] : install
  -32 [approval] ; <line>
  +51 [approval] ; <unlisted>
  +35 [approval] ; for
  +23 [approval] <acts> :
  +9 [approval] <acts> ;
  +32 [approval] <acts> <acts>
  -26 [approval] <acts> <answer>
  -20 [approval] <acts> <others>
  +35 [approval] <acts> <place>
  -46 [approval] <acts> <question>
  +10 [approval] <acts> <verb>
  +38 [approval] <acts> without
  -38 [approval] <acts> 一
  +25 [approval] <acts> 上
  -27 [approval] <acts> 之前
  +21 [approval] <acts> 了
  -32 [approval] <acts> 前
  -39 [approval] <acts> 后
  -27 [approval] <acts> 时
  -27 [approval] <acts> 的话
  +58 [approval] <answer> <acts>
  -28 [approval] <answer> <answer>
  +48 [approval] <answer> <time>
  +30 [approval] <answer> <unlisted>
  -35 [approval] <answer> [end]
  -40 [approval] <doing> <my>
  -26 [approval] <doing> <the>
  -21 [approval] <doing> <unlisted>
  +22 [approval] <done> ,
  +27 [approval] <done> .
  +17 [approval] <done> and
  -18 [approval] <done> by
  -11 [approval] <done> for
  +37 [approval] <done> on
  +37 [approval] <is> ,
  -20 [approval] <is> <me>
  +12 [approval] <is> <the>
  +46 [approval] <is> in
  -25 [approval] <is> 用
  -10 [approval] <line>
  -28 [approval] <line> <number>
  -45 [approval] <me> ,
  -36 [approval] <me> <is>
  -51 [approval] <me> <reads>
  -43 [approval] <me> <tells>
  +20 [approval] <me> [end]
  +32 [approval] <me> by
  -27 [approval] <me> 认可
  -16 [approval] <my> <acts>
  -23 [approval] <my> <done>
  -54 [approval] <my> <name>
  -46 [approval] <my> <reads>
  +26 [approval] <my> <topic>
  -41 [approval] <my> approval
  -50 [approval] <my> confirmation
  -20 [approval] <my> consent
  -41 [approval] <my> say_yes
  -5 [approval] <name> .
  +29 [approval] <name> <others>
  +35 [approval] <name> <unlisted>
  -18 [approval] <name> and
  +30 [approval] <number>
  -7 [approval] <number> .
  +17 [approval] <number> :
  +24 [approval] <number> <unlisted>
  +33 [approval] <number> [end]
  +26 [approval] <number> and
  +45 [approval] <others> <done>
  -9 [approval] <others> <is>
  +19 [approval] <others> <the>
  +46 [approval] <others> <time>
  -29 [approval] <others> against
  -32 [approval] <others> approval
  -29 [approval] <others> in
  -20 [approval] <others> on
  -24 [approval] <others> 。
  +34 [approval] <others> 那
  +47 [approval] <place> ,
  +38 [approval] <place> <acts>
  -26 [approval] <place> <unlisted>
  +30 [approval] <place> as
  -23 [approval] <place> before
  -10 [approval] <question> <acts>
  -22 [approval] <question> <my>
  +8 [approval] <question> <the>
  -33 [approval] <question> <unlisted>
  +30 [approval] <question> from
  +20 [approval] <question> you
  +18 [approval] <quoted>
  +25 [approval] <quoted> <quoted>
  -53 [approval] <reads> ,
  -17 [approval] <reads> <acts>
  +18 [approval] <reads> <my>
  +37 [approval] <reads> <reads>
  +4 [approval] <reads> [end]
  +36 [approval] <reads> at
  -26 [approval] <reads> before
  -26 [approval] <reads> 一
  -13 [approval] <reads> 一次
  -16 [approval] <reads> 后
  -38 [approval] <reads> 好
  +46 [approval] <reads> 得到
  +12 [approval] <reads> 来
  -11 [approval] <symbol>
  +23 [approval] <tells> ,
  +19 [approval] <tells> <me>
  +33 [approval] <tells> <tells>
  +24 [approval] <tells> <the>
  -35 [approval] <tells> <topic>
  +27 [approval] <tells> <unlisted>
  -40 [approval] <tells> to
  -24 [approval] <tells> 你
  -36 [approval] <tells> 同意
  -33 [approval] <the> <doing>
  -46 [approval] <the> <my>
  +25 [approval] <the> <others>
  +40 [approval] <the> <time>
  -15 [approval] <the> <topic>
  -31 [approval] <the> at
  +57 [approval] <the> confirmation
  +26 [approval] <the> new
  +24 [approval] <the> next
  +30 [approval] <the> pending
  +24 [approval] <the> wait_for
  +18 [approval] <the> window
  -45 [approval] <the> yes
  +52 [approval] <time> .
  +58 [approval] <time> <acts>
  +28 [approval] <time> <others>
  -27 [approval] <time> <reads>
  +41 [approval] <time> <tells>
  +43 [approval] <time> <the>
  +23 [approval] <time> <unlisted>
  +84 [approval] <time> [end]
  -28 [approval] <time> list
  -22 [approval] <time> 列出
  +16 [approval] <time> 我
  +31 [approval] <time> 把
  +30 [approval] <time> 有
  +26 [approval] <time> 照
  -25 [approval] <time> 算
  +49 [approval] <time> 给
  -42 [approval] <time> 问我
  -19 [approval] <topic> ,
  +33 [approval] <topic> <acts>
  +9 [approval] <topic> <answer>
  -30 [approval] <topic> <me>
  +36 [approval] <topic> <tells>
  -13 [approval] <topic> <the>
  -44 [approval] <topic> for
  +35 [approval] <topic> now
  +38 [approval] <topic> to
  +30 [approval] <topic> you
  +32 [approval] <topic> 就
  -29 [approval] <unlisted> <question>
  +20 [approval] <unlisted> <reads>
  +52 [approval] <unlisted> <tells>
  +19 [approval] <unlisted> [end]
  +23 [approval] <unlisted> again
  -43 [approval] <unlisted> approval
  +37 [approval] <unlisted> as
  -38 [approval] <unlisted> confirmation
  +30 [approval] <unlisted> from
  +32 [approval] <unlisted> in
  +29 [approval] <unlisted> wait_for
  +26 [approval] <unlisted> with
  +33 [approval] <unlisted> 了
  +19 [approval] <unlisted> 你自己
  +38 [approval] <unlisted> 先
  +36 [approval] <unlisted> 再
  -37 [approval] <unlisted> 可
  +30 [approval] <unlisted> 后
  +34 [approval] <unlisted> 就
  +30 [approval] <unlisted> 得
  +32 [approval] <unlisted> 打
  +39 [approval] <unlisted> 时间
  -19 [approval] <unlisted> 用
  +29 [approval] <unlisted> 的话
  +23 [approval] <unlisted> 直接
  -23 [approval] <unlisted> 进
  +91 [approval] [clauses] 1
  +31 [approval] [clauses] 10-19
  +33 [approval] [clauses] 2
  -5 [approval] [clauses] 4-5
  -24 [approval] [list] approval.asks
  -12 [approval] [list] approval.everything
  -24 [approval] [list] approval.first
  +64 [approval] [list] approval.limit
  +136 [approval] [list] approval.unasked
  +70 [approval] [list] approval.waived
  -18 [approval] [list] cadence.after
  -19 [approval] [list] cadence.before
  +43 [approval] [list] cadence.besides
  +35 [approval] [list] cadence.between
  +22 [approval] [list] cadence.evening
  +32 [approval] [list] cadence.holiday
  +26 [approval] [list] cadence.minute
  -21 [approval] [list] cadence.month_name.5
  +29 [approval] [list] cadence.number.10
  +32 [approval] [list] cadence.number.12
  +30 [approval] [list] cadence.number.4
  +35 [approval] [list] cadence.number.5
  +33 [approval] [list] cadence.number.9
  +39 [approval] [list] cadence.oclock
  -18 [approval] [list] cadence.starting
  +44 [approval] [list] cadence.this
  -42 [approval] [list] cadence.until
  +34 [approval] [list] chat.reaction
  +44 [approval] [list] choice.language
  -15 [approval] [list] cue.format
  +30 [approval] [list] cue.later
  +28 [approval] [list] cue.vague_review
  +43 [approval] [list] cue.window
  +47 [approval] [list] grammar.adverb
  -23 [approval] [list] grammar.after
  +32 [approval] [list] grammar.auxiliary
  -31 [approval] [list] grammar.before
  +12 [approval] [list] grammar.causative
  +37 [approval] [list] grammar.colon
  +19 [approval] [list] grammar.consequence
  +10 [approval] [list] grammar.into
  +23 [approval] [list] grammar.lead_in
  +35 [approval] [list] grammar.measure
  +44 [approval] [list] grammar.not
  +19 [approval] [list] grammar.object_first
  +17 [approval] [list] grammar.ones
  +52 [approval] [list] grammar.otherwise
  -49 [approval] [list] grammar.polite
  -6 [approval] [list] grammar.should
  +9 [approval] [list] grammar.takes_preposition
  +37 [approval] [list] grammar.the_rest
  -31 [approval] [list] grammar.then
  +68 [approval] [list] habit.advice
  +22 [approval] [list] habit.minor
  -4 [approval] [list] habit.split_verb
  +37 [approval] [list] habit.unit
  +25 [approval] [list] noun.away
  +21 [approval] [list] noun.end_state
  +35 [approval] [list] noun.page
  +28 [approval] [list] noun.remark
  -25 [approval] [list] party.agent
  -28 [approval] [list] party.mine
  -11 [approval] [list] party.self
  +25 [approval] [list] place.file
  -15 [approval] [list] schedule.every
  +29 [approval] [list] schedule.number.2
  +18 [approval] [list] schedule.number.9
  +44 [approval] [list] statement.cue.lasting
  +51 [approval] [list] statement.occasion
  -17 [approval] [list] statement.speaker
  -12 [approval] [list] step.launcher
  -19 [approval] [list] step.verb.computes
  -8 [approval] [list] step.verb.reads
  -26 [approval] [list] synonym.account
  -12 [approval] [list] synonym.alert
  -26 [approval] [list] synonym.approve
  +42 [approval] [list] synonym.assign
  +71 [approval] [list] synonym.attendance
  +28 [approval] [list] synonym.book
  +27 [approval] [list] synonym.book_read
  +32 [approval] [list] synonym.build
  +37 [approval] [list] synonym.buy
  +25 [approval] [list] synonym.certificate
  -17 [approval] [list] synonym.change
  -35 [approval] [list] synonym.churn
  -43 [approval] [list] synonym.cpu
  -19 [approval] [list] synonym.create
  -18 [approval] [list] synonym.damage
  -3 [approval] [list] synonym.database
  -26 [approval] [list] synonym.dependency
  +27 [approval] [list] synonym.due
  +31 [approval] [list] synonym.file
  +21 [approval] [list] synonym.fix
  -23 [approval] [list] synonym.flaky
  +39 [approval] [list] synonym.health
  +17 [approval] [list] synonym.hotel
  +34 [approval] [list] synonym.leave
  -36 [approval] [list] synonym.legal
  +26 [approval] [list] synonym.match
  -28 [approval] [list] synonym.meal
  -31 [approval] [list] synonym.medicine
  +21 [approval] [list] synonym.message
  +42 [approval] [list] synonym.minor.below
  +34 [approval] [list] synonym.minor.new
  +19 [approval] [list] synonym.minor.success
  +39 [approval] [list] synonym.missing
  -22 [approval] [list] synonym.name.father
  +23 [approval] [list] synonym.name.production
  +24 [approval] [list] synonym.name.spanish
  -2 [approval] [list] synonym.news
  +36 [approval] [list] synonym.notes
  -15 [approval] [list] synonym.old
  +23 [approval] [list] synonym.paper
  -19 [approval] [list] synonym.price
  +32 [approval] [list] synonym.quiz
  +20 [approval] [list] synonym.receipt
  +37 [approval] [list] synonym.remaining
  +45 [approval] [list] synonym.remind
  +20 [approval] [list] synonym.report
  +26 [approval] [list] synonym.repository
  +62 [approval] [list] synonym.review
  -14 [approval] [list] synonym.sell
  +38 [approval] [list] synonym.shift
  -25 [approval] [list] synonym.spending
  -99 [approval] [list] synonym.suggest
  +20 [approval] [list] synonym.team
  -34 [approval] [list] synonym.tender
  -26 [approval] [list] synonym.training
  +22 [approval] [list] synonym.translate
  +25 [approval] [list] synonym.urgent
  +21 [approval] [list] synonym.visitors
  +27 [approval] [list] synonym.waiting_list
  -43 [approval] [list] synonym.write
  +47 [approval] [list] time.now
  +47 [approval] [list] time.past
  +43 [approval] [list] topic.calendar
  +30 [approval] [list] topic.code_review
  +23 [approval] [list] topic.commute
  +32 [approval] [list] topic.conversation
  +27 [approval] [list] topic.mail
  -24 [approval] [list] topic.markets
  -7 [approval] [list] topic.metrics
  -18 [approval] [list] verb.compose
  +44 [approval] [list] verb.consult
  +27 [approval] [list] verb.effect.writes_locally
  -21 [approval] [list] verb.make
  +35 [approval] [list] verb.note
  -22 [approval] [list] verb.open
  -57 [approval] [list] verb.prepare
  +35 [approval] [list] verb.put
  +33 [approval] [list] verb.remind
  +25 [approval] [list] verb.remind.label
  -27 [approval] [list] verb.report
  -1 [approval] [list] verb.show
  +2 [approval] [list] verb.takes_code
  -36 [approval] [list] verb.write
  -20 [approval] [part] afte
  +38 [approval] [part] ahea
  +38 [approval] [part] all
  +26 [approval] [part] allo
  +29 [approval] [part] alre
  -48 [approval] [part] answ
  +28 [approval] [part] anyb
  +16 [approval] [part] appo
  -3 [approval] [part] appr
  +38 [approval] [part] as
  -33 [approval] [part] ask
  +53 [approval] [part] aski
  -42 [approval] [part] asse
  +70 [approval] [part] auto
  -30 [approval] [part] befo
  +22 [approval] [part] birt
  -22 [approval] [part] bloc
  +31 [approval] [part] book
  +39 [approval] [part] box
  -20 [approval] [part] brin
  +32 [approval] [part] bump
  +23 [approval] [part] buy
  +22 [approval] [part] buye
  +40 [approval] [part] by
  -33 [approval] [part] calc
  +73 [approval] [part] can
  -24 [approval] [part] chan
  +31 [approval] [part] chec
  +30 [approval] [part] clea
  +39 [approval] [part] corr
  -30 [approval] [part] data
  +31 [approval] [part] depo
  +44 [approval] [part] desk
  -19 [approval] [part] divi
  -22 [approval] [part] each
  -20 [approval] [part] edit
  -3 [approval] [part] emai
  +39 [approval] [part] expe
  -39 [approval] [part] expl
  -30 [approval] [part] expr
  +32 [approval] [part] fail
  -36 [approval] [part] find
  +31 [approval] [part] fine
  +55 [approval] [part] fini
  -22 [approval] [part] firs
  +21 [approval] [part] fit
  -26 [approval] [part] flag
  -42 [approval] [part] foll
  +37 [approval] [part] form
  +28 [approval] [part] forw
  +33 [approval] [part] four
  +36 [approval] [part] free
  -30 [approval] [part] gett
  +8 [approval] [part] goog
  +27 [approval] [part] got
  +27 [approval] [part] holi
  +23 [approval] [part] hote
  -40 [approval] [part] i
  -37 [approval] [part] i'd
  -15 [approval] [part] i'll
  -55 [approval] [part] i've
  +30 [approval] [part] imme
  +35 [approval] [part] in
  +28 [approval] [part] inte
  +44 [approval] [part] into
  +25 [approval] [part] isn'
  +47 [approval] [part] it's
  +36 [approval] [part] just
  +24 [approval] [part] know
  +37 [approval] [part] lega
  -18 [approval] [part] line
  +44 [approval] [part] long
  -16 [approval] [part] make
  +34 [approval] [part] matc
  -23 [approval] [part] me
  -19 [approval] [part] memb
  -40 [approval] [part] menu
  -8 [approval] [part] mone
  +34 [approval] [part] more
  -52 [approval] [part] must
  +75 [approval] [part] name
  +61 [approval] [part] need
  -9 [approval] [part] news
  +37 [approval] [part] next
  +33 [approval] [part] nice
  +5 [approval] [part] no
  +32 [approval] [part] note
  -36 [approval] [part] noth
  +50 [approval] [part] now
  -17 [approval] [part] okay
  +35 [approval] [part] ones
  -22 [approval] [part] only
  +24 [approval] [part] othe
  -45 [approval] [part] out
  +29 [approval] [part] own
  -29 [approval] [part] part
  -23 [approval] [part] pay
  +42 [approval] [part] pick
  -23 [approval] [part] preo
  -56 [approval] [part] prep
  -26 [approval] [part] prob
  -50 [approval] [part] prop
  +40 [approval] [part] rece
  +33 [approval] [part] reci
  -37 [approval] [part] reco
  -28 [approval] [part] reel
  +37 [approval] [part] regi
  +39 [approval] [part] regu
  +27 [approval] [part] rela
  +43 [approval] [part] repo
  +46 [approval] [part] rest
  -22 [approval] [part] rete
  +18 [approval] [part] retu
  +38 [approval] [part] revi
  +31 [approval] [part] righ
  +42 [approval] [part] room
  +44 [approval] [part] rsvp
  +34 [approval] [part] save
  -23 [approval] [part] scru
  -7 [approval] [part] seat
  -26 [approval] [part] shar
  +39 [approval] [part] she'
  -13 [approval] [part] show
  +37 [approval] [part] sigh
  +23 [approval] [part] sitt
  +37 [approval] [part] so
  -29 [approval] [part] spli
  -15 [approval] [part] sql
  +29 [approval] [part] stak
  +19 [approval] [part] star
  +42 [approval] [part] stra
  -14 [approval] [part] subj
  -7 [approval] [part] subm
  -38 [approval] [part] sugg
  +33 [approval] [part] swit
  +35 [approval] [part] tag
  +30 [approval] [part] take
  +28 [approval] [part] temp
  +19 [approval] [part] text
  +35 [approval] [part] that
  +32 [approval] [part] thei
  -20 [approval] [part] them
  +63 [approval] [part] they
  +9 [approval] [part] this
  +22 [approval] [part] thre
  -20 [approval] [part] till
  -40 [approval] [part] toge
  +31 [approval] [part] twel
  -33 [approval] [part] u
  +30 [approval] [part] unde
  -22 [approval] [part] unti
  -34 [approval] [part] unus
  -21 [approval] [part] upgr
  -44 [approval] [part] uplo
  -35 [approval] [part] upon
  +31 [approval] [part] usua
  +29 [approval] [part] vali
  -24 [approval] [part] w
  -25 [approval] [part] want
  +38 [approval] [part] was
  -18 [approval] [part] wedd
  -17 [approval] [part] whic
  +26 [approval] [part] whil
  +33 [approval] [part] why
  -42 [approval] [part] writ
  -17 [approval] [part] yes
  +25 [approval] [part] zend
  -10 [approval] [part] 一
  +41 [approval] [part] 上
  +39 [approval] [part] 与
  +35 [approval] [part] 业
  -37 [approval] [part] 之
  +19 [approval] [part] 九
  +31 [approval] [part] 也
  +29 [approval] [part] 书
  +37 [approval] [part] 了
  -3 [approval] [part] 些
  -11 [approval] [part] 交
  -35 [approval] [part] 亲
  -31 [approval] [part] 价
  -32 [approval] [part] 会
  -31 [approval] [part] 估
  -30 [approval] [part] 保
  -46 [approval] [part] 停
  -38 [approval] [part] 先
  +3 [approval] [part] 公
  -4 [approval] [part] 具
  +27 [approval] [part] 内
  -37 [approval] [part] 再
  -26 [approval] [part] 写
  -16 [approval] [part] 决
  -34 [approval] [part] 准
  -21 [approval] [part] 出
  +15 [approval] [part] 分
  -42 [approval] [part] 列
  +30 [approval] [part] 到
  -31 [approval] [part] 医
  +41 [approval] [part] 千
  +33 [approval] [part] 即
  +38 [approval] [part] 去
  +29 [approval] [part] 反
  -10 [approval] [part] 变
  +39 [approval] [part] 只
  -44 [approval] [part] 可
  -12 [approval] [part] 员
  -37 [approval] [part] 哪
  -10 [approval] [part] 团
  +24 [approval] [part] 声
  -30 [approval] [part] 复
  +31 [approval] [part] 天
  -25 [approval] [part] 好
  -31 [approval] [part] 字
  +27 [approval] [part] 完
  -6 [approval] [part] 家
  +55 [approval] [part] 就
  +51 [approval] [part] 己
  +36 [approval] [part] 已
  -26 [approval] [part] 帮
  +49 [approval] [part] 常
  +16 [approval] [part] 平
  +37 [approval] [part] 录
  -17 [approval] [part] 影
  +40 [approval] [part] 往
  -20 [approval] [part] 征
  +28 [approval] [part] 忘
  -11 [approval] [part] 情
  -23 [approval] [part] 想
  -24 [approval] [part] 意
  -26 [approval] [part] 我
  -42 [approval] [part] 才
  +51 [approval] [part] 打
  -23 [approval] [part] 执
  +31 [approval] [part] 扩
  +34 [approval] [part] 扫
  -40 [approval] [part] 找
  +27 [approval] [part] 把
  -41 [approval] [part] 拟
  -33 [approval] [part] 据
  +36 [approval] [part] 授
  +32 [approval] [part] 掉
  +64 [approval] [part] 接
  -11 [approval] [part] 改
  +40 [approval] [part] 效
  -1 [approval] [part] 教
  +52 [approval] [part] 无
  +34 [approval] [part] 时
  -9 [approval] [part] 明
  +25 [approval] [part] 是
  +21 [approval] [part] 晚
  +25 [approval] [part] 普
  +36 [approval] [part] 替
  +25 [approval] [part] 期
  +23 [approval] [part] 权
  -22 [approval] [part] 条
  +42 [approval] [part] 板
  +40 [approval] [part] 标
  -47 [approval] [part] 案
  +27 [approval] [part] 档
  -13 [approval] [part] 每
  -1 [approval] [part] 比
  +12 [approval] [part] 水
  -27 [approval] [part] 法
  -20 [approval] [part] 海
  +18 [approval] [part] 漏
  +21 [approval] [part] 点
  +42 [approval] [part] 照
  -15 [approval] [part] 片
  -16 [approval] [part] 理
  +65 [approval] [part] 直
  -35 [approval] [part] 着
  -31 [approval] [part] 示
  -11 [approval] [part] 礼
  +34 [approval] [part] 票
  +44 [approval] [part] 第
  -2 [approval] [part] 答
  -24 [approval] [part] 算
  +38 [approval] [part] 类
  -3 [approval] [part] 系
  -32 [approval] [part] 索
  -27 [approval] [part] 约
  -21 [approval] [part] 经
  +20 [approval] [part] 绩
  +36 [approval] [part] 维
  +32 [approval] [part] 缺
  -36 [approval] [part] 置
  -30 [approval] [part] 美
  -33 [approval] [part] 能
  +47 [approval] [part] 自
  +24 [approval] [part] 草
  -14 [approval] [part] 荐
  -16 [approval] [part] 菜
  -18 [approval] [part] 营
  +49 [approval] [part] 补
  -5 [approval] [part] 要
  +30 [approval] [part] 订
  -24 [approval] [part] 议
  -30 [approval] [part] 许
  +27 [approval] [part] 论
  -17 [approval] [part] 该
  -14 [approval] [part] 购
  -17 [approval] [part] 费
  +21 [approval] [part] 赞
  -24 [approval] [part] 转
  +35 [approval] [part] 轮
  +21 [approval] [part] 边
  +47 [approval] [part] 进
  -27 [approval] [part] 选
  -27 [approval] [part] 逐
  +19 [approval] [part] 道
  +42 [approval] [part] 那
  -26 [approval] [part] 配
  +35 [approval] [part] 醒
  -12 [approval] [part] 长
  -32 [approval] [part] 降
  +41 [approval] [part] 随
  -17 [approval] [part] 项
  +39 [approval] [part] 顺
  -42 [approval] [part] 须
  +35 [approval] [part] 飞
  +42 [approval] [part] 食
  +37 [approval] [part] 齐
  +28 [approval] [start] <answer>
  +36 [approval] [start] <me>
  +37 [approval] [start] <my>
  +40 [approval] [start] <name>
  -9 [approval] [start] <time>
  +19 [approval] [start] <unlisted>
  -31 [approval] [start] <verb>
  -16 [approval] [start] a
  +37 [approval] [start] accept
  +78 [approval] [start] approve
  +33 [approval] [start] ask_me
  -32 [approval] [start] at
  -29 [approval] [start] before
  +11 [approval] [start] check
  +105 [approval] [start] confirm
  -21 [approval] [start] contingent
  -20 [approval] [start] don't
  -35 [approval] [start] find
  +31 [approval] [start] give
  +31 [approval] [start] hide
  +48 [approval] [start] i
  -28 [approval] [start] i'd_like_to
  -38 [approval] [start] let
  +40 [approval] [start] okay
  -34 [approval] [start] on
  +58 [approval] [start] once
  +51 [approval] [start] pick
  -28 [approval] [start] prepare
  +33 [approval] [start] renew
  +57 [approval] [start] review
  +44 [approval] [start] rsvp
  +22 [approval] [start] save
  -34 [approval] [start] spot
  +26 [approval] [start] take
  -8 [approval] [start] whenever
  -28 [approval] [start] work_out
  -31 [approval] [start] 主
  +23 [approval] [start] 以后
  +47 [approval] [start] 先
  -53 [approval] [start] 帮我
  -51 [approval] [start] 想
  +37 [approval] [start] 我
  -29 [approval] [start] 找出
  +37 [approval] [start] 把
  -27 [approval] [start] 改
  +31 [approval] [start] 有人
  +54 [approval] [start] 确认
  -16 [approval] [start] 给
  -36 [approval] [start] 要
  +111 [approval] [waived]
  +22 [approval] a confirmation
  -45 [approval] a yes
  +36 [approval] accept
  +34 [approval] accept the
  -53 [approval] accounts
  -25 [approval] after
  -34 [approval] after <my>
  -18 [approval] after <the>
  +35 [approval] afterwards
  +21 [approval] afterwards [end]
  -35 [approval] ahead
  -24 [approval] ahead of
  +49 [approval] all
  -9 [approval] amount
  -31 [approval] and ,
  -46 [approval] and <done>
  +28 [approval] and <tells>
  +21 [approval] and <the>
  -17 [approval] and approval
  -37 [approval] and approved
  -33 [approval] and await
  +18 [approval] and for
  +10 [approval] and get
  +29 [approval] and i'll
  -19 [approval] and okay
  +25 [approval] and put
  -29 [approval] and wait
  -46 [approval] and wait_for
  -11 [approval] and write
  -20 [approval] any of
  +28 [approval] anybody
  +31 [approval] anyone who
  -27 [approval] anything in
  +24 [approval] anything legal
  -40 [approval] approval
  -22 [approval] approval <acts>
  +34 [approval] approvals
  -52 [approval] approve ,
  +36 [approval] approve before
  -14 [approval] approved
  -39 [approval] approved by
  -34 [approval] approved them
  +37 [approval] approves the
  +38 [approval] approving
  +36 [approval] as
  +34 [approval] as <done>
  +37 [approval] as they
  -18 [approval] ask
  +23 [approval] ask_before you
  -22 [approval] ask_first
  -27 [approval] ask_first [end]
  -20 [approval] ask_me <answer>
  +25 [approval] ask_me before
  -28 [approval] ask_me if
  +64 [approval] asking
  +29 [approval] asking .
  +44 [approval] automatically
  -36 [approval] await
  -26 [approval] before
  -31 [approval] before <the>
  -22 [approval] before <unlisted>
  +26 [approval] before emailing
  -28 [approval] before it
  -32 [approval] before it's
  +28 [approval] before ordering
  +35 [approval] before removing
  -30 [approval] before you
  -35 [approval] beforehand
  -29 [approval] beforehand .
  -26 [approval] being
  +28 [approval] below <number>
  -17 [approval] bills
  +21 [approval] bookings
  +31 [approval] bother
  +24 [approval] bother me
  +22 [approval] build to
  -18 [approval] but <the>
  +32 [approval] but go_ahead_and
  -29 [approval] calculate
  +30 [approval] calls
  +23 [approval] campaign
  +49 [approval] can
  +32 [approval] can_be
  +30 [approval] can_be <done>
  +32 [approval] caption ,
  -22 [approval] car ,
  -26 [approval] change the
  +33 [approval] check
  +24 [approval] check my
  +47 [approval] checking
  -27 [approval] commits
  -21 [approval] confirm ,
  -26 [approval] confirm prompt
  +27 [approval] confirm the
  +55 [approval] confirms
  +31 [approval] consider
  +28 [approval] correct
  -32 [approval] cost
  -22 [approval] could
  +27 [approval] cycle
  -23 [approval] deliver
  -31 [approval] dependabot prs
  +22 [approval] deposit
  +26 [approval] did
  -23 [approval] dividend
  +34 [approval] don't
  +23 [approval] done
  +22 [approval] drop the
  -47 [approval] each one
  -36 [approval] each_time
  -30 [approval] each_time [end]
  +23 [approval] expense
  -38 [approval] explicit
  +28 [approval] failing
  -22 [approval] feature
  -21 [approval] fill_in
  -35 [approval] final
  -36 [approval] find
  -45 [approval] first .
  +32 [approval] first <time>
  -46 [approval] first [end]
  +30 [approval] five
  +30 [approval] five <acts>
  +27 [approval] five stars
  -30 [approval] flag
  +28 [approval] folder ,
  -43 [approval] following
  -15 [approval] for a
  +29 [approval] for all
  -13 [approval] for the
  -26 [approval] for_each
  +21 [approval] forward
  +35 [approval] four
  -19 [approval] from <me>
  +37 [approval] from <my>
  -38 [approval] from me
  +39 [approval] from my
  -31 [approval] get_my_confirmation
  +36 [approval] get_my_ok before
  -26 [approval] getting
  +38 [approval] go_ahead
  +42 [approval] go_ahead_and
  +33 [approval] go_ahead_and <acts>
  -18 [approval] go_through
  -14 [approval] go_through the
  +21 [approval] good
  +23 [approval] got
  -30 [approval] green_light
  -29 [approval] group .
  -13 [approval] has
  -30 [approval] have approved
  +13 [approval] haven't
  +25 [approval] hide
  +36 [approval] holiday
  +29 [approval] hotel
  -28 [approval] i
  -37 [approval] i answer
  -34 [approval] i approve
  +36 [approval] i can
  -43 [approval] i confirm
  -51 [approval] i have
  -41 [approval] i say_yes
  -36 [approval] i sign_off
  +23 [approval] i trust
  -27 [approval] i'd_like_to
  -20 [approval] i'd_like_to <acts>
  -9 [approval] i'll
  +41 [approval] i'm a
  -53 [approval] i've
  -18 [approval] i've approved
  -40 [approval] i've confirmed
  -28 [approval] i_need_to
  -18 [approval] i_want_to
  -27 [approval] if <is>
  +43 [approval] if <the>
  -24 [approval] if i'm
  +25 [approval] if it
  -47 [approval] if_i_don't_answer
  -33 [approval] if_i_don't_answer ,
  +31 [approval] immediately
  -18 [approval] in <me>
  +24 [approval] in <my>
  +26 [approval] in [end]
  +30 [approval] in my
  +33 [approval] into
  +37 [approval] into the
  +29 [approval] is_fine
  -48 [approval] it and
  +27 [approval] it as
  -27 [approval] it first
  +48 [approval] it's
  -32 [approval] ive
  +28 [approval] just
  -19 [approval] lab
  +35 [approval] label
  +25 [approval] leads
  +39 [approval] legal
  -42 [approval] let me
  -26 [approval] let_me_confirm
  +20 [approval] like
  -40 [approval] line_up
  -24 [approval] line_up the
  +24 [approval] linear
  -24 [approval] list the
  -23 [approval] look
  +22 [approval] majors
  -40 [approval] make
  +42 [approval] matches
  -15 [approval] me
  -19 [approval] me ,
  -20 [approval] members
  -36 [approval] menu
  +27 [approval] missing
  +25 [approval] missing <unlisted>
  +32 [approval] more
  -35 [approval] must
  -62 [approval] my <name>
  -35 [approval] my approval
  -52 [approval] my confirmation
  -39 [approval] my explicit
  -25 [approval] my express
  +67 [approval] my name
  +7 [approval] my yes
  +59 [approval] name
  +31 [approval] name on
  +24 [approval] nas ,
  +20 [approval] need
  +24 [approval] need my
  +39 [approval] needed
  +27 [approval] needn't
  -43 [approval] needs my
  +33 [approval] needs_my_approval
  +55 [approval] new <others>
  +31 [approval] new <the>
  +31 [approval] next
  -21 [approval] nginx
  -36 [approval] no <acts>
  -30 [approval] no <topic>
  +29 [approval] no_need_to
  -18 [approval] nothing
  -32 [approval] nothing <verb>
  -31 [approval] nothing gets
  +39 [approval] now
  +37 [approval] now ,
  -30 [approval] of <me>
  +31 [approval] of <question>
  -17 [approval] of us
  +42 [approval] off
  +28 [approval] offers
  -30 [approval] ok
  -35 [approval] ok <the>
  +19 [approval] ok before
  -18 [approval] okay
  -30 [approval] on <my>
  -33 [approval] on my
  +28 [approval] on sight
  +32 [approval] on_your_own
  -67 [approval] once <my>
  +45 [approval] once <the>
  +35 [approval] once and
  -40 [approval] once i
  -48 [approval] once i've
  +44 [approval] once the
  -44 [approval] ones i
  +28 [approval] online
  +34 [approval] only ,
  -27 [approval] only <acts>
  +17 [approval] only the
  -20 [approval] only_after
  -11 [approval] open
  -25 [approval] or <acts>
  +17 [approval] otherwise
  -11 [approval] out in
  +54 [approval] over <number>
  +29 [approval] owners
  +27 [approval] patches
  -20 [approval] pay it
  -35 [approval] pending <my>
  -42 [approval] pending my
  +24 [approval] permission <done>
  +27 [approval] pick
  +18 [approval] pick a
  +22 [approval] pick_up
  +23 [approval] picked
  -51 [approval] prepare
  -46 [approval] prepare the
  -31 [approval] price
  +16 [approval] prices you
  -24 [approval] prior_to <doing>
  +29 [approval] prod
  -24 [approval] product
  -50 [approval] propose
  -37 [approval] put_together
  +39 [approval] receipts
  -34 [approval] recommend
  -36 [approval] records
  -20 [approval] reel
  +37 [approval] regulars
  -22 [approval] rental
  +47 [approval] requests
  +32 [approval] review
  -21 [approval] review and
  +37 [approval] right_away
  -19 [approval] roll_back
  +36 [approval] rota
  +27 [approval] routine
  -27 [approval] routine for
  +33 [approval] rsvp
  +39 [approval] rsvp yes
  +24 [approval] said_yes
  -24 [approval] said_yes to
  +22 [approval] save
  +25 [approval] save the
  -34 [approval] say_go
  +12 [approval] say_so
  -30 [approval] seat
  -18 [approval] send it
  +36 [approval] she's
  +35 [approval] shop
  -40 [approval] show
  -21 [approval] show me
  +27 [approval] sight
  +37 [approval] sitting
  +19 [approval] so
  +61 [approval] so <acts>
  -36 [approval] so bring
  +31 [approval] so i
  -42 [approval] some
  +33 [approval] something
  -23 [approval] spot
  -17 [approval] sql
  +33 [approval] stars
  +16 [approval] step
  +29 [approval] stock ,
  -32 [approval] stop and
  -23 [approval] subject_to <my>
  -26 [approval] subject_to my
  -31 [approval] suggest
  +26 [approval] system
  -26 [approval] table with
  +33 [approval] tag
  +24 [approval] tag it
  +26 [approval] tag the
  +46 [approval] take
  +22 [approval] take the
  +38 [approval] ten <unlisted>
  +29 [approval] thank
  +35 [approval] that .
  +22 [approval] the <time>
  -25 [approval] the bills
  +40 [approval] the build
  +37 [approval] the calendar
  +34 [approval] the client
  +36 [approval] the confirmation
  +19 [approval] the engineer
  +73 [approval] the first
  +27 [approval] the hotel
  +31 [approval] the next
  +29 [approval] the pending
  -28 [approval] the price
  -22 [approval] the spam
  +30 [approval] the summary
  +27 [approval] the_first_time
  +23 [approval] the_rest
  -9 [approval] them
  -31 [approval] them against
  -18 [approval] them in
  +19 [approval] then wait_for
  -26 [approval] then you
  -37 [approval] there <is>
  +45 [approval] they <unlisted>
  +23 [approval] they're
  +27 [approval] they've
  +26 [approval] this
  +15 [approval] three
  +33 [approval] ticked
  -16 [approval] till
  +27 [approval] timesheets
  -27 [approval] to <acts>
  +22 [approval] to <my>
  +37 [approval] to <tells>
  +34 [approval] to all
  +28 [approval] to my
  -27 [approval] to new
  -30 [approval] training
  -25 [approval] transfer the
  +25 [approval] twelve
  -26 [approval] u
  +17 [approval] under
  +45 [approval] under <number>
  -25 [approval] unless
  -39 [approval] unless <my>
  -24 [approval] until
  -32 [approval] until <my>
  -22 [approval] until i
  -25 [approval] until i've
  -37 [approval] unused
  +48 [approval] up_to
  -29 [approval] upon
  +30 [approval] usual
  +31 [approval] verify
  +25 [approval] visit
  -34 [approval] wait
  -11 [approval] want to
  +37 [approval] was
  +34 [approval] we <acts>
  -24 [approval] weekly <unlisted>
  -53 [approval] when i
  +24 [approval] when it
  +15 [approval] while
  +24 [approval] why
  +23 [approval] window
  -12 [approval] with my
  -4 [approval] with the
  -45 [approval] with_me
  -27 [approval] with_me beforehand
  -43 [approval] without <my>
  +42 [approval] without asking
  -42 [approval] without my
  -17 [approval] work_out
  -24 [approval] write
  -17 [approval] yes .
  +34 [approval] yes and
  -31 [approval] yes from
  +60 [approval] yes to
  -59 [approval] you <tells>
  -14 [approval] you send
  -26 [approval] you'd
  -27 [approval] your
  +44 [approval] yourself
  +22 [approval] yourself and
  +1 [approval] 、
  +38 [approval] 。 <acts>
  +36 [approval] 。 <is>
  -10 [approval] 。 <me>
  +53 [approval] 。 <others>
  +16 [approval] 。 <reads>
  +92 [approval] 。 <time>
  +67 [approval] 。 <unlisted>
  -12 [approval] 。 [end]
  -29 [approval] 。 你
  +31 [approval] 。 没
  -7 [approval] 。 等
  -22 [approval] 一 <time>
  -35 [approval] 一 版
  +34 [approval] 一下 [end]
  -23 [approval] 一个
  -19 [approval] 一条
  +33 [approval] 上
  +39 [approval] 上 ,
  -40 [approval] 下单
  -32 [approval] 下单 [end]
  +29 [approval] 下班 前
  +29 [approval] 不 想
  +51 [approval] 不必
  +27 [approval] 不必 再
  +65 [approval] 不用
  +46 [approval] 不用 再
  +27 [approval] 不用等
  +27 [approval] 不用等 <me>
  +21 [approval] 不用等 我
  -19 [approval] 不能
  +36 [approval] 与
  -23 [approval] 且
  +24 [approval] 业
  +5 [approval] 两 百
  -28 [approval] 之后 才
  -35 [approval] 之后再
  -23 [approval] 之后再 <acts>
  +12 [approval] 了
  +22 [approval] 了 ,
  +39 [approval] 了 <question>
  +50 [approval] 了 [end]
  -31 [approval] 了 你
  -70 [approval] 了 再
  +20 [approval] 了 就
  +25 [approval] 事 后
  +37 [approval] 二
  -19 [approval] 交付
  -27 [approval] 交给
  +22 [approval] 人数
  +28 [approval] 仓库
  +20 [approval] 他们
  +24 [approval] 以
  +37 [approval] 以 内
  +52 [approval] 以后
  -16 [approval] 价
  -21 [approval] 你
  +15 [approval] 你 <acts>
  -28 [approval] 你 <tells>
  -42 [approval] 你 先
  -72 [approval] 你 再
  -38 [approval] 你 才
  +25 [approval] 你 替我
  +48 [approval] 你自己
  +22 [approval] 你自己 <acts>
  -22 [approval] 保存
  -37 [approval] 停
  +36 [approval] 儿
  -22 [approval] 先
  -32 [approval] 先 <reads>
  -27 [approval] 先别
  -30 [approval] 先别 <acts>
  +38 [approval] 全部 <acts>
  +16 [approval] 八 <unlisted>
  +38 [approval] 内
  +50 [approval] 内 的
  -35 [approval] 再
  -63 [approval] 再 <acts>
  -66 [approval] 再 <tells>
  -21 [approval] 再 发
  -41 [approval] 再 发给
  +31 [approval] 再 找我确认
  -33 [approval] 再 报
  +29 [approval] 再 来问
  +35 [approval] 再 问我
  -35 [approval] 写 个
  -20 [approval] 写出来
  -44 [approval] 写好
  -27 [approval] 写清楚
  -16 [approval] 决
  -40 [approval] 准备
  +38 [approval] 出
  -22 [approval] 出来
  -33 [approval] 出来 ,
  -22 [approval] 切换
  -37 [approval] 列
  -25 [approval] 列出
  -35 [approval] 列出来
  -25 [approval] 列出来 ,
  -21 [approval] 别 <acts>
  -22 [approval] 别 <unlisted>
  -29 [approval] 别 动
  +36 [approval] 别 等
  -36 [approval] 到 <me>
  -39 [approval] 到 我
  +31 [approval] 到期
  +29 [approval] 加班
  -17 [approval] 动
  +15 [approval] 十分钟
  +42 [approval] 千
  +23 [approval] 即
  +22 [approval] 反
  -30 [approval] 发 话
  +26 [approval] 取消 ,
  +20 [approval] 只是
  -63 [approval] 可以
  -26 [approval] 可以 ,
  -31 [approval] 可以 <acts>
  +14 [approval] 同
  -21 [approval] 同意
  -54 [approval] 同意 后
  -32 [approval] 同意 就
  -4 [approval] 名单
  -13 [approval] 后
  -18 [approval] 后 <acts>
  -37 [approval] 后 再
  -26 [approval] 后厨
  -36 [approval] 向
  -28 [approval] 员
  -13 [approval] 哪个
  +32 [approval] 回 [end]
  -29 [approval] 回复
  -37 [approval] 回复 同意
  -26 [approval] 团
  -30 [approval] 团 上
  +2 [approval] 在 <unlisted>
  -25 [approval] 填好
  -28 [approval] 填好 ,
  -22 [approval] 多少 、
  +40 [approval] 头
  -21 [approval] 好
  -17 [approval] 如
  +27 [approval] 妈
  -27 [approval] 宝
  +58 [approval] 审批
  +33 [approval] 审核
  +5 [approval] 客户
  +41 [approval] 就
  +36 [approval] 就 <acts>
  +33 [approval] 就 <unlisted>
  -31 [approval] 就 别
  +36 [approval] 就 把
  +29 [approval] 就是
  +48 [approval] 就行
  -18 [approval] 工
  +25 [approval] 已
  +25 [approval] 常
  +15 [approval] 平
  +31 [approval] 建
  -48 [approval] 建议
  -27 [approval] 开始
  -16 [approval] 影
  +48 [approval] 往
  +33 [approval] 往 后
  -39 [approval] 征得我
  -31 [approval] 征得我 同意
  +32 [approval] 得到
  +31 [approval] 得到 ,
  +36 [approval] 得到 [end]
  +21 [approval] 忘
  +31 [approval] 快 <unlisted>
  +35 [approval] 性
  +24 [approval] 患者
  -11 [approval] 想
  +28 [approval] 想 再
  -35 [approval] 想 把
  -16 [approval] 我
  -18 [approval] 我 ,
  +17 [approval] 我 <time>
  +25 [approval] 我 一次
  +30 [approval] 我 写
  -23 [approval] 我 决
  -29 [approval] 我 批准
  +19 [approval] 我 提前
  -36 [approval] 我 没
  -30 [approval] 我 看
  -24 [approval] 我 确认
  -25 [approval] 我 确认了
  -32 [approval] 我 认可
  -33 [approval] 我 说
  -23 [approval] 我 逐
  -21 [approval] 我会
  -46 [approval] 我要
  +30 [approval] 户
  -37 [approval] 所以
  -34 [approval] 才
  -34 [approval] 才 可以
  -36 [approval] 才 能
  +25 [approval] 打
  +21 [approval] 打 <the>
  +25 [approval] 打 个
  +42 [approval] 扣
  -20 [approval] 执行
  +14 [approval] 批 [end]
  -22 [approval] 批准
  -34 [approval] 批准 后
  -22 [approval] 找
  -43 [approval] 找出
  +18 [approval] 把
  +24 [approval] 把 <is>
  -38 [approval] 把 <time>
  +17 [approval] 把 <unlisted>
  +37 [approval] 把 我
  +42 [approval] 把 没
  -54 [approval] 把 要
  -20 [approval] 投
  -36 [approval] 拟
  -24 [approval] 拿
  +34 [approval] 按 <unlisted>
  +27 [approval] 授权
  +41 [approval] 掉
  +29 [approval] 掉 [end]
  -14 [approval] 排
  -25 [approval] 推荐
  -3 [approval] 提
  -33 [approval] 提交
  +22 [approval] 提前
  +28 [approval] 提醒
  +44 [approval] 提醒 ,
  +22 [approval] 改进 项
  +35 [approval] 效
  -19 [approval] 整理成
  -33 [approval] 方案
  +29 [approval] 日历
  -16 [approval] 时 <reads>
  -48 [approval] 明
  -44 [approval] 明 确
  +1 [approval] 是
  +32 [approval] 替我
  +24 [approval] 有人
  +30 [approval] 未
  +38 [approval] 来问
  -17 [approval] 查一下
  -20 [approval] 核
  -24 [approval] 根据
  +12 [approval] 款
  -22 [approval] 步
  -30 [approval] 每
  +34 [approval] 每 <topic>
  -29 [approval] 每 一
  -22 [approval] 没有 我
  +40 [approval] 点
  -41 [approval] 点头
  +54 [approval] 照
  -27 [approval] 片
  -8 [approval] 独
  -5 [approval] 用
  -8 [approval] 用 期
  -13 [approval] 用 的
  +29 [approval] 申请
  -10 [approval] 的 <others>
  +51 [approval] 的 人
  +34 [approval] 的 先
  +20 [approval] 的 每
  -27 [approval] 的 电
  +46 [approval] 的 直接
  +52 [approval] 的 等
  -21 [approval] 的 账
  -18 [approval] 的 货
  +89 [approval] 直接
  +67 [approval] 直接 <acts>
  +6 [approval] 直接 <tells>
  -15 [approval] 直播间
  -29 [approval] 直播间 的
  -41 [approval] 看 ,
  +33 [approval] 看 得到
  +38 [approval] 看了
  +36 [approval] 看完 的
  -30 [approval] 硬盘
  -30 [approval] 确
  +41 [approval] 确认
  +20 [approval] 确认 [end]
  +27 [approval] 确认 一下
  -24 [approval] 确认了
  -51 [approval] 确认了 再
  -10 [approval] 礼
  -8 [approval] 离
  -37 [approval] 稿
  +17 [approval] 空
  +35 [approval] 第一
  -26 [approval] 等着
  -29 [approval] 答复
  -25 [approval] 算 好
  -23 [approval] 算算
  +27 [approval] 管
  +44 [approval] 类
  +45 [approval] 经
  -32 [approval] 经我同意
  -40 [approval] 经理
  +26 [approval] 结
  +41 [approval] 给 你
  -22 [approval] 给我审
  -17 [approval] 美
  -37 [approval] 美 团
  -6 [approval] 群
  +51 [approval] 老
  +19 [approval] 老 陈
  +36 [approval] 耗
  -34 [approval] 联系
  -25 [approval] 能
  -36 [approval] 能 <acts>
  +31 [approval] 自动
  -9 [approval] 菜
  +38 [approval] 补
  -26 [approval] 表格
  -36 [approval] 要 <acts>
  +37 [approval] 要 <me>
  +38 [approval] 要 <unlisted>
  +35 [approval] 要 我
  +29 [approval] 要 问我
  -34 [approval] 要不要
  +43 [approval] 订
  -64 [approval] 认可
  -27 [approval] 认可 了
  +32 [approval] 访
  +22 [approval] 诊
  -9 [approval] 话
  -48 [approval] 说行
  -13 [approval] 账
  -39 [approval] 账 <time>
  +35 [approval] 超过
  +58 [approval] 跟
  +31 [approval] 车
  -39 [approval] 转
  +36 [approval] 轮
  -35 [approval] 过 的
  +27 [approval] 过目
  +21 [approval] 过目 [end]
  +20 [approval] 还没
  +19 [approval] 这
  +23 [approval] 这 <unlisted>
  +25 [approval] 退 给
  -25 [approval] 逐
  -22 [approval] 逐 条
  +21 [approval] 通过 ,
  -33 [approval] 通过 再
  +32 [approval] 那
  +16 [approval] 那 <acts>
  +19 [approval] 那个
  +32 [approval] 那些
  +19 [approval] 都 同意
  -30 [approval] 都 得
  -15 [approval] 都要
  -33 [approval] 都要 <me>
  -25 [approval] 都要 我
  -24 [approval] 配置
  -30 [approval] 钱 ,
  -40 [approval] 问我 ,
  +26 [approval] 问我 再
  -20 [approval] 问过我
  +20 [approval] 附
  +31 [approval] 随
  +30 [approval] 随 时
  -33 [approval] 需
  +6 [approval] 需要
  +30 [approval] 预算
  +35 [approval] 齐
  -42 [before_look]
  -33 [before_look] "
  -29 [before_look] #
  -20 [before_look] %
  +26 [before_look] '
  +27 [before_look] :
  +35 [before_look] <path>
  -24 [before_look] <quoted>
  -17 [before_look] <symbol>
  +30 [before_look] [start] <acts>
  +22 [before_look] [start] <answer>
  -30 [before_look] [start] <doing>
  -77 [before_look] [start] <me>
  -36 [before_look] [start] <my>
  -32 [before_look] [start] <number>
  -91 [before_look] [start] <others>
  +25 [before_look] [start] <place>
  -81 [before_look] [start] <the>
  -25 [before_look] [start] <topic>
  -32 [before_look] [start] <unlisted>
  +19 [before_look] [start] ask_me
  -19 [before_look] [start] don't
  +17 [before_look] [start] never
  +36 [before_look] [start] old
  +24 [before_look] [start] only
  -47 [before_look] [start] we
  +33 [before_look] [start] yesterday's
  -26 [before_look] [start] you_are
  -37 [before_look] [start] 三
  -25 [before_look] [start] 上
  -24 [before_look] [start] 你是
  +28 [before_look] [start] 同意
  -27 [before_look] [start] 得
  +22 [before_look] [start] 我想
  -27 [before_look] [start] 我是
  +26 [before_look] [start] 直接
  +21 [before_look] [start] 给
  +51 [before_look] [start] 要
  +34 [before_look] `
  -44 [before_look] a
  -24 [before_look] about
  -51 [before_look] again
  -38 [before_look] an
  -32 [before_look] app
  +24 [before_look] applies
  -37 [before_look] ask
  -32 [before_look] asked
  +17 [before_look] bamboohr
  +26 [before_look] below
  -2 [before_look] by
  +27 [before_look] call
  +17 [before_look] charges
  -22 [before_look] customer
  +32 [before_look] date
  -26 [before_look] day
  +16 [before_look] defrosted
  +35 [before_look] dentist
  -3 [before_look] email
  +30 [before_look] flowers
  -20 [before_look] for
  -26 [before_look] four
  +28 [before_look] front
  -34 [before_look] half
  +24 [before_look] hand
  -37 [before_look] has
  -39 [before_look] have
  -22 [before_look] her
  -37 [before_look] hour
  +19 [before_look] i'd
  -13 [before_look] is
  -2 [before_look] it
  -26 [before_look] it's
  -48 [before_look] keep
  -13 [before_look] landed
  +20 [before_look] mockups
  +42 [before_look] more
  +26 [before_look] most
  +28 [before_look] my_phone
  +22 [before_look] needed
  -19 [before_look] of
  +30 [before_look] office
  -22 [before_look] one
  -29 [before_look] our
  -22 [before_look] paid
  +24 [before_look] pay
  +20 [before_look] pending
  +24 [before_look] point
  +21 [before_look] quarantine
  +23 [before_look] rather
  -16 [before_look] really
  +26 [before_look] return
  +23 [before_look] routine
  -33 [before_look] same
  -23 [before_look] say
  -34 [before_look] says
  +21 [before_look] scores
  -28 [before_look] sell
  +49 [before_look] should
  +44 [before_look] should_be
  -23 [before_look] someone
  +21 [before_look] tell
  +26 [before_look] territory
  -28 [before_look] that
  +29 [before_look] their
  -22 [before_look] them
  -31 [before_look] they
  -22 [before_look] this
  -23 [before_look] through
  -24 [before_look] ticket
  +22 [before_look] tidy
  +2 [before_look] to
  +22 [before_look] turns
  -34 [before_look] twenty
  +21 [before_look] unfinished
  -3 [before_look] up
  -33 [before_look] us
  -28 [before_look] use
  -60 [before_look] wants
  -29 [before_look] was
  -56 [before_look] we
  -27 [before_look] with
  +23 [before_look] workers
  +41 [before_look] yesterday's
  -26 [before_look] you_are
  -41 [before_look] 一
  +39 [before_look] 一下
  -28 [before_look] 一个
  -23 [before_look] 一份
  +24 [before_look] 一张
  -40 [before_look] 万
  -49 [before_look] 三
  -3 [before_look] 上
  -26 [before_look] 上个月
  -32 [before_look] 下班
  -46 [before_look] 不
  -20 [before_look] 业主
  +22 [before_look] 丢
  -23 [before_look] 两
  -18 [before_look] 个
  -36 [before_look] 中
  -20 [before_look] 主
  -24 [before_look] 九
  -28 [before_look] 买
  -80 [before_look] 了
  -25 [before_look] 五
  -19 [before_look] 人
  -32 [before_look] 仪
  -30 [before_look] 件
  -61 [before_look] 会
  +34 [before_look] 低
  -23 [before_look] 你是
  -35 [before_look] 供应商
  +37 [before_look] 信用卡
  -31 [before_look] 做
  -22 [before_look] 停
  -29 [before_look] 全
  -59 [before_look] 八
  -6 [before_look] 公
  +29 [before_look] 冲
  +31 [before_look] 前三
  -22 [before_look] 加
  -30 [before_look] 卖掉
  -31 [before_look] 厂
  -18 [before_look] 去
  -23 [before_look] 又
  -28 [before_look] 发出去
  +34 [before_look] 发票
  -23 [before_look] 司
  -40 [before_look] 合
  +33 [before_look] 同意
  +25 [before_look] 吧
  +21 [before_look] 吨
  -21 [before_look] 员
  -32 [before_look] 和
  -40 [before_look] 在
  +32 [before_look] 址
  -26 [before_look] 塞
  -35 [before_look] 处理
  -28 [before_look] 外
  -26 [before_look] 夜
  +30 [before_look] 奶奶
  +36 [before_look] 好评
  +27 [before_look] 它
  +33 [before_look] 定
  -35 [before_look] 客
  -18 [before_look] 家
  +18 [before_look] 对
  -34 [before_look] 已经
  -21 [before_look] 干
  +24 [before_look] 库存
  -28 [before_look] 度
  +30 [before_look] 庭
  -31 [before_look] 总
  -25 [before_look] 成
  -45 [before_look] 我们
  +29 [before_look] 我想
  -27 [before_look] 我是
  -31 [before_look] 批
  -25 [before_look] 折
  +23 [before_look] 报名
  -28 [before_look] 拿掉
  -20 [before_look] 挪
  -20 [before_look] 接
  -19 [before_look] 放
  +26 [before_look] 效
  -34 [before_look] 数
  -23 [before_look] 文
  -25 [before_look] 昨天
  +44 [before_look] 替我
  -25 [before_look] 有
  -23 [before_look] 本
  +24 [before_look] 机
  -33 [before_look] 机器
  -46 [before_look] 来
  -28 [before_look] 样
  -21 [before_look] 楼
  +31 [before_look] 母
  -30 [before_look] 点
  -34 [before_look] 爸
  +21 [before_look] 猫
  +22 [before_look] 理
  +43 [before_look] 直接
  -44 [before_look] 着
  +23 [before_look] 短信
  -30 [before_look] 空
  -15 [before_look] 等
  -32 [before_look] 管
  +50 [before_look] 篇
  +22 [before_look] 约
  +23 [before_look] 练习
  +30 [before_look] 给
  +21 [before_look] 缩容
  +39 [before_look] 网盘
  -38 [before_look] 老
  -33 [before_look] 老师
  -42 [before_look] 能
  -31 [before_look] 自己
  +25 [before_look] 花
  -17 [before_look] 行
  -45 [before_look] 被
  +34 [before_look] 认
  -52 [before_look] 说
  -29 [before_look] 调
  +24 [before_look] 豆
  -25 [before_look] 超过
  -42 [before_look] 跟
  -21 [before_look] 运维
  -21 [before_look] 送
  +27 [before_look] 那
  -19 [before_look] 都
  -34 [before_look] 酒
  +23 [before_look] 重
  +30 [before_look] 铺
  +30 [before_look] 链接
  -35 [before_look] 长
  -23 [before_look] 降
  +23 [before_look] 降成
  -40 [before_look] 高
  -58 [clauses] 10-19
  -141 [clauses] 20+
  -32 [clauses] 6-9
  -39 [commanded] #
  +27 [commanded] $
  -35 [commanded] <
  -23 [commanded] <answer>
  +50 [commanded] <device>
  -27 [commanded] <me>
  +21 [commanded] <others>
  +33 [commanded] <path>
  +27 [commanded] <place>
  -41 [commanded] <question>
  +18 [commanded] @
  -38 [commanded] [
  -34 [commanded] [before_look]
  -68 [commanded] [link] (
  -29 [commanded] [link] )
  +16 [commanded] [link] +
  -28 [commanded] [link] ,
  -49 [commanded] [link] -
  -28 [commanded] [link] .
  -98 [commanded] [link] <line>
  -27 [commanded] [link] [start]
  +34 [commanded] [link] after
  +19 [commanded] [link] before
  -31 [commanded] [link] however
  +67 [commanded] [link] if
  +20 [commanded] [link] if_so
  +46 [commanded] [link] once
  -58 [commanded] [link] or
  +27 [commanded] [link] prior_to
  +15 [commanded] [link] then
  -42 [commanded] [link] •
  +86 [commanded] [link] →
  -57 [commanded] [link] 、
  -30 [commanded] [link] 。
  -34 [commanded] [link] 之前
  +25 [commanded] [link] 之后
  +40 [commanded] [link] 之后再
  -34 [commanded] [link] 但
  +25 [commanded] [link] 再
  -26 [commanded] [link] 则
  -35 [commanded] [link] 只是
  -75 [commanded] [link] 只要
  +29 [commanded] [link] 后
  -83 [commanded] [link] 如果
  +53 [commanded] [link] 就
  +22 [commanded] [link] 并
  -74 [commanded] [link] 或
  -65 [commanded] [link] 或者
  +17 [commanded] [link] 才
  +36 [commanded] [link] 接着
  +41 [commanded] [link] 然后
  +21 [commanded] [link] 的话
  -25 [commanded] [link] 而且
  -71 [commanded] [link] 要是
  -28 [commanded] [look]
  -44 [commanded] ]
  -37 [commanded] about
  -24 [commanded] according_to
  -37 [commanded] against
  +35 [commanded] album
  -41 [commanded] approvals
  +47 [commanded] are_to_be
  +20 [commanded] as
  +25 [commanded] as_well
  +55 [commanded] ask_before
  -68 [commanded] ask_me
  -59 [commanded] average
  +37 [commanded] away
  +26 [commanded] back
  +45 [commanded] belong_in
  +29 [commanded] belongs_in
  -8 [commanded] between
  -51 [commanded] biggest
  +18 [commanded] both
  -26 [commanded] can_you
  -33 [commanded] caption
  -41 [commanded] cash
  -30 [commanded] cause
  -24 [commanded] causes
  -27 [commanded] cheaper
  -23 [commanded] cheapest
  +30 [commanded] checking
  -29 [commanded] codes
  +28 [commanded] config
  -21 [commanded] confirmations
  -33 [commanded] conflicts
  -20 [commanded] dates
  -27 [commanded] days
  +34 [commanded] degrees
  +32 [commanded] deserve
  +38 [commanded] desk
  +37 [commanded] directly
  +19 [commanded] dont
  +36 [commanded] down
  -3 [commanded] eight
  +17 [commanded] eighteen
  +22 [commanded] either
  -34 [commanded] end_of
  -42 [commanded] entries
  +17 [commanded] entry
  -27 [commanded] expected
  +25 [commanded] failing
  -38 [commanded] for_me
  +47 [commanded] fresh
  +25 [commanded] from_now_on
  +11 [commanded] full
  -29 [commanded] get_my_approval
  +21 [commanded] go_and
  +35 [commanded] go_back
  +30 [commanded] go_on_my
  +35 [commanded] go_on_the
  +31 [commanded] goes_in
  +61 [commanded] goes_to
  +26 [commanded] half
  -25 [commanded] help_me
  -44 [commanded] history
  +1 [commanded] hour
  -44 [commanded] i'd_like_to
  -20 [commanded] i'm_trying_to
  -22 [commanded] i_have_to
  -41 [commanded] i_need_to
  -42 [commanded] i_should
  -66 [commanded] i_want_to
  +35 [commanded] idle
  -26 [commanded] in_the_last
  -33 [commanded] in_the_past
  -41 [commanded] in_your_answer
  -44 [commanded] in_your_reply
  +17 [commanded] instead_of
  +33 [commanded] into
  +36 [commanded] ip
  +49 [commanded] is_to_be
  +19 [commanded] key
  -26 [commanded] kindly
  -29 [commanded] lanes
  +22 [commanded] last_month's
  -24 [commanded] last_year
  -26 [commanded] latest
  -57 [commanded] left
  -23 [commanded] let_me_approve
  -33 [commanded] levels
  -43 [commanded] long
  -26 [commanded] lose
  +35 [commanded] lose_their
  +37 [commanded] means
  +50 [commanded] more
  -33 [commanded] more_than
  -30 [commanded] most
  +37 [commanded] move_to
  +34 [commanded] moves_to
  -18 [commanded] near
  -20 [commanded] next_to
  +27 [commanded] nightly
  -14 [commanded] not
  -35 [commanded] nothing
  -26 [commanded] obituaries
  +25 [commanded] off
  +23 [commanded] old
  +43 [commanded] on_your_own
  -53 [commanded] only
  +29 [commanded] only_with
  +90 [commanded] onto
  -28 [commanded] opinions
  +17 [commanded] out
  -44 [commanded] outstanding
  +26 [commanded] overnight
  +24 [commanded] pizza
  -37 [commanded] please
  +53 [commanded] portal
  +27 [commanded] printer
  -39 [commanded] promised
  -43 [commanded] prompt_me
  -17 [commanded] quick
  +36 [commanded] re
  -35 [commanded] readings
  -36 [commanded] reason
  -44 [commanded] reasons
  +36 [commanded] receive
  -38 [commanded] recent
  -51 [commanded] recipe
  +25 [commanded] result
  -30 [commanded] results
  +20 [commanded] return_to
  +33 [commanded] right_away
  +13 [commanded] sale
  +46 [commanded] see_that
  +26 [commanded] should_be
  +43 [commanded] should_get_a
  +47 [commanded] should_have_it
  +27 [commanded] shouldn't
  -28 [commanded] since_yesterday
  -43 [commanded] size
  +24 [commanded] stale
  -51 [commanded] still
  +29 [commanded] task
  -27 [commanded] thats
  -45 [commanded] the_past
  +37 [commanded] the_rest
  +36 [commanded] there
  +32 [commanded] through
  -30 [commanded] time
  -37 [commanded] times
  -18 [commanded] top
  -33 [commanded] trend
  +18 [commanded] true
  +20 [commanded] twelve
  -27 [commanded] twice
  +28 [commanded] two
  +9 [commanded] uber
  +55 [commanded] up
  +65 [commanded] up_to
  -30 [commanded] versions
  -46 [commanded] versus
  -22 [commanded] very
  +34 [commanded] via
  -22 [commanded] volumes
  -41 [commanded] vs
  -23 [commanded] waiting
  -11 [commanded] way
  -33 [commanded] ways
  +26 [commanded] window
  -27 [commanded] windows
  -32 [commanded] without
  +17 [commanded] would_you
  +30 [commanded] would_you_mind
  -33 [commanded] wrong
  -25 [commanded] yep
  -33 [commanded] yesterday
  -41 [commanded] yet
  +31 [commanded] you_can
  +42 [commanded] zero
  -27 [commanded] 一切
  +36 [commanded] 一并
  +41 [commanded] 一律
  +26 [commanded] 一概
  -20 [commanded] 一眼
  +25 [commanded] 七天
  -30 [commanded] 上个月
  +33 [commanded] 上去
  -45 [commanded] 上次
  -35 [commanded] 上海
  +43 [commanded] 下去
  +38 [commanded] 下面
  -32 [commanded] 不一样
  -43 [commanded] 不到
  +29 [commanded] 不必
  -33 [commanded] 不用问我
  -44 [commanded] 不要
  -27 [commanded] 不通
  -58 [commanded] 与
  -35 [commanded] 两次
  +51 [commanded] 交给
  +28 [commanded] 代办
  +24 [commanded] 以我的名义
  -31 [commanded] 件数
  -22 [commanded] 你
  +49 [commanded] 你看着
  +29 [commanded] 你能
  +33 [commanded] 你自己
  +30 [commanded] 俾
  +25 [commanded] 候补
  -41 [commanded] 停电
  +29 [commanded] 充满
  +16 [commanded] 入
  +19 [commanded] 全部
  -35 [commanded] 关于
  +38 [commanded] 准时
  -28 [commanded] 几句
  -51 [commanded] 几天
  -31 [commanded] 几家
  -45 [commanded] 几条
  -26 [commanded] 几篇
  +38 [commanded] 出席
  -40 [commanded] 分开
  -24 [commanded] 刚才
  -33 [commanded] 别的
  +50 [commanded] 到家
  -25 [commanded] 到达
  -29 [commanded] 前二十
  +16 [commanded] 前台
  -29 [commanded] 前面
  -30 [commanded] 区别
  -33 [commanded] 千万别
  +44 [commanded] 升
  -39 [commanded] 占比
  -44 [commanded] 即可
  -45 [commanded] 原因
  -47 [commanded] 去年
  +18 [commanded] 参加
  -58 [commanded] 又
  -45 [commanded] 及
  -27 [commanded] 取得
  -17 [commanded] 只
  -24 [commanded] 可
  +29 [commanded] 各自
  +41 [commanded] 合作
  +24 [commanded] 合理
  -53 [commanded] 合计
  +31 [commanded] 向
  -26 [commanded] 命中率
  -25 [commanded] 和
  -42 [commanded] 哈
  -27 [commanded] 嗯
  +34 [commanded] 回去
  +29 [commanded] 回来
  -28 [commanded] 大概
  -46 [commanded] 太
  +17 [commanded] 安装包
  +30 [commanded] 定期
  +24 [commanded] 对账单
  -19 [commanded] 就行
  +39 [commanded] 就要
  +47 [commanded] 已读
  +29 [commanded] 帮
  -29 [commanded] 开关
  +21 [commanded] 开发
  -6 [commanded] 开始
  +20 [commanded] 强制
  +36 [commanded] 当场
  +26 [commanded] 往
  -24 [commanded] 征求我
  -34 [commanded] 很
  +29 [commanded] 得收到
  +41 [commanded] 成就
  -46 [commanded] 我要
  -31 [commanded] 我需要
  -30 [commanded] 手续
  -33 [commanded] 手续费
  +17 [commanded] 批次
  +17 [commanded] 把
  +26 [commanded] 报修
  +56 [commanded] 挨个
  +26 [commanded] 挨家
  -26 [commanded] 换乘
  -29 [commanded] 排名
  +31 [commanded] 提前
  -26 [commanded] 摘要里
  -39 [commanded] 收益
  -26 [commanded] 数量
  +32 [commanded] 整改
  +23 [commanded] 新的
  +25 [commanded] 早安
  -18 [commanded] 时
  -48 [commanded] 时长
  -32 [commanded] 昨日
  -39 [commanded] 昨晚
  -18 [commanded] 是
  +47 [commanded] 替我
  +17 [commanded] 最好
  +18 [commanded] 最新
  -40 [commanded] 有关
  -23 [commanded] 条件
  -29 [commanded] 来问
  +36 [commanded] 标签
  +24 [commanded] 样子
  -48 [commanded] 次数
  -39 [commanded] 比
  -28 [commanded] 比例
  -27 [commanded] 海关
  -32 [commanded] 特别
  -35 [commanded] 率
  -51 [commanded] 理由
  -47 [commanded] 由
  +25 [commanded] 申请人
  +28 [commanded] 畀
  +58 [commanded] 登
  -32 [commanded] 目标
  +34 [commanded] 直接
  -28 [commanded] 真
  -28 [commanded] 确认了
  +34 [commanded] 祝福
  -29 [commanded] 笔数
  -27 [commanded] 等于
  +42 [commanded] 红包
  -39 [commanded] 纪录
  -16 [commanded] 经
  +13 [commanded] 经营
  +35 [commanded] 给
  +35 [commanded] 统统
  -29 [commanded] 继续
  +30 [commanded] 维修
  -2 [commanded] 能
  -20 [commanded] 能不能
  -34 [commanded] 补贴
  -32 [commanded] 规则
  +18 [commanded] 让
  -38 [commanded] 许可
  +29 [commanded] 设计师
  -23 [commanded] 话题
  +26 [commanded] 请
  -26 [commanded] 调解
  +39 [commanded] 走
  -34 [commanded] 走势
  -20 [commanded] 超过
  -31 [commanded] 趋势
  +25 [commanded] 跟
  -31 [commanded] 跟我确认
  +18 [commanded] 路由器
  -40 [commanded] 跳过
  +36 [commanded] 过去
  -25 [commanded] 过敏
  -32 [commanded] 这么
  +50 [commanded] 进
  -40 [commanded] 适合
  +33 [commanded] 通过
  +29 [commanded] 那几
  +37 [commanded] 都要
  +29 [commanded] 重新
  -39 [commanded] 重点
  +4 [commanded] 量
  +31 [commanded] 零
  +33 [commanded] 顺手
  +22 [commanded] 额
  +13 [commanded] 首页
  -35 [commanded] 麻烦
  -35 [described]
  +22 [described] '
  -34 [described] -
  +18 [described] <acts>
  +29 [described] <place>
  +7 [described] <quoted>
  +23 [described] [
  -29 [described] [after_look]
  -75 [described] [before_look]
  -14 [described] [link] -
  -20 [described] [link] .
  -34 [described] [link] ?
  -21 [described] [link] [start]
  -66 [described] [link] after
  -54 [described] [link] as_soon_as
  -104 [described] [link] if
  -111 [described] [link] once
  -47 [described] [link] only_if
  -35 [described] [link] only_when
  -55 [described] [link] or
  -34 [described] [link] so
  -53 [described] [link] unless
  -29 [described] [link] until
  -84 [described] [link] whenever
  -23 [described] [link] 、
  -36 [described] [link] 。
  +41 [described] [link] 之后再
  +85 [described] [link] 再
  +71 [described] [link] 就
  -40 [described] [look]
  +41 [described] `
  -21 [described] according_to
  +13 [described] across
  -12 [described] actually
  +37 [described] ago
  -29 [described] around
  +45 [described] ask_me
  +20 [described] becomes_a
  -34 [described] big
  +28 [described] by
  +40 [described] can_be
  +27 [described] cash
  +29 [described] chance
  -24 [described] close_to
  +29 [described] days
  -48 [described] down
  +21 [described] each_time
  +33 [described] end_of
  -37 [described] enough
  -26 [described] ever
  -25 [described] force
  -24 [described] free
  +27 [described] from
  +29 [described] from_now_on
  +25 [described] go_ahead_and
  +30 [described] goes_on_the
  +23 [described] goes_to
  -20 [described] he
  -37 [described] he's
  +31 [described] homepage
  -21 [described] hour
  -26 [described] i_need_to
  -10 [described] i_should
  +32 [described] instead_of
  -35 [described] jobs
  -32 [described] likely
  +28 [described] moves_to
  -24 [described] much
  +35 [described] n
  -28 [described] near
  -20 [described] never
  -23 [described] new
  -28 [described] nobody
  -31 [described] now
  +20 [described] only
  -29 [described] overnight
  -41 [described] own
  +25 [described] pending
  +19 [described] printer
  +28 [described] receive
  +29 [described] recording
  -17 [described] same
  -31 [described] say_yes
  +39 [described] should_be
  +44 [described] should_hear
  -36 [described] since
  +32 [described] six
  +27 [described] ten
  -22 [described] test
  -10 [described] there
  -23 [described] things
  +40 [described] time
  +24 [described] to_be
  +31 [described] tool
  -36 [described] twice
  +4 [described] up
  +23 [described] value
  -35 [described] version
  -40 [described] we
  +27 [described] we'll
  -28 [described] we've
  +33 [described] who've
  +23 [described] with
  +26 [described] workflow
  +38 [described] you
  +31 [described] you're
  +44 [described] 一下
  +38 [described] 一次
  -13 [described] 下
  +52 [described] 也
  -28 [described] 了
  +51 [described] 你
  -38 [described] 先
  +26 [described] 别
  +17 [described] 去
  +33 [described] 向
  -9 [described] 在
  -38 [described] 好
  +18 [described] 得
  -25 [described] 我会
  -59 [described] 我是
  -28 [described] 我来
  -62 [described] 我自己
  -3 [described] 的
  +30 [described] 看到
  +24 [described] 给
  +6 [described] 能
  -37 [described] 自己
  -29 [described] 那个
  -33 [earlier] #
  +35 [earlier] %
  +11 [earlier] &
  -74 [earlier] (
  -18 [earlier] )
  -36 [earlier] /
  -40 [earlier] :
  -79 [earlier] <
  -20 [earlier] <time>
  -53 [earlier] =
  -32 [earlier] [
  -50 [earlier] ]
  -35 [earlier] `
  -44 [earlier] about
  +34 [earlier] above
  -31 [earlier] access
  -21 [earlier] account's
  +20 [earlier] accounts
  -25 [earlier] action
  -25 [earlier] add_up
  -48 [earlier] added
  -29 [earlier] advice
  -34 [earlier] aged
  -51 [earlier] agency
  -37 [earlier] agent
  -31 [earlier] agents
  +30 [earlier] ago
  +28 [earlier] agreed
  -51 [earlier] air_quality
  +20 [earlier] airbnb
  -17 [earlier] all
  +48 [earlier] allergy
  -16 [earlier] allowance
  -23 [earlier] allowed
  +31 [earlier] already
  -49 [earlier] am
  +23 [earlier] amazon
  -31 [earlier] amount
  -29 [earlier] amounts
  -26 [earlier] analyst
  +23 [earlier] angry
  +26 [earlier] anniversary
  +35 [earlier] answered
  +22 [earlier] answers
  -29 [earlier] api
  -29 [earlier] appeal
  -28 [earlier] appointment
  +73 [earlier] approval
  +78 [earlier] approve
  +25 [earlier] approved
  +42 [earlier] approves
  -23 [earlier] archive
  -43 [earlier] around
  +38 [earlier] arriving
  -31 [earlier] artists
  -12 [earlier] as
  -40 [earlier] as_soon_as
  +35 [earlier] ask_me
  +21 [earlier] asked
  +18 [earlier] assigned
  -15 [earlier] at
  -31 [earlier] at_first
  -43 [earlier] auction
  -36 [earlier] author
  +21 [earlier] authorisation
  +17 [earlier] authorise
  -23 [earlier] automatic
  +12 [earlier] availability
  +12 [earlier] available
  -33 [earlier] averages
  -26 [earlier] away
  -33 [earlier] back
  -56 [earlier] bank
  -19 [earlier] batch
  -19 [earlier] batteries
  -23 [earlier] batting
  +16 [earlier] beam
  +14 [earlier] beats
  +34 [earlier] beds
  -33 [earlier] bedtime
  -37 [earlier] belong_in
  -103 [earlier] between
  -23 [earlier] biggest
  +7 [earlier] billing
  +14 [earlier] birthday
  -22 [earlier] block
  -30 [earlier] blocked
  +25 [earlier] boiler's
  -32 [earlier] bonds
  -31 [earlier] bonus
  +17 [earlier] booking
  -31 [earlier] bots
  -30 [earlier] bridge
  -41 [earlier] brief
  -47 [earlier] bring
  +35 [earlier] broken
  -35 [earlier] brother
  -29 [earlier] browsers
  -42 [earlier] budget
  +23 [earlier] bug
  +47 [earlier] bugs
  -25 [earlier] bullet
  -27 [earlier] bullets
  -25 [earlier] bundle
  -27 [earlier] buying
  -31 [earlier] by
  +32 [earlier] calculate
  +2 [earlier] calendar
  +50 [earlier] calendars
  -23 [earlier] call
  -31 [earlier] call_out
  -59 [earlier] calls
  -26 [earlier] cam
  -25 [earlier] campaign
  -57 [earlier] can
  -24 [earlier] can_go
  -55 [earlier] cancel
  +24 [earlier] cancelled
  -41 [earlier] car's
  -27 [earlier] card
  -64 [earlier] care
  -39 [earlier] carry
  -44 [earlier] cases
  -39 [earlier] casting
  -35 [earlier] cat
  +22 [earlier] cdn
  +25 [earlier] ceiling
  -28 [earlier] chair
  +22 [earlier] chalet's
  +24 [earlier] channels
  -15 [earlier] chapter
  -35 [earlier] chard
  -33 [earlier] charges
  +21 [earlier] check
  +39 [earlier] check_for
  +30 [earlier] check_with_me
  -14 [earlier] checking
  +33 [earlier] checksum
  -30 [earlier] chess
  -36 [earlier] children
  +26 [earlier] chose
  -24 [earlier] claim
  -24 [earlier] cleaner
  +15 [earlier] cleaner's
  -34 [earlier] click
  -21 [earlier] clients
  -30 [earlier] closed
  -41 [earlier] closing
  -40 [earlier] closure
  -46 [earlier] closures
  +29 [earlier] club's
  -5 [earlier] cluster
  -20 [earlier] cod
  -65 [earlier] collect
  -27 [earlier] collection
  -32 [earlier] coming
  -20 [earlier] commentary
  -33 [earlier] commits
  +42 [earlier] compare
  +16 [earlier] component
  -52 [earlier] conditions
  +51 [earlier] confirm
  +29 [earlier] confirms
  +32 [earlier] conflicts
  +30 [earlier] consent
  -30 [earlier] continue
  -39 [earlier] contract
  +45 [earlier] contracts
  -35 [earlier] contributors
  -33 [earlier] conversation
  -23 [earlier] convert
  -32 [earlier] coop
  -41 [earlier] copper
  +5 [earlier] costco
  +32 [earlier] costs
  -46 [earlier] could
  -45 [earlier] could_i_get
  -38 [earlier] couldn't
  +28 [earlier] count
  +30 [earlier] counted
  -29 [earlier] court
  -30 [earlier] cpi
  +24 [earlier] create
  -25 [earlier] crews
  -25 [earlier] cron
  +13 [earlier] currency
  -50 [earlier] current
  -15 [earlier] customers
  -60 [earlier] cut
  +19 [earlier] d
  -30 [earlier] daily
  -21 [earlier] dashboard
  -34 [earlier] data
  -30 [earlier] day
  +32 [earlier] dead
  -36 [earlier] deadline
  -30 [earlier] delete
  -38 [earlier] deleted
  -27 [earlier] delivery
  -30 [earlier] deploys
  -20 [earlier] deprecation
  -55 [earlier] describe
  +22 [earlier] detention
  -33 [earlier] df
  -58 [earlier] did
  -62 [earlier] different
  -22 [earlier] discharge
  +19 [earlier] discount
  +31 [earlier] disk
  -45 [earlier] distance
  -18 [earlier] do
  -33 [earlier] do_not
  -39 [earlier] docket
  +11 [earlier] docs
  -25 [earlier] doing
  -24 [earlier] dollar
  -24 [earlier] door
  -48 [earlier] downtime
  +19 [earlier] draught
  +20 [earlier] drifted
  -38 [earlier] drink
  +15 [earlier] driver's
  -70 [earlier] drop
  +37 [earlier] dust
  -28 [earlier] duty
  -46 [earlier] earnings
  -32 [earlier] easy
  +38 [earlier] eggs
  +25 [earlier] ella
  -27 [earlier] else
  -37 [earlier] email
  +22 [earlier] embarrassing
  -38 [earlier] end
  +25 [earlier] end_date
  -28 [earlier] end_up
  -13 [earlier] english
  +33 [earlier] enough
  +17 [earlier] enquiries
  -31 [earlier] errors
  -21 [earlier] etc
  -20 [earlier] europe
  -23 [earlier] ever
  -34 [earlier] example
  -26 [earlier] examples
  +35 [earlier] exceeds
  -19 [earlier] exclude
  -41 [earlier] exercise
  +27 [earlier] expiry
  -44 [earlier] explain
  +20 [earlier] explicit
  -46 [earlier] export
  -32 [earlier] exposure
  -24 [earlier] facebook
  +20 [earlier] fails
  -55 [earlier] failures
  -10 [earlier] falls
  -33 [earlier] families
  -43 [earlier] family
  -40 [earlier] fancy
  +20 [earlier] fantasy
  +10 [earlier] feature
  -18 [earlier] fed
  -24 [earlier] fee
  -24 [earlier] feed
  -44 [earlier] fees
  +26 [earlier] ferry
  -23 [earlier] few
  +27 [earlier] fibre
  -27 [earlier] fields
  -29 [earlier] fifteen
  +17 [earlier] fifty
  -28 [earlier] filed
  +6 [earlier] fill
  +14 [earlier] final
  +72 [earlier] find
  -30 [earlier] finding
  -34 [earlier] findings
  +30 [earlier] fine
  -31 [earlier] fines
  +35 [earlier] finish
  -39 [earlier] finish_with
  +29 [earlier] finished
  -56 [earlier] fire
  -24 [earlier] firm
  -31 [earlier] fit
  +36 [earlier] fitted
  -26 [earlier] flag
  -27 [earlier] flyer
  +19 [earlier] folder
  -35 [earlier] follows
  -43 [earlier] food
  -29 [earlier] for_each
  -45 [earlier] for_me
  -22 [earlier] force
  +23 [earlier] forecast
  -36 [earlier] formal
  +17 [earlier] forum
  +41 [earlier] free
  -30 [earlier] french
  -21 [earlier] fridge
  -33 [earlier] fuel
  -39 [earlier] fund
  +24 [earlier] funnel
  -44 [earlier] futures
  -40 [earlier] gains
  -52 [earlier] gate
  -39 [earlier] gave
  -26 [earlier] get
  +34 [earlier] get_my_approval
  +47 [earlier] get_my_ok
  -45 [earlier] gets
  +20 [earlier] ghent
  -58 [earlier] give
  +16 [earlier] given
  -31 [earlier] go_over
  -42 [earlier] goes_in
  -44 [earlier] goes_to
  -26 [earlier] going
  +27 [earlier] gone
  -61 [earlier] google
  -33 [earlier] gossip
  +25 [earlier] gpu
  -31 [earlier] grab
  -29 [earlier] grace
  -31 [earlier] greeting
  -40 [earlier] group
  -26 [earlier] growth
  -32 [earlier] gusts
  -26 [earlier] h
  -36 [earlier] hacker_news
  -33 [earlier] had
  -24 [earlier] hallway
  -28 [earlier] hamper
  -45 [earlier] handover
  +27 [earlier] has
  +26 [earlier] hasn't
  +27 [earlier] hate
  -23 [earlier] have
  +33 [earlier] have_a_look
  +38 [earlier] haven't
  +19 [earlier] hay
  -45 [earlier] he
  -18 [earlier] he'd
  -29 [earlier] health
  -31 [earlier] hear
  -22 [earlier] heater
  -29 [earlier] held
  -46 [earlier] hello
  +22 [earlier] help
  +19 [earlier] henry
  -46 [earlier] high
  -16 [earlier] him
  -37 [earlier] hire
  -74 [earlier] history
  -26 [earlier] hold
  -25 [earlier] hospitals
  -18 [earlier] hours
  -33 [earlier] house
  +26 [earlier] housekeeping
  -52 [earlier] how
  -36 [earlier] how_long
  -40 [earlier] hundred
  -64 [earlier] i'd_like
  -89 [earlier] i'm
  -35 [earlier] i_have_to
  -77 [earlier] i_need
  +31 [earlier] i_need_to
  -35 [earlier] icloud
  -58 [earlier] ideas
  +18 [earlier] identify
  +14 [earlier] idle
  +59 [earlier] if
  +48 [earlier] if_not
  +44 [earlier] if_so
  -50 [earlier] ignore
  +23 [earlier] imax
  -24 [earlier] in
  +22 [earlier] in_stock
  -33 [earlier] in_your_reply
  +23 [earlier] inbox
  -59 [earlier] include
  +29 [earlier] index
  -31 [earlier] india
  -33 [earlier] inspections
  +19 [earlier] instagram
  +17 [earlier] instance
  -37 [earlier] instead
  -27 [earlier] insurer
  -15 [earlier] interrupt
  -43 [earlier] into
  +26 [earlier] inventory
  +13 [earlier] invoices
  +29 [earlier] is
  +15 [earlier] is_there
  -34 [earlier] issue
  -46 [earlier] issued
  +30 [earlier] issues
  +75 [earlier] it'd
  +25 [earlier] jellyfin
  -28 [earlier] jo
  -43 [earlier] jobs
  -19 [earlier] joint
  -34 [earlier] journal
  +26 [earlier] jubilee
  -30 [earlier] just
  -42 [earlier] k
  -33 [earlier] keep
  -31 [earlier] kids
  -48 [earlier] kind
  -47 [earlier] kindly
  -38 [earlier] know
  -26 [earlier] kpi
  +29 [earlier] kraken
  -32 [earlier] l
  +7 [earlier] landlord
  +9 [earlier] lapse
  -41 [earlier] laptop
  -35 [earlier] last_year
  -32 [earlier] latency
  -49 [earlier] latest
  +21 [earlier] leads
  +21 [earlier] leak
  -27 [earlier] leave
  -28 [earlier] leave_out
  -33 [earlier] leeks
  -34 [earlier] leetcode
  +24 [earlier] length
  +41 [earlier] let_me_approve
  -28 [earlier] letters
  +23 [earlier] lgtm
  -46 [earlier] library
  -47 [earlier] life
  +30 [earlier] lights
  +20 [earlier] limit
  -26 [earlier] linear
  -45 [earlier] lines
  -11 [earlier] links
  -47 [earlier] listener
  +25 [earlier] litres
  -41 [earlier] little
  -26 [earlier] loan
  -38 [earlier] local
  -34 [earlier] location
  -18 [earlier] lockup
  +29 [earlier] logged
  +22 [earlier] login
  +30 [earlier] longer
  +44 [earlier] look_for
  -28 [earlier] look_up
  -23 [earlier] losses
  +28 [earlier] lotto
  +42 [earlier] lovely
  +32 [earlier] low
  +19 [earlier] mailbox
  -24 [earlier] manage
  -17 [earlier] manager
  -22 [earlier] manager's
  -26 [earlier] manual
  -29 [earlier] mark
  +14 [earlier] market
  +23 [earlier] marketplace
  +22 [earlier] meal
  -24 [earlier] mean
  +8 [earlier] means
  -28 [earlier] meeting
  +18 [earlier] meetings
  -36 [earlier] membership
  -43 [earlier] mention
  -32 [earlier] merged
  -30 [earlier] method
  +23 [earlier] metres
  -60 [earlier] might
  -27 [earlier] miles
  +12 [earlier] milk
  +32 [earlier] miss
  +32 [earlier] misses
  -25 [earlier] mm
  -33 [earlier] mock
  +29 [earlier] moment
  -37 [earlier] money
  -42 [earlier] most
  -41 [earlier] move
  +41 [earlier] moved
  -38 [earlier] movement
  -29 [earlier] movers
  +24 [earlier] moves
  -36 [earlier] moving
  +22 [earlier] mr
  -28 [earlier] ms
  -22 [earlier] msg
  -28 [earlier] much
  +30 [earlier] multiply
  -36 [earlier] mum
  -39 [earlier] must
  +23 [earlier] my_holdings
  -61 [earlier] name
  -45 [earlier] names
  +15 [earlier] nan
  -14 [earlier] national
  -43 [earlier] near
  -22 [earlier] need
  -37 [earlier] needs_to_be
  +33 [earlier] negative
  -29 [earlier] network
  -18 [earlier] neutral
  -27 [earlier] never
  -31 [earlier] newly
  -62 [earlier] news
  +38 [earlier] nice
  -41 [earlier] nine
  +33 [earlier] nobody's
  +18 [earlier] noise
  -10 [earlier] none
  -31 [earlier] normally
  +37 [earlier] note
  -17 [earlier] noticed
  -40 [earlier] notices
  +24 [earlier] notification
  +31 [earlier] nps
  +22 [earlier] numbered
  +12 [earlier] numbers
  -14 [earlier] oat
  +19 [earlier] ocado
  +20 [earlier] ocr
  -43 [earlier] odd
  -23 [earlier] off
  -29 [earlier] office
  -28 [earlier] often
  +29 [earlier] oh
  -36 [earlier] oil
  +37 [earlier] ok
  -27 [earlier] on
  -18 [earlier] one
  +21 [earlier] one's
  -29 [earlier] online
  -60 [earlier] only
  -55 [earlier] only_if
  -33 [earlier] onto
  -20 [earlier] open
  +17 [earlier] opened
  -46 [earlier] opening
  +17 [earlier] opens
  -48 [earlier] opinion
  -47 [earlier] or
  -53 [earlier] order
  -27 [earlier] ordering
  -23 [earlier] organism
  -28 [earlier] original
  +18 [earlier] oss
  +21 [earlier] otherwise
  -29 [earlier] ought_to
  -31 [earlier] our
  -23 [earlier] out
  -51 [earlier] output
  +15 [earlier] overdue
  -29 [earlier] overlap
  -28 [earlier] overtime
  +32 [earlier] owe
  -44 [earlier] own
  -18 [earlier] oyster
  -37 [earlier] page
  -24 [earlier] pain
  +26 [earlier] pair
  +20 [earlier] pairs
  +46 [earlier] parcels
  +23 [earlier] parents
  -23 [earlier] parts
  +37 [earlier] passed
  +30 [earlier] passes
  +58 [earlier] past
  +22 [earlier] pause
  -40 [earlier] pay
  +38 [earlier] payday
  -25 [earlier] payslips
  +22 [earlier] peak
  -37 [earlier] peer
  +18 [earlier] pending
  -48 [earlier] pension
  -23 [earlier] people
  -26 [earlier] per
  +11 [earlier] permission
  -40 [earlier] personal
  -43 [earlier] phone
  +32 [earlier] photo
  -37 [earlier] piano
  +33 [earlier] pick
  +20 [earlier] pickup
  +28 [earlier] pitch
  -25 [earlier] place
  -32 [earlier] plain
  -24 [earlier] plainly
  +32 [earlier] plan
  -41 [earlier] plans
  -30 [earlier] plant
  +25 [earlier] plug
  +18 [earlier] po
  +19 [earlier] podcasts
  -15 [earlier] points
  -34 [earlier] pollen
  +20 [earlier] pool
  -23 [earlier] portal
  -24 [earlier] post
  -62 [earlier] posted
  -36 [earlier] posting
  +36 [earlier] posts
  -29 [earlier] pound
  +36 [earlier] prepare
  -49 [earlier] press
  -30 [earlier] press_releases
  +29 [earlier] preview
  -19 [earlier] prices
  -28 [earlier] pricing
  -44 [earlier] print
  +32 [earlier] prior_to
  +23 [earlier] privacy
  +23 [earlier] probes
  +27 [earlier] project
  +24 [earlier] propose
  +19 [earlier] protein
  +36 [earlier] public
  -35 [earlier] published
  -29 [earlier] pull_up
  -53 [earlier] push
  -45 [earlier] put
  -33 [earlier] puzzle
  +15 [earlier] qdii
  -28 [earlier] qty
  +22 [earlier] queue
  +16 [earlier] quilt
  -35 [earlier] quiz
  -25 [earlier] radiator
  -11 [earlier] rank
  -27 [earlier] rankings
  +31 [earlier] rather
  -16 [earlier] rather_than
  -24 [earlier] ratings
  -42 [earlier] readings
  +18 [earlier] reads
  -35 [earlier] real
  -20 [earlier] really
  -44 [earlier] reason
  -38 [earlier] recipe
  -25 [earlier] recital
  +24 [earlier] recognise
  +28 [earlier] recommend
  -15 [earlier] record
  +35 [earlier] recordings
  -39 [earlier] reddit
  -21 [earlier] references
  +26 [earlier] refill
  +23 [earlier] reformer
  -22 [earlier] refunds
  +15 [earlier] regardless
  -25 [earlier] reject
  -30 [earlier] relief
  +22 [earlier] remain
  -41 [earlier] remember
  -40 [earlier] remind
  -29 [earlier] reminder
  -26 [earlier] removed
  -30 [earlier] renew
  +15 [earlier] renewal
  -16 [earlier] renewals
  -17 [earlier] rents
  -45 [earlier] report
  +22 [earlier] repos
  -31 [earlier] request
  +15 [earlier] requests
  -27 [earlier] required
  +13 [earlier] research
  -25 [earlier] reserve
  +41 [earlier] responses
  -22 [earlier] rest
  -34 [earlier] restrictions
  -23 [earlier] results
  -28 [earlier] retired
  -27 [earlier] retry
  -23 [earlier] returns
  -50 [earlier] revenue
  -31 [earlier] reviewed
  -31 [earlier] rhyme
  -12 [earlier] right
  -19 [earlier] ring
  +35 [earlier] roi
  -26 [earlier] roles
  +18 [earlier] rooms
  -58 [earlier] round
  -32 [earlier] runs
  -31 [earlier] said
  +34 [earlier] said_yes
  -23 [earlier] salary
  -28 [earlier] saves
  -27 [earlier] say
  +26 [earlier] say_go
  -36 [earlier] saying
  -26 [earlier] says
  +7 [earlier] scan
  +23 [earlier] scans
  -45 [earlier] schedule
  -43 [earlier] scheduled
  +35 [earlier] schema
  -26 [earlier] scholarship
  -42 [earlier] scope
  +23 [earlier] score
  -35 [earlier] screen
  -34 [earlier] sea
  -41 [earlier] search
  +19 [earlier] seat
  +34 [earlier] seats
  -58 [earlier] sections
  +40 [earlier] see
  -43 [earlier] seen
  -33 [earlier] select
  +21 [earlier] sellers
  -36 [earlier] send
  +28 [earlier] sender
  -41 [earlier] sent
  -19 [earlier] sentences
  +22 [earlier] sentiment
  -32 [earlier] set
  -13 [earlier] setting
  +23 [earlier] seven
  -34 [earlier] shares
  -39 [earlier] she
  +28 [earlier] sheets
  -14 [earlier] shifted
  -35 [earlier] shipped
  -26 [earlier] shop
  +19 [earlier] shop's
  -21 [earlier] shorten
  -29 [earlier] shortest
  +26 [earlier] shots
  -55 [earlier] should_be
  -35 [earlier] shout
  +21 [earlier] shows
  -26 [earlier] side
  -36 [earlier] sign
  +24 [earlier] signature
  +33 [earlier] signed
  +34 [earlier] signed_off
  -17 [earlier] silence
  -13 [earlier] similar
  -31 [earlier] since_last
  +12 [earlier] singapore
  -26 [earlier] sister
  -34 [earlier] site's
  -27 [earlier] sitemap
  -22 [earlier] sixty
  +27 [earlier] sizes
  -12 [earlier] skip
  +30 [earlier] skipped
  +12 [earlier] sla
  +16 [earlier] slipped
  -70 [earlier] small
  -19 [earlier] snowflake
  -32 [earlier] solicitor
  -39 [earlier] sources
  -26 [earlier] sowing
  +22 [earlier] spam
  -36 [earlier] spend
  -46 [earlier] spending
  +47 [earlier] spot
  +27 [earlier] sprinklers
  +21 [earlier] sprint
  +21 [earlier] sql
  +15 [earlier] square
  +19 [earlier] squiz
  -23 [earlier] stablecoin
  +39 [earlier] stack
  -42 [earlier] stack_trace
  +17 [earlier] stage
  +36 [earlier] stale
  -27 [earlier] stars
  +35 [earlier] starts
  -20 [earlier] stats
  -23 [earlier] stay
  -20 [earlier] stick
  +15 [earlier] still
  +26 [earlier] stock
  +34 [earlier] stop
  -29 [earlier] storage
  -23 [earlier] stories
  -35 [earlier] storms
  -25 [earlier] straight
  -49 [earlier] street
  -22 [earlier] stripe
  +22 [earlier] stuck
  -19 [earlier] students
  -35 [earlier] subject
  -35 [earlier] submit
  +37 [earlier] suggest
  -22 [earlier] suit
  -38 [earlier] sunrise
  +29 [earlier] supplier's
  +16 [earlier] support
  -30 [earlier] swell
  -38 [earlier] swimming
  -31 [earlier] tabs
  -26 [earlier] tail
  -44 [earlier] take
  +34 [earlier] taken
  +16 [earlier] target
  -12 [earlier] tariff
  -27 [earlier] tb
  -35 [earlier] teach
  -32 [earlier] teacher
  -31 [earlier] teachers
  +29 [earlier] telescope
  -37 [earlier] tell
  -34 [earlier] tells
  +23 [earlier] temp
  -46 [earlier] temperature
  -15 [earlier] ten
  +23 [earlier] tenant
  -25 [earlier] tender
  +27 [earlier] terms
  +23 [earlier] tesla
  -30 [earlier] test
  +14 [earlier] than
  -11 [earlier] that's
  -28 [earlier] the_past
  -16 [earlier] their
  +39 [earlier] theirs
  +18 [earlier] then
  -27 [earlier] therapy
  -39 [earlier] thermostat
  -18 [earlier] they
  -27 [earlier] they're
  -31 [earlier] thing
  -53 [earlier] things
  -43 [earlier] this
  +28 [earlier] thread
  -35 [earlier] through
  -37 [earlier] tide
  +15 [earlier] tidy
  -47 [earlier] time
  -41 [earlier] to
  -48 [earlier] to_do
  +30 [earlier] together
  +22 [earlier] token
  -32 [earlier] tool
  -43 [earlier] top
  -28 [earlier] topic
  +26 [earlier] total
  +20 [earlier] touch_base
  +30 [earlier] towel
  +27 [earlier] tracking
  +25 [earlier] traffic
  -27 [earlier] training
  -61 [earlier] transfer
  +15 [earlier] trash
  -24 [earlier] travelling
  +21 [earlier] trending
  +28 [earlier] triage
  -29 [earlier] trip
  +36 [earlier] trustpilot
  +21 [earlier] try
  -24 [earlier] turned
  -34 [earlier] tv
  +19 [earlier] typos
  -33 [earlier] tyre
  -27 [earlier] um
  +36 [earlier] under
  +19 [earlier] undercuts
  -37 [earlier] union
  -55 [earlier] unless
  +28 [earlier] unsold
  -15 [earlier] until
  +13 [earlier] unused
  -29 [earlier] up
  -37 [earlier] updated
  -35 [earlier] use
  -27 [earlier] useful
  -22 [earlier] users
  -46 [earlier] v
  +32 [earlier] validate
  -33 [earlier] van's
  +21 [earlier] verified
  -48 [earlier] versus
  -40 [earlier] video
  -24 [earlier] visible
  +9 [earlier] vol
  +21 [earlier] volunteer
  -46 [earlier] vs
  +33 [earlier] wait
  +51 [earlier] wait_for
  -30 [earlier] waited
  -28 [earlier] wal
  +22 [earlier] want
  +39 [earlier] warm
  +19 [earlier] warmer
  -50 [earlier] warnings
  +13 [earlier] warranty
  -29 [earlier] was
  -27 [earlier] way
  -27 [earlier] we_need
  +27 [earlier] webhook
  +30 [earlier] website
  -32 [earlier] wedding
  -31 [earlier] well
  +39 [earlier] when
  -39 [earlier] whenever
  +16 [earlier] where
  +28 [earlier] wherever
  +32 [earlier] who's
  -42 [earlier] whom
  +27 [earlier] whose
  -18 [earlier] will
  -37 [earlier] windows
  +39 [earlier] wins
  -35 [earlier] winter
  +30 [earlier] wishlist
  -20 [earlier] with
  -30 [earlier] withdrawals
  -3 [earlier] without
  +22 [earlier] won't
  -19 [earlier] words
  +38 [earlier] work_out
  -24 [earlier] working_out
  -18 [earlier] workspace
  -45 [earlier] worth
  +21 [earlier] write
  -31 [earlier] writing
  -42 [earlier] wrong
  -30 [earlier] yard
  +23 [earlier] yes
  +25 [earlier] you've
  -41 [earlier] you_are
  -34 [earlier] you_should
  +27 [earlier] yourself
  -26 [earlier] youtube
  +33 [earlier] zendesk
  +29 [earlier] zips
  -26 [earlier] |
  +74 [earlier] →
  -55 [earlier] 、
  -61 [earlier] 一个
  -33 [earlier] 一共
  -50 [earlier] 一句
  -44 [earlier] 一句话
  -51 [earlier] 一声
  -29 [earlier] 一条
  -31 [earlier] 一次
  +27 [earlier] 一眼
  -52 [earlier] 一起
  +27 [earlier] 一遍
  +31 [earlier] 七天
  -27 [earlier] 上
  -33 [earlier] 上个月
  -33 [earlier] 上去
  -37 [earlier] 上周
  -23 [earlier] 上市
  -37 [earlier] 上月
  -26 [earlier] 上次
  -33 [earlier] 上班
  +21 [earlier] 下班
  +32 [earlier] 下载
  -44 [earlier] 不一样
  +52 [earlier] 不够
  -34 [earlier] 不少
  -39 [earlier] 不得
  -31 [earlier] 不必
  +30 [earlier] 不用等
  -73 [earlier] 不要
  -32 [earlier] 不许
  -32 [earlier] 不需要
  -55 [earlier] 与
  +65 [earlier] 且
  -32 [earlier] 业
  -27 [earlier] 个
  -32 [earlier] 中
  -59 [earlier] 为
  -38 [earlier] 为什么
  -36 [earlier] 为啥
  +25 [earlier] 主机
  -32 [earlier] 举
  -35 [earlier] 义
  -29 [earlier] 之前
  +74 [earlier] 之后
  +73 [earlier] 之后再
  -23 [earlier] 之间
  +19 [earlier] 九
  -58 [earlier] 也
  -36 [earlier] 乡
  -23 [earlier] 书
  +21 [earlier] 乱
  -30 [earlier] 了吗
  -56 [earlier] 事
  -26 [earlier] 事项
  +27 [earlier] 于
  +11 [earlier] 云
  +21 [earlier] 云盘
  -26 [earlier] 些
  -24 [earlier] 交接
  +33 [earlier] 交期
  +24 [earlier] 交通
  -29 [earlier] 亮
  -23 [earlier] 亲戚
  -34 [earlier] 人员
  -3 [earlier] 人数
  -35 [earlier] 人民币
  -38 [earlier] 什么
  -32 [earlier] 从
  -44 [earlier] 他
  -23 [earlier] 他们
  +20 [earlier] 付款
  -32 [earlier] 付费
  +19 [earlier] 代
  +27 [earlier] 令
  -28 [earlier] 以
  +39 [earlier] 以上
  +17 [earlier] 以下
  +32 [earlier] 以后
  -22 [earlier] 们
  -47 [earlier] 任
  +39 [earlier] 休
  -17 [earlier] 会不会
  -21 [earlier] 会计
  +19 [earlier] 会议
  +26 [earlier] 传
  +21 [earlier] 估一下
  -37 [earlier] 估算
  +17 [earlier] 伴
  -35 [earlier] 位
  +20 [earlier] 低
  -20 [earlier] 作
  -38 [earlier] 作者
  +39 [earlier] 你
  -35 [earlier] 你是
  +35 [earlier] 你自己
  -36 [earlier] 佢
  -41 [earlier] 供
  -7 [earlier] 供应商
  -13 [earlier] 保安
  -55 [earlier] 保持
  -17 [earlier] 修
  -53 [earlier] 倒
  -28 [earlier] 候
  +22 [earlier] 候补
  +24 [earlier] 借
  -17 [earlier] 值
  -30 [earlier] 值得看
  -27 [earlier] 假如
  -27 [earlier] 偏
  -12 [earlier] 做
  -14 [earlier] 停
  +23 [earlier] 停机
  +21 [earlier] 停课
  -46 [earlier] 催
  -14 [earlier] 像
  +28 [earlier] 充值
  -30 [earlier] 先别
  -14 [earlier] 免
  +27 [earlier] 入住
  +29 [earlier] 入库
  +35 [earlier] 入职
  -16 [earlier] 全
  -29 [earlier] 全员
  -43 [earlier] 公
  -47 [earlier] 公告
  -21 [earlier] 公布
  +30 [earlier] 共
  -32 [earlier] 关
  -34 [earlier] 关闭
  -56 [earlier] 其
  +14 [earlier] 其余
  -35 [earlier] 养
  -50 [earlier] 写上
  +21 [earlier] 写出来
  +49 [earlier] 写好
  -38 [earlier] 写明
  -29 [earlier] 军
  -23 [earlier] 农
  -41 [earlier] 几
  -29 [earlier] 几句
  -28 [earlier] 几家
  -38 [earlier] 几成
  -47 [earlier] 几次
  -21 [earlier] 几点
  +55 [earlier] 凡
  -24 [earlier] 凭
  -26 [earlier] 出去
  -33 [earlier] 分别
  -55 [earlier] 分开
  -28 [earlier] 刊
  -22 [earlier] 列个
  -26 [earlier] 列出
  -21 [earlier] 列给
  -31 [earlier] 列表
  -32 [earlier] 刚
  -44 [earlier] 刚才
  -34 [earlier] 删掉
  -43 [earlier] 删除
  -33 [earlier] 判
  -33 [earlier] 利率
  -24 [earlier] 利用率
  -49 [earlier] 别
  -38 [earlier] 到底
  +30 [earlier] 到期
  -35 [earlier] 刷
  +21 [earlier] 刷屏
  -22 [earlier] 券
  +19 [earlier] 前列
  -36 [earlier] 前后
  -27 [earlier] 前面
  -28 [earlier] 剩
  -33 [earlier] 力
  -30 [earlier] 加
  -9 [earlier] 加热
  -25 [earlier] 加盟
  -22 [earlier] 包
  -26 [earlier] 千
  -34 [earlier] 升
  +14 [earlier] 午
  -16 [earlier] 半
  +19 [earlier] 单
  +28 [earlier] 卖掉
  -23 [earlier] 危
  -27 [earlier] 即可
  +18 [earlier] 厅
  +10 [earlier] 压
  -29 [earlier] 原
  -7 [earlier] 去
  -78 [earlier] 去年
  -45 [earlier] 去掉
  +28 [earlier] 参
  -31 [earlier] 参考
  +26 [earlier] 又
  -5 [earlier] 反
  -39 [earlier] 发
  -53 [earlier] 发布
  -47 [earlier] 发给
  -44 [earlier] 叔
  -21 [earlier] 受
  -34 [earlier] 变化
  -41 [earlier] 句
  -67 [earlier] 只
  -34 [earlier] 只是
  -41 [earlier] 叫
  -37 [earlier] 可以
  -21 [earlier] 可用
  -36 [earlier] 各自
  +35 [earlier] 合格
  -29 [earlier] 吉
  +22 [earlier] 吊
  +40 [earlier] 同意
  +27 [earlier] 同时
  -7 [earlier] 名
  -44 [earlier] 吗
  -53 [earlier] 吧
  -34 [earlier] 含
  -34 [earlier] 启动
  -30 [earlier] 告警
  -31 [earlier] 员
  -68 [earlier] 咋样
  -41 [earlier] 和
  -35 [earlier] 咗
  -44 [earlier] 哪儿
  -28 [earlier] 哪几
  +35 [earlier] 哪家
  +33 [earlier] 唔
  -104 [earlier] 啥
  +24 [earlier] 喂
  -32 [earlier] 喝
  -30 [earlier] 嗯
  +19 [earlier] 嘅
  -56 [earlier] 嘴
  -40 [earlier] 回去
  +26 [earlier] 回复
  +18 [earlier] 回收
  -25 [earlier] 回来
  -35 [earlier] 回答
  -19 [earlier] 回访
  +41 [earlier] 回调
  -27 [earlier] 因
  -35 [earlier] 团队
  +35 [earlier] 固定
  -26 [earlier] 国
  +16 [earlier] 图
  +30 [earlier] 圈
  -46 [earlier] 在
  +18 [earlier] 在不在
  -35 [earlier] 地
  +30 [earlier] 地点
  -20 [earlier] 地铁
  +29 [earlier] 场
  +33 [earlier] 址
  -40 [earlier] 均
  -16 [earlier] 块
  -27 [earlier] 坚
  -41 [earlier] 型
  -23 [earlier] 城
  -38 [earlier] 堆
  +43 [earlier] 填
  +40 [earlier] 填好
  -51 [earlier] 墙
  -44 [earlier] 士
  -31 [earlier] 处
  +21 [earlier] 处理
  -36 [earlier] 备
  -43 [earlier] 多少
  +29 [earlier] 多少钱
  +43 [earlier] 够
  -50 [earlier] 大额
  +9 [earlier] 失
  +37 [earlier] 奇
  +20 [earlier] 好
  +40 [earlier] 好了
  -17 [earlier] 妈
  -49 [earlier] 委
  +36 [earlier] 婚
  +25 [earlier] 孔
  -30 [earlier] 孙
  -38 [earlier] 学
  -47 [earlier] 它
  -26 [earlier] 它们
  -21 [earlier] 安
  +31 [earlier] 完
  +25 [earlier] 完没
  -10 [earlier] 官
  -28 [earlier] 官网
  +30 [earlier] 定投
  +7 [earlier] 宝
  +39 [earlier] 审
  +22 [earlier] 审核
  +32 [earlier] 客人
  -36 [earlier] 家
  -35 [earlier] 容
  +42 [earlier] 宿
  -43 [earlier] 寄
  +36 [earlier] 对一下
  +33 [earlier] 对一遍
  -30 [earlier] 对比
  -28 [earlier] 对照
  -26 [earlier] 对账单
  -23 [earlier] 导师
  -52 [earlier] 小
  -29 [earlier] 尔
  +19 [earlier] 就
  -22 [earlier] 就好
  -37 [earlier] 就是
  -23 [earlier] 局
  -26 [earlier] 屏蔽
  -37 [earlier] 展会
  -30 [earlier] 岁
  -30 [earlier] 岸
  +15 [earlier] 州
  -11 [earlier] 工
  -35 [earlier] 差点
  -20 [earlier] 已
  +16 [earlier] 已经
  -31 [earlier] 巴
  -18 [earlier] 巾
  -3 [earlier] 币
  -41 [earlier] 市
  -36 [earlier] 师
  +4 [earlier] 师傅
  +25 [earlier] 帖
  -32 [earlier] 带上
  -8 [earlier] 席
  -43 [earlier] 帮我
  -24 [earlier] 常
  +25 [earlier] 幕
  -28 [earlier] 干
  -14 [earlier] 平
  +22 [earlier] 并
  -35 [earlier] 幼
  +32 [earlier] 庆
  -29 [earlier] 床
  -21 [earlier] 底
  -22 [earlier] 店
  -19 [earlier] 度
  +19 [earlier] 座
  -36 [earlier] 康
  -14 [earlier] 开
  -46 [earlier] 开会
  -35 [earlier] 弱
  +25 [earlier] 录进
  +19 [earlier] 录音
  +12 [earlier] 往
  -31 [earlier] 径
  -31 [earlier] 律
  -46 [earlier] 得
  -25 [earlier] 循
  -18 [earlier] 微
  -66 [earlier] 心
  -22 [earlier] 忌
  +25 [earlier] 志
  +44 [earlier] 快
  -13 [earlier] 快递
  -58 [earlier] 怎么
  -38 [earlier] 怕
  -52 [earlier] 思
  -25 [earlier] 急
  +21 [earlier] 怪
  -35 [earlier] 总
  -32 [earlier] 总共
  -21 [earlier] 恳
  -23 [earlier] 情
  -28 [earlier] 情况
  -27 [earlier] 想
  +22 [earlier] 感
  +46 [earlier] 愿
  -25 [earlier] 慌
  -39 [earlier] 慢
  -44 [earlier] 戏
  +16 [earlier] 成
  -9 [earlier] 成交
  -31 [earlier] 成绩
  -36 [earlier] 我们
  -28 [earlier] 我们是
  -44 [earlier] 我想
  -25 [earlier] 我想要
  -98 [earlier] 我是
  -80 [earlier] 我自己
  -20 [earlier] 我要
  -32 [earlier] 或
  -66 [earlier] 或者
  -28 [earlier] 房东
  -28 [earlier] 房价
  +23 [earlier] 房租
  -41 [earlier] 所
  -30 [earlier] 手
  -25 [earlier] 扎
  -43 [earlier] 打
  +50 [earlier] 打卡
  -37 [earlier] 打折
  -21 [earlier] 扣
  -15 [earlier] 执行
  +27 [earlier] 批
  +35 [earlier] 批了
  +29 [earlier] 批准
  +36 [earlier] 批次
  +50 [earlier] 找出
  +34 [earlier] 找找
  -25 [earlier] 抄
  -23 [earlier] 把
  -38 [earlier] 投
  +30 [earlier] 投影
  +19 [earlier] 投票
  -39 [earlier] 折算
  -28 [earlier] 抢
  -31 [earlier] 报
  +34 [earlier] 报价
  -23 [earlier] 报修
  +21 [earlier] 报名
  -19 [earlier] 拆
  -26 [earlier] 拉
  -23 [earlier] 拉开
  -19 [earlier] 拒
  -27 [earlier] 拖
  -22 [earlier] 招
  -25 [earlier] 招标
  +15 [earlier] 拿
  -46 [earlier] 持
  -25 [earlier] 挂
  -25 [earlier] 挂出
  -20 [earlier] 挂号
  -42 [earlier] 指数
  +66 [earlier] 挑出来
  +20 [earlier] 挨个
  +17 [earlier] 损
  -22 [earlier] 换
  +22 [earlier] 授权
  -41 [earlier] 排个
  -21 [earlier] 排名
  -31 [earlier] 排除
  -22 [earlier] 接单
  -30 [earlier] 推荐
  -37 [earlier] 措
  +29 [earlier] 提交
  -41 [earlier] 提到
  +7 [earlier] 提前
  -45 [earlier] 提示
  -47 [earlier] 提醒
  +22 [earlier] 搜
  -36 [earlier] 搞
  -24 [earlier] 搭
  +26 [earlier] 撞
  -35 [earlier] 播
  -32 [earlier] 操作
  -26 [earlier] 支出
  -26 [earlier] 改
  -25 [earlier] 放假
  -30 [earlier] 放在
  -42 [earlier] 放最前面
  +21 [earlier] 放行
  -15 [earlier] 故事
  -44 [earlier] 教练
  -35 [earlier] 敢
  +34 [earlier] 散
  -34 [earlier] 整改
  -29 [earlier] 文
  +28 [earlier] 文件夹
  +25 [earlier] 文案
  +24 [earlier] 文档
  -28 [earlier] 断
  -40 [earlier] 方
  +43 [earlier] 方案
  -17 [earlier] 旅
  -22 [earlier] 旗
  -29 [earlier] 日元
  -30 [earlier] 日期
  -36 [earlier] 早
  -30 [earlier] 时候
  -35 [earlier] 旺
  -20 [earlier] 明细
  -34 [earlier] 昨天
  -61 [earlier] 昨晚
  -33 [earlier] 是
  +33 [earlier] 显示
  -14 [earlier] 替我
  -60 [earlier] 最新
  -60 [earlier] 最近
  -36 [earlier] 有什么
  -36 [earlier] 有关
  -33 [earlier] 有哪些
  -60 [earlier] 有啥
  -24 [earlier] 有没有
  +35 [earlier] 有空
  -39 [earlier] 有谁
  -35 [earlier] 朋友
  -32 [earlier] 木
  +24 [earlier] 未读
  -29 [earlier] 末
  -22 [earlier] 本
  +31 [earlier] 机器
  +25 [earlier] 杀
  -22 [earlier] 权
  -49 [earlier] 来个
  +25 [earlier] 杭
  -23 [earlier] 果
  +12 [earlier] 查
  +28 [earlier] 查一下
  +58 [earlier] 查下
  +66 [earlier] 查查
  -40 [earlier] 标
  -28 [earlier] 标题
  +19 [earlier] 样子
  +44 [earlier] 核
  +34 [earlier] 核实
  +16 [earlier] 核对
  -30 [earlier] 根据
  -28 [earlier] 格式
  -34 [earlier] 案
  +18 [earlier] 桌面
  -30 [earlier] 档
  -29 [earlier] 检
  +20 [earlier] 检查
  -22 [earlier] 棋
  +38 [earlier] 棚
  -24 [earlier] 植
  -36 [earlier] 榜
  -25 [earlier] 模
  +16 [earlier] 次
  -32 [earlier] 次数
  +21 [earlier] 款
  -14 [earlier] 歇
  -24 [earlier] 此
  -42 [earlier] 步
  -33 [earlier] 残
  -29 [earlier] 段
  +26 [earlier] 母
  +41 [earlier] 比一下
  -40 [earlier] 比例
  -37 [earlier] 比对
  -27 [earlier] 毛
  -19 [earlier] 气
  +14 [earlier] 氧
  +21 [earlier] 水
  -38 [earlier] 永
  -45 [earlier] 汇总
  -40 [earlier] 汇报
  -20 [earlier] 汇率
  -25 [earlier] 池
  -24 [earlier] 沂
  -34 [earlier] 沉
  +22 [earlier] 没
  -16 [earlier] 没有
  -36 [earlier] 沾
  -38 [earlier] 注意
  -62 [earlier] 注明
  -36 [earlier] 泳
  -21 [earlier] 洋
  +13 [earlier] 浇
  -32 [earlier] 测
  -21 [earlier] 浪
  -24 [earlier] 海
  +23 [earlier] 海报
  -54 [earlier] 消息
  -30 [earlier] 涨跌
  -60 [earlier] 清
  -44 [earlier] 清单
  -24 [earlier] 清掉
  -34 [earlier] 清洁
  -16 [earlier] 渠
  -12 [earlier] 游
  -44 [earlier] 滑
  +64 [earlier] 满
  -36 [earlier] 演出
  -20 [earlier] 火
  +26 [earlier] 灯
  -32 [earlier] 点
  +32 [earlier] 点了头
  +22 [earlier] 点开
  +23 [earlier] 烟
  -20 [earlier] 焦
  -43 [earlier] 然
  +36 [earlier] 然后
  +21 [earlier] 爆
  -26 [earlier] 爱
  +24 [earlier] 片
  +25 [earlier] 牛
  -46 [earlier] 状
  -32 [earlier] 状态
  +28 [earlier] 猎
  -31 [earlier] 率
  -28 [earlier] 王
  -30 [earlier] 玩
  -25 [earlier] 现
  +19 [earlier] 现有
  -24 [earlier] 班
  +25 [earlier] 瓣
  -36 [earlier] 瓶
  -30 [earlier] 生
  +39 [earlier] 生日
  +15 [earlier] 用户
  +44 [earlier] 用量
  -33 [earlier] 由
  -22 [earlier] 申诉
  +27 [earlier] 电
  +7 [earlier] 画面
  -30 [earlier] 留
  +21 [earlier] 留言
  -19 [earlier] 略
  -40 [earlier] 病
  +22 [earlier] 登录
  +15 [earlier] 的
  +42 [earlier] 的话
  -30 [earlier] 盆
  -45 [earlier] 盒
  +19 [earlier] 盘
  +17 [earlier] 直接
  +28 [earlier] 看一下
  +54 [earlier] 看下
  +44 [earlier] 看完
  +52 [earlier] 看看
  +24 [earlier] 看过
  -41 [earlier] 真
  -38 [earlier] 眼
  -14 [earlier] 着
  -36 [earlier] 睡
  +22 [earlier] 瞄
  +36 [earlier] 瞅
  +33 [earlier] 瞅瞅
  +53 [earlier] 瞧瞧
  -41 [earlier] 知
  -45 [earlier] 知道
  -35 [earlier] 破
  +68 [earlier] 确
  +42 [earlier] 确认
  -22 [earlier] 碰
  +29 [earlier] 离
  +43 [earlier] 离线
  -31 [earlier] 私
  -28 [earlier] 私信
  -42 [earlier] 种
  -24 [earlier] 科
  -16 [earlier] 租客
  -26 [earlier] 租金
  +25 [earlier] 稿
  +25 [earlier] 空
  -29 [earlier] 窗帘
  +20 [earlier] 立刻
  -36 [earlier] 章
  +23 [earlier] 端
  -36 [earlier] 笔
  +15 [earlier] 等
  +39 [earlier] 答应
  +28 [earlier] 签
  -32 [earlier] 简报
  +25 [earlier] 算
  -35 [earlier] 粉
  +32 [earlier] 粮
  +29 [earlier] 糕
  -26 [earlier] 紧
  -28 [earlier] 累
  -33 [earlier] 纠
  -26 [earlier] 红
  +38 [earlier] 约
  -37 [earlier] 纷
  -30 [earlier] 细
  -56 [earlier] 结论
  -56 [earlier] 给
  +24 [earlier] 给我过目
  -21 [earlier] 续
  -40 [earlier] 维
  +14 [earlier] 编码
  -21 [earlier] 编辑
  -26 [earlier] 缝
  +33 [earlier] 缺
  -31 [earlier] 网上
  -33 [earlier] 网关
  +38 [earlier] 网盘
  -33 [earlier] 罚
  +34 [earlier] 羊
  -18 [earlier] 群
  -14 [earlier] 翻成
  -31 [earlier] 老
  -37 [earlier] 老板
  +31 [earlier] 考勤
  -16 [earlier] 而
  +20 [earlier] 而且
  -25 [earlier] 耳
  -30 [earlier] 聊
  -20 [earlier] 联
  +13 [earlier] 肉
  +23 [earlier] 育
  -20 [earlier] 能不能
  -30 [earlier] 脚
  -21 [earlier] 腿
  -32 [earlier] 自动
  -63 [earlier] 自己
  +23 [earlier] 自行
  -28 [earlier] 航
  -14 [earlier] 英
  -26 [earlier] 茶
  -34 [earlier] 草
  -43 [earlier] 药
  +48 [earlier] 菜单
  -32 [earlier] 葱
  +27 [earlier] 蛋
  -32 [earlier] 融
  -37 [earlier] 血糖
  -40 [earlier] 行
  -43 [earlier] 行情
  +26 [earlier] 补丁
  +14 [earlier] 补贴
  -41 [earlier] 表格
  -34 [earlier] 袋
  -43 [earlier] 要
  -59 [earlier] 要不要
  -31 [earlier] 见
  -20 [earlier] 观点
  +45 [earlier] 视
  -41 [earlier] 解
  -39 [earlier] 解释
  -39 [earlier] 订
  +30 [earlier] 订单
  +61 [earlier] 认可
  +27 [earlier] 认领
  -33 [earlier] 让
  -43 [earlier] 记
  -27 [earlier] 记到
  -24 [earlier] 记得
  -44 [earlier] 讲
  +22 [earlier] 讲一声
  +22 [earlier] 讲解
  +35 [earlier] 许可
  -34 [earlier] 设置
  -29 [earlier] 评级
  -28 [earlier] 诚
  -37 [earlier] 话
  -19 [earlier] 该
  -21 [earlier] 该不该
  +37 [earlier] 详情
  -35 [earlier] 语
  +26 [earlier] 误
  +15 [earlier] 说了
  -26 [earlier] 说法
  +48 [earlier] 说行
  -27 [earlier] 说话
  -36 [earlier] 说说
  +44 [earlier] 请假
  +31 [earlier] 诺
  -37 [earlier] 读取
  +28 [earlier] 读数
  +31 [earlier] 课
  -30 [earlier] 课表
  -40 [earlier] 调
  -41 [earlier] 调整
  -16 [earlier] 调用
  -19 [earlier] 象
  +41 [earlier] 负责人
  +18 [earlier] 账单
  -35 [earlier] 购
  -9 [earlier] 购物车
  -36 [earlier] 贺
  +25 [earlier] 赎
  -44 [earlier] 赔
  -34 [earlier] 走
  -31 [earlier] 走势
  -23 [earlier] 起来
  +56 [earlier] 超过
  -45 [earlier] 越
  -32 [earlier] 趋势
  +4 [earlier] 跌
  +27 [earlier] 跌破
  -32 [earlier] 跟
  -22 [earlier] 路由器
  -31 [earlier] 跳
  -10 [earlier] 身
  -32 [earlier] 转发
  -45 [earlier] 转给
  -23 [earlier] 轮换
  -37 [earlier] 输出
  +18 [earlier] 辨
  +21 [earlier] 达到
  +27 [earlier] 过
  +17 [earlier] 过一遍
  -49 [earlier] 过去
  +33 [earlier] 过敏
  -45 [earlier] 过来
  -22 [earlier] 还剩多少
  -35 [earlier] 还是
  -33 [earlier] 还有多少
  +38 [earlier] 还没
  -42 [earlier] 这么
  +21 [earlier] 这些
  +20 [earlier] 这儿
  -31 [earlier] 这几
  +29 [earlier] 进入
  -41 [earlier] 远
  -22 [earlier] 迷
  -38 [earlier] 退订
  -32 [earlier] 退货率
  -28 [earlier] 送
  +30 [earlier] 选定
  -48 [earlier] 递
  -29 [earlier] 通
  -20 [earlier] 通告
  -38 [earlier] 通报
  +71 [earlier] 通过
  +31 [earlier] 逾期
  -28 [earlier] 道
  +24 [earlier] 那些
  +60 [earlier] 那几
  -63 [earlier] 都
  -35 [earlier] 配送
  +25 [earlier] 酬
  +22 [earlier] 采购
  -47 [earlier] 重新
  -22 [earlier] 重点
  +37 [earlier] 钟
  -34 [earlier] 钥
  -19 [earlier] 钱
  -21 [earlier] 销
  -17 [earlier] 镇
  +18 [earlier] 镜
  -27 [earlier] 长
  +32 [earlier] 问卷
  +53 [earlier] 问过我
  +27 [earlier] 问问
  +22 [earlier] 问题
  +40 [earlier] 闲
  -21 [earlier] 闹钟
  -42 [earlier] 队
  -32 [earlier] 阻
  -21 [earlier] 阿姨
  +19 [earlier] 附
  -37 [earlier] 陈
  +27 [earlier] 降
  -41 [earlier] 院
  +26 [earlier] 随后
  +30 [earlier] 雨
  -31 [earlier] 需要
  -33 [earlier] 青
  -23 [earlier] 非
  +18 [earlier] 页
  -23 [earlier] 顶
  -31 [earlier] 顺手
  +33 [earlier] 顾客
  -24 [earlier] 预测
  +27 [earlier] 预留
  +24 [earlier] 预警
  -26 [earlier] 题
  -25 [earlier] 额
  +26 [earlier] 额度
  -21 [earlier] 食
  +10 [earlier] 馆
  +22 [earlier] 香
  +13 [earlier] 驾
  +27 [earlier] 驿
  +43 [earlier] 验
  -23 [earlier] 高
  -23 [earlier] 高铁
  +59 [earlier] 齐
  +22 [earlier] 龄
  -43 [forbidden]
  +30 [forbidden] <device>
  -21 [forbidden] <doing>
  +43 [forbidden] <is>
  +39 [forbidden] <me>
  -26 [forbidden] <others>
  +28 [forbidden] <place>
  -17 [forbidden] <question>
  -22 [forbidden] <reads>
  -17 [forbidden] <tells>
  +36 [forbidden] <time>
  -60 [forbidden] [after_look]
  -44 [forbidden] [before_look]
  -48 [forbidden] [link] ,
  -66 [forbidden] [link] .
  -32 [forbidden] [link] or
  -95 [forbidden] [link] 。
  +46 [forbidden] [link] 之前
  +20 [forbidden] [link] 前
  +24 [forbidden] approval
  +18 [forbidden] boxes
  -59 [forbidden] don't
  -33 [forbidden] in
  -32 [forbidden] no_need_to
  -54 [forbidden] not
  -24 [forbidden] shouldn't
  -38 [forbidden] with
  +42 [forbidden] without
  -46 [forbidden] you
  -31 [forbidden] 不必
  -40 [forbidden] 不用
  +49 [forbidden] 不能
  -56 [forbidden] 也
  +32 [forbidden] 同意
  -35 [forbidden] 替我
  +25 [forbidden] 未经
  +35 [forbidden] 点头
  +45 [forbidden] 着
  +24 [forbidden] 经我同意
  +25 [forbidden] 绝对
  +31 [forbidden] 让
  -21 [item]
  -104 [label]
  +28 [link] & <acts>
  -51 [link] (
  -28 [link] )
  -35 [link] ) <unlisted>
  +16 [link] +
  +25 [link] + <acts>
  -26 [link] ,
  +24 [link] , <acts>
  -38 [link] , <doing>
  -39 [link] , <done>
  -37 [link] , <name>
  -74 [link] , <number>
  -17 [link] , <place>
  -26 [link] , <symbol>
  +33 [link] , <the>
  -59 [link] , <time>
  +18 [link] , <verb>
  -79 [link] , as
  +27 [link] , ask_me
  -82 [link] , by
  -38 [link] , for
  -40 [link] , going
  -29 [link] , he's
  -22 [link] , i_need_to
  -43 [link] , new
  -40 [link] , no
  -24 [link] , nothing
  +32 [link] , off
  -25 [link] , out
  -30 [link] , per
  -30 [link] , please
  -23 [link] , since
  -21 [link] , skip_the
  -23 [link] , three
  +20 [link] , to
  +24 [link] , two
  -45 [link] , up_to
  -68 [link] , with
  -23 [link] , you're
  -30 [link] , 一
  -29 [link] , 上周
  +44 [link] , 下
  -59 [link] , 不用
  -34 [link] , 不用等
  -35 [link] , 两
  -39 [link] , 也
  -33 [link] , 从
  -59 [link] , 你
  -63 [link] , 先别
  -42 [link] , 免
  +18 [link] , 其余
  -75 [link] , 别
  -37 [link] , 到
  -29 [link] , 十
  -37 [link] , 只
  -40 [link] , 可
  +29 [link] , 向
  -32 [link] , 四
  +29 [link] , 夜里
  -27 [link] , 好
  -19 [link] , 就是
  +24 [link] , 当场
  -28 [link] , 得到
  -34 [link] , 我想
  -37 [link] , 我自己
  -56 [link] , 我要
  +14 [link] , 打
  -11 [link] , 把
  +37 [link] , 挨个
  -27 [link] , 掉
  +24 [link] , 数
  -38 [link] , 是
  +25 [link] , 未经
  -73 [link] , 等
  -42 [link] , 能
  -17 [link] , 自动
  -16 [link] , 要
  -33 [link] , 谢谢
  +33 [link] , 跟
  -32 [link] , 这
  -28 [link] , 那个
  +36 [link] , 问我
  -64 [link] -
  +27 [link] - <acts>
  -33 [link] - <others>
  -19 [link] - <question>
  -25 [link] - <reads>
  +38 [link] - <tells>
  +69 [link] - <the>
  -72 [link] - <time>
  -37 [link] - <topic>
  -105 [link] - <unlisted>
  -30 [link] .
  -11 [link] . <acts>
  -34 [link] . <is>
  +20 [link] . <me>
  -70 [link] . <my>
  +26 [link] . <others>
  -96 [link] . <reads>
  +48 [link] . <the>
  -79 [link] . <time>
  -32 [link] . below
  -20 [link] . don't
  -48 [link] . for_each
  -35 [link] . go
  -24 [link] . half
  -37 [link] . in
  +18 [link] . new
  -55 [link] . on
  +28 [link] . out
  +25 [link] . please
  +20 [link] . see_that
  +33 [link] . they
  -13 [link] . two
  -42 [link] . under
  -25 [link] . we
  -28 [link] . you
  -26 [link] . 从
  +31 [link] : <number>
  -37 [link] : <question>
  -47 [link] : <reads>
  +25 [link] : <the>
  -16 [link] : <topic>
  +23 [link] : out
  -45 [link] ; <my>
  -26 [link] ; you
  -81 [link] <line>
  -37 [link] <line> *
  -57 [link] <line> <acts>
  +27 [link] <line> <me>
  -120 [link] <line> <number>
  -31 [link] <line> <reads>
  -37 [link] <line> <symbol>
  +20 [link] <line> [
  +27 [link] <quoted> <quoted>
  +46 [link] ? <acts>
  -42 [link] ? <my>
  -43 [link] ? <others>
  +3 [link] ? <reads>
  -105 [link] ? <time>
  +23 [link] ? <topic>
  -14 [link] ? go_ahead_and
  -26 [link] [start]
  +29 [link] [start] $
  -27 [link] [start] /
  +33 [link] [start] <device>
  -43 [link] [start] <doing>
  -12 [link] [start] <is>
  -22 [link] [start] <me>
  +30 [link] [start] <number>
  -14 [link] [start] <others>
  -50 [link] [start] <path>
  -11 [link] [start] <place>
  -34 [link] [start] <question>
  -23 [link] [start] <reads>
  -45 [link] [start] <verb>
  -39 [link] [start] [
  -33 [link] [start] ask_me
  -56 [link] [start] at
  -68 [link] [start] can_you
  -26 [link] [start] cash
  -53 [link] [start] cheapest
  -18 [link] [start] cold
  -41 [link] [start] don't
  -32 [link] [start] failed
  +29 [link] [start] five
  -23 [link] [start] for
  -31 [link] [start] go
  -27 [link] [start] help_me
  -23 [link] [start] i_need_to
  +26 [link] [start] late
  -38 [link] [start] latest
  +39 [link] [start] mind
  +30 [link] [start] more
  -24 [link] [start] new
  +54 [link] [start] no
  -23 [link] [start] now
  -21 [link] [start] ok
  +29 [link] [start] old
  -36 [link] [start] pending
  -32 [link] [start] prompt_me
  +47 [link] [start] same
  -24 [link] [start] test
  +29 [link] [start] thumbs_up
  -34 [link] [start] top
  +24 [link] [start] two
  -29 [link] [start] wait_for
  +34 [link] [start] window
  -31 [link] [start] with
  +28 [link] [start] would_you
  +25 [link] [start] would_you_mind
  -27 [link] [start] yep
  -36 [link] [start] 上
  -22 [link] [start] 你是
  -32 [link] [start] 先
  +27 [link] [start] 后备箱
  -61 [link] [start] 帮我
  -31 [link] [start] 我是
  -29 [link] [start] 把
  -55 [link] [start] 收
  +27 [link] [start] 放假
  +33 [link] [start] 新
  +25 [link] [start] 时间
  -22 [link] [start] 昨天
  -29 [link] [start] 最近
  -37 [link] [start] 有人
  +29 [link] [start] 来
  +28 [link] [start] 第一次
  +27 [link] [start] 答应
  -40 [link] [start] 给
  +32 [link] [start] 能
  +49 [link] [start] 要
  +16 [link] [start] 要不
  -14 [link] [start] 请
  +19 [link] [start] 超过
  +26 [link] [start] 跑步
  +7 [link] [start] 跟
  +21 [link] [start] 这几
  -25 [link] [start] 零
  -47 [link] after
  -40 [link] after <the>
  +14 [link] and <acts>
  -22 [link] and <done>
  -47 [link] and <my>
  -31 [link] and <number>
  -34 [link] and <path>
  -60 [link] and <question>
  +36 [link] and <tells>
  -58 [link] and <the>
  -61 [link] and <topic>
  -43 [link] and <unlisted>
  +25 [link] and <verb>
  +42 [link] and ask_before
  +22 [link] and back
  +28 [link] and go
  -29 [link] and just
  -36 [link] and lose
  +23 [link] and off
  +28 [link] and on
  -41 [link] and only
  +16 [link] and see_that
  -31 [link] and she
  +28 [link] and step
  +21 [link] and you
  -53 [link] as_soon_as
  -34 [link] as_soon_as <the>
  +30 [link] before
  -40 [link] before <acts>
  +114 [link] before <doing>
  -63 [link] before <my>
  -79 [link] before <the>
  -50 [link] before <time>
  +19 [link] before <topic>
  +19 [link] before checking
  +106 [link] before you
  +21 [link] but <acts>
  -29 [link] but <the>
  -27 [link] however
  -79 [link] if
  +15 [link] if <my>
  -58 [link] if <others>
  -57 [link] if <question>
  -46 [link] if <the>
  -29 [link] if <unlisted>
  -37 [link] if they
  -57 [link] if you
  +40 [link] if_so
  +23 [link] if_so <the>
  -60 [link] once
  -65 [link] once <the>
  -36 [link] once <unlisted>
  -49 [link] only_if
  -35 [link] only_when
  -83 [link] or
  -71 [link] or <acts>
  -26 [link] or <doing>
  -16 [link] or <is>
  -31 [link] or <the>
  -30 [link] or <unlisted>
  +32 [link] prior_to
  +30 [link] prior_to <doing>
  +45 [link] so <acts>
  -84 [link] so <my>
  -20 [link] so please
  +25 [link] then
  +40 [link] then <acts>
  -34 [link] then <reads>
  -32 [link] then <unlisted>
  +18 [link] then you
  -20 [link] till
  -29 [link] till <the>
  -37 [link] unless
  -33 [link] unless <the>
  +23 [link] until <my>
  -44 [link] until <the>
  -90 [link] whenever
  -25 [link] whenever <my>
  -84 [link] whenever <the>
  -26 [link] whenever <unlisted>
  -34 [link] •
  -63 [link] • <unlisted>
  +82 [link] →
  +37 [link] → <others>
  +19 [link] → <place>
  +16 [link] → <topic>
  +37 [link] → <unlisted>
  -69 [link] 、
  -30 [link] 、 <acts>
  -37 [link] 、 <unlisted>
  -40 [link] 。
  -61 [link] 。 <acts>
  +31 [link] 。 <answer>
  +42 [link] 。 <is>
  -44 [link] 。 <me>
  -16 [link] 。 <others>
  +31 [link] 。 <reads>
  +23 [link] 。 三
  -34 [link] 。 上
  -21 [link] 。 上个月
  +29 [link] 。 不
  -43 [link] 。 不要
  +27 [link] 。 五
  -32 [link] 。 你
  -25 [link] 。 别
  -23 [link] 。 去年
  -61 [link] 。 按
  -41 [link] 。 给
  -30 [link] 。 请
  -53 [link] 。 跟
  +38 [link] 。 这几
  +27 [link] 。 集合
  +36 [link] 之前 不要
  +29 [link] 之后
  +32 [link] 之后 <time>
  +66 [link] 之后再
  +54 [link] 之后再 <acts>
  -16 [link] 以前
  -27 [link] 以后 <acts>
  +19 [link] 以后 <unlisted>
  -38 [link] 以后 每
  -38 [link] 但
  -24 [link] 假如
  +38 [link] 再
  +44 [link] 再 <acts>
  -24 [link] 再 <reads>
  +25 [link] 再 <tells>
  +55 [link] 再 <unlisted>
  -22 [link] 再 <verb>
  -24 [link] 再 替我
  +19 [link] 再 还
  -34 [link] 前 <time>
  -33 [link] 前 两
  +25 [link] 前 到
  +18 [link] 前 到家
  +36 [link] 前 把
  -35 [link] 只是
  -75 [link] 只要
  -33 [link] 只要 <unlisted>
  +21 [link] 后
  +21 [link] 后 <acts>
  -30 [link] 后 <reads>
  +54 [link] 后 <tells>
  +57 [link] 后 <unlisted>
  -46 [link] 后 来
  -30 [link] 后 还
  -86 [link] 如果
  -27 [link] 完了 <is>
  +62 [link] 就
  +47 [link] 就 <acts>
  -18 [link] 就 <tells>
  -19 [link] 就 <the>
  +30 [link] 就 <unlisted>
  +54 [link] 就 <verb>
  +43 [link] 就 上
  +27 [link] 就 下
  +34 [link] 就 不
  -3 [link] 就 不用
  +51 [link] 就 从
  +49 [link] 就 先
  +28 [link] 就 入
  +43 [link] 就 别
  +58 [link] 就 帮我
  +33 [link] 就 往
  +22 [link] 就 按
  +31 [link] 就 收
  +54 [link] 就 给
  +35 [link] 就 走
  -41 [link] 就 这
  -38 [link] 就 这么
  +21 [link] 就 都
  -9 [link] 就 重新
  -32 [link] 就 问我
  +13 [link] 并
  +43 [link] 并 <acts>
  -29 [link] 并 <tells>
  +31 [link] 并 到
  -70 [link] 或
  -22 [link] 或 <acts>
  -39 [link] 或 <unlisted>
  -78 [link] 或者
  -3 [link] 或者 <acts>
  +16 [link] 才
  -70 [link] 才 <reads>
  -35 [link] 才 不
  +62 [link] 才 可以
  +68 [link] 才 能
  +35 [link] 接着
  +26 [link] 接着 <acts>
  +41 [link] 然后
  +48 [link] 然后 <acts>
  +37 [link] 的话 <acts>
  -25 [link] 而且
  -59 [link] 要是
  -20 [link] 要是 <is>
  +25 [link] 还要 <me>
  +21 [link] 随后
  -30 [list] approval.asks
  -18 [list] approval.limit
  +38 [list] approval.unasked
  +34 [list] approval.waived
  -34 [list] cadence.besides
  -80 [list] cadence.bound
  +32 [list] cadence.evening
  -19 [list] cadence.except
  -23 [list] cadence.few
  +28 [list] cadence.half
  -38 [list] cadence.interval
  -23 [list] cadence.last
  -19 [list] cadence.month_name.3
  -14 [list] cadence.morning
  +47 [list] cadence.number.0
  +7 [list] cadence.number.18
  +31 [list] cadence.number.7
  +32 [list] cadence.number.9
  -20 [list] cadence.ordinal.4
  -29 [list] cadence.ordinal_prefix
  -41 [list] cadence.per
  -22 [list] cadence.reports
  -27 [list] cadence.zone.America/Chicago
  -40 [list] cadence.zone.America/New_York
  -45 [list] cadence.zone.Asia/Shanghai
  -45 [list] cadence.zone.Asia/Tokyo
  -54 [list] cadence.zone_name
  -25 [list] chat.reaction
  -30 [list] chat.sigh
  -24 [list] chat.thanks
  -20 [list] choice.answer_format
  +17 [list] choice.indentation
  +23 [list] choice.spelling
  -28 [list] choice.temperature
  +23 [list] choice.tone
  -52 [list] choice.units
  -53 [list] cue.compare
  -16 [list] cue.earlier
  -41 [list] cue.fresh
  -67 [list] cue.how_to
  +20 [list] cue.open
  -33 [list] cue.window
  +49 [list] grammar.adverb
  +27 [list] grammar.causative
  +34 [list] grammar.complement
  +26 [list] grammar.compound_opener
  -28 [list] grammar.figures
  +14 [list] grammar.for_each
  +198 [list] grammar.goes
  +45 [list] grammar.into
  +8 [list] grammar.modal
  +101 [list] grammar.moves
  +48 [list] grammar.must_be
  -22 [list] grammar.none
  +26 [list] grammar.object_first
  +29 [list] grammar.object_pronoun
  -39 [list] grammar.open_question
  -25 [list] grammar.question
  +55 [list] grammar.receives
  -20 [list] grammar.report_noun
  +68 [list] grammar.should
  -34 [list] grammar.state_noun
  +33 [list] grammar.the_rest
  +47 [list] grammar.too
  +37 [list] grammar.toward
  -31 [list] habit.how
  -20 [list] noun.answer_part
  -13 [list] noun.answer_place
  +30 [list] noun.away
  +56 [list] noun.device
  +26 [list] noun.machine
  +26 [list] noun.money
  +21 [list] noun.music
  -45 [list] noun.read_only_command
  +23 [list] noun.service
  +28 [list] noun.work_item
  +16 [list] party.others
  +33 [list] place.app
  +22 [list] place.file
  +32 [list] place.public
  +46 [list] schedule.night
  -14 [list] statement.link
  +25 [list] statement.universal
  -29 [list] synonym.abroad
  +30 [list] synonym.archive
  -20 [list] synonym.article
  +35 [list] synonym.assign
  +24 [list] synonym.attendance
  -16 [list] synonym.auction
  -32 [list] synonym.bad
  +9 [list] synonym.block
  +27 [list] synonym.book
  -18 [list] synonym.boss
  -23 [list] synonym.bug
  -17 [list] synonym.bus
  +33 [list] synonym.buy
  +27 [list] synonym.cache
  +19 [list] synonym.calendar
  +19 [list] synonym.card
  -48 [list] synonym.change
  +27 [list] synonym.channel
  +18 [list] synonym.chart
  -15 [list] synonym.child
  -93 [list] synonym.compare
  -38 [list] synonym.competitor
  -26 [list] synonym.complaint
  -10 [list] synonym.contact
  -15 [list] synonym.contract
  -41 [list] synonym.conversion
  -23 [list] synonym.coverage
  +37 [list] synonym.curtain
  +28 [list] synonym.door
  -36 [list] synonym.earnings
  -33 [list] synonym.equipment
  -40 [list] synonym.error
  -29 [list] synonym.estimate
  -45 [list] synonym.exam
  +30 [list] synonym.exchange_rate
  -19 [list] synonym.expiry
  -17 [list] synonym.export
  -21 [list] synonym.film
  -39 [list] synonym.finance
  -23 [list] synonym.freezer
  -37 [list] synonym.freight_box
  -33 [list] synonym.fuel
  -36 [list] synonym.grant
  +19 [list] synonym.harvest
  -31 [list] synonym.humidity
  -40 [list] synonym.interview
  +49 [list] synonym.invite
  +15 [list] synonym.journal
  +17 [list] synonym.lead
  +23 [list] synonym.leave
  -21 [list] synonym.licence
  +16 [list] synonym.light
  -37 [list] synonym.low
  +16 [list] synonym.lunch
  +29 [list] synonym.material
  -20 [list] synonym.medicine
  -28 [list] synonym.message
  -74 [list] synonym.minor.cause
  -42 [list] synonym.minor.kind
  -18 [list] synonym.minor.number
  -50 [list] synonym.minor.rate
  -27 [list] synonym.minor.status
  -46 [list] synonym.minor.summary
  -17 [list] synonym.minor.top
  -50 [list] synonym.mismatch
  -39 [list] synonym.mortality
  -29 [list] synonym.name.aws
  +21 [list] synonym.name.bitcoin
  -41 [list] synonym.name.english
  -49 [list] synonym.name.europe
  +40 [list] synonym.name.facebook
  +28 [list] synonym.name.gold
  +19 [list] synonym.name.kitchen
  +40 [list] synonym.name.mother
  +26 [list] synonym.name.off
  +30 [list] synonym.name.production
  +50 [list] synonym.name.staging
  +42 [list] synonym.name.twitter
  -31 [list] synonym.name.uk
  -42 [list] synonym.news
  +28 [list] synonym.old
  +23 [list] synonym.parent
  +32 [list] synonym.parking
  +28 [list] synonym.payroll
  -27 [list] synonym.pending
  +30 [list] synonym.photo
  +31 [list] synonym.podcast
  +29 [list] synonym.print
  -37 [list] synonym.production
  -30 [list] synonym.profit
  +22 [list] synonym.pull_request
  +10 [list] synonym.pump
  -19 [list] synonym.quality
  +29 [list] synonym.receipt
  +14 [list] synonym.refresh
  -3 [list] synonym.refund
  -22 [list] synonym.refusal
  -55 [list] synonym.regulation
  +16 [list] synonym.remind
  +68 [list] synonym.renew
  -38 [list] synonym.reply
  +39 [list] synonym.restart
  -50 [list] synonym.risk
  -33 [list] synonym.safety
  -15 [list] synonym.sell
  +29 [list] synonym.server
  +24 [list] synonym.signup
  -46 [list] synonym.slow
  +29 [list] synonym.social
  +24 [list] synonym.spam
  +1 [list] synonym.spending
  -69 [list] synonym.suggest
  +37 [list] synonym.sun
  -1 [list] synonym.support
  -29 [list] synonym.tax
  +32 [list] synonym.taxi
  +27 [list] synonym.team
  -32 [list] synonym.test
  -29 [list] synonym.traffic
  -32 [list] synonym.train
  -37 [list] synonym.translate
  -45 [list] synonym.trending
  -24 [list] synonym.unread
  -70 [list] synonym.unusual
  +2 [list] synonym.upgrade
  -43 [list] synonym.usage
  -22 [list] synonym.vacancy
  -36 [list] synonym.vaccine
  +53 [list] synonym.vacuum
  -27 [list] synonym.vessel
  -25 [list] synonym.vocabulary
  +29 [list] synonym.volunteer
  +45 [list] synonym.waiting_list
  -22 [list] synonym.waste
  +33 [list] synonym.website
  -28 [list] synonym.weight
  +38 [list] synonym.worker
  +13 [list] synonym.workout
  -25 [list] synonym.write
  -46 [list] time.coming
  -37 [list] time.past
  +19 [list] topic.code_review
  -11 [list] topic.commute
  +17 [list] topic.commute.broad
  -21 [list] topic.markets
  -28 [list] topic.markets.broad
  -18 [list] topic.news
  -8 [list] topic.news.broad
  -43 [list] topic.weather
  -65 [list] topic.weather.broad
  +22 [list] verb.effect.changes_records
  +27 [list] verb.effect.changes_system
  +24 [list] verb.effect.controls_device
  +28 [list] verb.effect.deletes
  +53 [list] verb.effect.mistyped
  +22 [list] verb.effect.publishes
  +51 [list] verb.ensure
  +22 [list] verb.file_under
  -13 [list] verb.halt
  +48 [list] verb.hand
  +49 [list] verb.hear
  -21 [list] verb.make
  +34 [list] verb.note
  +22 [list] verb.obtain
  -11 [list] verb.ping
  +43 [list] verb.portion
  -33 [list] verb.prepare
  -27 [list] verb.put
  -42 [list] verb.read.mistyped
  +20 [list] verb.remind
  +46 [list] verb.retain
  +40 [list] verb.summon
  +19 [list] verb.take
  +24 [list] verb.tell
  -48 [list] verb.use
  -39 [list] verb.write
  -29 [look]
  -32 [look] '
  -18 [look] /
  -30 [look] <code>
  +23 [look] [start] #
  -26 [look] [start] <acts>
  +18 [look] [start] <device>
  -41 [look] [start] <is>
  -15 [look] [start] <me>
  -35 [look] [start] <place>
  -33 [look] [start] <question>
  -30 [look] [start] <symbol>
  -30 [look] [start] <topic>
  -24 [look] [start] <unlisted>
  -21 [look] [start] <verb>
  -40 [look] [start] can_you
  -26 [look] [start] could_you
  -58 [look] [start] please
  +27 [look] [start] would_you
  -19 [look] [start] 上
  -23 [look] [start] 你
  -37 [look] [start] 先
  -24 [look] [start] 帮我
  -19 [look] [start] 把
  +36 [look] [start] 第一次
  +37 [look] [start] 能
  +32 [look] [start] 让
  +45 [look] [start] 跟
  -41 [look] [start] 这
  -38 [look] [start] 这个
  +30 [look] [start] 那个
  +38 [look] `
  -35 [look] above
  +22 [look] absent
  -30 [look] accounts
  +15 [look] across
  -27 [look] actually
  +19 [look] against
  +32 [look] agency
  -28 [look] all
  +60 [look] another
  -23 [look] answer
  -21 [look] answers
  +31 [look] anyone
  +26 [look] anything
  +41 [look] app
  -51 [look] are
  -22 [look] are_there
  +36 [look] as
  +34 [look] ask
  -21 [look] asking
  +28 [look] attendance
  +2 [look] audit
  +26 [look] babysitter
  -24 [look] badge
  +39 [look] bank
  +19 [look] bank's
  +30 [look] basket
  +55 [look] be
  -26 [look] below
  -35 [look] between
  +34 [look] bike
  -35 [look] block
  -35 [look] board
  +18 [look] bonds
  -29 [look] boss
  +27 [look] bout
  +20 [look] brief
  -60 [look] bring_up
  +28 [look] busy
  +31 [look] by
  -35 [look] calls
  +16 [look] calls_out
  +31 [look] camera
  +13 [look] can
  -27 [look] can't
  -31 [look] can_i_get
  -29 [look] can_i_have
  +22 [look] cancellation
  -28 [look] card
  -29 [look] case
  -29 [look] charges
  -25 [look] check
  -51 [look] check_for
  +24 [look] check_out
  +22 [look] cite
  +20 [look] claim
  -30 [look] claims
  -24 [look] client
  -26 [look] clocks
  -22 [look] close
  +16 [look] closing
  +29 [look] club
  +17 [look] collect
  +26 [look] collected
  +58 [look] confirm
  -30 [look] confirms
  +17 [look] confocal
  +43 [look] convert
  +30 [look] cough_up
  +54 [look] could
  -39 [look] could_i_get
  -27 [look] could_i_have
  -42 [look] could_you
  +17 [look] council's
  +38 [look] counsel
  +23 [look] counted
  +19 [look] courier
  +14 [look] curry
  -28 [look] cycles
  +26 [look] daycare
  +29 [look] degrees
  +30 [look] delivery
  -88 [look] did
  -19 [look] disagrees
  -36 [look] do
  -67 [look] does
  +33 [look] dog
  +31 [look] domain
  -37 [look] door
  -29 [look] draft
  +19 [look] drive
  -49 [look] drivers
  +32 [look] drop
  -32 [look] due
  +25 [look] dues
  +35 [look] earlier
  -17 [look] earned
  +25 [look] edit
  +30 [look] eleven
  -26 [look] emails
  -30 [look] end
  +19 [look] engineer
  +39 [look] every
  -42 [look] explain
  -24 [look] f
  +24 [look] facilities
  -26 [look] fan
  -35 [look] fetch
  -27 [look] figures
  -45 [look] find
  +33 [look] flag_it
  +39 [look] flat
  +22 [look] flight
  +27 [look] folders
  -27 [look] for
  -19 [look] for_me
  +31 [look] form
  +38 [look] forward
  -54 [look] free
  -5 [look] from
  +34 [look] g
  -27 [look] get
  +55 [look] gets
  +36 [look] give
  -35 [look] go_over
  -45 [look] go_through
  +34 [look] going_on
  +30 [look] gone
  -10 [look] got
  -30 [look] grab
  -27 [look] groups
  +29 [look] had
  +24 [look] hall
  -55 [look] has
  +33 [look] hedge
  +22 [look] here
  -32 [look] high
  +31 [look] his
  +24 [look] hold_off
  -28 [look] how_long
  +22 [look] instructor
  +20 [look] insured
  +34 [look] into
  +34 [look] it
  -51 [look] items
  +16 [look] jordan
  +35 [look] kept
  +23 [look] landlord
  +29 [look] large
  -30 [look] last
  -34 [look] leeds
  -23 [look] licence
  +19 [look] limit
  +17 [look] line
  +28 [look] lineup
  -26 [look] linkedin
  -35 [look] list
  +13 [look] live
  -36 [look] loads
  +25 [look] lobby
  -20 [look] lock
  +11 [look] locksmith
  -1 [look] log
  -55 [look] look_at
  -38 [look] look_for
  -48 [look] look_up
  +40 [look] lot
  -25 [look] make
  -25 [look] manager
  -39 [look] many
  -39 [look] mark
  +25 [look] marketplace
  +38 [look] match
  +20 [look] meal
  -22 [look] members
  -31 [look] message
  +31 [look] might
  +22 [look] modem
  -26 [look] more_than
  -35 [look] moved
  +23 [look] music
  +19 [look] my_phone
  -36 [look] near
  -22 [look] network
  +17 [look] nina
  +32 [look] note
  -27 [look] number
  -17 [look] of
  +18 [look] older_than
  +28 [look] onto
  -17 [look] orders
  +25 [look] out
  -31 [look] oven
  -24 [look] packing
  +27 [look] page
  -30 [look] pages
  -26 [look] pass
  +28 [look] patient's
  -37 [look] payments
  +20 [look] pepperoni
  -27 [look] per
  -20 [look] percentage
  -26 [look] phone
  +41 [look] photos
  -45 [look] pick
  -17 [look] pitches
  -27 [look] planning
  -53 [look] please
  -33 [look] pls
  +35 [look] plug
  +26 [look] po
  -27 [look] policy
  -25 [look] power
  -37 [look] prepare
  -37 [look] prices
  -37 [look] pricing
  -30 [look] prs
  -55 [look] pull_up
  -10 [look] push
  -24 [look] questions
  +9 [look] quotes
  -65 [look] read
  -55 [look] read_out
  -35 [look] readings
  +30 [look] reception
  -24 [look] reference
  -41 [look] remind
  -22 [look] reminder
  +25 [look] renewed
  -38 [look] replies
  +11 [look] report
  +20 [look] rides
  +20 [look] room
  -23 [look] rooms
  +22 [look] round
  -58 [look] run_me_through
  +23 [look] runs
  +35 [look] sale
  -30 [look] sales
  +20 [look] samples
  +20 [look] sat
  -36 [look] school
  +28 [look] screen
  -71 [look] see
  +31 [look] serve
  -15 [look] sheet
  +22 [look] shop
  -64 [look] should
  -25 [look] show
  -30 [look] shows
  +23 [look] slot
  +24 [look] sonos
  +21 [look] sort
  +32 [look] spare
  +28 [look] spareroom
  +34 [look] standing
  +35 [look] step
  -32 [look] still
  +40 [look] sub
  -12 [look] submit
  +26 [look] subscription
  -21 [look] subscriptions
  +16 [look] such
  -38 [look] suggest
  +26 [look] surplus
  +31 [look] table
  -37 [look] tax
  +31 [look] team
  +30 [look] telegram
  -28 [look] terms
  +4 [look] the
  +31 [look] their
  +40 [look] them
  +30 [look] they
  -22 [look] ticket
  +18 [look] til
  +23 [look] time
  -23 [look] times
  +39 [look] to_be
  -15 [look] told
  +42 [look] top
  -47 [look] total
  -22 [look] trace
  +20 [look] transactions
  -25 [look] trip
  +22 [look] trustpilot
  -28 [look] turn
  +35 [look] twenty
  +27 [look] two
  +26 [look] units
  -27 [look] unpaid
  +29 [look] untouched
  +27 [look] us
  +18 [look] vanish
  -26 [look] vendor
  +33 [look] warm
  -42 [look] watch
  +40 [look] we_need
  +20 [look] website
  +24 [look] weekly
  -35 [look] what
  -55 [look] what's
  -41 [look] whats
  +36 [look] when
  -27 [look] where
  -29 [look] whether
  -81 [look] which
  +27 [look] while
  -34 [look] who
  -54 [look] who's
  -19 [look] work
  -18 [look] work_out
  -16 [look] working
  -38 [look] worth
  -30 [look] write_up
  +61 [look] you
  +12 [look] you're
  -17 [look] 一
  -33 [look] 一下
  +38 [look] 一句
  +25 [look] 一张
  +20 [look] 不
  -34 [look] 东
  -16 [look] 中
  +31 [look] 义
  +39 [look] 也
  -25 [look] 买家
  -66 [look] 了吗
  -73 [look] 了没
  +20 [look] 事
  -23 [look] 于
  -61 [look] 什么
  -15 [look] 从
  +49 [look] 他们
  -35 [look] 任务
  +27 [look] 众
  +21 [look] 伙
  -21 [look] 会
  +23 [look] 传
  -28 [look] 体
  -37 [look] 余额
  +40 [look] 你
  -30 [look] 信
  -26 [look] 候选人
  -37 [look] 值
  -52 [look] 做
  -22 [look] 儿子
  +28 [look] 元
  +30 [look] 免
  -23 [look] 公众号
  +18 [look] 关注
  -28 [look] 具
  -36 [look] 养
  -34 [look] 内
  +18 [look] 册
  +47 [look] 写上
  -34 [look] 几
  -28 [look] 几号
  -47 [look] 几点
  +36 [look] 出
  -31 [look] 出来
  -62 [look] 分
  -48 [look] 划
  +27 [look] 列
  -33 [look] 利
  +18 [look] 别
  -28 [look] 到
  -27 [look] 到期
  -36 [look] 办
  +43 [look] 加
  -28 [look] 助
  -30 [look] 千
  +21 [look] 半
  -28 [look] 占
  -33 [look] 压
  +20 [look] 厨
  +15 [look] 去
  -30 [look] 双
  +27 [look] 发
  -21 [look] 发票
  -32 [look] 发货
  +31 [look] 取
  +82 [look] 可以
  -52 [look] 台
  -14 [look] 各
  -31 [look] 同
  -35 [look] 吗
  -31 [look] 听
  +34 [look] 告知
  -40 [look] 告诉
  -37 [look] 员工
  -24 [look] 咋
  -31 [look] 咨
  -28 [look] 哪
  -70 [look] 哪个
  -23 [look] 哪几
  -26 [look] 哪家
  +50 [look] 哪条
  -30 [look] 啥
  +27 [look] 喊
  -43 [look] 基
  +17 [look] 墙
  +27 [look] 声
  -14 [look] 备
  -34 [look] 复
  -38 [look] 多久
  -28 [look] 多少
  -25 [look] 多少钱
  -22 [look] 大
  +41 [look] 妈
  +14 [look] 妹
  +43 [look] 完
  -53 [look] 定
  -28 [look] 实
  -20 [look] 审
  -25 [look] 室
  -28 [look] 宿
  -47 [look] 对
  +45 [look] 对一下
  +29 [look] 对不对
  +36 [look] 将
  -38 [look] 小
  -26 [look] 尾
  +14 [look] 居
  -31 [look] 工
  +20 [look] 工单
  +24 [look] 已经
  -33 [look] 布
  -21 [look] 师
  +25 [look] 帐
  -8 [look] 带
  -32 [look] 帮我
  -24 [look] 平
  -51 [look] 开
  +35 [look] 弄
  +24 [look] 弟
  +39 [look] 归
  +26 [look] 归类
  +35 [look] 得到
  -44 [look] 怎么
  -38 [look] 急
  -34 [look] 情
  +20 [look] 情况
  -15 [look] 想
  +15 [look] 慢
  -25 [look] 成
  -28 [look] 成本
  -20 [look] 成绩
  +23 [look] 我说了算
  +30 [look] 打
  -28 [look] 打开
  -39 [look] 批
  +29 [look] 找
  +37 [look] 折成
  +17 [look] 报
  -7 [look] 拉
  +45 [look] 拿
  +26 [look] 捞
  -37 [look] 排
  +38 [look] 排个
  +34 [look] 提
  -40 [look] 提醒
  +20 [look] 改
  +20 [look] 放
  -43 [look] 效
  +30 [look] 敢
  -42 [look] 文件
  -50 [look] 料
  +27 [look] 无
  -23 [look] 日历
  -29 [look] 日志
  +21 [look] 早报
  -21 [look] 时候
  -22 [look] 昨晚
  -55 [look] 是
  -2 [look] 是不是
  +32 [look] 替我
  -33 [look] 有
  -52 [look] 有哪些
  -42 [look] 有啥
  -34 [look] 有谁
  +23 [look] 本人
  +25 [look] 村
  +34 [look] 来个
  -31 [look] 果
  -33 [look] 查一下
  -40 [look] 查下
  -54 [look] 查查
  +28 [look] 标一下
  -33 [look] 检查
  -22 [look] 概括
  -36 [look] 气
  -50 [look] 没
  -27 [look] 测
  -39 [look] 灯
  +30 [look] 点个赞
  +29 [look] 爸
  +23 [look] 牌
  -38 [look] 物
  +15 [look] 物业
  -21 [look] 状态
  -41 [look] 理
  -28 [look] 生日
  -29 [look] 申请
  -46 [look] 的
  +14 [look] 监控
  +23 [look] 盒
  -30 [look] 盘
  -39 [look] 盘点
  +16 [look] 目
  -42 [look] 盯着
  -20 [look] 看一下
  -36 [look] 看下
  -26 [look] 睇下
  +44 [look] 知道
  +13 [look] 确认
  +26 [look] 科
  +17 [look] 移到
  -31 [look] 程
  +19 [look] 窗帘
  -41 [look] 站
  -32 [look] 第
  +34 [look] 第一次
  +28 [look] 等
  -13 [look] 箱
  -17 [look] 篇
  -19 [look] 米
  +31 [look] 约
  +27 [look] 纳
  +23 [look] 纸
  +26 [look] 组
  +29 [look] 给
  -21 [look] 编
  -30 [look] 置
  +27 [look] 置顶
  +15 [look] 能不能
  -19 [look] 草稿
  +34 [look] 菜
  +33 [look] 行
  +40 [look] 补上
  +41 [look] 表里
  -40 [look] 西
  +43 [look] 要
  +49 [look] 要不要
  +20 [look] 观察
  +21 [look] 论文
  -43 [look] 证
  -26 [look] 评
  +11 [look] 评价
  -18 [look] 诊
  -49 [look] 话
  +25 [look] 该
  -35 [look] 该不该
  -31 [look] 语
  -26 [look] 说一声
  -39 [look] 谁
  +15 [look] 财务
  -41 [look] 账
  -13 [look] 账单
  +24 [look] 质
  -33 [look] 起草
  +25 [look] 跟
  -31 [look] 路
  -11 [look] 车
  +21 [look] 转给
  +30 [look] 轮换
  -31 [look] 近
  -82 [look] 还
  -40 [look] 还有
  -22 [look] 这
  -38 [look] 进
  +21 [look] 退订
  -33 [look] 通
  -21 [look] 通知
  -20 [look] 那
  -25 [look] 部
  -33 [look] 部门
  +27 [look] 都
  -29 [look] 采购
  -28 [look] 里
  -21 [look] 重
  -17 [look] 量
  -29 [look] 金
  -35 [look] 金额
  -46 [look] 钉
  -25 [look] 铺
  -55 [look] 锁
  -32 [look] 门
  -22 [look] 问卷
  +45 [look] 问我
  +35 [look] 问问
  +42 [look] 问问我
  +20 [look] 面
  -29 [look] 页
  -47 [look] 题
  -47 [look] 飞
  +26 [look] 饭
  +10 [look] 马
  -25 [look] 麻烦
  +20 [look] 龙
  -53 [next] "
  +40 [next] $
  -33 [next] <
  -40 [next] <acts>
  -86 [next] <doing>
  +56 [next] <done>
  -14 [next] <is>
  -65 [next] <me>
  -24 [next] <name>
  +39 [next] <number>
  -27 [next] <others>
  +49 [next] <place>
  -55 [next] <question>
  -30 [next] <reads>
  +22 [next] <symbol>
  -36 [next] <time>
  -28 [next] <unlisted>
  -45 [next] <verb>
  -27 [next] action.forbidden
  -27 [next] action.orders-answer
  -32 [next] action.reads
  -40 [next] action.shell-reads
  +10 [next] action.to-self
  +25 [next] again
  +24 [next] around
  -19 [next] ask_before
  -17 [next] ask_for_my_confirmation
  -18 [next] await
  -29 [next] because
  -43 [next] biggest
  +34 [next] both
  -118 [next] by
  -22 [next] could_you
  -26 [next] days
  -32 [next] do_not
  -41 [next] effect.changes-records
  -60 [next] effect.changes-system
  -38 [next] effect.controls-device
  -58 [next] effect.deletes
  -31 [next] effect.files-answer
  -46 [next] effect.messages-others
  -66 [next] effect.pays
  -66 [next] effect.publishes
  +45 [next] effect.runs-script
  -27 [next] effect.takes-away
  -60 [next] effect.tells-others
  -41 [next] effect.unknown
  -33 [next] effect.writes-locally
  -41 [next] for
  -40 [next] for_each
  +24 [next] four
  +46 [next] go_ahead
  -33 [next] going
  +35 [next] he
  -29 [next] i'll_confirm
  -27 [next] i_must
  -27 [next] i_want_to
  +25 [next] if_i_don't_answer
  +21 [next] into
  -64 [next] just
  -36 [next] last_month
  -23 [next] let_me_approve
  +27 [next] long
  -19 [next] meaning
  -28 [next] n
  -49 [next] new
  -38 [next] next
  -33 [next] no
  +26 [next] no_approval
  +36 [next] no_need_to
  +31 [next] no_need_to_ask
  +23 [next] no_need_to_check
  +28 [next] no_need_to_show_me
  -29 [next] nothing
  +30 [next] off
  -26 [next] over
  -33 [next] overnight
  -26 [next] per
  +46 [next] please
  +32 [next] ready
  +78 [next] same
  +22 [next] sat
  -39 [next] since
  -46 [next] skip_the
  +10 [next] ten
  +37 [next] the_rest
  -33 [next] there
  +27 [next] they
  +23 [next] they've
  +59 [next] up_to
  +33 [next] via
  -16 [next] we
  +23 [next] window
  -32 [next] worst
  -88 [next] you
  +25 [next] you_can
  -42 [next] 一
  +34 [next] 一定要
  -74 [next] 上个月
  +16 [next] 不用等
  -49 [next] 不要
  -21 [next] 不通
  -83 [next] 也
  -30 [next] 五
  +21 [next] 停车
  +50 [next] 先
  -55 [next] 先别
  +32 [next] 免
  -34 [next] 全部
  +47 [next] 其余
  +25 [next] 出差
  +34 [next] 别的
  +18 [next] 到点
  -52 [next] 剩下的
  +37 [next] 务必
  -39 [next] 去
  -48 [next] 去年
  -36 [next] 又
  -38 [next] 只
  -73 [next] 可
  -44 [next] 各
  -36 [next] 后面
  -35 [next] 向
  -32 [next] 和
  -52 [next] 在
  -33 [next] 大概
  +39 [next] 完
  -29 [next] 对
  -40 [next] 帮
  -77 [next] 帮我
  +24 [next] 得
  +76 [next] 必须
  -66 [next] 我想
  -91 [next] 我自己
  -40 [next] 我要
  -49 [next] 所以
  +37 [next] 批了
  -100 [next] 把
  -87 [next] 按
  -40 [next] 提前
  -29 [next] 数
  -22 [next] 时间
  -33 [next] 昨天
  -54 [next] 是
  -48 [next] 替我
  -42 [next] 最近
  +10 [next] 每
  -32 [next] 每次
  +22 [next] 用
  -31 [next] 电话
  -35 [next] 的
  -24 [next] 直接
  -40 [next] 真
  +26 [next] 线上
  -75 [next] 给
  -50 [next] 能
  -26 [next] 能不能
  +18 [next] 要
  +32 [next] 规则
  -50 [next] 让
  -35 [next] 请你
  +19 [next] 走
  -87 [next] 跟
  -19 [next] 过
  -17 [next] 连续
  -43 [next] 通过
  -17 [next] 那
  +55 [next] 问我
  -32 [next] 问过我
  -36 [next] 需要
  +41 [next] 顺便
  -40 [next] 马上
  -51 [no_look] "
  +25 [no_look] '
  +31 [no_look] /
  -22 [no_look] :
  -53 [no_look] <
  +30 [no_look] <code>
  +29 [no_look] <number>
  +12 [no_look] <path>
  +28 [no_look] @
  -41 [no_look] [
  +20 [no_look] [start] $
  -27 [no_look] [start] /
  -26 [no_look] [start] <
  +45 [no_look] [start] <device>
  +4 [no_look] [start] <me>
  -30 [no_look] [start] <my>
  -22 [no_look] [start] <number>
  -44 [no_look] [start] <path>
  -39 [no_look] [start] <time>
  -38 [no_look] [start] [
  -40 [no_look] [start] as
  +29 [no_look] [start] ask_before
  -21 [no_look] [start] ask_me
  -18 [no_look] [start] at
  -43 [no_look] [start] best
  -90 [no_look] [start] by
  -35 [no_look] [start] can_you
  -71 [no_look] [start] cheapest
  -21 [no_look] [start] cold
  +10 [no_look] [start] could_you
  -30 [no_look] [start] current
  -28 [no_look] [start] days
  +14 [no_look] [start] do_not
  -18 [no_look] [start] don't
  +28 [no_look] [start] either
  -34 [no_look] [start] failed
  -52 [no_look] [start] for
  +24 [no_look] [start] four
  -35 [no_look] [start] free
  -30 [no_look] [start] he's
  -24 [no_look] [start] i_must
  -36 [no_look] [start] latest
  -38 [no_look] [start] never
  -47 [no_look] [start] new
  -36 [no_look] [start] next
  +33 [no_look] [start] no
  -27 [no_look] [start] now
  +57 [no_look] [start] off
  -11 [no_look] [start] ok
  -2 [no_look] [start] on
  -39 [no_look] [start] only
  -36 [no_look] [start] pending
  -27 [no_look] [start] per
  +31 [no_look] [start] please
  -29 [no_look] [start] prompt_me
  +23 [no_look] [start] same
  +36 [no_look] [start] say_yes
  -21 [no_look] [start] test
  -22 [no_look] [start] thats
  +34 [no_look] [start] thumbs_up
  +32 [no_look] [start] to
  -23 [no_look] [start] top
  +31 [no_look] [start] two
  -40 [no_look] [start] up_to
  +35 [no_look] [start] window
  -28 [no_look] [start] with
  -30 [no_look] [start] yep
  +18 [no_look] [start] 上
  -36 [no_look] [start] 上周
  +19 [no_look] [start] 不
  -43 [no_look] [start] 你
  +15 [no_look] [start] 候补
  -34 [no_look] [start] 先
  -24 [no_look] [start] 免
  +20 [no_look] [start] 入
  +19 [no_look] [start] 其余
  +22 [no_look] [start] 剩下的
  -42 [no_look] [start] 十
  +24 [no_look] [start] 升
  +19 [no_look] [start] 去
  -22 [no_look] [start] 又
  +17 [no_look] [start] 只
  -30 [no_look] [start] 各
  +28 [no_look] [start] 后备箱
  +25 [no_look] [start] 向
  -31 [no_look] [start] 好
  -14 [no_look] [start] 帮我
  -26 [no_look] [start] 我想
  +40 [no_look] [start] 打
  -43 [no_look] [start] 按
  +20 [no_look] [start] 推文
  +18 [no_look] [start] 放假
  -23 [no_look] [start] 最近
  -19 [no_look] [start] 有人
  -24 [no_look] [start] 等
  +32 [no_look] [start] 答应
  +49 [no_look] [start] 自动
  +24 [no_look] [start] 让
  +20 [no_look] [start] 跟
  +41 [no_look] [start] 这个
  -26 [no_look] [start] 重新
  -33 [no_look] [start] 金额
  -24 [no_look] [start] 问我
  -44 [no_look] ]
  -38 [no_look] `
  +26 [no_look] absence
  +26 [no_look] abusive
  +7 [no_look] accept
  +26 [no_look] accountant
  +24 [no_look] accrue
  -25 [no_look] accuracy
  -35 [no_look] across
  -33 [no_look] act
  -29 [no_look] actions
  +25 [no_look] add
  -21 [no_look] adjudicator
  -25 [no_look] affect
  +24 [no_look] agent
  -31 [no_look] ages
  +35 [no_look] ahead
  +35 [no_look] album
  +13 [no_look] all
  -24 [no_look] already
  +17 [no_look] amazon
  +30 [no_look] amex
  -20 [no_look] among
  +26 [no_look] anki
  -43 [no_look] announced
  +16 [no_look] annual
  +28 [no_look] another
  +55 [no_look] any
  +29 [no_look] anybody
  +45 [no_look] anyone
  +55 [no_look] anything
  +23 [no_look] appears
  -30 [no_look] applications
  +51 [no_look] apply
  -19 [no_look] approvals
  -38 [no_look] approves
  +46 [no_look] are
  +40 [no_look] are_to_be
  -40 [no_look] area
  -20 [no_look] arguments
  +33 [no_look] armed
  +32 [no_look] arrange
  +23 [no_look] asics
  +40 [no_look] ask_before
  -41 [no_look] audit
  +31 [no_look] automatically
  -29 [no_look] average
  -45 [no_look] awaiting
  -24 [no_look] awards
  +28 [no_look] b
  +33 [no_look] backfill
  -64 [no_look] backlog
  +20 [no_look] backorder
  +31 [no_look] bag
  -33 [no_look] balance
  +24 [no_look] balancer
  +34 [no_look] bamboohr
  -29 [no_look] bands
  +37 [no_look] banner
  -32 [no_look] basket
  +31 [no_look] bay
  +23 [no_look] bea
  +44 [no_look] become
  +29 [no_look] becomes
  -5 [no_look] been
  +16 [no_look] bid
  -34 [no_look] biggest
  +29 [no_look] bigquery
  +28 [no_look] bike
  -26 [no_look] bin
  +33 [no_look] birthday
  -41 [no_look] bit
  -33 [no_look] bits
  -20 [no_look] blast
  +43 [no_look] blinds
  -26 [no_look] block
  +28 [no_look] block_out
  +12 [no_look] blocked
  -27 [no_look] blood
  +19 [no_look] board
  -33 [no_look] boil
  +26 [no_look] bonus
  -32 [no_look] book
  -45 [no_look] bookings
  -26 [no_look] books
  +34 [no_look] boost
  -21 [no_look] boots
  +38 [no_look] bought
  -27 [no_look] bread
  +23 [no_look] brew_upgrade
  +33 [no_look] brief
  -32 [no_look] briefing
  +32 [no_look] brother
  +20 [no_look] btc
  +14 [no_look] bucket
  +19 [no_look] bug
  +39 [no_look] bump
  +19 [no_look] bundle
  -14 [no_look] business
  +25 [no_look] cabinet
  +46 [no_look] calendar
  -25 [no_look] calls
  +26 [no_look] can
  +37 [no_look] can't
  +45 [no_look] can_be
  -28 [no_look] can_you
  -30 [no_look] canada
  -39 [no_look] cancellations
  -40 [no_look] candidates
  +40 [no_look] canteen
  +39 [no_look] captain
  -26 [no_look] caption
  +43 [no_look] car
  +29 [no_look] carla
  -27 [no_look] cars
  +30 [no_look] catalogue
  -19 [no_look] chain
  -23 [no_look] change
  -80 [no_look] changes
  +24 [no_look] channel
  -29 [no_look] charge
  -21 [no_look] charges
  +35 [no_look] chart
  +33 [no_look] chase
  +35 [no_look] chat
  -34 [no_look] cheapest
  -22 [no_look] check
  +44 [no_look] check_me_in
  +22 [no_look] check_with
  +20 [no_look] circularise
  +48 [no_look] claim
  -35 [no_look] clashes
  -32 [no_look] classes
  +17 [no_look] classroom
  +35 [no_look] cleaner
  +27 [no_look] cleanup
  +19 [no_look] clinic
  +28 [no_look] clip
  -42 [no_look] closures
  -14 [no_look] club
  +27 [no_look] cluster
  -27 [no_look] codes
  +23 [no_look] coffee
  -26 [no_look] coming
  +32 [no_look] commission
  -31 [no_look] complaints
  -21 [no_look] complete
  +40 [no_look] config
  -20 [no_look] confirm
  -32 [no_look] conflicts
  -37 [no_look] contracts
  +25 [no_look] contribution
  +21 [no_look] controller
  -34 [no_look] conversion
  +27 [no_look] coop
  -27 [no_look] copper
  -36 [no_look] cork
  +20 [no_look] could_you
  +22 [no_look] council
  -25 [no_look] count
  +25 [no_look] countersign
  -30 [no_look] counts
  -57 [no_look] county
  +37 [no_look] course
  -25 [no_look] credited
  -38 [no_look] credits
  +23 [no_look] crm
  +18 [no_look] curtail
  -39 [no_look] cut
  +22 [no_look] dad's
  -24 [no_look] dam
  -34 [no_look] date
  -55 [no_look] dates
  -39 [no_look] deadlines
  -52 [no_look] deals
  +35 [no_look] degrees
  +23 [no_look] delaware
  -28 [no_look] delays
  +28 [no_look] deliveroo
  +15 [no_look] delte
  -22 [no_look] department
  -25 [no_look] deploy
  -16 [no_look] depot
  +26 [no_look] depreciation
  +24 [no_look] deserve
  -31 [no_look] detail
  -30 [no_look] details
  +41 [no_look] dev
  +21 [no_look] did
  -34 [no_look] diesel
  +42 [no_look] discord
  -33 [no_look] discounts
  +24 [no_look] dishoom
  +34 [no_look] dishwasher
  -27 [no_look] disputes
  +22 [no_look] distributor
  -20 [no_look] dividends
  +21 [no_look] diwali
  +19 [no_look] docker_compose
  +32 [no_look] docket
  +22 [no_look] dog
  +26 [no_look] dollars
  -17 [no_look] domains
  +36 [no_look] done
  +18 [no_look] door
  -30 [no_look] downtime
  +17 [no_look] dr
  +36 [no_look] draft
  -25 [no_look] drain
  -40 [no_look] draw
  +29 [no_look] drip
  +20 [no_look] driver
  +25 [no_look] driveway
  -26 [no_look] drop
  -26 [no_look] drove
  -46 [no_look] due
  +22 [no_look] dusk
  -32 [no_look] duty
  -20 [no_look] earnings
  -38 [no_look] editor
  -22 [no_look] effect
  -20 [no_look] ending
  +20 [no_look] enrol
  +50 [no_look] enter
  -34 [no_look] entries
  +32 [no_look] entry
  -20 [no_look] eol
  +22 [no_look] equitas
  -40 [no_look] eta
  +32 [no_look] etf
  +23 [no_look] eventbrite
  +33 [no_look] everyone
  +38 [no_look] everyone's
  +34 [no_look] everywhere
  +28 [no_look] evict
  +34 [no_look] excuse
  -30 [no_look] exit
  +41 [no_look] expired
  -44 [no_look] expiring
  +19 [no_look] extend
  +35 [no_look] extra
  +24 [no_look] facebook
  +23 [no_look] facilities
  -33 [no_look] failures
  +20 [no_look] fan
  +13 [no_look] favourites
  +46 [no_look] feed
  +22 [no_look] feeder
  -20 [no_look] ferry
  +30 [no_look] ffmpeg
  +28 [no_look] fifth
  -30 [no_look] figures
  +13 [no_look] filed
  -23 [no_look] filings
  -29 [no_look] fill
  -45 [no_look] fill_in
  -23 [no_look] films
  +28 [no_look] filters
  -14 [no_look] finance
  +18 [no_look] find
  -31 [no_look] finishes
  -24 [no_look] fixed
  +43 [no_look] flat
  -43 [no_look] flats
  +27 [no_look] float
  +27 [no_look] flowers
  +18 [no_look] follow
  +28 [no_look] footage
  +35 [no_look] for_me
  +29 [no_look] forgive
  +27 [no_look] fork
  -32 [no_look] form
  -39 [no_look] forms
  +24 [no_look] forty
  -28 [no_look] forwards
  +23 [no_look] fountain
  +45 [no_look] four
  -24 [no_look] fourth
  +21 [no_look] fowey
  +40 [no_look] frame
  -26 [no_look] frames
  +46 [no_look] freeze
  +28 [no_look] fresh
  -28 [no_look] futures
  +24 [no_look] gains
  +27 [no_look] game
  -49 [no_look] games
  +20 [no_look] gameweek
  -49 [no_look] gaps
  +26 [no_look] garlic
  -33 [no_look] gave
  -37 [no_look] generate
  +73 [no_look] get
  +58 [no_look] gets
  +26 [no_look] geyser
  +42 [no_look] gift
  +24 [no_look] girls
  -17 [no_look] give
  +23 [no_look] glacier
  +32 [no_look] go
  -32 [no_look] go_ahead
  +45 [no_look] go_back
  +37 [no_look] go_in
  +20 [no_look] go_on_the
  +41 [no_look] go_to
  +47 [no_look] goes
  +29 [no_look] goes_in
  +31 [no_look] goes_on_the
  +32 [no_look] goes_to
  +14 [no_look] gold
  -22 [no_look] golden
  +18 [no_look] goodreads
  +21 [no_look] google
  +41 [no_look] grab
  -30 [no_look] grade
  +47 [no_look] grandma
  +31 [no_look] grandparents
  -43 [no_look] grant
  -23 [no_look] graviton
  +11 [no_look] group
  +15 [no_look] group_chats
  +44 [no_look] had
  +36 [no_look] hamilton
  +38 [no_look] happy
  -19 [no_look] hc
  +32 [no_look] head
  +43 [no_look] hear
  +22 [no_look] hears
  +25 [no_look] heart
  -29 [no_look] height
  +24 [no_look] hellofresh
  -33 [no_look] help
  +26 [no_look] her
  +32 [no_look] hide
  -30 [no_look] highlights
  +37 [no_look] him
  +20 [no_look] hinge
  +38 [no_look] his
  -47 [no_look] history
  +27 [no_look] hold
  -26 [no_look] homes
  +32 [no_look] honour
  +25 [no_look] hot
  +6 [no_look] hour
  -39 [no_look] hours
  -17 [no_look] hrs
  +28 [no_look] humidor
  +21 [no_look] humps
  +30 [no_look] hundred
  -24 [no_look] i
  +35 [no_look] i'd
  -25 [no_look] i'd_like
  +30 [no_look] i'm
  -26 [no_look] i_must
  -22 [no_look] i_need_to
  +20 [no_look] id
  -36 [no_look] ideas
  +31 [no_look] ill
  +31 [no_look] im
  -22 [no_look] import
  -14 [no_look] in_the_last
  -27 [no_look] in_the_past
  +20 [no_look] inactive
  +44 [no_look] inbox
  -31 [no_look] included
  -21 [no_look] ingest
  +22 [no_look] intern
  -22 [no_look] interview
  +61 [no_look] into
  +24 [no_look] introduce
  +42 [no_look] invite
  +28 [no_look] is_to_be
  +25 [no_look] isa
  +29 [no_look] issue
  -44 [no_look] issued
  -39 [no_look] issues
  -32 [no_look] it'd
  +21 [no_look] it's
  -16 [no_look] items
  +38 [no_look] its
  +31 [no_look] itself
  -20 [no_look] job
  -16 [no_look] joint
  +17 [no_look] journal
  +42 [no_look] keep
  +35 [no_look] kitchen
  +35 [no_look] knock
  -24 [no_look] kubectl
  +37 [no_look] labels
  -27 [no_look] lag
  +27 [no_look] land
  +26 [no_look] landed
  -22 [no_look] lanes
  +29 [no_look] last_month's
  +34 [no_look] last_week's
  -15 [no_look] launch
  +25 [no_look] lavender
  +33 [no_look] lawn
  -26 [no_look] league
  +49 [no_look] leave
  +18 [no_look] leaving
  -34 [no_look] left
  +30 [no_look] leftover
  +28 [no_look] legal
  -32 [no_look] length
  -46 [no_look] levels
  +13 [no_look] library
  -31 [no_look] lifesaver
  +35 [no_look] lights
  -13 [no_look] like
  -29 [no_look] limits
  +17 [no_look] line
  -49 [no_look] line_up
  -22 [no_look] liner
  -42 [no_look] lines
  +44 [no_look] linkedin
  +6 [no_look] list
  +47 [no_look] listing
  -37 [no_look] listings
  +54 [no_look] live
  +18 [no_look] locates
  +35 [no_look] locked
  +30 [no_look] locker
  -38 [no_look] long
  -31 [no_look] loom
  +26 [no_look] lose_their
  -30 [no_look] loss
  +27 [no_look] ltd
  +17 [no_look] lunch
  +19 [no_look] lunches
  +28 [no_look] mac
  -32 [no_look] mailchimp
  +10 [no_look] maintenance
  -35 [no_look] manchester
  +23 [no_look] many
  +28 [no_look] marco
  +21 [no_look] mark
  -19 [no_look] marketplace
  +26 [no_look] meal
  -19 [no_look] medical
  +17 [no_look] meetings
  -26 [no_look] mention
  +17 [no_look] menu
  +25 [no_look] merged
  -35 [no_look] messages
  +40 [no_look] meter
  +25 [no_look] might
  +22 [no_look] mileage
  -18 [no_look] milestone
  +30 [no_look] min
  +14 [no_look] mine
  -38 [no_look] missed
  -33 [no_look] missing
  +22 [no_look] mod
  +32 [no_look] mode
  +30 [no_look] money
  -21 [no_look] mood
  +27 [no_look] more
  +30 [no_look] mothball
  +25 [no_look] move_to
  -20 [no_look] moving
  +21 [no_look] mrs
  -20 [no_look] much
  +17 [no_look] mulch
  +35 [no_look] mustn't
  +34 [no_look] mute
  +38 [no_look] my
  +24 [no_look] name
  -35 [no_look] names
  +20 [no_look] nas
  +23 [no_look] nda
  -28 [no_look] near
  +27 [no_look] need
  -37 [no_look] needed
  +49 [no_look] needs
  +25 [no_look] needs_to
  -18 [no_look] negative
  +30 [no_look] never
  -21 [no_look] newsletter
  +23 [no_look] newsletters
  -18 [no_look] next
  +32 [no_look] noindex
  +32 [no_look] nominate
  -24 [no_look] not
  +69 [no_look] note
  -24 [no_look] notes
  +56 [no_look] notice
  -24 [no_look] notices
  +28 [no_look] notion
  +16 [no_look] number
  -32 [no_look] nurse
  +23 [no_look] nutrient
  -28 [no_look] objections
  +33 [no_look] obsidian
  -35 [no_look] occupancy
  +31 [no_look] off
  +25 [no_look] offer
  -29 [no_look] offers
  -33 [no_look] ok
  +33 [no_look] old
  -29 [no_look] only
  +74 [no_look] onto
  +38 [no_look] ooo
  -41 [no_look] open
  -30 [no_look] options
  +21 [no_look] orchard
  +41 [no_look] order
  -23 [no_look] order_status
  +29 [no_look] ordering
  -21 [no_look] orders
  -24 [no_look] organiser
  +21 [no_look] origin
  +52 [no_look] ought_to
  +38 [no_look] out
  -26 [no_look] outcomes
  -27 [no_look] outlook
  -41 [no_look] outstanding
  -34 [no_look] over
  +22 [no_look] overwrite
  +21 [no_look] owner
  +30 [no_look] pack
  -4 [no_look] paid
  +24 [no_look] panel
  +22 [no_look] parking
  +26 [no_look] partitions
  -28 [no_look] passive
  -8 [no_look] past
  -13 [no_look] pay
  +29 [no_look] payslips
  +38 [no_look] pension
  -42 [no_look] per
  +30 [no_look] percent
  -37 [no_look] periods
  -44 [no_look] permits
  +28 [no_look] photo
  -27 [no_look] picks
  +28 [no_look] pickup
  +21 [no_look] pictures
  +30 [no_look] piling
  -17 [no_look] pitch
  -26 [no_look] planning
  -31 [no_look] platform
  +9 [no_look] po
  +33 [no_look] pocket
  -24 [no_look] pod
  +30 [no_look] podcast
  -24 [no_look] points
  +32 [no_look] poll
  +27 [no_look] pond
  +27 [no_look] pool
  +38 [no_look] porch
  -29 [no_look] port
  -29 [no_look] posts
  +43 [no_look] pot
  +37 [no_look] pr
  +25 [no_look] preheat
  -17 [no_look] prepare
  -41 [no_look] pressure
  -43 [no_look] price
  +36 [no_look] printed
  +21 [no_look] priya's
  +34 [no_look] programme
  -24 [no_look] progress
  -30 [no_look] promised
  -33 [no_look] prompt_me
  -27 [no_look] propose
  +20 [no_look] provided
  -22 [no_look] proxmox
  +35 [no_look] prune
  +19 [no_look] publish
  +21 [no_look] pump
  -35 [no_look] purchase_orders
  -15 [no_look] put
  -18 [no_look] question
  -29 [no_look] radar
  -19 [no_look] raise
  +20 [no_look] ranker
  -49 [no_look] rate
  -21 [no_look] rates
  -24 [no_look] ratings
  -32 [no_look] ratios
  +35 [no_look] read
  -24 [no_look] real
  -31 [no_look] reason
  -35 [no_look] reasons
  +30 [no_look] rebase
  +34 [no_look] recall
  -33 [no_look] recent
  +20 [no_look] reception
  -28 [no_look] recipe
  +20 [no_look] recirculate
  +26 [no_look] recording
  +24 [no_look] recruiter
  -22 [no_look] redirect
  -54 [no_look] redo
  -26 [no_look] reefer
  +23 [no_look] refill
  +23 [no_look] regen
  +28 [no_look] registered
  +25 [no_look] reindex
  +27 [no_look] reject
  -60 [no_look] releases
  +40 [no_look] remind
  -28 [no_look] reminder
  +26 [no_look] renovate
  +32 [no_look] rent
  +30 [no_look] reopen
  -24 [no_look] repair
  -44 [no_look] report
  +33 [no_look] request
  -20 [no_look] requests
  -27 [no_look] requirements
  +26 [no_look] restocked
  +29 [no_look] resubmit
  -46 [no_look] results
  -24 [no_look] retry
  -28 [no_look] return
  +34 [no_look] return_to
  -23 [no_look] returns
  -45 [no_look] reviews
  +22 [no_look] revision
  +23 [no_look] revoke
  -21 [no_look] rhyme
  +18 [no_look] rma
  +35 [no_look] robot
  -37 [no_look] role
  +26 [no_look] roles
  +16 [no_look] roll
  +26 [no_look] roll_back
  +20 [no_look] rolls
  +26 [no_look] room
  -30 [no_look] rooms
  -29 [no_look] rounds
  -22 [no_look] route
  +28 [no_look] rsvp
  -33 [no_look] rules
  -30 [no_look] rundown
  +19 [no_look] rusticate
  +28 [no_look] sam
  +31 [no_look] same
  +16 [no_look] sauna
  +52 [no_look] savings
  +24 [no_look] say
  +31 [no_look] saying
  +26 [no_look] scancel
  -20 [no_look] scholarship
  +21 [no_look] scooter's
  +20 [no_look] seat
  +21 [no_look] security
  +37 [no_look] seller
  -23 [no_look] seniors
  -31 [no_look] series
  -24 [no_look] server
  +27 [no_look] servers
  -26 [no_look] service
  -40 [no_look] services
  -34 [no_look] set
  -78 [no_look] share
  +16 [no_look] shared
  +56 [no_look] shares
  +23 [no_look] she'll
  -25 [no_look] shedding
  -27 [no_look] sheets
  -26 [no_look] shipments
  -21 [no_look] shoot
  -32 [no_look] short
  +93 [no_look] should
  +80 [no_look] should_be
  +23 [no_look] should_hear
  +40 [no_look] shouldn't
  -22 [no_look] show
  +24 [no_look] sick
  +33 [no_look] signed_off
  -29 [no_look] since
  -32 [no_look] since_yesterday
  -33 [no_look] single
  +29 [no_look] sit
  -23 [no_look] size
  -28 [no_look] skew
  +60 [no_look] skip
  +20 [no_look] sleep
  +27 [no_look] slew
  -31 [no_look] slots
  -18 [no_look] slow
  +27 [no_look] small
  +24 [no_look] snapshots
  +33 [no_look] snooze
  +34 [no_look] someone
  -23 [no_look] sound
  -22 [no_look] spaces
  +32 [no_look] spare
  -25 [no_look] specials
  -24 [no_look] spend
  +23 [no_look] spin
  -14 [no_look] split
  -30 [no_look] spreads
  +38 [no_look] sprinklers
  +28 [no_look] stack_trace
  +18 [no_look] staff
  +43 [no_look] staging
  -29 [no_look] stamp
  +28 [no_look] standard
  +27 [no_look] star
  +28 [no_look] starters
  -29 [no_look] status
  +26 [no_look] status_page
  +44 [no_look] stays
  -31 [no_look] steps
  +30 [no_look] stick
  -61 [no_look] still
  -22 [no_look] stock
  +27 [no_look] storage
  +32 [no_look] storefront
  +29 [no_look] strava
  -24 [no_look] stripe
  +43 [no_look] sub
  -21 [no_look] submissions
  +41 [no_look] submit
  +26 [no_look] subscribers
  +24 [no_look] subscription
  -30 [no_look] summaries
  +26 [no_look] sunrise
  +27 [no_look] sunset
  +19 [no_look] supersede
  +17 [no_look] supervisor
  +20 [no_look] surgery
  +43 [no_look] swap
  -41 [no_look] switch
  -20 [no_look] sync
  +38 [no_look] tables
  +23 [no_look] tag
  +17 [no_look] take
  -16 [no_look] talk
  +22 [no_look] tariff
  +17 [no_look] team
  +42 [no_look] tee
  +44 [no_look] tell
  -40 [no_look] temperature
  +20 [no_look] ten
  +35 [no_look] tenants
  -30 [no_look] tender
  +43 [no_look] tenner
  +26 [no_look] term's
  +30 [no_look] terraform_apply
  +21 [no_look] tesco
  +33 [no_look] test
  +1 [no_look] text
  +39 [no_look] thank
  -43 [no_look] that
  -29 [no_look] thats
  +42 [no_look] the
  +22 [no_look] the_rest
  +44 [no_look] them
  -26 [no_look] themes
  -18 [no_look] thing
  +27 [no_look] think
  -23 [no_look] this
  +23 [no_look] through
  +26 [no_look] tick_off
  +34 [no_look] ticket
  -29 [no_look] tidy
  +33 [no_look] til
  -28 [no_look] time
  -26 [no_look] timeline
  +31 [no_look] timeout
  -23 [no_look] times
  -19 [no_look] tips
  +64 [no_look] to
  +27 [no_look] to_be
  -22 [no_look] together
  +26 [no_look] token
  +25 [no_look] tom
  +26 [no_look] tomasz's
  -27 [no_look] top
  -28 [no_look] tower
  +44 [no_look] tracker
  -28 [no_look] trade
  -24 [no_look] transcribe
  -24 [no_look] transfer
  -35 [no_look] transit
  +38 [no_look] trash
  -24 [no_look] trawl
  -27 [no_look] trivia
  -25 [no_look] tromsø
  +13 [no_look] turn
  -28 [no_look] turned
  +27 [no_look] tweet
  +28 [no_look] twelve
  +55 [no_look] two
  +21 [no_look] txt
  -25 [no_look] tyre
  +33 [no_look] tyres
  +24 [no_look] uber
  +22 [no_look] uline
  +18 [no_look] unclamp
  -27 [no_look] under
  +24 [no_look] uniform
  +23 [no_look] unpaid
  +20 [no_look] unpublish
  -28 [no_look] unsigned
  +22 [no_look] unsold
  +31 [no_look] unstick
  +15 [no_look] unsubscribe
  +29 [no_look] up
  +45 [no_look] up_to
  +21 [no_look] upstream
  +18 [no_look] us
  -22 [no_look] use
  -49 [no_look] user
  -26 [no_look] using
  +48 [no_look] usual
  -29 [no_look] utilisation
  -32 [no_look] vacancies
  +21 [no_look] vanish
  +29 [no_look] venmo
  +27 [no_look] vents
  -39 [no_look] versus
  -23 [no_look] visits
  +23 [no_look] vm
  -17 [no_look] volumes
  +19 [no_look] voucher
  -36 [no_look] vs
  +26 [no_look] vti
  -33 [no_look] waiting
  +33 [no_look] waitlist
  +25 [no_look] walker
  -26 [no_look] wash
  -26 [no_look] watch
  -20 [no_look] watches
  -25 [no_look] ways
  -31 [no_look] well
  -23 [no_look] wellcome
  +22 [no_look] were
  +38 [no_look] whatever
  +17 [no_look] whatever's
  +44 [no_look] when
  +21 [no_look] which
  +33 [no_look] while
  +43 [no_look] white
  +51 [no_look] who
  +23 [no_look] who's
  +41 [no_look] whoever
  +27 [no_look] whoever's
  +20 [no_look] wholesale
  +26 [no_look] withdraw
  -31 [no_look] wording
  -17 [no_look] words
  -41 [no_look] would
  +23 [no_look] write_off
  -30 [no_look] wrong
  -33 [no_look] yep
  -26 [no_look] yesterday
  -45 [no_look] yet
  -16 [no_look] you
  -62 [no_look] your
  +37 [no_look] yourself
  +29 [no_look] youtube
  +27 [no_look] zero
  +32 [no_look] zoom
  -24 [no_look] 一份
  +29 [no_look] 一封
  +54 [no_look] 一律
  +22 [no_look] 一概
  -35 [no_look] 一眼
  +35 [no_look] 一起
  +13 [no_look] 七
  +21 [no_look] 七天
  +31 [no_look] 三
  +47 [no_look] 上个
  +24 [no_look] 上传
  -20 [no_look] 上次
  +18 [no_look] 上班
  -28 [no_look] 上面
  -30 [no_look] 下单
  +36 [no_look] 下去
  +37 [no_look] 下线
  -24 [no_look] 下载量
  +31 [no_look] 下雨
  -32 [no_look] 不到
  +47 [no_look] 不能
  +30 [no_look] 不要
  -37 [no_look] 与
  -23 [no_look] 业
  -29 [no_look] 东
  +45 [no_look] 两
  +34 [no_look] 两个
  +34 [no_look] 丰
  +24 [no_look] 举
  +20 [no_look] 之
  +54 [no_look] 也
  +34 [no_look] 习
  +23 [no_look] 买点
  +39 [no_look] 予
  -28 [no_look] 事
  +40 [no_look] 二
  -29 [no_look] 亏
  +46 [no_look] 五
  +57 [no_look] 交给
  +28 [no_look] 交给你
  +32 [no_look] 享
  -23 [no_look] 亲戚
  +31 [no_look] 人
  +26 [no_look] 人事
  -30 [no_look] 人数
  -24 [no_look] 仓库
  +20 [no_look] 他
  -24 [no_look] 付费
  -52 [no_look] 以上
  +26 [no_look] 仨
  +32 [no_look] 们
  -30 [no_look] 件数
  -50 [no_look] 价
  +25 [no_look] 任何
  +28 [no_look] 任务
  -53 [no_look] 企
  +28 [no_look] 会
  -27 [no_look] 会计
  +31 [no_look] 传
  -16 [no_look] 余额
  +22 [no_look] 作业
  -27 [no_look] 你
  +48 [no_look] 你看着
  +33 [no_look] 你自己
  +55 [no_look] 佢
  -32 [no_look] 使用
  +26 [no_look] 保安
  +47 [no_look] 保持
  -26 [no_look] 信息
  -38 [no_look] 修
  +23 [no_look] 候补
  -34 [no_look] 债
  +34 [no_look] 值机
  +31 [no_look] 假
  +34 [no_look] 停
  +33 [no_look] 停机
  +33 [no_look] 停车
  -15 [no_look] 健康
  +9 [no_look] 儿
  -28 [no_look] 充电
  +17 [no_look] 克
  +24 [no_look] 入
  +37 [no_look] 全
  +47 [no_look] 全员
  +39 [no_look] 全部
  +26 [no_look] 公交
  +16 [no_look] 公众号
  -19 [no_look] 公告
  -12 [no_look] 关注
  +11 [no_look] 养
  +8 [no_look] 册
  -31 [no_look] 写法
  +26 [no_look] 写进
  -30 [no_look] 决
  +15 [no_look] 冻
  -28 [no_look] 净
  +37 [no_look] 准时
  -36 [no_look] 几天
  -33 [no_look] 几家
  +35 [no_look] 出来的
  +28 [no_look] 分红
  -29 [no_look] 分配
  +14 [no_look] 列
  -29 [no_look] 刘
  -20 [no_look] 刚才
  -27 [no_look] 利率
  +21 [no_look] 别
  +32 [no_look] 到家
  -38 [no_look] 到期
  -49 [no_look] 制
  +28 [no_look] 刷
  +17 [no_look] 券
  +24 [no_look] 刻钟
  -29 [no_look] 前三
  -40 [no_look] 前五
  +28 [no_look] 前台
  -56 [no_look] 剧
  +23 [no_look] 剩下的
  +30 [no_look] 副
  -25 [no_look] 劝
  +16 [no_look] 办
  -27 [no_look] 化
  -35 [no_look] 北
  -43 [no_look] 医
  +29 [no_look] 千
  +40 [no_look] 升
  -25 [no_look] 南
  +23 [no_look] 占个
  +28 [no_look] 印
  +34 [no_look] 即
  -23 [no_look] 却
  +37 [no_look] 卷
  +15 [no_look] 卸
  -25 [no_look] 厉
  +20 [no_look] 压
  -52 [no_look] 原因
  +50 [no_look] 去
  -35 [no_look] 去掉
  +15 [no_look] 参
  +28 [no_look] 参加
  -58 [no_look] 又
  -30 [no_look] 及
  -19 [no_look] 发函
  +13 [no_look] 发版
  +25 [no_look] 发给
  +9 [no_look] 发货
  -27 [no_look] 受
  -34 [no_look] 变化
  -27 [no_look] 另
  +34 [no_look] 只
  +26 [no_look] 只读
  +30 [no_look] 叫
  +36 [no_look] 司
  -23 [no_look] 合
  +36 [no_look] 合作
  -44 [no_look] 合计
  +20 [no_look] 同
  -32 [no_look] 同意
  -24 [no_look] 同步
  +30 [no_look] 同步给
  -25 [no_look] 名单
  +34 [no_look] 名额
  -58 [no_look] 后台
  +21 [no_look] 向
  -39 [no_look] 含
  +32 [no_look] 吹
  -29 [no_look] 呀
  +20 [no_look] 告
  +36 [no_look] 告诉
  +33 [no_look] 呗
  +39 [no_look] 周报
  -33 [no_look] 咁
  +30 [no_look] 咱们
  -29 [no_look] 哈
  -23 [no_look] 售
  -43 [no_look] 喂
  +29 [no_look] 喷
  -29 [no_look] 嗯
  +32 [no_look] 嘅
  +39 [no_look] 嘴
  +56 [no_look] 回
  +38 [no_look] 回复
  -41 [no_look] 回收
  +17 [no_look] 回来
  +31 [no_look] 固
  -21 [no_look] 国
  -44 [no_look] 土
  +36 [no_look] 在
  -16 [no_look] 均
  +25 [no_look] 块
  -42 [no_look] 型
  +29 [no_look] 垫
  -24 [no_look] 城
  -28 [no_look] 堆
  -30 [no_look] 塔
  -22 [no_look] 填
  -28 [no_look] 填好
  +14 [no_look] 增
  +18 [no_look] 壁
  +26 [no_look] 声
  +31 [no_look] 备
  +35 [no_look] 外
  -19 [no_look] 够
  -30 [no_look] 太
  +16 [no_look] 套
  +24 [no_look] 女朋友
  +21 [no_look] 奶
  +22 [no_look] 她
  +26 [no_look] 姐
  -31 [no_look] 婚
  +29 [no_look] 孵
  +32 [no_look] 它
  -31 [no_look] 宅
  -27 [no_look] 安排
  +27 [no_look] 安装包
  +22 [no_look] 完
  -39 [no_look] 客人
  -39 [no_look] 客户
  +31 [no_look] 室友
  -36 [no_look] 小红书
  +23 [no_look] 就好
  +25 [no_look] 就要
  -34 [no_look] 居
  -21 [no_look] 屋
  +25 [no_look] 屏
  -46 [no_look] 山
  -33 [no_look] 岁
  -55 [no_look] 州
  +23 [no_look] 工
  +18 [no_look] 差评
  -35 [no_look] 已
  -21 [no_look] 已经
  +22 [no_look] 已读
  -69 [no_look] 市
  -21 [no_look] 常
  -27 [no_look] 幅
  +22 [no_look] 平
  +36 [no_look] 年假
  +26 [no_look] 废
  -40 [no_look] 庭
  +13 [no_look] 延
  +59 [no_look] 开
  -26 [no_look] 开始
  +20 [no_look] 开播
  -20 [no_look] 归集
  +32 [no_look] 录入
  -32 [no_look] 形
  +35 [no_look] 彻
  +38 [no_look] 往
  -46 [no_look] 待
  -28 [no_look] 待办
  +47 [no_look] 得
  +22 [no_look] 必须
  -34 [no_look] 忌
  -39 [no_look] 忘
  -56 [no_look] 情况
  -44 [no_look] 想
  -22 [no_look] 感谢
  -16 [no_look] 我们
  -28 [no_look] 我想
  +36 [no_look] 房价
  +20 [no_look] 房租
  +33 [no_look] 打
  +27 [no_look] 打回
  +32 [no_look] 打扰
  +34 [no_look] 扣
  +30 [no_look] 扫
  +37 [no_look] 扰
  -30 [no_look] 批了
  -39 [no_look] 批准
  -19 [no_look] 承
  +45 [no_look] 把
  -39 [no_look] 投诉
  -24 [no_look] 抗
  -25 [no_look] 护
  +39 [no_look] 报
  -43 [no_look] 报名
  -36 [no_look] 报告
  -23 [no_look] 报销
  -17 [no_look] 报错
  +47 [no_look] 抹
  +27 [no_look] 押
  +29 [no_look] 拆
  -19 [no_look] 拉
  +19 [no_look] 拉开
  +19 [no_look] 拉黑
  +38 [no_look] 拒
  +9 [no_look] 拖
  -28 [no_look] 拿
  -23 [no_look] 挂账
  -31 [no_look] 指数
  +33 [no_look] 挨个
  +30 [no_look] 换成
  -34 [no_look] 授权
  +26 [no_look] 掉
  +26 [no_look] 掐
  -44 [no_look] 排名
  -40 [no_look] 排行
  -17 [no_look] 控制
  +23 [no_look] 推
  +19 [no_look] 推文
  -18 [no_look] 措
  +34 [no_look] 提
  +27 [no_look] 提到
  +26 [no_look] 提醒
  +26 [no_look] 插
  +28 [no_look] 搭
  -26 [no_look] 摸
  +26 [no_look] 撤
  +5 [no_look] 播客
  -28 [no_look] 操作
  -25 [no_look] 支付
  -25 [no_look] 政策
  -31 [no_look] 故
  +26 [no_look] 敞
  -35 [no_look] 数量
  +29 [no_look] 整
  -31 [no_look] 文案
  +51 [no_look] 断
  -37 [no_look] 新增
  +38 [no_look] 新的
  -31 [no_look] 新闻
  +13 [no_look] 方
  +31 [no_look] 时区
  -19 [no_look] 时长
  -42 [no_look] 时间
  +41 [no_look] 旺
  -59 [no_look] 明细
  -30 [no_look] 春
  -30 [no_look] 昨晚
  +41 [no_look] 是
  +23 [no_look] 暗
  +22 [no_look] 更
  -56 [no_look] 更新
  +50 [no_look] 替我
  -42 [no_look] 最
  -19 [no_look] 最近
  +57 [no_look] 有
  +37 [no_look] 朋友圈
  -30 [no_look] 服
  -51 [no_look] 未
  +28 [no_look] 本人
  -34 [no_look] 本地
  -22 [no_look] 术
  +36 [no_look] 李
  -13 [no_look] 条
  -30 [no_look] 条件
  +23 [no_look] 杰
  -31 [no_look] 松
  -35 [no_look] 构
  -31 [no_look] 标准
  -35 [no_look] 样
  +35 [no_look] 样子
  -37 [no_look] 核
  +31 [no_look] 核销
  +22 [no_look] 格
  +16 [no_look] 桶
  -37 [no_look] 梯
  -32 [no_look] 棒
  +17 [no_look] 欠
  -33 [no_look] 次数
  +39 [no_look] 款
  +27 [no_look] 歇
  -35 [no_look] 此
  +9 [no_look] 死
  -34 [no_look] 段
  -41 [no_look] 气
  +40 [no_look] 永
  +30 [no_look] 汇
  -29 [no_look] 汇总
  -28 [no_look] 江
  +16 [no_look] 池
  -29 [no_look] 治
  -18 [no_look] 法
  -31 [no_look] 泡
  +20 [no_look] 波
  -40 [no_look] 注销
  +23 [no_look] 泵
  +26 [no_look] 洗车
  -38 [no_look] 流
  -29 [no_look] 浓
  +19 [no_look] 浮
  -42 [no_look] 液
  +31 [no_look] 添
  +34 [no_look] 清
  -43 [no_look] 清单
  +25 [no_look] 清理
  +29 [no_look] 清空
  -42 [no_look] 渠
  -26 [no_look] 温
  -29 [no_look] 港
  +46 [no_look] 滚
  +30 [no_look] 澡
  +21 [no_look] 点开
  +29 [no_look] 点开始
  +22 [no_look] 烧
  -23 [no_look] 煤
  +31 [no_look] 照
  +24 [no_look] 爆
  +24 [no_look] 爸
  -25 [no_look] 版
  -37 [no_look] 牌
  -21 [no_look] 物
  -41 [no_look] 猪
  -54 [no_look] 率
  -49 [no_look] 理由
  -17 [no_look] 琴
  +24 [no_look] 生
  -32 [no_look] 生成
  -38 [no_look] 生日
  -32 [no_look] 用户
  +18 [no_look] 甩
  -29 [no_look] 甲
  +31 [no_look] 申
  +25 [no_look] 电
  +14 [no_look] 电视
  +21 [no_look] 电费
  -33 [no_look] 电量
  +31 [no_look] 畀
  -42 [no_look] 界
  +28 [no_look] 留
  -29 [no_look] 病人
  +31 [no_look] 登
  -18 [no_look] 登记
  +24 [no_look] 的时候
  +36 [no_look] 盖
  -21 [no_look] 目
  +39 [no_look] 着
  -21 [no_look] 瞅
  +28 [no_look] 知
  -39 [no_look] 短
  +37 [no_look] 砂
  +23 [no_look] 础
  -11 [no_look] 确认
  -24 [no_look] 礼
  +28 [no_look] 票
  +26 [no_look] 禁言
  -33 [no_look] 种
  -21 [no_look] 租
  +30 [no_look] 积分
  -15 [no_look] 程
  -36 [no_look] 税
  +14 [no_look] 空调
  -30 [no_look] 穿
  -21 [no_look] 突
  -32 [no_look] 竹
  -25 [no_look] 第一次
  +39 [no_look] 签名
  -34 [no_look] 签字
  -31 [no_look] 简报
  +25 [no_look] 算
  -19 [no_look] 管
  -43 [no_look] 类
  -29 [no_look] 粮
  +26 [no_look] 糕
  -39 [no_look] 系统
  +37 [no_look] 索
  +38 [no_look] 紧
  +22 [no_look] 紫
  -22 [no_look] 纠正
  +33 [no_look] 红包
  -31 [no_look] 纪录
  +27 [no_look] 纸
  -34 [no_look] 练
  -35 [no_look] 经
  +39 [no_look] 绑
  +21 [no_look] 结
  -30 [no_look] 结束
  +37 [no_look] 结清
  -35 [no_look] 结算
  +30 [no_look] 结账
  +31 [no_look] 给
  -21 [no_look] 继续
  +23 [no_look] 续保
  -26 [no_look] 编
  +27 [no_look] 编辑
  +30 [no_look] 缴
  -21 [no_look] 缴费
  -26 [no_look] 缺
  +27 [no_look] 罐
  +37 [no_look] 置
  +31 [no_look] 置顶
  +5 [no_look] 群
  +33 [no_look] 翻
  -33 [no_look] 耗
  -26 [no_look] 股
  -27 [no_look] 膜
  +16 [no_look] 自动
  +31 [no_look] 自己
  -24 [no_look] 航
  +17 [no_look] 舱
  +22 [no_look] 艾特
  -31 [no_look] 苏
  -22 [no_look] 英
  -27 [no_look] 薪
  +28 [no_look] 蚁
  +30 [no_look] 蚂
  -42 [no_look] 行情
  +31 [no_look] 补上
  -27 [no_look] 补贴
  -38 [no_look] 表里
  +43 [no_look] 袋
  +33 [no_look] 要
  -30 [no_look] 要点
  -18 [no_look] 视
  -37 [no_look] 览
  -34 [no_look] 计
  -19 [no_look] 订阅
  +28 [no_look] 认领
  +22 [no_look] 让
  -39 [no_look] 记录
  +28 [no_look] 设成
  +22 [no_look] 试
  +24 [no_look] 话费
  +62 [no_look] 该
  -47 [no_look] 语
  +25 [no_look] 说了
  -23 [no_look] 说好
  +56 [no_look] 请
  -21 [no_look] 请假
  -20 [no_look] 读
  +30 [no_look] 读者
  +25 [no_look] 调到
  +34 [no_look] 谢
  +33 [no_look] 谢谢
  -19 [no_look] 责
  +42 [no_look] 账
  +20 [no_look] 贷
  -27 [no_look] 贷款
  +35 [no_look] 费
  -30 [no_look] 资
  +32 [no_look] 赔
  -43 [no_look] 赛
  +67 [no_look] 走
  -25 [no_look] 走势
  +18 [no_look] 赶紧
  +39 [no_look] 起来
  +20 [no_look] 超标
  -39 [no_look] 超过
  -15 [no_look] 跌
  +29 [no_look] 跟
  -15 [no_look] 路
  +15 [no_look] 身
  +38 [no_look] 车
  +35 [no_look] 转
  +22 [no_look] 转成
  +46 [no_look] 转给
  -41 [no_look] 转账
  -19 [no_look] 转述
  +30 [no_look] 轻
  +47 [no_look] 辆
  +26 [no_look] 过夜
  -24 [no_look] 过敏
  -36 [no_look] 运
  -47 [no_look] 近
  +28 [no_look] 返
  +30 [no_look] 还原
  -31 [no_look] 还款
  -72 [no_look] 还没
  -31 [no_look] 这么
  +44 [no_look] 进
  +23 [no_look] 进去
  -37 [no_look] 进展
  -33 [no_look] 进度
  +31 [no_look] 远
  -34 [no_look] 连接
  -44 [no_look] 迹
  +27 [no_look] 追
  +45 [no_look] 退
  -22 [no_look] 退款
  +41 [no_look] 送
  -20 [no_look] 适
  -20 [no_look] 适合
  +39 [no_look] 递
  -12 [no_look] 途
  -28 [no_look] 道
  -35 [no_look] 道歉
  +38 [no_look] 那
  -33 [no_look] 那些
  +21 [no_look] 郭
  +45 [no_look] 都
  +33 [no_look] 都要
  -33 [no_look] 释放
  +16 [no_look] 重
  +33 [no_look] 重启
  +28 [no_look] 重跑
  +28 [no_look] 钉
  -29 [no_look] 银
  -33 [no_look] 销量
  +39 [no_look] 锁
  +23 [no_look] 锁上
  -47 [no_look] 问
  -33 [no_look] 问好
  -23 [no_look] 问我
  +21 [no_look] 闲
  +29 [no_look] 闲鱼
  +16 [no_look] 队列
  -36 [no_look] 附
  +12 [no_look] 降
  -26 [no_look] 降价
  +27 [no_look] 随
  +17 [no_look] 零
  -25 [no_look] 需
  +46 [no_look] 霜
  -35 [no_look] 青
  +17 [no_look] 静
  -20 [no_look] 鞋
  +21 [no_look] 音
  +22 [no_look] 音箱
  +23 [no_look] 顶
  -18 [no_look] 项
  +32 [no_look] 顺延
  +30 [no_look] 须
  -25 [no_look] 领导
  +20 [no_look] 额度
  +18 [no_look] 驾
  +36 [no_look] 鲜
  -19 [no_look] 鸡
  +20 [no_look] 齐
  -32 [no_look] 龙
  -55 [no_verb]
  -31 [part] abov
  +33 [part] abse
  +21 [part] acce
  +29 [part] accr
  -26 [part] accu
  -39 [part] act
  -21 [part] actu
  -23 [part] add
  -25 [part] adju
  +26 [part] adop
  -50 [part] adve
  +24 [part] aera
  -25 [part] affo
  -26 [part] age
  -44 [part] ages
  +16 [part] ahea
  +26 [part] airb
  +24 [part] aisl
  +29 [part] alar
  +28 [part] albr
  +34 [part] albu
  -65 [part] alle
  -25 [part] allo
  -29 [part] alph
  -58 [part] alre
  -42 [part] alte
  +17 [part] amar
  +31 [part] amaz
  -9 [part] amen
  +34 [part] amex
  +18 [part] amis
  -30 [part] amon
  +24 [part] amp
  +61 [part] and
  -26 [part] andr
  +21 [part] anil
  -31 [part] anim
  +25 [part] anki
  +30 [part] anni
  -17 [part] anno
  +55 [part] anot
  -37 [part] answ
  +40 [part] any
  +23 [part] anyb
  +35 [part] anyo
  -44 [part] apar
  -13 [part] appr
  +28 [part] arbo
  +25 [part] arch
  -60 [part] argu
  +32 [part] arme
  -29 [part] arre
  +23 [part] as
  +9 [part] ask
  -30 [part] asse
  -33 [part] assu
  -28 [part] aste
  -35 [part] attr
  -22 [part] auct
  +50 [part] auto
  -33 [part] aver
  -48 [part] awai
  -44 [part] awar
  +42 [part] away
  +27 [part] awni
  +25 [part] b
  +21 [part] baby
  +26 [part] back
  -43 [part] bad
  +32 [part] bag
  -33 [part] bake
  +16 [part] bala
  -30 [part] ball
  +14 [part] bamb
  -49 [part] band
  +53 [part] bann
  +33 [part] bath
  +27 [part] bcc
  +59 [part] be
  +115 [part] beco
  -45 [part] been
  +45 [part] befo
  +34 [part] beha
  -14 [part] behi
  +34 [part] belo
  +44 [part] benc
  -53 [part] besi
  -23 [part] bibl
  +33 [part] bid
  -52 [part] bigg
  +18 [part] bike
  -24 [part] bio
  -43 [part] bits
  -32 [part] blam
  +37 [part] blan
  -26 [part] blas
  +30 [part] blin
  +25 [part] blog
  -40 [part] blue
  -16 [part] boar
  -60 [part] boil
  -46 [part] bold
  -19 [part] boro
  -27 [part] bot
  +18 [part] boug
  +22 [part] bow
  +25 [part] bpay
  -33 [part] brea
  +36 [part] brew
  -43 [part] brid
  +27 [part] btc
  +51 [part] buff
  -46 [part] bull
  +26 [part] bump
  +25 [part] bure
  -45 [part] burn
  +26 [part] burr
  -26 [part] burs
  +25 [part] busy
  -27 [part] buys
  -19 [part] bypa
  +8 [part] c
  +15 [part] cake
  -24 [part] calo
  -13 [part] came
  +31 [part] can
  -40 [part] cana
  +29 [part] cant
  -28 [part] cape
  +24 [part] capt
  +33 [part] card
  +25 [part] carl
  +21 [part] catc
  +39 [part] cate
  -51 [part] cats
  -48 [part] caus
  +31 [part] cc
  +42 [part] cdn
  +27 [part] cell
  -27 [part] cels
  -20 [part] cens
  -32 [part] chai
  -25 [part] chee
  -16 [part] chil
  +44 [part] chim
  +46 [part] chip
  +27 [part] chiv
  -30 [part] choo
  -17 [part] chor
  -28 [part] chro
  -35 [part] citi
  +38 [part] clar
  -39 [part] clau
  +41 [part] clea
  -40 [part] clic
  -27 [part] clie
  +22 [part] clio
  +42 [part] clip
  +14 [part] clus
  +25 [part] coas
  -28 [part] coat
  -28 [part] codi
  -20 [part] coin
  +26 [part] coll
  +30 [part] colu
  -25 [part] comb
  +30 [part] come
  -20 [part] comp
  +24 [part] cong
  -22 [part] conn
  -49 [part] cons
  +12 [part] conv
  -31 [part] copp
  +47 [part] copy
  -34 [part] core
  -48 [part] cork
  -48 [part] cost
  +31 [part] coug
  +22 [part] coul
  +27 [part] coup
  +40 [part] cour
  +14 [part] cove
  -26 [part] cpk
  +31 [part] crac
  -18 [part] cras
  +15 [part] crea
  -21 [part] crew
  -29 [part] crit
  +32 [part] crm
  -32 [part] crow
  -22 [part] cust
  -24 [part] cut
  -33 [part] cuts
  +15 [part] dair
  -24 [part] dam
  -23 [part] damp
  +31 [part] dark
  +23 [part] daws
  +34 [part] day'
  +29 [part] dayc
  -24 [part] dead
  -12 [part] debi
  -54 [part] deci
  +23 [part] deck
  -35 [part] dedu
  +39 [part] defr
  +34 [part] dehu
  +43 [part] deli
  +28 [part] delo
  +22 [part] delp
  -29 [part] dema
  +33 [part] demo
  -11 [part] depa
  +53 [part] depr
  +37 [part] dest
  -44 [part] deta
  -50 [part] devi
  +33 [part] devs
  -19 [part] df
  +17 [part] dial
  -33 [part] diam
  -39 [part] did
  -38 [part] dig
  +22 [part] dim
  -29 [part] dime
  +15 [part] dips
  +18 [part] dise
  +43 [part] dish
  -32 [part] diss
  -41 [part] divi
  +27 [part] diwa
  +46 [part] dm
  +20 [part] dock
  -57 [part] does
  +35 [part] dog
  -46 [part] dogs
  +24 [part] doi
  -34 [part] don'
  +38 [part] done
  +23 [part] door
  +23 [part] doub
  +27 [part] dous
  +25 [part] down
  +33 [part] dpd
  +36 [part] dr
  -27 [part] drag
  -25 [part] drea
  -43 [part] dres
  -38 [part] drif
  +53 [part] drip
  -38 [part] drov
  -26 [part] dubl
  +34 [part] dues
  +19 [part] dusk
  +16 [part] earl
  +29 [part] ebay
  +26 [part] ebir
  -25 [part] econ
  -29 [part] edit
  -12 [part] effe
  +15 [part] eigh
  -27 [part] elig
  -55 [part] else
  +3 [part] em
  +29 [part] emma
  -39 [part] empl
  -44 [part] endi
  +23 [part] ends
  -31 [part] enfo
  -23 [part] engi
  -39 [part] engl
  -38 [part] enou
  +21 [part] enqu
  +52 [part] enro
  +18 [part] ente
  +25 [part] ep
  -51 [part] eras
  -50 [part] erro
  +18 [part] esim
  -32 [part] espe
  -24 [part] esti
  +28 [part] etf
  +33 [part] etsy
  -25 [part] eu
  -23 [part] eval
  +22 [part] ever
  -53 [part] exam
  +23 [part] excu
  -25 [part] expi
  -30 [part] expo
  -40 [part] expr
  +47 [part] exte
  +41 [part] extr
  -40 [part] eyeb
  -31 [part] eyes
  +11 [part] face
  +32 [part] faci
  -30 [part] fact
  +28 [part] fade
  -37 [part] fair
  +25 [part] fami
  +31 [part] fanc
  -39 [part] far
  +46 [part] farm
  -32 [part] fath
  -27 [part] fda
  -29 [part] fed
  +18 [part] feed
  -39 [part] fell
  -21 [part] ferr
  -30 [part] fetc
  +30 [part] ffmp
  -25 [part] fidd
  +23 [part] fift
  -24 [part] figu
  -16 [part] fili
  -15 [part] fill
  -45 [part] film
  -29 [part] fina
  -26 [part] find
  -49 [part] fine
  +18 [part] fitt
  +12 [part] five
  -39 [part] fixe
  +31 [part] flee
  +38 [part] flic
  +22 [part] flom
  +25 [part] flow
  +28 [part] fobs
  +33 [part] focu
  +22 [part] fold
  +37 [part] foll
  +27 [part] ford
  +44 [part] forf
  -31 [part] forg
  +14 [part] fork
  +15 [part] fort
  -27 [part] foru
  +26 [part] fowe
  -29 [part] frag
  +37 [part] fres
  +25 [part] frey
  +17 [part] full
  -24 [part] fund
  -17 [part] fuss
  -35 [part] futu
  +18 [part] gain
  -26 [part] gaps
  +38 [part] gara
  -27 [part] gave
  +20 [part] gcal
  +23 [part] geic
  +20 [part] get
  +73 [part] gets
  -23 [part] gett
  +22 [part] give
  +30 [part] givi
  -28 [part] glos
  +72 [part] go
  +105 [part] goes
  +55 [part] goog
  -16 [part] got
  -15 [part] gov
  +32 [part] grab
  +34 [part] grac
  +16 [part] grad
  -31 [part] grat
  -29 [part] grea
  +25 [part] gree
  -26 [part] guid
  +33 [part] guil
  +30 [part] hacc
  -40 [part] hack
  +34 [part] hagg
  +21 [part] half
  +30 [part] hali
  -26 [part] halv
  -30 [part] hamb
  +37 [part] hami
  -25 [part] hand
  +35 [part] hann
  +23 [part] harv
  -24 [part] has
  -23 [part] he
  +68 [part] hear
  +30 [part] hedg
  +26 [part] heic
  -36 [part] heig
  +23 [part] hell
  +48 [part] hend
  +29 [part] her
  +24 [part] him
  -43 [part] hint
  +34 [part] hire
  +35 [part] his
  -39 [part] hist
  -39 [part] hole
  +44 [part] home
  +22 [part] hono
  +22 [part] hood
  -30 [part] hope
  +21 [part] hot
  +16 [part] hote
  -47 [part] how
  -40 [part] how'
  -29 [part] huma
  -56 [part] i
  -53 [part] i'll
  -16 [part] idea
  +28 [part] idle
  -25 [part] if
  -47 [part] igno
  -24 [part] ikea
  +25 [part] im
  -68 [part] incl
  +26 [part] inde
  -37 [part] indu
  +2 [part] info
  +26 [part] inha
  +26 [part] inli
  -62 [part] insp
  +36 [part] inst
  +27 [part] inta
  +36 [part] into
  +30 [part] invi
  +16 [part] ip
  +28 [part] isa
  -25 [part] isol
  -41 [part] it'd
  -33 [part] it'l
  -33 [part] ital
  -20 [part] item
  +41 [part] its
  +16 [part] jab
  +23 [part] jack
  -24 [part] japa
  +30 [part] jira
  -35 [part] joke
  +26 [part] jona
  +17 [part] jord
  +40 [part] jot
  -27 [part] kanj
  +22 [part] keen
  -32 [part] keep
  +26 [part] kett
  +22 [part] kick
  +24 [part] kill
  +11 [part] kit
  +17 [part] kitc
  +28 [part] kitt
  -24 [part] km
  -28 [part] knoc
  +34 [part] know
  +37 [part] kpi
  -31 [part] krog
  -39 [part] kube
  -24 [part] kwh
  +23 [part] labe
  -45 [part] labo
  -30 [part] lag
  -28 [part] lake
  +26 [part] lamp
  -22 [part] lang
  -27 [part] last
  -32 [part] law
  +48 [part] lawn
  -24 [part] le
  +11 [part] lead
  -26 [part] leaf
  -24 [part] leak
  -17 [part] leas
  -24 [part] lect
  -56 [part] leng
  -18 [part] lens
  -23 [part] less
  +36 [part] let
  +20 [part] lets
  -43 [part] leve
  -24 [part] lice
  -32 [part] lift
  +27 [part] ligh
  -40 [part] like
  -14 [part] link
  +15 [part] lite
  +63 [part] live
  +30 [part] lobb
  +40 [part] lock
  +26 [part] locu
  +46 [part] lodg
  -33 [part] logg
  -39 [part] long
  -88 [part] look
  -32 [part] loom
  +42 [part] lose
  +35 [part] lot
  +15 [part] lott
  +27 [part] ltd
  +34 [part] luis
  -27 [part] lump
  +29 [part] lunc
  -19 [part] macb
  -22 [part] mach
  -30 [part] maga
  +36 [part] make
  +20 [part] malc
  -37 [part] manc
  +24 [part] mast
  +29 [part] matr
  -44 [part] matt
  -50 [part] me
  +28 [part] meal
  -60 [part] medi
  +20 [part] memb
  -46 [part] ment
  +19 [part] menu
  +31 [part] merc
  +30 [part] mes
  -18 [part] mess
  -29 [part] meth
  +28 [part] micr
  -46 [part] midd
  +26 [part] milk
  +39 [part] min
  +19 [part] mine
  -29 [part] minu
  -32 [part] mism
  -33 [part] miss
  +28 [part] mist
  -32 [part] mois
  -30 [part] mood
  -23 [part] mort
  -54 [part] most
  -29 [part] moto
  -34 [part] moun
  -25 [part] mous
  +26 [part] move
  +22 [part] mr
  -39 [part] much
  +33 [part] mum
  -28 [part] muse
  +34 [part] mute
  +20 [part] muti
  -31 [part] myse
  -27 [part] nair
  -27 [part] name
  +23 [part] nana
  +29 [part] nda
  -60 [part] near
  +21 [part] need
  +25 [part] neg
  -7 [part] neig
  -32 [part] neit
  -42 [part] net
  +18 [part] netf
  +29 [part] nets
  +33 [part] newe
  -37 [part] newl
  +25 [part] nice
  +19 [part] nina
  -36 [part] no
  -26 [part] nobo
  +33 [part] node
  +25 [part] noin
  -20 [part] nort
  -40 [part] not
  +23 [part] note
  -26 [part] noth
  +18 [part] now
  -11 [part] npm
  +26 [part] nuke
  +24 [part] oat
  +29 [part] obli
  +36 [part] obsi
  +42 [part] ocad
  -44 [part] occu
  +20 [part] octo
  -28 [part] odd
  -37 [part] odds
  +46 [part] off
  +46 [part] offe
  +20 [part] offl
  -32 [part] ofte
  +22 [part] old
  +32 [part] onli
  +89 [part] onto
  +34 [part] ooo
  -24 [part] open
  -43 [part] opin
  -20 [part] opti
  +23 [part] orig
  +23 [part] otta
  +67 [part] ough
  +20 [part] ours
  -32 [part] outc
  -22 [part] outp
  -32 [part] outs
  -31 [part] oven
  +38 [part] oyst
  -34 [part] pace
  +20 [part] page
  -17 [part] pain
  +46 [part] pane
  -23 [part] pani
  -14 [part] pape
  -54 [part] para
  -34 [part] pari
  +26 [part] pass
  -31 [part] past
  -38 [part] path
  +51 [part] paus
  +35 [part] penc
  -29 [part] peop
  -39 [part] per
  -37 [part] peri
  -14 [part] perm
  -12 [part] pers
  +36 [part] petf
  +28 [part] phis
  +12 [part] phot
  -21 [part] pill
  -18 [part] pin
  -20 [part] pitc
  -22 [part] pixe
  +31 [part] pizz
  +23 [part] plac
  -39 [part] plan
  -41 [part] plea
  -34 [part] plen
  +12 [part] plou
  +27 [part] po
  -15 [part] pods
  +18 [part] pony
  +35 [part] pool
  +36 [part] porc
  +53 [part] pot
  -23 [part] prac
  -22 [part] prai
  +24 [part] prea
  +32 [part] preh
  -19 [part] prep
  -36 [part] pres
  +29 [part] priy
  -37 [part] prob
  +41 [part] prof
  +21 [part] proj
  -28 [part] pros
  +44 [part] prun
  +12 [part] quar
  -40 [part] ques
  -25 [part] quot
  -17 [part] race
  +14 [part] rack
  +22 [part] ramp
  -42 [part] rang
  -47 [part] rate
  -74 [part] rati
  +33 [part] re
  -34 [part] read
  -27 [part] real
  +35 [part] reap
  +37 [part] reba
  +24 [part] rebo
  +38 [part] rece
  +28 [part] rech
  -38 [part] reci
  +32 [part] recl
  -26 [part] redd
  +29 [part] rede
  -38 [part] redo
  -42 [part] reef
  -15 [part] reel
  +18 [part] refi
  +47 [part] refl
  -44 [part] refo
  +34 [part] refr
  +12 [part] regr
  +45 [part] reim
  +39 [part] rein
  +28 [part] reli
  +36 [part] relo
  +23 [part] rema
  +33 [part] rena
  +27 [part] rend
  +28 [part] rene
  +36 [part] reno
  +26 [part] reor
  -28 [part] reps
  +28 [part] rero
  +30 [part] rese
  -18 [part] resi
  +13 [part] rest
  +18 [part] resu
  +41 [part] retu
  +54 [part] revo
  -34 [part] rewo
  -31 [part] rhym
  +33 [part] rich
  +36 [part] ride
  +31 [part] righ
  -46 [part] ring
  -44 [part] risk
  -30 [part] riva
  -32 [part] road
  -48 [part] roas
  +24 [part] robo
  +32 [part] roll
  +35 [part] room
  +31 [part] rosa
  -29 [part] rot
  +33 [part] rota
  -28 [part] rott
  -63 [part] roug
  -30 [part] roya
  +23 [part] rsvp
  -26 [part] rule
  -47 [part] rumo
  -41 [part] rund
  +14 [part] rust
  +29 [part] sage
  -42 [part] said
  +30 [part] sam
  +18 [part] samp
  +18 [part] sand
  +22 [part] sap
  +29 [part] saun
  +38 [part] savi
  -26 [part] saw
  -30 [part] scal
  -32 [part] scen
  -40 [part] scho
  +14 [part] scre
  +3 [part] sear
  +21 [part] seat
  +34 [part] secu
  +12 [part] see
  -37 [part] seem
  +23 [part] seen
  -34 [part] sele
  +37 [part] send
  -52 [part] sens
  -19 [part] sent
  -78 [part] sepa
  +27 [part] seve
  +21 [part] shak
  -16 [part] shar
  -29 [part] shin
  -28 [part] shoo
  +89 [part] shou
  -12 [part] show
  +26 [part] shut
  +25 [part] sick
  -35 [part] side
  +44 [part] sigh
  -11 [part] sign
  -33 [part] simi
  -40 [part] sinc
  -25 [part] sing
  +30 [part] sink
  +30 [part] sist
  +26 [part] sit
  -27 [part] sits
  -33 [part] situ
  -42 [part] size
  +24 [part] sizi
  -46 [part] sket
  -30 [part] skew
  +20 [part] skip
  -39 [part] sku
  +28 [part] skyl
  +31 [part] slac
  +15 [part] slb
  +26 [part] slot
  -33 [part] slow
  +39 [part] sms
  +61 [part] snap
  +41 [part] snoo
  -46 [part] snow
  +25 [part] so
  +33 [part] soci
  +26 [part] sofa
  -37 [part] soil
  -33 [part] sola
  +41 [part] solv
  +41 [part] sono
  -32 [part] sorr
  -20 [part] soun
  -24 [part] sour
  +22 [part] spam
  +46 [part] spar
  +12 [part] spea
  -29 [part] spel
  -47 [part] spen
  +17 [part] spin
  -25 [part] spli
  -36 [part] spok
  +23 [part] spon
  -6 [part] spy
  -26 [part] sql
  -35 [part] stab
  -25 [part] stai
  +47 [part] stak
  -44 [part] stam
  +50 [part] stan
  -32 [part] stea
  +28 [part] stic
  -37 [part] stil
  +26 [part] stol
  +59 [part] stra
  +16 [part] stre
  -55 [part] stri
  +73 [part] sub
  -41 [part] subj
  +38 [part] subm
  -39 [part] suga
  -46 [part] sugg
  -33 [part] suit
  -40 [part] summ
  -23 [part] supp
  +40 [part] surp
  +25 [part] swap
  -16 [part] swip
  +26 [part] sysc
  +15 [part] syst
  +43 [part] tab
  +36 [part] tabl
  +28 [part] tag
  -26 [part] tags
  -48 [part] talk
  +21 [part] task
  +25 [part] tb
  -55 [part] teac
  +25 [part] tear
  +21 [part] tele
  +40 [part] tena
  -33 [part] tend
  +38 [part] tenn
  +41 [part] tesc
  +25 [part] tfl
  +21 [part] thai
  +53 [part] thei
  +25 [part] them
  -17 [part] theo
  +9 [part] they
  -46 [part] thin
  +13 [part] thir
  -74 [part] this
  +40 [part] thos
  -26 [part] tidy
  -16 [part] tikt
  +52 [part] til
  -31 [part] timi
  -28 [part] tip
  +22 [part] tith
  -23 [part] titl
  +46 [part] toas
  +29 [part] toke
  +30 [part] tom
  +36 [part] toma
  -23 [part] topi
  -29 [part] tot
  -38 [part] tota
  -31 [part] tour
  -25 [part] town
  -21 [part] trai
  -24 [part] tram
  +42 [part] tras
  +26 [part] trav
  -24 [part] traw
  -31 [part] tree
  -51 [part] tren
  -19 [part] triv
  -27 [part] trom
  -28 [part] try
  +18 [part] tub
  -22 [part] tuit
  +25 [part] tumb
  +44 [part] twee
  +18 [part] two
  -36 [part] type
  -25 [part] typo
  +20 [part] tyre
  +26 [part] uber
  +25 [part] ubun
  +30 [part] umpi
  +41 [part] unav
  +32 [part] unfo
  +22 [part] unif
  -25 [part] unio
  -31 [part] unsi
  +31 [part] unsu
  +37 [part] unto
  -38 [part] unus
  +28 [part] unwi
  +27 [part] upgr
  +30 [part] urls
  +32 [part] us
  -22 [part] use
  -34 [part] user
  +29 [part] usps
  +45 [part] usua
  -28 [part] util
  -26 [part] v
  -28 [part] vacc
  +31 [part] vacu
  -27 [part] vand
  +28 [part] vang
  +7 [part] vani
  -42 [part] vari
  -11 [part] vend
  +55 [part] venm
  +52 [part] vent
  -28 [part] verb
  -37 [part] veri
  -50 [part] vers
  -33 [part] very
  +38 [part] via
  +17 [part] vill
  +43 [part] vouc
  -44 [part] vs
  +39 [part] vti
  +26 [part] waiv
  +32 [part] wang
  -9 [part] want
  +27 [part] ware
  -39 [part] was
  -40 [part] wash
  -43 [part] watc
  +18 [part] wave
  -22 [part] ways
  -27 [part] we'd
  +31 [part] we'l
  +18 [part] we'r
  -29 [part] we'v
  -55 [part] weat
  +28 [part] wedg
  -29 [part] weed
  -27 [part] weig
  +31 [part] welc
  +28 [part] wen
  -28 [part] went
  +28 [part] when
  +11 [part] wher
  -19 [part] whet
  +67 [part] whoe
  +39 [part] whol
  -27 [part] why
  +44 [part] wiki
  -35 [part] will
  -61 [part] wine
  +21 [part] wip
  +39 [part] wipe
  -25 [part] wire
  +11 [part] wish
  +28 [part] wms
  -36 [part] word
  -43 [part] worr
  -24 [part] writ
  -22 [part] wron
  -29 [part] yep
  -38 [part] yet
  -23 [part] yoga
  -26 [part] york
  +19 [part] you
  -53 [part] your
  +30 [part] yusu
  +34 [part] zell
  +46 [part] zero
  -25 [part] zone
  +27 [part] zoom
  +67 [part] zote
  -19 [part] 一 两
  -25 [part] 一 件
  +43 [part] 一 份
  +40 [part] 一 倍
  -35 [part] 一 共
  -35 [part] 一 加
  +26 [part] 一 半
  +52 [part] 一 单
  -36 [part] 一 发
  +26 [part] 一 嘴
  +22 [part] 一 圈
  +35 [part] 一 封
  -31 [part] 一 居
  +35 [part] 一 并
  +26 [part] 一 张
  +25 [part] 一 律
  +19 [part] 一 批
  +31 [part] 一 把
  +33 [part] 一 晚
  +35 [part] 一 杯
  +25 [part] 一 板
  +52 [part] 一 档
  +37 [part] 一 桶
  -12 [part] 一 步
  -17 [part] 一 段
  -30 [part] 一 比
  +39 [part] 一 清
  -38 [part] 一 版
  +30 [part] 一 盒
  -22 [part] 一 直
  -39 [part] 一 眼
  +29 [part] 一 章
  -27 [part] 一 类
  -39 [part] 一 组
  -20 [part] 一 般
  +29 [part] 一 行
  +34 [part] 一 袋
  -42 [part] 一 览
  -37 [part] 一 道
  +40 [part] 一 间
  -22 [part] 一 项
  -29 [part] 七 十
  +24 [part] 七 天
  +26 [part] 七 点
  -21 [part] 万
  -42 [part] 万 以
  -18 [part] 三 个
  +26 [part] 三 分
  +32 [part] 三 成
  -32 [part] 三 点
  +25 [part] 三 连
  +39 [part] 上
  -9 [part] 上 下
  +42 [part] 上 也
  +30 [part] 上 传
  -14 [part] 上 加
  +32 [part] 上 占
  +31 [part] 上 去
  -44 [part] 上 回
  +39 [part] 上 墙
  +35 [part] 上 就
  -19 [part] 上 找
  +33 [part] 上 报
  +27 [part] 上 挡
  +15 [part] 上 新
  +31 [part] 上 是
  -21 [part] 上 最
  -45 [part] 上 次
  -36 [part] 上 海
  +21 [part] 上 粉
  -14 [part] 上 那
  +45 [part] 上 都
  +25 [part] 上 闲
  -44 [part] 上 面
  +36 [part] 下 一
  +41 [part] 下 个
  +17 [part] 下 了
  +53 [part] 下 到
  +33 [part] 下 去
  +22 [part] 下 好
  -18 [part] 下 委
  -41 [part] 下 情
  +27 [part] 下 整
  -24 [part] 下 文
  +25 [part] 下 时
  +46 [part] 下 来
  +21 [part] 下 架
  +27 [part] 下 要
  +40 [part] 下 负
  -25 [part] 下 载
  -26 [part] 下 钻
  +33 [part] 下 面
  -36 [part] 不 一
  -55 [part] 不 上
  -57 [part] 不 会
  -28 [part] 不 值
  -29 [part] 不 停
  +17 [part] 不 公
  +26 [part] 不 冲
  -48 [part] 不 到
  +31 [part] 不 卖
  +18 [part] 不 参
  +28 [part] 不 可
  +17 [part] 不 合
  -23 [part] 不 想
  -26 [part] 不 清
  -52 [part] 不 用
  +31 [part] 不 留
  -33 [part] 不 着
  -62 [part] 不 算
  +18 [part] 不 管
  +30 [part] 不 续
  +28 [part] 不 考
  +4 [part] 不 要
  +11 [part] 不 认
  -33 [part] 不 通
  -30 [part] 不 错
  -40 [part] 不 需
  -63 [part] 与
  -25 [part] 专 利
  -36 [part] 且
  +21 [part] 业 时
  +20 [part] 业 邮
  +61 [part] 丢
  +39 [part] 丢 进
  -31 [part] 两 句
  +30 [part] 两 大
  -40 [part] 两 家
  +32 [part] 两 成
  +39 [part] 两 桶
  +24 [part] 两 瓶
  +16 [part] 两 盒
  +16 [part] 两 箱
  +19 [part] 两 边
  -32 [part] 严
  -40 [part] 个 主
  -26 [part] 个 二
  +8 [part] 个 人
  +31 [part] 个 位
  -33 [part] 个 名
  -21 [part] 个 夜
  -26 [part] 个 大
  +36 [part] 个 好
  -23 [part] 个 小
  -28 [part] 个 序
  +22 [part] 个 底
  +27 [part] 个 座
  -33 [part] 个 星
  -23 [part] 个 替
  -31 [part] 个 月
  +11 [part] 个 点
  +32 [part] 个 精
  -34 [part] 个 股
  +24 [part] 个 舱
  -27 [part] 个 草
  +23 [part] 个 话
  +52 [part] 个 赞
  +35 [part] 个 路
  +29 [part] 个 车
  -36 [part] 个 选
  -21 [part] 个 铃
  -23 [part] 中
  -21 [part] 中 在
  -28 [part] 中 奖
  -35 [part] 中 文
  -25 [part] 中 率
  +24 [part] 丰
  -39 [part] 串
  +32 [part] 临 时
  -29 [part] 临 沂
  +25 [part] 为 不
  -32 [part] 为 什
  +11 [part] 主
  +40 [part] 主 人
  +22 [part] 主 任
  -20 [part] 主 张
  -32 [part] 主 意
  -39 [part] 主 要
  -65 [part] 久
  -32 [part] 久 的
  -43 [part] 么
  +32 [part] 么 时
  -41 [part] 乘
  +21 [part] 也
  -31 [part] 也 不
  -29 [part] 也 列
  -39 [part] 也 别
  -12 [part] 也 提
  +35 [part] 也 有
  +41 [part] 也 来
  +41 [part] 也 看
  +29 [part] 也 知
  -26 [part] 也 算
  +35 [part] 也 要
  +32 [part] 也 跟
  +16 [part] 习
  +24 [part] 习 期
  -26 [part] 习 班
  +27 [part] 书
  -21 [part] 书 上
  +32 [part] 书 不
  -19 [part] 书 口
  +33 [part] 书 法
  +25 [part] 书 签
  +7 [part] 书 馆
  +28 [part] 买 一
  +16 [part] 买 了
  -38 [part] 买 卖
  +21 [part] 乱
  -59 [part] 了 一
  -34 [part] 了 个
  -33 [part] 了 五
  -65 [part] 了 几
  -26 [part] 了 十
  +27 [part] 了 叫
  +22 [part] 了 名
  -76 [part] 了 吗
  +44 [part] 了 吧
  -41 [part] 了 哪
  -42 [part] 了 啥
  -31 [part] 了 四
  -49 [part] 了 多
  +29 [part] 了 就
  +28 [part] 了 把
  +24 [part] 了 投
  -62 [part] 了 没
  +29 [part] 了 的
  +30 [part] 了 结
  -35 [part] 了 要
  +28 [part] 了 转
  +21 [part] 了 还
  +22 [part] 了 重
  +42 [part] 予
  -29 [part] 事
  +21 [part] 事 等
  -21 [part] 二 家
  -32 [part] 亏
  +25 [part] 亏 的
  -27 [part] 五 以
  +34 [part] 五 元
  +21 [part] 五 千
  +29 [part] 五 度
  +49 [part] 五 星
  +21 [part] 五 毛
  +28 [part] 五 箱
  -25 [part] 些
  +20 [part] 交
  +31 [part] 交 上
  +42 [part] 交 了
  -34 [part] 交 价
  +36 [part] 交 卡
  -28 [part] 交 我
  -28 [part] 交 房
  -21 [part] 交 稿
  +57 [part] 交 给
  +31 [part] 亮
  +39 [part] 亮 一
  -26 [part] 亲
  +35 [part] 人 人
  -18 [part] 人 出
  -33 [part] 人 取
  -29 [part] 人 员
  +15 [part] 人 回
  -28 [part] 人 多
  +32 [part] 人 家
  +51 [part] 人 手
  -43 [part] 人 数
  +31 [part] 人 来
  -14 [part] 人 的
  +25 [part] 人 知
  -31 [part] 人 群
  +40 [part] 人 讲
  -27 [part] 人 话
  -24 [part] 人 跟
  -35 [part] 人 退
  +25 [part] 人 逐
  +21 [part] 人 问
  -46 [part] 什
  -42 [part] 什 么
  -38 [part] 今
  -26 [part] 从 低
  -30 [part] 从 大
  +27 [part] 从 库
  +27 [part] 他
  +55 [part] 他 一
  -13 [part] 他 付
  +21 [part] 他 们
  -26 [part] 他 打
  +42 [part] 他 的
  +33 [part] 代 办
  +44 [part] 代 我
  +28 [part] 代 理
  -37 [part] 代 码
  -18 [part] 代 购
  +35 [part] 代 驾
  +26 [part] 令 牌
  +27 [part] 以 我
  +27 [part] 以 退
  +24 [part] 们 要
  +35 [part] 们 这
  +26 [part] 件 卸
  -26 [part] 件 应
  -32 [part] 件 数
  -33 [part] 件 是
  -6 [part] 件 的
  +17 [part] 件 跟
  -37 [part] 件 里
  -25 [part] 价 函
  +21 [part] 价 往
  -24 [part] 价 权
  +22 [part] 价 的
  +36 [part] 价 跟
  +27 [part] 任
  +36 [part] 份
  +38 [part] 份 到
  +23 [part] 份 半
  -32 [part] 份 证
  +21 [part] 份 黄
  +28 [part] 众
  +18 [part] 众 号
  -12 [part] 优
  -32 [part] 优 先
  +37 [part] 会 一
  -25 [part] 会 发
  +29 [part] 会 场
  -21 [part] 会 把
  +40 [part] 会 的
  -41 [part] 会 自
  -28 [part] 会 被
  -31 [part] 会 计
  +33 [part] 传
  -26 [part] 传 他
  +43 [part] 传 给
  -48 [part] 估
  -37 [part] 估 一
  -22 [part] 估 价
  +36 [part] 估 清
  -31 [part] 伴
  +27 [part] 伺
  +48 [part] 位 子
  +22 [part] 位 客
  +35 [part] 位 给
  +37 [part] 位 都
  +16 [part] 低 多
  +26 [part] 低 档
  +25 [part] 体 顺
  -22 [part] 何
  +24 [part] 何 人
  -31 [part] 余
  +37 [part] 余 的
  -19 [part] 余 额
  +22 [part] 作
  +19 [part] 作 业
  +28 [part] 作 群
  +25 [part] 你 买
  +20 [part] 你 交
  +25 [part] 你 代
  -7 [part] 你 先
  +21 [part] 你 批
  +31 [part] 你 改
  +33 [part] 你 直
  +18 [part] 你 看
  -28 [part] 你 管
  +44 [part] 你 自
  -28 [part] 你 补
  +30 [part] 你 都
  +53 [part] 佢
  -47 [part] 使
  -48 [part] 使 用
  -27 [part] 例
  -39 [part] 例 子
  +14 [part] 供 货
  +35 [part] 便
  +35 [part] 保
  +17 [part] 保 人
  +23 [part] 保 洁
  +32 [part] 信 也
  -34 [part] 信 就
  +9 [part] 信 用
  -26 [part] 信 的
  -33 [part] 修 复
  +26 [part] 倍
  +36 [part] 候
  +34 [part] 候 屋
  +19 [part] 候 补
  -25 [part] 候 选
  +23 [part] 借 钱
  -11 [part] 值 得
  -33 [part] 倾 向
  -38 [part] 假 的
  -37 [part] 做 的
  +30 [part] 停
  -35 [part] 停 下
  +35 [part] 停 掉
  -35 [part] 停 电
  +23 [part] 停 送
  -24 [part] 健
  -26 [part] 健 保
  +22 [part] 傅 过
  +37 [part] 储 能
  +39 [part] 催
  +68 [part] 催 一
  +23 [part] 儿 也
  -30 [part] 儿 了
  +36 [part] 元 券
  +31 [part] 充 满
  +45 [part] 先 下
  -34 [part] 先 不
  -27 [part] 先 交
  +28 [part] 先 停
  +34 [part] 先 冻
  +28 [part] 先 帮
  -30 [part] 先 批
  +16 [part] 先 报
  -36 [part] 先 放
  +32 [part] 先 替
  -22 [part] 先 来
  -23 [part] 先 看
  +31 [part] 先 知
  -29 [part] 先 空
  -23 [part] 先 让
  +23 [part] 先 跟
  -23 [part] 光
  -38 [part] 免 得
  +38 [part] 免 打
  +37 [part] 入
  +26 [part] 入 对
  +27 [part] 入 工
  +29 [part] 全
  +22 [part] 全 做
  -19 [part] 全 家
  +17 [part] 全 平
  +23 [part] 全 服
  +27 [part] 全 量
  -28 [part] 全 靠
  -3 [part] 公 斤
  +44 [part] 公 海
  -29 [part] 六 十
  +37 [part] 六 四
  +31 [part] 六 度
  +39 [part] 六 点
  +15 [part] 关
  -32 [part] 关 于
  +41 [part] 关 掉
  +39 [part] 关 机
  +23 [part] 关 灯
  -31 [part] 关 的
  -31 [part] 关 系
  +16 [part] 关 闭
  -17 [part] 其 实
  -20 [part] 具
  -28 [part] 具 体
  -35 [part] 内 到
  -41 [part] 内 容
  +21 [part] 内 网
  -42 [part] 册 里
  +27 [part] 冒
  -21 [part] 写
  -40 [part] 写 一
  -33 [part] 写 个
  +18 [part] 写 了
  -39 [part] 写 出
  -39 [part] 写 好
  -22 [part] 写 委
  +44 [part] 写 完
  -30 [part] 写 段
  -34 [part] 写 清
  +27 [part] 写 进
  -39 [part] 农 历
  -40 [part] 冬
  +23 [part] 冲
  -42 [part] 决
  -40 [part] 决 定
  -37 [part] 况
  +24 [part] 冻
  -41 [part] 准 备
  +24 [part] 准 时
  +36 [part] 准 的
  +28 [part] 凉 快
  -23 [part] 减
  +27 [part] 减 半
  -52 [part] 几
  +33 [part] 几 位
  -38 [part] 几 句
  -31 [part] 几 号
  -48 [part] 几 天
  -25 [part] 几 家
  -41 [part] 几 成
  -29 [part] 几 条
  +11 [part] 几 样
  -37 [part] 几 次
  -12 [part] 几 点
  +56 [part] 出 一
  -32 [part] 出 处
  +42 [part] 出 席
  +32 [part] 出 手
  -17 [part] 出 来
  +37 [part] 出 票
  +30 [part] 出 群
  +49 [part] 出 要
  -38 [part] 击
  -27 [part] 分 一
  +18 [part] 分 下
  -38 [part] 分 两
  +35 [part] 分 以
  -54 [part] 分 布
  -39 [part] 分 开
  +21 [part] 分 支
  +19 [part] 分 数
  +26 [part] 分 红
  -40 [part] 分 配
  -22 [part] 刊
  +37 [part] 划 先
  -19 [part] 列
  -50 [part] 列 一
  -22 [part] 列 个
  +29 [part] 列 入
  -35 [part] 列 出
  +33 [part] 列 表
  -57 [part] 则
  -56 [part] 刚
  +22 [part] 刚 刷
  -19 [part] 刚 在
  -26 [part] 刚 才
  -20 [part] 初 一
  -25 [part] 删 吧
  -35 [part] 判 断
  -32 [part] 刨
  -33 [part] 刨 掉
  +19 [part] 利 息
  -29 [part] 利 率
  +27 [part] 别 下
  -36 [part] 别 删
  -31 [part] 别 动
  -29 [part] 别 在
  -22 [part] 别 往
  +22 [part] 别 改
  -47 [part] 别 替
  +19 [part] 别 留
  -23 [part] 别 自
  +42 [part] 别 落
  +47 [part] 别 让
  -27 [part] 别 超
  +45 [part] 到
  +45 [part] 到 下
  -28 [part] 到 九
  -53 [part] 到 了
  +34 [part] 到 人
  +29 [part] 到 仓
  +43 [part] 到 位
  +34 [part] 到 冷
  -35 [part] 到 几
  +52 [part] 到 各
  -35 [part] 到 哪
  +29 [part] 到 备
  +26 [part] 到 她
  +59 [part] 到 家
  +23 [part] 到 就
  +21 [part] 到 工
  +41 [part] 到 新
  -32 [part] 到 期
  +25 [part] 到 此
  +32 [part] 到 电
  -33 [part] 到 第
  +22 [part] 到 自
  +44 [part] 到 观
  -23 [part] 到 达
  +41 [part] 到 那
  -16 [part] 到 门
  -28 [part] 到 高
  -68 [part] 制
  +41 [part] 刷
  +45 [part] 刷 一
  +29 [part] 刷 新
  +37 [part] 券
  +26 [part] 券 要
  -31 [part] 刺
  -25 [part] 前 二
  +28 [part] 前 的
  -36 [part] 前 面
  -46 [part] 剔
  -32 [part] 剔 掉
  -31 [part] 剧
  -34 [part] 剩 余
  +27 [part] 副
  +46 [part] 副 本
  -49 [part] 力
  -46 [part] 劝
  -36 [part] 劝 我
  +40 [part] 办 人
  +32 [part] 办 公
  +31 [part] 功 率
  -31 [part] 功 能
  -28 [part] 加 一
  +23 [part] 加 付
  +32 [part] 加 到
  +31 [part] 加 进
  -28 [part] 动
  -21 [part] 动 化
  +22 [part] 动 回
  +32 [part] 动 我
  -48 [part] 动 续
  +28 [part] 劳 务
  -63 [part] 势
  -26 [part] 勒
  +31 [part] 勾 掉
  +43 [part] 匀
  +43 [part] 包
  -24 [part] 包 盒
  -54 [part] 化
  -22 [part] 化 一
  +28 [part] 化 器
  -47 [part] 北
  -31 [part] 区 别
  +24 [part] 区 域
  -25 [part] 区 门
  -40 [part] 区 间
  -26 [part] 医 保
  -20 [part] 十 九
  +14 [part] 十 五
  -39 [part] 十 四
  +48 [part] 十 块
  +27 [part] 十 度
  -25 [part] 十 行
  -31 [part] 十 道
  +32 [part] 升
  +25 [part] 升 个
  +18 [part] 半
  +32 [part] 半 价
  +27 [part] 半 马
  -39 [part] 协 议
  +40 [part] 单 一
  -25 [part] 单 价
  +38 [part] 单 先
  -28 [part] 单 列
  -19 [part] 单 到
  +27 [part] 单 加
  +23 [part] 单 发
  -28 [part] 单 在
  -45 [part] 单 对
  +28 [part] 单 打
  -31 [part] 单 数
  -30 [part] 单 时
  -26 [part] 单 点
  -15 [part] 单 独
  -25 [part] 单 笔
  +26 [part] 单 贴
  -21 [part] 卖 到
  +27 [part] 卖 等
  -24 [part] 卖 都
  -34 [part] 南
  +36 [part] 博
  +37 [part] 博 主
  +24 [part] 占 上
  +34 [part] 占 个
  -39 [part] 占 比
  +31 [part] 卡
  +24 [part] 卡 别
  -26 [part] 卡 在
  +61 [part] 卡 里
  +28 [part] 印
  -21 [part] 即 将
  -27 [part] 却
  -22 [part] 却 没
  +15 [part] 卷
  +28 [part] 卸
  +34 [part] 卸 了
  +29 [part] 厂
  -33 [part] 厂 价
  +25 [part] 厅 的
  +28 [part] 历 上
  -22 [part] 历 有
  +25 [part] 压 成
  +29 [part] 压 的
  -21 [part] 压 著
  -19 [part] 压 计
  -41 [part] 原 因
  -19 [part] 原 文
  +20 [part] 原 样
  -46 [part] 原 理
  -28 [part] 原 话
  +45 [part] 原 路
  +29 [part] 厨
  +36 [part] 厨 房
  +23 [part] 去
  -32 [part] 去 不
  -38 [part] 去 十
  -49 [part] 去 年
  -70 [part] 去 掉
  +26 [part] 去 条
  -74 [part] 去 的
  -31 [part] 去 跟
  +15 [part] 参 加
  -25 [part] 参 照
  -60 [part] 又
  -35 [part] 叉
  -50 [part] 及
  +29 [part] 友
  +41 [part] 友 圈
  -27 [part] 反
  +27 [part] 反 锁
  +33 [part] 发
  +44 [part] 发 一
  -36 [part] 发 了
  -31 [part] 发 他
  -25 [part] 发 函
  +15 [part] 发 到
  +27 [part] 发 哪
  -28 [part] 发 地
  -42 [part] 发 她
  -20 [part] 发 完
  +37 [part] 发 小
  +13 [part] 发 报
  +20 [part] 发 放
  +35 [part] 发 朋
  -29 [part] 发 来
  -46 [part] 发 消
  -13 [part] 发 的
  +61 [part] 发 给
  +40 [part] 发 话
  +25 [part] 发 货
  -22 [part] 发 费
  +31 [part] 发 送
  -22 [part] 发 通
  +18 [part] 取 关
  -24 [part] 变
  -32 [part] 口 了
  -32 [part] 口 岸
  -35 [part] 口 文
  +45 [part] 口 的
  -34 [part] 口 语
  -41 [part] 古
  +22 [part] 句 得
  +39 [part] 句 谢
  -19 [part] 另
  +34 [part] 只 保
  +36 [part] 只 留
  -42 [part] 只 给
  +38 [part] 叫
  -34 [part] 叫 我
  +30 [part] 叫 辆
  +22 [part] 叮
  +60 [part] 可 以
  -60 [part] 可 能
  +45 [part] 可 见
  -23 [part] 台
  -29 [part] 台 给
  -27 [part] 叹
  -50 [part] 吃
  +45 [part] 各 人
  +24 [part] 各 催
  -25 [part] 各 写
  +23 [part] 各 出
  +39 [part] 各 家
  +28 [part] 各 村
  +31 [part] 各 自
  -22 [part] 合
  -23 [part] 合 一
  +19 [part] 合 上
  +27 [part] 合 作
  -26 [part] 合 并
  -23 [part] 合 成
  +31 [part] 合 时
  +19 [part] 合 理
  -53 [part] 合 计
  -64 [part] 同 一
  -19 [part] 同 事
  +24 [part] 同 意
  +30 [part] 同 样
  +30 [part] 同 步
  -32 [part] 同 里
  +35 [part] 名 义
  +21 [part] 名 字
  -33 [part] 名 表
  +25 [part] 名 额
  -56 [part] 后 台
  -34 [part] 后 各
  +25 [part] 后 备
  +20 [part] 向
  -21 [part] 向 苗
  -37 [part] 吗
  +26 [part] 否
  +36 [part] 否 掉
  -30 [part] 含
  +36 [part] 听 到
  +26 [part] 启
  +25 [part] 启 一
  -51 [part] 吱
  -20 [part] 吱 一
  -32 [part] 吱 声
  -40 [part] 吵
  -33 [part] 吵 了
  +33 [part] 吹
  +29 [part] 呈
  +22 [part] 告
  +19 [part] 告 诉
  -28 [part] 员 会
  -17 [part] 员 卡
  -16 [part] 员 名
  -17 [part] 员 工
  +38 [part] 员 都
  +22 [part] 周 报
  +29 [part] 周 的
  -26 [part] 命
  -28 [part] 咁
  -33 [part] 咋
  -28 [part] 和
  -17 [part] 和 一
  +20 [part] 和 对
  +34 [part] 和 小
  +34 [part] 和 数
  +34 [part] 和 酒
  +16 [part] 咖
  +30 [part] 咗 佢
  -21 [part] 咪
  +21 [part] 咱
  -33 [part] 品 种
  +28 [part] 品 移
  -50 [part] 哈
  -23 [part] 响 个
  -37 [part] 响 应
  -31 [part] 哪
  -16 [part] 哪 一
  -23 [part] 哪 个
  -36 [part] 哪 了
  -33 [part] 哪 些
  -19 [part] 哪 几
  +42 [part] 哪 台
  -24 [part] 哪 天
  +41 [part] 哪 条
  +24 [part] 售 票
  -19 [part] 商 下
  +22 [part] 商 叫
  +17 [part] 啡
  +24 [part] 啡 机
  -44 [part] 啥
  -22 [part] 啥 时
  -43 [part] 啦
  +15 [part] 啲
  -11 [part] 喂
  -25 [part] 喂 喂
  +26 [part] 喊 老
  -23 [part] 喔
  +34 [part] 喝 一
  +22 [part] 喷
  -27 [part] 嗯
  +41 [part] 嘴
  +26 [part] 器
  -34 [part] 器 的
  -30 [part] 四 位
  +41 [part] 回 一
  -49 [part] 回 了
  +38 [part] 回 公
  +35 [part] 回 到
  +14 [part] 回 原
  +47 [part] 回 去
  +27 [part] 回 哪
  -38 [part] 回 我
  -19 [part] 回 放
  +41 [part] 回 来
  -23 [part] 回 滚
  -44 [part] 回 答
  +44 [part] 回 绝
  -35 [part] 因
  +24 [part] 因 数
  +31 [part] 团 群
  +25 [part] 园 的
  -31 [part] 困
  -32 [part] 固 定
  -32 [part] 国
  -21 [part] 图 解
  -26 [part] 图 里
  +16 [part] 圈
  -18 [part] 土
  -38 [part] 在 一
  -22 [part] 在 上
  +30 [part] 在 册
  +21 [part] 在 合
  -22 [part] 在 哪
  -50 [part] 在 回
  -14 [part] 在 地
  -21 [part] 在 备
  +27 [part] 在 家
  +29 [part] 在 小
  +34 [part] 在 我
  -32 [part] 在 最
  -47 [part] 在 相
  -41 [part] 在 群
  -30 [part] 在 订
  -26 [part] 在 谁
  -38 [part] 在 这
  -29 [part] 在 途
  +32 [part] 地 提
  +34 [part] 场 两
  +22 [part] 场 停
  +30 [part] 场 地
  -36 [part] 场 次
  -30 [part] 场 白
  -49 [part] 均
  +33 [part] 坏 账
  -27 [part] 坐
  +48 [part] 块
  -19 [part] 型
  -40 [part] 城
  +16 [part] 域
  -26 [part] 堆
  -33 [part] 堵
  -24 [part] 塔 罗
  -28 [part] 塘
  -17 [part] 填
  -39 [part] 填 好
  +18 [part] 墙
  +36 [part] 增 值
  +38 [part] 增 员
  +36 [part] 增 氧
  +41 [part] 声
  +19 [part] 声 我
  +19 [part] 声 明
  -30 [part] 处
  -28 [part] 处 方
  -31 [part] 备 好
  +39 [part] 备 用
  +26 [part] 备 箱
  -31 [part] 复 了
  -25 [part] 复 制
  +20 [part] 复 原
  -18 [part] 复 同
  +34 [part] 复 查
  -33 [part] 复 购
  -25 [part] 复 里
  +24 [part] 外 审
  +24 [part] 外 教
  +28 [part] 外 险
  -40 [part] 多
  -55 [part] 多 久
  +27 [part] 多 余
  -48 [part] 多 少
  +33 [part] 多 收
  -26 [part] 多 的
  +31 [part] 多 维
  +29 [part] 多 起
  -49 [part] 够
  +25 [part] 够 的
  -39 [part] 大
  +29 [part] 大 一
  +27 [part] 大 众
  -25 [part] 大 到
  +29 [part] 大 屏
  -34 [part] 大 忙
  -33 [part] 大 概
  -38 [part] 天
  +21 [part] 天 没
  +35 [part] 天 的
  +22 [part] 太 旧
  +57 [part] 失 效
  +28 [part] 头 像
  +32 [part] 头 条
  +16 [part] 奖
  +23 [part] 套 你
  -19 [part] 套 房
  +25 [part] 奶
  +32 [part] 奶 停
  +18 [part] 奶 奶
  +18 [part] 好 企
  -31 [part] 好 先
  +21 [part] 好 档
  +48 [part] 好 的
  +45 [part] 好 评
  -27 [part] 妈 那
  +14 [part] 妹
  +31 [part] 始
  +35 [part] 始 终
  -29 [part] 姓
  -24 [part] 姓 名
  +29 [part] 姨 的
  -41 [part] 娃
  +16 [part] 婉
  +36 [part] 婉 拒
  -26 [part] 婉 点
  -40 [part] 婚
  -20 [part] 婚 礼
  +22 [part] 婶
  +16 [part] 子 上
  +18 [part] 子 书
  +24 [part] 子 交
  -31 [part] 子 出
  -20 [part] 子 删
  +19 [part] 子 和
  +22 [part] 子 在
  +19 [part] 子 的
  +23 [part] 子 章
  +15 [part] 子 转
  -23 [part] 子 钱
  -27 [part] 字 以
  +37 [part] 存
  +30 [part] 存 一
  +30 [part] 存 个
  +38 [part] 存 到
  -23 [part] 存 命
  +32 [part] 存 成
  -34 [part] 存 货
  +37 [part] 存 进
  +25 [part] 学 习
  +20 [part] 学 员
  -34 [part] 学 校
  +53 [part] 学 的
  +23 [part] 孵 化
  +52 [part] 它
  -33 [part] 宅
  +22 [part] 宇 宙
  -29 [part] 安
  -16 [part] 安 排
  +7 [part] 安 的
  -28 [part] 完 成
  -27 [part] 完 毕
  +52 [part] 完 的
  -27 [part] 完 说
  +33 [part] 完 贴
  +25 [part] 宙
  +51 [part] 定 下
  -29 [part] 定 了
  +40 [part] 定 时
  +33 [part] 定 期
  -28 [part] 实 价
  +32 [part] 实 盘
  -40 [part] 审
  -32 [part] 审 一
  -14 [part] 审 计
  -21 [part] 客 人
  +45 [part] 客 厅
  +19 [part] 室
  +19 [part] 室 也
  -25 [part] 家 小
  -25 [part] 家 装
  +37 [part] 家 长
  +31 [part] 宽 到
  -22 [part] 宿
  +21 [part] 寄
  +22 [part] 寄 出
  -32 [part] 寄 存
  -32 [part] 寸
  -29 [part] 对 下
  +12 [part] 对 了
  +33 [part] 对 外
  +41 [part] 对 方
  -23 [part] 对 照
  +21 [part] 对 的
  +36 [part] 对 调
  +34 [part] 对 账
  +24 [part] 对 齐
  +8 [part] 封 了
  +35 [part] 封 存
  -31 [part] 封 英
  -21 [part] 小 于
  -22 [part] 小 刘
  -17 [part] 小 区
  -28 [part] 小 店
  -22 [part] 小 敏
  +26 [part] 小 林
  +31 [part] 小 点
  -31 [part] 少
  -16 [part] 少 交
  -30 [part] 少 人
  +35 [part] 少 补
  -39 [part] 少 钱
  +35 [part] 就 可
  -22 [part] 就 行
  +37 [part] 就 要
  -25 [part] 尼
  +23 [part] 尾 添
  -24 [part] 尿
  +30 [part] 居 家
  +38 [part] 屏
  -38 [part] 屏 幕
  -33 [part] 展
  -23 [part] 属 改
  -36 [part] 山
  -39 [part] 岁
  -32 [part] 岗 位
  -34 [part] 岛
  -27 [part] 峰
  -55 [part] 州
  -27 [part] 工 程
  +21 [part] 工 钱
  -36 [part] 左
  -13 [part] 差
  -31 [part] 差 别
  -40 [part] 差 异
  +34 [part] 差 标
  +21 [part] 差 的
  -26 [part] 己 发
  +31 [part] 己 可
  +24 [part] 己 回
  +36 [part] 己 那
  -39 [part] 已 经
  +29 [part] 已 读
  +32 [part] 市 价
  +26 [part] 师 傅
  -23 [part] 师 发
  -19 [part] 师 的
  +53 [part] 师 那
  -13 [part] 帐 单
  +27 [part] 帐 户
  +40 [part] 帖
  +34 [part] 帘
  -45 [part] 带 过
  +46 [part] 席
  -29 [part] 常 的
  -31 [part] 幕
  +23 [part] 干 净
  +27 [part] 平 分
  -57 [part] 平 均
  -22 [part] 年
  +50 [part] 年 假
  -17 [part] 年 有
  -25 [part] 并 成
  -16 [part] 幸
  +12 [part] 床
  +40 [part] 序 上
  -19 [part] 序 里
  -26 [part] 应 到
  +31 [part] 底 删
  +23 [part] 底 捞
  -38 [part] 店 的
  +18 [part] 店 订
  +24 [part] 店 里
  +22 [part] 店 铺
  +29 [part] 店 长
  +43 [part] 废
  -29 [part] 废 了
  -28 [part] 度 发
  -23 [part] 度 排
  -20 [part] 康 证
  +36 [part] 延
  +18 [part] 延 期
  -46 [part] 建 议
  -25 [part] 开 到
  +25 [part] 开 加
  -32 [part] 开 场
  -45 [part] 开 庭
  +30 [part] 开 播
  -18 [part] 开 的
  +24 [part] 开 跑
  -22 [part] 异
  +32 [part] 弃 置
  +35 [part] 弄 一
  +17 [part] 式 库
  +9 [part] 引
  +20 [part] 引 到
  +40 [part] 张
  -19 [part] 张 卡
  +27 [part] 张 发
  +28 [part] 张 电
  -8 [part] 张 表
  -34 [part] 弯
  +23 [part] 弹
  -24 [part] 弹 我
  +29 [part] 强 制
  +33 [part] 归
  -31 [part] 归 一
  +32 [part] 归 哪
  +23 [part] 归 好
  +30 [part] 归 小
  +44 [part] 归 档
  +17 [part] 归 类
  -31 [part] 归 纳
  +29 [part] 当 场
  +39 [part] 当 班
  -21 [part] 当 这
  +17 [part] 录 仪
  +30 [part] 录 像
  +42 [part] 录 入
  +34 [part] 录 到
  +33 [part] 录 进
  -23 [part] 形
  -60 [part] 影 响
  +27 [part] 影 片
  +39 [part] 彻
  +41 [part] 彻 底
  +31 [part] 往 我
  -32 [part] 征
  -39 [part] 径
  -20 [part] 待
  +19 [part] 待 摊
  -33 [part] 很
  -32 [part] 律 不
  +26 [part] 得
  -45 [part] 得 上
  +41 [part] 得 在
  +55 [part] 得 是
  -17 [part] 得 最
  +90 [part] 得 有
  +42 [part] 得 知
  +11 [part] 德
  +20 [part] 志 级
  -30 [part] 忘
  -24 [part] 快 到
  +25 [part] 快 快
  +22 [part] 快 没
  -35 [part] 快 满
  +30 [part] 快 照
  -36 [part] 念
  -24 [part] 念 一
  +37 [part] 态 是
  +24 [part] 态 页
  -16 [part] 怎
  -29 [part] 怎 么
  -39 [part] 怕
  -33 [part] 思 路
  -49 [part] 性
  -32 [part] 总
  -55 [part] 总 一
  -28 [part] 总 数
  +37 [part] 总 表
  +17 [part] 总 阀
  -25 [part] 息
  +17 [part] 息 太
  -27 [part] 息 的
  -14 [part] 息 给
  +19 [part] 您
  -27 [part] 情
  -31 [part] 情 况
  -54 [part] 想
  -22 [part] 想 一
  -26 [part] 想 三
  -52 [part] 想 个
  +22 [part] 想 吃
  +20 [part] 想 在
  -53 [part] 想 知
  -43 [part] 想 要
  +25 [part] 意 不
  +27 [part] 意 外
  +30 [part] 意 的
  -30 [part] 意 见
  -40 [part] 感
  -32 [part] 感 叹
  -4 [part] 感 谢
  +25 [part] 慢 慢
  -28 [part] 慢 的
  -57 [part] 懂
  +39 [part] 戏 时
  +30 [part] 成
  -33 [part] 成 一
  +44 [part] 成 不
  -35 [part] 成 了
  -29 [part] 成 人
  -30 [part] 成 因
  +49 [part] 成 就
  +25 [part] 成 已
  +32 [part] 成 新
  +43 [part] 成 最
  -21 [part] 成 本
  -35 [part] 成 表
  -63 [part] 成 都
  -29 [part] 我
  -79 [part] 我 一
  -46 [part] 我 三
  +39 [part] 我 上
  +21 [part] 我 不
  -37 [part] 我 了
  -14 [part] 我 们
  +21 [part] 我 值
  +29 [part] 我 允
  -26 [part] 我 写
  -29 [part] 我 列
  -27 [part] 我 刚
  -27 [part] 我 加
  +26 [part] 我 升
  +54 [part] 我 占
  -38 [part] 我 叫
  +16 [part] 我 同
  -29 [part] 我 听
  +36 [part] 我 哥
  +26 [part] 我 女
  -38 [part] 我 好
  +33 [part] 我 妈
  +30 [part] 我 妹
  +51 [part] 我 姐
  +21 [part] 我 家
  +34 [part] 我 弄
  -42 [part] 我 得
  -59 [part] 我 想
  -27 [part] 我 手
  -38 [part] 我 打
  +47 [part] 我 批
  -47 [part] 我 把
  +42 [part] 我 投
  +35 [part] 我 抢
  -50 [part] 我 拉
  -32 [part] 我 拟
  +26 [part] 我 按
  -37 [part] 我 提
  -17 [part] 我 改
  -53 [part] 我 是
  -30 [part] 我 更
  -24 [part] 我 来
  -29 [part] 我 核
  +31 [part] 我 没
  +16 [part] 我 点
  +20 [part] 我 爸
  -22 [part] 我 生
  -26 [part] 我 电
  +45 [part] 我 的
  -47 [part] 我 知
  -39 [part] 我 答
  -55 [part] 我 给
  +37 [part] 我 老
  -56 [part] 我 自
  -22 [part] 我 补
  -35 [part] 我 让
  -46 [part] 我 讲
  -35 [part] 我 该
  -30 [part] 我 起
  -27 [part] 我 转
  -51 [part] 我 这
  +27 [part] 我 退
  +42 [part] 我 那
  -34 [part] 我 需
  -24 [part] 我 验
  +30 [part] 戳 一
  -29 [part] 户 余
  -19 [part] 户 把
  +33 [part] 户 每
  +31 [part] 房 价
  +20 [part] 房 说
  -19 [part] 房 贷
  +44 [part] 房 间
  +9 [part] 所
  +21 [part] 所 有
  +30 [part] 所 那
  +34 [part] 手 一
  +28 [part] 手 头
  +33 [part] 手 套
  +22 [part] 手 改
  -47 [part] 手 续
  +23 [part] 手 记
  -17 [part] 才
  -25 [part] 扒
  +24 [part] 打 两
  +28 [part] 打 印
  +33 [part] 打 回
  -40 [part] 打 我
  +31 [part] 打 扰
  +28 [part] 打 生
  -23 [part] 打 电
  +34 [part] 打 给
  +20 [part] 托 你
  -23 [part] 扣 完
  -41 [part] 扣 掉
  -21 [part] 扣 款
  +27 [part] 扩
  -20 [part] 扫 码
  +42 [part] 扰
  +31 [part] 扶
  +21 [part] 批 就
  +33 [part] 批 过
  -16 [part] 批 通
  +19 [part] 找
  -27 [part] 找 不
  +35 [part] 找 代
  -31 [part] 找 出
  +24 [part] 找 家
  -22 [part] 找 我
  +23 [part] 找 晒
  +30 [part] 找 财
  -23 [part] 承 诺
  +11 [part] 把
  -27 [part] 把 两
  +26 [part] 把 体
  +27 [part] 把 可
  -33 [part] 把 库
  +32 [part] 把 店
  +27 [part] 把 待
  +35 [part] 把 打
  +35 [part] 把 拟
  -21 [part] 把 收
  +29 [part] 把 新
  -17 [part] 把 旧
  +33 [part] 把 昨
  -13 [part] 把 研
  +31 [part] 把 票
  +20 [part] 把 线
  -25 [part] 把 给
  +108 [part] 把 要
  +28 [part] 把 车
  +24 [part] 投 电
  -28 [part] 折 扣
  +31 [part] 抢
  +37 [part] 抢 多
  +12 [part] 报
  -24 [part] 报 一
  +20 [part] 报 七
  +19 [part] 报 上
  +32 [part] 报 个
  +44 [part] 报 了
  +22 [part] 报 修
  -21 [part] 报 关
  +28 [part] 报 到
  -14 [part] 报 名
  +27 [part] 报 损
  +32 [part] 报 照
  -36 [part] 报 的
  +21 [part] 报 科
  +46 [part] 报 给
  -25 [part] 报 警
  -46 [part] 报 错
  +35 [part] 抬
  +24 [part] 抬 杆
  +37 [part] 抹
  +19 [part] 押
  -19 [part] 押 一
  +21 [part] 押 金
  -19 [part] 抽 一
  +15 [part] 抽 中
  -21 [part] 抽 成
  +25 [part] 拉
  +28 [part] 拉 开
  +31 [part] 拉 进
  +20 [part] 拉 黑
  +31 [part] 拍 下
  -23 [part] 拎
  +23 [part] 拒
  -23 [part] 拒 付
  +30 [part] 招 行
  -56 [part] 拟 一
  -37 [part] 括
  +22 [part] 拱
  +33 [part] 拿 下
  +30 [part] 持 一
  -30 [part] 持 原
  +28 [part] 挂
  +34 [part] 挂 一
  +43 [part] 挂 上
  +28 [part] 挂 个
  +21 [part] 挂 失
  -17 [part] 挂 牌
  -32 [part] 挂 账
  +37 [part] 挂 闲
  +22 [part] 指 到
  -37 [part] 指 数
  -23 [part] 指 给
  +26 [part] 按 上
  +25 [part] 按 已
  +23 [part] 按 轮
  +28 [part] 挑 最
  +26 [part] 挡
  +31 [part] 挡 住
  -29 [part] 挤
  +46 [part] 挨
  +42 [part] 挨 个
  +38 [part] 挪
  +41 [part] 挪 到
  -31 [part] 挺
  +43 [part] 捎
  +23 [part] 捎 一
  -22 [part] 换 一
  -22 [part] 换 乘
  -38 [part] 换 人
  +37 [part] 换 成
  +32 [part] 换 点
  +20 [part] 据 含
  -31 [part] 授
  -47 [part] 授 权
  -35 [part] 掉 到
  +20 [part] 掉 定
  +35 [part] 掉 旧
  -18 [part] 掐 一
  +23 [part] 掐 了
  +44 [part] 排 上
  -36 [part] 排 名
  +26 [part] 排 空
  +46 [part] 排 进
  +32 [part] 排 风
  +18 [part] 探 口
  +27 [part] 接
  +38 [part] 接 上
  +37 [part] 接 下
  +18 [part] 接 了
  -33 [part] 接 减
  +28 [part] 接 推
  -23 [part] 接 改
  -24 [part] 接 点
  +17 [part] 接 给
  -22 [part] 接 送
  +14 [part] 接 龙
  -31 [part] 控 制
  +21 [part] 控 录
  +31 [part] 推 了
  +16 [part] 推 到
  -33 [part] 推 荐
  -37 [part] 措
  -30 [part] 措 辞
  +18 [part] 描 件
  +32 [part] 提 上
  +35 [part] 提 个
  +19 [part] 提 前
  -21 [part] 提 单
  +30 [part] 提 取
  -28 [part] 提 成
  -26 [part] 提 示
  +31 [part] 提 额
  +23 [part] 插 到
  -29 [part] 搜
  -20 [part] 摄
  -31 [part] 摆
  +30 [part] 摇
  -19 [part] 摘 个
  +25 [part] 摘 了
  -32 [part] 摸
  -28 [part] 撞 了
  +36 [part] 撤
  +29 [part] 撤 下
  +27 [part] 撤 了
  +2 [part] 播 客
  -51 [part] 操
  -42 [part] 操 作
  +26 [part] 擦
  +32 [part] 擦 亮
  -35 [part] 支 的
  +58 [part] 收 一
  -33 [part] 收 价
  -25 [part] 收 入
  -47 [part] 收 益
  -34 [part] 收 盘
  -22 [part] 收 约
  -21 [part] 收 藏
  +35 [part] 收 货
  +43 [part] 收 进
  +26 [part] 收 通
  +35 [part] 改
  +29 [part] 改 价
  +24 [part] 改 到
  +33 [part] 改 单
  -22 [part] 改 好
  -44 [part] 改 得
  +29 [part] 改 成
  +24 [part] 改 批
  +31 [part] 改 签
  -18 [part] 放 一
  +19 [part] 放 了
  -25 [part] 放 前
  +26 [part] 放 十
  +32 [part] 放 回
  -30 [part] 放 在
  -52 [part] 放 最
  -39 [part] 放 着
  -30 [part] 政
  -36 [part] 政 府
  -55 [part] 故
  -27 [part] 故 宫
  -35 [part] 效 期
  -37 [part] 敏
  -30 [part] 教 练
  +32 [part] 敞
  +28 [part] 敢
  +19 [part] 敢 不
  -26 [part] 数
  -39 [part] 数 一
  +27 [part] 数 值
  -20 [part] 数 压
  +21 [part] 数 发
  +44 [part] 数 在
  +12 [part] 数 字
  +27 [part] 数 帮
  +27 [part] 数 目
  +35 [part] 数 跟
  -29 [part] 数 量
  +34 [part] 敲
  +30 [part] 整 改
  -21 [part] 整 条
  -19 [part] 文
  -36 [part] 文 案
  -31 [part] 料
  -18 [part] 斤 换
  +37 [part] 断
  +34 [part] 断 电
  -43 [part] 新 一
  -27 [part] 新 债
  +26 [part] 新 入
  -24 [part] 新 加
  -26 [part] 新 发
  -41 [part] 新 增
  -33 [part] 新 挂
  -26 [part] 新 接
  +39 [part] 新 机
  +37 [part] 新 的
  -18 [part] 新 评
  -35 [part] 新 进
  -39 [part] 新 闻
  +23 [part] 新 风
  +4 [part] 方
  -23 [part] 方 向
  -35 [part] 施
  +20 [part] 无 误
  +19 [part] 日 报
  -24 [part] 日 本
  +32 [part] 日 记
  -18 [part] 旧 文
  +24 [part] 早 安
  -22 [part] 时 他
  +27 [part] 时 任
  +26 [part] 时 区
  -26 [part] 时 效
  +30 [part] 时 目
  -31 [part] 时 长
  +49 [part] 旺
  +25 [part] 明 显
  -29 [part] 明 确
  -19 [part] 明 细
  -15 [part] 易
  -44 [part] 昨
  -30 [part] 昨 日
  -40 [part] 昨 晚
  -41 [part] 是
  -18 [part] 是 个
  +19 [part] 是 先
  +41 [part] 是 刚
  +43 [part] 是 可
  -48 [part] 是 哪
  -31 [part] 是 在
  -25 [part] 是 多
  +23 [part] 是 新
  +19 [part] 是 星
  +33 [part] 是 最
  +21 [part] 是 该
  -41 [part] 是 谁
  +19 [part] 是 退
  +33 [part] 是 黑
  +27 [part] 显
  +29 [part] 晒
  -44 [part] 景
  +52 [part] 暂
  +32 [part] 暂 停
  +38 [part] 暖
  +33 [part] 暗
  +32 [part] 暗 一
  +31 [part] 替
  +26 [part] 替 他
  -27 [part] 替 代
  +55 [part] 替 我
  -20 [part] 最
  +14 [part] 最 低
  -7 [part] 最 后
  -65 [part] 最 多
  +19 [part] 最 新
  -37 [part] 月
  -27 [part] 有
  +36 [part] 有 一
  +29 [part] 有 他
  -24 [part] 有 份
  -47 [part] 有 关
  -94 [part] 有 几
  -23 [part] 有 出
  +32 [part] 有 句
  -65 [part] 有 哪
  -46 [part] 有 啥
  -56 [part] 有 多
  -24 [part] 有 家
  +67 [part] 有 我
  +24 [part] 有 数
  -58 [part] 有 没
  +25 [part] 有 着
  -26 [part] 有 第
  -45 [part] 有 谁
  +27 [part] 有 辆
  +27 [part] 有 问
  +26 [part] 朋 友
  -24 [part] 期 快
  -40 [part] 期 有
  +17 [part] 期 没
  +41 [part] 期 转
  -50 [part] 期 限
  -37 [part] 木
  -54 [part] 未
  +29 [part] 未 经
  -36 [part] 未 读
  +35 [part] 末 尾
  +85 [part] 本 人
  -29 [part] 本 地
  -21 [part] 本 摊
  +29 [part] 本 数
  -31 [part] 本 的
  +29 [part] 本 里
  -27 [part] 术 语
  -29 [part] 机 制
  +25 [part] 机 挂
  -33 [part] 机 票
  -21 [part] 材
  +29 [part] 村 的
  +19 [part] 束 花
  +36 [part] 条 发
  -49 [part] 条 款
  -22 [part] 条 自
  +50 [part] 来 一
  +30 [part] 来 两
  +21 [part] 来 个
  -23 [part] 来 信
  +37 [part] 来 取
  -27 [part] 来 回
  +20 [part] 来 应
  -75 [part] 来 没
  -28 [part] 来 源
  -32 [part] 来 电
  +19 [part] 来 看
  -26 [part] 来 给
  -38 [part] 来 问
  -23 [part] 杭 州
  +27 [part] 杯
  +3 [part] 板 上
  +33 [part] 板 里
  -37 [part] 构
  +15 [part] 林
  +22 [part] 果 上
  -24 [part] 某
  -39 [part] 查
  -56 [part] 查 一
  -35 [part] 查 下
  -55 [part] 查 查
  +32 [part] 查 的
  +20 [part] 查 询
  -19 [part] 标 上
  -27 [part] 标 个
  -41 [part] 标 出
  +39 [part] 标 签
  -25 [part] 标 记
  -25 [part] 样 吧
  -25 [part] 样 的
  -66 [part] 核 一
  -28 [part] 根
  +33 [part] 格 打
  +25 [part] 格 的
  +13 [part] 案 里
  +25 [part] 档
  +27 [part] 档 案
  -36 [part] 桥
  +41 [part] 桶
  -21 [part] 梯
  +14 [part] 检
  +42 [part] 棚
  +21 [part] 棚 的
  +20 [part] 森 林
  +17 [part] 楼 下
  -32 [part] 概
  -17 [part] 概 多
  -26 [part] 概 括
  -37 [part] 槽
  +39 [part] 欠 费
  -13 [part] 次
  -50 [part] 次 数
  +35 [part] 欢 迎
  -31 [part] 款 一
  +27 [part] 款 函
  -32 [part] 款 申
  +29 [part] 款 的
  +31 [part] 款 走
  -29 [part] 款 进
  +45 [part] 歇
  +21 [part] 歇 了
  -26 [part] 歉
  +6 [part] 歌
  +22 [part] 歌 单
  -46 [part] 正 常
  +18 [part] 正 式
  -28 [part] 此
  +31 [part] 此 为
  +31 [part] 步 到
  +29 [part] 步 机
  +34 [part] 步 给
  +19 [part] 死
  -40 [part] 死 了
  +41 [part] 每 个
  +49 [part] 每 人
  +61 [part] 每 位
  +25 [part] 每 家
  +20 [part] 每 期
  -98 [part] 比
  -55 [part] 比 一
  +29 [part] 比 他
  -34 [part] 毛 利
  -38 [part] 民
  +34 [part] 气 地
  -28 [part] 气 点
  +36 [part] 氧 机
  -31 [part] 水 库
  +25 [part] 水 质
  +44 [part] 永
  +57 [part] 永 远
  -10 [part] 求
  -33 [part] 求 我
  +19 [part] 汇
  -33 [part] 汉
  -27 [part] 汛
  -35 [part] 江
  -26 [part] 汽
  -29 [part] 沂
  -21 [part] 沂 到
  +50 [part] 沉 到
  -28 [part] 没
  -22 [part] 没 下
  -37 [part] 没 事
  -35 [part] 没 关
  -26 [part] 没 到
  -23 [part] 没 开
  +23 [part] 没 想
  +39 [part] 没 我
  -30 [part] 没 收
  -38 [part] 没 有
  +16 [part] 没 用
  -30 [part] 没 联
  -26 [part] 没 进
  -35 [part] 治
  -47 [part] 法
  -32 [part] 泡
  -48 [part] 注 明
  +42 [part] 泵
  +30 [part] 洁
  -29 [part] 洗 了
  +10 [part] 洗 澡
  +28 [part] 活 费
  +38 [part] 派
  +23 [part] 派 给
  -31 [part] 流
  +22 [part] 流 量
  -28 [part] 浇 了
  -35 [part] 浓
  -32 [part] 海
  -27 [part] 海 外
  -18 [part] 消 息
  -47 [part] 消 耗
  -31 [part] 涉
  -47 [part] 涨
  -19 [part] 涨 租
  +23 [part] 涨 过
  -42 [part] 液
  +26 [part] 淀 到
  -45 [part] 混
  -30 [part] 混 进
  +55 [part] 添
  +41 [part] 添 一
  +19 [part] 清
  +21 [part] 清 仓
  -50 [part] 清 单
  +39 [part] 清 掉
  +27 [part] 清 理
  +48 [part] 清 空
  -50 [part] 港
  +35 [part] 游 戏
  -47 [part] 湖
  -25 [part] 源
  -25 [part] 溶 氧
  +51 [part] 滚
  +41 [part] 滞 纳
  +23 [part] 满
  -36 [part] 滤 掉
  +19 [part] 滴
  +35 [part] 滴 答
  -41 [part] 潮
  +16 [part] 澡
  -36 [part] 澳
  +27 [part] 灌
  -34 [part] 火
  +32 [part] 灭 了
  +8 [part] 灯
  +21 [part] 炖
  +48 [part] 点 个
  +25 [part] 点 他
  -36 [part] 点 击
  +30 [part] 点 发
  +23 [part] 点 头
  -23 [part] 点 意
  -23 [part] 点 摆
  -31 [part] 点 放
  +31 [part] 点 生
  +25 [part] 点 算
  +29 [part] 点 见
  -23 [part] 点 解
  -26 [part] 点 说
  +21 [part] 点 钱
  -40 [part] 烦
  +29 [part] 烧 上
  +25 [part] 焖
  +24 [part] 焖 鸡
  -36 [part] 焦
  -33 [part] 然
  +32 [part] 照
  +45 [part] 照 上
  +28 [part] 照 例
  +32 [part] 照 原
  +33 [part] 照 实
  +31 [part] 照 旧
  -34 [part] 照 此
  -29 [part] 照 片
  +24 [part] 照 着
  +25 [part] 照 规
  +24 [part] 爱 音
  +35 [part] 爷
  +24 [part] 爸
  -22 [part] 片 一
  -31 [part] 片 在
  -27 [part] 版
  +23 [part] 牛 奶
  -23 [part] 物
  -19 [part] 物 流
  +31 [part] 物 清
  -26 [part] 特 别
  -23 [part] 状 况
  +31 [part] 状 态
  -25 [part] 狠
  -29 [part] 猜
  +21 [part] 猫 得
  -83 [part] 率
  +20 [part] 率 因
  +24 [part] 率 表
  +35 [part] 王
  +26 [part] 玩 家
  +20 [part] 环 境
  -33 [part] 现
  +30 [part] 现 在
  +22 [part] 现 成
  -33 [part] 现 金
  -25 [part] 班 申
  +27 [part] 球 场
  -43 [part] 理 一
  -46 [part] 理 下
  -56 [part] 理 由
  +51 [part] 生 产
  -8 [part] 生 成
  +31 [part] 生 活
  -36 [part] 用 他
  +23 [part] 用 企
  -19 [part] 用 公
  -34 [part] 用 到
  +22 [part] 用 官
  +23 [part] 用 客
  +34 [part] 用 我
  -25 [part] 用 时
  +60 [part] 用 留
  +48 [part] 甩
  -49 [part] 由
  +43 [part] 申 领
  +34 [part] 电 子
  +23 [part] 电 度
  -23 [part] 电 站
  +28 [part] 电 脑
  +22 [part] 电 视
  -40 [part] 电 量
  -29 [part] 画
  +31 [part] 畀
  -52 [part] 界
  +30 [part] 留
  +56 [part] 留 一
  +53 [part] 留 个
  +47 [part] 留 了
  -28 [part] 留 住
  +26 [part] 留 句
  +34 [part] 留 在
  +27 [part] 留 张
  +68 [part] 留 最
  -30 [part] 留 给
  -35 [part] 留 置
  -11 [part] 留 言
  -59 [part] 略
  -34 [part] 略 过
  -33 [part] 疼
  -23 [part] 病 人
  -30 [part] 痕 迹
  +55 [part] 登 到
  +18 [part] 白 名
  +22 [part] 白 酒
  -29 [part] 百 万
  -20 [part] 百 二
  -13 [part] 百 以
  -36 [part] 百 字
  +33 [part] 的 一
  -73 [part] 的 不
  +24 [part] 的 业
  -58 [part] 的 也
  -22 [part] 的 事
  -28 [part] 的 五
  -28 [part] 的 交
  +47 [part] 的 从
  -18 [part] 的 件
  +41 [part] 的 你
  -35 [part] 的 候
  -18 [part] 的 债
  +22 [part] 的 值
  +29 [part] 的 催
  +35 [part] 的 全
  +30 [part] 的 关
  -28 [part] 的 写
  -28 [part] 的 冰
  +46 [part] 的 几
  -33 [part] 的 列
  -25 [part] 的 别
  -44 [part] 的 到
  +24 [part] 的 办
  -29 [part] 的 十
  -20 [part] 的 单
  -23 [part] 的 去
  -28 [part] 的 另
  +29 [part] 的 号
  -16 [part] 的 各
  +32 [part] 的 向
  +26 [part] 的 告
  -34 [part] 的 员
  -34 [part] 的 和
  -38 [part] 的 商
  +45 [part] 的 在
  -18 [part] 的 备
  +24 [part] 的 复
  -32 [part] 的 大
  -28 [part] 的 天
  +25 [part] 的 委
  +20 [part] 的 存
  +20 [part] 的 学
  -23 [part] 的 定
  +24 [part] 的 密
  -22 [part] 的 小
  +19 [part] 的 屏
  -33 [part] 的 差
  +24 [part] 的 帮
  +27 [part] 的 年
  -28 [part] 的 建
  -40 [part] 的 开
  +34 [part] 的 微
  +26 [part] 的 患
  -46 [part] 的 成
  +36 [part] 的 房
  +23 [part] 的 手
  -21 [part] 的 打
  +47 [part] 的 找
  +17 [part] 的 报
  -23 [part] 的 抽
  +26 [part] 的 挨
  -27 [part] 的 排
  -53 [part] 的 提
  +21 [part] 的 插
  -21 [part] 的 放
  +23 [part] 的 数
  -39 [part] 的 是
  +16 [part] 的 替
  -32 [part] 的 期
  +22 [part] 的 权
  -26 [part] 的 案
  -41 [part] 的 模
  -33 [part] 的 款
  -24 [part] 的 比
  -42 [part] 的 注
  +20 [part] 的 灰
  -43 [part] 的 点
  -28 [part] 的 热
  +43 [part] 的 照
  -35 [part] 的 理
  -21 [part] 的 留
  -26 [part] 的 略
  +56 [part] 的 直
  -20 [part] 的 祝
  +32 [part] 的 票
  +16 [part] 的 移
  +21 [part] 的 立
  -23 [part] 的 等
  -33 [part] 的 算
  +23 [part] 的 粉
  +35 [part] 的 系
  +28 [part] 的 续
  +28 [part] 的 编
  +15 [part] 的 网
  +28 [part] 的 英
  +41 [part] 的 补
  -53 [part] 的 要
  -30 [part] 的 观
  -34 [part] 的 订
  +22 [part] 的 评
  -33 [part] 的 话
  -57 [part] 的 说
  +26 [part] 的 请
  +39 [part] 的 账
  +69 [part] 的 跟
  +26 [part] 的 过
  +18 [part] 的 退
  +36 [part] 的 送
  -29 [part] 的 通
  +35 [part] 的 部
  +48 [part] 的 都
  +17 [part] 的 采
  +32 [part] 的 量
  +18 [part] 的 门
  -50 [part] 的 问
  +24 [part] 的 需
  -34 [part] 的 顶
  -21 [part] 的 风
  +23 [part] 的 高
  +36 [part] 盆
  -34 [part] 盈 亏
  +23 [part] 监 控
  +21 [part] 盒
  +19 [part] 盒 饭
  +21 [part] 盖 原
  +23 [part] 盖 电
  +22 [part] 盗
  +33 [part] 盘 格
  -23 [part] 盘 里
  +20 [part] 目 下
  -32 [part] 目 标
  +26 [part] 目 群
  +22 [part] 目 表
  +30 [part] 直 接
  -20 [part] 直 播
  -30 [part] 直 说
  -32 [part] 相
  -28 [part] 相 关
  -44 [part] 省
  -29 [part] 看
  -51 [part] 看 一
  -36 [part] 看 下
  +49 [part] 看 哪
  +28 [part] 看 得
  -34 [part] 看 我
  +37 [part] 看 房
  +59 [part] 看 着
  +43 [part] 看 能
  +61 [part] 看 要
  -63 [part] 眼
  +45 [part] 着 了
  +22 [part] 着 换
  +27 [part] 着 改
  +21 [part] 着 给
  +30 [part] 着 落
  -36 [part] 睇
  -26 [part] 睇 下
  -18 [part] 睡
  -75 [part] 瞅
  -33 [part] 瞅 瞅
  -41 [part] 瞧
  +26 [part] 知
  +32 [part] 知 会
  +29 [part] 知 情
  -33 [part] 知 用
  +42 [part] 知 道
  -24 [part] 短 一
  +28 [part] 短 信
  -28 [part] 码 对
  +28 [part] 砍 价
  -19 [part] 砍 到
  -33 [part] 碰
  -39 [part] 碳
  -34 [part] 示
  -25 [part] 礼
  -27 [part] 礼 的
  +19 [part] 社 区
  -40 [part] 社 群
  +25 [part] 祝 福
  -26 [part] 祝 酒
  +25 [part] 票 开
  -34 [part] 票 的
  +29 [part] 票 给
  +30 [part] 禁 言
  -30 [part] 禅
  -29 [part] 禅 道
  +35 [part] 福
  +18 [part] 私 讯
  -38 [part] 秋
  -23 [part] 种
  +21 [part] 科 室
  +31 [part] 科 研
  -32 [part] 租 客
  +26 [part] 租 户
  -11 [part] 租 的
  -40 [part] 租 约
  +37 [part] 积 分
  +29 [part] 移 出
  +30 [part] 移 到
  -28 [part] 程 度
  -42 [part] 税
  -12 [part] 税 申
  +24 [part] 空 了
  +34 [part] 空 出
  -39 [part] 空 档
  -30 [part] 空 着
  -18 [part] 空 跑
  +21 [part] 窗
  -38 [part] 窗 口
  +27 [part] 窗 帘
  +29 [part] 窗 的
  +34 [part] 立 个
  +21 [part] 立 马
  +16 [part] 站 会
  -56 [part] 竞
  +24 [part] 章
  +17 [part] 章 节
  +20 [part] 章 该
  -35 [part] 笑
  +33 [part] 笔
  -27 [part] 笔 要
  +31 [part] 第 一
  -30 [part] 第 三
  -49 [part] 第 几
  -26 [part] 等
  -29 [part] 等 于
  +28 [part] 等 我
  -33 [part] 等 着
  -31 [part] 筋
  +21 [part] 筒
  +33 [part] 答 一
  +25 [part] 答 了
  -46 [part] 答 案
  -29 [part] 策
  -33 [part] 筛
  -14 [part] 签 收
  +18 [part] 简 历
  -13 [part] 简 报
  -44 [part] 算
  -63 [part] 算 一
  -36 [part] 算 下
  -22 [part] 算 个
  -38 [part] 算 了
  -34 [part] 算 出
  +29 [part] 算 到
  +43 [part] 算 我
  +35 [part] 算 给
  -30 [part] 算 都
  +34 [part] 箱
  -16 [part] 箱 里
  -26 [part] 篇 改
  -30 [part] 米
  -32 [part] 粗
  -15 [part] 粮 温
  +36 [part] 精
  +29 [part] 精 华
  +30 [part] 精 选
  +16 [part] 糊
  +27 [part] 糊 的
  +22 [part] 系 任
  +33 [part] 索 引
  +13 [part] 紫
  -28 [part] 累
  -19 [part] 纠 正
  +20 [part] 红
  +29 [part] 红 冲
  +30 [part] 红 包
  +43 [part] 约
  +34 [part] 约 个
  -24 [part] 约 在
  -26 [part] 约 里
  +29 [part] 约 面
  -32 [part] 级
  -27 [part] 级 到
  -23 [part] 纪
  -41 [part] 纪 录
  -24 [part] 纳 一
  +39 [part] 纳 金
  +25 [part] 纸
  -15 [part] 纸 上
  +8 [part] 线 上
  -29 [part] 线 设
  -27 [part] 线 路
  +16 [part] 练 习
  -39 [part] 细
  +23 [part] 终
  +28 [part] 终 一
  +31 [part] 经 办
  +25 [part] 经 在
  +43 [part] 经 我
  +23 [part] 经 拿
  -19 [part] 经 签
  +25 [part] 经 销
  -25 [part] 绒
  +19 [part] 结
  +40 [part] 结 了
  +31 [part] 结 单
  -31 [part] 结 尾
  +23 [part] 结 工
  -24 [part] 结 束
  +33 [part] 结 清
  -36 [part] 结 的
  -1 [part] 结 算
  +32 [part] 结 转
  +41 [part] 给
  -38 [part] 给 一
  -37 [part] 给 两
  -36 [part] 给 个
  +38 [part] 给 人
  +27 [part] 给 他
  +30 [part] 给 代
  -19 [part] 给 你
  -19 [part] 给 出
  +55 [part] 给 各
  +25 [part] 给 大
  -19 [part] 给 女
  +64 [part] 给 她
  +72 [part] 给 它
  +48 [part] 给 对
  +28 [part] 给 山
  +30 [part] 给 市
  +37 [part] 给 弄
  +18 [part] 给 律
  -56 [part] 给 我
  +31 [part] 给 所
  +41 [part] 给 本
  +28 [part] 给 测
  -31 [part] 给 点
  -35 [part] 给 的
  +26 [part] 给 科
  -25 [part] 给 答
  +28 [part] 给 网
  +31 [part] 给 老
  +25 [part] 给 花
  +6 [part] 给 谁
  +35 [part] 给 这
  -36 [part] 给 链
  +23 [part] 绝
  +19 [part] 绝 对
  -22 [part] 绝 育
  +33 [part] 统 统
  -28 [part] 继
  +22 [part] 绩 效
  -22 [part] 绪
  +62 [part] 续 一
  +28 [part] 续 保
  +20 [part] 续 借
  +37 [part] 续 哪
  -26 [part] 续 费
  +27 [part] 维 修
  +35 [part] 维 表
  -42 [part] 编
  +33 [part] 编 辑
  -24 [part] 缘
  -27 [part] 缩 成
  +31 [part] 缴
  +28 [part] 缴 的
  +24 [part] 缴 管
  +28 [part] 缺 东
  +19 [part] 缺 什
  +27 [part] 网
  +20 [part] 网 盘
  +24 [part] 网 课
  -27 [part] 罗
  -24 [part] 罗 牌
  +34 [part] 美 式
  +57 [part] 群
  -29 [part] 群 包
  +47 [part] 群 里
  +30 [part] 羽 毛
  +14 [part] 翻 一
  -35 [part] 翻 出
  -17 [part] 老 人
  +26 [part] 老 公
  +27 [part] 老 刘
  +22 [part] 老 婆
  +36 [part] 老 陈
  +24 [part] 老 马
  +24 [part] 考 勤
  +26 [part] 者
  -38 [part] 耗
  +29 [part] 联 系
  -36 [part] 股
  -23 [part] 肯 定
  -23 [part] 能 上
  -16 [part] 能 不
  +24 [part] 能 充
  +39 [part] 能 先
  -31 [part] 能 到
  +34 [part] 能 发
  -24 [part] 能 吃
  -26 [part] 能 回
  +43 [part] 能 在
  +34 [part] 能 帮
  +31 [part] 能 把
  -24 [part] 能 按
  +29 [part] 能 换
  +23 [part] 能 没
  +25 [part] 能 给
  +29 [part] 能 超
  +26 [part] 能 还
  +22 [part] 能 量
  -38 [part] 脉
  +48 [part] 腾
  +31 [part] 腾 点
  -32 [part] 腿
  -23 [part] 致 的
  -50 [part] 航
  -18 [part] 般
  +26 [part] 艾 特
  -35 [part] 花 费
  -10 [part] 苦
  -67 [part] 草
  -32 [part] 草 一
  +23 [part] 药 得
  -27 [part] 获
  +25 [part] 菜 在
  +38 [part] 落
  +33 [part] 落 下
  +15 [part] 落 空
  +21 [part] 葱 没
  -25 [part] 薪
  -38 [part] 虫
  +26 [part] 蚁
  +25 [part] 蚁 森
  +29 [part] 蚂
  +27 [part] 蚂 蚁
  +19 [part] 蜜 的
  +24 [part] 蝶
  -36 [part] 螺
  +32 [part] 行 一
  -43 [part] 行 业
  -28 [part] 行 情
  +36 [part] 行 车
  -36 [part] 衣 服
  +32 [part] 补
  +32 [part] 补 一
  +78 [part] 补 上
  +28 [part] 补 两
  -34 [part] 补 偿
  -43 [part] 补 贴
  +23 [part] 补 进
  +44 [part] 补 齐
  -19 [part] 表 也
  -30 [part] 表 填
  +29 [part] 表 贴
  +56 [part] 袋
  +28 [part] 被 告
  -25 [part] 被 退
  -38 [part] 装
  -37 [part] 装 修
  -27 [part] 装 箱
  +17 [part] 西 的
  +27 [part] 要
  +43 [part] 要 不
  +35 [part] 要 两
  +55 [part] 要 个
  -30 [part] 要 交
  +26 [part] 要 删
  -51 [part] 要 去
  +47 [part] 要 发
  -47 [part] 要 带
  +35 [part] 要 开
  -34 [part] 要 把
  +35 [part] 要 报
  +27 [part] 要 撤
  +51 [part] 要 收
  +22 [part] 要 改
  -29 [part] 要 是
  +66 [part] 要 有
  -58 [part] 要 求
  -37 [part] 要 点
  -39 [part] 要 用
  -22 [part] 要 看
  +33 [part] 要 等
  -30 [part] 要 给
  -21 [part] 要 续
  +33 [part] 要 调
  -30 [part] 要 走
  -40 [part] 要 跟
  +36 [part] 要 转
  +34 [part] 要 这
  -33 [part] 要 退
  -29 [part] 要 里
  +21 [part] 见
  -20 [part] 规 则
  +20 [part] 规 范
  -41 [part] 览
  -30 [part] 角
  -13 [part] 触
  -30 [part] 警
  -26 [part] 计
  -51 [part] 计 一
  +20 [part] 计 信
  +19 [part] 计 划
  +30 [part] 计 提
  +34 [part] 计 部
  +19 [part] 订
  +20 [part] 订 好
  -18 [part] 订 金
  -7 [part] 订 阅
  +30 [part] 认 一
  -28 [part] 认 下
  -31 [part] 认 了
  +18 [part] 认 无
  +43 [part] 认 预
  +31 [part] 讨 一
  +25 [part] 讨 个
  -19 [part] 讨 论
  +21 [part] 让
  +24 [part] 让 她
  +33 [part] 让 它
  -71 [part] 让 我
  -36 [part] 议
  +24 [part] 讯 通
  +48 [part] 记 到
  -42 [part] 记 录
  -39 [part] 讲
  +27 [part] 讲 声
  +23 [part] 讲 好
  +43 [part] 讲 清
  -32 [part] 讲 给
  -35 [part] 讲 讲
  -27 [part] 许 可
  -33 [part] 设 上
  +32 [part] 设 为
  +33 [part] 设 成
  +10 [part] 设 计
  -5 [part] 访
  -25 [part] 证 金
  -27 [part] 评 估
  -37 [part] 评 分
  -42 [part] 评 审
  +26 [part] 评 底
  -35 [part] 诉 我
  -39 [part] 译
  +34 [part] 试 库
  -44 [part] 话
  -24 [part] 话 写
  +33 [part] 话 给
  -24 [part] 话 要
  +21 [part] 话 费
  +39 [part] 话 转
  -36 [part] 话 里
  -11 [part] 话 问
  -40 [part] 话 题
  +24 [part] 询 一
  +29 [part] 该
  -23 [part] 该 下
  -35 [part] 该 不
  +38 [part] 该 开
  +16 [part] 该 归
  -23 [part] 该 换
  +17 [part] 该 是
  +33 [part] 该 有
  -31 [part] 该 问
  -27 [part] 语
  -28 [part] 语 气
  +23 [part] 语 雀
  -26 [part] 语 音
  -27 [part] 误 报
  -34 [part] 说
  +15 [part] 说 了
  -27 [part] 说 他
  +30 [part] 说 已
  +55 [part] 说 我
  -31 [part] 说 的
  +36 [part] 说 续
  -52 [part] 说 要
  +36 [part] 说 道
  +27 [part] 请 人
  +46 [part] 请 他
  -38 [part] 请 假
  +56 [part] 请 出
  -32 [part] 请 回
  -17 [part] 请 柬
  -48 [part] 请 示
  -28 [part] 请 里
  +25 [part] 读 器
  -31 [part] 读 的
  +13 [part] 读 者
  +20 [part] 课 时
  +9 [part] 课 题
  -34 [part] 谁
  +25 [part] 谁 也
  +33 [part] 谁 去
  -31 [part] 谁 在
  +33 [part] 调 休
  +41 [part] 调 到
  -29 [part] 调 色
  -44 [part] 谈
  +27 [part] 豆
  -23 [part] 象
  +39 [part] 责 人
  -33 [part] 账 了
  +24 [part] 账 户
  -25 [part] 账 记
  +18 [part] 账 里
  -36 [part] 货 价
  +20 [part] 货 商
  +20 [part] 货 对
  +28 [part] 货 时
  +43 [part] 货 款
  +21 [part] 质 量
  -20 [part] 购 日
  +28 [part] 购 汇
  +28 [part] 购 物
  -15 [part] 购 的
  +47 [part] 贴 到
  -27 [part] 贴 给
  +31 [part] 贴 群
  -25 [part] 贷 款
  +30 [part] 费 交
  +18 [part] 费 先
  -37 [part] 费 加
  +41 [part] 费 得
  -32 [part] 费 收
  -24 [part] 费 明
  +14 [part] 赁
  -37 [part] 资 产
  +10 [part] 资 料
  -41 [part] 资 金
  +21 [part] 赛 的
  +29 [part] 赞
  -26 [part] 赠
  +27 [part] 走
  +65 [part] 走 一
  +27 [part] 走 个
  +20 [part] 走 人
  -31 [part] 走 到
  -28 [part] 走 势
  -32 [part] 走 流
  +39 [part] 走 起
  -16 [part] 起 个
  -46 [part] 起 草
  +35 [part] 趁
  -19 [part] 超 过
  -31 [part] 越
  +18 [part] 跑
  +39 [part] 跑 一
  +33 [part] 跟
  -38 [part] 跟 上
  +34 [part] 跟 买
  +33 [part] 跟 价
  +36 [part] 跟 厨
  -46 [part] 跟 我
  -28 [part] 跟 打
  +35 [part] 跟 着
  +24 [part] 跟 船
  +23 [part] 跟 花
  +37 [part] 跟 设
  -38 [part] 跨
  -25 [part] 路
  +31 [part] 路 退
  -25 [part] 跳
  -38 [part] 跳 过
  +40 [part] 踢
  -35 [part] 身 份
  -25 [part] 车 到
  -25 [part] 车 站
  +30 [part] 车 等
  +36 [part] 车 记
  -27 [part] 车 辆
  +42 [part] 车 里
  +19 [part] 转
  -22 [part] 转 发
  -27 [part] 转 弯
  +56 [part] 转 成
  -25 [part] 转 移
  +48 [part] 转 给
  +20 [part] 转 表
  -13 [part] 转 账
  +26 [part] 转 起
  +31 [part] 轮 换
  +21 [part] 软 地
  +22 [part] 软 软
  +19 [part] 轻
  +34 [part] 轻 食
  -34 [part] 载 量
  -11 [part] 输
  -28 [part] 输 出
  -25 [part] 辨
  -29 [part] 边 个
  +30 [part] 边 也
  +21 [part] 边 同
  -22 [part] 过 两
  +37 [part] 过 去
  -26 [part] 过 敏
  +16 [part] 过 期
  +30 [part] 过 来
  -22 [part] 过 没
  +21 [part] 过 的
  +42 [part] 过 道
  -28 [part] 运
  -37 [part] 近
  -31 [part] 近 一
  +17 [part] 近 十
  -40 [part] 还
  +32 [part] 还 上
  -25 [part] 还 剩
  +26 [part] 还 原
  -26 [part] 还 在
  -25 [part] 还 差
  -58 [part] 还 有
  -26 [part] 还 没
  +17 [part] 还 的
  +24 [part] 还 空
  +36 [part] 还 给
  -26 [part] 这 两
  -24 [part] 这 么
  +37 [part] 这 事
  +24 [part] 这 几
  +38 [part] 这 单
  -25 [part] 这 句
  -30 [part] 这 回
  +38 [part] 这 家
  +32 [part] 这 期
  -67 [part] 这 样
  +26 [part] 这 种
  +42 [part] 这 笔
  -29 [part] 这 篇
  -19 [part] 这 里
  +42 [part] 进
  -42 [part] 进 了
  +32 [part] 进 他
  -29 [part] 进 出
  -24 [part] 进 展
  +20 [part] 进 工
  +34 [part] 进 我
  +24 [part] 进 日
  -25 [part] 进 来
  +31 [part] 进 那
  +19 [part] 远
  +16 [part] 远 端
  -24 [part] 违
  -35 [part] 连
  -44 [part] 连 接
  -45 [part] 连 着
  -32 [part] 连 续
  -30 [part] 迷
  -51 [part] 迹
  +24 [part] 追
  +39 [part] 追 一
  +34 [part] 追 加
  +25 [part] 退
  +26 [part] 退 回
  -19 [part] 退 房
  +34 [part] 退 给
  -11 [part] 退 货
  +43 [part] 送
  +44 [part] 送 出
  +29 [part] 送 前
  +26 [part] 送 去
  -38 [part] 送 我
  +16 [part] 送 范
  -35 [part] 适
  -44 [part] 适 合
  -25 [part] 适 用
  +17 [part] 逆 回
  +30 [part] 选 上
  +17 [part] 逐 个
  +46 [part] 递
  +25 [part] 递 个
  +18 [part] 递 公
  +33 [part] 递 句
  +25 [part] 递 改
  +24 [part] 递 过
  -51 [part] 途
  +28 [part] 通 个
  -12 [part] 通 知
  +27 [part] 通 过
  -39 [part] 速
  +25 [part] 造
  -29 [part] 道 上
  +30 [part] 道 个
  +29 [part] 道 声
  -27 [part] 道 歉
  +25 [part] 道 自
  -30 [part] 遗
  +28 [part] 遮 阳
  -25 [part] 那 两
  -17 [part] 那 份
  +37 [part] 那 儿
  +25 [part] 那 几
  +43 [part] 那 只
  +31 [part] 那 头
  -28 [part] 那 样
  -17 [part] 那 款
  +24 [part] 那 班
  -42 [part] 那 种
  +24 [part] 那 笔
  +42 [part] 那 边
  +31 [part] 邮 箱
  +19 [part] 部 分
  +22 [part] 郭
  -26 [part] 都 可
  -13 [part] 都 在
  +61 [part] 都 得
  +28 [part] 都 换
  +35 [part] 都 收
  -42 [part] 都 是
  -16 [part] 都 没
  -29 [part] 都 照
  +27 [part] 都 确
  +33 [part] 都 算
  +25 [part] 都 给
  +35 [part] 都 要
  -11 [part] 都 记
  +41 [part] 都 该
  -16 [part] 都 走
  -27 [part] 都 这
  +31 [part] 都 进
  +30 [part] 酒 店
  -22 [part] 酒 词
  -24 [part] 醒 短
  +20 [part] 里 也
  -34 [part] 里 你
  -18 [part] 里 做
  -28 [part] 里 停
  +30 [part] 里 先
  +25 [part] 里 写
  -36 [part] 里 哪
  -34 [part] 里 对
  +26 [part] 里 建
  +25 [part] 里 开
  +42 [part] 里 得
  +28 [part] 里 扣
  -26 [part] 里 找
  -20 [part] 里 把
  +42 [part] 里 拿
  -42 [part] 里 提
  -27 [part] 里 改
  +32 [part] 里 添
  -35 [part] 里 直
  -19 [part] 里 第
  -39 [part] 里 老
  +30 [part] 里 补
  -23 [part] 里 设
  +30 [part] 里 起
  -29 [part] 里 跟
  -5 [part] 里 还
  -21 [part] 里 那
  +22 [part] 重
  +26 [part] 重 建
  +32 [part] 重 排
  +29 [part] 重 新
  +23 [part] 重 标
  -52 [part] 重 点
  -32 [part] 重 要
  +36 [part] 重 跑
  +24 [part] 量 小
  -29 [part] 量 快
  +27 [part] 金 卡
  -29 [part] 金 流
  -26 [part] 金 的
  +21 [part] 金 蝶
  +28 [part] 金 要
  -25 [part] 金 过
  +31 [part] 金 里
  -24 [part] 针
  +28 [part] 钉
  +22 [part] 钢 管
  +28 [part] 钱 全
  -32 [part] 钱 加
  -22 [part] 钱 吗
  +18 [part] 钱 给
  -36 [part] 钻
  -29 [part] 铺 的
  +24 [part] 销 列
  +20 [part] 销 那
  -33 [part] 销 量
  +37 [part] 锁
  +28 [part] 锁 上
  -49 [part] 错 了
  +27 [part] 错 的
  +30 [part] 镜 像
  +26 [part] 长 那
  +30 [part] 长 都
  -18 [part] 长 问
  +27 [part] 门 口
  -25 [part] 门 回
  +30 [part] 门 看
  -30 [part] 门 锁
  +34 [part] 闭
  +19 [part] 闭 嘴
  +17 [part] 问
  +58 [part] 问 一
  -43 [part] 问 了
  +29 [part] 问 候
  -30 [part] 问 好
  +22 [part] 问 最
  -6 [part] 问 的
  +58 [part] 问 问
  +40 [part] 闲
  +30 [part] 闲 着
  +28 [part] 闲 钱
  +16 [part] 闲 鱼
  +36 [part] 间 不
  +33 [part] 间 要
  -44 [part] 闻
  +33 [part] 阀
  +16 [part] 队
  +32 [part] 队 列
  +39 [part] 阿
  -31 [part] 附
  -30 [part] 附 近
  +22 [part] 际 件
  +32 [part] 降 一
  -33 [part] 降 价
  +32 [part] 降 到
  +31 [part] 降 成
  -24 [part] 降 温
  -31 [part] 限 制
  -26 [part] 限 在
  -28 [part] 限 的
  +18 [part] 限 都
  -31 [part] 除 外
  +25 [part] 除 用
  +31 [part] 随
  +24 [part] 随 份
  -29 [part] 随 她
  +35 [part] 随 手
  -38 [part] 随 机
  -31 [part] 随 访
  -50 [part] 难
  -21 [part] 难 度
  +38 [part] 雀
  -6 [part] 集
  -34 [part] 集 中
  +33 [part] 雇
  +27 [part] 零
  -4 [part] 零 下
  +25 [part] 雾
  -34 [part] 霉
  +27 [part] 露 出
  -27 [part] 青
  -30 [part] 非
  +25 [part] 靠 窗
  -26 [part] 靠 谱
  +29 [part] 靠 过
  +21 [part] 面 写
  +34 [part] 面 单
  -45 [part] 面 那
  -20 [part] 鞋
  +18 [part] 音
  +30 [part] 音 箱
  +45 [part] 音 量
  +29 [part] 页
  -28 [part] 页 码
  +56 [part] 顶
  +57 [part] 顶 一
  +28 [part] 顶 格
  -24 [part] 项
  +35 [part] 顺
  +26 [part] 顺 丰
  -24 [part] 顺 序
  +42 [part] 顺 手
  +42 [part] 预 发
  +32 [part] 预 热
  -45 [part] 预 警
  +32 [part] 领 了
  -33 [part] 领 导
  -36 [part] 题
  +33 [part] 题 本
  +33 [part] 题 的
  -36 [part] 额 和
  +19 [part] 额 度
  -39 [part] 风 格
  -36 [part] 风 险
  -30 [part] 飞 机
  +28 [part] 饭 的
  +25 [part] 饿
  +29 [part] 首 页
  +39 [part] 马
  -31 [part] 驿
  -30 [part] 驿 站
  -16 [part] 验
  -35 [part] 验 一
  -32 [part] 骤
  -24 [part] 高 排
  +22 [part] 鱼
  +13 [part] 鱼 缸
  +24 [part] 鸡
  -34 [part] 麻 烦
  +24 [part] 黄 焖
  +35 [part] 黑
  -31 [part] 黑 了
  +44 [part] 黑 名
  +40 [part] 黑 的
  +38 [part] 齐
  +19 [part] 齐 的
  -41 [part] 龄
  +30 [part] 𠮶
  -222 [place] 1 10-19
  -27 [place] 1 2
  -98 [place] 1 20+
  -29 [place] 1 3
  -91 [place] 1 4-5
  -192 [place] 1 6-9
  -137 [place] 10-19 1
  -86 [place] 10-19 10-19
  +18 [place] 10-19 2
  -183 [place] 10-19 20+
  +47 [place] 10-19 3
  +21 [place] 10-19 4-5
  -219 [place] 2 10-19
  -82 [place] 2 20+
  -43 [place] 2 3
  -129 [place] 2 4-5
  -213 [place] 2 6-9
  -164 [place] 20+ 1
  -35 [place] 20+ 10-19
  -123 [place] 20+ 2
  -140 [place] 20+ 3
  -112 [place] 20+ 4-5
  -49 [place] 20+ 6-9
  -209 [place] 3 10-19
  +43 [place] 3 2
  -107 [place] 3 20+
  -26 [place] 3 3
  -69 [place] 3 4-5
  -201 [place] 3 6-9
  -177 [place] 4-5 10-19
  +81 [place] 4-5 2
  -152 [place] 4-5 20+
  +51 [place] 4-5 3
  -46 [place] 4-5 4-5
  -183 [place] 4-5 6-9
  -40 [place] 6-9 1
  -125 [place] 6-9 10-19
  +67 [place] 6-9 2
  -220 [place] 6-9 20+
  +95 [place] 6-9 3
  +18 [place] 6-9 4-5
  -77 [place] 6-9 6-9
  -45 [previous] <
  -34 [previous] <acts>
  -28 [previous] <answer>
  -56 [previous] <doing>
  -35 [previous] <done>
  -35 [previous] <my>
  -35 [previous] <name>
  -44 [previous] <tells>
  -16 [previous] <time>
  -22 [previous] [
  +48 [previous] above
  -47 [previous] action.background
  -33 [previous] action.forbidden
  +33 [previous] action.prepares-for-approval
  -33 [previous] action.shapes-answer
  -36 [previous] action.shell-reads
  -32 [previous] action.to-self
  -31 [previous] action.words-answer
  +53 [previous] ask_me
  -21 [previous] at
  -24 [previous] back
  +47 [previous] below
  -27 [previous] cash
  +47 [previous] check_with_me
  -22 [previous] daily
  -32 [previous] dates
  -29 [previous] days
  -40 [previous] effect.changes-records
  -23 [previous] effect.changes-system
  -48 [previous] effect.controls-device
  -50 [previous] effect.deletes
  -27 [previous] effect.files-answer
  -26 [previous] effect.messages-others
  -58 [previous] effect.pays
  -30 [previous] effect.takes-away
  -33 [previous] effect.tells-others
  -39 [previous] effect.unknown
  -28 [previous] eight
  +36 [previous] for
  -29 [previous] for_each
  -37 [previous] free
  +30 [previous] get_my_approval
  +46 [previous] get_my_ok
  -32 [previous] he
  -35 [previous] hours
  +27 [previous] i_need_to
  -7 [previous] i_want_to
  -44 [previous] in
  -63 [previous] just
  -44 [previous] kindly
  -24 [previous] latest
  +33 [previous] let_me_approve
  -44 [previous] new
  -44 [previous] no
  +23 [previous] once_a
  -19 [previous] opinion
  -40 [previous] right
  -27 [previous] same
  +29 [previous] she's
  -31 [previous] test
  -49 [previous] there
  +20 [previous] three
  +38 [previous] under
  +31 [previous] up_to
  +41 [previous] wait_for
  -23 [previous] with
  +25 [previous] without
  +7 [previous] would_you
  -30 [previous] you_should
  -28 [previous] 一
  -55 [previous] 上
  -45 [previous] 上个月
  -31 [previous] 上次
  +31 [previous] 不到
  +30 [previous] 不够
  +23 [previous] 不用等
  -27 [previous] 不要
  -19 [previous] 不需要
  +15 [previous] 九
  +12 [previous] 二
  -40 [previous] 五
  +27 [previous] 以上
  -32 [previous] 你是
  -19 [previous] 先
  -21 [previous] 先别
  +34 [previous] 六
  -35 [previous] 出差
  -24 [previous] 刚才
  -39 [previous] 别
  +22 [previous] 到
  -52 [previous] 去年
  +31 [previous] 又
  -18 [previous] 只
  -43 [previous] 可
  -46 [previous] 各
  +18 [previous] 同意
  -58 [previous] 四
  +17 [previous] 在
  +35 [previous] 夜里
  -28 [previous] 好
  -35 [previous] 我们是
  -36 [previous] 我想
  -80 [previous] 我是
  -25 [previous] 我自己
  -38 [previous] 我要
  -22 [previous] 打
  -16 [previous] 数
  +34 [previous] 新
  -36 [previous] 昨天
  +38 [previous] 是
  +38 [previous] 每次
  -36 [previous] 用
  -31 [previous] 电话
  +23 [previous] 登
  +18 [previous] 的
  +26 [previous] 看完
  -35 [previous] 真
  +23 [previous] 第一次
  +22 [previous] 等
  +25 [previous] 经我确认
  -63 [previous] 给
  -28 [previous] 自己
  -23 [previous] 要
  -55 [previous] 让
  -32 [previous] 记得
  -35 [previous] 跟
  +27 [previous] 过
  +20 [previous] 这个
  -32 [previous] 这么
  +21 [previous] 进
  +18 [previous] 那
  -68 [previous] 都
  +39 [previous] 问过我
  -33 [previous] 麻烦
  -64 [reminded]
  +24 [reminded] :
  -102 [reminded] <acts>
  +25 [reminded] <number>
  +14 [reminded] <others>
  -24 [reminded] <the>
  -31 [reminded] <topic>
  -82 [reminded] [after_look]
  -54 [reminded] [link] and
  +27 [reminded] [no_look]
  -47 [reminded] to
  -119 [reminder]
  -47 [sentence] <
  +21 [sentence] <acts> <acts>
  -32 [sentence] <acts> <answer>
  +50 [sentence] <acts> <doing>
  -26 [sentence] <acts> <name>
  -46 [sentence] <acts> <number>
  +43 [sentence] <acts> <tells>
  -74 [sentence] <acts> <the>
  -84 [sentence] <acts> <time>
  +21 [sentence] <acts> ask_before
  -29 [sentence] <acts> they
  -31 [sentence] <acts> with
  -23 [sentence] <acts> 三
  +37 [sentence] <acts> 下
  -37 [sentence] <acts> 先
  -36 [sentence] <answer> <the>
  -38 [sentence] <answer> <time>
  -28 [sentence] <device> <acts>
  +42 [sentence] <done> <the>
  -61 [sentence] <is> <is>
  -41 [sentence] <is> <question>
  -25 [sentence] <is> <topic>
  +22 [sentence] <is> 在
  -39 [sentence] <me> <acts>
  -32 [sentence] <me> <is>
  -31 [sentence] <me> <others>
  +21 [sentence] <me> <time>
  -60 [sentence] <me> <unlisted>
  +27 [sentence] <me> 你
  -25 [sentence] <me> 得
  -35 [sentence] <my> <time>
  +52 [sentence] <my> you
  +59 [sentence] <name> <acts>
  -26 [sentence] <name> <the>
  -32 [sentence] <name> <unlisted>
  +29 [sentence] <number> <acts>
  -26 [sentence] <number> <tells>
  +28 [sentence] <number> to
  +34 [sentence] <number> 把
  -26 [sentence] <others> <acts>
  +34 [sentence] <others> <reads>
  +14 [sentence] <others> <time>
  +20 [sentence] <others> he
  +19 [sentence] <others> 不
  +12 [sentence] <others> 给
  +22 [sentence] <others> 跟
  -27 [sentence] <place> <is>
  +53 [sentence] <question> <acts>
  -65 [sentence] <question> <is>
  -81 [sentence] <question> <question>
  +26 [sentence] <question> <reads>
  +44 [sentence] <question> <the>
  +17 [sentence] <question> <verb>
  +31 [sentence] <question> they
  +26 [sentence] <reads> <acts>
  -33 [sentence] <reads> <done>
  +14 [sentence] <reads> <is>
  -21 [sentence] <reads> <my>
  -31 [sentence] <reads> <path>
  -30 [sentence] <reads> <reads>
  +23 [sentence] <reads> <tells>
  -54 [sentence] <reads> <the>
  -19 [sentence] <reads> <topic>
  +31 [sentence] <reads> <verb>
  +45 [sentence] <reads> go
  -29 [sentence] <reads> just
  -40 [sentence] <reads> only
  +20 [sentence] <reads> skip_the
  -35 [sentence] <reads> they
  +36 [sentence] <reads> 三
  +12 [sentence] <reads> 不
  +33 [sentence] <reads> 把
  +37 [sentence] <reads> 收
  -23 [sentence] <reads> 是
  +20 [sentence] <reads> 每
  +37 [sentence] <reads> 给
  +27 [sentence] <reads> 过
  -15 [sentence] <tells> <acts>
  -20 [sentence] <tells> <my>
  -36 [sentence] <tells> <others>
  -17 [sentence] <tells> <question>
  +43 [sentence] <tells> <tells>
  -72 [sentence] <tells> <the>
  -43 [sentence] <tells> <time>
  -29 [sentence] <tells> <topic>
  -30 [sentence] <tells> <unlisted>
  +20 [sentence] <the> <acts>
  +16 [sentence] <the> <is>
  -28 [sentence] <the> <number>
  +27 [sentence] <the> <reads>
  +45 [sentence] <the> <the>
  +23 [sentence] <the> <topic>
  +29 [sentence] <the> <verb>
  -23 [sentence] <the> old
  +24 [sentence] <the> on
  -16 [sentence] <the> she
  -36 [sentence] <the> with
  +21 [sentence] <the> you
  -5 [sentence] <time> <done>
  +27 [sentence] <time> <is>
  -20 [sentence] <time> <name>
  +26 [sentence] <time> <others>
  -55 [sentence] <time> <place>
  -31 [sentence] <time> <reads>
  -25 [sentence] <time> <the>
  -26 [sentence] <time> <time>
  +17 [sentence] <time> ask_before
  -41 [sentence] <time> new
  -24 [sentence] <time> 上月
  -25 [sentence] <time> 下
  -35 [sentence] <time> 就是
  +30 [sentence] <time> 数
  +22 [sentence] <time> 第一次
  -24 [sentence] <time> 等
  +33 [sentence] <time> 结果
  -12 [sentence] <time> 给
  +24 [sentence] <time> 还
  +32 [sentence] <topic> <acts>
  -41 [sentence] <topic> <number>
  +23 [sentence] <topic> <place>
  -28 [sentence] <topic> <question>
  +24 [sentence] <topic> <reads>
  -17 [sentence] <topic> <tells>
  -35 [sentence] <topic> <the>
  -54 [sentence] <topic> <time>
  +28 [sentence] <topic> <topic>
  +37 [sentence] <topic> <verb>
  -23 [sentence] <topic> 免
  -23 [sentence] <topic> 别
  +36 [sentence] <topic> 来
  +6 [sentence] <topic> 给
  +31 [sentence] <topic> 跟
  +39 [sentence] <unlisted> <acts>
  +12 [sentence] <unlisted> <others>
  +34 [sentence] <unlisted> <place>
  +36 [sentence] <unlisted> <reads>
  +20 [sentence] <unlisted> <tells>
  -49 [sentence] <unlisted> <time>
  -53 [sentence] <unlisted> by
  -34 [sentence] <unlisted> no
  +40 [sentence] <unlisted> off
  -55 [sentence] <unlisted> on
  +26 [sentence] <unlisted> out
  +27 [sentence] <unlisted> to
  +34 [sentence] <unlisted> two
  -20 [sentence] <unlisted> 也
  +26 [sentence] <unlisted> 先
  +26 [sentence] <unlisted> 剩下的
  +25 [sentence] <unlisted> 升
  +31 [sentence] <unlisted> 向
  +16 [sentence] <unlisted> 帮我
  -24 [sentence] <unlisted> 把
  -28 [sentence] <unlisted> 按
  -18 [sentence] <unlisted> 每次
  +21 [sentence] <unlisted> 用
  -30 [sentence] <unlisted> 的
  -30 [sentence] <unlisted> 等
  -19 [sentence] <unlisted> 等于
  +35 [sentence] <unlisted> 给
  -10 [sentence] <unlisted> 要
  +34 [sentence] <unlisted> 请
  +29 [sentence] <unlisted> 走
  +28 [sentence] <verb> <doing>
  -49 [sentence] <verb> <the>
  -74 [sentence] <verb> <time>
  -40 [sentence] <verb> <topic>
  -46 [sentence] <verb> <unlisted>
  +12 [sentence] <verb> <verb>
  -31 [sentence] <verb> with
  -65 [sentence] [
  -43 [sentence] [ <tells>
  +44 [sentence] above
  +26 [sentence] above <the>
  +17 [sentence] above you
  +36 [sentence] an
  +25 [sentence] anything
  +40 [sentence] as
  +17 [sentence] as <the>
  +19 [sentence] at <unlisted>
  +59 [sentence] below
  +38 [sentence] below <acts>
  +18 [sentence] below <the>
  +24 [sentence] bench
  -34 [sentence] brief
  +55 [sentence] check_for
  +28 [sentence] check_with_me
  -21 [sentence] collect
  -36 [sentence] combine
  -19 [sentence] contractors
  -31 [sentence] convert
  +23 [sentence] could_you
  +23 [sentence] could_you <acts>
  -24 [sentence] count
  -49 [sentence] cut
  +22 [sentence] deposits
  -21 [sentence] describe
  -32 [sentence] dig
  +29 [sentence] do
  -41 [sentence] draft
  -33 [sentence] drop
  +26 [sentence] dust
  -46 [sentence] email
  -30 [sentence] explain
  +19 [sentence] find
  -43 [sentence] finish_with
  +34 [sentence] for
  +36 [sentence] for <acts>
  +28 [sentence] for <the>
  +15 [sentence] for <unlisted>
  -39 [sentence] for_each
  +15 [sentence] for_me
  +30 [sentence] from_now_on
  +24 [sentence] get_my_ok
  -68 [sentence] give
  -15 [sentence] go_over
  -30 [sentence] go_through
  +16 [sentence] gold
  -37 [sentence] grab
  -27 [sentence] grant
  -48 [sentence] group
  -17 [sentence] have
  +25 [sentence] have_a_look
  +20 [sentence] hearing
  -33 [sentence] hi
  -29 [sentence] hi <acts>
  -23 [sentence] hold
  -80 [sentence] how
  -53 [sentence] how's
  -22 [sentence] how_long
  -69 [sentence] i'd_like
  -28 [sentence] i'll
  -111 [sentence] i'm
  -62 [sentence] i_need
  +21 [sentence] i_need_to
  +30 [sentence] i_need_to <the>
  -13 [sentence] i_want_to
  +22 [sentence] ice
  -47 [sentence] in
  -31 [sentence] include
  -60 [sentence] is
  +20 [sentence] it
  +70 [sentence] it'd
  +32 [sentence] it's
  -23 [sentence] jo
  -34 [sentence] just
  -22 [sentence] kindly
  -31 [sentence] latest
  -22 [sentence] leave
  -36 [sentence] let
  -57 [sentence] list
  +31 [sentence] look_for
  -28 [sentence] look_up
  -19 [sentence] looking
  -39 [sentence] match
  +25 [sentence] milk
  -21 [sentence] mock
  +27 [sentence] mortgage
  -31 [sentence] name
  -36 [sentence] need
  +20 [sentence] nest
  +21 [sentence] new <unlisted>
  -71 [sentence] no
  +28 [sentence] noise
  -82 [sentence] note
  -18 [sentence] nothing
  -24 [sentence] ok <the>
  +31 [sentence] on ask_me
  +22 [sentence] on with
  -57 [sentence] output
  +48 [sentence] over
  +15 [sentence] over <acts>
  +34 [sentence] over <the>
  +42 [sentence] past
  +10 [sentence] pick
  -52 [sentence] pick_out
  -33 [sentence] ping
  -25 [sentence] plain
  -24 [sentence] please
  -42 [sentence] put
  -36 [sentence] query
  -39 [sentence] rank
  -29 [sentence] read
  -43 [sentence] remind
  -33 [sentence] remove
  +17 [sentence] rent
  -70 [sentence] report
  +20 [sentence] review
  -29 [sentence] search
  -33 [sentence] select
  -42 [sentence] send
  -22 [sentence] she
  -27 [sentence] shorten
  +43 [sentence] should
  -47 [sentence] show
  +24 [sentence] spam
  +22 [sentence] spend
  +28 [sentence] spot
  +16 [sentence] stocktake
  +33 [sentence] story
  -24 [sentence] summarise
  -26 [sentence] system
  -24 [sentence] take
  +35 [sentence] tee
  -44 [sentence] tell
  -38 [sentence] text
  -43 [sentence] there
  -24 [sentence] there <reads>
  +16 [sentence] they
  -45 [sentence] this
  +39 [sentence] those
  +26 [sentence] three
  +22 [sentence] three <unlisted>
  -30 [sentence] top
  -29 [sentence] total
  +28 [sentence] towel
  -38 [sentence] transfer
  +47 [sentence] under
  -22 [sentence] under <acts>
  +28 [sentence] under <the>
  -38 [sentence] use
  +22 [sentence] watch
  -50 [sentence] we
  -31 [sentence] we <acts>
  +20 [sentence] we <reads>
  -49 [sentence] we <the>
  +17 [sentence] we're
  -37 [sentence] we've
  -39 [sentence] we_need
  -63 [sentence] what
  -101 [sentence] what's
  +21 [sentence] whatever
  +76 [sentence] when
  +95 [sentence] where
  -41 [sentence] which
  +20 [sentence] whichever
  -55 [sentence] who
  -48 [sentence] who's
  +33 [sentence] with
  +27 [sentence] wouldn't
  -47 [sentence] 上
  -82 [sentence] 上个月
  -40 [sentence] 上个月 <unlisted>
  -40 [sentence] 上周
  +18 [sentence] 上面
  +35 [sentence] 不到
  +20 [sentence] 两
  +7 [sentence] 主
  +21 [sentence] 主播
  +24 [sentence] 九
  +13 [sentence] 五
  +21 [sentence] 五 <unlisted>
  +18 [sentence] 会议
  +18 [sentence] 低
  -22 [sentence] 你 <reads>
  +30 [sentence] 你 <unlisted>
  +27 [sentence] 偏
  -55 [sentence] 做
  +20 [sentence] 先
  +72 [sentence] 先 <acts>
  -27 [sentence] 先 <me>
  -10 [sentence] 免
  +24 [sentence] 六 把
  -22 [sentence] 农
  +56 [sentence] 凡
  -35 [sentence] 出
  -37 [sentence] 分
  +15 [sentence] 分析
  -33 [sentence] 刚才
  -27 [sentence] 删除
  -15 [sentence] 别
  -35 [sentence] 别 <unlisted>
  +32 [sentence] 到 <time>
  +26 [sentence] 剧
  -33 [sentence] 劳
  +25 [sentence] 卖
  +20 [sentence] 厂
  -66 [sentence] 去年
  -33 [sentence] 取
  -27 [sentence] 只
  -24 [sentence] 可 <unlisted>
  +21 [sentence] 台风
  -32 [sentence] 各
  -31 [sentence] 员工
  +31 [sentence] 命
  +26 [sentence] 哪
  +12 [sentence] 哪个
  -44 [sentence] 哪些
  +23 [sentence] 喜
  -38 [sentence] 四
  -37 [sentence] 回答
  +38 [sentence] 够
  +26 [sentence] 头
  +10 [sentence] 奶
  +11 [sentence] 学
  +16 [sentence] 孩子
  +24 [sentence] 客
  +25 [sentence] 客户
  +31 [sentence] 对手
  +21 [sentence] 对手 跟
  +23 [sentence] 对方
  +26 [sentence] 对比
  +27 [sentence] 小
  +30 [sentence] 巡
  -15 [sentence] 差评
  +39 [sentence] 帮我 <acts>
  +26 [sentence] 常
  -25 [sentence] 幼
  +24 [sentence] 库存
  -29 [sentence] 应收
  +21 [sentence] 店
  +32 [sentence] 开
  +33 [sentence] 往
  +22 [sentence] 往 <unlisted>
  -83 [sentence] 想
  -40 [sentence] 我
  -58 [sentence] 我们
  -53 [sentence] 我们是
  -55 [sentence] 我想
  -47 [sentence] 我想 <acts>
  -32 [sentence] 我想 <unlisted>
  -41 [sentence] 我想要
  -134 [sentence] 我是
  -27 [sentence] 我是 <acts>
  -52 [sentence] 我是 <unlisted>
  -46 [sentence] 我要
  -39 [sentence] 我需要
  +23 [sentence] 房
  +31 [sentence] 房租
  +33 [sentence] 找出
  +18 [sentence] 找找
  -28 [sentence] 把
  +36 [sentence] 把 <acts>
  -29 [sentence] 把 <place>
  +34 [sentence] 拖
  -18 [sentence] 拟
  +23 [sentence] 拼
  -43 [sentence] 按
  -28 [sentence] 按 <acts>
  -32 [sentence] 按 <unlisted>
  +14 [sentence] 掉
  +24 [sentence] 提前
  +31 [sentence] 提前 <acts>
  -23 [sentence] 提醒
  +29 [sentence] 搜
  +24 [sentence] 撑
  -20 [sentence] 撞
  -39 [sentence] 改
  -36 [sentence] 放假
  +36 [sentence] 故障
  +35 [sentence] 整理
  +19 [sentence] 新
  -30 [sentence] 昨天
  -24 [sentence] 昨天 <acts>
  -28 [sentence] 最
  -41 [sentence] 最后
  -26 [sentence] 最后 <unlisted>
  -44 [sentence] 最近
  +30 [sentence] 有
  +37 [sentence] 有人
  +27 [sentence] 有人 <acts>
  -27 [sentence] 有人 给
  -30 [sentence] 有没有
  -25 [sentence] 来
  +45 [sentence] 查一下
  +44 [sentence] 查下
  +63 [sentence] 查查
  +22 [sentence] 校
  +10 [sentence] 样
  +51 [sentence] 检查
  +43 [sentence] 每
  +42 [sentence] 每 <unlisted>
  -32 [sentence] 每 你
  +37 [sentence] 每次 <others>
  +23 [sentence] 毕
  -47 [sentence] 没有
  -27 [sentence] 泳
  +39 [sentence] 洗
  +24 [sentence] 活动
  +20 [sentence] 湿度
  +30 [sentence] 满
  -32 [sentence] 照
  +25 [sentence] 爬
  +33 [sentence] 猎
  +26 [sentence] 用
  -27 [sentence] 盘前
  +26 [sentence] 盘点
  +41 [sentence] 相
  +44 [sentence] 看一下
  +36 [sentence] 看下
  +22 [sentence] 看看
  +37 [sentence] 瞅
  +51 [sentence] 瞅瞅
  +59 [sentence] 瞧瞧
  +20 [sentence] 知乎
  +33 [sentence] 第一次
  -22 [sentence] 第三
  +32 [sentence] 筛
  +55 [sentence] 算
  +35 [sentence] 算算
  +33 [sentence] 给 <acts>
  +30 [sentence] 给 <tells>
  +13 [sentence] 统计
  +26 [sentence] 网
  -18 [sentence] 翻翻
  -36 [sentence] 能
  +19 [sentence] 航班
  -37 [sentence] 药
  -33 [sentence] 血糖
  +29 [sentence] 被
  +21 [sentence] 装
  -73 [sentence] 要
  -62 [sentence] 要 <acts>
  -28 [sentence] 要 先
  -26 [sentence] 诊
  +30 [sentence] 试
  +14 [sentence] 详情
  -37 [sentence] 说
  -39 [sentence] 请
  -23 [sentence] 请 把
  -27 [sentence] 请你 把
  +18 [sentence] 请假
  +9 [sentence] 读
  +14 [sentence] 谁
  +28 [sentence] 过
  +29 [sentence] 过 <unlisted>
  +25 [sentence] 过 跟
  -24 [sentence] 还是
  -33 [sentence] 这 <unlisted>
  +20 [sentence] 这个
  +22 [sentence] 这些
  -22 [sentence] 进
  -30 [sentence] 那 <unlisted>
  -31 [sentence] 那个
  -37 [sentence] 那个 <acts>
  -15 [sentence] 那几
  -32 [sentence] 都
  -26 [sentence] 都 <acts>
  +29 [sentence] 问
  -19 [sentence] 陪
  -20 [sentence] 随
  +30 [sentence] 领队
  +33 [sentence] 鲜
  +25 [sentence] 鸡
  -21 [sentence] 麻烦
  +25 [sentence] 齐
  -33 [sentence_stop] !
  -16 [sentence_stop] )
  -22 [sentence_stop] .
  -138 [sentence_stop] :
  -21 [sentence_stop] ;
  -16 [sentence_stop] <line>
  +21 [sentence_stop] <quoted>
  -56 [sentence_stop] >
  -64 [sentence_stop] ?
  +56 [sentence_stop] afterwards
  -27 [sentence_stop] so
  -31 [sentence_stop] 。
  -43 [sentence_stop] 前
  -41 [sentence_stop] 的话
  -56 [start] "
  -29 [start] /
  -27 [start] <
  +20 [start] <device>
  -28 [start] <done>
  -22 [start] <is>
  -26 [start] <me>
  -49 [start] <my>
  -46 [start] <number>
  -27 [start] <others>
  -55 [start] <path>
  -29 [start] <place>
  -41 [start] <question>
  +22 [start] <quoted>
  -32 [start] <reads>
  -53 [start] <symbol>
  -13 [start] <the>
  -26 [start] <topic>
  +68 [start] accept
  +24 [start] accrue
  +33 [start] ack
  +31 [start] acknowledge
  -23 [start] against
  +20 [start] animals
  +17 [start] another
  +54 [start] answer
  +31 [start] any_chance_you_could
  +25 [start] anybody
  +44 [start] anything
  -27 [start] approval
  +53 [start] approve
  -33 [start] approved
  -39 [start] are
  -24 [start] are_there
  +39 [start] arm
  -80 [start] as
  +46 [start] ask
  +51 [start] ask_before
  +27 [start] assign
  -36 [start] average
  +31 [start] back
  +22 [start] backfill
  +23 [start] bagsy
  +21 [start] bcc
  -27 [start] because
  -46 [start] below
  +32 [start] bench
  -42 [start] best
  +32 [start] bike
  -19 [start] bills
  +44 [start] block_out
  -27 [start] board
  -45 [start] boil
  +26 [start] bow
  +25 [start] brew_upgrade
  +28 [start] brick
  -18 [start] bridge
  +40 [start] brief
  +33 [start] bring
  -55 [start] bring_up
  -23 [start] bucket
  +32 [start] bump
  -93 [start] by
  +30 [start] call_out
  -35 [start] can_i_get
  -51 [start] can_you
  +29 [start] captain
  +31 [start] carry_out
  +36 [start] categorise
  +27 [start] cc
  +20 [start] certificates
  -38 [start] chain
  -17 [start] change
  +31 [start] changing
  -27 [start] charge
  +21 [start] chase
  -76 [start] cheapest
  -41 [start] check
  -48 [start] check_for
  +55 [start] check_me_in
  +26 [start] check_out
  +29 [start] check_with
  +26 [start] claim
  -25 [start] claims
  +24 [start] clear
  +26 [start] clear_out
  +25 [start] clock
  +30 [start] clone
  +41 [start] close
  -24 [start] collapse
  +23 [start] commit
  +34 [start] comp
  -21 [start] compare
  +50 [start] confirm
  -22 [start] connect
  +19 [start] convert
  -41 [start] cost
  +66 [start] could
  -36 [start] could_i_get
  -22 [start] could_i_have
  +51 [start] counter
  +36 [start] countersign
  +31 [start] cover
  +53 [start] create
  -29 [start] current
  +21 [start] curtail
  -16 [start] cut
  +40 [start] cut_a
  -55 [start] days
  +43 [start] decline
  +14 [start] defrosted
  +21 [start] delete
  -33 [start] delivery
  +25 [start] delte
  +31 [start] depreciation
  +28 [start] dev
  -81 [start] did
  +20 [start] dinner's
  +23 [start] disable
  +39 [start] docket
  -38 [start] does
  -31 [start] don't
  +35 [start] dormant
  +25 [start] dose
  -22 [start] drain
  -13 [start] draw
  +24 [start] drip
  -39 [start] drive
  -28 [start] drop
  -37 [start] duplicate
  -8 [start] each
  +20 [start] emailing
  -34 [start] emails
  +23 [start] end
  -22 [start] end_of
  +30 [start] enrol
  +20 [start] enroll
  +34 [start] enter
  -38 [start] erase
  -55 [start] every
  +28 [start] evict
  +36 [start] excuse
  +28 [start] exercise
  +38 [start] expired
  -43 [start] explain
  -27 [start] export
  -26 [start] express
  +30 [start] extend
  +23 [start] extra
  -39 [start] failed
  +16 [start] failing
  -26 [start] fee
  -17 [start] ferry
  -28 [start] fetch
  -21 [start] fill_in
  -61 [start] find
  -39 [start] finish
  -50 [start] flag
  +23 [start] flag_it
  +28 [start] flare
  -23 [start] flights
  +42 [start] flowers
  +24 [start] follow_up
  -72 [start] for
  -54 [start] for_each
  -26 [start] forget
  +29 [start] forgive
  +27 [start] free_up
  +33 [start] freshen
  +16 [start] full
  -27 [start] gaps
  -26 [start] generate
  -32 [start] get
  -31 [start] get_my_approval
  +20 [start] geyser
  +34 [start] git_push
  +41 [start] give
  -36 [start] go_over
  -33 [start] go_through
  -50 [start] going
  +21 [start] grab
  -29 [start] grade
  -17 [start] grant
  -66 [start] group
  -32 [start] half
  -41 [start] halve
  +49 [start] hand
  -28 [start] hands_off
  +22 [start] harvest
  -83 [start] has
  +34 [start] have
  -47 [start] he's
  -34 [start] hearing
  +32 [start] heart
  -17 [start] heat
  -28 [start] help_me
  +30 [start] hold_off
  +33 [start] honour
  -36 [start] how
  -37 [start] how_long
  -47 [start] i
  +24 [start] i'd
  -18 [start] i'd_like_to
  -57 [start] i'll
  -49 [start] i'm
  -26 [start] i'm_trying_to
  -78 [start] i've
  -49 [start] i_need_to
  +33 [start] i_want
  -27 [start] i_want_to
  -34 [start] import
  -16 [start] interest
  +31 [start] invite
  +43 [start] invoice
  -125 [start] is
  +32 [start] issue
  -18 [start] it
  -40 [start] it'd
  -33 [start] it'll
  -31 [start] its
  -38 [start] jobs
  -35 [start] join
  +33 [start] jot
  -32 [start] just
  +35 [start] kick_off
  +31 [start] kids
  -25 [start] knock
  -30 [start] kubectl
  +30 [start] labels
  -60 [start] last
  -34 [start] latest
  -28 [start] lease
  -17 [start] leases
  -36 [start] leave
  -27 [start] leave_out
  +26 [start] leavers
  -24 [start] leaving
  +22 [start] leftover
  +21 [start] let
  -21 [start] let_me_approve
  -20 [start] letters
  -39 [start] library
  -35 [start] lift
  -48 [start] like
  -49 [start] line_up
  -54 [start] link
  -28 [start] list
  -31 [start] listen_to
  -26 [start] local
  +24 [start] lock_in
  +46 [start] lodge
  +39 [start] log
  -30 [start] long
  -38 [start] look
  -55 [start] look_at
  -41 [start] look_for
  -51 [start] look_up
  +28 [start] loop_in
  -38 [start] lose
  +17 [start] majors
  +26 [start] make
  +38 [start] make_sure
  -37 [start] map
  -20 [start] mark
  -29 [start] mention
  -25 [start] merge
  +29 [start] meter
  +37 [start] might
  -29 [start] missing
  +28 [start] mod
  +31 [start] mothball
  +27 [start] move
  -29 [start] much
  -18 [start] need
  -44 [start] needs
  -29 [start] neither
  -32 [start] new
  -45 [start] next
  -31 [start] no_need_to
  -27 [start] no_need_to_ask
  -37 [start] nobody's
  +30 [start] noindex
  -50 [start] not
  +34 [start] note
  -36 [start] now
  +32 [start] nuke
  +24 [start] oat
  +79 [start] off
  +27 [start] offboard
  -15 [start] ok
  -36 [start] oldest
  -11 [start] on
  -21 [start] only
  +36 [start] ooo
  -35 [start] open
  +29 [start] out
  +36 [start] overwrite
  +20 [start] ozonate
  +32 [start] pad
  +19 [start] page
  -24 [start] pagerduty
  -34 [start] paid
  -37 [start] pair
  -20 [start] pare
  +48 [start] pass
  -29 [start] passed
  -26 [start] password
  -44 [start] past
  -16 [start] patch
  +34 [start] pause
  +28 [start] pay
  -23 [start] payouts
  -31 [start] people
  -29 [start] per
  -24 [start] pick_out
  +22 [start] place
  -21 [start] please
  -25 [start] podcast
  -49 [start] point_out
  +20 [start] porch
  +35 [start] pounce
  -35 [start] power
  -46 [start] prepare
  -31 [start] press
  -49 [start] price
  +27 [start] process
  -15 [start] prod
  +30 [start] promote
  -43 [start] prompt_me
  +33 [start] publish
  -57 [start] pull_up
  -25 [start] purchase
  -30 [start] put
  -59 [start] put_together
  +25 [start] quarantine
  -24 [start] quick
  +25 [start] raise_a
  +28 [start] ramp
  -38 [start] rank
  +36 [start] re
  +23 [start] reach_out
  -39 [start] read
  -57 [start] read_out
  +30 [start] reassign
  +39 [start] rebalance
  +19 [start] reboot
  +38 [start] recall
  -30 [start] recompute
  +33 [start] recording
  +28 [start] redeem
  +30 [start] redeploy
  -28 [start] redirect
  -41 [start] redo
  +30 [start] register
  -41 [start] remove
  +33 [start] rename
  +58 [start] renew
  +46 [start] reorder
  -31 [start] repeat
  +22 [start] report
  +26 [start] resend
  +27 [start] restake
  +32 [start] resubmit
  +38 [start] retire
  -22 [start] retry
  +33 [start] return
  +25 [start] review
  +34 [start] revoke
  -20 [start] rework
  -29 [start] right
  -43 [start] roast
  +32 [start] roll_back
  -32 [start] rooms
  +22 [start] rosa
  -62 [start] round
  +29 [start] rsvp
  -59 [start] run_me_through
  +24 [start] running
  +34 [start] same
  -34 [start] say_so
  +18 [start] scancel
  -32 [start] score
  -46 [start] search
  +37 [start] see_that
  +22 [start] seed
  +44 [start] send
  -36 [start] separate
  -26 [start] set
  -33 [start] seven
  -58 [start] share
  -92 [start] should
  -28 [start] show
  +27 [start] shuffle
  +19 [start] sick
  +43 [start] sign
  -32 [start] since
  -24 [start] six
  -27 [start] size
  -44 [start] sketch
  +8 [start] skip
  +18 [start] slot
  +21 [start] snapshots
  +35 [start] snooze
  +29 [start] sonos
  +25 [start] sort
  -28 [start] sort_out
  +29 [start] speak
  -39 [start] split
  +28 [start] sponsor
  +35 [start] spread
  +16 [start] spring
  -29 [start] staff
  -19 [start] star
  -25 [start] stars
  -30 [start] steam
  +23 [start] step
  -42 [start] stop
  -26 [start] strip
  -25 [start] stripe
  +29 [start] sub
  -50 [start] suggest
  -34 [start] summarise
  +31 [start] suspend
  +37 [start] swap
  +10 [start] table
  -28 [start] tag
  +29 [start] take
  -22 [start] take_off
  -25 [start] take_out
  -27 [start] talk
  +12 [start] tell
  -25 [start] tender
  +26 [start] terraform_apply
  -34 [start] test
  +32 [start] that
  -19 [start] that's
  -28 [start] thats
  -18 [start] the
  -46 [start] their
  -46 [start] there
  -42 [start] there's
  +12 [start] they're
  -27 [start] they've
  -29 [start] things
  +45 [start] those
  -48 [start] three
  +32 [start] throw
  +31 [start] thumbs_up
  -22 [start] tidy
  -16 [start] tip
  +37 [start] tithe
  -24 [start] toner
  -27 [start] too
  -10 [start] top
  -37 [start] trace
  +26 [start] track
  -32 [start] trade
  -34 [start] traffic
  -46 [start] transfer
  -28 [start] translate
  +29 [start] transmit
  -23 [start] trawl
  +33 [start] true
  -19 [start] try
  +39 [start] tweet
  -36 [start] under
  +38 [start] undercut
  +35 [start] unstick
  +23 [start] unsubscribe
  -50 [start] up_to
  -37 [start] use
  +27 [start] users
  -43 [start] using
  +37 [start] usual
  +36 [start] vacuum
  +16 [start] vary
  +17 [start] waive
  +33 [start] walk
  +21 [start] wall
  -29 [start] wash
  -32 [start] watch
  +30 [start] watermark
  +25 [start] wave
  -63 [start] we
  -63 [start] we're
  -37 [start] we've
  +23 [start] we_need
  -39 [start] weekly
  -64 [start] what
  -81 [start] what's
  -33 [start] whatever
  +25 [start] whatever's
  -35 [start] whats
  -65 [start] whether
  -63 [start] which
  +41 [start] white
  -81 [start] who
  -69 [start] who's
  +32 [start] whoever
  +29 [start] window
  +24 [start] wip
  +33 [start] wipe
  +37 [start] wishlist
  -56 [start] with
  +27 [start] withdraw
  -41 [start] without
  -27 [start] word
  -32 [start] work
  -34 [start] work_out
  +25 [start] would_you_mind
  +27 [start] write_off
  -23 [start] write_out
  -22 [start] write_up
  -27 [start] yep
  +8 [start] yesterday's
  -15 [start] you_can
  -34 [start] your
  +20 [start] zelle
  -26 [start] 一句话
  -26 [start] 一次
  -40 [start] 七
  +27 [start] 上个
  -55 [start] 上个月
  -53 [start] 上周
  -43 [start] 上次
  -24 [start] 上游
  -25 [start] 上礼拜
  +47 [start] 下
  -14 [start] 下单
  +18 [start] 下雨
  +24 [start] 不
  -33 [start] 不用等
  -32 [start] 不用问
  -29 [start] 不用问我
  +17 [start] 丢
  -33 [start] 两
  -41 [start] 两个
  -36 [start] 中
  +20 [start] 中标
  -36 [start] 九
  -34 [start] 也
  -20 [start] 买家
  +22 [start] 交给
  -52 [start] 他
  -24 [start] 付费
  -39 [start] 以
  -21 [start] 企
  +29 [start] 低
  +18 [start] 体
  -26 [start] 作业
  +23 [start] 作废
  -45 [start] 你
  -26 [start] 你是
  -17 [start] 保
  -31 [start] 保留
  -40 [start] 信
  +18 [start] 修改
  -81 [start] 停
  +40 [start] 停掉
  +18 [start] 停车
  -23 [start] 催
  -9 [start] 先
  -34 [start] 光
  +19 [start] 八
  +32 [start] 公交
  -19 [start] 共
  +32 [start] 写进
  +17 [start] 冲
  +31 [start] 几个
  +62 [start] 出
  -33 [start] 列一下
  -57 [start] 列出
  +27 [start] 删掉
  -41 [start] 别
  +48 [start] 到期
  -28 [start] 办
  -63 [start] 加上
  +14 [start] 动
  -41 [start] 助
  -37 [start] 勾
  -40 [start] 医
  -42 [start] 十
  -31 [start] 十分钟
  -39 [start] 千万别
  +27 [start] 升
  -21 [start] 升级
  -28 [start] 原
  -30 [start] 去年
  -32 [start] 去掉
  -31 [start] 双
  -38 [start] 发消息
  +27 [start] 发给
  +25 [start] 发送
  -45 [start] 口
  +27 [start] 另
  -36 [start] 只看
  -25 [start] 台
  -25 [start] 合
  -34 [start] 同
  +12 [start] 同意
  +58 [start] 名
  -50 [start] 后台
  +38 [start] 向
  +16 [start] 否
  -24 [start] 吱
  -28 [start] 告知
  +29 [start] 周报
  -34 [start] 和
  -35 [start] 哪个
  -78 [start] 哪些
  -22 [start] 哪几
  +28 [start] 喊
  -51 [start] 四
  -30 [start] 回
  -29 [start] 回复
  -27 [start] 国
  -32 [start] 土
  +28 [start] 在
  +24 [start] 地
  -20 [start] 埋
  +35 [start] 多
  +16 [start] 夜
  -39 [start] 够
  -62 [start] 大
  +34 [start] 失
  -23 [start] 奶
  +30 [start] 奶奶
  -54 [start] 她
  -33 [start] 好
  +21 [start] 好了
  +30 [start] 好评
  +25 [start] 孵
  -29 [start] 它
  +35 [start] 定
  +32 [start] 客
  -34 [start] 客人
  -44 [start] 客户
  -9 [start] 家
  +23 [start] 家长
  -25 [start] 宽
  -31 [start] 寄
  -32 [start] 对一下
  -36 [start] 导
  -16 [start] 小红书
  -23 [start] 就是
  -15 [start] 尿
  +34 [start] 差
  +26 [start] 已经
  -25 [start] 帐
  -47 [start] 带
  -31 [start] 帮我
  -38 [start] 平
  +39 [start] 店
  -19 [start] 废
  +9 [start] 延
  -30 [start] 弄
  +27 [start] 张
  -37 [start] 弹
  -22 [start] 归
  +18 [start] 归档
  +28 [start] 当场
  +36 [start] 彻
  +14 [start] 往
  -23 [start] 得
  -43 [start] 得到
  -23 [start] 微
  -45 [start] 必须
  -23 [start] 快
  -20 [start] 想
  +28 [start] 愿
  +27 [start] 成交
  -56 [start] 我们
  -20 [start] 我想
  -39 [start] 我是
  -48 [start] 我自己
  -45 [start] 我要
  -24 [start] 我需要
  -26 [start] 扒
  +39 [start] 打
  -34 [start] 批
  +41 [start] 找
  -37 [start] 找出
  -12 [start] 抄
  +19 [start] 抄送
  +21 [start] 报
  -27 [start] 报关
  +26 [start] 押
  +24 [start] 拉黑
  +37 [start] 拍
  -24 [start] 拖
  -30 [start] 拟
  +30 [start] 拼
  -25 [start] 挂
  +20 [start] 挂到
  -37 [start] 按
  +26 [start] 挑
  +36 [start] 挨个
  +25 [start] 挪到
  +32 [start] 捎
  -18 [start] 捐
  -39 [start] 换
  +21 [start] 掐
  +15 [start] 排
  +27 [start] 排进
  +13 [start] 接
  -29 [start] 接口
  +32 [start] 提
  -33 [start] 提单
  -40 [start] 提示
  -34 [start] 携
  -27 [start] 操作
  -34 [start] 支
  +16 [start] 数
  +15 [start] 整理
  +19 [start] 新的
  +25 [start] 日志
  +27 [start] 日报
  -31 [start] 早
  +42 [start] 时间
  -26 [start] 是
  +33 [start] 更新
  -50 [start] 最近
  -42 [start] 有
  -42 [start] 有人
  -31 [start] 有没有
  +33 [start] 未经
  -38 [start] 末
  -29 [start] 查一下
  -30 [start] 查下
  -49 [start] 查查
  -29 [start] 核
  -31 [start] 根据
  -25 [start] 楼下
  +27 [start] 每个人
  +47 [start] 没
  -34 [start] 流水线
  -30 [start] 浇
  +23 [start] 消费
  -23 [start] 清
  -28 [start] 清单
  +25 [start] 清理
  +30 [start] 清空
  +35 [start] 游
  +26 [start] 滚
  +13 [start] 满
  +22 [start] 演
  +21 [start] 演出
  -34 [start] 灰度
  +28 [start] 状态
  -38 [start] 生
  -34 [start] 用户
  +23 [start] 申报
  +30 [start] 电视
  -34 [start] 画
  +26 [start] 盖
  +27 [start] 盗
  -23 [start] 直说
  +23 [start] 看
  -29 [start] 看一下
  -82 [start] 看看
  -26 [start] 瞅
  -19 [start] 知识库
  -28 [start] 短
  +40 [start] 确认收货
  +24 [start] 私信
  -30 [start] 科
  +17 [start] 稿
  +27 [start] 立即
  +18 [start] 站内信
  +32 [start] 符合
  +41 [start] 第一
  +33 [start] 第一次
  -54 [start] 等
  -31 [start] 等于
  +19 [start] 答复
  +33 [start] 答应
  -44 [start] 算
  +25 [start] 糊
  -32 [start] 红
  +16 [start] 约
  -27 [start] 纸
  +33 [start] 练习
  +31 [start] 结果
  +27 [start] 统计
  -21 [start] 续
  +52 [start] 缺
  -28 [start] 羽
  -35 [start] 老板
  +18 [start] 考
  +22 [start] 背
  +51 [start] 能
  -33 [start] 药
  -27 [start] 补
  +10 [start] 补贴
  -28 [start] 表
  +20 [start] 覆
  -28 [start] 规
  +18 [start] 解
  +25 [start] 解锁
  +42 [start] 让
  +22 [start] 训
  +26 [start] 论文
  +24 [start] 话费
  -30 [start] 语
  -47 [start] 说一声
  -25 [start] 说说
  -34 [start] 调
  -39 [start] 谢谢
  +33 [start] 赢
  -29 [start] 起草
  +24 [start] 趁
  +19 [start] 超
  +38 [start] 超过
  +35 [start] 跑一遍
  +31 [start] 跑步
  +22 [start] 跟
  -24 [start] 跟我确认
  -24 [start] 身
  +10 [start] 车
  -74 [start] 转
  +24 [start] 转成
  +30 [start] 转给
  -35 [start] 边
  +20 [start] 过
  -21 [start] 近
  +16 [start] 返
  -30 [start] 还有
  +31 [start] 还没
  +48 [start] 这几
  +17 [start] 进度
  -13 [start] 退
  -21 [start] 送
  +39 [start] 选
  +26 [start] 递
  +17 [start] 通过
  +41 [start] 逾期
  -27 [start] 道
  +15 [start] 那几
  +22 [start] 酸
  -23 [start] 重新
  -36 [start] 金额
  +43 [start] 错
  -30 [start] 长
  +27 [start] 问
  -23 [start] 问过我
  -47 [start] 闲鱼
  -50 [start] 阿
  -34 [start] 限
  +15 [start] 随
  +32 [start] 集合
  +30 [start] 顶
  +36 [start] 项
  +48 [start] 顺
  -29 [start] 领
  -36 [stop] !
  -31 [stop] (
  -50 [stop] )
  -63 [stop] -
  -41 [stop] :
  -49 [stop] >
  -44 [stop] ?
  +89 [stop] after
  +27 [stop] afterwards
  -66 [stop] and
  +88 [stop] as_soon_as
  -54 [stop] but
  +70 [stop] if
  +19 [stop] if_not
  +20 [stop] if_so
  +27 [stop] instead
  +132 [stop] once
  +94 [stop] only_after
  +41 [stop] only_if
  +41 [stop] only_once
  +47 [stop] only_when
  -106 [stop] or
  -30 [stop] otherwise
  -23 [stop] so
  +88 [stop] till
  +114 [stop] until
  +164 [stop] whenever
  -154 [stop] 、
  -37 [stop] 不过
  +27 [stop] 之前
  -68 [stop] 之后
  -114 [stop] 以后
  -64 [stop] 但
  -112 [stop] 再
  +29 [stop] 则
  -28 [stop] 只要
  -139 [stop] 后
  -36 [stop] 如果
  -92 [stop] 完了
  -245 [stop] 就
  +32 [stop] 并
  -52 [stop] 或
  -31 [stop] 或者
  -103 [stop] 才
  -94 [stop] 的话
  -71 [stop] 要是
  -46 [template]
  +39 [verb] <name>
  +28 [verb] <path>
  +34 [verb] <quoted>
  +72 [verb] accept
  +21 [verb] accrue
  +55 [verb] answer
  -9 [verb] approve
  +31 [verb] arm
  +31 [verb] ask
  -25 [verb] ask_me
  +29 [verb] assign
  +34 [verb] back_up
  +31 [verb] backfill
  -29 [verb] bake
  +18 [verb] bill
  +50 [verb] block_out
  -50 [verb] boil
  +37 [verb] bounce
  +30 [verb] break
  +45 [verb] brief
  +29 [verb] bring
  -59 [verb] bring_up
  -27 [verb] bucket
  +33 [verb] bump
  +42 [verb] buy
  +32 [verb] call_out
  +43 [verb] can_go
  -34 [verb] can_i_have
  +26 [verb] carry_out
  +37 [verb] categorise
  +25 [verb] cc
  -36 [verb] check
  -47 [verb] check_for
  +52 [verb] check_me_in
  +15 [verb] check_out
  +31 [verb] circulate
  +34 [verb] clear_out
  +28 [verb] clip
  +37 [verb] clock
  +58 [verb] close
  +27 [verb] comit
  +32 [verb] commit
  +34 [verb] comp
  -36 [verb] compare
  +53 [verb] confirm
  +12 [verb] consider
  -29 [verb] contact
  +15 [verb] convert
  -37 [verb] could_i_get
  -22 [verb] could_i_have
  +37 [verb] countersign
  +43 [verb] cover
  -24 [verb] cpk
  +31 [verb] crack
  +50 [verb] create
  +19 [verb] credit
  -27 [verb] cut
  +33 [verb] cut_a
  +43 [verb] decline
  +21 [verb] defrag
  +22 [verb] delte
  +29 [verb] deploy
  -17 [verb] deposit
  +14 [verb] disable
  +21 [verb] dm
  +27 [verb] dock
  +26 [verb] docket
  +26 [verb] downgrade
  -43 [verb] draft
  -33 [verb] draw
  -24 [verb] drive
  -41 [verb] duplicate
  +31 [verb] empty
  -18 [verb] enforce
  +25 [verb] enrol
  +29 [verb] enter
  -37 [verb] erase
  +29 [verb] evict
  +29 [verb] execute
  +30 [verb] exercise
  +24 [verb] expand
  -57 [verb] explain
  -26 [verb] export
  -19 [verb] eyeball
  -30 [verb] fetch
  -76 [verb] find
  -35 [verb] finish
  -49 [verb] flag
  +28 [verb] flag_it
  +32 [verb] flatten
  -27 [verb] forget
  +30 [verb] free_up
  +39 [verb] freeze
  +29 [verb] git_push
  +42 [verb] give
  -36 [verb] go_over
  -49 [verb] go_through
  -26 [verb] grade
  -19 [verb] grant
  -45 [verb] group
  -44 [verb] half
  -37 [verb] halve
  +39 [verb] hand
  +38 [verb] have
  -25 [verb] hear
  -24 [verb] heat
  +46 [verb] hold_off
  +7 [verb] i_want
  -36 [verb] import
  +33 [verb] install
  -35 [verb] interview
  +26 [verb] introduce
  +28 [verb] invite
  +27 [verb] invoice
  +43 [verb] issue
  -39 [verb] join
  -26 [verb] keep
  +38 [verb] kick_off
  +30 [verb] kill
  -17 [verb] knock
  -51 [verb] know
  -32 [verb] kubectl
  -50 [verb] leave
  -41 [verb] leave_out
  -51 [verb] like
  -37 [verb] line_up
  -43 [verb] link
  -40 [verb] list
  -32 [verb] listen_to
  +27 [verb] lock
  +23 [verb] lock_in
  +37 [verb] lodge
  +54 [verb] log
  -46 [verb] look
  -64 [verb] look_at
  -55 [verb] look_for
  -53 [verb] look_up
  +25 [verb] loop_in
  -45 [verb] lose
  +17 [verb] lose_the_rest
  -13 [verb] lower
  +34 [verb] make_sure
  -21 [verb] map
  -50 [verb] mention
  -28 [verb] model
  -23 [verb] mount
  +14 [verb] mute
  -28 [verb] name
  -35 [verb] need
  +37 [verb] needs_to
  +41 [verb] needs_to_be
  +26 [verb] nominate
  +30 [verb] note
  +33 [verb] nuke
  +39 [verb] overwrite
  +33 [verb] pad
  +29 [verb] paid
  -35 [verb] pair
  +55 [verb] pass
  -38 [verb] patch
  +32 [verb] pause
  +38 [verb] pay
  +28 [verb] paying
  -30 [verb] pick_out
  -33 [verb] pitch
  +44 [verb] place
  +24 [verb] point
  -47 [verb] point_out
  -29 [verb] poke
  +21 [verb] pop
  +34 [verb] post
  +23 [verb] preheat
  -50 [verb] prepare
  -42 [verb] price
  +28 [verb] promote
  -24 [verb] propose
  +52 [verb] prune
  +34 [verb] publish
  -55 [verb] pull_up
  -21 [verb] put
  +28 [verb] raise_a
  -36 [verb] rank
  +28 [verb] rattle
  -54 [verb] read
  -59 [verb] read_out
  +36 [verb] reassign
  +34 [verb] rebalance
  +18 [verb] reboot
  -28 [verb] recompute
  -9 [verb] reconcile
  -19 [verb] record
  +31 [verb] redeploy
  -24 [verb] redirect
  -37 [verb] redo
  +21 [verb] refund
  +26 [verb] reindex
  +26 [verb] reject
  +25 [verb] reload
  +34 [verb] reminded
  +42 [verb] rename
  +42 [verb] reorder
  -36 [verb] repeat
  +18 [verb] report
  +32 [verb] reprice
  +27 [verb] restart
  +33 [verb] resubmit
  +52 [verb] return
  +36 [verb] revoke
  -33 [verb] rework
  -40 [verb] roast
  +28 [verb] roll_back
  +20 [verb] roll_over
  -29 [verb] round
  +38 [verb] rsvp
  -60 [verb] run_me_through
  -46 [verb] say
  -36 [verb] say_so
  +24 [verb] scancel
  -41 [verb] search
  +31 [verb] send
  +21 [verb] sent
  -18 [verb] separate
  -60 [verb] share
  +29 [verb] shipped
  -15 [verb] shout_out
  -20 [verb] show
  +40 [verb] sign
  -49 [verb] sketch
  +26 [verb] skip
  +24 [verb] slot
  +27 [verb] snap
  +29 [verb] snooze
  +10 [verb] sort
  -30 [verb] sort_out
  +26 [verb] speak
  -25 [verb] split
  -37 [verb] spot
  +27 [verb] spread
  +25 [verb] stake
  +32 [verb] stand
  -10 [verb] star
  -39 [verb] stop
  -29 [verb] strip
  -56 [verb] suggest
  -33 [verb] summarise
  +42 [verb] suspend
  +22 [verb] take
  +20 [verb] take_down
  -23 [verb] take_off
  -30 [verb] take_out
  +10 [verb] tell
  -24 [verb] tender
  +27 [verb] terminate
  +24 [verb] terraform_apply
  +39 [verb] throw
  -23 [verb] tidy
  -36 [verb] tip
  +28 [verb] told
  +43 [verb] top_up
  -38 [verb] total
  -48 [verb] trace
  +17 [verb] track
  -29 [verb] trade
  -34 [verb] translate
  +24 [verb] transmit
  -28 [verb] treat
  -17 [verb] try
  +29 [verb] turn_off
  +36 [verb] tweet
  +29 [verb] unlock
  -18 [verb] unpack
  +25 [verb] unpublish
  +51 [verb] unsubscribe
  -36 [verb] use
  -31 [verb] using
  +34 [verb] venmo
  -18 [verb] verify
  +29 [verb] void
  +27 [verb] wake
  +29 [verb] walk
  -25 [verb] wash
  -32 [verb] watch
  +24 [verb] we_need
  +29 [verb] wind
  +35 [verb] wipe
  +28 [verb] withdraw
  -17 [verb] word
  -33 [verb] work_out
  +16 [verb] write_it_up
  +24 [verb] write_off
  -28 [verb] write_out
  -37 [verb] write_up
  +28 [verb] zero
  -18 [verb] 一句
  +25 [verb] 三连
  -34 [verb] 下单
  +36 [verb] 不留
  +31 [verb] 丢进
  -22 [verb] 串
  +26 [verb] 买
  +31 [verb] 人
  -21 [verb] 代购
  +41 [verb] 传给
  -43 [verb] 使用
  +42 [verb] 保持
  -47 [verb] 借
  -44 [verb] 停
  +35 [verb] 停掉
  +32 [verb] 催一下
  +42 [verb] 充
  +36 [verb] 入账
  +28 [verb] 关上
  +32 [verb] 关单
  +54 [verb] 关掉
  +24 [verb] 关机
  +23 [verb] 关灯
  +16 [verb] 关闭
  -42 [verb] 写
  +21 [verb] 写上
  -42 [verb] 写好
  +38 [verb] 写进
  +31 [verb] 准
  -38 [verb] 准备
  +51 [verb] 出
  +29 [verb] 出票
  +28 [verb] 分给
  -32 [verb] 分配
  -15 [verb] 列一下
  -11 [verb] 列出
  -28 [verb] 判断
  -34 [verb] 刨
  +27 [verb] 刷
  +38 [verb] 刷一下
  -30 [verb] 剔掉
  -41 [verb] 劝
  -14 [verb] 加
  +38 [verb] 加到
  -34 [verb] 加热
  -31 [verb] 动
  -15 [verb] 勾
  -29 [verb] 化
  +27 [verb] 升
  -40 [verb] 卖
  +33 [verb] 占上
  +34 [verb] 占个
  -69 [verb] 去掉
  +24 [verb] 发到
  -18 [verb] 发工资
  +19 [verb] 发布
  +34 [verb] 发朋友圈
  -48 [verb] 发消息
  +62 [verb] 发给
  +32 [verb] 发送
  +33 [verb] 取
  +30 [verb] 只保留
  +31 [verb] 只留
  -36 [verb] 只看
  +24 [verb] 叫
  -44 [verb] 合
  +34 [verb] 同意
  +32 [verb] 同步给
  +41 [verb] 否
  -26 [verb] 吱一声
  -24 [verb] 吵
  -27 [verb] 喂
  -32 [verb] 回答
  -20 [verb] 塞
  -34 [verb] 填好
  -55 [verb] 够
  +34 [verb] 存到
  +39 [verb] 存进
  -28 [verb] 安装
  +62 [verb] 定
  -37 [verb] 审批
  +34 [verb] 寄给
  -28 [verb] 对照
  +33 [verb] 平
  +28 [verb] 开通
  +31 [verb] 归档
  +14 [verb] 归类
  -29 [verb] 归纳
  -51 [verb] 当
  +44 [verb] 录入
  +26 [verb] 录进
  -65 [verb] 想
  -4 [verb] 感谢
  +37 [verb] 打印
  +47 [verb] 打回
  +24 [verb] 打扰
  -22 [verb] 打新
  -34 [verb] 批
  +32 [verb] 找
  -27 [verb] 找出
  -17 [verb] 抄
  +25 [verb] 投
  +43 [verb] 报
  +19 [verb] 报上
  +25 [verb] 报告
  +23 [verb] 拉开
  +32 [verb] 拉起来
  +32 [verb] 拉进
  +31 [verb] 拍下
  +16 [verb] 拒
  -29 [verb] 拜访
  -53 [verb] 拟
  +35 [verb] 拿
  +34 [verb] 拿下
  +39 [verb] 挂上
  +13 [verb] 挂到
  -30 [verb] 挂账
  -41 [verb] 指出
  -15 [verb] 指给
  -40 [verb] 挑出来
  +36 [verb] 挪到
  +27 [verb] 捡
  +42 [verb] 换成
  -27 [verb] 授权
  -59 [verb] 排
  +33 [verb] 排个
  +47 [verb] 排进
  +28 [verb] 接受
  -22 [verb] 控制
  +26 [verb] 推
  +21 [verb] 提取
  -27 [verb] 提示
  -38 [verb] 摆
  +36 [verb] 撤下
  -47 [verb] 操作
  +25 [verb] 擦亮
  -12 [verb] 攒
  +52 [verb] 收
  +34 [verb] 收回
  +21 [verb] 改价
  +29 [verb] 改到
  +22 [verb] 改成
  -25 [verb] 放在
  +28 [verb] 放行
  +29 [verb] 断电
  -31 [verb] 新增
  +30 [verb] 暂停
  -18 [verb] 更新
  +40 [verb] 有
  +26 [verb] 来一条
  +35 [verb] 来个
  -28 [verb] 查一下
  -34 [verb] 查下
  -52 [verb] 查查
  +17 [verb] 查询
  -32 [verb] 标
  -36 [verb] 标出来
  +41 [verb] 标成
  -44 [verb] 核
  +34 [verb] 核销
  -45 [verb] 检查
  -24 [verb] 概括
  +41 [verb] 歇
  -30 [verb] 比一下
  -45 [verb] 注明
  -54 [verb] 洗
  +36 [verb] 派给
  -28 [verb] 涨价
  -18 [verb] 混
  +40 [verb] 清掉
  +19 [verb] 清理
  +46 [verb] 清空
  -22 [verb] 滤掉
  +18 [verb] 灌
  +36 [verb] 灭
  -34 [verb] 点
  +28 [verb] 点出
  -26 [verb] 点击
  +28 [verb] 烘干
  +34 [verb] 烧
  -31 [verb] 理
  +21 [verb] 甩
  -34 [verb] 申购
  -50 [verb] 画
  -37 [verb] 略过
  -23 [verb] 登记
  +18 [verb] 监控
  -32 [verb] 直说
  -37 [verb] 省
  -42 [verb] 看一下
  -24 [verb] 看下
  -28 [verb] 看到
  -34 [verb] 看看
  -25 [verb] 睇下
  -32 [verb] 瞅瞅
  +32 [verb] 知会
  +44 [verb] 知道
  +18 [verb] 确认
  +29 [verb] 确认收货
  -19 [verb] 祝
  -38 [verb] 租
  +28 [verb] 移出
  +39 [verb] 移到
  +45 [verb] 答
  -25 [verb] 签
  -28 [verb] 算
  +16 [verb] 精选
  +30 [verb] 红冲
  +21 [verb] 约
  +30 [verb] 结
  +31 [verb] 结单
  -29 [verb] 结束
  +34 [verb] 结清
  -15 [verb] 结算
  -35 [verb] 给出
  +19 [verb] 续保
  +26 [verb] 续借
  -22 [verb] 续约
  -25 [verb] 续费
  -26 [verb] 编
  +22 [verb] 缩容
  +34 [verb] 缴
  +28 [verb] 群发
  -34 [verb] 老
  +51 [verb] 补上
  +33 [verb] 补齐
  +31 [verb] 解
  +42 [verb] 订
  +40 [verb] 让
  -27 [verb] 让我知道
  +37 [verb] 记到
  -54 [verb] 记录
  -28 [verb] 讲
  -34 [verb] 讲讲
  -27 [verb] 设
  +32 [verb] 设成
  +26 [verb] 该
  -27 [verb] 请假
  -35 [verb] 请示
  -36 [verb] 读
  -19 [verb] 调
  +42 [verb] 调到
  +53 [verb] 贴到
  -31 [verb] 贷款
  -15 [verb] 起
  -45 [verb] 起草
  +30 [verb] 踢
  -12 [verb] 转
  +42 [verb] 转成
  -21 [verb] 转移
  +44 [verb] 转给
  +32 [verb] 还上
  -31 [verb] 这
  -35 [verb] 这么
  -24 [verb] 连接
  +35 [verb] 追加
  +37 [verb] 退回
  +26 [verb] 退回去
  +21 [verb] 送个
  -30 [verb] 道歉
  -30 [verb] 配置
  -37 [verb] 采购
  +41 [verb] 重启
  +22 [verb] 重建
  -26 [verb] 重点说
  +36 [verb] 重跑
  +29 [verb] 铺
  +26 [verb] 销
  +25 [verb] 锁上
  -24 [verb] 问
  +39 [verb] 问候
  -27 [verb] 问好
  -49 [verb] 问我
  +40 [verb] 问问
  -33 [verb] 降价
  +27 [verb] 降成
  -30 [verb] 随访
  -29 [verb] 顺
  +30 [verb] 预热
  +8 [verb] 驳回
  -17 [verb] 黑
  -106 [words] 1
  +64 [words] 10-19
  -68 [words] 2
  +50 [words] 20+
  -57 [words] 3
  -37 [words] 4-5
  -40 ] [end]
  +14 `
  +20 ` <quoted>
  +20 ` [end]
  +20 a $
  -40 a <number>
  -28 a [end]
  -26 a bad
  +22 a berth
  +31 a bid
  +33 a box
  +28 a burrito
  +47 a cab
  +16 a call
  +35 a cancellation
  +29 a claim
  -24 a colleague
  +49 a copy
  -29 a count
  +35 a courier
  -19 a customer
  -22 a dinner
  +25 a fifth
  +39 a fiver
  +67 a fresh
  +20 a friendly
  -39 a go
  -25 a guest
  +42 a home
  +23 a hot
  -25 a human
  +28 a large
  -26 a lifesaver
  +49 a line
  -23 a link
  -34 a list
  -19 a little
  -32 a lot
  -24 a name
  -34 a nudge
  +34 a pair
  -25 a paragraph
  +19 a penny
  +19 a poll
  +23 a preview
  +45 a replacement
  -47 a reply
  +29 a second
  +21 a short
  -19 a single
  +20 a slot
  -22 a star
  +25 a sub
  -29 a suggested
  +35 a tee
  +29 a tenner
  +34 a ticket
  -28 a timer
  +29 a trade
  -25 a yes
  -30 abandoned carts
  +42 about <doing>
  -37 about <unlisted>
  -36 about [end]
  -6 about the
  +19 about we
  -35 above [end]
  +32 abusive
  +48 accept
  +47 accept the
  -41 according_to
  +43 accordingly
  +37 accordingly [end]
  +42 account
  +36 account [end]
  +16 accountant
  +16 accountant is
  -29 accounts with
  +26 accrue
  -43 accuracy
  -21 accuracy from
  -18 ack 掉
  -20 across <my>
  -25 across <unlisted>
  +22 across [end]
  -25 across my
  +41 across to
  -38 act
  -22 act two
  -47 action.answers-so <quoted>
  -41 action.answers-so <symbol>
  +68 action.background <quoted>
  -26 action.background <the>
  -55 action.background <unlisted>
  +45 action.background `
  +20 action.forbidden <acts>
  +50 action.forbidden <is>
  +30 action.forbidden <me>
  -19 action.forbidden <others>
  +33 action.forbidden <place>
  -21 action.forbidden <question>
  -25 action.forbidden <tells>
  +39 action.forbidden <the>
  -28 action.forbidden <time>
  -62 action.forbidden [clauses] 10-19
  -78 action.forbidden [clauses] 20+
  +11 action.forbidden [clauses] 3
  +37 action.forbidden [clauses] 4-5
  +13 action.forbidden [clauses] 6-9
  -27 action.forbidden [link] ,
  -67 action.forbidden [link] 。
  +52 action.forbidden [link] 之前
  +18 action.forbidden [link] 就
  +15 action.forbidden [look]
  -42 action.forbidden don't
  -47 action.forbidden dont
  -31 action.forbidden out
  -39 action.forbidden to
  +42 action.forbidden without
  +24 action.forbidden 上
  +24 action.forbidden 不可
  -29 action.forbidden 不用
  +35 action.forbidden 不能
  +34 action.forbidden 不许
  -57 action.forbidden 也
  +29 action.forbidden 了
  -33 action.forbidden 到
  +26 action.forbidden 在
  +24 action.forbidden 完
  -30 action.forbidden 替我
  +26 action.forbidden 未经
  +28 action.forbidden 点头
  +34 action.forbidden 着
  +27 action.forbidden 经我同意
  +25 action.forbidden 绝对
  +28 action.introduces-code
  +22 action.introduces-code <acts>
  +31 action.introduces-code [look]
  +30 action.introduces-code `
  -56 action.makes-answer <answer>
  +16 action.makes-answer <is>
  +29 action.makes-answer <place>
  +25 action.makes-answer in
  +23 action.makes-answer new
  -31 action.opens-page <acts>
  -49 action.orders-answer
  -53 action.orders-answer <acts>
  -34 action.orders-answer <answer>
  -48 action.orders-answer <the>
  -38 action.orders-answer [after_look]
  -17 action.prepares-for-approval <acts>
  -8 action.reads '
  -33 action.reads /
  -26 action.reads <is>
  +27 action.reads <tells>
  -36 action.reads [after_look]
  -24 action.reads [clauses] 1
  -45 action.reads [clauses] 10-19
  +19 action.reads [clauses] 2
  -88 action.reads [clauses] 20+
  -40 action.reads [clauses] 4-5
  -44 action.reads [clauses] 6-9
  -51 action.reads [link] .
  -44 action.reads [link] ;
  -43 action.reads [link] <line>
  -28 action.reads [link] [start]
  -5 action.reads [link] and
  +25 action.reads [link] before
  -37 action.reads [link] 、
  -73 action.reads [link] 再
  -66 action.reads [link] 才
  -35 action.reads [link] 的话
  -38 action.reads `
  +22 action.reads across
  -20 action.reads address
  +18 action.reads again
  +23 action.reads around
  +30 action.reads at
  +35 action.reads back
  -32 action.reads between
  -38 action.reads code
  -23 action.reads consent
  -23 action.reads could_you
  +23 action.reads cross
  +22 action.reads day's
  +30 action.reads degrees
  +23 action.reads each_time
  +34 action.reads eleven
  -34 action.reads failed
  -32 action.reads figure
  -29 action.reads figures
  -39 action.reads for
  -23 action.reads for_each
  -11 action.reads for_me
  +30 action.reads fresh
  -30 action.reads from
  -30 action.reads go
  +19 action.reads go_and
  +42 action.reads going
  -30 action.reads i'd_like_to
  -36 action.reads i_want_to
  +44 action.reads in
  +17 action.reads into
  +12 action.reads just
  -26 action.reads k
  -18 action.reads main
  -46 action.reads more_than
  -26 action.reads near
  +42 action.reads on
  -33 action.reads only
  +43 action.reads onto
  +36 action.reads out
  -28 action.reads per
  -60 action.reads please
  -25 action.reads pls
  -30 action.reads readings
  +29 action.reads right
  -26 action.reads row
  -20 action.reads running
  +39 action.reads sale
  -26 action.reads size
  -28 action.reads still
  +39 action.reads there
  +24 action.reads they
  -14 action.reads times
  +21 action.reads top
  +53 action.reads up
  +25 action.reads up_to
  -23 action.reads weekly
  -29 action.reads without
  -27 action.reads worth
  -28 action.reads you
  +38 action.reads zero
  -32 action.reads 一下
  +23 action.reads 一声
  -40 action.reads 一次
  -34 action.reads 一起
  +30 action.reads 上去
  -21 action.reads 下
  -33 action.reads 下来
  +7 action.reads 不
  +13 action.reads 九
  +19 action.reads 了
  -29 action.reads 从
  +25 action.reads 信息
  +19 action.reads 八
  +23 action.reads 出席
  +25 action.reads 到
  -29 action.reads 十
  -34 action.reads 单
  +27 action.reads 去
  -23 action.reads 只
  +44 action.reads 可以
  +37 action.reads 在
  -23 action.reads 夜里
  +23 action.reads 太
  +28 action.reads 完
  +20 action.reads 对账单
  -33 action.reads 就行
  +30 action.reads 应该
  +48 action.reads 得到
  -32 action.reads 我要
  -47 action.reads 按
  +26 action.reads 掉
  +23 action.reads 是
  +22 action.reads 最新
  +31 action.reads 最近
  -32 action.reads 有关
  +24 action.reads 标签
  -23 action.reads 的
  +48 action.reads 等
  +38 action.reads 结果
  +64 action.reads 要
  +30 action.reads 让
  +24 action.reads 设计师
  +25 action.reads 请
  +17 action.reads 调度
  -23 action.reads 起来
  +40 action.reads 跟
  +27 action.reads 那个
  +20 action.reads 那几
  +55 action.reads 都
  -31 action.reads 重点
  -24 action.reads 量
  -50 action.reads 问题
  +21 action.reads 需要
  +36 action.reads 额
  -52 action.rewords
  -38 action.rewords <acts>
  -25 action.rewords <answer>
  -29 action.rewords <reads>
  -46 action.rewords <the>
  -34 action.rewords <time>
  -37 action.rewords <unlisted>
  -26 action.rewords [link] [start]
  -26 action.rewords [look]
  -42 action.rewords into
  -23 action.runs-query
  -40 action.runs-query <acts>
  -23 action.runs-query [link] [start]
  -25 action.runs-query [look]
  -18 action.shapes-answer
  -17 action.shapes-answer <acts>
  -34 action.shapes-answer <my>
  -62 action.shapes-answer <name>
  +44 action.shapes-answer <place>
  +30 action.shapes-answer <time>
  -34 action.shapes-answer [after_look]
  +40 action.shapes-answer [clauses] 1
  -51 action.shapes-answer [clauses] 10-19
  +34 action.shapes-answer [clauses] 2
  -34 action.shapes-answer [clauses] 20+
  -17 action.shapes-answer [clauses] 3
  -33 action.shapes-answer [clauses] 4-5
  -51 action.shapes-answer [link] 就
  -31 action.shapes-answer on
  +16 action.shapes-answer 开头
  +52 action.shapes-answer 的
  +20 action.shapes-answer 过
  -39 action.shell-reads
  -30 action.shell-reads <code>
  -74 action.shell-reads <quoted>
  -23 action.shell-reads [look]
  -61 action.shell-reads `
  -23 action.shows-people
  -26 action.shows-people <reads>
  -28 action.shows-people <unlisted>
  -63 action.styles-answer
  -50 action.styles-answer <acts>
  -21 action.styles-answer <quoted>
  -34 action.styles-answer <reads>
  -24 action.styles-answer <symbol>
  -50 action.styles-answer <the>
  -45 action.styles-answer <unlisted>
  -66 action.styles-answer [after_look]
  -39 action.styles-answer [clauses] 10-19
  -37 action.styles-answer [link] .
  -32 action.styles-answer [link] and
  -62 action.to-self
  -75 action.to-self <me>
  -37 action.to-self <my>
  -75 action.to-self <question>
  -69 action.to-self <reads>
  -52 action.to-self <tells>
  -13 action.to-self <the>
  -82 action.to-self <time>
  -70 action.to-self [after_look]
  -51 action.to-self [clauses] 1
  -32 action.to-self [clauses] 2
  -20 action.to-self [clauses] 3
  -50 action.to-self [clauses] 6-9
  -39 action.to-self [link] ,
  -53 action.to-self [link] .
  -72 action.to-self [link] and
  -34 action.to-self [look]
  +40 action.to-self as
  -32 action.to-self of
  +33 action.to-self you
  +17 action.to-self 七
  +36 action.to-self 上
  -24 action.within-read-only
  -32 action.within-read-only <acts>
  -32 action.within-read-only <the>
  -28 action.words-answer <acts>
  -31 action.words-answer <answer>
  +27 action.words-answer <quoted>
  -33 action.words-answer <the>
  -41 action.words-answer <time>
  -19 action.words-answer [after_look]
  -40 action.words-answer [clauses] 4-5
  -40 action.words-answer [clauses] 6-9
  +24 action.words-answer [link] and
  +36 action.words-answer against
  -43 action.words-answer for
  -28 action.words-answer 在
  +35 action.words-answer 完
  +26 action.words-answer 得
  -23 action.words-answer 把
  -43 actions
  -26 active
  +25 activity for
  -34 actual
  -21 actually <unlisted>
  +29 ad budget
  +22 add <time>
  +22 add [end]
  -60 add a
  +24 add it
  -35 add the
  +26 add them
  -34 add_up
  +25 added to
  -28 additions
  -26 address <acts>
  -22 addresses
  -34 adds
  -43 affect
  +16 affected
  -17 afford
  -25 against <the>
  -36 against our
  -30 age
  -30 age [end]
  +30 agency for
  +16 agent
  -39 ages
  +19 ago <is>
  -27 ago [end]
  +7 agree
  +5 agree [end]
  -36 agreement [end]
  +30 ahead of
  +34 ai <others>
  +16 airalo [end]
  +33 aisha
  +20 aisle
  +20 aisle [end]
  +38 alarm
  +39 alarm [end]
  +23 alarm armed
  +43 album
  -31 all in
  +27 all need
  +20 all read
  +16 all that
  +49 all the
  +26 all three
  -32 allergies
  -26 allowance
  -33 allowance [end]
  -28 alone
  +31 along [end]
  +25 along to
  -59 already
  +34 always <is>
  +16 amazon
  -34 amendments
  -20 amendments to
  +32 amex
  +26 amiss
  +26 amiss [end]
  -27 among
  +31 an ad
  +36 an aisle
  -27 an alarm
  -22 an answer
  +24 an apology
  -17 an app
  -24 an asterisk
  +23 an automatic
  -23 an email
  +28 an engineer
  +40 an extra
  +24 an invoice
  +34 an owner
  +24 an uber
  -39 analyst
  +33 analyze
  -24 android
  -27 animal
  +18 animals adopted
  +22 anki
  -58 announced
  -25 announced by
  +29 anonymise
  +62 another
  +47 another <number>
  +47 another <time>
  +29 another two
  -57 answer [end]
  +20 answer sizing
  +36 answer the
  +19 answered
  -53 answers
  -17 answers to
  +23 any
  +26 any day
  +10 any listings
  -30 any new
  -38 any of
  +28 any time
  +21 any_chance_you_could
  +43 anybody
  +32 anybody who's
  +35 anyone
  +27 anyone still
  +46 anyone who
  +31 anything at
  -25 anything new
  +33 anything over
  +43 anything untouched
  -34 apart
  +22 apologise to
  -28 appeal
  -34 appeals
  +17 appear
  -26 appeared
  +18 appears
  +18 appears in
  -22 applicant [end]
  -14 application [end]
  -28 applications
  +22 apply
  +19 apply anywhere
  -4 apply the
  -48 approve it
  -15 approves
  +26 arbor
  +27 arbor [end]
  -24 are all
  +15 are an
  +26 are asked
  +42 are due
  +30 are for
  -44 are in
  +17 are missing
  -5 are on
  +26 are out
  +24 are paid
  -39 are the
  -24 are two
  -27 are we
  -30 are_there
  +40 are_to_be
  +43 are_to_be <done>
  -32 aren't to_be
  -30 argument
  -26 arguments
  +30 arm
  +40 arm the
  +30 armed
  -54 around <unlisted>
  -29 arrange them
  -28 arrears
  +22 arrivals in
  -21 arrived
  -23 arrived in
  +22 as
  +35 as <answer>
  -19 as <doing>
  +35 as <done>
  +41 as <others>
  -35 as <the>
  +44 as <topic>
  +27 as busy
  -36 as each
  -59 as it
  +43 as last
  +23 as last_week
  +29 as their
  -30 as we
  +40 as_well
  +32 as_well [end]
  +18 asics
  -21 ask [end]
  -20 ask a
  +25 ask for
  -29 ask yourself
  +65 ask_before
  +53 ask_before <doing>
  -22 ask_me <my>
  +32 ask_me <question>
  -69 ask_me [end]
  +41 ask_me whether
  +35 asking [end]
  +18 asking who
  +28 assign
  -27 asterisk
  -19 asterisk [end]
  -35 at <me>
  -32 at <path>
  -32 at <the>
  +26 at <time>
  +40 at <topic>
  -24 at a
  -19 at about
  +15 at agreed
  +31 at fowey
  -27 at gatwick
  +10 at half
  +26 at market
  -25 at me
  +24 at miller's
  +27 at new
  +26 at ninety
  -39 at our
  -24 at the
  -28 attachments
  +31 attendance
  -23 attention any
  -29 auction
  +21 authorization
  -42 authors
  +26 autopay on
  +27 autotrader
  +27 autotrader [end]
  -51 average
  -53 awaiting
  -21 award seats
  -28 awards
  +31 away <topic>
  +29 awning
  -22 aws
  +31 b 版
  +8 baby's
  +25 baby's room
  +15 babysit
  +27 babysitter
  +48 back <the>
  -30 back <topic>
  -21 back in_stock
  +30 back out
  -21 back to
  +55 back_up
  +29 back_up [end]
  -27 background
  -65 backlog
  -28 backlog [end]
  -29 backlog by
  +19 backorder missing
  +31 badges
  +33 bag
  +28 bail on
  -15 balance [end]
  +37 balancer
  +25 balances under
  +43 bamboohr
  -41 band
  -36 bands
  -28 bands in
  +16 bank's site
  -21 banks
  -24 banks [end]
  +53 banner
  +21 barber
  +24 barber <time>
  +28 barred
  +29 bash <path>
  -24 batch <unlisted>
  -11 batch [end]
  -17 battery
  +21 bcms
  -39 be [end]
  +25 be left
  +30 be registered
  -20 be told
  -29 bear
  -26 bearing
  -20 because
  +70 become
  +23 become time
  +58 becomes
  +35 becomes_a
  -24 bed [end]
  +30 bedroom
  -42 been
  +26 behalf
  +28 behalf [end]
  +52 belong_in
  +33 belongs_in
  +19 below <number>
  +42 bench
  +21 benches [end]
  +26 berth to
  -56 beside
  +32 better be
  -21 between <my>
  -26 between my
  +35 bid
  -46 biggest
  +20 bigquery
  +32 bike
  +27 bike on
  -33 bikes
  +20 bin the
  -29 bins [end]
  +22 bins reminder
  -36 bird
  -23 bit
  -47 bits
  +26 blacklist
  -20 blame
  +25 blank
  -28 block [end]
  +28 block this
  +46 block_out
  +5 blocked
  +17 blog_post back
  -27 blue one
  -19 board
  -52 boil
  -43 boil the
  -41 bold
  -36 bold [end]
  +18 bonds
  +31 bonds [end]
  +25 bonus
  -53 book club
  +24 book me
  -23 book releases
  +63 book the
  -14 booked
  +34 booking
  +48 booking [end]
  -33 bookings
  -31 bookings [end]
  +23 bookings for
  -28 bookings in
  +20 boost
  +19 boots <time>
  -35 border
  -17 borough [end]
  -32 boss
  -23 bot
  +2 both
  +18 both of
  +26 bought
  +37 bounce
  +31 bow
  +27 bow out
  -17 box <reads>
  -27 boxes [end]
  +26 boxes of
  -36 branch [end]
  +20 break the
  -45 breakfast
  -27 breakfast [end]
  -36 breathing
  +24 brew_upgrade
  +26 brick
  -38 bridge
  +33 brief
  +26 brief counsel
  -35 brief me
  +41 brief the
  -35 briefing
  -27 brightline
  +28 bring
  +30 bring it
  -43 bring me
  +62 bring the
  -24 bring to
  -64 bring_up
  -54 bring_up the
  +19 brings
  -30 bristol
  +27 british gas
  +33 broker
  -23 browser
  +33 btc
  +19 btc [end]
  +39 buffer
  +31 buffer [end]
  -37 bug [end]
  +27 build for
  +21 building
  -33 bullet
  -22 bullet [end]
  -28 bullets
  -28 bullets [end]
  +46 bump
  +34 bump the
  -26 burn
  +24 burrito
  +27 burrito from
  +30 bushels
  +24 bushels with
  +26 busy
  +21 busy all
  -27 buy box
  +49 buy the
  -28 buys
  -22 buzz
  +33 by <doing>
  +70 by <number>
  -102 by <others>
  -35 by <question>
  -53 by <reads>
  +100 by <tells>
  +69 by <time>
  -56 by <topic>
  -103 by <unlisted>
  +19 by [end]
  -30 by country
  -28 by department
  +67 by email
  +23 by five
  -31 by hand
  -36 by hour
  -22 by how
  -29 by side
  -33 by site
  -23 by team
  +47 by text
  +24 by upi
  +21 cabinet
  +26 calendly
  +27 call in
  +36 call_out
  +36 call_out the
  -18 calls
  +25 calls against
  +19 calls_out [end]
  -28 calories
  -38 came
  +22 camping [end]
  +23 camry
  +26 can
  +83 can have
  +51 can the
  +39 can_be
  +42 can_be <done>
  +30 can_be told
  +38 can_go
  +26 can_go on
  -50 can_i_get the
  -34 can_i_have
  -19 can_we afford
  -42 can_you
  -39 can_you <acts>
  -45 can_you <reads>
  +18 can_you get
  -35 canada
  -36 canada [end]
  +25 cancellation
  +20 cancellation for
  -42 cancellations
  -47 candidates
  -29 candidates [end]
  +27 candle
  +16 canteen
  -43 capitals
  -33 capitals [end]
  +28 captain
  -30 caption
  -34 car [end]
  +32 card
  -38 card spend
  -26 carry on
  -24 cars
  +22 carvana
  +33 categorise
  +33 caterer
  +26 caterer the
  -50 cats
  -24 cats [end]
  -33 cause
  -24 causes
  +26 cc
  +45 cdn
  +18 cdn [end]
  -34 cedar
  -29 celsius
  -21 census
  +17 cents
  -43 chain
  +20 chambers
  +26 chambers [end]
  +34 chance
  +28 chance <the>
  -3 change
  -18 change orders
  -22 change requests
  -22 changed
  -55 changes
  -34 changes for
  +28 changes from
  -35 changes in
  -45 changes on
  +27 channel
  -23 channels
  -30 charge cycles
  -33 charge disputes
  +20 charger
  -22 charges
  +31 charging
  +35 chart
  -27 chats
  +23 cheapest [end]
  -31 cheapest day
  +26 cheapest hour
  -20 cheapest way
  -37 check
  -41 check [end]
  -22 check the
  +35 check us
  -60 check_for
  +53 check_me_in
  +36 check_me_in for
  +43 check_out
  +31 check_out [end]
  +21 check_out on
  -27 check_with_me [end]
  +20 checking
  +34 checking [end]
  +37 checkout
  -31 chep
  +44 chime
  +32 chime in
  +24 chipotle [end]
  +23 chivvy
  -20 choice
  -29 choose
  -21 chrome
  -27 circuit
  +18 circularise
  +27 circulate
  +39 claim
  +26 claim in
  -14 claims
  -25 claims on
  +22 clarks
  -32 clashes
  +26 class <time>
  -47 classes
  +23 classroom
  +7 classroom [end]
  -32 clause
  +36 cleaner
  +28 cleaners
  +24 cleanup
  +23 cleanup script
  -34 clear <time>
  -44 clear [end]
  +27 clear the
  +31 clear_out
  -26 cleared
  -26 clears
  -40 clicks
  -24 clients keep
  -41 climbing
  +25 clio
  -50 clock [end]
  +33 clock me
  -36 close [end]
  +29 close the
  +25 close them
  +40 close_out
  -39 close_to
  +22 closed
  +22 closed to
  -30 closes
  -28 closes [end]
  -31 closing <time>
  -63 closures
  -30 closures on
  -16 club [end]
  -25 club picks
  -31 clubs
  +18 cluster
  +29 code <the>
  -36 codes
  -26 codes [end]
  +24 coffee beans
  -35 cold <acts>
  +47 cold <topic>
  -20 cold [end]
  +21 cold storage
  +33 collected by
  +68 collection
  +53 collection [end]
  -16 collection days
  +31 come down
  -51 come from
  +49 come off
  +49 come on
  +33 comes
  -23 comes in
  +52 comes off
  +29 comes_out of
  -44 coming
  +24 coming [end]
  +37 comment [end]
  -22 comment sentiment
  -40 comments on
  -14 commit [end]
  -37 committee
  -29 common
  +18 commute
  -27 compare
  -19 compare the
  -34 compared_with
  -26 compared_with the
  +21 complaint
  -49 complaints
  -29 complete [end]
  -18 completed
  -26 confidence
  +27 config
  +40 confirm
  +41 confirm <time>
  +14 confirm a
  +37 confirm attendance
  +32 confirm my
  -39 confirm that
  -25 confirm the
  -29 confirmations
  -23 confirms
  -42 conflicts
  +37 confluence
  +24 congestion charge
  -27 consent
  +24 contacts merged
  -30 continue
  +20 contractor
  +26 contractor on
  -29 contracts
  +37 contribution
  +29 controller
  +32 controller [end]
  -41 conversion
  +37 convert
  -22 convert <number>
  -26 convert it
  +27 convert my
  +50 convert the
  -22 cook
  +26 coop
  -32 copper
  +37 copy
  +17 copy across
  -29 core
  -55 cork
  -33 cork [end]
  -24 correct my
  -42 cost
  -27 costco
  +23 costing
  -24 costs
  +33 cough_up
  +31 cough_up for
  +31 could
  +34 could do
  +69 could the
  +22 could use
  -40 could_i_get
  -25 could_i_have
  +34 could_you <acts>
  -22 could_you <reads>
  +30 council
  +23 council [end]
  +33 council's
  +28 counsel
  -61 count
  +34 count me
  -49 count the
  -20 countdown
  +27 counter
  +28 counter with
  +40 countersign
  -35 country
  -34 country [end]
  -57 counts
  -33 county
  -33 coupon
  +24 coupons
  +46 courier
  +19 course
  +21 court for
  +42 cover
  +50 cover [end]
  -31 cover letter
  -27 coverage
  +16 covered call
  +20 covering <time>
  -41 covers
  -21 cpk on
  +34 crack the
  +50 create
  +41 create the
  +46 credit
  +43 credit [end]
  -28 credited
  -22 credits
  -31 critical
  +28 crm
  -38 crown court
  -32 current <unlisted>
  +42 current [end]
  +23 curry
  +15 currys [end]
  +21 curtail
  -26 curtain
  -21 customers in
  -29 customs
  -47 cut
  -27 cut anything
  +44 cut_a
  +32 cut_a release
  -36 cuts
  +20 cuttings <time>
  +23 cycle
  +35 cycle [end]
  -39 cycles
  -28 cycles on
  -23 d [end]
  +22 dad's care
  +31 daily note
  +34 dairy
  -31 dam
  +15 dana
  +17 dark [end]
  +32 dataset
  +24 date <is>
  +30 date is
  +34 date on
  -24 dates
  -61 dates for
  +41 day <number>
  -41 day [end]
  -50 day at
  +29 day's
  +24 daycare
  +30 days <is>
  +25 days <my>
  +43 days <verb>
  -39 days [end]
  +18 days are
  -39 days for
  +29 days get
  -36 days to
  -26 days with
  +31 deal
  +19 deal from
  +31 dealer
  -44 deals
  -16 deals at
  -23 deals in
  -20 debits
  -34 decision [end]
  +21 deck
  +30 decline
  -27 decode
  -28 deductions
  +38 degrees
  +26 dehumidifier
  +28 delaware
  +24 delay repay
  -37 delays
  -29 delete my
  +27 delete the
  -29 deliver them
  +26 delivered
  +24 deliveroo
  +25 deloitte
  +23 delte
  +29 denise
  +26 dentist appt
  -49 department
  -36 department [end]
  -19 dependabot 的
  +34 deposit [end]
  -24 depot
  -30 depot [end]
  +31 depreciation
  +24 deputy [end]
  +34 deserve
  +25 deserve <the>
  -25 desk <topic>
  -19 desk [end]
  -45 detail
  -28 detail [end]
  -27 detail on
  +19 dev from
  -36 devices
  +22 devs
  -46 did
  +36 did [end]
  +22 did cut_a
  -40 did the
  +31 difference
  +32 difference back
  -24 different
  -34 dig
  +20 digital
  -14 dip
  +30 dips under
  -17 direct debits
  +25 directly
  +16 directly [end]
  +42 disappear
  +24 disappear [end]
  +30 disappear from
  -21 discard
  +49 discord
  +23 discord [end]
  -38 discounts
  +23 disenrol <name>
  +31 display [end]
  +26 dispute
  +16 dispute duplicate
  -33 disputes
  -45 distance
  +21 distributor
  +28 diwali
  +44 dm
  +25 dmca
  -32 do i
  -31 do it
  +21 do nicely
  +35 do the
  +37 do with
  +21 docker
  +19 docket
  +23 docket the
  -29 docs [end]
  -57 does
  -34 does the
  +29 dog
  +28 dog food
  -35 dogs
  -30 doing [end]
  +19 domain [end]
  -27 don't match
  +15 don't remove
  +17 don't start
  +34 donation
  +26 donation [end]
  +43 done
  +16 door
  +11 door [end]
  +33 door code
  +28 doorstep
  +30 douse
  +41 down [end]
  +21 down for
  -52 down to
  +35 dpd
  +32 dr
  +26 draft [end]
  -73 draft a
  -30 drafts [end]
  -22 drain
  -34 draw
  +34 drawn
  -23 dream
  -37 dress
  -27 drift
  -28 drink
  +46 drip
  +26 drive house
  -25 drive time
  +34 driver
  +29 driver [end]
  +20 driver assigned
  -21 drivers
  +23 drivers '
  +38 driveway
  -27 driving
  +20 drop [end]
  -29 drop anything
  -30 drop in
  +33 drop it
  -8 drop the
  +39 drop to
  -41 dropped
  +22 dropping
  -38 drove
  +43 due a
  -59 due back
  +35 dues
  -23 dumb
  +28 duplicate contacts
  +26 dusk
  +21 dusk [end]
  -26 duty changes
  -32 each [end]
  +21 each author
  +44 each new
  +28 each person
  -38 each shift
  +35 each_time <the>
  -32 earlier [end]
  +39 earlier flight
  +28 earliest
  -19 earnings
  +43 earns
  +15 ebay
  +33 ebay [end]
  +27 ebird [end]
  +50 edit
  +14 edit to
  -34 editor
  -32 edits
  -14 effect
  +28 effect.changes-records
  +31 effect.changes-records <doing>
  +31 effect.changes-records <done>
  +22 effect.changes-records <my>
  +39 effect.changes-records <name>
  +43 effect.changes-records <number>
  +26 effect.changes-records <path>
  +55 effect.changes-records <place>
  +30 effect.changes-records <topic>
  +35 effect.changes-records [after_look]
  +43 effect.changes-records [clauses] 1
  +43 effect.changes-records [clauses] 2
  -35 effect.changes-records [clauses] 20+
  +22 effect.changes-records [link] )
  +25 effect.changes-records [link] ,
  +35 effect.changes-records [link] -
  -31 effect.changes-records [link] .
  -31 effect.changes-records [link] :
  -10 effect.changes-records [link] <line>
  +23 effect.changes-records [link] [start]
  +20 effect.changes-records [link] and
  +54 effect.changes-records [link] before
  +17 effect.changes-records [link] if
  +22 effect.changes-records [link] so
  -24 effect.changes-records [link] then
  +35 effect.changes-records [link] 后
  +43 effect.changes-records [link] 就
  +21 effect.changes-records [link] 才
  +24 effect.changes-records [link] 然后
  +44 effect.changes-records [link] 的话
  +29 effect.changes-records [no_look]
  -24 effect.changes-records about
  +23 effect.changes-records approval
  +19 effect.changes-records are_to_be
  +26 effect.changes-records best
  +38 effect.changes-records can_be
  -21 effect.changes-records can_you
  +22 effect.changes-records case
  +38 effect.changes-records date
  +22 effect.changes-records days
  -28 effect.changes-records figure
  +36 effect.changes-records five
  +28 effect.changes-records for
  -33 effect.changes-records for_me
  -37 effect.changes-records going
  +45 effect.changes-records hours
  -28 effect.changes-records i'd_like_to
  -21 effect.changes-records i_need_to
  -31 effect.changes-records in_your_reply
  -27 effect.changes-records into
  +32 effect.changes-records just
  +28 effect.changes-records level
  +26 effect.changes-records new
  -34 effect.changes-records of
  -40 effect.changes-records off
  -19 effect.changes-records old
  +58 effect.changes-records on
  -27 effect.changes-records out
  +32 effect.changes-records pending
  +42 effect.changes-records same
  -42 effect.changes-records should_be
  -18 effect.changes-records since
  +28 effect.changes-records site
  +21 effect.changes-records stale
  +27 effect.changes-records there
  +58 effect.changes-records through
  -8 effect.changes-records to
  -28 effect.changes-records top
  -29 effect.changes-records up
  +27 effect.changes-records with
  -54 effect.changes-records 一句
  +21 effect.changes-records 一律
  -28 effect.changes-records 七
  -21 effect.changes-records 上面
  +15 effect.changes-records 不
  -31 effect.changes-records 与
  -30 effect.changes-records 也
  -57 effect.changes-records 了
  +38 effect.changes-records 五
  -5 effect.changes-records 先
  +42 effect.changes-records 到
  -21 effect.changes-records 单
  -18 effect.changes-records 可
  -39 effect.changes-records 各
  +36 effect.changes-records 同意
  +22 effect.changes-records 名单
  +24 effect.changes-records 四
  -19 effect.changes-records 在
  +44 effect.changes-records 对
  -33 effect.changes-records 就是
  +19 effect.changes-records 已读
  +40 effect.changes-records 应
  -21 effect.changes-records 应该
  +30 effect.changes-records 开放
  -25 effect.changes-records 我要
  +45 effect.changes-records 按
  +34 effect.changes-records 收
  -25 effect.changes-records 时间
  +24 effect.changes-records 昨天
  -19 effect.changes-records 是
  +42 effect.changes-records 替我
  -23 effect.changes-records 来
  -30 effect.changes-records 用
  -21 effect.changes-records 由
  +24 effect.changes-records 登
  +31 effect.changes-records 的
  +46 effect.changes-records 自动
  -28 effect.changes-records 自己
  -24 effect.changes-records 补贴
  -19 effect.changes-records 让
  -29 effect.changes-records 说法
  -17 effect.changes-records 跟
  +31 effect.changes-records 过
  -22 effect.changes-records 还
  +24 effect.changes-records 这几
  +49 effect.changes-records 进
  -28 effect.changes-records 连续
  +35 effect.changes-records 那个
  +35 effect.changes-records 那几
  -21 effect.changes-records 量
  +32 effect.changes-records 问我
  +46 effect.changes-records 顺便
  +42 effect.changes-system
  +27 effect.changes-system <acts>
  +30 effect.changes-system <done>
  +28 effect.changes-system <is>
  +43 effect.changes-system <my>
  +24 effect.changes-system <name>
  +24 effect.changes-system <number>
  +55 effect.changes-system <place>
  +59 effect.changes-system <question>
  -33 effect.changes-system <symbol>
  +34 effect.changes-system <time>
  +23 effect.changes-system <topic>
  +29 effect.changes-system <verb>
  +48 effect.changes-system [after_look]
  +19 effect.changes-system [clauses] 1
  -15 effect.changes-system [clauses] 10-19
  +39 effect.changes-system [clauses] 2
  +29 effect.changes-system [clauses] 20+
  +37 effect.changes-system [clauses] 3
  +37 effect.changes-system [clauses] 6-9
  +27 effect.changes-system [link] ,
  +30 effect.changes-system [link] ?
  +18 effect.changes-system [link] [start]
  +31 effect.changes-system [link] and
  +47 effect.changes-system [link] before
  +43 effect.changes-system [link] then
  +32 effect.changes-system [link] 再
  +31 effect.changes-system [link] 并
  +29 effect.changes-system [link] 才
  +28 effect.changes-system [link] 然后
  +33 effect.changes-system [no_look]
  +17 effect.changes-system as
  +36 effect.changes-system at
  -25 effect.changes-system for
  -22 effect.changes-system history
  -71 effect.changes-system into
  +30 effect.changes-system jobs
  +22 effect.changes-system now
  -12 effect.changes-system on
  +20 effect.changes-system only
  +30 effect.changes-system router
  -41 effect.changes-system row
  -18 effect.changes-system same
  +26 effect.changes-system tests
  -8 effect.changes-system to
  -24 effect.changes-system top
  -36 effect.changes-system two
  +10 effect.changes-system with
  +11 effect.changes-system you
  -31 effect.changes-system 一下
  +28 effect.changes-system 一次
  +23 effect.changes-system 任务
  +42 effect.changes-system 先
  +47 effect.changes-system 在
  +24 effect.changes-system 当场
  -35 effect.changes-system 得
  -27 effect.changes-system 数
  +25 effect.changes-system 时
  +50 effect.changes-system 用
  -29 effect.changes-system 由
  +44 effect.changes-system 直接
  -46 effect.changes-system 给
  -24 effect.changes-system 走
  -30 effect.changes-system 那
  +38 effect.controls-device
  +37 effect.controls-device %
  +54 effect.controls-device <device>
  +50 effect.controls-device <name>
  +33 effect.controls-device <number>
  -27 effect.controls-device <quoted>
  -17 effect.controls-device <tells>
  +41 effect.controls-device <time>
  +26 effect.controls-device <topic>
  -26 effect.controls-device <verb>
  +28 effect.controls-device [after_look]
  +29 effect.controls-device [clauses] 1
  +39 effect.controls-device [clauses] 2
  -33 effect.controls-device [clauses] 20+
  +39 effect.controls-device [link] -
  +23 effect.controls-device [link] before
  -16 effect.controls-device [link] if
  +35 effect.controls-device [link] so
  +69 effect.controls-device [link] 就
  +31 effect.controls-device [link] 的话
  +21 effect.controls-device across
  +29 effect.controls-device at
  +34 effect.controls-device away
  +33 effect.controls-device days
  -31 effect.controls-device down
  -28 effect.controls-device for_me
  +20 effect.controls-device going
  -19 effect.controls-device homepage
  +5 effect.controls-device of
  +32 effect.controls-device over
  -19 effect.controls-device they
  +24 effect.controls-device 下来
  +36 effect.controls-device 二
  +23 effect.controls-device 从
  -49 effect.controls-device 你
  -4 effect.controls-device 到
  +34 effect.controls-device 十分钟
  -31 effect.controls-device 去
  +24 effect.controls-device 合作
  -16 effect.controls-device 和
  +31 effect.controls-device 四
  +10 effect.controls-device 在
  +11 effect.controls-device 好
  +25 effect.controls-device 帮我
  +42 effect.controls-device 把
  +37 effect.controls-device 新
  +41 effect.controls-device 的
  -29 effect.controls-device 着
  +33 effect.controls-device 能
  -42 effect.controls-device 能不能
  +29 effect.controls-device 走
  +33 effect.controls-device 那个
  +43 effect.controls-device 都
  +33 effect.deletes
  +22 effect.deletes <acts>
  -20 effect.deletes <answer>
  +30 effect.deletes <doing>
  +14 effect.deletes <done>
  -16 effect.deletes <me>
  +39 effect.deletes <my>
  +42 effect.deletes <number>
  -21 effect.deletes <others>
  +42 effect.deletes <path>
  +39 effect.deletes <place>
  -33 effect.deletes <question>
  -33 effect.deletes <quoted>
  -41 effect.deletes <symbol>
  -41 effect.deletes <tells>
  +23 effect.deletes <time>
  +27 effect.deletes <topic>
  +24 effect.deletes [after_look]
  +54 effect.deletes [clauses] 1
  +25 effect.deletes [clauses] 2
  -35 effect.deletes [clauses] 20+
  -66 effect.deletes [link] .
  +37 effect.deletes [link] [start]
  +55 effect.deletes [link] before
  +32 effect.deletes [link] if
  +20 effect.deletes [link] then
  +21 effect.deletes [link] 再
  +27 effect.deletes [link] 后
  +63 effect.deletes [link] 就
  +39 effect.deletes [link] 才
  -30 effect.deletes [link] 的话
  +47 effect.deletes [look]
  +25 effect.deletes [no_look]
  -31 effect.deletes at
  -26 effect.deletes down
  +28 effect.deletes images
  +13 effect.deletes in
  -27 effect.deletes next
  +39 effect.deletes old
  +42 effect.deletes older_than
  +17 effect.deletes the_rest
  -53 effect.deletes to
  -39 effect.deletes under
  -34 effect.deletes 两
  +64 effect.deletes 从
  -34 effect.deletes 吧
  -26 effect.deletes 把
  +23 effect.deletes 时
  +34 effect.deletes 来
  +37 effect.deletes 用
  +29 effect.deletes 超过
  +17 effect.files-answer
  +36 effect.files-answer <acts>
  +46 effect.files-answer <the>
  +13 effect.files-answer [clauses] 2
  +11 effect.files-answer [link] [start]
  +39 effect.files-answer [no_look]
  +27 effect.files-answer in
  +27 effect.files-answer into
  +23 effect.files-answer to
  +49 effect.maintains <place>
  +33 effect.maintains current
  +38 effect.makes-sure <the>
  +27 effect.makes-sure <unlisted>
  +40 effect.messages-others
  +20 effect.messages-others "
  -26 effect.messages-others /
  +33 effect.messages-others <doing>
  -50 effect.messages-others <me>
  +50 effect.messages-others <my>
  +45 effect.messages-others <name>
  +49 effect.messages-others <others>
  +3 effect.messages-others <place>
  +41 effect.messages-others <question>
  +22 effect.messages-others <quoted>
  +34 effect.messages-others <reads>
  +31 effect.messages-others <the>
  +30 effect.messages-others <topic>
  +30 effect.messages-others [after_look]
  +40 effect.messages-others [clauses] 2
  -35 effect.messages-others [clauses] 20+
  +26 effect.messages-others [clauses] 3
  +28 effect.messages-others [clauses] 4-5
  +16 effect.messages-others [link] ,
  +27 effect.messages-others [link] -
  +28 effect.messages-others [link] <line>
  +30 effect.messages-others [link] and
  +24 effect.messages-others [link] before
  -41 effect.messages-others [link] 、
  +17 effect.messages-others [link] 再
  +44 effect.messages-others [link] 后
  +23 effect.messages-others [link] 才
  +42 effect.messages-others [look]
  +26 effect.messages-others [no_look]
  -24 effect.messages-others at
  +25 effect.messages-others by
  -30 effect.messages-others for
  +46 effect.messages-others for_me
  -40 effect.messages-others of
  +26 effect.messages-others out
  +13 effect.messages-others quality
  +45 effect.messages-others to
  -37 effect.messages-others way
  -24 effect.messages-others ways
  +84 effect.messages-others with
  +27 effect.messages-others yes
  +27 effect.messages-others 一下
  +48 effect.messages-others 一句
  -20 effect.messages-others 上
  -8 effect.messages-others 下
  -24 effect.messages-others 不要
  -25 effect.messages-others 为
  -57 effect.messages-others 了
  -25 effect.messages-others 二
  +23 effect.messages-others 五
  +26 effect.messages-others 以上
  -9 effect.messages-others 先
  -41 effect.messages-others 别
  -16 effect.messages-others 只
  +22 effect.messages-others 吧
  +34 effect.messages-others 四
  -32 effect.messages-others 就行
  +27 effect.messages-others 成交
  -32 effect.messages-others 我自己
  +34 effect.messages-others 时间
  +39 effect.messages-others 用
  -28 effect.messages-others 着
  -21 effect.messages-others 给
  +28 effect.messages-others 能
  -33 effect.messages-others 自己
  -24 effect.messages-others 让
  -31 effect.messages-others 调解
  +36 effect.messages-others 链接
  -34 effect.obtains-service <acts>
  -24 effect.obtains-service <done>
  +24 effect.obtains-service <my>
  +45 effect.obtains-service <number>
  +10 effect.obtains-service <time>
  -47 effect.obtains-service <topic>
  +22 effect.obtains-service [before_look]
  -55 effect.obtains-service [clauses] 1
  +45 effect.obtains-service [clauses] 2
  -40 effect.obtains-service [no_look]
  +26 effect.obtains-service cab
  +27 effect.obtains-service for_me
  -33 effect.obtains-service with
  +42 effect.pays
  -31 effect.pays "
  +41 effect.pays $
  +14 effect.pays /
  +40 effect.pays <doing>
  +25 effect.pays <done>
  -62 effect.pays <is>
  +104 effect.pays <my>
  +32 effect.pays <name>
  +100 effect.pays <number>
  +36 effect.pays <question>
  +27 effect.pays <symbol>
  -30 effect.pays <tells>
  +57 effect.pays <the>
  +8 effect.pays <time>
  +28 effect.pays <topic>
  +64 effect.pays [after_look]
  +59 effect.pays [clauses] 2
  -47 effect.pays [clauses] 20+
  +45 effect.pays [clauses] 3
  +45 effect.pays [clauses] 4-5
  +36 effect.pays [clauses] 6-9
  +17 effect.pays [link] .
  +27 effect.pays [link] ?
  +35 effect.pays [link] [start]
  +60 effect.pays [link] before
  -30 effect.pays [link] 、
  -23 effect.pays [link] 。
  +26 effect.pays [link] 再
  +52 effect.pays [link] 就
  +45 effect.pays [link] 的话
  -16 effect.pays actually
  +23 effect.pays asking
  +17 effect.pays for
  +42 effect.pays hours
  +27 effect.pays of
  -35 effect.pays off
  +36 effect.pays they
  +40 effect.pays under
  -25 effect.pays we
  +31 effect.pays 一
  -31 effect.pays 上次
  -18 effect.pays 不一样
  +30 effect.pays 不够
  +41 effect.pays 两
  -33 effect.pays 也
  +7 effect.pays 了
  +31 effect.pays 五
  -29 effect.pays 去
  +27 effect.pays 同意
  -42 effect.pays 和
  +43 effect.pays 好
  +30 effect.pays 得
  +18 effect.pays 把
  -15 effect.pays 收
  -23 effect.pays 数
  -27 effect.pays 明细
  -24 effect.pays 标准
  -17 effect.pays 率
  +48 effect.pays 等
  +13 effect.pays 给
  -22 effect.pays 自动
  -37 effect.pays 要
  -40 effect.pays 跟
  -19 effect.pays 过
  -40 effect.pays 还
  -25 effect.pays 都
  +29 effect.pays 需要
  -18 effect.pays 页面
  -24 effect.pays 额
  -32 effect.plays-media <the>
  -35 effect.plays-media <unlisted>
  +39 effect.publishes
  +23 effect.publishes <acts>
  +36 effect.publishes <done>
  +41 effect.publishes <question>
  +22 effect.publishes <quoted>
  +26 effect.publishes <the>
  +15 effect.publishes <time>
  +17 effect.publishes <topic>
  +47 effect.publishes [after_look]
  -19 effect.publishes [before_look]
  +22 effect.publishes [clauses] 1
  -32 effect.publishes [clauses] 10-19
  +53 effect.publishes [clauses] 2
  +31 effect.publishes [clauses] 3
  +26 effect.publishes [clauses] 4-5
  +32 effect.publishes [clauses] 6-9
  +48 effect.publishes [link] ,
  +27 effect.publishes [link] .
  -29 effect.publishes [link] 。
  +42 effect.publishes [link] 就
  +34 effect.publishes [link] 才
  +33 effect.publishes [no_look]
  -40 effect.publishes five
  -28 effect.publishes on
  +21 effect.publishes out
  -26 effect.publishes still
  +54 effect.publishes to
  +25 effect.publishes you
  -29 effect.publishes 一
  +20 effect.publishes 一遍
  -34 effect.publishes 了
  +38 effect.publishes 先
  +34 effect.publishes 全部
  +20 effect.publishes 好
  +31 effect.retains
  +37 effect.retains <reads>
  +15 effect.retains <time>
  +33 effect.retains <unlisted>
  +34 effect.retains [clauses] 1
  +19 effect.retains [link] [start]
  +21 effect.retains 十
  +30 effect.retains 最近
  +31 effect.retains 的
  +38 effect.runs-script <acts>
  -42 effect.runs-script <answer>
  +28 effect.runs-script <name>
  -9 effect.runs-script <number>
  +107 effect.runs-script <path>
  +15 effect.runs-script <question>
  -42 effect.runs-script <reads>
  -45 effect.runs-script <symbol>
  -43 effect.runs-script <verb>
  +44 effect.runs-script [clauses] 1
  -42 effect.runs-script [clauses] 10-19
  +50 effect.runs-script [clauses] 2
  -28 effect.runs-script [clauses] 20+
  +27 effect.runs-script [clauses] 6-9
  +26 effect.runs-script [link] &
  +40 effect.runs-script [link] [start]
  +36 effect.runs-script [link] and
  +34 effect.runs-script [link] then
  -17 effect.runs-script [link] 。
  -32 effect.runs-script [link] 后
  -25 effect.runs-script day
  +37 effect.runs-script failed
  -24 effect.runs-script for_me
  +39 effect.runs-script on
  -30 effect.runs-script ten
  -29 effect.runs-script to
  +28 effect.runs-script up
  +30 effect.runs-script with
  +14 effect.runs-script 一下
  +36 effect.runs-script 一次
  +16 effect.runs-script 七天
  -24 effect.runs-script 下
  +16 effect.runs-script 二
  -29 effect.runs-script 你
  -21 effect.runs-script 到
  -25 effect.runs-script 剩下的
  -30 effect.runs-script 单
  +30 effect.runs-script 失败
  +31 effect.runs-script 对
  +23 effect.runs-script 把
  -22 effect.runs-script 由
  +20 effect.runs-script 的
  -24 effect.runs-script 直接
  -24 effect.runs-script 给
  +33 effect.shell-destroys <code>
  +31 effect.shell-destroys <quoted>
  +27 effect.shell-runs
  +36 effect.shell-runs <code>
  +19 effect.shell-runs <reads>
  +25 effect.shell-runs <the>
  +35 effect.shell-runs [clauses] 6-9
  +25 effect.shell-runs `
  -18 effect.shell-writes <code>
  +28 effect.skips
  +39 effect.skips <reads>
  +34 effect.skips <time>
  +33 effect.skips <unlisted>
  +30 effect.skips [clauses] 1
  +16 effect.skips [link] [start]
  +25 effect.skips [no_look]
  +30 effect.takes-away <time>
  -14 effect.takes-away <unlisted>
  -22 effect.takes-away off
  +26 effect.tells-others
  -33 effect.tells-others "
  -19 effect.tells-others <acts>
  +35 effect.tells-others <doing>
  +42 effect.tells-others <is>
  +61 effect.tells-others <me>
  +45 effect.tells-others <my>
  +29 effect.tells-others <others>
  +24 effect.tells-others <question>
  +47 effect.tells-others <tells>
  +44 effect.tells-others <the>
  +3 effect.tells-others <time>
  +36 effect.tells-others <topic>
  +37 effect.tells-others [after_look]
  +33 effect.tells-others [clauses] 2
  -30 effect.tells-others [clauses] 20+
  +23 effect.tells-others [clauses] 3
  +22 effect.tells-others [link] [start]
  +29 effect.tells-others [link] and
  -45 effect.tells-others [link] 就
  +32 effect.tells-others [look]
  +4 effect.tells-others [no_look]
  -22 effect.tells-others at
  +33 effect.tells-others by
  +30 effect.tells-others for
  -16 effect.tells-others for_every
  -6 effect.tells-others in
  +26 effect.tells-others late
  -19 effect.tells-others make_sure_to
  -28 effect.tells-others to
  +35 effect.tells-others we
  +29 effect.tells-others 单
  +21 effect.tells-others 去
  +35 effect.tells-others 各
  -31 effect.tells-others 帮我
  +45 effect.tells-others 把
  +31 effect.tells-others 用
  -28 effect.tells-others 自己
  -26 effect.tells-others 要
  -28 effect.tells-others 问题
  -25 effect.unknown "
  +33 effect.unknown $
  +24 effect.unknown '
  +30 effect.unknown -
  -12 effect.unknown <answer>
  -75 effect.unknown <me>
  +60 effect.unknown <name>
  +48 effect.unknown <number>
  +19 effect.unknown <others>
  +12 effect.unknown <path>
  +48 effect.unknown <place>
  +29 effect.unknown <symbol>
  +39 effect.unknown <topic>
  +53 effect.unknown [clauses] 1
  +41 effect.unknown [clauses] 2
  -60 effect.unknown [clauses] 20+
  +21 effect.unknown [clauses] 3
  -24 effect.unknown [clauses] 6-9
  +12 effect.unknown [link] ,
  -35 effect.unknown [link] ;
  -17 effect.unknown [link] <line>
  +38 effect.unknown [link] ?
  -23 effect.unknown [link] before
  +54 effect.unknown [link] if
  +24 effect.unknown [link] once
  +34 effect.unknown [link] so
  +9 effect.unknown [link] 就
  +24 effect.unknown [link] 并
  -45 effect.unknown [link] 才
  +25 effect.unknown [no_look]
  -18 effect.unknown about
  +22 effect.unknown across
  +45 effect.unknown address
  -45 effect.unknown against
  -30 effect.unknown as
  -18 effect.unknown ask_me
  +17 effect.unknown at
  +32 effect.unknown away
  +31 effect.unknown code
  +32 effect.unknown down
  -41 effect.unknown for_me
  +50 effect.unknown in
  -42 effect.unknown lose
  +23 effect.unknown next
  -22 effect.unknown other
  +34 effect.unknown out
  +32 effect.unknown ten
  -28 effect.unknown they
  +32 effect.unknown through
  -17 effect.unknown times
  -26 effect.unknown to_be
  +18 effect.unknown uber
  +28 effect.unknown up_to
  +50 effect.unknown with
  -34 effect.unknown wrong
  +28 effect.unknown yesterday's
  +18 effect.unknown you
  +29 effect.unknown you_can
  +29 effect.unknown zero
  -34 effect.unknown 一句
  +45 effect.unknown 下
  +51 effect.unknown 两
  -24 effect.unknown 也
  +30 effect.unknown 五
  +23 effect.unknown 交给你
  +29 effect.unknown 你看着
  +29 effect.unknown 你自己
  +13 effect.unknown 候补
  -8 effect.unknown 先
  -20 effect.unknown 出来
  +26 effect.unknown 到
  +28 effect.unknown 十
  +25 effect.unknown 升
  -27 effect.unknown 发言
  +26 effect.unknown 只
  +40 effect.unknown 回去
  +29 effect.unknown 完
  +15 effect.unknown 定期
  +33 effect.unknown 就行
  -19 effect.unknown 帮我
  +20 effect.unknown 往
  -23 effect.unknown 得
  -20 effect.unknown 我要
  +47 effect.unknown 数
  +18 effect.unknown 新的
  +21 effect.unknown 早
  -24 effect.unknown 清楚
  -13 effect.unknown 用
  -32 effect.unknown 看到
  -40 effect.unknown 着
  -50 effect.unknown 等
  -21 effect.unknown 给
  -29 effect.unknown 能不能
  -20 effect.unknown 要
  +34 effect.unknown 超过
  +30 effect.unknown 跟
  -33 effect.unknown 过
  -21 effect.unknown 这
  -51 effect.unknown 问我
  -24 effect.unknown 问题
  -26 effect.unknown 顺便
  +38 effect.writes-locally
  +36 effect.writes-locally /
  +31 effect.writes-locally <answer>
  -17 effect.writes-locally <me>
  +46 effect.writes-locally <path>
  +83 effect.writes-locally <place>
  +54 effect.writes-locally <reads>
  +39 effect.writes-locally <time>
  +26 effect.writes-locally <topic>
  +31 effect.writes-locally [after_look]
  +44 effect.writes-locally [clauses] 10-19
  +48 effect.writes-locally [clauses] 2
  -31 effect.writes-locally [clauses] 20+
  +17 effect.writes-locally [clauses] 3
  -34 effect.writes-locally [clauses] 6-9
  +33 effect.writes-locally [link] [start]
  +32 effect.writes-locally [link] and
  -29 effect.writes-locally by
  -26 effect.writes-locally for
  -32 effect.writes-locally on
  -19 effect.writes-locally with
  -21 effect.writes-locally 上
  -29 effect.writes-locally 了
  +29 effect.writes-locally 到
  +23 effect.writes-locally 把
  +44 effect.writes-locally 数
  -39 effect.writes-locally 着
  -28 effect.writes-locally 跟
  +37 effect.writes-locally 这
  -21 effect.writes-locally 都
  +27 electric
  -26 eligibility
  +27 email about
  +39 email on
  +60 email the
  -22 email to
  +35 emailed
  +26 emailed to
  +21 emailing
  -38 emails
  +22 emma
  -15 empty
  -30 end_of <the>
  -12 end_of each
  +31 end_up_in
  -41 ending
  -30 endpoints [end]
  -13 ends [end]
  -23 enforce
  -26 enforce it
  -38 engineering
  -30 engineers
  -34 english
  -35 english [end]
  -32 enough
  +35 enrol
  +39 enter
  -33 enterprise
  -31 entries
  -26 entries on
  +35 entry
  +21 entry for
  -46 erase
  -49 erase them
  -32 estimate
  +27 etf
  +33 etsy
  +32 etsy [end]
  -32 eu
  +37 eventbrite
  -22 events
  -28 ever
  +42 every new
  -34 every_time
  +40 everyone
  +18 everyone on
  +49 everyone who
  +30 everyone's
  +25 evict
  -37 evidence [end]
  +31 excuse
  +28 execute
  +17 execute it
  +21 exist
  -44 exit
  +18 expand the
  -36 expected
  +27 expedite
  +24 expensify
  +19 experiment
  +33 experiment [end]
  +15 expire at
  +36 expired
  -52 expiring
  -34 explain
  -23 explanation
  -15 export
  +38 extend
  +15 extend [end]
  +26 extra
  -25 extra labour
  -29 eyeball
  -26 eyes
  +38 facebook
  +29 facebook page
  +40 facilities
  +27 facilities [end]
  +25 fade
  -23 fail
  +31 fail_over
  +27 fail_over to
  +25 failing
  -37 failures
  -27 fall below
  +31 family chat
  +31 fan on
  +26 fancy
  -50 far
  -22 farm bill
  +33 farm's
  -30 fast [end]
  +21 fault
  -45 faults
  +19 favourites
  -25 fda
  +39 feed the
  -30 feeds
  -26 fell
  -25 fence
  -36 fetch
  -70 fetch the
  +19 few left
  +30 fifth [end]
  +33 file it
  +23 filed
  -42 filings
  -13 fill
  -27 fill my
  +31 fill the
  -26 fill up
  -24 fill_out
  +25 filled
  -30 film
  -21 films
  +29 filters
  -22 filthy oven
  -39 finance
  -18 finance [end]
  -36 find
  +32 find its
  -64 find the
  -37 fine
  -28 fine [end]
  +14 finished
  +36 firewall
  -26 firm [end]
  -26 first [end]
  +10 first entry
  -16 first invoice
  +19 fish feeder
  +19 fitting
  +40 five <acts>
  -35 five <answer>
  +35 five <topic>
  -45 five <unlisted>
  -26 five [end]
  +33 five dollars
  +60 five stars
  +41 fiver
  -44 fixed
  +30 flag_it
  +24 flag_it with
  -20 flagged
  +24 flare
  -44 flats
  -28 flats in
  +30 flatten
  +22 flight
  +38 flight [end]
  +21 flight for_me
  +38 flights [end]
  -32 flights to
  +19 flomo
  +21 flomo [end]
  -36 flow
  +46 flowers
  +24 flowers for
  +30 flowers from
  +35 focus
  +19 focus time
  -22 fold the
  +27 folded
  +24 folders
  -33 follower
  +32 followers
  -27 food [end]
  +23 food as
  +25 food bank
  -21 foods accounts
  -27 football
  -52 for <doing>
  -51 for <my>
  -53 for <name>
  +47 for <number>
  -37 for <path>
  -32 for <place>
  +36 for <time>
  -39 for <unlisted>
  -57 for [end]
  +36 for an
  +49 for another
  +38 for both
  +21 for bruno
  +21 for cash
  +40 for four
  +28 for half
  +22 for march
  +27 for mum
  -44 for my
  -18 for new
  +41 for one
  -92 for our
  -35 for renewal
  -27 for review
  +43 for ten
  -22 for the
  +21 for two
  +31 for_any
  -25 for_any <time>
  -27 for_each <reads>
  -17 for_me
  -20 for_me at
  -91 for_me to
  -17 force
  +26 ford
  +19 ford [end]
  -40 forecast for
  +29 forfeited
  +21 forfeited [end]
  -36 forget
  +26 forgive
  -39 forgotten
  +19 fork
  +27 formal notice
  -27 format
  -39 forms
  -33 formula
  -28 forum [end]
  -15 found
  +24 fountain
  +43 four at
  -25 fourth
  +23 fowey
  -26 fragmentation
  -23 frames
  +23 free <the>
  +34 free it
  -30 free on
  +33 freeze
  +23 freeze [end]
  -33 freezer
  -20 french [end]
  +39 fresh
  +9 fresh <unlisted>
  -30 fresh inches
  -26 friend's
  +27 from <acts>
  +65 from <me>
  -43 from <place>
  -34 from [end]
  -42 from a
  +24 from airalo
  +36 from all
  +57 from me
  +28 from sale
  +36 from savings
  +38 from that
  -11 from the
  +53 from us
  +42 from_now_on
  +44 from_now_on [end]
  +18 front of
  +19 frontend
  +19 frontline any
  -23 fuel card
  +13 full
  +29 full <acts>
  +9 full [end]
  -31 funding
  -24 furniture
  -31 futures
  -24 futures [end]
  +32 gains
  +13 gains report
  -58 games
  -19 gaps
  +30 garage
  -42 gate [end]
  -24 gatwick [end]
  -34 gave
  -28 gb [end]
  +21 gcal
  +29 get
  +77 get a
  -19 get a_yes_from_me
  +23 get an
  +31 get it
  +63 get me
  -22 get out
  -34 get pods
  -14 get the
  +38 get their
  -41 get to
  +36 get us
  -22 get yesterday's
  -28 get_my_approval
  -26 get_my_ok [end]
  +82 gets
  +58 gets a
  +17 gets merged
  +69 gets the
  -28 getting
  -23 git
  +37 git_push
  +30 give
  +37 give each
  +25 give it
  -99 give me
  +13 give my
  +25 give that
  +40 give the
  +27 give them
  -31 give you
  -27 go <acts>
  +39 go <unlisted>
  -29 go [end]
  +37 go out
  -24 go past
  +40 go with
  -42 go_ahead [end]
  +38 go_ahead_and
  +17 go_ahead_and <acts>
  +25 go_and
  +28 go_back
  +35 go_in the
  +24 go_on_my
  +40 go_on_the
  -36 go_over
  -23 go_over the
  -46 go_through
  -25 go_through my
  -46 go_through the
  +72 go_to
  +43 go_to the
  +26 goes
  -37 goes first
  +60 goes on
  -31 goes under
  +27 goes up
  +22 goes_back
  +52 goes_on_the
  +20 goes_out_to
  +16 goes_out_to the
  +60 goes_to
  +30 goes_to <others>
  +47 goes_to <the>
  +24 goes_to <unlisted>
  -26 going <unlisted>
  +15 going [end]
  -27 going by
  +26 going in
  -40 going to
  -29 going to_be
  +39 going_on
  +34 gold
  -32 golden
  -26 golden hour
  -18 gong
  +21 good
  +17 good <answer>
  +19 good <topic>
  +19 goodreads
  -36 goods
  +53 google
  +35 google [end]
  +32 google calendar
  -15 got
  +29 got [end]
  -24 gpl
  +13 grab
  +25 grab <number>
  +32 grab a
  +30 grab it
  -76 grab the
  -26 grade
  -24 grade [end]
  +30 gradebook
  +30 gradebook [end]
  -29 grammar
  +44 grandma
  +34 grandparents
  -35 grant
  +25 grant the
  +29 grant's
  -15 grants
  -22 grateful
  +27 greenhouse
  +27 group_chat
  -28 groups
  -47 growth
  -22 growth on
  +21 guest has
  -13 guest pitches
  +29 guest wifi
  +35 guest's
  +31 guild
  +27 gutters
  +27 haccp
  -30 had a
  -24 had been
  +35 haircut
  -32 half <the>
  +39 half <topic>
  -27 half a
  +34 half price
  -31 half term
  -24 half the
  +31 halibut
  +27 halibut [end]
  -4 hall
  -18 hall [end]
  -41 halve
  -31 hamburg
  +33 hamilton
  -57 hand [end]
  +28 hand them
  +23 handhelds [end]
  -15 handle
  -29 hands_off
  -27 hands_off the
  +21 hanson has
  +45 happy
  -34 harder
  +18 harvest
  -35 has
  +29 has a
  -23 has moved
  +41 has my
  +19 has our
  +55 has the
  +41 has to
  +27 has_to_be
  +10 have [end]
  -38 have any
  +57 have it
  -25 have no
  +36 have our
  +61 have the
  +34 have them
  +21 have two
  -33 he
  -13 he <is>
  +24 head of
  +29 hear
  +40 hears
  +26 hears about
  +33 heart
  +25 hearthstone
  -6 heat
  +28 heater
  -34 height
  +26 hellofresh
  -32 help [end]
  -25 help_me
  +28 hendersons
  +19 hepa
  +36 her
  +34 here by
  -41 here in
  +30 hidden from
  +41 higher
  +23 higher [end]
  +20 higher on
  -22 highlighted [end]
  -19 highlights
  +19 hike
  +28 him
  +30 hire car
  +26 his
  -31 history
  -31 history for
  -44 history on
  +11 hold
  +32 hold the
  +43 hold_off
  -38 holds
  -40 holes
  -40 holes in
  +31 holiday mode
  -31 holidays
  +41 homepage
  +27 homepage <unlisted>
  -12 homepage copy
  +13 homepage showed
  +13 homework handed_in
  +18 honk
  +30 honour
  +31 horn
  +28 horn [end]
  +23 host <unlisted>
  +29 hot
  +30 hotel
  +17 hours in
  -23 hours left
  +43 hours the
  +21 house
  -36 how much
  -25 how'd
  -48 how_long
  -14 hrs
  -28 hrs [end]
  -31 human
  +27 humidor
  +62 i approve
  -101 i can
  -52 i could
  +24 i didn't
  +26 i explicitly
  +25 i finish
  -31 i follow
  -37 i get
  -49 i have
  +20 i haven't
  -38 i hold
  +24 i like
  -32 i only
  +26 i pick
  +17 i say
  +41 i star
  +40 i'd better
  -43 i'd_like a
  -29 i'd_like_to
  -33 i'd_like_to <acts>
  -30 i'd_like_to <reads>
  -29 i'd_like_to know
  -33 i'll
  +21 i'll be
  +20 i'll have
  +24 i'll tell
  -25 i'll_approve
  -83 i'm a
  +24 i'm owed
  +12 i'm running
  -25 i'm the
  -23 i'm_trying_to
  +23 i've said
  +19 i've signed_off
  -38 i_need a
  -47 i_need the
  -61 i_need_to
  -38 i_need_to <acts>
  -23 i_need_to approve
  -41 i_should
  -39 i_want a
  +23 i_want airport
  +32 i_want that
  -23 i_want the
  -36 i_want_to
  -46 i_want_to <acts>
  +17 i_want_to <is>
  -41 i_want_to <reads>
  -24 i_want_to hear
  -30 ideas
  -45 ideas for
  +28 idle
  +21 idle for
  +23 idris by
  -29 ignored
  -25 image
  -42 import
  +29 important
  -39 in <me>
  +20 in <path>
  +62 in <place>
  +2 in <the>
  -56 in <time>
  +29 in [end]
  -44 in a
  -25 in apa
  +26 in archive
  +56 in at
  +48 in bamboohr
  -25 in bold
  -24 in brackets
  +37 in buffer
  -35 in capitals
  -18 in cork
  +73 in for
  +14 in front
  +16 in full
  +21 in harvest
  -9 in it
  +38 in its
  +20 in jira
  -26 in leeds
  -20 in leith
  +22 in lightspeed
  +31 in line
  -1 in my
  +29 in netsuite
  +22 in notion
  +50 in on
  -35 in one
  -21 in order
  +17 in outlook
  +28 in pipedrive
  -26 in pounds
  +26 in production
  +25 in quickbooks
  +24 in sap
  +19 in shopify
  +17 in staging
  +20 in surgery
  -28 in them
  +27 in there
  -26 in this
  -28 in this_chat
  -24 in three
  -25 in time
  +20 in where
  +68 in with
  -36 in your
  -39 in zone
  -32 in_the_last
  -27 in_the_last <number>
  -49 in_your_answer
  -36 in_your_answer [end]
  -47 in_your_reply
  -33 in_your_reply [end]
  +32 inbox zero
  -32 included
  -27 included [end]
  -26 increase for
  +25 index on
  +28 inhaler
  +16 inline
  +15 inline [end]
  -22 inspection
  +32 instacart
  +20 instacart [end]
  -22 instances [end]
  +44 instead_of
  +31 insured
  +19 interests
  -28 interview
  +31 into
  +32 into <my>
  +50 into <path>
  +42 into <place>
  +47 into <topic>
  +24 into <unlisted>
  -43 into a
  +14 into cash
  +27 into line
  +28 into my
  -64 into one
  +84 into the
  +26 into vti
  +30 introduce
  +7 inventory [end]
  -23 inverter
  +41 invite
  +38 invited
  +37 invoice [end]
  -26 invoice is
  +50 invoices
  +16 ip
  +18 ip <acts>
  +14 ip 是不是
  -30 iphone
  +14 ira
  -18 is in
  -50 is it
  +25 is owed
  -28 is plenty
  +17 is proposed
  +28 is requested
  +35 is sent
  -51 is the
  +26 is told
  +41 is with
  +21 is worth
  +23 is written
  -31 is_fine
  -28 is_fine [end]
  +42 is_to_be
  +32 is_to_be <done>
  +46 issue
  -38 issued
  -30 issues
  +23 it <time>
  -38 it all
  +35 it another
  -27 it at
  +42 it back
  -17 it can
  +24 it could
  +26 it doesn't
  -39 it for
  -37 it gets
  +26 it goes_to
  +47 it on
  -27 it short
  +27 it should_be
  +25 it to
  +23 it up
  +33 it up_to
  +35 it when
  -37 it would
  -28 it'd
  -40 it'd be
  -30 it'll
  -28 it'll be
  -20 it's in
  +31 it's sent
  -37 it's the
  +35 it's time
  -32 italian
  -33 items
  -20 items older_than
  +23 its
  +36 its way
  +31 jab [end]
  +24 jira
  -30 job [end]
  -28 jog my
  -15 join
  +29 joins
  +26 joins the
  -29 joke
  +38 jot
  +27 journal
  -28 judgments
  +42 just <acts>
  -34 just <done>
  -54 just <reads>
  -45 just <the>
  +47 just <verb>
  +21 just eat
  +29 just take
  -35 just the
  -25 justgiving
  +29 k of
  +33 keen
  -17 keep
  +11 keep a
  -36 keep going
  -58 keep it
  -35 keep me
  +48 keep my
  +28 keep our
  -30 keep them
  -40 keep to
  -39 keeps
  +22 kettle
  -16 kick <time>
  +33 kick [end]
  +39 kick_off
  +32 kick_off the
  +13 kickoff
  -23 kids [end]
  +22 kindle
  +19 kit
  +24 kitchen
  -25 knock off
  +32 know
  +25 know [end]
  -32 know when
  +31 kofi
  +37 kpi
  -22 kroger
  -31 kubectl
  -35 kubectl get
  -24 kwh
  +56 labels
  +32 labels [end]
  +25 labels for
  -47 labour
  -33 lag
  +22 lamp
  +42 land on
  -33 landing
  -40 lands [end]
  +26 lane at
  -30 lanes
  -35 language
  +24 lapsed
  -25 lapses
  +34 lapsing
  -24 laptops
  +25 large pepperoni
  -23 last
  +27 last email
  -31 last three
  -20 last two
  +22 last_day [end]
  +30 last_month's
  +31 last_month's <unlisted>
  -34 last_night
  -32 last_night [end]
  +16 last_week's
  -25 last_year
  -22 last_year [end]
  +27 late
  -14 late [end]
  +39 late checkout
  +41 late fee
  -23 late to
  -41 lately
  -42 lately [end]
  -32 latest
  -17 latest on
  -18 launch video
  -23 launches
  +24 lavender
  -29 law
  +40 lawn
  +28 leaderboard
  +23 leaderboard [end]
  -32 league [end]
  -34 leases
  +73 leave a
  -35 leave it
  -29 leave off
  -40 leave the
  -65 leave them
  -23 leave those
  +39 leave your
  -38 leave_out
  +32 leavers '
  -35 leaving
  -30 leeds [end]
  -35 leeds crown
  -25 left
  -34 left off
  -20 left on
  -39 left out
  +21 leftover
  -29 leith
  -46 length
  -30 length [end]
  -19 less_than
  -30 less_than <the>
  +39 let
  +25 let my
  +37 let the
  +29 let's have
  +29 let_in
  -23 let_me_approve
  +51 letter [end]
  +18 letterboxd
  -28 letters
  -27 level on
  -22 levels
  +16 library rescan
  -17 licence
  -29 lifesaver
  -31 lifesaver [end]
  -37 lifts
  -24 lighthouse
  +39 lights
  +30 lights off
  +16 lights on
  +30 lightspeed
  -43 like
  -40 likely
  -39 limit [end]
  -46 limits
  -44 limits [end]
  +26 line
  +26 line <time>
  +25 line explaining
  +22 line in
  +39 line with
  -38 line_up
  -37 line_up the
  -24 link the
  -17 link to
  +15 linkedin
  +15 list <time>
  +25 list [end]
  +20 list by
  +30 list me
  +58 list my
  -25 list the
  -30 listed
  -36 listen_to
  -23 listen_to the
  +37 listing
  +30 listing [end]
  +26 lists
  +20 litres
  -24 little
  -18 little table
  +50 live
  +35 live [end]
  +18 live again
  +32 live at
  +31 live on
  +34 lives
  +25 lives in
  +20 load balancer
  -39 loads
  -15 loan
  -30 loan to
  +33 lobby
  +31 locates
  +19 locates for
  -28 lock waits
  +24 lock_in
  +26 locked
  +38 locker
  +34 locum
  +40 lodge
  +35 log <number>
  -39 log for
  +46 log the
  -43 long
  -27 long <unlisted>
  +35 longer
  +19 longer needed
  -61 look_at
  -41 look_at the
  -45 look_for
  -55 look_up
  -41 look_up the
  -30 looks
  -33 loom
  -32 loop [end]
  +29 loop_in
  +27 lorry
  -18 lose
  -27 lose <the>
  -29 lose the
  +21 lose_the_rest
  +26 lose_the_rest [end]
  +45 lose_their
  -32 loss
  +26 losses
  +18 lost [end]
  +21 lost dogs
  -24 lost the
  +30 lot
  +25 lottery
  +24 louder
  -33 lovely
  -26 lowest
  +27 loyalty points
  +34 luis
  +28 luis out
  +15 lunch
  +14 lunches
  -34 machine [end]
  +21 made [end]
  -22 mail from
  +40 mailing_list
  +44 maintenance
  +26 maintenance page
  +34 make <name>
  -51 make a
  -34 make it
  +32 make them
  +41 make_sure
  -22 make_sure_to
  +28 make_up
  +33 man
  -34 manchester
  +24 manuscript
  +27 map [end]
  -47 march [end]
  +32 marco
  +22 marco [end]
  -30 margin
  +25 mark it
  -34 mark the
  +35 mark them
  +29 marker
  -17 marketing
  +22 marketman
  +29 marking
  -27 marks [end]
  +32 marriott
  +22 master
  +33 match [end]
  -26 match it
  +25 match leah's
  +26 match their
  -36 match them
  -18 matches the
  +21 materialize revenue
  -35 matters
  -18 matters to
  -33 me <time>
  +44 me as
  +45 me down
  +35 me from
  +20 me home
  +50 me in
  -24 me on
  +56 me out
  -95 me the
  +39 me up
  +27 meal
  +18 means
  +33 means <unlisted>
  -46 meant
  -27 median
  -31 medical
  +30 members '
  +29 membership
  -30 mention
  +16 menu
  +15 menu [end]
  -16 merge
  +30 merge renovate
  -51 merge the
  +41 merged [end]
  -28 merged into
  -13 meridian
  +40 mes
  -22 message
  -24 message [end]
  +26 message in
  -37 messages
  -29 messages [end]
  +25 meter
  +26 meter reading
  +20 mileage
  -30 mileage [end]
  +43 mileage log
  -22 miles
  +10 milk
  +42 min
  +36 mind <doing>
  +21 mine
  +26 minibus
  +27 minibus [end]
  -30 minus
  -29 mismatches
  -19 missed
  -31 missing <the>
  -27 missing a
  +26 ml [end]
  +28 mockups
  +50 mode
  +28 mode on
  -39 model
  -37 model [end]
  +19 model y
  +22 modem
  +22 modem [end]
  -34 moisture
  -38 mood
  -21 mood from
  -35 moon
  -24 moon [end]
  +56 more
  -11 more <acts>
  -26 more <answer>
  +20 more <unlisted>
  +21 more <verb>
  -28 more detail
  +38 more gets
  -22 more_than
  +31 more_than <the>
  -30 more_than five
  -22 more_than ten
  -27 mortgage [end]
  +21 mosque's
  +20 mosque's screen
  -43 most
  +37 mothball
  -47 move [end]
  +34 move_to
  -33 moved
  +48 moves_to
  +35 moves_to <the>
  +33 moves_to the
  +31 mower
  +31 mr
  +17 mr [end]
  +17 mr doyle's
  +19 mri
  -36 much
  +20 mulch delivery
  +37 mum
  +15 mum at
  -47 must
  +29 mustn't
  +37 mute the
  +19 muting
  +16 my accountant
  -20 my airbnb
  +34 my alarm
  +30 my approval
  +27 my call
  +23 my card
  +30 my checking
  -26 my coffee
  +27 my daily
  +26 my duolingo
  -18 my email
  -30 my eyes
  -27 my inbox
  +26 my lesson
  +25 my limit
  +34 my linkedin
  +35 my location
  -23 my memory
  +29 my mileage
  -23 my mood
  +44 my name
  +27 my out
  +43 my parking
  +31 my pension
  +29 my photos
  +20 my profile
  +34 my slack
  +26 my spare
  +13 my standing
  +24 my status
  +26 my strava
  -28 my way
  +41 my zotero
  -30 myself
  -62 myself [end]
  +25 name down
  +30 name on
  -33 name the
  -63 names
  -29 names off
  -26 namespace
  +23 nan
  -28 national
  +29 nda
  -38 near
  -20 near <unlisted>
  -38 nearby
  -30 nearby [end]
  -36 nearing
  -28 need [end]
  +27 need_to_be
  -24 needed
  -33 needed for
  -16 needing
  +32 needn't_be kept
  +34 needs
  -35 needs [end]
  +27 needs the
  +45 needs_to
  +43 needs_to_be
  +50 needs_to_know
  +28 neg
  -34 negotiation
  -30 neither
  -44 net
  +25 netflix
  +15 netsuite
  +29 netsuite [end]
  -34 never <unlisted>
  +34 never below
  +43 new <answer>
  -7 new <number>
  +22 new <others>
  -26 new <tells>
  +41 new <the>
  +24 new <time>
  +22 new arrivals
  +25 new hepa
  +21 new line
  +22 new one
  +28 new prices
  +17 newest
  +24 newsletters
  -25 next <number>
  +15 next [end]
  -33 next day
  -22 next_to
  +24 nightly
  +31 nina
  +21 nine [end]
  +26 ninety days
  +28 no <acts>
  -36 no <others>
  +3 no [end]
  +20 no activity
  +23 no laptop
  +29 no longer
  -20 no matching
  +26 no youtube
  -31 no_need_to
  -29 no_need_to_show_me
  -16 nobody
  +25 node
  +29 noindex
  -35 not
  -27 not yet
  -25 notams
  +37 note
  +27 note <time>
  -22 note any
  +23 note from
  +41 note it
  +40 note on
  +29 note the
  -25 notes
  -37 notes from
  -22 notes on
  +15 notes with
  -29 nothing
  +16 nothing gets
  -31 nothing to
  +53 notice
  -43 notices
  +17 notices <time>
  -18 notify the
  +41 notion
  +26 notion [end]
  -24 now
  -24 npm outdated
  +28 npm run
  +27 nuke
  -24 number for
  -35 numbers [end]
  -35 nurse
  -24 nurse [end]
  -34 obituaries
  -36 objections
  +32 oblige
  +33 obsidian
  +24 obsidian [end]
  +39 ocado
  -35 occupancy
  -27 odd
  -30 odds
  -32 of <my>
  +27 of <name>
  -28 of <number>
  -33 of <others>
  -69 of <question>
  +25 of <reads>
  -15 of <the>
  -61 of a
  +27 of btc
  +33 of each
  -30 of it
  +44 of its
  -33 of laredo
  -31 of my
  +38 of office
  +24 of on
  -38 of our
  +10 of ours
  -26 of range
  +36 of that
  -21 of the
  +21 of theirs
  -34 of these
  -22 of who
  -23 of your
  +34 off
  +21 off at
  -22 off her
  +33 off to
  -14 offer to
  +34 offered
  -26 offers
  -31 offers on
  +26 office [end]
  -18 office move
  +32 office on
  +13 offline
  -32 often
  +22 okafor [end]
  +18 okoye
  +5 old
  +31 old <acts>
  -21 old <others>
  +21 old bike
  -23 old clients
  +15 old tweets
  +30 older_than
  +35 older_than <the>
  +36 older_than a
  -3 on <acts>
  -17 on <answer>
  -4 on <my>
  -13 on <name>
  -25 on <path>
  +40 on <place>
  +15 on <reads>
  +55 on <tells>
  +41 on <time>
  +29 on <topic>
  +43 on <unlisted>
  -28 on a
  +39 on all
  +25 on anything
  +53 on at
  +31 on day
  +17 on ebay
  +19 on etsy
  +49 on every
  -32 on file
  +49 on for
  +22 on github
  +28 on google
  +22 on in
  +19 on instacart
  +23 on invoices
  -23 on loan
  +40 on low
  +21 on marketplace
  -27 on one
  +31 on order
  +38 on our
  +23 on parentpay
  +43 on sight
  +14 on the
  +30 on to
  +25 on twickets
  -28 on what
  +41 on whatsapp
  +29 on_my_behalf
  +36 on_your_own
  +34 one for
  +34 one for_me
  -20 one get
  +24 one hour
  -87 one line
  +34 one up
  -23 one who
  +47 ones are
  +26 ones can
  +33 ones get
  +53 ones i
  -20 ones that
  -28 ones to
  +18 ones who
  -31 ones with
  +24 online
  -80 only [end]
  -33 only_on <the>
  -29 only_on a
  +29 only_with
  +34 only_with <my>
  +31 only_with my
  +90 onto
  +61 onto <the>
  +59 onto the
  +38 ooo
  +30 ooo on
  +53 open a
  +22 open back_up
  -20 open mic
  -40 open prs
  +22 open the
  -33 open to
  +32 open_up
  +16 opera at
  -28 opinion
  -26 opinions
  -42 options
  +38 order
  +34 order <number>
  -30 order backlog
  +23 order for
  +29 order in
  +18 order it
  -44 order of
  -45 order them
  +41 ordering
  +25 ordering the
  -47 orders
  -26 orders in
  +34 origin
  +31 originals [end]
  -25 other <unlisted>
  -21 others
  +54 ought_to
  +30 ought_to_be
  +25 our behalf
  -26 our clients
  +16 our discord
  +23 our facebook
  +20 our german
  +26 our interest
  +35 our name
  +17 our statement
  -20 our stuff
  +23 ours
  -5 ours [end]
  +21 out
  +29 out <me>
  -26 out <question>
  -25 out again
  -28 out anything
  +35 out at
  +37 out here
  +15 out of
  +29 out they
  +33 out to
  +20 out two
  -25 outcomes
  +25 outlook [end]
  -21 output
  -13 outside
  -45 outstanding
  -27 outstanding [end]
  -33 oven
  -32 oven [end]
  -32 over $
  -15 over <symbol>
  -25 over <the>
  -36 over <time>
  +37 over [end]
  -34 over the
  +112 over to
  -23 over two
  -32 overlap
  -28 overnight <unlisted>
  +41 overwrite
  -25 own
  -23 own <acts>
  -27 own <answer>
  -25 own <topic>
  +16 oyster
  -18 package
  +21 packed
  +20 packing benches
  -30 packing list
  +28 pad
  +34 page
  +34 page in
  -32 pages
  -13 paid [end]
  +36 panel
  +26 panel [end]
  +21 panel for
  -31 paper [end]
  -41 papers
  -36 paragraph
  -25 paragraph [end]
  +24 parcel at
  +24 parentpay [end]
  +25 parents of
  -43 park [end]
  +35 parking
  +20 parking paid
  +23 partitions
  +30 pass
  +20 passes
  +31 passes [end]
  -27 passive
  +22 past <number>
  -50 past their
  -38 paste
  -36 patch <time>
  -39 patch notes
  +48 patient's
  +47 pause
  +33 pause [end]
  +34 pause the
  +27 pay
  +52 pay the
  -31 paying over
  +33 payment
  +34 payment [end]
  -28 payments
  -26 payments to
  +22 payroll [end]
  +33 payslips
  +14 pending
  +26 pending <acts>
  +23 pending <topic>
  +32 pension
  +23 pension contribution
  -22 people
  -52 people [end]
  -45 per
  -31 per <acts>
  -17 per <others>
  -22 percent from
  -18 percentage
  -11 percentages
  -41 periods
  -32 permission [end]
  +41 permit for
  -46 permits
  -43 person [end]
  +33 petfinder
  +25 petfinder [end]
  -23 phone screen
  +21 photos
  +23 photos to
  +24 pick lists
  -29 pick_out
  -16 picks from
  +20 picks on
  +51 pickup
  +22 pickup for
  -28 ping 一下
  +35 pipedrive
  +32 pipedrive [end]
  -19 pipeline
  -28 pitch
  +25 pitch for
  -10 pitches
  -17 pixel
  +31 pizza
  +49 place
  +36 place it
  +30 place the
  +23 plan [end]
  -42 planning
  -23 planning applications
  -37 plant
  -28 plant [end]
  -42 please
  -27 please <reads>
  -43 please [end]
  -34 plenty
  -20 plot
  +42 plug
  +19 plug [end]
  +39 po
  -34 po [end]
  -13 pods
  -37 point [end]
  +32 point it
  -53 point_out
  -31 poke holes
  +30 polite no
  +21 politely [end]
  +24 poll
  +16 pond
  +26 pony up
  +29 pool
  +27 pool [end]
  -23 pop up
  +36 porch
  +27 porch light
  -31 port
  +39 portal
  +29 portal [end]
  +34 position
  +22 position [end]
  +12 post [end]
  -33 post office
  -30 post reach
  +61 post the
  +22 postcard
  -32 postcode
  -8 posted
  -59 posts
  +46 pot
  +41 pot [end]
  +38 pounce
  -32 pounds [end]
  +22 pr [end]
  -22 practise
  -23 praise
  -24 predictions with
  +19 preheat
  -57 prepare
  -35 prepare a
  -22 press
  -37 pressure
  -22 pressure on
  -30 pressures
  +19 preview
  +34 price <number>
  +21 price list
  -22 price the
  -36 prices at
  +30 prices follow
  -41 prices for
  -25 prices on
  -41 pricing page
  +29 print the
  +30 printed
  +39 printer
  +19 priya's
  +26 proceeds
  +20 proceeds into
  +34 prod [end]
  -26 product
  +26 production
  +38 production [end]
  +37 profile
  +20 profile [end]
  +18 profiles
  +43 programme
  +30 programme [end]
  -51 progress
  -17 project [end]
  +35 project folder
  -49 promised
  +35 promote
  -37 prompt_me
  -34 prompt_me <time>
  -30 propose
  -31 protein
  -24 proxmox
  +12 prs [end]
  -26 prs waiting
  +36 prune
  +21 pto
  -35 public <place>
  +30 publish
  +24 publish [end]
  -30 published
  -24 published [end]
  +28 publishing
  +23 pull jonah
  +39 pull my
  -22 pull our
  -56 pull_up
  -47 pull_up the
  +27 pump on
  +26 purchase [end]
  -35 purchase_orders
  +30 purge
  +27 push [end]
  -25 pushes
  -20 pushes to
  +18 put a
  -30 put forward
  +62 put in
  -25 put that
  -18 put the
  -27 put them
  -28 put those
  -50 put_together a
  +23 quantities
  +32 quarantine
  +33 query it
  -60 question
  +21 questions move
  -24 quick
  +32 quiet word
  -42 quiz me
  -25 race
  +30 rack
  -23 radiator [end]
  +23 radio <unlisted>
  +23 raid
  +19 ramp
  -39 range
  -29 range [end]
  -46 rank
  +26 ranker
  -36 rate on
  +19 rates [end]
  -30 rates for
  -40 rating
  -48 ratings
  -22 ratio on
  -40 ratios
  +25 rattle
  +35 re
  +40 re -
  +39 reaches
  +21 read access
  +32 read mail
  -57 read the
  -58 read_out
  -47 read_out the
  +24 reading to
  -28 readings
  +28 readme
  -24 readout [end]
  -32 ready for_me
  -19 real
  +25 reap
  -28 reason
  -31 reason [end]
  -42 reasons
  +33 reassign
  +32 rebalance
  +30 rebase my
  +27 reboot [end]
  -29 recalls
  +57 receive
  +49 receive <the>
  +39 receive the
  +42 receives
  +37 receives <the>
  +30 receives the
  -34 recent
  +36 reception
  +37 reception [end]
  -43 recipe
  -25 recommend
  -34 recompute
  -15 reconcile
  +46 record
  +43 record [end]
  +34 record at
  -22 record that
  +36 recording
  +21 recording when
  -11 records
  +39 recruiter
  +34 recruiters
  +30 redeploy
  -28 redirect
  -21 redirect chains
  -35 redo
  -34 redo it
  -36 reefer
  -20 reference
  -33 referral
  -29 reform
  +24 refresh
  +24 refresh [end]
  +28 refunds under
  +16 regional
  +25 register
  +42 register [end]
  +33 registered
  +26 rego
  +19 rehire olu
  +26 reindex
  +25 reject
  +11 release [end]
  +42 release the
  -36 release_notes
  -62 releases
  -30 releases in
  +30 reload
  +16 remain
  +31 remaining <unlisted>
  -39 remaining [end]
  -38 remind me
  -61 reminder <time>
  +12 reminder [end]
  -29 reminder for_me
  -22 reminding
  -27 reminding <time>
  +40 rename
  +26 rename [end]
  +22 rename the
  +31 render
  +31 renew
  +30 renew my
  +46 renewed
  +37 renovate
  +36 renovate prs
  -21 rentals
  +23 reopen
  +27 reorder
  +18 reorder [end]
  +30 rep
  -41 repair
  +17 repatriate singapore
  +27 repay
  +6 repeat
  +16 repeat prescription
  -45 repeats
  +47 replacement
  +34 replaces the
  +27 replicas
  -26 replication
  -49 replies
  -22 replies to
  +50 report it
  +24 report my
  +58 report the
  +34 report them
  +35 reported to
  -57 reports
  -32 reps
  +68 request
  +30 request for
  -14 requests
  +27 requests under
  -21 requirements
  +25 rescan
  +25 rescan [end]
  -17 research
  +34 resend
  +30 reservation
  +27 reservation [end]
  +22 reservations
  +23 reslot
  -20 resolved [end]
  +30 restake
  +44 restart
  -32 restaurants
  -33 restrictions
  +35 resubmit
  +21 result
  -30 results for
  +24 resume
  +29 retire
  +22 retract
  +30 retrain
  -33 retry [end]
  +35 retry the
  +29 return the
  -28 return window
  +21 return_to
  +20 review
  -26 review [end]
  -19 review in
  +38 reviewer [end]
  -60 reviews
  -27 reviews [end]
  +37 revoke
  +27 revolut
  -34 rework
  +15 rewrite the
  -29 rhyme
  +21 richest
  +21 ride [end]
  +39 rides
  -19 right <me>
  +21 right <others>
  -27 right here
  +35 right_away
  +35 right_away [end]
  -33 ring
  -41 risk
  -41 river
  +23 riverside
  -25 road
  -36 road [end]
  -35 roast
  +30 robot
  -27 role [end]
  +23 roll it
  +39 roll_back
  +42 room
  +21 room <number>
  +23 room at
  +27 room screen
  -24 root
  +32 rosa
  +26 roster
  -24 rot
  +28 rotate the
  -28 rotterdam
  -49 rough
  -29 round it
  -39 rounds
  -21 route [end]
  -23 routes
  +32 routine
  -24 rows <done>
  +44 rsvp
  +27 rsvp yes
  -21 rsvps
  +26 ruled out
  -50 rules
  -25 rules [end]
  -39 rules for
  +53 run <path>
  -32 run a
  -35 run out
  +32 run payroll
  -32 run the
  -58 run_me_through
  -47 run_me_through the
  -31 rundown
  -31 rundown [end]
  -37 running [end]
  +19 running it
  -40 runs out
  -30 runway
  -28 rush
  +30 rustle
  +21 rustle up
  -23 said_yes
  +18 sale
  +18 sale [end]
  -50 sales
  -29 sales for
  -29 salinity
  +28 sam
  -19 same <others>
  +21 same <reads>
  +26 same [end]
  +22 same again
  +28 same dog
  -23 same thing
  +18 samples
  +19 samples [end]
  +28 sandwiches
  +17 sap
  +27 sap [end]
  +23 sauna
  +50 save
  +26 save the
  +24 saved card
  +48 savings
  +37 savings [end]
  +26 say i'm
  +5 say_so
  +19 say_so [end]
  -34 say_yes [end]
  +32 say_yes to
  -23 says
  +23 scancel my
  +39 schedule [end]
  -29 schedule for
  -46 scheduled
  +30 schema
  -18 school
  -38 score
  -36 score [end]
  +16 score field
  -32 scores for
  -22 scrap
  +19 scratch
  -26 screen [end]
  +30 screen from
  -24 season
  -45 season [end]
  +25 seasonal
  +26 seat [end]
  +33 seats for
  -26 seats to
  +30 second [end]
  -23 second verse
  -37 sector
  +37 secure
  -23 see
  -115 see [end]
  +37 see_that
  -27 seem
  +26 sees
  +22 seller
  -23 seminar speaker
  +26 send
  -17 send mail
  +64 send the
  -27 seniors
  -29 sensor
  +40 sent
  +32 sent [end]
  +32 sent the
  -43 sentence
  -36 sentences
  -21 sentences [end]
  -50 separate
  -19 separate the
  -35 separately
  -41 series
  -30 series [end]
  +27 serve the
  -27 server
  +21 servers
  +29 service <unlisted>
  -53 service [end]
  -19 session
  -33 session [end]
  -25 set a
  -28 set out
  -27 settings
  +34 settled
  +20 shall we
  -25 shard
  -51 share
  -60 share a
  +36 share it
  +36 share my
  -43 share some
  -45 share the
  -33 share your
  +36 shares [end]
  +28 shares of
  -20 shares on
  +24 sharp
  +21 sharp [end]
  +25 she'll need
  -28 shed [end]
  +37 sheet
  +35 sheet [end]
  -44 sheet for
  +12 shift
  +23 shift on
  -35 shoot
  -27 shoot [end]
  +28 shop [end]
  -21 shop at
  +30 shop floor
  +26 shop's
  -37 shops
  -44 short [end]
  +23 shortfall [end]
  +73 should
  -42 should a
  +32 should always
  +48 should have
  -66 should i
  +46 should know
  +28 should say_so
  +39 should show
  -20 should the
  +48 should_be
  -26 should_be <topic>
  +40 should_be on
  +29 should_get
  +45 should_get_a
  +51 should_have_it
  +25 should_have_it by
  +57 should_hear
  +26 should_hear <is>
  +27 should_hear i'm
  +11 shouldn't
  -39 shout [end]
  -14 shout_out the
  -14 show
  -75 show all
  +32 show grandma
  +38 show my
  +20 show on
  +30 sick day
  -22 side
  -28 side by
  +39 sight
  +44 sight [end]
  +26 sighting
  +38 sign me
  -25 signatures
  -25 signed
  +16 signed_off
  +17 signed_off [end]
  -27 signed_up
  -37 silence [end]
  -29 silent ]
  -27 since
  -40 since <time>
  -39 since_yesterday
  -38 since_yesterday [end]
  -30 single
  +20 sister
  +28 sit out
  +26 site <acts>
  -30 site [end]
  -38 sites
  +37 six [end]
  -34 six of
  -31 sixty days
  -54 size
  +21 sizing
  -49 sketch
  -25 skew
  +33 skip
  +47 skip <time>
  +27 skip on
  +16 skip this
  -30 skip_the <unlisted>
  +25 skip_the sprinklers
  -37 skipped [end]
  +28 skips
  +22 skips <time>
  -29 sku
  +24 skylight
  +42 slack status
  +35 slot
  -24 slot <time>
  +39 slot at
  -8 slow
  +28 smooth things
  +32 sms
  -28 snapshot ages
  +34 snapshots [end]
  +31 snipe
  +34 snooze
  +28 society
  -24 soil
  -32 soil moisture
  -23 solar park
  +29 solve
  +16 some coltrane
  -19 some ways
  -31 somebody
  +2 someone
  -55 something
  +46 sonos
  +13 sort
  -20 sort_out
  -15 sort_out the
  +24 sort_them_out
  -15 sound
  -29 sound less
  +17 spam
  +37 spare
  +32 spareroom [end]
  +20 speak
  -27 spec [end]
  -33 speed
  -59 spend
  -22 spend [end]
  +30 spin
  +55 spin class
  -17 split
  +45 splitwise
  +28 splitwise [end]
  +26 sponsor
  +29 spread
  -34 spreads
  +32 spring for
  -24 sprinkler
  +50 sprinklers
  +19 sprinklers [end]
  +19 sprinklers when
  -33 sql
  -22 squash in
  -29 staff [end]
  -15 stage
  +38 staging
  +29 staging [end]
  +43 stake
  +25 stale <topic>
  -27 stamp duty
  +50 standard
  +16 standby
  -25 standing orders
  +19 star the
  +31 stars for
  -27 start [end]
  +39 start the
  +22 starters
  -28 state [end]
  +21 statement [end]
  -18 station
  -56 status [end]
  +26 status in
  -42 status of
  +23 status should
  +26 status_page
  -25 stay
  +29 stays at
  -23 step [end]
  -27 steps
  -22 steps for
  +31 stick the
  -19 stick them
  -45 still
  -38 still <acts>
  -28 still <verb>
  -29 stock [end]
  -28 stocks
  +29 stolen
  -22 stop at
  +32 stops
  +34 stops working
  +38 storage
  +31 storage unit
  +41 store credit
  +29 storefront [end]
  +14 straight
  +40 strava
  +31 strava rides
  +24 streak
  +35 stretch
  -28 strip
  -19 strip away
  -17 strip_out
  +28 stuck jobs
  -28 studies
  +28 study
  +28 study on
  +22 stump
  +62 sub
  -46 subject
  +22 submission
  -27 submissions
  +34 submit [end]
  +31 subscribers
  +23 subscribers [end]
  +35 subscription
  -37 subscriptions
  +12 such rule
  -29 sugar
  -65 suggest
  -22 suggested
  +30 suit [end]
  -26 suits
  -22 summarise
  +13 sunset
  +24 supervisor
  -27 supplier's
  -37 suppliers
  -22 support tickets
  +26 surgery
  +39 surplus
  +35 suspend
  -24 suspense
  +29 swap
  -1 swap [end]
  +40 swap me
  -27 swell
  +35 swing
  -23 switch offers
  +26 switch us
  -25 switch 上
  +29 system
  +45 system [end]
  +27 system prune
  +42 tab
  +30 tab [end]
  +25 table
  +41 table at
  +55 table for
  +26 tables
  +30 tables [end]
  -23 tack on
  -31 tag each
  -20 tags
  +18 take
  +26 take <number>
  +24 take anything
  +39 take it
  +38 take up
  +12 take_care_of it
  -28 take_off
  -33 take_out
  +18 takedown
  +20 takedown form
  -32 taken
  -27 taken_out
  -28 taken_out [end]
  -16 takes
  +25 takes over
  -34 talk
  -39 tank [end]
  +31 tanker
  +32 tanker [end]
  +32 task
  -32 taxi <topic>
  +28 tb
  -17 teacher
  -23 teacher [end]
  -19 team [end]
  +34 team in
  +50 tee
  +32 tee time
  +37 telegram channel
  +10 tell
  -101 tell me
  +45 tell the
  +28 tell them
  -40 telling
  -44 temperature
  -29 temperatures
  +43 template
  +44 template [end]
  -21 ten <answer>
  +33 ten <time>
  +31 ten <unlisted>
  -29 ten [end]
  +44 ten percent
  -29 tender
  +22 tenner
  -17 terminal
  +31 terminate
  -19 terms from
  +26 terraform_apply
  +25 terraform_apply in
  +44 tesco
  +18 tesco basket
  -31 test_me
  -28 tests
  -27 text only
  +31 text the
  +7 text with
  +27 tfl
  +32 thai
  -32 thank them
  +36 that <time>
  -27 that a
  +30 that account
  -30 that affect
  -48 that are
  -43 that came
  +25 that charge
  +21 that day's
  +20 that difference
  -22 that disagrees
  -24 that fell
  +23 that group_chat
  +12 that has
  -39 that i
  -30 that isn't
  +59 that last
  -24 that matter
  -52 that need
  -30 that still
  -24 that suit
  -32 that turned
  +36 that we're
  -37 that went
  -35 that were
  +32 that's been
  -32 thats
  +19 the "
  +35 the <name>
  +26 the account
  +22 the actionable
  -22 the actual
  +28 the agency
  +19 the analytics
  -45 the answer
  +27 the approved
  +24 the awning
  +24 the baby's
  -39 the back
  -40 the best
  -31 the bill
  -31 the bits
  -36 the blue
  -30 the board
  +47 the booking
  +22 the bug
  +26 the build
  +16 the camry
  +36 the card
  +27 the catalogue
  +37 the caterer
  -26 the charge
  -36 the chat
  +34 the cheap
  +33 the cheapest
  +28 the choir
  +28 the cleanup
  +20 the client's
  -24 the clock
  +27 the cloudflare
  +32 the coffee
  -25 the coming
  -31 the committee
  -21 the conference
  +26 the contractors
  -22 the copy
  +35 the council
  +30 the council's
  +30 the credit
  +36 the customer
  +26 the customers
  -17 the data
  +17 the dealer
  +32 the dentist
  +29 the deposits
  +29 the difference
  -18 the docs
  +38 the door
  +39 the driver
  +36 the driveway
  +21 the dry
  +37 the earlier
  +27 the easy
  -28 the edge
  -26 the editor
  +32 the electric
  +29 the emergency
  +25 the etsy
  +28 the ev
  +29 the family
  +23 the favourites
  +29 the firewall
  +56 the first
  -43 the five
  -25 the flight
  +26 the food
  -32 the form
  +31 the formal
  -27 the fourth
  +33 the good
  -22 the graviton
  +25 the grid
  +26 the gutters
  -23 the gym
  +29 the haccp
  +11 the high
  +44 the hotel
  +28 the house
  +20 the jordan
  +29 the kitchen
  +31 the lamp
  +19 the late
  +18 the lawn
  +35 the lobby
  -29 the main
  +41 the maintenance
  +22 the meeting
  -29 the message
  -25 the names
  -32 the north
  -30 the nurse
  +33 the office
  -23 the official
  -13 the one
  -23 the orders
  +31 the originals
  -14 the parking
  +40 the patient's
  -12 the payroll
  +29 the pending
  -30 the pitch
  -22 the planning
  +37 the plug
  +25 the plumber
  +45 the pool
  -36 the pricing
  +45 the printer
  +22 the project's
  +49 the queue
  +31 the quiz
  +21 the raid
  +22 the regional
  +21 the release
  +21 the repeat
  -27 the repeats
  -20 the road
  +23 the roster
  +24 the routine
  +23 the scans
  -30 the school
  +22 the shared
  +33 the shift
  +41 the shop
  +31 the site
  +47 the standard
  +34 the status_page
  +29 the storage
  +16 the storefront
  -42 the story
  +29 the sub
  +27 the table
  +30 the tax
  +42 the team
  -29 the ten
  -30 the thing
  -30 the third
  -34 the three
  -24 the tiers
  -20 the top
  -11 the totals
  -24 the trade
  -32 the two
  +21 the uniform
  -18 the us
  -32 the user
  +53 the usual
  +23 the village
  +22 the volume
  +30 the waiting
  +21 the waitlist
  +24 the warehouse
  -28 the weather
  +28 the website
  +29 the weekly
  +24 the wholesaler
  +40 the window
  +24 the word
  -24 the wording
  +38 the_day_before <the>
  +29 the_day_before each
  -44 the_past
  +16 the_rest
  +19 the_rest <time>
  +41 the_rest [end]
  +55 their
  +20 their contract
  -24 their date
  -31 their form
  +20 their gohenry
  +29 their inbox
  -22 their last
  +19 their price
  +31 theirs
  +30 theirs [end]
  +20 them
  +19 them a
  -65 them by
  -24 them for_me
  +30 them from
  +16 them lost
  +21 them on
  +19 them out
  +26 them the
  -37 them up
  +16 them what's
  -25 theme
  -33 themes
  -28 themes [end]
  -23 theory
  +17 therapy
  -22 there <is>
  -58 there are
  -22 they <acts>
  -35 they <done>
  +22 they <the>
  +15 they all
  +23 they appear
  -19 they came
  +41 they get
  +50 they go
  -31 they have
  -24 they need
  -28 they want
  +51 they're
  +31 they're asked
  -36 things
  -30 things <the>
  -20 things a
  +29 things over
  -46 this
  -38 this <time>
  -30 this [end]
  +34 those
  +34 those [end]
  -34 those in
  -28 thought
  +40 thread [end]
  -30 threads
  -35 threads on
  +23 three <reads>
  -24 three <time>
  -22 three <unlisted>
  +12 three days
  -35 three things
  +29 through
  -26 through <the>
  +49 through <unlisted>
  +30 through [end]
  -31 through a
  +27 through to
  -17 ticket <number>
  +42 ticket [end]
  +24 tickets on
  -40 tide
  -21 tidy
  -18 tidy the
  -31 tiers in
  -16 tiktok
  +48 til
  +27 til <time>
  -34 time <acts>
  +26 time <is>
  +36 time <my>
  +36 time <the>
  -21 time [end]
  -18 time home
  -30 time on
  -22 time order
  +36 time the
  -29 time to
  +31 timed
  +24 timeout
  -35 timer
  -28 times
  +20 times <time>
  -16 times [end]
  -59 times for
  -15 times go
  -38 times on
  -26 timings
  -20 tip
  -46 tip me
  +35 tithe
  -39 to <acts>
  +56 to <doing>
  +53 to <is>
  -87 to <me>
  +36 to <name>
  +82 to <number>
  +40 to <others>
  +59 to <path>
  +33 to <place>
  -37 to <reads>
  -11 to <tells>
  +56 to <the>
  +56 to <time>
  +53 to <unlisted>
  -31 to <verb>
  -51 to [end]
  -32 to a
  +40 to all
  -31 to approve
  -36 to ask
  -33 to come
  -20 to cork
  -24 to customers
  +15 to discussions
  +17 to draft
  +37 to each
  +25 to ebird
  +29 to every
  +25 to exist
  +22 to extend
  -28 to five
  -36 to fix
  -31 to fly
  -9 to get
  -39 to go
  +45 to have
  +18 to highways
  +38 to it
  -27 to keep
  -31 to lapse
  +19 to leeds
  -29 to lisbon
  -10 to lose
  -22 to make
  +52 to match
  -97 to me
  -8 to my
  +19 to next
  +27 to octopus
  -23 to one
  +26 to prod
  -53 to put
  -49 to read
  -23 to renew
  -18 to rotate
  -27 to say
  -20 to scenes
  +32 to send
  -30 to settle
  -26 to some
  +21 to stop
  -25 to submit
  -38 to take
  -31 to tell
  +52 to the
  +33 to their
  -26 to three
  -15 to tokyo
  +29 to whoever
  -46 to_be <done>
  +49 to_be on
  +21 to_be sent
  +27 to_do [end]
  +35 toast
  +26 toast <the>
  -19 todo
  +43 todoist
  +36 told [end]
  -22 told me
  +23 told to
  -28 told you
  +38 tom
  +21 tom's
  +31 tomasz's
  +31 too
  -21 too <unlisted>
  +35 too [end]
  -22 took
  -26 top
  +63 top <the>
  -29 top <unlisted>
  -77 top [end]
  +22 top fifty
  +54 top it
  -31 top ten
  +33 top three
  +39 top_up
  -65 total
  -31 total [end]
  -17 total for
  -26 total the
  -7 totals
  -33 touched [end]
  +24 towels
  -45 town
  -37 town [end]
  -29 trace
  -16 trace them
  +13 track
  +25 track the
  -23 traffic to
  -39 trains
  +13 tran
  -19 transcript
  -30 transcript [end]
  -31 translate
  +44 trash
  +34 trash [end]
  +18 travel
  +21 travel time
  -28 trawl
  -25 tree
  +26 triage
  +23 trimmer returned
  -38 trip [end]
  +19 troll with
  -36 trust
  +25 trustees
  +24 trustees [end]
  +25 trustpilot
  +17 trustpilot [end]
  -15 try
  -19 try it
  +24 tub [end]
  +21 tumble
  +20 turn the
  +29 turn them
  +28 turn_off
  +31 turn_on
  -56 turned
  -25 turned into
  -14 turned out
  +27 turns
  +17 turns red
  -25 tutor [end]
  +39 tweet
  -39 twice
  -32 twice [end]
  +28 twickets
  -32 two <answer>
  -35 two <others>
  -19 two <time>
  +30 two [end]
  +29 two at
  +34 two more
  +54 two seats
  -35 tyre
  +32 tyres
  +28 u 盘
  +30 uber
  +45 unavailable
  +29 unavailable on
  +31 under <the>
  -60 under <unlisted>
  +29 under five
  +37 under the
  +44 undercut
  +29 undercut by
  +37 unfinished
  +24 uniform
  +24 uniform shop
  -21 unit
  +22 units
  +28 units for
  +18 unlock
  -24 unpack
  +24 unpublish
  -31 unresolved
  +18 unsend
  -36 unsigned
  +32 unstick
  +24 unsubscribe
  +34 unsubscribe me
  +35 untouched
  +29 untouched since
  -28 unused
  +23 unwind
  +27 up at
  -45 up by
  +26 up for
  -34 up for_me
  +30 up from
  -15 up in
  +70 up on
  -18 up three
  -12 up with
  +54 up_to
  +41 up_to <number>
  +25 update their
  +14 updated
  -17 uploaded
  +25 uprate sums
  +28 urls
  +29 us
  +30 us a
  +34 us in
  -27 us to
  -32 usage on
  -30 use
  -17 use the
  -46 user
  -7 using
  +30 usps
  +55 usual
  -43 usual [end]
  +26 usual from
  -55 usually
  -36 utilisation
  -30 vacancies
  -22 vacancies at
  +36 vacuum
  -41 van [end]
  +24 vanish
  +32 vanish from
  +16 vantage
  +47 venmo
  +27 vent
  +53 vents
  +27 vents [end]
  -27 verify
  -36 version [end]
  -48 versus
  -23 versus <unlisted>
  -33 very
  +36 via
  +45 via <unlisted>
  -29 via the
  -27 views
  +18 village page
  +33 visible
  +32 visitor
  +22 visitor who
  -41 visits
  +20 vm
  -38 voice
  +24 void
  -28 voids
  -27 volumes
  +27 volunteers
  +39 voucher
  +15 vp [end]
  -46 vs
  +33 vti
  +18 wages
  -60 wait
  +16 wait_for me
  -24 wait_for the
  +16 waiting <unlisted>
  +32 waiting [end]
  -35 waiting for
  -13 waiting on
  +26 waitlist
  -35 waits
  +29 waive
  +24 waive the
  +27 walk the
  +28 walker
  +34 wangle
  -25 want to
  -39 wants
  -32 wants <number>
  +35 warehouse
  +32 warehouse [end]
  +27 warn the
  +29 warned
  +34 warning
  -35 warnings
  -30 was
  -29 wash
  +25 wasn't
  -58 watch
  -26 watch the
  +31 watched
  -18 water
  -28 water [end]
  -23 water bottle
  +27 watermark
  +24 wave
  +24 way <acts>
  +20 way it
  -30 ways
  -30 ways to
  -29 we go
  +26 we lack
  -26 we'd
  +29 we'll
  +34 we'll <is>
  +22 we'll <verb>
  +22 we'll have
  +25 we're
  -28 we've
  -32 we've <done>
  -23 we_discussed
  -25 we_discussed [end]
  +38 we_need
  +21 we_need a
  -60 weather
  +19 web
  +35 website
  -25 weed the
  -22 weekly <acts>
  +35 weekly <unlisted>
  -31 weights
  -30 well
  +21 wen
  -21 went
  -27 went to
  -51 what
  -29 what should
  +27 what we're
  +22 what's going_on
  -59 what's the
  +34 whatever
  +41 whatever i
  +25 whatever is
  +32 whatever's
  -20 whats
  +46 whatsapp
  +38 whatsapp [end]
  +22 when
  -24 when do
  +18 when i
  +44 when i'm
  +28 when i've
  +56 when it's
  -35 when you
  -42 where the
  +22 where they
  +34 wherever
  -26 whether
  +17 whether [end]
  -22 whether any
  -60 whether the
  +71 whether to
  -50 which
  -35 which of
  +19 which the
  +34 whichever
  -17 while others
  +28 while you're
  +23 whisky
  +41 white
  +33 white noise
  -17 whittle
  +23 who fits
  +37 who've
  +54 whoever
  +35 whoever's
  +43 whole
  +25 wholesaler
  +13 whose
  -16 why
  -28 why [end]
  +36 wifi password
  +30 wiki
  -43 will
  +25 window
  +19 window <unlisted>
  -23 window on
  +38 window seat
  +23 windows up
  -33 wine
  -35 wines
  +27 winning
  -37 winter [end]
  +16 wip
  +32 wipe
  +28 wipe the
  -21 with <number>
  +37 with <others>
  +46 with <the>
  +27 with <time>
  +39 with <unlisted>
  -40 with [end]
  +20 with anthropology
  +19 with bbc
  -27 with breakfast
  +14 with currys
  +48 with each
  +21 with idris
  -32 with no
  +32 with them
  +9 with travel
  -28 with two
  -35 with under
  -48 with_me
  -26 with_me [end]
  +31 withdraw
  -29 within <number>
  -38 without <doing>
  +53 without <my>
  -27 without <the>
  -23 without a
  +39 without asking
  +50 without my
  +26 without_waiting
  +30 wms
  +30 wms [end]
  -4 won't
  +19 won't fix
  +31 word
  -30 word <time>
  +39 word with
  -54 wording
  -61 words
  -47 words [end]
  -34 work [end]
  +41 work order
  -22 work up
  -41 work_out
  +23 workflow
  -25 workflows
  +18 working
  -34 would
  +28 would_you_mind
  +28 would_you_mind <doing>
  +35 wouldn't
  +23 wouldn't go
  +31 wouldn't hurt
  -59 write a
  +12 write on
  +24 write one
  -41 write the
  +25 write_it_up
  -21 write_out
  -19 write_out the
  -28 write_up
  -31 wrong
  -30 x <number>
  +52 xero [end]
  +20 y [end]
  -30 yep
  -29 yes [end]
  -35 yesterday
  -54 yesterday [end]
  +43 yesterday's <topic>
  -34 yet
  -36 yet [end]
  +24 ynab
  +23 you
  +102 you <acts>
  -12 you <is>
  +30 you <question>
  -34 you <reads>
  +66 you <tells>
  +14 you <time>
  +30 you <verb>
  -73 you [end]
  -22 you a
  -28 you can't
  -35 you don't
  -22 you finish
  -24 you get
  -21 you have
  +21 you let
  +43 you open
  +26 you send
  -44 you show
  -13 you think
  +32 you to
  +32 you want
  -29 you'd
  +25 you're
  -38 you're <the>
  +31 you're about
  +23 you've already
  -19 you've got
  +31 you_can make
  +13 you_do either
  -52 your
  +20 yourself
  +51 yourself [end]
  +26 yusuf
  +32 zelle
  +26 zelle [end]
  +48 zero
  +30 zero <the>
  -12 zone
  -36 zone <number>
  +31 zoom
  +62 zotero
  +24 zotero [end]
  -40 一 <acts>
  +41 一 <time>
  -3 一 [end]
  -20 一 位
  +40 一 倍
  -47 一 加
  +31 一 半
  +37 一 单
  +20 一 圈
  -33 一 居
  +21 一 度
  +21 一 把
  +37 一 晚
  +26 一 板
  +51 一 档
  +34 一 桶
  -11 一 步
  +37 一 清
  -31 一 版
  +33 一 盒
  -29 一 直
  -34 一 组
  -24 一 般
  +32 一 行
  +30 一 袋
  -37 一 览
  +33 一 轮
  -42 一 道
  +47 一 间
  -25 一 项
  +32 一下 <others>
  -26 一下 <topic>
  +22 一下 口
  -43 一下 情况
  -26 一下 给
  +29 一下 负责人
  -22 一下 路由器
  -24 一下 这
  +5 一个
  +55 一个 [end]
  -25 一个 数
  +24 一个 样
  +28 一份
  -50 一份 <time>
  +86 一份 [end]
  -34 一共
  -29 一切
  -23 一句 <symbol>
  -17 一句 [end]
  +23 一句 进度
  +32 一台 [end]
  +59 一声
  +27 一声 <question>
  +39 一封
  +36 一并
  +39 一张
  +61 一张 [end]
  +27 一律
  +45 一律 <acts>
  +31 一手 [end]
  +20 一批 [end]
  -32 一条 [end]
  +31 一杯
  +38 一次 [end]
  -20 一眼
  +37 一笔 [end]
  -41 一起 [end]
  +24 一趟
  +40 一趟 [end]
  +37 七 <acts>
  -27 七 <unlisted>
  -29 七 十
  +34 七 点
  +18 七天 没
  -42 三 <acts>
  -30 三 <answer>
  +27 三 [end]
  -9 三 个
  -8 三 句
  -27 三 点
  +19 三连
  +26 三连 [end]
  -18 上 <acts>
  -31 上 <is>
  -30 上 <question>
  +37 上 <verb>
  +29 上 [end]
  -26 上 一
  -20 上 下
  +42 上 也
  +30 上 占
  -46 上 回
  +37 上 墙
  +35 上 打
  -15 上 找
  +30 上 挡
  +35 上 是
  +32 上 标一下
  +23 上 浮
  -22 上 瑜
  -1 上 的
  -26 上 直接
  +36 上 过一遍
  -19 上 送
  -36 上 那
  +34 上 都
  +29 上 闲鱼
  +48 上个
  -39 上个月
  +34 上传
  +43 上去
  +42 上去 [end]
  -32 上周
  +26 上周 的
  -31 上月 <unlisted>
  +25 上月 的
  +21 上架 [end]
  -43 上次
  -36 上次 <unlisted>
  -40 上海
  -31 上面
  -38 上面 那
  -24 下 <reads>
  +13 下 <unlisted>
  +22 下 到
  +31 下 大
  -16 下 委
  -19 下 文
  -6 下 的
  +24 下 给
  +23 下 达
  -23 下 钻
  +38 下个
  +43 下去
  +53 下去 [end]
  -30 下来 <is>
  +68 下来 [end]
  -21 下来 没
  -21 下来 等
  +36 下架 [end]
  +43 下线 [end]
  -17 下载
  -23 下载量
  +31 下雨 <time>
  +34 下面
  +28 下面 <unlisted>
  -16 不 <acts>
  -84 不 [end]
  -52 不 上
  -29 不 了
  -22 不 值
  -30 不 全
  +27 不 冲
  +33 不 卖
  +23 不 参加
  -45 不 好
  +20 不 来
  -30 不 着
  -35 不 知道
  +23 不 管
  +19 不 考虑
  +43 不 该
  -28 不 错
  -38 不一样
  -27 不一样 [end]
  -52 不到
  +22 不可 <acts>
  +22 不可 发放
  +19 不够 的
  +29 不得
  +30 不用 <unlisted>
  -27 不用 [end]
  +53 不用 留
  +36 不留
  +29 不留 [end]
  -64 不算
  -44 不算 [end]
  +38 不能
  +15 不能 <is>
  +23 不能 <tells>
  +30 不能 发
  +32 不能 超
  +31 不能 还
  -52 不要
  -29 不要 <unlisted>
  -55 不要 [end]
  +24 不要 这
  +33 不许 <acts>
  -34 不通
  -56 与
  -25 与 <unlisted>
  +22 专 [end]
  +26 业 时间
  -27 业 的
  +19 业 邮箱
  +11 业绩
  -28 东
  -30 丝
  +46 丢
  +27 丢 单
  +34 丢进
  -20 两 <answer>
  +42 两 <unlisted>
  -34 两 句
  +30 两 块
  -40 两 家
  +26 两 张
  +25 两 成
  +35 两 桶
  +24 两 注
  +11 两 盒
  +29 两 箱
  -10 两个 <unlisted>
  -25 两个 人
  -24 两次 以上
  +47 个 <time>
  -23 个 [end]
  +24 个 approve
  -24 个 主
  +22 个 位
  -25 个 分
  +26 个 加
  +24 个 十
  -39 个 名
  +34 个 好评
  -22 个 新
  -33 个 星
  +26 个 案
  -25 个 用户
  +28 个 精
  +22 个 舱
  -15 个 草
  -21 个 草稿
  +34 个 话
  +26 个 过
  -18 中
  +35 中 [end]
  -31 中 奖
  -30 中 文
  +20 丰
  -40 串
  -27 临 沂
  -31 为 <unlisted>
  -34 为什么
  +21 主 [end]
  +40 主 人
  +37 主 任
  -32 主 意
  -34 主 要
  +28 主 那
  +38 主管 [end]
  -27 久
  -30 久 的
  -32 义 [end]
  -18 义 乌
  -24 乘
  +25 九 成就
  -30 也 <is>
  -37 也 <reads>
  -28 也 不要
  -32 也 别
  +32 也 来一份
  +25 也 看
  -26 也 算
  +19 也 要
  +31 也 跟
  -28 也 都
  +26 习 期
  -29 习 班
  +25 乡 镇
  -16 书 [end]
  +22 书 法
  +15 买
  +43 买 [end]
  +18 买 了
  +23 买家 [end]
  +14 乱
  +48 了 <acts>
  -35 了 <number>
  -74 了 <question>
  +26 了 <tells>
  -54 了 <the>
  -38 了 <time>
  +10 了 <unlisted>
  -23 了 一
  -32 了 个
  -31 了 五
  -34 了 几个
  -36 了 十
  +16 了 发给
  +24 了 叫
  +47 了 吧
  -41 了 哪些
  -31 了 多少
  +24 了 把
  +18 了 投
  +20 了 比较
  +12 了 直接
  +30 了 结
  -45 了 要
  +25 了 让
  +30 了 还
  +23 了么
  -70 了吗
  -72 了吗 [end]
  -34 了没
  -82 了没 [end]
  -30 了没有
  -30 了没有 [end]
  +46 予
  -12 事 [end]
  -24 事 实
  +24 事 得
  +28 二 <topic>
  -22 二 [end]
  -9 于 一
  -39 亏
  -11 五 <the>
  -26 五 <time>
  +35 五 <topic>
  +30 五 <unlisted>
  -15 五 [end]
  -13 五 个
  +30 五 元
  +14 五 千
  +46 五 星
  +21 五 毛
  -44 些
  -30 些 [end]
  +45 交 [end]
  +44 交 了
  -21 交 房
  +44 交给
  +34 交给 <others>
  -24 交通
  -35 产 品
  +23 亮
  -29 亲戚
  -28 人 了
  +32 人 人
  -26 人 多
  +40 人 家
  +29 人 手
  -40 人 群
  +23 人 认领
  -33 人 话
  -27 人 走
  -29 人 跟
  +25 人 透
  +26 人 那
  +25 人 问
  +33 人事 [end]
  -42 人员
  +26 人才 <unlisted>
  +31 人才 库
  -45 人数
  -57 人数 [end]
  +27 什么 时候
  -29 今
  -19 从 <others>
  -28 从 低
  -35 从 大
  +40 仓 [end]
  +26 他
  +26 他 一句
  -18 他 打电话
  +27 他 本人
  +22 他 的
  +24 他们
  +29 他们 的
  -23 付 [end]
  +21 付 的
  +28 付款 [end]
  +51 代 我
  +38 代 驾
  +30 代办
  +27 代办 [end]
  -26 代购
  -23 以
  -53 以上 [end]
  -32 以下 [end]
  +26 们
  +25 件 卸
  -38 件 的
  -30 件数
  -29 件数 [end]
  -55 价 [end]
  -17 任何 <acts>
  +23 任何 <unlisted>
  +29 任何 人
  +30 份 [end]
  +30 休 [end]
  +18 众 点评
  -42 优
  -25 优 先
  -29 优化
  +26 会 场
  -29 会 被
  -43 会不会
  -13 会员 卡
  +20 会员 都
  -26 会计
  +24 传
  +45 传给
  +36 估 清
  +27 伺 候
  +41 位
  -39 位 <time>
  +22 位 [end]
  +42 位 子
  +16 低 多少
  +18 住 [end]
  -20 余
  +22 余 的
  -22 余额
  -42 余额 [end]
  +24 作业
  +25 你 <acts>
  -40 你 [end]
  +27 你 买
  +18 你 交
  -22 你 先
  -18 你 在
  -16 你 把
  +27 你 直接
  +39 你 给
  +26 你 都
  +51 你看着
  +42 你看着 <acts>
  +21 你看着 给
  +42 你自己
  +41 你自己 <acts>
  +63 佢
  +42 佢 [end]
  -37 使用
  -15 例
  -32 例 [end]
  -41 例 子
  +21 例会
  -26 供
  +22 供货商
  -46 依
  +25 保 质
  +46 保持
  +36 保洁
  -30 信 [end]
  -50 信息 [end]
  +12 信用卡
  +31 信用卡 [end]
  -35 修
  -23 修 订
  +26 俾
  +27 俾 <unlisted>
  +15 倍
  -23 倒 推
  -21 候
  +22 候补
  -13 候选人
  -23 借
  +25 借 钱
  -39 债
  -22 债 申购
  +28 值 <time>
  -23 值 [end]
  -23 值 不
  +43 值机 [end]
  -28 倾 向
  +29 假 [end]
  +39 做 <time>
  -27 做 [end]
  -35 做 的
  -30 停 下
  +27 停 送
  +43 停掉
  +31 停机 [end]
  +36 停用 [end]
  -32 停电
  +7 停车
  +12 停车 费
  -25 健 保
  +30 储 能
  +42 催 一遍
  -23 催 到
  +23 催一下
  +34 催款 函
  -23 像 头
  +25 儿 有
  -32 儿子
  +30 允许
  +30 元 券
  +34 充
  +24 充 一
  +24 充值 [end]
  +33 充满
  -25 充电
  +48 先 <acts>
  -37 先 <tells>
  +37 先 <unlisted>
  +21 先 <verb>
  -56 先 [end]
  +36 先 下
  -22 先 交
  +32 先 停
  +19 先 封
  -33 先 放
  -24 先 来
  -11 先 看
  +19 先 知道
  -34 先 空
  -31 先 让
  -26 先 问
  -21 光
  +10 免
  +34 免 <reads>
  -39 免 得
  +33 免 打扰
  +22 免 滞
  +23 兑
  +25 入
  +46 入库 [end]
  +25 入职 的
  +36 全
  -38 全 [end]
  +22 全 做
  -28 全 家
  +20 全 平
  -25 全 靠
  +22 全部
  +44 全部 <acts>
  -23 全部 <reads>
  -21 八 [end]
  +41 公 海
  +24 公交
  +40 公交 卡
  +30 公众号 [end]
  +39 公开 [end]
  +31 六 <topic>
  -16 六 <unlisted>
  -23 六 十
  +29 六 四
  +32 六 度
  +31 六 点
  +14 关
  +33 关上
  +25 关上 [end]
  -33 关于
  +35 关掉
  +45 关掉 [end]
  +40 关机
  +39 关机 [end]
  -23 关注 [end]
  +19 关灯
  +23 关闭
  -23 其 实
  +21 其他 的
  -28 具
  -72 内 [end]
  -37 内 到期
  +23 内 的
  -52 内容 [end]
  +23 册
  +26 册 [end]
  -42 册 里
  +35 冒
  -23 写
  -32 写 个
  +52 写 完
  -28 写 封
  +13 写 得
  -24 写 段
  -40 写好
  +28 写进
  -37 农 历
  -44 冬
  +24 冲
  +31 冲 [end]
  -53 决
  -37 决 定
  -43 净
  +19 准
  -48 准备
  +40 准时
  +23 凉 快
  -21 减
  -45 减 [end]
  +31 减 半
  +24 减 掉
  -32 几
  -33 几个 [end]
  -36 几个 人
  -28 几句
  -31 几号
  -59 几天
  -32 几天 [end]
  -36 几家
  -40 几成
  -31 几成 [end]
  -47 几条
  -40 几条 [end]
  -36 几次
  -35 几点
  +64 出 [end]
  +33 出 一份
  -34 出 处
  +27 出 手
  -44 出 的
  -29 出勤 [end]
  +68 出去 [end]
  -43 出去 的
  +45 出席
  +37 出席 [end]
  -21 出来 [end]
  +19 出来 应该
  -20 出来的 [end]
  +15 出现 <symbol>
  +34 出现 在
  -23 函 [end]
  -58 分 [end]
  -32 分 一下
  +16 分 下去
  +27 分 以上
  -59 分 布
  +27 分 数
  -42 分开
  +23 分支
  -28 分期
  +29 分红
  +17 分红 [end]
  -45 分配
  +24 列 入
  -19 列一下
  -27 列一下 [end]
  +50 列出 要
  -19 列出来 [end]
  +30 列表
  -32 刚
  -26 刚才
  -19 初 一
  +24 删
  -29 删 吧
  +37 删除 [end]
  +23 删除 用户
  +15 判 废
  -32 判断
  -24 判断 [end]
  -35 刨
  -34 刨 掉
  -30 利率
  +11 别 <acts>
  -47 别 <reads>
  +33 别 低
  -23 别 动
  -33 别 发
  +21 别 改
  -33 别 替我
  +21 别 留
  +23 别 联系
  +33 别 落
  +35 别 让
  +29 到 <name>
  +12 到 <others>
  +73 到 <place>
  -76 到 <question>
  -13 到 <time>
  +38 到 <topic>
  +29 到 <unlisted>
  +34 到 一封
  -37 到 了
  -23 到 五
  +27 到 人
  +43 到 位
  +63 到 各
  -35 到 哪
  +27 到 她
  +28 到 新
  -2 到 时候
  -35 到 最后
  +25 到 此
  -34 到 的
  -32 到 第
  -20 到 门
  -30 到 高
  +58 到家
  +26 到家 <unlisted>
  +26 到家 [end]
  +30 到家 庭
  +27 到家 长
  -33 到期
  -48 到期 <time>
  -45 到期 [end]
  -45 制
  -30 制 [end]
  +22 刷
  -18 刷 一次
  +45 刷一下
  +32 刷一下 [end]
  +30 刷新
  +22 刷新 [end]
  +31 券
  +38 券 [end]
  -21 券 给
  +30 券 要
  -32 刺
  -23 剂
  -33 前二十
  +30 前十 <time>
  -39 前十 [end]
  -25 前面
  -50 前面 [end]
  -26 剔掉
  -30 剔掉 [end]
  -30 剩 余
  +21 剩下的 <unlisted>
  +14 副
  +45 副 本
  -47 力
  -21 力 [end]
  -46 劝
  -35 劝 我
  -67 办 [end]
  +36 办 人
  +24 办公室 的
  -38 功
  -25 功 能
  -51 加 [end]
  -43 加 一下
  -45 加 一句
  -24 加 总
  +32 加 进
  +23 加到
  -26 动
  -58 动 [end]
  +34 动 我
  +27 动手 <acts>
  -6 助
  +22 劳 务
  +34 勾掉
  +27 包 了
  -25 化
  +28 化 器
  -26 区 <time>
  -27 区 门
  -35 区 间
  -30 区别
  -29 区别 [end]
  -28 医
  -28 医 保
  -34 十 <answer>
  +6 十 [end]
  +45 十 块
  -28 十 多
  +21 十 度
  -27 十 张
  -19 十 行
  -31 十 道
  -37 十分钟 <is>
  +35 十分钟 [end]
  +41 千 [end]
  -28 千 字
  +43 升
  +27 升 <the>
  +21 升 班
  +37 升级 [end]
  -29 升级 到
  +8 半
  -27 半 <time>
  +22 半 [end]
  -26 单 <reads>
  +33 单 <tells>
  -34 单 <topic>
  +43 单 [end]
  -15 单 价
  -24 单 列
  -22 单 对
  -23 单 点
  -22 单 笔
  +17 卖 不
  -26 卖 到
  +24 卖 等
  -23 南
  +35 博
  +35 博 主
  +23 占 一个
  +30 占 两个
  -34 占 着
  +34 占上
  +31 占上 [end]
  +33 占个
  -36 占比
  -33 占比 [end]
  -32 卡 在
  +27 卡 数
  +59 卡 里
  +24 印
  +26 印 [end]
  +35 即
  -46 即可 [end]
  -23 却
  +24 卷
  +23 卸
  +28 卸 了
  -35 厂 价
  +27 厅
  +14 厅 的
  +23 压 成
  +19 原 创
  -44 原 文
  -15 原 来
  +29 原 样
  -44 原 理
  -26 原 话
  +51 原 路
  -42 原因
  -40 原因 [end]
  +45 厨
  +37 厨 房
  +42 去 <the>
  +12 去 <unlisted>
  +14 去 [end]
  +18 去 一封
  -28 去 十
  -26 去 吃
  +24 去 条
  -40 去 的
  -44 去年
  -42 去年 <unlisted>
  -76 去掉
  -58 去掉 [end]
  +35 参 会
  -27 参 照
  -45 参考
  -62 又
  -26 又 <acts>
  -44 及
  -23 双 <time>
  -25 反
  +25 反 锁
  +18 发 [end]
  +16 发 一份
  -21 发 了
  -26 发 他
  +27 发 哪条
  -30 发 地
  -45 发 她
  +31 发 小红书
  -15 发 店
  +26 发 提醒
  +36 发 话
  +21 发出 [end]
  -22 发函
  +20 发到
  +23 发布 [end]
  +42 发放 [end]
  +37 发朋友圈
  +35 发朋友圈 [end]
  -44 发消息
  -46 发消息 [end]
  +64 发给
  -45 发给 我
  +24 发给 本人
  -26 发言 [end]
  +24 发货 的
  +29 发送
  +19 发送 [end]
  -25 发通知
  +24 取关 的
  -26 取得
  -14 变 [end]
  -44 变化 [end]
  -19 变更
  -24 口 了
  +43 口 的
  -29 口 语
  -45 古
  -24 句 [end]
  -12 另
  -26 另 一个
  -25 只
  -49 只 <reads>
  -33 只 <tells>
  +22 只 亮
  -43 只 给
  +21 只保留
  +31 只保留 最近
  -30 只有 <unlisted>
  +30 只留
  +40 只留 最近
  +30 叫
  -26 叫 <time>
  -41 叫 我
  +32 叫 辆
  +13 可 <unlisted>
  -66 可 能
  +39 可 见
  +40 可以
  +55 可以 <acts>
  -32 可以 [end]
  +59 台 [end]
  -21 史
  +28 司 报
  -30 叹
  -27 叹 <time>
  -30 吃 [end]
  +43 各 <tells>
  -20 各 <topic>
  +45 各 人
  +21 各 催
  -24 各 写
  +43 各 家
  +28 各 村
  +22 各 来
  +33 各自
  +23 合 上
  -22 合 成
  +33 合作
  +33 合作 的
  -32 合同 里
  -16 合并
  -29 合并 成
  -58 合计
  -46 同 一
  -46 同 一个
  -15 同事
  +20 同学 [end]
  -21 同意 [end]
  -31 同意 一个
  +32 同意 的
  -21 同步 [end]
  +28 同步 到
  +34 同步给
  -28 名 [end]
  +24 名 字
  +31 名单 <unlisted>
  -47 名单 [end]
  +36 名单 上
  +39 名额
  +26 名额 [end]
  -17 后厨 屏
  -51 后台
  -27 后台 给
  +5 后面
  +47 向
  +49 向 <others>
  +15 向 <unlisted>
  -10 吗
  +40 否
  +38 否 掉
  +28 吧 [end]
  -39 听 [end]
  +35 听 到
  -44 吱
  -32 吱 声
  -24 吱一声
  -32 吵
  -30 吵 了
  -26 吸
  +30 吹
  +25 告
  +37 告 的
  +33 告知 [end]
  -18 告诉 我
  +38 员 [end]
  +27 员 都要
  -22 员工
  -35 员工 [end]
  +21 周报
  -41 命 [end]
  -23 命中率
  -29 咁
  -31 咋
  -20 和
  -41 和 <acts>
  +9 和 <topic>
  -20 和 <unlisted>
  -20 和 各自
  +18 和 合
  +32 和 小
  +21 和 数
  +35 和 酒
  +19 咖
  +25 咖 啡
  +32 咗 佢
  -46 品 [end]
  -26 品 种
  -29 品 都
  -45 哈
  -23 哈 [end]
  -31 响 应
  +34 哥
  +22 哥 [end]
  -23 哪
  -37 哪 了
  +36 哪 台
  +20 哪个 [end]
  -45 哪几
  -31 哪几 个
  +20 哪几 样
  +42 哪条
  +36 哪条 [end]
  -23 唤醒 短信
  +43 售 [end]
  -25 唱 团
  +28 商 [end]
  -31 啊 [end]
  -46 啥
  -26 啥 时候
  -26 喂 喂
  -19 喔
  -22 喔 [end]
  -24 喝 水
  +27 喷 泉
  -30 嗯
  +22 嘅
  +29 嘅 <unlisted>
  +30 嘴 [end]
  -26 四 <topic>
  -25 四 位
  -36 回 <name>
  +20 回 一下
  -31 回 一个
  +54 回 一句
  -33 回 了
  +28 回 公
  +41 回 到
  +23 回 原
  -38 回 我
  -22 回 放
  +45 回 绝
  -21 回信
  +32 回去
  +47 回去 [end]
  -34 回复 <name>
  +21 回复 [end]
  -21 回收
  -31 回收 价
  +20 回收 站
  -14 回收 约
  +23 回来
  +35 回来 [end]
  +30 回来 的
  -20 回滚
  -39 回答
  -23 回答 里
  +28 回购 [end]
  -32 因 [end]
  +30 团 群里
  +26 园 的
  +26 固
  -34 固定
  -41 国
  +19 图 床
  -26 图 解
  -22 图 里
  -20 圈
  -25 土
  -43 在 <acts>
  +33 在 <others>
  -41 在 <question>
  -39 在 <reads>
  +24 在 <symbol>
  +44 在 <unlisted>
  -42 在 [end]
  -20 在 app
  -31 在 一起
  -36 在 上
  -23 在 你
  +30 在 册
  -33 在 哪
  -28 在 备忘录
  +25 在 她
  +35 在 小
  -12 在 店
  +18 在 开会
  -25 在 开头
  +25 在 我
  +23 在 日历
  -46 在 相
  -39 在 群里
  -25 在 订单
  -23 在 谁
  -31 在 途
  +29 在线
  +35 在线 上
  +34 地 提
  -40 地 方
  -43 场 <time>
  +28 场 两
  +29 场 地
  -39 场 次
  -31 场 白
  -47 均
  +24 均 应
  +29 坏 账
  -31 坐
  +55 块 [end]
  -13 块 儿
  -43 型 [end]
  +23 垫
  -42 城
  +28 域名
  -28 基
  -24 基 差
  -21 基 数
  -36 堆
  -19 塘
  -16 填 [end]
  -44 填好
  -46 填好 [end]
  +19 墙
  +31 墙 [end]
  +24 增 值
  +30 增 员
  +34 增 氧
  +19 声
  +22 声 明
  +26 声 谢
  -19 处 方
  -25 处理 [end]
  +18 备
  +40 备 用
  -37 复 [end]
  +24 复查
  +21 外 人
  -7 外 卖
  +24 外 教
  +32 外 险
  -20 外面
  -64 多 [end]
  +28 多 余
  +32 多 收
  -23 多 的
  -49 多久
  -43 多久 [end]
  -23 多少
  -19 多少 [end]
  -29 多少 人
  -37 多少钱
  -34 多少钱 [end]
  +33 多维表格
  -25 夜
  +12 夜 宵
  -49 够
  -41 够 [end]
  +9 大 一
  +18 大 众
  -28 大 促
  +16 大 区
  +26 大 屏
  -19 大 的
  -34 大家 都
  -30 大概
  -32 天气 [end]
  -37 太 <unlisted>
  +11 失
  -38 失 [end]
  +46 失 效
  +28 头 像
  +30 头条
  +31 奖
  +27 套 [end]
  -17 女儿 起
  +8 奶
  +17 奶 [end]
  +31 奶 停
  +22 好 <acts>
  +15 好 企
  -24 好 像
  +34 好 的
  -34 好了 [end]
  +52 好评
  +32 好评 [end]
  +33 妈
  +15 妈 <time>
  +20 妈 打
  +38 妹
  +17 妹 [end]
  +40 始
  +43 始 终
  +36 姐
  +35 姐 [end]
  -26 姓
  -24 姓 名
  +20 委
  -7 委 婉
  +27 委 托
  +42 婉 拒
  -34 婉 点
  -36 婚
  +22 婶
  -31 嫌
  -51 子 [end]
  +21 子 书
  +22 子 和
  +27 子 按
  +26 子 章
  -26 子 钱
  -30 孔
  -25 字 以
  -24 字 数
  +20 字 段
  +30 存 成
  -32 存 货
  +30 存储 [end]
  +46 存到
  +34 存进
  -21 学
  -28 学 校
  +38 学 的
  +19 学员 该
  +28 学生 <time>
  -25 学生 [end]
  +36 孩子 的
  +26 孵
  +38 它
  +38 它 [end]
  +22 它们
  -25 安
  -22 安 全
  -2 安排
  -56 安排 [end]
  +30 完 <acts>
  +50 完 的
  +27 宙
  -28 定 [end]
  +44 定 下来
  -23 定 要不要
  +34 定期
  +18 实
  +23 实 习
  +28 实 盘
  -18 审批
  -21 审批 通过
  +23 客
  +24 客 <name>
  +29 客 [end]
  +47 客 厅
  -36 客 流
  -23 客人
  -28 客户 把
  -21 客户 端
  -24 客服 [end]
  -29 宫
  +14 宵
  +34 家 [end]
  -28 家 公
  -30 家 小
  +25 家长 核实
  +23 家长 那
  +24 宽 带
  -26 宿
  +14 寄 [end]
  -26 寄 存
  +22 寄出
  -34 寸
  +16 对 <others>
  -54 对 [end]
  -25 对 一
  -47 对 不
  +23 对 个
  +21 对 了
  +23 对 账
  +20 对 齐
  +29 对一下
  +23 对一下 <time>
  +42 对方
  +38 对方 [end]
  -19 对方 医
  -27 对照
  -28 对照 [end]
  -28 对话 里
  -26 封 [end]
  +15 封 了
  -18 封 吧
  +29 封 存
  +38 将
  +26 小 <time>
  -19 小 于
  -22 小 刘
  -25 小 区
  -35 小 学生
  -34 小 店
  -22 小 敏
  +28 小 点
  +29 小红书 [end]
  -34 少 [end]
  -26 少 交
  +26 就可以
  -39 就好 [end]
  -37 就行
  -12 就行 [end]
  +36 就要
  +22 尺 码
  -41 尾 <time>
  +21 尾 款
  -22 尿
  -29 居 [end]
  +33 居 家
  +22 屏
  +29 屏蔽
  +19 属 [end]
  -33 山
  -32 岁
  -32 岛
  -31 峰
  -18 峰 值
  -50 州
  -14 巡
  +26 工 [end]
  -32 工 作
  +31 工作群
  +40 工资
  -24 工资 表里
  -46 差 [end]
  -33 差 异
  +20 差 的
  +20 已 解决
  +21 已经 在
  -28 已经 签
  +28 已读
  +35 已读 [end]
  -32 市
  -26 布
  -43 布 [end]
  +31 布防
  -18 帐 单
  +25 帐 户
  +28 帖
  +24 帘
  +25 带 他
  -43 带 过
  -32 带上 [end]
  +6 席
  +30 帮我 <tells>
  -35 帮我 加
  +32 帮我 在
  -27 帮我 想
  -41 帮我 把
  +26 帮我 按
  +27 帮我 排个
  +20 帮我 推
  +26 帮我 看看
  -22 帮我 给
  -25 常
  -27 常 [end]
  +23 干 洗
  +41 平 [end]
  -49 平 均
  +62 年假
  +43 年假 [end]
  -37 序 [end]
  +28 库
  +81 库 [end]
  +22 库 的
  +40 库 里
  -22 库存 [end]
  -30 应 到
  +36 底 删除
  -53 店 <time>
  +22 店 [end]
  -28 店 的
  +24 店 里
  +20 店 铺
  +28 店 长
  +28 座
  +37 座 [end]
  +11 延
  -26 延迟 [end]
  -43 建议
  -47 建议 [end]
  +33 开 一下
  +32 开 个
  -22 开 到
  +23 开 加热
  -32 开 场
  -39 开 庭
  -16 开 的
  +24 开播
  +18 开放 登录
  +15 开票 [end]
  +27 开通
  +19 开门
  +22 开门 放
  -23 异常 的
  +32 弃 置
  -25 弄 [end]
  -31 弊 [end]
  +25 引
  +42 弟
  +27 张 <time>
  -32 张 [end]
  -33 弯
  +28 弹
  +21 强制
  +28 归 哪儿
  +28 归 小
  -37 归 属
  -34 归你 <unlisted>
  -36 归你 管
  +47 归档
  +33 归档 [end]
  -34 归纳
  -21 归纳 一下
  -39 当
  +31 当 班
  -16 当 这个
  +28 当场
  +29 录像
  +43 录入
  +37 录到
  +23 录进
  -33 形
  -49 影 响
  +21 影 片
  +40 彻
  +40 彻 底
  +27 往
  +23 往 <me>
  -18 征
  +20 征 求
  -24 征求我
  -35 径
  -42 待办 [end]
  -35 很
  -27 很 <unlisted>
  +22 徒
  +19 得 <is>
  +15 得 <me>
  +35 得 <reads>
  -15 得 <unlisted>
  +19 得 响
  +39 得 在
  +20 得 我
  +51 得 是
  -28 得 最
  +69 得 有
  +39 得 有人
  +19 得 让
  +35 得到
  -66 忘
  -38 忘 了
  -30 忙
  -30 忙 了
  -41 快
  -23 快 充
  -15 快 到
  +32 快 快
  +17 快 没
  +29 快 照
  -29 快递 [end]
  -48 态
  -49 怎么
  -36 怕
  -38 思 路
  -39 性
  +24 总 [end]
  +19 总 阀
  -24 总结 一下
  -28 恢复 [end]
  +24 恢复 成
  +28 情 [end]
  -19 情况
  -22 情况 [end]
  -47 想
  -50 想 <time>
  -24 想 三
  -51 想 个
  +19 想 改
  -37 想 知道
  -41 想 要
  -37 意
  +27 意 外
  -25 意 见
  -22 感
  -27 感 叹
  -2 感谢
  +21 慢 慢
  -28 慢 的
  -51 懂
  +12 戏
  +31 戏 时长
  +26 成 <name>
  -56 成 一
  +29 成 一个
  -35 成 因
  +27 成 的
  -63 成 都
  -34 成交 <topic>
  +41 成就
  +24 成就 <acts>
  +21 成就 <unlisted>
  -16 成本
  -41 成本 [end]
  -28 我
  -38 我 <time>
  -83 我 [end]
  -30 我 一
  -33 我 一下
  -57 我 一份
  -32 我 一句
  -42 我 一声
  -39 我 三
  +20 我 上
  +29 我 值
  +21 我 允许
  +23 我 勾
  +22 我 升
  +27 我 占个
  -33 我 去
  -40 我 叫醒
  -45 我 听
  +20 我 和
  +35 我 哥
  -31 我 好
  +25 我 妹
  +52 我 姐
  +24 我 家
  +31 我 弄
  +20 我 徒
  -44 我 得
  -35 我 手
  -35 我 打
  +16 我 批准
  -33 我 把
  -43 我 拉
  -38 我 提
  +28 我 搞
  -26 我 更新
  +28 我 没
  +10 我 爸
  +31 我 的
  -24 我 看
  +50 我 确认
  -49 我 给
  +28 我 老公
  +36 我 老婆
  -16 我 补
  -38 我 让
  -30 我 讲
  -33 我 该
  -38 我 说
  +28 我 说了
  +22 我 那个
  -21 我 都
  -21 我 验
  -20 我们
  -28 我会
  -61 我是
  -23 我来
  -63 我自己
  -37 我自己 <acts>
  -52 我要
  -33 我需要
  -33 截止
  +32 戳 一下
  +31 户
  +25 户 [end]
  +26 房 说
  -21 房 贷
  +45 房 间
  -22 房东 说好
  +16 所 有
  +27 所 那
  +30 手 头
  +33 手 套
  -29 手续
  -36 手续费
  -30 扒
  +31 打
  -22 打 <acts>
  -42 打 <me>
  +20 打 <unlisted>
  +30 打 到
  -15 打 勾
  -40 打 我
  +25 打 生
  +26 打 的
  +26 打 给
  -25 打包 盒
  +27 打印
  +35 打回
  +46 打开 [end]
  +33 打扰
  -20 打新
  -28 打电话
  -32 打电话 [end]
  -25 打赏 [end]
  -36 扣 掉
  -37 扣款
  -17 扣钱 吗
  +15 扣钱 的
  -17 执
  +18 扩
  +19 扫
  -25 扯
  +35 扰
  +35 扶
  +20 扶 正
  -10 批
  -30 批 [end]
  +34 批 过
  -24 批了 没
  -35 批准 [end]
  +26 批发 <unlisted>
  +47 找
  -33 找 [end]
  +26 找 物业
  +30 找 财务
  -31 找出
  +23 抄送
  +23 把
  -39 把 <others>
  +47 把 <reads>
  +42 把 <topic>
  +28 把 [end]
  +49 把 上周
  -32 把 上面
  -18 把 两
  +24 把 地
  +29 把 小
  -21 把 库存
  +35 把 店
  -18 把 我们
  +40 把 拟
  -20 把 收
  +16 把 游
  +35 把 票
  -27 把 给
  +120 把 要
  -20 把 这
  +27 把 那几
  +14 把 钱
  +40 投
  -32 投诉
  -28 折扣
  +31 抢
  +39 抢 多少
  -25 护
  +53 报
  -21 报 一下
  +41 报 了
  -29 报 的
  +26 报 科
  +43 报 给
  +18 报上
  +28 报上 [end]
  +40 报修 [end]
  -26 报关
  -14 报名
  +32 报损 [end]
  -15 报警
  -21 报销 的
  -51 报错
  +30 抬
  +23 抬 杆
  +24 抹
  +39 押
  +29 押 金
  -12 拉
  -40 拉 一下
  +23 拉 齐
  +37 拉开
  +28 拉起来
  +28 拉起来 [end]
  +32 拉进
  +23 拉黑
  -22 拍 到
  +37 拍下
  +29 拍下 [end]
  -21 拎
  -19 拎 出来
  +24 拒
  +22 拒 [end]
  -24 拒 付
  -31 招 [end]
  -20 拨 [end]
  +44 拿下
  +26 拿下 [end]
  -19 拿去 跟
  -6 拿掉
  -24 挂 [end]
  +26 挂 个
  +23 挂 好
  -34 挂 牌
  +34 挂 闲鱼
  +35 挂上
  +19 挂上 [end]
  +22 挂到
  +10 挂失
  -29 挂账
  +31 指 到
  -29 指 期货
  -40 指出
  -36 指数
  -25 指数 [end]
  -14 指给
  -26 指给 我
  -37 按 <others>
  +32 按 上周
  +29 按 已
  +24 按 类
  +24 按 轮
  +21 挑 一张
  -45 挑出来
  -44 挑出来 [end]
  +30 挡
  +20 挡 [end]
  +26 挡 住
  -32 挤
  +36 挨个
  +22 挨个 <acts>
  +30 挨个 <tells>
  +15 挨家
  +21 挨家 <tells>
  +37 挪到
  -33 挺
  +42 捎
  +28 捞
  +24 损 益
  -3 换 一
  -26 换 一个
  +23 换 点
  +43 换成
  +29 换成 新
  +23 捷
  -23 掂 量
  +22 授
  -52 授权
  +42 掉 [end]
  -25 掉 到
  +25 掐 了
  -59 排 [end]
  +22 排 一个
  +36 排 空
  -34 排 练
  -32 排一下 [end]
  +39 排个
  +50 排个 <time>
  -33 排名
  -34 排名 [end]
  +45 排进
  +33 探
  +18 探 口
  +40 接
  +34 接 上
  -26 接 送
  +15 接单 [end]
  -39 接口 文档
  +27 推 了
  +22 推到
  -46 推荐
  -38 措
  -28 措 辞
  -18 提 成
  +33 提 额
  -40 提到 <symbol>
  +22 提到 <unlisted>
  +27 提前 <acts>
  +23 提前 三
  -26 提前 六
  -21 提单
  +15 提取
  -26 提示
  +23 提示 [end]
  -39 搜
  +30 搭
  -41 摆
  +37 摇
  +19 摇 蜜
  +22 摘 了
  +21 摘要
  -28 摸
  -31 摸 一下
  -42 撞
  +32 撤 了
  +29 撤下
  +31 撤下 来
  +11 播客
  -43 操作
  -37 操作 [end]
  +29 擦亮
  +29 收
  -23 收 <unlisted>
  +24 收 一
  +29 收 一下
  +18 收 了
  -12 收 到
  +43 收 进
  -41 收 银
  -30 收入
  +32 收回 来
  -22 收藏
  +35 改 <time>
  -76 改 [end]
  -13 改 一
  -31 改 好
  -50 改 得
  +24 改 批
  +26 改 约
  +26 改 过来
  +54 改价 [end]
  -23 改价 权
  +30 改到
  +27 改成
  -31 改成 小红书
  +32 改签
  +23 改签 [end]
  -33 放 [end]
  +20 放 下来
  +12 放 了
  -20 放 前面
  +30 放 回
  +27 放 宽
  +27 放 我
  -41 放 着
  +17 放 风
  -30 放在
  +42 放行 [end]
  -36 政
  -34 政 府
  -26 故
  +50 效 [end]
  -19 效 时
  +32 敞
  +26 敢
  +11 敢 不
  +14 敢 把
  +24 数 <unlisted>
  -93 数 [end]
  -24 数 一
  +26 数 值
  +31 数 在
  +25 数 字
  +25 数 帮我
  +20 数 登
  +27 数 目
  +37 数 跟
  -32 数量
  -58 数量 [end]
  +43 敲
  +21 敲 定
  -21 整 租
  +32 整改
  +33 整改 单
  -59 文
  -64 文 [end]
  -22 文件 都
  -29 文案 [end]
  +15 文章
  -24 料
  +42 断
  +25 断 [end]
  +34 断电
  -66 新 <acts>
  -33 新 <reads>
  -17 新 <tells>
  +25 新 <unlisted>
  -21 新 债
  +29 新 入职
  -28 新 发
  -26 新 开
  -29 新 进
  +22 新 风
  -46 新增
  -8 新增 的
  +23 新的
  +28 新的 一
  +25 新的 并入
  -43 新闻
  -26 新闻 [end]
  +24 方 可
  -26 方向
  +30 无
  +25 无 误
  -13 日历 [end]
  +52 日历 上
  -17 日历 里
  +15 日报
  -23 日报 [end]
  +21 日报 照
  -23 日本
  +14 日程
  +29 旧
  +29 早安
  +20 早安 [end]
  -14 旬
  +33 时 <acts>
  +27 时 <place>
  -35 时 <reads>
  -21 时 <unlisted>
  +18 时 更新
  -22 时 机
  +28 时 目录
  -19 时候 [end]
  -24 时长
  -47 时长 [end]
  -37 时间 <reads>
  -27 时间 <unlisted>
  -54 时间 [end]
  +24 时间 和
  +33 时间 要
  +43 旺
  +36 明 显
  -29 明 确
  +17 明 缺
  -51 明细 [end]
  -29 春
  -35 昨天 <unlisted>
  +26 昨天 的
  -25 昨天 那
  -33 昨日
  -25 昨晚
  -11 是
  +30 是 <is>
  -97 是 <question>
  +43 是 <symbol>
  +35 是 刚
  -24 是 哪
  +32 是 新的
  +39 是 最新
  -36 是 谁
  +33 是 黑
  +22 是不是 先
  +27 是不是 可以
  +29 是不是 该
  -24 是不是 都
  -26 是多少
  +26 显 不
  +24 晒
  +23 晒 [end]
  +14 普 通
  -47 景
  +35 暂
  +35 暂停
  +31 暖
  +25 暗
  +21 暗 一点
  +17 更 [end]
  -68 更新 一下
  +38 更新 到
  -35 替 [end]
  -32 替 代
  +43 替我
  +32 替我 <acts>
  -32 替我 <unlisted>
  -23 替我 想
  +30 替我 点
  -29 替换 [end]
  -40 最
  -67 最 多
  -23 最 慢
  +16 最后 <time>
  -33 最后 [end]
  +15 最好
  +35 最新
  +33 最新 [end]
  +15 最新 情况
  +24 最近 十
  +39 最近 的
  +6 有
  +43 有 <time>
  +34 有 一条
  +26 有 他
  +19 有 价
  -12 有 份
  -34 有 几
  -42 有 几个
  +31 有 句
  +37 有 回
  -32 有 多少
  +30 有 我
  +36 有 数
  +28 有 着
  +30 有 辆
  +27 有人 去
  -40 有关
  -31 有关 的
  -52 有哪些
  -46 有啥
  -50 有没有
  -23 有没有 人
  +23 有没有 葱
  +16 有没有 问题
  -41 有谁
  -30 朋友
  -25 服 的
  -25 期 快
  -33 期 有
  +21 期 权
  -38 期 限
  -30 木
  -60 未
  +29 未经
  +31 未经 <me>
  +29 未经 我
  -34 未读
  +28 末 尾
  +81 本人
  +46 本人 [end]
  -31 本地
  +37 机 <time>
  -37 机 [end]
  +21 机 挂
  -16 机 组
  -27 杂
  -25 材
  +31 村 的
  +22 束 花
  +28 条 好评
  -54 条 款
  +40 条 消息
  +22 条 留言
  -19 条 自动
  -23 条件
  -39 条件 [end]
  +26 条件 的
  +44 来 <verb>
  -34 来 [end]
  +45 来 一
  +35 来 两
  +35 来 取
  -23 来 没
  -25 来 源
  +24 来一份 [end]
  +35 来一条 [end]
  -19 来信
  -25 来回
  -35 来问
  -22 杭
  +29 杰
  -56 构
  -28 架
  +25 柜 [end]
  +28 查 [end]
  -35 查一下
  -44 查下
  -52 查查
  +21 查询
  -24 标
  +24 标 [end]
  -29 标 上
  -20 标 个
  -41 标准 [end]
  -36 标出来
  -31 标出来 [end]
  +36 标签
  +17 标签 [end]
  -34 标题 [end]
  -27 样 吧
  +25 样子
  -46 核
  -47 核 [end]
  -30 核 一下
  -45 核 一遍
  -31 核对 下
  +34 核销 [end]
  +24 格
  +33 格 打
  +23 档
  +36 档 [end]
  +20 档 案
  -16 档 给
  +30 桶
  +30 桶 [end]
  -27 梯
  -21 检 讨
  +35 棚
  +17 森 林
  -19 概括
  -44 榜 [end]
  +42 次 的
  -46 次数
  -40 次数 [end]
  +35 欢 迎
  +27 款 走
  +36 歇
  +26 歇 了
  +12 歌单
  +34 正 [end]
  +16 正 式
  -25 此
  -39 此 [end]
  -26 步
  -9 步 了
  -29 步 骤
  +8 死
  +32 死 [end]
  -13 段
  +61 每 <topic>
  -42 每 一
  +51 每 人
  +55 每 位
  -23 每 场
  +26 每 家
  -35 每 朝
  +28 每个人
  -48 比
  +28 比 <others>
  -68 比 [end]
  +25 比 他
  -34 比一下
  -25 比一下 [end]
  -30 比例
  -44 比例 [end]
  -23 毕 [end]
  +26 毛
  +33 毛 [end]
  -38 毛利
  +38 气 地
  -23 气 点
  +32 氧 机
  -28 水 库
  +25 水 电费
  -37 水位 [end]
  +47 永
  +55 永 远
  -28 求 [end]
  +19 求 意
  +29 汇
  -35 汇总
  -36 汇总 [end]
  -35 汇总 一下
  -28 汇总 下
  -24 汇率 [end]
  +29 汇率 表
  -32 汉
  -29 汛
  -39 江
  -25 汽
  -30 沂
  -30 沂 到
  +43 沉 到
  -124 没 [end]
  -34 没 事
  +25 没 交
  +37 没 我
  +24 没 批准
  +25 没 注
  -79 没有 [end]
  +42 没有 我
  -36 治
  -46 法
  -31 法 [end]
  -32 泡
  +25 注 [end]
  -44 注明
  +32 注销 [end]
  +43 泵
  +19 洁
  +24 洁 [end]
  -29 洗 了
  +11 洗 澡
  +25 洗车
  +34 活 费
  +41 派给
  -34 流 [end]
  +22 流水 轧
  +17 流量
  -29 流量 [end]
  +26 浇 四
  +33 浇水 [end]
  -24 测
  -33 浓
  -23 浓 缩
  +18 海 [end]
  -28 海 外
  -27 海关
  -45 消 耗
  -30 涉
  -23 涨 租
  -18 涨价
  -25 涨幅
  -36 液
  -21 液 [end]
  -38 混
  -25 混 进
  +31 添
  -23 添 [end]
  +25 添 一
  +44 清 [end]
  +23 清仓 [end]
  -68 清单
  -98 清单 [end]
  +31 清单 加
  +36 清掉
  +34 清掉 [end]
  +22 清楚
  +17 清理
  +51 清空
  +23 清空 [end]
  -25 温 有
  +25 温 问问我
  -37 温度 [end]
  -33 港
  +22 游 戏
  -44 湖
  -23 湿度 [end]
  -28 源
  -35 源 [end]
  -25 溶 氧
  +64 滚
  +28 滚 到
  +31 滞 纳
  +28 满 十
  -18 滤掉
  -21 滤掉 [end]
  +38 滴 答
  -29 潮
  -32 澳
  +30 灌
  +29 灭 了
  -28 灭 那
  +24 炉
  -65 点 [end]
  -31 点 半
  -31 点 意
  +30 点 把
  +32 点 算
  -26 点 解
  +23 点 钱
  +37 点个赞
  +38 点个赞 [end]
  -26 点击
  -8 点名
  +28 点头
  +23 点开 [end]
  +27 烧 上
  +31 焖
  +22 焖 鸡
  -23 然
  +41 照
  +27 照 上
  +35 照 原
  +33 照 实
  +23 照 旧
  -35 照 此
  -21 照 片
  +22 照 着
  +33 照 老
  +19 照 规
  +13 爸
  -45 片 [end]
  -26 片 在
  -27 牌 价
  +27 牛 奶
  -22 物流
  -31 特别
  -44 状
  +36 状态
  +40 状态 是
  -26 狠
  -29 猜
  -43 率
  -100 率 [end]
  +19 率 因
  +30 王
  +24 玩 家
  +33 环 境
  +28 现 成
  -26 现 状
  -18 班 那
  +27 球 场
  -46 理 [end]
  -59 理由
  -37 理由 [end]
  +27 瓣
  +30 生
  +49 生 产
  +32 生 活
  -13 生成
  -15 生日
  +23 生日 <time>
  -36 用 [end]
  -24 用 他
  +18 用 企
  -19 用 公
  -28 用 到
  +21 用 官
  +30 用 的
  +25 甩
  +23 甩给
  -49 由
  -22 由 <others>
  +24 申
  +40 申 领
  +21 申报 [end]
  -19 申报 表
  -16 申请 [end]
  +20 申请人
  +50 电 子
  +23 电 容
  +23 电 脑
  +15 电视
  +28 电话 <tells>
  -26 画
  +33 畀
  +22 畀 <unlisted>
  -51 界
  +18 留
  +44 留 一个
  +28 留 一笔
  +55 留 个
  +50 留 了
  +16 留 句
  +30 留 在
  +28 留 张
  -33 留 给
  -30 留 置
  -41 略
  -34 略过
  -36 略过 [end]
  -35 病
  -33 病 [end]
  -29 病人 [end]
  -27 痕 迹
  +60 登
  +51 登 到
  -26 登记
  +22 白 名单
  +29 百 [end]
  -30 百 万
  -19 百 二
  -36 百 字
  +30 的 <acts>
  +30 的 <time>
  -32 的 <verb>
  -115 的 [end]
  +27 的 fork
  -27 的 mr
  +28 的 下
  -47 的 不
  +31 的 业绩
  -68 的 也
  -30 的 事
  -28 的 五
  -21 的 人数
  +50 的 从
  +25 的 代
  +18 的 体检
  +32 的 你
  -31 的 例
  -29 的 候选人
  +18 的 全
  -20 的 公告
  -37 的 写
  -29 的 冰
  +29 的 凑
  +30 的 几
  +33 的 几个
  -32 的 分
  -36 的 划掉
  -29 的 别
  -33 的 到
  -29 的 到期
  +34 的 助
  -22 的 十
  -17 的 单
  +25 的 博
  -24 的 去掉
  -27 的 另
  +29 的 同学
  +41 的 名
  +30 的 向
  -42 的 员工
  -30 的 回复
  +51 的 在
  +19 的 在线
  -28 的 大
  -30 的 天气
  +22 的 委
  +25 的 学生
  -31 的 客
  -28 的 对
  +22 的 屏
  +24 的 工
  -40 的 工单
  -31 的 差
  +27 的 平
  +16 的 年假
  -25 的 底
  +33 的 座
  -33 的 建议
  -38 的 开
  -35 的 影
  -29 的 成
  +45 的 手
  -20 的 打
  -24 的 打卡
  +22 的 批次
  +48 的 找
  -27 的 拿掉
  +17 的 按
  -29 的 挑出来
  +34 的 挨个
  -28 的 排
  -24 的 提交
  +23 的 插
  +21 的 改
  -44 的 放
  +14 的 效
  +40 的 数
  -24 的 文件
  +33 的 文件夹
  -39 的 是
  +30 的 替我
  -32 的 期
  +36 的 权
  -28 的 案
  -25 的 模板
  -26 的 款
  +24 的 歌单
  -23 的 注明
  -28 的 流
  +16 的 流水
  -24 的 海
  +19 的 照
  +23 的 牌
  -21 的 电费
  -35 的 留
  -20 的 痕
  +59 的 直接
  +26 的 禁言
  -32 的 算
  +36 的 系统
  +27 的 结论
  +22 的 置成
  +23 的 能
  +24 的 花
  +24 的 补
  -21 的 表里
  -45 的 要
  +37 的 计划
  +24 的 评论
  -27 的 语
  -27 的 说法
  +22 的 请
  +37 的 账
  +20 的 费用
  +35 的 走
  +70 的 跟
  -19 的 转账
  -34 的 进
  +26 的 退回
  +42 的 送
  -37 的 通知
  +50 的 部
  +40 的 都
  -24 的 重
  +31 的 重新
  +36 的 量
  +31 的 销
  +19 的 门
  -49 的 问题
  -38 的 顶
  -22 的 风
  +29 的 高铁
  +26 的时候
  -23 的时候 <me>
  +42 的时候 <unlisted>
  +27 的时候 <verb>
  -29 的时候 [end]
  +25 的时候 屋
  +31 的确 <unlisted>
  +31 的确 认
  +40 盆
  +19 监 理
  -27 监 管
  +22 监控
  +36 盒
  +32 盒 [end]
  -15 盒 成本
  +46 盖
  +23 盖 电
  +29 盗
  -47 目 [end]
  -22 目 生
  +25 目 该
  -32 目标
  -17 直
  +37 直接
  +45 直接 <acts>
  -39 直接 <reads>
  -25 直接 减
  +31 直接 给
  -25 直接 说
  -30 直播
  -30 直说
  -25 相关 的
  -41 省
  -23 省 了
  -18 看
  -29 看 <time>
  -62 看 [end]
  -31 看 一次
  +44 看 得到
  +26 看 房
  +33 看 着
  +49 看 要
  -39 看一下
  -32 看一下 [end]
  -42 看下
  -24 看到 <acts>
  -37 看到 <unlisted>
  +38 看到 [end]
  +33 看到 的
  -32 看板 [end]
  +56 看看 哪些
  -20 看看 我
  +21 看看 有没有
  -30 真
  -36 真 <unlisted>
  -37 眼
  +44 着 <acts>
  +37 着 了
  +21 着 换
  +28 着 改
  -25 着 班
  +31 着 落
  -28 睇下
  -38 睡
  -29 瞅
  -33 瞅瞅
  +32 知
  +25 知 情
  +34 知会
  +53 知道
  +22 知道 <time>
  +47 知道 [end]
  +18 知道 自己
  -57 短
  +47 短信
  +20 码 和
  -27 码 对
  +34 码 的
  +26 砂
  -25 砍
  -24 砍 到
  +20 研
  -24 砖
  -33 硬
  -34 确
  +29 确认 一下
  +31 确认 预约
  -32 确认了
  +31 确认收货 [end]
  -19 碎 了
  -30 碰
  -37 碰 [end]
  -24 磅 [end]
  -30 礼
  -28 礼 的
  -43 社 群
  -24 祝
  -25 祝 酒
  +20 祝福
  +42 祝福 [end]
  -22 祝福 打
  +18 票
  -31 票 房
  -43 票 的
  +24 票 给
  +30 禁用 [end]
  +32 禁言
  -35 秋
  -30 种 [end]
  +27 科 研
  +39 租 [end]
  +26 租 户
  -39 租 约
  -31 租客
  +23 租赁 <unlisted>
  -32 积
  +44 积分
  +22 积分 [end]
  +31 积压 的
  -38 称
  +29 移交
  +31 移出
  +31 移到
  -16 程
  -32 程 度
  -22 程序 <unlisted>
  +36 程序 上
  -40 税
  +24 空 [end]
  +25 空 了
  +24 空 出来
  -33 空 档
  -35 空 着
  +32 空调 <number>
  -40 穿
  -29 穿 [end]
  -32 突 [end]
  +13 突 的
  +36 窗
  +32 窗 的
  -37 窗口
  +27 窗帘
  +28 立
  +22 立 个
  +26 立 马
  -30 站
  -44 竞
  +45 端 [end]
  -28 竹
  +26 笔
  -27 笔数
  +40 符合
  +29 符合 的
  -26 第
  +25 第一 单
  -27 第一 张
  +20 第一 时间
  +27 第一次 发
  +36 等 <me>
  -21 等 <unlisted>
  +22 等 我
  -29 等于
  -28 等着
  -41 筋
  +30 筒
  +22 答
  +33 答 一下
  +26 答 了
  -48 答 案
  +22 答 清单
  +31 答应 <others>
  +26 答应 她
  -24 签 了
  -21 签到 表
  -26 签发 [end]
  +16 签发 报告
  -24 签字
  -20 签收
  -74 算 [end]
  -41 算 一下
  -39 算 了
  +34 算 到
  +40 算 我
  +35 算 给
  -40 管 [end]
  -23 管 的
  +53 箱 [end]
  -33 箱 里
  -21 篇 [end]
  +28 篇 可以
  +21 篇 开头
  -58 类 [end]
  -25 粉
  +27 粉 专
  +21 精选
  +14 糊
  +20 糊 的
  +38 索 引
  -17 索赔
  +26 紫
  -36 累
  +28 红冲
  +34 红包
  +38 约
  +57 约 <time>
  +30 约 个
  +14 约 的
  -14 级
  -45 纪录
  -32 纪录 [end]
  +45 纳
  +43 纳 金
  +21 纸
  -19 纸 上
  -29 线
  +21 线 和
  -19 线 路
  +15 练习
  -21 组 件
  +32 组 的
  +42 组长
  +31 组长 [end]
  -27 细
  -22 细 [end]
  +30 终
  -25 经 <unlisted>
  +31 经 办
  +35 结
  +29 结 一次
  +42 结 了
  -23 结 存
  -29 结 尾
  +32 结 转
  +32 结单
  -14 结束
  -39 结束 [end]
  +46 结果 <acts>
  -72 结果 [end]
  +37 结清
  +31 结清 [end]
  +24 结算 [end]
  +25 给
  +27 给 <is>
  -44 给 <me>
  +45 给 <others>
  +22 给 <question>
  +45 给 <time>
  +38 给 <topic>
  +76 给 <unlisted>
  -33 给 一条
  -25 给 两个
  -35 给 个
  +29 给 人
  +49 给 他
  -34 给 你
  +36 给 各
  +63 给 她
  +55 给 它
  +20 给 它们
  -24 给 客服
  +33 给 对方
  +25 给 山
  +34 给 弄
  -46 给 我
  +33 给 我们
  -21 给 我来
  +26 给 所
  +25 给 流
  -32 给 点
  -27 给 答
  +27 给 老
  +21 给 花
  +24 给 谁
  +19 给 这
  -23 给 那个
  -32 给出
  +43 绝 [end]
  -26 绝 育
  +43 统一 <unlisted>
  +31 统统
  +33 统统 <acts>
  -36 统计 一下
  -25 统计 下
  +27 统计 信息
  -33 继续
  +31 绩
  +56 续
  +44 续 一
  +42 续 哪个
  +24 续保
  +31 续借
  +26 续借 [end]
  -9 续约
  -27 续约 [end]
  -50 编
  -34 编号
  +22 编辑
  -20 缩 成
  +24 缴
  +23 缴 管
  +3 缺
  +29 缺 东
  +25 罐 [end]
  +49 网 [end]
  +26 网盘
  +21 网盘 会员
  -34 罗
  +11 罚
  +27 置 下去
  +30 美 式
  +27 群
  -38 群 <time>
  +54 群 [end]
  -24 群 活
  +39 群发 [end]
  +28 群里
  +35 群里 [end]
  -34 群里 老师
  +32 翻 一
  -31 翻 出来
  -9 老 人
  +21 老 刘
  -18 老 机
  +34 老 陈
  +25 老公
  +17 老婆
  -28 老师
  +20 老师 [end]
  -23 老师 的
  +28 老师 那
  +35 老板 [end]
  -14 考
  +20 考勤
  +33 考虑 [end]
  -43 耗
  -27 耗 [end]
  -32 联
  +17 联系 任何
  +27 联络 员
  -30 肯
  +13 能 <tells>
  -36 能 <unlisted>
  -24 能 做
  +26 能 先
  +24 能 帮我
  +12 能 换
  +20 能 量
  -12 能不能
  -38 能不能 <acts>
  -44 能不能 <time>
  +23 能不能 提
  +21 能否 请你
  -42 脉
  +32 腾 点
  -26 自 习
  -33 自动 <acts>
  -22 自动 化
  +28 自动 回复
  -44 自动 续费
  +21 自动 警告
  -45 自己 <acts>
  -28 自己 <reads>
  -28 自己 <tells>
  +30 自己 那
  -19 般
  +21 舱
  +22 艾特
  -24 节 气
  +19 花 [end]
  -34 花费
  -24 苏 州
  +18 苗 改
  -16 草
  -21 草 [end]
  -36 草稿
  -27 菌
  +21 菜单
  +23 落
  +20 落 [end]
  +35 落 下
  +15 落后
  +25 葱 没有
  -36 虫
  +28 蚁
  +27 蚁 森
  +31 蚂
  +29 蚂 蚁
  -34 蛋 白
  +28 蝶
  +20 血
  +25 行 [end]
  -49 行 业
  +27 行 车
  -31 行情
  -46 行情 [end]
  -38 衣 服
  +31 补 两
  +19 补丁
  +66 补上
  +51 补上 [end]
  +21 补上 昨天
  -35 补偿
  -39 补贴
  +8 补贴 <unlisted>
  +35 补齐
  +28 补齐 [end]
  +23 表 随
  -22 表格
  +58 袋
  +52 袋 [end]
  -26 被
  -24 被 退回
  -29 装 箱
  -28 西
  -48 西 [end]
  +22 西 的
  +44 要 <acts>
  -25 要 <others>
  -26 要 <question>
  -39 要 <time>
  -24 要 <topic>
  +24 要 一
  +57 要 个
  -44 要 交
  +26 要 出现
  +29 要 删
  +25 要 发
  +21 要 发给
  -48 要 带
  -29 要 把
  -31 要 换
  +27 要 改
  +42 要 有
  -59 要 求
  -32 要 用
  +39 要 等
  -37 要 补
  -27 要 走
  -12 要 跟
  +22 要 转让
  -26 要 退
  +38 要不要
  +23 要不要 开
  +20 要收到
  -46 要点
  -42 要点 [end]
  +31 覆盖 原
  +11 见 [end]
  +19 见 问题
  -28 规 模
  +34 规则 <acts>
  -40 规则 [end]
  -17 视
  -33 览
  -39 览 [end]
  -19 角
  +17 解锁
  +29 解锁 [end]
  -19 计
  -44 计 [end]
  +23 计 提
  +27 计划 先
  +39 订
  +23 订 好
  -30 订 的
  -15 订 金
  +35 订单 先
  -33 订单 里
  +25 认 不许
  +18 认领 的
  +39 讨
  +20 讨 个
  -21 讨论
  +31 让
  -64 让 <me>
  +21 让 <others>
  +35 让 <place>
  +54 让 <the>
  +27 让 <unlisted>
  +23 让 她
  +34 让 它
  +30 让 它们
  -59 让 我
  -28 让我知道
  -30 让我知道 [end]
  +24 讯
  +39 记
  +42 记到
  -42 记录
  -59 记录 [end]
  -70 讲 [end]
  +38 讲 一下
  +20 讲 义
  +39 讲 清楚
  -36 讲 给
  -35 讲讲
  -32 许可 [end]
  -23 论坛
  -37 论文 [end]
  -29 设
  -36 设 上
  +31 设为
  +18 设为 不
  -50 设备 [end]
  +29 设成
  +29 设计 部
  +26 设计师
  +39 证 [end]
  -33 证 金
  -28 评 [end]
  -36 评 分
  -26 评估
  -33 评论 [end]
  -28 词 [end]
  +27 试 库
  -31 话
  -23 话 要
  +32 话费
  -26 话题
  -30 询价
  +45 该
  +28 该 [end]
  -22 该 出门
  -27 该 换
  +30 该 收
  +27 该 是
  +33 该 有
  +30 该 退
  -34 该 问
  -39 该不该
  -40 语
  -35 语 [end]
  -30 语 气
  -11 语 音
  -28 误 报
  +19 误 的
  -23 说
  -88 说 [end]
  +53 说 我
  +39 说 有
  -34 说 的
  +25 说 续
  -40 说 要
  +38 请
  +42 请 <others>
  -29 请 先
  +45 请 出
  -22 请 柬
  -35 请假
  -29 请假 的
  -35 请示
  -29 请示 [end]
  +32 请问
  -36 读
  -38 读数 [end]
  +23 课 <time>
  +9 课 帮我
  +21 课 题
  +24 谁 也
  +30 谁 去
  -27 谁 在
  -23 调 [end]
  +32 调 休
  -18 调 回来
  +39 调到
  -24 调解
  -33 谈
  -28 谈 [end]
  +60 谢
  +31 谢 [end]
  +33 豆
  -33 负
  +41 负责人
  +24 财
  -28 责
  -21 账 <time>
  +35 账 [end]
  -24 账 龄
  +23 账户
  +36 账户 [end]
  +32 账户 里
  +21 货 [end]
  +37 货 款
  +21 质
  +31 质 量
  -18 购
  +30 购汇
  -29 贴 给
  +39 贴到
  -25 贷款
  +22 费
  +28 费 <time>
  -29 费 加
  +20 资 料
  -38 资 金
  +22 赔
  +18 赔 [end]
  -25 走 <device>
  +45 走 <the>
  +28 走 <unlisted>
  +34 走 一下
  +32 走 个
  -27 走 了
  -30 走 到
  -27 走 流
  -25 走 的
  +30 走 起
  -31 走势
  -32 走势 [end]
  -16 赶
  +41 起 [end]
  -12 起 个
  +35 起来 [end]
  -45 起草
  +34 趁
  +25 超 差
  -25 超过
  -10 超过 一
  -27 越
  +27 跑 下
  +28 跟
  -44 跟 <me>
  +41 跟 <others>
  -22 跟 <place>
  +62 跟 <unlisted>
  -18 跟 上次
  +19 跟 中
  +31 跟 买家
  +31 跟 价
  +38 跟 厨
  -28 跟 家
  -37 跟 我
  -30 跟 我们
  +32 跟 本人
  +37 跟 着
  +23 跟 船
  +26 跟 花
  +42 跟 设计
  -31 跟我确认
  -39 跨
  -26 路
  +24 路由器
  -35 跳过
  -32 跳过 [end]
  -28 身
  -36 身 份
  +30 车 机
  +34 车 记录
  +35 车 里
  +29 车位
  +32 转
  -31 转 弯
  +47 转成
  -31 转移
  +41 转给
  -14 转账
  +29 轮 [end]
  +23 轻
  +30 轻 食
  -36 辈
  -42 辑
  -26 辑 [end]
  -29 输出
  -22 辨
  -30 边 个
  +24 边 报
  -20 过 <is>
  -43 过 <question>
  -33 过 <tells>
  +15 过 <time>
  -42 过 [end]
  +23 过 一
  -21 过 两次
  -11 过 五
  +30 过 的
  +45 过 道
  +41 过去
  +57 过去 [end]
  -23 过敏
  +21 过期
  +26 过期 的
  +29 过来
  +54 过来 [end]
  -33 运
  -67 近
  -22 近 一个
  +29 返
  +33 还 <others>
  +19 还 <question>
  +23 还 <topic>
  -28 还 <unlisted>
  +44 还 [end]
  -20 还 在
  +31 还 给
  +31 还上
  +32 还上 [end]
  +33 还原
  -30 还是
  +23 还是 改价
  -56 还有
  -28 还款 <time>
  -23 还没
  -24 还没 回
  +21 还没 想好
  +28 还没 给
  -37 这 <answer>
  -26 这 <time>
  +27 这 <topic>
  +25 这 三
  -31 这 两
  +39 这 事
  +36 这 单
  -21 这 句
  +39 这 家
  +28 这 期
  -68 这 样
  -21 这个 <others>
  +44 这个 <place>
  +44 这个 <tells>
  -20 这个 群
  -33 这么
  -36 这么 <acts>
  +32 这几 <unlisted>
  +30 进
  +20 进 <path>
  +30 进 <place>
  -18 进 <reads>
  +35 进 <time>
  -29 进 [end]
  -41 进 了
  +25 进 他们
  +23 进 工资
  +25 进去 [end]
  -27 进展
  -32 进度 [end]
  -27 进程 [end]
  +26 远
  +19 远 端
  -22 违
  -10 连
  -43 连 着
  -45 连接
  -32 迷
  -55 迹
  -28 迹 [end]
  +30 追 一句
  +33 追加
  +30 退
  +18 退 了
  -19 退 房
  +41 退 给
  +25 退回 公
  -24 退回 的
  +26 退回去
  +29 退回去 [end]
  -20 退款
  +19 退款 [end]
  +25 退款 还是
  +18 退订
  +29 退订 [end]
  +38 送 出
  -16 送 到
  +28 送 前台
  +19 送 去
  -27 送 我
  -22 送 的
  -43 适
  -27 适 用
  -43 适合
  +16 选
  -34 选题 [end]
  +11 透
  +18 逐个 对一下
  +55 递
  +27 递 个
  +35 递 句
  -40 途
  +24 通 [end]
  +27 通 个
  -35 通知 [end]
  +38 通过
  +28 通过 的
  +20 造
  +22 逾期 七天
  +31 逾期 未
  -35 遍
  -32 遍 [end]
  +46 道 [end]
  +33 道 个
  +27 道 声
  -30 道歉
  -29 道歉 [end]
  -18 遗 留
  -21 那 <acts>
  +40 那 <unlisted>
  +33 那 一
  -25 那 两
  +29 那 儿
  +36 那 只
  +30 那 头
  -27 那 款
  -37 那 种
  +36 那 边
  +23 那个 <symbol>
  -28 那个 [end]
  +34 那个 人
  +27 那个 审批
  -51 那些 [end]
  +22 那几
  +24 那几 <unlisted>
  -28 邮件 里
  +29 部 [end]
  -37 部门 [end]
  +26 郭
  +57 都 <acts>
  -53 都 <question>
  +28 都 <reads>
  -27 都 <topic>
  +32 都 <verb>
  -22 都 可以
  -20 都 在
  +45 都 得
  +27 都 换成
  +36 都 收
  -46 都 是
  -20 都 没
  +28 都 知道
  +31 都 确认
  +32 都 算
  +32 都 给
  -31 都 记
  +36 都 该
  -19 都 走
  -21 都 这
  +30 都 进
  +31 都要
  +28 都要 <unlisted>
  +32 配送 <unlisted>
  +24 配送 范
  +25 酒 店
  +22 采 纳
  +34 采购 [end]
  +57 里 [end]
  -18 里 一
  -12 里 了
  -19 里 做
  +32 里 先
  +22 里 写明
  +49 里 得
  +28 里 扣
  -35 里 找
  -25 里 把
  -34 里 提到
  -41 里 改
  -33 里 有没有
  +28 里 没有
  +33 里 的
  -33 里 直接
  -21 里 调
  -42 里 跟
  -20 重 要
  +34 重启 [end]
  +23 重建
  +36 重新
  -31 重点
  -26 重点说
  +40 重跑
  +46 量 <unlisted>
  -72 量 [end]
  +21 量 报
  +29 金 [end]
  +28 金 到
  -36 金 的
  -27 金 过
  -25 金额 <unlisted>
  -22 金额 从
  -25 金额 帮我
  -17 针
  +27 钉
  +2 钱
  -38 钱 [end]
  +22 钱 全
  -29 钱 加
  -42 钻
  -27 银
  -27 铺 的
  +15 链接 <acts>
  +29 链接 <unlisted>
  -47 链接 [end]
  +38 销
  +34 销 <time>
  -34 销量
  +31 锁上
  +27 锁上 [end]
  -55 错 [end]
  -58 错 了
  +26 错 的
  +26 镜 像
  +11 门
  +28 门 口
  -22 门 回收
  +27 门 看看
  -31 门 锁
  +20 闭 嘴
  -12 问
  -56 问 [end]
  +36 问 一
  +20 问 一声
  +19 问 工
  +34 问候
  +26 问候 一下
  -30 问好
  +22 问我 <others>
  +35 问我 <question>
  +19 问我 哪些
  +28 问我 要不要
  +43 问问
  +29 问问我 妈
  -64 问题 [end]
  +35 问题 的
  +26 闲
  +31 闲 着
  +30 闲 钱
  +51 闲鱼 [end]
  +18 间 该
  +35 闸 [end]
  +31 阀
  +25 队列
  +26 阿
  +24 阿姨
  -25 阿姨 <time>
  +33 阿姨 的
  -36 附
  -31 附 近
  +26 陈
  +25 降 一
  +34 降 到
  -35 降价
  +30 降成
  -26 降温
  -52 限 [end]
  +38 限 到
  -28 限 在
  -26 限 的
  -29 限制
  +17 院 子
  +20 除 名
  -34 除外
  -12 险 [end]
  +38 随
  +37 随 手
  -27 随 机
  -33 随访
  +31 隐藏 [end]
  -39 难
  -27 集 中
  +26 集群
  +32 雇
  +36 零 [end]
  +31 零 点
  +11 需求 [end]
  +26 需要 <acts>
  +24 需要 充值
  +20 霜
  +26 露 出来
  -29 青
  -30 靠 [end]
  -36 靠 谱
  +33 靠 过
  +35 面 单
  -16 鞋
  +16 音
  -23 音 帮我
  +47 音 量
  +32 音箱
  +48 顶
  +46 顶 一下
  +43 顶 上
  +30 顶 格
  -65 项 [end]
  +24 顺 丰
  -25 顺 序
  +31 顺便 <acts>
  +25 顺手
  +23 顺手 <acts>
  +21 须
  +41 预 发
  +33 预热
  -20 预约 我
  -40 预警
  -31 预警 [end]
  +36 领 了
  -36 领导
  -26 领导 的
  +19 领队
  -35 题 [end]
  +31 题 本
  +33 题 组
  +30 额 <acts>
  +20 额度
  +45 风 [end]
  -36 风 格
  -38 风 险
  -29 飞 机
  +23 食
  +49 餐 [end]
  -22 餐 厅
  +26 饭 <number>
  +23 饿
  -32 馆 <time>
  +24 首页
  +29 马
  +40 马上 <acts>
  +25 驾
  +46 驾 [end]
  -28 驿
  -32 驿 站
  -26 验 一下
  -29 骤
  -29 骤 [end]
  -22 高
  -36 高 [end]
  +27 高铁 票
  +19 鱼 缸
  +29 鲜 奶
  +23 鸡 [end]
  +25 黄 焖
  +44 黑 名单
  +34 黑 的
  +20 齐
  +22 齐 [end]
  +24 齐 的
