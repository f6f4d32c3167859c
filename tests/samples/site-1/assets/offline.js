// Installs the service worker that keeps the site for use with no signal. A folder on disk needs none.
"use strict";

if ("serviceWorker" in navigator && location.protocol !== "file:") {
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    // This page came from the kept copy, and the rules or the key in it may be out of date.
    workers.addEventListener("controllerchange", () => location.reload());
  }
  workers.ready.then(() => { document.getElementById("offline").hidden = false; });
  // Refused in some private windows. The site then works as long as there is a signal.
  workers.register("sw.js").then((kept) => kept.update()).catch(() => {});
}
