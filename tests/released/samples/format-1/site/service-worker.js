const BUILD = {
  "id": "625146f195fd",
  "files": {
    "app/pyodide-1bb8cc14f940.js": "sha512-TFKjZovaURUM70Ktxz+ZAg11fjuA9nv9LIGhqnfg1V9K3Lt4M99UxufvpdC7LCghC9m6es7v7UrwHGxYTcd+zg==",
    "app/pyodide.asm-22514b8be698.js": "sha512-71XlnYd8PoMRX1SxMVMUmS7BL+7wXnjj4XxqCOblRuycXBrfKvbO2sGUhDKjaI0B30zLD3J2HvoZbViUZPkcVg==",
    "app/pyodide.asm-e14d49ceca9b.wasm": "sha512-iV/LPPBsXxP0dg6TV2+sW2fujRhgPe5NJSKQ3+d0suWm/T2X7CsNu7NORqDTOBMpntc+lYY2CsYYRclwxTACFQ==",
    "app/app-17122b4aa721.zip": "sha512-SnURJwVwqEC8XkNfiABKxvFeAA6DsOw5ZxF1JW3lTdXGFuhYK2IfzDUVI8VbwQXP8Ghn3/L35q44ExFUXC++9Q==",
    "app/python_stdlib-e96d3c1998d1.zip": "sha512-WSTXbIhViRQqaOxTcobtnzCe1+EZBWThWb+BQ7pbdZJVJ8FIZDSwMO60eBhcokS8W3JuxbNDCk7zIHI8EWrzaw==",
    "app/view-6251b61ae38c.js": "sha512-bX/Q3pG2Z4AXBqvPLhZld6yEqavq7vcsFWlF7SU4mxS4SqHB8aJe0vKC78nNwK/vUhAUih12tmiRfz53SWfkqA==",
    "app/worker-a0e8963e2a29.js": "sha512-huiUaa5cfbCEqXwGvEjew2IOn9kmPM+mCLs4o3vnEaxg0LOhz4DtsHzjFgGU4egCbbhbLl6UmBNjfEqdWwzELg==",
    "app/icon-6ae8d5663e83.svg": "sha512-c6YSdLi6A654hy4DJFUj6X8B7iuIuG6bvzsZlT1NZ2tTS5i1H/2zt+OnRaboXoxlbDOoFQ7wT+16MQk+9bNGVA==",
    "app/icon-7cab19fd81e2.png": "sha512-dzjr5SxXdUftt9zldFjbx36QYCnhWBFRgx6mJOtJ2BiaDJqeHVdQNleh9vkpmwXWvTKXSORlMF1bBegbdUc3IQ==",
    "manifest.webmanifest": ""
  }
};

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
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).split(/[?#]/)[0] || PAGE;
  if (path === PAGE || Object.hasOwn(BUILD.files, path)) event.respondWith(answer(event, path));
});
