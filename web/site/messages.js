/** @file What the page itself says, before the game has started and after it has stopped. */

import { download } from "./files.js";
import { hasStopped, markStopped } from "./stopped.js";
import { newestSave, refusedFiles, settled } from "./store.js";

/**
 * The page's one element of a kind.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function find(tag) {
  const element = document.querySelector(tag);
  if (!element) throw new Error(`The page has no <${tag}>`);
  return element;
}

export function showGame() {
  find("main").hidden = !hasStopped();
  find("canvas").focus();
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick });
}

/**
 * Covers the game with a message. Only the first is shown, as later faults follow from it.
 * @param {string} title
 * @param {string} advice
 * @returns {boolean} Whether this one is shown.
 */
export function stop(title, advice, details = "") {
  if (hasStopped()) return false;
  markStopped();
  Object.assign(find("h2"), { textContent: title, hidden: false });
  Object.assign(find("pre"), { textContent: details, hidden: !details });
  find("p").textContent = advice;
  find("progress").hidden = find("small").hidden = find("canvas").hidden = true;
  find("main").hidden = false;
  find("footer").replaceChildren(button("Reload", () => location.reload()));
  return true;
}

/**
 * Stops a game that was running, and once the database has answered, tells what is left of it.
 * @param {string} title
 * @param {string} advice
 */
export async function stopPlay(title, advice, details = "") {
  if (!stop(title, advice, details)) return;
  await settled();
  const [newest, refused] = [newestSave(), refusedFiles()];
  const kind = newest?.path.includes("/autosaves/") ? "autosave" : "save";
  const sentences = [
    newest
      ? `Your last ${kind}, from ${new Date(newest.modified).toLocaleString()}, is unharmed. Reload, and choose Continue.`
      : "No saved game is stored.",
    refused.length > 0 ? "The browser did not store the files below, so download them first." : "",
  ];
  find("p").append(` ${sentences.join(" ")}`);
  for (const { path, bytes } of refused) {
    const name = path.slice(path.lastIndexOf("/") + 1);
    find("footer").append(button(`Download “${name}”`, () => download(name, bytes)));
  }
}

/** @param {string} cause */
export function showCrash(cause) {
  stopPlay("A bug stopped Turnkey", "Sorry.", cause);
}
