import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import { Site, desktop, eventually, scratch } from "./player.js";

const KEYS = { n: "w", e: "d", s: "s", w: "a" };

const site = await Site.open();
after(() => site.close());

/** Notes the loudest sample that the page hands to the browser to play. */
function listen() {
  const start = AudioBufferSourceNode.prototype.start;
  globalThis.loudest = 0;
  AudioBufferSourceNode.prototype.start = function (...when) {
    globalThis.loudest = Math.max(globalThis.loudest, ...(this.buffer?.getChannelData(0) ?? []));
    start.apply(this, when);
  };
}

test("the starter dungeon is opened as a zip file and won, with sound", async (t) => {
  const folder = join(scratch, "cave");
  desktop("init", folder);
  desktop("pack", folder, "-o", `${folder}.zip`);
  const [moves] = JSON.parse(desktop("check", "--json", folder)).playthrough;

  const profile = await site.profile(t);
  await profile.addInitScript(listen);
  const player = await site.tab(profile);
  await player.pick("Open a file", `${folder}.zip`);
  await player.sees("My First Dungeon");
  for (const move of moves.replace("go ", "")) {
    await player.press(KEYS[move]);
  }
  await player.sees("Victory");
  await eventually("sound", () => player.page.evaluate(() => globalThis.loudest > 0.01));
});

test("sound starts on a key that is pressed and released within one frame", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(listen);
  const { page } = await site.tab(profile);
  await page.locator("canvas").evaluate((canvas) => {
    for (const type of ["keydown", "keyup"]) {
      canvas.dispatchEvent(new KeyboardEvent(type, { key: "x", code: "KeyX", bubbles: true }));
    }
  });
  await eventually("music", () => page.evaluate(() => globalThis.loudest > 0.001));
});

test("a dungeon that is edited outlasts a reload, opens on the desktop and goes by a link", async (t) => {
  const author = await site.play(t);
  await author.choose("Make a dungeon");
  await author.type("Cellar");
  await author.press("Enter");
  await author.sees("hall");
  const before = await author.stored("/Turnkey/dungeons/cellar/rooms/hall.toml");
  await author.choose("Brush");
  await author.choose("Pit");
  await author.click(540, 300);
  await author.press("Control+s");
  await author.sees("Saved");
  const edited = await author.stored("/Turnkey/dungeons/cellar/rooms/hall.toml");
  assert.notEqual(edited, before);

  await author.reload();
  await author.choose("Make a dungeon");
  await author.choose("cellar");
  await author.choose("Menu");
  await author.choose("Copy a link to this dungeon");
  const link = await author.copiedLink();
  await author.choose("Menu");
  await author.choose("Your files");
  await author.choose("cellar");
  const verdict = JSON.parse(desktop("check", "--json", await author.download("Download")));
  assert.deepEqual([verdict.name, verdict.errors], ["Cellar", []]);
  await author.page.close();

  const friend = await site.tab(await site.profile(t), link);
  await friend.sees("Cellar (shared)");
  await friend.reload();
  await friend.sees("Cellar (shared)");
  await friend.page.goto(link.slice(0, -20));
  await friend.sees("cut short");
});
