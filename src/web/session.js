// One open picture: its settings, their history, and the latest answer.
import { Solver } from "./solver.js";

export class Session {
  solver = new Solver();
  /** @type {Settings[]} */
  #history = [{ plan: null, flags: [] }];
  #present = 0;
  #gesture = "";
  #busy = false;
  /** @type {{ history: Settings[], present: number, view: View } | null} */
  #lastSound = null;

  /** @type {View} */
  view = "route";
  grid = false;
  /** @type {Answer | null} */
  answer = null;

  onChange = () => {};
  /** @type {(error: unknown) => void} */
  onError = () => {};

  /**
   * @param {string} path as the command would be given it
   * @param {ImageBitmap} picture
   */
  constructor(path, picture) {
    this.path = path;
    this.picture = picture;
  }

  get settings() {
    return this.#history[this.#present];
  }

  /** @returns {Wish} */
  get wish() {
    return { settings: this.settings, view: this.view, grid: this.grid };
  }

  get busy() {
    return this.#busy;
  }

  get canUndo() {
    return this.#present > 0;
  }

  get canRedo() {
    return this.#present < this.#history.length - 1;
  }

  /**
   * @param {Flag[]} flags
   * @param {string} [gesture] changes in a row by one gesture replace each other, and undo as one
   */
  edit(flags, gesture = "") {
    if (gesture && gesture === this.#gesture) this.#present--;
    this.replace({ plan: this.settings.plan, flags: [...this.settings.flags, ...flags] });
    this.#gesture = gesture;
  }

  /** @param {Settings} settings */
  replace(settings) {
    this.#history = [...this.#history.slice(0, this.#present + 1), settings];
    this.step(1);
  }

  /** @param {-1 | 1} way undo or redo */
  step(way) {
    if (way < 0 ? !this.canUndo : !this.canRedo) return;
    this.#present += way;
    this.endGesture();
    this.refresh();
  }

  endGesture() {
    this.#gesture = "";
  }

  /** Bring the answer up to date. Wishes made meanwhile are skipped, all but the last. */
  async refresh() {
    if (this.#busy) return this.onChange();
    this.#busy = true;
    this.onChange();
    while (this.#busy) {
      const { wish } = this;
      const state = { history: this.#history, present: this.#present, view: this.view };
      try {
        this.answer = await this.solver.ask("show", wish);
        this.#lastSound = state;
      } catch (error) {
        this.onError(error);
        this.#goBack();
      }
      this.#busy =
        wish.settings !== this.settings || wish.view !== this.view || wish.grid !== this.grid;
      this.onChange();
    }
  }

  /** To the last settings and view that gave an answer. */
  #goBack() {
    this.endGesture();
    if (this.#lastSound)
      ({ history: this.#history, present: this.#present, view: this.view } = this.#lastSound);
  }

  close() {
    this.solver.close();
    this.picture.close();
  }
}
