import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

/** Builds the program and small books, and starts a browser. */
export async function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "downbeat-"));
  const program = join(folder, "downbeat");
  const books = join(folder, "books");
  execFileSync("go", ["build", "-o", program, "../cmd/downbeat"]);
  execFileSync(program, ["book", "generate", "--out", books, "--rounds", "100"], { stdio: "pipe" });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
  });

  async function serve() {
    const flags = [
      "--addr",
      "127.0.0.1:0",
      "--data",
      join(folder, "data"),
      "--books",
      books,
      "--rate",
      "0",
      "--log-level",
      "warn",
    ];
    const server = spawn(program, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    const failed = once(server, "exit").then(() => [""]);
    const [line] = await Promise.race([once(server.stdout, "data"), failed]);
    const stop = () => server.kill() && failed;
    return { url: String(line).match(/http:\S+/)[0], stop };
  }

  return {
    browser,
    /** Returns the rounds that "book find" lists. */
    find: (...flags) => JSON.parse(execFileSync(program, ["book", "find", books, "--json", ...flags])).rounds,
    /**
     * Serves books in which each mode named can draw only the first round that passes its test.
     * Returns those rounds, as the book has them.
     */
    async serveOnly(tests) {
      const rounds = {};
      const scout = await serve();
      for (const [mode, suits] of Object.entries(tests)) {
        const table = join(books, `lookUpTable_${mode}_0.csv`);
        const rows = readFileSync(table, "utf8").trim().split("\n");
        const weighted = [];
        for (const [id, , payout] of rows.map((row) => row.split(","))) {
          const round = await (await fetch(`${scout.url}/bet/replay/downbeat/1/${mode}/${id}`)).json();
          if (!rounds[mode] && suits(round)) rounds[mode] = round;
          weighted.push(`${id},${rounds[mode] === round ? 1 : 0},${payout}\n`);
        }
        writeFileSync(table, weighted.join(""));
      }
      await scout.stop();
      return { ...(await serve()), rounds };
    },
    async tearDown() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Opens the game on a clock that moves only when the test steps it. */
export async function openGame(browser, url) {
  const viewport = process.env.SCREENSHOTS ? { width: 1200, height: 675 } : { width: 480, height: 360 };
  const page = await browser.newPage({ viewport });
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") complaints.push(message.text());
  });
  await page.addInitScript(() => {
    let now = 0;
    let waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    // Without a GPU a frame takes a third of a second to paint, so most are computed and not painted.
    let painting = true;
    for (const name of ["clear", "drawArrays", "drawElements", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        if (painting) draw.apply(this, args);
      };
    }
    window.step = (millis, paint) => {
      painting = paint;
      now += millis;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    };
  });
  await page.goto(url);

  const game = {
    page,
    complaints,
    text: (selector) => page.textContent(selector),
    ready: () => page.waitForSelector("#launch:enabled"),
    /** Draws one frame, and returns what the HUD then shows. */
    step: (millis) =>
      page.evaluate((millis) => {
        window.step(millis);
        const all = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
        return {
          names: all(".name"),
          rpm: all(".rpm").map(Number),
          out: all(".out").length,
          callouts: all("#callouts span"),
          multiplier: Number.parseFloat(all("#multiplier")[0]),
          finish: all("#finish")[0],
          balance: all("#balance")[0],
          win: all("#win")[0],
        };
      }, millis),
    async bet({ top, mode, amount }) {
      await game.ready();
      await page.getByLabel(top, { exact: true }).check({ force: true });
      await page.getByLabel(mode, { exact: true }).check({ force: true });
      await page.selectOption("#bet", { label: amount });
      const before = await game.text("#balance");
      await page.click("#launch", { force: true });
      await page.waitForSelector(`#balance:not(:text-is("${before}"))`);
    },
    /** Steps until the win is shown, and returns the HUD of every frame. */
    async watch(onFrame = () => {}) {
      const frames = [];
      while (frames.length === 0 || frames.at(-1).win === "–") {
        if (frames.length > 1000) throw new Error("the round does not end");
        frames.push(await game.step(66));
        await onFrame(frames);
      }
      return frames;
    },
    /** Paints a frame, and returns how many colours it has. A blank canvas has one. */
    colours: () =>
      page.evaluate(() => {
        window.step(0, true);
        const copy = new OffscreenCanvas(64, 64).getContext("2d");
        copy.drawImage(document.querySelector("canvas"), 0, 0, 64, 64);
        return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
      }),
    /** Saves a picture, if SCREENSHOTS names a folder. */
    async screenshot(name) {
      if (!process.env.SCREENSHOTS) return;
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.evaluate(() => window.step(0, true));
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), timeout: 120_000 });
    },
  };
  return game;
}
