// The page's side of the worker.
import { byId, packedBytes } from "../dom.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compileCore() {
  const packed = new Blob([packedBytes("core")]).stream();
  const core = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await core.arrayBuffer());
}

const workerAddress = URL.createObjectURL(
  new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }),
);

function abandoned() {
  return new DOMException("another picture was opened", "AbortError");
}

export class Solver {
  #worker = new Worker(workerAddress);
  /** @type {{ resolve: (value: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  closed = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      const first = this.#waiting.shift();
      if ("error" in data) first?.reject(new Error(data.error));
      else first?.resolve(data.value);
    };
    this.#worker.onerror = this.#worker.onmessageerror = () => {
      for (const { reject } of this.#waiting.splice(0))
        reject(new Error("the solver could not run in this browser"));
    };
  }

  /** @param {ImageBitmap} picture */
  async open(picture) {
    await this.ask("open", { module: await (compiled ??= compileCore()), picture });
  }

  /**
   * @template {keyof Jobs} K
   * @param {K} job
   * @param {Parameters<Jobs[K]>[0]} given
   * @returns {Promise<Awaited<ReturnType<Jobs[K]>>>}
   */
  ask(job, given) {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(abandoned());
      this.#worker.postMessage({ job, given });
      this.#waiting.push({ resolve, reject });
    });
  }

  /** Stop at once and free the picture. */
  close() {
    this.closed = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(abandoned());
  }
}
