/** @file Every pinned replay gives the same answers, hashes included, in a browser and on the desktop. */

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { ROOT, Site, desktop } from "./player.js";

const FILES = join(ROOT, "crates/files");
/** The scripts in these folders, but for blueprints, which are not whole games. */
const FOLDERS = ["prison/replays", "frozen/1", "frozen/1/played", "frozen/1/world", "frozen/2"];

const site = await Site.open();
after(() => site.close());
const player = await site.tab(await site.profile());
await player.lend(FILES);
// A dialog that stays still leaves the processor to the replays.
await player.choose("Settings");

/** A save of a dungeon names the folder that it came from, which differs. */
const placeless = (answer) => answer.replaceAll(FILES, "/test");

for (const folder of FOLDERS) {
  const names = readdirSync(join(FILES, "tests", folder)).filter((it) =>
    /(?<!blueprint.*)\.tk$/.test(it),
  );
  assert.notEqual(names.length, 0, folder);
  for (const name of names) {
    test(`${folder}/${name}`, async () => {
      const path = `/tests/${folder}/${name}`;
      const here = await player.page.evaluate(
        (it) => globalThis.game.runScript(it),
        `/test${path}`,
      );
      const there = desktop("run", "--json", FILES + path)
        .trim()
        .split("\n");
      assert.deepEqual(here, there.map(placeless));
      const pinned = readFileSync(FILES + path, "utf8").match(/^# ends on (\w+)/m);
      if (pinned) assert.equal((await player.run("hash"))[0].hash, pinned[1]);
    });
  }
}
