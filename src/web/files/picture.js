// Decoding a file to the same pixels as the command does.
import { isCutShort } from "./ending.js";
import { takeWebpOrientation, upright } from "./webp.js";

const MOST_PIXELS = 150e6; // at 7 bytes each while they are copied in, this fits the core's 2 GB

/** Formats that the command reads and most browsers do not, by how their files begin. */
const COMMAND_ONLY = {
  PDF: /^%PDF/,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  HEIC: /^.{4}ftyp(hei|hev|mif1)/s,
  PNM: /^P[1-6]\s/,
  SVG: /<svg[\s>]/,
};

const COMMON = {
  PNG: /^.PNG/,
  JPEG: /^\xFF\xD8\xFF/,
  BMP: /^BM.{4}\0{4}/s,
  GIF: /^GIF8/,
  WebP: /^RIFF.{4}WEBP/s,
};

/** @param {Blob} file @param {Record<string, RegExp>} formats */
async function formatAmong(file, formats) {
  const head = new TextDecoder("latin1").decode(await file.slice(0, 512).arrayBuffer());
  return Object.keys(formats).find((name) => formats[name].test(head));
}

/** @param {Blob} file that cannot be decoded */
async function whyNot(file) {
  const [rare, common] = [await formatAmong(file, COMMAND_ONLY), await formatAmong(file, COMMON)];
  if (file.size === 0) return "the file is empty.";
  if (rare)
    return (
      `this browser cannot open ${rare} files here. ` +
      "Save it as PNG or JPEG, or give it to the mizmaze command."
    );
  if (common) return `the ${common} file is damaged, cut short or too large.`;
  return "this is not a picture. The page opens PNG, JPEG, WebP, GIF and BMP files.";
}

/**
 * Upright, with its colours as they are stored: the command applies no colour profile.
 * @param {Blob} file
 */
export async function decodePicture(file) {
  if (await isCutShort(file, await formatAmong(file, COMMON))) throw new Error(await whyNot(file));
  const stored = await takeWebpOrientation(file);
  const picture = await createImageBitmap(stored.file, {
    colorSpaceConversion: "none",
    premultiplyAlpha: "none",
  }).catch(async () => {
    throw new Error(await whyNot(file));
  });
  const { width, height } = picture;
  if (width * height <= MOST_PIXELS) return upright(picture, stored.orientation);
  picture.close();
  throw new Error(
    `${width} × ${height} pixels is past the page's limit of ${MOST_PIXELS / 1e6} megapixels. ` +
      "The mizmaze command takes more.",
  );
}
