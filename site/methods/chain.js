/** The text's own probability, as a chain of each token's. */
import { el, scroller } from "../dom.js";
import { figure, fromLogarithm } from "./numbers.js";

/** @typedef {{tokens: [string, number][], isCut: boolean, log10?: number, perplexity?: number}} Chain */

/** @param {[string, number]} link */
const chip = ([token, probability]) =>
  el(
    "li",
    { class: probability ? undefined : "impossible" },
    token === "</s>" ? el("i", {}, "end of line") : el("bdi", {}, token),
    el("small", {}, figure(probability)),
  );

/** @param {string} name @param {string} value */
const fact = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));

/** @param {Chain} chain @param {boolean} isScore */
export function chainParts({ tokens, isCut, log10, perplexity }, isScore) {
  if (tokens.length === 0) return [el("p", { class: "muted" }, "Write something to see how likely it is.")];
  const what = isCut ? `Each of the last ${tokens.length} tokens` : "Each token";
  const meaning = isScore
    ? "Scores are not probabilities, so there is no perplexity."
    : "Perplexity is how many equally likely words would be as hard to guess among.";
  return [
    el("p", { class: "muted" }, `${what}, given what comes before it. ${meaning}`),
    scroller("Chain of tokens", el("ol", { class: "chain" }, tokens.map(chip))),
    el(
      "dl",
      { class: "facts" },
      fact("Product", log10 === undefined ? "0" : fromLogarithm(log10)),
      !isScore && fact("Perplexity", perplexity === undefined ? "infinite" : figure(perplexity)),
    ),
  ];
}
