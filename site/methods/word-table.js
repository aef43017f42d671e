/** The predicted words as a table, whose rows open to show their arithmetic. */
import { el, table } from "../dom.js";
import { figure, percent, whole } from "./numbers.js";

/**
 * @typedef {{name: string, meaning: string, arithmetic: string, value: string}} Step
 * @typedef {object} Word A suggestion with its explanation, from `pyngram.page.predictions`.
 * @property {string} word
 * @property {string} key
 * @property {number} probability
 * @property {string[]} matched
 * @property {number} seen
 * @property {string} tactic
 * @property {Record<string, number>} shares
 * @property {number} slip
 * @property {{heading: string, steps: Step[]}[]} sections
 */

/** The word whose row is open. It stays open while methods and settings change. @type {string | undefined} */
let opened;

/** @param {Step} step */
const stepLine = ({ name, meaning, arithmetic, value }) =>
  el(
    "li",
    {},
    el("code", {}, el("bdi", { dir: "ltr" }, name), " = ", arithmetic && `${arithmetic} = `, el("b", {}, value)),
    el("span", { class: "muted" }, meaning),
  );

/** @param {Word} word */
function workings({ word, sections }) {
  const parts = sections.flatMap(({ heading, steps }) => [el("h4", {}, heading), el("ol", {}, steps.map(stepLine))]);
  const hasStart = sections.some(({ heading }) => heading.includes("<s>"));
  const note = hasStart && el("p", { class: "muted" }, "<s> marks the start of the line.");
  const group = el("div", { class: "workings", role: "group", "aria-label": `Arithmetic for ${word}` }, parts, note);
  return el("tr", { class: "opened" }, el("td", { colSpan: 4 }, group));
}

/** @param {string} main @param {string | false} detail */
const twoLines = (main, detail) => [main, detail && el("small", { dir: "auto" }, detail)];

/** @param {Word[]} words @param {boolean} isScore */
export function wordTable(words, isScore) {
  const buttons = words.map(({ word }) => el("button", { type: "button", class: "row-button", dir: "auto" }, word));
  const cells = words.map(({ probability, seen, tactic, matched, slip }, at) => [
    buttons[at],
    twoLines(figure(probability), !isScore && percent(probability)),
    whole(seen),
    twoLines(slip < 1 ? `correction, ${tactic}` : tactic, matched.join(" ")),
  ]);
  const box = table("Predicted words", ["Word", isScore ? "Score" : "Probability", "Seen", "Tactic"], cells);
  const rows = [...box.querySelectorAll("tbody tr")];
  const showOpened = () => {
    box.querySelector(".opened")?.remove();
    for (const [at, word] of words.entries()) {
      buttons[at].setAttribute("aria-expanded", String(word.key === opened));
      if (word.key === opened) rows[at].after(workings(word));
    }
  };
  for (const [at, { key }] of words.entries()) {
    rows[at].addEventListener("click", () => {
      opened = opened === key ? undefined : key;
      showOpened();
      rows[at].scrollIntoView({ block: "nearest" }); // closing a row above may have moved it out of sight
    });
  }
  showOpened();
  box.classList.add("word-table");
  return box;
}
