// What the mouse, fingers and keys do on the stage.
import { byId } from "../dom.js";
import { ENDS, tipOf } from "./pins.js";

/** @import { Stage } from "./stage.js" */

const WHEEL_ZOOM = 1 / 400; // the logarithm of the factor, for each pixel of scrolling
const PINCH_ZOOM = 1 / 100; // the same for a touchpad's pinch, which comes as Ctrl and the wheel
const WHEEL_LINE = 30; // px
const DRAG_SLACK = 3; // px that a pin must move before it counts as dragged
const KEY_STEP = { pan: 60, point: 6 }; // px on the screen
const SHIFT_STRIDE = 5; // steps

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @param {Point} a @param {Point} b @returns {Point} */
function halfway(a, b) {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

/**
 * Where an arrow key takes a point; null for another key.
 * @param {KeyboardEvent} event @param {Point} at @param {number} step in the picture's pixels
 * @returns {Point | null}
 */
function stepped(event, [x, y], step) {
  const way = ARROWS[event.key];
  if (!way || event.altKey || event.ctrlKey || event.metaKey) return null;
  event.preventDefault();
  const far = Math.max(1, step) * (event.shiftKey ? SHIFT_STRIDE : 1);
  return [x + far * way[0], y + far * way[1]];
}

/** One pointer drags a pin, pans or paints. Two pinch, wherever they land. @param {Stage} stage */
function listenToPointers(stage) {
  const { canvas, frame, viewport } = stage;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{ end: End, spot: Point, tip: Point, dragged: boolean } | null} */
  let grip = null;

  /** @param {boolean} set */
  const letGo = (set) => {
    if (grip?.dragged && set) stage.setEnd(grip.end);
    if (grip?.dragged) stage.releasePin(set);
    grip = null;
  };

  frame.onpointerdown = (event) => {
    const end = ENDS.find((one) => event.target === byId(one));
    if (event.button > 1 || (!end && event.target !== canvas)) return;
    const spot = viewport.spotOf(event);
    (end ? byId(end) : canvas).setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spot);
    letGo(false);
    stage.draft = null;
    stage.moveBrush(viewport.toPicture(spot));
    if (pointers.size > 1 || event.button !== 0) return;
    if (end) grip = { end, spot, tip: tipOf(stage, end).spot, dragged: false };
    else if (stage.tool !== "move") stage.pressBrush();
  };

  frame.onpointermove = (event) => {
    const spot = viewport.spotOf(event);
    const before = pointers.get(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (before) pointers.set(event.pointerId, spot);
    if (before && other) {
      const factor = distance(spot, other) / distance(before, other);
      if (isFinite(factor)) viewport.carry(halfway(before, other), halfway(spot, other), factor);
    } else if (before && grip) {
      const [right, down] = [spot[0] - grip.spot[0], spot[1] - grip.spot[1]];
      grip.dragged ||= Math.hypot(right, down) > DRAG_SLACK;
      if (grip.dragged)
        stage.holdPin(grip.end, viewport.toPicture([grip.tip[0] + right, grip.tip[1] + down]));
    } else if (before && !stage.draft) {
      viewport.carry(before, spot, 1);
    }
    if (before || (stage.tool !== "move" && event.target === canvas))
      stage.moveBrush(viewport.toPicture(spot));
  };

  frame.onpointerup = frame.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    letGo(event.type === "pointerup");
    if (event.type === "pointercancel") stage.draft = null;
    stage.liftBrush();
  };

  canvas.onpointerleave = () => {
    if (!stage.draft) stage.brush = null;
    stage.redraw();
  };
}

/** @param {Stage} stage */
function listenToWheel(stage) {
  /** @param {WheelEvent} event */
  const zoom = (event) => {
    event.preventDefault();
    const spot = stage.viewport.spotOf(event);
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE : 1);
    const rate = event.ctrlKey && Math.abs(pixels) < WHEEL_LINE ? PINCH_ZOOM : WHEEL_ZOOM;
    stage.viewport.carry(spot, spot, Math.exp(-pixels * rate));
    stage.redraw();
  };
  stage.frame.addEventListener("wheel", zoom, { passive: false });
}

/** Arrows pan or move the brush, which Space presses and lifts. @param {Stage} stage */
function listenToKeys(stage) {
  const { canvas, viewport } = stage;
  canvas.onkeydown = (event) => {
    if (stage.tool === "move") {
      const middle = stepped(event, viewport.middle, KEY_STEP.pan / viewport.scale);
      if (middle) viewport.look(middle, viewport.scale);
      return stage.redraw();
    }
    const brush = stage.brush ?? viewport.middle;
    const next = stepped(event, brush, KEY_STEP.point / viewport.scale);
    if (next) {
      viewport.reveal(next);
      stage.moveBrush(viewport.within(next));
    } else if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      stage.brush = brush;
      if (event.repeat) return;
      if (stage.draft) stage.liftBrush();
      else stage.pressBrush();
    } else if (event.key === "Escape") {
      stage.draft = null;
      stage.redraw();
    }
  };
}

/** @param {Stage} stage @param {End} end */
function listenToPinKeys(stage, end) {
  const { viewport } = stage;
  const pin = byId(end);

  // The pin stays held between keys, or it would spring back from each hedge that it tried to cross.
  pin.onkeydown = (event) => {
    const next = stepped(event, stage.placeOf(end), KEY_STEP.point / viewport.scale);
    if (!next) return;
    viewport.reveal(next);
    stage.holdPin(end, next);
    stage.setEnd(end, end);
  };
  pin.onfocus = () => {
    if (pin.matches(":focus-visible")) viewport.reveal(stage.placeOf(end));
    stage.redraw();
  };
  pin.onblur = () => {
    if (stage.held !== end) return;
    stage.session?.endGesture();
    stage.releasePin(false);
  };
}

/** @param {Stage} stage */
export function listenToStage(stage) {
  // Or a quick drag counts as a fling, and the next tap is spent on ending it.
  stage.frame.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  listenToPointers(stage);
  listenToWheel(stage);
  listenToKeys(stage);
  for (const end of ENDS) listenToPinKeys(stage, end);
}
