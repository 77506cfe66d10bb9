/**
 * @file Keeps the database in step with the game's files, which are in memory, and with other tabs.
 *
 * The changes of one turn of the event loop are a batch, which is stored whole or not at all. So an
 * old autosave is never removed unless the new one is stored. A batch that is refused stays, and is
 * tried again after each later change.
 */

import { answer, transact, transactAtOnce } from "./database.js";
import { hasStopped } from "./stopped.js";

/** @typedef {import("./database.js").StoredFile} StoredFile */
/** @typedef {Map<string, StoredFile | null>} Batch Each path's new file, or null if it is removed. */

/** @type {import("./main.js").Game} */
let game;
/**
 * The version of each stored file that this tab has seen.
 * @type {Map<string, number>}
 */
const known = new Map();
/**
 * The batches that have not been stored, the newest first.
 * @type {Batch[]}
 */
let waiting = [];
/** @type {WeakSet<Batch>} */
const refused = new WeakSet();
/** @type {Batch | null} */
let growing = null;
/** Each use of the database waits for the one before, so that `known` is right. */
let lastUse = Promise.resolve();
let hasReportedRefusal = false;
let hasReadAll = false;
const otherTabs = new BroadcastChannel("Turnkey");

/**
 * Hands all stored files to the game.
 * @param {typeof game} loaded
 */
export function openStore(loaded) {
  game = loaded;
  otherTabs.onmessage = ({ data }) =>
    inTurn(() => read(data).then(() => void (hasStopped() || game.onOtherTab())));
  return inTurn(readAll);
}

/** Settles once the database has taken or refused all that has been written so far. */
export async function settled() {
  await new Promise((resolve) => setTimeout(resolve));
  await lastUse;
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes A view of the module's memory, which may change after this call.
 * @param {number} modified
 */
export function writeFile(path, bytes, modified) {
  // This asks the browser not to clear the site's data when its disk fills. Some then ask the player.
  if (/\/saves\/[^/]*$/.test(path)) navigator.storage?.persist?.().catch(() => {});
  change(path, { path, bytes: bytes.slice(), modified });
}

/** @param {string} path */
export function removeFile(path) {
  change(path, null);
}

/**
 * For a tab that may be about to close. Storing a batch takes several turns of the event loop, as
 * it looks for other tabs' versions first, so this stores each without looking. If the tab stays,
 * they are stored again in the usual way.
 */
export function storeBeforeLeaving() {
  for (const batch of waiting.filter((batch) => !refused.has(batch))) {
    transactAtOnce((table) => batch.forEach((file, path) => apply(table, path, file)));
  }
}

export function hasUnstoredFiles() {
  return waiting.length > 0;
}

export function refusedFiles() {
  const changes = waiting
    .filter((batch) => refused.has(batch))
    .flatMap((batch) => [...batch.values()]);
  return changes.filter((file) => file !== null);
}

export function refusedPaths() {
  return refusedFiles().map((file) => file.path);
}

/** The newest saved game that is safely stored. */
export function newestSave() {
  const saves = [...known].filter(([path]) => path.endsWith(".tksave"));
  return saves
    .map(([path, modified]) => ({ path, modified }))
    .sort((a, b) => b.modified - a.modified)[0];
}

/** @param {() => Promise<void>} use */
function inTurn(use) {
  lastUse = lastUse.then(use).catch(reportRefusal);
  return lastUse;
}

/** @param {unknown} error */
function reportRefusal(error) {
  hasReportedRefusal = true;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  if (!hasStopped()) game.onRefusal(isFull, String(error));
}

/**
 * @param {string} path
 * @param {StoredFile | undefined} file
 */
function take(path, file) {
  note(path, file);
  if (!hasStopped()) game.mirrorFile(path, file?.bytes, file?.modified ?? 0);
}

/**
 * @param {string} path
 * @param {StoredFile | null | undefined} file
 */
function note(path, file) {
  if (file) known.set(path, file.modified);
  else known.delete(path);
}

async function readAll() {
  await read(
    /** @type {string[]} */ (await transact("readonly", (table) => answer(table.getAllKeys()))),
  );
  hasReadAll = true;
}

/**
 * Hands the stored versions of some files to the game.
 * @param {string[]} paths
 */
async function read(paths) {
  const files = await transact("readonly", (table) =>
    Promise.all(paths.map((path) => answer(table.get(path)))),
  );
  paths.forEach((path, index) => {
    // Where this tab has a change of its own, the two meet when that is stored.
    if (!waiting.some((batch) => batch.has(path))) take(path, files[index]);
  });
}

/**
 * @param {string} path
 * @param {StoredFile | null} file
 */
function change(path, file) {
  if (!growing) {
    growing = new Map();
    waiting.unshift(growing);
    queueMicrotask(() => {
      growing = null;
      inTurn(storeAll);
    });
  }
  // An older batch with the same file joins this one, or it would later undo this change.
  const older = waiting.find((batch) => batch !== growing && batch.has(path));
  const writes = [...(older ?? []), ...growing].filter(([, file]) => file !== null);
  if (older?.get(path) && !file && writes.length === 1) {
    // All that it wrote is being removed, so the files that it was to replace must stay.
    inTurn(() => read([...older.keys()]));
  } else {
    for (const [other, change] of older ?? []) growing.set(other, change);
  }
  waiting = waiting.filter((batch) => batch !== older);
  growing.set(path, file);
}

/** The newest batch goes first, as it may remove files to make room for the others. */
async function storeAll() {
  // If this fails again, so will the batches, which report it.
  if (!hasReadAll) await readAll().catch(() => {});
  for (const batch of [...waiting]) {
    if (!waiting.includes(batch)) continue;
    await store(batch).catch((error) => {
      if (!refused.has(batch)) reportRefusal(error);
      refused.add(batch);
    });
  }
  if (hasReportedRefusal && waiting.length === 0) {
    hasReportedRefusal = false;
    if (!hasStopped()) game.onRecovery();
  }
}

/** @param {Batch} batch */
async function store(batch) {
  const copies = await transact("readwrite", async (table) => {
    const copies = [];
    for (const [path, file] of batch) {
      /** @type {StoredFile | undefined} */
      const stored = await answer(table.get(path));
      const isUnseen = stored && ![known.get(path), file?.modified].includes(stored.modified);
      if (isUnseen) copies.push(await keepCopy(table, stored));
      apply(table, path, file);
    }
    return copies;
  });
  waiting = waiting.filter((other) => other !== batch);
  batch.forEach((file, path) => note(path, file));
  for (const copy of copies) {
    take(copy.path, copy);
    if (!hasStopped()) game.onCopyKept(copy.path);
  }
  otherTabs.postMessage([...batch.keys(), ...copies.map((copy) => copy.path)]);
}

/**
 * @param {IDBObjectStore} table
 * @param {string} path
 * @param {StoredFile | null} file
 */
function apply(table, path, file) {
  if (file) table.put(file);
  else table.delete(path);
}

/**
 * Keeps a version that this tab has never seen, under a name that is free. Only a save's copy stays
 * in its folder, since a dungeon would read the copy of a room as one more room.
 * @param {IDBObjectStore} table
 * @param {StoredFile} file
 */
async function keepCopy(table, file) {
  const path = file.path.endsWith(".tksave")
    ? file.path
    : file.path.replace(/^(\/[^/]*).*\//, "$1/copies/");
  for (let number = 1; ; number++) {
    const mark = number === 1 ? " (other tab)" : ` (other tab ${number})`;
    const copy = { ...file, path: path.replace(/(\.[^./]*)?$/, (ending) => mark + ending) };
    if ((await answer(table.count(copy.path))) === 0) {
      table.put(copy);
      return copy;
    }
  }
}
