# The marks and words at which a request is split into clauses.

words:
  grammar.stop:
    description: Ends a sentence. So does a line break.
    en: [".", "!", "?", ";", "•", "|"]
    zh: ["。"]

  grammar.pause:
    description: Separates clauses, or the items of a list.
    en: [",", "(", ")", "-", "—", "–", ">", "→", "+", "however, though, although"]
    zh: ["、", "但 但是 不过 可是 只是"]

  grammar.except:
    description: Takes something out of what came before.
    en: but, except, except for, other than, apart from

  grammar.colon:
    description: Introduces a list or an explanation.
    en: [":"]

  grammar.and:
    description: Adds a clause.
    en: ["&", "and, so, plus, as well as, also, and also, additionally, while you're at it"]
    zh: 并 并且 而且 同时 另外 此外 还要

  grammar.or:
    description: Offers another choice, which shares a ban with the one before.
    en: or, nor
    zh: 或 或者 或是

  grammar.then:
    description: Moves on to the next step.
    en: then, afterwards, afterward, after that, and finally, finally, lastly, if so, in which case, so that you can, instead
    zh: 然后 再 接着 随后 而后 完了 之后再 最后再

  grammar.consequence:
    description: Makes the clause before it a condition.
    en: ["=>"]
    zh: 就 则 才 的话

  grammar.otherwise:
    description: Turns to the cases that a condition left out.
    en: otherwise, if not, or else, failing that, for the rest, for everything else
    zh: 否则 不然 要不然

  grammar.condition:
    description: Opens a condition.
    en: if, unless, only if, in case, provided that, as long as, whenever, in the event that, should you find
    zh: 如果 若 若是 假如 要是 一旦 只要 万一 除非 如有 如遇

  grammar.when:
    description: Opens, or in Chinese ends, a clause that only says when.
    en: when
    zh: 时 时候 的时候

  grammar.after:
    description: Opens, or in Chinese closes, what must happen first.
    en: after, only after, once, only once, only when, until, till, as soon as
    zh: 后 之后 以后 过后

  grammar.before:
    description: Opens, or in Chinese closes, what must wait.
    en: before, prior to
    zh: 前 之前 以前
