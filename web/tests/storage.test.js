import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Site, eventually, onDesktop, scratch } from "./player.js";

const site = await Site.open();
after(() => site.close());

/** Opens a small prison that is known by its size. */
async function open(player, side) {
  const script = join(scratch, `Side ${side}.tk`);
  writeFileSync(script, `new ${side}`);
  await player.drop(script);
  await player.sees(`Side ${side}`);
}

async function sideOf(player, save) {
  return (await player.run(`open "/Turnkey/saves/${save}.tksave"`))[0].size[0];
}

function sideOnDesktop(save) {
  return onDesktop(`open "${save}"`)[0].size[0];
}

async function setQuota(player, quotaSize) {
  player.devTools ??= await player.page.context().newCDPSession(player.page);
  const origin = new URL(site.address).origin;
  await player.devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/** A tab whose storage is small. */
async function playCramped(test) {
  const player = await site.play(test);
  await setQuota(player, 500_000);
  return player;
}

/** Chromium remembers how much room is left, until a write that needs more makes it look again. */
async function fillStorage(player) {
  await setQuota(player, 1);
  const tooMuch = player.page.evaluate(async () => {
    const { transact } = await import(
      new URL("database.js", document.querySelector("script[src]").src)
    );
    await transact("readwrite", async (table) =>
      table.put({ path: "filler", bytes: new Uint8Array(2e6).map(() => Math.random() * 256) }),
    );
  });
  await assert.rejects(tooMuch, /Quota/);
}

test("full storage is reported, harms nothing, and takes the save once there is room", async (t) => {
  const player = await playCramped(t);
  await open(player, 10);
  await player.saveAs("Wing");
  await player.settle();
  await fillStorage(player);
  await open(player, 11);
  await player.press("Control+s");
  await player.choose("Wing");
  await player.choose("Replace");
  await player.sees("storage is full");
  await player.choose("OK");
  assert.equal(await sideOf(await site.tab(player.page.context()), "Wing"), 10);

  await player.page.bringToFront();
  await player.choose("Menu");
  await player.choose("Your files");
  await player.choose("Wing.tksave");
  assert.equal(sideOnDesktop(await player.download("Download")), 11);
  await player.choose("Done");
  await player.choose("Resume");

  await setQuota(player, undefined);
  await player.press("F8");
  await player.sees("stored again");
  await player.reload();
  assert.equal(await sideOf(player, "Wing"), 11);
});

test("giving up an autosave that was refused does not cost the one that it was to replace", async (t) => {
  const player = await playCramped(t);
  await player.run("new 10\nsave /Turnkey/old.tksave");
  await player.settle();
  await fillStorage(player);
  await player.page.evaluate(() => {
    globalThis.store.writeFile("/Turnkey/new.tksave", new Uint8Array(100_000), 1);
    globalThis.store.removeFile("/Turnkey/old.tksave");
  });
  await player.sees("storage is full");
  await player.page.evaluate(() => globalThis.store.removeFile("/Turnkey/new.tksave"));
  assert.match(await player.stored("/Turnkey/old.tksave"), /^TURNKEY/);
});

test("with storage refused the game plays, says so, and its save can be downloaded", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  const player = await site.tab(profile);
  await player.sees("Access is denied");
  await player.choose("OK");
  await open(player, 10);
  await player.saveAs("Wing");
  await player.sees("refuses to store");

  // Even a panic does not take it away.
  await player.panic();
  const button = player.page.getByRole("button", { name: "Wing.tksave" });
  const [download] = await Promise.all([player.page.waitForEvent("download"), button.click()]);
  assert.equal(sideOnDesktop(await download.path()), 10);
});

test("the autosave of a page that is left is stored, however long the browser's question stays up", async (t) => {
  const player = await site.play(t);
  player.page.removeAllListeners("dialog");
  player.page.on("dialog", (dialog) => setTimeout(() => dialog.accept(), 1200));
  for (const side of [16, 17, 18, 19]) {
    await open(player, side);
    await player.choose("Wall");
    await player.drag([600, 220], [600, 340]);
    await player.reload();
    assert.equal(await sideOf(player, `autosaves/Side ${side}.1`), side);
  }
});

test("all that was downloaded comes back in another browser", async (t) => {
  const first = await site.play(t);
  await first.run("new 10\nsave /Turnkey/saves/Wing.tksave");
  await first.choose("Your files");
  const backup = await first.download("Download all");
  await first.page.close();
  const second = await site.play(t);
  await second.drop(backup);
  await second.sees("Files restored");
  await second.settle();
  await second.reload();
  assert.equal(await sideOf(second, "Wing"), 10);
});

test("two tabs see each other's files, and neither saves over the other unasked", async (t) => {
  const first = await site.play(t);
  await open(first, 10);
  await first.saveAs("Wing");
  await first.settle();

  const second = await site.tab(first.page.context());
  await open(second, 11);
  await second.press("Control+s");
  await second.type("Wing");
  await second.sees("Another game has that name");
  await second.choose("Replace");
  await second.press("F8");
  await second.settle();

  await first.page.bringToFront();
  await eventually("the first tab has heard", async () => (await sideOf(first, "Wing")) === 11);
  await first.press("Control+s");
  await first.sees("Another window has saved over");
  await first.press("Enter");
  await first.settle();
  assert.deepEqual([await sideOf(first, "Wing"), await sideOf(first, "Wing 2")], [11, 10]);
  // The other tab muted the sound, so here the same key turns it on.
  await first.press("F8");
  await first.sees("Sound is on");
});

test("when two tabs write one file before either has heard of the other, both versions stay", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const tabs = [await site.tab(profile), await site.tab(profile)];
  for (const [index, tab] of tabs.entries()) {
    await tab.run(`new ${10 + index}\nsave /Turnkey/saves/Wing.tksave`);
    await tab.settle();
  }
  await tabs[1].sees("Its version is kept");
  await tabs[0].reload();
  assert.deepEqual(
    [await sideOf(tabs[0], "Wing"), await sideOf(tabs[0], "Wing (other tab)")],
    [11, 10],
  );
});
