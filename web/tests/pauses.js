/**
 * @file `scripts/bench pauses [FILE.prison] [MODEL]`: the longest time for which each kind of work
 * keeps the page from answering. The browser reports only pauses of 50 ms or more.
 */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Site, scratch } from "./player.js";

const site = await Site.open();
const [prison, model] = process.argv.slice(2);
const player = await site.play();
await player.page.evaluate(() => {
  new PerformanceObserver((tasks) => {
    globalThis.longest = Math.max(
      globalThis.longest,
      ...tasks.getEntries().map((it) => it.duration),
    );
  }).observe({ type: "longtask" });
});

/** Does the work and waits for some words on the screen. The frames of the next two seconds count too. */
async function measure(name, work, words) {
  await player.page.evaluate(() => (globalThis.longest = 0));
  await work();
  await player.sees(words);
  await sleep(2000);
  const longest = await player.page.evaluate(() => globalThis.longest);
  console.log(`${String(Math.round(longest)).padStart(6)} ms  ${name}`);
}

async function choose(...names) {
  for (const name of names) await player.choose(name);
}

async function leave() {
  await choose("Menu", "Title screen");
  if ((await player.widgets()).some(({ text }) => text === "Don't save"))
    await choose("Don't save");
}

function script(lines) {
  const path = join(scratch, "Measured.tk");
  writeFileSync(path, lines);
  return () => player.drop(path);
}

await measure("the title screen, for comparison", () => {}, "Campaign");
await measure("opening the sample prison", () => choose("Sample prison"), "Fill room");
await leave();
await measure("listing the scenarios", () => choose("Campaign"), "Start");
await measure("starting the first", () => choose("Start"), "Fill room");
await leave();
await measure("opening the built-in dungeons", () => choose("Play the dungeons"), "Oubliette");
await leave();
for (const people of [5_000, 50_000]) {
  const crowd = script(`new 512\nfloor 0,0 511,511 concrete\nspawn prisoner 256,256 ${people}`);
  await measure(`a script that floors 512×512 and spawns ${people}`, crowd, "Fill room");
  await measure("saving that", () => player.saveAs(`Crowd ${people}`), "Saved");
  await leave();
  await measure("loading it", () => choose("Continue"), "The game is paused");
  await leave();
}
if (prison) {
  await player.drop(prison);
  await measure("importing the prison", () => choose("Carry on as a career"), "Menu");
  await measure("breaking out of it", () => choose("Menu", "Break out"), "Play it");
  await player.reload();
}
if (model) {
  await choose("Make a dungeon");
  await player.type("Cellar");
  await measure("opening the editor", () => player.press("Enter"), "hall");
  await measure("importing the model", () => player.drop(model), "Import a model");
}
await site.close();
