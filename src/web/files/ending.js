// Firefox decodes as much of a file as there is, and half a maze can have a false way out.

const [START_OF_SCAN, END_OF_JPEG, END_OF_PNG] = [0xffda, 0xffd9, 0x49454e44];

/** Past the segments, one of which may hold a thumbnail with an end of its own. @param {DataView} file */
function jpegEnds(file) {
  let at = 2;
  while (at + 4 <= file.byteLength && file.getUint8(at) === 0xff) {
    if (file.getUint16(at) === START_OF_SCAN) break;
    at += file.getUint8(at + 1) === 0xff ? 1 : 2 + file.getUint16(at + 2);
  }
  for (let end = file.byteLength - 2; end >= at; end--)
    if (file.getUint16(end) === END_OF_JPEG) return true;
  return false;
}

/** @param {DataView} file */
function pngEnds(file) {
  for (let at = 8; at + 8 <= file.byteLength; at += 12 + file.getUint32(at))
    if (file.getUint32(at + 4) === END_OF_PNG) return true;
  return false;
}

/** @param {Blob} file @param {string | undefined} format */
export async function isCutShort(file, format) {
  const bytes = new DataView(await file.arrayBuffer());
  if (format === "PNG") return !pngEnds(bytes);
  if (format === "JPEG") return !jpegEnds(bytes);
  if (format === "WebP") return bytes.getUint32(4, true) > file.size;
  return format === "BMP" && bytes.getUint32(2, true) > file.size;
}
