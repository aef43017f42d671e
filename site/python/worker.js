/** A worker that runs the functions of `pyngram.page`. */
import { expose } from "comlink";
import { boot, install } from "./boot.js";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} */
let page;
/** @type {any} */
let session;

// Each slice of idle work is a message of its own, so a request waits for one slice at most.
const idle = new MessageChannel();
let idling = false;
idle.port1.onmessage = () => {
  idling = session.work_a_little();
  if (idling) idle.port2.postMessage(null);
};

function workWhileIdle() {
  if (!idling) idle.port2.postMessage(null);
  idling = true;
}

/** A value as Pyodide should see it: only `undefined` becomes None. @param {any} value @returns {unknown} */
function forPython(value) {
  if (value === null) return undefined;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (value instanceof Blob) return forPython(new FileReaderSync().readAsArrayBuffer(value));
  if (typeof value === "function") return (/** @type {unknown[]} */ ...args) => void value(...args);
  if (Array.isArray(value)) return value.map(forPython);
  if (typeof value !== "object" || ArrayBuffer.isView(value)) return value;
  return new Map(Object.entries(value).map(([key, item]) => [key, forPython(item)]));
}

/** @param {string} name @param {unknown[]} args */
function call(name, ...args) {
  const converted = pyodide.toPy(forPython(args));
  try {
    const answer = page.call(session, name, converted);
    const { result, refusal } = answer.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
    answer.destroy();
    if (refusal !== undefined) throw Object.assign(new Error(refusal), { name: "PyngramError" });
    return result;
  } finally {
    converted.destroy();
    workWhileIdle();
  }
}

const api = {
  /** @param {Parameters<typeof boot>} how */
  async start(...how) {
    const started = await boot(...how);
    ({ pyodide, page } = started);
    session = page.Session();
    Object.assign(self, { pyodide }); // for the developer console and the benchmarks
    if (started.model) call("session.open_model", started.model);
  },
  call,
  /** @param {"charset-normalizer"} name */
  install: (name) => install(pyodide, name),
};

/** @typedef {typeof api} Api */
expose(api);
