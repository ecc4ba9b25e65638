// The command that the page must agree with, and the folder that it is run in.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BUILD = path.resolve(ROOT, process.env.MIZMAZE_BUILD ?? "build");
export const PAGE = path.join(BUILD, "mizmaze.html");

/** Commands run here, beside a copy of the samples. */
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "mizmaze-page-"));
fs.mkdirSync(path.join(scratch, "plans"));
for (const name of fs.readdirSync(path.join(ROOT, "plans")).filter((n) => n.endsWith(".png")))
  fs.copyFileSync(path.join(ROOT, "plans", name), path.join(scratch, "plans", name));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** @param {string} name @param {string | Uint8Array} [contents] to write */
export function inScratch(name, contents) {
  const file = path.resolve(scratch, name);
  if (contents !== undefined) fs.writeFileSync(file, contents);
  return file;
}

/** Run tests/web/pictures.py. PIL belongs to the system's Python. @param {string[]} words */
export function pictures(...words) {
  const script = path.join(ROOT, "tests/web/pictures.py");
  const said = execFileSync("/usr/bin/python3", ["-B", script, ...words], { cwd: scratch });
  return said.toString().trim();
}

/** @param {string} line */
export function shell(line) {
  const env = { ...process.env, PATH: `${BUILD}:${process.env.PATH}` };
  return spawnSync("sh", ["-c", line], { cwd: scratch, env, encoding: "utf8", maxBuffer: 1e9 });
}

/** The JSON that a command line gives. @param {string} line */
export function command(line) {
  const { stdout, stderr } = shell(`${line} --json --no-overlay`);
  assert.ok(stdout, `${line}\n${stderr}`);
  return JSON.parse(stdout);
}
