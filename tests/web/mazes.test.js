// Several mazes in one picture, stops, and bridges.

import assert from "node:assert/strict";
import { test } from "node:test";
import { command, pictures, shell } from "./command.js";
import { assertNear, visitForEachTest } from "./visit.js";

const visit = visitForEachTest();
pictures("puzzles");

async function tap(at) {
  await visit.page.mouse.click(...(await visit.spot(at)));
  await visit.settled();
}

function all(flags) {
  const { stdout } = shell(`mizmaze two.png --all --no-overlay --json ${flags}`);
  return stdout.trim().split("\n").map(JSON.parse);
}

const lengths = async () => (await visit.solution()).parts.map(({ solution }) => solution.length);

test("a picture with two mazes shows both routes, as --all finds them", async () => {
  await visit.pick("open", "two.png");
  assert.equal(await visit.text("verdict-word"), "2 mazes");
  const answers = all("");
  assert.deepEqual(await lengths(), [answers[0].length, answers[1].length]);
  const runs = await visit.page.evaluate(() =>
    window.heard.drawing.shapes.flatMap((s) => s.runs ?? []),
  );
  const { zoom } = await visit.page.evaluate(() => ({ zoom: window.heard.drawing.zoom }));
  for (const { route } of answers) {
    const start = route[0].map((value) => (value + 0.5) * zoom - 0.5);
    assert.ok(
      runs.some(
        (run) => run.length > 20 && Math.hypot(...start.map((v, i) => v - run.flat()[i])) < 2,
      ),
    );
  }
});

test("each maze keeps its own corrections, and the plan file has them all", async () => {
  await visit.pick("open", "two.png");
  const before = await lengths();
  for (const index of [0, 1]) {
    const { route } = (await visit.solution()).parts[index].solution;
    await (await visit.page.$$("#questions .card"))[index].click();
    await visit.settled();
    await visit.assertShows(command(await visit.text("command")));
    await visit.drag(route.at(-1), route[route.length >> 1]);
    await visit.click("Show all the mazes");
  }
  const after = await lengths();
  assert.ok(after.every((length, i) => length < before[i]));
  const plan = await visit.save("Save plan");
  assert.deepEqual(
    after,
    all(`--plan ${plan}`).map(({ length }) => length),
  );
});

test("a tap with Stop sends the route through that place", async () => {
  const { length } = await visit.solution();
  const elsewhere = command("mizmaze plans/hatfield.png").entrances[1].at;
  await visit.click("Stop");
  await tap([elsewhere[0] + (elsewhere[0] < 385 ? 14 : -14), elsewhere[1] - 30]);
  assert.match(await visit.text("command"), / --via \d+,\d+/);
  assert.ok((await visit.solution()).length > length);
  assert.equal((await visit.solution()).length, command(await visit.text("command")).length);
  await visit.click("Remove Stops");
  assert.equal((await visit.solution()).length, length);
});

test("a tap with Bridge asks for a bridge there", async () => {
  shell("cp plans/weave.png .");
  await visit.pick("open", "weave.png");
  const [bridge] = command("mizmaze plans/weave.png").bridges;
  await visit.click("Bridge");
  await tap(bridge);
  const [, at] = (await visit.solution()).settings.find(([name]) => name === "bridge");
  assertNear(at.split(",").map(Number), bridge, 2);
  await visit.assertReproducible("weave.png");
});
