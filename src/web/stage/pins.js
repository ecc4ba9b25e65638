// Where the Start and Goal pins are shown.
import { byId } from "../dom.js";
import { asksForPins } from "../panel/advice.js";
import { clamp } from "./viewport.js";

/** @import { Stage } from "./stage.js" */

/** @type {End[]} */
export const ENDS = ["from", "to"];

const PIN = { width: 56, height: 38 }; // px on the screen, with its tip
const EDGE_ROOM = 12; // px that a pin's tip keeps from the frame's edge, when its end is beyond

/** @param {Stage} stage */
function pinsAreAskedFor({ session }) {
  return Boolean(session?.answer && asksForPins(session.answer.solution));
}

/**
 * In the frame. A pin that the advice asks for waits at the edge while its end is out of sight.
 * @param {Stage} stage @param {End} end
 */
export function tipOf(stage, end) {
  const spot = stage.viewport.toSpot(stage.placeOf(end));
  const sides = [stage.frame.clientWidth, stage.frame.clientHeight];
  const away = pinsAreAskedFor(stage) && spot.some((value, i) => value < 0 || value > sides[i]);
  const room = [PIN.width / 2, EDGE_ROOM];
  const kept = spot.map((value, i) => clamp(value, room[i], sides[i] - room[i]));
  return { away, spot: away ? /** @type {Point} */ (kept) : spot };
}

/** @param {Stage} stage */
export function placePins(stage) {
  const answer = stage.session?.answer;
  const shown = answer?.parts.length === 0 && (stage.tool === "move" || pinsAreAskedFor(stage));
  const tips = ENDS.map((end) => tipOf(stage, end));
  const [[x0, y0], [x1, y1]] = tips.map(({ spot }) => spot);
  const crowded = Math.abs(x1 - x0) < PIN.width && Math.abs(y1 - y0) < PIN.height;
  const lower = y0 >= y1 ? "from" : "to";
  ENDS.forEach((end, i) => {
    const [pin, { away, spot }] = [byId(end), tips[i]];
    pin.hidden = !shown;
    pin.style.left = `${spot[0]}px`;
    pin.style.top = `${spot[1]}px`;
    pin.classList.toggle("away", away);
    if (stage.held !== end)
      pin.classList.toggle("below", spot[1] < PIN.height || (crowded && end === lower));
  });
}
