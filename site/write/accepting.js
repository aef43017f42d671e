/** Puts an offered word into the text, and looks after the space that follows it. */
import { byId } from "../dom.js";
import { editor } from "../editor.js";

/**
 * @typedef {object} Offer A word with the edit that accepts it, from `pyngram.page.writing`.
 * @property {string} word
 * @property {number} removeBefore
 * @property {number} removeAfter
 * @property {string} insert
 * @property {string} closers The marks that go in front of the space after it.
 */

/** While the caret stands after a space that the user did not type: the marks that jump it. @type {string | undefined} */
let closers;
let keystrokesSaved = 0;
/** What the last edit saved, if it was an accepted word: undoing it gives that back. */
let lastSaving = 0;

/** @param {number} keystrokes */
function countSaved(keystrokes) {
  keystrokesSaved += keystrokes;
  byId("saved").textContent =
    `${keystrokesSaved.toLocaleString("en")} keystroke${keystrokesSaved === 1 ? "" : "s"} saved`;
}

/** @param {Offer} offer */
export function accept(offer) {
  const { selectionStart, selectionEnd } = editor.box;
  editor.replace(selectionStart - offer.removeBefore, selectionEnd + offer.removeAfter, offer.insert, "accepted");
  closers = offer.insert.endsWith(" ") ? offer.closers : undefined;
  lastSaving = Math.max([...offer.insert].length - offer.removeAfter - 1, 0); // accepting is a keystroke too
  countSaved(lastSaving);
}

/** @param {InputEvent} event */
function spaceSmartly(event) {
  const { inputType, data: mark } = event;
  const marks = closers;
  if (marks === undefined || inputType !== "insertText" || mark?.length !== 1 || !event.cancelable) return;
  if (mark === " ") {
    event.preventDefault(); // the space is there, and is now the user's own
    closers = undefined;
  } else if (marks.includes(mark)) {
    event.preventDefault();
    editor.replace(editor.caret - 1, editor.caret, `${mark} `, "typed");
    closers = mark === '"' ? marks.replace(mark, "") : marks; // the next one opens a quotation
  }
}

editor.box.addEventListener("beforeinput", spaceSmartly);
editor.moved.listen(() => {
  closers = undefined;
});
editor.edited.listen(({ origin }) => {
  if (origin === "undo") countSaved(-lastSaving);
  lastSaving = 0;
});
