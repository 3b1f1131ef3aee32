// The service worker keeps one whole version of the site for offline play. It never touches the saves.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
/** @type {string} */
const version = "$VERSION";
/** @type {string[]} */
const files = ["$FILES"];

// Caches belong to the whole origin, where other folders may hold other copies of the game.
const ours = `mulligan ${worker.registration.scope} `;
const current = ours + version;

/**
 * Fails, and so leaves the old version in charge, unless every file arrives.
 * @returns {Promise<void>}
 */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(version)) throw new Error("the host is between two versions");
  const cache = await caches.open(current);
  // These are the addresses that the page has just used, so a first visit downloads nothing twice.
  await cache.addAll(files.map((file) => `${file}?v=${version}`));
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== current) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/\/index\.html($|[?#])/, "/$1");
  return (await caches.match(address, { cacheName: current, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
