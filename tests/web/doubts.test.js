// Doubts, and the taps that settle them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ADVICE } from "../../src/web/panel/advice.js";
import { command, pictures, ROOT } from "./command.js";
import { assertNear, visitForEachTest } from "./visit.js";

const visit = visitForEachTest();
pictures("flawed");
pictures("puzzles");

const CRACK = [150, 150];

async function openUnmendedCrack() {
  await visit.pick("open", "cracked.png");
  await visit.loadPlan("raw = yes\nclearance = 0");
  assert.equal(await visit.text("verdict-word"), "Doubtful");
}

test("each doubt that the command advises on has advice here, which names no flag", () => {
  const source = fs.readFileSync(path.join(ROOT, "src/cli/task/advice.c"), "utf8");
  const codes = [...source.matchAll(/^ +\{"([a-z-]+)",/gm)].map(([, code]) => code);
  assert.ok(codes.includes("ends-guessed"));
  assert.deepEqual(
    codes.filter((code) => !ADVICE[code]),
    [],
  );
  assert.doesNotMatch(JSON.stringify(ADVICE), /--[a-z]/);
});

test("other routes are small pictures, and a tap takes one", async () => {
  await visit.pick("open", "four-doors.png");
  const { alternatives } = command("mizmaze four-doors.png");
  assert.ok(alternatives.length > 1);
  const thumbnails = await visit.page.evaluate(() =>
    [...document.querySelectorAll(".routes canvas")].map((canvas) => canvas.toDataURL()),
  );
  assert.equal(new Set(thumbnails).size, alternatives.length + 1);
  const shown = await visit.solution();

  await visit.click("Other route 2");
  assert.equal(await visit.text("verdict-word"), "Solved");
  await visit.assertShows(command(`mizmaze four-doors.png ${alternatives[1].flags.join(" ")}`));
  await visit.click("Undo", "As shown");
  assert.equal(await visit.text("verdict-word"), "Solved");
  assertNear((await visit.solution()).from, shown.from, 2);
  assertNear((await visit.solution()).to, shown.to, 2);
});

test("guessed ends can be called right, and their pins are in sight with any tool or zoom", async () => {
  await visit.pick("open", "doorless.png");
  assert.equal(await visit.text("verdict-word"), "Doubtful");
  assert.match(await visit.text("summary"), /(Probably right|wrong as right|well be wrong)\.$/);
  assert.match(await visit.text("questions"), /Drag the Start and Goal pins/);
  await visit.press("h", "+", "+", "+", "+", "+");
  const frame = await visit.box("#frame");
  for (const pin of [await visit.box("#from"), await visit.box("#to")]) {
    assert.ok(pin.width > 0 && pin.left >= frame.left - 2 && pin.right <= frame.right + 2);
    assert.ok(pin.top >= frame.top && pin.bottom <= frame.bottom);
  }
  const guessed = await visit.solution();
  await visit.click("These ends are right");
  assert.equal(await visit.text("verdict-word"), "Solved");
  assertNear((await visit.solution()).to, guessed.to, 2);
  await visit.assertReproducible("doorless.png");
});

test("a deciding gap is one question, with a close view that nothing covers", async () => {
  await openUnmendedCrack();
  const { length } = await visit.solution();
  assert.equal(await visit.count(".gap"), 1);
  const middle = await visit.page.evaluate(() => {
    const canvas = document.querySelector(".gap canvas");
    const [edge, side] = [0.3 * canvas.width, 0.4 * canvas.width];
    return [...canvas.getContext("2d").getImageData(edge, edge, side, side).data];
  });
  assert.ok(
    middle.some((value) => value < 64),
    "the hedge is not there",
  );
  assert.ok(
    middle.every((value, i) => i % 4 > 0 || value === middle[i + 2]),
    "it has colour",
  );

  await visit.click("It is hedge");
  assert.equal((await visit.solution()).checks.width.outcome, "passed");
  assert.ok((await visit.solution()).length > length + 200);
  await visit.assertReproducible("cracked.png");
  await visit.click("Undo", "It is open");
  assert.equal((await visit.solution()).checks.width.outcome, "passed");
  assert.ok((await visit.solution()).length <= length);
  assert.equal(await visit.count(".gap"), 0);
});

test("a failed check leads to its place, where a stroke settles it", async () => {
  await openUnmendedCrack();
  const whole = await visit.scale();
  await visit.click("Show this place");
  const box = await visit.box("#canvas");
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  assertNear(await visit.spot(CRACK), middle, 5 * (await visit.scale()));
  assert.ok((await visit.scale()) > whole);

  await visit.press("h");
  await visit.drag([140, 150], [160, 150]);
  assert.equal((await visit.solution()).checks.width.outcome, "passed");
});

test("with no route the advice names the tools and no flag; with no maze nothing breaks", async () => {
  await visit.pick("open", "cracked.png");
  await visit.loadPlan("from = 50,50\nto = 50,250\npath = light\nhedge = 200,30,200,70:6");
  assert.equal(await visit.text("verdict-word"), "No route");
  assert.match(await visit.text("questions"), /Drag the pins/);
  assert.doesNotMatch(await visit.text("questions"), /--[a-z]|\d,\d/);

  await visit.pick("open", "blank.png");
  assert.equal(await visit.text("verdict-word"), "No maze found");
  await visit.click("Trémaux", "#grid");
  assert.equal(await visit.text("summary"), "A walk needs both ends.");
  assert.equal(await visit.text("notice-text"), "");
});
