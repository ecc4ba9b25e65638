// The figures of docs/page.md: MIZMAZE_SHARED=DIR node tests/web/measure.js taps|speed

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { launch } from "./browser.js";
import { pictures, ROOT, shell } from "./command.js";
import { Visit } from "./visit.js";

const ANSWERS = "#questions .answer";
const RUNS = 5;

const browser = await launch();
const visit = await new Visit().begin(browser);
const corpus = path.resolve(process.env.MIZMAZE_SHARED ?? "", "corpus");

function isRight(key, route) {
  const judge = path.join(ROOT, "tests/web/judge_route.py");
  const input = JSON.stringify(route);
  return spawnSync("/usr/bin/python3", ["-B", judge, corpus, key], { input }).status === 0;
}

/** Whether some run of so many taps gives "Solved", with a route that the corpus's key accepts. */
async function settles(key, taps) {
  const { verdict, route, parts } = await visit.solution();
  if (verdict === "solved" && parts.length === 0) return isRight(key, route);
  const count = taps > 0 ? await visit.count(ANSWERS) : 0;
  for (let i = 0; i < count; i++) {
    await visit.page.evaluate((all, i) => document.querySelectorAll(all)[i].click(), ANSWERS, i);
    await visit.settled();
    const settled = await settles(key, taps - 1);
    await visit.press("Control+z");
    if (settled) return true;
  }
  return false;
}

function settlesByPins(key, picture, entrances, goal) {
  return entrances.some((from) => {
    const line = `mizmaze '${picture}' --no-plan --no-overlay --json --from ${from} --to ${goal}`;
    const { status, stdout } = shell(line);
    return status === 0 && isRight(key, JSON.parse(stdout).route);
  });
}

async function countTaps() {
  const tally = { doubtful: 0, oneTap: 0, twoTaps: 0, bothPins: 0 };
  for (const file of fs.readdirSync(path.join(corpus, "keys"))) {
    const key = path.join(corpus, "keys", file);
    const {
      image,
      entrances,
      goal,
      group,
      unaided = true,
    } = JSON.parse(fs.readFileSync(key, "utf8"));
    const picture = path.join(corpus, "images", image);
    if (!unaided || ["none", "weave"].includes(group)) continue;
    if (shell(`mizmaze '${picture}' --no-plan --no-overlay`).status !== 4) continue;
    await visit.pick("open", picture);
    tally.doubtful++;
    if (await settles(key, 1)) tally.oneTap++;
    else if (await settles(key, 2)) tally.twoTaps++;
    else if (settlesByPins(key, picture, entrances, goal)) tally.bothPins++;
  }
  console.log(tally);
}

async function median(act) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await visit.click("Pictures", "Hatfield");
    const began = performance.now();
    await act();
    times.push(performance.now() - began);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]);
}

async function timePhotograph() {
  pictures("photograph");
  const command = await median(() => shell("mizmaze photograph.jpg --threads 1 -o timed.png"));
  const page = await median(() => visit.pick("open", "photograph.jpg"));
  console.log({ command, page, ratio: (page / command).toFixed(1) });
}

await (process.argv[2] === "taps" ? countTaps() : timePhotograph());
await browser.close();
