// The bar above every page, and the choices that the browser remembers.

import { facts, h } from "../lib/dom.js";
import { language, speak, t } from "../lib/i18n.js";
import { redraw } from "../lib/place.js";
import { openDialog } from "./dialog.js";

const PAGES = { queue: "", playground: "playground", rules: "rules" };
const KEYS = {
  "j k": "move",
  Enter: "open",
  "/": "search",
  "a e r": "review",
  "b o": "undo",
  u: "up",
  "Ctrl+Enter": "send",
  Esc: "close",
};

const root = document.documentElement;

export async function restoreChoices() {
  root.dataset.theme = localStorage.getItem("theme") ?? "";
  await speak(localStorage.getItem("language") ?? navigator.language);
}

async function switchLanguage() {
  localStorage.setItem("language", language === "en" ? "zh" : "en");
  await restoreChoices();
  redraw();
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  // Going back to the system's theme means following it again.
  root.dataset.theme = theme === system ? "" : theme;
  localStorage.setItem("theme", root.dataset.theme);
}

function showKeys() {
  const caps = (/** @type {string} */ keys) => keys.split(" ").map((key) => h("kbd", {}, key));
  const rows = Object.entries(KEYS).map(
    ([keys, name]) => /** @type {[string, Node[]]} */ ([t(`keys.${name}`), caps(keys)]),
  );
  openDialog(t("keys.title"), "narrow", h("div", { class: "keys" }, facts(rows)));
}

/** @param {string} current The page in the address. */
export function masthead(current) {
  const links = Object.entries(PAGES).map(([name, page]) => {
    const isCurrent = page === (current === "proposals" ? "" : current);
    return h("a", { href: `#/${page}`, "aria-current": isCurrent && "page" }, t(`nav.${name}`));
  });
  /** @type {(label: string, text: string, attributes: import("../lib/dom.js").Attributes) => HTMLElement} */
  const tool = (label, text, attributes) =>
    h("button", { type: "button", class: "button quiet", "aria-label": label, title: label, ...attributes }, text);
  return [
    h("span", { class: "brand" }, h("img", { src: "icon.svg", alt: true }), h("span", {}, "refrain")),
    h("nav", { "aria-label": t("nav.label") }, links),
    tool(t("otherLanguage"), t("otherLanguage"), { onclick: switchLanguage }),
    tool(t("theme"), "◐", { onclick: switchTheme }),
    tool(t("keys.title"), "?", { onclick: showKeys, "aria-keyshortcuts": "?" }),
  ];
}
