/** How the views write numbers. */

const digits = (/** @type {number} */ most) => new Intl.NumberFormat("en", { maximumSignificantDigits: most });
const [four, three] = [digits(4), digits(3)];
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {number} count */
export const whole = (count) => count.toLocaleString("en");

/** A number from its logarithm, so that it may be too small for a float. @param {number} log10 */
export function fromLogarithm(log10) {
  if (log10 >= -5 && log10 < 9) return four.format(10 ** log10);
  const [mantissa, carry] = (10 ** (log10 - Math.floor(log10))).toExponential(2).split("e");
  const power = String(Math.floor(log10) + Number(carry)).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  return `${mantissa}\u00a0×\u00a010${power.replace("-", "⁻")}`;
}

/** A probability or a score. @param {number} value */
export function figure(value) {
  if (value >= 1000) return whole(Math.round(value));
  if (value > 0 && value < 1e-5) return fromLogarithm(Math.log10(value));
  return (value < 0.001 ? three : four).format(value);
}

/** @param {number} share */
export const percent = (share) => (share > 0 && share < 1e-5 ? "< 0.001%" : `${three.format(100 * share)}%`);
