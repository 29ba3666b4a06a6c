// Keeps each game's record in the browser's database. Only the worker reads it, so hidden cards reach the page
// only when the reader saves or shares the game. A record that any release kept must still open.

const GAMES_KEPT = 20;

/**
 * A replay, and the reader's seat in it; null if friends were playing. `begunIn` is the format whose defaults
 * the game began with, if that may not be the replay's.
 * @typedef {{text: string, seat: number | null, begunIn?: number}} GameRecord
 */

/** @type {IDBDatabase | undefined} */
let gamesDatabase;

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
 * Runs `work` on the store of games, and gives the result of the request that it returns.
 * @template Result
 * @param {(games: IDBObjectStore) => IDBRequest<Result>} work
 * @returns {Promise<Result>}
 */
async function withGames(work) {
  gamesDatabase ??= await openGamesDatabase();
  const transaction = gamesDatabase.transaction("games", "readwrite", { durability: "relaxed" });
  const request = work(transaction.objectStore("games"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

/**
 * @param {string} key
 * @returns {Promise<GameRecord | null>}
 */
async function keptGame(key) {
  const record = await withGames((games) => games.get(key)).catch(() => null);
  return record ?? null;
}

/**
 * Says whether the game could be kept. Keys sort by the time of the deal, so the oldest games go first.
 * @param {string} key
 * @param {GameRecord} record
 */
async function keepGame(key, record) {
  try {
    await withGames((games) => {
      const keys = games.getAllKeys();
      keys.onsuccess = () => {
        for (const old of keys.result.slice(0, -GAMES_KEPT).filter((each) => each !== key)) {
          games.delete(old);
        }
      };
      return games.put(record, key);
    });
    return true;
  } catch {
    return false;
  }
}
