// Keeps the site for use with no signal. A change to any file changes VERSION, and so this file,
// which is what makes a browser install it anew. An install that fails leaves the last version in
// use, and the browser tries again whenever a page asks it to.
"use strict";

const VERSION = {{ version | tojson }};
// Each has its `path`, `sha256` and `type`, and may have its `spare` place in SPARES.
const FILES = {{ files | tojson }};
const SPARES = {{ spares | tojson }};
// If not, a new version waits until no page of the old one is open.
const TAKES_OVER = {{ takes_over | tojson }};
// One host may serve several sites, and they share its caches.
const OURS = `mfzprint ${self.registration.scope} `;
const CACHE = OURS + VERSION;

async function isGenuine(file, bytes) {
  if (!bytes) return false;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

async function download(path) {
  const response = await fetch(path, { cache: "reload" });
  return response.ok ? response.arrayBuffer() : undefined;
}

// The cheapest source first. Whatever the source, only the hash decides.
async function genuineBytes(file, spares) {
  const sources = [
    async () => (await caches.match(file.path, { cacheName: CACHE }))?.arrayBuffer(),
    async () => (await caches.match(file.path))?.arrayBuffer(),
    // The page has just fetched it, so the browser may still have it.
    () => fetch(file.path, { cache: "only-if-cached", mode: "same-origin" })
      .then((response) => response.arrayBuffer(), () => undefined),
    () => download(file.path),
    async () => file.spare && (await spares())?.slice(...file.spare),
  ];
  for (const source of sources) {
    const bytes = await source();
    if (await isGenuine(file, bytes)) return bytes;
  }
  throw new Error(`${file.path} is missing from the host, or is not that of ${VERSION}`);
}

async function hasAll() {
  if (!(await caches.has(CACHE))) return false;
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return FILES.every((file) => kept.has(new URL(file.path, self.location).href));
}

async function fill() {
  if (await hasAll()) return;
  let asked;
  const spares = () => (asked ??= download(SPARES));
  const arrivals = await Promise.allSettled(FILES.map((file) => genuineBytes(file, spares)));
  // WebKit loses what is added to a cache that a failed install has left, so it is made anew.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  // What has arrived stays for the next try, so a weak signal gets there in the end.
  await Promise.all(FILES.map((file, index) => {
    // Some hosts redirect x.html to x, and a browser will not open a page from such a response.
    const [bytes, headers] = [arrivals[index].value, { "Content-Type": file.type }];
    return bytes && cache.put(file.path, new Response(bytes, { headers }));
  }));
  if (!(await hasAll())) {
    throw arrivals.find((arrival) => arrival.reason)?.reason ?? new Error(`${CACHE} was deleted`);
  }
}

// Several pages may ask at once.
let filling;
function keepAll() {
  return (filling ??= fill().finally(() => { filling = undefined; }));
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptAt(url) {
  const { origin, pathname } = new URL(url);
  for (const ending of ["", ".html", "index.html"]) {
    const kept = await caches.match(origin + pathname + ending, { cacheName: CACHE });
    if (kept) return kept;
  }
  return undefined;
}

async function answer(request) {
  // Storage that has failed must not take the site down for a reader with a signal.
  return (await keptAt(request.url).catch(() => undefined)) ?? fetch(request);
}

// A browser that is short of room may have emptied the cache and left the worker.
async function report(page) {
  const isWhole = await keepAll().then(() => true, () => false);
  const hasPage = isWhole && Boolean(await keptAt(page.url));
  page.postMessage({ version: VERSION, isWhole, hasPage });
}

async function install() {
  await keepAll();
  if (TAKES_OVER) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("message", (event) => event.waitUntil(report(event.source)));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
