// The command line, and the names of files, that match what the page shows.
import { byId, make } from "../dom.js";

const SWITCHES = ["strict", "raw"];
const OTHER_VERBS = ["no-revisit", "time-limit", "max-tours"];

/** @param {string} word for a POSIX shell */
function quoted(word) {
  return /^[\w%+,./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {string} path of the picture
 * @param {Solution} solution
 * @param {View} view
 */
function commandLine(path, solution, view) {
  const skipped = [...SWITCHES, ...OTHER_VERBS, ...(view === "route" ? ["seed"] : [])];
  const words = [
    "mizmaze",
    view === "route" ? "solve" : "thread",
    path.startsWith("-") ? `./${path}` : path,
    ...(view === "route" ? [] : ["--method", view]),
    "--no-plan", // or a plan file beside the picture would add settings of its own
    ...(solution.raw ? ["--raw"] : []),
    ...(solution.strict ? ["--strict"] : []),
    ...solution.settings.flatMap(([name, value]) =>
      skipped.includes(name) ? [] : [`--${name}`, value],
    ),
  ];
  return words.map(quoted).join(" ");
}

/** One for each maze that is shown. @param {string} path @param {Answer} answer */
export function commandLines(path, answer) {
  const shown = answer.parts.length > 0 ? answer.parts : [answer];
  return shown.map(({ solution }) => commandLine(path, solution, answer.view)).join("\n");
}

/** @param {string} path @param {Answer} answer */
export function showCommand(path, answer) {
  // In spans, or a line would break between a flag's dashes.
  const pieces = commandLines(path, answer).split(/(\s)/);
  byId("command").replaceChildren(
    ...pieces.map((piece, i) => (i % 2 ? piece : make("span", {}, piece))),
  );
}

/** @param {string} path */
export function stemOf(path) {
  return path.replace(/.*\//s, "").replace(/(.)\.[^.]*$/s, "$1");
}
