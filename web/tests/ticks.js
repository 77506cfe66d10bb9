/**
 * @file The browser's half of `scripts/bench web`. It is given a folder, and runs each line of its
 * input as a line of a script there. It answers with the milliseconds that took, and the hash.
 */

import { createInterface } from "node:readline";

import { Site } from "./player.js";

const site = await Site.open();
const player = await site.tab(await site.profile());
await player.lend(process.argv[2]);
// The title screen's prison would compete for the processor, so no more frames are drawn.
await player.page.evaluate(() => (globalThis.requestAnimationFrame = () => 0));

for await (const line of createInterface({ input: process.stdin })) {
  const milliseconds = await player.page.evaluate((line) => {
    globalThis.game.mirrorFile("/test/line.tk", new TextEncoder().encode(line), 0);
    const started = performance.now();
    globalThis.game.runScript("/test/line.tk");
    return performance.now() - started;
  }, line);
  console.log(milliseconds, (await player.run("hash"))[0].hash);
}
await site.close();
