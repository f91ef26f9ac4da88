// Where a proposal stands, in a word and a colour.

import { h } from "../lib/dom.js";
import { t, term } from "../lib/i18n.js";

/** @type {Record<string, "good" | "caution" | "bad" | "plain">} */
const TONES = {
  ready_draft: "good",
  valid: "good",
  approved: "good",
  enabled: "good",
  needs_review_draft: "caution",
  warning: "caution",
  not_run: "caution",
  error: "bad",
};

/** @param {string} standing */
export const toneOf = (standing) => TONES[standing] ?? "plain";

/** @param {Api["Proposal"]} proposal */
export const gateStanding = (proposal) => proposal.automationQuality?.decision ?? proposal.validationStatus;

/** @param {Api["Proposal"]} proposal */
export function standingOf(proposal) {
  if (proposal.receipt?.enabledAtUtc) return "enabled";
  if (proposal.status !== "pending") return proposal.status;
  return proposal.retirement ? "retired" : gateStanding(proposal);
}

/** @param {string} standing */
export const badge = (standing) => h("span", { class: `badge ${toneOf(standing)}` }, term("standing", standing));

/** @param {Api["Proposal"]} proposal Only a risk that should slow the reader down is marked. */
export const riskBadge = ({ riskLevel }) =>
  ["high", "critical"].includes(riskLevel) && h("span", { class: "badge bad" }, term("risk", riskLevel));

/**
 * A job's score, or the confidence in anything else.
 * @param {Judged} judged
 */
export function gauge({ automationQuality: quality, confidence = 0, validationStatus = "not_run" }) {
  const value = quality?.score ?? Math.round(confidence * 100);
  const label = t(quality ? "score" : "confidence", { value });
  const tone = toneOf(quality?.decision ?? validationStatus);
  const element = h("span", { class: `gauge ${tone}`, role: "img", "aria-label": label, title: label });
  element.append(quality ? `${value}` : `${value}%`);
  element.style.setProperty("--share", `${value}%`);
  return element;
}

/**
 * The gate's answer, and what it means.
 * @param {Judged} judged
 */
export function verdict(judged) {
  const standing = judged.automationQuality?.decision ?? judged.validationStatus ?? "not_run";
  const words = h("div", {}, h("strong", {}, term("standing", standing)), h("p", {}, term("meaning", standing)));
  return h("div", { class: "verdict" }, gauge(judged), words);
}
