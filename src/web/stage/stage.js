// The picture in its frame, with the pins on its ends and the brush.
import { byId, chosen } from "../dom.js";
import { paintPlan } from "./paint.js";
import { placePins } from "./pins.js";
import { Viewport } from "./viewport.js";

/** @import { Session } from "../session.js" */

// Of an alley, for each step of the brush's slider. What is erased must be wide enough to walk.
const BRUSH_SHARE = { hedge: 1 / 20, erase: 1 / 8 };
const USUAL_ALLEY = 1 / 40; // of the picture's longer side, where none was measured
const CLOSE_UP = 9; // alleys across the frame, when a place is shown
const STROKE_SPACING = 5; // px on the screen between the points of a stroke, to keep it short

export class Stage {
  frame = byId("frame");
  canvas = byId("canvas", HTMLCanvasElement);
  viewport = new Viewport(this.frame);
  /** @type {Session | null} */
  session = null;

  /** @type {Partial<Record<End, Point>>} where a pin is held, or was left since the last answer */
  moved = {};
  /** @type {End | null} */
  held = null;
  /** @type {Point | null} */
  brush = null;
  /** @type {Point[] | null} the points of the stroke or box that is being drawn */
  draft = null;
  /** @type {Stroke[]} drawn since the last answer */
  #unanswered = [];
  #frameWanted = false;

  constructor() {
    new ResizeObserver(() => {
      if (this.viewport.fitted) this.viewport.fit();
      this.#paint();
    }).observe(this.frame);
  }

  get tool() {
    return /** @type {Tool} */ (chosen("tool"));
  }

  get alley() {
    const { width, height } = this.viewport.size;
    return this.session?.answer?.solution.alley || USUAL_ALLEY * Math.max(width, height);
  }

  get brushWidth() {
    const steps = byId("brush-size", HTMLInputElement).valueAsNumber;
    const share = this.tool === "erase" ? BRUSH_SHARE.erase : BRUSH_SHARE.hedge;
    return Math.max(1, Math.round(steps * share * this.alley));
  }

  /** @param {Session} session */
  show(session) {
    if (session !== this.session) {
      this.session = session;
      this.draft = this.held = this.brush = null;
      this.viewport.size = { width: session.picture.width, height: session.picture.height };
      this.viewport.fit();
    }
    if (!session.busy || !session.answer) {
      this.#unanswered = [];
      this.moved = this.held ? { [this.held]: this.moved[this.held] } : {};
    }
    this.redraw();
  }

  /** An end that was not found waits at the picture's side. @param {End} end @returns {Point} */
  placeOf(end) {
    const { width, height } = this.viewport.size;
    const solution = this.session?.answer?.solution;
    const found = this.moved[end] ?? solution?.[end] ?? solution?.given[end];
    return found ?? [width * (end === "from" ? 0.1 : 0.9), height / 2];
  }

  /** @param {End} end @param {Point} at */
  holdPin(end, at) {
    this.held = end;
    this.moved[end] = this.viewport.pixel(at);
    this.redraw();
  }

  /**
   * Set an end where its pin is held. The other is set too, or it would be looked for afresh.
   * @param {End} end @param {string} [gesture]
   */
  setEnd(end, gesture) {
    const other = end === "from" ? "to" : "from";
    const solution = this.session?.answer?.solution;
    const loose = solution?.[other] && !solution.given[other];
    /** @type {End[]} */
    const ends = loose ? [other, end] : [end];
    /** @type {Flag[]} */
    const flags = ends.map((one) => [one, String(this.viewport.pixel(this.placeOf(one)))]);
    this.session?.edit(flags, gesture);
  }

  /** @param {boolean} set whether its end was set there; if not, it goes back */
  releasePin(set) {
    if (this.held && !set) delete this.moved[this.held];
    this.held = null;
    this.redraw();
  }

  /** @param {Point} at */
  goTo(at) {
    const side = Math.min(this.frame.clientWidth, this.frame.clientHeight);
    const { viewport } = this;
    viewport.look(at, Math.max(side / (CLOSE_UP * this.alley), 1.5 * viewport.fittingScale));
    this.frame.scrollIntoView({ block: "nearest" });
    this.redraw();
  }

  /** @param {number} factor or 0 to fit the picture */
  zoom(factor) {
    const { viewport } = this;
    if (factor) viewport.look(viewport.middle, viewport.scale * factor);
    else viewport.fit();
    this.redraw();
  }

  /** @param {Point} at */
  moveBrush(at) {
    this.brush = at;
    const last = this.draft?.at(-1);
    const spacing = Math.max(1, STROKE_SPACING / this.viewport.scale);
    if (last && Math.hypot(at[0] - last[0], at[1] - last[1]) >= spacing)
      this.draft?.push(this.viewport.pixel(at));
    this.redraw();
  }

  pressBrush() {
    if (this.brush) this.draft = [this.viewport.pixel(this.brush)];
    this.redraw();
  }

  liftBrush() {
    const points = this.#draftPoints();
    const { tool, brushWidth: width } = this;
    this.draft = null;
    if (!points) return;
    if (tool === "crop") {
      const [[x0, y0], [x1, y1]] = points;
      if (Math.min(Math.abs(x1 - x0), Math.abs(y1 - y0)) > this.alley)
        this.session?.edit([["crop", points.join()]]);
    } else if (tool === "via" || tool === "bridge") {
      this.session?.edit([[tool, String(points.at(-1))]]);
    } else if (tool !== "move") {
      this.#unanswered.push({ erase: tool === "erase", width, points });
      this.session?.edit([[tool, `${points}:${width}`]]);
    }
    this.redraw();
  }

  #draftPoints() {
    if (!this.draft || !this.brush) return null;
    const tip = this.viewport.pixel(this.brush);
    if (this.tool === "crop") return [this.draft[0], tip];
    if (this.tool === "via" || this.tool === "bridge") return [tip];
    const repeated = this.draft.length > 1 && String(this.draft.at(-1)) === String(tip);
    return repeated ? this.draft : [...this.draft, tip];
  }

  redraw() {
    this.#placeMarkers();
    if (this.#frameWanted) return;
    this.#frameWanted = true;
    requestAnimationFrame(() => {
      this.#frameWanted = false;
      this.#paint();
    });
  }

  #placeMarkers() {
    const { tool, viewport } = this;
    this.frame.dataset.tool = tool;
    placePins(this);
    const ring = byId("brush");
    ring.hidden = !this.brush || tool === "move";
    ring.style.width = `${tool === "crop" ? 0 : this.brushWidth * viewport.scale}px`;
    const [x, y] = viewport.toSpot(this.brush ?? viewport.middle);
    Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
    byId("zoom-level").textContent = `${Math.round(100 * viewport.scale)}%`;
  }

  #paint() {
    const { canvas, frame, session, tool, viewport } = this;
    canvas.width = frame.clientWidth * devicePixelRatio; // which also clears it and its state
    canvas.height = frame.clientHeight * devicePixelRatio;
    const context = canvas.getContext("2d");
    if (!context || !session) return;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(...viewport.toSpot([0, 0]));
    context.scale(viewport.scale, viewport.scale);

    const points = this.#draftPoints();
    const strokes = [...this.#unanswered];
    if (points && tool !== "crop")
      strokes.push({ erase: tool === "erase", width: this.brushWidth, points });
    paintPlan(context, session.picture, session.answer, {
      brushing: tool === "hedge" || tool === "erase",
      strokes,
      crop: tool === "crop" ? points : null,
    });
    this.#placeMarkers();
  }
}
