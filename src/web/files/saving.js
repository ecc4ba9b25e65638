// What the user can take away. Each waits for the solver, so that it is the latest.
import { busyWith } from "../busy.js";
import { byId } from "../dom.js";
import { complain, dismissNotice, notify } from "../notice.js";
import { commandLines, stemOf } from "../panel/command.js";
import { paintPlan } from "../stage/paint.js";
import { save } from "./transfer.js";

/** @import { Session } from "../session.js" */

/** The library's overlay has no grid, no veil round a crop, and one maze. @param {Session} session */
async function pictureOf(session) {
  const { picture, answer } = session;
  if (!answer || !(answer.grid || answer.solution.crop || answer.parts.length > 0))
    return session.solver.ask("overlay", session.wish);
  const { zoom } = answer.drawing;
  const canvas = new OffscreenCanvas(zoom * picture.width, zoom * picture.height);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the picture is too large for this browser");
  context.scale(zoom, zoom);
  context.translate(0.5, 0.5);
  paintPlan(context, picture, answer, { brushing: false, strokes: [], crop: null });
  return canvas.convertToBlob({ type: "image/png" });
}

/**
 * @param {Session} session
 * @param {string} ending of the file's name
 * @param {(answer: Answer) => Promise<{ contents: BlobPart, warning?: string }>} produce
 */
async function saveAs(session, ending, produce) {
  const name = stemOf(session.path) + ending;
  notify(`Saving ${name}…`, "working");
  try {
    const { contents, warning } = await busyWith(session.latest().then(produce));
    save(contents, name);
    notify(`Saved ${name}${warning ?? ""}`, warning ? "bad" : "good");
  } catch (error) {
    dismissNotice();
    complain(name, error);
  }
}

/** @param {Session} session */
export function savePicture(session) {
  return saveAs(session, `-${session.view}.png`, async () => ({
    contents: await pictureOf(session),
  }));
}

/** @param {Session} session */
export function savePlan(session) {
  return saveAs(session, ".plan", async ({ solution }) => ({ contents: solution.planFile }));
}

/** @param {Session} session @param {string} choice such as "cells.txt" */
export function saveData(session, choice) {
  const [kind, format] = choice.split(".");
  return saveAs(session, `-${choice}`, async ({ parts }) => {
    if (parts.length > 0) throw new Error("choose one of the mazes first");
    const { settings } = session;
    const { contents, doubts } = await session.solver.ask("data", { settings, kind, format });
    return { contents, warning: doubts ? ", but some of its walls are unsure." : undefined };
  });
}

/** @param {Session} session */
export async function copyCommand(session) {
  const text = session.latest().then((answer) => commandLines(session.path, answer));
  // As a promise, since a browser lets the page copy only while the press is fresh.
  const copy = async () => {
    const blob = text.then((lines) => new Blob([lines], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  };
  try {
    await busyWith(copy());
    notify("The command line is copied.", "good");
  } catch {
    await text.catch(() => {});
    getSelection()?.selectAllChildren(byId("command"));
    notify("The browser would not copy it. The command line is selected, for you to copy.", "bad");
  }
}
