// Loads and starts the game. All else is in Go: see internal/ui/page.
"use strict";

/** @typedef {"loading" | "no-wasm" | "not-loaded" | "stopped"} Message */

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

/** @type {WebAssembly.Module} */
let program;
const version = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src).search;

/**
 * What the game calls. It adds inspect, which describes the latest frame to tests.
 * @type {{ready: () => void, startWorker: (extras: boolean) => {thread: Worker, port: MessagePort}, inspect?: () => string}}
 */
var mulligan = {
  ready() {
    cover.hidden = true;
    if (window === parent) document.getElementById("surface")?.focus();
    keepForOffline();
  },
  startWorker(extras) {
    const thread = new Worker(`search.js${version}`);
    const { port1, port2 } = new MessageChannel();
    thread.postMessage(extras ? `extras.wasm${version}` : program, [port2]);
    return { thread, port: port1 };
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
  // Firefox, which has no vendor, would interrupt a newcomer to ask, so the game asks it later. The others decide for themselves.
  if (navigator.vendor) navigator.storage?.persist?.().catch(console.warn);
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
 * @returns {Promise<WebAssembly.WebAssemblyInstantiatedSource>}
 */
async function load(imports) {
  const response = await fetch(String(cover.dataset.program));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  showProgress(response.clone()).catch(console.warn);
  // Only a host that knows the type lets the browser compile as it downloads.
  return response.headers.get("Content-Type") === "application/wasm"
    ? await WebAssembly.instantiateStreaming(response, imports)
    : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== "object") return show("no-wasm");
  show("loading");
  const go = new Go();
  const { instance, module } = await load(go.importObject);
  program = module;
  await go.run(instance).catch(console.error);
  show("stopped");
}

// A link to "" would go nowhere while the address has a fragment, or else drop it.
for (const link of cover.querySelectorAll("a")) link.onclick = () => (location.reload(), false);

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  show("not-loaded");
  keepForOffline(); // a newer version may load where this one does not
});
