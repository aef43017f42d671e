/**
 * Keeps the text across reloads. A new tab carries on with the latest draft. If two tabs hold one draft and either
 * changes it, the other saves its own as a new one, so that neither is lost.
 */
import { button, byId, el, fill } from "../dom.js";
import { editor } from "../editor.js";
import { notify } from "../notices.js";
import { changedElsewhere, local, thisTab } from "../storage.js";

/** @typedef {{text: string, caret: number, savedAt: number}} Draft */

const SAVE_PAUSE_MS = 400;
const PREVIEW_LENGTH = 120;

const newKey = () => `draft:${crypto.getRandomValues(new Uint32Array(2)).join("")}`;

let key = newKey();
/** What this tab last read from or wrote to its draft. */
let stored = "";
let timer = 0;

/** Newest first. @returns {[string, Draft][]} */
function savedDrafts() {
  return local
    .keys("draft:")
    .map((name) => /** @type {[string, Draft]} */ ([name, local.get(name)]))
    .filter(([, draft]) => typeof draft?.text === "string")
    .sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

/** @param {string} name @param {string} text */
function hold(name, text) {
  [key, stored] = [name, text];
  thisTab.set("draft", key);
}

function save() {
  clearTimeout(timer);
  if ((local.get(key)?.text ?? "") !== stored) {
    hold(newKey(), "");
    listOthers();
  }
  const { text, caret } = editor;
  if (text === stored) return;
  if (text === "") local.remove(key);
  if (text === "" || local.set(key, { text, caret, savedAt: Date.now() })) stored = text;
}

/** @param {string} name @param {Draft} draft */
function switchTo(name, draft) {
  save();
  if (editor.text !== stored) return notify("Your text could not be saved, so it was kept open.", { problem: true });
  hold(name, draft.text);
  editor.restore(draft.text, draft.caret);
  editor.box.focus();
  listOthers();
}

/** @param {string} name @param {Draft} draft */
function discard(name, draft) {
  const undo = () => {
    local.set(newKey(), draft);
    listOthers();
  };
  local.remove(name);
  listOthers();
  notify("The draft was deleted.", { action: { label: "Bring it back", run: undo } });
}

function listOthers() {
  const others = savedDrafts().filter(([name]) => name !== key);
  const rows = others.map(([name, draft]) => {
    const preview = draft.text.slice(0, PREVIEW_LENGTH).trim() || "(blank)";
    return el(
      "li",
      {},
      button(preview, () => switchTo(name, draft), { class: "row-button", dir: "auto" }),
      button("Delete", () => discard(name, draft), { class: "quiet", "aria-label": `Delete the draft “${preview}”` }),
    );
  });
  byId("drafts").hidden = others.length === 0;
  fill(byId("draft-list"), rows);
}

export function restoreDraft() {
  /** @type {string} */
  const name = thisTab.get("draft") ?? savedDrafts()[0]?.[0] ?? key;
  /** @type {Draft} */
  const { text = "", caret } = local.get(name) ?? {};
  hold(name, text);

  const typedEarly = editor.box.value; // before this script arrived
  if (typedEarly) editor.restore(text ? `${text}\n${typedEarly}` : typedEarly);
  else editor.restore(text, caret);
  listOthers();

  editor.edited.listen(() => {
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_PAUSE_MS);
  });
  changedElsewhere.listen((changed) => {
    if (changed === key) save();
    if (changed.startsWith("draft:")) listOthers();
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
