/** Installs the service worker, and tells the user when a new release is waiting. */
import { notify } from "./notices.js";

/** @param {string} message @param {() => void} run */
const offerReload = (message, run) => notify(message, { topic: "update", action: { label: "Reload", run } });

/** @param {ServiceWorker} release */
function offerUpdate(release) {
  offerReload("A new version is ready.", () => {
    if (release.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    release.postMessage("take over");
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchInstallation({ installing, active }) {
  installing?.addEventListener("statechange", () => {
    if (installing.state === "installed" && active) offerUpdate(installing);
    if (installing.state === "redundant" && !navigator.serviceWorker.controller) reportOnlineOnly();
  });
}

function reportOnlineOnly() {
  notify("The app could not be saved on this device, so it will need a connection next time.", { topic: "update" });
}

export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (registration.waiting && registration.active) offerUpdate(registration.waiting);
    watchInstallation(registration);
    registration.addEventListener("updatefound", () => watchInstallation(registration));
  } catch {
    reportOnlineOnly();
  }
}

/** When another tab brings in a new release, the files of this one are gone. */
export function watchForTakeover() {
  let controller = navigator.serviceWorker?.controller;
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (controller) offerReload("The app was updated. Reload to use the new version.", () => location.reload());
    controller = navigator.serviceWorker.controller;
  });
}
