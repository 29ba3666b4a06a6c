/* Runs the engine (durak.site.host) on Pyodide, away from the page. It also keeps each game's record in the
   browser's database, so that hidden cards reach the page only when the reader saves or shares the game. */
const GAMES_KEPT = 20;

async function get(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url.split("?")[0]}: ${response.status}`);
  return response;
}

async function start() {
  const files = await (await get("runtime.json", { cache: "no-cache" })).json();
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  await Promise.all(Object.entries(files).map(async ([name, file]) => {
    const counter = new TransformStream({
      transform(chunk, stream) {
        postMessage({ progress: (done += chunk.length) / total });
        stream.enqueue(chunk);
      },
    });
    file.bytes = await new Response((await get(file.url)).body.pipeThrough(counter)).arrayBuffer();
    if (file.bytes.byteLength != file.size) throw new Error(name);
  }));

  // Pyodide would fetch its files itself, with no progress, and would wait for ever for one that failed.
  self.fetch = async (url) => new Response(files[String(url).split("/").pop()].bytes, { headers: { "Content-Type": "application/wasm" } });
  const script = (name) => import(URL.createObjectURL(new Blob([files[name].bytes], { type: "text/javascript" })));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  const pyodide = await loadPyodide({ indexURL: new URL(".", new URL(files["pyodide.mjs"].url, location)).href, createPyodideModule });
  pyodide.unpackArchive(files["engine.zip"].bytes, "zip");
  return pyodide.runPython("import sys; sys.dont_write_bytecode = True\nfrom durak.site.host import Host\nHost().answer");
}

let database;
/* Runs `work` on the store of games, and gives the result of the request that it returns. */
async function stored(work) {
  database ??= await new Promise((resolve, reject) => Object.assign(indexedDB.open("durak.play"), {
    onupgradeneeded: ({ target }) => target.result.createObjectStore("games"),
    onsuccess: ({ target }) => resolve(target.result),
    onerror: reject,
  }));
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("games", "readwrite", { durability: "relaxed" });
    const request = work(transaction.objectStore("games"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

/* Keys sort by the time of the deal, so the oldest games go first. */
const keep = (key, record) => stored((games) => {
  games.getAllKeys().onsuccess = ({ target }) => target.result.slice(0, -GAMES_KEPT).forEach((old) => old != key && games.delete(old));
  return games.put(record, key);
});

async function serve({ id, request }) {
  const ask = await engine;
  if (request.do == "resume") request.record = await stored((games) => games.get(request.key)).catch(() => null) ?? null;
  if (request.bytes) request.bytes = [...request.bytes];
  const { record, ...answer } = JSON.parse(ask(JSON.stringify(request)));
  if (record) answer.kept = await keep(request.key, record).then(() => true, () => false);
  postMessage({ id, answer });
}

const fail = (error) => postMessage({ failed: String(error.message || error).trim().split("\n").pop() });
const engine = start();
let queue = engine.catch(fail);
onmessage = ({ data }) => { queue = queue.then(() => serve(data)).catch(fail); };
