import { Setting } from "../settings.js";

/** While this is set, nothing that the user writes is learned. */
export const paused = new Setting("learning-paused", false);
