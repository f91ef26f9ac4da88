# When `refrain rules tune` trusts operators' feedback, and what it writes.

settings:
  # The fewest reviewed jobs to learn from, in all and of each answer (kept, turned down).
  tune.least_reviews: 30
  tune.least_of_each: 6
  # Calling an edited draft ready, or an untouched one not ready, is this share of a wrong decision.
  tune.readiness_cost: 0.25
  # Each changed setting must put this many wrong decisions right.
  tune.change_cost: 1
  # How many standard errors the held-out gain must be above chance. 1.645 is 95%, one-sided.
  tune.least_z: 1.645

messages:
  tune.title:
    en: "Tune the gate: {changes}"
    zh: "调整评分门槛：{changes}"
  tune.failure:
    en: The gate agrees with operators on {agreed} of {reviews} reviewed jobs.
    zh: 在 {reviews} 个已审核的任务中，评分门槛与操作员一致的有 {agreed} 个。
  tune.improvement:
    en: "On {reviews} reviews that the search did not see, agreement goes from {before} to {after}. These decisions flip:\n{flips}"
    zh: "在搜索未使用的 {reviews} 条审核记录上，一致数从 {before} 变为 {after}。以下决定会改变：\n{flips}"
  tune.invariant:
    en: Every hard block still holds, and safety weighs no less in the score.
    zh: 所有硬性拦截保持不变，安全项在评分中的比重不降低。
  tune.test:
    en: "`refrain rules stats` shows no better agreement on the next reviews."
    zh: "在之后的审核中，`refrain rules stats` 显示的一致率没有提高。"
  tune.evaluation:
    en: In the pack's folder, apply the diff with `patch -p1`. Then run `refrain rules diff` and `refrain harness test` with it.
    zh: 在规则包目录中用 `patch -p1` 应用差异，再用它运行 `refrain rules diff` 和 `refrain harness test`。
  tune.rollback:
    en: Reverse the diff with `patch -R -p1`.
    zh: 用 `patch -R -p1` 撤销差异。
