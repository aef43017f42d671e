/** A button that opens the system's file picker. */
import { button, el } from "../dom.js";

/** @param {string} label @param {boolean} multiple @param {(files: File[]) => unknown} take */
export function filePicker(label, multiple, take) {
  // With no `accept`: phones grey out the files whose ending they do not know.
  const input = el("input", { type: "file", multiple });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file can be chosen again
    if (files.length) take(files);
  };
  return button(label, () => input.click());
}
