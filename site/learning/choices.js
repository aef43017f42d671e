/** The part of My words that adds, blocks and allows any word, learned or not. */
import { button, el, field, fill, section } from "../dom.js";
import { python } from "../python/pool.js";
import { Commands, checkbox, wordElement } from "./controls.js";
import { change } from "./ledger.js";

/** @type {Record<string, string>} */
const OUTCOMES = {
  add: "was added",
  forget: "was forgotten",
  block: "will not be offered",
  unblock: "is no longer blocked",
  allow: "may now be offered",
  disallow: "is no longer allowed",
};
const ADVICE = "A blocked word is never offered. Slurs and obscenities are filtered unless you allow them.";

/** Makes a change to one word, and says what came of it. @param {string} action @param {string} word */
export async function changeWord(action, word) {
  await change(action, word);
  const stillKnown = action === "forget" && (await python.quick("learning.is_in_model", word));
  return `“${word}” ${OUTCOMES[action]}.${stillKnown ? " The model knows it too: block it to never see it." : ""}`;
}

/** @param {Commands} commands */
function wordForm(commands) {
  const asTyped = { dir: "auto", autocomplete: "off", autocapitalize: "off", spellcheck: false };
  const input = el("input", { required: true, ...asTyped });
  const buttons = ["Add", "Block", "Allow"].map((label, index) =>
    el("button", { value: label.toLowerCase(), class: index ? undefined : "primary" }, label),
  );
  const form = el(
    "form",
    { class: "controls word-form" },
    field("Word", input),
    el("div", { class: "controls" }, buttons),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = input.value;
    commands.run(async () => {
      const outcome = await changeWord(/** @type {HTMLButtonElement} */ (event.submitter).value, typed.trim());
      if (input.value === typed) input.value = "";
      return outcome;
    });
  });
  return form;
}

/** Words that one press takes off a list. @param {string} title @param {string} verb @param {(word: string) => unknown} remove */
function chipList(title, verb, remove) {
  const list = el("ul", { class: "controls word-chips", "aria-label": `${title} words` });
  const element = el("div", { hidden: true }, el("p", { class: "muted" }, title), list);
  /** @param {string} word */
  const chip = (word) =>
    el(
      "li",
      {},
      button(wordElement(word), () => remove(word), { class: "pill", "aria-label": `${verb} ${word}` }),
    );
  /** @param {string[]} words */
  const show = (words) => {
    fill(list, words.map(chip));
    element.hidden = words.length === 0;
  };
  return { element, show };
}

/** @param {import("../navigation.js").View} view */
export function choicesPart(view) {
  const commands = new Commands(view);
  /** @param {string} action */
  const takeOff = (action) => (/** @type {string} */ word) => {
    element.focus({ preventScroll: true }); // the pressed button is about to go
    commands.run(() => changeWord(action, word));
  };
  const blocked = chipList("Blocked", "Unblock", takeOff("unblock"));
  const allowed = chipList("Allowed", "Stop allowing", takeOff("disallow"));
  const allowAll = checkbox("Allow all filtered words", (checked) => view.busyWith(() => change("allow_all", checked)));
  const element = section(
    "Add, block or allow",
    el("p", { class: "muted" }, ADVICE),
    wordForm(commands),
    commands.problem,
    blocked.element,
    allowed.element,
    allowAll.element,
  );
  element.tabIndex = -1;

  /** @param {{blocked: string[], allowed: string[], allowAll: boolean}} choices */
  function show(choices) {
    blocked.show(choices.blocked);
    allowed.show(choices.allowed);
    allowAll.input.checked = choices.allowAll;
  }
  return { element, show };
}
