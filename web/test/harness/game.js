import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const script = (name) => ({ path: fileURLToPath(new URL(name, import.meta.url)) });

/** A page of the game, on a clock that moves only when the test steps it. */
export class Game {
  /** All that the page has written to its console, or thrown. */
  complaints = [];
  requests = [];

  /**
   * `prepare` gets the page before it loads, and `loaded` is a selector that shows that it has, if it is not
   * the top game's. With `paints` it has real shaders, and with `sounds` real sound. Other options are those of a Playwright context.
   */
  static async open(
    browser,
    url,
    {
      prepare,
      loaded,
      pictures = Boolean(process.env.SCREENSHOTS),
      paints = pictures,
      sounds = false,
      ...options
    } = {},
  ) {
    const game = new Game();
    const context = await browser.newContext({ viewport: { width: 800, height: 450 }, ...options });
    const page = await context.newPage();
    Object.assign(game, { page, loaded });
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => game.complaints.push(String(error)));
    // Reading a picture back is the test's own doing, and the browser warns of it.
    page.on("console", (message) => message.text().includes("ReadPixels") || game.complaints.push(message.text()));
    page.on("request", (request) => game.requests.push(request));
    await page.addInitScript(`window.keepPictures = ${pictures}; window.paints = ${paints}; window.sounds = ${sounds}`);
    await page.addInitScript(script("probe.js"));
    await prepare?.(page);
    await page.goto(url);
    await game.#loaded();
    return game;
  }

  async #loaded() {
    const ready = this.loaded ?? "body:not(.loading) #arena > canvas, #notice button:visible";
    await this.page.waitForSelector(ready, {
      state: "attached",
    });
    await this.page.evaluate(() => probe.settle());
  }

  async reload() {
    await this.page.reload();
    await this.#loaded();
  }

  /** The requests made to a route. */
  sent(route) {
    return this.requests.filter((request) => request.url().endsWith(route));
  }

  text(selector) {
    return this.page.innerText(selector);
  }

  /** Presses a button by its name, even if it says that it is disabled. */
  async press(name) {
    await this.page
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click({ force: true });
    await this.page.evaluate(() => probe.settle());
  }

  /** Draws frames until `done(hud, frames)`, which runs in the page with `given` in scope. It returns each frame's HUD. */
  async until(done, { millis = 50, mostFrames = 2000, given } = {}) {
    const run = `((given) => probe.run(${done}, ${millis}, ${mostFrames}))(${JSON.stringify(given)})`;
    return JSON.parse(await this.page.evaluate(`${run}.then(JSON.stringify)`)); // far quicker than Playwright's own encoding
  }

  /** Lets some seconds pass, and returns the HUD. */
  async wait(seconds, millis = 50) {
    const given = Math.max(Math.round((1000 * seconds) / millis), 1);
    return (await this.until((_, frames) => frames.length >= given, { given, millis })).at(-1);
  }

  untilIdle(millis) {
    return this.until((hud) => hud.idle, { millis });
  }

  async choose({ top, mode, amount }) {
    for (const name of [top, mode].filter(Boolean)) {
      await this.page.getByRole("radio", { name: new RegExp(`^${name}`, "i") }).check({ force: true });
    }
    if (amount) await this.page.selectOption("#bet", { label: amount });
  }

  async launch(choice = {}) {
    await this.choose(choice);
    await this.press("Launch");
  }

  /** Plays a round through, and returns the HUD of each frame. */
  async play(choice, millis) {
    await this.launch(choice);
    return this.untilIdle(millis);
  }

  /** Paints a frame, and returns how many colours it has. A blank canvas has one. */
  colours() {
    return this.page.evaluate(() => {
      probe.frame(0.01, true);
      const copy = new OffscreenCanvas(64, 64).getContext("2d");
      copy.drawImage(document.querySelector("canvas"), 0, 0, 64, 64);
      return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
    });
  }

  /** Paints the next frame and saves it, if there is a folder for pictures. */
  async screenshot(name, { folder = process.env.SCREENSHOTS, millis = 1000 / 60 } = {}) {
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.page.evaluate(async (millis) => {
      probe.frame(millis, true);
      await probe.settle();
    }, millis);
    await this.page.screenshot({ path: join(folder, `${name}.png`), timeout: 120_000 });
  }
}
