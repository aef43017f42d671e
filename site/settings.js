/** The user's choices. They are kept on the device, and are the same in every tab. */
import { Signal } from "./signal.js";
import { changedElsewhere, local } from "./storage.js";

export const anySettingChanged = new Signal();

/** @template Value */
export class Setting {
  /** @type {Signal<Value>} */
  changed = new Signal();
  #key;
  #value;

  /** @param {string} name @param {Value} initial */
  constructor(name, initial) {
    this.#key = `setting:${name}`;
    /** @returns {Value} */
    const stored = () => local.get(this.#key) ?? initial;
    this.#value = stored();
    changedElsewhere.listen((key) => key === this.#key && this.#become(stored()));
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    local.set(this.#key, value);
    this.#become(value);
  }

  /** Calls `show` with the value now, and whenever it changes. @param {(value: Value) => unknown} show */
  watch(show) {
    this.changed.listen(show);
    show(this.#value);
  }

  /** @param {Value} value */
  #become(value) {
    this.#value = value;
    this.changed.send(value);
    anySettingChanged.send();
  }
}

/** The method of the views and of Generate text; `null` is the default mix. @type {Setting<string | null>} */
export const method = new Setting("method", /** @type {string | null} */ (null));

/** The highest order that a named method uses; `null` is the model's own. */
export const order = new Setting("order", /** @type {number | null} */ (null));

/** Each method's own settings, by its name: `{decay: {f: 0.5}}`. */
export const methodSettings = new Setting(
  "method-settings",
  /** @type {Record<string, Record<string, unknown>>} */ ({}),
);

/** Whether the views and Generate text use a model of the text in the box alone. */
export const textAlone = new Setting("text-alone", false);

/** The chosen method and its settings, as keyword arguments for a predictor. */
export function methodOptions() {
  if (method.value === null) return {};
  return { method: method.value, ...(order.value && { order: order.value }), ...methodSettings.value[method.value] };
}
