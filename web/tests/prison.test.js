import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { ROOT, Site, desktop, onDesktop, scratch } from "./player.js";

const site = await Site.open();
after(() => site.close());

test("a room that is built and saved is there after a reload, and on the desktop", async (t) => {
  const player = await site.play(t);
  await player.choose("New prison");
  await player.choose("Start building");
  await player.choose("Wall");
  await player.drag([600, 220], [600, 340]);
  await player.choose("Fill room");
  await player.click(600, 280);
  await player.saveAs("Café wing");
  await player.sees("Saved “Café wing”");
  await player.settle();

  await player.reload();
  await player.choose("Continue");
  await player.sees("The game is paused");
  assert.equal(await player.page.title(), "Café wing – Turnkey");
  await player.sees("1 room to fix");

  await player.choose("Menu");
  await player.choose("Your files");
  await player.choose("Café wing.tksave");
  const save = await player.download("Download");
  const here = await player.run('open "/Turnkey/saves/Café wing.tksave"\nrooms\nhash');
  assert.deepEqual(
    here[1].rooms.map((room) => room.type),
    ["cell"],
  );
  assert.deepEqual(onDesktop(`open "${save}"\nrooms\nhash`), here);
});

test("a save opens by the picker, and saving it stores a copy", async (t) => {
  const player = await site.play(t);
  await player.pick("Open a file", join(ROOT, "crates/files/tests/frozen/1/career.tksave"));
  await player.sees("The game is paused");
  await player.saveAs("Mine");
  await player.settle();
  await player.reload();
  await player.choose("Load");
  await player.sees("Mine");
});

test("a Prison Architect save opens when it is dropped", async (t) => {
  const [player, file] = [await site.play(t), join(scratch, "Old Jail.prison")];
  writeFileSync(
    file,
    'NumCellsX 20\nNumCellsY 20\nBEGIN Cells\nBEGIN "3 3" Mat BrickWall END\nEND\n',
  );
  await player.drop(file);
  await player.choose("Open as a sandbox");
  await player.sees("Old Jail");
  await player.sees("Fill room");
});

test("a mod that is dropped on the list of mods stays there, and so does the setting", async (t) => {
  const [player, folder] = [await site.play(t), join(scratch, "tunes")];
  desktop("init", "--mod", folder);
  desktop("pack", folder, "-o", `${folder}.zip`);
  await player.choose("Mods");
  await player.drop(`${folder}.zip`);
  await player.choose(JSON.parse(desktop("check", "--json", folder)).label);
  await player.settle();
  await player.reload();
  await player.choose("Mods");
  await player.sees("tunes.zip");
  const settings = await player.stored("/Turnkey/settings.toml");
  assert.match(settings, /mods = \["tunes.zip"\]/);
});

test("a blueprint goes by a link to another browser, and is kept there", async (t) => {
  const sender = await site.play(t);
  await sender.choose("Sample prison");
  await sender.choose("Copy");
  await sender.drag([480, 230], [540, 330]);
  await sender.choose("Copy a link");
  const link = await sender.copiedLink();
  await sender.page.close();

  const receiver = await site.tab(await site.profile(t), link);
  await receiver.sees("Name this blueprint to keep it");
  const { x, y } = await receiver.sees("Keep");
  await receiver.click(x - 120, y);
  await receiver.type("Gift");
  await receiver.choose("Keep");
  await receiver.settle();
  await receiver.reload();
  await receiver.choose("Your files");
  await receiver.sees("Gift.tk");
});
