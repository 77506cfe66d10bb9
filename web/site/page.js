/** @file Files, links and keys that pass between the player and the game. */

import { hasStopped } from "./messages.js";

/** @typedef {import("./main.js").Game} Game */

/** No file that the game opens may be larger. */
const MOST_MEGABYTES = 256;

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
/**
 * The files that were opened last. The game holds them in memory until the next ones come.
 * @type {string[]}
 */
let opened = [];

/**
 * @param {Game} game
 * @param {File[]} files
 */
async function hand(game, files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
    return game.onUnreadable(`That is larger than the limit of ${MOST_MEGABYTES} MB.`);
  }
  const contents = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => null);
  if (!contents) {
    return game.onUnreadable(
      "That could not be read. If it is a folder, make a zip file of it first.",
    );
  }
  opened.forEach((path) => game.mirrorFile(path, undefined, 0));
  opened = files.map((file) => `/opened/${file.name}`);
  opened.forEach((path, index) => game.mirrorFile(path, new Uint8Array(contents[index]), 0));
  game.onFiles(opened);
}

/** @param {Game} game */
export function acceptFiles(game) {
  picker.onchange = () => {
    hand(game, [...(picker.files ?? [])]);
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  // This comes before eframe's own listener, which would pass on a name and no file.
  addEventListener(
    "drop",
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0 && !hasStopped()) hand(game, files);
    },
    { capture: true },
  );
}

export function pickFiles() {
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Game} game */
export function followLinks(game) {
  const follow = () => {
    if (!/^#(dungeon|blueprint)=/.test(location.hash) || hasStopped()) return;
    game.onLink(location.hash);
    // A reload then leads to Continue, and does not start the dungeon afresh.
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", follow);
  follow();
}

/** @param {string} fragment */
export function copyLink(fragment) {
  const link = location.origin + location.pathname + fragment;
  // A page that is not served over HTTPS has no clipboard.
  const copied = navigator.clipboard?.writeText(link) ?? Promise.reject();
  copied.catch(() => prompt("The browser did not allow that. Copy the link from here:", link));
}

/** Stops the browser from also acting on the game's keys. F5 is Save, and must not reload. */
export function keepGameKeys() {
  addEventListener(
    "keydown",
    (event) => {
      const hasCommand = event.ctrlKey || event.metaKey;
      const isOurs = hasCommand ? /^[lyz]$/i.test(event.key) : /^F[123589]$/.test(event.key);
      if (isOurs && !hasStopped()) event.preventDefault();
      // The browser's own full screen needs no permission, and the game would undo it.
      if (event.key === "F11") event.stopPropagation();
    },
    { capture: true },
  );
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/**
 * A browser allows full screen only just after a click, so the setting has no effect at the start.
 * @param {boolean} isWanted
 */
export function setFullScreen(isWanted) {
  const change = isWanted
    ? document.documentElement.requestFullscreen?.()
    : document.exitFullscreen?.();
  change?.catch(() => {});
}
