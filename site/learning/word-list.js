/** The part of My words that lists and searches the learned words. */
import { button, el, field, fill, section } from "../dom.js";
import { changeWord } from "./choices.js";
import { Commands, countOf, wordElement } from "./controls.js";

/** @typedef {{word: string, uses: number, added: boolean, new: boolean, blocked: boolean, filtered: boolean}} Row */

const FIRST_ROWS = 8;
const MORE_ROWS = 40;
const TAGS = /** @type {const} */ (["blocked", "filtered", "added", "new"]);

/** @param {Row} row @param {Commands} commands */
function listItem(row, commands) {
  const tag = TAGS.find((name) => row[name]);
  const facts = el(
    "span",
    { class: "muted" },
    countOf(row.uses, "use"),
    tag && el("span", { class: `tag ${tag}` }, tag),
  );
  /** @param {string} label */
  const action = (label) =>
    // The second half of a double tap would land on the next word.
    button(label, ({ detail }) => detail < 2 && commands.run(() => changeWord(label.toLowerCase(), row.word)), {
      class: "quiet",
      "aria-label": `${label} ${row.word}`,
    });
  const choice = row.blocked ? "Unblock" : row.filtered ? "Allow" : "Block";
  return el("li", {}, el("div", { class: "entry" }, wordElement(row.word), facts), action(choice), action("Forget"));
}

/** @param {import("../navigation.js").View} view @param {() => unknown} redraw */
export function wordListPart(view, redraw) {
  const commands = new Commands(view);
  let count = FIRST_ROWS;
  /** @param {number} rows */
  const showRows = (rows) => {
    count = rows;
    redraw();
  };
  const search = el("input", { type: "search", dir: "auto", autocomplete: "off", spellcheck: false });
  search.addEventListener("input", () => showRows(FIRST_ROWS));
  const summary = el("p", { class: "muted", role: "status" });
  const list = el("ul", { class: "rows", "aria-label": "Learned words" });
  const more = button("Show more", () => showRows(count + MORE_ROWS), { hidden: true });

  /** The pressed button is gone after a redraw, so the focus goes to what took its place. @param {Row[]} rows */
  function refill(rows) {
    const pressed = document.activeElement;
    const place = [...list.children, more].findIndex((part) => part.contains(pressed));
    const column = pressed?.matches("li > :last-child") ? 1 : 0;
    const grew = rows.length > list.children.length;
    fill(
      list,
      rows.map((row) => listItem(row, commands)),
    );
    if (place < 0 || (pressed === more && !grew)) return;
    (list.children[Math.min(place, rows.length - 1)]?.querySelectorAll("button")[column] ?? search).focus();
  }

  /** @param {{rows: Row[], found: number}} listing */
  function show({ rows, found }) {
    const searching = search.value.trim() !== "";
    const none = searching
      ? "No learned word has these letters."
      : "Nothing yet. Words appear as you finish sentences.";
    const told = found ? `${countOf(found, "word")}${searching ? " found" : ""}` : none;
    refill(rows);
    if (summary.textContent !== told) summary.textContent = told;
    summary.className = found ? "muted" : "empty";
    more.hidden = rows.length === found;
  }

  const element = section("Learned", field("Search", search), summary, list, commands.problem, more);
  return { element, show, query: () => [search.value, count] };
}
