import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { Game } from "./game.js";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The program, small books, a browser, and whatever servers a test file starts. */
export class World {
  folder = mkdtempSync(join(tmpdir(), "downbeat-"));
  #stops = [];
  #names = 0;

  static async start({ books = true, browser = true, wholeBrowser = false } = {}) {
    const world = new World();
    // Linking takes seconds, so the Makefile does it once for all of the test files.
    if (process.env.DOWNBEAT_PROGRAM) symlinkSync(process.env.DOWNBEAT_PROGRAM, join(world.folder, "downbeat"));
    else execFileSync("go", ["build", "-o", join(world.folder, "downbeat"), "../cmd/downbeat"]);
    if (books) world.books = world.generate();
    if (!browser) return world;
    world.browser = await launchChromium({ whole: wholeBrowser });
    return world;
  }

  async stop() {
    await this.browser?.close();
    await Promise.all(this.#stops.map((stop) => stop()));
    rmSync(this.folder, { recursive: true });
  }

  /** Returns a new path in the world's folder, and writes any content to it. */
  path(content) {
    const path = join(this.folder, String(++this.#names));
    if (content !== undefined) writeFileSync(path, content);
    return path;
  }

  downbeat(...args) {
    return execFileSync(join(this.folder, "downbeat"), args, { stdio: "pipe", encoding: "utf8" });
  }

  generate(settings = "") {
    const books = this.path();
    this.downbeat(
      "book",
      "generate",
      "--out",
      books,
      "--rounds",
      "100",
      "--config",
      this.path(`version = 1\n${settings}`),
    );
    return books;
  }

  /** Starts a server, and returns its address. */
  async serve({ books = this.books, settings = "", data = this.path() } = {}) {
    const flags = {
      addr: "127.0.0.1:0",
      data,
      books,
      config: this.path(`version = 1\n${settings}`),
      rate: 0,
      "log-level": "warn",
    };
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    return this.run(join(this.folder, "downbeat"), ["serve", ...args]);
  }

  /** Starts a program that serves until the world stops, and returns the address that it prints. */
  async run(program, args, options) {
    const server = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });
    const ended = once(server, "exit").then(() => [""]);
    this.#stops.push(() => server.kill() && ended);
    const [line] = await Promise.race([once(server.stdout, "data"), ended]);
    return String(line).match(/http:\S+/)[0];
  }

  /**
   * Returns books in which each mode named can draw only the first round that passes its test,
   * and those rounds as the replay route gives them.
   */
  async rig(tests) {
    const [books, scout, rounds] = [this.path(), await this.serve(), {}];
    cpSync(this.books, books, { recursive: true });
    for (const [mode, suits] of Object.entries(tests)) {
      const table = join(books, `lookUpTable_${mode}_0.csv`);
      const rows = readFileSync(table, "utf8")
        .trim()
        .split("\n")
        .map((row) => row.split(","));
      for (const [id] of rows) {
        const round = await (await fetch(`${scout}/bet/replay/downbeat/1/${mode}/${id}`)).json();
        if (suits(round)) rounds[mode] = { id, ...round };
        if (rounds[mode]) break;
      }
      if (!rounds[mode]) throw new Error(`${mode} has no such round`);
      writeFileSync(
        table,
        rows.map(([id, , payout]) => `${id},${id === rounds[mode].id ? 1 : 0},${payout}\n`).join(""),
      );
    }
    return { books, rounds };
  }

  /** Serves a folder under a sub-path of an origin of its own, as a plain static host does. */
  async host(folder) {
    const prefix = "/games/tops/v7/";
    const server = createServer(({ url }, response) => {
      const name = new URL(url, "http://host").pathname.replace(prefix, "") || "index.html";
      try {
        const content = readFileSync(join(folder, name));
        response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(content);
      } catch {
        response.writeHead(404).end();
      }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.#stops.push(() => server.close());
    return `http://127.0.0.1:${server.address().port}${prefix}`;
  }

  /** Opens a page that closes with the test. */
  async open(t, url, options) {
    const game = await Game.open(this.browser, url, options);
    t.after(() => game.page.context().close());
    return game;
  }
}

/**
 * The whole of Chromium builds a window for each page, even unseen. Its headless shell saves that second,
 * so it is used where it is installed, unless a test asks for the `whole` browser.
 */
export function launchChromium({ whole = false, ...options } = {}) {
  const shell = `${process.env.CHROMIUM}-headless-shell`;
  return chromium.launch({
    executablePath: !whole && existsSync(shell) ? shell : process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
    ...options,
  });
}

export async function post(server, route, body) {
  return (await fetch(`${server}/${route}`, { method: "POST", body: JSON.stringify(body) })).json();
}

export const endsBy = (finisher) => (round) => round.payoutMultiplier > 1 && round.state.at(-1).finisher === finisher;
export const loses = (round) => round.payoutMultiplier === 0;
export const dollars = (amount) => amount.toLocaleString("en", { style: "currency", currency: "USD" });

/** Drops each value that repeats the one before. */
export const changes = (values) => values.filter((value, i) => i === 0 || value !== values[i - 1]);
