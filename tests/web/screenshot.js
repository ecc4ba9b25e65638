// Make docs/pictures/page.png again: node tests/web/screenshot.js
import path from "node:path";
import { launch } from "./browser.js";
import { ROOT } from "./command.js";
import { Visit } from "./visit.js";

const browser = await launch();
const visit = await new Visit().begin(browser, { width: 1280, height: 820 });
await visit.page.screenshot({ path: path.join(ROOT, "docs/pictures/page.png") });
await browser.close();
