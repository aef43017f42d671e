/** The models to choose from, and the means to mix, export and delete them. */
import { button, download, el } from "../dom.js";
import { choice } from "./choice.js";
import { EXTENSION } from "./making.js";
import { shelf } from "./shelf.js";
import { sizeText, wordsText } from "./sizes.js";

/** @typedef {import("./shelf.js").Entry} Entry */
/** @typedef {import("../navigation.js").View} View */

const EVEN_MIX = 0.5;

/** Switches to a model, and keeps the mix as it is. @param {string | null} id */
export function choose(id) {
  choice.value = id === null ? null : { id, share: choice.value?.share ?? 1 };
}

/** @param {string | null} id @param {string} name @param {import("../dom.js").Child[]} details @param {HTMLElement[]} actions */
function row(id, name, details, ...actions) {
  const radio = el("input", { type: "radio", name: "model", value: id ?? "", onchange: () => choose(id) });
  const text = el("span", {}, el("strong", {}, el("bdi", {}, name)), " ", el("small", { class: "muted" }, details));
  return el("li", {}, el("label", { class: "check" }, radio, text), actions.length > 0 && el("div", {}, actions));
}

/** @param {Entry} entry @param {View} view */
function ownRow({ id, name, words, order, bytes }, view) {
  const exportFile = async () => download(name + EXTENSION, await shelf.file(id));
  const remove = async () => {
    if (!confirm(`Delete “${name}” from this device? This can’t be undone.`)) return;
    if (choice.value?.id === id) choose(null);
    view.root.querySelector("input")?.focus();
    await shelf.remove(id);
  };
  const warning = !shelf.isSaved(id) && el("span", { class: "unsaved" }, " Not saved: export it to keep it.");
  return row(
    id,
    name,
    [`${wordsText(words)} · order\u00a0${order} · ${sizeText(bytes)}`, warning],
    button("Export", () => view.busyWith(exportFile), { class: "quiet", "aria-label": `Export ${name}` }),
    button("Delete", () => view.busyWith(remove), { class: "quiet danger", "aria-label": `Delete ${name}` }),
  );
}

/** @param {string} builtIn */
function mixControls(builtIn) {
  /** @param {number} share */
  const setShare = (share) => {
    if (choice.value) choice.value = { id: choice.value.id, share };
  };
  const mixed = el("input", { type: "checkbox", onchange: () => setShare(mixed.checked ? EVEN_MIX : 1) });
  const slider = el("input", { type: "range", min: 10, max: 90, step: 10, "aria-label": "Your model’s share" });
  const shares = el("span");
  const weighing = el("label", { class: "field" }, shares, slider);
  const showShares = () => {
    shares.textContent = `Your model’s share: ${slider.value}%`;
  };
  slider.oninput = showShares;
  slider.onchange = () => setShare(slider.valueAsNumber / 100);
  const controls = el("div", { class: "mix" }, el("label", { class: "check" }, mixed, `Mix with ${builtIn}`), weighing);
  choice.watch((chosen) => {
    controls.hidden = !chosen;
    mixed.checked = chosen !== null && chosen.share < 1;
    weighing.hidden = !mixed.checked;
    slider.valueAsNumber = 100 * (chosen?.share ?? EVEN_MIX);
    showShares();
  });
  return controls;
}

/** @param {View} view @param {string} siteModel The name that it gives itself, if any. */
export async function modelList(view, siteModel) {
  const first = row(null, siteModel || "This site’s model", ["Built in"]);
  const list = el("ul", { class: "model-list" }, first);
  const markChosen = () => {
    for (const radio of list.querySelectorAll("input")) radio.checked = radio.value === (choice.value?.id ?? "");
  };
  const draw = async () => {
    const own = (await shelf.list()).map((entry) => ownRow(entry, view));
    while (first.nextSibling) first.nextSibling.remove(); // the first row stays, as it may have the focus
    list.append(...own);
    markChosen();
  };
  shelf.changed.listen(() => view.busyWith(draw));
  choice.changed.listen(markChosen);
  await draw();
  const group = el("div", { role: "radiogroup", "aria-label": "Model in use" }, list);
  return [group, mixControls(siteModel || "this site’s model")];
}
