// Opens a rule where it is written.

import * as api from "../lib/api.js";
import { h, notice } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { live } from "../lib/live.js";
import { openDialog } from "./dialog.js";

/** @typedef {{ rule: string, source: string, overlay?: boolean }} Citation */

/** @param {string} line */
const margin = (line) => line.search(/\S/);

/**
 * The file, with the rule's own lines marked.
 * @param {string} text
 * @param {string} rule
 * @param {number} cited The line's index when the rule fired. The file may have changed since.
 */
function listing(text, rule, cited) {
  const lines = text.trimEnd().split("\n");
  const start = lines[cited]?.includes(rule) ? cited : lines.findIndex((line) => line.split(/:?\s+|:$/).includes(rule));
  const isOutside = (/** @type {string} */ line) => line.trim() && margin(line) <= margin(lines[start] ?? "");
  const end = [...lines, "end"].findIndex((line, index) => index > start && isOutside(line));
  const isCited = (/** @type {number} */ index) => start >= 0 && index >= start && index < end;
  const items = lines.map((line, index) => h("li", { class: isCited(index) && "cited" }, line));
  requestAnimationFrame(() => items[start]?.scrollIntoView());
  return [start !== cited && notice("caution", t("source.moved")), h("ol", { class: "source", tabindex: 0 }, items)];
}

/** @param {Citation} citation */
function open({ rule, source, overlay = false }) {
  const colon = source.lastIndexOf(":");
  const region = h("div", { class: "stack" });
  const place = h("p", { class: "muted" }, h("code", {}, source), overlay && ` · ${t("rules.overlay")}`);
  openDialog(rule, "wide", place, region);
  const show = (/** @type {Api["SourceFile"]} */ { text }) => listing(text, rule, Number(source.slice(colon + 1)) - 1);
  live(region, () => api.source(source.slice(0, colon), overlay), show)(0);
}

/** @param {Citation} citation */
export const ruleLink = (citation) =>
  h("button", { type: "button", class: "rule", title: citation.source, onclick: () => open(citation) }, citation.rule);
