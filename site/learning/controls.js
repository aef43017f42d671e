/** What the parts of the My words view share. */
import { el } from "../dom.js";
import { messageOf, notify } from "../notices.js";
import { closePassage } from "./passages.js";

/** @param {number} count @param {string} noun */
export const countOf = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A word of the user's, in any script. @param {string} word */
export const wordElement = (word) => el("bdi", { translate: false }, word);

/** @param {string} label @param {(checked: boolean) => unknown} onChange */
export function checkbox(label, onChange) {
  const input = el("input", { type: "checkbox" });
  input.addEventListener("change", () => onChange(input.checked));
  return { input, element: el("label", { class: "check" }, input, label) };
}

/** Runs the user's commands, and tells how each went. The view's own message may be out of sight. */
export class Commands {
  /** Says why the last one failed. Put it beside the controls. */
  problem = el("p", { class: "problem", role: "alert" });
  #view;

  /** @param {import("../navigation.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {() => Promise<string>} command It gives its outcome. */
  run(command) {
    closePassage(); // or a word under way could be learned after it was forgotten
    this.problem.textContent = "";
    return this.#view.busyWith(async () => {
      try {
        notify(await command(), { topic: "my-words", brief: true });
      } catch (error) {
        this.problem.textContent = messageOf(error);
        this.problem.scrollIntoView({ block: "nearest" });
      }
    });
  }
}
