// Doubts as choices: which route, hedge or opening, and whether the ends are right.
import { make } from "../dom.js";
import { ADVICE } from "./advice.js";
import { endsAsShown, gapAs, openGaps, routeAsShown } from "./choices.js";
import { closeView, routeThumbnail, squareRound } from "./thumbnails.js";

const MOST_GAPS_ASKED = 3; // at once: an answer often settles the others
const LEAST_SHOWN = 0.5; // of the picture's longer side, round routes that are compared

/** @param {string} words @param {Flag[]} flags @param {Actions} actions */
export function answerButton(words, flags, actions) {
  return make("button", { className: "answer", onclick: () => actions.edit(flags) }, words);
}

/** @param {Point | null} at @param {Actions} actions */
export function showLink(at, actions) {
  return at ? make("button", { className: "link", onclick: () => actions.goTo(at) }, "Show") : "";
}

/** @param {HTMLElement} thumbnail @param {string} words @param {Flag[]} flags @param {Actions} actions */
export function card(thumbnail, words, flags, actions) {
  const onclick = () => actions.edit(flags);
  return make("button", { className: "card answer", onclick }, thumbnail, words);
}

/** @param {Solution} solution @param {Actions} actions */
function whichRoute(solution, actions) {
  const { picture } = actions;
  const offers = solution.alternatives.map(({ route, flags }, i, { length }) => {
    return { route, flags, words: length > 1 ? `Other route ${i + 1}` : "Other route" };
  });
  const flags = routeAsShown(solution);
  if (flags.length > 0) offers.unshift({ route: solution.route, flags, words: "As shown" });
  const square = squareRound(
    offers.flatMap(({ route }) => route),
    LEAST_SHOWN * Math.max(picture.width, picture.height),
  );
  const cards = offers.map(({ route, flags, words }) =>
    card(routeThumbnail(picture, square, route), words, flags, actions),
  );
  const title = make("h3", {}, cards.length > 1 ? "Which is right?" : "Is this right instead?");
  return make("li", { className: "routes" }, title, make("div", { className: "cards" }, ...cards));
}

/** @param {GapDoubt} doubt @param {Solution} solution @param {Actions} actions */
function hedgeOrOpening(doubt, { alley, line }, actions) {
  const { at, code } = doubt;
  const onclick = () => actions.goTo(at);
  const view = closeView(actions.picture, at, alley + line);
  return make(
    "li",
    { className: "gap" },
    make("button", { className: "card", ariaLabel: "Show this place", onclick }, view),
    make("h3", {}, "Hedge or opening?"),
    make("p", {}, ADVICE[code]?.says ?? ""),
    make(
      "div",
      { className: "buttons" },
      answerButton("It is hedge", [gapAs(doubt, "hedge")], actions),
      answerButton("It is open", [gapAs(doubt, "erase")], actions),
    ),
  );
}

/** @param {Doubt} doubt @param {Actions} actions */
function doubtRow({ code, text, at, setting, value }, actions) {
  const { says = text, advice = "", remedy } = ADVICE[code] ?? {};
  const button =
    remedy && setting && value ? answerButton(remedy, [[setting, value]], actions) : "";
  return make(
    "li",
    { className: "doubt" },
    `${says} ${advice} `,
    showLink(at, actions),
    " ",
    button,
  );
}

/** @param {Solution} solution @param {Actions} actions */
export function questionRows(solution, actions) {
  const { doubts, alternatives } = solution;
  const gaps = openGaps(solution);
  const rest = doubts.filter(({ code, at, setting }) =>
    code === "several-mazes" ? at && setting : !(ADVICE[code]?.gap && gaps.length > 0),
  );
  const ends = doubts.some(({ code }) => ADVICE[code]?.ends) ? endsAsShown(solution) : [];
  const confirmation = make("li", {}, answerButton("These ends are right", ends, actions));
  return [
    ...(alternatives.length > 0 ? [whichRoute(solution, actions)] : []),
    ...rest.map((doubt) => doubtRow(doubt, actions)),
    ...(ends.length > 0 ? [confirmation] : []),
    ...gaps.slice(0, MOST_GAPS_ASKED).map((gap) => hedgeOrOpening(gap, solution, actions)),
  ];
}
