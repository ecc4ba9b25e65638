// What the page says of each doubt, in the names of what is on the screen.

/**
 * @typedef {object} Advice
 * @property {string} [says] in place of the library's sentence, which gives positions in figures
 * @property {string} [advice]
 * @property {string} [remedy] the words on the button that takes the library's remedy
 * @property {boolean} [ends] whether the pins, or the word that they are right, may settle it
 * @property {boolean} [gap] whether it comes down to "hedge or opening?"
 */

const PINS = "Drag the Start and Goal pins to the true ends.";
const BRUSH = "Close it with Hedge, or open it with Erase.";

/** @type {Record<string, Advice | undefined>} */
export const ADVICE = {
  "no-maze": { advice: "Draw a box round it with Crop, or drag the pins to its ends.", ends: true },
  "hardly-a-maze": { advice: "If it is one, draw a box round it with Crop.", ends: true },
  blocked: {
    says: "The ring is on the thinnest hedge between the ends.",
    advice: "Drag the pins to the true ends, or clear a true way with Erase.",
    ends: true,
  },
  "blocked-by-settings": {
    says: "One of your settings shuts the way.",
    advice: "Remove it under Settings.",
  },
  "settings-differ": {
    says: "One of your settings changes the route.",
    advice: "Remove it under Settings to see the other.",
  },
  "ends-guessed": { advice: PINS, ends: true },
  "centre-shut": {
    says: "The maze has a centre that no way reaches.",
    advice: "If that is the goal, drag the Goal pin there to see where it is shut.",
    ends: true,
  },
  "rival-ends": { advice: PINS, ends: true },
  "end-astray": {
    says: "A pin lies outside the maze, or far from its alleys.",
    advice: "Drag it into an alley.",
    ends: true,
  },
  "readers-differ": {
    says: "A second look at the picture does not find this route.",
    advice: "Follow it by eye. Put it right with the pins, Hedge or Erase.",
    ends: true,
  },
  unclear: { advice: "Follow the route by eye, or try a sharper picture.", ends: true },
  "ground-guessed": { remedy: "Walk on that instead", ends: true },
  "several-mazes": { says: "The page holds another maze.", remedy: "Solve that one" },
  crossings: { advice: "Tap each crossing with Bridge." },
  "unclear-bridge": {
    says: "Alleys may cross here, one over the other.",
    advice: "If they do, tap it with Bridge. If not, paint it with Hedge.",
  },
  "no-bridge": {
    says: "No two alleys meet where you placed a bridge.",
    advice: "Undo it, and tap the middle of the crossing.",
  },
  "marks-missed": {
    says: "The maze has marks that the route does not pass.",
    advice: "If it must pass them, tap each with Stop.",
    ends: true,
  },
  "via-astray": {
    says: "A stop lies outside the alleys.",
    advice: "Undo it, and tap in an alley.",
  },
  "via-unreached": {
    says: "No way leads to one of your stops.",
    advice: "Undo it, or clear a way with Erase.",
  },
  "thin-barrier": { says: "Only a thin line shuts the way.", advice: BRUSH, gap: true },
  "close-mend": { says: "This was taken for a break in a hedge.", advice: BRUSH, gap: true },
  "weak-hedge": { says: "If this is open, there is a shorter way.", advice: BRUSH, gap: true },
  "weak-opening": { says: "The route passes here, and it may be shut.", advice: BRUSH, gap: true },
  "not-sealed": { says: "The outer hedge seems to have a crack.", advice: BRUSH, gap: true },
  "strict-differs": { says: "A faint line lies across the route.", advice: BRUSH, gap: true },
  "narrow-gap": { says: "The route squeezes through a narrow gap.", advice: BRUSH, gap: true },
};

/** Less than an alley apart. @param {Solution} solution */
export function endsAreTogether({ verdict, length, alley }) {
  return verdict !== "no-route" && length < alley;
}

/** @param {Solution} solution */
export function asksForPins(solution) {
  return endsAreTogether(solution) || solution.doubts.some(({ code }) => ADVICE[code]?.ends);
}
