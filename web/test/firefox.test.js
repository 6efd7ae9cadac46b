// The main flow in Firefox, on its own clock. Playwright drives only its own build of Firefox, so this uses Puppeteer.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { startDisplay } from "./harness/display.js";
import { dollars, endsBy, World } from "./harness/world.js";

const skip = !process.env.FIREFOX && !process.env.CI && "set FIREFOX to its path";

/** Firefox has no WebGL unless it has a display. */
async function openFirefox(t) {
  return launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    env: await startDisplay(t),
    defaultViewport: { width: 400, height: 225 }, // there is no GPU, and each pixel takes time
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
}

test("in Firefox a player bets, reloads in mid-round, is paid, and checks the draw", { skip }, async (t) => {
  const world = await World.start({ browser: false });
  t.after(() => world.stop());
  const rigged = await world.rig({ duel_attack: endsBy("Burst") });
  const server = await world.serve(rigged);
  const browser = await openFirefox(t);
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("console", (message) => complaints.push(message.text()));
    const press = (selector) => page.locator(selector).click();
    const shows = (selector, text) =>
      page.waitForFunction((s, t) => document.querySelector(s)?.textContent.includes(t), {}, selector, text);

    await page.goto(server);
    await shows("#balance", "$1,000.00");
    await press("#launch[aria-disabled=false]");
    await shows("#balance", "$999.00");
    await page.reload();
    await page.waitForSelector("#arena[data-scene=fight]");
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "firefox.png") });
    await press("#skip");
    await shows("#balance", dollars(999 + rigged.rounds.duel_attack.payoutMultiplier));

    await press("#history[aria-disabled=false]");
    await press("button::-p-text(Check)");
    await press("button::-p-text(Reveal it and check)");
    await shows(".verdict", "Verified");
    assert.deepEqual([complaints, await page.$eval("#message", (message) => message.textContent)], [[], ""]);
  } finally {
    await browser.close();
  }
});
