/** The form that turns files or pasted text into a model. */
import { button, el, field, fill } from "../dom.js";
import { choiceApplied } from "./choice.js";
import { JobPanel } from "./job.js";
import { choose } from "./list.js";
import { train } from "./making.js";
import { filePicker } from "./picker.js";
import { LONGEST_NAME, MOST_TEXT, sizeText, wordsText } from "./sizes.js";

const ORDERS = [1, 2, 3, 4, 5, 6];
const DEFAULT_ORDER = 3;

/** @param {File} a @param {File} b */
const isSameFile = (a, b) => a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;

export class TrainingForm {
  /** @type {File[]} */
  #files = [];
  #chooser = filePicker("Choose files", true, (files) => this.addFiles(files));
  #fileList = el("ul", { class: "rows", "aria-label": "Files to train on", hidden: true });
  #pasted = el("textarea", { rows: 3, dir: "auto", spellcheck: false });
  #name = el("input", {
    type: "text",
    maxLength: LONGEST_NAME,
    placeholder: "My model",
    dir: "auto",
    spellcheck: false,
  });
  #order = el(
    "select",
    {},
    ORDERS.map((order) => el("option", { selected: order === DEFAULT_ORDER }, order)),
  );
  #panel = new JobPanel(el("button", { class: "primary" }, "Train"));

  constructor() {
    const limits = `Plain text, .gz or .xz, up to ${sizeText(MOST_TEXT)}. Nothing is uploaded.`;
    this.element = el(
      "form",
      { class: "part", autocomplete: "off" },
      el(
        "div",
        { class: "empty drop" },
        el("strong", {}, "Drop text files here"),
        this.#chooser,
        el("small", {}, limits),
      ),
      this.#fileList,
      field("Or paste text", this.#pasted),
      el("div", { class: "naming" }, field("Name", this.#name), field("Order", this.#order)),
      el("small", { class: "muted" }, "The order is the longest run of words that the model counts."),
      this.#panel.element,
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#panel.run((job) => this.#train(job));
    };
  }

  /** @param {File[]} files */
  addFiles(files) {
    this.#setFiles([...this.#files, ...files.filter((file) => !this.#files.some((had) => isSameFile(had, file)))]);
  }

  /** @param {File[]} files */
  #setFiles(files) {
    this.#files = files;
    this.#fileList.hidden = files.length === 0;
    fill(
      this.#fileList,
      files.map((file) => this.#fileRow(file)),
    );
  }

  /** @param {File} file */
  #fileRow(file) {
    const remove = () => {
      this.#setFiles(this.#files.filter((other) => other !== file));
      this.#chooser.focus();
    };
    return el(
      "li",
      {},
      el("span", { class: "file-name" }, el("bdi", {}, file.name)),
      el("small", { class: "muted" }, sizeText(file.size)),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${file.name}` }),
    );
  }

  /** @param {import("./making.js").Job} job */
  async #train(job) {
    const [files, pasted, name] = [this.#files, this.#pasted.value, this.#name.value];
    const texts = pasted.trim() ? [...files, new File([pasted], "Pasted text")] : files;
    if (texts.length === 0) throw new Error("Choose a file or paste some text first.");
    const wanted = name.trim() || (files.length ? "" : this.#name.placeholder);
    const { entry, unwrapped } = await train(texts, wanted, Number(this.#order.value), job);
    choose(entry.id);
    await choiceApplied();

    // What the user has put in meanwhile stays, for their next model.
    this.#setFiles(this.#files.filter((file) => !files.includes(file)));
    if (this.#pasted.value === pasted) this.#pasted.value = "";
    if (this.#name.value === name) this.#name.value = "";
    const joined = unwrapped.length ? ` Wrapped lines were joined in: ${unwrapped.join(", ")}.` : "";
    return `“${entry.name}” has learned from ${wordsText(entry.words)}, and is now in use.${joined}`;
  }
}
