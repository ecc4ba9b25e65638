// The settings that are chosen or typed, and a chip to take each back.
import { byId, choose, chosen, make, radios } from "../dom.js";
import { dismissNotice } from "../notice.js";

/** @import { Session } from "../session.js" */

const PAINTED = ["hedge", "erase"]; // these have no chip: Undo takes them back

/** Settings whose values are seen on the plan. @type {Record<string, string | undefined>} */
const SEEN = { from: "Start pin", to: "Goal pin", crop: "Crop", via: "Stops", bridge: "Bridges" };

/** @param {Session} session @param {Flag} flag */
function chip(session, [name, value]) {
  const words = SEEN[name] ?? `${name} ${value}`;
  const onclick = () => session.edit([[name, "auto"]]);
  const title = "Leave this to mizmaze";
  return make("button", { className: "chip", title, ariaLabel: `Remove ${words}`, onclick }, words);
}

/** @param {Session} session @param {Solution} solution */
export function showSettings(session, { settings, maze, parts }) {
  choose("path", settings.find(([name]) => name === "path")?.[1].toLowerCase() ?? "auto");
  const hidden = maze ? [...PAINTED, "crop"] : PAINTED;
  const named = parts.length > 0 ? [] : [...new Map(settings)];
  const shown = named.filter(([name]) => !hidden.includes(name));
  byId("chips").replaceChildren(...shown.map((flag) => chip(session, flag)));
}

/** @param {(act: (session: Session) => void) => () => void} withSession */
export function listenToSettings(withSession) {
  const [name, value] = [
    byId("more-name", HTMLSelectElement),
    byId("more-value", HTMLInputElement),
  ];
  for (const radio of radios("path"))
    radio.onchange = withSession((session) => session.edit([["path", chosen("path")]]));
  byId("reset").onclick = withSession((session) => session.replace({ plan: null, flags: [] }));
  byId("more").oninput = dismissNotice;
  byId("more").onsubmit = (event) => {
    event.preventDefault();
    withSession((session) => session.edit([[name.value, value.value]]))();
  };
}
