/** The Generate text button. */
import { byId } from "../dom.js";
import { editor } from "../editor.js";
import { notify, reportError } from "../notices.js";
import { python } from "../python/pool.js";
import { method, methodOptions, textAlone } from "../settings.js";
import { generateWords, seed, temperature } from "./preferences.js";

const button = byId("generate");

async function generate() {
  const { text } = editor;
  const options = { words: generateWords.value, temperature: temperature.value, seed: seed.value, ...methodOptions() };
  // A model of the text alone must first be trained, which can take long enough to hold up typing.
  const ask = textAlone.value ? python.call : python.quick;
  const more = await ask("writing.generate", text, textAlone.value, options);
  if (editor.text !== text) return notify("Nothing was added, because the text changed meanwhile.", { brief: true });
  editor.replace(text.length, text.length, more, "generated");
  editor.box.scrollTop = editor.box.scrollHeight;
}

/** The views can change what Generate text does, so it says so where the button is. */
function showSource() {
  const parts = [method.value && `by ${method.value}`, textAlone.value && "from this text alone"];
  byId("generate-source").textContent = parts.filter(Boolean).join(", ");
}

export function startGenerating() {
  method.watch(showSource);
  textAlone.watch(showSource);
  button.addEventListener("click", async () => {
    if (button.getAttribute("aria-disabled") === "true") return;
    button.setAttribute("aria-disabled", "true");
    await generate().catch(reportError);
    button.removeAttribute("aria-disabled");
  });
}
