// Keeps the site's pages for use with no signal. A change to any of them changes VERSION, and so
// this file, which is what makes a browser fetch them all anew.
"use strict";

const VERSION = "26b0f728c27a056a";
const FILES = ["assets/offline.js", "index.html"];
// One host may serve several sites, and they share its caches.
const OURS = `mfzprint ${self.registration.scope} `;
const CACHE = OURS + VERSION;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (path) => {
    const response = await fetch(path, { cache: "reload" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // Some hosts redirect x.html to x, and a browser will not open a page from such a response.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(path, new Response(await response.blob(), { headers }));
  }));
  await self.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const cache = await caches.open(CACHE);
  const { origin, pathname } = new URL(request.url);
  for (const ending of ["", ".html", "index.html"]) {
    const kept = await cache.match(origin + pathname + ending);
    if (kept) return kept;
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fetchAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
