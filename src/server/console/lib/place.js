// Where the console is. It is all in the address, so that reloading, Back and links work.

/** @typedef {{ page: string, id: string, query: URLSearchParams }} Place */
/** @typedef {{ title: string, content: import("./dom.js").Child }} View */

/** @returns {Place} */
export function here() {
  const [path = "", query = ""] = location.hash.split("?");
  const [, page = "", id = ""] = path.split("/");
  // Unlike `decodeURIComponent`, this takes any text.
  return { page, id: new URLSearchParams(`id=${id}`).get("id") ?? "", query: new URLSearchParams(query) };
}

/** @param {string} id */
export const proposalLink = (id) => `#/proposals/${encodeURIComponent(id)}`;

/**
 * Records a change of filters in the address, without a step in the history.
 * @param {Record<string, string>} changes An empty value takes its filter away.
 */
export function amend(changes) {
  const { page, query } = here();
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  history.replaceState(null, "", `#/${page}?${query}`);
}

/** Draws the page again from what the server has now. */
export const redraw = () => dispatchEvent(new Event("redraw"));
