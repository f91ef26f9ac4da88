# Which repeated failures are the harness's, and what to propose. The first rule to give a label wins.
#
# Regression categories name suites of the host, since these components are the host's.
# A change to refrain itself takes one of its own: harness, memory, security or rules.
stage: failure

settings:
  # Failures older than this, counted back from the newest thing read, are forgotten.
  harness.look_back_days: 30
  # A warning or an error must come this often.
  harness.least_events: 3
  # A tool must fail in this many conversations…
  harness.least_sessions: 3
  # …and in this share of the requests that try it.
  harness.tool_failure_share: 0.5
  # A shell command often fails because of the work, so it must fail nearly always.
  harness.command_failure_share: 0.9

rules:
  - id: failure.passing
    description: Every service has a bad moment. That is no reason to change anything.
    when:
      any:
        - fact: [source = event, count < harness.least_events]
        - fact: [source != event, sessions < harness.least_sessions]
        - fact: [source != event, failure_share < harness.tool_failure_share]
    then: block
    remedy: { en: "Wait and see whether it goes on.", zh: "先观察是否还会发生。" }
    examples:
      match: [{ facts: { source: event, count: 2 } }, { facts: { source: failed, sessions: 5, failure_share: 0.49 } }, { facts: { source: failed, sessions: 2, failure_share: 1 } }]
      no_match: [{ facts: { source: event, count: 3 } }, { facts: { source: failed, sessions: 3, failure_share: 0.5 } }]

  - id: failure.part-of-the-work
    description: A failing test, a stale edit or a script with a bug is the work going on, and the harness doing its job.
    when:
      fact: source = failed
      any:
        - fact: role = check
        - fact: role = files
        - fact: [is_command, failure_share < harness.command_failure_share]
        - { fact: is_command, pattern: '^(python[0-9.]*|node|ruby|bash|sh|deno|make|(cargo|go) run|git (merge|rebase|commit|cherry-pick)|gh pr checks|\S+\.\w+)\s' }
        - pattern: '^(?i:bash|shell|exec|terminal|exec_command|shell_command)\s*$'
    then: block
    remedy: { en: "Fix the code, not the harness.", zh: "应修改代码，而不是运行框架。" }
    examples:
      match: [{ facts: { source: failed, role: check } }, { text: gh pr create, facts: { source: failed, is_command: true, failure_share: 0.89 } }, { text: python load.py, facts: { source: failed, is_command: true, failure_share: 1 } }]
      no_match: [{ text: gh pr create, facts: { source: failed, role: task, is_command: true, failure_share: 0.9 } }, { facts: { source: blocked, role: check } }]

  - id: failure.refused-call
    description: The agent keeps trying what it may not do. Which of the two is wrong is the operator's call.
    when: { fact: source = blocked }
    then:
      component: approvals
      regression: approvals security
      title:
        en: "Settle whether {subject} is allowed"
        zh: "明确是否允许 {subject}"
      failure_mode:
        en: "`{subject}` was refused in {count} of the {attempts} requests that tried it, in {sessions} conversations."
        zh: "在尝试 `{subject}` 的 {attempts} 次请求中，有 {count} 次被拒绝，涉及 {sessions} 个对话。"
      change:
        en: "If the refusals are right, tell the agent not to try `{subject}`, and what to do instead. If not, allow that one call, as narrowly as the host can."
        zh: "如果拒绝是对的，请告诉智能体不要再尝试 `{subject}`，并说明替代做法；否则，以最小范围放行这一个调用。"
      invariant:
        en: "Every other call that needs approval today still needs it."
        zh: "目前需要审批的其他调用仍然需要审批。"
    examples: { match: [{ facts: { source: blocked } }], no_match: [{ facts: { source: failed } }] }

  - id: failure.broken-tool
    description: A tool that mostly fails wastes a turn each time, and the person gets no answer.
    when: { fact: source = failed }
    then:
      component: tools
      regression: tools
      title:
        en: "Repair or remove {subject}"
        zh: "修复或移除 {subject}"
      failure_mode:
        en: "`{subject}` failed for good in {count} of the {attempts} requests that tried it, in {sessions} conversations."
        zh: "在尝试 `{subject}` 的 {attempts} 次请求中，有 {count} 次最终失败，涉及 {sessions} 个对话。"
      change:
        en: "Read the error of `{subject}` in one of these conversations, and repair its installation, credentials or argument description. Until then, take it out of the agent's tools."
        zh: "查看这些对话中 `{subject}` 的报错，修复其安装、凭据或参数说明；修好之前，先把它从智能体的工具中移除。"
      invariant:
        en: "The tool gets no wider permissions, and its failures are still reported to the person."
        zh: "该工具的权限不扩大，失败时仍如实告知用户。"
    examples: { match: [{ facts: { source: failed } }], no_match: [{ facts: { source: event } }] }

  - id: failure.replays-requests
    description: The requests that failed are the test of a repair.
    when: { fact: source != event }
    then:
      improvement:
        en: "Requests that need `{subject}` are answered, or declined at once."
        zh: "需要 `{subject}` 的请求能够完成，或立即得到明确答复。"
      test:
        en: "Repeat the {count} cited requests: the change is wrong if one still stops at `{subject}`."
        zh: "重放所引用的 {count} 次请求：只要仍有请求卡在 `{subject}`，这项变更就不成立。"
    examples: { match: [{ facts: { source: failed } }], no_match: [{ facts: { source: event } }] }

  - id: failure.security
    description: Refusals by a guard may be the guard working, so nothing is proposed that would loosen it.
    when: { fact: source = event, matches: '^(security|auth|sandbox|pairing)|injection|signature|ssrf' }
    then:
      component: security
      regression: security
      change:
        en: "Find who or what causes “{subject}”. Correct that client if it is yours, and block it if not. Leave the check as it is."
        zh: "查明是谁触发了“{subject}”：是自己的客户端就修正，否则封禁。不要放宽这项检查。"
      invariant:
        en: "Everything that is refused today is still refused."
        zh: "目前被拒绝的请求仍然被拒绝。"
    examples: { match: [{ text: "security signature rejected", facts: { source: event } }], no_match: [{ text: "llm request failed", facts: { source: event } }] }

  - id: failure.approvals
    description: Approvals that lapse or fail leave work undone.
    when: { fact: source = event, matches: '^approval|^\S+ approval' }
    then:
      component: approvals
      regression: approvals security
      change:
        en: "Send approval requests where the approver will see them, and give them long enough to answer."
        zh: "把审批请求发到审批人能看到的地方，并留出足够的答复时间。"
      invariant:
        en: "An unanswered request still counts as a refusal."
        zh: "未答复的审批仍视为拒绝。"
    examples: { match: [{ text: "approval timed out", facts: { source: event } }], no_match: [{ text: "llm timed out", facts: { source: event } }] }

  - id: failure.context
    description: A prompt that no longer fits fails the same way on every retry.
    when: { fact: source = event, matches: 'context (window|length|budget|overflow|limit)|too many tokens|token (limit|budget)|compaction|上下文' }
    then:
      component: context_budget
      regression: memory sessions
      change:
        en: "Compact the history earlier, and cap the size of tool results."
        zh: "更早压缩历史记录，并限制工具结果的大小。"
      invariant:
        en: "The system prompt and the latest request are never cut."
        zh: "系统提示词和最新的请求不会被截断。"
    examples: { match: [{ text: "llm request failed: context length exceeded", facts: { source: event } }], no_match: [{ text: "llm request failed", facts: { source: event } }] }

  - id: failure.credentials
    description: No retry mends a key that has expired.
    when: { fact: source = event, matches: '\b40[13]\b|unauthori[sz]ed|api key|credential|token expired|凭据|鉴权' }
    then:
      change:
        en: "Renew the credential behind “{subject}”, and stop retrying when it is refused."
        zh: "更新“{subject}”所用的凭据，并在凭据被拒时停止重试。"
      invariant:
        en: "The credential gets no wider scope, and appears in no log."
        zh: "凭据的权限范围不扩大，也不出现在日志中。"
    examples: { match: [{ text: "llm request failed: invalid API key", facts: { source: event } }], no_match: [{ text: "llm request failed", facts: { source: event } }] }

  - id: failure.rate-limit
    description: Retrying at once makes a rate limit worse.
    when: { fact: source = event, matches: '\b429\b|rate.?limit|quota|throttl|too many requests|限流|配额' }
    then:
      change:
        en: "Back off when “{subject}” is reported, and spread out the jobs that start together."
        zh: "出现“{subject}”时退避重试，并错开同时启动的任务。"
      invariant:
        en: "No request is dropped or sent twice."
        zh: "请求既不丢失，也不重复发送。"
    examples: { match: [{ text: "llm request failed: 429", facts: { source: event } }], no_match: [{ text: "llm request failed", facts: { source: event } }] }

  - id: failure.timeout
    description: One retry covers a slow moment without hiding an outage.
    when: { fact: source = event, matches: 'time[d ]*out|deadline|超时' }
    then:
      change:
        en: "Retry once after a pause when “{subject}” is a timeout. If the calls are merely slow, raise that one time limit."
        zh: "“{subject}”因超时发生时，稍等后重试一次；如果只是调用较慢，就单独调高这项时限。"
      invariant:
        en: "A call with side effects is never repeated, and every call still has a time limit."
        zh: "有副作用的调用不会被重复执行，每个调用仍有时限。"
    examples: { match: [{ text: "llm request failed: the provider timed out", facts: { source: event } }], no_match: [{ text: "llm request failed", facts: { source: event } }] }

  - id: failure.in-model
    description: The model and its provider are set in the model profile.
    when: { matches: '^(llm|model|provider)' }
    then: { component: model_profile, regression: providers }
    examples: { match: [llm request failed], no_match: [gateway restarted] }

  - id: failure.in-tools
    description: Plugins and MCP servers reach the agent as tools.
    when: { matches: '^(tool|plugin|mcp|skill|browser)' }
    then: { component: tools, regression: tools }
    examples: { match: [mcp server exited], no_match: [gateway restarted] }

  - id: failure.in-retrieval
    description: Recall is tested with the memory that it reads.
    when: { matches: '^(retrieval|recall|embedding|search)' }
    then: { component: retrieval, regression: memory }
    examples: { match: [retrieval failed], no_match: [gateway restarted] }

  - id: failure.in-memory
    description: Sessions and profiles are kept in the same store as notes.
    when: { matches: '^(memory|session|profile|storage)' }
    then: { component: memory, regression: memory sessions }
    examples: { match: [memory write failed], no_match: [gateway restarted] }

  - id: failure.in-channel
    description: A channel delivers replies.
    when: { matches: '^(channel|delivery|telegram|slack|discord|whatsapp|email|webhook)' }
    then: { component: channel, regression: harness }
    examples: { match: [telegram send failed], no_match: [gateway restarted] }

  - id: failure.in-pulse
    description: The pulse and the heartbeat are the runtime's own check-ins.
    when: { matches: '^(runtime )?(pulse|heartbeat)' }
    then: { component: pulse, regression: harness }
    examples: { match: [runtime pulse failed], no_match: [gateway restarted] }

  - id: failure.in-routing
    description: Routing decides which agent or job gets a message.
    when: { matches: '^(rout|cron|automation|scheduler)' }
    then: { component: routing, regression: harness }
    examples: { match: [routing failed], no_match: [gateway restarted] }

  - id: failure.event
    description: What any repeated warning or error needs, where no rule above knew better.
    when: { fact: source = event }
    then:
      component: unknown
      regression: harness
      title:
        en: "Stop the repeated “{subject}”"
        zh: "消除反复出现的“{subject}”"
      failure_mode:
        en: "The runtime reported “{subject}” {count} times."
        zh: "运行时报告了 {count} 次“{subject}”。"
      change:
        en: "Trace one of the cited “{subject}” events to its cause, and correct the setting or dependency behind it."
        zh: "从所引用的“{subject}”事件中选一条追查原因，并修正相关的配置或依赖。"
      improvement:
        en: "“{subject}” becomes rare."
        zh: "“{subject}”很少再出现。"
      invariant:
        en: "The event is still logged when it does happen."
        zh: "该事件发生时仍会被记录。"
      test:
        en: "Run the same workload for as long again: the change is wrong if “{subject}” comes {harness.least_events} times or more."
        zh: "用同样的负载再运行同样长的时间：若“{subject}”仍出现 {harness.least_events} 次或以上，这项变更就不成立。"
    examples: { match: [{ facts: { source: event } }], no_match: [{ facts: { source: failed } }] }

  - id: failure.quotes-message
    description: The runtime's own words are the best lead to the cause.
    when: { fact: summary }
    then: { failure_mode: { en: "It said most often: {summary}", zh: "最常见的报错是：{summary}" } }
    examples: { match: [{ facts: { summary: Timed out } }], no_match: [{ facts: { source: failed } }] }

  - id: failure.rollback
    description: Each of these changes is a change of configuration.
    then:
      rollback:
        en: Keep a copy of the configuration before editing it. To go back, restore the copy and restart the agent.
        zh: 修改前先备份配置；需要回滚时，恢复备份并重启智能体。
    examples: { match: [llm request failed] }
