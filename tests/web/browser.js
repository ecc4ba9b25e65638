// The system's own Chromium or Firefox, headless, and unable to look up any host.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import path from "node:path";
import { ROOT, scratch, shell } from "./command.js";

const puppeteer = createRequire(path.join(ROOT, "src/web/package.json"))("puppeteer-core");

export const PATIENCE = 30e3; // ms: there to end a hang, never a slow machine
export const BROWSER = process.env.MIZMAZE_BROWSER ?? "chromium";

const BROWSERS = {
  chromium: () => ({
    program: process.env.CHROMIUM ?? "chromium",
    browser: "chrome",
    pipe: true,
    // Its sandbox cannot start as root, nor in most containers.
    args: [
      "--no-sandbox",
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND",
    ],
  }),
  firefox: (touch) => ({
    program: process.env.FIREFOX ?? "firefox-esr",
    browser: "firefox",
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.open_pdf_attachments_inline": false,
      "pdfjs.disabled": true,
      "dom.ipc.processPrelaunch.enabled": false,
      ...(touch && { "ui.primaryPointerCapabilities": 1, "dom.w3c_touch_events.enabled": 1 }),
    },
  }),
};

/** @param {boolean} [touch] Firefox has a touch screen from its start, or not at all */
export function launch(touch = false) {
  assert.ok(BROWSER in BROWSERS, "MIZMAZE_BROWSER must be chromium or firefox");
  const { program, ...options } = BROWSERS[BROWSER](touch);
  const executablePath = shell(`command -v '${program}'`).stdout.trim();
  assert.ok(executablePath, `${program} is not on PATH`);
  return puppeteer.launch({
    ...options,
    executablePath,
    env: { ...process.env, HOME: scratch }, // the user's may be another's, or read-only
    timeout: PATIENCE,
    protocolTimeout: PATIENCE,
  });
}

/** Wait for a condition, and give its value. @param {() => unknown} holds */
export async function until(holds) {
  const end = performance.now() + PATIENCE;
  for (;;) {
    const value = await holds();
    if (value) return value;
    assert.ok(performance.now() < end, `it never came true: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}
