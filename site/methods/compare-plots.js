/** A whole distribution by first letter, and the frequencies of frequencies. */
import * as Plot from "@observablehq/plot";
import { el, table } from "../dom.js";
import { figure, whole } from "./numbers.js";
import { AXIS, GRID, plot } from "./plots.js";

/**
 * @typedef {{count: number, words: number, averaged: number, fitted?: number, adjusted: number}} Point
 * @typedef {{model: string, context: string, points: Point[], counts: number, slope?: number, obstacle: string}} Spectrum
 */

const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;

/**
 * @param {import("./controls.js").Method} method
 * @param {string[]} letters The last stands for all else.
 * @param {number[]} masses
 * @param {number} highest
 * @param {number} width
 */
export function letterPlot({ title, isScore }, letters, masses, highest, width) {
  const measure = isScore ? "Score" : "Probability";
  const tallest = letters[masses.indexOf(Math.max(...masses))];
  return plot(`${title}: ${measure.toLowerCase()} by first letter, the most for ${tallest}`, {
    width,
    height: 150,
    marginLeft: 40,
    marginRight: 2,
    marginTop: 22,
    marginBottom: 32,
    x: { type: "band", domain: letters, padding: 0.18 },
    y: { domain: [0, highest] },
    marks: [
      Plot.gridY({ ...GRID, ticks: 3 }),
      Plot.axisY({ ...AXIS, label: measure, ticks: 3, tickFormat: short }),
      Plot.axisX({ ...AXIS, label: "First letter", fontSize: Math.min(11, (1.15 * width) / letters.length - 2) }),
      Plot.barY(masses, {
        x: letters,
        y: masses,
        fill: (_, at) => (at === letters.length - 1 ? "var(--edge)" : isScore ? "var(--source-2)" : "var(--accent)"),
      }),
    ],
  });
}

/** @param {Spectrum} spectrum */
const nameOf = ({ model, context }) => (model && `${model}: `) + (context ? `After “${context}”` : "All words");

/** @param {Spectrum} spectrum */
function verdict({ slope, obstacle }) {
  const line = slope === undefined ? "" : `The line’s slope is ${slope.toFixed(2).replace("-", "−")}. `;
  return line + (obstacle ? `A fixed discount stands in, because ${obstacle}.` : "Good-Turing applies.");
}

/** A few round numbers that span some values. @param {number[]} values */
function logScale(values) {
  const [low, high] = [Math.floor(Math.log10(Math.min(...values, 1))), Math.ceil(Math.log10(Math.max(...values, 2)))];
  const step = Math.ceil((high - low) / 4);
  const powers = Array.from({ length: high - low + 1 }, (_, at) => low + at).filter((power) => power % step === 0);
  const ticks = powers.flatMap((power) =>
    (high - low === 1 && power < high ? [1, 2, 5] : [1]).map((n) => n * 10 ** power),
  );
  return { scale: { type: /** @type {const} */ ("log"), domain: [10 ** low, 10 ** high] }, ticks };
}

/** @param {Spectrum} spectrum @param {number} width */
export function spectrumFigure(spectrum, width) {
  const { points, slope } = spectrum;
  const x = logScale(points.map(({ count }) => count));
  const y = logScale(points.flatMap(({ words, averaged, fitted }) => [words, averaged, fitted ?? 1]));
  const drawing = plot(`${nameOf(spectrum)}: how many words have each count. ${verdict(spectrum)}`, {
    width,
    height: 220,
    marginLeft: 58,
    marginRight: 16,
    marginTop: 26,
    marginBottom: 34,
    inset: 5,
    x: x.scale,
    y: y.scale,
    marks: [
      Plot.gridX(x.ticks, GRID),
      Plot.gridY(y.ticks, GRID),
      Plot.axisX(x.ticks, { ...AXIS, label: "Count, c", labelAnchor: "center", text: short }),
      Plot.axisY(y.ticks, { ...AXIS, label: "Words with that count", text: short }),
      Plot.dot(points, { x: "count", y: "words", r: 3, stroke: "var(--edge)", strokeWidth: 1 }),
      Plot.dot(points, { x: "count", y: "averaged", r: 2, fill: "var(--accent)" }),
      slope === undefined ? null : Plot.line(points, { x: "count", y: "fitted", stroke: "var(--second)" }),
    ],
  });
  const caption = el("figcaption", { class: "muted" }, verdict(spectrum));
  return el("div", { class: "panel" }, el("h4", {}, nameOf(spectrum)), el("figure", {}, drawing, caption));
}

/** @param {Spectrum} spectrum */
export function spectrumTable(spectrum) {
  const { points, counts } = spectrum;
  const rows = points.map(({ count, words, averaged, fitted, adjusted }) => [
    whole(count),
    whole(words),
    figure(averaged),
    fitted === undefined ? "none" : figure(fitted),
    figure(adjusted),
  ]);
  const some = points.length < counts ? `, ${points.length} of ${whole(counts)} counts` : "";
  return [el("h4", {}, nameOf(spectrum) + some), table(nameOf(spectrum), ["c", "N(c)", "Z(c)", "Line", "c*"], rows)];
}
