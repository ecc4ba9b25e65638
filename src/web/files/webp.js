// The command obeys a WebP file's EXIF orientation, and only some browsers do. So it is hidden from
// the browser, and obeyed here.

const FIRST_CHUNK = 12; // bytes into the file
const FLAGS = { at: 20, exif: 0x08 }; // in the VP8X chunk
const ORIENTATION_TAG = 274;

/** Where the stored picture's x and y axes point, for each orientation from 2 on. */
const AXES = [
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
];

/** @param {Uint8Array} bytes @param {number} at */
function fourLetters(bytes, at) {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

/** A damaged block counts as upright. @param {Uint8Array} block */
function orientationIn(block) {
  const exif = new DataView(block.slice(fourLetters(block, 0) === "Exif" ? 6 : 0).buffer);
  try {
    const little = exif.getUint8(0) === "I".charCodeAt(0);
    const list = exif.getUint32(4, little);
    for (let i = 0; i < exif.getUint16(list, little); i++)
      if (exif.getUint16(list + 2 + 12 * i, little) === ORIENTATION_TAG)
        return exif.getUint16(list + 10 + 12 * i, little);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return 1;
}

/** Any other file comes back as it is. @param {Blob} file */
export async function takeWebpOrientation(file) {
  if ((await file.slice(8, 16).text()) !== "WEBPVP8X") return { file, orientation: 1 };
  const bytes = new Uint8Array(await file.arrayBuffer());
  for (let at = FIRST_CHUNK; at + 8 <= bytes.length;) {
    const size = new DataView(bytes.buffer).getUint32(at + 4, true);
    if (fourLetters(bytes, at) === "EXIF" && bytes[FLAGS.at] & FLAGS.exif) {
      const orientation = orientationIn(bytes.subarray(at + 8, at + 8 + size));
      bytes.set(new TextEncoder().encode("JUNK"), at);
      bytes[FLAGS.at] &= ~FLAGS.exif;
      return { file: new Blob([bytes]), orientation };
    }
    at += 8 + size + (size % 2);
  }
  return { file, orientation: 1 };
}

/** @param {ImageBitmap} stored which it uses up @param {number} orientation */
export function upright(stored, orientation) {
  if (!AXES[orientation - 2]) return stored;
  const [a, b, c, d] = AXES[orientation - 2];
  const [width, height] = a ? [stored.width, stored.height] : [stored.height, stored.width];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  context?.setTransform(a, b, c, d, a + c < 0 ? width : 0, b + d < 0 ? height : 0);
  context?.drawImage(stored, 0, 0);
  stored.close();
  return canvas.transferToImageBitmap();
}
