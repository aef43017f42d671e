/** The page's limits, and how it writes amounts. */

const MB = 1_000_000;

export const MOST_TEXT = 30 * MB;
export const LARGEST_MODEL = 100 * MB;
export const LONGEST_NAME = 60;

/** @param {number} bytes */
export function sizeText(bytes) {
  const [unit, size] = bytes < MB ? ["kB", Math.max(bytes / 1000, 0.1)] : ["MB", bytes / MB];
  return `${size.toLocaleString("en", { maximumFractionDigits: size < 100 ? 1 : 0 })}\u00a0${unit}`;
}

/** @param {number} count */
export const wordsText = (count) => `${count.toLocaleString("en")}\u00a0${count === 1 ? "word" : "words"}`;
