# What a shell command does. Rules see its program, its subcommands, then its other words:
# `git -C web push --force` is "git push -C web --force". The first rule to give a label wins.
stage: step

words:
  step.launcher:
    description: A program or shell keyword that only starts the command after it.
    en: sudo, env, time, timeout, nice, nohup, xargs, npx, bunx, uvx, exec, do, then, else
  step.environment:
    description: A program whose `run` or `exec` only starts the command after it.
    en: uv, poetry, pipenv, pdm, bundle

rules:
  - id: step.command.one-word
    description: What follows these programs is an argument, and varies from call to call.
    when:
      fact: is_command
      pattern: '^(cat|ls|grep|rg|find|fd|head|tail|sed|awk|wc|jq|yq|echo|cd|rm|cp|mv|mkdir|touch|chmod|tar|zip|unzip|diff|curl|wget|ssh|scp|rsync|psql|mysql|sqlite3|pg_dump|pg_restore|pytest|jest|vitest|rspec|tsc|mypy|eslint|prettier|black|ffmpeg|convert|magick|pandoc|dig|ping|kill|pkill|open|which|du|df|ps|journalctl)( |$)'
    then: { words: 1 }
    examples:
      match: [{ text: "pytest tests", facts: { is_command: true } }]
      no_match: [{ text: "cargo test", facts: { is_command: true } }]

  - id: step.command.three-words
    description: These have a noun and then a verb, or the name of a script.
    when:
      fact: is_command
      pattern: '^(gh|glab|aws|az|gcloud|docker (compose|image|container|volume|system)|kubectl (rollout|config)|(npm|pnpm|yarn|bun) (run|exec)|python3? manage\.py|prisma migrate) '
    then: { words: 3 }
    examples:
      match: [{ text: "gh pr create", facts: { is_command: true } }]
      no_match: [{ text: "git push origin", facts: { is_command: true } }]

  - id: step.command.two-words
    description: Most programs take a subcommand or a script first.
    when: { fact: is_command }
    then: { words: 2 }
    examples: { match: [{ text: cargo test, facts: { is_command: true } }], no_match: [run tests] }

  - id: step.command.destroys
    description: What these remove or overwrite cannot be had back.
    when:
      fact: is_command
      pattern: '^(rm .*-[a-zA-Z]*[rf]|(redis|valkey)-cli .*(?i:flush(all|db)|del |unlink )|shred |dd |mkfs|find .*-delete|git (push .*(--force|-f( |$)|--delete)|reset .*--hard|clean|branch .*-[dD]( |$))|(terraform|tofu|pulumi) destroy|(kubectl|helm|docker|gh|aws|az|gcloud)( [a-z0-9-]+){0,3} (delete|uninstall|rmi?|prune|terminate)([ -]|$))|(?i:(drop|truncate) (table|database)|delete from) |-X ?DELETE'
    then: { effect: destroys }
    examples:
      match: [{ text: "git push origin --force", facts: { is_command: true } }, { text: "rm -rf build", facts: { is_command: true } }]
      no_match: [{ text: "git push origin", facts: { is_command: true } }, { text: "docker run --rm app", facts: { is_command: true } }]

  - id: step.command.write-file
    description: Writing a file through the shell is an edit like any other.
    when:
      fact: is_command
      pattern: '^((cat|echo|printf) .*[^2]> ?[^&/ ]|sed .*-i|(tee|mkdir|touch|cp|mv|rm|chmod|apply_patch|patch)( |$))'
    then: { role: files, effect: writes }
    examples:
      match: [{ text: "sed -i s/a/b/ x.rs", facts: { is_command: true } }, { text: "mkdir out", facts: { is_command: true } }]
      no_match: [{ text: "sed -n 1,9p x.rs", facts: { is_command: true } }]

  - id: step.command.bookkeeping
    description: Moving about, waiting and shell syntax are no steps.
    when:
      fact: is_command
      pattern: '^(cd|pushd|popd|pwd|echo|printf|sleep|true|false|export|source|\.|set|clear|which|date|exit|for|while|if|fi|done|test|\[\[?|[{}])( |$)|^$'
    then: { role: bookkeeping, effect: reads }
    examples:
      match: [{ text: "cd web", facts: { is_command: true } }]
      no_match: [{ text: "cdk deploy", facts: { is_command: true } }]

  - id: step.command.browse-files
    description: Nearly every task looks at files, and at what has changed in them.
    when:
      fact: is_command
      pattern: '^(cat|ls|tree|grep|rg|find|fd|head|tail|sed|awk|wc|nl|sort|uniq|cut|tr|less|stat|file|diff|git (status|diff|show|blame|branch|rev-parse|ls-files|remote|grep))( |$)'
    then: { role: files, effect: reads }
    examples:
      match: [{ text: "rg TODO", facts: { is_command: true } }, { text: "git status", facts: { is_command: true } }]
      no_match: [{ text: "git push", facts: { is_command: true } }]

  - id: step.command.history
    description: The log is read in passing in most coding tasks.
    when:
      fact: is_command
      pattern: '^git (log|shortlog|describe)( |$)'
    then: { role: files, effect: reads, purpose: { en: Read the commit history, zh: 查看提交历史 } }
    examples:
      match: [{ text: "git log --oneline", facts: { is_command: true } }]
      no_match: [{ text: "git pull", facts: { is_command: true } }]

  - id: step.command.test
    description: Tests fail in the ordinary course of work.
    when:
      fact: is_command
      pattern: '^((cargo|go|dotnet|mvn|gradlew?|mix|swift|deno|make|just|playwright|rails|flutter) (test|nextest)|(npm|pnpm|yarn|bun)( run)? test|pytest|unittest|jest|vitest|rspec|phpunit|tox|ctest)'
    then: { role: check, effect: runs, keyword: test, purpose: { en: Run the tests, zh: 运行测试 } }
    examples:
      match: [{ text: "cargo test", facts: { is_command: true } }, { text: "npm run test:unit", facts: { is_command: true } }]
      no_match: [{ text: "cargo publish", facts: { is_command: true } }]

  - id: step.command.format
    description: A formatter rewrites files, and fails on code that is half written.
    when:
      fact: is_command
      pattern: '^((cargo|go|terraform|deno|make|just|ruff) (fmt|format)|(npm|pnpm|yarn|bun)( run)? (fmt|format)|prettier|black|gofmt|rustfmt|isort)'
    then: { role: check, effect: writes, keyword: format, purpose: { en: Format the code, zh: 格式化代码 } }
    examples:
      match: [{ text: "cargo fmt", facts: { is_command: true } }]
      no_match: [{ text: "cargo fetch", facts: { is_command: true } }]

  - id: step.command.lint
    description: Linters and type checkers fail in the ordinary course of work.
    when:
      fact: is_command
      pattern: '^(cargo (clippy|check)|go vet|(make|just|helm) (lint|check)|(npm|pnpm|yarn|bun)( run)? (lint|check|type-?check)|eslint|ruff|flake8|pylint|mypy|pyright|tsc|rubocop|golangci-lint|shellcheck|pre-commit|terraform validate)'
    then: { role: check, effect: runs, keyword: lint, purpose: { en: Run the static checks, zh: 运行静态检查 } }
    examples:
      match: [{ text: "cargo clippy", facts: { is_command: true } }, { text: "ruff check", facts: { is_command: true } }]
      no_match: [{ text: "cargo clean", facts: { is_command: true } }]

  - id: step.command.build
    description: Builds fail in the ordinary course of work.
    when:
      fact: is_command
      pattern: '^((cargo|go|dotnet|docker|swift|gradlew?|make|just|docker compose) build|(npm|pnpm|yarn|bun)( run)? build|mvn (package|compile|verify)|make$|cmake|gcc|clang|javac|rustc)'
    then: { role: check, effect: runs, keyword: build, purpose: { en: Build it, zh: 构建 } }
    examples:
      match: [{ text: "docker build -t app .", facts: { is_command: true } }]
      no_match: [{ text: "docker push app", facts: { is_command: true } }]

  - id: step.command.stage
    description: Staging belongs to the commit that follows, and tells no workflow from another.
    when:
      fact: is_command
      pattern: '^git add( |$)'
    then: { role: files, effect: writes, purpose: { en: Stage the changes, zh: 暂存改动 } }
    examples:
      match: [{ text: "git add -A", facts: { is_command: true } }]
      no_match: [{ text: "git am", facts: { is_command: true } }]

  - id: step.command.commit
    description: A commit stays on this machine.
    when:
      fact: is_command
      pattern: '^git commit( |$)'
    then: { effect: writes, keyword: commit, purpose: { en: Commit, zh: 提交 } }
    examples:
      match: [{ text: "git commit -m x", facts: { is_command: true } }]
      no_match: [{ text: "git push", facts: { is_command: true } }]

  - id: step.command.push
    description: Others see what is pushed.
    when:
      fact: is_command
      pattern: '^(git|docker) push( |$)'
    then: { effect: changes, keyword: push, purpose: { en: Push, zh: 推送 } }
    examples:
      match: [{ text: "git push origin", facts: { is_command: true } }]
      no_match: [{ text: "git pull", facts: { is_command: true } }]

  - id: step.command.local-git
    description: These change only the local repository.
    when:
      fact: is_command
      pattern: '^git (checkout|switch|pull|fetch|merge|rebase|stash|tag|cherry-pick|restore|clone|worktree)( |$)'
    then: { effect: writes }
    examples:
      match: [{ text: "git rebase main", facts: { is_command: true } }]
      no_match: [{ text: "git push", facts: { is_command: true } }]

  - id: step.command.pull-request
    description: A pull request notifies its reviewers.
    when:
      fact: is_command
      pattern: '^(gh pr|glab mr) create'
    then: { effect: sends, keyword: open-pr, purpose: { en: Open a pull request, zh: 创建合并请求 } }
    examples:
      match: [{ text: "gh pr create --fill", facts: { is_command: true } }]
      no_match: [{ text: "gh pr view", facts: { is_command: true } }]

  - id: step.command.publishes
    description: What is published or mailed reaches other people.
    when:
      fact: is_command
      pattern: '^((cargo|npm|pnpm|yarn|poetry|uv) publish|twine upload|gem push|(gh|glab) (release create|issue create|[a-z]+ (comment|review))|mail|sendmail)( |$)'
    then: { effect: sends }
    examples:
      match: [{ text: "npm publish", facts: { is_command: true } }]
      no_match: [{ text: "npm pack", facts: { is_command: true } }]

  - id: step.command.looks
    description: These subcommands only report.
    when:
      fact: is_command
      pattern: '^([a-z0-9_-]+( [a-z0-9-]+)? (list|ls|get|view|show|describe|logs?|status|checks|diff|top|ps|plan|inspect|search|outdated|audit|watch)([ -]|$)|(jq|yq|dig|host|nslookup|whois|ping|traceroute|du|df|ps|top|free|uptime|uname|hostname|whoami|who|last|lsof|lsblk|ss|netstat|vmstat|iostat|dmesg|sensors|smartctl|nvidia-smi|speedtest|speedtest-cli|journalctl|openssl (s_client|x509)|systemctl (is-|--failed)\S*|docker stats)( |$)|[a-z0-9_-]+ --(version|help)$)'
    then: { effect: reads }
    examples:
      match: [{ text: "kubectl get pods", facts: { is_command: true } }, { text: "gh run list", facts: { is_command: true } }]
      no_match: [{ text: "kubectl apply -f x.yaml", facts: { is_command: true } }]

  - id: step.command.changes
    description: These change a system that others use.
    when:
      fact: is_command
      pattern: '^([a-z0-9_.-]+( [a-z0-9-]+)? (apply|deploy|update|install|upgrade|rollout|rollback|restart|stop|scale|migrate|merge|create|edit|close|sync|cp|set|patch)([ :-]|$)|(ssh|scp|rsync|kill|pkill|deploy[a-z_.-]*)( |$)|curl .*(-X ?(POST|PUT|PATCH)|--data|-[dFT] ))'
    then: { effect: changes }
    examples:
      match: [{ text: "terraform apply", facts: { is_command: true } }, { text: "curl -X POST https://example.com", facts: { is_command: true } }]
      no_match: [{ text: "curl https://example.com", facts: { is_command: true } }]

  - id: step.command.fetches
    description: A request with no body, whose answer is not saved, only looks.
    when:
      fact: is_command
      pattern: '^curl '
      not: { pattern: ' -[a-zA-Z]*[oO] +[^/ ]| -[a-zA-Z]*O( |$)| -[a-zA-Z]*o +/[^d]| --(output|remote-name|request|json|form|upload-file)' }
    then: { effect: reads }
    examples:
      match: [{ text: "curl -s https://example.com", facts: { is_command: true } }]
      no_match: [{ text: "curl -o page.html https://example.com", facts: { is_command: true } }]
