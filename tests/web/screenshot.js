// Make docs/pictures/page.png again: node tests/web/screenshot.js
import path from "node:path";
import { launch, ROOT, Visit } from "./harness.js";

const browser = await launch();
const visit = await Visit.begin(browser, { viewport: { width: 1280, height: 820 } });
await visit.page.screenshot({ path: path.join(ROOT, "docs/pictures/page.png") });
await browser.close();
