import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoice
 */
export function choice(label, options, chosen, onChoice) {
  const option = (/** @type {[string, string]} */ [value, text]) =>
    h("option", { value, selected: value === chosen }, text);
  const select = h("select", { "aria-label": label }, options.map(option));
  select.addEventListener("change", () => onChoice(select.value));
  return select;
}

/**
 * @param {string} placeholder
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 */
export function searchBox(placeholder, value, onInput) {
  const input = h("input", { type: "search", placeholder, value, "aria-label": t("search"), "aria-keyshortcuts": "/" });
  input.addEventListener("input", () => onInput(input.value));
  return input;
}

/**
 * What a list shows in place of nothing.
 * @param {string} title
 * @param {import("../lib/dom.js").Child[]} advice
 */
export const emptyState = (title, ...advice) => h("div", { class: "empty" }, h("h2", {}, title), ...advice);
