/** @file What a desktop's window would do: its keys, its title and full screen. */

import { hasStopped } from "./stopped.js";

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
