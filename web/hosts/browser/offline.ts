// Has the service worker keep the workshop for use with no network.

/** A new version is used once it is whole and no tab of the old one is open. */
export async function keepForOffline() {
  // A private window may have none, and then the workshop works only online.
  if (!navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  // Any message makes it fetch again what the browser has thrown out.
  registration.active?.postMessage("mend");
}
