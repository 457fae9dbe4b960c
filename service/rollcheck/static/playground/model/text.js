// Writes names and numbers as the page shows them.

/** "critical_success" as "Critical success".
 * @param {string} name */
export const words = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** Rounds to two decimals as the service does: an exact half goes to the even digit.
 * @param {number} number */
export function rounded(number) {
  // In binary, only an odd number of eighths is exactly between two hundredths.
  const isHalf = Math.abs(number * 8) % 2 === 1;
  return isHalf ? (2 * Math.round(number * 50)) / 100 : Number(number.toFixed(2));
}

/** Only what is impossible is 0%, and only what is certain is 100%.
 * @param {{probability: number, fraction?: string}} chance */
export function percent({ probability, fraction = `${probability}/1` }) {
  if (probability < 0.0001 && fraction !== "0/1") return "<0.01%";
  if (probability > 0.9999 && fraction !== "1/1") return ">99.99%";
  return `${rounded(probability * 100)}%`;
}
