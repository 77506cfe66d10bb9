/** @file What the page itself says, before the game has started and after it has stopped. */

import { download } from "./page.js";
import { newestSave, refusedFiles } from "./store.js";

let isStopped = false;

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

/** Whether the game must no longer be called. */
export function hasStopped() {
  return isStopped;
}

export function showGame() {
  find("main").hidden = !isStopped;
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
 */
export function stop(title, advice, details = "") {
  if (isStopped) return;
  isStopped = true;
  Object.assign(find("h2"), { textContent: title, hidden: false });
  Object.assign(find("pre"), { textContent: details, hidden: !details });
  find("p").textContent = advice;
  find("progress").hidden = find("canvas").hidden = true;
  find("main").hidden = false;
  // A reload would lose the files that the database has refused.
  const rescues = refusedFiles().map(({ path, bytes }) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    return button(`Download “${name}”, which is not stored`, () => download(name, bytes));
  });
  find("footer").replaceChildren(
    button("Reload", () => location.reload()),
    ...rescues,
  );
}

/**
 * Tells of a panic, and of what is left.
 * @param {string} cause
 */
export function showCrash(cause) {
  const newest = newestSave();
  const what = newest?.path.includes("/autosaves/") ? "autosave" : "save";
  const left = newest
    ? `Your last ${what}, from ${new Date(newest.modified).toLocaleString()}, is unharmed, and so are your other files. Reload, and choose Continue.`
    : "No game had been saved or autosaved yet. Your other files are unharmed.";
  stop("A bug stopped Turnkey", `Sorry. ${left}`, cause);
}

/**
 * Tells of an error that nothing caught, if it came from the game and not from an extension.
 * @param {unknown} error
 */
export function crashed(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showCrash(`${error}\nIt may have run out of memory.`);
  }
}
