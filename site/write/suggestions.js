/** Keeps the suggestions in step with the text, and takes the user's choice by tap, click or key. */
import { byId, el } from "../dom.js";
import { editor } from "../editor.js";
import { reportError } from "../notices.js";
import { python } from "../python/pool.js";
import { latestOnly } from "../signal.js";
import { accept } from "./accepting.js";
import { repeatGuard, suggestionCount, tabAccepts } from "./preferences.js";

/** @typedef {import("./accepting.js").Offer & {state: number}} Shown An offer, and the state of the text that its edit fits. */

const PHRASE_PAUSE_MS = 150;

const bar = byId("suggestions");
const phraseButton = byId("phrase");
/** @type {WeakMap<Element, Shown | undefined>} */
const offers = new WeakMap();
/** Counts changes of the text and the selection. */
let state = 0;
let phraseTimer = 0;

/** @param {Element} slot @param {Shown | undefined} offer */
function show(slot, offer) {
  offers.set(slot, offer);
  slot.textContent = offer?.word ?? "";
  slot.toggleAttribute("hidden", !offer);
  if (offer) /** @type {HTMLElement} */ (slot).style.setProperty("--letters", String(offer.word.length));
}

/** Every slot keeps its place and its button, so nothing moves under a finger or loses the focus. @param {number} count */
function makeSlots(count) {
  const slot = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    el("button", { type: "button", hidden: true, dir: "auto", "aria-keyshortcuts": `Alt+${index + 1}` });
  bar.replaceChildren(...Array.from({ length: count }, slot));
  bar.style.setProperty("--count", String(count));
}

const refresh = latestOnly(async (isStale) => {
  bar.setAttribute("aria-busy", "true");
  const found = await python
    .quick("writing.suggest", editor.before, editor.after, suggestionCount.value)
    .catch(reportError);
  if (isStale()) return;
  for (const [index, slot] of [...bar.children].entries()) show(slot, found?.[index] && { ...found[index], state });
  bar.setAttribute("aria-busy", "false");
  clearTimeout(phraseTimer);
  phraseTimer = window.setTimeout(offerPhrase, PHRASE_PAUSE_MS);
});

/** A phrase costs several predictions, so it waits for a pause in the typing. */
async function offerPhrase() {
  const asked = state;
  const found = await python.quick("writing.phrase", editor.before, editor.after).catch(reportError);
  if (asked === state) show(phraseButton, found && { ...found, state });
}

function onMoved() {
  state++;
  clearTimeout(phraseTimer);
  show(phraseButton, undefined);
  refresh();
}

/** Accepts the word that the user saw. If the text has moved on since, its edit is worked out anew. @param {Shown} shown */
async function choose(shown) {
  let offer = shown;
  while (offer.state !== state) {
    const asked = state;
    offer = { ...(await python.quick("writing.offer", editor.before, editor.after, shown.word)), state: asked };
  }
  accept(offer);
}

/** @param {HTMLElement} area */
function takePresses(area) {
  /** @type {{offer?: Shown, byTouch: boolean} | undefined} */
  let press;
  let lastAccepted = -Infinity;
  /** @param {Event} event */
  const offerUnder = (event) => offers.get(/** @type {Element} */ (event.target));

  area.addEventListener("pointerdown", (event) => {
    press = { offer: offerUnder(event), byTouch: event.pointerType !== "mouse" };
  });
  area.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus, and so the keyboard
  area.addEventListener("click", (event) => {
    const byPointer = event.detail > 0 ? press : undefined;
    press = undefined;
    const mayBeTremor = byPointer?.byTouch || event.detail > 1;
    if (mayBeTremor && event.timeStamp - lastAccepted < repeatGuard.value) return;
    const offer = byPointer ? byPointer.offer : offerUnder(event);
    if (!offer) return;
    lastAccepted = event.timeStamp;
    choose(offer);
  });
}

function takeKeys() {
  // Tab accepts only while the user is writing, so it still moves through the page, and Escape hands it back.
  let writing = editor.text !== "" && document.activeElement === editor.box;
  editor.edited.listen(({ origin }) => {
    writing = origin !== "restored";
  });
  editor.box.addEventListener("blur", () => {
    writing = false;
  });

  /** @param {KeyboardEvent} event @returns {Element | undefined} */
  const slotFor = ({ key, code, altKey, ctrlKey, metaKey, shiftKey }) => {
    if (ctrlKey || metaKey || shiftKey) return undefined;
    if (key === "Tab" && !altKey && writing && tabAccepts.value) return bar.children[0];
    if (key === "Enter" && altKey) return phraseButton;
    // Where Alt with a digit types a plain character, such as # or [ on some Mac layouts, it still does.
    const digit = altKey && !/^[#@[\]{}|\\]$/.test(key) && /^Digit([1-9])$/.exec(code);
    return digit ? bar.children[Number(digit[1]) - 1] : undefined;
  };
  editor.box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229) return; // the key belongs to the input method
    if (event.key === "Escape") writing = false;
    const slot = slotFor(event);
    const offer = slot && offers.get(slot);
    if (!offer) return;
    event.preventDefault();
    choose(offer);
  });
}

suggestionCount.watch(makeSlots);

/** Ends when the first suggestions are shown. */
export function startSuggesting() {
  takePresses(byId("offers"));
  takeKeys();
  editor.moved.listen(onMoved);
  python.updated.listen(refresh);
  suggestionCount.changed.listen(refresh);
  return refresh();
}
