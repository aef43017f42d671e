/** Training and importing, each in a worker of its own so that typing goes on. */
import { PythonWorker } from "../python/client.js";
import { shelf } from "./shelf.js";
import { LARGEST_MODEL, LONGEST_NAME, MOST_TEXT, sizeText } from "./sizes.js";

export const EXTENSION = ".pyngram";

/** @typedef {{signal: AbortSignal, progress: (stage: string, share?: number) => void}} Job */

/**
 * Trains a model and puts it on the shelf.
 * @param {File[]} files @param {string} name @param {number} order @param {Job} job
 */
export async function train(files, name, order, job) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > MOST_TEXT)
    throw new Error(
      `That is ${sizeText(size)} of text, and the limit here is ${sizeText(MOST_TEXT)}. ` +
        "Use a part of it, or train with the pyngram command and import the model.",
    );
  const contents = await Promise.all(files.map(read));
  const names = files.map((file) => file.name);
  const ownName = await unusedName(name || stemOf(names[0]));
  const { data, summary, unwrapped } = await inWorker(job, async (worker) => {
    await worker.install("charset-normalizer");
    return worker.call("models.train", ownName, order, MOST_TEXT, job.progress, names, ...contents);
  });
  return { entry: await shelf.add(summary, data), unwrapped: /** @type {string[]} */ (unwrapped) };
}

/** Checks a model file and puts it on the shelf. @param {File} file @param {Job} job */
export async function importModel(file, job) {
  if (file.size > LARGEST_MODEL)
    throw new Error(`${file.name} has ${sizeText(file.size)}, and the limit here is ${sizeText(LARGEST_MODEL)}.`);
  const data = await read(file);
  const summary = await inWorker(job, async (worker) => {
    await worker.ready;
    job.progress("Checking");
    return worker.call("models.check", data).catch((error) => {
      throw error.name === "PyngramError" ? new Error(`${file.name}: ${error.message}`) : error;
    });
  });
  return shelf.add({ ...summary, name: await unusedName(summary.name || stemOf(file.name)) }, data);
}

/** The worker ends with its job, since WebAssembly never gives memory back. @param {Job} job @param {(worker: PythonWorker) => Promise<any>} work */
async function inWorker({ signal, progress }, work) {
  signal.throwIfAborted();
  progress("Starting");
  const worker = new PythonWorker({ withModel: false });
  signal.addEventListener("abort", () => worker.stop());
  try {
    return await work(worker);
  } finally {
    worker.stop();
  }
}

/** @param {File} file */
const read = (file) =>
  file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} can’t be read. Choose it again or, if it is a folder, the files inside it.`);
  });

/** @param {string} fileName */
const stemOf = (fileName) => fileName.replace(/(\.[a-z]\w*)+$/i, "");

/** @param {string} wanted */
async function unusedName(wanted) {
  const taken = new Set((await shelf.list()).map((entry) => entry.name));
  const stem = [...wanted.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("") || "My model";
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}
