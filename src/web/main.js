// The page: it joins the controls to the open picture.
import { busyWith } from "./busy.js";
import { listenToControls, pickTool } from "./controls.js";
import { byId, choose, chosen, radios } from "./dom.js";
import { listenToGallery } from "./files/gallery.js";
import { Opener } from "./files/opening.js";
import { copyCommand, saveData, savePicture, savePlan } from "./files/saving.js";
import { listenToDrops, listenToPicker } from "./files/transfer.js";
import { showCommand } from "./panel/command.js";
import { showNoReport, showReport } from "./panel/report.js";
import { listenToSettings, showSettings } from "./panel/settings.js";
import { listenToSlider, showStrictness } from "./panel/strictness.js";
import { listenToStage } from "./stage/gestures.js";
import { Stage } from "./stage/stage.js";

/** @import { Session } from "./session.js" */

const FIRST_SAMPLE = "hatfield.png";

const stage = new Stage();
const pictures = new Opener();
/** @type {Answer | null} */
let reported = null;

/** @param {(session: Session) => unknown} act */
function withSession(act) {
  return () => void (pictures.session && act(pictures.session));
}

/** @param {Session} session */
function showNewPicture({ path, picture }) {
  byId("name").textContent = byId("name").title = path;
  byId("size").textContent = `${picture.width} × ${picture.height}`;
  byId("command").textContent = "";
  byId("panel").scrollTop = document.documentElement.scrollTop = 0;
  pickTool(stage, "move");
}

/** @param {Session} session @param {Answer} answer */
function showAnswer(session, answer) {
  const hadFocus = byId("panel").contains(document.activeElement);
  showReport(answer, {
    picture: session.picture,
    goTo: (at) => stage.goTo(at),
    // A second tap on what is about to be replaced would answer a question that no longer stands.
    edit: (flags) => void (session.busy || session.edit(flags)),
  });
  showSettings(session, answer.solution);
  showStrictness(session, answer.solution);
  showCommand(session.path, answer);
  if (hadFocus && document.activeElement === document.body) byId("verdict").focus();
}

/** @param {Session} session */
function update(session) {
  const { answer, settings } = session;
  if (session !== stage.session) showNewPicture(session);
  stage.show(session);
  choose("view", session.view);
  byId("grid", HTMLInputElement).checked = session.grid;
  byId("undo", HTMLButtonElement).disabled = !session.canUndo;
  byId("redo", HTMLButtonElement).disabled = !session.canRedo;
  byId("reset", HTMLButtonElement).disabled = !settings.plan && settings.flags.length === 0;
  byId("keep", HTMLFieldSetElement).disabled = !answer;
  if (!answer) showNoReport(session.busy);
  else if (answer !== reported) showAnswer(session, answer);
  reported = answer;
}

function listenToFiles() {
  listenToGallery(pictures);
  listenToDrops((files) => pictures.openFiles(files));
  listenToPicker("open", (files) => pictures.openFiles(files));
  listenToPicker("camera", (files) => pictures.openFiles(files));
  listenToPicker("load-plan", ([file]) => pictures.openPlan(file));
  byId("save-picture").onclick = withSession(savePicture);
  byId("save-plan").onclick = withSession(savePlan);
  byId("save-data").onclick = withSession((session) =>
    saveData(session, byId("data", HTMLSelectElement).value),
  );
  byId("copy").onclick = withSession(copyCommand);
}

function listenToViews() {
  for (const radio of radios("view"))
    radio.onchange = withSession((session) =>
      session.look({ view: /** @type {View} */ (chosen("view")) }),
    );
  byId("grid").onchange = withSession((session) => session.look({ grid: !session.grid }));
}

pictures.onChange = withSession(update);
listenToFiles();
listenToViews();
listenToStage(stage);
listenToControls(stage);
listenToSettings(withSession);
listenToSlider(withSession);
busyWith(pictures.resume(FIRST_SAMPLE));
