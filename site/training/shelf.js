/** The user's models, as this device keeps them. The list is apart from the files, so that it is quick to read. */
import { Signal } from "../signal.js";
import { changedElsewhere, database, local } from "../storage.js";

/** @typedef {{name: string, order: number, vocabulary: number, words: number}} Summary */
/** @typedef {Summary & {id: string, bytes: number, added: number}} Entry */

const FORMAT = 1;
const ENTRY = "model-entry:";
const FILE = "model-file:";
const CHANGED = "models-changed";

/** What storage had no room for lasts until the page is closed. @type {Map<string, {entry: Entry, data: BufferSource}>} */
const unsaved = new Map();

export const shelf = {
  changed: new Signal(),

  /** The oldest first. @returns {Promise<Entry[]>} */
  async list() {
    const stored = await Promise.all((await database.keys(ENTRY)).map(database.get));
    return [...stored, ...unsaved.values()].flatMap((record) => record?.entry ?? []).sort((a, b) => a.added - b.added);
  },

  /** @param {string} id */
  isSaved: (id) => !unsaved.has(id),

  /** @param {string} id */
  async file(id) {
    const record = unsaved.get(id) ?? (await database.get(FILE + id));
    if (!record) throw new Error("The model is no longer on this device.");
    return new Blob([record.data]);
  },

  /** @param {Summary} summary @param {BufferSource} data */
  async add({ name, order, vocabulary, words }, data) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const entry = { id, name, order, vocabulary, words, bytes: data.byteLength, added: Date.now() };
    // Bytes and not a Blob, which Safari does not store in a private window.
    const hasFile = await database.set(FILE + id, { format: FORMAT, data });
    if (!(hasFile && (await database.set(ENTRY + id, { format: FORMAT, entry })))) {
      unsaved.set(id, { entry, data });
      if (hasFile) await database.remove(FILE + id);
    }
    announce();
    return entry;
  },

  /** @param {string} id */
  async remove(id) {
    if (!unsaved.delete(id)) await database.remove(ENTRY + id, FILE + id);
    announce();
  },
};

function announce() {
  local.set(CHANGED, Date.now());
  shelf.changed.send();
}

changedElsewhere.listen((key) => key === CHANGED && shelf.changed.send());
