// A Web Worker that runs a copy of the program to answer searches: see internal/search/worker.
"use strict";

importScripts(`wasm_exec.js${location.search}`);

/**
 * @param {WebAssembly.Module | string} program The page's own, or the address of another.
 * @returns {Promise<never>}
 */
async function serve(program) {
  const module = typeof program === "string" ? await WebAssembly.compile(await (await fetch(program)).arrayBuffer()) : program;
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the program has stopped");
}

onmessage = (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data, ports: [searchPort] }) => {
  Object.assign(self, { searchPort });
  serve(data).catch((/** @type {unknown} */ error) => {
    console.error(error);
    searchPort.postMessage(null);
  });
};
