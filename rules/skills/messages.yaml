# The text of a skill draft.

settings:
  # A skill is named and described by a request if this share of its terms are in this share of the others.
  skill.typical: 0.5

words:
  skill.bland:
    description: A word of a tool's or a command's name that would add nothing to a skill's.
    en: mcp, tool, call, api, run, render, compose, file, files, the, to, by, py, sh, js, python, python3, node, bash, npm, pnpm, yarn, make

messages:
  # Some agents show only the first 57 characters of a description, so the purpose comes first.
  skill.description:
    en: "{purpose}. Use for requests such as {examples}."
    zh: "{purpose}。适用于这类请求：{examples}。"
  # For requests that share their steps and not their words. The purpose is then the steps.
  skill.description.by-example:
    en: "Use for requests such as {examples}. Steps: {purpose}."
    zh: "适用于这类请求：{examples}。步骤：{purpose}。"
  skill.summary:
    en: "The same steps ({steps}) answered {count} requests in {sessions} conversations."
    zh: "同样的步骤（{steps}）在 {sessions} 个对话中完成了 {count} 次请求。"
  skill.project: { en: "Work in {folder}.", zh: "在 {folder} 中操作。" }
  skill.step.call: { en: "Call {tool}.", zh: "调用 {tool}。" }
  skill.step.call-with: { en: "Call {tool} with {arguments}.", zh: "调用 {tool}，参数为 {arguments}。" }
  skill.step.run: { en: "Run {command}.", zh: "运行 {command}。" }
  skill.step.purpose: { en: "{purpose}: {command}.", zh: "{purpose}：{command}。" }
  skill.step.example: { en: "Example: {command}.", zh: "例如：{command}。" }
  skill.step.repeats: { en: Repeat as needed., zh: 按需重复。 }
  skill.step.careful: { en: "Ask first, unless the request calls for this.", zh: 除非请求已要求这样做，否则先征得同意。 }
  skill.placeholders:
    en: Fill in each part in angle brackets from the request, or from an earlier step's result.
    zh: 尖括号中的内容，请根据请求或前面步骤的结果填写。
  skill.on-failure:
    en: If a step fails, fix the cause or report it. Do not go on to the next step.
    zh: 某一步失败时，先解决或如实报告，不要继续下一步。
  skill.placeholder.version: { en: version, zh: 版本号 }
  skill.placeholder.url: { en: url, zh: 网址 }
  skill.placeholder.text: { en: text, zh: 文字 }
  skill.placeholder.number: { en: number, zh: 数字 }
  skill.placeholder.path: { en: path, zh: 路径 }
  skill.placeholder.name: { en: name, zh: 名称 }
  skill.effect.reads: { en: "{step} only looks or computes.", zh: "{step} 只读取或计算。" }
  skill.effect.writes: { en: "{step} writes local files.", zh: "{step} 会写本地文件。" }
  skill.effect.runs: { en: "{step} runs code whose effect is not known.", zh: "{step} 会运行代码，影响未知。" }
  skill.effect.changes: { en: "{step} changes a system or its records.", zh: "{step} 会改动系统或其中的记录。" }
  skill.effect.sends: { en: "{step} reaches other people.", zh: "{step} 会触达其他人。" }
  skill.effect.destroys: { en: "{step} cannot be taken back.", zh: "{step} 无法撤销。" }
  skill.quote: "“{text}”"
  skill.comma: { en: ", ", zh: 、 }
  skill.then: " → "
  skill.space: { en: " ", zh: "" }
