/** Shows Python's start: its progress or, if it fails, the cause and a way to try again. */
import { byId } from "../dom.js";
import { messageOf } from "../notices.js";
import { python } from "../python/pool.js";

const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

/** @param {number} share */
function showProgress(share) {
  progress.value = share;
  byId("loading-step").textContent = share < 1 ? `Loading the model… ${Math.floor(100 * share)}%` : "Starting…";
}

/** @param {unknown} error */
async function askToRetry(error) {
  byId("loading").hidden = true;
  byId("failure").hidden = false;
  byId("failure-cause").textContent = messageOf(error);
  await new Promise((resolve) => byId("retry").addEventListener("click", resolve, { once: true }));
  byId("failure").hidden = true;
  byId("loading").hidden = false;
  byId("text").focus();
}

export async function loadPython() {
  for (;;) {
    try {
      progress.value = 0;
      byId("loading-step").textContent = "Starting…";
      await python.start(showProgress);
      byId("loading").hidden = true;
      return;
    } catch (error) {
      await askToRetry(error);
    }
  }
}
