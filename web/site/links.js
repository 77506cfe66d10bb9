/** @file Links that hold a dungeon or a blueprint. */

import { hasStopped } from "./stopped.js";

/** @param {import("./main.js").Game} game */
export function followLinks(game) {
  const hasLink = () => /^#(dungeon|blueprint)=/.test(location.hash) && !hasStopped();
  const follow = () => hasLink() && game.onLink(location.hash);
  addEventListener("hashchange", follow);
  follow();
  // Once play has begun, a reload should lead to Continue, and not start the dungeon afresh.
  const forget = (/** @type {Event} */ event) => {
    const isShortcut = event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey);
    if (!hasLink() || isShortcut) return;
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("keydown", forget, { capture: true });
  addEventListener("pointerdown", forget, { capture: true });
}

/** @param {string} fragment */
export function copyLink(fragment) {
  const link = location.origin + location.pathname + fragment;
  // A page that is not served over HTTPS has no clipboard.
  const copied = navigator.clipboard?.writeText(link) ?? Promise.reject();
  copied.catch(() => prompt("The browser did not allow that. Copy the link from here:", link));
}
