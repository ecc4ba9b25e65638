// A user of the page: what they can do to it, and see on it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { pathToFileURL } from "node:url";
import { BROWSER, launch, PATIENCE, until } from "./browser.js";
import { command, inScratch, PAGE, scratch } from "./command.js";

const TOUCH = BROWSER === "chromium" ? { hasTouch: true, isMobile: true } : {};
export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 375, height: 740, ...TOUCH };
export const SIDEWAYS = { width: 844, height: 390, ...TOUCH };

const LINE_SLACK = 0.5; // px: a drawing leaves out the points that barely bend a line

/**
 * Runs in the page. It overhears the worker's answers, the notices and where the picture is
 * painted; and while `stalled` is a list, the worker's jobs wait in it.
 */
function overhear() {
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        if (data.value?.solution) window.heard = data.value;
      });
    }
    postMessage(job) {
      if (window.stalled) window.stalled.push(() => super.postMessage(job));
      else super.postMessage(job);
    }
  };
  const { clip } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clip = function (...given) {
    window.painted = this.getTransform();
    clip.apply(this, given);
  };
  new MutationObserver(() => {
    window.lastNotice = document.getElementById("notice-text")?.textContent || window.lastNotice;
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page: the middle of a control, once it is in sight and nothing covers it. */
function reach(name) {
  const names = (one) => [`#${one.id}`, one.ariaLabel, one.innerText?.replace(/\s+/g, " ").trim()];
  const control = [...document.querySelectorAll("button, label, summary, input")].find(
    (one) => one.checkVisibility() && names(one).includes(name),
  );
  if (!control) throw new Error(`the page shows no "${name}"`);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  if (control.contains(document.elementFromPoint(...middle))) return middle;
  control.scrollIntoView({ block: "center" });
  return null;
}

/** Each test of the file gets a tab of its own, which has kept nothing. */
export function visitForEachTest(viewport = DESKTOP) {
  const visit = new Visit();
  let browser;
  before(async () => (browser = await launch(viewport !== DESKTOP)));
  after(() => browser.close());
  beforeEach(() => visit.begin(browser, viewport));
  afterEach(() => visit.end());
  return visit;
}

export function assertNear(a, b, pixels) {
  assert.ok(Math.hypot(a[0] - b[0], a[1] - b[1]) <= pixels, `${a} is not near ${b}`);
}

/** One tab with the page in it, opened from file://. */
export class Visit {
  async begin(browser, viewport = DESKTOP) {
    this.faults = [];
    this.expected = /^$/;
    this.downloads = fs.mkdtempSync(path.join(scratch, "downloads-"));
    const downloadBehavior = { policy: "allow", downloadPath: this.downloads };
    this.context = await browser.createBrowserContext({ downloadBehavior });
    const page = (this.page = await this.context.newPage());
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (said) => said.type() === "error" && this.faults.push(said.text()));
    page.on("request", (request) => {
      if (!/^(blob|data|about):|^file:.*\/mizmaze.html$/.test(request.url()))
        this.faults.push(`asked for ${request.url()}`);
    });
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(overhear);
    await page.goto(pathToFileURL(PAGE).href);
    await this.settled();
    return this;
  }

  async end() {
    await this.context.close();
    assert.deepEqual(
      this.faults.filter((fault) => !this.expected.test(fault)),
      [],
    );
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Idle, and painted. While the worker is stalled, only painted. */
  async settled() {
    const painted = () => new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)));
    const idle = () =>
      Boolean(window.stalled) || document.getElementById("app").ariaBusy === "false";
    await until(() => this.page.evaluate(idle));
    await this.page.evaluate(painted);
  }

  /** Do something while the solver is busy, however fast the machine. */
  async whileStalled(act) {
    await this.page.evaluate(() => (window.stalled = []));
    await act();
    await this.page.evaluate(() => {
      const jobs = window.stalled;
      window.stalled = null;
      for (const send of jobs) send();
    });
    await this.settled();
  }

  /** Of the element with this id. */
  get(id, property) {
    return this.page.evaluate((id, key) => document.getElementById(id)[key], id, property);
  }

  text(id) {
    return this.get(id, "textContent");
  }

  /** Though it may have gone since. */
  async lastNotice() {
    return (await this.page.evaluate(() => window.lastNotice ?? "")).replace(/[\u2068\u2069]/g, "");
  }

  count(selector) {
    return this.page.evaluate((css) => document.querySelectorAll(css).length, selector);
  }

  box(selector) {
    return this.page.evaluate(
      (css) => document.querySelector(css).getBoundingClientRect().toJSON(),
      selector,
    );
  }

  /** @param {string} name the words on a control, its label, or its #id */
  reach(name) {
    return until(() => this.page.evaluate(reach, name));
  }

  async click(...names) {
    for (const name of names) {
      await this.page.mouse.click(...(await this.reach(name)));
      await this.settled();
    }
  }

  /** @param {string[]} chords such as "Control+z" */
  async press(...chords) {
    for (const chord of chords) {
      const keys = chord.split(/\+(?=.)/);
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
    await this.settled();
  }

  /** A text, a slider or a list. */
  async fill(id, value) {
    await this.page.evaluate(
      (id, value) => {
        const input = Object.assign(document.getElementById(id), { value });
        input.dispatchEvent(new Event("input", { bubbles: true }));
      },
      id,
      String(value),
    );
    await this.settled();
  }

  /** @param {string} id of the button @param {string} file */
  async pick(id, file) {
    const spot = await this.reach(`#${id}`);
    await this.page.evaluate(() => {
      window.picked = false;
      addEventListener("change", () => (window.picked = true), { once: true });
    });
    const choosing = this.page.waitForFileChooser();
    await this.page.evaluate(() => {}); // so that the browser has been told to wait for it
    await this.page.mouse.click(...spot);
    await (await choosing).accept([inScratch(file)]);
    await until(() => this.page.evaluate(() => window.picked));
    await this.settled();
  }

  loadPlan(contents) {
    return this.pick("load-plan", inScratch("written.plan", contents));
  }

  /** @param {"paste" | "drop"} type @param {Record<string, string | Buffer>} files */
  async send(type, files) {
    await this.page.evaluate(
      (type, files) => {
        const data = new DataTransfer();
        for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
        document.dispatchEvent(
          Object.assign(new Event(type), { clipboardData: data, dataTransfer: data }),
        );
      },
      type,
      Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
    );
    await this.settled();
  }

  /** The name of the file that has just been saved, which is moved to the scratch folder. */
  async saved() {
    assert.match(await this.lastNotice(), /^Saved /);
    const whole = (name) => fs.statSync(path.join(this.downloads, name), { throwIfNoEntry: false });
    const name = await until(() => {
      const [name, ...parts] = fs.readdirSync(this.downloads);
      const unfinished = !name || parts.length > 0 || /^\.|\.(part|crdownload)$/.test(name);
      return !unfinished && whole(name)?.size > 0 && name;
    });
    fs.renameSync(path.join(this.downloads, name), inScratch(name));
    return name;
  }

  async save(button) {
    await this.click(button);
    return this.saved();
  }

  solution() {
    return this.page.evaluate(() => window.heard.solution);
  }

  /** Where a pixel of the picture is in the window. */
  spot([x, y]) {
    return this.page.evaluate(
      (point) => {
        const { left, top } = document.getElementById("canvas").getBoundingClientRect();
        const { x, y } = window.painted.transformPoint(point);
        return [left + x / devicePixelRatio, top + y / devicePixelRatio];
      },
      { x, y },
    );
  }

  /** The colour on the screen at a pixel of the picture. */
  colourAt([x, y]) {
    return this.page.evaluate(
      (point) => {
        const { x, y } = window.painted.transformPoint(point);
        const context = document.getElementById("canvas").getContext("2d");
        return [...context.getImageData(x, y, 1, 1).data].slice(0, 3);
      },
      { x, y },
    );
  }

  scale() {
    return this.page.evaluate(() => window.painted.a / devicePixelRatio);
  }

  /** With the mouse, from one pixel of the picture to another. */
  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.spot(from)));
    await mouse.down();
    await mouse.move(...(await this.spot(to)), { steps: 4 });
    await mouse.up();
    await this.settled();
  }

  /** With a finger for each pair of pixels. */
  async swipe(...fingers) {
    const ends = await Promise.all(fingers.map((f) => Promise.all(f.map((at) => this.spot(at)))));
    const touches = [];
    for (const [from] of ends) touches.push(await this.page.touchscreen.touchStart(...from));
    for (const share of [0.25, 0.5, 0.75, 1])
      for (const [i, [[x0, y0], [x1, y1]]] of ends.entries())
        await touches[i].move(x0 + share * (x1 - x0), y0 + share * (y1 - y0));
    for (const touch of touches) await touch.end();
    await this.settled();
  }

  /** The plan file and the command line each give what the page shows. */
  async assertReproducible(picture = "plans/hatfield.png") {
    await this.assertShows(command(`mizmaze ${picture} --plan ${await this.save("Save plan")}`));
    await this.assertShows(command(await this.text("command")));
  }

  /** The page shows what the command found: the same verdict, ends, length and line. */
  async assertShows(json) {
    const solution = await this.solution();
    const { verdict, from, to, length, threshold } = solution;
    assert.deepEqual(
      { verdict, from, to, length, threshold },
      {
        verdict: json.status,
        from: json.entrances[0]?.at ?? null,
        to: json.goal,
        length: json.length ?? 0,
        threshold: json.reading.threshold,
      },
    );
    const { zoom, runs } = await this.page.evaluate(() => {
      const { zoom, shapes } = window.heard.drawing;
      return { zoom, runs: shapes.flatMap((shape) => shape.runs ?? []) };
    });
    const route = json.route.map((point) => point.map((value) => (value + 0.5) * zoom - 0.5));
    const follows = (run) => route.every((point) => distanceFrom(run, point) < LINE_SLACK);
    // The line is broken wherever it passes under a bridge.
    const isDrawn = (point) => runs.some((run) => distanceFrom(run, point) < LINE_SLACK);
    const isBridged = ([x, y]) =>
      json.bridges.some(([bx, by]) => Math.hypot(x - bx, y - by) < json.reading.alley);
    const inPieces = () => route.every((point, i) => isDrawn(point) || isBridged(json.route[i]));
    const drawn = json.bridges.length > 0 ? inPieces() : runs.some(follows);
    assert.ok(drawn || route.length === 0, "the page does not draw the same route");
  }
}

/** From a line given as x, y, x, y... */
function distanceFrom(run, [x, y]) {
  let least = Infinity;
  for (let i = 0; i + 3 < run.length; i += 2) {
    const [dx, dy] = [run[i + 2] - run[i], run[i + 3] - run[i + 1]];
    const along = ((x - run[i]) * dx + (y - run[i + 1]) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(Math.max(along, 0), 1);
    least = Math.min(least, Math.hypot(run[i] + share * dx - x, run[i + 1] + share * dy - y));
  }
  return least;
}
