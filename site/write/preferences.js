/** The writing view's settings, and their panel. */
import { byId, inputById } from "../dom.js";
import { Setting } from "../settings.js";

export const suggestionCount = new Setting("suggestion-count", matchMedia("(min-width: 40rem)").matches ? 5 : 3);
export const repeatGuard = new Setting("repeat-guard-ms", 400);
export const tabAccepts = new Setting("tab-accepts", true);
export const generateWords = new Setting("generate-words", 30);
export const temperature = new Setting("temperature", 1);
export const seed = new Setting("seed", /** @type {number | null} */ (null));

/** @param {string} id @param {Setting<any>} setting */
function bindNumber(id, setting) {
  const input = inputById(id);
  const show = () => {
    input.value = String(setting.value ?? "");
  };
  setting.watch(show);
  input.addEventListener("change", () => {
    if (input.reportValidity()) setting.value = input.value === "" ? null : Number(input.value);
  });
  input.addEventListener("blur", show);
}

export function startPreferences() {
  bindNumber("suggestion-count", suggestionCount);
  bindNumber("repeat-guard", repeatGuard);
  bindNumber("generate-words", generateWords);
  bindNumber("temperature", temperature);
  bindNumber("seed", seed);

  const checkbox = inputById("tab-accepts");
  checkbox.addEventListener("change", () => {
    tabAccepts.value = checkbox.checked;
  });
  tabAccepts.watch((on) => {
    checkbox.checked = on;
    byId("tab-hint").hidden = !on;
  });

  const panel = byId("settings");
  byId("show-settings").addEventListener("click", () => {
    panel.hidden = !panel.hidden;
    byId("show-settings").setAttribute("aria-expanded", String(!panel.hidden));
  });
}
