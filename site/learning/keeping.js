/** The part of My words that exports, imports and erases. */
import { button, download, el, fill, section } from "../dom.js";
import { messageOf } from "../notices.js";
import { python } from "../python/pool.js";
import { eraseEverything, persistenceNote } from "../storage.js";
import { Commands, countOf } from "./controls.js";
import { change, settled } from "./ledger.js";

const BYTES_TO_READ = 2 ** 25 + 1; // enough for Python to see that a file is past its limit

async function exportWords() {
  await settled();
  download("pyngram-words.json", await python.call("learning.export"), "application/json");
  return "Your words were exported.";
}

/** @param {File} file */
async function importWords(file) {
  try {
    await change("import", new Uint8Array(await file.slice(0, BYTES_TO_READ).arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name}: ${messageOf(error)}`);
  }
  return `The words of ${file.name} were added to yours.`;
}

function eraseDialog() {
  const question = el("h3", { id: "erase-question" }, "Erase everything?");
  const dialog = el("dialog", { "aria-labelledby": question.id });
  const answers = [button("Cancel", () => dialog.close()), button("Erase", eraseEverything, { class: "danger" })];
  fill(
    dialog,
    question,
    el("p", {}, "Your words, drafts, phrases, models and settings will be erased from this device, for good."),
    el("div", { class: "controls" }, answers),
  );
  return dialog;
}

/** @param {import("../navigation.js").View} view */
export function keepingPart(view) {
  const commands = new Commands(view);
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await commands.run(() => importWords(file));
    picker.value = "";
  });
  const dialog = eraseDialog();
  const buttons = [
    button("Export", () => commands.run(exportWords)),
    button("Import", () => picker.click()),
    button("Erase everything", () => dialog.showModal(), { class: "danger" }),
  ];
  const bound = el("p", { class: "muted" });
  const controls = el("div", { class: "controls" }, buttons, picker, dialog);

  /** @param {{mostWords: number, mostPhrases: number}} bounds */
  function show({ mostWords, mostPhrases }) {
    bound.textContent =
      `Up to ${countOf(mostWords, "word")} and ${countOf(mostPhrases, "phrase")} are kept, on this device only. ` +
      "Past that, those used least and longest ago make room.";
  }
  return { element: section("Storage", bound, persistenceNote(), controls, commands.problem), show };
}
