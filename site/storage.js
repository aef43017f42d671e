/** Everything that the page keeps on the device. A failure is reported once, and never stops the caller. */
import * as idb from "idb-keyval";
import { el } from "./dom.js";
import { notify } from "./notices.js";
import { Signal } from "./signal.js";

// Projects on one host share an origin, so names carry this one's path.
export const SCOPE = `pyngram:${new URL(".", location.href).pathname}:`;
const FORMAT = 1;

const otherTabs = new BroadcastChannel(`${SCOPE}erased`);
const reported = new Set();
let erased = false;
/** @type {Promise<boolean> | undefined} */
let persistent;

/** @param {unknown} error */
function reportFailure(error) {
  const message =
    error instanceof DOMException && error.name === "QuotaExceededError"
      ? "This device’s storage is full, so your latest changes are not saved. You can go on typing."
      : "This browser does not let the page use its storage, so your changes are not saved. You can go on typing.";
  if (!reported.has(message)) notify(message, { problem: true });
  reported.add(message);
}

/** @template Result @param {() => Result} use */
function attempt(use) {
  try {
    return erased ? undefined : use();
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

/** Small JSON values, read and written at once. @param {() => Storage} area */
function webStorage(area) {
  return {
    /** @param {string} key @returns {any} */
    get: (key) => attempt(() => JSON.parse(area().getItem(SCOPE + key) ?? "{}").value),
    /** Says whether the value was saved. @param {string} key @param {unknown} value */
    set: (key, value) =>
      attempt(() => {
        area().setItem(SCOPE + key, JSON.stringify({ format: FORMAT, value }));
        return true;
      }) ?? false,
    /** @param {string} key */
    remove: (key) => attempt(() => area().removeItem(SCOPE + key)),
    keys: (prefix = "") =>
      (attempt(() => Object.keys(area())) ?? [])
        .filter((key) => key.startsWith(SCOPE + prefix))
        .map((key) => key.slice(SCOPE.length)),
  };
}

export const local = webStorage(() => localStorage);
export const thisTab = webStorage(() => sessionStorage);

/** Sends the key of each `local` value that another tab changes. @type {Signal<string>} */
export const changedElsewhere = new Signal();
window.addEventListener(
  "storage",
  ({ key }) => key?.startsWith(SCOPE) && changedElsewhere.send(key.slice(SCOPE.length)),
);

const store = idb.createStore(`${SCOPE}data`, "values");

/** @template Result @param {() => Promise<Result>} use */
async function attemptLater(use) {
  return attempt(use)?.catch((error) => void reportFailure(error));
}

/** @param {() => Promise<void>} change */
async function write(change) {
  askToPersist();
  return (await attemptLater(() => change().then(() => true))) ?? false;
}

/** Large values, in IndexedDB. Writes say whether they were saved; reads that fail give `undefined`. */
export const database = {
  /** @param {string} key @returns {Promise<any>} */
  get: (key) => attemptLater(() => idb.get(key, store)),
  /** @param {string} key @param {unknown} value */
  set: (key, value) => write(() => idb.set(key, value, store)),
  /** Reads and writes in one step, so that no other tab comes between. @param {string} key @param {(old: any) => unknown} change */
  update: (key, change) => write(() => idb.update(key, change, store)),
  /** @param {string[]} keys */
  remove: (...keys) => write(() => idb.delMany(keys, store)),
  keys: async (prefix = "") =>
    ((await attemptLater(() => idb.keys(store))) ?? []).map(String).filter((key) => key.startsWith(prefix)),
};

function askToPersist() {
  persistent ??= navigator.storage?.persist?.().catch(() => false);
  return persistent;
}

/** A paragraph that says whether the browser has promised to keep what is stored. */
export function persistenceNote() {
  const note = el(
    "p",
    { class: "muted" },
    "This browser may erase what the page has stored when space runs low, and Safari does after seven days of use " +
      "without a visit. Installing the app makes that less likely. Export anything that you want to be sure of keeping.",
  );
  askToPersist()?.then((granted) => {
    if (granted) note.textContent = "This browser has agreed to keep what the page stores until you erase it.";
  });
  return note;
}

function clearWebStorage() {
  for (const area of [local, thisTab]) area.keys().forEach(area.remove);
  erased = true; // nothing still in memory may be written back
}

/** Erases all that is the user's, and restarts every open tab. The app itself stays, for use offline. */
export async function eraseEverything() {
  otherTabs.postMessage("erased");
  const cleared = attemptLater(() => idb.clear(store));
  clearWebStorage();
  await cleared;
  location.reload();
}

otherTabs.onmessage = () => {
  clearWebStorage();
  location.reload();
};
