// No work is lost.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { inScratch } from "./command.js";
import { ACROSS_TOP_ALLEY, LEFT_ALLEY } from "./places.js";
import { visitForEachTest } from "./visit.js";

const visit = visitForEachTest();

const sample = (name) => fs.readFileSync(inScratch(`plans/${name}.png`));

/** Gives the command line that then stands for the work. */
async function paintHedge() {
  await visit.press("h");
  await visit.drag(...ACROSS_TOP_ALLEY);
  assert.match(await visit.text("command"), /--hedge/);
  return visit.text("command");
}

test("corrections and their Undo outlast a sample, another picture and a reload", async () => {
  const work = await paintHedge();
  await visit.click("Pictures", "A bower");
  assert.doesNotMatch(await visit.text("command"), /--hedge/);
  await visit.pick("open", "plans/round.png");
  await visit.click("Pictures", "Hatfield");
  assert.equal(await visit.text("command"), work);
  await visit.reload();
  assert.equal(await visit.text("command"), work);
  await visit.click("Undo");
  assert.doesNotMatch(await visit.text("command"), /--hedge/);
});

test("a photograph comes back by itself, is told from another of its name, and can be forgotten", async () => {
  await visit.send("drop", { "image.png": sample("round") });
  await visit.click("Light", "Left hand");
  const work = await visit.text("command");
  await visit.reload();
  assert.equal(await visit.text("command"), work);

  await visit.send("drop", { "image.png": sample("bower") });
  assert.equal(await visit.text("command"), "mizmaze solve image.png --no-plan");
  await visit.click("Pictures");
  assert.equal(await visit.count("#recent button"), 2);
  await visit.page.click("#recent button:last-child");
  await visit.settled();
  assert.equal(await visit.text("command"), work);

  visit.page.once("dialog", (question) => question.accept());
  await visit.click("Pictures", "#forget");
  await visit.reload();
  assert.equal(await visit.text("name"), "plans/hatfield.png");
});

test("a browser that keeps nothing still solves, and says so at the first correction", async () => {
  await visit.page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await visit.reload();
  assert.equal(await visit.text("verdict-word"), "Solved");
  assert.equal(await visit.text("notice-text"), "");
  await paintHedge();
  assert.match(await visit.text("notice-text"), /will not keep your corrections/);
});

test("a letter opens no sample, before or after the list is shown", async () => {
  await visit.click("Pictures", "A bower");
  await visit.page.focus("#show-gallery");
  await visit.press("h");
  await visit.click("Pictures");
  await visit.press("h", "Escape");
  assert.equal(await visit.text("name"), "plans/bower.png");
});

test("a broken plan with its picture, or an empty plan, changes nothing", async () => {
  const work = await paintHedge();
  await visit.send("drop", { "round.png": sample("round"), "round.plan": "mend = much" });
  assert.match(await visit.text("notice-text"), /round.plan.*line 1/);
  assert.equal(await visit.text("command"), work);
  await visit.loadPlan("# to be written\nversion = 1\n");
  assert.match(await visit.text("notice-text"), /holds no settings/);
  assert.equal(await visit.text("command"), work);
});

test("Copy, pressed while the solver is busy, waits and gives the new command", async () => {
  const { to } = await visit.solution();
  await visit.whileStalled(async () => {
    await visit.drag(to, LEFT_ALLEY);
    await visit.click("Copy the command line");
    assert.equal(await visit.lastNotice(), "");
  });
  assert.equal(await visit.lastNotice(), "The command line is copied.");
  await visit.click("#more-value");
  await visit.press("Control+v");
  assert.match(await visit.text("command"), /--to/);
  assert.equal(await visit.get("more-value", "value"), await visit.text("command"));
});
