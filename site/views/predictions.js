/** The likeliest next words by one method, and why. */
import "../methods/methods.css";
import "./predictions.css";
import { el, field, fill, section } from "../dom.js";
import { editor } from "../editor.js";
import { chainParts } from "../methods/chain.js";
import { nothingToCount, orderChoice, settingSliders, textAloneSwitch, textToCount } from "../methods/controls.js";
import { onNewWidth, textEquivalent } from "../methods/plots.js";
import { bars, sharesTable, wordCloud } from "../methods/word-plots.js";
import { wordTable } from "../methods/word-table.js";
import { python } from "../python/pool.js";
import { method, methodOptions, order, Setting, textAlone } from "../settings.js";

/** @typedef {import("../methods/controls.js").Method} Method */

const MOST_WORDS = 10;
const CHAIN_REACH = 10_000; // characters: the chain's last tokens, and what a prediction reads before them

/** @type {Method} */
const MIX = {
  name: "",
  title: "Default mix",
  summary: "What the suggestions use: Kneser-Ney, a small neural network, the text so far and your own words.",
  isScore: false,
  settings: [],
};

const wordCount = new Setting("predictions-shown", MOST_WORDS);

/** @param {Method[]} methods */
function methodField(methods) {
  const options = methods.map(({ name, title }) => new Option(title, name));
  const select = el("select", { onchange: () => (method.value = select.value || null) }, options);
  method.watch((name) => (select.value = name ?? ""));
  return field("Method", select);
}

function countField() {
  const options = Array.from({ length: MOST_WORDS }, (_, at) => new Option(String(at + 1)));
  const select = el("select", { onchange: () => (wordCount.value = Number(select.value)) }, options);
  wordCount.watch((count) => (select.value = String(count)));
  return field("Words", select);
}

/** @param {Method} shown */
function methodPanel(shown) {
  const caveat = shown.isScore && " It gives scores, which do not add up to 1.";
  const panel = el("div", {}, el("p", { class: "muted" }, shown.summary, caveat), settingSliders(shown));
  method.watch((name) => (panel.hidden = (name ?? "") !== shown.name));
  return panel;
}

function noWords() {
  const why = textAlone.value
    ? "In this text, only a mark or the end of the line has followed these words. Try a lower order or another method."
    : "This method gives no word a chance here. Try a lower order or another method.";
  return el("p", { class: "empty" }, why);
}

/** @param {import("../navigation.js").View} view */
export async function open(view) {
  /** @type {Method[]} */
  const methods = [MIX, ...(await python.call("choices.methods"))];
  const orders = orderChoice();
  method.watch((name) => (orders.select.disabled = name === null));
  const controls = el("div", { class: "controls" }, methodField(methods), orders.element, countField());
  const [results, chain] = [el("div", { class: "view-body" }), el("div", { class: "part" })];
  const chainSection = section("How likely is the text?", chain);
  const shares = textEquivalent("Each source’s share as a table");
  fill(
    view.root,
    el("div", { class: "part" }, controls, methods.map(methodPanel), textAloneSwitch(), orders.note),
    results,
    chainSection,
  );

  /** @param {import("../methods/word-table.js").Word[]} words @param {boolean} isScore */
  function wordParts(words, isScore) {
    const [measure, width] = [isScore ? "Score" : "Probability", view.root.clientWidth];
    const hint = el("p", { class: "muted" }, "Choose a word to see its arithmetic.");
    shares.show(() => [sharesTable(words)]);
    return [
      section("Likeliest words", hint, wordTable(words, isScore)),
      section(`${measure} plot`, bars(words, measure, width), method.value === null && shares.element),
      section("Word cloud", wordCloud(words, width)),
    ];
  }

  const redraw = view.follow(async (isStale) => {
    const [options, counted] = [methodOptions(), textToCount()];
    const { isScore } = methods.find(({ name }) => name === method.value) ?? MIX;
    const found = await python.call("predictions.words", editor.before, counted, wordCount.value, options);
    chainSection.hidden = !found;
    if (!found) return fill(results, nothingToCount());
    orders.show(found.order, method.value && order.value);
    fill(results, found.words.length ? wordParts(found.words, isScore) : noWords());
    if (isStale()) return;
    const links = await python.call("predictions.chain", editor.text.slice(-CHAIN_REACH), counted, options);
    fill(chain, chainParts(links, isScore));
  });
  onNewWidth(view.root, redraw);
}
