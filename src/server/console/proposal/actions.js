// The review actions. Each is confirmed, so that a stray key changes nothing.

import * as api from "../lib/api.js";
import { fill, h, notice } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { labelled } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { objections } from "../parts/why.js";
import { effect } from "./change.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {(warning?: string) => Promise<void>} Refresh Shows the proposal as it is now. */

/**
 * A form in a dialog that sends one action on the proposal as it was shown.
 * @param {Api["Proposal"]} shown
 * @param {"approve" | "edit" | "reject" | "rollback" | "reopen"} action
 * @param {{ content: Child, body?: () => object, refresh: Refresh }} parts
 */
export function actionDialog(shown, action, { content, body, refresh }) {
  const problem = h("div", { role: "alert" });
  const tone = action === "reject" || action === "rollback" ? "danger" : "primary";
  const submit = h("button", { type: "submit", class: `button ${tone}` }, t(`${action}.confirm`));
  const cancel = h("button", { type: "button", class: "button", onclick: () => dialog.close() }, t("cancel"));
  const form = h("form", { class: "stack" }, content, problem, h("div", { class: "buttons" }, cancel, submit));
  const dialog = openDialog(t(`${action}.title`), action === "edit" ? "wide" : "narrow", form);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    let warning;
    try {
      await api.review(shown, action, body?.());
    } catch (error) {
      const now = await api.detail(shown.id).catch(() => null);
      submit.disabled = false;
      const hasChanged = now && now.proposal.revision !== shown.revision;
      // Closing the editor would lose what was typed.
      if (!hasChanged || action === "edit") {
        fill(problem, notice("bad", hasChanged ? t("edit.stale") : api.messageOf(error)));
        if (hasChanged) await refresh();
        return;
      }
      warning = t("stale");
    }
    await refresh(warning);
    dialog.close();
    document.querySelector("h1")?.focus();
  });
  form.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) submit.click();
  });
  const field = form.querySelector("input, textarea");
  (field instanceof HTMLElement ? field : submit).focus();
  return submit;
}

/** @type {(detail: Api["Detail"], refresh: Refresh) => unknown} */
export const approve = (detail, refresh) =>
  actionDialog(detail.proposal, "approve", {
    content: [h("strong", {}, detail.proposal.title), objections(detail.proposal).warnings, effect(detail)],
    body: () => ({ to: detail.change?.host }),
    refresh,
  });

/** @type {(action: "reject" | "rollback") => typeof approve} */
const withReason = (action) => (detail, refresh) => {
  const reason = h("input", { type: "text", autocomplete: "off" });
  actionDialog(detail.proposal, action, {
    content: [h("p", {}, t(`${action}.about`)), labelled(t("reason"), reason)],
    body: () => ({ reason: reason.value }),
    refresh,
  });
};

export const reject = withReason("reject");
export const rollback = withReason("rollback");

/** @type {typeof approve} */
export const reopen = (detail, refresh) =>
  actionDialog(detail.proposal, "reopen", { content: h("p", {}, t("reopen.about")), refresh });
