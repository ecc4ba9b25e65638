// The worker: it holds one picture, and does the page's jobs on it in turn.
import { Core } from "./core.js";

const BAND_PIXELS = 2e6; // a picture is copied in bands, as phones refuse a large canvas
const METHODS = ["left", "right", "tremaux", "shade"]; // in the order of miz_method

/** @type {Core} */
let core;
let pictureSize = { width: 0, height: 0 };
/** @type {{ key: string, solution: Solution } | null} */
let solved = null;

/** @param {OffscreenCanvas} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the picture is too large for this browser");
  return context;
}

/**
 * @param {ImageBitmap} picture
 * @param {number} address
 */
function copyPixels(picture, address) {
  const { width, height } = picture;
  const band = Math.min(height, Math.ceil(BAND_PIXELS / width));
  const context = contextOf(new OffscreenCanvas(width, band));
  context.globalCompositeOperation = "copy";
  for (let top = 0; top < height; top += band) {
    context.drawImage(picture, 0, -top);
    const { data } = context.getImageData(0, 0, width, Math.min(band, height - top));
    core.bytes(address + 4 * width * top).set(data);
  }
}

/**
 * A plan file as UTF-8. UTF-16 is known by its byte-order mark, or by a half-empty first letter.
 * @param {Uint8Array} bytes
 */
function toUtf8(bytes) {
  const [a, b] = bytes.length % 2 ? [] : bytes;
  const little = (a === 0xff && b === 0xfe) || (a && !b);
  const big = (a === 0xfe && b === 0xff) || (!a && b);
  if (!little && !big) return bytes;
  return new TextEncoder().encode(new TextDecoder(big ? "utf-16be" : "utf-16le").decode(bytes));
}

/** @param {Settings} settings */
function applySettings({ plan, flags }) {
  const utf8 = plan && toUtf8(plan);
  if (utf8) core.withCopy(utf8, (bytes) => core.call("use_plan", bytes, utf8.length));
  else core.call("use_plan", 0, 0);
  for (const [name, value] of flags)
    core.withCopy(name, (a) => core.withCopy(value, (b) => core.call("add_flag", a, b)));
}

/**
 * @param {Settings} settings
 * @returns {Solution}
 */
function solveOnce(settings) {
  const key = JSON.stringify([settings.plan?.join(), settings.flags]);
  if (solved?.key !== key) {
    solved = null;
    applySettings(settings);
    solved = { key, solution: core.call("solve") };
  }
  return solved.solution;
}

/** @param {Tint} tint */
function tintPixels({ colour, columns, rows, stride, address }) {
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const rgba = Uint8Array.of(colour >> 16, colour >> 8, colour, 255);
  const [paint] = new Uint32Array(rgba.buffer);
  const bits = core.bytes(address, stride * rows);
  for (let y = 0; y < rows; y++)
    for (let x = 0; x < columns; x++)
      if ((bits[y * stride + (x >> 3)] >> (x & 7)) & 1) pixels[y * columns + x] = paint;
  return image;
}

/** @param {Drawing} drawing */
async function withBitmaps(drawing) {
  for (const shape of drawing.shapes)
    if (shape.kind === "tint") shape.bitmap = await createImageBitmap(tintPixels(shape));
  return drawing;
}

/** @type {Jobs} */
const jobs = {
  async open({ module, picture }) {
    core = new Core(module);
    const { width, height } = picture;
    pictureSize = { width, height };
    core.withRoom(4 * width * height, (address) => {
      copyPixels(picture, address);
      core.call("open_picture", address, width, height);
    });
    picture.close();
  },

  async solve(settings) {
    return solveOnce(settings);
  },

  async show({ settings, view, grid }) {
    const solution = solveOnce(settings);
    const { parts } = solution;
    if (parts.length > 0) [view, grid] = ["route", false];
    return {
      view,
      parts,
      solution: { ...solution, crop: parts.length > 0 ? null : solution.crop },
      drawing: await withBitmaps(core.call("draw_view", METHODS.indexOf(view))),
      grid: grid ? await withBitmaps(core.call("draw_grid")) : null,
    };
  },

  async data({ settings, kind, format }) {
    solveOnce(settings);
    const { address, size, doubts } = core.withCopy(kind, (a) =>
      core.withCopy(format, (b) => core.call("export_data", a, b)),
    );
    return { contents: core.bytes(address, size).slice(), doubts };
  },

  async overlay({ settings, view }) {
    solveOnce(settings);
    const { zoom } = core.call("draw_view", METHODS.indexOf(view));
    const image = new ImageData(zoom * pictureSize.width, zoom * pictureSize.height);
    core.withRoom(image.data.length, (address) => {
      core.call("render_view", address);
      image.data.set(core.bytes(address, image.data.length));
    });
    const canvas = new OffscreenCanvas(image.width, image.height);
    contextOf(canvas).putImageData(image, 0, 0);
    return canvas.convertToBlob({ type: "image/png" });
  },
};

let lastJob = Promise.resolve();

/** @param {MessageEvent<{ job: keyof Jobs, given: never }>} event */
onmessage = ({ data: { job, given } }) => {
  lastJob = lastJob.then(async () => {
    try {
      postMessage({ value: await jobs[job](given) });
    } catch (error) {
      postMessage({ error: error instanceof Error ? error.message : String(error) });
    }
  });
};
