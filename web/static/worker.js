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

const page = "index.html";

/**
 * Fails, and so leaves the old version in charge, unless every file arrives.
 * @returns {Promise<void>}
 */
async function install() {
  // By its name, since not every host answers for a folder.
  const text = await (await fetch(page, { cache: "no-cache" })).text();
  if (!text.includes(version)) throw new Error("the host is between two versions");
  const cache = await caches.open(current);
  // These are the addresses that the page has just used, so a first visit downloads nothing twice.
  await cache.addAll(files.map((file) => `${file}?v=${version}`));
  // A new response, because one that came through a redirect cannot answer a navigation.
  await cache.put(page, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/**
 * Keeps the version before this one too, for pages that are still running it and may yet start a search.
 * @returns {Promise<void>}
 */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(ours) && name !== current);
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = new URL(request.url);
  const wanted = (request.mode !== "navigate" && address.searchParams.get("v")) || version;
  if (address.pathname.endsWith("/")) address.pathname += page;
  return (await caches.match(address, { cacheName: ours + wanted, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
