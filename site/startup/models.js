/** Predicts from the chosen model, from the first suggestion on. */
import { python } from "../python/pool.js";
import { applyChoice, choice } from "../training/choice.js";

if (choice.value) python.restoreFirst(applyChoice());
choice.changed.listen(applyChoice);
