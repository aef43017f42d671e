/** The controls that the Predictions and Compare views share. They set what Generate text obeys too. */
import { button, el, field } from "../dom.js";
import { editor } from "../editor.js";
import { methodSettings, order, textAlone } from "../settings.js";

/**
 * @typedef {{name: string, meaning: string, default?: number | number[], low: number, high: number}} MethodSetting
 * @typedef {{used?: number, highest: number}} Orders
 * @typedef {{name: string, title: string, summary: string, isScore: boolean, settings: MethodSetting[]}} Method
 */

const HIGHEST_ORDER = 6;
const HIGHEST_SLID = 2; // a setting's range may be wider than a slider can show well
const EXAMPLE = "Owls hunt mice. Cats hunt birds. Cats chase moths. Owls hunt mice at night, and cats hunt ";

/** The text to count in place of the models, if the user wants that. */
export const textToCount = () => (textAlone.value ? editor.text : null);

export function textAloneSwitch() {
  const input = el("input", { type: "checkbox", role: "switch", onchange: () => (textAlone.value = input.checked) });
  textAlone.watch((on) => (input.checked = on));
  return el("label", { class: "check" }, input, "Count only the text in the box");
}

export function nothingToCount() {
  const tryExample = () => editor.replace(editor.text.length, editor.text.length, EXAMPLE, "generated");
  return el(
    "div",
    { class: "empty" },
    el("p", {}, "The box has no words to count yet."),
    button("Try an example", tryExample),
  );
}

export function orderChoice() {
  const orders = Array.from({ length: HIGHEST_ORDER }, (_, at) => new Option(`${at + 1}-grams`, String(at + 1)));
  const select = el("select", { onchange: () => (order.value = Number(select.value) || null) });
  select.append(new Option("Automatic", ""), ...orders);
  order.watch((chosen) => (select.value = String(chosen ?? "")));
  const note = el("p", { class: "muted", hidden: true });
  return {
    select,
    note,
    element: field("Order", select),
    /** @param {Orders} found @param {unknown} chosen */
    show({ used, highest }, chosen) {
      note.hidden = Boolean(chosen) || !used || used === highest;
      note.textContent = `Using ${used}-grams here: a longer context occurs only once, and would just repeat the text.`;
      for (const option of orders) option.disabled = Number(option.value) > highest;
    },
  };
}

/**
 * @param {string} label
 * @param {Method} method
 * @param {MethodSetting} setting
 * @param {() => number | undefined} read
 * @param {(value: number) => void} write
 */
function slider(label, method, { low, high, meaning }, read, write) {
  const input = el("input", { type: "range", min: low, max: Math.min(high, HIGHEST_SLID), step: 0.01 });
  const shown = el("span", { class: "slider-value", "aria-hidden": "true" });
  const show = () => {
    const value = read();
    input.value = String(value ?? (low + high) / 2);
    shown.textContent = value?.toFixed(2) ?? "auto";
    input.setAttribute("aria-valuetext", shown.textContent);
  };
  input.setAttribute("aria-label", `${method.title}: ${label}`);
  input.oninput = () => {
    write(input.valueAsNumber);
    show();
  };
  methodSettings.watch(show);
  return el("label", { class: "slider", title: meaning }, el("span", {}, label), input, shown);
}

/** @param {Method} method @param {MethodSetting} setting */
function slidersFor(method, setting) {
  const stored = () => methodSettings.value[method.name] ?? {};
  const read = () => /** @type {any} */ (stored()[setting.name] ?? setting.default);
  /** @param {number | number[]} value */
  const write = (value) => {
    methodSettings.value = { ...methodSettings.value, [method.name]: { ...stored(), [setting.name]: value } };
  };
  if (!Array.isArray(setting.default)) return slider(setting.name, method, setting, read, write);
  return setting.default.map((_, at, all) => {
    /** @param {number} weight */
    const writeOne = (weight) => {
      const weights = read().with(at, weight);
      if (weights.some(Boolean)) write(weights);
    };
    return slider(`${all.length - at}-grams`, method, setting, () => read()[at], writeOne);
  });
}

/** A slider for each of a method's settings, and a way back to the defaults. @param {Method} method */
export function settingSliders(method) {
  if (method.settings.length === 0) return null;
  const forget = () => {
    const { [method.name]: _forgotten, ...others } = methodSettings.value;
    methodSettings.value = others;
  };
  return el(
    "div",
    { class: "sliders" },
    el("div", {}, ...method.settings.map((setting) => slidersFor(method, setting))),
    button("Reset", forget, { class: "quiet", "aria-label": `Reset ${method.title}` }),
  );
}
