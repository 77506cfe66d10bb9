/** @file Links that hold a dungeon or a blueprint. */

import { hasStopped } from "./stopped.js";

/** @param {import("./main.js").Game} game */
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
