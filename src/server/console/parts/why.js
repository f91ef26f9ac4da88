// The record of a decision. Nothing here judges: it shows the trace.

import { h, notice, segment } from "../lib/dom.js";
import { t, term } from "../lib/i18n.js";
import { ruleLink } from "./source.js";

/** @typedef {Api["TraceEntry"]} Entry */

/** The least score that a bar shows as fine, and as middling. They only choose its colour. */
const FINE = 80;
const MIDDLING = 50;

/** @param {Entry} entry */
const stops = ({ outcome }) => outcome === "block" || outcome === "suppress";

/** @param {Entry} entry */
const warns = ({ outcome }) => outcome === "warn" || outcome === "review";

/**
 * Where `words` are in `text`: as a whole word if they occur so. Chinese has no such edges.
 * @param {string} text
 * @param {string} words
 */
function locate(text, words) {
  const pattern = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return text.search(new RegExp(`(?<![A-Za-z](?=[A-Za-z]))${pattern}(?!(?<=[A-Za-z])[A-Za-z])`));
}

/**
 * A request, with the words marked that made rules fire. The gravest mark wins an overlap.
 * @param {string} text
 * @param {Entry[]} trace
 */
export function highlighted(text, trace) {
  const spans = trace
    .filter((entry) => entry.matched && (!entry.points || entry.outcome))
    .map((entry) => ({ entry, start: locate(text, entry.matched) }))
    .filter(({ start }) => start >= 0)
    .map((span) => ({ ...span, end: span.start + span.entry.matched.length }));
  const cuts = [...new Set([0, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const pieces = cuts.map((cut, index) => {
    const piece = text.slice(cut, cuts[index + 1]);
    const entries = spans.filter(({ start, end }) => start <= cut && cut < end).map(({ entry }) => entry);
    const tone = (entries.some(stops) && "bad") || (entries.some(warns) && "caution");
    const title = entries.map((entry) => `${entry.rule}: ${entry.effect}`).join("\n");
    return entries.length ? h("mark", { class: tone, title }, piece) : piece;
  });
  return h("p", { class: "request" }, pieces);
}

/**
 * What stands in the way and what to check, each with its remedy. An import has no trace, and so
 * only its messages.
 * @param {Judged} judged
 */
export function objections({ trace = [], automationQuality, validationErrors = [], validationWarnings = [] }) {
  const blocks = new Set([
    ...trace.filter(stops).map((entry) => entry.message ?? entry.rule),
    ...(automationQuality?.blockingIssues ?? []),
    ...validationErrors,
  ]);
  const warnings = new Set([...(automationQuality?.warnings ?? []), ...validationWarnings]);
  const explain = (/** @type {"bad" | "caution"} */ tone) => (/** @type {string} */ message) => {
    const entry = trace.find((it) => it.outcome && (it.message ?? it.rule) === message);
    return notice(tone, h("p", {}, message), entry && h("p", { class: "aside" }, entry.remedy, " ", ruleLink(entry)));
  };
  return {
    blocks: [...blocks].map(explain("bad")),
    warnings: [...warnings].filter((it) => !blocks.has(it)).map(explain("caution")),
  };
}

/**
 * The eight dimensions as bars, each with the rules that scored it.
 * @param {Judged} judged
 */
export function dimensions({ automationQuality, trace = [] }) {
  const rows = (automationQuality?.dimensions ?? []).map(({ name, score, weight, reason }) => {
    const tone = (score >= FINE && "good") || (score >= MIDDLING ? "caution" : "bad");
    const entries = trace.filter((entry) => entry.points?.dimension === name);
    const adjustment = (/** @type {Entry} */ { points }) =>
      points?.kind === "adjust" && ` ${points.value > 0 ? "+" : ""}${points.value}`;
    return h(
      "li",
      {},
      h("span", { title: weight ? t("weight", { weight }) : null }, term("dimension", name)),
      h("span", { class: "bar", "aria-hidden": "true" }, segment(tone, score)),
      h("b", {}, score),
      h(
        "span",
        { class: "reason" },
        reason,
        entries.map((entry) => [" ", ruleLink(entry), adjustment(entry)]),
      ),
    );
  });
  return rows.length > 0 && h("ul", { class: "dimensions" }, rows);
}

/**
 * The rules that fired, besides those that only gave a score.
 * @param {Entry[]} trace
 */
export function firedRules(trace) {
  const once = new Map(trace.map((entry) => [[entry.rule, entry.matched, entry.effect].join("\n"), entry]));
  const rows = [...once.values()]
    .filter((entry) => !entry.points || entry.outcome)
    .map((entry) => {
      const matched = entry.matched && h("q", {}, entry.matched);
      const did = h("span", {}, matched, matched && " → ", h("code", { class: stops(entry) && "bad" }, entry.effect));
      return h("li", {}, h("span", { class: "muted" }, term("stage", entry.stage)), ruleLink(entry), did);
    });
  return rows.length > 0 && h("ul", { class: "fired" }, rows);
}

/** @param {Judged} judged */
export function decidedBy({ automationQuality, trace = [] }) {
  const entry = trace.findLast(({ rule }) => rule === automationQuality?.decidedBy);
  return entry && h("p", { class: "muted" }, t("decidedBy"), " ", ruleLink(entry));
}
