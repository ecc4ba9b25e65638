// Looking, pointing and correcting: by mouse and by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./browser.js";
import { command } from "./command.js";
import { ACROSS_TOP_ALLEY, LEFT_ALLEY, RIGHT_ALLEY, TOP_ALLEY } from "./places.js";
import { assertNear, visitForEachTest } from "./visit.js";

const visit = visitForEachTest();

const setting = async (name) => (await visit.solution()).settings.find(([n]) => n === name)?.[1];

test("it opens with a sample solved, and the route painted", async () => {
  assert.equal(await visit.text("verdict-word"), "Solved");
  assert.equal(await visit.count(".check.passed"), 3);
  assert.match(await visit.text("summary"), /(certainly|Very likely) right\.$/);
  const json = command("mizmaze plans/hatfield.png");
  await visit.assertShows(json);
  assert.deepEqual(await visit.colourAt(json.route[json.route.length >> 1]), [0xd5, 0x5e, 0]);
});

test("drag an end, paint a hedge, save the plan file: the command finds the same route", async () => {
  await visit.drag((await visit.solution()).from, RIGHT_ALLEY);
  const dragged = await visit.solution();
  assertNear(dragged.from, RIGHT_ALLEY, 2);

  await visit.click("Hedge");
  await visit.drag(...ACROSS_TOP_ALLEY);
  const painted = await visit.solution();
  assert.equal(painted.strokes.length, 1);
  assert.notEqual(painted.length, dragged.length);
  await visit.assertReproducible();

  await visit.click("Undo");
  assert.deepEqual(await visit.solution(), dragged);
  await visit.click("Redo");
  assert.deepEqual(await visit.solution(), painted);
  await visit.click("Reset all");
  await visit.assertShows(command("mizmaze plans/hatfield.png"));
});

test("erasing opens a shorter way, and a crop is kept", async () => {
  const { length } = await visit.solution();
  await visit.click("Erase");
  await visit.fill("brush-size", 8);
  await visit.drag([480, 39], [480, 120]);
  assert.ok((await visit.solution()).length < length / 2);
  await visit.click("Crop");
  await visit.drag([10, 10], [720, 510]);
  assertNear((await visit.solution()).crop[1], [720, 510], 2);
  await visit.assertReproducible();
});

test("the slider runs from --threshold through the automatic choice to --strict", async () => {
  await visit.click("#grid");
  const slide = async (place) => {
    await visit.fill("strictness", place);
    await visit.assertShows(command(await visit.text("command")));
    const dark = await visit.page.evaluate(() => {
      const { bitmap } = window.heard.grid.shapes.at(-1);
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return context.getImageData(0, 0, bitmap.width, bitmap.height).data.filter(Boolean).length;
    });
    return { dark, line: await visit.text("command") };
  };
  const stops = [await slide(-3), await slide(5), await slide(10), await slide(0)];
  assert.deepEqual(
    stops.map(({ line }) => line.replace(/.*--no-plan ?|\d+/g, "")),
    ["--threshold ", "--threshold ", "--strict", ""],
  );
  const [lenient, stricter, strict, automatic] = stops.map(({ dark }) => dark);
  assert.ok(lenient < automatic && automatic < stricter && stricter < strict);
  await visit.click("Undo"); // the whole slide was one change
  assert.ok(await visit.get("undo", "disabled"));
});

test("a wrong value is refused and leaves the settings as they were, until it is put right", async () => {
  for (const value of ["7", "wide"]) {
    await visit.fill("more-value", value);
    await visit.click("Set");
  }
  assert.match(await visit.text("notice-text"), /mend: "wide" is not a number/);
  assert.equal(await setting("mend"), "7");
  await visit.assertReproducible();

  for (const putRight of [() => visit.fill("more-value", "6"), () => visit.click("Undo")]) {
    await visit.fill("more-value", "wide");
    await visit.click("Set");
    assert.notEqual(await visit.text("notice-text"), "");
    await putRight();
    assert.equal(await visit.text("notice-text"), "");
  }
});

test("the wheel zooms about the pointer, and a drag pans", async () => {
  const [scale, spot] = [await visit.scale(), await visit.spot(TOP_ALLEY)];
  await visit.page.mouse.move(...spot);
  await visit.page.mouse.wheel({ deltaY: -300 });
  await until(async () => (await visit.scale()) > 1.5 * scale);
  assertNear(await visit.spot(TOP_ALLEY), spot, 2);
  const goal = await visit.spot([500, 100]);
  await visit.drag(TOP_ALLEY, [500, 100]);
  assertNear(await visit.spot(TOP_ALLEY), goal, 2);
});

test("the keyboard moves an end, paints, undoes and zooms", async () => {
  const { from, to } = await visit.solution();
  const focused = () => visit.page.evaluate(() => document.activeElement.id);
  for (let tabs = 0; tabs < 10 && (await focused()) !== "to"; tabs++) await visit.press("Tab");
  await visit.press("Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowUp");
  const [x, y] = (await setting("to")).split(",").map(Number);
  assert.ok(Math.abs(x - to[0]) <= 1 && y < to[1] - 60);
  assertNear((await visit.solution()).given.from, from, 1);

  await visit.press("h", " ", "Shift+ArrowDown", "ArrowLeft", " ");
  assert.equal((await visit.solution()).strokes[0].points.length, 3);
  await visit.assertReproducible();
  await visit.press("Control+z", "Control+z");
  assert.deepEqual((await visit.solution()).settings, []);

  const scale = await visit.scale();
  await visit.press("+");
  assert.ok((await visit.scale()) > scale);
  await visit.press("0");
  assert.equal(await visit.scale(), scale);
});

test("a pin that was not touched stays", async () => {
  const { from } = await visit.solution();
  const unaided = command(`mizmaze plans/hatfield.png --to ${LEFT_ALLEY}`).entrances[0].at;
  assert.notDeepEqual(
    unaided,
    from,
    "left to itself, the start would not move: choose another goal",
  );
  await visit.drag((await visit.solution()).to, LEFT_ALLEY);
  assertNear((await visit.solution()).to, LEFT_ALLEY, 2);
  assertNear((await visit.solution()).from, from, 2);
});

test("both pins on one spot are not called solved, and both can be seen", async () => {
  const { from, to } = await visit.solution();
  await visit.drag(from, to);
  assert.equal(await visit.text("verdict-word"), "No way to go");
  assert.equal(await visit.text("length"), "");
  assert.match(await visit.text("summary"), /Drag the Goal pin/);
  const [start, goal] = [await visit.box("#from"), await visit.box("#to")];
  assert.ok(start.top >= goal.bottom || goal.top >= start.bottom);
});

test("the slider shows the grid while it is held, and leaves it as it found it", async () => {
  const { mouse } = visit.page;
  const gridShown = () => visit.page.evaluate(() => window.heard.grid !== null);
  for (const found of [false, true]) {
    const [x, y] = await visit.reach("#strictness");
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + (found ? -60 : 60), y, { steps: 2 });
    await visit.settled();
    assert.ok(await gridShown());
    assertNear(await visit.reach("#strictness"), [x, y], 1);
    await mouse.up();
    await visit.settled();
    assert.ok(await setting("threshold"));
    assert.deepEqual([await gridShown(), await visit.get("grid", "checked")], [found, found]);
    await visit.click("#grid");
  }
});
