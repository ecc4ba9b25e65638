// The toolbar, and the keys that stand for its buttons.
import { byId, choose, radios } from "./dom.js";
import { dismissNotice } from "./notice.js";

/** @import { Stage } from "./stage/stage.js" */

const ZOOM_STEP = 1.5;

/** @type {Record<Tool, string>} */
const HINTS = {
  move: "Drag a pin to move an end. Drag the plan to pan.",
  hedge: "Paint over a break to close it.",
  erase: "Paint over a blot to open the way.",
  crop: "Drag a box round the maze.",
  via: "Tap each place that the route must pass, in order.",
  bridge: "Tap where one alley crosses over another.",
};

/** @param {Stage} stage @param {Tool} tool */
export function pickTool(stage, tool) {
  choose("tool", tool);
  byId("hint").textContent = HINTS[tool];
  stage.draft = null;
  stage.redraw();
}

/** @param {Stage} stage @param {-1 | 1} way */
function undoOrRedo(stage, way) {
  stage.held = null;
  stage.session?.step(way);
}

/** @param {Stage} stage @returns {Record<string, (() => void) | undefined>} */
function shortcutsOf(stage) {
  /** @param {Tool} tool */
  const pick = (tool) => () => {
    pickTool(stage, tool);
    stage.canvas.focus({ preventScroll: true });
  };
  return {
    "+": () => stage.zoom(ZOOM_STEP),
    "=": () => stage.zoom(ZOOM_STEP),
    "-": () => stage.zoom(1 / ZOOM_STEP),
    0: () => stage.zoom(0),
    m: pick("move"),
    h: pick("hedge"),
    e: pick("erase"),
    c: pick("crop"),
    s: pick("via"),
    b: pick("bridge"),
    g: () => stage.session?.look({ grid: !stage.session.grid }),
    "ctrl z": () => undoOrRedo(stage, -1),
    "ctrl shift z": () => undoOrRedo(stage, 1),
    "ctrl y": () => undoOrRedo(stage, 1),
  };
}

/** @param {Stage} stage */
function listenToShortcuts(stage) {
  const shortcuts = shortcutsOf(stage);
  document.onkeydown = (event) => {
    const { target, key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (altKey || (target instanceof Element && target.closest("dialog, select, [type=text]")))
      return;
    const prefix = ctrlKey || metaKey ? (shiftKey ? "ctrl shift " : "ctrl ") : "";
    const shortcut = shortcuts[prefix + key.toLowerCase()];
    if (key === "Escape") dismissNotice();
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  };
}

/** @param {Stage} stage */
export function listenToControls(stage) {
  for (const radio of radios("tool")) radio.onchange = () => pickTool(stage, stage.tool);
  byId("brush-size").oninput = () => stage.moveBrush(stage.viewport.middle);
  byId("undo").onclick = () => undoOrRedo(stage, -1);
  byId("redo").onclick = () => undoOrRedo(stage, 1);
  byId("zoom-in").onclick = () => stage.zoom(ZOOM_STEP);
  byId("zoom-out").onclick = () => stage.zoom(1 / ZOOM_STEP);
  byId("zoom-level").onclick = () => stage.zoom(0);
  byId("dismiss").onclick = dismissNotice;
  listenToShortcuts(stage);
}
