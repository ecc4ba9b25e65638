// The slider. Its middle leaves the choice to mizmaze, its right end is --strict, and each other
// place is a --threshold: up to that of the strict reading, and down towards black.
import { byId } from "./dom.js";

/** @import { Session } from "./session.js" */

const slider = byId("strictness", HTMLInputElement);
const STEPS = Number(slider.max);
const MOST_LENIENT = 0.3; // of the automatic threshold; below this little is left of any hedge

/** @type {WeakMap<Session, Map<string, Promise<number>>>} */
const thresholds = new WeakMap();
let unanswered = 0; // moves of the slider that still wait for a threshold

/** @param {boolean} strict @param {string} threshold @returns {Flag[]} */
function strictnessFlags(strict, threshold) {
  return [
    ["strict", strict ? "yes" : "auto"],
    ["threshold", threshold],
  ];
}

/** @param {Solution} solution */
function hasThreshold(solution) {
  return solution.settings.some(([name]) => name === "threshold");
}

/**
 * The threshold that mizmaze chooses, found once for each way of looking at the picture.
 * @param {Session} session
 * @param {Solution} solution
 * @param {boolean} strict
 */
function ownThreshold(session, solution, strict) {
  const framing = solution.settings.filter(([name]) => ["path", "raw", "crop"].includes(name));
  const key = JSON.stringify([strict, framing]);
  const known = thresholds.get(session) ?? new Map();
  thresholds.set(session, known);
  if (!known.has(key) && solution.strict === strict && !hasThreshold(solution))
    known.set(key, Promise.resolve(solution.threshold));
  if (!known.has(key)) {
    const flags = [...solution.settings, ...strictnessFlags(strict, "auto")];
    const probe = session.solver.ask("solve", { plan: null, flags });
    known.set(
      key,
      probe.then(({ threshold }) => threshold),
    );
  }
  return /** @type {Promise<number>} */ (known.get(key));
}

/**
 * The thresholds at the middle of the slider and at one of its ends.
 * @param {Session} session
 * @param {Solution} solution
 * @param {boolean} stricter
 */
async function span(session, solution, stricter) {
  const middle = await ownThreshold(session, solution, false);
  const end = stricter ? await ownThreshold(session, solution, true) : MOST_LENIENT * middle;
  return { middle, end };
}

/** @param {Session} session */
export async function followSlider(session) {
  const solution = session.answer?.solution;
  const place = slider.valueAsNumber;
  if (!solution) return;
  let threshold = "auto";
  if (place !== 0 && place !== STEPS) {
    unanswered++;
    const { middle, end } = await span(session, solution, place > 0).finally(() => unanswered--);
    threshold = String(Math.round(middle + ((end - middle) * Math.abs(place)) / STEPS));
  }
  if (place !== slider.valueAsNumber) return;
  placed = threshold;
  session.grid = true;
  session.edit(strictnessFlags(place === STEPS, threshold), "strictness");
}

/** The threshold that the slider's place stands for. */
let placed = "auto";

/**
 * @param {Session} session
 * @param {Solution} solution
 */
export async function showStrictness(session, solution) {
  const { strict, threshold } = solution;
  const given = hasThreshold(solution);
  const words = `${strict ? "Strict" : given ? "Chosen" : "Automatic"}: threshold ${threshold}`;
  byId("strictness-words").textContent = slider.ariaValueText = threshold ? words : "";
  if (session.busy || unanswered > 0) return;
  if (strict || !given) {
    if (!strict) ownThreshold(session, solution, false);
    slider.valueAsNumber = strict ? STEPS : 0;
    placed = "auto";
  } else if (placed !== String(threshold)) {
    const stricter = threshold > (await ownThreshold(session, solution, false));
    const { middle, end } = await span(session, solution, stricter);
    if (session.answer?.solution !== solution) return;
    const steps = Math.max(1, Math.round((STEPS * (threshold - middle)) / (end - middle)) || 0);
    slider.valueAsNumber = stricter ? Math.min(steps, STEPS - 1) : -steps;
    placed = String(threshold);
  }
}
