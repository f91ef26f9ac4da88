import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {"narrow" | "wide"} size
 * @param {import("../lib/dom.js").Child[]} children
 */
export function openDialog(title, size, ...children) {
  const close = h("button", { type: "button", class: "button quiet", "aria-label": t("close") }, "✕");
  const heading = h("div", { class: "dialog-head" }, h("h2", {}, title), close);
  const dialog = h("dialog", { class: size, "aria-label": title }, heading, ...children);
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
