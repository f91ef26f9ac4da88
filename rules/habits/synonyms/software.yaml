# Code, builds and operations.

words:
  synonym.pull_request: {inflect: true, en: "pr, prs, pull request, mr, mrs, merge request, code review", zh: 合并请求 代码评审 代码审查}
  synonym.bug: {inflect: true, en: "bug, defect, regression", zh: 缺陷}
  synonym.commit: {inflect: true, en: "commit, git log", zh: 提交记录}
  synonym.branch: {inflect: true, en: "branch", zh: 分支}
  synonym.repository: {inflect: true, en: "repo, repository, codebase, code, monorepo", zh: 仓库 代码 代码库}
  synonym.build: {inflect: true, en: "build, ci, ci/cd, pipeline, jenkins, circleci, buildkite, github actions, workflow run, nightly build", zh: 构建 流水线 打包 编译 持续集成}
  synonym.test: {inflect: true, en: "test, testing, test suite, test run, spec, e2e, pytest, jest", zh: 测试 用例 测试用例 单测 单元测试}
  synonym.flaky: {inflect: true, en: "flaky, flake, flakiness, flakey, intermittent, intermittently, unstable, unreliable", zh: 不稳定 偶发}
  synonym.coverage: {inflect: true, en: "coverage", zh: 覆盖率}
  synonym.lint: {inflect: true, en: "lint, linter, clippy, eslint, ruff, formatter", zh: 格式化}
  synonym.dependency: {inflect: true, en: "dependency, dep, library, lib, crate, dependabot, npm, third-party", zh: 依赖 依赖库 第三方 依赖包}
  synonym.vulnerability: {inflect: true, en: "vulnerability, vulnerable, vuln, cve, advisory, security, exploit", zh: 漏洞 安全}
  synonym.changelog: {inflect: true, en: "changelog, release note", zh: 更新日志 更新内容}
  synonym.version: {inflect: true, en: "version", zh: 版本}
  synonym.sprint: {inflect: true, en: "sprint, iteration, milestone, burndown", zh: 迭代 里程碑}
  synonym.job: {inflect: true, en: "job, dag, cron job, cron, etl, batch", zh: 作业 任务 定时任务 跑批}
  synonym.script: {inflect: true, en: "script", zh: 脚本}
  synonym.log: {inflect: true, en: "log, logs, syslog, logfile, splunk, kibana", zh: 日志}
  synonym.alert: {inflect: true, en: "alert, alarm, incident, warning, outage, pagerduty, warn, advisory, recall, flagged", zh: 告警 报警 警告 预警 事故 警报 警示 通报 召回}
  synonym.health: {inflect: true, en: "health, healthy, unhealthy, uptime, downtime, alive, reachable, responsive, online, offline, operational, up and running", zh: 健康 宕机 可用性 存活 在线 离线 巡检 掉线}
  synonym.server: {inflect: true, en: "server, host, machine, box, node, instance, vm", zh: 服务器 伺服器 主机 机器 节点 实例}
  synonym.cluster: {inflect: true, en: "cluster, kubernetes, k8s", zh: 集群}
  synonym.container: {inflect: true, en: "container, pod, docker", zh: 容器 镜像}
  synonym.worker: {inflect: true, en: "worker, consumer, daemon", zh: 进程 消费者}
  synonym.queue: {inflect: true, en: "queue", zh: 队列}
  synonym.disk: {inflect: true, en: "disk, disk space, storage, space, filesystem, partition, inode, capacity, df", zh: 磁盘 硬盘 空间 存储 容量 盘}
  synonym.memory: {inflect: true, en: "memory, ram, oom", zh: 内存}
  synonym.cpu: {inflect: true, en: "cpu, load, processor", zh: 负载 处理器}
  synonym.gpu: {inflect: true, en: "gpu, vram, nvidia-smi", zh: 显卡 显存}
  synonym.database: {inflect: true, en: "database, db, postgres, postgresql, mysql, rds, sql, mongodb", zh: 数据库 库}
  synonym.query: {inflect: true, en: "query", zh: 慢查询}
  synonym.replication: {inflect: true, en: "replication, replica", zh: 主从 从库}
  synonym.cache: {inflect: true, en: "cache, cdn", zh: 缓存}
  synonym.certificate: {inflect: true, en: "certificate, cert, ssl, tls", zh: 证书}
  synonym.domain: {inflect: true, en: "domain, dns", zh: 域名}
  synonym.website: {inflect: true, en: "website, site, homepage, webpage", zh: 网站 官网 网页 站点 首页}
  synonym.api: {inflect: true, en: "api, endpoint", zh: 接口}
  synonym.network: {inflect: true, en: "network, wifi, wi-fi, router, internet, bandwidth, broadband", zh: 网络 路由器 带宽 网速}
  synonym.login: {inflect: true, en: "login, logins, failed login, sign-in, signin, auth, authentication", zh: 登录}
  synonym.secret: {inflect: true, en: "password, credential, secret, token, passcode, pin", zh: 密码 密钥 凭证 验证码}
  synonym.model: {inflect: true, en: "model, checkpoint", zh: 模型}
  synonym.training: {inflect: true, en: "training, train run, experiment, epoch", zh: 训练 实验}
