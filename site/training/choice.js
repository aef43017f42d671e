/** Which model predicts. */
import { messageOf, notify } from "../notices.js";
import { python } from "../python/pool.js";
import { Setting } from "../settings.js";
import { shelf } from "./shelf.js";

/** One of the user's models and its share beside the site's own, or `null` for that one alone. */
export const choice = new Setting("model", /** @type {{id: string, share: number} | null} */ (null));

let applying = Promise.resolve();

/** Settles when the latest choice is the one that predicts. */
export const choiceApplied = () => applying;

/** Hands the choice to Python, after any earlier one. */
export function applyChoice() {
  const chosen = choice.value;
  applying = applying.then(async () => {
    if (chosen !== choice.value) return;
    try {
      await python.update("models.use", chosen && (await shelf.file(chosen.id)), chosen?.share ?? 0);
    } catch (error) {
      notify(`Your model could not be opened, so the built-in one is in use. ${messageOf(error)}`, { problem: true });
      if (chosen && chosen === choice.value) choice.value = null;
    }
  });
  return applying;
}
