/** Builds the static site. Every file but index.html and sw.js has a hash of its content in its path. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse, relative } from "node:path";
import * as esbuild from "esbuild";
import { compiledPackage, compiledStandardLibrary, fingerprint, wheel } from "./python-files.js";
import { fail, PYTHON, ROOT, run } from "./setup.js";

const SITE = join(ROOT, "site");
const PYODIDE = join(ROOT, "node_modules/pyodide");
const SHIPPED_MODEL = join(ROOT, "pyngram/english.pyngram");

/** @typedef {Map<string, string | Uint8Array>} Files The site's files, by path. */

/** @param {string | Uint8Array} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Adds a file under a name that changes with its content, and describes it for the code that will download it.
 * @param {Files} files
 * @param {string} source
 * @returns {Asset}
 */
function addAsset(files, source, name = basename(source)) {
  const content = readFileSync(source);
  const path = `${fingerprint(content)}/${name}`;
  files.set(`assets/${path}`, content);
  return { path, size: content.length, integrity: integrity(content) };
}

/**
 * Bundles a script, and gives the paths of the script and of the style sheet that it imports.
 * @param {Files} files
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {esbuild.BuildOptions} options
 */
async function addBundle(files, entry, constants, options = {}) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: SITE,
    entryPoints: [entry],
    entryNames: "assets/[name]-[hash]",
    chunkNames: "assets/[name]-[hash]",
    outdir: ".",
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    external: ["node:*", "ws"], // Pyodide imports these only under Node
    target: ["chrome112", "firefox115", "safari16.4"],
    format: "esm",
    bundle: true,
    minify: true,
    ...options,
    metafile: true,
    write: false,
  });
  const main = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry);
  const [script, { cssBundle: style }] = main ?? fail(`No bundle was made for ${entry}.`);
  for (const output of outputFiles) {
    const path = relative(SITE, output.path).replaceAll("\\", "/");
    // The entry's style sheet holds those of its lazy parts too.
    if (path.endsWith(".js") || path === style) files.set(path, output.contents);
  }
  return { script, style };
}

/** @param {Files} files @param {string} model */
async function addPythonWorker(files, model) {
  /** @type {typeof ASSETS} */
  const assets = {
    wasm: addAsset(files, join(PYODIDE, "pyodide.asm.wasm")),
    runtime: addAsset(files, join(PYODIDE, "pyodide.asm.mjs"), "pyodide.asm.js"), // every host knows .js
    stdlib: addAsset(files, await compiledStandardLibrary(), "python_stdlib.zip"),
    package: addAsset(files, await compiledPackage(), "pyngram.zip"),
    model: addAsset(files, model, "model.pyngram"),
    micropip: addAsset(files, await wheel("micropip", "0.11.1")),
    "charset-normalizer": addAsset(files, await wheel("charset-normalizer", "3.5.3")),
  };
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  return addBundle(files, "python/worker.js", { ASSETS: assets, PYODIDE_LOCK: { info, packages: {} } });
}

/** @param {Files} files @param {string} worker */
async function addPage(files, worker) {
  const { script, style } = await addBundle(files, "main.js", { WORKER: basename(worker) }, { splitting: true });
  const support = await addBundle(files, "support.js", {}, { format: "iife", target: "es5" });
  const renamed = new Map([
    ["main.js", script],
    ["styles/main.css", style],
    ["support.js", support.script],
  ]);
  /** @param {string} name */
  const withLinksRenamed = (name) =>
    readFileSync(join(SITE, name), "utf8").replace(/(?<=")[\w/.-]+(?=")/g, (link) => renamed.get(link) ?? link);

  for (const name of readdirSync(join(SITE, "icons"))) {
    renamed.set(`icons/${name}`, `assets/${addAsset(files, join(SITE, "icons", name)).path}`);
  }
  const manifest = withLinksRenamed("app.webmanifest");
  const manifestPath = `app-${fingerprint(manifest)}.webmanifest`;
  renamed.set("app.webmanifest", manifestPath);
  files.set(manifestPath, manifest);
  files.set("index.html", withLinksRenamed("index.html"));
}

/** @param {Files} files */
function addServiceWorker(files) {
  const precache = [...files].map(([url, content]) => ({
    url,
    integrity: integrity(content),
    revision: url === "index.html" ? fingerprint(content) : null,
  }));
  return addBundle(files, "sw.js", { PRECACHE: precache }, { entryNames: "[name]", format: "iife" });
}

/** Replaces an earlier build, and nothing else. @param {Files} files @param {string} out */
function write(files, out) {
  const present = existsSync(out) ? readdirSync(out) : [];
  const built = present.filter((name) => /^(index\.html|sw\.js|assets|app-\w+\.webmanifest)$/.test(name));
  const manifests = built.filter((name) => parse(name).ext === ".webmanifest");
  if (built.length > 0 && manifests.length === 0) fail(`${out} holds another site. Choose another folder with --out.`);
  for (const name of built) rmSync(join(out, name), { recursive: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
}

/** @param {{out: string, model?: string}} options */
export async function buildSite({ out, model }) {
  if (model) run(PYTHON, "-m", "scripts.check_model", model);
  /** @type {Files} */
  const files = new Map();
  const worker = await addPythonWorker(files, model ?? SHIPPED_MODEL);
  await addPage(files, worker.script);
  await addServiceWorker(files);
  write(files, out);
}
