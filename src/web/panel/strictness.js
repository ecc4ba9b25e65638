// The slider. Its middle leaves the choice to mizmaze, its right end is --strict, and each other
// place is a --threshold: up to that of the strict reading, and down towards black.
import { byId } from "../dom.js";
import { complain } from "../notice.js";

/** @import { Session } from "../session.js" */

const slider = byId("strictness", HTMLInputElement);
const STEPS = Number(slider.max);
const MOST_LENIENT = 0.3; // of the automatic threshold; below this little is left of any hedge
const NO_MAZE = { middle: 128, end: 250 }; // where mizmaze finds no maze, and so no threshold

/** @type {WeakMap<Session, Map<string, Promise<number>>>} */
const thresholds = new WeakMap();
/** @type {Session | null} the one for which a move of the slider still waits for a threshold */
let awaited = null;
let placed = "auto"; // the threshold that the slider's place stands for

/** @param {boolean} strict @param {string} threshold @returns {Flag[]} */
function strictnessFlags(strict, threshold) {
  return [
    ["strict", strict ? "yes" : "auto"],
    ["threshold", threshold],
  ];
}

/** @param {Solution} solution */
function givenThreshold(solution) {
  return solution.settings.find(([name]) => name === "threshold")?.[1];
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
  if (!known.has(key) && solution.strict === strict && !givenThreshold(solution))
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
  const middle = (await ownThreshold(session, solution, false)) || NO_MAZE.middle;
  if (!stricter) return { middle, end: MOST_LENIENT * middle };
  return { middle, end: (await ownThreshold(session, solution, true)) || NO_MAZE.end };
}

/** @param {Session} session */
async function followSlider(session) {
  const solution = session.answer?.solution;
  const place = slider.valueAsNumber;
  if (!solution) return;
  let threshold = "auto";
  if (place !== 0 && place !== STEPS) {
    awaited = session;
    const { middle, end } = await span(session, solution, place > 0);
    threshold = String(Math.round(middle + ((end - middle) * Math.abs(place)) / STEPS));
  }
  if (place !== slider.valueAsNumber) return;
  awaited = null;
  placed = threshold;
  session.edit(strictnessFlags(place === STEPS, threshold), "strictness");
}

/**
 * @param {Session} session
 * @param {Solution} solution
 */
async function placeSlider(session, solution) {
  const { strict } = solution;
  const given = givenThreshold(solution);
  const threshold = given && !strict ? Number(given) : solution.threshold;
  const words = `${strict ? "Strict" : given ? "Chosen" : "Automatic"}: threshold ${threshold}`;
  byId("strictness-words").textContent = slider.ariaValueText = threshold ? words : "";
  if (session.busy || awaited === session) return;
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

/** @param {Session} session @param {Promise<void>} work */
function awaitSlider(session, work) {
  session.waitFor(work).catch((error) => complain("Strictness", error));
}

/** @param {Session} session @param {Solution} solution */
export function showStrictness(session, solution) {
  awaitSlider(session, placeSlider(session, solution));
}

/**
 * While the slider is held the grid is shown, and the report above it keeps its height, lest the
 * slider move under the finger.
 * @param {Session} session @param {boolean} held
 */
function holdSlider(session, held) {
  if (session.glimpse === held) return;
  const report = byId("report");
  report.style.height = held ? `${report.offsetHeight}px` : "";
  if (held) session.endGesture();
  session.look({ glimpse: held });
}

/** @param {(act: (session: Session) => void) => () => void} withSession */
export function listenToSlider(withSession) {
  slider.oninput = withSession((session) => awaitSlider(session, followSlider(session)));
  slider.onblur = withSession((session) => session.endGesture());
  slider.onpointerdown = withSession((session) => holdSlider(session, true));
  const release = withSession((session) => holdSlider(session, false));
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, release);
}
