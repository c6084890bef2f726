// Keeps one build's files, so that the playground works offline after one visit.
// The build writes its version into this script, which is how a browser notices a new build.

const { scope } = self.registration;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `whatlogs ${scope} `;
const CACHE = PREFIX + BUILD.version;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(new URL(file, scope), { cache: "no-cache" })));
  await self.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a browser will not open a page from a redirected response.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
