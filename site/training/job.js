/** The progress of one piece of work at a time, a button that cancels it, and how it ended. */
import { button, el } from "../dom.js";
import { messageOf } from "../notices.js";

export class JobPanel {
  /** @type {AbortController | undefined} */
  #running;
  #stage = el("span");
  #bar = el("progress", { "aria-label": "Progress" });
  #cancel = button("Cancel", () => this.#running?.abort());
  #working = el("div", { class: "job", hidden: true }, el("div", {}, this.#stage, this.#bar), this.#cancel);
  #outcome = el("p", { class: "outcome", role: "status" });
  #starter;

  /** @param {HTMLButtonElement} starter The button that the progress stands in for. */
  constructor(starter) {
    this.#starter = starter;
    this.element = el("div", { class: "job-panel" }, starter, this.#working, this.#outcome);
  }

  /** @param {(job: import("./making.js").Job) => Promise<string>} work It gives what to say at its end. */
  async run(work) {
    if (this.#running) return;
    const running = new AbortController();
    this.#running = running;
    this.#say("");
    this.#show("Starting");
    this.#swap(this.#starter, this.#working, this.#cancel);
    try {
      this.#say(await work({ signal: running.signal, progress: (stage, share) => this.#show(stage, share) }));
    } catch (error) {
      if (running.signal.aborted) this.#say("Cancelled. Nothing was changed.");
      else this.#say(messageOf(error), true);
    }
    this.#running = undefined;
    this.#swap(this.#working, this.#starter, this.#starter);
  }

  /** A stage that has no share yet has a bar with no value. @param {string} stage @param {number} [share] */
  #show(stage, share) {
    this.#stage.textContent = share ? `${stage}… ${Math.floor(100 * share)}%` : `${stage}…`;
    if (share) this.#bar.value = share;
    else this.#bar.removeAttribute("value");
  }

  /** @param {string} message */
  #say(message, isProblem = false) {
    this.#outcome.textContent = message;
    this.#outcome.classList.toggle("problem", isProblem);
  }

  /** The focus follows only if it was here. @param {HTMLElement} from @param {HTMLElement} to @param {HTMLElement} focusable */
  #swap(from, to, focusable) {
    const hadFocus = from.contains(document.activeElement);
    from.hidden = true;
    to.hidden = false;
    if (hadFocus) focusable.focus({ preventScroll: true });
  }
}
