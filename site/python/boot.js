/** Starts Pyodide with the package in it. All downloads run side by side, and Python starts while the model arrives. */
import { loadPyodide } from "pyodide";
import { answerWith, download, urlOf } from "./download.js";

/** @param {Response} response */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** Pyodide takes its wasm only under the right media type, which not every host sends. @param {Response} response */
function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  // The response itself is better: browsers keep the machine code compiled from it for the next visit.
  if (response.headers.get("Content-Type") === headers["Content-Type"]) return response;
  return new Response(response.body, { headers });
}

/** @param {{withModel: boolean, installed: boolean}} options @param {(share: number) => void} onProgress */
export async function boot({ withModel, installed }, onProgress) {
  let total = 0;
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    const percent = Math.floor((100 * arrived) / total);
    arrived += bytes;
    if (Math.floor((100 * arrived) / total) > percent) onProgress(arrived / total);
  };
  /** @param {Asset} asset @param {string} title */
  const get = (asset, title) => {
    total += asset.size;
    return download(asset, title, { installed, count });
  };
  const importRuntime = () => import(urlOf(ASSETS.runtime));

  const runtime = installed ? importRuntime() : get(ASSETS.runtime, "Python").then(importRuntime);
  const wasm = get(ASSETS.wasm, "Python").then(asWasm);
  const stdlib = get(ASSETS.stdlib, "Python’s library");
  const code = get(ASSETS.package, "The predictor").then(bytesOf);
  const model = withModel ? get(ASSETS.model, "The model").then(bytesOf) : undefined;
  answerWith(ASSETS.wasm, wasm);
  answerWith(ASSETS.stdlib, stdlib);

  const started = async () => {
    const indexURL = new URL(".", urlOf(ASSETS.wasm)).href;
    const [{ default: createPyodideModule }] = await Promise.all([runtime, wasm, stdlib]);
    const pyodide = await loadPyodide({
      indexURL,
      packageBaseUrl: indexURL, // or Pyodide would turn to a CDN
      stdLibURL: urlOf(ASSETS.stdlib),
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule,
    });
    pyodide.FS.writeFile("/lib/pyngram.zip", await code);
    pyodide.pyimport("sys").path.insert(0, "/lib/pyngram.zip");
    return { pyodide, page: pyodide.pyimport("pyngram.page") };
  };
  const [python, modelFile] = await Promise.all([started(), model, code]);
  return { ...python, model: modelFile };
}

/** Installs one of the site's wheels. @param {import("pyodide").PyodideAPI} pyodide @param {"charset-normalizer"} name */
export async function install(pyodide, name) {
  const wheel = download(ASSETS[name], `The package ${name}`);
  const [micropip] = await Promise.all([download(ASSETS.micropip, "The installer").then(bytesOf), wheel]);
  pyodide.unpackArchive(micropip, "wheel", { extractDir: pyodide.pyimport("site").getsitepackages()[0] });
  answerWith(ASSETS[name], wheel);
  await pyodide.pyimport("micropip").install.callKwargs(urlOf(ASSETS[name]), { deps: false });
}
