// Loads and starts the game. All else is in Go: see internal/ui/window.
"use strict";

/** @typedef {"loading" | "no-wasm" | "no-webgl" | "not-loaded" | "stopped"} Message */

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

// Ebitengine asks for an animation frame sixty times a second even when it has nothing
// to do. Its request is held back until the game wakes, so that an idle page sleeps.
const requestFrame = requestAnimationFrame.bind(window);
let frameWanted = true;
/** @type {FrameRequestCallback | null} */
let heldFrame = null;

/** @returns {void} */
function releaseFrame() {
  if (frameWanted && heldFrame) {
    requestFrame(heldFrame);
    frameWanted = false;
    heldFrame = null;
  }
}

/** @type {typeof requestAnimationFrame} */
const holdFrame = (callback) => {
  heldFrame = callback;
  releaseFrame();
  return 0;
};

/**
 * What the game calls. It adds inspect, which describes the latest frame to tests.
 * @type {{wake: () => void, ready: () => void, inspect?: () => string}}
 */
var mulligan = {
  wake() {
    frameWanted = true;
    releaseFrame();
  },
  ready() {
    cover.hidden = true;
    if (window === parent) document.getElementById("surface")?.focus();
    keepForOffline();
  },
};

/**
 * @param {Message} message
 * @returns {void}
 */
function show(message) {
  cover.hidden = false;
  for (const section of cover.querySelectorAll("section")) section.hidden = section.id !== message;
}

/** @returns {void} */
function keepForOffline() {
  // Either may be missing or refused, as over plain HTTP. The game plays on without.
  navigator.serviceWorker?.register("worker.js").catch(console.warn);
  // Firefox, which has no vendor, would interrupt the player to ask. The others decide for themselves.
  if (navigator.vendor) navigator.storage?.persist?.().catch(console.warn);
}

/** @returns {boolean} */
function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/**
 * Counts against the size in the page, since Content-Length is that of the compressed file.
 * @param {Response} response
 * @returns {Promise<void>}
 */
async function showProgress(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) progress.value += part.value.length;
}

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.Instance>}
 */
async function load(imports) {
  const response = await fetch(String(cover.dataset.program));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  showProgress(response.clone()).catch(console.warn);
  // Only a host that knows the type lets the browser compile as it downloads.
  const { instance } = response.headers.get("Content-Type") === "application/wasm"
    ? await WebAssembly.instantiateStreaming(response, imports)
    : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  return instance;
}

/** @returns {Promise<void>} */
async function start() {
  const language = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  document.documentElement.lang = /^zh/i.test(language) ? "zh-TW" : "en";
  if (typeof WebAssembly !== "object") return show("no-wasm");
  if (!hasWebGL()) return show("no-webgl");
  show("loading");
  const go = new Go();
  const instance = await load(go.importObject);
  window.requestAnimationFrame = holdFrame; // Ebitengine keeps the one that it finds as it starts
  const stopped = go.run(instance);
  window.requestAnimationFrame = requestFrame;
  await stopped.catch(console.error);
  show("stopped");
}

// A link to "" would go nowhere while the address has a fragment, or else drop it.
for (const link of cover.querySelectorAll("a")) link.onclick = () => (location.reload(), false);

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  show("not-loaded");
  keepForOffline(); // a newer version may load where this one does not
});
