/** What was learned, and the user's say over it. */
import "./my-words.css";
import { el, fill } from "../dom.js";
import { choicesPart } from "../learning/choices.js";
import { checkbox } from "../learning/controls.js";
import { keepingPart } from "../learning/keeping.js";
import { settled } from "../learning/ledger.js";
import { takeStock } from "../learning/passages.js";
import { paused } from "../learning/pause.js";
import { wordListPart } from "../learning/word-list.js";
import { python } from "../python/pool.js";
import { latestOnly } from "../signal.js";

const PROMISE =
  "What you type is learned, so that it is offered sooner. " +
  "Numbers, addresses, passwords, one-off typos and pasted or generated text are not.";

function pauseBox() {
  const { input, element } = checkbox("Pause learning", (checked) => {
    paused.value = checked;
  });
  paused.watch((isPaused) => {
    input.checked = isPaused;
  });
  return element;
}

/** @param {import("../navigation.js").View} view */
export function open(view) {
  // Unlike other views, this one need not follow every key.
  const redraw = latestOnly(() => !view.element.hidden && view.busyWith(draw));
  const list = wordListPart(view, redraw);
  const parts = [list, choicesPart(view), keepingPart(view)];

  async function draw() {
    await settled();
    const overview = await python.call("learning.overview", ...list.query());
    for (const part of parts) part.show(overview);
  }

  fill(
    view.root,
    el("div", { class: "part" }, el("p", {}, PROMISE), pauseBox()),
    parts.map((part) => part.element),
  );
  python.updated.listen(redraw);
  view.shown.listen(takeStock);
  view.shown.listen(redraw);
  takeStock();
  return redraw();
}
