/** The page's handle on one Python worker. */
import { proxy, wrap } from "comlink";

export class PythonWorker {
  #worker = new Worker(new URL(WORKER, import.meta.url), { type: "module" });
  /** @type {import("comlink").Remote<import("./worker.js").Api>} */
  #remote = wrap(this.#worker);
  /** @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  /** @type {Error | undefined} */
  #ended;

  /** @param {{withModel?: boolean, onProgress?: (share: number) => void}} options */
  constructor({ withModel = true, onProgress = () => {} } = {}) {
    this.#worker.addEventListener("error", (event) => {
      // Errors thrown inside a running worker are ErrorEvents, and do not end it.
      if (!(event instanceof ErrorEvent))
        this.#end(new Error("Python could not be downloaded: its script is missing."));
    });
    const installed = Boolean(navigator.serviceWorker?.controller);
    /** Fails with a message for the user if the worker cannot start. */
    this.ready = this.#answer(this.#remote.start({ withModel, installed }, proxy(onProgress)));
    this.ready.catch((error) => this.#end(error));
  }

  /**
   * Runs `function(session, ...args)` of `pyngram/page/module.py`. The package's own errors have the name PyngramError.
   * @param {string} name `module.function`
   * @param {unknown[]} args Blobs and buffers arrive as bytes. A function can be called back, and returns nothing.
   * @returns {Promise<any>}
   */
  async call(name, ...args) {
    await this.ready;
    return this.#answer(this.#remote.call(name, ...args.map((arg) => (typeof arg === "function" ? proxy(arg) : arg))));
  }

  /** Has micropip install a wheel from this site. @param {"charset-normalizer"} name */
  async install(name) {
    await this.ready;
    return this.#answer(this.#remote.install(name));
  }

  /** Ends the worker at once. Calls under way fail with an AbortError. */
  stop() {
    this.#end(new DOMException("The work was cancelled.", "AbortError"));
  }

  /** @template Result @param {Promise<Result>} reply @returns {Promise<Result>} */
  #answer(reply) {
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      this.#waiting.add(reject);
      reply.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  /** @param {Error} error */
  #end(error) {
    this.#ended ??= error;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(error);
  }
}
