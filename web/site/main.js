/** @file Loads the game, and ties it to the page. */

import { acceptFiles } from "./files.js";
import { followLinks } from "./links.js";
import { find, showCrash, showGame, stop, stopPlay } from "./messages.js";
import { hasStopped } from "./stopped.js";
import { hasUnstoredFiles, openStore, storeBeforeLeaving } from "./store.js";
import { allowMissingCoroutines, useCoroutines } from "./tasks.js";
import { keepGameKeys } from "./window.js";

/** @typedef {typeof import("./turnkey.js")} Game */

const canvas = find("canvas");

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** The module is stored compressed, so that the download is small even from a host that compresses nothing. */
async function downloadModule() {
  const response = await fetch(new URL("turnkey.wasm.gzip", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`The server answered ${response.status} for ${response.url}`);
  }
  const bar = find("progress");
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      const [done, all] = [bar.value, bar.max].map((bytes) => (bytes / 1e6).toFixed(1));
      find("small").textContent = done === all ? "Starting…" : `Downloading: ${done} of ${all} MB`;
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The lowest number that no other tab holds. The browser frees it when this tab closes.
 * @returns {Promise<number>}
 */
function claimTabNumber(number = 1) {
  return new Promise((resolve) => {
    // A page that is not served over HTTPS has no locks, so a random number must do.
    const guess = () => resolve(2 + Math.floor(Math.random() * 998));
    const claim = navigator.locks?.request(
      `Turnkey tab ${number}`,
      { ifAvailable: true },
      (lock) => {
        resolve(lock ? number : claimTabNumber(number + 1));
        return lock && new Promise(() => {});
      },
    );
    (claim ?? Promise.reject()).catch(guess);
  });
}

/**
 * Autosaves whenever the tab may be about to go.
 * @param {Game} game
 */
function guardWork(game) {
  const autosave = () => {
    if (!hasStopped()) game.autosave();
    storeBeforeLeaving();
  };
  document.addEventListener("visibilitychange", () => document.hidden && autosave());
  addEventListener("beforeunload", (event) => {
    autosave();
    // The database may yet refuse those files, so the player gets the chance to stay and see.
    if (hasUnstoredFiles()) event.preventDefault();
  });
  canvas.addEventListener("webglcontextlost", () => {
    autosave();
    stopPlay(
      "The graphics driver stopped working",
      "If it happens again, choose lower graphics in the settings.",
    );
  });
}

/**
 * Running out of memory or stack stops the module without a panic. Other errors may be an extension's.
 * @param {unknown} error
 */
function checkForCrash(error) {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    showCrash(`${error}\nIt may have run out of memory.`);
  }
}

async function load() {
  allowMissingCoroutines();
  const game = await import("./turnkey.js");
  await game.default({ module_or_path: downloadModule() });
  useCoroutines(game.runQueue);
  await openStore(game);
  await game.start(canvas, await claimTabNumber()).catch((error) => {
    const advice = "Turn on graphics acceleration in the browser's settings, or update the driver.";
    stop("Turnkey's graphics could not start", advice, String(error));
  });
  addEventListener("error", (event) => checkForCrash(event.error));
  addEventListener("unhandledrejection", (event) => checkForCrash(event.reason));
  guardWork(game);
  acceptFiles(game);
  followLinks(game);
  keepGameKeys();
  showGame();
}

if (!hasWebGL2()) {
  stop(
    "Turnkey needs WebGL2",
    "This browser lacks it, or has it turned off. Turn on graphics acceleration in its settings, or try a newer browser.",
  );
} else {
  load().catch((error) => {
    const isTooOld =
      typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    const advice = isTooOld
      ? "This browser is too old for it, or has WebAssembly turned off."
      : "Check your connection, and reload.";
    stop("Turnkey could not start", `${advice} Your saves are unharmed.`, String(error));
  });
}
