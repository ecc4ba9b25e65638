// What the page does with files: pictures, plan files, and things that are neither.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { command, inScratch, PAGE, pictures, shell } from "./command.js";
import { visitForEachTest } from "./visit.js";

const visit = visitForEachTest();

const round = () => fs.readFileSync(inScratch("plans/round.png"));

async function assertSameOverlay(line) {
  shell(`${line} -o expected.bmp`); // the command's PNG may round its colours to a palette
  const difference = pictures("difference", await visit.save("Save picture"), "expected.bmp");
  assert.ok(Number(difference) === 0, `${line}: the overlays differ by ${difference}`);
}

test("the page is under 2 MB, and its policy lets it reach nothing", async () => {
  assert.ok(fs.statSync(PAGE).size < 2e6);
  const refused = await visit.page.evaluate(() => fetch("data:,").then(() => false, Boolean));
  assert.ok(refused);
  visit.expected = /Content.Security.Policy/;
});

test("each sample gives the command's route", async () => {
  const samples = {
    "hampton-court.png": "Hampton Court",
    "round.png": "A round maze",
    "bower.png": "A bower",
    "hatfield.png": "Hatfield",
  };
  for (const [name, title] of Object.entries(samples)) {
    await visit.click("Pictures", title);
    await visit.assertShows(command(`mizmaze plans/${name}`));
  }
});

for (const kind of ["turned", "transparent", "profiled", "ordinary"])
  test(`${kind} pictures give the command's pixels and route`, async () => {
    for (const name of pictures(kind).split(/\s/)) {
      await visit.pick("open", name);
      assert.equal(await visit.text("name"), name);
      await assertSameOverlay(`mizmaze ${name}`);
      await visit.assertShows(command(`mizmaze ${name}`));
    }
  });

test("each view is saved as the command draws it", async () => {
  for (const view of ["Left hand", "Right hand", "Trémaux", "Blind alleys"]) {
    await visit.click(view);
    const line = await visit.text("command");
    assert.match(line, /^mizmaze thread .* --method /);
    await assertSameOverlay(line);
  }
});

test("a 12 MP photograph is solved off the page's own thread", async () => {
  pictures("photograph");
  await visit.page.evaluate(() => {
    WebAssembly.Instance = WebAssembly.instantiate = null;
  });
  await visit.pick("open", "photograph.jpg");
  assert.equal(await visit.text("size"), "4000 × 3000");
  await visit.assertShows(command("mizmaze photograph.jpg"));
});

test("a picture may be pasted, or dropped with its plan file", async () => {
  await visit.send("paste", { "pasted.png": round() });
  assert.equal(await visit.text("name"), "pasted.png");
  await visit.send("drop", { "dropped.plan": "strict = yes", "dropped.png": round() });
  assert.equal(await visit.text("command"), "mizmaze solve dropped.png --no-plan --strict");
  await visit.assertShows(command("mizmaze plans/round.png --strict"));
});

test("a file that cannot be opened is named, and the open picture stays", async () => {
  pictures("ordinary");
  const most = (name) => {
    const bytes = fs.readFileSync(inScratch(name));
    return bytes.subarray(0, 0.8 * bytes.length);
  };
  const files = [
    ["notes.png", "Dear Sir", /not a picture/],
    ["empty.png", "", /is empty/],
    ["book.pdf", "%PDF-1.4\n", /cannot open PDF/],
    ["short.png", most("plans/round.png"), /PNG file is damaged, cut short/],
    ["short.jpg", most("grey.jpg"), /JPEG file is damaged, cut short/],
    ["shorter.jpg", most("progressive.jpg"), /JPEG file is damaged, cut short/],
    ["short.webp", most("lossy.webp"), /WebP file is damaged, cut short/],
    ["short.bmp", most("colour.bmp"), /BMP file is damaged, cut short/],
  ];
  for (const [name, contents, words] of files) {
    await visit.pick("open", inScratch(name, contents));
    assert.equal(await visit.text("name"), "plans/hatfield.png");
    assert.match(await visit.text("notice-text"), words);
    assert.ok((await visit.text("notice-text")).includes(name));
  }
  await visit.click("Trémaux");
  assert.equal(await visit.text("verdict-word"), "Reaches the goal");
});

test("a name is text on the page, and one word to the shell", async () => {
  const name = `-<b id=bold>it's "$HOME" 迷路 & co.png`;
  await visit.pick("open", inScratch(name, round()));
  assert.equal(await visit.text("name"), name);
  assert.equal(await visit.count("#bold"), 0);
  await visit.assertShows(command(await visit.text("command")));
});

test("a plan file written by a person is read, and saved with its comments", async () => {
  const stroke = Array.from({ length: 40 }, (_, i) => `${20 + i}, 20`).join(", ");
  const text =
    "\uFEFF; by the gardener\r\n[Plan]\r\n  FROM : 12%, 48.5% # the left door\r\n\r\n" +
    `--Strict = "on"\r\nraw=no\r\nno_revisit=1\r\nseed = 3\r\nscale = 10/m\r\nhedge = ${stroke}`;
  for (const encoding of ["utf8", "utf16le"]) {
    await visit.loadPlan(Buffer.from(text, encoding));
    assert.equal(await visit.lastNotice(), "Loaded written.plan");
    await visit.assertShows(command("mizmaze plans/hatfield.png --plan written.plan"));
  }
  await visit.assertShows(command(await visit.text("command")));
  assert.match(await visit.text("length"), / m \(/);
  await visit.click("Remove strict on");
  assert.equal(
    fs.readFileSync(inScratch(await visit.save("Save plan")), "utf8"),
    shell(
      "mizmaze plans/hatfield.png --plan written.plan --no-overlay --json --save-plan saved.plan" +
        " >/dev/null; grep -v Strict saved.plan",
    ).stdout,
  );
});

test("a faulty plan file gets the command's own message, and changes nothing", async () => {
  const faulty = ["\ntreshold = 3", "mend = much", "strict", "[ends]\nto = 1,1", "[plan", ""];
  faulty.push("hedge = 9000,1,9000,9");
  for (const text of [
    ...faulty,
    "version = 3",
    "[page 2]\nraw = no",
    "to = 1,1\nto = 2,2",
    round(),
  ]) {
    await visit.loadPlan(text);
    const { stderr } = shell("mizmaze plans/hatfield.png --plan written.plan");
    const said = (await visit.text("notice-text")).replace(/[\u2068\u2069]/g, "");
    assert.equal(`mizmaze: ${said}\n`, stderr);
  }
  await visit.loadPlan("from = 9000,1");
  assert.match(await visit.text("notice-text"), /written.plan.*off the picture/);
  assert.ok(await visit.get("undo", "disabled"));
});
