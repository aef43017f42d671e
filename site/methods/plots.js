/** What all plots share: the page's colours, a name for screen readers, and a text equivalent. */
import * as Plot from "@observablehq/plot";
import { el, fill } from "../dom.js";

export const GRID = { stroke: "var(--line)", strokeOpacity: 1 };
export const AXIS = /** @type {const} */ ({ labelArrow: "none", tickSize: 0 });

/** Makes a drawing one named picture. @template {Element} Svg @param {string} name @param {Svg} svg */
export function picture(name, svg) {
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", name);
  return svg;
}

/** @param {string} name @param {Plot.PlotOptions} options */
export const plot = (name, options) =>
  picture(name, Plot.plot({ className: "plot", style: { font: "inherit", fontSize: "11px" }, ...options }));

/** @param {[name: string, colour: string, shape?: "line" | "ring"][]} entries */
export const legend = (entries) =>
  el(
    "ul",
    { class: "legend", "aria-hidden": "true" },
    entries.map(([name, colour, shape]) => el("li", { class: shape, style: `--colour: ${colour}` }, name)),
  );

/** A fold-out for a plot's numbers. It stays as the user left it, and is filled only while open. @param {string} label */
export function textEquivalent(label) {
  const body = el("div", { class: "part" });
  /** @type {() => Node[]} */
  let make = () => [];
  const draw = () => fill(body, element.open && make());
  const element = el("details", { ontoggle: draw }, el("summary", {}, label), body);
  return {
    element,
    /** @param {() => Node[]} makeTables */
    show(makeTables) {
      make = makeTables;
      draw();
    },
  };
}

/** Plots are drawn at their true size, so a new width calls for new ones. @param {Element} box @param {() => unknown} redraw */
export function onNewWidth(box, redraw) {
  let width = box.clientWidth;
  new ResizeObserver(() => {
    if (box.clientWidth === 0 || box.clientWidth === width) return;
    width = box.clientWidth;
    redraw();
  }).observe(box);
}
