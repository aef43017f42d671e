/** The Python side of the site: bytecode and wheels. They are slow to make, so each is kept in .cache/. */
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { PYTHON, ROOT, run } from "./setup.js";

const CACHE = join(ROOT, ".cache");
const PRECOMPILE = readFileSync(join(ROOT, "scripts/precompile.py"), "utf8");

/** @param {(string | Uint8Array)[]} parts */
export function fingerprint(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * The path of a cached file or folder, which `make` writes the first time.
 * @param {string} name
 * @param {(path: string) => unknown} make
 */
async function cached(name, make) {
  const path = join(CACHE, name);
  if (!existsSync(path)) {
    const unfinished = `${path}.${randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    await make(unfinished);
    if (!existsSync(path)) renameSync(unfinished, path);
  }
  return path;
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {string} sources @param {string} target */
function precompile(pyodide, sources, target) {
  pyodide.runPython(PRECOMPILE);
  pyodide.globals.get("precompile")(sources, "/tmp/compiled.zip");
  writeFileSync(target, pyodide.FS.readFile("/tmp/compiled.zip"));
}

export function compiledStandardLibrary() {
  return cached(`stdlib-${fingerprint(version, PRECOMPILE)}.zip`, async (path) => {
    console.log("Compiling Python's standard library…");
    const pyodide = await loadPyodide();
    pyodide.FS.writeFile("/tmp/sources.zip", readFileSync(join(ROOT, "node_modules/pyodide/python_stdlib.zip")));
    precompile(pyodide, "/tmp/sources.zip", path);
  });
}

/** The package without its model, which the page downloads apart so that a new release need not send it again. */
export function compiledPackage() {
  const sources = readdirSync(join(ROOT, "pyngram"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map((name) => [`pyngram/${name.replaceAll("\\", "/")}`, readFileSync(join(ROOT, "pyngram", name), "utf8")]);
  return cached(`pyngram-${fingerprint(version, PRECOMPILE, ...sources.flat())}.zip`, async (path) => {
    const pyodide = await loadPyodide({ stdLibURL: await compiledStandardLibrary() });
    const archive = pyodide.pyimport("zipfile").ZipFile("/tmp/sources.zip", "w");
    for (const [name, source] of sources) archive.writestr(name, source);
    archive.close();
    precompile(pyodide, "/tmp/sources.zip", path);
  });
}

/** The path of a package's pure-Python wheel. @param {string} name @param {string} release */
export async function wheel(name, release) {
  const folder = await cached(`${name}-${release}`, (path) => {
    const forPyodide = ["--python-version", "3.14", "--platform", "any", "--only-binary", ":all:", "--no-deps"];
    run(PYTHON, "-m", "pip", "download", "--quiet", ...forPyodide, "--dest", path, `${name}==${release}`);
  });
  return join(folder, readdirSync(folder)[0]);
}
