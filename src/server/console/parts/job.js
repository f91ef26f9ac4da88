// A request beside the job that it would become.

import { bullets, facts, h } from "../lib/dom.js";
import { dayAndTime, t, wallClock } from "../lib/i18n.js";

/**
 * @param {string} caption
 * @param {string} text
 */
export const pane = (caption, text) => h("figure", { class: "pane" }, h("figcaption", {}, caption), h("p", {}, text));

/** @param {Judged} judged */
export function refinement({ automationDraft: draft, automationSuggestionPreview: preview }) {
  const refined = pane(t(draft ? "job.refined" : "job.candidate"), draft?.prompt ?? preview?.refinedPrompt ?? "");
  const original = preview && pane(t("job.original"), preview.originalPrompt);
  return [h("div", { class: "compare" }, original, refined), bullets(preview?.changes)];
}

/**
 * @param {Api["AutomationDraft"]} draft
 * @param {Api["Timing"] | null | undefined} timing
 * @returns {[string, import("../lib/dom.js").Child][]}
 */
export function scheduleRows(draft, timing) {
  const monthly = timing && t("job.monthly", { count: Math.round(timing.runsPerMonth * 10) / 10 });
  const runs = timing?.nextRuns.map((run) => h("time", { datetime: run }, dayAndTime(wallClock(run))));
  const details = [timing?.timezone ?? draft.timezone, monthly].filter(Boolean).join(" · ");
  return [
    [
      t("field.schedule"),
      [timing?.words, " ", h("code", { class: "cron" }, draft.schedule), h("p", { class: "muted" }, details)],
    ],
    [t("job.next"), runs && h("span", { class: "chips" }, runs)],
  ];
}

/** @type {(...job: Parameters<typeof scheduleRows>) => HTMLElement} */
export const jobFacts = (draft, timing) =>
  facts([
    [t("field.name"), draft.name],
    ...scheduleRows(draft, timing),
    [t("field.deliveryChannelId"), draft.deliveryChannelId],
  ]);
