/** Messages that need no answer. They never take the focus. */
import { button, byId, el } from "./dom.js";

const BRIEF_MS = 4000;

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Shows a message until it is dismissed or, if it is `brief`, for a moment. It replaces the last one on its `topic`.
 * @param {string} message
 * @param {{topic?: string, brief?: boolean, problem?: boolean, action?: {label: string, run: () => unknown}}} options
 */
export function notify(message, { topic = message, brief = false, problem = false, action } = {}) {
  /** @returns {void} */
  const dismiss = () => notice.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  const notice = el(
    "div",
    { class: problem ? "notice problem" : "notice" },
    el("p", {}, message),
    action && button(action.label, act),
    !brief && button("×", dismiss, { class: "quiet", "aria-label": "Dismiss" }),
  );
  shown.get(topic)?.remove();
  shown.set(topic, notice);
  byId("notices").append(notice);
  if (brief) setTimeout(dismiss, BRIEF_MS);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function reportError(error) {
  notify(messageOf(error), { topic: "error", problem: true });
}
