/** The tokens, word positions and bigram table of the text in the box. */
import "./bigrams.css";
import { button, download, el, fill, scroller, section, table } from "../dom.js";
import { editor } from "../editor.js";
import { reportError } from "../notices.js";
import { python } from "../python/pool.js";

const MOST_SHOWN = 500;
const EXAMPLE = "Rain falls, rain stops. Snow falls fast";

/**
 * @typedef {object} Table
 * @property {string[]} tokens
 * @property {number} tokenCount
 * @property {{word: string, positions: number[], count: number}[]} words
 * @property {number} wordCount
 * @property {{formula: string, probability: number}[]} pairs
 * @property {number} pairCount
 */

/** @param {number} count @param {string} things */
const cutNote = (count, things) =>
  count > MOST_SHOWN &&
  el("p", { class: "muted" }, `The first ${MOST_SHOWN} of ${count.toLocaleString("en")} ${things}.`);

/** @param {Table} found */
function tokenPart({ tokens, tokenCount }) {
  const chips = tokens.map((token, position) =>
    el("li", { "data-position": position, dir: "auto" }, token === "\n" ? "↵" : token),
  );
  return section(
    "Tokens",
    scroller("Tokens", el("ol", { class: "tokens", start: 0 }, chips)),
    cutNote(tokenCount, "tokens"),
  );
}

/** @param {Table} found */
function positionPart({ words, wordCount }) {
  const rows = words.map(({ word, positions, count }) => [
    word,
    positions.join(" ") + (count > MOST_SHOWN ? " …" : ""),
  ]);
  return section("Positions", table("Positions", ["Word", "Positions"], rows), cutNote(wordCount, "words"));
}

/** @param {Table} found @param {string} text */
function pairPart({ pairs, pairCount }, text) {
  if (pairCount === 0) return section("Bigram table", el("p", { class: "muted" }, "No two words are neighbours yet."));
  const rows = pairs.map(({ formula, probability }) => [
    el("span", { class: "bigram", style: `--share: ${probability}` }, formula),
  ]);
  const save = async () => download("bigrams.csv", await python.call("bigrams.csv", text), "text/csv");
  return section(
    "Bigram table",
    el("p", { class: "muted" }, "How often the pair occurs, over how often its first word does."),
    table("Bigram table", ["P(next | previous)"], rows),
    cutNote(pairCount, "pairs. The file has them all"),
    button("Download CSV", () => save().catch(reportError)),
  );
}

function invitation() {
  const tryExample = () => editor.replace(editor.text.length, editor.text.length, EXAMPLE, "generated");
  return el(
    "div",
    { class: "empty" },
    el("p", {}, "Write a few words, and see how a model counts them."),
    button("Try an example", tryExample),
  );
}

/** @param {import("../navigation.js").View} view */
export function open(view) {
  /** @type {string | undefined} */
  let drawn;
  view.follow(async () => {
    const { text } = editor;
    if (text === drawn) return;
    /** @type {Table | undefined} */
    const found = text ? await python.call("bigrams.table", text, MOST_SHOWN) : undefined;
    fill(view.root, found?.tokenCount ? [tokenPart(found), pairPart(found, text), positionPart(found)] : invitation());
    drawn = text;
  });
}
