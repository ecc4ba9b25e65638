// Where the picture lies in its frame. "Spots" are in the frame's CSS pixels.

const MARGIN = 20; // px round a fitted picture
const MOST_SCALE = 48; // CSS pixels to one of the picture's
const LEAST_SHARE = 0.5; // of the scale at which the picture fits

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

export class Viewport {
  size = { width: 1, height: 1 };
  scale = 1;
  /** @type {Point} the point of the picture that lies in the middle of the frame */
  middle = [0, 0];
  /** Whether it follows the frame's size, as it does until it is moved. */
  fitted = true;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
  }

  get fittingScale() {
    const across = (this.frame.clientWidth - 2 * MARGIN) / this.size.width;
    const down = (this.frame.clientHeight - 2 * MARGIN) / this.size.height;
    return clamp(Math.min(across, down), 1e-4, MOST_SCALE);
  }

  fit() {
    this.look([(this.size.width - 1) / 2, (this.size.height - 1) / 2], this.fittingScale);
    this.fitted = true;
  }

  /** @param {Point} middle @param {number} scale */
  look(middle, scale) {
    this.scale = clamp(scale, LEAST_SHARE * this.fittingScale, MOST_SCALE);
    this.middle = this.within(middle);
    this.fitted = false;
  }

  /**
   * Zoom, and carry what lies under one spot to another.
   * @param {Point} from @param {Point} to @param {number} factor
   */
  carry(from, to, factor) {
    const [x, y] = this.toPicture(from);
    this.look(this.middle, this.scale * factor);
    const [nowX, nowY] = this.toPicture(to);
    this.look([this.middle[0] + x - nowX, this.middle[1] + y - nowY], this.scale);
  }

  /** @param {Point} at @returns {Point} the nearest point of the picture */
  within([x, y]) {
    return [clamp(x, 0, this.size.width - 1), clamp(y, 0, this.size.height - 1)];
  }

  /** @param {Point} at @returns {Point} the nearest whole pixel */
  pixel([x, y]) {
    return this.within([Math.round(x), Math.round(y)]);
  }

  /** @param {Point} at @returns {Point} */
  toSpot([x, y]) {
    return [
      (x - this.middle[0]) * this.scale + this.frame.clientWidth / 2,
      (y - this.middle[1]) * this.scale + this.frame.clientHeight / 2,
    ];
  }

  /** @param {Point} spot @returns {Point} */
  toPicture([x, y]) {
    return [
      (x - this.frame.clientWidth / 2) / this.scale + this.middle[0],
      (y - this.frame.clientHeight / 2) / this.scale + this.middle[1],
    ];
  }

  /** @param {MouseEvent} event @returns {Point} */
  spotOf(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** Pan to a point if it is out of sight. @param {Point} at */
  reveal(at) {
    const [x, y] = this.toSpot(at);
    if (x < 0 || y < 0 || x > this.frame.clientWidth || y > this.frame.clientHeight)
      this.look(at, this.scale);
  }
}
