import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Player, Site, eventually, scratch } from "./player.js";

const site = await Site.open();
after(() => site.close());

function script(name, lines) {
  const path = join(scratch, `${name}.tk`);
  writeFileSync(path, lines);
  return path;
}

/** A tab in which the game is not expected to start. */
async function visit(profile) {
  const player = new Player(await profile.newPage());
  await player.page.goto(site.address);
  await player.page.locator("h2").waitFor();
  return player;
}

test("the progress bar is full once the game has started", async (t) => {
  const { page } = await site.play(t);
  const [value, max] = await page.locator("progress").evaluate((bar) => [bar.value, bar.max]);
  assert.ok(max > 1_000_000 && value === max, `${value} of ${max}`);
});

test("without WebGL2 the page says so, and downloads no game", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  profile.on("request", (request) => assert.doesNotMatch(request.url(), /wasm/));
  assert.match(await (await visit(profile)).message(), /Turnkey needs WebGL2/);
});

test("a download that is cut short is reported", async (t) => {
  const profile = await site.profile(t);
  await profile.route(/wasm/, async (route) => {
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.subarray(0, 100_000) });
  });
  assert.match(await (await visit(profile)).message(), /could not start.*Check your connection/s);
});

test("work that would take years leaves the page alive, and can be cancelled", async (t) => {
  const player = await site.play(t);
  await player.drop(
    script("Years", `new 64\nspawn prisoner 9,9 50${"\ntick 10000000".repeat(1000)}`),
  );
  await player.sees("Opening…");
  await player.frames(10);
  await player.choose("Cancel");
  await player.drop(script("Quick", "new 8"));
  await player.sees("Fill room");
});

test("a prison that is large enough to run in the background runs", async (t) => {
  const player = await site.play(t);
  await player.drop(script("Crowd", "new 96\nspawn prisoner 48,48 5000"));
  await player.sees("Fill room");
  const clock = async () =>
    (await player.widgets()).find(({ text }) => /\d\d:\d\d/.test(text)).text;
  const before = await clock();
  await eventually("time passes", async () => (await clock()) !== before);
});

test("a browser that cannot suspend WebAssembly still opens files", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(() => delete WebAssembly.Suspending && delete WebAssembly.promising);
  const player = await site.tab(profile);
  await player.drop(script("Day", "new 32\nspawn prisoner 9,9 50\ntick 30000"));
  await player.sees("Fill room");
});

test("unsaved work is autosaved when the tab is hidden, and a panic leaves that and says so", async (t) => {
  const player = await site.play(t);
  await player.drop(script("Wing", "new 16"));
  await player.choose("Wall");
  await player.drag([600, 220], [600, 340]);
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await player.settle();
  await player.panic();
  await player.page.getByText(/Your last autosave, from .* is unharmed/).waitFor();

  await Promise.all([
    player.page.waitForEvent("load"),
    player.page.getByText("Reload", { exact: true }).click(),
  ]);
  await player.awaitGame();
  await player.choose("Continue");
  await player.sees("The game is paused");
  assert.equal(await player.page.title(), "Wing – Turnkey");
});

test("when the graphics driver is lost the page says so", async (t) => {
  const player = await site.play(t);
  await player.page.evaluate(() => {
    document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")
      .loseContext();
  });
  await player.page.locator("h2").waitFor();
  assert.match(await player.message(), /graphics driver stopped/);
});
