/** Small helpers that build elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An element. Keys that it has as properties (`onclick`, `hidden`, `value`) are set as such; the rest as attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name in element) Object.assign(element, { [name]: value });
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** Replaces an element's children, leaving out the absent ones. @param {Element} parent @param {(Child | Child[])[]} children */
export function fill(parent, ...children) {
  const present = children.flat().filter((child) => child !== false && child != null);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/** An element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Record<string, unknown>} properties */
export const button = (label, onclick, properties = {}) =>
  el("button", { type: "button", onclick, ...properties }, label);

/** A control under its label. @param {string} label @param {HTMLElement} control */
export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

/** A titled part of a view. @param {string} title @param {(Child | Child[])[]} children */
export const section = (title, ...children) => el("section", { class: "part" }, el("h3", {}, title), ...children);

/** A box that scrolls when its content is too long or wide, by keyboard too. @param {string} name @param {Node} content */
export const scroller = (name, content) =>
  el("div", { class: "scroller", role: "group", "aria-label": name, tabIndex: 0 }, content);

/** @param {string} name @param {string[]} headings @param {(Child | Child[])[][]} rows */
export function table(name, headings, rows) {
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  const body = rows.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
  return scroller(
    name,
    el("table", { "aria-label": name }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)),
  );
}

/** Hands the user a file. @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
