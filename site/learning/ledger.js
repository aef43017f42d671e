/**
 * Keeps the learned words on the device, and the same in every tab. They are stored as a snapshot and a log of the
 * changes since. A tab only ever appends to the log, so none can overwrite what another has learned.
 */
import { messageOf, notify, reportError } from "../notices.js";
import { python } from "../python/pool.js";
import { changedElsewhere, database, local } from "../storage.js";

/**
 * @typedef {{id: string, action: string, value: unknown}} Change One of the actions of `pyngram.page.learning`.
 * @typedef {{format: number, first: number, changes: Change[]}} Log `first` changes came before these.
 * @typedef {{format: number, changes: number, file: Uint8Array}} Snapshot
 */

const FORMAT = 1;
const [LOG, SNAPSHOT, NEWS, WAITING] = ["words:log", "words:snapshot", "words:news", "words:waiting:"];
const LONGEST_LOG = 20; // each change in it costs the next start a little
const QUIET_MS = 2000;
/** @type {Log} */
const EMPTY_LOG = { format: FORMAT, first: 0, changes: [] };

/** How many of all the changes ever logged are in this tab's Python. */
let applied = 0;
/** This tab's own changes, which are in its Python before they are in the log. @type {Set<string>} */
const ahead = new Set();
/** What is stored could not be read, so it must not be replaced. */
let unreadable = false;
let compactionTimer = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const newId = () => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;

/** Runs a task after all those before it. @template Result @param {() => Promise<Result>} task */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

/** Ends when all that was asked so far is in Python and stored. */
export const settled = () => queue;

/** Brings Python up to date with what is stored, and gives the changes in the log. */
async function catchUp() {
  if (unreadable) return [];
  try {
    /** @type {Log} */
    const log = (await database.get(LOG)) ?? EMPTY_LOG;
    if (log.format > FORMAT) throw new Error("They were saved by a newer version of this page.");
    if (applied < log.first) await restoreSnapshot();
    const news = log.changes.slice(applied - log.first).filter(({ id }) => !ahead.delete(id));
    if (news.length) await python.update("learning.replay", news);
    applied = Math.max(applied, log.first + log.changes.length);
    if (log.changes.length >= LONGEST_LOG) compactWhenQuiet();
    return log.changes;
  } catch (error) {
    unreadable = true;
    notify(`Your saved words could not be opened, and were left as they are. ${messageOf(error)}`, { problem: true });
    return [];
  }
}

async function restoreSnapshot() {
  /** @type {Snapshot | undefined} */
  const snapshot = await database.get(SNAPSHOT);
  if (!snapshot) throw new Error("A part of them is missing.");
  await python.update("learning.restore", snapshot.file);
  applied = snapshot.changes;
  ahead.clear();
}

/** Logs a change that is in this tab's Python already. @param {Change} change */
async function append(change) {
  ahead.add(change.id);
  const saved = await database.update(LOG, (/** @type {Log} */ log = EMPTY_LOG) =>
    log.format > FORMAT || log.changes.some(({ id }) => id === change.id)
      ? log
      : { ...log, changes: [...log.changes, change] },
  );
  if (saved) local.set(NEWS, change.id);
  await catchUp();
}

/** Folds the log into the snapshot. The snapshot is written first, so a tab that closes in between loses nothing. */
async function compact() {
  await catchUp();
  if (unreadable) return;
  /** @type {Snapshot} */
  const snapshot = { format: FORMAT, changes: applied, file: await python.quick("learning.export") };
  if (!(await database.update(SNAPSHOT, (old) => (old?.changes > applied ? old : snapshot)))) return;
  await database.update(LOG, (/** @type {Log} */ log = EMPTY_LOG) =>
    log.first < applied ? { ...log, first: applied, changes: log.changes.slice(applied - log.first) } : log,
  );
}

function compactWhenQuiet() {
  clearTimeout(compactionTimer);
  compactionTimer = window.setTimeout(() => {
    compactionTimer = 0;
    inTurn(compact).catch(reportError);
  }, QUIET_MS);
}

/** The user is typing, and writing a snapshot would hold up a suggestion. */
export function postponeCompaction() {
  if (compactionTimer) compactWhenQuiet();
}

/** @param {string} id @param {import("./passages.js").Passage} passage */
async function learnWaiting(id, { before, text, counted }) {
  if (!(await catchUp()).some((change) => change.id === id)) {
    const lesson = await python.update("learning.learn", before, text, counted);
    if (lesson) await append({ id, action: "absorb", value: lesson });
  }
  local.remove(WAITING + id);
}

/** Learns a passage. It is put by at once, as the tab may be closing. @param {import("./passages.js").Passage} passage */
export function learn(passage) {
  const id = newId();
  local.set(WAITING + id, passage);
  inTurn(() => learnWaiting(id, passage)).catch(reportError);
}

/** Makes one of the user's own changes. If Python refuses it, nothing is stored. @param {string} action @param {unknown} value */
export function change(action, value) {
  return inTurn(async () => {
    await python.update("learning.change", action, value);
    await append({ id: newId(), action, value });
    // The log would keep a forgotten word in plain letters, and an imported file is slow to check again.
    if (action === "forget" || action === "import") await compact();
  });
}

/** Gives Python what is stored, and what closed tabs had no time to learn. */
export function restore() {
  changedElsewhere.listen((key) => key === NEWS && inTurn(catchUp));
  const waiting = local.keys(WAITING).sort();
  return inTurn(async () => {
    await catchUp();
    for (const key of waiting) {
      const passage = local.get(key);
      if (passage) await learnWaiting(key.slice(WAITING.length), passage);
    }
  });
}
