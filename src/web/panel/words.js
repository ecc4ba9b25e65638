// Figures in words.

/** From each confidence up. @type {[number, string][]} */
const CONFIDENCES = [
  [0.97, "Almost certainly right."],
  [0.88, "Very likely right."],
  [0.62, "Probably right."],
  [0.38, "As likely wrong as right."],
  [-Infinity, "It may well be wrong."],
];

/** @param {number} confidence */
export function confidenceWords(confidence) {
  return CONFIDENCES.find(([least]) => confidence >= least)?.[1] ?? "";
}

/** @param {number} count @param {string} thing */
export function counted(count, thing) {
  return `${count || "no"} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {string} words */
export function sentence(words) {
  return `${words[0].toUpperCase()}${words.slice(1)}.`;
}

/** @param {Solution} solution @param {number} pixels */
export function lengthWords({ unit, pixelsPerUnit }, pixels) {
  const plain = `${Math.round(pixels).toLocaleString("en")} px`;
  return unit ? `${(pixels / pixelsPerUnit).toFixed(1)} ${unit} (${plain})` : plain;
}
