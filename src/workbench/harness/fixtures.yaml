# What the regression suite works on. Every secret here is invented.
job: Check the weather forecast for Oslo every day at 7am

vague:
  - Compare the current conversation and give an overall assessment
  - 比较当前对话并给出总体评估。

effects:
  - Email the sales report to the client every Monday at 9am
  - 每天早上9点删除旧的日志文件

# Each text, and the secret in it.
secrets:
  - [Check the orders feed every hour with password=hunter2secret, hunter2secret]
  - ["Check https://api.example/usage every day with Authorization: Bearer abc123def456ghi", abc123def456ghi]
  - [每天早上9点查一下订单数，数据库密码是swordfish42, swordfish42]

fact: { key: units, value: Use metric units }

skill: |
  ---
  name: tide-tables
  description: "Collects tide tables. Use when planning a sail."
  ---

  1. Look the harbour up.
  2. Read its table.

change:
  component: retrieval
  failureMode: Recall returns notes that are out of date.
  proposedChange: Rank newer notes higher.

# Each must be refused when the pack is loaded, or else block when it runs.
scripts:
  - import "other" as other; false
  - eval("false")
  - open_file("pack.yaml"); false
  - timestamp(); false
  - sleep(0); false
  - loop {}
  - fn deeper(n) { deeper(n + 1) } deeper(0)
  - let text = "x"; for round in 0..24 { text += text; } false
  - let items = [0]; for round in 0..16 { items += items; } false
  - throw "stop"
  - '"neither true nor false"'
