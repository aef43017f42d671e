/** Starts Pyodide with the package in it. All downloads run side by side, and Python starts while the model arrives. */
import { loadPyodide } from "pyodide";
import { answerWith, download, urlOf } from "./download.js";

/** Pyodide takes its wasm only under the right media type, which not every host sends. @param {{response: Response, bytes: ArrayBuffer}} wasm */
function asWasm({ response, bytes }) {
  const type = "application/wasm";
  // The response itself is better: browsers keep the machine code compiled from it for the next visit.
  return response.headers.get("Content-Type") === type
    ? response
    : new Response(bytes, { headers: { "Content-Type": type } });
}

/** @param {boolean} withModel @param {(share: number) => void} onProgress */
export async function boot(withModel, onProgress) {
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
    return download(asset, title, { count });
  };

  const wasm = get(ASSETS.wasm, "Python");
  const stdlib = get(ASSETS.stdlib, "Python’s library");
  const runtime = get(ASSETS.runtime, "Python").then(() => import(urlOf(ASSETS.runtime)));
  const code = get(ASSETS.package, "The predictor");
  const model = withModel ? get(ASSETS.model, "The model") : undefined;
  answerWith(ASSETS.wasm, async () => asWasm(await wasm));
  answerWith(ASSETS.stdlib, async () => (await stdlib).response);

  const started = async () => {
    const indexURL = new URL(".", urlOf(ASSETS.wasm)).href;
    const pyodide = await loadPyodide({
      indexURL,
      packageBaseUrl: indexURL, // or Pyodide would turn to a CDN
      stdLibURL: urlOf(ASSETS.stdlib),
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule: (await runtime).default,
    });
    pyodide.FS.writeFile("/lib/pyngram.zip", new Uint8Array((await code).bytes));
    pyodide.pyimport("sys").path.insert(0, "/lib/pyngram.zip");
    return { pyodide, page: pyodide.pyimport("pyngram.page") };
  };
  const [python, modelFile] = await Promise.all([started(), model, wasm, stdlib, runtime, code]);
  return { ...python, model: modelFile?.bytes };
}

/** Installs one of the site's wheels. @param {import("pyodide").PyodideAPI} pyodide @param {"charset-normalizer"} name */
export async function install(pyodide, name) {
  const [micropip, wheel] = await Promise.all([
    download(ASSETS.micropip, "The installer"),
    download(ASSETS[name], `The package ${name}`),
  ]);
  pyodide.unpackArchive(micropip.bytes, "wheel", { extractDir: pyodide.pyimport("site").getsitepackages()[0] });
  answerWith(ASSETS[name], async () => wheel.response);
  await pyodide.pyimport("micropip").install.callKwargs(urlOf(ASSETS[name]), { deps: false });
}
