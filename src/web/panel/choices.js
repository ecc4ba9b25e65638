// The settings that each of the user's answers stands for.
import { ADVICE } from "./advice.js";

/** @param {Point[]} points */
function spelled(points) {
  return points.flat().map(Math.round).join();
}

/** "These ends are right": none if there is no route, or nothing left to say. @param {Solution} solution */
export function endsAsShown({ verdict, from, to, given, darkPath, settings }) {
  if (verdict === "no-route" || !from || !to) return [];
  /** @type {Flag[]} */
  const flags = [];
  if (!given.from) flags.push(["from", spelled([from])]);
  if (!given.to) flags.push(["to", spelled([to])]);
  if (settings.every(([name]) => name !== "path"))
    flags.push(["path", darkPath ? "dark" : "light"]);
  return flags;
}

/**
 * The library's own stroke, where it has one.
 * @param {GapDoubt} doubt @param {"hedge" | "erase"} name @returns {Flag}
 */
export function gapAs({ gap, setting, value }, name) {
  const own = spelled(name === "hedge" ? gap.across : gap.through);
  return [name, setting === name && value ? value : own];
}

/**
 * The gaps to ask about: each place once, and none that a stroke has answered already.
 * @param {Solution} solution
 */
export function openGaps({ doubts, strokes, alley }) {
  const taken = strokes.flatMap(({ points }) =>
    points.flatMap(([x, y], i) => {
      const [nextX, nextY] = points[i + 1] ?? [x, y];
      return [
        [x, y],
        [(x + nextX) / 2, (y + nextY) / 2],
      ];
    }),
  );
  const gaps = doubts.filter(({ code, at, gap }) => {
    if (!ADVICE[code]?.gap || !at || !gap) return false;
    const asked = taken.some(([x, y]) => Math.hypot(x - at[0], y - at[1]) < alley / 2);
    taken.push(at);
    return !asked;
  });
  return /** @type {GapDoubt[]} */ (gaps);
}

/** "This route is right": its ends; open where it passes, and shut elsewhere. @param {Solution} solution */
export function routeAsShown(solution) {
  const gaps = openGaps(solution).map((one) => gapAs(one, one.gap.onRoute ? "erase" : "hedge"));
  return [...endsAsShown(solution), ...gaps];
}
