// Opening pictures and plan files. What is open stays so until its successor is known to be good.
import { busyWith } from "../busy.js";
import { packedBytes } from "../dom.js";
import { complain, dismissNotice, notify } from "../notice.js";
import { Session } from "../session.js";
import { decodePicture } from "./picture.js";
import { keepWork, keptFile, keptPictures, keptWork, keyOf } from "./store.js";

const LARGEST_PLAN = 1e6; // bytes: far more than any strokes need
const NOT_KEPT = "This browser will not keep your corrections. Save plan keeps them in a file.";

/**
 * Its settings, or null after a complaint.
 * @param {Session} session @param {File} file
 */
async function readPlan(session, file) {
  try {
    if (file.size > LARGEST_PLAN) throw new Error("not a plan file: it is too large");
    const settings = { plan: new Uint8Array(await file.arrayBuffer()), flags: [] };
    if ((await session.solver.ask("solve", settings)).settings.length === 0)
      throw new Error("it holds no settings, so nothing was changed");
    return settings;
  } catch (error) {
    complain(file.name, error);
    return null;
  }
}

/** @param {Session} session @param {Settings} settings @param {File} file */
function takePlan(session, settings, file) {
  session.replace(settings);
  notify(`Loaded ${file.name}`, "good");
}

export class Opener {
  /** @type {Session | null} */
  session = null;
  onChange = () => {};
  #turns = 0;
  /** @type {Wish | null} */
  #kept = null;
  #warned = false;

  /** The last picture, or else a sample. @param {string} sample */
  async resume(sample) {
    const [last] = await keptPictures().catch(() => []);
    if (this.#turns > 0) return;
    if (last) await this.openKept(last);
    if (!this.session && this.#turns <= 1) await this.#open(packedBytes(sample), `plans/${sample}`);
  }

  /** @param {string} name */
  openSample(name) {
    dismissNotice();
    return busyWith(this.#open(packedBytes(name), `plans/${name}`));
  }

  /** @param {Kept} kept */
  openKept({ key, path }) {
    dismissNotice();
    return busyWith(
      keptFile(key).then(
        (contents) => this.#open(contents ?? "", path),
        (error) => complain(path, error),
      ),
    );
  }

  /** A picture, a plan file, or one of each. @param {File[]} files */
  async openFiles(files) {
    const plan = files.find(({ name }) => /\.plan(\.txt)?$/i.test(name));
    const [picture, ...spare] = files.filter((file) => file !== plan);
    dismissNotice();
    if (!picture) return plan && this.openPlan(plan);
    if ((await busyWith(this.#open(picture, picture.name, plan))) && spare.length > 0)
      notify("The page holds one picture at a time: this is the first.", "good");
  }

  /** @param {File} file */
  openPlan(file) {
    const { session } = this;
    if (!session) return complain(file.name, "open its picture first.");
    session.waitFor(readPlan(session, file).then((read) => read && takePlan(session, read, file)));
  }

  /** @param {BlobPart} part @param {string} path @param {File} [plan] */
  async #open(part, path, plan) {
    const turn = ++this.#turns;
    /** @type {Session | undefined} */
    let next;
    try {
      const file = new Blob([part]);
      const picture = await decodePicture(file);
      const contents = await file.arrayBuffer();
      next = new Session({ key: keyOf(contents), path, contents }, picture);
      await next.solver.open(picture);
      const planned = plan && (await readPlan(next, plan));
      const kept = await keptWork(next.source.key).catch(() => undefined);
      if (turn === this.#turns && planned !== null) {
        if (kept) next.work = kept.work;
        this.#adopt(next);
        if (planned) takePlan(next, planned, plan);
        else next.refresh();
        if (!planned && next.canUndo) notify("Your corrections are as you left them.", "good");
      }
    } catch (error) {
      complain(path, error);
    }
    if (next !== this.session) next?.close();
    return next === this.session;
  }

  /** @param {Session} next */
  #adopt(next) {
    this.session?.close();
    this.session = next;
    next.onWish = dismissNotice;
    next.onError = (error) => complain(next.path, error);
    next.onChange = () => {
      this.#keep(next);
      this.onChange();
    };
  }

  /**
   * Only once it has been answered: one that is too much for the device must not come back at
   * every reload.
   * @param {Session} session
   */
  #keep(session) {
    const { wish } = session;
    if (
      !session.answer ||
      (wish.settings === this.#kept?.settings && wish.view === this.#kept.view)
    )
      return;
    this.#kept = wish;
    busyWith(keepWork(session.source, session.work)).catch(() => {
      if (session.canUndo && !this.#warned) notify(NOT_KEPT, "bad");
      this.#warned ||= session.canUndo;
    });
  }
}
