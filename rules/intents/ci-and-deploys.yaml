stage: intent

rules:
  - id: intent.ci-and-deploys
    description: Whether builds and deployments went through.
    priority: 45
    when: { words: topic.ci }
    then:
      intent: ci_deploy_status
      target: builds_and_deployments
      result: status_with_failures
      schedule: "0 9 * * 1-5"
      looks: now
      title: { en: Builds, zh: 构建与部署 }
      sections: status, failures
      output:
        en: >-
          Output two sections: Status, in one line; and Failures, each with its step, likely cause and link.
        zh: 分两部分输出：“状态”，一句话；“失败项”，每项注明步骤、可能的原因和链接。
    examples:
      match: ["is CI green on main", "流水线挂了没"]
      no_match: ["which PRs are waiting on me", "有哪些工单"]
