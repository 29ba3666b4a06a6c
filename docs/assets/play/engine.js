/* The page's end of the line to the engine. DurakPlay.ask(request, box) starts the worker if need be, showing
   the progress in `box`, and gives the answer. A failure is an Error with a message for the reader. */
(() => {
  const { folder, make, pages, say } = DurakPlay, waiting = new Map();
  let worker, ready = false, sent = 0;

  function stop(cause) {
    worker?.terminate();
    worker = null;
    ready = false;
    for (const { reject } of waiting.values()) reject(Object.assign(new Error(say("broken", cause)), { fatal: true }));
    waiting.clear();
  }

  const bar = make("progress", { max: 1, value: 0 }), caption = make("span");
  const meter = make("label", { className: "pl-progress" }, caption, bar);
  function showProgress(done) {
    const words = say(done < 1 ? "loading" : "starting");
    if (caption.textContent != words) caption.textContent = words;
    // Starting has no measure, so the bar stops claiming one.
    if (done < 1) bar.value = done;
    else bar.removeAttribute("value");
  }

  function start() {
    showProgress(0);
    worker = new Worker(new URL("worker.js", folder), { type: "module" });
    worker.onerror = ({ message }) => stop(message || "worker.js");
    worker.onmessage = ({ data }) => {
      if (data.failed) return stop(data.failed);
      if ("progress" in data) return showProgress(data.progress);
      ready = true;
      meter.remove();
      document.querySelector(".pl-weight").hidden = true;
      const { resolve, reject } = waiting.get(data.id), { answer } = data;
      waiting.delete(data.id);
      if (answer.error) reject(Object.assign(new Error(answer.error), { line: answer.line }));
      else resolve(answer);
    };
  }

  DurakPlay.ask = (request, box) => new Promise((resolve, reject) => {
    if (location.protocol == "file:") throw new Error(say("needs_server"));
    if (!worker) start();
    if (!ready) {
      box.replaceChildren(meter);
      box.scrollIntoView({ block: "nearest" });
    }
    waiting.set(++sent, { resolve, reject });
    worker.postMessage({ id: sent, request: { ...request, lang: document.documentElement.lang, pages } });
  });
})();
