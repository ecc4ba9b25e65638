// What the mouse, fingers and keys do on the stage.
import { byId } from "./dom.js";
import { ENDS } from "./stage.js";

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

/** One pointer pans or paints; two pinch. @param {Stage} stage */
function listenToPointers(stage) {
  const { canvas, viewport } = stage;
  /** @type {Map<number, Point>} */
  const pointers = new Map();

  canvas.onpointerdown = (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, viewport.spotOf(event));
    stage.draft = null;
    stage.moveBrush(viewport.toPicture(viewport.spotOf(event)));
    if (pointers.size === 1 && event.button === 0 && stage.tool !== "move") stage.pressBrush();
  };

  canvas.onpointermove = (event) => {
    const spot = viewport.spotOf(event);
    const before = pointers.get(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (before) pointers.set(event.pointerId, spot);
    if (before && other) {
      const factor = distance(spot, other) / distance(before, other);
      if (isFinite(factor)) viewport.carry(halfway(before, other), halfway(spot, other), factor);
    } else if (before && !stage.draft) {
      viewport.carry(before, spot, 1);
    }
    if (before || stage.tool !== "move") stage.moveBrush(viewport.toPicture(spot));
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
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
function listenToPin(stage, end) {
  const { viewport } = stage;
  const pin = byId(end);
  /** @type {{ spot: Point, at: Point, dragged: boolean }} */
  let grip;

  /** @param {Point} at */
  const hold = (at) => {
    stage.held = end;
    stage.moved[end] = viewport.pixel(at);
    stage.redraw();
  };
  const release = () => {
    stage.held = null;
    stage.redraw();
  };

  pin.onpointerdown = (event) => {
    if (event.button !== 0) return;
    pin.setPointerCapture(event.pointerId);
    grip = { spot: viewport.spotOf(event), at: stage.placeOf(end), dragged: false };
  };
  pin.onpointermove = (event) => {
    if (!pin.hasPointerCapture(event.pointerId)) return;
    const [x, y] = viewport.spotOf(event);
    const [tipX, tipY] = viewport.toSpot(grip.at);
    grip.dragged ||= distance([x, y], grip.spot) > DRAG_SLACK;
    if (grip.dragged) hold(viewport.toPicture([tipX + x - grip.spot[0], tipY + y - grip.spot[1]]));
  };
  pin.onpointerup = () => {
    if (stage.held !== end || !grip?.dragged) return;
    stage.session?.edit([[end, String(stage.moved[end])]]);
    release();
  };
  pin.onpointercancel = () => {
    delete stage.moved[end];
    release();
  };

  // The pin stays held between keys, or it would spring back from each hedge that it tried to cross.
  pin.onkeydown = (event) => {
    const next = stepped(event, stage.placeOf(end), KEY_STEP.point / viewport.scale);
    if (!next) return;
    viewport.reveal(next);
    hold(next);
    stage.session?.edit([[end, String(stage.moved[end])]], end);
  };
  pin.onfocus = () => {
    if (pin.matches(":focus-visible")) viewport.reveal(stage.placeOf(end));
    stage.redraw();
  };
  pin.onblur = () => {
    if (stage.held !== end) return;
    stage.session?.endGesture();
    delete stage.moved[end];
    release();
  };
}

/** @param {Stage} stage */
export function listenToStage(stage) {
  // Or a quick drag counts as a fling, and the next tap is spent on ending it.
  stage.frame.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  listenToPointers(stage);
  listenToWheel(stage);
  listenToKeys(stage);
  for (const end of ENDS) listenToPin(stage, end);
}
