// Keeps one whole build, and answers from it. The build writes BUILD above: its id, and its files'
// hashes. A new build takes over only once all of it has arrived.

const SCOPE = registration.scope;
const FAMILY = `pasoapaso ${SCOPE} `; // copies in other folders of this origin have their own
const CACHE = FAMILY + BUILD.id;
const PAGE = "index.html";

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

async function fetchPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const html = await response.text();
  // It has no hash to check, since some hosts add to the pages that they serve.
  if (!response.ok || !html.includes(BUILD.id)) throw new Error(`${PAGE} is of another build`);
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  return new Response(html, { headers }); // a navigation refuses an answer that was redirected
}

async function fetchFile(path) {
  const integrity = BUILD.files[path];
  // A name with a digest is the same file in any build, so Pyodide is not downloaded again.
  for (const cacheName of integrity ? await ourCaches() : []) {
    const known = await caches.match(path, { cacheName, ignoreVary: true });
    if (known) return known;
  }
  const response = await fetch(path, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** The page goes in last, so a cache that has it is whole. */
async function keepBuild() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(BUILD.files).map(async (path) => cache.put(path, await fetchFile(path))));
  await cache.put(PAGE, await fetchPage());
}

async function takeOver() {
  await clients.claim();
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  for (const client of await clients.matchAll()) client.postMessage({ build: BUILD.id });
}

async function answer(event, path) {
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // Another app on this origin may have emptied every cache.
  if (!kept && path === PAGE) event.waitUntil(keepBuild().catch(() => {}));
  return kept ?? fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(keepBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", ({ data, source }) => data.build === BUILD.id || source.postMessage({ build: BUILD.id }));
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).split(/[?#]/)[0] || PAGE;
  if (path === PAGE || Object.hasOwn(BUILD.files, path)) event.respondWith(answer(event, path));
});
