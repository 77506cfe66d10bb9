/** @file Whether the game has stopped for good, as after a panic. Nothing may call it then. */

let isStopped = false;

export function hasStopped() {
  return isStopped;
}

export function markStopped() {
  isStopped = true;
}
