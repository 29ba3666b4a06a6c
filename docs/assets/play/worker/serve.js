// Answers the page's requests, one at a time and in order, from the engine and the kept games.
// The runtime is downloaded at once, but started only by the first message.

const downloadedRuntime = downloadRuntime().catch(reportFailureTo("download"));
/** @type {Promise<AnswerTo> | undefined} */
let startedEngine;

/**
 * The game in the engine, as its last answer left it, and the keys that the page may know it by: the last is
 * the one that it is kept under. `keptText` is what this tab last read or wrote there.
 * @type {{keys: string[], record: GameRecord, keptText?: string} | undefined}
 */
let gameInPlay;

/**
 * @param {string} key
 * @param {GameRecord} record
 * @param {GameRecord | null} resumed What was kept under the key, if the game has just been taken from there.
 * @returns {Promise<Keeping>}
 */
async function keepInPlay(key, record, resumed) {
  if (resumed || !gameInPlay?.keys.includes(key)) {
    gameInPlay = { keys: [key], record, keptText: resumed?.text };
  }
  const { keys, keptText } = gameInPlay;
  const [lastKey] = keys.slice(-1);
  gameInPlay.record = record;
  const keptAs = await keepGame({ key: lastKey, record }, keptText);
  if (!keptAs) {
    return { kept: false };
  }
  gameInPlay.keptText = record.text;
  if (keptAs === lastKey) {
    return { kept: true };
  }
  keys.push(keptAs);
  return { kept: true, keptAs, branched: keptText !== undefined };
}

/**
 * An error in the engine may leave its game half changed, so the game is set up again as it was before.
 * @param {AnswerTo} answerTo
 * @param {EngineRequest} request
 */
function answerOrRecover(answerTo, request) {
  try {
    return JSON.parse(answerTo(JSON.stringify(request)));
  } catch (error) {
    if (gameInPlay) {
      answerTo(JSON.stringify({ ...request, do: "resume", record: gameInPlay.record }));
    }
    return { fault: causeOf(error) };
  }
}

/**
 * @param {AnswerTo} answerTo
 * @param {{id: number, request: EngineRequest}} message
 */
async function serve(answerTo, { id, request }) {
  const key = request.key ?? "";
  // Where nothing can be kept, the game in play can still be gone back to.
  const unkept = gameInPlay?.keys.includes(key) ? gameInPlay.record : null;
  const resumed = request.do === "resume" ? ((await keptGame(key)) ?? unkept) : null;
  const whole = { ...request, bytes: request.bytes && [...request.bytes], record: resumed };
  const { record, ...answer } = answerOrRecover(answerTo, /** @type {EngineRequest} */ (whole));
  postMessage({ id, answer: record ? { ...answer, ...(await keepInPlay(key, record, resumed)) } : answer });
}

/**
 * The last line of a Python traceback is its cause.
 * @param {unknown} error
 */
function causeOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.trim().split("\n").pop();
}

/**
 * The page ends the worker on hearing of a failure, so only the first counts.
 * @param {FailedStage} stage
 * @returns {(error: unknown) => Promise<never>}
 */
function reportFailureTo(stage) {
  return (error) => {
    postMessage({ failed: stage, cause: causeOf(error) });
    return new Promise(() => null);
  };
}

/** @type {Promise<unknown>} */
let lastServed = Promise.resolve();
addEventListener("message", ({ data }) => {
  startedEngine ??= downloadedRuntime.then(startEngine).catch(reportFailureTo("start"));
  const engine = startedEngine;
  if (data.request) {
    lastServed = lastServed.then(async () => serve(await engine, data)).catch(reportFailureTo("run"));
  }
});
