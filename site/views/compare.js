/** Every method's answer for the text in the box, side by side. */
import "../methods/methods.css";
import "./compare.css";
import { el, fill, section, table } from "../dom.js";
import { editor } from "../editor.js";
import { letterPlot, spectrumFigure, spectrumTable } from "../methods/compare-plots.js";
import { nothingToCount, orderChoice, settingSliders, textAloneSwitch, textToCount } from "../methods/controls.js";
import { figure } from "../methods/numbers.js";
import { legend, onNewWidth, textEquivalent } from "../methods/plots.js";
import { python } from "../python/pool.js";
import { methodSettings, order } from "../settings.js";

/**
 * @typedef {import("../methods/controls.js").Method} Method
 * @typedef {{words: {word: string, probability: number}[], masses: number[]}} Row One for each method, in order.
 * @typedef {import("../methods/compare-plots.js").Spectrum} Spectrum
 * @typedef {{order: import("../methods/controls.js").Orders, letters: string[], rows: Row[], spectra: Spectrum[]}} Comparison
 */

const LETTERS_NOTE =
  "What each method expects next, over all its words. The grey bar is everything else: marks, numbers, the end of " +
  "the line and unknown words. The probabilities share one scale.";
const SPECTRUM_NOTE =
  "How many different words were seen once, twice, and so on. Good-Turing spreads each N(c) over the gap around it, " +
  "fits a line, and reads its adjusted counts from that. Both axes are logarithmic.";

/** All the plots at once would hold up a key that is pressed meanwhile. */
const letKeysThrough = () => new Promise((resolve) => setTimeout(resolve));

/** @param {Method} method */
const titleOf = ({ title, isScore }) => [title, isScore && el("small", { class: "tag" }, "score")];

/** @param {Row["words"]} words */
function chips(words) {
  if (words.length === 0) return el("span", { class: "muted" }, "No word gets more than 0.");
  const chip = (/** @type {Row["words"][0]} */ { word, probability }) =>
    el("li", {}, el("bdi", {}, word), el("small", {}, figure(probability)));
  return el("ol", { class: "chips" }, words.map(chip));
}

/** Makes a function that fills a box, unless what it shows is the same as last time. @param {Element} box */
function filler(box) {
  let shown = "";
  return (/** @type {unknown} */ data, /** @type {() => Node | Node[]} */ draw) => {
    const next = JSON.stringify(data);
    if (next !== shown) fill(box, draw());
    shown = next;
  };
}

/** A method's plot with its sliders, which must outlive every redraw. @param {Method} method */
function methodPanel(method) {
  const [drawing, first] = [el("div"), el("span", { class: "muted" })];
  const fillDrawing = filler(drawing);
  const heading = el("header", {}, el("h4", {}, titleOf(method)), first);
  const summary = el("p", { class: "muted" }, method.summary);
  return {
    element: el("div", { class: "panel" }, heading, drawing, summary, settingSliders(method)),
    drawing,
    /** @param {Row} row @param {string[]} letters @param {number} highest @param {number} width */
    show({ words: [best], masses }, letters, highest, width) {
      fill(first, best && [el("bdi", {}, best.word), " ", el("small", {}, figure(best.probability))]);
      fillDrawing([letters, masses, highest, width], () => letterPlot(method, letters, masses, highest, width));
    },
  };
}

/** @param {Method[]} methods @param {Comparison} comparison */
const letterTable = (methods, { letters, rows }) =>
  table(
    "Each method by first letter",
    ["Letter", ...methods.map(({ title }) => title)],
    letters.map((letter, at) => [letter, ...rows.map(({ masses }) => figure(masses[at]))]),
  );

/** @param {import("../navigation.js").View} view */
export async function open(view) {
  /** @type {Method[]} */
  const methods = await python.call("choices.methods");
  const [orders, panels, empty] = [orderChoice(), methods.map(methodPanel), nothingToCount()];
  const [topWords, spectra] = [el("div", { class: "top-words" }), el("div", { class: "panels" })];
  const fillSpectra = filler(spectra);
  const letterNumbers = textEquivalent("The letter plots as a table");
  const spectrumNumbers = textEquivalent("The frequencies as tables");
  const results = el(
    "div",
    { class: "view-body", hidden: true },
    section("Top words", topWords),
    section(
      "By first letter",
      el("p", { class: "muted" }, LETTERS_NOTE),
      el("div", { class: "panels" }, ...panels.map(({ element }) => element)),
      letterNumbers.element,
    ),
    section(
      "Frequencies of frequencies",
      el("p", { class: "muted" }, SPECTRUM_NOTE),
      legend([
        ["N(c), counted", "var(--edge)", "ring"],
        ["Z(c), spread", "var(--accent)"],
        ["Fitted line", "var(--second)", "line"],
      ]),
      spectra,
      spectrumNumbers.element,
    ),
  );
  empty.hidden = true;
  const controls = el("div", { class: "controls" }, orders.element, textAloneSwitch());
  fill(view.root, el("div", { class: "part" }, controls, orders.note), empty, results);

  /** @param {Comparison} comparison */
  async function show(comparison) {
    const { rows, letters } = comparison;
    const width = panels[0].drawing.clientWidth;
    const tallest = rows.map(({ masses }) => Math.max(...masses));
    const shared = Math.ceil(10 * Math.max(...tallest.filter((_, at) => !methods[at].isScore)) - 1e-9) / 10;
    const cells = rows.map(({ words }, at) => [titleOf(methods[at]), chips(words)]);
    orders.show(comparison.order, order.value);
    fill(topWords, table("Top words by method", ["Method", "Likeliest first"], cells));
    for (const [at, panel] of panels.entries()) {
      await letKeysThrough();
      panel.show(rows[at], letters, methods[at].isScore ? tallest[at] || 1 : shared, width);
    }
    fillSpectra([comparison.spectra, width], () => comparison.spectra.map((each) => spectrumFigure(each, width)));
    letterNumbers.show(() => [letterTable(methods, comparison)]);
    spectrumNumbers.show(() => comparison.spectra.flatMap(spectrumTable));
  }

  const redraw = view.follow(async () => {
    const found = await python.call(
      "comparing.compare",
      editor.before,
      textToCount(),
      order.value,
      methodSettings.value,
    );
    [empty.hidden, results.hidden] = [Boolean(found), !found];
    if (found) await show(found);
  });
  onNewWidth(view.root, redraw);
}
