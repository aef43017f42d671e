/** The text box: what it holds, who changed it, and edits that the browser can undo. */
import { byId } from "./dom.js";
import { Signal } from "./signal.js";

/**
 * @typedef {"typed" | "accepted" | "generated" | "pasted" | "restored" | "cleared" | "undo"} Origin
 * @typedef {object} Edit At `start`, `removed` gave way to `inserted`. Offsets count UTF-16 units.
 * @property {Origin} origin
 * @property {number} start
 * @property {string} removed
 * @property {string} inserted
 * @property {string} text The whole text afterwards.
 */

const REACH = 8002; // enough UTF-16 units for the 4,000 characters that a prediction reads
const REACH_AFTER = 200;
const BLOCK = 4096;

const box = /** @type {HTMLTextAreaElement} */ (byId("text"));
let text = "";
let start = 0;
let end = 0;
let composing = false;
let replacing = false;

export const editor = {
  box,
  /** The text or the selection changed. */
  moved: new Signal(),
  /** @type {Signal<Edit>} */
  edited: new Signal(),

  get text() {
    return text;
  },
  /** The caret, or where the selection starts. */
  get caret() {
    return box.selectionStart;
  },
  /** As much of the text before the caret as a prediction reads. */
  get before() {
    return text.slice(Math.max(box.selectionStart - REACH, 0), box.selectionStart);
  },
  get after() {
    return text.slice(box.selectionEnd, box.selectionEnd + REACH_AFTER);
  },
  /** Whether an input method is composing a word. */
  get composing() {
    return composing;
  },

  /**
   * Replaces a span as one step of the browser's own undo, and leaves the focus and the caret after it.
   * @param {number} from
   * @param {number} to
   * @param {string} replacement
   * @param {Origin} origin
   */
  replace(from, to, replacement, origin) {
    if (composing) box.blur(); // commits the keyboard's word, which it would otherwise type again
    box.focus();
    replacing = true;
    selectAfresh(from, to);
    if (replacement) document.execCommand("insertText", false, replacement);
    else if (from < to) document.execCommand("delete");
    selectAfresh(from + replacement.length, from + replacement.length);
    replacing = false;
    takeEdit(origin);
  },

  /** Shows a saved text, which is no step to undo. @param {string} saved */
  restore(saved, caret = saved.length) {
    box.value = saved;
    box.setSelectionRange(caret, caret);
    if (caret === saved.length) box.scrollTop = box.scrollHeight;
    takeEdit("restored");
  },

  /** Some browsers keep one history for all of a page's fields. Steps in the others are passed over, and put back. */
  undo() {
    const fields = document.querySelectorAll(/** @type {"input"} */ ("input, textarea:not(#text)"));
    const values = new Map([...fields].map((field) => [field, field.value]));
    let strayed = true;
    /** @param {Event} event */
    const putBack = (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (!values.has(field)) return;
      event.stopPropagation();
      field.value = values.get(field) ?? "";
      strayed = true;
    };
    document.addEventListener("input", putBack, true);
    while (strayed) {
      strayed = false;
      box.focus();
      document.execCommand("undo");
    }
    document.removeEventListener("input", putBack, true);
  },
};

/** Browsers join an edit to the typing beside it, as one undo step, unless the selection moved between them. */
function selectAfresh(/** @type {number} */ from, /** @type {number} */ to) {
  box.setSelectionRange(Math.max(from - 1, 0), to + 1);
  box.setSelectionRange(from, to);
}

/**
 * How far two texts agree, up to `most` units. Whole blocks are compared first, so a long text costs little.
 * @param {(text: string, from: number, to: number) => string} part
 * @param {string} a
 * @param {string} b
 * @param {number} most
 */
function agreement(part, a, b, most) {
  let length = 0;
  for (const step of [BLOCK, 1]) {
    while (length + step <= most && part(a, length, length + step) === part(b, length, length + step)) length += step;
  }
  return length;
}

/** The span in which `old` became the present text. The caret settles which, where letters repeat. @param {string} old */
function difference(old) {
  const shorter = Math.min(old.length, text.length);
  const tail = Math.min(shorter, text.length - box.selectionEnd);
  const same = agreement((whole, from, to) => whole.slice(whole.length - to, whole.length - from), old, text, tail);
  const first = agreement((whole, from, to) => whole.slice(from, to), old, text, shorter - same);
  return {
    start: first,
    removed: old.slice(first, old.length - same),
    inserted: text.slice(first, text.length - same),
  };
}

/** @param {Origin} origin */
function takeEdit(origin) {
  const old = text;
  text = box.value;
  if (text === old) return takeSelection();
  [start, end] = [box.selectionStart, box.selectionEnd];
  editor.moved.send(); // first, so that the next suggestions are under way
  editor.edited.send({ origin, text, ...difference(old) });
}

function takeSelection() {
  if (start === box.selectionStart && end === box.selectionEnd) return;
  [start, end] = [box.selectionStart, box.selectionEnd];
  editor.moved.send();
}

/** @param {string} inputType @returns {Origin} */
function originOf(inputType) {
  if (inputType.startsWith("history")) return "undo";
  return inputType.startsWith("insertFrom") && inputType !== "insertFromComposition" ? "pasted" : "typed";
}

box.addEventListener("input", (event) => {
  if (!replacing) takeEdit(originOf(/** @type {InputEvent} */ (event).inputType ?? ""));
});
document.addEventListener("selectionchange", takeSelection);
for (const type of ["compositionstart", "compositionend", "blur"]) {
  box.addEventListener(type, () => {
    composing = type === "compositionstart";
  });
}
