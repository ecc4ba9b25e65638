// Fingers, and a small screen either way up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { command } from "./command.js";
import { ACROSS_TOP_ALLEY, LEFT_ALLEY } from "./places.js";
import { assertNear, PHONE, SIDEWAYS, visitForEachTest } from "./visit.js";

const visit = visitForEachTest(PHONE);

/** Whether all of it is on the screen, with nothing over its middle or its corners. */
function isInSight(id) {
  return visit.page.evaluate((id) => {
    const element = document.getElementById(id);
    const { x, y, width, height } = element.getBoundingClientRect();
    return [0.1, 0.5, 0.9].every((across) =>
      [0.1, 0.5, 0.9].every((down) =>
        element.contains(document.elementFromPoint(x + across * width, y + down * height)),
      ),
    );
  }, id);
}

const overflow = () =>
  visit.page.evaluate(({ documentElement: all } = document) => all.scrollWidth - all.clientWidth);

test("fingers drag an end, paint and pinch", async () => {
  await visit.swipe([(await visit.solution()).to, LEFT_ALLEY]);
  assertNear((await visit.solution()).to, LEFT_ALLEY, 4);

  await visit.click("Hedge");
  await visit.swipe(ACROSS_TOP_ALLEY);
  const scale = await visit.scale();
  const apart = (from, to) => [from, to].map((x) => [x, 250]);
  await visit.swipe(apart(300, 200), apart(400, 500));
  assert.ok((await visit.scale()) > 2 * scale);
  assert.equal((await visit.solution()).strokes.length, 1, "a pinch paints nothing");
  await visit.assertReproducible();
});

test("a pinch with either finger on a pin zooms, and leaves the pin", async () => {
  const [x, y] = (await visit.solution()).to;
  const outward = (from, to) => [from, to].map((step) => [x + step, y]);
  const [onPin, beside] = [outward(0, -100), outward(120, 220)];
  const scale = await visit.scale();
  for (const fingers of [
    [onPin, beside],
    [beside, onPin],
  ]) {
    await visit.swipe(...fingers);
    assert.ok((await visit.scale()) > 2 * scale);
    assert.ok(await visit.get("undo", "disabled"));
    await visit.click("Fit the picture");
  }
});

test("upright, the plan and the verdict are in sight, and a button takes a photograph", async () => {
  assert.equal(await overflow(), 0);
  for (const id of ["camera", "open", "frame", "verdict"]) assert.ok(await isInSight(id), id);
  assert.equal((await visit.box("#camera")).top, (await visit.box("#open")).top);
  assert.match(await visit.get("camera-input", "outerHTML"), /capture="environment"/);
  await visit.pick("camera", "plans/round.png");
  await visit.assertShows(command("mizmaze plans/round.png"));
});

test("sideways, the plan fills the height and nothing covers the verdict", async () => {
  await visit.page.setViewport(SIDEWAYS);
  await visit.settled();
  assert.equal(await overflow(), 0);
  const width = parseInt(await visit.text("size"));
  assert.ok(width * (await visit.scale()) > 400);
  for (const id of ["camera", "frame", "verdict", "redo"]) assert.ok(await isInSight(id), id);
});
