// What is shown in place of a page that could not be loaded.

import { Failure, messageOf } from "../lib/api.js";
import { h, notice } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/place.js";
import { signIn, token } from "../lib/session.js";
import { labelled } from "../parts/controls.js";

function signInForm() {
  const input = h("input", { type: "password", required: true, autocomplete: "off" });
  const form = h(
    "form",
    { class: "stack" },
    h("p", {}, t("signIn.about")),
    token() && notice("caution", t("signIn.refused")),
    labelled(t("signIn.token"), input),
    h("button", { type: "submit", class: "button primary" }, t("signIn.title")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    signIn(input.value);
    redraw();
  });
  return form;
}

/** @type {(error: unknown) => import("../lib/place.js").View} */
export function troublePage(error) {
  const needsToken = error instanceof Failure && [401, 403].includes(error.status);
  if (!(error instanceof Failure)) console.error(error);
  const title = t(needsToken ? "signIn.title" : "error.title");
  const retry = h("button", { type: "button", class: "button primary", onclick: redraw }, t("error.retry"));
  const buttons = h("div", { class: "buttons" }, h("a", { class: "button", href: "#/" }, t("nav.queue")), retry);
  const body = needsToken ? signInForm() : [notice("bad", messageOf(error)), buttons];
  return { title, content: h("div", { class: "gate stack" }, h("h1", { tabindex: -1 }, title), body) };
}
