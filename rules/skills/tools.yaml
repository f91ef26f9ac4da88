# What a tool does, judged by the words of its name: `zendesk_get_ticket` is "zendesk get ticket".
# The first rule to give a label wins.
stage: step

words:
  step.shell:
    description: A tool with one of these in its name runs shell commands.
    en: bash, shell, sh, zsh, exec, terminal, powershell, cmd, command
  step.incidental:
    description: An argument that says nothing about the task.
    en: description, timeout, justification, explanation, reason, workdir, cwd
  step.verb.destroys:
    description: Deletes or pays.
    en: delete, remove, drop, destroy, purge, wipe, erase, truncate, terminate, revoke, pay, charge, transfer, purchase, buy, sell, refund, withdraw
    zh: []
  step.verb.reads:
    description: Looks. With one of these in a name, "order" or "post" is a thing and not a deed.
    en: get, list, search, query, fetch, read, find, lookup, describe, show, view, inspect, status, load, retrieve, scan, count, history
    zh: []
  step.verb.sends:
    description: Reaches other people.
    en: send, post, publish, reply, notify, tweet, share, invite, forward, comment, broadcast, announce, sms, dm
    zh: []
  step.verb.changes:
    description: Changes a system or its records.
    en: |
      create, update, add, set, upload, submit, deploy, apply, restart, scale, merge, push, insert, upsert, assign, book, order, schedule
      cancel, close, move, rename, archive, install, rollback, approve, transition, trigger, sync, import, append, label, tag, put, click
    zh: []
  step.verb.computes:
    description: Works on what it is given, and keeps nothing.
    en: |
      parse, render, summarize, summarise, translate, transcribe, analyze, analyse, cluster, classify, extract, calculate, compute, compare, diff
      plot, chart, fit, rank, sort, filter, compose, draft, ocr, logs, metrics, forecast, weather, geocode, validate, aggregate, screenshot
    zh: []
  step.verb.writes:
    description: Makes or changes a local file.
    en: write, save, edit, export, download, convert, resize, compress, optimize, optimise, generate, format, crop, trim, copy, zip
    zh: []

rules:
  - id: step.tool.bookkeeping
    description: An agent's notes to itself, its waiting and its helpers come and go with the agent, not with the task.
    when:
      not: { fact: is_command }
      pattern: '^(todo( ?(write|read))?|update plan|(enter|exit) plan mode|think|task( (create|update|list|get|output|stop))?|agent|skills?( view| list)?|tool search|ask user question|clarify|bash output|kill (shell|bash)|write stdin|process|wait|sleep|session status|memory( (search|get))?)$'
    then: { role: bookkeeping, effect: reads }
    examples: { match: [todo write, update plan], no_match: [todoist add task] }

  - id: step.tool.browse-files
    description: Nearly every task reads and searches files.
    when:
      not: { fact: is_command }
      pattern: '^((read|view|open|cat)( many)?( files?| image)?|(file|notebook) (read|search)|grep( search| files)?|glob|ls|find( files?)?|list (dir|directory|files)|(search|codebase) (files|code|search))$'
    then: { role: files, effect: reads }
    examples: { match: [read, read file, grep], no_match: [read calendar] }

  - id: step.tool.edit-files
    description: Nearly every task edits files.
    when:
      not: { fact: is_command }
      pattern: '^((multi |notebook |file )?(edit|write)( file)?|(apply )?patch|create file|str replace.*)$'
    then: { role: files, effect: writes }
    examples: { match: [edit, apply patch, write file], no_match: [edit calendar event] }

  - id: step.tool.web
    description: Searching the web and reading a result is how any question is answered.
    when: { not: { fact: is_command }, pattern: '^(web ?(search|fetch|extract)( call)?|search( web)?|fetch( url)?)$' }
    then: { role: web, effect: reads }
    examples: { match: [web search, web fetch], no_match: [drive search] }

  - id: step.tool.check
    description: Tests and builds fail in the ordinary course of work.
    when: { not: { fact: is_command }, pattern: '^(run )?(tests?|lint(er)?|build|typecheck|compile|pytest)$' }
    then: { role: check, effect: runs }
    examples: { match: [run tests], no_match: [ci list runs] }

  - id: step.tool.reads
    description: A tool that gets or lists only looks, whatever it looks at.
    when: { words: step.verb.reads, not: { any: [{ starts_with: [step.verb.destroys, step.verb.sends, step.verb.changes] }, { contains: [" and ", " or ", " delete", " remove", " send", " update", " create", " add ", " set "] }] } }
    then: { effect: reads }
    examples: { match: [zendesk get ticket, shop get order], no_match: [delete search index, find and replace, slack set status] }

  - id: step.tool.destroys
    description: Deleting and paying cannot be taken back.
    when: { words: step.verb.destroys }
    then: { effect: destroys }
    examples: { match: [drive delete file, stripe refund], no_match: [drive download] }

  - id: step.tool.sends
    description: A message cannot be unsent.
    when: { words: step.verb.sends, not: { starts_with: step.verb.computes, pattern: '^\S+ (sms|dm|post|reply|comment|tweet|invite)$' } }
    then: { effect: sends }
    examples: { match: [dingtalk send, slack post message, compose and send sms], no_match: [compose message, postgres query, render sms] }

  - id: step.tool.changes
    description: Other people see a changed record.
    when: { words: step.verb.changes }
    then: { effect: changes }
    examples: { match: [drive upload, jira create issue], no_match: [render table] }

  - id: step.tool.writes
    description: A new local file harms little.
    when: { words: step.verb.writes }
    then: { effect: writes }
    examples: { match: [image resize, export csv], no_match: [parse junit] }

  - id: step.tool.computes
    description: These only turn one piece of data into another.
    when: { words: step.verb.computes }
    then: { effect: reads }
    examples: { match: [parse junit, render chart], no_match: [salesforce login] }
