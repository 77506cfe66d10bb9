/** @file Someone who plays the built site in headless Chromium, and the desktop game beside them. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
const SITE = join(ROOT, "target/web");
/** The site must work below any path. */
const SUB_PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
/** A software driver on a busy machine is slow, and only a hang should reach this. */
const PATIENCE = Number(process.env.PATIENCE ?? 180) * 1000;

/** Runs the desktop's program, and gives what it prints. */
export function desktop(...words) {
  const program = process.env.TURNKEY ?? join(ROOT, "target/debug/turnkey");
  return execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** A folder that is removed when the tests end. */
export const scratch = mkdtempSync(join(tmpdir(), "turnkey-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** The answers of the desktop's program to some lines of a script. */
export function onDesktop(lines) {
  const script = join(scratch, "lines.tk");
  writeFileSync(script, lines);
  return desktop("run", "--json", script)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Asks again and again until there is an answer. */
export async function eventually(what, ask) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`it never came about: ${what}`);
}

/** The site on a plain static host, and a browser. */
export class Site {
  static async open() {
    const site = new Site();
    site.server = createServer(async ({ url }, response) => {
      const file = join(SITE, url.slice(SUB_PATH.length) || "index.html");
      const bytes = url.startsWith(SUB_PATH) && (await readFile(file).catch(() => null));
      response.writeHead(bytes ? 200 : 404, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      });
      response.end(bytes || "");
    });
    await new Promise((listening) => site.server.listen(0, "127.0.0.1", listening));
    site.address = `http://127.0.0.1:${site.server.address().port}${SUB_PATH}`;
    const found = () =>
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    site.browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? found(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    });
    return site;
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }

  /** A new profile, with nothing stored. When the test ends, its pages must have done nothing amiss. */
  async profile(test) {
    const context = await this.browser.newContext({
      viewport: { width: 1024, height: 576 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.setDefaultTimeout(PATIENCE);
    context.faults = [];
    context.on("request", (request) => {
      const isOurs = request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(this.address).origin);
      if (!isOurs) context.faults.push(`a request to ${request.url()}`);
    });
    context.on("weberror", (failure) => context.faults.push(String(failure.error())));
    context.on("console", (line) => line.type() === "error" && context.faults.push(line.text()));
    test?.after(async () => {
      await context.close();
      assert.deepEqual(context.faults, []);
    });
    return context;
  }

  /** A tab of a profile, at the title screen or wherever the address leads. */
  async tab(context, address = this.address) {
    const player = new Player(await context.newPage());
    await player.page.goto(address);
    await player.awaitGame();
    return player;
  }

  async play(test) {
    return this.tab(await this.profile(test));
  }
}

export class Player {
  constructor(page) {
    this.page = page;
    page.on("dialog", (dialog) => dialog.accept());
  }

  async awaitGame() {
    await this.page.locator("progress").waitFor({ state: "hidden" });
    assert.ok(await this.page.locator("canvas").isVisible(), await this.message());
    await this.page.evaluate(async () => {
      const main = document.querySelector("script[src]").src;
      globalThis.game = await import(new URL("turnkey.js", main));
      globalThis.store = await import(new URL("store.js", main));
    });
    await eventually("a first frame", async () => (await this.widgets()).length > 0);
  }

  async reload() {
    await this.page.reload();
    await this.awaitGame();
  }

  /** What the page itself says. */
  message() {
    return this.page.locator("main").innerText();
  }

  async widgets() {
    return JSON.parse(await this.page.evaluate(() => globalThis.game.widgets()));
  }

  /** Lets the game draw a few frames, and so take in what was done. */
  async frames(count = 3) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) {
        globalThis.game.widgets();
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** Waits for a label or a control with these words in it. */
  async sees(words) {
    const find = async () => (await this.widgets()).findLast(({ text }) => text.includes(words));
    return eventually(`“${words}” on the screen`, find).catch((error) => this.explain(error));
  }

  async explain(error) {
    throw new Error(
      `${error.message}. It shows: ${(await this.widgets()).map((it) => it.text).join(" | ")}`,
    );
  }

  /** Clicks the control with this name: the one on top, if a dialog repeats a name. */
  async choose(name) {
    const find = async () =>
      (await this.widgets()).findLast((it) => it.isControl && it.text === name);
    await eventually(`a control “${name}”`, find).catch((error) => this.explain(error));
    // A dialog finds its place in its first frames.
    await this.frames();
    const { x, y } = await find();
    await this.click(x, y);
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  async drag(from, to) {
    const { mouse } = this.page;
    for (const step of [
      () => mouse.move(...from),
      () => mouse.down(),
      () => mouse.move(...to),
      () => mouse.up(),
    ]) {
      await step();
      await this.frames();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** Replaces the text of the field that has the keyboard. */
  async type(text) {
    await this.press("Control+a");
    await this.page.keyboard.insertText(text);
    await this.frames();
  }

  async drop(path) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, digits]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.fromBase64(digits)], name));
        return transfer;
      },
      [basename(path), readFileSync(path, "base64")],
    );
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  /** Clicks a control that opens the browser's picker, and chooses a file there. */
  async pick(control, path) {
    const [picker] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.choose(control),
    ]);
    await picker.setFiles(path);
  }

  /** Clicks a control that downloads a file, and gives that file's path. */
  async download(control) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.choose(control),
    ]);
    const path = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async saveAs(name) {
    await this.press("Control+s");
    await this.sees("Save game");
    await this.type(name);
    await this.press("Enter");
  }

  /** Waits until the database has all that was written. */
  async settle() {
    await eventually("all is stored", () =>
      this.page.evaluate(() => !globalThis.store.hasUnstoredFiles()),
    );
  }

  /** The text of a file, as the database has it once it has all that was written. */
  async stored(path) {
    await this.settle();
    return this.page.evaluate(async (path) => {
      const main = document.querySelector("script[src]").src;
      const { answer, transact } = await import(new URL("database.js", main));
      const file = await transact("readonly", (table) => answer(table.get(path)));
      return new TextDecoder().decode(file.bytes);
    }, path);
  }

  async copiedLink() {
    await this.sees("Copied a link");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Makes the game panic. What the browser logs about that is no fault of the page's. */
  async panic() {
    const { faults } = this.page.context();
    const count = faults.length;
    await assert.rejects(this.page.evaluate(() => globalThis.game.plantPanic()));
    assert.match(await this.message(), /A bug stopped Turnkey.*this was planted/s);
    faults.length = count;
  }

  /** Makes the files of a folder readable to the game, under /test. */
  async lend(folder) {
    for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const path = join(entry.parentPath, entry.name);
      await this.page.evaluate(
        ([path, digits]) => globalThis.game.mirrorFile(path, Uint8Array.fromBase64(digits), 0),
        [`/test${path.slice(folder.length)}`, readFileSync(path, "base64")],
      );
    }
  }

  /** Runs some lines of a script beside the open game, and gives their answers. */
  async run(lines) {
    const answers = await this.page.evaluate((lines) => {
      globalThis.game.mirrorFile("/lines.tk", new TextEncoder().encode(lines), 0);
      return globalThis.game.runScript("/lines.tk");
    }, lines);
    return answers.map((answer) => JSON.parse(answer));
  }
}
