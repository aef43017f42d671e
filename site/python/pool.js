/**
 * The two workers that hold the predictor. The writer answers the keys. The viewer starts when a view first asks
 * something, so that no view can delay a suggestion. Every update goes to both, in the same order.
 */
import { reportError } from "../notices.js";
import { Signal } from "../signal.js";
import { PythonWorker } from "./client.js";

/** @type {(worker: PythonWorker) => void} */
let provideWriter;
/** @type {Promise<PythonWorker>} */
const writer = new Promise((resolve) => {
  provideWriter = resolve;
});
/** @type {PythonWorker | undefined} */
let viewer;
/** The updates that a viewer must catch up on; none are kept once one has. @type {[string, ...unknown[]][] | undefined} */
let missed = [];
/** @type {Promise<unknown>[]} */
const restorations = [];

/** The writer reports an update that fails; in the viewer it fails in the same way. @param {[string, ...unknown[]]} update */
const repeatInViewer = (update) => viewer?.call(...update).catch(() => {});

function startViewer() {
  viewer = new PythonWorker();
  missed?.forEach(repeatInViewer);
  viewer.ready.then(
    () => {
      missed = undefined;
    },
    () => {
      viewer = undefined; // the next question tries again
    },
  );
  return viewer;
}

export const python = {
  /** The predictor has changed. */
  updated: new Signal(),

  /** Starts the writer. If that fails, it can be called again. @param {(share: number) => void} onProgress */
  async start(onProgress) {
    const worker = new PythonWorker({ onProgress });
    await worker.ready;
    provideWriter(worker);
    await Promise.all(restorations);
  },

  /** Holds back suggestions and views until something stored is back in Python. @param {Promise<unknown>} restoration */
  restoreFirst(restoration) {
    restorations.push(restoration.catch(reportError));
  },

  /** Asks the writer. Only for what takes milliseconds, or what the user is waiting for. @type {PythonWorker["call"]} */
  async quick(name, ...args) {
    return (await writer).call(name, ...args);
  },

  /** Asks the viewer. @type {PythonWorker["call"]} */
  async call(name, ...args) {
    await Promise.all([writer, ...restorations]);
    return (viewer ?? startViewer()).call(name, ...args);
  },

  /** Changes the session in both workers, and gives the writer's answer. @type {PythonWorker["call"]} */
  async update(name, ...args) {
    missed?.push([name, ...args]);
    repeatInViewer([name, ...args]);
    const result = await python.quick(name, ...args);
    python.updated.send();
    return result;
  },
};
