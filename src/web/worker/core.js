// The WebAssembly core, as bridge.c presents it.

const NOT_SUPPORTED = 52; // WASI's ENOSYS

export class Core {
  /** @type {WebAssembly.Memory} */
  #memory;
  /** @type {Record<string, (...numbers: number[]) => number>} */
  #calls;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    // The C library asks for a clock and for files, and nothing that the page does uses them.
    const refusals = WebAssembly.Module.imports(module).map(({ name }) => [
      name,
      () => NOT_SUPPORTED,
    ]);
    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: Object.fromEntries(refusals),
    });
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#calls = /** @type {any} */ (exports);
    this.#calls._initialize();
  }

  /**
   * A view of the core's memory, good until the next call.
   * @param {number} address
   * @param {number} [size]
   */
  bytes(address, size) {
    return new Uint8Array(this.#memory.buffer, address, size);
  }

  /**
   * Lend `use` some of the core's memory.
   * @template T
   * @param {number} size
   * @param {(address: number) => T} use
   */
  withRoom(size, use) {
    const address = this.#calls.malloc(size);
    if (!address) throw new Error("out of memory");
    try {
      return use(address);
    } finally {
      this.#calls.free(address);
    }
  }

  /**
   * Lend `use` a copy of some bytes or text, with a 0 after it.
   * @template T
   * @param {Uint8Array | string} data
   * @param {(address: number) => T} use
   */
  withCopy(data, use) {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    return this.withRoom(bytes.length + 1, (address) => {
      this.bytes(address).set(bytes);
      this.bytes(address)[bytes.length] = 0;
      return use(address);
    });
  }

  /**
   * @param {string} name
   * @param {number[]} numbers
   */
  call(name, ...numbers) {
    const text = this.bytes(this.#calls[name](...numbers));
    const answer = JSON.parse(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
    if (answer.error) throw new Error(answer.error);
    return answer;
  }
}
