/** Downloads the site's large files, with progress, and refuses any that is not exactly what was built. */

const plainFetch = fetch;

/** @param {Asset} asset */
export const urlOf = (asset) => new URL(asset.path, import.meta.url).href;

/** @param {Response} response @param {(bytes: number) => void} count */
function readCounting(response, count) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** @param {ArrayBuffer} bytes @param {Asset} asset */
async function isIntact(bytes, asset) {
  if (bytes.byteLength !== asset.size) return false;
  if (!isSecureContext) return true; // plain http has no digests
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}` === asset.integrity;
}

/**
 * The file's response, unread.
 * @param {Asset} asset
 * @param {string} title What to call the file in a message.
 * @param {object} options
 * @param {boolean} [options.installed] The file comes from the service worker, which checked it when it stored it.
 * @param {RequestCache} [options.cache]
 * @param {(bytes: number) => void} [options.count]
 * @returns {Promise<Response>}
 */
export async function download(asset, title, { installed = false, cache, count = () => {} } = {}) {
  /** @param {string} cause @returns {never} */
  const refuse = (cause) => {
    throw new Error(`${title} could not be downloaded: ${cause}.`);
  };
  const response = await plainFetch(urlOf(asset), { cache }).catch(() => refuse("the server cannot be reached"));
  if (!response.ok) refuse(`the server answered with error ${response.status}`);
  if (installed) return response;
  const bytes = await readCounting(response.clone(), count).catch(() => refuse("the connection was cut"));
  if (await isIntact(bytes, asset)) return response;
  if (cache === "reload") refuse("the file arrived damaged");
  return download(asset, title, { cache: "reload" }); // a damaged copy may be stuck in the browser's cache
}

/**
 * Answers this worker's later request for a file with a download that is already under way and checked.
 * Pyodide fetches its own files, and would wait for ever on one that fails.
 * @param {Asset} asset
 * @param {Promise<Response>} response
 */
export function answerWith(asset, response) {
  const otherwise = globalThis.fetch;
  globalThis.fetch = (resource, options) =>
    String(resource) === urlOf(asset) ? response : otherwise(resource, options);
}
