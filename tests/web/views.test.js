// The threading views, and what is saved.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { command, inScratch, pictures, shell } from "./command.js";
import { visitForEachTest } from "./visit.js";

const visit = visitForEachTest();
pictures("puzzles");

test("each view has its own outcome as the headline, its method, and a key", async () => {
  const views = [
    ["Left hand", /left hand on the hedge.*The walk.*An island/],
    ["Right hand", /right hand on the hedge.*The walk.*An island/],
    ["Trémaux", /Mark each passage.*The walk.*A tick.*An island/],
    ["Blind alleys", /Shade every blind alley.*A blind alley/],
  ];
  const headlines = [];
  for (const [view, method] of views) {
    await visit.click(view);
    assert.match(await visit.text("method"), method);
    const line = await visit.text("command");
    const { blind_alleys: blind, reached_goal: reached } = command(line);
    const headline = blind ? "A way is left" : reached ? "Reaches the goal" : "Misses the goal";
    headlines.push(headline);
    assert.equal(await visit.text("verdict-word"), headline);
    if (blind) assert.equal(await visit.text("summary"), `${blind} blind alleys to shade.`);
  }
  assert.ok(headlines.includes("Misses the goal"));
});

test("a hand that comes out at another doorway says so", async () => {
  await visit.click("Right hand");
  assert.match(shell(`${await visit.text("command")} --no-overlay`).stdout, /comes out at/);
  assert.match(await visit.text("summary"), /comes out at another doorway/);
});

test("a saved picture has the screen's crop and grid, and its saving is seen", async () => {
  await visit.pick("open", "square.png");
  await visit.loadPlan("crop = 15,15,315,255");
  await visit.click("#grid");
  await visit.whileStalled(async () => {
    await visit.click("Left hand", "Save picture");
    assert.equal(await visit.text("notice-text"), "Saving square-left.png…");
  });
  const name = await visit.saved();
  const colours = new Set();
  // Beyond the crop, outside the maze, and in its outer hedge.
  for (const [x, y] of [
    [5, 5],
    [20, 200],
    [100, 29],
  ]) {
    const colour = pictures("colour", name, `${(x + 0.5) / 330}`, `${(y + 0.5) / 270}`);
    const seen = await visit.colourAt([x, y]);
    assert.ok(
      JSON.parse(colour).every((value, i) => Math.abs(value - seen[i]) < 8),
      `${colour} is not ${seen}`,
    );
    colours.add(colour);
  }
  assert.equal(colours.size, 3);
});

test("cells, graph and outline are saved as the command exports them", async () => {
  await visit.pick("open", "square.png");
  const choices = await visit.page.evaluate(() =>
    [...document.getElementById("data").options].map(({ value }) => value),
  );
  assert.equal(choices.length, 6);
  for (const choice of choices) {
    await visit.fill("data", choice);
    assert.equal(await visit.save("Save data"), `square-${choice}`);
    shell(`mizmaze export square.png --as ${choice.split(".")[0]} -o expected-${choice}`);
    const [saved, expected] = ["square", "expected"].map((stem) => inScratch(`${stem}-${choice}`));
    assert.equal(fs.readFileSync(saved, "latin1"), fs.readFileSync(expected, "latin1"));
  }
  await visit.click("Pictures", "A round maze");
  await visit.fill("data", "cells.txt");
  await visit.click("Save data");
  assert.match(await visit.text("notice-text"), /round-cells.txt.*square cells/);
});
