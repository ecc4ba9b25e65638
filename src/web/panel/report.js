// The panel's account of an answer: the headline, and beneath it the questions and the checks.
import { byId, make } from "../dom.js";
import { endsAreTogether } from "./advice.js";
import { mazeRows, mazesHeadline, wayBackRows } from "./mazes.js";
import { questionRows, showLink } from "./questions.js";
import { methodRows, walkHeadline } from "./walks.js";
import { confidenceWords, counted, lengthWords, sentence } from "./words.js";

const OUTCOMES = { passed: "passed", failed: "failed", "no-meaning": "n/a", "not-run": "not run" };

const END_WORDS = {
  none: "nowhere",
  doorway: "a doorway",
  centre: "the centre",
  mark: "a mark",
  "far-end": "the end of the path",
};

/** @type {[CheckName, string, string][]} */
const CHECKS = [
  ["sealed", "Sealed", "With the doorways barred, the route is cut off from the outside."],
  ["strict", "Strict", "The route stays the same when every faint edge is hedge."],
  ["width", "Width", "The route squeezes through no narrow gap."],
];

/** @param {Solution} solution @returns {Headline} */
function routeHeadline(solution) {
  const { verdict, fromKind, toKind, entrances, mended } = solution;
  if (fromKind === "none") return { tone: verdict, title: "No maze found" };
  const start = fromKind === "given" ? "your start" : END_WORDS[fromKind];
  const from = entrances > 1 ? `the best of ${entrances} entrances` : start;
  const to = toKind === "given" ? "your goal" : END_WORDS[toKind];
  if (verdict === "no-route")
    return { tone: verdict, title: "No route", words: `No way leads from ${start} to ${to}.` };
  const mends = mended ? `, with ${counted(mended, "break")} mended` : "";
  return {
    tone: verdict,
    title: verdict === "solved" ? "Solved" : "Doubtful",
    length: lengthWords(solution, solution.length),
    words: `From ${from} to ${to}${mends}. ${confidenceWords(solution.confidence)}`,
  };
}

/** @param {Answer} answer @returns {Headline} */
function headlineOf({ solution, drawing, view, parts }) {
  if (parts.length > 0) return mazesHeadline(parts);
  if (endsAreTogether(solution)) {
    const words = "Start and Goal are on one spot. Drag the Goal pin to where the way should end.";
    return { tone: "doubtful", title: "No way to go", words };
  }
  return view === "route" ? routeHeadline(solution) : walkHeadline(solution, drawing.walk, view);
}

/** @param {Check} check @param {string} title @param {string} meaning @param {Actions} actions */
function checkRow({ outcome, reason, at }, title, meaning, actions) {
  const parts = [
    make("span", { className: "sign" }),
    make("b", {}, title),
    make("span", { className: "outcome" }, at ? "failed · show" : OUTCOMES[outcome]),
    make("small", {}, reason ? sentence(reason) : meaning),
  ];
  const className = `check ${outcome}`;
  return at
    ? make("button", { className, onclick: () => actions.goTo(at) }, ...parts)
    : make("div", { className }, ...parts);
}

/** @param {Solution} solution @param {Actions} actions */
function detailRows({ checks, notes }, actions) {
  return [
    ...CHECKS.map(([name, title, meaning]) => checkRow(checks[name], title, meaning, actions)),
    ...notes.map(({ text, at }) =>
      make("p", { className: "note" }, text, " ", showLink(at, actions)),
    ),
  ];
}

/** @param {Headline} headline */
function showHeadline({ tone, title, length = "", words = "" }) {
  byId("verdict").className = `verdict ${tone}`;
  byId("verdict-word").textContent = title;
  byId("length").textContent = length;
  byId("summary").textContent = words;
}

/** @param {boolean} busy */
export function showNoReport(busy) {
  showHeadline({ tone: "", title: busy ? "Reading…" : "Not read" });
  for (const id of ["method", "questions", "checks", "chips"]) byId(id).replaceChildren();
}

/** @param {Answer} answer @param {Actions} actions */
export function showReport(answer, actions) {
  const { solution, drawing, view, parts } = answer;
  const several = parts.length > 0;
  showHeadline(headlineOf(answer));
  byId("method").replaceChildren(...methodRows(drawing, view));
  byId("questions").replaceChildren(
    ...wayBackRows(solution.maze, actions),
    ...(several ? mazeRows(parts, actions) : questionRows(solution, actions)),
  );
  byId("checks").replaceChildren(...(several ? [] : detailRows(solution, actions)));
}
