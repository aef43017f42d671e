/** Opens the view that the address names. A view's code is loaded when it is first opened. */
import { byId, el } from "./dom.js";
import { editor } from "./editor.js";
import { messageOf } from "./notices.js";
import { python } from "./python/pool.js";
import { anySettingChanged } from "./settings.js";
import { latestOnly, Signal } from "./signal.js";

const TYPING_PAUSE_MS = 120;

const links = [...byId("navigation").querySelectorAll("a")];
const [writeLink] = links;

/** @type {Map<string, View>} */
const views = new Map();

export class View {
  /** The view's own element, to fill. */
  root = el("div", { class: "view-body" });
  /** Sent each time that the user comes back to the view. */
  shown = new Signal();
  #message = el("p", { class: "view-message", role: "status" });
  #tasks = 0;

  /** @param {string} name @param {string} title */
  constructor(name, title) {
    const heading = el("h2", { id: `${name}-title` }, title);
    this.element = el("section", { class: `view card ${name}`, "aria-labelledby": heading.id }, heading);
    this.element.append(this.#message, this.root);
  }

  /**
   * Draws now, and again when the text, the caret, a setting or the predictor changes, but only while in sight and
   * never twice at once. An error's message is shown in the view. Returns a function that asks for a redraw.
   * @param {(isStale: () => boolean) => unknown} draw
   */
  follow(draw) {
    const redraw = latestOnly((isStale) => !this.element.hidden && this.busyWith(() => draw(isStale)));
    for (const signal of [this.shown, anySettingChanged]) signal.listen(redraw);
    const redrawSoon = this.#afterPause(redraw);
    for (const signal of [editor.moved, python.updated]) signal.listen(redrawSoon);
    queueMicrotask(redraw);
    return redraw;
  }

  /** Marks the view as busy until a task ends, and shows why if it fails. @param {() => unknown} task */
  async busyWith(task) {
    this.#countTasks(1);
    try {
      await task();
      this.#message.textContent = "";
    } catch (error) {
      if (this.#message.textContent !== messageOf(error)) this.#message.textContent = messageOf(error);
    }
    this.#countTasks(-1);
  }

  /** Drawing shares the page's thread with the keys, so it waits for a gap between them. @param {() => unknown} redraw */
  #afterPause(redraw) {
    let timer = 0;
    return () => {
      if (this.element.hidden) return;
      if (timer) clearTimeout(timer);
      else this.#countTasks(1);
      timer = window.setTimeout(() => {
        timer = 0;
        redraw();
        this.#countTasks(-1);
      }, TYPING_PAUSE_MS);
    };
  }

  /** @param {number} change */
  #countTasks(change) {
    this.#tasks += change;
    this.element.setAttribute("aria-busy", String(this.#tasks > 0));
  }
}

/** @param {string} name @param {string} title */
function openView(name, title) {
  const view = new View(name, title);
  views.set(name, view);
  byId("views").append(view.element);
  view.busyWith(async () => {
    const module = await import(`./views/${name}.js`).catch(() => {
      throw new Error("This view could not be downloaded. Check the connection, and reload the page.");
    });
    await module.open(view);
  });
}

function showAddressed() {
  const current = links.find((link) => link.hash === location.hash) ?? writeLink;
  const name = current.hash.slice(1);
  for (const link of links) link.setAttribute("aria-current", link === current ? "page" : "false");
  for (const [other, view] of views) view.element.hidden = other !== name;
  document.body.classList.toggle("with-view", current !== writeLink);
  if (views.has(name)) views.get(name)?.shown.send();
  else if (current !== writeLink) openView(name, current.text);
}

export function startNavigation() {
  addEventListener("hashchange", showAddressed);
  byId("navigation").addEventListener("click", ({ target }) => {
    // On a small screen the view opens under the links, where it would be out of sight.
    if (target !== writeLink) setTimeout(() => byId("navigation").scrollIntoView());
  });
  showAddressed();
}
