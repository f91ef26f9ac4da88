// Judges a request as it is typed, and shows every stage.

import * as api from "../lib/api.js";
import { facts, h, section } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { live } from "../lib/live.js";
import { labelled } from "../parts/controls.js";
import { jobFacts, refinement } from "../parts/job.js";
import { verdict } from "../parts/standing.js";
import { decidedBy, dimensions, firedRules, highlighted, objections } from "../parts/why.js";

const EXAMPLES = ["ready", "vague", "unsafe", "noTask"];

/** Kept across pages, and out of the address, since people paste real requests. */
let typed = "";

/** @param {Api["Verdict"]} judged */
function stages(judged) {
  const { trace, automationIntent: intent, automationDraft: draft, automationSuggestionPreview: preview } = judged;
  const { blocks, warnings } = objections(judged);
  const rulesOf = (/** @type {string[]} */ ...names) => firedRules(trace.filter(({ stage }) => names.includes(stage)));
  const code = (/** @type {string} */ value) => value && h("code", {}, value);
  return h(
    "div",
    { class: "sheet" },
    section(t("play.decision"), h("div", { role: "status" }, verdict(judged)), blocks, warnings, decidedBy(judged)),
    section(
      t("play.read"),
      highlighted(preview.originalPrompt, trace),
      rulesOf("screen", "redact", "action", "clause", "approval", "effect", "request"),
    ),
    section(
      t("play.intent"),
      facts([
        [t("intent.name"), code(intent.intent)],
        [t("intent.target"), code(intent.targetObject)],
        [t("intent.outcome"), code(intent.expectedOutcome)],
        [t("intent.cadence"), code(intent.cadenceHint)],
        [t("intent.unclear"), code(intent.ambiguities.join(", "))],
        [t("intent.effect"), code(intent.sideEffect?.class ?? "")],
      ]),
      rulesOf("intent"),
    ),
    section(t("play.refine"), refinement(judged), rulesOf("refine")),
    section(t("play.gate"), dimensions(judged), rulesOf("gate")),
    section(t("play.job"), draft ? jobFacts(draft, preview.timing) : h("p", { class: "muted" }, t("play.noJob"))),
  );
}

/** @returns {Promise<import("../lib/place.js").View>} */
export async function playgroundPage() {
  const input = h("textarea", {
    rows: 2,
    class: "large",
    placeholder: t("play.placeholder"),
    "aria-keyshortcuts": "/",
  });
  const region = h("div");
  const judge = live(
    region,
    async () => (typed.trim() ? api.suggest(typed) : null),
    (judged) => judged && stages(judged),
  );
  /** @param {string} text */
  const put = (text) => {
    input.value = typed = text;
    judge(0);
  };
  input.addEventListener("input", () => {
    typed = input.value;
    judge();
  });
  put(typed);
  const examples = EXAMPLES.map((name) => t(`example.${name}`)).map((text) =>
    h("button", { type: "button", onclick: () => put(text) }, text),
  );
  const title = t("nav.playground");
  const content = [
    h("div", { class: "page-head" }, h("h1", { tabindex: -1 }, title), h("p", { class: "muted" }, t("play.about"))),
    h(
      "div",
      { class: "stack asking" },
      labelled(t("play.request"), input),
      h("div", { class: "chips", role: "group", "aria-label": t("play.examples") }, examples),
    ),
    region,
  ];
  return { title, content };
}
