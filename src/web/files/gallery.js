// The list of samples and of the user's latest pictures. It is no <select>, where any stray letter
// would open one.
import { busyWith } from "../busy.js";
import { byId, make } from "../dom.js";
import { complain, notify } from "../notice.js";
import { forgetAll, keptPictures } from "./store.js";

/** @import { Opener } from "./opening.js" */

const FORGET = "Forget every picture and correction that this browser has kept?";

const gallery = byId("gallery", HTMLDialogElement);

/** @param {Kept} kept @param {Opener} opener */
function keptButton(kept, opener) {
  const when = new Date(kept.when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const onclick = () => opener.openKept(kept);
  return make("button", { onclick }, make("bdi", {}, kept.path), make("small", {}, when));
}

/** @param {Opener} opener */
async function showGallery(opener) {
  const kept = await keptPictures().catch(() => []);
  const own = kept.filter(({ path }) => !path.startsWith("plans/"));
  byId("recent").replaceChildren(...own.map((one) => keptButton(one, opener)));
  gallery.showModal();
}

/** @param {Opener} opener */
export function listenToGallery(opener) {
  byId("show-gallery").onclick = () => busyWith(showGallery(opener));
  for (const button of byId("samples").querySelectorAll("button"))
    button.onclick = () => opener.openSample(button.value);
  byId("forget").onclick = () =>
    confirm(FORGET) &&
    busyWith(forgetAll()).then(
      () => notify("They are forgotten.", "good"),
      (error) => complain("Forget", error),
    );
  gallery.onclick = ({ target }) => {
    if (target === gallery || (target instanceof Element && target.closest("button")))
      gallery.close();
  };
}
