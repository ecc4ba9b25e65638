// Small views of the picture: a route on it, or one place close up.
import { make } from "../dom.js";
import { pathThrough } from "../stage/paint.js";

const THUMB_SIDE = 160; // CSS px, at about the largest that one is shown
const CLOSE_VIEW = 4; // alleys and hedges across
const ROUTE_MARGIN = 0.12; // of the longer side of the box round the routes
const INKS = { route: "#d55e00", start: "#009e73", goal: "#0072b2", wash: "#fff6" };

/**
 * A canvas of the square round `middle`, in the picture's pixels. `dot` is one CSS pixel in those.
 * @param {ImageBitmap} picture @param {Point} middle @param {number} side
 */
function squareOf(picture, [x, y], side) {
  const size = Math.round(THUMB_SIDE * devicePixelRatio);
  const canvas = make("canvas", { width: size, height: size, className: "thumbnail" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(size / side, size / side);
  context.translate(side / 2 - x, side / 2 - y);
  context.imageSmoothingQuality = "high";
  context.lineCap = context.lineJoin = "round";
  context.drawImage(picture, -0.5, -0.5);
  return { canvas, context, dot: side / THUMB_SIDE };
}

/**
 * @param {CanvasRenderingContext2D} context @param {Point[]} points
 * @param {string} colour @param {number} width
 */
function casedLine(context, points, colour, width) {
  const path = pathThrough([points.flat()]);
  Object.assign(context, { strokeStyle: "white", lineWidth: 1.5 * width }).stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(path);
}

/** The square that holds all these points. @param {Point[]} points @param {number} least side */
export function squareRound(points, least) {
  const [xs, ys] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  });
  /** @type {Point} */
  const middle = [(xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2];
  return { middle, side: (1 + ROUTE_MARGIN) * Math.max(xs[1] - xs[0], ys[1] - ys[0], least) };
}

/** @param {ImageBitmap} picture @param {{ middle: Point, side: number }} square @param {Point[]} route */
export function routeThumbnail(picture, { middle, side }, route) {
  const { canvas, context, dot } = squareOf(picture, middle, side);
  if (route.length === 0) return canvas;
  context.fillStyle = INKS.wash;
  context.fillRect(-0.5, -0.5, picture.width, picture.height);
  casedLine(context, route, INKS.route, 2.5 * dot);
  casedLine(context, route.slice(0, 1), INKS.start, 10 * dot);
  casedLine(context, route.slice(-1), INKS.goal, 10 * dot);
  return canvas;
}

/**
 * The bare picture, with ticks at the corners that point to the place and keep clear of it.
 * @param {ImageBitmap} picture @param {Point} at @param {number} pitch
 */
export function closeView(picture, at, pitch) {
  const side = CLOSE_VIEW * pitch;
  const { canvas, context, dot } = squareOf(picture, at, side);
  for (const right of [-side, side])
    for (const down of [-side, side]) {
      /** @type {Point[]} */
      const tick = [0.5, 0.27].map((share) => [at[0] + share * right, at[1] + share * down]);
      casedLine(context, tick, INKS.route, 3 * dot);
    }
  return canvas;
}
