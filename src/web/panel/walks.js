// The threading views: the outcome of each, its method, and a key to its marks.
import { make } from "../dom.js";
import { counted, lengthWords, sentence } from "./words.js";

const VERMILION = 0xd55e00; // the library's route, unless the plan is red

/** @param {string} side */
function handMethod(side) {
  return `Keep your ${side} hand on the hedge, and walk until you reach the goal or a way out.`;
}

/** @type {Record<View, string>} */
const METHODS = {
  route: "",
  left: handMethod("left"),
  right: handMethod("right"),
  tremaux:
    "Mark each passage as you walk it. Turn back where a new passage meets an old junction, " +
    "and never walk one more than twice. This reaches any goal that can be reached.",
  shade: "Shade every blind alley back to its fork. What is left is the way through.",
};

const MARKS = {
  walk: "The walk. Two lines: there and back.",
  route: "The shortest way through what is left.",
  island: "An island: a hedge that does not touch the outer one.",
  tick: "A tick for each time a passage was walked. Single ticks lead to the goal.",
  shading: "A blind alley.",
};

/** @param {Solution} solution @param {Walk | undefined} walk @param {View} view @returns {Headline} */
export function walkHeadline(solution, walk, view) {
  if (!walk) return { tone: "no-route", title: "No walk", words: "A walk needs both ends." };
  const tone = walk.reachedGoal ? "solved" : "no-route";
  const length = walk.length > 0 ? lengthWords(solution, walk.length) : "";
  const doubt = solution.verdict === "doubtful" ? " The maze may be misread: see below." : "";
  if (view === "shade") {
    const title = walk.reachedGoal ? "A way is left" : "No way is left";
    const words = sentence(`${counted(walk.blindAlleys, "blind alley")} to shade`) + doubt;
    return { tone, title, length, words };
  }
  const miss = walk.cameOutElsewhere ? "comes out at another doorway" : "comes back to the start";
  const blame = walk.islandsToBlame ? ", and the hedge at hand never borders the goal" : "";
  const islands = `The maze has ${counted(walk.islands, "island")}${blame}.${doubt}`;
  return walk.reachedGoal
    ? { tone, title: "Reaches the goal", length, words: islands }
    : { tone, title: "Misses the goal", length, words: `The walk ${miss}. ${islands}` };
}

/** @param {Drawing} drawing @param {View} view */
export function methodRows({ walk, shapes }, view) {
  if (view === "route") return [];
  /** @type {(keyof MARKS)[]} */
  const marks = view === "shade" ? ["shading", "route"] : ["walk"];
  if (view === "tremaux") marks.push("tick");
  if (view !== "shade" && walk?.islands) marks.push("island");
  const className = shapes.some(({ colour }) => colour === VERMILION) ? "key" : "key on-red";
  const rows = marks.map((mark) => make("li", {}, make("i", { className: mark }), MARKS[mark]));
  return [make("p", {}, METHODS[view]), make("ul", { className }, ...(walk ? rows : []))];
}
