// One open picture: its settings, their history, and the latest answer.
import { busyWith } from "./busy.js";
import { Solver } from "./worker/solver.js";

const MOST_STEPS_KEPT = 100; // of the history, when it is put away

export class Session {
  solver = new Solver();
  /** @type {Settings[]} */
  #history = [{ plan: null, flags: [] }];
  #present = 0;
  /** @type {{ name: string, flags: Flag[] } | null} the one under way, and what it has set */
  #gesture = null;
  #busy = false;
  /** @type {Set<Promise<unknown>>} */
  #pending = new Set();
  /** @type {Work | null} */
  #lastSound = null;

  /** @type {View} */
  view = "route";
  grid = false;
  /** Whether the grid is shown for the moment, whatever its switch says. */
  glimpse = false;
  /** @type {Answer | null} */
  answer = null;

  onChange = () => {};
  /** The user has asked for something new. */
  onWish = () => {};
  /** @type {(error: unknown) => void} */
  onError = () => {};

  /** @param {Source} source @param {ImageBitmap} picture */
  constructor(source, picture) {
    this.source = source;
    this.path = source.path;
    this.picture = picture;
  }

  get settings() {
    return this.#history[this.#present];
  }

  /** @returns {Wish} */
  get wish() {
    return { settings: this.settings, view: this.view, grid: this.grid || this.glimpse };
  }

  /** @returns {Work} */
  get work() {
    const first = Math.max(0, this.#present - MOST_STEPS_KEPT);
    return { history: this.#history.slice(first), present: this.#present - first, view: this.view };
  }

  set work({ history, present, view }) {
    [this.#history, this.#present, this.view] = [history, present, view];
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
    if (this.#gesture?.name === gesture) {
      const standing = this.#gesture.flags.filter(([old]) => flags.every(([name]) => name !== old));
      flags = [...standing, ...flags];
      this.#present--;
    }
    this.replace({ plan: this.settings.plan, flags: [...this.settings.flags, ...flags] });
    this.#gesture = gesture ? { name: gesture, flags } : null;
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
    this.onWish();
    this.refresh();
  }

  /** @param {Partial<Pick<Session, "view" | "grid" | "glimpse">>} change */
  look(change) {
    Object.assign(this, change).onWish();
    this.refresh();
  }

  endGesture() {
    this.#gesture = null;
  }

  /** Work that may yet change the settings or the answer. @template T @param {Promise<T>} work */
  waitFor(work) {
    const watched = busyWith(work).finally(() => this.#pending.delete(watched));
    this.#pending.add(watched);
    return watched;
  }

  /** The answer to all that has been asked so far. */
  async latest() {
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
    if (!this.answer) throw new Error("the picture could not be read");
    return this.answer;
  }

  /** Bring the answer up to date. Wishes made meanwhile are skipped, all but the last. */
  refresh() {
    if (!this.#busy) this.waitFor(this.#catchUp());
    this.onChange();
  }

  async #catchUp() {
    this.#busy = true;
    while (this.#busy) {
      const { wish, work } = this;
      try {
        this.answer = await this.solver.ask("show", wish);
        this.#lastSound = work;
      } catch (error) {
        if (this.solver.closed) return;
        this.onError(error);
        this.#goBack();
      }
      const now = this.wish;
      this.#busy =
        wish.settings !== now.settings || wish.view !== now.view || wish.grid !== now.grid;
      this.onChange();
    }
  }

  /** To the last settings and view that gave an answer; or, in work just restored, by one step. */
  #goBack() {
    this.endGesture();
    if (this.#lastSound) this.work = this.#lastSound;
    else if (this.view !== "route") this.view = "route";
    else if (this.canUndo) this.#present--;
  }

  close() {
    this.solver.close();
    this.picture.close();
  }
}
