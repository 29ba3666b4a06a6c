// The games that the browser keeps, in its database. The worker writes them, and the page lists them.
// A record that any release kept must still open, and an unfinished game goes only when the reader removes it.

const FINISHED_GAMES_KEPT = 20;

/**
 * A replay, and the reader's seat in it; null if friends were playing. `begunIn` is the format whose defaults
 * the game began with, if that may not be the replay's. A record without `over` counts as unfinished.
 * Any other fields are the engine's own, and go back to it as they are.
 * @typedef {{text: string, seat: number | null, begunIn?: number, over?: boolean, keptAt?: number}} GameRecord
 * @typedef {{key: string, record: GameRecord}} KeptGame
 */

/** @type {IDBDatabase | undefined} */
let gamesDatabase;

/** A key begins with the time of the deal. */
function newGameKey() {
  return `${Date.now()}-${Math.random()}`;
}

/** @param {KeptGame} game */
function lastPlayed({ key, record }) {
  return record.keptAt ?? Number.parseInt(key, 10);
}

/** @returns {Promise<IDBDatabase>} */
function openGamesDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("durak.play");
    opening.onupgradeneeded = () => opening.result.createObjectStore("games");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/**
 * Runs `work` on the store of games, which no other tab can change meanwhile.
 * @template Result
 * @param {(games: IDBObjectStore) => Promise<Result>} work
 */
async function withGames(work) {
  gamesDatabase ??= await openGamesDatabase();
  const transaction = gamesDatabase.transaction("games", "readwrite", { durability: "relaxed" });
  const written = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  const [result] = await Promise.all([work(transaction.objectStore("games")), written]);
  return result;
}

/**
 * The game last played comes first.
 * @param {IDBObjectStore} games
 * @returns {Promise<KeptGame[]>}
 */
async function gamesIn(games) {
  const [keys, records] = await Promise.all([resultOf(games.getAllKeys()), resultOf(games.getAll())]);
  const kept = keys.map((key, index) => ({ key: String(key), record: records[index] }));
  return kept.sort((first, second) => lastPlayed(second) - lastPlayed(first));
}

/** There are none if storage is switched off. */
function keptGames() {
  return withGames(gamesIn).catch(() => []);
}

/**
 * @param {string} key
 * @returns {Promise<GameRecord | null>}
 */
async function keptGame(key) {
  const record = await withGames((games) => resultOf(games.get(key))).catch(() => null);
  return record ?? null;
}

/** @param {string} key */
function removeGame(key) {
  return withGames((games) => resultOf(games.delete(key)));
}

/**
 * The key of a kept game that is the same as this one in everything.
 * @param {IDBObjectStore} games
 * @param {GameRecord} record
 */
async function keyOfTwin(games, record) {
  /** @param {GameRecord} each */
  const content = (each) => JSON.stringify({ ...each, keptAt: undefined });
  return (await gamesIn(games)).find((game) => content(game.record) === content(record))?.key;
}

/**
 * Gives the key that the game is now kept under, or null if it could not be kept. The key is a new one if
 * another tab has played on under the old one, so that both games remain. A game opened twice is kept once.
 * @param {KeptGame} game
 * @param {string} [lastSeen] The text that this tab last read or wrote under the key.
 */
function keepGame({ key, record }, lastSeen) {
  return withGames(async (games) => {
    /** @type {GameRecord | undefined} */
    const there = await resultOf(games.get(key));
    let keptAs = key;
    if (lastSeen === undefined && !there) {
      keptAs = (await keyOfTwin(games, record)) ?? key;
    } else if (there && there.text !== lastSeen && there.text !== record.text) {
      keptAs = newGameKey();
    }
    games.put({ ...record, keptAt: Date.now() }, keptAs);
    if (record.over) {
      const finished = (await gamesIn(games)).filter((game) => game.record.over);
      for (const old of finished.slice(FINISHED_GAMES_KEPT)) {
        games.delete(old.key);
      }
    }
    return keptAs;
  }).catch(() => null);
}
