// The HTTP API, as `/openapi.json` describes it.

import { t } from "./i18n.js";
import { token } from "./session.js";

/** @typedef {Record<string, string | number | boolean>} Query */

export class Failure extends Error {
  /**
   * @param {number} status 0 if the server was not reached.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {string} path
 * @param {RequestInit} request
 */
async function send(path, request = {}) {
  const headers = { authorization: `Bearer ${token()}`, "content-type": "application/json" };
  const response = await fetch(`admin/learning/${path}`, { ...request, headers }).catch(() => {
    throw new Failure(0, t("error.unreachable"));
  });
  if (response.ok) return response.json();
  const body = await response.json().catch(() => ({ error: response.statusText }));
  throw new Failure(response.status, body.error);
}

/** @type {(path: string, query?: Query) => Promise<never>} */
const get = (path, query = {}) => {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return /** @type {Promise<never>} */ (send(`${path}?${new URLSearchParams(pairs)}`));
};

/** @type {(path: string, body: object) => Promise<never>} */
const post = (path, body) => /** @type {Promise<never>} */ (send(path, { method: "POST", body: JSON.stringify(body) }));

/** @param {string} id */
const at = (id) => `proposals/${encodeURIComponent(id)}`;

/** @type {(query: Query) => Promise<Api["Page"]>} */
export const list = (query) => get("proposals", query);

/** @type {(query?: Query) => Promise<Api["Counts"]>} */
export const counts = (query) => get("counts", query);

/** @type {(id: string, query?: Query) => Promise<Api["Detail"]>} */
export const detail = (id, query) => get(at(id), query);

/**
 * Acts on a proposal as it was shown. The server refuses if it has changed since.
 * @type {(shown: Api["Proposal"], action: string, body?: object) => Promise<Api["Proposal"]>}
 */
export const review = (shown, action, body) =>
  post(`${at(shown.id)}/${action}`, { ...body, revision: shown.revision ?? 0 });

/** @type {(id: string, edits: Record<string, string>) => Promise<Api["Trial"]>} */
export const tryEdit = (id, edits) => post(`${at(id)}/try`, { edits });

/** @type {(text: string) => Promise<Api["Verdict"]>} */
export const suggest = (text) => post("suggest", { text });

/** @type {() => Promise<Api["PackStatus"]>} */
export const pack = () => get("pack");

/** @type {() => Promise<Api["Rules"]>} */
export const rules = () => get("rules");

/** @type {(file: string, overlay: boolean) => Promise<Api["SourceFile"]>} */
export const source = (file, overlay) => get("rules/source", { file, overlay });
