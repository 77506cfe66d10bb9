/** @file IndexedDB as a table of files, with promises. */

/**
 * @typedef {object} StoredFile
 * @property {string} path
 * @property {Uint8Array} bytes
 * @property {number} modified Milliseconds since 1970. It also tells a file's versions apart.
 */

const TABLE = "files";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/**
 * The same, once it is open.
 * @type {IDBDatabase | undefined}
 */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The database belongs to the whole site, so a game that moves to another path keeps its files. */
async function connect() {
  const request = indexedDB.open("Turnkey", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "path" });
  const database = await answer(request);
  database.onclose = () => (connection = opened = undefined);
  return (opened = database);
}

/**
 * Hands the browser a whole transaction, which then needs nothing more from the page, and so
 * outlasts it. Nobody hears whether it fails.
 * @param {(table: IDBObjectStore) => void} work
 */
export function transactAtOnce(work) {
  const transaction = opened?.transaction(TABLE, "readwrite");
  if (!transaction) return;
  work(transaction.objectStore(TABLE));
  transaction.commit();
}

/**
 * Does some work as one transaction, and settles once all of it is on disk or none of it is.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  connection ??= connect();
  const database = await connection.catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = database.transaction(TABLE, mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work(transaction.objectStore(TABLE)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  return (await Promise.all([done, ended]))[0];
}
