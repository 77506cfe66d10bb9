/** @file Files that pass between the player and the game. */

import { hasStopped } from "./stopped.js";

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
