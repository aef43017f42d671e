/** Phrases to try, and those that the user chose to keep. Typing never adds one. */
import { button, el, fill, section } from "../dom.js";
import { editor } from "../editor.js";
import { notify } from "../notices.js";
import { Setting } from "../settings.js";

const EXAMPLES = [
  "I would like ",
  "Thank you very ",
  "Could you please ",
  "I hope you get ",
  "Once upon a ",
  "What time do you ",
  "The President of the ",
  "See you tomorow",
];
const MOST_KEPT = 100;
const LONGEST = 500;

/** Newest first. */
const kept = new Setting("phrases", /** @type {string[]} */ ([]));

/** @param {string} phrase */
const allBut = (phrase) => kept.value.filter((other) => other !== phrase);

/** @param {string} phrase */
function keep(phrase) {
  if (allBut(phrase).length >= MOST_KEPT)
    return notify(`The list holds ${MOST_KEPT} phrases. Remove one to add another.`);
  if (!kept.value.includes(phrase)) kept.value = [phrase, ...kept.value];
}

/** Adds a phrase on a line of its own, so that no text is lost and it is the whole context. @param {string} phrase */
function tryOut(phrase) {
  const { text } = editor;
  const lineBreak = text === "" || text.endsWith("\n") ? "" : "\n";
  editor.replace(text.length, text.length, lineBreak + phrase, "generated");
  keep(phrase);
}

function keepCurrent() {
  const { selectionStart, selectionEnd } = editor.box;
  const phrase = editor.text.slice(selectionStart, selectionEnd) || (editor.text.trimEnd().split("\n").at(-1) ?? "");
  if (phrase.trim() === "") notify("Write or select a phrase first.", { brief: true });
  else if (phrase.length > LONGEST) notify(`A phrase can have ${LONGEST} characters. Select a shorter part.`);
  else keep(phrase);
}

/** @param {import("../navigation.js").View} view */
export function open(view) {
  const yours = el("div");
  const keepButton = button("Keep my phrase", keepCurrent);
  /** @param {string} phrase */
  const row = (phrase) => {
    const remove = () => {
      kept.value = allBut(phrase);
      keepButton.focus();
    };
    return el(
      "li",
      {},
      button(phrase, () => tryOut(phrase), { class: "row-button", dir: "auto" }),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove “${phrase.trim()}”` }),
    );
  };
  kept.watch((phrases) => {
    const none = el("p", { class: "empty" }, "Phrases that you try or keep appear here.");
    fill(yours, phrases.length ? el("ul", { class: "rows", "aria-label": "Your phrases" }, phrases.map(row)) : none);
  });

  const examples = EXAMPLES.map((phrase) => button(phrase, () => tryOut(phrase), { class: "pill" }));
  fill(
    view.root,
    section("Try one", el("div", { class: "controls", role: "group", "aria-label": "Phrases to try" }, examples)),
    section(
      "Your phrases",
      yours,
      el("div", { class: "controls" }, keepButton, el("span", { class: "muted" }, "The selection, or your last line.")),
    ),
  );
}
