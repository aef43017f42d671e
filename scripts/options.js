/** The options of `npm run build` and `npm start`. */
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { fail, ROOT } from "./setup.js";

// Not a common one: the service worker would go on answering for whatever the user serves there next.
const PORT = 8642;
const USAGE = "Options, after `--`: [--out FOLDER] [--model FILE], and for `npm start` [--port NUMBER]";

/** npm runs scripts in the project's root, but a path means what it did where it was typed. @param {string} path */
const asTyped = (path) => resolve(process.env.INIT_CWD ?? ".", path);

export function readOptions() {
  try {
    const { out, model, port } = parseArgs({
      options: { out: { type: "string" }, model: { type: "string" }, port: { type: "string" } },
    }).values;
    if (port && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) throw new Error(`There is no port ${port}.`);
    return { out: out ? asTyped(out) : join(ROOT, "dist"), model: model && asTyped(model), port: Number(port ?? PORT) };
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}
