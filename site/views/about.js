/** How the app works, what it keeps, and whose text its model was built from. */
import { el, fill, scroller, section, table } from "../dom.js";
import { python } from "../python/pool.js";
import { persistenceNote } from "../storage.js";

/** @typedef {{title?: string, attribution?: string, licence?: string, origin?: string, words?: number}} Source */

/** @param {string[]} texts */
const paragraphs = (...texts) => texts.map((text) => el("p", {}, text));

/** @param {string[]} names */
const keys = (...names) => names.flatMap((name, index) => [index > 0 && " ", el("kbd", {}, name)]);

const howItWorks = () =>
  section(
    "How it works",
    paragraphs(
      "The model has counted which words follow which, in runs of up to five. To guess your next word, it looks up " +
        "your last few and blends what followed them with what followed shorter runs. The English model also has a " +
        "small neural network, which reads further back in the sentence.",
      "Words from your own text count for more, and a word with a slip in it still finds the one that you meant. " +
        "Nothing is ever replaced unless you choose it.",
    ),
  );

const privacy = () =>
  section(
    "What stays on your device",
    paragraphs(
      "Everything. The predictor is a Python package that runs inside this page, and nothing that you type is sent " +
        "anywhere. After one visit, it works with no connection.",
      "This browser keeps your drafts, settings, phrases, learned words and models. You can erase them in My words.",
    ),
    persistenceNote(),
  );

const keyTable = () =>
  section(
    "Keys",
    table(
      "Keys",
      ["Key", "What it does"],
      [
        [keys("Tab"), "Accepts the first suggestion, while you are writing"],
        [keys("Alt", "1…9"), "Accepts that suggestion"],
        [keys("Alt", "Enter"), "Accepts the phrase"],
        [keys("Esc", "Tab"), "Moves on from the text to the suggestions"],
      ],
    ),
  );

/** @param {Source} source */
function credit({ title, attribution, licence, origin, words }) {
  const details = [licence, words && `${words.toLocaleString("en")} words`].filter(Boolean).join(" · ");
  return el(
    "li",
    {},
    el("strong", {}, title),
    [attribution, details, origin].map((line) => line && el("div", { class: "muted" }, line)),
  );
}

/** @param {{name?: string, licence?: string, sources?: Source[]}} info */
function credits({ name, licence, sources = [] }) {
  return section(
    "Whose text it learned from",
    el("p", {}, `Model: ${name || "unnamed"}.`, licence && ` Licence: ${licence}.`),
    sources.length > 0 && scroller("Sources", el("ul", { class: "credits" }, sources.map(credit))),
    el(
      "p",
      { class: "muted" },
      "pyngram’s code is under the MIT licence. It runs on Pyodide (MPL 2.0) and CPython (PSF licence).",
    ),
  );
}

/** @param {import("../navigation.js").View} view */
export async function open(view) {
  fill(view.root, howItWorks(), privacy(), keyTable());
  view.root.append(credits(await python.quick("about.model_info")));
}
