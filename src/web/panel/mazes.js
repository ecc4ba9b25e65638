// A picture with several mazes: its headline, and a card that chooses each.

import { make } from "../dom.js";
import { answerButton, card } from "./questions.js";
import { routeThumbnail, squareRound } from "./thumbnails.js";

const VERDICTS = { solved: "solved", doubtful: "doubtful", "no-route": "with no route" };

/** @param {Part[]} parts @returns {Headline} */
export function mazesHeadline(parts) {
  const counts = Object.entries(VERDICTS).flatMap(([verdict, words]) => {
    const { length } = parts.filter(({ solution }) => solution.verdict === verdict);
    return length ? [`${length} ${words}`] : [];
  });
  const allSolved = parts.every(({ solution }) => solution.verdict === "solved");
  return {
    tone: allSolved ? "solved" : "doubtful",
    title: `${parts.length} mazes`,
    words: `${counts.join(", ")}. Choose one to correct it, thread it or save its cells.`,
  };
}

/** @param {Part} part @param {number} number */
function caption({ solution, solutions, difficulty }, number) {
  if (solution.verdict !== "solved") return `Maze ${number}, ${VERDICTS[solution.verdict]}`;
  return `Maze ${number}: ${solutions === "1" ? "" : "several ways, "}difficulty ${Math.round(difficulty)}`;
}

/** @param {Part[]} parts @param {Actions} actions */
export function mazeRows(parts, actions) {
  const cards = parts.map((part, i) => {
    const view = routeThumbnail(actions.picture, squareRound(part.box, 0), part.solution.route);
    return card(view, caption(part, i + 1), [["maze", `${i + 1}`]], actions);
  });
  return [make("li", { className: "routes" }, make("div", { className: "cards" }, ...cards))];
}

/** @param {number} maze the one that is chosen, or 0 @param {Actions} actions */
export function wayBackRows(maze, actions) {
  const back = answerButton("Show all the mazes", [["maze", "auto"]], actions);
  return maze ? [make("li", {}, `This is maze ${maze}. `, back)] : [];
}
