// The command line, and the names of files, that match what the page shows.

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
export function commandLine(path, solution, view) {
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

/** @param {string} path */
export function stemOf(path) {
  return path.replace(/.*\//s, "").replace(/(.)\.[^.]*$/s, "$1");
}
