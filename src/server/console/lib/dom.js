// Builds elements. Strings only ever become text nodes, and the content policy forbids the
// ways of turning one into markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/** Characters that hide or reorder text, and so could make a prompt read as another. */
const INVISIBLE = /[\u200b\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

/** @param {string} character */
const spell = (character) => `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase()}⟩`;

/**
 * Replaces what `parent` holds. Children that are false, null or undefined are left out.
 * @template {Element} E
 * @param {E} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const present = children.flat(3).filter((child) => child || child === 0);
  parent.replaceChildren(
    ...present.map((child) => (child instanceof Node ? child : String(child).replace(INVISIBLE, spell))),
  );
  return parent;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (value || value === 0) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return element;
}

/**
 * An HTML element. An attribute that is a function, such as `onclick`, is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  fill(dress(document.createElement(tag), attributes), ...children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes, ...children) =>
  fill(dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

/**
 * A part of a bar, `percent` wide.
 * @param {string} tone
 * @param {number} percent
 */
export function segment(tone, percent) {
  const element = h("span", { class: tone });
  element.style.width = `${percent}%`;
  return element;
}

/**
 * A bulleted list, or nothing for no items.
 * @param {Child[] | null | undefined} items
 */
export const bullets = (items) =>
  items?.length
    ? h(
        "ul",
        { class: "bullets" },
        items.map((item) => h("li", {}, item)),
      )
    : null;

/**
 * Labelled values. One that is empty leaves no trace.
 * @param {[string, Child][]} rows
 */
export const facts = (rows) =>
  h(
    "dl",
    { class: "facts" },
    rows.filter(([, value]) => value).map(([label, value]) => [h("dt", {}, label), h("dd", {}, value)]),
  );

/**
 * A part of a page, with its heading in the margin.
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) =>
  h(
    "section",
    { class: "section", "aria-label": title },
    h("h2", {}, title),
    h("div", { class: "stack" }, ...children),
  );

/**
 * @param {"good" | "caution" | "bad" | "plain"} tone
 * @param {Child[]} children
 */
export const notice = (tone, ...children) => h("div", { class: `notice ${tone}` }, ...children);
