// Files in and out: picked, dropped, pasted and saved.
import { byId, make } from "../dom.js";
import { notify } from "../notice.js";

const DOWNLOAD_TIME = 60e3; // ms for which a saved file's address must stay good

/**
 * @param {string} id of a button, whose hidden input is `${id}-input`
 * @param {(files: File[]) => void} take
 */
export function listenToPicker(id, take) {
  const input = byId(`${id}-input`, HTMLInputElement);
  byId(id).onclick = () => input.click();
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file can be picked again
    if (files.length > 0) take(files);
  };
}

/** @param {(files: File[]) => void} take */
export function listenToDrops(take) {
  const veil = byId("drop");
  document.ondragover = (event) => {
    event.preventDefault();
    veil.hidden = false;
  };
  veil.ondragleave = veil.onpointermove = () => (veil.hidden = true);
  document.ondrop = (event) => {
    event.preventDefault();
    veil.hidden = true;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) take(files);
    else notify("That was not a file. Save the picture, then drop it here.", "bad");
  };
  document.onpaste = (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length > 0) take(files);
    else if (!(event.target instanceof HTMLInputElement))
      notify("The clipboard holds no picture.", "bad");
  };
}

/** @param {BlobPart} contents @param {string} name */
export function save(contents, name) {
  // Browsers add ".txt" to the name of anything that is called text.
  const type = contents instanceof Blob ? contents.type : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
