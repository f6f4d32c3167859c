// Has the service worker keep the workshop for use with no network.

import type { EngineFiles } from "./downloading";

/** A new version is used once it is whole and no tab of the old one is open. */
export async function keepForOffline(files: EngineFiles) {
  // A private window may have none, and then the workshop works only online.
  if (!navigator.serviceWorker) return;
  const scope = new URL(".", location.href).href;
  const known = await navigator.serviceWorker.getRegistration(scope);
  if (known?.scope !== scope || !known.active) await handOver(files, scope);
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  // Any message makes it fetch again what the browser has thrown out.
  registration.active?.postMessage("mend");
}

/** So that the parts are not downloaded twice. The service worker then deletes a cache so named. */
async function handOver({ downloaded }: EngineFiles, scope: string) {
  const name = `mfzprint ${scope} first visit`;
  const cache = await caches.open(name);
  try {
    for (const [path, file] of downloaded) await cache.put(path, new Response(file));
  } catch {
    await caches.delete(name); // what little room there is goes to projects
  }
}
