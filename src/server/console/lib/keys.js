// Single-key shortcuts. A control names its own key in `aria-keyshortcuts`, so a key can do
// nothing that the page does not show.

import { h } from "./dom.js";

/**
 * The attributes and the hint that give a control a key.
 * @param {"a" | "button"} tag
 * @param {string} key
 * @param {import("./dom.js").Attributes} attributes
 * @param {string} label
 */
export const keyed = (tag, key, attributes, label) =>
  h(tag, { class: "button", ...attributes, "aria-keyshortcuts": key }, label, h("kbd", { "aria-hidden": "true" }, key));

/** @param {number} step */
function moveInList(step) {
  const rows = [...document.querySelectorAll("a.row")];
  const row = rows[rows.findIndex((it) => it.matches(":focus")) + step];
  if (row instanceof HTMLElement) row.focus();
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.focus({ preventScroll: true });
    control.click();
  } else if (event.key === "j" || event.key === "k") {
    moveInList(event.key === "j" ? 1 : -1);
  }
}
