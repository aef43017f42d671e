/** Keeps one whole release on the device. A new one takes over only once every file of it has arrived intact. */
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Projects on one host share an origin, so the cache is named after this one's path.
setCacheNameDetails({ prefix: worker.registration.scope, suffix: "" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

worker.addEventListener("message", ({ data }) => {
  if (data === "take over") worker.skipWaiting();
});
