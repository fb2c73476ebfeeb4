// The service worker, which keeps the site for use offline. `just site` fills in its two constants,
// and puts it beside index.html.
//
// A page names the files of its own version only, and those never change. So the page comes from
// the network if it can, and its files from any cache that has them.

const APP = "VERSION/";
const APP_FILES = ["FILES"];
/** How long the network may take over the page, before the kept one is shown. */
const TIMEOUT_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `montano ${scope} `;
const PAGE = new URL("index.html", scope).href;
const MANIFEST = new URL("manifest.webmanifest", scope).href;

async function install() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const page = await response.text();
  if (!page.includes(APP)) throw new Error("the host is between two versions");
  const cache = await caches.open(PREFIX + APP);
  await cache.addAll([MANIFEST, ...APP_FILES.map((name) => APP + name)]);
  await cache.put(PAGE, new Response(page, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

/** Keeps this version, and the one before for the tabs that are still open on it. */
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + APP,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url @param {string} keptAs */
async function latest(url, keptAs) {
  const kept = await caches.match(keptAs, { cacheName: PREFIX + APP });
  const fetched = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fetched;
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, kept));
  const sound = fetched.then((response) => (response.status < 400 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

/** @param {Request} request */
async function unchanging(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  const [path] = url.split(/[?#]/);
  if (mode === "navigate" && [scope, PAGE].includes(path)) event.respondWith(latest(url, PAGE));
  else if (path === MANIFEST) event.respondWith(latest(url, MANIFEST));
  else if (path.startsWith(`${scope}app-`)) event.respondWith(unchanging(event.request));
});
