// Painting on a canvas whose units are the picture's pixels.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

const SHARP_FROM = 3; // screen pixels to a cell, from which cells are shown as squares
const DOT = 0.01; // browsers may skip a line of no length
const STROKE_COLOURS = { hedge: "#8f5575", erase: "#ffffffe0", edge: "#cc79a7" };
const OUTSIDE = "#dcdfd8e0"; // on the grid: neither hedge nor path
const SHOW_THROUGH = 0.45; // of the ground under a brush, as the route covers the very gap to mend
const CROPPED = "#20242180";

/** @type {WeakMap<Figure, Path2D>} */
const paths = new WeakMap();

/** @param {number[][]} runs of x, y, x, y... */
export function pathThrough(runs) {
  const path = new Path2D();
  for (const run of runs) {
    path.moveTo(run[0] - DOT, run[1]);
    for (let i = 0; i < run.length; i += 2) path.lineTo(run[i], run[i + 1]);
  }
  return path;
}

/** @param {Figure} figure */
function pathOf(figure) {
  let path = paths.get(figure);
  if (path) return path;
  const { kind, runs, radius } = figure;
  path = pathThrough(kind === "ring" ? [] : runs);
  if (kind === "ring") path.arc(runs[0][0], runs[0][1], radius, 0, 2 * Math.PI);
  paths.set(figure, path);
  return path;
}

/**
 * @param {Context} context @param {ImageBitmap} bitmap
 * @param {Point} origin the middle of its first cell @param {number} cell the size of one
 */
function paintCells(context, bitmap, [x, y], cell) {
  context.imageSmoothingEnabled = context.getTransform().a * cell < SHARP_FROM * devicePixelRatio;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, x - cell / 2, y - cell / 2, bitmap.width * cell, bitmap.height * cell);
}

/** @param {Context} context @param {Drawing} drawing */
function paintDrawing(context, { zoom, shapes }) {
  const { globalAlpha } = context;
  context.save();
  context.translate(-0.5, -0.5);
  context.scale(1 / zoom, 1 / zoom);
  context.translate(0.5, 0.5);
  for (const shape of shapes) {
    context.globalAlpha = globalAlpha * shape.opacity;
    context.fillStyle = context.strokeStyle = `#${shape.colour.toString(16).padStart(6, "0")}`;
    if (shape.kind === "tint") {
      paintCells(context, shape.bitmap, shape.origin, shape.cell);
    } else if (shape.kind === "polygon") {
      context.fill(pathOf(shape));
    } else {
      context.lineWidth = shape.width;
      context.stroke(pathOf(shape));
    }
  }
  context.restore();
}

/** @param {Context} context @param {Stroke} stroke */
function paintStroke(context, { erase, width, points }) {
  const path = pathThrough([points.flat()]);
  const hair = devicePixelRatio / context.getTransform().a;
  context.lineWidth = Math.max(width, 2 * hair) + 2 * hair;
  context.strokeStyle = STROKE_COLOURS.edge;
  if (erase) context.stroke(path);
  context.lineWidth -= 2 * hair;
  context.strokeStyle = erase ? STROKE_COLOURS.erase : STROKE_COLOURS.hedge;
  context.stroke(path);
}

/** @param {Context} context @param {Path2D} paper @param {Point[]} corners */
function paintCrop(context, paper, [[x0, y0], [x1, y1]]) {
  const outside = new Path2D(paper);
  const [width, height] = [Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1];
  outside.rect(Math.min(x0, x1) - 0.5, Math.min(y0, y1) - 0.5, width, height);
  context.fillStyle = CROPPED;
  context.fill(outside, "evenodd");
}

/**
 * The picture with the strokes made on it, or else the grid that was read from them.
 * @param {Context} context @param {Path2D} paper
 * @param {ImageBitmap} picture @param {Answer | null} answer
 */
function paintGround(context, paper, picture, answer) {
  paintCells(context, picture, [0, 0], 1);
  if (answer?.grid) {
    context.fillStyle = OUTSIDE;
    context.fill(paper);
    paintDrawing(context, answer.grid);
  } else {
    for (const stroke of answer?.solution.strokes ?? []) paintStroke(context, stroke);
  }
}

/**
 * @param {Context} context @param {ImageBitmap} picture @param {Answer | null} answer
 * @param {{ brushing: boolean, strokes: Stroke[], crop: Point[] | null }} work not yet answered
 */
export function paintPlan(context, picture, answer, work) {
  const paper = new Path2D();
  paper.rect(-0.5, -0.5, picture.width, picture.height);
  context.lineCap = context.lineJoin = "round";
  context.fillStyle = "white"; // transparency is read as paper
  context.fill(paper);
  context.clip(paper);
  paintGround(context, paper, picture, answer);
  if (answer) paintDrawing(context, answer.drawing);
  if (work.brushing) {
    context.globalAlpha = SHOW_THROUGH;
    paintGround(context, paper, picture, answer);
    context.globalAlpha = 1;
  }
  for (const stroke of work.strokes) paintStroke(context, stroke);
  const crop = work.crop ?? answer?.solution.crop;
  if (crop) paintCrop(context, paper, crop);
}
