/** @file Turns for background work. The other half is `browser/queue.rs` in the platform crate. */

import { hasStopped } from "./stopped.js";

const canSuspend = "Suspending" in (globalThis.WebAssembly ?? {});

/** @type {() => void} */
let runQueue = () => {};

/**
 * Settles once the page has had a turn, and never after a panic. It waits for a message, because a
 * timer is delayed, and is slowed further in a hidden tab.
 * @returns {Promise<void>}
 */
function nextTurn() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      if (!hasStopped()) resolve();
    };
    port2.postMessage(null);
  });
}

/** Lets the module load in a browser without JavaScript Promise Integration. It then never suspends. */
export function allowMissingCoroutines() {
  if (canSuspend) return;
  Object.assign(WebAssembly, {
    /** @param {Function} call */
    Suspending: function (call) {
      return call;
    },
    /** @param {Function} call */
    promising: (call) => call,
  });
}

/** @param {() => void} run The body of a coroutine. */
export function useCoroutines(run) {
  runQueue = run;
}

export function startCoroutine() {
  nextTurn().then(() => runQueue());
}

export function pause() {
  return canSuspend ? nextTurn() : undefined;
}
