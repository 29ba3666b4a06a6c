// Downloads Pyodide and the engine, telling the page how far it has got, and starts them.

const START_ENGINE = `
import sys
sys.dont_write_bytecode = True
from durak.site.pages.referee import viewer_html
from durak.session.browser import Host
Host(viewer_html).answer
`;

/** @typedef {Record<string, {url: string, size: number}>} RuntimeFiles */
/** @typedef {{files: RuntimeFiles, contents: Record<string, ArrayBuffer>}} Runtime */
/** @typedef {(request: string) => string} AnswerTo It takes a request in JSON, and answers in JSON. */

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function fetchOrThrow(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) {
    throw new Error(`${url.split("?")[0]}: ${response.status}`);
  }
  return response;
}

/**
 * @param {string} url
 * @param {(size: number) => void} onChunk
 */
async function download(url, onChunk) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      onChunk(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const { body } = await fetchOrThrow(url);
  return new Response(body?.pipeThrough(counter)).arrayBuffer();
}

/**
 * The content of each file, by its name.
 * @param {RuntimeFiles} files
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
async function downloadAll(files) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  /** @param {number} size */
  function report(size) {
    done += size;
    postMessage({ progress: done / total });
  }
  const downloads = Object.entries(files).map(async ([name, { url, size }]) => {
    const content = await download(url, report);
    if (content.byteLength !== size) {
      throw new Error(name);
    }
    return [name, content];
  });
  return Object.fromEntries(await Promise.all(downloads));
}

/** @param {ArrayBuffer} source */
function importSource(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** @returns {Promise<Runtime>} */
async function downloadRuntime() {
  const listing = await fetchOrThrow("runtime.json", { cache: "no-cache" });
  /** @type {RuntimeFiles} */
  const files = await listing.json();
  return { files, contents: await downloadAll(files) };
}

/**
 * Pyodide only logs a failure to compile its WebAssembly, and then waits for ever. This is rejected by one.
 * @returns {Promise<never>}
 */
function failureToCompile() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * @param {Runtime} runtime
 * @returns {Promise<AnswerTo>}
 */
async function startEngine({ files, contents }) {
  // Pyodide would fetch its files itself, with no progress, and would wait for ever for one that failed.
  self.fetch = async (url) => {
    const name = String(url).split("/").pop() ?? "";
    return new Response(contents[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const [loader, compiled] = await Promise.all([
    importSource(contents["pyodide.mjs"]),
    importSource(contents["pyodide.asm.mjs"]),
  ]);
  const failure = failureToCompile();
  const loading = loader.loadPyodide({
    indexURL: new URL(".", new URL(files["pyodide.mjs"].url, location.href)).href,
    createPyodideModule: compiled.default,
  });
  const pyodide = await Promise.race([loading, failure]);
  pyodide.unpackArchive(contents["engine.zip"], "zip");
  return pyodide.runPython(START_ENGINE);
}
