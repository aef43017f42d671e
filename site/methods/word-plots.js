/** The predicted words as bars and as a cloud. */
import * as Plot from "@observablehq/plot";
import CloudLayout from "d3-cloud";
import { table } from "../dom.js";
import { figure } from "./numbers.js";
import { AXIS, GRID, legend, picture, plot } from "./plots.js";

/** @typedef {import("./word-table.js").Word} Word */

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = ["var(--accent)", "var(--source-2)", "var(--source-3)", "var(--source-4)"];
const CLOUD = { height: 190, smallest: 15, largest: 58, font: "system-ui, sans-serif", weight: 600, margin: 14 };
const ORIGIN = { x: 0, y: 0 };

/** @param {Word[]} words */
const sourcesOf = (words) => [...new Set(words.flatMap(({ shares }) => Object.keys(shares)))];

/** A bar for each word, in one colour for each source. @param {Word[]} words @param {string} measure @param {number} width */
export function bars(words, measure, width) {
  const sources = sourcesOf(words);
  const parts = words.flatMap(({ shares }, row) => Object.entries(shares).map(([source, x]) => ({ row, source, x })));
  const margin = Math.min(20 + 7.5 * Math.max(...words.map(({ word }) => word.length)), width / 3) + 14;
  const drawing = plot(`${measure} of each word, as in the table above`, {
    width,
    height: 46 + 24 * words.length,
    marginTop: 4,
    marginLeft: margin,
    marginRight: 72,
    marginBottom: 38,
    x: { ...AXIS, label: measure, labelAnchor: "center", ticks: width / 130, tickFormat: "~g" },
    y: { type: "band", padding: 0.25 },
    color: { domain: sources, range: COLOURS },
    marks: [
      Plot.axisY({ ...AXIS, label: "Word", fontSize: 13, tickFormat: (row) => words[row].word }),
      Plot.gridX({ ...GRID, ticks: width / 130 }),
      Plot.barX(parts, { x: "x", y: "row", fill: "source", stroke: "var(--surface)" }),
      Plot.text(words, {
        x: "probability",
        y: (_, row) => row,
        text: ({ probability }) => figure(probability),
        textAnchor: "start",
        dx: 5,
      }),
    ],
  });
  return [sources.length > 1 && legend(sources.map((source, at) => [source, COLOURS[at]])), drawing];
}

/** @param {Word[]} words */
export function sharesTable(words) {
  const sources = sourcesOf(words);
  const rows = words.map(({ word, shares }) => [word, ...sources.map((source) => figure(shares[source] ?? 0))]);
  return table("Each source’s share", ["Word", ...sources], rows);
}

/** A word's area grows with its probability, from a size that can still be read. @param {Word[]} words @param {number} width */
export function wordCloud(words, width) {
  const { height, smallest, largest, font, weight, margin } = CLOUD;
  const layout = new CloudLayout().size([width, height]).random(() => 0.5); // the same words make the same cloud
  const svg = document.createElementNS(SVG, "svg");
  for (const { word, probability } of words) {
    const size = Math.round(smallest + (largest - smallest) * Math.sqrt(probability / words[0].probability));
    const sprite = layout.getSprite(word, { font, weight, size, padding: 4, rotate: 0 });
    const placed = sprite && layout.place(sprite);
    if (!placed) continue;
    const label = svg.appendChild(document.createElementNS(SVG, "text"));
    label.textContent = word;
    label.setAttribute("transform", `translate(${placed.x} ${placed.y})`);
    label.style.font = `${weight} ${size}px ${font}`;
  }
  const [from, to] = layout.bounds() ?? [ORIGIN, ORIGIN];
  const box = [from.x - margin, from.y - margin, to.x - from.x + 2 * margin, to.y - from.y + 2 * margin];
  svg.setAttribute("viewBox", box.join(" "));
  svg.setAttribute("height", String(height));
  svg.setAttribute("class", "cloud");
  return picture(`Word cloud, from the largest: ${words.map(({ word }) => word).join(", ")}`, svg);
}
