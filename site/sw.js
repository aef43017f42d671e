/** Keeps one whole release on the device. A new one takes over only once every file of it has arrived intact. */
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Projects on one host share an origin, so the cache is named after this one's path.
setCacheNameDetails({ prefix: worker.registration.scope, suffix: "" });

// The browser keeps the machine code that it made on the first visit with its own copy of the wasm, not with ours.
registerRoute(
  ({ url }) => url.pathname.endsWith(".wasm"),
  async ({ url }) => {
    const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
    return kept?.ok ? kept : ((await matchPrecache(url.href)) ?? fetch(url));
  },
);
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

worker.addEventListener("message", ({ data }) => {
  if (data === "take over") worker.skipWaiting();
});
