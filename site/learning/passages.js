/**
 * Finds what the user has written anew. A passage is the stretch of text being typed in, from space to space. It is
 * handed on when a sentence ends or the user moves on, with the words that stood there before, which do not count.
 */
import { editor } from "../editor.js";
import { Signal } from "../signal.js";

/**
 * @typedef {object} Passage
 * @property {string} before The text that leads up to it.
 * @property {string} text
 * @property {string} counted Words that were there already: learned, generated, pasted or restored.
 */

const LEAD_IN = 250;
const LONGEST_RUN = 200; // without a space; anything so long is no word
const LONGEST_EDIT = 2000; // a longer one was not typed
const LONGEST_PASSAGE = 500;
const SENTENCE_END = /(\p{Sentence_Terminal}[\p{Quotation_Mark}\p{Pe}]*|\n)\s*$/u;

/** @type {Signal<Passage>} */
export const written = new Signal();

/** The text as of the last edit that was taken in. */
let text = "";
/** @type {{start: number, end: number, caret: number, counted: string} | undefined} */
let open;

/** Where the run of characters at a place starts or, by `step` 1, ends. @param {number} place @param {1 | -1} step */
function edgeOfRun(place, step) {
  let edge = place;
  while (Math.abs(edge - place) < LONGEST_RUN && /\S/.test(text.charAt(step > 0 ? edge : edge - 1))) edge += step;
  return edge;
}

/** Hands on the open passage, but for the run of characters at `unfinished`, which stays open. @param {number} [unfinished] */
function handOn(unfinished) {
  if (!open) return;
  const { start, end, counted } = open;
  const [from, to] = unfinished === undefined ? [end, end] : [edgeOfRun(unfinished, -1), edgeOfRun(unfinished, 1)];
  const finished = text.slice(start, Math.max(from, start)) + text.slice(to, end);
  open = from < to ? { ...open, start: from, end: to } : undefined;
  if (finished.trim())
    written.send({ before: text.slice(Math.max(start - LEAD_IN, 0), start), text: finished, counted });
}

/** Hands on all but a word that may go on at this place. @param {number} place */
function handOnFinished(place) {
  const end = edgeOfRun(place, 1);
  const mayGoOn = /\S/.test(text.charAt(place - 1)) && !SENTENCE_END.test(text.slice(edgeOfRun(place, -1), end));
  handOn(mayGoOn ? place : undefined);
}

/** Hands on what is written so far, but no half-typed word. */
export function takeStock() {
  if (open) handOnFinished(open.end === text.length ? open.end : open.caret);
}

/** The user is taking the text away, so its last word is whole. */
export const finishPassage = () => handOn();

/** Ends the passage. A half-typed word is dropped. */
export function closePassage() {
  takeStock();
  open = undefined;
}

/** Widens the passage over an edit, before `text` changes. @param {import("../editor.js").Edit} edit */
function widen({ origin, start, removed, inserted }) {
  const [from, to] = [edgeOfRun(start, -1), edgeOfRun(start + removed.length, 1)];
  const passage = open ?? { start: from, end: from, counted: "" };
  const gained = [text.slice(from, passage.start), text.slice(passage.end, to), origin === "undo" ? inserted : ""];
  open = {
    start: Math.min(from, passage.start),
    end: Math.max(to, passage.end) + inserted.length - removed.length,
    caret: start + inserted.length,
    counted: [passage.counted, ...gained].filter((part) => part.trim()).join(" "),
  };
}

/** Takes in an edit. Only what is typed or accepted while `learning` can be learned. @param {import("../editor.js").Edit} edit @param {boolean} learning */
export function follow(edit, learning) {
  const { origin, start, removed, inserted } = edit;
  const touches = open !== undefined && start <= open.end && start + removed.length >= open.start;
  const byUser = origin === "typed" || origin === "accepted" || (origin === "undo" && touches);
  const wiped = origin !== "undo" && edit.text.length - inserted.length <= 1 && /\S\s+\S/.test(removed);
  const small = removed.length + inserted.length <= LONGEST_EDIT;

  if (!byUser || !small || wiped) closePassage();
  else if (open && !touches) leaveForAnotherPlace(open.end);
  if (learning && byUser && small) widen(edit);
  if (open && wiped) open.counted = ""; // the next message may well say the same again
  text = edit.text;

  if (open && isRipe(open) && origin !== "undo" && /\s$/.test(inserted)) handOn(open.caret);
}

/** A word mended inside the text is whole once the user leaves it; one at the text's end may not be. @param {number} end */
function leaveForAnotherPlace(end) {
  if (end === text.length) closePassage();
  else handOn();
}

/** Whether a sentence has ended, and all that was deleted has had the chance to be typed again. @param {NonNullable<typeof open>} passage */
function isRipe({ start, end, caret, counted }) {
  const ended = SENTENCE_END.test(text.slice(start, caret)) || caret - start > LONGEST_PASSAGE;
  return ended && edgeOfRun(caret, 1) === end && end - start >= counted.length;
}
