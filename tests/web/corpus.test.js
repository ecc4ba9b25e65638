// Real pictures, where MIZMAZE_SHARED names a folder that holds them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launch } from "./browser.js";
import { command, ROOT } from "./command.js";
import { Visit } from "./visit.js";

const EVERY = 8; // pictures, of which one is tried: all of them would take many minutes

const shared = process.env.MIZMAZE_SHARED;
const skip = !shared && "MIZMAZE_SHARED is not set";

test("real pictures give the command's route", { skip }, async (t) => {
  const corpus = path.resolve(shared, "corpus/images");
  const aside = fs.readFileSync(path.join(ROOT, ".ci/corpus-aside"), "utf8").split("\n");
  const names = fs
    .readdirSync(corpus)
    .filter((name) => /\.(png|jpe?g|gif|webp)$/.test(name))
    .filter((name) => !aside.includes(path.parse(name).name))
    .filter((_, i) => i % EVERY === 0);
  assert.ok(names.length > 0);
  const browser = await launch();
  t.after(() => browser.close());
  const visit = await new Visit().begin(browser);
  for (const name of names)
    await t.test(name, async () => {
      const file = path.join(corpus, name);
      await visit.pick("open", file);
      assert.equal(await visit.text("name"), name);
      const { parts } = await visit.solution();
      if (parts.length === 0) return visit.assertShows(command(`mizmaze '${file}' --no-plan`));
      for (const [i, { solution }] of parts.entries())
        assert.equal(
          solution.length,
          command(`mizmaze '${file}' --no-plan --maze ${i + 1}`).length,
        );
    });
  await visit.end();
});
