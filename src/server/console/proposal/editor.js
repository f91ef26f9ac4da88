// Edits a proposal, with the gate's verdict beside the fields.

import * as api from "../lib/api.js";
import { facts, h, notice } from "../lib/dom.js";
import { t, term } from "../lib/i18n.js";
import { live } from "../lib/live.js";
import { labelled } from "../parts/controls.js";
import { scheduleRows } from "../parts/job.js";
import { verdict } from "../parts/standing.js";
import { dimensions, objections } from "../parts/why.js";
import { actionDialog } from "./actions.js";

const ONE_LINE = ["name", "schedule", "timezone", "deliveryChannelId", "key", "component"];
const LONG = ["prompt", "content"];

/** @param {Api["Field"]} field */
function control({ name, value }) {
  const element = ONE_LINE.includes(name)
    ? h("input", { type: "text", name, autocomplete: "off", spellcheck: "false" })
    : h("textarea", { name, rows: LONG.includes(name) ? 9 : 2 });
  element.value = value;
  return element;
}

/**
 * @param {Api["Proposal"]} before
 * @param {Api["Trial"]} trial
 */
function trialReport(before, { proposal, refusal }) {
  const { blocks, warnings } = objections(proposal);
  const [was, is] = [before, proposal].map((it) => it.automationQuality?.score);
  const { automationDraft: draft, automationSuggestionPreview: preview } = proposal;
  return [
    verdict(proposal),
    was !== is && h("p", { class: "muted" }, t("history.scores", { before: was ?? 0, after: is ?? 0 })),
    refusal && (blocks.length ? h("strong", {}, t("edit.refused")) : notice("bad", refusal)),
    blocks,
    warnings,
    draft && facts(scheduleRows(draft, preview?.timing)),
    dimensions(proposal),
  ];
}

/** @type {(detail: Api["Detail"], refresh: import("./actions.js").Refresh) => void} */
export function edit({ proposal, fields }, refresh) {
  const controls = fields.map(control);
  const changed = () => controls.filter((it, index) => it.value !== fields[index]?.value);
  const edits = () => Object.fromEntries(changed().map(({ name, value }) => [name, value]));
  const report = h("div", { class: "stack trial", role: "status", "aria-label": t("edit.verdict") });
  const inputs = controls.map((it) => labelled(term("field", it.name), it));
  const content = h("div", { class: "editor" }, h("div", { class: "stack" }, inputs), report);
  const save = actionDialog(proposal, "edit", { content, body: () => ({ edits: edits() }), refresh });

  const retry = live(
    report,
    () => api.tryEdit(proposal.id, edits()),
    (trial) => {
      save.disabled = Boolean(trial.refusal) || trial.changedFields.length === 0;
      return trialReport(proposal, trial).flat();
    },
  );
  content.addEventListener("input", () => {
    // The server gates the edit anyway, so a quick hand need not wait for the verdict.
    save.disabled = false;
    retry();
  });
  save.closest("dialog")?.addEventListener("cancel", (event) => {
    // One stray Escape must not lose an edit. Browsers let a second through.
    if (changed().length > 0) event.preventDefault();
  });
  retry(0);
}
