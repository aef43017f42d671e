/**
 * Something that happens, and those who want to hear of it.
 * @template [Detail=void]
 */
export class Signal {
  /** @type {((detail: Detail) => unknown)[]} */
  #listeners = [];

  /** @param {(detail: Detail) => unknown} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Detail} detail */
  send(detail) {
    for (const listener of this.#listeners) listener(detail);
  }
}

/**
 * Makes a task run once at a time. Calls that come while it runs add up to one more run, so work never queues.
 * @param {(isStale: () => boolean) => unknown} task
 */
export function latestOnly(task) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await task(() => again);
      }
    } finally {
      running = false;
    }
  };
}
