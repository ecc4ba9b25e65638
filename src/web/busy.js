// The page is busy while any of its work is unfinished.
import { byId } from "./dom.js";

let unfinished = 0;

/** @template T @param {Promise<T>} work */
export async function busyWith(work) {
  byId("app").ariaBusy = String(++unfinished > 0);
  try {
    return await work;
  } finally {
    byId("app").ariaBusy = String(--unfinished > 0);
  }
}
