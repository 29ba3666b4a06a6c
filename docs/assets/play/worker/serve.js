// Answers the page's requests, one at a time and in order, from the engine and the kept games.

const startedEngine = startEngine();

/** @param {{id: number, request: EngineRequest}} message */
async function serve({ id, request }) {
  const answerTo = await startedEngine;
  const key = request.key ?? "";
  const whole = {
    ...request,
    bytes: request.bytes && [...request.bytes],
    record: request.do === "resume" ? await keptGame(key) : null,
  };
  const { record, ...answer } = JSON.parse(answerTo(JSON.stringify(whole)));
  if (record) {
    answer.kept = await keepGame(key, record);
  }
  postMessage({ id, answer });
}

/**
 * The last line of a Python traceback is its cause.
 * @param {unknown} error
 */
function reportFailure(error) {
  const message = error instanceof Error ? error.message : String(error);
  postMessage({ failed: message.trim().split("\n").pop() });
}

/** @type {Promise<unknown>} */
let lastServed = startedEngine.catch(reportFailure);
addEventListener("message", ({ data }) => {
  lastServed = lastServed.then(() => serve(data)).catch(reportFailure);
});
