/** Undo, Copy, Clear, Speak and Share. */
import { byId } from "../dom.js";
import { editor } from "../editor.js";
import { notify, reportError } from "../notices.js";

async function copy() {
  try {
    await navigator.clipboard.writeText(editor.text);
    notify("Copied.", { brief: true });
  } catch {
    editor.box.select();
    notify("The browser did not allow copying. The text is selected, for you to copy.", { problem: true });
  }
}

async function share() {
  await navigator.share({ text: editor.text }).catch((error) => error.name === "AbortError" || reportError(error));
}

/** A voice that runs on the device; the others send the text to a server. */
function localVoice() {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const language = navigator.language.split("-")[0];
  return (
    voices.find((voice) => voice.default && voice.lang.startsWith(language)) ??
    voices.find((voice) => voice.lang === navigator.language) ??
    voices.find((voice) => voice.lang.startsWith(language)) ??
    voices[0]
  );
}

/** Speaks the selection or the whole text. A second press stops it. */
function speak() {
  const voice = localVoice();
  if (speechSynthesis.speaking || !voice) return speechSynthesis.cancel();
  const selection = editor.text.slice(editor.box.selectionStart, editor.box.selectionEnd);
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(selection || editor.text), { voice, lang: voice.lang }),
  );
}

function offerSpeech() {
  byId("speak").hidden = !localVoice();
}

export function startTools() {
  const clear = () => editor.replace(0, editor.text.length, "", "cleared");
  for (const [id, act] of Object.entries({ undo: editor.undo, copy, clear, speak, share })) {
    byId(id).addEventListener("click", act);
  }
  byId("share").hidden = !navigator.share;
  if ("speechSynthesis" in window) {
    speechSynthesis.addEventListener("voiceschanged", offerSpeech);
    offerSpeech();
  }
}
